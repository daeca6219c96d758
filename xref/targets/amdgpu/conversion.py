"""Assigns parsed operands to an instruction's operands by name, in place of most of LLVM's custom converters."""

import re
from functools import cached_property
from typing import NamedTuple

from xref.asm.dialect import Given, pieces_of
from xref.asm.operands import Form, Parsed, UnsupportedError, Values
from xref.model.isa import Instruction, Layout, Row
from xref.targets.amdgpu import dpp, named_operands
from xref.targets.amdgpu.class_matcher import OperandClassMatcher
from xref.targets.amdgpu.constants import (
    LITERAL64_CODE,
    LITERAL_CODE,
    ConstantEncoder,
    EncodedConstant,
    NumericType,
    build_numeric_type,
)
from xref.targets.amdgpu.gpu import Gpu
from xref.targets.amdgpu.operand_classes import SourceOperand
from xref.targets.amdgpu.registers import find_operand_range

# The bits of `src0_modifiers` and its siblings, as in LLVM's `SISrcMods`.
NEG = 1
ABS = 2
OP_SEL_0 = 4
OP_SEL_1 = DST_OP_SEL = 8
ARRAY_MODIFIER_BITS = {"op_sel": OP_SEL_0, "op_sel_hi": OP_SEL_1, "neg_lo": NEG, "neg_hi": ABS}
SOURCE_NAMES = ("src0", "src1", "src2")

_ARRAY_CONVERTER = re.compile(r"ConvertCustom_cvt(VOP3P|VOP3OpSel|VOP3DPP8?|SWMMAC|VINTERP|VOP3Interp|ScaledMFMA)$")
_SUPPORTED_CONVERTER = re.compile(
    r"Convert_|ConvertCustom_cvt(VOP|VINTERP|Sdwa|DPP|DS|Exp|Mubuf|Mtbuf|MIMG|SMEM|SWMMAC|ScaledMFMA|Intersect)"
)
_NUMERIC_OPERAND_TYPE = re.compile(
    r"OPERAND_(?:REG_\w+?_|INLINE_SPLIT_BARRIER_)(?P<packed>V2)?(?P<type>INT|FP|BF)(?P<width>16|32|64)"
)


class OperandBinding(NamedTuple):
    """The operand of the instruction that receives one operand of a row."""

    name: str
    modifiers_name: str
    """The operand that receives its `neg`, `abs` or `sext`, or ""."""
    operand_type: str
    """The `OperandType` in the `.td`, such as `OPERAND_REG_IMM_FP32`."""
    numeric_type: NumericType | None
    """According to `operand_type`, or else to the match class."""
    class_numeric_type: NumericType | None
    """According to the match class."""


class ConversionPlan(NamedTuple):
    bindings: tuple[OperandBinding, ...]
    """One for each class of the row."""
    default_values: Values
    tied_operands: tuple[tuple[str, str], ...]
    """Pairs of an operand and the operand that it copies, such as the accumulator of `v_mac_f32` and `vdst`."""
    has_modifier_arrays: bool
    """Whether arrays such as `op_sel:[1,0]` are encoded in the sources' modifiers."""
    dst_op_sel_index: int | None
    """The index of the element of `op_sel` that selects the half of the destination."""


