"""A card's outcomes: their words, their changes to the map, and where they lead."""

import re
from collections.abc import Callable

from gamenight.core.adventure import Block
from gamenight.core.records import LINE_LENGTH
from gamenight.games.minimus.adventure.reader import labels
from gamenight.games.minimus.adventure.reader.paste import (
    NotRead,
    Paste,
    must_have_room,
    must_not_be_private,
    within,
)
from gamenight.games.minimus.adventure.reader.people.goals import MAX_LISTED
from gamenight.games.minimus.adventure.reader.scenes.changes import Changes
from gamenight.games.minimus.adventure.words import values
from gamenight.games.minimus.state.desk import Ending

LEADS_TO = re.compile(
    r"(?i) ?(?:→|-+>|=>|[(\[]leads to:?|(?<=[.!?”\"] )(?:leads to:?|go to:? )) ?(.+?)[)\]]?\.?$"
)


class Outcomes:
    def __init__(
        self, paste: Paste, changes: Changes, card_called: Callable[[str], str | None]
    ) -> None:
        self.paste = paste
        self.changes = changes
        self.card_called = card_called
        self.endings: list[Ending] = []

    def read(self, block: Block, found: re.Match[str]) -> Ending:
        ending = Ending("yes_but" if found["yes"] else "no_and")
        if sum(each.result == ending.result for each in self.endings) == 2:
            raise NotRead("A card holds two “Yes, but” and two “No, and” outcomes.")
        words = found["text"]
        leads = None if values.literal(words) is not None else LEADS_TO.search(words)
        if leads:
            words = words[: leads.start()]
        must_not_be_private(words)
        ending.text = within(values.exact(words), LINE_LENGTH)
        self.endings.append(ending)
        self.paste.reading.public(block, "An outcome, which is shown if you pick it")
        if leads:
            try:
                ending.leads_to = self._cards([leads[1]])
            except NotRead as error:
                self.paste.reading.doubt(block, f"The outcome is read, but not its arrow. {error}")
        for child in block.children:
            with self.paste.attempt(child):
                self.read_consequence(child, ending)
        return ending

    def read_consequence(self, block: Block, ending: Ending) -> bool:
        label = labels.label_of(block, labels.SCENE)
        leads = re.fullmatch(r"(?i)(?:→|-+>|=>|leads to) ?(.+)", block.text)
        if label == "leads to" or leads:
            lines = list(self.paste.items(block, separator="\n")) if label else [(block, [])]
            titles = [each for _, some in lines for each in some] or [leads[1] if leads else ""]
            cards = list(dict.fromkeys([*ending.leads_to, *self._cards(titles)]))
            must_have_room(cards, MAX_LISTED, "scenes in one list")
            ending.leads_to = cards
            self.paste.mark((line for line, _ in lines), "Where the outcome leads")
            return True
        words = block.value if label == "map" else block.text
        return self.changes.read(block, words, ending.changes)

    def _cards(self, texts: list[str]) -> list[str]:
        """Titles may hold commas, so a list is parted only as far as it must be."""
        cards = []
        for text in texts:
            for separator in ("\n", ";", "[;,]| or ", ",? (?:or|and) |[;,/]"):
                found = [self.card_called(each.strip()) for each in re.split(separator, text)]
                if all(found):
                    break
            else:
                raise NotRead(f"No scene is called “{text}”.")
            cards += [each for each in found if each]
        must_have_room(cards, MAX_LISTED, "scenes in one list")
        return list(dict.fromkeys(cards))
