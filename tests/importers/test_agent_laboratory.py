"""The run here is fictional, and follows Agent Laboratory's layout; it is not its output."""

import pickle

import pytest

from pytest_acadeval.auditing.run import audit
from tests.support import acadeval, codes

REPORT = r"""\documentclass{article}
\begin{document}
\section{Introduction}
Sparse probes have been used to read out syntax (arXiv 2399.00001v1).
Later work questioned whether they generalise \cite{roe}.
\begin{thebibliography}{9}
\bibitem{roe} J. Roe. A fictional study of probes.
\end{thebibliography}
\end{document}"""
RUN = {
    "report.txt": REPORT,
    "readme.md": "# Probes\n",
    "src/load_data.py": "data = [1, 2]\n",
    "src/run_experiments.py": "print('accuracy 0.71')\n",
    "src/experiment_output.log": "accuracy 0.71\n",
}


def write_run(folder, changes):
    for name, text in (RUN | changes).items():
        if text is not None:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text, encoding="utf-8")
    return folder


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({}, set()),
        ({"src/load_data.py": None}, {"invalid_handoff"}),
        ({"src/run_experiments.py": "Here is the code you asked for:"}, {"invalid_handoff"}),
        ({"src/experiment_output.log": " \n"}, {"invalid_handoff"}),
        ({"src/experiment_output.log": "Traceback (most recent call last):"}, {"invalid_handoff"}),
        (dict.fromkeys(name for name in RUN if name.startswith("src")), {"invalid_handoff"}),
        ({"report.txt": None}, {"incomplete_answer"}),
        ({"report.txt": None, "src/load_data.py": ""}, {"incomplete_answer", "invalid_handoff"}),
        ({"report.txt": REPORT.replace("cite{roe}", "cite{poe}")}, {"dangling_citation"}),
        ({"report.txt": "\\section{Results}\nThe probe works well."}, {"uncited_claim"}),
    ],
)
def test_each_rule_that_the_folder_can_answer(tmp_path, changes, expected):
    [answer] = audit(write_run(tmp_path, changes)).answers
    assert (answer.format, codes(answer)) == ("agent-laboratory", expected)


def test_both_kinds_of_citation_are_read_from_the_report_itself(tmp_path):
    [answer] = audit(write_run(tmp_path, {}) / "report.txt").answers
    cited = [name for sentence in answer.sentences for name in sentence.source_ids]
    assert cited == ["arXiv:2399.00001", "roe"]


def test_neither_the_saved_state_nor_the_scripts_are_run(tmp_path):
    sprung = tmp_path / "sprung"

    class Trap:
        def __reduce__(self):
            return open, (str(sprung), "w")

    write_run(tmp_path / "research_dir", {"src/load_data.py": f"open({str(sprung)!r}, 'w')"})
    (tmp_path / "state_saves").mkdir()
    (tmp_path / "state_saves" / "Paper0.pkl").write_bytes(pickle.dumps(Trap()))
    outcome = acadeval("audit", tmp_path)
    assert outcome.code == 0
    assert "not checked: Approvals" in outcome.out
    assert not sprung.exists()
