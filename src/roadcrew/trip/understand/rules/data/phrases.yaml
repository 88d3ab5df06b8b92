comma: {en: ", ", zh: 、}
date: {en: "EEEE d MMMM y", zh: "y年M月d日EEE"}
semicolon: {en: "; ", zh: 、}

ask_where_and_days: {en: "Where would you like to go, and for how many days?", zh: 你想去哪个城市，玩几天？}
ask_where: {en: "Which city would you like to visit?", zh: 你想去哪个城市？}
ask_days: {en: "How many days would you like to spend in {place}?", zh: "你打算在{place}玩几天？"}
ask_days_anywhere: {en: "How many days do you have for the trip?", zh: 你打算玩几天？}

start_default: {en: "No date was given, so the trip starts in a week, on {date}.", zh: "未说明日期，按一周后（{date}）出发安排。"}
party_default: {en: "No party was given, so the plan is for one adult.", zh: 未说明人数，按一位成人安排。}
party_guessed: {en: "The party was taken to be {people} people.", zh: "未说明确切人数，按{people}人安排。"}
origin_default:
  en: No starting city was given, so the way there and back is not included.
  zh: 未说明出发地，行程不含往返交通。
origin_is_home: {en: "The trip starts from your home city, {city}.", zh: "按从常住城市{city}出发安排。"}
origin_guessed: {en: "“{words}” was taken as where the trip starts.", zh: "“{words}”按出发地理解。"}
not_on_route:
  en: "{city} is named, but is not on the route. If it should be, write “from {city}” or “then {city}”."
  zh: "需求里提到了{city}，但它不在路线上。如需加入，请写“从{city}出发”或“再去{city}”。"
origin_in_region: {en: "“{region}” is a region, so the trip starts from {city}.", zh: "“{region}”范围较大，按从{city}出发安排。"}
date_read_as: {en: "“{words}” was taken as starting on {date}.", zh: "“{words}”按{date}出发安排。"}
length_read_as: {en: "“{words}” was taken as {days} days.", zh: "“{words}”按{days}天安排。"}
days_from: {en: "“{words}” was taken as {days} days from {date}.", zh: "“{words}”按{date}起{days}天安排。"}
dates_over_length:
  en: "The dates cover {days} days, so the plan follows them rather than “{words}”."
  zh: "所给日期共{days}天，按日期安排，未按“{words}”。"
budget_read_as: {en: "“{words}” was taken as {amount:,} {currency} in all.", zh: "“{words}”按总预算{amount} {currency}计算。"}
budget_covers_all:
  en: "You said “{words}”, but the plan counts every cost against the budget. Raise it by that cost to spend it all."
  zh: "你提到“{words}”，但行程把全部费用都计入预算；如需另算，请把这部分加进预算。"
pace_eased: {en: "Because of “{words}”, the pace is relaxed.", zh: "考虑到“{words}”，按轻松的节奏安排。"}
lie_in: {en: "“{words}” was taken as not setting out before {time}.", zh: "“{words}”按每天{time}以后出门安排。"}
leaves_at_night: {en: "“{words}” was taken as the night after the last day.", zh: "“{words}”按最后一天的深夜（次日凌晨）理解。"}
region_as_cities: {en: "“{region}” was taken to mean {cities}.", zh: "“{region}”按{cities}理解。"}
namesakes: {en: "The plan takes the names to mean {cities}.", zh: "地名按{cities}理解。"}

days_read_by_model: {en: "The model took the length to be {count} days.", zh: "模型把行程理解为{count}天。"}
people_read_by_model: {en: "The model took the party to be {count} people.", zh: "模型把人数理解为{count}人。"}
wish_read_as: {en: "“{words}” was taken to mean: {meaning}.", zh: "“{words}”理解为：{meaning}。"}

bad_correction: {en: "The field “{name}” cannot be set to that: {why}.", zh: "“{name}”不能改成这个值：{why}。"}
too_long:
  en: "The request has {length:,} characters, and the limit is {most:,}. Please shorten it."
  zh: "需求有{length}个字符，上限是{most}个，请精简后再试。"
no_such_date: {en: "There is no such date as “{words}”. Please check it.", zh: "没有“{words}”这一天，请检查日期。"}
past_date:
  en: "The start date, {date}, is in the past (today is {today}). Please give a later date."
  zh: "出发日期{date}已经过去（今天是{today}），请换一个日期。"
far_date:
  en: "The start date, {date}, is more than {most} years away. Please check the year."
  zh: "出发日期{date}在{most}年以后，请检查年份。"
ends_before_start:
  en: "The trip would end on {end}, before it starts on {start}. Please check the dates."
  zh: "返程日期{end}早于出发日期{start}，请检查日期。"
bad_days:
  en: "A trip can last 1 to {most} days, not {days}. Please give a length in that range."
  zh: "行程须在1到{most}天之间，不能是{days}天，请调整天数。"
bad_people:
  en: "A party can have 1 to {most} people, not {people}. Please check the number."
  zh: "人数须在1到{most}人之间，不能是{people}人，请检查人数。"
no_adult:
  en: "A party of {people} cannot hold {children} children and an adult. Please raise the number of people."
  zh: "共{people}人，容不下{children}个孩子和一位成人，请增加人数。"
bad_budget:
  en: "“{words}” cannot be a budget. Give a realistic sum above zero, or leave it out."
  zh: "“{words}”不能作为预算。请给出大于零的合理金额，或者不写预算。"
too_many_cities:
  en: "The request names {count} cities, and the limit is {most}. Please leave some out."
  zh: "需求里有{count}个城市，上限是{most}个，请删去一些。"
more_cities_than_days:
  en: "{count} cities need at least {count} days, not {days}. Add days, drop a city, or ask me to pick one."
  zh: "{count}个城市至少需要{count}天，{days}天不够。请增加天数、减少城市，或者让我选一个。"
