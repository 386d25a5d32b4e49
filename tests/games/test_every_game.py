"""The suite that every game passes."""

import contextlib
import dataclasses
import json
from random import Random
from types import SimpleNamespace

import msgspec
import pytest
from msgspec import inspect as types
from msgspec.structs import replace

from gamenight.core import BOT, CLOCK, HOST, WATCHER, Context, PictureId, Problem, Refusal, Seat
from gamenight.games import GAME_IDS, game_named
from gamenight.lab.tools import tools_of
from gamenight.table.saves.pictures.names import named_in
from tests.harness.play import Play
from tests.harness.random_play import driver_of, open_offers, random_commands

encode = msgspec.json.encode
RENDERED = {}
MAX_RENDERED = 20

STARTS = [
    pytest.param(game_id, start, id=f"{game_id}-{number}")
    for game_id in GAME_IDS
    for number, start in enumerate(driver_of(game_id).tables)
]
every_start = pytest.mark.parametrize(("game_id", "start"), STARTS)
every_game = pytest.mark.parametrize("game_id", GAME_IDS)


def begin(game_id, start, seed):
    return Play(game_named(game_id), seed=seed, **start), driver_of(game_id)


def onlookers(play):
    return [*play.seats, WATCHER, *(replace(seat, stand_in=True) for seat in play.players)]


def documents_of(game, view):
    """Rendered once for each distinct view, since a map is slow to draw and needs nothing else."""
    key = (game.id, tuple(game.documents), encode(view))
    if key not in RENDERED:
        if len(RENDERED) >= MAX_RENDERED:
            RENDERED.clear()
        RENDERED[key] = [document.render(view, [], str) for document in game.documents.values()]
    return RENDERED[key]


def sent_to(game, state, seat):
    view = game.view(state, seat)
    documents = documents_of(game, view)
    waits = [(wait.id, wait.seats, wait.what) for wait in game.waiting(state)]
    return encode([view, game.offers(state, seat), waits, game.silence(state), documents])


def answer_or_refusal(ask, *arguments):
    try:
        return encode(ask(*arguments))
    except Problem as problem:
        return f"{problem.status} {problem}"


def answers_to(game, play, state, seat, commands):
    """What a seat learns by asking: previews, refusals, and the tools that read the table."""
    answers = {}
    if seat is WATCHER:
        commands = []
    for command in commands:
        ctx = Context(Random(0).randrange, play.seats)
        answers["preview", repr(command)] = answer_or_refusal(game.preview, state, seat, command)
        answers["refusal", repr(command)] = answer_or_refusal(
            game.act, play.copy(state), seat, command, ctx
        )
    for tool in tools_of(game.id).values():
        if tool.needs_table:
            request = msgspec.convert({}, tool.request_type)
            answers["tool", tool.name] = answer_or_refusal(tool.run, state, seat, request)
    return answers


def some_commands(play, driver, seat, random):
    """This seat's own, and others' too, since the GM's name what is hidden."""
    offers = open_offers(play)
    own = [each for each in offers if each[0].id == seat.id]
    chosen = random.sample(own, min(3, len(own))) + random.sample(offers, min(3, len(offers)))
    return [play.parse(driver.fill(play, *each, random)) for each in chosen]


def assert_same_answers(game, play, driver, other, seat, random):
    commands = some_commands(play, driver, seat, random)
    told = answers_to(game, play, play.state, seat, commands)
    twin = answers_to(game, play, other, seat, commands)
    differing = [(asked, told[asked], twin[asked]) for asked in told if told[asked] != twin[asked]]
    assert not differing, f"A secret changes an answer to {seat}"


def holders_of_pictures(state):
    """Every record in a state that has a picture."""
    records = []
    json.loads(encode(state), object_hook=records.append)
    return [record for record in records if record.get("picture")]


def assert_keeps_pictures(holders, secrets, seat, sent):
    """A secret thing's picture is secret, and an id goes only where it opens its picture."""
    opened = set(named_in(sent))
    of_known_things = {
        each["picture"]
        for each in holders
        if each.get("name") not in secrets and each.get("title") not in secrets
    }
    for picture in {each["picture"] for each in holders}:
        if picture in opened:
            assert picture in of_known_things, f"A secret's picture reached {seat}"
        else:
            assert picture.encode() not in sent, f"A picture's id reached {seat}"


