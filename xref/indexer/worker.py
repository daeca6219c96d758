"""A process that runs one job after another. It never collects garbage, and is replaced when it has grown large."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection, wait
from multiprocessing.context import BaseContext

from xref.indexer.tasks import Task
from xref.model.errors import InputError

_MAX_ALLOCATED_BLOCKS = 4_000_000
"""Live objects and garbage, at roughly 100 bytes each."""


@contextmanager
def _open_context() -> Iterator[BaseContext]:
    """Yield the context in which to start a worker. A plain fork is unsafe in a server that has threads."""
    if sys.platform == "win32":
        yield multiprocessing.get_context("spawn")
        return
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["xref.indexer.planner"])
    # The fork server inherits the mask. A Ctrl-C during its imports or a request would make it print a traceback.
    previous_mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield context
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, previous_mask)


class Worker:
    def __init__(self) -> None:
        with _open_context() as context:
            self.connection, child_connection = context.Pipe()
            self._process = context.Process(target=_serve_jobs, args=(child_connection,), daemon=True)  # type: ignore[attr-defined]
            self._process.start()
            child_connection.close()

    def submit(self, tasks: Sequence[Task]) -> None:
        with suppress(ConnectionError):  # If the process has died, `receive_result` reports it.
            self.connection.send(tasks)

    def receive_result(self, title: str) -> bool:
        """Raise the error of the job `title`, if any. Return whether the worker has memory left for another job."""
        try:
            result: Exception | bool = self.connection.recv()
        except EOFError, ConnectionError:
            result = InputError(f"the process for {title} was killed, perhaps for lack of memory")
        if isinstance(result, Exception):
            raise result
        return result

    def stop(self) -> None:
        self._process.kill()
        self._process.join()
        self.connection.close()


def wait_for_workers(workers: Collection[Worker]) -> list[Worker]:
    """Block until at least one of `workers` has a result, and return those that have."""
    ready_connections = wait([worker.connection for worker in workers])
    return [worker for worker in workers if worker.connection in ready_connections]


def _serve_jobs(connection: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    gc.disable()
    with suppress(EOFError, ConnectionError):
        while True:
            connection.send(_run_tasks(connection.recv()))


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)


def _run_tasks(tasks: Sequence[Task]) -> Exception | bool:
    try:
        for task in tasks:
            task.run()
    except (OSError, InputError) as error:
        return error
    except Exception:
        return RuntimeError(traceback.format_exc())
    return sys.getallocatedblocks() < _MAX_ALLOCATED_BLOCKS
