"""Digests of the code that writes artifacts, so that an upgrade or a plug-in change invalidates them."""

import hashlib
from collections.abc import Iterable
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from xref.targets import find_plugins

_PACKAGE_DIRECTORY = Path(__file__).resolve().parent.parent
_READ_ONLY_PACKAGES = ("cli", "web", "schemas", "query")


class Fingerprints:
    """The state of the installed code at the time of construction."""

    def __init__(self) -> None:
        paths = sorted(_PACKAGE_DIRECTORY.rglob("*.py"))
        self.code = _hash_files(
            path for path in paths if path.relative_to(_PACKAGE_DIRECTORY).parts[0] not in _READ_ONLY_PACKAGES
        )
        self.plugins = {
            target: f"{entry.value} {entry.dist and entry.dist.version} {_hash_package(entry.module)}"
            for target, entry in find_plugins().items()
        }

    def combine(self, targets: Iterable[str]) -> str:
        """Return one digest of xref's code and of the plug-ins for `targets`."""
        parts = [self.code, *(self.plugins.get(target, "") for target in targets)]
        return hashlib.sha256(repr(parts).encode()).hexdigest()


@cache
def get_loaded_fingerprints() -> Fingerprints:
    """Return the fingerprints of the code that this process runs. The files on disk may have changed since."""
    return Fingerprints()


def _hash_package(module: str) -> str:
    """Hash the source of the top-level package of `module`, without importing it."""
    spec = find_spec(module.partition(".")[0])
    if spec is None:
        return "missing"
    if spec.submodule_search_locations:
        directories = map(Path, spec.submodule_search_locations)
        return _hash_files(sorted(path for directory in directories for path in directory.rglob("*.py")))
    return _hash_files([Path(spec.origin)] if spec.origin else [])


def _hash_files(paths: Iterable[Path]) -> str:
    digest = hashlib.sha256()
    for path in filter(Path.is_file, paths):  # An editor's lock file is a dangling link.
        digest.update(path.read_bytes())
    return digest.hexdigest()
