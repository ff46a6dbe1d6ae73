"""Run a plain or async solver so that the harness can walk away from it."""

import contextlib
import contextvars
import ctypes
import inspect
import threading
from collections.abc import Awaitable, Callable
from concurrent.futures import Future
from typing import TYPE_CHECKING

from pytest_acadeval.contract.errors import SolverStopped

if TYPE_CHECKING:
    import asyncio

_GRACE_S = 0.5


class _SharedLoop:
    """One event loop for all async solves, because clients such as httpx bind to their first."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._loop: asyncio.AbstractEventLoop | None = None

    def get(self) -> "asyncio.AbstractEventLoop":
        import asyncio

        with self._lock:
            if self._loop is None:
                self._loop = asyncio.new_event_loop()
                threading.Thread(target=self._loop.run_forever, daemon=True).start()
            return self._loop

    def drop_if_blocked(self) -> None:
        """A coroutine that never yields must not make every later solve time out."""
        alive = threading.Event()
        self.get().call_soon_threadsafe(alive.set)
        if not alive.wait(_GRACE_S):
            self._loop = None


_shared_loop = _SharedLoop()


class Background:
    """Calls `work` on a daemon thread, then `done(value, error)` with how it ended."""

    def __init__(
        self, work: Callable[[], object], done: Callable[[object, BaseException | None], None]
    ) -> None:
        self._work, self._done = work, done
        self._coroutine: Future[None] | None = None
        self._finished = threading.Event()
        context = contextvars.copy_context()
        self._thread = threading.Thread(target=context.run, args=(self._run,), daemon=True)
        self._thread.start()

    def _finish(self, value: object, error: BaseException | None) -> None:
        self._finished.set()
        self._done(value, error)

    def _run(self) -> None:
        with contextlib.suppress(SolverStopped):
            # BaseException too: sys.exit and pytest.skip in a solver are crashes, not exits.
            try:
                value = self._work()
            except BaseException as error:
                self._finish(None, error)
                return
            if inspect.isawaitable(value):
                import asyncio

                loop = _shared_loop.get()
                self._coroutine = asyncio.run_coroutine_threadsafe(self._await(value), loop)
            else:
                self._finish(value, None)

    async def _await(self, awaitable: Awaitable[object]) -> None:
        try:
            value = await awaitable
        except BaseException as error:
            self._finish(None, error)
        else:
            self._finish(value, None)

    def abandon(self, *, gently: bool) -> None:
        """Cancel the work if it is still going. A thread stuck in native code is left behind."""
        if self._finished.wait(_GRACE_S if gently else 0):
            return
        if self._coroutine:
            self._coroutine.cancel()
            if not self._finished.wait(_GRACE_S):
                _shared_loop.drop_if_blocked()
        elif self._thread.ident:
            thread, stop = ctypes.c_ulong(self._thread.ident), ctypes.py_object(SolverStopped)
            ctypes.pythonapi.PyThreadState_SetAsyncExc(thread, stop)
