from msgspec.structs import replace

from gamenight.core import WATCHER, Number, Text
from gamenight.games.d20.game import GAME
from gamenight.games.d20.model.house_rules_file import standard_house_rules, write_house_rules
from gamenight.games.d20.model.monsters.bestiary import Kind, invent
from gamenight.games.d20.model.story.scenes import every_beat
from gamenight.games.d20.state import Effect, Encounter, Note
from tests.games.d20.scenes import GEESE
from tests.harness.driver import Driver

# Numbers near those of real play, so that fights are fought out.
LIKELY = {
    "count": 3,
    "size": 3,
    "level": 3,
    "arrives": 2,
    "round": 3,
    "dice": 4,
    "die": 8,
    "hp": 40,
}
MONSTER_LINES = ("2 candle rats; Zog, hidden, note: {}", "ego ogre, poison, arrives later")
THING_LINES = (
    "40 silver",
    "{}, +1 attack, +2 damage",
    "Coat, +1 armor, -1 checks",
    "2 draughts, heals 1d8, cures",
    "Oil, +2 save, 2 uses",
)
WEIGHTS = {
    **dict.fromkeys(("attack", "defend", "use_power", "guard", "bless", "challenge"), 4),
    **dict.fromkeys(("claim_class", "start_fight", "next_round", "monsters_attack"), 10),
    **dict.fromkeys(("recover", "death_check", "monster_recovery"), 6),
    **dict.fromkeys(("end_fight", "retire_hero", "sit_out", "remove_encounter"), 0.25),
    **dict.fromkeys(("check", "swap_scores", "describe_hero", "add_note", "edit_note"), 0.3),
    **dict.fromkeys(("hand_over", "drop_thing", "correct_thing"), 0.1),
    "use_thing": 4,
    "set_scene": 0.3,
    "go_on": 10,
    **dict.fromkeys(("open_scene", "paste_adventure", "correct_memory", "correct_answer"), 0.3),
    "move_scene": 0.3,
    "new_campaign": 0.05,
    "read_on": 10,
    **dict.fromkeys(("take_gm_chair", "leave_gm_chair"), 0.01),
    **dict.fromkeys(("hand_over_hero", "set_pace", "dismiss_companion"), 0.05),
}


def texts_in_sight(state):
    """With the ids of the pictures."""
    shared = [note for note in state.notes if not note.secret]
    return {
        state.stage.name if state.fight else "",
        *(monster.name for monster in state.stage.monsters if monster.in_sight),
        *(monster.picture for monster in state.stage.monsters if monster.in_sight),
        *(text for note in shared for text in (note.title, note.text, note.picture)),
        state.scene.title,
        state.scene.text,
        *(told.text for told in state.progress.told),
        state.scene.picture,
    }


def is_the_gm(state, seat):
    """By the table's option, since the seat's role is what is being tested."""
    return seat.runs_table and state.options.gm == "host"


def prepared(state):
    return state.house, [replace(scene, played=False) for scene in state.encounters]


