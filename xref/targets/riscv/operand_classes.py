"""The ranges, register classes, parsers and default values of RISC-V's `AsmOperandClass` records."""

from xref.model.isa import Isa, MatchClass
from xref.targets.numeric import Numbers, numbers_named
from xref.targets.riscv.symbolic import ROUNDING_MODES

# The values of a `UImm5Slist`, in the order of their encodings.
SLIST_VALUES = (0, 1, 2, 4, 8, 16, 15, 31)
VALUE_BY_DEFAULT_METHOD = {
    "defaultFRMArgOp": ROUNDING_MODES["dyn"],
    "defaultFRMArgLegacyOp": ROUNDING_MODES["rne"],
    "defaultMaskRegOp": 0,
}

# The classes whose names do not give their ranges.
_RANGES_BY_CLASS: dict[str, Numbers] = {
    "ImmZero": (range(1),),
    "ImmThree": (range(3, 4),),
    "ImmFour": (range(4, 5),),
    "RnumArg": (range(11),),
    "Imm5Zibi": (range(1, 32), range(-1, 0)),
    "CLUIImm": (range(1, 32), range(0xFFFE0, 0x100000)),
    "UImm5Slist": tuple(range(value, value + 1) for value in SLIST_VALUES),
    "CSRSystemRegister": (range(1 << 12),),
    "VTypeI10": (range(1 << 10),),
    "VTypeI11": (range(1 << 11),),
    "LoadFPImm": (range(32),),
    "ImmXLenLI": (range(-(1 << 63), 1 << 63),),
    "ImmXLenLI_Restricted": (range(-(1 << 63), 1 << 63),),
}
_REGISTER_CLASS_BY_PREDICATE = {
    "isGPR": "GPR",
    "isGPRAsFPR": "GPR",
    "isGPRAsFPR16": "GPRF16",
    "isGPRAsFPR32": "GPRF32",
    "isGPRF64AsFPR": "GPR",
    "isGPRPF64AsFPR": "GPRPF64",
    "isGPRPair": "GPRPair",
    "isGPRPairAsFPR": "GPRPair",
    "isGPRPairAsFPR64": "GPRPair",
    "isGPRPairC": "GPRPairC",
    "isGPRPairNoX0": "GPRPairNoX0",
    "isV0Reg": "VMV0",
}
# A key is a parser's name in older trees, or the predicate of a class that had no parser.
_PARSER_BY_LEGACY_METHOD = {
    "parseAtomicMemOp": "parseZeroOffsetMemOp",
    "parseReglist": "parseRegList",
    "isFRMArg": "parseFRMArg",
    "isFenceArg": "parseFenceArg",
}


def find_renamed_parsers(isa: Isa) -> dict[str, str]:
    """Return the current name of the `ParserMethod` of each class of `isa` that has a legacy one, by class name."""
    parser_by_class = {}
    for name, match_class in isa.classes.items():
        if parser := _PARSER_BY_LEGACY_METHOD.get(match_class.parser or match_class.predicate):
            parser_by_class[name] = parser
    return parser_by_class


def find_immediate_ranges(match_class: MatchClass, is_rv64: bool) -> Numbers | None:
    log2_xlen = 6 if is_rv64 else 5
    name = match_class.name.replace("Log2XLenHalf", str(log2_xlen - 1)).replace("Log2XLen", str(log2_xlen))
    return _RANGES_BY_CLASS.get(name.removeprefix("MCK_")) or numbers_named(name)


def find_register_class(isa: Isa, match_class: MatchClass, is_rv64: bool) -> MatchClass | None:
    """Return the register class that the user-defined `match_class` accepts, or None if it is not a register."""
    name = _REGISTER_CLASS_BY_PREDICATE.get(match_class.predicate)
    if name is None:
        return None
    is_pair = "GPRPair" in match_class.name or ("GPRF64" in match_class.name and not is_rv64)
    if match_class.predicate == "isGPRAsFPR" and is_pair:
        name = "GPRPair"
    return get_register_class(isa, name)


def get_register_class(isa: Isa, name: str) -> MatchClass:
    """Return the match class of the register class `name`. Trees that predate `name` use `GPR` for it."""
    return isa.classes[isa.register_classes.get(name) or isa.register_classes["GPR"]]
