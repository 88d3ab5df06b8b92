# A wish in a few words. Its details follow its head, in the order of its fields.
comma: {en: ", ", zh: ，}
date_format: {en: "EEE d MMM", zh: "M月d日"}

visit: {en: "See {what}", zh: "去{what}"}
interest: {en: "Likes: {what}", zh: "喜欢{what}"}
avoid: {en: "No {what}", zh: "不要{what}"}
avoid_allergy: {en: "Allergic to {what}", zh: "{what}过敏"}
avoid_limit: {en: "{what}: at most {count}", zh: "{what}最多{count}次"}
eat: {en: "Eat: {what}", zh: "吃{what}"}
diet: {en: "Every meal: {what}", zh: "每餐都要{what}"}
appointment: {en: "{what}", zh: "{what}"}
untitled_appointment: {en: Appointment, zh: 已有安排}
journey: {en: "Booked: {what}", zh: "已订{what}"}
untitled_journey: {en: the journey, zh: 交通}
stay: {en: "Stay at {what}", zh: "住{what}"}
free: {en: Keep free, zh: 留空}
cap_trip: {en: "At most {what} in all", zh: "总预算{what}"}
cap_night: {en: "At most {what} a night", zh: "每晚不超过{what}"}
cap_meal: {en: "At most {what} a meal", zh: "每餐人均不超过{what}"}
transport: {en: "Go by {what}", zh: "{what}出行"}
room: {en: "Hotel: {what}", zh: "住宿：{what}"}
room_near: {en: "Stay near {what}", zh: "住在{what}附近"}
pace_relaxed: {en: A relaxed pace, zh: 节奏轻松}
pace_normal: {en: An ordinary pace, zh: 节奏适中}
pace_packed: {en: Full days, zh: 行程紧凑}
style_thrifty: {en: Thrifty, zh: 省钱为主}
style_comfortable: {en: Comfortable, zh: 舒适为主}
style_luxury: {en: Luxurious, zh: 豪华享受}
time_arrival: {en: Arrive, zh: 抵达}
time_departure: {en: Leave, zh: 离开}
time_home_by: {en: Home by, zh: 最晚到家}
time_not_before: {en: No start before, zh: 最早出门}
destination: {en: "Somewhere: {what}", zh: "目的地：{what}"}
warm: {en: warm, zh: 暖和}
cool: {en: cool, zh: 凉快}
snowy: {en: snowy, zh: 有雪}
abroad: {en: abroad, zh: 境外}
domestic: {en: in the same country, zh: 国内}
within: {en: "within {what} minutes", zh: "路程{what}分钟以内"}

day: {en: "day {what}", zh: "第{what}天"}
before: {en: "before {what}", zh: "在{what}之前"}
minutes: {en: "{what} minutes", zh: "{what}分钟"}
nights: {en: "{what} night(s)", zh: "{what}晚"}
check_in_by: {en: "check in by {what}", zh: "{what}前入住"}
again: {en: a second time, zh: 再去一次}
paid: {en: paid, zh: 已付款}
at_hotel: {en: at the hotel, zh: 在酒店}
slow: {en: a slow train will do, zh: 可坐普速}
fares: {en: without fares, zh: 不含大交通}
hotels: {en: without hotels, zh: 不含住宿}

dawn: {en: at dawn, zh: 清晨}
opening: {en: at opening, zh: 一开门}
morning: {en: in the morning, zh: 上午}
afternoon: {en: in the afternoon, zh: 下午}
dusk: {en: at dusk, zh: 傍晚}
night: {en: after dark, zh: 晚上}
all_day: {en: all day, zh: 一整天}
breakfast: {en: breakfast, zh: 早餐}
lunch: {en: lunch, zh: 午餐}
tea: {en: tea, zh: 下午茶}
dinner: {en: dinner, zh: 晚餐}
snack: {en: a snack, zh: 小吃}
double: {en: a double bed, zh: 大床房}
twin: {en: twin beds, zh: 双床房}
single: {en: a single room, zh: 单人间}
family: {en: a family room, zh: 家庭房}
train: {en: train, zh: 火车}
flight: {en: plane, zh: 飞机}
coach: {en: coach, zh: 大巴}
car: {en: car, zh: 自驾}
ferry: {en: ferry, zh: 轮渡}
transit: {en: public transport, zh: 地铁公交}
taxi: {en: taxi, zh: 打车}
walk: {en: foot, zh: 步行}
little_walking: {en: Little walking, zh: 少走路}
