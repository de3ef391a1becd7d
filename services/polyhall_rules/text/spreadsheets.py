"""Keeps a user's text from running as a formula when a CSV file is opened in a spreadsheet."""

import re

from polyhall_proto.names import without_controls

# A spreadsheet in some countries splits at semicolons, so a formula may also start after one.
_FORMULA_STARTS = re.compile(r"(^|[;\t\r\n])(?=[\s\"]*[-=+@＝＋－＠])")


def as_text(words: str) -> str:
    """For people to read. A name that release 0.1 stored may have control characters in it."""
    return without_formulas(without_controls(words))


def without_formulas(words: str) -> str:
    """For an id, which a program must find again."""
    return _FORMULA_STARTS.sub(r"\1'", words)
