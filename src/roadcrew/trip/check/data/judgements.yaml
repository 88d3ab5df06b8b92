separator: {en: "; ", zh: ；}
stop: {en: "Day {day}, {time} {name}", zh: "第{day}天 {time} {name}"}
absent: {en: It is not in the plan., zh: 行程里没有安排。}
only_once: {en: It is in the plan only once., zh: 行程里只安排了一次。}
instead: {en: "It is planned at another time: {stops}.", zh: "安排在了别的时间：{stops}。"}
still_in: {en: "Still in the plan: {stops}.", zh: "行程里仍有：{stops}。"}
kept_out: {en: The plan keeps to it., zh: 已按此安排。}
tell_the_kitchen: {en: "No source lists ingredients, so tell each kitchen yourself.", zh: 资料里没有配料表，点菜时请务必说明。}
all_suit: {en: Each one chosen suits it., zh: 所选的都符合。}
no_source_says: {en: No source confirms it for each one. Ask when you book., zh: 资料无法逐一确认，预订时请再问一下。}
outside_the_dates: {en: Its date is outside the trip., zh: 它的日期不在行程之内。}
clash: {en: "It clashes with {stops}.", zh: "与{stops}冲突。"}
kept_free: {en: Those hours are kept free., zh: 这段时间已留空。}
nights: {en: "{count} night(s) there.", zh: "在这里住{count}晚。"}
no_journey: {en: "No starting city was given, so no journey is planned.", zh: 未说明出发地，没有安排往返交通。}
long_walks: {en: "{count} walk(s) between stops of over 15 minutes.", zh: "超过15分钟的步行有{count}段。"}
rides: {en: "{count} of {all} ride(s).", zh: "{all}段中有{count}段。"}
ask_when_booking: {en: Ask for it when you book., zh: 预订时请选这种房型。}
planned_so: {en: The days are planned so., zh: 已按此安排。}
no_night: {en: The trip has no night there to book., zh: 行程不含住宿。}
heeded: {en: "The local expert had it in mind, but no source can confirm it.", zh: 本地专家排行程时考虑了这一条，但资料无法确认。}
meant_for_it: {en: "The local expert planned this for it: {stops}.", zh: "本地专家为此安排了：{stops}。"}
cannot_tell: {en: The sources cannot confirm it., zh: 现有资料无法确认。}
spent_trip: {en: "It comes to about {sum}.", zh: "预计花费{sum}。"}
spent_night: {en: "The dearest night is about {sum}.", zh: "最贵的一晚约{sum}。"}
spent_meal: {en: "The dearest meal is about {sum} a person.", zh: "最贵的一餐人均约{sum}。"}
as_booked: {en: "Day {day}, at {time}.", zh: "第{day}天{time}出发。"}
off_the_route: {en: It fits no journey of this route on these dates., zh: 它和这条路线的日期或城市对不上。}
fewer_nights: {en: "The trip has only {count} night(s) for it.", zh: "行程里只有{count}晚能住在这里。"}
