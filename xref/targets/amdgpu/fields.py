"""Extracts the operand fields from an encoded instruction."""

from xref.asm.bits import gather, kept_bits
from xref.asm.operands import RejectedError, TruncatedError
from xref.model.isa import Instruction
from xref.targets.amdgpu import dpp, mimg
from xref.targets.amdgpu.emitter import list_nsa_operands

_ACC_BIT = 1 << 9


class OperandFields:
    """The value of each operand in `code`, including the bits that the encoding only implies."""

    def __init__(self, instruction: Instruction, code: bytes) -> None:
        layout = instruction.layout
        self.values = values = gather(layout, int.from_bytes(code[: layout.size], "little"))
        self.masks = masks = kept_bits(layout)
        """For each operand, the bits of its value that `code` determines."""
        self._trailing_bytes = code[layout.size :]
        for index, name in enumerate(list_nsa_operands(instruction)):
            values[name] = self.read_trailing_bytes(index + 1) >> 8 * index
            masks[name] = 0xFF
        if "dpp8" in values:
            if values["fi"] not in (dpp.DPP8_FI_0, dpp.DPP8_FI_1):
                raise RejectedError(f"{values['fi']:#x} is not a valid src0 field of DPP8")
            values["fi"] -= dpp.DPP8_FI_0
        if "vdstY" in values and not masks["vdstY"] & 1:
            # The two destinations of VOPD have opposite parity.
            values["vdstY"] |= ~values["vdstX"] & 1
            masks["vdstY"] |= 1
        if mimg.is_a16_opcode(instruction):
            values["a16"] = 1
        # One `acc` bit applies to all the data operands of a memory instruction.
        data_names = [name for name in ("vdst", "vdata", "data0", "data1") if name in values]
        if "IsMAI" not in layout.flags and any(values[name] & _ACC_BIT for name in data_names):
            for name in data_names:
                values[name] |= _ACC_BIT
                masks[name] |= _ACC_BIT
        if values.get("compr"):
            # A compressed export lists each of its two registers twice.
            values.update(src1=values["src0"], src2=values["src1"], src3=values["src1"])
            values["en"] = (values["en"] & 0b0101) * 0b11

    def read_trailing_bytes(self, byte_count: int) -> int:
        """Return the first `byte_count` bytes after the instruction word as a number, or raise TruncatedError."""
        if len(self._trailing_bytes) < byte_count:
            raise TruncatedError(f"the bytes are truncated: {byte_count} more must follow the instruction word")
        return int.from_bytes(self._trailing_bytes[:byte_count], "little")
