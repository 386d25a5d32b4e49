"""Reads a typed line as monsters: which words are the count, the name and the traits."""

import re
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from typing import NamedTuple

from gamenight.core import Malformed
from gamenight.core.text.plurals import is_plural, singular, singular_forms
from gamenight.core.text.typed_lines import (
    Phrase,
    closest,
    counted_name,
    doubt,
    in_digits,
    phrases_in,
    quoted,
    without_article,
)
from gamenight.core.text.verbatim import quotation, split_note, unshielded
from gamenight.core.text.words import one_line
from gamenight.games.d20.model.monsters.bestiary import Kind, bestiary, fresh_copy, invent
from gamenight.games.d20.model.monsters.families import family_named
from gamenight.games.d20.model.monsters.lines.shaping import settled, shape
from gamenight.games.d20.model.monsters.lines.traits import (
    KEYWORDS,
    READY_SPECIALS,
    Trait,
    capitalized,
    ends_in_a_special,
    split_traits,
    starts_plainly,
    traits_in,
)
from gamenight.games.d20.state import Monster
from gamenight.games.d20.state.house_rules import HouseRules
from gamenight.games.d20.state.limits import MAX_MONSTERS

EXAMPLE = "3 giant eels level 2, poison"
SLIP = 0.9  # of difflib's ratio: a "Storm lord" is no slip for a "Storm crow"
_BEFORE_A_NAME = re.compile(
    r"(?i)(ego(?: \d+)?|hidden|(?:level|lvl|lv)[ .-]?\d+|l\d+|\d+(?:st|nd|rd|th)[ -]level) (.+)"
)
_BULLET = re.compile(r"(?i)^(?:[-*•] )?(?:(?:boss|monsters?|enem(?:y|ies)): )?")
Known = dict[str, Kind | Monster]


class _Group(NamedTuple):
    name: str
    kind: Kind | Monster | None
    traits: list[Trait]


def read_monsters(
    line: str, house: HouseRules, level: int, known: Sequence[Monster] = (), this_round: int = 1
) -> list[Monster]:
    """Every monster that the line makes. None has an id yet.

    A name is looked up among the `known`, then in the bestiary. Any other is invented at `level`.
    """
    kinds: list[Kind | Monster] = [*bestiary().values(), *known]
    by_name = {_key(kind.name): kind for kind in kinds}
    monsters = []
    for group in (group for row in line.splitlines() for group in _groups(row, by_name)):
        said = settled(group.traits)
        if "count" not in said and (name := said.get("plural")):
            raise doubt(name, ("three of them", f"3 {name}"), _as_a_name(name))
        kind = group.kind or Kind(group.name, level)
        model = invent(house, kind) if isinstance(kind, Kind) else fresh_copy(kind, "")
        for _ in range(said.get("count", 1)):
            monster = fresh_copy(model, "")
            shape(house, monster, said, this_round)
            monsters.append(monster)
        if len(monsters) > MAX_MONSTERS:
            raise Malformed(f"An encounter holds at most {MAX_MONSTERS} monsters.")
    if not monsters:
        raise Malformed(f"Name a monster, as in {quoted(EXAMPLE)}.")
    return monsters


def _key(name: str) -> str:
    return without_article(one_line(name.casefold().replace("-", " ").replace("’", "'")))


def _groups(row: str, known: Known) -> list[_Group]:
    start, note, is_quoted = split_note(_BULLET.sub("", one_line(row)))
    clauses = re.sub(r" \+ (\d+x? [^,;+]+)", _as_next_kind, start).split(";")
    groups = [group for clause in clauses for group in _clause(clause, known)]
    if note is not None and groups:
        if not is_quoted:
            _check_note(note)
        groups[-1].traits.append(Trait("notes", note))
    return groups


def _as_next_kind(found: re.Match[str]) -> str:
    """In "a bear + 2 wolves" the sign parts two kinds, and in "a bear + 2 armor" it does not."""
    return f"; {found[1]}" if family_named(found[1]) else found[0]


