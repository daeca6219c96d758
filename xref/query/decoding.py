"""Disassembles hex input on each subtarget: in memory order and, where the digits are ambiguous, as words."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Literal, NamedTuple

from xref.asm.decoder import Decoding
from xref.asm.operands import RejectedError, TruncatedError, UnsupportedError
from xref.asm.toolchain import Toolchain
from xref.model.isa import Isa
from xref.model.verdicts import Machine
from xref.query.hex_input import GroupKind, HexGroup, HexInput

_WORD_SIZE = 4
_FIXUP_NOTE = "The input has unresolved fixups; their bits are decoded as 0."


class DecodeResult(NamedTuple):
    cpu: str
    status: str
    opcode: str = ""
    text: str = ""
    bytes: str = ""
    message: str = ""
    machine: Machine = Machine()
    required_mattr: str = ""
    """The features that the instruction needs and `machine` lacks."""

    @property
    def assembling_machine(self) -> Machine:
        """The machine on which `text` assembles."""
        return self.machine._replace(mattr=self.required_mattr or self.machine.mattr)


class Disassembly(NamedTuple):
    byte_results: list[DecodeResult]
    """The digits read as bytes in memory order."""
    word_results: list[DecodeResult]
    """The digits read as words, for each machine on which all of them decode."""
    words_note: str
    fixup_note: str

    @property
    def is_complete(self) -> bool:
        """Whether all of the bytes, in memory order, decode on at least one machine."""
        return bool(_filter_complete(self.byte_results))


def disassemble(toolchain: Toolchain, machine: Machine, hex_input: HexInput) -> Disassembly:
    byte_order = toolchain.assembler(machine).dialect.byte_order
    code = b"".join(_convert_group(toolchain.isa, group, byte_order) for group in hex_input.groups)
    word_groups = [word for group in hex_input.groups for word in _split_words(group)]
    word_code = b"".join(_convert_group(toolchain.isa, group, byte_order) for group in word_groups)
    byte_results = list(_iter_results(toolchain, machine, code))
    word_results = _filter_complete(list(_iter_results(toolchain, machine, word_code))) if word_code != code else []
    words_note = ""
    if word_results:
        widths = sorted({4 * len(group.digits) for group in word_groups if len(group.digits) > 2})
        words_note = (
            f"The digits {'also' if _filter_complete(byte_results) else 'only'} decode as "
            f"{' and '.join(f'{width}-bit' for width in widths)} words; prefix each word with 0x to select that reading"
        )
    return Disassembly(byte_results, word_results, words_note, _FIXUP_NOTE if hex_input.has_fixups else "")


def group_listings(results: list[DecodeResult]) -> list[tuple[DecodeResult, ...]]:
    """Return the instructions in order, each with its results on all machines whose whole listing is the same."""
    listings: dict[Machine, list[DecodeResult]] = {}
    for result in results:
        listings.setdefault(result.machine, []).append(result)
    groups: dict[tuple[tuple[str, str], ...], list[list[DecodeResult]]] = {}
    for listing in sorted(listings.values(), key=lambda listing: listing[-1].status != "ok"):
        groups.setdefault(tuple((result.text, result.message) for result in listing), []).append(listing)
    return [alternatives for group in groups.values() for alternatives in zip(*group, strict=True)]


def _filter_complete(results: list[DecodeResult]) -> list[DecodeResult]:
    failed_machines = {result.machine for result in results if result.status != "ok"}
    return [result for result in results if result.machine not in failed_machines]


def _split_words(group: HexGroup) -> list[HexGroup]:
    """Return an ambiguous group as 32-bit words or, failing that, as 16-bit words; any other group unchanged."""
    digits = group.digits
    if group.kind is not GroupKind.AMBIGUOUS or len(digits) % 4:
        return [group]
    width = 4 if len(digits) % 8 else 8
    return [HexGroup(digits[start : start + width], GroupKind.WORD) for start in range(0, len(digits), width)]


def _convert_group(isa: Isa, group: HexGroup, byte_order: Literal["little", "big"]) -> bytes:
    if group.kind in (GroupKind.BYTES, GroupKind.AMBIGUOUS):
        return bytes.fromhex(group.digits)
    value, size = int(group.digits, 16), (len(group.digits) + 1) // 2
    if group.kind is GroupKind.VALUE:
        size = _infer_value_size(isa, value, size)
    return value.to_bytes(size, byte_order)


def _infer_value_size(isa: Isa, value: int, min_size: int) -> int:
    """Return the instruction size to zero-extend `value` to: RISC-V's 0x1141 has 2 bytes, and its 0x513 has 4."""
    max_size = _WORD_SIZE if min_size <= _WORD_SIZE else 2 * _WORD_SIZE
    patterns = [pattern for pattern in isa.patterns if min_size <= pattern[0] <= max_size]
    matching_sizes = [size for size, mask, instructions in patterns if value & mask in instructions]
    return min(matching_sizes or [size for size, _, _ in patterns], default=min_size)


