"""The parts of an outline: sections under headings, and the blocks of text in them."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

_PLAIN_QUOTES = str.maketrans("‘’“”", "''\"\"")
_SMALL_WORDS = ("a", "an", "and", "at", "by", "for", "from", "in", "of", "on", "the", "to", "with")


def key_of(words: str) -> str:
    """What names and labels are compared by, so that case, spacing and curly quotes may vary.

    >>> key_of("  Nell’s  FLAW ")
    "nell's flaw"
    """
    return " ".join(
        unicodedata.normalize("NFKC", words).translate(_PLAIN_QUOTES).casefold().split()
    )


@dataclass(eq=False, kw_only=True)
class Block:
    """A line or wrapped paragraph, a bullet, a quote, a picture or a table's row.

    A `quote` is marked to be read aloud. An `aside` is a comment, a callout, code or a struck-out
    line: it is private, and means nothing. Neither of them, nor a `picture`, has a label.
    """

    kind: Literal["text", "quote", "aside", "picture"] = "text"
    line: int
    last: int
    """`line` and `last` count from 1, and leave out the children."""
    source: str
    """As it was typed, without its bullet."""
    text: str = ""
    """The whole block as plain words, label and all. For a picture, the name of its file."""
    label: str = ""
    """The plain words before a colon or a spaced dash, or in bold at the start."""
    separator: Literal["", ":", "-"] = ""
    """What ends the label. It is empty for `**Greta** loves Bandar`, which may be a sentence."""
    value: str = ""
    """The plain words after the label, or all of them if there is none."""
    prose: str = ""
    """The value as Markdown, with all that is nested under it. See `Reading.prose`."""
    links: list[str] = field(default_factory=list)
    """The targets of its wiki links. Its texts hold only the words that those show."""
    bullet: str = ""
    """Such as `-` or `3.`, if it is an item of a list."""
    children: list["Block"] = field(default_factory=list)
    """What is indented under a bullet, follows a label, or fills the rest of a table's row."""

    @property
    def key(self) -> str:
        return key_of(self.label)

    def walk(self) -> Iterator["Block"]:
        """Itself, and then everything under it."""
        yield self
        for child in self.children:
            yield from child.walk()


@dataclass(eq=False, kw_only=True)
class Section:
    """A heading, and what is under it. The whole outline is one too, under its title if it has one.

    Levels 1 to 6 are Markdown's. A line in capitals is 7, and a line in bold is 8.
    """

    line: int
    level: int
    title: str
    """Plain words."""
    source: str = ""
    links: list[str] = field(default_factory=list)
    blocks: list[Block] = field(default_factory=list)
    sections: list["Section"] = field(default_factory=list)

    @property
    def key(self) -> str:
        return key_of(self.title).rstrip(":. ")

    def walk(self) -> Iterator["Section | Block"]:
        """Itself, and then everything under it, in the order of the file."""
        yield self
        for block in self.blocks:
            yield from block.walk()
        for section in self.sections:
            yield from section.walk()

    def value_of(self, *keys: str) -> str:
        """The value of its first block with one of these labels."""
        return next((each.value for each in self.blocks if each.key in keys), "")


def looks_like_a_title(block: Block) -> bool:
    """Whether a plain line is a few words with capitals, as "The Reading of the Will" is."""
    is_bare = block.kind == "text" and not (block.bullet or block.label or block.children)
    if not is_bare or not re.fullmatch(r"[^\W\d][\w'’, -]{0,58}[^\W\d]", block.text):
        return False
    words = block.text.split()
    return (
        words[0][0].isupper()
        and words[-1][0].isupper()
        and all(each[0].isupper() or each in _SMALL_WORDS for each in words)
    )


def title_of(outline: Section) -> str:
    """An adventure's title: its first heading, or a `Title:` line as Obsidian writes one."""
    return outline.title or outline.value_of("title").strip("\"'")
