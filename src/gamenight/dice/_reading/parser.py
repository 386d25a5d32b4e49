"""Reads notation into a tree, or says where and why it cannot."""

import re
from collections.abc import Callable

from gamenight.dice._errors import MAX_DEPTH, MAX_DICE, DiceError, Doubt, Spelling
from gamenight.dice._exact.budget import WORK, Budget, TooBig
from gamenight.dice._exact.walk import weigh
from gamenight.dice._reading.comparisons import critical_doubt, pool_doubt
from gamenight.dice._reading.modifiers import COMPARISON, ModifierReader
from gamenight.dice._reading.scanner import Scanner
from gamenight.dice._reading.strays import missing_term, unexpected
from gamenight.dice._tree import (
    Bracketed,
    Chain,
    Dice,
    Keep,
    Labelled,
    Negated,
    Node,
    Number,
    Pool,
    Step,
)

_ADD = re.compile(r"[-+]")
_MULTIPLY = re.compile(r"[*/x]")
_SIGNS = re.compile(r"[-+]+")
_DIE = re.compile(r"d(?![a-eg-z])")
_SIDES = re.compile(r"d(?:[0-9%(]|f(?![a-z]{3}))")
_DROP_ONE = re.compile(r"d1(?![0-9])")
_KEEP = re.compile(r"(?:m[a-z]+-?[0-9]+)*(?:[kd][hl]?|p[hl])(?![a-z])[0-9]*")
_TWICE = re.compile(r"adv(?:antage)?|dis(?:advantage)?")
_SCALED_BONUS = re.compile(r"[-+][0-9]++(?=[*/x][0-9]++$)")
_CLOSERS = {"(": ")", "{": "}"}
_SAME_SIGN = {"x": "*", "==": "="}


