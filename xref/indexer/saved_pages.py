"""Parses pages saved from a cross-reference site: whole source files, and numbered listings of references."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import NamedTuple

from xref.model.locations import Diagnostic, Span
from xref.model.sources import Language

_MAX_LINE_NUMBER = 5_000_000
_SOURCE_HEADER = re.compile(r"\A(?:.*\n){0,5}?[ \t]*path:[ \t]*(\S[^\n]*?\.\w+)[ \t]*\n(?:[ \t]*\n)*")
_LISTING_HEADER = re.compile(r"^[ \t]*References[ \t]*$", re.M)
_FILE_NAME = re.compile(r"\s*([\w./\\+-]+\.(?:inc|td|cpp|h|def|c))(?=\s*\d|\s*$)")
_NUMBERED_LINE = re.compile(r"\s*(\d{1,12})(?:\s|$)(.*)")
_TARGET_IN_PATH, _TARGET_IN_TEXT = re.compile(r"lib/Target/(\w+)/"), re.compile(r"(?:\*/,|case) (\w+)::")


class Page(NamedTuple):
    path: str
    text: str
    is_sparse: bool

    @property
    def language(self) -> Language:
        suffix = PurePosixPath(self.path).suffix.lower()
        if self.is_sparse or suffix == ".inc":
            return Language.GENERATED
        return Language.TABLEGEN if suffix == ".td" else Language.CPP

    @property
    def target(self) -> str:
        match = _TARGET_IN_PATH.search(self.path) or _TARGET_IN_TEXT.search(self.text)
        return match[1] if match else ""


@dataclass
class _Listing:
    page_name: str
    path: str
    """Of the listed file. Empty if the page does not give it."""
    lines: dict[int, str]

    def find_conflict(self, other: _Listing) -> int | None:
        """Return the first line number for which `other` has different text."""
        numbers = self.lines.keys() & other.lines.keys()
        return min(
            (number for number in numbers if self.lines[number].split() != other.lines[number].split()), default=None
        )


def is_saved_page(text: str) -> bool:
    text = _normalize_spaces(text)
    return bool(_SOURCE_HEADER.match(text) or _LISTING_HEADER.search(text, 0, 2000))


def parse_saved_pages(texts: Iterable[tuple[str, str]]) -> tuple[list[Page], list[Diagnostic]]:
    """Return the files that `texts`, which are pairs of a page's name and content, contain."""
    pages: list[Page] = []
    listings: list[_Listing] = []
    diagnostics: list[Diagnostic] = []
    for page_name, raw_text in texts:
        text = _normalize_spaces(raw_text)
        if header := _SOURCE_HEADER.match(text):
            pages.append(Page(_sanitize_path(header[1]), text[header.end() :], is_sparse=False))
        else:
            listings += _parse_listings(page_name, text, diagnostics)
    for listing in _merge_listings(listings, diagnostics):
        text = "".join(f"{listing.lines.get(number, '')}\n" for number in range(1, max(listing.lines) + 1))
        pages.append(Page(listing.path or listing.page_name, text, is_sparse=True))
    return pages, diagnostics


def _normalize_spaces(text: str) -> str:
    """A browser renders indentation with no-break spaces, and copies them."""
    return text.replace("\N{NO-BREAK SPACE}", " ")


def _parse_listings(page_name: str, text: str, diagnostics: list[Diagnostic]) -> list[_Listing]:
    """A file name may run into the first line number, and a line is repeated for each reference on it."""
    header = _LISTING_HEADER.search(text)
    assert header
    listings = [_Listing(page_name, "", {})]
    for page_line, line in enumerate(text[header.end() :].split("\n"), text.count("\n", 0, header.end()) + 1):
        if file_name := _FILE_NAME.match(line):
            listings.append(_Listing(page_name, _sanitize_path(file_name[1]), {}))
            line = line[file_name.end() :]
        match, span = _NUMBERED_LINE.match(line), Span(page_name, page_line)
        if match and 0 < int(match[1]) <= _MAX_LINE_NUMBER:
            if listings[-1].lines.setdefault(int(match[1]), match[2].rstrip()).split() != match[2].split():
                diagnostics.append(Diagnostic(span, f"line {match[1]} is listed with two different texts"))
        elif line.strip(" \t|"):
            diagnostics.append(Diagnostic(span, f"expected a line number from 1 to {_MAX_LINE_NUMBER:,}", "warning"))
    return [listing for listing in listings if listing.lines]


def _merge_listings(listings: Iterable[_Listing], diagnostics: list[Diagnostic]) -> list[_Listing]:
    """Merge the listings of each file. One without a path joins the only file that it does not conflict with."""
    merged: list[_Listing] = []
    for listing in sorted(listings, key=lambda listing: not listing.path):
        candidates = [other for other in merged if other.path and listing.path in ("", other.path)]
        compatible = [other for other in candidates if other.find_conflict(listing) is None]
        if len(compatible) == 1:
            (other,) = compatible
            other.lines = listing.lines | other.lines if listing.path else other.lines | listing.lines
            continue
        if candidates:
            reason = "it could belong to several files"
            if not compatible:
                reason = f"line {candidates[0].find_conflict(listing)} differs from that of {candidates[0].path}"
            diagnostics.append(
                Diagnostic(Span(listing.page_name, 1), f"this listing stands alone: {reason}", "warning")
            )
        merged.append(_Listing(listing.page_name, "" if candidates else listing.path, listing.lines))
    return merged


def _sanitize_path(path: str) -> str:
    return "/".join(part for part in path.replace("\\", "/").split("/") if part not in ("", ".", ".."))
