"""Sorts a campaign's headings into lists, sessions, scenes and the GM's notes."""

import re
from dataclasses import dataclass, field

from gamenight.core.adventure import Block, Section
from gamenight.core.adventure.parts import BOLD
from gamenight.core.records import NAME_LENGTH
from gamenight.games.d20.adventure.reading.foes import Foes
from gamenight.games.d20.adventure.reading.lines import KINDS, check_in_prose, line_of
from gamenight.games.d20.adventure.reading.results import PRIVATE
from gamenight.games.d20.model.story.memory import key_of
from gamenight.games.d20.state.limits import MAX_SESSIONS

_PARTS = {
    "heroes": "heroes|ready-made heroes|characters|player characters|pregens|party",
    "monsters": "monsters|bestiary",
    "treasure": "treasure|items|magic items|things",
    "world": "world|setting|lore",
    "scenes": "scenes|encounters",
    "side": "side scenes",
}
PARTS = {title: part for part, titles in _PARTS.items() for title in titles.split("|")}
_NUMBERS = [
    words.split()
    for words in (
        "one two three four five six seven eight nine ten eleven twelve",
        "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth",
        "i ii iii iv v vi vii viii ix x xi xii",
    )
]
_SESSION = re.compile(
    r"(?is)(?:(?:session|evening) #?(\w+)|(?:the )?(\w+) (?:session|evening))"
    r"(?:\s*[-:.,–—]\s*|\s+|$)(.*)"
)
_ACT = re.compile(r"(?:act|chapter|part) \w+\b.*")
_BACKGROUND = (*PRIVATE, "npcs", "people", "cast", "villains", "background")
"""A quote under these is how someone talks, and no scene."""
_ALOUD = ("read aloud", "read-aloud", "boxed text", "description")


def session_of(section: Section) -> tuple[int, str] | None:
    """The number and the title in a heading such as "Evening two: Salt"."""
    if not (found := _SESSION.fullmatch(section.title)):
        return None
    word = (found[1] or found[2]).lower()
    number = next((words.index(word) + 1 for words in _NUMBERS if word in words), 0)
    if re.fullmatch(r"[0-9]{1,3}", word):
        number = int(word)
    return (number, found[3].strip()[:NAME_LENGTH]) if 1 <= number <= MAX_SESSIONS else None


def _is_act(section: Section) -> bool:
    """A heading such as "Act 2", with only scenes under it."""
    has_quote = any(block.kind == "quote" for block in section.blocks)
    return bool(_ACT.fullmatch(section.key) and section.sections) and not has_quote


def is_part(section: Section) -> bool:
    return key_of(section.key) in PARTS or bool(session_of(section)) or _is_act(section)


@dataclass
class SceneText:
    """`session` is None where the text does not say. `blocks` include its labelled subheadings'."""

    section: Section
    name: str
    session: int | None
    blocks: list[Block]
    notes: list[Section] = field(default_factory=list)
    has_fight: bool = False


@dataclass
class Contents:
    """It accounts for the headings that only hold others."""

    foes: Foes
    linked: set[str]
    """The keys of what lines lead to, which are scenes however little they hold."""
    lists: dict[str, list[Section]] = field(default_factory=dict)
    evenings: list[tuple[int, str, Section]] = field(default_factory=list)
    scenes: list[SceneText] = field(default_factory=list)
    notes: list[Section] = field(default_factory=list)
    title_page: list[Block] = field(default_factory=list)
    session: int | None = None

    def sort(self, sections: list[Section], *, are_scenes: bool = False) -> None:
        for section in sections:
            part = PARTS.get(key_of(section.key))
            evening = session_of(section)
            if are_scenes and not section.sections and section.title and section.level < BOLD:
                self._scene(section, section.title)
            elif evening:
                self._evening(section, *evening)
            elif part in ("scenes", "side") or _is_act(section):
                self._group(section, is_aside=part == "side")
            elif part:
                self.lists.setdefault(part, []).append(section)
            elif key_of(section.key) in _BACKGROUND:
                self.notes.append(section)
            elif section.sections and not section.blocks and not self._has_labels(section):
                self._grouping(section, are_scenes=are_scenes)
            elif section.title and (are_scenes or self._is_playable(section)):
                self._scene(section, section.title)
            elif any(map(self._is_playable, section.sections)):
                self._grouping(section, are_scenes=False)
            else:
                self.notes.append(section)

    def claim_title_page(self, outline: Section) -> None:
        """A file with one heading and a fight under it is one scene, and no campaign."""
        if not outline.title or self.scenes or not any(map(self._is_step, outline.blocks)):
            self.title_page = outline.blocks
            return
        self.title_page = [each for each in outline.blocks if each.key in ("genre", "sessions")]
        self.scenes.append(
            SceneText(outline, outline.title[:NAME_LENGTH].strip(), None, outline.blocks)
        )

    def _evening(self, section: Section, number: int, title: str) -> None:
        if self.session is None:
            for prologue in self.scenes:
                prologue.session = number if prologue.session is None else prologue.session
        self.session = number
        if any(self._is_step(block) for block in section.blocks):
            self.evenings.append((number, title, Section(line=0, level=0, title="")))
            self._scene(section, title or section.title)
        else:
            self.evenings.append((number, title, section))
            self.sort(section.sections, are_scenes=True)

    def _group(self, section: Section, *, is_aside: bool) -> None:
        session = self.session
        if is_aside:
            self.session = 0
        self._grouping(section, are_scenes=True)
        if is_aside:
            self.session = session

    def _grouping(self, section: Section, *, are_scenes: bool) -> None:
        if not are_scenes and not any(map(self._is_playable, section.sections)):
            self.notes.append(section)
            return
        self.foes.reading.understood(section, "A group of scenes")
        self.sort(section.sections, are_scenes=are_scenes)

    def _has_labels(self, section: Section) -> bool:
        return any(each.key in (*KINDS, *_ALOUD) for each in section.sections)

    def _is_step(self, block: Block) -> bool:
        line = line_of(block)
        is_labelled = line.kind not in ("", "quote", "picture")
        return is_labelled or bool(check_in_prose(line)) or self.foes.is_monster(line)

    def _is_playable(self, section: Section) -> bool:
        if key_of(section.key) in _BACKGROUND:
            return False
        blocks = [block for block in section.blocks if block.key not in PRIVATE]
        return (
            key_of(section.title) in self.linked
            or self._has_labels(section)
            or any(
                each.kind == "quote" or self._is_step(each) for top in blocks for each in top.walk()
            )
            or (not section.blocks and any(map(self._is_playable, section.sections)))
        )

    def _scene(self, section: Section, name: str) -> None:
        scene = SceneText(section, name[:NAME_LENGTH].strip(), self.session, [*section.blocks])
        self.scenes.append(scene)
        for below in section.sections:
            if below.key in (*KINDS, *_ALOUD):
                self.foes.reading.understood(below, f"Part of “{scene.name}”")
                scene.blocks += [_as_label(below)] if below.key in KINDS else below.blocks
                scene.notes.append(below)
            elif below.title and self._is_playable(below):
                self._scene(below, below.title)
            else:
                scene.notes.append(below)


def _as_label(section: Section) -> Block:
    """A subheading such as "Monsters" means what the label does. Its own line is accounted for."""
    return Block(line=0, last=0, source=f"{section.key}:", children=section.blocks)