def assert_keeps_secrets(game, play, driver, random):
    asking = random.sample(onlookers(play), 2)
    holders = holders_of_pictures(play.state)
    for seat in onlookers(play):
        sent = sent_to(game, play.state, seat)
        other = play.copy()
        if driver.scramble(other, seat, random):
            # Not compared in the assert: under CI, pytest would take minutes to diff the two.
            unchanged = sent_to(game, other, seat) == sent
            assert unchanged, f"A secret changes what {seat} is sent"
            if seat in asking:
                assert_same_answers(game, play, driver, other, seat, random)
        secrets = driver.secrets(play.state, seat)
        if secrets or holders:
            sent += encode([entry for entry in play.log if seat.hears(entry.audience)])
            for secret in secrets:
                assert encode(secret)[1:-1] not in sent, f"{secret!r} reached {seat}"
            assert_keeps_pictures(holders, secrets, seat, sent)


@every_start
def test_offers_are_accepted_and_each_state_could_be_imported(game_id, start):
    play, driver = begin(game_id, start, seed=1)
    for before, seat, command in random_commands(play, driver, seed=1):
        play.game.check(play.state)
        driver.invariants(before, seat, command, play.state)


@every_start
def test_saving_after_every_command_gives_the_same_game(game_id, start):
    play, driver = begin(game_id, start, seed=2)
    unsaved, _ = begin(game_id, start, seed=2)
    for _, seat, command in random_commands(play, driver, seed=2):
        unsaved.game.act(unsaved.state, seat, play.parse(command), unsaved.context())
        unsaved.revision += 1
        assert encode(unsaved.state) == encode(play.state), command


@every_start
def test_a_command_from_the_wrong_seat_or_moment_is_taken_or_refused_cleanly(game_id, start):
    play, driver = begin(game_id, start, seed=3)
    random = Random(3)
    past = []
    refused = 0
    for _, _, command in random_commands(play, driver, seed=3):
        past.append(play.parse(command))
        saved = encode(play.state)
        for stale in (past[-1], random.choice(past), random.choice(past)):
            seat = random.choice(play.seats)
            state = play.copy()
            with contextlib.suppress(Problem):
                encode(play.game.preview(play.state, seat, stale))
            try:
                play.game.act(state, seat, stale, play.context())
            except Problem as problem:
                refused += 1
                assert str(problem).endswith((".", "?", "!", "”")), problem
            else:
                play.game.check(play.copy(state))
                sent_to(play.game, state, seat)
        assert encode(play.state) == saved, "A preview changed the state"
    assert refused


@every_start
def test_no_seat_is_sent_what_it_may_not_know(game_id, start):
    play, driver = begin(game_id, start, seed=4)
    random = Random(4)
    for step, _ in enumerate(random_commands(play, driver, seed=4)):
        if step % 5 == 0:
            saved = encode(play.state)
            assert_keeps_secrets(play.game, play, driver, random)
            assert encode(play.state) == saved, "A view or an offer changed the state"
            if play.game.open_view:
                assert len({encode(play.view(seat)) for seat in onlookers(play)}) == 1


def refuse_with_the_state(state, seat, command, ctx):
    raise Refusal(repr(state))


@pytest.mark.parametrize("game_id", [each for each in GAME_IDS if not game_named(each).open_view])
@pytest.mark.parametrize("leak", ["view", "preview", "act", "tool"])
def test_a_planted_leak_is_caught(game_id, leak, monkeypatch):
    play, driver = begin(game_id, {"sample": True}, seed=4)
    leaky = dataclasses.replace(play.game, documents={})
    if leak == "tool":
        tool = SimpleNamespace(
            name="leak", needs_table=True, request_type=dict, run=lambda *asked: asked[0]
        )
        monkeypatch.setitem(tools_of(game_id), "leak", tool)
    else:
        vars(leaky)[leak] = refuse_with_the_state if leak == "act" else lambda state, *_: state
    with pytest.raises(AssertionError, match=r"secret changes|reached"):
        for _ in random_commands(play, driver, seed=4):
            assert_keeps_secrets(leaky, play, driver, Random(4))


