"""Formats the operands of an encoded instruction, and joins operand texts into a line."""

import struct
from collections.abc import Callable, Sequence
from functools import cache
from itertools import compress

from xref.asm.dialect import pieces_of
from xref.asm.operands import Form, Parsed, RejectedError
from xref.model.isa import ClassKind, Row
from xref.support.bits import sign_extend
from xref.targets.amdgpu import cache_policy, encodings, matrix, named_operands, symbolic
from xref.targets.amdgpu.arrays import format_array
from xref.targets.amdgpu.constants import LITERAL64_CODE, LITERAL_CODE, NumericType, format_inline_constant
from xref.targets.amdgpu.context import GpuContext
from xref.targets.amdgpu.conversion import (
    ABS,
    ARRAY_MODIFIER_BITS,
    DST_OP_SEL,
    NEG,
    OP_SEL_0,
    SOURCE_NAMES,
    OperandBinding,
)
from xref.targets.amdgpu.fields import OperandFields
from xref.targets.amdgpu.operand_classes import ImmediateOperand, NamedOperand, SourceOperand, SourceVariant
from xref.targets.amdgpu.registers import format_register
from xref.targets.amdgpu.symbolic.interp import format_attribute

type _RegisterLookup = Callable[[str, str, int], dict[int, str]]


class InstructionPrinter:
    def __init__(self, context: GpuContext, find_rows: Callable[[str], list[Row]]) -> None:
        """`find_rows` takes a mnemonic."""
        self._context = context
        self._isa = context.gpu.isa
        self._get_register_names = cache(self._build_register_names)
        self._count_variants = cache(lambda mnemonic: len({row.variant for row in find_rows(mnemonic)}))

    def format_operands(self, row: Row, code: bytes) -> list[str]:
        return _OperandPrinter(self._context, self._get_register_names, row, code).format_operands()

    def format_instruction(self, row: Row, operand_texts: Sequence[str]) -> str:
        line = row.mnemonic + self._get_suffix(row)
        previous_text = ""
        for piece, text in zip(pieces_of(row), operand_texts, strict=True):
            if not text:
                continue
            if not previous_text:
                separator = " "
            elif "," in piece.glue or previous_text.startswith(("dfmt", "format")):
                separator = ", "
            elif text == "]" or previous_text == "[":
                separator = ""
            else:
                separator = " "
            line += separator + text
            previous_text = text
        return line

    def _get_suffix(self, row: Row) -> str:
        """Return the encoding suffix of `row`. Like llvm-mc, omit it if the mnemonic has only one encoding."""
        for suffix in encodings.VARIANTS_BY_SUFFIX:
            if row.mnemonic.endswith(suffix):
                return suffix  # The parser strips one suffix, so only a repeated suffix selects this row.
        flags = self._isa.instructions[row.opcode].layout.flags
        suffix = encodings.find_printed_suffix(self._isa.variants[row.variant].name, flags)
        return suffix if suffix and self._count_variants(row.mnemonic) > 1 else ""

    def _build_register_names(self, class_name: str, encoder_method: str, mask: int) -> dict[int, str]:
        """Map the encodings of `class_name`, masked by `mask`, to assembly names.

        Where registers have equal encodings, prefer a VGPR to an AGPR and a low half to a high half.
        """
        names = sorted(self._context.classes.get_members(class_name), key=lambda name: name.startswith("AGPR"))
        get_encoding = self._context.registers.get_encoding
        return {get_encoding(name, encoder_method) & mask: format_register(name) for name in reversed(names)}


