import os

import pytest


@pytest.fixture(scope="session")
def acadeval_solver_version():
    """With this, --acadeval-resume never takes one model's answers for another's."""
    return os.environ["OPENAI_MODEL"]
