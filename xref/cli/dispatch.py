"""Parses the command line, runs one command, and turns its errors into exit codes."""

import argparse
import atexit
import gc
import io
import logging
import os
import sys
from contextlib import nullcontext
from importlib import import_module
from typing import override

from xref.cli.errors import format_error
from xref.cli.machine import join_mattr_values
from xref.cli.output import print_line
from xref.model.errors import InputError, NotFoundError
from xref.support.memory import pause_gc

COMMANDS = {
    "ingest": "index a source tree, or rebuild the index",
    "serve": "serve the site",
    "snapshots": "list or remove snapshots",
    "refs": "list every occurrence of a name",
    "search": "search symbols or text",
    "origin": "trace a generated name or record to the lines that made it",
    "record": "show a record's fields and their assignments",
    "records": "evaluate a .td file and print its records",
    "encode": "assemble instructions",
    "decode": "disassemble bytes",
    "validate": "give the verdict of every match-table row",
    "findings": "list probable faults in the tables or the .td",
    "diff": "show what changed in the ISA between two snapshots",
}


# Their exit code does not depend on the rest of the output, so a reader such as `head` may stop early.
_LISTING_COMMANDS = ("snapshots", "refs", "search", "origin", "record", "diff")
_BROKEN_PIPE_EXIT_CODE = 141


class _StderrHandler(logging.Handler):
    @override
    def emit(self, record: logging.LogRecord) -> None:
        print_line(f"xref: {self.format(record)}", sys.stderr)


_logger = logging.getLogger("xref")
_logger.addHandler(_StderrHandler())
_logger.setLevel(logging.INFO)


def run_command(arguments: list[str]) -> int:
    atexit.register(gc.freeze)  # Otherwise Python spends seconds at exit on freeing objects one by one.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # A pipe on Windows is cp1252.
    parser = argparse.ArgumentParser(prog="xref", description="Browse and validate generated ISA tables.")
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary.capitalize() + ".")
        # Only the chosen command is imported, so that start-up does not load the libraries of the others.
        if arguments[:1] == [name]:
            module = import_module(f"xref.cli.commands.{name}")
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    args = parser.parse_args(join_mattr_values(arguments))
    try:
        with nullcontext() if arguments[0] == "serve" else pause_gc():
            exit_code: int = args.run(args)
        sys.stdout.flush()
    except NotFoundError as error:
        _logger.error("%s", format_error(error))
        return 1
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0 if arguments[0] in _LISTING_COMMANDS else _BROKEN_PIPE_EXIT_CODE
    except (InputError, OSError) as error:
        _logger.error("%s", format_error(error))
        return 2
    finally:
        gc.unfreeze()  # An in-process caller no longer needs what the command loaded.
    return exit_code
