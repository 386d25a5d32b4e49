"""A human GM hands the computer the monsters, or a hero."""

from gamenight.core import COMPUTER_GM
from gamenight.games.d20.game import GAME
from tests.games.d20.scenes import MONSTERS_FIRST, Scene, refused
from tests.games.d20.story.campaign import playing


def computer_plays(scene):
    """The types of the commands that it sends before it needs a person."""
    sent = []
    while GAME.bots.due(scene.state) is not None:
        command = GAME.bots.choose(scene.state, scene.random.randrange)
        scene.do(COMPUTER_GM, command)
        sent.append(command.type_name())
    return sent


def hand_over(scene, *names):
    for name in names:
        scene.gm("hand_over_hero", hero=scene.hero(name).id)


def test_it_moves_the_monsters_and_leaves_the_hidden_and_the_ending_to_the_gm():
    scene = Scene("elf").add(hp=1, dice=0).add("Lurker", placing={"hidden": True})
    scene.start(MONSTERS_FIRST)
    assert computer_plays(scene) == []
    with refused("Only the host"):
        scene.by("elf", "hand_over_monsters")
    scene.gm("hand_over_monsters")
    assert computer_plays(scene) == ["monsters_attack"]
    assert [blow.source for blow in scene.state.blows] == ["Orc"]
    scene.defend("elf", [20])
    scene.attack("elf", [20, 1, 1])
    assert computer_plays(scene) == []
    assert scene.state.fight and scene.monster(1).hidden


def test_it_starts_each_round_until_the_gm_takes_the_monsters_back():
    scene = Scene("elf").add(dice=0).start()
    scene.gm("hand_over_monsters")
    scene.by("elf", "pass_turn")
    computer_plays(scene)
    scene.defend("elf", [20])
    scene.gm("pause_computer")
    assert computer_plays(scene) == []
    scene.by("elf", "pause_computer", paused=False)
    assert GAME.bots.choose(scene.state, None).type_name() == "next_round"
    scene.gm("hand_over_monsters", computer=False)
    assert computer_plays(scene) == []


def test_its_cleric_heals_the_fallen_and_blesses_a_person_before_striking():
    scene = Scene("cleric", "dwarf", "fighter").add()
    scene.correct("fighter", hp=0)
    with refused("not your hero"):
        scene.by("dwarf", "hand_over_hero", hero=scene.hero("cleric").id)
    hand_over(scene, "cleric", "dwarf")
    scene.gm("pause_computer")
    scene.start()
    scene.gm("pause_computer", paused=False)
    assert computer_plays(scene) == ["use_power", "bless", "attack", "attack"]
    assert scene.hero("fighter").hp and scene.hero("fighter").blessed
    assert not scene.hero("fighter").turn.acted


def test_its_dwarf_guards_at_once_and_a_persons_dwarf_is_given_time_to():
    def attacked(played):
        scene = Scene("dwarf", "wizard").add().start(MONSTERS_FIRST)
        hand_over(scene, played)
        scene.assault(scene.order("wizard"))
        return GAME.bots.choose(scene.state, None).type_name(), GAME.bots.due(scene.state)

    assert attacked("dwarf") == ("guard", 0.3)
    assert attacked("wizard") == ("roll_all", 5)


def test_a_question_for_a_hero_who_is_handed_over_is_open_to_all():
    game = playing("### A\n> Here.\n\n- Ask: What was taken?\n").go_on()
    with refused("for another player"):
        game.by(1, "answer_question", text="a key")
    game.gm("hand_over_hero", hero=game.state.progress.question.hero)
    game.by(1, "answer_question", text="a key")
    assert not game.state.progress.question
