"""Small samples of the comparisons with llvm-tblgen and llvm-mc."""

import json
import random
import re
import subprocess
from collections import Counter, defaultdict
from typing import NamedTuple

import pytest


def parse_records(dump):
    """Return the sorted lines of each named record in `dump`, without field types and anonymous record numbers."""
    dump = re.sub(r"anonymous_\w+", "@", dump).replace("[{", '"').replace("}]", '"').replace(":$", ":")
    bodies = re.findall(r"^def ([^@\s]+) \{(.*?)^\}$", dump, re.M | re.S)
    return {name: sorted(re.sub(r"^  (field )?\S+ ", "", line) for line in body.split("\n")) for name, body in bodies}


@pytest.mark.parametrize(("release", "target"), [(9, "Sparc"), (22, "LoongArch")])
def test_records_match_llvm_tblgen(xref, llvm, release, target):
    source_directory = llvm(release) / "src/llvm"
    inputs = [
        source_directory / f"lib/Target/{target}/{target}.td",
        f"-I{source_directory}/include",
        f"-I{source_directory}/lib/Target/{target}",
    ]
    expected = parse_records(subprocess.check_output([llvm(release) / "build/bin/llvm-tblgen", *inputs], text=True))
    actual = parse_records(xref("records", *inputs).stdout)
    assert len(expected) > 1000
    assert actual.keys() == expected.keys()
    assert [name for name in expected if actual[name] != expected[name] and "!" not in str(expected[name])] == []


class Encoding(NamedTuple):
    hex_bytes: str
    opcode: str


def run_llvm_mc(release_directory, subtarget, lines):
    """Return the `Encoding` of each of `lines`, or None if it is rejected. `subtarget` is a triple, CPU and mattr."""
    options = [f"-{name}={value}" for name, value in zip(("triple", "mcpu", "mattr"), subtarget, strict=True) if value]
    source = "".join(f"at{number}:\n{line}\nafter{number}:\n" for number, line in enumerate(lines))
    command = [release_directory / "build/bin/llvm-mc", "-show-encoding", "-show-inst", *options]
    output = subprocess.run(command, input=source, capture_output=True, text=True).stdout
    encodings = []
    for line_output in re.split(r"^at\d+:", output, flags=re.M)[1:]:
        match = re.search(r"encoding: \[(.*?)\].*?<MCInst #\d+ (\w+)", line_output, re.S)
        encodings.append(Encoding(re.sub("0x|,", "", match[1]), match[2]) if match else None)
    return encodings


TARGET_CASES = [*((release, "AMDGPU") for release in (9, 16, 19, 22)), (16, "RISCV"), (22, "RISCV"), (22, "LoongArch")]


@pytest.mark.parametrize(("release", "target"), TARGET_CASES)
def test_llvm_mc_confirms_the_verdicts(llvm_snapshot, llvm, release, target):
    rows, rows_by_subtarget = llvm_snapshot(release, target).run_jsonl("validate"), defaultdict(list)
    for row in rows:
        # llvm-mc 9 cannot parse tuples of five registers.
        tuple_sizes = {int(last) - int(first) + 1 for first, last in re.findall(r"\[(\d+):(\d+)\]", row["example"])}
        if row["verdict"] in ("ok", "shadowed") and not (release == 9 and 5 in tuple_sizes):
            rows_by_subtarget[row["triple"], row["cpu"], row["mattr"]].append(row)
    for subtarget, subtarget_rows in rows_by_subtarget.items():
        expected = [(row["bytes"], (row["winner"] or row)["opcode"]) for row in subtarget_rows]
        assert run_llvm_mc(llvm(release), subtarget, [row["example"] for row in subtarget_rows]) == expected
    assert rows_by_subtarget
    verdict_counts = Counter(row["verdict"] for row in rows)
    assert verdict_counts["ok"] + verdict_counts["shadowed"] >= 0.9 * len(rows)
    if target == "AMDGPU":
        assert verdict_counts["unchecked"] <= (0.02 if release == 16 else 0.01) * len(rows)


