"""Disposable powers, and the parts and powers that go with lost blocks."""

from functools import cache, lru_cache
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from gamenight.core import (
    EVERYONE,
    Chapter,
    Choice,
    Command,
    Context,
    Flag,
    Number,
    Offer,
    Pick,
    Refusal,
    Seat,
    Wait,
    refuse,
)
from gamenight.games.minifigz.chapters.common import figure_of
from gamenight.games.minifigz.model.figures.parts import can_lose_part, parts_of
from gamenight.games.minifigz.model.figures.roster import (
    base_of,
    count_free_act,
    dice_seat,
    living,
    powers_left,
    real_dice,
    refit,
    title,
)
from gamenight.games.minifigz.model.kits.profile import profile
from gamenight.games.minifigz.model.permissions import must_run, sides_run, why_not_fighting
from gamenight.games.minifigz.model.turns.held_attacks import land_held_attack, why_not_change_kit
from gamenight.games.minifigz.model.turns.occasions import this_free_act, this_step
from gamenight.games.minifigz.model.turns.waiting import wait_for
from gamenight.games.minifigz.state.battle import (
    MAX_BOOST,
    Battle,
    Boost,
    Brace,
    Count,
    Figure,
    FigureId,
)
from gamenight.games.minifigz.state.kit import STATS, Stat

chapter = Chapter[Battle]()
MAX_PARTS = 64
UNTIL = {
    "attack": "for its next attack",
    "damage": "for its next attack",
    "defense": "against the next attack",
    "armor": "against the next attack",
    "move": "for its next move or dodge",
}


def why_no_power(figure: Figure) -> str:
    return "" if powers_left(figure) else f"{figure.name} has no disposable power left."


class SpendPower(Command):
    """Spends a disposable power: one die is added to `stat` the next time that it is used.

    `figure` is an `id` in the view's `figures`, of one with `powers` left. It takes no action.
    """

    figure: FigureId
    stat: Stat


@chapter.rule
def spend_power(battle: Battle, seat: Seat, command: SpendPower, ctx: Context) -> None:
    figure = living(battle, command.figure)
    must_run(battle, seat, figure.side)
    refuse(why_not_fighting(battle) or why_no_power(figure))
    stat = command.stat
    what = f"{title(figure)}'s disposable power, on {stat}"
    face = ctx.die(6, what, dice_seat(battle, figure.side), real=real_dice(battle))
    holder = base_of(battle, figure) if stat == "move" else figure  # A rider spurs its mount.
    boost = holder.boost or Boost()
    holder.boost = replace(boost, **{stat: min(MAX_BOOST, getattr(boost, stat) + face)})
    figure.spent += 1
    count_free_act(battle, figure)
    text = f"{title(figure)} spends a power: +{face} {stat} {UNTIL[stat]}."
    ctx.tell(EVERYONE, text, kind="power", rule="powers")


class AskFirst(Command):
    """Sets whether attacks on a figure wait for its player, who may spend a disposable power.

    `figure` is an `id` in the view's `figures`. Such an attack shows as the view's `step`.
    """

    figure: FigureId
    ask: bool


@chapter.rule
def ask_first(battle: Battle, seat: Seat, command: AskFirst, ctx: Context) -> None:
    figure = living(battle, command.figure)
    must_run(battle, seat, figure.side)
    if command.ask:
        refuse(why_no_power(figure))
    figure.ask_first = command.ask
    if seat.role != "bot":
        wait = "wait" if command.ask else "no longer wait"
        ctx.tell(EVERYONE, f"Attacks on {title(figure)} {wait} for its player.", rule="powers")


class TakeAttack(Command):
    """Lets a waiting attack or ram land: its target has spent all the powers that it wants to.

    `step` is the `id` of the view's `step`.
    """

    step: Count


@chapter.rule
def take_attack(battle: Battle, seat: Seat, command: TakeAttack, ctx: Context) -> None:
    step = battle.step
    if not isinstance(step, Brace) or step.id != command.step:
        raise Refusal("That attack is over.")
    must_run(battle, seat, battle.figures[step.target].side, or_host=True)
    land_held_attack(battle, ctx, step)
    ctx.carry_on()


class LosePart(Command):
    """Takes a part or a power off a battered figure. One may go for each block that it has lost.

    `figure` is an `id` in the view's `figures`, of one that `can_lose_part`, and `part` is a place,
    from 0, in its kit's `parts`.
    """

    figure: FigureId
    part: Annotated[int, Meta(ge=0, le=MAX_PARTS - 1)]


@chapter.rule
def lose_part(battle: Battle, seat: Seat, command: LosePart, ctx: Context) -> None:
    figure = living(battle, command.figure)
    must_run(battle, seat, figure.side, or_host=True)
    refuse(why_not_fighting(battle) or why_not_change_kit(battle, figure))
    if not can_lose_part(figure):
        raise Refusal(f"{figure.name} loses a part only for each block that it has lost.")
    parts = parts_of(profile(figure.kit).kit)
    if command.part >= len(parts):
        raise Refusal(f"{figure.name} has no such part.")
    name, kit = parts[command.part]
    refit(figure, kit, battle.rules)
    figure.parts_lost += 1
    count_free_act(battle, figure)
    ctx.tell(EVERYONE, f"Battered, {title(figure)} loses its {name}.", rule="damage")


@cache
def _ask_offer(sides: tuple[int, ...]) -> Offer:
    return Offer.of(AskFirst, "Ask me first", figure_of(sides), Flag("ask", "Ask", value=True))


@lru_cache(maxsize=1024)
def _spend_offer(sides: tuple[int, ...], occasion: str) -> Offer:
    stat = Pick("stat", "On", [Choice(stat, stat) for stat in STATS])
    return Offer.of(SpendPower, "Spend a power", figure_of(sides), stat, answers=occasion)


@lru_cache(maxsize=1024)
def _lose_offer(sides: tuple[int, ...], occasion: str) -> Offer:
    part = Number("part", "Part", 0, MAX_PARTS - 1)
    return Offer.of(LosePart, "Lose a part", figure_of(sides), part, answers=occasion)


@chapter.offers
def offers(battle: Battle, seat: Seat) -> list[Offer]:
    sides = sides_run(battle, seat)
    found = []
    if sides and battle.phase != "over":
        found.append(_ask_offer(sides))
    if why_not_fighting(battle):
        return found
    if sides:
        found.append(_spend_offer(sides, this_free_act(battle, sides)))
    may_lose = tuple(range(len(battle.sides))) if seat.is_host else sides
    if may_lose:
        found.append(_lose_offer(may_lose, this_free_act(battle, may_lose)))
    step = battle.step
    if isinstance(step, Brace) and battle.figures[step.target].side in sides:
        label = "Take the ram" if step.rammed else "Take the attack"
        found.append(Offer.of(TakeAttack, label, step=step.id, answers=this_step(step)))
    return found


@chapter.waits()
def waits(battle: Battle) -> list[Wait]:
    step = battle.step
    if not isinstance(step, Brace):
        return []
    return wait_for(battle, battle.figures[step.target].side, this_step(step), TakeAttack(step.id))
