"""Making an NPC from its line, and bringing a hidden one into view."""

import re
from collections.abc import Sequence

from gamenight.core import GM, Context
from gamenight.games.minimus.model import cast, lookup
from gamenight.games.minimus.model.characters import sheets
from gamenight.games.minimus.model.equipment import armory, outfitting
from gamenight.games.minimus.model.limits import need_room
from gamenight.games.minimus.model.rounds import deck
from gamenight.games.minimus.model.typed_lines.npc_lines import NpcLine, read_npc
from gamenight.games.minimus.state import State
from gamenight.games.minimus.state.item_kinds import ItemKind
from gamenight.games.minimus.state.people import MAX_ABILITIES, MAX_SKILLS, Actor, Npc, Skill


def make_npc(ctx: Context, typed: NpcLine, known_kinds: Sequence[ItemKind]) -> Npc:
    npc = Npc(
        id=ctx.new_id(),
        name=typed.name,
        bonus=typed.bonus or 0,
        bennies=typed.bennies,
        hidden=typed.hidden,
        skills=[Skill(skill.name, skill.rank) for skill in typed.skills],
        abilities=[sheets.new_ability(name) for name in typed.abilities],
    )
    need_room(npc.skills, MAX_SKILLS, "skills", adding=0)
    need_room(npc.abilities, MAX_ABILITIES, "abilities", adding=0)
    sheets.must_differ((skill.name for skill in npc.skills), "skill")
    sheets.must_differ((ability.name for ability in npc.abilities), "ability")
    outfitting.outfit(ctx, npc, typed.gear, known_kinds)
    return npc


def refit(ctx: Context, npc: Npc, typed: NpcLine, known_kinds: Sequence[ItemKind]) -> None:
    """Gives an NPC a line's numbers. Who they are, and how they are, stay as they were."""
    model = make_npc(ctx, typed, known_kinds)
    npc.bonus = model.bonus
    npc.bennies = model.bennies
    npc.skills = model.skills
    npc.abilities = model.abilities
    npc.items = model.items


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


def read(ctx: Context, line: str) -> tuple[int, Npc]:
    """How many NPCs a line stands for, and one of them. Raises if the line cannot be used."""
    typed = read_npc(line)
    return typed.count or 1, make_npc(ctx, typed, known_kinds=())


def _take_first_free_number(state: State, ctx: Context, npc: Npc) -> None:
    """Swaps numbers with an earlier twin who is still hidden.

    Guard 3 coming out before Guard 2 would betray that there is another.
    """
    if not (found := re.fullmatch(r"(.+) (\d\d?)", npc.name)) or npc.wounds or npc.on_map:
        return
    seen = {each.name for each in state.npcs if not each.hidden}
    earlier = (f"{found[1]} {number}" for number in range(1, int(found[2])))
    twins = (lookup.named(state.npcs, name) for name in earlier if name not in seen)
    plain = (each for each in twins if each and not each.wounds and not each.on_map)
    if twin := next((each for each in plain if each.hidden), None):
        ctx.tell(GM, f"{npc.name} and {twin.name} swap numbers, to leave no gap.", rule="npcs")
        npc.name, twin.name = twin.name, npc.name


def reveal(state: State, ctx: Context, actor: Actor) -> None:
    if isinstance(actor, Npc) and actor.hidden:
        _take_first_free_number(state, ctx, actor)
        actor.hidden = False
        ctx.reveal()
        ctx.tell(cast.edit_audience(state, actor), f"Enter {actor.name}.", rule="npcs")
        deck.deal_in(state, ctx, actor)
