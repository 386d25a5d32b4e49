"""Random play of Minifigz: fills in figures and places, and checks the tape measure."""

from itertools import islice
from math import hypot
from random import Random

from msgspec import convert, to_builtins
from shapely import LineString, Point, Polygon

from gamenight.games.minifigz.bots.base import can_move_again
from gamenight.games.minifigz.chapters.floor.called_attack import (
    ReportAttack,
    preview_report_attack,
)
from gamenight.games.minifigz.chapters.play.mounts import mounts_for
from gamenight.games.minifigz.model.attacking.combat import attacks_on
from gamenight.games.minifigz.model.field.terrain import SOLID, shape_of
from gamenight.games.minifigz.model.figures.parts import can_lose_part
from gamenight.games.minifigz.model.figures.placing import on_field
from gamenight.games.minifigz.model.figures.roster import (
    allowance_of,
    base_of,
    powers_left,
)
from gamenight.games.minifigz.model.kits.profile import profile
from gamenight.games.minifigz.model.moving.walks import plan_walk, why_not_scrounge
from gamenight.games.minifigz.model.permissions import owns, runs
from gamenight.games.minifigz.model.turns.order import is_ready
from gamenight.games.minifigz.state.battle import Brace, March
from gamenight.games.minifigz.state.kit import Item
from tests.harness.driver import Driver

MENAGERIE = {
    "name": "Menagerie",
    "squads": [
        {"name": "Hero", "count": 1, "kit": "hero, axe, pistol, 3 blocks, 3x disposable"},
        {"name": "Truck", "count": 1, "kit": "car, 2 blocks, big weapon 2d range 12"},
        {"name": "Lancer", "count": 1, "kit": "mounted, lance, leader"},
        {"name": "Wagon", "count": 1, "kit": "horse and cart, photo 0123456789ab"},
        {"name": "Grunt", "count": 2, "kit": "hatchet, helmet, armor"},
    ],
}
WEIGHTS = {
    "move": 14,
    "attack": 25,
    "report_attack": 10,
    "report_flag": 60,
    "report_initiative": 15,
    "report_order": 30,
    "report_moves": 3,
    "end_go": 6,
    "start": 3,
    "roll_initiative": 30,
    "choose_order": 30,
    "opportunity_attack": 20,
    "let_go": 10,
    "take_attack": 10,
    "rematch": 10,
    "end_phase": 1.5,
    "get_on": 3,
    "set_army": 2,
    "ram": 1,
    "lose_part": 1,
    "ask_first": 0.5,
    "spend_power": 0.4,
    "quick_attack": 0.4,
    "give_up": 0.02,
    "end_battle": 0.02,
    "skip_to": 0.05,
    "add_side": 0.04,
    "trace": 0.3,
    "use_picture": 0.3,
    "set_mode": 0.05,
    "set_rules": 0.1,
}


def outline(piece):
    if piece.round:
        return Point(piece.x, piece.y).buffer(piece.width / 2, 32)
    a, b, c, d = shape_of(piece).corners()
    return Polygon([a, b, d, c])


def assert_walks_are_legal(before, entries):
    """Checked with another geometry library. Logged paths are rounded to a hundredth."""
    walls = [outline(piece) for piece in before.field.pieces if piece.kind in SOLID]
    for entry in entries:
        if entry.kind == "move" and len(entry.data.path) > 1:
            mover = before.figures[entry.data.figure]
            line = LineString(entry.data.path)
            assert line.length <= allowance_of(before, mover) + 0.05, entry.text
            assert all(line.distance(wall) > mover.radius - 0.02 for wall in walls), entry.text


def assert_no_overlap(battle):
    standing = [f for f in battle.figures if f.blocks and f.riding is None]
    for place, one in enumerate(standing):
        for other in standing[:place]:
            assert hypot(one.x - other.x, one.y - other.y) >= one.radius + other.radius - 1e-6


def spot_near(battle, figure, random):
    enemies = [f for f in battle.figures if f.blocks and f.side != figure.side]
    centre = random.choice(enemies) if enemies and random.random() < 0.8 else figure
    return [centre.x + random.uniform(-4, 4), centre.y + random.uniform(-4, 4)]


