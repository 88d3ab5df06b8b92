# What the checker says, by rule. {name} is the item's.

# 1. Dates and ends
wrong_dates:
  zh: "行程应为从{start}起连续的{days}天。"
  en: "The plan should have {days} days in a row from {start}."
city_not_asked:
  zh: "{city}不是要去的城市。"
  en: "{city} is not a city that was asked for."
city_dropped:
  zh: "行程漏掉了{city}，也没有说明原因。"
  en: "{city} is left out, with no reason given."
no_way_there:
  zh: "行程没有从{city}出发。"
  en: "The trip does not begin by leaving {city}."
no_way_back:
  zh: "行程最后没有回到{city}。"
  en: "The trip does not end by returning to {city}."
before_arrival:
  zh: "{name}排在了{time}抵达之前。"
  en: "{name} comes before the arrival at {time}."
after_departure:
  zh: "{name}在{time}离开时还没结束。"
  en: "{name} runs past the departure at {time}."

# 2. Real places
area:
  zh: "{name}只是一个区域，费用为估算。"
  en: "{name} is an area, at an estimated cost."
unverified:
  zh: "{name}未经资料核实。"
  en: "No source has verified {name}."
no_record:
  zh: "资料中没有位于该处的{name}。"
  en: "No source has {name} at that spot."
wrong_city:
  zh: "{name}距{city}有{km}公里，太远。"
  en: "{name} is {km} km from {city}, which is too far."
wrong_kind:
  zh: "{name}在资料中是另一类地点。"
  en: "The source lists {name} as another kind of place."
closed_for_good:
  zh: "{name}已不再开放。"
  en: "{name} has closed."

# 3. Opening hours
shut:
  zh: "{name}当天不开放。"
  en: "{name} is shut that day."
outside_hours:
  zh: "{name}排在{start}–{end}，但开放时间是{hours}。"
  en: "{name} is planned for {start}–{end}, but is open {hours}."
unknown_and_late:
  zh: "{name}的开放时间不详，只能排在{hours}之间。"
  en: "The hours of {name} are unknown, so it must fall within {hours}."
unknown_hours:
  zh: "{name}的开放时间不详，去之前请确认。"
  en: "The hours of {name} are unknown: check before going."
before_dusk:
  zh: "{name}是夜间项目，应排在{dusk}天黑之后。"
  en: "{name} is for the evening, after dusk at {dusk}."

# 4. Moves
id_twice:
  zh: "有两项用了同一个编号{id}。"
  en: "Two items have the id {id}."
malformed:
  zh: "{name}缺少这类项目应有的信息。"
  en: "{name} lacks what an item of its kind must have."
overlap:
  zh: "{name}的时间与前一项重叠或前后颠倒。"
  en: "{name} overlaps the item before it, or is out of order."
no_transfer:
  zh: "{name}距上一处{km}公里，中间没有安排交通。"
  en: "{name} is {km} km from the last stop, with no transfer."
too_fast:
  zh: "{name}有{km}公里，{minutes}分钟到不了，至少要{least}分钟。"
  en: "{name} is {km} km: it takes at least {least} minutes, not {minutes}."
ticket_times:
  zh: "{name}按两地时间算是{minutes}分钟，而不是{stated}分钟。"
  en: "By its local times {name} takes {minutes} minutes, not {stated}."
flight_for_a_hop:
  zh: "{name}只有{km}公里，不该坐飞机。"
  en: "{name} is only {km} km, too short for a flight."

# 5. Nights
no_bed:
  zh: "这一天结束时既不在酒店，也不在夜车或航班上。"
  en: "The day ends neither at a hotel nor aboard a night journey."
stray_hotel:
  zh: "{name}的住宿应排在一天的最后，且最后一天不住。"
  en: "A night at {name} belongs at the end of a day, and not the last."
no_rest:
  zh: "在{name}休息不足五小时。"
  en: "The night at {name} is under five hours."
