"""What the GM's corrections of a sheet share."""

from gamenight.core import Context, Refusal, Seat
from gamenight.games.minimus.model import cast, lookup
from gamenight.games.minimus.state import State
from gamenight.games.minimus.state.people import Actor, Skill


def subject(state: State, seat: Seat, actor_id: str) -> Actor:
    """Whose sheet is corrected, which only the GM may do."""
    seat.must_be_host("make a correction")
    return cast.actor_of(state, actor_id)


def tell(state: State, ctx: Context, actor: Actor, change: str) -> None:
    """Logs a change that `describe_change` has worded."""
    text = f"The GM corrects {actor.name}'s {change}."
    ctx.tell(cast.edit_audience(state, actor), text, kind="correction", rule="corrections")


def skill_of(actor: Actor, name: str) -> Skill:
    if not (skill := lookup.named(actor.skills, name)):
        raise Refusal(f"{actor.name} has no skill called “{name}”.")
    return skill
