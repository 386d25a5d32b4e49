"""The goals of the GM's people, and the words that point to anybody's goal."""

import re

from gamenight.core.adventure import Block, key_of
from gamenight.core.records import LINE_LENGTH
from gamenight.games.minimus.adventure.reader import labels
from gamenight.games.minimus.adventure.reader.paste import NotRead, Paste, must_have_room, within
from gamenight.games.minimus.adventure.words import values
from gamenight.games.minimus.state.map import MAX_AIMS, Aim, Person

ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")
MAX_LISTED = 24
_POINTER = re.compile(
    rf"(?i)(?P<name>.+?)(?:['’]s?)?(?: (?P<ordinal>{'|'.join(ORDINALS)}))?"
    r"(?: goals?)?(?: #?(?P<number>[0-9]{1,2}))?"
)


def goals_meant(paste: Paste, text: str, *, of_characters: bool) -> list[str]:
    """The ids of the goals in words like "Mira's first goal", "Mira 2", or a goal's own."""
    owned: dict[str, list[tuple[str, str]]] = {}
    if of_characters:
        for character in paste.characters.values():
            owned[character.id] = [(each.id, each.text) for each in character.goals]
    else:
        for aim in paste.board.aims:
            owned.setdefault(aim.person, []).append((aim.id, aim.text))
    by_words = {key_of(words).rstrip("."): goal for some in owned.values() for goal, words in some}
    by_words.pop("", None)
    for words in (text, text.partition(": ")[2]):
        if goal := by_words.get(key_of(words).rstrip(".")):
            return [goal]
    found: list[str] = []
    for part in values.parts_of_list(text[: 4 * LINE_LENGTH]):
        if goal := by_words.get(key_of(part)):
            found.append(goal)
            continue
        pointer = _POINTER.fullmatch(part)
        is_a_name = paste.names.exactly(part)
        person = pointer and paste.person_called(part if is_a_name else pointer["name"])
        if not pointer or not person:
            raise NotRead("Name a goal like “Mira’s first goal”.")
        goals = [goal for goal, _ in owned.get(person.id, ())]
        ordinal = (pointer["ordinal"] or "").casefold()
        number = ORDINALS.index(ordinal) + 1 if ordinal else int(pointer["number"] or 0)
        if number and not is_a_name:
            goals = goals[number - 1 : number]
        if not goals:
            raise NotRead(f"{person.name} has no such goal.")
        found += goals
    return found


def listed_goals(paste: Paste, block: Block, how: str) -> list[str]:
    """The characters' goals that a labelled list names."""
    lines = list(paste.items(block, separator="\n"))
    texts = [text for _, some in lines for text in some]
    found = (goal for text in texts for goal in goals_meant(paste, text, of_characters=True))
    goals = list(dict.fromkeys(found))
    must_have_room(goals, MAX_LISTED, "goals in one list")
    paste.mark((line for line, _ in lines), how)
    return goals


class Aims:
    def __init__(self, paste: Paste) -> None:
        self.paste = paste
        self.stated: set[str] = set()
        self.last: Aim | None = None

    def read(self, person: Person, block: Block) -> None:
        """Reads `Wants:`, with a goal on its line or one in each bullet."""
        paste = self.paste
        value = block.value if block.label else ""
        is_public = values.without_mark(block.key)[1] == "public"
        if not value:
            paste.reading.understood(block, f"{person.name}’s goals")
        for line, texts in paste.items(block, separator="\n"):
            with paste.attempt(line):
                if line is not block and labels.label_of(line, labels.PERSON) == "against":
                    self.read_against(line)
                elif texts:
                    self.add(person, line, texts[0], is_public=is_public)
                    for child in line.children if line is not block else ():
                        if labels.label_of(child, labels.PERSON) == "against":
                            with paste.attempt(child):
                                self.read_against(child)

    def add(self, person: Person, line: Block, text: str, *, is_public: bool = False) -> None:
        paste = self.paste
        self.last = None
        text, shown = values.without_mark(text)
        text = within(values.exact(text), LINE_LENGTH)
        if not text.strip():
            raise NotRead(f"Say what {person.name} wants.")
        own = [a for a in paste.board.aims if a.person == person.id and a.id not in self.stated]
        same = (each for each in own if key_of(each.text) == key_of(text))
        edited = (each for each in own if values.are_alike(each.text, text))
        aim = next(same, None) or next(edited, None)
        is_new = aim is None
        if aim is None:
            must_have_room([*paste.board.aims, 1], MAX_AIMS, "goals of the GM’s people")
            paste.board.aims.append(aim := Aim(paste.ctx.new_id(), person.id, text))
        is_marked = is_public or shown == "public"
        if aim.secret or is_marked:
            aim.text = text
        if is_marked and (is_new or not paste.has_begun):
            aim.secret = False
        self.stated.add(aim.id)
        self.last = aim
        paste.mark([line], f"{person.name}’s goal", public=not aim.secret)

    def read_against(self, block: Block) -> None:
        if self.last is None:
            raise NotRead("“Against” goes under a goal.")
        self.last.opposes = listed_goals(self.paste, block, "The goals that it opposes")
