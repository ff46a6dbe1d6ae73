"""Render a claim ledger to DOCX, PDF and HTML, and compare such files with it."""