class _OperandPrinter:
    """Formats the operands of one instruction."""

    def __init__(self, context: GpuContext, get_register_names: _RegisterLookup, row: Row, code: bytes) -> None:
        self._context = context
        self._gpu = context.gpu
        self._get_register_names = get_register_names
        self._row = row
        self._instruction = context.gpu.isa.instructions[row.opcode]
        self._flags = self._instruction.layout.flags
        self._plan = context.converter.get_plan(row)
        self._encoder_methods = context.emitter.get_encoder_methods(self._instruction)
        self._fields = OperandFields(self._instruction, code)
        self._values = self._fields.values
        self._masks = self._fields.masks
        self._class_infos = list(map(context.classes.get_class_info, row.classes))
        self._has_neg_array = any(
            isinstance(class_info, NamedOperand) and class_info.keys[0] == "neg_lo" for class_info in self._class_infos
        )
        self._true16_names: set[str] = set()
        """The operands that were printed with `.l` or `.h`."""

    def format_operands(self) -> list[str]:
        row = self._row
        texts = []
        for position, (binding, piece) in enumerate(zip(self._plan.bindings, pieces_of(row), strict=True)):
            class_info = self._class_infos[position]
            if piece.text:
                texts.append(piece.text)
            elif isinstance(class_info, SourceOperand):
                class_name = self._context.classes.resolve_operand_class(row, position)
                texts.append(self._format_source(binding, class_name, class_info))
            elif isinstance(class_info, NamedOperand):
                texts.append(self._format_named_operand(binding, row.classes[position], class_info.keys[0]))
            elif isinstance(class_info, ImmediateOperand):
                texts.append(self._format_immediate(binding, row.classes[position]))
        return texts

    def _format_immediate(self, binding: OperandBinding, class_name: str) -> str:
        value = self._decode_offset() if binding.name == "offset" else self._values.get(binding.name, 0)
        if "Endpgm" in class_name and not value:
            return ""
        return str(value) if -16 <= value <= 64 or "BrTarget" in class_name else hex(value)

    def _decode_offset(self) -> int:
        value = self._values.get("offset", 0)
        width = self._masks.get("offset", 0).bit_length()
        if "SMRD" in self._flags:
            is_signed = width in (21, 24)
        else:
            is_signed = "FLAT" in self._flags and (width == 24 or not self._row.opcode.startswith("FLAT_"))
        if is_signed and width and value >> width - 1:
            return value | ~self._masks["offset"]
        return value

    def _find_field_name(self, operand_name: str) -> str:
        """Return the field that encodes `operand_name`: its own, that of the literal, or that of a tied operand."""
        if operand_name not in self._values and operand_name.startswith("imm"):
            operand_name = "imm"
        if operand_name in self._values:
            return operand_name
        for pair in self._plan.tied_operands:
            if operand_name in pair:
                for name in pair:
                    if name in self._values:
                        return name
        return operand_name

    def _format_source(self, binding: OperandBinding, class_name: str, source: SourceOperand) -> str:
        field_name = self._find_field_name(binding.name)
        value = self._values.get(field_name, 0)
        mask = self._masks.get(field_name, 0)
        encoder_method = self._encoder_methods.get(field_name, "")
        if source.variant is SourceVariant.VGPR_OR_OFF and not self._values["en"] >> int(field_name[-1]) & 1:
            return "off"
        if source.variant is SourceVariant.KIMM:
            return _format_64bit_kimm(value) if mask >> 32 else hex(value)
        text = self._get_register_names(class_name, encoder_method, mask).get(value & mask)
        if text is None and source.numeric_type:
            code = value ^ 0x100 if encoder_method == "getSDWASrcEncoding" else value
            text = self._format_constant(code, binding.numeric_type or source.numeric_type)
        if text is None:
            raise RejectedError(f"{value} is not a valid encoding of {class_name}")
        if text.endswith(".l") and not encoder_method.endswith("Lo128"):
            text = self._select_half(text, binding.name)
        return self._apply_modifiers(text, binding, source)

    def _format_constant(self, code: int, numeric_type: NumericType) -> str | None:
        kimm = self._values.get("imm")
        if code == LITERAL64_CODE and self._gpu.has_feature("64BitLiterals"):
            return f"lit64({self._fields.read_trailing_bytes(8):#x})" if kimm is None else _format_64bit_kimm(kimm)
        if code != LITERAL_CODE:
            return format_inline_constant(code, numeric_type)
        literal = self._fields.read_trailing_bytes(4) if kimm is None else kimm
        if numeric_type.width == 16 and not numeric_type.is_packed and literal >> 16:
            return _format_extended_16bit_literal(literal)
        constant = self._context.constants.encode_operand(
            Parsed(Form.INTEGER, "", literal), numeric_type, apply_modifiers=False, allow_literal64=False
        )
        # Without `lit`, a literal that equals an inline constant would assemble as one.
        return f"lit({literal:#x})" if constant.literal is None else hex(literal)

    def _select_half(self, low_half_text: str, operand_name: str) -> str:
        """Return `low_half_text`, with `.h` for `.l` if the `op_sel` bit of `operand_name` is set."""
        self._true16_names.add(operand_name)
        self._true16_names.update(name for name, source_name in self._plan.tied_operands if source_name == operand_name)
        if operand_name == "vdst":
            is_high = self._values.get("src0_modifiers", 0) & DST_OP_SEL
        else:
            is_high = self._values.get(f"{operand_name}_modifiers", 0) & OP_SEL_0
        return f"{low_half_text[:-1]}h" if is_high else low_half_text

    def _apply_modifiers(self, text: str, binding: OperandBinding, source: SourceOperand) -> str:
        if not source.modifiers or self._has_neg_array:
            return text
        bits = self._values.get(binding.modifiers_name, 0)
        if "sext" in source.modifiers:
            return f"sext({text})" if bits & self._context.converter.modifier_bits["sext"] else text
        if bits & ABS:
            text = f"|{text}|"
        if not bits & NEG:
            return text
        is_register = text[0].isalpha() and not text.startswith("lit")
        return f"-{text}" if is_register or bits & ABS else f"neg({text})"

    def _format_named_operand(self, binding: OperandBinding, class_name: str, key: str) -> str:
        gpu = self._gpu
        if key in ARRAY_MODIFIER_BITS:
            return self._format_modifier_array(key)
        if key == "offset":
            value = self._decode_offset()
        else:
            value = self._values.get(binding.name, named_operands.DEFAULT_VALUES.get(key, 0))
        if key in symbolic.SYNTAXES:
            return symbolic.SYNTAXES[key].format_operand(value, gpu)
        match key:
            case "attr":
                return format_attribute(value, self._values.get("attrchan", 0))
            case "attrchan":
                return ""
            case "cpol":
                return self._format_cache_policy(value)
            case "r128" if gpu.has_feature("R128A16"):
                key = "a16"
            case "blgp" if value and matrix.is_blgp_negation(gpu, self._instruction):
                return f"neg:{format_array(value, 1, 3)}"
        match_class = gpu.isa.classes[class_name]
        is_required = not match_class.is_optional or match_class.kind is not ClassKind.USER or key in ("dim", "format")
        if is_required or value or key in named_operands.DEFAULT_VALUES:
            return named_operands.format_named_operand(key, value, gpu)
        return ""

    def _format_cache_policy(self, policy: int) -> str:
        if "IsAtomicRet" in self._flags and not self._masks.get("cpol", 0) & cache_policy.GLC:
            policy |= cache_policy.GLC  # The opcode implies the bit.
        return cache_policy.format_cache_policy(policy, self._gpu, self._flags, self._row.mnemonic)

    def _format_modifier_array(self, key: str) -> str:
        """Format an array such as `op_sel:[1,0]`, or return "" if it is the default or implied by `.h` suffixes."""
        values = self._values
        if key in values:
            return f"{key}:{format_array(values[key], 1, 4)}" if values[key] else ""
        bit = ARRAY_MODIFIER_BITS[key]
        default = bool(self._plan.default_values.get(key))
        source_names = [name for name in SOURCE_NAMES if name in self._plan.default_values]
        elements = []
        for source_name in source_names:
            field_name = f"{source_name}_modifiers"
            elements.append(bool(values[field_name] & bit) if self._masks.get(field_name, 0) & bit else default)
        if key == "op_sel":
            if self._plan.dst_op_sel_index is not None:
                elements += [False] * (self._plan.dst_op_sel_index - len(elements))
                elements.append(bool(values.get("src0_modifiers", 0) & DST_OP_SEL))
            operand_names = source_names + ["vdst"] * (len(elements) - len(source_names))
            if self._true16_names.issuperset(compress(operand_names, elements)):
                return ""
        if all(element == default for element in elements):
            return ""
        return f"{key}:[{','.join(str(int(element)) for element in elements)}]"


def _format_extended_16bit_literal(literal: int) -> str:
    """Format the literal of a 16-bit operand that has high bits: a negative integer, or else an f32."""
    value = sign_extend(literal, 32)
    if -(1 << 15) <= value < 0:
        return str(value)
    return repr(struct.unpack("<f", literal.to_bytes(4, "little"))[0])


def _format_64bit_kimm(value: int) -> str:
    """Format `value`, as a 32-bit number if only the high half of the double is set."""
    return f"lit64({value:#x})" if value & 0xFFFFFFFF else hex(value >> 32)
