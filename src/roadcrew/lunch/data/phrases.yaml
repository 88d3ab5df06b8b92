date: {en: EEE d MMM, zh: M月d日 EEE}
gap: {en: "; ", zh: ；}
or: {en: ", or with ", zh: ，或者}
query: {en: "{name} {city} menu review", zh: "{name} {city} 推荐菜 点评"}

no_workplace: {en: "Say where you work: a name, an address or LAT,LON.", zh: 请给出上班的地点：名称、地址或“纬度,经度”。}
not_found:
  en: "No source knows “{name}”. Add its city, name a landmark beside it, or give its position as LAT,LON."
  zh: 没有哪个数据源认识“{name}”。请加上城市名，换一个附近的地标，或直接给出“纬度,经度”。
not_found_offline:
  en: "“{name}” is not in the files or the cache, and offline no map is asked. Go online, name a landmark that your files have, or give LAT,LON."
  zh: 数据文件和缓存里都没有“{name}”，离线时也无法查地图。请联网再试，换一个文件里有的地标，或直接给出“纬度,经度”。
alike: {en: "With a similar name: {names}.", zh: "名称相近的有：{names}。"}
ambiguous:
  en: "“{name}” could be in more than one place: {places}. Which is it? Give a fuller name, or LAT,LON."
  zh: “{name}”不止一处：{places}。是哪一处？请给出更完整的名称或“纬度,经度”。
bad_walk: {en: "The walk must be from 2 to {most} minutes.", zh: "步行时间须在2到{most}分钟之间。"}
bad_break: {en: "The break must be from {least} to {most} minutes.", zh: "午休须在{least}到{most}分钟之间。"}
bad_start: {en: The week must start in this century., zh: 开始日期须在本世纪内。}
bad_time: {en: "“{text}” is not a time like 12:00.", zh: "“{text}”不是 12:00 这样的时间。"}
bad_budget:
  en: "“{text}” is not a budget. Give one person's limit or range, low to high: 50, 20-50 or €10-15."
  zh: “{text}”不是有效的预算。请给出人均上限或从低到高的范围，如 50、20-50。
too_long:
  en: "Wishes may have {wishes} characters, and you may give {names} names of {name} characters at a time."
  zh: 饮食要求最多{wishes}字；一次最多给{names}个名称，每个不超过{name}字。

title: {en: "Lunches near {place}, from {date}", zh: "{place}附近的午餐（{date}起）"}
event: {en: "Lunch · {name}", zh: "午餐 · {name}"}
within: {en: "within {minutes} min on foot", zh: "步行{minutes}分钟内"}
up_to: {en: "up to {most}", zh: "{most}以内"}
without: {en: "avoiding {things}", zh: "不吃{things}"}
spice: {en: spicy food, zh: 辣}
walk: {en: "about {minutes} min on foot", zh: "步行约{minutes}分钟"}
price: {en: "{price} a person", zh: "人均{price}"}
price_unknown: {en: price unknown, zh: 价格未知}
rating: {en: "rated {rating:g}", zh: "评分{rating:g}"}
rating_unknown: {en: rating unknown, zh: 评分未知}
backup: {en: "Backup: {facts}", zh: "备选：{facts}"}
no_backup: {en: "Backup: nothing else nearby fits.", zh: 备选：附近没有别的合适的店。}
read: {en: "Reviews and menus: {pages}", zh: "点评和菜单：{pages}"}
notes: {en: Notes, zh: 说明}
total: {en: "The week comes to about {total}.", zh: "这一周合计约{total}。"}
credits: {en: "Sources: {names}.", zh: "数据来源：{names}。"}

eatery: {en: a place to eat, zh: 餐馆}
why: {en: "{what}, {reason}.", zh: "{what}，{reason}。"}
why_favourite: {en: and one that you liked, zh: 你说过喜欢这家}
why_diet: {en: "listed as serving {diets} food", zh: "资料显示有{diets}"}
why_liked: {en: as you wished, zh: 合你的口味}
why_rated: {en: and well rated, zh: 口碑不错}
why_cheapest: {en: and the cheapest of the week, zh: 本周最省钱的一顿}
why_nearest: {en: and the shortest walk of the week, zh: 本周最近的一家}
why_next_door: {en: just round the corner, zh: 出门就到}
why_only: {en: for a change from the other days, zh: 换换口味}
why_way: {en: "{way}", zh: "{way}"}
way: {en: "about {metres} m {point} of work", zh: "在{point}方向约{metres}米"}
compass: {en: north north-east east south-east south south-west west north-west, zh: 正北 东北 正东 东南 正南 西南 正西 西北}

