"""A hand-written target with two instructions, and its tables in the layouts of older and of newer llvm-tblgen."""

from xref.model.isa import Wishes
from xref.tablegen.record_keeper import RecordKeeper
from xref.tables.isa import build_isa
from xref.tables.loading import find_table_paths, read_tables

SOURCE = """
def outs; def ins; def add; def sequence; def all_of;
class SubtargetFeature<string name> { string Name = name; }
def FeatureMul : SubtargetFeature<"mul">;
def FeatureWide : SubtargetFeature<"wide">;
class Predicate<dag condition> { bit AssemblerMatcherPredicate = 1; dag AssemblerCondDag = condition; }
def HasMul : Predicate<(all_of FeatureMul)>;
def IsWide : Predicate<(all_of FeatureWide)>;

class Register<int number> { string AsmName = "r" # number; bits<16> HWEncoding = number; }
foreach number = 0...2 in def R#number : Register<number>;
class RegisterClass<dag members> { dag MemberList = members; }
def Low : RegisterClass<(add R0)>;
def GPR : RegisterClass<(sequence "R%u", 0, 2)>;

class AsmOperandClass { string Name = "Imm"; string ParserMethod = "parseImm"; }
def ImmClass : AsmOperandClass;
class DAGOperand { AsmOperandClass ParserMatchClass = ImmClass; }
def imm4 : DAGOperand;

class Instruction<dag outputs, dag inputs, string text> {
  dag OutOperandList = outputs;
  dag InOperandList = inputs;
  string AsmString = text;
  string Constraints = "";
  list<Predicate> Predicates = [];
  bit isPseudo = 0;
  bit isCodeGenOnly = 0;
}
def LOAD : Instruction<(outs GPR:$rd), (ins imm4:$value), "load $rd, $value"> {
  bits<2> rd; bits<4> value; bits<8> Inst;
  let Inst{7-6} = 1; let Inst{5-4} = rd; let Inst{3-0} = value;
}
def SQUARE : Instruction<(outs GPR:$rd), (ins GPR:$rs), "square $rd"> {
  bits<2> rd; bits<8> Inst;
  let Inst{7-2} = 32; let Inst{1-0} = rd;
  let Constraints = "$rd = $rs";
  let Predicates = [HasMul];
}
let isPseudo = 1, isCodeGenOnly = 1 in def SPILL : Instruction<(outs), (ins Low:$source), "">;

class MnemonicAlias { string FromMnemonic = "sq"; string ToMnemonic = "square"; list<Predicate> Predicates = [HasMul]; }
def : MnemonicAlias;
class HwMode<list<Predicate> predicates> { list<Predicate> Predicates = predicates; }
def DefaultMode : HwMode<[]>;
def WideMode : HwMode<[IsWide]>;
def Pointer { list<HwMode> Modes = [DefaultMode, WideMode]; list<RegisterClass> Objects = [Low, GPR]; }
class AsmParserVariant { int Variant = 0; }
def DefaultVariant : AsmParserVariant;
class Target { list<AsmParserVariant> AssemblyParserVariants = [DefaultVariant]; }
def Toy : Target;
"""

_MATCHER_TEMPLATE = r"""#ifdef GET_ASSEMBLER_HEADER
#endif
#ifdef GET_MATCHER_IMPLEMENTATION
static void applyMnemonicAliases(StringRef &Mnemonic, const FeatureBitset &Features) {
  switch (Mnemonic.size()) {
    if (Features.test(Feature_HasMulBit))<tab> // "sq"
      Mnemonic = "square";
  }
}
static const uint8_t TiedAsmOperandTable[][3] = {
  /* Tie0_1_1 */ { 0, 1, 1 },
};
static const uint8_t ConversionTable[2][5] = {
  // Convert__Reg1_0__Imm1_1
  { CVT_Reg, 1, CVT_Imm, 2, CVT_Done },
  // Convert__Reg1_0__Tie0_1_1
  { CVT_Reg, 1, CVT_Tied, Tie0_1_1, CVT_Done },
};
void ToyAsmParser::
convertToMCInst(unsigned Kind, MCInst &Inst) {
    case CVT_Reg:
      static_cast<ToyOperand &>(*Operands[OpIdx]).addRegOperands(Inst, 1);
    case CVT_Imm:
      static_cast<ToyOperand &>(*Operands[OpIdx]).addImmOperands(Inst, 1);
}
enum MatchClassKind {
  InvalidMatchClass = 0,
  OptionalMatchClass = 1,
  MCK__EXCLAIM_, // '!'
  MCK_Low, // register class 'Low'
  MCK_GPR, // register class 'GPR'
  MCK_Imm, // user defined class 'ImmClass'
<mode class>};
static bool isSubclass(MatchClassKind A, MatchClassKind B) {
<subclass relation>
}
static unsigned validateOperandClass(ToyOperand &Operand, MatchClassKind Kind) {
  case MCK_Imm: {
    DiagnosticPredicate DP(Operand.isImm());
  }
<register classes>
}
FeatureBitset ToyAsmParser::
ComputeAvailableFeatures(const FeatureBitset &FB) const {
  if (FB[Toy::FeatureMul])
    Features.set(Feature_HasMulBit);
}
// Feature bitsets.
enum { AMFBS_None, AMFBS_HasMul, };
static const FeatureBitset FeatureBitsets[] {
  {}, // AMFBS_None
  {Feature_HasMulBit, },
};
static const char MnemonicTable[] = <mnemonics>;
static const MatchEntry MatchTable0[] = {
  { 0 /* load */, Toy::LOAD, Convert__Reg1_0__Imm1_1, AMFBS_None, { MCK_GPR, MCK_Imm }, },
  { 5 /* square */, Toy::SQUARE, Convert__Reg1_0__Tie0_1_1, AMFBS_HasMul, { MCK_GPR }, },
};
struct OperandMatchEntry {
};
static const OperandMatchEntry OperandMatchTable[1] = {
  /* Mnemonic, Mask, Class, Features */
  { 0 /* load */, 2 /* 1 */, MCK_Imm, AMFBS_None },
};
ParseStatus ToyAsmParser::
tryCustomParseOperand(OperandVector &Operands, unsigned MCK) {
  case MCK_Imm:
    return parseImm(Operands);
}
#endif
"""

