// The shape of the C++ that the match table calls. It is here to be browsed, and is never compiled.

class ParsedOperand {
public:
  virtual bool isReg() const = 0;
};

class AMDGPUOperand : public ParsedOperand {
  bool isSource(unsigned RegisterClass, unsigned Width) const;
  bool hasModifiers() const;

public:
  enum Kind { Token, Immediate, Register, Clamp, OutputModifier } Own;

  bool isReg() const override { return Own == Register && !hasModifiers(); }

  // A register or constant, with or without neg and abs.
  bool isRegOrImmWithFP32InputMods() const { return isSource(AMDGPU::VS_32RegClassID, 32); }
  bool isRegOrImmWithFP64InputMods() const { return isSource(AMDGPU::VS_64RegClassID, 64); }

  bool isVSrcF32() const { return isRegOrImmWithFP32InputMods() && !hasModifiers(); }
  bool isVSrcF64() const { return isRegOrImmWithFP64InputMods() && !hasModifiers(); }
  bool isClampSI() const { return Own == Clamp; }
  bool isOModSI() const { return Own == OutputModifier; }
};
