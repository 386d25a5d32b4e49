"""Tells what earlier pastes wrote from what the GM has changed since, which a paste must keep."""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import TypeVar
from zlib import crc32

from msgspec import json
from msgspec.structs import replace

from gamenight.core.records import PROSE_LENGTH
from gamenight.games.d20.adventure.reading.results import TooLong
from gamenight.games.d20.model.monsters.lines.writing import as_written
from gamenight.games.d20.state import Effect, Encounter, Monster, State
from gamenight.games.d20.state.limits import MAX_EFFECTS, MAX_MONSTERS
from gamenight.games.d20.state.terms import MONSTER_STATS

T = TypeVar("T")
_WHOLE = ("session", "text", "backdrop", "night", "party", "steps")
_ORDER = "order"


def _checksum(value: object) -> int:
    return crc32(json.encode(value))


def _monster_said(monster: Monster) -> object:
    """Without the numbers that follow the house rules, whose changing is no edit."""
    usual = dict.fromkeys({"hp", *MONSTER_STATS} - {*monster.typed}, 0)
    return replace(as_written(monster), when=monster.when, **usual)


def _effect_said(effect: Effect) -> object:
    return replace(effect, id="", target=effect.target if effect.typed else 0)


def _kinds(monsters: list[Monster]) -> list[list[Monster]]:
    return [list(run) for _, run in groupby(monsters, lambda each: each.name)]


class Earlier:
    """Where the text says what it said before, the table's version stands.

    An edit of the table's own text is the GM's change, so it is neither held back nor noted.
    """

    def __init__(self, state: State, *, is_edit: bool) -> None:
        self.state = state
        self.is_edit = is_edit

    def _swap(self, key: str, sums: list[int]) -> list[int]:
        """Notes what the text says now, and gives what it said before."""
        if self.is_edit:
            return []
        was = self.state.pasted.pop(key, [])
        if sums:
            self.state.pasted[key] = sums
        return was

    def _whole(self, key: str, old: T, new: T, said: object) -> T:
        sums = [_checksum(said)] if said else []
        return old if self._swap(key, sums) == sums and not self.is_edit else new

    def _merged(
        self,
        key: str,
        old: Sequence[T],
        new: Sequence[T],
        said: Callable[[T], object],
        name: Callable[[T], str],
    ) -> list[T]:
        """The text's items, less those that the GM has cut or changed, and then the GM's own."""
        on_table, in_text = ([_checksum(said(each)) for each in side] for side in (old, new))
        was = self._swap(key, in_text)
        if self.is_edit:
            return [*new]
        if was == in_text:
            return [*old]
        cut = {*was} - {*on_table}
        kept = [each for each, mark in zip(new, in_text, strict=True) if mark not in cut]
        rewritten = {name(each) for each in kept if _checksum(said(each)) not in was}
        own = [each for each, mark in zip(old, on_table, strict=True) if mark not in was]
        return kept + [each for each in own if name(each) not in rewritten]

    def notes(self, key: str, title: str, old: str, new: str) -> str:
        """Merged paragraph by paragraph."""
        sides = (text.split("\n\n") if text else [] for text in (old, new))
        text = "\n\n".join(self._merged(f"{key} notes", next(sides), next(sides), str, str))
        if len(text) > PROSE_LENGTH:
            raise TooLong(f"With what you added on screen, the notes of “{title}” are too long.")
        return text

    def monster(self, old: Monster | None, new: Monster) -> Monster:
        return self._whole(f"{new.id} kind", old or new, new, _monster_said(new))

    def keep_changes(self, old: Encounter, scene: Encounter) -> None:
        """Puts the GM's changes to `old` into `scene`, which has just been read."""
        for part in _WHOLE:
            new = getattr(scene, part)
            setattr(scene, part, self._whole(f"{old.id} {part}", getattr(old, part), new, new))
        scene.notes = self.notes(old.id, scene.name, old.notes, scene.notes)
        kinds = self._merged(
            f"{old.id} monsters",
            _kinds(old.monsters),
            _kinds(scene.monsters),
            lambda kind: list(map(_monster_said, kind)),
            lambda kind: kind[0].name,
        )
        scene.monsters = [monster for kind in kinds for monster in kind]
        scene.effects = self._merged(
            f"{old.id} effects", old.effects, scene.effects, _effect_said, lambda each: each.name
        )
        if len(scene.monsters) > MAX_MONSTERS or len(scene.effects) > MAX_EFFECTS:
            raise TooLong(f"With what you added on screen, “{scene.name}” has too big a fight.")
        scene.picture = scene.picture or old.picture
        pictures = {monster.name: monster.picture for monster in old.monsters if monster.picture}
        for monster in scene.monsters:
            monster.picture = monster.picture or pictures.get(monster.name, "")

    def is_reordered(self, scenes: list[Encounter]) -> bool:
        """Whether the text has these scenes in another order than it had."""
        now = [_checksum(scene.id) for scene in scenes]
        was = self._swap(_ORDER, now) if len(now) > 1 else []
        common = [each for each in now if each in was]
        return len(common) < 2 or common != [each for each in was if each in now]

    def forget_what_is_gone(self) -> None:
        state = self.state
        groups = (state.encounters, state.notes, state.saved)
        ids = {_ORDER, *(each.id for group in groups for each in group)}
        state.pasted = {
            key: sums for key, sums in state.pasted.items() if key.rsplit(" ", 1)[0] in ids
        }
