"""The typed list: `4x Spearman: spear, shield`, one squad to a line."""

import re

from gamenight.core import Malformed, one_line
from gamenight.games.minifigz.armies.army import Army, Squad, kit_of
from gamenight.games.minifigz.armies.entries import (
    Reading,
    at_line,
    is_kit,
    is_total,
    read_count,
)
from gamenight.games.minifigz.armies.notation import format_kit, phrases_in
from gamenight.games.minifigz.armies.spreadsheet import pasted_cells
from gamenight.games.minifigz.armies.wording import quoted

_BULLET = re.compile(
    r"(?:[\u2022\u2023\u2043\u00b7\u25a0-\u25ff\u2610\uf0a7\uf0b7] ?|[*+>\u2013\u2014o-] (?!\d+:)"
    r"|[*-](?=[^\W\d])|\(?\d{1,3}[.)] |\[[ xX]\] )+"
)
_COUNT_FIRST = re.compile(r"(?:([+-]?\d[\d.,]*)(?: ?[x×*](?: |$)|[x×*]| |$)|[xX×](\d+) )(.*)")
_COUNT_FIRST_CAPITAL = re.compile(r"(\d+) ?X(?: |$)()(.*)")
_COUNT_LAST = re.compile(r"(.*) (?:[xX×] ?(\d+)|\([xX×]?(\d+)[xX×]?\))")
_QUOTED_NAME = re.compile(r'(?:(\d+)x )?"((?:[^"]|"")+)": (.*)')
_ONE_CELL = re.compile(r'"((?:[^"]|"")*)"[,; ]*')
_LABELLED = re.compile(
    r"(?P<title>army(?: name| list)?|title|name)|date|player|owner|author|budget|points|notes?"
    r"|(?:exported|created|updated|generated|printed)(?: on| by| at)?",
    re.IGNORECASE,
)
_DECORATION = re.compile(r"[-=_*~`,;. ]*")


def read_typed_list(lines: list[str]) -> Reading:
    reading = Reading()
    for number, line in enumerate(lines, 1):
        with at_line(number):
            _read_line(reading, number, line, _introduces(line, lines[number : number + 3]))
    return reading


def _introduces(line: str, after: list[str]) -> bool:
    """Headings that could be read as figures: "Guard:" over bullets, "Heroes" over named lines."""
    text, following = one_line(line), next(filter(None, map(one_line, after)), "")
    if _BULLET.match(text) or _COUNT_FIRST.fullmatch(text):
        return False
    if text.endswith(":"):
        return bool(_BULLET.match(following))
    return text[:1].isupper() and is_kit(text) and "," not in text and ":" in following


def _read_line(reading: Reading, number: int, line: str, introduces_list: bool) -> None:
    text = one_line(line)
    if cell := _ONE_CELL.fullmatch(text):  # the list was pasted into a spreadsheet's first column
        text = cell[1].replace('""', '"').strip()
    if bullet := _BULLET.match(text):
        text = text[bullet.end() :]
    if _DECORATION.fullmatch(text):
        return
    if text.startswith(("#", "//")):
        if not reading.title and not reading.squads:
            reading.heading(number, text.removeprefix("//").removeprefix("#").lstrip("#"))
    elif exact := _QUOTED_NAME.fullmatch(text):
        reading.add(exact[2].replace('""', '"'), _count(exact[1] or "1"), exact[3].split("#")[0])
    elif cells := pasted_cells(line):
        count, name = (cells.number, cells.name) if cells.number else _count_and_name(cells.name)
        reading.add(name, _count(count or "1"), cells.kit)
    elif introduces_list:
        reading.heading(number, text.removesuffix(":"))
    else:
        _read_entry(reading, number, text.replace("**", "").replace("\uff1a", ":"))


def _read_entry(reading: Reading, number: int, text: str) -> None:
    head, kit = _head_and_kit(text)
    count, name = _count_and_name(head)
    if kit is None:
        _read_without_colon(reading, number, head, count, name)
    elif count is None and is_total(name) and not (is_kit(kit) and re.match(r"\s*[a-z]", kit)):
        reading.skip(number, text, "a total")
    elif count is None and (label := _LABELLED.fullmatch(name)) and not _mentions_kit(kit):
        reading.heading(number, kit) if label["title"] else reading.skip(number, text, "a note")
    else:
        reading.add(name, _count(count or "1"), kit)
        if count is None and not kit.strip():
            reading.notes.append(f"Line {number} has no kit, so it is one bare minifig.")


def _read_without_colon(
    reading: Reading, number: int, text: str, count: str | None, name: str
) -> None:
    text = text.rstrip(",;")
    like_a_figure = re.match(r"\d{1,3} ?[xX×]? ", text) or ("," in text and _mentions_kit(text))
    if name and is_kit(name):
        reading.add("", _count(count or "1"), name)
        if count is None:
            reading.notes.append(f"Line {number} has no name, so {quoted(name)} is its kit.")
    elif not reading.squads and not like_a_figure:
        reading.heading(number, text)
    else:
        raise Malformed(
            f'{quoted(text)} needs a name, a colon and a kit, like "4x Spearman: spear, shield" '
            'or "Peasant: minifig"; start a comment with #.'
        )


def _head_and_kit(text: str) -> tuple[str, str | None]:
    if ":" in text:
        label, _, rest = text.partition(":")
        rest = re.split("#|//", rest)[0]  # before the colon, # is part of a name
        head, _, kit = f"{label}:{rest}".rpartition(":")
        return (label.strip(), rest) if _LABELLED.fullmatch(label) else (head.strip(), kit)
    uncommented = re.split(r" (?:#|//)", text)[0]
    dashed = re.fullmatch(r"(.+) [-=\u2013\u2014] (.+)|(.+) \(([^\d(][^(]*)\)", uncommented)
    if dashed and _mentions_kit(kit := dashed[2] or dashed[4]):
        return dashed[1] or dashed[3], kit
    return uncommented, None


def _count_and_name(head: str) -> tuple[str | None, str]:
    if first := _COUNT_FIRST_CAPITAL.fullmatch(head) or _COUNT_FIRST.fullmatch(head):
        return first[1] or first[2], first[3].strip()
    if last := _COUNT_LAST.fullmatch(head):
        return last[2] or last[3], last[1]
    return None, head


def _count(text: str) -> int:
    if count := read_count(text):
        return count
    raise Malformed("The count is 0; delete the line, or start it with # to keep it as a comment.")


def _mentions_kit(text: str) -> bool:
    return any(is_kit(phrase) for phrase in phrases_in(text))


def write_typed_list(army: Army) -> str:
    title = [f"# {one_line(army.name)}"] if one_line(army.name) else []
    return "\n".join([*title, *map(_line_for, army.squads), ""])


def _line_for(squad: Squad) -> str:
    """A name goes in quotes only if it would otherwise be read as something else."""
    name, kit = one_line(squad.name) or "Figure", format_kit(kit_of(squad))
    count = f"{squad.count}x " if squad.count > 1 else ""
    plain = f"{count}{name}: {kit}"
    try:
        if read_typed_list([plain]).squads == [Squad(name, squad.count, kit)]:
            return plain
    except Malformed:
        pass
    escaped = name.replace('"', '""')
    return f'{squad.count}x "{escaped}": {kit}'
