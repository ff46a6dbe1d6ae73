"""Fit and measure the local entailment judge."""
