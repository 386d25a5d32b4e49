"""The labelled parts of a character: the sheet, and the GM's plans for it."""

import re

from gamenight.core.adventure import Block, key_of
from gamenight.core.records import LINE_LENGTH, NAME_LENGTH
from gamenight.games.minimus.adventure.reader import labels
from gamenight.games.minimus.adventure.reader.paste import (
    NotRead,
    Paste,
    must_have_room,
    must_not_be_private,
    within,
)
from gamenight.games.minimus.adventure.reader.people import sheet_lines
from gamenight.games.minimus.adventure.words import values
from gamenight.games.minimus.model.characters import sheets
from gamenight.games.minimus.model.equipment import outfitting
from gamenight.games.minimus.model.equipment.armory import Gear
from gamenight.games.minimus.model.wording import name_key
from gamenight.games.minimus.state.people import (
    MAX_ABILITIES,
    MAX_EVENTS,
    MAX_GOALS,
    MAX_ITEMS,
    MAX_SKILLS,
    Character,
    Goal,
    Skill,
)

_PLANS = {"problem": "problem", "flaw plan": "flaw_plan", "secret plan": "secret_plan"}
_LISTS = {"events": MAX_EVENTS, "goals": MAX_GOALS, "abilities": MAX_ABILITIES}
_FIELDS = {"knows": "relationships", "equipment": "items", "second secret": "second_secret"}


