"""Careful answers that a model wrote from the Task alone must pass.

answers/<family>.<round>.json maps a case to the submission as it was given. Where the model was
really wrong, `findings` lists the codes that the submission must get, and `why` says why.
"""

import json
from pathlib import Path

import pytest

from pytest_acadeval.contract.packs import Script
from pytest_acadeval.packs.loading import load_pack
from pytest_acadeval.running.replay import Replayer
from tests.support import PACKS, codes

FILES = sorted(Path(__file__).with_name("answers").glob("*.json"))


@pytest.mark.parametrize("path", FILES, ids=[path.stem for path in FILES])
def test_blind_answers_get_no_finding_that_they_do_not_deserve(path):
    pack = load_pack(PACKS / path.name.partition(".")[0])
    cases = {case.id: case for group in pack.groups for case in group.cases}
    surprises = []
    with Replayer([pack]) as replayer:
        for case_id, given in json.loads(path.read_bytes()).items():
            script = Script(steps=given.get("steps", []), answer=given["answer"])
            result = replayer.replay(cases[case_id], script)
            if result.status == "not_evaluated":
                pytest.skip(result.reason)
            if codes(result) != set(given.get("findings", [])):
                found = [
                    f.model_dump(
                        include={"code", "message", "claim", "found", "expected"}, exclude_none=True
                    )
                    for f in result.findings
                ]
                surprises.append(f"{case_id}: {found}")
    assert not surprises, "\n".join(surprises)
