"""The campaign: breathers, play sessions, levels, and starting over in the same world."""

from collections.abc import Iterator

from gamenight.core import EVERYONE, Chapter, Command, Context, Offer, Seat, listed, refuse
from gamenight.games.d20.model import occasions
from gamenight.games.d20.model.campaign import (
    add_legend,
    breathers_left,
    level_at,
    rest,
    spend_breather,
)
from gamenight.games.d20.model.fight.blows import why_blows_wait
from gamenight.games.d20.model.heroes import sheet
from gamenight.games.d20.model.heroes.party import in_the_story, living, party
from gamenight.games.d20.model.house_rules_file import standard_house_rules
from gamenight.games.d20.model.monsters.scene_monsters import STAGE
from gamenight.games.d20.model.things.holding import wear_off
from gamenight.games.d20.state import Encounter, Hero, Options, Scene, State
from gamenight.games.d20.state.limits import MAX_SESSIONS
from gamenight.games.d20.state.progress import Progress
from gamenight.games.d20.state.terms import PowerId, display_name

chapter = Chapter[State]()


class TakeBreather(Command):
    """The whole party rests."""


class NextSession(Command):
    """End this play session and start the next, at the level that it brings."""


class NewCampaign(Command):
    """New heroes play the story from its start. Notes, monsters, scenes and house rules stay."""


def setup(options: Options, ctx: Context) -> State:
    state = State(options, standard_house_rules(), Encounter(STAGE))
    _announce_session(state, ctx)
    return state


def _announce_session(state: State, ctx: Context) -> None:
    text = f"Session {state.session}"
    if state.campaign > 1:
        text = f"Campaign {state.campaign}, session {state.session}"
    ctx.tell(EVERYONE, text, kind="session", rule="campaign", story="evening")


def why_busy(state: State) -> str:
    if state.fight:
        return "End the fight first."
    return why_blows_wait(state)


def why_no_breather(state: State) -> str:
    if not breathers_left(state):
        return "The party has no breathers left this session."
    return why_busy(state) or ("" if party(state) else "There is no party to rest yet.")


@chapter.rule
def take_breather(state: State, seat: Seat, command: TakeBreather, ctx: Context) -> None:
    seat.must_be_host("call a breather")
    refuse(why_no_breather(state))
    spend_breather(state, ctx)


def begin_session(state: State, session: int) -> None:
    with sheet.keeping_wounds(state):
        state.level = level_at(state, session)
    wear_off(state)
    state.session = session
    state.breathers = 0
    state.calls = []
    state.progress.attempt = None
    state.progress.closed = False
    for hero in living(state):
        rest(state, hero, 100 if state.house.rest.heal_between_sessions else 0)


def why_no_more_sessions(state: State) -> str:
    if state.session == MAX_SESSIONS:
        return f"A campaign has at most {MAX_SESSIONS} play sessions."
    return ""


@chapter.rule
def next_session(state: State, seat: Seat, command: NextSession, ctx: Context) -> None:
    seat.must_be_host("start the next play session")
    refuse(why_busy(state))
    refuse(why_no_more_sessions(state))
    growing = in_the_story(state)
    known = [_uses_by_power(state, hero) for hero in growing]
    before = state.level
    begin_session(state, state.session + 1)
    _announce_session(state, ctx)
    if state.level > before:
        text = f"The party reaches level {state.level}."
        ctx.tell(EVERYONE, text, kind="level", rule="campaign", story="beat")
        for hero, old in zip(growing, known, strict=True):
            ctx.tell(EVERYONE, _describe_growth(state, hero, old), rule=sheet.class_of(hero))


def _uses_by_power(state: State, hero: Hero) -> dict[PowerId, int]:
    powers = sheet.POWERS_OF[sheet.class_of(hero)]
    return {power: sheet.uses(state, hero, power) for power in powers}


def _describe_growth(state: State, hero: Hero, old: dict[PowerId, int]) -> str:
    news = [
        f"has {sheet.max_hp(state, hero)} hit points",
        f"deals {sheet.dice(state, hero)}d{sheet.die(state, hero)}",
    ]
    for power, uses in _uses_by_power(state, hero).items():
        if uses > old[power]:
            name = display_name(power)
            news.append(f"has {uses} uses of {name}" if old[power] else f"learns {name}")
    return f"{hero.name} {listed(news)}."


def why_no_more_campaigns(state: State) -> str:
    if state.campaign == MAX_SESSIONS:
        return f"A world has at most {MAX_SESSIONS} campaigns."
    return ""


@chapter.rule
def new_campaign(state: State, seat: Seat, command: NewCampaign, ctx: Context) -> None:
    seat.must_be_host("start a new campaign")
    refuse(why_busy(state))
    refuse(why_no_more_campaigns(state))
    if survivors := listed(hero.name for hero in party(state)):
        ctx.tell(EVERYONE, f"Here ends the tale of {survivors}.", story="beat")
    for hero in state.heroes:
        add_legend(state, hero)
    for encounter in state.encounters:
        encounter.played = False
    state.scene = Scene()
    state.progress = Progress()
    state.heroes = []
    state.pack = []
    state.calls = []
    state.campaign = state.campaign + 1
    state.session = 1
    state.level = 1
    state.breathers = 0
    _announce_session(state, ctx)


@chapter.offers
def offers(state: State, seat: Seat) -> Iterator[Offer]:
    if not seat.is_host:
        return
    why_not = why_no_breather(state)
    yield Offer.of(TakeBreather, "Take a breather", why_not=why_not, answers=occasions.rest(state))
    busy = why_busy(state)
    now = occasions.session(state)
    if not why_no_more_sessions(state):
        yield Offer.of(NextSession, "Start the next session", why_not=busy, answers=now)
    if not why_no_more_campaigns(state):
        yield Offer.of(NewCampaign, "Start over with new heroes", why_not=busy, answers=now)
