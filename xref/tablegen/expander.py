"""Expand statements into records. Each record gets its name and classes now; its fields are evaluated on demand.

The expander walks the statements with a current frame and a stack of the enclosing `defm`s:

- `foreach` expands its body once per value, in a new frame that holds the loop variable.
- `defm` expands the body of each multiclass in a new frame that holds `NAME`, and pushes a level on the stack.
- `def` evaluates only its name. It creates an empty Record that refers to the current frame, and to the layout for
  this `def` and this stack.
- `let` and `class` need no work here, because the scope table already has them. `assert` and `dump` are deferred.

For example:

    multiclass M<int n> { def _a : A<n>; def _b : B; }
    foreach i = [1, 2] in defm x # i : M<i>;

creates two loop frames, two frames of `M`, and the records `x1_a`, `x1_b`, `x2_a` and `x2_b`. There are only two
layouts, as `x1_a` and `x2_a` differ only in their outer frame. The argument `n` is not evaluated.
"""

from collections.abc import Hashable, Sequence
from functools import cache

from xref.tablegen import limits, syntax
from xref.tablegen.conversions import get_converter
from xref.tablegen.diagnostics import get_error_location, report_error
from xref.tablegen.evaluator import Evaluator
from xref.tablegen.field_getters import RecordGetters
from xref.tablegen.frames import Evaluate, Frame, StatementFrame
from xref.tablegen.operators import to_string
from xref.tablegen.records import EVALUATION_ERRORS, DefmLevel, Record, RecordLayout
from xref.tablegen.scopes import (
    BaseClass,
    MultiClass,
    RecordBody,
    Scope,
    SubClassReference,
    Variable,
    get_base_classes,
)
from xref.tablegen.syntax import Assertion, Defvar, Expression, Statement
from xref.tablegen.values import EvaluationError, UnsupportedSyntaxError, to_int


class DefmStack:
    """The `defm`s that are being expanded, innermost first. Equal stacks are one object."""

    def __init__(
        self,
        levels: tuple[DefmLevel, ...] = (),
        bases: tuple[BaseClass, ...] = (),
        assigned_fields: frozenset[str] = frozenset(),
    ) -> None:
        self.levels = levels
        self.bases = bases
        """The classes that `levels` add to each record."""
        self.assigned_fields = assigned_fields
        """The fields that `bases` and the `let`s around `levels` assign."""
        self.getters_by_body: dict[RecordBody, RecordGetters] = {}
        self._children: dict[SubClassReference, DefmStack] = {}

    def push_level(self, level: DefmLevel) -> DefmStack:
        """Return the stack that has `level` on top of this one."""
        if level.reference not in self._children:
            bases = get_base_classes(level.classes)
            field_names = [name for _, base in bases for name in base.fields]
            if level.node:
                field_names += [let.name for let, _ in level.reference.scope.lets]
            assigned_fields = self.assigned_fields
            if not assigned_fields.issuperset(field_names):
                assigned_fields = assigned_fields.union(field_names)
            self._children[level.reference] = DefmStack((level, *self.levels), (*bases, *self.bases), assigned_fields)
        return self._children[level.reference]


