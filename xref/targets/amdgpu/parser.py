"""Parses a line of AMDGPU assembly into a mnemonic and operands."""

import re
from collections.abc import Callable
from functools import cache
from itertools import groupby
from typing import NamedTuple

from xref.asm.cursor import Cursor, is_float, is_name, to_float
from xref.asm.operands import Form, Parsed, RejectedError, Statement, UnsupportedError
from xref.model.isa import ClassKind, Row
from xref.targets.amdgpu import buffer_formats, cache_policy, dpp, named_operands, symbolic
from xref.targets.amdgpu.constants import LITERAL_MODIFIERS
from xref.targets.amdgpu.context import GpuContext
from xref.targets.amdgpu.encodings import VARIANTS_BY_SUFFIX
from xref.targets.amdgpu.operand_classes import NamedOperand, SourceOperand
from xref.targets.amdgpu.registers import is_register_start
from xref.targets.amdgpu.symbolic.interp import parse_attribute

_MNEMONIC = re.compile(r"\s*([A-Za-z_][\w.]*?)(_e64_dpp|_e64|_e32|_dpp|_sdwa|)(?![\w.])", re.A | re.I)
# An operand that the following text cannot continue, so that it can be cached by its own text.
_DELIMITED_OPERAND = re.compile(r"\s*((?:[^\s,\[(]|\[[^\[\]]*\]|\([^()]*\))++)(?:\s*+(?:,|$)|\s++(?=[A-Za-z]))")
_MAX_CACHED_OPERANDS = 20_000
_PREDEFINED_SYMBOLS = {
    "UC_VERSION_GFX7": 0,
    "UC_VERSION_GFX10": 4,
    "UC_VERSION_GFX11": 6,
    "UC_VERSION_GFX12": 9,
    "UC_VERSION_W64_BIT": 0x2000,
    "UC_VERSION_W32_BIT": 0x4000,
    "UC_VERSION_MDP_BIT": 0x8000,
}


class _MnemonicSyntax(NamedTuple):
    """The union of the operand syntax of a mnemonic's rows."""

    custom_keys: dict[int, str]
    """By operand index: the key of an operand that needs a custom parser."""
    modifiers: dict[int, frozenset[str]]
    """By operand index: the allowed source modifiers."""
    named_keys: frozenset[str]


