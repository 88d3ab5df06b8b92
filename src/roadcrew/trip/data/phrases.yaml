# The planner's own sentences. A key that ends in _lively replaces its plain twin in that tone.
sentence_gap: {zh: "", en: " "}
full_stop: {zh: "。", en: "."}
date: {zh: "M月d日（EEE）", en: "EEEE d MMMM"}
area_food: {zh: "{place}附近用餐", en: "Eat around {place}"}
area_dish: {zh: "{place}附近吃{dish}", en: "{dish} around {place}"}
eat_inside: {zh: "在{place}里用餐", en: "Eat inside {place}"}
area_end: {zh: "{place}附近", en: "somewhere near {place}"}
hotel_in: {zh: "{place}一带的酒店", en: "A hotel in {place}"}
guesthouse_in: {zh: "{place}一带的民宿", en: "A guesthouse in {place}"}
apartment_in: {zh: "{place}一带的公寓", en: "An apartment in {place}"}
resort_in: {zh: "{place}一带的度假酒店", en: "A resort in {place}"}
hostel_in: {zh: "{place}一带的青旅", en: "A hostel in {place}"}
area_hotel: {zh: "住在{place}附近", en: "Stay near {place}"}
train: {zh: 火车, en: train}
flight: {zh: 飞机, en: flight}
coach: {zh: 长途汽车, en: coach}
car: {zh: 自驾, en: car}
ferry: {zh: 渡轮, en: ferry}

# Errors
too_many_cities:
  zh: "{days} 天去不了 {cities} 座城市。请增加天数，或少去几座。"
  en: "{cities} cities do not fit into {days} day(s). Add days, or name fewer cities."
no_time_left:
  zh: "往返的路程占满了全部时间，在{city}没有空余。请改成至少 {days} 天，或换更快的交通方式。"
  en: "The journeys take all the time there is, and leave none in {city}. Allow at least {days} days, or travel a faster way."
no_places: {zh: "没有找到{city}的任何可定位的景点。", en: "No source locates any sight in {city}."}
no_places_offline: {zh: 联网后即可规划。, en: It can be planned online.}
no_places_held_offline:
  zh: "联网后即可规划：去掉 --offline 和 ROADCREW_OFFLINE。"
  en: "It can be planned online: leave out --offline and ROADCREW_OFFLINE."
no_places_held_offline_on_page: {zh: 这台服务器以离线方式启动，它的主人让它联网后即可规划。, en: "This server was started offline, and can plan it once its owner lets it go online."}
no_places_later:
  zh: "请过几分钟再试，已取到的数据都保存了。"
  en: "Try again in a few minutes: whatever did arrive is saved."
no_places_amap:
  zh: "在中国大陆，设置高德的 AMAP_API_KEY 后能查到的地点多得多。"
  en: "In mainland China, far more places are found with an Amap key in AMAP_API_KEY."
no_places_offline_on_page: {zh: 在“设置”里启用在线数据后即可规划。, en: It can be planned once live sources are turned on in Settings.}
no_places_amap_on_page: {zh: 服务器配置了高德的 Key 后，中国大陆能查到的地点多得多。, en: "In mainland China, far more places are found if the server has an Amap key."}
no_places_remedy_on_page: {zh: 也可以在“你的文件”里上传地点表格。, en: You can upload a places table under “Your files”.}
no_places_remedy:
  zh: "也可以自己提供一份地点表格：在网页上传，或在命令行用 --data。"
  en: "You can give a table of places of your own: upload it on the page, or name it with --data."
no_places_elsewhere: {zh: "不用联网就能规划的城市里，最近的是{cities}。", en: "Nearest of what can be planned with no source: {cities}."}

