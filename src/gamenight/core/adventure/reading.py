"""The account of how each line of an adventure was read, which the preview shows."""

from collections.abc import Iterable, Iterator, Mapping
from textwrap import indent
from typing import Literal

from gamenight.core.adventure import inline
from gamenight.core.adventure.blocks import Block, Section, key_of, title_of
from gamenight.core.records import Shown
from gamenight.core.text.words import counted

Part = Section | Block
MarkKind = Literal["understood", "public", "kept", "doubt"]
Change = Literal["added", "updated", "left"]

NOTE_LABELS = (
    *("note", "notes", "private", "private note", "private notes", "gm", "gm only"),
    *("gm note", "gm notes", "gm's note", "gm's notes", "dm", "dm note", "dm notes"),
)
_PROPERTIES = ("genre", "tags", "aliases", "created", "modified", "updated", "date", "author")


class Mark(Shown):
    """How the lines from `line` to `last` were read.

    Players will see what is `public`. What is `kept` or in `doubt` was not understood.
    """

    line: int
    last: int
    kind: MarkKind
    text: str


class LineNote(Shown):
    line: int
    text: str


class AdventureCheck(Shown):
    """What an adventure holds. `notes` are the lines that were not understood.

    `added`, `updated` and `left` name what pasting it does, and what it leaves alone.
    """

    game: str
    title: str
    counts: dict[str, int]
    notes: list[LineNote]
    summary: str
    marks: list[Mark]
    added: list[str]
    updated: list[str]
    left: list[str]


class Reading:
    """A game accounts here for every heading and block, so that no text can be dropped."""

    def __init__(self, pictures: Mapping[str, str], *, is_edit: bool = False) -> None:
        """`pictures` gives the ids of those that came with the text, by the names of files.

        The id is "" for a file that is at hand but has not been uploaded.
        """
        self.is_edit = is_edit
        self._pictures = {key_of(file): picture for file, picture in pictures.items()}
        self._marks: dict[Part, Mark] = {}
        self._doubts: dict[Part, str] = {}
        self._remarks: dict[tuple[Part, str], Mark] = {}
        self._counts: dict[str, int] = {}
        self._counted: list[str] = []
        self._changes: dict[Change, list[str]] = {"added": [], "updated": [], "left": []}

    def understood(self, part: Part, how: str) -> None:
        """Accounts for one heading or block, but not its children. `how` is like "Nell's flaw"."""
        self._marks[part] = _mark(part, "understood", how)

    def public(self, part: Part, how: str) -> None:
        """The same, for what players will see."""
        self._marks[part] = _mark(part, "public", how)

    def prose(self, block: Block, how: str, *, public: bool = False) -> str:
        """Accounts for a block and all that is under it, and gives that as Markdown."""
        for each in block.walk():
            self._marks[each] = _mark(each, "public" if public else "understood", how)
        return block.prose

    def picture(self, block: Block, how: str) -> str:
        """A picture's id. If its file did not come, it is "", and the block is left to `keep`."""
        picture = self._pictures.get(key_of(block.text))
        if picture is None:
            self.doubt(block, f"The picture “{block.text}” is not here; zip it with your notes.")
        else:
            self.understood(block, how)
        return picture or ""

    def doubt(self, part: Part, why: str) -> None:
        """Says, in a sentence, why an attempt could not be read. The part is left to `keep`."""
        self._marks.pop(part, None)
        self._doubts[part] = why

    def remark(self, part: Part, text: str) -> None:
        """Adds a sentence to the notes, about a part that is accounted for in some other way."""
        self._remarks[part, text] = _mark(part, "doubt", text)

    def leave(self, part: Part, name: str, why: str) -> None:
        """Accounts for a part and all that is under it, which this table has played already."""
        for each in part.walk():
            self.understood(each, why)
        self.changed("left", name)

    def is_read(self, part: Part) -> bool:
        return part in self._marks

    def is_doubted(self, part: Part) -> bool:
        return part in self._doubts

    def keep(self, parts: Iterable[Part], where: str) -> str:
        """Accounts for whatever is still unread in these parts, and gives it as Markdown.

        The caller stores it as the GM's private note. `where` is like "on the card “The Ford”".
        """
        kept = (found for part in parts for found in self._unread(part, where, depth=0))
        text = ""
        last = 0
        for part, markdown in kept:
            # Lines that were typed together stay together.
            is_next = isinstance(part, Block) and part.line <= last + 1
            is_note = isinstance(part, Block) and _is_note(part)
            text += ("\n" if is_next and not is_note else "\n\n") + markdown
            last = part.last if isinstance(part, Block) and not is_note else 0
        return text.strip()

    def _unread(self, part: Part, where: str, depth: int) -> Iterator[tuple[Part, str]]:
        is_unread = not self.is_read(part)
        if is_unread and isinstance(part, Block) and _is_note(part):
            yield part, self.prose(part, f"A private note {where}")
            return
        if is_unread:
            self._marks[part] = self._kept(part, where)
            yield part, indent(_as_typed(part), "  " * depth)
        if isinstance(part, Section):
            below: list[Part] = [*part.blocks, *part.sections]
            for each in below:
                yield from self._unread(each, where, depth=0)
        else:
            deeper = depth + 1 if is_unread and part.bullet else depth
            for child in part.children:
                yield from self._unread(child, where, deeper)

    def _kept(self, part: Part, where: str) -> Mark:
        if why := self._doubts.get(part):
            return _mark(part, "doubt", f"{why} It is kept as a private note {where}.")
        is_meant = part.key in NOTE_LABELS or part.key in _PROPERTIES
        if is_meant or (isinstance(part, Block) and part.kind == "aside"):
            return _mark(part, "understood", f"A private note {where}")
        return _mark(part, "kept", f"Kept as a private note {where}.")

    def count(self, key: str, number: int, one: str) -> None:
        """Says how many of something the file holds: `count("people", 17, "person")`."""
        self._counts[key] = number
        if number:
            self._counted.append(counted(number, one, key))

    def changed(self, change: Change, name: str) -> None:
        """Says what pasting does to a character, a person or a scene."""
        self._changes[change].append(name)

    def check(self, game_id: str, outline: Section) -> AdventureCheck:
        unread = (part for part in outline.walk() if part.line and not self.is_read(part))
        if lost := next(unread, None):
            raise RuntimeError(f"The reader of {game_id} did not account for line {lost.line}.")
        marks = [each for each in (*self._marks.values(), *self._remarks.values()) if each.line]
        marks.sort(key=lambda mark: mark.line)
        return AdventureCheck(
            game=game_id,
            title=title_of(outline),
            counts=self._counts,
            notes=[
                LineNote(each.line, each.text) for each in marks if each.kind in ("kept", "doubt")
            ],
            summary=", ".join(self._counted) or "only notes",
            marks=marks,
            added=self._changes["added"],
            updated=self._changes["updated"],
            left=self._changes["left"],
        )


def _mark(part: Part, kind: MarkKind, text: str) -> Mark:
    return Mark(part.line, part.last if isinstance(part, Block) else part.line, kind, text)


def _is_note(block: Block) -> bool:
    return bool(block.separator) and block.key in NOTE_LABELS


def _as_typed(part: Part) -> str:
    markdown = inline.unlinked(part.source, keep_targets=True)
    if isinstance(part, Section):
        return f"**{markdown}**" if markdown else ""
    return f"{part.bullet} {markdown}".strip()
