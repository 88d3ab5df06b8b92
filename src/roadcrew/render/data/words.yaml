# Every label in the guide. Dates are CLDR patterns.
date: {zh: "M月d日 EEE", en: "EEE d MMM"}
date_range: {zh: "y年M月d日", en: "d MMM y"}
range_start: {zh: "y年M月d日", en: "d MMM"}
range_end: {zh: "M月d日", en: "d MMM y"}
comma: {zh: "、", en: ", "}
colon: {zh: "：", en: ": "}
aside: {zh: "{text}（{aside}）", en: "{text} ({aside})"}

kicker: {zh: 旅行手册, en: Travel guide}
title: {zh: "{cities}{days}日游", en: "{length} in {cities}"}
days: {zh: "{n} 天", en: "{n} days"}
days_one: {zh: "1 天", en: One day}
day: {zh: "第 {n} 天", en: "Day {n}"}
continued: {zh: 续, en: continued}
version: {zh: "行程 {id} · 第 {version} 版", en: "Plan {id}, version {version}"}
length: {zh: 行程, en: Length}
party: {zh: 同行, en: Party}
people: {zh: "{n} 人", en: "{n} people"}
people_one: {zh: "1 人", en: "1 person"}
children: {zh: "{n} 名儿童", en: "{n} children"}
children_one: {zh: "1 名儿童", en: "1 child"}
seniors: {zh: "{n} 位老人", en: "{n} seniors"}
seniors_one: {zh: "1 位老人", en: "1 senior"}
including: {zh: "含 {who}", en: "including {who}"}
from: {zh: "从{city}出发", en: "from {city}"}
sights: {zh: 景点, en: Sights}
stops: {zh: "{n} 处", en: "{n}"}
pace_relaxed: {zh: 节奏悠闲, en: at an easy pace}
pace_normal: {zh: 节奏适中, en: at a steady pace}
pace_packed: {zh: 节奏紧凑, en: at a brisk pace}
total: {zh: 合计, en: Total}
a_head: {zh: "人均 {money}", en: "{money} a head"}
of_budget: {zh: "预算 {money}", en: "budget {money}"}
day_cost: {zh: "当日花费 {money}", en: "{money} for the day"}
sunset: {zh: "日落约 {time}", en: "Sunset about {time}"}
day_walk: {zh: "路上步行 {distance}", en: "{distance} on foot between stops"}
free_day: {zh: 自由活动, en: A free day}
on_the_way: {zh: 在路上, en: On the way}

glance: {zh: 行程一览, en: At a glance}
choice: {zh: 为什么选这座城, en: Choosing the city}
warnings: {zh: 出发前请留意, en: Before you go}
unmet: {zh: 未能满足的愿望, en: What this plan could not do}
city_guide: {zh: "认识{city}", en: "Knowing {city}"}
dishes: {zh: "{city}味道", en: "What to eat in {city}"}
also_see: {zh: "{city}还有这些", en: "Also in {city}"}
packing: {zh: 行李清单, en: What to pack}
budget: {zh: 预算, en: What it costs}
book_ahead: {zh: 提前预订, en: Book ahead}
assumptions: {zh: 本行程的假设, en: What we assumed}
lost_rows: {zh: 未采用的资料, en: Records left out}
notices: {zh: 有待核实, en: Worth confirming}
credits: {zh: 资料来源, en: Sources and credits}
topic_about: {zh: 概览, en: The city}
topic_customs: {zh: 风俗, en: Customs}
topic_food: {zh: 饮食, en: Food}
topic_getting_around: {zh: 市内交通, en: Getting around}
topic_booking: {zh: 预约, en: Booking}
topic_hidden: {zh: 小众去处, en: Less known}
topic_safety: {zh: 安全, en: Staying safe}

