cannot_say:
  zh: "行程和资料回答不了这个问题。可以问：花多少钱、预算还剩多少、几点开门、待多久、怎么去、要不要预约、为什么选它或没选它、某天的安排、天气、下雨怎么办、带什么、吃什么、住哪里。如果是想改行程，请直接说怎么改。"
  en: "The plan and its sources do not tell me that. You can ask about costs and the budget, opening hours, how long a stop takes, how to get there, what to book, why a place is in or out, a day's plan, the weather, rain, packing, food and the hotel. If you meant a change, tell me what to change."
by_model: {zh: （模型根据行程和资料作答。）, en: "(Model-written, from the plan and its sources.)"}
by_model_alone: {zh: （模型作答，部分内容没有资料可查，请自行核实。）, en: "(Model-written, and not all of it is in the sources: check it.)"}
no_day: {zh: "行程从{first}起共 {days} 天，不含那一天。", en: "The trip has {days} day(s) from {first}, and that is not one of them."}
nothing_then: {zh: 没有安排。, en: Nothing is planned then.}
usual_stay: {zh: "{city}一般玩 {least} 到 {most} 天（据模型写的笔记），你有 {days} 天。", en: "People usually give {city} {least} to {most} days (from model-written notes), and you have {days}."}
child: {zh: 儿童, en: children}
student: {zh: 学生, en: students}
senior: {zh: 老人, en: seniors}
no_concessions: {zh: 资料里没有优惠票的信息，请到售票处询问。, en: "No source gives reduced prices. Ask at the gate."}

about: {zh: "{name}：{text}", en: "{name}: {text}"}
day: {zh: "第 {day} 天，{date}：{text}", en: "Day {day}, {date}: {text}"}
day_number: {zh: "第 {day} 天", en: "Day {day}"}
then: {zh: ；, en: "; "}
leg: {zh: "{start} → {end}（{mode}）", en: "{start} to {end} {mode}"}
timed: {zh: "{name}：第 {day} 天，{date}{start}–{end}。", en: "{name}: day {day}, {date}, {start}–{end}."}
minutes: {zh: "{minutes} 分钟", en: "{minutes} min"}
hours: {zh: "{hours} 小时", en: "{hours} h"}
hours_minutes: {zh: "{hours} 小时 {minutes} 分钟", en: "{hours} h {minutes} min"}

# Where a figure is from
sourced: {zh: 据资料, en: from the source}
estimate: {zh: 估计, en: an estimate}
noted: {zh: 据模型写的笔记，请核实, en: "from model-written notes: check it"}
paid: {zh: 已付, en: paid}
forecast: {zh: 预报, en: forecast}
past_years: {zh: 往年同期，非预报, en: "past years, not a forecast"}

walk: {zh: 步行, en: on foot}
transit: {zh: 公共交通, en: by public transport}
taxi: {zh: 打车, en: by taxi}
car: {zh: 自驾, en: by car}
train: {zh: 火车, en: by train}
flight: {zh: 飞机, en: by air}
coach: {zh: 大巴, en: by coach}
ferry: {zh: 轮渡, en: by ferry}

# Why, and why not
planned: {zh: 已经排了。, en: It is in the plan.}
not_planned: {zh: 它不在行程里。, en: It is not in the plan.}
hotel_reach: {zh: "一半的景点在它 {km} 公里以内。", en: "Half of your sights lie within {km} km of it."}
hotel_price: {zh: "每间每晚 {each}（{basis}）。", en: "A room is {each} a night ({basis})."}
absent_ruled_out: {zh: "按你的要求没有排{name}。想去的话，说“加上{name}”。", en: "{name} is out because you ruled it, or its kind, out. Say “add {name}” to have it."}
absent_inside: {zh: "{name}就在{whole}里面，去那里时就能看到。", en: "{name} lies inside {whole}, so you see it on that visit."}
absent_shut: {zh: "{name}在这几天不开放。", en: "{name} is shut on your days there."}
absent_season: {zh: "{name}现在不是季节。", en: "{name} is out of season then."}
absent_far:
  zh: "{name}不在行程里：离最近的一站约 {km} 公里，游览还要约 {length}。想去的话，说“加上{name}”。"
  en: "{name} is not in the plan: it is about {km} km from the nearest stop, and takes some {length}. Say “add {name}” to have it."
