"""Finds the lines and headings that introduce somebody, and the lines that belong to each."""

import re
from collections import Counter
from dataclasses import dataclass, field

from gamenight.core.adventure import Block, Section, key_of
from gamenight.core.records import NAME_LENGTH
from gamenight.games.minimus.adventure.reader import labels
from gamenight.games.minimus.adventure.words import names
from gamenight.games.minimus.adventure.words.links import VERB_WORDS, role_of
from gamenight.games.minimus.adventure.words.values import Shown, exact, parts_of_list, without_mark

_AFTER_A_NAME = re.compile(r" ?\(|:(?: |$)| [-–—=]+ |[–—]|, | (?=\+\d)| is (?=(?:an?|the) )")
_LABELS = {*labels.PLOT, *labels.SHEET, *labels.PERSON, *labels.SCENE, *labels.FLAGS} - {
    "hope",
    "kit",
}


@dataclass(eq=False)
class Entry:
    """Somebody as the file has them. `name` is what the rest of the file calls them."""

    head: Block | Section
    name: str
    description: str = ""
    shown: Shown = ""
    blocks: list[Block] = field(default_factory=list)
    is_antagonist: bool = False
    has_role: bool = False
    """What stood beside the name has gone on the sheet."""
    person: str = ""
    """Their id, once they are on the map."""

    @property
    def real_name(self) -> Block | None:
        """A `Name:` line, for a name that is odd or is somebody else's too."""
        named = (each for each in self.blocks if each.key == "name" and each.separator)
        return next((each for each in named if is_a_name(exact(each.value))), None)


def is_a_name(text: str) -> bool:
    return bool(text.strip()) and len(text) <= NAME_LENGTH


def split_name(text: str) -> tuple[str, str]:
    """
    >>> split_name("Kesh (the guide)"), split_name("Kesh (40): a guide")
    (('Kesh', 'the guide'), ('Kesh', '(40): a guide'))
    """
    found = _AFTER_A_NAME.search(text)
    if not found:
        return text.removesuffix("."), ""
    name, rest = text[: found.start()], text[found.end() :].strip()
    if "(" in found[0]:
        rest = rest.rstrip(".")[:-1] if re.fullmatch(r"[^()]*\)\.?", rest) else f"({rest}"
    return name.strip(), rest


def _is_one_name(name: str, *, is_described: bool) -> bool:
    if not names.has_shape_of_name(name) or key_of(name) in _LABELS or names.is_a_group(name):
        return False
    words = names.words_of(name)
    if not VERB_WORDS.isdisjoint(words[1:]) or words[0] in VERB_WORDS:
        return False
    if len(words) == 1 and role_of(name):
        return False
    is_a_phrase = len(words) > 1 and words[0] != "the" and "'s" not in words
    if names.is_capitalised(name) or not is_a_phrase:
        return True
    # "old pell: a driver" is a name, and "Main suspect: the cook" is not.
    return is_described and name.islower()


def is_someone(text: str, section: Section | None = None) -> bool:
    """Whether a line or a heading introduces one person, and not a family or a faction."""
    name, description = split_name(without_mark(text)[0])
    if section and any(each.key == "name" for each in section.blocks):
        return True
    if section and sum(bool(each.bullet) and _is_entry(each) for each in section.blocks) > 1:
        return False
    return _is_one_name(name, is_described=bool(description or section))


def _is_entry(block: Block) -> bool:
    return bool(block.separator) and is_someone(block.text)


def introduce(head: Block | Section, text: str, *, has_parts: bool = False) -> list[Entry]:
    """Those whom a line introduces: one person, or a list such as "Ann and Bo: twins".

    `has_parts` says that the line went on with a label, as "jo - flaw: vain" does.
    """
    text, shown = without_mark(text)
    name, description = split_name(text)
    if description.startswith("(") and (mark := re.match(r"(\([^()]*\)):? ?", description)):
        rest, marked = without_mark(mark[1])
        if marked and not rest:
            shown, description = marked, description[mark.end() :]
    listed = [name]
    if not description or not re.search(r"[(:–—]| - ", text):
        whole = parts_of_list(text)
        if len(whole) > 2 - (" and " in text) and all(map(names.is_capitalised, whole)):
            listed, description = whole, ""
    elif " and " in name or " & " in name:
        listed = parts_of_list(name)
    is_described = bool(description) or has_parts or isinstance(head, Section)
    if not listed or not all(_is_one_name(each, is_described=is_described) for each in listed):
        return []
    is_bare_line = isinstance(head, Block) and not (head.bullet or is_described)
    if is_bare_line and not names.is_capitalised(name):
        return []
    return [Entry(head, each, description, shown) for each in listed]


