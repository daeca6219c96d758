"""Names and paths that many tests use."""

import sys
from pathlib import Path

CHECKOUT_DIRECTORY = Path(__file__).parent.parent
XREF_COMMAND = [sys.executable, "-m", "xref"]

MATCH_CLASS = "MCK_RegOrImmWithFP64InputMods"
"""A match class of both the bundled sample and real AMDGPU."""
MATCHER_PATH = "gen/lib/Target/AMDGPU/AMDGPUGenAsmMatcher.inc"
SAMPLE_CPUS = ["gfx600", "gfx700", "gfx803", "gfx900", "gfx1010"]