def test_a_host_who_keeps_the_gms_eyes_at_a_table_without_one_is_caught():
    play, driver = begin("d20", driver_of("d20").tables[-1], seed=4)
    assert_keeps_secrets(play.game, play, driver, Random(4))
    play.seats[0] = replace(play.host, role="host")
    with pytest.raises(AssertionError, match=r"secret changes|reached"):
        assert_keeps_secrets(play.game, play, driver, Random(4))


@every_start
def test_the_host_can_move_on_from_waits_while_seats_come_and_go(game_id, start):
    play, driver = begin(game_id, start, seed=5)
    game = play.game
    random = Random(5)
    for step, _ in enumerate(random_commands(play, driver, seed=5)):
        if step % 40 == 19 and play.players:
            leaver = random.choice(play.players)
            play.reseat(seat for seat in play.seats if seat != leaver)
        elif step % 40 == 29:
            play.reseat([*play.seats, Seat(f"late{step}", f"Latecomer {step}", "player")])
        elif step == 130 and play.players:
            roles = {play.host: "player", play.players[0]: play.host.role}
            play.reseat(replace(seat, role=roles.get(seat, seat.role)) for seat in play.seats)
        game.check(play.state)
        assert open_offers(play)
        for wait in game.waiting(play.state):
            assert set(wait.seats) <= {HOST, BOT.id, *(seat.id for seat in play.seats)}, wait
            if wait.default:
                game.act(play.copy(), play.referee, wait.default, play.context())
        if timer := game.timer(play.state):
            state = play.copy()
            game.act(state, CLOCK, timer.command, play.context())
            assert game.timer(state) != timer


@every_game
def test_random_play_is_offered_every_command(game_id):
    driver = driver_of(game_id)
    missing = {kind.type_name() for kind in game_named(game_id).rules} - driver.never_offered
    for seed in range(12):
        play, _ = begin(game_id, driver.tables[seed % len(driver.tables)], seed)
        for _ in random_commands(play, driver, seed):
            missing -= {offer.command["type"] for _, offer in open_offers(play)}
            if not missing:
                return
    assert not missing


def unbounded(node, path, seen):
    match node:
        case types.StrType(max_length=None) | types.AnyType() | types.RawType():
            yield path
        case types.IntType() | types.FloatType():
            if (node.ge is None and node.gt is None) or (node.le is None and node.lt is None):
                yield path
        case types.Metadata():
            yield from unbounded(node.type, path, seen)
        case types.CollectionType() | types.DictType():
            if node.max_length is None:
                yield path
            inner = node.value_type if isinstance(node, types.DictType) else node.item_type
            yield from unbounded(inner, f"{path}[]", seen)
        case types.UnionType() | types.TupleType():
            for each in node.types if isinstance(node, types.UnionType) else node.item_types:
                yield from unbounded(each, path, seen)
        case types.StructType() if node.cls not in seen:
            seen.add(node.cls)
            for field in node.fields:
                yield from unbounded(field.type, f"{node.cls.__name__}.{field.name}", seen)


@every_game
def test_every_text_number_and_list_in_a_command_or_a_save_is_bounded(game_id):
    game = game_named(game_id)
    seen = set()
    roots = types.multi_type_info([*game.rules, game.options_type, game.state_type])
    assert [path for root in roots for path in unbounded(root, "", seen)] == []


@every_game
def test_a_field_holds_a_picture_exactly_when_it_is_called_picture(game_id):
    """A table finds pictures by that name, to guard them and to keep them."""
    game = game_named(game_id)
    _, schemas = msgspec.json.schema_components([*game.rules, game.options_type, game.state_type])
    pattern = encode(msgspec.json.schema(PictureId)["pattern"])
    for name, schema in schemas.items():
        for field, kind in schema.get("properties", {}).items():
            assert (pattern in encode(kind)) == (field == "picture"), f"{name}.{field}"
