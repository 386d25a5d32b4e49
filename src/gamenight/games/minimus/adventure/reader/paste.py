"""One paste under way: the table, the account of the lines, and everyone's names."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence, Sized
from contextlib import contextmanager

from gamenight.core import Context, Malformed, Seat, listed
from gamenight.core.adventure import Block, Reading, Section
from gamenight.core.adventure.reading import NOTE_LABELS
from gamenight.core.records import LINE_LENGTH, PROSE_LENGTH
from gamenight.games.minimus.adventure.reader.earlier import Earlier
from gamenight.games.minimus.adventure.words import names, values
from gamenight.games.minimus.model.map.ownership import own_people
from gamenight.games.minimus.state import State
from gamenight.games.minimus.state.map import MAX_HIDDEN, MAX_KNOWN, SPARE_HIDDEN, MapSpot, Person
from gamenight.games.minimus.state.people import MAX_NOTES_LENGTH

_SPOT = re.compile(r"\(?(-?[0-9]{1,4}), ?(-?[0-9]{1,4})\)?")
_FURTHEST = 3000


class NotRead(Exception):
    """Why a line that looked like an attempt stays a note."""


class Paste:
    def __init__(self, state: State, reading: Reading, ctx: Context) -> None:
        self.state = state
        self.board = state.desk.map
        self.reading = reading
        self.ctx = ctx
        self.earlier = Earlier(state, is_edit=reading.is_edit)
        self.has_begun = state.session > 0
        """What is on the map may now be the work of play."""
        self.people = {each.id: each for each in self.board.people}
        self.characters = {each.id: each for each in state.characters}
        self.old = set(self.people)
        players = (Seat(each.seat, each.name, "player") for each in state.players)
        self.players_own = {each for seat in players for each in own_people(state, seat)}
        self.handles: dict[str, str] = {}
        """What the file calls those whose own names are odd."""
        self.named: dict[str, None] = {}
        """Whom the file speaks of, in order."""
        self._given: set[tuple[str, str]] = set()
        self.placed: set[str] = set()
        self.centre: MapSpot | None = None
        self.listed: set[tuple[str, str]] = set()
        """Each person on a sheet of the file, with that sheet's character."""
        self.shown: set[str] = set()
        self.roles: dict[tuple[str, str], str] = {}
        """What someone on a sheet is to its character, as the reason for their tie."""
        self.notes: dict[str, list[str]] = defaultdict(list)
        """The private notes that the file has on each person."""
        self.plot_notes: list[str] = []
        self._unannounced: list[str] = []
        self.names = names.Names()
        for person in self.board.people:
            self.names.add(person.id, person.name)

    @contextmanager
    def attempt(self, part: Block | Section) -> Iterator[None]:
        """In this context, `NotRead` leaves the line to be kept as a note, with the reason."""
        try:
            yield
        except (NotRead, Malformed) as error:
            self.reading.doubt(part, f"{self._news()}{error}")

    def person_called(self, name: str) -> Person | None:
        ids = self.names.meant_by(name)
        if len(ids) > 1:
            whole = list(dict.fromkeys(self.people[each].name for each in ids[:4]))
            if len(whole) == 1:
                raise NotRead(f"Two people are called “{name}”; rename one on the map.")
            raise NotRead(f"“{name}” fits {listed(whole)}; give the whole name.")
        if not ids:
            return None
        self.named[ids[0]] = None
        person = self.people[ids[0]]
        is_fuller = name.startswith(f"{person.name} ") and names.is_capitalised(name)
        if is_fuller and person.hidden and person.id not in {*self.old, *self.handles}:
            person.name = name
            self.names.add(person.id, name)
        return person

    def must_have_room_for(self, name: str, *, hidden: bool) -> None:
        limit = MAX_HIDDEN + SPARE_HIDDEN if hidden else MAX_KNOWN
        if sum(each.hidden == hidden for each in self.board.people) >= limit:
            layer = "hidden" if hidden else "known"
            raise NotRead(f"The map holds {limit} {layer} people at most, so {name} is not on it.")

    def add_person(self, name: str, *, hidden: bool, person_id: str = "") -> Person:
        self.must_have_room_for(name, hidden=hidden)
        person = Person(person_id or self.ctx.new_id(), name, hidden=hidden)
        self.board.people.append(person)
        self.people[person.id] = person
        self.named[person.id] = None
        self.names.add(person.id, name)
        return person

    def add_stranger(self, name: str, *, hidden: bool) -> Person:
        """Makes somebody whom a line only mentions. That may be a slip, so its mark says so."""
        person = self.add_person(name, hidden=hidden)
        self._unannounced.append(f"“{name}”")
        return person

    def _news(self) -> str:
        made, self._unannounced = self._unannounced, []
        what = "a new person" if len(made) == 1 else "new people"
        return f"This makes {what}, {listed(made)}. " if made else ""

    def show(self, person: Person) -> None:
        """Moves somebody out of the GM's layer, as preparation."""
        if person.hidden:
            self.must_have_room_for(person.name, hidden=False)
            person.hidden = False
            self.shown.add(person.id)

    def put(self, person: Person, spot: MapSpot) -> None:
        if person.id not in self.old or not self.has_begun:
            person.spot = spot
            self.placed.add(person.id)

    def line(self, block: Block, how: str, *, public: bool = False, most: int = LINE_LENGTH) -> str:
        """Accounts for a label and gives its value, which may be on the line below."""
        below = [] if block.value and block.label else block.children[:1]
        if any(each.kind != "text" for each in below):
            below = []
        text = below[0].text if below else block.value if block.label else ""
        if public:
            must_not_be_private(block.key, text)
            text = values.without_mark(text)[0]
        text = within(values.exact(text), most)
        self.mark([block, *below], how, public=public)
        return text

    def prose(self, block: Block, how: str, *, public: bool = False, before: str = "") -> str:
        """Accounts for a block, and gives it after the paragraphs that came `before`."""
        text = within(f"{before}\n\n{block.prose}".strip(), PROSE_LENGTH)
        self.reading.prose(block, how, public=public)
        return text

    def items(self, block: Block, separator: str = ";") -> Iterator[tuple[Block, list[str]]]:
        """The items of a list, on the label's line and under it. They are still to be marked."""
        value = block.value if block.label else ""
        is_whole = values.literal(value) is not None
        parts = [value] if is_whole else [each.strip() for each in re.split(separator, value)]
        yield block, [each for each in parts if each and not values.is_nothing(each)]
        for child in block.children:
            if child.kind == "text" and child.key not in (*NOTE_LABELS, "secret"):
                yield child, [child.text]

    def spot(self, block: Block) -> MapSpot:
        found = _SPOT.fullmatch(block.value.replace("−", "-"))
        if not found or max(abs(int(each)) for each in found.groups()) > _FURTHEST:
            raise NotRead(f"A place on the map is two numbers from -{_FURTHEST} to {_FURTHEST}.")
        self.reading.understood(block, "A place on the map")
        return MapSpot(int(found[1]), int(found[2]))

    def number(self, block: Block, most: int, what: str) -> int:
        found = re.fullmatch(r"([0-9]{1,3})(?: (?:hours?|sessions?|evenings?))?\.?", block.value)
        if not found or not 1 <= int(found[1]) <= most:
            raise NotRead(f"{what} must be a number from 1 to {most}.")
        self.reading.understood(block, what)
        return int(found[1])

    def once(self, what: str, owner: str = "") -> None:
        """Refuses a second line for one part, which would take the place of the first."""
        if (what, owner) in self._given:
            raise NotRead(f"An earlier line gives the {what}.")
        self._given.add((what, owner))

    def report(self, key: str, name: str, before: bytes | None, after: bytes) -> None:
        """Says what has become of a person or a card, from how it was saved."""
        if key in self.earlier.kept:
            name += " (your own changes stay)"
        if before is None:
            self.reading.changed("added", name)
        else:
            self.reading.changed("left" if before == after else "updated", name)

    def mark(self, parts: Iterable[Block | Section], how: str, *, public: bool = False) -> None:
        how = self._news() + how
        for part in parts:
            (self.reading.public if public else self.reading.understood)(part, how)

    def keep_on_purpose(
        self, parts: Sequence[Block | Section], where: str, but: Iterable[Block] = ()
    ) -> str:
        """Keeps prose that is where it belongs, such as a scene's text, without listing it."""
        listed_anyway = set(but)
        meant = [
            each
            for part in parts
            for each in part.walk()
            if not (
                self.reading.is_read(each) or self.reading.is_doubted(each) or each in listed_anyway
            )
        ]
        text = self.reading.keep(parts, where)
        self.mark(meant, f"A private note {where}")
        return text

    def notes_that_fit(
        self, head: Block | Section, owner: str, notes: str, most: int = MAX_NOTES_LENGTH
    ) -> str:
        """As much as one page of notes holds. The rest goes into the plot's."""
        if len(notes) <= most:
            return notes
        end = max(notes.rfind("\n", 0, most), notes.rfind(" ", 0, most))
        end = end if end > 0 else most
        self.plot_notes.append(f"**{owner}, continued**\n\n{notes[end:].strip()}")
        why = f"This passes {most:,} characters, so it goes on in the plot’s notes."
        self.reading.remark(head, why)
        return notes[:end].rstrip()


def within(text: str, most: int) -> str:
    if len(text) > most:
        raise NotRead(f"There is room for {most:,} characters here, and this has {len(text):,}.")
    return text


def must_have_room(things: Sized, most: int, what: str) -> None:
    if len(things) > most:
        raise NotRead(f"There is room for no more than {most} {what}.")


def must_not_be_private(*texts: str) -> None:
    if any(values.without_mark(each)[1] == "private" for each in texts):
        raise NotRead("This is marked as secret, and everyone would see it here.")
    for text in texts:
        if not text.startswith('"') and (found := values.CONFIDING.search(text)):
            raise NotRead(
                f"This says “{found[0]}”, and everyone would see it here. Put the secret on a line "
                "of its own, or all of it in quotation marks to show it."
            )


def added_to(notes: str, more: str) -> str:
    """Notes, and after them the lines of `more` that they lack."""
    if not notes.strip():
        return more
    have = {line.strip() for line in notes.split("\n")} - {""}
    lacking = "\n".join(line for line in more.split("\n") if line.strip() not in have)
    lacking = re.sub(r"\n{3,}", "\n\n", lacking).strip()
    return f"{notes}\n\n{lacking}" if lacking else notes
