"""The tool behind "Make it fair and play" and "Split the box", and its answer in words."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from random import Random
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from gamenight.core import Id, Malformed, Record, Shown, one_line
from gamenight.games.minifigz.model.armies.army import check_size, kit_of
from gamenight.games.minifigz.model.field.ready_made import field_for
from gamenight.games.minifigz.state.army import Army
from gamenight.games.minifigz.state.battle import BotName
from gamenight.games.minifigz.state.field import Field
from gamenight.lab.minifigz.balancing.candidates import Candidate
from gamenight.lab.minifigz.balancing.estimate import log_odds_of, share_at
from gamenight.lab.minifigz.balancing.measures import can_fight
from gamenight.lab.minifigz.balancing.opponents import opponents
from gamenight.lab.minifigz.balancing.search import MARGIN, ROUNDS, Finding, Rounds, Search
from gamenight.lab.minifigz.balancing.splits import splits
from gamenight.lab.minifigz.balancing.top_ups import top_ups
from gamenight.lab.minifigz.fairness import BATCH_SECONDS
from gamenight.lab.minifigz.simulation import DEFAULT_FIELD, Matchup
from gamenight.lab.minifigz.tally import Z_95, Rate, Tally

MAX_HANDICAP = 30
FIGURES_IN_A_ROUND = 240
"""A battle's time grows with its figures, so large armies fight fewer."""
QUICKER = {"rusher": 4}
"""How many times as many battles a quick bot fights."""
USUAL_DOUBT = 0.1
OTHER_DOUBT = 0.7
"""The estimate was fitted for the tactician on open ground, and may be further out elsewhere."""

Task = Literal["match", "top up", "split"]


class Question(Record):
    """`match` builds an opponent for one army, `split` deals one in two, and `top up` takes two.

    The first army is to win 50 + `handicap` battles in 100. `trial` is a tally that is already
    known of two armies to top up. Leave out `so_far` for the estimate alone, which fights nothing.
    """

    task: Task = "top up"
    armies: Annotated[tuple[Army, ...], Meta(max_length=2)] = ()
    handicap: Annotated[int, Meta(ge=-MAX_HANDICAP, le=MAX_HANDICAP)] = 0
    bot: BotName = "tactician"
    seed: Annotated[int, Meta(ge=0, lt=2**53)] = 1
    trial: Tally = Tally()
    so_far: Rounds | None = None


class EvenUp(Question):
    field: Field | Id = DEFAULT_FIELD


class Evened(Shown):
    """The best answer so far. Send `so_far` back for a better one, until there is none.

    `score` is the first army's, as judged from the estimate and from `battles` battles of this
    pairing and others like it. It is `on_target` if it lies in the range `fair`. `change` says
    what the army at `helped` was given.
    """

    armies: tuple[Army, Army]
    sentence: str
    helped: int | None
    change: str
    score: Rate
    fair: tuple[float, float]
    on_target: bool
    battles: int
    most_battles: int
    so_far: Rounds | None


def even_up(request: EvenUp) -> Evened:
    field_for(request.field, lambda _: 0)  # A wrong name is refused before the first answer.

    def matchup_of(armies: tuple[Army, Army]) -> Matchup:
        return Matchup(armies, (request.bot, request.bot), request.seed, request.field)

    return answer(request, matchup_of, as_fitted=request.field == DEFAULT_FIELD)


def answers(request: EvenUp) -> Iterator[Evened]:
    """Every answer in turn, from the estimate to the last."""
    yield (found := even_up(request))
    while found.so_far is not None:
        yield (found := even_up(replace(request, so_far=found.so_far)))


def answer(
    question: Question,
    matchup_of: Callable[[tuple[Army, Army]], Matchup],
    *,
    as_fitted: bool,
    has_room: Callable[[tuple[Army, Army]], bool] = lambda _: True,
) -> Evened:
    """`as_fitted` says that the armies fight as listed, on open ground."""
    _check(question)
    share = 0.5 + question.handicap / 100
    candidates = _candidates(question.task, question.armies, share, question.seed)
    figures = sum(army.size for army in question.armies) * (2 if question.task == "match" else 1)
    # A round's battles come in pairs, which swap sides.
    pairs = max(1, min(6, round(FIGURES_IN_A_ROUND / figures / 2)))
    search = Search(
        candidates,
        matchup_of,
        share=share,
        round_size=2 * pairs * QUICKER.get(question.bot, 1),
        doubt=USUAL_DOUBT if as_fitted and question.bot == "tactician" else OTHER_DOUBT,
        known=question.trial if question.task == "top up" else Tally(),
        has_room=has_room,
    )
    if question.so_far is None:
        return _shown(question, search, search.finding(()))
    return _shown(question, search, search.carry_on(question.so_far, BATCH_SECONDS))


def _check(question: Question) -> None:
    if len(question.armies) != (2 if question.task == "top up" else 1):
        raise Malformed("Give two armies to top up, and one to match or to split.")
    for army in question.armies:
        check_size(army)
        for squad in army.squads:
            kit_of(squad)
        if not any(map(can_fight, army.squads)):
            raise Malformed(f"Nobody in {_name(army)} can fight: add a figure or a weapon.")


@lru_cache(maxsize=8)
def _candidates(task: Task, armies: tuple[Army, ...], share: float, seed: int) -> list[Candidate]:
    target = log_odds_of(share)
    chance = Random(f"{seed} {task}")
    if task == "match":
        return opponents(armies[0], target, chance)
    if task == "split":
        return splits(armies[0], target, chance)
    return top_ups((armies[0], armies[1]), target)


def _shown(question: Question, search: Search, found: Finding) -> Evened:
    best = search.candidates[found.place]
    belief = found.belief
    spread = Z_95 * belief.stdev
    score = Rate(*(share_at(belief.mean + way * spread) for way in (0, -1, 1)))
    on_target = abs(score.share - search.share) <= MARGIN
    return Evened(
        armies=best.armies,
        sentence=_sentence(question, best, score.share, on_target),
        helped=best.helped,
        change=best.help,
        score=score,
        fair=(search.share - MARGIN, search.share + MARGIN),
        on_target=on_target,
        battles=sum(each.tally.battles for each in found.rounds),
        most_battles=ROUNDS * search.round_size,
        so_far=None if found.is_final else found.rounds,
    )


def _name(army: Army, otherwise: str = "this army") -> str:
    return one_line(army.name) or otherwise


def _sentence(question: Question, best: Candidate, share: float, on_target: bool) -> str:
    names = [_name(best.armies[0], "the first army"), _name(best.armies[1], "the second army")]
    if names[0] == names[1]:
        names = [f"{names[0]} (first)", f"{names[1]} (second)"]
    tenths = round(10 * max(share, 1 - share))
    often = "nearly every game" if tenths == 10 else f"about {tenths} games in 10"
    odds = f"{names[0 if share > 0.5 else 1]} should win {often}"
    gift = "" if best.helped is None else f"{names[best.helped]} also gets {best.help}"
    if not on_target:
        nearest = f"It is nearest if {gift}" if gift else "This is the nearest"
        return f"{_shortfall(question)} {nearest}: {odds}."
    if gift:
        return f"If {gift}, {odds if question.handicap else 'it is a fair fight'}."
    if question.handicap:
        return f"With this head start, {odds}."
    if question.task == "top up":
        return "This is a fair fight already: either side could win."
    return f"A fair fight! {names[1]} and {names[0]} are evenly matched."


def _shortfall(question: Question) -> str:
    if question.handicap:
        return "These toys cannot give just that head start."
    if question.task == "split":
        return "There is no even way to split this box."
    return "These toys cannot make an even fight."
