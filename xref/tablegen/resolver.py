"""Resolve every identifier by scope and static type, and report those that are undefined."""

from collections.abc import Container, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from xref.tablegen import syntax
from xref.tablegen.compiler import BINDING_OPERATORS, declare_operator_variables
from xref.tablegen.record_keeper import RecordKeeper
from xref.tablegen.records import EVALUATION_ERRORS, Record, RecordLayout
from xref.tablegen.scopes import Field, MultiClass, RecordBody, Scope, SubClassReference, Variable, bind_arguments
from xref.tablegen.syntax import Assignment, BangOperator, Call, Declaration, Defvar, Expression, Name, Type
from xref.tablegen.values import EvaluationError


class NameArgument(NamedTuple):
    """`NAME`, the implicit template argument of every class and multiclass."""

    owner: RecordBody | MultiClass


class _VariableSource(NamedTuple):
    """The operand that gives a bang operator's variable its values, which are `list_depth` lists deep in it."""

    node: Expression
    scope: Scope
    list_depth: int


type Referent = RecordBody | MultiClass | Variable | Field | NameArgument | Record | syntax.Deftype
type NamingNode = syntax.Def | syntax.Defm | BangOperator
"""A `def`, `defm` or `!cast`: a node that computes a record name."""

# For each operator whose result has the type of some operands: those operands, and the list depth that it adds.
_FORWARDED_OPERANDS = {
    "if": (slice(1, None), 0),
    "cond": (slice(1, None, 2), 0),
    "subst": (slice(1, None), 0),
    "head": (slice(1), -1),
    "tail": (slice(1), 0),
    "listconcat": (slice(None), 0),
    "listremove": (slice(1), 0),
    "listsplat": (slice(1), 1),
    "listflatten": (slice(1), -1),
    "filter": (slice(1, 2), 0),
    "sort": (slice(1, 2), 0),
    "foldl": (slice(1), 0),
}


