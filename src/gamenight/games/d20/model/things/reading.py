"""Reads a typed line as a thing, such as `Ferryman's pole, +1 attack` or `40 silver`."""

import re
from collections.abc import Iterator
from typing import Any

from gamenight.core import Malformed
from gamenight.core.records import LINE_LENGTH, NAME_LENGTH
from gamenight.core.text.plurals import singular
from gamenight.core.text.typed_lines import (
    closest,
    counted_name,
    doubt,
    in_digits,
    phrases_in,
    quoted,
)
from gamenight.core.text.verbatim import quotation, split_note, unshielded
from gamenight.core.text.words import one_line
from gamenight.games.d20.model.things.gear import usual_boosts
from gamenight.games.d20.state.limits import MAX_DICE, MAX_DIE, MAX_HP, MIN_DIE
from gamenight.games.d20.state.terms import ABILITIES, BOOSTS, Boost
from gamenight.games.d20.state.things import MAX_AMOUNT, MAX_THING_BONUS, MAX_USES, Healing, Thing

EXAMPLES = '"40 silver" or "Oak staff, +1 attack"'
USUAL_HEALING = Healing(percent=50)
COINS = {"cp": "copper", "sp": "silver", "gp": "gold"}

_BOOST_WORDS: dict[Boost, str] = {
    "attack": r"attacks?|atk|hit",
    "damage": r"damage|dmg",
    "armor_class": r"armou?r(?: class)?|ac|defen[sc]e",
    "save": r"saves?|saving throws?",
    "checks": r"(?:ability )?checks?",
    **{ability: rf"(?:{ability}|{ability[:3]})(?: checks?)?" for ability in ABILITIES},
}
_BOOST = rf"(?:(?:to|on|for) )?(?:all )?(?:{'|'.join(_BOOST_WORDS.values())})(?: rolls?)?\b"
_SEVERAL = rf"({_BOOST}(?:(?: and | & | ?/ ?){_BOOST}(?! ?[+−-]\d+(?:$| and)))*)"
_SIGNED = r"([+−–-] ?\d{1,9})"
_POINTS = r"(?: ?(?:hp|hit points?))?"
_AMOUNT = r"\d{0,9}d\d{1,9}(?: ?\+ ?\d{1,9})?|\d{1,9} ?%|\d{1,9}(?! (?:times|uses))|half|fully|all"
_FORMS = [
    (key, re.compile(rf"(?:{form})(?= |$)", re.IGNORECASE))
    for key, form in (
        ("bonus", rf"{_SIGNED} ?(?:bonus |penalty )?{_SEVERAL}"),
        ("bonus", rf"{_SEVERAL}:? ?{_SIGNED}"),
        ("heals", rf"(?:heals?|restores)(?: you)?(?: for)?(?: ({_AMOUNT}){_POINTS})?"),
        ("cures", r"cures?(?: (?:all |any )?(?:conditions?|poison))?"),
        ("uses", r"(?:usable |works )?(once|twice|single[ -]use|one[ -]use)"),
        ("uses", r"(\d{1,9}|one|two|three|four|five|six|ten) (?:uses?|times|charges?|doses?)"),
        ("worth", r"(worth \d.*)"),
    )
]
_FILLER = re.compile(r"(?i)(?:[ :]|(?:and|but|with|that|which|it|gives|grants|adds)\b)*")
_METAL = "|".join((*COINS, *COINS.values()))
_NO_COUNT = re.compile(r"(?i)(?:a )?pair of |\w+ (?:ft\.?|foot|feet|yards?|m|meters?|lbs?|kg) ")
_HEALING_DRINK = re.compile(r"(?i)healing (?:potion|draught|draft|salve)|\w+ of healing")
_BARE_BONUS = re.compile(
    r"(?P<before>[^,+(]*,? ?)\(?(?P<bonus>\+\d)\b\)?(?P<after>[^,+]*)(?P<rest>(?:,.*)?)"
)
_KEYWORDS = ("attack", "damage", "armor", "save", "checks", "heals", "cures", "once", *ABILITIES)
Said = list[tuple[str, Any]]


