"""Image files that tests draw for themselves."""

from io import BytesIO
from random import Random

from PIL import Image

RED, GREEN, BLUE, WHITE = (220, 30, 30), (30, 180, 60), (30, 60, 220), (245, 245, 245)
QUARTERS = [RED, GREEN, BLUE, WHITE]
"""In reading order."""


def quartered(width=96, height=64):
    image = Image.new("RGB", (2, 2))
    image.putdata(QUARTERS)
    return image.resize((width, height), Image.Resampling.NEAREST)


def noise(side, seed=0):
    """It cannot be compressed, so it fills a table's space quickly."""
    return Image.frombytes("RGB", (side, side), Random(seed).randbytes(3 * side * side))


def saved(image, format="PNG", **options):
    file = BytesIO()
    image.save(file, format, **options)
    return file.getvalue()


def opened(content):
    return Image.open(BytesIO(content))


def quarters_of(image):
    """The pixel in the middle of each quarter, in reading order."""
    places = [(x * image.width // 4, y * image.height // 4) for y in (1, 3) for x in (1, 3)]
    return [image.getpixel(place) for place in places]


def assert_looks_like(image, colours):
    found = quarters_of(image)
    for pixel, colour in zip(found, colours, strict=True):
        assert max(abs(a - b) for a, b in zip(pixel, colour, strict=True)) <= 6, found


def upload(sitter, content=None, **params):
    """The id of a picture that this seat uploads. The same `content` gives the same id."""
    content = content or saved(quartered())
    answer = sitter.request("POST", "/pictures", content=content, params=params)
    assert answer.status_code == 201, answer.text
    return answer.json()["picture"]


def can_fetch(sitter, picture, **params):
    answers = [
        sitter.request("GET", f"/pictures/{picture}", params={"size": size, **params})
        for size in ("large", "small")
    ]
    assert {answer.status_code for answer in answers} in ({200}, {404}), answers
    return answers[0].is_success
