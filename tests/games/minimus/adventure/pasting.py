"""A table that notes are pasted into."""

import msgspec

from gamenight.core import WATCHER
from gamenight.games.minimus.adventure.stories import ADVENTURES
from gamenight.games.minimus.model.map import graph, plans
from tests.games.minimus.desk_table import DeskTable


class Pasted(DeskTable):
    def __init__(self, text="", players=2):
        super().__init__(players)
        if text:
            self.paste(text)

    def paste(self, text, pictures=None, is_edit=False):
        state = self.copy()
        ctx = self.context()
        self.check = ADVENTURES.read(state, text, pictures or {}, ctx, is_edit=is_edit)
        self.keep(state, ctx)
        self.game.check(self.state)
        return self.check

    def export(self):
        return ADVENTURES.page(self.state, "Untitled").text()

    @property
    def names(self):
        return graph.names_on(self.state.desk.map)

    @property
    def drawn(self):
        """Each link as its people and its kind."""
        names = self.names
        links = self.state.desk.map.links
        return [f"{names[each.source]} {each.kind} {names[each.target]}" for each in links]

    @property
    def cards(self):
        return {each.text.title: each.text for each in self.state.desk.cards}

    @property
    def doubts(self):
        return " ".join(each.text for each in self.check.notes)

    def saved(self, name):
        everyone = (*self.state.characters, *self.state.desk.map.people)
        return next(each for each in everyone if each.name == name)

    def called(self, ids):
        return [self.names[each] for each in ids]

    def in_words(self, changes):
        return [plans.in_words(self.state.desk.map, each) for each in changes]

    def seen_by(self, *seats):
        """All that these seats are sent. By default, the players and the TV."""
        seats = seats or (*self.players, WATCHER)
        sent = [(self.view(each), self.heard(each), self.offers(each)) for each in seats]
        return msgspec.json.encode(sent).decode()
