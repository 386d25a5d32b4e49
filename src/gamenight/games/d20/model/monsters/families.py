"""What a monster looks like, going by the words of its name."""

import re
from functools import cache, lru_cache
from importlib.resources import files

import msgspec

from gamenight.core.text.plurals import singular_forms
from gamenight.games.d20.state import Monster
from gamenight.games.d20.state.terms import Family

_AFTER_THE_NOUN = re.compile(r" (?:of|in|on|at|from|under|with|the) ")
SHORTEST_ENDING = 4  # A werewolf is a wolf, but a pirate is no rat.


@cache
def _words() -> dict[str, dict[str, Family]]:
    text = files(__package__).joinpath("families.toml").read_text(encoding="utf-8")
    ranks = msgspec.toml.decode(text, type=dict[str, dict[Family, str]])
    return {
        rank: {
            word: family for family, words in families.items() for word in (family, *words.split())
        }
        for rank, families in ranks.items()
    }


def _look_up(word: str, rank: str) -> Family | None:
    known = _words()[rank]
    forms = singular_forms(word)
    endings = (forms[1][start:] for start in range(3, len(forms[1]) - SHORTEST_ENDING + 1))
    return next((known[form] for form in (*forms, *endings) if form in known), None)


@lru_cache(maxsize=1024)  # Every view asks for every monster.
def family_named(name: str) -> Family | None:
    """
    >>> [family_named(it) for it in ("Giant eels", "Rat king", "Bell ringer", "Werewolf", "Zog")]
    ['eel', 'rat', 'person', 'hound', None]
    """
    # The noun comes first, then what describes it, and then what follows, as in "Mother of eels".
    for part in _AFTER_THE_NOUN.split(name.casefold()):
        words = re.findall(r"[^\W\d]+", part)[::-1]
        tries = [(word, rank) for word in words[:1] for rank in ("creatures", "things")]
        tries += [(word, rank) for rank in _words() for word in words]
        for word, rank in tries:
            if family := _look_up(word, rank):
                return family
    return None


def family_of(monster: Monster) -> Family:
    return monster.family or family_named(monster.name) or "beast"