# Tips and pauses
check_in: {zh: "请提前 {minutes} 分钟到达。", en: "Be there {minutes} minutes early."}
book_a_real_one: {zh: 时刻和票价是估算，请按实际班次订票。, en: "The time and fare are estimates: book the nearest real departure."}
after_hours: {zh: 这个钟点地铁、公交和机场列车通常不开，所以打车；首末班时间请以当地为准。, en: "Trains and buses do not usually run at this hour, so this is by taxi. Check the first and last departures."}
after_hours_airport: {zh: 这个钟点机场列车通常不开，只能打车。机场很远：在机场旁住一晚、白天坐车，多半便宜得多。, en: "Airport trains do not usually run at this hour, so this is by taxi. It is a long way: a night at an airport hotel, and the train by day, should cost far less."}
across_water: {zh: 隔着水，附近没有桥：坐轮渡或地铁过去。, en: "There is water in the way and no bridge nearby: take a ferry or the metro."}
off_the_lines: {zh: 这一段坐地铁不方便：坐公交，或打车。, en: "The metro does not suit this stretch: take a bus, or a taxi."}
last_stretch: {zh: 市内一段换乘地铁或公交；行李多可以打车。, en: "For the stretch in town take the metro or a bus, or a taxi if the bags are heavy."}
warn_no_lines: {zh: "没有数据来源给出{cities}的地铁线路，公共交通的时间是估算的；具体线路请查地图应用。", en: "No source gives the metro lines of {cities}, so times by public transport are estimates. Look up the lines in a map app."}
leave_bags: {zh: 先到酒店寄存行李。, en: Leave your bags at the hotel.}
fetch_bags: {zh: 回酒店取退房时寄存的行李。, en: Fetch the bags that you left on checking out.}
pause_free: {zh: "自由活动约 {minutes} 分钟：附近走走，或坐下歇一歇。", en: "About {minutes} minutes free, for a stroll or a rest."}
pause_queue: {zh: 提前到场，排在前面。, en: "Be there early, at the front of the queue."}
from_outside: {zh: "{place}（外观）", en: "{place}, from outside"}
left_out_passed: {zh: 行程会经过这里。, en: The plan passes it.}
book_as_told: {zh: "{name}，{date}：{how}", en: "{name} on {date}: {how}"}
pause_hotel: {zh: 回酒店歇一歇，再出门。, en: A rest at the hotel.}
resumes: {zh: 饭后接着玩，不用再买票。, en: "Carry on after the meal, on the same ticket."}
appointment: {zh: 已有安排, en: Appointment}
kept_free: {zh: 自由时间，不作安排, en: Kept free}
kept_at_hotel: {zh: 在酒店休息, en: Rest at the hotel}
ticket_when_shut: {zh: 这里这一天通常不开放，请核对门票的日期。, en: "It is usually shut on this day of the week: check the ticket's date."}
place_unknown:
  zh: 资料里查不到这个地点，暂按在酒店旁边算，前后的交通不可信，请自行查路线并留足时间。
  en: "No source locates this place, so it is put by the hotel and the rides round it are not real. Look up the way, and allow for it."
pause_terminal: {zh: 办理手续并等候出发。, en: "Time for check-in, and a wait."}
pause_arrival: {zh: 留出时间取行李、办手续。, en: "Time to collect your bags and get through arrivals."}
may_be_shut:
  zh: 多数博物馆周一闭馆，而资料没有写闭馆日，请先确认。
  en: Most museums shut on Mondays, and the source names no closing day. Check first.
hardly_free:
  zh: 资料写的是免费，但这类景点通常收费，请先确认。
  en: The source lists it as free, though such places usually charge. Check first.
eat_aboard: {zh: 路上会赶上饭点，请在途中用餐。, en: "You travel through a mealtime: eat on the way."}