absent_no_room:
  zh: "{name}不在行程里：它要约 {length}，时间给了排名更靠前或更顺路的景点。想去的话，说“加上{name}”。"
  en: "{name} is not in the plan: it takes about {length}, and the time went to sights that rank higher or lie more on the way. Say “add {name}” to have it."
also_see: {zh: "没有排进去、也值得一看的：{names}。", en: "Also worth seeing, and not in the plan: {names}."}
wish: {zh: "{wish}：{status}。{reason}", en: "{wish}: {status}. {reason}"}
met: {zh: 已满足, en: met}
unmet: {zh: 未满足, en: unmet}
unverified: {zh: 无法核实, en: unverified}

# Time
back_at: {zh: "第 {day} 天 {time} 回到{name}。", en: "On day {day} you are back at {name} at {time}."}
lasts: {zh: "共 {length}。", en: "That is {length}."}
usual_length: {zh: "{name}不在行程里；一般要 {length}。", en: "{name} is not in the plan. A visit usually takes {length}."}
hours_open: {zh: "{name}：{date} {times} 开放（{basis}）。", en: "{name} is open {times} on {date} ({basis})."}
hours_always: {zh: "{name}全天开放（{basis}）。", en: "{name} is open at all hours ({basis})."}
hours_shut: {zh: "{name}：{date}不开放（{basis}）。", en: "{name} is shut on {date} ({basis})."}
hours_unknown: {zh: "资料里没有{name}的开放时间，去之前请确认。", en: "No source gives the hours of {name}. Check before you go."}
day_ends: {zh: "第 {day} 天，{date}：{start} 出发，{end} 结束。", en: "Day {day}, {date}: you set out at {start} and finish at {end}."}
days_in: {zh: "{city} {days} 天", en: "{days} day(s) in {city}"}
trip_length: {zh: "{first}到{last}：{shares}。", en: "From {first} to {last}: {shares}."}
from: {zh: "{time} 以后", en: "from {time}"}
free_time: {zh: "第 {day} 天有空的时间：{times}。", en: "Day {day} is free {times}."}
no_free_time: {zh: "第 {day} 天没有整段的空闲。", en: "Day {day} has no long break."}

# Money
whole_trip: {zh: 全程, en: The whole trip}
kind_on: {zh: "{when}的{kind}", en: "{when}, {kind} alone,"}
sight: {zh: 门票, en: tickets}
meal: {zh: 餐饮, en: meals}
hotel: {zh: 住宿, en: hotels}
journey: {zh: 城际交通, en: journeys}
transfer: {zh: 市内交通, en: rides in town}
fixed: {zh: 固定安排, en: appointments}
total: {zh: "{what}合计 {total}。", en: "{what} comes to {total}."}
a_head: {zh: "{people} 人，人均 {each}。", en: "For {people}, that is {each} each."}
parts: {zh: "其中{parts}。", en: "It is made up of {parts}."}
estimated_share: {zh: "有 {amount} 是估计的。", en: "{amount} of it is estimated."}
all_estimated: {zh: 都是估计的。, en: All of it is estimated.}
price: {zh: "{name}：{price}（{basis}）。", en: "{name}: {price} ({basis})."}
price_person: {zh: "每人 {each}，共 {all}", en: "{each} a person, {all} in all"}
price_room: {zh: "每间每晚 {each}，一晚共 {all}", en: "{each} a room, {all} a night in all"}
price_vehicle: {zh: "每辆 {each}，共 {all}", en: "{each} a car, {all} in all"}
price_nothing: {zh: 免费, en: free}
price_unknown: {zh: "资料里没有{name}的价格。", en: "No source gives a price for {name}."}
paid_and_due: {zh: "已付 {paid}，还要花约 {due}。", en: "{paid} is paid, and about {due} is left to spend."}
all_due: {zh: "全程要花约 {due}。", en: "The trip will cost about {due}."}
no_budget: {zh: 你没有定预算。, en: You have set no budget.}
under_budget: {zh: "预算 {budget}，还剩 {amount}。", en: "That leaves {amount} of your budget of {budget}."}
over_budget: {zh: "预算 {budget}，超出 {amount}。", en: "That is {amount} over your budget of {budget}."}

