"""The artifacts of registered tables, and the registration of a new one."""

import os
import shutil
import subprocess
from types import SimpleNamespace

from tests.constants import CHECKOUT_DIRECTORY, XREF_COMMAND
from xref.store.index import Index
from xref.store.isa import load_isa, load_opcodes, load_table
from xref.tables.readers import asm_matcher, code_emitter, subtarget_info

LATENCY_READER = """
import re
from xref.model.tables import ParseResult
from xref.tables.checks.results import RowInconsistency
from xref.tables.reader import TableReader

class LatencyReader(TableReader):
    suffix = "Latencies"
    tblgen_flag = "-gen-latencies"

    def read_table(self, text, tables):
        return ParseResult({opcode: int(cycles) for opcode, cycles in re.findall(r"(\\w+) = (\\d+)", text)})

    def check_table(self, table, context):
        for row in context.isa.rows:
            if table.data.get(row.opcode) == 0:
                yield RowInconsistency(row.line, f"its latency is 0; {table.regeneration_hint}")

READER = LatencyReader()
"""


def test_each_table_has_an_artifact(sample):
    snapshot = Index(sample.directory).get_newest_snapshot()
    isa = load_isa(snapshot, "AMDGPU")
    rows = load_table(snapshot, "AMDGPU", asm_matcher.READER).data.match_table.rows
    assert [row.opcode for row in rows] == [row.opcode for row in isa.rows]
    assert load_table(snapshot, "AMDGPU", code_emitter.READER).data["S_NOP"] == isa.instructions["S_NOP"].bits
    assert load_table(snapshot, "AMDGPU", subtarget_info.READER).data is None
    assert load_opcodes(snapshot, "AMDGPU").keys() > isa.instructions.keys()


def test_a_new_table_needs_one_module_and_one_registry_entry(tmp_path, sample_tree, index):
    package_directory = shutil.copytree(CHECKOUT_DIRECTORY / "xref", tmp_path / "code/xref")
    (package_directory / "tables/readers/latencies.py").write_text(LATENCY_READER)
    registry_path = package_directory / "tables/registry.py"
    registry = registry_path.read_text().replace("readers import ", "readers import latencies, ")
    registry_path.write_text(registry.replace("    code_emitter.READER,", "code_emitter.READER, latencies.READER,"))
    sample_tree.write("gen/lib/Target/AMDGPU/AMDGPUGenLatencies.inc", "enum {\n  S_NOP = 0,\n  S_ENDPGM = 4,\n};\n")

    command = [*XREF_COMMAND, "ingest", sample_tree, "--index", index.directory]
    environment = os.environ | {"PYTHONPATH": str(package_directory.parent)}
    subprocess.run(command, cwd=package_directory.parent, env=environment, check=True, capture_output=True)

    snapshot = Index(index.directory).get_newest_snapshot()
    assert load_table(snapshot, "AMDGPU", SimpleNamespace(suffix="Latencies")).data == {"S_NOP": 0, "S_ENDPGM": 4}
    (row,) = (row for row in load_isa(snapshot, "AMDGPU").rows if row.flaw)
    assert row.opcode == "S_NOP"
    assert "`llvm-tblgen -gen-latencies`" in row.flaw
