import pytest

from pytest_acadeval import evaluate
from tests import agents
from tests.projects import small_pack


@pytest.fixture(scope="session")
def three_claims(tmp_path_factory):
    return small_pack(tmp_path_factory.mktemp("packs") / "pack")


@pytest.fixture(scope="session")
def passing_run(tmp_path_factory, three_claims):
    """Shared: copy it before you change it."""
    folder = tmp_path_factory.mktemp("passing") / "run"
    assert evaluate(agents.careful, packs=[three_claims], out=folder).verdict == "pass"
    return folder
