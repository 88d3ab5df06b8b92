import asyncio
import contextvars
import threading

from roadcrew.models.blocking import MOST_IDLE_THREADS, in_thread


async def test_blocking_calls_never_wait_for_a_free_thread():
    everyone = threading.Barrier(3 * MOST_IDLE_THREADS, timeout=60)
    for _ in range(2):
        arrived = await asyncio.gather(*(in_thread(everyone.wait) for _ in range(everyone.parties)))
        assert sorted(arrived) == list(range(everyone.parties))


async def test_threads_are_used_again_and_keep_no_context_of_earlier_calls():
    user = contextvars.ContextVar("user", default=None)

    def sign_in():
        assert user.get() is None
        user.set("ann")
        return threading.current_thread()

    assert len({await in_thread(sign_in) for _ in range(100)}) < 100
