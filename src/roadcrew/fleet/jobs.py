"""What a fleet needs from whoever keeps jobs, as the web app does."""

from typing import Protocol

from roadcrew.crew.state import Gate


class Jobs(Protocol):
    def unfinished(self) -> list[str]:
        """Their ids."""

    async def carry_out(self, job_id: str, gate: Gate) -> None:
        """Ends the job. If this is cancelled, killed or raises StoreError, it is called again."""

    def give_up(self, job_id: str, attempts: int) -> None: ...


class StoredJob(Protocol):
    @property
    def id(self) -> str: ...
