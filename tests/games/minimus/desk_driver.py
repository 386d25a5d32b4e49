"""Random play at the GM's desk. The game's driver builds on this one."""

from typing import get_args

from gamenight.games.minimus.game import GAME
from gamenight.games.minimus.model import cast
from gamenight.games.minimus.model.map import layout
from gamenight.games.minimus.model.map.graph import hidden_ids, is_veiled, known_links
from gamenight.games.minimus.model.map.ownership import may_edit, may_voice, own_people
from gamenight.games.minimus.model.people.names import called
from gamenight.games.minimus.state.desk import HintTopic, PlotNotes, SceneCard, SceneCardText
from gamenight.games.minimus.state.map import Aim, Link, Person
from gamenight.games.minimus.state.people import Npc
from tests.harness.driver import Driver

DESK_COMMANDS = {kind.type_name() for kind in GAME.rules if ".chapters.desk." in kind.__module__}
KINDS = ("blood", "romance", "association", "like", "dislike")
MARK = "mark-"
ONCE_KNOWN = set()
"""The marks of those who were hidden again. The players may have read them in play."""
WEIGHTS = {"change_map": 0.3, "write_card": 0.3, "open_theme_step": 0.3, "define_element": 0.15}


def mark(random):
    """Text that can turn up nowhere by chance."""
    return f"{MARK}{random.getrandbits(48):012x}"


def some(random, things, most=2):
    return random.sample(list(things), random.randint(0, min(most, len(things))))


class DeskDriver(Driver):
    def weight(self, play, seat, offer):
        kind = offer.command["type"]
        if kind in DESK_COMMANDS:
            return WEIGHTS.get(kind, 0.08)
        return super().weight(play, seat, offer)

    def fill(self, play, seat, offer, random):
        filler = getattr(Filler(play.state, seat, random), offer.command["type"], None)
        if filler:
            return {**offer.command, **filler()}
        return super().fill(play, seat, offer, random)

    def scramble(self, state, seat, random):
        desk = state.desk
        board = state.desk.map
        if seat.is_host:
            return False
        board.links = known_links(board)
        board.people = [each for each in board.people if not each.hidden]
        known = [each.id for each in board.people]
        board.aims = [each for each in board.aims if not each.secret and each.person in known]
        for aim in board.aims:
            aim.opposes = []
        for person in board.people:
            person.merged_unseen = [mark(random)]
            person.notes = random.choice(["", mark(random)])
            person.off_stage = Npc(id=mark(random), name=mark(random), picture=mark(random))
        for _ in range(random.randint(1, 3)):
            # A hidden namesake must not change the initials of anyone in view.
            name = random.choice([mark(random), *(each.name for each in board.people)])
            person = Person(mark(random), name, mark(random), hidden=True)
            person.picture = mark(random)
            board.people.insert(random.randint(0, len(board.people)), person)
            board.links += [Link("blood", person.id, each) for each in some(random, known)]
            board.aims.append(Aim(mark(random), random.choice([person.id, *known]), mark(random)))
            layout.place(board, person)
        if len(known) > 1:
            board.links.append(Link("dislike", *random.sample(known, 2), mark(random), True))
        if not board.unmasked:
            layout.set_antagonist(board, random.choice(board.people).id)
        desk.plot = PlotNotes(sessions=random.randint(1, 9), story_so_far=mark(random))
        desk.cards = [SceneCard(mark(random), SceneCardText(mark(random), picture=mark(random)))]
        desk.dismissed_hints = some(random, get_args(HintTopic))
        for told in desk.told:
            told.changes = []
            told.card = ""
            told.leads_to = []
        return True

    def secrets(self, state, seat):
        desk = state.desk
        board = state.desk.map
        texts = []
        if not seat.is_host:
            hidden = hidden_ids(board)
            for each in board.people:
                if each.hidden and each.origin == "gm":
                    texts += [each.name, each.about, each.picture]
            texts += [
                desk.plot.notes,
                *(each.notes for each in (*board.people, *desk.plot.threads)),
            ]
            texts += [each.reason for each in board.links if is_veiled(each, hidden)]
            texts += [each.text for each in board.aims if each.secret]
            texts += [desk.plot.story_so_far, *(each.title for each in desk.plot.acts)]
            texts += [each.problem for each in desk.plot.threads]
            for card in desk.cards:
                texts += [card.text.want, card.text.problem, card.text.notes]
                if not card.result and not (desk.live and desk.live.card == card.id):
                    texts += [card.text.title, card.text.shot, card.text.picture]
        return [each for each in texts if each.startswith(MARK) and each not in ONCE_KNOWN]


