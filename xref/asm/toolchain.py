"""Creates the assembler and the decoder for any subtarget, and finds the subtargets that enable a feature set."""

import re
from collections.abc import Iterator, Mapping
from functools import cache, cached_property, lru_cache
from itertools import islice

from xref.asm.assembler import Assembler
from xref.asm.decoder import Decoder
from xref.asm.dialect import Dialect
from xref.asm.features import implied, ways_to_meet
from xref.model.isa import Isa
from xref.model.verdicts import Machine

_MAX_CACHED_SUBTARGETS = 1024
_MAX_FEATURE_ASSIGNMENTS = 8
_MAX_SYNTHETIC_CANDIDATES = 24
_MAX_SYNTHETIC_SUBTARGETS = 8


class Toolchain:
    """An instruction set with its dialect class, like LLVM's `Target`."""

    def __init__(self, isa: Isa, dialect: type[Dialect]) -> None:
        self.isa = isa
        self.dialect = dialect
        self.comment = re.compile(f"//|{re.escape(dialect.comment_mark(isa))}")
        # These caches are keyed by user input, so they are bounded.
        self.assembler = lru_cache(_MAX_CACHED_SUBTARGETS)(lambda machine: Assembler(dialect(isa, machine)))
        self.decoder = lru_cache(_MAX_CACHED_SUBTARGETS)(lambda machine: Decoder(self.assembler(machine)))
        self.modes = lru_cache(_MAX_CACHED_SUBTARGETS)(self._list_modes)
        # These are keyed by the CPUs and feature sets of `isa`.
        self.implied_by = cache(lambda cpu: implied(isa, isa.cpus[cpu]))
        self.cpus_with = cache(self._find_enabling_cpus)
        self.enabling = cache(self._find_enabling_machines)

    @cached_property
    def machines(self) -> list[Machine]:
        return self.dialect.machines(self.isa)

    def _list_modes(self, machine: Machine) -> list[Machine]:
        return [machine, *self.dialect.variations(self.isa, machine)]

    def enables(self, machine: Machine, feature_set: str) -> bool:
        return self.assembler(machine).dialect.enables(feature_set)

    def is_modelled(self, machine: Machine) -> bool:
        """Return whether every flag of `machine.mattr` matches `Dialect.free_flags`."""
        return all(re.fullmatch(self.dialect.free_flags, flag[1:]) for flag in machine.mattr.split(",") if flag)

    def _find_enabling_cpus(self, feature_set: str) -> list[Machine]:
        """Return the members of `machines` that enable `feature_set` in at least one mode."""
        return [
            machine for machine in self.machines if any(self.enables(mode, feature_set) for mode in self.modes(machine))
        ]

    @cached_property
    def _distinct_machines(self) -> list[Machine]:
        """One machine for each combination of predicates, hardware mode and triple."""
        alternative_modes = [mode for machine in self.machines for mode in self.modes(machine)[1:]]
        machine_by_key: dict[object, Machine] = {}
        for machine in [*self.machines, *alternative_modes]:
            dialect = self.assembler(machine).dialect
            machine_by_key.setdefault((dialect.predicates, dialect.mode, dialect.machine.triple), machine)
        return list(machine_by_key.values())

    def _find_enabling_machines(self, feature_set: str) -> list[Machine]:
        """Return the distinct machines that enable `feature_set`, or else synthetic ones with additional flags."""
        machines = [machine for machine in self._distinct_machines if self.enables(machine, feature_set)]
        return machines or list(islice(self._iter_synthetic_machines(feature_set), _MAX_SYNTHETIC_SUBTARGETS))

    def _iter_synthetic_machines(self, feature_set: str) -> Iterator[Machine]:
        """Yield machines whose `mattr` enables `feature_set`, those with the fewest overrides first."""
        candidates = []
        for assignment in self._iter_feature_assignments(feature_set):
            for base in self._distinct_machines:
                features = self.assembler(base).dialect.features
                overrides = {name: state for name, state in assignment.items() if (name in features) != state}
                if self.dialect.fixed_features.isdisjoint(overrides):
                    candidates.append((base, overrides))
        candidates.sort(key=lambda candidate: len(candidate[1]))
        for base, overrides in candidates[:_MAX_SYNTHETIC_CANDIDATES]:
            machine = self._apply_overrides(base, overrides)
            if self.enables(machine, feature_set):
                yield machine

    def _iter_feature_assignments(self, feature_set: str) -> Iterator[dict[str, bool]]:
        predicates = self.isa.feature_sets.get(feature_set, ())
        unsatisfiable = ("any",)
        condition = ("all", *(self.isa.predicates.get(name, unsatisfiable) for name in predicates))
        for assignment in islice(ways_to_meet(condition), _MAX_FEATURE_ASSIGNMENTS):
            if assignment.keys() <= self.isa.features.keys():
                yield assignment

    def _apply_overrides(self, base: Machine, overrides: Mapping[str, bool]) -> Machine:
        flags = [("+" if state else "-") + self.isa.features[name].flag for name, state in overrides.items()]
        override_mattr = ",".join(flags)
        for pattern, required_flag in self.dialect.companions.items():
            if re.search(pattern, override_mattr):
                flags.append(f"+{required_flag}")
        return base._replace(mattr=",".join(filter(None, (base.mattr, *sorted(flags)))))
