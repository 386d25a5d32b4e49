"""Reads conditions and results, which may stand in a scene or under one of its steps."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from math import prod

from gamenight.core import Malformed
from gamenight.core.adventure import Block, Reading, inline
from gamenight.core.adventure.reading import NOTE_LABELS
from gamenight.core.records import LINE_LENGTH, NAME_LENGTH
from gamenight.games.d20.adventure.reading import conditions
from gamenight.games.d20.adventure.reading.conditions import Names
from gamenight.games.d20.adventure.reading.lines import (
    Line,
    line_of,
    pieces,
    read_dice,
    read_hazard,
    within,
)
from gamenight.games.d20.adventure.reading.loot import things_in
from gamenight.games.d20.model.story.beats import treasure_of
from gamenight.games.d20.model.story.memory import BLANK, WHO_SAID, in_words, key_of, opposite
from gamenight.games.d20.model.story.wording import describe_beat
from gamenight.games.d20.state import State
from gamenight.games.d20.state.script import MAX_BEATS, MAX_TERMS, Beat, BeatKind, When
from gamenight.games.d20.state.terms import CLASSES

PRIVATE = (*NOTE_LABELS, "secret", "secrets", "truth", "the truth", "spoiler", "spoilers")
RESULTS = (
    *("quote", "aside", "remember", "forget", "treasure", "lose", "damage", "hazard", "rest"),
    *("go", "end_session", "ending"),
)
_QUOTATION = re.compile(r'["“](.+)["”]|["“]([^"“”]+)["”]\s+([^"“”]+)', re.DOTALL)
_ARROW = re.compile(r"(?s)(.*)(?:->|→)(.+)")
_GO_TO = re.compile(r"(?is)((?:.*[.,;!\"”] )?)go to:? (.+)")
Handler = Callable[[Line, When], None]


@dataclass
class Results:
    """Reads for one scene. `where` is like "in “The ford”"."""

    state: State
    reading: Reading
    names: Names
    where: str
    is_monster: Callable[[Line], bool]
    _met: set[Block] = field(default_factory=set)

    def walk(self, blocks: Iterable[Block], outer: When, handle: Handler) -> None:
        """Hands each line over once, with the condition that it stands under."""
        last: When = []
        for block in blocks:
            if block in self._met or self.reading.is_read(block):
                continue
            self._met.add(block)
            line = line_of(block)
            try:
                when, rest = self._condition(line, last)
                inner = conditions.both(outer, when)
            except Malformed as problem:
                self.reading.doubt(block, str(problem))
                continue
            last = when
            if when and not rest:
                self.reading.understood(block, f"If {in_words(when)}")
                self.walk(block.children, inner, handle)
                continue
            try:
                handle(line_of(block, rest) if when else line, inner)
            except Malformed as problem:
                self.reading.doubt(block, str(problem))

    def _condition(self, line: Line, last: When) -> tuple[When, str]:
        if line.kind or line.block.kind != "text":
            return [], ""
        if last and (rest := conditions.after_otherwise(line.markdown)) is not None:
            if prod(map(len, last)) > MAX_TERMS:
                raise Malformed(conditions.TOO_LONG)
            return conditions.bounded(opposite(last)), rest
        splits = list(conditions.ways_to_split(line.markdown))
        if not splits:
            return [], ""
        for words, rest in splits:
            try:
                when = conditions.read_condition(words, self.names)
            except Malformed:
                continue
            if not self.names.unknown(when):
                return when, rest
        words, rest = splits[0]
        governed = [line_of(line.block, rest)] if rest else map(line_of, line.block.children)
        if not any(each.kind or self.is_monster(each) for each in governed):
            return [], ""  # It is advice to the GM, which happens to begin with "If".
        return self.condition(line.block, words), rest

    def condition(self, block: Block, markdown: str) -> When:
        when = conditions.read_condition(markdown, self.names)
        for name in self.names.unknown(when):
            self.reading.remark(
                block, f"No line remembers “{name}”, so only the GM can make it so."
            )
        return when

    def check_blanks(self, block: Block, text: str) -> str:
        known = {"hero", *CLASSES, *self.names.questions}
        for blank in BLANK.finditer(text):
            if key_of(key_of(blank[1]).removeprefix(WHO_SAID)) not in known:
                self.reading.remark(block, f"No question is remembered as “{blank[1]}”.")
        return text

    def beats(self, line: Line, when: When) -> list[Beat]:
        """What a line of one of the `RESULTS` kinds does. It accounts for the line."""
        block = line.block
        if line.kind == "quote":
            self.reading.public(block, "Read aloud")
            return self._texts("read", self.check_blanks(block, line.rest), when)
        if line.kind == "aside":
            is_whole = line.markdown == block.source
            whole = self.reading.prose(block, f"A private note {self.where}")
            return self._texts("note", whole if is_whole else inline.unlinked(line.rest), when)
        if line.kind == "treasure" and not line.rest and block.children:
            self.reading.understood(block, "Treasure")
            return self._listed_treasure(block.children, when)
        if line.kind == "treasure":
            things = things_in(self.state, within(line.value, LINE_LENGTH, "The treasure"))
            beats = [Beat("treasure", each) for each in things]
        else:
            beats = [self._beat(line)]
        for beat in beats:
            beat.when = conditions.both(when, [])
        self.reading.understood(block, "; ".join(describe_beat(self.state, each) for each in beats))
        return beats

    def _texts(self, kind: BeatKind, markdown: str, when: When) -> list[Beat]:
        return [Beat(kind, text, when=conditions.both(when, [])) for text in pieces(markdown)]

    def _listed_treasure(self, blocks: list[Block], when: When) -> list[Beat]:
        found = []
        for block in blocks:
            if is_entry(block) and not line_of(block).kind:
                try:
                    found += self.beats(Line(block, block.source, "treasure", block.source), when)
                except Malformed as problem:
                    self.reading.doubt(block, str(problem))
        return found

    def _beat(self, line: Line) -> Beat:
        value = line.value
        match line.kind:
            case "remember" | "forget":
                name = within(value.rstrip("."), NAME_LENGTH, "What is remembered")
                return Beat("remember" if line.kind == "remember" else "forget", name)
            case "lose":
                return self._loss(line)
            case "damage":
                if not (dice := read_dice(value)):
                    raise Malformed("Damage is dice alone, such as 2d6.")
                return Beat("damage", dice=dice[0], die=dice[1])
            case "hazard":
                hazard = read_hazard(value)
                if hazard.round:
                    raise Malformed("A hazard with a round belongs beside the scene's fight.")
                return Beat(
                    "hazard", hazard.name, hazard.dice, hazard.die, hazard.inflicts, hazard.target
                )
            case "rest":
                return _rest(value)
            case "ending":
                return Beat("ending", within(value, NAME_LENGTH, "An ending's title"))
            case "go":
                return self._way(line.rest)
        return Beat("end_session")

    def _loss(self, line: Line) -> Beat:
        name = within(line.value, NAME_LENGTH, "What is lost")
        if re.fullmatch(r"(?:a |one |1 )?breather", key_of(name)):
            return Beat("lose_breather")
        if not {key_of(name), key_of(treasure_of(self.state, name).name)} & self.names.facts:
            self.reading.remark(line.block, f"No line gives “{name}”, so it may not be there.")
        return Beat("lose", name)

    def _way(self, markdown: str) -> Beat:
        links = inline.links_in(markdown)
        name = links[0] if len(links) == 1 else inline.plain(markdown)
        if key_of(name) in self.names.scenes:
            return Beat("go", name)
        if re.fullmatch(r"next (?:session|evening)", key_of(name)):
            return Beat("end_session")
        if len(links) > 1:
            raise Malformed("Give each way a line of its own: “Choice: Climb -> [[The roof]]”.")
        raise Malformed(f"No scene is called “{name[:NAME_LENGTH]}”.")

    def way_in(self, block: Block, markdown: str) -> tuple[str, list[Beat]]:
        """Takes the likes of `-> [[The ford]]` from the end of a line."""
        arrow = _ARROW.fullmatch(markdown)
        if not (found := arrow or _GO_TO.fullmatch(markdown)):
            return markdown, []
        try:
            return found[1].strip(), [self._way(found[2].strip())]
        except Malformed as problem:
            if arrow or inline.links_in(found[2]):
                self.reading.remark(block, str(problem))
            return markdown, []

    def outcome(self, line: Line, when: When, what: str) -> list[Beat]:
        """All that follows from a success, a failure, a victory or a defeat."""
        block = line.block
        inner = line_of(block, line.rest)
        is_link = bool(re.fullmatch(r"\[\[[^\[\]]+\]\]\.?", line.rest))
        if is_link or (line.rest and key_of(line.value) in self.names.scenes):
            inner = Line(block, line.rest, "go", line.rest)
        if inner.kind not in RESULTS:
            words, way = self.way_in(block, line.rest)
            found = self._told(block, words, when, what)
            for beat in way:
                beat.when = conditions.both(when, [])
            return [*found, *self.under(block.children, when), *way]
        try:
            found = self.beats(inner, when)
        except Malformed as problem:
            self.reading.remark(block, f"{problem} It is kept as a private note {self.where}.")
            self.reading.understood(block, what)
            found = self._texts("note", inline.unlinked(line.rest), when)
        return [*found, *self.under(block.children, when)]

    def _told(self, block: Block, markdown: str, when: When, what: str) -> list[Beat]:
        """What is in quotation marks is read aloud, and the rest is the GM's."""
        quotation = _QUOTATION.fullmatch(markdown)
        if not quotation:
            self.reading.understood(block, f"{what}, with a private note" if markdown else what)
            return self._texts("note", inline.unlinked(markdown), when)
        self.reading.public(block, f"{what}, read aloud")
        aloud = self.check_blanks(block, inline.unlinked(quotation[1] or quotation[2]).strip())
        aside = inline.unlinked(quotation[3] or "")
        return self._texts("read", aloud, when) + self._texts("note", aside, when)

    def under(self, blocks: list[Block], when: When) -> list[Beat]:
        """The results that are nested under a line. Prose among them is the GM's, in its place."""
        found: list[Beat] = []

        def handle(line: Line, when: When) -> None:
            if line.kind in RESULTS:
                found.extend(self.beats(line, when))
                self.walk(line.block.children, when, handle)
            elif line.kind and line.kind != "picture":
                raise Malformed(
                    "Only results go here. Remember something, and put this line under an If."
                )
            else:
                found.extend(self.note(line, when))

        self.walk(blocks, when, handle)
        return found

    def note(self, line: Line, when: When) -> list[Beat]:
        """Prose, as a private note that the GM is shown when play gets there."""
        block = line.block
        if line.markdown == block.source or not when:
            return self._texts("note", self.reading.keep([block], self.where), when)
        self.reading.understood(block, f"A private note {self.where}")
        label = inline.split_label(line.markdown)
        words = label.rest if key_of(label.words) in NOTE_LABELS else line.markdown
        below = self.reading.keep(block.children, self.where)
        return self._texts("note", f"{inline.unlinked(words)}\n{below}".strip(), when)


def is_entry(block: Block) -> bool:
    """Whether a line of a list names something, and is no remark on it."""
    is_sentence = not block.bullet and block.text.endswith(".") and " +" not in block.text
    return block.kind == "text" and block.key not in PRIVATE and not is_sentence


def _rest(words: str) -> Beat:
    said = set(re.findall(r"\w+", key_of(words))) - {"a", "rest"}
    if said in ({"full"}, {"long"}):
        return Beat("full_rest")
    if said in ({"breather"}, {"short"}):
        return Beat("breather")
    raise Malformed("A rest is “breather” or “full”.")


def add_results(results: list[Beat], more: list[Beat], block: Block) -> None:
    results += more
    if len(results) > MAX_BEATS:
        raise TooLong(f"Line {block.line} has over {MAX_BEATS} results; move some to a scene.")


class TooLong(Exception):
    """More than a scene can hold. Unlike a slip in one line, it stops the paste."""
