"""The web app's jobs, as a fleet takes them."""

from roadcrew.crew.state import Gate
from roadcrew.store import Database
from roadcrew.web.jobs.execution import carry_out_job, give_up_job
from roadcrew.web.jobs.lookout import Lookout
from roadcrew.web.jobs.store import JobStore


class JobQueue:
    def __init__(self, database: Database) -> None:
        self._database, self._lookout = database, Lookout(database)

    def unfinished(self) -> list[str]:
        return [job.id for job in JobStore(self._database).unfinished()]

    async def carry_out(self, job_id: str, gate: Gate) -> None:
        await carry_out_job(self._database, self._lookout, job_id, gate)

    def give_up(self, job_id: str, attempts: int) -> None:
        give_up_job(self._database, job_id, attempts)
