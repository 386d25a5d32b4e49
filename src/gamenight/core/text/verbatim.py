"""The parts of a typed line that are taken as written: quotations, and a closing note."""

import re

from gamenight.core.text.typed_lines import unquoted

# Stand-ins from the private use area, for marks that would end a quotation or a clause.
_MARKS = '"“”;:'
_STAND_INS = "\ue000\ue001\ue002\ue003\ue004"
_HIDE = str.maketrans(_MARKS, _STAND_INS)
_SHOW = str.maketrans(_STAND_INS, _MARKS)
_QUOTATION = re.compile(r'(?<!\w)(?:"((?:[^"]|"")*)"|[“„]([^“”"]*)[”“"])(?!\w)')
_NOTE = re.compile(r"(?i)(?:^|[\s,;.]+)(?:notes?|about|description) ?: ?(.*)", re.DOTALL)


def in_quotes(text: str) -> str:
    """
    >>> print(in_quotes('The "Big" One'))
    "The ""Big"" One"
    """
    return '"' + text.replace('"', '""') + '"'


def shielded(line: str) -> str:
    """The line with its quotations made safe to split around. `unshielded` undoes it."""

    def shield(found: re.Match[str]) -> str:
        inside = (found[1] or found[2] or "").replace('""', '"')
        return f'"{inside.translate(_HIDE)}"'

    return _QUOTATION.sub(shield, line)


def unshielded(text: str) -> str:
    return text.translate(_SHOW)


def quotation(text: str) -> str | None:
    """What a shielded text quotes, if it is one quotation."""
    inside = "" if text == '""' else unquoted(text)
    return None if inside is None else unshielded(inside)


def split_note(line: str) -> tuple[str, str | None, bool]:
    """A line's shielded start, its note if it has one, and whether that is in quotation marks.

    >>> split_note('Ogre, hidden, note: Says "ho", twice.')
    ('Ogre, hidden', 'Says "ho", twice.', False)
    """
    safe = shielded(line)
    if not (found := _NOTE.search(safe)):
        return safe, None, False
    note = found[1].strip()
    inside = quotation(note)
    return safe[: found.start()], unshielded(note) if inside is None else inside, inside is not None
