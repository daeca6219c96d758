import re

import pytest
from hypothesis import given
from hypothesis import strategies as st


def parse_field_values(result):
    assert result.exit_code == 0, result.stderr
    definitions = re.findall(r"^def (\S+) \{.*\n((?:  .*\n)*)\}", result.stdout, re.M)
    return {
        f"{name}.{field}": value for name, body in definitions for field, value in re.findall(r"(\w+) = (.*);", body)
    }


@pytest.mark.parametrize(
    ("field_type", "expression", "value"),
    [
        ("int", "!add(1, !mul(2, 3), !sub(4, 5), !div(-7, 2))", "3"),
        ("int", "!srl(-1, 60)", "15"),
        ("int", "!add(0x7fffffffffffffff, 1)", "-9223372036854775808"),
        ("int", "!foldl(0, !range(1, 5), sum, n, !add(sum, n))", "10"),
        ("int", '!cond(!lt(2, 1): 1, !eq("a", "a"): 2, true: 3)', "2"),
        ("int", "!and(0, !head([]<int>))", "0"),
        ("bits<4>", "{0b10, 0, 1}", "{ 1, 0, 0, 1 }"),
        ("bits<4>", "0b0011{0-3}", "{ 1, 1, 0, 0 }"),
        ("bits<3>", "-1", "{ 1, 1, 1 }"),
        ("string", '"a" "b" # 1 # c', '"ab1c"'),
        ("string", '!interleave([1, 2], "+") # !toupper(!substr("xyz", 1))', '"1+2YZ"'),
        ("list<int>", "[1, 2, 3, 4][3, 0...1] # [9]", "[4, 1, 2, 9]"),
        ("list<int>", "!filter(n, !listflatten([[1, 2], [3]]), !ne(n, 2))", "[1, 3]"),
        ("dag", "!con((op 1:$a), (op $b))", "(op 1:$a, ?:$b)"),
        ("dag", "!foreach(x, (op 1, (op 1)), !subst(op, other, x))", "(other 1, (other 1))"),
        ("list<int>", "!sort(n, [3, -1, 2], n)", "[-1, 2, 3]"),
        ("list<string>", '!sort(s, ["b", "a9", "B", "a10"], s)', '["B", "a10", "a9", "b"]'),
        ("list<string>", '!sort(s, ["bb", "c", "aa", "a"], !size(s))', '["c", "a", "bb", "aa"]'),
        ("int", "!switch(0b10, 1: 10, 2: 20, 2: 25, 30)", "20"),
        ("int", '!switch("c", "a": 1, "b": 2, 3)', "3"),
        ("int", "!switch(other, op: 1, other: 2, 3)", "2"),
        ("dag", '!setdagname(!setdagarg((op 1:$a, 2), "a", 3), 1, "b")', "(op 3:$a, 2:$b)"),
        ("int", '!find("abcabc", "b", 2)', "4"),
        ("bit", "!isa<int>(1)", "1"),
        ("string", "!repr([op, other])", '"[op, other]"'),
        ("bit", '!match("abc", "^a.c$")', "1"),
    ],
)
def test_expression_value(records_command, field_type, expression, value):
    assert (
        parse_field_values(records_command(f"def op; def other; def a {{ {field_type} x = {expression}; }}"))["a.x"]
        == value
    )


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        pytest.param(
            "class A<int n> { int Y = n; } class B<int m> { int Z = m; } def a : A<5>, B<Y> { let Y = 7; }",
            {"a.Z": "7"},
            id="a field reference evaluates to the final value",
        ),
        pytest.param(
            "class A { int n = 1; } class B<int n> : A { int m = n; } def a : B<2>; "
            "foreach n = [3] in def b : A { int m = n; }",
            {"a.m": "1", "b.m": "3"},
            id="a field shadows an argument, and a loop variable shadows a field",
        ),
        pytest.param(
            "class A { int x = 0; } multiclass M { def _a : A { let x = 1; } } "
            "let x = 2 in { defm m : M; def d : A { let x = 1; } }",
            {"m_a.x": "2", "d.x": "1"},
            id="an outer let overrides the body only through defm",
        ),
        pytest.param(
            "class A { bits<2> x = 3; } class B { bits<2> x; } def a : A, B { let x{0} = 0; }",
            {"a.x": "{ ?, 0 }"},
            id="a later parent replaces a field",
        ),
        pytest.param(
            "multiclass M { defvar n = NAME; def x_ # n { string s = NAME; } def _y { int i = 1; } } defm m : M;",
            {"x_m.s": '"m"', "m_y.i": "1"},
            id="NAME is prepended unless it is used",
        ),
        pytest.param(
            "def a { bits<2> v; bits<3> Inst; let Inst{2-1} = v; let Inst{0} = Inst{2}; }",
            {"a.Inst": "{ v{1}, v{0}, v{1} }"},
            id="unset bits keep their names",
        ),
        pytest.param(
            'class C; def V16 : C; def V8 : C; def a { list<C> l = !instances<C>(); bit e = !exists<C>("V1"); } '
            "def V1 : C;",
            {"a.l": "[V8, V16]", "a.e": "0"},
            id="only earlier records are visible",
        ),
        pytest.param(
            "class C; defset list<C> all = { def b : C; foreach n = 1-2 in def c # n : C; } def a { list<C> l = all; }",
            {"a.l": "[b, c1, c2]"},
            id="defset",
        ),
        pytest.param(
            "deftype Small = bits<2>; class C<int x, Small y = 1> { int s = !add(x, y); } "
            "if !eq(C<y = 2, x = 1>.s, 3) then def a : C<4>; else def b;",
            {"a.s": "5"},
            id="named arguments, deftype and if",
        ),
        pytest.param(
            'def op; class A { list<int> l = [1]; string s = "b"; dag d = (op 1); list<int> u; list<int> copy = l; } '
            'def a : A { let append l = [2]; let prepend l = [0]; let prepend s = "a"; let append d = (op 2); '
            "let append u = [5]; }",
            {"a.l": "[0, 1, 2]", "a.copy": "[0, 1, 2]", "a.s": '"ab"', "a.d": "(op 1, 2)", "a.u": "[5]"},
            id="let append and let prepend in a body",
        ),
        pytest.param(
            "class A { list<int> l = [1]; } multiclass M { let append l = [2] in def x : A { let append l = [3]; } } "
            "multiclass N { let prepend l = [0] in defm y : M; } let append l = [4] in defm a : N;",
            {"ayx.l": "[0, 1, 2, 3, 4]"},
            id="let append and let prepend around def and defm",
        ),
        pytest.param(
            "class A { list<int> append = [1]; bits<2> prepend = 0; } "
            "let append = [2] in def a : A { let append append = [3]; let prepend{0} = 1; }",
            {"a.append": "[2, 3]", "a.prepend": "{ 0, 1 }"},
            id="append and prepend are field names too",
        ),
        pytest.param(
            "class P; def true : P; def a { P p = true; }",
            {"a.p": "true"},
            id="old releases name a record true",
        ),
        pytest.param(
            "class A; def b; class U<A a> { dag d = (a); } multiclass M<A a> { def x : U<a>; } defm m : M<b>;",
            {"mx.d": "(b)"},
            id="old releases forward a multiclass argument of another class",
        ),
        pytest.param(
            "\ufeff#define A\r\n#ifdef B\r\nnonsense\r\n#else\r\n"
            "/* a /* nested */ comment */ def a { int x = 1; }\r\n#endif",
            {"a.x": "1"},
            id="preprocessor, BOM and CRLF",
        ),
    ],
)
def test_statement_semantics(records_command, text, expected):
    assert expected.items() <= parse_field_values(records_command(text)).items()


