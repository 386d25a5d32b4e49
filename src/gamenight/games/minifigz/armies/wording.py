"""Text from a player, made fit to keep as a name or to quote in a refusal."""

import re

QUOTED_LENGTH = 40
# Control characters, lone surrogates, and marks that are invisible or reorder what follows.
UNPRINTABLE = re.compile(
    "[\x00-\x1f\x7f-\x9f\ud800-\udfff\u200b\u202a-\u202e\u2066-\u2069\ufeff\ufffe\uffff]"
)


def one_line(text: str) -> str:
    return " ".join(UNPRINTABLE.sub(" ", text).split())


def quoted(text: str) -> str:
    text = one_line(text)
    return f'"{text if len(text) <= QUOTED_LENGTH else text[: QUOTED_LENGTH - 3] + "..."}"'
