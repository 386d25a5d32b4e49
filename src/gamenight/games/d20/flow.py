"""What follows every command: a side's turn ends once it has nothing left to do."""

from gamenight.core import Command, Context, Flow, Seat
from gamenight.games.d20.chapters.computer.companions import fill_party
from gamenight.games.d20.chapters.computer.reading_on import note_whether_reading
from gamenight.games.d20.model.fight import turns
from gamenight.games.d20.model.fight.events import run_events
from gamenight.games.d20.model.story.playing import follow_story
from gamenight.games.d20.state import Fight, State


def move_on(state: State, seat: Seat, command: Command, ctx: Context) -> None:
    """Passes the turn to the other side, and then to the round's events, until someone must act."""
    fight = state.fight
    while fight and not state.blows and _is_turn_over(state, fight):
        fight.lingering = fight.step == "heroes"
        if fight.step == "monsters":
            for hero in state.heroes:
                hero.stances = []
        if fight.step == fight.first:
            fight.step = turns.other_side(fight.first)
        else:
            fight.step = "events"
            run_events(state, fight.round, ctx)
    follow_story(state, ctx)
    fill_party(state)
    note_whether_reading(state)


def _is_turn_over(state: State, fight: Fight) -> bool:
    if fight.step == "monsters":
        return fight.attacked and not turns.recovering_monsters(state)
    if fight.step != "heroes" or any(map(turns.has_action, state.heroes)):
        return False
    return not any(
        turns.owes_recovery(state, hero) or turns.owes_death_check(state, hero)
        for hero in state.heroes
    )


def reseat(state: State, ctx: Context) -> None:
    """The GM runs the heroes of those who have left, until somebody claims them."""
    seated = {seat.id for seat in ctx.seats}
    for hero in state.heroes:
        if hero.seat not in seated:
            hero.seat = ""
    fill_party(state)
    note_whether_reading(state)


def release(state: State, seat: Seat, command: Command, ctx: Context) -> None:
    """The computer holds still after an undo, but only until somebody plays on."""
    state.computer.held = False


FLOW = Flow(lead_in=release, follow_up=move_on)
