from collections import Counter

import msgspec
import pytest

from gamenight.core import Malformed, Refusal
from gamenight.games.minifigz.chapters.refereeing.corrections import Correct
from gamenight.games.minifigz.chapters.setup.sides import SetArmy
from gamenight.games.minifigz.game import GAME
from gamenight.games.minifigz.model.armies.files import read_army, write_army
from gamenight.games.minifigz.model.kits.toys import TOYS
from gamenight.games.minifigz.state.army import Army, Squad
from gamenight.lab.minifigz import at_a_table
from gamenight.lab.minifigz.at_a_table import EvenUpAtTable
from gamenight.lab.minifigz.balancing import even_up as tool
from gamenight.lab.minifigz.balancing import search
from gamenight.lab.minifigz.balancing.candidates import joined
from gamenight.lab.minifigz.balancing.estimate import compare
from gamenight.lab.minifigz.balancing.even_up import EvenUp, even_up
from gamenight.lab.minifigz.balancing.opponents import BANDS, recruit
from gamenight.lab.minifigz.balancing.search import Round
from gamenight.lab.minifigz.tally import Fought, Tally
from tests.harness.play import Play
from tests.lab.test_minifigz_lab import army, table_of


def toys(*names):
    return joined(Army("Mine", ()), map(recruit, names))


BOX = toys(*["trooper"] * 5, "wizard", "dragon", "pirate", "catapult", *["skeleton"] * 2, "horse")
LONER, TRIO = army(1, "pistol"), army(3, "pistol")


def figures_in(*armies):
    squads = (squad for each in armies for squad in each.squads)
    return Counter((each.name, each.kit) for each in squads for _ in range(each.count))


def searched(request, ask=even_up):
    """The last answer of a search, whose every step goes through JSON as a client's does."""
    while (answer := ask(request)).so_far is not None:
        sent = msgspec.json.encode(msgspec.structs.replace(request, so_far=answer.so_far))
        request = msgspec.json.decode(sent, type=type(request))
    return answer


def at(play):
    return lambda request: at_a_table.even_up(play.state, play.host, request)


@pytest.fixture
def larger_wins(monkeypatch):
    """Battles that the estimate knows nothing of: only numbers count, and equals draw."""

    def fight(matchup, number):
        sizes = [each.size for each in matchup.armies]
        winner = None if sizes[0] == sizes[1] else sizes.index(max(sizes))
        return Fought(winner, turns=1, commands=1, by_limit=False, survivors=(0, 0))

    monkeypatch.setattr(search, "fight", fight)


def test_the_estimate_goes_by_worth_and_not_by_price():
    rifles, swords = army(4, "rifle"), army(6, "sword")
    assert compare(rifles, swords).log_odds == -compare(swords, rifles).log_odds > 0.5
    assert compare(rifles, army(4, "rifle, $99, painted red")).log_odds == pytest.approx(0)


def test_a_mount_that_fights_counts_and_one_that_only_carries_does_not():
    assert compare(toys("knight", "horse"), toys("knight")).log_odds == 0
    on_a_horse, on_a_dragon = army(1, "sword, on a horse"), army(1, "sword, on a dragon")
    assert compare(on_a_dragon, on_a_horse).log_odds > 1


def test_every_band_is_of_toys_on_the_shelf():
    assert {name for band in BANDS for name in band.stars + band.troops} <= set(TOYS)


@pytest.mark.parametrize("seed", range(3))
def test_an_opponent_is_one_band_with_none_of_the_armys_toys(seed):
    mine, theirs = even_up(EvenUp("match", (BOX,), seed=seed)).armies
    (band,) = (each for each in BANDS if each.name == theirs.name)
    names = {squad.name.lower() for squad in theirs.squads}
    assert mine == BOX
    assert len(names) >= 3
    assert names <= {*band.stars, *band.troops} - {squad.name.lower() for squad in BOX.squads}
    assert read_army(write_army(theirs, "list").encode()).army == theirs


