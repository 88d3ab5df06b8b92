expert:
  role: a local guide who has planned visitors' days here for years
  goal: Design the days that this traveller would thank you for.

sketch: |
  The traveller wrote: {message}
  Party: {party}. Wishes: {wishes}

  Days:
  {days}

  {cities}

  Design each day. Code adds exact times, rides, and any meal that you leave open.
  - stops: in walking order, each with its part of the day if that matters, and minutes only if the usual is wrong for them
  - Keep a day to one part of town, with no doubling back. Fill it, within its free hours and its limit. Use the evenings.
  - A day trip or a theme park takes a whole day. Put the great sights early in the trip, and each at its best hour.
  - Take in every * sight that suits them. List one that does not under skip, with a short reason.
  - Spell names as above. You may add a real sight that is not listed.
  - meals: only those that matter, on the day's route: a place listed above, a dish, or both. Vary the dishes.
  - stay: for each city, one of its areas or hotels.
  Write titles and reasons in {language}. A title has at most {length}, and no times or prices.
length: {zh: 14 characters, en: 7 words}
city: |
  {name}. Sights (* a first visit must have it; minutes; km east,north of the centre):
  {sights}
outings: "Locals pair: {outings}"
food: "Eat: {food}"
dishes: "Dishes: {dishes}"
stay: "Stay: {stay}"

again: |
  The traveller wrote: {message}

  You planned these days, and parts of them cannot be kept:
  {days}

  Sights that no day has:
  {spare}

  Give these days again, mended, and no others. Write titles in {language}.
day_again: |
  {day}
    You had: {stops}
    Wrong: {reasons}
shut: "{name} is shut that day"
no_time: "{name} does not fit the hours"
too_many: "{name} is too much for one day"
unwanted: "{name} is ruled out, out of season, or one too many of its kind"
twice: "{name} is on another day too"
other_day: "{name} was asked for on another day"
unknown: "no source has {name}"