order: {en: "To order: {dish}", zh: "点什么：{dish}"}
order_typical: {en: "{dish} (usual at such places; its menu is unknown)", zh: "{dish}（这类店常见，未见本店菜单）"}
order_local: {en: "{dishes} (from its own list; show the staff)", zh: "{dishes}"}
order_diet: {en: "ask which dishes are {diets} (its menu is unknown)", zh: "问问哪些是{diets}（未见本店菜单）"}
order_unknown: {en: the lunch of the day (its menu is unknown), zh: 问问当日套餐（未见本店菜单）}
order_allergy: {en: a dish whose ingredients the staff can confirm, zh: 选店员能确认配料的菜}
rain: {en: Rain is forecast. Take an umbrella., zh: 预报有雨，记得带伞。}
hours_unknown: {en: Its opening hours are unknown., zh: 营业时间未知。}
ask_allergy: {en: "Tell the staff of your allergy: {things}.", zh: "点餐前请告知店员你对{things}过敏。"}
not_rested: {en: You were here last week., zh: 上周来过。}

balance: {en: "This week: {cuisines}.", zh: "本周吃到{cuisines}。"}
balance_rich: {en: "{count} of the lunches are on the rich side, so add greens on those days.", zh: "有{count}顿偏油，那几天加份青菜。"}
balance_starchy: {en: "{count} of the lunches are mostly starch, so add an egg or a side of vegetables.", zh: "有{count}顿以主食为主，可以加个蛋或一份蔬菜。"}
balance_protein: {en: "With no meat, look for beans, tofu or eggs each day.", zh: 吃素的话，每天配些豆制品或蛋。}
balance_even: {en: Some vegetables each day will round it out., zh: 每天配点蔬菜就更均衡。}

too_few:
  en: "No lunch for {dates}: too few places fit within {walk} minutes' walk ({count} in all), and none is used twice."
  zh: "{dates}没有排上：步行{walk}分钟内符合条件的店只有{count}家，而同一家不排两次。"
none_fit:
  en: "No lunch could be planned: the sources know no place within {walk} minutes' walk that is open then and fits what you asked."
  zh: 这一周排不出来：数据里步行{walk}分钟内没有午间营业且符合条件的店。
remedy: {en: "The week can be filled with {changes}.", zh: "要排满，可以改成{changes}。"}
priced: {en: "{name} ({price})", zh: "{name}（{price}）"}
remedy_adds: {en: "That adds {names}.", zh: "这样可以加上{names}。"}
unlocated:
  en: "These would fit too, but how far they are is unknown: {names}. Go online, or give their positions in the table."
  zh: "{names}也符合条件，但不知道有多远：联网再试，或在表里补上坐标。"
remedy_walk: {en: "a {walk}-minute walk", zh: "步行{walk}分钟"}
remedy_break: {en: "a {minutes}-minute break", zh: "午休{minutes}分钟"}
remedy_budget: {en: "a budget of {budget}", zh: "预算{budget}"}
no_remedy:
  en: "Even a {walk}-minute walk at any price would not fill it. Add the places you know in a table, or ask for less."
  zh: 即使步行{walk}分钟、不限预算也排不满。可以把你知道的店写进表格，或放宽饮食要求。
no_remedy_offline:
  en: "Even a {walk}-minute walk at any price would not fill it. Go online, or add the places you know in a table."
  zh: 即使步行{walk}分钟、不限预算也排不满。请联网再试，或把你知道的店写进表格。
no_remedy_gaps:
  en: "A source could not be read in full, as the notes say. Try again later, or add the places you know in a table."
  zh: 有数据源没能完整读取，见下方说明。请稍后再试，或把你知道的店写进表格。
listed_only: {en: "Only places that a source lists as {diets} count.", zh: "只算资料里标明有{diets}的店。"}
same_cuisine: {en: "The places that fit are so alike that one cuisine falls on neighbouring days.", zh: 符合条件的店菜系太单一，有相邻两天菜系相同。}
too_few_to_rest: {en: "There are too few places to rest all of last week's.", zh: 可选的店太少，上周去过的没能全部避开。}
wider: {en: A longer walk or a wider budget gives more choice., zh: 走远一点或放宽预算，选择会更多。}
allergy:
  en: "Allergy ({things}): no listing can show that a place is safe, and none here is known to be. Ask the staff every time."
  zh: 过敏（{things}）：任何标签都不能证明一家店安全，这里的店也都未经核实。每次点餐都请向店员确认。
by_name_only:
  en: "Avoiding {things} goes by cuisines and names alone, so say it when you order."
  zh: “不吃{things}”只能按菜系和名称判断，点餐时请再说一声。
unread:
  en: "“{wish}” was not understood or cannot be checked, so bear it in mind when you order."
  zh: “{wish}”没听懂或无法核实，点餐时请自己留意。

