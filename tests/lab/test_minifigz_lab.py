import sys

import msgspec
import pytest

from gamenight.core import Malformed
from gamenight.games.minifigz.chapters.refereeing.corrections import Correct
from gamenight.games.minifigz.chapters.setup.deploying import Place
from gamenight.games.minifigz.game import GAME
from gamenight.games.minifigz.state.army import Army, Squad
from gamenight.lab.minifigz import at_a_table, audit, fairness
from gamenight.lab.minifigz.at_a_table import TableContest, WatchAtTable
from gamenight.lab.minifigz.fairness import Contest, RunTrial, Watch
from gamenight.lab.minifigz.recording import record_battle
from gamenight.lab.minifigz.simulation import Matchup, fight, in_order, simulate
from gamenight.lab.minifigz.tally import Tally, rate
from tests.harness.play import Play


def army(count, kit):
    return Army(kit, (Squad("Figure", count, kit),))


RIFLES, ROCKS, AXES = army(5, "rifle"), army(1, "rock"), army(2, "axe")


def test_armies_swap_sides_and_keep_their_own_bots_and_wins():
    matchup = Matchup((RIFLES, ROCKS), ("rusher", "random"), field="random")
    first, second = matchup.seating(1), matchup.seating(2)
    assert (first.battle.sides, first.bots) == (second.battle.sides[::-1], second.bots[::-1])
    assert first.battle.field == second.battle.field != matchup.seating(3).battle.field
    tally = simulate(matchup, 6)
    assert (tally.wins, tally.survivors[1]) == ((6, 0), 0)


def test_armies_that_cannot_meet_draw_at_the_turn_limit():
    statues = army(1, "move 0")
    tally = simulate(Matchup((statues, statues)), 2)
    assert (tally.draws, tally.by_limit, tally.score().share) == (2, 2, 0.5)


def test_more_jobs_than_windows_allows_are_no_error_there(monkeypatch):
    # The pool checks its size as it is made, and starts no process until it has a task.
    list(in_order(abs, [], jobs=2))  # imports what a pool needs, for the real platform
    monkeypatch.setattr(sys, "platform", "win32")
    assert list(in_order(abs, [], jobs=64)) == []


def test_batches_add_up_to_the_simulation(monkeypatch):
    monkeypatch.setattr(fairness, "BATCH_SECONDS", -1)
    tally = Tally()
    for _ in range(6):
        found = fairness.trial(RunTrial(Contest((AXES, AXES)), 6, tally))
        assert len(found.winners) == 1
        tally = found.tally
    assert tally == simulate(Matchup((AXES, AXES)), 6)
    assert fairness.trial(RunTrial(Contest((AXES, AXES)), 6, tally)).winners == []


@pytest.mark.parametrize(
    ("wins", "battles", "verdict"),
    [
        (200, 400, "fair"),
        (5, 10, "unsure"),
        (255, 400, "unsure"),
        (20, 20, "unfair"),
        (0, 20, "unfair"),
    ],
)
def test_a_verdict_waits_for_the_interval(wins, battles, verdict):
    assert fairness.verdict_on(rate(wins, battles)) == verdict


@pytest.mark.parametrize("number", [1, 2, 3])
def test_a_replay_shows_the_battle_that_was_counted(number):
    contest = Contest((AXES, army(2, "bow")), field="random")
    counted, frames = (
        fight(contest.matchup(), number),
        fairness.watch(Watch(contest, number)).frames,
    )
    assert (len(frames) - 1, frames[-1].view.turn) == (counted.commands, counted.turns)
    assert frames[-1].view.outcome.winner == (counted.winner + number + 1) % 2
    assert all(figure.blocks for figure in frames[0].view.figures)


def test_a_replay_is_bounded():
    with pytest.raises(Malformed, match="too long to replay"):
        record_battle(Matchup((AXES, AXES)), 1, max_shown=12)


def test_a_web_request_cannot_name_a_class_or_a_huge_army():
    request = msgspec.to_builtins(Contest((AXES, AXES))) | {"bot": "json:JSONDecoder"}
    with pytest.raises(msgspec.ValidationError, match="bot"):
        msgspec.convert(request, Contest)
    with pytest.raises(Malformed, match="60 figures a side"):
        fairness.trial(RunTrial(Contest((AXES, army(61, "axe"))), 1))


def test_the_audit_finds_a_rifle_worth_more_than_bare_hands():
    rifle, bare = (audit.worth_of(kit, 20, "rusher", "open", 1) for kit in ("rifle", "minifig"))
    assert rifle.dollars - rifle.margin > 5 > bare.dollars + bare.margin


def test_the_audit_sets_each_part_against_the_kit_it_was_added_to():
    worths = [audit.Worth(len(kit), 0.3) for kit in audit.KITS]
    (found,) = (f for f in audit.findings(worths) if (f.part, f.base) == ("mounted", "sword"))
    assert (found.listed, found.worth.dollars) == (4, len(", mounted"))
    assert found.worth.margin == pytest.approx(0.424, abs=0.001)


def table_of(*armies, **options):
    sides = [{"army": msgspec.to_builtins(each)} for each in armies]
    return Play(GAME, options={"sides": sides, **options})


def share_at(play, battles=20, **contest):
    return (
        simulate(at_a_table.matchup_at(play.state, TableContest(**contest)), battles).score().share
    )


@pytest.mark.parametrize("floor", [False, True])
def test_a_table_is_judged_by_its_figures_as_corrected(floor):
    play = table_of(AXES, ROCKS, AXES, floor=floor)
    assert 0.2 < share_at(play, sides=(0, 2)) < 0.8
    play.do(play.host, Correct(3, kit="rifle, 20 blocks, +3 attack"))
    saved = play.copy()
    assert share_at(play, sides=(0, 2)) == 0
    assert play.state == saved


def test_a_table_is_judged_as_deployed_and_replays_from_there():
    play = table_of(army(1, "rifle, move 0"), army(1, "move 0"))
    assert share_at(play, 4) == 0.5
    play.do(play.host, Place(0, (25, 3)))
    assert share_at(play, 4) == 1
    watched = at_a_table.watch(play.state, play.host, WatchAtTable(TableContest(), 2))
    assert watched.frames[0].view.figures == play.view(play.host).figures
