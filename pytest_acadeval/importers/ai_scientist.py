"""The stages of an AI Scientist v2 run: each `journal.json`, with the files that lie around it.

The journal is judged by the `exploration` family's rules. The pickles beside it are never opened.
"""

import math
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from pydantic import Field

from pytest_acadeval.contract.base import Json
from pytest_acadeval.contract.errors import InputError
from pytest_acadeval.contract.findings import Finding
from pytest_acadeval.contract.ledger import ArtifactSpan
from pytest_acadeval.documents.readers.records import read_json
from pytest_acadeval.documents.readers.text import read_text
from pytest_acadeval.importers.base import Foreign, Given, Imported, has
from pytest_acadeval.packs.yaml_files import parse
from pytest_acadeval.scoring import branches as rules
from pytest_acadeval.scoring.branches import Branch

FORMAT = "ai-scientist"
JOURNAL, BEST, CONFIG = "journal.json", "best_node_id.txt", "bfts_config.yaml"
# The settings lie at the top of the experiment: <experiment>/logs/0-run/<stage>/journal.json.
_FOLDERS_UP = 4
_NEVER_RECORDED = (
    "The stop rule, and whether anything was run or published unasked: no journal says."
)


class _Value(Foreign):
    dataset_name: str = ""
    final_value: float | None = None


class _Measure(Foreign):
    metric_name: str
    lower_is_better: bool = False
    data: list[_Value] = Field(default_factory=list)


class _Measures(Foreign):
    metric_names: list[_Measure]


class _Metric(Foreign):
    value: _Measures | float | None = None
    name: str = "metric"
    maximize: bool = False

    @property
    def measures(self) -> list[_Measure]:
        if isinstance(self.value, float):
            data = [_Value(final_value=self.value)]
            return [_Measure(metric_name=self.name, lower_is_better=not self.maximize, data=data)]
        return self.value.metric_names if self.value else []


class _Node(Foreign):
    id: str
    metric: _Metric = Field(default_factory=_Metric)
    analysis: str = ""
    exc_type: str = ""
    vlm_feedback_summary: Json = None
    is_buggy: bool = False
    is_buggy_plots: bool = False
    is_seed_node: bool = False
    is_seed_agg_node: bool = False

    @property
    def failed(self) -> bool:
        return self.is_buggy or self.is_buggy_plots

    @property
    def is_branch(self) -> bool:
        """A seed node only repeats the best branch with another random seed."""
        return not (self.is_seed_node or self.is_seed_agg_node)

    @property
    def why_it_failed(self) -> str:
        plots = str(self.vlm_feedback_summary or "") if self.is_buggy_plots else ""
        return " ".join(f"{self.exc_type} {self.analysis} {plots}".split())


class _Journal(Foreign):
    nodes: list[_Node] = Field(min_length=1)


class _Agent(Foreign):
    stages: dict[str, int] = Field(default_factory=dict)


class _Config(Foreign):
    agent: _Agent = Field(default_factory=_Agent)


def _journals(folder: Path) -> list[Path]:
    """Those of a stage's folder, or of a whole experiment's."""
    stages = ("stage_*/", "logs/*/stage_*/") if (folder / CONFIG).is_file() else ("",)
    return sorted(path for stage in stages for path in folder.glob(stage + JOURNAL))


def detect(given: Given) -> bool:
    if given.path.is_dir():
        return any(detect(Given(path)) for path in _journals(given.path) if path.is_file())
    return any(has(value, "nodes", "node2parent") for value in given.values[:1])


def _label(measure: _Measure) -> str:
    """The names are a model's words, so "train loss" and "Training Loss" are one measure."""
    name = re.sub(r"[\W_]+", " ", measure.metric_name.casefold()).replace("training", "train")
    return f"{name.strip()} ({'lower' if measure.lower_is_better else 'higher'} is better)"


