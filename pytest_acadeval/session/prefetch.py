"""Solve upcoming cases on threads, while pytest reports one item after another."""

import threading
from collections import deque
from collections.abc import Iterable
from concurrent.futures import Future

from pytest_acadeval.running.evaluation import Evaluation
from pytest_acadeval.solving.solve import Agent


class Prefetch:
    def __init__(
        self, evaluation: Evaluation, agent: Agent, case_ids: Iterable[str], threads: int
    ) -> None:
        self._evaluation, self._agent = evaluation, agent
        self._futures: dict[tuple[str, int], Future[None]] = {
            (case_id, attempt): Future() for case_id in case_ids for attempt in evaluation.attempts
        }
        self._waiting = deque(self._futures)
        # Daemons, because a pool's threads would hold up Ctrl-C until their solves end.
        self._threads = [
            threading.Thread(target=self._work, daemon=True)
            for _ in range(min(threads, len(self._waiting)))
        ]
        for thread in self._threads:
            thread.start()

    def _work(self) -> None:
        while True:
            try:
                case_id, attempt = job = self._waiting.popleft()
            except IndexError:
                return
            try:
                self._evaluation.solve_ahead(self._evaluation.cases[case_id], attempt, self._agent)
            except BaseException as error:
                self._futures[job].set_exception(error)
            else:
                self._futures[job].set_result(None)

    def wait_for(self, case_id: str, attempt: int) -> None:
        if future := self._futures.get((case_id, attempt)):
            future.result()

    def wait_for_all(self) -> None:
        for thread in self._threads:
            thread.join()

    def stop(self, *, wait: bool) -> None:
        """Start no more. Solves under way are being paid for, so they are normally let finish."""
        self._waiting.clear()
        if wait:
            self.wait_for_all()
