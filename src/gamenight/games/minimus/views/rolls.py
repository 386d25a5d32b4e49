"""A roll as the table sees it."""

from gamenight.core import Modifier, Shown
from gamenight.games.minimus.model import cast
from gamenight.games.minimus.model.rolls import contests, wounds
from gamenight.games.minimus.state import State
from gamenight.games.minimus.state.steps import Contest, Outcome, Side


class DieView(Shown):
    face: int
    counts: bool


class SideView(Shown):
    actor: str
    skill: str
    dice: list[DieView]
    modifiers: list[Modifier]
    total: int | None
    awaited: bool
    gives_in: bool
    words: str | None
    rewarded: bool


class RollView(Shown):
    """`succeeds` is for the first side. `verdict` can still change until it has `settled`."""

    id: str
    sides: list[SideView]
    target: int | None
    weapon: str | None
    outcome: Outcome | None
    verdict: str
    meaning: str
    """What a hit does to its target."""
    working: str
    succeeds: bool
    settled: bool
    held: bool
    secret: bool


def _dice(side: Side) -> list[DieView]:
    """Every die thrown. The one that counts is the lowest of the best try."""
    best = max(side.tries, key=min, default=None)
    return [
        DieView(face, counts=faces is best and place == faces.index(min(faces)))
        for faces in side.tries
        for place, face in enumerate(faces)
    ]


def _side(state: State, contest: Contest, side: Side) -> SideView:
    dice = _dice(side)
    return SideView(
        actor=side.actor,
        skill=side.skill,
        dice=dice,
        modifiers=contests.modifiers(side),
        total=contests.total(side) if dice else None,
        awaited=contests.is_awaited(state, contest, side),
        gives_in=side.gives_in,
        words=side.words,
        rewarded=side.rewarded,
    )


def roll_view(state: State, contest: Contest) -> RollView:
    blow = contest.blow
    margin = contests.margin(contest)
    outcome = (blow.outcome or contests.outcome(state, contest, blow)) if blow else None
    working = meaning = ""
    if blow and outcome and margin > 0:
        meaning = wounds.meaning(outcome, cast.actor_of(state, contest.sides[1].actor).name)
        working = wounds.working(margin, blow.weapon, blow.armor, state.options.rounding)
    return RollView(
        id=contest.id,
        sides=[_side(state, contest, side) for side in contest.sides],
        target=contest.target,
        weapon=blow.weapon_name if blow else None,
        outcome=outcome,
        verdict=contests.verdict(state, contest),
        meaning=meaning,
        working=working,
        succeeds=contests.succeeds(contest),
        settled=contest.settled,
        held=contest.held,
        secret=contest.secret,
    )
