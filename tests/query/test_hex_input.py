"""The hex formats that `xref decode` and the playground accept."""

import subprocess

import pytest

ASSEMBLY = "main:\nv_add_f32 v5, v1, v2\nadd:\nv_add_f64 v[0:1], v[2:3], v[4:5]\n"
EXPECTED_BYTES = "01050a06000064d502090200"

DUMPS = {
    "bytes": "01 05 0a 06 00 00 64 d5 02 09 02 00",
    "escapes": r"\x01\x05\x0a\x06\x00\x00\x64\xd5\x02\x09\x02\x00",
    "values": "0x060a0501 0xd5640000 0x00020902",
    "values without leading zeros": "0x60a0501, 0x20902d5640000",
    "halfword values": "0x0501 0x060a 0x0000 0xd564 0x0902 0x0002",
    "llvm-objdump comments": """
a.o:\tfile format elf64-amdgpu

Disassembly of section .text:

0000000000000000 <main>:
\tv_add_f32_e32 v5, v1, v2           // 000000000000: 060A0501 <main+0x8>
0000000000000004 add:
\tv_add_f64 v[0:1], v[2:3], v[4:5]   // 000000000004: D5640000 00020902
""",
    "llvm-objdump words": """
       0: 0501         \taddi\tsp, sp, -0x10
       2: 060a         \tadd\ta0, a1, a2
\t\t0000000000000002:  R_RISCV_CALL_PLT\tfoo
\t\t...
80000004: d5640000     \tfadd\td0, d1, d2
80000008: 0902 0002    \t<unknown>
""",
    "collapsed spaces": "0: 0501 fadd d0, d1\n2: 0a 06 bc 15, 0(%r1)\n4: d5640000 fadd d0, d1, d2\n8: 00020902 ret",
    "x86": "   0:\t01 05 0a 06 00 00 64 \tmovabs $0x11,%rax\n   7:\td5 02 09 \n   a: 02 00\taddb\t%al, %bl # 0x11",
    "objdump -s": "Contents of section .text:\n 0000 01050a06 000064d5 02090200           ......d.....    \n",
    "xxd": "00000000: 0105 0a06 0000 64d5 0209 0200            ......d.....",
    "xxd -e": "00000000: 060a0501  ....\n00000004: d5640000  ..d.\n00000008: 00020902  ....",
    "hexdump -C": "00000000  01 05 0a 06 00 00 64 d5  02 09 02 00              |......d.....|\n0000000c",
    "gdb x/xw": "(gdb) x/3xw $pc\n0x1000 <main+4>:\t0x060a0501\t0xd5640000\t0x00020902",
    "gdb x/xb": "0x1000:\t0x01\t0x05\t0x0a\t0x06\t0x00\t0x00\t0x64\t0xd5\n0x1008:\t0x02\t0x09\t0x02\t0x00",
    "gdb x/xg": "0x0 <a::f<int>(int)>:\t0xd5640000060a0501\n0x8 <a::f<int>(int)+8>:\t0x00020902",
    "gdb disassemble": """Dump of assembler code for function main:
   0x0000000000000000 <+0>:\t060a0501          \tadd\ta0,a1,a2
=> 0x0000000000000004 <main+4>:\t00 00 64 d5 02 09 02 00\tjmp    0x4 <main+4>
End of assembler dump.""",
    "llvm-mc": """\t.text
add:
\tv_add_f32_e32 v5, v1, v2 ; encoding: [0x01,0x05,0x0a,0x06]
\tv_add_f64 v[0:1], v[2:3], v[4:5] ; encoding: [A,0b00AAAAAA,0x64'A',0xd5,0x02,0x09,0x02,0x00]
                                 ;   fixup A - offset: 0, value: main, kind: fixup_si_sopp_br""",
}


def decode_bytes(index, text, *options):
    result = index("decode", *options, "--jsonl", stdin=text)
    assert result.exit_code == 0, result
    return "".join(response["bytes"] for response in result.objects)


@pytest.mark.parametrize("format_name", DUMPS)
def test_each_format_decodes_to_the_same_bytes(sample, format_name):
    for text in (DUMPS[format_name], DUMPS[format_name].upper(), DUMPS[format_name].replace("\n", "\r\n")):
        assert decode_bytes(sample, text, "--cpu", "gfx1010") == EXPECTED_BYTES
    assert "words" not in sample("decode", DUMPS[format_name], "--cpu", "gfx1010").stdout


def test_fixups_are_reported(sample):
    assert "unresolved fixups" in sample("decode", DUMPS["llvm-mc"]).stderr
    (response,) = sample.run_jsonl("decode", "[A,A,0x80,0xbf]", "--cpu", "gfx900")
    assert response["bytes"] == "000080bf"


