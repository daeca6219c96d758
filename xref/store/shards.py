"""Writes one reader's index data as a shard: a small database that is reused while its inputs are unchanged."""

import sqlite3
from array import array
from collections.abc import Iterable
from functools import cache
from itertools import chain
from pathlib import Path

from xref.model.sources import SourceFile, TableScan
from xref.model.symbols import CPP_KINDS, IndexData, Symbol, SymbolKind
from xref.store.database import create_database, insert_rows
from xref.store.keys import hash_name, hash_path, hash_symbol
from xref.store.tokens import ROLE_CODES, TokenPacker

_SCHEMA = """
CREATE TABLE symbols (id, name, kind, owner, file, line, col, length, last_line, summary, key);
CREATE TABLE tokens (file, chunk, packed);
CREATE TABLE locations (key, target, has_reference, file, packed);
CREATE TABLE fragments (file, line, col, length, head_line, head_col, role);
CREATE TABLE relations (subject, kind, object, target);
CREATE TABLE mnemonics (name, target);
CREATE TABLE uses (key, file, blocks, undefined_name);
CREATE TABLE blocks (file, starts);
CREATE TABLE scopes (file, line, last_line);
CREATE TABLE diagnostics (path, line, col, length, message, severity);
"""


def write_shard(path: Path, target: str, index_data: Iterable[IndexData]) -> None:
    with create_database(path, _SCHEMA) as database:
        for data in index_data:
            _insert_index_data(database, target, data, has_tokens=True)


def write_table_shard(path: Path, file: SourceFile, scan: TableScan) -> None:
    """Write the shard of the generated `file`. Its tokens are not stored, but scanned again when a line is shown."""
    file_id = hash_path(file.path)
    with create_database(path, _SCHEMA) as database:
        _insert_index_data(database, file.target, scan.index_data, has_tokens=False)
        # An excerpt uses names that nothing defines, and they must be searchable too.
        uses = (
            (hash_name(name), file_id, counts, name if file.is_sparse else "") for name, counts in scan.uses.items()
        )
        insert_rows(database, "uses", uses)
        insert_rows(database, "blocks", [(file_id, array("Q", chain.from_iterable(scan.blocks)))])


def _insert_index_data(database: sqlite3.Connection, target: str, data: IndexData, has_tokens: bool) -> None:
    get_symbol_id = cache(hash_symbol)
    symbol_ids = [*map(get_symbol_id, data.symbols)]

    def build_symbol_row(symbol: Symbol, symbol_id: int) -> tuple[object, ...]:
        name, kind, (path, line, column, length), owner = symbol
        key = hash_name(name) if kind in CPP_KINDS else None
        last_line, summary = data.last_lines.get(symbol), data.summaries.get(symbol)
        return symbol_id, name, str(kind), owner, hash_path(path), line, column, length, last_line, summary, key

    def encode_endpoint(endpoint: Symbol | str) -> int | str:
        return endpoint if isinstance(endpoint, str) else get_symbol_id(endpoint)

    insert_rows(database, "symbols", map(build_symbol_row, data.symbols, symbol_ids, strict=True))
    packer = TokenPacker(get_symbol_id)
    packer.add_occurrences(data.occurrences)
    packer.add_name_occurrences(data.name_occurrences)
    if has_tokens:
        pairs = zip(data.symbols, symbol_ids, strict=True)
        packer.add_definitions(pair for pair in pairs if pair[0].kind is not SymbolKind.UNRESOLVED)
        insert_rows(database, "tokens", packer.iter_chunk_rows())
    insert_rows(database, "locations", packer.iter_location_rows(target))
    fragments = (
        (hash_path(span.path), span.line, span.column, span.length, head.line, head.column, ROLE_CODES[role])
        for span, head, role in data.fragments
    )
    insert_rows(database, "fragments", fragments)
    relations = (
        (encode_endpoint(subject), str(kind), encode_endpoint(other), target) for subject, kind, other in data.relations
    )
    insert_rows(database, "relations", relations)
    insert_rows(database, "mnemonics", ((name, target) for name in data.mnemonics))
    scopes = ((hash_path(span.path), span.line, last_line) for span, last_line in data.anonymous_scopes)
    insert_rows(database, "scopes", scopes)
    diagnostics = ((*diagnostic.span, diagnostic.message, diagnostic.severity) for diagnostic in data.diagnostics)
    insert_rows(database, "diagnostics", diagnostics)
