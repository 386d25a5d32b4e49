"""What a typed line can say about a monster besides its name."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from gamenight.core import Malformed
from gamenight.core.text.typed_lines import doubt, in_digits, quoted
from gamenight.core.text.verbatim import quotation, unshielded
from gamenight.games.d20.model.monsters.families import family_named
from gamenight.games.d20.state.terms import Condition


class Trait(NamedTuple):
    """`key` is a monster's field, or one with "+" for a difference, or a word of this file."""

    key: str
    value: int | str


VERBS: dict[Condition, str] = {"stunned": "stuns", "weakened": "weakens", "hindered": "hinders"}
READY_SPECIALS: dict[str, Condition] = {
    **dict.fromkeys(("poison", "venom", "disease", "curse", "drain", "acid", "fire"), "weakened"),
    **dict.fromkeys(("web", "net", "grab", "frost", "cold", "ice", "fear", "mud"), "hindered"),
    **dict.fromkeys(("paralysis", "sleep", "charm", "shock", "lightning", "scream"), "stunned"),
}
_SPELLINGS = {"poisonous": "poison", "poisons": "poison", "venomous": "venom", "webs": "web"}
BUILDS = {
    "tough": Trait("bulk+", 50),
    "frail": Trait("bulk+", -25),
    "armored": Trait("armor_class+", 2),
    "armoured": Trait("armor_class+", 2),
}
KEYWORDS: tuple[str, ...] = (
    "hidden",
    "level",
    "ego",
    "arrives",
    "out of reach",
    "special",
    "armor",
    "attack",
)
KEYWORDS += ("save", "damage", *VERBS.values(), *READY_SPECIALS, *BUILDS)

_N = r"([+−-]?\d{1,9}|one|two|three|four|five|six|seven|eight|nine|ten)"
_IS = r" ?[:=.]? ?"
_COMES = (
    r"(?:(?:that|who|which) )?(?:arriv(?:es?|ing)|com(?:es?|ing)|joins?|joining|appears?|enters?)"
)
_ROUND = r"(?:round|rd|turn)"
_STATS = {
    "max_hp": r"hps?|hit ?points?|health",
    "armor_class": r"ac|armou?r(?: class)?",
    "special_attack": r"special(?: attack)?|dc",
    "attack": r"attack|atk|to hit",
    "save": r"saves?",
}
_SPECIAL = rf"special(?: attack)?(?:{_IS}(\"[^\"]+\")|(?: ?[:=] ?| )(?!attack$)([^\"\d:]+))"
_READY = "|".join((*_SPELLINGS, *READY_SPECIALS))
_WEAPON = r"bite|breath|sting|spit|touch|gaze|claws?|fangs?|attack|arrows?|blades?"

# These may follow a name with no comma between. The first that fits is taken.
_PLAIN_TO_SEE = [
    ("level", rf"(?:level|lvl|lv){_IS}{_N}"),
    ("level", r"l(\d{1,2})"),
    ("level", r"(\d{1,9})(?:st|nd|rd|th)[ -]level"),
    ("size", rf"(?:(?:an )?ego(?: of| size)?|(?:counts?|fights?) (?:as|like)){_IS}{_N}(?! ?hp)"),
    ("ego", r"(?:an )?egos?(?: monsters?)?"),
    ("hidden", r"hidden|hiding|in hiding|in ambush"),
    ("out_of_reach", r"out[ -]of[ -](?:reach|range)|unreachable"),
    ("arrives", rf"(?:{_COMES} )?(?:after|(?:at )?(?:the )?end of) {_ROUND} ?{_N}"),
    ("in_round", rf"(?:{_COMES} )?(?:(?:in|on|at|from) )?{_ROUND} ?{_N}"),
    ("in_round", rf"(?:{_COMES} )?(?:in|on) the (\d{{1,9}})(?:st|nd|rd|th) {_ROUND}"),
    ("rounds_on", rf"(?:{_COMES} )?(?:in|after) {_N} {_ROUND}s?"),
    ("arrives?", rf"{_COMES} {_N}"),
    ("later", rf"(?:{_COMES} )?(?:later|next round)"),
    ("bulk", rf"(?:{_STATS['max_hp']}){_IS}(\d{{1,9}}) ?%"),
    ("damage", rf"(?:(?:damage|dmg|deals){_IS})?(\d{{0,9}}d\d{{1,9}}(?: ?[+-] ?\d+)?)(?: damage)?"),
    *((stat, rf"(?:{words}){_IS}{_N}") for stat, words in _STATS.items()),
    *((stat, rf"{_N} ?(?:{words})") for stat, words in _STATS.items()),
    ("special", _SPECIAL),
    ("no_special", r"no special(?: attack)?"),
    ("family", r"(?:looks? like|looking like|family:?) (?:an? )?(\w+)"),
    ("inflicts", r"(?:that |which )?(stun|weaken|hinder)s"),
]
# These could be part of a name, as in "Wall of fire".
_ONLY_APART = [
    ("count", r"[x×] ?(\d{1,9})|(\d{1,9}) ?[x×]|(\d{1,9}) of them"),
    ("inflicts", r"(stun|weaken|hinder)(?:ning|ing)?"),
    ("condition", r"(stunned|weakened|hindered)"),
    ("ready", rf"(?:an? )?((?:{_READY})(?: (?:{_WEAPON})(?!{_IS}[+−\d-]))?)"),
    ("build", f"({'|'.join(BUILDS)})"),
    ("hidden", r"unseen|invisible|lurking|concealed"),
    ("out_of_reach", r"flying|flies|far away"),
    ("later", r"reinforcements"),
    ("special", r"(\"[^\"]+\")"),
]


