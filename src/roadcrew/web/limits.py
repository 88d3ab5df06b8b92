"""The stated limits. The page is told them, and docs/api.md lists them."""

from roadcrew.trip.brief import MAX_DAYS, MAX_PEOPLE
from roadcrew.trip.brief.edits import LONGEST_COMMENT
from roadcrew.world.value import Value


class ServerLimits(Value):
    body_bytes: int = 1_000_000
    upload_bytes: int = 20_000_000
    stored_upload_bytes: int = 200_000_000  # a user
    uploads: int = 20  # a conversation
    message_characters: int = LONGEST_COMMENT
    trip_days: int = MAX_DAYS
    people: int = MAX_PEOPLE
    changes: int = 20  # marks, or edits, in one revision
    mark_points: int = 2000
    running_jobs: int = 3  # a user
    jobs_an_hour: int = 1200  # a user
    turns: int = 500  # a conversation
    conversations: int = 5000  # a user


LIMITS = ServerLimits()
