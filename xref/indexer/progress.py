"""The callback through which a build reports its progress."""

from collections.abc import Callable

type Progress = Callable[[str, float], None]
"""Takes the title of the latest task and the completed fraction. The last call of a build passes 1."""
