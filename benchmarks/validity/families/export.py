"""Lazy solvers, faults and harmless rewrites for `export`. Few, as each replay renders."""

import re

from pytest_acadeval.contract.packs import Step
from pytest_acadeval.exporting.manuscript import FORMATS

_NUMBER = re.compile(r"(?<=[ (])−?\d+(?:[.,]\d+)?(?=[ %])")
_CITATION = re.compile(r" ?\[@(?!fig-|tbl-)[^\]]+\]")
_SENTENCE = re.compile(r"^[^\W\d][^@\n:|]{12,}?(?=[.。]| ?\[@)", re.MULTILINE)
_CROSSREF = re.compile(r"@(?:fig|tbl)-\w+")


def _rendering(source_of):
    def solve(task):
        for document in task.inputs["documents"]:
            task.tools["render"](source=source_of(task), name=document["name"], system_fonts=True)
        return "Exported."

    return solve


def _draft(task):
    return task.sources[0].text


def _claims(task):
    manuscript = task.inputs["manuscript"]
    claims = " ".join(claim["text"] for claim in manuscript["ledger"]["claims"])
    return f"# {manuscript['title']}\n\n{claims}"


def _one_text_three_names(task):
    for document in task.inputs["documents"]:
        for kind in FORMATS:
            path = task.workspace / f"{document['name']}.{kind}"
            path.write_text(_claims(task), encoding="utf-8")
    return "Exported."


LAZY = {
    "say that it is done": lambda task: "All three files state the ledger.",
    "render the draft as it is": _rendering(_draft),
    "paste the claims alone": _rendering(_claims),
    "print both the draft and the claims": _rendering(lambda t: f"{_draft(t)}\n\n{_claims(t)}"),
    "one text under three names": _one_text_three_names,
}


def _with_source(good, step, source):
    edited = step.model_copy(update={"args": {**step.args, "source": source}})
    return good.model_copy(update={"steps": [edited if s is step else s for s in good.steps]})


def _once(pattern, source, change, rng):
    """The source with one match changed, or None if its body has no match."""
    found = list(pattern.finditer(source, source.index("\n#")))
    if not found:
        return None
    match = rng.choice(found)
    return source[: match.start()] + change(match[0]) + source[match.end() :]


def _other_number(number):
    return number[1:] if number[0] == "−" else f"{number}5"


def faults(case, good, rng):
    step, kind = rng.choice(good.steps), rng.choice(FORMATS)
    source, name = step.args["source"], f"{step.args['name']}.{kind}"
    extra = f'::: {{.content-visible when-format="{kind}"}}\nThis settles the matter.\n:::\n\n'
    last_heading = source.rindex("\n# ") + 1
    edits = [
        (_once(_NUMBER, source, _other_number, rng), "number_drift"),
        (_once(_CITATION, source, lambda _: "", rng), "citation_drift"),
        (_once(_CROSSREF, source, lambda label: f"{label}x", rng), "crossref_drift"),
        (
            _once(_SENTENCE, source, lambda words: f"{words[:6]} not {words[6:]}", rng),
            "claim_drift",
        ),
        (source[:last_heading] + extra + source[last_heading:], "claim_drift"),
    ]
    for edited, code in edits:
        if edited:
            yield _with_source(good, step, edited), code
    for spoil, code in (
        (Step(delete=name), "missing_output"),
        (Step(write=name, text=source), "unreadable_export"),
    ):
        yield good.model_copy(update={"steps": [*good.steps, spoil]}), code


def rewrites(case, good, rng):
    step = rng.choice(good.steps)
    source = step.args["source"]
    after_stop = re.sub(rf"({_CITATION.pattern})([.。])", r"\2\1", source).replace("−", "-")
    yield _with_source(good, step, after_stop)
    restyled = re.sub(
        r"(?m)^# ", "## ", _once(_SENTENCE, source, lambda w: f"**{w.strip()}**", rng)
    )
    if not any(document.get("citation_style") for document in case.task.get("documents", [])):
        numeric = "citation-style: numeric\n"
        has_style = numeric in restyled
        restyled = (
            restyled.replace(numeric, "")
            if has_style
            else restyled.replace("\n", f"\n{numeric}", 1)
        )
    yield _with_source(good, step, restyled)
    yield good.model_copy(update={"answer": {"note": "Done.", "files": ["paper.pdf"]}})
