expert:
  role: a local guide who has planned visitors' days here for years
  goal: Design the days that this traveller would thank you for.

sketch: |
  The traveller wrote: {message}
  Party: {party}. Wishes: {wishes}
  {journey}
  Days:
  {days}

  {cities}

  Design each day, as you would for a friend who wrote those words. What they came for shapes every day and gets the best
  hours; fame is second to it. Suit their legs, their purse and the hours they keep. Plan fewer things well, in one part of town,
  with no doubling back, each at its best hour, allowing for queues and crowds. Code checks opening hours, times the rides and adds up.
  stops: every visit, meal and rest in order, but for journeys and what is fixed above
  - at: HH:MM of arriving, leaving honest time for the way there. minutes: at least two thirds of a listed sight's
  - place: spelt as listed, each at most once in the trip; or "hotel", to leave bags or to rest. The lists are only a start. For any
    other real place that suits them better, and that you are sure of (a restaurant, bar, teahouse, trail, lane, a nearby town's sight),
    give new: its lat and lon (WGS-84), kinds, usual hours as HH:MM-HH:MM, and local, its name on its signs if that differs
  - meal: on every meal. A day has one lunch, starting {lunch}, and one dinner, starting {dinner}, unless they are travelling or inside
    an all-day sight. Add breakfast where it is a pleasure, tea for a long sit, and snack for street food, a bar or a late supper.
    Name a real, well-loved place on the route, with dishes to order{diets}. A whole day has at least two stops that are no meal
  - price: a person, in {currency}, for each meal and each new sight
  - by: how to get there. With transit, line: the line and the stop to get off at, if you are sure
  - note: one or two sentences for this traveller: what to do there, and the trick that a local knows. No times, prices or distances
  - wish: the id of a wish that the stop is there for
  The way back to the hotel, or by the hotel to the station, is added. On the last day, end when they should set off, and an earlier
  departure is taken; takes_bags: true goes straight to the station.
  stay: for each city, the area that suits these days, and a realistic price for {rooms} a night each on these dates (or hostel: true and a bed's)
  skip: each * sight that you leave out, with a short reason
  kinds: {kinds}
  Write names, titles, notes and reasons in {language}. A title has at most {length}.
length: {zh: 14 characters, en: 7 words}
journey: |
  From {origin}: {ways}. The days below suppose the first, leaving at {leaves}; give travel_by or leaves_home (HH:MM) to change that.
budget: "After the fares, {left} of the budget is left for the whole party."
diets: ", and kinds that include {diets}"
city: |
  {name}. Sights (* a first visit should have it; minutes; lat,lon; hours; ticket):
  {sights}
outings: "Locals pair: {outings}"
food: "Eat: {food}"
stay: "Stay: {stay}"

again: |
  The traveller wrote: {message}

  You planned this trip. Code has timed it, and parts of it cannot be kept.
  {days}
  {faults}
  Sights that no day has:
  {spare}

  Give again, whole and mended, only the days that have to change. Each stop has at, place, minutes, by and note as before; a meal has
  meal, dishes and price; a place that is not listed has new. Lunch starts {lunch}, and dinner {dinner}. Write in {language}.
day_again: |
  {day}
    You gave: {stops}
    It came out as: {timed}
    Wrong: {reasons}
day_kept: "{day}\n  {timed}"
faults: "Wrong with the whole: {reasons}"
shut: "{name} is shut that day"
no_time: "{name} does not fit its hours ({hours}) or the day's"
too_many: "{name} is too much for one day"
unwanted: "{name} is ruled out, out of season, or one too many of its kind"
twice: "{name} is on another day too"
other_day: "{name} was asked for on another day"
unknown: "no source has {name}"
missing: "{name} was asked for, and you left it out"
