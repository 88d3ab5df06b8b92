"""An event loop whose clock jumps ahead whenever everything is waiting, so that minutes take no time."""

import asyncio
import selectors
import time
from unittest.mock import patch


def fast_forward(coroutine):
    """Runs it with `time.time` on the loop's clock. Its servers must be on this loop too."""
    began = time.time()
    with asyncio.Runner(loop_factory=_Loop) as runner:
        loop = runner.get_loop()
        with patch("time.time", lambda: began + loop.time()):
            return runner.run(coroutine)


class _Selector(selectors.DefaultSelector):
    now = 0.0

    def select(self, timeout=None):
        if not timeout:
            return super().select(timeout)
        # A moment of real time, for bytes that are on their way over loopback.
        ready = super().select(0.001 if timeout < 1 else 0.01)
        self.now += 0 if ready else timeout
        return ready


class _Loop(asyncio.SelectorEventLoop):
    def __init__(self):
        self._jumping = _Selector()
        super().__init__(self._jumping)

    def time(self):
        return self._jumping.now

    def run_in_executor(self, executor, function, *arguments):
        """At once, since the clock would run on while a thread worked."""
        future = self.create_future()
        try:
            future.set_result(function(*arguments))
        except Exception as error:  # noqa: BLE001 - it is handed to whoever awaits
            future.set_exception(error)
        return future
