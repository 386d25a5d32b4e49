"""Matches the file's acts and scenes with those on the desk."""

import re
from collections import defaultdict

from msgspec import json

from gamenight.core.adventure import Block, key_of
from gamenight.core.records import NAME_LENGTH
from gamenight.games.minimus.adventure.reader import labels
from gamenight.games.minimus.adventure.reader.headings import WITH_SCENES, scene_title
from gamenight.games.minimus.adventure.reader.introductions import is_a_name
from gamenight.games.minimus.adventure.reader.parts import Part
from gamenight.games.minimus.adventure.reader.paste import NotRead, Paste, must_have_room, within
from gamenight.games.minimus.adventure.reader.people.links import Linker
from gamenight.games.minimus.adventure.reader.scenes import finding
from gamenight.games.minimus.adventure.reader.scenes.cards import CardReader, stroke_in
from gamenight.games.minimus.adventure.reader.scenes.finding import Scene
from gamenight.games.minimus.adventure.words import values
from gamenight.games.minimus.state.desk import (
    MAX_ACTS,
    MAX_CARDS,
    MAX_SESSIONS,
    Act,
    SceneCard,
    SceneCardText,
)

_SAYS_NOTHING = re.compile(r"(?:scene|card) \w+|[\d.]+|cut ?scene|cliffhanger|a scene")
"""Each act may have a scene of such a title."""


def _title_in(paste: Paste, blocks: list[Block]) -> str:
    """A `Title:` line, for a title that is odd or is another's too."""
    for block in blocks:
        if block.key == "title" and block.separator and is_a_name(values.exact(block.value)):
            paste.reading.understood(block, "Its title")
            return values.exact(block.value)
    return ""


