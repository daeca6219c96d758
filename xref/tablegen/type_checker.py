"""Check static types, which also covers unused classes, overridden values and branches that are not taken."""

from collections.abc import Sequence
from functools import cache, reduce

from xref.tablegen import syntax
from xref.tablegen.compiler import BINDING_OPERATORS, declare_operator_variables
from xref.tablegen.conversions import get_converter
from xref.tablegen.dependencies import is_constant
from xref.tablegen.diagnostics import report_error
from xref.tablegen.evaluator import Evaluator
from xref.tablegen.records import EVALUATION_ERRORS, Record
from xref.tablegen.scopes import ANY, STRING, MultiClass, RecordBody, Scope, SubClassReference, Variable, bind_arguments
from xref.tablegen.signatures import SIGNATURES, find_usage_error, format_expected_operands
from xref.tablegen.syntax import Assignment, BangOperator, Declaration, Defvar, Expression, Name, Type
from xref.tablegen.values import Bits, EvaluationError, UndefinedError, UnresolvedError

INT, DAG, RECORD = Type("int"), Type("dag"), Type("{}")
_KINDS = {"bit": "int", "bits": "int", "int": "int", "string": "string", "dag": "dag", "list": "list", "?": "any"}
_RESULT_TYPES = {"int": INT, "string": STRING, "dag": DAG, "list": Type("list", element=ANY), "any": ANY}


def _get_kind(value_type: Type) -> str:
    return _KINDS.get(value_type.name, "record")


def _have_same_kind(left: Type, right: Type) -> bool:
    if left.element and right.element:
        return _have_same_kind(left.element, right.element)
    return ANY in (left, right) or _get_kind(left) == _get_kind(right)


def _merge_types(left: Type, right: Type) -> Type:
    """Return a type that covers both `left` and `right`, which have the same kind."""
    if left == right:
        return left
    if left.element and right.element:
        return Type("list", element=_merge_types(left.element, right.element))
    inferred_type = right if left == ANY else left
    return {"int": INT, "record": RECORD}.get(_get_kind(inferred_type), inferred_type)


