"""Sorts an outline into the parts of an adventure, whatever levels its headings have."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from gamenight.core.adventure import Block, Section, key_of
from gamenight.core.adventure.blocks import looks_like_a_title
from gamenight.core.adventure.quotes import ALOUD
from gamenight.core.records import NAME_LENGTH
from gamenight.games.minimus.adventure.reader import labels
from gamenight.games.minimus.adventure.reader.headings import (
    LISTS,
    WITH_SCENES,
    Heading,
    Kind,
    may_be_the_party,
    read_heading,
    scene_title,
)
from gamenight.games.minimus.adventure.reader.introductions import is_someone, split_name
from gamenight.games.minimus.adventure.words import names
from gamenight.games.minimus.adventure.words.links import read_links
from gamenight.games.minimus.adventure.words.npcs import is_npc_line

PLAIN = 9
"""The level of a heading that is only a line of text."""
_LAST_MARKED = 6
"""Headings below this level have no `#`, but are in capitals or in bold."""
_LABELS = {
    "characters": labels.SHEET,
    **dict.fromkeys(("people", "links", "antagonist"), labels.PERSON),
    **dict.fromkeys(WITH_SCENES, labels.SCENE),
}
_ONLY_ON_CARDS = {"for", "obstacle", "question", "map", "outcomes"}


@dataclass
class Part:
    """A heading such as "People". Its section's `sections` are its people, or its scenes."""

    heading: Heading
    section: Section
    is_implied: bool = False
    """It has no heading of its own."""

    @property
    def kind(self) -> str:
        return self.heading.kind

    @property
    def is_public(self) -> bool:
        return self.heading.shown == "public"


def sort_into_parts(outline: Section) -> list[Part]:
    """Rearranges the outline, so that its sections are the parts after the first."""
    lines = [each.text for each in outline.walk() if isinstance(each, Block)]
    headings = list(_flat(outline))[1:]
    sorter = _Sorter([Part(Heading("top"), outline)], lines)
    sorter.split_at_plain_headings(outline)
    for section in headings:
        if sorter.place(section):
            sorter.split_at_plain_headings(section)
    outline.sections = [part.section for part in sorter.parts[1:]]
    return sorter.parts


def _flat(section: Section) -> Iterator[Section]:
    below, section.sections = section.sections, []
    yield section
    for each in below:
        yield from _flat(each)


def _is_plainly_a_scene(section: Section) -> bool:
    blocks = [each for each in section.blocks if each.kind == "text"]
    return scene_title(section.title).says_it_is_a_scene or any(
        labels.OUTCOME.match(each.text) or labels.label_of(each, labels.SCENE) in _ONLY_ON_CARDS
        for each in blocks
    )


def _is_a_line_of(scene: Section, section: Section) -> bool:
    """Whether a line such as "**Cliffhanger**" is only stressed, and begins no scene."""
    is_stressed = section.level > _LAST_MARKED
    if not (is_stressed or section.level > scene.level) or (scene.sections and section.blocks):
        return False
    title = scene_title(section.title)
    if (title.cut or title.cliffhanger) and not (title.words or title.number):
        has_story = any(not labels.OUTCOME.match(each.text) for each in section.blocks[:1])
        return not (has_story and (scene.blocks or not is_stressed))
    is_known = labels.OUTCOME.match(section.title) or is_npc_line(section.title)
    return is_stressed and bool(is_known or section.key == "private title")


def _is_plainly_a_sheet(section: Section) -> bool:
    found = {labels.label_of(each, labels.SHEET) for each in section.blocks}
    return "flaw" in found and is_someone(section.title) and not _is_plainly_a_scene(section)


def _is_the_party(section: Section) -> bool:
    """A crew may be of the GM's people, but those have no flaws."""
    lines = (each for block in section.blocks for each in block.walk())
    return may_be_the_party(section.title) and any(
        labels.label_of(each, labels.SHEET) == "flaw" or "flaw:" in key_of(each.text)
        for each in lines
    )


def _lists_names(blocks: list[Block]) -> bool:
    return any(each.separator and is_someone(each.label) for each in blocks[:1])


