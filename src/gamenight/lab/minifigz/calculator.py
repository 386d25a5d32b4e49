"""The odds of one kit, or a team of two, against another."""

from typing import Annotated

from msgspec import Meta

from gamenight.core import Record, Shown
from gamenight.games.minifigz.armies.army import KitText
from gamenight.games.minifigz.armies.entries import is_kit
from gamenight.games.minifigz.armies.notation import parse_kit
from gamenight.games.minifigz.attacking.quick import kit_odds
from gamenight.games.minifigz.shown import AttackOdds
from gamenight.games.minifigz.state import ChargeBonus


class Duel(Record):
    attackers: Annotated[tuple[KitText, ...], Meta(min_length=1, max_length=2)]
    defender: KitText
    thrown: bool = False
    moved: bool = False
    engaged: bool = False
    above: bool = False
    cover: bool = False
    charge: ChargeBonus | None = None


class DuelOdds(Shown):
    """There are no `odds` while a kit is half typed; its own field says what is wrong."""

    odds: AttackOdds | None


def odds_of(duel: Duel) -> AttackOdds:
    return kit_odds(
        [parse_kit(kit) for kit in duel.attackers],
        parse_kit(duel.defender),
        thrown=duel.thrown,
        moved=duel.moved,
        engaged=duel.engaged,
        above=duel.above,
        cover=duel.cover,
        charge=duel.charge,
    )


def duel(request: Duel) -> DuelOdds:
    readable = all(map(is_kit, (*request.attackers, request.defender)))
    return DuelOdds(odds_of(request) if readable else None)
