from dataclasses import fields
from functools import partial
from random import Random

import msgspec
import pytest

from gamenight import bots as public
from gamenight.core import BOT, Context, Forbidden, Malformed, Refusal
from gamenight.games.minifigz.bots.own import OwnBot
from gamenight.games.minifigz.bots.seating import BOTS
from gamenight.games.minifigz.bots.spender import Spender
from gamenight.games.minifigz.bots.suggest import SuggestionRequest, suggest
from gamenight.games.minifigz.chapters.computer import HurryBots, PauseBots, SetBot
from gamenight.games.minifigz.chapters.play.actions import DoNothing, Drop
from gamenight.games.minifigz.chapters.play.initiative import EndPhase
from gamenight.games.minifigz.chapters.play.mounts import GetOn
from gamenight.games.minifigz.chapters.play.moving import Move
from gamenight.games.minifigz.chapters.play.powers import AskFirst, SpendPower
from gamenight.games.minifigz.chapters.refereeing.disputes import RollOff
from gamenight.games.minifigz.chapters.refereeing.options import SetRules
from gamenight.games.minifigz.chapters.refereeing.progress import SkipTo
from gamenight.games.minifigz.chapters.setup.sides import AddSide, AssignSide
from gamenight.games.minifigz.chapters.setup.starting import Start
from gamenight.games.minifigz.game import GAME
from gamenight.games.minifigz.state.army import Army, Squad
from gamenight.games.minifigz.state.battle import Battle, Rules
from gamenight.lab.minifigz.match import LAB_RULES, play, play_out, record, set_up_match
from tests.games.minifigz.driver import MENAGERIE, assert_no_overlap, assert_walks_are_legal
from tests.games.minifigz.scene import Scene, piece

FAR = {"Far": ("minifig", 55, 35)}


def army(*kits):
    return Army("Test", tuple(Squad(f"Figure {n}", 1, kit) for n, kit in enumerate(kits)))


MIXED = army("hero, sword, 2 blocks, disposable", "mounted, lance", "spear, shield", "bow", "rifle")


def fight(armies, bots, seed=1, field="open", rules=LAB_RULES):
    makers = [BOTS.get(bot, bot) for bot in bots]
    return play_out(armies, field, makers, Random(seed).randrange, Random(-seed).randrange, rules)


@pytest.mark.parametrize(
    ("bots", "field", "rules"),
    [
        (("random", "rusher"), "ruins", {"opportunity": "any"}),
        (("tactician", "random", "cadet"), "random", {"morale": True}),
        (("veteran", "rusher"), "hill", {"goal": "hold"}),
    ],
)
def test_bots_send_only_legal_commands_and_change_nothing_themselves(bots, field, rules):
    random = Random(5)
    menagerie = msgspec.convert(MENAGERIE, Army)
    rules = Rules(turn_limit=8, **rules)
    battle = set_up_match([menagerie] * len(bots), field, random.randrange, rules)
    ctx, players = Context(random.randrange), [BOTS[bot](random.randrange) for bot in bots]
    saved = msgspec.json.encode(battle)
    for _ in play(battle, players, ctx):
        assert_walks_are_legal(msgspec.json.decode(saved, type=Battle), ctx.entries)
        assert_no_overlap(battle)
        GAME.check(battle)
        ctx.entries = []
        saved = msgspec.json.encode(battle)
        if battle.phase == "attack" and not battle.step and random.random() < 0.2:
            BOTS["tactician"](random.randrange).decide(battle, battle.active)
            assert msgspec.json.encode(battle) == saved
    assert battle.phase == "over"


@pytest.mark.parametrize(
    ("red", "blue"),
    [
        (("horse",), ("minifig",)),
        (("fistproof",), ("fistproof",)),
        (("move 0, bow",), ("move 0", "$0")),
        (("car", "horse and cart", "crossbow"), ("old tank, +10 armor, 20 blocks",)),
    ],
)
def test_odd_armies_are_played_to_an_end(red, blue):
    for bots in (("tactician", "rusher"), ("random", "tactician")):
        assert fight([army(*red), army(*blue)], bots, rules=Rules(turn_limit=6)).turns <= 6