def test_fields_and_define_options(records_command):
    result = records_command("#ifdef X\ndef a { int x = 1; int y = 2; }\n#endif", "-D", "X", "--fields", "y")
    assert parse_field_values(result) == {"a.y": "2"}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("def a { int x = ; }", "1:17: error: expected a value, found ';'"),
        ("def a : Missing;", "1:9: error: class 'Missing' is not defined"),
        ('def a { int x = "s"; }', "1:13: error: expected a value of type 'int'"),
        ("def a { let x = 1; }", "1:13: error: field 'x' is not defined"),
        ("class C<int x>; def a : C;", "1:25: error: 'C' requires argument 'x'"),
        ("def a; def a;", "def 'a' is already defined"),
        ('class C<int x> { assert !gt(x, 0), "not " # x; } def a : C<0>;', "assertion failed: not 0"),
        ('include "nowhere.td"', "cannot find the included file"),
        ("#ifdef A\n#else\n#else\n#endif", "3:1: error: #else after #else"),
        ('include "a.td"', "include cycle"),
        ("class C<int n> { int x = C<!add(n, 1)>.x; } def a : C<0>;", "recurses too deeply"),
        ("foreach n = 0-999999999 in def a # n;", "more than the limit"),
        ("def a { bits<999999999> x; }", "the width of 'bits'"),
        ('def a { string s = !foldl("x", !range(99), s, n, s # s); }', "more than the limit"),
        ("def a { dag d = " + "(" * 20_000, "nested too deeply"),
    ],
)
def test_error_has_a_location_and_parsing_continues(records_command, text, message):
    result = records_command(text + "\ndef later;")
    assert result.exit_code == 2
    assert message in result.stderr
    assert re.search(r"^ *\^$", result.stderr, re.M)
    assert "def later {" in result.stdout


