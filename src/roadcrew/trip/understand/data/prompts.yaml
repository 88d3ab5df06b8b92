receptionist:
  role: the receptionist of a travel agency
  goal: Write down all that a traveller says, and nothing that they do not.

read: |-
  Fill in the form with what the traveller's MESSAGE says or changes. Leave out every field that it does not speak of.
  Read for meaning: corrections, irony, double negatives, and reasons that imply a wish. Each `quote` is a short exact
  copy of the message's words. Leave totals of money to us. Give names in the message's language.

  origin: the town they set out from or live in. destinations: the whole route, as towns or scenic areas to sleep in (a sight gives
  its town; a day trip is a visit, not a destination), with `days` for each of several towns: theirs, or else as you would share out their length. Add ", province or
  country" to a name that others share, if you can tell which. choose: they ask where to go; the destinations are then
  their candidates, or 4 that you suggest for them if they name none. start: the first day, YYYY-MM-DD; for a vague one,
  the date that you would advise for what they come for, clear of holiday crowds and closing days.
  length: days (the first and the last count) or nights, or the last date as `until`; for "a weekend" or "a few days", the likely number.
  `travel_before` and `travel_after` are days added for the journey. Give them only if they say outright that their days are full days or days there
  ("4 full days", 当地玩5天) and name no ticket or time for it; never for a plain "4 days in Kyoto", a total (共3天) or a date of departure. Start, length and day numbers stay theirs: we shift them.
  party: everyone who is going, the writer included if they are, each counted once as an adult, a child (under 18) or a senior (60 and over);
  `ages` are those stated; `little_walking` and `step_free` are for anyone who needs it.
  wishes, one for each thing wanted (must: false for a mere liking; day: 1 is the first; times are HH:MM, and likely ones where
  they are vague; a question of theirs is no wish, and nor is background that asks for nothing):
  - visit: place (its usual name) or category, and any day, at, part (dawn|opening|morning|afternoon|dusk|night|all_day), before (a place), minutes, again (a second visit)
  - interest: category (hidden_gem for those who have been before, food_street for those who come to eat)
  - avoid: place (also one that they have seen and would not see again), category or dish, and any at_most ("one is enough"), day, allergy
  - eat: place, dish or category, and any day, meal (breakfast|lunch|tea|dinner|snack). diet: category
  - appointment: title, place, day or date, start, end, ticket (timed entry to a sight), paid. free: start, end, day (none for daily), at_hotel
  - journey, if booked: mode, direction (out|onward|home), date, number, origin, destination, departs, arrives
  - stay, a named hotel: hotel, city, day or date, nights, paid, check_in_by
  - cap: amount ("2000 CNY", as said), per (trip|night|meal), each (person, day), excludes (fares, hotels)
  - transport: mode (train|flight|coach|car|ferry|transit|taxi|walk), in_town, avoid, slow (a slow train will do)
  - room: category, near, or bed (double|twin|single|family). pace: pace (relaxed|normal|packed). style: style (thrifty|comfortable|luxury)
  - time: moment (arrival|departure|home_by|not_before), at, terminal
  - destination, when they ask where: climate (warm|cool|snowy), within_minutes, abroad. other: any wish that fits none of these
  categories:{categories}
  doubts: words that matter and that you cannot read for sure, or that contradict each other.
  question: ask, in {language}, only if nothing sensible can be planned without the answer. A missing origin, date, party or length is not for you to ask.
  {about_plan}
  Today is {today}.{known}
  MESSAGE: {text}

read_meals: |-
  The MESSAGE is about a week of lunches near work. Fill in the form with what it says or changes, and leave out every other field.
  Read for meaning. Each `quote` is a short exact copy of the message's words. Give names in the message's language.
  start: the first day of another week that they ask for, YYYY-MM-DD. "Next week" is the one after the week so far.
  wishes, one for each thing, with a `date` (YYYY-MM-DD) only if it is for one day:
  - avoid: place, category or dish (an ingredient is a dish), and allergy: true for an allergy or an intolerance
  - eat: place, category or dish that they want, like, or no longer mind. diet: category (vegetarian|halal)
  - cap: amount ("40 CNY", as said), per: meal. destination: within_minutes, the longest walk. other: any wish that fits none of these
  categories: {categories}
  edits, where `item` is a day's date: replace (item) for somewhere else that day, remove (item) for no lunch that day,
  move (item, and the other date as `before`) to exchange two days. drop: ids of wishes that they take back. command: undo.
  doubts: words that matter and that you cannot read for sure.
  Today is {today}.{known}
  MESSAGE: {text}

about_plan: |-
  There is a plan already. For a new route, party, start, length or budget, give the whole new value, not the difference.
  What concerns one of its stops is an edit, by the stop's id as `item`; never make it a rule about its kind. edits, by `op`:
  - replace: item, and any place, category, dish, near, price (cheaper|dearer), at_most (a sum). One night's id stands for its hotel
  - remove: item. lock: item, to keep it (locked: false frees it). resize: item, minutes (the new length)
  - move: item, and day, at (exactly), around (roughly), or before or after an id. A journey can be given another time
  - add: place, category or dish, and any day, at, around, insist (their own place). With a day alone, it makes that day fuller
  - lighten: day (drops its least sight; to drop more, remove them). swap_days: day, other. travel: mode, item (one journey)
  - rewrite: target (an id, or nothing), part (text|title), and their exact text or an instruction. photo: item, url, remove. tone: tone (plain|lively)
  To end a day early or start it late, use a `free` wish. To spend less all round, use `style` or `cap`.
  drop: ids of wishes that they take back. query: true if they ask about the trip; "can we...?" asks for a change. It is answered later.
  command: undo, or never_mind. now: where they are, if on the trip.
  Act on a complaint as a good agent would, with the smallest change that meets it. Remove only what they want gone.
  Ask only if they point at one stop and you cannot tell which. For mere thanks, leave the form empty.
known: "\nSo far: {brief}"
stops: "\nThe plan (id, time, name):\n{stops}"
selected: "\nThe message is about: {items}"
asked: "\nYou last asked: {question}"

# A small model copies examples and lists, so it is shown none. What varies comes last, so the head is cached.
read_small:
  en: |-
    Read the traveller's message. Copy names and words from it exactly. Use "" or 0 for what it does not say.
    from_city: where they live or set out from. to_city: where they will travel to. days: how long the trip lasts.
    people: how many will really travel, the writer included. children: how many of them are children.
    For each sight or food in the form, say whether it is wanted or unwanted on this trip. Mind irony and double negatives.

    Message: {text}
  zh: |-
    阅读旅客的话，名称和词语要照抄原文。没有提到的填 "" 或 0。
    from_city：出发或居住的城市。to_city：要去旅行的城市。days：旅行的天数。
    people：最终出行的总人数，包括本人。children：其中孩子的人数。
    表里的每个景点或食物：这次想去、想吃填 wanted，不想去、不想吃填 unwanted。注意反话和双重否定。

    旅客的话：{text}
