"""NPCs, made in one line, and hidden until the GM wants them seen."""

import re
from collections.abc import Iterator

from gamenight.core import (
    EVERYONE,
    GM,
    Chapter,
    Command,
    Context,
    Flag,
    Id,
    Malformed,
    Offer,
    Pick,
    Refusal,
    Seat,
    Shown,
    Text,
    listed,
)
from gamenight.games.minimus import cast, people
from gamenight.games.minimus.characters import armory, sheets
from gamenight.games.minimus.people import Actor, Npc, Sentence, Skill
from gamenight.games.minimus.rolls import contests
from gamenight.games.minimus.rounds import deck
from gamenight.games.minimus.state import MAX_NPCS, State

CHAPTER: Chapter[State] = Chapter()
EXAMPLE = "2x Guard +2, Defense 3, spear, mail, Tough!, 1 bennie"


class AddNpc(Command):
    """Only a name is needed: `2x Guard +2, Defense 3, spear, mail, Tough!, 1 bennie, hidden`."""

    line: Sentence
    hidden: bool = False


class HideNpc(Command):
    npc: Id
    hidden: bool = True


class ClearStage(Command):
    """Every NPC in view leaves the story. Hidden ones go on waiting."""


class NpcPreview(Shown):
    meaning: str


def _number(text: str, most: int, what: str) -> int:
    if not 0 <= (value := int(text.replace("−", "-"))) <= most:
        raise Malformed(f"{what} must be from 0 to {most}, not {value}.")
    return value


def _name(text: str, longest: int = 76) -> str:
    if len(text) > longest:
        raise Malformed(f"“{text[:30]}…” is too long for a name. Put commas between the parts.")
    return text


def _read_part(ctx: Context, npc: Npc, part: str) -> None:
    gear = armory.Gear(_name(part))
    if part.casefold() == "hidden":
        npc.hidden = True
    elif found := re.fullmatch(r"[+−-]?\d+", part):
        npc.bonus = _number(found[0], people.MAX_RANK, "A bonus")
    elif found := re.fullmatch(r"(?i)(\d+) benn(?:y|ies?)|benn(?:y|ies?) (\d+)", part):
        npc.bennies = _number(found[1] or found[2], people.MAX_BENNIES, "Bennies")
    elif part.endswith("!"):
        cast.need_room(npc.abilities, people.MAX_ABILITIES, "abilities")
        npc.abilities.append(sheets.ability(part))
    else:
        if found := re.fullmatch(r"(?i)(.*?) ?\b(weapon|armou?r) (-?\d+)( two[- ]handed)?", part):
            gear.name = found[1] or found[2].title()
            if found[2].casefold() == "weapon":
                gear.weapon = _number(found[3], 5, "A weapon's level")
                gear.two_handed = True if found[4] else None
            else:
                gear.armor = _number(found[3], 4, "Armor's level")
        elif found := re.fullmatch(r"(.+?) ([+−-]?\d+)", part):
            cast.need_room(npc.skills, people.MAX_SKILLS, "skills")
            npc.skills.append(Skill(found[1], _number(found[2], people.MAX_RANK, "A rank")))
            return
        cast.need_room(npc.items, people.MAX_ITEMS, "items")
        armory.carry(npc, armory.make_item(ctx, gear))


def read(ctx: Context, line: str) -> tuple[int, Npc]:
    head, *parts = (cast.tidy(part) for part in re.split(r"[,;:]", line))
    found = re.fullmatch(r"(?:(\d+) ?[x×] )?(.+?)(?: ([+−-]\d+))?", head)
    if not found:
        raise Malformed(f"Start with a name, as in “{EXAMPLE}”.")
    if not (count := _number(found[1] or "1", MAX_NPCS, "The number of NPCs")):
        raise Malformed("Add at least one NPC.")
    npc = Npc(id=ctx.new_id(), name=_name(found[2]))
    for part in filter(None, [found[3], *parts]):
        _read_part(ctx, npc, part)
    sheets.must_differ((skill.name for skill in npc.skills), "skill")
    sheets.must_differ((ability.name for ability in npc.abilities), "ability")
    return count, npc


def summary(npc: Npc) -> str:
    items = (f"{i.name} ({facts})" if (facts := armory.describe(i)) else i.name for i in npc.items)
    parts = [
        f"+{npc.bonus} on {'other rolls' if npc.skills else 'every roll'}",
        *(f"{skill.name} +{skill.rank}" for skill in npc.skills),
        *items,
        *(ability.name for ability in npc.abilities),
        *([f"bennies: {npc.bennies}"] if npc.bennies else []),
    ]
    return ", ".join(parts)


def add_npcs(state: State, ctx: Context, line: str, hidden: bool = False) -> list[Npc]:
    count, _ = read(ctx, line)
    cast.need_room(state.npcs, MAX_NPCS, "NPCs", adding=count)
    added = [read(ctx, line)[1] for _ in range(count)]
    hidden |= added[0].hidden
    # Numbers skip only names that the table can see, or a gap would betray a hidden NPC.
    taken = {npc.name for npc in state.npcs if hidden or not npc.hidden}
    for npc in added:
        numbered = [f"{npc.name} {number}" for number in range(1, MAX_NPCS + 2)]
        names = numbered if count > 1 else [npc.name, *numbered[1:]]
        npc.name, npc.hidden = next(name for name in names if name not in taken), hidden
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
    return added


