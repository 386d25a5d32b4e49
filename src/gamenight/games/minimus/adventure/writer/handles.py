"""How the writer says names and texts that the reader would otherwise take for something else."""

import re
from collections import Counter
from collections.abc import Callable

from gamenight.core.adventure import key_of
from gamenight.core.adventure.quotes import ALOUD
from gamenight.games.minimus.adventure.reader import labels
from gamenight.games.minimus.adventure.reader.headings import read_heading, scene_title
from gamenight.games.minimus.adventure.reader.introductions import is_someone
from gamenight.games.minimus.adventure.reader.scenes.outcomes import LEADS_TO
from gamenight.games.minimus.adventure.words import names, values
from gamenight.games.minimus.adventure.words.links import is_link_word
from gamenight.games.minimus.state import State

_NAME = re.compile(r"[^\W\d_]+(?:[ '’-][^\W\d_]+)*")
_TITLE = re.compile(r"[^\W\d_]+(?:,? [^\W_]+|['’-][^\W_]+)*[?!]?")
_ALL_LABELS = {**labels.PLOT, **labels.SHEET, **labels.PERSON, **labels.SCENE}


def said(text: str, *, in_a_list: bool = False) -> str:
    """A line's text, in quotation marks if some of it would be read as more than words."""
    if not text.strip():
        return ""
    is_odd = (
        text != " ".join(text.split())
        or text.startswith(('"', "and "))
        or values.is_nothing(text)
        or values.without_mark(text)[1]
        or values.CONFIDING.search(text)
        or LEADS_TO.search(text)
        or labels.breaks_in(f": {text}", _ALL_LABELS)
        or labels.breaks_in(text, labels.SCENE)
        or (in_a_list and re.search(r"[:\uff1a—]| [-–=]+ ", text))
    )
    return values.quoted(text) if is_odd else text


class Handles:
    """What the file calls each person and card. Those `renamed` get a line for the real name."""

    def __init__(self, state: State) -> None:
        self.renamed: set[str] = set()
        others = [each for each in state.desk.map.people if each.origin != "character"]
        people = {each.id: each.name for each in state.characters}
        people |= {each.id: each.name for each in others}
        self.people = self._unique(people, "Person", _is_plain_name)
        titles = {each.id: each.text.title for each in state.desk.cards}
        self.cards = self._unique(titles, "Scene", self.is_plain)
        # Or "Tom" beside "Tom Banks" would be read as the same person.
        first_names = Counter(names.first_name(each) for each in people.values())
        self.renamed |= {
            key for key, name in self.people.items() if first_names[names.first_name(name)] > 1
        }

    def _unique(
        self, real: dict[str, str], what: str, is_plain: Callable[[str], bool]
    ) -> dict[str, str]:
        counts = Counter(names.words_of(each) for each in real.values())
        handles = {}
        for number, (key, name) in enumerate(real.items(), 1):
            if is_plain(name) and counts[names.words_of(name)] == 1:
                handles[key] = name
            else:
                handles[key] = f"{what} {number}"
                self.renamed.add(key)
        return handles

    @staticmethod
    def is_plain(title: str) -> bool:
        is_label = key_of(title) in (*_ALL_LABELS, *ALOUD) or "secretly" in title.casefold()
        is_part = read_heading(title).kind != "other" or scene_title(title).words != title
        return bool(_TITLE.fullmatch(title)) and not (
            is_label or is_part or values.is_nothing(title)
        )


def _is_plain_name(name: str) -> bool:
    if not _NAME.fullmatch(name) or not names.is_capitalised(name) or name.islower():
        return False
    words = names.words_of(name)
    is_said_plainly = not any(map(is_link_word, words[1:] or words)) and "'s" not in words
    return is_said_plainly and is_someone(name) and Handles.is_plain(name) and said(name) == name
