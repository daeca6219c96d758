"""Generates the operand texts with which the validator tests a row."""

from collections.abc import Iterator
from functools import cache
from itertools import product

from xref.asm.dialect import pieces_of
from xref.asm.operands import RejectedError
from xref.model.isa import Instruction, Row
from xref.targets.amdgpu import cache_policy, matrix, mimg, named_operands, symbolic
from xref.targets.amdgpu.arrays import format_array
from xref.targets.amdgpu.context import GpuContext
from xref.targets.amdgpu.conversion import SOURCE_NAMES
from xref.targets.amdgpu.operand_classes import ImmediateOperand, NamedOperand, SourceOperand, SourceVariant
from xref.targets.amdgpu.registers import format_register, get_register_range

type OperandTexts = dict[str, str]
"""By operand name. An empty text omits an optional operand."""

_SAMPLE_VALUES = {
    "dpp_ctrl": (0xE4, 0x1B, 0x10F),
    "dpp8": (0xFAC688, 0x53977),
    "format": (22, 74),
    "omod": (1, 2, 3),
    "offset": (8, 2047),
    "dim": (0,),
    "bitop3": (0x66,),
    "dmask": (),  # It depends on the size of the data operand.
    "swz": (),  # It is a hint for the compiler, and is not encoded.
}
_PREFERRED_REGISTER_KINDS = ["VGPR", "AGPR", "SGPR"]
_MODIFIER_TEMPLATES = {"neg": "-{}", "abs": "|{}|", "sext": "sext({})"}


