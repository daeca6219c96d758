"""Reads the cross-reference database. Its schema is in `linking`."""

import json
import sqlite3
import threading
from array import array
from collections import defaultdict
from collections.abc import Collection, Iterable
from pathlib import Path
from typing import Any, NamedTuple

from xref.model.locations import Diagnostic, Span
from xref.model.sources import Block
from xref.model.symbols import RelationKind, Role, SymbolKind
from xref.store.keys import hash_name, hash_path
from xref.store.tokens import LINES_PER_CHUNK, LOCATION_STRUCT, NO_SYMBOL_ID, ROLE_CODES, ROLES, TOKEN_STRUCT

_SELECT_DEFINITIONS = """
SELECT s.id, name, kind, owner, s.target, path, line, col, length, coalesce(last_line, line),
    coalesce(summary, ''), is_used
FROM symbols s CROSS JOIN files f ON f.id = s.file"""
_LIST = "(SELECT value FROM json_each(?))"
_KINDS = {kind.value: kind for kind in SymbolKind}

type _PackedLocation = tuple[int, int, int, int]
"""Line, column, role code and length."""
type Endpoint = int | str
"""The subject or object of a relation: a symbol id, or a C++ name within the target."""


class Definition(NamedTuple):
    """A stored symbol."""

    id: int
    name: str
    kind: SymbolKind
    owner: str
    target: str
    path: str
    line: int
    column: int
    length: int
    last_line: int
    summary: str
    is_used: bool


class Location(NamedTuple):
    line: int
    column: int
    length: int
    role: Role


def _encode_parameter(value: object) -> object:
    """Pass a list or a set as JSON. A name from the command line may not be valid Unicode."""
    if isinstance(value, list | set):
        return json.dumps(list(value))
    return value.encode(errors="replace").decode() if isinstance(value, str) else value


def _sort_locations(packed_locations: Iterable[_PackedLocation]) -> list[Location]:
    """Return one location for each token, with the first of its roles."""
    locations, previous_position = [], (0, 0)
    for line, column, role, length in sorted(packed_locations):
        if (line, column) != previous_position:
            locations.append(Location(line, column, length, ROLES[role]))
            previous_position = line, column
    return locations


