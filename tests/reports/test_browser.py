"""The page in headless Chromium. All such tests stand here, to share one browser that is closed
before other modules run: Playwright keeps an event loop running in the main thread."""

import contextlib
import json

import pytest

from pytest_acadeval import ToolError, Unsupported, evaluate
from pytest_acadeval.auditing.run import audit
from pytest_acadeval.contract.runs import Comparison, ControlsResult
from pytest_acadeval.reports.html import audit_html, run_html
from pytest_acadeval.starter import solve
from pytest_acadeval.store.runs import RunFolder
from tests import agents
from tests.reports.pages import alce_file, case, report, with_text
from tests.support import PACKS, acadeval, program

QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
# It leaves any attribute or element, and then asks only for files beside the page.
MARKUP = (
    "\"'></title></pre></option></select></svg></style></script><script>window.ran=1</script>"
    '<img src=bait.png onerror="window.ran=1"><link rel=stylesheet href=bait.css>'
    '<a href="javascript:window.ran=1">{{ 7*7 }}</a>" onfocus="window.ran=1" autofocus x="<!--'
)
_INJECTED = (
    "img, link, [onerror], [onfocus], [x], a:not([href^='#']), script:not(body > :last-child)"
)
_NO_FREE_TEXT = {"status", "relation", "rule", "case_sha256", "artifact_sha256", "source_id"}


@pytest.fixture(scope="module")
def chromium():
    from playwright.sync_api import sync_playwright

    path = program("chromium")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=QUIET)
        yield browser
        browser.close()


@pytest.fixture
def visit(chromium):
    """Open a report. Whatever the test does, the page may request nothing but itself."""
    opened, requested, errors = {}, [], []

    def open_report(path, **options):
        page = opened[path.as_uri()] = chromium.new_page(offline=True, **options)
        page.on("request", lambda request: requested.append(request.url))
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(path.as_uri())
        return page

    yield open_report
    for page in opened.values():
        page.close()
    assert (requested, errors) == (list(opened), [])


def open_all(page):
    page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")


def listed(page):
    return page.locator(".group:visible .name code").all_text_contents()


def assert_inert(page):
    """The page was opened with its policy off, so that escaping alone has to hold."""
    open_all(page)
    assert page.evaluate("window.ran") is None
    assert page.locator(_INJECTED).count() == 0
    assert page.locator("#filters").is_visible()


@pytest.fixture(scope="module")
def mixed(tmp_path_factory, three_claims):
    def solver(task):
        if task.family != "claims":
            return solve(task)
        if not task.inputs["claims"][0]["text"].startswith("Sample"):
            return solve(task)
        if agents.number(task) == 2:
            raise Unsupported("not this one")
        return agents.misquotes_first(task)

    out = tmp_path_factory.mktemp("mixed")
    packs = [three_claims, PACKS / "claims", PACKS / "literature"]
    cases = ["row-0", "row-1", "row-2", "claims-chinese-negation", "literature-cited-only"]
    evaluate(solver, packs=packs, cases=cases, out=out)
    return report(out)


def test_filters_narrow_the_cases_and_combine(visit, mixed):
    page = visit(mixed)
    everything = listed(page)
    assert len(everything) == 5
    for name, value, expected in [
        ("family", "literature", ["literature-cited-only"]),
        ("code", "fabricated_quote", ["row-0"]),
        ("status", "not_evaluated", ["row-2"]),
    ]:
        page.select_option(f"[name={name}]", value)
        assert listed(page) == expected
        page.click("text=Clear")
        assert listed(page) == everything
    page.fill("[name=text]", "骨質密度")
    assert listed(page) == ["claims-chinese-negation"]
    page.fill("[name=text]", "SAMPLE light")
    page.select_option("[name=status]", "pass")
    assert listed(page) == ["row-0", "row-1"]
    assert page.text_content("#matches").startswith("3 of ")
    page.select_option("[name=family]", "literature")
    assert listed(page) == []
    assert page.is_visible("#no-match")


def test_the_keyboard_reaches_a_critical_case_that_a_filter_hides(visit, mixed):
    page = visit(mixed)
    page.select_option("[name=family]", "literature")
    page.focus("#critical a")
    page.keyboard.press("Enter")
    assert page.is_visible(case("row-0"))
    page.focus("[type=reset]")
    page.keyboard.press("Tab")
    was_open = page.locator(".group").first.get_attribute("open")
    page.keyboard.press("Enter")
    assert page.locator(".group").first.get_attribute("open") != was_open


