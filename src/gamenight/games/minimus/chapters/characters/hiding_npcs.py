"""Hiding an NPC, revealing one, and sending them off."""

import re
from collections.abc import Iterator

from gamenight.core import (
    EVERYONE,
    GM,
    Chapter,
    Command,
    Context,
    Id,
    Offer,
    Pick,
    Seat,
    listed,
    refuse,
)
from gamenight.games.minimus.model import cast, lookup
from gamenight.games.minimus.model.characters import npcs
from gamenight.games.minimus.model.people import stage
from gamenight.games.minimus.model.rounds import deck
from gamenight.games.minimus.state import MAX_NPCS, State
from gamenight.games.minimus.state.people import Npc

chapter = Chapter[State]()


class HideNpc(Command):
    """The GM hides an NPC from the players or, with `hidden` false, reveals one."""

    npc: Id
    hidden: bool = True


class ClearStage(Command):
    """The GM sends every NPC in view out of the story. Hidden ones go on waiting."""


def _take_last_number(state: State, ctx: Context, npc: Npc) -> None:
    """Gives an NPC about to be hidden the last number among its twins.

    Hiding Guard 2 would leave 1 and 3. Guards whom the table can tell apart keep their names.
    """

    def is_plain(each: Npc) -> bool:
        slot = deck.slot_of(state, each.id)
        dealt = slot and (slot.face_up or slot.declaration)
        rolled = any(side.actor == each.id for roll in state.contests for side in roll.sides)
        known = each.on_map or each.wounds or dealt or rolled
        return not (each.hidden or known) and each.condition == "able"

    if not (found := re.fullmatch(r"(.+) (\d\d?)", npc.name)) or not is_plain(npc):
        return
    later = (f"{found[1]} {number}" for number in range(int(found[2]) + 1, MAX_NPCS + 2))
    for twin in [each for name in later if (each := lookup.named(state.npcs, name))]:
        if is_plain(twin) and twin.picture == npc.picture:
            ctx.tell(GM, f"{npc.name} and {twin.name} swap numbers, to leave no gap.", rule="npcs")
            npc.name, twin.name = twin.name, npc.name


def why_not_hide_or_reveal(npc: Npc, hidden: bool) -> str:
    if npc.hidden == hidden:
        return f"{npc.name} is already {'hidden' if hidden else 'in view'}."
    return ""


@chapter.rule
def hide_npc(state: State, seat: Seat, command: HideNpc, ctx: Context) -> None:
    seat.must_be_host("hide or reveal an NPC")
    npc = lookup.get(state.npcs, command.npc, "NPC")
    refuse(why_not_hide_or_reveal(npc, command.hidden))
    if command.hidden:
        _take_last_number(state, ctx, npc)
        stage.hide(state, ctx, npc)
        ctx.tell(GM, f"{npc.name} is hidden from the players.", rule="npcs")
    else:
        npcs.reveal(state, ctx, npc)


def why_not_clear_stage(state: State) -> str:
    return "No NPC is in view." if all(npc.hidden for npc in state.npcs) else ""


@chapter.rule
def clear_stage(state: State, seat: Seat, command: ClearStage, ctx: Context) -> None:
    seat.must_be_host("send the NPCs off")
    refuse(why_not_clear_stage(state))
    leaving = [npc for npc in state.npcs if not npc.hidden]
    stage.send_off(state, ctx, leaving)
    audience = EVERYONE if state.scene or state.round else GM
    ctx.tell(audience, f"Exit {listed(npc.name for npc in leaving)}.", rule="npcs")


@chapter.offers
def offers(state: State, seat: Seat) -> Iterator[Offer]:
    if not seat.is_host:
        return
    if not state.scene and not state.round and not why_not_clear_stage(state):
        yield Offer.of(ClearStage, "Send them off", answers=str(state.scenes))
    for hidden, label in ((True, "Hide an NPC"), (False, "Reveal an NPC")):
        who = cast.choices(npc for npc in state.npcs if not why_not_hide_or_reveal(npc, hidden))
        if who:
            yield Offer.of(HideNpc, label, Pick("npc", "Who", who), hidden=hidden)
