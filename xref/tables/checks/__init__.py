"""Comparisons of generated tables with the `.td`. Each returns its results and modifies nothing."""