class ExampleGenerator:
    def __init__(self, context: GpuContext) -> None:
        self._machine = context.machine
        self._gpu = context.gpu
        self._isa = context.gpu.isa
        self._classes = context.classes
        self._converter = context.converter
        self._get_register_samples = cache(self._build_register_samples)

    def list_samples(self, row: Row, position: int) -> list[str]:
        """Return distinct texts for the operand at `position`: a typical value first, and then boundary values."""
        piece = pieces_of(row)[position]
        class_name = row.classes[position]
        class_info = self._classes.get_class_info(class_name)
        if piece.text:
            return [piece.text]
        if isinstance(class_info, SourceOperand):
            class_name = self._classes.resolve_operand_class(row, position)
            return self._list_source_samples(class_name, class_info, position, piece.operand)
        if isinstance(class_info, ImmediateOperand):
            return ["4", "1", "0x7f"] if 4 in class_info.value_range else ["0x100", "0x12345"]
        assert isinstance(class_info, NamedOperand)
        texts = self._list_named_samples(row, class_info.keys[0])
        return ["", *texts] if self._isa.classes[class_name].is_optional else texts

    def iter_examples(self, row: Row) -> Iterator[list[str]]:
        """Yield lists of operand texts that may select `row`, or raise RejectedError if none can."""
        samples = [self.list_samples(row, position) for position in range(len(row.classes))]
        if not all(samples):
            raise RejectedError(f"no register of {row.classes[samples.index([])]} exists on {self._machine}")
        names = [piece.operand for piece in pieces_of(row)]
        for overrides in self._iter_overrides(row, set(names)):
            yield [overrides.get(name, texts[0]) for name, texts in zip(names, samples, strict=True)]

    def _list_source_samples(
        self, class_name: str, source: SourceOperand, position: int, operand_name: str
    ) -> list[str]:
        if source.variant is SourceVariant.KIMM:
            return ["0x1234", "0x4321"]
        is_sdwa = source.variant is SourceVariant.SDWA
        texts = list(self._get_register_samples(class_name, position, _get_vopd_bank_offset(operand_name)))
        if texts:
            texts += [_MODIFIER_TEMPLATES[modifier].format(texts[0]) for modifier in sorted(source.modifiers)]
            if is_sdwa and "sext" in source.modifiers:
                texts.append(f"abs({texts[0]})")
        if source.numeric_type and not (is_sdwa and self._gpu.generation < 9):
            texts += ["1", "-16"]
            if source.accepts_literal:
                texts.append("0x1234")
        if source.variant is SourceVariant.VGPR_OR_OFF:
            texts.append("off")
        return texts

    def _build_register_samples(self, class_name: str, position: int, bank_offset: int) -> tuple[str, ...]:
        """Return a register that is unique to `position`, and then the lowest and the highest of each kind."""
        members_by_kind: dict[str, list[str]] = {}
        for member in self._classes.get_members(class_name):
            members_by_kind.setdefault(get_register_range(member).kind, []).append(member)
        if not members_by_kind:
            return ()
        kinds = [kind for kind in _PREFERRED_REGISTER_KINDS if kind in members_by_kind] or list(members_by_kind)
        candidates = members_by_kind[kinds[0]]
        lowest_range = get_register_range(candidates[0])
        if lowest_range.dword_count > 1:
            bank_offset &= 2  # A tuple must remain even-aligned.
        if lowest_range.is_vector:
            stride = 32 if lowest_range.dword_count > 8 else 8
            min_index = (position * stride + bank_offset) % 128
        else:
            min_index = position * 8 % 64
        names = [
            next((name for name in candidates if get_register_range(name).first_index >= min_index), candidates[0])
        ]
        for kind in kinds:
            names += [members_by_kind[kind][0], members_by_kind[kind][-1]]
        return tuple(map(format_register, dict.fromkeys(names)))

    def _list_named_samples(self, row: Row, key: str) -> list[str]:
        gpu = self._gpu
        if syntax := symbolic.SYNTAXES.get(key):
            return [syntax.format_operand(value, gpu) for value in syntax.sample_values]
        if key in named_operands.ARRAY_KEYS:
            return self._list_array_samples(row, key)
        match key:
            case "attr":
                return ["attr1.x", "attr31.w"]
            case "attrchan":
                return [""]
            case "cpol":
                return self._list_cache_policy_samples(row)
            case "r128" if gpu.has_feature("R128A16"):
                return ["a16"]
            case "blgp" if matrix.is_blgp_negation(gpu, self._isa.instructions[row.opcode]):
                return ["neg:[1,0,0]"]
        if key in named_operands.ENUM_NAMES:
            max_value = len(named_operands.ENUM_NAMES[key]) - 1
            values = tuple(sorted({0, 1, max_value} - {named_operands.DEFAULT_VALUES.get(key, 0)}))
        else:
            values = _SAMPLE_VALUES.get(key, (1,))
        return [named_operands.format_named_operand(key, value, gpu) for value in values]

    def _list_array_samples(self, row: Row, key: str) -> list[str]:
        """Return the array `key` with the element of the first source that has modifiers inverted."""
        default_values = self._converter.get_plan(row).default_values
        if any(map(_is_true16_class, row.classes)):
            return []
        for index, source_name in enumerate(SOURCE_NAMES):
            if f"{source_name}_modifiers" in default_values:
                return [f"{key}:{format_array(default_values.get(key, 0) ^ 1 << index, 1, 3)}"]
        return []

    def _list_cache_policy_samples(self, row: Row) -> list[str]:
        flags = self._isa.instructions[row.opcode].layout.flags
        required_bit = cache_policy.GLC if "IsAtomicRet" in flags else 0
        bits = (0, 1, 2, 8) if self._gpu.generation >= 12 else (0, 1, 2, 4, 16)
        texts = (cache_policy.format_cache_policy(required_bit | bit, self._gpu, flags, row.mnemonic) for bit in bits)
        return list(dict.fromkeys(filter(None, texts)))

    def _iter_overrides(self, row: Row, operand_names: set[str]) -> Iterator[OperandTexts]:
        """Yield alternative sets of operand texts that replace the typical ones to satisfy the validation rules."""
        gpu = self._gpu
        instruction = self._isa.instructions[row.opcode]
        flags = instruction.layout.flags
        dword_counts = self._count_operand_dwords(row)
        if "MCK_tfe" in row.classes and "mayStore" in flags and gpu.has_cpp_name("validateTFE"):
            raise RejectedError("a store does not take tfe")
        overrides = {}
        if "IsAtomicRet" in flags and "cpol" in operand_names:
            overrides["cpol"] = self._list_cache_policy_samples(row)[0]
        for source_name, key in matrix.get_format_keys(
            instruction, self._converter.get_plan(row).default_values
        ).items():
            dword_count = dword_counts[source_name] // matrix.get_size_factor(key)
            format_ids = (format_id for format_id, count in matrix.MFMA_DWORD_COUNTS.items() if count == dword_count)
            if format_id := next(format_ids, 0):
                overrides[key] = named_operands.format_named_operand(key, format_id, gpu)
        if flags & mimg.IMAGE_FLAGS and any("vaddr" in name for name in operand_names):
            overrides |= self._choose_image_data(instruction, operand_names, dword_counts)
            yield overrides | self._choose_image_address(instruction, operand_names, dword_counts)
            return
        yield overrides
        if "dpp_ctrl" in operand_names:
            yield overrides | {"dpp_ctrl": "row_share:1" if gpu.generation >= 10 else "row_newbcast:1"}
        if "vdstY" in operand_names and dword_counts["vdstY"] == 1:
            yield {"vdstY": "v2"}
        if "sdst" in operand_names:
            yield {"sdst": "null"}

    def _count_operand_dwords(self, row: Row) -> dict[str, int]:
        """Return the size of each register operand of `row`, by name."""
        dword_counts = {}
        for piece, class_name in zip(pieces_of(row), row.classes, strict=True):
            is_source = isinstance(self._classes.get_class_info(class_name), SourceOperand)
            if is_source and (members := self._classes.get_members(class_name)):
                dword_counts[piece.operand.removesuffix("_modifiers")] = get_register_range(members[0]).dword_count
        return dword_counts

    def _choose_image_data(
        self, instruction: Instruction, operand_names: set[str], dword_counts: dict[str, int]
    ) -> OperandTexts:
        """Return values of `dmask`, `tfe` and `d16` that match the size of the data operand."""
        gpu = self._gpu
        flags = instruction.layout.flags
        if "Gather4" in flags:
            dmasks = [1]
        elif flags >= {"mayLoad", "mayStore"}:
            dmasks = [1, 3, 15]
        else:
            dmasks = [1, 3, 7, 15]
        d16_values = [0, 1] if "d16" in operand_names and gpu.generation >= 8 else [0]
        tfe_values = [0, 1] if "tfe" in operand_names else [0]
        data_size = dword_counts.get("vdata", dword_counts.get("vdst"))
        for d16, tfe, dmask in product(d16_values, tfe_values, dmasks):
            required_size = mimg.count_data_dwords(gpu, instruction, dmask, tfe, d16)
            if "dmask" not in operand_names or data_size in (None, required_size):
                return {"dmask": f"dmask:{dmask:#x}", "tfe": "tfe" if tfe else "", "d16": "d16" if d16 else ""}
        if "tfe" not in operand_names and not gpu.is_feature_defined("GFX11"):
            return {"dmask": "dmask:0x1"}
        # Rows with equal reasons form one finding, so the reason omits the count.
        raise RejectedError("no combination of dmask, d16 and tfe requires this many data registers")

    def _choose_image_address(
        self, instruction: Instruction, operand_names: set[str], dword_counts: dict[str, int]
    ) -> OperandTexts:
        """Return values of `dim` and `a16` that match the size of the address operands."""
        if "dim" not in operand_names:
            return {"a16": "a16" if mimg.is_a16_opcode(instruction) else ""}
        sizes = [count for name, count in dword_counts.items() if name.startswith("vaddr")]
        a16_values = [0, 1] if "a16" in operand_names else [0]
        requires_msaa = mimg.get_base_opcode_field(instruction, "MSAA")
        for a16, (name, dimension) in product(a16_values, mimg.get_dimensions(self._gpu).items()):
            if requires_msaa and not dimension.get("MSAA"):
                continue
            if mimg.is_address_size_valid(self._gpu, instruction, dimension, a16, sizes):
                return {"dim": f"dim:{mimg.DIMENSION_PREFIX}{name}", "a16": "a16" if a16 else ""}
        raise RejectedError("no combination of dim and a16 requires this many address registers")


def _get_vopd_bank_offset(operand_name: str) -> int:
    """Return an offset to the register index that puts the components X and Y of VOPD in different banks."""
    if "Y" in operand_name:
        return 1 if operand_name.startswith("vdst") else 2
    return 1 if "src" in operand_name and "X" in operand_name else 0


def _is_true16_class(class_name: str) -> bool:
    if "16" not in class_name or "Fake" in class_name:
        return False
    return "T16" in class_name or "_16" in class_name or "SrcT" in class_name