# Why each stop
sight_famous: {zh: "{city}最有名的去处之一。", en: "One of the best-known sights of {city}."}
sight_famous_lively: {zh: "来{city}必打卡，没来等于白来！", en: "No trip to {city} counts without this one!"}
sight_is: {zh: "{where}的{kind}{traits}。", en: "{kind} {where}{traits}."}
sight_is_lively: {zh: "{where}的{kind}{traits}，私心推荐！", en: "{kind} {where}{traits}: do not miss it!"}
with_trait: {zh: "，{trait}", en: ", {trait}"}
and_trait: {zh: "，{trait}", en: " and {trait}"}
in_the_centre: {zh: "市中心", en: "in the centre"}
from_the_centre: {zh: "市中心{direction}约 {km} 公里", en: "about {km} km {direction} of the centre"}
towards_n: {zh: "以北", en: "north"}
towards_ne: {zh: "东北", en: "north-east"}
towards_e: {zh: "以东", en: "east"}
towards_se: {zh: "东南", en: "south-east"}
towards_s: {zh: "以南", en: "south"}
towards_sw: {zh: "西南", en: "south-west"}
towards_w: {zh: "以西", en: "west"}
towards_nw: {zh: "西北", en: "north-west"}
# What a sight is, where its category's label does not say it well.
a_kind: {zh: "{kind}", en: "a {kind}"}
an_kind: {zh: "{kind}", en: "an {kind}"}
a_sight: {zh: "景点", en: "a sight"}
a_amusement: {zh: "游乐场所", en: "a place for rides and games"}
a_science: {zh: "科技馆", en: "a science museum"}
a_art: {zh: "艺术场馆", en: "an art venue"}
a_flowers: {zh: "赏花地", en: "a place to see flowers"}
a_great_wall: {zh: "一段长城", en: "a stretch of the Great Wall"}
a_coast: {zh: "海滨", en: "a stretch of seaside"}
a_nature: {zh: "自然景区", en: "a scenic area"}
a_shopping: {zh: "商圈", en: "a shopping district"}
a_modern: {zh: "现代景观", en: "a modern sight"}
a_sport: {zh: "运动场所", en: "a sports venue"}
a_baths: {zh: "浴场", en: "a bathhouse"}
a_tea: {zh: "茶文化去处", en: "a place devoted to tea"}
a_history: {zh: "历史古迹", en: "a historic site"}
a_revolutionary: {zh: "红色景点", en: "a site of revolutionary history"}
a_culture: {zh: "人文景观", en: "a cultural site"}
a_architecture: {zh: "建筑", en: "a notable building"}
a_viewpoint: {zh: "观景点", en: "a viewpoint"}
a_mountain: {zh: "山景", en: "a hill or mountain"}
a_lake: {zh: "湖景", en: "a lake"}
# What else its source tags it with.
trait_landmark: {zh: "是城市地标", en: "a city landmark"}
trait_history: {zh: "有历史可寻", en: "of historic interest"}
trait_architecture: {zh: "建筑值得细看", en: "known for its architecture"}
trait_viewpoint: {zh: "可以观景", en: "with a view"}
trait_flowers: {zh: "花季可以赏花", en: "known for its flowers"}
trait_food_street: {zh: "小吃很多", en: "good for street food"}
trait_nightlife: {zh: "夜里也热闹", en: "lively after dark"}
trait_family: {zh: "适合带孩子", en: "good with children"}
trait_hidden_gem: {zh: "比较小众", en: "off the usual trail"}
trait_photo_spot: {zh: "适合拍照", en: "popular with photographers"}
# A lively description opens with one of these, always the same for one place.
cheers_sight:
  zh: 狠狠种草！|这里别错过！|先码住！|安排上！|值得跑一趟！|走起～|划重点！
  en: You will love this.|Do not miss it!|Here is a treat.|Off we go!|Save this one!|Up next!|Worth the trip!
cheers_food:
  zh: 开饭啦！|干饭时间到！|留点肚子！|吃货集合～
  en: Hungry yet?|Time to eat!|Save some room!|Dig in!
