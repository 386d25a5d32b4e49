"""Writes the acts and their cards."""

import re

from gamenight.core.adventure import key_of
from gamenight.games.minimus.adventure.reader.labels import STROKES
from gamenight.games.minimus.adventure.words import values
from gamenight.games.minimus.adventure.words.npcs import skill_or_npc
from gamenight.games.minimus.adventure.writer.handles import said
from gamenight.games.minimus.adventure.writer.pen import Pen
from gamenight.games.minimus.state.desk import Act, SceneCard
from gamenight.games.minimus.state.map import (
    MapChange,
    MapDraw,
    MapErase,
    MapFate,
    MapRevealAim,
    MapRevealLink,
    MapRevealPerson,
    MapUnmask,
)


class SceneWriter(Pen):
    def scenes(self) -> None:
        """Writes the cards in their order, and each act's heading again if they come back to it."""
        acts = self.desk.plot.acts
        numbers = {act.id: at for at, act in enumerate(acts, 1)}
        written = 0
        current = None
        for card in self.desk.cards:
            number = numbers.get(card.text.act, 0)
            while written < number:
                written += 1
                current = written
                self.act(acts[written - 1], written, is_first=True)
            if current != number:
                current = number
                if number:
                    self.act(acts[number - 1], number, is_first=False)
                else:
                    self.page.heading(2, "Scenes")
            self.card(card)
        for number, act in enumerate(acts[written:], written + 1):
            self.act(act, number, is_first=True)

    def act(self, act: Act, number: int, *, is_first: bool) -> None:
        is_plain = self.handles.is_plain(act.title) and key_of(act.title) != f"act {number}"
        self.page.heading(2, f"Act {number}: {act.title}" if is_plain else f"Act {number}")
        if is_first:
            if not is_plain and act.title != f"Act {number}":
                self.page.fact("Title", values.quoted(act.title))
            self.page.notes(act.notes)

    def card(self, card: SceneCard) -> None:
        page = self.page
        text = card.text
        page.heading(3, self.handles.cards[card.id])
        page.picture(text.picture)
        page.quote(text.shot)
        if card.id in self.handles.renamed:
            page.fact("Title", values.quoted(text.title))
        flags = {
            "Private title": text.private_title,
            "Cut scene": text.cut,
            "Cliffhanger": text.cliffhanger,
        }
        for flag, is_so in flags.items():
            page.line(flag if is_so else "")
        page.fact("Session", str(text.session) if text.session > 1 else "")
        page.fact("Stroke", STROKES[text.stroke - 1].capitalize() if text.stroke else "")
        for label, people in (("For", text.protagonists), ("With", text.cast)):
            page.fact(label, ", ".join(self.who[each] for each in people) or "nobody")
        there = (*text.protagonists, *text.cast)
        page.fact("Unseen", ", ".join(self.who[each] for each in text.unseen if each in there))
        self.fact("Wants", text.want)
        self.fact("Problem", text.problem)
        self.fact("Obstacle", text.obstacle)
        page.fact("Goals", ", ".join(self.goals[each] for each in text.goals))
        page.fact("Flaws", ", ".join(self.who[each] for each in text.flaws))
        for line in text.npcs:
            is_odd = ";" in line or skill_or_npc(line)
            page.fact("NPC", values.quoted(line) if is_odd else said(line))
        if text.dynamic.strip() or text.changes:
            with page.under("Dynamic", said(text.dynamic)):
                for change in text.changes:
                    self.change(change)
        self.fact("Question", text.tensioner)
        for ending in text.endings:
            lead = "Yes, but" if ending.result == "yes_but" else "No, and"
            is_plain = re.match(r"(?!furthermore)[\w“]", ending.text, re.IGNORECASE)
            words = said(ending.text) if is_plain or not ending.text else values.quoted(ending.text)
            with page.below(f"{lead} {words}"):
                for change in ending.changes:
                    self.change(change)
                page.fact("Leads to", "; ".join(self.handles.cards[e] for e in ending.leads_to))
        page.notes(text.notes)

    def change(self, change: MapChange) -> None:
        page = self.page
        match change:
            case MapDraw(link):
                self.link(link, "secretly " if link.secret else "")
            case MapErase(link):
                self.link(link, f"no longer {'secretly' if link.secret else 'openly'} ")
            case MapRevealLink(link):
                self.link(link, "", lead="Reveal that ")
            case MapRevealPerson(person):
                page.line(f"Reveal {self.who[person]}")
            case MapRevealAim(aim):
                page.line(f"Reveal {self.goals[aim]}")
            case MapFate(person, dead):
                page.line(f"{self.who[person]} {'dies' if dead else 'is alive'}")
            case MapUnmask():
                page.line("Unmask the antagonist")
