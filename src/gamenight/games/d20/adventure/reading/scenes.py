"""Reads one scene, from top to bottom."""

import re
from collections.abc import Sequence

from gamenight.core import Context, Malformed
from gamenight.core.adventure import Block, Reading, inline
from gamenight.core.records import LINE_LENGTH, NAME_LENGTH, PROSE_LENGTH
from gamenight.games.d20.adventure.reading import conditions
from gamenight.games.d20.adventure.reading.conditions import Names
from gamenight.games.d20.adventure.reading.foes import Foes
from gamenight.games.d20.adventure.reading.lines import (
    Line,
    check_in_prose,
    line_of,
    pieces,
    read_backdrop,
    read_check,
    read_hazard,
    within,
)
from gamenight.games.d20.adventure.reading.results import (
    PRIVATE,
    RESULTS,
    Results,
    TooLong,
    add_results,
)
from gamenight.games.d20.chapters.checks import check_targets
from gamenight.games.d20.model.fight.events import hazard_target
from gamenight.games.d20.model.monsters.scene_monsters import names_with_counts
from gamenight.games.d20.state import Effect, Encounter, State
from gamenight.games.d20.state.limits import MAX_EFFECTS, MAX_MONSTERS, MAX_PARTY, USUAL_PARTY
from gamenight.games.d20.state.script import (
    MAX_OPTIONS,
    MAX_STEPS,
    AskStep,
    Beat,
    CheckStep,
    ChoiceStep,
    FightStep,
    Option,
    SceneStep,
    When,
)


