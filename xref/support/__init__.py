"""Utilities that know nothing of LLVM or of the index."""
