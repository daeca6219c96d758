"""Pins the released wire formats: the JSONL of every command and the JSON of every `/api` route.

After an intended change, run with XREF_UPDATE_GOLDEN=1 and review the diff of `golden/`.
"""

import json
import os
import re
import shutil
from pathlib import Path

import pytest

from xref.cli.dispatch import COMMANDS
from xref.indexer.importer import SAMPLE_DIRECTORY
from xref.web.app import create_app

GOLDEN_DIRECTORY = Path(__file__).parent / "golden"
MATCH_CLASS = "MCK_RegOrImmWithFP64InputMods"
TABLE_PATH = "gen/lib/Target/AMDGPU/AMDGPUGenAsmMatcher.inc"
FORMATS_PATH = "lib/Target/AMDGPU/Formats.td"
VALID_LINE, INVALID_LINE = "v_add_f64 v[0:1], -v[2:3], 1.0", "v_add_f64 v0, v[2:3], 1.0"

COMMAND_CASES = {
    "snapshots": ["snapshots"],
    "refs": ["refs", "FP64InputModsMatchClass"],
    "refs-generated": ["refs", "MCK_ImmClampSI"],
    "search": ["search", "fp64 input mods"],
    "search-text": ["search", "--text", "src1_modifiers{0}"],
    "origin": ["origin", MATCH_CLASS],
    "record": ["record", "S_NOP"],
    "encode": ["encode", VALID_LINE, "--cpu", "gfx900"],
    "encode-explain": ["encode", VALID_LINE, "--cpu", "gfx900", "--explain"],
    "encode-rejected": ["encode", INVALID_LINE, "--cpu", "gfx900", "--explain"],
    "encode-elsewhere": ["encode", "s_and_saveexec_b64 s0, s[2:3]", "--explain"],
    "decode": ["decode", "0x060A0501"],
    "decode-words": ["decode", "bf800001", "--cpu", "gfx900"],
    "validate": ["validate"],
    "findings": ["findings", "--snapshot", "patched"],
    "diff": ["diff", "sample", "patched"],
}
API_CASES = {
    "front": "/",
    "home": "/sample/",
    "source-root": "/sample/source/",
    "source-directory": "/sample/source/lib/Target/AMDGPU",
    "source-tablegen": "/sample/source/lib/Target/AMDGPU/AMDGPU.td?line=40&direction=after",
    "source-table": f"/patched/source/{TABLE_PATH}?line=2130&direction=after",
    "source-rows": f"/patched/source/{TABLE_PATH}?line=1328&direction=before",
    "outline": "/sample/outline/lib/Target/AMDGPU/Operands.td",
    "definitions": "/sample/definitions/lib/Target/AMDGPU/AMDGPU.td?line=3&column=9",
    "files": "/sample/files?q=td",
    "card": "/sample/card/S_NOP",
    "symbol-match-class": "/sample/symbol/MCK_ImmClampSI",
    "symbol-register-class": "/sample/symbol/MCK_VReg_1024?page=9",
    "symbol-instruction": "/sample/symbol/S_NOP",
    "symbol-class": "/sample/symbol/Word",
    "symbol-function": "/sample/symbol/isClampSI",
    "symbol-register": "/sample/symbol/M0",
    "symbol-feature": "/sample/symbol/FeatureWavefrontSize32",
    "record": "/sample/record/S_NOP?field=Inst",
    "records": "/sample/records/Comparisons",
    "search": "/sample/search?q=s_nop",
    "search-suggestions": "/sample/search?q=S_NOPP",
    "search-regex": "/sample/search?q=def+S_N.P&mode=regex",
    "complete": "/sample/complete?q=s_n",
    "instruction": "/sample/instruction/v_add_f64",
    "rows": "/sample/rows?mnemonic=v_add_f64",
    "rows-faulty": "/patched/rows?mnemonic=s_sub_u32",
    "findings": "/patched/findings",
    "encode": f"/sample/encode?line={VALID_LINE}%0As_nop+1&cpu=gfx900",
    "encode-rejected": f"/sample/encode?line={INVALID_LINE}&cpu=gfx900",
    "encode-hex": "/sample/encode?line=0xbf800001",
    "unreferenced": "/sample/unreferenced",
    "diagnostics": "/patched/diagnostics",
    "diff": "/diff/sample/patched",
    "not-found": "/sample/symbol/S_NOPP",
    "bad-request": "/sample/search?q=(&mode=regex",
}
PATCHES = [
    (FORMATS_PATH, "let Inst{16-9} = src1;", "let Inst{16-9} = 0;"),
    (FORMATS_PATH, "class Word", "def Broken { int x = !div(1, 0); } class Word"),
    ("lib/Target/AMDGPU/ScalarInstructions.td", '"s_sub_u32", 32, 0x01', '"s_sub_u32", 32, 0x2a'),
]


@pytest.fixture(scope="module")
def directory(xref, tmp_path_factory):
    """Holds `index`, with the snapshots `patched` and, as the newest, `sample`."""
    directory = tmp_path_factory.mktemp("golden")
    tree = shutil.copytree(SAMPLE_DIRECTORY, directory / "patched")
    for path, old_text, new_text in PATCHES:
        (tree / path).write_text((tree / path).read_text().replace(old_text, new_text, 1))
    assert xref("ingest", tree, "--index", directory / "index").exit_code == 0
    assert (
        xref(
            "ingest", shutil.copytree(SAMPLE_DIRECTORY, directory / "sample"), "--index", directory / "index"
        ).exit_code
        == 0
    )
    return directory


@pytest.fixture(scope="module")
def app(directory):
    return create_app(directory / "index")


def assert_matches_golden(file_name, text, directory):
    text = re.sub(r"\d{4}-\d\d-\d\dT[\d:.+]+", "TIME", text.replace(str(directory), "DIRECTORY"))
    path = GOLDEN_DIRECTORY / file_name
    if os.environ.get("XREF_UPDATE_GOLDEN"):
        path.parent.mkdir(exist_ok=True)
        path.write_text(text)
    assert text == path.read_text()


@pytest.mark.parametrize("name", COMMAND_CASES)
def test_command_output(xref, directory, name):
    objects = xref(*COMMAND_CASES[name], "--jsonl", "--index", directory / "index").objects
    assert objects
    text = "".join(json.dumps(fields, sort_keys=True) + "\n" for fields in objects)
    assert_matches_golden(f"commands/{name}.jsonl", text, directory)


@pytest.mark.parametrize("name", API_CASES)
def test_api_response(app, directory, name):
    response = app.test_client().get(f"/api{API_CASES[name]}")
    assert response.status_code == {"not-found": 404, "bad-request": 400}.get(name, 200)
    # One line for each element of a top-level list keeps the files small and their diffs readable.
    lines = []
    for key, value in sorted(response.json.items()):
        for element in value if isinstance(value, list) and value else [value]:
            lines.append(json.dumps({f"{key}[]" if element is not value else key: element}, sort_keys=True) + "\n")
    assert_matches_golden(f"api/{name}.jsonl", "".join(lines), directory)


def test_every_command_and_route_has_a_case(app):
    commands_without_jsonl = {"ingest", "serve", "records"}
    assert {arguments[0] for arguments in COMMAND_CASES.values()} == COMMANDS.keys() - commands_without_jsonl
    url_map = app.url_map.bind("localhost")
    covered = {url_map.match(f"/api{url.partition('?')[0]}")[0] for url in API_CASES.values()}
    assert covered == {rule.endpoint for rule in app.url_map.iter_rules() if rule.endpoint.startswith("api.")}
