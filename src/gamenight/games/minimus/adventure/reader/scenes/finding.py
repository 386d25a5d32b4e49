"""Finds the scenes of an act, whether they are headings, bullets or paragraphs."""

import re
from dataclasses import dataclass, field
from itertools import pairwise

from gamenight.core.adventure import Block, Section, key_of
from gamenight.core.records import NAME_LENGTH
from gamenight.core.text.typed_lines import in_digits
from gamenight.games.minimus.adventure.reader import labels
from gamenight.games.minimus.adventure.reader.headings import scene_title
from gamenight.games.minimus.adventure.reader.parts import PLAIN
from gamenight.games.minimus.adventure.reader.paste import Paste
from gamenight.games.minimus.adventure.words import names, values
from gamenight.games.minimus.adventure.words.npcs import is_npc_line
from gamenight.games.minimus.adventure.words.vocabulary import TITLES

TITLE_LENGTH = 60
"""About how much of a bullet is taken as its title."""
_ANOTHER_BONUS = re.compile(r"(?:, and|,| and) (?=([\w'’×. -]{1,60}?) \(?\+\d)")


@dataclass(eq=False)
class Scene:
    """`text` is what a bullet or a paragraph says, which a heading would not."""

    head: Block | Section
    title: str
    number: str = ""
    text: str = ""
    private_title: bool = False
    cut: bool = False
    cliffhanger: bool = False
    blocks: list[Block] = field(default_factory=list)
    act: str = ""
    session: int = 0
    stroke: int = 0


def npcs_in(paste: Paste, line: str) -> list[str]:
    """Parts "2 guards +1, Chief Brandt +3", where the second would be taken for a skill."""
    starts = [(0, 0)]
    for found in _ANOTHER_BONUS.finditer(line):
        before, name = line[: found.start()], found[1]
        if "+" not in before or before.count("(") > before.count(")"):
            continue
        first = names.words_of(name)[:1]
        is_counted = re.match(r"\d{1,2} ?[x×]? ", in_digits(name))
        if is_counted or paste.names.meant_by(name) or (" " in name and set(first) <= TITLES):
            starts.append(found.span())
    return [line[start:end] for (_, start), (end, _) in pairwise([*starts, (len(line), 0)])]


def is_flag(block: Block) -> bool:
    title = scene_title(block.text)
    return (title.cut or title.cliffhanger) and not title.words and not title.number


def is_of_a_scene(block: Block) -> bool:
    """Whether a line is a part of some scene, and cannot be one itself."""
    if block.kind != "text":
        return True
    is_known = labels.label_of(block, labels.SCENE) or labels.OUTCOME.match(block.text)
    is_private_title = key_of(block.text).rstrip(".") == "private title"
    return bool(is_known or is_private_title or is_flag(block) or is_npc_line(block.text))


def from_heading(section: Section) -> list[Scene]:
    """A heading's scene, and any cut scene that follows its text without a heading."""
    title, shown = values.without_mark(section.title)
    read = scene_title(title)
    words = read.words or read.number or title
    scene = Scene(section, words, read.number, cut=read.cut, cliffhanger=read.cliffhanger)
    # A line with no `#` may be the scene's whole story, unless something is read aloud under it.
    is_bare = section.level == PLAIN and not any(each.kind == "quote" for each in section.blocks)
    is_telling = is_bare or "secretly" in words.casefold()
    scene.private_title = shown == "private" or not (read.words or read.number) or is_telling
    if len(words) > NAME_LENGTH or not words.strip():
        scene.title, scene.text, scene.private_title = _first_words(words), words, True
    scenes = [scene]
    labels.unpack(section.blocks, labels.SCENE)
    for block in section.blocks:
        inner = scene_title(block.text) if block.kind == "text" else None
        is_another = inner and (inner.cut or inner.number.casefold().startswith("scene"))
        if inner and is_another and inner.words and block.separator and scenes[-1].blocks:
            scenes.append(from_line(block))
        else:
            scenes[-1].blocks.append(block)
    return scenes


