"""An NPC as the GM types it: `2x Guard +2, Defense 3, spear, mail, Tough!, 1 bennie, hidden`."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from gamenight.core import Malformed
from gamenight.core.text.plurals import is_plural, singular
from gamenight.core.text.typed_lines import (
    Numbered,
    Phrase,
    counted_name,
    doubt,
    in_digits,
    numbered,
    phrases_in,
    quoted,
    unquoted,
    without_prices,
)
from gamenight.games.minimus.model.equipment import armory
from gamenight.games.minimus.model.equipment.armory import Gear
from gamenight.games.minimus.model.typed_lines import gear_lines, hiding_words, npc_skills
from gamenight.games.minimus.model.typed_lines.everyday_words import plain_npc
from gamenight.games.minimus.model.typed_lines.gear_lines import as_name, in_range
from gamenight.games.minimus.state import MAX_NPCS
from gamenight.games.minimus.state.item_kinds import ItemKind
from gamenight.games.minimus.state.people import MAX_BENNIES, MAX_RANK, Skill

EXAMPLE = "2x Guard +2, Defense 3, spear, mail, Tough!, 1 bennie"

_BENNIES = re.compile(r"(?i)(?:(\d{1,9}|an?) ?x? )?benn(?:y|ies?|ys)(?: x?(\d{1,9}))?")
_COUNT = re.compile(r"(?i)[x×] ?(\d{1,9})|(\d{1,9}) ?(?:[x×]|of them)")
_BONUS = re.compile(
    r"(?i)|bonus|rank|level|skill"
    r"|(?:(?:on|to|in) )?(?:all|every|everything|other)(?: rolls?| skills?)?"
)
# A count in words before a name, or "with" before an item, in some common languages.
_IN_ANOTHER_LANGUAGE = re.compile(
    r"^(?i:dos|tres|cuatro|cinco|seis|deux|trois|quatre|cinq|zwei|drei|vier|fünf|sechs|due|tre"
    r"|quattro|cinque|dois|três|quatro|twee|drie|dwa|trzy) \w|\w (?:con|com|avec|mit|met) \w"
)
# Where a comma was left out: "Thug +2 knife", "Tough! Fast!", "Defense 3 Stealth 2".
_AFTER_A_BONUS = re.compile(r"(?i)(\S ?\+ ?\d+|!) (?!two|(?:on|to) (?:all|every|other|hit))(?=\w)")
_AFTER_A_RANK = re.compile(
    r"(?i)(\w(?<!\bof)(?<!type)(?<!mark)(?<!\bmk)(?<!model)(?<!level) \d+)"
    r" (?!two|ft|feet|m\b|x\b)(?=\w)"
)


@dataclass
class NpcLine:
    name: str = ""
    count: int | None = None
    bonus: int | None = None
    bennies: int = 0
    hidden: bool = False
    skills: list[Skill] = field(default_factory=list)
    abilities: list[str] = field(default_factory=list)
    gear: list[Gear] = field(default_factory=list)

    @property
    def has_numbers(self) -> bool:
        """Whether it says more than who they are."""
        carried = self.skills or self.abilities or self.gear or self.bennies
        return self.bonus is not None or bool(carried)


def read_npc(line: str, known_kinds: Sequence[ItemKind] = (), hidden: bool = False) -> NpcLine:
    """Reads one line. `hidden` hides the NPC whatever its line says.

    `known_kinds` is what the table knows of items.

    >>> npc = read_npc("three guards (hidden) with spears")
    >>> npc.count, npc.name, npc.hidden, [item.name for item in npc.gear]
    (3, 'Guard', True, ['spear'])
    """
    line = hiding_words.with_plain_answers(plain_npc(without_prices(line)))
    if line.lstrip().startswith(",") and not line.lstrip().startswith((", hidden", ", visible")):
        line = ""
    phrases = phrases_in(line, gear_lines.is_one_item, plain=["on"])
    phrases, hidden = hiding_words.take_hiding(list(_split_after(phrases, _AFTER_A_BONUS)), hidden)
    reader = _Reader(NpcLine(hidden=hidden), known_kinds)
    for phrase in _split_after(_rejoin(reader.read_name(phrases), known_kinds), _AFTER_A_RANK):
        reader.read(phrase)
    return reader.finished()


def read_numbers(numbers: str, known_kinds: Sequence[ItemKind] = ()) -> NpcLine:
    """Reads a line without its name, as a person on the map keeps it.

    >>> npc = read_numbers("+2, Defense 3, spear")
    >>> npc.bonus, [skill.name for skill in npc.skills], [item.name for item in npc.gear]
    (2, ['Defense'], ['spear'])
    """
    npc = read_npc(f"Someone, {numbers}", known_kinds)
    if (npc.count or 1) > 1:
        raise Malformed(f"These are one person’s numbers, so they cannot count {npc.count}.")
    return npc


def without_name(line: str, name: str) -> str:
    """A person's numbers, from a line that may begin with their name, or with a word of it.

    >>> without_name("Egil +2, axe", "Egil the Red"), without_name("Bow 3", "Tom Bow")
    ('+2, axe', 'Bow 3')
    """
    word = "|".join(re.escape(each) for each in name.split())
    whole = r"\s+".join(re.escape(each) for each in name.split())
    named = rf"(?i)^(?:{whole}(?!\w)|(?:{word})(?=\s*\+))[\s,:]*"
    return re.sub(named, "", line.strip())


def _split_after(phrases: list[Phrase], ending: re.Pattern[str]) -> Iterator[Phrase]:
    """Splits the phrases where `ending` shows that a comma was left out."""
    for phrase in phrases:
        text = phrase.text if unquoted(phrase.text) else ending.sub("\\1\n", phrase.text)
        first, *rest = text.split("\n")
        yield phrase._replace(text=first)
        yield from (phrase._replace(text=each, link="comma") for each in rest)


def _rejoin(phrases: list[Phrase], known_kinds: Sequence[ItemKind]) -> list[Phrase]:
    """Puts together "Defense: 3", "Hide and Seek 2" and "Good with animals!"."""
    joined: list[Phrase] = []
    for phrase in phrases:
        before = joined[-1].text if joined else "!"
        if before[-1] in "!0123456789" or not (glue := _joiner(before, phrase, known_kinds)):
            joined.append(phrase)
        else:
            joined[-1] = joined[-1]._replace(text=f"{before}{glue}{phrase.text}")
    return joined


def _joiner(before: str, phrase: Phrase, known_kinds: Sequence[ItemKind]) -> str:
    """The text that joins `phrase` to the one before it, or nothing if they stay apart."""
    kind = armory.kind_of(before, known_kinds)
    if phrase.link == "colon" and re.match(r"[+−-]?\d+\b", phrase.text):
        return " "
    if phrase.link == "open" and re.fullmatch(r"[+−-]?\d+", phrase.text):
        if kind and phrase.text.isdecimal() and not is_plural(before):
            rank = f"{before} {phrase.text}"
            several = f"{before} x{phrase.text}"
            raise doubt(f"{before} ({phrase.text})", ("a rank", rank), ("that many", several))
        return " x" if kind and phrase.text.isdecimal() else " "
    if phrase.link in ("and", "with") and before[0].isupper():
        is_skill = numbered(phrase.text) and not gear_lines.gives_level(phrase.text)
        if kind and phrase.text.endswith("!"):
            whole = f"{before} {phrase.link} {phrase.text}"
            apart = ("an item and an ability", f"{before}, {phrase.text}")
            raise doubt(whole, apart, ("one ability", f'"{whole}" in quotation marks'))
        if not kind and (phrase.text.endswith("!") or is_skill):
            return f" {phrase.link} "
    return ""


@dataclass
class _Reader:
    npc: NpcLine
    known_kinds: Sequence[ItemKind]
    after_item: bool = False
    implied: list[Gear] = field(default_factory=list)
    """The weapons that only a skill names, as in "Bow 3"."""

    def read_name(self, phrases: list[Phrase]) -> list[Phrase]:
        """Reads the count, the name and a bonus beside it, and returns the phrases left."""
        if not phrases:
            raise Malformed(f"Start with a name, as in “{EXAMPLE}”.")
        head, *rest = phrases
        text = head.text
        if head.bracketed and rest and re.fullmatch(r"(?i)x?\d+x?", text):
            text = f"({text}) {rest.pop(0).text}"
        while rest and self._continues_name(text, rest[0]):
            more = rest.pop(0)
            text += f" ({more.text})" if more.bracketed else f" {more.link} {more.text}"
        while (bonus := numbered(text)) and bonus.signed and bonus.what:
            self._set_bonus(bonus.number)
            text = bonus.what
        worn = re.fullmatch(r"(.+) in (.+)", text)
        if worn and (kind := armory.kind_of(worn[2], self.known_kinds)) and kind.armor:
            text = worn[1]
            rest.insert(0, Phrase(worn[2], "comma"))
        if _IN_ANOTHER_LANGUAGE.search(text) and not unquoted(text):
            parts = ("a count and what they carry", "it like “3x Guardia, espada”")
            raise doubt(text, parts, ("one of that name", f'"{text}" in quotation marks'))
        self.npc.count, name = counted_name(text) if not unquoted(text) else (None, text)
        if not name or not re.search(r"[^\d\s+−.-]", name):
            raise Malformed(f"Start with a name, as in “{EXAMPLE}”.")
        self.npc.name = name
        return rest

    def _continues_name(self, name: str, phrase: Phrase) -> bool:
        """True for the ends of "Tom and Jerry", "Man with No Name" and "Voss (the Bold)"."""
        if re.search(r"\+ ?\d+$", name) or phrase.text.endswith("!"):
            return False
        rank = numbered(phrase.text)
        if armory.kind_of(rank.what if rank else phrase.text, self.known_kinds):
            return False
        if phrase.link == "open":
            return phrase.text.startswith("the ")
        if phrase.link == "and" and (counted_name(name).number or counted_name(phrase.text).number):
            raise Malformed(f"A line adds one kind of NPC; give {quoted(phrase.text)} its own.")
        if phrase.link == "with":
            return phrase.text.startswith(("the ", "no ", "No "))
        return phrase.link == "and" and (not rank or rank.signed)

    def read(self, phrase: Phrase) -> None:
        text = unquoted(phrase.text) or phrase.text.rstrip(".")
        follows = self.after_item
        self.after_item = False
        rank = None if gear_lines.gives_level(text) else numbered(text)
        if found := _BENNIES.fullmatch(in_digits(text)):
            number = found[1] or found[2] or "a"
            bennies = int(number) if number.isdecimal() else 1
            self.npc.bennies = in_range(bennies, MAX_BENNIES, "Bennies")
        elif text.endswith("!"):
            self.npc.abilities.append(as_name(text))
        elif (found := _COUNT.fullmatch(text)) and not (follows and phrase.bracketed):
            self._set_count(int(found[1] or found[2]))
        elif rank and _BONUS.fullmatch(rank.what):
            self._read_lone_number(rank, phrase)
        elif rank and not self._is_quantity(rank):
            self._read_rank(rank, phrase)
        else:
            gear_lines.add_phrase(self.npc.gear, phrase, self.known_kinds, follows)
            self.after_item = True

    def _is_quantity(self, rank: Numbered) -> bool:
        plain = armory.kind_of(rank.what, self.known_kinds) == armory.NEITHER
        return (plain and is_plural(rank.what)) or rank.what.endswith((" x", " ×"))

    def _read_lone_number(self, rank: Numbered, phrase: Phrase) -> None:
        name = self.npc.name
        may_count = not (rank.signed or rank.what or self.npc.count is not None)
        if may_count and phrase.link == "open" and is_plural(name):
            self._set_count(rank.number)
        elif may_count and (phrase.link == "open" or is_plural(name)):
            several = f"{rank.number}x {name}"
            bonus = f"{name} +{rank.number}"
            raise doubt(phrase.text, (f"{rank.number} of them", several), ("a bonus", bonus))
        else:
            self._set_bonus(rank.number)

    def _read_rank(self, rank: Numbered, phrase: Phrase) -> None:
        name = as_name(rank.what)
        if re.search(r"\+ ?\d", name):
            raise Malformed(f"Put a comma between the skills in {quoted(name)}.")
        if re.match(r"\d+x? ", name) and is_plural(name):
            raise Malformed(f"A line adds one kind of NPC; give {quoted(phrase.text)} its own.")
        kind = armory.kind_of(name, self.known_kinds) or armory.NEITHER
        if (
            rank.signed
            and phrase.link == "and"
            and self._is_only_a_name_so_far()
            and kind == armory.NEITHER
        ):
            skill = ("a skill", f'", {name} {rank.number}"')
            raise doubt(phrase.text, skill, ("another NPC", "it on a line of its own"))
        beside_name = phrase.link in ("with", "and", "close")
        may_be_bonus = rank.signed and self.npc.bonus is None and beside_name
        if may_be_bonus and armory.kind_of(name, self.known_kinds):
            bonus = ("its bonus", f"{self.npc.name} {rank.number:+}, {name}")
            raise doubt(phrase.text, bonus, ("that alone", f"{name} {rank.number}"))
        if kind.armor:
            self.npc.gear.append(Gear(name, armor=in_range(rank.number, 4, "Armor's level")))
            return
        self.npc.skills.append(Skill(name, in_range(rank.number, MAX_RANK, "A rank")))
        if kind.weapon and rank.signed and rank.number < (self.npc.bonus or 0):
            better = f"{name} weapon {min(kind.weapon + rank.number, 5)}"
            lower = ("a rank below its bonus", f"{name} {rank.number}")
            raise doubt(f"{name} +{rank.number}", lower, ("a better weapon", better))
        weapon = "Bow" if name.casefold() == "archery" else singular(name)
        if kind.weapon or weapon == "Bow":
            self.implied.append(Gear(weapon, skill=name))
            self.npc.gear.append(self.implied[-1])

    def _is_only_a_name_so_far(self) -> bool:
        return not (self.npc.skills or self.npc.gear or self.npc.abilities)

    def _set_bonus(self, bonus: int) -> None:
        if self.npc.bonus not in (None, bonus):
            raise Malformed(
                f"This line gives two bonuses, +{self.npc.bonus} and {bonus:+}; "
                'name the skill that one is for, as in "Defense 3".'
            )
        self.npc.bonus = in_range(bonus, MAX_RANK, "A bonus")

    def _set_count(self, count: int) -> None:
        if self.npc.count not in (None, count):
            raise Malformed(f"This line gives two counts, {self.npc.count} and {count}.")
        self.npc.count = count

    def finished(self) -> NpcLine:
        npc = self.npc
        if npc.count is not None and not in_range(npc.count, MAX_NPCS, "The number of NPCs"):
            raise Malformed("Add at least one NPC.")
        if exact := unquoted(npc.name):
            npc.name = exact
        elif (npc.count or 1) > 1:
            npc.name = singular(npc.name[0].upper() + npc.name[1:])
            for item in npc.gear:  # "3 guards with spears" have a spear each
                kind = armory.kind_of(item.name, self.known_kinds)
                if kind and kind.weapon and " " not in item.name:
                    item.name = singular(item.name)
        as_name(npc.name)
        npc.gear = npc_skills.assign_weapon_skills(
            npc.skills, npc.gear, self.implied, self.known_kinds
        )
        return npc
