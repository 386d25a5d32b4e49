"""Armies as rows of cells: a spreadsheet's CSV, or cells pasted into a text file."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from gamenight.core import Malformed, listed, one_line
from gamenight.core.text.typed_lines import counted_name, quoted, without_prices
from gamenight.games.minifigz.model.armies.army import kit_of
from gamenight.games.minifigz.model.armies.entries import (
    MAX_HEADINGS,
    Reading,
    at_line,
    is_count,
    is_total,
    read_count,
)
from gamenight.games.minifigz.model.kits.costing import price
from gamenight.games.minifigz.model.kits.notation import format_kit, is_kit, parse_kit
from gamenight.games.minifigz.model.kits.riders import kit_for_a_list
from gamenight.games.minifigz.state.army import Army
from gamenight.games.minifigz.state.kit import Kit

SEPARATORS = ",;\t|"
DECIMAL_MARKS = {",": ".", ";": ","}  # by separator
# The first title is the documented one, and wins over the others.
TITLES = {
    "name": ("name", "names", "figure", "unit", "squad"),
    "count": ("count", "counts", "qty", "quantity", "number", "amount", "how many"),
    "kit": ("kit", "kits", "gear", "equipment", "gadgets", "weapons"),
}
EXPORTED_TITLES = ["name", "count", "kit", "cost"]
# What starts a formula, behind any apostrophes that guard it.
_FORMULA = re.compile(r"'*[=+\-@\uff1d\uff0b\uff0d\uff20]")


class Cells(NamedTuple):
    name: str
    number: str
    kit: str


@dataclass(frozen=True)
class Header:
    line: int  # counted from 1
    separator: str
    titles: list[str]
    places: dict[str, int]


def _split(line: str, separator: str) -> list[str]:
    try:
        return next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
    except csv.Error:
        return []


def _unfolded(row: list[str], separator: str) -> list[str]:
    """Splits a row of our CSV that a spreadsheet, splitting at semicolons, kept in one cell."""
    if separator == "," and len(row) == 1:
        return _split(row[0].rstrip(";\t"), ",")
    return row


def _titles(cells: list[str]) -> list[str]:
    return [one_line(cell).strip("\"'*#:.; ").casefold() for cell in cells]


def find_header(lines: list[str]) -> Header | None:
    partial: Malformed | None = None
    written = [(number, line) for number, line in enumerate(lines, 1) if line.strip()]
    for number, line in written[:MAX_HEADINGS]:
        for separator in SEPARATORS:
            titles = _titles(_unfolded(_split(line, separator), separator))
            places = _places(titles)
            if len(places) < 2 or _ends_in_kit(line):
                continue
            if line.startswith("#") and any(map(_ends_in_kit, lines[number : number + 5])):
                continue  # a comment in a typed list
            # With other columns about, one of them may be the count under a title we do not know.
            needed = TITLES if len(list(filter(None, titles))) > 2 else ("name", "kit")
            if missing := [column for column in needed if column not in places]:
                partial = partial or Malformed(
                    f"Line {number}: The header has no {listed(missing)} column; "
                    "it needs name, count and kit."
                )
                continue
            for place in places.values():
                if titles.count(titles[place]) > 1:
                    raise Malformed(f"Line {number}: Two columns are called {titles[place]}.")
            return Header(number, separator, titles, places)
    if partial:
        raise partial
    return None


def _ends_in_kit(line: str) -> bool:
    _, colon, kit = line.rpartition(":")
    return bool(colon and kit.strip(",; \t") and is_kit(kit))


def _places(titles: list[str]) -> dict[str, int]:
    return {
        column: titles.index(found)
        for column, spellings in TITLES.items()
        if (found := next((each for each in spellings if each in titles), None))
    }


def read_rows(lines: list[str], header: Header) -> Reading:
    reading = Reading()
    for number, line in enumerate(lines[: header.line - 1], 1):
        text = " ".join(_split(line, header.separator)).strip("#\t ")
        if text and not text.lower().startswith("sep="):
            reading.heading(number, text)
    for number, row in _rows(lines, header):
        with at_line(number):
            _read_row(reading, number, _whole_row(row, header), header)
    return reading


def _rows(lines: list[str], header: Header) -> Iterator[tuple[int, list[str]]]:
    """Each row with the line that it starts on; a quoted cell may span several."""
    end = "\x00end"
    body = [f"{_rejoined(line, header)}\n" for line in (*lines[header.line :], end)]
    reader = csv.reader(body, delimiter=header.separator, skipinitialspace=True)
    number = header.line + 1
    try:
        for row in reader:
            if row == [end]:
                return
            if row and end in row[-1]:
                break
            yield number, row
            number = header.line + reader.line_num + 1
    except csv.Error:
        raise Malformed(f"Line {number}: A cell is too long, or its quote never closes.") from None
    raise Malformed(f"Line {number}: A quotation mark opens a cell and never closes.")


def _rejoined(line: str, header: Header) -> str:
    """Mends one of our rows that a spreadsheet split at a semicolon in its name, and padded."""
    if header.separator != "," or header.titles != EXPORTED_TITLES or line[:3] != '"""':
        return line
    cells = _split(line, "\t" if "\t" in line else ";")
    row = ";".join(cells).rstrip(";")
    return row if re.fullmatch(r'".*",\d+,".*",\d+', row) else line