def _check_note(note: str) -> None:
    for mark, after in re.findall(r"([,;]) ?([^,;]+)", note):
        if (starts_plainly(after) and traits_in(after)) or (mark == ";" and after[0].isdigit()):
            raise Malformed(
                f"A note runs to the end of the line. Put {quoted(after)} before it, "
                "or the note in quotation marks."
            )


def _clause(clause: str, known: Known) -> list[_Group]:
    def is_whole(run: str) -> bool:
        is_special = ends_in_a_special(run) and not re.search(r"[(\[] ?\w| [|/–—-] ", run)
        return is_special and not traits_in(re.split(" (?:and|with) ", run)[-1])

    phrases = phrases_in(clause, is_whole, plain=("on", "colon"))
    groups: list[_Group] = []
    for phrase, following in zip(phrases, [*phrases[1:], None], strict=False):
        if not groups:
            groups.append(_head(phrase.text, known))
        elif traits := _traits(phrase, following):
            if len(groups) > 1 and not phrase.bracketed and not _is_described(groups[-2]):
                raise Malformed(
                    f"Is {quoted(unshielded(phrase.text))} for all of them, or only the last? "
                    "Put a semicolon between the kinds, and give each its own words."
                )
            groups[-1].traits.extend(traits)
        else:
            groups.append(_another_kind(phrase, known))
    return groups


def _is_described(group: _Group) -> bool:
    return any(trait.key not in ("count", "plural") for trait in group.traits)


def _traits(phrase: Phrase, following: Phrase | None) -> list[Trait] | None:
    text = phrase.text
    if text.isdecimal():
        if phrase.bracketed:
            return traits_in(f"x{text}")
        raise doubt(text, (f"{text} of them", f"x{text}"), ("their level", f"level {text}"))
    if traits := traits_in(text):
        return traits
    # Whatever is said to stun, weaken or hinder is a special attack: "tail swipe (stuns)".
    name, traits = split_traits(text)
    after = traits or (following and following.bracketed and traits_in(following.text)) or []
    if after and after[0].key in ("inflicts", "condition") and not re.search(r"\d", name):
        return [Trait("special", capitalized(unshielded(without_article(name)))), *traits]
    return None


def _another_kind(phrase: Phrase, known: Known) -> _Group:
    """A second kind in one clause must be plainly a monster: "2 heads" is none."""
    text = unshielded(phrase.text)
    name, _ = split_traits(phrase.text)
    if re.fullmatch(r"\d+ (?:is|are|of them)|\d+", in_digits(f"{name} ").strip()):
        raise Malformed('Write those that differ apart, as in "2 ogres; 1 ogre, hidden".')
    if phrase.link != "with" and not phrase.bracketed and not starts_plainly(name):
        count, what = counted_name(name)
        is_counted = count is not None or without_article(what) != what
        if _find(what, known) or (is_counted and family_named(what)):
            return _head(phrase.text, known)
    if slip := closest(re.sub(r"[\d ]+$", "", text.casefold()), KEYWORDS):
        raise Malformed(f"{quoted(text)} is not understood. Did you mean {slip}?")
    raise Malformed(
        f"{quoted(text)} is not understood. Write special: before an attack's name, note: before "
        "a remark, or a semicolon before another monster."
    )


def _head(text: str, known: Known) -> _Group:
    """Reads the phrase that holds the name."""
    has_name = _BEFORE_A_NAME.match(text) and not text.split()[-1].isdigit()
    if not (_find(text, known) or has_name) and starts_plainly(text) and traits_in(text):
        raise Malformed(f"Begin with the monster's name, as in {quoted(EXAMPLE)}.")
    count, name, traits = _parts(text.rstrip(".! "), known)
    if count is not None:
        traits.append(Trait("count", count))
    if (literal := quotation(name)) is not None:
        kind = known.get(_key(literal))
        if not literal:
            raise Malformed(f"Name a monster, as in {quoted(EXAMPLE)}.")
        return _Group(literal, kind if kind and kind.name == literal else None, traits)
    return _Group(name, _find(name, known), traits)


