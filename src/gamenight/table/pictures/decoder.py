"""Runs a process for each image file, so that no file can harm the server or hold up play."""

import asyncio
import logging
import os
import sys
from typing import IO
from weakref import WeakValueDictionary

import anyio
import msgspec

from gamenight.core import Malformed
from gamenight.imaging.formats import HEAD_BYTES, format_of
from gamenight.imaging.job import Answer, Encoded, Job, Unreadable
from gamenight.table.codec import encode

MAX_SECONDS = 40
PROCESSES = max(2, min(4, (os.cpu_count() or 2) // 2))
log = logging.getLogger("gamenight")


class Decoder:
    """The pictures' own queue. Tables take turns in it, however many files one of them sends."""

    def __init__(self, seconds: float = MAX_SECONDS) -> None:
        self._seconds = seconds
        self._processes = asyncio.Semaphore(PROCESSES)
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def convert(self, table_id: str, file: IO[bytes], job: Job) -> Encoded:
        """`file` must be a real one, since the process reads it for itself."""
        file.seek(0)
        try:
            format_of(file.read(HEAD_BYTES))  # Most refusals need not queue.
        except Unreadable as why:
            raise Malformed(str(why)) from None
        os.lseek(file.fileno(), 0, os.SEEK_SET)
        async with self._turns.setdefault(table_id, asyncio.Lock()), self._processes:
            answer = await self._run(file, job)
        if isinstance(answer, str):
            raise Malformed(answer)
        return answer

    async def _run(self, file: IO[bytes], job: Job) -> Answer:
        command = [sys.executable, "-P", "-m", "gamenight.imaging", encode(job).decode()]
        with anyio.move_on_after(self._seconds):
            done = await anyio.run_process(command, stdin=file, check=False)
            if done.returncode:
                log.warning("A picture's decoder ended with %s: %r", done.returncode, done.stderr)
                return "That picture could not be read; save it as a smaller JPEG and try again."
            answer: Answer = msgspec.msgpack.decode(done.stdout, type=Answer)
            return answer
        return f"That picture took over {self._seconds:g} seconds to read; use a smaller one."
