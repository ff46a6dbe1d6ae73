"""pytest items, xdist and shards."""
