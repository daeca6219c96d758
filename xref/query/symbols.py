"""The definitions of a name, and the references to them."""

from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from itertools import islice
from typing import NamedTuple

from xref.cpp.lexer import iter_identifiers
from xref.model.errors import NotFoundError
from xref.model.sources import get_listing_key
from xref.model.symbols import CPP_KINDS, Role, SymbolKind
from xref.query.context import QueryContext
from xref.store.crossref import Location


class SymbolOccurrence(NamedTuple):
    path: str
    line: int
    column: int
    length: int
    role: Role
    text: str
    """The whole line."""


class SymbolLookup:
    """Looks up `name`, or `OWNER::NAME`. An owner or a `symbol_id` narrows `definitions` within `all_definitions`."""

    def __init__(
        self, context: QueryContext, name: str, target: str | None = None, symbol_id: int | None = None
    ) -> None:
        self._snapshot = snapshot = context.snapshot
        self._get_line = lru_cache(1)(snapshot.sources.get_line)  # The references on one line share one string.
        owner, _, self.name = name.rpartition("::")
        candidates = snapshot.crossref.find_definitions([self.name], target)
        resolved_definitions = [candidate for candidate in candidates if candidate.kind is not SymbolKind.UNRESOLVED]
        self.all_definitions = resolved_definitions or candidates
        selected_definitions = [
            definition
            for definition in self.all_definitions
            if definition.id == symbol_id or (owner and definition.owner == owner)
        ]
        self.definitions = selected_definitions or self.all_definitions

        # C++ and generated tables refer to a symbol by name, within a target.
        if selected_definitions or any(definition.kind in CPP_KINDS for definition in self.all_definitions):
            cpp_targets = [
                definition.target
                for definition in self.definitions
                if definition.kind in CPP_KINDS or definition.kind is SymbolKind.UNRESOLVED
            ]
        else:
            cpp_targets = [target, ""] if target else [*snapshot.targets, ""]
        symbol_ids = [definition.id for definition in self.definitions]
        self._locations = snapshot.crossref.find_locations(symbol_ids, self.name, cpp_targets)
        self._generated_uses = snapshot.crossref.find_generated_uses(self.name, cpp_targets)

        if not (self.definitions or self._locations or self._generated_uses):
            if foreign_definitions := snapshot.crossref.find_definitions([self.name]):
                targets = sorted({definition.target for definition in foreign_definitions})
                raise NotFoundError(f"{target} has no symbol {name!r}, but another target does", targets)
            suggestions = context.suggest_names(self.name, target)
            raise NotFoundError(f"snapshot {snapshot.name} has no symbol {name!r}", suggestions)

    @cached_property
    def reference_counts(self) -> dict[str, int]:
        """By path, in listing order."""
        counts = {
            path: sum(location.role is Role.REFERENCE for location in locations)
            for path, locations in self._locations.items()
        }
        for path, block_counts in self._generated_uses.items():
            counts[path] = counts.get(path, 0) + sum(count for _, count in block_counts)
        return {path: counts[path] for path in self._sort_paths(counts) if counts[path]}

    @property
    def reference_count(self) -> int:
        return sum(self.reference_counts.values())

    @cached_property
    def targets(self) -> list[str]:
        """The targets that define the name or, if it has no definition, those that refer to it."""
        if self.definitions:
            targets = {definition.target for definition in self.definitions}
        else:
            targets = {self._snapshot.files[path].target for path in self.reference_counts}
        return sorted(targets - {""})

    def list_definition_lines(self, limit: int) -> list[SymbolOccurrence]:
        return [
            self._build_occurrence(
                definition.path, Location(definition.line, definition.column, definition.length, Role.DEFINITION)
            )
            for definition in self.definitions[:limit]
        ]

    def list_declaration_lines(self, limit: int) -> list[SymbolOccurrence]:
        declarations = (
            self._build_occurrence(path, location)
            for path, locations in self._locations.items()
            for location in locations
            if location.role is Role.DECLARATION
        )
        return list(islice(declarations, limit))

    def iter_occurrences(self) -> Iterator[SymbolOccurrence]:
        """Yield definitions, declarations and references."""
        for path in self._sort_paths({*self._locations, *self._generated_uses}):
            occurrences = [self._build_occurrence(path, location) for location in self._locations.get(path, ())]
            yield from sorted([*occurrences, *self._iter_generated_references(path, 0)])

    def iter_references(self, offset: int = 0, selected_path: str | None = None) -> Iterator[SymbolOccurrence]:
        """Yield the references in the file `selected_path` or in all files, without the first `offset`."""
        for path, count in self.reference_counts.items():
            if selected_path not in (None, path):
                continue
            if offset < count and path in self._generated_uses:
                yield from self._iter_generated_references(path, offset)
            elif offset < count:
                locations = (location for location in self._locations[path] if location.role is Role.REFERENCE)
                for location in islice(locations, offset, None):
                    yield self._build_occurrence(path, location)
            offset = max(offset - count, 0)

    def _sort_paths(self, paths: Iterable[str]) -> list[str]:
        return sorted(paths, key=lambda path: get_listing_key(self._snapshot.files[path]))

    def _build_occurrence(self, path: str, location: Location) -> SymbolOccurrence:
        return SymbolOccurrence(path, *location, self._get_line(path, location.line))

    def _iter_generated_references(self, path: str, offset: int) -> Iterator[SymbolOccurrence]:
        """Scan the blocks from reference `offset` on; for a generated file, the index has only a count per block."""
        for block_index, count in self._generated_uses.get(path, ()):
            if offset < count:
                yield from self._scan_block(path, block_index, count)[offset:]
            offset = max(offset - count, 0)

    def _scan_block(self, path: str, block_index: int, expected_count: int) -> list[SymbolOccurrence]:
        sources, name = self._snapshot.sources, self.name
        text = sources.get_block_bytes(path, block_index).decode()
        offsets = list(_iter_word_offsets(text, name))
        # If the counts differ, some matches are in comments or strings, or are definitions.
        needs_lexer = len(offsets) != expected_count
        if needs_lexer:
            offsets = [offset for offset, identifier in iter_identifiers(text) if identifier == name]
        line = sources.get_blocks(path)[block_index].line
        line_start = line_end = 0
        line_text = ""
        references = []
        for offset in offsets:
            if offset >= line_end:
                line += text.count("\n", line_start, offset)
                line_start = text.rfind("\n", 0, offset) + 1
                line_end = text.find("\n", offset) + 1 or len(text)
                line_text = text[line_start:line_end].removesuffix("\n")
            column = offset - line_start + 1
            references.append(SymbolOccurrence(path, line, column, len(name), Role.REFERENCE, line_text))
        if not needs_lexer:
            return references
        excluded_positions = {(location.line, location.column) for location in self._locations.get(path, ())}
        for definition in self.all_definitions:
            if definition.path == path:
                excluded_positions.add((definition.line, definition.column))
        return [reference for reference in references if (reference.line, reference.column) not in excluded_positions]


def _iter_word_offsets(text: str, word: str) -> Iterator[int]:
    offset = -1
    while (offset := text.find(word, offset + 1)) >= 0:
        adjacent_characters = text[max(offset - 1, 0) : offset] + text[offset + len(word) : offset + len(word) + 1]
        if not any(character.isalnum() or character == "_" for character in adjacent_characters):
            yield offset
