"""Maps the architecture component of a triple to the LLVM target that implements it."""

import re

_ARCHITECTURE_PATTERNS = {
    "AArch64": r"(aarch64|arm64).*",
    "AMDGPU": r"amdgcn|amdgpu.*",
    "ARC": r"arc",
    "ARM": r"(arm|thumb|xscale).*",
    "AVR": r"avr",
    "BPF": r"bpf.*",
    "CSKY": r"csky",
    "Hexagon": r"hexagon",
    "Lanai": r"lanai",
    "LoongArch": r"loongarch.*",
    "M68k": r"m68k",
    "Mips": r"mips.*",
    "MSP430": r"msp430",
    "PowerPC": r"(powerpc|ppc).*",
    "RISCV": r"riscv.*",
    "Sparc": r"sparc.*",
    "SystemZ": r"s390x|systemz",
    "VE": r"ve",
    "WebAssembly": r"wasm.*",
    "X86": r"i[3-9]86|amd64|x86_64.*",
    "Xtensa": r"xtensa",
}


def find_llvm_target(architecture: str) -> str | None:
    """Return the first target whose pattern matches, so that `arm64` is AArch64 and not ARM."""
    return next((name for name, pattern in _ARCHITECTURE_PATTERNS.items() if re.fullmatch(pattern, architecture)), None)
