"""Reads the campaign's lists: its heroes, monsters and treasure, and the world's notes."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress

from gamenight.core import Context, Malformed
from gamenight.core.adventure import Block, Reading, Section
from gamenight.core.records import LINE_LENGTH, NAME_LENGTH, PROSE_LENGTH
from gamenight.games.d20.adventure.reading.earlier import Earlier
from gamenight.games.d20.adventure.reading.foes import Foes
from gamenight.games.d20.adventure.reading.lines import pieces, within
from gamenight.games.d20.adventure.reading.results import TooLong, is_entry
from gamenight.games.d20.chapters.encounters.add_monsters import why_no_saving
from gamenight.games.d20.chapters.notes import why_no_room
from gamenight.games.d20.model.heroes.scores import arranged, read_scores, typed_score
from gamenight.games.d20.model.monsters.bestiary import fresh_copy
from gamenight.games.d20.model.story.beats import treasure_of
from gamenight.games.d20.model.story.memory import key_of
from gamenight.games.d20.model.things.reading import read_thing
from gamenight.games.d20.state import Hero, Note, State
from gamenight.games.d20.state.limits import MAX_HEROES, MAX_TREASURE
from gamenight.games.d20.state.terms import ABILITIES, CLASSES
from gamenight.games.d20.state.things import MAX_THINGS

MAX_ENTRIES = 300
EFFECT_COLUMNS = ("effect", "effects", "bonus", "does", "what it does")
USUAL_SCORES = (16, 14, 13, 12, 11, 10)
_HERO = re.compile(
    rf"(?i)(.+?)(?:\s*[,:(]\s*|\s[-–—]\s|\s(?=the ))(?:the |an? )?({'|'.join(CLASSES)})\)?\.?"
)
Entry = Block | Section


class Lists:
    def __init__(self, state: State, reading: Reading, ctx: Context) -> None:
        self.state = state
        self.reading = reading
        self.ctx = ctx
        self.earlier = Earlier(state, is_edit=reading.is_edit)
        self.heroes: list[Hero] = []
        self._notes_met: list[Note] = []

    def each(self, section: Section, read: Callable[[Entry, str, list[Block]], None]) -> None:
        """Hands over each line or heading of a list, with its words and what is under it."""
        self.reading.understood(section, "A list")
        entries = list(_entries(section))
        if len(entries) > MAX_ENTRIES:
            raise TooLong(f"The list at line {section.line} has over {MAX_ENTRIES} entries.")
        for entry, words, below in entries:
            try:
                read(entry, within(words, 3 * LINE_LENGTH, "The line"), below)
            except Malformed as problem:
                self.reading.doubt(entry, str(problem))

    def hero(self, entry: Entry, words: str, below: list[Block]) -> None:
        facts = {block.key: block for block in reversed(below) if block.kind == "text"}
        name, said = words, facts["class"].value if "class" in facts else ""
        if not said and (found := _HERO.fullmatch(words)):
            name, said = found.groups()
        hero_class = next((each for each in CLASSES if each == key_of(said)), None)
        if not hero_class and key_of(said) != "none":
            raise Malformed(f"A hero needs one of these classes: {', '.join(CLASSES)}.")
        usual = [typed_score(value) for value in USUAL_SCORES]
        scores = arranged(usual, hero_class or "fighter")
        if "scores" in facts:
            typed = map(typed_score, read_scores(facts["scores"].value[:LINE_LENGTH]))
            scores = dict(zip(ABILITIES, typed, strict=True))
        name = within(name, NAME_LENGTH, "A hero's name")
        hero = Hero("", name, {each: scores[each] for each in ABILITIES}, hero_class=hero_class)
        models = self.state.adventure.heroes
        old = next((each for each in models if key_of(each.name) == key_of(name)), None)
        if not old and len(models) == MAX_HEROES:
            raise Malformed(f"A campaign has at most {MAX_HEROES} ready-made heroes.")
        self.reading.public(entry, f"{name}, a ready-made hero")
        for block in (facts[key] for key in ("class", "scores") if key in facts):
            self.reading.public(block, f"{name}'s {block.key}")
        hero.picture = old.picture if old else ""
        for block in below:
            self._of_hero(hero, block)
        if old == hero:
            return
        if old:
            models[models.index(old)] = hero
        else:
            models.append(hero)
        self.heroes.append(hero)

    def _of_hero(self, hero: Hero, block: Block) -> None:
        about = f"{hero.about}\n\n{block.prose}".strip()
        if block.kind == "picture":
            hero.picture = self.reading.picture(block, f"{hero.name}'s portrait") or hero.picture
        elif block.kind == "quote" and len(about) <= PROSE_LENGTH:
            hero.about = about
            self.reading.public(block, f"On {hero.name}'s sheet")
        elif block.key == "carries" and len(hero.things) < MAX_THINGS:
            try:
                words = within(block.value, 3 * LINE_LENGTH, "The thing")
                hero.things.append(treasure_of(self.state, words))
                self.reading.public(block, f"What {hero.name} carries")
            except Malformed as problem:
                self.reading.doubt(block, str(problem))

    def monster(self, entry: Entry, words: str, below: list[Block]) -> None:
        state = self.state
        foes = Foes(state, state.level, self.reading)
        first = next(iter(below), None)
        if isinstance(entry, Section) and first and re.match(r"(?i)level \d", first.text):
            words = f"{words}, {first.text}"
        else:
            first = None
        if len(words.split(",")[0].split()) > 8:
            raise Malformed("A monster's line begins with a short name.")
        monster, *others = foes.read(entry, words, use_saved=False)
        if any(other.name != monster.name for other in others):
            raise Malformed("Give each kind of monster a line of its own here.")
        if monster.out_of_reach or not monster.in_sight:
            self.reading.remark(entry, "Put hidden, flying or a late arrival in each fight's line.")
        old = next((each for each in state.saved if each.name == monster.name), None)
        monster = fresh_copy(monster, old.id if old else self.ctx.new_id())
        if not old and (why_not := why_no_saving(state.saved)):
            raise Malformed(why_not)
        foes.describe([monster], below)
        picture = monster.picture or (old.picture if old else "")
        monster = self.earlier.monster(old, monster)
        monster.picture = picture
        if old:
            state.saved[state.saved.index(old)] = monster
        else:
            state.saved.append(monster)
        for part in filter(None, (entry, first)):
            self.reading.understood(part, f"{monster.name}, a monster of level {monster.level}")

    def treasure(self, entry: Entry, words: str, below: list[Block]) -> None:
        thing = read_thing(words)
        first = next(iter(below), None)
        is_effect = first and first.key in EFFECT_COLUMNS
        if first and first.kind == "text" and (is_effect or isinstance(entry, Section)):
            with suppress(Malformed):
                effect = first.value if is_effect else first.text
                thing = read_thing(f"{words}, {effect[:LINE_LENGTH]}")
                self.reading.understood(first, f"What {thing.name} does")
        things = self.state.adventure.treasure
        old = next((each for each in things if key_of(each.name) == key_of(thing.name)), None)
        if old:
            things[things.index(old)] = thing
        elif len(things) < MAX_TREASURE:
            things.append(thing)
        else:
            raise Malformed(f"A campaign lists at most {MAX_TREASURE} things.")
        self.reading.understood(entry, f"{thing.name}, which scenes can give")

    def world_note(self, section: Section) -> None:
        """Its quotes make a shared note, and the rest a secret one of the same title."""
        reading = self.reading
        title = section.title[:NAME_LENGTH].strip() or "Notes"
        quotes = [block for block in section.blocks if block.kind == "quote"]
        marks = [each for each in section.blocks if (each.key, each.value) == ("shared", "yes")]
        for block in (*quotes, *marks):
            reading.public(block, "In the world's notes")
        is_shared = bool(quotes or marks)
        if is_shared:
            reading.public(section, "A note for everyone")
        elif len(section.title) <= NAME_LENGTH:
            reading.understood(section, "A secret note")
        drawn = next((block for block in section.blocks if block.kind == "picture"), None)
        picture = reading.picture(drawn, "The note's picture") if drawn else ""
        secret = reading.keep([section], f"called “{title}”")
        if is_shared:
            text = "\n\n".join(block.prose for block in quotes)
            self.note(title, text, picture, secret=False)
        if secret or not is_shared:
            self.note(title, secret, "" if is_shared else picture, secret=True)

    def secret_note(self, section: Section) -> None:
        """A heading with nothing to play under it."""
        title = section.title[:NAME_LENGTH].strip() or "Notes"
        if len(section.title) <= NAME_LENGTH:
            self.reading.understood(section, "A secret note")
        self.note(title, self.reading.keep([section], f"called “{title}”"), secret=True)

    def note(self, title: str, markdown: str, picture: str = "", *, secret: bool) -> None:
        """Adds a note, or updates the one of that title. A long one runs on into others."""
        for text in pieces(markdown) or [""]:
            alike = (
                each
                for each in self.state.notes
                if (key_of(each.title), each.secret) == (key_of(title), secret)
                and not any(each is met for met in self._notes_met)
            )
            if not (note := next(alike, None)):
                if why_not := why_no_room(self.state, secret=secret):
                    raise TooLong(why_not)
                note = Note(self.ctx.new_id(), title, "", seat="", author="The GM", secret=secret)
                self.state.notes.append(note)
            note.text = self.earlier.notes(note.id, title, note.text, text)
            note.picture = picture or note.picture
            self._notes_met.append(note)


def _entries(section: Section) -> Iterator[tuple[Entry, str, list[Block]]]:
    for block in section.blocks:
        if is_entry(block):
            is_labelled = block.key in ("monster", "thing", "hero")
            yield block, block.value if is_labelled else block.text, block.children
    for below in section.sections:
        yield below, below.title, below.blocks
