"""Writes what one scene says on its card."""

import re
from collections.abc import Callable

from gamenight.core import Refusal
from gamenight.core.adventure import Block, Section, key_of
from gamenight.core.adventure.quotes import ALOUD
from gamenight.core.adventure.reading import NOTE_LABELS
from gamenight.core.records import LINE_LENGTH
from gamenight.games.minimus.adventure.reader import labels
from gamenight.games.minimus.adventure.reader.headings import TO_DO, number_in, scene_title
from gamenight.games.minimus.adventure.reader.paste import (
    NotRead,
    Paste,
    must_have_room,
    within,
)
from gamenight.games.minimus.adventure.reader.people.goals import MAX_LISTED, listed_goals
from gamenight.games.minimus.adventure.reader.people.links import Linker
from gamenight.games.minimus.adventure.reader.scenes import finding
from gamenight.games.minimus.adventure.reader.scenes.changes import IS_AN_ORDER, Changes
from gamenight.games.minimus.adventure.reader.scenes.finding import Scene
from gamenight.games.minimus.adventure.reader.scenes.outcomes import Outcomes
from gamenight.games.minimus.adventure.words import names, values
from gamenight.games.minimus.adventure.words.npcs import is_npc_line, skill_or_npc
from gamenight.games.minimus.model.characters import npcs
from gamenight.games.minimus.state.desk import MAX_SESSIONS, Ending, SceneCardText
from gamenight.games.minimus.state.map import MapChange

MAX_NPC_LINES = 12
_LINES = {"wants": "want", "problem": "problem", "obstacle": "obstacle"}
_ABSENT = re.compile(
    r"(?i)\b(?:(?:is|are)(?: not|n['’]?t) (?:here|there|present|in this scene)|(?:is|are) absent"
    r"|(?:never|does not|doesn['’]?t) (?:appears?|shows? up))(?=[.,;!)]|$| (?:and|but|at all)\b)"
)


def stroke_in(paste: Paste, block: Block) -> int:
    key = key_of(block.value).rstrip(".")
    stroke = labels.STROKES.index(key) + 1 if key in labels.STROKES else number_in(key)
    if not 1 <= stroke <= len(labels.STROKES):
        raise NotRead("A stroke of the W is Trouble, Hope, Disaster or Climax.")
    paste.reading.understood(block, "A stroke of the W")
    return stroke


