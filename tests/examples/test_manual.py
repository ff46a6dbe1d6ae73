"""The code on the page about extending the plugin runs as it is printed."""

import re

from pytest_acadeval import evaluate
from tests.support import ROOT, codes

PAGE = (ROOT / "docs" / "extending.md").read_text(encoding="utf-8")
SCORER, SCRIPT = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)


def test_the_extra_scorer_tells_reading_from_not_reading(tmp_path, monkeypatch):
    (tmp_path / "house_rules.py").write_text(SCORER, encoding="utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    tasks = []

    def reads_the_first_time(task):
        tasks.append(task)
        if len(tasks) == 1:
            task.tools["read"](id="r5665")
        return {"papers": []}

    scope = {"profile": "compact", "families": ["literature"]}
    run = evaluate(reads_the_first_time, scorers=["house_rules:score"], **scope)
    assert ["lab.never_read" in codes(case) for case in run.cases] == [False, True]


def test_the_script_prints_each_case(capsys):
    exec(SCRIPT, {})
    assert re.search(r"^claims-three-verdicts (pass|fail) \[", capsys.readouterr().out, re.M)
