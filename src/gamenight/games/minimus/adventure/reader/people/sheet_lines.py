"""The lines of a sheet that have parts of their own: skills, items and relationships."""

import re
from collections.abc import Iterator

from gamenight.core.adventure import Block, key_of
from gamenight.core.records import LINE_LENGTH, NAME_LENGTH
from gamenight.games.minimus.adventure.reader.introductions import introduce, is_a_name
from gamenight.games.minimus.adventure.reader.paste import (
    NotRead,
    Paste,
    must_have_room,
    must_not_be_private,
    within,
)
from gamenight.games.minimus.adventure.words import values
from gamenight.games.minimus.adventure.words.links import role_of
from gamenight.games.minimus.model.equipment.armory import Gear
from gamenight.games.minimus.model.typed_lines import gear_lines
from gamenight.games.minimus.state.map import MapSheetLine, Person
from gamenight.games.minimus.state.people import (
    MAX_ITEM_DETAILS,
    MAX_RANK,
    MAX_RELATIONSHIPS,
    Attitude,
    Character,
    Item,
    Relationship,
    Tie,
)

_RANKED = re.compile(r"(.*?\S)(?::? \+?|: ?|\+| ?\(\+?| [-–=] )([0-9]{1,3})\)?\.?", re.DOTALL)
_ITEM_LABELS = ("detail", "weapon", "armor", "armour", "skill", "two-handed")
_LIKES = r"likes?|loves?|trusts|admires|adores|friendly|loyal"
_DISLIKES = (
    r"dislikes?|hates?|resents|distrusts|despises|hostile|does(?: not|n['’]t) (?:like|trust)"
)
_ATTITUDE = re.compile(rf"(?i)(?:who )?(?:(?P<likes>{_LIKES})|{_DISLIKES})(?: (?P<whom>.+))?")


def skills_in(text: str) -> Iterator[tuple[str, int | None]]:
    """
    >>> list(skills_in("1H Melee 3, Bow (2), Riding"))
    [('1H Melee', 3), ('Bow', 2), ('Riding', None)]
    """
    for part in [text] if text.startswith('"') else re.split(r"[,;] ?|(?<=\d) and ", text):
        found = _RANKED.fullmatch(part)
        name = values.exact((found[1] if found else part.rstrip(".")).removeprefix("and "))
        if not is_a_name(name) or (found and int(found[2]) > MAX_RANK):
            raise NotRead(f"Write each skill with a rank of up to {MAX_RANK}, as in “Bow 3”.")
        if not part.startswith('"') and (re.search(r" \d+ ", name) or len(name.split()) > 4):
            raise NotRead("Put commas between the skills, as in “Bow 3, Notice 2”.")
        yield name, int(found[2]) if found else None


def gear_of(item: Item) -> Gear:
    details = [each.text for each in item.details]
    return Gear(item.name, details, item.weapon, item.skill, item.two_handed, item.armor)


def equipment_in(paste: Paste, block: Block) -> Iterator[tuple[Block, list[Gear]]]:
    kinds = paste.state.item_kinds
    for line, texts in paste.items(block, separator="\n"):
        with paste.attempt(line):
            must_not_be_private(*texts)
            if not texts:
                gear = []
            elif (name := values.literal(texts[0])) is not None:
                gear = [Gear(name)]
            elif line is not block and line.separator and not gear_lines.is_one_item(line.text):
                gear = [Gear(line.label, [each.strip() for each in line.value.split(";")])]
                gear[0].details = list(filter(None, gear[0].details))
            else:
                gear = gear_lines.read_gear(within(texts[0], LINE_LENGTH), kinds)
            for item in gear[-1:] if line is not block else []:
                _describe(item, lines_of_item(line, block)[1:])
            if not all(is_a_name(each.name) for each in gear):
                raise NotRead(f"An item needs a name of up to {NAME_LENGTH} characters.")
            yield line, gear


def lines_of_item(line: Block, equipment: Block) -> list[Block]:
    if line is equipment:
        return [line]
    return [line, *(each for each in line.children if each.key in _ITEM_LABELS and each.value)]


def _describe(item: Gear, lines: list[Block]) -> None:
    for line in lines:
        value = values.exact(line.value)
        if line.key == "detail":
            item.details.append(value)
        elif line.key == "skill":
            item.skill = within(value, NAME_LENGTH)
        elif line.key == "two-handed":
            item.two_handed = key_of(value) == "yes"
        elif not re.fullmatch("[0-9]", value):
            raise NotRead(f"“{line.label}” takes a level, such as 2.")
        elif line.key == "weapon":
            item.weapon = gear_lines.in_range(int(value), 5, "A weapon's level")
        else:
            item.armor = gear_lines.in_range(int(value), 4, "Armor's level")
    must_have_room(item.details, MAX_ITEM_DETAILS, "details on an item")
    if not all(within(each, LINE_LENGTH).strip() for each in item.details):
        raise NotRead("A detail needs some words.")


