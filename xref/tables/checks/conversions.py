"""Compares a row's conversion to `MCInst` operands with the one that the `.td` implies."""

from collections.abc import Sequence

from xref.model.isa import Isa
from xref.model.match_table import ClassKind, ConversionStep, MatchClass
from xref.tables.records.conversions import ExpectedStep


def find_conversion_difference(
    isa: Isa, converter: str, classes: Sequence[str], expected_steps: Sequence[ExpectedStep]
) -> str:
    """Return the first difference between `converter`, in a row with `classes`, and `expected_steps`, or ""."""
    steps = isa.conversions[converter]
    # A tie without a result only constrains two parsed operands.
    actual_steps = [_summarize_step(step) for step in steps if not (step.action == "tied" and step.position < 0)]
    for actual_step, expected_step in zip(actual_steps, expected_steps, strict=False):
        # C++ computes the value of a custom step.
        if actual_step != expected_step and actual_step.action != "custom":
            return f"its conversion adds {actual_step} where the .td has {expected_step}"
    if len(actual_steps) != len(expected_steps):
        return f"its conversion has {len(actual_steps)} steps where the .td has {len(expected_steps)}"
    for step in steps:
        if step.action != "operand":
            continue
        match_class = isa.classes.get(classes[step.position])
        if match_class and (difference := _find_method_difference(step, match_class)):
            return difference
    return ""


def _summarize_step(step: ConversionStep) -> ExpectedStep:
    return ExpectedStep(step.action, step.position if step.action in ("operand", "tied") else step.detail)


def _find_method_difference(step: ConversionStep, match_class: MatchClass) -> str:
    if match_class.kind is not ClassKind.USER or not match_class.render:
        return ""
    if step.detail != match_class.render:
        return f"the RenderMethod of {match_class.name} is {step.detail} where the .td has {match_class.render}"
    default_method = match_class.default or f"default{match_class.name.removeprefix('MCK_')}Operands"
    if step.default not in ("", default_method):
        return f"the DefaultMethod of {match_class.name} is {step.default} where the .td has {default_method}"
    return ""
