# A clause takes the first topic whose cues it all has, and is answered by the first of its facts that has
# something to say. The facts are the functions of the about_*.py beside this folder.
topics:
  - {cues: [why, absent], tells: [absence]}
  - {cues: [rain, supposing], tells: [rain]}
  - {cues: [papers], tells: [tips]}
  - {cues: [packing], tells: [packing]}
  - {cues: [rain], tells: [weather]}
  - {cues: [weather], tells: [weather]}
  - {cues: [dearest], tells: [dearest]}
  - {cues: [budget], tells: [left_to_spend]}
  - {cues: [reduced], tells: [concessions]}
  - {cues: [enough], tells: [length, usual_stay]}
  - {cues: [walking, amount], tells: [walking]}
  - {cues: [tiring], tells: [walking]}
  - {cues: [free_time], tells: [free_time]}
  - {cues: [paying], tells: [tips]}
  - {cues: [tipping], tells: [tips]}
  - {cues: [phone], tells: [tips]}
  - {cues: [safety], tells: [tips]}
  - {cues: [facility, staying], tells: [facilities]}
  - {cues: [booking], tells: [booking]}
  - {cues: [why, cost], tells: [cost]}
  - {cues: [why], tells: [reason, choice]}
  - {cues: [duration, moving], tells: [route]}
  - {cues: [duration], tells: [length, trip_length]}
  - {cues: [cost], tells: [cost]}
  - {cues: [opening], tells: [hours]}
  - {cues: [around], tells: [getting_around]}
  - {cues: [time, setting_out], tells: [when, day_ends]}
  - {cues: [route], tells: [route, getting_around]}
  - {cues: [time], tells: [when, absence, day_ends]}
  - {cues: [eating, where], tells: [meals, all_meals]}
  - {cues: [eating], tells: [meals, dishes, all_meals]}
  - {cues: [staying, where], tells: [lodging]}
  - {cues: [other_sights], tells: [other_sights]}
  - {cues: [wishes], tells: [wishes]}
  - {cues: [included], tells: [absence]}
  - {cues: [describing], tells: [reason]}
  - {cues: [children], tells: [of_a_kind]}
  - {cues: [any_there], tells: [of_a_kind]}
  - {cues: [programme], tells: [when, timetable]}
  - {cues: [where], tells: [address]}

# For a question that only names a place or a day: "what is Ginkaku-ji?"
bare: {cues: [describing], tells: [reason, timetable]}

