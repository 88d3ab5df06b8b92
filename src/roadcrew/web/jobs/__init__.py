"""Work that outlives a request. A job is a row of plain data, which any process with the store can do."""

from roadcrew.web.jobs.execution import carry_out_job, give_up_job
from roadcrew.web.jobs.job import Job, Outcome, Runner
from roadcrew.web.jobs.lookout import Lookout
from roadcrew.web.jobs.store import JobStore

__all__ = ["Job", "JobStore", "Lookout", "Outcome", "Runner", "carry_out_job", "give_up_job"]
