"""Build the getters that compute a frame's entries: `defvar`s, template arguments and the frames of parent classes."""

from collections.abc import Hashable
from functools import cache
from typing import override

from xref.tablegen import syntax
from xref.tablegen.compiler import Compiler
from xref.tablegen.context import EvaluationContext
from xref.tablegen.conversions import Convert, get_converter
from xref.tablegen.frames import Evaluate, Frame, StatementFrame
from xref.tablegen.records import Record
from xref.tablegen.scopes import MultiClass, Scope, SubClassReference, Variable, bind_arguments
from xref.tablegen.syntax import Declaration, Defvar, Expression
from xref.tablegen.values import EvaluationError, Value


class FrameFactory:
    def __init__(self, context: EvaluationContext, compiler: Compiler) -> None:
        self.context = context
        self.compile_expression = compiler.compile_expression
        self.variable_getters = VariableGetters(self)
        """The getters of the global frame and of loop frames."""
        self.get_argument_getters = cache(lambda reference: ArgumentGetters(self, reference))

    def build_variable_getter(self, key: Hashable) -> Evaluate:
        """Return the getter for `key`, a `defvar` or a parent class. Raise EvaluationError for any other key."""
        if isinstance(key, SubClassReference):
            return self.build_parent_frame_getter(key, 0)
        if not isinstance(key, Variable):
            raise EvaluationError(f"'{key}' is not a constant")
        if not isinstance(key.node, Defvar):
            raise EvaluationError(f"'{key.node.name}' has no value here", key.node.token_index)
        return self.compile_expression(key.node.value, key.scope)

    def build_parent_frame_getter(self, parent: SubClassReference, distance: int) -> Evaluate:
        """Return a getter that creates the frame of `parent`, whose arguments are `distance` frames outward."""
        getters = self.get_argument_getters(parent)

        def create_frame(child_frame: Frame) -> Frame:
            frame = Frame()
            frame.getters = getters
            frame.outer = child_frame.get_outer_frame(distance) if distance else child_frame
            frame.record = child_frame.record
            return frame

        return create_frame

    def build_argument_converter(self, argument: Expression, scope: Scope, parameter_type: syntax.Type) -> Convert:
        """Return the conversion of `argument` to `parameter_type`.

        A forwarded template argument of a matching class is not checked again, because a multiclass may have received
        a record of another class.
        """
        source = scope.resolve_name(argument) if isinstance(argument, syntax.Name) else None
        if isinstance(source, Variable) and isinstance(source.node, Declaration):
            source_class = self.context.scopes.classes.get(source.node.type.name)
            if source_class and parameter_type.name in self.context.get_class_set(source_class):
                return lambda value: value
        return _build_located_converter(parameter_type, argument.token_index)

    def evaluate_constant(self, node: Expression, scope: Scope) -> Value:
        """Evaluate `node` outside any record. It can use only records and `defvar`s of constants."""
        frame = StatementFrame()
        frame.getters = self.variable_getters
        frame.outer = frame.record = frame
        frame.index = 0
        return self.compile_expression(node, scope)(frame)


class VariableGetters(dict[Hashable, Evaluate]):
    """The getters of a frame that has no template arguments. Each is built on first access."""

    def __init__(self, factory: FrameFactory) -> None:
        self._factory = factory

    def __missing__(self, key: Hashable) -> Evaluate:
        getter = self[key] = self._build_getter(key)
        return getter

    def _build_getter(self, key: Hashable) -> Evaluate:
        return self._factory.build_variable_getter(key)


class ArgumentGetters(VariableGetters):
    """The getters of the frames that `reference` creates."""

    def __init__(self, factory: FrameFactory, reference: SubClassReference) -> None:
        super().__init__(factory)
        self.reference = reference
        self.arguments = bind_arguments(reference)

    @override
    def _build_getter(self, key: Hashable) -> Evaluate:
        if not (isinstance(key, Variable) and isinstance(key.node, Declaration)):
            return self._factory.build_variable_getter(key)
        if key in self.arguments:
            return self._build_argument_getter(self.arguments[key], key.node.type)
        default = key.node.value
        convert = _build_located_converter(key.node.type, (default or key.node).token_index)
        if default is None:
            # Old releases allow omitting an argument that has no default.
            return lambda _: convert(None)
        evaluate_default = self._factory.compile_expression(default, key.scope)
        return lambda frame: convert(evaluate_default(frame))

    def _build_argument_getter(self, argument: Expression, parameter_type: syntax.Type) -> Evaluate:
        factory, reference = self._factory, self.reference
        evaluate = factory.compile_expression(argument, reference.scope)
        convert = factory.build_argument_converter(argument, reference.scope, parameter_type)
        if reference.is_multiclass_base:
            convert = self._build_base_multiclass_converter(convert, argument.token_index)
        elif isinstance(reference.target, MultiClass) and parameter_type.name in factory.context.scopes.classes:
            convert = self._build_multiclass_record_converter(parameter_type, argument.token_index)
        return lambda frame: convert(evaluate(frame.outer))

    def _build_base_multiclass_converter(self, convert: Convert, token_index: int) -> Convert:
        """Only warn if `convert` fails: releases up to 22 do not check the arguments of a base multiclass."""

        def convert_or_warn(value: Value) -> Value:
            if type(value) is int and value < 0:
                return value  # -1 stays -1 even as `bits<5>`.
            try:
                return convert(value)
            except EvaluationError as error:
                self._factory.context.stream.report(token_index, str(error), "warning")
                return value

        return convert_or_warn

    def _build_multiclass_record_converter(self, record_type: syntax.Type, token_index: int) -> Convert:
        """Only warn about a record that is not of `record_type`: old releases accept it, and their files pass one."""
        convert = _build_located_converter(record_type, token_index)

        def convert_or_warn(value: Value) -> Value:
            if isinstance(value, Record) and not value.is_subclass_of(record_type.name):
                message = f"expected a value of type '{record_type}', found {value}"
                self._factory.context.stream.report(token_index, message, "warning")
                return value
            return convert(value)

        return convert_or_warn


def _build_located_converter(target_type: syntax.Type, token_index: int) -> Convert:
    """Return the conversion to `target_type`, with its errors located at `token_index`."""
    convert = get_converter(target_type)

    def convert_with_location(value: Value) -> Value:
        try:
            return convert(value)
        except EvaluationError as error:
            error.token_index = token_index
            raise

    return convert_with_location
