"""The one view that every seat shares."""

from functools import cache, lru_cache

from gamenight.core import Seat, distinct_initials
from gamenight.games.minifigz.model.armies.shipped import shipped_armies
from gamenight.games.minifigz.model.field.geometry import tidy
from gamenight.games.minifigz.model.field.ready_made import FIELDS
from gamenight.games.minifigz.model.field.terrain import FLAG_RADIUS
from gamenight.games.minifigz.model.figures.parts import can_lose_part, parts_of
from gamenight.games.minifigz.model.figures.photos import photos_in_use
from gamenight.games.minifigz.model.figures.roster import allowance_of, has_hands
from gamenight.games.minifigz.model.kits.look import look, suggested_look
from gamenight.games.minifigz.model.kits.plain_words import plain_words
from gamenight.games.minifigz.model.kits.profile import Profile, profile
from gamenight.games.minifigz.model.moving.marching import open_opportunities
from gamenight.games.minifigz.model.moving.walks import plan_walk
from gamenight.games.minifigz.model.setup.opening import why_not_ready
from gamenight.games.minifigz.model.turns.goals import flag_is_due, outcome_of
from gamenight.games.minifigz.model.turns.order import answering_side, is_ready
from gamenight.games.minifigz.model.turns.waiting import awaited
from gamenight.games.minifigz.state.battle import (
    BOT_NAMES,
    SIDE_NAMES,
    Battle,
    Figure,
    Retreat,
    Side,
)
from gamenight.games.minifigz.state.looks import LookName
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
def _kit_view(text: str, suggested: LookName) -> KitView:
    found = profile(text)
    kit = found.kit
    return KitView(
        text=text,
        words=plain_words(kit),
        look=look(kit, suggested),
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


@lru_cache(maxsize=256)
def _initials(figures: tuple[tuple[int, str], ...]) -> tuple[str, ...]:
    """Takes each figure's side and name. Sides differ in colour, so they may share initials."""
    by_side = {
        side: iter(distinct_initials([name for own, name in figures if own == side]))
        for side in {side for side, _ in figures}
    }
    return tuple(next(by_side[side]) for side, _ in figures)


def _side_view(number: int, side: Side, *, with_army: bool) -> SideView:
    """Its counts start at 0, and `view` adds each figure to them."""
    return SideView(
        name=SIDE_NAMES[number],
        army_name=side.army.name if side.army else "",
        army=side.army if with_army else None,
        seat=side.seat,
        bot=side.bot,
        orders=side.orders,
        standing=0,
        price=0,
        left=0,
        held=side.held,
        gave_up=side.gave_up,
    )


def _figure_view(battle: Battle, figure: Figure, kit_place: int, found: Profile) -> FigureView:
    # This runs for every figure after every command, and passing each field by keyword would
    # double the view's cost. So the rest are set afterwards, with a cheap test before each call.
    kit = found.kit
    at_own_speed = figure.riding is None and figure.boost is None
    move = found.allowance if at_own_speed else allowance_of(battle, figure)
    x, y = tidy(figure.x), tidy(figure.y)
    shown = FigureView(
        figure.id,
        figure.side,
        figure.name,
        kit_place,
        x,
        y,
        figure.radius,
        figure.reach,
        move,
        figure.blocks,
    )
    if figure.side == battle.active:
        shown.ready = is_ready(battle, figure)
    if figure.penny:
        shown.penny = True
    if figure.moved:
        shown.moved = True
    if figure.charged:
        shown.charged = figure.charged
    if figure.seats:
        shown.seats = figure.seats
    if figure.big:
        shown.big = True
    if figure.ask_first:
        shown.ask_first = True
    if not figure.reach:
        shown.steed = True
    if not at_own_speed:
        shown.riding = figure.riding
        shown.boost = figure.boost
    if kit.disposables:
        shown.powers = max(0, kit.disposables - figure.spent)
    if 0 < figure.blocks < kit.blocks:
        shown.can_lose_part = can_lose_part(figure)
    if kit.body != "minifig":
        shown.handless = not has_hands(figure)
    return shown


def view(battle: Battle, seat: Seat | None = None) -> BattleView:
    setting_up = battle.phase == "setup"
    over = battle.phase == "over"
    sides = [
        _side_view(number, side, with_army=setting_up or over)
        for number, side in enumerate(battle.sides)
    ]
    kits: dict[tuple[str, LookName], tuple[int, Profile]] = {}
    figures = []
    for figure in battle.figures:
        sort = (figure.kit, suggested_look(figure.name))
        known = kits.get(sort)
        if known is None:
            known = kits[sort] = (len(kits), profile(figure.kit))
        place, found = known
        figures.append(_figure_view(battle, figure, place, found))
        side = sides[figure.side]
        side.price += figure.price
        if figure.blocks:
            side.left += figure.price
            if figure.reach:
                side.standing += 1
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
        kits=[_kit_view(*sort) for sort in kits],
        photos=photos_in_use(battle),
        figures=figures,
        initials=_initials(tuple((figure.side, figure.name) for figure in battle.figures)),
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
        return StepView(
            id=step.id,
            kind="retreat",
            side=step.sides[0],
            figure=step.march.figure,
            attackers=list(attackers),
            to=(tidy(x), tidy(y)),
        )
    if step:
        return StepView(
            id=step.id,
            kind="brace",
            side=battle.figures[step.target].side,
            figure=step.target,
            attackers=[each.figure for each in step.attackers],
            to=None,
            ram=bool(step.rammed),
        )
    return None


def _headline(battle: Battle) -> str:
    if battle.phase == "setup":
        return "Choose armies and a field, then start the battle."
    if battle.phase == "over":
        return outcome_of(battle)
    if flag_is_due(battle):
        return f"Who held the flag as turn {battle.flag_turn} ended?"
    side = answering_side(battle)
    if side is None:
        return f"Turn {battle.turn}: roll to see who goes first."
    return f"{SIDE_NAMES[side]} is {awaited(battle)}."
