"""Shares a long run of work among the machine's cores."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import chain
from typing import Any

_CHUNK = 20
_WORTH_A_CORE = 100  # pieces of work
_MOST_CORES = 16

_work: Callable[[int], Any]


def available() -> int:
    """The work can't be pickled, so it needs fork: safe only on Linux, and with one thread."""
    if sys.platform != "linux" or threading.active_count() > 1:
        return 1
    return min(len(os.sched_getaffinity(0)), _MOST_CORES)


@contextmanager
def spread(work: Callable[[int], Any], numbers: range) -> Iterator[Iterator[Any]]:
    """As `map`. The first is done here, so that the others start with all that it loads."""
    first, rest = list(map(work, numbers[:1])), numbers[1:]
    results: Iterator[Any] = map(work, rest)
    with ExitStack() as stack:
        if (cores := min(available(), len(numbers) // _WORTH_A_CORE)) > 1:
            from multiprocessing import get_context

            with suppress(OSError):  # no more processes, or no semaphores, are to be had
                pool = stack.enter_context(get_context("fork").Pool(cores, _begin, [work]))
                done = zip(rest, pool.imap(_attempt, rest, _CHUNK), strict=True)
                results = (work(number) if one is None else one for number, one in done)
        yield chain(first, results)


def _begin(work: Callable[[int], Any]) -> None:
    global _work
    _work = work
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the command to answer


def _attempt(number: int) -> Any:
    """None if it fails. The command then does that one itself, and so fails in its own words."""
    with suppress(Exception):
        return _work(number)
    return None
