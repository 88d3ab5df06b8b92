"""Questions with checkable answers, and the tools that hold the facts. The facts are invented, so that no
model can know them. Prompts are tuned on PRACTICE only; SCORED gives the reported figure."""

import re

WEATHER = {
    "oslo": -13,
    "lima": 23,
    "cairo": 37,
    "kyoto": 16,
    "quito": 19,
    "perth": 34,
    "porto": 21,
    "hanoi": 29,
}
FARES = {
    ("paris", "lyon"): 83,
    ("rome", "milan"): 67,
    ("berlin", "prague"): 46,
    ("madrid", "seville"): 59,
    ("vienna", "graz"): 38,
    ("geneva", "basel"): 74,
    ("ghent", "bruges"): 14,
    ("leeds", "york"): 27,
}
HOTELS = {
    "aurora": 132,
    "bellevue": 218,
    "cedar": 87,
    "dune": 164,
    "elm": 96,
    "fjord": 241,
    "grove": 113,
    "heron": 178,
}
BOOKINGS = {
    "KX41": ("Mara Lindqvist", "Cedar"),
    "PT77": ("Omar Haddad", "Dune"),
    "ZB09": ("Yuki Tanabe", "Aurora"),
    "LM52": ("Ines Carvalho", "Fjord"),
    "QA18": ("Tom Okafor", "Elm"),
    "RD63": ("Petra Novak", "Bellevue"),
    "HV30": ("Sam Whitlock", "Heron"),
    "NE85": ("Lena Fischer", "Grove"),
}


def calculator(expression: str) -> str:
    """Work out an arithmetic expression."""
    if not re.fullmatch(r"[\d\s.+\-*/()]{1,80}", expression) or "**" in expression:
        return "Error: use only numbers, brackets and + - * /."
    return f"{eval(expression):.10g}"  # CrewAI's environment has no Roadcrew; the pattern admits digits only


def get_temperature(city: str) -> str:
    """Get today's temperature in a city."""
    name = _find(city, WEATHER)
    return f"{WEATHER[name]} degrees Celsius" if name else f"Error: no city named {city}."


def train_fare(origin: str, destination: str) -> str:
    """Get the price of one train ticket between two cities."""
    for cities, fare in FARES.items():
        if {_find(origin, cities), _find(destination, cities)} == set(cities):
            return f"{fare} euros"
    return f"Error: no train from {origin} to {destination}."


def hotel_price(hotel: str) -> str:
    """Get the price of one night at a hotel."""
    name = _find(hotel, HOTELS)
    return f"{HOTELS[name]} euros" if name else f"Error: no hotel named {hotel}."


def find_booking(code: str) -> str:
    """Get the guest and the hotel of a booking from its code."""
    name = _find(code, BOOKINGS)
    return "Guest: {}. Hotel: {}.".format(*BOOKINGS[name]) if name else f"Error: no booking {code}."


def _find(text, names):
    return next((name for name in names if name.lower() in text.lower()), None)


TOOLS = [calculator, get_temperature, train_fare, hotel_price, find_booking]
AGENT = {"role": "Travel desk clerk", "goal": "Answer questions correctly", "backstory": "You look facts up."}
EXPECTED_OUTPUT = "One short sentence with the answer."

ONE_TOOL = [
    ("What is 4817 * 293?", 1411381),
    ("Work out 98765 - 43219.", 55546),
    ("Divide 91872 by 348.", 264),
    ("What do 1289, 4476 and 937 add up to?", 6702),
    ("A coach has 53 seats. How many seats do 147 coaches have?", 7791),
    ("Calculate (318 + 457) * 26.", 20150),
    ("What is the temperature in Oslo today?", -13),
    ("How warm is it in Lima?", 23),
    ("I land in Cairo today. How hot will it be?", 37),
    ("Tell me today's temperature for Kyoto.", 16),
    ("How many degrees is it in Quito right now?", 19),
    ("My sister lives in Perth. What is the temperature there?", 34),
    ("How much is a train ticket from Paris to Lyon?", 83),
    ("What does the train from Rome to Milan cost?", 67),
    ("I am in Berlin and want to go to Prague by rail. What is the fare?", 46),
    ("Find the price of a train ticket to Seville from Madrid.", 59),
    ("What is the Vienna to Graz train fare?", 38),
    ("How many euros do I need for one train ticket between Geneva and Basel?", 74),
    ("How much is one night at the Aurora hotel?", 132),
    ("What does the Bellevue hotel charge per night?", 218),
    ("I want to sleep at Hotel Cedar tonight. What will it cost?", 87),
    ("Look up the nightly price of the Dune hotel.", 164),
    ("What is the room rate at the hotel called Elm?", 96),
    ("Give me the price of a night in the Fjord hotel.", 241),
    ("Who is the guest on booking KX41?", "Lindqvist"),
    ("Which hotel is booking PT77 for?", "Dune"),
    ("My booking code is ZB09. Where am I staying?", "Aurora"),
    ("Whose name is on booking LM52?", "Carvalho"),
    ("Find booking QA18 and tell me the guest's name.", "Okafor"),
    ("At which hotel does the guest with code RD63 stay?", "Bellevue"),
]
TWO_TOOLS = [
    ("How much do 7 nights at the Aurora hotel cost?", 924),
    ("What is the total for 13 nights at the Dune hotel?", 2132),
    ("How much are 17 train tickets from Rome to Milan?", 1139),
    ("A class of 24 takes the train from Vienna to Graz. What do their tickets cost in all?", 912),
    ("How much is one night at the hotel of booking KX41?", 87),
    ("Find the hotel of booking LM52, then tell me its price per night.", 241),
    ("How many degrees warmer is Cairo than Kyoto today?", 21),
    ("How much more does a night cost at the Bellevue hotel than at the Elm hotel?", 122),
    ("What do one night at the Cedar hotel and one train ticket from Paris to Lyon cost together?", 170),
    ("I have 500 euros. How much is left after one night at the Fjord hotel?", 259),
]
SCORED = ONE_TOOL + TWO_TOOLS
PRACTICE = [
    ("Multiply 736 by 419.", 308384),
    ("There are 8214 cups in 37 equal boxes. How many are in each?", 222),
    ("Is it cold in Porto? Give the temperature.", 21),
    ("Going by train, Ghent to Bruges: price?", 14),
    ("Nightly cost of the Grove hotel, please.", 113),
    ("Who made reservation HV30?", "Whitlock"),
    ("Price a stay of 6 nights in the Heron hotel.", 1068),
    ("We are 19 people going from Leeds to York by train. What is our total fare?", 513),
    ("Booking NE85 is at some hotel. What does a night there cost?", 113),
    ("What is the difference in temperature between Hanoi and Porto?", 8),
]


def is_right(answer: str, expected: int | str) -> bool:
    """The value must stand in a short answer as a whole word or number."""
    if len(answer) > 400:
        return False
    if isinstance(expected, str):
        return expected.lower() in re.findall(r"\w+", answer.lower())
    numbers = re.findall(r"(?<![\w.])-?\d+(?:\.\d+)?", re.sub(r"(?<=\d),(?=\d{3})", "", answer))
    return expected in map(float, numbers)
