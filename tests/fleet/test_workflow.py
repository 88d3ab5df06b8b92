from pathlib import Path

import pytest

pytest.importorskip("temporalio", reason="needs the fleet extra")
from temporalio.client import WorkflowHistory
from temporalio.worker import Replayer

from roadcrew.fleet.workflow import RunWorkflow


async def test_a_run_that_the_first_release_began_can_go_on_after_an_upgrade():
    """If this fails, put the change to the workflow behind `workflow.patched`. Never edit the history."""
    history = WorkflowHistory.from_json("kept", Path(__file__).with_name("version_1.json").read_text())
    replayed = await Replayer(workflows=[RunWorkflow]).replay_workflow(history, raise_on_replay_failure=False)
    assert replayed.replay_failure is None
