"""Copies the inputs into the store, as UTF-8 with LF line ends."""

import hashlib
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path, PurePosixPath

from stringzilla import Str

from xref.indexer import archives
from xref.indexer.layout import InputFile, InputLayout, InputTarget, discover_layout
from xref.indexer.saved_pages import is_saved_page, parse_saved_pages
from xref.indexer.tblgen import find_release, find_tblgen, resolve_executable, run_tblgen
from xref.model.errors import InputError
from xref.model.locations import Diagnostic, Span
from xref.model.sources import Language, Root, SourceFile, find_main_root
from xref.model.text import NOT_UTF8_TEXT, decode_text
from xref.store.manifest import IngestRequest, Manifest
from xref.store.objects import ObjectStore
from xref.tablegen.lexer import find_includes

SAMPLE_DIRECTORY = Path(__file__).resolve().parent.parent / "sample"
MAX_FILE_SIZES = {Language.GENERATED: 1 << 30, Language.TABLEGEN: 32 << 20, Language.CPP: 16 << 20}
# A file that was modified more recently than this may be modified again without a change of its mtime.
_MTIME_RESOLUTION_SECONDS = 2


class SourceImporter:
    def __init__(
        self,
        objects: ObjectStore,
        temporary_directory: Path,
        request: IngestRequest,
        previous_manifest: Manifest | None,
    ) -> None:
        self._objects, self._temporary_directory, self._request = objects, temporary_directory, request
        self._previous_files = previous_manifest.files if previous_manifest else {}
        self._files: dict[str, SourceFile] = {}
        self._roots: list[Root] = []
        self._diagnostics: dict[str, list[Diagnostic]] = {}
        self._inputs: list[Path] = []
        self._regenerable: dict[str, InputTarget] = {}

    def import_inputs(self) -> None:
        paths = self._request.paths
        self._inputs = [self._unpack(Path(path), number) for number, path in enumerate(paths)] or [SAMPLE_DIRECTORY]
        layout = discover_layout(self._inputs, self._request)
        self._add_diagnostics(layout.diagnostics)
        with ThreadPoolExecutor(2) as pool:
            list(pool.map(self._import_file, layout.files, layout.files.values()))
        self._roots = [
            root._replace(includes={name: path for name, path in root.includes.items() if path in self._files})
            for root in layout.roots
            if root.path in self._files
        ]
        self._import_pages(layout)
        for target in layout.targets:
            if not target.has_tables:
                self._generate_missing_tables(target)
            elif self._request.tblgen:
                self._regenerable[target.name] = target
                if self._find_generated_tables(target, self._request.tblgen):
                    self.regenerate_tables(target.name)
        if not self._files:
            reasons = "".join(f"\n{diagnostic}" for diagnostic in self._list_diagnostics()[:10])
            raise InputError(f"found no .td file, generated table or saved page in {', '.join(paths)}{reasons}")

    def build_manifest(self, name: str, stamp: str) -> Manifest:
        files = dict(sorted(self._files.items()))
        return Manifest(name, "", self._request, files, self._roots, self._list_diagnostics(), stamp)

    def get_regenerable_targets(self) -> list[str]:
        """Return the targets whose tables come from the inputs, if the request names an llvm-tblgen."""
        return list(self._regenerable)

    def regenerate_tables(self, name: str) -> None:
        """Replace the stale tables of the target `name`. The files in the user's build directory are not touched."""
        assert self._request.tblgen
        target = self._regenerable.pop(name)
        if paths := self._generate_tables(target, self._request.tblgen):
            names = ", ".join(PurePosixPath(path).name for path in paths)
            message = f"the tables of {name} were stale, so the snapshot has regenerated copies of {names}"
            self._report(paths[0], 1, message, "note")

    def _list_diagnostics(self) -> list[Diagnostic]:
        return sorted(diagnostic for group in self._diagnostics.values() for diagnostic in group)

    def _add_diagnostics(self, diagnostics: list[Diagnostic]) -> None:
        for diagnostic in diagnostics:
            self._diagnostics.setdefault(diagnostic.span.path, []).append(diagnostic)

    def _report(self, path: str, line: int, message: str, severity: str = "error") -> None:
        self._add_diagnostics([Diagnostic(Span(path, line), message, severity)])

    def _unpack(self, path: Path, number: int) -> Path:
        if not archives.is_archive(path):
            return path
        directory, diagnostics = archives.extract_archive(path, self._temporary_directory / f"archive-{number}")
        self._add_diagnostics(diagnostics)
        return directory

    def _import_file(self, path: str, source: InputFile, version: str | None = None) -> None:
        try:
            status = source.disk_path.stat()
            if version is None:
                is_stable = time.time() - status.st_mtime > _MTIME_RESOLUTION_SECONDS
                version = f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}" if is_stable else ""
            previous_file = self._previous_files.get(path)
            if (
                previous_file
                and version
                and previous_file.version == version
                and self._objects.is_intact(previous_file.blob)
            ):
                self._files[path] = previous_file._replace(language=source.language, target=source.target)
                return
            if status.st_size > (max_size := MAX_FILE_SIZES[source.language]):
                self._report(path, 1, f"the file is larger than the limit of {max_size >> 20:,} MiB")
                return
            raw_data = source.disk_path.read_bytes()
        except OSError as error:
            self._report(path, 1, f"the file cannot be read: {error.strerror}")
            return
        if (data := self._normalize(path, raw_data)) is not None:
            # A file with a diagnostic is read again next time, so that the diagnostic is repeated.
            version = "" if path in self._diagnostics else version
            self._store(path, data, source.language, source.target, version=version)

    def _normalize(self, path: str, data: bytes) -> bytes | None:
        """Return `data` as `decode_text` would, but without decoding a large ASCII table. None if it is not text."""
        if (offset := data.find(b"\0")) >= 0:
            self._report(path, data.count(b"\n", 0, offset) + 1, NOT_UTF8_TEXT)
            return None
        if data.isascii() and b"\r" not in data:
            return data
        try:
            data.decode()
        except UnicodeDecodeError as error:
            line = data.count(b"\n", 0, error.start) + 1
            self._report(path, line, "this is not UTF-8; such bytes are shown as \ufffd", "warning")
        return decode_text(data, path).encode()

    def _store(
        self, path: str, data: bytes, language: Language, target: str, is_sparse: bool = False, version: str = ""
    ) -> None:
        line_count = Str(data).count(b"\n")
        if data and not data.endswith(b"\n"):
            line_count += 1
        blob = self._objects.add_source(data, self._temporary_directory)
        self._files[path] = SourceFile(path, language, target, blob, line_count, is_sparse, version)

    def _read_page(self, name: str, path: Path) -> str | None:
        with path.open("rb") as file:
            head = file.read(4000)
        if b"\0" in head:
            self._report(name, 1, NOT_UTF8_TEXT)
        elif not is_saved_page(decode_text(head, name)):
            if path in self._inputs:
                self._report(name, 1, "this is not a saved page: expected a `path:` line or a `References` listing")
        elif path.stat().st_size > (max_size := MAX_FILE_SIZES[Language.TABLEGEN]):
            self._report(name, 1, f"the page is larger than the limit of {max_size >> 20:,} MiB")
        elif (data := self._normalize(name, path.read_bytes())) is not None:
            return data.decode()
        return None

    def _import_pages(self, layout: InputLayout) -> None:
        texts = []
        for name, path in layout.saved_pages:
            try:
                if text := self._read_page(name, path):
                    texts.append((name, text))
            except OSError as error:
                self._report(name, 1, f"the file cannot be read: {error.strerror}")
        pages, diagnostics = parse_saved_pages(texts)
        self._add_diagnostics(diagnostics)
        for page in pages:
            if page.path in self._files:
                self._report(page.path, 1, "a saved page of this file is skipped, as the file is indexed", "warning")
            else:
                self._store(page.path, page.text.encode(), page.language, page.target, page.is_sparse)
        sources = {page.path: page for page in pages if page.language is Language.TABLEGEN}
        included = {
            name: path
            for page in sources.values()
            for name in find_includes(page.text)
            for path in sources
            if f"/{path}".endswith(f"/{name}")
        }
        for page in sources.values():
            if page.path not in included.values():
                self._roots.append(Root(page.path, page.target, included))

    def _generate_missing_tables(self, target: InputTarget) -> None:
        tblgen = self._request.tblgen or find_tblgen(target, self._inputs)
        root = find_main_root(self._roots, target.name)
        if tblgen and root:
            self._generate_tables(target, tblgen)
            return
        release = find_release(target) or "the same release"
        advice = f"{target.name} has no tables; pass --build DIR, or --tblgen with llvm-tblgen of LLVM {release}"
        self._report(root.path if root else target.main_root.name, 1, advice, "note")

    def _compute_tables_version(self, target: InputTarget, tblgen: str) -> str:
        root = find_main_root(self._roots, target.name)
        digests = [self._files[path].blob.digest for path in root.files] if root else []
        executable = resolve_executable(tblgen)
        return hashlib.sha256(repr((executable, Path(executable).stat().st_mtime_ns, digests)).encode()).hexdigest()

    def _find_generated_tables(self, target: InputTarget, tblgen: str) -> dict[str, SourceFile]:
        """Return the tables that the previous build generated from the same `.td` files with the same `tblgen`."""
        version = self._compute_tables_version(target, tblgen)
        tables = {path: file for path, file in self._previous_files.items() if file.version == version}
        return tables if all(self._objects.is_intact(file.blob) for file in tables.values()) else {}

    def _generate_tables(self, target: InputTarget, tblgen: str) -> list[str]:
        """Add the output of `tblgen` to the snapshot, in place of tables with the same names. Return its paths."""
        if tables := self._find_generated_tables(target, tblgen):
            self._files |= tables
            return list(tables)
        output_directory = self._temporary_directory / f"tables-{target.name}"
        output_directory.mkdir()
        failures = run_tblgen(resolve_executable(tblgen), target, output_directory)
        self._add_diagnostics(failures)
        # After a failure nothing is cached, so that the next build reports it again.
        version = "" if failures else self._compute_tables_version(target, tblgen)
        existing_paths = {
            PurePosixPath(path).name.lower(): path for path, file in self._files.items() if file.target == target.name
        }
        paths = []
        for table in sorted(output_directory.glob("*.inc")):
            paths.append(existing_paths.get(table.name.lower(), f"gen/lib/Target/{target.name}/{table.name}"))
            self._import_file(paths[-1], InputFile(table, Language.GENERATED, target.name), version)
        return paths