def _compiled(forms: list[tuple[str, str]]) -> list[tuple[str, re.Pattern[str]]]:
    return [(key, re.compile(rf"(?:{form})(?=[ :]|$)", re.IGNORECASE)) for key, form in forms]


_FIRST_FORMS = _compiled(_PLAIN_TO_SEE)
_FORMS = _FIRST_FORMS + _compiled(_ONLY_APART)
_FILLER = re.compile(r"(?i)(?:[ :]|(?:is|are|has|have|each|of|at(?= l))\b)*")


def starts_plainly(text: str) -> bool:
    """Whether it begins with a trait that nobody would take for part of a name."""
    return any(form.match(text) for _, form in _FIRST_FORMS)


def ends_in_a_special(text: str) -> bool:
    return bool(re.search(rf"\b{_SPECIAL}$", text, re.IGNORECASE))


def traits_in(text: str) -> list[Trait] | None:
    """The traits that make up the whole text, or None if any of it is something else.

    >>> traits_in("lvl 2 hidden 30 HP")
    [Trait(key='level', value=2), Trait(key='hidden', value=True), Trait(key='max_hp', value=30)]
    """
    found = []
    rest = text.rstrip(".! ")
    while rest:
        for start in (rest.lstrip(" :"), _FILLER.sub("", rest, count=1)):
            matches = ((key, match) for key, form in _FORMS if (match := form.match(start)))
            if first := next(matches, None):
                break
        else:
            return None
        found.append(first)
        rest = start[first[1].end() :]
        if _FILLER.fullmatch(rest):
            break
    return [trait for key, match in found for trait in _meaning(key, match)] or None


def split_traits(text: str) -> tuple[str, list[Trait]]:
    """Takes the traits from the end of a name."""
    for gap in re.finditer(
        r'"[^"]*"|([ :]+(?:(?:of|at) (?=l)|(?:(?:that|who) )?(?:is|are) )?)', text
    ):
        rest = text[gap.end() :]
        if gap[1] and (starts_plainly(rest) or ":" in gap[1]) and (traits := traits_in(rest)):
            return text[: gap.start()], traits
    return text, []


def _number(word: str) -> int:
    return int(in_digits(f"{word} x").split()[0].replace("−", "-"))


def _meaning(key: str, match: re.Match[str]) -> Iterator[Trait]:
    said = next((group for group in match.groups() if group), "")
    word = said.casefold()
    match key:
        case "ego" | "hidden" | "out_of_reach" | "no_special":
            yield Trait(key, True)
        case "later":
            yield Trait("rounds_on", 1)
        case "in_round":
            yield Trait("arrives", _number(word) - 1)
        case "arrives?":
            ways = [(f"{when} it", f"arrives {when} round {word}") for when in ("in", "after")]
            raise doubt(match[0], *ways)
        case "damage":
            yield from _damage(word)
        case "special":
            name, traits = split_traits(said.strip())
            yield Trait(key, quotation(name) or capitalized(unshielded(name)))
            yield from traits
        case "ready":
            yield Trait("special", capitalized(_SPELLINGS.get(word, word)))
        case "inflicts":
            yield Trait(key, next(each for each in VERBS if each.startswith(word)))
        case "condition":
            yield Trait(key, word)
        case "build":
            yield BUILDS[word]
        case "family":
            if not (family := family_named(word)):
                raise Malformed(f"There is no picture of {quoted(said)}. Try beast, or an animal.")
            yield Trait(key, family)
        case _:
            yield Trait(f"{key}+" if key in _STATS and word[0] in "+−-" else key, _number(word))


def _damage(dice: str) -> Iterator[Trait]:
    count, die = dice.split("d")
    if not die.isdigit():
        raise Malformed(f"A monster's damage is dice alone, as in 2d6, and not {quoted(dice)}.")
    yield Trait("dice", int(count or 1))
    yield Trait("die", int(die))


def usual_condition(special: str) -> Condition | None:
    """What an attack of this name does unless the line says otherwise."""
    words = (_SPELLINGS.get(word, word) for word in special.casefold().split())
    return next((READY_SPECIALS[word] for word in words if word in READY_SPECIALS), None)


def capitalized(name: str) -> str:
    return name[:1].upper() + name[1:]