class SceneReader:
    """Fills in `scene`, which is written for a party of this `level`."""

    def __init__(
        self,
        state: State,
        scene: Encounter,
        level: int,
        names: Names,
        reading: Reading,
        ctx: Context,
    ) -> None:
        self.state = state
        self.scene = scene
        self.level = level
        self.reading = reading
        self.ctx = ctx
        self.foes = Foes(state, level, reading)
        self.results = Results(state, reading, names, f"in “{scene.name}”", self.foes.is_monster)
        self.prose: list[Block] = []
        """What was not understood since the last step."""
        self.asides: list[tuple[Beat, list[Block]]] = []
        self.is_opening = True

    def read(self, blocks: Sequence[Block]) -> None:
        self.scene.party = USUAL_PARTY
        self.results.walk(blocks, [], self._line)
        for beat, prose in self.asides:
            first, *more = pieces(self.reading.keep(prose, self.results.where)) or [""]
            at = next(i for i, step in enumerate(self.scene.steps) if step is beat)
            self.scene.steps[at : at + 1] = [Beat("note", text) for text in (first, *more) if text]

    def keep(self, markdown: str) -> None:
        """The GM's notes. What does not fit there follows the last step."""
        self.scene.notes, *more = pieces(markdown) or [""]
        self._extend([Beat("note", text) for text in more])

    def _extend(self, steps: Sequence[SceneStep]) -> None:
        self.scene.steps += steps
        if len(self.scene.steps) > MAX_STEPS:
            raise TooLong(f"“{self.scene.name}” has over {MAX_STEPS} steps; split it in two.")

    def _add(self, *steps: SceneStep) -> None:
        """Prose between two steps stays between them, since it often says when the second comes."""
        is_read = any(isinstance(step, Beat) and step.kind == "read" for step in steps)
        if self.prose and (self.scene.steps or self.scene.text or is_read):
            aside = Beat("note")
            self.asides.append((aside, self.prose))
            self.scene.steps.append(aside)
        self.prose = []
        self.is_opening = False
        self._extend(steps)

    def _line(self, line: Line, when: When) -> None:
        block = line.block
        match line.kind:
            case "quote" if self.is_opening and not when:
                self._opening(line)
            case "picture":
                self._picture(block)
            case "backdrop" | "party":
                self._setting(line, when)
            case "check":
                self._check(line, when)
            case "success" | "failure" | "easier" | "harder":
                self._of_check(line, when)
            case "ask" | "name":
                self._ask(line, when)
            case "choice" | "choices":
                self._choices(line, when)
            case "fight" | "custom":
                self._fight(line, when)
            case "victory" | "defeat":
                self._of_fight(line, when)
            case "hazard" if read_hazard(line.value).round:
                self._room_effect(line, when)
            case kind if kind in RESULTS:
                self._add(*self.results.beats(line, when))
            case _:
                self._unlabelled(line, when)
                return
        self.results.walk(block.children, when, self._line)

    def _unlabelled(self, line: Line, when: When) -> None:
        block = line.block
        if self.foes.is_monster(line):
            self._line(Line(block, line.markdown, "fight", line.markdown), when)
        elif found := check_in_prose(line):
            self._check_in_prose(line, when, *found)
        elif when:
            self._add(*self.results.note(line, when))
        elif block.kind == "aside" or block.key in PRIVATE:
            self.is_opening &= not self.scene.text
        else:
            self.prose.append(block)
            # A quote under "When they open it:" is not how the scene begins.
            self.is_opening = False
            self.results.walk(block.children, when, self._line)
            self.is_opening = not self.scene.text and not self.scene.steps

    def _opening(self, line: Line) -> None:
        self.prose = []
        for beat in self.results.beats(line, []):
            text = f"{self.scene.text}\n\n{beat.text}".strip()
            if self.is_opening and len(text) <= PROSE_LENGTH:
                self.scene.text = text
            else:
                self._add(beat)

    def _picture(self, block: Block) -> None:
        if self.scene.picture:
            self.reading.doubt(block, "A scene shows one picture.")
        else:
            self.scene.picture = self.reading.picture(block, "The scene's picture")

    def _setting(self, line: Line, when: When) -> None:
        if when:
            raise Malformed("This line cannot depend on a condition.")
        if line.kind == "backdrop":
            self.scene.backdrop, self.scene.night = read_backdrop(line.value)
            self.reading.understood(line.block, "The backdrop")
            return
        size = re.fullmatch(rf"(?i)([1-{MAX_PARTY}])(?: heroes)?|any", line.value)
        if not size:
            raise Malformed(f"A fight is written for a party of 1 to {MAX_PARTY}, or “any”.")
        self.scene.party = int(size[1] or 0)
        self.reading.understood(line.block, "The party that the fight is written for")

    def _check(self, line: Line, when: When) -> None:
        if not line.rest and line.block.children:
            self._each_as("check", line, when)
            return
        check = read_check(line.value, check_targets(self.state.house, self.level))
        check.when = conditions.both(when, [])
        self.results.check_blanks(line.block, check.why)
        self._add(check)
        self.reading.public(line.block, f"A check, which is {check.difficulty}")

    def _check_in_prose(self, line: Line, when: When, words: str, rest: str) -> None:
        """Its purpose stays the GM's: "to notice that he lies" was not written for the players."""
        check = read_check(words, check_targets(self.state.house, self.level))
        check.when = conditions.both(when, [])
        notes = pieces(inline.unlinked(line.markdown)) if rest else []
        self._add(*(Beat("note", text, when=conditions.both(when, [])) for text in notes), check)
        how = f"A check, which is {check.difficulty}"
        self.reading.understood(line.block, f"{how}, with a private note" if notes else how)
        self.results.walk(line.block.children, when, self._line)

    def _each_as(self, kind: str, line: Line, when: When) -> None:
        """Reads the list under a bare label, such as `Monsters:`."""

        def handle(inner: Line, when: When) -> None:
            is_item = not inner.kind and inner.block.kind == "text"
            if is_item and inner.block.key not in PRIVATE:
                inner = Line(inner.block, inner.markdown, kind, inner.markdown)
            self._line(inner, when)

        self.reading.understood(line.block, "A list")
        self.results.walk(line.block.children, when, handle)

    def _of_check(self, line: Line, when: When) -> None:
        steps = [step for step in self.scene.steps if not isinstance(step, Beat)]
        check = steps[-1] if steps else None
        if not isinstance(check, CheckStep):
            raise Malformed("This line belongs under a check.")
        if line.kind in ("easier", "harder"):
            either = getattr(check, line.kind) + self.results.condition(line.block, line.rest)
            setattr(check, line.kind, conditions.bounded(either))
            self.reading.understood(line.block, f"What makes the check {line.kind}")
            return
        results = self.results.outcome(line, [] if when == check.when else when, line.kind.title())
        add_results(getattr(check, line.kind), results, line.block)

    def _ask(self, line: Line, when: When) -> None:
        if line.kind == "name":
            asked = self.scene.steps[-1] if self.scene.steps else None
            if not isinstance(asked, AskStep):
                raise Malformed("This line belongs under a question.")
            asked.name = within(line.value.strip("{}"), NAME_LENGTH, "An answer's name")
            self.reading.understood(line.block, "The name of the answer")
            return
        question = self.results.check_blanks(line.block, line.value)
        ask = AskStep(within(question, LINE_LENGTH, "A question"), when=conditions.both(when, []))
        self._add(ask)
        self.reading.public(line.block, "A question for a player")
        for block in line.block.children:
            self._ready_answer(ask, block)

    def _ready_answer(self, ask: AskStep, block: Block) -> None:
        if block.kind != "text" or block.key in PRIVATE or line_of(block).kind:
            return
        answer = block.value if block.key == "answer" else block.text
        if answer and len(answer) <= LINE_LENGTH and len(ask.answers) < MAX_OPTIONS:
            ask.answers.append(self.results.check_blanks(block, answer))
            self.reading.public(block, "A ready answer")

    def _choices(self, line: Line, when: When) -> None:
        block = line.block
        if not line.rest and block.children:
            self._each_as("choice", line, when)
            return
        if line.kind == "choices":
            raise Malformed("Give each choice a line of its own.")
        words, way = self.results.way_in(block, line.rest)
        label = within(inline.plain(words or line.rest), LINE_LENGTH, "A choice's wording")
        option = Option(self.results.check_blanks(block, label), when=conditions.both(when, []))
        last = self.scene.steps[-1] if self.scene.steps else None
        if not isinstance(last, ChoiceStep):
            self._add(ChoiceStep([option]))
        elif len(last.options) < MAX_OPTIONS:
            last.options.append(option)
        else:
            raise Malformed(f"At most {MAX_OPTIONS} choices are offered together.")
        self.reading.public(block, "A choice")
        add_results(option.results, self.results.under(block.children, []) + way, block)

    def _fight_step(self) -> FightStep | None:
        return next((step for step in self.scene.steps if isinstance(step, FightStep)), None)

    def _fight(self, line: Line, when: When) -> None:
        if not line.rest:
            if not self._fight_step():
                self._add(FightStep())
            self._each_as("fight", line, when)
            return
        block = line.block
        monsters = self.foes.read(block, line.value, use_saved=line.kind == "fight")
        if len(self.scene.monsters) + len(monsters) > MAX_MONSTERS:
            raise Malformed(f"A scene holds at most {MAX_MONSTERS} monsters.")
        for monster in monsters:
            monster.id = self.ctx.new_id()
            monster.when = conditions.both(when, [])
        self.foes.describe(monsters, block.children)
        if not self._fight_step():
            self._add(FightStep())
        self.scene.monsters += monsters
        self.reading.understood(block, f"In the fight: {names_with_counts(monsters)}")

    def _of_fight(self, line: Line, when: When) -> None:
        if not (fight := self._fight_step()):
            raise Malformed("This line belongs after a fight.")
        results = self.results.outcome(line, when, line.kind.title())
        add_results(getattr(fight, line.kind), results, line.block)

    def _room_effect(self, line: Line, when: When) -> None:
        if len(self.scene.effects) == MAX_EFFECTS:
            raise Malformed(f"A fight has at most {MAX_EFFECTS} hazards.")
        hazard = read_hazard(line.value)
        usual = hazard_target(self.state.house, self.level)
        effect = Effect(
            id=self.ctx.new_id(),
            name=hazard.name,
            round=hazard.round,
            repeats=hazard.repeats,
            target=usual if hazard.target is None else hazard.target,
            dice=hazard.dice,
            die=hazard.die,
            inflicts=hazard.inflicts,
            typed=hazard.target is not None,
            when=conditions.both(when, []),
        )
        self.scene.effects.append(effect)
        self.reading.understood(line.block, f"A hazard in the fight, after round {effect.round}")
