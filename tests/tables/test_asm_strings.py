import pytest

from xref.model.subtargets import Variant
from xref.tables.records.asm_strings import flatten_variants, split_mnemonic, split_tokens


@pytest.mark.parametrize(
    ("text", "variant_number", "expected"),
    [
        ("mov{l} {$src, $dst|$dst, $src}", 0, "movl $src, $dst"),
        ("mov{l} {$src, $dst|$dst, $src}", 1, "mov $dst, $src"),
        ("add{${flag}|.x} ${dst}", 0, "add${flag} ${dst}"),
        (r"push \{$list\}", 1, r"push \{$list\}"),
        (r"or {a\|b|c}", 1, "or c"),
    ],
)
def test_flatten_variants(text, variant_number, expected):
    assert flatten_variants(text, variant_number) == expected


def test_split_tokens():
    assert split_tokens("\t$rd, [${base}]! \\{", Variant()) == [
        (" ", "$rd"),
        (", ", "["),
        ("", "${base}"),
        ("", "]"),
        ("", "!"),
        (" ", "{"),
    ]


@pytest.mark.parametrize(
    ("variant", "expected"), [(Variant(), ("add.w", " $rd")), (Variant(breaks="."), ("add", ".w $rd"))]
)
def test_break_characters_end_the_mnemonic(variant, expected):
    assert split_mnemonic("add.w $rd", variant) == expected