def read_thing(line: str) -> Thing:
    """The thing that the line makes. It has no id yet."""
    start, note, _ = split_note(re.sub(r"^[-*•] ", "", one_line(line)))
    start = re.sub(r"^\d{1,3}(?:,\d{3})+\b", lambda found: found[0].replace(",", ""), start)
    start = _with_usual_boosts(start)
    phrases = [each.text.rstrip(".! ") for each in phrases_in(start, plain=("on", "with", "and"))]
    if not phrases or _effects(phrases[0]):
        raise Malformed(f"Begin with the thing's name, as in {EXAMPLES}.")
    name, said = _split(phrases[0])
    for phrase in phrases[1:]:
        is_amount = _HEALING_DRINK.search(name) and re.fullmatch(_AMOUNT, phrase)
        said += _effects(f"heals {phrase}" if is_amount else phrase) or _not_understood(phrase)
    if note is not None:
        _check_note(note, line)
        said.append(("notes", note))
    count, name, is_literal = _counted(name)
    if not is_literal and _HEALING_DRINK.fullmatch(name) and "heals" not in dict(said):
        said.append(("heals", USUAL_HEALING))
    return _thing(name, count, said)


def _with_usual_boosts(text: str) -> str:
    """
    >>> _with_usual_boosts("a +1 shield, cures"), _with_usual_boosts("Ring +1")
    ('a shield, +1 armor, cures', 'Ring +1')
    """
    if not (found := _BARE_BONUS.fullmatch(text)):
        return text
    name = one_line(f"{found['before']} {found['after']}").rstrip(", ")
    boosts = usual_boosts(re.sub(r"(?i)^(?:an?|the) ", "", name))
    if not boosts or re.match(_BOOST, found["after"].strip(), re.IGNORECASE):
        return text
    effects = (f", {found['bonus']} {boost.removesuffix('_class')}" for boost in boosts)
    return name + "".join(effects) + found["rest"]


def _check_note(note: str, line: str) -> None:
    last = note.rpartition(",")[2].strip()
    if last != note and _effects(last) and not line.rstrip().endswith(('"', "”")):
        raise Malformed(f"A note runs to the end of the line. Put {quoted(last)} before it.")


def _effects(text: str) -> Said | None:
    """The effects that make up the whole text, or None if any of it is something else."""
    found = []
    while text := _FILLER.sub("", text, count=1):
        matches = ((key, match) for key, form in _FORMS if (match := form.match(text)))
        if not (first := next(matches, None)):
            return None
        found.append(first)
        text = text[first[1].end() :]
    return [each for key, match in found for each in _meaning(key, match)] or None


def _split(text: str) -> tuple[str, Said]:
    """Takes the effects from the end of a name, as in "a draught that heals once"."""
    for gap in re.finditer(r'"[^"]*"|( )', text):
        if gap[1] and (said := _effects(text[gap.end() :])):
            return text[: gap.start()], said
    return text, []


def _meaning(key: str, match: re.Match[str]) -> Iterator[tuple[str, Any]]:
    word = (match[1] or "").casefold() if match.groups() else ""
    if key == "bonus":
        number, words = sorted(match.groups(), key=lambda group: group[0].isalpha())
        value = int(re.sub("[−–]", "-", number).replace(" ", ""))
        _within("A bonus", value, -MAX_THING_BONUS, MAX_THING_BONUS)
        for part in re.split(r"(?i) and | & |/", words):
            named = (each for each, form in _BOOST_WORDS.items() if _names(part, form))
            yield next(named), value
    elif key == "heals":
        yield key, _healing(word)
    elif key == "uses":
        count = "2" if word == "twice" else in_digits(f"{word} x").split()[0]
        yield key, _within("The uses", int(count) if count.isdigit() else 1, 1, MAX_USES)
    elif key == "worth":
        yield "notes", f"W{unshielded(match[1][1:])}."
    else:
        yield key, True


def _names(part: str, form: str) -> bool:
    whole = rf"(?:(?:to|on|for) )?(?:all )?(?:{form})(?: rolls?)?"
    return bool(re.fullmatch(whole, part.strip(), re.IGNORECASE))


def _healing(amount: str) -> Healing:
    if amount in ("", "half"):
        return USUAL_HEALING
    if amount in ("fully", "all"):
        return Healing(percent=100)
    if amount.endswith("%"):
        return Healing(percent=_within("The percentage", int(amount[:-1]), 1, 100))
    if amount.isdigit():
        return Healing(points=_within("The healing", int(amount), 1, MAX_HP))
    dice, die, *points = re.split(r"d| ?\+ ?", amount)
    return Healing(
        dice=_within("The number of dice", int(dice or 1), 1, MAX_DICE),
        die=_within("A die's sides", int(die), MIN_DIE, MAX_DIE),
        points=_within("The healing", sum(map(int, points)), 0, MAX_HP),
    )


