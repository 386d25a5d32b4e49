"""'Is this fair?': simulated battles in short batches, and the verdict on them."""

import time
from typing import Annotated, Literal

from msgspec import Meta

from gamenight.core import Id, Malformed, Record, Shown
from gamenight.games.minifigz.model.armies.army import check_size
from gamenight.games.minifigz.state.army import Army
from gamenight.games.minifigz.state.battle import BotName, Rules
from gamenight.games.minifigz.state.field import Field
from gamenight.lab.minifigz.recording import Recording, record_battle
from gamenight.lab.minifigz.simulation import DEFAULT_BOT, DEFAULT_FIELD, Matchup, fight
from gamenight.lab.minifigz.tally import Rate, Tally

FAIR_FROM = 0.35
FAIR_TO = 0.65
MAX_BATTLES = 2000
MAX_FIGURES_A_SIDE = 60
MAX_FIGURES_SHOWN = 100_000
BATCH_SECONDS = 0.5


class Contest(Record):
    """Two armies to compare. Only bots that ship can be named, so a request never loads code."""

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
        return Matchup(
            self.armies,
            bots=(self.bot, self.bot),
            seed=self.seed,
            field=self.field,
            rules=self.rules,
        )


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
    """Fights on from `tally` for `BATCH_SECONDS`, or until there have been `battles` in all."""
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
        weaker=weaker_army(score),
        turns=tally.turns / tally.battles,
        survivors=(tally.mean_survivors(0), tally.mean_survivors(1)),
    )


def weaker_army(score: Rate) -> int | None:
    """The army that surely takes less than half of the battles, if either does."""
    if score.high < 0.5:
        return 0
    if score.low > 0.5:
        return 1
    return None


def verdict_on(score: Rate) -> Literal["fair", "unsure", "unfair"]:
    if score.low >= FAIR_FROM and score.high <= FAIR_TO:
        return "fair"
    return "unfair" if score.high < FAIR_FROM or score.low > FAIR_TO else "unsure"


class Watch(Record):
    contest: Contest
    battle: Annotated[int, Meta(ge=1, le=MAX_BATTLES)]


def watch(request: Watch) -> Recording:
    return record_battle(request.contest.matchup(), request.battle, MAX_FIGURES_SHOWN)
