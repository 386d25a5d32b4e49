"""The ready-made battle."""

from msgspec.structs import fields

from gamenight.core import Context
from gamenight.games.minifigz.model.setup.opening import begin, set_up, why_not_ready
from gamenight.games.minifigz.state.battle import Battle
from gamenight.games.minifigz.state.options import Options, SideOptions


def set_up_sample(options: Options, ctx: Context) -> Battle:
    """A castle guard meets raiders on a village green, ready for the first initiative roll."""
    chosen = {each.name: getattr(options, each.name) for each in fields(Options)}
    chosen["sides"] = options.sides or (SideOptions("castle"), SideOptions("raiders"))
    chosen["field"] = "village" if options.field == "open" else options.field
    battle = set_up(Options(**{**chosen, "start": False}), ctx)
    if not why_not_ready(battle):
        begin(battle, ctx)
    return battle
