"""What the floor says to roll, read as a player reads it and compared with the real dice."""

import re
from itertools import product

import pytest

from gamenight.games.minifigz.chapters.floor.called_attack import ReportAttack
from gamenight.games.minifigz.model.attacking.calls import call_for
from gamenight.games.minifigz.model.attacking.combat import NAMELESS, prepare
from gamenight.games.minifigz.model.attacking.damage import blocks_lost, roll_attack
from gamenight.games.minifigz.model.attacking.swings import Plan, Swing, SwingDice
from gamenight.games.minifigz.state.battle import Rules, Toggles, Use
from tests.games.minifigz.scene import Scene
from tests.harness.play import ScriptedContext

FACES = range(1, 7)
EVERY_MARGIN = [(face, 1) for face in FACES] + [(1, face) for face in FACES[1:]]


def hits(text, mine, theirs):
    if "cannot" in text:
        return text.startswith("You cannot miss.")
    if found := re.match(r"You hit unless they beat your die by (\d) or more\.", text):
        return theirs - mine < int(found[1])
    if found := re.match(r"Beat their die by (\d)( or more)?\.", text):
        return mine - theirs >= int(found[1])
    assert text.startswith("Match or beat their die.")
    return mine >= theirs


def weapons_in(call):
    """For each roll to hit: its sentence, how many dice a hit rolls, and what they come to."""
    for hit in call.hits:
        words = hit.text if hit.weapon else " ".join(call.harm)
        count = re.search(r"(\d+) dice", words)
        bonus = re.search(r"\+ (\d+)", words)
        repeats = re.search(r", (twice|(\d) times)$", hit.weapon)
        reading = (min if "lower" in words else sum, int(bonus[1]) if bonus else 0)
        for _ in range(int(repeats[2] or 2) if repeats else 1):
            yield hit.text, int(count[1]) if count else None, *reading


def loss(harm, total, blocks):
    lost = 0
    for sentence in harm:
        count = re.search(r"takes (\d+) block", sentence)
        amount = int(count[1]) if count else blocks
        if found := re.search(r"(\d+) or more (takes|knocks it down)", sentence):
            step, base = int(found[1]), amount
            lost = amount if total >= step else lost
        elif sentence == "Every 4 more takes another.":
            lost = min(blocks, base + (total - step) // 4) if total >= step else lost
        elif sentence.startswith("Any hit"):
            lost = amount
        else:
            assert sentence == "No hit can hurt it."
    return lost


def assert_call_is_true(call, plans, armor, blocks, rules):
    """Plays every fall of the dice twice: by the sentences alone, and by the rules."""
    rolls = [roll for plan in plans for roll in plan.rolls]
    falls = []
    for roll, (text, count, combine, bonus) in zip(rolls, weapons_in(call), strict=True):
        dice = 2 if roll.keep_lower else roll.dice
        assert count in (dice, None)
        damage = {(sum(faces), min(faces)): faces for faces in product(FACES, repeat=dice)}
        falls.append(
            [
                ((*pair, *faces), combine(faces[: count or 1]) + bonus if faces else None)
                for pair in EVERY_MARGIN
                for faces in (damage.values() if hits(text, *pair) else [()])
            ]
        )
    endings = set()
    for fall in product(*falls):
        ctx = ScriptedContext(None, (), 0, [face for faces, _ in fall for face in faces])
        ctx.listening = False
        damage, _ = roll_attack(ctx, plans, (NAMELESS, NAMELESS), NAMELESS, real=False)
        totals = [total for _, total in fall if total is not None]
        lost = loss(call.harm, sum(totals), blocks) if totals else 0
        assert (ctx.script, lost) == ([], blocks_lost(damage, armor, blocks, rules)), (call, fall)
        endings.add(("down" if lost == blocks else "survived" if damage else "missed", lost))
    assert {(each.result, each.blocks_lost) for each in call.endings} == endings


def check(roll, armor, blocks, rules):
    plans = [Plan((), None, (Swing("axe", "melee", (), (), (), roll),), (roll,), ())]
    assert_call_is_true(call_for(plans, ["A"], armor, blocks, rules), plans, armor, blocks, rules)


@pytest.mark.parametrize("net", range(-7, 8))
def test_every_margin_to_hit(net):
    check(SwingDice(net, 1, 0, False), 0, 1, Rules())


@pytest.mark.parametrize(("dice", "keep_lower"), [(1, False), (1, True), (2, False), (4, False)])
def test_every_sort_of_damage(dice, keep_lower):
    for bonus, armor, blocks, rule in product((0, 1, 7), (0, 2, 5), (1, 2, 9), ("several", "one")):
        check(SwingDice(-5, dice, bonus, keep_lower), armor, blocks, Rules(blocks=rule))


BOTH = {"uses": (Use(0), Use(1))}


@pytest.mark.parametrize(
    ("red", "blue", "asked", "words"),
    [
        (["axe"], "shield", {}, "Beat their die by 1. Then 3 or more knocks it down."),
        (
            ["minifig"],
            "helmet",
            {},
            "Match or beat their die. Then roll 2 dice and keep the lower: "
            "5 or more knocks it down.",
        ),
        (
            ["kung fu"],
            "armor, helmet, +1 armor",
            {},
            "Match or beat their die. No hit can hurt it.",
        ),
        (
            ["rifle, +4 attack, +2 damage"],
            "minifig",
            {},
            "You cannot miss. Any hit knocks it down.",
        ),
        (["bow"], "+6 defense", {}, "You cannot hit."),
        (
            ["big fig, big weapon 2d"],
            "3 blocks",
            {},
            "Match or beat their die. Then add up 2 dice: 4 or more takes 1 block. "
            "8 or more takes 2 blocks. 12 or more knocks it down.",
        ),
        (
            ["knife, knife"],
            "armor",
            BOTH,
            "Knife, twice Match or beat their die. A hit does 1 die. "
            "Then add up all the damage: 5 or more knocks it down.",
        ),
        (["axe, pistol"], "shield, 2 blocks", BOTH | {"toggles": Toggles(charged=True)}, ""),
        (["halberd", "minifig"], "armor, 3 blocks", {}, ""),
        (["bow", "axe, +5 attack, +4 damage"], "+5 defense, 2 blocks", {}, ""),
    ],
)
def test_real_kits(red, blue, asked, words):
    attackers = dict(zip("AB", ((kit,) for kit in red), strict=False))
    scene = Scene(attackers, {"D": (blue,)}, floor=True)
    attack = scene.strike("+".join(attackers), "D", **asked)
    shown = scene.preview(scene.host, ReportAttack(attack.attackers, attack.target))
    said = [part for hit in shown.call.hits for part in (hit.weapon, hit.text) if part]
    assert not words or " ".join(said + shown.call.harm) == words
    option = shown.aimed.attack
    plans = prepare(scene.state, option.attackers, scene["D"]).plans
    assert_call_is_true(shown.call, plans, option.odds.needs - 4, scene["D"].blocks, Rules())
