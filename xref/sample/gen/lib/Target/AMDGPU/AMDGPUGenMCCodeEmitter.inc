/*===- TableGen'erated file -------------------------------------*- C++ -*-===*\
|*                                                                            *|
|* Machine Code Emitter                                                       *|
|*                                                                            *|
|* Automatically generated file, do not edit!                                 *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

uint64_t AMDGPUMCCodeEmitter::getBinaryCodeForInstr(const MCInst &MI,
    SmallVectorImpl<MCFixup> &Fixups,
    const MCSubtargetInfo &STI) const {
  static const uint64_t InstBits[] = {
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(0),
    UINT64_C(2164260864),	// S_ADD_I32_gfx10
    UINT64_C(2164260864),	// S_ADD_I32_gfx6_gfx7
    UINT64_C(2164260864),	// S_ADD_I32_vi
    UINT64_C(2147483648),	// S_ADD_U32_gfx10
    UINT64_C(2147483648),	// S_ADD_U32_gfx6_gfx7
    UINT64_C(2147483648),	// S_ADD_U32_vi
    UINT64_C(2264924160),	// S_AND_B32_gfx10
    UINT64_C(2264924160),	// S_AND_B32_gfx6_gfx7
    UINT64_C(2248146944),	// S_AND_B32_vi
    UINT64_C(2273312768),	// S_AND_B64_gfx10
    UINT64_C(2273312768),	// S_AND_B64_gfx6_gfx7
    UINT64_C(2256535552),	// S_AND_B64_vi
    UINT64_C(2432696320),	// S_ASHR_I32_gfx10
    UINT64_C(2432696320),	// S_ASHR_I32_gfx6_gfx7
    UINT64_C(2415919104),	// S_ASHR_I32_vi
    UINT64_C(3213492224),	// S_BARRIER
    UINT64_C(3212967936),	// S_BRANCH
    UINT64_C(3196062464),	// S_BREV_B32_gfx10
    UINT64_C(3196062464),	// S_BREV_B32_gfx6_gfx7
    UINT64_C(3196061696),	// S_BREV_B32_vi
    UINT64_C(3204448256),	// S_CMP_EQ_I32
    UINT64_C(3204841472),	// S_CMP_EQ_U32
    UINT64_C(3204644864),	// S_CMP_GE_I32
    UINT64_C(3205038080),	// S_CMP_GE_U32
    UINT64_C(3204579328),	// S_CMP_GT_I32
    UINT64_C(3204972544),	// S_CMP_GT_U32
    UINT64_C(3204775936),	// S_CMP_LE_I32
    UINT64_C(3205169152),	// S_CMP_LE_U32
    UINT64_C(3204513792),	// S_CMP_LG_I32
    UINT64_C(3204907008),	// S_CMP_LG_U32
    UINT64_C(3204710400),	// S_CMP_LT_I32
    UINT64_C(3205103616),	// S_CMP_LT_U32
    UINT64_C(2231369728),	// S_CSELECT_B32_gfx10
    UINT64_C(2231369728),	// S_CSELECT_B32_gfx6_gfx7
    UINT64_C(2231369728),	// S_CSELECT_B32_vi
    UINT64_C(3212902400),	// S_ENDPGM
    UINT64_C(2399141888),	// S_LSHL_B32_gfx10
    UINT64_C(2399141888),	// S_LSHL_B32_gfx6_gfx7
    UINT64_C(2382364672),	// S_LSHL_B32_vi
    UINT64_C(2415919104),	// S_LSHR_B32_gfx10
    UINT64_C(2415919104),	// S_LSHR_B32_gfx6_gfx7
    UINT64_C(2399141888),	// S_LSHR_B32_vi
    UINT64_C(2214592512),	// S_MAX_I32_gfx10
    UINT64_C(2214592512),	// S_MAX_I32_gfx6_gfx7
    UINT64_C(2214592512),	// S_MAX_I32_vi
    UINT64_C(2222981120),	// S_MAX_U32_gfx10
    UINT64_C(2222981120),	// S_MAX_U32_gfx6_gfx7
    UINT64_C(2222981120),	// S_MAX_U32_vi
    UINT64_C(2197815296),	// S_MIN_I32_gfx10
    UINT64_C(2197815296),	// S_MIN_I32_gfx6_gfx7
    UINT64_C(2197815296),	// S_MIN_I32_vi
    UINT64_C(2206203904),	// S_MIN_U32_gfx10
    UINT64_C(2206203904),	// S_MIN_U32_gfx6_gfx7
    UINT64_C(2206203904),	// S_MIN_U32_vi
    UINT64_C(2952790016),	// S_MOVK_I32
    UINT64_C(3196060416),	// S_MOV_B32_gfx10
    UINT64_C(3196060416),	// S_MOV_B32_gfx6_gfx7
    UINT64_C(3196059648),	// S_MOV_B32_vi
    UINT64_C(3196060672),	// S_MOV_B64_gfx10
    UINT64_C(3196060672),	// S_MOV_B64_gfx6_gfx7
    UINT64_C(3196059904),	// S_MOV_B64_vi
    UINT64_C(2466250752),	// S_MUL_I32_gfx10
    UINT64_C(2466250752),	// S_MUL_I32_gfx6_gfx7
    UINT64_C(2449473536),	// S_MUL_I32_vi
    UINT64_C(3212836864),	// S_NOP
    UINT64_C(3196061440),	// S_NOT_B32_gfx10
    UINT64_C(3196061440),	// S_NOT_B32_gfx6_gfx7
    UINT64_C(3196060672),	// S_NOT_B32_vi
    UINT64_C(3196061696),	// S_NOT_B64_gfx10
    UINT64_C(3196061696),	// S_NOT_B64_gfx6_gfx7
    UINT64_C(3196060928),	// S_NOT_B64_vi
    UINT64_C(2281701376),	// S_OR_B32_gfx10
    UINT64_C(2281701376),	// S_OR_B32_gfx6_gfx7
    UINT64_C(2264924160),	// S_OR_B32_vi
    UINT64_C(2290089984),	// S_OR_B64_gfx10
    UINT64_C(2290089984),	// S_OR_B64_gfx6_gfx7
    UINT64_C(2273312768),	// S_OR_B64_vi
    UINT64_C(2172649472),	// S_SUB_I32_gfx10
    UINT64_C(2172649472),	// S_SUB_I32_gfx6_gfx7
    UINT64_C(2172649472),	// S_SUB_I32_vi
    UINT64_C(2155872256),	// S_SUB_U32_gfx10
    UINT64_C(2155872256),	// S_SUB_U32_gfx6_gfx7
    UINT64_C(2155872256),	// S_SUB_U32_vi
    UINT64_C(3213623296),	// S_WAITCNT
    UINT64_C(2298478592),	// S_XOR_B32_gfx10
    UINT64_C(2298478592),	// S_XOR_B32_gfx6_gfx7
    UINT64_C(2281701376),	// S_XOR_B32_vi
    UINT64_C(2306867200),	// S_XOR_B64_gfx10
    UINT64_C(2306867200),	// S_XOR_B64_gfx6_gfx7
    UINT64_C(2290089984),	// S_XOR_B64_vi
    UINT64_C(100663296),	// V_ADD_F32_e32_gfx10
    UINT64_C(100663296),	// V_ADD_F32_e32_gfx6_gfx7
    UINT64_C(33554432),	// V_ADD_F32_e32_vi
    UINT64_C(3573743616),	// V_ADD_F32_e64_gfx10
    UINT64_C(3523608576),	// V_ADD_F32_e64_gfx6_gfx7
    UINT64_C(3506503680),	// V_ADD_F32_e64_vi
    UINT64_C(3580100608),	// V_ADD_F64_gfx10
    UINT64_C(3536322560),	// V_ADD_F64_gfx6_gfx7
    UINT64_C(3531603968),	// V_ADD_F64_vi
    UINT64_C(905969664),	// V_AND_B32_e32_gfx10
    UINT64_C(905969664),	// V_AND_B32_e32_gfx6_gfx7
    UINT64_C(637534208),	// V_AND_B32_e32_vi
    UINT64_C(3575316480),	// V_AND_B32_e64_gfx10
    UINT64_C(3526754304),	// V_AND_B32_e64_gfx6_gfx7
    UINT64_C(3507683328),	// V_AND_B32_e64_vi
    UINT64_C(2097414144),	// V_CMP_EQ_I32_e32_gfx6_gfx7
    UINT64_C(2105802752),	// V_CMP_EQ_I32_e32_vi
    UINT64_C(2097414144),	// V_CMP_EQ_I32_e32_w32_gfx10
    UINT64_C(2097414144),	// V_CMP_EQ_I32_e32_w64_gfx10
    UINT64_C(3565289472),	// V_CMP_EQ_I32_e64_gfx10
    UINT64_C(3506700288),	// V_CMP_EQ_I32_e64_gfx6_gfx7
    UINT64_C(3502374912),	// V_CMP_EQ_I32_e64_vi
    UINT64_C(2097938432),	// V_CMP_GE_I32_e32_gfx6_gfx7
    UINT64_C(2106327040),	// V_CMP_GE_I32_e32_vi
    UINT64_C(2097938432),	// V_CMP_GE_I32_e32_w32_gfx10
    UINT64_C(2097938432),	// V_CMP_GE_I32_e32_w64_gfx10
    UINT64_C(3565551616),	// V_CMP_GE_I32_e64_gfx10
    UINT64_C(3507224576),	// V_CMP_GE_I32_e64_gfx6_gfx7
    UINT64_C(3502637056),	// V_CMP_GE_I32_e64_vi
    UINT64_C(2097676288),	// V_CMP_GT_I32_e32_gfx6_gfx7
    UINT64_C(2106064896),	// V_CMP_GT_I32_e32_vi
    UINT64_C(2097676288),	// V_CMP_GT_I32_e32_w32_gfx10
    UINT64_C(2097676288),	// V_CMP_GT_I32_e32_w64_gfx10
    UINT64_C(3565420544),	// V_CMP_GT_I32_e64_gfx10
    UINT64_C(3506962432),	// V_CMP_GT_I32_e64_gfx6_gfx7
    UINT64_C(3502505984),	// V_CMP_GT_I32_e64_vi
    UINT64_C(2097545216),	// V_CMP_LE_I32_e32_gfx6_gfx7
    UINT64_C(2105933824),	// V_CMP_LE_I32_e32_vi
    UINT64_C(2097545216),	// V_CMP_LE_I32_e32_w32_gfx10
    UINT64_C(2097545216),	// V_CMP_LE_I32_e32_w64_gfx10
    UINT64_C(3565355008),	// V_CMP_LE_I32_e64_gfx10
    UINT64_C(3506831360),	// V_CMP_LE_I32_e64_gfx6_gfx7
    UINT64_C(3502440448),	// V_CMP_LE_I32_e64_vi
    UINT64_C(2097283072),	// V_CMP_LT_I32_e32_gfx6_gfx7
    UINT64_C(2105671680),	// V_CMP_LT_I32_e32_vi
    UINT64_C(2097283072),	// V_CMP_LT_I32_e32_w32_gfx10
    UINT64_C(2097283072),	// V_CMP_LT_I32_e32_w64_gfx10
    UINT64_C(3565223936),	// V_CMP_LT_I32_e64_gfx10
    UINT64_C(3506569216),	// V_CMP_LT_I32_e64_gfx6_gfx7
    UINT64_C(3502309376),	// V_CMP_LT_I32_e64_vi
    UINT64_C(2097807360),	// V_CMP_NE_I32_e32_gfx6_gfx7
    UINT64_C(2106195968),	// V_CMP_NE_I32_e32_vi
    UINT64_C(2097807360),	// V_CMP_NE_I32_e32_w32_gfx10
    UINT64_C(2097807360),	// V_CMP_NE_I32_e32_w64_gfx10
    UINT64_C(3565486080),	// V_CMP_NE_I32_e64_gfx10
    UINT64_C(3507093504),	// V_CMP_NE_I32_e64_gfx6_gfx7
    UINT64_C(3502571520),	// V_CMP_NE_I32_e64_vi
    UINT64_C(2113936896),	// V_CVT_F32_F64_e32_gfx10
    UINT64_C(2113936896),	// V_CVT_F32_F64_e32_gfx6_gfx7
    UINT64_C(2113936896),	// V_CVT_F32_F64_e32_vi
    UINT64_C(3582918656),	// V_CVT_F32_F64_e64_gfx10
    UINT64_C(3541958656),	// V_CVT_F32_F64_e64_gfx6_gfx7
    UINT64_C(3511615488),	// V_CVT_F32_F64_e64_vi
    UINT64_C(2113937408),	// V_CVT_F64_F32_e32_gfx10
    UINT64_C(2113937408),	// V_CVT_F64_F32_e32_gfx6_gfx7
    UINT64_C(2113937408),	// V_CVT_F64_F32_e32_vi
    UINT64_C(3582984192),	// V_CVT_F64_F32_e64_gfx10
    UINT64_C(3542089728),	// V_CVT_F64_F32_e64_gfx6_gfx7
    UINT64_C(3511681024),	// V_CVT_F64_F32_e64_vi
    UINT64_C(2113947648),	// V_FLOOR_F32_e32_gfx10
    UINT64_C(2113947648),	// V_FLOOR_F32_e32_gfx6_gfx7
    UINT64_C(2113945088),	// V_FLOOR_F32_e32_vi
    UINT64_C(3584294912),	// V_FLOOR_F32_e64_gfx10
    UINT64_C(3544711168),	// V_FLOOR_F32_e64_gfx6_gfx7
    UINT64_C(3512664064),	// V_FLOOR_F32_e64_vi
    UINT64_C(3578462208),	// V_FMA_F32_gfx10
    UINT64_C(3533045760),	// V_FMA_F32_gfx6_gfx7
    UINT64_C(3519741952),	// V_FMA_F32_vi
    UINT64_C(3578527744),	// V_FMA_F64_gfx10
    UINT64_C(3533176832),	// V_FMA_F64_gfx6_gfx7
    UINT64_C(3519807488),	// V_FMA_F64_vi
    UINT64_C(2113945600),	// V_FRACT_F32_e32_gfx10
    UINT64_C(2113945600),	// V_FRACT_F32_e32_gfx6_gfx7
    UINT64_C(2113943040),	// V_FRACT_F32_e32_vi
    UINT64_C(3584032768),	// V_FRACT_F32_e64_gfx10
    UINT64_C(3544186880),	// V_FRACT_F32_e64_gfx6_gfx7
    UINT64_C(3512401920),	// V_FRACT_F32_e64_vi
    UINT64_C(536870912),	// V_MAX_F32_e32_gfx10
    UINT64_C(536870912),	// V_MAX_F32_e32_gfx6_gfx7
    UINT64_C(369098752),	// V_MAX_F32_e32_vi
    UINT64_C(3574595584),	// V_MAX_F32_e64_gfx10
    UINT64_C(3525312512),	// V_MAX_F32_e64_gfx6_gfx7
    UINT64_C(3507159040),	// V_MAX_F32_e64_vi
    UINT64_C(3580297216),	// V_MAX_F64_gfx10
    UINT64_C(3536715776),	// V_MAX_F64_gfx6_gfx7
    UINT64_C(3531800576),	// V_MAX_F64_vi
    UINT64_C(503316480),	// V_MIN_F32_e32_gfx10
    UINT64_C(503316480),	// V_MIN_F32_e32_gfx6_gfx7
    UINT64_C(335544320),	// V_MIN_F32_e32_vi
    UINT64_C(3574530048),	// V_MIN_F32_e64_gfx10
    UINT64_C(3525181440),	// V_MIN_F32_e64_gfx6_gfx7
    UINT64_C(3507093504),	// V_MIN_F32_e64_vi
    UINT64_C(3580231680),	// V_MIN_F64_gfx10
    UINT64_C(3536584704),	// V_MIN_F64_gfx6_gfx7
    UINT64_C(3531735040),	// V_MIN_F64_vi
    UINT64_C(2113929728),	// V_MOV_B32_e32_gfx10
    UINT64_C(2113929728),	// V_MOV_B32_e32_gfx6_gfx7
    UINT64_C(2113929728),	// V_MOV_B32_e32_vi
    UINT64_C(3582001152),	// V_MOV_B32_e64_gfx10
    UINT64_C(3540123648),	// V_MOV_B32_e64_gfx6_gfx7
    UINT64_C(3510697984),	// V_MOV_B32_e64_vi
    UINT64_C(268435456),	// V_MUL_F32_e32_gfx10
    UINT64_C(268435456),	// V_MUL_F32_e32_gfx6_gfx7
    UINT64_C(167772160),	// V_MUL_F32_e32_vi
    UINT64_C(3574071296),	// V_MUL_F32_e64_gfx10
    UINT64_C(3524263936),	// V_MUL_F32_e64_gfx6_gfx7
    UINT64_C(3506765824),	// V_MUL_F32_e64_vi
    UINT64_C(3580166144),	// V_MUL_F64_gfx10
    UINT64_C(3536453632),	// V_MUL_F64_gfx6_gfx7
    UINT64_C(3531669504),	// V_MUL_F64_vi
    UINT64_C(3580493824),	// V_MUL_HI_U32_gfx10
    UINT64_C(3537108992),	// V_MUL_HI_U32_gfx6_gfx7
    UINT64_C(3531997184),	// V_MUL_HI_U32_vi
    UINT64_C(3580428288),	// V_MUL_LO_U32_gfx10
    UINT64_C(3536977920),	// V_MUL_LO_U32_gfx6_gfx7
    UINT64_C(3531931648),	// V_MUL_LO_U32_vi
    UINT64_C(2113957376),	// V_NOT_B32_e32_gfx10
    UINT64_C(2113957376),	// V_NOT_B32_e32_gfx6_gfx7
    UINT64_C(2113951232),	// V_NOT_B32_e32_vi
    UINT64_C(3585540096),	// V_NOT_B32_e64_gfx10
    UINT64_C(3547201536),	// V_NOT_B32_e64_gfx6_gfx7
    UINT64_C(3513450496),	// V_NOT_B32_e64_vi
    UINT64_C(939524096),	// V_OR_B32_e32_gfx10
    UINT64_C(939524096),	// V_OR_B32_e32_gfx6_gfx7
    UINT64_C(671088640),	// V_OR_B32_e32_vi
    UINT64_C(3575382016),	// V_OR_B32_e64_gfx10
    UINT64_C(3526885376),	// V_OR_B32_e64_gfx6_gfx7
    UINT64_C(3507748864),	// V_OR_B32_e64_vi
    UINT64_C(2113950720),	// V_RCP_F32_e32_gfx10
    UINT64_C(2113950720),	// V_RCP_F32_e32_gfx6_gfx7
    UINT64_C(2113946624),	// V_RCP_F32_e32_vi
    UINT64_C(3584688128),	// V_RCP_F32_e64_gfx10
    UINT64_C(3545497600),	// V_RCP_F32_e64_gfx6_gfx7
    UINT64_C(3512860672),	// V_RCP_F32_e64_vi
    UINT64_C(2113953280),	// V_RCP_F64_e32_gfx10
    UINT64_C(2113953280),	// V_RCP_F64_e32_gfx6_gfx7
    UINT64_C(2113948160),	// V_RCP_F64_e32_vi
    UINT64_C(3585015808),	// V_RCP_F64_e64_gfx10
    UINT64_C(3546152960),	// V_RCP_F64_e64_gfx6_gfx7
    UINT64_C(3513057280),	// V_RCP_F64_e64_vi
    UINT64_C(2113955328),	// V_SQRT_F32_e32_gfx10
    UINT64_C(2113955328),	// V_SQRT_F32_e32_gfx6_gfx7
    UINT64_C(2113949184),	// V_SQRT_F32_e32_vi
    UINT64_C(3585277952),	// V_SQRT_F32_e64_gfx10
    UINT64_C(3546677248),	// V_SQRT_F32_e64_gfx6_gfx7
    UINT64_C(3513188352),	// V_SQRT_F32_e64_vi
    UINT64_C(2113955840),	// V_SQRT_F64_e32_gfx10
    UINT64_C(2113955840),	// V_SQRT_F64_e32_gfx6_gfx7
    UINT64_C(2113949696),	// V_SQRT_F64_e32_vi
    UINT64_C(3585343488),	// V_SQRT_F64_e64_gfx10
    UINT64_C(3546808320),	// V_SQRT_F64_e64_gfx6_gfx7
    UINT64_C(3513253888),	// V_SQRT_F64_e64_vi
    UINT64_C(167772160),	// V_SUBREV_F32_e32_gfx10
    UINT64_C(167772160),	// V_SUBREV_F32_e32_gfx6_gfx7
    UINT64_C(100663296),	// V_SUBREV_F32_e32_vi
    UINT64_C(3573874688),	// V_SUBREV_F32_e64_gfx10
    UINT64_C(3523870720),	// V_SUBREV_F32_e64_gfx6_gfx7
    UINT64_C(3506634752),	// V_SUBREV_F32_e64_vi
    UINT64_C(134217728),	// V_SUB_F32_e32_gfx10
    UINT64_C(134217728),	// V_SUB_F32_e32_gfx6_gfx7
    UINT64_C(67108864),	// V_SUB_F32_e32_vi
    UINT64_C(3573809152),	// V_SUB_F32_e64_gfx10
    UINT64_C(3523739648),	// V_SUB_F32_e64_gfx6_gfx7
    UINT64_C(3506569216),	// V_SUB_F32_e64_vi
    UINT64_C(2113946112),	// V_TRUNC_F32_e32_gfx10
    UINT64_C(2113946112),	// V_TRUNC_F32_e32_gfx6_gfx7
    UINT64_C(2113943552),	// V_TRUNC_F32_e32_vi
    UINT64_C(3584098304),	// V_TRUNC_F32_e64_gfx10
    UINT64_C(3544317952),	// V_TRUNC_F32_e64_gfx6_gfx7
    UINT64_C(3512467456),	// V_TRUNC_F32_e64_vi
    UINT64_C(973078528),	// V_XOR_B32_e32_gfx10
    UINT64_C(973078528),	// V_XOR_B32_e32_gfx6_gfx7
    UINT64_C(704643072),	// V_XOR_B32_e32_vi
    UINT64_C(3575447552),	// V_XOR_B32_e64_gfx10
    UINT64_C(3527016448),	// V_XOR_B32_e64_gfx6_gfx7
    UINT64_C(3507814400),	// V_XOR_B32_e64_vi
    UINT64_C(0)
  };
  const unsigned opcode = MI.getOpcode();
  uint64_t Value = InstBits[opcode];
  uint64_t op = 0;
  (void)op;  // suppress warning
  switch (opcode) {
    case AMDGPU::S_BARRIER:
    case AMDGPU::S_ENDPGM: {
      break;
    }
    case AMDGPU::S_MOVK_I32: {
      // op: sdst
      op = getMachineOpValue(MI, MI.getOperand(0), Fixups, STI);
      Value |= (op & UINT64_C(127)) << 16;
      // op: simm16
      op = getMachineOpValue(MI, MI.getOperand(1), Fixups, STI);
      Value |= op & UINT64_C(65535);
      break;
    }
    case AMDGPU::S_BREV_B32_gfx10:
    case AMDGPU::S_BREV_B32_gfx6_gfx7:
    case AMDGPU::S_BREV_B32_vi:
    case AMDGPU::S_MOV_B32_gfx10:
    case AMDGPU::S_MOV_B32_gfx6_gfx7:
    case AMDGPU::S_MOV_B32_vi:
    case AMDGPU::S_MOV_B64_gfx10:
    case AMDGPU::S_MOV_B64_gfx6_gfx7:
    case AMDGPU::S_MOV_B64_vi:
    case AMDGPU::S_NOT_B32_gfx10:
    case AMDGPU::S_NOT_B32_gfx6_gfx7:
    case AMDGPU::S_NOT_B32_vi:
    case AMDGPU::S_NOT_B64_gfx10:
    case AMDGPU::S_NOT_B64_gfx6_gfx7:
    case AMDGPU::S_NOT_B64_vi: {
      // op: sdst
      op = getMachineOpValue(MI, MI.getOperand(0), Fixups, STI);
      Value |= (op & UINT64_C(127)) << 16;
      // op: src0
      op = getMachineOpValue(MI, MI.getOperand(1), Fixups, STI);
      Value |= op & UINT64_C(255);
      break;
    }
    case AMDGPU::S_ADD_I32_gfx10:
    case AMDGPU::S_ADD_I32_gfx6_gfx7:
    case AMDGPU::S_ADD_I32_vi:
    case AMDGPU::S_ADD_U32_gfx10:
    case AMDGPU::S_ADD_U32_gfx6_gfx7:
    case AMDGPU::S_ADD_U32_vi:
    case AMDGPU::S_AND_B32_gfx10:
    case AMDGPU::S_AND_B32_gfx6_gfx7:
    case AMDGPU::S_AND_B32_vi:
    case AMDGPU::S_AND_B64_gfx10:
    case AMDGPU::S_AND_B64_gfx6_gfx7:
    case AMDGPU::S_AND_B64_vi:
    case AMDGPU::S_ASHR_I32_gfx10:
    case AMDGPU::S_ASHR_I32_gfx6_gfx7:
    case AMDGPU::S_ASHR_I32_vi:
    case AMDGPU::S_CSELECT_B32_gfx10:
    case AMDGPU::S_CSELECT_B32_gfx6_gfx7:
    case AMDGPU::S_CSELECT_B32_vi:
    case AMDGPU::S_LSHL_B32_gfx10:
    case AMDGPU::S_LSHL_B32_gfx6_gfx7:
    case AMDGPU::S_LSHL_B32_vi:
    case AMDGPU::S_LSHR_B32_gfx10:
    case AMDGPU::S_LSHR_B32_gfx6_gfx7:
    case AMDGPU::S_LSHR_B32_vi:
    case AMDGPU::S_MAX_I32_gfx10:
    case AMDGPU::S_MAX_I32_gfx6_gfx7:
    case AMDGPU::S_MAX_I32_vi:
    case AMDGPU::S_MAX_U32_gfx10:
    case AMDGPU::S_MAX_U32_gfx6_gfx7:
    case AMDGPU::S_MAX_U32_vi:
    case AMDGPU::S_MIN_I32_gfx10:
    case AMDGPU::S_MIN_I32_gfx6_gfx7:
    case AMDGPU::S_MIN_I32_vi:
    case AMDGPU::S_MIN_U32_gfx10:
    case AMDGPU::S_MIN_U32_gfx6_gfx7:
    case AMDGPU::S_MIN_U32_vi:
    case AMDGPU::S_MUL_I32_gfx10:
    case AMDGPU::S_MUL_I32_gfx6_gfx7:
    case AMDGPU::S_MUL_I32_vi:
    case AMDGPU::S_OR_B32_gfx10:
    case AMDGPU::S_OR_B32_gfx6_gfx7:
    case AMDGPU::S_OR_B32_vi:
    case AMDGPU::S_OR_B64_gfx10:
    case AMDGPU::S_OR_B64_gfx6_gfx7:
    case AMDGPU::S_OR_B64_vi:
    case AMDGPU::S_SUB_I32_gfx10:
    case AMDGPU::S_SUB_I32_gfx6_gfx7:
    case AMDGPU::S_SUB_I32_vi:
    case AMDGPU::S_SUB_U32_gfx10:
    case AMDGPU::S_SUB_U32_gfx6_gfx7:
    case AMDGPU::S_SUB_U32_vi:
    case AMDGPU::S_XOR_B32_gfx10:
    case AMDGPU::S_XOR_B32_gfx6_gfx7:
    case AMDGPU::S_XOR_B32_vi:
    case AMDGPU::S_XOR_B64_gfx10:
    case AMDGPU::S_XOR_B64_gfx6_gfx7:
    case AMDGPU::S_XOR_B64_vi: {
      // op: sdst
      op = getMachineOpValue(MI, MI.getOperand(0), Fixups, STI);
      Value |= (op & UINT64_C(127)) << 16;
      // op: src0
      op = getMachineOpValue(MI, MI.getOperand(1), Fixups, STI);
      Value |= op & UINT64_C(255);
      // op: src1
      op = getMachineOpValue(MI, MI.getOperand(2), Fixups, STI);
      Value |= (op & UINT64_C(255)) << 8;
      break;
    }
    case AMDGPU::S_BRANCH:
    case AMDGPU::S_NOP:
    case AMDGPU::S_WAITCNT: {
      // op: simm16
      op = getMachineOpValue(MI, MI.getOperand(0), Fixups, STI);
      Value |= op & UINT64_C(65535);
      break;
    }
    case AMDGPU::S_CMP_EQ_I32:
    case AMDGPU::S_CMP_EQ_U32:
    case AMDGPU::S_CMP_GE_I32:
    case AMDGPU::S_CMP_GE_U32:
    case AMDGPU::S_CMP_GT_I32:
    case AMDGPU::S_CMP_GT_U32:
    case AMDGPU::S_CMP_LE_I32:
    case AMDGPU::S_CMP_LE_U32:
    case AMDGPU::S_CMP_LG_I32:
    case AMDGPU::S_CMP_LG_U32:
    case AMDGPU::S_CMP_LT_I32:
    case AMDGPU::S_CMP_LT_U32: {
      // op: src0
      op = getMachineOpValue(MI, MI.getOperand(0), Fixups, STI);
      Value |= op & UINT64_C(255);
      // op: src1
      op = getMachineOpValue(MI, MI.getOperand(1), Fixups, STI);
      Value |= (op & UINT64_C(255)) << 8;
      break;
    }
    case AMDGPU::V_CMP_EQ_I32_e32_gfx6_gfx7:
    case AMDGPU::V_CMP_EQ_I32_e32_vi:
    case AMDGPU::V_CMP_EQ_I32_e32_w32_gfx10:
    case AMDGPU::V_CMP_EQ_I32_e32_w64_gfx10:
    case AMDGPU::V_CMP_GE_I32_e32_gfx6_gfx7:
    case AMDGPU::V_CMP_GE_I32_e32_vi:
    case AMDGPU::V_CMP_GE_I32_e32_w32_gfx10:
    case AMDGPU::V_CMP_GE_I32_e32_w64_gfx10:
    case AMDGPU::V_CMP_GT_I32_e32_gfx6_gfx7:
    case AMDGPU::V_CMP_GT_I32_e32_vi:
    case AMDGPU::V_CMP_GT_I32_e32_w32_gfx10:
    case AMDGPU::V_CMP_GT_I32_e32_w64_gfx10:
    case AMDGPU::V_CMP_LE_I32_e32_gfx6_gfx7:
    case AMDGPU::V_CMP_LE_I32_e32_vi:
    case AMDGPU::V_CMP_LE_I32_e32_w32_gfx10:
    case AMDGPU::V_CMP_LE_I32_e32_w64_gfx10:
    case AMDGPU::V_CMP_LT_I32_e32_gfx6_gfx7:
    case AMDGPU::V_CMP_LT_I32_e32_vi:
    case AMDGPU::V_CMP_LT_I32_e32_w32_gfx10:
    case AMDGPU::V_CMP_LT_I32_e32_w64_gfx10:
    case AMDGPU::V_CMP_NE_I32_e32_gfx6_gfx7:
    case AMDGPU::V_CMP_NE_I32_e32_vi:
    case AMDGPU::V_CMP_NE_I32_e32_w32_gfx10:
    case AMDGPU::V_CMP_NE_I32_e32_w64_gfx10: {
      // op: src0
      op = getMachineOpValue(MI, MI.getOperand(0), Fixups, STI);
      Value |= op & UINT64_C(511);
      // op: src1
      op = getMachineOpValue(MI, MI.getOperand(1), Fixups, STI);
      Value |= (op & UINT64_C(255)) << 9;
      break;
    }
    case AMDGPU::V_CVT_F32_F64_e32_gfx10:
    case AMDGPU::V_CVT_F32_F64_e32_gfx6_gfx7:
    case AMDGPU::V_CVT_F32_F64_e32_vi:
    case AMDGPU::V_CVT_F64_F32_e32_gfx10:
    case AMDGPU::V_CVT_F64_F32_e32_gfx6_gfx7:
    case AMDGPU::V_CVT_F64_F32_e32_vi:
    case AMDGPU::V_FLOOR_F32_e32_gfx10:
    case AMDGPU::V_FLOOR_F32_e32_gfx6_gfx7:
    case AMDGPU::V_FLOOR_F32_e32_vi:
    case AMDGPU::V_FRACT_F32_e32_gfx10:
    case AMDGPU::V_FRACT_F32_e32_gfx6_gfx7:
    case AMDGPU::V_FRACT_F32_e32_vi:
    case AMDGPU::V_MOV_B32_e32_gfx10:
    case AMDGPU::V_MOV_B32_e32_gfx6_gfx7:
    case AMDGPU::V_MOV_B32_e32_vi:
    case AMDGPU::V_NOT_B32_e32_gfx10:
    case AMDGPU::V_NOT_B32_e32_gfx6_gfx7:
    case AMDGPU::V_NOT_B32_e32_vi:
    case AMDGPU::V_RCP_F32_e32_gfx10:
    case AMDGPU::V_RCP_F32_e32_gfx6_gfx7:
    case AMDGPU::V_RCP_F32_e32_vi:
    case AMDGPU::V_RCP_F64_e32_gfx10:
    case AMDGPU::V_RCP_F64_e32_gfx6_gfx7:
    case AMDGPU::V_RCP_F64_e32_vi:
    case AMDGPU::V_SQRT_F32_e32_gfx10:
    case AMDGPU::V_SQRT_F32_e32_gfx6_gfx7:
    case AMDGPU::V_SQRT_F32_e32_vi:
    case AMDGPU::V_SQRT_F64_e32_gfx10:
    case AMDGPU::V_SQRT_F64_e32_gfx6_gfx7:
    case AMDGPU::V_SQRT_F64_e32_vi:
    case AMDGPU::V_TRUNC_F32_e32_gfx10:
    case AMDGPU::V_TRUNC_F32_e32_gfx6_gfx7:
    case AMDGPU::V_TRUNC_F32_e32_vi: {
      // op: vdst
      op = getMachineOpValue(MI, MI.getOperand(0), Fixups, STI);
      Value |= (op & UINT64_C(255)) << 17;
      // op: src0
      op = getMachineOpValue(MI, MI.getOperand(1), Fixups, STI);
      Value |= op & UINT64_C(511);
      break;
    }
    case AMDGPU::V_ADD_F32_e32_gfx10:
    case AMDGPU::V_ADD_F32_e32_gfx6_gfx7:
    case AMDGPU::V_ADD_F32_e32_vi:
    case AMDGPU::V_AND_B32_e32_gfx10:
    case AMDGPU::V_AND_B32_e32_gfx6_gfx7:
    case AMDGPU::V_AND_B32_e32_vi:
    case AMDGPU::V_MAX_F32_e32_gfx10:
    case AMDGPU::V_MAX_F32_e32_gfx6_gfx7:
    case AMDGPU::V_MAX_F32_e32_vi:
    case AMDGPU::V_MIN_F32_e32_gfx10:
    case AMDGPU::V_MIN_F32_e32_gfx6_gfx7:
    case AMDGPU::V_MIN_F32_e32_vi:
    case AMDGPU::V_MUL_F32_e32_gfx10:
    case AMDGPU::V_MUL_F32_e32_gfx6_gfx7:
    case AMDGPU::V_MUL_F32_e32_vi:
    case AMDGPU::V_OR_B32_e32_gfx10:
    case AMDGPU::V_OR_B32_e32_gfx6_gfx7:
    case AMDGPU::V_OR_B32_e32_vi:
    case AMDGPU::V_SUBREV_F32_e32_gfx10:
    case AMDGPU::V_SUBREV_F32_e32_gfx6_gfx7:
    case AMDGPU::V_SUBREV_F32_e32_vi:
    case AMDGPU::V_SUB_F32_e32_gfx10:
    case AMDGPU::V_SUB_F32_e32_gfx6_gfx7:
    case AMDGPU::V_SUB_F32_e32_vi:
    case AMDGPU::V_XOR_B32_e32_gfx10:
    case AMDGPU::V_XOR_B32_e32_gfx6_gfx7:
    case AMDGPU::V_XOR_B32_e32_vi: {
      // op: vdst
      op = getMachineOpValue(MI, MI.getOperand(0), Fixups, STI);
      Value |= (op & UINT64_C(255)) << 17;
      // op: src0
      op = getMachineOpValue(MI, MI.getOperand(1), Fixups, STI);
      Value |= op & UINT64_C(511);
      // op: src1
      op = getMachineOpValue(MI, MI.getOperand(2), Fixups, STI);
      Value |= (op & UINT64_C(255)) << 9;
      break;
    }
    case AMDGPU::V_MOV_B32_e64_gfx10:
    case AMDGPU::V_MOV_B32_e64_gfx6_gfx7:
    case AMDGPU::V_MOV_B32_e64_vi:
    case AMDGPU::V_NOT_B32_e64_gfx10:
    case AMDGPU::V_NOT_B32_e64_gfx6_gfx7:
    case AMDGPU::V_NOT_B32_e64_vi: {
      // op: vdst
      op = getMachineOpValue(MI, MI.getOperand(0), Fixups, STI);
      Value |= op & UINT64_C(255);
      // op: src0
      op = getMachineOpValue(MI, MI.getOperand(1), Fixups, STI);
      Value |= (op & UINT64_C(511)) << 32;
      break;
    }
    case AMDGPU::V_AND_B32_e64_gfx10:
    case AMDGPU::V_AND_B32_e64_gfx6_gfx7:
    case AMDGPU::V_AND_B32_e64_vi:
    case AMDGPU::V_CMP_EQ_I32_e64_gfx10:
    case AMDGPU::V_CMP_EQ_I32_e64_gfx6_gfx7:
    case AMDGPU::V_CMP_EQ_I32_e64_vi:
    case AMDGPU::V_CMP_GE_I32_e64_gfx10:
    case AMDGPU::V_CMP_GE_I32_e64_gfx6_gfx7:
    case AMDGPU::V_CMP_GE_I32_e64_vi:
    case AMDGPU::V_CMP_GT_I32_e64_gfx10:
    case AMDGPU::V_CMP_GT_I32_e64_gfx6_gfx7:
    case AMDGPU::V_CMP_GT_I32_e64_vi:
    case AMDGPU::V_CMP_LE_I32_e64_gfx10:
    case AMDGPU::V_CMP_LE_I32_e64_gfx6_gfx7:
    case AMDGPU::V_CMP_LE_I32_e64_vi:
    case AMDGPU::V_CMP_LT_I32_e64_gfx10:
    case AMDGPU::V_CMP_LT_I32_e64_gfx6_gfx7:
    case AMDGPU::V_CMP_LT_I32_e64_vi:
    case AMDGPU::V_CMP_NE_I32_e64_gfx10:
    case AMDGPU::V_CMP_NE_I32_e64_gfx6_gfx7:
    case AMDGPU::V_CMP_NE_I32_e64_vi:
    case AMDGPU::V_MUL_HI_U32_gfx10:
    case AMDGPU::V_MUL_HI_U32_gfx6_gfx7:
    case AMDGPU::V_MUL_HI_U32_vi:
    case AMDGPU::V_MUL_LO_U32_gfx10:
    case AMDGPU::V_MUL_LO_U32_gfx6_gfx7:
    case AMDGPU::V_MUL_LO_U32_vi:
    case AMDGPU::V_OR_B32_e64_gfx10:
    case AMDGPU::V_OR_B32_e64_gfx6_gfx7:
    case AMDGPU::V_OR_B32_e64_vi:
    case AMDGPU::V_XOR_B32_e64_gfx10:
    case AMDGPU::V_XOR_B32_e64_gfx6_gfx7:
    case AMDGPU::V_XOR_B32_e64_vi: {
      // op: vdst
      op = getMachineOpValue(MI, MI.getOperand(0), Fixups, STI);
      Value |= op & UINT64_C(255);
      // op: src0
      op = getMachineOpValue(MI, MI.getOperand(1), Fixups, STI);
      Value |= (op & UINT64_C(511)) << 32;
      // op: src1
      op = getMachineOpValue(MI, MI.getOperand(2), Fixups, STI);
      Value |= (op & UINT64_C(511)) << 41;
      break;
    }
    case AMDGPU::V_CVT_F32_F64_e64_gfx6_gfx7:
    case AMDGPU::V_CVT_F64_F32_e64_gfx6_gfx7:
    case AMDGPU::V_FLOOR_F32_e64_gfx6_gfx7:
    case AMDGPU::V_FRACT_F32_e64_gfx6_gfx7:
    case AMDGPU::V_RCP_F32_e64_gfx6_gfx7:
    case AMDGPU::V_RCP_F64_e64_gfx6_gfx7:
    case AMDGPU::V_SQRT_F32_e64_gfx6_gfx7:
    case AMDGPU::V_SQRT_F64_e64_gfx6_gfx7:
    case AMDGPU::V_TRUNC_F32_e64_gfx6_gfx7: {
      // op: vdst
      op = getMachineOpValue(MI, MI.getOperand(0), Fixups, STI);
      Value |= op & UINT64_C(255);
      // op: src0
      op = getMachineOpValue(MI, MI.getOperand(2), Fixups, STI);
      Value |= (op & UINT64_C(511)) << 32;
      // op: src0_modifiers
      op = getMachineOpValue(MI, MI.getOperand(1), Fixups, STI);
      Value |= (op & UINT64_C(1)) << 61;
      Value |= (op & UINT64_C(2)) << 7;
      // op: clamp
      op = getMachineOpValue(MI, MI.getOperand(3), Fixups, STI);
      Value |= (op & UINT64_C(1)) << 11;
      // op: omod
      op = getMachineOpValue(MI, MI.getOperand(4), Fixups, STI);
      Value |= (op & UINT64_C(3)) << 59;
      break;
    }
    case AMDGPU::V_CVT_F32_F64_e64_gfx10:
    case AMDGPU::V_CVT_F32_F64_e64_vi:
    case AMDGPU::V_CVT_F64_F32_e64_gfx10:
    case AMDGPU::V_CVT_F64_F32_e64_vi:
    case AMDGPU::V_FLOOR_F32_e64_gfx10:
    case AMDGPU::V_FLOOR_F32_e64_vi:
    case AMDGPU::V_FRACT_F32_e64_gfx10:
    case AMDGPU::V_FRACT_F32_e64_vi:
    case AMDGPU::V_RCP_F32_e64_gfx10:
    case AMDGPU::V_RCP_F32_e64_vi:
    case AMDGPU::V_RCP_F64_e64_gfx10:
    case AMDGPU::V_RCP_F64_e64_vi:
    case AMDGPU::V_SQRT_F32_e64_gfx10:
    case AMDGPU::V_SQRT_F32_e64_vi:
    case AMDGPU::V_SQRT_F64_e64_gfx10:
    case AMDGPU::V_SQRT_F64_e64_vi:
    case AMDGPU::V_TRUNC_F32_e64_gfx10:
    case AMDGPU::V_TRUNC_F32_e64_vi: {
      // op: vdst
      op = getMachineOpValue(MI, MI.getOperand(0), Fixups, STI);
      Value |= op & UINT64_C(255);
      // op: src0
      op = getMachineOpValue(MI, MI.getOperand(2), Fixups, STI);
      Value |= (op & UINT64_C(511)) << 32;
      // op: src0_modifiers
      op = getMachineOpValue(MI, MI.getOperand(1), Fixups, STI);
      Value |= (op & UINT64_C(1)) << 61;
      Value |= (op & UINT64_C(2)) << 7;
      // op: clamp
      op = getMachineOpValue(MI, MI.getOperand(3), Fixups, STI);
      Value |= (op & UINT64_C(1)) << 15;
      // op: omod
      op = getMachineOpValue(MI, MI.getOperand(4), Fixups, STI);
      Value |= (op & UINT64_C(3)) << 59;
      break;
    }
    case AMDGPU::V_ADD_F32_e64_gfx6_gfx7:
    case AMDGPU::V_ADD_F64_gfx6_gfx7:
    case AMDGPU::V_MAX_F32_e64_gfx6_gfx7:
    case AMDGPU::V_MAX_F64_gfx6_gfx7:
    case AMDGPU::V_MIN_F32_e64_gfx6_gfx7:
    case AMDGPU::V_MIN_F64_gfx6_gfx7:
    case AMDGPU::V_MUL_F32_e64_gfx6_gfx7:
    case AMDGPU::V_MUL_F64_gfx6_gfx7:
    case AMDGPU::V_SUBREV_F32_e64_gfx6_gfx7:
    case AMDGPU::V_SUB_F32_e64_gfx6_gfx7: {
      // op: vdst
      op = getMachineOpValue(MI, MI.getOperand(0), Fixups, STI);
      Value |= op & UINT64_C(255);
      // op: src0
      op = getMachineOpValue(MI, MI.getOperand(2), Fixups, STI);
      Value |= (op & UINT64_C(511)) << 32;
      // op: src1
      op = getMachineOpValue(MI, MI.getOperand(4), Fixups, STI);
      Value |= (op & UINT64_C(511)) << 41;
      // op: src0_modifiers
      op = getMachineOpValue(MI, MI.getOperand(1), Fixups, STI);
      Value |= (op & UINT64_C(1)) << 61;
      Value |= (op & UINT64_C(2)) << 7;
      // op: src1_modifiers
      op = getMachineOpValue(MI, MI.getOperand(3), Fixups, STI);
      Value |= (op & UINT64_C(1)) << 62;
      Value |= (op & UINT64_C(2)) << 8;
      // op: clamp
      op = getMachineOpValue(MI, MI.getOperand(5), Fixups, STI);
      Value |= (op & UINT64_C(1)) << 11;
      // op: omod
      op = getMachineOpValue(MI, MI.getOperand(6), Fixups, STI);
      Value |= (op & UINT64_C(3)) << 59;
      break;
    }
    case AMDGPU::V_ADD_F32_e64_gfx10:
    case AMDGPU::V_ADD_F32_e64_vi:
    case AMDGPU::V_ADD_F64_gfx10:
    case AMDGPU::V_ADD_F64_vi:
    case AMDGPU::V_MAX_F32_e64_gfx10:
    case AMDGPU::V_MAX_F32_e64_vi:
    case AMDGPU::V_MAX_F64_gfx10:
    case AMDGPU::V_MAX_F64_vi:
    case AMDGPU::V_MIN_F32_e64_gfx10:
    case AMDGPU::V_MIN_F32_e64_vi:
    case AMDGPU::V_MIN_F64_gfx10:
    case AMDGPU::V_MIN_F64_vi:
    case AMDGPU::V_MUL_F32_e64_gfx10:
    case AMDGPU::V_MUL_F32_e64_vi:
    case AMDGPU::V_MUL_F64_gfx10:
    case AMDGPU::V_MUL_F64_vi:
    case AMDGPU::V_SUBREV_F32_e64_gfx10:
    case AMDGPU::V_SUBREV_F32_e64_vi:
    case AMDGPU::V_SUB_F32_e64_gfx10:
    case AMDGPU::V_SUB_F32_e64_vi: {
      // op: vdst
      op = getMachineOpValue(MI, MI.getOperand(0), Fixups, STI);
      Value |= op & UINT64_C(255);
      // op: src0
      op = getMachineOpValue(MI, MI.getOperand(2), Fixups, STI);
      Value |= (op & UINT64_C(511)) << 32;
      // op: src1
      op = getMachineOpValue(MI, MI.getOperand(4), Fixups, STI);
      Value |= (op & UINT64_C(511)) << 41;
      // op: src0_modifiers
      op = getMachineOpValue(MI, MI.getOperand(1), Fixups, STI);
      Value |= (op & UINT64_C(1)) << 61;
      Value |= (op & UINT64_C(2)) << 7;
      // op: src1_modifiers
      op = getMachineOpValue(MI, MI.getOperand(3), Fixups, STI);
      Value |= (op & UINT64_C(1)) << 62;
      Value |= (op & UINT64_C(2)) << 8;
      // op: clamp
      op = getMachineOpValue(MI, MI.getOperand(5), Fixups, STI);
      Value |= (op & UINT64_C(1)) << 15;
      // op: omod
      op = getMachineOpValue(MI, MI.getOperand(6), Fixups, STI);
      Value |= (op & UINT64_C(3)) << 59;
      break;
    }
    case AMDGPU::V_FMA_F32_gfx6_gfx7:
    case AMDGPU::V_FMA_F64_gfx6_gfx7: {
      // op: vdst
      op = getMachineOpValue(MI, MI.getOperand(0), Fixups, STI);
      Value |= op & UINT64_C(255);
      // op: src0
      op = getMachineOpValue(MI, MI.getOperand(2), Fixups, STI);
      Value |= (op & UINT64_C(511)) << 32;
      // op: src1
      op = getMachineOpValue(MI, MI.getOperand(4), Fixups, STI);
      Value |= (op & UINT64_C(511)) << 41;
      // op: src2
      op = getMachineOpValue(MI, MI.getOperand(6), Fixups, STI);
      Value |= (op & UINT64_C(511)) << 50;
      // op: src0_modifiers
      op = getMachineOpValue(MI, MI.getOperand(1), Fixups, STI);
      Value |= (op & UINT64_C(1)) << 61;
      Value |= (op & UINT64_C(2)) << 7;
      // op: src1_modifiers
      op = getMachineOpValue(MI, MI.getOperand(3), Fixups, STI);
      Value |= (op & UINT64_C(1)) << 62;
      Value |= (op & UINT64_C(2)) << 8;
      // op: src2_modifiers
      op = getMachineOpValue(MI, MI.getOperand(5), Fixups, STI);
      Value |= (op & UINT64_C(1)) << 63;
      Value |= (op & UINT64_C(2)) << 9;
      // op: clamp
      op = getMachineOpValue(MI, MI.getOperand(7), Fixups, STI);
      Value |= (op & UINT64_C(1)) << 11;
      // op: omod
      op = getMachineOpValue(MI, MI.getOperand(8), Fixups, STI);
      Value |= (op & UINT64_C(3)) << 59;
      break;
    }
    case AMDGPU::V_FMA_F32_gfx10:
    case AMDGPU::V_FMA_F32_vi:
    case AMDGPU::V_FMA_F64_gfx10:
    case AMDGPU::V_FMA_F64_vi: {
      // op: vdst
      op = getMachineOpValue(MI, MI.getOperand(0), Fixups, STI);
      Value |= op & UINT64_C(255);
      // op: src0
      op = getMachineOpValue(MI, MI.getOperand(2), Fixups, STI);
      Value |= (op & UINT64_C(511)) << 32;
      // op: src1
      op = getMachineOpValue(MI, MI.getOperand(4), Fixups, STI);
      Value |= (op & UINT64_C(511)) << 41;
      // op: src2
      op = getMachineOpValue(MI, MI.getOperand(6), Fixups, STI);
      Value |= (op & UINT64_C(511)) << 50;
      // op: src0_modifiers
      op = getMachineOpValue(MI, MI.getOperand(1), Fixups, STI);
      Value |= (op & UINT64_C(1)) << 61;
      Value |= (op & UINT64_C(2)) << 7;
      // op: src1_modifiers
      op = getMachineOpValue(MI, MI.getOperand(3), Fixups, STI);
      Value |= (op & UINT64_C(1)) << 62;
      Value |= (op & UINT64_C(2)) << 8;
      // op: src2_modifiers
      op = getMachineOpValue(MI, MI.getOperand(5), Fixups, STI);
      Value |= (op & UINT64_C(1)) << 63;
      Value |= (op & UINT64_C(2)) << 9;
      // op: clamp
      op = getMachineOpValue(MI, MI.getOperand(7), Fixups, STI);
      Value |= (op & UINT64_C(1)) << 15;
      // op: omod
      op = getMachineOpValue(MI, MI.getOperand(8), Fixups, STI);
      Value |= (op & UINT64_C(3)) << 59;
      break;
    }
  default:
    std::string msg;
    raw_string_ostream Msg(msg);
    Msg << "Not supported instr: " << MI;
    report_fatal_error(Msg.str());
  }
  return Value;
}

#ifdef ENABLE_INSTR_PREDICATE_VERIFIER
#undef ENABLE_INSTR_PREDICATE_VERIFIER
#include <sstream>

// Bits for subtarget features that participate in instruction matching.
enum SubtargetFeatureBits : uint8_t {
  Feature_isGFX6GFX7Bit = 1,
  Feature_isGFX8GFX9Bit = 2,
  Feature_isGFX10PlusBit = 0,
  Feature_isWave32Bit = 3,
  Feature_isWave64Bit = 4,
};

#ifndef NDEBUG
static const char *SubtargetFeatureNames[] = {
  "Feature_isGFX10Plus",
  "Feature_isGFX6GFX7",
  "Feature_isGFX8GFX9",
  "Feature_isWave32",
  "Feature_isWave64",
  nullptr
};

#endif // NDEBUG
FeatureBitset AMDGPUMCCodeEmitter::
computeAvailableFeatures(const FeatureBitset& FB) const {
  FeatureBitset Features;
  if ((!FB[AMDGPU::FeatureGCN3Encoding]) && (!FB[AMDGPU::FeatureGFX10Insts]))
    Features[Feature_isGFX6GFX7Bit] = 1;
  if ((FB[AMDGPU::FeatureGCN3Encoding]))
    Features[Feature_isGFX8GFX9Bit] = 1;
  if ((FB[AMDGPU::FeatureGFX10Insts]))
    Features[Feature_isGFX10PlusBit] = 1;
  if ((FB[AMDGPU::FeatureWavefrontSize32]))
    Features[Feature_isWave32Bit] = 1;
  if ((FB[AMDGPU::FeatureWavefrontSize64]))
    Features[Feature_isWave64Bit] = 1;
  return Features;
}

#ifndef NDEBUG
// Feature bitsets.
enum : uint8_t {
  CEFBS_None,
  CEFBS_isGFX10Plus,
  CEFBS_isGFX6GFX7,
  CEFBS_isGFX8GFX9,
  CEFBS_isGFX10Plus_isWave32,
  CEFBS_isGFX10Plus_isWave64,
};

const static FeatureBitset FeatureBitsets[] {
  {}, // CEFBS_None
  {Feature_isGFX10PlusBit, },
  {Feature_isGFX6GFX7Bit, },
  {Feature_isGFX8GFX9Bit, },
  {Feature_isGFX10PlusBit, Feature_isWave32Bit, },
  {Feature_isGFX10PlusBit, Feature_isWave64Bit, },
};
#endif // NDEBUG

void AMDGPUMCCodeEmitter::verifyInstructionPredicates(
    const MCInst &Inst, const FeatureBitset &AvailableFeatures) const {
#ifndef NDEBUG
  static uint8_t RequiredFeaturesRefs[] = {
    CEFBS_None, // PHI = 0
    CEFBS_None, // INLINEASM = 1
    CEFBS_None, // INLINEASM_BR = 2
    CEFBS_None, // CFI_INSTRUCTION = 3
    CEFBS_None, // EH_LABEL = 4
    CEFBS_None, // GC_LABEL = 5
    CEFBS_None, // ANNOTATION_LABEL = 6
    CEFBS_None, // KILL = 7
    CEFBS_None, // EXTRACT_SUBREG = 8
    CEFBS_None, // INSERT_SUBREG = 9
    CEFBS_None, // IMPLICIT_DEF = 10
    CEFBS_None, // SUBREG_TO_REG = 11
    CEFBS_None, // COPY_TO_REGCLASS = 12
    CEFBS_None, // DBG_VALUE = 13
    CEFBS_None, // DBG_LABEL = 14
    CEFBS_None, // REG_SEQUENCE = 15
    CEFBS_None, // COPY = 16
    CEFBS_None, // BUNDLE = 17
    CEFBS_None, // LIFETIME_START = 18
    CEFBS_None, // LIFETIME_END = 19
    CEFBS_None, // STACKMAP = 20
    CEFBS_None, // FENTRY_CALL = 21
    CEFBS_None, // PATCHPOINT = 22
    CEFBS_None, // LOAD_STACK_GUARD = 23
    CEFBS_None, // STATEPOINT = 24
    CEFBS_None, // LOCAL_ESCAPE = 25
    CEFBS_None, // FAULTING_OP = 26
    CEFBS_None, // PATCHABLE_OP = 27
    CEFBS_None, // PATCHABLE_FUNCTION_ENTER = 28
    CEFBS_None, // PATCHABLE_RET = 29
    CEFBS_None, // PATCHABLE_FUNCTION_EXIT = 30
    CEFBS_None, // PATCHABLE_TAIL_CALL = 31
    CEFBS_None, // PATCHABLE_EVENT_CALL = 32
    CEFBS_None, // PATCHABLE_TYPED_EVENT_CALL = 33
    CEFBS_None, // ICALL_BRANCH_FUNNEL = 34
    CEFBS_None, // G_ADD = 35
    CEFBS_None, // G_SUB = 36
    CEFBS_None, // G_MUL = 37
    CEFBS_None, // G_SDIV = 38
    CEFBS_None, // G_UDIV = 39
    CEFBS_None, // G_SREM = 40
    CEFBS_None, // G_UREM = 41
    CEFBS_None, // G_AND = 42
    CEFBS_None, // G_OR = 43
    CEFBS_None, // G_XOR = 44
    CEFBS_None, // G_IMPLICIT_DEF = 45
    CEFBS_None, // G_PHI = 46
    CEFBS_None, // G_FRAME_INDEX = 47
    CEFBS_None, // G_GLOBAL_VALUE = 48
    CEFBS_None, // G_EXTRACT = 49
    CEFBS_None, // G_UNMERGE_VALUES = 50
    CEFBS_None, // G_INSERT = 51
    CEFBS_None, // G_MERGE_VALUES = 52
    CEFBS_None, // G_BUILD_VECTOR = 53
    CEFBS_None, // G_BUILD_VECTOR_TRUNC = 54
    CEFBS_None, // G_CONCAT_VECTORS = 55
    CEFBS_None, // G_PTRTOINT = 56
    CEFBS_None, // G_INTTOPTR = 57
    CEFBS_None, // G_BITCAST = 58
    CEFBS_None, // G_INTRINSIC_TRUNC = 59
    CEFBS_None, // G_INTRINSIC_ROUND = 60
    CEFBS_None, // G_LOAD = 61
    CEFBS_None, // G_SEXTLOAD = 62
    CEFBS_None, // G_ZEXTLOAD = 63
    CEFBS_None, // G_STORE = 64
    CEFBS_None, // G_ATOMIC_CMPXCHG_WITH_SUCCESS = 65
    CEFBS_None, // G_ATOMIC_CMPXCHG = 66
    CEFBS_None, // G_ATOMICRMW_XCHG = 67
    CEFBS_None, // G_ATOMICRMW_ADD = 68
    CEFBS_None, // G_ATOMICRMW_SUB = 69
    CEFBS_None, // G_ATOMICRMW_AND = 70
    CEFBS_None, // G_ATOMICRMW_NAND = 71
    CEFBS_None, // G_ATOMICRMW_OR = 72
    CEFBS_None, // G_ATOMICRMW_XOR = 73
    CEFBS_None, // G_ATOMICRMW_MAX = 74
    CEFBS_None, // G_ATOMICRMW_MIN = 75
    CEFBS_None, // G_ATOMICRMW_UMAX = 76
    CEFBS_None, // G_ATOMICRMW_UMIN = 77
    CEFBS_None, // G_FENCE = 78
    CEFBS_None, // G_BRCOND = 79
    CEFBS_None, // G_BRINDIRECT = 80
    CEFBS_None, // G_INTRINSIC = 81
    CEFBS_None, // G_INTRINSIC_W_SIDE_EFFECTS = 82
    CEFBS_None, // G_ANYEXT = 83
    CEFBS_None, // G_TRUNC = 84
    CEFBS_None, // G_CONSTANT = 85
    CEFBS_None, // G_FCONSTANT = 86
    CEFBS_None, // G_VASTART = 87
    CEFBS_None, // G_VAARG = 88
    CEFBS_None, // G_SEXT = 89
    CEFBS_None, // G_ZEXT = 90
    CEFBS_None, // G_SHL = 91
    CEFBS_None, // G_LSHR = 92
    CEFBS_None, // G_ASHR = 93
    CEFBS_None, // G_ICMP = 94
    CEFBS_None, // G_FCMP = 95
    CEFBS_None, // G_SELECT = 96
    CEFBS_None, // G_UADDO = 97
    CEFBS_None, // G_UADDE = 98
    CEFBS_None, // G_USUBO = 99
    CEFBS_None, // G_USUBE = 100
    CEFBS_None, // G_SADDO = 101
    CEFBS_None, // G_SADDE = 102
    CEFBS_None, // G_SSUBO = 103
    CEFBS_None, // G_SSUBE = 104
    CEFBS_None, // G_UMULO = 105
    CEFBS_None, // G_SMULO = 106
    CEFBS_None, // G_UMULH = 107
    CEFBS_None, // G_SMULH = 108
    CEFBS_None, // G_FADD = 109
    CEFBS_None, // G_FSUB = 110
    CEFBS_None, // G_FMUL = 111
    CEFBS_None, // G_FMA = 112
    CEFBS_None, // G_FDIV = 113
    CEFBS_None, // G_FREM = 114
    CEFBS_None, // G_FPOW = 115
    CEFBS_None, // G_FEXP = 116
    CEFBS_None, // G_FEXP2 = 117
    CEFBS_None, // G_FLOG = 118
    CEFBS_None, // G_FLOG2 = 119
    CEFBS_None, // G_FLOG10 = 120
    CEFBS_None, // G_FNEG = 121
    CEFBS_None, // G_FPEXT = 122
    CEFBS_None, // G_FPTRUNC = 123
    CEFBS_None, // G_FPTOSI = 124
    CEFBS_None, // G_FPTOUI = 125
    CEFBS_None, // G_SITOFP = 126
    CEFBS_None, // G_UITOFP = 127
    CEFBS_None, // G_FABS = 128
    CEFBS_None, // G_FCOPYSIGN = 129
    CEFBS_None, // G_FCANONICALIZE = 130
    CEFBS_None, // G_FMINNUM = 131
    CEFBS_None, // G_FMAXNUM = 132
    CEFBS_None, // G_FMINNUM_IEEE = 133
    CEFBS_None, // G_FMAXNUM_IEEE = 134
    CEFBS_None, // G_FMINIMUM = 135
    CEFBS_None, // G_FMAXIMUM = 136
    CEFBS_None, // G_GEP = 137
    CEFBS_None, // G_PTR_MASK = 138
    CEFBS_None, // G_SMIN = 139
    CEFBS_None, // G_SMAX = 140
    CEFBS_None, // G_UMIN = 141
    CEFBS_None, // G_UMAX = 142
    CEFBS_None, // G_BR = 143
    CEFBS_None, // G_BRJT = 144
    CEFBS_None, // G_INSERT_VECTOR_ELT = 145
    CEFBS_None, // G_EXTRACT_VECTOR_ELT = 146
    CEFBS_None, // G_SHUFFLE_VECTOR = 147
    CEFBS_None, // G_CTTZ = 148
    CEFBS_None, // G_CTTZ_ZERO_UNDEF = 149
    CEFBS_None, // G_CTLZ = 150
    CEFBS_None, // G_CTLZ_ZERO_UNDEF = 151
    CEFBS_None, // G_CTPOP = 152
    CEFBS_None, // G_BSWAP = 153
    CEFBS_None, // G_FCEIL = 154
    CEFBS_None, // G_FCOS = 155
    CEFBS_None, // G_FSIN = 156
    CEFBS_None, // G_FSQRT = 157
    CEFBS_None, // G_FFLOOR = 158
    CEFBS_None, // G_FRINT = 159
    CEFBS_None, // G_FNEARBYINT = 160
    CEFBS_None, // G_ADDRSPACE_CAST = 161
    CEFBS_None, // G_BLOCK_ADDR = 162
    CEFBS_None, // G_JUMP_TABLE = 163
    CEFBS_isGFX10Plus, // S_ADD_I32_gfx10 = 164
    CEFBS_isGFX6GFX7, // S_ADD_I32_gfx6_gfx7 = 165
    CEFBS_isGFX8GFX9, // S_ADD_I32_vi = 166
    CEFBS_isGFX10Plus, // S_ADD_U32_gfx10 = 167
    CEFBS_isGFX6GFX7, // S_ADD_U32_gfx6_gfx7 = 168
    CEFBS_isGFX8GFX9, // S_ADD_U32_vi = 169
    CEFBS_isGFX10Plus, // S_AND_B32_gfx10 = 170
    CEFBS_isGFX6GFX7, // S_AND_B32_gfx6_gfx7 = 171
    CEFBS_isGFX8GFX9, // S_AND_B32_vi = 172
    CEFBS_isGFX10Plus, // S_AND_B64_gfx10 = 173
    CEFBS_isGFX6GFX7, // S_AND_B64_gfx6_gfx7 = 174
    CEFBS_isGFX8GFX9, // S_AND_B64_vi = 175
    CEFBS_isGFX10Plus, // S_ASHR_I32_gfx10 = 176
    CEFBS_isGFX6GFX7, // S_ASHR_I32_gfx6_gfx7 = 177
    CEFBS_isGFX8GFX9, // S_ASHR_I32_vi = 178
    CEFBS_None, // S_BARRIER = 179
    CEFBS_None, // S_BRANCH = 180
    CEFBS_isGFX10Plus, // S_BREV_B32_gfx10 = 181
    CEFBS_isGFX6GFX7, // S_BREV_B32_gfx6_gfx7 = 182
    CEFBS_isGFX8GFX9, // S_BREV_B32_vi = 183
    CEFBS_None, // S_CMP_EQ_I32 = 184
    CEFBS_None, // S_CMP_EQ_U32 = 185
    CEFBS_None, // S_CMP_GE_I32 = 186
    CEFBS_None, // S_CMP_GE_U32 = 187
    CEFBS_None, // S_CMP_GT_I32 = 188
    CEFBS_None, // S_CMP_GT_U32 = 189
    CEFBS_None, // S_CMP_LE_I32 = 190
    CEFBS_None, // S_CMP_LE_U32 = 191
    CEFBS_None, // S_CMP_LG_I32 = 192
    CEFBS_None, // S_CMP_LG_U32 = 193
    CEFBS_None, // S_CMP_LT_I32 = 194
    CEFBS_None, // S_CMP_LT_U32 = 195
    CEFBS_isGFX10Plus, // S_CSELECT_B32_gfx10 = 196
    CEFBS_isGFX6GFX7, // S_CSELECT_B32_gfx6_gfx7 = 197
    CEFBS_isGFX8GFX9, // S_CSELECT_B32_vi = 198
    CEFBS_None, // S_ENDPGM = 199
    CEFBS_isGFX10Plus, // S_LSHL_B32_gfx10 = 200
    CEFBS_isGFX6GFX7, // S_LSHL_B32_gfx6_gfx7 = 201
    CEFBS_isGFX8GFX9, // S_LSHL_B32_vi = 202
    CEFBS_isGFX10Plus, // S_LSHR_B32_gfx10 = 203
    CEFBS_isGFX6GFX7, // S_LSHR_B32_gfx6_gfx7 = 204
    CEFBS_isGFX8GFX9, // S_LSHR_B32_vi = 205
    CEFBS_isGFX10Plus, // S_MAX_I32_gfx10 = 206
    CEFBS_isGFX6GFX7, // S_MAX_I32_gfx6_gfx7 = 207
    CEFBS_isGFX8GFX9, // S_MAX_I32_vi = 208
    CEFBS_isGFX10Plus, // S_MAX_U32_gfx10 = 209
    CEFBS_isGFX6GFX7, // S_MAX_U32_gfx6_gfx7 = 210
    CEFBS_isGFX8GFX9, // S_MAX_U32_vi = 211
    CEFBS_isGFX10Plus, // S_MIN_I32_gfx10 = 212
    CEFBS_isGFX6GFX7, // S_MIN_I32_gfx6_gfx7 = 213
    CEFBS_isGFX8GFX9, // S_MIN_I32_vi = 214
    CEFBS_isGFX10Plus, // S_MIN_U32_gfx10 = 215
    CEFBS_isGFX6GFX7, // S_MIN_U32_gfx6_gfx7 = 216
    CEFBS_isGFX8GFX9, // S_MIN_U32_vi = 217
    CEFBS_None, // S_MOVK_I32 = 218
    CEFBS_isGFX10Plus, // S_MOV_B32_gfx10 = 219
    CEFBS_isGFX6GFX7, // S_MOV_B32_gfx6_gfx7 = 220
    CEFBS_isGFX8GFX9, // S_MOV_B32_vi = 221
    CEFBS_isGFX10Plus, // S_MOV_B64_gfx10 = 222
    CEFBS_isGFX6GFX7, // S_MOV_B64_gfx6_gfx7 = 223
    CEFBS_isGFX8GFX9, // S_MOV_B64_vi = 224
    CEFBS_isGFX10Plus, // S_MUL_I32_gfx10 = 225
    CEFBS_isGFX6GFX7, // S_MUL_I32_gfx6_gfx7 = 226
    CEFBS_isGFX8GFX9, // S_MUL_I32_vi = 227
    CEFBS_None, // S_NOP = 228
    CEFBS_isGFX10Plus, // S_NOT_B32_gfx10 = 229
    CEFBS_isGFX6GFX7, // S_NOT_B32_gfx6_gfx7 = 230
    CEFBS_isGFX8GFX9, // S_NOT_B32_vi = 231
    CEFBS_isGFX10Plus, // S_NOT_B64_gfx10 = 232
    CEFBS_isGFX6GFX7, // S_NOT_B64_gfx6_gfx7 = 233
    CEFBS_isGFX8GFX9, // S_NOT_B64_vi = 234
    CEFBS_isGFX10Plus, // S_OR_B32_gfx10 = 235
    CEFBS_isGFX6GFX7, // S_OR_B32_gfx6_gfx7 = 236
    CEFBS_isGFX8GFX9, // S_OR_B32_vi = 237
    CEFBS_isGFX10Plus, // S_OR_B64_gfx10 = 238
    CEFBS_isGFX6GFX7, // S_OR_B64_gfx6_gfx7 = 239
    CEFBS_isGFX8GFX9, // S_OR_B64_vi = 240
    CEFBS_isGFX10Plus, // S_SUB_I32_gfx10 = 241
    CEFBS_isGFX6GFX7, // S_SUB_I32_gfx6_gfx7 = 242
    CEFBS_isGFX8GFX9, // S_SUB_I32_vi = 243
    CEFBS_isGFX10Plus, // S_SUB_U32_gfx10 = 244
    CEFBS_isGFX6GFX7, // S_SUB_U32_gfx6_gfx7 = 245
    CEFBS_isGFX8GFX9, // S_SUB_U32_vi = 246
    CEFBS_None, // S_WAITCNT = 247
    CEFBS_isGFX10Plus, // S_XOR_B32_gfx10 = 248
    CEFBS_isGFX6GFX7, // S_XOR_B32_gfx6_gfx7 = 249
    CEFBS_isGFX8GFX9, // S_XOR_B32_vi = 250
    CEFBS_isGFX10Plus, // S_XOR_B64_gfx10 = 251
    CEFBS_isGFX6GFX7, // S_XOR_B64_gfx6_gfx7 = 252
    CEFBS_isGFX8GFX9, // S_XOR_B64_vi = 253
    CEFBS_isGFX10Plus, // V_ADD_F32_e32_gfx10 = 254
    CEFBS_isGFX6GFX7, // V_ADD_F32_e32_gfx6_gfx7 = 255
    CEFBS_isGFX8GFX9, // V_ADD_F32_e32_vi = 256
    CEFBS_isGFX10Plus, // V_ADD_F32_e64_gfx10 = 257
    CEFBS_isGFX6GFX7, // V_ADD_F32_e64_gfx6_gfx7 = 258
    CEFBS_isGFX8GFX9, // V_ADD_F32_e64_vi = 259
    CEFBS_isGFX10Plus, // V_ADD_F64_gfx10 = 260
    CEFBS_isGFX6GFX7, // V_ADD_F64_gfx6_gfx7 = 261
    CEFBS_isGFX8GFX9, // V_ADD_F64_vi = 262
    CEFBS_isGFX10Plus, // V_AND_B32_e32_gfx10 = 263
    CEFBS_isGFX6GFX7, // V_AND_B32_e32_gfx6_gfx7 = 264
    CEFBS_isGFX8GFX9, // V_AND_B32_e32_vi = 265
    CEFBS_isGFX10Plus, // V_AND_B32_e64_gfx10 = 266
    CEFBS_isGFX6GFX7, // V_AND_B32_e64_gfx6_gfx7 = 267
    CEFBS_isGFX8GFX9, // V_AND_B32_e64_vi = 268
    CEFBS_isGFX6GFX7, // V_CMP_EQ_I32_e32_gfx6_gfx7 = 269
    CEFBS_isGFX8GFX9, // V_CMP_EQ_I32_e32_vi = 270
    CEFBS_isGFX10Plus_isWave32, // V_CMP_EQ_I32_e32_w32_gfx10 = 271
    CEFBS_isGFX10Plus_isWave64, // V_CMP_EQ_I32_e32_w64_gfx10 = 272
    CEFBS_isGFX10Plus, // V_CMP_EQ_I32_e64_gfx10 = 273
    CEFBS_isGFX6GFX7, // V_CMP_EQ_I32_e64_gfx6_gfx7 = 274
    CEFBS_isGFX8GFX9, // V_CMP_EQ_I32_e64_vi = 275
    CEFBS_isGFX6GFX7, // V_CMP_GE_I32_e32_gfx6_gfx7 = 276
    CEFBS_isGFX8GFX9, // V_CMP_GE_I32_e32_vi = 277
    CEFBS_isGFX10Plus_isWave32, // V_CMP_GE_I32_e32_w32_gfx10 = 278
    CEFBS_isGFX10Plus_isWave64, // V_CMP_GE_I32_e32_w64_gfx10 = 279
    CEFBS_isGFX10Plus, // V_CMP_GE_I32_e64_gfx10 = 280
    CEFBS_isGFX6GFX7, // V_CMP_GE_I32_e64_gfx6_gfx7 = 281
    CEFBS_isGFX8GFX9, // V_CMP_GE_I32_e64_vi = 282
    CEFBS_isGFX6GFX7, // V_CMP_GT_I32_e32_gfx6_gfx7 = 283
    CEFBS_isGFX8GFX9, // V_CMP_GT_I32_e32_vi = 284
    CEFBS_isGFX10Plus_isWave32, // V_CMP_GT_I32_e32_w32_gfx10 = 285
    CEFBS_isGFX10Plus_isWave64, // V_CMP_GT_I32_e32_w64_gfx10 = 286
    CEFBS_isGFX10Plus, // V_CMP_GT_I32_e64_gfx10 = 287
    CEFBS_isGFX6GFX7, // V_CMP_GT_I32_e64_gfx6_gfx7 = 288
    CEFBS_isGFX8GFX9, // V_CMP_GT_I32_e64_vi = 289
    CEFBS_isGFX6GFX7, // V_CMP_LE_I32_e32_gfx6_gfx7 = 290
    CEFBS_isGFX8GFX9, // V_CMP_LE_I32_e32_vi = 291
    CEFBS_isGFX10Plus_isWave32, // V_CMP_LE_I32_e32_w32_gfx10 = 292
    CEFBS_isGFX10Plus_isWave64, // V_CMP_LE_I32_e32_w64_gfx10 = 293
    CEFBS_isGFX10Plus, // V_CMP_LE_I32_e64_gfx10 = 294
    CEFBS_isGFX6GFX7, // V_CMP_LE_I32_e64_gfx6_gfx7 = 295
    CEFBS_isGFX8GFX9, // V_CMP_LE_I32_e64_vi = 296
    CEFBS_isGFX6GFX7, // V_CMP_LT_I32_e32_gfx6_gfx7 = 297
    CEFBS_isGFX8GFX9, // V_CMP_LT_I32_e32_vi = 298
    CEFBS_isGFX10Plus_isWave32, // V_CMP_LT_I32_e32_w32_gfx10 = 299
    CEFBS_isGFX10Plus_isWave64, // V_CMP_LT_I32_e32_w64_gfx10 = 300
    CEFBS_isGFX10Plus, // V_CMP_LT_I32_e64_gfx10 = 301
    CEFBS_isGFX6GFX7, // V_CMP_LT_I32_e64_gfx6_gfx7 = 302
    CEFBS_isGFX8GFX9, // V_CMP_LT_I32_e64_vi = 303
    CEFBS_isGFX6GFX7, // V_CMP_NE_I32_e32_gfx6_gfx7 = 304
    CEFBS_isGFX8GFX9, // V_CMP_NE_I32_e32_vi = 305
    CEFBS_isGFX10Plus_isWave32, // V_CMP_NE_I32_e32_w32_gfx10 = 306
    CEFBS_isGFX10Plus_isWave64, // V_CMP_NE_I32_e32_w64_gfx10 = 307
    CEFBS_isGFX10Plus, // V_CMP_NE_I32_e64_gfx10 = 308
    CEFBS_isGFX6GFX7, // V_CMP_NE_I32_e64_gfx6_gfx7 = 309
    CEFBS_isGFX8GFX9, // V_CMP_NE_I32_e64_vi = 310
    CEFBS_isGFX10Plus, // V_CVT_F32_F64_e32_gfx10 = 311
    CEFBS_isGFX6GFX7, // V_CVT_F32_F64_e32_gfx6_gfx7 = 312
    CEFBS_isGFX8GFX9, // V_CVT_F32_F64_e32_vi = 313
    CEFBS_isGFX10Plus, // V_CVT_F32_F64_e64_gfx10 = 314
    CEFBS_isGFX6GFX7, // V_CVT_F32_F64_e64_gfx6_gfx7 = 315
    CEFBS_isGFX8GFX9, // V_CVT_F32_F64_e64_vi = 316
    CEFBS_isGFX10Plus, // V_CVT_F64_F32_e32_gfx10 = 317
    CEFBS_isGFX6GFX7, // V_CVT_F64_F32_e32_gfx6_gfx7 = 318
    CEFBS_isGFX8GFX9, // V_CVT_F64_F32_e32_vi = 319
    CEFBS_isGFX10Plus, // V_CVT_F64_F32_e64_gfx10 = 320
    CEFBS_isGFX6GFX7, // V_CVT_F64_F32_e64_gfx6_gfx7 = 321
    CEFBS_isGFX8GFX9, // V_CVT_F64_F32_e64_vi = 322
    CEFBS_isGFX10Plus, // V_FLOOR_F32_e32_gfx10 = 323
    CEFBS_isGFX6GFX7, // V_FLOOR_F32_e32_gfx6_gfx7 = 324
    CEFBS_isGFX8GFX9, // V_FLOOR_F32_e32_vi = 325
    CEFBS_isGFX10Plus, // V_FLOOR_F32_e64_gfx10 = 326
    CEFBS_isGFX6GFX7, // V_FLOOR_F32_e64_gfx6_gfx7 = 327
    CEFBS_isGFX8GFX9, // V_FLOOR_F32_e64_vi = 328
    CEFBS_isGFX10Plus, // V_FMA_F32_gfx10 = 329
    CEFBS_isGFX6GFX7, // V_FMA_F32_gfx6_gfx7 = 330
    CEFBS_isGFX8GFX9, // V_FMA_F32_vi = 331
    CEFBS_isGFX10Plus, // V_FMA_F64_gfx10 = 332
    CEFBS_isGFX6GFX7, // V_FMA_F64_gfx6_gfx7 = 333
    CEFBS_isGFX8GFX9, // V_FMA_F64_vi = 334
    CEFBS_isGFX10Plus, // V_FRACT_F32_e32_gfx10 = 335
    CEFBS_isGFX6GFX7, // V_FRACT_F32_e32_gfx6_gfx7 = 336
    CEFBS_isGFX8GFX9, // V_FRACT_F32_e32_vi = 337
    CEFBS_isGFX10Plus, // V_FRACT_F32_e64_gfx10 = 338
    CEFBS_isGFX6GFX7, // V_FRACT_F32_e64_gfx6_gfx7 = 339
    CEFBS_isGFX8GFX9, // V_FRACT_F32_e64_vi = 340
    CEFBS_isGFX10Plus, // V_MAX_F32_e32_gfx10 = 341
    CEFBS_isGFX6GFX7, // V_MAX_F32_e32_gfx6_gfx7 = 342
    CEFBS_isGFX8GFX9, // V_MAX_F32_e32_vi = 343
    CEFBS_isGFX10Plus, // V_MAX_F32_e64_gfx10 = 344
    CEFBS_isGFX6GFX7, // V_MAX_F32_e64_gfx6_gfx7 = 345
    CEFBS_isGFX8GFX9, // V_MAX_F32_e64_vi = 346
    CEFBS_isGFX10Plus, // V_MAX_F64_gfx10 = 347
    CEFBS_isGFX6GFX7, // V_MAX_F64_gfx6_gfx7 = 348
    CEFBS_isGFX8GFX9, // V_MAX_F64_vi = 349
    CEFBS_isGFX10Plus, // V_MIN_F32_e32_gfx10 = 350
    CEFBS_isGFX6GFX7, // V_MIN_F32_e32_gfx6_gfx7 = 351
    CEFBS_isGFX8GFX9, // V_MIN_F32_e32_vi = 352
    CEFBS_isGFX10Plus, // V_MIN_F32_e64_gfx10 = 353
    CEFBS_isGFX6GFX7, // V_MIN_F32_e64_gfx6_gfx7 = 354
    CEFBS_isGFX8GFX9, // V_MIN_F32_e64_vi = 355
    CEFBS_isGFX10Plus, // V_MIN_F64_gfx10 = 356
    CEFBS_isGFX6GFX7, // V_MIN_F64_gfx6_gfx7 = 357
    CEFBS_isGFX8GFX9, // V_MIN_F64_vi = 358
    CEFBS_isGFX10Plus, // V_MOV_B32_e32_gfx10 = 359
    CEFBS_isGFX6GFX7, // V_MOV_B32_e32_gfx6_gfx7 = 360
    CEFBS_isGFX8GFX9, // V_MOV_B32_e32_vi = 361
    CEFBS_isGFX10Plus, // V_MOV_B32_e64_gfx10 = 362
    CEFBS_isGFX6GFX7, // V_MOV_B32_e64_gfx6_gfx7 = 363
    CEFBS_isGFX8GFX9, // V_MOV_B32_e64_vi = 364
    CEFBS_isGFX10Plus, // V_MUL_F32_e32_gfx10 = 365
    CEFBS_isGFX6GFX7, // V_MUL_F32_e32_gfx6_gfx7 = 366
    CEFBS_isGFX8GFX9, // V_MUL_F32_e32_vi = 367
    CEFBS_isGFX10Plus, // V_MUL_F32_e64_gfx10 = 368
    CEFBS_isGFX6GFX7, // V_MUL_F32_e64_gfx6_gfx7 = 369
    CEFBS_isGFX8GFX9, // V_MUL_F32_e64_vi = 370
    CEFBS_isGFX10Plus, // V_MUL_F64_gfx10 = 371
    CEFBS_isGFX6GFX7, // V_MUL_F64_gfx6_gfx7 = 372
    CEFBS_isGFX8GFX9, // V_MUL_F64_vi = 373
    CEFBS_isGFX10Plus, // V_MUL_HI_U32_gfx10 = 374
    CEFBS_isGFX6GFX7, // V_MUL_HI_U32_gfx6_gfx7 = 375
    CEFBS_isGFX8GFX9, // V_MUL_HI_U32_vi = 376
    CEFBS_isGFX10Plus, // V_MUL_LO_U32_gfx10 = 377
    CEFBS_isGFX6GFX7, // V_MUL_LO_U32_gfx6_gfx7 = 378
    CEFBS_isGFX8GFX9, // V_MUL_LO_U32_vi = 379
    CEFBS_isGFX10Plus, // V_NOT_B32_e32_gfx10 = 380
    CEFBS_isGFX6GFX7, // V_NOT_B32_e32_gfx6_gfx7 = 381
    CEFBS_isGFX8GFX9, // V_NOT_B32_e32_vi = 382
    CEFBS_isGFX10Plus, // V_NOT_B32_e64_gfx10 = 383
    CEFBS_isGFX6GFX7, // V_NOT_B32_e64_gfx6_gfx7 = 384
    CEFBS_isGFX8GFX9, // V_NOT_B32_e64_vi = 385
    CEFBS_isGFX10Plus, // V_OR_B32_e32_gfx10 = 386
    CEFBS_isGFX6GFX7, // V_OR_B32_e32_gfx6_gfx7 = 387
    CEFBS_isGFX8GFX9, // V_OR_B32_e32_vi = 388
    CEFBS_isGFX10Plus, // V_OR_B32_e64_gfx10 = 389
    CEFBS_isGFX6GFX7, // V_OR_B32_e64_gfx6_gfx7 = 390
    CEFBS_isGFX8GFX9, // V_OR_B32_e64_vi = 391
    CEFBS_isGFX10Plus, // V_RCP_F32_e32_gfx10 = 392
    CEFBS_isGFX6GFX7, // V_RCP_F32_e32_gfx6_gfx7 = 393
    CEFBS_isGFX8GFX9, // V_RCP_F32_e32_vi = 394
    CEFBS_isGFX10Plus, // V_RCP_F32_e64_gfx10 = 395
    CEFBS_isGFX6GFX7, // V_RCP_F32_e64_gfx6_gfx7 = 396
    CEFBS_isGFX8GFX9, // V_RCP_F32_e64_vi = 397
    CEFBS_isGFX10Plus, // V_RCP_F64_e32_gfx10 = 398
    CEFBS_isGFX6GFX7, // V_RCP_F64_e32_gfx6_gfx7 = 399
    CEFBS_isGFX8GFX9, // V_RCP_F64_e32_vi = 400
    CEFBS_isGFX10Plus, // V_RCP_F64_e64_gfx10 = 401
    CEFBS_isGFX6GFX7, // V_RCP_F64_e64_gfx6_gfx7 = 402
    CEFBS_isGFX8GFX9, // V_RCP_F64_e64_vi = 403
    CEFBS_isGFX10Plus, // V_SQRT_F32_e32_gfx10 = 404
    CEFBS_isGFX6GFX7, // V_SQRT_F32_e32_gfx6_gfx7 = 405
    CEFBS_isGFX8GFX9, // V_SQRT_F32_e32_vi = 406
    CEFBS_isGFX10Plus, // V_SQRT_F32_e64_gfx10 = 407
    CEFBS_isGFX6GFX7, // V_SQRT_F32_e64_gfx6_gfx7 = 408
    CEFBS_isGFX8GFX9, // V_SQRT_F32_e64_vi = 409
    CEFBS_isGFX10Plus, // V_SQRT_F64_e32_gfx10 = 410
    CEFBS_isGFX6GFX7, // V_SQRT_F64_e32_gfx6_gfx7 = 411
    CEFBS_isGFX8GFX9, // V_SQRT_F64_e32_vi = 412
    CEFBS_isGFX10Plus, // V_SQRT_F64_e64_gfx10 = 413
    CEFBS_isGFX6GFX7, // V_SQRT_F64_e64_gfx6_gfx7 = 414
    CEFBS_isGFX8GFX9, // V_SQRT_F64_e64_vi = 415
    CEFBS_isGFX10Plus, // V_SUBREV_F32_e32_gfx10 = 416
    CEFBS_isGFX6GFX7, // V_SUBREV_F32_e32_gfx6_gfx7 = 417
    CEFBS_isGFX8GFX9, // V_SUBREV_F32_e32_vi = 418
    CEFBS_isGFX10Plus, // V_SUBREV_F32_e64_gfx10 = 419
    CEFBS_isGFX6GFX7, // V_SUBREV_F32_e64_gfx6_gfx7 = 420
    CEFBS_isGFX8GFX9, // V_SUBREV_F32_e64_vi = 421
    CEFBS_isGFX10Plus, // V_SUB_F32_e32_gfx10 = 422
    CEFBS_isGFX6GFX7, // V_SUB_F32_e32_gfx6_gfx7 = 423
    CEFBS_isGFX8GFX9, // V_SUB_F32_e32_vi = 424
    CEFBS_isGFX10Plus, // V_SUB_F32_e64_gfx10 = 425
    CEFBS_isGFX6GFX7, // V_SUB_F32_e64_gfx6_gfx7 = 426
    CEFBS_isGFX8GFX9, // V_SUB_F32_e64_vi = 427
    CEFBS_isGFX10Plus, // V_TRUNC_F32_e32_gfx10 = 428
    CEFBS_isGFX6GFX7, // V_TRUNC_F32_e32_gfx6_gfx7 = 429
    CEFBS_isGFX8GFX9, // V_TRUNC_F32_e32_vi = 430
    CEFBS_isGFX10Plus, // V_TRUNC_F32_e64_gfx10 = 431
    CEFBS_isGFX6GFX7, // V_TRUNC_F32_e64_gfx6_gfx7 = 432
    CEFBS_isGFX8GFX9, // V_TRUNC_F32_e64_vi = 433
    CEFBS_isGFX10Plus, // V_XOR_B32_e32_gfx10 = 434
    CEFBS_isGFX6GFX7, // V_XOR_B32_e32_gfx6_gfx7 = 435
    CEFBS_isGFX8GFX9, // V_XOR_B32_e32_vi = 436
    CEFBS_isGFX10Plus, // V_XOR_B32_e64_gfx10 = 437
    CEFBS_isGFX6GFX7, // V_XOR_B32_e64_gfx6_gfx7 = 438
    CEFBS_isGFX8GFX9, // V_XOR_B32_e64_vi = 439
  };

  assert(Inst.getOpcode() < 440);
  const FeatureBitset &RequiredFeatures = FeatureBitsets[RequiredFeaturesRefs[Inst.getOpcode()]];
  FeatureBitset MissingFeatures =
      (AvailableFeatures & RequiredFeatures) ^
      RequiredFeatures;
  if (MissingFeatures.any()) {
    std::ostringstream Msg;
    Msg << "Attempting to emit " << MCII.getName(Inst.getOpcode()).str()
        << " instruction but the ";
    for (unsigned i = 0, e = MissingFeatures.size(); i != e; ++i)
      if (MissingFeatures.test(i))
        Msg << SubtargetFeatureNames[i] << " ";
    Msg << "predicate(s) are not met";
    report_fatal_error(Msg.str());
  }
#else
// Silence unused variable warning on targets that don't use MCII for other purposes (e.g. BPF).
(void)MCII;
#endif // NDEBUG
}
#endif
