"""Infers which of a snapshot's targets a triple, a CPU or a feature list refers to."""

from collections.abc import Callable, Container, Sequence

from xref.model.errors import AmbiguousTargetError, InputError
from xref.model.isa import Isa
from xref.model.sources import SUBTARGET_TABLE_SUFFIX
from xref.model.verdicts import Machine
from xref.query.context import QueryContext
from xref.store.snapshot import Snapshot
from xref.targets.triples import find_llvm_target


def select_target(context: QueryContext, name: str | None, machine: Machine) -> str:
    """Return the target `name` or, if that is empty, the only target that has `machine`."""
    candidates = context.snapshot.isa_targets
    if name or len(candidates) < 2:
        return context.snapshot.resolve_target(name)
    if machine.triple:
        candidates = _filter_by_triple(context, candidates, machine.triple)
    if machine.cpu:
        candidates = _filter_by_name(context, candidates, "CPU", machine.cpu, lambda isa: isa.cpus)
    for setting in machine.mattr.lower().replace(",", " ").split():
        candidates = _filter_by_name(context, candidates, "feature", setting.lstrip("+-"), _get_feature_flags)
    if len(candidates) > 1:
        raise AmbiguousTargetError(candidates)
    return candidates[0]


def _get_feature_flags(isa: Isa) -> set[str]:
    return {feature.flag.lower() for feature in isa.features.values()}


def _filter_by_triple(context: QueryContext, targets: Sequence[str], triple: str) -> list[str]:
    architecture = triple.partition("-")[0]
    llvm_target = find_llvm_target(architecture)
    if llvm_target and llvm_target in targets:
        return [llvm_target]
    # An out-of-tree target declares its triples in its plug-in, which needs the ISA to list them.
    matches = [
        target
        for target in targets
        if any(machine.triple == architecture for machine in context.get_toolchain(target).machines)
    ]
    if not matches:
        raise InputError(f"none of the targets {', '.join(targets)} has the triple {triple!r}")
    return matches


def _filter_by_name(
    context: QueryContext, targets: list[str], kind: str, name: str, get_names: Callable[[Isa], Container[str]]
) -> list[str]:
    """Return the `targets` that have the CPU or feature `name`. The assembler itself checks a single target."""
    if len(targets) == 1:
        return targets
    likely_targets = [target for target in targets if _may_define(context.snapshot, target, name)]
    # The second pass finds a name that was added to the `.td` after the tables were generated.
    for candidates in (likely_targets, targets):
        if matches := [target for target in candidates if name in get_names(context.get_isa(target))]:
            return matches
    raise InputError(f"none of the targets {', '.join(targets)} has the {kind} {name!r}")


def _may_define(snapshot: Snapshot, target: str, name: str) -> bool:
    """Return False if the subtarget table of `target` has no string that starts with `name`. Loads no ISA."""
    file_name = f"{target}Gen{SUBTARGET_TABLE_SUFFIX}.inc"
    paths = [path for path in snapshot.files if path.rpartition("/")[2] == file_name]
    literal = f'"{name}'.encode(errors="replace")
    return not paths or any(snapshot.sources.get_bytes(path).find(literal, 0) >= 0 for path in paths)
