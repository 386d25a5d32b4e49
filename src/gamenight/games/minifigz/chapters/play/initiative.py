"""Initiative, the winner's two choices, and ending a side's part in a phase."""

from functools import lru_cache

from msgspec.structs import replace

from gamenight.core import (
    EVERYONE,
    HOST,
    Chapter,
    Command,
    Context,
    Flag,
    Offer,
    Seat,
    Wait,
    refuse,
)
from gamenight.games.minifigz.chapters.common import Offers, per_occasion
from gamenight.games.minifigz.model.attacking.combat import MAX_OPTIONS, usual_attack
from gamenight.games.minifigz.model.attacking.odds import Outlook, threat
from gamenight.games.minifigz.model.attacking.sight import HAIR, gap_between
from gamenight.games.minifigz.model.figures.roster import in_play
from gamenight.games.minifigz.model.kits.profile import profile
from gamenight.games.minifigz.model.permissions import (
    must_run,
    must_take_part,
    runs,
    takes_part,
    why_not_fighting,
)
from gamenight.games.minifigz.model.previews import PhasePreview
from gamenight.games.minifigz.model.turns.goals import flag_is_due
from gamenight.games.minifigz.model.turns.occasions import this_go, this_phase
from gamenight.games.minifigz.model.turns.order import next_to_move, order_for, why_not_now
from gamenight.games.minifigz.model.turns.roll_offs import rank, rolls_in_words
from gamenight.games.minifigz.model.turns.waiting import wait_for
from gamenight.games.minifigz.state.battle import SIDE_NAMES, Battle, Figure, Phase, SideId

chapter = Chapter[Battle]()


class RollInitiative(Command):
    """Rolls a die for every side, to open a turn. Anyone with a side may send it."""


def why_not_roll(battle: Battle) -> str:
    if flag_is_due(battle) and battle.flag_turn == battle.turn:
        return "Time is up: say who holds the flag."
    if battle.phase == "initiative" and not battle.step:
        return ""
    return why_not_fighting(battle) or "Initiative waits for the next turn."


@chapter.rule
def roll_initiative(battle: Battle, seat: Seat, command: RollInitiative, ctx: Context) -> None:
    must_take_part(battle, seat, "roll for who goes first")
    refuse(why_not_roll(battle))
    ranked = rank(battle, ctx, in_play(battle), "initiative")
    battle.ranking = list(ranked.ranking)
    battle.phase = "choose"
    battle.active = ranked.ranking[0]
    if ctx.listening:
        text = f"{SIDE_NAMES[battle.active]} wins the roll ({rolls_in_words(ranked)})."
        ctx.tell(EVERYONE, text, kind="initiative", rule="initiative", data=ranked)


class ChooseOrder(Command):
    """The winner of the initiative goes first (true) or last (false) in each of the two phases."""

    move_first: bool
    attack_first: bool


def why_not_choose(battle: Battle) -> str:
    if battle.phase != "choose" or battle.step:
        return "The order is chosen just after the initiative roll."
    return ""


@chapter.rule
def choose_order(battle: Battle, seat: Seat, command: ChooseOrder, ctx: Context) -> None:
    refuse(why_not_choose(battle))
    winner = battle.active
    assert winner is not None, "The winner is the active side while it chooses"
    must_run(battle, seat, winner, or_host=True)
    if ctx.listening:
        move = "first" if command.move_first else "last"
        attack = "first" if command.attack_first else "last"
        text = f"{SIDE_NAMES[winner]} chooses to move {move} and attack {attack}."
        ctx.tell(EVERYONE, text, kind="order", rule="initiative")
    open_moving(battle, ctx, command)


def open_moving(battle: Battle, ctx: Context, choice: ChooseOrder) -> None:
    battle.order = order_for(battle, choice.move_first)
    battle.attack_first = choice.attack_first
    battle.phase = "move"
    battle.active = None
    next_to_move(battle, ctx)


class EndPhase(Command):
    """The rest of this side's figures stay put, or do nothing, for this phase.

    `side` is a place in the view's `sides`. A preview lists the figures that could still attack.
    """

    side: SideId


