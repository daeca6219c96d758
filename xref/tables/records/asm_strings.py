"""Selects the variant of an `AsmString`, and splits it into tokens."""

import re
from functools import cache

from xref.model.subtargets import Variant

# An operand reference, an escape, or a group of alternatives with up to two levels of nested braces.
_ALTERNATIVES = re.compile(r"\$\{[^}]*\}|\\.|\{((?:[^{}\\]|\\.|\{(?:[^{}]|\{[^{}]*\})*\})*)\}")


def flatten_variants(text: str, variant_number: int) -> str:
    """Replace each `{a|b}` in `text` with `a` for variant 0, `b` for variant 1, and nothing for any other."""

    def select_alternative(match: re.Match[str]) -> str:
        if match[1] is None:
            return match[0]
        alternatives = re.split(r"(?<!\\)\|", match[1])
        return alternatives[variant_number] if variant_number < len(alternatives) else ""

    return _ALTERNATIVES.sub(select_alternative, text) if "{" in text else text


def split_mnemonic(text: str, variant: Variant) -> tuple[str, str]:
    """Return the first token of `text`, and the text after it."""
    if match := _compile_token_pattern(variant).match(text):
        return match[2] or match[3], text[match.end() :]
    return "", text


def split_tokens(text: str, variant: Variant) -> list[tuple[str, str]]:
    """Return the separator characters before each token of `text`, and the token."""
    return [
        (separator.replace("\t", " "), token or escaped_character)
        for separator, token, escaped_character in _compile_token_pattern(variant).findall(text.replace("$$", "$"))
    ]


@cache
def _compile_token_pattern(variant: Variant) -> re.Pattern[str]:
    """Return a pattern with three groups: separators, then either a token or an escaped character."""
    # The NUL makes an empty character class valid.
    breaks, tokenizing, separators = (
        re.escape(characters) + r"\0" for characters in (variant.breaks, variant.tokenizing, variant.separators)
    )
    word_character = rf"[^{breaks}{tokenizing}{separators}\\$]"
    token = rf"[{breaks}]{word_character}*|[{tokenizing}]|\$\{{[^}}]*\}}|\${word_character}*|{word_character}+"
    return re.compile(rf"((?:(?![{breaks}{tokenizing}])[{separators}])*)(?:({token})|\\(.))")