class InstructionParser:
    def __init__(
        self, context: GpuContext, find_rows: Callable[[str], list[Row]], resolve_alias: Callable[[str, int], str]
    ) -> None:
        """`find_rows` takes a mnemonic, and `resolve_alias` a mnemonic and a variant."""
        self._gpu = gpu = context.gpu
        self._registers = context.registers
        self._classes = context.classes
        self._find_rows = find_rows
        self._resolve_alias = resolve_alias
        variant_ids = {variant.name: variant_id for variant_id, variant in gpu.isa.variants.items()}
        self._variants_by_suffix = {
            suffix: tuple(variant_ids[name] for name in names if name in variant_ids)
            for suffix, names in VARIANTS_BY_SUFFIX.items()
        }
        self._variants_by_suffix[""] = tuple(sorted(gpu.isa.variants))
        self._operand_cache: dict[str, Parsed] = {}
        self._get_syntax = cache(self._build_syntax)
        self._symbols = {name: value for name, value in _PREDEFINED_SYMBOLS.items() if gpu.has_cpp_name(name)}

    def parse_instruction(self, line: str) -> Statement:
        match = _MNEMONIC.match(line)
        if match is None:
            raise RejectedError("expected a mnemonic")
        mnemonic = match[1].lower()
        suffix = match[2].lower()
        if self._gpu.has_cpp_name("applyMnemonicAliases"):
            mnemonic = self._resolve_alias(mnemonic, 0)
        syntax = self._get_syntax(mnemonic)
        operands = self._parse_operands(line.rstrip(), match.end(), mnemonic, syntax)
        if syntax.modifiers or syntax.named_keys:
            _check_modifiers(operands, syntax)
        if "format" in syntax.named_keys:
            operands = self._merge_buffer_format(operands, syntax)
        if "cpol" in syntax.named_keys:
            operands = self._merge_cache_policy(operands, mnemonic)
        return Statement(mnemonic, operands, self._variants_by_suffix[suffix], suffix)

    def _build_syntax(self, mnemonic: str) -> _MnemonicSyntax:
        match_classes = self._gpu.isa.classes
        custom_keys: dict[int, str] = {}
        modifiers: dict[int, frozenset[str]] = {}
        named_keys = set()
        for class_names in {row.classes for row in self._find_rows(mnemonic)}:
            for index, class_name in enumerate(class_names):
                if class_name not in match_classes or match_classes[class_name].kind is not ClassKind.USER:
                    continue
                class_info = self._classes.get_class_info(class_name)
                if isinstance(class_info, SourceOperand):
                    modifiers[index] = modifiers.get(index, frozenset()) | class_info.modifiers
                elif isinstance(class_info, NamedOperand):
                    key = class_info.keys[0]
                    named_keys.add(key)
                    if key in symbolic.SYNTAXES or key in ("attr", "format"):
                        custom_keys[index] = key
        return _MnemonicSyntax(custom_keys, modifiers, frozenset(named_keys))

    def _parse_operands(self, line: str, position: int, mnemonic: str, syntax: _MnemonicSyntax) -> list[Parsed]:
        operands: list[Parsed] = []
        operand_cache = self._operand_cache
        while position < len(line):
            match = _DELIMITED_OPERAND.match(line, position)
            if match and len(operands) not in syntax.custom_keys and (operand := operand_cache.get(match[1])):
                operands.append(operand)
                position = match.end()
                continue
            cursor = Cursor(line, position, self._symbols)
            if custom_operands := self._parse_custom_operands(cursor, syntax, len(operands), mnemonic):
                operands += custom_operands
            else:
                operand = self._parse_operand(cursor)
                operands.append(operand)
                has_capacity = len(operand_cache) < _MAX_CACHED_OPERANDS
                # The meaning of a list in brackets depends on the mnemonic.
                if has_capacity and match and cursor.position == match.end(1) and match[1][0] != "[":
                    operand_cache[match[1]] = operand
            cursor.accept(",")
            position = cursor.position
        return operands

    def _parse_custom_operands(
        self, cursor: Cursor, syntax: _MnemonicSyntax, index: int, mnemonic: str
    ) -> list[Parsed]:
        """Parse syntax that is specific to operand `index` of `mnemonic`, or return [] if there is none."""
        key = syntax.custom_keys.get(index)
        if key in symbolic.SYNTAXES:
            start = cursor.position
            value = symbolic.SYNTAXES[key].parse_operand(cursor, self._gpu)
            return [Parsed(Form.NAMED, cursor.text[start : cursor.position].strip(), value, key)]
        if key == "attr" and (attribute_operands := parse_attribute(cursor, self._gpu)):
            return attribute_operands
        if cursor.accept("::"):
            return [Parsed(Form.WORD, "::"), Parsed(Form.WORD, cursor.take(), key="mnemonic")]
        if index == 1 and mnemonic.startswith("image_") and self._gpu.generation >= 10 and cursor.accept("["):
            addresses = cursor.listed(lambda: self._parse_operand(cursor), "]")
            return [Parsed(Form.WORD, "["), *addresses, Parsed(Form.WORD, "]")] if len(addresses) > 1 else addresses
        return []

    def _parse_operand(self, cursor: Cursor) -> Parsed:
        start = cursor.position
        token = cursor.token
        if token in named_operands.PREFIXES and cursor.peek() == ":":
            cursor.take()
            cursor.expect(":")
            key, value = named_operands.parse_prefixed_operand(cursor, self._gpu, token)
            operand = Parsed(Form.NAMED, "", value, key)
        elif token in dpp.MIRROR_CODES:
            operand = Parsed(Form.NAMED, "", dpp.MIRROR_CODES[cursor.take()], "dpp_ctrl")
        elif token.removeprefix("no") in named_operands.NAMED_BITS and token != "scc":
            is_set = cursor.take() in named_operands.NAMED_BITS
            operand = Parsed(Form.NAMED, "", int(is_set), token.removeprefix("no"))
        elif is_name(token) and cursor.peek() == ":":
            raise RejectedError(f"'{token}' is not a valid named operand")
        else:
            operand = self._parse_modified_source(cursor)
        operand.text = cursor.text[start : cursor.position].strip()
        return operand

    def _parse_modified_source(self, cursor: Cursor) -> Parsed:
        closing_tokens = []
        modifiers = set()
        if _accept_negation(cursor):
            modifiers.add("neg")
        for name in ("sext", "neg", "abs", "lit", "lit64"):
            is_supported = name not in LITERAL_MODIFIERS or self._gpu.has_cpp_name(name)
            if is_supported and name not in modifiers and cursor.accept_call(name):
                modifiers.add(name)
                closing_tokens.append(")")
        if "lit64" in modifiers and not self._gpu.has_feature("64BitLiterals"):
            raise RejectedError("this GPU has no 64-bit literals")
        if modifiers >= LITERAL_MODIFIERS:
            raise RejectedError("lit and lit64 are mutually exclusive")
        if "abs" not in modifiers and cursor.accept("|"):
            modifiers.add("abs")
            closing_tokens.append("|")
        operand = self._parse_register_or_number(cursor, is_inside_bars="|" in closing_tokens)
        for token in reversed(closing_tokens):
            cursor.expect(token)
        if operand.register and modifiers & LITERAL_MODIFIERS:
            raise RejectedError("expected a number in lit(...), found a register")
        operand.modifiers = frozenset(modifiers)
        return operand

    def _parse_register_or_number(self, cursor: Cursor, is_inside_bars: bool) -> Parsed:
        """With `is_inside_bars`, parse no binary operator, because `|` closes the operand."""
        token = cursor.token
        next_token = cursor.peek()
        if is_register_start(token, next_token):
            return Parsed(Form.REGISTER, "", register=self._registers.parse_register(cursor))
        if is_float(token) or (token == "-" and is_float(next_token)):
            sign = -1 if cursor.accept("-") else 1
            return Parsed(Form.FLOAT, "", sign * to_float(cursor.take()))
        if token in ("neg", "abs", "sext", "lit") and next_token == "(":
            raise RejectedError(f"the modifier '{token}' is not allowed here")
        try:
            return Parsed(Form.INTEGER, "", cursor.primary() if is_inside_bars else cursor.expression())
        except UnsupportedError:
            # The match class decides whether a symbol is an error or needs a relocation.
            while cursor.token not in (",", "", "|"):
                cursor.take()
            return Parsed(Form.WORD, "", key="symbol")

    def _merge_cache_policy(self, operands: list[Parsed], mnemonic: str) -> list[Parsed]:
        """Replace each run of cache policy modifiers in `operands` by one `cpol` operand."""
        is_scalar = mnemonic.startswith("s_")
        if self._gpu.is_gfx90a and not is_scalar:
            # After the positional operands, `scc` is a cache policy and not the register.
            first_index = 4 if "buffer" in mnemonic else 2
            operands = [
                Parsed(Form.NAMED, "scc", 1, "scc") if operand.text == "scc" and index >= first_index else operand
                for index, operand in enumerate(operands)
            ]
        if not any(map(_is_cache_policy, operands)):
            return operands
        if self._gpu.has_cpp_name("CPolSeen"):  # These trees allow other operands between the modifiers.
            start = next(index for index, operand in enumerate(operands) if _is_cache_policy(operand))
            operands = [*operands[:start], *sorted(operands[start:], key=_is_cache_policy, reverse=True)]
        merged_operands: list[Parsed] = []
        for is_policy, group in groupby(operands, _is_cache_policy):
            if is_policy:
                modifiers = list(group)
                value = cache_policy.combine_modifiers(modifiers, self._gpu, is_scalar)
                text = " ".join(modifier.text for modifier in modifiers)
                merged_operands.append(Parsed(Form.NAMED, text, value, "cpol"))
            else:
                merged_operands += group
        return merged_operands

    def _merge_buffer_format(self, operands: list[Parsed], syntax: _MnemonicSyntax) -> list[Parsed]:
        """Replace `format`, before or after `soffset`, or `dfmt` and `nfmt` by one operand before `soffset`."""
        gpu = self._gpu
        index = next(index for index, key in syntax.custom_keys.items() if key == "format")
        format_operands = {operand.key: operand for operand in operands if operand.key in ("format", "dfmt", "nfmt")}
        other_operands = [operand for operand in operands if operand.key not in format_operands]
        has_symbolic_formats = gpu.has_cpp_name("parseSymbolicOrNumericFormat")
        if not format_operands and not has_symbolic_formats:
            return operands
        is_before_soffset = operands[index : index + len(format_operands)] == list(format_operands.values())
        if joint_format := format_operands.get("format"):
            is_after_soffset = has_symbolic_formats and operands[index + 1 : index + 2] == [joint_format]
            is_unified_number = "[" not in joint_format.text and gpu.generation >= 10
            is_valid = len(format_operands) == 1 and (is_after_soffset or (is_before_soffset and is_unified_number))
            value = joint_format.value
        else:
            is_valid = is_before_soffset and (gpu.generation < 10 or not format_operands)
            value = buffer_formats.DEFAULT_DATA_FORMAT if has_symbolic_formats else 0
            if "dfmt" in format_operands:
                value = format_operands["dfmt"].value
            if "nfmt" in format_operands:
                value |= format_operands["nfmt"].value << buffer_formats.NUMERIC_FORMAT_SHIFT
        if not is_valid or len(other_operands) + len(format_operands) < len(operands):
            raise RejectedError("the format is misplaced, duplicated, or not in this GPU's syntax")
        merged_format = Parsed(Form.NAMED, buffer_formats.format_buffer_format(value, gpu), value, "format")
        return [*other_operands[:index], merged_format, *other_operands[index:]]


def _accept_negation(cursor: Cursor) -> bool:
    """Consume a `-` that is the modifier `neg`, but not one that is the sign of a number."""
    if cursor.token != "-":
        return False
    lookahead = Cursor(cursor.text, cursor.position)
    lookahead.take()
    if lookahead.token == "-":
        raise RejectedError("`--` is ambiguous: write neg(...)")
    if lookahead.token in ("|", "abs") or is_register_start(lookahead.token, lookahead.peek()):
        return cursor.accept("-")
    return False


def _check_modifiers(operands: list[Parsed], syntax: _MnemonicSyntax) -> None:
    for index, operand in enumerate(operands):
        if not operand.modifiers:
            continue
        if invalid_modifiers := operand.modifiers - LITERAL_MODIFIERS - syntax.modifiers.get(index, frozenset()):
            names = " and ".join(sorted(invalid_modifiers))
            raise RejectedError(f"operand {index + 1}, '{operand.text}', does not take the modifier {names}")


def _is_cache_policy(operand: Parsed) -> bool:
    return operand.key in cache_policy.MODIFIER_KEYS
