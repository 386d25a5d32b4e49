"""What is inside a line: emphasis, labels, wiki links, comments and pictures."""

import re
from typing import Literal, NamedTuple

from markdown_it import MarkdownIt

MAX_LABEL_WORDS = 8
MAX_FORMATTED = 8000
"""A longer line is taken as it is, since parsing its emphasis can take quadratic time."""

# Each open bracket is searched to the depth of `maxNesting`.
_PARSER = MarkdownIt("commonmark", {"html": False, "maxNesting": 2}).disable("autolink")
_HAS_MARKUP = re.compile(r"[\\`*_\[&]")

_BLOCK_ID = r"\^(?=[a-z0-9-]+(?![^\n]))"
"""Obsidian puts one at the end of a paragraph that is linked to, and does not show it."""
# What has a meaning even inside prose. A backslash before it takes that meaning away.
_MARK = rf"%%|<!--|!\[|\[\[|\[!|{_BLOCK_ID}"
_ESCAPED = rf"\\(?P<escaped>{_MARK})"
_TO_BLANK_LINE = r"(?:(?!\n[ \t]*\n).)*"
COMMENTS = re.compile(
    rf"(?s){_ESCAPED}|(?P<comment>%%.*?%%|%%{_TO_BLANK_LINE}|<!--.*?(?:-->|\Z)"
    rf"|(?<= ){_BLOCK_ID}[^\n]+)",
)
PICTURES = re.compile(
    rf"(?i){_ESCAPED}"
    r"|!\[\[(?P<embedded>[^\[\]|\n]{1,200}\.(?:jpe?g|png|webp|heic|gif|svg))(?:\|[^\[\]\n]{0,200})?\]\]"
    r"|!\[[^\[\]\n]{0,400}\]\(<?(?P<file>[^()<>\"\n]{1,400}?)>?(?: \"[^\"\n]{0,200}\")?\)"
)
_WIKI_LINKS = re.compile(
    rf"{_ESCAPED}|!?\[\[(?P<target>[^\[\]|\n]{{1,200}}?)(?:\\?\|(?P<shown>[^\[\]\n]{{1,200}}))?\]\]"
)

_BOLD = r"(?P<bold>\*\*\*|\*\*|__)(?P<label>[^*_\n]{1,500}?)"
_BOLD_LABEL = re.compile(
    rf"{_BOLD}(?P<stop>[:\uff1a.])? ?(?P=bold)(?(stop)|\s*(?P<mark>::?|\uff1a|[-–—]+(?=\s))?)"
)
_ITALIC_LABEL = re.compile(r"([*_])(?P<label>[^*_:\n]{1,120}):\1")
_COLON_LABEL = re.compile(
    r"(?P<label>(?:\\.|[^\\:\uff1a\n]){1,240}?)\s?(?:::?(?=\s|$|[^\W\d])|(?<!\d):(?=[\d+])|\uff1a)"
)
_DASH_LABEL = re.compile(r"(?P<label>(?:\\.|[^\\:\n]){1,240}?)(?: (?:--?|[–—=]) |—)")


def shield(markdown: str) -> str:
    r"""Users' Markdown, written so that none of it is taken for a link, comment or picture.

    >>> print(shield("50%% of [[it]]"), unlinked(shield("50%% of [[it]]")))
    50\%% of \[[it]] 50%% of [[it]]
    """
    return re.sub(_MARK, lambda found: f"\\{found[0]}", markdown)


def unlinked(markdown: str, *, keep_targets: bool = False) -> str:
    """Markdown with each wiki link as the words that it shows. It undoes `shield`.

    >>> unlinked("[[People/Finch|a stranger]] and [[#Nell]]")
    'a stranger and Nell'
    """

    def shown(found: re.Match[str]) -> str:
        if found["escaped"]:
            return found["escaped"]
        if not keep_targets:
            return found["shown"] or _target(found)
        return f"{found['shown']} ({found['target']})" if found["shown"] else found["target"]

    return _WIKI_LINKS.sub(shown, markdown)


def links_in(markdown: str) -> list[str]:
    return [_target(found) for found in _WIKI_LINKS.finditer(markdown) if found["target"]]


def _target(found: re.Match[str]) -> str:
    """A link's note, or its heading, without the folders."""
    return re.split(r"[/#]", found["target"].strip(" /#"))[-1].strip().removesuffix(".md")


def file_name(address: str) -> str:
    """A picture's file without its folders, since Obsidian finds one by its name alone.

    >>> file_name("../art/old%20mill.png")
    'old mill.png'
    """
    return re.split(r"[/\\]", _PARSER.normalizeLinkText(address.strip()))[-1]


def plain(markdown: str) -> str:
    r"""The words of a line, without its emphasis and escapes.

    >>> plain(r"**Greta** loves [[Bandar]], 2\*3, [here](notes.md)")
    'Greta loves Bandar, 2*3, here (notes.md)'
    """
    if not _HAS_MARKUP.search(markdown) or len(markdown) > MAX_FORMATTED:
        return markdown.strip()
    markdown = _WIKI_LINKS.sub(
        lambda found: unlinked(found[0]) if found["target"] else found[0], markdown
    )
    words = []
    address = ""
    for token in _PARSER.parseInline(markdown.strip())[0].children or ():
        if token.type == "link_open":
            address = str(token.attrs["href"])
        elif token.type == "link_close" and not address.startswith("#"):
            words.append(f" ({_PARSER.normalizeLinkText(address)})")
        else:
            words.append(token.content)
    return "".join(words)


class Label(NamedTuple):
    """`rest` is still Markdown."""

    words: str
    separator: Literal["", ":", "-"]
    rest: str


def split_label(markdown: str) -> Label:
    """Parts a line into its label, if it has one, and the rest.

    >>> {split_label(each) for each in ("**Flaw:** Vain", "**Flaw**: Vain", "Flaw:: Vain")}
    {Label(words='Flaw', separator=':', rest='Vain')}
    """
    bold = _BOLD_LABEL.match(markdown)
    if bold and (bold["stop"] or bold["mark"]):
        is_dash = not bold["stop"] and bold["mark"][0] in "-–—"
        return _label(markdown, bold, "-" if is_dash else ":")
    colon = _ITALIC_LABEL.match(markdown) or _COLON_LABEL.match(markdown)
    dash = _DASH_LABEL.match(markdown)
    if dash and _is_label(dash["label"]) and not (colon and colon.end() <= dash.end()):
        return _label(markdown, dash, "-")
    if colon and _is_label(colon["label"]):
        return _label(markdown, colon, ":")
    if bold:
        return _label(markdown, bold, "")
    return Label("", "", markdown)


def _is_label(markdown: str) -> bool:
    """A label is short, and does not end inside brackets or bold."""
    bare = re.sub(r"\\.", "x", markdown)
    is_closed = bare.count("(") == bare.count(")") and bare.count("[") == bare.count("]")
    is_short = 0 < len(bare.split()) <= MAX_LABEL_WORDS
    return is_closed and is_short and bare.count("**") % 2 == 0


def _label(markdown: str, found: re.Match[str], separator: Literal["", ":", "-"]) -> Label:
    return Label(plain(found["label"]), separator, markdown[found.end() :].strip())


def unwrapped(markdown: str) -> str:
    """A line without the bold that surrounds the whole of it, or "" if there is none."""
    found = re.fullmatch(r"(\*\*\*|\*\*|__)(?!\s)((?:(?!\1).)+)\1", markdown)
    return found[2].strip() if found else ""
