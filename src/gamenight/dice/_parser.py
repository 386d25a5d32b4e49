"""Reads a line of notation into a tree, or says where and why it cannot."""

import re
from collections.abc import Callable
from functools import lru_cache

from gamenight.dice._errors import MAX_DEPTH, MAX_DICE, DiceError
from gamenight.dice._modifiers import COMPARISON, ModifierReader
from gamenight.dice._scanner import Scanner
from gamenight.dice._tree import (
    Bracketed,
    Chain,
    Dice,
    Keep,
    Labelled,
    Line,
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
_TWICE = re.compile(r"adv(?:antage)?|dis(?:advantage)?")
_CLOSERS = {"(": ")", "{": "}"}
_SAME_SIGN = {"x": "*", "==": "="}


@lru_cache(maxsize=128)  # players repeat their rolls; nothing changes a finished tree
def parse(text: str) -> Line:
    scanner = Scanner(text)
    if not scanner.code:
        raise DiceError("There is nothing to roll, so type some dice, such as 2d6+3.")
    parser = _Parser(scanner)
    root = parser.expression()
    if scanner.peek():
        raise parser.unexpected()
    return Line(root, scanner.comment)


class _Parser:
    def __init__(self, scanner: Scanner) -> None:
        self.scanner = scanner
        self.depth = 0
        self.dice = 0
        self.d20s: list[Dice] = []  # those in the present brackets that adv could mean

    def expression(self) -> Node:
        scanner = self.scanner
        left = self.sum()
        if not scanner.sees("<", ">", "=", "!="):
            return left
        step = self.step(scanner.take(COMPARISON), self.sum)
        at = scanner.at
        if scanner.take(COMPARISON):
            raise scanner.error(at, scanner.at, "is a second comparison, so bracket the first")
        return Chain(left, (step,))

    def sum(self) -> Node:
        return self.chain(_ADD, self.product)

    def product(self) -> Node:
        return self.chain(_MULTIPLY, self.term)

    def chain(self, signs: re.Pattern[str], operand: Callable[[], Node]) -> Node:
        first, rest = operand(), []
        while sign := self.scanner.take(signs):
            rest.append(self.step(sign, operand))
        return Chain(first, tuple(rest)) if rest else first

    def step(self, sign: str, operand: Callable[[], Node]) -> Step:
        scanner, start = self.scanner, self.scanner.at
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
        scanner, start = self.scanner, self.scanner.at
        count = scanner.number()
        if not scanner.take(_DIE):
            if count is None:
                raise self.missing_term()
            return Number(count)
        kind = scanner.peek()
        if kind in ("%", "f"):
            scanner.at += 1
        sides = 100 if kind == "%" else 3 if kind == "f" else scanner.number()
        if not sides:
            raise scanner.error(start, scanner.at, "needs a number of sides from 1 up, as in 2d6")
        dice = Dice(1 if count is None else count, sides, kind == "f")
        self.add_dice(dice.count, start)
        dice.modifiers = ModifierReader(scanner, dice, start).read()
        dice.text = scanner.code[start : scanner.at].replace("df", "dF")
        if dice.count == 1 and sides == 20:
            self.d20s.append(dice)
        return dice

    def add_dice(self, count: int, start: int) -> None:
        self.dice += count
        if self.dice > MAX_DICE:
            raise self.scanner.error(
                start, self.scanner.at, f"makes more than {MAX_DICE:,} dice, so roll fewer"
            )

    def roll_twice(self, word: str) -> None:
        scanner, start = self.scanner, self.scanner.at - len(word)
        keep = Keep(drop=False, highest=word.startswith("adv"), count=1)
        if len(self.d20s) != 1:
            fault = "could mean more than one d20" if self.d20s else "needs a lone d20 before it"
            spelling = "2d20kh1" if keep.highest else "2d20kl1"
            raise scanner.error(start, scanner.at, f"{fault}, so keep a die, as in {spelling}")
        self.add_dice(1, start)
        self.d20s.pop().twice = keep

    def group(self) -> Node:
        scanner, start, dice_before = self.scanner, self.scanner.at, self.dice
        members = self.members()
        suffix_at = scanner.at
        modifiers = ModifierReader(scanner, None, start).read()
        if len(members) == 1 and not modifiers:
            return Bracketed(members[0])
        keeps = any(isinstance(each, Keep) for each in modifiers)
        if len(members) == 1 and keeps and self.dice - dice_before > 1:
            raise scanner.error(
                suffix_at,
                scanner.at,
                "has only one total to choose from, so put it on the dice, as in 4d6kh3, "
                "or list several, as in {d8,d6}kh1",
            )
        return Pool(tuple(members), modifiers, scanner.code[suffix_at : scanner.at])

    def members(self) -> list[Node]:
        scanner, start = self.scanner, self.scanner.at
        closer = _CLOSERS[scanner.peek()]
        self.depth += 1
        if self.depth > MAX_DEPTH:
            raise scanner.error(start, start + 1, f"nests brackets more than {MAX_DEPTH} deep")
        members: list[Node] = []
        while not members or scanner.peek() == ",":
            scanner.at += 1
            outer, self.d20s = self.d20s, []
            members.append(self.expression())
            self.d20s = outer + self.d20s
        if scanner.peek() in ("", ")", "}") and scanner.peek() != closer:
            raise scanner.error(start, start + 1, f'is never closed, so add a "{closer}"')
        if scanner.peek() != closer:
            raise self.unexpected()
        scanner.at += 1
        self.depth -= 1
        return members

    def missing_term(self) -> DiceError:
        scanner, at = self.scanner, self.scanner.at
        if not scanner.peek():
            return scanner.error(at - 1, at, "needs a number or dice after it")
        return scanner.error(
            *scanner.word_at(at), "stands where a number or dice should, such as 2d6"
        )

    def unexpected(self) -> DiceError:
        scanner, at = self.scanner, self.scanner.at
        letter = scanner.peek()
        if letter in ")}]":
            complaint = "closes nothing, so remove it"
        elif letter == ",":
            complaint = "belongs in a pool, as in {d8,d6}kh1"
        elif letter == ".":
            complaint = "cannot be used, as numbers are whole, so write *3/2 for one and a half"
        elif letter in "({0123456789":
            complaint = "needs a sign before it, such as + or *"
        elif letter.isalpha():
            return scanner.error(
                *scanner.word_at(at),
                "is not understood there, so use a modifier such as kh, ro or ! "
                "straight after dice, or put # before a label",
            )
        else:
            complaint = "is not understood there, so remove it or put # before a label"
        return scanner.error(at, at + 1, complaint)