def from_line(block: Block) -> Scene:
    read = scene_title(block.text)
    name, colon, rest = read.words.partition(": ")
    is_titled = bool(colon and rest) and len(name) <= TITLE_LENGTH and len(name.split()) > 1
    if block.label and not read.number and not (read.cut or read.cliffhanger):
        is_bold = block.source.startswith(("**", "__")) and block.separator
        if is_bold or (block.separator == "-" and len(block.label.split()) > 1):
            name, is_titled = block.label[:NAME_LENGTH], True
    labels.unpack(block.children, labels.SCENE)
    title = name if is_titled else _first_words(read.words or read.number)
    return Scene(
        head=block,
        title=title,
        number=read.number,
        text="" if block.children and title == read.words else read.words,
        private_title=True,
        cut=read.cut,
        cliffhanger=read.cliffhanger,
        blocks=list(block.children),
    )


def _first_words(text: str) -> str:
    """
    >>> _first_words("Yara shows Tobin the accounts. He is appalled.")
    'Yara shows Tobin the accounts'
    """
    first = "".join(values.sentences(text[: 4 * TITLE_LENGTH])[:1]).removesuffix(".")
    if len(first) > TITLE_LENGTH:
        first = first[:TITLE_LENGTH]
        clause = re.match(r"(.{20,})[,;]", first)
        first = clause[1] if clause else first.rsplit(" ", 1)[0] + "…"
    return first.strip() or "A scene"


def among(paste: Paste, blocks: list[Block], *, has_headings: bool) -> list[Scene]:
    """The scenes in an act's own lines. What belongs to none is left for the act's notes."""
    unread = [each for each in blocks if not paste.reading.is_read(each)]
    if any(scene_title(each.text).number.casefold().startswith("scene") for each in unread):
        has_headings = True
    has_bullets = any(_starts_a_list(unread, at) for at in range(len(unread)))
    scenes: list[Scene] = []
    waiting: list[Block] = []
    last: Scene | None = None
    for block in unread:
        if is_flag(block) and block.separator and block.kind == "text":
            # "Cliffhanger:" announces what is under it, or else what comes next.
            waiting.append(block)
            block = block.children[0] if block.children else block
            if block is waiting[-1]:
                continue
        elif is_of_a_scene(block) or (last and _details_an_outcome(last, block)):
            if last:
                last.blocks.append(block)
            elif block.kind == "quote" and not has_headings:
                waiting.append(block)
            continue
        if waiting or _is_a_scene(block, has_headings, has_bullets):
            last = from_line(block)
            last.blocks = [*waiting, *last.blocks]
            waiting = []
            scenes.append(last)
        elif last and (last.number or block.bullet) and not _is_bullet(last):
            last.blocks.append(block)
        else:
            last = None
    return scenes


def _is_bullet(scene: Scene) -> bool:
    return isinstance(scene.head, Block) and bool(scene.head.bullet)


def _details_an_outcome(scene: Scene, block: Block) -> bool:
    above = (each for each in reversed(scene.blocks) if not each.bullet)
    line = next(above, None)
    return bool(block.bullet and line and labels.OUTCOME.match(line.text))


def _starts_a_list(blocks: list[Block], at: int) -> bool:
    """Whether a bullet is a scene, rather than a detail of the line above it."""
    block = blocks[at]
    if not block.bullet or is_of_a_scene(block):
        return False
    above = next((each for each in reversed(blocks[max(at - 12, 0) : at]) if not each.bullet), None)
    return not (above and labels.OUTCOME.match(above.text))


def _is_a_scene(block: Block, has_headings: bool, has_bullets: bool) -> bool:
    if scene_title(block.text).says_it_is_a_scene:
        return True
    return not has_headings and (bool(block.bullet) or not has_bullets)
