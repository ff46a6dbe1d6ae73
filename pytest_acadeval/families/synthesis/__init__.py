"""Write a cited answer that covers the question and reports disagreement."""

from pytest_acadeval.scoring.evidence.keyed import RULES, ProseFamily, Question
from pytest_acadeval.scoring.evidence.keys import ProseKey


class Synthesis(ProseFamily[Question, ProseKey]):
    name = "synthesis"
    task_model = Question
    key_model = ProseKey

    def instructions(self, task: Question) -> str:
        return f"Write a short cited synthesis.\n\nQuestion: {task.question}\n\n{RULES}"


FAMILY = Synthesis