class SheetReader:
    """Gathers one character's parts from all over the file, and then writes them on the sheet."""

    def __init__(self, paste: Paste, character: Character) -> None:
        self.paste = paste
        self.character = character
        self.is_new = character.id not in paste.old
        has_played = character.staked_for or character.wounds or character.condition != "able"
        self.is_taken = bool(character.seat or has_played)
        self.given: set[str] = set()
        self.lists: dict[str, list[str]] = {key: [] for key in _LISTS}
        self.ranks: dict[str, tuple[str, int | None]] = {}
        self.gear: list[Gear] = []
        self.is_unfinished = False

    def is_open(self, label: str) -> bool:
        """Whether the file may write this part. A player's own work it may not."""
        character = self.character
        if label in _PLANS or label in self.given or not self.is_taken:
            return True
        if label == "second secret":
            return character.second_secret_known_to == "gm"
        if label == "flaw" and character.stage in ("ranks", "ties", "ready"):
            return character.awaits_flaw
        is_in_play = self.paste.has_begun and character.stage == "ready"
        return not is_in_play and not getattr(character, _FIELDS.get(label, label))

    def read(self, block: Block, label: str) -> None:
        paste = self.paste
        name = self.character.name
        if not self.is_open(label):
            paste.mark(block.walk(), f"Left alone, as {name}’s sheet is its player’s now")
            return
        how = f"{name}’s {label}"
        is_repeated = label in self.given
        if label == "secret" and is_repeated:
            self.read(block, "second secret")
            return
        if is_repeated and (label in _PLANS or label in ("role", "flaw", "second secret")):
            raise NotRead(f"{name} has a {label} already.")
        if label in _PLANS:
            thread = paste.state.desk.plot.thread_of(self.character.id)
            setattr(thread, _PLANS[label], paste.line(block, how))
        elif label in ("secret", "second secret"):
            self._read_secret(block, label)
        else:
            must_not_be_private(block.key)
            self._read_public_part(block, label, how)
        self.given.add(label)

    def take_role(self, description: str) -> bool:
        """Takes the words beside the name as the role, if they are only a trade."""
        is_free = "role" not in self.given and self.is_open("role")
        if is_free and len(description) <= NAME_LENGTH and values.is_a_trade(description):
            self.character.role = description[0].upper() + description[1:]
            self.given.add("role")
            return True
        return False

    def _read_secret(self, block: Block, label: str) -> None:
        character = self.character
        if label == "second secret":
            how = f"{character.name}’s second secret, which only you see"
            character.second_secret = self.paste.line(block, how)
            return
        if re.search(r"(?i)\b(?:gm|unaware|unknown|hidden)\b", block.key) or re.search(
            r"(?i)\((?:gm|gm only|unaware|hidden)\)\.?$", block.value
        ):
            character.secret_known_to = "gm"
        readers = "only you see" if character.secret_known_to == "gm" else "its player reads"
        character.secret = self.paste.line(block, f"{character.name}’s secret, which {readers}")

    def _read_public_part(self, block: Block, label: str, how: str) -> None:
        paste = self.paste
        character = self.character
        match label:
            case "role":
                character.role = paste.line(block, how, public=True, most=NAME_LENGTH)
            case "flaw":
                flaw = paste.line(block, how, public=True)
                character.flaw = "" if values.is_nothing(block.value) else flaw
                character.awaits_flaw = False
            case "introduction":
                must_not_be_private(block.value if block.kind == "text" else "")
                before = character.introduction if label in self.given else ""
                character.introduction = paste.prose(block, how, public=True, before=before)
            case "knows" | "relationships":
                sheet_lines.read_relationships(paste, character, block, label)
            case "equipment":
                for line, gear in sheet_lines.equipment_in(paste, block):
                    with paste.attempt(line):
                        must_have_room([*self.gear, *gear], MAX_ITEMS, "items on a sheet")
                        self.gear += gear
                        paste.mark(sheet_lines.lines_of_item(line, block), how, public=True)
            case _:
                separator = {"skills": "[,;]", "abilities": "[,;]|(?<=!) "}.get(label, ";")
                for line, texts in paste.items(block, separator):
                    with paste.attempt(line):
                        must_not_be_private(*texts)
                        self._add(label, texts)
                        paste.reading.public(line, how)

    def _add(self, label: str, texts: list[str]) -> None:
        if label == "skills":
            found = [each for text in texts for each in sheet_lines.skills_in(text)]
            ranks = self.ranks | {name_key(name): (name, n) for name, n in found}
            must_have_room(ranks, MAX_SKILLS, "skills")
            self.ranks = ranks
            return
        if label == "abilities":
            texts = [each.removeprefix("and ").rstrip(".") for each in texts]
        texts = [within(values.exact(each), LINE_LENGTH) for each in texts]
        if not all(name_key(each) for each in texts):
            raise NotRead("There are no words here.")
        if label == "abilities":
            texts = [sheets.new_ability(within(each, NAME_LENGTH)).name for each in texts]
        must_have_room([*self.lists[label], *texts], _LISTS[label], label)
        self.lists[label] += texts

    def finish(self) -> None:
        character = self.character
        ctx = self.paste.ctx
        if events := self.lists["events"]:
            character.events = events
        if abilities := self.lists["abilities"]:
            once = {name_key(each): each for each in abilities}.values()
            character.abilities = [sheets.new_ability(each) for each in once]
        self._write_goals(self.lists["goals"])
        if self.gear:
            self._write_items()
        was_ready = character.stage == "ready" and not self.is_new
        if "skills" in self.given and (self.ranks or self.is_new):
            ranks = self.ranks.values()
            character.skills = [Skill(name, 1 if rank is None else rank) for name, rank in ranks]
            self._set_stage([rank for _, rank in ranks])
        elif self.is_new or (not character.seat and character.stage in ("events", "skills")):
            character.stage = sheets.first_step(character)
        if character.stage == "ready" and character.seat and not was_ready:
            sheets.enter_play(self.paste.state, ctx, character)

    def _set_stage(self, ranks: list[int | None]) -> None:
        character = self.character
        character.passed_to = None
        if ranks == [None] * sheets.SKILLS:
            character.stage = sheets.first_step(character)
        else:
            character.stage = "ties" if self.is_unfinished else "ready"

    def _write_goals(self, texts: list[str]) -> None:
        """Keeps the ids of the goals that are there, since cards and others' goals name them."""
        if not texts:
            return
        old = list(self.character.goals)
        wanted = {key_of(each) for each in texts}
        goals = []
        for text in texts:
            same = (each for each in old if key_of(each.text) == key_of(text))
            spare = (each for each in old if key_of(each.text) not in wanted)
            goal = next(same, None) or next(spare, None)
            if goal:
                old.remove(goal)
                goal.text = text
            goals.append(goal or Goal(self.paste.ctx.new_id(), text))
        self.character.goals = (goals + old)[:MAX_GOALS]

    def _write_items(self) -> None:
        character = self.character
        old, character.items = character.items, []
        outfitting.outfit(self.paste.ctx, character, self.gear, self.paste.state.item_kinds)
        listed = {key_of(each.name) for each in character.items}
        for at, item in enumerate(character.items):
            same = (each for each in old if sheet_lines.gear_of(each) == sheet_lines.gear_of(item))
            if kept := next(same, None):
                old.remove(kept)
                character.items[at] = kept
        unlisted = [each for each in old if key_of(each.name) not in listed]
        character.items = (character.items + unlisted)[:MAX_ITEMS]

    def read_all(self, blocks: list[Block]) -> None:
        paste = self.paste
        person = paste.people[self.character.id]
        for block in blocks:
            label = labels.label_of(block, labels.SHEET)
            with paste.attempt(block):
                if block.kind == "picture":
                    picture = paste.reading.picture(block, f"{person.name}’s portrait")
                    if picture and not (self.is_taken and self.character.picture):
                        self.character.picture = picture
                elif block.kind == "quote":
                    self.read(block, "introduction")
                elif labels.flag_of(block) == "unfinished":
                    self.is_unfinished = True
                    paste.reading.understood(block, "Its player finishes this sheet")
                elif label == "spot":
                    paste.put(person, paste.spot(block))
                elif label not in ("", "name", "notes"):
                    self.read(block, label)
