"""The entry point of the package: the records of one root file, and the queries on them."""

import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from operator import attrgetter

from xref.model.locations import Diagnostic, Span
from xref.support.memory import pause_gc
from xref.tablegen import limits, syntax
from xref.tablegen.assertions import AssertionChecker
from xref.tablegen.context import EvaluationContext
from xref.tablegen.diagnostics import report_field_failure
from xref.tablegen.evaluator import Evaluator
from xref.tablegen.expander import Expander
from xref.tablegen.field_checker import FieldChecker
from xref.tablegen.frames import Frame
from xref.tablegen.parser import StatementParser
from xref.tablegen.preprocessor import ReadFile, ResolveInclude, TokenStream
from xref.tablegen.printing import RecordPrinter
from xref.tablegen.records import AnonymousRecord, Record, RecordLayout
from xref.tablegen.scope_table import ScopeTable
from xref.tablegen.scopes import MultiClass, RecordBody, Scope
from xref.tablegen.type_checker import TypeChecker


class RecordKeeper:
    def __init__(
        self,
        root_path: str,
        read_file: ReadFile,
        resolve_include: ResolveInclude,
        defines: Iterable[str] = (),
        prelude: RecordKeeper | None = None,
    ) -> None:
        """Parse and expand `root_path`. `prelude` is its first include, already expanded; roots may share it."""
        sys.setrecursionlimit(max(sys.getrecursionlimit(), limits.MAX_RECURSION_DEPTH))
        self.prelude = prelude
        with pause_gc():
            self.stream: TokenStream = TokenStream(
                root_path, read_file, resolve_include, defines, prelude.stream if prelude else None
            )
            self.parser: StatementParser = StatementParser(self.stream, prelude.parser if prelude else None)
            statements = self.parser.parse_file()
            self.scopes: ScopeTable = ScopeTable(self.stream, statements, prelude.scopes if prelude else None)
            self.context: EvaluationContext = EvaluationContext(
                self.stream, self.scopes, prelude.context if prelude else None
            )
            self.evaluator = Evaluator(self.context)
            expander = Expander(self.evaluator)
            expander.expand_file(statements)
        self.records = self.context.records
        self.anonymous_records = self.context.anonymous_records
        """The anonymous records that evaluation has created so far."""
        self.field_compiler = self.evaluator.field_compiler
        self._assertion_checker = AssertionChecker(self.evaluator, expander.deferred_assertions)
        self._are_fields_checked = False

    @property
    def diagnostics(self) -> list[Diagnostic]:
        prelude_diagnostics = self.prelude.diagnostics if self.prelude else []
        return list(dict.fromkeys(prelude_diagnostics + self.stream.diagnostics))

    @property
    def all_layouts(self) -> list[RecordLayout]:
        return self.context.all_layouts

    @property
    def has_errors(self) -> bool:
        return any(diagnostic.severity == "error" for diagnostic in self.stream.diagnostics)

    @property
    def source_loss(self) -> Diagnostic | None:
        """The first error that lost source text or records. If there is one, any record may lack fields or values."""
        return self.stream.source_loss

    def get_record_span(self, record: Record) -> Span:
        if isinstance(record, AnonymousRecord):
            return self.stream.get_span(record.token_index)
        return self.stream.get_span(record.layout.body.node.token_index)

    def get_all_derived_definitions(self, class_name: str) -> list[Record]:
        """Return the defs that derive from `class_name`, in definition order."""
        return self.context.get_all_derived_definitions(class_name)

    @cached_property
    def nested_defm_names(self) -> dict[syntax.Defm, syntax.Name]:
        """The first literal identifier in the name of each `defm` in a multiclass, whose full name varies."""
        names = {}
        for node, scope in self.scopes.statement_scopes.items():
            if isinstance(node, syntax.Defm) and scope.owner:
                literal_names = filter(scope.is_literal_text, syntax.get_pasted_names(node.name))
                if identifier := next(literal_names, None):
                    names[node] = identifier
        return names

    @cached_property
    def let_spans(self) -> set[Span]:
        """The span of the field name in each `let`."""
        assignments: list[syntax.Assignment] = []
        for node in self.scopes.statement_scopes:
            if isinstance(node, syntax.Let):
                assignments += node.assignments
            elif isinstance(node, syntax.Class | syntax.Def):
                assignments += [item for item in node.items if isinstance(item, syntax.Assignment)]
        return {self.stream.get_span(assignment.token_index) for assignment in assignments}

    def find_instantiated_records(self, name: str, span: Span) -> list[Record]:
        """Return the records that the multiclass or `defm` with this `name` and `span` creates, in definition order."""
        get_span = self.stream.get_span
        layouts: list[RecordLayout] = []
        multiclass = self.scopes.multiclasses.get(name)
        if multiclass and get_span(multiclass.node.token_index) == span:
            layouts += self._get_instantiated_layouts(multiclass)
        for node, identifier in self.nested_defm_names.items():
            if identifier.name == name and get_span(identifier.token_index) == span:
                layouts += self._get_instantiated_layouts(node)
        records = [record for layout in layouts for record in layout.records]
        for node, defm_name in self.context.top_level_defms:
            if defm_name == name and get_span(node.token_index) == span:
                for layout in self._get_instantiated_layouts(node):
                    records += _filter_by_top_level_defm(layout, name)
        return sorted(records, key=attrgetter("index"))

    def _get_instantiated_layouts(self, instantiator: MultiClass | syntax.Defm) -> list[RecordLayout]:
        prelude_layouts = self.prelude._get_instantiated_layouts(instantiator) if self.prelude else []
        return prelude_layouts + self.layouts_by_instantiator.get(instantiator, [])

    @cached_property
    def layouts_by_instantiator(self) -> dict[object, list[RecordLayout]]:
        """The layouts under each multiclass and `defm`, excluding those of the prelude."""
        layouts: dict[object, list[RecordLayout]] = defaultdict(list)
        for layout in self.context.layouts:
            for instantiator in {key for level in layout.defm_levels for key in (level.reference.target, level.node)}:
                layouts[instantiator].append(layout)
        return layouts

    def iter_frames(self, scope: Scope) -> Iterator[Frame]:
        """Yield every frame in which an expression of `scope` is evaluated for some def."""
        owner = scope.owner
        if not isinstance(owner, RecordBody):
            yield from self.context.frames_by_scope.get(scope.frame_scope, ())
            return
        for layout in self.context.get_layouts(owner.name or owner):
            path = layout.find_inheritance_path(owner) if owner.name else []
            for record in layout.records:
                yield record.get_parent_frame(path)

    def report_failure(self, error: Exception, record: Record, field: str) -> Diagnostic:
        """Return the diagnostic for `error`, raised by `field` of `record`. Each location is recorded once."""
        return report_field_failure(self.stream, error, record, field)

    def check_fields(self) -> None:
        """Check types, evaluate every field and assertion, and record a diagnostic for each failure."""
        if self._are_fields_checked:
            return
        self._are_fields_checked = True
        if self.prelude:
            self.prelude.check_fields()
        with pause_gc():
            field_checker = FieldChecker(self.evaluator)
            field_checker.check_defs()
            field_checker.check_anonymous_records()
            TypeChecker(self.evaluator).check_statements()
            self.check_assertions()

    def check_assertions(self) -> None:
        if self.prelude:
            self.prelude.check_assertions()
        self._assertion_checker.check_pending()

    def format_records(self, field_names: Sequence[str] = ()) -> Iterator[str]:
        """Yield every def in name order, then the anonymous records. Given `field_names`, print only those of defs."""
        printer = RecordPrinter(self.stream, tuple(field_names))
        for name in sorted(self.records):
            yield printer.format_record(self.records[name])
        if field_names:
            return
        printed_count = 0
        # Stop after an error: with unbounded recursion, each anonymous record creates another.
        while not self.has_errors and (batch := list(self.anonymous_records.values())[printed_count:]):
            printed_count += len(batch)
            yield from map(printer.format_record, batch)


def _filter_by_top_level_defm(layout: RecordLayout, defm_name: str) -> list[Record]:
    """Return the records of `layout` whose outermost `defm` has `defm_name`. In a loop, it has several names."""
    *_, (level, distance) = layout.iter_defm_levels()
    assert isinstance(level.reference.target, MultiClass)
    name_variable = level.reference.target.name_variable
    return [record for record in layout.records if record.get_outer_frame(distance - 1)[name_variable] == defm_name]