class Resolver:
    def __init__(self, keeper: RecordKeeper, paths: Container[str]) -> None:
        """Only the identifiers in the files at `paths` are resolved."""
        self._keeper = keeper
        self._scopes = keeper.scopes
        self._stream = keeper.stream
        self.token_mask = self._stream.build_token_mask(paths)
        self.references: list[tuple[int, Referent | None]] = []
        """The token index of each identifier and its referent, which is None if it is undefined."""
        self.variables: list[Variable] = []
        self.casts: list[tuple[BangOperator, Scope]] = []
        self.name_fragments: list[tuple[int, NamingNode]] = []
        """The token index of each identifier that is literal text in a record name, and the node with that name."""
        self._literal_text_indexes: list[int] = []
        self._variable_sources: dict[Variable, _VariableSource] = {}
        self._fields_by_let: dict[Assignment, set[Field]] = {}
        self._failed_lets: set[Assignment] = set()

    def resolve(self) -> None:
        for node, scope in self._scopes.statement_scopes.items():
            if self.token_mask[node.token_index]:
                try:
                    self._resolve_statement(node, scope)
                except RecursionError:
                    self._stream.report(node.token_index, "statement is nested too deeply")
        self._collect_defm_let_fields()
        self._resolve_lets()
        deftypes = {node.name: node for node in self._scopes.statement_scopes if isinstance(node, syntax.Deftype)}
        for token_index in self._keeper.parser.type_name_indexes:
            if self.token_mask[token_index]:
                name = self._stream.tokens[token_index]
                self._add_reference(token_index, deftypes.get(name) or self._scopes.classes.get(name), "class")

    def find_cast_results(self, node: BangOperator, scope: Scope) -> set[Record]:
        """Return the records that `node`, a `!cast` of a string, evaluates to in all frames of `scope`."""
        names = set()
        evaluate = self._keeper.evaluator.compiler.compile_expression(node.items[0], scope)
        for frame in self._keeper.iter_frames(scope):
            # A name that fails to evaluate refers to nothing. RecordKeeper.check_fields reports the failure.
            with suppress(*EVALUATION_ERRORS):
                if type(name := evaluate(frame)) is not str:
                    break
                names.add(name)
        return {self._keeper.records[name] for name in names if name in self._keeper.records}

    def _add_reference(self, token_index: int, referent: Referent | None, kind: str = "") -> None:
        self.references.append((token_index, referent))
        if referent is None:
            message = f"{kind} '{self._stream.tokens[token_index]}' is not defined"
            self._stream.report_undefined(token_index, message.lstrip())

    def _resolve_statement(self, node: syntax.Statement, scope: Scope) -> None:
        match node:
            case syntax.Def() | syntax.Class() if node in self._scopes.bodies:
                if isinstance(node, syntax.Def) and node.name:
                    self._resolve_record_name(node, node.name, scope)
                self._resolve_body(self._scopes.bodies[node], scope)
            case syntax.Defm():
                if node.name:
                    self._resolve_record_name(node, node.name, scope)
                self._resolve_parents(node.parents, scope)
            case syntax.MulticlassStatement() if node.name in self._scopes.multiclasses:
                multiclass = self._scopes.multiclasses[node.name]
                self._resolve_parameters(multiclass.parameters)
                self._resolve_parents(node.parents, multiclass.scope)
            case syntax.Let():
                for let in node.assignments:
                    self._fields_by_let.setdefault(let, set())
                    self._resolve_assigned_value(let, scope)
            case syntax.Foreach():
                self.variables.append(self._scopes.variables[node])
                self._resolve_expression(node.values, scope)
            case syntax.If():
                self._resolve_expression(node.condition, scope)
            case syntax.Defset():
                self.variables.append(self._scopes.variables[node])
            case Defvar() | syntax.Assertion():
                self._resolve_item(node, scope)

    def _resolve_body(self, body: RecordBody, outer_scope: Scope) -> None:
        self._resolve_parameters(body.parameters)
        self._resolve_parents(body.node.parents, body.scope)
        parents_end_index = body.node.parents[-1].end_index if body.parents else 0
        for let, _ in outer_scope.lets:
            if field := body.find_field(let.name):
                self._fields_by_let.setdefault(let, set()).add(field)
            if body.is_complete and not body.find_field(let.name, parents_end_index):
                self._report_missing_field(let, body.name or self._stream.tokens[body.node.token_index])
        for item in body.node.items:
            if isinstance(item, Assignment):
                self._add_reference(item.token_index, body.find_field(item.name, item.token_index), "field")
            self._resolve_item(item, body.scope)

    def _report_missing_field(self, let: Assignment, record_name: str) -> None:
        self._failed_lets.add(let)
        message = f"field '{let.name}' is not defined in the classes of '{record_name}'"
        self._stream.report_undefined(let.token_index, message)

    def _resolve_item(self, item: syntax.BodyItem, scope: Scope) -> None:
        if isinstance(item, syntax.Assertion):
            if item.condition:
                self._resolve_expression(item.condition, scope)
            self._resolve_expression(item.message, scope)
            return
        if isinstance(item, Defvar):
            self.variables.append(scope.variables[item.name])
        self._resolve_assigned_value(item, scope)

    def _resolve_assigned_value(self, item: Declaration | Assignment | Defvar, scope: Scope) -> None:
        if isinstance(item, Assignment) and item.bits:
            self._resolve_expression(item.bits, scope)
        if item.value:
            self._resolve_expression(item.value, scope)

    def _resolve_parameters(self, parameters: Sequence[Variable]) -> None:
        self.variables += parameters
        for parameter in parameters:
            assert isinstance(parameter.node, Declaration)
            self._resolve_assigned_value(parameter.node, parameter.scope)

    def _collect_defm_let_fields(self) -> None:
        """Find the fields that each `let` around a `defm` assigns in the records of that `defm`."""
        visited = set()
        for layout in self._keeper.all_layouts:
            for node, reference, _ in layout.defm_levels:
                if not (node and reference.scope.lets) or (node, layout.body) in visited:
                    continue
                visited.add((node, layout.body))
                for let, _ in reference.scope.lets:
                    field = layout.find_field(let.name)
                    if field and let in self._fields_by_let:
                        self._fields_by_let[let].add(field)
                    elif not field and layout.body.is_complete and self.token_mask[node.token_index]:
                        self._report_missing_field(let, layout.records[0].name)

    def _resolve_lets(self) -> None:
        class_fields: dict[str, Field] = {}
        for body in self._scopes.classes.values():
            class_fields |= body.declared_fields
        for let, fields in self._fields_by_let.items():
            if not self.token_mask[let.token_index]:
                continue
            if fields:
                self.references += [(let.token_index, field) for field in fields]
                continue
            # A `let` in an unused multiclass applies to no record, so resolve it by name.
            self.references.append((let.token_index, class_fields.get(let.name)))
            if let.name not in class_fields and let not in self._failed_lets:
                self._stream.report_undefined(let.token_index, f"no record here has a field '{let.name}'", "warning")

    def _resolve_parents(self, calls: Sequence[Call], scope: Scope) -> None:
        classes, multiclasses = self._scopes.classes, self._scopes.multiclasses
        accepts_multiclasses = not isinstance(scope.owner, RecordBody)
        for index, call in enumerate(calls):
            is_multiclass = accepts_multiclasses and not (index > 0 and call.name in classes)
            self._resolve_call(call, multiclasses.get(call.name) if is_multiclass else classes.get(call.name), scope)

    def _resolve_call(self, call: Call, target: RecordBody | MultiClass | None, scope: Scope) -> None:
        self._add_reference(call.token_index, target, "class")
        for item in call.items:
            self._resolve_expression(item, scope)
        if target is None:
            return
        parameters = target.parameters
        if len(call.items) > len(parameters):
            message = f"'{call.name}' takes {len(parameters)} arguments, got {len(call.items)}"
            self._stream.report(call.token_index, message)
        for keyword in filter(None, call.keywords):
            matches = (parameter for parameter in parameters if parameter.node.name == keyword.name)
            self._add_reference(keyword.token_index, next(matches, None), "argument")
        if len(call.items) < len(parameters):
            arguments = bind_arguments(SubClassReference(call, target, scope))
            for parameter in parameters:
                if parameter not in arguments and isinstance(parameter.node, Declaration) and not parameter.node.value:
                    self._stream.report(call.token_index, f"'{call.name}' requires argument '{parameter.node.name}'")

    def _resolve_expression(self, node: Expression, scope: Scope, is_name: bool = False) -> None:
        if type(node) is syntax.Literal:
            return
        if type(node) is Name:
            self._resolve_identifier(node, scope, is_name)
        elif type(node) is Call:
            self._resolve_call(node, self._scopes.classes.get(node.name), scope)
        elif type(node) is syntax.Paste:
            self._resolve_expression(node.left, scope, is_name)
            self._resolve_expression(node.right, scope, is_name=not self._is_list(node.left, scope))
        elif type(node) is BangOperator and node.operator in BINDING_OPERATORS:
            self._resolve_binding_operator(node, scope)
        elif type(node) is BangOperator and self._is_record_cast(node):
            self.casts.append((node, scope))
            self._resolve_record_name(node, node.items[0], scope)
        else:
            for child in syntax.get_children(node):
                self._resolve_expression(child, scope)
            if type(node) is syntax.FieldAccess:
                field = self._find_accessed_field(node, scope)
                if field or not self._depends_on_unsupported(node.record, scope):
                    self._add_reference(node.token_index, field, "field")

    def _is_record_cast(self, node: BangOperator) -> bool:
        return node.operator == "cast" and bool(node.items) and str(node.type) in self._scopes.classes

    def _depends_on_unsupported(self, node: Expression, scope: Scope) -> bool:
        """Return whether the static type of `node` may be unknown because of an unknown operator."""
        if isinstance(node, Name) and isinstance(variable := scope.resolve_name(node), Variable):
            if isinstance(variable.node, Defvar):
                return self._depends_on_unsupported(variable.node.value, variable.scope)
            if isinstance(variable.node, syntax.Foreach):
                return self._depends_on_unsupported(variable.node.values, self._scopes.statement_scopes[variable.node])
            source = self._variable_sources.get(variable)
            return source is not None and self._depends_on_unsupported(source.node, source.scope)
        return isinstance(node, syntax.UnsupportedValue) or any(
            self._depends_on_unsupported(child, scope) for child in syntax.get_children(node)
        )

    def _resolve_identifier(self, node: Name, scope: Scope, is_name: bool) -> None:
        if is_name and scope.is_literal_text(node):
            self._literal_text_indexes.append(node.token_index)
            return
        referent = scope.resolve_name(node)
        if node.name != "NAME" or isinstance(referent, Field):
            self._add_reference(node.token_index, referent or self._keeper.records.get(node.name))
            return
        owner = referent.scope.owner if referent else scope.owner
        if owner:
            self._add_reference(node.token_index, NameArgument(owner))

    def _resolve_record_name(self, naming_node: NamingNode, name: Expression, scope: Scope) -> None:
        start = len(self._literal_text_indexes)
        self._resolve_expression(name, scope, is_name=not isinstance(naming_node, BangOperator))
        self.name_fragments += [(token_index, naming_node) for token_index in self._literal_text_indexes[start:]]
        del self._literal_text_indexes[start:]

    def _resolve_binding_operator(self, node: BangOperator, scope: Scope) -> None:
        try:
            body_scope, variables = self._declare_variables(node, scope)
        except EvaluationError as error:
            self._stream.report(node.token_index, str(error))
            return
        self.variables += variables
        if node.operator == "foldl":
            self._resolve_expression(node.items[0], scope)
        self._resolve_expression(node.items[1], scope)
        self._resolve_expression(node.items[-1], body_scope)

    def _declare_variables(self, node: BangOperator, scope: Scope) -> tuple[Scope, list[Variable]]:
        body_scope, variables = declare_operator_variables(node, scope)
        self._variable_sources[variables[0]] = _VariableSource(node.items[0], scope, 0)
        self._variable_sources[variables[-1]] = _VariableSource(node.items[1], scope, 1)
        return body_scope, variables

    def _is_list(self, node: Expression, scope: Scope) -> bool:
        return any(
            isinstance(candidate, Type) and candidate.name == "list" for candidate in self._iter_types(node, scope, 0)
        )

    def _find_accessed_field(self, node: syntax.FieldAccess, scope: Scope) -> Field | None:
        for candidate in self._iter_types(node.record, scope, 0):
            owner = self._scopes.classes.get(candidate.name) if isinstance(candidate, Type) else candidate
            if owner is not None and (field := owner.find_field(node.name)):
                return field
        return None

    def _iter_types(self, node: Expression, scope: Scope, list_depth: int) -> Iterator[Type | RecordLayout]:
        """Yield the possible types (for a def, the layout) of `node`, or of its elements `list_depth` lists deep."""
        if list_depth < 0:
            yield Type("list")
            return
        match node:
            case Name():
                yield from self._iter_identifier_types(node, scope, list_depth)
            case Call():
                yield Type(node.name)
            case syntax.FieldAccess() if field := self._find_accessed_field(node, scope):
                yield from _iter_element_type(field.node.type, list_depth)
            case syntax.ListLiteral() if node.element or not list_depth:
                yield from _iter_element_type(Type("list", element=node.element), list_depth)
            case syntax.ListLiteral():
                for item in node.items:
                    yield from self._iter_types(item, scope, list_depth - 1)
            case syntax.ListSlice():
                yield from self._iter_types(node.operand, scope, list_depth + 1 if node.is_element else list_depth)
            case syntax.Paste():
                yield from self._iter_types(node.left, scope, list_depth)
                if list_depth:
                    yield from self._iter_types(node.right, scope, list_depth)
            case BangOperator(operator="instances" | "range"):
                yield from _iter_element_type(Type("list", element=node.type), list_depth)
            case BangOperator() if node.type:
                yield from _iter_element_type(node.type, list_depth)
            case BangOperator(operator="foreach"):
                with suppress(EvaluationError):  # _resolve_binding_operator reports it.
                    body_scope, _ = self._declare_variables(node, scope)
                    yield from self._iter_types(node.items[-1], body_scope, list_depth - 1)
            case BangOperator(operator="switch"):
                for item in (*node.items[2::2], node.items[-1]):
                    yield from self._iter_types(item, scope, list_depth)
            case BangOperator() if node.operator in _FORWARDED_OPERANDS:
                operand_slice, added_depth = _FORWARDED_OPERANDS[node.operator]
                for item in node.items[operand_slice]:
                    yield from self._iter_types(item, scope, list_depth - added_depth)

    def _iter_identifier_types(self, node: Name, scope: Scope, list_depth: int) -> Iterator[Type | RecordLayout]:
        referent = scope.resolve_name(node)
        if referent is None:
            if node.name in self._keeper.records:
                yield self._keeper.records[node.name].layout
        elif isinstance(referent.node, Declaration | syntax.Defset):
            yield from _iter_element_type(referent.node.type, list_depth)
        elif isinstance(referent, Variable):
            if isinstance(referent.node, Defvar):
                yield from self._iter_types(referent.node.value, referent.scope, list_depth)
            elif isinstance(referent.node, syntax.Foreach):
                loop_scope = self._scopes.statement_scopes[referent.node]
                yield from self._iter_types(referent.node.values, loop_scope, list_depth + 1)
            else:
                source = self._variable_sources[referent]
                yield from self._iter_types(source.node, source.scope, list_depth + source.list_depth)


def _iter_element_type(value_type: Type, list_depth: int) -> Iterator[Type]:
    """Yield the type that is `list_depth` lists deep in `value_type`, if there is one."""
    for _ in range(list_depth):
        if value_type.element is None:
            return
        value_type = value_type.element
    yield value_type
