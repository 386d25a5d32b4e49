"""A portrait, a letter and a whisper reach whom they are for, and outlast a restore."""

import json

from playwright.sync_api import expect

from tests.browser.minimus.parts import listening, medallion, stage, tab, tap
from tests.browser.table.parts import button, chat, close_dialogs, dialog, from_menu, log, seated
from tests.browser.table.test_pictures import OFFER
from tests.harness.owner import owner
from tests.harness.pictures import can_fetch, noise, saved
from tests.harness.server import Server

NAME = "Zebrafinch"
LETTER = "zebraletter"
WHISPER = "zebrawhisper"
WORDS = {NAME, LETTER, WHISPER}
READ_BY_ALL = ("", "/log", "/chronicle", "/chronicle.json", "/map.svg", "/map.canvas")


def paste(page, seed):
    """Pastes a picture wherever the focus is, and gives the id of the upload."""
    with page.expect_response("**/pictures") as upload:
        page.locator(":focus").evaluate(OFFER, ["paste", list(saved(noise(48, seed)))])
    return upload.value.json()["picture"]


def read_by(sitter):
    """All that a seat or a TV can ask the server for, as one text."""
    texts = [sitter.get(path).text for path in READ_BY_ALL]
    texts += [sitter.request("GET", path).text for path in ("/export", "/replay")]
    texts += [json.dumps(sitter.get("/search", q=word).json()["hits"]) for word in WORDS]
    with sitter.live() as socket:
        texts.append(json.dumps(socket.next()))
    return "\n".join(texts)


def known_to(sitter, pictures, seen=()):
    """The marker words and pictures that reach a seat by any route, or are in `seen`."""
    text = "\n".join([read_by(sitter), *seen]).casefold()
    named = {marker for marker in (*WORDS, *pictures) if marker.casefold() in text}
    return named | {picture for picture in pictures if can_fetch(sitter, picture)}


def portraits_on_map(sitter, **query):
    return sitter.get("/map.svg", **query).text.count("<image")


def test_secrets_reach_only_their_receivers_before_and_after_a_restore(
    own_server, device, tmp_path
):
    host = own_server.table("minimus")
    ann, ben, cat = (host.join(name) for name in ("Ann", "Ben", "Cat"))
    watcher = host.watcher()
    host.do("open_scene", title="The inn", questions=False)
    host.do("add_person", name=NAME, hidden=True)
    gm = seated(device("laptop", host.link))
    pages, pushed = {}, {}
    for sitter, size in ((ann, "phone"), (ben, "laptop"), (watcher, "tv")):
        pages[sitter], pushed[sitter] = listening(device, size, sitter.link)
        seated(pages[sitter])

    def known(sitter, pictures):
        seen = [*pushed[sitter], pages[sitter].content()] if sitter in pages else []
        return known_to(sitter, pictures, seen)

    tab(gm, "Map")
    medallion(gm, NAME).click()
    uncropped = paste(gm, seed=1)
    tap(gm, "Use this")
    expect(medallion(gm, NAME).locator("image")).to_be_visible()
    portrait = host.view()["desk"]["map"]["people"][0]["picture"]
    assert known(host, [portrait]) == {NAME, portrait}
    # What is pasted into a private note must not become the portrait beside it.
    gm.get_by_label("My note", exact=True).click()
    expect(gm.get_by_role("group", name="A picture that only you see")).to_be_visible()
    clue = paste(gm, seed=3)
    expect(button(gm, "Enlarge the picture: My note")).to_be_visible()
    for sitter in (ann, ben, cat, watcher):
        assert known(sitter, [uncropped, portrait, clue]) == set()
        assert portraits_on_map(sitter) == 0
    assert (portraits_on_map(host), portraits_on_map(host, **{"for": "players"})) == (1, 0)

    tap(gm, "Reveal to everyone")
    expect(medallion(pages[watcher], NAME).locator("image")).to_be_visible()

    from_menu(gm, "Journal")
    tab(gm, "Handouts")
    gm.get_by_label("Text", exact=True).fill(f"Burn this **{LETTER}**")
    seal = paste(gm, seed=2)
    expect(dialog(gm, "Journal").get_by_role("img", name="Picture")).to_be_visible()
    button(dialog(gm, "Journal"), "Ann").click()
    letter = dialog(pages[ann], "For your eyes only")
    expect(letter.locator("strong")).to_have_text(LETTER)
    expect(letter.get_by_role("img")).to_be_visible()
    close_dialogs(gm)
    chat(gm, f"/w Ben {WHISPER}")
    expect(log(pages[ben])).to_contain_text(WHISPER)

    # Once a later line has come, so has anything that was wrongly pushed before it.
    host.do("say", text="Good night")
    for page in pages.values():
        expect(page.locator("body")).to_contain_text("Good night")
    pictures = [uncropped, portrait, clue, seal]
    public = {NAME, portrait}
    expected = {
        host: {*WORDS, *pictures},
        ann: {*public, LETTER, seal},
        ben: {*public, WHISPER},
        cat: public,
        watcher: public,
    }
    for sitter, markers in expected.items():
        assert known(sitter, pictures) == markers

    owner("backup", tmp_path / "backup.db", "--db", own_server.db)
    owner("restore", tmp_path / "backup.db", "--db", tmp_path / "restored.db")
    with Server(tmp_path, db=tmp_path / "restored.db") as restored:
        for sitter, markers in expected.items():
            assert known_to(sitter.on(restored), pictures) == markers
        for picture in (portrait, seal):
            path = f"/pictures/{picture}"
            assert ann.on(restored).get(path).content == ann.get(path).content
        again = seated(device("tv", watcher.on(restored).link))
        expect(medallion(stage(again), NAME).locator("image")).to_be_visible()
        again.close()
