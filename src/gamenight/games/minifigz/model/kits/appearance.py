"""The phrases of a kit that change no rule: its look, colours and photo, and its attacks' names."""

import re
from collections.abc import Iterable

from gamenight.core import Malformed, listed, one_line
from gamenight.core.text.typed_lines import closest, quoted, without_article
from gamenight.games.minifigz.model.kits.toys import toy_for
from gamenight.games.minifigz.model.kits.vocabulary import squeezed
from gamenight.games.minifigz.state.kit import ATTACK_NAME_LENGTH, NOT_IN_A_NAME, Kit
from gamenight.games.minifigz.state.looks import COLOURS, LOOKS, MAX_COLOURS, LookName

_LOOK = re.compile(r"(?:looks?(?: like)?|looking like|drawn as|dressed as) (.+)")
_PAINTED = re.compile(r"(?:painted|colou?red|colou?rs?) (.+)")
_PHOTO = re.compile(r"photo ([0-9a-f]{12})")
_OTHER_COLOURS = {"gray": "grey", "silver": "grey", "golden": "gold", "violet": "purple"}


def read_appearance(phrase: str) -> tuple[str, object, str] | None:
    """The field of a kit that a phrase gives, its value, and what several of those are called."""
    text = one_line(phrase).casefold().removesuffix(".")
    if len(re.split(" (?:and|with|on|riding) ", text)) > (2 if _PAINTED.match(text) else 1):
        return None
    if found := _LOOK.fullmatch(text):
        return "look", _look_named(without_article(found[1])), "looks"
    if found := _PHOTO.fullmatch(text):
        return "photo", found[1], "photos"
    if found := _PAINTED.fullmatch(text):
        colours = _colours_named(found[1])
        return ("colours", colours, "sets of colours") if colours else None
    return None


def _hint(word: str, known: Iterable[str], otherwise: str) -> str:
    return f'did you mean "{near}"?' if (near := closest(word, known)) else otherwise


def _look_named(name: str) -> LookName:
    if name in ("plain", "minifig"):
        return "plain"
    if (toy := toy_for(squeezed(name))) and toy.look:
        return toy.look
    if toy:
        raise Malformed(f"A {toy.name} is a body and not a look: write {quoted(toy.parts)}.")
    hint = _hint(name, LOOKS, 'the builder shows them all, such as "wizard" and "dragon".')
    raise Malformed(f"There is no look called {quoted(name)}; {hint}")


def _colours_named(text: str) -> tuple[str, ...] | None:
    """None if only the first is a colour, as in "red and a sword"."""
    words = [_OTHER_COLOURS.get(word, word) for word in text.split() if word not in ("and", "&")]
    if not words or words[0] not in COLOURS:
        hint = _hint(text, COLOURS, f"choose from {listed(COLOURS)}.")
        raise Malformed(f"There is no colour called {quoted(text)}; {hint}")
    if any(word not in COLOURS for word in words):
        return None
    if len(words) > MAX_COLOURS:
        raise Malformed(f"A figure has at most {MAX_COLOURS} colours.")
    return tuple(words)


def attack_name(typed: str) -> str:
    name = one_line(typed.strip(' "“”„'))
    if mark := re.search(f"[{NOT_IN_A_NAME}]", name):
        what = {",": "a comma", ";": "a semicolon", ":": "a colon"}.get(mark[0], mark[0])
        raise Malformed(f"An attack's name cannot hold {what} because lists are split there.")
    if len(name) > ATTACK_NAME_LENGTH:
        raise Malformed(f"An attack's name can be at most {ATTACK_NAME_LENGTH} characters long.")
    return name


def appearance_phrases(kit: Kit) -> list[str]:
    phrases = []
    if kit.look:
        phrases.append("looks plain" if kit.look == "plain" else f"looks like {kit.look}")
    if kit.colours:
        phrases.append(f"painted {' and '.join(kit.colours)}")
    if kit.photo:
        phrases.append(f"photo {kit.photo}")
    return phrases
