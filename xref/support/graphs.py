"""Graph traversal."""

from collections.abc import Callable, Iterable


def compute_closure[Node](roots: Iterable[Node], get_successors: Callable[[Node], Iterable[Node]]) -> set[Node]:
    """Return `roots` and every node that is reachable from them. The graph may have cycles."""
    visited = set()
    worklist = list(roots)
    while worklist:
        if (node := worklist.pop()) not in visited:
            visited.add(node)
            worklist += get_successors(node)
    return visited