class CardReader:
    """Changes only the parts of `text` that the scene gives."""

    def __init__(
        self,
        paste: Paste,
        linker: Linker,
        text: SceneCardText,
        card_called: Callable[[str], str | None],
    ) -> None:
        self.paste = paste
        self.linker = linker
        self.changes = Changes(paste, linker)
        self.text = text
        self.outcomes = Outcomes(paste, self.changes, card_called)
        self.given: set[str] = set()
        self.shot = ""
        self.planned: list[MapChange] = []
        self.npcs: list[str] = []
        self.named: list[str] = []
        self.announced: set[str] = set()
        """Those who are named in what is read aloud."""
        self.listed: set[str] = set()
        self.not_understood: list[Block] = []

    def read(self, scene: Scene) -> None:
        paste = self.paste
        text = self.text
        text.cut |= scene.cut
        text.cliffhanger |= scene.cliffhanger
        text.session = scene.session or text.session
        text.stroke = scene.stroke or text.stroke
        text.act = scene.act or text.act
        self._find_people(scene.text or scene.title, scene.head.links)
        self._read_all(scene.blocks)
        below = scene.head.sections if isinstance(scene.head, Section) else []
        text.shot = self.shot or text.shot
        text.endings = self.outcomes.endings or text.endings
        text.changes = self.planned or text.changes
        text.npcs = self.npcs or text.npcs
        self._cast()
        where = f"on the card “{text.title}”"
        kept = paste.keep_on_purpose([*scene.blocks, *below], where, but=self.not_understood)
        if notes := "\n\n".join(filter(None, (scene.text, kept))):
            text.notes = paste.notes_that_fit(scene.head, text.title, notes)
        who = ", ".join(paste.people[each].name for each in (*text.protagonists, *text.cast))
        how = f"A {'cut ' if text.cut else ''}scene{f', with {who}' if who else ''}"
        paste.mark([scene.head], how, public=not text.private_title)

    def _read_all(self, blocks: list[Block]) -> None:
        outcome: Ending | None = None
        is_to_do = False
        for at, block in enumerate(blocks):
            is_to_do = (block.key or key_of(block.text)) in TO_DO or (
                is_to_do and bool(block.bullet)
            )
            if is_to_do or self.paste.reading.is_read(block):
                continue
            with self.paste.attempt(block):
                if at:
                    self._must_open_the_scene(block, blocks[at - 1])
                found = labels.OUTCOME.match(block.text) if block.kind == "text" else None
                if found:
                    outcome = None
                    ending = self.outcomes.read(block, found)
                    outcome = None if block.bullet else ending
                elif not (
                    outcome and block.bullet and self.outcomes.read_consequence(block, outcome)
                ):
                    outcome = outcome if block.bullet else None
                    self._read_block(block)

    def _must_open_the_scene(self, block: Block, lead: Block) -> None:
        """All that is read aloud shows as the card is played, so a quote for later is held back."""
        if block.kind != "quote":
            return
        words = key_of(lead.text)
        introduces = lead.kind == "text" and words.endswith(":") and words[:-1] not in ALOUD
        goes_on = lead.kind == "quote" and self.paste.reading.is_doubted(lead)
        if goes_on or (introduces and (self.shot or words.startswith("if "))):
            raise NotRead(
                "This quote seems meant for later, and the players would see it as the scene "
                "begins. To show it then, put it above the line that introduces it."
            )

    def _read_block(self, block: Block) -> None:
        paste = self.paste
        if block.kind == "picture":
            picture = paste.reading.picture(block, "The scene’s picture")
            self.text.picture = picture or self.text.picture
        elif block.kind == "quote" or block.key in ALOUD:
            self.shot = paste.prose(block, "Read aloud", public=True, before=self.shot)
            self._find_people(block.text, block.links)
            self.announced.update(paste.names.named_in(block.text))
        elif block.kind == "text" and (label := labels.label_of(block, labels.SCENE)):
            self._read_labelled(block, label)
            self.given.add(label)
        elif block.kind == "text":
            self._read_plain(block)

    def _read_plain(self, block: Block) -> None:
        paste = self.paste
        title = scene_title(block.text)
        self.text.cut |= title.cut
        self.text.cliffhanger |= title.cliffhanger
        if finding.is_flag(block):
            paste.reading.understood(block, "A cut scene" if title.cut else "A cliffhanger")
        elif key_of(block.text).rstrip(".") == "private title":
            self.text.private_title = True
            paste.reading.understood(block, "The players see this scene’s number, not its title")
        elif is_npc_line(block.text):
            self._add_npcs(block, [block.text])
        elif re.match(r"(?i)yes, and\b|no, but\b", block.text):
            raise NotRead("A card’s outcomes begin “Yes, but” or “No, and”.")
        elif not (IS_AN_ORDER.match(block.text) and self._read_order(block)):
            found = len(self.named)
            self._find_people(block.text, block.links)
            self.linker.read_in_scene(block)
            is_understood = len(self.named) > found or title.cut or title.cliffhanger
            if not is_understood and block.key not in NOTE_LABELS:
                self.not_understood.append(block)
        for child in block.children:
            with paste.attempt(child):
                self._must_open_the_scene(child, block)
        self._read_all([each for each in block.children if not paste.reading.is_doubted(each)])

    def _read_order(self, block: Block) -> bool:
        try:
            return self.changes.read(block, block.text, self.planned)
        except NotRead:
            return False

    def _read_labelled(self, block: Block, label: str) -> None:
        paste = self.paste
        text = self.text
        if label in self.given and label in (*_LINES, "question", "dynamic"):
            raise NotRead(f"The card has its {label} already.")
        match label:
            case "wants" | "problem" | "obstacle":
                words = paste.line(block, f"The card’s {_LINES[label]}")
                setattr(text, _LINES[label], words)
                self._find_people(words, block.links)
            case "question":
                how = "The question, which is shown as the scene ends"
                text.tensioner = paste.line(block, how, public=True) if block.value else ""
                self._find_people(text.tensioner, block.links)
                self._read_all(block.children)
            case "for":
                text.protagonists = self._people(block, "Whom the scene is for")
                self.listed.update(text.protagonists)
            case "with":
                text.cast = self._people(block, "Who else is there")
                self.listed.update(text.cast)
            case "unseen":
                text.unseen = self._people(block, "Who waits out of sight")
            case "flaws":
                text.flaws = self._people(block, "The flaws that it involves", only_characters=True)
            case "goals":
                text.goals = listed_goals(paste, block, "The goals that it touches")
            case "npcs":
                for line, texts in paste.items(block):
                    with paste.attempt(line):
                        self._add_npcs(line, texts)
            case _:
                self._read_structure(block, label)

    def _read_structure(self, block: Block, label: str) -> None:
        paste = self.paste
        text = self.text
        match label:
            case "map" | "dynamic":
                self._read_dynamic(block, label)
            case "outcomes" if not (block.label and block.value):
                paste.reading.understood(block, "The outcomes")
                self._read_all(block.children)
            case "leads to":
                if not self.outcomes.endings:
                    raise NotRead("“Leads to” goes under an outcome.")
                self.outcomes.read_consequence(block, self.outcomes.endings[-1])
            case "session":
                text.session = paste.number(block, MAX_SESSIONS, "The scene’s play session")
            case "stroke":
                text.stroke = stroke_in(paste, block)
            case "shot":
                self._read_all(block.children)
                self._find_people(block.value, block.links)
                if block.value:
                    raise NotRead("To read this aloud, begin it with “>”.")

    def _read_dynamic(self, block: Block, label: str) -> None:
        words = block.value if block.label else ""
        is_change = label == "map" and self.changes.read(block, words, self.planned)
        if words and not is_change:
            if "dynamic" in self.given:
                raise NotRead("The card has its map dynamic already.")
            self.text.dynamic = self.paste.line(block, "The map dynamic")
            self.given.add("dynamic")
        elif not words:
            self.paste.reading.understood(block, "The map dynamic")
        for child in block.children:
            with self.paste.attempt(child):
                if child.kind == "text" and not self.changes.read(child, child.text, self.planned):
                    raise NotRead("This is no change that the map can make.")

    def _people(self, block: Block, how: str, *, only_characters: bool = False) -> list[str]:
        paste = self.paste
        lines = list(paste.items(block, separator="\n"))
        ids = []
        for text in (text for _, some in lines for text in some):
            for name in [text] if paste.names.meant_by(text) else values.parts_of_list(text):
                name = re.sub(r"['’]s(?: flaw)?$", "", name) if only_characters else name
                person = paste.person_called(name)
                is_new = names.has_shape_of_name(name) and names.is_capitalised(name)
                if not person and is_new and not only_characters and not names.is_a_group(name):
                    person = paste.add_stranger(name, hidden=True)
                if not person or (only_characters and person.id not in paste.characters):
                    self._find_people(block.value, block.links)
                    raise NotRead(
                        f"“{name}” is not {'a character' if only_characters else 'a name'}."
                    )
                ids.append(person.id)
        ids = list(dict.fromkeys(ids))
        must_have_room(ids, MAX_LISTED, "people in one list")
        paste.mark((line for line, _ in lines), how)
        return ids

    def _add_npcs(self, block: Block, texts: list[str]) -> None:
        lines = [within(values.exact(each), LINE_LENGTH) for each in texts]
        if block.key != "npc":
            lines = [each for line in lines for each in finding.npcs_in(self.paste, line)]
        must_have_room([*self.npcs, *lines], MAX_NPC_LINES, "NPC lines on a card")
        exact = {values.literal(each) for each in texts}
        skills = [each.name for one in self.paste.characters.values() for each in one.skills]
        for line in lines:
            if line not in exact and (name := skill_or_npc(line, skills)):
                raise NotRead(
                    f"“{name}” may be another NPC or a skill. Give an NPC a line of its own, "
                    f"or write a skill with no plus, as in “{name} 3”."
                )
        for line in lines:
            try:
                count, npc = npcs.read(self.paste.ctx, line)
            except Refusal as error:
                raise NotRead(str(error)) from error
            if count == 1 and len(ids := self.paste.names.meant_by(npc.name)) == 1:
                self.named += ids
        self.npcs += lines
        self.paste.reading.understood(block, "An NPC, for you to bring on")

    def _find_people(self, text: str, wiki_links: list[str]) -> None:
        known = self.paste.names
        named = [*known.named_in(text)]
        named += [ids[0] for ids in map(known.meant_by, wiki_links) if len(ids) == 1]
        elsewhere = set()
        for sentence in values.sentences(text):
            if absent := _ABSENT.search(sentence):
                elsewhere.update([*known.named_in(sentence[: absent.start()])][-1:])
            # To name a character sends the others out of the scene, which a mere "if" must not.
            if sentence.casefold().startswith("if "):
                elsewhere.update(self.paste.characters.keys() & known.named_in(sentence))
        self.named += [each for each in named if each not in elsewhere]

    def _cast(self) -> None:
        """Adds those whom the text names, where `For:` and `With:` have not said."""
        text = self.text
        named = list(dict.fromkeys(self.named))
        listed = {*text.protagonists, *text.cast}
        if "for" not in self.given and not text.protagonists:
            there = text.cast if "with" in self.given else named
            leads = there if text.cut else [each for each in there if each in self.paste.characters]
            text.protagonists = leads[:1]
        if "for" not in self.given:
            text.cast = [each for each in text.cast if each not in text.protagonists]
        if "with" not in self.given:
            everyone = dict.fromkeys([*text.cast, *named])
            text.cast = [each for each in everyone if each not in text.protagonists][:MAX_LISTED]
        there = [*text.protagonists, *text.cast]
        if "unseen" in self.given:
            text.cast += [each for each in text.unseen if each not in there]
            del text.cast[MAX_LISTED:]
            return
        # To bring somebody into view would tell the players what the private text says.
        waiting = (each for each in there if each not in listed or each in text.unseen)
        in_view = {*self.announced, *self.paste.characters, *self.listed}
        text.unseen = [each for each in waiting if each not in in_view][:MAX_LISTED]
