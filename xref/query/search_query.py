"""The syntax of a search query: text with optional `path:` and `kind:` filters."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from xref.model.errors import InputError

MAX_QUERY_LENGTH = 1000
_FILTER = re.compile(r"(?:^|\s+)(path|kind):(\S+)")


class SearchQuery(NamedTuple):
    text: str
    path: str
    kind: str

    def matches_path(self, path: str) -> bool:
        return self.path.casefold() in path.casefold()


def parse_query(text: str, valid_kinds: Sequence[str]) -> SearchQuery:
    if len(text) > MAX_QUERY_LENGTH:
        raise InputError(f"the query has {len(text):,} characters; the limit is {MAX_QUERY_LENGTH:,}")
    filters = dict(_FILTER.findall(text))
    if filters:
        text = _FILTER.sub("", text).strip()
    kind = filters.get("kind", "").lower()
    if kind and kind not in valid_kinds:
        raise InputError(f"kind: must be one of {', '.join(valid_kinds)}, got {kind!r}")
    return SearchQuery(text, filters.get("path", "").replace("\\", "/"), kind)
