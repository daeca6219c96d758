import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from contextlib import suppress
from functools import cache

from xref.asm.toolchain import Toolchain
from xref.cli.encode_requests import parse_request, read_stdin_lines
from xref.cli.errors import format_error
from xref.cli.machine import add_machine_options, get_machine
from xref.cli.options import add_snapshot_options, open_context
from xref.cli.output import print_json, print_line
from xref.model.errors import AmbiguousTargetError, InputError, UnsupportedSubtargetError
from xref.model.text import decode_text
from xref.model.verdicts import Machine
from xref.query.encoding import EncodeResult, encode_line
from xref.query.explanation import Explanation, explain_line
from xref.query.statements import iter_instructions
from xref.query.target_selection import select_target
from xref.schemas import isa as isa_schemas
from xref.schemas import serialize

type ToolchainLookup = Callable[[Machine], Toolchain]


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("line", nargs="?", metavar="LINE", help="default: each line of standard input")
    parser.add_argument("--explain", action="store_true", help="show why each row matches or not, and suggest fixes")
    add_machine_options(parser)
    add_snapshot_options(parser)


def run(args: Namespace) -> int:
    context, machine = open_context(args), get_machine(args)

    @cache
    def get_toolchain(machine: Machine) -> Toolchain:
        return context.get_toolchain(select_target(context, args.target, machine))

    if args.line is None and args.jsonl:
        with suppress(AmbiguousTargetError):  # Each request may imply its own target.
            get_toolchain(machine).assembler(machine)
        return _encode_requests(get_toolchain, machine, args.explain)
    return _encode_statements(get_toolchain(machine), machine, args)


def _encode_statements(toolchain: Toolchain, machine: Machine, args: Namespace) -> int:
    toolchain.assembler(machine)  # An invalid machine is a usage error, not one error for each line.
    text = decode_text(sys.stdin.buffer.read(), "<stdin>") if args.line is None else args.line
    numbered_lines = list(iter_instructions(toolchain, text))
    if args.line is not None and not numbered_lines:
        raise InputError(f"{args.line!r} holds no instruction")
    exit_code = 0
    for line_number, line in numbered_lines:
        result, explanation = _encode_line(toolchain, machine, line, args.explain)
        exit_code |= result.status != "ok"
        if args.jsonl:
            _print_json_result(result, explanation)
            continue
        location = "" if args.line else f"<stdin>:{line_number}: "
        if result.bytes:
            print_line(f"{result.bytes}  {line}  ; {result.opcode}")
        else:
            print_line(f"{location}{result.status}: {line}: {result.message}")
        if explanation:
            _print_explanation(toolchain, explanation)
    return exit_code


def _encode_requests(get_toolchain: ToolchainLookup, default: Machine, needs_explanation: bool) -> int:
    exit_code = 0
    for line_number, text in enumerate(read_stdin_lines(), 1):
        if not text.strip():
            continue
        try:
            result, explanation = _encode_request(get_toolchain, text, default, needs_explanation)
        except InputError as error:
            result, explanation = EncodeResult("error", message=f"<stdin>:{line_number}: {format_error(error)}"), None
            exit_code = 2
        exit_code = max(exit_code, int(result.status != "ok"))
        _print_json_result(result, explanation)
        sys.stdout.flush()  # The client may wait for this answer before it sends the next request.
    return exit_code


def _encode_request(
    get_toolchain: ToolchainLookup, text: str, default: Machine, needs_explanation: bool
) -> tuple[EncodeResult, Explanation | None]:
    request = parse_request(text, default)
    if request.syntax:
        message = f"syntax {request.syntax!r}: only the default syntax is modelled"
        return EncodeResult("unsupported", message=message), None
    toolchain = get_toolchain(request.machine)
    line, *extra_lines = [line for _, line in iter_instructions(toolchain, request.line)] or [request.line]
    if extra_lines:
        raise InputError("a request takes one instruction")
    return _encode_line(toolchain, request.machine, line, needs_explanation)


def _encode_line(
    toolchain: Toolchain, machine: Machine, line: str, needs_explanation: bool
) -> tuple[EncodeResult, Explanation | None]:
    try:
        if not needs_explanation:
            return encode_line(toolchain, machine, line), None
        explanation = explain_line(toolchain, machine, line)
    except InputError as error:
        status = "unsupported" if isinstance(error, UnsupportedSubtargetError) else "error"
        return EncodeResult(status, message=format_error(error)), None
    return explanation.result, explanation


def _print_json_result(result: EncodeResult, explanation: Explanation | None) -> None:
    fields: dict[str, object] = {
        "status": result.status,
        "bytes": result.bytes,
        "opcode": result.opcode,
        "row": result.row_line,
        "message": result.message,
    }
    if explanation:
        fields["explanation"] = serialize(explanation, isa_schemas.Explanation)
    print_json(fields)


def _format_bit_range(low_bit: int, width: int) -> str:
    return f"{low_bit + width - 1}-{low_bit}" if width > 1 else str(low_bit)


def _print_explanation(toolchain: Toolchain, explanation: Explanation) -> None:
    for row, failure, _, _, source in explanation.candidates:
        outcome = failure or f"matches, and is converted by {row.converter}"
        print_line(f"  {toolchain.isa.path}:{row.line}: {row.opcode}: {outcome}")
        if source:
            print_line(f"    from {source.path}:{source.line}")
    for text, name in explanation.operands:
        print_line(f"  ${name} is {text}")
    for name, low_bit, width, value, operand_bit in reversed(explanation.fields):
        label = f"{name}{{{_format_bit_range(operand_bit, width)}}}" if name and operand_bit else name
        print_line(f"  bits {_format_bit_range(low_bit, width):>7}  {value or 0:#x}  {label or '(fixed)'}")
    for heading, suggestions in (
        ("works on", explanation.suggested_machines),
        ("this works", explanation.suggested_lines),
        ("did you mean", explanation.suggested_mnemonics),
    ):
        if suggestions:
            print_line(f"  {heading}: {'; '.join(map(str, suggestions))}")
