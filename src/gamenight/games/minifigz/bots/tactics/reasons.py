"""The tactician's reasons, in words for a player who asked what it would do."""

from gamenight.core import listed, percent
from gamenight.games.minifigz.bots.tactics.manoeuvres import Manoeuvre
from gamenight.games.minifigz.model.attacking.combat import Strike
from gamenight.games.minifigz.model.figures.roster import riders_of
from gamenight.games.minifigz.model.kits.profile import profile
from gamenight.games.minifigz.state.battle import Battle, Figure
from gamenight.games.minifigz.state.kit import Stat

STAY_PUT = "Finish moving. The rest are best where they stand, and standing still keeps their aim."
KEEP_POWER = "Take the attack. It is too weak to be worth a disposable power."
_GAINS = {
    "advance": "it closes with the enemy",
    "safety": "it is safer there",
    "prospect": "it sets up a better attack next turn",
    "flag": "it goes for the flag",
    "ram": "it rams whoever does not jump clear",
    "scrounge": "it picks up a better gadget on the way",
}


def for_order(move_first: bool, attack_first: bool) -> str:
    move = "first, to charge before the enemy can" if move_first else "last, to see where they go"
    attack = "first, since the dead do not strike back"
    if not attack_first:
        attack = "last, so that they may step into range before you act"
    return f"Move {move}. Attack {attack}."


def for_move(battle: Battle, mover: Figure, best: Manoeuvre, stay: Manoeuvre) -> str:
    """Names the two parts of the score that gain most over standing still."""
    words = dict(_GAINS)
    target = best.outcome.target
    if target:
        words["charge"] = f"it charges {target.name} for +1"
        words["attack"] = f"it can attack {target.name} from there"
        if best.outcome.ambush:
            words["attack"] = f"it can strike first if {target.name} comes on"
    gains = {part: gain - stay.gains.get(part, 0.0) for part, gain in best.gains.items()}
    parts = sorted((p for p in gains if p in words and gains[p] > 0), key=lambda p: -gains[p])
    main = [words[part] for part in parts[:2] if gains[part] > gains[parts[0]] / 4]
    risk = ", which is worth the opportunity attack" if "provokes" in gains else ""
    who = mover if mover.reach else riders_of(battle, mover)[0]
    return f"Move {who.name}: {listed(main) or 'it is as good a place as any'}{risk}."


def for_attack(strike: Strike) -> str:
    figures, plans, target, chances = strike
    hurt = f"{percent(1 - chances.ways[0] / chances.falls, places=0)} to take a block"
    odds = f"{percent(chances.kill, places=0)} to kill"
    if target.blocks > 1:
        odds = f"{hurt} and {odds}" if chances.kill else hurt
    if len(figures) > 1:
        who = listed(figure.name for figure in figures)
        return f"Team up {who} on {target.name}: {odds}, more than they would do apart."
    why = "the most harm that it can do" if target.penny else f"before {target.name} can act"
    return f"Attack {target.name} with {figures[0].name} ({plans[0].label}): {odds}, {why}."


def for_power(figure: Figure, stat: Stat, target: Figure | None) -> str:
    why = f"it will do most against {target.name}" if target else "this attack is a real threat"
    return f"Spend {figure.name}'s disposable power on {stat}: {why}."


def for_letting_go(figure: Figure) -> str:
    return f"Let it go. {figure.name} can do more with its action than strike now."


def for_mounting(figure: Figure, mount: Figure) -> str:
    return f"Put {figure.name} on {mount.name}: a rider attacks from above, at +1."


def for_dismounting(figure: Figure, mount: Figure) -> str:
    return f"Get {figure.name} off {mount.name}: it will reach the fight sooner on foot."


def for_dropping(figure: Figure, item: int) -> str:
    name = profile(figure.kit).kit.items[item].name
    return f"Drop {figure.name}'s {name}: it is no help against these enemies, and only slows it."


def for_fetching(steed: Figure, walker: Figure) -> str:
    return f"Bring {steed.name} to {walker.name}, who can get on in the second phase."


def for_waiting(figure: Figure) -> str:
    return f"Do nothing with {figure.name}: it has no good attack, and no better place to be."
