"""A Minimus table for tests, with people looked up by name."""

import pytest

from gamenight.core import Problem
from gamenight.games.minimus.game import GAME
from gamenight.games.minimus.model import cast
from gamenight.games.minimus.model.rounds import deck
from tests.harness.play import Play

SKILLS = {"Throwing": 4, "1H Melee": 2, "Defense": 2, "Medic": 1, "Notice": 1, "Bow": 1, "Rifle": 1}
NAMES = ("Asa", "Bryn", "Cade", "Dara")


def sheet(name, **changes):
    return {
        "name": name,
        "skills": SKILLS,
        "abilities": ["Tough!", "Healing!"],
        "flaw": "In debt",
        "goals": [f"{name} goes home", f"{name} gets rich"],
        "equipment": [{"name": "rock"}, {"name": "spear", "details": ["Long reach"]}],
        **changes,
    }


class Table(Play):
    """`table.act("Asa", "check", skill="Bow", dice=[9])`. "GM" is the host."""

    def __init__(self, players=3, characters=True, scene=True, **options):
        super().__init__(GAME, players=players, options=options)
        for name in NAMES[:players] if characters else ():
            self.act(name, "type_sheet", sheet=sheet(name))
        if characters and scene:
            self.act("GM", "open_scene", title="The ford", questions=False)

    def seat(self, name):
        wanted = "s0" if name == "GM" else f"s{NAMES.index(name) + 1}"
        return next(seat for seat in self.seats if seat.id == wanted)

    def __getitem__(self, name):
        return next(actor for actor in cast.everyone(self.state) if actor.name == name)

    def id(self, name):
        return self[name].id

    def act(self, who, kind, /, dice=None, **fields):
        entries = self.do(self.seat(who), {"type": kind, **fields}, dice)
        GAME.check(self.state)
        return " ".join(entry.text for entry in entries)

    def refuses(self, words, who, kind, /, **fields):
        with pytest.raises(Problem, match=words):
            self.act(who, kind, **fields)

    def look(self, who, kind, /, **fields):
        return self.preview(self.seat(who), {"type": kind, **fields})

    def sees(self, who):
        return self.view(self.seat(who))

    def offered(self, who):
        return {offer.command["type"] for offer in self.offers(self.seat(who)) if not offer.why_not}

    def waits(self):
        return [(wait.seats, wait.what) for wait in GAME.waiting(self.state)]

    def npc(self, line):
        self.act("GM", "add_npc", line=line)
        return self.state.npcs[-1].id

    def item(self, owner, name):
        return next(item for item in self[owner].items if item.name == name)

    def detail(self, text):
        self.act("GM", "add_detail", text=text)
        return self.state.scene.details[-1].id

    def set_bennies(self, name, count):
        self.act("GM", "correct", actor=self.id(name), what="bennies", to=count)

    def goal(self, name, bennies, place=0):
        goal = self[name].goals[place].id
        self.act("GM", "correct", actor=self.id(name), what="goal_bennies", of=goal, to=bennies)
        return goal

    def wound(self, name, *levels):
        self.act("GM", "set_wounds", actor=self.id(name), levels=levels)

    def levels(self, name):
        return [wound.level for wound in self[name].wounds]

    @property
    def roll(self):
        return self.sees("GM").rolls[0]

    def deal(self, flip=True, **ranks):
        """Begins a round in which each named actor holds a card of that rank."""
        self.act("GM", "begin_round")
        self.act("GM", "deal")
        self.state.drawn = []
        for slot in self.state.round.slots:
            rank = ranks.get(cast.actor_of(self.state, slot.actor).name, "A")
            first = deck.RANKS.index(str(rank)) * 4
            slot.card = next(card for card in range(first, 54) if card not in self.state.drawn)
            self.state.drawn.append(slot.card)
        if flip and self.state.round.phase == "trading":
            self.act("GM", "end_trade")

    def now(self, who="GM"):
        slots = self.sees(who).round.slots
        return [cast.actor_of(self.state, slot.actor).name for slot in slots if slot.now]
