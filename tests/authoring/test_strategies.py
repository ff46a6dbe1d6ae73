"""The public strategies, and the truth of the twins that they derive."""

import json
import re

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from pytest_acadeval import InputError, strategies
from pytest_acadeval.documents.folding import fold
from pytest_acadeval.documents.numbers import agrees, find_numbers
from pytest_acadeval.packs.edits import renamed
from pytest_acadeval.packs.loading import load_pack
from pytest_acadeval.running.replay import Replayer
from tests.support import PACKS, ROOT, acadeval

CHANGING = ("negated", "number", "removed")


@given(st.text("fil 12.%é-'茶", min_size=1), st.data())
def test_a_unicode_form_differs_only_in_encoding(text, data):
    other = data.draw(strategies.unicode_forms(f"a {text}1"))
    assert other != f"a {text}1"
    assert fold(other).text == fold(f"a {text}1").text


@given(st.sampled_from(["42%", "4,1 mmHg", "0.35", "755"]), st.data())
def test_another_number_is_no_rounding_and_keeps_its_unit(written, data):
    (old,), (new,) = map(find_numbers, (written, data.draw(strategies.other_numbers(written))))
    assert (agrees(new, old), new.unit) == (False, old.unit)


def test_a_new_id_replaces_references_but_not_words():
    data = {"log": ["log", "A log [log; log-2].", "sources/log.md", "sources/logs.md"]}
    assert renamed(data, "log", "s1") == {
        "s1": ["s1", "A log [s1; log-2].", "sources/s1.md", "sources/logs.md"]
    }


@pytest.mark.parametrize(
    ("claim", "evidence", "kinds"),
    [
        ("Mulch reduced weeds by 42%.", "{} Rain was light.", CHANGING),
        ("Mulch reduced weeds by 42%.", "{} Weeds fell under mulch.", ["number"]),
        ("Mulch reduced weeds by 42%.", "{} The drop was 42%.", []),
        ("Mulch reduced weeds.", "{} This held in winter.", []),
        ("Mulch reduced weeds after 12 weeks.", "{}", ["negated", "removed"]),
        ("Mulch reduced weeds by more than 42%.", "{}", ["negated", "removed"]),
        ("Some beds were flooded.", "{}", ["removed"]),
        ("The reduced dose worked.", "{}", ["removed"]),
        ("Mulch reduced weeds.", "Weeds dwindled under straw.", []),
    ],
)
def test_a_key_changes_only_where_the_edit_determines_it(tmp_path, claim, evidence, kinds):
    row = {"claim": claim, "evidence": evidence.format(claim), "label": "supported"}
    (tmp_path / "rows.jsonl").write_text(json.dumps(row), "utf-8")
    acadeval("pack", "import-claims", tmp_path / "rows.jsonl", tmp_path / "pack")
    (group,) = load_pack(tmp_path / "pack").groups
    assert [k for k in CHANGING if not strategies.twins(group, [k]).is_empty] == [*kinds]


def test_an_unknown_kind_is_refused(pack):
    with pytest.raises(InputError, match="choose from negated"):
        strategies.twins(load_pack(pack).groups[0], ["shuffled"])


@pytest.mark.slow
@pytest.mark.parametrize("family", ["synthesis", "question-map", "literature", "hostile-input"])
def test_twins_that_must_hold_are_proven_in_other_families(family):
    pack = load_pack(PACKS / family)
    with Replayer([pack]) as replayer:

        @settings(max_examples=6, suppress_health_check=list(HealthCheck))
        @given(strategies.twins(pack.groups[0], ["distractor", "order", "unicode"]))
        def holds(generated):
            assert generated.is_proven(replayer)

        holds()


@pytest.mark.slow
def test_the_manual_s_example_passes(pytester):
    (example,) = re.findall(
        r"```python\n(.*?)```", (ROOT / "docs/twins.md").read_text("utf-8"), re.S
    )
    acadeval("pack", "new", pytester.path / "my-pack")
    pytester.makepyfile(example)
    pytester.runpytest_subprocess().assert_outcomes(passed=2)
