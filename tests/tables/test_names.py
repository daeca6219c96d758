"""The scan of any generated file for the names that it defines and uses."""

import pytest

from xref.model.symbols import Role
from xref.tables.definitions import read_definitions
from xref.tables.names import MIN_BLOCK_BYTES, find_open_construct, scan_table, split_blocks

TABLE = b"""#define TOY_VERSION 1
enum Opcode {
  LOAD = 0, // Toy.td:3
  STORE,
};
static const unsigned Sizes[] = {
  LOAD, LOAD,
};
unsigned getSize(unsigned Index);
unsigned ToyInfo::getWidth(unsigned Index) const {
  const unsigned Local = 8;
  return Sizes[Index] * Local;
}
"""


def test_definitions_have_a_kind_an_owner_and_a_position():
    symbols = read_definitions("Toy.inc", TABLE).symbols
    assert [(symbol.name, symbol.kind, symbol.owner, symbol.span.line, symbol.span.column) for symbol in symbols] == [
        ("TOY_VERSION", "macro", "", 1, 9),
        ("Opcode", "type", "", 2, 6),
        ("LOAD", "enumerator", "Opcode", 3, 3),
        ("STORE", "enumerator", "Opcode", 4, 3),
        ("Sizes", "table", "", 6, 23),
        ("getWidth", "function", "ToyInfo", 10, 19),
    ]


def test_extents_comments_and_declarations():
    index_data = read_definitions("Toy.inc", TABLE)
    last_lines = {symbol.name: line for symbol, line in index_data.last_lines.items()}
    assert last_lines == {"Opcode": 5, "Sizes": 8, "getWidth": 13}
    assert {symbol.name: summary for symbol, summary in index_data.summaries.items()} == {"LOAD": "Toy.td:3"}
    (declaration,) = index_data.name_occurrences
    assert (declaration.name, declaration.role) == ("getSize", Role.DECLARATION)


def test_uses_are_counted_by_block_without_definitions():
    uses = scan_table("Toy.inc", TABLE + b"\n" * MIN_BLOCK_BYTES + b"f(LOAD, 12);\n").uses
    assert list(uses["LOAD"]) == [0, 2, 1, 1]
    assert uses.keys().isdisjoint({"STORE", "getSize", "12"})


def test_a_block_does_not_end_inside_a_comment():
    comment = b"/*" + b"\n" * (MIN_BLOCK_BYTES + 10) + b"*/\n"
    line_count = comment.count(b"\n")
    assert split_blocks(comment + b"x\n") == [
        (0, 1),
        (len(comment), line_count + 1),
        (len(comment) + 2, line_count + 2),
    ]


@pytest.mark.parametrize(
    ("prefix", "is_tablegen", "expected"),
    [
        (b"a /* b\n", False, "/*"),
        (b"a /* b */\n", False, ""),
        (b"// a /* b\n", False, ""),
        (b'a = "/*";\n', False, ""),
        (b"code c = [{\n", True, "[{"),
        (b"a = b[{\n", False, ""),
    ],
)
def test_find_open_construct(prefix, is_tablegen, expected):
    assert find_open_construct(prefix, is_tablegen) == expected
