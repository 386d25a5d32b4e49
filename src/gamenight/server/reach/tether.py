"""Runs a program until standard input closes, so that it ends even if its parent is killed."""

import os
import subprocess
import sys
import threading


def main(command: list[str]) -> int:
    with subprocess.Popen(command, stdin=subprocess.DEVNULL) as child:

        def end_with_parent() -> None:
            os.read(sys.stdin.fileno(), 1)
            child.kill()

        threading.Thread(target=end_with_parent, daemon=True).start()
        try:
            return child.wait()
        finally:
            child.kill()


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
