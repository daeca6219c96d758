"""Build the scope of every statement, once, however often the statement is expanded."""

from collections.abc import Sequence
from typing import NamedTuple

from xref.tablegen import syntax
from xref.tablegen.preprocessor import TokenStream
from xref.tablegen.scopes import MultiClass, RecordBody, Scope, SubClassReference, Variable
from xref.tablegen.syntax import Call, Defvar, Statement


class DefmParents(NamedTuple):
    multiclasses: list[SubClassReference]
    classes: list[SubClassReference]


class ScopeTable:
    def __init__(self, stream: TokenStream, statements: Sequence[Statement], prelude: ScopeTable | None = None) -> None:
        self.stream = stream
        self.global_scope = Scope(None, 0)
        self.classes: dict[str, RecordBody] = {}
        self.multiclasses: dict[str, MultiClass] = {}
        self.bodies: dict[syntax.Def | syntax.Class, RecordBody] = {}
        self.defm_parents: dict[syntax.Defm, DefmParents] = {}
        self.variables: dict[Defvar | syntax.Defset | syntax.Foreach, Variable] = {}
        self.statement_scopes: dict[Statement, Scope] = {}
        """The scope of every statement, in source order."""
        if prelude:
            self.global_scope.variables |= prelude.global_scope.variables
            self.classes |= prelude.classes
            self.multiclasses |= prelude.multiclasses
            self.bodies |= prelude.bodies
            self.defm_parents |= prelude.defm_parents
            self.variables |= prelude.variables
            self.statement_scopes |= prelude.statement_scopes
        self._add_statements(statements, self.global_scope)

    def _add_statements(self, statements: Sequence[Statement], scope: Scope) -> None:
        for node in statements:
            self.statement_scopes[node] = scope
            match node:
                case syntax.Def():
                    self._add_body(node, scope)
                case syntax.Defm():
                    self._add_defm(node, scope)
                case syntax.Class():
                    self._add_class(node, scope)
                case syntax.Let():
                    let_scope = scope.create_child()
                    let_scope.lets += tuple((assignment, scope) for assignment in node.assignments)
                    self._add_statements(node.body, let_scope)
                case syntax.MulticlassStatement():
                    self._add_multiclass(node, scope)
                case syntax.Foreach():
                    loop_scope = scope.create_child(opens_frame=True)
                    self.variables[node] = loop_scope.declare_variable(node, 0)
                    self._add_statements(node.body, loop_scope.create_child())
                case syntax.If():
                    self._add_statements(node.then_body, scope.create_child())
                    self._add_statements(node.else_body, scope.create_child())
                case syntax.Defset():
                    self.variables[node] = self.global_scope.declare_variable(node, node.end_index)
                    self._add_statements(node.body, scope)
                case Defvar():
                    if node.name in scope.variables and isinstance(scope.variables[node.name].node, Defvar):
                        self.stream.report_loss(node.token_index, f"variable '{node.name}' is already defined")
                    self.variables[node] = scope.declare_variable(node, node.end_index)

    def _add_body(self, node: syntax.Def | syntax.Class, scope: Scope) -> RecordBody:
        body = self.bodies[node] = RecordBody(node, scope)
        body.set_parents(self._resolve_classes(node.parents, body.scope))
        return body

    def _add_class(self, node: syntax.Class, scope: Scope) -> None:
        previous = self.classes.get(node.name)
        if scope.depth:
            message = f"class '{node.name}' cannot be defined in a multiclass or a loop"
            self.stream.report_loss(node.token_index, message)
        elif previous and (previous.parameters or previous.parents or previous.node.items):
            self.stream.report_loss(node.token_index, f"class '{node.name}' is already defined")
        else:
            # A forward declaration is replaced, not completed, so no class can derive from itself.
            self.classes[node.name] = self._add_body(node, scope)

    def _add_multiclass(self, node: syntax.MulticlassStatement, scope: Scope) -> None:
        if scope.depth or node.name in self.multiclasses:
            reason = "cannot be defined in a multiclass or a loop" if scope.depth else "is already defined"
            self.stream.report_loss(node.token_index, f"multiclass '{node.name}' {reason}")
            return
        multiclass = MultiClass(node, scope)
        multiclass.parents = self._resolve_multiclasses(node.parents, multiclass.scope)
        self._add_statements(node.body, multiclass.scope.create_child())
        # Register it after its body, so that it cannot instantiate itself.
        self.multiclasses[node.name] = multiclass

    def _add_defm(self, node: syntax.Defm, scope: Scope) -> None:
        calls = node.parents
        class_indexes = (index for index, call in enumerate(calls) if index > 0 and call.name in self.classes)
        multiclass_count = next(class_indexes, len(calls))
        self.defm_parents[node] = DefmParents(
            self._resolve_multiclasses(calls[:multiclass_count], scope),
            self._resolve_classes(calls[multiclass_count:], scope),
        )

    def _resolve_classes(self, calls: Sequence[Call], scope: Scope) -> list[SubClassReference]:
        return [
            SubClassReference(call, self.classes.get(call.name) or self._create_undefined_class(call), scope)
            for call in calls
        ]

    def _create_undefined_class(self, call: Call) -> RecordBody:
        self._report_undefined(call, "class")
        body = RecordBody(syntax.Class(call.token_index, call.name, (), (), (), call.token_index), self.global_scope)
        body.is_complete = False
        return body

    def _resolve_multiclasses(self, calls: Sequence[Call], scope: Scope) -> list[SubClassReference]:
        references = []
        for call in calls:
            if call.name in self.multiclasses:
                references.append(SubClassReference(call, self.multiclasses[call.name], scope))
            else:
                self._report_undefined(call, "multiclass")
        return references

    def _report_undefined(self, call: Call, kind: str) -> None:
        diagnostic = self.stream.report_undefined(call.token_index, f"{kind} '{call.name}' is not defined")
        self.stream.mark_source_loss(diagnostic)
