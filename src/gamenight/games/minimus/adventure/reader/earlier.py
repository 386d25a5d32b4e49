"""Tells what earlier pastes wrote from what the GM has changed since, which a paste must keep."""

from collections.abc import Iterator
from copy import deepcopy
from zlib import crc32

from msgspec import json

from gamenight.core import Record
from gamenight.games.minimus.state import State
from gamenight.games.minimus.state.map import Link

_CARD = (
    *("shot", "want", "problem", "obstacle", "dynamic", "changes", "tensioner", "endings", "npcs"),
    *("protagonists cast unseen", "goals", "flaws", "cut", "cliffhanger", "session", "act"),
    *("stroke", "notes"),
)
_SHEET = ("role", "flaw", "secret", "second_secret", "introduction", "events")
_PLANS = ("problem", "flaw_plan", "secret_plan", "notes")
_BY_LINE = ("notes", "story_so_far")


def _checksum(value: object) -> int:
    return crc32(json.encode(value))


def _lines(notes: str) -> list[int]:
    return [_checksum(line.strip()) for line in notes.split("\n") if line.strip()]


def _records(state: State) -> Iterator[tuple[str, Record, tuple[str, ...]]]:
    """What a paste may write over: each record's owner, and its parts.

    A part of several words is several fields, which only make sense together.
    """
    desk = state.desk
    yield "theme", desk.theme, ("statement", "premise")
    yield "plot", desk.plot, ("hours", "genre", "strokes", "story_so_far")
    yield from ((each.id, each, ("notes",)) for each in desk.plot.acts)
    yield from ((each.id, each.text, _CARD) for each in desk.cards)
    yield from ((each.id, each, _SHEET) for each in state.characters)
    yield from ((each.character, each, _PLANS) for each in desk.plot.threads)
    people = (each for each in desk.map.people if each.origin != "character")
    yield from ((each.id, each, ("about", "numbers", "notes")) for each in people)


class Earlier:
    """An edit of the table's own text is the GM's change, so it is neither held back nor noted."""

    def __init__(self, state: State, *, is_edit: bool) -> None:
        self.state = state
        self.is_edit = is_edit
        self._was = {} if is_edit else deepcopy(state.pasted)
        self._before = {(key, type(each)): deepcopy(each) for key, each, _ in _records(state)}
        self._links: dict[tuple[str, str], list[int]] = {}
        self.kept: set[str] = set()
        """The ids of those whose changes at the desk stand."""

    def had_link(self, link: Link, *, is_drawn: bool) -> bool:
        """Notes a link of the file, and says whether that is old news."""
        is_tie, first, second, secret = link.place
        part = f"{'tie' if is_tie else 'feeling'} {second} {'gm' if secret else 'open'}"
        kind, whole = _checksum(link.kind), _checksum((link.kind, link.reason, link.untold))
        self._links.setdefault((first, part), []).extend((kind, whole))
        return (whole if is_drawn else kind) in self._was.get(first, {}).get(part, ())

    def keep_the_gms_changes(self) -> list[tuple[Record, str]]:
        """Puts them back where the file has written over them. Gives the notes that have grown."""
        if self.is_edit:
            return []
        grown = []
        pasted: dict[str, dict[str, list[int]]] = {}
        for key, record, parts in _records(self.state):
            before = self._before.get((key, type(record)))
            sums = pasted.setdefault(key, dict(self._was.get(key, {})))
            for part in parts:
                if part not in _BY_LINE:
                    self._settle(key, part, before, record, sums)
                elif self._merge(key, part, getattr(before, part, ""), record, sums):
                    grown.append((record, part))
        for (key, part), stated in self._links.items():
            pasted.setdefault(key, {})[part] = sorted(set(stated))
        self.state.pasted = {key: sums for key, sums in pasted.items() if sums}
        return grown

    def _settle(
        self, key: str, part: str, before: Record | None, record: Record, sums: dict[str, list[int]]
    ) -> None:
        fields = part.split()
        new = [getattr(record, each) for each in fields]
        old = [getattr(before, each, None) for each in fields]
        if new == old or not any(new):
            return
        written = [_checksum([sorted(each) for each in new] if len(fields) > 1 else new)]
        if before and sums.get(part) == written:
            for field, value in zip(fields, old, strict=True):
                setattr(record, field, value)
            self.kept.add(key)
        sums[part] = written

    def _merge(
        self, key: str, part: str, old: str, record: Record, sums: dict[str, list[int]]
    ) -> bool:
        """The file's lines, less those that the GM has cut, and then those that the GM typed."""
        new: str = getattr(record, part)
        if new == old:
            return False
        pasted, on_desk, in_file = set(sums.get(part, ())), set(_lines(old)), set(_lines(new))
        sums[part] = sorted(in_file - (on_desk - pasted))
        cut, typed = (pasted - on_desk) & in_file, on_desk - pasted - in_file
        if not cut and not typed:
            return False
        self.kept.add(key)
        if set(sums[part]) == pasted:
            setattr(record, part, old)
            return False
        files = "\n".join(each for each in new.split("\n") if cut.isdisjoint(_lines(each)))
        own = "\n".join(each for each in old.split("\n") if typed.issuperset(_lines(each)))
        setattr(record, part, f"{files.strip()}\n\n{own.strip()}".strip())
        return True