def under_heading(section: Section, known: labels.Labels) -> list[Entry]:
    title = section.title
    if breaks := labels.breaks_in(title, known):
        inside = title[breaks[0] :].rstrip(")")
        section.blocks.insert(0, labels.made_up(inside, section.line, section.line))
        title = title[: breaks[0]].rstrip(" ;,:|(-–—")
    labels.unpack(section.blocks, known)
    entries = introduce(section, re.sub(r"^\d{1,2}[.)] ", "", title))
    named = Entry(section, title, blocks=section.blocks)
    if named.real_name and is_a_name(title):
        return [named]
    blocks = section.blocks
    end = next((at for at in range(len(blocks)) if _begins_another(blocks, at, known)), len(blocks))
    for entry in entries[:1]:
        entry.blocks = blocks[:end]
    others = blocks[end:]
    return entries + among(others, known)


def _begins_another(blocks: list[Block], at: int, known: labels.Labels) -> bool:
    """Whether a line under one person's heading is the next person, whose parts follow it."""
    block = blocks[at]
    below = block.children or blocks[at + 1 : at + 2]
    if block.bullet or block.kind != "text" or not below or not labels.label_of(below[0], known):
        return False
    is_bold = block.source.startswith(("**", "__")) and not block.text.endswith(".")
    is_name = names.is_capitalised(block.text or "x")
    return (is_bold or is_name) and not block.separator and bool(introduce(block, block.text))


def among(blocks: list[Block], known: labels.Labels, last: Entry | None = None) -> list[Entry]:
    """Those whom these lines introduce. A labelled line belongs to whoever came `last`."""
    labels.unpack(blocks, known)
    entries: list[Entry] = []
    end = last.head.line + 1 if last else 0
    on_line = Counter(each.line for each in blocks)
    for block in blocks:
        label = labels.label_of(block, known)
        text = exact(block.value) if label == "name" else block.text
        is_about_someone = block.kind != "text" or label or labels.flag_of(block)
        found = []
        if label == "name" or not is_about_someone:
            found = introduce(block, text, has_parts=on_line[block.line] > 1)
        if found:
            labels.unpack(block.children, known)
            last = found[0]
            last.blocks = list(block.children)
            entries += found
        elif _begins_with_another(block, entries, last) or _is_of_the_plot(block):
            last = None
        elif last and _belongs(block, last, bool(is_about_someone), is_next=block.line <= end + 1):
            last.blocks.append(block)
        elif block.kind == "text":
            last = None
            # The members of a family may be listed under its name.
            is_group = block.children and not label and names.is_a_group(block.label or block.text)
            entries += among(block.children, known) if is_group else []
        end = max(each.last for each in block.walk())
    return entries


def _begins_with_another(block: Block, entries: list[Entry], last: Entry | None) -> bool:
    first = "".join(names.words_of(block.text[:NAME_LENGTH])[:1]) if block.kind == "text" else ""
    others = (each for each in entries[-20:] if each is not last)
    return bool(first) and any(names.first_name(each.name) == first for each in others)


def _is_of_the_plot(block: Block) -> bool:
    return bool(block.value) and labels.label_of(block, labels.PLOT) in ("antagonist", "theme")


def _belongs(block: Block, entry: Entry, is_about_someone: bool, *, is_next: bool) -> bool:
    is_bullet = isinstance(entry.head, Block) and bool(entry.head.bullet)
    if not is_bullet:
        return is_about_someone or is_next or isinstance(entry.head, Section)
    # `Notes:` beside a list of people is about them all.
    is_shared = block.key.startswith("note") and block.line != entry.head.line
    return is_about_someone and is_next and not is_shared