class OperandConverter:
    def __init__(self, gpu: Gpu, constants: ConstantEncoder, classes: OperandClassMatcher) -> None:
        self._gpu = gpu
        self._isa = gpu.isa
        self._constants = constants
        self._classes = classes
        self._plans_by_line: dict[int, ConversionPlan] = {}

    @cached_property
    def modifier_bits(self) -> dict[str, int]:
        """The bit of each source modifier. In older trees `sext` shares that of `neg`, as an SDWA layout shows."""
        sext_index = 0
        for row in self._isa.by_mnemonic.get("v_mov_b32", ()):
            if "_sdwa" in row.opcode and (instruction := self._isa.instructions.get(row.opcode)):
                indexes = [bits.source for bits in instruction.layout.runs if bits.operand == "src0_modifiers"]
                sext_index = max(indexes, default=0)
                break
        return {"neg": NEG, "abs": ABS, "sext": 1 << sext_index}

    def get_plan(self, row: Row) -> ConversionPlan:
        if row.line not in self._plans_by_line:
            if row.pieces is None:
                raise UnsupportedError(f"the row at line {row.line} is stale: {row.flaw}")
            class_types = [
                class_info.numeric_type if isinstance(class_info, SourceOperand) else None
                for class_info in map(self._classes.get_class_info, row.classes)
            ]
            self._plans_by_line[row.line] = _build_plan(row, self._isa.instructions[row.opcode], class_types)
        return self._plans_by_line[row.line]

    def convert_operands(self, row: Row, matched_operands: Given) -> Values:
        """Return the instruction's operands by name. Each named operand's `Parsed` is also stored under `:key`."""
        plan = self.get_plan(row)
        layout = self._isa.instructions[row.opcode].layout
        values = dict(plan.default_values)
        has_16bit_register = False
        for binding, operand in zip(plan.bindings, matched_operands, strict=True):
            if operand is None:
                continue
            if operand.form is Form.NAMED:
                values[f":{operand.key}"] = operand
                values[binding.name] = 0 if operand.key == "off" else operand.value
                continue
            if operand.key == "symbol":
                raise UnsupportedError(f"'{operand.text}' would need a relocation")
            if operand.modifiers and binding.modifiers_name:
                values[binding.modifiers_name] = sum(self.modifier_bits.get(name, 0) for name in operand.modifiers)
            if operand.register:
                values[binding.name] = operand
                if operand.register.name.endswith(("LO16", "HI16")):
                    has_16bit_register = True
            else:
                values[binding.name] = self._convert_number(operand, binding, layout, has_kimm="imm" in values)
        for name, source_name in plan.tied_operands:
            values[name] = values[source_name]
        if plan.has_modifier_arrays or has_16bit_register:
            _set_selection_modifiers(plan, layout, values)
        if "dpp8" in values:
            values["fi"] = dpp.DPP8_FI_1 if values.get("fi") else dpp.DPP8_FI_0
        if "en" in values:
            _set_export_enable_mask(values)
        return values

    def _convert_number(
        self, operand: Parsed, binding: OperandBinding, layout: Layout, has_kimm: bool
    ) -> EncodedConstant | int:
        constants = self._constants
        if binding.class_numeric_type and binding.name.startswith("imm"):
            return constants.encode_kimm(operand, binding.class_numeric_type)
        if binding.numeric_type is None:
            if operand.form is Form.FLOAT:
                return constants.compute_bits(operand, NumericType("f", 64), apply_modifiers=False)
            value: int = operand.value
            return value
        is_splat = "SPLAT" in binding.operand_type
        if "NOINLINE" in binding.operand_type or (is_splat and self._gpu.generation >= 11):
            constant = constants.encode_restricted_packed(operand, binding.numeric_type, is_splat)
        else:
            constant = constants.encode_operand(
                operand,
                binding.numeric_type,
                apply_modifiers=not binding.modifiers_name,
                allow_literal64=layout.size == 4 or has_kimm,
            )
        if has_kimm and constant.width == 64 and constant.code == LITERAL_CODE and constant.literal:
            # The source shares the instruction's mandatory 64-bit literal.
            return EncodedConstant(LITERAL64_CODE, constant.literal << 32, 64)
        return constant


