"""The LoongArch plug-in."""

import re
from collections.abc import Sequence
from typing import ClassVar, override

from xref.asm.operands import Form, Parsed, RejectedError, Statement, Values
from xref.model.isa import MatchClass, Operand, Row, Wishes
from xref.targets.numeric import Numbers, Numeric, numbers_named, registers_in

_ATOMIC_ADDRESS_CLASS = "MCK_AtomicMemAsmOperand"
_ATOMIC_CONSTRAINT_FIELD = "IsSubjectToAMORdConstraint"


class LoongArch(Numeric):
    wishes = Wishes((_ATOMIC_CONSTRAINT_FIELD,))
    default_cpus: ClassVar[dict[str, str]] = {"loongarch32": "generic-la32", "loongarch64": "generic-la64"}

    @override
    def operands(self, line: str, position: int, mnemonic: str) -> list[Parsed]:
        operands = super().operands(line, position, mnemonic)
        if line.count(",") != max(len(operands) - 1, 0):
            raise RejectedError("operands must have one comma between them")
        # `parseAtomicMemOp` discards an offset of 0 after the address.
        penultimate_classes = self.parsers(mnemonic).get(len(operands) - 2, ())
        has_address = any(match_class.name == _ATOMIC_ADDRESS_CLASS for match_class in penultimate_classes)
        return operands[:-1] if has_address and operands[-1].text == "0" else operands

    @override
    def operand(self, line: str, position: int, previous_operands: Sequence[Parsed]) -> Parsed:
        operand = super().operand(line, position, previous_operands)
        if operand.form is Form.WORD and operand.text.startswith("$"):
            raise RejectedError(f"{operand.text} is not a valid register")
        return operand

    @override
    def numbers_of(self, match_class: MatchClass) -> Numbers | None:
        return numbers_named(re.sub(r"SImm26Operand\w*", "SImm26lsl2", match_class.name))

    def _get_gpr_class(self) -> MatchClass:
        return self.isa.classes[self.isa.register_classes["GPR"]]

    @override
    def accepts_own(self, match_class: MatchClass, operand: Parsed) -> bool:
        if match_class.name == _ATOMIC_ADDRESS_CLASS:
            return self.accepts(self._get_gpr_class(), operand)
        return super().accepts_own(match_class, operand)

    @override
    def refusal(self, row: Row, values: Values, statement: Statement) -> str:
        # A tree without the field identifies the atomic instructions by a range of the sorted opcodes.
        is_in_atomic_range = "AMADD_D" <= row.opcode <= "AMXOR_W"
        if self.isa.instructions[row.opcode].details.get(_ATOMIC_CONSTRAINT_FIELD, is_in_atomic_range):
            destination, *sources = registers_in([values[name] for name in ("rd", "rk", "rj")])
            return "$rd must differ from $rk and $rj" if destination and destination in sources else ""
        if row.opcode.endswith("CSRXCHG") and values["rj"].encoding < 2:
            return "$rj must not be $r0 or $r1"
        if row.opcode.startswith("BSTR"):
            *_, msb, lsb = (value for name, value in values.items() if not name.startswith(":"))
            return "msb must not be less than lsb" if msb < lsb else ""
        return ""

    @override
    def operand_text(self, match_class: MatchClass, operand: Operand, value: int, mask: int) -> str:
        if match_class.name == _ATOMIC_ADDRESS_CLASS:
            match_class = self._get_gpr_class()
        return super().operand_text(match_class, operand, value, mask)

    @override
    def own_samples(self, row: Row, index: int, match_class: MatchClass) -> list[str]:
        if match_class.name == _ATOMIC_ADDRESS_CLASS:
            return ["$r12", "$r0", "$r31"]
        return super().own_samples(row, index, match_class)
