"""A table whose GM is the computer, through the real table."""

import pytest
from msgspec import Raw

from gamenight.lab.d20.campaign import as_people_would, shipped_campaign
from gamenight.lab.d20.fights import seeded
from gamenight.table import encode
from tests.games.d20.computer.goose import GOOSE
from tests.games.d20.computer.tables import Person, open_table, serve
from tests.games.d20.scenes import refused

AHEAD = ("GMNOTE", "FLAG", "MONSTERNOTE", "LURKER", "LATER")


@pytest.fixture
def play(tmp_path):
    """Runs `story(ann)`, for the host of a new table who has claimed the fighter."""

    def run(story, text=GOOSE):
        async def begin(tables):
            ann = await open_table(tables, text)
            await ann.claim("Bran")
            return await story(ann)

        return serve(tmp_path, begin)

    return run


async def tap(person, kind, /, **fields):
    await person.do(kind, **fields)
    return await person.wait()


async def reach_the_vote(ann):
    await tap(ann, "read_on")
    await tap(ann, "answer_question", text="my hat")
    assert ann.state.progress.vote


async def reach_the_fight(ann):
    await reach_the_vote(ann)
    await tap(ann, "vote", option=0)
    await tap(ann, "read_on")
    assert ann.state.fight


async def fight_on(ann):
    """One action or roll of Ann's, and what the computer does next."""
    if "roll_all" in await ann.offered():
        return await tap(ann, "roll_all")
    foe = next(each for each in ann.state.stage.monsters if each.hp and each.in_sight)
    return await tap(ann, "attack", targets=[foe.id])


def test_one_person_plays_an_evening_and_the_table_stops_for_them_alone(play):
    async def story(ann):
        assert await ann.wait() == 0, "The story began by itself"
        assert [hero.name for hero in ann.state.heroes if hero.away] == ["Tam"]
        await reach_the_vote(ann)
        await tap(ann, "vote", option=1)
        assert (ann.state.scene.text, ann.state.fight) == ("On the heap lies my hat.", None)
        waits = [await tap(ann, "read_on")]
        while ann.state.fight:
            waits.append(await fight_on(ann))
        assert max(waits) < 15
        assert ann.state.progress.told[-1].text == "The geese scatter."
        while not ann.state.progress.closed:
            await tap(ann, "read_on")
        assert (ann.state.session, await ann.wait()) == (1, 0)
        while not ann.state.progress.ending:
            await tap(ann, "read_on")
        await tap(ann, "play_again")
        assert (ann.state.campaign, len(ann.state.heroes)) == (2, 5)

    play(story)


def test_the_host_sees_nothing_ahead_until_they_take_the_chair_in_plain_sight(play):
    async def everything(person):
        reader = await person.table.read()
        parts = [reader.snapshot(), await reader.log(), await reader.chronicle()]
        parts += [await reader.search(word) for word in AHEAD]
        return encode(parts).decode()

    async def story(ann):
        bo = await ann.invite("Bo")
        await reach_the_fight(ann)
        await bo.do("say", text="BO'S SECRET", secret=True)
        seen = await everything(ann) + encode((await ann.table.read(bo.seat)).snapshot()).decode()
        assert [word for word in (*AHEAD, "BO'S SECRET") if word in seen] == []
        reader = await ann.table.read()
        scene = {"type": "open_scene", "scene": ann.state.encounters[-1].id}
        for asking in (
            reader.adventure(),
            reader.preview(Raw(encode(scene)), None),
            ann.do("paste_adventure", text="# More"),
            ann.do("go_on"),
        ):
            with refused("The computer is the GM here"):
                await asking
        with refused("the log will say so"):
            await ann.do("take_gm_chair")
        with refused("Only the host"):
            await bo.do("take_gm_chair", spoilers=True)
        await ann.do("take_gm_chair", spoilers=True)
        assert "LURKER" in await everything(ann)
        await ann.do("undo")
        assert "LURKER" not in await everything(ann)
        assert "Ann leaves the GM's chair." in await bo.log()

    play(story)


@pytest.mark.parametrize("way", ["decide_now", "hand_over_hero", "force_step", "seat_remove"])
def test_nobody_waits_for_a_voter_who_has_gone(play, way):
    async def story(ann):
        bo = await ann.invite("Bo")
        await bo.claim("Odo")
        await reach_the_vote(ann)
        await tap(ann, "vote", option=1)
        [wait] = (await ann.snapshot())["table"]["waiting"]
        assert wait["seats"] == [bo.seat]
        fields = {
            "hand_over_hero": {"hero": ann.hero("Odo").id},
            "force_step": {"step": wait["id"]},
            "seat_remove": {"seat": bo.seat},
        }
        await tap(ann, way, **fields.get(way, {}))
        assert "The party chooses: Swim" in await ann.log()
        assert ann.state.scene.title == "The nest"

    play(story)


def test_a_friend_joins_in_mid_fight_and_carries_on_without_the_host(play):
    async def story(ann):
        await reach_the_fight(ann)
        bo = await ann.invite("Bo")
        await bo.claim("Wren")
        await tap(bo, "hand_over_hero", hero=ann.hero("Bran").id)
        assert {"attack", "roll_all"} & await bo.offered()
        while bo.state.fight:
            await fight_on(bo)
        await ann.do("hand_over_hero", hero=ann.hero("Bran").id, computer=False)
        assert not ann.hero("Bran").computer

    play(story)


def test_after_an_undo_the_computer_waits_only_if_it_would_act(play):
    async def story(ann):
        await reach_the_vote(ann)
        before = encode(ann.state)
        await tap(ann, "vote", option=0)
        await ann.do("undo")
        assert encode(ann.state) == before
        await tap(ann, "vote", option=0)
        await ann.do("read_on")
        await ann.do("set_pace", pace="fast")
        await ann.do("undo")
        assert await ann.wait() == 0 and (await ann.snapshot())["view"]["computer"]["paused"]
        await tap(ann, "pause_computer", paused=False)
        assert ann.state.fight

    play(story)


