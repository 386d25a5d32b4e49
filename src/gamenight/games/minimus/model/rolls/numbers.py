"""The rulebook's numbers for rolls: boosts, healing and targets."""

BOOST = 2
MAX_BOOSTS = 2
MEDIC = "Medic"
MEDIC_HEALS = 1
"""The level of wound that a Medic roll removes."""
USUAL_TARGET = 12
TARGETS = {
    8: "Average",
    12: "Hard",
    16: "Difficult",
    20: "Heroic",
    24: "Incredible",
    28: "Impossible",
}
