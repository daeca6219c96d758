"""Implements the dialect hooks for RISC-V."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import ClassVar, override

from xref.asm.bits import gather
from xref.asm.cursor import Cursor
from xref.asm.dialect import pieces_of
from xref.asm.features import implied
from xref.asm.operands import Form, Parsed, RejectedError, UnsupportedError, Values, is_unsigned
from xref.model.isa import ClassKind, Instruction, MatchClass, Operand, Register, Row, Wishes
from xref.support.bits import sign_extend
from xref.targets.numeric import Numbers, Numeric
from xref.targets.riscv.compression import REQUIRED_TABLES, Compressor, SubtargetContext
from xref.targets.riscv.constraints import PAIR_SHIFT_BY_OPCODE, RVV_CONSTRAINT_FIELD, validate_instruction
from xref.targets.riscv.operand_classes import (
    SLIST_VALUES,
    VALUE_BY_DEFAULT_METHOD,
    find_immediate_ranges,
    find_register_class,
    find_renamed_parsers,
    get_register_class,
)
from xref.targets.riscv.symbolic import (
    REGISTER_LIST_SYNTAX,
    RLIST_RA,
    RLIST_RA_S0_S1,
    ROUNDING_MODES,
    SYNTAX_BY_PARSER,
    get_stack_adjustment_base,
)

_CSR_NAME_FIELDS = ("Name", "AltName", "DeprecatedName")
_SPECIFIER_PATTERN = re.compile(r"%(hi|lo)\((?=[-\d])")
_CLASS_PATTERN_BY_SPECIFIER = {"hi": "MCK_UImm20LUI$|Symbol", "lo": "MCK_SImm12(LO)?$|Symbol"}
_ZERO_OFFSET_ADDRESS_PATTERN = re.compile(r"(?:0\s*)?\(\s*(\w+)\s*\)")
_INDEXED_ADDRESS_PATTERN = re.compile(r"([a-z]\w*)\s*\(\s*(\w+)\s*\)")
_EXTRA_STACK_ADJUSTMENTS = (0, 16, 32, 48)
_RVE_GPR_COUNT = 16
_GPR_FIELD_MASK = 0b11111


class RiscV(Numeric):
    wishes = Wishes(
        (RVV_CONSTRAINT_FIELD,),
        (*REQUIRED_TABLES, ("SysReg", (*_CSR_NAME_FIELDS, "Encoding", "FeaturesRequired", "isRV32Only"))),
    )
    companions: ClassVar[Mapping[str, str]] = {
        r"\+xsfvfbfexp16e": "zvfbfmin",
        r"\+zv[bk]": "zve64x",
        r"\+zve\d+f": "f",
        r"\+zve64d": "d",
        r"zabha|zacas": "a",
    }
    default_cpus: ClassVar[dict[str, str]] = {"riscv32": "generic-rv32", "riscv64": "generic-rv64"}

    @override
    def resolve_features(self) -> set[str]:
        features = super().resolve_features()
        if self.isa.mentions("updateCZceFeatureImplications") and "FeatureStdExtC" in features:
            # `c` implies the compressed loads and stores of the enabled floating-point extensions.
            extensions = []
            if "FeatureStdExtD" in features:
                extensions.append("FeatureStdExtZcd")
            if {"FeatureStdExtF", "Feature32Bit"} <= features:
                extensions.append("FeatureStdExtZcf")
            features |= implied(self.isa, extensions)
        return features

    @property
    def is_embedded(self) -> bool:
        """Whether the base ISA is RV32E or RV64E."""
        return not self.features.isdisjoint({"FeatureStdExtE", "FeatureRVE", "FeatureRV32E"})

    @cached_property
    @override
    def spelt(self) -> dict[str, list[Register]]:
        """A register pair has the name of its first register."""
        registers_by_name = super().spelt
        if not self.is_embedded:
            return registers_by_name
        return {
            name: registers
            for name, registers in registers_by_name.items()
            if not registers[0].name.startswith("X") or registers[0].encoding < _RVE_GPR_COUNT
        }

    @cached_property
    def compressor(self) -> Compressor:
        return Compressor(SubtargetContext(self.isa, self.predicates, self.enables, self.registers_of, self.accepts))

    @cached_property
    def system_registers(self) -> dict[str, int]:
        """The encodings of this subtarget's CSRs, by lowercase name."""
        encodings: dict[str, int] = {}
        for fields in self.isa.tables.get("SysReg", {}).values():
            required_features = re.findall(r"Feature\w+", fields.get("FeaturesRequired") or "")
            if self.features.issuperset(required_features) and not (fields.get("isRV32Only") and self.is_64):
                encodings |= {fields[key].lower(): fields["Encoding"] for key in _CSR_NAME_FIELDS if fields.get(key)}
        return encodings

    # Parsing

    @cached_property
    def _renamed_parsers(self) -> dict[str, str]:
        return find_renamed_parsers(self.isa)

    @override
    def parser_of(self, match_class: MatchClass) -> str:
        return self._renamed_parsers.get(match_class.name, match_class.parser)

    @override
    def operands(self, line: str, position: int, mnemonic: str) -> list[Parsed]:
        operands: list[Parsed] = []
        while remainder := line[position:].lstrip(" \t"):
            if not _is_valid_separator(remainder[0], operands):
                raise RejectedError("operands must have one comma between them")
            remainder = remainder.removeprefix(",").lstrip(" \t")
            if not remainder:
                raise RejectedError("an operand must follow the comma")
            position = len(line) - len(remainder)
            for match_class in self.parsers(mnemonic).get(len(operands), ()):
                if operand := self._parse_custom_operand(self.parser_of(match_class), remainder, operands):
                    break
            else:
                operand = self.operand(line, position, operands)
            operands.append(operand)
            position += len(operand.text)
        return operands

    @override
    def operand(self, line: str, position: int, previous_operands: Sequence[Parsed]) -> Parsed:
        if match := _SPECIFIER_PATTERN.match(line, position):
            specifier = match[1]
            cursor = Cursor(line, match.end())
            address = cursor.expression()
            cursor.expect(")")
            value = sign_extend(address, 12) if specifier == "lo" else ((address + 0x800) >> 12) & 0xFFFFF
            return Parsed(Form.INTEGER, line[position : cursor.position].rstrip(), value, specifier)
        operand = super().operand(line, position, previous_operands)
        if operand.text == "%":
            raise UnsupportedError("a % specifier would need a relocation")
        return operand

    def _parse_custom_operand(self, parser: str, text: str, previous_operands: Sequence[Parsed]) -> Parsed | None:
        """Run the `ParserMethod` named `parser` on the start of `text`. Return None for its `NoMatch` result."""
        if parser in SYNTAX_BY_PARSER:
            return self._parse_symbolic_operand(parser, text)
        if parser == "parseCSRSystemRegister":
            return self._parse_system_register(text)
        if parser == "parseMaskReg" and _get_leading_word(text) == "v0.t":
            return Parsed(Form.NAMED, "v0.t", key=parser, register=self.isa.registers["V0"])
        if parser == "parseZeroOffsetMemOp":
            match = _ZERO_OFFSET_ADDRESS_PATTERN.match(text)
            if match and match[1] in self.spelt:
                return Parsed(Form.NAMED, match[0], key=parser, register=self._get_gpr(match[1]))
        if parser == "parseRegReg":
            match = _INDEXED_ADDRESS_PATTERN.match(text)
            if match and match[1] in self.spelt and match[2] in self.spelt:
                return Parsed(Form.NAMED, match[0], (self._get_gpr(match[2]), self._get_gpr(match[1])), parser)
        if "StackAdj" in parser and previous_operands[-1].key.startswith("parseRegList"):
            return self._parse_stack_adjustment(parser, text, previous_operands[-1].value)
        return None

    def _parse_symbolic_operand(self, parser: str, text: str) -> Parsed | None:
        syntax = SYNTAX_BY_PARSER[parser]
        match = syntax.pattern.match(text)
        if match is None:
            return None
        if parser == "parseVTypeI":
            self._check_vtype(match[0])
        return Parsed(Form.NAMED, match[0], syntax.parse_match(match), parser)

    def _check_vtype(self, text: str) -> None:
        if "MCK_RVVRegOpOperand" in self.isa.classes:
            raise UnsupportedError("this tree has a draft of the vector extension, whose types are not modelled")
        # `SeenNothingYet` is a state of the parser that makes each component optional.
        if text.count(",") < 3 and not self.isa.mentions("SeenNothingYet"):
            raise RejectedError(f"expected a vtype with SEW, LMUL, tail policy and mask policy, found '{text}'")

    def _parse_system_register(self, text: str) -> Parsed | None:
        name = _get_leading_word(text)
        if not name[:1].isalpha():
            return None
        if name.lower() not in self.system_registers:
            raise RejectedError(f"{name} is not a valid system register on this subtarget")
        return Parsed(Form.INTEGER, name, self.system_registers[name.lower()])

    def _parse_stack_adjustment(self, parser: str, text: str, rlist: int) -> Parsed | None:
        match = re.match(r"(-?)(\d+)", text)
        if match is None:
            return None
        extra_bytes = int(match[2]) - get_stack_adjustment_base(rlist, self.is_64)
        if extra_bytes not in _EXTRA_STACK_ADJUSTMENTS or bool(match[1]) != ("Neg" in parser):
            raise RejectedError(f"{match[0]} is not a valid stack adjustment for the register list")
        return Parsed(Form.NAMED, match[0], extra_bytes, parser)

    def _get_gpr(self, name: str) -> Register:
        register = self.register_in(Parsed(Form.REGISTER, name, self.spelt[name]), get_register_class(self.isa, "GPR"))
        if register is None:
            raise RejectedError(f"{name} is not a general-purpose register")
        return register

    # Matching and encoding

    @override
    def numbers_of(self, match_class: MatchClass) -> Numbers | None:
        return find_immediate_ranges(match_class, self.is_64)

    def _find_register_class(self, match_class: MatchClass) -> MatchClass | None:
        return find_register_class(self.isa, match_class, self.is_64)

    @override
    def accepts_own(self, match_class: MatchClass, operand: Parsed) -> bool:
        parser = self.parser_of(match_class)
        class_pattern = _CLASS_PATTERN_BY_SPECIFIER.get(operand.key)
        if class_pattern and not re.search(class_pattern, match_class.name):
            raise UnsupportedError(
                f"the C++ of {match_class.predicate} decides whether {match_class.name} accepts %{operand.key}"
            )
        if operand.form is Form.NAMED:
            return operand.key == parser and self._accepts_named_value(match_class, parser, operand)
        if parser in ("parseMaskReg", "parseZeroOffsetMemOp", "parseRegReg") or "StackAdj" in parser:
            return False
        if register_class := self._find_register_class(match_class):
            return self._is_class_available(match_class, parser) and self.accepts(register_class, operand)
        if parser in SYNTAX_BY_PARSER and not self.numbers_of(match_class):
            return False
        if "SImm" in match_class.name and self._is_rv32_immediate(operand):
            operand = Parsed(Form.INTEGER, operand.text, sign_extend(operand.value, 32))
        return super().accepts_own(match_class, operand)

    def _accepts_named_value(self, match_class: MatchClass, parser: str, operand: Parsed) -> bool:
        if match_class.name == "MCK_RTZArg" and operand.value != ROUNDING_MODES["rtz"]:
            return False
        if parser == "parseRegListS0" and operand.value == RLIST_RA:
            return False
        return not (parser.startswith("parseRegList") and self.is_embedded and operand.value > RLIST_RA_S0_S1)

    def _is_class_available(self, match_class: MatchClass, parser: str) -> bool:
        """Return whether the user-defined register class `match_class` can match on this subtarget."""
        if "AsFPR" in match_class.name and "FeatureStdExtF" in self.features:
            return False
        if self.is_64:
            return parser != "parseGPRPair<false>" and match_class.predicate != "isGPRPF64AsFPR"
        return match_class.predicate != "isGPRF64AsFPR"

    def _is_rv32_immediate(self, operand: Parsed) -> bool:
        """Return whether `operand` is an unsigned 32-bit immediate on RV32, which LLVM sign-extends."""
        return operand.form is Form.INTEGER and not self.is_64 and is_unsigned(operand.value, 32)

    @override
    def rendered(self, match_class: MatchClass, operand: Parsed | None) -> list[object]:
        if operand is None:
            if match_class.default not in VALUE_BY_DEFAULT_METHOD:
                raise UnsupportedError(f"an omitted {match_class.name} needs the C++ of {match_class.default}")
            return [VALUE_BY_DEFAULT_METHOD[match_class.default]]
        if operand.key == "parseRegReg":
            return list(operand.value)
        if self._is_rv32_immediate(operand):
            return [sign_extend(operand.value, 32)]
        if operand.form is Form.REGISTER:
            match_class = self._find_register_class(match_class) or match_class
        return super().rendered(match_class, operand)

    @override
    def check(self, instruction: Instruction, values: Values) -> None:
        super().check(instruction, values)
        validate_instruction(instruction, values)

    @override
    def rewrite(self, instruction: Instruction, values: Values) -> tuple[Instruction, Values]:
        if "FeatureExactAssembly" in self.features:
            return instruction, values
        return self.compressor.compress(instruction, values)

    @override
    def number(self, operand: Operand, value: int | Register) -> int:
        match operand.type.encoder, value:
            case "getVMaskReg", _:
                return int(not isinstance(value, Register))
            case "getImmOpValueZibi", int():
                return max(value, 0)
            case "getImmOpValueSlist", int():
                return SLIST_VALUES.index(value)
            case "getRlistOpValue" | "getRlistS0OpValue", int():
                return value
        return super().number(operand, value)

    # Decoding and validating

    @override
    def spell(self, row: Row, texts: Sequence[str]) -> str:
        """Insert the comma before a rounding mode or a mask, which the assembly string omits."""
        pieces = pieces_of(row)
        separated_texts = list(texts)
        for index in range(1, len(pieces)):
            piece = pieces[index]
            if texts[index] and not (piece.glue or piece.text or pieces[index - 1].text == "("):
                separated_texts[index] = f", {texts[index]}"
        return super().spell(row, separated_texts)

    @override
    def spelling(self, register: Register) -> str:
        """Return the ABI name of `register`, if it has one."""
        return register.spellings[min(1, len(register.spellings) - 1)]

    @override
    def generate_preferred_texts(self, instruction: Instruction, values: Values) -> Iterator[str]:
        for uncompressed, uncompressed_values in self.compressor.uncompress(instruction, values):
            row = self.isa.by_opcode[uncompressed.name][0]
            yield self.spell(row, self.operand_texts(row, self.emit(uncompressed, uncompressed_values)))

    @override
    def operand_texts(self, row: Row, code: bytes) -> list[str]:
        texts = super().operand_texts(row, code)
        layout = self.isa.instructions[row.opcode].layout
        fields = gather(layout, self.word(code[: layout.size]))
        # These operands depend on two fields, so `operand_text` cannot format them.
        for index, class_name in enumerate(row.classes):
            if "StackAdj" in class_name:
                texts[index] = self._format_stack_adjustment(class_name, fields["rlist"], int(texts[index]))
            elif class_name == "MCK_RegReg":
                gpr_class = get_register_class(self.isa, "GPR")
                *_, base, offset = (
                    self.operand_text(gpr_class, layout.operands[0], fields[operand.name], _GPR_FIELD_MASK)
                    for operand in layout.operands
                    if operand.name in fields
                )
                texts[index] = f"{offset}({base})"
        return texts

    def _format_stack_adjustment(self, class_name: str, rlist: int, extra_bytes: int) -> str:
        sign = "-" if "Neg" in class_name else ""
        return f"{sign}{get_stack_adjustment_base(rlist, self.is_64) + extra_bytes}"

    @override
    def operand_text(self, match_class: MatchClass, operand: Operand, value: int, mask: int) -> str:
        parser = self.parser_of(match_class)
        if parser in SYNTAX_BY_PARSER:
            is_default = match_class.is_optional and value == self.rendered(match_class, None)[0]
            return "" if is_default else SYNTAX_BY_PARSER[parser].format_value(value)
        if match_class.predicate == "isV0Reg":
            if not parser:
                return "v0"
            return "" if value else "v0.t"
        if "StackAdj" in parser or parser == "parseRegReg":
            return str(value)
        if parser == "parseCSRSystemRegister":
            return next((name for name, encoding in self.system_registers.items() if encoding == value), str(value))
        text = super().operand_text(self._find_register_class(match_class) or match_class, operand, value, mask)
        return f"({text})" if parser == "parseZeroOffsetMemOp" else text

    @override
    def own_samples(self, row: Row, index: int, match_class: MatchClass) -> list[str]:
        parser = self.parser_of(match_class)
        omitted_texts = [""] if match_class.is_optional else []
        if row.opcode in PAIR_SHIFT_BY_OPCODE and index == len(row.classes) - 1:
            return [str(PAIR_SHIFT_BY_OPCODE[row.opcode])]
        if syntax := SYNTAX_BY_PARSER.get(parser):
            return [*omitted_texts, *map(syntax.format_value, syntax.sample_values)]
        if match_class.predicate == "isV0Reg":
            return [*omitted_texts, "v0.t" if parser else "v0"]
        if "StackAdj" in parser:
            rlist = REGISTER_LIST_SYNTAX.sample_values[0]
            return [self._format_stack_adjustment(match_class.name, rlist, extra_bytes) for extra_bytes in (0, 48)]
        if parser == "parseRegReg":
            return ["a1(a2)", "t6(zero)"]
        if register_class := self._find_register_class(match_class):
            texts = self.samples(row._replace(classes=(register_class.name,) * len(row.classes)), index)
            return [f"({text})" for text in texts] if parser == "parseZeroOffsetMemOp" else texts
        return super().own_samples(row, index, match_class)

    @override
    def describe(self, match_class: MatchClass) -> str:
        if match_class.kind is ClassKind.USER:
            match_class = self._find_register_class(match_class) or match_class
        return super().describe(match_class)


def _is_valid_separator(character: str, previous_operands: Sequence[Parsed]) -> bool:
    """Return whether `character` may follow `previous_operands`. Parentheses separate operands without a comma."""
    if not previous_operands:
        return character != ","
    return character in ",()" or previous_operands[-1].text == "("


def _get_leading_word(text: str) -> str:
    match = re.match(r"[\w.]+", text)
    return match[0] if match else ""
