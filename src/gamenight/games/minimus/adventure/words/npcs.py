"""Tells an NPC's line from a sentence, and from a list of several NPCs."""

import re
from collections.abc import Iterable

from gamenight.core import Malformed
from gamenight.core.adventure import key_of
from gamenight.games.minimus.adventure.words.vocabulary import FUNCTION_WORDS
from gamenight.games.minimus.model.characters.sheets import LISTED_SKILLS
from gamenight.games.minimus.model.equipment import armory
from gamenight.games.minimus.model.typed_lines.npc_lines import read_npc

_COUNTED = re.compile(r"\d{1,2} ?[x×] \S")
_WITH_A_BONUS = re.compile(r"((?:[\w'’.-]+ ){1,4})\(?\+\d{1,2}\)?(?:$|\.$|,| \(| with )")
_WITH_A_WEAPON = re.compile(r"((?:[\w'’×-]+ ){1,4})\+\d{1,2} ([^\W\d]+(?: [^\W\d]+)?)(?:,.*|\.)?")
_NO_WEAPON = FUNCTION_WORDS | {"damage", "bonus", "healing", "health", "apiece", "more", "per"}
_EVERYDAY_SKILLS = re.compile(
    r"attacks?|atk|to hit|fight(?:ing)?|combat|melee|brawl(?:ing)?|unarmed|archery|shooting|guns"
    r"|defence|stealth|perception|athletics|strength|tracking|intimidation|deception|magic"
)


def is_npc_line(text: str) -> bool:
    """
    >>> [is_npc_line(each) for each in ("2x Guard", "Troll +4, claws", "Give them +2.")]
    [True, True, False]
    """
    found = _WITH_A_BONUS.match(text)
    if not found and (armed := _WITH_A_WEAPON.fullmatch(text)):
        is_counted = re.match(r"\d{1,2} ", text) or re.search(r" [x×]\d", armed[1])
        is_thing = armory.kind_of(armed[1]) or not _NO_WEAPON.isdisjoint(armed[2].lower().split())
        found = armed if (is_counted or armory.kind_of(armed[2])) and not is_thing else None
    if found and re.search(r"\(\+[^()]*\) (?!with )[a-z]", text):
        return False  # A sentence goes on after the numbers.
    if found:
        words = set(found[1].casefold().split()) - {"the", "a", "an"}
        return words.isdisjoint(FUNCTION_WORDS | {"get", "gets", "give", "gives", "add", "roll"})
    return bool(_COUNTED.match(text))


def skill_or_npc(line: str, skills: Iterable[str] = ()) -> str:
    """A name with a bonus that would be read as a skill, though no such skill is known.

    >>> skill_or_npc("Guard +2, Ogre +3"), skill_or_npc("Guard +2, Notice +3, Juggling 2")
    ('Ogre', '')
    """
    try:
        npc = read_npc(line)
    except Malformed:
        return ""  # Whoever reads the line says why.
    known = {key_of(each) for each in (*LISTED_SKILLS, armory.FISTS.skill, *skills)}
    for name in (each.name for each in npc.skills):
        key = key_of(name)
        is_known = key in known or _EVERYDAY_SKILLS.fullmatch(key) or armory.kind_of(name)
        if not is_known and re.search(rf"(?<!\w){re.escape(key)}[ :(]*\+", key_of(line)):
            return name
    return ""