cheers_hotel: {zh: 今晚住这儿！, en: Home for the night!}
sight_must: {zh: 这是你点名要去的。, en: You asked for it.}
sight_must_lively: {zh: 你的心愿单，安排上了！, en: Straight off your wish list!}
sight_suits: {zh: "合你对{interests}的兴趣。", en: "It matches a wish of yours ({interests})."}
sight_suits_lively: {zh: "{interests}爱好者直接冲！", en: "Right up your street ({interests})!"}
next_door: {zh: "从{place}步行就到。", en: "A short walk from {place}."}
next_door_lively: {zh: "从{place}溜达过来就到，超顺路～", en: "And it is only a stroll from {place}!"}
after_dusk: {zh: 天黑后才好看，所以排在晚上。, en: It is at its best after dark.}
after_dusk_lively: {zh: 天一黑，氛围感直接拉满！, en: Just wait until the lights come on!}
meal_kind: {zh: "{kind}。", en: "{kind}."}
meal_kind_lively: {zh: "这家{kind}先码住！", en: "{kind}: come hungry!"}
meal_local: {zh: "尝尝本地的{kind}。", en: "A taste of the local cooking ({kind})."}
meal_local_lively: {zh: "本地{kind}，吃货必冲！", en: "Eat like a local ({kind})!"}
meal_wished: {zh: "你想吃的{kind}。", en: "{kind}, as you wished."}
meal_wished_lively: {zh: "心心念念的{kind}，安排！", en: "{kind}, just as you were craving!"}
meal_near: {zh: "离{place}不远。", en: "Close to {place}."}
meal_near_lively: {zh: "就在{place}附近，不用绕路～", en: "And hardly a detour from {place}!"}
meal_plain: {zh: "{where}的一家餐馆，这个时间顺路。", en: "A restaurant {where}, on the day's route."}
meal_area: {zh: 就近挑一家本地人多的店，省得绕路。, en: "Pick somewhere close that is busy with locals, and save the detour."}
hotel_near: {zh: 在景点集中的地段，去各处都方便。, en: "In the thick of the sights, so the days start with short rides."}
hotel_near_lively: {zh: 位置绝了，去哪儿都近！, en: "What a base: everything is close!"}
hotel_plain: {zh: 在位置和价格之间最合适的一家。, en: The best balance of position and price.}
hotel_wished: {zh: "有你要的{wishes}。", en: "It has what you asked for: {wishes}."}
hotel_booked: {zh: 你已经订好的酒店。, en: The hotel that you have booked.}
hotel_area: {zh: 住这一带去各处最方便，酒店自选。, en: "This area is the handiest for your days: choose any hotel in it."}
hotel_again: {zh: 续住，不用搬行李。, en: "The same hotel: no packing tonight."}
journey_wished: {zh: 按你选的交通方式。, en: The way you asked to travel.}
journey_usual: {zh: "这段路按时间和花费，{mode}最合适。", en: "On this route, the {mode} best balances time and money."}

# Titles
title: {zh: "{cities}{days}日游", en: "{days} days in {cities}"}
title_one_day: {zh: "{cities}一日游", en: "A day in {cities}"}
title_lively: {zh: "{cities}{days}天这样玩，直接抄作业！", en: "{days} days in {cities}, all worked out!"}
title_one_day_lively: {zh: "{cities}一天这样玩，直接抄作业！", en: "One perfect day in {cities}!"}
summary: {zh: "重头戏是{sights}。", en: "The highlights are {sights}."}
summary_lively: {zh: "{sights}，一趟全拿下！", en: "{sights}: all in one trip!"}
day_arrive: {zh: "前往{city}", en: "To {city}"}
day_landing: {zh: "抵达{city}", en: "Arriving in {city}"}
day_leave: {zh: 返程, en: The way home}
day_free: {zh: 自由活动, en: A free day}

