"""Readers of other systems' output files."""
