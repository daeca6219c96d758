"""Finds a target's generated tables, and runs the registered reader of each."""

import re
from collections.abc import Callable, Iterable, Mapping
from graphlib import TopologicalSorter
from typing import Any

from xref.model.locations import Span
from xref.model.problems import Cause, Problem
from xref.model.sources import MATCH_TABLE_SUFFIX
from xref.model.tables import Table, TableSet
from xref.tables.reader import TableReader
from xref.tables.registry import TABLE_READERS

_CONDITIONAL_DIRECTIVE = re.compile(r"\n *#(if|endif)")


def find_table_paths(paths: Iterable[str], matcher_path: str) -> dict[str, str]:
    """Return, by suffix, those of `paths` that are readable tables beside `matcher_path`. Letter case is ignored."""
    sibling_paths = {path.lower(): path for path in paths if path != matcher_path}
    table_paths = {MATCH_TABLE_SUFFIX: matcher_path}
    for reader in TABLE_READERS:
        for suffix in filter(None, (reader.suffix, reader.split_suffix)):
            if path := sibling_paths.get(_build_sibling_path(matcher_path, suffix).lower()):
                table_paths.setdefault(suffix, path)
    return table_paths


def _build_sibling_path(matcher_path: str, suffix: str) -> str:
    return re.sub(f"Gen{MATCH_TABLE_SUFFIX}", f"Gen{suffix}", matcher_path, flags=re.I)


def read_tables(target: str, table_paths: Mapping[str, str], read_text: Callable[[str], str]) -> TableSet:
    """Read each registered table after its dependencies. `table_paths` is a result of `find_table_paths`."""
    matcher_path = table_paths[MATCH_TABLE_SUFFIX]
    by_suffix: dict[str, Table[Any]] = {}
    for reader in TopologicalSorter({reader: reader.dependencies for reader in TABLE_READERS}).static_order():
        hint = (
            f"to regenerate it, build {target}CommonTableGen (`llvm-tblgen {reader.tblgen_flag}`) "
            "or run `xref ingest PATH --tblgen EXE`"
        )
        table = Table[Any](_build_sibling_path(matcher_path, reader.suffix), None, hint)
        dependencies = TableSet({dependency.suffix: by_suffix[dependency.suffix] for dependency in reader.dependencies})
        by_suffix[reader.suffix] = _read_files(reader, table, dependencies, table_paths, read_text)
    for reader in TABLE_READERS:
        table = by_suffix[reader.suffix]
        if table.data is None and reader.is_required(TableSet(by_suffix)):
            damage = _build_damage_problem(table.path, "is not in the snapshot", table.regeneration_hint)
            by_suffix[reader.suffix] = table._replace(damage=damage._replace(span=Span(matcher_path, 1)))
    return TableSet(by_suffix)


def _read_files(
    reader: TableReader[Any],
    table: Table[Any],
    dependencies: TableSet,
    table_paths: Mapping[str, str],
    read_text: Callable[[str], str],
) -> Table[Any]:
    """Return the absent `table`, filled in from the files of `reader` that exist."""
    path = table_paths.get(reader.suffix)
    if reader.split_suffix and reader.split_suffix in table_paths:
        if path and (truncation := find_truncation(read_text(path))):
            table = table._replace(wrapper_damage=_build_damage_problem(path, truncation, table.regeneration_hint))
        path = table_paths[reader.split_suffix]
    if path is None:
        return table
    text = "\n".join(map(str.rstrip, read_text(path).split("\n")))
    data, error = reader.read_table(text, dependencies)
    table = table._replace(path=path, data=data)
    description = find_truncation(text)
    if error and not description:
        description = f"is damaged, or has a layout that xref does not know: {error}"
    if description:
        return table._replace(damage=_build_damage_problem(path, description, table.regeneration_hint))
    return table


def _build_damage_problem(path: str, description: str, hint: str) -> Problem:
    return Problem(Cause.DAMAGED_TABLE, "", Span(path, 1), f"{path.rpartition('/')[2]} {description}; {hint}")


def find_truncation(text: str) -> str:
    """Return a description of where `text` ends early, or "" if its last top-level block is closed."""
    text = text.rstrip()
    if not text:
        return "is empty"
    directives = _CONDITIONAL_DIRECTIVE.findall(f"\n{text}")
    last_line = text[text.rfind("\n") + 1 :]
    if directives.count("if") > directives.count("endif") or not last_line.startswith(("}", "#endif")):
        return f"is truncated: it ends at line {text.count('\n') + 1:,}"
    return ""
