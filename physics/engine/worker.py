"""Engines in a second process, so that whoever draws their tables never waits for a tick.

The process reads pickled jobs, and writes an answer to each request. It ends when its input does,
which is whenever the game does, however that comes about.
"""

import os
import pickle
import signal
import subprocess
import sys
import time
import traceback
import weakref
from collections import deque
from contextlib import suppress
from itertools import count
from queue import Empty, SimpleQueue
from threading import Thread
from typing import IO, Any

import msgspec
from panda3d.core import Vec3

from physics import SERVE_FLAG
from physics.engine.engine import Engine, EngineLostError, Report, Request, SetUp
from physics.engine.motion import as_tuple

# Which table it is for. None says that the table is gone.
Job = tuple[int, SetUp | Request | None]

_encode = msgspec.msgpack.Encoder(enc_hook=as_tuple).encode
_decode = msgspec.msgpack.Decoder(Report, dec_hook=lambda _, parts: Vec3(*parts)).decode


class Worker:
    """The game's end. The process starts when it is first needed, and again if it has died."""

    def __init__(self) -> None:
        self._process: _Process | None = None

    def start(self) -> "_Process":
        if self._process and self._process.trouble:
            self._process.end()
            self._process = None
        self._process = self._process or _Process()
        return self._process

    def open_line(self, set_up: SetUp) -> "WorkerLine":
        return WorkerLine(self.start(), set_up)


WORKER = Worker()


class _Process:
    def __init__(self) -> None:
        # Why no more answers will come.
        self.trouble = ""
        self.numbers = count()
        self.inboxes: dict[int, deque[bytes]] = {}
        self.jobs = SimpleQueue[Job | None]()
        self._answers = SimpleQueue[tuple[int, bytes] | str]()
        words = [SERVE_FLAG] if hasattr(sys, "frozen") else ["-P", "-m", "physics.engine.worker"]
        self.child = subprocess.Popen(
            [sys.executable, *words],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "OMP_NUM_THREADS": "1"},
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        # A full pipe makes whoever writes to it wait, so the game's own thread uses neither.
        Thread(target=self._write, args=[self.child.stdin], daemon=True).start()
        Thread(target=_read, args=[self.child.stdout, self._answers], daemon=True).start()

    def sort_an_answer(self, wait_s: float | None) -> bool:
        """Puts it in its table's inbox. False if none came in that time."""
        if self.trouble:
            raise EngineLostError(f"the physics process has stopped: {self.trouble}")
        try:
            answer = self._answers.get(timeout=wait_s)
        except Empty:
            return False
        if isinstance(answer, str):
            self.trouble = answer
        elif (inbox := self.inboxes.get(answer[0])) is not None:
            inbox.append(answer[1])
        return True

    def forget(self, number: int) -> None:
        del self.inboxes[number]
        self.jobs.put((number, None))

    def end(self) -> None:
        self.jobs.put(None)
        self.child.kill()
        self.child.wait()

    def _write(self, pipe: IO[bytes]) -> None:
        with suppress(OSError), pipe:
            while job := self.jobs.get():
                pickle.dump(job, pipe)
                pipe.flush()


class WorkerLine:
    def __init__(self, process: _Process, set_up: SetUp) -> None:
        self._process, self._number = process, next(process.numbers)
        self._inbox = process.inboxes[self._number] = deque()
        process.jobs.put((self._number, set_up))
        weakref.finalize(self, process.forget, self._number)

    def ask(self, request: Request) -> None:
        self._process.jobs.put((self._number, request))

    def answers_waiting(self, until_s: float = 0.0) -> int:
        while self._process.sort_an_answer(
            0 if self._inbox else max(until_s - time.perf_counter(), 0)
        ):
            pass
        return len(self._inbox)

    def take(self) -> Report:
        while not self._inbox:
            self._process.sort_an_answer(None)
        return _decode(self._inbox.popleft())


def _read(pipe: IO[bytes], into: SimpleQueue[Any]) -> None:
    with suppress(EOFError, OSError, pickle.UnpicklingError), pipe:
        while True:
            into.put(pickle.load(pipe))
    into.put("it was ended")


def serve() -> None:
    """The second process."""
    # Ctrl+C is the game's to answer. Panda3D prints to the usual output, so the answers leave that.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    jobs, engines = SimpleQueue[Job | str](), dict[int, Engine]()
    Thread(target=_read, args=[os.fdopen(0, "rb"), jobs], daemon=True).start()
    waiting = deque[tuple[int, SetUp | Request]]()
    with suppress(OSError), answers:
        while True:
            # All that has come is read first, so that nothing is done for a table that is gone.
            while not (waiting and jobs.empty()):
                if isinstance(job := jobs.get(), str):
                    return
                number, task = job
                if task is None:
                    engines.pop(number, None)
                    waiting = deque(each for each in waiting if each[0] != number)
                else:
                    waiting.append((number, task))
            number, task = waiting.popleft()
            try:
                if isinstance(task, SetUp):
                    engines[number] = Engine(task)
                else:
                    pickle.dump((number, _encode(engines[number].answer(task))), answers)
            except Exception:
                pickle.dump(traceback.format_exc(), answers)
                return
            answers.flush()


if __name__ == "__main__":
    serve()