class D20Driver(Driver):
    tables = (
        {"sample": False},
        {"adventure": GEESE},
        {"adventure": GEESE, "options": {"shrug": "effects"}},
        {"adventure": GEESE, "players": 2, "options": {"gm": "computer"}},
    )
    bots_join_in = True

    never_offered = frozenset({"roll_damage"})  # It needs a GM with real dice.
    # fmt: off
    once = frozenset({
        "attack", "bless", "death_check", "end_fight", "end_heroes_turn", "monsters_attack",
        "new_campaign", "next_round", "next_session", "pass_turn", "recover", "roll_all",
        "start_fight", "take_breather", "use_power", "use_thing", "hand_over", "drop_thing",
        "go_on", "open_scene", "play_step", "skip_step", "settle_step", "take_choice",
        "answer_question", "skip_question",
    })
    # fmt: on

    def __init__(self):
        self.play = None
        self.known = set()

    def weight(self, play, seat, offer):
        if offer.command.get("paused"):
            return 0.05
        return WEIGHTS.get(offer.command["type"], 1)

    def fill(self, play, seat, offer, random):
        if play is not self.play:
            self.play = play
            self.known = set()
        self.known |= texts_in_sight(play.state)
        command = super().fill(play, seat, offer, random)
        if command["type"] == "correct_hero" and random.random() < (
            0.2 if play.state.fight else 0.6
        ):
            return {"type": "correct_hero", "hero": command["hero"], "health": "dead"}
        if command["type"] == "monsters_attack" and random.random() < 0.7:
            command["attacks"] = self.assignments(play, random)
        return command

    def assignments(self, play, random):
        special = {monster.id for monster in play.state.stage.monsters if monster.has_special}
        plan = {attack.monster: attack for attack in play.view(play.host).gm.plan}
        return [
            replace(attack, special=monster in special, big=random.random() < 0.5)
            for monster, attack in plan.items()
        ]

    def fill_blank(self, play, seat, offer, blank, random):
        if offer.command["type"] == "paste_adventure":
            return GEESE
        if blank.field == "spoilers":
            return True
        if blank.field == "toml":
            rest = replace(standard_house_rules().rest, breathers=random.randint(0, 5))
            return write_house_rules(replace(standard_house_rules(), rest=rest))
        if blank.field == "line":
            lines = MONSTER_LINES if offer.command["type"] == "add_monster_line" else THING_LINES
            return random.choice(lines).format(f"word{random.randrange(10**9):09}")
        if isinstance(blank, Text):
            return f"word{random.randrange(10**9):09}"
        if isinstance(blank, Number) and blank.field in LIKELY and random.random() < 0.95:
            return random.randint(blank.low, min(blank.high, LIKELY[blank.field]))
        return super().fill_blank(play, seat, offer, blank, random)

    def scramble(self, state, seat, random):
        if is_the_gm(state, seat):
            return False

        def stranger(**placing):
            monster = invent(state.house, Kind("Stranger", random.randint(0, 9)))
            marks = {"id": f"x{random.random()}", "conditions": ["stunned"], "picture": "other"}
            return replace(monster, **marks, **placing)

        stage = state.stage
        stage.monsters = [
            replace(monster, notes="other", special="other", inflicts="weakened")
            for monster in stage.monsters
            if monster.in_sight
        ]
        for placing in random.sample([{"hidden": True}, {"arrives": 1}] * 2, random.randint(0, 3)):
            stage.monsters.insert(random.randint(0, len(stage.monsters)), stranger(**placing))
        stage.effects = [Effect("e", "Other", 1, True, 9, 1, 6, "none")] * random.randint(0, 1)
        stage.notes = "other"
        if not state.fight:
            stage.name = "other"
        progress = state.progress
        places = {place.scene for place in (progress.at, progress.back) if place}
        state.encounters = [scene for scene in state.encounters if scene.id in places]
        for scene in state.encounters:
            scene.notes = "other"
            scene.monsters = [stranger() for _ in scene.monsters]
            for beat in every_beat(scene):
                beat.text = "other"
        state.encounters.append(
            Encounter("other", "Other", monsters=[stranger()], text="other", picture="other")
        )
        progress.remembered = ["other"]
        progress.answers = []
        state.adventure = replace(state.adventure, evenings=[], heroes=[], treasure=[])
        state.saved = [stranger()]
        state.pasted = {}
        state.notes = [note for note in state.notes if not note.secret]
        state.notes.insert(
            0, Note("n", "Other", "other", seat.id, "GM", secret=True, picture="other")
        )
        return True

    def secrets(self, state, seat):
        if is_the_gm(state, seat):
            return []
        places = [state.stage, *state.encounters]
        monsters = [*state.saved, *(monster for place in places for monster in place.monsters)]
        beats = [beat for place in places for beat in every_beat(place)]
        names = [
            *(place.name for place in state.encounters if not place.played),
            *(monster.name for monster in monsters),
            *(e.name for place in state.encounters if not place.played for e in place.effects),
            *(effect.name for effect in state.stage.effects if not effect.repeats),
        ]
        texts = {
            *(name for name in names if name.startswith(("word", "Gander"))),
            *(each.notes for each in (*places, *monsters)),
            *(each.picture for each in (*places, *monsters, *state.notes)),
            *(place.text for place in places if not place.played),
            *(beat.text for beat in beats if beat.kind in ("note", "remember")),
            *(text for note in state.notes if note.secret for text in (note.title, note.text)),
        }
        return texts - self.known - texts_in_sight(state) - {""}

    def invariants(self, before, seat, command, after):
        is_defeat = after.progress.defeats > before.progress.defeats
        has_results = before.progress.told != after.progress.told
        if command["type"] in ("start_fight", "end_fight") and not (is_defeat or has_results):
            assert [hero.hp for hero in after.heroes] == [hero.hp for hero in before.heroes]
        if not seat.is_host:
            assert prepared(after) == prepared(before)

    def step_kinds(self, state):
        rolls = {roll.command for roll in GAME.view(state, WATCHER).rolls}
        rolls |= {kind for kind in ("question", "vote") if getattr(state.progress, kind)}
        return sorted(rolls | ({f"{state.fight.step}_turn"} if state.fight else set()))


DRIVER = D20Driver()
