"""`xref encode` and `xref decode` on the sample."""

import json

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from tests.constants import SAMPLE_CPUS


@pytest.mark.parametrize(
    ("line", "cpu", "expected_bytes"),
    [
        ("v_add_f64 v[0:1], -v[2:3], |v[4:5]| clamp", "gfx900", "008280d202090220"),
        ("v_add_f32 v5, v1, v2", "gfx1010", "01050a06"),
        ("V_ADD_F32_E64 v5, v1, v2 mul:2 ; a comment", "gfx803", "050001d101050208"),
        ("v_add_f32 v5, v1, s2", "gfx803", "050001d101050000"),
        ("v_mov_b32 v0, 0.15915494", "gfx803", "f802007e"),
        ("v_mov_b32 v0, 0.15915494", "gfx700", "ff02007e83f9223e"),
        ("s_mov_b64 [s2, s3], 1 + 2 * (3 << 1)", "gfx803", "8d0182be"),
        ("s_waitcnt vmcnt(1) & lgkmcnt(2)", "gfx900", "71028cbf"),
    ],
)
def test_encode_returns_the_expected_bytes(sample, line, cpu, expected_bytes):
    assert sample.encode_line(line, cpu)["bytes"] == expected_bytes


@pytest.mark.parametrize(
    ("line", "status", "message"),
    [
        ("v_add_f32 v0, s1, s2", "error", "constant bus"),
        ("v_add_f64 v[0:1], 1.5, v[2:3]", "error", "does not take a literal"),
        ("s_add_u32 s0, 1000, 2000", "error", "one distinct literal"),
        ("v_add_f64 v0, v[0:1], v[2:3]", "error", "operand 1, 'v0', must be MCK_VReg_64"),
        ("s_mov_b64 s[1:2], 0", "error", "not aligned"),
        ("s_mov_b32 s0, |s1|", "error", "does not take the modifier abs"),
        ("s_mov_b32 s0, 1 / 0", "error", "division by zero"),
        ("s_mov_b32 s0, " + "(" * 500, "error", "nested"),
        ("s_nop " + "1" * 5000, "error", "longer than the limit"),
        ("s_branch elsewhere", "unsupported", "relocation"),
    ],
)
def test_encode_rejects_an_invalid_or_unsupported_line(sample, line, status, message):
    response = sample.encode_line(line)
    assert (response["status"], response["bytes"]) == (status, "")
    assert message in response["message"]
    assert sample("encode", line, "--cpu", "gfx900").exit_code == 1


def test_explain_suggests_subtargets_and_fixes_for_a_rejected_line(sample):
    output = sample("encode", "v_cmp_eq_i32_e64 s[2:3], v0, v1", "--cpu", "gfx1010", "--explain").stdout
    assert "must be MCK_BoolReg, a lane mask: 32 bits in wave32" in output
    assert "needs isGFX8GFX9 (+gcn3-encoding)" in output
    assert "works on: gfx1010 +wavefrontsize64; gfx600" in output
    assert "this works: v_cmp_eq_i32_e64 s2, v0, v1" in output
    assert "did you mean: v_add_f32" in sample("encode", "v_addf32 v0", "--explain").stdout


def test_explain_maps_each_operand_to_its_bits(sample):
    output = sample("encode", "v_add_f32 v5, v1, v2", "--cpu", "gfx803", "--explain").stdout
    assert "$vdst is v5" in output
    assert "24-17  0x5  vdst" in output


def test_unknown_cpu_or_feature_is_a_usage_error(sample):
    result = sample("encode", "s_nop 0", "--cpu", "gfx901")
    assert (result.exit_code, "gfx900" in result.stderr) == (2, True)
    assert "wavefrontsize64" in sample("encode", "s_nop 0", "--mattr", "-wavefrontsize46").stderr


def test_encode_reads_an_assembly_file_from_stdin(sample):
    text = "\ufeff.text\r\nmain: s_nop 1 // one\r\n/* s_nop 2\r\n*/\r\nx = 3\r\n\r\n.L1:\r\n  bad v0\r\n\ts_endpgm\r\n"
    result = sample("encode", "--cpu", "gfx900", stdin=text)
    assert [line.split()[0] for line in result.stdout.splitlines()] == ["010080bf", "<stdin>:8:", "000081bf"]
    assert result.exit_code == 1


