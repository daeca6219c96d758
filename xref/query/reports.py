"""The validation report of a target, and the TableGen errors that fail a validation."""

from xref.model.errors import InputError
from xref.model.locations import Diagnostic
from xref.model.sources import find_main_root
from xref.model.verdicts import Report
from xref.query.context import QueryContext
from xref.store.isa import load_table_findings
from xref.validation.baselines import get_unusable_reason, subtract_baseline
from xref.validation.comparison import compare_with_llvm_mc
from xref.validation.report import build_report


def get_full_report(
    context: QueryContext, target: str, llvm_mc: str | None = None, baseline: QueryContext | None = None
) -> Report:
    """Return the report of `target`, compared with `llvm_mc` and without the findings of `baseline`, if given."""
    report = context.get_report(target)
    if not report.is_validated:
        report = build_report(context.get_toolchain(target), load_table_findings(context.snapshot, target))
    if llvm_mc:
        report = compare_with_llvm_mc(context.get_toolchain(target), report, llvm_mc)
    if baseline:
        baseline_target = baseline.snapshot.resolve_target(target)
        baseline_isa = baseline.get_isa(baseline_target)
        if reason := get_unusable_reason(baseline_isa):
            raise InputError(f"snapshot {baseline.snapshot.name} cannot be a baseline: {reason}")
        baseline_report = get_full_report(baseline, baseline_target, llvm_mc)
        report = subtract_baseline(report, context.get_isa(target), baseline_report, baseline_isa)
    return report


def find_tablegen_errors(context: QueryContext, target: str) -> list[Diagnostic]:
    """Return the errors in the `.td` files of the assembler of `target`, also in fields that no row depends on."""
    root = find_main_root(context.snapshot.manifest.roots, target)
    if root is None:
        return []
    diagnostics = context.snapshot.list_diagnostics()
    if not context.snapshot.manifest.request.validate:
        with context.lock_records(root) as keeper:
            keeper.check_fields()
            diagnostics += keeper.diagnostics
    paths = set(root.files)
    return sorted(
        {error._replace(code=None) for error in diagnostics if error.severity == "error" and error.span.path in paths}
    )
