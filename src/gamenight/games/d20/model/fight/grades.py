"""The words for how hard a fight is."""

from typing import Literal

Grade = Literal["easy", "fair", "hard", "deadly", "hopeless"]
LEAST_VICTORY: dict[Grade, float] = {
    "easy": 0.995,
    "fair": 0.9,
    "hard": 0.7,
    "deadly": 0.35,
    "hopeless": 0,
}
"""The least chance of victory that earns each word."""


def grade_of(victory: float) -> Grade:
    return next(grade for grade, least in LEAST_VICTORY.items() if victory >= least)
