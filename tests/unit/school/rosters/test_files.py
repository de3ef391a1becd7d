import io
import struct
import tracemalloc
import zipfile
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from polyhall.school.rosters.findings import BadRoster
from polyhall.school.rosters.limits import (
    MAX_FILES,
    MAX_FILLED_CELLS,
    MAX_LINES,
    MAX_LIST_ROWS,
    MAX_ROW_LENGTH,
    MB,
)
from polyhall.school.rosters.reading import read_roster
from tests.support.rosters import CLEVER, EXPORTS, MEMBERS, members, read, workbook, zipped


def each_line(change):
    return lambda text: "\n".join(change(line.split(",")) for line in text.splitlines())


SAVED = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 with no mark": lambda text: text.encode("utf-16-be"),
    "carriage returns": lambda text: text.replace("\n", "\r"),
    "decomposed accents": lambda text: text.replace("é", "e\u0301"),
    "semicolons": lambda text: text.replace(",", ";"),
    "tabs": lambda text: text.replace(",", "\t"),
    "declared delimiter": lambda text: "sep=|\n" + text.replace(",", "|"),
    "title rows": lambda text: "Export of May 1, 2026\n\n,,\n" + text,
    "blank rows": lambda text: text.replace("\n", "\r\r\n,,\n"),
    "upper-case header": lambda text: text.replace(head := text.split("\n")[0], head.upper()),
    "repeated header": lambda text: text + text.split("\n")[0],
    "columns reversed": each_line(lambda cells: ",".join(reversed(cells))),
    "quoted and padded": each_line(lambda cells: ", ".join(f'"{c}\xa0"' for c in cells) + ","),
    "padded with NUL": lambda text: text.replace("Prism", "Prism\0\0"),
    "pasted with a code fence": lambda text: f"```csv\n{text}```\n",
    "shielded zeros": lambda text: text.replace("008", '="008"'),
}


@pytest.mark.parametrize("how", SAVED)
def test_a_file_reads_the_same_however_it_was_saved(how):
    for export in EXPORTS.values():
        assert read({name: SAVED[how](text) for name, text in export.items()}) == read(export)


@pytest.mark.parametrize("pattern", ["export/{}", "export\\{}", "2026-05-01_{}"])
def test_folders_prefixes_and_clutter_in_a_zip_make_no_difference(pattern):
    for export in EXPORTS.values():
        packed = {pattern.format(name.upper()): text for name, text in export.items()}
        clutter = {"__MACOSX/._users.csv": b"\0\5", "README.txt": "Hello", "logo.png": b"\0"}
        assert read(packed | clutter) == read(export)


def test_a_folder_is_read_without_its_subfolders(tmp_path):
    (tmp_path / "last term").mkdir()
    for name, text in CLEVER.items():
        for folder in (tmp_path, tmp_path / "last term"):
            (folder / name).write_bytes(text.encode())
    assert members(read_roster(tmp_path)) == MEMBERS


