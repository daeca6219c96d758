"""Compares the instruction sets of two snapshots. Record names are not compared, so a rename is not a change."""

from collections import Counter
from collections.abc import Collection, Hashable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from xref.asm.dialect import pieces_of
from xref.asm.toolchain import Toolchain
from xref.model.errors import InputError
from xref.model.isa import Cause, Isa, OperandBitRange, Piece, Problem, Row
from xref.model.sources import Blob
from xref.query.context import CacheSpec, QueryContext
from xref.query.features import format_predicate
from xref.store.artifacts import ArtifactId, ArtifactKind
from xref.validation.baselines import get_unusable_reason

_KIND_ORDER = ("unchecked", "removed", "added", "changed")


class IsaChange(NamedTuple):
    mnemonic: str
    kind: str
    """`added`, `removed`, `changed` or `unchecked`."""
    details: list[str]


class _RowSignature(NamedTuple):
    operands: Hashable
    encoding: Hashable
    row: Row


type _SignaturesBySubtarget = dict[str, list[_RowSignature]]

_CHANGES = CacheSpec[tuple[Blob, str], list[IsaChange]](max_size=16)


def compare_snapshots(old_context: QueryContext, new_context: QueryContext, target: str | None) -> list[IsaChange]:
    """Return the changes to the mnemonics of `target`, which defaults to the only target that both snapshots have."""
    old_snapshot, new_snapshot = old_context.snapshot, new_context.snapshot
    shared_targets = [name for name in new_snapshot.isa_targets if name in old_snapshot.isa_targets]
    if not target and len(shared_targets) == 1:
        target = shared_targets[0]
    target = new_snapshot.resolve_target(target)
    old_toolchain = old_context.get_toolchain(old_snapshot.resolve_target(target))
    new_toolchain = new_context.get_toolchain(target)
    for snapshot, toolchain in ((old_snapshot, old_toolchain), (new_snapshot, new_toolchain)):
        if reason := get_unusable_reason(toolchain.isa):
            raise InputError(f"snapshot {snapshot.name} cannot be compared: {reason}")
    old_blob = old_snapshot.manifest.artifacts[ArtifactId(ArtifactKind.ISA, target)].blob
    return new_context.get_cache(_CHANGES).get_or_create(
        (old_blob, target), lambda: list(_iter_changes(old_toolchain, new_toolchain))
    )


def filter_changes(changes: Sequence[IsaChange], kind: str | None, substring: str) -> list[IsaChange]:
    """Return the `changes` of `kind` whose mnemonic contains `substring`, grouped by kind."""
    substring = substring.lower()
    matches = [change for change in changes if kind in (None, change.kind) and substring in change.mnemonic]
    return sorted(matches, key=lambda change: _KIND_ORDER.index(change.kind))


def count_changes(changes: Sequence[IsaChange]) -> dict[str, int]:
    """Return the number of `changes` of each kind. `unchecked` is present only if it is not zero."""
    return {"added": 0, "removed": 0, "changed": 0} | Counter(change.kind for change in changes)


def _iter_changes(old_toolchain: Toolchain, new_toolchain: Toolchain) -> Iterator[IsaChange]:
    old_isa, new_isa = old_toolchain.isa, new_toolchain.isa
    old_cpus = {machine.cpu for machine in old_toolchain.machines}
    shared_cpus = {machine.cpu for machine in new_toolchain.machines if machine.cpu and machine.cpu in old_cpus}
    old_builder = _SignatureBuilder(old_toolchain, shared_cpus)
    new_builder = _SignatureBuilder(new_toolchain, shared_cpus)
    mnemonics = {name for isa in (old_isa, new_isa) for name in (*isa.by_mnemonic, *isa.blocked_mnemonics)}
    for mnemonic in sorted(mnemonics - {""}):
        problems = [*_iter_problems(new_isa, mnemonic), *_iter_problems(old_isa, mnemonic)]
        isas_without_rows = [isa for isa in (old_isa, new_isa) if mnemonic not in isa.by_mnemonic]
        details = []
        # The rows of a stale table can still be compared, but an absent row or a failed field cannot.
        if not isas_without_rows and all(problem.cause is Cause.STALE_TABLE for problem in problems):
            details = _compare_signatures(old_builder.get_signatures(mnemonic), new_builder.get_signatures(mnemonic))
        if details:
            yield IsaChange(mnemonic, "changed", details)
        elif problems:
            yield IsaChange(mnemonic, "unchecked", [str(problems[0])])
        elif isas_without_rows and not isas_without_rows[0].classes:
            yield IsaChange(mnemonic, "unchecked", [isas_without_rows[0].missing])
        elif mnemonic not in old_isa.by_mnemonic:
            yield IsaChange(mnemonic, "added", [new_builder.summarize_rows(mnemonic)])
        elif mnemonic not in new_isa.by_mnemonic:
            yield IsaChange(mnemonic, "removed", [old_builder.summarize_rows(mnemonic)])


def _iter_problems(isa: Isa, mnemonic: str) -> Iterator[Problem]:
    yield from (row.problem for row in isa.by_mnemonic.get(mnemonic, ()) if row.problem)
    if mnemonic in isa.blocked_mnemonics:
        yield isa.blocked_mnemonics[mnemonic]


