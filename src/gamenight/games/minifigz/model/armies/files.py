"""Army files as bytes: their limits, and which kind they are."""

import json
import re
from typing import Literal, NamedTuple

import msgspec
from msgspec.structs import replace

from gamenight.core import Malformed, one_line, text_of
from gamenight.core.records import NAME_LENGTH
from gamenight.core.text.typed_lines import quoted
from gamenight.games.minifigz.model.armies.army import check_size, muster
from gamenight.games.minifigz.model.armies.entries import Reading
from gamenight.games.minifigz.model.armies.exact_list import read_exact_list
from gamenight.games.minifigz.model.armies.spreadsheet import find_header, read_rows, write_csv
from gamenight.games.minifigz.model.armies.typed_list import read_typed_list, write_typed_list
from gamenight.games.minifigz.model.armies.workbook import sheets_in
from gamenight.games.minifigz.state.army import Army

MAX_BYTES = 250_000
MAX_LINES = 3000
MAX_LINE_LENGTH = 2000
MAX_NOTES = 20

FileKind = Literal["list", "csv"]

# Byte order marks from joined files, and the colour codes of text copied from a terminal.
_INVISIBLE = re.compile("\ufeff|\x1b\\[[0-9;]*m")
_JSON = re.compile(r"""\s*(?:\[\s*)?\{\s*(?:["'“}]|\w+:|$)|(?s:.*)\{[^{]{0,200}"squads" ?:""")
_ZIP = b"PK\x03\x04"
_NOT_TEXT = {
    b"\xd0\xcf\x11\xe0": "an old or locked workbook or document",
    b"{\\rtf": "rich text",
    b"%PDF": "a PDF",
}


class ArmyFile(NamedTuple):
    army: Army
    notes: list[str]  # a sentence for each line that was left out or guessed at


def read_army(data: bytes, name: str = "") -> ArmyFile:
    """Reads any kind of file. `name` serves when the file does not name its army."""
    if len(data) > MAX_BYTES:
        raise Malformed(f"An army file can be at most {MAX_BYTES // 1000} kB.")
    for start, kind in _NOT_TEXT.items():
        if data.startswith(start):
            raise Malformed(f"This file is {kind}; save it as .xlsx, .ods or plain text first.")
    if data.startswith(_ZIP):
        return _read_workbook(data, name)
    text = _INVISIBLE.sub("", text_of(data))
    return _read_json(text) if _JSON.match(text) else _read_text(text, name)


def _read_workbook(data: bytes, name: str) -> ArmyFile:
    """Reads the first sheet that has an army's header, or else the first sheet."""
    sheets = sheets_in(data) or {"": ""}
    headed = (sheet for sheet, text in sheets.items() if _has_header(text))
    chosen = next(headed, next(iter(sheets)))
    if len(sheets) == 1:
        return _read_text(sheets[chosen], name)
    try:
        army, notes = _read_text(sheets[chosen], name)
    except Malformed as problem:
        raise Malformed(f"Sheet {quoted(chosen)}: {problem}") from None
    return ArmyFile(army, [f"Of {len(sheets)} sheets, only {quoted(chosen)} was read.", *notes])


def _has_header(text: str) -> bool:
    try:
        return find_header(text[:MAX_BYTES].splitlines()) is not None
    except Malformed:
        return False


def _read_json(text: str) -> ArmyFile:
    """Reads an army as the HTTP API holds it."""
    try:
        army = msgspec.convert(json.loads(re.sub(r"(?m)^```.*", "", text)), Army, strict=False)
    except json.JSONDecodeError as error:
        raise Malformed(f"Line {error.lineno}: This JSON is broken ({error.msg}).") from None
    except (msgspec.ValidationError, RecursionError, ValueError) as error:
        raise Malformed(f"This JSON is not an army: {one_line(str(error))[:200]}.") from None
    muster(army)  # checks its size and its kits
    squads = (replace(squad, name=one_line(squad.name) or "Figure") for squad in army.squads)
    return ArmyFile(Army(one_line(army.name), tuple(squads)), [])


def _read_text(text: str, name: str) -> ArmyFile:
    lines = re.split(r"\r*\n|[\r\u2028\u2029]", text)
    while lines and not lines[-1].strip(",;\t "):  # spreadsheets save unused rows
        lines.pop()
    if len(lines) > MAX_LINES:
        raise Malformed(f"An army file can have at most {MAX_LINES} lines.")
    for number, line in enumerate(lines, 1):
        if len(line) > MAX_LINE_LENGTH:
            raise Malformed(f"Line {number}: A line can be at most {MAX_LINE_LENGTH} characters.")
    reading = read_exact_list(lines) or _read_lines(lines)
    if not reading.squads:
        raise Malformed(
            'This file holds no figures: write lines like "4x Spearman: spear, shield", '
            "or rows under the columns name, count and kit."
        )
    army = Army(reading.title or one_line(name)[:NAME_LENGTH], tuple(reading.squads))
    notes = reading.notes[:MAX_NOTES]
    if more := len(reading.notes) - len(notes):
        notes.append(f"There are {more} more notes like these.")
    return ArmyFile(army, notes)


def _read_lines(lines: list[str]) -> Reading:
    aligned = [re.sub(" {2,}", "\t", line.strip()) for line in lines]  # columns lined up by eye
    for rows in (lines, aligned):
        if header := find_header(rows):
            return read_rows(rows, header)
    return read_typed_list(lines)


def write_army(army: Army, kind: FileKind) -> str:
    """Text to save as UTF-8. A CSV starts with the mark that tells spreadsheets so."""
    check_size(army)
    return write_typed_list(army) if kind == "list" else "\ufeff" + write_csv(army)
