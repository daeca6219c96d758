import logging
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from xref.cli.options import add_snapshot_options, get_optional_target, open_context
from xref.cli.output import print_json, print_line
from xref.model.errors import NotFoundError
from xref.query.search import SymbolHit, search_symbols
from xref.query.text_search import TextMatch, TextSearch

_DEFAULT_SYMBOL_LIMIT = 100
_logger = logging.getLogger(__name__)


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("query", nargs="+", metavar="QUERY", help="may hold path:PART and kind:KIND")
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--text", action="store_true", help="find lines with this text")
    mode.add_argument("--regex", action="store_true", help="find lines that match this RE2 pattern")
    parser.add_argument(
        "--limit", type=int, metavar="N", help=f"default: {_DEFAULT_SYMBOL_LIMIT} symbols, or all lines; 0: no limit"
    )
    add_snapshot_options(parser)


def run(args: Namespace) -> int:
    context = open_context(args)
    target = get_optional_target(context.snapshot, args)
    query, is_text_search = " ".join(args.query), args.text or args.regex
    results: Iterator[TextMatch | SymbolHit]
    if is_text_search:
        results, default_limit = TextSearch(context, query, args.regex, target).iter_matches(), 0
    else:
        results, default_limit = search_symbols(context, query, target), _DEFAULT_SYMBOL_LIMIT
    limit = default_limit if args.limit is None else args.limit
    result_count = 0
    for result in results:
        if 0 < limit == result_count:
            _logger.info("these are the first %d; --limit 0 gives all", limit)
            break
        result_count += 1
        if args.jsonl:
            print_json(_serialize_result(result))
        else:
            text = result.text if isinstance(result, TextMatch) else f"{result.kind} {result.name}"
            print_line(f"{result.path}:{result.line}: {text}")
    if not result_count:
        suggestions = [] if is_text_search else context.suggest_names(query, target)
        raise NotFoundError(f"nothing matches {query!r}", suggestions)
    return 0


def _serialize_result(result: TextMatch | SymbolHit) -> dict[str, object]:
    if isinstance(result, TextMatch):
        return {
            "path": result.path,
            "line": result.line,
            "column": result.column,
            "length": result.length,
            "text": result.text,
        }
    return {
        "name": result.name,
        "kind": result.kind,
        "path": result.path,
        "line": result.line,
        "target": result.target,
        "summary": result.summary,
        "others": result.extra_definition_count,
    }
