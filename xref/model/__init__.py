"""The data types that all other packages share. No I/O and no serialization."""
