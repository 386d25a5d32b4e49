"""One line of a scene: which kind it is, and what a check's or a hazard's words mean."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from gamenight.core import Malformed
from gamenight.core.adventure import Block, inline, key_of
from gamenight.core.records import LINE_LENGTH, NAME_LENGTH, PROSE_LENGTH
from gamenight.games.d20.state.limits import MAX_DICE, MAX_DIE, MAX_ROUND, MAX_TARGET, MIN_DIE
from gamenight.games.d20.state.script import CheckStep
from gamenight.games.d20.state.terms import (
    ABILITIES,
    BACKDROPS,
    DIFFICULTIES,
    Affliction,
    Backdrop,
    Difficulty,
)

_LABELS = {
    "aside": "aside",
    "backdrop": "backdrop",
    "party": "party|written for",
    "check": "check|checks|skill check|ability check|roll",
    "success": "success|on success|on a success|pass",
    "failure": "failure|on failure|on a failure|fail",
    "easier": "easier if",
    "harder": "harder if",
    "ask": "ask|question|ask the players|ask a player",
    "name": "remember as",
    "choice": "choice|option",
    "choices": "choices|options",
    "fight": "fight|monster|monsters|enemies|foes|encounter|combat",
    "custom": "custom monster",
    "hazard": "hazard|trap",
    "victory": "victory|win|won|if they win|on victory",
    "defeat": "defeat|lost|if they lose|on defeat",
    "remember": "remember",
    "forget": "forget",
    "treasure": "treasure|loot|reward",
    "lose": "lose",
    "damage": "damage",
    "rest": "rest",
    "go": "go to|goto|next|next scene|leads to",
    "ending": "ending",
}
KINDS = {label: kind for kind, labels in _LABELS.items() for label in labels.split("|")}
_END_OF_SESSION = re.compile(r"end (?:of )?(?:the )?(?:session|evening)(?: \d+)?\.?")
_GO = re.compile(r"(?i)(?:->|→|go to(?= \[\[))\s*(.+)")
VERBS: dict[Affliction, str] = {"stunned": "stuns", "weakened": "weakens", "hindered": "hinders"}


@dataclass
class Line:
    """A block, or what is left of one after an `If`. `rest` is the Markdown after its label."""

    block: Block
    markdown: str
    kind: str
    rest: str

    @property
    def value(self) -> str:
        return inline.plain(self.rest)


def line_of(block: Block, markdown: str | None = None) -> Line:
    """Its `kind` is empty unless its label is one of a scene's."""
    if block.kind != "text":
        return Line(block, block.source, block.kind.replace("aside", ""), block.prose)
    markdown = block.source if markdown is None else markdown
    markdown = inline.unwrapped(markdown) or markdown
    label = inline.split_label(markdown)
    if label.separator and (kind := KINDS.get(key_of(label.words))):
        return Line(block, markdown, kind, label.rest)
    words = key_of(inline.plain(markdown))
    if _END_OF_SESSION.fullmatch(words):
        return Line(block, markdown, "end_session", "")
    if words in KINDS and block.children:
        return Line(block, markdown, KINDS[words], "")
    if way := _GO.fullmatch(markdown):
        return Line(block, markdown, "go", way[1])
    if markdown.startswith(">"):
        return Line(block, markdown, "quote", inline.unlinked(markdown[1:].strip()))
    return Line(block, markdown, "", markdown)


def within(text: str, limit: int, what: str) -> str:
    if not text.strip():
        raise Malformed(f"{what} is missing.")
    if len(text) > limit:
        raise Malformed(f"{what} can have {limit} characters at most.")
    return text.strip()