located_by: {en: "{name} was located by {tenant}.", zh: "{name}的位置按“{tenant}”确定。"}
no_workdays: {en: This week has no workday., zh: 这一周没有工作日。}
holiday: {en: "{date} is skipped: {name}.", zh: "{date}放假（{name}），不排。"}
makeup: {en: "{date} is a make-up workday.", zh: "{date}调休上班。"}
short_break: {en: "A {minutes}-minute break allows {walk} minutes each way.", zh: "午休{minutes}分钟，单程最多走{walk}分钟。"}
unknown_name: {en: "“{name}” is remembered, but no place nearby has that name.", zh: "已记下“{name}”，但附近没有叫这个名字的店。"}
does_not_fit:
  en: "“{name}” is remembered, but fits no day: it serves no meals, is shut then, or is outside the walk, the budget or the diet."
  zh: 已记下“{name}”，但这周排不进：不供正餐、届时不营业，或不符合步行、预算、饮食要求。
not_located:
  en: "No source has the position of {name}, so only places whose address names it are used."
  zh: 没有资料给出{name}的坐标，所以只用了地址里写着它的店。
same_building: {en: in the same building, zh: 就在同一栋楼}
model_failed: {en: "The model failed, so code answered for it: {why}", zh: "模型出错，已改由程序完成：{why}"}
model_slow: {en: "The model ran out of time, so code answered for it.", zh: 模型超时，已改由程序完成。}
no_model: {en: "Planned without a model. {why}", zh: "未使用模型。{why}"}
no_search: {en: "Web search failed, so no reviews were read.", zh: 网页搜索失败，没有参考点评。}

doubt: {en: "“{text}” was not understood, and changed nothing.", zh: "没听懂“{text}”，没有据此改动。"}
not_understood:
  en: "“{text}” was not understood, so nothing changed. Try “something else on Tuesday”, “no sushi on Friday”, “under 40” or “next week”."
  zh: 没听懂“{text}”，没有改动。可以这样说：“周二换一家”“周五不吃寿司”“人均40以内”“下周”。
no_lunch_then: {en: "This week has no lunch for “{what}”.", zh: "这一周没有“{what}”的午餐。"}
nothing_else: {en: "Nothing else fits on {date}, so its place stays.", zh: "{date}没有别的合适的店，保持不变。"}
none_that_day: {en: "No place that fits on {date} is known for {what}.", zh: "{date}没有符合条件的{what}。"}
nothing_to_undo: {en: There is no earlier version to go back to., zh: 没有可以退回的版本。}
nothing_to_forget: {en: "Nothing called “{name}” is remembered.", zh: "没有记着“{name}”这一条。"}
nothing_remembered: {en: Nothing is remembered., zh: 还没有记下任何口味。}
no_week: {en: "There is no week to change yet. Plan one with --near.", zh: 还没有可修改的午餐安排，请先用 --near 排一周。}
changed: {en: "{date}: {old} → {new}", zh: "{date}：{old} → {new}"}
unchanged: {en: No day had to change., zh: 每天的店都不用换。}
no_lunch: {en: no lunch, zh: 不排}
preferences: {en: Remembered, zh: 已记下}
remembered: {en: "Remembered: {told}", zh: "已记下：{told}"}
liked: {en: "Likes {name}", zh: "喜欢{name}"}
disliked: {en: "Not {name} again", zh: "不再去{name}"}
day_off: {en: "No lunch on {date}", zh: "{date}不排"}

broke_workday: {en: "{date}: lunches and workdays do not match.", zh: "{date}：午餐与工作日不符。"}
broke_real: {en: "{date}: no source has this place.", zh: "{date}：数据里没有这家店。"}
broke_meal: {en: "{date}: this place serves no meals.", zh: "{date}：这家店不供正餐。"}
broke_open: {en: "{date}: this place is shut then.", zh: "{date}：这家店届时不营业。"}
broke_walk: {en: "{date}: the walk is too long.", zh: "{date}：步行太远。"}
broke_break: {en: "{date}: it does not fit in the break.", zh: "{date}：午休时间不够。"}
broke_budget: {en: "{date}: it is outside the budget.", zh: "{date}：不在预算内。"}
broke_diet: {en: "{date}: it goes against your diet.", zh: "{date}：不符合饮食要求。"}
broke_twice: {en: "{date}: this place comes twice.", zh: "{date}：这家店重复了。"}
broke_variety: {en: "{date}: the same cuisine as the day before.", zh: "{date}：与前一天菜系相同。"}

step_find: {en: Looking around the workplace, zh: 正在查看附近的店}
step_pick: {en: Shortlisting, zh: 正在挑店}
step_balance: {en: Balancing the week, zh: 正在搭配一周}
saved: {en: "Saved in {folder}: {names}", zh: "已保存到 {folder}：{names}"}
saved_hint:
  en: 'To change it: roadcrew lunch "something else on Tuesday". --forget NAME lifts what is remembered, and --out DIR writes files.'
  zh: 要修改，可运行 roadcrew lunch "周二换一家"。--forget 名称 取消已记下的一条，--out 文件夹 导出文件。
