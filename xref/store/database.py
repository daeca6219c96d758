"""Bulk writing of new SQLite files."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from itertools import batched, chain
from pathlib import Path

_BATCH_SIZE = 64


@contextmanager
def create_database(path: Path, schema: str) -> Iterator[sqlite3.Connection]:
    # The file is temporary until it is complete, so it needs no journal. A small cache makes sorting faster.
    settings = "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -8000;"
    try:
        with closing(sqlite3.connect(path.as_uri(), uri=True)) as database, database:
            database.executescript(settings + schema)
            yield database
    except sqlite3.OperationalError as error:
        raise OSError(f"the index cannot be written: {error}") from error


def insert_rows(database: sqlite3.Connection, table: str, rows: Iterable[tuple[object, ...]]) -> None:
    """Insert `rows` in batches of 64 to reduce per-statement overhead."""
    statement = ""
    for batch in batched(rows, _BATCH_SIZE, strict=False):
        if not statement or len(batch) < _BATCH_SIZE:
            placeholders = f"({', '.join('?' * len(batch[0]))})"
            statement = f"INSERT INTO {table} VALUES {', '.join([placeholders] * len(batch))}"
        database.execute(statement, tuple(chain.from_iterable(batch)))