class Acts:
    def __init__(self, paste: Paste, linker: Linker) -> None:
        self.paste = paste
        self.linker = linker
        self.desk = paste.state.desk
        self.acts: dict[str, Act] = {}
        """By the words of their headings, since the file may come back to an act."""
        self.act_parts: list[tuple[Act, Part]] = []
        self.called: dict[str, list[SceneCard]] = defaultdict(list)
        self.matched: set[str] = set()
        self.written: list[tuple[SceneCard, bytes | None]] = []
        """Each card that the file wrote on, and how it was saved before."""

    def read(self, parts: list[Part]) -> int:
        """Writes every scene's card, and says how many there are."""
        paste = self.paste
        scenes = self._scenes(parts)
        old = {card.id for card in self.desk.cards}
        cards = self._cards_for(scenes)
        for at, (scene, card) in enumerate(cards.items(), 1):
            heading = scene_title(getattr(scene.head, "title", "")).words
            for name in dict.fromkeys(map(key_of, (heading, scene.number, f"#{at}"))):
                self.called[name].append(card)
        for scene, card in cards.items():
            self._write(scene, card, is_new=card.id not in old)
        notes: dict[str, list[str]] = defaultdict(list)
        for act, part in self.act_parts:
            where = f"on the act “{act.title}”"
            notes[act.id].append(paste.reading.keep(part.section.blocks, where))
            if text := "\n\n".join(filter(None, notes[act.id])):
                act.notes = paste.notes_that_fit(part.section, act.title, text)
        if not any(each.key == "sessions" for each in parts[0].section.blocks):
            last = (card.text.session for card in cards.values())
            self.desk.plot.sessions = max([self.desk.plot.sessions, *last])
        return len(cards)

    def _scenes(self, parts: list[Part]) -> list[Scene]:
        paste = self.paste
        scenes = []
        act: Act | None = None
        act_level = session = 0
        for part in parts:
            section = part.section
            if part.kind not in WITH_SCENES:
                continue
            if part.kind == "act":
                act, act_level = None, section.level
                with paste.attempt(section):
                    act = self._act(part)
            elif section.level <= act_level and not part.is_implied:
                act = None
            if part.kind == "session":
                with paste.attempt(section):
                    if not 1 <= part.heading.session <= MAX_SESSIONS:
                        raise NotRead(f"A plot has {MAX_SESSIONS} play sessions at most.")
                    session = part.heading.session
                    if not part.heading.name:
                        paste.reading.understood(section, f"Play session {session}")
            elif part.kind == "scenes":
                paste.reading.understood(section, "Scenes")
            if act:
                self.act_parts.append((act, part))
            scenes += self._scenes_of(part, act, session)
        return scenes

    def _act(self, part: Part) -> Act:
        section = part.section
        acts = self.desk.plot.acts
        title = within(part.heading.name, NAME_LENGTH)
        if key_of(title) == section.key:
            title = _title_in(self.paste, section.blocks[:1]) or title
        if not (act := self.acts.get(section.key)):
            alike = (each for each in acts if key_of(each.title) == key_of(title))
            taken = {each.id for each in self.acts.values()}
            act = next((each for each in alike if each.id not in taken), None)
        if act is None:
            must_have_room([*acts, 1], MAX_ACTS, "acts")
            acts.append(act := Act(self.paste.ctx.new_id(), title))
        self.acts[section.key] = act
        self.paste.reading.understood(section, "An act")
        return act

    def _scenes_of(self, part: Part, act: Act | None, session: int) -> list[Scene]:
        paste = self.paste
        blocks = part.section.blocks
        stroke = 0
        labels.unpack(blocks, labels.SCENE)
        for block in blocks:
            label = labels.label_of(block, labels.SCENE)
            if label not in ("session", "stroke", "notes"):
                break
            with paste.attempt(block):
                if label == "session":
                    session = paste.number(block, MAX_SESSIONS, "The act’s play session")
                elif label == "stroke":
                    stroke = stroke_in(paste, block)
        for at, block in enumerate(blocks):
            follows_outcome = any(
                labels.OUTCOME.match(each.text) for each in blocks[max(at - 12, 0) : at]
            )
            if not follows_outcome and self.linker.is_only_links(block):
                self.linker.read(block, "none", public=False)
        scenes = finding.among(paste, blocks, has_headings=bool(part.section.sections))
        scenes += [each for head in part.section.sections for each in finding.from_heading(head)]
        for scene in scenes:
            if title := _title_in(paste, scene.blocks):
                is_said = scene.text or scene.title in (title, scene.number)
                scene.text, scene.title = scene.text if is_said else scene.title, title
            scene.act, scene.session, scene.stroke = act.id if act else "", session, stroke
        return scenes

    def _cards_for(self, scenes: list[Scene]) -> dict[Scene, SceneCard]:
        by_title: dict[str, list[SceneCard]] = defaultdict(list)
        for each in self.desk.cards:
            by_title[key_of(each.text.title)].append(each)
        found = {scene: self._same(scene, by_title[key_of(scene.title)]) for scene in scenes}
        on_desk = {card.id for card in self.desk.cards}
        cleared = {key_of(e.title) for e in self.desk.told if e.card and e.card not in on_desk}
        edited = [each for each in self.desk.cards if each.text.private_title]
        cards = {}
        at = len(self.desk.cards)
        for scene, match in found.items():
            card = match or self._edited(scene, edited)
            if card is None and key_of(scene.title) in cleared:
                self._leave(scene)
            elif card is None and len(self.desk.cards) >= MAX_CARDS:
                self.paste.reading.doubt(scene.head, f"The desk holds {MAX_CARDS} cards at most.")
                kept = self.paste.reading.keep([scene.head, *scene.blocks], "on the plot")
                self.paste.plot_notes.append(kept)
            else:
                if card is None:
                    card = SceneCard(self.paste.ctx.new_id(), SceneCardText(scene.title))
                    self.desk.cards.insert(at, card)
                cards[scene] = card
                at = [each.id for each in self.desk.cards].index(card.id) + 1
        return cards

    def _same(self, scene: Scene, alike: list[SceneCard]) -> SceneCard | None:
        free = [each for each in alike if each.id not in self.matched]
        card = next((each for each in free if each.text.act == scene.act), None)
        if (
            card is None
            and free
            and not (scene.act and _SAYS_NOTHING.fullmatch(key_of(scene.title)))
        ):
            card = free[0]
        if card:
            self.matched.add(card.id)
        return card

    def _edited(self, scene: Scene, cards: list[SceneCard]) -> SceneCard | None:
        """A scene that has only its first words for a title is known by the rest of them."""
        for card in cards if scene.text else ():
            first = card.text.notes.partition("\n")[0]
            if card.id not in self.matched and values.are_alike(first[:400], scene.text[:400]):
                self.matched.add(card.id)
                return card
        return None

    def _leave(self, scene: Scene) -> None:
        why = "Left alone, as it has been played"
        self.paste.reading.leave(scene.head, scene.title, why)
        self.paste.mark((each for block in scene.blocks for each in block.walk()), why)

    def _write(self, scene: Scene, card: SceneCard, *, is_new: bool) -> None:
        live = self.desk.live
        if card.result or (live and live.card == card.id):
            self._leave(scene)
            return
        self.written.append((card, None if is_new else json.encode(card)))
        card.text.title = scene.title
        if is_new or scene.private_title:
            card.text.private_title = scene.private_title
        CardReader(self.paste, self.linker, card.text, lambda name: self._called(name, card)).read(
            scene
        )

    def _called(self, name: str, asker: SceneCard) -> str | None:
        key = key_of(name).strip('."')
        keys = (key_of(name), key, f"the {key}", key_of(scene_title(name).words))
        for each in filter(None, keys):
            found = self.called.get(each) or [
                card for card in self.desk.cards if key_of(card.text.title) == each
            ]
            if found:
                in_act = (card for card in found if card.text.act == asker.text.act)
                return next(in_act, found[0]).id
        numbered = self.called.get(f"#{key.removeprefix('scene ').removeprefix('#')}")
        return numbered[0].id if numbered else None