def test_base_and_twin_stand_side_by_side_and_stack_on_a_phone(visit, mixed):
    def boxes():
        return [page.locator(case(n)).bounding_box() for n in ("row-0", "row-0--no-evidence")]

    page = visit(mixed, viewport={"width": 1280, "height": 800})
    open_all(page)
    base, twin = boxes()
    assert base["y"] == twin["y"] and base["x"] + base["width"] <= twin["x"]
    claim, span = (
        page.locator(f"{case('row-1')} .claim > div").nth(n).bounding_box() for n in (0, 1)
    )
    assert claim["y"] == span["y"] and claim["x"] < span["x"]
    page.set_viewport_size({"width": 360, "height": 800})
    base, twin = boxes()
    assert base["x"] == twin["x"] and base["y"] < twin["y"]
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    light = page.evaluate("getComputedStyle(document.body).backgroundColor")
    page.emulate_media(color_scheme="dark")
    assert page.evaluate("getComputedStyle(document.body).backgroundColor") != light


def test_the_policy_stops_a_script_that_is_not_the_pages_own(visit, mixed, tmp_path):
    planted = mixed.read_bytes().replace(b"<main>", b"<main><script>window.ran=1</script>")
    for name, bypass, expected in (("on.html", False, None), ("off.html", True, 1)):
        (tmp_path / name).write_bytes(planted)
        page = visit(tmp_path / name, bypass_csp=bypass)
        assert page.evaluate("window.ran") == expected
        assert page.is_visible("#filters")


def hostile(task):
    task.report_usage(tokens=1, model=MARKUP)
    with contextlib.suppress(ToolError):
        task.host.call(MARKUP, {MARKUP: MARKUP})
    (task.workspace / "&lt;b&gt; 'x'.txt").write_text(MARKUP, encoding="utf-8")
    if agents.number(task) == 1:
        raise RuntimeError(MARKUP) if task.sources else Unsupported(MARKUP)
    quotes = [(s.id, quote) for s in task.sources for quote in (s.text, f"invented {MARKUP}")]
    evidence = [{"source": s, "quote": quote} for s, quote in [*quotes, (MARKUP, MARKUP)]]
    claim = {"id": "c1", "verdict": "supported", "evidence": evidence, "reason": MARKUP}
    return {"claims": [claim]} if task.sources else f"{MARKUP}\u202e\x1b"


def test_markup_from_an_agent_a_pack_or_any_field_stays_text(visit, tmp_path):
    rows = [{"claim": f"Sample {n} {MARKUP}", "evidence": f"See {MARKUP} here."} for n in (0, 1)]
    lines = [json.dumps({**row, "label": "supported"}) for row in rows]
    (tmp_path / "rows.jsonl").write_text("\n".join(lines), encoding="utf-8")
    assert acadeval("pack", "import-claims", tmp_path / "rows.jsonl", tmp_path / "pack").code == 0
    run = evaluate(hostile, packs=[tmp_path / "pack"], out=tmp_path / "run")
    page = visit(report(tmp_path / "run"), bypass_csp=True)
    assert_inert(page)
    for place in (".claim p", "mark", ".unlocated", ".answer", ".reason", ".trace", "del"):
        shown = " ".join(page.locator(place).all_text_contents())
        assert "<script>window.ran=1</script>" in shown, place
    assert MARKUP in page.text_content("#missing") and MARKUP in page.text_content("#environment")
    assert "\\u202e\\x1b" in page.text_content("#cases")

    rows = {name: ["x"] for name in Comparison.model_fields if name != "rule"}
    fuller = {
        "comparison": Comparison(rule="per-case", **rows),
        "controls": [ControlsResult(case="x", replayed=1, problems=["x"])],
        "critical": [run.critical[0].model_copy(update={"waived": "x"})],
        "judge": "x",
        "scorers": ["x"],
    }
    kept = _NO_FREE_TEXT | {"twin_of", "twin", "id"}
    spoilt = with_text(run.model_copy(update=fuller), MARKUP, kept)
    (tmp_path / "all.html").write_bytes(run_html(spoilt, RunFolder(tmp_path / "run"), None))
    page = visit(tmp_path / "all.html", bypass_csp=True)
    assert_inert(page)
    assert MARKUP in page.title() and MARKUP in page.text_content("#critical")
    page.select_option("[name=code]", label=f"solver_crash{MARKUP}")
    assert len(listed(page)) == 1


def test_an_audits_page_filters_and_keeps_markup_as_text(visit, tmp_path):
    source = f"The tower has twelve bells of cast bronze. {MARKUP}"
    answers = alce_file(
        tmp_path / "answers.json",
        (MARKUP, 'It says "The tower has twelve bells of cast bronze" [1].', source),
        ("Second?", f"The tower is old [4]. {MARKUP}", source),
    )
    assert acadeval("audit", answers, "--html", tmp_path / "audit.html").code == 1
    page = visit(tmp_path / "audit.html", bypass_csp=True)
    assert_inert(page)
    assert MARKUP in page.locator(".title").first.text_content()
    assert "twelve bells of cast bronze" in page.locator(".claim mark").first.text_content()
    page.select_option("[name=code]", "dangling_citation")
    assert page.locator(".group:visible .title").all_text_contents() == ["Second?"]
    (tmp_path / "all.html").write_bytes(audit_html(with_text(audit(answers), MARKUP, {"origin"})))
    assert_inert(visit(tmp_path / "all.html", bypass_csp=True))
