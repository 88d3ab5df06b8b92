# The words that the rules know, under the tags that their patterns use. They are in lower case and simplified
# Chinese, as the text is once folded. (a|b) is a choice, and [a|b] may be left out. A word may have several tags.
# Under a tag with keys, the key is what its words mean.

# A word with one of these tags is `glue`: it may be left over in a clause without casting doubt on it.
harmless: [small, trip, describing, pleasantry, we, me, my, the, one, be, and, or, with, for, of, at, in, to, from,
  dash, colon, bracket, go, see, eat, stay, by, want, must, can, make, very, bit, all, also, now, then, counter,
  about, total, budget, lodging, eatery, sight, setting_out, arriving, home, origin_label, destination_label,
  length_label, living, living_tail, family, correction, choosing, anywhere, asking, particle, only, this, each,
  on_top, coming, praise, auxiliary, because, time, at_most, whole, next, scheduling, in_town, background, any_there, nearly]

# Grammar
small: >-
  that, there, here, so, as, some, any, do, does, doing, have, has, having, had, 've, 'll, 'd, will, would, shall, may,
  might, should, let's, lets, let, get[s|ting], got, you, your, u, he, she, they, her, his, him, their, who, which,
  up, out, over, along, together, during, across, through[out], between, while, such as, etc, yes,
  thing[s], something, stuff, way[s], lot[s], plenty, bit of, kind[s] of, sort of, type[s], well, still, yet, already,
  maybe, perhaps, probably, ideally, preferably, (if|as|where) possible, if (you|we) can, mainly, mostly, especially,
  particularly, personally, basically, additionally, exactly, sure, regarding, via, both ways, at the end, worried, [i] forgot [to say|to mention], 忘了说, 找一天, 有个人, 有人, anymore, buy, 正宗, afraid that, 担心, hmm, anyway, 临时, 注意, 早就, signed up, round trip, its, own,
  地, 得, 着, 过, 之, 所, 把, 将, 被, 让, 对, 向, 于, 以, 就, 才, 会, 应该, 可能, 有, 其中, 他[们], 她[们], 你[们], 您, 自己,
  那[么|就|边|里|儿], 这[次|趟|边|样|么], 本次, [一]些, 一下, 下, 上, 里, 中, 一起, 一同, 同行, 等[等], 之类, 类, 式, 型, 方面, 关于,
  主要, 重点, 尤其, 最好, 尽量, 尽可能, 比如, 例如, 如, 像, 包括, 包含, 含, 为主, 优先, 首选, 首先, 其次, 先, 另外, 此外, 而且, 并[且], 同时,
  所以, 的话, 对了, 已[经], 直接, 基本, 进行, 来, 出, 起, 用, 给, 期间, 时, 时候, 即可, 就(行|好|可以), (都|也)(行|可以), 什么的, 往返, 来回, 各种,
  如果(可以|可能|方便), 嘅, 咗, 啲, 顺便, 平时, 一番, 其他, 那种, 这种
trip: >-
  the better, (business|work) trip, (for|on) (work|business), 后来, 最终, 实际, 上班族, 散心, 散散心,
  trip[s], travel[s|ing|ling|led], journey, tour[s|ing], holiday[s], vacation, getaway, break, itinerar(y|ies), route,
  help, create, organi(s|z)e, prepare, put together, suggest[ion|ions], recommend[ation|ations], provide, give, find,
  book, think[ing], look[ing], spend[ing], span[ning], cover[s|ing], last(s|ing), date[s], off, idea[s], option[s],
  (design|craft|build)[ing] (a|an|me|us|my|our), show (me|us), transport[ation], pace[d], style, food, cuisine[s], dishes,
  bound, set, limit, left, cost[s], price[s], ticket[s], focus[ed|ing], schedule[d], city, town, area,
  旅(游|行|程), 游[玩], 玩[玩|耍], 度假, 自由行, 自助游, 之旅, 出(行|游|去|差), 行程, 攻略, 路线, 线路, 方案, 规划, 制定, 设计, 推荐, 建议, 生成,
  帮[忙], 做, 找, 订, 定, 假[期], 放假, 日期, 交通[工具|方式], 方式, 节奏, 风格, 美食, 菜, 餐饮, 食物, 口味, 城市, 价格, 预计, 控制, 位置, 待, 呆, 停留
# Says something of the travellers that asks for nothing.
background: >-
  [my|our] first (time|visit|trip), first timer[s], never been (there|before), [wedding] anniversary, birthday, celebrat(e|ing),
  for work, sometime, 第一次, 头一(回|次), 初次, 纪念日, [过]生日, 毕业, 团建, 公司, 宿舍
business: (business|work) trip, (for|on) (work|business), 出差
describing: >-
  good, great, nice, best, top, main, famous, popular, classic, traditional, authentic, old, beautiful, interesting,
  fun, little, young, local, quiet, big, real, few, several, different, detailed, suitable, themed, delicious, fine,
  好, special, teenage, retired, 退休, 好(玩|吃|看), 不错, 有名, 著名, 知名, 经典, 热门, 传统, 地道, 特色, 当地, 本地, 重要, 漂亮, 有趣, 详细, 具体, 合适, 适合, 几个, 古老
pleasantry: >-
  please, pls, plz, kindly, hi, hello, hey, thanks, thank you, thx, cheers, ok, okay, oh, sorry, perfect, by the way,
  请, 麻烦, 你好, 您好, 谢谢, 拜托, 好的, 求, 唔该, 嗯
