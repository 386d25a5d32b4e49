"""What becomes of an image file: the right pixels, and nothing else."""

import struct
import zlib
from base64 import b64decode
from io import BytesIO
from itertools import product
from random import Random

import pytest
from PIL import ExifTags, Image, ImageCms, ImageOps, PngImagePlugin

from gamenight.imaging.convert import convert
from gamenight.imaging.job import Job, Unreadable
from tests.harness.pictures import (
    BLUE,
    GREEN,
    QUARTERS,
    WHITE,
    assert_looks_like,
    noise,
    opened,
    quartered,
    quarters_of,
    saved,
)

HEIC = b64decode(
    "AAAAHGZ0eXBoZWljAAAAAG1pZjFoZWljbWlhZgAAAY1tZXRhAAAAAAAAACFoZGxyAAAAAAAAAABwaWN0AAAAAAAAAAAA"
    "AAAAAAAAAA5waXRtAAAAAAABAAAANGlsb2MAAAAAREAAAgABAAAAAAGxAAEAAAAAAAAA0gACAAAAAAKDAAEAAAAAAAAA"
    "OAAAADhpaW5mAAAAAAACAAAAFWluZmUCAAAAAAEAAGh2YzEAAAAAFWluZmUCAAABAAIAAEV4aWYAAAAAzGlwcnAAAACt"
    "aXBjbwAAAHhodmNDAQNwAAAAAAAAAAAAHvAA/P34+AAADwMgAAEAGEABDAH//wNwAAADAJAAAAMAAAMAHroCQCEAAQAr"
    "QgEBA3AAAAMAkAAAAwAAAwAeoCCBhZbqSSmubgIaDAgAAAMACAAAAwAIQCIAAQAHRAHBcrAiQAAAABRpc3BlAAAAAAAA"
    "AEAAAABgAAAAEHBpeGkAAAAAAwgICAAAAAlpcm90AwAAABdpcG1hAAAAAAAAAAEAAQSBAgMEAAAAGmlyZWYAAAAAAAAA"
    "DmNkc2MAAgABAAEAAAESbWRhdAAAAM4oAa8E+Oyl6Trt/zD///91o///ldDC/c/w2x59+uPc3+7DK04Xsv7vz0ZMvx/c"
    "VDZXwSM3yWgnjc8CB1SkqQ243DZP6JHq4oVu8vrl/e9RZgu5otpnevw6DZPSyUzMZHSzU2dSIEPHz+fc68ubFLkDbGV+"
    "b7+uDRDTN7b1pQYX+yPsP2aTf/MKp5DHJWHhBeWmJeRK8PEIPxn7NgrO+X8v6wZL1/DU/ul68MeO9KnEYeH5wM/Lbqs2"
    "88xi9jlEi8GRE5iNcHWMqI26P0IFbgAAAAZFeGlmAABNTQAqAAAACAACAQ8AAgAAAAcAAAAmARIAAwAAAAEABgAAAAAA"
    "AE1BUktFUgAA"
)
"""`quartered()` on its side, with a turn and a camera's make. Only libheif with x265 writes one."""
SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
FILES = {
    "jpeg": saved(quartered(), "JPEG", quality=95),
    "progressive": saved(quartered(), "JPEG", quality=95, progressive=True),
    "cmyk": saved(quartered().convert("CMYK"), "JPEG", quality=95),
    "two in one": saved(quartered(), "MPO", quality=95, save_all=True, append_images=[noise(9)]),
    "png": saved(quartered()),
    "palette": saved(quartered().quantize(4)),
    "moving png": saved(quartered(), save_all=True, append_images=[noise(9).resize((96, 64))]),
    "webp": saved(quartered(), "WEBP", lossless=True),
    "heic": HEIC,
    "bad profile": saved(quartered(), icc_profile=b"junk"),
    "bad exif": saved(quartered(), "JPEG", quality=95, exif=b"Exif\0\0junk"),
}


def converted(content, **job):
    return opened(convert(BytesIO(content), Job(**job)).large)


def chunks_of(webp):
    at = 12
    while at < len(webp):
        kind, size = struct.unpack_from("<4sI", webp, at)
        yield kind
        at += 8 + size + size % 2


def png_claiming(width, height):
    """A few hundred bytes whose header gives this size."""
    file = saved(quartered())
    header = b"IHDR" + struct.pack(">II", width, height) + file[24:29]
    return file[:12] + header + struct.pack(">I", zlib.crc32(header)) + file[33:]


@pytest.mark.parametrize("kind", FILES)
def test_each_kind_of_file_gives_the_same_picture(kind):
    image = converted(FILES[kind])
    assert image.size == (96, 64)
    assert_looks_like(image, QUARTERS)


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_it_is_turned_upright(format, orientation):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    file = saved(quartered(), format, exif=exif, quality=95)
    upright = ImageOps.exif_transpose(opened(file))
    image = converted(file)
    assert image.size == upright.size
    assert_looks_like(image, quarters_of(upright))


def test_nothing_but_pixels_comes_through():
    exif = Image.Exif()
    exif[ExifTags.Base.Make] = "MARKER"
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSMapDatum] = "MARKER"
    text = PngImagePlugin.PngInfo()
    text.add_text("Comment", "MARKER")
    extras = {"exif": exif, "xmp": b"MARKER", "icc_profile": SRGB, "comment": b"MARKER"}
    files = [saved(quartered(), each, pnginfo=text, **extras) for each in ("JPEG", "PNG", "WEBP")]
    for file in [*files, HEIC, FILES["jpeg"] + b"MARKER"]:
        assert b"MARKER" in file
        result = convert(BytesIO(file), Job())
        assert [*chunks_of(result.large), *chunks_of(result.small)] == [b"VP8 ", b"VP8 "]


