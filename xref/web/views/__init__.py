"""One module for each page. A view parses its parameters, calls `xref.query` and renders the result."""

from xref.web.views import (  # noqa: F401
    card,
    completion,
    definitions,
    derived_records,
    diagnostics,
    diff,
    files,
    findings,
    front,
    home,
    instruction,
    playground,
    record,
    rows,
    search,
    source,
    symbol,
    unreferenced,
)
