"""Dying. What the next character inherits is in `sheets`."""

from gamenight.core import Audience, Context
from gamenight.games.minimus.state.people import Actor, Character


def die(ctx: Context, actor: Actor, audience: Audience, words: str = "") -> None:
    actor.condition = "dead"
    if isinstance(actor, Character):
        actor.awaits_flaw = False
    text = f"{actor.name} dies: “{words}”" if words else f"{actor.name} dies."
    ctx.tell(audience, text, kind="death", rule="death", story="beat")
