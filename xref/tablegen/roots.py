"""Expand the roots of one tree. Nearly all include `Target.td` first, so that prelude is expanded only once."""

from collections.abc import Mapping

from xref.model.sources import Root, SourceFile
from xref.tablegen.lexer import find_first_include
from xref.tablegen.preprocessor import ReadFile
from xref.tablegen.record_keeper import RecordKeeper


def find_prelude(root: Root, files: Mapping[str, SourceFile], read_file: ReadFile) -> str | None:
    """Return the path that `root` includes first, or None if there is none or it belongs to a target."""
    path = root.includes.get(find_first_include(read_file(root.path)))
    return path if path and not files[path].target else None


class PreludeCache(dict[str, RecordKeeper]):
    """Roots that share a prelude share its records, so only one thread at a time may use them."""

    def expand_root(self, root: Root, files: Mapping[str, SourceFile], read_file: ReadFile) -> RecordKeeper:
        prelude = self.expand_prelude(root, files, read_file)
        return RecordKeeper(root.path, read_file, root.includes.get, prelude=prelude)

    def expand_prelude(self, root: Root, files: Mapping[str, SourceFile], read_file: ReadFile) -> RecordKeeper | None:
        """Return the prelude of `root`, or None if it has none that it can continue from."""
        if not (path := find_prelude(root, files, read_file)):
            return None
        if path not in self:
            self[path] = RecordKeeper(path, read_file, root.includes.get)
        return self[path] if _is_reusable(self[path], root) else None


def _is_reusable(prelude: RecordKeeper, root: Root) -> bool:
    """A prelude with errors may end inside a statement, and `root` may resolve its includes to other files."""
    return not prelude.has_errors and prelude.stream.resolved_includes.items() <= root.includes.items()
