from hypothesis import given
from hypothesis import strategies as st

from pytest_acadeval.scoring.judge.premise import PREMISE_BYTES, bare_claim, choose_premise

FILLER = " ".join(f"Clinic number {number} kept its own records." for number in range(400))


def test_distant_sentences_that_each_cover_a_part_are_joined_in_order():
    first, last = "Nausea was more common with the drug.", "Migraine attacks became less frequent."
    echoes = " ".join(f"Migraine attacks in group {number} were frequent." for number in range(30))
    claim = "Migraine attacks were less frequent, at the cost of nausea."
    premise = choose_premise(claim, f"{first} {FILLER} {echoes} {last}")
    assert premise.startswith(first)
    assert premise.endswith(last)


def test_a_finding_is_preferred_to_the_aim_that_it_answers():
    aim, finding = "We tested whether zinc shortens colds.", "Zinc did not shorten colds at all."
    assert choose_premise("Zinc shortens colds.", f"{aim} {finding}", room=45) == finding


def test_bracketed_figures_are_dropped_unless_the_claim_uses_them():
    passage = f"{FILLER} Pain fell (by 31%) in adults (95% CI 12 to 44) (but not children)."
    premise = choose_premise("Pain fell by 31%.", passage)
    assert "Pain fell (by 31%) in adults (but not children)." in premise


def test_chinese_and_unpunctuated_text_are_searched_to_the_end():
    chinese = "".join(f"第{number}家診所保存了紀錄。" for number in range(300))
    assert "疼痛明顯減輕" in choose_premise("疼痛減輕", f"{chinese}疼痛明顯減輕。")
    assert "pain fell" in choose_premise("Pain fell.", FILLER.replace(".", "") + " pain fell")


def test_citations_leave_the_claim_and_intervals_stay():
    claim = "Pain fell (Okafor et al., 2021) by 3 points [95% CI 1.2-3.4] [2, 5]."
    assert bare_claim(claim) == "Pain fell by 3 points [95% CI 1.2-3.4]."


@given(st.text(max_size=40), st.lists(st.text(max_size=12), max_size=8), st.integers(1, 150))
def test_a_premise_fits_and_adds_no_character(claim, parts, repeats):
    passage = ". ".join(parts) * repeats
    premise = choose_premise(claim, passage)
    assert len(premise.encode()) <= PREMISE_BYTES
    assert set(premise) <= {*passage, " "}
