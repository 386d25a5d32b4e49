"""One decoding process: a `Job` as its argument, the file on its input, an `Answer` out."""

import os
import sys

import msgspec

from gamenight.imaging.convert import convert
from gamenight.imaging.job import Answer, Job, Unreadable

job = msgspec.json.decode(sys.argv[1], type=Job)
if sys.platform == "linux":  # No other system enforces it. There, the limit on pixels must do.
    import resource

    resource.setrlimit(resource.RLIMIT_AS, (job.max_memory, job.max_memory))
if sys.platform != "win32":
    os.nice(10)

answer: Answer
try:
    answer = convert(sys.stdin.buffer, job)
except Unreadable as why:
    answer = str(why)
sys.stdout.buffer.write(msgspec.msgpack.encode(answer))
