"""Connect the compilers of expressions, frames, fields and anonymous records, which are mutually recursive."""

from xref.tablegen.anonymous_records import AnonymousRecordFactory
from xref.tablegen.compiler import Compiler
from xref.tablegen.context import EvaluationContext
from xref.tablegen.field_getters import FieldCompiler
from xref.tablegen.frame_getters import FrameFactory
from xref.tablegen.frames import Evaluate, Frame
from xref.tablegen.scopes import RecordBody, Scope, SubClassReference
from xref.tablegen.syntax import Expression
from xref.tablegen.values import Value


class Evaluator:
    def __init__(self, context: EvaluationContext) -> None:
        self.context = context
        self.compiler = Compiler(context, self._compile_anonymous_record)
        self.frame_factory = FrameFactory(context, self.compiler)
        self.field_compiler = FieldCompiler(self.frame_factory)
        self._anonymous_record_factory = AnonymousRecordFactory(self.frame_factory, self.field_compiler)

    def evaluate_expression(self, node: Expression, scope: Scope, frame: Frame) -> Value:
        return self.compiler.compile_expression(node, scope)(frame)

    def _compile_anonymous_record(self, reference: SubClassReference, base: RecordBody) -> Evaluate:
        return self._anonymous_record_factory.compile_call(reference, base)
