"""Assembler predicates, and the CPUs that satisfy them."""

from xref.asm.features import describe
from xref.asm.toolchain import Toolchain
from xref.model.isa import Isa


def format_predicate(isa: Isa, name: str) -> str:
    """Return the condition of the predicate `name` in terms of feature flags."""
    return describe(isa, isa.predicates.get(name, name))


def get_predicate_name(generated_name: str) -> str:
    """Return `X` for the enumerator `Feature_XBit`, and any other name unchanged."""
    if generated_name.startswith("Feature_"):
        return generated_name.removeprefix("Feature_").removesuffix("Bit")
    return generated_name


def list_cpus(toolchain: Toolchain) -> list[str]:
    return [machine.cpu for machine in toolchain.machines if machine.cpu]


def list_supporting_cpus(toolchain: Toolchain, feature_set: str) -> list[str]:
    """Return the CPUs that have `feature_set`, or none if the rows of the ISA cannot be encoded."""
    if toolchain.isa.missing:
        return []
    return [machine.cpu for machine in toolchain.cpus_with(feature_set) if machine.cpu]
