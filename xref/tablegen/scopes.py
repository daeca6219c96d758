"""Static scopes: what each name refers to, and which assignments each class makes. Nothing is evaluated here."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from xref.tablegen import syntax
from xref.tablegen.syntax import Assertion, Assignment, Call, Declaration, Defvar, Expression, Name, Type

STRING, ANY = Type("string"), Type("?")
_MAX_TOKEN_INDEX = 1 << 60

type VariableNode = Declaration | Defvar | syntax.Defset | syntax.Foreach | Name
type BaseClass = tuple[SubClassReference, RecordBody]


@dataclass(slots=True, eq=False)
class Variable:
    """A template argument, `defvar`, `defset`, loop variable, or variable of a bang operator."""

    node: VariableNode
    scope: Scope
    visible_from: int
    """The index of the first token that can refer to it."""
    shadowed: Variable | None
    """The variable of the same name and scope that tokens before `visible_from` refer to."""


class Field(NamedTuple):
    node: Declaration
    body: RecordBody


class FieldAssignment(NamedTuple):
    """One assignment to a field of a record.

    To reach the frame of `scope` from the record, go `frame_distance` frames outward and then follow `path`.
    """

    node: Declaration | Assignment
    scope: Scope
    frame_distance: int
    path: tuple[SubClassReference, ...]

    def inherit_through(self, parent: SubClassReference) -> FieldAssignment:
        return FieldAssignment(self.node, self.scope, 0, (parent, *self.path))


class RecordAssertion(NamedTuple):
    """An assertion of a record. `path` leads from the record to the frame of `scope`."""

    node: Assertion
    scope: Scope
    path: tuple[SubClassReference, ...]


@dataclass(slots=True, eq=False)
class Scope:
    outer: Scope | None
    depth: int
    """The number of enclosing frames. A class, multiclass, def and loop each open one."""
    owner: RecordBody | MultiClass | None = None
    variables: dict[str, Variable] = field(default_factory=dict)
    lets: tuple[tuple[Assignment, Scope], ...] = ()

    @property
    def frame_scope(self) -> Scope:
        """The outermost scope that has the same frame."""
        return self.outer.frame_scope if self.outer and self.outer.depth == self.depth else self

    def create_child(self, opens_frame: bool = False) -> Scope:
        depth = self.depth + 1 if opens_frame else self.depth
        return Scope(self, depth, self.owner, {}, self.lets)

    def declare_variable(self, node: VariableNode, visible_from: int) -> Variable:
        variable = self.variables[node.name] = Variable(node, self, visible_from, self.variables.get(node.name))
        return variable

    def resolve_name(self, node: Name) -> Variable | Field | None:
        """Return what `node` refers to, or None if it is the name of a record or undefined."""
        name, token_index = node.name, node.token_index
        scope: Scope | None = self
        variable = None
        while scope and not variable:
            variable, scope = scope.variables.get(name), scope.outer
            while variable and variable.visible_from > token_index:
                variable = variable.shadowed
        owner = self.owner
        if not isinstance(owner, RecordBody):
            return variable
        # A field shadows template arguments and outer `defvar`s, but not loop variables or the body's `defvar`s.
        if variable and (
            isinstance(variable.node, Name | syntax.Foreach)
            or (isinstance(variable.node, Defvar) and variable.scope.owner is owner)
        ):
            return variable
        return owner.find_field(name, token_index) or variable

    def is_literal_text(self, node: Name) -> bool:
        """Return whether `node` is a string literal in a record name or after `#`: not a field or local variable."""
        referent = self.resolve_name(node)
        if referent is None:
            return not (node.name == "NAME" and self.owner)
        return isinstance(referent, Variable) and referent.scope.outer is None


@dataclass(slots=True, eq=False)
class SubClassReference:
    """A use of the class or multiclass `target`, whose arguments are evaluated in `scope`."""

    call: Call
    target: RecordBody | MultiClass
    scope: Scope

    @property
    def is_multiclass_base(self) -> bool:
        """Whether this is `Base<...>` in `multiclass Derived : Base<...>`."""
        return isinstance(owner := self.scope.owner, MultiClass) and self in owner.parents


class MultiClass:
    def __init__(self, node: syntax.MulticlassStatement, outer_scope: Scope) -> None:
        self.node = node
        self.name = node.name
        self.scope = scope = Scope(outer_scope, 1, self, {}, outer_scope.lets)
        name_declaration = Declaration(node.token_index, "NAME", STRING, None, node.token_index)
        self.name_variable = scope.declare_variable(name_declaration, 0)
        self.parameters = [scope.declare_variable(parameter, parameter.end_index) for parameter in node.parameters]
        self.parents: list[SubClassReference] = []


class RecordBody:
    """The parents, fields and assignments of a `class` or `def` statement."""

    def __init__(self, node: syntax.Class | syntax.Def, outer_scope: Scope) -> None:
        self.parents: list[SubClassReference] = []
        self.bases: list[BaseClass] = []
        self.parameters: list[Variable] = []
        self.name = ""
        """The name of the class. It is empty for a `def`."""
        self.is_complete = True
        """False for a class that is used but never defined, and for its subclasses."""
        self.node = node
        self.scope = scope = Scope(outer_scope, outer_scope.depth + 1, self)
        if isinstance(node, syntax.Class):
            self.name = node.name
            self.parameters = [scope.declare_variable(parameter, parameter.end_index) for parameter in node.parameters]
        self._lets = outer_scope.lets
        self._assignment_cache: dict[str, list[FieldAssignment]] = {}
        self._items_by_field: dict[str, list[Declaration | Assignment]] = {}
        self.declared_fields: dict[str, Field] = {}
        self.declared_assertions: list[Assertion] = []
        for item in node.items:
            if isinstance(item, Defvar):
                scope.declare_variable(item, item.end_index)
            elif isinstance(item, Assertion):
                self.declared_assertions.append(item)
            else:
                self._items_by_field.setdefault(item.name, []).append(item)
                if isinstance(item, Declaration):
                    self.declared_fields.setdefault(item.name, Field(item, self))

    def set_parents(self, parents: list[SubClassReference]) -> None:
        self.parents = parents
        self.bases = get_base_classes(parents)
        self.is_complete = all(base.is_complete for _, base in self.bases)
        if self.is_complete:
            return
        # The fields of an undefined class are unknown, so each `let` declares its field.
        for item in (*(let for let, _ in self._lets), *self.node.items):
            if isinstance(item, Assignment) and not (item.bits or self.find_field(item.name, item.token_index)):
                declaration = Declaration(item.token_index, item.name, ANY, None, 0)
                self.declared_fields.setdefault(item.name, Field(declaration, self))

    @cached_property
    def fields(self) -> dict[str, Field]:
        """All fields. The first declaration of a name determines its order and type."""
        fields: dict[str, Field] = {}
        for added_fields in (*(base.fields for _, base in self.bases), self.declared_fields):
            fields = fields | added_fields | fields if fields else added_fields
        return fields

    @cached_property
    def classes(self) -> list[str]:
        """The names of all superclasses, in the order in which llvm-tblgen prints them."""
        return [name for _, base in self.bases for name in (*base.classes, base.name)]

    @cached_property
    def assertions(self) -> list[RecordAssertion]:
        declared_assertions = [RecordAssertion(node, self.scope, ()) for node in self.declared_assertions]
        return get_inherited_assertions(self.bases) + declared_assertions

    def find_field(self, name: str, token_index: int = _MAX_TOKEN_INDEX) -> Field | None:
        """Return the field `name` if it is inherited or declared before `token_index`, or else None."""
        for parent, base in self.bases:
            if parent.call.end_index <= token_index and name in base.fields:
                return base.fields[name]
        declared_field = self.declared_fields.get(name)
        return declared_field if declared_field and declared_field.node.end_index <= token_index else None

    def find_assigning_base(self, name: str) -> BaseClass | None:
        """Return the last base that has the field `name`, or None if the body or an enclosing `let` assigns it."""
        if name not in self._items_by_field and all(let.name != name for let, _ in self._lets):
            for parent, base in reversed(self.bases):
                if name in base.fields:
                    return parent, base
        return None

    def list_assignments(self) -> list[tuple[Declaration | Assignment, Scope]]:
        """Return the enclosing `let`s and then the body's assignments, each with its scope."""
        return [*self._lets, *((item, self.scope) for items in self._items_by_field.values() for item in items)]

    def clear_caches(self) -> None:
        self._assignment_cache.clear()

    def get_assignments(self, name: str) -> list[FieldAssignment]:
        """Return the assignments to the field `name`: those of the parents, the enclosing `let`s and the body."""
        if name not in self._assignment_cache:
            assignments = [
                assignment.inherit_through(parent)
                for parent, base in self.bases
                if name in base.fields
                for assignment in base.get_assignments(name)
            ]
            assignments += get_let_assignments(self._lets, name, self.scope.depth)
            assignments += [FieldAssignment(item, self.scope, 0, ()) for item in self._items_by_field.get(name, ())]
            self._assignment_cache[name] = assignments
        return self._assignment_cache[name]