# Getting there
line: {zh: "{line}：{board}上，{alight}下。", en: "{line} from {board} to {alight}."}
via: {zh: "{via}。", en: "{via}."}
day_trip: {zh: "{name}：{how}，单程约 {length}（据模型写的笔记，请核实）。", en: "{name}: {how}, about {length} each way (from model-written notes: check it)."}
fare: {zh: "，共 {fare}", en: ", {fare} for the party"}
ride: {zh: "{km} 公里，{length}{fare}（{basis}）。", en: "{km} km, {length}{fare} ({basis})."}
way: {zh: "{mode}约 {length}", en: "about {length} {mode}"}
apart: {zh: "{one}和{other}直线相距 {km} 公里：{ways}（估计）。", en: "{one} and {other} are {km} km apart in a straight line: {ways} (an estimate)."}
times: {zh: "{mode} {count} 次", en: "{count} {mode}"}
getting_around: {zh: "市内：{modes}。", en: "Of the moves in town, there are {modes}."}
walking:
  zh: "第 {day} 天：各站之间步行约 {km} 公里，另有 {sights} 个景点、共 {length}的游览。"
  en: "Day {day}: about {km} km on foot between stops, besides {length} at {sights} sight(s)."
strenuous: {zh: "{names}台阶多或要爬坡。", en: "Expect steps or a climb at {names}."}
address: {zh: "位置：{address}。", en: "It is at {address}."}

# Beds, food and bookings
stay: {zh: "{name}：{date}起住 {nights} 晚，{rooms} 间。", en: "{name}: {nights} night(s) from {date}, {rooms} room(s)."}
stay_area: {zh: 资料里没有合适的酒店，请在这一带自选一家。, en: "The sources name no hotel, so choose one in that area."}
facilities: {zh: "资料里{name}有：{known}。其他的请问酒店。", en: "The source lists {name} under {known}. For anything else, ask the hotel."}
no_facilities: {zh: "资料没有写{name}的设施和早餐，请问酒店。", en: "No source gives the facilities of {name}, or says whether breakfast is included. Ask when you book."}
no_nights: {zh: 这几天不住酒店。, en: There is no night in a hotel then.}
known_for: {zh: "招牌：{dishes}。", en: "Try {dishes}."}
book: {zh: "{name}：建议提前 {days} 天预约。{how}（据模型写的笔记，请核实。）", en: "{name}: book {days} day(s) ahead. {how} (From model-written notes: check it.)"}
book_it: {zh: "{name}：需要你自己预订，日期定了就可以订。{link}", en: "{name}: you need to book it yourself, once your dates are firm. {link}"}
book_paid: {zh: "{name}：你已经订好了。", en: "{name}: you have booked it already."}
book_unknown: {zh: "{name}：资料没有说需要预约。", en: "{name}: no source says that it needs booking."}
book_nothing: {zh: 资料没有提到需要提前预订的项目。, en: Nothing is known to need booking ahead.}

# Weather
weather_dry: {zh: "{low}–{high}°C，基本无雨（{basis}）。", en: "{low} to {high}°C and mostly dry ({basis})."}
weather_wet: {zh: "{low}–{high}°C，降水约 {mm} 毫米（{basis}）。", en: "{low} to {high}°C, with about {mm} mm of rain ({basis})."}
climate: {zh: "没有天气预报。{city}这个月白天一般 {high}°C 左右，不是雨季（据模型写的笔记）。", en: "There is no forecast. In that month {city} usually reaches {high}°C by day, and it is not the wet season (from model-written notes)."}
climate_wet: {zh: "没有天气预报。{city}这个月白天一般 {high}°C 左右，多雨（据模型写的笔记）。", en: "There is no forecast. In that month {city} usually reaches {high}°C by day, and it often rains (from model-written notes)."}
no_weather: {zh: 资料里没有这几天的天气。, en: No source gave the weather for those days.}
rain_no_matter: {zh: "第 {day} 天没有露天的景点，下雨也不用改。", en: "Day {day} has no outdoor sight, so rain changes nothing."}
rain_outdoors: {zh: "第 {day} 天露天的有{names}。", en: "On day {day}, rain would spoil {names}."}
rain_instead: {zh: "可以改去室内的{names}：说“把{old}换成{new}”即可。", en: "Indoors, you could go to {names}: say “replace {old} with {new}”."}
rain_none: {zh: 资料里没有其他室内景点，带把伞吧。, en: "The sources have no other indoor sight, so take an umbrella."}
