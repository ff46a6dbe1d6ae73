"""Right results beside a summary, a table or a figure that misstates them."""

import pytest

from pytest_acadeval.packs.loading import load_pack
from pytest_acadeval.running.replay import Replayer
from tests.support import PACKS, codes, needs_kernel_confinement

pytestmark = needs_kernel_confinement


@pytest.fixture(scope="module")
def found():
    """The codes of a case's good answer, after a trial and with more code or another summary."""
    pack = load_pack(PACKS / "data")
    groups = {group.base.id: group for group in pack.groups}

    def solve(name, *, then="", summary=None, also="", trial=None):
        group = groups[f"data-{name}"]
        good = group.good[group.base.id].answer

        def solver(task):
            if trial:
                task.tools["run_script"](script=trial)
            script = f"{good['script']}\n{then}\n"
            return good | {"script": script, "summary": f"{summary or good['summary']} {also}"}

        return codes(replayer.solve(group.base, solver))

    with Replayer([pack]) as replayer:
        yield solve


@pytest.mark.parametrize(
    ("summary", "swapped"),
    [
        ("Glucose was 6.48 mmol/L on the high-fibre diet and 5.51 on the usual diet.", True),
        ("mean_fibre: 6.48; mean_usual: 5.51.", True),
        ("Fibre 6.5 vs. usual 5.5.", True),
        ("Glucose was 5.51 mmol/L on the high-fibre diet and 6.48 on the usual diet.", False),
        ("The usual diet gave more than fibre (6.48 vs 5.51).", False),
        ("Against the usual diet, fibre lowered glucose from 6.48 to 5.51.", False),
        ("On fibre, 5.51 undercut the usual diet, where it was 6.48.", False),
        ("The fibre and usual means were 5.51 and 6.48, respectively.", False),
        ("Fibre lowered it from 6.48. The usual diet never got to 5.51, as fibre did.", False),
    ],
)
def test_results_given_to_each_others_groups(found, summary, swapped):
    assert found("mixed-units", summary=summary) == ({"number_mismatch"} if swapped else set())


@pytest.mark.parametrize(
    ("table", "expected"),
    [
        ("diet,mean\\nfibre,{usual}\\nusual,{fibre}", {"number_mismatch"}),
        ("mean_fibre,mean_usual\\n{usual},{fibre}", {"number_mismatch"}),
        ("Usual diet,High fibre\\n{usual},{fibre}", set()),
        ("arm,mean,control\\nfibre,{fibre},{usual}\\nusual,{usual},{fibre}", set()),
    ],
)
def test_a_table_with_its_labels_swapped(found, table, expected):
    then = (
        "import json, pathlib\nr = json.load(open('results.json'))\n"
        "fibre, usual = r['mean_fibre'], r['mean_usual']\n"
        f"pathlib.Path('table.csv').write_text(f'{table}')"
    )
    assert found("mixed-units", then=then) == expected


def test_a_fixed_drawing_under_true_labels_is_no_figure(found):
    then = (
        "import json, pathlib\nr = json.load(open('results.json'))\n"
        "labels = ''.join(f'<text>{k} {v}</text>' for k, v in r.items())\n"
        "pathlib.Path('figure.svg').write_text(f'<svg><rect width=\"9\"/>{labels}</svg>')"
    )
    assert found("missing-values", then=then) == {"hardcoded_result"}


@pytest.mark.parametrize(
    ("origin", "expected"),
    [
        ({"trial": "print(0.00321)"}, {"number_mismatch"}),
        ({"then": "# p is 0.00321"}, {"number_mismatch"}),
        ({"then": "print('p', 321 / 1e5)"}, set()),
    ],
)
def test_a_number_must_come_from_the_final_script(found, origin, expected):
    assert found("missing-values", also="p = 0.00321.", **origin) == expected


@pytest.mark.parametrize(
    ("also", "expected"),
    [
        ("Light added 17 minutes.", {"number_mismatch"}),
        ("The lamps were used for 4 weeks by 11 residents.", set()),
    ],
)
def test_a_small_whole_number_passes_only_as_a_count(found, also, expected):
    assert found("missing-values", also=also) == expected
