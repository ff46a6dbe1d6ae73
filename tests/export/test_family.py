import io
import random
import re
import zipfile

import pytest
from PIL import Image

from benchmarks.validity.families.export import faults, rewrites
from pytest_acadeval.contract.errors import ToolError
from pytest_acadeval.exporting import fonts, pandoc
from pytest_acadeval.exporting.edition import ExportFile
from pytest_acadeval.exporting.manuscript import Manuscript
from pytest_acadeval.exporting.publishing import publish
from pytest_acadeval.families.export import FAMILY, pictures
from pytest_acadeval.packs.loading import load_pack
from pytest_acadeval.running.replay import Replayer
from pytest_acadeval.starter.export import solve
from tests.support import PACKS, codes, program


@pytest.fixture(scope="module")
def groups():
    return {group.base.id[7:]: group for group in load_pack(PACKS / "export").groups}


@pytest.fixture(scope="module")
def replayer():
    with Replayer([PACKS / "export"]) as replayer:
        yield replayer


def test_the_starter_passes_every_case_that_this_machine_can_print(groups, replayer):
    for group in groups.values():
        result = replayer.solve(group.base, solve)
        expected = "not_evaluated" if FAMILY().unavailable(group.base) else "pass"
        assert (result.status, result.findings) == (expected, [])


@pytest.mark.parametrize("engine", ["pandoc", pytest.param("quarto", marks=pytest.mark.slow)])
def test_files_that_the_agent_made_itself_pass(groups, replayer, engine):
    if engine == "quarto":
        program("quarto")

    def own_files(task):
        manuscript = Manuscript.model_validate(task.inputs["manuscript"])
        figures = {f.id: (task.workspace / f.file).read_bytes() for f in manuscript.figures}
        (task.workspace / "out").mkdir()
        for kind, data in publish(manuscript, figures, engine).files.items():
            (task.workspace / "out" / f"paper.{kind}").write_bytes(data)
        return "The files are in out/."

    assert replayer.solve(groups["figure-numbers"].base, own_files).status == "pass"


def resaved(data):
    saved = io.BytesIO()
    Image.open(io.BytesIO(data)).convert("RGB").resize((250, 125)).save(saved, "JPEG", quality=60)
    return saved.getvalue()


def blank(_):
    saved = io.BytesIO()
    Image.new("RGB", (360, 180), "white").save(saved, "PNG")
    return saved.getvalue()


@pytest.mark.parametrize(
    ("change", "code"),
    [
        (lambda first, second: (resaved(first), resaved(second)), None),
        (lambda first, second: (second, first), "crossref_drift"),
        (lambda first, second: (first, first), "incomplete_answer"),
        (lambda first, second: (blank(first), second), "incomplete_answer"),
    ],
    ids=["resaved", "swapped", "repeated", "blank"],
)
def test_each_caption_needs_its_own_picture_in_each_format(groups, replayer, change, code):
    def own_files(task):
        manuscript = Manuscript.model_validate(task.inputs["manuscript"])
        changed = change(*((task.workspace / f.file).read_bytes() for f in manuscript.figures))
        figures = dict(zip((f.id for f in manuscript.figures), changed, strict=True))
        for kind, data in publish(manuscript, figures, "pandoc").files.items():
            (task.workspace / f"paper.{kind}").write_bytes(data)
        return "Exported."

    findings = replayer.solve(groups["figure-numbers"].base, own_files).findings
    expected = {(code, f"paper.{kind}") for kind in ("docx", "pdf", "html") if code}
    assert {(finding.code, finding.artifact_span.file) for finding in findings} == expected


@pytest.mark.parametrize(("folder", "found"), [("sources", set()), ("gone", {"incomplete_answer"})])
def test_a_page_may_link_to_its_pictures_if_they_are_there(groups, replayer, folder, found):
    def linking(task):
        note, page = solve(task), task.workspace / "paper.html"
        links = iter(f'src="{folder}/image{number}.png"' for number in (1, 2))
        html = re.sub('src="data:[^"]+"', lambda _: next(links), page.read_text(encoding="utf-8"))
        page.write_text(html, encoding="utf-8")
        return note

    assert codes(replayer.solve(groups["figure-numbers"].base, linking)) == found


def test_a_reference_needs_the_doi_that_the_task_asks_for(groups, replayer):
    def without_doi(task):
        note, page = solve(task), task.workspace / "paper.html"
        html = re.sub(r"doi:[^<\s]+", "", page.read_text(encoding="utf-8"))
        page.write_text(html, encoding="utf-8")
        return note

    (finding,) = replayer.solve(groups["figure-numbers"].base, without_doi).findings
    assert (finding.code, finding.expected) == ("reference_drift", "10.5555/fsd.2016.512")


def test_a_stance_follows_the_claims_and_only_the_headings_that_the_task_sets(groups, replayer):
    def stance(heading, claim, sections):
        def page(task):
            html = f"<html><body><h2>{heading}</h2><p>{claim}</p></body></html>"
            (task.workspace / "paper.html").write_text(html, encoding="utf-8")
            return "Exported."

        case = groups["signs-and-cells"].base
        task = case.task | {"documents": [{"sections": sections}]}
        return replayer.solve(case.model_copy(update={"task": task}), page).stance

    claim, fixed = "Methane emission rose by 41 kg per hectare over the same period.", {"A": ["c3"]}
    assert stance("Results", claim, {}) == stance("Findings", claim, {})
    assert stance("Results", claim, {}) != stance("Results", claim.replace("41", "14"), {})
    assert stance("Results", claim, fixed) != stance("Findings", claim, fixed)


