"""Parses the query parameters that several views share."""

from typing import NamedTuple

from flask import g, request

from xref.model.errors import InputError
from xref.query.symbols import SymbolLookup
from xref.web.blueprint import get_context

DEFAULT_PAGE_SIZE = 200
MAX_INTEGER_DIGITS = 11
_MAX_SYMBOL_ID_DIGITS = 19


class Pagination(NamedTuple):
    page: int
    """Counts from 1."""
    size: int
    total: int

    @property
    def offset(self) -> int:
        return (self.page - 1) * self.size

    @property
    def page_count(self) -> int:
        return (self.total + self.size - 1) // self.size

    def slice_items[T](self, items: list[T]) -> list[T]:
        return items[self.offset : self.offset + self.size]


def get_pagination(total: int, page_size: int = DEFAULT_PAGE_SIZE) -> Pagination:
    """Return the requested page of `total` items, clamped to the pages that exist."""
    first_page = Pagination(1, page_size, total)
    return first_page._replace(page=max(min(get_integer_parameter("page", 1), first_page.page_count), 1))


def get_integer_parameter(name: str, default: int) -> int:
    """Return the parameter `name` or, if that is a range such as `3-5`, its start."""
    text = request.args.get(name, "").partition("-")[0]
    if not text:
        return default
    if not (text.isascii() and text.isdigit() and len(text) <= MAX_INTEGER_DIGITS):
        raise InputError(f"{name} must be a number, got {text[:60]!r}")
    return int(text)


def look_up_requested_symbol(name: str) -> SymbolLookup:
    """Look up `name` within the parameters `target` and `id`."""
    id_text = request.args.get("id", "")
    symbol_id = int(id_text) if id_text.isdecimal() and len(id_text) <= _MAX_SYMBOL_ID_DIGITS else None
    return SymbolLookup(get_context(), name, g.target, symbol_id)
