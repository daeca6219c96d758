"""A cross-reference browser for TableGen sources and generated ISA tables."""