passed: {zh: 已通过全部检查, en: Passed every check}
wishes_met: {zh: "行程已通过检查，{count}项要求满足{met}项", en: "Checked: {met} of {count} wishes met"}
wishes: {zh: 你的要求, en: What you asked for}
wish_met: {zh: 已满足, en: Met}
wish_unmet: {zh: 未满足, en: Unmet}
wish_unverified: {zh: 待核实, en: Unverified}
doubts: {zh: 这些话没有把握读懂，所以没有采用, en: "Not understood for sure, so not applied"}
failed: {zh: 这份行程未通过检查, en: This plan did not pass its checks}
unchecked: {zh: 这份行程尚未检查, en: This plan has not been checked}
legend:
  zh: "标有 ≈ 的数字是估算，其余来自注明的资料。时间均为当地时间。"
  en: "Figures marked ≈ are estimates; the rest come from the sources named. All times are local."

sight: {zh: 景点, en: Sight}
meal: {zh: 用餐, en: Meal}
fixed: {zh: 已定, en: Fixed}
breakfast: {zh: 早餐, en: Breakfast}
tea: {zh: 下午茶, en: Tea}
snack: {zh: 小吃, en: Snack}
lunch: {zh: 午餐, en: Lunch}
dinner: {zh: 晚餐, en: Dinner}
breakfast: {zh: 早餐, en: Breakfast}
tea: {zh: 下午茶, en: Tea}
snack: {zh: 小吃, en: Snack}
hotel: {zh: 住宿, en: Hotel}
fixed: {zh: 已有安排, en: Fixed}
paid: {zh: 已付款, en: paid}
ride: {zh: "{line}：{board} → {alight}", en: "{line}: {board} → {alight}"}
ride_walks: {zh: "步行 {to} 分钟到站，{rides}，出站步行 {away} 分钟", en: "Walk {to} min, take {rides}, then walk {away} min"}
then_ride: {zh: ，换乘, en: ", change to "}
advice: {zh: 给你的建议, en: For you}
usual_high: {zh: "常年白天约 {high}°C", en: "Usually about {high} °C by day"}
kind_fixed: {zh: 已有安排, en: Fixed things}
walk: {zh: 步行, en: Walk}
transit: {zh: 公共交通, en: Public transport}
taxi: {zh: 打车, en: Taxi}
train: {zh: 火车, en: Train}
flight: {zh: 飞机, en: Flight}
coach: {zh: 长途汽车, en: Coach}
car: {zh: 自驾, en: Drive}
ferry: {zh: 渡轮, en: Ferry}
move_to: {zh: "{mode}至{name}", en: "{mode} to {name}"}
via: {zh: "经 {names}", en: "via {names}"}
minutes: {zh: "{m} 分钟", en: "{m} min"}
hours: {zh: "{h} 小时", en: "{h} h"}
hours_minutes: {zh: "{h} 小时 {m} 分", en: "{h} h {m} min"}
km: {zh: "{n} 公里", en: "{n} km"}
metres: {zh: "{n} 米", en: "{n} m"}
north: {zh: 北, en: "N"}
next_day: {zh: "次日 {time}", en: "{time} +1"}
later_day: {zh: "{time} +{n}天", en: "{time} +{n}"}
zones: {zh: "均为当地时间：出发 {start}，到达 {end}", en: "Local times: leaves {start}, arrives {end}"}
open: {zh: "开放 {hours}", en: "Open {hours}"}
open_meal: {zh: "营业 {hours}", en: "Open {hours}"}
open_always: {zh: 全天开放, en: Always open}
shut: {zh: 当天不开放, en: Shut that day}
usual_hours: {zh: "通常 {hours} 开放", en: "Usually open {hours}"}
if_wet: {zh: "下雨可改去{name}", en: "If it rains: {name}"}
hours_unknown: {zh: 开放时间不详, en: Hours unknown}
each_person: {zh: "{money}/人 × {n}", en: "{money} a person × {n}"}
each_room: {zh: "{money}/间 × {n}", en: "{money} a room × {n}"}
each_vehicle: {zh: "{money}/辆 × {n}", en: "{money} a car × {n}"}
converted: {zh: "折合 {money}", en: "about {money} in all"}
free: {zh: 免费, en: Free}
likely_free: {zh: 预计免费, en: Likely free}
rating: {zh: "评分 {n}", en: "Rated {n}"}
try_dishes: {zh: "可点 {dishes}", en: "Try {dishes}"}
source: {zh: "来源 {source}", en: "Source: {source}"}
from_facts: {zh: 据地点资料整理, en: Drawn from the places data}
named_by_the_model: {zh: 模型推荐，没有资料来源, en: "The model's suggestion, with no source"}
source_hours: {zh: "时间 {source}", en: "Hours: {source}"}
source_price: {zh: "价格 {source}", en: "Price: {source}"}
photo: {zh: "图 {credit}", en: "Photo: {credit}"}
area: {zh: 区域，非具体地点, en: "an area, not an address"}
unverified: {zh: 未经核实, en: unverified}
locked: {zh: 已锁定, en: locked}
map: {zh: 地图, en: Map}
pins_are_days: {zh: 数字表示第几天, en: Numbers are days}
map_of: {zh: "{title}的地图", en: "Map: {title}"}
book: {zh: 订票, en: Book}
remedy: {zh: "可以这样改：{remedy}", en: "What would do it: {remedy}"}

