"""What a local knows and a map does not. Notes are model-written, and a source's fact beats them."""

from typing import Annotated, Literal, Self

from pydantic import ConfigDict, Field, model_validator

from roadcrew.world.value import Language, Value

Topic = Literal["about", "customs", "food", "getting_around", "booking", "hidden", "safety"]
DayPart = Literal["dawn", "opening", "morning", "afternoon", "dusk", "night", "all_day"]
Weekday = Literal["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"]
Course = Literal["breakfast", "lunch", "tea", "dinner", "snack"]
Concession = Literal["child", "student", "senior"]
Month = Annotated[int, Field(ge=1, le=12)]
Position = tuple[Annotated[float, Field(ge=-90, le=90)], Annotated[float, Field(ge=-180, le=180)]]  # WGS-84


class Bilingual(Value):
    model_config = ConfigDict(extra="forbid")

    zh: str
    en: str

    def text(self, language: Language) -> str:
        return self.zh if language == "zh" else self.en


class Spot(Bilingual):
    """A named position."""

    local: str = ""  # as on its signs, where that is neither `zh` nor `en`
    also: tuple[str, ...] = ()  # what else people call it
    at: Position
    why: Bilingual


class BookAhead(Bilingual):
    """The text says where to book."""

    days: int


class SightNote(Spot):
    id: str
    kinds: tuple[str, ...]  # ids from world/categories, the most telling first
    rank: Literal[1, 2, 3]  # 1: a first visit must have it. 2: well worth it. 3: for those who like its kind.
    minutes: int = Field(gt=0, le=720)
    when: DayPart | None = None  # when it is clearly at its best
    months: tuple[Month, ...] = ()  # it is worth the trip only then
    peak: tuple[Month, ...] = ()  # it is at its best then: blossom, autumn leaves
    usual_hours: str = Field("", pattern=r"^(\d\d:\d\d-\d\d:\d\d)?$")
    closed: tuple[Weekday, ...] = ()
    price: float | None = Field(None, ge=0)  # an adult's usual ticket, in the local currency
    concessions: dict[Concession, float] = Field(default_factory=dict)
    inside: str = ""  # the id of the sight that it lies in
    strenuous: bool = False  # many steps, or a long climb
    indoor: bool | None = None  # where its kinds do not tell
    book: BookAhead | None = None


class DayTripRide(Bilingual):
    """How people get to a day trip from the centre. The text names the line, or the stations."""

    mode: Literal["train", "coach", "transit", "ferry", "car"]
    minutes: int = Field(gt=0)  # one way, door to door
    fare: float = Field(ge=0)  # a person, one way


class Outing(Bilingual):
    """Sights that make a day, or part of one, together. The text is its title."""

    length: Literal["day", "half", "evening"]
    stops: tuple[str, ...] = Field(min_length=1)  # ids of sights, in the order to walk them
    ride: DayTripRide | None = None  # only for a day trip


class DishNote(Bilingual):
    local: str = ""
    kinds: tuple[str, ...] = ()
    courses: tuple[Course, ...] = ("lunch", "dinner")
    why: Bilingual  # what it is


class FoodSpot(Spot):
    """A food street or quarter, or a restaurant that has stood for decades."""

    restaurant: bool = False
    kinds: tuple[str, ...] = ()
    courses: tuple[Course, ...] = ("lunch", "dinner")
    dishes: tuple[str, ...] = ()  # the `en` of dishes in these notes
    price: float | None = Field(None, ge=0)  # a person


class Tip(Bilingual):
    topic: Topic
    foreigners: bool = False  # only a visitor from abroad needs it


class Overview(Value):
    """The opening lines of a destination's notes."""

    model_config = ConfigDict(extra="forbid")

    name: Bilingual
    centre: Position
    country: str  # ISO 3166-1 alpha-2
    stay_days: tuple[int, int]  # the least and the most that people usually give it
    best_months: tuple[Month, ...]
    highs: tuple[int, ...] = Field(min_length=12, max_length=12)  # °C, the usual daytime high of each month
    wet_months: tuple[Month, ...] = ()
    known_for: tuple[str, ...]  # ids from world/categories
    about: Bilingual


class Notes(Overview):
    sights: tuple[SightNote, ...] = Field(min_length=1)  # the most essential first
    outings: tuple[Outing, ...] = ()  # the most essential first
    dishes: tuple[DishNote, ...] = ()
    food: tuple[FoodSpot, ...] = ()
    stay: tuple[Spot, ...] = ()  # areas, the best for a first visit first
    tips: tuple[Tip, ...] = ()

    @model_validator(mode="after")
    def _refers_only_to_its_own_sights(self) -> Self:
        ids = [sight.id for sight in self.sights]
        if repeated := {id for id in ids if ids.count(id) > 1}:
            raise ValueError(f"more than one sight has the id {', '.join(sorted(repeated))}")
        used = {id for outing in self.outings for id in outing.stops}
        used |= {sight.inside for sight in self.sights if sight.inside}
        if unknown := used - set(ids):
            raise ValueError(f"no sight has the id {', '.join(sorted(unknown))}")
        return self