we: we get to, we, us, 我们, 咱[们], 我哋, 大家
me: single (mum|mom|mother|dad|father|parent), i, me, myself, im, id, 我, 本人
my: my, our
the: the
one: a, an
praise: recommend(s|ed), 挺好, 就这样, like, love[s|ly], great, good, nice, fine, perfect, happy, wonderful, brilliant, 不错, 好, 棒, 喜欢, 满意, 可以
be: look[s], seem[s], feel[s], sound[s], 感觉, 觉得, is, are, am, be, 'm, 're, 's, 是, 为
and: and, &, +, plus, as well as, /, 、, 和, 与, 跟, [以]及, 还有, 同埋
or: or, nor, vs, versus, 或[者|是], 还是
so: so
because: because, since, 因为
but: but, however, though, although, 但[是], 不过, 可是, 而是
with: with, w/, tak(e|es|ing), bring[s|ing], including, 带[着|上], 陪[着], 和, 跟, 与, 同
for: for
of: of, 的
at: at, on, @, 在
in: in, into, around, 在, 喺
to: to, into, toward[s], ->, -->, =>, →, ➡, 到, 至, 去, 往, 前往, 到达, 飞[往|到|去], 过去, 往返
until: --, to, until, till, til, through, thru, -, ~, 到, 至
dash: "-, --, ~"
colon: ":, ="
bracket: (, ), 【, 】
very: severe[ly], serious, 严重, at all, honestly, frankly, totally, truly, seriously, completely, simply, 实在, 绝对, 完全, 根本, 确实, 十分, 最, very, really, so, quite, pretty, super, absolutely, much, that, huge, 很, 挺, 非常, 特别, 真[的], 超, 比较, 那么, 这么, 怎么
too: too, overly, 太, 过于, 有点[儿|太]
bit: a (bit|little), slightly, [一]点[儿], [一]些, 稍微
more: more, extra, additional, 更, 多, 再, 更加
less: less, fewer, 少, 减[少]
all: all, both, every[thing|one], 都, 全[部], 所有, 任何
conceding: (都|也)(行|可以), (is|'s) (fine|ok|okay) too
also: either, also, too, as well, 也, 还, 又
only: only, just, 只[有|要], 就
now: now, currently, this time, 现在, 当前, 目前, 这次
then: then, followed by, after that, afterwards, finally, 然后, 再, 接着, 之后, 最后, 顺路
this: this [one|place|stop], that [one|place], it, these, them, those, here, 这[个|里|家|些|张|段|顿|儿], 那[个|家], 它, 此
marking: >-
  (red|orange|yellow|green|blue|purple|pink|black|circled|marked|highlighted|selected) [one|ones|part|stop],
  (红|橙|黄|绿|蓝|紫|粉|黑)色[部分], (圈出|圈起来|圈中|标记|选中|划线)[的][部分|地方]
particle: 吧, 啊, 呀, 哦, 啦, 嘛, 哈, 了, 呢, 吗
can: can, could, shall we, how about, what about, why not, is it possible, would it be possible, any chance, (行|好|可以)吗, 行不[行], 好不好, 能[不能|否], 可[以|不可以|否], 要不
make: make, be, keep it, 弄, 搞
time: time, 时间
scheduling: plan[s|ned|ning], anything, activit(y|ies), sightseeing, schedule[d], arrange[d], 安排, 排[东西], 活动
before: before, by, no later than, 之前, 以前, 前[面], 最(晚|迟)
after: after, onward[s], 之后, 以后, 后[面]
near: near[by|er|est], close[r|st] [to], next to, walking distance (of|to|from), too far [away] from, 靠近, 离, 临近
near_tail: 边, 旁, 附近, 周边, 旁边, 周围, 一带, 边上, [更]近, 太远

# Wanting, refusing and hedging
want: >-
  adore[s], (dying|desperate|eager) to, dream[s|ing|t|ed] of, (mad|crazy|passionate) about, obsessed with, live[s] for, lover[s],
  buff[s], never (tire|tires|get tired) of, 心心念念, 念叨, 冲着, 热爱, 酷爱, [能]接受, suit[s] (me|us), up for, in the mood for, crav(e|es|ing), shoot, (吃|看|逛)不(腻|厌), 迷,
  want[s|ing], wanna, like[s], love[s], enjoy[s], prefer[s|ring], need[s|ing], hop(e|ing), wish, fancy, interested, into,
  keen [on], beg(s|ging) (for|to), [big|huge] fan[s], plan[ning], intend, rather, sooner, can't wait, (can't|cannot) get enough of, nothing beats, 想[要], 要, 需要,
  希望, 期望, 打算, 计划, 准备, 考虑, 喜欢, 爱, 偏(好|爱), [感|有]兴趣, 钟意, 愿意
