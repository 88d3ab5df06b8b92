comma: {en: ", ", zh: 、}
date: {en: "EEEE d MMMM y", zh: "y年M月d日EEE"}

your_hotel: {en: your hotel, zh: 你订的酒店}
party_guessed: {en: "The party was taken to be {people} people.", zh: "未说明确切人数，按{people}人安排。"}
origin_guessed: {en: "“{words}” was taken as where the trip starts.", zh: "“{words}”按出发地理解。"}
origin_in_region: {en: "“{region}” is a region, so the trip starts from {city}.", zh: "“{region}”范围较大，按从{city}出发安排。"}
region_as_cities: {en: "“{region}” was taken to mean {cities}.", zh: "“{region}”按{cities}理解。"}
date_read_as: {en: "“{words}” was taken as starting on {date}.", zh: "“{words}”按{date}出发安排。"}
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
bad_budget:
  en: "“{words}” cannot be a budget. Give a realistic sum above zero, or leave it out."
  zh: "“{words}”不能作为预算。请给出大于零的合理金额，或者不写预算。"
nobody: {en: "A party cannot have 0 people. Please check the number.", zh: 人数不能是0，请检查人数。}
