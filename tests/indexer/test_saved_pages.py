"""Ingest of text that was saved from another cross-reference site's pages."""

import pytest

LEGEND = "|\nreference, declaration → definition\nunreferenced\n|\nReferences\n"
TOY_MATCHER_PATH = "gen/lib/Target/Toy/ToyGenAsmMatcher.inc"
ROW_TEXT = "{ 0 /* add */, Toy::ADD, Convert__Reg1_0, AMFBS_None, { MCK_GPR, MCK_GPR }, },"


@pytest.fixture
def saved_pages(tree):
    tree.write(
        "named.txt", f'{LEGEND}{TOY_MATCHER_PATH}7 case MCK_GPR: return "MCK_GPR";\n90 {ROW_TEXT}\n90 {ROW_TEXT}\n'
    )
    tree.write("unnamed.txt", f"{LEGEND}\n   90   {ROW_TEXT}\n  500   if (Kind == MCK_Imm)\n")
    source = (
        'class R<bits<16> n> : Register<"r"> { let HWEncoding = n; }\n'
        "def R3 : R<3>;\ndef Pair { list<R> l = [R3, f32]; }"
    )
    tree.write("source.txt", f"path: root/lib/Target/Toy/Registers.td\n\n{source}\n")
    return tree


@pytest.mark.parametrize(
    "transform",
    [
        lambda data: data,
        lambda data: b"\xef\xbb\xbfA title\r\n" + data.replace(b"\n", b"\r\n"),
        lambda data: data.replace(b" ", "\N{NO-BREAK SPACE}".encode()),
    ],
)
def test_listings_merge_into_one_sparse_file(index, saved_pages, transform):
    for path in saved_pages.directory.iterdir():
        path.write_bytes(transform(path.read_bytes()))
    index.ingest(saved_pages)
    assert [(occurrence["path"], occurrence["line"]) for occurrence in index.run_jsonl("refs", "MCK_GPR")] == [
        (TOY_MATCHER_PATH, 7),
        (TOY_MATCHER_PATH, 90),
        (TOY_MATCHER_PATH, 90),
    ]
    assert [(occurrence["path"], occurrence["line"]) for occurrence in index.run_jsonl("refs", "MCK_Imm")] == [
        (TOY_MATCHER_PATH, 500)
    ]
    (row,) = index.run_jsonl("validate")
    assert (row["line"], row["verdict"]) == (90, "unchecked")
    assert "excerpt" in row["reason"]
    assert [occurrence["line"] for occurrence in index.run_jsonl("refs", "R3")] == [2, 3]


def test_source_without_its_includes_is_evaluated(index, saved_pages):
    assert "class 'Register' is not defined" in index.ingest(saved_pages).stderr
    assert index.run_jsonl("record", "R3", "--field", "HWEncoding")[0]["value"] == "3"
    assert index.run_jsonl("search", "f32")[0]["kind"] == "unresolved"


def test_conflicting_listing_is_indexed_as_a_separate_file(index, saved_pages):
    saved_pages.write("other.txt", f"{LEGEND}7 case MCK_Other:\n")
    assert "stands alone: line 7 differs" in index.ingest(saved_pages).stderr
    assert [occurrence["path"] for occurrence in index.run_jsonl("refs", "MCK_Other")] == ["other.txt"]
