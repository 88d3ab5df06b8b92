"""The form that a capable model fills in. It is flat, since a union of thirty types costs 3,000 tokens."""

from types import UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel, Field, create_model, model_validator

from roadcrew.trip.brief import edits, wishes

MOST_LISTED = 40
# The other typed edits change the brief, which the form does directly.
STOP_EDITS = (
    *(edits.Replace, edits.Add, edits.Remove, edits.Move, edits.Lock, edits.Resize, edits.Lighten),
    *(edits.SwapDays, edits.Travel, edits.Rewrite, edits.Rephoto, edits.Retone),
)
WORKED_OUT = {"rate", "own", "address"}  # by code, or only from a form


class Lenient(BaseModel, coerce_numbers_to_str=True):
    # A null, or one word for a list of them, must not cost the whole form.
    @model_validator(mode="before")
    @classmethod
    def _tidy(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        lists = {name for name, field in cls.model_fields.items() if get_origin(field.annotation) is list}
        return {
            name: [value] if name in lists and not isinstance(value, list) else value
            for name, value in given.items()
            if value is not None and (value != "" or name == "quote")
        }


def _plain(annotation: Any) -> tuple[Any, Any]:
    """The JSON type that stands for a field's type, and its empty value."""
    origin = get_origin(annotation)
    if origin in (Annotated, Union, UnionType):
        return _plain(get_args(annotation)[0])
    if origin is tuple:
        return list[str], Field(default_factory=list)
    return (annotation, None) if annotation in (int, bool) else (str, "")


def _flat(name: str, tag: str, kinds: tuple[type[BaseModel], ...], less: set[str]) -> Any:
    fields = {
        field: _plain(info.annotation)
        for kind in kinds
        for field, info in kind.model_fields.items()
        if field not in {tag, "quote", *less}
    }
    return create_model(name, __base__=Lenient, **{tag: (str, ...), "quote": (str, ...), **fields})  # type: ignore[call-overload]


WishEntry = _flat("WishEntry", "type", get_args(wishes.AnyWish), WORKED_OUT | {"price"})
EditEntry = _flat("EditEntry", "op", STOP_EDITS, WORKED_OUT)


class Quoted(Lenient):
    quote: str


class TownEntry(Quoted):
    name: str = ""
    days: int = 0


class StartEntry(Quoted):
    date: str = ""


class LengthEntry(Quoted):
    days: int = 0
    nights: int = 0
    until: str = ""
    travel_before: int = 0
    travel_after: int = 0


class PartyEntry(Quoted):
    adults: int = Field(0, ge=0, le=999)
    children: int = Field(0, ge=0, le=999)
    seniors: int = Field(0, ge=0, le=999)
    ages: list[int] = []
    students: int = 0
    little_walking: bool = False
    step_free: bool = False
    rooms: int = 0


class NowEntry(Quoted):
    day: int
    at: str
    place: str = ""
    raining: bool = False


class Form(Lenient):
    origin: TownEntry | None = None
    destinations: list[TownEntry] = Field([], max_length=MOST_LISTED)
    choose: bool = False
    start: StartEntry | None = None
    length: LengthEntry | None = None
    party: PartyEntry | None = None
    wishes: list[WishEntry] = Field([], max_length=MOST_LISTED)  # type: ignore[valid-type]
    doubts: list[str] = []
    question: str = ""


class CommentForm(Form):
    edits: list[EditEntry] = Field([], max_length=MOST_LISTED)  # type: ignore[valid-type]
    drop: list[str] = []
    query: bool = False
    command: Literal["undo", "never_mind"] | None = None
    now: NowEntry | None = None


def filled(entry: BaseModel) -> dict[str, Any]:
    """The fields that the model gave a value. False is one, and zero is not."""
    given = entry.model_dump(exclude_unset=True, warnings=False)
    return {name: value for name, value in given.items() if value or value is False}