@pytest.mark.parametrize("first_line", ["// see lib/*.s", "; see lib/*.s", '.file "lib/*.s"', "/* a // b */"])
def test_comment_opener_inside_a_comment_or_string_is_ignored(sample, first_line):
    result = sample("encode", "--cpu", "gfx900", stdin=f"{first_line}\ns_nop 1\ns_endpgm /* result */\n")
    assert [line.split()[0] for line in result.stdout.splitlines()] == ["010080bf", "000081bf"]


def test_unterminated_comment_is_an_error(sample):
    result = sample("encode", "--cpu", "gfx900", stdin="s_nop 1\n/* s_nop 2\n")
    assert (result.exit_code, result.stdout.splitlines()[1].split()[0]) == (1, "<stdin>:2:")


def test_jsonl_requests_are_answered_in_order(sample):
    requests = [json.dumps({"line": "v_add_f32 v5, v1, v2", "cpu": cpu}) for cpu in ("gfx803", "nope", "gfx1010")]
    responses = sample.run_jsonl("encode", stdin="\n".join([*requests, "not json"]))
    assert [response["bytes"] for response in responses] == ["01050a02", "", "01050a06", ""]


@pytest.mark.parametrize("text", ["01050a06", "01 05 0a 06", "[0x01,0x05,0x0a,0x06]", "0x060a0501", "01050A06"])
def test_decode_defaults_to_every_cpu(sample, text):
    texts = {response["cpu"]: response["text"] for response in sample.run_jsonl("decode", text)}
    assert list(texts) == SAMPLE_CPUS
    assert texts["gfx803"] == "v_subrev_f32_e32 v5, v1, v2"
    assert texts["gfx600"] == texts["gfx1010"] == "v_add_f32_e32 v5, v1, v2"


@pytest.mark.parametrize(
    ("text", "status"), [("008280d2", "truncated"), ("ff02007e", "truncated"), ("ffffffff", "error")]
)
def test_decode_distinguishes_truncated_from_unknown_bytes(sample, text, status):
    result = sample("decode", text, "--cpu", "gfx900", "--jsonl")
    assert (result.exit_code, result.objects[0]["status"]) == (1, status)


SOURCE_OPERANDS = st.one_of(
    st.builds("v{}".format, st.integers(0, 255)),
    st.builds("s{}".format, st.integers(0, 101)),
    st.builds(str, st.integers(-(1 << 31), (1 << 32) - 1)),
    st.builds(repr, st.floats(-1e6, 1e6, width=32)),
)


@given(st.sampled_from(SAMPLE_CPUS), st.integers(0, 255), SOURCE_OPERANDS, st.sampled_from(["{}", "|{}|", "neg({})"]))
def test_decoded_text_encodes_to_the_same_bytes(sample, cpu, register, source, modifier_template):
    response = sample.encode_line(f"v_mul_f32 v{register}, {modifier_template.format(source)}, v1", cpu)
    if response["status"] == "ok":
        (decoded,) = sample.run_jsonl("decode", response["bytes"], "--cpu", cpu)
        assert sample.encode_line(decoded["text"], cpu)["bytes"] == response["bytes"]
    else:
        assert "must be" in response["message"]


@given(st.text("vs019[]:,|-()x. ablmu", max_size=24))
@example("v0, v1, v9")
@example("v0, a, v1")
def test_arbitrary_operands_give_decodable_bytes_or_a_message(sample, operands):
    result = sample("encode", f"v_add_f32 {operands}", "--cpu", "gfx900", "--jsonl")
    (response,) = result.objects
    if response["status"] == "ok":
        (decoded,) = sample.run_jsonl("decode", response["bytes"], "--cpu", "gfx900")
        assert (result.exit_code, decoded["opcode"]) == (0, response["opcode"])
    else:
        assert response["status"] in ("error", "unsupported")
        assert (result.exit_code, response["bytes"]) == (1, "")
        assert response["message"] != ""
