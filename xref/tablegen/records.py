"""Lazy records, and the layouts that they share.

llvm-tblgen copies every field of every superclass into each record and resolves them all. Here a record is an empty
dict with a name, a layout and an outer frame, and a field is computed when it is first read:

1. `record[name]` misses, and `Frame.__missing__` looks up the getter for `name`.
2. If there is no getter yet, `field_getters` takes the field's assignments from the layout, discards those that a later
   one overrides, and compiles the rest. All records of the layout share the getter.
3. The getter goes from the record to the frame in which the assignment was written, and evaluates it there. Template
   arguments and parent frames are dict entries that are computed in the same way.
4. The value is cached in the record.

For example:

    class Op<int size> { int Size = size; int Bits = !mul(Size, 8); }
    def add : Op<2> { let Size = 4; }

`add["Bits"]` runs `!mul(Size, 8)`, which reads `add["Size"]`. The last assignment to `Size` is the `let`, so the result
is 32. The argument `2` is never evaluated, and the frame of `Op<2>` is never created.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property
from hashlib import blake2b
from typing import NamedTuple, override

from xref.tablegen import syntax
from xref.tablegen.frames import StatementFrame
from xref.tablegen.scopes import (
    BaseClass,
    Field,
    FieldAssignment,
    RecordAssertion,
    RecordBody,
    SubClassReference,
    get_base_classes,
    get_inherited_assertions,
    get_let_assignments,
)
from xref.tablegen.values import Bits, EvaluationError, Value, format_value

EVALUATION_ERRORS = (EvaluationError, RecursionError)
RECURSION_MESSAGE = "the value depends on itself, or recurses too deeply"

type AnonymousRecordKey = tuple[str, tuple[Value, ...]]
"""The names of the class and of the specified parameters, and the argument values."""


class Record(StatementFrame):
    """`record["Size"]` returns the value of a field, or raises one of EVALUATION_ERRORS."""

    __slots__ = ("layout", "name")
    layout: RecordLayout
    name: str

    @override
    def __repr__(self) -> str:
        return self.name

    def is_subclass_of(self, class_name: str) -> bool:
        return class_name in self.layout.class_set

    def has_field(self, field: str) -> bool:
        return self.layout.find_field(field) is not None

    def get_value(self, field: str, default: Value = None) -> Value:
        """Return `field`, with fully set bits as an int, or `default` if it is missing or unset.

        Raise EvaluationError if it fails to evaluate.
        """
        if field not in self.getters and self.layout.find_field(field) is None:
            return default
        try:
            value = self[field]
        except RecursionError:
            raise EvaluationError(RECURSION_MESSAGE, self.layout.get_assignments(field)[-1].node.token_index) from None
        if type(value) is Bits:
            value = value.value
        return default if value is None else value


class AnonymousRecord(Record):
    """The result of `Class<arguments>` in an expression. Its name depends on `key`, not on evaluation order."""

    key: AnonymousRecordKey
    token_index: int
    """The location of the expression that created it."""

    @override
    def __eq__(self, other: object) -> bool:
        """Compare by `key`, because a prelude and a root may each create the record."""
        return self is other or (type(other) is AnonymousRecord and self.key == other.key)

    @override
    def __ne__(self, other: object) -> bool:
        return not self == other

    @override
    def __hash__(self) -> int:  # type: ignore[override]
        return self._hash

    @cached_property
    def _hash(self) -> int:
        return hash(self.key)

    @cached_property
    @override
    def name(self) -> str:  # type: ignore[override]
        digest = blake2b(format_value(self.key).encode(), digest_size=6).digest()
        return f"anonymous_{int.from_bytes(digest):015}"

    @property
    def label(self) -> str:
        """`Class<…>`, which messages use instead of the generated name."""
        return f"{self.layout.classes[-1]}<…>"


class DefmLevel(NamedTuple):
    """One instantiation of a multiclass: by the `defm` in `node`, or as a base multiclass if `node` is None."""

    node: syntax.Defm | None
    reference: SubClassReference
    classes: Sequence[SubClassReference]
    """The classes that the `defm` adds to each record."""


class RecordLayout:
    """The classes, fields and assignments of all records that one `def` creates under one stack of `defm`s."""

    def __init__(
        self,
        body: RecordBody,
        defm_levels: tuple[DefmLevel, ...],
        defm_bases: Sequence[BaseClass],
        defm_assigned_fields: frozenset[str],
        class_set: frozenset[str],
    ) -> None:
        self.body = body
        self.defm_levels = defm_levels
        """Innermost first."""
        self.defm_bases = defm_bases
        """The classes that the `defm`s add."""
        self.defm_assigned_fields = defm_assigned_fields
        """The fields that those classes, or the `let`s around the `defm`s, assign."""
        self.class_set = class_set
        self.records: list[Record] = []

    def iter_defm_levels(self) -> Iterator[tuple[DefmLevel, int]]:
        """Yield each level, with the distance from the record to the frame in which its statement was expanded."""
        distance = self.body.scope.depth
        for level in self.defm_levels:
            yield level, distance
            distance += level.reference.scope.depth

    @property
    def classes(self) -> list[str]:
        return [*self.body.classes, *(name for _, base in self.defm_bases for name in (*base.classes, base.name))]

    @property
    def fields(self) -> dict[str, Field]:
        fields = self.body.fields
        for _, base in self.defm_bases:
            fields = fields | base.fields | fields
        return fields

    @cached_property
    def assertions(self) -> list[RecordAssertion]:
        return self.body.assertions + get_inherited_assertions(self.defm_bases)

    def find_field(self, name: str) -> Field | None:
        field = self.body.find_field(name)
        if field is None and name in self.defm_assigned_fields:
            for _, base in self.defm_bases:
                if name in base.fields:
                    return base.fields[name]
        return field

    def get_assignments(self, name: str) -> list[FieldAssignment]:
        """Return the assignments to the field `name`: the def's, then each `defm`'s classes and `let`s, outward."""
        if name not in self.defm_assigned_fields:
            return self.body.get_assignments(name)
        assignments = list(self.body.get_assignments(name))
        for (node, reference, classes), distance in self.iter_defm_levels():
            for parent, base in get_base_classes(classes):
                if name in base.fields:
                    assignments += [assignment.inherit_through(parent) for assignment in base.get_assignments(name)]
            if node and reference.scope.lets:
                assignments += get_let_assignments(reference.scope.lets, name, distance + reference.scope.depth)
        return assignments

    def find_inheritance_path(self, superclass: RecordBody) -> list[SubClassReference]:
        """Return the parents that lead from a record to the frame of `superclass`."""
        path = []
        bases = [*self.body.bases, *self.defm_bases]
        while True:
            for parent, base in bases:
                if base is superclass or superclass.name in base.classes:
                    path.append(parent)
                    bases = base.bases
                    break
            else:
                return path
