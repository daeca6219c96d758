"""A progress bar for builds."""

import sys
from typing import TYPE_CHECKING, NoReturn

if TYPE_CHECKING:
    from tqdm import tqdm

_BAR_FORMAT = "{desc:<44.44} {percentage:3.0f}% {bar} {elapsed}"


class ProgressBar:
    """A `Progress` callback that draws on stderr, if that is a terminal."""

    def __init__(self) -> None:
        self._bar: tqdm[NoReturn] | None = None

    def __call__(self, title: str, fraction: float) -> None:
        if fraction < 1 and sys.stderr.isatty():
            from tqdm import tqdm  # Slow to import, and most commands build nothing.

            if self._bar is None:
                self._bar = tqdm(total=1, bar_format=_BAR_FORMAT, leave=False)
            self._bar.n = fraction
            self._bar.set_description_str(title)
        elif self._bar is not None:
            self._bar.close()
            self._bar = None
