"""The generated tables that xref reads or generates. To add a table, add its reader to `TABLE_READERS`."""

from typing import Any, NamedTuple

from xref.tables.reader import TableReader
from xref.tables.readers import asm_matcher, code_emitter, register_info, subtarget_info


class Backend(NamedTuple):
    """A backend of llvm-tblgen: `flag` generates `<Target>Gen<suffix>.inc`."""

    suffix: str
    flag: str


TABLE_READERS: tuple[TableReader[Any], ...] = (
    asm_matcher.READER,
    register_info.READER,
    code_emitter.READER,
    subtarget_info.READER,
)

BACKENDS = (
    *(Backend(reader.suffix, reader.tblgen_flag) for reader in TABLE_READERS),
    # Indexed for names, but not read as data.
    Backend("InstrInfo", "-gen-instr-info"),
)
"""The backends to run for a target whose tables are missing or stale."""
