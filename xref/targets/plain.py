"""The dialect of a target without a plug-in, and the base class of the simpler plug-ins."""

import re
from collections.abc import Collection, Sequence
from functools import cached_property
from typing import ClassVar, override

from xref.asm.bits import gather, kept_bits, scatter
from xref.asm.cursor import Cursor
from xref.asm.dialect import Dialect, Given, pieces_of
from xref.asm.operands import Form, Parsed, RejectedError, Statement, UnsupportedError, Values
from xref.model.errors import InputError, UnsupportedSubtargetError
from xref.model.isa import ClassKind, Instruction, Isa, Layout, MatchClass, Operand, Register, Row, Variant
from xref.model.verdicts import Machine
from xref.support.bits import sign_extend
from xref.targets.asm_info import get_asm_info
from xref.targets.conversion import convert_operands, has_tied_operand_mismatch

_LITERAL_START_PATTERN = re.compile(r"[-~]?\d|[-~]\(|\([-~(]*\d")
_EXPRESSION_START_PATTERN = re.compile(rf"{_LITERAL_START_PATTERN.pattern}|[+!]\d")
_MAX_LOOKAHEAD_LENGTH = 8
_MAX_CACHED_OPERANDS = 10_000
# A key of `Values` that is not a valid operand name. `convert` sets it and `check` reads it.
_TIED_MISMATCH_KEY = ":untied"


