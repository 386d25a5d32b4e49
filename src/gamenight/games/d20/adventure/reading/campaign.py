"""Puts a whole campaign on a table, new or in play."""

import re
from collections.abc import Iterator
from contextlib import suppress

from msgspec.structs import replace

from gamenight.core import Context, Malformed
from gamenight.core.adventure import Block, Reading, Section, inline, title_of
from gamenight.core.records import LINE_LENGTH, NAME_LENGTH
from gamenight.games.d20.adventure.reading.conditions import Names, after_otherwise, ways_to_split
from gamenight.games.d20.adventure.reading.foes import Foes
from gamenight.games.d20.adventure.reading.headings import PARTS, Contents
from gamenight.games.d20.adventure.reading.lines import Line, line_of, pieces
from gamenight.games.d20.adventure.reading.lists import Lists
from gamenight.games.d20.adventure.reading.loot import things_in
from gamenight.games.d20.adventure.reading.results import TooLong
from gamenight.games.d20.adventure.reading.scenes import SceneReader
from gamenight.games.d20.model.campaign import written_level
from gamenight.games.d20.model.monsters.lines.writing import as_written
from gamenight.games.d20.model.story.beats import treasure_of
from gamenight.games.d20.model.story.cast import update_cast
from gamenight.games.d20.model.story.memory import key_of, questions
from gamenight.games.d20.model.story.scenes import every_beat, sort_by_session, steps_of
from gamenight.games.d20.model.things.holding import every_thing
from gamenight.games.d20.state import Encounter, Evening, Options, State
from gamenight.games.d20.state.limits import MAX_ENCOUNTERS, MAX_EVENINGS, MAX_SESSIONS
from gamenight.games.d20.state.terms import CLASSES

UNTITLED_NOTES = "Pasted notes"


def enter(state: State, outline: Section, reading: Reading, ctx: Context) -> None:
    try:
        _enter(state, outline, reading, ctx)
    except TooLong as problem:
        raise Malformed(str(problem)) from None


def _enter(state: State, outline: Section, reading: Reading, ctx: Context) -> None:
    lines = [line for each in outline.walk() if isinstance(each, Block) for line in _within(each)]
    lists = Lists(state, reading, ctx)
    # First, since a line that names one of them makes its heading a scene.
    for section in outline.sections:
        if PARTS.get(key_of(section.key)) == "monsters":
            lists.each(section, lists.monster)
    contents = Contents(Foes(state, state.level, reading), set(_linked(lines)))
    contents.sort(outline.sections)
    contents.claim_title_page(outline)
    _read_title_page(state, outline, contents, reading)
    readers = {"monsters": lists.monster, "treasure": lists.treasure, "heroes": lists.hero}
    for part, read in readers.items():
        for section in contents.lists.get(part, ()):
            if not reading.is_read(section):
                lists.each(section, read)
    for name, change in update_cast(state, lists.heroes, ctx):
        reading.changed(change, name)
    for world in contents.lists.get("world", ()):
        reading.understood(world, "The world's notes")
        for section in world.sections:
            lists.world_note(section)
    for section in contents.notes:
        lists.secret_note(section)
    _read_scenes(state, contents, _names(state, lines, contents), lists)
    for number, title, section in contents.evenings:
        _read_evening(state, number, title, section, lists)
    _keep_the_rest(state, outline, lists)
    lists.earlier.forget_what_is_gone()
    reading.count("sessions", len({each for each, *_ in contents.evenings}), "session")
    reading.count("scenes", len(contents.scenes), "scene")
    reading.count("encounters", sum(each.has_fight for each in contents.scenes), "encounter")


def _within(block: Block) -> Iterator[Line]:
    """Each way to read a block: as it is, and after an `If` or a label such as `Success:`."""
    line = line_of(block)
    rests = [rest for _, rest in ways_to_split(line.markdown)]
    rests += filter(None, [after_otherwise(line.markdown)])
    for each in (line, *(line_of(block, rest) for rest in rests)):
        yield each
        if each.kind in ("success", "failure", "victory", "defeat"):
            yield line_of(block, each.rest)
        elif each.kind == "treasure" and not each.rest:
            yield from (Line(it, it.source, "treasure", it.source) for it in block.children)


def _linked(lines: list[Line]) -> Iterator[str]:
    for line in lines:
        if line.kind in ("go", "choice", "success", "failure", "victory", "defeat"):
            yield from map(key_of, inline.links_in(line.rest))
            yield key_of(re.split("->|→", line.value)[-1])


def _names(state: State, lines: list[Line], contents: Contents) -> Names:
    """What this text and the table have between them."""
    beats = [beat for scene in state.encounters for beat in every_beat(scene)]
    asked = [step.name for step in questions(state)]
    asked += [line.value.strip("{}") for line in lines if line.kind == "name"]
    facts = [*CLASSES, *asked, *state.progress.remembered]
    facts += [beat.text for beat in beats if beat.kind == "remember"]
    facts += [line.value for line in lines if line.kind == "remember"]
    things = [*state.adventure.treasure, *(thing for thing, _ in every_thing(state))]
    things += [thing for hero in state.adventure.heroes for thing in hero.things]
    given = [beat.text for beat in beats if beat.kind == "treasure"]
    for words in (*given, *(line.value for line in lines if line.kind == "treasure")):
        with suppress(Malformed):
            things += [treasure_of(state, each) for each in things_in(state, words[:LINE_LENGTH])]
    facts += [thing.name for thing in things]
    scenes = [each.name for each in state.encounters] + [each.name for each in contents.scenes]
    return Names(*(set(map(key_of, names)) for names in (facts, asked, scenes)))