cues:
  reduced: [discount, discounts, concession, concessions, half price, child ticket, kids pay, children pay, 半价, 优惠, 儿童票, 学生票, 老人票, 免票]
  children: [kids, children, 小孩, 孩子]
  any_there: [is there, are there, any, anywhere, 有没有, 有什么, 哪里有]
  enough: [enough, 够不够, 够吗, 够玩, 来得及]
  facility: [breakfast, pool, gym, parking, wifi, lift, elevator, facilities, amenities, 早餐, 含早, 泳池, 健身, 停车, 电梯, 设施]
  why: [why, how come, reason, 为什么, 为啥, 为何, 怎么没, 怎么不, 理由, 原因]
  absent: [not, "no", isn't, aren't, didn't, don't, wasn't, left out, leave out, missing, skip, skipped, skipping, dropped, 没, 不去, 不安排, 不在, 不选, 去掉, 漏]
  rain: [rain, rains, raining, rainy, wet, pours, snow, snows, bad weather, weather is bad, 下雨, 雨天, 有雨, 下雪, 天气不好]
  supposing: [if, in case, backup, plan, alternative, alternatives, option, options, do, 怎么办, 咋办, 如果, 要是, 万一, 的话, 备选, 去哪]
  weather: [weather, forecast, temperature, cold, hot, warm, 天气, 气温, 温度, 冷不冷, 热不热, 冷吗, 热吗, 多少度, 几度]
  packing: [pack, packing, bring, wear, clothes, umbrella, coat, jacket, 带什么, 带啥, 带些什么, 带哪些, 要带, 穿什么, 穿啥, 衣服, 带伞, 准备什么]
  dearest: [most expensive, dearest, costs the most, biggest cost, biggest expense, 最贵, 花钱最多, 花得最多]
  budget: [budget, left to spend, left to pay, is left, have left, money left, left over, already paid, still owe, 预算, 还剩, 剩多少, 剩下, 超支, 还要花, 还要付, 已经付]
  walking: [walk, walking, on foot, steps, 走路, 步行, 要走, 走多少, 走的路]
  amount: [how much, how many, a lot, much, most, 最多, 多少, 多吗, 多不多, 很多]
  tiring: [tiring, strenuous, exhausting, hectic, rushed, busy, busiest, doable, 吃得消, 受得了, 这么赶, 这么累, 累不累, 累吗, 很累, 赶不赶, 赶吗]
  free_time: [free time, spare time, downtime, time to rest, 自由时间, 空闲, 自由活动, 休息时间, 有空]
  paying: [cash, card, cards, alipay, atm, how do we pay, how do i pay, 现金, 刷卡, 信用卡, 支付, 付款]
  tipping: [tip, tipping, 小费]
  papers: [visa, visas, passport, passports, 签证, 护照, 身份证, 证件]
  phone: [sim, esim, internet, vpn, 上网, 电话卡, 流量]
  safety: [safe, safety, scam, scams, pickpockets, touts, 安全, 被骗, 宰客, 黄牛, 避坑]
  booking: [book, booking, bookings, reserve, reservation, reservations, in advance, ahead, sell out, 预约, 预订, 预定, 提前, 订票, 抢票, 买票, 要订]
  cost: [how much, cost, costs, price, prices, total, expensive, fare, fee, spend, spending, free, 多少钱, 花多少, 费用, 花费, 价格, 票价, 总价, 人均, 贵, 免费, 要钱, 收费, 门票, 开销]
  duration: [how long, how much time, how many hours, how many days, how many nights, 多久, 多长时间, 多少时间, 几个小时, 几小时, 几晚, 几天]
  moving: [get to, get there, get from, from, ride, drive, 到, 路上, 过去, 路程, 车程]
  opening: [open, opens, opening, close, closes, closed, closing, shut, shuts, hours, last entry, 开门, 关门, 开放, 闭馆, 开馆, 营业, 闭园, 开园, 打烊, 开吗, 开到]
  around: [get around, getting around, get about, 市内交通, 怎么出行, 交通方式]
  route: [get to, get there, get from, get back, get home, go from, travel from, travel to, getting to, getting from, getting there, way to, how far, far, distance, which line, which train, which station, 怎么去, 怎么走, 怎么过去, 怎么到, 怎么回, 如何去, 多远, 远吗, 远不远, 坐什么, 几号线, 哪个站, 怎么坐]
  time: [when, what time, which day, what day, comes first, 先去, how early, how late, 几点, 什么时候, 哪天, 哪一天, 第几天, 啥时候, 几号]
  setting_out: [start, set out, set off, leave, get up, get back, finish, end, 出发, 出门, 起床, 结束, 回到, 回酒店]
  eating: [eat, eating, food, dish, dishes, order, speciality, specialty, specialities, specialties, lunch, dinner, breakfast, restaurant, restaurants, 吃, 美食, 特色菜, 招牌, 点什么, 午饭, 晚饭, 午餐, 晚餐, 早餐, 餐厅]
  staying: [stay, staying, sleep, sleeping, hotel, hotels, 住, 酒店]
  where: [where, address, which, what hotel, located, 哪, 地址, 位置, 什么酒店, 什么地方]
  other_sights: [what else, anything else, other sights, other things, other places, 还有什么, 还有哪些, 其他景点, 别的景点]
  wishes: [wishes, asked for, unmet, requests, 要求, 需求]
  included: [included, in the plan, on the itinerary, in the itinerary, do we visit, do we see, are we going, are we visiting, are we seeing, 安排了, 有没有安排, 会去, 行程里有, 去不去]
  describing: [tell me about, tell me more, special, worth, known for, famous for, see at, see there, 是什么地方, 介绍, 值得, 好玩, 看什么, 看点, 特别, 怎么样]
  programme: [what's on, what is on, plan for, planned, schedule, itinerary, doing, what do we do, happens, happening, look like, show me, 安排, 行程, 干什么, 干嘛, 做什么, 玩什么, 去哪]

# A kind of item, a meal, a part of the day, or an end of the trip.
kinds:
  hotel: [hotel, hotels, room, rooms, accommodation, lodging, 酒店, 宾馆, 住宿, 民宿, 房间, 房费]
  meal: [food, meals, meal, eating, restaurant, restaurants, 吃饭, 餐饮, 餐费, 餐厅, 饭店]
  sight: [tickets, sights, admission, entrance, attractions, 门票, 景点]
  journey: [train, trains, flight, flights, plane, coach, ferry, 火车, 高铁, 飞机, 机票, 车票, 航班]
  transfer: [transport, taxi, taxis, transfers, metro, subway, 交通, 打车, 地铁, 路费]
  breakfast: [breakfast, 早餐, 早饭]
  lunch: [lunch, 午餐, 午饭, 中饭, 中午]
  dinner: [dinner, supper, 晚餐, 晚饭, 晚上吃]
  morning: [morning, mornings, 上午, 早上]
  afternoon: [afternoon, afternoons, 下午]
  evening: [evening, evenings, 晚上, 夜里]
  outbound: [arrive, land, outbound, way there, 去程, 到达, 抵达, 能到]
  homeward: [home, return, way back, train back, flight back, 返程, 回程, 回家, 回去]

hours: {morning: [0, 12], afternoon: [13, 18], evening: [18, 48]}

# An English one counts at the start of a sentence.
asking: [what, what's, why, when, where, which, how, is, are, does, do we, do i, will, should, tell me, show me, 吗, 呢, 什么, 多少, 几点, 哪, 怎么, 为啥, 多久, 是不是, 有没有]

# These leave a question as plain as it was. Any other word that is left over sends it to a model, if there is one.
small_words: [the, a, an, this, that, it, its, it's, we, i, our, my, us, to, of, "on", in, at, for, and, be, do, did, you, there, all, whole,
              trip, need, have, has, choose, pick, take, going, please, about, 我们, 我, 的, 了, 是, 要, 这, 个, 家, 那, 在, 里, 儿, 有, 选, 一共, 总共, 需要, 啊, 呀, 请问, 大概, 从, 待]
