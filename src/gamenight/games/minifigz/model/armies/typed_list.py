"""The typed list: `4x Spearman: spear, shield`, one squad to a line."""

import re

from gamenight.core import Malformed, one_line
from gamenight.core.text.plurals import is_plural
from gamenight.core.text.typed_lines import counted_name, doubt, phrases_in, without_prices
from gamenight.games.minifigz.model.armies.army import kit_of
from gamenight.games.minifigz.model.armies.entries import Reading, at_line, read_count
from gamenight.games.minifigz.model.armies.spreadsheet import pasted_cells
from gamenight.games.minifigz.model.armies.squad_lines import add_squad, read_entry
from gamenight.games.minifigz.model.armies.toy_lines import toys_in
from gamenight.games.minifigz.model.kits.notation import format_kit, is_kit
from gamenight.games.minifigz.model.kits.riders import kit_for_a_list
from gamenight.games.minifigz.state.army import Army, Squad

BULLET = re.compile(
    r"(?:[\u2022\u2023\u2043\u00b7\u25a0-\u25ff\u2610\uf0a7\uf0b7] ?|[*+>\u2013\u2014o-] (?!\d+:)"
    r"|[*-](?=[^\W\d])|\d{1,3}[.)] |\[[ xX]\] )+"
)
_IN_BRACKETS = re.compile(r"[(\[](\d{1,3})[)\]] (.*)")
_QUOTED_NAME = re.compile(r'(?:(\d+) ?x? )?"((?:[^"]|"")+)": (.*)')
_ONE_CELL = re.compile(r'"((?:[^"]|"")*)"[,; ]*')
_LABEL = re.compile(r"[^\d:]+:")
_DECORATION = re.compile(r"[-=_*~`,;. ]*")


def read_typed_list(lines: list[str]) -> Reading:
    reading = Reading()
    lines = _without_numbering(reading, lines)
    for number, line in enumerate(lines, 1):
        with at_line(number):
            _read_line(reading, number, line, lines[number : number + 3])
    return reading


def _without_numbering(reading: Reading, lines: list[str]) -> list[str]:
    """Takes (1), (2), (3) off lines that run so. Otherwise (4) before a name is a count."""
    marked = {
        place: found
        for place, line in enumerate(lines)
        if (found := _IN_BRACKETS.fullmatch(one_line(line)))
    }
    numbers = [int(found[1]) for found in marked.values()]
    if len(numbers) < 2 or numbers != list(range(1, len(numbers) + 1)):
        return lines
    for place, found in list(marked.items())[1:]:
        with at_line(place + 1):
            count, name = counted_name(re.split("[:,]", without_prices(found[2]))[0].strip())
            if count is None and is_plural(name):
                several = (f"{found[1]} of them", f"{found[1]}x {name}")
                raise doubt(found[0], several, ("a numbered line", f"{found[1]}. {name}"))
    reading.notes.append('(1), (2) and so on were taken to number the lines; a count is like "2x".')
    return [marked[place][2] if place in marked else line for place, line in enumerate(lines)]


def _introduces(line: str, following: str) -> bool:
    """Whether a line is a heading, though it reads as a figure: "Guard:" over bullets, say."""
    text = one_line(line)
    if BULLET.match(text) or re.match(r"[(\[xX×]?\d", text):
        return False
    if text.endswith(":"):
        return bool(BULLET.match(following))
    is_one_phrase = len(phrases_in(text, plain=["and"])) == 1
    return text[:1].isupper() and is_one_phrase and is_kit(text) and ":" in following


def _undecorated(line: str) -> str:
    text = one_line(line)
    if cell := _ONE_CELL.fullmatch(text):  # the list was pasted into a spreadsheet's first column
        text = cell[1].replace('""', '"').strip()
    return text[bullet.end() :] if (bullet := BULLET.match(text)) else text


def _read_line(reading: Reading, number: int, line: str, after: list[str]) -> None:
    text = _undecorated(line)
    following = next(filter(None, map(one_line, after)), "")
    # Only a line that may be the army's name depends on what comes next.
    tops_toys = not reading.squads and (not following or bool(toys_in(_undecorated(following))))
    if _DECORATION.fullmatch(text):
        return
    if text.startswith(("#", "//")):
        if not reading.title and not reading.squads:
            reading.heading(number, text.removeprefix("//").removeprefix("#").lstrip("#"))
    elif exact := _QUOTED_NAME.fullmatch(text):
        name = exact[2].replace('""', '"')
        add_squad(reading, number, name, int(exact[1] or 1), exact[3].split("#")[0])
    elif cells := pasted_cells(without_prices(line)):
        if not cells.kit.strip() and len(toys := toys_in(f"{cells.number} {cells.name}")) == 1:
            reading.add_toy(number, toys[0])
        elif cells.number:
            add_squad(reading, number, cells.name, read_count(cells.number), cells.kit)
        else:
            count, name = counted_name(cells.name)
            add_squad(reading, number, name, count, cells.kit)
    elif _introduces(line, following) or (following and tops_toys and _LABEL.fullmatch(text)):
        reading.heading(number, text.removesuffix(":"))
    else:
        read_entry(reading, number, text.replace("**", "").replace("\uff1a", ":"), tops_toys)


def write_typed_list(army: Army) -> str:
    title = [f"# {one_line(army.name)}"] if one_line(army.name) else []
    return "\n".join([*title, *map(_line_for, army.squads), ""])


def _line_for(squad: Squad) -> str:
    """A squad's line. Its name goes in quotes only if it would be read as something else."""
    name = one_line(squad.name) or "Figure"
    kit = kit_for_a_list(name, kit_of(squad))
    count = f"{squad.count}x " if squad.count > 1 else ""
    plain = f"{count}{name}: {kit}"
    try:
        if read_typed_list([plain]).squads == [Squad(name, squad.count, format_kit(kit_of(squad)))]:
            return plain
    except Malformed:
        pass
    escaped = name.replace('"', '""')
    return f'{squad.count}x "{escaped}": {kit}'