enthusiast: nut[s], geek[s], nerd[s], junkie[s], addict[s]
must: >-
  obviously, of course, above all, (is|are) (my|our) passion, top of (the|my|our) list, on (my|our|the) bucket list, (the whole|the main) (point|reason), heart[s] set on, whatever (happens|else),
  不去(等于|就是|就算|就)白来, (哪|怎么)能不(去|看|吃), 不能少, 无论如何, 肯定, [总]不能不(去|看|吃), 不去白不去, (don't dare|don't you dare|wouldn't dream of) (leave out|leaving out|skip|skipping|miss|missing|leaving without), (说什么|怎么)(也|都)[得|要], 非(看|吃)不可,
  must[s], (have|has|got) to, definitely, essential, non negotiable, unmissable, 必[须], 一定, 务必, 非去不可, 少不了, 千万
go: decid(e|ed|ing) on, settled on, switch(ed|ing) to, (pop|popping|nip) over to, go[es|ing], head[ing], visit[s|ing], explor(e|ing), 去[趟|一趟], 前往, 到, 游, 玩
see: >-
  see[ing], visit[s|ing], go[ing], explor(e|ing), check out, includ(e|ing), climb, watch, experienc(e|ing), do,
  看[看], 逛[逛], 去[趟], 参观, 游览, 浏览, 打卡, 观(看|赏), 欣赏, 体验, 感受, 爬, 拍, 睇, 泡, 转转, 走走
eat: eat[s|ing], try[ing], tast(e|ing), din(e|ing), drink, 吃[吃|饭], [品]尝, 尝尝, 喝, 食, 试试, 用餐
stay: stay[s|ing], sleep[ing], 住[在], 入住
by: by, tak(e|ing), us(e|ing), 坐, 乘[坐], 搭[乘], 做
negation: >-
  no, not, never, without, non, nothing, neither, none, (do|does|did|is|are|was|were|would|wo|ca|have|has|should|could)n't,
  dont, doesnt, cant, wont, cannot, avoid[s|ing], hate[s], dislike[s], loathe[s], detest[s], can't stand, zero,
  (any|every)thing but, (tired|sick|afraid|scared|bored) of, fed up with, had enough of, steer clear of, no more,
  (terrified|frightened|wary) of, (could|can) (live|do) without, spare (me|us), not (fussed|bothered) (about|with|by), don't bother [with], rule out,
  (had|have had) (my|our) fill of, done with, ('m|am|'re|are) [so] over, (can't|cannot) (face|bear|abide|handle), couldn't care less about, 不考虑, pass on, (neither|none) of us, 烦, 不敢, 害怕, 恐,
  (stay|keep) away from, not really, 不, 不(要|是|用|必|许), 别, 没[有], 勿, 无需, 避(免|开), 讨厌, 拒绝, 排除, 忌, 怕, 受不了,
  吃不(了|惯), (啥|什么)(也|都)(别|不|不要|不用), 唔, 冇
plain_no: 不
instead_not: 不要
without: without
# A negation reaches over these, as over verbs of wanting and doing.
auxiliary: do, have, had, get, got, been, 've, 'll, will, would, going to, ever, even, particularly, so, 再, 会, 能, 把, 得, 给我[们], 带我[们], 用, 什么, 啥
# These say that a thing is absent, which is no wish to be rid of it.
lacking: (is|are|'s|has|have) no, (don't|can't|cannot) (see|find), 没[有], 少了
any: any, no more, 所有, 任何, 全部, 都
# These refuse what stands before them.
spurned: >-
  (is|are) out, (is|are) off the (table|list), (is|are) the last thing, not [really] (my|our) thing, not for (me|us), no thanks,
  (is|are) a (no|hard no|hard pass|no go|waste of time), (is|are) off (the menu|limits), off (the|our|my) (list|plan|itinerary), (leave|leaves) (me|us) cold,
  (make|makes) (me|us) (sick|ill), (do|does) nothing for (me|us), 提不起(兴趣|劲), (爬|逛)不动, 留到下次, 下次再(去|说), can wait, a miss, 不感冒, 碰不(得|了), 敬谢不敏, 就不必了, 吃不消, 审美疲劳,
  (吃|看|玩|逛|去)(吐|烦|伤), (is|are)n't [really] (my|our) (thing|cup of tea), bore[s] (me|us), 算了, 免了, 不行, 除外, (吃|看|玩|逛|去)(腻|够|得够多|得多了), 无感, ❌, 🚫, 👎
# These could turn a wish round, so nothing beside them is taken for a liking.
sour: >-
  die, death, kill[s], scream, riot, awful, terrible, horrible, worst, nightmare, ill, sick, hurt[s], meh, hardly, least, closed, shut,
  crowded, tourist trap, 疼, 痛, 命, 吓人, 坑, 腻, 吐, 难(吃|受), 拉肚子, 挤, 懒得, 闭馆, 关门
dull: boring, dull, overrated, touristy, 没[啥|什么]意思, 无聊, 不好(玩|吃|看)
surfeit: too (many|much), not [keen on] so many, 不(要|想)那么多, fewer, less, 太多, 少
# With a negation, these make a wish.
missing: miss[ed|ing], leave without, lose, 错过
minding: mind, say no to, 介意, 排斥, 反对
indifferent: no [dietary] restrictions, no allergies, (没|没有|无)忌口, no preference, don't care, whatever, 无所谓, 不限, 无限制, 随(便|意), 没[有]要求
away: out, off
than: 比起, 与其, instead of, rather than, than, in place of, 代替, 替代, 而不是
nothing: nothing
except: (any|every)thing but, except [for], apart from, other than, 除了
allergy: allerg(y|ies|ic), intoleran(t|ce), anaphyla(xis|ctic), c(oe|e)liac [disease], 过敏[原], 不耐受, 乳糜泻
free_of: {gluten: "gluten free, 无麸质"}
seen: >-
  already (seen|saw|visited|done|did|been), (have|'ve|has) (seen|visited|done), been [to|there], visited, went to, seen,
  (去|看|玩|逛|爬|吃)过
again: again, twice, revisit, 再(去|看|来)[一次], 二刷, 两次
enough: enough, plenty, 够, 足够
condition: (not|n't) [so|too|really] sure, unsure, wonder[ing], 不(确定|知道|一定), 犹豫, 纠结, if, unless, in case, depending, depends, provided, otherwise, whether, 如果, 要是, 万一, 假如, 除非, 否则, 若, 看情况
bygone: >-
  originally, lived, was, were, had planned, used to, last (time|trip|year|summer|winter), spent, cost (us|me), back from, loved,
  enjoyed, wanted, (say|says|said), told, 本来, 原本, 原(计划|定), (之前|以前)(在|去), 上(次|回), 去年, 花了, 刚从, 都说
joking: "[just] kidding, joking, yeah right, as if, 开玩笑, 才怪, 逗你"
correction: >-
  actually, instead, rather, make (it|that), change [it|that] to, on second thought[s], no wait, i mean, scratch that,
  改(成|为|到|去|从), 换成, 变[成], 其实, 不对, 说错了, 还是
retracting: no wait, i mean, scratch that, 不对, 说错了
other_wish: dog[s], cat[s], pet[s], stroller[s], pram[s], gluten free, kosher, keto, paleo, pesc(a|e)tarian, diabet(ic|es), healthy,
  low (carb|fat|salt|sugar), high protein, (少|低)(油|盐|糖|脂), 减(肥|脂), 控糖, 清淡, 狗, 宠物, 婴儿车

# Questions and short answers
asking: >-
  what, why, how, when, where, which, who, tell me, explain, 谁, 什么, 啥, 为(什么|啥|何), 怎(么|么样|样|么办), 如何, 哪[里|儿|个|些|家|天],
  几[点|天|号|个小时], 多(少|久|远|长时间), 是不是, 有没有, 是否, 值不值[得], 要不要, 需不需要, 用不用, 够不够, 会不会, 远不远, 贵不贵, 好不好
something: something, 一两个
any_there: (is|are) there, 有没有
opens_question: is, are, does, do, did, will, should, has, isn't, was
question_mark: "?, 吗"
undo: undo, revert, roll back, (change|put) it back, previous version, 撤(销|回), 改回(去|来), 恢复, 上一[个]版[本]
last_change: (last|that|the) (change|edit), 刚才[的][修改|改动], 上一步
never_mind: never mind, nevermind, forget (it|that), 算了, 当我没说
several: {6: half a dozen, 12: a dozen, 3: "a trio, threesome", 4: foursome}
agreeing: yes, yeah, yep, yup, y, sure, ok, okay, right, correct, exactly, fine, go ahead, sounds good, 是[的], 对[的], 好[的], 行, 可以, 嗯, 没错, 没问题
declining: no, nope, nah, n, not really, no thanks, wrong, 不, 不(是|对|要|用|行), 否

# Numbers and units
counter: 个, 位, 名, 趟, 份, 家, 座, 张
half: half, and a half, 半
about: about, around, roughly, approx[imately], or so, ish, like, 大(概|约), 差不多, 左右, 上下, 约, 出头
whole: full, whole, entire, 整[个]
nth: 第
ordinal: {1: "first, former, 前者, 头", 2: "second, latter, 后者", 3: third, 4: fourth, 5: fifth, 6: sixth, 7: seventh, 8: eighth,
  9: ninth, 10: tenth, 11: eleventh, 12: twelfth, 13: thirteenth, 14: fourteenth, 15: fifteenth, 16: sixteenth,
  17: seventeenth, 18: eighteenth, 19: nineteenth, 20: twentieth, 30: thirtieth, -1: "last, final, 最后[一]"}
between: between, sometime
unit:
  days: day[s], d, 天, 日游
  nights: night[s], n, 晚, 夜, 宿, 个晚上
  weeks: week[s], wk[s], 周, 星期, 礼拜
  months: month[s], 个月
  hours: hour[s], hr[s], h, 小时, 钟头
  minutes: minute[s], min[s], 分钟
  times: time[s], 次, 场, 顿, 回
  years: year[s], yr[s], 年
  distance: km, mile[s], met(er|re)[s], steps, 公里, 米, 步, %
times: {1: once}
length:
  1: half a day, 半天
  2: "[a] couple [of] days"
  3: "[a] few days, several days, long weekend"
  7: week long, weeklong
  10: "[a] week and a half"
  14: "[a] fortnight"
  15: half a month, 半[个]月
day_trip: for the day, day trip, daytrip, day out, [back] [the] same day, 当(天|日)(往返|来回|回)
length_label: days, duration, length, 天数, 时长, 为期
star: star[s], 星[级]
room: room[s], 间[房], [个]房间
years_old: (year|years|yr|yrs) old[s], yo, y/o, [周]岁[半|多]
aged: age[d|s]
nearly: nearly, almost, pushing, 快, 将近
decade: {30: "(20s|30s|twenties|thirties)", 45: "(40s|50s|forties|fifties)", 65: "60s, sixties", 75: "(70s|80s|seventies|eighties)"}
cities: cities, towns, 城市

# Money. A key in lower case is a sign that several currencies share.
currency:
  CNY: rmb, cny, [chinese] yuan, renminbi, [元]人民币, kuai
  USD: us$, usd, us dollar[s], 美(元|金|刀)
  EUR: €, eur, euro[s], 欧[元]
  GBP: £, gbp, pound[s], quid, [英]镑
  JPY: jpy, yen, 日(元|币), [日]円
  HKD: hk$, 港(币|元|纸)
  TWD: nt$, ntd, [元][新]台币
  SGD: s$, 新币, 新加坡元
  AUD: a$, au$, 澳(元|币)
  CAD: c$, ca$, 加(元|币)
  NZD: nz$, 纽币
  KRW: ₩, won, 韩(元|币)
  THB: ฿, baht, 泰铢
  INR: ₹
  CHF: franc[s], 瑞士法郎, 瑞郎
  MYR: rm, ringgit, 马币
  VND: ₫, dong, 越南盾
  IDR: rupiah, 印尼盾
  RUB: ₽, rouble[s], ruble[s], 卢布
  BRL: r$, reais
  TRY: ₺, lira, 里拉
  AED: dirham[s], 迪拉姆
  PLN: zloty[s], zł
  MOP: 澳门(币|元), 葡币
  NGN: ₦, naira
  ILS: ₪, shekel[s]
  HUF: forint[s]
  CZK: kc, korun(a|y)
  PHP: ₱
  PEN: soles
  RON: lei
  KES: ksh
  ZAR: r, rand
  dollar: $, dollar[s], bucks, 刀
  yuan: 元, 块[钱], 蚊
  yen_or_yuan: ¥
  peso: peso[s], 比索
  rupee: rupee[s], rs[.], 卢比
  crown: kr, kron(a|e|or|er), 克朗
budget: budget[ed], spend[ing], afford, expenses, 预算, 经费, 花[费], 费用, 开(销|支), 消费, 资金, 金额, 手头, 钱不多, 💰
over: over, above, exceed[ing], more than, 超[过|出], 高于, 多于
at_most: under, within, below, max[imum], at most, up to, less than, tops, cap[ped], no more than, [以|之]内, 以下, 最多, 封顶, 上限, 低于
at_least: at least, minimum, 至少, 最少, 以上, 不少于, 不低于
total: total, overall, altogether, in all, all in, 总[共|计], [一]共, 全程, 整体, 合计
per_person: (per|a|each|/)[ ](person|head|adult|pax), pp, apiece, each of us, 人均, 每[个]人, 每位, /人
each: each, every, per, /, 每, 各
daily: (per|each|every) (day|morning|afternoon|evening), /[ ]day, daily, mornings, 中午[要|得]睡[觉|午觉], 每(天|日), 天天, 日均, /天
nightly: (per|each) night, /[ ]night, nightly, 每晚, /晚, 每间
raising: (go|goes|gone|went) up, up by, another, extra, raise, bump, increase, 增加, 提高, 加
lowering: "[gone|went] down, less, fewer, 少, cut, lower, reduce, 砍, 压, 减[少], 降[低]"
excluding: excluding, excl, not (including|counting|included), on top of, 不(含|算|包含|包括), 除去, 除外, 另(算|计)
on_top: on top, for the rest, 剩下
fare: flight[s], airfare[s], fare[s], train[s], 机票, 车票, 路费, 大交通, 机酒
paid: paid [for], prepaid, (已|已经|都)付(款|过钱|钱), 付(过|了)(钱|款), 已[经]付[了|好], 付(了|过)
booked: 预约[了|好], 约好, prepaid, (已|已经|都)付(款|过钱|钱), 付(过|了)(钱|款), (订|定|买|约)的, 抢到, booked, reserved, reservation, booking, paid [for], bought, [预](订|定)(了|好), 已[经][预](订|定|付|买)[了|好], 买(了|好), 付(了|过)

# Dates and times
month:
  1: jan[uary]
  2: feb[ruary]
  3: mar[ch]
  4: apr[il]
  5: may
  6: jun[e]
  7: jul[y]
  8: aug[ust]
  9: sep[t|tember]
  10: oct[ober]
  11: nov[ember]
  12: dec[ember]
month_sign: 月[份]
day_sign: 号, 日
also_days: 日
month_part:
  3: early, beginning of, start of, first week of, 初, 上旬
  10: second week of
  15: mid, middle of, third week of, 中旬, 中
  22: late, later [in], last week of, 下旬
  25: "[at the] end of, 底, 末"
next: {0: "this [coming], coming, 这[个], 本", 1: "next, 下[个]", 2: "下下[个]"}
years_ahead: {0: 今年, 1: "明年, next year", 2: 后年}
days_ahead:
  -1: yesterday, 昨天
  0: today, tonight, 今(天|晚|日)
  1: tomorrow, tmr[w], 明(天|早|晚|日), 听日
  2: day after tomorrow, 后天
  3: 大后天
weekday:
  0: mon[day], (周|星期|礼拜)一
  1: tue[s|sday], (周|星期|礼拜)二
  2: wed[nesday], (周|星期|礼拜)三
  3: thu[r|rs|rsday], (周|星期|礼拜)四
  4: fri[day], (周|星期|礼拜)五
  5: sat[urday], (周|星期|礼拜)六
  6: sun[day], (周|星期|礼拜)(日|天)
weekend: "[long] weekend, 周末, 双休[日]"
# A fixed day, or a country and its holiday's name, perhaps with the days after it.
festival:
  "01-01": new year['s|s] day, 元旦
  "02-14": valentine['s|s] [day], 情人节
  "05-01": may day, 五一, 劳动节
  "06-01": "[六一]儿童节"
  "10-01": national day, golden week, 国庆[节]
  "10-31": halloween, 万圣节
  "12-24": christmas eve, 平安夜
  "12-25": (christmas|xmas) [day], 圣诞[节]
  "12-31": new year['s|s] [eve], nye, 跨年
  GB Good Friday: easter, 复活节
  CN Spring Festival: (chinese|lunar) new year, spring festival, 春节, 过年
  CN Spring Festival+-1: 除夕[夜], [大]年三十
  CN Spring Festival+14: 元宵节
  CN Tomb-Sweeping: qingming [festival], 清明[节]
  CN Dragon Boat: dragon boat festival, 端午[节]
  CN Mid-Autumn: mid autumn [festival], 中秋[节]
  US Thanksgiving: thanksgiving, 感恩节
  US Memorial Day: memorial day
  US Labor Day: (labor|labour) day
numeral_festival: {"10-01": 十一}
lunar_day: (正月|大年|年)初
season:
  "01-20": winter, 冬(天|季), 寒假
  "03-15": spring break
  "04-10": (in|this|next) spring, 春(天|季)
  "07-10": summer, 夏(天|季), 暑(假|期)
  "10-15": autumn, (in|this|next) fall, 秋(天|季)
  "12-25": "[at the] end of the year, 年(底|末)"
oclock: o'clock, 点[钟]
minute_sign: 分
past: {15: "[a] quarter past, 一刻", 30: half past, 45: 三刻, -15: "[a] quarter to"}
meridiem: {0: "am, a.m[.]", 12: "pm, p.m[.]"}
clock: {720: "noon, midday", 1440: midnight}
part:
  dawn: at sunrise, dawn, 清晨, 凌晨, 一早
  opening: first thing [in the morning]
  morning: morning, 早(上|晨), 上午
  noon: lunchtime, 中午
  afternoon: afternoon, 下午
  dusk: at sunset, dusk, 傍晚, 黄昏
  night: evening, night, after dark, 晚上, 夜(里|晚)
  all_day: all day, daytime, 全天, [一]整天, 白天
setting_out: >-
  leav(e|es|ing), depart[s|ing|ure], start[s|ing], begin[s|ning], commenc(e|es|ing), (set|setting|head|heading) (off|out),
  出(发|门), 启程, 动身, 起飞, 开始, 起床, 走, 离开
leaving: leav(e|es|ing), depart[s|ing|ure], out, 走, 离开
arriving: arriv(e|es|ing|al), land[s|ed|ing], get[s|ting] (in|into), (we|i) get to, 到[达], 抵[达], 落地
home: finish[ing], wrap up, 收工, home [is], back, return[s|ing], end[s|ing], 回[来|去|家|程|到], 返[回|程], 赶回, [回]到家, 结束
at_home: (be|get|arrive) [back] home, home by, [回|赶]到家
departing: 开, 发车, 始发, tak(e|es|ing) off
next_day: "[the] (next|following) (day|morning), 次日, 隔天, 翌日"
days_on: {0: "that (day|night|evening), 那(天|晚), 当晚", 1: "[the] (next|following) (day|morning), 次日, 翌日"}
carrier: {flight: "land[s|ed|ing], tak(e|es|ing) off, 起飞, 落地, 降落, 机票", train: "火车票, 高铁票"}
check_out: check[s|ing][-| ]out, 退房, 离店
check_in: check[-| ]in, reception, front desk, 办理入住, 前台
closing: clos(e|es|ing), shut[s], 关门, 下班, 截止
last_ones: last, final, 最后
on_the_way: (on|along) the way [there|down|up], en route, via, 路上, 途(中|经), 中途, 半路, 顺(路|道), 路过, 经过
pausing: stop[s|ping] [off|over], stopover, 停[一下|留|一停]
outbound: outbound, way there, 去程, 去的时候
lie_in: >-
  sleep (in|late), lie in[s], (late|later) (start|starts|riser|risers), (slow|lazy) morning[s], 多睡[一](会|会儿), 晚点起[床], [睡到]自然醒, 睡懒觉, 起不来
rising: early (morning|mornings|start|starts), (get|wake|getting|waking) up [so|too|that] early, morning (person|people), early (bird|birds|riser|risers), 早起, 起[太|大]早
free: free, empty, open, clear, off, 空(出来|着|出), 留空, 自由活动, 自己(待|呆|逛|玩)[着], to (myself|ourselves)
resting: 中午[要|得]睡[觉|午觉], 睡[个]午觉, nap[s], siesta, rest, 午(睡|休), 休息, 歇
meeting: >-
  meet[ing|ings], conference, appointment, wedding, interview, class, exam, workshop, 开会, 会议, 见[面], 约[了], 拜访, 培训,
  考试, 婚礼, 面试, 参展, 上课, 参会, 有[个]会, (展|峰|年|例|晚|宴|聚|酒|发布|研讨|交流|家长)会, 论坛, 讲座, 汇报, 答辩, 典礼, (婚|喜|晚|寿)宴, 喜酒,
  聚餐, 饭局, 应酬, 看病, 体检, 复(查|诊), 门诊, 挂号, 面(签|谈), 洽谈, 比赛, 马拉松, 网课, 加班, 办(事|公), 调研, 考察,
  (work|video|conference|zoom|team|client|phone) call[s], seminar[s], summit, congress, presentation, lecture, keynote, (give|giving) a talk, training,
  trade (show|fair), ceremony, graduation, reunion, lesson[s], classes, session[s], guided tour, marathon, standup, offsite
arranged: 约[了|的|好]
performance: >-
  concert, gig, musical, ballet, recital, (football|soccer|baseball|basketball|hockey) (match|game), kick off,
  演唱会, 音乐(会|剧), 话剧, 脱口秀, 球赛
slot: "[time] slot, [timed] entry, admission, 入(园|场|馆), 场次, 时段, 预约"
table: table, 包(间|厢), (订|定)位, 聚餐, 饭局, 应酬
acquaintance: client[s], customer[s], boss, supplier[s], 客户, 领导, 供应商
ticket: ticket[s], [门]票
still: still, right now, running late, just (left|finished), 还在, 现在, 刚(到|出)
raining: rain[ing], pouring, 下[大]雨

# The party
people: people, person[s], ppl, pax, travel(er|ers|ler|lers), guests, individuals, of us, 人[数], 口[人|之家], 大人们
people_label: 人数
people_counter: 位, 名
group_of: (family|group|party|team) of
family: family, 一家[人], 全家, 家庭, 一行
party:
  1: solo, single travel(er|ler), alone, by myself, on my own, just me, 独自, 独行, 单人
  2: >-
    couple, [a] pair [of travelers|of us], honeymoon, both of us, 情侣, 夫(妻|妇)[俩], 蜜月, (小|老)两口, 两口子, (我|他|她|娘|爷|姐|哥|母女|母子|父子|父女)俩, 双人
  4: another couple
couples: couples, 对[老](夫妻|夫妇|情侣)
member:
  adult: adult[s], grown up[s], 大人, 成[年]人
  child: >-
    kid[s], child[ren], little one[s], toddler[s], bab(y|ies), infant[s], teen[s|ager|agers], sons, daughters, grand(kids|children),
    小孩[子], 孩子[们], 儿童, 娃, 宝宝, 小朋友, 婴儿
  senior: senior[s], elderly [people|person], retirees, pensioners, 老[年]人, 长辈
  friend: >-
    friend[s], mate[s], colleague[s], coworker[s], student[s], buddies, guys, lads, ladies, women, men, girls, boys, others,
    classmate[s], cousins, brothers, sisters, teacher[s], [好]朋友, 好友, 同学, 同事, 闺蜜, 室友, [大]学生, (女|男)生, 老师, 姐妹, 兄弟
young: boys, girls
plural: little ones, kids, children, toddlers, teens, teenagers, sons, daughters, grand(kids|children), seniors, friends, mates, colleagues, 孩子们
short_member: {adult: "大, a", child: "小, c", senior: 老}
# The key is a relative's name, group and number.
relative:
  partner adult 1: >-
    wife, husband, partner, (girl|boy)friend, gf, bf, fiance[e], spouse, hubby, other half, 老(婆|公|伴), 妻子, 丈夫, 太太, 媳妇,
    我先生, 爱人, 对象, 伴侣, (男|女)[朋]友
  mother adult 1: mum, mom, mother, 妈[妈], 母亲
  father adult 1: dad, father, 爸[爸], 父亲
  parents senior 2: parents, 父母, 爸妈
  in-laws senior 2: in laws, 公婆, 岳父母
  grandparents senior 2: grandparents
  grandmother senior 1: grand(ma|mother), granny, 奶奶, 外婆, 姥姥
  grandfather senior 1: grand(pa|father|dad), 爷爷, 外公, 姥爷
  son child 1: son, boy, grandson, nephew, 儿子, 孙子, 外孙, 侄子
  daughter child 1: daughter, girl, granddaughter, niece, 女儿, [外]孙女, 侄女
  twins child 2: twins, 双胞胎
  sister adult 1: sister, 姐[姐], 妹[妹]
  brother adult 1: brother, 哥[哥], 弟[弟]
  other adult 1: cousin, aunt, uncle, bestie, roommate, (mother|father) in law, 婆婆, 岳(父|母), 阿姨, 叔叔
coming: com(e|es|ing), join[s|ing], tagging along, 也[要|想](去|来), 一起, 同行, 加入, 过来
dropping_out: >-
  (dropped|drops|pulled|backed) out, cancel(l|)ed, bailed, (can't|cannot) (come|make it), (not|isn't|aren't) coming,
  (去|来)不(了|成), 不来了, 退出
student: 大(一|二|三|四)学生, student[s], [大]学生[证|党|票]
tires_easily: toddler[s], bab(y|ies), infant[s], pregnant, 婴儿, 孕妇, 怀孕
need:
  step_free: "[uses|use] [a] wheelchair[s] [user], step free, [坐]轮椅, 无障碍"
  little_walking: >-
    (can't|cannot) walk [very|too] (far|much|well), (limited|poor|reduced) mobility, mobility (issues|problems),
    (bad|sore) (knee|knees|hip|back), trouble walking, (腿脚|腿|膝盖)不[太](好|方便|便), 行动不[太][方]便, 走不(了|动)[太][多|远][的][路]

# The route
from: 从家, from, out of, ex, 从, 由
origin_label: origin, (starting|start|departure) (point|city), departure, 出发(地|城市|地点), 起点, 始发地
destination_label: destination[s], 目的(地|城市), 目标(位置|城市), 终点, 地点
living: (live|lives|living|based|located|stuck) (in|near), home is, here in, 家[住]在, 坐标, 常住, 人在, (当前|目前|现在)[的][所在]位置, 所在地
living_tail: is home, resident[s], based, 工作, 上(班|学), 读书
born: ('m|am|'re|are) from, 来自, 老家[在|是]
rank: city, province, prefecture, state, 市, 省, 县
province: state, province, 省
choosing: >-
  choose, pick, decide, can't decide, which [one], compare, one of (these|them), 选[择], 挑, (二|三|四)选一, (选|挑)一个, 哪[一]个, 对比
anywhere: somewhere, anywhere, where, 哪[里|儿], 的地方
climate: {warm: "warm, sunny, hot, 暖和, 温暖, 避寒", cool: "cool, 凉快, 凉爽, 避暑", snowy: "snow[y], [看|玩]雪"}
abroad: {1: "abroad, overseas, 出(国|境), 国外", 0: "domestic, 国内"}
ride: drive, ride, away, 车程, 路程
in_town: in town, get[ting] around, 市(内|里|区)

# Kinds of wish
sight: sight[s], attraction[s], spot[s], place[s], site[s], stop[s], highlights, 景(点|区|色), 地方, 站, 项目
lodging: hotel[s], room[s], accommodation[s], lodging, 酒店, 宾馆, 旅馆, 住宿[费], 房[间], 住的[地方], 机酒
eatery: restaurant[s], meal[s], 餐(厅|馆), 饭(馆|店), 馆子, 每(餐|顿)
centre: "[city|town] cent(re|er), downtown, 市中心"
meal:
  breakfast: breakfast, 早(餐|饭)
  lunch: lunch, 午(餐|饭), 中饭
  dinner: dinner, supper, 晚(餐|饭)
bed:
  double: (double|king|queen) [size] (bed|room), 大床[房]
  twin: twin (bed|beds|room|rooms), two beds, 标[准]间[房], 双床[房]
  single: single (bed|room|rooms), 单人(间|房)
mode:
  train: "[high speed|bullet|night|sleeper] (train|trains|rail), eurostar, shinkansen, amtrak, tgv, 高铁, 动车, 火车, 新干线, 卧铺, 硬(座|卧), 绿皮[火]车"
  flight: fly[ing], flight[s], plane[s], by air, 飞[机|往|到|去], 航班, (直|双)飞
  coach: coach, 大巴, 长途[汽]车
  car: "[self] driv(e|ing), road trip, [rental] car, 自驾[游], 开车, 租车"
  ferry: ferry, 渡轮, 轮渡
  taxi: taxi[s], cab[s], uber, 打(车|的), 出租[车], 网约车
  transit: metro, subway, tram[s], tube, bus[es], public (transport|transportation|transit), 地铁, 公交[车], 公共交通
  walk: walk[ing], on foot, 走[点|些|那么多|太多]路, 步行
bus: bus
slow_train: (night|sleeper) train[s], 卧铺, 硬(座|卧), 绿皮[火]车
# What a thing may have too much of. `opposites` in meanings.yaml pairs them.
quality:
  relaxed: >-
    relax[ed|ing], leisure[ly], slow[ly], laid back, chill, easy [going], take it easy, gentle, lazy, light, empty,
    慢[游|节奏|慢], 悠闲, 休闲, 轻松, 放松, 躺平, 佛系, [宽]松, 闲, 空
  packed: >-
    packed, intens(e|ive), fast [paced], busy, full, rush[ed|ing], hectic, tiring, exhausting, special forces,
    as much as possible, 特种兵, 紧[凑|张], 折腾, 快节奏, 满, 赶, 累
  cheap: cheap[ly], affordable, basic, 便宜, 实惠, 省钱, 差
  dear: expensive, pricey, fancy, upscale, 贵, 高档
  long: long, 久, 长
  short: short, 短
  early: early, 早
  late: late, 晚
  lively: lively, playful, upbeat, xiaohongshu, rednote, 小红书, 活泼, 俏皮, 种草
  plain: plain, formal, sober, neutral, 正式, 朴实, 平实, 朴素
unwelcome: 折腾, rush[ed|ing], hectic, tiring, exhausting, expensive, pricey, 赶, 累, 贵
rather:
  relaxed: slower, slow down, lighter, lighten, easier, gentler, fewer (sights|stops|things), trim, cut back, (tone|slow) (it|that|things) down, too many (sights|stops|things), too much (in|packed in), 景点[有点]太多, 别(排|安排)太(多|满), 放慢, 精简
  packed: busier, fuller, faster, more (sights|stops|things)
  cheap: 简单[吃][一]点, spend [a bit] less, cheaper, save money, cut (costs|the cost), 省[一]点[钱], 超预算, 预算[有点]超
  dear: spend [a bit] more, nicer, better, fancier, upgrade, 更好, 好[一](点|些), 升级
  long: longer, more time, extend, lengthen, 多(待|玩|逛|留|呆)[一](会|会儿), 多(待|玩|逛|留|呆), 延长, 时间不够
  short: shorter, less time, shorten, 少(待|玩|逛|留|呆)[一](会|会儿), 少(待|玩|逛|留|呆), 缩短
  early: earlier, bring forward, 提前, 往前
  late: later, delay, postpone, push back, 推迟, 延后, 往后[推|延]
  lively: livelier
style:
  thrifty: >-
    on a [tight|small|low] budget, (tight|low|small|tiny|limited) budget, shoestring, skint, broke, cash strapped, 没[什么]钱, budget (trip|travel|friendly|hotel),
    backpack(er|ing), 穷游, 学生党, 手头紧, 能省则省, 经济(型|实惠), 性价比高, 预算(有限|不多)
  comfortable: mid range, in comfort, comfortable, 舒(适|服), 中档
  luxury: >-
    luxur(y|ious), money (is|'s) no object, no budget limit, unlimited budget, splurge, splash out, high end, 豪华, 奢华, 高端, 不差钱, 钱不是问题,
    预算(不限|充足), 不限预算
category: {vegetarian: "no meat, (don't|do not) eat meat, veggie, 不吃(肉|荤)", spicy: "spice[s], 无辣不欢, 不怕辣", ramen: 拉面, halal: 回民, old_street: wandering,
  dessert: gelato, fine_dining: special (dinner|meal), cafe: coffee break, museum: "indoor[s], 室内", park: "walks, strolls, 散步", bar: "wine, beer, sake", mountain: 山路, shopping: "souvenirs, [买][点]特产, 留点时间(买东西|购物), 伴手礼",
  food_street: "(here|there|going|mainly|mostly|just) (for the food|to eat), (love|like|enjoy) (food|eating), 就[是|想]吃, 吃吃吃, 吃吃喝喝, 吃好吃的"}
cuisine: {italian: italian, french: french, japanese: japanese, thai: thai, indian: indian, korean: korean, latin: mexican,
  chinese: chinese, western: western, spanish: spanish, greek: greek, american: american, mediterranean: mediterranean}
# Words for one dish, among those of world/categories.
dish: >-
  [peking|roast] duck, dim sum, [soup] dumpling[s], udon, soba, kaiseki, tempura, sashimi, yakitori, pizza, pasta, tapas, paella,
  gluten, 炸酱面, pork, beef, lamb, tofu, mushroom[s], egg[s], dairy, [pea]nut[s], (猪|牛|羊)肉, 香菜, 豆腐, 花生, 内脏, steak, burger[s], curry, taco[s], [北京]烤鸭, 串串, 涮[羊]肉, 米(线|粉), 大闸蟹, 怀石[料理], 天妇罗, 刺身, 披萨, 意面, 牛排, 汉堡, 咖喱, 早茶, 拉面
in_names: 大, 小, 老, 中, 天, 日, 里, 地, 长, 上, 下, 头, 夜, 星, 周, 花, 空, 太, 之, 家, 明, 元
# The last word of a name.
ending: >-
  museums, gardens, 会展中心, 会议中心, 口, 寺, 庙, 塔, 湖, 山, 宫, 园, 院, 馆, [大]街, [东|西|南|北|中]路, 巷[子], 桥, 楼, 阁, 祠, 陵, 城, 镇, 村, 岛, 湾, 滩, 峰, 谷, 洞, 坛, 门, 堤, 坊, 池,
  泉, 堰, 窟, 港, 溪, 社, 堂, [城]墙, 基地, 广场, 景区, 湿地, 大学, 中心, 大厦, 遗址, 故居, 胡同, 世界, 度假区, 博物(馆|院), (动物|植物|公|乐)园,
  (美术|科技|纪念|海洋)馆, 神社, 市场, 迪士尼, museum, gallery, temple, shrine, tower, palace, castle, cathedral, church, park,
  garden, lake, bridge, square, market, street, road, wall, island, zoo, aquarium, hill, beach, pagoda, forest, grove,
  disneyland, studios
terminal: airport, station, 机场, [东|西|南|北|火车|高铁]站
hotel_name: >-
  hotel, inn, hostel, resort, ryokan, hilton, marriott, hyatt, sheraton, westin, ritz, ibis, novotel, sofitel, mercure, radisson, intercontinental, four seasons, 酒店, 饭店,
  [国]宾馆, 客栈, 希尔顿, 万豪, (凯|君|柏)悦, 喜来登, 洲际, 皇冠假日, 美居, 丽思卡尔顿, 威斯汀, 索菲特, 诺富特, 华尔道夫, 文华东方, 锦江之星, 全季, 亚朵, 汉庭, 如家, 白天鹅[宾馆], 半岛酒店

# Changes to a plan
remove: >-
  remove, delete, drop[ping], skip[ping], cancel, cut, ditch, scrap, (take|leave|cross) out, get rid of, forget, 删[除|掉|去],
  去掉, 拿掉, 取消, 跳过, 砍掉
replace: change (it|that) to, replace, swap, change, switch, substitute, instead, [替|更]换[成|为|掉|到|去], 改[成|为|到|去], 变成, 换一下, 调整(成|为)
another: another, different, (something|somewhere) else, other, alternative, 别的, 其(他|它), 另[一|外一]
move: move, shift, put, reschedule, push, bring, touch, 挪[到|动], 移[到|动], 放[到|在], 调[到|整], (改|换|排)(到|在), 动
back: back
exchange: swap, switch, exchange, 互换, 对调, 交换, 调换, 换一下
add: 多了, put in, 外加, add, include, (fit|squeeze) in, [添|增]加, 加[上|入|进]
keep: keep, lock, pin, as (is|it is), 锁(定|住), 固定, 保留, 留(着|下), [保持]不变
unlock: unlock, unpin, 解锁, 取消锁定
the_rest: the rest, everything else, anything else, nothing else, 其(他|余|它)[的][都], 别的[都]
aspect: time, price[s], cost[s], ticket[s], date[s], route, transport, budget, 时间, 价格, 日期, 交通, 路线, 预算
insisting: "[i] insist [on], as my own [entry|place], [我]坚持"
photo: photo, picture, image, 图[片], 照片, 配图
wording: text, description, wording, tone, prose, summary, note, 文(案|字|风), 介绍, 说明, 描述, 备注, 语气
title: title, call, name, rename, 标题
rewrite: rewrite, reword, rephrase, 重写, 改写, 润色, 写
