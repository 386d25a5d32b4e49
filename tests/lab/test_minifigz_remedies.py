import msgspec
import pytest

from gamenight.core import Malformed
from gamenight.games.minifigz.chapters.refereeing.corrections import Correct
from gamenight.games.minifigz.state.army import Army, Squad
from gamenight.lab.minifigz import at_a_table, fairness, remedies
from gamenight.lab.minifigz.at_a_table import ReinforceSide, SeekTableAdvice, TableContest
from gamenight.lab.minifigz.fairness import Contest
from gamenight.lab.minifigz.remedies import Reinforce, RemedyTried, Search, SeekAdvice
from gamenight.lab.minifigz.simulation import simulate
from gamenight.lab.minifigz.tally import Fought, Tally
from tests.lab.test_minifigz_lab import army, table_of

LONER = army(1, "pistol")
TRIO = army(3, "pistol")
FIRST_LOST = Tally(wins=(0, 400))
SECOND_LOST = Tally(wins=(400, 0))


def test_remedies_reinforce_the_commonest_armed_figure():
    squads = (Squad("Pony", 9, "horse"), Squad("Archer", 2, "bow"), Squad("Chief", 1, "axe"))
    ladder = remedies.remedies(Reinforce(Army("", squads))).ladder
    assert [(each.text, each.dollars) for each in ladder[:3]] == [
        ("a helmet for each Archer", 2),
        ("1 more Archer", 5),
        ("2 more Archer", 10),
    ]
    assert ladder[2].army.squads == (squads[0], Squad("Archer", 4, "bow"), squads[2])


def searched(ask, request):
    """The advice at the end of a search, whose every step goes through JSON as a client's does."""
    while (progress := ask(request)).search:
        assert progress.advice is None
        sent = msgspec.json.encode(msgspec.structs.replace(request, so_far=progress.search))
        request = msgspec.json.decode(sent, type=type(request))
    return progress.advice


@pytest.fixture
def fights(monkeypatch):
    """Lists the armies' sizes in each battle. The larger wins, and equals draw, one to a batch."""
    sizes = []

    def fight(matchup, number):
        pair = tuple(each.size for each in matchup.armies)
        sizes.append(pair)
        winner = None if pair[0] == pair[1] else pair.index(max(pair))
        return Fought(winner, turns=1, commands=1, by_limit=False, survivors=(0, 0))

    monkeypatch.setattr(fairness, "fight", fight)
    monkeypatch.setattr(fairness, "BATCH_SECONDS", -1)
    return sizes


@pytest.mark.parametrize("more", remedies.REINFORCEMENTS)
def test_the_search_finds_any_rung_without_trying_most(fights, more):
    found = searched(
        remedies.advice, SeekAdvice(Contest((LONER, army(1 + more, "pistol"))), FIRST_LOST)
    )
    assert (found.side, found.remedy.text) == (0, f"{more} more Figure")
    assert (found.share, found.battles) == (0.5, 100)
    assert len(set(fights)) <= 6


def test_the_second_army_is_reinforced_when_it_is_the_weaker(fights):
    found = searched(remedies.advice, SeekAdvice(Contest((TRIO, LONER)), SECOND_LOST))
    assert (found.side, found.remedy.army) == (1, TRIO)


def test_a_remedy_that_is_plainly_unfair_is_dropped_early(fights):
    searched(remedies.advice, SeekAdvice(Contest((LONER, TRIO)), FIRST_LOST))
    assert fights.count((3, 3)) == 100
    assert 0 < fights.count((4, 3)) < 10


def test_there_is_no_advice_if_nothing_comes_nearer_to_even(fights):
    horde = army(60, "pistol")
    assert searched(remedies.advice, SeekAdvice(Contest((LONER, horde)), FIRST_LOST)) is None
    assert (49, 60) in fights


def test_there_is_no_advice_if_nothing_can_be_added(fights):
    full = army(60, "helmet")
    assert searched(remedies.advice, SeekAdvice(Contest((full, TRIO)), FIRST_LOST)) is None
    assert fights == []


@pytest.mark.parametrize("trial", [Tally(), Tally(wins=(201, 199))])
def test_advice_needs_a_weaker_army(trial):
    with pytest.raises(Malformed, match="does not show either army to be the weaker"):
        remedies.advice(SeekAdvice(Contest((LONER, TRIO)), trial))


@pytest.mark.parametrize(
    "search",
    [
        Search(2, 1),
        Search(0, 11),
        Search(0, 1, best=RemedyTried(11, FIRST_LOST)),
        Search(0, 1, best=RemedyTried(0, Tally())),
    ],
)
def test_a_search_that_does_not_fit_the_armies_is_refused(search):
    contest = Contest((army(50, "pistol"), TRIO))
    with pytest.raises(Malformed, match="not one for these armies"):
        remedies.advice(SeekAdvice(contest, FIRST_LOST, search))


def test_advice_gives_the_share_that_real_battles_gave():
    contest = Contest((TRIO, LONER))
    found = searched(remedies.advice, SeekAdvice(contest, simulate(contest.matchup(), 80)))
    assert (found.side, found.remedy.text, found.remedy.dollars) == (1, "2 more Figure", 10)
    again = simulate(Contest((TRIO, found.remedy.army)).matchup(), found.battles)
    assert found.share == pytest.approx(1 - again.score().share)


def test_advice_at_a_table_is_for_the_side_as_corrected(fights):
    play = table_of(TRIO, TRIO, LONER)
    play.do(play.host, Correct(6, kit="rifle, armor"))
    request = SeekTableAdvice(TableContest(sides=(0, 2)), SECOND_LOST)
    found = searched(lambda each: at_a_table.advice(play.state, play.host, each), request)
    assert (found.side, found.remedy.text, found.remedy.dollars) == (1, "2 more Figure", 2 * 6)
    assert found.remedy in at_a_table.side_remedies(play.state, play.host, ReinforceSide(2)).ladder
