"""Loads the plug-in of a target. A package registers a plug-in in the entry point group `xref.targets`."""

from importlib.metadata import EntryPoint, entry_points
from typing import TYPE_CHECKING

from xref.model.errors import InputError

if TYPE_CHECKING:
    from xref.asm.dialect import Dialect

_ENTRY_POINT_GROUP = "xref.targets"
_BUILT_IN_DIALECTS = {"AMDGPU": "amdgpu:Amdgpu", "RISCV": "riscv:RiscV", "LoongArch": "loongarch:LoongArch"}


def find_plugins() -> dict[str, EntryPoint]:
    """Return the installed entry points by target. The first on `sys.path` takes precedence."""
    return {entry_point.name: entry_point for entry_point in reversed(list(entry_points(group=_ENTRY_POINT_GROUP)))}


def load_dialect(target: str) -> type[Dialect]:
    """Return the installed plug-in for `target`, or else the built-in one, or else `Plain`."""
    from xref.asm.dialect import Dialect  # Slow to import, and opening a snapshot needs only `find_plugins`.

    default_entry_point = EntryPoint(
        target, f"xref.targets.{_BUILT_IN_DIALECTS.get(target, 'plain:Plain')}", _ENTRY_POINT_GROUP
    )
    entry_point = find_plugins().get(target, default_entry_point)
    try:
        dialect = entry_point.load()
    except Exception as error:
        raise InputError(f"the plug-in {entry_point.value} for {target} cannot be imported: {error!r}") from error
    if not (isinstance(dialect, type) and issubclass(dialect, Dialect)):
        raise InputError(f"the plug-in {entry_point.value} for {target} is not a subclass of Dialect")
    return dialect
