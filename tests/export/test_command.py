import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from pytest_acadeval.documents.readers import read_document
from pytest_acadeval.exporting.manuscript import FORMATS
from tests.export.papers import claim, png, short_paper
from tests.support import acadeval, program

ENGINES = ["pandoc", pytest.param("quarto", marks=pytest.mark.slow)]
# Quarto's stand-in for a shortcode, here for `#panic("ran")`{=typst}.
STAND_IN = "b58fc729-690b-4000-b19f-365a4093b2ff;" + b'`#panic("ran")`{=typst}'.hex() + ";"
MARKUP = [
    '#panic("ran") and `#panic("ran")`{=typst}',
    "<script>alert(1)</script> <img src=x.png>",
    "{{< env SECRET >}} and {{< include secret.txt >}}",
    "```{python} open('ran', 'w') ``` and `{python} 6 * 7`",
    r"\input{secret.txt} $x^2$ // a/b ![a](secret.txt) @nobody *b* [^1]",
    STAND_IN,
]


def ledger_file(folder, paper=None):
    (folder / "plot.png").write_bytes(png())
    path = folder / "paper.yaml"
    path.write_text(yaml.safe_dump(paper or short_paper(), allow_unicode=True), encoding="utf-8")
    return path


def three(folder):
    return [folder / f"paper.{kind}" for kind in FORMATS]


def test_render_then_compare_with_and_without_the_ledger(tmp_path):
    ledger, files = ledger_file(tmp_path), three(tmp_path / "out")
    outcome = acadeval("export", "render", ledger, tmp_path / "out", "--engine", "pandoc")
    assert (outcome.code, "No drift" in outcome.out) == (0, True)
    assert acadeval("export", "compare", *files).code == 0
    files[2].write_bytes(files[2].read_bytes().replace("−3.2".encode(), b"3.2"))

    outcome = acadeval("export", "compare", *files)
    assert outcome.code == 1
    assert 'paper.html, under "Results": a claim has 3.2 for -3.2' in outcome.out

    outcome = acadeval("export", "compare", *files, "--ledger", ledger, "--json")
    result = json.loads(outcome.out)
    assert (outcome.code, result["drift"]) == (1, True)
    assert [(f["code"], f["claim"]) for f in result["findings"]] == [("number_drift", "c2")]
    assert result["agreement"]["hits"] == result["agreement"]["total"] - 1


def test_pandoc_serves_where_quarto_is_not_installed(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    words = ["export", "render", ledger_file(tmp_path), tmp_path]
    assert json.loads(acadeval(*words, "--json").out)["engine"] == "pandoc"
    refused = acadeval(*words, "--engine", "quarto")
    assert (refused.code, "quarto is not on PATH" in refused.err) == (2, True)


@pytest.mark.parametrize("engine", ENGINES)
def test_ledger_text_stays_text_and_two_runs_give_the_same_bytes(tmp_path, engine):
    env = {name: value for name, value in os.environ.items() if not name.startswith("QUARTO")}
    if engine == "quarto":
        env["PATH"] = os.pathsep.join([str(Path(program("quarto")).parent), os.defpath])
    everywhere = " ".join(MARKUP[:3])
    paper = short_paper(title=everywhere, authors=[everywhere])
    paper["ledger"]["claims"] += [
        claim(f"m{n}", f"{text} end.", section=everywhere) for n, text in enumerate(MARKUP)
    ]
    paper["references"][0]["title"] = paper["figures"][0]["caption"] = everywhere
    paper["tables"][0]["caption"] = paper["tables"][0]["rows"][0][0] = everywhere
    ledger = ledger_file(tmp_path, paper)
    for out in ("one", "two"):
        words = ["export", "render", ledger, tmp_path / out, "--json"]
        words += ["--engine", "pandoc"] if engine == "pandoc" else []
        done = subprocess.run(
            [sys.executable, "-m", "pytest_acadeval.cli", *words],
            env={**env, "SECRET": "hunter2", "TZ": "Asia/Taipei" if out == "one" else "UTC"},
            capture_output=True,
            encoding="utf-8",
        )
        assert done.stdout, done.stderr
        result = json.loads(done.stdout)
        assert (result["engine"], result["findings"]) == (engine, [])
    for one, two in zip(three(tmp_path / "one"), three(tmp_path / "two"), strict=True):
        assert one.read_bytes() == two.read_bytes()
        text = "".join(read_document(one).text.replace("\u2060", "").split())
        assert "{{<envSECRET>}}" in text
        assert "hunter2" not in text
    html = (tmp_path / "one" / "paper.html").read_text(encoding="utf-8")
    assert "<script" not in html
    assert html.count('src="') == html.count('src="data:image/png') == 2


@pytest.mark.slow
def test_boxes_from_quarto_are_found(tmp_path, monkeypatch):
    program("quarto")
    monkeypatch.setenv("TYPST_IGNORE_SYSTEM_FONTS", "true")
    paper = {"title": "Falls", "ledger": {"claims": [claim("c1", "兩組的骨折人數沒有差異。")]}}
    outcome = acadeval("export", "render", ledger_file(tmp_path, paper), tmp_path)
    assert outcome.code == 1
    assert "paper.pdf, page 1: characters print as empty boxes" in outcome.out


def test_unquoted_cells_are_printed_as_written(tmp_path):
    ledger = tmp_path / "paper.yaml"
    ledger.write_text(
        "format: 1\ntitle: Cells\nledger:\n  claims:\n    - {id: 1, text: See @tbl-a.}\n"
        "tables:\n  - {id: tbl-a, caption: A., columns: [a, b, c, d], rows: [[1.50, 007, no, 1]]}",
        encoding="utf-16",
    )
    assert acadeval("export", "render", ledger, tmp_path, "--engine", "pandoc").code == 0
    assert "| 1.50 | 007 | no | 1 |" in read_document(tmp_path / "paper.docx").text


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("- okafor2021", "- okafor2012", "claim c1 cites 'okafor2012'; add it to references"),
        ("id: fig-flow", "id: fig-chart", "claim c4 refers to @fig-flow"),
        ("id: c2", "id: c1", "the id 'c1' is used twice"),
        ("  - Staff\n", "", "row 1 has 3 cells for 2 columns"),
        ("file: plot.png", "file: ../plot.png", "is outside"),
        ("file: plot.png", "file: paper.yaml", "is not a PNG or JPEG"),
        ("file: plot.png", "file: gone.png", "gone.png: No such file"),
        ("title: Night", "format: 2\ntitle: Night", "upgrade the plugin"),
        ("title: Night", "title: a: Night", "paper.yaml, line "),
    ],
)
def test_a_bad_ledger_is_refused_with_its_place(tmp_path, old, new, message):
    ledger = ledger_file(tmp_path)
    ledger.write_text(ledger.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    outcome = acadeval("export", "render", ledger, tmp_path / "out", "--engine", "pandoc")
    assert (outcome.code, outcome.out) == (2, "")
    assert message in outcome.err


def test_compare_refuses_to_pass_on_nothing(tmp_path):
    (tmp_path / "a.html").write_text("<p>One file.", encoding="utf-8")
    for files in (["a.html"], ["a.html", "a.html"], ["a.html", "gone.pdf"], ["a.html", "a.txt"]):
        assert acadeval("export", "compare", *(tmp_path / name for name in files)).code == 2