def test_invalid_regex_is_not_logged_by_re2(records_command, capfd):
    assert "invalid regular expression" in records_command('def a { bit x = !match("a", "("); }').stderr
    assert capfd.readouterr().err == ""


FUZZ_TOKENS = (
    'def defm class multiclass let in foreach if then defvar bits int list a b 1 -1 "s" ? # : ; , = . < > ( ) [ ] { }'
)


@given(
    st.lists(st.sampled_from([*FUZZ_TOKENS.split(), "!if", "!foreach", "!cast", "$x", "[{", "/*", '"']), max_size=30)
)
def test_random_tokens_give_records_or_diagnostics(records_command, tokens):
    result = records_command(" ".join(tokens))
    assert (result.exit_code, "error:" in result.stderr) in ((0, False), (2, True))


@given(st.integers(0, 255), st.integers(0, 7), st.integers(0, 7))
def test_bit_slice_round_trip(records_command, value, first, last):
    slice_value = value % (2 << abs(first - last))
    result = records_command(
        f"def a {{ bits<8> x = 0; let x{{{first}-{last}}} = {slice_value}; int y = x{{{first}...{last}}}; }}"
    )
    assert parse_field_values(result)["a.y"] == str(slice_value)


def test_out_of_range_index_is_printed_unfolded(records_command):
    result = records_command(
        "class Get<int n> { int ret = n; }\ndef a { field int x = [1][3]; field int y = Get<x>.ret; int z = 2; }"
    )
    assert parse_field_values(result) == {"a.x": "[1][3]", "a.y": "anonymous_0.ret", "a.z": "2"}
    assert "warning: index 3 is outside [1]" in result.stderr


def test_multiclass_argument_of_another_class_is_a_warning(records_command):
    result = records_command("class A; def b; multiclass M<A a> { def x { dag d = (a); } } defm m : M<b>;")
    assert parse_field_values(result) == {"mx.d": "(b)"}
    assert "warning: expected a value of type 'A', found b" in result.stderr


def test_base_multiclass_argument_of_another_type_is_a_warning(records_command):
    result = records_command("def b; multiclass M<dag d> { def x { dag y = (b d); } } multiclass N : M<b>; defm n : N;")
    assert parse_field_values(result) == {"nx.y": "(b b)"}
    assert "warning: expected a value of type 'dag', found b" in result.stderr
