"""A file's lines, made ready for the Markdown parser, and where its paragraphs were wrapped."""

import re
from itertools import pairwise

from gamenight.core.adventure import inline
from gamenight.core.adventure.blocks import Block

MIN_WRAPPED = 50
"""Nobody wraps text at a narrower margin, so a shorter line ends where its writer meant it to."""

_OTHER_BULLET = re.compile(r"^(\s*)(?:[•◦▪▫‣●○■·]\s*|[–—]\s|-(?=[^\W\d]|\*\*|\[\[))")
_TIGHT_HEADING = re.compile(r"^(#{2,6})(?=[^#\s])|^(#)(?=[A-ZÀ-Þ][^#]*$)")
_BULLET = re.compile(r"\s*([-*+]|\d{1,9}[.)])(?:\s+|$)(?:\[[ xX]\]\s+)?")
_LINE_END = re.compile(r"(?:(?<!\\)\\|<br ?/?>)$")


class Lines:
    """`typed` is the file without its comments, and `tidy` the same with Markdown's own marks.

    Both count from 0.
    """

    def __init__(self, text: str) -> None:
        self.comments: list[Block] = []
        self._counted_to = 0
        self._line = 1
        self.typed = inline.COMMENTS.sub(self._take_comment, text).split("\n")
        self.tidy = [_tidied(line) for line in self.typed]
        wrapped = [len(line) for line, after in pairwise(self.typed) if _runs_on(line, after)]
        self._margin = max(wrapped) if len(wrapped) > 1 else None

    def _take_comment(self, found: re.Match[str]) -> str:
        if not (comment := found["comment"]):
            return found[0]
        self._line += found.string.count("\n", self._counted_to, found.start())
        self._counted_to = found.start()
        breaks = comment.count("\n")
        if words := re.sub(r"^(?:%%|<!--)|(?:%%|-->)$", "", comment).strip():
            last = self._line + breaks
            self.comments.append(Block(kind="aside", line=self._line, last=last, source=words))
        return "\n" * breaks

    def bullet(self, index: int) -> str:
        found = _BULLET.match(self.tidy[index])
        return found[1] if found else ""

    def words(self, index: int, *, is_item: bool = False) -> str:
        """A line without its indent, its forced break and, if it begins an item, its bullet."""
        found = _BULLET.match(self.tidy[index]) if is_item else None
        line = self.tidy[index][found.end() :] if found else self.typed[index]
        return _LINE_END.sub("", line.strip()).strip()

    def indent(self, index: int) -> int:
        line = self.tidy[index].expandtabs(4)
        return len(line) - len(line.lstrip())

    def is_wrapped(self, index: int) -> bool:
        """Whether this line only carries on the one above.

        Markdown joins all the lines of a paragraph, but people write one fact to a line.
        """
        above = self.typed[index - 1]
        line = self.words(index)
        if _runs_on(above, line):
            return True
        if self._margin is None or not line or _begins_afresh(line):
            return False
        return len(above) <= self._margin < len(above) + 1 + len(line.split()[0])


def _tidied(line: str) -> str:
    line = line.replace("\N{NO-BREAK SPACE}", " ")
    return _TIGHT_HEADING.sub(r"\1\2 ", _OTHER_BULLET.sub(r"\1- ", line))


def _runs_on(above: str, line: str) -> bool:
    """A long line stops in mid-sentence, and the next has no capital."""
    line = line.lstrip(" >")
    if len(above) < MIN_WRAPPED or not line[:1].islower():
        return False
    return not above.rstrip().endswith((".", "!", "?")) and not re.match(r"\w+::? ", line)


def _begins_afresh(line: str) -> bool:
    return bool(re.match(r"\*\*|!\[|[A-Z][^:.,]{0,40}:", line))
