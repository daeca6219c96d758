"""One `TableReader` for each generated table."""
