"""The counterpart of `validateInstruction`: the constraints that are checked after a row matched."""

import re
from collections.abc import Callable

from xref.asm.operands import Values
from xref.model.isa import Instruction
from xref.targets.amdgpu.gpu import Gpu
from xref.targets.amdgpu.rules import image, mai, memory, modifiers, operands

type InstructionValidator = Callable[[Gpu, Instruction, Values], str | None]
"""Returns the error message, or None if the instruction is valid."""


class ValidationRule:
    def __init__(self, validator: InstructionValidator, cpp_names: str, flags: str = "", opcodes: str = "") -> None:
        """Restrict `validator` to some trees and instructions.

        The tree's C++ must contain one of the space-separated `cpp_names`. The instruction must have one of the
        space-separated `flags`, if there are any, and a name that matches the regular expression `opcodes`.
        """
        self.validator = validator
        self.cpp_names = cpp_names.split()
        self.flags = frozenset(flags.split())
        self.opcode_pattern = re.compile(opcodes)


_VALU_FLAGS = " ".join(operands.VALU_FLAGS)
_MEMORY_FLAGS = "FLAT MUBUF MTBUF MIMG DS"
_IMAGE_FLAGS = "MIMG VIMAGE VSAMPLE"
# The first violated rule is reported.
_RULES = (
    ValidationRule(operands.validate_lds_direct, "validateLdsDirect", _VALU_FLAGS),
    ValidationRule(operands.validate_unique_literal, "validateSOPLiteral", "SOP2 SOPC"),
    ValidationRule(operands.validate_vop_literal, "validateVOPLiteral validateVOP3Literal", opcodes="^V_"),
    ValidationRule(operands.validate_constant_bus, "validateConstantBusLimitations", opcodes="^V_"),
    ValidationRule(operands.validate_early_clobber, "validateEarlyClobberLimitations", "earlyclobber"),
    ValidationRule(operands.validate_vopd, "validateVOPD validateVOPDRegBankConstraints", opcodes="^V_DUAL_"),
    ValidationRule(modifiers.validate_integer_clamp, "validateIntClampSupported", "IntClamp"),
    ValidationRule(modifiers.validate_true16_op_sel, "validateTrue16OpSel", "VOP3 VINTERP"),
    ValidationRule(modifiers.validate_permlane_op_sel, "validateOpSel", opcodes="^V_PERMLANEX?16_(VAR_)?B32"),
    ValidationRule(modifiers.validate_dot_op_sel, "validateOpSel", "IsDOT"),
    ValidationRule(modifiers.validate_packed_fp32_op_sel, "isPackedFP32Inst", opcodes="^V_PK_(ADD|MUL|FMA)_F32"),
    ValidationRule(modifiers.validate_neg, "validateNeg", "IsDOT IsWMMA IsSWMMAC"),
    ValidationRule(modifiers.validate_dpp, "validateDPP", opcodes="_dpp"),
    ValidationRule(image.validate_data_size, "validateMIMGDataSize", _IMAGE_FLAGS),
    ValidationRule(image.validate_address_size, "validateMIMGAddrSize", _IMAGE_FLAGS),
    ValidationRule(image.validate_tensor_r128, "validateTensorR128", "TENSOR_CNT"),
    ValidationRule(operands.validate_movrels, "validateMovrels", "SDWA", "^V_MOVRELS"),
    ValidationRule(memory.validate_flat_offset, "validateFlatOffset", "FLAT"),
    ValidationRule(memory.validate_lds_dma, "validateFlatLdsDMA", "VALU", "^(GLOBAL|SCRATCH)_LOAD_LDS"),
    ValidationRule(memory.validate_smem_offset, "validateSMEMOffset", "SMRD"),
    ValidationRule(memory.validate_unsigned_offset, "validateOffset validateLdsDirect", opcodes="^(DS|T?BUFFER)_"),
    ValidationRule(mai.validate_accvgpr_write, "validateMAIAccWrite", opcodes="^V_ACCVGPR_WRITE"),
    ValidationRule(mai.validate_src2_constant, "validateMAISrc2 FeatureMFMAInlineLiteralBug", "IsMAI"),
    ValidationRule(mai.validate_matrix_registers, "validateMFMA validateWMMA", "IsMAI IsWMMA"),
    ValidationRule(mai.validate_blgp, "validateBLGP", "IsMAI"),
    ValidationRule(
        memory.validate_cache_policy, "validateCoherencyBits", f"{_MEMORY_FLAGS} SMRD VIMAGE VSAMPLE TENSOR_CNT"
    ),
    ValidationRule(memory.validate_agpr_data, "validateAGPRLdSt", _MEMORY_FLAGS),
    ValidationRule(operands.validate_vgpr_alignment, "validateVGPRAlign"),
    ValidationRule(memory.validate_gws_alignment, "validateGWS", opcodes="^DS_GWS_(INIT|BARRIER|SEMA_BR)"),
    ValidationRule(memory.validate_gds, "validateDS", "DS"),
    ValidationRule(modifiers.validate_div_scale, "validateDivScale", opcodes="^V_DIV_SCALE_F(32|64)_(gfx6|vi|gfx10)"),
    ValidationRule(
        operands.validate_waitcnt_register, "validateWaitCnt", opcodes="^S_WAITCNT_(EXP|LGKM|VM|VS)CNT_gfx11"
    ),
    ValidationRule(memory.validate_tfe, "validateTFE", "MUBUF MTBUF"),
)


def select_validators(gpu: Gpu, instruction: Instruction) -> list[InstructionValidator]:
    flags = instruction.layout.flags
    return [
        rule.validator
        for rule in _RULES
        if (not rule.flags or rule.flags & flags)
        and rule.opcode_pattern.search(instruction.name)
        and any(map(gpu.has_cpp_name, rule.cpp_names))
    ]