class Parser:
    def __init__(self, scanner: Scanner) -> None:
        self.scanner = scanner
        self.depth = 0
        self.dice = 0
        self.last: Dice | None = None
        self.d20s: list[Dice] = []  # those in the present brackets that adv could mean
        self.spaces_counts = False  # whether this writer types "2 d6"
        self.doubt: Doubt | None = None  # it waits, since a plain mistake is told first
        self.budget = Budget(WORK / 200)  # for finding how many dice a bracket can ask for

    def whole(self) -> Node:
        if not self.scanner.code:
            raise DiceError("There is nothing to roll, so type some dice, such as 2d6+3.")
        root = self.expression()
        if self.scanner.peek():
            raise unexpected(self.scanner, self.last, nested=False)
        if self.doubt:
            raise self.doubt
        return root

    def expression(self) -> Node:
        scanner = self.scanner
        start = self.scanner.at
        left = self.sum()
        if not scanner.sees("<", ">", "=", "!="):
            return left
        self.doubt = self.doubt or pool_doubt(scanner, left, start, scanner.at)
        step = self.step(scanner.take(COMPARISON), self.sum)
        at = scanner.at
        if scanner.take(COMPARISON):
            raise scanner.error(at, scanner.at, "is a second comparison, so bracket the first")
        return Chain(left, (step,))

    def sum(self) -> Node:
        start = self.scanner.at
        dice_before = self.dice
        node = self.chain(_ADD, self.product)
        if self.dice > dice_before:
            self.doubt = self.doubt or self.scaling_doubt(start)
        return node

    def scaling_doubt(self, start: int) -> Doubt | None:
        """The spacing of "2d6+3 /2" halves the whole roll, where arithmetic halves only the 3."""
        scanner = self.scanner
        bonus = _SCALED_BONUS.search(scanner.code, start + 1, scanner.at)
        if not bonus or scanner.spaced(bonus.start()) or not scanner.spaced(bonus.end()):
            return None
        return scanner.doubt(
            bonus.end(),
            scanner.at,
            "could apply to the whole roll or to its last number",
            Spelling(scanner.bracketed(start, bonus.end()), "apply it to the whole roll"),
            Spelling(scanner.bracketed(bonus.start() + 1, scanner.at), "apply it to that number"),
        )

    def product(self) -> Node:
        return self.chain(_MULTIPLY, self.term)

    def chain(self, signs: re.Pattern[str], operand: Callable[[], Node]) -> Node:
        first = operand()
        rest = []
        while sign := self.scanner.take(signs):
            rest.append(self.step(sign, operand))
        return Chain(first, tuple(rest)) if rest else first

    def step(self, sign: str, operand: Callable[[], Node]) -> Step:
        scanner = self.scanner
        start = self.scanner.at
        node = operand()
        if sign == "/" and node == Number(0):
            raise scanner.error(start - 1, scanner.at, "divides by zero, so use another number")
        return Step(_SAME_SIGN.get(sign, sign), node, scanner.span(start, scanner.at))

    def term(self) -> Node:
        scanner = self.scanner
        negative = scanner.take(_SIGNS).count("-") % 2
        node = self.group() if scanner.peek() in _CLOSERS else self.dice_or_number()
        while word := scanner.take(_TWICE):
            self.roll_twice(word)
        if scanner.labels and (label := scanner.labels_passed()):
            node = Labelled(node, label)
        return Negated(node) if negative else node

    def dice_or_number(self) -> Node:
        scanner = self.scanner
        start = self.scanner.at
        count = scanner.number()
        at = scanner.at
        if not scanner.take(_DIE):
            if count is None:
                raise missing_term(scanner)
            return Number(count)
        if count is not None and scanner.spaced(at):
            if self.last and not self.spaces_counts:
                self.doubt = self.doubt or scanner.doubt(
                    start,
                    at + 1,
                    "could be one term or two",
                    Spelling(scanner.rewritten(at, at + 1, "d"), f"roll {count} of them"),
                    Spelling(scanner.rewritten(at, at + 1, "+d"), f"add {count} and one die"),
                )
            self.spaces_counts = True
        return self.handful(1 if count is None else count, start)

    def handful(self, count: int, start: int, rolled_count: Node | None = None) -> Dice:
        """The rest of the dice whose count and "d" have just been read."""
        scanner = self.scanner
        letter_at = self.scanner.at - 1
        kind = scanner.peek()
        if kind in ("%", "f"):
            scanner.at += 1
        sides = 100 if kind == "%" else 3 if kind == "f" else scanner.number()
        if not sides:
            raise scanner.error(start, scanner.at, "needs a number of sides from 1 up, as in 2d6")
        dice = Dice(count, sides, fudge=kind == "f", rolled_count=rolled_count)
        self.add_dice(count, start)
        dice.modifiers = ModifierReader(scanner, dice, count, start).read()
        dice.text = scanner.code[letter_at if rolled_count else start : scanner.at]
        dice.text = dice.text.replace("df", "dF")
        dice.end = scanner.span(start, scanner.at)[1]
        self.doubt = self.doubt or critical_doubt(scanner, dice, start)
        if count == 1 and sides == 20 and not rolled_count:
            self.d20s.append(dice)
        self.last = dice
        return dice

    def computed(self, count: Node, start: int, rolled: bool) -> Dice:
        """The dice after a bracket that says how many there are."""
        scanner = self.scanner
        try:
            counts = weigh(count, self.budget).ways
        except TooBig:
            raise scanner.error(
                start, scanner.at, "is too involved for a number of dice, so make it simpler"
            ) from None
        if min(counts) < 0:
            raise scanner.error(
                start, scanner.at, f"can ask for {min(counts)} dice, so keep it from going below 0"
            )
        scanner.at += 1
        return self.handful(max(counts), start, count if rolled else None)

    def add_dice(self, count: int, start: int) -> None:
        self.dice += count
        if self.dice > MAX_DICE:
            raise self.scanner.error(
                start, self.scanner.at, f"makes more than {MAX_DICE:,} dice, so roll fewer"
            )

    def roll_twice(self, word: str) -> None:
        scanner = self.scanner
        start = self.scanner.at - len(word)
        keep = Keep(drop=False, highest=word.startswith("adv"), count=1)
        if len(self.d20s) != 1:
            fault = "could mean more than one d20" if self.d20s else "needs a lone d20 before it"
            spellings = [scanner.as_label(start)]
            if self.last and not self.last.modifiers and self.last.count == 2:
                line = scanner.rewritten(start, scanner.at, "")
                end = self.last.end
                suffix = "kh1" if keep.highest else "kl1"
                spellings.insert(0, Spelling(line[:end] + suffix + line[end:], "keep one die"))
            example = "2d20kh1" if keep.highest else "2d20kl1"
            raise scanner.doubt(
                start, scanner.at, f"{fault}, being short for {example}", *spellings
            )
        self.add_dice(1, start)
        self.d20s.pop().twice = keep

    def group(self) -> Node:
        scanner = self.scanner
        start = self.scanner.at
        dice_before = self.dice
        members = self.members()
        suffix_at = scanner.at
        braces = scanner.code[start] == "{"
        dice = self.dice - dice_before
        if len(members) == 1:
            # "(4d6)d1" is an attempt to drop a die, since nobody rolls one-sided dice.
            drops = dice > 1 and _DROP_ONE.match(scanner.code, suffix_at)
            if not braces and not drops and _SIDES.match(scanner.code, suffix_at):
                return self.computed(Bracketed(members[0]), start, rolled=dice > 0)
            if dice > 1 and (keep := _KEEP.match(scanner.code, suffix_at)):
                line = scanner.rewritten(start, suffix_at, scanner.code[start + 1 : suffix_at - 1])
                raise scanner.doubt(
                    suffix_at,
                    keep.end(),
                    "has only one total to choose from",
                    Spelling(line, "choose among the dice"),
                )
        modifiers = ModifierReader(scanner, None, len(members), start).read()
        if len(members) == 1 and not modifiers:
            return Bracketed(members[0], braces)
        return Pool(tuple(members), modifiers, scanner.code[suffix_at : scanner.at])

    def members(self) -> list[Node]:
        scanner = self.scanner
        start = self.scanner.at
        closer = _CLOSERS[scanner.peek()]
        self.depth += 1
        if self.depth > MAX_DEPTH:
            raise scanner.error(start, start + 1, f"nests brackets more than {MAX_DEPTH} deep")
        members: list[Node] = []
        while not members or scanner.peek() == ",":
            scanner.at += 1
            outer = self.d20s
            self.d20s = []
            members.append(self.expression())
            self.d20s = outer + self.d20s
        if scanner.peek() in ("", ")", "}") and scanner.peek() != closer:
            raise scanner.error(start, start + 1, f'is never closed, so add a "{closer}"')
        if scanner.peek() != closer:
            raise unexpected(scanner, self.last, nested=True)
        scanner.at += 1
        self.depth -= 1
        return members
