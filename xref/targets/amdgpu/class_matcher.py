"""Tests parsed operands against the match classes of one GPU."""

from collections.abc import Callable, Hashable
from functools import cache

from xref.asm.dialect import pieces_of
from xref.asm.operands import Form, Parsed, UnsupportedError
from xref.model.isa import ClassKind, MatchClass, Row
from xref.targets.amdgpu import cache_policy
from xref.targets.amdgpu.constants import LITERAL_MODIFIERS, ConstantEncoder
from xref.targets.amdgpu.gpu import Gpu
from xref.targets.amdgpu.operand_classes import (
    ImmediateOperand,
    NamedOperand,
    OperandClassInfo,
    SourceOperand,
    SourceVariant,
    derive_class_info,
    normalize_class_name,
)
from xref.targets.amdgpu.registers import INLINE_VALUES, RegisterFile, get_register_range


class OperandClassMatcher:
    def __init__(
        self,
        gpu: Gpu,
        registers: RegisterFile,
        constants: ConstantEncoder,
        resolve_hardware_mode: Callable[[MatchClass], str],
    ) -> None:
        """`resolve_hardware_mode` returns the name of the register class that a match class is on `gpu`."""
        self._gpu = gpu
        self._isa = gpu.isa
        self._registers = registers
        self._constants = constants
        self._resolve_hardware_mode = resolve_hardware_mode
        self.get_class_info = cache(self._build_class_info)
        self.get_members = cache(self._list_members)

    def _build_class_info(self, class_name: str) -> OperandClassInfo | None:
        """Return what `class_name` accepts, with register classes as match classes, or None for a token."""
        match_class = self._isa.classes[class_name]
        if match_class.kind is ClassKind.TOKEN:
            return None
        if match_class.kind is not ClassKind.USER:
            return SourceOperand((self._resolve_hardware_mode(match_class),))
        class_info = derive_class_info(match_class)
        if isinstance(class_info, SourceOperand):
            return self._resolve_source(match_class, class_info)
        return class_info

    def _resolve_source(self, match_class: MatchClass, source: SourceOperand) -> SourceOperand:
        gpu = self._gpu
        match_classes = self._isa.register_classes
        names = list(source.register_classes)
        if source.variant is SourceVariant.LANE_MASK:
            if gpu.is_wave64:
                names.append("SReg_64")
            if gpu.is_wave32:
                names.append("SReg_32")
        elif source.variant is SourceVariant.DPP and gpu.has_dp_alu_dpp:
            names.append("VReg_64")
        elif match_class.predicate.startswith("isT16VReg") and not gpu.has_cpp_name("isT16_Lo128VRegWithInputMods"):
            names = [f"{names[0]}_Lo128"]
        elif source.variant is SourceVariant.SDWA and gpu.generation < 9:
            return source._replace(register_classes=(match_classes["VGPR_32"],), numeric_type=None)
        # In a tree without 16-bit register classes, a 16-bit operand takes a 32-bit register.
        resolved_names = (
            match_classes.get(name) or match_classes.get(name.replace("_16", "_32"), "") for name in names
        )
        return source._replace(register_classes=tuple(resolved_names))

    def _list_members(self, class_name: str) -> list[str]:
        """Return the record names of the available registers that `class_name` accepts, by kind and index."""
        source = self.get_class_info(class_name)
        assert isinstance(source, SourceOperand)
        names = []
        for register_class in source.register_classes:
            names += [register.name for register in self._isa.members(register_class)]
        names += [name for name in sorted(INLINE_VALUES) if self._is_inline_value_accepted(class_name, source, name)]
        available_names = [
            name for name in dict.fromkeys(names) if name in self._isa.registers and self._registers.is_available(name)
        ]
        return sorted(available_names, key=_get_sort_key)

    def resolve_operand_class(self, row: Row, position: int) -> str:
        """Return the class of the operand at `position`, narrowed to the operand's size if it is a DPP source.

        The match class of a DPP source accepts both a VGPR and a VGPR pair.
        """
        class_name = row.classes[position]
        class_info = self.get_class_info(class_name)
        if not (
            isinstance(class_info, SourceOperand) and len(class_info.register_classes) > 1 and class_info.modifiers
        ):
            return class_name
        operand_name = pieces_of(row)[position].operand.removesuffix("_modifiers")
        for operand in self._isa.instructions[row.opcode].layout.operands:
            if operand.name == operand_name and "VReg_64" in operand.type.register_class:
                return operand.type.register_class
        return class_info.register_classes[0]

    def validate_operand_class(self, match_class: MatchClass, operand: Parsed) -> bool:
        class_info = self.get_class_info(match_class.name)
        if class_info is None:
            return operand.text == match_class.labels[0]
        if isinstance(class_info, SourceOperand):
            return self._is_source_accepted(match_class.name, class_info, operand)
        if isinstance(class_info, ImmediateOperand):
            return self._is_immediate_accepted(match_class, class_info, operand)
        return (
            operand.key in class_info.keys
            and operand.value in class_info.value_range
            and self._is_named_operand_accepted(match_class, operand)
        )

    def _is_inline_value_accepted(self, class_name: str, source: SourceOperand, register_name: str) -> bool:
        if source.variant is SourceVariant.LANE_MASK or (source.numeric_type and source.register_classes):
            return register_name in INLINE_VALUES
        return (
            register_name == "SGPR_NULL" and class_name.startswith("MCK_SReg_") and class_name in self._isa.vocabulary
        )

    def _is_source_accepted(self, class_name: str, source: SourceOperand, operand: Parsed) -> bool:
        # VOP3 encodes integer and floating-point modifiers in the same bits. SDWA would drop or misread the wrong kind.
        are_modifiers_encodable = operand.modifiers - LITERAL_MODIFIERS <= source.modifiers or (
            bool(source.modifiers) and source.variant is not SourceVariant.SDWA
        )
        if register := operand.register:
            if not are_modifiers_encodable:
                return False
            if register.match_class:
                superclasses = self._isa.classes[register.match_class].supers
                if not superclasses.isdisjoint(source.register_classes):
                    return True
            return self._is_inline_value_accepted(class_name, source, register.name)
        if operand.key == "off":
            return source.variant is SourceVariant.VGPR_OR_OFF
        numeric_type = source.numeric_type
        if numeric_type is None:
            return False
        is_kimm = source.variant is SourceVariant.KIMM
        if operand.key == "symbol":
            return source.accepts_literal and numeric_type.width >= 32 and not is_kimm
        if operand.form not in (Form.INTEGER, Form.FLOAT):
            return False
        if are_modifiers_encodable and not is_kimm and self._constants.is_inline(operand, numeric_type):
            return True
        return source.accepts_literal and self._constants.is_literal(operand, numeric_type)

    def _is_immediate_accepted(self, match_class: MatchClass, immediate: ImmediateOperand, operand: Parsed) -> bool:
        if operand.key == "symbol":
            return "BrTarget" in match_class.name
        if operand.key == "offset":
            return normalize_class_name(match_class) == "smemoffset" and not self._gpu.has_cpp_name("isSMEMOffsetMod")
        if operand.modifiers:
            return False
        if operand.form is Form.FLOAT:
            return match_class.name == "MCK_Imm"
        return operand.form is Form.INTEGER and operand.value in immediate.value_range

    def _is_named_operand_accepted(self, match_class: MatchClass, operand: Parsed) -> bool:
        gpu = self._gpu
        if operand.key == "cpol":
            excluded_class = "cpolnonglc" if operand.value & cache_policy.GLC else "cpolglc"
            return normalize_class_name(match_class) != excluded_class
        if operand.key not in ("a16", "r128"):
            return operand.key != "dlc" or gpu.generation >= 10
        has_separate_a16 = gpu.is_feature_defined("A16") or gpu.is_feature_defined("GFX10A16")
        if operand.key == "r128":
            return not gpu.has_feature("R128A16") and (gpu.has_feature("MIMG_R128") or not has_separate_a16)
        is_shared_class = normalize_class_name(match_class) == "r128a16"
        if gpu.generation < 10:
            return is_shared_class and gpu.has_feature("R128A16")
        return not (is_shared_class and has_separate_a16)

    def describe_class(self, match_class: MatchClass, generic_description: str) -> str:
        """Describe the operands that `match_class` accepts. `generic_description` serves for tokens and registers."""
        class_info = self.get_class_info(match_class.name)
        if isinstance(class_info, NamedOperand):
            return " or ".join(class_info.keys)
        if isinstance(class_info, ImmediateOperand):
            value_range = class_info.value_range
            if value_range.stop > 1 << 32:
                return "a number"
            return f"a number from {value_range.start} to {value_range.stop - 1}"
        if class_info is not None and match_class.kind is ClassKind.USER:
            return self._describe_source(class_info)
        if "Align2" in self._resolve_hardware_mode(match_class):
            return f"{generic_description}, so the tuple must be even-aligned"
        return generic_description

    def _describe_source(self, source: SourceOperand) -> str:
        if source.variant is SourceVariant.LANE_MASK:
            return "a lane mask: 32 bits in wave32" if self._gpu.is_wave32 else "a lane mask: 64 bits in wave64"
        class_names = filter(None, source.register_classes[:2])
        alternatives = [f"a register of {self._isa.classes[name].labels[0]}" for name in class_names]
        if numeric_type := source.numeric_type:
            type_name = f"{numeric_type.kind}{numeric_type.width}"
            if numeric_type.is_packed:
                type_name = f"packed {type_name}"
            alternatives.append(
                f"an {'inline or literal' if source.accepts_literal else 'inline'} {type_name} constant"
            )
        description = " or ".join(alternatives)
        if source.modifiers:
            description += f", with {' and '.join(sorted(source.modifiers))}"
        return description

    def compute_signature(self, match_class: MatchClass) -> Hashable | None:
        """Return a key for comparing `match_class` across snapshots, or None if it is a token or not modelled."""
        try:
            class_info = self.get_class_info(match_class.name)
        except UnsupportedError:
            return None
        if class_info is None:
            return None
        if isinstance(class_info, NamedOperand):
            return class_info.keys, match_class.is_optional
        if isinstance(class_info, ImmediateOperand):
            return class_info.value_range, match_class.is_optional
        ranges = map(get_register_range, self.get_members(match_class.name))
        register_types = frozenset((kind, dword_count, half) for kind, _, dword_count, half in ranges if kind)
        return class_info._replace(register_classes=()), register_types


def _get_sort_key(register_name: str) -> tuple[str, int, int, bool]:
    kind, first_index, dword_count, half = get_register_range(register_name)
    return kind, first_index, dword_count, half == "HI"