# Unmet wishes
must_unknown: {zh: "资料里找不到“{name}”，所以没有排入。", en: "No source has “{name}”, so it is not in the plan."}
must_unknown_remedy: {zh: 换个写法，或把它加进你的地点表格。, en: "Try another spelling, or add it to your table of places."}
must_shut: {zh: "{name}在行程的这几天不开放。", en: "{name} is shut on the dates of this trip."}
must_shut_remedy: {zh: "把行程挪到包含{date}，那天它开放。", en: "Move the trip to include {date}, when it is open."}
must_no_time: {zh: "{name}的开放时间和路程排不进空余的时间。", en: "{name}, with its hours and the way there, does not fit the free time."}
one_more_day: {zh: 多留一天。, en: Stay one more day.}
booked_unknown: {zh: "资料里找不到“{name}”，路线按景点集中的地段估算。", en: "No source has “{name}”, so the transfers assume that it is in the middle of your sights."}
interest_unknown: {zh: "资料里没有属于“{wish}”的景点。", en: "The sources list no sight under “{wish}”."}
cuisine_unknown: {zh: "资料里没有可去的“{wish}”餐馆。", en: "The sources list no place for a meal under “{wish}”."}
wish_out_of_reach: {zh: "“{wish}”的去处不顺路、不在空余时间开放，或超出了预算。", en: "The places for “{wish}” are off the route, shut in the free hours or beyond the budget."}
wish_remedy: {zh: "说一句“加上{place}”。", en: "Say “add {place}”."}
hotel_unverified: {zh: "资料没有写这家酒店是否有“{wish}”。", en: "No source says whether the hotel offers “{wish}”."}
not_near: {zh: "资料里找不到“{name}”，或它附近没有合适的酒店。", en: "The sources lack “{name}”, or a suitable hotel near it."}
not_home_by: {zh: "行程不能保证最后一天 {time} 前到家：路程太长，或没有说明从哪里出发。", en: "The plan does not get you home by {time}: the way is too long, or no origin was given."}
hotel_remedy: {zh: "订房前问一下酒店。", en: Ask the hotel before you book.}
hotel_other: {zh: "资料写明有的是{place}，但位置或价格不如这家合适。", en: "{place} does, but its position or price suits the trip less well."}
diet_unverified: {zh: "有几餐附近没有标明“{wish}”的餐馆。", en: "For some meals, no place nearby is known to be {wish}."}
other_unverified: {zh: "“{wish}”：资料无法确认，行程没有据此安排。", en: "“{wish}”: the data cannot speak to this, so the plan does not rest on it."}
transport_impossible: {zh: "{start}到{end}不适合{wished}，改为{mode}。", en: "There is no practical {wished} from {start} to {end}, so you go by {mode}."}
transport_unavoidable: {zh: "{start}到{end}只有{mode}可行。", en: "From {start} to {end}, only the {mode} is practical."}
budget_short:
  zh: "即使处处节省，也要约 {total}，比预算多 {shortfall}。"
  en: "Even a thrifty trip costs about {total}, which is {shortfall} over the budget."
budget_fares: {zh: "其中城际交通就要 {fares}。", en: "The journeys alone take {fares}."}
budget_remedy: {zh: "把预算提高到 {total}。", en: "Raise the budget to {total}."}
budget_remedy_mode: {zh: "改乘{mode}可省约 {saving}。", en: "Going by {mode} would save about {saving}."}
too_few_sights:
  zh: "资料里{city}值得一去的景点排不满 {days} 天，所以留了空，没有凑数。"
  en: "The sources have too few sights in {city} to fill {days} days, so time is left free rather than padded."
fewer_days: {zh: "改成 {days} 天。", en: "Make it {days} day(s)."}
add_neighbour: {zh: "可以顺道去{city}。", en: "You could go on to {city}."}
pace_too_full: {zh: 为了排进点名的景点，有的日子比你要的节奏更满。, en: "To fit in the sights that you named, some days are fuller than the pace you asked for."}
pace_too_empty: {zh: 顺路的景点不够多，有的日子没有你要的那么紧凑。, en: "There are too few sights within reach for every day to be as full as you asked."}
all_travel: {zh: 路上的时间太长，没有空余游览。, en: The journeys leave no time for any sight.}

# Essential sights that are not in the plan
left_out: {zh: "没有排入{names}：{reason}", en: "Left out: {names}. {reason}"}
left_out_shut: {zh: 这几天通常不开放。, en: Usually shut on these dates.}
left_out_out_of_season: {zh: 不是季节。, en: It is not the season.}
left_out_strenuous: {zh: 台阶或爬坡太多。, en: Too many steps for this party.}
left_out_too_dear: {zh: 预算和时间都有限。, en: The budget and the days do not stretch that far.}
left_out_no_time: {zh: 时间有限，可以留给下次，或换掉别的景点。, en: "There is not time for everything: swap a stop, or stay longer."}

