"""Derives the operands that a user match class accepts from its name, `PredicateMethod` and `ParserMethod`.

Source operands are recognized by their methods, whose names are more stable across releases than those of the classes.
"""

import re
from enum import Enum, auto
from typing import NamedTuple

from xref.asm.operands import UnsupportedError
from xref.model.isa import MatchClass
from xref.targets.amdgpu import named_operands, symbolic
from xref.targets.amdgpu.constants import NumericType, build_numeric_type

_INT64_RANGE = range(-(1 << 63), 1 << 63)


class SourceVariant(Enum):
    """A special case of a source operand."""

    SDWA = auto()
    """Only a VGPR before gfx9."""
    DPP = auto()
    """Also a VGPR pair on a GPU with 64-bit DPP."""
    LANE_MASK = auto()
    """An SGPR or an SGPR pair, depending on the wave size."""
    VGPR_OR_OFF = auto()
    """A source of an export."""
    KIMM = auto()
    """The mandatory literal of an instruction such as `v_madmk_f32`."""


class SourceOperand(NamedTuple):
    """A register or, if `numeric_type` is set, a constant."""

    register_classes: tuple[str, ...]
    numeric_type: NumericType | None = None
    accepts_literal: bool = False
    modifiers: frozenset[str] = frozenset()
    """The modifiers that are encoded in separate bits."""
    variant: SourceVariant | None = None


class NamedOperand(NamedTuple):
    """An operand such as `offset:16`, or one of `symbolic.SYNTAXES`."""

    keys: tuple[str, ...]
    value_range: range = _INT64_RANGE


class ImmediateOperand(NamedTuple):
    value_range: range = _INT64_RANGE


type OperandClassInfo = SourceOperand | NamedOperand | ImmediateOperand

_VGPR_CLASSES = ("VGPR_32", *(f"VReg_{width}" for width in (64, 96, 128, 160, 192, 256, 512, 1024)))
_UNMODIFIED_PREDICATE = re.compile(
    r"is(?P<family>SC?|V[CI]?|AI)Src(?P<lds>OrLds)?(?P<true16>T|Fake16)?(?:_NoInline)?_?(?P<size>\d+)?_?"
    r"(?P<packed>v2)?(?P<type>bf|fp?|b|int)(?P<width>16|32|64)_?(?P<limit>Lo\d+)?(?:_splat)?$",
    re.I,
)
_INPUT_MODS_PREDICATE = re.compile(
    r"isRegOr(?P<inline>Inline)?ImmWith(?P<type>FP|Int)T?(?P<width>\d+)InputMods(?:<(?P<fake16>\w+)>)?$"
)
_SOURCES_BY_PREDICATE = {
    "isVReg": SourceOperand(_VGPR_CLASSES),
    "isVRegWithInputMods": SourceOperand(("VGPR_32",), variant=SourceVariant.DPP),
    "isVReg32": SourceOperand(("VGPR_32",)),
    "isVRegWithFP32InputMods": SourceOperand(("VGPR_32",)),
    "isVRegWithFP64InputMods": SourceOperand(("VReg_64",)),
    "isVReg32OrOff": SourceOperand(("VGPR_32",), variant=SourceVariant.VGPR_OR_OFF),
    "isAV_LdSt_32_Align2_RegOp": SourceOperand(("VGPR_32", "AGPR_32")),
    "isBoolReg": SourceOperand((), variant=SourceVariant.LANE_MASK),
    "isSplitBarrier": SourceOperand((), NumericType("i", 32)),
}
_IMMEDIATE_RANGES = {
    "imm": _INT64_RANGE,
    "smemoffset": _INT64_RANGE,
    "s16imm": range(-(1 << 15), 1 << 16),
    "soppbrtarget": range(-(1 << 15), 1 << 16),
    "u16imm": range(1 << 16),
    "endpgm": range(1 << 16),
    "endpgmimm": range(1 << 16),
    "smrdoffset8": range(1 << 8),
    "smrdoffset20": range(1 << 20),
    "smrdliteraloffset": range(1 << 8, 1 << 32),
}
_WIDTHS_BY_KEY = {"offset0": 8, "offset1": 8, "cbsz": 3, "blgp": 3, "abid": 4, "wait_exp": 3, "wait_vdst": 4}
_NAMED_OPERANDS = {
    "omodsi": NamedOperand(("omod",)),
    "clampsi": NamedOperand(("clamp",)),
    "gfx10a16": NamedOperand(("a16",)),
    "r128a16": NamedOperand(("r128", "a16")),
    "flatoffset": NamedOperand(("offset", "inst_offset")),
    "smemoffsetmod": NamedOperand(("offset",)),
    "optsmemoffsetmod": NamedOperand(("offset",)),
    "swizzle": NamedOperand(("offset", "swizzle"), range(1 << 16)),
    "indexkey8bit": NamedOperand(("index_key",), range(4)),
    "indexkey16bit": NamedOperand(("index_key",), range(2)),
    "indexkey32bit": NamedOperand(("index_key",), range(2)),
    **dict.fromkeys(("cpol", "cpolglc", "cpolglc1", "cpolnonglc"), NamedOperand(("cpol",))),
    **dict.fromkeys(("attr", "interpattr"), NamedOperand(("attr",))),
    **dict.fromkeys(("attrchan", "interpattrchan"), NamedOperand(("attrchan",))),
    **{name: NamedOperand((name,)) for name in symbolic.SYNTAXES},
}
_KEYS_BY_NORMALIZED_NAME = {
    key.replace("_", ""): key for key in (*named_operands.NAMED_BITS, *named_operands.PREFIXES, "dpp_ctrl")
}


