"""The errors Roadcrew raises on purpose. Each message says what happened and what to do."""


class RoadcrewError(Exception):
    """The root of the tree: the command line prints these as one line, with no traceback."""


class InputError(RoadcrewError, ValueError):
    """A request, an option or a file cannot be used as given."""


class NotFoundError(InputError):
    """No stored plan, run or item has that id."""


class OpenQuestion(InputError):
    """Something needed is missing or ambiguous. The message is the question to put to the user."""


class ConflictError(RoadcrewError):
    """Someone else changed the same thing first."""


class SourceError(RoadcrewError):
    """A data source is down, refuses, or answers with something unusable."""


class ModelError(RoadcrewError):
    """A model cannot be loaded or reached, or refuses the request."""


class StoreError(RoadcrewError):
    """The database cannot be opened or written."""


class FleetError(RoadcrewError):
    """Temporal cannot be reached, or a run failed on a worker."""
