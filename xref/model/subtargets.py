"""A target's features, processors, assembler variants and hardware modes."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

type Condition = Any
"""A subtarget feature's record name, or a tuple of an operator ("all", "any" or "not") and its conditions."""


class Feature(NamedTuple):
    name: str
    flag: str
    """The name that `-mattr` takes."""
    description: str
    implies: tuple[str, ...]


class Variant(NamedTuple):
    """An `AsmParserVariant`. The defaults are those of `Target.td`."""

    name: str = ""
    tokenizing: str = "[]*!"
    separators: str = " \t,"
    breaks: str = ""
    register_prefix: str = ""
    comment: str = ""


@dataclass(frozen=True)
class Subtargets:
    features: Mapping[str, Feature] = field(default_factory=dict)
    """By record name."""
    cpus: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """The record names of each processor's features."""
    variants: Mapping[int, Variant] = field(default_factory=dict)
    hardware_modes: tuple[Condition, ...] = ()
    """The condition of each mode after the default one."""