def read_relationships(paste: Paste, character: Character, block: Block, label: str) -> None:
    """Puts people on the sheet. A line that is no such person is left for the links to try."""
    value = block.value if block.label else ""
    if not value:
        paste.reading.understood(block, f"The people on {character.name}’s sheet")
    for line, texts in paste.items(block, separator=r";|(?<=\)),"):
        with paste.attempt(line):
            found = [_Acquaintance.read(line, each, character, label) for each in texts]
            if found and all(found):
                for each in filter(None, found):
                    each.put_on(paste, character)
                paste.reading.public(line, f"On {character.name}’s sheet, and so on the map")


class _Acquaintance:
    def __init__(self, name: str) -> None:
        self.name = name
        self.tie: Tie | None = None
        self.attitude: Attitude | None = None
        self.can_do = ""
        self.role = ""
        self.rest: list[str] = []

    @classmethod
    def read(
        cls, line: Block, text: str, character: Character, label: str
    ) -> "_Acquaintance | None":
        bracketed = re.fullmatch(r"([^()]+) \(([^()]*)\)(?:(?::| [-–—]) (.+))?", text, re.DOTALL)
        entries = introduce(line, bracketed[1] if bracketed else text)
        if len(entries) != 1 or values.without_mark(text)[1] == "private":
            return None
        found = cls(entries[0].name)
        description = bracketed[2] if bracketed else entries[0].description
        can_do = (bracketed and bracketed[3]) or ""
        is_exact = values.literal(can_do) is not None
        if values.SECRETIVE.search(description if is_exact else text):
            return None
        found.can_do = within(values.exact(can_do), LINE_LENGTH)
        for part in re.split(r"[,;.] ?| [-–—] ", description):
            found.read_part(part.strip(), character)
        is_plain = label == "knows" or (found.tie and found.attitude)
        return found if is_plain else None

    def read_part(self, part: str, character: Character) -> None:
        role = re.sub(r"(?i)^(?:my|his|her|their|an?|tie:|by) ", "", part)
        kind = role_of(role)
        feels = _ATTITUDE.fullmatch(part)
        whom = key_of(feels["whom"] or "me") if feels else ""
        if kind in ("blood", "romance", "association") and not self.tie:
            self.tie = kind
            self.role = "" if key_of(role) in (kind, "affiliation") else role
        elif feels and whom in ("me", "him", "her", "them", "you", *key_of(character.name).split()):
            self.attitude = "likes" if feels["likes"] else "dislikes"
        elif key_of(part).startswith("can ") and not self.can_do:
            self.can_do = within(part[0].upper() + part[1:], LINE_LENGTH)
        elif part and key_of(part) != "no tie":
            self.rest.append(part)

    def put_on(self, paste: Paste, character: Character) -> None:
        board = paste.board
        person = paste.person_called(self.name) or paste.add_person(self.name, hidden=False)
        if person.id == character.id:
            raise NotRead(f"{character.name} cannot be on their own sheet.")
        lines = (each for each in board.copied if each.character == character.id)
        line = next((each for each in lines if each.person == person.id), None)
        if line is None:
            must_have_room([*character.relationships, 1], MAX_RELATIONSHIPS, "people on a sheet")
            self._show(paste, person)
            written = Relationship(paste.ctx.new_id(), person.name, None, None)
            character.relationships.append(written)
            board.copied.append(MapSheetLine(character.id, written.id, person.id, person.name))
        else:
            written = next(each for each in character.relationships if each.id == line.relationship)
        if line is None or not paste.has_begun:
            written.tie = self.tie or written.tie
            written.attitude = self.attitude or written.attitude
        written.can_do = self.can_do or written.can_do
        paste.listed.add((person.id, character.id))
        if self.role:
            paste.roles[person.id, character.id] = (
                f"{person.name} is {character.name}’s {self.role}"
            )
        if self.rest:
            paste.notes[person.id].append(f"To {character.name}: {', '.join(self.rest)}")

    def _show(self, paste: Paste, person: Person) -> None:
        if person.hidden and paste.has_begun and person.id in paste.old:
            raise NotRead(f"{person.name} is hidden, and a sheet would show them.")
        paste.show(person)
        if person.id not in paste.old and person.origin == "gm":
            person.origin = "sheet"