class TypeChecker:
    """Report only definite mismatches: a type that cannot be inferred is ANY, which matches every type."""

    def __init__(self, evaluator: Evaluator) -> None:
        self.records = evaluator.context.records
        self.scopes = evaluator.context.scopes
        self.stream = evaluator.context.stream
        self._evaluate_constant = evaluator.frame_factory.evaluate_constant
        self._bound_types: dict[Variable, Type] = {}
        self._infer_variable = cache(self._infer_variable_uncached)

    def check_statements(self) -> None:
        for node, scope in self.scopes.statement_scopes.items():
            if node.token_index >= self.stream.start_index:
                try:
                    self._check_statement(node, scope)
                except RecursionError:
                    self.stream.report(node.token_index, "statement is nested too deeply")

    def _check_statement(self, node: syntax.Statement, scope: Scope) -> None:
        match node:
            case syntax.Def() | syntax.Class() if node in self.scopes.bodies:
                self._check_body(self.scopes.bodies[node], scope)
            case syntax.Defm():
                parents = self.scopes.defm_parents[node]
                for parent in (*parents.multiclasses, *parents.classes):
                    self._check_arguments(parent)
            case syntax.MulticlassStatement() if node.name in self.scopes.multiclasses:
                self._check_header(self.scopes.multiclasses[node.name])
            case syntax.If():
                self._infer_type(node.condition, scope)
            case syntax.Foreach():
                self._infer_type(node.values, scope)
            case Defvar():
                self._check_value(node.value, scope, ANY, node.token_index)

    def _check_header(self, owner: RecordBody | MultiClass) -> None:
        names = set()
        for parameter in owner.parameters:
            node = parameter.node
            assert isinstance(node, Declaration)
            if node.name in names:
                self.stream.report(node.token_index, f"template argument '{node.name}' is already defined")
            names.add(node.name)
            if node.value:
                self._check_value(node.value, owner.scope, node.type, node.value.token_index)
        for parent in owner.parents:
            self._check_arguments(parent)

    def _check_body(self, body: RecordBody, outer_scope: Scope) -> None:
        self._check_header(body)
        if len(body.parents) > 1:
            inherited_classes: set[str] = set()
            for parent, base in body.bases:
                if base.name in inherited_classes:
                    self.stream.report(parent.call.token_index, f"the record already derives from class '{base.name}'")
                inherited_classes.update(base.classes, [base.name])
        for let, scope in outer_scope.lets:
            self._check_assignment(let, scope, body)
        for item in body.node.items:
            if isinstance(item, Declaration | Assignment):
                self._check_assignment(item, body.scope, body)
            elif isinstance(item, Defvar):
                self._check_value(item.value, body.scope, ANY, item.token_index)

    def _check_assignment(self, node: Declaration | Assignment, scope: Scope, body: RecordBody) -> None:
        field = body.find_field(node.name)
        if field is None or node.value is None:
            return
        expected = field.node.type
        if isinstance(node, Assignment) and node.bits:
            expected = self._infer_slice(node.bits, scope, expected, node.token_index)
        self._check_value(node.value, scope, expected, node.token_index)

    def _check_arguments(self, parent: SubClassReference) -> None:
        self._check_argument_names(parent)
        for parameter, argument in bind_arguments(parent).items():
            assert isinstance(parameter.node, Declaration)
            expected = parameter.node.type
            if parent.is_multiclass_base:
                expected = ANY
            elif isinstance(parent.target, MultiClass):
                # Old releases do not check a multiclass argument's width or class, and their files rely on that.
                expected = _merge_types(expected, ANY)
            self._check_value(argument, parent.scope, expected, argument.token_index)

    def _check_argument_names(self, parent: SubClassReference) -> None:
        keywords = parent.call.keywords
        positional_count = keywords.count(None)
        if any(keywords[:positional_count]):
            self.stream.report(parent.call.token_index, "positional arguments must come before named arguments")
            return
        names = {parameter.node.name for parameter in parent.target.parameters[:positional_count]}
        for keyword in filter(None, keywords):
            if keyword.name in names:
                self.stream.report(keyword.token_index, f"argument '{keyword.name}' is specified twice")
            names.add(keyword.name)

    def _check_value(self, node: Expression, scope: Scope, expected: Type, token_index: int) -> None:
        actual = self._infer_type(node, scope)
        width = 1 if expected.name == "bit" else expected.width
        has_wrong_width = actual.name == "bits" and expected.name in ("bit", "bits") and actual.width != width
        if has_wrong_width or not _have_same_kind(actual, expected):
            self.stream.report(token_index, f"expected a value of type '{expected}', found a value of type '{actual}'")
        elif type(node) is not syntax.Literal and is_constant(node, scope):
            try:
                value = self._evaluate_constant(node, scope)
                if not (expected == RECORD and isinstance(value, Record)):
                    get_converter(expected)(value)
            except UnresolvedError, UndefinedError:
                pass  # llvm-tblgen defers these until a def has the value, and so does FieldChecker.
            except EVALUATION_ERRORS as error:
                report_error(self.stream, error, token_index)

    def _infer_type(self, node: Expression, scope: Scope) -> Type:
        match node:
            case Name():
                return self._infer_name(node, scope)
            case syntax.Literal(value=value):
                if type(value) is Bits:
                    return Type("bits", len(value))
                return {int: INT, type(None): ANY}.get(type(value), STRING)
            case BangOperator():
                return self._infer_operator(node, scope)
            case syntax.Call():
                if body := self.scopes.classes.get(node.name):
                    self._check_arguments(SubClassReference(node, body, scope))
                return Type(node.name)
            case syntax.BitSlice():
                return self._infer_slice(node.indexes, scope, self._infer_type(node.operand, scope), node.token_index)
        types = [self._infer_type(child, scope) for child in syntax.get_children(node)]
        match node:
            case syntax.FieldAccess():
                body = self.scopes.classes.get(types[0].name)
                field = body.find_field(node.name) if body else None
                return field.node.type if field else ANY
            case syntax.ListLiteral():
                return Type("list", element=node.element or self._unify_types(types, node.token_index, "list elements"))
            case syntax.ListSlice():
                if _get_kind(types[0]) not in ("list", "any"):
                    self.stream.report(
                        node.token_index, f"expected a list before '[', found a value of type '{types[0]}'"
                    )
                    return ANY
                return (types[0].element or ANY) if node.is_element and types[1] == INT else ANY
            case syntax.RangeList():
                return INT if all(_get_kind(index_type) == "int" for index_type in types) else ANY
            case syntax.Paste():
                return types[0] if _get_kind(types[0]) in ("list", "any") else STRING
            case syntax.DagLiteral():
                return DAG
            case syntax.BitsLiteral() if ANY not in types:
                return Type("bits", sum(item_type.width if item_type.name == "bits" else 1 for item_type in types))
        return ANY

    def _infer_name(self, node: Name, scope: Scope) -> Type:
        referent = scope.resolve_name(node)
        if referent is None:
            return RECORD if node.name in self.records else ANY
        return self._infer_variable(referent) if isinstance(referent, Variable) else referent.node.type

    def _infer_variable_uncached(self, variable: Variable) -> Type:
        match node := variable.node:
            case Defvar():
                return self._infer_type(node.value, variable.scope)
            case syntax.Foreach():
                return self._infer_type(node.values, self.scopes.statement_scopes[node]).element or ANY
            case Name():
                return self._bound_types[variable]
        return node.type

    def _infer_slice(self, ranges: syntax.RangeList, scope: Scope, operand_type: Type, token_index: int) -> Type:
        if not is_constant(ranges, scope):
            return ANY
        try:
            indexes = self._evaluate_constant(ranges, scope)
        except EvaluationError as error:
            report_error(self.stream, error, token_index)
            return ANY
        if operand_type.name == "bits" and not all(0 <= index < operand_type.width for index in indexes):
            self.stream.report(token_index, f"bit range is outside '{operand_type}'")
            return ANY
        return Type("bits", len(indexes))

    def _infer_operator(self, node: BangOperator, scope: Scope) -> Type:
        if message := find_usage_error(node):
            self.stream.report(node.token_index, message)
            return ANY
        name, signature = node.operator, SIGNATURES[node.operator]
        if name in BINDING_OPERATORS:
            types = self._infer_binding_operands(node, scope)
        else:
            types = [self._infer_type(item, scope) for item in node.items]
        for index, operand_type in enumerate(types):
            kinds = signature.get_operand_kinds(index)
            if operand_type != ANY and kinds != ["any"] and _get_kind(operand_type) not in kinds:
                type_names = ", ".join("record" if item_type == RECORD else str(item_type) for item_type in types)
                self.stream.report(node.token_index, f"{format_expected_operands(name)}, got ({type_names})")
                return ANY
        return self._infer_result(node, types)

    def _infer_binding_operands(self, node: BangOperator, scope: Scope) -> list[Type]:
        types = [ANY] * len(node.items)
        try:
            inner_scope, variables = declare_operator_variables(node, scope)
        except EvaluationError as error:
            report_error(self.stream, error, node.token_index)
            return types
        if node.operator == "foldl":
            types[0] = self._bound_types[variables[0]] = _merge_types(self._infer_type(node.items[0], scope), ANY)
        types[1] = self._infer_type(node.items[1], scope)
        self._bound_types[variables[-1]] = types[1].element or ANY
        types[-1] = self._infer_type(node.items[-1], inner_scope)
        return types

    def _infer_result(self, node: BangOperator, types: list[Type]) -> Type:
        description = f"!{node.operator}: operands"
        match node.operator:
            case "eq" | "ne" | "lt" | "le" | "gt" | "ge":
                self._unify_types(types, node.token_index, description)
            case "if":
                return self._unify_types(types[1:], node.token_index, description)
            case "cond":
                return self._unify_types(types[1::2], node.token_index, description)
            case "switch":
                self._unify_types([types[0], *types[1:-1:2]], node.token_index, description)
                return self._unify_types([*types[2::2], types[-1]], node.token_index, description)
            case "listconcat" | "listremove" | "tail":
                return self._unify_types(types, node.token_index, description)
            case "cast" | "getdagarg" | "getdagop" | "getop":
                return node.type or RECORD
            case "head":
                return types[0].element or ANY
            case "filter" | "sort":
                return types[1]
            case "foldl":
                return types[0]
            case "foreach" if types[1].element:
                return Type("list", element=types[2])
        return _RESULT_TYPES[SIGNATURES[node.operator].result]

    def _unify_types(self, types: Sequence[Type], token_index: int, description: str) -> Type:
        inferred_types = [value_type for value_type in types if value_type != ANY]
        for value_type in inferred_types:
            if not _have_same_kind(inferred_types[0], value_type):
                message = f"{description} have incompatible types '{inferred_types[0]}' and '{value_type}'"
                self.stream.report(token_index, message)
                return ANY
        return reduce(_merge_types, types) if types else ANY
