"""Run numbered jobs in several processes, and give their results in order."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Any, TypeVar

from forwardtest.sources.errors import ForwardtestError

_Result = TypeVar("_Result")
# A forked worker starts with the lexicon already built. Elsewhere forking is unsafe, or missing.
START_METHOD = "fork" if sys.platform == "linux" else "spawn"
_LARGEST_CHUNK = 8  # neighbours share files, so they go to one worker
_job: Callable[[int], Any]


def in_parallel(job: Callable[[int], _Result], numbers: Sequence[int], processes: int) -> Iterator[_Result]:
    count = len(numbers)
    context = multiprocessing.get_context(START_METHOD)
    pool = ProcessPoolExecutor(processes, context, _start_worker, (job, gc.get_threshold()))
    try:
        # Not `pool.map`: on Ctrl-C it cancels its futures, and the pool prints a traceback when it meets them.
        size = max(1, min(_LARGEST_CHUNK, count // (4 * processes)))
        chunks = deque(pool.submit(_run, numbers[start : start + size]) for start in range(0, count, size))
        while chunks:
            yield from chunks.popleft().result()
    except BrokenProcessPool:
        raise ForwardtestError("a worker process was killed, perhaps for lack of memory; try --jobs 1") from None
    except BaseException:
        for worker in multiprocessing.active_children():
            worker.kill()
        raise
    finally:
        pool.shutdown()


def _start_worker(job: Callable[[int], Any], thresholds: tuple[int, int, int]) -> None:
    global _job
    _job = job
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent answers Ctrl-C for all
    gc.set_threshold(*thresholds)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _run(numbers: Sequence[int]) -> list[Any]:
    return list(map(_job, numbers))
