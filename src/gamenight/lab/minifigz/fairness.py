"""'Is this fair?': simulated battles in short batches, and what might even the odds."""

import time
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from gamenight.core import Id, Malformed, Record, Shown
from gamenight.games.minifigz.model.armies.army import army_price, check_size, kit_of
from gamenight.games.minifigz.model.kits.gadgets import weapons
from gamenight.games.minifigz.model.kits.notation import format_kit
from gamenight.games.minifigz.state.army import Army, Squad
from gamenight.games.minifigz.state.battle import BotName, Rules
from gamenight.games.minifigz.state.field import Field
from gamenight.games.minifigz.state.kit import MAX_ITEMS, Item
from gamenight.lab.minifigz.recording import Recording, record_battle
from gamenight.lab.minifigz.simulation import DEFAULT_BOT, DEFAULT_FIELD, Matchup, fight
from gamenight.lab.minifigz.tally import Rate, Tally

FAIR_FROM, FAIR_TO = 0.35, 0.65
MAX_BATTLES = 2000
MAX_FIGURES_A_SIDE = 60
MAX_FIGURES_SHOWN = 100_000
BATCH_SECONDS = 0.5
REINFORCEMENTS = (1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48)


class Contest(Record):
    """Only the bots that ship can be named here, so a web request never loads code."""

    armies: tuple[Army, Army]
    bot: BotName = DEFAULT_BOT
    field: Field | Id = DEFAULT_FIELD
    rules: Rules = Rules()
    seed: Annotated[int, Meta(ge=0, lt=2**53)] = 1

    def matchup(self) -> Matchup:
        for army in self.armies:
            check_size(army)
            if army.size > MAX_FIGURES_A_SIDE:
                raise Malformed(
                    f"This test takes up to {MAX_FIGURES_A_SIDE} figures a side; "
                    "for more, use the command gamenight minifigz simulate."
                )
        return Matchup(self.armies, (self.bot, self.bot), self.seed, self.field, self.rules)


class RunTrial(Record):
    """Carries on from `so_far` for about half a second, and stops at `battles` in all."""

    contest: Contest
    battles: Annotated[int, Meta(ge=1, le=MAX_BATTLES)]
    so_far: Tally = Tally()


class Trial(Shown):
    """`winners` are this batch's, `score` is the first army's, and `fair` is the fair range."""

    tally: Tally
    battles: int
    winners: list[int | None]
    score: Rate
    fair: tuple[float, float]
    verdict: Literal["fair", "unsure", "unfair"]
    weaker: int | None
    turns: float
    survivors: tuple[float, float]


def trial(request: RunTrial) -> Trial:
    return next_batch(request.contest.matchup(), request.so_far, request.battles)


def next_batch(matchup: Matchup, tally: Tally, battles: int) -> Trial:
    winners = []
    until = time.monotonic() + BATCH_SECONDS
    while tally.battles < battles:
        battle = fight(matchup, tally.battles + 1)
        tally = tally.plus(battle)
        winners.append(battle.winner)
        if time.monotonic() > until:
            break
    score = tally.score()
    return Trial(
        tally=tally,
        battles=tally.battles,
        winners=winners,
        score=score,
        fair=(FAIR_FROM, FAIR_TO),
        verdict=verdict_on(score),
        weaker=0 if score.high < 0.5 else 1 if score.low > 0.5 else None,
        turns=tally.turns / tally.battles,
        survivors=(tally.mean_survivors(0), tally.mean_survivors(1)),
    )


def verdict_on(score: Rate) -> Literal["fair", "unsure", "unfair"]:
    if score.low >= FAIR_FROM and score.high <= FAIR_TO:
        return "fair"
    return "unfair" if score.high < FAIR_FROM or score.low > FAIR_TO else "unsure"


class Watch(Record):
    contest: Contest
    battle: Annotated[int, Meta(ge=1, le=MAX_BATTLES)]


def watch(request: Watch) -> Recording:
    return record_battle(request.contest.matchup(), request.battle, MAX_FIGURES_SHOWN)


class Reinforce(Record):
    army: Army


class Remedy(Shown):
    text: str
    dollars: int
    army: Army


class Remedies(Shown):
    """From the least to the most, for trials to search."""

    ladder: list[Remedy]


def remedies(request: Reinforce) -> Remedies:
    army = request.army
    check_size(army)
    # More of the commonest armed figure keeps the army's character.
    place, squad = max(
        enumerate(army.squads), key=lambda each: (bool(weapons(kit_of(each[1]))), each[1].count)
    )
    options = [
        (f"{more} more {squad.name}", replace(squad, count=squad.count + more))
        for more in REINFORCEMENTS
        if army.size + more <= MAX_FIGURES_A_SIDE
    ]
    ladder = []
    for text, changed in [*_helmets_for(squad), *options]:
        better = replace(army, squads=(*army.squads[:place], changed, *army.squads[place + 1 :]))
        ladder.append(Remedy(text, army_price(better) - army_price(army), better))
    return Remedies(ladder)


def _helmets_for(squad: Squad) -> list[tuple[str, Squad]]:
    kit, helmet = kit_of(squad), Item("helmet")
    if kit.body != "minifig" or helmet in kit.items or len(kit.items) == MAX_ITEMS:
        return []
    helmeted = format_kit(replace(kit, items=(*kit.items, helmet)))
    return [(f"a helmet for each {squad.name}", replace(squad, kit=helmeted))]
