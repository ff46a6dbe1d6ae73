from pydantic_evals import Case, Dataset
from pydantic_evals.evaluators import EqualsExpected
from trivial import rows, verdict


async def task(row):
    return verdict(row["claim"], row["evidence"])


cases = [
    Case(name=str(n), inputs=row, expected_output=row["label"]) for n, row in enumerate(rows())
]
dataset = Dataset(name="trivial", cases=cases, evaluators=[EqualsExpected()])
report = dataset.evaluate_sync(task, progress=False)
report.print()
assert (len(report.cases), report.averages().assertions) == (len(cases), 1)
