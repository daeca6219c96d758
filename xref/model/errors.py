"""Errors that are reported to the user as one message, without a traceback.

The class is the error's code: callers branch on it, never on the message. A message here names no option or URL
parameter that the user should pass; each front end adds its own.
"""

from collections.abc import Sequence


class InputError(Exception):
    """Invalid usage or unusable input."""


class AmbiguousTargetError(InputError):
    """A query needs one target, and each of `targets` could be meant."""

    def __init__(self, targets: Sequence[str]) -> None:
        super().__init__(f"this could mean {len(targets)} targets")
        self.targets = list(targets)


class UnsupportedSubtargetError(InputError):
    """LLVM may have this subtarget, but no plug-in of the target models it."""


class NotFoundError(Exception):
    """A valid query for something that does not exist. `suggestions` are similar names that do."""

    def __init__(self, message: str, suggestions: Sequence[str] = ()) -> None:
        super().__init__(message)
        self.suggestions = list(suggestions)


class AmbiguousBuildError(InputError):
    """The inputs have several build directories."""

    def __init__(self, directories: Sequence[str]) -> None:
        super().__init__("there are several build directories")
        self.directories = list(directories)


class MissingTableError(InputError):
    """A query needs a generated table that the snapshot does not have."""
