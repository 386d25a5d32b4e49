"""The Minimus calculator: the exact odds of a check or an attack."""

from typing import Annotated, Literal

from msgspec import Meta

from gamenight.core import Modifier, Record, Shown, Tool
from gamenight.games.minimus.model.rolls.numbers import BOOST, MAX_BOOSTS, TARGETS, USUAL_TARGET
from gamenight.games.minimus.model.rolls.odds import attack_odds, check_odds
from gamenight.games.minimus.model.rolls.previews import OutcomeChance
from gamenight.games.minimus.model.rolls.wounds import OUTCOMES
from gamenight.games.minimus.state import Rounding
from gamenight.games.minimus.state.people import ArmorLevel, Rank, WeaponLevel
from gamenight.games.minimus.state.steps import Target


class Roller(Record):
    """One side of a roll. `boosts` and `rerolls` are bennies, and `wound` is the highest level."""

    rank: Rank = 0
    details: Annotated[int, Meta(ge=0, le=20)] = 0
    boosts: Annotated[int, Meta(ge=0, le=MAX_BOOSTS)] = 0
    wound: Annotated[int, Meta(ge=0, le=3)] = 0
    rerolls: Annotated[int, Meta(ge=0, le=10)] = 0

    def modifiers(self) -> list[Modifier]:
        extras = {"Details": self.details, "Boosts": BOOST * self.boosts, "Wound": -self.wound}
        return [
            Modifier("Rank", self.rank),
            *(Modifier(name, value) for name, value in extras.items() if value),
        ]

    def bonus(self) -> int:
        return sum(each.value for each in self.modifiers())


class CheckQuestion(Record):
    roller: Roller
    target: Target = USUAL_TARGET


class TargetChance(Shown):
    label: str
    chance: str


class CheckAnswer(Shown):
    """The odds of a check.

    `one_more_reroll` and `one_more_boost` weigh the two ways to spend one more bennie.
    """

    modifiers: list[Modifier]
    bonus: int
    success: str
    one_more_reroll: str
    one_more_boost: str | None
    targets: list[TargetChance]


class AttackQuestion(Record):
    attacker: Roller
    defender: Roller
    weapon: WeaponLevel = 3
    armor: ArmorLevel = 0
    two_handed: bool = False
    rounding: Rounding = "down"
    out_at: Literal[9, 8] = 9


class AttackAnswer(Shown):
    attack: int
    defense: int
    hit: str
    outcomes: list[OutcomeChance]


def check(request: CheckQuestion) -> CheckAnswer:
    roller = request.roller
    target = request.target
    bonus = roller.bonus()
    rerolls = roller.rerolls
    return CheckAnswer(
        modifiers=roller.modifiers(),
        bonus=bonus,
        success=str(check_odds(bonus, target, rerolls)),
        one_more_reroll=str(check_odds(bonus, target, rerolls + 1)),
        one_more_boost=str(check_odds(bonus + BOOST, target, rerolls))
        if roller.boosts < MAX_BOOSTS
        else None,
        targets=[
            TargetChance(f"{number} {name}", str(check_odds(bonus, number, rerolls)))
            for number, name in TARGETS.items()
        ],
    )


def attack(request: AttackQuestion) -> AttackAnswer:
    mine = request.attacker.bonus()
    theirs = request.defender.bonus()
    odds = attack_odds(
        mine - theirs,
        request.weapon,
        request.armor,
        two_handed=request.two_handed,
        rounding=request.rounding,
        out_at=request.out_at,
        rerolls=request.attacker.rerolls,
        their_rerolls=request.defender.rerolls,
    )
    outcomes = [OutcomeChance(each, OUTCOMES[each], str(chance)) for each, chance in odds.items()]
    return AttackAnswer(mine, theirs, str(1 - odds["miss"]), outcomes)


TOOLS = [Tool("check", check), Tool("attack", attack)]