def _parts(text: str, known: Known) -> tuple[int | None, str, list[Trait]]:
    if _key(text) in known:
        return None, text, []
    count = None
    traits: list[Trait] = []
    # Twice, since the count may stand before or after such words: "2 ego ogres", "ego ogre x2".
    text = _without_leading(text, traits, known)
    if article := re.match(r"(?i)an? (?!pair|couple|trio|dozen|few)", text):
        count = 1
        text = _without_leading(text[article.end() :], traits, known)
    if leading := re.match(r'([^\s"]+(?: x)? )(.+)', text):
        rest = _without_leading(leading[2], inner := list[Trait](), known)
        if inner and counted_name(f"{leading[1]}rats").number is not None:
            text = leading[1] + rest
            traits += inner
    name, trailing = split_traits(text)
    if trailing and re.search(r"(?i)\b(?:not|no|never)$", name):
        raise Malformed(f"{quoted(text)} is not understood. Leave out what a monster is not.")
    traits += trailing
    if quotation(name) is None and _key(name) not in known:
        number, name = counted_name(name)
        count = count if number is None else number
        name = _without_leading(name, traits, known)
    if quotation(name) is None and _key(name) not in known:
        name = _plain_name(unshielded(name), traits, known)
    return count, name, traits


def _without_leading(text: str, traits: list[Trait], known: Known) -> str:
    """Moves the likes of "ego" and "level 2" from before a name into `traits`."""
    while _key(text) not in known and (found := _BEFORE_A_NAME.fullmatch(text)):
        word, rest = found.groups()
        if word == "Hidden" and rest[0].isupper() and not _find(rest, known):
            raise doubt(text, ("one in hiding", f"{rest}, hidden"), _as_a_name(text))
        traits += traits_in(re.sub(r"-(?=\d)", " ", word)) or []
        text = rest
    return text


def _plain_name(name: str, traits: list[Trait], known: Known) -> str:
    """One monster's name, from words that are not in quotation marks."""
    if not re.search(r"[^\W\d]", name):
        raise Malformed(f"Name a monster, as in {quoted(EXAMPLE)}.")
    start, _, last = name.rpartition(" ")
    if is_plural(start) and not re.search(r" (?:of|in|on)\b", start) and (more := traits_in(last)):
        traits += more  # "3 eels poison"
        name = start
    as_a_name = _as_a_name(name)
    if unclear := next(_doubts(name), None):
        raise unclear
    if is_plural(name):
        traits.append(Trait("plural", name))
    if kind := _find(name, known):
        return kind.name
    name = capitalized(singular(name))
    if near := get_close_matches(_key(name), known, n=1, cutoff=SLIP):
        raise doubt(name, ("the one in the bestiary", known[near[0]].name), as_a_name)
    return name


def _as_a_name(name: str) -> tuple[str, str]:
    return "one of that name", f'"{name}" in quotation marks'


def _doubts(name: str) -> Iterator[Malformed]:
    """Signs that a name holds a trait that went wrong."""
    as_a_name = _as_a_name(name)
    words = name.split()
    for index, word in enumerate(words[1:], 1):
        start = " ".join(words[:index])
        rest = " ".join(words[index:])
        slip = closest(word.casefold(), ("hidden", "level", "arrives"))
        if starts_plainly(rest) or slip:
            meant = f"{start}, {slip or word}{rest.removeprefix(word)}"
            yield doubt(name, ("a trait, with a comma after each", meant), as_a_name)
    if len(words) > 1 and words[-1] in READY_SPECIALS and family_named(words[-2]):
        yield doubt(name, ("its attack", f"{' '.join(words[:-1])}, {words[-1]}"), as_a_name)
    if found := re.fullmatch(r"(.+?)(?: \+)? (\d+ .+)", name):
        yield doubt(name, ("two kinds", f"{found[1]}; {found[2]}"), as_a_name)
    if found := re.fullmatch(r"(.+) (\d+)", name):
        start, number = found.groups()
        several = (f"{number} of them", f"{number} {start}")
        yield doubt(name, several, ("its level", f"{start} level {number}"), as_a_name)


def _find(name: str, known: Known) -> Kind | Monster | None:
    return next((known[form] for form in singular_forms(_key(name)) if form in known), None)
