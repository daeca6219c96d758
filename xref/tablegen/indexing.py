"""Convert the statements and records of a root to symbols, occurrences and relations."""

from collections import defaultdict
from collections.abc import Collection
from functools import cache
from operator import attrgetter

from xref.model.locations import Span
from xref.model.symbols import IndexData, NameFragment, Occurrence, Relation, RelationKind, Role, Symbol, SymbolKind
from xref.model.text import extract_leading_comment
from xref.tablegen import syntax
from xref.tablegen.record_keeper import RecordKeeper
from xref.tablegen.records import Record
from xref.tablegen.resolver import NameArgument, NamingNode, Referent, Resolver
from xref.tablegen.scopes import Field, MultiClass, RecordBody, Scope
from xref.tablegen.values import EvaluationError


def build_record_symbol(keeper: RecordKeeper, record: Record) -> Symbol:
    return Symbol(record.name, SymbolKind.DEF, keeper.get_record_span(record))


def index_records(keeper: RecordKeeper, paths: Collection[str]) -> IndexData:
    """Index only the files at `paths`, so that a file that several roots include is indexed once."""
    return _RecordIndexer(keeper, paths).build_index_data()


class _RecordIndexer:
    def __init__(self, keeper: RecordKeeper, paths: Collection[str]) -> None:
        self._keeper = keeper
        self._stream = keeper.stream
        self._scopes = keeper.scopes
        self._paths = paths
        self._resolver = Resolver(keeper, paths)
        self._token_mask = self._resolver.token_mask
        self._data = IndexData()
        self._symbols: dict[Referent | str, Symbol] = {}
        self._get_span = cache(self._stream.get_span)

    def build_index_data(self) -> IndexData:
        self._resolver.resolve()
        self._keeper.check_assertions()
        self._add_statements()
        self._add_records()
        self._add_defms()
        self._data.symbols += map(self._get_symbol, self._resolver.variables)
        self._add_references()
        for token_index, naming_node in self._resolver.name_fragments:
            self._add_name_fragment(token_index, naming_node)
        self._add_includes()
        self._add_macros()
        self._add_inactive_references()
        self._data.diagnostics = self._keeper.diagnostics
        return self._data

    def _add_references(self) -> None:
        occurrences = self._data.occurrences
        for token_index, referent in self._resolver.references:
            symbol = self._get_unresolved_symbol(token_index) if referent is None else self._get_symbol(referent)
            occurrences.append(Occurrence(symbol, self._stream.get_span(token_index)))
        for node, scope in self._resolver.casts:
            for record in sorted(self._resolver.find_cast_results(node, scope), key=attrgetter("index")):
                occurrences.append(Occurrence(self._get_symbol(record), self._get_span(node.token_index)))

    def _get_symbol(self, referent: Referent) -> Symbol:
        if referent not in self._symbols:
            self._symbols[referent] = self._create_symbol(referent)
        return self._symbols[referent]

    def _create_symbol(self, referent: Referent) -> Symbol:
        if isinstance(referent, Record):
            return Symbol(referent.name, SymbolKind.DEF, self._get_span(referent.layout.body.node.token_index))
        if isinstance(referent, syntax.Deftype):
            return Symbol(referent.name, SymbolKind.VARIABLE, self._get_span(referent.token_index))
        if isinstance(referent, NameArgument):
            # No token declares `NAME`, so it gets an empty span at the owner's keyword.
            keyword_span = self._get_span(referent.owner.node.token_index - 1)._replace(length=0)
            symbol = Symbol("NAME", SymbolKind.ARGUMENT, keyword_span, self._get_owner_name(referent.owner.scope))
            self._data.symbols.append(symbol)
            return symbol
        span = self._get_span(referent.node.token_index)
        if isinstance(referent, RecordBody):
            return Symbol(referent.name, SymbolKind.CLASS, span)
        if isinstance(referent, MultiClass):
            return Symbol(referent.name, SymbolKind.MULTICLASS, span)
        if isinstance(referent, Field):
            return Symbol(referent.node.name, SymbolKind.FIELD, span, self._get_owner_name(referent.body.scope))
        kind = SymbolKind.ARGUMENT if isinstance(referent.node, syntax.Declaration) else SymbolKind.VARIABLE
        return Symbol(referent.node.name, kind, span, self._get_owner_name(referent.scope))

    def _get_owner_name(self, scope: Scope) -> str:
        if scope.owner is None:
            return ""
        return scope.owner.name or self._stream.tokens[scope.owner.node.token_index]

    def _get_unresolved_symbol(self, token_index: int) -> Symbol:
        name = self._stream.tokens[token_index]
        if name not in self._symbols:
            self._symbols[name] = Symbol(name, SymbolKind.UNRESOLVED, self._get_span(token_index))
            self._data.symbols.append(self._symbols[name])
        return self._symbols[name]

    def _add_name_fragment(self, token_index: int, naming_node: NamingNode) -> None:
        anchor_index = naming_node.token_index
        if isinstance(naming_node, syntax.Defm) and naming_node in self._keeper.nested_defm_names:
            anchor_index = self._keeper.nested_defm_names[naming_node].token_index
        if token_index != anchor_index:
            role = Role.REFERENCE if isinstance(naming_node, syntax.BangOperator) else Role.DEFINITION
            self._data.fragments.append(NameFragment(self._get_span(token_index), self._get_span(anchor_index), role))

    def _add_definition(self, symbol: Symbol, end_index: int) -> None:
        """Add `symbol` with its leading comment and its last line, which is that of the token before `end_index`."""
        self._data.symbols.append(symbol)
        path, line, _, _ = symbol.span
        last_span = self._get_span(end_index - 1)
        if last_span.path == path and last_span.line > line:
            self._data.last_lines[symbol] = last_span.line
        if comment := extract_leading_comment(self._stream.files[path].lines, line):
            self._data.summaries[symbol] = comment

    def _add_statements(self) -> None:
        scopes = self._scopes
        for node in scopes.statement_scopes:
            if not self._token_mask[node.token_index]:
                continue
            if isinstance(node, syntax.Class | syntax.Def) and node in scopes.bodies:
                self._add_body(scopes.bodies[node])
            elif isinstance(node, syntax.MulticlassStatement) and node.name in scopes.multiclasses:
                self._add_class_or_multiclass(scopes.multiclasses[node.name])
            elif isinstance(node, syntax.Deftype):
                self._data.symbols.append(self._get_symbol(node))
            elif isinstance(node, syntax.Let | syntax.Foreach | syntax.If | syntax.Defset):
                first_span, last_span = self._get_span(node.token_index), self._get_span(node.end_index - 1)
                if last_span.path == first_span.path and last_span.line > first_span.line + 1:
                    self._data.anonymous_scopes.append((first_span, last_span.line))

    def _add_class_or_multiclass(self, definition: RecordBody | MultiClass) -> None:
        symbol = self._get_symbol(definition)
        self._add_definition(symbol, definition.node.end_index)
        defined_names = self._scopes.classes if isinstance(definition, RecordBody) else self._scopes.multiclasses
        for parent in definition.parents:
            if parent.target.name in defined_names:
                self._data.relations.append(Relation(symbol, RelationKind.DERIVES, self._get_symbol(parent.target)))

    def _add_body(self, body: RecordBody) -> None:
        if body.name:
            definition = self._scopes.classes[body.name]
            if definition is body:
                self._add_class_or_multiclass(body)
            else:
                span = self._get_span(body.node.token_index)
                self._data.occurrences.append(Occurrence(self._get_symbol(definition), span, Role.DECLARATION))
        for field in body.declared_fields.values():
            symbol = self._get_symbol(field)
            self._add_definition(symbol, max(field.node.end_index, field.node.token_index + 1))
            first_field = body.find_field(field.node.name)
            if first_field and first_field != field:
                self._data.relations.append(Relation(symbol, RelationKind.OVERRIDES, self._get_symbol(first_field)))

    def _add_records(self) -> None:
        for layout in self._keeper.all_layouts:
            node = layout.body.node
            outermost_node = layout.defm_levels[-1].reference.call if layout.defm_levels else node
            if not self._token_mask[outermost_node.token_index]:
                continue
            symbols = [self._get_symbol(record) for record in layout.records]
            if len(symbols) == 1 and not layout.defm_levels:
                self._add_definition(symbols[0], node.end_index)
            else:
                self._data.symbols += symbols
            if layout.find_field("AsmString"):
                for symbol, record in zip(symbols, layout.records, strict=True):
                    self._add_asm_string_summary(symbol, record)

    def _add_asm_string_summary(self, symbol: Symbol, record: Record) -> None:
        try:
            asm_string = record.get_value("AsmString")
        except EvaluationError as error:
            self._keeper.report_failure(error, record, "AsmString")
            return
        if isinstance(asm_string, str) and asm_string.strip():
            comment = self._data.summaries.get(symbol, "")
            self._data.summaries[symbol] = " ".join(f"{asm_string} {comment}".split())

    def _add_defms(self) -> None:
        for defm, name in self._keeper.context.top_level_defms:
            if defm.name and name and self._token_mask[defm.token_index]:
                self._add_definition(Symbol(name, SymbolKind.DEFM, self._get_span(defm.token_index)), defm.end_index)
        for defm, identifier in self._keeper.nested_defm_names.items():
            if self._token_mask[defm.token_index]:
                owner_name = self._get_owner_name(self._scopes.statement_scopes[defm])
                symbol = Symbol(identifier.name, SymbolKind.DEFM, self._get_span(identifier.token_index), owner_name)
                self._add_definition(symbol, defm.end_index)

    def _add_includes(self) -> None:
        symbols = {path: Symbol(path.rpartition("/")[2], SymbolKind.FILE, Span(path, 1)) for path in self._stream.files}
        self._data.symbols += [symbol for path, symbol in symbols.items() if path in self._paths]
        for span, path in self._stream.includes.items():
            if path in symbols:
                self._data.occurrences.append(Occurrence(symbols[path], span))

    def _add_macros(self) -> None:
        """Define each macro at its first `#define`, or at its first use if there is none."""
        symbols: dict[str, Symbol] = {}
        occurrences = sorted(self._stream.macro_occurrences.items(), key=lambda item: item[1][0] != "#define")
        for span, (_, name) in occurrences:
            if name in symbols:
                self._data.occurrences.append(Occurrence(symbols[name], span))
            else:
                symbols[name] = Symbol(name, SymbolKind.FLAG, span)
        self._data.symbols += symbols.values()

    def _add_inactive_references(self) -> None:
        """Resolve the global names in inactive `#ifdef` branches by name alone, as those have no scopes."""
        global_names: dict[str, Referent] = {**self._keeper.records, **self._scopes.multiclasses}
        global_names |= self._scopes.classes
        active_ranges_by_path: dict[str, list[tuple[int, int]]] = defaultdict(list)
        for _, file, start, end in self._stream.ranges:
            if file.path in self._paths:
                active_ranges_by_path[file.path].append((start, end))
        for path, active_ranges in active_ranges_by_path.items():
            file = self._stream.files[path]
            inactive_start = 0
            for start, end in sorted(active_ranges):
                for index in range(inactive_start, start):
                    referent = global_names.get(file.tokens[index])
                    if referent is not None and file.get_span(index) not in self._stream.macro_occurrences:
                        self._data.occurrences.append(Occurrence(self._get_symbol(referent), file.get_span(index)))
                inactive_start = max(inactive_start, end)