class Filler:
    """The fields of each command that has a `Data` blank or holds a secret, by its type."""

    def __init__(self, state, seat, random):
        self.state = state
        self.seat = seat
        self.random = random
        self.desk = state.desk
        self.board = state.desk.map
        self.own = own_people(state, seat)
        self.people = [each for each in self.board.people if seat.is_host or not each.hidden]
        self.others = [each for each in self.people if each.origin != "character"]
        self.goals = [goal.id for each in state.characters for goal in each.goals]

    def _text(self):
        return mark(self.random)

    def _id(self, things):
        return self.random.choice(things).id

    def _editable(self):
        return [each for each in self.people if may_edit(each, self.seat, self.own)]

    def _link(self):
        random = self.random
        gm = self.seat.is_host
        one = random.choice([each for each in self.people if gm or each.id in self.own])
        other = random.choice([each for each in self.people if each is not one])
        if may_voice(other, self.seat, self.own) and random.random() < 0.5:
            one, other = other, one
        secret = gm and random.random() < 0.4
        return Link(
            kind=random.choice(KINDS),
            source=one.id,
            target=other.id,
            reason=self._text(),
            secret=secret,
        )

    def _changes(self):
        if len(self.people) < 2:
            return []
        options = [{"do": do, "link": self._link()} for do in ("draw", "draw", "draw", "erase")]
        if self.seat.is_host:
            options += [{"do": "reveal_person", "person": self._id(self.people)}, {"do": "unmask"}]
            for link in some(self.random, self.board.links):
                bare = Link(link.kind, link.source, link.target, secret=link.secret)
                options.append({"do": self.random.choice(("erase", "reveal_link")), "link": bare})
            for aim in some(self.random, self.board.aims, 1):
                options.append({"do": "reveal_aim", "aim": aim.id})
            for person in some(self.random, self.others, 1):
                options.append({"do": "fate", "person": person.id})
        return self.random.sample(options, self.random.randint(1, 2))

    def name_films(self):
        return {"films": [{"title": self._text(), "why": self._text()} for _ in range(2)]}

    def add_person(self):
        gm = self.seat.is_host
        chance = self.random.random
        # A player may chance on the name of an NPC, or of someone hidden.
        hidden = [each for each in self.board.people if each.hidden]
        free = [
            each.name for each in (*hidden, *self.state.npcs) if not called(self.people, each.name)
        ]
        name = self.random.choice(free) if free and not gm and chance() < 0.6 else self._text()
        if not gm:
            ONCE_KNOWN.add(name)
        return {
            "name": name,
            "about": self._text(),
            "picture": self._text(),
            "hidden": gm and chance() < 0.7,
            "antagonist": gm and chance() < 0.2,
            "tied_to": self._id(self.people) if self.people and chance() < 0.5 else "",
        }

    def edit_person(self):
        return {"person": self._id(self._editable()), "name": self._text()}

    def prepare_person(self):
        numbers = self.random.choice([None, "+3, knife", "Defense 2, Sly!, 1 bennie"])
        wound = self.random.choice([None, 0, 2])
        person = self._id(self.others)
        return {"person": person, "notes": self._text(), "numbers": numbers, "wound": wound}

    def set_portrait(self):
        actors = [each for each in cast.everyone(self.state) if cast.may_edit(self.seat, each)]
        return {"who": self._id([*actors, *self._editable()]), "picture": self._text()}

    def remove_person(self):
        listed = {each.person for each in self.board.copied}
        return {"person": self._id([each for each in self._editable() if each.id not in listed])}

    def change_map(self):
        return {"changes": self._changes()}

    def move_person(self):
        x, y = self.random.randint(-700, 700), self.random.randint(-400, 400)
        return {"person": self._id(self.people), "x": x, "y": y}

    def write_note(self):
        person = self.random.choice(["", *(each.id for each in self.people)])
        return {"person": person, "text": self._text(), "picture": self._text()}

    def set_antagonist(self):
        return {"person": self._id(self.others)}

    def hide_person(self):
        listed = {each.person for each in self.board.copied}
        seen = [each for each in self.others if not each.hidden and each.id not in listed]
        person = self.random.choice(seen)
        ONCE_KNOWN.update([person.name, person.about, person.picture])
        links = known_links(self.board)
        ONCE_KNOWN.update(each.reason for each in links if person.id in (each.source, each.target))
        return {"person": person.id}

    def write_aim(self):
        opposes = some(self.random, self.goals)
        return {"person": self._id(self.others), "text": self._text(), "opposes": opposes}

    def drop_aim(self):
        return {"aim": self._id(self.board.aims)}

    def merge_people(self):
        person, into = self.random.sample(self.others, 2)
        return {"person": person.id, "into": into.id}

    def dismiss_hint(self):
        topic = self.random.choice(get_args(HintTopic))
        return {"topic": topic, "dismissed": self.random.random() < 0.7}

    def outline_plot(self):
        return {
            "sessions": self.random.randint(1, 10),
            "story_so_far": self._text(),
            "notes": self._text(),
        }

    def write_act(self):
        return {"title": self._text()}

    def drop_act(self):
        return {"act": self._id(self.desk.plot.acts)}

    def plan_for_character(self):
        return {
            "character": self._id(self.state.characters),
            "problem": self._text(),
            "notes": self._text(),
        }

    def write_card(self):
        random = self.random
        cards = [each.id for each in self.desk.cards]
        text = {part: self._text() for part in ("title", "shot", "want", "problem", "notes")}
        text["picture"] = self._text()
        text |= {
            "protagonists": some(random, [each.id for each in self.people]),
            "cast": some(random, [each.id for each in self.others], 3),
            "goals": some(random, self.goals),
            "flaws": some(random, [each.id for each in self.state.characters]),
            "changes": self._changes(),
            "npcs": [f"{mark(random)} +1"],
            "cut": random.random() < 0.3,
            "session": random.randint(1, 3),
            "endings": [
                {"result": result, "changes": self._changes(), "leads_to": some(random, cards)}
                for result in some(random, ["no_and", "no_and", "yes_but", "yes_but"], 4)
            ],
        }
        return {"text": text, "card": random.choice(["", "", *some(random, cards, 1)])}

    def move_card(self):
        cards = self.desk.cards
        return {"card": self._id(cards), "before": self._id(cards), "stroke": 2}

    def copy_card(self):
        return {"card": self._id(self.desk.cards)}

    def drop_card(self):
        return {"card": self._id(self.desk.cards)}

    def play_card(self):
        live = self.desk.live.card if self.desk.live else ""
        return {"card": self._id([each for each in self.desk.cards if each.id != live])}

    def resolve_scene(self):
        cards = [each for each in self.desk.cards if each.id == self.desk.live.card]
        endings = range(len(cards[0].text.endings) if cards else 0)
        result = self.random.choice(["no", "yes", "open"])
        ending = self.random.choice([None, *endings])
        return {"ending": ending, "result": result, "changes": self._changes()}
