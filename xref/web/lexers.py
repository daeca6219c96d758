"""Pygments lexers for a window of lines. For speed, they match unstyled code as long tokens."""

from pygments.lexer import RegexLexer
from pygments.token import Comment, Keyword, Name, Number, String, Text

from xref.tablegen.lexer import KEYWORDS

_CPP_KEYWORDS = (
    "auto bool break case char class const constexpr continue default do double else enum extern false float for "
    "if inline int long namespace nullptr override private protected public return short signed sizeof static "
    "static_cast struct switch template this true typedef typename union unsigned using virtual void while"
)


def _build_rules(keywords: str, *extra_rules: tuple[str, object]) -> dict[str, list[tuple[str, object]]]:
    keyword_pattern = f"(?:{keywords.replace(' ', '|')})\\b"
    return {
        "root": [
            (rf"(?:(?!{keyword_pattern})[A-Za-z_]\w*+|[^\w\"'/#!\[$])++", Text),
            (r"0[xb][0-9a-fA-F]+\w*|\d+(?:\.\d+)?[uUlLf]*\b", Number),
            (r"//.*|/\*(?s:.*?)(?:\*/|\Z)", Comment),
            (r'"(?:[^"\\\n]|\\.)*+"?', String),
            (keyword_pattern, Keyword),
            (r"#\s*(?:ifdef|ifndef|if|elif|else|endif|define|undef|include|pragma)\b", Comment.Preproc),
            *extra_rules,
            (r"\w+|(?s:.)", Text),
        ]
    }


class TableGenLexer(RegexLexer):
    tokens = _build_rules(
        " ".join(sorted(KEYWORDS)),
        (r"\[\{(?s:.*?)(?:\}\]|\Z)", String),
        (r"![a-z]+", Name.Builtin),
        (r"\$\w+", Name.Variable),
    )


class CppLexer(RegexLexer):
    tokens = _build_rules(_CPP_KEYWORDS, (r"'(?:[^'\\\n]|\\.[^'\n]*)'", String))
