"""Time and memory to take or refuse a picture: `python -m benchmarks.pictures [FILE ...]`.

It draws its own files. Pillow cannot write HEIC, so name such a file to measure it too.
Memory is read from /proc, so it runs on Linux.
"""

import asyncio
import os
import random
import re
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from PIL import Image

from gamenight.core import Malformed
from gamenight.imaging.job import Job
from gamenight.table.pictures.decoder import Decoder

FIFTY_MEGAPIXELS = (8160, 6120)


def drawn(size: tuple[int, int], detail: int) -> Image.Image:
    pixels = random.Random(0).randbytes(3 * detail * detail)
    return Image.frombytes("RGB", (detail, detail), pixels).resize(size)


def draw_files(folder: Path) -> list[Path]:
    drawn((96, 64), 8).save(folder / "tiny.png")
    drawn((4032, 3024), 400).save(folder / "12-megapixels.jpg", quality=90)
    drawn(FIFTY_MEGAPIXELS, 400).save(folder / "50-megapixels.jpg", quality=90)
    flat = drawn((400, 300), 400).resize(FIFTY_MEGAPIXELS, Image.Resampling.NEAREST)
    flat.putalpha(200)
    flat.save(folder / "50-megapixels-transparent.png", compress_level=1)
    flat.save(folder / "50-megapixels-transparent.webp", method=0)
    Image.new("1", (20_000, 20_000)).save(folder / "400-megapixels.png")
    drawn((96, 64), 8).save(folder / "tiny.gif")
    return sorted(folder.iterdir(), key=lambda path: path.stat().st_mtime_ns)


def decoders_peak_megabytes() -> float:
    for child in Path(f"/proc/self/task/{os.getpid()}/children").read_text().split():
        with suppress(OSError):
            is_decoder = "gamenight.imaging" in Path(f"/proc/{child}/cmdline").read_text()
            peak = re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{child}/status").read_text())
            if is_decoder and peak:
                return int(peak[1]) * 1024 / 1e6
    return 0


async def measure(path: Path) -> str:
    peak = 0.0
    before = os.times()
    start = time.perf_counter()
    with path.open("rb") as file:
        work = asyncio.create_task(Decoder().convert("table", file, Job()))
        while not work.done():
            await asyncio.wait([work], timeout=0.01)
            peak = max(peak, decoders_peak_megabytes())
    seconds = time.perf_counter() - start
    after = os.times()
    cpu = after.children_user + after.children_system
    cpu -= before.children_user + before.children_system
    try:
        outcome = f"{len(work.result().large) / 1000:.0f} KB"
    except Malformed as why:
        outcome = str(why)
    size = path.stat().st_size / 1e6
    return (
        f"{path.name} ({size:.1f} MB): {seconds:.3f} s, CPU {cpu:.2f} s, {peak:.0f} MB; {outcome}"
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        for each in [*draw_files(Path(folder)), *map(Path, sys.argv[1:])]:
            print(asyncio.run(measure(each)))
