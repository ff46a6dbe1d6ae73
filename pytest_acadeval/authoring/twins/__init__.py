"""Derive further twins of a case, search them for one that an agent fails, and save it."""
