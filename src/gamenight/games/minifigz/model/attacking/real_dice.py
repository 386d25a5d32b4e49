"""While real dice are awaited, nothing chosen later changes what they were rolled against."""

from typing import TypeVar

from msgspec import Struct, convert, to_builtins
from msgspec.structs import replace

from gamenight.core import Context
from gamenight.games.minifigz.state.battle import Boost, Figure

Terms = TypeVar("Terms", bound=Struct)


def held(ctx: Context, key: str, terms: Terms) -> Terms:
    """`terms` as they stood when the first die after this fell."""
    if not ctx.listening:
        return terms
    kept = ctx.hold(key, to_builtins(terms))
    return convert(kept, type(terms)) if ctx.resumed else terms


def use_up(figure: Figure, used: Boost | None, *stats: str) -> None:
    """Takes the `used` part of a boost away. A power spent after the dice fell is kept."""
    if figure.boost and used:
        rest = {stat: max(0, getattr(figure.boost, stat) - getattr(used, stat)) for stat in stats}
        left = replace(figure.boost, **rest)
        figure.boost = left if left != Boost() else None
