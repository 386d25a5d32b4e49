"""The shelf of toys. Each is an ordinary kit, and is known by its name or by any of `also`."""

from typing import NamedTuple

from gamenight.core.text.plurals import singular_forms
from gamenight.games.minifigz.model.kits.vocabulary import squeezed
from gamenight.games.minifigz.state.looks import LOOKS, LookName

_LOOKS_BY_NAME: dict[str, LookName] = {name: name for name in LOOKS}


class Toy(NamedTuple):
    name: str
    parts: str
    also: str = ""

    @property
    def look(self) -> LookName | None:
        """The look of its own name. A horse or a car needs none, being drawn as its body."""
        return _LOOKS_BY_NAME.get(self.name)

    @property
    def kit(self) -> str:
        return f"{self.parts}, looks like {self.look}" if self.look else self.parts

    @property
    def names(self) -> list[str]:
        return [self.name, *filter(None, self.also.split(", "))]


SHELF: dict[str, tuple[Toy, ...]] = {
    "Castles": (
        Toy("knight", "sword, shield, helmet", "paladin, crusader"),
        Toy("archer", "bow", "bowman, ranger, elf"),
        Toy("king", "hero, leader, longsword, 2 blocks", "prince, emperor"),
        Toy("princess", "hero, bow, 2 blocks", "queen, empress"),
        Toy(
            "wizard",
            'big weapon 2d range 12 called "Fireball", disposable',
            "mage, sorcerer, magician, warlock",
        ),
        Toy("witch", 'wand called "Hex", flying', "sorceress, enchantress"),
        Toy("viking", "axe, shield", "barbarian, berserker, raider, dwarf"),
        Toy("ninja", "kung fu, +1 defense, +1 move"),
        Toy("catapult", 'big fig, big weapon 3d range 24 called "Boulder", move 2', "trebuchet"),
    ),
    "Pirates": (
        Toy("pirate", "cutlass, pistol", "buccaneer, corsair, deckhand"),
        Toy(
            "pirate captain", "hero, leader, cutlass, pistol, 2 blocks", "pirate king, pirate queen"
        ),
        Toy("sailor", "musket", "seaman"),
        Toy("mermaid", 'spear called "Trident", +1 defense', "merman"),
        Toy("shark", 'horse, big weapon 2d called "Bite", move 8'),
        Toy("cannon", 'big fig, big weapon 2d range 24 called "Cannonball", move 3', "field gun"),
        Toy(
            "ship",
            'old tank, big weapon 2d range 18 called "Broadside", 3 blocks, fistproof, move 6',
            "pirate ship, boat, galleon, longship",
        ),
    ),
    "Space": (
        Toy("trooper", "laser rifle, helmet", "space trooper, star trooper, space soldier"),
        Toy("astronaut", "laser pistol, helmet", "spaceman, spacewoman, cosmonaut, pilot"),
        Toy("star knight", "hero, lightsword, 2 blocks, deflect", "space knight, star warden"),
        Toy("alien", 'laser pistol called "Ray gun", +1 move', "martian, space alien"),
        Toy("robot", "laser pistol, armor, fistproof", "android, cyborg"),
        Toy(
            "giant robot",
            'big fig, big weapon 2d range 12 called "Rocket fist", 3 blocks, fistproof, 1 seat',
            "big robot, mech",
        ),
        Toy(
            "spaceship",
            'car, big weapon 2d range 12 called "Lasers", fistproof, flying, 2 seats',
            "starship, spacecraft, rocket, rocket ship, flying saucer, ufo",
        ),
    ),
    "The West": (
        Toy("cowboy", "revolver", "cowgirl, gunslinger, rancher"),
        Toy("sheriff", "hero, leader, revolver, 2 blocks", "marshal, deputy"),
        Toy("bandit", "2x revolver", "outlaw, robber, burglar, thief"),
        Toy("horse", "horse", "pony"),
        Toy("wagon", "horse and cart", "cart, stagecoach, carriage, chariot, horse and cart"),
    ),
    "Monsters": (
        Toy(
            "dragon",
            'big fig, big weapon 2d range 8 called "Fire breath", 3 blocks, flying, 1 seat, move 9',
            "wyvern, drake",
        ),
        Toy("skeleton", "shortsword", "skelly"),
        Toy("zombie", "club, 2 blocks, move 4", "mummy, ghoul"),
        Toy("ghost", 'big weapon 2d called "Fright", fistproof, flying', "phantom, spook"),
        Toy("goblin", "dagger, shield", "orc, gremlin"),
        Toy("troll", 'big fig, big weapon 2d called "Smash", 3 blocks', "ogre, giant"),
        Toy(
            "dinosaur",
            'big fig, big weapon 3d called "Chomp", 4 blocks, 1 seat',
            "dino, t-rex, tyrannosaurus, raptor, lizard",
        ),
        Toy("wolf", 'horse, big weapon 2d called "Bite"', "dog, hound, werewolf"),
        Toy("spider", 'horse, big weapon 2d called "Fangs", move 8', "giant spider, tarantula"),
    ),
    "Vehicles": (
        Toy("motorbike", "cycle", "motorcycle, bike, cycle, scooter"),
        Toy("car", "car", "race car, racing car, police car"),
        Toy("truck", "car, 2 blocks, fistproof, 6 seats, move 12", "lorry, van, bus, fire engine"),
        Toy("tank", 'modern tank, big weapon 3d range 18 called "Shell", 3 blocks, fistproof'),
        Toy(
            "helicopter",
            'car, big weapon 2d range 12 called "Rockets", flying, 2 seats, move 14',
            "chopper, copter",
        ),
        Toy("soldier", "rifle, helmet", "army man, commando, marine"),
        Toy("police officer", "pistol, riot shield", "police, policeman, policewoman, cop"),
    ),
}
TOYS = {toy.name: toy for toys in SHELF.values() for toy in toys}
_KNOWN = {squeezed(name): toy for toy in TOYS.values() for name in toy.names}


def toy_for(key: str) -> Toy | None:
    """The toy that a squeezed phrase names, in the singular or the plural.

    >>> [toy_for(each).name for each in ("wolves", "1motorcycle", "armymen")]
    ['wolf', 'motorbike', 'soldier']
    """
    forms = singular_forms(key.removeprefix("1"))
    return next((_KNOWN[each] for each in forms if each in _KNOWN), None)
