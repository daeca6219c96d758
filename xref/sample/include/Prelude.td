// The classes and fields that llvm-tblgen's back ends look for by name, and no more.

// Types and set operators

class ValueType<int size, int value> {
  string Namespace = "MVT";
  int Size = size;
  int Value = value;
}
def i32 : ValueType<32, 5>;
def i64 : ValueType<64, 6>;
def untyped : ValueType<1024, 112>;

def ins;
def outs;
def ops;
def add;
def sequence;
def shl;
def decimate;

// Subtargets

// Something that a CPU may have. `name` is its flag, as in -mattr=+name.
class SubtargetFeature<string name, string description, list<SubtargetFeature> implies = []> {
  string Name = name;
  string Desc = description;
  list<SubtargetFeature> Implies = implies;
}

class Processor<string name, list<SubtargetFeature> features> {
  string Name = name;
  list<SubtargetFeature> Features = features;
}

// A condition on features: their names between commas, each perhaps after a `!`.
class Predicate<string condition> {
  string CondString = "true";
  bit AssemblerMatcherPredicate = 1;
  string AssemblerCondString = condition;
  string PredicateName = "";
  bit RecomputePerFunction = 0;
}

// Registers

class SubRegIndex<int size, int offset> {
  string Namespace = "AMDGPU";
  int Size = size;
  int Offset = offset;
  list<SubRegIndex> ComposedOf = [];
  list<SubRegIndex> CoveringSubRegIndices = [];
}

class RegAltNameIndex {
  string Namespace = "";
}
def NoRegAltName : RegAltNameIndex;

class Register<string name, bits<16> encoding = 0> {
  string Namespace = "AMDGPU";
  string AsmName = name;
  bits<16> HWEncoding = encoding;
  list<Register> SubRegs = [];
  list<SubRegIndex> SubRegIndices = [];
  bit CoveredBySubRegs = 0;
  list<string> AltNames = [];
  list<Register> Aliases = [];
  list<RegAltNameIndex> RegAltNameIndices = [];
  list<int> DwarfNumbers = [];
  int CostPerUse = 0;
  bit isArtificial = 0;
}

// Makes a register of the first members of all the lists, one of the second members, and so on.
class RegisterTuples<list<SubRegIndex> indices, list<dag> lists> {
  list<SubRegIndex> SubRegIndices = indices;
  list<dag> SubRegs = lists;
  list<string> RegAsmNames = [];
}

class DAGOperand {
  string OperandNamespace = "MCOI";
  string DecoderMethod = "";
}

class RegisterClass<ValueType type, dag members> : DAGOperand {
  string Namespace = "AMDGPU";
  list<ValueType> RegTypes = [type];
  dag MemberList = members;
  int Size = 0;
  int Alignment = 32;
  int CopyCost = 1;
  int AllocationPriority = 0;
  bit isAllocatable = 1;
  list<dag> AltOrders = [];
  code AltOrderSelect = [{}];
  string DiagnosticType = "";
  string DiagnosticString = "";
}

// Operands

// Becomes the match class MCK_<Name>, which the C++ method is<Name> tests.
class AsmOperandClass {
  string Name = ?;
  list<AsmOperandClass> SuperClasses = [];
  string PredicateMethod = ?;
  string RenderMethod = ?;
  string ParserMethod = ?;
  string DefaultMethod = ?;
  bit IsOptional = 0;
  string DiagnosticType = "";
  string DiagnosticString = "";
}
def ImmAsmOperand : AsmOperandClass {
  let Name = "Imm";
}

class Operand<AsmOperandClass matchClass> : DAGOperand {
  ValueType Type = i32;
  AsmOperandClass ParserMatchClass = matchClass;
  string OperandType = "OPERAND_IMMEDIATE";
  string PrintMethod = "printOperand";
  string EncoderMethod = "";
  dag MIOperandInfo = (ops);
}