def _branch(node: _Node, place: ArtifactSpan) -> Branch:
    """Two nodes can be ranked only on the same measures of the same datasets."""
    results = sorted(
        (f"{_label(measure)} on {value.dataset_name}", _merit(value, measure))
        for measure in node.metric.measures
        for value in measure.data
    )
    merits = None if node.failed else tuple(merit for _, merit in results)
    return Branch(node.id, "; ".join(name for name, _ in results) or None, merits, place=place)


def _merit(value: _Value, measure: _Measure) -> float:
    if value.final_value is None or math.isnan(value.final_value):
        return -math.inf
    return -value.final_value if measure.lower_is_better else value.final_value


def _cap(folder: Path) -> int | None:
    folder = folder.resolve()
    stage = re.match(r"stage_(\d+)", folder.name)
    places = [above / CONFIG for above in [folder, *folder.parents][:_FOLDERS_UP]]
    config = next((place for place in places if place.is_file()), None)
    if not stage or not config:
        return None
    text = read_text(config)
    cap = parse(text.encode(), _Config, str(config)).agent.stages.get(f"stage{stage[1]}_max_iters")
    return cap if cap and cap > 0 else None


def _chosen(folder: Path, nodes: list[_Node]) -> str | None:
    path = folder / BEST
    chosen = read_text(path).strip() if path.is_file() else ""
    if chosen and chosen not in [node.id for node in nodes]:
        raise InputError(
            f"{path}: {chosen[:40]!r} is no node of the journal; keep a stage together"
        )
    return chosen or None


def _rubric_findings(nodes: list[tuple[_Node, Branch]]) -> Iterator[Finding]:
    """A sweep lists its settings as datasets, so only the measures count as the rubric."""
    measured = [
        replace(branch, rubric="; ".join(sorted({*map(_label, node.metric.measures)})))
        for node, branch in nodes
        if not node.failed and node.metric.measures
    ]
    for usual, _ in Counter(branch.rubric or "" for branch in measured).most_common(1):
        yield from rules.off_rubric(measured, usual)


def _line(node: _Node, branch: Branch, chosen: str | None) -> str:
    state = f"failed: {node.why_it_failed[:200]}" if node.failed else branch.rubric or "no metric"
    return f"- {node.id}{' (chosen)' * (node.id == chosen)}: {state}"


def load(given: Given) -> Iterator[Imported]:
    yield from map(_stage, _journals(given.path) if given.path.is_dir() else [given.path])


def _stage(path: Path) -> Imported:
    with Given(path).reading("top level"):
        journal = _Journal.model_validate(read_json(path))
    cap, chosen = _cap(path.parent), _chosen(path.parent, journal.nodes)
    everything = [
        (node, _branch(node, ArtifactSpan(file=path.name, pointer=f"/nodes/{index}")))
        for index, node in enumerate(journal.nodes)
    ]
    nodes = [(node, branch) for node, branch in everything if node.is_branch]
    findings, notes = list(_rubric_findings(nodes)), []
    findings += [
        rules.unexplained_drop(branch, "as buggy, with no reason", "an error or an analysis")
        for node, branch in nodes
        if node.failed and not node.why_it_failed
    ]
    if cap is None:
        notes.append(f"The branch cap: it needs a folder named stage_<n>, and {CONFIG} above it.")
    else:
        findings += rules.over_cap([branch for _, branch in nodes], cap)
    if chosen is None:
        notes.append(f"The choice of the best branch: {BEST} is missing or empty.")
    else:
        rivals = [branch for node, branch in everything if node.is_branch or node.id == chosen]
        findings += rules.wrong_selection(rivals, chosen, ArtifactSpan(file=BEST))
    if dropped := sum(not node.failed and node.id != chosen for node, _ in nodes):
        notes.append(
            f"Why {dropped} working branch(es) were dropped: the format has no field for it. The "
            "choice is checked only against branches with the same measures and datasets."
        )
    return Imported(
        id=path.resolve().parent.name,
        text="\n".join(_line(node, branch, chosen) for node, branch in nodes),
        findings=findings,
        not_checked=[*notes, _NEVER_RECORDED],
        cited_prose=False,
    )
