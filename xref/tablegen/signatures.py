"""The operand and result kinds of every bang operator. An operator that is not listed here is unsupported."""

from functools import cache
from typing import NamedTuple

from xref.tablegen.syntax import BangOperator


class Signature(NamedTuple):
    operands: str
    """One word per operand. `a|b` accepts either kind, `?` marks an optional operand, and `...` repeats the last."""
    result: str = "any"
    requires_same_type: bool = False

    def accepts_count(self, count: int) -> bool:
        operand_specs = self.operands.split()
        required_count = sum(not spec.endswith("?") for spec in operand_specs)
        return count >= required_count and (count <= len(operand_specs) or self.operands.endswith("..."))

    def get_operand_kinds(self, index: int) -> list[str]:
        operand_specs = self.operands.split()
        return operand_specs[min(index, len(operand_specs) - 1)].rstrip("?.").split("|")


SIGNATURES = {
    **dict.fromkeys(("add", "mul", "and", "or", "xor"), Signature("int int...", "int")),
    **dict.fromkeys(("sub", "div", "shl", "sra", "srl"), Signature("int int", "int")),
    **dict.fromkeys(("not", "logtwo"), Signature("int", "int")),
    **dict.fromkeys(("eq", "ne"), Signature("int|string|record int|string|record", "int", True)),
    **dict.fromkeys(("lt", "le", "gt", "ge"), Signature("int|string int|string", "int", True)),
    "if": Signature("int any any"),
    "cond": Signature("int any..."),
    "switch": Signature("int|string|record any any any..."),
    "cast": Signature("any"),
    **dict.fromkeys(("isa", "initialized"), Signature("any", "int")),
    "exists": Signature("string", "int"),
    "instances": Signature("string?", "list"),
    "repr": Signature("any", "string"),
    # Lists
    **dict.fromkeys(("size", "empty"), Signature("list|string|dag", "int")),
    "head": Signature("list"),
    **dict.fromkeys(("tail", "listflatten"), Signature("list", "list")),
    "range": Signature("int|list int? int?", "list"),
    "listconcat": Signature("list list...", "list"),
    "listsplat": Signature("any int", "list"),
    "listremove": Signature("list list", "list"),
    "foreach": Signature("any list|dag any"),
    "filter": Signature("any list int", "list"),
    "sort": Signature("any list int|string", "list"),
    "foldl": Signature("any list any any any"),
    # Strings
    "strconcat": Signature("string string...", "string"),
    "interleave": Signature("list string", "string"),
    "subst": Signature("any any any"),
    "substr": Signature("string int int?", "string"),
    "find": Signature("string string int?", "int"),
    "match": Signature("string string", "int"),
    **dict.fromkeys(("tolower", "toupper"), Signature("string", "string")),
    # Dags
    "con": Signature("dag dag...", "dag"),
    "dag": Signature("any list list", "dag"),
    "getdagarg": Signature("dag int|string"),
    "getdagname": Signature("dag int", "string"),
    "setdagarg": Signature("dag int|string any", "dag"),
    "setdagname": Signature("dag int|string string", "dag"),
    "getdagopname": Signature("dag", "string"),
    "setdagopname": Signature("dag string", "dag"),
    **dict.fromkeys(("getdagop", "getop"), Signature("dag")),
    **dict.fromkeys(("setdagop", "setop"), Signature("dag record", "dag")),
}
_OPERATORS_REQUIRING_TYPE = frozenset({"cast", "isa", "exists", "instances", "getdagarg"})
_OPERATORS_ALLOWING_TYPE = _OPERATORS_REQUIRING_TYPE | {"getdagop", "getop"}


@cache
def format_expected_operands(operator: str) -> str:
    """Return the start of an error message for `operator`, such as "!add: expected 2 or more int operands"."""
    signature = SIGNATURES[operator]
    operand_specs = signature.operands.split()
    kinds, *remaining_kinds = [spec.removesuffix("...") for spec in operand_specs]
    if kinds == "any" or kinds.endswith("?") or set(remaining_kinds) - {kinds}:
        description = f"operands ({', '.join(operand_specs)})"
    elif signature.operands.endswith("..."):
        description = f"{len(operand_specs)} or more {kinds} operands"
    elif remaining_kinds:
        description = f"{len(operand_specs)} {kinds} operands"
    else:
        description = f"1 {kinds} operand"
    if signature.requires_same_type:
        description += " of the same type"
    return f"!{operator}: expected {description}"


def find_usage_error(node: BangOperator) -> str | None:
    """Return the message for a wrong operand count or a missing or extra `<type>`, or None."""
    name, signature = node.operator, SIGNATURES[node.operator]
    if not signature.accepts_count(len(node.items)):
        return f"{format_expected_operands(name)}, got {len(node.items)}"
    if node.type is None and name in _OPERATORS_REQUIRING_TYPE:
        return f"!{name}: expected a type, as in !{name}<Type>(...)"
    if node.type and name not in _OPERATORS_ALLOWING_TYPE:
        return f"!{name}: unexpected type argument '{node.type}'"
    return None
