"""What each class and power does, in words that follow the table's house rules."""

from functools import lru_cache

from gamenight.core import counted, signed
from gamenight.games.d20.chapters.heroes.classes import STANCE_GUARDS
from gamenight.games.d20.model.heroes import sheet
from gamenight.games.d20.state.house_rules import Aid, HouseRules, Strike
from gamenight.games.d20.state.terms import HeroClass, PowerId

SPECIALTIES: dict[HeroClass, str] = {
    "fighter": "Melee damage",
    "dwarf": "Defending",
    "elf": "Archery",
    "wizard": "Damage spells",
    "cleric": "Team player",
    "paladin": "Champion battler",
}
AIDS = {
    "shield_wall": "Free action: +{} to every hero's armor class through the monsters' next turn.",
    "stone_stance": "Free action: take {}% less damage, and guard "
    f"{STANCE_GUARDS} more times, through the monsters' next turn.",
    "heal": "Free action: one hero, even a fallen one, regains {}% of their maximum.",
    "inspire": "Free action: an ally sheds all conditions and regains {} use of their first power.",
    "dawn_hymn": "Your action: every hero, even a fallen one, regains {}% of their maximum.",
}
TWISTS = {"ordeal": "you regain half the damage", "judgement": "no ego can shrug it off"}


def talent_text(house: HouseRules, hero_class: HeroClass) -> str:
    talents = house.talents
    text = {
        "fighter": "After a kill, make one more basic attack, once a turn.",
        "dwarf": f"Take {counted(talents.guards, 'attack')} a round in an ally's place.",
        "elf": "",
        "wizard": "Spells attack the save, and a miss still deals half damage.",
        "cleric": f"Each turn, bless an ally: +{talents.blessing} to their next attack.",
        "paladin": f"Challenge one foe: it must attack you, and you deal d{talents.challenge_die}s "
        "or better to it.",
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
