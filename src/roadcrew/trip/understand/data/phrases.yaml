date: {en: "EEEE d MMMM y", zh: "y年M月d日EEE"}
semicolon: {en: "; ", zh: 、}

ask_where_and_days: {en: "Where would you like to go, and for how many days?", zh: 你想去哪个城市，玩几天？}
ask_where: {en: "Which city would you like to visit?", zh: 你想去哪个城市？}
ask_days: {en: "How many days would you like to spend in {place}?", zh: "你打算在{place}玩几天？"}
ask_days_anywhere: {en: "How many days do you have for the trip?", zh: 你打算玩几天？}
ask_instead: {en: "What would you like instead?", zh: 那你想怎么安排？}
ask_which: {en: "Which one: {options}?", zh: "是哪一个：{options}？"}

start_default: {en: "No date was given, so the trip starts in a week, on {date}.", zh: "未说明日期，按一周后（{date}）出发安排。"}
party_default: {en: "No party was given, so the plan is for one adult.", zh: 未说明人数，按一位成人安排。}
origin_default:
  en: No starting city was given, so the way there and back is not included.
  zh: 未说明出发地，行程不含往返交通。
origin_is_home: {en: "The trip starts from your home city, {city}.", zh: "按从常住城市{city}出发安排。"}
region_as_cities: {en: "“{region}” was taken to mean {cities}.", zh: "“{region}”按{cities}理解。"}
namesakes: {en: "The plan takes the names to mean {cities}.", zh: "地名按{cities}理解。"}
date_read_as: {en: "“{words}” was taken as starting on {date}.", zh: "“{words}”按{date}出发安排。"}
the_airport: {en: airport, zh: 机场}
starts_as_booked: {en: "The plan starts on {date}, when the journey there leaves.", zh: "行程从去程出发的{date}算起。"}
comes_a_day_early:
  en: "The plan starts a day early, on {date}, since no journey of that morning would be in time for “{words}”."
  zh: "当天出发赶不上“{words}”，行程提前一天，从{date}开始。"
ends_as_booked:
  en: "The booked journey home makes {date} the last day, so the trip lasts {days} day(s)."
  zh: "按已订的返程，{date}是最后一天，行程共{days}天。"
read_as: {en: "“{words}” was taken to mean: {meaning}.", zh: "“{words}”理解为：{meaning}。"}
days: {en: "{count} day(s)", zh: "{count}天"}
people: {en: "a party of {count}", zh: "{count}人"}
from: {en: "from {city}", zh: "从{city}出发"}

too_long:
  en: "The message has {length:,} characters, and the limit is {most:,}. Please shorten it."
  zh: "这段话有{length}个字符，上限是{most}个，请精简后再试。"
past_date:
  en: "The start date, {date}, is in the past (today is {today}). Please give a later date."
  zh: "出发日期{date}已经过去（今天是{today}），请换一个日期。"
far_date:
  en: "The start date, {date}, is more than {most} years away. Please check the year."
  zh: "出发日期{date}在{most}年以后，请检查年份。"
bad_days:
  en: "A trip can last 1 to {most} days, not {days}. Please give a length in that range."
  zh: "行程须在1到{most}天之间，不能是{days}天，请调整天数。"
bad_people:
  en: "A party can have 1 to {most} people, not {people}. Please check the number."
  zh: "人数须在1到{most}人之间，不能是{people}人，请检查人数。"
no_adult:
  en: "A party of {people} cannot hold {children} children and an adult. Please raise the number of people."
  zh: "共{people}人，容不下{children}个孩子和一位成人，请增加人数。"
more_cities_than_days:
  en: "{count} cities need at least {count} days, not {days}. Add days, drop a city, or ask me to pick one."
  zh: "{count}个城市至少需要{count}天，{days}天不够。请增加天数、减少城市，或者让我选一个。"
no_such_field: {en: "A trip has no field “{name}”.", zh: "行程没有“{name}”这一项。"}
bad_field: {en: "“{name}” cannot be set to “{value}”. Please check it.", zh: "“{name}”不能改成“{value}”，请检查。"}
bad_budget: {en: A budget is a sum above zero in a known currency., zh: 预算须大于零，并使用已知的币种。}
ask_longer:
  en: "{cities} needs a day of its own. Shall I make the trip {days} days? Or say “add {cities} for 2 days”."
  zh: "去{cities}需要另排时间。行程改成{days}天，可以吗？也可以说“加两天去{cities}”。"
days_shared: {en: "The days were shared out as the model advised: {towns}.", zh: "各地天数按模型的建议分配：{towns}。"}
travel_days:
  en: "“{words}” was taken to leave out the journeys, so the trip has {days} days."
  zh: "“{words}”按不含往返路程理解，全程共{days}天。"

comma: {en: ", ", zh: 、}

your_hotel: {en: your hotel, zh: 你订的酒店}
party_guessed: {en: "The party was taken to be {people} people.", zh: "未说明确切人数，按{people}人安排。"}
origin_guessed: {en: "“{words}” was taken as where the trip starts.", zh: "“{words}”按出发地理解。"}
origin_in_region: {en: "“{region}” is a region, so the trip starts from {city}.", zh: "“{region}”范围较大，按从{city}出发安排。"}
lie_in: {en: "“{words}” was taken as not setting out before {time}.", zh: "“{words}”按每天{time}以后出门安排。"}
drives_on: {en: "{town} is a stop on the first day's drive, which goes on at {time}.", zh: "第一天路上在{town}停留，{time}继续上路。"}
ends_at: {en: "“{words}” was taken to end at {time}.", zh: "“{words}”按{time}结束安排。"}

which_stop: {en: "Which do you mean: {names}?", zh: "你指的是哪一个：{names}？"}
stop_on_day: {en: "{name} (day {day})", zh: "{name}（第{day}天）"}
not_in_trip: {en: "The trip does not include “{words}”. Which day do you mean?", zh: "行程里没有“{words}”这一天，你指的是哪一天？"}
weekday_clash:
  en: "You wrote “{words}”, but that date is {date}. On which date does the trip start?"
  zh: "你写的是“{words}”，但那天是{date}。行程从哪天开始？"

no_such_date: {en: "There is no such date as “{words}”. Please check it.", zh: "没有“{words}”这一天，请检查日期。"}
ends_before_start:
  en: "The trip would end on {end}, before it starts on {start}. Please check the dates."
  zh: "返程日期{end}早于出发日期{start}，请检查日期。"
not_a_budget:
  en: "“{words}” cannot be a budget. Give a realistic sum above zero, or leave it out."
  zh: "“{words}”不能作为预算。请给出大于零的合理金额，或者不写预算。"
nobody: {en: "A party cannot have 0 people. Please check the number.", zh: 人数不能是0，请检查人数。}
