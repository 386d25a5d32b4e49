"""How strong and how quick the Minifigz bots are, over mirror matches with sides swapped.

Usage: python -m benchmarks.minifigz_bots {speed,strength,latency,handicap} [--battles N] [--seed S]
"""

import argparse
import sys
from random import Random
from statistics import mean, quantiles
from time import process_time

from msgspec.structs import replace

from benchmarks.minifigz_armies import TEN, random_army
from gamenight.core import BOT, Context
from gamenight.games.minifigz.bots.base import ComputerPlayer
from gamenight.games.minifigz.bots.seating import BOTS
from gamenight.games.minifigz.game import GAME
from gamenight.games.minifigz.model.armies.army import army_price, kit_of
from gamenight.games.minifigz.model.armies.shipped import shipped_armies
from gamenight.games.minifigz.model.kits.costing import price
from gamenight.games.minifigz.state.army import Army
from gamenight.lab.minifigz import tally
from gamenight.lab.minifigz.match import play, play_out, set_up_match

FIELDS = ("open", "village", "forest", "ruins", "hill", "marsh", "random")
SHIPPED = list(shipped_armies().values())


def chance(*seed):
    fraction = Random(repr(seed)).random
    return lambda among: int(fraction() * among)


def army_for(pair, shipped, seed):
    return SHIPPED[pair % len(SHIPPED)] if shipped else random_army(Random(f"{seed} {pair}"))


def fight(number, armies, bots, seed):
    """The first bot's result. Each pair of battles shares a field and swaps sides."""
    step = -1 if number % 2 else 1
    makers = [BOTS.get(bot, bot) for bot in bots][::step]
    field = FIELDS[number // 2 % len(FIELDS)]
    dice = chance(seed, "dice", number)
    bot_random = chance(seed, "whims", number)
    result = play_out(armies[::step], field, makers, dice, bot_random)
    return result.winner == number % 2, result


def rate(won):
    found = tally.rate(sum(won), len(won))
    return f"{found.share:6.1%} ({found.low:.0%} to {found.high:.0%}) of {len(won)}"


def speed(battles, seed):
    dice = chance(seed)
    done = 0
    commands = 0
    start = process_time()
    for _ in range(4):
        for _ in range(battles):
            commands += play_out([TEN, TEN], "open", [BOTS["rusher"]] * 2, dice, dice).commands
        done = done + battles
        seconds = process_time() - start
        print(
            f"{done} battles: {done / seconds:.0f} battles/s, "
            f"{commands / seconds:,.0f} commands/s, {sys.getallocatedblocks():,} blocks in memory"
        )
    print(f"The rules alone: {rules_alone(battles, seed):,.0f} commands/s")


def rules_alone(battles, seed):
    """Times the rushers' commands played again over the same dice, with no setup or deciding."""
    commands = seconds = 0
    for number in range(battles):
        battle, again = (set_up_match([TEN, TEN], "open", chance(seed)) for _ in range(2))
        ctx, same = (Context(chance(seed, number), listening=False) for _ in range(2))
        sent = list(play(battle, [BOTS["rusher"](None) for _ in range(2)], ctx))
        start = process_time()
        for command in sent:
            GAME.act(again, BOT, command, same)
        commands = commands + len(sent)
        seconds = seconds + process_time() - start
        assert again == battle
    return commands / seconds


def strength(battles, seed):
    pairings = [("tactician", "rusher"), ("tactician", "random")]
    for bots in [*pairings, ("veteran", "rusher"), ("cadet", "rusher")]:
        count = battles if bots in pairings else battles // 2
        for shipped in (True, False):
            fights = [
                fight(n, [army_for(n // 2, shipped, seed)] * 2, bots, seed) for n in range(count)
            ]
            at_limit = sum(won and result.by_turn_limit for won, result in fights)
            print(
                f"{bots[0]:9} against {bots[1]}, {'shipped' if shipped else 'random ':7} armies: "
                f"{rate([won for won, _ in fights])}, {at_limit} wins at the turn limit",
                flush=True,
            )


def latency(battles, seed):
    """A new bot for each decision, as at a table. The first battle starts with cold caches."""
    times = []

    class Timed(ComputerPlayer):
        def decide(self, battle, side):
            start = process_time()
            command = BOTS["tactician"](self.below).decide(battle, side)
            times.append((process_time() - start) * 1e3)
            return command

    for number in range(battles):
        fight(number, [TEN, TEN], (Timed, Timed), seed)
    worst = quantiles(times, n=100)[98]
    print(f"{len(times)} decisions: mean {mean(times):.1f} ms, 99% {worst:.0f} ms, ", end="")
    print(f"longest {max(times):.0f} ms")


def without(army, dollars, random):
    """Drops figures at random, each only if that brings the loss nearer to `dollars`."""
    figures = [replace(squad, count=1) for squad in army.squads for _ in range(squad.count)]
    for figure in random.sample(figures, len(figures)):
        cost = price(kit_of(figure))
        if cost < 2 * dollars and cost <= dollars + 3 and len(figures) > 1:
            figures.remove(figure)
            dollars -= cost
    return Army(army.name, tuple(figures))


def handicap(battles, seed):
    for dollars in (6, 12, 18):
        won = []
        given = []
        for number in range(battles):
            army = army_for(number // 2, True, seed)
            weaker = without(army, dollars, Random(f"{seed} {number // 2}"))
            given.append(army_price(army) - army_price(weaker))
            won.append(fight(number, [weaker, army], ("tactician", "rusher"), seed)[0])
        print(f"Giving away ${mean(given):.1f}, the tactician wins {rate(won)}", flush=True)


if __name__ == "__main__":
    jobs = {"speed": 250, "strength": 168, "latency": 14, "handicap": 112}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=jobs)
    parser.add_argument("--battles", type=int)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    globals()[given.what](given.battles or jobs[given.what], given.seed)
