"""Decodes an image file, and encodes its pixels afresh: upright, in sRGB, and with nothing else."""

from contextlib import suppress
from io import BytesIO
from typing import BinaryIO

import pi_heif  # type: ignore[import-untyped]
from PIL import ExifTags, Image, ImageCms, ImageMath

from gamenight.imaging.formats import HEAD_BYTES, format_of
from gamenight.imaging.job import MAX_PIXELS, SMALL_SIDE, Encoded, Job, Unreadable

QUALITIES = (82, 70, 55)
MAX_SMALL_BYTES = 40_000
_TURN_UPRIGHT = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}

Image.MAX_IMAGE_PIXELS = None  # `_opened` has a lower limit, and words it for a player.
pi_heif.register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)


def convert(file: BinaryIO, job: Job) -> Encoded:
    try:
        image = _clean(_opened(file), job)
    except MemoryError:
        raise Unreadable("That picture takes too much memory to read; use a smaller one.") from None
    except Unreadable:
        raise
    except Exception as error:  # Decoders raise nearly every kind of error on a broken file.
        raise Unreadable("That picture is cut off or damaged; save or send it again.") from error
    large = _encoded(image, job.max_bytes)
    image.thumbnail((SMALL_SIDE, SMALL_SIDE), Image.Resampling.LANCZOS)
    return Encoded(large, _encoded(image, MAX_SMALL_BYTES))


def _opened(file: BinaryIO) -> Image.Image:
    """Reads the header, and no pixels."""
    image = Image.open(file, formats=[format_of(file.read(HEAD_BYTES))])
    if image.width * image.height > MAX_PIXELS:
        raise Unreadable(
            f"That picture is {image.width:,} by {image.height:,} pixels; "
            f"the most is {MAX_PIXELS // 1_000_000} megapixels."
        )
    return image


def _clean(source: Image.Image, job: Job) -> Image.Image:
    if not job.crop:
        # A JPEG can be decoded at a fraction of its size, in a fraction of the memory.
        scale = job.side / max(source.size)
        source.draft(None, (int(source.width * scale) + 1, int(source.height * scale) + 1))
    source.load()
    profile = source.info.get("icc_profile")
    turn = _turn_upright(source)
    image = _in_plain_mode(source)
    if not job.crop:
        image.thumbnail((job.side, job.side), Image.Resampling.LANCZOS)
    if turn is not None:
        image = image.transpose(turn)
    if job.crop:
        image = _cropped(image, job.crop)
        image.thumbnail((job.side, job.side), Image.Resampling.LANCZOS)
    image = _in_srgb(image, profile)
    image.info = {}
    return image


def _turn_upright(image: Image.Image) -> Image.Transpose | None:
    with suppress(Exception):  # Damaged metadata is no reason to refuse sound pixels.
        return _TURN_UPRIGHT.get(image.getexif().get(ExifTags.Base.Orientation, 1))
    return None


def _in_plain_mode(image: Image.Image) -> Image.Image:
    """With 8 bits to a channel, no palette, and any transparency as a channel."""
    if image.mode.startswith("I"):
        return _from_16_bit_grey(image)
    is_grey = image.mode in ("1", "L", "LA")
    if image.has_transparency_data:
        mode = "LA" if is_grey else "RGBA"
    elif image.mode == "CMYK":
        mode = "CMYK"
    else:
        mode = "L" if is_grey else "RGB"
    return image if image.mode == mode else image.convert(mode)


def _from_16_bit_grey(image: Image.Image) -> Image.Image:
    # Pillow's own conversion clips at 255, which turns nearly everything white.
    grey = image.point(lambda value: value / 257).convert("L")
    if (clear := grey.info.pop("transparency", None)) is not None:
        alpha = ImageMath.lambda_eval(lambda of: (of["it"] != clear) * 255, it=image.convert("I"))
        grey.putalpha(alpha.convert("L"))
    return grey


def _cropped(image: Image.Image, shares: tuple[float, float, float, float]) -> Image.Image:
    left, top, right, bottom = shares
    width = max(1, round((right - left) * image.width))
    height = max(1, round((bottom - top) * image.height))
    x = min(round(left * image.width), image.width - width)
    y = min(round(top * image.height), image.height - height)
    return image.crop((x, y, x + width, y + height))


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    has_alpha = image.mode in ("LA", "RGBA")
    colours = image.convert(image.mode.removesuffix("A"))
    if profile:
        # A browser, too, ignores a profile that is damaged or is for other channels.
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            managed = ImageCms.profileToProfile(colours, BytesIO(profile), srgb, outputMode="RGB")
            colours = managed or colours
    colours = colours.convert("RGB")
    if not has_alpha:
        return colours
    colours.putalpha(image.getchannel("A"))
    # What was rubbed out can lie under the transparent pixels. Premultiplying erases it.
    return colours.convert("RGBa").convert("RGBA")


def _encoded(image: Image.Image, max_bytes: int) -> bytes:
    """At the best quality that fits, and smaller if none does."""
    while True:
        for quality in QUALITIES:
            file = BytesIO()
            image.save(file, "WEBP", quality=quality, method=3)
            if file.tell() <= max_bytes:
                return file.getvalue()
        image = image.resize((max(1, image.width * 3 // 4), max(1, image.height * 3 // 4)))
