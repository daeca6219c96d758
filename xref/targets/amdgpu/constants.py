"""Encodes a numeric source operand as an inline constant, or as a literal that follows the instruction word."""

import math
from functools import cache
from typing import NamedTuple

from xref.asm.operands import Form, Parsed, is_signed, is_unsigned
from xref.support.bits import sign_extend
from xref.targets.amdgpu.gpu import Gpu

LITERAL_CODE = 255
LITERAL64_CODE = 254
LITERAL_MODIFIERS = frozenset({"lit", "lit64"})
_INV_2PI_CODE = 248
_INLINE_FLOATS = {240: "0.5", 241: "-0.5", 242: "1.0", 243: "-1.0", 244: "2.0", 245: "-2.0", 246: "4.0", 247: "-4.0"}
_INV_2PI_BITS = {"f16": 0x3118, "bf16": 0x3E22, "f32": 0x3E22F983, "f64": 0x3FC45F306DC9C882}
_EXPONENT_AND_FRACTION_WIDTHS = {"f16": (5, 10), "bf16": (8, 7), "f32": (8, 23), "f64": (11, 52)}


class NumericType(NamedTuple):
    """The type of a source operand."""

    kind: str
    """`i`, `f` or `bf`."""
    width: int
    is_packed: bool = False


_INT16 = NumericType("i", 16)


class EncodedConstant(NamedTuple):
    code: int
    """The value of the source field."""
    literal: int | None = None
    """None for an inline constant."""
    width: int = 32


def build_numeric_type(type_name: str, width: str, is_packed: bool = False) -> NumericType:
    """Return the type that an LLVM identifier spells with a `type_name` such as `FP`, `BF`, `Int` or `b`."""
    kind = {"bf": "bf", "f": "f", "fp": "f"}.get(type_name.lower(), "i")
    return NumericType(kind, int(width), is_packed)


def encode_float(value: float, float_format: str) -> tuple[int, bool]:
    """Return the bits of `value` rounded to `float_format`, and whether it neither overflowed nor underflowed."""
    exponent_width, fraction_width = _EXPONENT_AND_FRACTION_WIDTHS[float_format]
    sign = (math.copysign(1, value) < 0) << (exponent_width + fraction_width)
    bias = (1 << exponent_width - 1) - 1
    infinity = ((1 << exponent_width) - 1) << fraction_width
    if value == 0:
        return sign, True
    if math.isinf(value):
        return sign | infinity, True
    exponent = max(math.frexp(value)[1] - 1, 1 - bias)
    significand = math.ldexp(abs(value), fraction_width - exponent)
    bits = ((exponent + bias - 1) << fraction_width) + round(significand)
    is_underflow = bits >> fraction_width == 0 and significand != round(significand)
    return sign | min(bits, infinity), bits < infinity and not is_underflow


def format_inline_constant(code: int, numeric_type: NumericType) -> str | None:
    """Return the text of the source field `code`, or None if it is not an inline constant."""
    if 128 <= code <= 192:
        return str(code - 128)
    if 192 < code <= 208:
        return str(192 - code)
    if code == _INV_2PI_CODE:
        return "0.15915494309189532" if numeric_type.width == 64 else "0.15915494"
    return _INLINE_FLOATS.get(code)


@cache
def _get_inline_float_codes(float_format: str) -> dict[int, int]:
    return {encode_float(float(text), float_format)[0]: code for code, text in _INLINE_FLOATS.items()}


def _find_inline_integer_code(value: int) -> int | None:
    if 0 <= value <= 64:
        return 128 + value
    if -16 <= value < 0:
        return 192 - value
    return None


def _is_representable(value: int, width: int) -> bool:
    return is_signed(value, width) or is_unsigned(value, width)


