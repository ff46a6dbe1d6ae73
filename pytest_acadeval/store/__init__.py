"""Content-addressed artifacts and run records."""
