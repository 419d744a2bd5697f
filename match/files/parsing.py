"""Text to JSON's values. Strict JSON is tried first, so that nothing in it is ever changed."""

import json
import math
import re

from match.files.tidying import DOUBLE, MISSING_QUOTE, SINGLE, tidied
from rules.errors import BadFileError, translatable
from rules.text import quoted

# Longer whole numbers don't fit a float.
MOST_DIGITS = 300
# Tiny entries cost far more time and memory than their bytes suggest.
MOST_ENTRIES = 1_200_000
# Matches the harmless escapes too, so that a match never starts in the middle of one.
ESCAPES = re.compile(r"\\\\|\\ud[89ab]\w\w\\ud[c-f]\w\w|(\\ud[89a-f]\w\w)", re.IGNORECASE)
SYNTAX_CAUSES = {
    "Expecting ','": translatable("a comma or a bracket is missing"),
    "Expecting ':'": translatable("a colon is missing"),
    "Expecting property": translatable("a key in quotes should come here"),
    "Expecting value": translatable("a value should come here, and text needs quotes"),
    "Extra data": translatable("there is more after the last bracket"),
    "Invalid \\": translatable("a backslash must be written twice"),
}


# These two stand in for a faulty value. No type accepts them, so `convert` can name their place,
# and under a key that nobody reads they do no harm.
class NotFinite:
    pass


class Repeated:
    pass


def parse(text: str) -> object:
    if not text.strip():
        raise BadFileError(translatable("the file is empty"))
    if sum(map(text.count, ",[{")) > MOST_ENTRIES:
        raise BadFileError(
            translatable("the file holds too much: the limit is {limit} entries"),
            limit=MOST_ENTRIES,
        )
    # Half of a surrogate pair is legal JSON, but could never be shown or saved again.
    text = ESCAPES.sub(lambda found: r"\ufffd" if found[1] else found[0], text)
    try:
        try:
            return _loads(text)
        except json.JSONDecodeError:
            # A lone CR ends a line too, which the messages' line numbers must count.
            return _loads(tidied(re.sub(r"\r(?!\n)", "\n", text)))
    except RecursionError:
        raise BadFileError(translatable("the file is nested too deeply")) from None
    except json.JSONDecodeError as error:
        raise BadFileError(
            translatable("line {line}, column {column}: {cause}"),
            line=error.lineno,
            column=error.colno,
            cause=_syntax_cause(error),
        ) from None


def _loads(text: str) -> object:
    return json.loads(
        text,
        strict=False,
        parse_constant=lambda _: NotFinite(),
        parse_float=_finite_float,
        parse_int=lambda digits: int(digits) if len(digits) <= MOST_DIGITS else NotFinite(),
        object_pairs_hook=_object_of,
    )


def _syntax_cause(error: json.JSONDecodeError) -> BadFileError:
    before, rest = error.doc[: error.pos][-40:], error.doc[error.pos :].strip()
    if not rest or error.msg.startswith("Unterminated"):
        return BadFileError(translatable("the JSON is cut off before its end"))
    whole, fraction = re.search(r"-?\d+(?=,$)", before), re.match(r"\d{1,20}", rest)
    if whole and fraction:
        return BadFileError(
            translatable("{typed} has a decimal comma: write {meant}"),
            typed=f"{whole[0]},{fraction[0]}",
            meant=f"{whole[0]}.{fraction[0]}",
        )
    if rest[0].isalnum() and (joined := re.search(r'"([^"\n]*[,:])\s*"$', before)):
        return BadFileError(MISSING_QUOTE, text=quoted(joined[1][:-1]))
    if rest[0] in DOUBLE + SINGLE:
        return BadFileError(translatable("this quote isn’t closed, or no comma follows its text"))
    if rest.startswith("/*"):
        return BadFileError(translatable("this comment isn’t closed"))
    known = (cause for start, cause in SYNTAX_CAUSES.items() if error.msg.startswith(start))
    cause = BadFileError(next(known, error.msg))
    return BadFileError(translatable("not valid JSON ({cause})"), cause=cause)


def _finite_float(digits: str) -> float | NotFinite:
    number = float(digits)
    if not math.isfinite(number):
        return NotFinite()
    # Some programs write every number with a point.
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


def _object_of(pairs: list[tuple[str, object]]) -> dict[str, object]:
    found = dict(pairs)
    if len(found) < len(pairs):
        for key, value in pairs:
            if found[key] != value:
                found[key] = Repeated()
    return found
