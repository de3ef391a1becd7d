"""CSV in any common delimiter and line ending."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from functools import partial

from polyhall.school.rosters.files import refusals
from polyhall.school.rosters.files.sheet import Sheet, SheetRow
from polyhall.school.rosters.findings import BadRoster
from polyhall.school.rosters.limits import MAX_FILLED_CELLS, MAX_ROW_LENGTH

_SAMPLE = 32 * 1024
_BINARY = re.compile("[\x01-\x06]")
_QUOTED = re.compile(r'"[^"]*"')
_DECLARED = re.compile(r'"?sep=(.)"?\s*$', re.IGNORECASE)


def text_sheet(file: str, label: str, data: bytes, encoding: str) -> Sheet:
    try:
        sample = _decode(data, encoding).read(_SAMPLE)
    except UnicodeError:  # UTF-16 and UTF-32 insist on their first bytes
        raise BadRoster(refusals.NotInThatEncoding(), file) from None
    if sample.startswith("%PDF") or _BINARY.search(sample):
        raise BadRoster(refusals.UnknownRosterFileType(), file)
    delimiter = _delimiter(sample)
    spaced = delimiter == "," and 2 * sample.count(", ") > sample.count(",")
    rows = partial(_rows, file, data, encoding, delimiter)
    return Sheet(file, label, rows, spaced, encoding=encoding)


def _decode(data: bytes, encoding: str) -> io.TextIOWrapper:
    return io.TextIOWrapper(io.BytesIO(data), encoding, "replace")


def _delimiter(sample: str) -> str:
    """The one that splits most lines alike. csv.Sniffer is misled by titles and "Last, First"."""
    if declared := _DECLARED.match(sample.partition("\n")[0]):
        return declared[1]
    lines = _QUOTED.sub("", sample).split("\n")

    def lines_alike(delimiter: str) -> int:
        counts = Counter(line.count(delimiter) for line in lines if delimiter in line)
        return max(counts.values(), default=0)

    # Commas come last, since a tie means that they are inside the cells.
    best = max("\t;|,", key=lines_alike)
    return best if lines_alike(best) else ","


def _rows(file: str, data: bytes, encoding: str, delimiter: str) -> Iterator[SheetRow]:
    text = _decode(data, encoding)
    record: list[str] = []  # the lines of the row that is being read
    number = length = 0

    def lines() -> Iterator[str]:
        nonlocal length
        while line := text.readline(MAX_ROW_LENGTH + 1):
            length += len(line)
            if length > MAX_ROW_LENGTH:
                raise BadRoster(refusals.RowTooLong(most=MAX_ROW_LENGTH), file, number + 1)
            record.append(line)
            # Fixed-width exports pad with NUL, and DOS ends a file with Ctrl-Z.
            yield line.replace("\0", "").replace("\x1a", "")
        record.append("\n")  # so that a quote left open on the last line spans lines too
        yield "\n"

    for cells in csv.reader(lines(), delimiter=delimiter, skipinitialspace=True):
        number += 1
        if len(record) > 1 and not _quotes_close(record, delimiter):
            raise BadRoster(refusals.QuoteLeftOpen(), file, number)
        wrapping = record[0].startswith("```") or (number == 1 and _DECLARED.match(record[0]))
        record.clear()
        length = 0
        if len(cells) - cells.count("") > MAX_FILLED_CELLS:
            raise BadRoster(refusals.TooManyValuesInRow(most=MAX_FILLED_CELLS), file, number)
        if any(map(str.strip, cells)) and not wrapping:
            yield SheetRow(number, cells)


def _quotes_close(lines: list[str], delimiter: str) -> bool:
    """A stray quote within a line is harmless, but one that spans lines swallows people."""
    try:
        list(csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error:
        return False
    return True
