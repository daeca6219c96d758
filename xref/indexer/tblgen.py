"""Runs llvm-tblgen to generate a target's missing or stale tables."""

import re
import shutil
import subprocess
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from xref.indexer.layout import InputTarget
from xref.indexer.paths import read_discovery_text
from xref.model.errors import InputError
from xref.model.locations import Diagnostic, Span

_MAJOR_VERSION = re.compile(r"set\(LLVM_VERSION_MAJOR (\d+)")


def find_release(target: InputTarget) -> str | None:
    """Return the major version of the LLVM tree that `target` is in, or is built against."""
    for directory in (*target.directory.parents[2:4], *(path.parent for path in target.include_directories)):
        for name in ("CMakeLists.txt", "cmake/Modules/LLVMVersion.cmake"):
            if match := _MAJOR_VERSION.search(read_discovery_text(directory / name)):
                return match[1]
    return None


def resolve_executable(tblgen: str) -> str:
    if not (path := shutil.which(tblgen)):
        raise InputError(f"llvm-tblgen: executable not found: {tblgen!r}")
    return path


def find_tblgen(target: InputTarget, inputs: Sequence[Path]) -> str | None:
    """Return an llvm-tblgen on PATH that has the release of `target`, but never one inside `inputs`."""
    if not (release := find_release(target)):
        return None
    for executable in filter(None, map(shutil.which, (f"llvm-tblgen-{release}", "llvm-tblgen"))):
        paths = (Path(executable).absolute(), Path(executable).resolve())
        if not any(path.is_relative_to(directory) for path in paths for directory in inputs):
            version = subprocess.run([executable, "--version"], capture_output=True, check=False).stdout
            if f"version {release}.".encode() in version:
                return executable
    return None


def run_tblgen(executable: str, target: InputTarget, output_directory: Path) -> list[Diagnostic]:
    """Write the tables of `target` to `output_directory`. Return a warning for each one that fails."""
    from xref.tables.registry import BACKENDS, Backend  # Slow to import, and most ingests generate nothing.

    def generate_table(backend: Backend) -> Diagnostic | None:
        suffix, flag = backend
        output_path = output_directory / f"{target.main_root.stem}Gen{suffix}.inc"
        include_flags = [f"-I{directory}" for directory in target.include_directories]
        command = [executable, flag, *include_flags, str(target.main_root), "-o", str(output_path)]
        result = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace", check=False)
        if not result.returncode:
            return None
        output_path.unlink(missing_ok=True)
        reason = next((line for line in result.stderr.splitlines() if "error" in line), result.stderr[:200])
        return Diagnostic(Span(target.main_root.name, 1), f"llvm-tblgen {flag} failed: {reason}", "warning")

    with ThreadPoolExecutor(2) as pool:
        return [warning for warning in pool.map(generate_table, BACKENDS) if warning]
