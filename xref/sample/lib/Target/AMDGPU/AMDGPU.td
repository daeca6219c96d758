// A small part of AMD's GCN instruction set, written for xref as a sample. The encodings are the real ones.

include "Prelude.td"

// Features

def FeatureGCN3Encoding : SubtargetFeature<"gcn3-encoding", "The opcodes and fields of GFX8 and GFX9">;
def FeatureGFX10Insts : SubtargetFeature<"gfx10-insts", "The opcodes and fields of GFX10">;
def FeatureInv2PiInlineImm : SubtargetFeature<"inv-2pi-inline-imm", "1 / (2 pi) is an inline constant">;
def FeatureVOP3Literal : SubtargetFeature<"vop3-literal", "A literal may follow a 64-bit instruction">;

foreach lanes = [32, 64] in
def FeatureWavefrontSize # lanes : SubtargetFeature<"wavefrontsize" # lanes, "A wave has " # lanes # " lanes">;

def FeatureSouthernIslands : SubtargetFeature<"southern-islands", "GFX6">;
def FeatureSeaIslands : SubtargetFeature<"sea-islands", "GFX7">;
def FeatureVolcanicIslands
  : SubtargetFeature<"volcanic-islands", "GFX8", [FeatureGCN3Encoding, FeatureInv2PiInlineImm]>;
def FeatureGFX9 : SubtargetFeature<"gfx9", "GFX9", [FeatureGCN3Encoding, FeatureInv2PiInlineImm]>;
def FeatureGFX10
  : SubtargetFeature<"gfx10", "GFX10", [FeatureGFX10Insts, FeatureInv2PiInlineImm, FeatureVOP3Literal]>;

def : Processor<"gfx600", [FeatureSouthernIslands, FeatureWavefrontSize64]>;
def : Processor<"gfx700", [FeatureSeaIslands, FeatureWavefrontSize64]>;
def : Processor<"gfx803", [FeatureVolcanicIslands, FeatureWavefrontSize64]>;
def : Processor<"gfx900", [FeatureGFX9, FeatureWavefrontSize64]>;
def : Processor<"gfx1010", [FeatureGFX10]>;

// A row's predicates are pasted into one name, such as AMFBS_isGFX10Plus_isWave32.
def isGFX6GFX7 : Predicate<"!FeatureGCN3Encoding,!FeatureGFX10Insts">;
def isGFX8GFX9 : Predicate<"FeatureGCN3Encoding">;
def isGFX10Plus : Predicate<"FeatureGFX10Insts">;
def isWave32 : Predicate<"FeatureWavefrontSize32">;
def isWave64 : Predicate<"FeatureWavefrontSize64">;

include "Registers.td"
include "Operands.td"
include "Formats.td"
include "ScalarInstructions.td"
include "VectorInstructions.td"

def GCNInstrInfo : InstrInfo;
def GCNAsmParser : AsmParser;
def DefaultVariant : AsmParserVariant<0, "Default">;
def VOP3Variant : AsmParserVariant<1, "VOP3">;

def AMDGPU : Target<GCNInstrInfo, GCNAsmParser, [DefaultVariant, VOP3Variant]>;
