// Registers, and the classes that operands draw them from.

foreach index = 0-31 in
def sub # index : SubRegIndex<32, !mul(index, 32)>;

// A 64-bit special register and its halves.
multiclass Pair<string name, bits<16> encoding> {
  def _LO : Register<name # "_lo", encoding>;
  def _HI : Register<name # "_hi", !add(encoding, 1)>;
  def "" : Register<name, encoding> {
    let SubRegs = [!cast<Register>(NAME # "_LO"), !cast<Register>(NAME # "_HI")];
    let SubRegIndices = [sub0, sub1];
    let CoveredBySubRegs = 1;
  }
}

// The vector condition code: one bit for each lane.
defm VCC : Pair<"vcc", 106>;
// The mask of the lanes that execute.
defm EXEC : Pair<"exec", 126>;
def M0 : Register<"m0", 124>;

foreach index = 0-105 in
def SGPR # index : Register<"s" # index, index>;

// As a source, a vector register counts from 256.
foreach index = 0-255 in
def VGPR # index : Register<"v" # index, !add(256, index)>;

def SGPR_32 : RegisterClass<i32, (sequence "SGPR%u", 0, 105)>;
def VGPR_32 : RegisterClass<i32, (sequence "VGPR%u", 0, 255)>;

// A scalar pair starts at an even register; a vector pair anywhere.
def SGPRPairs : RegisterTuples<[sub0, sub1], [(decimate SGPR_32, 2), (decimate (shl SGPR_32, 1), 2)]>;
def VGPRPairs : RegisterTuples<[sub0, sub1], [(add VGPR_32), (shl VGPR_32, 1)]>;

// To keep the sample's tables small, only every 32nd tuple of 32 is made.
def Upto32 {
  list<int> Numbers = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15,
                       16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31];
}
def VGPRBlocks : RegisterTuples<!foreach(n, Upto32.Numbers, !cast<SubRegIndex>("sub" # n)),
                                !foreach(n, Upto32.Numbers, (decimate (shl VGPR_32, n), 32))>;

def SReg_32 : RegisterClass<i32, (add SGPR_32, VCC_LO, VCC_HI, M0, EXEC_LO, EXEC_HI)>;
def SReg_64 : RegisterClass<i64, (add SGPRPairs, VCC, EXEC)>;
def VReg_64 : RegisterClass<i64, (add VGPRPairs)>;
def VReg_1024 : RegisterClass<untyped, (add VGPRBlocks)> {
  let Size = 1024;
}

// Whatever a vector instruction can read.
def VS_32 : RegisterClass<i32, (add VGPR_32, SReg_32)>;
def VS_64 : RegisterClass<i64, (add VReg_64, SReg_64)>;
