from xref.model.isa import Isa
from xref.model.locations import Span
from xref.model.match_table import MatchTable, Row
from xref.model.problems import Cause, Problem, ProblemSet
from xref.model.verdicts import Finding, FindingKind, Report, Severity
from xref.validation.baselines import subtract_baseline

SPAN = Span("ToyGenAsmMatcher.inc", 1)


def build_isa(*opcodes, problems=()):
    """Return an instruction set with one row for each of `opcodes`, from line 1."""
    rows = [Row(line, 0, opcode.lower(), opcode, "", "", ()) for line, opcode in enumerate(opcodes, 1)]
    return Isa("Toy", SPAN.path, MatchTable(tuple(rows)), problem_set=ProblemSet(tuple(problems)))


def build_finding(*row_lines, kind=FindingKind.ROUND_TRIP, subject="Format"):
    return Finding(Severity.WRONG, kind, subject, SPAN, "", row_lines=row_lines)


def find_new_findings(isa, findings, baseline_isa, baseline_findings):
    return subtract_baseline(
        Report({}, findings, True), isa, Report({}, baseline_findings, True), baseline_isa
    ).findings


def test_findings_are_matched_by_opcode_when_rows_move():
    add_finding, sub_finding = build_finding(1), build_finding(2)
    new_findings = find_new_findings(
        build_isa("ADD", "SUB"), [add_finding, sub_finding], build_isa("SUB"), [build_finding(1)]
    )
    assert new_findings == [add_finding]


def test_a_group_is_new_if_it_gains_a_row_but_not_if_it_loses_one():
    isa = build_isa("ADD", "SUB")
    assert find_new_findings(isa, [build_finding(1, 2)], isa, [build_finding(1)]) == [build_finding(1, 2)]
    assert find_new_findings(isa, [build_finding(1)], isa, [build_finding(1, 2)]) == []


def test_another_kind_for_the_same_opcode_is_new():
    isa = build_isa("ADD")
    collision = build_finding(1, kind=FindingKind.ENCODING_COLLISION)
    assert find_new_findings(isa, [collision], isa, [build_finding(1)]) == [collision]


def test_a_finding_without_rows_is_matched_by_subject():
    isa = build_isa("ADD")
    existing_finding, added_finding = build_finding(subject="ADD"), build_finding(subject="SUB")
    assert find_new_findings(isa, [existing_finding, added_finding], isa, [existing_finding]) == [added_finding]


def test_an_input_problem_is_reported_even_if_the_baseline_has_it():
    for cause in Cause:
        isa = build_isa("ADD", problems=[Problem(cause, "ADD", SPAN, "")])
        findings = [build_finding(1, kind=FindingKind(cause))]
        assert find_new_findings(isa, findings, isa, findings) == findings