def normalize_class_name(match_class: MatchClass) -> str:
    """Return the name of `match_class` in lower case, without underscores and the prefix `MCK_` or `MCK_Imm`."""
    return re.sub(r"^MCK_(?:Imm(?=.))?|_", "", match_class.name).lower()


def derive_class_info(match_class: MatchClass) -> OperandClassInfo:
    """Return what `match_class` accepts, with register classes named as in the `.td`, or raise UnsupportedError."""
    name = normalize_class_name(match_class)
    if name in _IMMEDIATE_RANGES:
        return ImmediateOperand(_IMMEDIATE_RANGES[name])
    if name in _NAMED_OPERANDS:
        return _NAMED_OPERANDS[name]
    if key := _find_key(name, match_class.parser):
        match = re.search(r"isUInt<(\d+)>", match_class.parser + match_class.predicate)
        width = int(match[1]) if match else _WIDTHS_BY_KEY.get(key)
        return NamedOperand((key,), range(1 << width) if width else _INT64_RANGE)
    if source := _find_source(match_class.predicate):
        if "FPInputMods" in match_class.parser:
            return source._replace(modifiers=frozenset({"neg", "abs"}))
        if "IntInputMods" in match_class.parser:
            return source._replace(modifiers=frozenset({"sext"}))
        return source
    raise UnsupportedError(f"{match_class.name} is tested by {match_class.predicate}, which is not modelled")


def _find_key(normalized_name: str, parser_method: str) -> str | None:
    match = re.search(r'\("(\w+)"', parser_method)
    if match and match[1] in _KEYS_BY_NORMALIZED_NAME.values():
        return match[1]
    unprefixed_name = re.sub(r"^(sdwa|dpp|exp)", "", normalized_name)
    return _KEYS_BY_NORMALIZED_NAME.get(normalized_name) or _KEYS_BY_NORMALIZED_NAME.get(unprefixed_name)


def _find_source(predicate: str) -> SourceOperand | None:
    if match := _UNMODIFIED_PREDICATE.match(predicate):
        numeric_type = build_numeric_type(match["type"], match["width"], bool(match["packed"]))
        register_class = _get_unmodified_register_class(match, numeric_type)
        return SourceOperand((register_class,), numeric_type, accepts_literal=match["family"] in ("S", "V"))
    if match := _INPUT_MODS_PREDICATE.match(predicate):
        is_true16 = match["fake16"] == "false" if match["fake16"] else "T16" in predicate
        register_class = "VS_16" if is_true16 else f"VS_{max(int(match['width']), 32)}"
        numeric_type = build_numeric_type(match["type"], match["width"])
        return SourceOperand((register_class,), numeric_type, accepts_literal=not match["inline"])
    if match := re.match(r"isPacked(?P<vgpr>VGPR)?(?P<type>FP|Int)(?P<width>\d+)InputMods", predicate):
        if match["width"] == "16":  # noqa: SIM108
            register_class = "VS_32"
        else:
            register_class = "VReg_64" if match["vgpr"] else "VS_64"
        numeric_type = build_numeric_type(match["type"], match["width"], is_packed=True)
        return SourceOperand((register_class,), numeric_type, accepts_literal=True)
    if match := re.match(r"isSDWA(?P<type>FP|Int)(?P<width>\d+)Operand", predicate):
        return SourceOperand(("VS_32",), build_numeric_type(match["type"], match["width"]), variant=SourceVariant.SDWA)
    if match := re.match(r"isT16(?P<limit>_Lo128)?VRegWithInputMods(?P<fake16><true>)?", predicate):
        return SourceOperand((f"VGPR_{32 if match['fake16'] else 16}{match['limit'] or ''}",))
    if match := re.match(r"isKImmFP(?P<width>\d+)", predicate):
        numeric_type = NumericType("f", int(match["width"]))
        return SourceOperand((), numeric_type, accepts_literal=True, variant=SourceVariant.KIMM)
    return _SOURCES_BY_PREDICATE.get(predicate)


def _get_unmodified_register_class(match: re.Match[str], numeric_type: NumericType) -> str:
    family = match["family"].upper()
    type_width = 2 * numeric_type.width if numeric_type.is_packed else numeric_type.width
    width = max(int(match["size"] or type_width), 32)
    if family in ("VI", "AI"):
        return f"{family[0]}GPR_32" if width == 32 else f"{family[0]}Reg_{width}"
    if family[0] == "S":
        return f"SReg{match['lds'] or ''}_{width}"
    suffix = f"_{match['limit']}" if match["limit"] else ""
    return f"VS_{16 if match['true16'] == 'T' else width}{suffix}"