no_weather: {zh: 暂无天气资料, en: No weather data}
temperature: {zh: "{low}～{high}°C", en: "{low} to {high} °C"}
wet: {zh: "有雨雪，约 {mm} 毫米", en: "wet, about {mm} mm"}
rain: {zh: "有雨，约 {mm} 毫米", en: "rain, about {mm} mm"}
dry: {zh: 少雨, en: mostly dry}
rain_chance: {zh: "降水概率 {n}%", en: "{n}% chance of rain"}
forecast: {zh: 预报, en: forecast}
past_years: {zh: 往年同期，非预报, en: "past years, not a forecast"}

kind_journey: {zh: 城际交通, en: Getting there}
kind_transfer: {zh: 市内交通, en: Getting around}
kind_sight: {zh: 门票, en: Tickets}
kind_meal: {zh: 餐饮, en: Meals}
kind_fixed: {zh: 已定的安排, en: Appointments}
kind_hotel: {zh: 住宿, en: Hotels}
sourced: {zh: 有来源, en: Sourced}
estimated: {zh: 估算, en: Estimated}
already_paid: {zh: "已付 {money}。", en: "Already paid: {money}."}
left_to_spend: {zh: "还需花费 {money}。", en: "Left to spend: {money}."}
paid_unpriced: {zh: 已付款但未给出价格的预订不计入总额。, en: Bookings that are paid and have no price here are not in the total.}
budget_without: {zh: "预算不含：{kinds}。", en: "The budget leaves out: {kinds}."}
part_of_budget: {zh: "计入预算 {spent}，预算 {money}", en: "{spent} of it from your {money}"}
paid_part: {zh: "其中已付 {money}", en: "{money} of it is paid"}
paid_apart: {zh: 不含已付款项, en: besides what is paid}
concessions: {zh: "优惠票 {money}", en: "concessions {money}"}
under_budget: {zh: "预算 {budget}，还剩 {money}。", en: "That leaves {money} of your {budget}."}
over_budget: {zh: "预算 {budget}，超出 {money}。", en: "That is {money} over your {budget}."}
rate: {zh: "1 {base} = {rate} {quote}（{source}，{date}）", en: "1 {base} = {rate} {quote} ({source}, {date})"}

column_city: {zh: 城市, en: City}
column_score: {zh: 得分, en: Score}
column_weather: {zh: 天气, en: Weather}
column_season: {zh: 节庆, en: Season}
column_travel: {zh: 交通（单程）, en: One way}
column_daily: {zh: 每人每天, en: A day each}
column_sights: {zh: 合意 / 景点, en: Suited / sights}
chosen: {zh: 推荐, en: our pick}
unknown: {zh: 不详, en: unknown}
