kind_sight: {zh: 景点, en: sight}
kind_meal: {zh: 正餐, en: meal}
kind_hotel: {zh: 酒店, en: hotel}
kind_journey: {zh: 城际交通, en: journey}
kind_fixed: {zh: 固定安排, en: appointment}
kind_transfer: {zh: 市内交通, en: transfer}

# Questions
what_change: {zh: 想怎么改？, en: "What would you like changed?"}
not_understood:
  zh: "没看懂“{comment}”要改哪一项、怎么改。能换个说法吗？比如“换掉{name}”“第一天轻松一点”“酒店换便宜点的”。也可以提问，比如“一共花多少钱？”"
  en: "I could not tell what “{comment}” should change. Could you put it another way? For example: “replace {name}”, “make day 1 lighter” or “a cheaper hotel”. You can also ask, say, “what does it all cost?”"
what_about:
  zh: "没看懂“{comment}”。{names}要怎么改：换掉、删掉、挪到别的时间，还是锁定？"
  en: "I could not tell what “{comment}” should change. Shall I replace {names}, remove it, move it, or keep it as it is?"
asked_about: {zh: "{question}（针对：“{comment}”）", en: "{question} (about their message: “{comment}”)"}
never_mind: {zh: 好，行程保持不变。, en: "All right: the plan stays as it is."}
nothing_to_change: {zh: 行程保持不变。还想改什么，或者想问什么，尽管说。, en: "The plan stays as it is. Tell me if there is anything to change, or to ask."}
nothing_to_undo: {zh: 这是第一版，没有可以撤销的改动。, en: "This is the first version, so there is nothing to undo."}
undone: {zh: "已撤销，回到第 {version} 版", en: "Undone: back to version {version}"}
not_in_trip: {zh: "行程里没有“{words}”这一天。你指的是第几天？", en: "“{words}” is not a day of this trip. Which day do you mean?"}
marked_no_stop: {zh: 标记圈到的不是某一个地点。请在那一天的时间表里圈出它，或写出它的名字。, en: "The mark is not on a stop. Circle the stop in its day's timeline, or name it."}
marks_on_nothing: {zh: 标记没有圈到行程里的内容。你想改哪一项？, en: "The marks catch nothing in the plan. Which item do you mean?"}
no_such_colour: {zh: "文件里没有{colour}的标记。你指的是哪一个？", en: "No mark is {colour}. Which do you mean?"}

# Offers: a refusal, and the options that follow it
shall_i: {zh: "{option}，可以吗？", en: "{option}?"}
day_is_full: {zh: "第 {day} 天排满了，要放下{name}就得让出一处。", en: "Day {day} is full: something has to give way for {name}."}
move_to: {zh: "把{names}挪到第 {day} 天", en: "Move {names} to day {day}"}
give_the_day: {zh: "围绕{name}重排第 {day} 天，保留必去的", en: "Plan day {day} afresh round {name}, keeping the must-sees"}
one_more_day: {zh: 多玩一天, en: Make the trip a day longer}
drop: {zh: "去掉{names}", en: "Drop {names}"}
no_such_place: {zh: "资料里找不到“{name}”。", en: "No source has “{name}”."}
own_entry: {zh: "把“{name}”作为你自己的地点排入（标为未经核实）", en: "Put “{name}” in as your own entry, marked unverified"}
over_budget: {zh: "这样改要花约 {total}，超出 {budget} 的预算。", en: "That would cost about {total}, and the budget is {budget}."}
budget_too_low: {zh: "{budget} 不够：这趟行程至少要约 {total}。", en: "{budget} is not enough: this trip needs about {total}."}
raise_budget: {zh: "把预算定为 {budget}", en: "Make the budget {budget}"}
breaks_bookings: {zh: "这样改会影响已经订好的：{names}。", en: "That would break what you have booked: {names}."}
move_bookings: {zh: 跟着行程一起改期，由你去改订, en: "Move them with the trip, for you to rebook"}
drop_bookings: {zh: 照改，把这些从行程里去掉, en: "Change it anyway, and take them out of the plan"}
semicolon: {zh: ；, en: "; "}

