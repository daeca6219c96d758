"""Unit tests of the AMDGPU modules that need no tables. The expected encodings are those of llvm-mc 22."""

import pytest

from xref.asm.cursor import Cursor
from xref.asm.operands import Form, Parsed, RejectedError
from xref.model.errors import InputError
from xref.model.isa import Isa
from xref.model.subtargets import Feature, Subtargets
from xref.model.verdicts import Machine
from xref.targets.amdgpu.constants import ConstantEncoder, NumericType
from xref.targets.amdgpu.gpu import Gpu
from xref.targets.amdgpu.registers import RegisterRange, format_register, get_register_range
from xref.targets.amdgpu.subarch import resolve_machine
from xref.targets.amdgpu.symbolic import SYNTAXES
from xref.targets.amdgpu.symbolic.swizzle import parse_swizzle

CPU_FEATURES = {
    "gfx600": ("FeatureSouthernIslands",),
    "gfx900": ("FeatureGFX9", "FeatureInv2PiInlineImm"),
    "gfx9-generic": ("FeatureGFX9", "FeatureInv2PiInlineImm"),
    "gfx1030": ("FeatureGFX10", "FeatureGFX10_BEncoding"),
    "gfx1100": ("FeatureGFX11", "FeatureGFX10_BEncoding"),
}
FEATURES = {name: Feature(name, name.lower(), "", ()) for names in CPU_FEATURES.values() for name in names}
ISA = Isa("AMDGPU", "", subtargets=Subtargets(features=FEATURES, cpus=CPU_FEATURES))


def build_gpu(cpu):
    return Gpu(ISA, set(CPU_FEATURES[cpu]), frozenset())


@pytest.mark.parametrize(
    ("cpu", "kind", "width", "value", "expected_code", "expected_literal"),
    [
        ("gfx900", "i", 32, 0, 0x80, None),
        ("gfx900", "i", 32, 64, 0xC0, None),
        ("gfx900", "i", 32, 65, 0xFF, 0x41),
        ("gfx900", "i", 32, -16, 0xD0, None),
        ("gfx900", "i", 32, -17, 0xFF, 0xFFFFFFEF),
        ("gfx900", "i", 32, -4.0, 0xF7, None),
        ("gfx900", "i", 32, 0x3F800000, 0xF2, None),
        ("gfx900", "i", 32, 1.5, 0xFF, 0x3FC00000),
        ("gfx900", "i", 32, 0.15915494, 0xF8, None),
        ("gfx600", "i", 32, 0.15915494, 0xFF, 0x3E22F983),
        ("gfx900", "f", 16, 0x3C00, 0xF2, None),
        ("gfx900", "f", 16, 1.5, 0xFF, 0x3E00),
        ("gfx900", "f", 64, 1.0, 0xF2, None),
        ("gfx900", "f", 64, 1.5, 0xFF, 0x3FF80000),
    ],
)
def test_number_is_encoded_inline_or_as_literal(cpu, kind, width, value, expected_code, expected_literal):
    operand = Parsed(Form.FLOAT if isinstance(value, float) else Form.INTEGER, str(value), value)
    encoder = ConstantEncoder(build_gpu(cpu))
    numeric_type = NumericType(kind, width)
    constant = encoder.encode_operand(operand, numeric_type, apply_modifiers=True, allow_literal64=False)
    assert (constant.code, constant.literal) == (expected_code, expected_literal)
    assert encoder.is_inline(operand, numeric_type) == (expected_literal is None)


@pytest.mark.parametrize(
    ("record_name", "expected_range", "expected_text"),
    [
        ("VGPR7", RegisterRange("VGPR", 7), "v7"),
        ("VGPR7_HI16", RegisterRange("VGPR", 7, 1, "HI"), "v7.h"),
        ("SGPR4_SGPR5_SGPR6_SGPR7", RegisterRange("SGPR", 4, 4), "s[4:7]"),
        ("TTMP0_TTMP1", RegisterRange("TTMP", 0, 2), "ttmp[0:1]"),
        ("VCC_LO", RegisterRange(""), "vcc_lo"),
    ],
)
def test_record_name_determines_range_and_syntax(record_name, expected_range, expected_text):
    assert get_register_range(record_name) == expected_range
    assert format_register(record_name) == expected_text