class CrossReference:
    def __init__(self, path: Path) -> None:
        self._uri = f"{path.as_uri()}?immutable=1"
        self._thread_state = threading.local()

    def _fetch_rows(self, query: str, *parameters: object) -> list[Any]:
        state = self._thread_state
        if not hasattr(state, "database"):
            state.database = sqlite3.connect(self._uri, uri=True)
            state.database.executescript("PRAGMA mmap_size = 2000000000; PRAGMA trusted_schema = OFF")
        rows: list[Any] = state.database.execute(query, [*map(_encode_parameter, parameters)]).fetchall()
        return rows

    def _fetch_definitions(self, condition: str, *parameters: object) -> list[Definition]:
        rows = self._fetch_rows(f"{_SELECT_DEFINITIONS} WHERE {condition}", *parameters)
        return [Definition._make((*row[:2], _KINDS[row[2]], *row[3:-1], bool(row[-1]))) for row in rows]

    # Symbols

    def find_definitions(self, names: Iterable[str], target: str | None = None) -> list[Definition]:
        """Return the symbols called `names`. With `target`, only its own and those that all targets share."""
        if target is None:
            return self._fetch_definitions(f"name IN {_LIST} ORDER BY rank, line", list(names))
        condition = f"name IN {_LIST} AND s.target IN ('', ?) ORDER BY rank, line"
        return self._fetch_definitions(condition, list(names), target)

    def find_foreign_names(self, names: Iterable[str], target: str | None) -> set[str]:
        """Return those of `names` that only targets other than `target` define."""
        if not target:
            return set()
        query = f"SELECT name FROM symbols WHERE name IN {_LIST} GROUP BY name HAVING NOT max(target IN ('', ?))"
        return {name for (name,) in self._fetch_rows(query, list(names), target)}

    def get_definitions(self, symbol_ids: Iterable[int]) -> list[Definition]:
        return self._fetch_definitions(f"s.id IN {_LIST} ORDER BY rank, line, name", list(symbol_ids))

    def get_outline(self, path: str) -> list[Definition]:
        """Return the definitions in `path` that span several lines."""
        return self._fetch_definitions("file = ? AND last_line IS NOT NULL ORDER BY line, col", hash_path(path))

    def find_scopes(self, path: str, first_line: int, last_line: int) -> list[tuple[int, int]]:
        """Return the first and last line of each definition, `let` and loop that overlaps the given lines."""
        overlap = "WHERE file = ?1 AND line <= ?2 AND last_line >= ?3"
        query = f"SELECT line, last_line FROM symbols {overlap} UNION SELECT line, last_line FROM scopes {overlap}"
        return self._fetch_rows(query, hash_path(path), last_line, first_line)

    def find_unused(self, path: str, kinds: Collection[SymbolKind], offset: int, limit: int) -> list[Definition]:
        condition = f"NOT is_used AND file = ? AND kind IN {_LIST} ORDER BY line LIMIT ? OFFSET ?"
        return self._fetch_definitions(condition, hash_path(path), list(kinds), limit, offset)

    def count_unused(self) -> list[tuple[str, SymbolKind, int]]:
        """Return the number of unused symbols for each path and kind."""
        counts = "SELECT file, kind, count(*) total FROM symbols WHERE NOT is_used GROUP BY file, kind"
        rows = self._fetch_rows(f"SELECT path, kind, total FROM ({counts}) JOIN files ON id = file ORDER BY rank")
        return [(path, _KINDS[kind], count) for path, kind, count in rows]

    def count_symbols(self) -> dict[SymbolKind, int]:
        return {_KINDS[kind]: count for kind, count in self._fetch_rows("SELECT * FROM symbol_counts")}

    def get_diagnostics(self) -> list[Diagnostic]:
        return [Diagnostic(Span(*row[:4]), *row[4:]) for row in self._fetch_rows("SELECT * FROM diagnostics")]

    def get_blocks(self, path: str) -> list[Block]:
        ((packed,),) = self._fetch_rows("SELECT starts FROM blocks WHERE file = ?", hash_path(path))
        starts = array("Q", packed)
        return list(map(Block, starts[::2], starts[1::2], strict=True))

    def find_mnemonics(self, prefix: str, target: str | None, limit: int) -> list[tuple[str, str]]:
        """Return the mnemonics that start with `prefix`, each with its target, shortest first."""
        query = """SELECT * FROM mnemonics WHERE name BETWEEN ?1 AND ?1 || char(0x10ffff)
            AND target = coalesce(?2, target) ORDER BY length(name), name, target LIMIT ?3"""
        return self._fetch_rows(query, prefix, target, limit)

    def find_targets_with_mnemonic(self, mnemonic: str) -> list[str]:
        return [target for (target,) in self._fetch_rows("SELECT target FROM mnemonics WHERE name = ?", mnemonic)]

    # From a line to its symbols

    def get_tokens(self, path: str, lines: Collection[int]) -> list[tuple[Location, set[int]]]:
        """Return the tokens on `lines`, each with its symbol ids. One that is resolved by spelling has none."""
        query = f"SELECT line, col, role, length, head_line, head_col FROM fragments WHERE file = ? AND line IN {_LIST}"
        fragments = self._fetch_rows(query, hash_path(path), list(lines))
        tokens = self._unpack_tokens(path, {*lines, *(fragment[4] for fragment in fragments)})
        heads = {location[:3]: symbol_ids for location, symbol_ids in tokens.items()} if fragments else {}
        for line, column, role, length, head_line, head_column in fragments:
            if symbol_ids := heads.get((head_line, head_column, role)):
                tokens[line, column, role, length] |= symbol_ids
        ids_by_position: dict[tuple[int, int], set[int]] = defaultdict(set)
        for location, symbol_ids in tokens.items():
            ids_by_position[location[:2]] |= symbol_ids
        return [
            (location, ids_by_position[location[:2]] - {NO_SYMBOL_ID})
            for location in _sort_locations(tokens)
            if location.line in lines
        ]

    def _unpack_tokens(self, path: str, lines: set[int]) -> defaultdict[_PackedLocation, set[int]]:
        query = f"SELECT packed FROM tokens WHERE file = ? AND chunk IN {_LIST}"
        symbol_ids: defaultdict[_PackedLocation, set[int]] = defaultdict(set)
        for (packed,) in self._fetch_rows(query, hash_path(path), {line // LINES_PER_CHUNK for line in lines}):
            for token in TOKEN_STRUCT.iter_unpack(packed):
                if token[0] in lines:
                    symbol_ids[token[:4]].add(token[4])
        return symbol_ids

    def find_definitions_at(self, path: str, line: int, column: int) -> list[Definition]:
        tokens = self.get_tokens(path, [line])
        return self.get_definitions(next((ids for location, ids in tokens if location.column == column), ()))

    # From a symbol to its lines

    def find_locations(self, symbol_ids: Iterable[int], name: str, targets: Iterable[str]) -> dict[str, list[Location]]:
        """Return by path the tokens that resolve to `symbol_ids`, and those spelled `name` in `targets`."""
        symbol_ids = list(symbol_ids)
        by_file: dict[tuple[int, str], list[Any]] = defaultdict(list)
        query = f"""SELECT rank, path, packed FROM locations l JOIN files ON id = file
            WHERE key IN {_LIST} OR key = ? AND l.target IN {_LIST}"""
        for rank, path, packed in self._fetch_rows(query, symbol_ids, hash_name(name), list(targets)):
            by_file[rank, path] += LOCATION_STRUCT.iter_unpack(packed)
        query = f"""SELECT rank, path, line, col, {ROLE_CODES[Role.DEFINITION]}, length
            FROM symbols s JOIN files f ON f.id = file WHERE s.id IN {_LIST} AND kind != '{SymbolKind.UNRESOLVED}'"""
        for rank, path, *location in self._fetch_rows(query, symbol_ids):
            by_file[rank, path].append(tuple(location))
        return {path: _sort_locations(locations) for (_, path), locations in sorted(by_file.items())}

    def find_generated_uses(self, name: str, targets: Iterable[str]) -> dict[str, list[tuple[int, int]]]:
        """Return by generated file the index of each block that refers to `name`, with the reference count."""
        query = f"SELECT path, blocks FROM uses JOIN files ON id = file WHERE key = ? AND target IN {_LIST}"
        uses = {}
        for path, packed in self._fetch_rows(query, hash_name(name), list(targets)):
            numbers = array("I", packed)
            uses[path] = list(zip(numbers[::2], numbers[1::2], strict=True))
        return uses

    # Relations

    def find_objects(self, subject: Endpoint, kind: RelationKind, target: str | None = None) -> list[Endpoint]:
        return self._find_endpoints("object", "subject", subject, kind, target)

    def find_subjects(self, kind: RelationKind, object: Endpoint, target: str | None = None) -> list[Endpoint]:
        return self._find_endpoints("subject", "object", object, kind, target)

    def _find_endpoints(
        self, result_column: str, key_column: str, key: Endpoint, kind: RelationKind, target: str | None
    ) -> list[Endpoint]:
        query = f"""SELECT DISTINCT {result_column} FROM relations
            WHERE {key_column} = ? AND kind = ? AND target = coalesce(?, target)"""
        return [endpoint for (endpoint,) in self._fetch_rows(query, key, str(kind), target)]
