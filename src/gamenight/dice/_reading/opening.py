"""What may stand before the dice: a command such as /r, and how many times to roll."""

import re
from dataclasses import dataclass

from gamenight.dice._errors import MAX_REPEATS, DiceError, Spelling
from gamenight.dice._reading.scanner import doubt, folded, subject

# The chat box must tell a roll from talk while offline, so chatLine.tsx has these names too.
_COMMAND = re.compile(
    r"\s*[/\\!]\s*(?:(?P<secret>(?:gm?|b|blind|s|self|secret|private)r(?:oll)?)"
    r"|(?P<several>rr|multiroll)|(?:p|public)?r(?:oll)?)(?=$|[^a-z]|d[0-9%f])\s*"
)
_DICE_FOLLOW = r"(?=[-+*/0-9({ ]*d ?[0-9%f](?![a-z]{3}))"
# "6#", "6x ", "6 times ", "x6 ", and the first number of "6 4d6"
_REPEATS = re.compile(
    rf"\s*(?:([0-9]+)(?:\s*#\s*|x\s+|\s*(?:times|rolls of)\s+|\s+(?=[1-9][0-9]*d))|x([0-9]+)\s+)"
    rf"{_DICE_FOLLOW}"
)
_COUNT = re.compile(r"([0-9]+)\s+(?=\S)")
_TIMES_SIGN = re.compile(rf"\s*([0-9]+)\s*(x|×(?=\s))\s*{_DICE_FOLLOW}", re.IGNORECASE)


@dataclass(slots=True)
class Opening:
    """The command ends at `after_command`, and the dice begin at `end`."""

    after_command: int
    times: int
    end: int


def asks_for_secrecy(text: str) -> bool:
    """Whether the line starts with /gmroll or one of its kin."""
    command = _COMMAND.match(folded(text))
    return bool(command and command["secret"])


def read_opening(text: str) -> Opening:
    lower = folded(text)
    command = _COMMAND.match(lower)
    start = command.end() if command else 0
    repeats = _REPEATS.match(lower, start)
    if command and command["several"]:
        repeats = repeats or _COUNT.match(lower, start)
    if not repeats:
        _doubt_times_sign(text, start)
        return Opening(start, times=1, end=start)
    span = repeats.span(repeats.lastindex or 0)
    times = int(text[slice(*span)])
    if not 1 <= times <= MAX_REPEATS:
        raise DiceError(
            f"{subject(text, *span)} is how often to roll, so make it from 1 to {MAX_REPEATS}.",
            span,
        )
    return Opening(start, times=times, end=repeats.end())


def _doubt_times_sign(text: str, start: int) -> None:
    if found := _TIMES_SIGN.match(text, start):
        before = text[: found.end(1)]
        dice = text[found.end() :]
        raise doubt(
            text,
            (found.start(1), found.end(2)),
            "could repeat the roll or multiply it",
            Spelling(f"{before}#{dice}", f"roll {found[1]} times"),
            Spelling(f"{before}*{dice}", "multiply"),
        )
