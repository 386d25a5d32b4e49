"""Small battles with figures standing exactly where a test wants them."""

from fractions import Fraction

from gamenight.games.minifigz.chapters.play.attacking import Attack
from gamenight.games.minifigz.chapters.play.initiative import EndPhase
from gamenight.games.minifigz.chapters.play.moving import Move
from gamenight.games.minifigz.chapters.refereeing.progress import SkipTo
from gamenight.games.minifigz.chapters.setup.starting import Start
from gamenight.games.minifigz.game import GAME
from gamenight.games.minifigz.model.figures.roster import put
from gamenight.games.minifigz.state.battle import Attacker, Use
from tests.harness.play import Play


def piece(kind, x, y, width, depth=None, **more):
    """With no depth, a disc."""
    shape = {"width": width, "depth": depth or width, "round": depth is None}
    return {"kind": kind, "x": x, "y": y, **shape, **more}


class Scene(Play):
    """Each side is a dict of name to (kit, x, y). Side n is run by seat n, and Red goes first.

    Names give figure ids (`scene.id("Ann")`), and `scene["Ann"]` is the figure as it now stands.
    """

    def __init__(self, *sides, phase="attack", pieces=(), **options):
        armies = [
            {"name": "", "squads": [{"name": n, "count": 1, "kit": f[0]} for n, f in side.items()]}
            for side in sides
        ]
        field = {"name": "Test", "width": 60, "depth": 40, "flag": [30, 20], "pieces": pieces}
        options = {"sides": [{"army": army} for army in armies], "field": field, **options}
        super().__init__(GAME, players=len(sides) - 1, options=options)
        for side in sides:
            for name, (_, *spot) in side.items():
                figure = self[name]
                base = figure if figure.riding is None else self.state.figures[figure.riding]
                put(self.state, base, *map(float, spot or (base.x, base.y)))
        if phase != "setup":
            self.do(self.host, Start())
        if phase in ("move", "attack"):
            self.do(self.host, SkipTo(phase))

    def __getitem__(self, name):
        return next(figure for figure in self.state.figures if figure.name == name)

    def id(self, name):
        return self[name].id

    def seat(self, name):
        return self.seats[self[name].side]

    def by(self, name, kind, *fields, dice=None, **named):
        """Sends a command about a figure from its own seat."""
        return self.do(self.seat(name), kind(self.id(name), *fields, **named), dice)

    def move(self, name, x, y, dice=None, **more):
        return self.by(name, Move, (x, y), dice=dice, **more)

    def route(self, name, x, y, **more):
        return self.preview(self.seat(name), Move(self.id(name), (x, y), **more)).routes[0]

    def strike(self, names, target, uses=None, throw=False, **more):
        uses = (Use(0, thrown=True),) if throw else uses
        attackers = tuple(Attacker(self.id(name), uses, **more) for name in names.split("+"))
        return Attack(attackers, self.id(target))

    def attack(self, names, target, dice, **more):
        return self.do(self.seat(names.split("+")[0]), self.strike(names, target, **more), dice)

    def target(self, names, target, **more):
        return self.preview(self.host, self.strike(names, target, **more)).targets[0]

    def kill(self, names, target, **more):
        return Fraction(self.target(names, target, **more).attack.odds.kill.exact)

    def modifiers(self, names, target, **more):
        """The named modifiers of the first swing's attack, defense and damage, in one dict."""
        swing = self.target(names, target, **more).attack.odds.swings[0]
        return {each.name: each.value for each in swing.attack + swing.defense + swing.damage}

    def end_phase(self):
        return self.do(self.host, EndPhase(self.state.active))

    def to_attacking(self):
        while self.state.phase == "move":
            self.end_phase()
