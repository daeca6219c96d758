"""Packs tokens, which are too many for a row each: once by chunk of lines, and once by the symbol or name."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from struct import Struct

from xref.model.symbols import NameOccurrence, Occurrence, Role, Symbol
from xref.store.keys import hash_name, hash_path

ROLES = list(Role)
ROLE_CODES = {role: code for code, role in enumerate(ROLES)}
TOKEN_STRUCT = Struct("<IIBIq")
"""Line, column, role, length and symbol id."""
LOCATION_STRUCT = Struct("<IIBI")
"""A token without its symbol id."""
NO_SYMBOL_ID = -1
"""The symbol id of a token that is resolved by spelling alone."""
LINES_PER_CHUNK = 8
_ROLE_OFFSET = 8


class TokenPacker:
    def __init__(self, get_symbol_id: Callable[[Symbol], int]) -> None:
        self._get_symbol_id = get_symbol_id
        self._chunks: dict[tuple[str, int], bytearray] = defaultdict(bytearray)
        self._locations: dict[tuple[str, int | str], bytearray] = defaultdict(bytearray)

    def add_definitions(self, symbols: Iterable[tuple[Symbol, int]]) -> None:
        """Add each symbol with its id. It needs no packed location, as its own row has one."""
        chunks, pack, role = self._chunks, TOKEN_STRUCT.pack, ROLE_CODES[Role.DEFINITION]
        for (_, _, (path, line, column, length), _), symbol_id in symbols:
            chunks[path, line // LINES_PER_CHUNK].extend(pack(line, column, role, length, symbol_id))

    def add_occurrences(self, occurrences: Iterable[Occurrence]) -> None:
        chunks, locations, pack, size = self._chunks, self._locations, TOKEN_STRUCT.pack, LOCATION_STRUCT.size
        for symbol, (path, line, column, length), role in occurrences:
            symbol_id = self._get_symbol_id(symbol)
            packed = pack(line, column, ROLE_CODES[role], length, symbol_id)
            chunks[path, line // LINES_PER_CHUNK].extend(packed)
            locations[path, symbol_id].extend(packed[:size])

    def add_name_occurrences(self, occurrences: Iterable[NameOccurrence]) -> None:
        chunks, locations, pack, size = self._chunks, self._locations, TOKEN_STRUCT.pack, LOCATION_STRUCT.size
        for name, (path, line, column, _), role in occurrences:
            packed = pack(line, column, ROLE_CODES[role], len(name), NO_SYMBOL_ID)
            chunks[path, line // LINES_PER_CHUNK].extend(packed)
            locations[path, name].extend(packed[:size])

    def iter_chunk_rows(self) -> Iterator[tuple[int, int, bytearray]]:
        return ((hash_path(path), chunk, packed) for (path, chunk), packed in self._chunks.items())

    def iter_location_rows(self, target: str) -> Iterator[tuple[int, str, bool, int, bytearray]]:
        """Yield the symbol id or name hash, `target`, whether any location is a reference, the file and locations."""
        reference_code = ROLE_CODES[Role.REFERENCE]
        for (path, subject), packed in self._locations.items():
            key = hash_name(subject) if isinstance(subject, str) else subject
            has_reference = reference_code in packed[_ROLE_OFFSET :: LOCATION_STRUCT.size]
            yield key, target, has_reference, hash_path(path), packed
