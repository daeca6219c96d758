// Instructions that run on every lane. Most have a short form, _e32, and a long one with modifiers, _e64.

def I32_I32 : Profile<VGPR_32, [VSrc_b32]>;
def F32_F32 : Profile<VGPR_32, [VSrc_f32], [FP32InputMods]>;
def F32_F64 : Profile<VGPR_32, [VSrc_f64], [FP64InputMods]>;
def F64_F32 : Profile<VReg_64, [VSrc_f32], [FP32InputMods]>;
def F64_F64 : Profile<VReg_64, [VSrc_f64], [FP64InputMods]>;
def I32_I32_I32 : Profile<VGPR_32, !listsplat(VSrc_b32, 2)>;
def F32_F32_F32 : Profile<VGPR_32, !listsplat(VSrc_f32, 2), !listsplat(FP32InputMods, 2)>;
def F64_F64_F64 : Profile<VReg_64, !listsplat(VSrc_f64, 2), !listsplat(FP64InputMods, 2)>;
def F32_F32_F32_F32 : Profile<VGPR_32, !listsplat(VSrc_f32, 3), !listsplat(FP32InputMods, 3)>;
def F64_F64_F64_F64 : Profile<VReg_64, !listsplat(VSrc_f64, 3), !listsplat(FP64InputMods, 3)>;

