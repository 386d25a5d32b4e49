"""Armies for the Minifigz benchmarks: ten figures of mixed arms, random ones, and toy boxes."""

from msgspec.structs import replace

from gamenight.games.minifigz.model.armies.army import army_price, kit_of
from gamenight.games.minifigz.model.kits.gadgets import astride
from gamenight.games.minifigz.model.kits.notation import format_kit
from gamenight.games.minifigz.model.kits.toys import TOYS
from gamenight.games.minifigz.state.army import Army, Squad
from gamenight.lab.minifigz.balancing.measures import can_fight
from gamenight.lab.minifigz.balancing.opponents import recruit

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
MOUNTS = ("horse", "horse", "motorbike", "motorbike", "dragon", "dinosaur")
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


def odd_squad(random, name):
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
    return Squad(name, count, ", ".join(filter(None, parts)))


def random_army(random, dollars=60):
    """Squads drawn from the whole gadget table until the army costs about `dollars`."""
    squads = []
    while army_price(Army("Random", tuple(squads))) < dollars - 4:
        squads.append(odd_squad(random, f"Squad {len(squads) + 1}"))
    return Army("Random", tuple(squads))


def toy_squad(random):
    """A toy from the shelf. A child has several of a little one, and may put it on a mount."""
    squad = recruit(random.choice(list(TOYS)))
    kit = kit_of(squad)
    if kit.body != "minifig":
        return squad
    if random.random() < 0.12:
        mount = kit_of(recruit(random.choice(MOUNTS)))
        return replace(squad, kit=format_kit(astride(kit, mount)))
    return squad if kit.hero else replace(squad, count=random.randint(1, 5))


def random_box(random, figures):
    """So many figures, of whom two or more can fight. About a squad in four has an odd kit."""
    squads = []
    while (room := figures - sum(squad.count for squad in squads)) > 0:
        is_odd = random.random() < 0.25
        squad = odd_squad(random, f"Oddity {len(squads) + 1}") if is_odd else toy_squad(random)
        squads.append(replace(squad, count=min(room, squad.count)))
    if sum(squad.count for squad in squads if can_fight(squad)) < 2:
        return random_box(random, figures)
    return Army("Box", tuple(squads))
