"""One decoding process: a `Job` as its argument, the file on its input, an `Answer` out."""

import os
import sys

import msgspec

from gamenight.imaging.convert import convert
from gamenight.imaging.job import MAX_MEMORY_BYTES, Answer, Job, Unreadable

if sys.platform == "linux":  # No other system enforces it. There, the limit on pixels must do.
    import resource

    resource.setrlimit(resource.RLIMIT_AS, (MAX_MEMORY_BYTES, MAX_MEMORY_BYTES))
if sys.platform != "win32":
    os.nice(10)

answer: Answer
try:
    answer = convert(sys.stdin.buffer, msgspec.json.decode(sys.argv[1], type=Job))
except Unreadable as why:
    answer = str(why)
sys.stdout.buffer.write(msgspec.msgpack.encode(answer))
