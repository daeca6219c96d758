"""Finds the definitions in a generated file. Backends emit C++ in a fixed style, so regular expressions suffice."""

import re
from collections.abc import Iterable, Iterator
from operator import attrgetter
from typing import NamedTuple

from stringzilla import Str

from xref.model.locations import Span
from xref.model.symbols import IndexData, NameOccurrence, Role, Symbol, SymbolKind

_STATEMENT_KEYWORDS = rb"case|return|if|else|for|while|do|switch|default|using|typedef|goto|new|static_assert"
_DECLARATION_HEAD = re.compile(
    rb"""
    \n(?P<indent>[ ]{0,4}+)(?=[A-Za-z_#])
    (?: \#[ ]*define[ ]+(?P<macro>\w+)
      | (?:typedef[ ])?enum\b(?:[ ]class)?[ ]*(?P<enum>\w+)?[\w\s:]{0,80}+\{
      | (?:struct|class)[ ]+(?P<type>\w+)[\w\s:,<>]{0,300}+\{
      | (?!(?:%b)\b)
        (?P<prefix>(?:\w++(?:<[^;(){}\n]*>)?(?:\s*+::\s*+|[ \t*&]++\n?|\n)){1,12})
        (?P<name>[A-Za-z_]\w*+)[ ]*
        (?: \((?P<parameters>(?:[^(){};]|\([^(){};]*+\)){0,2000}+)\)
            (?:\s*+(?:const|override|final|\#[^\n]*+))*\s*+(?P<terminator>[{;]|:(?!:))
          | (?P<bounds>(?:\[[^]\n]*+\])*+)[ ]*(?P<initializer>=(?!=)|\{|;)
        )
    )"""
    % _STATEMENT_KEYWORDS,
    re.X,
)
_ENUMERATOR = re.compile(
    rb"(?:\s|//[^\n]*|/\*.*?(?:\*/|\Z)|\#[^\n]*)*+(?:([A-Za-z_]\w*+)(?!\()[^,}/]*+,?[ \t]*(?://[ ]*([^\n]*))?)?", re.S
)
_TYPED_PARAMETERS = re.compile(rb"\s*+(?:$|[\w:]+(<.*>)?[\s*&]+\w)", re.S)
_OPENING_BRACE = re.compile(rb"\s*+\{")
_STATEMENT_END = re.compile(rb";[ \t]*+\n|\Z")
_STATIC_STORAGE = re.compile(rb"\b(static|extern|constexpr)\b")


class _Declaration(NamedTuple):
    offset: int
    name: bytes
    kind: SymbolKind
    owner: bytes = b""
    role: Role = Role.DEFINITION
    end_offset: int = 0
    comment: bytes | None = None


def read_definitions(path: str, data: bytes) -> IndexData:
    # Every pattern starts at a line break, which is the fastest prefix to search for.
    data = b"\n" + data
    index_data = IndexData()
    declarations = sorted(_DeclarationScanner(data).iter_declarations(), key=attrgetter("offset"))
    end_offsets = sorted({declaration.end_offset for declaration in declarations})
    end_positions = dict(zip(end_offsets, _iter_positions(data, end_offsets), strict=True))
    positions = _iter_positions(data, [declaration.offset for declaration in declarations])
    for declaration, (line, column) in zip(declarations, positions, strict=True):
        name = declaration.name.decode()
        span = Span(path, line, column, len(declaration.name))
        if declaration.role is Role.DECLARATION:
            index_data.name_occurrences.append(NameOccurrence(name, span, declaration.role))
            continue
        symbol = Symbol(name, declaration.kind, span, declaration.owner.decode())
        index_data.symbols.append(symbol)
        if declaration.comment:
            index_data.summaries[symbol] = declaration.comment.decode(errors="replace").rstrip()
        last_line, _ = end_positions[declaration.end_offset]
        if last_line > line:
            index_data.last_lines[symbol] = last_line
    return index_data


def _iter_positions(data: bytes, sorted_offsets: Iterable[int]) -> Iterator[tuple[int, int]]:
    """Yield the line and column of each offset."""
    text = Str(data)
    line = previous_offset = 0
    column = 1
    for offset in sorted_offsets:
        if line_start := data.rfind(b"\n", previous_offset, offset) + 1:
            line += text.count(b"\n", previous_offset, line_start)
            column = 1
            previous_offset = line_start
        column += len(data[previous_offset:offset].decode(errors="replace"))
        previous_offset = offset
        yield line, column


