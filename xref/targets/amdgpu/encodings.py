"""The encoding families, and the mnemonic suffixes that force one."""

from xref.model.isa import Instruction

VARIANTS_BY_SUFFIX = {
    "_e64_dpp": ("VOP3_DPP",),
    "_e64": ("VOP3",),
    "_e32": ("Default",),
    "_dpp": ("DPP",),
    "_sdwa": ("SDWA", "SDWA9"),
}
"""The names of the `AsmParserVariant`s that each suffix selects."""

_FLAGS_BY_SUFFIX = {"_e64": {"VOP3"}, "_dpp": {"DPP"}, "_sdwa": {"SDWA"}, "_e64_dpp": {"VOP3", "DPP"}}
_E32_FLAGS = frozenset({"VOP1", "VOP2", "VOPC", "VINTRP"})
# An instruction may have several of these flags, so the most specific come first.
_FAMILIES = (
    *("VOPD", "SDWA", "DPP", "VOP3P", "VINTERP", "VOP3", "VOPC", "VOP2", "VOP1", "VINTRP"),
    *("SOP1", "SOP2", "SOPC", "SOPK", "SOPP", "SMRD"),
    *("MUBUF", "MTBUF", "MIMG", "VIMAGE", "VSAMPLE", "FLAT", "DS", "LDSDIR", "EXP"),
)


def get_family(instruction: Instruction) -> str:
    if instruction.name.startswith("V_DUAL_"):
        return "VOPD"
    return next((family for family in _FAMILIES if family in instruction.layout.flags), "other")


def is_suffix_allowed(suffix: str, flags: frozenset[str]) -> bool:
    """Return whether a mnemonic that ends in `suffix` may select an instruction with the `TSFlags` `flags`."""
    if suffix == "_e32":
        return "VOP3" not in flags
    return flags >= _FLAGS_BY_SUFFIX[suffix]


def find_printed_suffix(variant_name: str, flags: frozenset[str]) -> str:
    """Return the suffix that llvm-mc prints for an instruction with `flags` in the variant `variant_name`, or ""."""
    for suffix, variant_names in VARIANTS_BY_SUFFIX.items():
        if variant_name in variant_names:
            if suffix == "_e32" and flags.isdisjoint(_E32_FLAGS):
                return ""
            return suffix if is_suffix_allowed(suffix, flags) else ""
    return ""
