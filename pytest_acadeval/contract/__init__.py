"""Models, the failure taxonomy and JSON Schemas. Nothing here reads or writes files."""
