"""Reads all that the file says of its characters and people."""

from gamenight.core.adventure import Block, Section, key_of
from gamenight.core.records import LINE_LENGTH
from gamenight.games.minimus.adventure.reader import introductions, labels
from gamenight.games.minimus.adventure.reader.headings import LISTS, WITH_SCENES
from gamenight.games.minimus.adventure.reader.introductions import Entry
from gamenight.games.minimus.adventure.reader.parts import Part
from gamenight.games.minimus.adventure.reader.paste import NotRead, Paste, added_to
from gamenight.games.minimus.adventure.reader.people.goals import Aims
from gamenight.games.minimus.adventure.reader.people.links import Linker, Strangers
from gamenight.games.minimus.adventure.reader.people.persons import Persons
from gamenight.games.minimus.adventure.reader.people.roster import Roster, entries_of
from gamenight.games.minimus.adventure.reader.people.sheets import SheetReader
from gamenight.games.minimus.adventure.words import names, values
from gamenight.games.minimus.model.map import from_sheets
from gamenight.games.minimus.state.map import Person

_FOR_PEOPLE = ("top", "people", "links", "antagonist", "secrets", "characters")
"""Where a link may name people who are new."""
_MAX_PASSES = 4
_LIST_LABELS = {"flaws": "flaw", "problems": "problem", "roles": "role", "goals": "goals"}


def _lists_links(block: Block) -> bool:
    is_bare = bool(block.children) and not (block.label and block.value)
    return is_bare and labels.label_of(block, labels.PERSON) == "relationships"


