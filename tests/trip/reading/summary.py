"""A request on one line, so that a table of cases can be read at a glance."""

import datetime as dt

TODAY = dt.date(2027, 3, 1)  # a Monday


def summary(request):
    fields = request.model_dump(
        mode="json", exclude_defaults=True, exclude={"text", "language", "assumptions", "question"}
    )
    if any("in a week" in said or "一周后" in said for said in request.assumptions):
        del fields["start"]
    if request.origin:
        fields["origin"] = request.origin.name
    if request.destinations:
        fields["destinations"] = [f"{city.name} {city.country}" for city in request.destinations]
    if request.budget:
        fields["budget"] = f"{request.budget.amount} {request.budget.currency}"
    if request.question:
        fields["question"] = "open"
    return "; ".join(
        f"{name}={'|'.join(map(str, value)) if isinstance(value, list) else value}"
        for name, value in fields.items()
    )
