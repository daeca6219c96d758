"""Assembles or disassembles the text that the user types."""

from flask import Response, g, request

from xref.model.errors import InputError
from xref.model.verdicts import Machine
from xref.query.decoding import group_listings
from xref.query.playground import evaluate_input
from xref.query.target_selection import select_target
from xref.schemas import responses
from xref.schemas.isa import SUBTARGET_KEYS
from xref.web.blueprint import (
    get_context,
    site,
)
from xref.web.rendering import render_page

_MAX_INPUT_LENGTH = 10_000


@site.get("/<snapshot>/encode")
def show_playground() -> Response:
    context = get_context()
    text = request.args.get("line", "").replace("\r\n", "\n")
    if len(text) > _MAX_INPUT_LENGTH:
        raise InputError(f"line has {len(text):,} characters; the limit is {_MAX_INPUT_LENGTH:,}")
    machine = Machine(*(request.args.get(key, "").strip() for key in SUBTARGET_KEYS))
    target = select_target(context, g.target, machine)
    if len(context.snapshot.isa_targets) > 1:
        g.target = target
    result = evaluate_input(context, target, machine, text)
    disassembly, first_line = result.disassembly, result.first_line
    return render_page(
        "playground.html",
        responses.PlaygroundResponse,
        target=target,
        table_path=context.get_isa(target).path,
        input_text=text,
        machine=result.machine,
        byte_results=disassembly.byte_results,
        word_results=disassembly.word_results,
        words_note=disassembly.words_note,
        fixup_note=disassembly.fixup_note,
        explanation=first_line.explanation if first_line else None,
        diagram=first_line.diagram if first_line else None,
        remaining_lines=result.remaining_lines,
        is_truncated=result.is_truncated,
        first_line=first_line,
        cpus=result.cpus,
        triples=result.triples,
        group_listings=group_listings,
    )
