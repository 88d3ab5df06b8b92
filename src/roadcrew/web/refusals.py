"""What the server refuses, with an HTTP status, in the user's language."""

from roadcrew.errors import RoadcrewError
from roadcrew.tables import Phrases


def phrases(language: str) -> Phrases:
    return Phrases("roadcrew.web", "phrases", language)


class Refused(RoadcrewError):
    """`key` names a sentence in data/phrases.yaml."""

    def __init__(self, status: int, key: str, **fields: object) -> None:
        self.status, self.key, self.fields = status, key, fields
        super().__init__(self.worded("en"))

    def worded(self, language: str) -> str:
        return phrases(language)(self.key, **self.fields)
