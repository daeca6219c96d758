"""The properties of LLVM's targets that neither the tables nor the `.td` record, as in `MCAsmInfo`."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Literal, NamedTuple

from xref.model.isa import ClassKind, Isa


class AsmInfo(NamedTuple):
    triples: tuple[str, ...]
    byte_order: Literal["little", "big"] = "little"
    register_prefix: str | None = None
    """None to use the `RegisterPrefix` of the `.td`."""
    example_cpu: str = ""
    """The CPU for examples, where llvm-mc's default CPU depends on the triple."""
    triple_aliases: Mapping[str, str] = MappingProxyType({})
    """Maps a triple to the member of `triples` that has the same instruction encodings."""
    unmodelled_features: frozenset[str] = frozenset()
    """The features under which C++ changes opcodes, registers or byte order."""
    has_bare_immediates: bool = True
    """False if a number without a prefix can parse as another kind of operand."""
    comment_string: str = "#"
    unmodelled_reason: str = ""
    """Why no line of this target can be matched without a plug-in, or ""."""


_ASM_INFO_BY_TARGET = {
    "AArch64": AsmInfo(("aarch64",), example_cpu="generic", comment_string="//"),
    "ARM": AsmInfo(
        ("arm",),
        comment_string="@",
        unmodelled_reason="ARMAsmParser::splitMnemonic splits condition codes and flags from each mnemonic",
    ),
    "AVR": AsmInfo(
        ("avr",),
        register_prefix="",
        example_cpu="avr2",
        unmodelled_features=frozenset({"FeatureTinyEncoding"}),
        comment_string=";",
    ),
    "BPF": AsmInfo(("bpfel",), unmodelled_reason="BPFAsmParser::parseInstruction reads lines that have no mnemonic"),
    "Hexagon": AsmInfo(
        ("hexagon",), comment_string="//", unmodelled_reason="HexagonAsmParser::finishBundle encodes whole packets"
    ),
    "Lanai": AsmInfo(("lanai",), "big", "%", "generic", comment_string="!"),
    "LoongArch": AsmInfo(("loongarch64", "loongarch32"), register_prefix="$"),
    "Mips": AsmInfo(
        ("mips",), "big", "$", "mips32", unmodelled_features=frozenset({"FeatureMicroMips", "FeatureMips16"})
    ),
    "M68k": AsmInfo(("m68k",), "big", comment_string=";"),
    "MSP430": AsmInfo(("msp430",), has_bare_immediates=False, comment_string=";"),
    "PowerPC": AsmInfo(("powerpc64",), "big"),
    "RISCV": AsmInfo(("riscv32", "riscv64"), triple_aliases={"riscv32be": "riscv32", "riscv64be": "riscv64"}),
    "Sparc": AsmInfo(("sparc",), "big", "%", "v8", comment_string="!"),
    "SystemZ": AsmInfo(("s390x",), "big", "%"),
    "VE": AsmInfo(("ve",), register_prefix="%"),
    "WebAssembly": AsmInfo(
        ("wasm32",), unmodelled_reason="WebAssemblyMCCodeEmitter writes operands as LEB128 after the opcode"
    ),
}


def get_asm_info(isa: Isa) -> AsmInfo:
    """Return the entry for `isa.target`. For an unlisted target, infer one from its C++ and its tokens."""
    if isa.target in _ASM_INFO_BY_TARGET:
        return _ASM_INFO_BY_TARGET[isa.target]
    is_big_endian = "big" in isa.vocabulary and "little" not in isa.vocabulary
    has_hash_token = any(
        "#" in match_class.labels[0] for match_class in isa.classes.values() if match_class.kind is ClassKind.TOKEN
    )
    return AsmInfo(
        (isa.target.lower(),), "big" if is_big_endian else "little", comment_string="//" if has_hash_token else "#"
    )