def test_a_recorded_battle_is_the_one_that_was_played():
    armies = [MIXED, MIXED]
    bots = ("rusher", "rusher")
    dice = Random(1).randrange
    bot_random = Random(-1).randrange
    battle = set_up_match(armies, "open", dice)
    frames = list(record(battle, [BOTS[bot] for bot in bots], dice, bot_random))
    result = fight(armies, bots)
    assert len(frames) == result.commands + 1
    assert tuple(side.standing for side in frames[-1][0].sides) == result.survivors


def test_the_tactician_beats_the_rusher():
    results = [fight([MIXED] * 2, ("tactician", "rusher"), seed, "village") for seed in range(8)]
    assert sum(result.winner == 0 for result in results) > 4


def advice(scene):
    seat = scene.seats[scene.view(scene.host).step.side if scene.state.step else scene.state.active]
    found = suggest(scene.state, seat, SuggestionRequest())
    assert found.reason.endswith(".")
    return found


def follow(scene):
    return scene.do(scene.host, advice(scene).command)


def test_the_rusher_holds_to_shoot_and_otherwise_closes():
    scene = Scene(
        {"A": ("bow", 10, 10), "B": ("axe", 10, 20)}, {"D": ("bow", 20, 10)}, phase="move"
    )
    rusher = BOTS["rusher"](None)
    scene.do(scene.host, rusher.decide(scene.state, 0))
    assert (scene["B"].x > 13, rusher.decide(scene.state, 0)) == (True, EndPhase(0))


def test_the_tactician_holds_still_to_shoot():
    scene = Scene({"A": ("crossbow", 10, 10)}, {"D": ("hatchet, armor", 22, 10)}, phase="move")
    assert advice(scene).command == EndPhase(0)


def test_the_tactician_kills_the_enemy_that_has_yet_to_act():
    scene = Scene({"A": ("bow", 10, 10)}, {"D": ("bow", 18, 10), "E": ("bow", 10, 19)})
    scene["D"].penny = True
    found = advice(scene)
    assert found.command.target == scene.id("E")
    assert found.reason == "Attack E with A (bow): 29% to kill, before E can act."


def test_the_tactician_teams_up_against_armor():
    red = {"A": ("axe", 10, 10), "B": ("axe", 13, 10)}
    scene = Scene(red, {"D": ("sword, armor, helmet, +2 armor", 11.5, 10)})
    assert len(advice(scene).command.attackers) == 2


def test_the_tactician_charges_an_archer():
    scene = Scene({"A": ("axe", 10, 10)}, {"D": ("bow", 16.5, 10)}, phase="move")
    follow(scene)
    assert scene["A"].charged == (scene.id("D"),)


def test_the_tactician_takes_a_hill():
    hill = [piece("hill", 10, 12, 5)]
    scene = Scene({"A": ("bow", 10, 9)}, {"D": ("hatchet, armor", 22.9, 12)}, pieces=hill)
    scene["D"].penny = True
    follow(scene)
    assert scene.target("A", "D").sighting.above


def test_the_tactician_does_not_run_from_a_deadly_opportunity_attack():
    scene = Scene({"A": ("axe", 10, 10)}, {"D": ("halberd, +2 attack", 11.5, 10)}, phase="move")
    follow(scene)
    assert scene.state.step is None


def test_the_tactician_scrounges_mounts_and_rams():
    scene = Scene({"A": ("minifig", 10, 10), "B": ("rifle", 10, 13)}, FAR)
    scene.by("B", Drop, 0)
    scene["B"].penny = True
    assert advice(scene).command.take == scene.state.dropped[0].id
    scene = Scene({"A": ("spear", 10, 10), "H": ("horse", 12, 10)}, FAR)
    assert advice(scene).command == GetOn(0, 1)
    crowd = {name: ("bow, 4x rock", 14 + n, 10) for n, name in enumerate("DEF")}
    scene = Scene({"T": ("modern tank, +3 armor", 10, 10)}, crowd, phase="move")
    assert any(entry.kind == "ram" for entry in follow(scene))