@pytest.mark.parametrize("box", [BOX, toys("knight", "knight"), toys(*list(TOYS)[::4] * 3)])
def test_a_split_deals_every_figure_once_and_reads_back(box):
    halves = even_up(EvenUp("split", (box,))).armies
    assert figures_in(*halves) == figures_in(box)
    assert halves[0].name != halves[1].name
    assert [read_army(write_army(half, "list").encode()).army for half in halves] == list(halves)


def test_a_box_with_no_even_split_says_so_and_offers_the_best():
    answer = searched(EvenUp("split", (toys("dragon", "skeleton"),)))
    assert not answer.on_target
    assert answer.sentence.startswith(
        "There is no even way to split this box. This is the nearest: Team Dragon should win "
    )


@pytest.mark.parametrize("task", ["match", "split"])
def test_a_handicap_favours_the_army_that_it_is_given_to(task):
    answers = [even_up(EvenUp(task, (BOX,), handicap)) for handicap in (-30, 0, 15)]
    assert [each.score.share for each in answers] == pytest.approx([0.2, 0.5, 0.65], abs=0.07)
    assert answers[0].sentence.startswith(f"With this head start, {answers[0].armies[1].name} ")


def test_battles_overrule_the_estimate(larger_wins):
    request = EvenUp("top up", (army(6, "pistol"), army(3, "pistol, helmet")))
    assert even_up(request).armies[1].size < 6
    assert searched(request).armies[1].size == 6


def test_the_weaker_army_is_topped_up_with_its_own_kind():
    answer = searched(EvenUp("top up", (LONER, TRIO), bot="rusher"))
    assert answer.armies[0].squads == TRIO.squads
    assert answer.sentence == "If pistol (first) also gets 2× Figure, it is a fair fight."


def test_armies_that_are_even_are_left_alone(larger_wins):
    answer = searched(EvenUp("top up", (TRIO, TRIO)))
    assert (answer.armies, answer.helped) == ((TRIO, TRIO), None)


def test_a_seed_repeats_however_the_battles_are_batched(monkeypatch):
    request = EvenUp("match", (LONER,), seed=4)
    whole = searched(request)
    monkeypatch.setattr(tool, "BATCH_SECONDS", -1)
    assert searched(request) == whole
    assert whole.battles > 0


def test_an_army_too_large_to_fight_is_still_estimated():
    answer = even_up(EvenUp("match", (army(100, "sword"),)))
    assert (answer.on_target, answer.battles, answer.so_far) == (True, 0, None)


@pytest.mark.parametrize(
    ("request_", "cause"),
    [
        (EvenUp("split", (toys("knight", "horse"),)), "two figures that can fight"),
        (EvenUp("match", (toys("horse"),)), "Nobody in Mine can fight"),
        (EvenUp("match", (Army("", (Squad("Odd", 1, "swrod"),)),)), 'kit of "Odd"'),
        (EvenUp("top up", (TRIO,)), "two armies to top up"),
        (EvenUp("match", (TRIO,), field="moon"), "moon"),
        (EvenUp("match", (TRIO,), so_far=(Round(999),)), "not for these armies"),
        (EvenUp("match", (TRIO,), so_far=(Round(0),) * search.ROUNDS), "not for these armies"),
    ],
)
def test_a_question_with_no_answer_names_the_cause(request_, cause):
    with pytest.raises((Malformed, Refusal), match=cause):
        even_up(request_)


def test_a_top_up_at_a_table_is_for_the_sides_as_corrected():
    play = table_of(LONER, TRIO, LONER)
    play.do(play.host, Correct(0, kit="pistol, armor, 3 blocks"))
    saved = play.copy()
    answer = searched(EvenUpAtTable(sides=(2, 0), bot="rusher"), at(play))
    assert answer.helped == 0
    assert answer.on_target
    assert play.state == saved


def test_an_opponent_is_found_for_a_side_with_no_army():
    play = Play(GAME)
    play.do(play.host, SetArmy(1, LONER))
    answer = searched(EvenUpAtTable("match", sides=(1, 0), bot="rusher"), at(play))
    assert answer.armies[0] == LONER
    assert answer.battles > 0


def test_a_known_trial_counts_towards_a_top_up():
    assert even_up(EvenUp("top up", (TRIO, TRIO), bot="rusher", trial=Tally((0, 400)))).helped == 0