# Assumptions and warnings
assume_rooms: {zh: "按 {rooms} 间房计算。", en: "Costs are for {rooms} room(s)."}
assume_full_price: {zh: 所有人都按全价计算，儿童、学生和老人的优惠请现场询问。, en: "Everyone is counted at full price. Ask about concessions for children, students and seniors."}
assume_concessions:
  zh: 查得到优惠价的门票已按优惠价计算，其余门票和车票按全价。年龄限制各处不同，请带上证件。
  en: Tickets count a concession where one is known, and all else is at full price. Age limits differ, so bring proof.
your_booking: {zh: 你的订单, en: your booking}
slow_train: {zh: 普速列车硬座，票价和时长为估算。, en: A hard seat on a slow train. The fare and the time are estimates.}
departure_estimated: {zh: 出发时间是估算的，以车票或机票为准。, en: The time of leaving is an estimate. Go by your ticket.}
arrival_estimated: {zh: 到达时间是估算的，以车票或机票为准。, en: The time of arrival is an estimate. Go by your ticket.}
terminal_unknown: {zh: 资料里没有这个车站的位置，路上的时间按市中心估算，请多留余量。, en: "No source locates this terminal, so the ride is timed as if it were central. Allow more."}
day_trip: {zh: "去{city}，自行安排", en: "To {city}, for a day of your own"}
day_trip_back: {zh: "从{city}返回", en: "Back from {city}"}
hotel_by_airport: {zh: 落地太晚，先在机场附近住一晚，第二天再进城。, en: "You land late, so sleep by the airport and go into town in the morning."}
warn_too_late_to_check_in:
  en: "You land after check-in closes at {closes}, so the night of {date} is at {name}. Tell your hotel that you come a day later."
  zh: "落地时已过了{closes}的最晚入住时间，{date}改住{name}。请告知原酒店晚一天入住。"
warn_check_in_closed:
  zh: "{date}约{time}才到{name}，而它{closes}就停止办理入住。请提前联系酒店，或第一晚另订。"
  en: "On {date} you reach {name} at about {time}, and its check-in closes at {closes}. Arrange a late check-in, or sleep elsewhere that night."
warn_late_arrival:
  zh: "{date}约{time}才到{name}，请提前告知酒店保留房间；末班车可能已经停运。"
  en: "On {date} you reach {name} only at about {time}. Tell it to hold the room, and expect the last trains to have gone."
mostly_travel:
  zh: "{days}天里约有{hours}小时花在路上，留给游览的时间很少。"
  en: "The journeys take about {hours} hours of these {days} day(s), which leaves little time there."
more_days: {zh: "建议至少安排{days}天。", en: "Allow at least {days} days."}
book_bunks: {zh: "{name}，{date}起 {nights} 晚，{rooms} 个床位", en: "{name}: {rooms} bunk(s) for {nights} night(s) from {date}"}
book_bed: {zh: "{what}，选{bed}", en: "{what}. Ask for {bed}"}
bed_double: {zh: 大床房, en: a double bed}
bed_twin: {zh: 双床房（标间）, en: twin beds}
bed_single: {zh: 单人间, en: a single room}
bed_family: {zh: 家庭房, en: a family room}
assume_city: {zh: "目的地是{city}。", en: "The destination is {city}."}
warn_notes:
  zh: "{cities}的景点介绍、游览顺序，以及未注明来源的地点、常规开放时间和价格，出自模型撰写的当地笔记，出发前请核实。"
  en: "The descriptions and routes for {cities}, and any place, usual hours or price with no source beside it, are from model-written notes. Check them before you go."
warn_gap: {zh: "{source}：{reason}", en: "{source}: {reason}"}
warn_abroad:
  zh: "这是出境行程：请向{country}的官方机构核实签证和入境要求。当地使用 {currency}。"
  en: "This trip crosses a border: check the visa and entry rules of {country} with its authorities. The currency there is {currency}."
