"""Beginning and ending plots, play sessions and scenes, and what each resets."""

from gamenight.core import EVERYONE, Context
from gamenight.games.minimus.model import cast
from gamenight.games.minimus.model.characters import purse
from gamenight.games.minimus.model.desk import live_scene
from gamenight.games.minimus.model.limits import increment
from gamenight.games.minimus.model.rolls import contests
from gamenight.games.minimus.model.wording import tidy
from gamenight.games.minimus.state import State
from gamenight.games.minimus.state.people import Npc


def close_scene(state: State, ctx: Context) -> None:
    """Ends the scene. Rolls stand as they are, and all that lasts for a scene is reset."""
    contests.finish_all(state, ctx)
    live_scene.wrap_up(state, ctx)
    if state.clash:
        ctx.tell(EVERYONE, "The bids are called off, and nobody pays.", rule="bids")
    if state.scene:
        ctx.tell(EVERYONE, f"The scene “{state.scene.title}” ends.", rule="scenes")
        for character in cast.party(state):
            character.started_playing = True
    state.scene = state.round = state.clash = None
    state.contests = []
    state.words = []
    state.calls = []
    state.uses = []
    for actor in cast.everyone(state):
        # A boost on a skill that the sheet lacks added that skill for the scene.
        unlisted = actor.bonus if isinstance(actor, Npc) else 0
        actor.skills = [s for s in actor.skills if not (s.boosts and s.rank == unlisted)]
        for skill in actor.skills:
            skill.boosts = 0
        for detail in (detail for item in actor.items for detail in item.details):
            detail.used = False


def why_no_plot(state: State) -> str:
    return "" if state.in_plot else "No plot is running."


def _reset_abilities(state: State) -> None:
    for ability in (ability for actor in cast.everyone(state) for ability in actor.abilities):
        ability.uses = 0
        ability.at_will = False
    for character in state.characters:
        character.started_playing = False


def begin_plot(state: State, ctx: Context, title: str = "") -> None:
    state.plot = increment(state.plot)
    state.plot_sessions = 0
    state.in_plot = True
    state.plot_title = tidy(title)
    name = f": “{state.plot_title}”" if state.plot_title else "."
    ctx.tell(EVERYONE, f"A new plot begins{name}", rule="sessions")
    for character in state.characters:
        purse.stake_if_due(state, ctx, character)


def begin_session(state: State, ctx: Context) -> None:
    if not state.in_plot:
        begin_plot(state, ctx)
    state.session = increment(state.session)
    state.plot_sessions = increment(state.plot_sessions)
    state.in_session = True
    state.proposals = []
    state.uses = []
    _reset_abilities(state)
    title = f"{state.plot_title}, play session"
    if not state.plot_title or state.plot_title.endswith(("?", "!", ".", "…")):
        title = f"{state.plot_title} Play session".lstrip()
    number = state.plot_sessions if state.plot_title else state.session
    ctx.tell(EVERYONE, f"{title} {number}", kind="session", rule="sessions", story="evening")


def ensure_session(state: State, ctx: Context) -> None:
    """Begins a play session if none is running.

    Play that the GM starts without a scene still needs its bennies and its free uses.
    """
    if not state.in_session:
        begin_session(state, ctx)
    ctx.end_preamble()


def end_session(state: State, ctx: Context) -> None:
    close_scene(state, ctx)
    _reset_abilities(state)
    state.in_session = False
    text = "The play session ends. Until the next, bennies can buy ranks and abilities."
    ctx.tell(EVERYONE, text, rule="advancement")
