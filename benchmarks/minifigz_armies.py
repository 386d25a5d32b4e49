"""Armies for the Minifigz benchmarks: ten figures of mixed arms, and random ones."""

from gamenight.games.minifigz.model.armies.army import army_price
from gamenight.games.minifigz.state.army import Army, Squad

TEN = Army(
    "Ten",
    (
        Squad("Captain", 1, "hero, longsword, armor, 2 blocks, +1 attack"),
        Squad("Spearman", 4, "spear, shield"),
        Squad("Archer", 3, "bow"),
        Squad("Pirate", 2, "cutlass, pistol"),
    ),
)

ARMS = (
    *("bare hands", "kung fu", "rock", "hatchet", "2x hatchet", "axe", "halberd", "lightsword"),
    *("bow", "crossbow", "pistol", "2x pistol", "rifle", "laser rifle", "sword, pistol"),
    *("hatchet, shield", "spear, shield", "pistol, riot shield", "laser pistol, force shield"),
)
PROTECTION = ("", "", "", "helmet", "armor", "armor, helmet")
POWERS = ("+1 attack", "+1 defense", "+1 armor", "+1 damage", "+1 move", "deflect", "disposable")
MACHINES = (
    "big fig, big weapon 2d, 3 blocks",
    "big fig, big weapon 3d, 2 blocks, +1 armor",
    "old tank, big weapon 2d range 18, 2 blocks, armor, fistproof",
    "modern tank, big weapon 2d range 24, 2 blocks",
    "car, pistol, 2 blocks",
    "cycle, pistol",
    "horse and cart",
    "horse",
)


def random_army(random, dollars=60):
    """Squads drawn from the whole gadget table until the army costs about `dollars`."""
    squads = []
    while army_price(Army("Random", tuple(squads))) < dollars - 4:
        parts = [random.choice(ARMS), random.choice(PROTECTION)]
        count = 1
        sort = random.random()
        if sort < 0.12:
            parts = [random.choice(MACHINES)]
        elif sort < 0.27:
            parts += ["hero", "2 blocks", *random.sample(POWERS, 2)]
        elif sort < 0.37:
            parts.append("mounted")
        else:
            count = random.randint(1, 4)
        squads.append(Squad(f"Squad {len(squads) + 1}", count, ", ".join(filter(None, parts))))
    return Army("Random", tuple(squads))