class Plain(Dialect):
    """Supports registers, integers and tokens. Input that the hand-written C++ may affect is `unsupported`."""

    models_parser: ClassVar[bool] = False
    """True in a plug-in that models the special cases of the target's parser and emitter."""

    def __init__(self, isa: Isa, machine: Machine) -> None:
        self.conventions = get_asm_info(isa)
        self.triple = self._resolve_triple(isa.target, machine.triple)
        super().__init__(isa, machine)
        self.byte_order = self.conventions.byte_order
        self.variant = isa.variants.get(0, Variant())
        prefix = self.conventions.register_prefix
        self.prefix = self.variant.register_prefix if prefix is None else prefix
        self.knows_all_lines = self.models_parser or not isa.vocabulary
        self._operand_cache: dict[str, Parsed] = {}

    def _resolve_triple(self, target: str, triple: str) -> str:
        """Return the architecture of `triple`. The default is the 64-bit one, if `target` has one."""
        triples = self.conventions.triples
        architecture = triple.partition("-")[0] or next((name for name in triples if "64" in name), triples[0])
        architecture = self.conventions.triple_aliases.get(architecture, architecture)
        if architecture in triples:
            return architecture
        if self.models_parser:
            raise InputError(f"the triple of {target} is {' or '.join(triples)}, not {triple}")
        raise UnsupportedSubtargetError(f"{target} is modelled only for {triples[0]}, not {triple}")

    @classmethod
    @override
    def machines(cls, isa: Isa) -> list[Machine]:
        asm_info = get_asm_info(isa)
        cpu = asm_info.example_cpu if asm_info.example_cpu in isa.cpus else ""
        return [Machine(triple, cpu) for triple in asm_info.triples]

    # Parsing

    @classmethod
    @override
    def comment_mark(cls, isa: Isa) -> str:
        return get_asm_info(isa).comment_string

    @cached_property
    def spelt(self) -> dict[str, list[Register]]:
        """The registers by lowercase assembly name with its prefix, as in `MatchRegisterName`."""
        registers_by_name: dict[str, list[Register]] = {}
        for register in self.isa.registers.values():
            if register.match_class:
                for name in register.spellings:
                    registers_by_name.setdefault(self.prefix + name.lower(), []).append(register)
        return registers_by_name

    @cached_property
    def _token_pattern(self) -> re.Pattern[str]:
        """Matches an identifier, or else the longest punctuation token of the table, or else one character."""
        prefix = re.escape(self.prefix)
        alternatives = [rf"(?:{prefix})?[A-Za-z_.][\w.]*"]
        if prefix:
            alternatives.append(rf"{prefix}\d+")
        classes = self.isa.classes.values()
        tokens = [match_class.labels[0] for match_class in classes if match_class.kind is ClassKind.TOKEN]
        punctuation = [token for token in tokens if not re.fullmatch(r"[\w.]+", token)]
        alternatives += map(re.escape, sorted(punctuation, key=len, reverse=True))
        return re.compile("|".join([*alternatives, "."]), re.A | re.S)

    @cached_property
    def _mnemonic_pattern(self) -> re.Pattern[str]:
        delimiters = re.escape(self.variant.breaks + self.variant.tokenizing)
        return re.compile(rf"\s*([^\s,{delimiters}(]+)")

    @override
    def parse(self, line: str) -> Statement:
        if self.conventions.unmodelled_reason:
            raise UnsupportedError(self.conventions.unmodelled_reason)
        if features := self.conventions.unmodelled_features & self.features:
            raise UnsupportedError(f"with {min(features)}, hand-written C++ changes opcodes, registers or byte order")
        match = self._mnemonic_pattern.match(line)
        if match is None:
            raise RejectedError("expected a mnemonic")
        mnemonic = match[1].lower()
        return Statement(mnemonic, self.operands(line, match.end(), mnemonic))

    def operands(self, line: str, position: int, mnemonic: str) -> list[Parsed]:
        """Parse the operands of `line` from offset `position` to its end."""
        operands: list[Parsed] = []
        while remainder := line[position:].lstrip(", \t"):
            position = len(line) - len(remainder)
            operand = self.operand(line, position, operands)
            operands.append(operand)
            position += len(operand.text)
        return operands

    def operand(self, line: str, position: int, previous_operands: Sequence[Parsed]) -> Parsed:
        """`parseOperand`: parse the operand at offset `position`. Its `text` is the consumed part of `line`."""
        start_pattern = _EXPRESSION_START_PATTERN if self.models_parser else _LITERAL_START_PATTERN
        if start_pattern.match(line, position, position + _MAX_LOOKAHEAD_LENGTH):
            cursor = Cursor(line, position)
            value = cursor.expression() if self.models_parser else cursor.primary()
            return Parsed(Form.INTEGER, line[position : cursor.position], value)
        match = self._token_pattern.match(line, position)
        assert match
        text = match[0]
        operand = self._operand_cache.get(text)
        if operand is None:
            if registers := self.spelt.get(text if self.models_parser else text.lower()):
                operand = Parsed(Form.REGISTER, text, registers, register=registers[0])
            else:
                operand = Parsed(Form.WORD, text)
            if len(self._operand_cache) < _MAX_CACHED_OPERANDS:
                self._operand_cache[text] = operand
        return operand

    # Matching

    def register_in(self, operand: Parsed, match_class: MatchClass) -> Register | None:
        """Return the register of `match_class` that `operand` names, or None. Several registers can share a name."""
        if operand.form is not Form.REGISTER:
            return None
        registers: list[Register] = operand.value
        if len(registers) > 1 and not self.models_parser:
            raise UnsupportedError(f"several registers are named {operand.text}, and C++ chooses among them")
        class_name = self.registers_of(match_class)
        for register in registers:
            if class_name in self.isa.classes[register.match_class].supers:
                return register
        return None

    @override
    def accepts(self, match_class: MatchClass, operand: Parsed) -> bool:
        if match_class.kind in (ClassKind.REGISTER, ClassKind.BY_MODE):
            return self.register_in(operand, match_class) is not None
        is_ambiguous = match_class.labels == (operand.text,) or not self.conventions.has_bare_immediates
        if operand.form is Form.INTEGER and is_ambiguous and not self.models_parser:
            raise UnsupportedError(f"the C++ of parseOperand decides what kind of operand {operand.text} is")
        if match_class.kind is ClassKind.TOKEN:
            return operand.text == match_class.labels[0]
        return self.accepts_own(match_class, operand)

    def accepts_own(self, match_class: MatchClass, operand: Parsed) -> bool:
        """`PredicateMethod`: return whether the user-defined `match_class` accepts `operand`."""
        _require_generic_class(match_class)
        if operand.form is Form.WORD and operand.text[:1].isalpha():
            raise UnsupportedError(f"'{operand.text}' would need a relocation")
        return operand.form is Form.INTEGER

    # Encoding

    @override
    def convert(self, row: Row, matched_operands: Given) -> Values:
        if not self.models_parser:
            self._require_generic_row(row)
        values = convert_operands(self.isa, row, matched_operands, self.rendered)
        values[_TIED_MISMATCH_KEY] = has_tied_operand_mismatch(self.isa.conversions[row.converter], matched_operands)
        return values

    def _require_generic_row(self, row: Row) -> None:
        """Raise UnsupportedError if the hand-written C++ may change how `row` is parsed or encoded."""
        if not self.isa.vocabulary.isdisjoint((row.opcode, row.mnemonic)):
            raise UnsupportedError(f"the hand-written parser or emitter treats {row.mnemonic} specially")
        # The custom parsers of all rows of a mnemonic run before any row is matched.
        for sibling_row in self.isa.by_mnemonic[row.mnemonic]:
            for class_name, sibling_class_name in zip(row.classes, sibling_row.classes, strict=False):
                match_class = self.isa.classes.get(class_name)
                sibling_class = self.isa.classes.get(sibling_class_name)
                if match_class and match_class.kind is ClassKind.TOKEN and sibling_class and sibling_class.parser:
                    raise UnsupportedError(
                        f"the C++ of {sibling_class.parser} may parse a token of this row as another row's operand"
                    )

    def rendered(self, match_class: MatchClass, operand: Parsed | None) -> list[object]:
        """`RenderMethod`: return the instruction operands for `operand`, which is None if it was omitted."""
        _require_generic_class(match_class)
        assert operand
        return [self.register_in(operand, match_class) or operand.value]

    @override
    def check(self, instruction: Instruction, values: Values) -> None:
        if values[_TIED_MISMATCH_KEY]:
            raise RejectedError("two operands that are tied must be the same")

    def number(self, operand: Operand, value: int | Register) -> int:
        """`EncoderMethod` or `getMachineOpValue`: return the field that encodes `value`."""
        if operand.type.encoder:
            raise UnsupportedError(f"${operand.name} is encoded by the C++ of {operand.type.encoder}")
        if isinstance(value, int):
            return value
        if not self._has_register_encodings:
            raise UnsupportedError("registers have no HWEncoding: the C++ of getMachineOpValue numbers them")
        return value.encoding

    @cached_property
    def _has_register_encodings(self) -> bool:
        return any(register.encoding for register in self.isa.registers.values())

    @override
    def emit(self, instruction: Instruction, values: Values) -> bytes:
        layout = instruction.layout
        if layout.post_encoder or "isPseudo" in layout.flags:
            raise UnsupportedError(f"{instruction.name} is finished by C++: {layout.post_encoder or 'it is a pseudo'}")
        encoded_names = {bit_range.operand for bit_range in layout.runs}
        fields = {
            operand.name: self.number(operand, values[operand.name])
            for operand in layout.operands
            if operand.name in encoded_names
        }
        return scatter(instruction, fields).to_bytes(layout.size, self.byte_order)

    # Decoding and validating

    @override
    def operand_texts(self, row: Row, code: bytes) -> list[str]:
        layout = self.isa.instructions[row.opcode].layout
        fields = gather(layout, self.word(code[: layout.size]))
        masks = kept_bits(layout)
        operand_by_name = {operand.name: operand for operand in layout.operands}
        texts = []
        for index, (piece, class_name) in enumerate(zip(pieces_of(row), row.classes, strict=True)):
            name = self._find_converted_operand(row, operand_by_name, index) or piece.operand
            field_name = _find_field_name(layout, name, fields)
            if piece.text or field_name is None:
                texts.append(self.samples(row, index)[0])
            else:
                operand = operand_by_name[field_name]
                match_class = self.isa.classes[class_name]
                texts.append(self.operand_text(match_class, operand, fields[field_name], masks[field_name]))
        return texts

    def _find_converted_operand(self, row: Row, operand_names: Collection[str], index: int) -> str | None:
        """Return the member of `operand_names` that parsed operand `index` converts to, or None if unknown."""
        steps = self.isa.conversions[row.converter]
        if len(steps) == len(operand_names):
            for step, name in zip(steps, operand_names, strict=True):
                if step.action == "operand" and step.position == index:
                    return name
        return None

    def operand_text(self, match_class: MatchClass, operand: Operand, value: int, mask: int) -> str:
        """`DecoderMethod` and `PrintMethod`: return the text for the field `value`, whose encoded bits are `mask`."""
        _require_generic_class(match_class)
        if match_class.kind is ClassKind.USER:
            is_signed = re.match(r"s|.*simm", operand.type.name, re.I)
            return str(sign_extend(value, mask.bit_length()) if is_signed else value)
        for register in self.isa.members(self.registers_of(match_class)):
            if self.number(operand, register) & mask == value and register.spellings:
                return self.spelling(register)
        raise RejectedError(f"{value} is not a valid register number for {match_class.name}")

    def spelling(self, register: Register) -> str:
        """`printRegName`: return the assembly name of `register`."""
        return self.prefix + register.spellings[0].lower()

    @override
    def samples(self, row: Row, index: int) -> list[str]:
        match_class = self.isa.classes[row.classes[index]]
        if match_class.kind is ClassKind.TOKEN:
            return [match_class.labels[0]]
        if match_class.kind is ClassKind.USER:
            return self.own_samples(row, index, match_class)
        registers = self.isa.members(self.registers_of(match_class))
        names = list(dict.fromkeys(self.spelling(register) for register in registers if register.spellings))
        if not names:
            raise UnsupportedError(f"the registers of {match_class.name} have no names: C++ constructs them")
        # Independent operands get different registers, and repeated or tied operands get the same one.
        typical_name = names[(2 * self._find_first_tied_index(row, index) + 2) % len(names)]
        return list(dict.fromkeys([typical_name, names[0], names[-1]]))

    def _find_first_tied_index(self, row: Row, index: int) -> int:
        """Return the index of the first operand of `row` that operand `index` repeats or is tied to, or `index`."""
        pieces = pieces_of(row)
        name = pieces[index].operand
        for previous_index, piece in enumerate(pieces[:index]):
            operands = self.isa.instructions[row.opcode].layout.operands
            is_tied = any({operand.name, operand.tied_to} == {piece.operand, name} for operand in operands)
            if piece.operand and (piece.operand == name or is_tied):
                return previous_index
        return index

    def own_samples(self, row: Row, index: int, match_class: MatchClass) -> list[str]:
        """Return the `samples` for the user-defined `match_class`. The default is its lowest encoded bit, and 0."""
        _require_generic_class(match_class)
        mask = kept_bits(self.isa.instructions[row.opcode].layout).get(pieces_of(row)[index].operand, 0)
        return [str(mask & -mask), "0"] if mask else ["0"]


def _require_generic_class(match_class: MatchClass) -> None:
    """Raise UnsupportedError if `match_class` has a target-specific parser or predicate."""
    if match_class.kind is ClassKind.USER and (match_class.name != "MCK_Imm" or match_class.parser):
        raise UnsupportedError(f"{match_class.name} needs the C++ of {match_class.parser or match_class.predicate}")


def _find_field_name(layout: Layout, name: str, field_names: Collection[str]) -> str | None:
    """Return the member of `field_names` that encodes the operand `name` or an operand tied to it, or None."""
    if name in field_names:
        return name
    for operand in layout.operands:
        if operand.tied_to == name and operand.name in field_names:
            return operand.name
        if operand.name == name and operand.tied_to in field_names:
            return operand.tied_to
    return None
