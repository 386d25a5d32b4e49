"""A seat's journal as a Markdown file."""

import re

from gamenight.core import as_markdown
from gamenight.table.views import wire
from gamenight.table.views.chronicle import day_of

_BOLD = re.compile(r"\\\*\\\*(?=[^\s\\])([^*]+?)(?<=[^\s\\])\\\*\\\*")
_ITALIC = re.compile(r"(?<![\w*])\\\*(?=[^\s\\])([^*]+?)(?<=[^\s\\])\\\*(?![\w\\])")
_BULLET = re.compile(r"^\s*[-*+]\s+")


def markdown(chronicle: wire.Chronicle) -> str:
    blocks = [f"# {as_markdown(chronicle.title)}"]
    for evening in chronicle.evenings:
        blocks.append(f"## {as_markdown(evening.title)}")
        if evening.named:
            blocks.append(f"*{day_of(evening.started)}*")
        if evening.recap:
            blocks += _paragraphs(evening.recap.text)
        for scene in evening.scenes:
            if scene.title:
                blocks.append(f"### {as_markdown(scene.title)}")
            if scene.beats:
                blocks.append(_bullets(scene.beats))
    if not chronicle.evenings:
        blocks.append("The story has not begun yet.")
    if threads := [thread for thread in chronicle.threads if not thread.done]:
        blocks += ["## Open threads", _bullets(threads)]
    return "\n\n".join(blocks) + "\n"


def _emphasized(text: str) -> str:
    r"""Users' text on one line. Everything is escaped, and then bold and italics are let back.

    >>> print(_emphasized("**Run**, *now*: 2*3*4 [x](y) <b>"))
    **Run**, *now*: 2\*3\*4 \[x\](y) &lt;b&gt;
    """
    return _ITALIC.sub(r"*\1*", _BOLD.sub(r"**\1**", as_markdown(text)))


def _paragraphs(text: str) -> list[str]:
    return [
        f"- {_emphasized(_BULLET.sub('', line))}" if _BULLET.match(line) else _emphasized(line)
        for line in text.splitlines()
        if line.strip()
    ]


def _bullets(lines: list[wire.JournalLine]) -> str:
    return "\n".join(f"- {_bullet(line)}" for line in lines)


def _bullet(line: wire.JournalLine) -> str:
    text = _emphasized(line.text) if line.markdown else as_markdown(line.text)
    if line.by:
        text += f" — {as_markdown(line.by)}"
    # The file may be passed round, so its reader is told what the table has not heard.
    return f"(secret) {text}" if line.id and line.secret else text
