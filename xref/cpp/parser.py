"""Finds the declarations in C++ with tree-sitter, under a timeout."""

from collections.abc import Callable
from functools import cache
from time import monotonic, thread_time

import tree_sitter_cpp
from tree_sitter import Language, Node, Parser, Query, QueryCursor

_QUERY = """
[(function_definition) (preproc_function_def)] @function
(preproc_params (identifier) @variable)
(function_declarator) @declarator
[(class_specifier body: (_)) (struct_specifier body: (_)) (union_specifier body: (_)) (enum_specifier body: (_))] @type
[(alias_declaration name: (_) @alias) (type_definition declarator: (type_identifier) @alias)]
(enumerator name: (_) @enumerator)
[(preproc_def name: (_) @macro) (preproc_function_def name: (_) @macro)]
(field_declaration declarator: (_) @member)
[(declaration declarator: (_) @variable) (for_range_loop declarator: (_) @variable)]
[(parameter_declaration declarator: (_) @variable) (optional_parameter_declaration declarator: (_) @variable)]
"""
_NAME_NODE_TYPES = ("identifier", "type_identifier", "field_identifier")
_MAX_QUERY_DEPTH, _READ_SIZE = 200, 4096


@cache
def _load_grammar() -> tuple[Parser, Query]:
    language = Language(tree_sitter_cpp.language())
    return Parser(language), Query(language, _QUERY)


def create_timeout_check(cpu_seconds: float) -> Callable[[], bool]:
    """Return a function that tells whether this thread has used `cpu_seconds` since now."""
    wall_deadline, cpu_deadline = monotonic() + cpu_seconds, thread_time() + cpu_seconds
    # Reading CPU time takes a system call, and it cannot expire before the wall clock does.
    return lambda: monotonic() > wall_deadline and thread_time() > cpu_deadline


def capture_declarations(text: str, is_timed_out: Callable[[], bool]) -> dict[str, list[Node]]:
    """Return the nodes of `text` by their capture name in `_QUERY`.

    The tree holds a reference to `is_timed_out` that the garbage collector cannot see, so it must not refer back.
    """
    parser, query = _load_grammar()
    data = text.encode("ascii", "replace")  # With one byte for each character, byte offsets index `text`.
    tree = parser.parse(lambda offset, _: b"" if is_timed_out() else data[offset : offset + _READ_SIZE])
    cursor = QueryCursor(query)
    cursor.set_max_start_depth(_MAX_QUERY_DEPTH)
    return cursor.captures(tree.root_node, progress_callback=lambda _: is_timed_out())


def find_declared_name(node: Node | None) -> Node | None:
    """Return the name that the declarator `node` declares, or None for an operator, a destructor or a function."""
    while node and node.type not in _NAME_NODE_TYPES:
        if node.type in ("function_declarator", "destructor_name", "operator_name"):
            return None
        child = node.child_by_field_name("declarator") or node.child_by_field_name("name")
        node = child or (node.named_children[-1] if node.type == "reference_declarator" else None)
    return node
