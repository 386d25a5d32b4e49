"""Things are given, handed over, used, dropped and corrected. All of it is our house rules."""

from collections.abc import Iterator

from msgspec.structs import replace

from gamenight.core import (
    EVERYONE,
    Chapter,
    Choice,
    Command,
    Context,
    Forbidden,
    Id,
    Number,
    Offer,
    Pick,
    Refusal,
    Seat,
    Text,
    listed,
    refuse,
)
from gamenight.games.d20.model import computer
from gamenight.games.d20.model.choices import hero_choices
from gamenight.games.d20.model.fight import remedies, turns
from gamenight.games.d20.model.heroes import sheet
from gamenight.games.d20.model.heroes.party import (
    find_hero,
    in_the_story,
    living,
    party,
    plays,
    why_absent,
)
from gamenight.games.d20.model.heroes.thing_bonuses import is_working
from gamenight.games.d20.model.heroes.wounds import heal
from gamenight.games.d20.model.things import holding
from gamenight.games.d20.model.things.reading import read_thing
from gamenight.games.d20.model.things.shown import ThingView, show_thing
from gamenight.games.d20.model.things.writing import described, effect, label
from gamenight.games.d20.state import Hero, State
from gamenight.games.d20.state.limits import TYPED_LENGTH, TypedLine
from gamenight.games.d20.state.things import Amount, Thing

chapter = Chapter[State]()
PACK = "pack"


class GiveThing(Command):
    """The GM invents a thing in a `line`, such as "40 silver" or "Oak staff, +1 attack".

    It goes `to` a hero's id, or to "pack". Left out, that is whoever gains most from it.
    """

    line: TypedLine
    to: Id = ""


class HandOver(Command):
    """Moves a thing, or `count` of a stack, `to` a hero's id or to "pack"."""

    thing: Id
    to: Id
    count: Amount | None = None


class UseThing(Command):
    """Its carrier uses it on the hero `target`, or else on themselves. A free action."""

    thing: Id
    target: Id = ""


class DropThing(Command):
    """A thing, or `count` of a stack, is spent, given away or left behind."""

    thing: Id
    count: Amount | None = None


class CorrectThing(Command):
    """The GM writes a thing's `line` afresh."""

    thing: Id
    line: TypedLine


def _receiver(state: State, to: str) -> Hero | None:
    hero = None if to == PACK else find_hero(state, to)
    if hero and hero not in living(state):
        raise Refusal(why_absent(hero))
    return hero


@chapter.rule
def give_thing(state: State, seat: Seat, command: GiveThing, ctx: Context) -> None:
    seat.must_be_host("give treasure")
    thing = read_thing(command.line)
    hero = _receiver(state, command.to) if command.to else holding.best_holder(state, thing)
    refuse(holding.why_no_room(state, thing, hero))
    holding.give(state, thing, hero, ctx)


@chapter.preview
def preview_thing(state: State, seat: Seat, command: GiveThing) -> ThingView:
    seat.must_be_host("give treasure")
    thing = read_thing(command.line)
    hero = _receiver(state, command.to) if command.to else holding.best_holder(state, thing)
    return show_thing(thing, hero)


def _is_open(holder: Hero | None) -> bool:
    """The pack and what the dead carried are the whole party's."""
    return not holder or holder.health == "dead"


def may_handle(state: State, seat: Seat, holder: Hero | None) -> bool:
    if holder and plays(seat, holder):
        return True
    # Without a GM, nobody else could share out what the companions find.
    is_shared = _is_open(holder) or bool(holder and not holder.seat and computer.is_gm(state))
    return is_shared and (seat.is_host or any(plays(seat, each) for each in party(state)))


def _own_thing(state: State, seat: Seat, thing_id: str) -> tuple[Thing, Hero | None]:
    thing, holder = holding.find_thing(state, thing_id)
    if not may_handle(state, seat, holder):
        whose = f"{holder.name}'s" if holder else "the party's"
        raise Forbidden(f"{thing.name} is {whose}, and not yours.")
    return thing, holder


def why_rolls_come_first(state: State, seat: Seat, thing: Thing, hero: Hero | None) -> str:
    """Keeps one bonus from serving the whole party in turn, and a curse from being dodged."""
    if seat.is_host or not is_working(thing) or not hero or _is_open(hero):
        return ""
    if hero.id in {blow.hero for blow in state.blows} | {call.hero for call in state.calls}:
        return f"{hero.name} has a roll to make first."
    if state.fight and (not turns.is_heroes_turn(state) or hero.turn.acted):
        return f"In a fight, {thing.name} changes hands only before {hero.name} acts."
    return ""


def why_no_letting_go(state: State, seat: Seat, thing: Thing, holder: Hero | None) -> str:
    if thing.active and not seat.is_host:
        return f"{thing.name} has been used."
    return why_rolls_come_first(state, seat, thing, holder)


def why_no_hand_over(
    state: State, seat: Seat, thing: Thing, holder: Hero | None, to: Hero | None
) -> str:
    if thing.active:
        return f"{thing.name} has been used."
    if to is holder:
        return f"{thing.name} is already there."
    if state.fight and not seat.is_host:
        for hero in (holder, to):
            if hero and hero.away:
                return why_absent(hero)
    return why_no_letting_go(state, seat, thing, holder) or why_rolls_come_first(
        state, seat, thing, to
    )


