"""Writes all that a table has prepared, as the Markdown that reads back the same."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import groupby

from gamenight.core import Malformed
from gamenight.core.adventure import Page
from gamenight.games.d20.adventure.reading.lines import VERBS, Hazard, read_hazard
from gamenight.games.d20.model.campaign import written_level
from gamenight.games.d20.model.fight.events import hazard_target
from gamenight.games.d20.model.monsters.lines.reading import read_monsters
from gamenight.games.d20.model.monsters.lines.writing import as_written, monster_lines
from gamenight.games.d20.model.story.cast import ready_made
from gamenight.games.d20.model.story.memory import in_words
from gamenight.games.d20.model.story.scenes import scene_named, steps_of
from gamenight.games.d20.model.things.writing import thing_line
from gamenight.games.d20.state import Effect, Encounter, Evening, Hero, Monster, State
from gamenight.games.d20.state.limits import USUAL_PARTY
from gamenight.games.d20.state.script import (
    AskStep,
    Beat,
    CheckStep,
    ChoiceStep,
    FightStep,
    When,
)
from gamenight.games.d20.state.terms import ABILITIES, display_name


def write(state: State, page: Page) -> None:
    adventure = state.adventure
    page.fact("Sessions", str(adventure.sessions or state.options.sessions))
    page.fact("Genre", adventure.genre)
    page.quote(adventure.premise)
    if heroes := ready_made(state):
        page.heading(2, "Heroes")
        for hero in heroes:
            _write_hero(hero, page)
    if state.saved:
        page.heading(2, "Monsters")
        for monster in state.saved:
            _write_monsters(state, [monster], "Monster", page)
    if adventure.treasure:
        page.heading(2, "Treasure")
        for thing in adventure.treasure:
            page.fact("Thing", thing_line(thing))
    _write_world(state, page)
    evenings = {evening.session: evening for evening in adventure.evenings}
    for session in sorted({*evenings, *(scene.session for scene in state.encounters)} - {0}):
        evening = evenings.get(session) or Evening(session)
        page.heading(2, f"Session {session}" + (f": {evening.title}" if evening.title else ""))
        page.quote(evening.text)
        page.notes(evening.notes)
        _write_scenes(state, session, page)
    if any(not scene.session for scene in state.encounters):
        page.heading(2, "Side scenes" if evenings else "Scenes")
        _write_scenes(state, 0, page)


def _write_hero(hero: Hero, page: Page) -> None:
    page.heading(3, hero.name)
    page.fact("Class", hero.hero_class or "none")
    page.fact("Scores", " ".join(str(hero.scores[ability].value) for ability in ABILITIES))
    for thing in hero.things:
        page.fact("Carries", thing_line(thing))
    page.quote(hero.about)
    page.picture(hero.picture)


def _write_world(state: State, page: Page) -> None:
    if state.notes:
        page.heading(2, "World")
    for note in state.notes:
        page.heading(3, note.title)
        if note.secret:
            page.notes(note.text)
        elif note.text.strip():
            page.quote(note.text)
        else:
            page.fact("Shared", "yes")
        page.picture(note.picture)


def _write_scenes(state: State, session: int, page: Page) -> None:
    for scene in state.encounters:
        if scene.session == session:
            _write_scene(state, scene, page)


def _write_scene(state: State, scene: Encounter, page: Page) -> None:
    page.heading(3, scene.name)
    if scene.backdrop != "none" or scene.night:
        page.fact("Backdrop", scene.backdrop + (", night" if scene.night else ""))
    if scene.party != USUAL_PARTY:
        page.fact("Party", str(scene.party or "any"))
    page.picture(scene.picture)
    page.quote(scene.text)
    steps = steps_of(scene)
    first = steps[0] if steps else None
    if not scene.notes.strip() and isinstance(first, Beat) and first.kind == "read":
        with page.under("Notes"):  # Something must part it from the opening text.
            pass
    page.notes(scene.notes)
    for is_beat, run in groupby(steps, lambda step: isinstance(step, Beat)):
        if is_beat:
            _write_beats(state, [step for step in run if isinstance(step, Beat)], page)
            continue
        for step in run:
            match step:
                case CheckStep():
                    _write_check(state, step, page)
                case AskStep():
                    _write_question(step, page)
                case ChoiceStep():
                    _write_choices(state, step, page)
                case FightStep():
                    _write_fight(state, scene, step, page)
    if not any(isinstance(step, FightStep) for step in steps):
        _write_effects(state, scene, page)


@contextmanager
def _under(when: When, page: Page) -> Iterator[None]:
    if not when:
        yield
        return
    with page.under(f"If {in_words(when)}"):
        yield


def _write_beats(state: State, beats: Sequence[Beat], page: Page) -> None:
    for when, run in groupby(beats, lambda beat: beat.when):
        with _under(when, page):
            for beat in run:
                _write_beat(state, beat, page)


def _write_beat(state: State, beat: Beat, page: Page) -> None:
    match beat.kind:
        case "read":
            page.quote(beat.text)
        case "note":
            page.prose("Aside", beat.text)
        case "lose_breather":
            page.fact("Lose", "a breather")
        case "damage":
            page.fact("Damage", f"{beat.dice}d{beat.die}")
        case "hazard":
            hazard = Hazard(beat.text, beat.dice, beat.die, beat.inflicts, target=beat.target)
            page.fact("Hazard", _hazard_line(hazard))
        case "breather" | "full_rest":
            page.fact("Rest", beat.kind.removesuffix("_rest"))
        case "go" if scene_named(state, beat.text):
            page.fact("Go to", beat.text)
        case "go":
            page.prose("Aside", f"This led to “{beat.text}”, which was removed.")
        case "end_session":
            page.line("End of session")
        case _:
            page.fact(beat.kind.title(), beat.text)


def _write_results(state: State, label: str, beats: Sequence[Beat], page: Page) -> None:
    if beats:
        with page.under(label):
            _write_beats(state, beats, page)


def _write_check(state: State, check: CheckStep, page: Page) -> None:
    abilities = " or ".join(map(display_name, check.abilities))
    words = [
        abilities if check.difficulty == "normal" else f"{check.difficulty} {abilities}",
        "everyone" if check.everyone else "",
        check.why,
    ]
    with _under(check.when, page), page.under("Check", ", ".join(filter(None, words))):
        page.fact("Easier if", in_words(check.easier))
        page.fact("Harder if", in_words(check.harder))
        _write_results(state, "Success", check.success, page)
        _write_results(state, "Failure", check.failure, page)


def _write_question(ask: AskStep, page: Page) -> None:
    with _under(ask.when, page), page.under("Ask", ask.question):
        page.fact("Remember as", ask.name)
        for answer in ask.answers:
            page.fact("Answer", answer)


def _write_choices(state: State, step: ChoiceStep, page: Page) -> None:
    for option in step.options:
        with _under(option.when, page), page.under("Choice", option.label):
            _write_beats(state, option.results, page)


def _write_fight(state: State, scene: Encounter, fight: FightStep, page: Page) -> None:
    if not scene.monsters:
        with page.under("Fight"):
            pass
    runs = groupby(scene.monsters, lambda each: (each.when, each.picture, as_written(each)))
    for (when, *_), run in runs:
        with _under(when, page):
            monsters = list(run)
            label = "Fight" if _reads_back(state, monsters) else "Custom monster"
            _write_monsters(state, monsters, label, page)
    _write_effects(state, scene, page)
    _write_results(state, "Victory", fight.victory, page)
    _write_results(state, "Defeat", fight.defeat, page)


def _reads_back(state: State, monsters: list[Monster]) -> bool:
    """It may not, if a saved monster of the same name differs from them."""
    [line] = monster_lines(state.house, monsters)
    with suppress(Malformed):
        read = read_monsters(line, state.house, monsters[0].level, state.saved)[0]
        has_stray_picture = read.picture and not monsters[0].picture
        return as_written(read) == as_written(monsters[0]) and not has_stray_picture
    return False


def _write_monsters(state: State, monsters: list[Monster], label: str, page: Page) -> None:
    [line] = monster_lines(state.house, monsters)
    with page.under(label, line):
        page.picture(monsters[0].picture)


def _write_effects(state: State, scene: Encounter, page: Page) -> None:
    usual = hazard_target(state.house, written_level(state, scene)) if scene.session else None
    for effect in scene.effects:
        with _under(effect.when, page):
            page.fact("Hazard", _hazard_line(_as_hazard(effect, usual)))


def _as_hazard(effect: Effect, usual_target: int | None) -> Hazard:
    return Hazard(
        name=effect.name,
        dice=effect.dice,
        die=effect.die if effect.dice else 6,
        inflicts=effect.inflicts,
        round=max(effect.round, 1),
        repeats=effect.repeats,
        target=effect.target if effect.typed or effect.target != usual_target else None,
    )


def _hazard_line(hazard: Hazard) -> str:
    traits = []
    if hazard.dice:
        traits.append(f"{hazard.dice}d{hazard.die}")
    if hazard.inflicts != "none":
        traits.append(VERBS[hazard.inflicts])
    if hazard.round:
        traits.append(f"{'every round from' if hazard.repeats else 'round'} {hazard.round}")
    if hazard.target is not None:
        traits.append(f"save {hazard.target}")
    plain = ", ".join([hazard.name, *traits])
    with suppress(Malformed):
        if read_hazard(plain).name == hazard.name:
            return plain
    return ", ".join([f'"{hazard.name}"', *traits])
