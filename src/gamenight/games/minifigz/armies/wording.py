"""Text from a player, made fit to quote in a refusal."""

from gamenight.core import one_line

QUOTED_LENGTH = 40


def quoted(text: str) -> str:
    text = one_line(text)
    return f'"{text if len(text) <= QUOTED_LENGTH else text[: QUOTED_LENGTH - 3] + "..."}"'
