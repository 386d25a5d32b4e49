"""What each class and power does, in words that follow the table's house rules."""

from functools import lru_cache

from gamenight.core import counted, signed
from gamenight.games.d20.chapters.heroes.classes import STANCE_GUARDS
from gamenight.games.d20.model.heroes import sheet
from gamenight.games.d20.state.house_rules import Aid, HouseRules, Strike
from gamenight.games.d20.state.terms import HeroClass, PowerId

SPECIALTIES: dict[HeroClass, str] = {
    "fighter": "Hitting hard",
    "dwarf": "Protecting friends",
    "elf": "Archery",
    "wizard": "Blasting with spells",
    "cleric": "Healing and helping",
    "paladin": "Duelling the strongest",
}
FREE = "You can still attack."
AIDS = {
    "shield_wall": "Every hero defends with +{} through the monsters' next turn. " + FREE,
    "stone_stance": "Take {}% less damage, and guard "
    f"{STANCE_GUARDS} more times, through the monsters' next turn. {FREE}",
    "heal": "One hero, even a fallen one, regains {}% of their full hit points. " + FREE,
    "inspire": "An ally is no longer stunned, weakened or hindered, and regains {} use of their "
    f"first power. {FREE}",
    "dawn_hymn": "Every hero, even a fallen one, regains {}% of their full hit points. "
    "It takes your turn.",
}
TWISTS = {"ordeal": "you regain half the damage", "judgement": "no monster can shrug it off"}


def talent_text(house: HouseRules, hero_class: HeroClass) -> str:
    talents = house.talents
    text = {
        "fighter": "After a kill, make one more ordinary attack, once a turn.",
        "dwarf": f"Take {counted(talents.guards, 'attack')} a round in an ally's place.",
        "elf": "",
        "wizard": "Spells ignore armor, and a miss still deals half damage.",
        "cleric": f"Each turn, bless an ally: +{talents.blessing} to their next attack.",
        "paladin": "Challenge one foe: it must attack you, and your damage dice against it are "
        f"d{talents.challenge_die}s or better.",
    }[hero_class]
    shoots: bool = getattr(house.classes, hero_class).shoots
    if shoots:
        text += " Shoot any foe, even one that is out of reach."
    return text.strip()


@lru_cache(maxsize=1024)  # Every view words some thirty powers.
def strike_text(power: Strike, dice: int, die: int, twist: str = "") -> str:
    text = f"{dice}d{die} damage"
    if power.targets > 1:
        text += f" to up to {power.targets} targets"
    if power.bonus:
        text += f"; {signed(power.bonus)} to hit"
    if power.half_on_miss:
        text += "; half on a miss"
    if power.condition != "none":
        text += f"; a hit leaves it {power.condition}"
    if twist:
        text += f"; {twist}"
    return f"{text}."


def power_text(house: HouseRules, power: PowerId, dice: int, bigger_die: int = 0) -> str:
    """What a power does, for a hero whose basic attack has this many `dice`."""
    rules: Strike | Aid = getattr(house.powers, power)
    if isinstance(rules, Aid):
        return AIDS[power].format(rules.amount)
    die = sheet.power_die(rules, bigger_die)
    return strike_text(rules, dice * rules.times, die, TWISTS.get(power, ""))
