"""Load, freeze and import packs, and generate their twins."""
