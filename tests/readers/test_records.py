import csv
import io
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pytest_acadeval import InputError
from pytest_acadeval.documents.readers.records import read_json, read_records
from pytest_acadeval.documents.readers.text import decode_text

ROWS = [
    {"id": "c1", "claim": "Pain fell, by a third.", "gold_label": "supported"},
    {"id": "c2", "claim": 'Café use was "high"; it rose.', "gold_label": "unsupported"},
]
TABLE = (
    'id,claim,gold_label\nc1,"Pain fell, by a third.",supported\n'
    'c2,"Café use was ""high""; it rose.",unsupported\n'
)
SEMICOLONS = (
    "id;claim;gold_label\nc1;Pain fell, by a third.;supported\n"
    'c2;"Café use was ""high""; it rose.";unsupported\n'
)
LINES = "".join(json.dumps(row) + "\n" for row in ROWS)
SAVED_AS = {
    "plain.csv": TABLE.encode(),
    "excel-utf8.csv": TABLE.replace("\n", "\r\n").encode("utf-8-sig"),
    "excel-windows.csv": TABLE.encode("cp1252"),
    "excel-unicode.txt": TABLE.encode("utf-16"),
    "no-mark.csv": TABLE.encode("utf-16-le"),
    "old-mac.csv": TABLE.replace("\n", "\r").encode(),
    "semicolons.csv": SEMICOLONS.encode(),
    "separator-line.csv": f"sep=;\n{SEMICOLONS}".encode(),
    "padded-title.csv": f"Claims,March 2024,\n,,\n{TABLE},,\n".encode(),
    "comment.csv": f"# id, claim, label\n{TABLE}".encode(),
    "header-case.csv": TABLE.replace("id,claim,gold_label", "ID, Claim ,Gold Label").encode(),
    "joined.csv": TABLE.replace("c2,", "id,claim,gold_label\nc2,").encode(),
    "unquoted.tsv": "\n".join("\t".join(r) for r in [ROWS[0], *map(dict.values, ROWS)]).encode(),
    "fenced.csv": f"```csv\n{TABLE}```\n".encode(),
    "lines.jsonl": f"\n{LINES}\n".encode(),
    "lines.txt": LINES.encode(),
    "array.json": json.dumps(ROWS, indent=2).encode("utf-16"),
}


def saved(folder, name, content):
    (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder / name


@pytest.mark.parametrize("name", SAVED_AS)
def test_every_way_of_saving_gives_the_same_records(tmp_path, name):
    assert [r.fields for r in read_records(saved(tmp_path, name, SAVED_AS[name]))] == ROWS


@pytest.mark.parametrize(
    ("name", "content", "lines"),
    [
        ("a.csv", 'Title\n\nid,claim\n1,"two\nlines"\n\n2,b\n', [4, 7]),
        ("a.jsonl", '{"id": 1}\n\n{"id": 2}\n', [1, 3]),
        ("a.json", '[\n {"id": 1,\n  "a": 2},\n {"id": 2}\n]', [2, 4]),
    ],
)
def test_a_record_knows_its_line(tmp_path, name, content, lines):
    assert [record.line for record in read_records(saved(tmp_path, name, content))] == lines


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", "id,claim\n1,a\n2,b,c\n3,d\n", "line 3: 3 cells, but the header has 2"),
        ("a.csv", 'id,claim\n1,"open\n2,b\n', "line 2: a quoted cell is not closed"),
        ("a.csv", "id,ID\n1,2\n", "line 2: two fields are called 'ID'"),
        ("a.csv", "id,claim\n", "no records"),
        (
            "a.csv",
            "id,claim\n1,睡眠未改善\n".encode("big5"),
            "line 2: byte .* save the file as UTF-8",
        ),
        ("a.xlsx", b"PK\x03\x04...", "an Excel or Word file"),
        ("a.jsonl", '{"id": 1}\n{"id": 2,}\n', "line 2, column .*invalid JSON"),
        ("a.jsonl", '{"id": 1}\n"text"\n', "line 2: expected a JSON object"),
        ("a.json", "[" * 100_000, "nested deeper"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_broken_file_is_refused_with_its_place(tmp_path, name, content, message):
    with pytest.raises(InputError, match=f"{name}.*{message}"):
        read_records(saved(tmp_path, name, content))


def test_read_json_takes_exactly_one_value(tmp_path):
    assert read_json(saved(tmp_path, "a.json", '\ufeff{"A": [1]}\r\n')) == {"A": [1]}
    with pytest.raises(InputError, match="line 2: a second JSON value"):
        read_json(saved(tmp_path, "b.json", LINES))
    with pytest.raises(InputError, match=r"missing\.json"):
        read_json(tmp_path / "missing.json")


def test_half_a_surrogate_pair_does_not_reach_the_caller(tmp_path):
    assert read_json(saved(tmp_path, "a.json", r'"\ud83d\ude00 cut \ud83d"')) == "😀 cut ?"


CELL = st.text('ab ,;\t"\n睡é|', min_size=1).map(lambda text: f"x{text}x")


@given(st.lists(st.tuples(CELL, CELL), min_size=1, max_size=4), st.sampled_from(",;\t"))
def test_what_a_csv_writer_wrote_is_read_back(tmp_path_factory, rows, delimiter):
    written = io.StringIO()
    csv.writer(written, delimiter=delimiter).writerows([("claim", "evidence"), *rows])
    path = saved(tmp_path_factory.getbasetemp(), "written.csv", written.getvalue())
    assert [tuple(r.fields.values()) for r in read_records(path, ["claim"])] == rows


@given(
    st.text(st.characters(exclude_categories=["Cs", "Cc", "Cf"])),
    st.sampled_from(["utf-8-sig", "utf-16", "utf-32"]),
)
def test_marked_text_decodes_to_itself(text, encoding):
    assert decode_text(f"{text}\r\n".encode(encoding), "a.txt") == f"{text}\n"
