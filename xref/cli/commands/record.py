from argparse import ArgumentParser, Namespace

from xref.cli.options import add_snapshot_options, get_optional_target, open_context
from xref.cli.output import print_json, print_line, print_trace
from xref.query.records import FieldDetail, describe_record
from xref.schemas import serialize
from xref.schemas.symbols import AssignmentLine
from xref.support.bits import format_bit_ranges


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME")
    parser.add_argument(
        "--field", metavar="F", help="only this field, with every assignment and the sources of its value"
    )
    add_snapshot_options(parser)


def run(args: Namespace) -> int:
    context = open_context(args)
    record = describe_record(context, args.name, get_optional_target(context.snapshot, args), args.field)
    if args.jsonl:
        for field in record.fields:
            print_json(_serialize_field(field))
        return 0
    print_line(f"def {record.name} : {', '.join(record.classes)}")
    print_trace(record.instantiation_trace, 1)
    for field in record.fields:
        _print_field(field, is_verbose=bool(args.field))
    return 0


def _serialize_field(field: FieldDetail) -> dict[str, object]:
    return {
        "field": field.name,
        "type": field.type,
        "value": field.value,
        "assignments": [serialize(assignment, AssignmentLine) for assignment in field.assignments],
        "sources": [
            {"path": step.span.path, "line": step.span.line, "what": step.description} for step in field.value_sources
        ],
        "bits": field.bits,
    }


def _print_field(field: FieldDetail, is_verbose: bool) -> None:
    print_line(f"{field.type} {field.name} = {field.value}")
    for assignment in field.assignments:
        if assignment.is_effective or is_verbose:
            effect = "wins" if assignment.is_effective else "overridden"
            if assignment.bits:
                effect = f"sets {format_bit_ranges(assignment.bits)}"
            print_line(f"  {assignment.path}:{assignment.line}: {effect}: {assignment.text}")
    if is_verbose:
        print_trace(field.value_sources, 2)
