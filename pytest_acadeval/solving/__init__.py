"""Workspaces, solver adapters, the tool gateway and budgets."""
