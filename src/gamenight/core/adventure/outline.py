"""Reads Markdown, as people really write it, into sections and blocks."""

import re
from bisect import bisect_right
from collections.abc import Callable
from dataclasses import replace

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode as Node

from gamenight.core.adventure.blocks import Block, Section, looks_like_a_title
from gamenight.core.adventure.lines import Lines
from gamenight.core.adventure.parts import PartReader, heading
from gamenight.core.errors import Malformed
from gamenight.core.text.words import printable

MAX_CHARACTERS = 400_000
MAX_LINES = 12_000
MAX_DEPTH = 40

# A title is public, so without its capitals it must have no room to be a sentence.
_NAMES_A_THING = re.compile(
    r"(?i)(?:(?:the|an?) (?:\w+ )?\w+(?<!ed)|(?:(?:the|an?) )?\w+ (?:of|at) (?:the )?\w+|\w+)"
)

# People indent without meaning code, and `[Greta]: his wife` is no link.
_PARSER = MarkdownIt("commonmark", {"html": False, "maxNesting": MAX_DEPTH + 4})
_PARSER.enable("table").disable(["code", "reference", "lheading", "inline"])


def read_outline(text: str, is_part: Callable[[Section], bool] = lambda _: False) -> Section:
    """The whole file as one section. Its first heading is its title, unless that `is_part`.

    >>> outline = read_outline("# Feud\\n## People\\n- **Greta:** a widow")
    >>> outline.title, [(each.label, each.value) for each in outline.sections[0].blocks]
    ('Feud', [('Greta', 'a widow')])
    """
    if len(text) > MAX_CHARACTERS:
        raise Malformed(f"An adventure can hold {MAX_CHARACTERS:,} characters; split this one.")
    text = printable(re.sub(r"\r\n?|[\v\f\x85\u2028\u2029]", "\n", text))
    if text.count("\n") > MAX_LINES:
        raise Malformed(f"An adventure can hold {MAX_LINES:,} lines; split this one.")
    lines = Lines(text)
    tokens = _PARSER.parse("\n".join(_without_front_matter_fence(lines.tidy)))
    if deep := next((each for each in tokens if each.level > MAX_DEPTH and each.map), None):
        assert deep.map
        raise Malformed(f"Line {deep.map[0] + 1} is inside too many lists or quotes.")
    parts = PartReader(lines).parts(Node(tokens).children, at_top=True)
    return _titled(_nested(_with_bare_title(parts, is_part), lines.comments), is_part)


def _with_bare_title(
    parts: list[Section | Block], is_part: Callable[[Section], bool]
) -> list[Section | Block]:
    """Text from a word processor has no headings, but its first line may plainly be its title."""
    match parts:
        case [Block(kind="text", bullet="") as first, second, *_]:
            blocks = [each for each in parts if isinstance(each, Block)]
            title = heading(first.line - 1, 1, first.source)
            if second.line <= first.last + 1 or len(blocks) < len(parts) or is_part(title):
                return parts
            is_whole = _has_unmarked_parts(replace(title, blocks=blocks), is_part)
            if looks_like_a_title(first) or (is_whole and _NAMES_A_THING.fullmatch(first.text)):
                return [title, *parts[1:]]
    return parts


def _without_front_matter_fence(lines: list[str]) -> list[str]:
    """Leaves the properties at the top of a note as ordinary labelled lines."""
    if lines[0].strip() != "---" or not any(each.strip() == "---" for each in lines[1:]):
        return lines
    end = next(at for at, line in enumerate(lines) if at and line.strip() == "---")
    lines[0] = lines[end] = ""
    return lines


def _nested(parts: list[Section | Block], comments: list[Block]) -> Section:
    """Puts each block under its heading, and each heading under the last greater one."""
    root = Section(line=0, level=0, title="")
    sections = [root]
    open_sections = [root]
    for part in parts:
        if isinstance(part, Block):
            sections[-1].blocks.append(part)
            continue
        while open_sections[-1].level >= part.level:
            open_sections.pop()
        open_sections[-1].sections.append(part)
        open_sections.append(part)
        sections.append(part)
    for comment in comments:
        at = bisect_right(sections, comment.line, key=lambda section: section.line)
        sections[at - 1].blocks.append(comment)
    for section in sections:
        section.blocks.sort(key=lambda block: block.line)
    return root


def _titled(root: Section, is_part: Callable[[Section], bool]) -> Section:
    if not root.sections:
        return root
    first, *others = root.sections
    if is_part(first) or not (first.value_of("game") or _is_above(first, others, is_part)):
        return root
    first.blocks = root.blocks + first.blocks
    first.sections += others
    return first


def _has_unmarked_parts(section: Section, is_part: Callable[[Section], bool]) -> bool:
    """Whether several plain lines, such as "people" and "act 1", only lack their `#`."""
    bare = (e for e in section.blocks if e.kind == "text" and not (e.bullet or e.separator))
    return (
        sum(is_part(Section(line=each.line, level=section.level, title=each.text)) for each in bare)
        > 1
    )


def _is_above(first: Section, others: list[Section], is_part: Callable[[Section], bool]) -> bool:
    if any(each.level < first.level for each in others):
        return False
    # A few scenes pasted by themselves have no title.
    has_parts = any(map(is_part, others)) or _has_unmarked_parts(first, is_part)
    return first.level == 1 or bool(first.sections) or has_parts