# Refusals: why, and what could be done
no_item: {zh: "行程里没有 {id} 这一项。请说出它的名字。", en: "The plan has no item {id}. Name the stop that you mean."}
no_day: {zh: "行程只有 {days} 天，没有第 {number} 天。可以先说“改成{number}天”。", en: "The trip has {days} day(s), and no day {number}. You could say “make it {number} days” first."}
no_such_landmark: {zh: "资料里找不到“{name}”。请换一个附近的景点或车站的名字。", en: "No source has “{name}”. Name a sight or a station near it."}
no_lighter: {zh: "{date}的景点已经不能再少了。可以缩短某一处的时间，或换一个更省力的。", en: "{date} has no sight to spare. You could shorten a visit, or replace one with something easier."}
no_time_for_more: {zh: 再加一处就得去掉别的。可以说出想加的地方，或多玩一天。, en: "Another sight would crowd one out. Name the one that you want, or add a day."}
no_category: {zh: "不认识“{name}”这个类别。请换个说法，或直接说地点的名字。", en: "“{name}” is not a kind of place that I know. Try another word, or name a place."}
wrong_kind: {zh: "{name}不能当作{kind}。可以说“加上{name}”，或换一个地方。", en: "{name} cannot serve as a {kind}. You could say “add {name}”, or name another place."}
no_substitute: {zh: "附近没有符合条件、能替换{name}的地方。可以放宽条件，或直接说一个名字。", en: "Nothing of that sort nearby could stand in for {name}. Ask for less, or name a place."}
none_of_category: {zh: "资料里没有排得进的“{kind}”。可以直接说一个名字。", en: "The sources have nothing under “{kind}” that would fit. You could name a place."}
same_place: {zh: "这一项已经是{name}了。", en: "That item is {name} already."}
shut: {zh: "{name}在{dates}不开放。{offer}", en: "{name} is shut on {dates}. {offer}"}
open_on: {zh: "可以排在{dates}。", en: "It could go on {dates}."}
open_never: {zh: 行程的其他日子也不开放，只能改出发日期。, en: "It is shut on the trip's other days too, so only new dates would do."}
no_room:
  zh: "按开放时间、路程和锁定的安排，{name}排不进{dates}。可以换一天或换个时间，解锁一项，或多玩一天。"
  en: "With its hours, the way there and what is locked, {name} does not fit {dates}. Try another day or time, unlock something, or add a day."
locked: {zh: "{name}已锁定。先说“解锁{name}”再改。", en: "{name} is locked. Say “unlock {name}” first."}
booked: {zh: "{name}是已经订好的。请先把这项预订改掉或去掉。", en: "That is booked ({name}). Change or remove the booking first."}
locks_in_the_way: {zh: "这样改，{date}锁定的安排就保不住了。请先解锁。", en: "What is locked on {date} could not stay as it is. Unlock it first."}
other_city: {zh: "那一天在{city}，{name}不在那里。请选同一座城市的一天。", en: "That day is in {city}, and {name} is not. Choose a day in the same city."}
not_mealtime: {zh: "这一餐要在 {earliest} 到 {latest} 之间开始。", en: "That meal has to start between {earliest} and {latest}."}
too_short: {zh: "{name}至少要 {least} 分钟。可以改成 {least} 分钟，或者删掉它。", en: "{name} needs at least {least} minutes. Give it that, or remove it."}
follows_the_stops: {zh: 这一项的时间跟着前后的安排走。请改它前后的景点或餐厅。, en: "That item's times follow from the stops around it. Change one of those."}
journey_fixed: {zh: 城际交通可以改时间或方式，比如“返程改到 18:00”“返程改坐飞机”。, en: "A journey can be given another time or mode, as in “move the return to 18:00” or “fly home”."}
no_journeys: {zh: 这份行程不含城际交通。请先说从哪里出发。, en: "This plan has no journey between cities. Say first where you start from."}
no_journey_here: {zh: 这一项不是城际交通。请选去程或返程。, en: "That item is no journey. Choose the way there or the way home."}
no_such_way: {zh: "从{start}到{end}只能选{modes}。", en: "From {start} to {end}, the only way is by {modes}."}
no_order: {zh: "按开放时间和用餐时间，{name}排不到{other}前面。可以把其中一个挪到别的一天。", en: "With their hours and the mealtimes, {name} cannot come before {other}. You could move one of them to another day."}
shut_on_mondays: {zh: "那天是周一，{kind}大多闭馆。可以加在别的一天，或直接说一个名字。", en: "That day is a Monday, when most places of that kind ({kind}) shut. Add one on another day, or name a place."}
overnight: {zh: 这个时间要在路上过夜。请选早一些的时间，或重新规划。, en: "That time means travelling overnight. Choose an earlier one, or plan the trip again."}
bad_length: {zh: "行程可以是 1 到 {most} 天。", en: "A trip may have 1 to {most} days."}
no_sight_left: {zh: 这样行程里就一个景点也没有了。可以换一个景点，多玩一天，或选快一些的交通。, en: "That would leave the trip with no sight at all. Replace one, add a day, or travel a quicker way."}
no_budget: {zh: 预算必须大于零。, en: A budget has to be more than nothing.}
would_fail: {zh: "这样改，{date}就通不过检查：{problem}可以换一天，或换一个近一些的地方。", en: "{date} would then fail its check. {problem} Try another day, or somewhere nearer."}
would_fail_whole: {zh: "这样改，行程就通不过检查：{problem}", en: "The plan would then fail its check. {problem}"}
no_cheaper: {zh: "附近没有价格已知、比{name}明显便宜的。可以直接说一个名字。", en: "Nothing nearby is known to cost much less than {name}. You could name a place."}
no_dearer: {zh: "附近没有价格已知、比{name}高一档的。可以直接说一个名字。", en: "Nothing nearby is known to be a class above {name}. You could name a place."}
no_such_kind: {zh: "{name}附近的资料里没有“{kind}”。可以换一类，或直接说一个名字。", en: "The sources have nothing under “{kind}” that could stand in for {name}. Ask for another kind, or name a place."}
nothing_changed: {zh: 行程已经是这样了，没有需要改的。, en: "The plan is that way already, so nothing was changed."}
too_many_edits: {zh: "一次最多改 {most} 处。", en: "One revision may hold {most} edits at most."}
needs_a_writer:
  zh: "改写文字需要一个有能力的模型。也可以直接给出文字，如：文案改成“……”，或说“改成小红书风格”。"
  en: "Rewriting needs a capable model. You can also give the words yourself, as in: change the text to “…”; or ask for a lively tone."