def _whole_row(row: list[str], header: Header) -> list[str]:
    """Mends one of our rows whose name lost its quotation marks in such a spreadsheet."""
    row = _unfolded(row, header.separator)
    ours = header.titles == EXPORTED_TITLES
    if ours and len(row) > len(EXPORTED_TITLES) and is_count(row[-3]) and not is_count(row[1]):
        return [", ".join(row[:-3]), *row[-3:]]
    return row


def _read_row(reading: Reading, number: int, row: list[str], header: Header) -> None:
    filled = [cell.strip() for cell in row if cell.strip()]
    if all(re.fullmatch(r":?[-=]{2,}:?", cell) for cell in filled):
        return
    if _places(_titles(row)) == header.places and not is_kit(row[header.places["kit"]]):
        return  # the header again, atop another page
    if len(filled) == 1 and filled[0].startswith("#"):
        return
    name, count, kit = _cells(row, header)
    if not (name or count or kit):
        return
    name = without_prices(name)
    if not count and (counted := counted_name(name)).number is not None:
        count = str(counted.number)
        name = counted.what
    if not kit and (is_total(name) or is_total(filled[0]) or not name):
        reading.skip(number, " ".join(filled), "a total")
    elif not kit and not count and "count" in header.places:
        reading.skip(number, name, "a heading, having no count or kit")
    elif figures := read_count(count or "1", DECIMAL_MARKS.get(header.separator, "")):
        reading.add(number, name, figures, _as_priced(reading, number, row, header) or kit)
        for cell in _kit_elsewhere(row, header):
            reading.skip(number, cell, "it is not in the kit column")
        if not count and "count" in header.places:
            reading.notes.append(f"Line {number} has no count, so it is one figure.")
    else:
        reading.skip(number, name or kit, "its count is 0")


def _as_priced(reading: Reading, number: int, row: list[str], header: Header) -> str | None:
    """The kit of a row that we exported. Its cost tells whether "cycle, pistol" has a rider."""
    name, _, text = _cells(row, header)
    if header.titles != EXPORTED_TITLES or len(row) != len(EXPORTED_TITLES):
        return None
    kit = parse_kit(without_prices(text))
    if format_kit(kit) != text or row[-1] != str(price(kit)):
        return None
    spelled_out = kit_for_a_list(name, kit)
    if spelled_out != text:
        reading.notes.append(f"Line {number} costs ${row[-1]}, so it is {quoted(spelled_out)}.")
    return spelled_out


def _kit_elsewhere(row: list[str], header: Header) -> list[str]:
    """The kit words in other columns, such as the shield in one called Armor."""
    titled = (place for place, title in enumerate(header.titles[: len(row)]) if title)
    others = (row[place].strip() for place in titled if place not in header.places.values())
    return [
        cell for cell in others if cell[:1].isalpha() and is_kit(cell) and parse_kit(cell) != Kit()
    ]


def _cells(row: list[str], header: Header) -> Cells:
    width = max(place for place, title in enumerate(header.titles) if title) + 1
    beyond = [cell for cell in row[len(header.titles) :] if cell.strip()]
    kit_is_last = header.places["kit"] == width - 1
    if beyond and not kit_is_last:
        raise Malformed(
            f"This row has more cells than the header's {len(header.titles)}; "
            f'put quotation marks round a cell that holds "{header.separator}".'
        )
    name, count, kit = (_cell(row, header.places.get(column)) for column in TITLES)
    if kit_is_last:  # a kit typed without quotes runs on into the cells after it
        kit = ", ".join(filter(None, [kit, *(each for each in row[width:] if is_kit(each))]))
        kit = ", ".join([kit, *(each for each in beyond if not is_kit(each))])
    return Cells(name, count, kit.strip(", "))


def _cell(row: list[str], place: int | None) -> str:
    return _unguarded(row[place]) if place is not None and place < len(row) else ""


def _unguarded(cell: str) -> str:
    cell = cell.strip()
    if as_text := re.fullmatch(r'="([^"]*)"', cell):
        return as_text[1]
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def pasted_cells(line: str) -> Cells | None:
    """A row with no header over it: a count, a name and a kit, in any order."""
    for separator in SEPARATORS:
        cells = [_unguarded(cell) for cell in _split(line, separator) if cell.strip()]
        if [is_count(cell.lstrip("$")) for cell in cells] == [False, True, False, True]:
            cells.pop()  # a cost, as in the rows that we export
        counts = [cell for cell in cells if is_count(cell)]
        texts = [cell for cell in cells if not is_count(cell)]
        if not texts or any(":" in text for text in texts):
            continue
        if counts and len(texts) == 2 and is_kit(texts[0]) and not is_kit(texts[1]):
            texts.reverse()
        if len(counts) == 1 or (separator == "\t" and not counts and len(texts) == 2):
            name, *kit = texts
            if kit or separator == "\t":
                return Cells(name, "".join(counts), ", ".join(kit))
    return None


def write_csv(army: Army) -> str:
    """An army as CSV. An apostrophe keeps a name from being a formula; reading takes it off."""
    out = io.StringIO()
    out.write(",".join(EXPORTED_TITLES) + "\r\n")
    # Quotes keep a name whole in a spreadsheet that splits at semicolons.
    writer = csv.writer(out, quoting=csv.QUOTE_NONNUMERIC)
    for squad in army.squads:
        name = one_line(squad.name)
        kit = kit_of(squad)
        guard = "'" if _FORMULA.match(name) else ""
        writer.writerow([guard + name, squad.count, kit_for_a_list(name, kit), price(kit)])
    return out.getvalue()
