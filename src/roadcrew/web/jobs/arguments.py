"""The arguments of each kind of job."""

from roadcrew.trip.brief.edits import Edit, Remark
from roadcrew.trip.order import Order
from roadcrew.world.value import Value


class Planning(Value):
    order: Order
    replaces: int | None = None  # the version that the user had, if there was one


class Revising(Value):
    version: int
    remarks: tuple[Remark, ...] = ()
    edits: tuple[Edit, ...] = ()
    marked: str = ""  # an upload's id
    comment: str = ""  # on that upload
