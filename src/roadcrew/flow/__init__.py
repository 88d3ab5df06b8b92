"""Flows: methods that start one another, share a state, and kick off crews. docs/flows.md is the manual."""

from roadcrew.flow.feedback import (
    HumanFeedbackPending,
    HumanFeedbackResult,
    PendingFeedbackContext,
    human_feedback,
)
from roadcrew.flow.flow import Flow
from roadcrew.flow.saving import FlowStore, persist
from roadcrew.flow.steps import and_, listen, or_, router, start

__all__ = [
    "Flow",
    "FlowStore",
    "HumanFeedbackPending",
    "HumanFeedbackResult",
    "PendingFeedbackContext",
    "and_",
    "human_feedback",
    "listen",
    "or_",
    "persist",
    "router",
    "start",
]