second_hotel:
  zh: "{name}是在{city}的第二家酒店。"
  en: "{name} is a second hotel in {city}."
too_few_rooms:
  zh: "{name}需要{rooms}间房。"
  en: "The party needs {rooms} room(s) at {name}."

# 6. Full days
no_lunch:
  zh: "这一天没有安排午餐。"
  en: "The day has no lunch."
no_dinner:
  zh: "这一天没有安排晚餐。"
  en: "The day has no dinner."
meal_time:
  zh: "{name}这一餐应在{earliest}至{latest}之间开始。"
  en: "The meal at {name} should start between {earliest} and {latest}."
meal_again:
  zh: "{name}重复了当天已有的一餐。"
  en: "{name} repeats a meal that the day already has."
too_few_sights:
  zh: "这一天的空闲时间至少够游览{wanted}处景点。"
  en: "The day has free time for at least {wanted} sight(s)."
ran_out:
  zh: "已知的景点不够排满这一天。"
  en: "Too few sights are known to fill this day."
no_check_in:
  zh: "{name}出发前至少要留{least}分钟。"
  en: "{name} needs at least {least} minutes at the terminal first."

# 7. Pace
visit_too_short:
  zh: "{name}只排了{minutes}分钟，至少需要{least}分钟。"
  en: "{name} needs at least {least} minutes, not {minutes}."
visit_too_long:
  zh: "{name}排了{minutes}分钟，太久。"
  en: "{minutes} minutes is too long for {name}."
meal_length:
  zh: "在{name}用餐{minutes}分钟不合理。"
  en: "{minutes} minutes is no sensible length for a meal at {name}."
too_many_sights:
  zh: "这一天有{count}处景点，按所要的节奏最多{most}处。"
  en: "The day has {count} sights, and the pace asked for allows {most}."
not_packed:
  zh: "这一天只有{count}处景点，算不上紧凑。"
  en: "A day of {count} sight(s) is not the packed pace asked for."
too_much_transit:
  zh: "这一天{active}分钟里有{moving}分钟在路上，超过三分之一。"
  en: "Transfers take {moving} of the day's {active} minutes, over a third."
idle:
  zh: "{name}之前空了{minutes}分钟，没有说明。"
  en: "The {minutes} idle minutes before {name} are not explained."

# 8. Repeats
twice:
  zh: "{name}已经去过一次。"
  en: "{name} is in the plan twice."
no_meal:
  zh: "{name}是饮品或甜点店，不能当正餐。"
  en: "{name} serves drinks or sweets, not a meal."

# 9. Wishes
wish_dropped:
  zh: "行程里没有“{wish}”，也没有说明原因。"
  en: "“{wish}” is left out, with no reason given."
excuse_untrue:
  zh: "“{wish}”开放且排得下，不该略去。"
  en: "“{wish}” is open and there is time for it, so it should be in."
wish_unmet:
  zh: "“{wish}”未能安排，原因已说明。"
  en: "“{wish}” is left out, and the plan says why."
wrong_diet:
  zh: "没有资料表明{name}符合{diet}的要求。"
  en: "No source says that {name} suits this diet: {diet}."
booking_broken:
  zh: "行程和预订不符：{wish}。"
  en: "The plan does not keep to a booking: {wish}."
hotel_in_two_cities:
  zh: "{name}被排进了两座城市。"
  en: "{name} is planned in two cities."
ruled_out:
  zh: "{name}属于已排除的“{wish}”。"
  en: "{name} was ruled out: {wish}."
wrong_transport:
  zh: "{name}的交通方式与要求不符。"
  en: "{name} is not by the transport asked for."

# 10. Costs
wrong_product:
  zh: "{name}的费用不等于单价乘以数量。"
  en: "The cost of {name} is not its price times its quantity."
not_free:
  zh: "{name}不可能免费。"
  en: "{name} cannot be free."
