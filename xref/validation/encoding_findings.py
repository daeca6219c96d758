"""Static checks of the rows and of the `Inst` bits. They assemble no example."""

from collections.abc import Iterable, Iterator
from itertools import combinations

from xref.asm.toolchain import Toolchain
from xref.model.isa import ClassKind, Instruction, Isa, Layout, Row
from xref.model.locations import Span
from xref.model.verdicts import Finding, FindingKind, Severity
from xref.support.bits import format_bit_ranges
from xref.validation.formatting import format_count_suffix

# Above this fraction of a target's instructions, unassigned bits are taken to be intentional.
_MAX_UNASSIGNED_FRACTION = 0.05
# Limits the pairwise comparison of instructions with equal fixed bits.
_MAX_COLLISION_CANDIDATES = 8


def iter_duplicate_row_findings(isa: Isa, rows: Iterable[Row]) -> Iterator[Finding]:
    """Yield findings for the `rows` that repeat the mnemonic, features and classes of an earlier one."""
    first_rows: dict[tuple[object, ...], Row] = {}
    groups: dict[tuple[str, bool], list[tuple[Row, Row]]] = {}
    for row in rows:
        shadowing_row = first_rows.setdefault((row.variant, row.mnemonic, row.features, row.classes), row)
        if shadowing_row.opcode == row.opcode:
            continue
        instruction = isa.instructions.get(row.opcode)
        shadowing_instruction = isa.instructions.get(shadowing_row.opcode)
        has_equal_bits = bool(instruction and shadowing_instruction and instruction.bits == shadowing_instruction.bits)
        cause = instruction.format if instruction else row.mnemonic
        groups.setdefault((cause, has_equal_bits), []).append((row, shadowing_row))
    for (_, has_equal_bits), group in groups.items():
        row_lines = tuple(row.line for row, _ in group)
        row, shadowing_row = group[0]
        message = (
            f"the row of {shadowing_row.opcode} at line {shadowing_row.line} "
            "has the same mnemonic, features and operands"
        )
        if has_equal_bits:
            message += ", and the same base bits"
        message += format_count_suffix(len(group))
        span = Span(isa.path, row.line)
        yield Finding(
            Severity.HARMLESS, FindingKind.SHADOWED_ROW, row.opcode, span, message, ("refs", row.opcode), row_lines
        )


def iter_unencoded_register_findings(isa: Isa, rows: Iterable[Row]) -> Iterator[Finding]:
    """Yield findings for the `rows` with an operand that accepts several registers and has no bits in `Inst`."""
    groups: dict[tuple[str, str], list[Row]] = {}
    for row in rows:
        instruction = isa.instructions.get(row.opcode)
        if instruction is None or row.source != row.opcode or not _is_encoded_by_table(instruction.layout):
            continue
        encoded_operands = _get_encoded_operands(instruction.layout)
        for piece in row.pieces or ():
            is_unencoded = piece.operand and piece.operand not in encoded_operands
            if is_unencoded and _has_several_registers(isa, piece.match_class):
                groups.setdefault((instruction.format, piece.operand), []).append(row)
    for (_, operand), group in groups.items():
        opcode = group[0].opcode
        yield Finding(
            Severity.SUSPECT,
            FindingKind.UNENCODED_OPERAND,
            opcode,
            isa.instructions[opcode].format_span,
            f"operand ${operand} has no bits in Inst{format_count_suffix(len(group))}",
            _build_record_args(opcode),
            tuple(row.line for row in group),
        )


def _is_encoded_by_table(layout: Layout) -> bool:
    """Return whether `Inst` has operand bits and no C++ method can add to them."""
    has_encoder_method = layout.post_encoder or any(operand.type.encoder for operand in layout.operands)
    return bool(layout.runs) and "isPseudo" not in layout.flags and not has_encoder_method


def _get_encoded_operands(layout: Layout) -> set[str]:
    """Return the names of the operands that have bits in `Inst`, or are tied to one that has."""
    names_with_bits = {bit_range.operand for bit_range in layout.runs}
    names = set(names_with_bits)
    for operand in layout.operands:
        if operand.name in names_with_bits or operand.tied_to in names_with_bits:
            names |= {operand.name, operand.tied_to}
    return names


def _has_several_registers(isa: Isa, class_name: str) -> bool:
    match_class = isa.classes.get(class_name)
    return match_class is not None and match_class.kind is ClassKind.REGISTER and len(isa.members(class_name)) > 1


def iter_unassigned_bit_findings(isa: Isa) -> Iterator[Finding]:
    groups: dict[str, list[Instruction]] = {}
    encodable_count = 0
    for instruction in isa.instructions.values():
        if instruction.layout.mask and "isPseudo" not in instruction.layout.flags:
            encodable_count += 1
            if instruction.unassigned:
                groups.setdefault(instruction.format, []).append(instruction)
    is_intentional = sum(map(len, groups.values())) > _MAX_UNASSIGNED_FRACTION * encodable_count
    for format_name, group in groups.items():
        first = group[0]
        bits = [bit for bit in range(first.unassigned.bit_length()) if first.unassigned >> bit & 1]
        message = f"{format_name} never sets {format_bit_ranges(bits)} of Inst, so the decoder accepts any value there"
        yield Finding(
            Severity.HARMLESS if is_intentional else Severity.SUSPECT,
            FindingKind.UNASSIGNED_BITS,
            format_name,
            first.format_span,
            message + format_count_suffix(len(group), "instruction"),
            _build_record_args(first.name),
            tuple(row.line for instruction in group for row in isa.by_opcode[instruction.name]),
        )


def iter_collision_findings(toolchain: Toolchain) -> Iterator[Finding]:
    """Yield findings for different mnemonics that have equal fixed bits on one subtarget."""
    isa = toolchain.isa
    groups: dict[tuple[object, ...], list[Row]] = {}
    for opcode, instruction in isa.instructions.items():
        layout = instruction.layout
        row = next((row for row in isa.by_opcode[opcode] if row.source == opcode), None)
        if layout.mask and row and not row.problem and layout.flags.isdisjoint({"isAsmParserOnly", "isPseudo"}):
            groups.setdefault((layout.size, layout.mask, instruction.bits, layout.namespace), []).append(row)
    for rows in groups.values():
        for first_row, second_row in combinations(rows[:_MAX_COLLISION_CANDIDATES], 2):
            if first_row.mnemonic != second_row.mnemonic and _has_common_subtarget(toolchain, first_row, second_row):
                yield _build_collision_finding(isa, first_row, second_row)
                break


def _has_common_subtarget(toolchain: Toolchain, first_row: Row, second_row: Row) -> bool:
    if first_row.features == second_row.features:
        return True
    return any(toolchain.enables(machine, second_row.features) for machine in toolchain.enabling(first_row.features))


def _build_collision_finding(isa: Isa, first_row: Row, second_row: Row) -> Finding:
    instruction = isa.instructions[second_row.opcode]
    return Finding(
        Severity.WRONG,
        FindingKind.ENCODING_COLLISION,
        instruction.name,
        instruction.span,
        f"'{second_row.mnemonic}' has the same fixed bits, {instruction.bits:#x}, "
        f"as '{first_row.mnemonic}' ({first_row.opcode})",
        _build_record_args(instruction.name),
        (first_row.line, second_row.line),
    )


def _build_record_args(opcode: str) -> tuple[str, ...]:
    return ("record", opcode, "--field", "Inst")
