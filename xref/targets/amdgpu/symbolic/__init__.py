"""Operands with their own syntax that encode as one number, such as `hwreg(...)` and wait counters."""

from collections.abc import Callable
from typing import NamedTuple

from xref.asm.cursor import Cursor
from xref.targets.amdgpu.gpu import Gpu
from xref.targets.amdgpu.symbolic import counters, delay_alu, export, gpr_index, hwreg, interp, sendmsg


class OperandSyntax(NamedTuple):
    parse_operand: Callable[[Cursor, Gpu], int]
    format_operand: Callable[[int, Gpu], str]
    sample_values: tuple[int, ...]


SYNTAXES = {
    "hwreg": OperandSyntax(hwreg.parse_hwreg, hwreg.format_hwreg, (0xF801, 0x1845)),
    "sendmsg": OperandSyntax(sendmsg.parse_sendmsg, sendmsg.format_sendmsg, (1, 0x0F)),
    "swaitcnt": OperandSyntax(counters.parse_waitcnt, counters.format_waitcnt, (0, 0x171)),
    "depctr": OperandSyntax(counters.parse_depctr, counters.format_depctr, (0, 0xF01)),
    "sdelayalu": OperandSyntax(delay_alu.parse_delay, delay_alu.format_delay, (1, 0x91)),
    "gpridxmode": OperandSyntax(gpr_index.parse_index_mode, gpr_index.format_index_mode, (1, 14)),
    "interpslot": OperandSyntax(interp.parse_slot, interp.format_slot, (0, 2)),
    "exptgt": OperandSyntax(export.parse_export_target, export.format_export_target, (0, 15)),
}
"""By the normalized name of the match class. The parser recognizes these operands by their position."""
