"""Input that llvm-tblgen rejects is an error, and unknown syntax gives one diagnostic."""

import re

import pytest

from tests.tablegen.cases import INVALID_SOURCES, PRELUDE, VALID_SOURCES
from xref.tablegen.record_keeper import RecordKeeper
from xref.tablegen.values import EvaluationError, UnsupportedSyntaxError


def list_diagnostics(result):
    return re.findall(r"^\S+:\d+:\d+: (.*)", result.stderr, re.M)


def load_records(text):
    return RecordKeeper("a.td", lambda _: text, lambda _: None)


@pytest.mark.parametrize("text", INVALID_SOURCES)
def test_invalid_source_gives_one_error(records_command, text):
    result = records_command(PRELUDE + text)
    (diagnostic,) = list_diagnostics(result)
    assert result.exit_code == 2
    assert INVALID_SOURCES[text] in diagnostic


@pytest.mark.parametrize("text", [text for text, message in INVALID_SOURCES.items() if "not defined" not in message])
def test_check_fields_reports_errors_in_unread_fields(text):
    keeper = load_records(PRELUDE + text)
    keeper.check_fields()
    (diagnostic,) = keeper.diagnostics
    assert (diagnostic.severity, diagnostic.span.line) == ("error", 2)
    assert INVALID_SOURCES[text] in diagnostic.message


@pytest.mark.parametrize("text", VALID_SOURCES)
def test_source_that_llvm_tblgen_accepts_is_valid(records_command, text):
    result = records_command(PRELUDE + text)
    assert result.exit_code == 0, result.stderr
    assert [line for line in list_diagnostics(result) if not line.startswith("warning:")] == []
    assert "def other {" in result.stdout


@pytest.mark.parametrize(
    ("text", "description"),
    [
        ("def a { int x = !future(1, 2); int y = x; }", "operator '!future'"),
        ("class Unused { int x = !future<int, 2>(v, 1 : (c), v => 2); }", "operator '!future'"),
        ("class A { int n = 1; } def a { list<int> x = !foreach(v, !future(w, [], w), v.n); }", "operator '!future'"),
        ("foreach n = !future(2) in def a # n : C; def b { C x = a0; }", "operator '!future'"),
        ("defvar v = !future(2); def a { int x = v; } def b { int x = v.n; }", "operator '!future'"),
        ('import "b.td"; def a : Imported { let x = 1; } defm b : Multi;', "statement 'import'"),
        ("enum E { A, B } def a { E x = A; }", "statement 'enum'"),
        ("unless 0 { def a : C; } otherwise { def b : C; } def e { C x = a; }", "statement 'unless'"),
        ("multiclass M { repeat 2 { def x; } def y; } defm a : M;", "statement 'repeat'"),
        ("class A { const int x = 1; } def a : A { let x = 2; }", "body item 'const'"),
        ("def a { int x; foreach n = [1] in { let x = n; } }", "body item 'foreach'"),
        ("def a { list<int> x = []; let insert x = [1]; }", "'let' mode 'insert'"),
        ("class A { list<int> x = []; } let insert x = [1] in { def a : A; def b : A; }", "'let' mode 'insert'"),
    ],
)
def test_unknown_syntax_gives_one_diagnostic(records_command, text, description):
    result = records_command(f"{PRELUDE}{text}\ndef later;")
    (diagnostic,) = list_diagnostics(result)
    assert result.exit_code == 2
    assert diagnostic.startswith(f"error: unknown {description}")
    assert "newer than xref" in diagnostic
    assert "def later {" in result.stdout


def test_failed_field_raises_instead_of_returning_the_default():
    keeper = load_records("def a { int unset; int cycle = 0; let cycle = cycle; int newer = !future(); }")
    record = keeper.records["a"]
    assert (record.get_value("unset", 5), record.get_value("missing", 6)) == (5, 6)
    with pytest.raises(UnsupportedSyntaxError, match="!future"):
        record.get_value("newer", 7)
    with pytest.raises(EvaluationError, match="depends on itself") as error_info:
        record.get_value("cycle", 7)
    diagnostic = keeper.report_failure(error_info.value, record, "cycle")
    assert keeper.report_failure(error_info.value, record, "cycle") == diagnostic
    assert keeper.diagnostics.count(diagnostic) == 1
    assert keeper.source_loss is None


@pytest.mark.parametrize(
    "text", ["def a {", "future a;", 'include "b.td"', "def a : B;", "defm a : M;", "if !div(1, 0) then def a;"]
)
def test_skipped_statement_sets_source_loss(text):
    keeper = load_records(text)
    assert keeper.source_loss == keeper.diagnostics[0]


def test_an_argument_that_is_too_wide_is_located_at_each_def(records_command):
    result = records_command("class F<bits<2> op> { bits<4> Inst; let Inst{1-0} = op; }\ndef a : F<4>;\ndef b : F<5>;")
    assert re.findall(r"a\.td:(\d+:\d+): error", result.stderr) == ["2:11", "3:11"]


def test_diagnostic_limit_applies_per_severity(records_command):
    warnings = "".join(f"def a{index} {{ field int x = [1][2]; }}\n" for index in range(1002))
    diagnostics = list_diagnostics(records_command(warnings + 'def y { int x = "s"; }\ndef z { int x = "s"; }'))
    assert sum(diagnostic.startswith("error:") for diagnostic in diagnostics) == 2
    assert sum("reached the limit of 1,000 warnings" in diagnostic for diagnostic in diagnostics) == 1
    assert len(diagnostics) == 1003


@pytest.mark.parametrize("root", ["wide.td", "root.td"])
def test_utf16_error_names_the_file(xref, tree, root):
    tree.write("wide.td", "def a;".encode("utf-16"))
    tree.write("root.td", 'include "wide.td"')
    result = xref("records", tree.find(root))
    assert result.exit_code == 2
    assert re.search(r"wide\.td: .*UTF-16", result.stderr)