@chapter.rule
def hand_over(state: State, seat: Seat, command: HandOver, ctx: Context) -> None:
    thing, holder = _own_thing(state, seat, command.thing)
    to = _receiver(state, command.to)
    refuse(why_no_hand_over(state, seat, thing, holder, to))
    moved = replace(thing, count=command.count or thing.count)
    if moved.count < thing.count:
        moved.id = ctx.new_id()
    holding.take(state, thing, holder, moved.count)
    refuse(holding.why_no_room(state, moved, to))
    holding.put(state, moved, to)
    giver, taker = (hero.name if hero else holding.PACK for hero in (holder, to))
    ctx.tell(EVERYONE, f"{label(moved)} passes from {giver} to {taker}.", rule="things")


@chapter.rule
def drop_thing(state: State, seat: Seat, command: DropThing, ctx: Context) -> None:
    thing, holder = _own_thing(state, seat, command.thing)
    refuse(why_no_letting_go(state, seat, thing, holder))
    text = f"{holder.name if holder else 'The party'} parts with {label(thing, command.count)}."
    holding.take(state, thing, holder, command.count or thing.count)
    ctx.tell(EVERYONE, text, rule="things")


@chapter.rule
def use_thing(state: State, seat: Seat, command: UseThing, ctx: Context) -> None:
    thing, hero = _own_thing(state, seat, command.thing)
    if not hero or _is_open(hero):
        raise Refusal(f"A hero must take {thing.name} before using it.")
    refuse(remedies.why_no_use(state, hero, thing))
    target = find_hero(state, command.target or hero.id)
    if target not in remedies.helped_by(state, thing):
        raise Refusal(why_absent(target) or f"{thing.name} would do {target.name} no good now.")
    if thing.uses > 1:
        thing.uses -= 1
    else:
        holding.take(state, thing, hero, 1)
    was_down = not target.hp
    gains = listed(_take_effect(state, seat, thing, target, ctx))
    whom = "and" if target is hero else f"on {target.name}, who"
    text = f"{hero.name} uses {thing.name} {whom} {gains}."
    ctx.tell(EVERYONE, text, kind="heal" if thing.heals else "", rule="things")
    if was_down and target.hp:
        ctx.tell(EVERYONE, f"{hero.name} brings {target.name} back from the brink.", story="beat")


def _take_effect(state: State, seat: Seat, thing: Thing, hero: Hero, ctx: Context) -> Iterator[str]:
    if healing := thing.heals:
        amount = sheet.max_hp(state, hero) * healing.percent // 100 + healing.points
        if healing.dice:
            amount += sum(ctx.roll(healing.die, healing.dice, f"{thing.name}'s healing", seat.id))
        yield f"regains {heal(state, hero, max(1, amount))}"
    if thing.cures and hero.conditions:
        yield f"is no longer {listed(hero.conditions, 'or')}"
        hero.conditions = []
    if thing.bonuses:
        at_work = Thing(ctx.new_id(), thing.name, bonuses=dict(thing.bonuses), active=True)
        hero.things.append(at_work)
        yield f"has {effect(at_work)}"


@chapter.rule
def correct_thing(state: State, seat: Seat, command: CorrectThing, ctx: Context) -> None:
    seat.must_be_host("correct a thing")
    old, holder = holding.find_thing(state, command.thing)
    new = replace(read_thing(command.line), id=old.id)
    new.active = old.active and is_working(new)
    things = holding.things_of(state, holder)
    things[things.index(old)] = new
    text = f"The GM corrects {described(old)} to {described(new)}."
    ctx.tell(EVERYONE, text, kind="correction", rule="corrections")


def _places(heroes: list[Hero | None]) -> list[Choice]:
    return [Choice(h.id, h.name) if h else Choice(PACK, "The party's pack") for h in heroes]


@chapter.offers
def offers(state: State, seat: Seat) -> Iterator[Offer]:
    things = holding.every_thing(state)
    for thing, holder in things:
        if may_handle(state, seat, holder):
            yield from _offers_for(state, seat, thing, holder)
    if not seat.is_host:
        return
    line = Text("line", "The thing, as in: Oak staff, +1 attack", max_length=TYPED_LENGTH)
    to = Pick("to", "For", _places([*in_the_story(state), None]), optional=True)
    yield Offer.of(GiveThing, "Give treasure", line, to, why_not=holding.why_full(state))
    if things:
        which = Pick("thing", "Thing", [Choice(thing.id, label(thing)) for thing, _ in things])
        yield Offer.of(CorrectThing, "Correct a thing", which, line)


def _offers_for(state: State, seat: Seat, thing: Thing, holder: Hero | None) -> Iterator[Offer]:
    now = f"{thing.id}.{thing.count}.{thing.uses}.{holder.id if holder else PACK}"
    helped = remedies.helped_by(state, thing) if thing.uses else []
    if holder and helped and not remedies.why_no_use(state, holder, thing):
        whom = Pick("target", "On whom", hero_choices(helped))
        title = f"{holder.name}: Use {thing.name}"
        yield Offer.of(UseThing, title, whom, thing=thing.id, answers=now)
    count = [Number("count", "How many", 1, thing.count, optional=True)] * (thing.count > 1)
    takers = [
        to
        for to in (*in_the_story(state), None)
        if not why_no_hand_over(state, seat, thing, holder, to)
    ]
    if takers:
        to = Pick("to", "To", _places(takers))
        some = [] if holding.why_full(state) else count
        yield Offer.of(HandOver, f"Hand over {thing.name}", to, *some, thing=thing.id, answers=now)
    why_not = why_no_letting_go(state, seat, thing, holder)
    title = f"Drop {thing.name}"
    yield Offer.of(DropThing, title, *count, thing=thing.id, why_not=why_not, answers=now)
