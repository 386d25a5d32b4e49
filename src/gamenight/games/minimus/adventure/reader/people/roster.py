"""Puts everyone whom the file introduces on the map, once each."""

import re
from itertools import takewhile

from gamenight.core import Refusal
from gamenight.core.adventure import Block, key_of
from gamenight.games.minimus.adventure.reader import introductions, labels
from gamenight.games.minimus.adventure.reader.introductions import Entry
from gamenight.games.minimus.adventure.reader.parts import Part
from gamenight.games.minimus.adventure.reader.paste import NotRead, Paste
from gamenight.games.minimus.adventure.words import names, values
from gamenight.games.minimus.model.characters import sheets
from gamenight.games.minimus.model.map.merging import merge
from gamenight.games.minimus.state.map import Person

_HOW = {
    "characters": "The characters",
    "people": "People",
    "links": "Links",
    "antagonist": "The antagonist",
}


def entries_of(paste: Paste, part: Part) -> list[Entry]:
    section = part.section
    named = [
        entry
        for at, block in enumerate(section.blocks)
        if block.value and labels.label_of(block, labels.PLOT) == "antagonist"
        for entry in _named_antagonist(block, section.blocks[at + 1 : at + 9])
    ]
    if part.kind not in _HOW:
        return named
    if not (part.is_implied and section.line):
        paste.reading.understood(section, _HOW[part.kind])
    known = labels.SHEET if part.kind == "characters" else labels.PERSON
    entries = introductions.introduce(section, part.heading.name) if part.heading.name else []
    if part.heading.name and not entries:
        paste.reading.doubt(section, "This does not begin with the antagonist’s name.")
    already_read = [each for each in section.blocks if paste.reading.is_read(each)]
    if part.kind != "links":
        entries += introductions.among(section.blocks, known, entries[0] if entries else None)
    for each in section.sections:
        entries += introductions.under_heading(each, known)
    entries = [each for each in entries if each.head not in already_read]
    for entry in entries:
        flags = {labels.flag_of(each) for each in entry.blocks}
        if "hidden" in flags:
            entry.shown = "private"
        elif not entry.shown and ("public" in flags or part.is_public):
            entry.shown = "public"
        entry.is_antagonist = "antagonist" in flags or (
            labels.FLAGS.get(key_of(entry.description).rstrip(".")) == "antagonist"
        )
    if part.kind == "antagonist" and entries:
        entries[0].is_antagonist = True
    return entries + named


def _named_antagonist(block: Block, following: list[Block]) -> list[Entry]:
    name, description = introductions.split_name(block.value)
    if not introductions.is_someone(f"{name}: the antagonist"):
        return []
    is_theirs = (labels.label_of(each, labels.PERSON) in ("wants", "stats") for each in following)
    own = following[: len(list(takewhile(bool, is_theirs)))]
    return [Entry(block, name, description, blocks=[*block.children, *own], is_antagonist=True)]


class Roster:
    def __init__(self, paste: Paste) -> None:
        self.paste = paste
        self.first: dict[str, Entry] = {}
        """The entry that introduced each person in this file."""

    def enrol_all(self, characters: list[Entry], others: list[Entry]) -> None:
        whole_names = {key_of(each.name) for each in (*characters, *others)}
        # "Eyvind" as the antagonist means "Eyvind Kettilson", wherever he is introduced.
        others = sorted(others, key=lambda each: each.is_antagonist and not each.real_name)
        for at, entry in enumerate((*characters, *others)):
            with self.paste.attempt(entry.head):
                self._enrol(entry, whole_names, is_character=at < len(characters))

    def _enrol(self, entry: Entry, whole_names: set[str], *, is_character: bool) -> None:
        paste = self.paste
        line = entry.real_name
        name = values.exact(line.value) if line else entry.name
        name = name.title() if not line and name.islower() else name
        person = self._namesake(name, is_character) if line else self._known(entry, whole_names)
        if is_character and not (person and person.id in paste.characters):
            person = self.add_character(name, person)
        elif person is None:
            person = paste.add_person(name, hidden=entry.shown != "public")
        elif earlier := self.first.get(person.id):
            self._catch_twin(entry, earlier, person)
        elif len(name) > len(person.name) and person.origin == "gm" and person.hidden:
            person.name = name
            paste.names.add(person.id, name)
        entry.person = person.id
        paste.named[person.id] = None
        self.first.setdefault(person.id, entry)
        if line:
            paste.reading.understood(line, "Their name")
            twins = [each for each in paste.board.people if each.name == name]
            for twin in twins if len(twins) > 1 else ():
                twin.namesake = True
            if entry.name != name and not re.fullmatch(r"Person \d+", entry.name):
                paste.notes[person.id].append(entry.name)
            paste.handles[person.id] = entry.name
            paste.names.settle(entry.name, person.id)

    def _catch_twin(self, entry: Entry, earlier: Entry, person: Person) -> None:
        is_a_sentence = isinstance(entry.head, Block) and entry.head.text.startswith(
            f"{entry.name} is "
        )
        if not (entry.is_antagonist or is_a_sentence) and key_of(entry.name) == key_of(
            earlier.name
        ):
            self.paste.reading.remark(
                entry.head,
                f"Line {earlier.head.line} has {person.name} too, so they are taken as one person. "
                "If they are two, give one another name.",
            )

    def _namesake(self, name: str, is_character: bool) -> Person | None:
        """With `Name:`, two of one name are two people. They are matched in order."""
        paste = self.paste
        alike = (
            each
            for each in paste.board.people
            if each.name == name and (each.id in paste.characters) == is_character
        )
        return next((each for each in alike if each.id not in self.first), None)

    def _known(self, entry: Entry, whole_names: set[str]) -> Person | None:
        paste = self.paste
        if same := paste.names.exactly(entry.name):
            return paste.people[next((each for each in same if each not in self.first), same[0])]
        if entry.is_antagonist:
            return paste.person_called(entry.name)
        # A shorter or a fuller name is someone else's if the file also has the other one.
        alike = [paste.people[each] for each in paste.names.meant_by(entry.name)]
        if len(alike) != 1 or names.first_name(alike[0].name) != names.first_name(entry.name):
            return None
        is_a_character = alike[0].id in paste.characters and " " not in entry.name
        return alike[0] if is_a_character or key_of(alike[0].name) not in whole_names else None

    def add_character(self, name: str, earlier: Person | None = None) -> Person:
        """Makes a character. `earlier` is who they were on the map before they had a sheet."""
        paste = self.paste
        state = paste.state
        paste.must_have_room_for(name, hidden=False)
        if earlier and earlier.hidden and paste.has_begun:
            raise NotRead(f"{name} is hidden on your map, and a sheet would show them.")
        try:
            character = sheets.add_character(state, paste.ctx, sheets.Sheet(name))
        except Refusal as error:
            raise NotRead(str(error)) from error
        character.name = name
        paste.characters[character.id] = character
        person = paste.add_person(name, hidden=False, person_id=character.id)
        person.origin = "character"
        if earlier:
            merge(state, paste.ctx, earlier, person)
            paste.names.forget(earlier.id)
            paste.named.pop(earlier.id, None)
            del paste.people[earlier.id]
        return person
