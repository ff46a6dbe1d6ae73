import os
import sys

import pytest
from hypothesis import settings

# pytester unloads what a test imports first, and C extensions do not survive a second import.
import pytest_acadeval.cli.pack  # noqa: F401
from tests.projects import Project, small_pack

settings.register_profile("quick", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("quick")


def pytest_addoption(parser):
    parser.addoption("--slow", action="store_true", help="also run the tests marked slow")
    parser.addoption("--no-skips", action="store_true", help="fail any test that would be skipped")


def pytest_collection_modifyitems(config, items):
    slow = [item for item in items if item.get_closest_marker("slow")]
    if slow and not config.getoption("--slow"):
        config.hook.pytest_deselected(items=slow)
        items[:] = [item for item in items if not item.get_closest_marker("slow")]


def _refuse_skip(config, report):
    if config.getoption("--no-skips") and report.skipped and not hasattr(report, "wasxfail"):
        report.outcome = "failed"
        report.longrepr = f"skipped under --no-skips: {report.longrepr}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    return _refuse_skip(item.config, (yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(collector):
    return _refuse_skip(collector.config, (yield))


@pytest.fixture(autouse=True)
def _isolated(monkeypatch):
    """No test writes to the home cache, and no nested run takes itself for an xdist worker."""
    monkeypatch.setenv("ACADEVAL_JUDGE_CACHE", "off")
    for name in [name for name in os.environ if name.startswith("PYTEST_XDIST")]:
        monkeypatch.delenv(name)


@pytest.fixture(autouse=True)
def _forget_scratch_modules(tmp_path_factory):
    """Tests write modules of the same name, and each must get its own."""
    known = set(sys.modules)
    yield
    scratch = str(tmp_path_factory.getbasetemp())
    for name in set(sys.modules) - known:
        if str(getattr(sys.modules[name], "__dict__", {}).get("__file__")).startswith(scratch):
            del sys.modules[name]


@pytest.fixture
def project(pytester, monkeypatch):
    return Project(pytester, monkeypatch)


@pytest.fixture
def pack(tmp_path):
    return small_pack(tmp_path / "pack")
