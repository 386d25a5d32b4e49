"""A Minimus table for the desk's tests, where people and cards are called by name."""

from gamenight.games.minimus.game import GAME
from tests.harness.play import Play

SKILLS = {"Notice": 3, "Search": 2, "Riding": 2, "Medic": 2, "Knife": 1, "Bow": 1, "Defense": 1}


class DeskTable(Play):
    def __init__(self, players=2, sample=False, seed=0, adventure=""):
        super().__init__(GAME, players=players, sample=sample, seed=seed, adventure=adventure)

    def by(self, seat, kind, /, **fields):
        return self.do(seat, {"type": kind, **fields})

    def gm(self, kind, /, **fields):
        return self.by(self.host, kind, **fields)

    def sheet(self, seat, name, people=(), goals=(), flaw="", **more):
        """`people` are (name, tie, attitude) with, optionally, what they can do."""
        keys = ("name", "tie", "attitude", "can_do")
        sheet = {
            "name": name,
            "skills": SKILLS,
            "abilities": ["Tough!", "Fast!"] if flaw else ["Tough!"],
            "flaw": flaw,
            "relationships": [dict(zip(keys, each, strict=False)) for each in people],
            "goals": list(goals),
            **more,
        }
        self.by(seat, "type_sheet", sheet=sheet)

    def map(self, seat):
        return self.view(seat).desk.map

    def desk(self):
        return self.view(self.host).desk.gm

    def person(self, name, seat=None):
        [found] = [each for each in self.map(seat or self.host).people if each.name == name]
        return found

    def id(self, name):
        return self.person(name).id

    def goal(self, text):
        return next(g.id for p in self.map(self.host).people for g in p.goals if g.text == text)

    def link(self, source, kind, target, reason="", secret=False):
        ends = {"source": self.id(source), "target": self.id(target)}
        return {"kind": kind, **ends, "reason": reason, "secret": secret}

    def draw(self, seat, *link, **more):
        return self.change(seat, do="draw", link=self.link(*link, **more))

    def change(self, seat, **change):
        return self.by(seat, "change_map", changes=[change])

    def reveal(self, name):
        return self.change(self.host, do="reveal_person", person=self.id(name))

    def links(self, seat):
        return {each.text for bond in self.map(seat).bonds for each in bond.links}

    def places(self, seat):
        return {each.name: (each.x, each.y) for each in self.map(seat).people}

    def write(self, title, **parts):
        self.gm("write_card", text={"title": title, **parts})
        return self.card(title).id

    def card(self, title):
        return next(each for each in self.desk().cards if each.text.title == title)

    def hint(self, topic):
        return next(each for each in self.desk().hints if each.topic == topic)

    def document(self, name, seat, notes=()):
        return self.game.documents[name].render(self.view(seat), notes, str)


def two_families(seed=0):
    """Ada and Ben, each with three people of their own."""
    table = DeskTable(seed=seed)
    for seat, name, people, goals, flaw in zip(
        table.players,
        ("Ada", "Ben"),
        (("Aunt", "Beau", "Rival"), ("Brother", "Belle", "Boss")),
        (("Find the ship", "Marry well"), ("Clear the debt", "Go home")),
        ("Reckless", ""),
        strict=True,
    ):
        ties = ("blood", "romance", "association")
        attitudes = ("likes", "likes", "dislikes")
        table.sheet(seat, name, zip(people, ties, attitudes, strict=True), goals, flaw)
    return table


def crowd(count=40, seed=0):
    """Six characters with three people each, then strangers and links until there are `count`."""
    first = ["Alma", "Bruno", "Cecily", "Dmitri", "Edda", "Farouk", "Greer", "Hollis", "Imre", "Jo"]
    last = ["Ashby", "Montgomery", "Okafor", "Lind", "Pereira", "Voss", "Whitlock", "Yun", "Bell"]
    names = (f"{first[n % 10]} {last[n % 9]}" for n in range(count))
    table = DeskTable(players=6, seed=seed)
    for seat in table.players:
        kinds = (("blood", "likes"), ("romance", "likes"), ("association", "dislikes"))
        table.sheet(seat, next(names), [(next(names), *each) for each in kinds])
    for name in names:
        beside = table.random.choice(table.state.desk.map.people).id
        table.by(table.random.choice(table.seats), "add_person", name=name, tied_to=beside)
    for _ in range(count // 3):
        one, other = table.random.sample(table.state.desk.map.people, 2)
        table.draw(table.host, one.name, table.random.choice(("like", "dislike")), other.name)
    return table
