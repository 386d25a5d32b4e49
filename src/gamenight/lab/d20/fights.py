"""Plays whole fights through the real rules, and counts how they end."""

from collections.abc import Callable, Sequence
from random import Random

import msgspec

from gamenight.core import COMPUTER_GM, Context, RandBelow, Shown
from gamenight.games.d20.bots.fighting import MAX_ROUNDS, fight_move
from gamenight.games.d20.chapters.fight.rounds import StartFight
from gamenight.games.d20.game import GAME
from gamenight.games.d20.model.heroes import sheet
from gamenight.games.d20.model.heroes.party import party, standing
from gamenight.games.d20.model.heroes.scores import arranged, score_of
from gamenight.games.d20.model.monsters.bestiary import Kind, invent
from gamenight.games.d20.model.monsters.scene_monsters import STAGE
from gamenight.games.d20.state import Encounter, Hero, Options, State
from gamenight.games.d20.state.house_rules import HouseRules
from gamenight.games.d20.state.limits import MAX_ROUND
from gamenight.games.d20.state.terms import HeroClass


class Tally(Shown):
    """Sums over `fights`, so that batches add up. `falls` and `deaths` count fights with any."""

    fights: int = 0
    wins: int = 0
    falls: int = 0
    deaths: int = 0
    stalemates: int = 0
    rounds: list[int] = msgspec.field(default_factory=lambda: [0] * (MAX_ROUNDS + 1))
    """How many fights lasted each number of rounds."""

    @property
    def mean_rounds(self) -> float:
        return sum(rounds * fights for rounds, fights in enumerate(self.rounds)) / self.fights


def seeded(seed: int | None) -> RandBelow:
    # Three times as fast as `randrange`, and uneven by less than one part in 2**13 even for ids.
    fraction = Random(seed).random
    return lambda n: int(fraction() * n)


def fresh_table(
    house: HouseRules,
    classes: Sequence[HeroClass],
    level: int,
    kind: Kind,
    monsters: int,
    below: RandBelow,
) -> State:
    """A rested party with newly rolled scores, before `monsters` of one kind."""
    state = State(Options(), house, Encounter(STAGE), level=level)
    with sheet.keeping_wounds(state):
        for hero_class in classes:
            scores = [score_of([below(6) + 1 for _ in range(3)]) for _ in range(6)]
            hero = Hero(
                id=hero_class,
                name=hero_class,
                scores=arranged(scores, hero_class),
                hero_class=hero_class,
            )
            state.heroes.append(hero)
    for number in range(monsters):
        monster = invent(house, kind)
        monster.id = str(number)
        state.stage.monsters.append(monster)
    return state


def play_out(state: State, below: RandBelow, tally: Tally) -> None:
    """Fights what is in the scene to the end, from wherever the fight stands."""
    ctx = Context(below, listening=False)
    state.options.gm = "computer"
    for hero in state.heroes:
        hero.computer = True
    heroes = party(state)
    able = standing(state)
    if not state.fight:
        GAME.act(state, COMPUTER_GM, StartFight(), ctx)
    fight = state.fight
    monsters = state.stage.monsters
    assert fight
    first_round = fight.round
    fell = False
    while (foes_left := any(monster.hp for monster in monsters)) and standing(state):
        if fight.step == "events" and fight.round == min(first_round + MAX_ROUNDS - 1, MAX_ROUND):
            tally.stalemates += 1
            break
        move = fight_move(state, below)
        assert move, "The computer plays every part"
        GAME.act(state, COMPUTER_GM, move.command, ctx)
        fell = fell or not all(hero.hp for hero in able)
    tally.fights += 1
    if not foes_left:
        tally.wins += 1
    if fell:
        tally.falls += 1
    if any(hero.health == "dead" for hero in heroes):
        tally.deaths += 1
    tally.rounds[fight.round - first_round + 1] += 1


def simulate(table: Callable[[], State], fights: int, below: RandBelow) -> Tally:
    tally = Tally()
    for _ in range(fights):
        play_out(table(), below, tally)
    return tally
