"""Compile `Class<arguments>` in an expression. Equal arguments give the same anonymous record."""

from functools import cache

from xref.tablegen import syntax
from xref.tablegen.field_getters import FieldCompiler, RecordGetters
from xref.tablegen.frame_getters import FrameFactory
from xref.tablegen.frames import Evaluate, Frame
from xref.tablegen.records import AnonymousRecord, RecordLayout
from xref.tablegen.scopes import RecordBody, SubClassReference, bind_arguments


class AnonymousRecordFactory:
    def __init__(self, frame_factory: FrameFactory, field_compiler: FieldCompiler) -> None:
        self._context = frame_factory.context
        self._frame_factory = frame_factory
        self._field_compiler = field_compiler
        self._get_record_getters = cache(self._build_record_getters)

    def compile_call(self, reference: SubClassReference, base: RecordBody) -> Evaluate:
        """Return a function that finds or creates the record for `reference`, a use of the class `base`."""
        arguments = bind_arguments(reference)
        parameters = [parameter for parameter in base.parameters if parameter in arguments]
        compiled_arguments = []
        for parameter in parameters:
            assert isinstance(parameter.node, syntax.Declaration)
            argument = arguments[parameter]
            convert = self._frame_factory.build_argument_converter(argument, reference.scope, parameter.node.type)
            compiled_arguments.append((convert, self._frame_factory.compile_expression(argument, reference.scope)))
        getters = self._get_record_getters(base)
        (parent,) = getters.layout.body.parents
        create_parent_frame = self._frame_factory.build_parent_frame_getter(parent, 0)
        signature = " ".join([base.name, *(parameter.node.name for parameter in parameters)])
        records = self._context.anonymous_records

        def get_or_create_record(frame: Frame) -> AnonymousRecord:
            values = tuple([convert(evaluate(frame)) for convert, evaluate in compiled_arguments])
            key = signature, values
            record = records.get(key)
            if record is None:
                self._context.count_record()
                record = records[key] = AnonymousRecord()
                record.getters = getters
                record.layout = getters.layout
                record.outer = frame
                record.record = record
                record.index = frame.record.index
                record.key = key
                record.token_index = reference.call.token_index
                record[parent] = create_parent_frame(record)
                record[parent].update(zip(parameters, values, strict=True))
            return record

        return get_or_create_record

    def _build_record_getters(self, base: RecordBody) -> RecordGetters:
        """Return the getters of a synthetic `def : Base;`, which all anonymous records of `base` share."""
        token_index = base.node.token_index
        call = syntax.Call(token_index, base.name, (), (), token_index)
        body = RecordBody(syntax.Def(token_index, None, [call], (), token_index), self._context.scopes.global_scope)
        body.set_parents([SubClassReference(call, base, body.scope)])
        layout = RecordLayout(body, (), (), frozenset(), self._context.get_class_set(base))
        return RecordGetters(self._field_compiler, layout)