@pytest.mark.parametrize("text", ["060a0501", "060A0501", "00000000: 060a0501  ...."])
def test_ambiguous_digits_are_decoded_as_bytes_and_as_words(sample, text):
    response, *_ = sample.run_jsonl("decode", text, "--cpu", "gfx1010")
    assert response["bytes"] == "060a0501"
    assert [word["text"] for word in response["words"]] == ["v_add_f32_e32 v5, v1, v2"]
    assert "decode as 32-bit words" in response["note"]


def test_digits_that_only_decode_as_words_get_a_note(sample):
    result = sample("decode", "BF810000", "--cpu", "gfx900")
    failure, note, instruction = result.stdout.splitlines()
    assert (result.exit_code, "error" in failure, "s_endpgm" in instruction) == (1, True, True)
    assert note.startswith("The digits only decode as 32-bit words")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("513", "odd number of hex digits"),
        ("01 05 0g", "'0g' is not hex"),
        ("ADD a0, a1, a2", "is assembly"),
        ("FADD d0, d1, d2", "is assembly"),
        ("fadd d0,d1,d2", "is assembly"),
        ("4:\tfadd\td0, d1, d2", "no byte column"),
        ("0x0 <main>:\t11464474\t11464474", "no byte column"),
        ("0: 0x110x22", "no byte column"),
        ("0: 060a0501\tadd\n4:\tret", "line 2: no hex byte column"),
        ("0: 060a0501\tadd\n01 05 0a 06", "line 2: '01 05 0a 06' is hex in another format"),
        ("encoding: [0x01,0x105]", "'0x105' in `encoding:` is not a byte"),
        ("00000000: 0000 0000  ....\n*", "repeated lines"),
        ("00" * 4097, "the limit is 4,096"),
        ("01050a06".encode("utf-16"), "UTF-16"),
    ],
    ids=lambda value: repr(value[:30]),
)
def test_invalid_hex_error_names_the_cause(sample, text, cause):
    result = sample("decode", stdin=text)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


def run_tool(*command, stdin=None):
    return subprocess.run(command, input=stdin, capture_output=True, text=True, check=True).stdout


@pytest.mark.parametrize("release", [9, 22])
def test_decode_reads_the_output_of_llvm_mc_and_llvm_objdump(sample, llvm, tmp_path, release):
    tool_directory, object_path = llvm(release) / "build/bin", tmp_path / "a.o"
    assemble_command = [tool_directory / "llvm-mc", "-triple=amdgcn", "-mcpu=gfx1010"]
    run_tool(*assemble_command, "-filetype=obj", "-o", object_path, stdin=ASSEMBLY)
    for dump in (
        run_tool(*assemble_command, "-show-encoding", stdin=ASSEMBLY),
        run_tool(tool_directory / "llvm-objdump", "-d", "--mcpu=gfx1010", object_path),
        run_tool(tool_directory / "llvm-objdump", "-s", "-j", ".text", object_path),
    ):
        assert decode_bytes(sample, dump, "--cpu", "gfx1010") == EXPECTED_BYTES


@pytest.mark.parametrize("format_name", DUMPS)
def test_playground_and_search_recognise_each_format(client, format_name):
    response = client.get("/api/sample/encode", query_string={"line": DUMPS[format_name], "cpu": "gfx1010"}).json
    assert "".join(response["bytes"] for response in response["decoded"]) == EXPECTED_BYTES
    assert (
        "open it in the playground" in client.get("/sample/search", query_string={"q": DUMPS[format_name][-190:]}).text
    )


@pytest.mark.parametrize("line", ["ADD a0, a1, a2", "FADD d0, d1, d2", "1: fadd d0, d1, d2", "add"])
def test_playground_assembles_a_line_that_resembles_hex(client, line):
    response = client.get("/api/sample/encode", query_string={"line": line}).json
    assert response["decoded"] == []
    assert response["explanation"]["answer"]["status"] == "error"


@pytest.mark.parametrize(("query", "is_code"), [("ADD a0, a1, a2", True), ("0x513", True), ("face", False)])
def test_search_links_to_the_playground_for_assembly_or_hex(client, query, is_code):
    assert ("open it in the playground" in client.get("/sample/search", query_string={"q": query}).text) == is_code


def test_playground_shows_the_decoding_as_words(client):
    words_section = client.get("/sample/encode?line=BF810000").text.partition('id="words"')[2]
    assert "decode as 32-bit words" in words_section
    assert "s_endpgm" in words_section


def test_playground_preserves_the_lines_of_a_pasted_dump(sample, server, page):
    with server(sample.directory) as url:
        page.goto(f"{url}/sample/encode?cpu=gfx1010")
        page.get_by_label("Assembly or bytes").fill(DUMPS["llvm-objdump comments"])
        page.get_by_role("link", name="v_add_f64 v[0:1], v[2:3], v[4:5]").wait_for()
        assert page.locator("#answer table").first.locator("tbody tr").count() == 2
