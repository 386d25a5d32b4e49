"""What the parts of the writer share."""

import re
from collections import Counter

from gamenight.core.adventure import Page
from gamenight.games.minimus.adventure.reader.people.goals import ORDINALS
from gamenight.games.minimus.adventure.writer.handles import Handles, said
from gamenight.games.minimus.state import State
from gamenight.games.minimus.state.map import (
    Link,
    MapSpot,
)


def spot(place: MapSpot) -> str:
    return f"{place.x}, {place.y}"


class Pen:
    """Writes on a page, calling people and goals as the whole file does."""

    def __init__(self, state: State, page: Page, handles: Handles) -> None:
        self.state = state
        self.desk = state.desk
        self.board = state.desk.map
        self.page = page
        self.handles = handles
        self.who = self.handles.people
        self.goals = {
            goal.id: self._pointer(character.id, at)
            for character in state.characters
            for at, goal in enumerate(character.goals)
        }
        counts = Counter[str]()
        for aim in self.board.aims:
            self.goals[aim.id] = self._pointer(aim.person, counts[aim.person])
            counts[aim.person] += 1

    def _pointer(self, person: str, at: int) -> str:
        goal = f"{ORDINALS[at]} goal" if at < len(ORDINALS) else f"goal {at + 1}"
        return f"{self.who[person]}'s {goal}"

    def fact(self, label: str, text: str) -> None:
        self.page.fact(label, said(text))

    def bullets(self, label: str, lines: list[str]) -> None:
        if lines:
            with self.page.under(label):
                for line in lines:
                    self.page.line(line)

    def link(self, link: Link, adverb: str, lead: str = "") -> None:
        source, target = self.who[link.source], self.who[link.target]
        if link.is_tie:
            words = f"{lead}{source} and {target} are {adverb}tied by {link.kind}"
        else:
            words = f"{lead}{source} {adverb}{link.kind}s {target}"
        reason = "" if lead else link.reason
        if re.fullmatch(r"\w+(?:,? [\w'’-]+){2,}", reason) and said(reason) == reason:
            self.page.line(f"{words}: {reason}")
            return
        with self.page.below(words):
            self.fact("Reason", reason)
