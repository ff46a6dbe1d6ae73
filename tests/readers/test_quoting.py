import re
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pytest_acadeval.contract.sources import Layout, Source
from pytest_acadeval.documents.folding import fold
from pytest_acadeval.documents.locating import find, find_all, locator, nearest, resolves
from pytest_acadeval.documents.readers import read_document
from pytest_acadeval.documents.sentences import split_sentences
from pytest_acadeval.scoring.quotes import covers
from tests.support import shared_data

WORDS = [
    "effect",
    "office",
    "first",
    "naïve",
    "Việt",
    "patients'",
    '"usual"',
    "follow-up",
    "睡眠品質",
    "효과",
]
NUMBERS = st.from_regex(r"[1-9][0-9]{0,2}(\.[0-9]{1,2})?%?", fullmatch=True)
PHRASES = st.lists(st.sampled_from(WORDS) | NUMBERS, min_size=1, max_size=8).map(" ".join)
RESTYLINGS = [
    lambda text: text.replace(" ", "\n"),
    lambda text: text.replace(" ", " \xa0\t"),
    lambda text: text.replace("'", "’").replace('"', "”"),
    lambda text: text.replace("ffi", "ﬃ").replace("fi", "ﬁ").replace("ff", "ﬀ"),
    lambda text: text.replace("-", "–"),
    lambda text: text.replace("patients", "pa-\ntients").replace("usual", "usu\xadal"),
    lambda text: text.replace("%", "％").replace("1", "１"),
    lambda text: unicodedata.normalize("NFD", text),
    lambda text: unicodedata.normalize("NFKC", text),
]
STYLES = st.lists(st.sampled_from(RESTYLINGS), max_size=3)


def restyled(text, styles):
    for style in styles:
        text = style(text)
    return text


def page(sentence):
    return f"Background comes before. {sentence}. Discussion comes after."


@given(PHRASES, STYLES, STYLES)
def test_typography_never_fails_an_honest_quote(phrase, of_source, of_quote):
    text, quote = page(restyled(f"We saw {phrase} here", of_source)), f"We saw {phrase} here"
    start, end = find(text, restyled(quote, of_quote))
    assert page(text[start:end]) == text


@given(PHRASES, NUMBERS, STYLES, st.data())
def test_a_changed_digit_always_fails(phrase, number, styles, data):
    true = f"We saw {phrase} in {number}"
    at = data.draw(st.sampled_from([digit.start() for digit in re.finditer(r"\d", true)]))
    other = data.draw(st.sampled_from(["", true[at] * 2, *sorted(set("0123456789") - {true[at]})]))
    changed = f"{true[:at]}{other}{true[at + 1 :]} cases"
    assert find(page(restyled(f"{true} cases", styles)), changed) is None


@given(PHRASES, PHRASES, STYLES, st.sampled_from([" ", " ... ", " […] "]))
def test_a_dropped_not_always_fails(before, after, styles, gap):
    text = page(restyled(f"We saw {before} did not change {after}", styles))
    assert find(text, f"We saw {before} did{gap}change {after}") is None


@given(st.text())
def test_every_folded_character_points_into_the_text_in_order(text):
    folded = fold(text)
    assert len(folded.origins) == len(folded.text)
    assert list(folded.origins) == sorted(folded.origins)
    assert all(0 <= origin < len(text) for origin in folded.origins)


@given(st.lists(PHRASES, min_size=1, max_size=5), st.data())
def test_a_locator_round_trips_until_the_source_changes(phrases, data):
    lines = [f"Line {number} has {phrase} only" for number, phrase in enumerate(phrases, 1)]
    source = Source(id="a", text="\n".join(lines), layout=Layout(lines=True))
    number = data.draw(st.integers(1, len(lines)))
    place = locator(source, find(source.text, lines[number - 1]))
    assert (place.excerpt, place.lines) == (lines[number - 1], (number, number))
    assert resolves(type(place).model_validate_json(place.model_dump_json()), source)
    assert not resolves(place, source.model_copy(update={"text": source.text + " More."}))


@pytest.mark.parametrize(
    ("text", "quote"),
    [
        ("It was ineffective in adults.", "effective in adults"),
        ("It was in\xadeffective in adults.", "effective in adults"),
        ("A non-significant fall was seen.", "significant fall was seen"),
        ("The drug can't lower it.", "The drug can"),
        ("It fell by 12.5 points.", "It fell by 12"),
        ("It fell by 12.5 points.", "5 points"),
        ("A dose of .5 mg was given.", "5 mg was given"),
        ("The change was −0.3 points.", "0.3 points"),
        ("The change was −0.3 points.", "The change was 0.3 points"),
        ("We counted 10⁵ cells.", "We counted 10"),
        ("Ages were 10–20 years.", "Ages were 1020 years"),
        ("So that a ≠ b holds.", "So that a ="),
        ("It helps [1], [2].", "It helps [1], [3]"),
        (
            "The trial, which ran in forty rural clinics for years, did not cut deaths.",
            "The trial ... cut deaths",
        ),
        ("介入並未降低死亡率。", "介入……降低死亡率"),
    ],
)
def test_a_quote_that_changes_the_sense_is_not_found(text, quote):
    assert find(text, quote) is None


@pytest.mark.parametrize(
    ("text", "quote"),
    [
        ("Pain fell [1], [2], [3] and stayed low.", "Pain fell [1,2,3] and stayed low"),
        ("Pain fell [4]–[6] and stayed low.", "Pain fell and stayed low"),
        ("Pain fell.¹,² It stayed low.", "Pain fell. It stayed low."),
        ("It persists after birth¹. More follows.", "It persists after birth"),
        ("| Arm A | 12.5 | 30 |", "Arm A 12.5 30"),
        ("In all, the **pain** fell.", "[T]he pain fell"),
        ("It was p = .05 overall.", ".05 overall"),
        (
            "It was not blinded, as the arms differed in many ways. Pain fell.",
            "It was ... Pain fell",
        ),
    ],
)
def test_a_quote_that_only_drops_notation_is_found(text, quote):
    assert find(text, quote)


@pytest.mark.parametrize("negation", ["未", "不", "沒有", "並未", "無法", "并非"])
def test_a_chinese_quote_that_clips_its_negation_covers_nothing(negation):
    keyed = f"{negation}顯著降低死亡率"
    text = f"結果顯示，介入{keyed}。"
    assert covers(text, find_all(text, keyed), find(text, keyed))
    assert not covers(text, find_all(text, "顯著降低死亡率"), find(text, keyed))


def test_a_misquote_is_shown_its_nearest_passage():
    text = page("Systolic pressure fell by 4.2 mmHg over twelve weeks")
    start, end = nearest(text, "Systolic pressure fell by 7.2 mmHg over twelve weeks")
    assert text[start:end] == "Systolic pressure fell by 4.2 mmHg over twelve weeks"
    assert nearest(text, "Nothing of this kind was ever written") is None


@pytest.mark.parametrize(("quoted", "sought"), [("pdf", "xml"), ("xml", "pdf")])
def test_a_real_article_quoted_from_one_format_resolves_in_the_other(quoted, sought):
    one, other = (
        read_document(shared_data(f"articles/journal.pone.0056489.{suffix}")).text
        for suffix in (quoted, sought)
    )
    body = one[one.index("## Introduction") : one.index("## Acknowledgments")]
    sentences = [body[start:end] for start, end in split_sentences(body)]
    sentences = [s for s in sentences if len(s.split()) >= 8 and not s.startswith("|")]
    assert len(sentences) > 100
    assert [sentence for sentence in sentences if not find(other, sentence)] == []
