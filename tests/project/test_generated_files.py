"""What is published agrees with the code."""

import json
import re

import pytest
from jsonschema import Draft202012Validator

from pytest_acadeval import evaluate
from pytest_acadeval.contract.taxonomy import TAXONOMY
from scripts.generate_docs import generated
from tests import agents
from tests.support import ROOT, acadeval

PAGES = [ROOT / "README.md", *ROOT.glob("docs/**/*.md"), *ROOT.glob("examples/*/README.md")]


def test_the_generated_pages_and_schemas_are_current():
    stale = [
        path.name for path, text in generated().items() if path.read_text(encoding="utf-8") != text
    ]
    assert not stale, "run: python -m scripts.generate_docs"


def test_a_real_run_fits_the_published_schema(pack, tmp_path):
    evaluate(agents.misquotes_first, packs=[pack], out=tmp_path / "run")
    validator = Draft202012Validator(json.loads(acadeval("schema", "run").out))
    run = json.loads((tmp_path / "run" / "run.json").read_bytes())
    assert validator.is_valid(run)
    assert not validator.is_valid(run | {"verdict": "green"})


def test_every_code_of_the_taxonomy_is_raised_somewhere():
    sources = [p for p in (ROOT / "pytest_acadeval").rglob("*.py") if p.name != "taxonomy.py"]
    quoted = {
        word for p in sources for word in re.findall(r'"(\w+)"', p.read_text(encoding="utf-8"))
    }
    assert set(TAXONOMY) - quoted == set()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_links_between_pages_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []
