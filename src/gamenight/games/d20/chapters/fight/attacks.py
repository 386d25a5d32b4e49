"""A hero attacks: an attack against armor class, or a wizard's special attack against a save."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta, convert

from gamenight.core import (
    EVERYONE,
    Chapter,
    Command,
    Context,
    Id,
    Offer,
    Pick,
    Refusal,
    Seat,
    Shown,
    refuse,
)
from gamenight.games.d20.model import occasions
from gamenight.games.d20.model.choices import foe_choices
from gamenight.games.d20.model.fight import turns
from gamenight.games.d20.model.fight.aiming import Aim, aim_at
from gamenight.games.d20.model.fight.attack_moves import (
    AttackMove,
    AttackTarget,
    MoveId,
    attack_move,
    attack_target,
    in_reach,
    move_name,
    moves_of,
    targets_named,
)
from gamenight.games.d20.model.fight.attack_rolls import AttackRoll
from gamenight.games.d20.model.heroes import sheet
from gamenight.games.d20.model.heroes.party import (
    own_hero,
    plays,
    why_absent,
    why_damage_comes_first,
)
from gamenight.games.d20.model.monsters import ego
from gamenight.games.d20.model.monsters.scene_monsters import foes
from gamenight.games.d20.state import Hero, State
from gamenight.games.d20.state.limits import MAX_SLOTS

chapter = Chapter[State]()


class Attack(Command):
    """A hero makes a basic attack, or attacks with a `power`.

    Name each target once: an ego monster takes its extra slots by itself.
    Previewed with no targets, it gives the odds against every monster in sight.
    """

    targets: Annotated[list[Id], Meta(max_length=MAX_SLOTS)] = []
    power: MoveId = "basic"
    hero: Id = ""


class AttackPreview(Shown):
    hero: str
    power: MoveId
    against: str
    slots: int
    aims: list[Aim]


def why_no_attack(state: State, hero: Hero, move_id: MoveId) -> str:
    if why_not := turns.why_no_action(state, hero):
        return why_not
    if move_id == "basic":
        return ""
    if hero.turn.cleaving:
        return "The extra attack after a kill is a basic one."
    return turns.why_no_use(state, hero, move_id)


@chapter.rule
def attack(state: State, seat: Seat, command: Attack, ctx: Context) -> None:
    hero = own_hero(state, seat, command.hero)
    refuse(why_no_attack(state, hero, command.power))
    move = attack_move(state, hero, command.power)
    if ctx.resumed:
        # The targets were checked and held when the attack was declared. Some may be gone.
        monsters = [monster for monster in foes(state) if monster.id in command.targets]
    else:
        refuse(why_damage_comes_first(state, seat, hero))
        monsters = targets_named(state, hero, move, command.targets)
    # Nothing that is chosen after a die has fallen changes what it was rolled against.
    targets = [attack_target(state, hero, move, monster) for monster in monsters]
    held = ctx.hold("attack", (move, targets, hero.blessed))
    if ctx.resumed:
        held = convert(held, tuple[AttackMove, list[AttackTarget], bool])
    move, targets, blessed = held
    if not targets:
        raise Refusal("No target is left." if ctx.resumed else "Choose a monster to attack.")
    present = {monster.id: monster for monster in monsters}
    damage_rolls: dict[int, int] = {}
    for target in targets:
        roll = AttackRoll(
            state=state,
            seat=seat,
            hero=hero,
            move=move,
            target=target,
            monster=present.get(target.monster),
        )
        roll.resolve(damage_rolls, ctx)
    if not monsters:
        ctx.tell(EVERYONE, f"No target is left, so {hero.name} keeps the action.", rule="attacks")
        return

    if command.power != "basic":
        hero.spent[command.power] = hero.spent.get(command.power, 0) + 1
    hero.turn.cleaving = (
        hero.hero_class == "fighter"
        and not hero.turn.acted
        and any(not monster.hp for monster in monsters)
        and bool(in_reach(state, hero))
    )
    hero.turn.acted = True
    hero.veteran = True
    if blessed:
        hero.blessed = False
    if hero.turn.cleaving:
        ctx.tell(EVERYONE, f"{hero.name} cleaves on, and may attack again.", rule="fighter")


@chapter.preview
def preview_attack(state: State, seat: Seat, command: Attack) -> AttackPreview:
    hero = own_hero(state, seat, command.hero)
    refuse(why_absent(hero))
    if command.power != "basic":
        refuse(turns.why_no_use(state, hero, command.power))
    move = attack_move(state, hero, command.power)
    monsters = targets_named(state, hero, move, command.targets) or foes(state)
    against = "save" if sheet.casts_spells(hero) else "armor class"
    aims = [aim_at(state, hero, move, monster) for monster in monsters]
    return AttackPreview(
        hero=hero.id, power=command.power, against=against, slots=move.targets, aims=aims
    )


@chapter.offers
def offers(state: State, seat: Seat) -> Iterator[Offer]:
    for hero in state.heroes:
        if (
            not plays(seat, hero)
            or turns.why_no_action(state, hero)
            or why_damage_comes_first(state, seat, hero)
        ):
            continue
        monsters = in_reach(state, hero)
        now = occasions.action(state, hero)
        for move_id in moves_of(hero):
            if monsters and not why_no_attack(state, hero, move_id):
                # As many as are sure to fit. More may, if they are not all ego monsters.
                slots = attack_move(state, hero, move_id).targets
                most = slots // max(ego.slots(monster, slots) for monster in monsters)
                targets = Pick("targets", "Targets", foe_choices(monsters), least=1, most=most)
                label = f"{hero.name}: {move_name(hero, move_id)}"
                yield Offer.of(Attack, label, targets, hero=hero.id, power=move_id, answers=now)
