"""Extracts the relevant files of a `.tar.*` or `.zip` archive."""

import lzma
import shutil
import stat
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from compression import zstd
from functools import partial
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import IO, NamedTuple

from xref.model.errors import InputError
from xref.model.locations import Diagnostic, Span

_ARCHIVE_SUFFIXES = (".zip", ".tar", ".tgz", ".tar.gz", ".tar.xz", ".tar.bz2", ".txz", ".tar.zst", ".tzst")
_CPP_SUFFIXES = (".h", ".cpp", ".c", ".cc")
_EXTRACTED_SUFFIXES = (".td", ".inc", ".txt", ".cmake", ".def", *_CPP_SUFFIXES)
_MAX_SIZE, _MAX_MEMBER_COUNT, _MAX_COMPRESSION_RATIO = 16 << 30, 2_000_000, 200
_ALWAYS_ALLOWED_SIZE = 64 << 20
_FORMAT_ERRORS = (
    tarfile.TarError,
    zipfile.BadZipFile,
    EOFError,
    zlib.error,
    zstd.ZstdError,
    lzma.LZMAError,
    NotImplementedError,
    RuntimeError,
)


class _Member(NamedTuple):
    name: str
    size: int
    open: Callable[[], IO[bytes] | None]


def is_archive(path: Path) -> bool:
    return path.name.lower().endswith(_ARCHIVE_SUFFIXES) and path.is_file()


def extract_archive(archive: Path, output_directory: Path) -> tuple[Path, list[Diagnostic]]:
    """Return the directory to index, which is the archive's top directory if it has only one, and the diagnostics."""
    messages, total_size = [], 0
    max_size = min(max(_MAX_COMPRESSION_RATIO * archive.stat().st_size, _ALWAYS_ALLOWED_SIZE), _MAX_SIZE)
    output_directory.mkdir()
    try:
        for member_count, member in enumerate(_iter_members(archive)):
            total_size += member.size
            if total_size > max_size or member_count > _MAX_MEMBER_COUNT:
                messages.append(
                    f"unpacking stops at {member.name!r}: the limits are {_MAX_COMPRESSION_RATIO} times the archive's "
                    f"size, {_MAX_SIZE >> 30} GiB and {_MAX_MEMBER_COUNT:,} files"
                )
                break
            path = PurePosixPath(member.name.replace("\\", "/"))
            if PureWindowsPath(member.name).anchor or ".." in path.parts:
                messages.append(f"{member.name!r} would escape from the archive, so it is skipped")
            elif _is_relevant(path) and (source := member.open()):
                (output_directory / path).parent.mkdir(parents=True, exist_ok=True)
                with source, (output_directory / path).open("wb") as destination:
                    shutil.copyfileobj(source, destination)
    except _FORMAT_ERRORS as error:
        if not any(output_directory.iterdir()):
            raise InputError(f"{archive} cannot be unpacked: {error}") from error
        messages.append(f"the archive is damaged or truncated ({error}); the preceding files are indexed")
    diagnostics = [Diagnostic(Span(archive.name, 1), message) for message in messages]
    entries = list(output_directory.iterdir())
    if len(entries) == 1 and entries[0].is_dir() and entries[0].name not in ("lib", "llvm"):
        return entries[0], diagnostics
    return output_directory, diagnostics


def _is_relevant(path: PurePosixPath) -> bool:
    """Most of an LLVM release is tests, and C++ outside the targets."""
    name = path.name.lower()
    is_other_cpp = name.endswith(_CPP_SUFFIXES) and len(path.parts) > 4 and "Target" not in path.parts
    return name.endswith(_EXTRACTED_SUFFIXES) and "test" not in path.parts[1:] and not is_other_cpp


def _iter_members(archive: Path) -> Iterator[_Member]:
    """Yield only regular files, so that no link or device is ever created."""
    if archive.suffix.lower() == ".zip":
        with zipfile.ZipFile(archive) as zip_file:
            for zip_info in zip_file.infolist():
                if not (zip_info.is_dir() or stat.S_ISLNK(zip_info.external_attr >> 16)):
                    yield _Member(zip_info.filename, zip_info.file_size, partial(zip_file.open, zip_info))
    else:
        with tarfile.open(archive) as tar_file:
            for tar_info in tar_file:
                if tar_info.isfile():
                    yield _Member(tar_info.name, tar_info.size, partial(tar_file.extractfile, tar_info))
