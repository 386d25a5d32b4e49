"""Turns the Markdown parser's nodes into headings and blocks."""

import re
from collections.abc import Iterator
from itertools import groupby
from textwrap import dedent

from markdown_it.tree import SyntaxTreeNode as Node

from gamenight.core.adventure import inline
from gamenight.core.adventure.blocks import Block, Section, key_of
from gamenight.core.adventure.lines import Lines
from gamenight.core.adventure.quotes import ALOUD, quote_blocks, read_quote, take_pictures
from gamenight.core.adventure.reading import NOTE_LABELS
from gamenight.core.records import NAME_LENGTH

CAPITALS = 7
BOLD = 8
_UNDERLINE = re.compile(r"\s*(?:={3,}|-{3,})\s*")
_PLAIN_COLUMNS = ("", "value", "detail", "details")


def _span(node: Node) -> tuple[int, int]:
    assert node.map
    return node.map


class PartReader:
    def __init__(self, lines: Lines) -> None:
        self.lines = lines

    def parts(self, nodes: list[Node], *, at_top: bool = False) -> list[Section | Block]:
        """The headings and blocks in a run of nodes. Only those `at_top` can be headings."""
        parts: list[Section | Block] = []
        for node in nodes:
            start, end = _span(node)
            match node.type:
                case "heading" if at_top:
                    parts.append(heading(start, int(node.tag[1]), node.children[0].content))
                case "paragraph" | "heading":
                    parts += self._paragraph(start, end, at_top=at_top)
                case "bullet_list" | "ordered_list":
                    found = [block for item in node.children for block in self._item(item)]
                    self._follow_in_runs(parts, found)
                case "blockquote":
                    self._follow(parts, list(self._quote(start, end)), start)
                case "table":
                    parts += self._rows(node)
                case "fence":
                    source = dedent("\n".join(self.lines.typed[start:end])).strip()
                    parts.append(Block(kind="aside", line=start + 1, last=end, source=source))
        return [each for part in parts for each in _read_aloud_if_marked(part)]

    def _follow_in_runs(self, parts: list[Section | Block], blocks: list[Block]) -> None:
        """Markdown runs a list on through lines such as `Skills:`. Here each begins another."""
        for is_item, group in groupby(blocks, key=lambda block: bool(block.bullet)):
            run = list(group)
            if is_item:
                self._follow(parts, run, run[0].line - 1)
            else:
                parts += run

    def _follow(self, parts: list[Section | Block], blocks: list[Block], start: int) -> None:
        """Adds a list or a quote, under the label that introduces it if there is one."""
        above = parts[-1] if parts else None
        if not isinstance(above, Block) or above.bullet or above.children or not above.separator:
            parts += blocks
            return
        is_list = bool(blocks and blocks[0].bullet)
        if above.value and not (is_list and above.last == start):
            parts += blocks
            return
        own = [each for each in blocks if each.bullet or (not is_list and each.kind != "text")]
        self._adopt(above, own)
        parts += [each for each in blocks if each not in own]

    def _adopt(self, parent: Block, children: list[Block], end: int = 0) -> None:
        """Gives a block its children, whose lines run to `end` or to the last one's."""
        parent.children = children
        end = end or max((each.last for child in children for each in child.walk()), default=0)
        below = self.lines.typed[parent.last : end]
        margin = " " * (len(parent.bullet) + 1)
        if parent.bullet and all(line.startswith(margin) or not line for line in below):
            below = [line.removeprefix(margin) for line in below]
            if self.lines.indent(parent.line - 1):
                below = dedent("\n".join(below)).split("\n")
        else:
            below = dedent("\n".join(below)).split("\n")
        parent.prose = "\n".join([parent.prose, inline.unlinked("\n".join(below))]).strip()

    def _paragraph(
        self, start: int, end: int, *, at_top: bool = False, is_item: bool = False
    ) -> list[Section | Block]:
        parts: list[Section | Block] = []
        at = start
        while at < end:
            first = at
            words = [self.lines.words(at, is_item=is_item and at == start)]
            at += 1
            while at < end and self.lines.is_wrapped(at):
                words.append(self.lines.words(at))
                at += 1
            markdown = " ".join(words)
            level = self._heading_level(markdown, first, start) if at_top else 0
            if level and len(words) == 1:
                parts.append(heading(first, level, markdown))
            elif not _UNDERLINE.fullmatch(markdown):
                parts += _text_blocks(markdown, first + 1, at)
        return parts if is_item else self._under_labels(parts)

    def _heading_level(self, markdown: str, index: int, paragraph: int) -> int:
        """The level of a heading that has no `#`, or 0 if this line is not one."""
        words = inline.plain(markdown)
        if not 0 < len(words) <= NAME_LENGTH or words[-1] in '.!,;"”' or "![" in markdown:
            return 0
        below = self.lines.tidy[index + 1] if index + 1 < len(self.lines.tidy) else ""
        if _UNDERLINE.fullmatch(below) and "=" in below:
            return 1
        if _UNDERLINE.fullmatch(below) and index == paragraph:
            return 2
        if key_of(words).rstrip(":") in ALOUD:
            return 0
        if inline.unwrapped(markdown) and not words.endswith(":"):
            return BOLD
        is_shouted = words.isupper() and bool(re.match(r"[^\W\d]{3}[^+]*$", words))
        is_fact = bool(re.search(r": ", words)) and not re.match(r"\w+ [\dIVX]+:|ACT|SCENE", words)
        return CAPITALS if is_shouted and not is_fact and index == paragraph else 0

    def _under_labels(self, parts: list[Section | Block]) -> list[Section | Block]:
        """Puts the plain lines that follow a bare `Label:` under it."""
        kept: list[Section | Block] = []
        for part in parts:
            above = kept[-1] if kept else None
            is_bare = isinstance(above, Block) and above.separator == ":" and not above.value
            if is_bare and isinstance(part, Block) and part.separator != ":":
                assert isinstance(above, Block)
                above.children.append(part)
            else:
                kept.append(part)
        for part in kept:
            if isinstance(part, Block) and part.children:
                self._adopt(part, part.children)
        return kept

    def _item(self, node: Node) -> list[Block]:
        """An item of a list, and then any lines after it that are not indented under it."""
        start, end = _span(node)
        nodes = node.children
        if not nodes:
            return []
        if nodes[0].type not in ("paragraph", "heading") or _span(nodes[0])[0] != start:
            return self._blocks(self.parts(nodes))
        own = self._blocks(self._paragraph(*_span(nodes[0]), is_item=True))
        blocks = own + self._blocks(self.parts(nodes[1:]))
        if not blocks:
            return []
        item, *rest = blocks
        item.bullet = self.lines.bullet(start) or "-"
        indent = self.lines.indent(start)
        after = [at for at in range(item.last, end) if self.lines.tidy[at].strip()]
        end = next((at for at in after if self.lines.indent(at) <= indent), end)
        if item.kind == "text":
            if rest and rest[0].line <= end and key_of(item.text) in (*ALOUD, *NOTE_LABELS):
                # What is nested under it makes a label, without any colon.
                item.label, item.separator, item.value, item.prose = item.text, ":", "", ""
            self._adopt(item, [each for each in rest if each.line <= end], end)
            rest = [each for each in rest if each.line > end]
        return self._blocks(_read_aloud_if_marked(item)) + rest

    def _blocks(self, parts: list[Section | Block]) -> list[Block]:
        return [each for each in parts if isinstance(each, Block)]

    def _quote(self, start: int, end: int) -> Iterator[Block]:
        """Markdown counts a line without `>` as part of the quote above. Here it stays private."""
        typed = self.lines.typed
        while start < end:
            is_quoted = _is_quoted(typed[start])
            stop = next((at for at in range(start, end) if _is_quoted(typed[at]) != is_quoted), end)
            if is_quoted:
                yield from read_quote(typed[start:stop], start + 1)
            else:
                yield from self._blocks(self._paragraph(start, stop))
            start = stop

    def _rows(self, table: Node) -> Iterator[Block]:
        """Each row as its first cell, with the others under it, labelled by their columns."""
        head, *rows = (row for part in table.children for row in part.children)
        _, *columns = (cell.children[0].content for cell in head.children)
        if not rows:
            yield from self._blocks(self._paragraph(*_span(head)))
        for row in rows:
            line = _span(row)[0] + 1
            typed = self.lines.words(line - 1)
            if len(re.findall(r"(?<!\\)\|", typed.strip("|"))) > len(columns):
                # Markdown drops the cells that have no column.
                yield Block(
                    line=line, last=line, source=typed, text=typed, value=typed, prose=typed
                )
                continue
            first, *cells = (cell.children[0].content for cell in row.children)
            if len(columns) == 1 and key_of(inline.plain(columns[0])) in _PLAIN_COLUMNS:
                yield from _text_blocks(f"{first}: {cells[0]}", line, line)
                continue
            children = [
                block
                for column, cell in zip(columns, cells, strict=True)
                if cell
                for block in _text_blocks(f"{column}: {cell}".lstrip(": "), line, line)
            ]
            match _text_blocks(first, line, line):
                case [Block(kind="text") as block, *pictures]:
                    block.bullet = "-"
                    block.children = pictures + children
                    block.prose = "\n".join([block.prose, *(each.text for each in children)])
                    yield block
                case others:
                    yield from others + children