def test_an_export_may_be_the_sheets_of_a_workbook():
    tabs = {n[:-4]: [line.split(",") for line in text.splitlines()] for n, text in CLEVER.items()}
    assert members(read_roster(workbook(tabs))) == MEMBERS


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "nothing to read"),
        (b"%PDF-1.7", "not CSV"),
        (b"\xd0\xcf\x11\xe0", "old .xls"),
        (zipped(CLEVER)[:-30], "damaged"),
        (zipped({"inner.zip": zipped(CLEVER)}), "inside a zip"),
        (zipped(CLEVER, zipfile.ZIP_BZIP2), "Deflate"),
        (zipped({"[Content_Types].xml": "<"}), "workbook cannot be read"),
        (b'Name\n"Pip Prism\nCy Cone\n', "row 2: A quote"),
        (b'Name\nPip Prism\n"Cy Cone', "row 3: A quote"),
        (b"Name,Name\nPip,Cy\n", "row 2, column Name: Two columns"),
        (b"Name\n" + b"x" * 300, "row 2, column Name: A value"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_is_told_why(data, cause):
    with pytest.raises(BadRoster, match=cause):
        read_roster(data)


@pytest.mark.parametrize(
    "contents",
    [
        lambda: {"users.csv": bytes(9 * MB)},
        lambda: {"[Content_Types].xml": "", "xl/sharedStrings.xml": bytes(9 * MB)},
        lambda: {f"{n}.csv": "" for n in range(MAX_FILES + 1)},
        lambda: {f"{n}.csv": "\n" * (MAX_LINES // 2) for n in range(3)},
        lambda: {"list.csv": "Pip\n" * (MAX_LIST_ROWS + 1)},
        lambda: {"list.csv": "Pip," * (MAX_FILLED_CELLS + 1)},
        lambda: {"users.csv": "," * (MAX_ROW_LENGTH + 1)},
    ],
)
def test_bombs_are_refused(contents):
    with pytest.raises(BadRoster) as refused:
        read(contents())
    assert refused.value.finding.cause.code == "too_large"


def test_an_entry_that_lies_about_its_size_is_not_inflated():
    data = bytearray(zipped({"users.csv": bytes(9 * MB)}))
    struct.pack_into("<I", data, data.index(b"PK\x01\x02") + 24, 100)
    tracemalloc.start()
    try:
        with pytest.raises(BadRoster, match="damaged"):
            read_roster(bytes(data))
        assert tracemalloc.get_traced_memory()[1] < MB
    finally:
        tracemalloc.stop()


def edited_workbook(part, old, new):
    with zipfile.ZipFile(io.BytesIO(workbook({"4B": [["Name"], ["Pip"]]}))) as book:
        parts = {name: book.read(name).decode() for name in book.namelist()}
    assert old in parts[part]
    return parts | {part: parts[part].replace(old, new, 1)}


SHEET = "xl/worksheets/sheet1.xml"


def test_a_workbook_may_not_define_xml_entities():
    with pytest.raises(BadRoster, match="workbook cannot be read"):
        read(edited_workbook(SHEET, "<", '<!DOCTYPE w [<!ENTITY a "aaaa">]><'))


def test_a_long_text_counts_once_for_each_cell_that_shares_it():
    rows = '<row><c t="s"><v>0</v></c></row>' * 20
    parts = edited_workbook(SHEET, "</sheetData>", f"{rows}</sheetData>")
    kind = "application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"
    listed = f'<Override PartName="/xl/texts.xml" ContentType="{kind}"/></Types>'
    parts["[Content_Types].xml"] = parts["[Content_Types].xml"].replace("</Types>", listed)
    namespace = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
    parts["xl/texts.xml"] = f'<sst xmlns="{namespace}"><si><t>{"x" * MB}</t></si></sst>'
    with pytest.raises(BadRoster, match="16,000,000 characters"):
        read(parts)


def test_a_part_that_many_sheets_name_is_not_read_for_each():
    sheets = "".join(f'<sheet name="{n}" sheetId="{n}" r:id="rId1"/>' for n in range(2, 40))
    relations = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    parts = edited_workbook(
        "xl/workbook.xml", "<sheets>", f'<sheets xmlns:r="{relations}">{sheets}'
    )
    with pytest.raises(BadRoster, match="repeats its own parts"):
        read(parts | {SHEET: parts[SHEET] + " " * 50_000})


def test_a_number_format_longer_than_any_spreadsheet_writes_is_refused():
    long = f'<numFmts><numFmt numFmtId="164" formatCode="{"#" * 2000}"/></numFmts><fonts'
    with pytest.raises(BadRoster, match="number format"):
        read(edited_workbook("xl/styles.xml", "<fonts", long))


@pytest.mark.parametrize(
    ("title", "name"), [(" ", "My class"), ("4&#10;B ", "4 B"), ("x" * 900, "x" * 256)], ids=len
)
def test_a_sheets_title_is_tidied_like_a_cell_before_it_names_a_class(title, name):
    assert members(read(edited_workbook("xl/workbook.xml", "4B", title))) == {name: ["Pip"]}


def test_no_true_name_looks_garbled():
    names = [
        "JOÃO",
        "Mª José",
        "Þórður",
        "Jääskeläinen",
        "Nguyễn Ân",
        "Иван",
        "O\u2019Neil",
        "李明",
    ]
    roster = read_roster("\n".join(["Name", *names]).encode())
    assert (members(roster), roster.warnings) == ({"My class": sorted(names)}, [])


WHOLE = [zipped(CLEVER), zipped(EXPORTS["OneRoster 1.2"]), b"Name,Class\nPip,4B\n", b"Pip\nCy,C\n"]


@settings(max_examples=200)
@given(st.sampled_from(WHOLE), st.floats(0, 1), st.binary(max_size=4))
def test_damage_anywhere_is_read_or_refused_and_never_a_crash(data, where, noise):
    at = int(where * len(data))
    with suppress(BadRoster):
        roster = read_roster(data[:at] + noise + data[at + len(noise) :])
        assert all(person.name for person in roster.people.values())
