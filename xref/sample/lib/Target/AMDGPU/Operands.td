// What can be written as an operand. No match class is spelt out here: each name is pasted together.

class MatchClass<string name, string render = "addImmOperands"> : AsmOperandClass {
  let Name = name;
  let RenderMethod = render;
}

// A register, an inline constant or a literal.
multiclass Source<string family, int size, string letter, string type> {
  def MatchClass : MatchClass<family # "Src" # letter # size, "addRegOrImmOperands">;
  def "" : RegisterOperand<!cast<RegisterClass>(!if(!eq(family, "S"), "SReg_", "VS_") # size)> {
    let ParserMatchClass = !cast<AsmOperandClass>(NAME # "MatchClass");
    let OperandNamespace = "AMDGPU";
    let OperandType = "OPERAND_REG_IMM_" # type # size;
  }
}

foreach size = [32, 64] in {
  defm SSrc_b # size : Source<"S", size, "B", "INT">;
  defm VSrc_f # size : Source<"V", size, "F", "FP">;
}
defm VSrc_b32 : Source<"V", 32, "B", "INT">;

// A floating-point source that may be written -x, |x| or -|x|.
class FPInputModsMatchClass<int size> : AsmOperandClass {
  let Name = "RegOrImmWithFP" # size # "InputMods";
  let ParserMethod = "parseRegOrImmWithFPInputMods";
}
def FP32InputModsMatchClass : FPInputModsMatchClass<32>;
def FP64InputModsMatchClass : FPInputModsMatchClass<64>;
def FP32InputMods : Operand<FP32InputModsMatchClass>;
def FP64InputMods : Operand<FP64InputModsMatchClass>;

// A modifier after the operands, which may be left out.
class Setting<string name> : MatchClass<"Imm" # name> {
  let PredicateMethod = "is" # name;
  let ParserMethod = "parseOptionalOperand";
  let IsOptional = 1;
}
def ClampMatchClass : Setting<"ClampSI">;
def OModMatchClass : Setting<"OModSI">;
def Clamp : Operand<ClampMatchClass>;
def OMod : Operand<OModMatchClass>;

// One bit for each lane: a pair of scalar registers in wave64, and a single one in wave32.
def LaneMaskMatchClass : MatchClass<"BoolReg", "addRegOperands">;
def LaneMask : RegisterOperand<SReg_64> {
  let ParserMatchClass = LaneMaskMatchClass;
}

def Imm16 : Operand<MatchClass<"S16Imm">>;
def BranchOffset : Operand<MatchClass<"SoppBrTarget">>;
def WaitCounts : Operand<MatchClass<"SWaitCnt">>;
