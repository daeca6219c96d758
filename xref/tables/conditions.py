"""Parses, normalizes and formats conditions on subtarget features."""

import re
from collections.abc import Callable

from xref.model.subtargets import Condition

_TOKEN = re.compile(r'FB\[\w+::(\w+)\]|checkFeatures\("([^"]*)"\)|(&&|\|\||[!()]|true|false)')
_CONSTANTS = {"true": ("all",), "false": ("any",)}


def parse_condition(text: str) -> Condition:
    """Return the condition that the C++ expression `text` tests, or None if it is not a valid condition.

    A feature in `checkFeatures` is named by its flag, with a leading `+`.
    """
    if _TOKEN.sub("", text).strip():
        return None
    tokens = [feature or operator or _parse_flags(flags) for feature, flags, operator in _TOKEN.findall(text)]
    try:
        return _ConditionParser(tokens).parse_all()
    except ValueError:
        return None


def _parse_flags(flags: str) -> Condition:
    terms = [flag if flag[0] == "+" else ("not", f"+{flag[1:]}") for flag in flags.split(",") if flag]
    return ("all", *terms)


class _ConditionParser:
    def __init__(self, tokens: list[Condition]) -> None:
        self._stack = tokens[::-1]

    def parse_all(self) -> Condition:
        condition = self._parse_disjunction()
        if self._stack:
            raise ValueError(f"expected the end of the condition, got {self._stack[-1]!r}")
        return condition

    def _consume_token(self, token: str) -> bool:
        if self._stack[-1:] != [token]:
            return False
        self._stack.pop()
        return True

    def _parse_disjunction(self) -> Condition:
        return self._parse_chain("any", "||", self._parse_conjunction)

    def _parse_conjunction(self) -> Condition:
        return self._parse_chain("all", "&&", self._parse_operand)

    def _parse_chain(self, operator: str, separator: str, parse_operand: Callable[[], Condition]) -> Condition:
        operands = [parse_operand()]
        while self._consume_token(separator):
            operands.append(parse_operand())
        return operands[0] if len(operands) == 1 else (operator, *operands)

    def _parse_operand(self) -> Condition:
        if self._consume_token("!"):
            return ("not", self._parse_operand())
        if self._consume_token("("):
            condition = self._parse_disjunction()
            if not self._consume_token(")"):
                raise ValueError("expected ')'")
            return condition
        if not self._stack or self._stack[-1] in ("&&", "||", ")"):
            raise ValueError("expected an operand")
        token = self._stack.pop()
        return _CONSTANTS.get(token, token)


def normalize_condition(condition: Condition) -> Condition:
    """Return `condition` with nested operators flattened, and operands sorted and deduplicated."""
    if isinstance(condition, str):
        return condition
    operator, *operands = condition
    if operator == "not":
        return ("not", *map(normalize_condition, operands))
    flat_operands: set[Condition] = set()
    for operand in map(normalize_condition, operands):
        if not isinstance(operand, str) and operand[0] == operator:
            flat_operands.update(operand[1:])
        else:
            flat_operands.add(operand)
    if len(flat_operands) == 1:
        return flat_operands.pop()
    return (operator, *sorted(flat_operands, key=str))


def format_condition(condition: Condition) -> str:
    if isinstance(condition, str):
        return condition
    operator, *operands = condition
    if operator == "not":
        return f"!{format_condition(operands[0])}"
    separator = " && " if operator == "all" else " || "
    return f"({separator.join(map(format_condition, operands))})"
