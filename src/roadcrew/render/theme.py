"""The colours that the PDF, the web page and the maps share."""

from roadcrew.tables import table
from roadcrew.trip.plan import Tone


def theme(tone: Tone) -> dict[str, str]:
    return dict(table("roadcrew.render", "theme")[tone])
