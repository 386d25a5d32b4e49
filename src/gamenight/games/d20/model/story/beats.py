"""What a scene's beats do: text is read, things are remembered, and the party gains or pays."""

from collections.abc import Sequence
from contextlib import suppress

from msgspec.structs import replace

from gamenight.core import EVERYONE, GM, Context, Problem, listed
from gamenight.core.records import LINE_LENGTH, NAME_LENGTH, PROSE_LENGTH
from gamenight.games.d20.model.campaign import breathers_left, rest, spend_breather
from gamenight.games.d20.model.fight.events import hazard_target, set_off
from gamenight.games.d20.model.heroes import sheet
from gamenight.games.d20.model.heroes.party import party, standing
from gamenight.games.d20.model.story.memory import (
    filled_line,
    filled_prose,
    key_of,
)
from gamenight.games.d20.model.story.scenes import destination, present, steps_of
from gamenight.games.d20.model.things.holding import award, every_thing, take
from gamenight.games.d20.model.things.reading import read_thing
from gamenight.games.d20.model.things.writing import is_money, label
from gamenight.games.d20.state import Effect, Hero, State
from gamenight.games.d20.state.limits import MAX_WAITING_BLOWS
from gamenight.games.d20.state.progress import MAX_DEEDS, MAX_REMEMBERED, MAX_TOLD, Told, ToldKind
from gamenight.games.d20.state.script import Beat
from gamenight.games.d20.state.things import Thing

NOWHERE = "nowhere"
"""The way on when a result leads past the last scene."""


def show(state: State, kind: ToldKind, text: str, about: str = "") -> None:
    """Adds to what every screen shows of the present scene."""
    state.progress.told.append(Told(kind, text[:PROSE_LENGTH], about[:LINE_LENGTH]))
    del state.progress.told[:-MAX_TOLD]


def announce(state: State, kind: ToldKind, text: str, ctx: Context) -> None:
    show(state, kind, text)
    ctx.tell(EVERYONE, text, kind="setting" if kind == "read" else "", story="beat")


def note_deed(state: State, deed: str) -> None:
    """Keeps a choice or a fight's result in the story so far."""
    if trail := state.progress.trail:
        trail[-1].deeds = [*trail[-1].deeds, deed[:LINE_LENGTH]][-MAX_DEEDS:]


def keep_in_mind(state: State, name: str, ctx: Context, *, is_so: bool) -> None:
    """Remembers something for later conditions, or forgets it."""
    names = [each for each in state.progress.remembered if key_of(each) != key_of(name)]
    if is_so:
        names.append(name[:NAME_LENGTH])
    state.progress.remembered = names[-MAX_REMEMBERED:]
    ctx.tell(GM, f"The story {'remembers' if is_so else 'forgets'} “{name}”.")


def treasure_of(state: State, line: str) -> Thing:
    """The campaign's own thing of this name, or else what the line describes."""
    named = (thing for thing in state.adventure.treasure if key_of(thing.name) == key_of(line))
    return next(named, None) or read_thing(line)


def play_beats(
    state: State, beats: Sequence[Beat], ctx: Context, victims: Sequence[Hero] = ()
) -> None:
    """Plays beats that are due. Harm falls on the `victims`, or else on all who stand."""
    for beat in beats:
        hurt = [hero for hero in victims or standing(state) if hero.hp]
        match beat.kind:
            case "read":
                announce(state, "read", filled_prose(state, beat.text), ctx)
            case "note":
                ctx.tell(GM, filled_prose(state, beat.text), kind="note")
            case "remember" | "forget":
                keep_in_mind(state, beat.text, ctx, is_so=beat.kind == "remember")
            case "treasure":
                _hand_out(state, filled_line(state, beat.text), ctx)
            case "lose":
                _take_away(state, beat.text, ctx)
            case "lose_breather":
                _lose_breather(state, ctx)
            case "damage":
                _damage(state, beat, hurt, ctx)
            case "hazard":
                _spring(state, beat, hurt, ctx)
            case "breather":
                _take_breather(state, ctx)
            case "full_rest":
                _rest_fully(state, ctx)
            case "go" | "end_session" | "ending":
                _settle_way(state, beat)


def _settle_way(state: State, beat: Beat) -> None:
    """The first way out that is reached is the one taken."""
    at, scene = present(state)
    if beat.kind == "ending":
        at.ending = at.ending or filled_line(state, beat.text, NAME_LENGTH)
    elif not at.way:
        onward = destination(state, scene, beat)
        at.way = onward.id if onward else NOWHERE
        at.step = len(steps_of(scene))


def _hand_out(state: State, line: str, ctx: Context) -> None:
    try:
        thing = treasure_of(state, line)
    except Problem as problem:
        # A slip in one line must not undo the roll or the fight that won the treasure.
        ctx.tell(GM, f"“{line}” was not handed out. {problem}")
    else:
        award(state, thing, ctx)
        show(state, "treasure", f"Found: {label(thing)}.", about=thing.name)


def _take_away(state: State, line: str, ctx: Context) -> None:
    """As many as the line counts. With no count, it is one of a thing, and all of a coin."""
    wanted = Thing("", line)
    with suppress(Problem):
        wanted = treasure_of(state, line)
    for thing, holder in every_thing(state):
        if key_of(thing.name) in (key_of(line), key_of(wanted.name)):
            is_all = is_money(thing) and not line[0].isdigit()
            lost = thing if is_all else replace(thing, count=min(wanted.count, thing.count))
            announce(state, "news", f"Lost: {label(lost)}.", ctx)
            take(state, thing, holder, lost.count)
            return


def _lose_breather(state: State, ctx: Context) -> None:
    if breathers_left(state):
        state.breathers += 1
        announce(state, "news", "Time is lost: the party has one breather fewer.", ctx)


def _take_breather(state: State, ctx: Context) -> None:
    is_needed = any(hero.spent or hero.hp < sheet.max_hp(state, hero) for hero in party(state))
    if is_needed and breathers_left(state):
        spend_breather(state, ctx)
        show(state, "news", "The party takes a breather.")


def _rest_fully(state: State, ctx: Context) -> None:
    for hero in party(state):
        rest(state, hero, 100)
    announce(state, "news", "The party is fully rested.", ctx)


def _damage(state: State, beat: Beat, heroes: Sequence[Hero], ctx: Context) -> None:
    if not heroes or not beat.dice:
        return
    # Nobody's dice, so that the roll which led here never waits for the GM's real ones.
    damage = sum(ctx.roll(beat.die, beat.dice, "Damage", None))
    losses = []
    for hero in heroes:
        lost = min(damage, hero.hp - 1)
        hero.hp -= lost
        losses.append(f"{hero.name} loses {lost}")
    announce(state, "news", f"It costs hit points: {listed(losses)}.", ctx)


def _spring(state: State, beat: Beat, heroes: Sequence[Hero], ctx: Context) -> None:
    if len(state.blows) >= MAX_WAITING_BLOWS:
        return
    hazard = Effect(
        id=ctx.new_id(),
        name=filled_line(state, beat.text, NAME_LENGTH).strip() or "Danger",
        round=1,
        repeats=False,
        target=hazard_target(state.house, state.level) if beat.target is None else beat.target,
        dice=beat.dice,
        die=beat.die,
        inflicts=beat.inflicts,
    )
    show(state, "news", hazard.name)
    set_off(state, hazard, heroes, ctx)
