"""The cache policy modifiers, such as `glc slc`, which combine into the one operand `cpol`."""

from xref.asm.cursor import Cursor
from xref.asm.operands import Parsed, RejectedError
from xref.targets.amdgpu.gpu import Gpu
from xref.targets.amdgpu.name_tables import enumerate_names

GLC = 1
SLC = 2
DLC = 4
SCC = 16
NV = 32
SCALE_OFFSET = 1 << 11
TH_MASK = 7
TH_BYPASS = 3
_SCOPE_SHIFT = 3
SCOPE_MASK = SCOPE_SYS = 3 << _SCOPE_SHIFT

MODIFIER_BITS = {
    "glc": GLC,
    "slc": SLC,
    "dlc": DLC,
    "scc": SCC,
    "sc0": GLC,
    "nt": SLC,
    "sc1": SCC,
    "nv": NV,
    "scale_offset": SCALE_OFFSET,
}
MODIFIER_KEYS = frozenset({*MODIFIER_BITS, "th", "scope"})
SCOPES = ("SCOPE_CU", "SCOPE_SE", "SCOPE_DEV", "SCOPE_SYS")

_COMMON_HINTS = {"RT": 0, "NT": 1, "HT": 2, "BYPASS": TH_BYPASS, "NT_RT": 4, "RT_NT": 5, "NT_HT": 6}
_HINTS_BY_ACCESS_TYPE = {
    "LOAD": {"LU": 3} | _COMMON_HINTS,
    "STORE": {"WB": 3, "RT_WB": 3, "NT_WB": 7} | _COMMON_HINTS,
    "ATOMIC": {"RT_RETURN": 1} | enumerate_names(["RT", "RETURN", "NT", "NT_RETURN", "CASCADE_RT", "", "CASCADE_NT"]),
}
_TEMPORAL_HINTS = {"TH_DEFAULT": 0} | {
    f"TH_{access_type}_{name}": value
    for access_type, hints in _HINTS_BY_ACCESS_TYPE.items()
    for name, value in hints.items()
}


def _get_supported_modifiers(gpu: Gpu, is_scalar: bool) -> list[str]:
    if gpu.generation >= 12:
        return ["th", "scope", "scale_offset", "nv"] if gpu.is_gfx1250 else ["th", "scope"]
    if gpu.is_gfx940 and not is_scalar:
        return ["sc0", "nt", "sc1"]
    keys = ["glc", "slc"]
    if gpu.generation >= 10:
        keys.append("dlc")
    if gpu.is_gfx90a:
        keys.append("scc")
    return keys


def parse_temporal_hint(cursor: Cursor, gpu: Gpu) -> int:
    """Parse the text after `th:`. The tree's C++ spells a hint without its prefix, such as `TH_LOAD_`."""
    hints = {
        name: value for name, value in _TEMPORAL_HINTS.items() if value == 0 or gpu.has_cpp_name(name.split("_", 2)[-1])
    }
    return cursor.choice(hints, "a temporal hint")


def combine_modifiers(modifiers: list[Parsed], gpu: Gpu, is_scalar: bool) -> int:
    """Return the value of `cpol` for `modifiers`. `is_scalar` is true for an SMEM instruction."""
    supported_keys = _get_supported_modifiers(gpu, is_scalar)
    keys = [modifier.key for modifier in modifiers]
    policy = 0
    for modifier in modifiers:
        if modifier.key not in supported_keys:
            raise RejectedError(f"'{modifier.text}' is not a valid cache policy on this GPU")
        if keys.count(modifier.key) > 1:
            raise RejectedError(f"duplicate cache policy '{modifier.text}'")
        if modifier.key == "th":
            policy += modifier.value
        elif modifier.key == "scope":
            policy += modifier.value << _SCOPE_SHIFT
        elif modifier.value:
            policy += MODIFIER_BITS[modifier.key]
    return policy


def get_access_type(flags: frozenset[str], mnemonic: str) -> str:
    """Return `LOAD`, `STORE` or `ATOMIC`, as in the names of the instruction's temporal hints."""
    if flags & {"IsAtomicRet", "IsAtomicNoRet"}:
        return "ATOMIC"
    return "STORE" if "mayStore" in flags and ("mayLoad" not in flags or "_store_" in mnemonic) else "LOAD"


def format_cache_policy(policy: int, gpu: Gpu, flags: frozenset[str], mnemonic: str) -> str:
    """Return the modifiers for `policy` on an instruction with the `TSFlags` `flags`."""
    texts = []
    if gpu.generation >= 12:
        if policy & TH_MASK:
            access_type = get_access_type(flags, mnemonic)
            texts.append(f"th:TH_{access_type}_{_get_hint_name(policy, gpu, access_type)}")
        if policy & SCOPE_MASK:
            texts.append(f"scope:{SCOPES[(policy & SCOPE_MASK) >> _SCOPE_SHIFT]}")
    texts += [key for key in _get_supported_modifiers(gpu, "SMRD" in flags) if policy & MODIFIER_BITS.get(key, 0)]
    return " ".join(texts)


def _get_hint_name(policy: int, gpu: Gpu, access_type: str) -> str:
    """Return the name of the temporal hint in `policy`. A reserved value gives `?`, which does not assemble."""
    hint = policy & TH_MASK
    is_bypass = hint == TH_BYPASS and policy & SCOPE_MASK == SCOPE_SYS and access_type != "ATOMIC"
    for name, value in reversed(_HINTS_BY_ACCESS_TYPE[access_type].items()):
        if value == hint and (name == "BYPASS") == is_bypass and gpu.has_cpp_name(name):
            return name.replace("RT_RETURN", "RETURN")
    return "?"