def _build_plan(row: Row, instruction: Instruction, class_types: list[NumericType | None]) -> ConversionPlan:
    if not _SUPPORTED_CONVERTER.match(row.converter):
        raise UnsupportedError(f"the converter {row.converter.removeprefix('ConvertCustom_')} is not modelled")
    layout = instruction.layout
    operands = {operand.name: operand for operand in layout.operands}
    bindings = []
    for piece, class_type in zip(pieces_of(row), class_types, strict=True):
        name = piece.operand.removesuffix("_modifiers")
        modifiers_name = piece.operand if name != piece.operand else ""
        operand_type = operands[name].type.kind if name in operands else ""
        numeric_type = class_type
        if match := _NUMERIC_OPERAND_TYPE.match(operand_type):
            numeric_type = build_numeric_type(match["type"], match["width"], bool(match["packed"]))
        if modifiers_name and "OpSel" in piece.match_class:
            # This `op_sel` has no operand. `_set_selection_modifiers` reads it from `:op_sel`.
            name = modifiers_name = ""
        bindings.append(OperandBinding(name, modifiers_name, operand_type, numeric_type, class_type))
    bound_names = {binding.name for binding in bindings}
    if row.converter.startswith("ConvertCustom_cvtVOP3DPP"):
        has_vcc_token = any(piece.text.startswith("vcc") for piece in pieces_of(row))
        if has_vcc_token or {"vdst", "src0"} & (operands.keys() - bound_names):
            raise UnsupportedError("its converter is positional, and the row has one register too many or too few")
    default_values: Values = {name: named_operands.DEFAULT_VALUES.get(name, 0) for name in operands}
    if "op_sel_hi" in operands and "IsPacked" in layout.flags:
        default_values["op_sel_hi"] = -1
    ties = [(name, operand.tied_to) for name, operand in operands.items() if operand.tied_to]
    tied_operands = [(name, tied_name) for name, tied_name in ties if name not in bound_names]
    tied_operands += [
        (tied_name, name) for name, tied_name in ties if name in bound_names and tied_name not in bound_names
    ]
    array_match = _ARRAY_CONVERTER.match(row.converter)
    dst_op_sel_index = _find_dst_op_sel_index(array_match[1], layout) if array_match else None
    return ConversionPlan(tuple(bindings), default_values, tuple(tied_operands), bool(array_match), dst_op_sel_index)


def _find_dst_op_sel_index(converter: str, layout: Layout) -> int | None:
    if converter in ("VINTERP", "VOP3Interp"):
        return 3
    if converter == "VOP3OpSel" or (converter in ("VOP3DPP", "VOP3DPP8") and "VOP3P" not in layout.flags):
        names = {operand.name for operand in layout.operands}
        if "vdst" in names:
            return len(names.intersection(SOURCE_NAMES))
    return None


def _set_selection_modifiers(plan: ConversionPlan, layout: Layout, values: Values) -> None:
    """Encode arrays such as `op_sel:[1,0]`, and the suffixes `.l` and `.h`, as bits of each source's modifiers."""
    arrays = {
        key: values[f":{key}"].value if f":{key}" in values else values.get(key, 0) for key in ARRAY_MODIFIER_BITS
    }
    for index, source_name in enumerate(SOURCE_NAMES):
        modifiers_name = f"{source_name}_modifiers"
        if modifiers_name not in values:
            continue
        bits = 0
        if plan.has_modifier_arrays:
            bits = sum(bit for key, bit in ARRAY_MODIFIER_BITS.items() if arrays[key] >> index & 1)
        source = find_operand_range(values, source_name)
        if source and source.half:
            bits = bits | OP_SEL_0 if source.half == "HI" else bits & ~OP_SEL_0
        values[modifiers_name] |= bits
    if "src0_modifiers" in values and _is_high_destination(plan, layout, values, arrays["op_sel"]):
        values["src0_modifiers"] |= DST_OP_SEL


def _is_high_destination(plan: ConversionPlan, layout: Layout, values: Values, op_sel: int) -> bool:
    destination = find_operand_range(values, "vdst")
    if not (destination and destination.half):
        return plan.dst_op_sel_index is not None and bool(op_sel >> plan.dst_op_sel_index & 1)
    if destination.half != "HI":
        return False
    return "VOP3P" not in layout.flags or any(
        operand.name == "src0_modifiers" and operand.type.encoder.endswith("T16") for operand in layout.operands
    )


def _set_export_enable_mask(values: Values) -> None:
    """Set `en` from the sources that are not `off`. A compressed export lists each of its two registers twice."""
    bits_per_source = 1
    if ":compr" in values:
        values.update(src1=values["src2"], src2=0, src3=0)
        bits_per_source = 2
    source_mask = (1 << bits_per_source) - 1
    values["en"] = sum(source_mask << bits_per_source * index for index in range(4) if values[f"src{index}"])
