"""The RISC-V plug-in."""

from xref.targets.riscv.dialect import RiscV

__all__ = ["RiscV"]
