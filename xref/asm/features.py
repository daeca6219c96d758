"""Resolves a CPU and a feature string to subtarget features, and evaluates assembler predicates over them."""

from collections.abc import Iterable, Iterator, Set
from difflib import get_close_matches

from xref.model.errors import InputError
from xref.model.isa import Condition, Isa
from xref.support.graphs import compute_closure

_MAX_SUGGESTIONS = 5


def holds(condition: Condition, features: Set[str]) -> bool:
    """Evaluate `condition`, an `AssemblerCondDag`, with exactly `features` enabled."""
    if isinstance(condition, str):
        return condition in features
    operator, *operands = condition
    results = (holds(operand, features) for operand in operands)
    if operator == "all":
        return all(results)
    if operator == "not":
        return not any(results)
    return any(results)


def implied(isa: Isa, names: Iterable[str]) -> set[str]:
    """Return the transitive closure of the features `names` under `Implies`. Undefined names are skipped."""
    features = isa.features
    return compute_closure(names, lambda name: features[name].implies if name in features else ()) & features.keys()


def features_of(isa: Isa, cpu: str, mattr: str) -> set[str]:
    """Return the features of `cpu` with the flags of `mattr` applied in order, as `MCSubtargetInfo` does.

    Disabling a feature also disables every feature that implies it.
    """
    if isa.blocker and (mattr or cpu not in isa.cpus):
        return set()  # The names may be among those that were not read, and nothing is encoded in any case.
    if cpu and cpu not in isa.cpus:
        raise _build_unknown_name_error(isa, "CPU", cpu, isa.cpus)
    features = implied(isa, isa.cpus.get(cpu, ()))
    name_by_flag = {feature.flag: name for name, feature in isa.features.items()}
    for signed_flag in mattr.replace(",", " ").split():
        flag = signed_flag.lstrip("+-")
        name = name_by_flag.get(flag) or name_by_flag.get(flag.lower())
        if not name:
            raise _build_unknown_name_error(isa, "feature", flag, name_by_flag)
        if signed_flag.startswith("-"):
            features = {feature for feature in features if name not in implied(isa, [feature])}
        else:
            features |= implied(isa, [name])
    return features


def _build_unknown_name_error(isa: Isa, kind: str, name: str, valid_names: Iterable[str]) -> InputError:
    suggestions = get_close_matches(name.lower(), list(valid_names), _MAX_SUGGESTIONS, cutoff=0.5)
    suggestions = suggestions or sorted(valid_names)[:_MAX_SUGGESTIONS]
    return InputError(f"{isa.target} has no {kind} {name!r}; near names: {', '.join(suggestions)}")


def ways_to_meet(condition: Condition, expected: bool = True) -> Iterator[dict[str, bool]]:
    """Yield each partial assignment of features under which `condition` evaluates to `expected`."""
    if isinstance(condition, str):
        yield {condition: expected}
        return
    operator, *operands = condition
    if operator == "not":
        yield from ways_to_meet(operands[0], not expected)
    elif (operator == "any") == expected:
        # One operand decides the result.
        for operand in operands:
            yield from ways_to_meet(operand, expected)
    elif not operands:
        yield {}
    else:
        for head in ways_to_meet(operands[0], expected):
            for tail in ways_to_meet((operator, *operands[1:]), expected):
                if all(head.get(name, is_enabled) == is_enabled for name, is_enabled in tail.items()):
                    yield head | tail


def describe(isa: Isa, condition: Condition) -> str:
    """Format `condition` with feature flags, such as `(+a or -b)`."""
    if isinstance(condition, str):
        return f"+{isa.features[condition].flag}" if condition in isa.features else condition
    operator, *operands = condition
    texts = [describe(isa, operand) for operand in operands]
    if operator == "not":
        return f"-{texts[0][1:]}" if texts[0].startswith("+") else f"not {texts[0]}"
    if len(texts) == 1:
        return texts[0]
    separator = " and " if operator == "all" else " or "
    return f"({separator.join(texts)})"
