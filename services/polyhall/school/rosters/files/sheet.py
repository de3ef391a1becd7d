"""Rows of cells, from a text file or from one sheet of a workbook."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import NamedTuple

HEAD_ROWS = 30
# Colour codes, controls, zero-width spaces and overrides of direction.
# Stored ids are made from what this leaves, so it cannot change: `clean_name` does the rest.
_INVISIBLE = re.compile(
    "\x1b\\[[0-9;]*m|[\x00-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]"
)
_KEPT_AS_TEXT = re.compile(r"""="(.*)"|'(\d+)""")  # how exports shield leading zeros from Excel


class SheetRow(NamedTuple):
    number: int
    cells: list[str]


@dataclass(frozen=True)
class Sheet:
    file: str  # as findings name it
    label: str  # what its maker called it; empty for an upload or a "Sheet1"
    rows: Callable[[], Iterator[SheetRow]]  # those that are not blank
    spaced_commas: bool = False  # typed like "Lovelace, Ada", not saved by a spreadsheet
    is_grid: bool = False  # from a workbook
    encoding: str = "utf-8"

    @cached_property
    def head(self) -> list[SheetRow]:
        """The rows among which a header is looked for."""
        return list(islice(self.rows(), HEAD_ROWS))


def tidy(cell: str) -> str:
    """A cell as it looks on the screen."""
    if not (cell.isascii() and cell.isprintable()):
        cell = unicodedata.normalize("NFC", _INVISIBLE.sub("", " ".join(cell.split())))
    cell = " ".join(cell.split()) if "  " in cell else cell.strip()
    if cell.startswith(("=", "'")) and (shielded := _KEPT_AS_TEXT.fullmatch(cell)):
        return shielded[1] or shielded[2] or ""
    return cell


def keyword(text: str) -> str:
    """A header or a word like a role, less its case, accents, spaces and punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text).casefold()))
