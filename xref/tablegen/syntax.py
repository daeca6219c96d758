"""The syntax tree. `token_index` and the exclusive `end_index` are indexes into `TokenStream.tokens`."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, override

from xref.tablegen.values import Value


class Type(NamedTuple):
    name: str
    """`bit`, `bits`, `int`, `string`, `dag`, `list`, or the name of a class."""
    width: int = 0
    element: Type | None = None

    @override
    def __str__(self) -> str:
        if self.name == "bits":
            return f"bits<{self.width}>"
        return f"list<{self.element}>" if self.element else self.name


# Expressions


@dataclass(slots=True, eq=False)
class Literal:
    token_index: int
    value: Value


@dataclass(slots=True, eq=False)
class Name:
    token_index: int
    name: str


@dataclass(slots=True, eq=False)
class ListLiteral:
    token_index: int
    items: Sequence[Expression]
    element: Type | None


@dataclass(slots=True, eq=False)
class BitsLiteral:
    token_index: int
    items: Sequence[Expression]


@dataclass(slots=True, eq=False)
class DagLiteral:
    token_index: int
    items: Sequence[Expression]
    """The operator, and then the arguments."""
    names: Sequence[str | None]


@dataclass(slots=True, eq=False)
class Call:
    """`Name<arguments>`: a parent class, a multiclass, or in an expression an anonymous record."""

    token_index: int
    name: str
    items: Sequence[Expression]
    keywords: Sequence[Name | None]
    end_index: int


@dataclass(slots=True, eq=False)
class BangOperator:
    token_index: int
    operator: str
    type: Type | None
    items: Sequence[Expression]


@dataclass(slots=True, eq=False)
class FieldAccess:
    token_index: int
    record: Expression
    name: str


@dataclass(slots=True, eq=False)
class RangeList:
    """`0-3, 7`. Each piece is one index, or the two bounds of a range."""

    token_index: int
    pieces: Sequence[Sequence[Expression]]


@dataclass(slots=True, eq=False)
class BitSlice:
    token_index: int
    operand: Expression
    indexes: RangeList


@dataclass(slots=True, eq=False)
class ListSlice:
    token_index: int
    operand: Expression
    indexes: RangeList
    is_element: bool


@dataclass(slots=True, eq=False)
class Paste:
    token_index: int
    left: Expression
    right: Expression


@dataclass(slots=True, eq=False)
class UnsupportedValue:
    """A value whose syntax xref does not implement. Evaluating it raises UnsupportedSyntaxError."""

    token_index: int
    message: str


type Expression = (
    UnsupportedValue
    | Literal
    | Name
    | ListLiteral
    | BitsLiteral
    | DagLiteral
    | Call
    | BangOperator
    | FieldAccess
    | RangeList
    | BitSlice
    | ListSlice
    | Paste
)


def get_children(node: Expression) -> Sequence[Expression]:
    match node:
        case Literal() | Name() | UnsupportedValue():
            return ()
        case FieldAccess():
            return (node.record,)
        case RangeList():
            return [bound for piece in node.pieces for bound in piece]
        case BitSlice() | ListSlice():
            return (node.operand, node.indexes)
        case Paste():
            return (node.left, node.right)
    return node.items


def iter_names(node: Expression) -> Iterator[Name]:
    if isinstance(node, Name):
        yield node
    for child in get_children(node):
        yield from iter_names(child)


def get_pasted_names(node: Expression | None) -> list[Name]:
    """Return the operands of the `#` chain `node` that are identifiers."""
    if isinstance(node, Paste):
        return get_pasted_names(node.left) + get_pasted_names(node.right)
    return [node] if isinstance(node, Name) else []


# Statements


@dataclass(slots=True, eq=False)
class Declaration:
    """A field or a template argument."""

    token_index: int
    name: str
    type: Type
    value: Expression | None
    end_index: int
    has_field_keyword: bool = False


@dataclass(slots=True, eq=False)
class Assignment:
    token_index: int
    name: str
    bits: RangeList | None
    value: Expression
    end_index: int
    mode: str | None = None
    """`append` or `prepend`. None replaces the value."""


@dataclass(slots=True, eq=False)
class Defvar:
    token_index: int
    name: str
    value: Expression
    end_index: int


@dataclass(slots=True, eq=False)
class Assertion:
    """An `assert`, or a `dump` if `condition` is None."""

    token_index: int
    condition: Expression | None
    message: Expression


type BodyItem = Declaration | Assignment | Defvar | Assertion


@dataclass(slots=True, eq=False)
class Class:
    token_index: int
    name: str
    parameters: Sequence[Declaration]
    parents: Sequence[Call]
    items: Sequence[BodyItem]
    end_index: int


@dataclass(slots=True, eq=False)
class Def:
    """`token_index` is the first token of the name, or the keyword if there is no name."""

    token_index: int
    name: Expression | None
    parents: Sequence[Call]
    items: Sequence[BodyItem]
    end_index: int


@dataclass(slots=True, eq=False)
class Defm:
    token_index: int
    name: Expression | None
    parents: Sequence[Call]
    end_index: int


@dataclass(slots=True, eq=False)
class MulticlassStatement:
    token_index: int
    name: str
    parameters: Sequence[Declaration]
    parents: Sequence[Call]
    body: Sequence[Statement]
    end_index: int


@dataclass(slots=True, eq=False)
class Let:
    token_index: int
    assignments: Sequence[Assignment]
    body: Sequence[Statement]
    end_index: int


@dataclass(slots=True, eq=False)
class Foreach:
    token_index: int
    name: str
    values: Expression
    body: Sequence[Statement]
    end_index: int


@dataclass(slots=True, eq=False)
class If:
    token_index: int
    condition: Expression
    then_body: Sequence[Statement]
    else_body: Sequence[Statement]
    end_index: int


@dataclass(slots=True, eq=False)
class Defset:
    token_index: int
    name: str
    type: Type
    body: Sequence[Statement]
    end_index: int


@dataclass(slots=True, eq=False)
class Deftype:
    token_index: int
    name: str


type Statement = Class | Def | Defm | MulticlassStatement | Let | Foreach | If | Defset | Deftype | Defvar | Assertion
