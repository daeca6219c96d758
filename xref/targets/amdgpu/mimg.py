"""The dimensions of image instructions, and the number of registers that their data and address require."""

from xref.asm.cursor import Cursor
from xref.asm.operands import RejectedError
from xref.model.isa import Instruction
from xref.targets.amdgpu.gpu import Gpu

IMAGE_FLAGS = frozenset({"MIMG", "VIMAGE", "VSAMPLE"})
DIMENSION_CLASS = "AMDGPUDimProps"
DIMENSION_FIELDS = ("AsmSuffix", "Encoding", "NumCoords", "NumGradients", "MSAA")
INSTRUCTION_FIELDS = tuple(
    f"BaseOpcode.{name}"
    for name in ("NumExtraArgs", "Gradients", "Coordinates", "LodOrClampOrMip", "G16", "MSAA", "BVH")
)
DIMENSION_PREFIX = "SQ_RSRC_IMG_"

type Dimension = dict[str, int]
"""The `DIMENSION_FIELDS` of one record."""


def get_dimensions(gpu: Gpu) -> dict[str, Dimension]:
    """Return the dimensions by their `AsmSuffix`, such as `2D`."""
    return {fields["AsmSuffix"]: fields for fields in gpu.isa.tables.get(DIMENSION_CLASS, {}).values()}


def parse_dimension(cursor: Cursor, gpu: Gpu) -> int:
    """Parse the text after `dim:`, and return its encoding."""
    name = cursor.take()
    # The lexer splits `2D` into two tokens.
    if name.isdigit() and cursor.text[cursor.position : cursor.position + 1].isalpha():
        name += cursor.take()
    dimension = get_dimensions(gpu).get(name.removeprefix(DIMENSION_PREFIX))
    if dimension is None:
        raise RejectedError(f"'{name}' is not a valid image dimension")
    return dimension["Encoding"]


def format_dimension(encoding: int, gpu: Gpu) -> str:
    """Return the `dim` operand for `encoding`. An undefined value gives `?`, which does not assemble."""
    names = (name for name, dimension in get_dimensions(gpu).items() if dimension["Encoding"] == encoding)
    return f"dim:{DIMENSION_PREFIX}{next(names, '?')}"


def get_base_opcode_field(instruction: Instruction, field_name: str) -> int:
    value: int = instruction.details.get(f"BaseOpcode.{field_name}", 0)
    return value


def is_a16_opcode(instruction: Instruction) -> bool:
    """Return whether `instruction` requires `a16`. Ray tracing has an opcode for each address size."""
    return "_INTERSECT_RAY_a16" in instruction.name


def count_data_dwords(gpu: Gpu, instruction: Instruction, dmask: int, tfe: int, d16: int) -> int:
    dword_count = 4 if "Gather4" in instruction.layout.flags else max((dmask & 15).bit_count(), 1)
    if d16 and gpu.generation >= 8 and not gpu.has_feature("UnpackedD16VMem"):
        dword_count = (dword_count + 1) // 2
    return dword_count + 1 if tfe else dword_count


def is_address_size_valid(
    gpu: Gpu, instruction: Instruction, dimension: Dimension, a16: int, operand_sizes: list[int]
) -> bool:
    """Check `operand_sizes`, the dword counts of the address operands. Only an NSA form has more than one."""
    has_packed_addresses = gpu.has_cpp_name("getAddrSizeMIMGOp")
    is_a16 = bool(a16) and has_packed_addresses
    component_count = get_base_opcode_field(instruction, "LodOrClampOrMip")
    if get_base_opcode_field(instruction, "Coordinates"):
        component_count += dimension["NumCoords"]
    required_size = get_base_opcode_field(instruction, "NumExtraArgs")
    required_size += (component_count + 1) // 2 if is_a16 else component_count
    if get_base_opcode_field(instruction, "Gradients"):
        gradient_count = dimension["NumGradients"]
        is_g16 = has_packed_addresses and get_base_opcode_field(instruction, "G16")
        if is_g16 or (is_a16 and not gpu.has_feature("G16")):
            required_size += (gradient_count // 2 + 1) // 2 * 2
        else:
            required_size += gradient_count
    if len(operand_sizes) > 1:
        return sum(operand_sizes) == required_size
    # A single operand is rounded up to the size of a register class.
    max_exact_size = 12 if has_packed_addresses and "VReg_384" in gpu.isa.register_classes else 8
    if required_size > max_exact_size:
        return operand_sizes[0] == 16
    if 5 <= required_size <= 7:
        return operand_sizes[0] == 8 or (has_packed_addresses and operand_sizes[0] == required_size)
    return operand_sizes[0] == required_size
