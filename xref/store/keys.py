"""Database keys. Each is a digest of what it identifies, so shards that are written separately agree on them."""

from functools import cache
from hashlib import blake2b

from xref.model.symbols import Symbol


@cache
def hash_path(path: str) -> int:
    return int.from_bytes(blake2b(path.encode(), digest_size=6).digest(), signed=True)


def hash_name(name: str) -> int:
    """Some generated names are hundreds of characters long and occur in many files, so the name is not stored."""
    return int.from_bytes(blake2b(name.encode(errors="replace"), digest_size=8).digest(), signed=True)


def hash_symbol(symbol: Symbol) -> int:
    name, kind, (path, line, column, _), owner = symbol
    identity = f"{name} {kind!s} {owner} {path} {line} {column}"
    return int.from_bytes(blake2b(identity.encode(), digest_size=8).digest()) >> 1