@CHAPTER.preview
def preview_npc(state: State, seat: Seat, command: AddNpc) -> NpcPreview:
    seat.must_be_host("add an NPC")
    count, npc = read(Context(lambda _: 0), command.line)
    hidden = ", hidden" if npc.hidden or command.hidden else ""
    return NpcPreview(f"{f'{count} × ' if count > 1 else ''}{npc.name}: {summary(npc)}{hidden}")


@CHAPTER.rule
def add_npc(state: State, seat: Seat, command: AddNpc, ctx: Context) -> None:
    seat.must_be_host("add an NPC")
    add_npcs(state, ctx, command.line, command.hidden)


def _take_first_free_number(state: State, ctx: Context, npc: Npc) -> None:
    """Guard 3 coming out before Guard 2 would betray that there is another."""
    if not (found := re.fullmatch(r"(.+) (\d\d?)", npc.name)) or npc.wounds:
        return
    seen = {each.name for each in state.npcs if not each.hidden}
    earlier = (f"{found[1]} {number}" for number in range(1, int(found[2])))
    twins = (cast.named(state.npcs, name) for name in earlier if name not in seen)
    if twin := next((each for each in twins if each and each.hidden and not each.wounds), None):
        ctx.tell(GM, f"{npc.name} and {twin.name} swap numbers, to leave no gap.", rule="npcs")
        npc.name, twin.name = twin.name, npc.name


def _take_last_number(state: State, ctx: Context, npc: Npc) -> None:
    """Hiding Guard 2 would leave 1 and 3. Guards whom the table can tell apart keep their names."""

    def is_plain(each: Npc) -> bool:
        slot = deck.slot_of(state, each.id)
        dealt = slot and (slot.face_up or slot.declaration)
        rolled = any(side.actor == each.id for roll in state.contests for side in roll.sides)
        return not (each.hidden or each.wounds or dealt or rolled) and each.condition == "able"

    if not (found := re.fullmatch(r"(.+) (\d\d?)", npc.name)) or not is_plain(npc):
        return
    later = (f"{found[1]} {number}" for number in range(int(found[2]) + 1, MAX_NPCS + 2))
    for twin in [each for name in later if (each := cast.named(state.npcs, name))]:
        if is_plain(twin):
            ctx.tell(GM, f"{npc.name} and {twin.name} swap numbers, to leave no gap.", rule="npcs")
            npc.name, twin.name = twin.name, npc.name


def reveal(state: State, ctx: Context, actor: Actor) -> None:
    if isinstance(actor, Npc) and actor.hidden:
        _take_first_free_number(state, ctx, actor)
        actor.hidden = False
        ctx.reveal()
        ctx.tell(EVERYONE, f"Enter {actor.name}.", rule="npcs")
        deck.deal_in(state, ctx, actor)


def forget(state: State, ctx: Context, actor: Actor) -> None:
    """Take someone out of everything that the table can see going on."""
    contests.finish_all(state, ctx, involving=actor.id)
    state.contests = [
        contest
        for contest in state.contests
        if actor.id not in (contest.patient, *(side.actor for side in contest.sides))
    ]
    state.uses = [use for use in state.uses if actor.id not in (use.actor, use.patient)]
    state.words = [words for words in state.words if words.speaker != actor.id]


@CHAPTER.rule
def hide_npc(state: State, seat: Seat, command: HideNpc, ctx: Context) -> None:
    seat.must_be_host("hide or reveal an NPC")
    npc = cast.get(state.npcs, command.npc, "NPC")
    if npc.hidden == command.hidden:
        raise Refusal(f"{npc.name} is already {'hidden' if npc.hidden else 'in view'}.")
    if command.hidden:
        _take_last_number(state, ctx, npc)
        forget(state, ctx, npc)
        npc.hidden = True
        ctx.tell(GM, f"{npc.name} is hidden from the players.", rule="npcs")
    else:
        reveal(state, ctx, npc)


@CHAPTER.rule
def clear_stage(state: State, seat: Seat, command: ClearStage, ctx: Context) -> None:
    seat.must_be_host("send the NPCs off")
    if not (leaving := [npc for npc in state.npcs if not npc.hidden]):
        raise Refusal("No NPC is in view.")
    for npc in leaving:
        forget(state, ctx, npc)
    state.npcs = [npc for npc in state.npcs if npc.hidden]
    ctx.tell(EVERYONE, f"Exit {listed(npc.name for npc in leaving)}.", rule="npcs")


@CHAPTER.offers
def offers(state: State, seat: Seat) -> Iterator[Offer]:
    if not seat.is_host:
        return
    if len(state.npcs) < MAX_NPCS:
        yield Offer.of(
            AddNpc, "Add an NPC", Text("line", "Name, and anything else"), Flag("hidden", "Hidden")
        )
    if not state.scene and not state.round and any(not npc.hidden for npc in state.npcs):
        yield Offer.of(ClearStage, "Send them off")
    for hidden, label in ((True, "Hide an NPC"), (False, "Reveal an NPC")):
        if npcs := cast.choices(npc for npc in state.npcs if npc.hidden != hidden):
            yield Offer.of(HideNpc, label, Pick("npc", "Who", npcs), hidden=hidden)