class Filler:
    """For each command with a figure or a place in it, every sort of way to fill it in."""

    def __init__(self, battle, seat, command, random):
        self.battle = battle
        self.seat = seat
        self.command = command
        self.random = random
        self.living = [f for f in battle.figures if f.blocks]
        self.own = [f for f in self.living if owns(battle, seat, battle.sides[f.side])]
        self.mine = [f for f in self.living if runs(battle, seat, battle.sides[f.side])]
        self.ready = [f for f in self.mine if is_ready(battle, f)]
        step = battle.step
        striking = [each.figure for each in step.attackers] if isinstance(step, Brace) else []
        self.free = [f for f in self.mine if f.id not in striking]

    def move(self):
        return filter(self.gets_somewhere, self.marches())

    def gets_somewhere(self, move):
        if self.battle.floor:
            return True
        mover = base_of(self.battle, self.battle.figures[move["figure"]])
        points = tuple(
            on_field(self.battle.field, *at, 0) for at in (*move.get("via", ()), move["to"])
        )
        march = March(mover.id, points, move.get("take"), move.get("ram", True))
        return not plan_walk(self.battle, march).comes_to_nothing

    def marches(self):
        battle = self.battle
        random = self.random
        able = [f for f in self.ready if battle.phase == "move" or can_move_again(battle, f)]
        for figure in able:
            via = [spot_near(battle, figure, random) for _ in range(random.choice([0, 0, 0, 2]))]
            group = [f.id for f in able[:3]] if battle.phase == "move" else []
            yield {
                "figure": figure.id,
                "to": spot_near(battle, figure, random),
                "via": via,
                "group": group if random.random() < 0.2 else [],
                "ram": random.random() < 0.7,
            }
            for dropped in battle.dropped:
                near = hypot(dropped.x - figure.x, dropped.y - figure.y) < figure.radius + 0.4
                if near and not why_not_scrounge(base_of(battle, figure), dropped.item):
                    yield {"figure": figure.id, "to": [figure.x, figure.y], "take": dropped.id}

    def attack(self):
        battle = self.battle
        fleeing = self.command.get("opportunity", False)
        able = [f for f in self.mine if f.reach and not f.penny] if fleeing else self.ready
        for target in self.living:
            team = [f for f in able if f.side != target.side and attacks_on(battle, f, target)]
            for figure in team:
                plan = self.random.choice(attacks_on(battle, figure, target, fleeing)).plan
                attacker = {"figure": figure.id, "uses": plan.uses, "charge": plan.charge}
                yield {"attackers": [attacker], "target": target.id}
            if len(team) > 1 and battle.picks == 2 and not fleeing:
                yield {"attackers": [{"figure": f.id} for f in team[:2]], "target": target.id}

    def report_attack(self):
        for way in islice(self.attack(), 5):
            asked = convert(to_builtins({**self.command, **way}), ReportAttack)
            if call := preview_report_attack(self.battle, self.seat, asked).call:
                yield {**way, **to_builtins(self.random.choice(call.endings))}

    def report_moves(self):
        yield {"stayed": [f.id for f in self.ready if self.coin()]}

    def do_nothing(self):
        return ({"figure": f.id} for f in self.ready)

    use_something = do_nothing

    def get_on(self):
        for figure in self.own if self.battle.phase == "setup" else self.ready:
            yield from (
                {"figure": figure.id, "mount": m.id} for m in mounts_for(self.battle, figure)
            )

    def get_off(self):
        able = self.own if self.battle.phase == "setup" else self.ready
        return ({"figure": f.id} for f in able if f.riding is not None)

    def drop(self):
        return ({"figure": f.id, "item": 0} for f in self.free if profile(f.kit).kit.items)

    def spend_power(self):
        return ({"figure": f.id} for f in self.mine if powers_left(f))

    ask_first = spend_power

    def lose_part(self):
        return ({"figure": f.id, "part": 0} for f in self.free if can_lose_part(f))

    def overrule(self):
        what = self.random.choice(["reach", "range", "sight", "cover"])
        value = self.coin()
        for figure in self.living[:4]:
            for target in self.living[-4:]:
                if figure.side != target.side:
                    yield {"figure": figure.id, "target": target.id, what: value}

    def agree(self):
        changes = [{"move": 9}, {"reach": 3}, {"radius": 1}, {"seats": 0}, {"big": self.coin()}]
        return ({"figure": f.id, **self.random.choice(changes)} for f in self.living)

    def correct(self):
        changes = [{"blocks": 0}, {"blocks": 2}, {"penny": self.coin()}, {"moved": False}]
        changes += [{"kit": "horse"}, {"kit": "big fig, bow"}, {"spent": 0}, {"name": "Bob"}]
        for figure in self.battle.figures:
            if not self.battle.sides[figure.side].gave_up:
                yield {"figure": figure.id, **self.random.choice(changes)}

    def change_look(self):
        changes = [{"look": "dragon"}, {"colours": ["pink"]}, {"photo": ""}, {"photo": "0" * 12}]
        for figure in self.own:
            yield {"figure": figure.id, "alike": self.coin(), **self.random.choice(changes)}

    def add_photo(self):
        for figure in self.own:
            if key := profile(figure.kit).kit.photo:
                yield {"key": key, "picture": "a" * 32}

    def place(self):
        for figure in self.own:
            yield {"figure": figure.id, "to": spot_near(self.battle, figure, self.random)}

    def put_piece(self):
        kind = self.random.choice(["wall", "tree", "low wall", "rough", "hill"])
        x = self.random.uniform(5, 35)
        y = self.random.uniform(3, 25)
        turn = 30 if self.coin() else 0
        piece = {"kind": kind, "x": x, "y": y, "width": 3, "depth": 1, "turn": turn}
        yield {"piece": {**piece, "round": kind in ("tree", "hill")}}

    def trace(self):
        x, y = self.random.uniform(5, 35), self.random.uniform(3, 25)
        stroke = [
            [x + self.random.uniform(-2, 2), y + self.random.uniform(-2, 2)] for _ in range(4)
        ]
        yield {"stroke": stroke}

    def use_picture(self):
        mark = {"start": [0.25, 0.5], "end": [0.75, 0.5], "length": self.random.randint(18, 24)}
        yield {"picture": "carpet", "aspect": 1.4, **mark}

    def remove_piece(self):
        return ({"index": index} for index in range(len(self.battle.field.pieces)))

    def place_flag(self):
        yield {"to": [self.random.uniform(-5, 45), 14]}

    def set_field(self):
        return ({"field": name} for name in ("random", "ruins", "village", "hill"))

    def resize_field(self):
        yield {"width": self.random.randint(30, 44), "depth": self.random.randint(24, 30)}

    def set_army(self):
        return ({"army": army} for army in (MENAGERIE, MENAGERIE, "random"))

    def assign_side(self):
        yield {"seat": self.seat.id}

    def set_bot(self):
        """Random play has no bots to send commands, so it only takes sides back."""
        yield {"bot": None}

    def quick_attack(self):
        toggles = {"moved": self.coin(), "cover": self.coin(), "charged": self.coin()}
        yield {"attackers": [{"kit": "axe, pistol", "toggles": toggles}], "defender": "shield"}

    def ram(self):
        small = [f.id for f in self.living if not base_of(self.battle, f).big]
        able = [f for f in self.ready if f.big and not profile(f.kit).flying]
        return ({"figure": f.id, "victims": small[-2:]} for f in able if small)

    def scrounge(self):
        for figure in self.living:
            if figure.side == self.battle.active and not why_not_scrounge(figure, Item("bow")):
                yield {"figure": figure.id, "item": {"gadget": "bow"}}

    def coin(self):
        return self.random.random() < 0.5


