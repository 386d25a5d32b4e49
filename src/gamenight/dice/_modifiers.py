"""Reads the modifiers that follow dice or a pool."""

import re

from gamenight.dice._errors import MAX_MODIFIERS
from gamenight.dice._scanner import Scanner
from gamenight.dice._tree import Clamp, Condition, Count, Dice, Explode, Keep, Modifier, Reroll

COMPARISON = re.compile(r"<=|>=|==|!=|<|>|=")
_NAME = re.compile(r"k[hl]?|d(?!is)[hl]?|p[hl]|r[or]?|min?|ma(?:x)?|cs|!(?!=(?!=))|e|x")
_ONLY_NAMES = re.compile(
    r"(?:adv(?:antage)?|dis(?:advantage)?|[kdp][hl]|r[or]|min?|max?|cs|df|[kdrex])*+[pmc]?"
)
_MULTIPLIER = re.compile(r"[0-9]+|[({]|d[0-9%f]")
_MINUS = re.compile(r"-(?=[0-9])")
_FOREIGN = re.compile(r"!!|!p(?![hl])|!o|xo")


class ModifierReader:
    """`dice` is `None` after a pool. The term that is being modified starts at `start`."""

    def __init__(self, scanner: Scanner, dice: Dice | None, start: int) -> None:
        self.scanner = scanner
        self.dice = dice
        self.start = start
        self.found: list[Modifier] = []

    def read(self) -> tuple[Modifier, ...]:
        scanner = self.scanner
        while True:
            at = scanner.at
            if scanner.take(_FOREIGN):
                raise scanner.error(
                    at, scanner.at, "is not a kind of roll known here, so explode with a plain !"
                )
            name = "" if self._sees_plain_word() else scanner.take(_NAME)
            if not name or (name == "x" and self._multiplies(at)):
                scanner.at = at
                return tuple(self.found)
            modifier = self._modifier(name, at)
            if self.found and isinstance(self.found[-1], Count):
                raise scanner.error(
                    at, scanner.at, "comes after the dice are counted, so move it before cs"
                )
            if len(self.found) == MAX_MODIFIERS:
                raise scanner.error(
                    at, scanner.at, f"is too many, as dice can take {MAX_MODIFIERS} modifiers"
                )
            self.found.append(modifier)

    def _sees_plain_word(self) -> bool:
        """Whether what comes next is a word such as "damage", which only starts like a modifier."""
        scanner = self.scanner
        if not scanner.peek().isalpha():
            return False
        letters = scanner.code[scanner.at : scanner.word_at(scanner.at)[1]]
        return not _ONLY_NAMES.fullmatch(letters)

    def _multiplies(self, at: int) -> bool:
        """Whether the x just read is a times sign and not an explosion."""
        scanner = self.scanner
        if self.dice is None or (self.found and isinstance(self.found[-1], Count)):
            return self.dice is None or bool(scanner.take(_MULTIPLIER))
        after = scanner.take(_MULTIPLIER)
        if after.startswith("d") or (after.isdigit() and int(after) in self.dice.faces):
            scanner.number()
            term, rest = scanner.code[self.start : at], scanner.code[at + 1 : scanner.at]
            explode = "!" if after.startswith("d") else "e"
            raise scanner.error(
                at,
                scanner.at,
                f"could mean two things, so write {term}*{rest} to multiply "
                f"or {term}{explode}{rest} to explode",
            )
        return bool(after)

    def _modifier(self, name: str, at: int) -> Modifier:
        if name[0] in "kdp":
            return self._keep(name, at)
        if name[0] == "m":
            limit = self._target(signed=True)
            if limit is None:
                raise self.scanner.error(at, self.scanner.at, f"needs a number, as in {name}2")
            return Clamp(name.startswith("mi"), limit)
        if name == "cs":
            when = self._condition(at, signed=True)
            if when is None:
                raise self.scanner.error(at, self.scanner.at, "needs what to count, as in cs>=5")
            return Count(when)
        if self.dice is None:
            raise self.scanner.error(
                at, self.scanner.at, "works only on dice, so move it inside the brackets"
            )
        if name[0] == "r":
            return self._reroll(name, at, self.dice)
        return self._explode(at, self.dice)

    def _keep(self, name: str, at: int) -> Keep:
        count = self.scanner.number()
        count = 1 if count is None else count
        if name == "d" and self.dice and not self.found and count > self.dice.count:
            raise self.scanner.error(
                at,
                self.scanner.at,
                f"would drop more dice than are rolled, so write +d{count} to add a die",
            )
        drop = name[0] != "k"
        return Keep(drop, name.endswith("h") or name == "k", count)

    def _reroll(self, name: str, at: int, dice: Dice) -> Reroll:
        when = self._condition(at, signed=dice.fudge) or Condition("=", dice.faces[0])
        if name == "rr" and when.count_in(dice.faces) == dice.sides:
            raise self.scanner.error(
                at, self.scanner.at, "rerolls every face and would never end, so use ro instead"
            )
        return Reroll(when, once=name != "rr")

    def _explode(self, at: int, dice: Dice) -> Explode:
        scanner, sign_at = self.scanner, self.scanner.at
        when = self._condition(at, signed=False) or Condition("=", dice.faces[-1])
        matching = when.count_in(dice.faces)
        if when.target > dice.faces[-1] and scanner.code[sign_at] in "<>=!":
            term, test = scanner.code[self.start : sign_at], scanner.code[sign_at : scanner.at]
            endless = "would never end" if matching else "can never explode"
            raise scanner.error(
                at, scanner.at, f"{endless}, so write ({term}){test} to compare the total"
            )
        if matching == dice.sides:
            raise scanner.error(
                at, scanner.at, "explodes on every face and would never end, so leave a face out"
            )
        return Explode(when)

    def _condition(self, at: int, signed: bool) -> Condition | None:
        sign = self.scanner.take(COMPARISON)
        target = self._target(signed or bool(sign))
        if target is not None:
            return Condition("=" if sign in ("", "==") else sign, target)
        if sign:
            raise self.scanner.error(at, self.scanner.at, "needs a number after it")
        return None

    def _target(self, signed: bool) -> int | None:
        negative = signed and self.scanner.take(_MINUS)
        number = self.scanner.number()
        return -number if number and negative else number
