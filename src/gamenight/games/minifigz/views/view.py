"""The one view that every seat shares."""

from functools import cache, lru_cache

from gamenight.core import Seat
from gamenight.games.minifigz.model.armies.shipped import shipped_armies
from gamenight.games.minifigz.model.field.geometry import tidy
from gamenight.games.minifigz.model.field.ready_made import FIELDS
from gamenight.games.minifigz.model.field.terrain import FLAG_RADIUS
from gamenight.games.minifigz.model.figures.parts import can_lose_part, parts_of
from gamenight.games.minifigz.model.figures.roster import allowance_of, has_hands
from gamenight.games.minifigz.model.kits.look import look
from gamenight.games.minifigz.model.kits.profile import Profile, profile
from gamenight.games.minifigz.model.moving.marching import open_opportunities
from gamenight.games.minifigz.model.moving.walks import plan_walk
from gamenight.games.minifigz.model.setup.opening import why_not_ready
from gamenight.games.minifigz.model.turns.goals import outcome_of
from gamenight.games.minifigz.model.turns.order import answering_side, is_ready
from gamenight.games.minifigz.model.turns.waiting import awaited
from gamenight.games.minifigz.state.battle import BOT_NAMES, SIDE_NAMES, Battle, Retreat
from gamenight.games.minifigz.views.types import (
    BattleView,
    Catalogue,
    FigureView,
    KitView,
    Named,
    NamedField,
    Outcome,
    SideView,
    StepView,
    WeaponView,
)


@lru_cache(maxsize=2048)
def _kit_view(text: str) -> KitView:
    found = profile(text)
    kit = found.kit
    return KitView(
        text=text,
        look=look(kit),
        blocks=kit.blocks,
        disposables=kit.disposables,
        items=list(kit.items),
        weapons=[WeaponView(weapon.name, weapon.melee, weapon.range) for weapon in found.weapons],
        parts=[name for name, _ in parts_of(kit)] if kit.blocks > 1 else [],
        range=found.range,
    )


@cache
def _catalogue() -> Catalogue:
    return Catalogue(
        fields=[
            *(NamedField(id, field.name, field) for id, field in FIELDS.items()),
            NamedField("random", "Random field", None),
        ],
        armies=[Named(id, army.name) for id, army in shipped_armies().items()],
        bots=[Named(id, name) for id, name in BOT_NAMES.items()],
    )


def view(battle: Battle, seat: Seat | None = None) -> BattleView:
    setting_up, over = battle.phase == "setup", battle.phase == "over"
    sides = [
        SideView(
            SIDE_NAMES[number],
            side.army.name if side.army else "",
            side.army if setting_up or over else None,
            side.seat,
            side.bot,
            side.orders,
            0,
            0,
            0,
            side.held,
            side.gave_up,
        )
        for number, side in enumerate(battle.sides)
    ]
    kits: dict[str, tuple[int, Profile]] = {}
    figures = []
    for figure in battle.figures:
        if figure.kit not in kits:
            kits[figure.kit] = (len(kits), profile(figure.kit))
        place, kit = kits[figure.kit]
        side, blocks = sides[figure.side], figure.blocks
        side.price += figure.price
        if blocks:
            side.left += figure.price
            side.standing += figure.reach > 0
        plain = figure.riding is None and figure.boost is None
        figures.append(
            FigureView(
                figure.id,
                figure.side,
                figure.name,
                place,
                tidy(figure.x),
                tidy(figure.y),
                figure.radius,
                figure.reach,
                kit.allowance if plain else allowance_of(battle, figure),
                blocks,
                figure.side == battle.active and is_ready(battle, figure),
                figure.penny,
                figure.moved,
                figure.riding,
                figure.seats,
                figure.big,
                not figure.reach,
                figure.charged,
                kit.kit.disposables and max(0, kit.kit.disposables - figure.spent),
                figure.boost,
                figure.ask_first,
                0 < blocks < kit.kit.blocks and can_lose_part(figure),
                handless=kit.kit.body != "minifig" and not has_hands(figure),
            )
        )
    return BattleView(
        floor=battle.floor,
        rules=battle.rules,
        field=battle.field,
        landscaped=battle.landscaped,
        rematches=battle.rematches,
        flag_radius=FLAG_RADIUS,
        phase=battle.phase,
        turn=battle.turn,
        headline=_headline(battle),
        ranking=list(battle.ranking),
        order=list(battle.order),
        active=battle.active,
        picks=battle.picks,
        step=_step_view(battle),
        sides=sides,
        kits=[_kit_view(text) for text in kits],
        figures=figures,
        dropped=list(battle.dropped),
        rulings=list(battle.rulings),
        outcome=Outcome(outcome_of(battle), battle.winner) if over else None,
        paused=battle.paused and any(side.bot for side in battle.sides),
        cannot_start=why_not_ready(battle) if setting_up else "",
        catalogue=_catalogue() if setting_up or _awaits_army(battle) else None,
    )


def _awaits_army(battle: Battle) -> bool:
    return any(side.army is None for side in battle.sides)


def _step_view(battle: Battle) -> StepView | None:
    step = battle.step
    if isinstance(step, Retreat):
        attackers = dict.fromkeys(each.figures[0].id for each in open_opportunities(battle, step))
        x, y = plan_walk(battle, step.march, retreating=True).path[-1]
        to = (tidy(x), tidy(y))
        return StepView(step.id, "retreat", step.sides[0], step.march.figure, list(attackers), to)
    if step:
        side, team = battle.figures[step.target].side, [each.figure for each in step.attackers]
        return StepView(step.id, "brace", side, step.target, team, None, bool(step.rammed))
    return None


def _headline(battle: Battle) -> str:
    if battle.phase == "setup":
        return "Choose armies and a field, then start the battle."
    if battle.phase == "over":
        return outcome_of(battle)
    side = answering_side(battle)
    if side is None:
        return f"Turn {battle.turn}: roll for initiative."
    return f"{SIDE_NAMES[side]} is {awaited(battle)}."
