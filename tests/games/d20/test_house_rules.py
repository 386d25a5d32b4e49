import re
from base64 import b64encode
from importlib.resources import files
from pathlib import Path

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import asdict

from gamenight.core import Malformed
from gamenight.games.d20.game import GAME
from gamenight.games.d20.model.house_rules_file import (
    read_house_rules,
    standard_house_rules,
    write_house_rules,
)
from gamenight.games.d20.state.house_rules import HouseRules, Strike
from gamenight.games.d20.state.terms import display_name
from tests.games.d20.scenes import Scene, changed, refused

OURS = write_house_rules(standard_house_rules())
ACCENTED = f"# Règles de Zoë\n{OURS}"


def test_the_download_is_our_documented_file_with_the_tables_values():
    assert files("gamenight.games.d20.model").joinpath("house.toml").read_text("utf-8") == OURS
    house = changed(
        changed(standard_house_rules(), "powers.smite.condition", "none"), "checks.easy", -9
    )
    assert read_house_rules(write_house_rules(house)) == house


def test_a_table_saves_every_number_so_that_later_defaults_cannot_reach_it():
    def defaults(kind):
        if isinstance(kind, msgspec.inspect.StructType):
            for field in kind.fields:
                yield from defaults(field.type) if field.required else [field.name]

    assert list(defaults(msgspec.inspect.type_info(HouseRules))) == []
    saved = msgspec.to_builtins(Scene().state)
    assert saved["house"] == msgspec.to_builtins(standard_house_rules())


def test_replacing_the_file_changes_this_table_and_keeps_wounds():
    scene = Scene("fighter")
    scene.correct("fighter", hp=15)
    house = changed(standard_house_rules(), "classes.fighter.hit_points", 20)
    [entry] = scene.gm(
        "set_house_rules", base64=b64encode(write_house_rules(house).encode("utf-8-sig")).decode()
    )
    assert entry.text == "The GM loads house rules: classes.fighter.hit_points from 10 to 20."
    assert (scene.hero("fighter").hp, scene.sheet("fighter").max_hp) == (35, 40)
    assert (
        read_house_rules(GAME.documents["house.toml"].render(scene.view(scene.host), [], str))
        == house
    )
    assert Scene("fighter").hero("fighter").hp == 20
    scene.gm("reset_house_rules")
    assert scene.hero("fighter").hp == 15
    with refused("not valid base64"):
        scene.gm("set_house_rules", base64="é")


@pytest.mark.parametrize(
    "file",
    [
        *(ACCENTED.encode(name) for name in ("utf-8", "utf-8-sig")),
        "\ufeff" + OURS,
        OURS.replace("\n", "\r\n"),
        OURS.replace('"fight"', "“fight”").replace("-4", "−4").replace(" = ", "\u00a0= "),
    ],
    ids=lambda file: ascii(file[:6]),
)
def test_the_file_reads_the_same_however_an_editor_saved_it(file):
    assert read_house_rules(file) == standard_house_rules()


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "cp1252", "mac-roman"])
def test_another_encoding_is_refused_with_how_to_save_it(encoding):
    with pytest.raises(Malformed, match="save it again with the encoding UTF-8"):
        read_house_rules(ACCENTED.encode(encoding))


def test_pasted_rules_show_what_they_would_change():
    scene = Scene()
    pasted = {"type": "set_house_rules", "toml": OURS.replace("breathers = 3", "breathers = 5")}
    assert scene.preview(scene.host, pasted).changes == ["rest.breathers from 3 to 5"]
    assert scene.state.house == standard_house_rules()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("breathers = 3", "breathers = -1", "rest.breathers must be a whole number from 0 to 20"),
        ("breathers = 3", "breathers = true", "rest.breathers must be a whole number"),
        ("breathers = 3", "breathers = 2.5", "rest.breathers must be a whole number"),
        ("breathers = 3", "breathers = three", "“breathers = three”, is not valid TOML"),
        ("breathers = 3", "breather = 3", "no key rest.breather; did you mean rest.breathers?"),
        ("breathers = 3", "", "missing rest.breathers"),
        ("breathers = 3", "breathers = 3\nbreathers = 4", "“breathers = 4”, is not valid"),
        ("dice = [1, ", "dice = [", "monsters.dice must be a list of 11"),
        ('= "stunned"', '= "asleep"', 'powers.shield_bash.condition must be "hindered", "none"'),
        ("shoots = true", 'shoots = "yes"', "classes.elf.shoots must be true or false"),
        ("[classes.elf]", "[classes.ranger]", "no key classes.ranger"),
        ("breathers = 3", "breathers = " + "[" * 9000, "far too big"),
        ("breathers = 3", "breathers = " + "9" * 9000, "far too big"),
        ("breathers = 3", "breathers = 0x" + "f" * 9000, "rest.breathers must be"),
        ("dice = [1, ", "dice = [true, ", "monsters.dice must be a list of 11, each a whole"),
        ("[rest]", "[[rest]]", "rest must be a section in square brackets"),
        ("[heroes]", "title = 1\n[heroes]", "no key title; remove it"),
        ("[heroes]", '[heroes]\n"a` - at `$.nowhere" = 1', "no key heroes.a` - at"),
        ("[heroes]", '"a` - at `$.nowhere" = 1\n[heroes]', "no key a` - at"),
        (OURS, "", "missing heroes. Download the whole file"),
        (OURS, "breathers = 5", "no key breathers; did you mean rest.breathers?"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_file_gets_a_message_that_names_the_key(old, new, message):
    with pytest.raises(Malformed) as problem:
        read_house_rules(OURS.replace(old, new, 1))
    assert message in str(problem.value)


@given(st.integers(0, len(OURS)), st.integers(0, 40), st.binary(max_size=12))
def test_a_damaged_file_is_read_or_refused_in_one_line(at, lost, junk):
    data = OURS.encode()
    try:
        house = read_house_rules(data[:at] + junk + data[at + lost :])
    except Malformed as problem:
        assert str(problem).isprintable()
    else:
        assert read_house_rules(write_house_rules(house)) == house


def test_the_manual_gives_the_files_numbers():
    manual = (Path(__file__).parents[3] / "docs" / "d20.md").read_text(encoding="utf-8")
    house = standard_house_rules()
    for by_level in (house.monsters.hit_points, house.monsters.dice):
        assert " | ".join(map(str, by_level)) in manual
    for name, rules in asdict(house.classes).items():
        assert (
            f"| {display_name(name)} | {rules.hit_points}, {rules.armor}, d{rules.die} |" in manual
        )
    for name, power in asdict(house.powers).items():
        [said] = re.findall(rf"\| {display_name(name)}†?: ([^|]*)", manual)
        if isinstance(power, Strike):
            assert f" {power.times if power.times > 1 else ''}N d{power.die}" in f" {said}"
