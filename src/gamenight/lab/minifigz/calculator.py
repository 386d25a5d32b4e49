"""The odds of one kit, or a team of two, against another."""

from typing import Annotated

from msgspec import Meta

from gamenight.core import Malformed, Record, Shown
from gamenight.games.minifigz.armies.army import KitText
from gamenight.games.minifigz.armies.notation import parse_kit
from gamenight.games.minifigz.quick import kit_odds
from gamenight.games.minifigz.shown import AttackOdds
from gamenight.games.minifigz.state import ChargeBonus
from gamenight.lab.minifigz.appraisal import SquadSheet, kit_sheet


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
    """`kits` are the attackers, then the defender. There are no `odds` while one is unreadable."""

    kits: list[SquadSheet]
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


def _read(text: str) -> SquadSheet:
    try:
        sheet = kit_sheet(parse_kit(text))
    except Malformed as problem:
        return SquadSheet(None, str(problem), 0)
    return SquadSheet(sheet, "", sheet.price)


def duel(request: Duel) -> DuelOdds:
    kits = [_read(text) for text in (*request.attackers, request.defender)]
    return DuelOdds(kits, None if any(kit.problem for kit in kits) else odds_of(request))
