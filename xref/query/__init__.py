"""Queries on a snapshot, one module for each question. Results are typed, and hold no HTML and no URLs."""
