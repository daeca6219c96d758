"""Builds the site's URLs. A page has thousands of them, and `url_for` is too slow for that."""

from collections.abc import Mapping
from functools import lru_cache
from urllib.parse import quote, urlencode

from flask import g, request

from xref.model.symbols import SymbolKind
from xref.model.verdicts import Machine
from xref.schemas.isa import serialize_subtarget
from xref.store.crossref import Definition

quote_path = lru_cache(1 << 14)(quote)

# Many symbols of these kinds share a name, so their URLs include the symbol's id.
_SCOPED_KINDS = (SymbolKind.FIELD, SymbolKind.ARGUMENT, SymbolKind.VARIABLE, SymbolKind.MEMBER, SymbolKind.FUNCTION)
_TARGET_INDEPENDENT_VIEWS = (
    "show_search",
    "show_source",
    "show_definitions",
    "show_files",
    "show_unreferenced",
    "show_diagnostics",
)
_ISA_VIEWS = ("show_rows", "show_findings", "show_playground")
_SNAPSHOT_SPECIFIC_PARAMETERS = ("id", "page", "row", "path", "after")


def build_root_url(path: str = "") -> str:
    return f"{request.script_root}/{path}"


def build_base_url(snapshot_name: str | None = None) -> str:
    return f"{request.script_root}/{snapshot_name or g.snapshot.name}"


def build_url(page_path: str = "", snapshot_name: str | None = None, **parameters: object) -> str:
    """Return the URL of `page_path` in a snapshot. In the current snapshot, the current `target` is kept."""
    if snapshot_name is None:
        parameters = {"target": g.target} | parameters
    return _append_query(f"{build_base_url(snapshot_name)}/{quote_path(page_path)}", _encode_query(parameters))


def build_source_url(path: str, line: int = 0, snapshot_name: str | None = None) -> str:
    url = f"{build_base_url(snapshot_name)}/source/{quote_path(path)}"
    return f"{url}?line={line}#L{line}" if line else url


def build_symbol_url(name: str, target: str | None = None) -> str:
    return build_url(f"symbol/{name}", target=_get_target_parameter(target))


def build_definition_url(definition: Definition) -> str:
    symbol_id = definition.id if definition.kind in _SCOPED_KINDS else None
    return build_url(f"symbol/{definition.name}", id=symbol_id, target=_get_target_parameter(definition.target))


def build_instruction_url(mnemonic: str, target: str | None = None, row_line: int | None = None) -> str:
    return build_url(f"instruction/{mnemonic}", target=_get_target_parameter(target), row=row_line)


def build_playground_url(line: str, machine: Machine, target: str | None = None) -> str:
    return build_url("encode", target=_get_target_parameter(target), line=line, **serialize_subtarget(machine))


def build_current_url(**overrides: object) -> str:
    """Return the current URL with `overrides` applied to its parameters. `page` is reset unless it is one of them."""
    parameters = {name: value for name, value in request.args.items() if name not in ("page", "fragment")}
    return f"{request.script_root}{quote(request.path)}?{_encode_query(parameters | overrides)}"


def build_target_switch_url(target: str | None) -> str:
    """Return the closest page for `target`, which may lack the current name or CPU, or for all targets if None."""
    view_name = _get_view_name()
    if view_name in _TARGET_INDEPENDENT_VIEWS:
        return build_current_url(target=target)
    if target is None:
        return build_root_url(quote(request.path[1:]))
    if view_name in _ISA_VIEWS and target in g.snapshot.isa_targets:
        return build_url(request.path.rpartition("/")[2], target=target)
    return build_url(target=target)


def build_snapshot_switch_url(snapshot_name: str) -> str:
    """Return the URL of the current page in the snapshot `snapshot_name`."""
    parameters = {name: value for name, value in request.args.items() if name not in _SNAPSHOT_SPECIFIC_PARAMETERS}
    page_path = request.path.split("/", 2)[2] if g.snapshot and request.path.count("/") > 1 else ""
    return _append_query(f"{build_base_url(snapshot_name)}/{quote(page_path)}", urlencode(parameters))


def build_suggestion_url(suggestion: str) -> str:
    """Return the URL of `suggestion`, a name that replaces the one which the current request did not find."""
    view_name = _get_view_name()
    if g.snapshot is None:
        return f"{build_base_url(suggestion)}/"
    if suggestion in g.snapshot.targets:
        return build_current_url(target=suggestion)
    if suggestion in g.snapshot.files:
        return build_source_url(suggestion)
    if view_name == "show_instruction":
        return build_instruction_url(suggestion)
    if view_name == "show_record" and "field" in request.args:
        record_name = request.path.rpartition("/")[2]
        if g.snapshot.crossref.find_definitions([record_name], g.target):
            return build_current_url(field=suggestion)
    return build_symbol_url(suggestion)


def _get_view_name() -> str:
    return (request.endpoint or "").partition(".")[2]


def _get_target_parameter(target: str | None) -> str | None:
    return (target or g.target) if len(g.snapshot.targets) > 1 else None


def _encode_query(parameters: Mapping[str, object]) -> str:
    return urlencode({name: value for name, value in parameters.items() if value not in (None, "")})


def _append_query(url: str, query: str) -> str:
    return f"{url}?{query}" if query else url