class MinifigzDriver(Driver):
    steps = 140
    tables = (
        {"sample": False},
        {"sample": True, "options": {"morale": True, "goal": "hold"}},
        {"options": {"floor": True, "morale": True, "sides": [{"army": MENAGERIE}] * 2 + [{}]}},
        {"options": {"floor": True, "goal": "hold", "turn_limit": 3, "start": True}},
        {"options": {"field": "ruins", "start": True, "sides": [{"army": MENAGERIE}] * 3}},
    )
    never_offered = frozenset({"pause_bots", "hurry_bots"})
    # fmt: off
    once = frozenset({
        "attack", "choose_order", "end_battle", "end_phase", "opportunity_attack", "ram",
        "rematch", "roll_initiative", "spend_power", "start", "end_go", "report_attack",
        "report_flag", "report_initiative", "report_moves", "report_order",
    })
    # fmt: on

    def ways(self, play, seat, offer, random):
        kind = offer.command["type"]
        if not hasattr(Filler, kind):
            return iter([{}])
        return iter(getattr(Filler(play.state, seat, offer.command, random), kind)())

    def weight(self, play, seat, offer):
        """An offer names no figure, so it stands even when, say, nobody has a target."""
        if next(self.ways(play, seat, offer, Random(play.revision)), None) is None:
            return 0
        return WEIGHTS.get(offer.command["type"], 0.15)

    def fill(self, play, seat, offer, random):
        self.play = play
        self.heard = len(play.log)
        ways = list(self.ways(play, seat, offer, random))
        # Ways are found by trial, so fall back on the one that gave this offer its weight.
        settled = random.choice(ways or list(self.ways(play, seat, offer, Random(play.revision))))
        command = {**offer.command, **settled}
        for blank in offer.blanks:
            if blank.field not in command:
                command[blank.field] = self.fill_blank(play, seat, offer, blank, random)
        if command["type"] == "set_rules":
            command.update(reach=random.choice([1, 1.5]), long_reach=2, turn_limit=0)
        if command["type"] == "skip_to":
            command["turn"] = min(command["turn"], 20)
        return command

    def invariants(self, before, seat, command, after):
        if not after.floor:
            assert_no_overlap(after)
            if command["type"] in ("move", "let_go", "opportunity_attack", "attack"):
                assert_walks_are_legal(before, self.play.log[self.heard :])

    def step_kinds(self, state):
        step = type(state.step).__name__.lower() if state.step else state.phase
        step = "ram" if getattr(state.step, "rammed", None) else step
        return [f"floor {step}" if state.floor else step]


DRIVER = MinifigzDriver()