@pytest.mark.parametrize(
    ("first_name", "second_name", "is_overlapping"),
    [
        ("VGPR0_VGPR1", "VGPR1_VGPR2", True),
        ("VGPR0_VGPR1_VGPR2", "VGPR2", True),
        ("VGPR0_VGPR1", "VGPR2", False),
        ("VGPR0", "AGPR0", False),
        ("VCC", "EXEC", False),
    ],
)
def test_ranges_overlap_if_they_share_a_register(first_name, second_name, is_overlapping):
    first_range, second_range = map(get_register_range, (first_name, second_name))
    assert first_range.overlaps_range(second_range) == second_range.overlaps_range(first_range) == is_overlapping


@pytest.mark.parametrize(
    ("cpu", "key", "text", "expected_value"),
    [
        ("gfx900", "hwreg", "hwreg(HW_REG_MODE)", 0xF801),
        ("gfx900", "hwreg", "hwreg(HW_REG_HW_ID, 4, 8)", 0x3904),
        ("gfx1030", "hwreg", "hwreg(HW_REG_HW_ID)", 0xF817),
        ("gfx1030", "hwreg", "hwreg(HW_REG_SHADER_CYCLES)", 0xF81D),
        ("gfx900", "swaitcnt", "vmcnt(0)", 0x0F70),
        ("gfx1100", "swaitcnt", "vmcnt(0)", 0x03F7),
        ("gfx900", "swaitcnt", "vmcnt(17) & lgkmcnt(1)", 0x4171),
        ("gfx900", "swaitcnt", "expcnt_sat(9)", 0xCF7F),
        ("gfx1100", "depctr", "depctr_va_vdst(1)", 0x1F9F),
        ("gfx900", "sendmsg", "sendmsg(MSG_GS, GS_OP_EMIT, 1)", 0x122),
        ("gfx900", "gpridxmode", "gpr_idx(SRC0,DST)", 9),
        ("gfx1100", "sdelayalu", "instid0(VALU_DEP_1) | instskip(NEXT) | instid1(SALU_CYCLE_1)", 0x491),
    ],
)
def test_symbolic_operand_is_encoded_and_round_trips(cpu, key, text, expected_value):
    gpu = build_gpu(cpu)
    syntax = SYNTAXES[key]
    assert syntax.parse_operand(Cursor(text), gpu) == expected_value
    assert syntax.parse_operand(Cursor(syntax.format_operand(expected_value, gpu)), gpu) == expected_value


@pytest.mark.parametrize(
    ("cpu", "key", "text", "message"),
    [
        ("gfx900", "hwreg", "hwreg(1, 32, 1)", "offset must be from 0 to 31, not 32"),
        ("gfx1030", "hwreg", "hwreg(HW_REG_XNACK_MASK)", "expected a hardware register"),
        ("gfx900", "swaitcnt", "expcnt(8)", "expcnt must be from 0 to 7"),
        ("gfx1100", "depctr", "depctr_va_vdst(1) depctr_va_vdst(1)", "duplicate counter"),
        ("gfx900", "sendmsg", "sendmsg(MSG_GS)", "requires an operation"),
        ("gfx900", "sendmsg", "sendmsg(MSG_INTERRUPT, 1)", "does not take an operation"),
    ],
)
def test_invalid_symbolic_operand_is_rejected(cpu, key, text, message):
    with pytest.raises(RejectedError, match=message):
        SYNTAXES[key].parse_operand(Cursor(text), build_gpu(cpu))


@pytest.mark.parametrize(
    ("arguments", "expected_offset"),
    [
        ("QUAD_PERM,0,1,2,3", 0x80E4),
        ('BITMASK_PERM,"01pip"', 0x0907),
        ("BROADCAST,8,3", 0x0078),
        ("SWAP,4", 0x101F),
        ("REVERSE,16", 0x3C1F),
    ],
)
def test_swizzle_macro_is_encoded(arguments, expected_offset):
    assert parse_swizzle(Cursor(f"{arguments})"), build_gpu("gfx900")) == expected_offset


@pytest.mark.parametrize(
    ("machine", "expected_machine"),
    [
        (Machine("amdgpu9.00"), Machine("amdgcn", "gfx900")),
        (Machine("amdgpu9-amd-amdhsa"), Machine("amdgcn-amd-amdhsa", "gfx9-generic")),
        (Machine("amdgpu10.3"), Machine("amdgcn", "gfx1030")),
        (Machine("amdgpu9.00", "gfx1100"), Machine("amdgcn", "gfx1100")),
    ],
)
def test_subarchitecture_selects_the_processor(machine, expected_machine):
    assert resolve_machine(ISA, machine) == expected_machine


def test_unknown_subarchitecture_error_lists_the_valid_ones():
    with pytest.raises(InputError, match=r"'amdgpu9\.99'.*amdgpu9\.00"):
        resolve_machine(ISA, Machine("amdgpu9.99"))
