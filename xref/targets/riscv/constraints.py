"""The operand constraints that `RISCVAsmParser::validateInstruction` checks after a match."""

from collections.abc import Sequence

from xref.asm.operands import RejectedError, Values
from xref.model.isa import Instruction, Register
from xref.targets.numeric import registers_in

RVV_CONSTRAINT_FIELD = "RVVConstraint.Value"
# The required last operand of each T-Head paired load and store.
PAIR_SHIFT_BY_OPCODE = {"TH_LDD": 4, "TH_SDD": 4, "TH_LWD": 3, "TH_LWUD": 3, "TH_SWD": 3}

_VS2_CONSTRAINT = 1
_VS1_CONSTRAINT = 2
_VM_CONSTRAINT = 4


def validate_instruction(instruction: Instruction, values: Values) -> None:
    """Raise RejectedError if `values` violate a constraint of `instruction`."""
    opcode = instruction.name
    operands = [values[operand.name] for operand in instruction.layout.operands if not operand.tied_to]
    encodings = registers_in(operands)
    if opcode in ("TH_LDD", "TH_LWD", "TH_LWUD") and len(set(encodings)) < 3:
        raise RejectedError("rs1, rd1 and rd2 must all differ")
    if opcode in PAIR_SHIFT_BY_OPCODE and operands[-1] != PAIR_SHIFT_BY_OPCODE[opcode]:
        raise RejectedError(f"the last operand must be {PAIR_SHIFT_BY_OPCODE[opcode]}")
    if opcode.endswith("CM_MVSA01") and encodings[0] == encodings[1]:
        raise RejectedError("the two registers must differ")
    constraints = instruction.details.get(RVV_CONSTRAINT_FIELD, 0)
    if constraints and encodings:
        _check_vector_overlap(opcode, constraints, operands, encodings[0])


def _check_vector_overlap(opcode: str, constraints: int, operands: Sequence[object], destination: int) -> None:
    """Raise RejectedError if the register number `destination` is also a source that `constraints` excludes."""
    if constraints & _VM_CONSTRAINT and opcode.endswith(("_VVM", "_VXM", "_VIM", "_VFM")) and destination == 0:
        raise RejectedError("the destination must not overlap the mask register")
    vs2_index, vs1_index = (-2, -1) if opcode.startswith(("SF_VC_V_", "VC_V_")) else (1, 2)
    for constraint, index, role in (
        (_VS2_CONSTRAINT, vs2_index, "source"),
        (_VS1_CONSTRAINT, vs1_index, "source"),
        (_VM_CONSTRAINT, -1, "mask"),
    ):
        if constraints & constraint and max(index, 1) < len(operands):
            source = operands[index]
            if isinstance(source, Register) and source.name.startswith("V") and source.encoding == destination:
                raise RejectedError(f"the destination must not overlap the {role} register")
