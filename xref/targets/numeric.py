"""The base class for targets whose operand classes are mostly integer ranges, named like `SImm12` or `UImm7Lsb00`."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import ClassVar, override

from xref.asm.features import features_of
from xref.asm.operands import Form, Parsed, RejectedError, UnsupportedError
from xref.model.isa import ClassKind, Isa, MatchClass, Operand, Register, Row
from xref.model.verdicts import Machine
from xref.support.bits import sign_extend
from xref.targets.plain import Plain

Numbers = tuple[range, ...]
"""The values that an immediate operand class accepts."""

_IMMEDIATE_CLASS_PATTERN = re.compile(r"MCK_(?:Bare)?([SU])Imm(\d+)(?:Lsb(0+)|lsl(\d))?(.*)")
_SHIFT_ENCODER_PATTERN = re.compile(r"getImmOpValue(?:AsrN?<?(\d)>?)?$")
_MAX_CACHED_MNEMONICS = 4096
_MAX_ENUMERATED_RANGE_LENGTH = 39


@cache
def numbers_named(class_name: str) -> Numbers | None:
    """Return the ranges that `class_name` describes, or None if it does not follow the naming convention.

    `Lsb00` requires the low two bits of the width to be zero. `lsl2` appends two zero bits to the width.
    """
    match = _IMMEDIATE_CLASS_PATTERN.match(class_name)
    if not match:
        return None
    signedness, width_digits, zero_bits, shift_digit, suffix = match.groups("")
    shift = int(shift_digit or 0)
    width = int(width_digits) + shift
    step = 1 << (len(zero_bits) + shift)
    start = -(1 << (width - 1)) if signedness == "S" else 0
    stop = start + (1 << width)
    if "plus1" in suffix.lower():
        start += 1
        stop += 1
    if lower_bound := re.match(r"G([ET])(\d+)", suffix):
        start = int(lower_bound[2])
        if lower_bound[1] == "T":
            start += 1
    if "Unsigned" in suffix:
        stop = 1 << width
    if "NonZero" in suffix:
        return range(step, stop, step), range(start, 0, step)
    return (range(start, stop, step),)


class Numeric(Plain):
    """Derives the predicate, encoder, decoder and samples of an immediate operand from the name of its class."""

    models_parser = True
    fixed_features = frozenset({"Feature32Bit", "Feature64Bit"})
    default_cpus: ClassVar[dict[str, str]]
    """Maps each triple to its default CPU."""

    def __init__(self, isa: Isa, machine: Machine) -> None:
        super().__init__(isa, machine)
        self.is_64 = "Feature64Bit" in self.features
        self.parsers = lru_cache(_MAX_CACHED_MNEMONICS)(self._find_custom_parser_classes)

    @override
    def resolve_features(self) -> set[str]:
        cpu = self.default_cpus[self.triple] if self.machine.cpu in ("", "generic") else self.machine.cpu
        return features_of(self.isa, cpu, self.machine.mattr)

    def parser_of(self, match_class: MatchClass) -> str:
        """Return the `ParserMethod` of `match_class`, or ""."""
        return match_class.parser

    def _find_custom_parser_classes(self, mnemonic: str) -> dict[int, list[MatchClass]]:
        """Return, by operand index, the classes with a `ParserMethod` in the enabled rows of `mnemonic`.

        This is the information in LLVM's `OperandMatchTable`.
        """
        classes_by_index: dict[int, list[MatchClass]] = {}
        for row in self.isa.by_mnemonic.get(self.unalias(mnemonic, 0), ()):
            if not self.enables(row.features):
                continue
            for index, class_name in enumerate(row.classes):
                match_class = self.isa.classes.get(class_name)
                if match_class and self.parser_of(match_class) and match_class not in classes_by_index.get(index, ()):
                    classes_by_index.setdefault(index, []).append(match_class)
        return classes_by_index

    def numbers_of(self, match_class: MatchClass) -> Numbers | None:
        """Return the ranges that `match_class` accepts, or None if they are unknown."""
        return numbers_named(match_class.name)

    def known_numbers(self, match_class: MatchClass) -> Numbers:
        """Return the ranges that `match_class` accepts, or raise UnsupportedError."""
        ranges = self.numbers_of(match_class)
        if ranges is None:
            raise UnsupportedError(f"{match_class.name} needs the C++ of {match_class.parser or match_class.predicate}")
        return ranges

    @override
    def accepts_own(self, match_class: MatchClass, operand: Parsed) -> bool:
        if operand.form is Form.WORD and operand.text not in "()":
            raise UnsupportedError(f"'{operand.text}' is not a register, and as a symbol it would need a relocation")
        if "Symbol" in match_class.name:
            return False
        ranges = self.known_numbers(match_class)
        return operand.form is Form.INTEGER and _is_in_ranges(operand.value, ranges)

    @override
    def rendered(self, match_class: MatchClass, operand: Parsed | None) -> list[object]:
        assert operand
        if match_class.kind is ClassKind.USER:
            return [operand.register or operand.value]
        return [self.register_in(operand, match_class)]

    @override
    def number(self, operand: Operand, value: int | Register) -> int:
        if isinstance(value, int):
            if match := _SHIFT_ENCODER_PATTERN.match(operand.type.encoder):
                return value >> int(match[1] or 0)
            if operand.type.encoder.endswith(("Minus1", "Sub1")):
                return value - 1
        return super().number(operand, value)

    @override
    def operand_text(self, match_class: MatchClass, operand: Operand, value: int, mask: int) -> str:
        if match_class.kind is not ClassKind.USER:
            return super().operand_text(match_class, operand, value, mask)
        ranges = self.known_numbers(match_class)
        for candidate in _iter_decode_candidates(value, mask.bit_length(), ranges):
            if _is_in_ranges(candidate, ranges) and self.number(operand, candidate) & mask == value:
                return str(candidate)
        raise RejectedError(f"{value} is not a valid {match_class.name}")

    @override
    def own_samples(self, row: Row, index: int, match_class: MatchClass) -> list[str]:
        if "Symbol" in match_class.name:
            raise UnsupportedError(f"{match_class.name} is a symbol, which needs a relocation")
        ranges = list(filter(None, self.known_numbers(match_class)))
        first_range = ranges[0]
        step = first_range.step
        typical_value = next((value for value in (3 * step, step) if value in first_range), first_range[0])
        if "Unsigned" in match_class.name:
            boundary_values = [first_range[-1]]
        else:
            boundary_values = [first_range[0], first_range[-1], ranges[-1][-1]]
        return [str(value) for value in dict.fromkeys((typical_value, *boundary_values))]

    @override
    def describe(self, match_class: MatchClass) -> str:
        ranges = self.numbers_of(match_class) if match_class.kind is ClassKind.USER else None
        if not ranges:
            return super().describe(match_class)
        description = "a number " + " or ".join(f"from {values[0]} to {values[-1]}" for values in ranges if values)
        if ranges[0].step > 1:
            description += f", in steps of {ranges[0].step}"
        return description


def _is_in_ranges(value: int, ranges: Numbers) -> bool:
    return any(value in values for values in ranges)


def _iter_decode_candidates(field: int, width: int, ranges: Numbers) -> Iterator[int]:
    """Yield the operand values that an `EncoderMethod` may map to `field`, the most likely first."""
    signed_field = sign_extend(field, width)
    for value in (field, signed_field):
        for shift in range(4):
            yield value << shift
    yield field + 1
    yield signed_field & 0xFFFFF  # An upper immediate is written as an unsigned 20-bit number.
    for values in ranges:
        if len(values) <= _MAX_ENUMERATED_RANGE_LENGTH:
            yield from values


def registers_in(values: Sequence[object]) -> list[int]:
    """Return the `HWEncoding` of each register in `values`."""
    return [value.encoding for value in values if isinstance(value, Register)]
