"""The forms of a mnemonic."""

from flask import Response, g, request

from xref.query.instructions import find_target_with_mnemonic, summarize_mnemonic
from xref.schemas import responses
from xref.web.blueprint import (
    get_context,
    get_snapshot,
    require_target,
    site,
)
from xref.web.parameters import get_integer_parameter, get_pagination
from xref.web.rendering import render_page

_PAGE_SIZE = 50


@site.get("/<snapshot>/instruction/<path:mnemonic>")
def show_instruction(mnemonic: str) -> Response:
    if not g.target and len(get_snapshot().isa_targets) > 1:
        g.target = find_target_with_mnemonic(get_snapshot(), mnemonic)
    target = require_target()
    row_line = get_integer_parameter("row", 0)
    summary = summarize_mnemonic(get_context(), target, mnemonic, row_line, request.args.get("cpu", ""))
    paging = get_pagination(len(summary.forms), _PAGE_SIZE)
    return render_page(
        "instruction.html",
        responses.InstructionResponse,
        mnemonic=summary.mnemonic,
        target=target,
        table_path=summary.table_path,
        forms=paging.slice_items(summary.forms),
        cpus=summary.cpus,
        cpus_by_family=summary.cpus_by_family,
        aliases=summary.aliases,
        detail=summary.detail,
        paging=paging,
    )