SUBTARGET_CASES = [
    (9, "AMDGPU", ("amdgcn", "gfx900", "")),
    (16, "AMDGPU", ("amdgcn", "gfx1010", "")),
    (16, "AMDGPU", ("amdgcn", "gfx1100", "")),
    (16, "RISCV", ("riscv64", "", "+a,+c,+d,+v")),
    (19, "AMDGPU", ("amdgcn", "gfx1100", "")),
    (22, "AMDGPU", ("amdgcn", "gfx90a", "")),
    (22, "AMDGPU", ("amdgcn", "gfx1250", "+real-true16")),
    (22, "RISCV", ("riscv64", "", "+c,+d,+v,+zba")),
    (22, "LoongArch", ("loongarch64", "", "")),
]


@pytest.mark.parametrize(
    ("release", "cpu", "lines"),
    [
        (9, "tahiti", [f"ds_add_u32 v2, v4 offset:{value}" for value in (65535, 65536)]),
        (
            16,
            "gfx900",
            [f"v_pk_add_f16 v1, {value:#x}, v2" for value in (0x3C003C00, 0x3C000000, 0x12340000, 0xFFFF0001)],
        ),
        (16, "gfx1100", [f"s_sendmsg sendmsg(MSG_{name})" for name in ("ORDERED_PS_DONE", "EARLY_PRIM_DEALLOC")]),
        (
            22,
            "gfx1250",
            [f"tensor_load_to_lds s[0:3], s[4:11] th:TH_{operation}_NT" for operation in ("LOAD", "STORE")],
        ),
        (22, "gfx1250", ["s_mov_b64 s[0:1], src_flat_scratch_base_hi", "s_mov_b64 s[0:1], lit(lit64(1))"]),
    ],
)
def test_boundary_cases_match_llvm_mc(llvm_snapshot, llvm, release, cpu, lines):
    expected = [
        encoding.hex_bytes if encoding else None for encoding in run_llvm_mc(llvm(release), ("amdgcn", cpu, ""), lines)
    ]
    requests = "\n".join(json.dumps({"line": line, "cpu": cpu}) for line in lines)
    actual = [response["bytes"] or None for response in llvm_snapshot(release).run_jsonl("encode", stdin=requests)]
    assert (actual, any(expected), all(expected)) == (expected, True, False)


@pytest.mark.parametrize(("release", "target", "subtarget"), SUBTARGET_CASES)
def test_lines_from_llvm_mc_tests_encode_as_in_llvm_mc(llvm_snapshot, llvm, release, target, subtarget):
    candidate_lines = set()
    for path in llvm(release).glob(f"src/llvm/test/MC/{target}/**/*.s"):
        matches = re.findall(r"^ *[a-z][\w.]+ [\w ,.:|$()\[\]-]+$", path.read_text(errors="replace"), re.M)
        candidate_lines.update(map(str.strip, matches))
    lines = random.Random(1).sample(sorted(candidate_lines), min(len(candidate_lines), 4000))
    subtarget_fields = dict(zip(("triple", "cpu", "mattr"), subtarget, strict=True))
    requests = "\n".join(json.dumps({"line": line} | subtarget_fields) for line in lines)
    responses = llvm_snapshot(release, target).run_jsonl("encode", stdin=requests)
    mismatched_lines, valid_count, encoded_count = [], 0, 0
    for line, encoding, response in zip(lines, run_llvm_mc(llvm(release), subtarget, lines), responses, strict=True):
        expected_bytes = encoding.hex_bytes if encoding else ""
        if response["bytes"] not in ("", expected_bytes):
            mismatched_lines.append(line)
        # An `A` marks a fixup, and `la`, `li` and `lla` expand to several instructions.
        if expected_bytes and "A" not in expected_bytes and not re.match(r"l[ai]|lla", line):
            valid_count += 1
            if response["bytes"]:
                encoded_count += 1
    assert mismatched_lines == []
    assert valid_count > 200
    assert encoded_count >= (0.99 if target == "AMDGPU" else 0.95) * valid_count
