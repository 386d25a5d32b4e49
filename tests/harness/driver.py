"""How the shared suite plays one game at random.

Each game has a `tests/games/<id>/driver.py` whose `DRIVER` is an instance of a subclass.
"""

from gamenight.core import Data, Flag, Number, Pick, PictureBlank, Text


class Driver:
    steps = 250
    """Commands in one random game."""

    tables = ({"sample": False}, {"sample": True})
    """Keyword arguments for `Play`, one set for each way of starting."""

    never_offered = frozenset()
    """Command types that random play is not expected to reach."""

    once = frozenset()
    """Command types that pay, answer or move play on, so that a repeat must be refused."""

    bots_join_in = False
    """Whether the computer makes its own moves too, among the random ones."""

    def weight(self, play, seat, offer):
        """How often to take this offer. Lower it for those that stall or restart play."""
        return 1.0

    def fill(self, play, seat, offer, random):
        """A command that the rules must accept. Override it for `Data` blanks."""
        command = dict(offer.command)
        for blank in (*offer.blanks, *offer.pictures):
            optional = isinstance(blank, PictureBlank) or getattr(blank, "optional", False)
            if not (optional and random.random() < 0.3):
                command[blank.field] = self.fill_blank(play, seat, offer, blank, random)
        return command

    def fill_blank(self, play, seat, offer, blank, random):
        match blank:
            case Text():
                return f"word{random.randrange(10**6)}"
            case Number():
                return random.randint(blank.low, blank.high)
            case Flag():
                return random.random() < 0.5
            case Pick(most=None):
                return random.choice(blank.choices).value
            case Pick():
                count = random.randint(blank.least, min(blank.most, len(blank.choices)))
                return [choice.value for choice in random.sample(blank.choices, count)]
            case PictureBlank():
                return f"{random.getrandbits(96):024x}" if random.random() < 0.7 else ""
            case Data():
                raise AssertionError(f"The driver cannot fill {blank.field} of {offer.command}")

    def scramble(self, state, seat, random):
        """Change, in place, everything that `seat` may not know. Return whether there was any."""
        return False

    def secrets(self, state, seat):
        """Texts in the state that `seat` may not know, and has never been allowed to."""
        return []

    def invariants(self, before, seat, command, after):
        """Assert whatever must hold across every accepted command."""

    def step_kinds(self, state):
        """Names for the kinds of waiting step that `state` is paused in, for frozen saves."""
        return []
