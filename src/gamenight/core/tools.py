"""Questions that change nothing: calculators, builders and simulations."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, get_type_hints


@dataclass(frozen=True)
class Tool:
    """`run(request)` needs no table; `run(state, seat, request)` is asked at one.

    A `heavy` tool runs in a worker process that is stopped if it overruns, so `run` is a
    module-level function, and a long job is cut into batches that the client asks for in turn.
    """

    name: str
    run: Callable[..., object]
    heavy: bool = False

    @cached_property
    def _hints(self) -> dict[str, Any]:
        return get_type_hints(self.run)

    @property
    def needs_table(self) -> bool:
        return "state" in self._hints

    @property
    def request_type(self) -> Any:
        return self._hints["request"]

    @property
    def answer_type(self) -> Any:
        return self._hints["return"]
