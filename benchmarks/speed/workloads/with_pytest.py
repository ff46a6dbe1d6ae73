import pytest
from trivial import rows, verdict


@pytest.mark.parametrize("row", rows())
def test_verdict(row):
    assert verdict(row["claim"], row["evidence"]) == row["label"]
