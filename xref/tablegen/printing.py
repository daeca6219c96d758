"""Format records as `llvm-tblgen --print-records` does."""

from functools import cache

from xref.tablegen.diagnostics import format_failure, report_field_failure
from xref.tablegen.preprocessor import TokenStream
from xref.tablegen.records import EVALUATION_ERRORS, AnonymousRecord, Record, RecordLayout
from xref.tablegen.values import CodeString, OutOfRangeError, format_value


class RecordPrinter:
    """Print the fields in `field_names`, or all fields if it is empty, and report failures to `stream`."""

    def __init__(self, stream: TokenStream, field_names: tuple[str, ...] = ()) -> None:
        self._stream = stream
        self._field_names = field_names
        self._get_line_prefixes = cache(self._build_line_prefixes)

    def format_record(self, record: Record) -> str:
        classes = " ".join(record.layout.classes)
        lines = [f"{record.name} {{\t// {classes}" if classes else f"{record.name} {{"]
        for name, prefix in self._get_line_prefixes(record.layout):
            try:
                value = record[name]
            except EVALUATION_ERRORS as error:
                lines.append(f"{prefix}{self._format_failed_field(error, record, name)};")
                continue
            if type(value) is CodeString:
                prefix = prefix.replace("string", "code", 1)
            lines.append(f"{prefix}{format_value(value)};")
        return "\n".join(lines) + "\n}\n"

    def _build_line_prefixes(self, layout: RecordLayout) -> list[tuple[str, str]]:
        """Return the name of each field and the text before its value. Those declared with `field` come first."""
        if self._field_names:
            declarations = [field.node for name in self._field_names if (field := layout.find_field(name))]
        else:
            declarations = [field.node for field in layout.fields.values()]
        prefixes = []
        for node in sorted(declarations, key=lambda node: not node.has_field_keyword):
            keyword = "field " if node.has_field_keyword else ""
            prefixes.append((node.name, f"  {keyword}{node.type} {node.name} = "))
        return prefixes

    def _format_failed_field(self, error: Exception, record: Record, field_name: str) -> str:
        # A failure in an anonymous record is an error only if a def reads that field.
        if not isinstance(record, AnonymousRecord):
            report_field_failure(self._stream, error, record, field_name)
        return error.expression if isinstance(error, OutOfRangeError) else format_failure(error)
