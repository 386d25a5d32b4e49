"""NPCs, made in one line, and hidden until the GM wants them seen."""

import re
from collections.abc import Iterator, Sequence

from gamenight.core import (
    EVERYONE,
    GM,
    Chapter,
    Command,
    Context,
    Flag,
    Id,
    Offer,
    Pick,
    PictureId,
    Seat,
    Shown,
    Text,
    listed,
    refuse,
)
from gamenight.games.minimus.model import cast, lookup
from gamenight.games.minimus.model.characters import npcs
from gamenight.games.minimus.model.equipment import armory, unknown_items
from gamenight.games.minimus.model.equipment.unknown_items import ItemQuestion
from gamenight.games.minimus.model.limits import why_no_room
from gamenight.games.minimus.model.play import scenes
from gamenight.games.minimus.model.rounds import deck
from gamenight.games.minimus.model.typed_lines.npc_lines import read_npc
from gamenight.games.minimus.state import MAX_NPCS, State
from gamenight.games.minimus.state.item_kinds import ItemKind, ItemKinds
from gamenight.games.minimus.state.people import Npc, Sentence

chapter = Chapter[State]()


class AddNpc(Command):
    """The GM adds NPCs from one line, in which only a name is needed.

    For example: `2x Guard +2, Defense 3, spear, mail, Tough!, 1 bennie, hidden`. `kinds` answers
    the preview's questions about items that the tables do not know.
    """

    line: Sentence
    hidden: bool = False
    kinds: ItemKinds = []
    picture: PictureId = ""


class HideNpc(Command):
    """The GM hides an NPC from the players or, with `hidden` false, reveals one."""

    npc: Id
    hidden: bool = True


class ClearStage(Command):
    """The GM sends every NPC in view out of the story. Hidden ones go on waiting."""


class NpcPreview(Shown):
    meaning: str
    hidden: bool
    questions: list[ItemQuestion]


def summary(npc: Npc) -> str:
    parts = [
        f"+{npc.bonus} on {'other rolls' if npc.skills else 'every roll'}",
        *(f"{skill.name} +{skill.rank}" for skill in npc.skills),
        *map(armory.with_facts, npc.items),
        *(ability.name for ability in npc.abilities),
        *([f"bennies: {npc.bennies}"] if npc.bennies else []),
    ]
    weapon = armory.weapon_of(npc)
    skill = lookup.named(npc.skills, weapon.skill)
    return (
        f"{', '.join(parts)}. Attacks with {weapon.name} at +{skill.rank if skill else npc.bonus}."
    )


def why_not_add(state: State, count: int = 1) -> str:
    return why_no_room(state.npcs, MAX_NPCS, "NPCs", adding=count)


def add_npcs(
    state: State, ctx: Context, line: str, hidden: bool = False, kinds: Sequence[ItemKind] = ()
) -> list[Npc]:
    known_kinds = [*state.item_kinds, *kinds]
    typed = read_npc(line, known_kinds, hidden)
    count = typed.count or 1
    hidden = typed.hidden
    refuse(why_not_add(state, count))
    added = [npcs.make_npc(ctx, typed, known_kinds) for _ in range(count)]
    unknown_items.remember(state, typed.gear, kinds, secret=hidden)
    # Numbers skip only names that the table can see, or a gap would betray a hidden NPC.
    taken = {npc.name for npc in state.npcs if hidden or not npc.hidden}
    for npc in added:
        numbered = [f"{npc.name} {number}" for number in range(1, MAX_NPCS + 2)]
        names = numbered if count > 1 else [npc.name, *numbered[1:]]
        npc.name = next(name for name in names if name not in taken)
        taken.add(npc.name)
    state.npcs += added
    who = listed(npc.name for npc in added)
    if hidden:
        ctx.tell(GM, f"Waiting unseen: {who}.", rule="npcs")
    else:
        # Players see them in the cast. A line in their log would outlast hiding one.
        ctx.tell(GM, f"Enter {who}.", rule="npcs")
        for npc in added:
            deck.deal_in(state, ctx, npc)
    if note := unknown_items.unanswered(typed.gear, known_kinds):
        ctx.tell(GM, note, rule="equipment")
    return added


@chapter.preview
def preview_npc(state: State, seat: Seat, command: AddNpc) -> NpcPreview:
    seat.must_be_host("add an NPC")
    known_kinds = [*state.item_kinds, *command.kinds]
    typed = read_npc(command.line, known_kinds, command.hidden)
    npc = npcs.make_npc(Context(lambda _: 0), typed, known_kinds)
    who = f"{typed.count} × {npc.name}" if (typed.count or 1) > 1 else npc.name
    meaning = f"{who}, hidden: {summary(npc)}" if npc.hidden else f"{who}: {summary(npc)}"
    return NpcPreview(meaning, npc.hidden, unknown_items.questions(typed.gear, known_kinds))


@chapter.rule
def add_npc(state: State, seat: Seat, command: AddNpc, ctx: Context) -> None:
    seat.must_be_host("add an NPC")
    for npc in add_npcs(state, ctx, command.line, command.hidden, command.kinds):
        npc.picture = command.picture


def _take_last_number(state: State, ctx: Context, npc: Npc) -> None:
    """Gives an NPC about to be hidden the last number among its twins.

    Hiding Guard 2 would leave 1 and 3. Guards whom the table can tell apart keep their names.
    """

    def is_plain(each: Npc) -> bool:
        slot = deck.slot_of(state, each.id)
        dealt = slot and (slot.face_up or slot.declaration)
        rolled = any(side.actor == each.id for roll in state.contests for side in roll.sides)
        return not (each.hidden or each.wounds or dealt or rolled) and each.condition == "able"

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
        scenes.withdraw_from_play(state, ctx, npc)
        npc.hidden = True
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
    for npc in leaving:
        scenes.withdraw_from_play(state, ctx, npc)
    state.npcs = [npc for npc in state.npcs if npc.hidden]
    audience = EVERYONE if state.scene or state.round else GM
    ctx.tell(audience, f"Exit {listed(npc.name for npc in leaving)}.", rule="npcs")


@chapter.offers
def offers(state: State, seat: Seat) -> Iterator[Offer]:
    if not seat.is_host:
        return
    if not why_not_add(state):
        yield Offer.of(
            AddNpc,
            "Add an NPC",
            Text("line", "Name, and anything else"),
            Flag("hidden", "Hidden"),
        )
    if not state.scene and not state.round and not why_not_clear_stage(state):
        yield Offer.of(ClearStage, "Send them off", answers=str(state.scenes))
    for hidden, label in ((True, "Hide an NPC"), (False, "Reveal an NPC")):
        who = cast.choices(npc for npc in state.npcs if not why_not_hide_or_reveal(npc, hidden))
        if who:
            yield Offer.of(HideNpc, label, Pick("npc", "Who", who), hidden=hidden)
