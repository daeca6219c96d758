"""How an AMDGPU triple selects a CPU."""

import re
import subprocess

import pytest

from tests.constants import SAMPLE_CPUS

ADD_LINE, GFX900_BYTES = "v_add_f32 v5, v1, v2", "01050a02"


def test_triple_without_a_subarch_decodes_for_every_cpu(sample):
    assert [
        response["cpu"] for response in sample.run_jsonl("decode", GFX900_BYTES, "--triple", "amdgpu")
    ] == SAMPLE_CPUS
    assert sample("decode", GFX900_BYTES, "--triple", "amdgpu").stdout == sample("decode", GFX900_BYTES).stdout


@pytest.mark.parametrize("triple", ["amdgpu9.99", "amdgpu9.0", "amdgpu900", "amdgpu12", "amdgcn9.00", "riscv64"])
def test_unknown_triple_is_a_usage_error(sample, triple):
    for result in (sample("encode", ADD_LINE, "--triple", triple), sample("decode", GFX900_BYTES, "--triple", triple)):
        assert (result.exit_code, triple in result.stderr, "amdgpu9.00" in result.stderr) == (2, True, True)


def test_subarch_selects_the_same_cpu_as_llvm_mc(llvm, index, sample_tree):
    definitions = (llvm(23) / "src/llvm/include/llvm/TargetParser/AMDGPUTargetParser.def").read_text()
    cpus = re.findall(r'^AMDGCN_GPU +\("(gfx[\w-]+)"', definitions, re.M)
    root_path = sample_tree.find("AMDGPU.td")
    new_processors = [
        f'def : Processor<"{cpu}", [FeatureGFX9]>;\n' for cpu in cpus if f'"{cpu}"' not in root_path.read_text()
    ]
    root_path.write_text(root_path.read_text() + "".join(new_processors))
    index.ingest(sample_tree, "--no-validate")
    versions = [f"{cpu[3:-2]}.{cpu[-2:]}" for cpu in cpus if "generic" not in cpu]
    for version in [*versions, *map(str, range(6, 14)), "9.4", "9.5", "10.1", "10.3", "11.7", "12.5"]:
        triple = f"amdgpu{version}-amd-amdhsa"
        command = [llvm(23) / "build/bin/llvm-mc", f"-triple={triple}"]
        expected = re.search(r"unknown-(gfx[\w-]+)", subprocess.check_output(command, input="s_nop 0", text=True))[1]
        assert [response["cpu"] for response in index.run_jsonl("decode", "000081bf", "--triple", triple)] == [expected]