// The sources of a long form, and how they are written.
class LongSources<Profile profile> {
  list<int> Numbers = !cond(!eq(profile.Count, 1): [0], !eq(profile.Count, 2): [0, 1], 1: [0, 1, 2]);
  DAGOperand Source = !head(profile.Sources);
  list<DAGOperand> Each = !listconcat(!if(profile.Modified, [!head(!listconcat(profile.Modifiers, [Source]))], []<DAGOperand>), [Source]);
  dag Operands = !foldl((ins), Numbers, before, n, !con(before, !dag(ins, Each,
    !if(profile.Modified, ["src" # n # "_modifiers", "src" # n], ["src" # n]))));
  string Syntax = !foldl("", Numbers, before, n, before # ", $src" # n # !if(profile.Modified, "_modifiers", ""));
}

multiclass Long<string mnemonic, Profile profile, int op, int op_vi> {
  def "" : Operation<mnemonic, (outs profile.Result:$vdst),
                     !con(LongSources<profile>.Operands, !if(profile.Modified, (ins Clamp:$clamp, OMod:$omod), (ins))),
                     "$vdst" # LongSources<profile>.Syntax # !if(profile.Modified, "$clamp$omod", "")>;

  let AsmVariantName = "VOP3", AsmMatchConverter = !if(profile.Modified, "cvtVOP3", "") in {
    def _gfx6_gfx7 : Real<!cast<Operation>(NAME), GFX6>, VOP3Format_gfx6<op, profile>;
    def _vi : Real<!cast<Operation>(NAME), GFX8>, VOP3Format<0b110100, op_vi, profile>;
    def _gfx10 : Real<!cast<Operation>(NAME), GFX10>, VOP3Format<0b110101, op, profile>;
  }
}

multiclass OneSource<string mnemonic, Profile profile, int op, int op_vi = op> {
  def _e32 : Operation<mnemonic, (outs profile.Result:$vdst), (ins !head(profile.Sources):$src0), "$vdst, $src0">;
  def _e32_gfx6_gfx7 : Real<!cast<Operation>(NAME # "_e32"), GFX6>, VOP1Format<op>;
  def _e32_vi : Real<!cast<Operation>(NAME # "_e32"), GFX8>, VOP1Format<op_vi>;
  def _e32_gfx10 : Real<!cast<Operation>(NAME # "_e32"), GFX10>, VOP1Format<op>;
  defm _e64 : Long<mnemonic, profile, !add(0x180, op), !add(0x140, op_vi)>;
}

defm V_MOV_B32 : OneSource<"v_mov_b32", I32_I32, 0x01>;
// Converts between single and double precision.
defm V_CVT_F32_F64 : OneSource<"v_cvt_f32_f64", F32_F64, 0x0f>;
defm V_CVT_F64_F32 : OneSource<"v_cvt_f64_f32", F64_F32, 0x10>;
defm V_FRACT_F32 : OneSource<"v_fract_f32", F32_F32, 0x20, 0x1b>;
defm V_TRUNC_F32 : OneSource<"v_trunc_f32", F32_F32, 0x21, 0x1c>;
defm V_FLOOR_F32 : OneSource<"v_floor_f32", F32_F32, 0x24, 0x1f>;
// The reciprocal.
defm V_RCP_F32 : OneSource<"v_rcp_f32", F32_F32, 0x2a, 0x22>;
defm V_RCP_F64 : OneSource<"v_rcp_f64", F64_F64, 0x2f, 0x25>;
// The square root.
defm V_SQRT_F32 : OneSource<"v_sqrt_f32", F32_F32, 0x33, 0x27>;
defm V_SQRT_F64 : OneSource<"v_sqrt_f64", F64_F64, 0x34, 0x28>;
defm V_NOT_B32 : OneSource<"v_not_b32", I32_I32, 0x37, 0x2b>;

// In the short form, the second source must be a vector register.
multiclass TwoSources<string mnemonic, Profile profile, int op, int op_vi> {
  def _e32 : Operation<mnemonic, (outs VGPR_32:$vdst), (ins !head(profile.Sources):$src0, VGPR_32:$src1),
                       "$vdst, $src0, $src1">;
  def _e32_gfx6_gfx7 : Real<!cast<Operation>(NAME # "_e32"), GFX6>, VOP2Format<op>;
  def _e32_vi : Real<!cast<Operation>(NAME # "_e32"), GFX8>, VOP2Format<op_vi>;
  def _e32_gfx10 : Real<!cast<Operation>(NAME # "_e32"), GFX10>, VOP2Format<op>;
  defm _e64 : Long<mnemonic, profile, !add(0x100, op), !add(0x100, op_vi)>;
}

defm V_ADD_F32 : TwoSources<"v_add_f32", F32_F32_F32, 0x03, 0x01>;
defm V_SUB_F32 : TwoSources<"v_sub_f32", F32_F32_F32, 0x04, 0x02>;
// Subtracts the first source from the second.
defm V_SUBREV_F32 : TwoSources<"v_subrev_f32", F32_F32_F32, 0x05, 0x03>;
defm V_MUL_F32 : TwoSources<"v_mul_f32", F32_F32_F32, 0x08, 0x05>;
defm V_MIN_F32 : TwoSources<"v_min_f32", F32_F32_F32, 0x0f, 0x0a>;
defm V_MAX_F32 : TwoSources<"v_max_f32", F32_F32_F32, 0x10, 0x0b>;
defm V_AND_B32 : TwoSources<"v_and_b32", I32_I32_I32, 0x1b, 0x13>;
defm V_OR_B32 : TwoSources<"v_or_b32", I32_I32_I32, 0x1c, 0x14>;
defm V_XOR_B32 : TwoSources<"v_xor_b32", I32_I32_I32, 0x1d, 0x15>;

// Fused multiply and add.
defm V_FMA_F32 : Long<"v_fma_f32", F32_F32_F32_F32, 0x14b, 0x1cb>;
defm V_FMA_F64 : Long<"v_fma_f64", F64_F64_F64_F64, 0x14c, 0x1cc>;
// Double-precision arithmetic has no short form.
defm V_ADD_F64 : Long<"v_add_f64", F64_F64_F64, 0x164, 0x280>;
defm V_MUL_F64 : Long<"v_mul_f64", F64_F64_F64, 0x165, 0x281>;
defm V_MIN_F64 : Long<"v_min_f64", F64_F64_F64, 0x166, 0x282>;
defm V_MAX_F64 : Long<"v_max_f64", F64_F64_F64, 0x167, 0x283>;
defm V_MUL_LO_U32 : Long<"v_mul_lo_u32", I32_I32_I32, 0x169, 0x285>;
defm V_MUL_HI_U32 : Long<"v_mul_hi_u32", I32_I32_I32, 0x16a, 0x286>;

// Compares on every lane. The short form writes vcc, of which wave32 has only the low half.
def MASK_I32_I32 : Profile<LaneMask, !listsplat(VSrc_b32, 2)>;

multiclass VectorCompare<string mnemonic, int op> {
  foreach lanes = [32, 64] in
  def _w # lanes : Operation<mnemonic, (outs), (ins VSrc_b32:$src0, VGPR_32:$src1),
                             !if(!eq(lanes, 32), "vcc_lo", "vcc") # ", $src0, $src1">;
  def _e32_gfx6_gfx7 : Real<!cast<Operation>(NAME # "_w64"), GFX6>, VOPCFormat<op>;
  def _e32_vi : Real<!cast<Operation>(NAME # "_w64"), GFX8>, VOPCFormat<!add(0x40, op)>;
  let Predicates = [isGFX10Plus, isWave32] in
  def _e32_w32_gfx10 : Real<!cast<Operation>(NAME # "_w32"), GFX10>, VOPCFormat<op>;
  let Predicates = [isGFX10Plus, isWave64] in
  def _e32_w64_gfx10 : Real<!cast<Operation>(NAME # "_w64"), GFX10>, VOPCFormat<op>;
  defm _e64 : Long<mnemonic, MASK_I32_I32, op, !add(0x40, op)>;
}

defm V_CMP_LT_I32 : VectorCompare<"v_cmp_lt_i32", 0x81>;
defm V_CMP_EQ_I32 : VectorCompare<"v_cmp_eq_i32", 0x82>;
defm V_CMP_LE_I32 : VectorCompare<"v_cmp_le_i32", 0x83>;
defm V_CMP_GT_I32 : VectorCompare<"v_cmp_gt_i32", 0x84>;
defm V_CMP_NE_I32 : VectorCompare<"v_cmp_ne_i32", 0x85>;
defm V_CMP_GE_I32 : VectorCompare<"v_cmp_ge_i32", 0x86>;
