"""What can be checked of the manual without running it."""

import re
import shlex
import tomllib

import pytest
import yaml

from pytest_acadeval.cli import COMMANDS
from pytest_acadeval.plugin import OPTIONS
from tests.docs.pages import PAGES, blocks, label, prose, read
from tests.support import PACKS, ROOT

EXAMPLES = sorted(ROOT.glob("examples/*/README.md"))
EXTRAS = tomllib.loads(read(ROOT / "pyproject.toml"))["project"]["optional-dependencies"]
every_page = pytest.mark.parametrize("path", PAGES + EXAMPLES, ids=label)


@every_page
def test_no_command_hides_from_the_test_that_runs_them(path):
    assert not {b.language for b in blocks(read(path))} & {"", "bash", "console", "shell", "zsh"}
    assert not re.findall(r"^ {4,}(?:\$ )?(?:acadeval|pytest|python) .*", prose(read(path)), re.M)


@every_page
def test_the_commands_and_options_that_it_names_exist(path):
    options = {name.lstrip("*").partition("=")[0] for name in OPTIONS}
    assert set(re.findall(r"--acadeval-([a-z][a-z-]*)", read(path))) <= options
    assert set(re.findall(r"(?:^|`)acadeval ([a-z]+)", read(path), re.M)) <= set(COMMANDS)


@every_page
def test_the_plugin_is_installed_from_a_clone_and_with_real_extras(path):
    for line in re.findall(r"pip install ([^`\n]*)", read(path)):
        for word in shlex.split(line, comments=True):
            assert not re.fullmatch(r"pytest-acadeval(\[.*\])?([=<>~].*)?", word), "not on PyPI"
            for extras in re.findall(r"\[(.*)\]", word):
                assert set(extras.split(",")) <= set(EXTRAS)


@every_page
def test_its_links_to_headings_lead_somewhere(path):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#([^)]+)\)", prose(read(path))):
        headings = re.findall(r"^#+ (.*)", prose(read(path.parent / (target or path.name))), re.M)
        assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]


def test_the_table_of_families_agrees_with_the_shipped_packs():
    row = r"^\| \[`([\w-]+)`\]\(families/\1\.md\) \|[^|]+\| (\d+) \| ?(yes)? \|"
    rows = re.findall(row, read(ROOT / "docs" / "families.md"), re.M)
    shipped = {
        manifest.parent.name: (
            len(list(manifest.parent.glob("cases/*.yaml"))),
            "compact" in yaml.safe_load(read(manifest)).get("profiles", {}),
        )
        for manifest in PACKS.glob("*/pack.yaml")
    }
    assert {name: (int(cases), bool(compact)) for name, cases, compact in rows} == shipped
