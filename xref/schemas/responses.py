"""The response of each `/api` route."""

from msgspec import Struct, field

from xref.schemas import isa, symbols


class Pagination(Struct):
    page: int
    size: int
    total: int


class TargetOverview(Struct):
    target: str
    table_path: str = field(name="table")
    example_symbol: str = field(name="symbol")
    example_mnemonic: str = field(name="mnemonic")
    example_opcode: str = field(name="opcode")
    example_line: str = field(name="example")
    example_cpu: str = field(name="cpu")
    cpus: list[str]
    verdict_counts: dict[str, int] = field(name="verdicts")
    finding_count: int = field(name="findings")
    unchecked_reason: str = field(name="missing")


class SnapshotOverview(Struct):
    name: str
    created: str
    is_sample: bool
    targets: list[str]
    file_count: int = field(name="files")
    size: int
    symbol_count: int = field(name="symbols")
    def_count: int = field(name="defs")
    diagnostic_count: int = field(name="diagnostics")
    target_overview: TargetOverview | None = field(name="starts")


class FrontResponse(Struct):
    overviews: list[SnapshotOverview]
    damaged_names: list[str] = field(name="damaged")
    errors: dict[str, str]


class HomeResponse(Struct):
    overview: SnapshotOverview
    entries: list[symbols.DirectoryEntry]


class DirectoryResponse(Struct):
    path: str
    entries: list[symbols.DirectoryEntry]


class SourceResponse(Struct):
    path: str
    target: str
    line_count: int
    size: int
    is_sparse: bool = field(name="sparse")
    lines: list[symbols.LinkedLine]
    has_earlier_lines: bool = field(name="has_earlier")
    has_later_lines: bool = field(name="has_later")
    scopes: list[tuple[int, int, str]]
    verdicts: dict[str, isa.Verdict]


class DefinitionsResponse(Struct):
    title: str
    definitions: list[symbols.Definition]
    paging: Pagination


class FilesResponse(Struct):
    query: str
    paths: list[str]
    paging: Pagination


class CardResponse(Struct):
    name: str
    definition: symbols.Definition | None
    text: str
    reference_count: int = field(name="references")


class SymbolResponse(Struct):
    name: str
    targets: list[str]
    definitions: list[symbols.Definition]
    definition_count: int
    homonym_count: int = field(name="homonyms")
    related_symbols: dict[str, tuple[list[symbols.Definition], int]] = field(name="related")
    origin: list[symbols.TraceStep] | None
    record: symbols.RecordDetail | None
    derived_records: symbols.DerivedRecords | None = field(name="family")
    description: isa.SymbolDescription | None = field(name="about")
    diagram: isa.EncodingDiagram | None
    row_usage: isa.RowUsage | None = field(name="rows")
    reference_count: int
    reference_counts: dict[str, int] = field(name="counts")
    references: list[symbols.SymbolOccurrence]
    paging: Pagination


class RecordResponse(Struct):
    record: symbols.RecordDetail
    selected_field: str | None = field(name="only")


class DerivedRecordsResponse(Struct):
    name: str
    record_names: list[str] = field(name="records")
    paging: Pagination


class UnreferencedResponse(Struct):
    kind: str
    counts_by_kind: dict[str, int] = field(name="kinds")
    path: str
    definitions: list[symbols.Definition]
    paging: Pagination


class DiagnosticsResponse(Struct):
    diagnostics: list[symbols.Diagnostic]
    paging: Pagination


class SymbolSearchResponse(Struct):
    query: str
    mode: str
    results: list[symbols.SymbolHit]
    mnemonics: list[tuple[str, str]]
    suggestions: list[str] = field(name="near")
    page: int
    has_more: bool


class TextSearchResponse(Struct):
    query: str
    mode: str
    results: list[symbols.TextMatch]
    next_position: tuple[str, int] | None = field(name="next")
    is_truncated: bool = field(name="truncated")


class CompletionsResponse(Struct):
    mnemonics: list[str]
    symbols: list[str]


class InstructionResponse(Struct):
    mnemonic: str
    target: str
    table_path: str = field(name="path")
    forms: list[isa.InstructionForm]
    cpus: list[str]
    cpus_by_family: dict[str, list[str]] = field(name="grid")
    aliases: list[str]
    detail: isa.FormDetail
    paging: Pagination


class RowsResponse(Struct):
    target: str
    table_path: str = field(name="path")
    unchecked_reason: str = field(name="missing")
    filters: dict[str, str]
    counts: dict[str, dict[str, int]]
    rows: list[isa.ValidatedRow]
    paging: Pagination


class FindingsResponse(Struct):
    target: str
    table_path: str = field(name="path")
    unchecked_reason: str = field(name="missing")
    skipped_checks: list[str]
    is_validated: bool
    counts_by_family: dict[str, dict[str, int]] = field(name="families")
    counts_by_kind: dict[str, int] = field(name="kinds")
    findings: list[isa.Finding]
    paging: Pagination


class PlaygroundResponse(Struct):
    target: str
    table_path: str = field(name="path")
    input_text: str = field(name="line")
    machine: isa.Subtarget
    byte_results: list[isa.DecodeResult] = field(name="decoded")
    word_results: list[isa.DecodeResult] = field(name="words")
    words_note: str
    fixup_note: str
    explanation: isa.Explanation | None
    diagram: isa.EncodingDiagram | None
    remaining_lines: list[tuple[str, isa.EncodeResult]] = field(name="others")
    is_truncated: bool = field(name="truncated")


class DiffResponse(Struct):
    old_name: str = field(name="old")
    new_name: str = field(name="new")
    counts: dict[str, int]
    changes: list[isa.IsaChange]
    paging: Pagination


class ErrorResponse(Struct):
    status: int
    message: str = field(name="error")
    suggestions: list[str] = field(name="near")
