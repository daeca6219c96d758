"""The state of one root, which the expander fills and the evaluator reads."""

from collections import defaultdict
from collections.abc import Sized
from functools import cache, cached_property
from operator import attrgetter

from xref.tablegen import limits, syntax
from xref.tablegen.frames import StatementFrame
from xref.tablegen.preprocessor import TokenStream
from xref.tablegen.records import AnonymousRecord, AnonymousRecordKey, Record, RecordLayout
from xref.tablegen.scope_table import ScopeTable
from xref.tablegen.scopes import RecordBody, Scope


class EvaluationContext:
    def __init__(self, stream: TokenStream, scopes: ScopeTable, prelude: EvaluationContext | None) -> None:
        self.stream = stream
        self.scopes = scopes
        self.prelude = prelude
        self.records: dict[str, Record] = {}
        self.anonymous_records: dict[AnonymousRecordKey, AnonymousRecord] = {}
        self.layouts: list[RecordLayout] = []
        """The layouts of the defs, excluding those of the prelude."""
        self.global_frame = StatementFrame()
        self.frames_by_scope: dict[Scope, list[StatementFrame]] = {scopes.global_scope: [self.global_frame]}
        """The frames in which each multiclass and loop body was expanded."""
        self.top_level_defms: list[tuple[syntax.Defm, str]] = []
        """Each expansion of a `defm` outside a multiclass, with its name."""
        self.anonymous_name_count = 0
        self.is_expanded = False
        self.get_class_set = cache(_build_class_set)
        self._record_count = 0
        self._iteration_count = 0
        if prelude:
            self.records |= prelude.records
            self.global_frame |= prelude.global_frame
            self.frames_by_scope |= {scope: frames.copy() for scope, frames in prelude.frames_by_scope.items()}
            self.top_level_defms += prelude.top_level_defms
            self.anonymous_name_count = prelude.anonymous_name_count

    @property
    def all_layouts(self) -> list[RecordLayout]:
        return self.prelude.all_layouts + self.layouts if self.prelude else self.layouts

    def count_record(self) -> None:
        self._record_count += 1
        if self._record_count > limits.MAX_RECORDS:
            raise limits.LimitError(f"the input defines more than the limit of {limits.MAX_RECORDS:,} records")

    def count_iterations[T: Sized](self, values: T) -> T:
        """Count one iteration for each of `values` before the loop starts, and return `values`."""
        self._iteration_count += len(values)
        if self._iteration_count > limits.MAX_ITERATIONS:
            raise limits.LimitError(f"loops need more than the limit of {limits.MAX_ITERATIONS:,} iterations")
        return values

    def get_all_derived_definitions(self, class_name: str) -> list[Record]:
        """Return the defs that derive from `class_name`, in definition order."""
        if self.is_expanded:
            layouts = self.get_layouts(class_name)
        else:
            layouts = [layout for layout in self.all_layouts if class_name in layout.class_set]
        return sorted((record for layout in layouts for record in layout.records), key=attrgetter("index"))

    def get_layouts(self, key: str | RecordBody) -> list[RecordLayout]:
        """Return the layouts for `key`, a class name or the body of a `def`. Expansion must have finished."""
        prelude_layouts = self.prelude.get_layouts(key) if self.prelude else []
        return prelude_layouts + self._layout_index.get(key, [])

    @cached_property
    def _layout_index(self) -> dict[str | RecordBody, list[RecordLayout]]:
        index: dict[str | RecordBody, list[RecordLayout]] = defaultdict(list)
        layouts_by_class_set: dict[frozenset[str], list[RecordLayout]] = defaultdict(list)
        for layout in self.layouts:
            index[layout.body].append(layout)
            layouts_by_class_set[layout.class_set].append(layout)
        for class_set, layouts in layouts_by_class_set.items():
            for class_name in class_set:
                index[class_name] += layouts
        return index


def _build_class_set(*bases: RecordBody) -> frozenset[str]:
    """Return the names of `bases` and of all their superclasses."""
    return frozenset(name for base in bases for name in (*base.classes, base.name))
