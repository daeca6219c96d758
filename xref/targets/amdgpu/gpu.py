"""The generation, wave size and features of one subtarget."""

from xref.asm.features import features_of, implied
from xref.model.isa import Isa
from xref.model.verdicts import Machine

_MAX_GENERATION = 99
_GENERATIONS = {
    "FeatureSouthernIslands": 6,
    "FeatureSeaIslands": 7,
    "FeatureVolcanicIslands": 8,
    **{f"FeatureGFX{generation}": generation for generation in range(9, _MAX_GENERATION + 1)},
}
_WAVE32 = "FeatureWavefrontSize32"
_WAVE64 = "FeatureWavefrontSize64"
_PERMISSIVE_WAVE_SIZE = "FeatureAssemblerPermissiveWavesize"


class Gpu:
    """One subtarget. Its methods take a feature's record name without the prefix `Feature`."""

    def __init__(self, isa: Isa, features: set[str], predicates: frozenset[str]) -> None:
        self.isa = isa
        self.features = features
        self.generation = _get_generation(features)
        self.is_wave32 = "isWave32" in predicates
        self.is_wave64 = "isWave64" in predicates or not self.is_wave32
        self.is_gfx90a = self.has_feature("GFX90AInsts")
        self.is_gfx940 = self.has_feature("GFX940Insts")
        self.is_gfx1250 = self.has_feature("GFX1250Insts")
        self.has_dp_alu_dpp = self.has_feature("DPALU_DPP") or self.has_feature("64BitDPP")
        self.has_cpp_name = isa.mentions
        """Return whether the tree's hand-written C++ contains a name, and so implements the behaviour behind it."""

    def has_feature(self, feature: str) -> bool:
        return f"Feature{feature}" in self.features

    def is_feature_defined(self, feature: str) -> bool:
        """Return whether the `.td` defines `feature`, enabled or not. This tells older trees from newer ones."""
        return f"Feature{feature}" in self.isa.features

    def meets_requirement(self, requirement: str) -> bool:
        """Test `requirement`, which is a feature or a range of generations such as `10`, `9-11` or `12-`."""
        if not requirement[0].isdigit():
            return self.has_feature(requirement)
        first, dash, last = requirement.partition("-")
        if not dash:
            return self.generation == int(first)
        return int(first) <= self.generation <= int(last or _MAX_GENERATION)


def find_generation(features: set[str]) -> int | None:
    return max((generation for name, generation in _GENERATIONS.items() if name in features), default=None)


def _get_generation(features: set[str]) -> int:
    """As in llvm-mc, a subtarget without a generation feature encodes as gfx6."""
    return find_generation(features) or 6


def resolve_features(isa: Isa, machine: Machine) -> set[str]:
    """Return the features of `machine`, with llvm-mc's defaults for the generation and the wave size."""
    features = features_of(isa, machine.cpu, machine.mattr)
    if not features:
        default_features = ["FeatureSouthernIslands"]
        features = implied(isa, default_features) if isa.mentions("southern-islands") else set(default_features)
    default_wave, alternate_wave = (_WAVE32, _WAVE64) if _get_generation(features) >= 10 else (_WAVE64, _WAVE32)
    if not features & {_WAVE32, _WAVE64}:
        features.add(default_wave)
    elif features >= {_WAVE32, _WAVE64} and _PERMISSIVE_WAVE_SIZE in isa.features:
        features = features - {alternate_wave} | {_PERMISSIVE_WAVE_SIZE}
    return features


def list_alternate_modes(isa: Isa, machine: Machine) -> list[Machine]:
    """Return `machine` with its wave size toggled, with `real-true16` toggled, and with both, where it has them."""
    features = resolve_features(isa, machine)
    if _get_generation(features) < 10:
        return []
    current_flags = machine.mattr.split(",") if machine.mattr else []
    current_size, alternate_size = (32, 64) if _WAVE32 in features else (64, 32)
    alternate_flags = [flag for flag in current_flags if flag and "wavefrontsize" not in flag]
    if f"FeatureWavefrontSize{current_size}" in features_of(isa, machine.cpu, ""):
        alternate_flags.append(f"-wavefrontsize{current_size}")
    alternate_flags.append(f"+wavefrontsize{alternate_size}")
    flag_lists = [alternate_flags]
    if "FeatureTrue16BitInsts" in features and "FeatureRealTrue16Insts" in isa.features:
        true16_flag = "-real-true16" if "FeatureRealTrue16Insts" in features else "+real-true16"
        flag_lists += [[*current_flags, true16_flag], [*alternate_flags, true16_flag]]
    return [machine._replace(mattr=",".join(flags)) for flags in flag_lists]