def pieces(markdown: str) -> list[str]:
    """Text of any length in parts that each fit a note, parted at a break where there is one."""
    found = []
    while len(markdown) > PROSE_LENGTH:
        breaks = (markdown.rfind(mark, 1, PROSE_LENGTH) for mark in ("\n\n", "\n", " "))
        end = next((at for at in breaks if at > PROSE_LENGTH // 2), PROSE_LENGTH)
        found.append(markdown[:end].strip())
        markdown = markdown[end:].strip()
    return [each for each in (*found, markdown) if each]


def read_backdrop(words: str) -> tuple[Backdrop, bool]:
    """
    >>> read_backdrop("Marsh, at night"), read_backdrop("night")
    (('marsh', True), ('none', True))
    """
    said = [word for word in re.findall(r"\w+", key_of(words)) if word not in ("a", "the", "at")]
    places = [word for word in said if word not in ("night", "day")]
    backdrop = next(
        (each for each in BACKDROPS if (places or ["none"]) in ([each], [f"{each}s"])), None
    )
    if not backdrop:
        raise Malformed(f"A backdrop is one of: {', '.join(BACKDROPS[1:])}.")
    return backdrop, "night" in said


_ABILITY_WORDS = {word: ability for ability in ABILITIES for word in (ability, ability[:3])}
_CHECK_WORD = re.compile(
    rf"(?i)[\s(/]*(?:(?:dc|target) ?(\d{{1,2}})|({'|'.join((*_ABILITY_WORDS, *DIFFICULTIES))}"
    r"|(?:from |for )?(?:everyone|everybody|each hero)|group|an?(?= (?:easy|hard|normal))"
    r"|or|check|roll))(?![\w'’-])[\s).:]*"
)


def read_check(words: str, targets: dict[Difficulty, int]) -> CheckStep:
    """`targets` are those of the scene's level, to which a number is rounded.

    >>> check = read_check("hard Str or Dex to climb, everyone", {})
    >>> check.abilities, check.difficulty, check.everyone, check.why
    (['strength', 'dexterity'], 'hard', True, 'to climb')
    """
    said: list[re.Match[str]] = []
    why = []
    for index, part in enumerate(within(words, LINE_LENGTH, "A check").split(",")):
        found = []
        while word := _CHECK_WORD.match(part):
            found.append(word)
            part = part[word.end() :]
        if part.strip() and index:
            why.append("".join(word[0] for word in found) + part)
        else:
            said += found
            why.append(part.lstrip("-–— "))
    check = CheckStep([], why=", ".join(filter(None, map(str.strip, why))))
    for word in said:
        plain = (word[2] or "").lower()
        if word[1]:
            number = int(word[1])
            check.difficulty = min(targets, key=lambda each: abs(targets[each] - number))
        elif plain in _ABILITY_WORDS and _ABILITY_WORDS[plain] not in check.abilities:
            check.abilities.append(_ABILITY_WORDS[plain])
        check.difficulty = next((each for each in DIFFICULTIES if each == plain), check.difficulty)
        check.everyone |= bool(re.search("every|each|group", plain))
    if not check.abilities:
        raise Malformed("A check begins with one of the six abilities, as in “hard Wisdom”.")
    if check.why:
        within(check.why, NAME_LENGTH, "What a check is for")
    return check


_ASKING = re.compile(r"(?i)(?:(everyone|everybody|each hero) |they )?(?:makes? an?|(rolls?)) ")
_SAID_OF_A_CHECK = re.compile(r"(?i)(?:is|was|would|will|does|can|won)(?:n?['’]?t|not)?\b")


def check_in_prose(line: Line) -> tuple[str, str] | None:
    """The words of a check that begins a line with no label, and the prose after them."""
    if line.kind or line.block.kind != "text":
        return None
    asking = _ASKING.match(line.value)
    rest = line.value[asking.end() :] if asking else line.value
    words = ""
    while word := _CHECK_WORD.match(rest):
        words += word[0]
        rest = rest[word.end() :]
    is_asked = (asking and asking[2]) or re.search(r"(?i)\b(?:check|roll|dc ?\d+)\b", words)
    has_ability = any(each in _ABILITY_WORDS for each in re.findall(r"\w+", words.lower()))
    if not is_asked or not has_ability or _SAID_OF_A_CHECK.match(rest):
        return None
    return words + (", everyone" if asking and asking[1] else ""), rest


def read_dice(words: str) -> tuple[int, int] | None:
    found = re.fullmatch(r"(\d{0,4})d(\d{1,4})(?: damage)?\.?", key_of(words))
    if not found:
        return None
    dice = int(found[1] or 1)
    die = int(found[2])
    if dice > MAX_DICE or not MIN_DIE <= die <= MAX_DIE:
        raise Malformed(f"Roll up to {MAX_DICE} dice, of {MIN_DIE} to {MAX_DIE} sides.")
    return dice, die


class Hazard(NamedTuple):
    """Its `round` is 0 if it strikes at once."""

    name: str
    dice: int = 0
    die: int = 6
    inflicts: Affliction = "none"
    round: int = 0
    repeats: bool = False
    target: int | None = None


_ROUND = re.compile(
    r"(?:(every|each) round)? ?(?:(?:from|after|in|on|at the end of) )?(?:(?:round )?(\d{1,4}))?"
)


def read_hazard(words: str) -> Hazard:
    """
    >>> read_hazard("Slates, loose ones, 2d6, hinders, every round from 3")[:6]
    ('Slates, loose ones', 2, 6, 'hindered', 3, True)
    """
    within(words, LINE_LENGTH, "A hazard")
    literal = re.fullmatch(r'"(.+)"((?:,[^,"]*)*)', words, re.DOTALL)
    first, *parts = [literal[1], *literal[2].split(",")[1:]] if literal else words.split(",")
    hazard = Hazard(first)
    for part in parts:
        hazard = _with_trait(hazard, part)
    if not literal and re.search(r"\b\d*d\d+\b|\bround \d", hazard.name):
        raise Malformed("Part a hazard's words with commas: “Falling slates, 2d6, round 2”.")
    return hazard._replace(name=within(hazard.name, NAME_LENGTH, "A hazard's name"))


def _with_trait(hazard: Hazard, part: str) -> Hazard:
    said = key_of(part).rstrip(".")
    if dice := read_dice(said):
        return hazard._replace(dice=dice[0], die=dice[1])
    if inflicts := next((each for each, verb in VERBS.items() if said in (each, verb)), None):
        return hazard._replace(inflicts=inflicts)
    if target := re.fullmatch(r"(?:save|dc|target) ?(\d{1,4})", said):
        return hazard._replace(target=min(int(target[1]), MAX_TARGET))
    if "round" in said and (when := _ROUND.fullmatch(said)):
        first = min(max(int(when[2] or hazard.round), 1), MAX_ROUND)
        return hazard._replace(round=first, repeats=hazard.repeats or bool(when[1]))
    return hazard._replace(name=f"{hazard.name},{part}")