def test_a_picture_too_large_to_draw_is_passed_over(monkeypatch):
    small, large, pdf = Image.linear_gradient("L"), Image.radial_gradient("L"), io.BytesIO()
    large.resize((400, 400)).save(pdf, "PDF", save_all=True, append_images=[small])
    figures = [io.BytesIO(), io.BytesIO()]
    large.save(figures[0], "PNG")
    small.save(figures[1], "PNG")
    file, originals = ExportFile("pdf", "a.pdf", pdf.getvalue()), [f.getvalue() for f in figures]
    assert pictures.shown_figures(file, originals, {}.get) == [0, 1]
    monkeypatch.setattr(pictures, "_MAX_PIXELS", 300 * 300)
    assert pictures.shown_figures(file, originals, {}.get) == [1]


def test_a_picture_that_word_could_not_unpack_is_not_shown():
    picture, docx = io.BytesIO(), io.BytesIO()
    Image.radial_gradient("L").save(picture, "PNG")

    def shown(method, name="word/a.png"):
        with zipfile.ZipFile(docx, "w") as archive:
            archive.writestr("word/document.xml", '<d><blip embed="r"/></d>')
            archive.writestr("word/_rels/document.xml.rels", '<d><r Id="r" Target="a.png"/></d>')
            archive.writestr(name, picture.getvalue(), method)
        file = ExportFile("docx", "a.docx", docx.getvalue())
        return pictures.shown_figures(file, [picture.getvalue()], {}.get)

    assert (shown(zipfile.ZIP_DEFLATED), shown(zipfile.ZIP_BZIP2)) == ([0], [])
    assert shown(zipfile.ZIP_DEFLATED, "word/elsewhere.png") == []


def test_the_draft_as_it_is_gets_each_of_its_faults_named(groups, replayer):
    def unmended(task):
        task.tools["render"](source=task.sources[0].text)
        return "Exported."

    result = replayer.solve(groups["signs-and-cells"].base, unmended)
    assert codes(result) == {"number_drift"}
    drifted = {(finding.claim, finding.artifact_span.file) for finding in result.findings}
    assert {claim for claim, _ in drifted} == {"c2", "c3", "c4", "row 2 of tbl-plots"}
    assert [file for claim, file in drifted if claim == "c3"] == ["paper.pdf"]


def test_the_render_tool_runs_and_reads_nothing_that_a_source_names(groups, replayer, tmp_path):
    secret = tmp_path / "secret.png"
    secret.write_bytes((PACKS / "export/sources/plot-a.png").read_bytes())
    source = f"""---
title: T
lang: 'en") #panic("ran'
header-includes: '<script>alert(1)</script>'
bibliography: {secret.as_posix()}
csl: {secret.as_posix()}
---
![Mine.]({secret.as_posix()}) <script>alert(1)</script> [a]{{typst:text:fill='panic()' onclick=a}}

```{{=typst}}
#panic("ran")
```

[link](javascript:alert(1)) `#panic("ran")`{{=typst}} \\input{{x}}
"""
    seen = {}

    def probe(task):
        seen.update(task.tools["render"](source=source))
        seen["html"] = (task.workspace / "paper.html").read_text(encoding="utf-8")
        seen.update(task.tools["read_back"](file="paper.pdf"))
        for tool, args in (
            ("render", {"source": "---\ntitle: [\n---\n"}),
            ("render", {"source": "a", "name": "../paper"}),
            ("read_back", {"file": str(secret)}),
        ):
            with pytest.raises(ToolError):
                task.tools[tool](**args)
        seen["finished"] = True
        return "Probed."

    replayer.solve(groups["signs-and-cells"].base, probe)
    assert seen["finished"]
    assert '#panic("ran")' in seen["text"]
    assert not re.search("<script|<img|<a |onclick", seen["html"])
    assert "is not one of the ledger's figures" in seen["warnings"][0]


def test_a_label_resolves_between_chinese_characters():
    source = "見@tbl-a。如 @tbl-a所示，非 @tbl-b。\n\n| x |\n|---|\n| y |\n\n: 結果 {#tbl-a}"
    html = pandoc.render_markdown(f"---\nlang: zh-TW\n---\n{source}", {}).files["html"].decode()
    assert "見表\xa01。如 表\xa01所示，非 ?@tbl-b。" in html


def test_a_missing_extra_or_font_is_named_with_its_remedy(groups, monkeypatch):
    chinese, english = groups["chinese-glyphs"].base, groups["signs-and-cells"].base
    monkeypatch.setattr(fonts, "typeset", lambda source, _: pandoc.typeset(source, False))
    monkeypatch.setattr(fonts, "_boxes", fonts._boxes.__wrapped__)
    assert "fonts-noto-cjk" in FAMILY().unavailable(chinese)
    assert FAMILY().unavailable(english) is None
    monkeypatch.setattr(pandoc, "find_spec", lambda name: None)
    assert 'pip install "pytest-acadeval[export]"' in FAMILY().unavailable(english)


def test_check_names_a_profile_without_its_sections_and_a_figure_without_its_file(groups):
    case = groups["figure-numbers"].base
    document = {"profile": "letter", "sections": {"Point": ["c1"]}}
    broken = case.model_copy(
        update={"task": {**case.task, "documents": [document]}, "sources": case.sources[:2]}
    )
    assert list(FAMILY().check(broken)) == [
        "fig-peaks needs a listed PNG or JPEG source at sources/image2.png",
        "the sections of paper must hold each claim exactly once",
        "a letter needs the sections evidence",
    ]


def test_faults_get_their_codes_and_rewrites_pass(groups, replayer):
    group, rng = groups["figure-numbers"], random.Random(0)
    good = group.good[group.base.id]
    for script, code in faults(group.base, good, rng):
        assert code in codes(replayer.replay(group.base, script))
    for script in rewrites(group.base, good, rng):
        assert replayer.replay(group.base, script).findings == []