def test_the_hosts_real_dice_are_asked_for_their_hero_and_never_for_the_monsters(play):
    async def story(ann):
        await ann.do("seat_dice", real=True)
        await reach_the_fight(ann)
        asked = []
        while ann.state.fight:
            await fight_on(ann)
            while prompts := (await ann.snapshot())["dice"]:
                asked.append(prompts[0]["what"])
                await tap(
                    ann, "dice_faces", step=prompts[0]["step"], faces=[1] * prompts[0]["count"]
                )
        assert any("defense" in what for what in asked)
        assert all(what.startswith("Bran's") for what in asked), asked

    play(story)


def test_a_restart_takes_up_the_computers_move(play, tmp_path):
    async def before(ann):
        await reach_the_vote(ann)
        await ann.do("vote", option=0)
        return ann.table.id, ann.token, ann.seat

    table_id, token, seat = play(before)

    async def after(tables):
        ann = Person(tables, await tables.open(table_id, token), token, seat)
        await ann.wait()
        return ann.state.scene.title

    assert serve(tmp_path, after) == "The nest"


def test_a_table_that_everybody_has_left_finishes_the_fight_and_stops(play):
    async def story(ann):
        await reach_the_fight(ann)
        await tap(ann, "hand_over_hero", hero=ann.hero("Bran").id)
        assert (ann.state.fight, ann.state.scene.title) == (None, "The nest")
        assert ann.room.current.metadata.next_due is None

    play(story)


def test_a_defeat_leads_on_and_a_dead_hero_is_their_players_to_replace(play):
    async def story(ann):
        await ann.do("take_gm_chair", spoilers=True)
        for name in ("Bran", "Wren"):
            await ann.do("correct_hero", hero=ann.hero(name).id, health="dead")
        await ann.do("leave_gm_chair")
        await tap(ann, "read_on")
        assert [hero.name for hero in ann.state.heroes if hero.health == "dead"] == ["Bran"]
        await ann.do("replace_hero", hero=ann.hero("Bran").id, name="Kit")
        await tap(ann, "skip_question")
        while not ann.state.progress.vote:
            await tap(ann, "read_on")
        await tap(ann, "vote", option=0)
        await tap(ann, "hand_over_hero", hero=ann.hero("Kit").id)
        await tap(ann, "read_on")
        assert ann.state.progress.defeats == 1
        await tap(ann, "read_on")
        assert ann.state.scene.title == "Plucked"
        assert any(hero.hp for hero in ann.state.heroes if not hero.away)

    play(story, GOOSE.replace("level 1, hp 30, damage 1d2", "level 10"))


def test_a_players_own_hero_takes_a_companions_class(play):
    async def story(ann):
        bo = await ann.invite("Bo")
        await bo.do("new_hero")
        with refused("Bran is already the fighter"):
            await bo.do("claim_class", hero_class="fighter")
        await bo.do("claim_class", hero_class="wizard")
        await bo.do("dismiss_companion", hero=ann.hero("Odo").id)
        for hero_class in ("elf", "paladin"):
            await bo.do("add_companion", hero_class=hero_class)
        party = [hero.name for hero in ann.state.heroes if not hero.away]
        assert party == ["Bran", "Gud", "Tam", "Bo", "Aldous"]

    play(story)


def test_the_computer_plays_all_six_evenings(tmp_path):
    """One companion, whose fights take the fewest commands. A person only reads and picks."""

    async def story(tables):
        ann = await open_table(tables, shipped_campaign())
        for hero in [hero for hero in ann.state.heroes if not hero.away][1:]:
            await ann.do("dismiss_companion", hero=hero.id)
        below = seeded(1)
        while command := as_people_would(ann.state, below):
            await tap(ann, command.type_name(), **command.fields())
            assert not ann.state.computer.held, "The computer failed"
        return ann.state, await (await ann.table.read()).chronicle()

    state, chronicle = serve(tmp_path, story)
    assert (state.session, state.level, bool(state.progress.ending)) == (6, 6, True)
    assert state.fights >= 12
    assert sum(len(evening.scenes) >= 6 for evening in chronicle.evenings) == 6


def test_companions_share_what_they_find_and_take_what_is_left_in_the_pack(play):
    def names(things):
        return [thing.name for thing in things]

    async def story(ann):
        await tap(ann, "read_on")
        await tap(ann, "skip_question")
        while not ann.state.progress.vote:
            await tap(ann, "read_on")
        [ring] = ann.hero("Wren").things
        await ann.do("hand_over", thing=ring.id, to=ann.hero("Odo").id)
        await ann.do("dismiss_companion", hero=ann.hero("Odo").id)
        await ann.wait()
        assert names(ann.state.pack) == ["Silver", "Lead boots", "Owl ring"]
        await tap(ann, "vote", option=0)
        assert names(ann.state.pack) == ["Silver", "Lead boots"]
        assert names(ann.hero("Wren").things) == ["Owl ring"]
        await ann.do("hand_over", thing=ring.id, to=ann.hero("Bran").id)
        bo = await ann.invite("Bo")
        await bo.claim("Gud")
        with refused("is Bran's, and not yours"):
            await bo.do("hand_over", thing=ring.id, to="pack")

    finds = ("Owl ring, +2 Intelligence checks", "5 silver", "Lead boots, -1 armor")
    lines = "".join(f"- Treasure: {find}\n" for find in finds)
    play(story, GOOSE.replace("- Choice: Wade", f"{lines}- Choice: Wade"))
