"""Resolves the identifiers in lines of source to their definitions."""

from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from xref.cpp.lexer import iter_identifiers
from xref.model.errors import NotFoundError
from xref.model.sources import Language, SourceFile
from xref.model.symbols import CPP_KINDS, Role, SymbolKind
from xref.query.context import CacheSpec, QueryContext
from xref.store.crossref import CrossReference, Definition, Location

MAX_LINE_LENGTH = 4_000
_MAX_EXPANDED_LINE_LENGTH = 80_000
_DEFINITIONS_BY_NAME = CacheSpec[tuple[str, str], list[Definition]](max_size=50_000)


class LinkKind(StrEnum):
    REFERENCE = "reference"
    DEFINITION = "definition"
    UNREFERENCED = "unreferenced"
    AMBIGUOUS = "several"
    UNRESOLVED = "unresolved"


class LinkedToken(NamedTuple):
    column: int
    length: int
    name: str
    link_kind: LinkKind
    definition: Definition | None
    """The definition that the token is or refers to, if there is exactly one."""


class LinkedLine(NamedTuple):
    number: int
    text: str
    tokens: list[LinkedToken]
    omitted_length: int
    """The number of characters that are truncated from the end of `text`."""


def link_lines(
    context: QueryContext,
    file: SourceFile,
    numbered_lines: Sequence[tuple[int, str]],
    open_delimiter: str = "",
    expanded_line: int = 0,
) -> list[LinkedLine]:
    """Return `numbered_lines` with their tokens. All but `expanded_line` are truncated to `MAX_LINE_LENGTH`."""
    crossref = context.snapshot.crossref
    texts = {
        line: text[: _MAX_EXPANDED_LINE_LENGTH if line == expanded_line else MAX_LINE_LENGTH]
        for line, text in numbered_lines
    }
    tokens_by_line: dict[int, dict[int, LinkedToken]] = {line: {} for line in texts}
    if file.language is Language.GENERATED:
        identifiers = list(_iter_line_identifiers(texts, open_delimiter))
    else:
        stored_tokens = crossref.get_tokens(file.path, texts)
        identifiers = [
            (line, column, texts[line][column - 1 : column - 1 + length])
            for (line, column, length, _), symbol_ids in stored_tokens
            if not symbol_ids and column <= len(texts[line])
        ]
        for line, resolved_token in _iter_resolved_tokens(crossref, stored_tokens):
            tokens_by_line[line][resolved_token.column] = resolved_token
    definitions_by_name = _resolve_names(context, file.target, {name for _, _, name in identifiers})
    for line, column, name in identifiers:
        if token := _build_token(file, line, column, name, definitions_by_name[name]):
            tokens_by_line[line].setdefault(column, token)
    lines = []
    for line, full_text in numbered_lines:
        text = texts[line]
        tokens = [
            token for column, token in sorted(tokens_by_line[line].items()) if column + token.length <= len(text) + 1
        ]
        lines.append(LinkedLine(line, text, tokens, len(full_text) - len(text)))
    return lines


def find_token_definitions(context: QueryContext, path: str, line: int, column: int) -> list[Definition]:
    """Return the definitions of the token that starts at `line` and `column` of the file `path`."""
    snapshot = context.snapshot
    file = snapshot.sources.get_file(path)
    if definitions := snapshot.crossref.find_definitions_at(file.path, line, column):
        return definitions
    line_suffix = snapshot.sources.get_line(path, line)[max(column - 1, 0) :]
    name = next((identifier for offset, identifier in iter_identifiers(line_suffix) if offset == 0), "")
    if definitions := _resolve_names(context, file.target, [name])[name]:
        return definitions
    raise NotFoundError(f"there is no name at {path}:{line}:{column}")


