"""One URL for each kind of page of the sample."""

from tests.constants import MATCH_CLASS, MATCHER_PATH

PAGE_CASES = {
    "/": ("overviews", "sample"),
    "/sample/": ("overview", "AMDGPU"),
    "/sample/source/lib": ("entries", "Target/AMDGPU"),
    f"/sample/source/{MATCHER_PATH}?line=1500": ("lines", "AMFBS_isGFX10Plus"),
    f"/sample/outline/{MATCHER_PATH}": ("definitions", "MatchInstructionImpl"),
    f"/sample/symbol/{MATCH_CLASS}": ("origin", "FP64InputModsMatchClass"),
    "/sample/symbol/Real": ("definitions", "Formats.td"),
    "/sample/card/Real": ("definition", "Formats.td"),
    "/sample/record/S_NOP": ("record", "SOPPFormat"),
    "/sample/records/Long": ("records", "V_MOV_B32_e64_vi"),
    "/sample/search?q=add": ("results", "V_ADD_F32"),
    "/sample/search?q=add&mode=text": ("results", "Operands.td"),
    "/sample/complete?q=v_a": ("mnemonics", "v_and_b32"),
    "/sample/files?q=gen": ("paths", "AMDGPUGenRegisterInfo.inc"),
    "/sample/instruction/v_add_f32_e64": ("forms", "V_ADD_F32_e64_vi"),
    "/sample/rows?cpu=gfx10": ("rows", "S_ADD_U32_gfx10"),
    "/sample/findings": ("target", "AMDGPU"),
    "/sample/encode?line=s_nop+1": ("explanation", "010080bf"),
    "/sample/encode?line=01050a06&cpu=gfx803": ("decoded", "v_subrev_f32_e32"),
    "/sample/unreferenced": ("definitions", "Prelude.td"),
    "/diff/sample/sample": ("counts", "removed"),
}
"""By URL: a key of the JSON response, and text that both its value and the page contain."""
