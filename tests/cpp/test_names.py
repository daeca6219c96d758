from hypothesis import given
from hypothesis import strategies as st

from xref.cpp.lexer import iter_identifiers, split_words
from xref.cpp.reader import index_cpp_file

FRAGMENTS = ("a", "B_1", "0x1f", "//", "/*", "*/", "::", "#define ", "int ", *"é \n\\\"'/*(){};,")
SOURCES = st.lists(st.sampled_from(FRAGMENTS), max_size=40).map("".join)


@given(SOURCES)
def test_both_lexers_find_the_same_identifiers(text):
    words = [word.decode() for word in split_words(text.encode()) if word >= b"A"]
    assert words == [name for _, name in iter_identifiers(text)]


@given(SOURCES)
def test_each_span_covers_its_name(text):
    data, lines = index_cpp_file("a.h", text), text.split("\n")
    entries = [*data.symbols, *data.name_occurrences]
    spellings = [lines[entry.span.line - 1][entry.span.column - 1 :][: entry.span.length] for entry in entries]
    assert spellings == [entry.name for entry in entries]


def test_symbols_have_their_kind_owner_and_comment():
    text = "struct A : B {\n  // Adds one.\n  int add(int x) override { return x + y; }\n  int y;\n};\nint table[2];"
    data = index_cpp_file("a.h", text)
    assert sorted((symbol.name, symbol.kind, symbol.owner) for symbol in data.symbols) == [
        ("A", "type", ""),
        ("add", "function", "A"),
        ("table", "table", ""),
        ("y", "member", "A"),
    ]
    assert {symbol.name: summary for symbol, summary in data.summaries.items()} == {"add": "Adds one."}
    assert [occurrence.name for occurrence in data.name_occurrences] == ["B", "y"]
