"""The scorer process, the checks that families share, and the entailment judge."""
