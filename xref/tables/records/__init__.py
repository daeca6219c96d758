"""Evaluates the records of a target into model objects. Nothing here reads a generated file."""
