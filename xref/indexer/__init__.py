"""From inputs to a published snapshot."""