class ConstantEncoder:
    def __init__(self, gpu: Gpu) -> None:
        self._gpu = gpu
        self._has_inv_2pi = gpu.has_feature("Inv2PiInlineImm")
        self._has_64bit_literals = gpu.has_feature("64BitLiterals")
        # LLVM's interpretation of 16-bit integer operands changed twice, and that of packed operands once.
        self._is_int16_like_f32 = gpu.has_cpp_name("isInlinableLiteralI16")
        self._is_int16_like_f16 = not gpu.has_cpp_name("getLit16IntEncoding")
        self._is_packed_32bit = gpu.has_cpp_name("getInlineEncodingV2I16")
        self._is_literal_sign_extended = gpu.has_cpp_name("encode32BitLiteral")

    def is_inline(self, operand: Parsed, numeric_type: NumericType) -> bool:
        """Return whether a match class takes `operand` as inline. This may be more lenient than `encode_operand`."""
        if operand.modifiers & LITERAL_MODIFIERS:
            return False
        width = numeric_type.width
        scalar_type = numeric_type._replace(is_packed=False)
        float_format = inline_format = self._get_float_format(scalar_type)
        if scalar_type == _INT16 and not (self._is_int16_like_f16 or self._is_int16_like_f32):
            inline_format = ""
        if operand.form is Form.FLOAT:
            bits, is_in_range = encode_float(operand.value, float_format)
            if inline_format == "f32":
                width = 32
        else:
            bits = operand.value
            is_in_range = _is_representable(bits, width)
            if inline_format == "f32" and width == 16:
                inline_format = ""
        return is_in_range and self._find_inline_code(bits, width, inline_format) is not None

    def is_literal(self, operand: Parsed, numeric_type: NumericType) -> bool:
        if operand.form is Form.FLOAT:
            if numeric_type.width == 64:
                return numeric_type.kind == "f"
            float_format = "f16" if numeric_type == _INT16 else self._get_float_format(numeric_type)
            return encode_float(operand.value, float_format)[1]
        if numeric_type.width == 64:
            if numeric_type.kind == "f" and operand.modifiers & {"neg", "abs"}:
                return False
            return self._has_64bit_literals or _is_representable(operand.value, 32)
        return _is_representable(operand.value, 32 if numeric_type.is_packed else numeric_type.width)

    def compute_bits(self, operand: Parsed, numeric_type: NumericType, apply_modifiers: bool) -> int:
        """Return the bit pattern of `operand`. With `apply_modifiers`, fold its `neg` and `abs` into the value."""
        value = operand.value
        modifiers = operand.modifiers if apply_modifiers else frozenset()
        if operand.form is Form.FLOAT:
            if "abs" in modifiers:
                value = abs(value)
            if "neg" in modifiers:
                value = -value
            if numeric_type.kind == "bf" and value == 0.15915494 and self._has_inv_2pi:
                return _INV_2PI_BITS["bf16"]
            return encode_float(value, self._get_float_format(numeric_type))[0]
        sign_bit = 1 << numeric_type.width - 1
        if "abs" in modifiers:
            value &= ~sign_bit
        if "neg" in modifiers:
            value ^= sign_bit
        return int(value)

    def encode_operand(
        self, operand: Parsed, numeric_type: NumericType, apply_modifiers: bool, allow_literal64: bool
    ) -> EncodedConstant:
        bits = self.compute_bits(operand, numeric_type, apply_modifiers)
        force_literal = self._gpu.has_cpp_name("isLitExpr") and bool(operand.modifiers & LITERAL_MODIFIERS)
        if numeric_type.width == 64:
            allow_literal64 = allow_literal64 and self._has_64bit_literals
            return self._encode_64bit(operand, numeric_type, bits, force_literal, allow_literal64)
        if numeric_type.width == 32:
            code = self._find_inline_code(bits, 32, "f32")
        elif numeric_type.is_packed:
            code = self._find_packed_inline_code(bits, numeric_type)
        elif numeric_type.kind == "i" and self._is_int16_like_f32:
            is_truncated = operand.form is Form.INTEGER and not self._is_literal_sign_extended
            if is_truncated and _find_inline_integer_code(sign_extend(bits, 16)) is None:
                bits &= 0xFFFF
            code = self._find_inline_code(bits, 32, "f32")
        else:
            bits &= 0xFFFF
            has_inline_floats = numeric_type.kind != "i" or self._is_int16_like_f16
            code = self._find_inline_code(bits, 16, self._get_float_format(numeric_type) if has_inline_floats else "")
        if code is None or force_literal:
            return EncodedConstant(LITERAL_CODE, bits & 0xFFFFFFFF)
        return EncodedConstant(code)

    def encode_restricted_packed(self, operand: Parsed, numeric_type: NumericType, is_splat: bool) -> EncodedConstant:
        """Encode a `NOINLINE` operand, or with `is_splat` one whose inline float must be repeated in both halves."""
        bits = self.compute_bits(operand, numeric_type, apply_modifiers=True) & 0xFFFFFFFF
        if is_splat:
            code = self._find_inline_code(bits, 32, "")
            if code is None and bits >> 16 == bits & 0xFFFF:
                code = self._find_inline_code(bits & 0xFFFF, 32, "f16")
            if code is not None:
                return EncodedConstant(code)
        return EncodedConstant(LITERAL_CODE, bits)

    def encode_kimm(self, operand: Parsed, numeric_type: NumericType) -> EncodedConstant:
        """Encode the mandatory literal of an instruction such as `v_madmk_f32`, which is a field of its word."""
        bits = self.compute_bits(operand, numeric_type, apply_modifiers=True)
        width = numeric_type.width
        is_32bit_integer = operand.form is Form.INTEGER and _is_representable(bits, 32)
        if width == 64 and is_32bit_integer and "lit64" not in operand.modifiers:
            bits <<= 32
        if width == 16 and self._is_literal_sign_extended:
            width = 32
        bits %= 1 << width
        return EncodedConstant(bits, bits, max(width, 32))

    def _get_float_format(self, numeric_type: NumericType) -> str:
        """Return the format to which a floating-point token is converted for an operand of `numeric_type`."""
        if numeric_type.width > 16:
            return f"f{numeric_type.width}"
        if numeric_type.kind == "i":
            is_f32 = self._is_packed_32bit if numeric_type.is_packed else self._is_int16_like_f32
            return "f32" if is_f32 else "f16"
        return f"{numeric_type.kind}16"

    def _find_inline_code(self, bits: int, width: int, float_format: str) -> int | None:
        """Return the code of the low `width` bits of `bits`, or None. If `float_format` is "", try only integers."""
        bits %= 1 << width
        code = _find_inline_integer_code(sign_extend(bits, width))
        if code is not None or not float_format:
            return code
        if bits == _INV_2PI_BITS[float_format] and self._has_inv_2pi:
            return _INV_2PI_CODE
        return _get_inline_float_codes(float_format).get(bits)

    def _find_packed_inline_code(self, bits: int, numeric_type: NumericType) -> int | None:
        if self._is_packed_32bit:
            return self._find_inline_code(bits, 32, self._get_float_format(numeric_type))
        if not is_unsigned(bits, 16) and self._gpu.has_feature("VOP3Literal"):
            return self._find_inline_code(bits, 32, "f32")
        float_format = "f16" if numeric_type.kind == "f" or self._is_int16_like_f16 else ""
        low_half = bits & 0xFFFF
        high_half = bits >> 16 & 0xFFFF
        # Only the low half is encoded, so the high half must equal it unless just one half has a value.
        is_single_value = _is_representable(sign_extend(bits, 32), 16) or low_half in (0, high_half)
        if not is_single_value or self._find_inline_code(low_half or high_half, 16, float_format) is None:
            return None
        return self._find_inline_code(low_half, 16, float_format)

    def _encode_64bit(
        self, operand: Parsed, numeric_type: NumericType, bits: int, force_literal: bool, allow_literal64: bool
    ) -> EncodedConstant:
        code = self._find_inline_code(bits, 64, "f64")
        if code is not None and not force_literal:
            return EncodedConstant(code)
        if force_literal and self._has_64bit_literals:
            if "lit" in operand.modifiers:
                bits = bits >> 32 if operand.form is Form.FLOAT else bits & 0xFFFFFFFF
            return EncodedConstant(LITERAL64_CODE, bits % (1 << 64), 64)
        if numeric_type.kind == "i":
            needs_literal64 = not is_unsigned(bits, 31) if allow_literal64 else not _is_representable(bits, 32)
            literal32 = bits & 0xFFFFFFFF
        else:
            # A 32-bit literal is the high half of a double.
            if operand.form is Form.INTEGER and _is_representable(bits, 32):
                bits <<= 32
            needs_literal64 = bool(bits & 0xFFFFFFFF) and (allow_literal64 or operand.form is Form.INTEGER)
            literal32 = bits >> 32 & 0xFFFFFFFF
            if not needs_literal64 and not force_literal and self._gpu.has_cpp_name("isValid32BitLiteral"):
                code = self._find_inline_code(bits, 64, "f64")
                if code is not None:
                    return EncodedConstant(code)
        if needs_literal64:
            return EncodedConstant(LITERAL64_CODE, bits % (1 << 64), 64)
        return EncodedConstant(LITERAL_CODE, literal32, 64)