class RegisterOperand<RegisterClass registers> : DAGOperand {
  RegisterClass RegClass = registers;
  AsmOperandClass ParserMatchClass = ?;
  string OperandType = "OPERAND_REGISTER";
  string PrintMethod = "printOperand";
  string EncoderMethod = "";
}

// Instructions

class InstrItinClass;
def NoItinerary : InstrItinClass;

class Instruction {
  string Namespace = "AMDGPU";
  dag OutOperandList = (outs);
  dag InOperandList = (ins);
  string AsmString = "";
  string AsmVariantName = "";
  string AsmMatchConverter = "";
  list<Predicate> Predicates = [];
  list<Register> Uses = [];
  list<Register> Defs = [];
  int Size = 0;
  bits<64> TSFlags = 0;

  string Constraints = "";
  string DisableEncoding = "";
  string PostEncoderMethod = "";
  string TwoOperandAliasConstraint = "";
  InstrItinClass Itinerary = NoItinerary;
  bit isPseudo = 0;
  bit isCodeGenOnly = 0;
  bit isAsmParserOnly = 0;

  // Of use to a compiler only.
  bit isReturn = 0; bit isEHScopeReturn = 0; bit isBranch = 0; bit isIndirectBranch = 0;
  bit isCompare = 0; bit isMoveImm = 0; bit isMoveReg = 0; bit isBitcast = 0; bit isSelect = 0;
  bit isBarrier = 0; bit isCall = 0; bit isAdd = 0; bit isTrap = 0; bit canFoldAsLoad = 0;
  bit isPredicable = 0; bit isUnpredicable = 0; bit isConvertibleToThreeAddress = 0;
  bit isCommutable = 0; bit isTerminator = 0; bit isReMaterializable = 0; bit hasDelaySlot = 0;
  bit usesCustomInserter = 0; bit hasPostISelHook = 0; bit hasCtrlDep = 0; bit isNotDuplicable = 0;
  bit isRegSequence = 0; bit isExtractSubreg = 0; bit isInsertSubreg = 0; bit isConvergent = 0;
  bit hasNoSchedulingInfo = 0; bit FastISelShouldIgnore = 0; bit variadicOpsAreDefs = 0;
  bit mayLoad = 0; bit mayStore = 0; bit mayRaiseFPException = 0; bit hasSideEffects = 0;
  bit isAsCheapAsAMove = 0; bit hasExtraSrcRegAllocReq = 0; bit hasExtraDefRegAllocReq = 0;
}

// The target

class InstrInfo {
  bit isLittleEndianEncoding = 0;
  bit guessInstructionProperties = 0;
  bit noNamedPositionallyEncodedOperands = 1;
}

class AsmParser {
  string AsmParserClassName = "AsmParser";
  string AsmParserInstCleanup = "";
  bit ShouldEmitMatchRegisterName = 0;
  bit ShouldEmitMatchRegisterAltName = 0;
  bit AllowDuplicateRegisterNames = 0;
  bit HasMnemonicFirst = 1;
  bit ReportMultipleNearMisses = 0;
}

// Each variant gets a match table of its own.
class AsmParserVariant<int number, string name> {
  int Variant = number;
  string Name = name;
  string CommentDelimiter = "";
  string RegisterPrefix = "";
  string TokenizingCharacters = "[]*!";
  string SeparatorCharacters = " \t,";
  string BreakCharacters = "";
}

class Target<InstrInfo instructions, AsmParser parser, list<AsmParserVariant> variants> {
  InstrInfo InstructionSet = instructions;
  list<AsmParser> AssemblyParsers = [parser];
  list<AsmParserVariant> AssemblyParserVariants = variants;
}

// Back ends ask for the records of these classes, of which the sample has none.
class CalleeSavedRegs;
class HwMode;
class HwModeSelect;
class InstAlias;
class MnemonicAlias;
class TokenAlias;

include "Placeholders.td"