def _read_title_page(state: State, outline: Section, contents: Contents, reading: Reading) -> None:
    adventure = state.adventure
    if outline.line:
        reading.public(outline, "The title")
    if contents.title_page is outline.blocks or not adventure.title:
        adventure.title = title_of(outline)[:NAME_LENGTH].strip() or adventure.title
    length = 0
    premise = ""
    for block in contents.title_page:
        if block.key == "title":
            reading.public(block, "The title")
        elif block.key == "genre" and len(block.value) <= NAME_LENGTH:
            adventure.genre = block.value
            reading.understood(block, "The genre")
        elif block.key == "sessions" and re.fullmatch(r"[1-9][0-9]{0,2}", block.value):
            length = min(int(block.value), MAX_SESSIONS)
            reading.understood(block, "The campaign's length")
        elif block.kind == "quote" and len(pieces(f"{premise}\n\n{block.prose}")) == 1:
            premise = f"{premise}\n\n{block.prose}".strip()
            reading.public(block, "The premise")
    adventure.premise = premise or adventure.premise
    last = max((number for number, *_ in contents.evenings), default=0)
    if length or last:
        adventure.sessions = max(length or adventure.sessions or state.options.sessions, last)
        # A length that was chosen for a new table stands.
        if state.encounters or state.options.sessions == Options().sessions:
            state.options.sessions = adventure.sessions


def _read_evening(state: State, number: int, title: str, section: Section, lists: Lists) -> None:
    reading = lists.reading
    evenings = state.adventure.evenings
    evening = next((each for each in evenings if each.session == number), None)
    if not evening:
        if len(evenings) == MAX_EVENINGS:
            raise TooLong(f"A campaign is written in at most {MAX_EVENINGS} sessions.")
        evenings.append(evening := Evening(number))
        evenings.sort(key=lambda each: each.session)
    reading.understood(section, f"Session {number}")
    text = ""
    for block in section.blocks:
        if block.kind == "quote" and len(pieces(f"{text}\n\n{block.prose}")) == 1:
            text = f"{text}\n\n{block.prose}".strip()
            reading.public(block, "Read aloud as the session opens")
    notes, *more = pieces(reading.keep(section.blocks, f"on session {number}")) or [""]
    evening.title = title or evening.title
    evening.text = text or evening.text
    evening.notes = notes or evening.notes
    if more:
        lists.note(f"More on session {number}", "\n\n".join(more), secret=True)


def _read_scenes(state: State, contents: Contents, names: Names, lists: Lists) -> None:
    reading, ctx, earlier = lists.reading, lists.ctx, lists.earlier
    unmatched = [*state.encounters]
    in_order: list[Encounter] = []
    for text in contents.scenes:
        old = next((each for each in unmatched if key_of(each.name) == key_of(text.name)), None)
        unmatched = [each for each in unmatched if each is not old]
        key = key_of(text.name)
        if key in contents.linked and any(key_of(each.name) == key for each in in_order):
            reading.remark(text.section, "An earlier scene has this name, and links lead there.")
        if old and old.played:
            reading.understood(text.section, "Played already, and left as it is")
            parts: list[Block | Section] = [*text.section.blocks, *text.notes]
            for part in parts:
                for each in part.walk():
                    reading.understood(each, "Played already, and left as it is")
            reading.changed("left", old.name)
            text.has_fight = bool(old.monsters)
            in_order.append(old)
            continue
        scene = Encounter(old.id if old else ctx.new_id(), text.name)
        scene.session = (old.session if old else 0) if text.session is None else text.session
        reader = SceneReader(state, scene, written_level(state, scene), names, reading, ctx)
        reader.read(text.blocks)
        whole = text.section.title if len(text.section.title) > NAME_LENGTH else ""
        reading.understood(text.section, "A scene")
        kept = reading.keep([*text.section.blocks, *text.notes], reader.results.where)
        reader.keep(f"{whole}\n\n{kept}".strip())
        text.has_fight = bool(scene.monsters)
        earlier.keep_changes(old or scene, scene)
        if old:
            state.encounters[_place_of(state, old)] = scene
        elif len(state.encounters) == MAX_ENCOUNTERS:
            raise TooLong(f"A table holds at most {MAX_ENCOUNTERS} scenes.")
        else:
            after = _place_of(state, in_order[-1]) + 1 if in_order else len(state.encounters)
            state.encounters.insert(after, scene)
        if not old or _without_ids(old) != _without_ids(scene):
            reading.changed("updated" if old else "added", scene.name)
        in_order.append(scene)
    if earlier.is_reordered(in_order):
        places = sorted(_place_of(state, scene) for scene in in_order)
        for place, scene in zip(places, in_order, strict=True):
            state.encounters[place] = scene
    sort_by_session(state)


def _without_ids(scene: Encounter) -> Encounter:
    return replace(
        scene,
        steps=steps_of(scene),
        monsters=[
            replace(as_written(each), when=each.when, picture=each.picture)
            for each in scene.monsters
        ],
        effects=[replace(effect, id="") for effect in scene.effects],
    )


def _place_of(state: State, scene: Encounter) -> int:
    return next(place for place, each in enumerate(state.encounters) if each is scene)


def _keep_the_rest(state: State, outline: Section, lists: Lists) -> None:
    title = f"About {title_of(outline)}"[:NAME_LENGTH] if title_of(outline) else UNTITLED_NOTES
    if not (text := lists.reading.keep([*outline.blocks, *outline.sections], f"called “{title}”")):
        return
    if title == UNTITLED_NOTES:
        # These have no name to be updated by, so they are added to.
        before = "\n\n".join(
            each.text for each in state.notes if each.secret and each.title == title
        )
        text = before if text in before else f"{before}\n\n{text}".strip()
    lists.note(title.strip(), text, secret=True)
