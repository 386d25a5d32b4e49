"""The table's options, and its own house rules."""

from base64 import b64decode
from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from gamenight.core import (
    EVERYONE,
    Chapter,
    Choice,
    Command,
    Context,
    Malformed,
    Number,
    Offer,
    Pick,
    Seat,
    Shown,
    Text,
    counted,
)
from gamenight.games.d20.model.heroes import sheet
from gamenight.games.d20.model.house_rules_file import (
    MAX_FILE_LENGTH,
    differences,
    read_house_rules,
    standard_house_rules,
)
from gamenight.games.d20.model.monsters.monster_numbers import follow_house_rules
from gamenight.games.d20.state import State
from gamenight.games.d20.state.house_rules import HouseRules
from gamenight.games.d20.state.limits import MAX_SESSIONS, Session
from gamenight.games.d20.state.terms import Shrug

chapter = Chapter[State]()
SHRUGS = {"whole": "the whole power", "effects": "only the condition; damage still lands"}
MAX_LOGGED_CHANGES = 12
MAX_BASE64_LENGTH = 2 * MAX_FILE_LENGTH
MAX_UPLOAD_BYTES = MAX_BASE64_LENGTH // 4 * 3


class SetOptions(Command):
    """The GM sets the campaign's length, or how much of a power an ego monster shrugs off."""

    sessions: Session | None = None
    shrug: Shrug | None = None


class SetHouseRules(Command):
    """The GM replaces the table's house rules with a file.

    Give it as text in `toml`, or as its bytes, which are UTF-8, in `base64`.
    """

    toml: Annotated[str, Meta(max_length=MAX_FILE_LENGTH)] = ""
    base64: Annotated[str, Meta(max_length=MAX_BASE64_LENGTH)] = ""


class HouseRulesPreview(Shown):
    changes: list[str]


class ResetHouseRules(Command):
    """The GM replaces the table's house rules with this release's standard numbers."""


@chapter.rule
def set_options(state: State, seat: Seat, command: SetOptions, ctx: Context) -> None:
    seat.must_be_host("set the options")
    options = state.options
    options.sessions = command.sessions or options.sessions
    options.shrug = command.shrug or options.shrug
    length = counted(options.sessions, "play session")
    text = f"The campaign lasts {length}. An ego monster shrugs off {SHRUGS[options.shrug]}."
    ctx.tell(EVERYONE, text, rule="campaign")


def _adopt(state: State, house: HouseRules, ctx: Context) -> None:
    old = state.house
    changes = differences(old, house)
    with sheet.keeping_wounds(state):
        state.house = house
    follow_house_rules(state, old)
    if len(changes) > MAX_LOGGED_CHANGES:
        changes[MAX_LOGGED_CHANGES:] = [f"and {len(changes) - MAX_LOGGED_CHANGES} more"]
    text = f"The GM loads house rules: {'; '.join(changes) or 'nothing changes'}."
    ctx.tell(EVERYONE, text, kind="correction", rule="house")


def _read_file(seat: Seat, command: SetHouseRules) -> HouseRules:
    seat.must_be_host("replace the house rules")
    try:
        file = b64decode(command.base64, validate=True) or command.toml
    except ValueError:
        raise Malformed("The file's bytes are not valid base64.") from None
    return read_house_rules(file)


@chapter.rule
def set_house_rules(state: State, seat: Seat, command: SetHouseRules, ctx: Context) -> None:
    _adopt(state, _read_file(seat, command), ctx)


@chapter.preview
def preview_house_rules(state: State, seat: Seat, command: SetHouseRules) -> HouseRulesPreview:
    return HouseRulesPreview(differences(state.house, _read_file(seat, command)))


@chapter.rule
def reset_house_rules(state: State, seat: Seat, command: ResetHouseRules, ctx: Context) -> None:
    seat.must_be_host("replace the house rules")
    _adopt(state, standard_house_rules(), ctx)


@chapter.offers
def offers(state: State, seat: Seat) -> Iterator[Offer]:
    if not seat.is_host:
        return
    shrugs = [Choice(shrug, label) for shrug, label in SHRUGS.items()]
    yield Offer.of(
        SetOptions,
        "Campaign length and ego monsters",
        Number("sessions", "Play sessions", 1, MAX_SESSIONS, state.options.sessions),
        Pick("shrug", "An ego monster shrugs off", shrugs, state.options.shrug),
        menu="Options",
    )
    file = Text("toml", "The file's text", max_length=MAX_FILE_LENGTH)
    yield Offer.of(SetHouseRules, "Replace the house rules", file)
    if state.house != standard_house_rules():
        yield Offer.of(ResetHouseRules, "Go back to the standard numbers")
