from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pytest_acadeval.documents.blocks import split_blocks
from pytest_acadeval.documents.numbers import agrees, find_numbers, spelled_numbers
from pytest_acadeval.documents.sentences import split_sentences

PIECES = [*"aZ1 .\n\r|-#*[]()。甲“”`>,%", "[1]", ". ", "```", "---", "et al.", "\ud800"]
MESSY = st.lists(st.sampled_from(PIECES), max_size=60).map("".join)


@pytest.mark.parametrize(
    ("joint", "expected"),
    [
        (" ", ["It fell [1].", "Doe et al. saw 0.5 mg in Fig. 2 too."]),
        (" ", ["It fell.[1,2]", "It rose. [@doe, p. 3]", "It held. (Doe, 2020)", "So.¹", "End."]),
        (" ", ["It fell.", "[2] found otherwise."]),
        (" ", ["**It fell.**", "**Then** it rose."]),
        ("", ["產量下降。【1】", "成本不變！", "「為什麼？」"]),
        (" ", ["It fell by ８.６ points.", "It rose by ８．６ (p = .０５).", "６ more came."]),
        ("", ["下降８.６分。", "６個月後不變。"]),
        ("\n\n", ["A wrapped\nline", "Another paragraph"]),
    ],
)
def test_sentences_keep_their_markers(joint, expected):
    text = joint.join(expected)
    assert [text[start:end] for start, end in split_sentences(text)] == expected


def test_headings_items_rows_and_code_are_their_own_units():
    text = "# Title\nLead:\n- one\n  more\n2. two\n\na | b\n--|--\n1 | 2\n```\nx. Y\n```\n**Bold**"
    assert [(block.kind, text[block.start : block.end]) for block in split_blocks(text)] == [
        ("heading", "Title"),
        ("paragraph", "Lead:"),
        ("item", "one\n  more"),
        ("item", "two"),
        ("header", "a | b"),
        ("row", "1 | 2"),
        ("code", "x. Y"),
        ("heading", "**Bold**"),
    ]


def test_a_long_paragraph_loses_no_sentence_between_windows():
    assert len(split_sentences("產量下降了。" * 1000)) == 1000
    assert len(split_sentences("The yield fell. " * 1000)) == 1000


@given(MESSY)
def test_spans_are_ordered_stripped_and_keep_every_letter(text):
    spans = split_sentences(text)
    edges = [edge for span in spans for edge in span]
    assert edges == sorted(edges)
    assert all(text[start:end] == text[start:end].strip() != "" for start, end in spans)
    if "```" not in text:
        assert sum(text[start:end].count("甲") for start, end in spans) == text.count("甲")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1,200 and 1 200 and 1.234,5", [("1200", None), ("1200", None), ("1234.5", None)]),
        ("12 percent, 3,5 kg, １２．５％", [("12", "%"), ("3.5", "kg"), ("12.5", "%")]),
        ("CI 1.2-3.4 mg", [("1.2", "mg"), ("3.4", "mg")]),
        ("−3.2 and p=.03", [("-3.2", None), ("0.03", None)]),
        ("1.5 million, 3.2×10⁻³, 2萬", [("1500000", None), ("0.0032", None), ("20000", None)]),
        ("下降4.2個百分點", [("4.2", "pp")]),
        ("COVID-19 and H1N1", []),
    ],
)
def test_numbers_are_read_with_sign_and_unit(text, expected):
    found = [(number.value, number.unit) for number in find_numbers(text)]
    assert found == [(Decimal(value), unit) for value, unit in expected]


@pytest.mark.parametrize(
    ("stated", "source", "honest"),
    [
        ("12%", "12.4 per cent", True),
        ("1,200", "1214", True),
        ("about 40%", "38%", True),
        ("64 µg", "0.064 mg", True),
        ("12%", "0.12", True),
        ("1.240", "1240", True),
        ("13%", "12.4%", False),
        ("10", "14", False),
        ("18 mg", "18 µg", False),
        ("5%", "5 percentage points", False),
        ("3.2", "-3.2", False),
        ("2020", "2019", False),
    ],
)
def test_only_honest_restatements_agree(stated, source, honest):
    assert agrees(find_numbers(stated)[0], find_numbers(source)[0]) is honest


def test_numbers_in_words():
    found = spelled_numbers("Twenty-four weeks; a fifth")
    assert [(number.value, number.unit) for number in found] == [(24, "week"), (20, "%")]


@given(st.decimals(min_value=-(10**7), max_value=10**7, places=2), st.booleans())
def test_a_number_survives_its_spelling(value, grouped):
    text = f"It was {value:,} mg." if grouped else f"It was {value} mg.".replace(".", ",", 1)
    (number,) = find_numbers(text)
    assert (number.value, number.unit, text[number.end :]) == (value, "mg", ".")
