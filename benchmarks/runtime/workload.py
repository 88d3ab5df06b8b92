"""The text that every runtime is given. Whatever else reaches the model is the runtime's own."""

MODEL = "gpt-4o-mini"
CITY = "Hangzhou"
ANSWER = "Go in April, when the tea is picked."
FORECAST = "Mild, 19 degrees."
MEMBERS = [
    {
        "role": "City Selector",
        "goal": "Choose the best city for the trip",
        "backstory": "You compare weather and prices.",
        "description": "Choose between Hangzhou and Hefei for a spring trip.",
        "expected_output": "One city, and why.",
    },
    {
        "role": "Local Expert",
        "goal": "Know the chosen city well",
        "backstory": "You have lived there for years.",
        "description": "Write a short guide to the chosen city.",
        "expected_output": "Five sights and three dishes.",
    },
    {
        "role": "Travel Concierge",
        "goal": "Make a plan that can be followed",
        "backstory": "You have planned many trips.",
        "description": "Turn the guide into a three-day plan.",
        "expected_output": "A plan, day by day.",
    },
]


def weather(city: str) -> str:
    """Look up the weather in a city."""
    return FORECAST


GIVEN_TEXT = [text for member in MEMBERS for text in member.values()] + [ANSWER, FORECAST, weather.__doc__]
