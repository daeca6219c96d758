"""Runs an llvm-mc executable on a batch of lines."""

import re
import subprocess
from collections.abc import Iterator, Sequence

from xref.model.errors import InputError
from xref.model.verdicts import Machine

_MAX_STDERR_LENGTH = 200


class UnknownSubtargetError(Exception):
    """llvm-mc does not recognize a CPU or feature of the snapshot."""


def assemble_lines(executable: str, machine: Machine, lines: Sequence[str]) -> Iterator[str | None]:
    """Yield the encoding of each of `lines` in hex: "" if llvm-mc rejects the line, and None if it crashes.

    After a crash, `lines` is bisected to isolate the line that causes it.
    """
    process = _run_llvm_mc(executable, machine, lines)
    # llvm-mc only warns of an unknown CPU or feature, and then assembles for another subtarget.
    if warning := re.search(r"'.*' is not a recognized (?:processor|feature)", process.stderr):
        raise UnknownSubtargetError(warning[0])
    outputs = dict(re.findall(r"^line_(\d+):(.*?)(?=^line_|\Z)", process.stdout, re.M | re.S))
    if process.returncode in (0, 1) and str(len(lines)) in outputs:
        for index in range(len(lines)):
            encodings = re.findall(r"encoding: \[(.*?)\]", outputs.get(str(index), ""))
            yield "".join(re.findall(r"0x(\w\w)", "".join(encodings)))
    elif not lines:
        stderr = process.stderr.strip()[:_MAX_STDERR_LENGTH]
        raise InputError(f"{executable} does not assemble for {machine}: exit status {process.returncode}: {stderr}")
    elif len(lines) == 1:
        yield from assemble_lines(executable, machine, [])  # Raises if the failure does not depend on the line.
        yield None
    else:
        middle = len(lines) // 2
        yield from assemble_lines(executable, machine, lines[:middle])
        yield from assemble_lines(executable, machine, lines[middle:])


def _run_llvm_mc(executable: str, machine: Machine, lines: Sequence[str]) -> subprocess.CompletedProcess[str]:
    options = [f"-{name}={value}" for name, value in zip(("triple", "mcpu", "mattr"), machine, strict=True) if value]
    # The `end_` label is padding for a parser that skips one line too many after an error.
    source = "".join(f"line_{index}:\n{line}\nend_{index}:\n" for index, line in enumerate(lines))
    return subprocess.run(
        [executable, "-show-encoding", *options],
        input=f"{source}line_{len(lines)}:\n",
        capture_output=True,
        text=True,
        errors="replace",
        check=False,
    )
