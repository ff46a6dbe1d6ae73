"""Solve, persist and score a plan of cases, with or without pytest."""