def _within(what: str, number: int, low: int, high: int) -> int:
    if not low <= number <= high:
        raise Malformed(f"{what} must be from {low} to {high}, not {number}.")
    return number


def _not_understood(phrase: str) -> Said:
    text = unshielded(phrase)
    if re.fullmatch(_SIGNED, text):
        raise doubt(text, ("hitting", f"{text} attack"), ("defending", f"{text} armor"))
    if re.match(r"\d", text) and _effects(f"+{text}"):
        raise doubt(text, ("a bonus", f"+{text}"), ("a penalty", f"-{text}"))
    slips = (closest(word, _KEYWORDS) for word in text.casefold().split() if word not in _KEYWORDS)
    if slip := next(filter(None, slips), None):
        raise Malformed(f"{quoted(text)} is not understood. Did you mean {slip}?")
    raise Malformed(
        f"{quoted(text)} is not understood. This is read as one thing, which can add to "
        "attack, damage, armor, save or checks, or heal or cure. Write note: before a remark."
    )


def _counted(text: str) -> tuple[int, str, bool]:
    """The count, the name of one, and whether that was in quotation marks."""
    if coins := re.fullmatch(rf"(?i)(\d+) ?({_METAL})(?: (?:pieces?|coins?))?", in_digits(text)):
        text = f"{coins[1]} {COINS.get(coins[2].casefold(), coins[2])}"
    if quotation(text) is None:
        _check_name(re.sub('"[^"]*"', "it", text))
    is_whole = quotation(text) is not None or _NO_COUNT.match(text)
    count, name = (None, text) if is_whole else counted_name(text)
    amount = _within("The number", 1 if count is None else count, 1, MAX_AMOUNT)
    if (literal := quotation(name)) is not None:
        return amount, literal, True
    name = re.sub(r"(?i)^an? ", "", unshielded(singular(name) if amount > 1 else name))
    return amount, name[:1].upper() + name[1:], False


def _check_name(name: str) -> None:
    """Refuses a name that holds an effect which went wrong, or a second thing."""
    if found := re.search(r"(?:^| )([+−-]\d+)(?= |$)|(\+\d+)", name):
        rest = name[found.end() :].strip()
        if found.start() and rest:
            _not_understood(name[found.start() :].strip())
        if re.match(_BOOST, rest, re.IGNORECASE):
            raise Malformed(f"Begin with the thing's name, as in {EXAMPLES}.")
        bare = one_line(f"{name[: found.start()]} {rest}")
        bonus = found[0].strip()
        ways = [(roll, f"{bare}, {bonus} {roll}") for roll in ("attack", "armor")]
        raise doubt(name, *ways)
    if found := re.search(r"(?i) (?:heals|cures|restores)\b.*", name):
        _not_understood(found[0].strip())
    if found := re.search(r"(?i) (?:and|&|plus) ((?:\d+|an?|some) .*)", name):
        raise Malformed(f"A line holds one thing; give {quoted(found[1])} its own.")


def _thing(name: str, count: int, effects: Said) -> Thing:
    said: dict[str, Any] = {}
    for key, value in effects:
        if said.setdefault(key, value) != value:
            raise Malformed(f"The line gives its {key.replace('_', ' ')} twice.")
    if not re.search(r"[^\d\s.,+-]", name):
        raise Malformed(f"Name the thing, as in {EXAMPLES}.")
    notes = said.get("notes", "")
    for what, text, length in (("A name", name, NAME_LENGTH), ("A note", notes, LINE_LENGTH)):
        if len(text) > length:
            raise Malformed(f"{what} has at most {length} letters, and this has {len(text)}.")
    is_remedy = "heals" in said or "cures" in said
    thing = Thing(
        id="",
        name=name,
        count=count,
        bonuses={boost: said[boost] for boost in BOOSTS if said.get(boost)},
        heals=said.get("heals"),
        cures="cures" in said,
        uses=said.get("uses", 1 if is_remedy else 0),
        notes=notes,
    )
    if thing.uses and not thing.is_magic:
        raise Malformed(f"Say what using it does, as in {quoted(f'{name}, heals once')}.")
    if thing.uses > 1 and count > 1:
        raise Malformed("Give things with several uses one at a time, so each keeps its own count.")
    return thing
