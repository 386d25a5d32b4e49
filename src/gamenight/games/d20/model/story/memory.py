"""What the story remembers, the conditions that ask about it, and text that brings it back."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache

from gamenight.core import as_markdown
from gamenight.core.records import LINE_LENGTH, PROSE_LENGTH
from gamenight.games.d20.model.heroes.party import party
from gamenight.games.d20.model.things.holding import every_thing
from gamenight.games.d20.state import State
from gamenight.games.d20.state.progress import Answer
from gamenight.games.d20.state.script import AskStep, Term, When
from gamenight.games.d20.state.terms import CLASSES

BLANK = re.compile(r"\{([^{}|\n]{1,90})(?:\|([^{}\n]*))?\}")
BEEN_TO = "been to "
WHO_SAID = "who said "
SOMEONE = "one of you"


@lru_cache(maxsize=4096)  # Every view asks about the same few names.
def key_of(name: str) -> str:
    """The form in which names are compared.

    >>> key_of("The  Miller’s boy.") == key_of("miller's boy")
    True
    """
    words = " ".join(name.casefold().replace("’", "'").split())
    return words.removeprefix("the ").rstrip(".")


@dataclass
class Memory:
    """All that a condition can ask about, by key."""

    names: set[str] = field(default_factory=set)
    scenes: set[str] = field(default_factory=set)

    def holds(self, when: When) -> bool:
        return not when or any(all(map(self._is_true, terms)) for terms in when)

    def _is_true(self, term: Term) -> bool:
        known = self.scenes if term.scene else self.names
        return (key_of(term.name) in known) != term.negated


def memory_of(state: State) -> Memory:
    progress = state.progress
    names = [
        *progress.remembered,
        *(answer.name for answer in progress.answers),
        *(hero.hero_class or "" for hero in party(state)),
        *(thing.name for thing, _ in every_thing(state)),
    ]
    visited = (visit.title for visit in progress.trail)
    return Memory(set(map(key_of, names)), set(map(key_of, visited)))


def opposite(when: When) -> When:
    """The condition that holds exactly when this one does not."""
    ways: When = [[]]
    for terms in when:
        flipped = [Term(term.name, not term.negated, term.scene) for term in terms]
        ways = [[*way, term] for way in ways for term in flipped]
    return ways


def is_opposite(first: When, second: When) -> bool:
    # Counted first, since the opposite of a long condition is very much longer.
    ways = 1
    for terms in first:
        ways *= len(terms)
    return bool(first) and ways == len(second) and opposite(first) == second


def in_words(when: When) -> str:
    """A condition as it is written.

    >>> in_words([[Term("paid"), Term("The ford", negated=True, scene=True)], [Term("elf")]])
    'paid and not been to The ford or elf'
    """

    def word(term: Term) -> str:
        name = BEEN_TO + term.name if term.scene else term.name
        return f"not {name}" if term.negated else name

    return " or ".join(" and ".join(map(word, terms)) for terms in when)


def questions(state: State) -> list[AskStep]:
    """The campaign's questions that have a name."""
    steps = (step for scene in state.encounters for step in scene.steps)
    return [step for step in steps if isinstance(step, AskStep) and step.name]


def answer_to(state: State, name: str) -> Answer | None:
    key = key_of(name)
    return next((each for each in state.progress.answers if key_of(each.name) == key), None)


def _meaning(state: State, name: str, otherwise: str | None) -> str | None:
    """What a blank stands for, or None if it is no blank at all."""
    key = key_of(name)
    if answer := answer_to(state, key):
        return answer.text
    asked = next((step for step in questions(state) if key_of(step.name) == key), None)
    if asked:
        return otherwise if otherwise is not None else next(iter(asked.answers), "something")
    if key.startswith(WHO_SAID):
        answer = answer_to(state, key.removeprefix(WHO_SAID))
        who = answer.by if answer else ""
    elif key == "hero":
        who = state.progress.hero
    elif key in CLASSES:
        who = next((hero.name for hero in party(state) if hero.hero_class == key), "")
    else:
        return otherwise
    return who or otherwise or SOMEONE


def _filled(state: State, text: str, escape: Callable[[str], str]) -> str:
    def fill(blank: re.Match[str]) -> str:
        words = _meaning(state, blank[1], blank[2])
        if words is None:
            return blank[0]
        if blank[1][0].isupper():
            words = words[:1].upper() + words[1:]
        return words if words == blank[2] else escape(words)

    return BLANK.sub(fill, text)


def filled_prose(state: State, markdown: str) -> str:
    """Markdown with answers and names in its blanks. What a player typed stays plain text."""
    return _filled(state, markdown, as_markdown)[:PROSE_LENGTH]


def filled_line(state: State, text: str, limit: int = LINE_LENGTH) -> str:
    return _filled(state, text, str)[:limit]