_OLD_SECTIONS = {
    "mode class": "",
    "subclass relation": "  switch (A) {\n  case MCK_Low:\n    return B == MCK_GPR;\n  }",
    "register classes": """\
    case Toy::R0: OpKind = MCK_Low; break;
    case Toy::R1: OpKind = MCK_GPR; break;
    case Toy::R2: OpKind = MCK_GPR; break;""",
    "mnemonics": r'"\004load\006square"',
}

_NEW_SECTIONS = {
    "mode class": "  MCK_RegByHwMode_Pointer, // register class by hwmode\n",
    # Class 3, MCK_Low, has one bit at offset 9, which stands for class 4, MCK_GPR.
    "subclass relation": """\
  struct { uint32_t Offset; uint16_t Start, Length; } Table[] = {
    {0, 0, 0}, {0, 0, 0}, {0, 0, 0}, {9, 4, 1}, {10, 0, 0}, {10, 0, 0}, {10, 0, 0},
  };
  uint8_t Data[] = { 0x00, 0x02, };""",
    "register classes": """\
  uint16_t Table[Toy::NUM_TARGET_REGS] = { InvalidMatchClass, MCK_Low, MCK_GPR, MCK_GPR, };
  MatchClassKind RegClassByHwModeMatchTable[2][1] = {
    { // DefaultMode
      MCK_Low,
    },
    { // WideMode
      MCK_GPR,
    },
  };""",
    "mnemonics": "{\n  4, 'l', 'o', 'a', 'd', '\\006', 's', 'q', 'u', 'a', 'r', 'e', 0\n}",
}


def _render_matcher(sections):
    text = _MATCHER_TEMPLATE.replace("<tab>", "\t")
    for name, section in sections.items():
        text = text.replace(f"<{name}>", section)
    return text


_REGISTER_ENUMERATION = "enum {\n  NoRegister,\n  R0 = 1,\n  R1 = 2,\n  R2 = 3,\n  NUM_TARGET_REGS\n};\n"
_EMITTER = """uint64_t getBinaryCodeForInstr() {
  static const uint64_t InstBits[] = {
    UINT64_C(0),
    UINT64_C(64),\t// LOAD
    UINT64_C(128),\t// SQUARE
  };
}
"""

OLD_TABLES = {
    "AsmMatcher": _render_matcher(_OLD_SECTIONS),
    "RegisterInfo": _REGISTER_ENUMERATION,
    "SubtargetInfo": 'unsigned Toy::getHwMode() const {\n  if (checkFeatures("+wide")) return 1;\n  return 0;\n}\n',
    "MCCodeEmitter": _EMITTER,
}
NEW_TABLES = {
    "AsmMatcher": _render_matcher(_NEW_SECTIONS),
    "RegisterInfo": '#ifdef GET_REGINFO_ENUM\n#include "ToyGenRegisterInfoEnums.inc"\n#endif\n',
    "RegisterInfoEnums": _REGISTER_ENUMERATION,
    "SubtargetInfo": "unsigned Toy::getHwModeSet() const {\n  if (FB[Toy::FeatureWide]) Modes |= (1 << 0);\n}\n",
    "MCCodeEmitter": _EMITTER,
}


def expand_source(source=SOURCE):
    return RecordKeeper("Toy.td", {"Toy.td": source}.__getitem__, lambda name: None)


def read_toy_tables(texts_by_suffix):
    texts = {f"ToyGen{suffix}.inc": text for suffix, text in texts_by_suffix.items()}
    return read_tables("Toy", find_table_paths(texts, "ToyGenAsmMatcher.inc"), texts.__getitem__)


def build_toy_isa(texts_by_suffix, source=SOURCE):
    return build_isa("Toy", read_toy_tables(texts_by_suffix), expand_source(source), Wishes())


def edit_table(texts_by_suffix, suffix, old_text, new_text):
    assert old_text in texts_by_suffix[suffix]
    return texts_by_suffix | {suffix: texts_by_suffix[suffix].replace(old_text, new_text)}


def remove_tables(texts_by_suffix, *suffixes):
    return {suffix: text for suffix, text in texts_by_suffix.items() if suffix not in suffixes}