@chapter.rule
def end_phase(battle: Battle, seat: Seat, command: EndPhase, ctx: Context) -> None:
    side = command.side
    must_run(battle, seat, side, or_host=True)
    refuse(why_not_now(battle, side))
    if battle.phase == "move":
        ctx.tell(EVERYONE, f"{SIDE_NAMES[side]} has finished moving.", rule="moving")
        next_to_move(battle, ctx)
        return
    unlisted = battle.sides[side].army is None
    ending = "All of {} have acted." if unlisted else "The rest of {} do nothing."
    ctx.tell(EVERYONE, ending.format(SIDE_NAMES[side]), rule="actions")
    for figure in battle.figures:
        if figure.side == side and figure.blocks and figure.reach:
            figure.penny = True
    if unlisted:  # It has no figures to give pennies, so it drops out.
        place = battle.order.index(side)
        battle.order = battle.order[place + 1 :] + battle.order[:place]


@chapter.preview
def preview_end_phase(battle: Battle, seat: Seat, command: EndPhase) -> PhasePreview:
    later = replace(battle, phase="attack")
    enemies = [each for each in battle.figures if each.blocks and each.side != command.side]
    chances = []
    for figure in battle.figures:
        can_attack = figure.blocks and figure.reach and not figure.penny
        if figure.side != command.side or not can_attack:
            continue
        if best := _best_outlook(later, figure, enemies):
            chances.append(threat(figure.id, best))
    return PhasePreview(chances)


def _best_outlook(battle: Battle, figure: Figure, enemies: list[Figure]) -> Outlook | None:
    """That of a figure's attack on whichever of the nearest enemies it is likeliest to hurt."""
    near = sorted(enemies, key=lambda enemy: gap_between(figure, enemy))[:MAX_OPTIONS]
    if not battle.rulings:
        within = max(figure.reach, profile(figure.kit).range) + HAIR
        near = [enemy for enemy in near if gap_between(figure, enemy) <= within]
    outlooks = [found for enemy in near if (found := usual_attack(battle, figure, enemy))]
    return min(outlooks, key=lambda each: each.ways[0] / each.falls, default=None)


_roll_offer = per_occasion(Offer.of(RollInitiative, "Roll the dice"))
_choose_offer = per_occasion(
    Offer.of(
        ChooseOrder,
        "Choose the order",
        Flag("move_first", "Move first"),
        Flag("attack_first", "Attack first", value=True),
    )
)


@lru_cache(maxsize=1024)
def _end_offer(side: int, phase: Phase, occasion: str) -> Offers:
    label = "Done moving" if phase == "move" else "The rest do nothing"
    return (Offer.of(EndPhase, label, side=side, answers=occasion),)


@chapter.offers
def offers(battle: Battle, seat: Seat) -> Offers:
    side = battle.active
    if side is None:
        if not why_not_roll(battle) and takes_part(battle, seat):
            return _roll_offer(this_phase(battle))
    elif runs(battle, seat, battle.sides[side]):
        if not why_not_now(battle, side):
            return _end_offer(side, battle.phase, this_phase(battle))
        if not why_not_choose(battle):
            return _choose_offer(this_phase(battle))
    return ()


@chapter.waits()
def waits(battle: Battle) -> list[Wait]:
    side = battle.active
    if side is None:
        return [] if why_not_roll(battle) else _wait_for_the_roll(battle)
    if battle.step:
        return []
    if battle.phase == "choose":
        first_in_both = ChooseOrder(move_first=True, attack_first=True)
        return wait_for(battle, side, this_go(battle), first_in_both)
    return wait_for(battle, side, this_go(battle), EndPhase(side))


def _wait_for_the_roll(battle: Battle) -> list[Wait]:
    sides = [battle.sides[each] for each in in_play(battle)]
    if any(side.bot for side in sides):  # The bot rolls it.
        return []
    seats = tuple(dict.fromkeys(side.seat or HOST for side in sides))
    return [Wait(this_phase(battle), seats, "to roll for who goes first", RollInitiative())]