def _compare_signatures(old_signatures: _SignaturesBySubtarget, new_signatures: _SignaturesBySubtarget) -> list[str]:
    """Return one sentence for each difference, with the subtargets that it affects."""
    subtargets_by_difference: dict[str, list[str]] = {}
    for subtarget in sorted({*old_signatures, *new_signatures}, key=lambda name: (len(name), name)):
        if subtarget not in old_signatures:
            differences = ["now available"]
        elif subtarget not in new_signatures:
            differences = ["no longer available"]
        else:
            differences = list(_iter_differences(old_signatures[subtarget], new_signatures[subtarget]))
        for difference in differences:
            subtargets_by_difference.setdefault(difference, []).append(subtarget)
    return [f"{difference} on {', '.join(names)}" for difference, names in subtargets_by_difference.items()]


def _iter_differences(old_signatures: list[_RowSignature], new_signatures: list[_RowSignature]) -> Iterator[str]:
    for aspect in ("operands", "encoding"):
        old_rows = {getattr(signature, aspect): signature.row for signature in old_signatures}
        new_rows = {getattr(signature, aspect): signature.row for signature in new_signatures}
        clauses = []
        if removed_rows := [row for key, row in old_rows.items() if key not in new_rows]:
            clauses.append(f"was {_format_aspect(removed_rows[0], aspect)}")
        if added_rows := [row for key, row in new_rows.items() if key not in old_rows]:
            clauses.append(f"is now {_format_aspect(added_rows[0], aspect)}")
        if clauses:
            yield f"{aspect} changed ({'; '.join(clauses)})"


def _format_aspect(row: Row, aspect: str) -> str:
    if aspect == "encoding":
        return row.opcode
    return ", ".join(name.removeprefix("MCK_") for name in row.classes) or "none"


class _SignatureBuilder:
    """Reduces the rows of one ISA to values that contain no record names.

    A subtarget is a CPU that both ISAs have or, if they share at most one, a condition on features.
    """

    def __init__(self, toolchain: Toolchain, shared_cpus: Collection[str]) -> None:
        self._toolchain = toolchain
        self._isa = toolchain.isa
        self._shared_cpus = shared_cpus
        self._get_subtargets = cache(self._find_subtargets)
        self._get_class_signature = cache(self._build_class_signature)
        self._get_operands_signature = cache(self._build_operands_signature)
        self._get_bit_mapping = cache(self._build_bit_mapping)

    def get_signatures(self, mnemonic: str) -> _SignaturesBySubtarget:
        signatures: _SignaturesBySubtarget = {}
        for row in self._isa.by_mnemonic[mnemonic]:
            encoding = self._build_encoding_signature(row)
            for subtarget in self._get_subtargets(row.features):
                operands = self._get_operands_signature(row.classes, subtarget)
                signatures.setdefault(subtarget, []).append(_RowSignature(operands, encoding, row))
        return signatures

    def summarize_rows(self, mnemonic: str) -> str:
        rows = self._isa.by_mnemonic[mnemonic]
        if len(self._shared_cpus) > 1:
            names = [machine.cpu for row in rows for machine in self._toolchain.cpus_with(row.features) if machine.cpu]
        else:
            names = [subtarget for row in rows for subtarget in self._get_subtargets(row.features)]
        noun = "row" if len(rows) == 1 else "rows"
        return f"{len(rows)} {noun}, on {', '.join(dict.fromkeys(names)) or 'no listed CPU'}"

    def _find_subtargets(self, feature_set: str) -> list[str]:
        if len(self._shared_cpus) > 1:
            machines = self._toolchain.cpus_with(feature_set)
            return [machine.cpu for machine in machines if machine.cpu in self._shared_cpus]
        predicates = self._isa.feature_sets.get(feature_set, (feature_set,))
        conditions = {format_predicate(self._isa, name) for name in predicates}
        return [" and ".join(sorted(conditions)) or "all machines"]

    def _build_class_signature(self, class_name: str, subtarget: str) -> Hashable:
        """Return the operands that a class accepts, which depend on the registers and hardware mode of `subtarget`."""
        if class_name not in self._isa.classes:
            return class_name
        machines = self._toolchain.machines
        machine = next((machine for machine in machines if machine.cpu == subtarget), machines[-1])
        return self._toolchain.assembler(machine).dialect.signature(self._isa.classes[class_name])

    def _build_operands_signature(self, class_names: tuple[str, ...], subtarget: str) -> Hashable:
        # A frozenset caches its hash; a tuple would compute it again for each row.
        return frozenset(enumerate(self._get_class_signature(name, subtarget) for name in class_names))

    def _build_encoding_signature(self, row: Row) -> Hashable:
        instruction = self._isa.instructions.get(row.opcode)
        if instruction is None:
            return None
        layout = instruction.layout
        return layout.size, instruction.bits, self._get_bit_mapping(layout.runs, pieces_of(row))

    def _build_bit_mapping(self, bit_ranges: tuple[OperandBitRange, ...], pieces: tuple[Piece, ...]) -> Hashable:
        """Return the pairs of operand bit and instruction bit of each operand, in the order of the assembly string."""
        mappings = []
        for piece in pieces:
            operand = piece.operand.removesuffix(self._toolchain.dialect.modifier_suffix)
            bit_pairs = frozenset(
                (bit_range.source + offset, bit_range.target + offset)
                for bit_range in bit_ranges
                if bit_range.operand == operand
                for offset in range(bit_range.width)
            )
            if bit_pairs:
                mappings.append(bit_pairs)
        return tuple(mappings)
