"""Indexes a hand-written C++ file. Without a compiler, a reference is resolved by its spelling alone."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import takewhile

from tree_sitter import Node

from xref.cpp.lexer import KEYWORDS, iter_identifiers
from xref.cpp.parser import capture_declarations, create_timeout_check, find_declared_name
from xref.model.locations import Diagnostic, Span
from xref.model.symbols import IndexData, NameOccurrence, Relation, RelationKind, Role, Symbol, SymbolKind
from xref.model.text import extract_leading_comment

_TYPE_SPECIFIERS = ("class_specifier", "struct_specifier", "union_specifier", "enum_specifier")
_SIMPLE_CAPTURES = {"alias": SymbolKind.TYPE, "enumerator": SymbolKind.ENUMERATOR, "macro": SymbolKind.MACRO}
_TIMEOUT_SECONDS, _TIMEOUT_SECONDS_PER_BYTE = 1, 3e-6
"""Of CPU time. On some malformed files, tree-sitter takes quadratic time."""


def index_cpp_file(path: str, text: str) -> IndexData:
    return _CppIndexer(path, text).index()


class _CppIndexer:
    def __init__(self, path: str, text: str) -> None:
        self._path, self._text, self._lines = path, text, text.split("\n")
        self._data = IndexData()
        self._declared_offsets: set[int] = set()
        self._local_variables: dict[str, set[int]] = {}
        """By name: the functions in which a local variable or a parameter hides other symbols."""
        self._is_timed_out = create_timeout_check(_TIMEOUT_SECONDS + _TIMEOUT_SECONDS_PER_BYTE * len(text))
        self._captures = capture_declarations(text, self._is_timed_out)
        self._function_bounds: list[int] = []
        """The start and end offsets of the outermost functions and macros, flattened."""
        for start, end in sorted(node.byte_range for node in self._iter_nodes("function")):
            if not self._function_bounds or start >= self._function_bounds[-1]:
                self._function_bounds += start, end

    def index(self) -> IndexData:
        for node in self._iter_nodes("type"):
            self._add_type(node)
        for node in self._iter_nodes("declarator"):
            self._add_function(node)
        for capture, kind in _SIMPLE_CAPTURES.items():
            for node in self._iter_nodes(capture):
                self._add_symbol(node, kind)
        for name in filter(None, map(find_declared_name, self._iter_nodes("member"))):
            self._add_symbol(name, SymbolKind.MEMBER)
        for node in self._iter_nodes("variable"):
            self._add_variable(node)
        if self._is_timed_out():
            message = "this takes too long to parse as C++, so its names count only as references"
            self._data = IndexData(diagnostics=[Diagnostic(Span(self._path, 1), message)])
            self._declared_offsets.clear()
            self._local_variables.clear()
        self._add_references()
        return self._data

    def _iter_nodes(self, capture: str) -> Iterator[Node]:
        return takewhile(lambda _: not self._is_timed_out(), self._captures.get(capture, ()))

    def _add_references(self) -> None:
        """These come from the lexer: the tree has no names in macros, and takes strings for code after an error."""
        declared_offsets, local_variables = self._declared_offsets, self._local_variables
        line = line_start = line_end = 0
        for offset, name in iter_identifiers(self._text):
            if name in KEYWORDS or offset in declared_offsets:
                continue
            if name in local_variables and self._is_local_use(name, offset):
                continue
            while offset >= line_end:
                line, line_start, line_end = line + 1, line_end, line_end + len(self._lines[line]) + 1
            span = Span(self._path, line, offset - line_start + 1, len(name))
            self._data.name_occurrences.append(NameOccurrence(name, span))

    def _is_local_use(self, name: str, offset: int) -> bool:
        if self._find_enclosing_function(offset) not in self._local_variables[name]:
            return False
        return not (
            self._text.endswith((".", "->", "::"), 0, offset) or self._text.startswith("::", offset + len(name))
        )

    def _find_enclosing_function(self, offset: int) -> int | None:
        """Return a number that identifies the outermost function or macro around `offset`, or None."""
        index = bisect_right(self._function_bounds, offset)
        return index if index % 2 else None

    def _add_variable(self, declarator: Node) -> None:
        if not (name := find_declared_name(declarator)):
            return
        if (function := self._find_enclosing_function(name.start_byte)) is not None:
            self._local_variables.setdefault(self._get_text(name), set()).add(function)
        elif declarator.parent and declarator.parent.type == "declaration":
            is_array = self._text.startswith("[", name.end_byte)
            self._add_symbol(name, SymbolKind.TABLE if is_array else SymbolKind.CONSTANT, declarator)
        self._declared_offsets.add(name.start_byte)

    def _add_type(self, specifier: Node) -> None:
        if not (name := find_declared_name(specifier.child_by_field_name("name"))):
            return
        symbol = self._add_symbol(name, SymbolKind.TYPE, specifier)
        for child in specifier.children:
            if child.type == "base_class_clause":
                for base in filter(None, map(find_declared_name, child.named_children)):
                    self._data.relations.append(Relation(symbol, RelationKind.DERIVES, self._get_text(base)))

    def _add_function(self, declarator: Node) -> None:
        qualified_name = declarator.child_by_field_name("declarator")
        name, declaration = find_declared_name(qualified_name), declarator.parent
        while declaration and declaration.type.endswith("_declarator"):
            declaration = declaration.parent
        if not (name and declaration and qualified_name):
            return
        *qualifiers, _ = self._get_text(qualified_name).split("::")
        owner = qualifiers[-1].partition("<")[0].strip() if qualifiers else self._find_owner(declaration)
        name_text = self._get_text(name)
        if declaration.type == "function_definition":
            self._add_symbol(name, SymbolKind.FUNCTION, declaration, owner)
        elif self._find_enclosing_function(name.start_byte) is None:
            self._declared_offsets.add(name.start_byte)
            self._data.name_occurrences.append(NameOccurrence(name_text, self._get_span(name), Role.DECLARATION))
        if any(child.type == "virtual_specifier" for child in declarator.children):
            self._data.relations.append(Relation(f"{owner}::{name_text}", RelationKind.OVERRIDES, name_text))

    def _add_symbol(
        self, name: Node, kind: SymbolKind, definition: Node | None = None, owner: str | None = None
    ) -> Symbol:
        span = self._get_span(name)
        if owner is None:
            owner = self._find_owner(definition or name)
        symbol = Symbol(self._get_text(name), kind, span, owner)
        self._declared_offsets.add(name.start_byte)
        if not symbol.name:  # tree-sitter inserts an empty name in `enum : unsigned`.
            return symbol
        self._data.symbols.append(symbol)
        if definition and definition.end_point[0] >= span.line:
            self._data.last_lines[symbol] = definition.end_point[0] + 1
        if comment := extract_leading_comment(self._lines, (definition or name).start_point[0] + 1):
            self._data.summaries[symbol] = comment
        return symbol

    def _find_owner(self, node: Node) -> str:
        """Return the name of the innermost class or enumeration around `node`, or an empty string."""
        ancestor = node.parent
        while ancestor and ancestor.type not in _TYPE_SPECIFIERS:
            ancestor = ancestor.parent
        name = find_declared_name(ancestor.child_by_field_name("name")) if ancestor else None
        return self._get_text(name) if name else ""

    def _get_text(self, node: Node) -> str:
        return self._text[node.start_byte : node.end_byte]

    def _get_span(self, node: Node) -> Span:
        row, column = node.start_point
        return Span(self._path, row + 1, column + 1, node.end_byte - node.start_byte)
