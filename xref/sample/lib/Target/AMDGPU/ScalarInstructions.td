// Instructions that run once for a whole wave. GFX10 went back to the opcodes of GFX6.

multiclass Unary<string mnemonic, int size, bits<8> op, bits<8> op_vi> {
  def "" : Operation<mnemonic, (outs !cast<DAGOperand>("SReg_" # size):$sdst),
                     (ins !cast<DAGOperand>("SSrc_b" # size):$src0), "$sdst, $src0">;
  def _gfx6_gfx7 : Real<!cast<Operation>(NAME), GFX6>, SOP1Format<op>;
  def _vi : Real<!cast<Operation>(NAME), GFX8>, SOP1Format<op_vi>;
  def _gfx10 : Real<!cast<Operation>(NAME), GFX10>, SOP1Format<op>;
}

// Copies a register or a constant.
defm S_MOV_B32 : Unary<"s_mov_b32", 32, 0x03, 0x00>;
defm S_MOV_B64 : Unary<"s_mov_b64", 64, 0x04, 0x01>;
defm S_NOT_B32 : Unary<"s_not_b32", 32, 0x07, 0x04>;
defm S_NOT_B64 : Unary<"s_not_b64", 64, 0x08, 0x05>;
// Reverses the order of the bits.
defm S_BREV_B32 : Unary<"s_brev_b32", 32, 0x0b, 0x08>;

multiclass Binary<string mnemonic, int size, bits<7> op, bits<7> op_vi = op> {
  def "" : Operation<mnemonic, (outs !cast<DAGOperand>("SReg_" # size):$sdst),
                     (ins !cast<DAGOperand>("SSrc_b" # size):$src0, !cast<DAGOperand>("SSrc_b" # size):$src1),
                     "$sdst, $src0, $src1">;
  def _gfx6_gfx7 : Real<!cast<Operation>(NAME), GFX6>, SOP2Format<op>;
  def _vi : Real<!cast<Operation>(NAME), GFX8>, SOP2Format<op_vi>;
  def _gfx10 : Real<!cast<Operation>(NAME), GFX10>, SOP2Format<op>;
}

defm S_ADD_U32 : Binary<"s_add_u32", 32, 0x00>;
defm S_SUB_U32 : Binary<"s_sub_u32", 32, 0x01>;
defm S_ADD_I32 : Binary<"s_add_i32", 32, 0x02>;
defm S_SUB_I32 : Binary<"s_sub_i32", 32, 0x03>;
defm S_MIN_I32 : Binary<"s_min_i32", 32, 0x06>;
defm S_MIN_U32 : Binary<"s_min_u32", 32, 0x07>;
defm S_MAX_I32 : Binary<"s_max_i32", 32, 0x08>;
defm S_MAX_U32 : Binary<"s_max_u32", 32, 0x09>;
// Picks one of two sources by the scalar condition code.
defm S_CSELECT_B32 : Binary<"s_cselect_b32", 32, 0x0a>;
defm S_AND_B32 : Binary<"s_and_b32", 32, 0x0e, 0x0c>;
defm S_AND_B64 : Binary<"s_and_b64", 64, 0x0f, 0x0d>;
defm S_OR_B32 : Binary<"s_or_b32", 32, 0x10, 0x0e>;
defm S_OR_B64 : Binary<"s_or_b64", 64, 0x11, 0x0f>;
defm S_XOR_B32 : Binary<"s_xor_b32", 32, 0x12, 0x10>;
defm S_XOR_B64 : Binary<"s_xor_b64", 64, 0x13, 0x11>;
defm S_LSHL_B32 : Binary<"s_lshl_b32", 32, 0x1e, 0x1c>;
defm S_LSHR_B32 : Binary<"s_lshr_b32", 32, 0x20, 0x1e>;
defm S_ASHR_I32 : Binary<"s_ashr_i32", 32, 0x22, 0x20>;
defm S_MUL_I32 : Binary<"s_mul_i32", 32, 0x26, 0x24>;

// The rest have the same opcode on every GPU, so their rows need no feature.
class Everywhere<string syntax, dag results, dag sources> : Instruction {
  let AsmString = syntax;
  let AsmVariantName = "Default";
  let OutOperandList = results;
  let InOperandList = sources;
}

// Sets the scalar condition code.
class Compare<string mnemonic, bits<7> op>
  : Everywhere<mnemonic # " $src0, $src1", (outs), (ins SSrc_b32:$src0, SSrc_b32:$src1)>, SOPCFormat<op>;

multiclass Comparisons<string test, int op> {
  def _I32 : Compare<"s_cmp_" # test # "_i32", op>;
  def _U32 : Compare<"s_cmp_" # test # "_u32", !add(op, 6)>;
}

defm S_CMP_EQ : Comparisons<"eq", 0>;
defm S_CMP_LG : Comparisons<"lg", 1>;
defm S_CMP_GT : Comparisons<"gt", 2>;
defm S_CMP_GE : Comparisons<"ge", 3>;
defm S_CMP_LT : Comparisons<"lt", 4>;
defm S_CMP_LE : Comparisons<"le", 5>;

def S_MOVK_I32 : Everywhere<"s_movk_i32 $sdst, $simm16", (outs SReg_32:$sdst), (ins Imm16:$simm16)>, SOPKFormat<0>;

def S_NOP : Everywhere<"s_nop $simm16", (outs), (ins Imm16:$simm16)>, SOPPFormat<0>;
def S_BRANCH : Everywhere<"s_branch $simm16", (outs), (ins BranchOffset:$simm16)>, SOPPFormat<2>;
// Waits until few enough memory operations are outstanding.
def S_WAITCNT : Everywhere<"s_waitcnt $simm16", (outs), (ins WaitCounts:$simm16)>, SOPPFormat<12>;

let simm16 = 0 in {
  // Ends the program.
  def S_ENDPGM : Everywhere<"s_endpgm", (outs), (ins)>, SOPPFormat<1>;
  // Waits for the other waves of the work-group.
  def S_BARRIER : Everywhere<"s_barrier", (outs), (ins)>, SOPPFormat<10>;
}
