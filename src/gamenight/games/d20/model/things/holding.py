"""Who carries what. Whatever no hero does is in the party's pack, where it changes no roll."""

from msgspec.structs import replace

from gamenight.core import EVERYONE, Context, Refusal, listed
from gamenight.core.text.plurals import singular
from gamenight.core.text.typed_lines import without_article
from gamenight.games.d20.model.heroes.party import party
from gamenight.games.d20.model.heroes.thing_bonuses import gain
from gamenight.games.d20.model.things.writing import described, label
from gamenight.games.d20.state import Hero, State
from gamenight.games.d20.state.things import MAX_AMOUNT, MAX_THINGS, Thing

PACK = "the party's pack"


def things_of(state: State, holder: Hero | None) -> list[Thing]:
    return holder.things if holder else state.pack


def every_thing(state: State) -> list[tuple[Thing, Hero | None]]:
    return [(thing, each) for each in (*state.heroes, None) for thing in things_of(state, each)]


def find_thing(state: State, thing_id: str) -> tuple[Thing, Hero | None]:
    for thing, holder in every_thing(state):
        if thing.id == thing_id:
            return thing, holder
    raise Refusal("Nobody has that any more.")


def _key(name: str) -> str:
    return singular(without_article(name.casefold().replace("’", "'")))


def carries(state: State, name: str) -> bool:
    """Whether the party has a thing of this name, on any sheet or in the pack."""
    return any(_key(thing.name) == _key(name) for thing, _ in every_thing(state))


def _stack_for(things: list[Thing], thing: Thing) -> Thing | None:
    """The stack of things just like it. Those with several uses each keep their own count."""
    for stack in things:
        is_alike = replace(thing, id=stack.id, name=stack.name, count=stack.count) == stack
        fits = stack.count + thing.count <= MAX_AMOUNT and thing.uses <= 1 and not thing.active
        if is_alike and fits and _key(stack.name) == _key(thing.name):
            return stack
    return None


def why_full(state: State) -> str:
    if len(state.pack) + sum(len(hero.things) for hero in state.heroes) >= MAX_THINGS:
        return f"A party carries at most {MAX_THINGS} kinds of thing: drop one first."
    return ""


def why_no_room(state: State, thing: Thing, holder: Hero | None) -> str:
    return "" if _stack_for(things_of(state, holder), thing) else why_full(state)


def put(state: State, thing: Thing, holder: Hero | None) -> None:
    things = things_of(state, holder)
    if stack := _stack_for(things, thing):
        stack.count += thing.count
    else:
        things.append(thing)


def take(state: State, thing: Thing, holder: Hero | None, count: int) -> None:
    if count > thing.count:
        raise Refusal(f"There is only {label(thing)}.")
    if count == thing.count:
        things_of(state, holder).remove(thing)
    else:
        thing.count -= count


def best_holder(state: State, thing: Thing) -> Hero | None:
    """The hero who gains most from it, and then who has least. Treasure and curses go to none."""
    is_useful = thing.heals or thing.cures or any(value > 0 for value in thing.bonuses.values())
    abilities = thing.bonuses.keys()

    def claim(hero: Hero) -> tuple[int, int, int]:
        talent = sum(score.value for ability, score in hero.scores.items() if ability in abilities)
        return gain(hero, thing), talent, -sum(each.is_magic for each in hero.things)

    return max(party(state), key=claim, default=None) if is_useful else None


def give(state: State, thing: Thing, holder: Hero | None, ctx: Context) -> None:
    """Puts a copy on a sheet, or in the pack, and tells the table."""
    if why_not := why_no_room(state, thing, holder):
        ctx.tell(EVERYONE, f"{label(thing)} is left behind. {why_not}", rule="things")
        return
    put(state, replace(thing, id=ctx.new_id(), bonuses=dict(thing.bonuses)), holder)
    ctx.reveal()
    text = f"{holder.name if holder else 'The party'} gains {described(thing)}."
    ctx.tell(EVERYONE, text, kind="treasure", rule="things", story="beat")


def award(state: State, thing: Thing, ctx: Context, hero: Hero | None = None) -> None:
    """Gives it to this hero, or else to whomever it suits best."""
    give(state, thing, hero or best_holder(state, thing), ctx)


def leave_things(state: State, hero: Hero, ctx: Context) -> None:
    """What a departing hero carried stays with the party."""
    if left := [thing for thing in hero.things if not thing.active]:
        text = f"{hero.name} leaves {listed(map(label, left))} in {PACK}."
        ctx.tell(EVERYONE, text, rule="things")
    hero.things = []
    for thing in left:
        put(state, thing, None)


def wear_off(state: State) -> None:
    """Ends the bonuses of things that were used."""
    for hero in state.heroes:
        hero.things = [thing for thing in hero.things if not thing.active]
