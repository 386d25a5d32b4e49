"""Who is in the party, and who plays whom."""

from gamenight.core import BOT, HOST, Forbidden, Refusal, Seat, refuse
from gamenight.games.d20.state import Hero, State
from gamenight.games.d20.state.terms import HeroClass


def in_the_story(state: State) -> list[Hero]:
    """The living, but for ready-made heroes who have no player and stay behind."""
    return [hero for hero in living(state) if hero.seat or not hero.away]


def party(state: State) -> list[Hero]:
    """The living heroes who have a class and are not sitting out."""
    return [
        hero for hero in state.heroes if hero.hero_class and not hero.away and hero.health != "dead"
    ]


def living(state: State) -> list[Hero]:
    """The party, and those who are sitting out."""
    return [hero for hero in state.heroes if hero.hero_class and hero.health != "dead"]


def standing(state: State) -> list[Hero]:
    return [hero for hero in state.heroes if hero.hp and not hero.away]


def plays(seat: Seat, hero: Hero) -> bool:
    return seat.role == "host" or hero.seat == seat.id


def player_of(hero: Hero) -> str:
    return BOT.id if hero.computer else hero.seat or HOST


def find_hero(state: State, hero_id: str) -> Hero:
    for hero in state.heroes:
        if hero.id == hero_id:
            return hero
    raise Refusal("There is no such hero at this table.")


def own_hero(state: State, seat: Seat, hero_id: str) -> Hero:
    """The hero that a command is for. A player with one living hero need not say which."""
    if not hero_id:
        own = [hero for hero in state.heroes if hero.seat == seat.id and hero.health != "dead"]
        if len(own) != 1:
            raise Refusal("Say which hero." if own or seat.is_host else "Make a hero first.")
        return own[0]
    hero = find_hero(state, hero_id)
    if not plays(seat, hero):
        raise Forbidden(f"{hero.name} is not your hero.")
    return hero


def why_absent(hero: Hero) -> str:
    if not hero.hero_class:
        return f"{hero.name} needs a class first."
    if hero.health == "dead":
        return f"{hero.name} is dead."
    return f"{hero.name} is sitting out." if hero.away else ""


def why_not_standing(hero: Hero) -> str:
    return why_absent(hero) or ("" if hero.hp else f"{hero.name} is down.")


def why_damage_comes_first(state: State, seat: Seat, hero: Hero) -> str:
    """Stops a player from slipping away or striking first while the GM reaches for the dice."""
    if not seat.is_host and any(blow.hit and blow.hero == hero.id for blow in state.blows):
        return f"{hero.name} has been hit, and must take the damage first."
    return ""


def holder_of(state: State, hero_class: HeroClass | None) -> Hero | None:
    """The living hero who has this class."""
    return next((hero for hero in living(state) if hero.hero_class == hero_class), None)


def chosen_heroes(state: State, ids: list[str]) -> list[Hero]:
    """The heroes with these ids, who must be standing, or all who stand if none is named."""
    heroes = [find_hero(state, each) for each in dict.fromkeys(ids)] or standing(state)
    if not heroes:
        raise Refusal("No hero is standing.")
    for hero in heroes:
        refuse(why_not_standing(hero))
    return heroes
