"""The cells of an .xlsx or .ods workbook, as lines of tab-separated text."""

import csv
import io
import re
import zipfile
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from xml.etree import ElementTree

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from gamenight.core import Malformed

MAX_UNPACKED = 3_000_000
MAX_ROWS = 3000
MAX_COLUMNS = 100
MAX_SHEETS = 20
MAX_TEXT = 50_000_000  # were every filled cell to hold the longest text

_TOO_BIG = (
    f"This workbook is too big for an army; copy the army into a new one, within {MAX_ROWS} rows "
    f"and {MAX_COLUMNS} columns, or paste its cells."
)
_UNREADABLE = (
    "This file is damaged, or is no workbook; save it as .xlsx or .ods, or paste its cells."
)
# Python's zipfile raises RuntimeError for a password, and ValueError for a wrong offset.
_DAMAGE = (
    CalamineError,
    zipfile.BadZipFile,
    zlib.error,
    ElementTree.ParseError,
    EOFError,
    LookupError,
    OverflowError,
    RuntimeError,
    ValueError,
)


def sheets_in(data: bytes) -> dict[str, str]:
    """The text of each visible sheet that has any, by the sheet's name."""
    try:
        with CalamineWorkbook.from_filelike(_measured(data)) as book:
            if len(book.sheets_metadata) > MAX_SHEETS:
                raise Malformed(_TOO_BIG)
            texts = {
                sheet.name: _as_text(
                    book.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False)
                )
                for sheet in book.sheets_metadata
                if sheet.typ == SheetTypeEnum.WorkSheet
                and sheet.visible == SheetVisibleEnum.Visible
            }
    except _DAMAGE:
        raise Malformed(_UNREADABLE) from None
    return {name: text for name, text in texts.items() if text.strip()}


def _as_text(rows: Sequence[Sequence[object]]) -> str:
    out = io.StringIO()
    writer = csv.writer(out, delimiter="\t", lineterminator="\n")
    for row in rows:
        cells = [_cell_text(cell) for cell in row]
        while cells and not cells[-1]:
            cells.pop()
        writer.writerow(cells)
    return out.getvalue()


def _cell_text(cell: object) -> str:
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    return ", ".join(str(cell).splitlines())


def _measured(data: bytes) -> io.BytesIO:
    """A copy that holds only the parts that were measured.

    The library sets aside memory for every cell up to the farthest, and aborts if there is none.
    """
    copy = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as packed, zipfile.ZipFile(copy, "w") as kept:
        parts = {
            part.filename: part
            for part in packed.infolist()
            if part.filename.endswith((".xml", ".rels", "mimetype"))
        }
        if sum(part.file_size for part in parts.values()) > MAX_UNPACKED:
            raise Malformed(_TOO_BIG)
        size = _Size()
        for name, part in parts.items():
            with packed.open(part) as file:
                content = file.read(part.file_size)
            if content and name != "mimetype":
                size.add(content)
            kept.writestr(name, content)
    copy.seek(0)
    return copy


@dataclass
class _Size:
    cells: int = 0
    longest: int = 0

    def add(self, xml: bytes) -> None:
        if b"<!ENTITY" in xml or b"\x00" in xml:
            raise Malformed(_UNREADABLE)
        for element in ElementTree.fromstring(xml).iter():
            name = _local(element.tag)
            if name in ("sheetData", "table"):
                self._add_sheet(element)
            elif name in ("si", "is", "table-cell", "covered-table-cell"):
                spaces = sum(_number(each, "c") for each in element.iter())
                self.longest = max(self.longest, spaces + sum(map(len, element.itertext())))
            elif name == "sst" and _number(element, "uniqueCount") > MAX_UNPACKED:
                raise Malformed(_TOO_BIG)
        if self.cells * self.longest > MAX_TEXT:
            raise Malformed(_TOO_BIG)

    def _add_sheet(self, sheet: ElementTree.Element) -> None:
        row_number = 0
        for row in (each for each in sheet.iter() if _local(each.tag) in ("row", "table-row")):
            rows = _number(row, "number-rows-repeated")
            row_number = int(row.get("r", row_number + rows))
            column = 0
            for cell in row:
                columns = _number(cell, "number-columns-repeated")
                column += columns
                if place := re.fullmatch(r"([A-Za-z]+)(\d+)", cell.get("r", "")):
                    column = _column_number(place[1])
                    row_number = int(place[2])
                if len(cell) or any("value" in name for name in cell.attrib):
                    self.cells += rows * columns
                    if row_number > MAX_ROWS or column > MAX_COLUMNS:
                        raise Malformed(_TOO_BIG)


def _local(name: str) -> str:
    return name.rpartition("}")[2]


def _number(element: ElementTree.Element, attribute: str) -> int:
    values = (value for name, value in element.attrib.items() if _local(name) == attribute)
    return abs(int(next(values, "1")))


def _column_number(letters: str) -> int:
    number = 0
    for letter in letters.upper()[:4]:
        number = 26 * number + ord(letter) - ord("A") + 1
    return number
