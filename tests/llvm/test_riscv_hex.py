"""RISC-V mixes 16-bit and 32-bit instructions, which llvm-objdump prints as words."""

import subprocess

import pytest

ASSEMBLY_LINES = [
    "addi sp, sp, -16",
    "sub a0, a1, a2",
    "sd ra, 8(sp)",
    "mul a0, a1, a2",
    "lui a0, 74565",
    "and a0, a0, a1",
]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("0x1141", ["addi sp, sp, -16"]),
        ("41 11", ["addi sp, sp, -16"]),
        ("0x2C58533", ["mul a0, a1, a2"]),
        ("0x513 0x1141", ["addi a0, zero, 0", "addi sp, sp, -16"]),
        ("0x8067", ["jalr zero, 0(ra)"]),
    ],
)
def test_value_width_follows_the_instruction_length(llvm_snapshot, text, expected):
    assert [
        response["text"] for response in llvm_snapshot(22, "RISCV").run_jsonl("decode", text, "--triple=riscv64")
    ] == expected


def test_required_feature_is_reported_unless_a_cpu_is_selected(llvm_snapshot):
    (response,) = llvm_snapshot(22, "RISCV").run_jsonl("decode", "0x20c5a533", "--triple=riscv64")
    assert (response["text"], response["required_mattr"]) == ("sh1add a0, a1, a2", "+zba")
    assert llvm_snapshot(22, "RISCV")("decode", "0x20c5a533", "--triple=riscv64", "--cpu=sifive-u54").exit_code == 1


def test_ambiguous_digits_are_also_decoded_as_halfwords(llvm_snapshot):
    (response,) = llvm_snapshot(22, "RISCV").run_jsonl("decode", "1141", "--triple=riscv64", "--mattr=+c")
    assert (response["bytes"], response["words"][0]["text"]) == ("1141", "addi sp, sp, -16")
    assert "also decode as 16-bit words" in response["note"]


@pytest.mark.parametrize("release", [9, 22])
def test_decode_reads_the_output_of_llvm_objdump(llvm_snapshot, llvm, tmp_path, release):
    tool_directory, options = llvm(release) / "build/bin", ["-triple=riscv64", "-mattr=+c,+m"]
    command = [tool_directory / "llvm-mc", *options, "-filetype=obj", "-o", tmp_path / "a.o"]
    subprocess.run(command, input="\n".join(ASSEMBLY_LINES), text=True, check=True)
    dump = subprocess.check_output([tool_directory / "llvm-objdump", "-d", tmp_path / "a.o"], text=True)
    assert [
        response["text"] for response in llvm_snapshot(22, "RISCV").run_jsonl("decode", *options, stdin=dump)
    ] == ASSEMBLY_LINES