def _iter_results(toolchain: Toolchain, machine: Machine, code: bytes) -> Iterator[DecodeResult]:
    """Yield each instruction in turn, up to the first failure; without a CPU, on every listed machine."""
    resolved_machine = toolchain.dialect.resolve_machine(toolchain.isa, machine)
    if resolved_machine.cpu:
        yield from _decode_on_machine(
            toolchain, machine._replace(cpu=resolved_machine.cpu), code, may_add_features=False
        )
        return
    machines = [
        candidate._replace(mattr=",".join(filter(None, (candidate.mattr, machine.mattr))))
        for candidate in toolchain.machines
        if resolved_machine.triple.partition("-")[0] in ("", candidate.triple)
    ]
    for candidate in machines or [machine]:
        may_add_features = candidate.cpu in ("", "generic") and not machine.mattr
        yield from _decode_on_machine(toolchain, candidate, code, may_add_features)


def _decode_on_machine(
    toolchain: Toolchain, machine: Machine, code: bytes, may_add_features: bool
) -> Iterator[DecodeResult]:
    while code:
        notes, required_mattr = [], ""
        try:
            decoding = _decode_first(toolchain, machine, code)
        except (RejectedError, UnsupportedError) as error:
            extended_result = _decode_with_features(toolchain, machine, code) if may_add_features else None
            if not extended_result:
                status = _get_status(error)
                yield DecodeResult(machine.cpu, status, bytes=code.hex(), message=str(error), machine=machine)
                return
            decoding, required_mattr = extended_result
            notes.append(f"needs {required_mattr}")
        encoding = decoding.encoding
        instruction_bytes, code = code[: len(encoding.code)], code[len(encoding.code) :]
        if instruction_bytes != encoding.code:
            notes.append(f"some bits are ignored: the text encodes to {encoding.code.hex()}")
        opcode, message = encoding.instruction.name, "; ".join(notes)
        yield DecodeResult(
            machine.cpu, "ok", opcode, decoding.text, instruction_bytes.hex(), message, machine, required_mattr
        )


def _decode_first(toolchain: Toolchain, machine: Machine, code: bytes) -> Decoding:
    """Return the first instruction of `code`, in the preferred spelling that assembles to the same bytes."""
    decoding, assembler = toolchain.decoder(machine).decode(code), toolchain.assembler(machine)
    encoding = decoding.encoding
    with suppress(RejectedError, UnsupportedError):  # The instruction's own spelling is correct too.
        for text in assembler.dialect.generate_preferred_texts(encoding.instruction, encoding.values):
            if assembler.assemble(text).code == encoding.code:
                return Decoding(text, encoding)
    return decoding


def _decode_with_features(toolchain: Toolchain, machine: Machine, code: bytes) -> tuple[Decoding, str] | None:
    """Return the first instruction of `code` and the `mattr` that `machine` needs for it, or None."""
    isa, dialect = toolchain.isa, toolchain.assembler(machine).dialect
    if any(toolchain.decoder(machine).candidates(code)):
        return None
    feature_sets = dict.fromkeys(
        row.features
        for size, mask, instructions in isa.patterns
        if size <= len(code)
        for instruction in instructions.get(dialect.word(code[:size]) & mask, ())
        for row in isa.by_opcode[instruction.name]
    )
    for feature_set in feature_sets:
        for extended_machine in toolchain.enabling(feature_set):
            if extended_machine.mattr and extended_machine.triple == machine.triple:
                try:
                    return _decode_first(toolchain, extended_machine, code), extended_machine.mattr
                except RejectedError, UnsupportedError:
                    continue  # The caller reports the failure on `machine` itself.
    return None


def _get_status(error: Exception) -> str:
    if isinstance(error, TruncatedError):
        return "truncated"
    return "error" if isinstance(error, RejectedError) else "unsupported"
