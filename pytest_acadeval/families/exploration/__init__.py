"""Compare branches under one rubric, cap and stop rule, and keep the reasons."""

from pytest_acadeval.families.exploration.family import Exploration

FAMILY = Exploration
