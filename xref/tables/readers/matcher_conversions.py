"""Reads `ConversionTable`, and the meaning of each of its steps from `convertToMCInst`."""

import re
from itertools import batched

from xref.model.match_table import ConversionStep, MatchTable
from xref.tables.readers.sections import Section

CONVERSION_TABLE = Section(" ConversionTable[", "\n};")
CONVERT_TO_MCINST = Section("\nconvertToMCInst(", "\n}\n")
_TIED_OPERAND_TABLE = Section("TiedAsmOperandTable[]", "\n};")
_NO_TIED_RESULT = 255


def read_conversions(text: str) -> dict[str, tuple[ConversionStep, ...]]:
    _, *cases = re.split(r"^    case (CVT_\w+):", CONVERT_TO_MCINST.extract_body(text), flags=re.M)
    steps_by_name = {name: _parse_case(name, code) for name, code in batched(cases, 2, strict=True)}
    ties = {
        name: re.findall(r"-?\d+", initializer)
        for name, initializer in re.findall(r"/\* (Tie\w+) \*/ (.*)", _TIED_OPERAND_TABLE.extract_body(text))
    }
    # Parsed operand 0 is the mnemonic, unless the target's `HasMnemonicFirst` is false.
    first_index = int("ActualIdx = 1;" in text or "SIndex" not in text)

    def build_step(name: str, argument: str) -> ConversionStep:
        if argument in ties:
            result_index, left_index, right_index = map(int, ties[argument])
            if result_index == _NO_TIED_RESULT:
                result_index = -1
            return ConversionStep(name, "tied", result_index, "", (left_index - first_index, right_index - first_index))
        step = steps_by_name.get(name) or ConversionStep(name, "custom", -1, name)
        return step._replace(position=int(argument) - first_index) if argument.isdigit() else step

    conversions = {}
    for name, entry in re.findall(r"// (\w+)\n\s*\{ (.*)CVT_Done", CONVERSION_TABLE.extract_body(text)):
        words = re.findall(r"\w+", entry)
        conversions[name] = tuple(map(build_step, words[::2], words[1::2], strict=False))
    return conversions


def _parse_case(name: str, code: str) -> ConversionStep:
    """Return the step that the case `name` of `convertToMCInst` performs, without its position."""
    default_call = re.search(r"^ *(\S.*)\(\)->.*\(Inst, \d+\)", code, re.M)
    action, detail = _parse_action(code)
    return ConversionStep(name, action, -1, detail, default=default_call[1] if default_call else "")


def _parse_action(code: str) -> tuple[str, str]:
    if match := re.search(r"Operands\[OpIdx\]\)\.(.*)\(Inst, \d+\)", code):
        return "operand", match[1]
    if match := re.search(r"createImm\((-?\d+)\)", code):
        return "immediate", match[1]
    if match := re.search(r"createReg\((?:\w+::(\w+)|0)\)", code):
        return "register", match[1] or ""
    return "custom", code.strip().partition("(")[0]


def find_layout_error(match_table: MatchTable) -> str:
    return "" if match_table.conversions else "`ConversionTable` cannot be read"
