"""The flat export of validated rows, as JSONL and as CSV. A table has too many rows for `serialize`."""

import csv
import io
from collections.abc import Iterable
from operator import itemgetter
from typing import Any

from xref.model.isa import Isa, Row
from xref.model.verdicts import Verdict
from xref.schemas.isa import SUBTARGET_KEYS, serialize_subtarget

_CSV_TEXT_COLUMNS = (
    "mnemonic", "opcode", "converter", "features", "classes", "verdict", "reason", *SUBTARGET_KEYS, "example", "bytes",
)  # fmt: skip
_FORMULA_PREFIXES = ("=", "+", "-", "@")


def serialize_row(isa: Isa, row: Row, verdict: Verdict) -> dict[str, Any]:
    shadowing_row = None
    if verdict.shadowing_line:
        shadowing_row = {"line": verdict.shadowing_line, "opcode": isa.by_line[verdict.shadowing_line].opcode}
    return {
        "path": isa.path,
        "line": row.line,
        "mnemonic": row.mnemonic,
        "opcode": row.opcode,
        "verdict": verdict.status,
        "reason": verdict.reason,
        **serialize_subtarget(verdict.machine),
        "example": verdict.example,
        "bytes": verdict.encoding_hex,
        "winner": shadowing_row,
    }


def format_rows_csv(isa: Isa, rows: Iterable[tuple[Row, Verdict]]) -> str:
    """Return `rows` as CSV. A cell that a spreadsheet would evaluate as a formula gets a leading apostrophe."""
    buffer = io.StringIO()
    writer = csv.writer(buffer)
    writer.writerow(["line", *_CSV_TEXT_COLUMNS])
    get_cells = itemgetter(*_CSV_TEXT_COLUMNS)
    for row, verdict in rows:
        fields = serialize_row(isa, row, verdict)
        fields.update(converter=row.converter, features=row.features, classes=" ".join(row.classes))
        cells = [f"'{cell}" if cell.lstrip().startswith(_FORMULA_PREFIXES) else cell for cell in get_cells(fields)]
        writer.writerow([row.line, *cells])
    return buffer.getvalue()