too_few_vehicles:
  zh: "{name}的车辆坐不下{people}人。"
  en: "{name} has too few vehicles for {people}."
not_for_everyone:
  zh: "{name}的费用应按{people}人计算。"
  en: "The cost of {name} should be for a party of {people}."
not_sourced:
  zh: "资料中没有{name}的价格，应标为估算。"
  en: "No source prices {name}, so its cost must be labelled an estimate."
wrong_price:
  zh: "{name}的价格与资料不符。"
  en: "The price of {name} is not the source's."
no_rate:
  zh: "缺少{base}与{quote}之间的汇率。"
  en: "There is no rate between {base} and {quote}."
wrong_rate:
  zh: "{base}兑{quote}的汇率不可信。"
  en: "The rate from {base} to {quote} is not believable."
wrong_total:
  zh: "总计为{total}，但各项相加是{sum}。"
  en: "The total is {total}, but its parts add up to {sum}."
over_budget:
  zh: "超出预算{over}。"
  en: "The plan is {over} over budget."
wrong_shortfall:
  zh: "预算缺口应为{over}。"
  en: "The shortfall should be {over}."
not_thrifty:
  zh: "行程超出预算却不够节省：节省的走法不超过{thrifty}。"
  en: "The plan is over budget but not thrifty: a thrifty one costs at most {thrifty}."
could_fit:
  zh: "节省些约{bare}即可，不必超出预算。"
  en: "A thriftier plan, at about {bare}, would fit the budget."
not_paid:
  zh: "{name}记成了已付款，但你没有这样说。"
  en: "{name} is counted as paid, though no booking says so."
bed_too_cheap:
  zh: "{name}的房价远低于常价，不能靠它凑进预算。"
  en: "The budget fits only because {name} is far below the usual price of a bed."

# 11. Season
nothing_for_cold:
  zh: "天气寒冷，行李清单里却没有冬装。"
  en: "It will be cold, and nothing warm is packed."
nothing_for_heat:
  zh: "天气炎热，行李清单里却没有夏装。"
  en: "It will be hot, and no light clothes are packed."
nothing_for_rain:
  zh: "有雨，行李清单里却没有雨具。"
  en: "Rain is expected, and nothing is packed for it."
wrong_clothes:
  zh: "“{name}”与天气不符。"
  en: "“{name}” does not suit the weather."
wrong_festival:
  zh: "{name}不在{date}。"
  en: "{name} does not fall on {date}."

# 12. Sense
essential_missing:
  zh: "{name}是初访必去的地方，行程里没有，也没有说明原因。"
  en: "A first visit must have {name}, and the plan neither has it nor says why."
essential_fits:
  zh: "行程说没有时间去{name}，但有一天几乎是空的。"
  en: "The plan says that there is no time for {name}, though a day is nearly empty."
usually_shut: {zh: "{name}这一天通常不开放。", en: "{name} is usually shut on this day of the week."}
best_at_night: {zh: "{name}要天黑以后才好看，却排在了白天。", en: "{name} is for after dark, but is seen by day."}
best_early: {zh: "{name}最好一早就去，这里排在了下午。", en: "{name} is best first thing, but is seen in the afternoon."}
doubles_back: {zh: "去了{name}又折回原处，走了回头路。", en: "The day goes out to {name} and then doubles back."}
one_is_enough: {zh: "{name}：{kind}安排一次就够了。", en: "{name} is one {kind} too many."}

# Rides
walk_on_water:
  zh: "{name}隔着水，附近没有桥，走不过去。"
  en: "{name} crosses water with no bridge nearby, so it cannot be walked."
after_last_train:
  zh: "{name}在{time}出发，这个钟点公共交通通常不开。"
  en: "{name} leaves at {time}, when public transport does not usually run."
no_such_ride:
  zh: "{line}不从{board}开往{alight}。"
  en: "{line} does not run from {board} to {alight}."