warn_rough_rate: {zh: "{currency} 的汇率是粗略估计。", en: "The exchange rate for {currency} is a rough guess."}
book_journey: {zh: "{date}，{start}到{end}的{mode}票", en: "The {mode} from {start} to {end} on {date}"}
book_on_sale: {zh: "{what}，{date}开售", en: "{what}. Tickets go on sale on {date}"}
book_hotel: {zh: "{name}，{date}起 {nights} 晚，{rooms} 间", en: "{name}: {rooms} room(s) for {nights} night(s) from {date}"}
book_noted: {zh: "{name}，{date}：{when}。{where}", en: "{name} on {date}: {when}. {where}"}
book_by: {zh: "提前{days}天，即{date}预订", en: "book {days} day(s) ahead, on {date}"}
book_now: {zh: "通常要提前{days}天，请现在就订", en: "people book {days} day(s) ahead, so do it now"}
assume_model_prose:
  zh: 每天的导语、建议和部分介绍由模型撰写；标有“未核实”的地点及其时间和价格、未注明来源的线路也出自模型。
  en: The days' introductions, the advice and some descriptions are model-written. So are places marked unverified, with their hours and prices, and lines with no source.
saved_unknown: {zh: "收藏的地点里有{count}处没有找到：{names}。", en: "No source has {count} of your saved places: {names}."}
saved_beyond:
  zh: "收藏的地点多于这几天能去的，另有{count}处只作候选：{names}。"
  en: "You saved more places than the days hold, so {count} more are only candidates: {names}."
book_sight: {zh: "{name}，{date}：热门场所，请查看是否需要预约", en: "{name} on {date}: it is popular, so see whether it takes bookings"}

# Progress
no_model_on_page:
  zh: 取不到内置模型，这次不用模型来规划。服务器的主人可以在“设置”里换一个。
  en: The embedded model cannot be had, so this plan is made without one. The server's owner can choose another in Settings.
no_model:
  zh: "取不到内置模型，这次不用模型来规划；可用 --model 或 ROADCREW_MODEL 指定别的模型。{why}"
  en: "The embedded model cannot be had, so this plan is made without one; set another with --model or ROADCREW_MODEL. {why}"
model_slow:
  zh: "模型用完了 {seconds:g} 秒的时限，其余部分由程序代为作答。"
  en: "The model used up its {seconds:g} s, so code answered for the rest of this plan."
model_failed: {zh: "模型出错，这份行程由程序代为作答：{why}", en: "The model failed, so code answered for it in this plan: {why}"}
outline: {zh: "日程已排好，合计约 {total}：", en: "The timetable is ready, at about {total} in all:"}
preview:
  zh: "数据源还没答复完。先看一版初稿（合计约 {total}），之后会再完善："
  en: "The sources have not all answered. A first draft, at about {total} in all, which will be improved:"
step_read: {zh: 接待员：理解需求, en: "Receptionist: reading the request"}
step_choose: {zh: 选城顾问：比较候选城市, en: "City selector: comparing the candidates"}
step_shortlist: {zh: 本地专家：挑选地点, en: "Local expert: choosing places"}
step_schedule: {zh: 排定日程, en: Laying out the days}
step_check: {zh: 逐项检查, en: Checking the plan}
step_write: {zh: 礼宾：撰写说明, en: "Concierge: writing the guide"}
tokens: {zh: "{calls} 次调用，{tokens} 个 token", en: "{calls} call(s), {tokens} tokens"}
saved: {zh: "行程 {id} 已保存。", en: "Saved as plan {id}."}
saved_files: {zh: "文件在 {folder}：{names}", en: "In {folder}: {names}"}
saved_hint: {zh: "用 roadcrew show {id} --out 文件夹 导出 PDF 等文件。", en: "For the PDF and other files: roadcrew show {id} --out FOLDER"}
failed_check: {zh: 这份行程未通过检查，原因见上。, en: "This plan did not pass its checks, for the reasons given in it."}
