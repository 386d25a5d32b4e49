"""Writes the characters, the other people and their links."""

import re

from gamenight.core import Context, Malformed
from gamenight.games.minimus.adventure.words import values
from gamenight.games.minimus.adventure.writer.handles import said
from gamenight.games.minimus.adventure.writer.pen import Pen, spot
from gamenight.games.minimus.model.equipment import armory
from gamenight.games.minimus.model.equipment.armory import Gear
from gamenight.games.minimus.model.typed_lines import gear_lines
from gamenight.games.minimus.state.desk import PlotThread
from gamenight.games.minimus.state.map import (
    Person,
)
from gamenight.games.minimus.state.people import Character, Item

_PLAIN_WORDS = re.compile(r"[^\W\d][\w'’-]*(?: [^\W\d][\w'’-]*){0,3}")


class PeopleWriter(Pen):
    def heading_of(self, person: str, name: str) -> None:
        self.page.heading(3, self.who[person])
        if person in self.handles.renamed:
            self.page.fact("Name", values.quoted(name))

    def characters(self) -> None:
        threads = {each.character: each for each in self.desk.plot.threads}
        spots = {each.id: each.spot for each in self.board.people}
        if self.state.characters:
            self.page.heading(2, "Characters")
        for character in self.state.characters:
            self.heading_of(character.id, character.name)
            self.sheet(character)
            thread = threads.get(character.id) or PlotThread(character.id)
            self.fact("Problem", thread.problem)
            self.fact("Flaw plan", thread.flaw_plan)
            self.fact("Secret plan", thread.secret_plan)
            if character.id in spots:
                self.page.fact("Spot", spot(spots[character.id]))
            self.page.notes(thread.notes)
            self.page.quote(character.introduction)
            self.page.picture(character.picture)

    def sheet(self, character: Character) -> None:
        page = self.page
        self.fact("Role", character.role)
        self.fact("Flaw", character.flaw)
        self.bullets("Events", [said(each, in_a_list=True) for each in character.events])
        self.skills(character)
        abilities = [each.name for each in character.abilities]
        if all(_PLAIN_WORDS.fullmatch(each[:-1]) and said(each) == each for each in abilities):
            page.fact("Abilities", ", ".join(abilities))
        else:
            self.bullets("Abilities", [values.quoted(each) for each in abilities])
        self.bullets("Goals", [said(each.text, in_a_list=True) for each in character.goals])
        is_withheld = character.secret_known_to == "gm"
        self.fact("Secret (GM only)" if is_withheld else "Secret", character.secret)
        self.fact("Second secret", character.second_secret)
        self.bullets("Knows", self.relationships(character))
        if character.items:
            with page.under("Equipment"):
                for item in character.items:
                    self.item(item)

    def skills(self, character: Character) -> None:
        is_ranked = character.stage in ("ties", "ready")
        are_plain = all(
            re.fullmatch(r"\w+(?: [^\W\d]\w*){0,3}", each.name) and said(each.name) == each.name
            for each in character.skills
        )
        skills = [
            (each.name if are_plain else values.quoted(each.name))
            + (f" {each.rank}" if is_ranked else "")
            for each in character.skills
        ]
        if are_plain:
            self.page.fact("Skills", ", ".join(skills) or ("none" if is_ranked else ""))
        else:
            self.bullets("Skills", skills)
        if character.stage == "ties":
            self.page.line("Unfinished")

    def relationships(self, character: Character) -> list[str]:
        people = {(each.character, each.relationship): each.person for each in self.board.copied}
        lines = []
        for each in character.relationships:
            name = self.who.get(people.get((character.id, each.id), ""), each.name)
            facts = ", ".join(filter(None, (each.tie or "no tie", each.attitude)))
            is_telling = values.SECRETIVE.search(each.can_do)
            can_do = values.quoted(each.can_do) if is_telling else said(each.can_do)
            lines.append(f"{name} ({facts}): {can_do}" if can_do else f"{name} ({facts})")
        return lines

    def item(self, item: Item) -> None:
        page = self.page
        usual = armory.make_item(Context(lambda _: 0), Gear(item.name))
        facts = [("Detail", said(each.text)) for each in item.details]
        if (usual.weapon, usual.skill, usual.two_handed) != (
            item.weapon,
            item.skill,
            item.two_handed,
        ):
            facts += [
                ("Weapon", "" if item.weapon is None else str(item.weapon)),
                ("Skill", said(item.skill)),
                ("Two-handed", "yes" if item.two_handed else "no"),
            ]
        if item.armor is not None and item.armor != usual.armor:
            facts.append(("Armor", str(item.armor)))
        with page.below(item.name if _reads_as_itself(item.name) else values.quoted(item.name)):
            for label, value in facts:
                page.fact(label, value)

    def people(self) -> None:
        people = [each for each in self.board.people if each.origin != "character"]
        if people:
            self.page.heading(2, "People")
        for person in people:
            self.heading_of(person.id, person.name)
            self.person(person)

    def person(self, person: Person) -> None:
        page = self.page
        flags = {
            "Public": not person.hidden,
            "Dead": person.dead,
            "Unmasked": self.board.unmasked and self.board.antagonist == person.id,
        }
        for flag, is_so in flags.items():
            page.line(flag if is_so else "")
        self.fact("Stats", person.numbers)
        for aim in self.board.aims:
            if aim.person == person.id:
                with page.under("Wants" if aim.secret else "Wants (public)", said(aim.text)):
                    page.fact("Against", ", ".join(self.goals[each] for each in aim.opposes))
        page.fact("Spot", spot(person.spot))
        page.notes(person.notes)
        page.quote(person.about)
        page.picture(person.picture)

    def links(self) -> None:
        on_sheets = {
            (kind, line.person, line.character)
            for line in self.board.copied
            for kind in (line.tie, line.feeling)
        }
        order = {person: at for at, person in enumerate(self.who)}
        links = [
            each
            for each in self.board.links
            if each.secret or each.reason or (each.kind, each.source, each.target) not in on_sheets
        ]
        links.sort(
            key=lambda each: (each.secret, order[each.source], order[each.target], each.kind)
        )
        if links:
            self.page.heading(2, "Links")
        for link in links:
            self.link(link, "" if link.untold else "secretly " if link.secret else "openly ")


def _reads_as_itself(name: str) -> bool:
    try:
        return said(name, in_a_list=True) == name and gear_lines.read_gear(name) == [Gear(name)]
    except Malformed:
        return False