class _DeclarationScanner:
    """Caches each forward search, so that a file of unclosed blocks still takes linear time."""

    def __init__(self, data: bytes) -> None:
        self._data = data
        self._text = Str(data)
        self._delimiter_offsets: dict[bytes, int] = {}
        self._statement_end = self._enumeration_end = self._function_end = 0

    def iter_declarations(self) -> Iterator[_Declaration]:
        for head in _DECLARATION_HEAD.finditer(self._data):
            if head["macro"]:
                yield _Declaration(head.start("macro"), head["macro"], SymbolKind.MACRO)
            elif head["type"]:
                end_offset = self._find_block_end(head)
                yield _Declaration(head.start("type"), head["type"], SymbolKind.TYPE, end_offset=end_offset)
            elif head["terminator"]:
                yield from self._scan_function(head)
            elif head["initializer"]:
                yield from self._scan_variable(head)
            elif head.end() > self._enumeration_end:
                yield from self._scan_enumeration(head)

    def _scan_enumeration(self, head: re.Match[bytes]) -> Iterator[_Declaration]:
        owner = head["enum"] or b""
        for enumerator in _ENUMERATOR.finditer(self._data, head.end()):
            if not enumerator[1]:
                break
            yield _Declaration(enumerator.start(1), enumerator[1], SymbolKind.ENUMERATOR, owner, comment=enumerator[2])
        self._enumeration_end = enumerator.end()
        if owner:
            end_offset = self._find_delimiter(b"}", enumerator.end())
            yield _Declaration(head.start("enum"), owner, SymbolKind.TYPE, end_offset=end_offset)

    def _scan_function(self, head: re.Match[bytes]) -> Iterator[_Declaration]:
        if re.fullmatch(_STATEMENT_KEYWORDS, head["name"]):
            return
        qualifier = re.search(rb"\b(\w++)\s*::\s*$", head["prefix"])
        function = _Declaration(
            head.start("name"), head["name"], SymbolKind.FUNCTION, qualifier[1] if qualifier else b""
        )
        if head["terminator"] != b";":
            end_offset = self._find_block_end(head)
            self._function_end = max(self._function_end, end_offset)
            yield function._replace(end_offset=end_offset)
        elif not _TYPED_PARAMETERS.match(head["parameters"]):
            if self._is_global_constant(head):  # The parentheses hold a constructor's arguments.
                yield function._replace(kind=SymbolKind.CONSTANT, end_offset=head.end())
        elif not qualifier:
            yield function._replace(role=Role.DECLARATION)

    def _is_global_constant(self, head: re.Match[bytes]) -> bool:
        return b"const" in head["prefix"] and (not head["indent"] or head.start() > self._function_end)

    def _scan_variable(self, head: re.Match[bytes]) -> Iterator[_Declaration]:
        is_array = bool(head["bounds"])
        is_initialized = head["initializer"] != b";"
        is_static = _STATIC_STORAGE.search(head["prefix"]) or self._is_global_constant(head)
        if not (is_static or (is_array and is_initialized)):
            return
        variable = _Declaration(head.start("name"), head["name"], SymbolKind.TABLE if is_array else SymbolKind.CONSTANT)
        if not is_initialized:
            yield variable._replace(role=Role.DECLARATION)
        elif head["initializer"] == b"{" or _OPENING_BRACE.match(self._data, head.end()):
            yield variable._replace(end_offset=self._find_delimiter(b"};", head.end()))
        else:
            yield variable._replace(end_offset=self._find_statement_end(head.end()))

    def _find_statement_end(self, start: int) -> int:
        if self._statement_end < start and (match := _STATEMENT_END.search(self._data, start)):
            self._statement_end = match.start()
        return self._statement_end

    def _find_block_end(self, head: re.Match[bytes]) -> int:
        line_end = self._find_delimiter(b"\n", head.end())
        if self._data[head.end() - 1 : line_end].rstrip().endswith((b"}", b"};")):
            return line_end
        return self._find_delimiter(b"\n" + head["indent"] + b"}", head.end()) + 1

    def _find_delimiter(self, delimiter: bytes, start: int) -> int:
        """Return the offset of the first `delimiter` from `start` on, or 0 if there is none."""
        if delimiter not in self._delimiter_offsets or 0 < self._delimiter_offsets[delimiter] < start:
            self._delimiter_offsets[delimiter] = max(self._text.find(delimiter, start), 0)
        return self._delimiter_offsets[delimiter]