give_the_text: {zh: "这一处请直接给出文字，如：标题改成“……”。", en: "For that part, give the words yourself, as in: change the title to “…”."}
nothing_true_written: {zh: 模型写的句子没有一句与事实相符，所以保留原文。可以直接给出文字。, en: "The facts bore out none of the model's sentences, so the text stays. You could give the words yourself."}
no_photo_here: {zh: 这一项没有图片。, en: That item takes no photo.}
bad_photo_url: {zh: 图片地址要以 http:// 或 https:// 开头。, en: "A photo's address has to begin with http:// or https://."}
no_other_photo: {zh: "没有找到{name}的其他图片。可以给一个图片的网址。", en: "No other photo of {name} was found. You could give the address of one."}
other_plan: {zh: "这份 PDF 属于行程 {other}，不是 {id}。", en: "This PDF is of plan {other}, not of {id}."}
not_our_pdf: {zh: 这份 PDF 没有记录它属于哪个行程。请在 Roadcrew 导出的 PDF 上做标记。, en: This PDF does not say which plan it shows. Mark the PDF that Roadcrew wrote.}
needs_vision:
  zh: "这个文件里没有可读取的批注。截图或已合并批注的页面需要能看图的模型。也可以用阅读器的批注工具圈选，或直接说出它的名字。"
  en: "This file holds no annotations. A screenshot or a flattened page needs a vision model. You can also mark the PDF with a reader's annotation tools, or name the stop."
older_pdf_changed:
  zh: "这是第 {old} 版的 PDF，圈出的内容在现在的第 {new} 版里已经变了。请在最新的 PDF 上重新标记。"
  en: "This PDF shows version {old}, and what you marked has changed since, in version {new}. Mark the latest PDF."

# Notes
older_pdf: {zh: "标记是在第 {old} 版的 PDF 上做的；那几项没有变，已用于第 {new} 版。", en: "The marks were on version {old}. Those items had not changed, so they were applied to version {new}."}
position_unknown: {zh: "不知道{name}在哪里，路上的时间按就在附近估算。", en: "Where {name} lies is not known, so the transfers assume that it is close by."}
replaced_instead: {zh: "{kind}不能空着，所以换了一家。自己另有安排的话，可以说“换成朋友家，我坚持”。", en: "The trip needs that {kind}, so another was chosen. For plans of your own, say “replace it with Ann's place, I insist”."}
not_acted_on: {zh: "没看懂“{text}”，所以没有照它改。", en: "I did not understand “{text}”, so it changed nothing."}
already_in: {zh: "{name}已经排在{date}了。", en: "{name} is already planned, on {date}."}
crowded_out: {zh: "{names}排不下了。想保留的话，可以撤销，或把它加到别的一天。", en: "There was no room left for {names}. You can undo this, or add it on another day."}
priced_out: {zh: "为了不超预算，去掉了{names}。想保留的话，可以撤销，或提高预算。", en: "To keep to the budget, {names} had to go. You can undo this, or raise the budget."}
may_be_shut: {zh: "{name}那天可能不开放，请先确认。", en: "{name} may be shut that day. Check before you go."}
cancel_it: {zh: "你订过{name}，别忘了取消。", en: "You had booked {name}: remember to cancel it."}
room_price: {zh: "资料里没有具体的酒店：请在同一带找每晚 {price} 左右的房间。", en: "The sources name no hotel: look in that area for a room at about {price} a night."}
saved_elsewhere: {zh: 为了不超预算，改动的日子选了更省的餐厅和交通。, en: "To stay within the budget, the changed days have cheaper meals and rides."}

# Differences
added: {zh: "第 {day} 天：加入{name}（{time}）", en: "Day {day}: added {name}, {time}"}
removed: {zh: "第 {day} 天：去掉{name}", en: "Day {day}: removed {name}"}
replaced: {zh: "第 {day} 天：{old}换成{name}（{time}）", en: "Day {day}: {name} replaces {old}, {time}"}
new_hotel: {zh: "酒店：{old}换成{name}", en: "Hotel: {name} replaces {old}"}
moved: {zh: "{name}：从第 {old} 天移到第 {day} 天（{time}）", en: "Day {day}: {name} moves here from day {old}, {time}"}
retimed: {zh: "第 {day} 天：{name} {old} → {time}", en: "Day {day}: {name} {old} → {time}"}
nudged: {zh: "另有 {count} 处的时间微调，不超过 {minutes} 分钟", en: "{count} other stops shift by {minutes} minutes or less"}
by: {zh: "{mode}", en: "the {mode}"}
new_photo: {zh: "{name}：换了图片", en: "{name}: the photo changed"}
now_locked: {zh: "已锁定{name}", en: "Locked {name}"}
now_unlocked: {zh: "已解锁{name}", en: "Unlocked {name}"}
reworded: {zh: "改写了{names}的说明", en: "New words for {names}"}
new_text: {zh: 文字已更新；地点、时间和价格不变, en: "The text changed; places, times and prices did not"}
new_total: {zh: "合计：{old} → {new}", en: "Total: {old} → {new}"}
new_start: {zh: "改为{date}出发", en: "The trip now starts on {date}"}
new_length: {zh: "{old} 天改为 {new} 天", en: "{old} day(s) became {new}"}
new_party: {zh: "人数改为 {people} 人", en: "The party is now {people}"}
new_mixed_party: {zh: "人数改为 {people} 人，其中{groups}", en: "The party is now {people} ({groups})"}
children: {zh: "孩子 {count} 个", en: "children: {count}"}
seniors: {zh: "老人 {count} 位", en: "seniors: {count}"}
new_rooms: {zh: "改为 {rooms} 间房", en: "Now {rooms} room(s)"}
new_origin: {zh: "改为从{city}出发", en: "The trip now starts from {city}"}
no_origin: {zh: 不再安排往返交通, en: The journeys there and back are left out}
new_route: {zh: "目的地：{old}改为{new}", en: "The trip now goes to {new}, not {old}"}
wish_met: {zh: "已记下：{wish}", en: "Noted: {wish}"}
wish_noted: {zh: "已记下：{wish}。{reason}", en: "Noted: {wish}. {reason}"}
wish_unmet: {zh: "未能满足：{wish}。{reason}", en: "Not met: {wish}. {reason}"}
wish_dropped: {zh: "不再要求：{wish}", en: "No longer asked for: {wish}"}
doubt_dropped: {zh: "不再提示“{text}”", en: "“{text}” is set aside"}
tone_lively: {zh: 文风改为活泼的种草风, en: The tone is now lively}
tone_plain: {zh: 文风改为平实, en: The tone is now plain}
version: {zh: "第 {version} 版的改动：", en: "Changes in version {version}:"}
