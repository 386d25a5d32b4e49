from random import Random

import msgspec
import pytest

from gamenight.core import WATCHER, Context, Roll, Seat
from gamenight.games.d20.adventure.campaigns import ADVENTURES, SAMPLE
from gamenight.games.d20.chapters.corrections import CorrectHero
from gamenight.games.d20.chapters.encounters.edit_monster import EditMonster
from gamenight.games.d20.chapters.fight.owed_rolls import RollAll
from gamenight.games.d20.chapters.fight.rounds import EndFight
from gamenight.games.d20.chapters.story.choices import TakeChoice
from gamenight.games.d20.chapters.story.questions import AnswerQuestion, SkipQuestion
from gamenight.games.d20.chapters.story.scenes import GoOn
from gamenight.games.d20.game import GAME
from gamenight.games.d20.model.heroes.party import standing
from gamenight.games.d20.model.story.cues import cue
from gamenight.games.d20.model.story.scenes import every_beat
from gamenight.games.d20.state import Options, State

GM = Seat("gm", "The GM", "host")
MAX_RUNS = 150


@pytest.fixture(scope="module")
def saved():
    state = GAME.sample(Options(), Context(Random(0).randrange))
    return msgspec.msgpack.encode(state)


def fresh(saved):
    return msgspec.msgpack.decode(saved, type=State)


class Loaded(Context):
    """Every d20 is a 20 or a 1."""

    face = 20

    def _fall(self, sides, count, what, seat, real):
        return Roll(what, sides, [self.face if sides == 20 else 1] * count)


def commands_for(state, luck, random):
    """What follows the story's cue. Only the blows of a fight are left out."""
    coming = cue(state)
    if coming.kind == "fighting":
        if random.random() < luck:
            yield from (EditMonster(each.id, hp=0) for each in state.stage.monsters)
        else:
            yield from (CorrectHero(hero=each.id, hp=0) for each in standing(state))
        yield EndFight()
    elif coming.kind == "rolls":
        yield RollAll()
    elif coming.kind == "vote":
        yield TakeChoice(option=random.choice(state.progress.vote.sources))
    elif coming.kind == "answer":
        yield random.choice([AnswerQuestion("a hat"), SkipQuestion()])
    else:
        yield GoOn()


def play_through(state, seed):
    """Pauses after each of the story's steps."""
    random = Random(seed)
    luck = random.choice((0.3, 0.6, 0.9))
    ctx = Loaded(random.randrange, listening=False)
    for _ in range(2000):
        ctx.face = 20 if random.random() < luck else 1
        for command in commands_for(state, luck, random):
            GAME.act(state, GM, command, ctx)
        yield
        if state.progress.ending:
            return
    raise AssertionError(f"The story goes round in a circle at “{state.scene.title}”")


def test_every_scene_and_ending_can_be_reached(saved):
    scenes = fresh(saved).encounters
    unseen = {scene.name for scene in scenes}
    endings = {beat.text for scene in scenes for beat in every_beat(scene) if beat.kind == "ending"}
    assert len(endings) > 1
    missing = {*endings}
    for seed in range(MAX_RUNS):
        state = fresh(saved)
        for _ in play_through(state, seed):
            assert not any("{" in each.text for each in (state.scene, *state.progress.told))
        assert (state.session, state.progress.ending in endings) == (6, True)
        unseen -= {visit.title for visit in state.progress.trail}
        missing.discard(state.progress.ending)
        if not unseen and not missing:
            return
    assert (unseen, missing) == (set(), set())


def test_players_are_never_sent_what_lies_ahead(saved):
    state = fresh(saved)
    for step, _ in enumerate(play_through(state, seed=1)):
        if step % 10 == 0:
            sent = msgspec.json.encode(GAME.view(state, WATCHER)).decode()
            ahead = [scene.text for scene in state.encounters if not scene.played]
            notes = [each.notes for each in (*state.encounters, *state.adventure.evenings)]
            starts = [text.partition("\n")[0][:60] for text in (*ahead, *notes) if text]
            assert [start for start in starts if start in sent] == []


def test_the_gm_is_sent_one_session_of_it_in_full(saved):
    state = fresh(saved)
    gm = GAME.view(state, GM).gm
    assert {scene.session for scene in gm.encounters} == {1}
    assert len(gm.story.scenes) == len(state.encounters) > 50
    assert len(msgspec.json.encode([gm.encounters, gm.story])) < len(saved) / 4


def test_it_is_all_understood_and_written_back_whole(saved):
    ctx = Context(Random(0).randrange)
    state = GAME.setup(Options(), ctx)
    assert ADVENTURES.read(state, ADVENTURES.shipped[SAMPLE], {}, ctx).notes == []
    written = ADVENTURES.page(state, "").text()
    again = GAME.setup(Options(), ctx)
    assert ADVENTURES.read(again, written, {}, ctx).notes == []
    assert [scene.steps for scene in again.encounters] == [each.steps for each in state.encounters]
    assert ADVENTURES.page(again, "").text() == written
