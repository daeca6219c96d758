import os
import subprocess
import sys

import pytest

from xref.targets.numeric import numbers_named

PLUGIN_SOURCE = """
from xref.targets.numeric import Numeric

class Toy(Numeric):
    default_cpus = {"toy": "gfx900"}

    def numbers_of(self, match_class):
        if match_class.predicate == "isS16Imm":
            return (range(1, 33),)
        return super().numbers_of(match_class)

    def refusal(self, row, values, statement):
        return "13 is reserved" if 13 in values.values() else ""
"""


@pytest.mark.parametrize(
    ("class_name", "expected_ranges"),
    [
        ("MCK_SImm12", (range(-2048, 2048),)),
        ("MCK_UImm7Lsb00", (range(0, 128, 4),)),
        ("MCK_BareSImm13Lsb0", (range(-4096, 4096, 2),)),
        ("MCK_SImm14lsl2", (range(-32768, 32768, 4),)),
        ("MCK_UImm2plus1", (range(1, 5),)),
        ("MCK_UImm5GT3", (range(4, 32),)),
        ("MCK_UImm8GE32", (range(32, 256),)),
        ("MCK_SImm6NonZero", (range(1, 32), range(-32, 0))),
        ("MCK_FenceArg", None),
    ],
)
def test_a_class_name_gives_its_ranges(class_name, expected_ranges):
    assert numbers_named(class_name) == expected_ranges


def test_a_third_party_subclass_of_numeric_encodes_and_decodes(index, sample_tree, tmp_path):
    for path in [*sample_tree.directory.rglob("AMDGPU*.*"), *sample_tree.directory.rglob("AMDGPU")]:
        path.rename(path.with_name(path.name.replace("AMDGPU", "Toy")))
    package_directory = tmp_path / "site-packages"
    metadata_directory = package_directory / "toy-1.dist-info"
    metadata_directory.mkdir(parents=True)
    (metadata_directory / "METADATA").write_text("Name: toy\nVersion: 1\n")
    (metadata_directory / "entry_points.txt").write_text("[xref.targets]\nToy = toy:Toy\n")
    (package_directory / "toy.py").write_text(PLUGIN_SOURCE)

    def run_with_plugin(*arguments, stdin=""):
        command = [sys.executable, "-m", "xref", *arguments, "--index", index.directory]
        environment = os.environ | {"PYTHONPATH": str(package_directory)}
        return subprocess.run(command, input=stdin, env=environment, capture_output=True, text=True, check=False)

    assert run_with_plugin("ingest", sample_tree).returncode == 0
    result = run_with_plugin("encode", stdin="s_nop 2*16\ns_nop 33\ns_nop 13\n")
    output = result.stdout + result.stderr
    assert "200080bf" in output
    assert "a number from 1 to 32" in output
    assert "13 is reserved" in output
    assert "s_nop 32" in run_with_plugin("decode", "0x20,0x00,0x80,0xbf").stdout
