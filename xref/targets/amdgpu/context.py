"""The components of one subtarget that the parser, the printer and the example generator share."""

from collections.abc import Callable

from xref.model.isa import MatchClass
from xref.model.verdicts import Machine
from xref.targets.amdgpu.class_matcher import OperandClassMatcher
from xref.targets.amdgpu.constants import ConstantEncoder
from xref.targets.amdgpu.conversion import OperandConverter
from xref.targets.amdgpu.emitter import CodeEmitter
from xref.targets.amdgpu.gpu import Gpu
from xref.targets.amdgpu.registers import RegisterFile


class GpuContext:
    def __init__(self, machine: Machine, gpu: Gpu, resolve_hardware_mode: Callable[[MatchClass], str]) -> None:
        self.machine = machine
        self.gpu = gpu
        self.registers = RegisterFile(gpu)
        self.constants = ConstantEncoder(gpu)
        self.classes = OperandClassMatcher(gpu, self.registers, self.constants, resolve_hardware_mode)
        self.converter = OperandConverter(gpu, self.constants, self.classes)
        self.emitter = CodeEmitter(gpu, self.registers)
