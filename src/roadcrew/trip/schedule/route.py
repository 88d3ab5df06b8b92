"""A day's stops so far, with their times and their score."""

from dataclasses import dataclass
from decimal import Decimal

from roadcrew.trip.plan import Item
from roadcrew.trip.schedule.dining import Sitting
from roadcrew.trip.schedule.moves import Transfer
from roadcrew.trip.schedule.visits import Visit
from roadcrew.trip.schedule.weights import WEIGHTS
from roadcrew.world.money import Money
from roadcrew.world.place import Place


@dataclass(slots=True)
class Step:
    """A move, then what is done on arrival. With nothing to do, the bags are left or fetched."""

    move: Transfer | None
    place: Place
    start: int
    end: int
    visit: Visit | None = None
    meal: Sitting | None = None
    may_last_until: int = 0
    fixed: Item | None = None
    resumes: bool = False  # the visit goes on, after a meal inside
    is_rest: bool = False
    tip: str = ""  # the local expert's
    price: Money | None = None  # likewise
    reduced: tuple[Decimal, ...] = ()  # likewise
    book: str = ""  # likewise
    queues: int = 0  # minutes at the gate before it opens


@dataclass(slots=True)
class Route:
    at: Place | None
    now: int
    steps: tuple[Step, ...] = ()
    score: float = 0.0
    flaws: int = 0
    next_meal: int = 0  # an index into the frame's meals
    next_fixed: int = 0  # into the frame's fixed items
    next_visit: int = 0  # into the visits, where their order is kept
    seen: frozenset[str] = frozenset()  # the names of sights, restaurants and dishes, folded
    sights: int = 0
    major_sights: int = 0
    seeing: int = 0  # minutes

    @property
    def merit(self) -> float:
        return self.score - WEIGHTS.flaw * self.flaws

    def then(self, step: Step, gain: float, *names: str) -> "Route":
        return Route(
            step.place,
            step.end,
            (*self.steps, step),
            self.score + gain,
            self.flaws,
            self.next_meal,
            self.next_fixed,
            self.next_visit,
            self.seen.union(names),
            self.sights,
            self.major_sights,
            self.seeing,
        )
