"""In a list wholly in the exact notation, as programs write it, a name is only a name."""

import re

from gamenight.core import Malformed, one_line
from gamenight.core.text.typed_lines import counted_name, quoted, unquoted
from gamenight.games.minifigz.model.armies.entries import Reading, at_line
from gamenight.games.minifigz.model.armies.typed_list import BULLET, read_typed_list
from gamenight.games.minifigz.model.kits.notation import format_kit, is_kit, mentions_kit, parse_kit
from gamenight.games.minifigz.state.army import Squad

_LINE = re.compile(r'(?:([1-9]\d{0,2})x )?(?:"((?:[^"]|"")+)"|(.+)): ([^:]+)')


def read_exact_list(lines: list[str]) -> Reading | None:
    """Reads a list that has a title and then only exact lines. Any other gives None."""
    written = [(number, line) for number, line in enumerate(map(one_line, lines), 1) if line]
    if not written or not written[0][1].startswith("# "):
        return None
    (first, title), *rest = written
    squads = [squad for _, line in rest if (squad := _exact_squad(line))]
    if len(squads) < len(rest):
        return None
    reading = Reading()
    reading.heading(first, title.removeprefix("# "))
    for (number, line), squad in zip(rest, squads, strict=True):
        with at_line(number):
            if parse_kit(squad.kit).body in ("horse", "cycle"):  # it seats a rider in any list
                reading.add(number, squad.name, squad.count, squad.kit)
            else:
                reading.add_exactly(squad)
        if other := _other_meaning(line, reading.squads[-1]):
            reading.notes.append(f"Line {number} was read exactly as written. {other}")
    return reading


def _exact_squad(line: str) -> Squad | None:
    if not (found := _LINE.fullmatch(line)):
        return None
    count, in_quotes, name, kit = found.groups()
    if not is_kit(kit) or format_kit(parse_kit(kit)) != kit:
        return None
    if in_quotes:
        name = in_quotes.replace('""', '"')
    elif _is_more_than_a_name(name, is_counted=bool(count)):
        return None
    return Squad(name, int(count or 1), kit)


def _is_more_than_a_name(name: str, is_counted: bool) -> bool:
    """Whether it shows a person's hand: a bullet, a comment, a second squad or another count."""
    if "**" in name or unquoted(name) or mentions_kit(name.partition(":")[2]):
        return True
    if is_counted:
        return False
    if BULLET.match(name) or re.match(r"#|//|\d+ ", name):
        return True
    try:
        return counted_name(name).number is not None
    except Malformed:
        return False


def _other_meaning(line: str, squad: Squad) -> str:
    try:
        plainly = read_typed_list([line]).squads
    except Malformed:
        return f'{quoted(squad.name)} is the name; a count goes before it, as in "3x Guard".'
    if plainly and (kit := plainly[0].kit) != squad.kit:
        return f'If you meant the kit "{kit}", write that.'
    return ""
