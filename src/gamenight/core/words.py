"""Small pieces of English for log lines and refusals."""

import html
import re
from collections.abc import Iterable


def counted(count: int, one: str, many: str = "") -> str:
    """
    >>> counted(1, "bennie"), counted(2, "penny", "pennies")
    ('1 bennie', '2 pennies')
    """
    return f"{count} {one if count == 1 else many or one + 's'}"


def listed(things: Iterable[str], last: str = "and") -> str:
    """
    >>> listed(["rope", "lamp", "map"])
    'rope, lamp and map'
    """
    *rest, final = list(things) or [""]
    return f"{', '.join(rest)} {last} {final}" if rest else final


def signed(value: int) -> str:
    """
    >>> signed(2), signed(0), signed(-1)
    ('+2', '+0', '−1')
    """
    return f"+{value}" if value >= 0 else f"−{-value}"


def as_markdown(text: str) -> str:
    r"""Users' text as one line of Markdown that shows just what they typed.

    >>> print(as_markdown("1. *Bold* <b>[x](http://y)"))
    1\. \*Bold\* &lt;b&gt;\[x\](http\://y)
    """
    line = " ".join("".join(each if each >= " " else " " for each in text).split())
    marks = r"[\\`*_\[\]#|~$^@]|==|%%|:(?=//)|(?<=www)\.|^[-+=]"
    line = re.sub(marks, lambda found: "".join(f"\\{mark}" for mark in found[0]), line)
    return html.escape(re.sub(r"^(\d+)([.)])", r"\1\\\2", line), quote=False)
