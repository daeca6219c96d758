"""Resolves the sub-architecture of a triple such as `amdgpu9.00` to one of the snapshot's processors."""

import re
from collections.abc import Collection

from xref.model.errors import InputError
from xref.model.isa import Isa
from xref.model.verdicts import Machine

TRIPLE = "amdgcn"
_VERSION = re.compile(r"(\d+)(?:\.([0-9a-f])([0-9a-f])?)?")
_PROCESSOR = re.compile(r"gfx(\d+)([0-9a-f])([0-9a-f])")
_GENERIC_PROCESSOR = re.compile(r"gfx(\d+)(?:-(\d))?-generic")


def resolve_machine(isa: Isa, machine: Machine) -> Machine:
    """Return `machine` with the triple that every release accepts. As in llvm-mc, a CPU overrides the triple's."""
    architecture, separator, suffix = machine.triple.partition("-")
    if architecture in ("", TRIPLE):
        return machine
    if not architecture.startswith("amdgpu"):
        raise InputError(f"expected the triple {TRIPLE}, amdgpu or one such as amdgpu9.00, got {machine.triple!r}")
    version = architecture.removeprefix("amdgpu")
    cpu = machine.cpu
    if version and not cpu:
        cpu = _find_processor(isa.cpus, version)
        if not cpu:
            # llvm-mc silently assembles for gfx6 here.
            matches = filter(None, map(_PROCESSOR.fullmatch, isa.cpus))
            valid_names = ", ".join(f"amdgpu{match[1]}.{match[2]}{match[3]}" for match in matches)
            raise InputError(
                f"{isa.target} has no processor for the sub-architecture {architecture!r}; it has {valid_names}"
            )
    return Machine(TRIPLE + separator + suffix, cpu, machine.mattr)


def _find_processor(cpus: Collection[str], version: str) -> str:
    """Return the processor for `version`, or "". A family is its generic processor or else its first member."""
    match = _VERSION.fullmatch(version)
    if not match:
        return ""
    major, minor, stepping = match.groups("")
    if stepping:
        name = f"gfx{major}{minor}{stepping}"
        return name if name in cpus else ""
    members = sorted(
        member[0]
        for member in map(_PROCESSOR.fullmatch, cpus)
        if member and member[1] == major and minor in ("", member[2])
    )
    if not members or minor == "0":
        return ""
    generic_processors = {
        generic[2] or "": generic[0]
        for generic in map(_GENERIC_PROCESSOR.fullmatch, cpus)
        if generic and generic[1] == major
    }
    if not minor:
        # The family of the first member: gfx10-1-generic for amdgpu10.
        return generic_processors.get("") or generic_processors.get(members[0][-2], members[0])
    # A generic processor covers later minor versions that have none: gfx9-4-generic for amdgpu9.5.
    covering_minors = [generic_minor for generic_minor in generic_processors if "" < generic_minor <= minor]
    return generic_processors[max(covering_minors)] if covering_minors else members[0]