class Expander:
    def __init__(self, evaluator: Evaluator) -> None:
        self._evaluator = evaluator
        self._context = evaluator.context
        self._scopes = evaluator.context.scopes
        self._open_defsets: list[list[Record]] = []
        self._uses_name_variable = cache(self._check_uses_name_variable)
        self.deferred_assertions: list[tuple[Assertion, Frame]] = []

    def expand_file(self, statements: Sequence[Statement]) -> None:
        global_frame = self._context.global_frame
        self._initialize_frame(global_frame, self._evaluator.frame_factory.variable_getters, StatementFrame())
        self._expand_statements(statements, global_frame, DefmStack())
        self._context.is_expanded = True

    def _expand_statements(self, statements: Sequence[Statement], frame: StatementFrame, stack: DefmStack) -> None:
        is_global = frame is self._context.global_frame
        stream = self._context.stream
        for node in statements:
            try:
                if is_global:
                    frame.index = len(self._context.records)
                self._expand_statement(node, frame, stack)
            except EVALUATION_ERRORS as error:
                if isinstance(error, limits.LimitError) and not is_global:
                    raise
                if isinstance(error, UnsupportedSyntaxError):
                    stream.report_unsupported_loss(get_error_location(error, node.token_index), str(error))
                stream.mark_source_loss(report_error(stream, error, node.token_index))

    def _expand_statement(self, node: Statement, frame: StatementFrame, stack: DefmStack) -> None:
        match node:
            case syntax.Def():
                self._expand_def(node, frame, stack)
            case syntax.Let():
                self._expand_statements(node.body, frame, stack)
            case syntax.Defm():
                self._expand_defm(node, frame, stack)
            case syntax.If():
                scope = self._scopes.statement_scopes[node]
                condition = to_int(self._evaluator.evaluate_expression(node.condition, scope, frame))
                self._expand_statements(node.then_body if condition else node.else_body, frame, stack)
            case syntax.Foreach():
                self._expand_foreach(node, frame, stack)
            case Defvar() if frame is self._context.global_frame:
                # Evaluate it now, while `!exists` and `!instances` see only the earlier records.
                frame[self._scopes.variables[node]]
            case syntax.Defset():
                self._expand_defset(node, frame, stack)
            case Assertion():
                self.deferred_assertions.append((node, frame))

    def _expand_defset(self, node: syntax.Defset, frame: StatementFrame, stack: DefmStack) -> None:
        self._open_defsets.append([])
        try:
            self._expand_statements(node.body, frame, stack)
        finally:
            members = self._context.global_frame[self._scopes.variables[node]] = tuple(self._open_defsets.pop())
        get_converter(node.type)(members)

    def _expand_foreach(self, node: syntax.Foreach, frame: StatementFrame, stack: DefmStack) -> None:
        variable = self._scopes.variables[node]
        values = self._evaluator.evaluate_expression(node.values, self._scopes.statement_scopes[node], frame)
        if type(values) is not tuple:
            values = (to_int(values),)
        for value in self._context.count_iterations(values):
            loop_frame = self._create_frame(self._evaluator.frame_factory.variable_getters, frame, variable.scope)
            loop_frame[variable] = value
            self._expand_statements(node.body, loop_frame, stack)

    def _expand_def(self, node: syntax.Def, frame: StatementFrame, stack: DefmStack) -> None:
        context = self._context
        name = self._evaluate_name(node, frame) if node.name else self._generate_anonymous_name()
        if name in context.records:
            raise EvaluationError(f"def '{name}' is already defined")
        context.count_record()
        body = self._scopes.bodies[node]
        getters = stack.getters_by_body.get(body)
        if getters is None:
            getters = stack.getters_by_body[body] = self._add_layout(body, stack)
        record = Record()
        self._initialize_frame(record, getters, frame)
        record.layout = getters.layout
        record.name = name
        context.records[name] = record
        getters.layout.records.append(record)
        for members in self._open_defsets:
            members.append(record)

    def _add_layout(self, body: RecordBody, stack: DefmStack) -> RecordGetters:
        """Create the layout of `body` under `stack`, and return the getters of its records."""
        class_set = self._context.get_class_set(*[base for _, base in (*body.bases, *stack.bases)])
        layout = RecordLayout(body, stack.levels, stack.bases, stack.assigned_fields, class_set)
        self._context.layouts.append(layout)
        return RecordGetters(self._evaluator.field_compiler, layout)

    def _expand_defm(self, node: syntax.Defm, frame: StatementFrame, stack: DefmStack) -> None:
        name = self._evaluate_name(node, frame)
        if not stack.levels:
            self._context.top_level_defms.append((node, name))
        parents = self._scopes.defm_parents[node]
        for reference in parents.multiclasses:
            level = DefmLevel(node, reference, parents.classes)
            self._expand_multiclass(reference, name, frame, stack.push_level(level))

    def _expand_multiclass(
        self, reference: SubClassReference, name: str, outer_frame: StatementFrame, stack: DefmStack
    ) -> None:
        multiclass = reference.target
        assert isinstance(multiclass, MultiClass)
        self._context.count_iterations((reference,))
        getters = self._evaluator.frame_factory.get_argument_getters(reference)
        frame = self._create_frame(getters, outer_frame, multiclass.scope)
        frame[multiclass.name_variable] = name
        for base in multiclass.parents:
            self._expand_multiclass(base, name, frame, stack.push_level(DefmLevel(None, base, ())))
        self._expand_statements(multiclass.node.body, frame, stack)

    def _create_frame(self, getters: dict[Hashable, Evaluate], outer_frame: Frame, scope: Scope) -> StatementFrame:
        frame = StatementFrame()
        self._initialize_frame(frame, getters, outer_frame)
        self._context.frames_by_scope.setdefault(scope, []).append(frame)
        return frame

    def _initialize_frame(self, frame: StatementFrame, getters: dict[Hashable, Evaluate], outer_frame: Frame) -> None:
        frame.getters = getters
        frame.outer = outer_frame
        frame.record = frame
        frame.index = len(self._context.records)

    def _evaluate_name(self, node: syntax.Def | syntax.Defm, frame: StatementFrame) -> str:
        """Return the name of `node`. In a multiclass, prepend `NAME` unless the name expression uses it."""
        scope = self._scopes.statement_scopes[node]
        value = self._evaluator.compiler.compile_expression(node.name, scope, True)(frame) if node.name else None
        name = self._generate_anonymous_name() if value is None else to_string(value)
        if isinstance(scope.owner, MultiClass) and not (node.name and self._uses_name_variable(node.name, scope)):
            prefix: str = frame.get_outer_frame(scope.depth - 1)[scope.owner.name_variable]
            return prefix + name
        return name

    def _generate_anonymous_name(self) -> str:
        self._context.anonymous_name_count += 1
        return f"anonymous_{self._context.anonymous_name_count - 1}"

    def _check_uses_name_variable(self, node: Expression, scope: Scope) -> bool:
        """Return whether `node` refers to `NAME`, directly or through a `defvar`."""
        for identifier in syntax.iter_names(node):
            variable = scope.resolve_name(identifier)
            if not isinstance(variable, Variable):
                continue
            if identifier.name == "NAME":
                return True
            if isinstance(variable.node, Defvar) and self._uses_name_variable(variable.node.value, variable.scope):
                return True
        return False
