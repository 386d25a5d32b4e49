"""Seeded random play through a game's offers."""

from importlib import import_module
from random import Random

from msgspec import to_builtins

from gamenight.core import Problem


def driver_of(game_id):
    return import_module(f"tests.games.{game_id}.driver").DRIVER


def open_offers(play):
    return [
        (seat, offer) for seat in play.seats for offer in play.offers(seat) if not offer.why_not
    ]


def bots_move(play, driver, random):
    """Half the time, the computer's seat and command, if it is due."""
    bots = play.game.bots
    if not driver.bots_join_in or bots.due(play.state) is None or random.random() < 0.5:
        return None
    return play.game.bot_seat, to_builtins(bots.choose(play.copy(), random.randrange))


def random_offer(play, driver, random):
    """A seat, and a command made from one of its offers."""
    offers = open_offers(play)
    assert offers, "Nobody can act"
    weights = [driver.weight(play, seat, offer) for seat, offer in offers]
    [(seat, offer)] = random.choices(offers, weights)
    return seat, driver.fill(play, seat, offer, random)


def random_commands(play, driver, seed, steps=None):
    """Takes one offer at a time, and yields (state before, seat, command) after each."""
    random = Random(seed)
    for _ in range(steps or driver.steps):
        seat, command = bots_move(play, driver, random) or random_offer(play, driver, random)
        before = play.state
        try:
            play.do(seat, command)
        except Problem as problem:
            raise AssertionError(f"{seat.name} was offered {command}, but: {problem}") from problem
        yield before, seat, command
