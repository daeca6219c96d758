"""Process `include` and `#ifdef`, and concatenate the active tokens into one stream."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Container, Iterable
from typing import NamedTuple

from xref.model.locations import Diagnostic, DiagnosticCode, Span
from xref.tablegen import limits
from xref.tablegen.lexer import DIRECTIVES, TokenizedFile, is_identifier

type ReadFile = Callable[[str], str]
type ResolveInclude = Callable[[str], str | None]
"""Map the name in an `include` to a path, or to None if there is no such file."""

_PREPROCESSOR_TOKENS = DIRECTIVES | {"include"}
_PADDING_LENGTH = 3
"""The number of empty tokens at the end of the stream, for the parser's lookahead."""


class TokenRange(NamedTuple):
    """`file.tokens[start:end]`, which begins at `stream_index` in the stream."""

    stream_index: int
    file: TokenizedFile
    start: int
    end: int


class _Conditional(NamedTuple):
    """An open `#ifdef`, `#ifndef` or `#else` branch."""

    directive_index: int
    is_taken: bool


class TokenStream:
    """The tokens and diagnostics of one root. Token indexes increase in preprocessing order, across files."""

    def __init__(
        self,
        root_path: str,
        read_file: ReadFile,
        resolve_include: ResolveInclude,
        defines: Iterable[str] = (),
        prelude: TokenStream | None = None,
    ) -> None:
        """`prelude` is the stream of the file that `root_path` includes first."""
        self.tokens: list[str] = []
        self.start_index = 0
        """The index of the first token after those of the prelude."""
        self.files: dict[str, TokenizedFile] = {}
        self.ranges: list[TokenRange] = []
        self.includes: dict[Span, str] = {}
        self.resolved_includes: dict[str, str] = {}
        """The path for each included name."""
        self.macro_occurrences: dict[Span, tuple[str, str]] = {}
        """The directive and the macro name, by the span of the name."""
        self.diagnostics: list[Diagnostic] = []
        self.source_loss: Diagnostic | None = prelude.source_loss if prelude else None
        """The first error that lost source text or records."""
        self._read_file = read_file
        self._resolve_include = resolve_include
        self._defined_macros = set(defines)
        self._include_stack: list[tuple[str, int]] = []
        """The path of each open file, and the number of defined macros when it was opened."""
        self._unsupported_loss: Diagnostic | None = None
        self._diagnostics_by_location: dict[tuple[Span, str], Diagnostic] = {}
        if prelude:
            self._diagnostics_by_location |= prelude._diagnostics_by_location
        self._severity_counts: Counter[str] = Counter()
        self._pending_prelude = prelude
        self._process_file(root_path)
        self._range_starts = [token_range.stream_index for token_range in self.ranges]
        self.tokens += [""] * _PADDING_LENGTH

    def get_span(self, token_index: int) -> Span:
        stream_index, file, start, end = self.ranges[bisect_right(self._range_starts, token_index) - 1]
        return file.get_span(min(start + token_index - stream_index, end))

    def build_token_mask(self, paths: Container[str]) -> bytes:
        """Return one byte per token: 1 if its file is in `paths`, or else 0."""
        mask = b"".join(bytes([file.path in paths]) * (end - start) for _, file, start, end in self.ranges)
        return mask + bytes([self.ranges[-1].file.path in paths]) * _PADDING_LENGTH

    def report(self, token_index: int, message: str, severity: str = "error") -> Diagnostic:
        """Record a diagnostic and return it, or return the one of this `severity` that the token already has."""
        return self._add_diagnostic(Diagnostic(self.get_span(token_index), message, severity))

    def report_loss(self, token_index: int, message: str) -> None:
        """Record an error that lost source text or records."""
        self.mark_source_loss(self.report(token_index, message))

    def mark_source_loss(self, diagnostic: Diagnostic) -> None:
        if self.source_loss is None:
            self.source_loss = diagnostic

    def report_unsupported_loss(self, token_index: int, message: str) -> None:
        """Record that unsupported syntax lost source text or records."""
        diagnostic = self.report(token_index, message)
        self.mark_source_loss(diagnostic)
        if self._unsupported_loss is None:
            self._unsupported_loss = diagnostic

    def report_undefined(self, token_index: int, message: str, severity: str = "error") -> Diagnostic:
        """Record an undefined name, unless unsupported syntax may have defined it: then return that diagnostic."""
        return self._unsupported_loss or self._add_diagnostic(
            Diagnostic(self.get_span(token_index), message, severity, DiagnosticCode.UNDEFINED_NAME)
        )

    def _add_diagnostic(self, diagnostic: Diagnostic) -> Diagnostic:
        span, _, severity, _ = diagnostic
        if severity != "note" and (span, severity) in self._diagnostics_by_location:
            return self._diagnostics_by_location[span, severity]
        self._diagnostics_by_location[span, severity] = diagnostic
        self._severity_counts[severity] += 1
        if self._severity_counts[severity] <= limits.MAX_DIAGNOSTICS:
            self.diagnostics.append(diagnostic)
        elif self._severity_counts[severity] == limits.MAX_DIAGNOSTICS + 1:
            message = f"reached the limit of {limits.MAX_DIAGNOSTICS:,} {severity}s; further {severity}s are not listed"
            self.diagnostics.append(Diagnostic(span, message, severity))
        return diagnostic

    def _process_file(self, path: str) -> None:
        if path not in self.files:
            self.files[path] = TokenizedFile(path, self._read_file(path))
        file = self.files[path]
        self._include_stack.append((path, len(self._defined_macros)))
        conditionals: list[_Conditional] = []
        start = 0
        for index in [index for index, token in enumerate(file.tokens) if token in _PREPROCESSOR_TOKENS]:
            if index < start:
                continue
            is_active = all(conditional.is_taken for conditional in conditionals)
            if is_active:
                self._emit_tokens(file, start, index)
            if file.tokens[index] == "include":
                start = self._process_include(file, index) if is_active else index
            else:
                start = self._process_directive(file, index, conditionals, is_active)
        if not all(conditional.is_taken for conditional in conditionals):
            start = len(file.tokens)
        self._emit_tokens(file, start, len(file.tokens))
        for index, _ in conditionals:
            self._report_directive_error(file, index, f"{file.tokens[index]} has no matching #endif")
        self._include_stack.pop()

    def _emit_tokens(self, file: TokenizedFile, start: int, end: int) -> None:
        self.ranges.append(TokenRange(len(self.tokens), file, start, end))
        self.tokens += file.tokens[start:end]

    def _process_include(self, file: TokenizedFile, index: int) -> int:
        """Process the `include` at `file.tokens[index]`, and return the index of the token after it."""
        quoted_name = "".join(file.tokens[index + 1 : index + 2])
        if len(quoted_name) < 2 or quoted_name[0] != '"':
            self._report_directive_error(file, index, "expected a file name in quotes after 'include'")
            return index + 1
        path = self._resolve_include(quoted_name[1:-1])
        if path is None:
            self._report_directive_error(file, index + 1, f"cannot find the included file {quoted_name}")
            return index + 2
        self.includes[file.get_span(index + 1)] = self.resolved_includes[quoted_name[1:-1]] = path
        # If no macro was defined since an open file was entered, including it again would repeat forever.
        is_cycle = (path, len(self._defined_macros)) in self._include_stack
        if self._pending_prelude:
            self._copy_prelude(self._pending_prelude)
        elif is_cycle or len(self._include_stack) > limits.MAX_INCLUDE_DEPTH:
            include_chain = " -> ".join(open_path for open_path, _ in self._include_stack[-8:])
            self._report_directive_error(file, index + 1, f"include cycle: {include_chain} -> {path}")
        elif len(self.tokens) + 100 * len(self.ranges) > limits.MAX_TOKENS:
            message = f"the includes add up to more than the limit of {limits.MAX_TOKENS:,} tokens"
            self._report_directive_error(file, index + 1, message)
        else:
            self._process_file(path)
        return index + 2

    def _copy_prelude(self, prelude: TokenStream) -> None:
        self._pending_prelude = None
        self.tokens = prelude.tokens[:-_PADDING_LENGTH]
        self.start_index = len(self.tokens)
        self.ranges += prelude.ranges
        self.files |= prelude.files
        self.includes |= prelude.includes
        self.macro_occurrences |= prelude.macro_occurrences
        self._defined_macros |= prelude._defined_macros

    def _process_directive(
        self, file: TokenizedFile, index: int, conditionals: list[_Conditional], is_active: bool
    ) -> int:
        """Process the `#` directive at `file.tokens[index]`, and return the index of the token after it."""
        directive = file.tokens[index]
        if directive in ("#else", "#endif"):
            if not conditionals:
                self._report_directive_error(file, index, f"{directive} without #ifdef or #ifndef")
                return index + 1
            conditional = conditionals.pop()
            if directive == "#else":
                if file.tokens[conditional.directive_index] == "#else":
                    self._report_directive_error(file, index, "#else after #else")
                conditionals.append(_Conditional(index, not conditional.is_taken))
            return index + 1
        macro_name = "".join(file.tokens[index + 1 : index + 2])
        if not is_identifier(macro_name):
            self._report_directive_error(file, index, f"expected a name after {directive}")
            return index + 1
        self.macro_occurrences[file.get_span(index + 1)] = (directive, macro_name)
        if directive != "#define":
            conditionals.append(_Conditional(index, (macro_name in self._defined_macros) == (directive == "#ifdef")))
        elif is_active:
            self._defined_macros.add(macro_name)
        return index + 2

    def _report_directive_error(self, file: TokenizedFile, index: int, message: str) -> None:
        self.mark_source_loss(self._add_diagnostic(Diagnostic(file.get_span(index), message)))