class Everyone:
    def __init__(self, paste: Paste, parts: list[Part]) -> None:
        self.paste = paste
        self.parts = parts
        self.roster = Roster(paste)
        self.aims = Aims(paste)
        self.sheets: dict[str, SheetReader] = {}
        self.entries: list[tuple[Entry, Part]] = []
        self.persons = Persons(paste, self.aims)
        self._people_tried = -1

    def read_sheets(self) -> None:
        """Puts everyone on the map, and fills in the characters."""
        paste = self.paste
        found = [(entry, part) for part in self.parts for entry in entries_of(paste, part)]
        characters = [e for e, part in found if part.kind == "characters" and not e.is_antagonist]
        with_sheets = set(characters)
        self.roster.enrol_all(characters, [each for each, _ in found if each not in with_sheets])
        self.entries = [(entry, part) for entry, part in found if entry.person]
        for entry, _ in self.entries:
            if entry.person in paste.characters:
                self._sheet(entry.person).read_all(entry.blocks if entry in with_sheets else [])
        for part in sorted(self.parts, key=lambda part: part.kind != "flaws"):
            if part.kind in LISTS:
                self._read_list(part)
        for entry in characters:
            if entry.person and self._sheet(entry.person).take_role(entry.description):
                entry.description, entry.has_role = "", True
        for sheet in self.sheets.values():
            sheet.finish()
        from_sheets.copy_sheets(paste.state, paste.ctx)
        for link in paste.board.links:
            if link.is_tie and not link.secret and not link.reason:
                link.reason = paste.roles.get((link.source, link.target), "")[:LINE_LENGTH]

    def _sheet(self, character: str) -> SheetReader:
        if character not in self.sheets:
            self.sheets[character] = SheetReader(self.paste, self.paste.characters[character])
        return self.sheets[character]

    def _read_list(self, part: Part) -> None:
        """Reads lines like "Tobin: Owes everybody", under a heading that says what they are."""
        paste = self.paste
        paste.reading.understood(part.section, f"The characters’ {part.kind}")
        labels.unpack(part.section.blocks, labels.SHEET)
        for block in part.section.blocks:
            name, text = introductions.split_name(block.text)
            is_listed = block.separator or (block.bullet and block.text.endswith(")"))
            if block.kind != "text" or not is_listed or paste.reading.is_read(block):
                continue
            with paste.attempt(block):
                person = paste.person_called(name)
                if not person and part.kind == "flaws" and introductions.is_someone(block.text):
                    person = self.roster.add_character(name.title() if name.islower() else name)
                if person:
                    block.label, block.value = name, text
                    self._read_list_line(part, block, person)

    def _read_list_line(self, part: Part, block: Block, person: Person) -> None:
        paste = self.paste
        if person.id in paste.characters:
            sheet = self._sheet(person.id)
            label = _LIST_LABELS.get(part.kind, "second secret")
            if label == "flaw" and label in sheet.given:
                # Beside a sheet that has its flaw, "Flaws to use" says how.
                if key_of(block.value).rstrip(".") == key_of(sheet.character.flaw).rstrip("."):
                    paste.reading.public(block, f"{person.name}’s flaw")
                    return
                label = "flaw plan"
            if part.heading.shown == "private" and label in ("flaw", "role", "goals"):
                raise NotRead("This is marked as secret, and everyone reads a sheet.")
            sheet.read(block, label)
        elif part.kind == "goals":
            self.aims.read(person, block)
        else:
            paste.notes[person.id].append(f"{part.section.title.rstrip(':')}: {block.value}")
            paste.reading.understood(block, f"A private note on {person.name}")

    def read_people(self, linker: Linker) -> None:
        for entry, _ in self.entries:
            self.persons.read(entry)
        self.read_links(linker)

    def read_links(self, linker: Linker) -> None:
        """Goes over the lines again while people are new, as an earlier line may need them."""
        for _ in range(_MAX_PASSES):
            if self._people_tried == len(self.paste.people):
                return
            self._people_tried = len(self.paste.people)
            self._read_links_once(linker)

    def _read_links_once(self, linker: Linker) -> None:
        loose = [e for e in self.parts if e.kind not in (*WITH_SCENES, "notes", "story so far")]
        for part in loose:
            if part.kind in _FOR_PEOPLE:
                self._read_loose_lines(linker, part, "both")
        for entry, part in self.entries:
            person = self.paste.people[entry.person]
            is_public = part.is_public and entry.shown == "public"
            for block in entry.blocks:
                self._read_links_under(linker, block, person, public=is_public)
            is_public = is_public and not values.SECRETIVE.search(entry.description)
            linker.read_description(entry.head, person, entry.description, public=is_public)
        for part in loose:
            if part.kind not in _FOR_PEOPLE:
                self._read_loose_lines(linker, part, "one")
        for part in loose:
            for block in part.section.blocks:
                self.persons.read_sentence(block)

    def _read_loose_lines(self, linker: Linker, part: Part, strangers: Strangers) -> None:
        owned = {block for entry, _ in self.entries for block in (entry.head, *entry.blocks)}
        for block in part.section.blocks:
            if block in owned:
                continue
            if _lists_links(block):
                self.paste.reading.understood(block, "Links")
                is_public = part.is_public and not values.SECRETIVE.search(block.text)
                for child in block.children:
                    linker.read(child, strangers, public=is_public)
            elif not linker.read(block, strangers, public=part.is_public):
                self._read_links_of_one(linker, block, part)

    def _read_links_of_one(self, linker: Linker, block: Block, part: Part) -> None:
        """Reads "Greta: loves Bandar", or a name with its links in bullets under it."""
        paste = self.paste
        if part.kind != "links" or block.key in labels.PERSON or paste.reading.is_read(block):
            return
        ids = paste.names.meant_by(block.label or block.text)
        person = paste.people[ids[0]] if len(ids) == 1 else None
        if person and block.separator and block.value:
            with paste.attempt(block):
                found = linker.about(person, block.value, "none")
                if links := linker.draw_all(found, public=part.is_public):
                    how = "; ".join(map(linker.in_words, links))
                    paste.mark([block], how, public=not all(each.secret for each in links))
        read = [
            linker.read(e, "both", public=part.is_public, person=person) for e in block.children
        ]
        if person and read and all(read) and not (block.separator and block.value):
            paste.reading.understood(block, f"{person.name}’s links")

    def _read_links_under(self, linker: Linker, block: Block, person: Person, public: bool) -> None:
        label = labels.label_of(block, labels.SHEET) or labels.label_of(block, labels.PERSON)
        if label in ("knows", "relationships"):
            if not (block.label and block.value):
                self.paste.reading.understood(block, f"{person.name}’s links")
            for child in block.children:
                linker.read(child, "one", public=public, person=person)
        elif not label and not linker.read(block, "both", public=public, person=person):
            self.persons.read_sentence(block, person)

    def keep_notes(self) -> None:
        """Gives each person what the file says of them, and nothing else has read."""
        paste = self.paste
        of_parts = {each.section for each in self.parts}
        heads: dict[str, Block | Section] = {}
        # Someone may be introduced under another's heading, which would take their lines too.
        for entry, _ in sorted(self.entries, key=lambda each: isinstance(each[0].head, Section)):
            heads.setdefault(entry.person, entry.head)
            own = [] if entry.head in of_parts else [entry.head]
            where = f"on {paste.people[entry.person].name}"
            parts = [*own, *entry.blocks]
            paste.notes[entry.person].append(paste.reading.keep(parts, where))
        for part in self.parts:
            for block in part.section.blocks if part.kind in ("people", "links", "secrets") else ():
                self._keep_with_its_subject(block)
        for key, texts in paste.notes.items():
            if (notes := "\n\n".join(filter(None, texts))) and key in paste.people:
                person = paste.people[key]
                owner = paste.state.desk.plot.thread_of(key) if key in paste.characters else person
                notes = notes if key in heads else added_to(owner.notes, notes)
                head = heads.get(key, self.parts[0].section)
                owner.notes = paste.notes_that_fit(head, person.name, notes)

    def _keep_with_its_subject(self, block: Block) -> None:
        paste = self.paste
        if block.kind != "text" or paste.reading.is_read(block):
            return
        first = next(paste.names.named_in(" ".join(block.text.split()[:2])), None)
        opening = names.words_of(block.text[:LINE_LENGTH])[:1]
        if first and set(opening) <= set(names.words_of(paste.people[first].name)):
            paste.notes[first].append(paste.reading.keep([block], f"on {paste.people[first].name}"))
