"""Seeded random play through a game's offers."""

from importlib import import_module
from random import Random

from gamenight.core import Problem


def driver_of(game_id):
    return import_module(f"tests.games.{game_id}.driver").DRIVER


def open_offers(play):
    return [
        (seat, offer) for seat in play.seats for offer in play.offers(seat) if not offer.why_not
    ]


def random_commands(play, driver, seed, steps=None):
    """Takes one offer at a time, and yields (state before, seat, command) after each."""
    random = Random(seed)
    for _ in range(steps or driver.steps):
        offers = open_offers(play)
        assert offers, "Nobody can act"
        weights = [driver.weight(play, seat, offer) for seat, offer in offers]
        [(seat, offer)] = random.choices(offers, weights)
        command = driver.fill(play, seat, offer, random)
        before = play.state
        try:
            play.do(seat, command)
        except Problem as problem:
            raise AssertionError(f"{seat.name} was offered {command}, but: {problem}") from problem
        yield before, seat, command
