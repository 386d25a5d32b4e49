"""One short journey of each game in WebKit: join by invite, and do what the game is about."""

import pytest

from tests.browser.minifigz.parts import TO_WINDOW, army, begin
from tests.browser.table.parts import names
from tests.games.minimus.table import sheet
from tests.harness.webkit import Phone, launch

# Selenium's own WebKitGTK class does what Selenium has deprecated.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr")


@pytest.fixture(scope="module")
def webkit():
    with launch() as running:
        yield running


@pytest.fixture
def join(webkit):
    """`join(host)` takes a seat as Ann through the invite, and gives her phone."""

    def join(host):
        phone = Phone(webkit, host.invite_link)
        phone.fill("Your name", "Ann")
        phone.assert_sound()
        phone.press("Join")
        phone.shows("Ann joins the table.")
        assert names(host) == ["Host", "Ann"]
        return phone

    return join


def heard(host, words):
    return sum(words in line for line in host.heard())


def test_a_minimus_character_rolls_a_skill(server, join):
    host = server.table("minimus")
    phone = join(host)
    ann = host.snapshot()["table"]["seats"][1]["id"]
    typed = host.send({"type": "type_sheet", "sheet": sheet("Asa")}, **{"as": ann})
    assert typed.is_success, typed.text
    host.do("open_scene", title="The ford", questions=False)
    phone.catch_up(host)
    phone.press("^Throwing")
    phone.shows("65%")
    phone.assert_sound()
    phone.press("^Roll")
    phone.shows("Asa rolls Throwing")
    assert heard(host, "Asa rolls Throwing") == 1
    phone.assert_sound()


def test_a_d20_hero_is_made_and_attacks(server, join):
    host = server.table("d20")
    phone = join(host)
    phone.press("Roll six scores")
    phone.press("^Fighter")
    phone.shows("Ann the fighter joins")
    host.do("add_monsters", name="Imp")
    host.do("start_fight", dice=[2])
    phone.catch_up(host)
    phone.press("^Mighty blow")
    phone.press("Target Imp")
    phone.assert_sound()
    phone.press("Roll Mighty blow")
    phone.shows("Ann's Mighty blow at Imp")
    assert heard(host, "Mighty blow at Imp") == 1
    phone.assert_sound()


def tap_field(phone, inches):
    phone.tap_at(*phone.run(f"return ({TO_WINDOW})(arguments)", *inches))


def test_a_minifig_is_picked_on_the_field_and_shoots(server, join):
    sides = [{"army": army("Reds", Rita="sword")}, {"army": army("Blues", Bo="rifle")}]
    host = server.table("minifigz", options={"sides": sides})
    phone = join(host)
    rita = (14, 14)
    bo = (24, 14)
    host.do("place", figure=0, to=rita)
    host.do("place", figure=1, to=bo)
    begin(host, "attack", side=1)
    phone.catch_up(host)
    phone.shows("Blue, act with one figure")
    tap_field(phone, bo)
    phone.shows("48%")
    tap_field(phone, rita)
    phone.shows("Chance to kill")
    phone.assert_sound()
    phone.press("^Attack$")
    phone.shows("Blue Bo attacks Red Rita")
    assert heard(host, "Blue Bo attacks Red Rita") == 1
    phone.assert_sound()
