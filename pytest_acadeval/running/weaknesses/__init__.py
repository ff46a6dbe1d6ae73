"""What `acadeval pack check` finds by reading a pack, without replaying anything."""
