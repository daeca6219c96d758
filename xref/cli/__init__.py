"""The `xref` command: arguments, progress and printing."""

import sys


def main(argv: list[str] | None = None) -> int:
    try:
        from xref.cli.dispatch import run_command  # Imported here, so that an early Ctrl-C prints no traceback.

        return run_command(sys.argv[1:] if argv is None else argv)
    except KeyboardInterrupt:
        return 130
