"""Rewrites what people type for JSON as strict JSON, on the same lines.

JSON5 parsers know neither curly quotes nor dashes, and would lose our messages' places.
"""

import re

from rules.errors import BadFileError, translatable
from rules.text import quoted

DOUBLE, SINGLE = "“”„‟«»″", "'‘’‚"
DASHES = "−–—‐‑‒"
# What follows a whole piece of text.
ENDS = r"(?=[\s\u200b]*+(?:[,:\]}#]|/[/*]|\Z))"
STRAIGHT = r'"(?:[^"\\]++|\\.)*+"'
# Each choice takes all that it has looked at, or is followed by one that does, to stay linear.
TOKENS = re.compile(
    rf"""(?P<straight>{STRAIGHT}{ENDS})
    |["{DOUBLE}](?P<curly>(?:[^"{DOUBLE}\\\r\n]++|\\.|“[^"{DOUBLE}\r\n]*+”)*+)["{DOUBLE}]{ENDS}
    |[{SINGLE}](?P<single>(?:[^{SINGLE}"\\\r\n]++|[{SINGLE}](?=\ ?\w))*+)[{SINGLE}]{ENDS}
    |(?P<unknown>{STRAIGHT}|["{DOUBLE}{SINGLE}].*|/\*(?!.*?\*/).*)
    |(?P<blank>(?://|```|\#)[^\r\n]*+|/\*.*?\*/|[^\S\ \t\r\n]|[\u200b-\u200f\u2060\ufeff\x00\x1a])
    |(?P<dash>[{DASHES}])
    |(?<![\w.+])(?P<number>\+?\.\d++|\+\d++(?:\.\d++)?|\d++\.(?!\d))
    |(?<![\w.])(?P<word>[^\W\d]\w*+)(?P<colon>(?=\s*+:))?""",
    re.VERBOSE | re.DOTALL,
)
LAST_COMMAS = re.compile(rf'({STRAIGHT}|".*)|,(?=\s*+[\]}}])', re.DOTALL)
# An apostrophe may be inside single quotes, so 'Ann, 'Bo' would read as one text.
TWO_TEXTS = re.compile(rf"[,:]\s*+[{SINGLE}]\w[^{SINGLE}]*+\Z")
MISSING_QUOTE = translatable("a closing quote seems to be missing after {text}")
CONSTANTS = ("true", "false", "null")


def tidied(text: str) -> str:
    strict = TOKENS.sub(_strict, text)
    return LAST_COMMAS.sub(lambda found: found[1] or " ", strict)


def _strict(found: re.Match[str]) -> str:
    token = found[0]
    match found.lastgroup:
        case "curly" | "single" as kind:
            if joined := TWO_TEXTS.search(found[kind]):
                raise BadFileError(MISSING_QUOTE, text=quoted(found[kind][: joined.start()]))
            return f'"{found[kind]}"'
        case "blank":
            return re.sub(r"[^\r\n]", " ", token)
        case "dash":
            return "-"
        case "number":
            return ("0" * token.lstrip("+").startswith(".") + token.lstrip("+")).removesuffix(".")
        case "colon":
            return f'"{token}"'
        case "word" if token.lower() in CONSTANTS:
            return token.lower()
    return token
