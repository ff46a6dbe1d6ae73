"""Metrics, intervals, baselines and release evidence."""
