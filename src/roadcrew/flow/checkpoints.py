"""How far a flow has got, kept in its run's journal so that finished steps are not run again.

A checkpoint is taken whenever no step is running, since only then does the state hold no half-done work.
If it cannot be stored as it is, the one before stands: later steps run again, and their calls are replayed.
"""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from roadcrew.crew.output import as_text
from roadcrew.crew.scope import Scope, digest
from roadcrew.flow.agenda import StepAgenda
from roadcrew.flow.state import restored
from roadcrew.flow.values import Unstorable, pack, unpack

NOT_KEPT = {"_flow_state", "method_outputs", "usage_metrics", "_flow_pause"}
LONGEST_PREVIEW = 200
_ABSENT = object()


class Checkpoints:
    """Besides the state, it keeps the flow's own attributes that its steps have changed."""

    def __init__(self, flow: Any, scope: Scope, inputs: Mapping[str, Any]) -> None:
        self._flow, self._scope = flow, scope
        self._key, self._inputs = scope.key("checkpoint"), digest(as_text(dict(inputs)))
        self._first = {name: (value, _packed(value)) for name, value in attributes(flow).items()}

    def restore(self, steps: Mapping[str, Any]) -> StepAgenda | None:
        """None if there is no checkpoint, or it was taken with other inputs or other steps."""
        flow, data = self._flow, self._scope.recall(self._key)[1]
        if not data or (data["inputs"] != self._inputs and not self._scope.run.resume):
            return None
        with suppress(Unstorable):
            agenda: StepAgenda = unpack(data["agenda"])
            if agenda.turns.keys() <= steps.keys():
                rows = (self._scope.recall(self._key_of(n))[1] for n in range(data["finished"]))
                outputs = [unpack(row["output"]) for row in rows]
                state, changed = unpack([data["state"], data["attributes"]])
                vars(flow).update(changed, method_outputs=outputs, _flow_state=restored(flow.state, state))
                self._inputs = data["inputs"]
                return agenda
        return None

    async def record_step(self, number: int, name: str, output: Any, seconds: float) -> None:
        data = {"result": as_text(output)[:LONGEST_PREVIEW], "output": pack(output, or_plain=True)}
        await self._scope.record(self._key_of(number), "task", name, data, seconds=seconds)

    async def take(self, agenda: StepAgenda) -> None:
        flow = self._flow
        changed = {name: value for name, value in attributes(flow).items() if self._has_changed(name, value)}
        try:
            data = pack({"agenda": agenda, "state": dict(flow.state), "attributes": changed})
            answer = None if agenda.due else pack(flow.method_outputs[-1:])
        except Unstorable:
            return
        if self._scope.run.redactor.clean([data, answer]) == [
            data,
            answer,
        ]:  # Else a key would come back masked.
            progress = {"inputs": self._inputs, "finished": len(flow.method_outputs)}
            await self._scope.record(self._key, "value", "checkpoint", data | progress)

    def _has_changed(self, name: str, value: Any) -> bool:
        first, packed = self._first.get(name, (_ABSENT, None))
        return value is not first or _packed(value) != packed

    def _key_of(self, number: int) -> str:
        return digest([self._key, number])


def attributes(flow: Any) -> dict[str, Any]:
    return {name: value for name, value in vars(flow).items() if name not in NOT_KEPT}


def _packed(value: Any) -> Any:
    try:
        return pack(value)
    except Unstorable:
        return len(value) if isinstance(value, list | dict | set) else None