def get_base_classes(parents: Iterable[SubClassReference]) -> list[BaseClass]:
    return [(parent, parent.target) for parent in parents if isinstance(parent.target, RecordBody)]


def get_inherited_assertions(bases: Iterable[BaseClass]) -> list[RecordAssertion]:
    return [
        RecordAssertion(node, scope, (parent, *path)) for parent, base in bases for node, scope, path in base.assertions
    ]


def get_let_assignments(lets: Sequence[tuple[Assignment, Scope]], name: str, depth: int) -> list[FieldAssignment]:
    """Return the `lets` that assign the field `name`. `depth` is the record's depth, relative to their scopes."""
    return [
        FieldAssignment(let, scope, depth - scope.depth if scope.depth else 0, ())
        for let, scope in lets
        if let.name == name
    ]


def bind_arguments(reference: SubClassReference) -> dict[Variable, Expression]:
    """Map each parameter of `reference.target` to its positional or named argument. Defaults are omitted."""
    call, parameters = reference.call, reference.target.parameters
    if not any(call.keywords):
        return dict(zip(parameters, call.items, strict=False))
    parameters_by_name = {parameter.node.name: parameter for parameter in parameters}
    pairs = list(zip(call.keywords, call.items, strict=True))
    arguments = dict(zip(parameters, [item for keyword, item in pairs if not keyword], strict=False))
    for keyword, item in pairs:
        if keyword and keyword.name in parameters_by_name:
            arguments[parameters_by_name[keyword.name]] = item
    return arguments
