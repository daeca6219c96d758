"""Tables of symbolic names whose values depend on the GPU."""

from collections.abc import Callable, Mapping, Sequence

from xref.asm.cursor import Cursor, is_name
from xref.asm.operands import RejectedError
from xref.targets.amdgpu.gpu import Gpu

type NameTable = Mapping[str | Callable[[Gpu], bool], Mapping[str, int]]
"""Names with their values, grouped by a predicate or by an argument of `Gpu.meets_requirement`."""


def enumerate_names(names: Sequence[str], start: int = 0) -> dict[str, int]:
    """Map each of `names` to its index plus `start`. An empty name leaves a gap."""
    return {name: value for value, name in enumerate(names, start) if name}


def select_names(table: NameTable, gpu: Gpu) -> dict[str, int]:
    """Merge the groups of `table` that apply to `gpu`. A later group overrides an earlier one."""
    values: dict[str, int] = {}
    for condition, group in table.items():
        is_selected = gpu.meets_requirement(condition) if isinstance(condition, str) else condition(gpu)
        if is_selected:
            values.update(group)
    return values


def select_prefixed_names(table: NameTable, gpu: Gpu, prefixes: Sequence[str]) -> dict[str, int]:
    """Like `select_names`, but prepend each of `prefixes` and keep only the names that the tree's C++ contains."""
    values = {prefix + name: value for name, value in select_names(table, gpu).items() for prefix in prefixes}
    return {name: value for name, value in values.items() if gpu.has_cpp_name(name)}


def get_name(values: Mapping[str, int], value: int, description: str) -> str:
    """Return the first name of `value` in `values`, or raise RejectedError."""
    for name, candidate in values.items():
        if candidate == value:
            return name
    raise RejectedError(f"{value} is not a valid {description}")


def parse_name_or_number(cursor: Cursor, values: Mapping[str, int], max_value: int, description: str) -> int:
    if is_name(cursor.token) and cursor.token.isupper():
        return cursor.choice(values, f"{description} of this GPU")
    return cursor.number(0, max_value, description)