def test_the_tactician_leaves_a_mount_that_holds_it_back_and_stays_off():
    scene = Scene({"A": ("mounted, spear, move 2", 10, 10), "B": ("minifig", 50, 30)}, FAR)
    scene["B"].penny = True
    follow(scene)
    assert scene["A"].riding is None
    scene.do(scene.host, SkipTo("attack", turn=2))
    scene["B"].penny = True
    assert isinstance(advice(scene).command, Move)


@pytest.mark.parametrize(("enemy", "drops"), [("laser rifle", True), ("bow", False)])
def test_the_tactician_drops_a_shield_that_is_no_help(enemy, drops):
    scene = Scene({"A": ("axe, shield", 10, 10)}, {"D": (enemy, 50, 10)}, phase="move")
    assert (advice(scene).command == Drop(0, 1)) == drops


def test_the_tactician_does_not_back_away_from_a_longer_range():
    scene = Scene({"A": ("bow", 10, 10)}, {"D": ("rifle", 30, 10)}, phase="move")
    follow(scene)
    assert scene["A"].x > 10


@pytest.mark.parametrize("bot", [BOTS["tactician"], Spender])
def test_a_bot_spends_a_power_to_dodge_a_ram(bot):
    scene = Scene({"A": ("car", 10, 10)}, {"D": ("3x rock, disposable", 15, 10)}, phase="move")
    scene.do(scene.seats[1], bot(None).decide(scene.state, 1))
    scene.move("A", 25, 10, dice=[])
    assert bot(None).decide(scene.state, 1) == SpendPower(1, "move")


def test_the_tactician_spends_a_power_to_live():
    scene = Scene({"A": ("halberd", 10, 10)}, {"D": ("sword, disposable", 11.5, 10)})
    scene.by("D", AskFirst, True)
    scene.attack("A", "D", [])
    assert advice(scene).command.stat in ("defense", "armor")


def test_the_tactician_goes_for_the_flag():
    scene = Scene({"A": ("bow", 30, 14)}, {"D": ("bow", 3, 3)}, phase="move", goal="hold")
    assert "flag" in advice(scene).reason
    follow(scene)
    assert scene["A"].y >= 17


def test_only_the_side_to_act_gets_a_suggestion():
    scene = Scene({"A": ("bow", 10, 10)}, FAR)
    with pytest.raises(Forbidden):
        suggest(scene.state, scene.seats[1], SuggestionRequest())


def test_a_bot_answers_a_retreat_on_my_move_and_play_goes_on():
    red = {"A": ("3 blocks", 10, 10), "B": ("minifig", 5, 30)}
    scene = Scene(red, {"D": ("sword", 11.5, 10)}, phase="move")
    scene.do(scene.seats[1], SetBot(1, "tactician"))
    assert GAME.bots.due(scene.state) is None
    assert [entry.text for entry in scene.move("A", 4, 10)] == ["Red A tries to get away."]
    assert GAME.bots.due(scene.state) > 0
    scene.do(BOT, GAME.bots.choose(scene.state, Random(1).randrange))
    assert (scene["A"].x, scene["D"].penny, scene.state.active) == (4, True, 0)


def test_a_bot_is_paced_hurried_paused_and_taken_back():
    scene = Scene({"A": ("bow", 10, 10)}, FAR)
    due = GAME.bots.due
    scene.do(scene.host, SetBot(0, "rusher"))
    with pytest.raises(Forbidden, match="The computer runs Red"):
        scene.by("A", DoNothing)
    usual = due(scene.state)
    scene.do(scene.host, SetRules(pace="slow"))
    assert due(scene.state) == 2 * usual
    scene.do(scene.host, HurryBots())
    assert due(scene.state) == 0
    GAME.bots.pause(scene.state)
    assert (due(scene.state), scene.view(scene.host).paused) == (None, True)
    scene.do(scene.host, PauseBots(False))
    assert due(scene.state) == 2 * usual
    scene.do(scene.host, SetBot(0, None))
    scene.by("A", DoNothing)
    with pytest.raises(Forbidden):
        scene.do(BOT, DoNothing(1))


