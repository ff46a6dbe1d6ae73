"""Fit the local judge's blends on the rows that are not held out, and write blend.json.

python -m benchmarks.judge.fit DATA [--features FILE]
"""

import json
from collections.abc import Sequence

import numpy
from scipy.optimize import minimize

from benchmarks.judge.examples import Example, held_out, load_examples, load_rows, parser_for
from pytest_acadeval.scoring.judge.blend import COEFFICIENTS, Blend

FEATURES = {
    "default": ("entailment", "claim_entailment", "claim_margin", "coverage"),
    "other": ("entailment", "coverage"),
}
# Far enough under the limit of 0.18 to hold on a set that the fit has not seen.
FALSE_SUPPORT = 0.14
UNCERTAIN = 0.05
# A strong penalty spreads the weight over features that agree, which carries better to new sets.
PENALTY = 0.03


def _weights(examples: Sequence[Example], names: Sequence[str]) -> dict[str, float]:
    """Logistic regression on standardised features."""
    values = numpy.array([[getattr(e.features, name) for name in names] for e in examples])
    signs = numpy.array([1 if e.row.label == "supported" else -1 for e in examples])
    standard = (values - values.mean(0)) / values.std(0)

    def loss(point: numpy.ndarray) -> float:
        margins = signs * (standard @ point[1:] + point[0])
        return numpy.logaddexp(0, -margins).mean() + PENALTY * point[1:] @ point[1:]

    weights = minimize(loss, numpy.zeros(len(names) + 1)).x[1:] / values.std(0)
    return dict(zip(names, weights.round(3).tolist(), strict=True))


def fit(examples: Sequence[Example], names: Sequence[str]) -> Blend:
    weights = _weights(examples, names)
    unset = Blend(weights=weights, uncertain_from=0, supported_from=0)
    false = [unset.score(e.features) for e in examples if e.row.label != "supported"]
    cuts = numpy.quantile(false, [1 - FALSE_SUPPORT - UNCERTAIN, 1 - FALSE_SUPPORT]).round(3)
    return Blend(weights=weights, uncertain_from=cuts[0], supported_from=cuts[1])


def main() -> None:
    args = parser_for(__doc__).parse_args()
    examples, _ = load_examples(load_rows(args.data), args.features)
    fitting = [example for example in examples if not held_out(example.row)]
    blends = {name: fit(fitting, names).model_dump() for name, names in FEATURES.items()}
    COEFFICIENTS.write_text(json.dumps(blends, indent=2) + "\n", encoding="utf-8", newline="\n")
    print(f"fitted on {len(fitting)} rows, and wrote {COEFFICIENTS}")


if __name__ == "__main__":
    main()