def _iter_line_identifiers(texts: dict[int, str], open_delimiter: str) -> Iterator[tuple[int, int, str]]:
    """Yield the line, column and name of each C++ identifier in `texts`."""
    numbered_lines = iter(texts.items())
    line_offset = len(open_delimiter)
    line, text = next(numbered_lines, (0, ""))
    for offset, name in iter_identifiers(open_delimiter + "\n".join(texts.values())):
        while offset > line_offset + len(text):
            line_offset += len(text) + 1
            line, text = next(numbered_lines)
        yield line, offset - line_offset + 1, name


def _resolve_names(context: QueryContext, target: str, names: Iterable[str]) -> dict[str, list[Definition]]:
    """Return the definitions that each of `names` can refer to in the C++ of `target`."""
    cache = context.get_cache(_DEFINITIONS_BY_NAME)
    definitions_by_name: dict[str, list[Definition]] = {}
    candidates_by_name: dict[str, list[Definition]] = {}
    for name in names:
        if (definitions := cache.get((target, name))) is None:
            candidates_by_name[name] = []
        else:
            definitions_by_name[name] = definitions
    if not candidates_by_name:
        return definitions_by_name
    for definition in context.snapshot.crossref.find_definitions(candidates_by_name, target):
        if definition.kind in CPP_KINDS or (definition.kind is SymbolKind.DEF and _looks_generated(definition.name)):
            candidates_by_name[definition.name].append(definition)
    for name, candidates in candidates_by_name.items():
        # If the table that defines an opcode or a register is missing, the name resolves to its record.
        definitions = [definition for definition in candidates if definition.kind in CPP_KINDS] or candidates
        definitions_by_name[name] = cache.get_or_create((target, name), definitions.copy)
    return definitions_by_name


def _build_token(
    file: SourceFile, line: int, column: int, name: str, definitions: list[Definition]
) -> LinkedToken | None:
    for definition in definitions:
        if definition.line == line and definition.column == column and definition.path == file.path:
            return LinkedToken(column, len(name), name, _classify_definition(definition), definition)
    if len(definitions) > 1:
        local_definitions = [
            definition
            for definition in definitions
            if definition.path == file.path and definition.kind is not SymbolKind.MEMBER
        ]
        definitions = local_definitions or definitions
    if len(definitions) > 1:
        return LinkedToken(column, len(name), name, LinkKind.AMBIGUOUS, None)
    if definitions:
        return LinkedToken(column, len(name), name, LinkKind.REFERENCE, definitions[0])
    if file.is_sparse and _looks_generated(name):
        return LinkedToken(column, len(name), name, LinkKind.UNRESOLVED, None)
    return None


def _iter_resolved_tokens(
    crossref: CrossReference, stored_tokens: Sequence[tuple[Location, set[int]]]
) -> Iterator[tuple[int, LinkedToken]]:
    """Yield the line and the token of each of `stored_tokens` that was resolved during the ingest."""
    resolved_tokens = [
        (location, symbol_ids) for location, symbol_ids in stored_tokens if symbol_ids and location.length
    ]
    first_ids = {min(symbol_ids) for _, symbol_ids in resolved_tokens}
    definitions = {definition.id: definition for definition in crossref.get_definitions(first_ids)}
    for (line, column, length, role), symbol_ids in resolved_tokens:
        definition = definitions.get(min(symbol_ids))
        if definition is None:
            continue
        if len(symbol_ids) > 1:
            yield line, LinkedToken(column, length, definition.name, LinkKind.AMBIGUOUS, None)
            continue
        if role is Role.DEFINITION:
            link_kind = _classify_definition(definition)
        elif definition.kind is SymbolKind.UNRESOLVED:
            link_kind = LinkKind.UNRESOLVED
        else:
            link_kind = LinkKind.REFERENCE
        yield line, LinkedToken(column, length, definition.name, link_kind, definition)


def _classify_definition(definition: Definition) -> LinkKind:
    return LinkKind.DEFINITION if definition.is_used else LinkKind.UNREFERENCED


@lru_cache(4096)
def _looks_generated(name: str) -> bool:
    return name[0].isupper() and "_" in name
