import sys
from argparse import ArgumentParser, Namespace

from xref.cli.machine import add_machine_options, get_machine
from xref.cli.options import add_snapshot_options, open_context
from xref.cli.output import print_json, print_line
from xref.model.text import decode_text
from xref.model.verdicts import Machine
from xref.query.decoding import DecodeResult, Disassembly, disassemble
from xref.query.hex_input import parse_hex
from xref.query.target_selection import select_target
from xref.schemas.isa import serialize_subtarget


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "hex",
        nargs="*",
        metavar="HEX",
        help="bytes (01050a06), a value (0x060a0501), or output of objdump, xxd, gdb or llvm-mc; default: stdin",
    )
    add_machine_options(parser)
    add_snapshot_options(parser)


def run(args: Namespace) -> int:
    context, machine = open_context(args), get_machine(args)
    toolchain = context.get_toolchain(select_target(context, args.target, machine))
    text = " ".join(args.hex) if args.hex else decode_text(sys.stdin.buffer.read(), "<stdin>")
    disassembly = disassemble(toolchain, machine, parse_hex(text, toolchain.isa.by_mnemonic))
    if disassembly.fixup_note:
        print(f"xref: {disassembly.fixup_note}", file=sys.stderr)
    if args.jsonl:
        _print_jsonl(disassembly)
    else:
        _print_instructions(disassembly.byte_results)
        if disassembly.word_results:
            print_line(f"{disassembly.words_note}:")
            _print_instructions(disassembly.word_results)
    return int(not disassembly.is_complete)


def _print_jsonl(disassembly: Disassembly) -> None:
    """Nest the words reading in each machine's first object, so that every line is an answer in memory order."""
    words: dict[Machine, list[dict[str, object]]] = {}
    for result in disassembly.word_results:
        words.setdefault(result.machine, []).append(_get_json_fields(result))
    for result in disassembly.byte_results:
        fields = _get_json_fields(result)
        if result.machine in words:
            fields |= {"note": disassembly.words_note, "words": words.pop(result.machine)}
        print_json(fields)


def _get_json_fields(result: DecodeResult) -> dict[str, object]:
    return {
        "cpu": result.cpu,
        "status": result.status,
        "opcode": result.opcode,
        "text": result.text,
        "bytes": result.bytes,
        "message": result.message,
        "required_mattr": result.required_mattr,
        **serialize_subtarget(result.machine),
    }


def _print_instructions(results: list[DecodeResult]) -> None:
    for result in results:
        parts = [f"{result.text}  ", result.opcode] if result.text else [f"{result.status}: {result.message}"]
        if result.text and result.message:
            parts.append(result.message)
        print_line(f"{result.cpu or result.machine.triple:10} {'; '.join(parts)}")
