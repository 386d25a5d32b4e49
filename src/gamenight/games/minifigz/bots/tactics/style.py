"""The weights of the tactician's judgement, and its weaker strengths."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Style:
    """Scores are in figures: 1 is an average figure destroyed, or saved."""

    caution: float = 1.0
    """What a loss of its own weighs against the same loss to the enemy."""
    sharing: float = 0.5
    """How far a figure counts its share of fire that would otherwise go to a friend."""
    ambush: float = 0.7
    """The chance that an enemy with nothing to attack steps up before a waiting figure acts."""
    next_attack: float = 0.45
    next_danger: float = 0.35
    wariness: float = 0.4
    """How far it fears what an enemy could do, beyond what it expects it to do."""
    advance: float = 0.004
    """For each inch closer to the fight. It grows as turns pass, so that nobody waits for ever."""
    lull: int = 3
    """The turns of impatience that a turn adds when nobody falls in it."""
    outranged: int = 8
    """The turns of impatience that it starts with when waiting only gives the enemy free shots."""
    pinning: float = 0.4
    """The share of a shooter's fire that is spoilt by standing in its reach."""
    toughness: float = 0.25
    """The power to which a figure's staying power enters its value; firepower has the rest."""
    denial: float = 0.35
    """The bonus for killing an enemy before it has made its own attack."""
    gear: float = 0.6
    """What a better kit is worth, as a share of the value that it adds to the figure."""
    blur: float = 0.0
    """The most that a score is misjudged by."""
    tricks: bool = True
    """Whether it teams up, spends powers, and weighs its initiative choices."""
    disarms: bool = True
    """Whether it would throw a figure's last weapon."""


BEST = Style()
ADVISER = Style(disarms=False)
VETERAN = Style(blur=0.25, caution=0.7, ambush=0.3, denial=0.1, advance=0.012)
CADET = Style(blur=0.25, caution=0.5, ambush=0.0, denial=0.0, advance=0.02, tricks=False)
