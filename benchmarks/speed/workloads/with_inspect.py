import inspect_ai
from inspect_ai.dataset import Sample
from inspect_ai.model import ModelOutput
from inspect_ai.scorer import exact
from inspect_ai.solver import solver
from trivial import rows, verdict


@solver
def trivial():
    async def solve(state, generate):
        given = verdict(state.input_text, state.metadata["evidence"])
        state.output = ModelOutput.from_content("none", given)
        return state

    return solve


samples = [Sample(input=row["claim"], target=row["label"], metadata=row) for row in rows()]
task = inspect_ai.Task(dataset=samples, solver=trivial(), scorer=exact())
(log,) = inspect_ai.eval(task, model=None, display="none", log_dir="logs")
assert (log.results.completed_samples, log.results.scores[0].metrics["mean"].value) == (
    len(samples),
    1,
)
