"""An inverted index that Whoosh can query.

Whoosh's own files are pickles, so opening one from elsewhere could run code. These postings are plain numbers.
"""

from array import array
from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from itertools import takewhile

from whoosh import fields, formats, matching, reading, scoring, searching

type Postings = dict[str, dict[str, bytes]]
"""By field and by term, in sorted order: the packed, ascending numbers of the documents that contain the term."""


def pack_postings(documents: Mapping[str, Sequence[int]]) -> dict[str, bytes]:
    return {term: array("I", documents[term]).tobytes() for term in sorted(documents)}


class _Matcher(matching.ListMatcher):  # type: ignore[misc]
    _i: int

    def skip_to(self, document: int) -> None:
        self._i = bisect_left(self._ids, document, self._i)


class _Unscored(scoring.WeightingModel):  # type: ignore[misc]
    """Documents are numbered by importance, so no score is needed."""

    def scorer(self, *arguments: object, **options: object) -> None:
        return None


def create_searcher(postings: Postings, document_count: int) -> searching.Searcher:
    return searching.Searcher(_Reader(postings, document_count), _Unscored())


class _Reader(reading.IndexReader):  # type: ignore[misc]
    """The part of Whoosh's reader interface that unscored term queries use."""

    def __init__(self, postings: Postings, document_count: int) -> None:
        self.schema = fields.Schema(**dict.fromkeys(postings, fields.FieldType(formats.Existence(), None)))
        self._postings, self._document_count = postings, document_count
        self._terms = {field: list(terms) for field, terms in postings.items()}

    def __contains__(self, key: tuple[str, str | bytes]) -> bool:
        return bool(self._get_documents(*key))

    def doc_count_all(self) -> int:
        return self._document_count

    doc_count = doc_count_all

    def doc_frequency(self, field: str, term: str | bytes) -> int:
        return len(self._get_documents(field, term))

    def postings(self, field: str, term: str | bytes, scorer: object = None) -> _Matcher:
        return _Matcher(self._get_documents(field, term))

    def expand_prefix(self, field: str, prefix: str) -> Iterator[str]:
        terms = self._terms[field]
        following = map(terms.__getitem__, range(bisect_left(terms, prefix), len(terms)))
        return takewhile(lambda term: term.startswith(prefix), following)

    def _get_documents(self, field: str, term: str | bytes) -> memoryview:
        text = term.decode() if isinstance(term, bytes) else term
        return memoryview(self._postings[field].get(text, b"")).cast("I")
