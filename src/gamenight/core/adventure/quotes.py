"""Block quotes, which are read aloud unless they say that they are the GM's."""

import re

from gamenight.core.adventure import inline
from gamenight.core.adventure.blocks import Block, key_of

ALOUD = ("read aloud", "read-aloud", "readaloud", "read out", "aloud", "boxed text", "box text")
_CALLOUTS_ALOUD = (*ALOUD, "read", "quote", "cite", "narration", "boxed", "boxtext")
_CALLOUT = re.compile(r"\[!([^\]]{1,40})\][-+]?\s*(.*)")
_ALOUD_LABEL = re.compile(rf"(?i)[*_]*(?:{'|'.join(ALOUD)})[*_]*(?::[*_]*\s*|$)")
_FOR_THE_GM = (
    r"(?i:[*_]*(?:(?:for the |note to )?(?:gm|dm|keeper|referee)"
    r"(?:['’]s)?(?: notes?| only| tip)?"
    r"|notes?(?: to self)?|secrets?|private|spoilers?|todo|truth)[*_]*(?::| [-–—] ))"
)
_PRIVATE = rf"[ \t>*_(\[]*{_FOR_THE_GM}"
_OPENS_ASIDE = rf"(?<!\[)[(\[]{_FOR_THE_GM}"
_ASIDE = re.compile(
    rf" ?(?<!\\)({_OPENS_ASIDE}(?:[^()\[\]]|\([^()]*\)|\[\[[^\[\]]*\]\])*(?:[)\]]|(?s:.*)))"
)
_MEANINGFUL_START = rf"{_PRIVATE}|(?i:[*_]*(?:{'|'.join(ALOUD)}))"


def shield_quote(markdown: str) -> str:
    """Users' text, written so that all of it is read aloud again, exactly as it is."""
    markdown = re.sub(rf"(?={_OPENS_ASIDE})", r"\\", inline.shield(markdown))
    return re.sub(rf"(?m)^(?=\\*(?:{_MEANINGFUL_START}))", r"\\", markdown)


def read_quote(typed: list[str], first: int) -> list[Block]:
    """The blocks in a run of lines that begin with `>`, the first of which is line `first`."""
    lines = [re.sub(r"^\s*(?:[-*+]\s+)?> ?", "", line) for line in typed]
    private_from = next((at for at, line in enumerate(lines) if _is_private(line)), len(lines))
    blocks = []
    if private_from:
        blocks += _read_aloud(lines[:private_from], first)
    if rest := "\n".join(lines[private_from:]).strip():
        last = first + len(lines) - 1
        blocks.append(Block(kind="aside", line=first + private_from, last=last, source=rest))
    return blocks


def _is_private(line: str) -> bool:
    if callout := _CALLOUT.match(line.lstrip("> ")):
        return key_of(callout[1]) not in _CALLOUTS_ALOUD and key_of(callout[2]) not in ALOUD
    return bool(re.match(_PRIVATE, line))


def _read_aloud(lines: list[str], first: int) -> list[Block]:
    blocks = []
    if callout := _CALLOUT.match(lines[0].lstrip()):
        lines[0] = ""
        # A callout's title names it for the GM.
        if callout[2] and key_of(callout[2]) not in ALOUD:
            blocks.append(Block(kind="aside", line=first, last=first, source=callout[2]))
    elif label := _ALOUD_LABEL.match(lines[0]):
        lines[0] = lines[0][label.end() :]
    source = re.sub(rf"(?m)^\\(?=\\*(?:{_MEANINGFUL_START}))", "", "\n".join(lines))
    return [*blocks, *quote_blocks(source, first, first + len(lines) - 1)]


def quote_blocks(markdown: str, line: int, last: int) -> list[Block]:
    """Text that is read aloud, and then the pictures and the "(GM: asides)" in it."""
    markdown, others = take_pictures(markdown, line)
    others += [
        Block(kind="aside", line=line, last=last, source=each) for each in _ASIDE.findall(markdown)
    ]
    markdown = re.sub(rf"\\(?={_OPENS_ASIDE})", "", _ASIDE.sub("", markdown)).strip()
    if not markdown:
        return others
    words = inline.plain(" ".join(markdown.split()))
    quote = Block(
        kind="quote",
        line=line,
        last=last,
        source="\n".join(f"> {each}".rstrip() for each in markdown.split("\n")),
        text=words,
        value=words,
        prose=inline.unlinked(markdown),
        links=inline.links_in(markdown),
    )
    return [quote, *others]


def take_pictures(markdown: str, line: int) -> tuple[str, list[Block]]:
    """The text without its pictures, and a block for each."""
    pictures = []

    def take(found: re.Match[str]) -> str:
        if found["escaped"]:
            return found[0]
        file = inline.file_name(found["embedded"] or found["file"])
        pictures.append(Block(kind="picture", line=line, last=line, source=found[0], text=file))
        return ""

    return inline.PICTURES.sub(take, markdown), pictures
