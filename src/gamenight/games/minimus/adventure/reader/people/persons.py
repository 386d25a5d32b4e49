"""What the file says of one of the GM's people: who they are, what they want and roll with."""

import re

from gamenight.core import Malformed
from gamenight.core.adventure import Block, key_of
from gamenight.core.records import LINE_LENGTH
from gamenight.games.minimus.adventure.reader import labels
from gamenight.games.minimus.adventure.reader.introductions import Entry
from gamenight.games.minimus.adventure.reader.paste import NotRead, Paste, within
from gamenight.games.minimus.adventure.reader.people.goals import Aims
from gamenight.games.minimus.adventure.words import values
from gamenight.games.minimus.model.map import layout, leaving, ownership
from gamenight.games.minimus.model.typed_lines.npc_lines import read_numbers, without_name
from gamenight.games.minimus.state.map import Person

_NUMBERS = re.compile(r"(?:^|[.;,(] ?)(\+\d{1,2}(?:, [^.()]*)?)\)?\.?$")
_WANTS = re.compile(r"(?i)(?:(.{1,80}?) )??(?:secretly )?wants(?:: | (?=to )|( ))(?P<what>.+)")
_IS = re.compile(r"(?i)(.{1,80}?) is (dead|the antagonist|the villain)\.?")


class Persons:
    def __init__(self, paste: Paste, aims: Aims) -> None:
        self.paste = paste
        self.aims = aims
        self.has_antagonist = False
        self.described: set[str] = set()

    def read_sentence(self, block: Block, subject: Person | None = None) -> None:
        """Reads "Kesh wants the caravan", "Pell is dead" and "Kesh is the antagonist"."""
        paste = self.paste
        found = _WANTS.fullmatch(block.text) or _IS.fullmatch(block.text)
        if block.kind != "text" or not found or paste.reading.is_read(block):
            return
        with paste.attempt(block):
            is_implied = key_of(found[1] or "he") in ("he", "she")
            person = subject if is_implied else paste.person_called(found[1])
            if not person or person.id in paste.characters or len(values.sentences(found[0])) > 1:
                return
            if found.re is _WANTS:
                goal = f"{'wants ' if found[2] else ''}{found['what']}".removesuffix(".") or "."
                self.aims.add(person, block, goal[0].upper() + goal[1:])
                for child in block.children:
                    if labels.label_of(child, labels.PERSON) == "against":
                        with paste.attempt(child):
                            self.aims.read_against(child)
            else:
                self._set_flag(person, labels.FLAGS[found[2].casefold()])
                paste.reading.understood(block, f"{person.name} is {found[2]}")

    def read(self, entry: Entry) -> None:
        paste = self.paste
        person = paste.people[entry.person]
        is_character = person.id in paste.characters
        if entry.is_antagonist:
            self._set_flag(person, "antagonist")
        if not is_character:
            self._set_layer(entry, person)
        how = "A character" if is_character else "A hidden person" if person.hidden else "A person"
        how = "The antagonist, as only you know" if entry.is_antagonist else how
        description = entry.description if is_character else self._described(entry, person)
        if description:
            paste.notes[person.id].append(description)
            how += f": {person.name}. The rest of the line is your private note"
        elif entry.has_role:
            how += f": {person.name}, whose role is “{paste.characters[person.id].role}”"
        else:
            how += f": {person.name}"
        paste.mark([entry.head], how, public=not person.hidden and not entry.is_antagonist)
        self.aims.last = None
        for block in [] if is_character else entry.blocks:
            with paste.attempt(block):
                self._read_line(person, block)

    def _set_layer(self, entry: Entry, person: Person) -> None:
        paste = self.paste
        if paste.has_begun and person.id in paste.old:
            return
        try:
            if entry.shown == "public":
                paste.show(person)
            elif entry.shown == "private" and not person.hidden:
                if why_not := ownership.why_not_leave(paste.board, person):
                    raise NotRead(why_not)
                if person.id not in paste.players_own:
                    paste.must_have_room_for(person.name, hidden=True)
                    leaving.hide(paste.board, person)
        except NotRead as error:
            paste.reading.remark(entry.head, str(error))

    def _described(self, entry: Entry, person: Person) -> str:
        """Takes what it can from a description, and gives the rest."""
        text = entry.description
        if numbers := _NUMBERS.search(text):
            try:
                read_numbers(within(numbers[1], LINE_LENGTH), self.paste.state.item_kinds)
            except (Malformed, NotRead) as error:
                self.paste.reading.remark(entry.head, f"{error} It is kept as a private note.")
            else:
                person.numbers = numbers[1]
                text = text[: numbers.start()].strip()
        if re.search(r"(?i)(?:^|[,;(] ?)(?:now )?(?:dead|deceased)(?:[.,;)]|$)", text):
            self._set_flag(person, "dead")
        is_public = entry.shown == "public" and not values.SECRETIVE.search(text)
        has_quote = any(each.kind == "quote" for each in entry.blocks)
        is_first = person.id not in self.described
        if (
            is_public
            and is_first
            and not has_quote
            and 0 < len(text) <= LINE_LENGTH
            and _is_gms(person)
        ):
            self.described.add(person.id)
            person.about = text
            return ""
        return text

    def _read_line(self, person: Person, block: Block) -> None:
        paste = self.paste
        label = labels.label_of(block, labels.PERSON)
        flag = labels.FLAGS.get(key_of(block.value), "") if label == "status" else ""
        if block.kind == "picture":
            picture = paste.reading.picture(block, f"{person.name}’s portrait")
            person.picture = picture or person.picture
        elif block.kind == "quote" and _is_gms(person):
            paste.once("words for the players", person.id)
            person.about = within(block.prose, LINE_LENGTH)
            paste.reading.public(block, f"What the players are told of {person.name}")
        elif flag := flag or labels.flag_of(block):
            self._set_flag(person, flag)
            paste.reading.understood(block, f"{person.name}: {flag}")
        elif label == "stats" or re.match(r"\+\d", block.text):
            numbers = within(values.exact(block.value if label else block.text), LINE_LENGTH)
            numbers = without_name(numbers, person.name)
            read_numbers(numbers, paste.state.item_kinds)
            paste.once("numbers", person.id)
            person.numbers = numbers
            paste.reading.understood(block, f"What {person.name} rolls with")
        elif label == "wants":
            self.aims.read(person, block)
        elif label == "against":
            self.aims.read_against(block)
        elif label == "spot":
            paste.put(person, paste.spot(block))
        elif label == "centre":
            paste.centre = paste.spot(block)

    def _set_flag(self, person: Person, flag: str) -> None:
        paste = self.paste
        board = paste.board
        is_settled = paste.has_begun and person.id in paste.old
        if flag == "dead" and not is_settled:
            person.dead = True
        elif flag == "antagonist" and not self.has_antagonist:
            self.has_antagonist = True
            if not board.antagonist:
                board.antagonist = person.id
            elif board.antagonist != person.id and not paste.has_begun:
                layout.set_antagonist(board, person.id)
        elif flag == "unmasked" and not is_settled:
            self._set_flag(person, "antagonist")
            if board.antagonist == person.id:
                paste.show(person)
                board.unmasked = True


def _is_gms(person: Person) -> bool:
    """A person whom a player added is described in that player's words."""
    return not (person.origin == "player" and person.about)
