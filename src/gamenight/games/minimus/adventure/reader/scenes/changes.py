"""The changes to the map that a card plans, such as "Reveal Kesh" or "Pell dies"."""

import re

from gamenight.core.adventure import Block
from gamenight.games.minimus.adventure.reader.paste import NotRead, Paste, must_have_room
from gamenight.games.minimus.adventure.reader.people.goals import goals_meant
from gamenight.games.minimus.adventure.reader.people.links import Linker, reasons_under
from gamenight.games.minimus.adventure.words import values
from gamenight.games.minimus.model.map import plans
from gamenight.games.minimus.state.map import (
    MapChange,
    MapDraw,
    MapErase,
    MapFate,
    MapRevealAim,
    MapRevealLink,
    MapRevealPerson,
    MapUnmask,
    Person,
)

MAX_CHANGES = 12
IS_AN_ORDER = re.compile(r"(?i)(?:reveal|unmask)\b")
_UNMASK = re.compile(r"(?i)unmask(?: (.+))?|(.+) is unmasked")
_REVEAL = re.compile(r"(?i)reveal(?: that|:)? (.+)|(.+) (?:is|are) revealed")
_FATE = re.compile(r"(?i)(.+) (?:(dies?|(?:is|are) (?:dead|killed))|is alive(?: after all)?)")


class Changes:
    def __init__(self, paste: Paste, linker: Linker) -> None:
        self.paste = paste
        self.linker = linker

    def read(self, block: Block, text: str, into: list[MapChange]) -> bool:
        """Adds the changes that a line is made of, and accounts for it."""
        paste = self.paste
        if block.kind != "text" or not 0 < len(text) <= 1200:
            return False
        found = [self._in(block, each) for each in re.split(r"; ", text)]
        if not all(found):
            found = [self._in(block, each) for each in values.sentences(text)]
        if not all(found):
            found = [self._in(block, text)]
        changes = [change for some in found for change in some]
        if changes:
            must_have_room([*into, *changes], MAX_CHANGES, "changes in one list")
            into += changes
            how = "; ".join(plans.in_words(paste.board, each) for each in changes)
            paste.mark([block, *reasons_under(block)], f"A change to the map: {how}")
        return bool(changes)

    def _in(self, block: Block, text: str) -> list[MapChange]:
        paste = self.paste
        bare = text.rstrip(".!")
        if found := _UNMASK.fullmatch(bare):
            name = found[1] or found[2] or "the antagonist"
            is_any = name.casefold().removeprefix("the ") in ("antagonist", "villain")
            if is_any or paste.names.meant_by(name) == [paste.board.antagonist]:
                return [MapUnmask()]
            raise NotRead("Only the antagonist can be unmasked.")
        if found := _REVEAL.fullmatch(text if ": " in text else bare):
            return self._revealing(block, found[1] or found[2])
        if (found := _FATE.fullmatch(bare)) and (people := self._people(found[1])):
            if any(each.id in paste.characters for each in people):
                raise NotRead("A character’s death is their player’s choice.")
            return [MapFate(each.id, dead=bool(found[2])) for each in people]
        changes: list[MapChange] = []
        for statement in self.linker.statements(text, "one", block.links):
            for line in reasons_under(block):
                statement = statement.because(values.exact(line.value))
            link = self.linker.link_of(statement, secret=statement.secretly)
            if statement.no_longer and not statement.openly and link.place not in self.linker.drawn:
                link.secret = link.secret or (*link.place[:3], True) in self.linker.drawn
            changes.append(MapErase(link) if statement.no_longer else MapDraw(link))
        return changes

    def _people(self, text: str) -> list[Person]:
        paste = self.paste
        names = [text] if paste.names.meant_by(text) else values.parts_of_list(text)
        people = [paste.person_called(each) for each in names]
        return [each for each in people if each] if all(people) else []

    def _revealing(self, block: Block, text: str) -> list[MapChange]:
        paste = self.paste
        if people := self._people(text):
            return [MapRevealPerson(each.id) for each in people]
        if re.search(r"(?i)['’]s? (?:\w+ )?goals?\b", text):
            return [MapRevealAim(each) for each in goals_meant(paste, text, of_characters=False)]
        links = [
            self.linker.link_of(each.bare(), secret=True)
            for each in self.linker.statements(text, "none")
        ]
        if not links:
            raise NotRead("Reveal takes a person, a link or a goal that the notes have.")
        return [MapRevealLink(each) for each in links]
