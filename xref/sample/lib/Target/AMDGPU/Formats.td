// Where each encoding keeps its opcode and operands.

// The three families of GPUs, which number their opcodes differently.
class Generation<Predicate predicate> {
  Predicate Predicate = predicate;
}
def GFX6 : Generation<isGFX6GFX7>;
def GFX8 : Generation<isGFX8GFX9>;
def GFX10 : Generation<isGFX10Plus>;

// What an operation is, whichever GPU encodes it.
class Operation<string mnemonic, dag results, dag sources, string syntax> {
  string Mnemonic = mnemonic;
  dag Results = results;
  dag Sources = sources;
  string Syntax = syntax;
}

// An operation as one generation encodes it.
class Real<Operation operation, Generation generation> : Instruction {
  let AsmString = operation.Mnemonic # " " # operation.Syntax;
  let OutOperandList = operation.Results;
  let InOperandList = operation.Sources;
  let Predicates = [generation.Predicate];
  let AsmVariantName = "Default";
}

// The assembler's rules go by these flags.
class Family {
  bit SOP1 = 0;
  bit SOP2 = 0;
  bit SOPC = 0;
  bit SOPK = 0;
  bit SOPP = 0;
  bit VOP1 = 0;
  bit VOP2 = 0;
  bit VOPC = 0;
  bit VOP3 = 0;

  bits<64> TSFlags = 0;
  let TSFlags{0} = SOP1;
  let TSFlags{1} = SOP2;
  let TSFlags{2} = SOPC;
  let TSFlags{3} = SOPK;
  let TSFlags{4} = SOPP;
  let TSFlags{5} = VOP1;
  let TSFlags{6} = VOP2;
  let TSFlags{7} = VOPC;
  let TSFlags{8} = VOP3;
}

class Word : Family {
  field bits<32> Inst;
  int Size = 4;
}

class SOP1Format<bits<8> op> : Word {
  bits<7> sdst;
  bits<8> src0;
  let SOP1 = 1;
  let Inst{7-0} = src0;
  let Inst{15-8} = op;
  let Inst{22-16} = sdst;
  let Inst{31-23} = 0b101111101;
}

class SOP2Format<bits<7> op> : Word {
  bits<7> sdst;
  bits<8> src0;
  bits<8> src1;
  let SOP2 = 1;
  let Inst{7-0} = src0;
  let Inst{15-8} = src1;
  let Inst{22-16} = sdst;
  let Inst{29-23} = op;
  let Inst{31-30} = 0b10;
}

class SOPCFormat<bits<7> op> : Word {
  bits<8> src0;
  bits<8> src1;
  let SOPC = 1;
  let Inst{7-0} = src0;
  let Inst{15-8} = src1;
  let Inst{22-16} = op;
  let Inst{31-23} = 0b101111110;
}

class SOPKFormat<bits<5> op> : Word {
  bits<7> sdst;
  bits<16> simm16;
  let SOPK = 1;
  let Inst{15-0} = simm16;
  let Inst{22-16} = sdst;
  let Inst{27-23} = op;
  let Inst{31-28} = 0b1011;
}

class SOPPFormat<bits<7> op> : Word {
  bits<16> simm16;
  let SOPP = 1;
  let Inst{15-0} = simm16;
  let Inst{22-16} = op;
  let Inst{31-23} = 0b101111111;
}

class VOP1Format<bits<8> op> : Word {
  bits<8> vdst;
  bits<9> src0;
  let VOP1 = 1;
  let Inst{8-0} = src0;
  let Inst{16-9} = op;
  let Inst{24-17} = vdst;
  let Inst{31-25} = 0b0111111;
}

class VOP2Format<bits<6> op> : Word {
  bits<8> vdst;
  bits<9> src0;
  bits<8> src1;
  let VOP2 = 1;
  let Inst{8-0} = src0;
  let Inst{16-9} = src1;
  let Inst{24-17} = vdst;
  let Inst{30-25} = op;
  let Inst{31} = 0;
}

class VOPCFormat<bits<8> op> : Word {
  bits<9> src0;
  bits<8> src1;
  let VOPC = 1;
  let Inst{8-0} = src0;
  let Inst{16-9} = src1;
  let Inst{24-17} = op;
  let Inst{31-25} = 0b0111110;
}

// The types of a vector operation's result and sources.
class Profile<DAGOperand result, list<DAGOperand> sources, list<DAGOperand> modifiers = []> {
  DAGOperand Result = result;
  list<DAGOperand> Sources = sources;
  list<DAGOperand> Modifiers = modifiers;
  int Count = !size(sources);
  int Modified = !size(modifiers);
}

// What the 64-bit encoding of any vector operation has on all GPUs. Bit 0 of a source's modifiers negates it,
// and bit 1 takes its absolute value.
class VOP3Fields<Profile profile> : Family {
  field bits<64> Inst = 0;
  int Size = 8;
  bits<8> vdst;
  bits<9> src0;
  bits<9> src1;
  bits<9> src2;
  bits<2> src0_modifiers;
  bits<2> src1_modifiers;
  bits<2> src2_modifiers;
  bit clamp;
  bits<2> omod;
  let VOP3 = 1;
  let Inst{7-0} = vdst;
  let Inst{8} = !if(!ge(profile.Modified, 1), src0_modifiers{1}, 0);
  let Inst{9} = !if(!ge(profile.Modified, 2), src1_modifiers{1}, 0);
  let Inst{10} = !if(!ge(profile.Modified, 3), src2_modifiers{1}, 0);
  let Inst{40-32} = src0;
  let Inst{49-41} = !if(!ge(profile.Count, 2), src1, 0);
  let Inst{58-50} = !if(!ge(profile.Count, 3), src2, 0);
  let Inst{60-59} = !if(profile.Modified, omod, 0);
  let Inst{61} = !if(!ge(profile.Modified, 1), src0_modifiers{0}, 0);
  let Inst{62} = !if(!ge(profile.Modified, 2), src1_modifiers{0}, 0);
  let Inst{63} = !if(!ge(profile.Modified, 3), src2_modifiers{0}, 0);
}

class VOP3Format_gfx6<bits<9> op, Profile profile> : VOP3Fields<profile> {
  let Inst{11} = !if(profile.Modified, clamp, 0);
  let Inst{25-17} = op;
  let Inst{31-26} = 0b110100;
}

// GFX8 widened the opcode and moved clamp; GFX10 changed only the prefix.
class VOP3Format<bits<6> prefix, bits<10> op, Profile profile> : VOP3Fields<profile> {
  let Inst{15} = !if(profile.Modified, clamp, 0);
  let Inst{25-16} = op;
  let Inst{31-26} = prefix;
}
