"""A game's adventures: pasting one, writing one, and those that are shipped."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from importlib import resources
from typing import Annotated, Any, ClassVar, Generic, TypeVar

from msgspec import Meta

from gamenight.core.adventure.blocks import Block, Section, key_of
from gamenight.core.adventure.outline import MAX_CHARACTERS, read_outline
from gamenight.core.adventure.page import Page
from gamenight.core.adventure.reading import AdventureCheck, Reading
from gamenight.core.chapter import Chapter
from gamenight.core.context import Context
from gamenight.core.errors import Malformed
from gamenight.core.offers import Offer, Text
from gamenight.core.records import Command, Id, Line, PictureId, Record
from gamenight.core.seats import GM, Seat

S = TypeVar("S")
MAX_PICTURES = 300
AdventureText = Annotated[str, Meta(max_length=MAX_CHARACTERS)]
PictureFiles = Annotated[list[Line], Meta(max_length=MAX_PICTURES)]


class PictureFile(Record):
    """An uploaded picture, and the name of its file in the text."""

    file: Line
    picture: PictureId


class AdventureDraft(Record):
    """`game` is for notes that name none. `files` are the names of the pictures at hand."""

    text: AdventureText
    game: Id = ""
    files: PictureFiles = []
    is_edit: bool = False


class PasteAdventure(Command):
    """Add notes in Markdown to what is prepared. What has the same name is updated.

    With `is_edit` the text is the table's own, edited, so it outranks the GM's earlier changes.
    """

    text: AdventureText
    pictures: Annotated[list[PictureFile], Meta(max_length=MAX_PICTURES)] = []
    is_edit: bool = False
    is_slow: ClassVar[bool] = True


def picture_files(outline: Section) -> list[str]:
    """The names of the pictures that an outline shows."""
    blocks = (each for each in outline.walk() if isinstance(each, Block))
    return list(dict.fromkeys(each.text for each in blocks if each.kind == "picture"))


def names_game(outline: Section, game_id: str) -> bool:
    """Whether an outline's `Game:` line names this game, as "The d20 game" does."""
    return game_id in re.findall(r"\w+", key_of(outline.value_of("game")))


@dataclass(frozen=True, kw_only=True)
class Adventures(Generic[S]):
    game_id: str
    setup: Callable[[Any, Context], S]
    enter: Callable[[S, Section, Reading, Context], None]
    """Puts an outline on a table, new or in play, and accounts for all of it."""
    begin: Callable[[S, Context], None]
    """Follows `enter` at a new table. It hands characters to any players already seated."""
    write: Callable[[S, Page], None]
    """Writes all that is prepared, below the title and the `Game:` line."""
    title: Callable[[S], str]
    is_part: Callable[[Section], bool]
    """Whether a heading is one of the game's own, such as "People", and so not a title."""

    @cached_property
    def chapter(self) -> Chapter[S]:
        """The command, which the game lists with its other chapters."""
        chapter = Chapter[S]()
        chapter.rules[PasteAdventure] = self._paste
        chapter.offers(self._offers)
        return chapter

    def _paste(self, state: S, seat: Seat, command: PasteAdventure, ctx: Context) -> None:
        seat.must_be_host("paste notes")
        pictures = {each.file: each.picture for each in command.pictures}
        check = self.read(state, command.text, pictures, ctx, is_edit=command.is_edit)
        ctx.end_preamble()
        ctx.tell(GM, f"{seat.name} pastes notes: {check.summary}.", kind="adventure")

    def _offers(self, state: S, seat: Seat) -> Iterator[Offer]:
        if seat.is_host:
            notes = Text("text", "Your notes", max_length=MAX_CHARACTERS)
            yield Offer.of(PasteAdventure, "Paste your notes", notes)

    def read(
        self,
        state: S,
        text: str,
        pictures: Mapping[str, str],
        ctx: Context,
        *,
        is_edit: bool = False,
    ) -> AdventureCheck:
        """Enters Markdown into `state`, and says how it was read."""
        if not text.strip():
            raise Malformed("There are no notes to read.")
        outline = read_outline(text, self.is_part)
        if picture_files(outline):  # An export names those that the table has already.
            pictures = {**pictures, **self.page(state, "").pictures}
        reading = Reading(pictures, is_edit=is_edit)
        if named := next((each for each in outline.blocks if each.key == "game"), None):
            if not names_game(outline, self.game_id):
                raise Malformed(
                    f"Line {named.line} says that the game is “{named.value}”, not {self.game_id}; "
                    "change that line, or take it out."
                )
            reading.understood(named, "The game")
        self.enter(state, outline, reading, ctx)
        return reading.check(self.game_id, outline)

    def start(self, text: str, options: Any, ctx: Context, files: Iterable[str] = ()) -> S:
        """A new table's state, with this adventure set out. `files` are pictures that follow."""
        state = self.setup(options, ctx)
        self.read(state, text, dict.fromkeys(files, ""), ctx)
        self.begin(state, ctx)
        return state

    def sample(self, adventure_id: str) -> Callable[[Any, Context], S]:
        """A shipped adventure, as a game's `sample`."""
        return lambda options, ctx: self.start(self.shipped[adventure_id], options, ctx)

    def page(self, state: S, untitled: str) -> Page:
        """All that a table has prepared. `untitled` is its title if the story has none."""
        page = Page()
        page.heading(1, self.title(state) or untitled)
        page.fact("Game", self.game_id)
        self.write(state, page)
        return page

    @cached_property
    def shipped(self) -> dict[str, str]:
        """The Markdown of the adventures that come with the game, by id."""
        folder = resources.files(f"gamenight.games.{self.game_id}.adventure") / "shipped"
        return {
            file.name.removesuffix(".md"): file.read_text(encoding="utf-8")
            for file in sorted(folder.iterdir(), key=lambda file: file.name)
        }
