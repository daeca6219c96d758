"""Merges shards into the cross-reference database, without leaving SQLite.

Readers run in separate processes, so each writes a shard that knows nothing of the others. Every key is a digest
(see `keys`), so linking needs no renumbering:

1. Copy the rows of each shard. Symbols go to a temporary table, as several shards may define the same one.
2. Index the locations and the uses.
3. Insert each symbol once, in key order, and mark whether anything uses it.

A TableGen symbol is used if a location with its id is a reference, or if it generates a name. A C++ symbol is
resolved by spelling, so it is used if the hash of its name occurs in a file of the same target.

For example, `def ADD` in a `.td` and the enumerator `ADD` in a generated table come from two shards and stay two
symbols. `case Toy::ADD:` in a third shard is stored under the hash of `ADD`, which marks the enumerator as used.
"""

from collections.abc import Iterable
from pathlib import Path

from xref.model.sources import SourceFile
from xref.model.symbols import RelationKind, SymbolKind
from xref.store.database import create_database, insert_rows
from xref.store.keys import hash_path

_SCHEMA = """
PRAGMA page_size = 16384;
PRAGMA mmap_size = 2000000000;
CREATE TABLE files (id INTEGER PRIMARY KEY, path, target, rank);
CREATE TABLE symbols (
    id INTEGER PRIMARY KEY, name, kind, owner, target, file, line, col, length, last_line, summary, is_used
);
CREATE TABLE tokens (file, chunk, packed);
CREATE TABLE locations (key, target, has_reference, file, packed);
CREATE TABLE fragments (
    file, line, col, length, head_line, head_col, role, PRIMARY KEY (file, line, col)
) WITHOUT ROWID;
CREATE TABLE relations (subject, kind, object, target, PRIMARY KEY (subject, kind, object, target)) WITHOUT ROWID;
CREATE TABLE mnemonics (name, target, PRIMARY KEY (name, target)) WITHOUT ROWID;
CREATE TABLE uses (key, file, blocks);
CREATE TABLE blocks (file INTEGER PRIMARY KEY, starts);
CREATE TABLE diagnostics (path, line, col, length, message, severity, UNIQUE (path, line, col, message));
CREATE TABLE scopes (file, line, last_line, PRIMARY KEY (file, line)) WITHOUT ROWID;
CREATE TABLE symbol_counts (kind, count);
CREATE TEMP TABLE shard_symbols (id, name, kind, owner, file, line, col, length, last_line, summary, key);
"""

_COPY_SHARD = """
INSERT INTO shard_symbols SELECT * FROM shard.symbols;
INSERT INTO tokens SELECT * FROM shard.tokens;
INSERT INTO locations SELECT * FROM shard.locations;
INSERT OR IGNORE INTO fragments SELECT * FROM shard.fragments;
INSERT OR IGNORE INTO relations SELECT * FROM shard.relations ORDER BY subject;
INSERT INTO mnemonics SELECT * FROM shard.mnemonics;
INSERT INTO uses SELECT key, file, blocks FROM shard.uses;
INSERT INTO blocks SELECT * FROM shard.blocks;
INSERT OR IGNORE INTO scopes SELECT * FROM shard.scopes;
INSERT OR IGNORE INTO diagnostics SELECT * FROM shard.diagnostics;
DETACH shard;
"""

# Only C++ symbols have a key. Nothing can refer to a `defm` or to an anonymous record, so they count as used.
_IS_USED = f"""CASE
WHEN key IS NULL THEN CASE
    WHEN kind = '{SymbolKind.DEFM}' OR name GLOB 'anonymous_*' THEN 1
    WHEN EXISTS (SELECT 1 FROM locations WHERE key = s.id AND has_reference) THEN 1
    ELSE EXISTS (SELECT 1 FROM relations r WHERE subject = s.id AND r.kind = '{RelationKind.GENERATES}') END
WHEN EXISTS (SELECT 1 FROM uses JOIN files g ON g.id = file WHERE key = s.key AND g.target = f.target) THEN 1
ELSE EXISTS (SELECT 1 FROM locations WHERE key = s.key AND target = f.target AND has_reference) END"""

_LINK = f"""
CREATE INDEX tokens_by_chunk ON tokens (file, chunk);
CREATE INDEX locations_by_key ON locations (key, target, has_reference);
CREATE INDEX relations_by_object ON relations (object);
CREATE INDEX uses_by_key ON uses (key);
INSERT OR IGNORE INTO symbols
SELECT s.id, name, kind, owner, target, file, line, col, length, last_line, summary, {_IS_USED}
FROM shard_symbols s JOIN files f ON f.id = file ORDER BY s.id;
CREATE INDEX symbols_by_name ON symbols (name, target, kind);
CREATE INDEX multiline_symbols ON symbols (file, line, last_line) WHERE last_line IS NOT NULL;
CREATE INDEX unused_symbols ON symbols (file, line, kind, target) WHERE NOT is_used;
INSERT INTO symbol_counts SELECT kind, count(*) FROM symbols GROUP BY kind;
"""


def link_shards(output_path: Path, shard_paths: Iterable[Path], files: Iterable[SourceFile]) -> None:
    """Write the database to `output_path`. References will be listed in the order of `files`."""
    with create_database(output_path, _SCHEMA) as database:
        rows = ((hash_path(file.path), file.path, file.target, rank) for rank, file in enumerate(files))
        insert_rows(database, "files", rows)
        database.commit()
        for path in shard_paths:
            database.execute("ATTACH ? AS shard", [f"{path.as_uri()}?immutable=1"])
            database.executescript(_COPY_SHARD)
        database.executescript(_LINK)
