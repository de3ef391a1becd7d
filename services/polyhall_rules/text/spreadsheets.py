"""Keeps a user's text from running as a formula when a CSV file is opened in a spreadsheet."""

import re

from polyhall_proto.names import without_controls

# A spreadsheet in some countries splits at semicolons, so a formula may also start after one.
_FORMULA_STARTS = re.compile(r"(^|;)(?=[\s\"]*[-=+@＝＋－＠])")


def as_text(words: str) -> str:
    return _FORMULA_STARTS.sub(r"\1'", without_controls(words))