def test_a_colour_profile_is_applied():
    red_for_blue = (
        SRGB.replace(b"rXYZ", b"-XYZ").replace(b"bXYZ", b"rXYZ").replace(b"-XYZ", b"bXYZ")
    )
    image = converted(saved(quartered(), icc_profile=red_for_blue))
    assert_looks_like(image, [colour[::-1] for colour in QUARTERS])


def test_a_printers_profile_is_applied():
    """In this one only the black ink shows."""
    ramp = bytes(range(256))
    in_lab = b"".join(
        bytes([0 if inks[3] else 255, 128, 128]) for inks in product((0, 1), repeat=4)
    )
    identity = struct.pack(">9i", *(65536 if place % 4 == 0 else 0 for place in range(9)))
    table = b"mft1" + bytes([0, 0, 0, 0, 4, 3, 2, 0]) + identity + ramp * 4 + in_lab + ramp * 3
    header = struct.pack(">I4xI", 144 + len(table), 0x02100000) + b"prtrCMYKLab " + SRGB[24:128]
    profile = header + struct.pack(">I4sII", 1, b"A2B0", 144, len(table)) + table
    cyan = Image.new("CMYK", (16, 16), (255, 0, 0, 0))
    assert_looks_like(converted(saved(cyan, "JPEG", icc_profile=profile)), [(255, 255, 255)] * 4)


def test_sixteen_bit_grey_keeps_its_shades_and_its_transparency():
    image = Image.new("I;16", (2, 2))
    image.putdata([0, 16448, 32896, 65535])
    image = image.resize((64, 64), Image.Resampling.NEAREST)
    assert_looks_like(converted(saved(image)), [(shade,) * 3 for shade in (0, 64, 128, 255)])
    holed = converted(saved(image, transparency=16448))
    assert quarters_of(holed.getchannel("A")) == [255, 0, 255, 255]


def rubbed_out():
    image = quartered().convert("RGBA")
    image.paste((255, 0, 255, 0), (0, 0, 48, 32))
    return image


@pytest.mark.parametrize(
    "file",
    [
        saved(rubbed_out()),
        saved(rubbed_out().convert("LA")),
        saved(rubbed_out().quantize(4)),
        saved(rubbed_out(), "WEBP", lossless=True, exact=True),
        saved(quartered(), transparency=QUARTERS[0]),
    ],
    ids=["rgba", "grey", "palette", "webp", "one colour"],
)
def test_transparency_stays_and_what_lay_under_it_goes(file):
    image = converted(file)
    assert quarters_of(image.getchannel("A")) == [0, 255, 255, 255]
    assert quarters_of(image)[0][0] < 100


@pytest.mark.parametrize(
    ("size", "large", "small"),
    [
        ((3000, 2000), (1920, 1280), (320, 213)),
        ((1, 1), (1, 1), (1, 1)),
        ((2, 30_000), (1, 1920), (1, 320)),
    ],
)
def test_it_has_two_sizes_and_is_never_enlarged(size, large, small):
    result = convert(BytesIO(saved(quartered(*size), "JPEG")), Job())
    assert (opened(result.large).size, opened(result.small).size) == (large, small)


def test_what_will_not_compress_is_made_to_fit():
    result = convert(BytesIO(saved(noise(300))), Job(max_bytes=25_000))
    assert 10_000 < len(result.large) <= 25_000


def test_a_crop_is_of_the_upright_picture():
    assert_looks_like(converted(HEIC, crop=(0.5, 0, 1, 1)), [GREEN, GREEN, WHITE, WHITE])
    assert_looks_like(converted(FILES["png"], crop=(0, 0.5, 0.5, 1)), [BLUE] * 4)
    assert converted(FILES["png"], crop=(0.9999, 0.9999, 1, 1)).size == (1, 1)


REFUSED = {
    "is empty": b"",
    "a GIF": saved(quartered(), "GIF"),
    "a PDF": b"%PDF-1.7\n",
    "an SVG": b'<?xml version="1.0"?>\n<svg xmlns="http://www.w3.org/2000/svg"/>',
    "a TIFF": saved(quartered(), "TIFF"),
    "a BMP": saved(quartered(), "BMP"),
    "an AVIF": b"\0\0\0\x18ftypmif1\0\0\0\0mif1avif",
    "a video": b"\0\0\0\x14ftypqt  \0\0\0\0qt  ",
    "not a picture": b"Dear Sir,",
    "8,000 by 6,300 pixels; the most is 50 megapixels": png_claiming(8000, 6300),
    "60,000 by 60,000 pixels": png_claiming(60_000, 60_000),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_anything_else_is_refused_with_its_cause(cause):
    with pytest.raises(Unreadable, match=cause):
        converted(REFUSED[cause])


@pytest.mark.parametrize("kind", ["jpeg", "progressive", "png", "webp", "heic"])
@pytest.mark.parametrize("share", [0.3, 0.6, 0.85])
def test_a_file_that_is_cut_off_is_refused(kind, share):
    with pytest.raises(Unreadable, match="cut off or damaged"):
        converted(FILES[kind][: int(len(FILES[kind]) * share)])


@pytest.mark.filterwarnings("ignore::UserWarning:PIL")
def test_a_damaged_file_is_refused_or_gives_a_picture():
    random = Random(1)
    outcomes = set()
    for file in [*FILES.values()] * 10:
        damaged = bytearray(file)
        damaged[random.randrange(len(file))] = random.randrange(256)
        try:
            outcomes.add(converted(bytes(damaged), side=64).format)
        except Unreadable:
            outcomes.add("refused")
    assert outcomes == {"WEBP", "refused"}
