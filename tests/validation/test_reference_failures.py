"""A failure of the `--llvm-mc` program is neither agreement nor a rejection."""

import pytest


@pytest.mark.parametrize("script", ["exit 0", "exit 1", "exit 139", "cat; exit 2"])
def test_assembler_that_always_fails_is_a_usage_error(sample, tree, script):
    result = sample("validate", "--llvm-mc", tree.write_script("mc", script))
    assert (result.exit_code, "does not assemble" in result.stderr) == (2, True)


@pytest.mark.parametrize("exit_code", [1, 134])
def test_assembler_crash_is_reported_for_its_line(sample, tree, exit_code):
    assembler_path = tree.write_script("mc", f"awk '/^s_endpgm/ {{ exit {exit_code} }} {{ print }}'")
    messages = [finding["message"] for finding in sample.run_jsonl("findings", "--llvm-mc", assembler_path)]
    crashes = [message for message in messages if "crashes on" in message]
    assert ["crashes on `s_endpgm" in message for message in crashes] == [True]


def test_cpu_that_the_assembler_rejects_is_not_compared(sample, tree):
    assembler_path = tree.write_script("mc", "echo \"'gfx600' is not a recognized processor for this target\" >&2; cat")
    messages = [finding["message"] for finding in sample.run_jsonl("findings", "--llvm-mc", assembler_path)]
    assert {"were not compared" in message for message in messages} == {True}
