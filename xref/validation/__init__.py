"""Verdicts for match table rows, findings, baselines and the comparison with llvm-mc. Names no target."""
