"""Make packs from what users already have."""