def _is_quoted(line: str) -> bool:
    return bool(re.match(r"\s*(?:[-*+]\s+)?>", line))


def heading(index: int, level: int, markdown: str) -> Section:
    return Section(
        line=index + 1,
        level=level,
        title=inline.plain(markdown),
        source=inline.unwrapped(markdown) or markdown,
        links=inline.links_in(markdown),
    )


def _text_blocks(markdown: str, line: int, last: int) -> list[Block]:
    """One line's text, and then the pictures in it."""
    markdown, pictures = take_pictures(markdown, line)
    if not (source := markdown.strip()):
        return pictures
    if source.startswith("~~") and source.rstrip(".").endswith("~~"):
        return [Block(kind="aside", line=line, last=last, source=source), *pictures]
    label = inline.split_label(inline.unwrapped(source) or source)
    if pictures and not label.rest and key_of(label.words) in ("picture", "image", "portrait"):
        return pictures
    text = inline.plain(source)
    block = Block(
        line=line,
        last=last,
        source=source,
        text=text,
        label=label.words,
        separator=label.separator,
        value=inline.plain(label.rest) if label.words else text,
        prose=inline.unlinked(label.rest if label.words else source),
        links=inline.links_in(source),
    )
    return [block, *pictures]


def _read_aloud_if_marked(part: Section | Block) -> list[Section | Block]:
    """`Read aloud: …` is a quote by another name."""
    if not isinstance(part, Block) or part.key not in ALOUD:
        return [part]
    spoken = [each for each in part.children if each.kind in ("text", "quote")]
    others = [each for each in part.children if each not in spoken]
    blocks = [each for child in spoken for each in child.walk()]
    lines = [inline.split_label(part.source).rest if part.value else ""]
    lines += [each.prose if each.kind == "quote" else each.source for each in blocks]
    last = max(each.last for each in (part, *blocks))
    return [*quote_blocks("\n".join(lines), part.line, last), *others]
