"""Writes an adventure's Markdown, so that users' text reads back exactly as it was."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from gamenight.core.adventure import inline
from gamenight.core.adventure.quotes import shield_quote

PICTURES = "pictures"
_MARKUP = re.compile(r"[\\`*_\[\]]|%(?=%)|(?<=%)%|<(?=!--)|>$|&(?=[#\w]+;)|~(?=~)|#(?=#*$)|\^")
_BLOCK_START = re.compile(r"^(?:[-+>#=|]|\d+(?=[.)](?:\s|$)))")
_OTHER_BULLET = re.compile(r"^[•◦▪▫‣●○■·–—]")


def escaped(words: str) -> str:
    r"""Plain words as Markdown on one line.

    >>> print(escaped("2*3 [x]\nnext"))
    2\*3 \[x\]&#10;next
    """
    return _MARKUP.sub(lambda found: f"\\{found[0]}", words.strip()).replace("\n", "&#10;")


def _starting_a_line(markdown: str) -> str:
    markdown = _OTHER_BULLET.sub(lambda found: f"&#{ord(found[0])};", markdown)
    return _BLOCK_START.sub(
        lambda found: f"{found[0]}\\" if found[0].isdigit() else f"\\{found[0]}", markdown
    )


class Page:
    """Each method takes plain words, except for `prose` and `quote`. Empty ones write nothing.

    >>> page = Page()
    >>> page.heading(2, "Greta")
    >>> with page.under("Goals"):
    ...     page.line("Marry *well*")
    >>> print(page.text(), end="")
    ## Greta
    <BLANKLINE>
    - Goals:
      - Marry \\*well\\*
    """

    def __init__(self) -> None:
        self._lines: list[str] = []
        self._margin = ""
        self._in_list = False
        self.pictures: dict[str, str] = {}
        """The ids of the pictures written, by the names of their files."""

    def heading(self, level: int, title: str) -> None:
        self._apart([f"{'#' * level} {escaped(title)}"])

    def line(self, words: str) -> None:
        """A bullet that reads back as the `text` of a block."""
        if words.strip():
            self._item(_starting_a_line(escaped(words)))

    def fact(self, label: str, value: str) -> None:
        """A bullet that reads back as a `label`, which may be a user's name, and a `value`."""
        if value.strip():
            self._item(f"{_label(label)} {escaped(value)}")

    @contextmanager
    def under(self, label: str, value: str = "") -> Iterator[None]:
        """A fact, or a label alone, whose children are whatever is written meanwhile."""
        self._item(f"{_label(label)} {escaped(value)}".rstrip())
        self._margin += "  "
        yield
        self._margin = self._margin[2:]

    @contextmanager
    def below(self, words: str) -> Iterator[None]:
        """A line, whose children are whatever is written meanwhile."""
        self.line(words)
        self._margin += "  "
        yield
        self._margin = self._margin[2:]

    def prose(self, label: str, markdown: str) -> None:
        """Users' Markdown of any length, which `Reading.prose` gives back."""
        if not (markdown := inline.shield(markdown.strip())):
            return
        if "\n" not in markdown and not markdown.endswith(("\\", ">")):
            self._item(f"{_label(label)} {markdown}")
            return
        self._item(_label(label))
        lines = ["", *markdown.split("\n")]
        self._lines += [f"{self._margin}  {line}" if line else "" for line in lines]

    def notes(self, markdown: str) -> None:
        """The GM's private notes, which `Reading.keep` gives back."""
        self.prose("Notes", markdown)

    def quote(self, markdown: str) -> None:
        """Users' Markdown that is read aloud."""
        if markdown := shield_quote(markdown.strip()):
            self._apart([f"> {line}" if line else ">" for line in markdown.split("\n")])

    def picture(self, picture: str) -> None:
        if picture:
            self.pictures[f"{picture}.webp"] = picture
            self._apart([f"![]({PICTURES}/{picture}.webp)"])

    def text(self) -> str:
        return "\n".join(self._lines).strip("\n") + "\n"

    def _item(self, markdown: str) -> None:
        if not self._in_list:
            self._lines.append("")
        self._lines.append(f"{self._margin}- {markdown}")
        self._in_list = True

    def _apart(self, lines: list[str]) -> None:
        self._lines += ["", *(self._margin + line for line in lines)]
        self._in_list = False


def _label(words: str) -> str:
    markdown = escaped(words)
    if inline.split_label(f"{markdown}: x") == (words.strip(), ":", "x"):
        return f"{_starting_a_line(markdown)}:"
    # Bold holds a label together, whatever else is in it.
    markdown = re.sub(r"\\(.)", lambda found: f"&#{ord(found[1])};", markdown)
    return f"**{markdown}:**"
