"""Static analysis of what an expression depends on."""

from xref.tablegen import syntax
from xref.tablegen.scopes import Field, Scope, Variable
from xref.tablegen.syntax import Expression


def is_constant(node: Expression, scope: Scope) -> bool:
    """Return whether `node` has the same value in every record and creates no anonymous record."""
    if isinstance(node, syntax.Name):
        referent = scope.resolve_name(node)
        if referent is None:
            return node.name != "NAME"
        return isinstance(referent, Variable) and referent.scope.depth == 0
    if isinstance(node, syntax.Call):
        return False
    if isinstance(node, syntax.BangOperator) and node.operator in ("exists", "instances"):
        return False
    return all(is_constant(child, scope) for child in syntax.get_children(node))


def uses_variables(node: Expression, scope: Scope) -> bool:
    return any(isinstance(scope.resolve_name(identifier), Variable) for identifier in syntax.iter_names(node))


def uses_field(node: Expression, scope: Scope, field_name: str) -> bool:
    return any(
        identifier.name == field_name and isinstance(scope.resolve_name(identifier), Field)
        for identifier in syntax.iter_names(node)
    )
