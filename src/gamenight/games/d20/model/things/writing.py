"""A thing in words: for players, and as the line that makes it again."""

from collections.abc import Iterator

from msgspec.structs import replace

from gamenight.core import Malformed, counted, signed
from gamenight.core.text.verbatim import in_quotes
from gamenight.games.d20.model.things.reading import COINS, USUAL_HEALING, read_thing
from gamenight.games.d20.state.terms import ABILITIES, Boost, display_name
from gamenight.games.d20.state.things import Healing, Thing


def is_money(thing: Thing) -> bool:
    return thing.name.casefold() in COINS.values()


def label(thing: Thing, count: int | None = None) -> str:
    """
    >>> label(Thing("", "Silver", 40)), label(Thing("", "Candle", 2)), label(Thing("", "Rope"))
    ('40 silver', 'Candle ×2', 'Rope')
    """
    count = count or thing.count
    if is_money(thing):
        return f"{count:,} {thing.name.casefold()}"
    return thing.name if count == 1 else f"{thing.name} ×{count:,}"


def boost_name(boost: Boost) -> str:
    if boost in ABILITIES:
        return f"{display_name(boost)} checks"
    return "armor" if boost == "armor_class" else boost


def _bonuses(thing: Thing) -> list[str]:
    return [f"{signed(value)} {boost_name(boost)}" for boost, value in thing.bonuses.items()]


def _amount(healing: Healing) -> str:
    if healing.percent:
        return f"{healing.percent}%"
    dice = f"{healing.dice}d{healing.die}" if healing.dice else ""
    return "+".join(str(part) for part in (dice, healing.points) if part)


def effect(thing: Thing) -> str:
    """What it does, or nothing for plain treasure."""
    words = _bonuses(thing)
    if words and (thing.uses or thing.active):
        words[-1] += " until a fight ends" if thing.active else " for one fight"
    if thing.heals:
        share = " of full hit points" if thing.heals.percent else " hit points"
        words.append(f"heals {_amount(thing.heals)}{share}")
    if thing.cures:
        words.append("ends conditions")
    if thing.uses:
        words.append("once" if thing.uses == 1 else counted(thing.uses, "use"))
    return ", ".join(words)


def described(thing: Thing, count: int | None = None) -> str:
    return label(thing, count) + (f" ({effect(thing)})" if thing.is_magic else "")


def thing_line(thing: Thing) -> str:
    """The plainest line that reads back, with quotation marks only where they are needed."""
    wanted = replace(thing, id="", active=False)
    count = f"{thing.count} " if thing.count > 1 else ""
    names = [label(thing), f"{count}{thing.name}s"] if count else [thing.name]
    if not is_money(thing):
        names.reverse()
    notes = [[f"note: {text}"] for text in (thing.notes, in_quotes(thing.notes))]
    lines = [
        ", ".join([name, *_traits(thing), *(note if thing.notes else [])])
        for note in notes
        for name in (*names, f"{count}{in_quotes(thing.name)}")
    ]
    return next((line for line in lines if _reads_as(line, wanted)), lines[-1])


def _reads_as(line: str, thing: Thing) -> bool:
    try:
        return read_thing(line) == thing
    except Malformed:
        return False


def _traits(thing: Thing) -> Iterator[str]:
    yield from (words.replace("−", "-") for words in _bonuses(thing))
    if thing.heals:
        yield "heals" if thing.heals == USUAL_HEALING else f"heals {_amount(thing.heals)}"
    if thing.cures:
        yield "cures"
    if thing.uses:
        yield "once" if thing.uses == 1 else f"{thing.uses} uses"
