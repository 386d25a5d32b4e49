"""The CPU time of Minifigz commands and previews, as a server would run them.

Usage: python -m benchmarks.minifigz_rules [--battles N]
"""

import argparse
from collections import defaultdict
from random import Random
from statistics import mean, quantiles
from time import process_time

import msgspec
from msgspec.structs import replace

from benchmarks.minifigz_armies import TEN
from benchmarks.recorded_battle import rush
from gamenight.core import Context, Seat
from gamenight.games.minifigz.chapters.play.attacking import Attack
from gamenight.games.minifigz.chapters.play.initiative import RollInitiative
from gamenight.games.minifigz.chapters.play.moving import Move
from gamenight.games.minifigz.game import GAME
from gamenight.games.minifigz.model.field.ready_made import FIELDS
from gamenight.games.minifigz.model.turns.order import answering_side
from gamenight.games.minifigz.state.army import Army
from gamenight.games.minifigz.state.battle import Attacker, Battle
from gamenight.games.minifigz.state.field import Piece
from gamenight.games.minifigz.state.options import Options, SideOptions

SEATS = [Seat("s0", "Host", "host"), *(Seat(f"s{n}", "Player", "player") for n in (1, 2, 3))]
TWENTY = Army("Twenty", tuple(replace(squad, count=2 * squad.count) for squad in TEN.squads))
RUINS = FIELDS["ruins"]
FIFTEEN_PIECES = replace(RUINS, pieces=(*RUINS.pieces, Piece("hill", 20, 14, 5, 5, round=True)))
decode = msgspec.json.Decoder(Battle).decode
encode = msgspec.json.Encoder().encode


def whole_command(saved, seat, command, below):
    """Decode, act, encode, then the shared view, the waits and four seats' offers, all encoded."""
    battle = decode(saved)
    ctx = Context(below, SEATS)
    GAME.act(battle, seat, command, ctx)
    encode([GAME.view(battle, seat), ctx.entries, list(GAME.waiting(battle))])
    for each in SEATS:
        encode(GAME.offers(battle, each))
    return encode(battle)


def previews_for(battle, command):
    if isinstance(command, Move):
        yield "move preview", command
        if battle.phase == "move":
            free = (f for f in battle.figures if f.side == battle.active and f.blocks)
            yield "move preview, group of 5", replace(command, group=tuple(f.id for f in free)[:4])
    if isinstance(command, Attack):
        yield "every target's odds", Attack((Attacker(command.attackers[0].figure),))
        yield "one target, with team-ups", command


def measure(army, field, battles):
    times = defaultdict(list)
    sizes = []
    below = Random(1).randrange
    options = Options(field=field, sides=(SideOptions(army),) * 2, start=True, turn_limit=30)
    for _ in range(battles):
        ctx = Context(below, SEATS)
        battle = GAME.setup(options, ctx)
        GAME.reseat(battle, ctx)
        saved = encode(battle)
        while (battle := decode(saved)).phase != "over":
            side = answering_side(battle)
            seat = SEATS[side or 0]
            command = RollInitiative() if side is None else rush(battle, seat, side)
            for name, asked in previews_for(battle, command):
                start = process_time()
                encode(GAME.preview(decode(saved), seat, asked))
                times[name].append(process_time() - start)
            start = process_time()
            saved = whole_command(saved, seat, command, below)
            times["command with every view"].append(process_time() - start)
            sizes.append((len(saved), len(encode(GAME.view(battle, seat)))))
    print(f"\n{2 * army.size} figures, {len(field.pieces)} pieces of terrain, {battles} battles")
    print("  state {:.0f} bytes, view {:.0f} bytes".format(*map(mean, zip(*sizes, strict=True))))
    for name, seconds in sorted(times.items()):
        worst = quantiles(seconds, n=100)[98]
        print(f"  {name:28} mean {mean(seconds) * 1e3:5.2f} ms   99% {worst * 1e3:5.2f} ms")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--battles", type=int, default=10)
    battles = parser.parse_args().battles
    measure(TEN, FIELDS["open"], battles)
    measure(TWENTY, FIFTEEN_PIECES, battles)
