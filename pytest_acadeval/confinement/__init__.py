"""Operating-system confinement, one module per system."""
