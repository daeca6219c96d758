"""Objects about source text, symbols and records."""

from msgspec import Struct, field


class Span(Struct):
    path: str
    line: int
    column: int
    length: int


class Diagnostic(Struct):
    span: Span
    message: str
    severity: str


class TraceStep(Struct):
    span: Span
    description: str = field(name="what")
    depth: int
    symbol: str


class Definition(Struct):
    id: int
    name: str
    kind: str
    owner: str
    target: str
    path: str
    line: int
    column: int
    length: int
    last_line: int
    summary: str
    is_used: bool = field(name="used")


class SymbolOccurrence(Struct):
    path: str
    line: int
    column: int
    length: int
    role: str
    text: str


class LinkedToken(Struct):
    column: int
    length: int
    name: str
    link_kind: str = field(name="use")
    definition: Definition | None


class LinkedLine(Struct):
    number: int
    text: str
    tokens: list[LinkedToken]
    omitted_length: int = field(name="cut")


class DirectoryEntry(Struct):
    name: str
    path: str
    is_directory: bool = field(name="is_folder")
    file_count: int = field(name="files")
    size: int


class SymbolHit(Struct):
    name: str
    kind: str
    path: str
    line: int
    target: str
    summary: str
    extra_definition_count: int = field(name="others")


class TextMatch(Struct):
    path: str
    line: int
    column: int
    length: int
    text: str


class AssignmentLine(Struct):
    path: str
    line: int
    is_effective: bool = field(name="wins")
    owner: str
    text: str
    bits: list[int]


class FieldDetail(Struct):
    name: str = field(name="field")
    type: str
    value: str
    assignments: list[AssignmentLine]
    value_sources: list[TraceStep] = field(name="sources")
    bits: list[str]


class RecordDetail(Struct):
    name: str
    classes: list[str]
    instantiation_trace: list[TraceStep] = field(name="chain")
    fields: list[FieldDetail]


class DerivedRecords(Struct):
    names: list[str] = field(name="records")
    total: int
    overrides: dict[str, list[Span]]
