"""Reads the modifiers that follow dice or a pool."""

import re

from gamenight.dice._errors import MAX_MODIFIERS, Spelling
from gamenight.dice._reading.label import NAME
from gamenight.dice._reading.scanner import Scanner
from gamenight.dice._reading.strays import foreign
from gamenight.dice._tree import (
    Clamp,
    Condition,
    Count,
    Dice,
    Explode,
    Keep,
    Modifier,
    Reroll,
    kept,
)

COMPARISON = re.compile(r"<=|>=|==|!=|<|>|=")
_NAME = re.compile(r"k[hl]?|d(?!is)[hl]?|p[hl]|r[or]?|min?|ma(?:x)?|cs|!!|!(?!=(?!=))|e|x")
_ONLY_NAMES = re.compile(rf"{NAME}*+(?:[pmc]|cf|s[ad]?)?")
_ARGUMENT = re.compile(r"[0-9%<>=({]")
_TEST = re.compile(r"(?:<=|>=|==|<|>|=)([0-9]+)")
_MULTIPLIER = re.compile(r"[0-9]+|[({]|d[0-9%f]")
_MINUS = re.compile(r"-(?=[0-9])")
_COMMON_SIDES = (4, 6, 8, 10, 12, 20, 100)


class ModifierReader:
    """`dice` is `None` after a pool. The term has `count` dice or totals, and starts at `start`."""

    def __init__(self, scanner: Scanner, dice: Dice | None, count: int, start: int) -> None:
        self.scanner = scanner
        self.dice = dice
        self.count = count
        self.start = start
        self.found: list[Modifier] = []

    def read(self) -> tuple[Modifier, ...]:
        scanner = self.scanner
        while True:
            at = scanner.at
            if unknown := foreign(scanner):
                raise unknown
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
        end = scanner.word_at(scanner.at)[1]
        letters = scanner.code[scanner.at : end]
        if not _ONLY_NAMES.fullmatch(letters):
            return True
        # "red" and "dex" can be spelled from modifiers, though nobody means them so.
        names = re.findall(NAME, letters)
        bare = not _ARGUMENT.match(scanner.code, end)
        return len(names) > 1 and letters.endswith(names[-1]) and len(names[-1]) == 1 and bare

    def _multiplies(self, at: int) -> bool:
        """Whether the x just read is a times sign and not an explosion."""
        scanner = self.scanner
        if self.dice is None or (self.found and isinstance(self.found[-1], Count)):
            return self.dice is None or bool(scanner.take(_MULTIPLIER))
        after = scanner.take(_MULTIPLIER)
        if after.startswith("d") or (after.isdigit() and int(after) in self.dice.faces):
            scanner.number()
            rest = scanner.code[at + 1 : scanner.at]
            explode = "!+" if after.startswith("d") else "e"
            spellings = [
                Spelling(scanner.rewritten(at, scanner.at, f"*{rest}"), "multiply"),
                Spelling(scanner.rewritten(at, scanner.at, explode + rest), "explode"),
            ]
            if scanner.spaced(at) and after.isdigit() and not scanner.peek():
                line = scanner.rewritten(at, scanner.at, "")
                first = scanner.places[0]
                repeated = f"{line[:first]}{after}#{line[first:]}"
                spellings.append(Spelling(repeated, f"roll {after} times"))
            things = "two things" if len(spellings) == 2 else "several things"
            raise scanner.doubt(at, scanner.at, f"could mean {things}", *spellings)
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
        return self._explode(name, at, self.dice)

    def _keep(self, name: str, at: int) -> Keep:
        scanner = self.scanner
        count = scanner.number()
        if count is None:
            self._doubt_keeping_by_face(name, at)
        keep = Keep(
            drop=name[0] != "k",
            highest=name.endswith("h") or name == "k",
            count=1 if count is None else count,
        )
        left = kept(self.count, self.found)
        another_die = name == "d" and count is not None
        spellings = []
        if another_die:
            spellings.append(Spelling(scanner.rewritten(at, at + 1, "+d"), "add a die"))
        if left and not kept(left, [keep]):
            if another_die and self.dice:
                if not scanner.spaced(at):
                    line = scanner.bracketed(self.start, at)
                    spellings.append(Spelling(line, "roll that many dice"))
            elif keep.drop and left > 1:
                line = scanner.rewritten(at, scanner.at, f"{name}{left - 1}")
                spellings.append(Spelling(line, "leave one die"))
            else:
                spellings.append(Spelling(scanner.rewritten(at, scanner.at, ""), "drop none"))
            if scanner.spaced(at):
                spellings.append(scanner.as_label(at))
            raise scanner.doubt(at, scanner.at, "would drop every die", *spellings)
        if another_die and count in _COMMON_SIDES and scanner.spaced(at):
            spellings.append(Spelling(scanner.rewritten(at, at + 1, "dl"), f"drop {count} dice"))
            raise scanner.doubt(at, scanner.at, "could mean two things", *spellings)
        return keep

    def _doubt_keeping_by_face(self, name: str, at: int) -> None:
        """Avrae's k>3 keeps every die above 3, where here it would test the highest."""
        scanner = self.scanner
        test = _TEST.match(scanner.code, scanner.at)
        if not test:
            return
        number = test[1]
        end = test.end()
        could_be_a_count = int(number) < self.count
        if len(name) > 1 and not could_be_a_count:
            return
        verb = "keep" if name[0] == "k" else "drop"
        spellings = [
            Spelling(scanner.rewritten(at, end, f"cs{test[0]}"), "count the dice that match"),
            Spelling(
                scanner.rewritten(at, end, f"{name}1{test[0]}"), f"{verb} one die and compare"
            ),
        ]
        if could_be_a_count:
            spellings.insert(
                0, Spelling(scanner.rewritten(at, end, name + number), f"{verb} {number}")
            )
        raise scanner.doubt(at, end, f"cannot {verb} dice by their faces", *spellings)

    def _reroll(self, name: str, at: int, dice: Dice) -> Reroll:
        when = self._condition(at, signed=dice.fudge) or Condition("=", dice.faces[0])
        if name == "rr" and when.count_in(dice.faces) == len(dice.faces):
            raise self.scanner.error(
                at, self.scanner.at, "rerolls every face and would never end, so use ro instead"
            )
        return Reroll(when, once=name != "rr")

    def _explode(self, name: str, at: int, dice: Dice) -> Explode:
        scanner = self.scanner
        sign_at = self.scanner.at
        when = self._condition(at, signed=False) or Condition("=", dice.faces[-1])
        matching = when.count_in(dice.faces)
        if when.target > dice.faces[-1] and scanner.code[sign_at] in "<>=!":
            spellings = [Spelling(scanner.bracketed(self.start, sign_at), "compare the total")]
            if name == "!!":
                line = scanner.rewritten(at, sign_at, "!!cs")
                spellings.append(Spelling(line, "count the dice"))
            endless = "would never end" if matching else "can never explode"
            raise scanner.doubt(at, scanner.at, endless, *spellings)
        if matching == len(dice.faces):
            raise scanner.error(
                at, scanner.at, "explodes on every face and would never end, so leave a face out"
            )
        return Explode(when, compound=name == "!!")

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
