"""A target's registers."""

from typing import NamedTuple


class Register(NamedTuple):
    name: str
    spellings: tuple[str, ...]
    """Its `AsmName`, then its `AltNames`."""
    encoding: int
    match_class: str
    """The smallest match class that contains it, or empty."""
    parts: tuple[str, ...]
    """The subregisters of a tuple that has no def."""
    source: str
    """The name of its def, or of the `RegisterTuples` that generates it."""
