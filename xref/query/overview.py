"""The totals of a snapshot, and examples to start browsing from."""

from collections import Counter
from typing import NamedTuple

from xref.model.symbols import SymbolKind
from xref.query.context import MAX_CACHED_TARGETS, CacheSpec, QueryContext
from xref.query.features import list_cpus


class TargetOverview(NamedTuple):
    target: str
    table_path: str
    example_symbol: str
    example_mnemonic: str
    example_opcode: str
    example_line: str
    example_cpu: str
    cpus: list[str]
    verdict_counts: dict[str, int]
    finding_count: int
    unchecked_reason: str
    """Why no row can be encoded, or empty."""


class SnapshotOverview(NamedTuple):
    name: str
    created: str
    is_sample: bool
    targets: list[str]
    file_count: int
    size: int
    symbol_count: int
    def_count: int
    diagnostic_count: int
    target_overview: TargetOverview | None


_OVERVIEWS = CacheSpec[str | None, SnapshotOverview](MAX_CACHED_TARGETS)


def get_overview(context: QueryContext, target: str | None = None) -> SnapshotOverview:
    return context.get_cache(_OVERVIEWS).get_or_create(target, lambda: _build_overview(context, target))


def _build_overview(context: QueryContext, target: str | None) -> SnapshotOverview:
    snapshot = context.snapshot
    if not target and len(snapshot.isa_targets) == 1:
        target = snapshot.isa_targets[0]
    symbol_counts = snapshot.crossref.count_symbols()
    return SnapshotOverview(
        name=snapshot.name,
        created=snapshot.manifest.created,
        is_sample=snapshot.is_sample,
        targets=snapshot.targets,
        file_count=len(snapshot.files),
        size=sum(file.blob.size for file in snapshot.files.values()),
        symbol_count=sum(symbol_counts.values()),
        def_count=symbol_counts.get(SymbolKind.DEF, 0),
        diagnostic_count=len(snapshot.list_diagnostics()),
        target_overview=_build_target_overview(context, target) if target in snapshot.isa_targets else None,
    )


def _build_target_overview(context: QueryContext, target: str) -> TargetOverview | None:
    isa, report = context.get_isa(target), context.get_report(target)
    if not isa.rows:
        return None
    toolchain = context.get_toolchain(target)
    featured_class = toolchain.dialect.featured_class
    featured_rows = [row for row in isa.rows if featured_class in row.classes]
    candidates = featured_rows or [row for row in isa.rows if len(row.classes) > 1] or isa.rows
    example_row = next((row for row in candidates if report.verdicts[row.line].encoding_hex), candidates[0])
    example_verdict = report.verdicts[example_row.line]
    verdict_counts = Counter(str(verdict.status) for verdict in report.verdicts.values())
    return TargetOverview(
        target=target,
        table_path=isa.path,
        example_symbol=featured_class if featured_rows else (*example_row.classes, example_row.opcode)[0],
        example_mnemonic=example_row.mnemonic,
        example_opcode=example_row.opcode,
        example_line=example_verdict.example,
        example_cpu=example_verdict.machine.cpu,
        cpus=list_cpus(toolchain),
        verdict_counts=dict(verdict_counts.most_common()),
        finding_count=len(report.findings),
        unchecked_reason=isa.missing,
    )
