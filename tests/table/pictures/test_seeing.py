"""Uploads, and who may fetch them."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.harness.pictures import (
    BLUE,
    QUARTERS,
    assert_looks_like,
    can_fetch,
    noise,
    opened,
    quartered,
    saved,
    upload,
)
from tests.harness.server import refused


def test_an_upload_comes_back_in_two_sizes_and_is_never_cached(host):
    picture = upload(host, saved(quartered(600, 400)))
    for size, pixels in (("large", (600, 400)), ("small", (320, 213))):
        answer = host.get(f"/pictures/{picture}", size=size)
        assert answer.headers["content-type"] == "image/webp"
        assert answer.headers["cache-control"] == "no-store"
        assert opened(answer.content).size == pixels
        assert_looks_like(opened(answer.content), QUARTERS)
    refused(host.request("GET", f"/pictures/{picture}?size=huge"), 400, "“large” or “small”")


def test_a_repeat_has_the_same_id_and_anothers_copy_does_not(host, ann):
    with ThreadPoolExecutor() as pool:
        [picture] = set(pool.map(upload, [host] * 3))
    assert upload(host) == picture
    elsewhere = host.server.table("duel")
    assert len({picture, upload(ann), upload(elsewhere)}) == 3
    assert not can_fetch(ann, picture)
    assert not can_fetch(elsewhere, picture)


@pytest.mark.parametrize(
    ("content", "status", "words"),
    [
        (b"", 400, "is empty"),
        (b"<svg/>", 400, "SVG"),
        (saved(noise(40))[:900], 400, "cut off"),
        (bytes(25_000_001), 413, "the most is 25 MB"),
    ],
    ids=["empty", "svg", "cut off", "large"],
)
def test_a_bad_file_is_refused(host, content, status, words):
    refused(host.request("POST", "/pictures", content=content), status, words)


def test_a_picture_is_as_secret_as_what_it_belongs_to(host, ann):
    tv = host.watcher()
    picture = upload(host)

    def others_see():
        [seen] = {
            can_fetch(ann, picture),
            can_fetch(tv, picture),
            can_fetch(host, picture, **{"as": ann.seat}),
            picture in ann.get("/export").text,
            picture in tv.get("/export").text,
        }
        return seen

    host.do("hang", picture=picture, hidden=True)
    assert not others_see()
    host.do("hang", picture=picture)
    assert others_see()
    host.do("hang", picture=picture, hidden=True)
    assert not others_see()
    host.do("undo")
    assert others_see()
    host.do("redo")
    assert not others_see()
    host.do("flash", picture=picture)
    assert others_see()
    host.do("undo")
    assert not others_see()
    host.do("redo")
    assert others_see()


def test_a_log_line_opens_a_picture_to_its_audience_alone(host, ann):
    bob = host.join("Bob")
    picture = upload(ann)
    ann.do("flash", picture=picture, to=[bob.seat])
    assert not can_fetch(host, picture, **{"as": ann.seat})
    for _ in range(25):
        ann.do("flash", picture=picture)
        ann.do("undo")
    assert can_fetch(bob, picture)
    assert not can_fetch(host.join("Cat"), picture)
    assert not can_fetch(host.watcher(), picture)
    assert not can_fetch(host, picture, **{"as": bob.seat})


def test_knowing_an_id_opens_nothing(host, ann):
    picture = upload(host)
    ann.do("say", text=f'{{"picture":"{picture}"}}')
    ann.do("note", text=f'","picture":"{picture}')
    answers = [ann.request("GET", f"/pictures/{each}") for each in (picture, "0" * 24, "%00")]
    assert {(each.status_code, each.text) for each in answers} == {(404, answers[0].text)}
    for each in (picture, "0" * 24):
        refused(ann.send({"type": "hang", "picture": each}), 409, "not at this table")
    refused(ann.send({"type": "hang", "picture": picture + "\n"}), 400, "picture")
    whole = {"left": 0, "top": 0, "right": 1, "bottom": 1}
    refused(ann.request("POST", f"/pictures/{picture}/crop", json=whole), 404, "no such picture")


def test_what_the_host_uploads_for_a_seat_both_may_use(host, ann):
    picture = upload(host, **{"as": ann.seat})
    assert [can_fetch(each, picture) for each in (host, ann, host.join("Bob"))] == [
        True,
        True,
        False,
    ]
    assert host.send({"type": "hang", "picture": picture}, **{"as": ann.seat}).is_success


def test_a_crop_is_a_new_picture_and_the_rest_stays_with_its_uploader(host, ann):
    whole = upload(ann)
    part = {"left": 0, "top": 0.5, "right": 0.25, "bottom": 0.875}
    [cropped] = {ann.post(f"/pictures/{whole}/crop", part)["picture"] for _ in range(2)}
    ann.do("hang", picture=cropped)
    image = opened(host.get(f"/pictures/{cropped}").content)
    assert image.size == (24, 24)
    assert_looks_like(image, [BLUE] * 4)
    assert not can_fetch(host, whole)
    assert whole not in host.get("/export").text
    backwards = {**part, "left": 0.5}
    refused(ann.request("POST", f"/pictures/{whole}/crop", json=backwards), 400, "less than")
