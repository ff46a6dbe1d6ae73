"""Lazy solvers, faults and harmless rewrites for `synthesis`."""

from benchmarks.validity.prose import LAZY, faults, rewrites

__all__ = ["LAZY", "faults", "rewrites"]