@pytest.mark.parametrize(
    ("command", "stays"),
    [
        (RollOff(), True),
        (AddSide(), True),
        (AssignSide(0), True),
        (AssignSide(0, "s0"), False),
        (DoNothing(0), False),
    ],
)
@pytest.mark.parametrize(("pace", "flag"), [(PauseBots(True), "paused"), (HurryBots(), "hurry")])
def test_only_a_move_in_the_game_ends_a_pause_or_a_hurry(pace, flag, command, stays):
    scene = Scene({"A": ("bow", 10, 10)}, FAR)
    scene.do(scene.host, SetBot(1, "rusher"))
    scene.do(scene.host, pace)
    scene.do(scene.host, command)
    assert getattr(scene.state, flag) == stays


def test_pausing_during_a_retreat_adds_nothing_to_the_log():
    scene = Scene({"A": ("minifig", 10, 10)}, {"D": ("sword", 11.5, 10)}, phase="move")
    scene.do(scene.host, SetBot(1, "rusher"))
    scene.move("A", 4, 10)
    assert scene.do(scene.host, PauseBots(True)) == []
    assert scene.state.step and scene.state.paused


def test_setting_up_again_after_an_undo_does_not_leave_the_computer_paused():
    scene = Scene({"A": ("bow", 10, 10)}, FAR, phase="setup")
    scene.do(scene.host, SetBot(1, "rusher"))
    GAME.bots.pause(scene.state)
    scene.do(scene.host, Start())
    assert GAME.bots.due(scene.state) is not None


def test_no_bot_plays_on_the_floor():
    scene = Scene({"A": ("bow",)}, {"D": ("bow",)}, floor=True)
    with pytest.raises(Refusal, match="cannot see the floor"):
        scene.do(scene.host, SetBot(0, "rusher"))


class Brawler(public.Bot):
    def choose(self, turn):
        for figure in turn.ready:
            if attacks := turn.attacks(figure):
                return attacks[0].order
            enemy = min(turn.enemies, key=lambda each: turn.gap(figure, each))
            if turn.can_move(figure):
                assert turn.would_stop_at(figure, figure.x, figure.y) == (figure.x, figure.y)
                return turn.move(figure, enemy.x, enemy.y)
        return turn.ask("rusher")


def test_a_users_own_bot_plays_a_battle():
    assert fight([MIXED, army("minifig")], (partial(OwnBot, Brawler), "random")).winner == 0


def test_the_names_promised_to_a_users_bot_are_these():
    def names(thing):
        return " ".join(name for name in dir(thing) if not name.startswith("_"))

    assert names(public) == "Attack Bot Figure Order Turn"
    assert names(public.Bot) == "attack_first choose move_first"
    assert names(public.Turn(Scene({"A": ("bow",)}, FAR).state, 0, None)) == (
        "ask attacks below can_move enemies finish friends gap move number phase ready side size "
        "spend_power wait would_stop_at"
    )
    assert [" ".join(f.name for f in fields(each)) for each in (public.Figure, public.Attack)] == [
        "id side name kit x y blocks move reach range moved penny powers",
        "attackers target kill throws order",
    ]


@pytest.mark.parametrize(
    ("choose", "why"),
    [
        (lambda self, turn: None, "must return an order"),
        (lambda self, turn: turn.move(turn.enemies[0], 1, 1), "Mine sent Move"),
    ],
)
def test_a_faulty_bot_is_named_with_its_fault(choose, why):
    mine = type("Mine", (public.Bot,), {"choose": choose})
    with pytest.raises(Malformed, match=why):
        fight([MIXED] * 2, (partial(OwnBot, mine), "rusher"))