@dataclass
class _Sorter:
    parts: list[Part]
    lines: list[str]

    @property
    def part(self) -> Part:
        return self.parts[-1]

    @property
    def entry(self) -> Section | None:
        """The person or the scene that was begun last."""
        entries = self.part.section.sections
        return entries[-1] if entries and self.part.kind in _LABELS else None

    def place(self, section: Section) -> bool:
        """Finds a heading its place. False if it has become a label or a line."""
        heading = read_heading(section.title)
        part = self.part
        entry = self.entry
        is_below = section.level > part.section.level and part.kind != "top"
        if entry and self._is_a_label(section, entry):
            entry.blocks.append(_as_label(section))
            return False
        if entry and part.kind in WITH_SCENES and _is_a_line_of(entry, section):
            self.split_at_plain_headings(section)
            entry.blocks += [labels.made_up(section.title, section.line, section.line)]
            entry.blocks += section.blocks
            return False
        if is_below and part.kind == "antagonist" and section.key in ("wants", "goals", "goal"):
            part.section.blocks.append(_as_label(section))
            return False
        if is_below and part.kind in ("notes", "story so far") and heading.kind == "other":
            part.section.sections.append(section)
        elif heading.kind != "other" and not (is_below and self._is_a_title(section, heading)):
            self.parts.append(Part(heading, section))
        elif part.kind in WITH_SCENES:
            self._place_among_scenes(section, is_below)
        elif (
            part.kind in _LABELS
            and (part.section.line or is_below)
            and not _is_plainly_a_scene(section)
        ):
            self._place_among_people(section, is_below)
        else:
            self._place_alone(section)
        return True

    def _is_a_label(self, section: Section, entry: Section) -> bool:
        """Whether a heading such as "Goals" belongs to the person or the scene above it."""
        known = _LABELS[self.part.kind]
        if section.key not in known and not (known is labels.SCENE and section.key in ALOUD):
            return False
        if section.level > entry.level:
            return True
        if section.level < entry.level:
            return False
        kind = read_heading(section.title).kind
        if known is labels.SCENE:
            return section.key in ALOUD or section.key in ("outcomes", "endings")
        return kind == "other" or (kind in LISTS and not _lists_names(section.blocks))

    def _is_a_title(self, section: Section, heading: Heading) -> bool:
        """Whether "The Party", under an act, is the title of a scene."""
        if self.part.kind not in WITH_SCENES or heading.kind in ("session", "scenes", "notes"):
            return False
        if heading.kind == "act":
            is_numbered = not section.key.startswith(("prologue", "epilogue"))
            return not is_numbered and self.part.kind == "act"
        has_quote = any(each.kind == "quote" for each in section.blocks)
        if has_quote or _is_plainly_a_scene(section):
            return True
        return section.key.startswith("the ") and not _lists_names(section.blocks)

    def _is_next_entry(self, section: Section, is_below: bool) -> bool:
        """Where all headings have one level, those that follow "Act 1" are still its scenes."""
        if is_below:
            return True
        if entry := self.entry:
            return section.level >= entry.level
        own = self.part.section
        is_bare = not any(each.bullet for each in own.blocks)
        return is_bare and (section.level == own.level or own.level == PLAIN)

    def _place_among_scenes(self, section: Section, is_below: bool) -> None:
        entry = self.entry
        has_quote = any(each.kind == "quote" for each in section.blocks)
        if _is_plainly_a_scene(section):
            self.part.section.sections.append(section)
        elif entry and section.level > entry.level and (entry.blocks or not has_quote):
            entry.sections.append(section)
        elif self._is_next_entry(section, is_below):
            self.part.section.sections.append(section)
        else:
            self._place_alone(section)

    def _place_among_people(self, section: Section, is_below: bool) -> None:
        entry = self.entry
        known = _LABELS[self.part.kind]
        has_parts = any(labels.label_of(each, known) for each in section.blocks[:1])
        if entry and section.level > entry.level and not (has_parts and is_someone(section.title)):
            entry.sections.append(section)
        elif not self._is_next_entry(section, is_below):
            self._place_alone(section)
        elif is_someone(section.title, section):
            self.part.section.sections.append(section)
        elif is_below and _lists_people(section):
            # A family or a faction. Its level is its parent's, as others may follow it.
            section.level = self.part.section.level
            kind: Kind = "characters" if self.part.kind == "characters" else "people"
            self.parts.append(Part(Heading(kind, self.part.heading.shown), section, True))
        elif is_below:
            self.part.section.sections.append(section)
        else:
            self._place_alone(section)

    def _place_alone(self, section: Section) -> None:
        """A heading in no part says what it is only by what is under it."""
        holder = Section(line=0, level=section.level, title="", sections=[section])
        if _is_the_party(section):
            self.parts.append(Part(Heading("characters"), section))
        elif _is_plainly_a_sheet(section):
            self.parts.append(Part(Heading("characters"), holder, is_implied=True))
        elif _is_plainly_a_scene(section):
            self.parts.append(Part(Heading("scenes"), holder, is_implied=True))
        elif self._is_plainly_a_person(section):
            self.parts.append(Part(Heading("people"), holder, is_implied=True))
        elif any(
            _lists_names([e]) and self._is_linked(e.label) for e in section.blocks if e.bullet
        ):
            self.parts.append(Part(Heading("people"), section, is_implied=True))
        else:
            self.parts.append(Part(Heading("other"), section))

    def _is_plainly_a_person(self, section: Section) -> bool:
        has_numbers = any(labels.label_of(e, labels.PERSON) == "stats" for e in section.blocks)
        is_known = has_numbers or self._is_linked(split_name(section.title)[0])
        return is_known and is_someone(section.title, section)

    def _is_linked(self, name: str) -> bool:
        return not self._linked.isdisjoint((key_of(name), names.first_name(name)))

    @cached_property
    def _linked(self) -> set[str]:
        """The names in the file's links, which are people's whatever heading they are under."""

        def is_name(words: str) -> bool:
            return names.has_shape_of_name(words) and names.is_capitalised(words)

        links = (
            each for line in self.lines if len(line) < 200 for each in read_links(line, is_name)
        )
        return {key_of(name) for each in links for name in (each.source, each.target)}

    def split_at_plain_headings(self, section: Section) -> None:
        """Begins a part at each line, such as "Act 1: The feast", that only lacks its `#`."""
        blocks = list(section.blocks)
        kept = section.blocks
        kept.clear()
        for at, block in enumerate(blocks):
            following = block.children or blocks[at + 1 : at + 2]
            if heading := self._plain_heading(block, following):
                begun = Section(line=block.line, level=PLAIN, title=block.text, source=block.text)
                kept = begun.blocks = list(block.children)
                self.parts.append(Part(heading, begun))
            elif self.part.kind in WITH_SCENES and (
                _is_a_scenes_heading(block) or self._is_a_bare_title(block, following)
            ):
                begun = Section(line=block.line, level=PLAIN, title=block.text, source=block.text)
                kept = begun.blocks = list(block.children)
                self.part.section.sections.append(begun)
            else:
                kept.append(block)

    def _is_a_bare_title(self, block: Block, following: list[Block]) -> bool:
        """Text from a word processor has lost its headings, but for their capitals."""
        entry = self.entry
        if entry and (entry.level != PLAIN or scene_title(entry.title).number):
            return False
        is_a_part = block.key in labels.SCENE or not scene_title(block.text).words
        has_story = any(
            each.kind == "quote" or each.text.endswith((".", "!", "?", "…", "”", '"'))
            for each in following
        )
        return looks_like_a_title(block) and has_story and not is_a_part

    def _plain_heading(self, block: Block, following: list[Block]) -> Heading | None:
        if block.kind != "text" or block.text.endswith(".") or len(block.text) > 100:
            return None
        heading = read_heading(block.text)
        is_outlined = bool(block.children) and self.entry is None and block.key != "notes"
        if heading.kind in ("other", "notes") or (block.bullet and not is_outlined):
            return None
        if heading.kind in ("act", "session"):
            return heading
        is_flag = labels.flag_of(block) and self.entry and (block.bullet or not following)
        if heading.name or is_flag or (block.separator and not following):
            return None
        if not block.separator and not block.bullet and heading.kind in ("people", "characters"):
            return heading
        known = _LABELS.get(self.part.kind, {})
        if key_of(block.text).rstrip(":") not in known:
            is_a_value = heading.kind in ("theme", "story so far") and block.bullet
            return None if is_a_value else heading
        if heading.kind in LISTS:
            return heading if _lists_names(following) and not self.entry else None
        return None if self.entry or block.separator else heading


def _is_a_scenes_heading(block: Block) -> bool:
    is_numbered = scene_title(block.text).number.casefold().startswith("scene")
    is_short = len(block.text) <= NAME_LENGTH and not block.text.endswith(".")
    return block.kind == "text" and is_numbered and is_short and not block.bullet


def _lists_people(section: Section) -> bool:
    return not section.blocks or any(is_someone(each.text) for each in section.blocks)


def _as_label(section: Section) -> Block:
    label = labels.made_up(f"{section.title.rstrip(':')}:", section.line, section.line)
    label.children = section.blocks
    label.prose = "\n\n".join(
        f"{each.bullet} {each.source}".strip() for top in section.blocks for each in top.walk()
    )
    return label
