"""The words of a target's hand-written assembler, from which a plug-in infers the behaviour of that tree."""

import re


def collect_vocabulary(text: str) -> frozenset[str]:
    """Return the names in `text`, its dotted and dashed words with their parts, and `a&&b` for each `a() && b(`."""
    text = re.sub(r"//.*|->", " ", text)
    words = set(re.findall(r"\w+(?:[-.]\w+)*", text))
    parts = {part for word in words for part in re.split(r"[-.]", word)}
    pairs = {"&&".join(pair) for pair in re.findall(r"\b(\w++)\(\w*+\) && (?=(\w++)\()", text)}
    return frozenset(words | parts | pairs)
