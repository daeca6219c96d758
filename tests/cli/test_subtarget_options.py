"""How options and JSONL requests select a target and a subtarget."""

import json
import subprocess

import pytest

from tests.constants import XREF_COMMAND
from xref.indexer.importer import SAMPLE_DIRECTORY

ADD_LINE = "v_add_f32 v5, v1, v2"
GFX900_BYTES, GFX1010_BYTES = "01050a02", "01050a06"
WAVE64_COMPARE_LINE = "v_cmp_eq_i32_e64 s[2:3], v0, v1"


@pytest.mark.parametrize(
    "options",
    [
        "-mcpu=gfx900 -triple=amdgcn -show-encoding",
        "-mcpu gfx900 -triple amdgcn--amdhsa -mattr -wavefrontsize32",
        "-arch=amdgcn -mcpu=gfx900 -mattr=-wavefrontsize32 --show-encoding",
        "--triple amdgpu --cpu gfx900",
        "--triple amdgpu9.00",
        "--triple amdgpu9-amd-amdhsa",
        "--triple amdgpu10.10 --cpu gfx900",
    ],
)
def test_equivalent_options_select_gfx900(sample, options):
    (response,) = sample.run_jsonl("encode", ADD_LINE, *options.split())
    assert response["bytes"] == GFX900_BYTES
    assert [response["cpu"] for response in sample.run_jsonl("decode", GFX900_BYTES, *options.split())] == ["gfx900"]


def test_repeated_mattr_options_accumulate(sample):
    (response,) = sample.run_jsonl(
        "encode", WAVE64_COMPARE_LINE, "--cpu=gfx1010", "--mattr=+wavefrontsize64", "--mattr=-wavefrontsize32"
    )
    assert response["status"] == "ok"


@pytest.mark.parametrize(
    ("fields", "status", "exit_code", "message"),
    [
        ({"mcpu": "gfx900"}, "error", 2, "unknown key 'mcpu'; the valid keys are line, triple, cpu, mattr, syntax"),
        ({"cpu": 0}, "error", 2, "'cpu' must be a string"),
        ({"syntax": "intel"}, "unsupported", 1, "'intel'"),
        ({"syntax": "", "cpu": None}, "ok", 0, ""),
    ],
)
def test_jsonl_request_keys_are_validated(sample, fields, status, exit_code, message):
    result = sample("encode", "--jsonl", stdin=json.dumps({"line": ADD_LINE} | fields))
    (response,) = result.objects
    assert (response["status"], result.exit_code) == (status, exit_code)
    assert message in response["message"]


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-be"])
@pytest.mark.parametrize("options", [[], ["--jsonl"]])
def test_utf16_input_error_names_the_encoding(sample, encoding, options):
    result = sample("encode", *options, stdin='{"line": "s_nop 0"}\r\n'.encode(encoding))
    assert (result.exit_code, result.stdout, "UTF-16" in result.stderr) == (2, "", True)


def test_each_request_is_answered_before_the_next_is_sent(sample):
    command = [*XREF_COMMAND, "encode", "--jsonl", "--index", sample.directory]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        for cpu, expected in (("gfx900", GFX900_BYTES), ("gfx1010", GFX1010_BYTES)):
            print(json.dumps({"line": ADD_LINE, "cpu": cpu}), file=process.stdin, flush=True)
            assert json.loads(process.stdout.readline())["bytes"] == expected


def test_processor_without_a_generation_is_unsupported(index, sample_tree):
    sample_tree.replace("AMDGPU.td", '"gfx900", [FeatureGFX9, FeatureWavefrontSize64]', '"gfx900", []')
    index.ingest(sample_tree)
    (response,) = index.run_jsonl("encode", ADD_LINE, "--cpu", "gfx900")
    assert (response["status"], "imply no GPU generation" in response["message"]) == ("unsupported", True)


@pytest.fixture(scope="module")
def three_target_index(sample_tree_factory):
    """The sample as AMDGPU, and as AArch64 and Toy, which share the CPU `shared`. Only Toy has the feature `toy`."""
    tree, index = sample_tree_factory()
    for target in ("AArch64", "Toy"):
        for path in SAMPLE_DIRECTORY.rglob("AMDGPU/*"):
            text = path.read_text().replace('"gfx900"', '"shared"').replace('"gfx1010"', f'"{target.lower()}1"')
            if target == "Toy":
                text = text.replace('"gcn3-encoding"', '"toy"')
            tree.write(str(path.relative_to(SAMPLE_DIRECTORY)).replace("AMDGPU", target), text)
    index.ingest(tree, "--name", "s", "--no-validate")
    return index


@pytest.mark.parametrize(
    ("subtarget", "target"),
    [
        ({"cpu": "gfx900"}, "AMDGPU"),
        ({"triple": "amdgpu9.00"}, "AMDGPU"),
        ({"triple": "aarch64-linux-gnu"}, "AArch64"),
        ({"triple": "toy"}, "Toy"),
        ({"mattr": "+toy"}, "Toy"),
        ({"cpu": "shared", "mattr": "+gcn3-encoding"}, "AArch64"),
    ],
)
def test_subtarget_options_select_the_target(three_target_index, subtarget, target):
    options = [f"--{key}={value}" for key, value in subtarget.items()]
    for command in (["encode", "s_endpgm", "--explain"], ["decode", "000081bf"]):
        result = three_target_index(*command, *options)
        assert (result.exit_code, result.stdout) == (
            0,
            three_target_index(*command, *options, "--target", target).stdout,
        )
    (response,) = three_target_index.run_jsonl(
        "encode", "--explain", stdin=json.dumps({"line": "s_endpgm"} | subtarget)
    )
    assert f"/{target}/" in json.dumps(response["explanation"])
    client = three_target_index.create_client()
    assert client.get("/api/s/encode", query_string={"line": "s_endpgm"} | subtarget).json["target"] == target


@pytest.mark.parametrize(
    ("subtarget", "message"),
    [
        ({"cpu": "shared"}, "--target: AArch64, Toy"),
        ({}, "3 targets"),
        ({"cpu": "z13"}, "has the CPU 'z13'"),
        ({"triple": "s390x"}, "has the triple 's390x'"),
    ],
)
def test_ambiguous_or_unknown_subtarget_is_a_usage_error(three_target_index, subtarget, message):
    result = three_target_index("encode", "s_endpgm", *(f"--{key}={value}" for key, value in subtarget.items()))
    assert (result.exit_code, message in result.stderr) == (2, True)
    requests = [{"line": ADD_LINE} | subtarget, {"line": ADD_LINE, "cpu": "gfx900"}]
    failure, success = three_target_index.run_jsonl("encode", stdin="\n".join(map(json.dumps, requests)))
    assert (message in failure["message"], success["bytes"]) == (True, GFX900_BYTES)
