"""Encodes an instruction and its converted operands as bytes."""

from xref.asm.bits import scatter
from xref.asm.operands import Parsed, Values
from xref.model.isa import Instruction
from xref.targets.amdgpu.constants import LITERAL64_CODE, EncodedConstant
from xref.targets.amdgpu.gpu import Gpu
from xref.targets.amdgpu.registers import RegisterFile

# A VOP3P instruction sets the `op_sel_hi` bit of each source that it lacks.
_OP_SEL_HI_BITS = {"src0": 1 << 59, "src1": 1 << 60, "src2": 1 << 14}
# These operands are encoded in the `op_sel_hi` bits.
_OP_SEL_HI_OVERLAYS = ("matrix_b_fmt", "matrix_b_scale", "matrix_b_reuse")


def list_nsa_operands(instruction: Instruction) -> list[str]:
    """Return the address operands of a non-sequential (NSA) image instruction that follow its word, one byte each."""
    if "MIMG" not in instruction.layout.flags:
        return []
    return [operand.name for operand in instruction.layout.operands if operand.name.startswith("vaddr")][1:]


class CodeEmitter:
    def __init__(self, gpu: Gpu, registers: RegisterFile) -> None:
        self._gpu = gpu
        self._registers = registers
        self._encoder_methods_by_layout: dict[int, dict[str, str]] = {}

    def get_encoder_methods(self, instruction: Instruction) -> dict[str, str]:
        """Return the `EncoderMethod` of each operand that has bits in the instruction word."""
        layout = instruction.layout
        if id(layout) not in self._encoder_methods_by_layout:
            encoded_names = {bit_range.operand for bit_range in layout.runs}
            self._encoder_methods_by_layout[id(layout)] = {
                operand.name: operand.type.encoder for operand in layout.operands if operand.name in encoded_names
            }
        return self._encoder_methods_by_layout[id(layout)]

    def encode_instruction(self, instruction: Instruction, values: Values) -> bytes:
        layout = instruction.layout
        word = scatter(instruction, self._encode_operands(instruction, values))
        code = (word | self._compute_implicit_bits(instruction, values)).to_bytes(layout.size, "little")
        if nsa_names := list_nsa_operands(instruction):
            addresses = bytes(self._registers.get_encoding(values[name].register.name, "") & 0xFF for name in nsa_names)
            return code + addresses + bytes(-len(addresses) % 4)
        if "imm" not in values and layout.size <= 8:
            for value in values.values():
                if type(value) is EncodedConstant and value.literal is not None:
                    return code + value.literal.to_bytes(8 if value.code == LITERAL64_CODE else 4, "little")
        return code

    def _encode_operands(self, instruction: Instruction, values: Values) -> dict[str, int]:
        fields = {}
        for name, encoder_method in self.get_encoder_methods(instruction).items():
            value = values[name]
            if type(value) is Parsed and value.register:
                value = self._registers.get_encoding(value.register.name, encoder_method)
            elif type(value) is EncodedConstant:
                value = value.code | 0x100 if encoder_method == "getSDWASrcEncoding" else value.code
            fields[name] = value
        return fields

    def _compute_implicit_bits(self, instruction: Instruction, values: Values) -> int:
        """Return the bits that LLVM's emitter sets although no operand supplies them."""
        gpu = self._gpu
        flags = instruction.layout.flags
        is_vop3p = "VOP3P" in flags or instruction.name.startswith(("V_ACCVGPR_READ", "V_ACCVGPR_WRITE"))
        if (
            is_vop3p
            and gpu.has_cpp_name("getImplicitOpSelHiEncoding")
            and values.keys().isdisjoint(_OP_SEL_HI_OVERLAYS)
        ):
            return sum(bit for name, bit in _OP_SEL_HI_BITS.items() if name not in values or "op_sel_hi" not in values)
        if "VOP3" in flags and instruction.name.startswith("V_CMPX"):
            min_generation = 11 if "isGFX11Plus&&isVCMPX64" in gpu.isa.vocabulary else 10
            encodes_exec = gpu.has_cpp_name("postEncodeVOPCX") or gpu.has_cpp_name("isVCMPX64")
            if encodes_exec and gpu.generation >= min_generation:
                return self._registers.get_encoding("EXEC_LO", "")
        return 0
