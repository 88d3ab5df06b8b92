# The words that the rules know, in simplified Chinese and lower-case English; the text is folded to match.
# Entries are separated by a comma and a space. Each is a small regular expression in which a space also
# matches a hyphen, and `{name}` stands for another list. A table's keys are what its words mean.

# Numbers
numeral: >-
  (?:twen|thir|for|fif|six|seven|eigh|nine)ty, (?:thir|four|fif|six|seven|eigh|nine)teen, zero, one, two, three,
  four, five, six, seven, eight, nine, ten, eleven, twelve
count: '(?<![\d.])\d{1,9}(?:\.5)?(?!\d), (?<![第周期拜])[零一二两三四五六七八九十百俩仨]{1,5}, {numeral}(?:(?<=ty) {numeral})?'
number: >-
  (?<![\d.])\d{1,15}(?:[.,]\d{3}){0,4}(?:[.,]\d{1,2}(?![\d天人个]))?(?!\d),
  [一二两三四五六七八九十][零一二两三四五六七八九十百千万]{0,9}(?![天人个日晚]), [一二两三四五六七八九十]{1,3}[百千万],
  (?:{numeral}|a(?= hundred| thousand))(?: (?:and )?(?:{numeral}|hundred|thousand)){0,6}
number_words: {a: 1, an: 1, 一: 1, 二: 2, 两: 2, 俩: 2, 三: 3, 仨: 3, 四: 4, 五: 5, 六: 6, 七: 7, 八: 8, 九: 9, 十: 10}
ordinal: '(?:twenty |thirty )?(?:first|second|third|(?:four|fif|six|seven|eigh|nin|ten|eleven|twelf|[a-z]{3,5}teen|twentie|thirtie)th)'
nth:
  0: first, former, 1st, 第一个?, 前者, 前一个
  1: second, latter, 2nd, 第二个?, 后者, 后一个
  2: third, 3rd, 第三个?
scale:
  1000: k, grand, thousand, 千
  10000: w, 万
  100000: lakhs?, lacs?
  1000000: million, mil
about: >-
  about, around, roughly, approx(?:imately)?, maybe, just, only, or so, ish, please, 大概, 大约, 差不多, 左右, 上下, 就, 吧, 约,
  出头
unit_after_count: >-
  days?, nights?, weeks?, people, persons?, pax, adults?, kids?, child(?:ren)?, of us, stars?, cities, rooms?,
  hours?, 天, 日游, 晚(?!上), 夜, 周, 人, 个, 位, 口, 大\d, 星, 间, 岁, 小时
correction: >-
  actually, instead(?! of), make (?:it|that), change (?:it |that )?to, on second thoughts?, 改成, 改为, 改到, 改去, 改从, 换成,
  还是(?=.{1,12}吧), no wait, i mean, scratch that, 不对(?=[是 ]), (?<=不对,)是, 说错了, rather(?! than| not),
  let'?s (?:do|keep it to), so now, 那?就(?=\w{2,4}吧)
# What a line of a form may open with, before a dash or in brackets.
field_label: >-
  from, to, origin, destinations?, where, when, who, dates?, days, duration, length, budget, pax, people,
  travell?ers, 出发\w{0,2}, 目的\w{1,2}, \w{0,2}(?:日期|时间|天数|人数|预算)

# Dates
month:
  1: jan(?:uary)?
  2: feb(?:ruary)?
  3: mar(?:ch)?
  4: apr(?:il)?
  5: may
  6: june?
  7: july?
  8: aug(?:ust)?
  9: sept?(?:ember)?
  10: oct(?:ober)?
  11: nov(?:ember)?
  12: dec(?:ember)?
months_that_are_words: [may, mar, jan, jun]
before_month: in, this, next, during, for, of, around, from, until
month_part:
  3: early, beginning, start, first week, 初, 上旬, 头
  10: second week
  15: mid, middle, third week, 中旬, 中
  22: late, last week, 下旬
  25: end, 底, 末
month_offset:
  -1: last month, 上个?月
  0: this month, (?<=of )the month, 这个?月, 本月, 月(?=[底末])
  1: next month, 下个?月
  2: 下下个?月
year_offset: {-1: 去年, 0: 今年, 1: 明年, 2: 后年}
week_offset:
  -1: last, (?<![晚早马加])上个?
  0: 'this(?: coming)?, coming, 这个?, 本'
  1: next, (?<!一)下个?
  2: 下下个?
day_offset:
  -2: 前天
  -1: yesterday, 昨天
  0: today, tonight, 今天, 今晚, 今日
  1: tomorrow, tmrw?, 明天, 明早, 明晚, 明日, 听日, 听朝
  2: (?:the )?day after tomorrow, (?<!最)后天, (?<!最)后日(?!本)
  3: 大后天
weekday:
  0: mon(?:day)?, (?:周|星期|礼拜)[一1](?!起|个|家)
  1: tue(?:s|sday)?, (?:周|星期|礼拜)[二2](?![人个])
  2: wed(?:nesday)?, (?:周|星期|礼拜)[三3](?![亚人个]|天(?!津)|日游)
  3: thu(?:rs?|rsday)?, (?:周|星期|礼拜)[四4](?![川人个]|天(?!津)|日游)
  4: fri(?:day)?, (?:周|星期|礼拜)[五5](?![人个]|天(?!津)|日游)
  5: sat(?:urday)?, (?:周|星期|礼拜)[六6](?![人个]|天(?!津)|日游)
  6: sunday, (?<=[-~])sun, (?<=to )sun, (?<![一两\d])(?:周|星期|礼拜)(?:日(?!本)|天(?!津))
weekend: week end, weekend, 周末, 双休日?
festival:
  "01-01": new year'?s? day, 元旦
  "02-14": 'valentine''?s?(?: day)?, 情人节'
  "03-08": 三八节, 妇女节
  "05-01": may day, (?<![周期拜\d])五一, 劳动节
  "06-01": 六一(?=儿童节|\W|带|去), 儿童节
  "07-04": independence day
  "10-01": national day, golden week, 国庆节?, (?<![二两三第\d])十一(?![天日月个人点号晚位岁])
  "10-31": halloween, 万圣节
  "12-24": christmas eve, 平安夜
  "12-25": '(?:christmas|xmas)(?! market)(?: day)?, 圣诞节?(?!市), 耶诞节?'
  "12-31": 'new year''?s?(?: eve)?, nye, 跨年'
  Easter: easter(?! island), 复活节
  CN Spring Festival: (?:chinese|lunar) new year, spring festival, cny(?= holiday), 春节, 过年
  CN Tomb-Sweeping: 'qingming(?: festival)?, 清明节?(?!上河)'
  CN Dragon Boat: dragon boat festival, 端午节?
  CN Mid-Autumn: 'mid autumn(?: festival)?, 中秋节?'
  US Thanksgiving: thanksgiving, 感恩节
  US Memorial Day: memorial day
  US Labor Day: labou?r day
lunar_day: (?:正月|大?年)?初[一二三四五六七八九十](?![天个人]), 正月十[一二三四五六七八九]?, 元宵节, 除夕夜?, 大?年三十
festival_tail: '[ ]holidays?, [ ]break, 假期, 期间, 小?长假, 黄金周, 放假'
season:
  "01-03": 年初, (?:early|start of|beginning of) next year
  "01-20": winter(?! palace| sport), 冬天, 冬季, 寒假
  "03-15": spring break
  "04-10": (?<=in )spring, (?<=this )spring, (?<=next )spring, 春天, 春季
  "07-10": 'summer(?! palace)(?: holidays?| vacation| break)?, 夏天, 夏季, 暑假, 暑期'
  "10-15": autumn, (?<=in )fall, (?<=this )fall, (?<=next )fall, (?<=the )fall, 秋天, 秋季
  "12-25": (?:the )?end of (?:the|this) year, year end, 年底, 年末
until: to, until, till?, through, thru, -, ~, 到, 至
until_or: to, or, -, ~, 到, 至, 或
leaving: leav(?:e|es|ing), depart(?:s|ing|ure)?, start(?:s|ing)?, set(?:ting)? off, (?:fly|flying|flight) out, 出发, 离开, 走, 起飞
starting: >-
  start(?:s|ing)(?: on)?, beginning(?: on)?, commencing
returning: >-
  return(?:s|ing)?, back, (?<!from )(?<!leaving )home, end(?:s|ing), 返程, 回程, 返回, 回来, 待到, 玩到, 住到,
  here (?:until|till?), (?:stay|staying)(?: on)? (?:until|till?)
here_now: just (?:landed|arrived|got), here (?:until|till?), 刚到, 刚落地
counted_thing: day, night, time, floor, birthday, anniversary, century, class, one, avenue, street, arrondissement
business: conference, meetings?, wedding, 开会, 会议, 培训, 考试, 婚礼, exams?
only_these_days: (?:only|just) need, 只(?:需要?|要|用)(?:安排|规划)
been_there: been to, was in, were in, went to, visited, already seen, 去过, 上次, 刚去, {seen}, did(?= \w+ last)
# Words after which a city, a date, a length or a sum is not of this trip.
given_up: >-
  originally, (?:was|were) (?:going|planning|thinking)(?= to| of| about| on),
  last (?:time|trip|year|summer|winter), spent, paid(?! for), cost (?:us|me), 本来, 原本, 原计划, 之前在, 以前在, 去年, 花了, 付了,
  (?:got|came|just) back from, 刚从, (?:we|i) (?:loved|enjoyed), can'?t afford, (?:everyone|people|they) says?,
  (?:was|were) told, 都说

# Lengths
period:
  days: days?, 天(?!津), 日(?!本)
  weeks: weeks?, wks?, 周(?![末岁年边]), 星期, 礼拜
  months: months?, (?<=个)月
  years: years?(?! old)
night: nights?, 晚(?!上), 夜(?!市), 宿, 泊
whole: full, whole, more, extra, 整, free
loose_length:
  1: (?<=for )the day, 半天, half a day
  2: (?:a )?couple (?:of )?days, overnight(?! train| flight| bus)
  3: (?:a )?few days, several days, half a week
  7: week long, weeklong
  10: (?:a |one )?week and a half
  14: (?:a )?fortnight
  15: half a month, 半个?月
not_the_length: 第, 每, 最后, 其中, 提前, 另, first, last, every, per
not_a_length: ago, before, earlier, in advance, market, [以之]?前(?!往), ticket, pass
leave_from_work: off(?! in), of (?:annual )?leave, 年?假(?!期)
day_trip: >-
  day[ -]?trip, back (?:on )?the same day, 当[天日](?:往返|来回|就?回), (?<=░)(?:往返|来回)(?=\W|$), (?<=\W)晚上就?回来?(?=\W|$),
  day out
length_label: days, duration, length, 天数, 时长, 几天(?=:)
stay_link: in, at, for, of, 在, 玩, 待, 住, 呆, 逛, 停留, 游

# Times
day_part:
  early: 早上, 上午, 早晨, 凌晨, 清晨
  midday: 中午
  late: 下午, 傍晚, 晚上, 夜里
arriving: arriv(?:e|es|ing|al), land(?:s|ing)?, gets? in(?:to)?, getting in, 到达, 抵达, 落地, 抵, 到(?![\d])
going_home: >-
  return(?:ing)?, (?:flight|train|bus|fly|flying|head|heading|going) (?:back|home|out), 返程, 回程, 返回, 回(?!酒店), 离开
last_day: last day, final day, 最后一天
first_day: first day, day (?:one|1), 第一天
each_day: (?:each|every) (?:day|morning|night|evening), daily, (?:the|our|my) days, mornings, 每天, 每日, 天天, 每晚
at_home: (?:be|get|arrive|arriving|getting) (?:back )?home, 回?到家, 回到, 返到
back_by: >-
  back(?: home| in| to)?, home, return, 赶回, 返?回, 赶到家
no_later: by, before, no later than, 最晚, 最迟
no_earlier: after, before, until, till, (?:no|not) earlier than, 最早, 不早于
no_earlier_tail: '[之以]?后, 再, 才, [之以]?前(?=[不别])'
nothing_before: >-
  (?:nothing|no (?:plans|activities|sightseeing|starts?)|anything)(?: planned| scheduled)? before, sleep (?:in )?(?:until|till), 睡到
setting_out: >-
  start(?:s|ing)?, (?:head|heading|set|setting|go|going) (?:out|off), leav(?:e|ing) the hotel, get(?:ting)? (?:up|going), 出门, 起床, 开始, 安排
lie_in: >-
  (?:no|hate|avoid|without|not?(?: too)? many|don'?t (?:like|do|want)(?: any)?) early (?:mornings?|starts?), sleep(?:ing)? (?:in(?! an?\b| the)|late), lie ins?,
  late (?:starts?|risers?), (?:slow|lazy) mornings, not (?:a )?morning (?:person|people), nothing (?:too )?early,
  (?:don'?t (?:want|like) to|hate to|hate) (?:get|wake|getting|waking) up early, 睡到自然醒, 睡懒觉, 起不来床?, 起不了早, 晚点出门,
  [不别唔](?:想|要|用|喜欢|愿意)?太?(?:早起|起太?早|早出门)

# Money. A key in lower case is a sign that several currencies share; the first of them is the usual one.
currency:
  CNY: rmb, cny, (?:chinese )?yuan, renminbi, 元?人民币, kuai
  USD: us\$, usd, (?:us|american) dollars?, 美元, 美金, 美刀
  EUR: €, eur, euros?, 欧元, 欧(?!洲), (?<=\d)e
  GBP: >-
    £, gbp, pounds?(?: sterling)?, quid, 英镑, 镑
  JPY: jpy, (?:japanese )?yen, 日元, 日币, 日?円
  HKD: hk\$, hkd, (?:hk|hong kong) dollars?, 港币, 港元, 港纸
  TWD: nt\$, ntd, twd, 新?台币, 元新?台币
  SGD: s\$, sgd, singapore dollars?, 新币, 新加坡元
  AUD: au?\$, aud, (?:australian|aussie) dollars?, 澳元, 澳币
  CAD: ca?\$, cad, canadian dollars?, 加元, 加币
  NZD: nz\$, nzd, 纽币
  KRW: ₩, krw, (?:korean )?won(?!'), 韩元, 韩币
  THB: ฿, thb, (?:thai )?baht, 泰铢
  INR: ₹, inr, indian rupees?
  CHF: chf, (?:swiss )?francs?, 瑞士法郎, 瑞郎
  MYR: myr, rm, ringgit, 马币
  VND: ₫, vnd, dong, 越南盾
  IDR: idr, rupiah, 印尼盾
  RUB: ₽, ro?ubles?, 卢布
  BRL: r\$, reais
  TRY: ₺, lira, 里拉
  AED: dirhams?, 迪拉姆
  PLN: zlotys?, zł
  PEN: soles
  RON: lei
  MOP: 澳门[币元], 葡币
  NGN: ₦, naira
  ILS: ₪, shekels?
  HUF: forints?
  CZK: kc, korun[ay]
  PHP: ₱
  ZAR: rand
  KES: ksh
  dollar: \$, dollars?, bucks, 刀
  yuan: 元(?![旦宵]), 块钱?, 蚊(?![子虫])
  yen_or_yuan: ¥
  peso: pesos?, 比索
  rupee: rupees?, rs\.?, 卢比
  crown: kr, kron(?:a|e|or|er), 克朗
shared_signs:
  dollar: [USD, CAD, AUD, NZD, SGD, HKD, TWD]
  yuan: [CNY, TWD, HKD, MOP]
  yen_or_yuan: [CNY, JPY]
  rupee: [INR, PKR, LKR, NPR]
  peso: [MXN, PHP, ARS, CLP, COP]
  crown: [SEK, NOK, DKK, ISK, CZK]
not_currency_codes: [ALL, TOP, CUP, SOS, BOB]
codes_that_are_words: [PEN, GEL, TRY, MAD, MOP, RUB, COP, BAM, RON]  # currencies only in capitals
budget: >-
  手头, budget(?:ed|ing)?, spend(?:ing)?, afford, costs?, expenses?, 预算, 经费, 花费, 费用, 开销, 开支, 消费, 资金, 花, 生活费, saved
at_most: under, within, below, max(?:imum)?, at most, up to, no more than, less than, tops, 不超过, 别超过, 以内, 之内, 以下, 最多, 封顶, 上限, 控制在, 内
link_to_amount: '{about}, {at_most}, is, of, at, be, to, set, should, limit, total, a, 是, 为, 在, 有, 只有, 希望, 共, 要'
in_total: total, overall, altogether, in all, whole trip, entire trip, 总, 总共, 一共, 全程
per_person: >-
  per (?:person|head|adult|travell?er), a (?:head|person), each(?! day| night)(?: person)?, pp,
  / ?(?:person|pax|head|人), 人均, 每个?人, 每位, each of us, we (?:can )?each, apiece, per (?:guy|girl|man|pax),
  per (?:student|friend|guest)
everyone_pays: each of us, we (?:can )?each, 人均, 每个?人
per_day: per day, (?<![a-z] )a day, a day(?! trip), daily, each day, / ?(?:day|天), 每天, 每日, 日均, (?<=[\d块元百千])一天
not_money: 年, 米, 公里, 分, 号, 路, km, m, miles?, met(?:er|re)s?, minutes?, mins?, years?, steps, 步, '%'
counts_something_else: stars?, hours?, [ap]m, rooms?, k, :, 星, 点, 岁, 小时, 间, 等, 元
priced_thing: hotels?, rooms?, accommodations?, meals?, dinner, lunch, tickets?, nightly, 酒店, 住宿, 房, 住的, 每晚, 一晚, 每餐, 每顿, 餐厅, 门票, 机票
for_one_thing: >-
  (?:per|a|each|/) ?(?:night|meal|room), (?:for|on) (?:the |a )?(?:hotels?|food|meals|shopping|accommodation), [/一每]晚, [/一每]顿, 的(?:酒店|房|餐厅|民宿)
not_counted: >-
  (?:excluding|excl\.?|not (?:including|counting)|without counting|apart from|on top of|plus)(?: the| our| my)?,
  不[含算], 不包[含括], not incl\.?, ex, besides, 除去, 除了, 刨去
not_counted_tail: (?:is |are )?(?:not included|excluded|extra|separate|aside), 除外, 另[算计], 不算
cost_item: >-
  (?:return )?(?:flights?|air ?fares?|trains?|transport(?:ation)?|travel)(?: tickets| fares?)?, hotels?,
  accommodations?, lodging, food, meals, shopping, tickets, (?:往返|来回)?的?(?:机票|车票|路费|车费|大?交通费?|高铁票?|火车票?), 机酒, 住宿费?,
  酒店, 购物, 门票, 吃饭
including: includ(?:ing|es), excluding, with, 含, 包括

# The party
people: >-
  people, persons?, ppl, pax, travell?ers?, guests, participants, individuals, of us, 人(?![均民文气少多]|间), 口人?(?:之家)?,
  (?:family )?members, pers
per_head_tail: 一间, 房
couple: couple, honeymoon, 情侣, 夫妻俩?, 夫妇, [小老]两口, 两口子, 两公婆, mr\.? (?:and|&) mrs\.?
couples: (?:{member_adjective} )?couples, 对老?(?:夫妻|夫妇|情侣)
young_or_friends: boys?, girls?
family_sign: >-
  {years_old}, {aged}, (?:my|our) \w+ (?:boys|girls), little, young, teenage, family, adults?, wife, husband, kids,
  children, {one_parent}, \(\d
group_of: (?:family|group|party|team|delegation|crew) of, class of
we_are: >-
  we are, we're, we, us, there are, 我们, 我哋, 咱们?, 一共, 总共, 人数:?, (?:travell?ers|people|guests|party|pax)[:], 几人:
party:
  1: solo, alone, by myself, on my own, just me, single travell?er, 独自, 独行, 自己去, 单人(?![间房]), 就我自己, 我自己(?=\W|$)
  2: >-
    couple(?! of| days| nights), honeymoon, both of us, a pair, 情侣, 夫妻俩?, 夫妇, 蜜月, 小两口, 老两口, 我俩, 双人(?![间房床]), 母女俩?,
    母子俩?, 父子俩?, 父女俩?, 两口子, pair of us, mr\.? (?:and|&) mrs\.?, 两公婆, 俩口, [他她]俩, [他她]们俩, [娘爷姐哥]儿?俩
  4: (?:with|and) another couple
member:
  adults: adults?, grown ups?, 大人, 成年?人, (?<=two )parents, (?<=2 )parents
  children: >-
    kids?(?! friendly), child(?:ren)?(?! friendly), toddlers?, bab(?:y|ies), infants?, teen(?:ager)?s?, boys?,
    girls?, sons?, daughters?, grand(?:kids?|child(?:ren)?), 小孩子?, 孩子, 儿童, 娃, 宝宝, 小朋友, 婴儿, 儿子, 女儿, 细路[仔女]?, nieces?,
    nephews?, 孙[子女], 外孙女?, 侄[子女], 外甥女?, 仔(?![细女]), \d{1,2} months? old
  seniors: 'seniors?(?: citizens?)?, elderly(?! couple)(?: parents?| people)?, retirees?, pensioners?, grandparents?, 老年?人, 长辈'
  friends: >-
    friends?, mates?, colleagues?, coworkers?, students?, buddies, others, guys, 好?朋友, 同学, 同事, 闺蜜, 室友, 大?学生, [女男]生,
    lads, ladies, women, men, dudes, pals, teachers?, staff, employees?, classmates?, cousins?, brothers, sisters,
    siblings, 老师, 员工, 姐妹, 兄弟, 哥们, 老同学, (?:girl|boy)friends, blokes, chaps, folks, gals, backpackers, hikers, golfers,
    cyclists, tourists, visitors
member_adjective: young, little, small, teenage, older, elderly, other, close, college, best, 小, 年迈的
companion:
  adults 1: >-
    wife, husband, partner, (?:girl|boy)friend, gf, bf, fiancee?, spouse, friend, sister, brother, colleague, mum,
    mom, mother, dad, father, 老婆, 老公, 妻子, 丈夫, 太太, 媳妇, 爱人, 对象, [男女]朋?友, 闺蜜, 妈妈?, 爸爸?, 母亲, 父亲, 姐姐, 妹妹, 哥哥, 弟弟, 老豆,
    roommate, flatmate, cousin, aunt, uncle, bestie, (?:mother|father) in law, 室友, 老伴, 婆婆, 岳[父母], (?<=我)[姐妹哥弟],
    hubby, wifey, missus, other half, [男女]票, (?<=我)先生
  adults 1 or more: 朋友, 同学, 同事
  adults 2 or more: friends, colleagues, mates, 家人, couple of (?:friends|mates)
  children 1: >-
    son, daughter, kid, child, toddler, baby, 儿子, 女儿, 宝宝, niece, nephew, grand(?:son|daughter), 孙[子女], 外孙女?, 侄[子女],
    外甥女?
  children 1 or more: 孩子, 小孩, 娃, 小朋友, 细路[仔女]?
  children 2: twins, 双胞胎
  children 2 or more: kids, children, 仔女
  seniors 1: grand(?:ma|pa|mother|father), 奶奶, 爷爷, 外婆, 外公, 姥姥, 姥爷
  seniors 1 or more: 老人, 长辈
  seniors 2: (?:grand)?parents, in laws, 父母, 爸妈, 爸爸妈妈, (?<!两)公婆, 爷爷奶奶, 外公外婆, 姥姥姥爷, 爹哋妈咪
with: with, w/, and, &, \+, plus, taking, take, bringing, 和, 跟, 与, 同, 陪[着著]?, 带[着著上]?, 加上?, (?:have|got), 还有
bringing: with, plus, and, \+, 带[着著上]?, 加上?
besides: plus, \+, 再?加上?, 外加
whose: my, our, the, an?, some, 我的?, her, his
and_me: (?:and|&|\+) ?(?:i|me), [和跟+]我, 一起, 同行, 我(?=[和跟、,])
and_i: (?:and|&|\+|plus) (?:me|myself), [和加跟+]上?我(?![们妈爸老的])
coming_too: >-
  (?:coming|joining)(?: too| along| with| me| us), 也[去来]
# Said of a relative who is not of the party.
elsewhere: >-
  is getting married, lives, recommend(?:s|ed), suggest(?:s|ed), said, says, told, is (?:at|studying), 推荐, 说, 结婚
acquaintance: friends?, colleagues?, (?:room|flat)?mates?, (?<![男女])朋友, 同学, 同事, 室友, 闺蜜
after_a_party: in, from, to, on, with, and, at, next, this, under, budget
age_joint: and, &, 和, 、, (?:,)
one_of: 其中, 有
# The writer plans for others, and stays at home.
on_behalf: >-
  (?:trip|plan|itinerary|holiday|vacation) for(?: my| our), [帮给替]我?的?
years_old: (?:years?|yrs?) olds?, y/?o, 多?周?岁[半多]?
age_link: is, are, who, both, in, their, her, his, 都, 今年, 已经, 快
aged: aged?s?, age of
both_parents: we, our, family(?! trip|[ -](?:themed?|friendly|rooms?)), 我们, 一家, 全家
one_parent: mum, mom, mother, dad, father, 妈妈?, 爸爸?, 母亲, 父亲, 老人
lone_parent: single (?:mum|mom|mother|dad|father|parent), 单亲, 独自带
parents: parents, 父母, 爸妈
poor_mobility: >-
  (?:can'?t|cannot|can not|unable to|doesn'?t|don'?t) (?:walk|manage) (?:very |too |that )?(?:far|much|well|long(?: distances)?),
  (?:limited|poor|reduced|low) mobility, mobility (?:issues?|problems?|is limited), (?:bad|sore|weak|dodgy) (?:knees?|hips?|legs?|back),
  (?:trouble|difficulty) walking, (?:walking (?:stick|frame)|cane|crutches), (?:minimal|little|less|minimi[sz]e) walking,
  (?:腿脚?|膝盖|腰)(?:都|也|有点)?(?:不太?(?:好|方便|利索|行|便)|有伤|疼), 行动不太?方?便, 走不[了动得](?:太?[多远久])?的?路?, 不能(?:多走路?|走太[多远久]路?), 少走一?点?路, 拄?拐杖, 行唔到
wheelchair: wheel ?chairs?, mobility scooter, 轮椅
tires_easily: >-
  pregnant, toddlers?, bab(?:y|ies), infants?, strollers?, prams?, pushchairs?, (?:tires?|gets? tired) (?:easily|quickly), 怀孕(?:[\d一二三四五六七八九]个月)?, 孕妇, 孕[早中晚]?期,
  婴儿车?, 体力不太?[好行], 年纪大
room_kind: double, twin, single, hotel, separate, family, private

# Cities
from: >-
  from, leav(?:e|ing), depart(?:ing)?, out of,
  (?:start|starts|starting|begin|begins|beginning|commenc(?:e|es|ing)|originat(?:e|es|ing)|kicks? off)(?: (?:our|my|the) (?:journey|trip))? (?:in|at),
  {living_in}, (?:somewhere|anywhere|getaway) (?:near|close to), origin, 从, 由, 出发地是?, ex, dep\.?,
  home(?: ?town| city| airport| base)? is, 出发城市, 出发(?= ?:), (?<![^\n;,])出发, (?<![各亲独来])自(?![驾由己然]), 来自, 离开,
  (?:starting|start|departure) (?:point|city), home(?: ?town| city| base| airport)?(?=:), departure(?=:), 起点是?,
  始发地?, 从家? ?\(
being_in: >-
  (?:i'?m|(?:i )?am|we'?re|we are)(?: all| both| currently)? (?:in|near), 人在, 我[们俩]?都?在, 现在在
living_in: (?:live|living|based|located|work) (?:in|near|outside), {being_in}, 家在, 坐标, 我们?住在?, 家住在?, 常住
born_in: (?:i'?m|i am|we'?re|we are|originally) from, 来自, 老家在?
hosting: >-
  (?:visits?|visiting)(?= me| us| for| from| next| this| in| on|\W*░|[,.]), (?:coming|comes?) (?:over|to (?:visit|stay|town)), in town, staycation,
  show (?:them|her|him) (?:a?round), my own city, 过?来(?:玩|看我|找我|旅游|住), [要会]过?来, 本地游, 市内
nearby: near, nearby, close to home, 周边, 附近
from_tail: >-
  (?:市|[东西南北]站?|站|集合|[这那]边|\w{0,2}机场)?出发(?!去?地), 起飞, 启程, residents?, based, 过去, 周边, 工作, 上班, 上学, 读书, 人(?=[,; ]), 集合,
  departure
# Weaker signs of the origin, which count only if the trip goes to some other city.
from_hint: staying in, currently in, 住在?
from_hint_tail: 走(?=\W|$), 直?飞(?=\W|$), 往返, 大?学生, (?:[东西南北]?站)?[坐乘搭]?{transport}(?:过?去|进)?(?=\W|$)
sign_of_home: liv(?:e|ing), home, based, (?:stuck|here|all|both) in, 出发, 动身, 住在, 家在, 过来, (?:公司|学校|单位|都)在
to: >-
  to, in, into, visit(?:ing)?, explor(?:e|ing), around, see, tour(?:ing)?, of, for, destination(?: is)?, towards?, ->, →, 去一?趟?, 到, 至,
  飞, 往, 游, 在, 逛, 玩, 目的地是?
going_to: to, visit(?:ing)?, 去一?趟?, 到, 飞, 前往
stopover: lay ?over, stop ?over, 转机, 中转
destination: >-
  destination(?: is)?, 目的地是?, 目的城市, 地点, where(?=:), going to(?=:), (?:place|city)(?=:), arrival(?=:), 到达(?=:)
to_tail: trip, itinerary, tour, vacation, holiday, getaway, for, 玩, 旅[游行], 游, 自由行, 之[旅行], 度假, 攻略, 行程, 待, 逛, 出差, 看, 吃
arrow: 往返, to, -+>?, =?>, →, ➡, 到, 去, 至, 飞往?, 前往, [⇄↔⇌]
back_to: back (?:to|in), home in, return(?:ing)? to, home to, 返?回到?
then: then, followed by, after that, afterwards, and on, finally, 然后, 再, 接[着著], 之后, 最后, 顺便, 顺路, 第[二三四五]站, next stop
as_well: too, also, as well, is, 也, 都
city_joint: >-
  and, or, then, plus, to, in, for, vs\.?, versus, via, followed by, on, also, maybe, a, {numeral}, \d, 和, 与, 跟, 及, 以及, 或者?, 还是, 还有,
  然后, 再, 加, 去, 到, 玩, 待, 住, 在, 好
either: or, vs, versus, 或, 还是
choosing: >-
  (?:pick|choose|select|recommend) (?:one|between|from|among|a city|the best(?= of| city| one)), which (?:one|city|is|of|should|would),
  help me (?:decide|choose between), can'?t decide, one of(?= ░| these), [选挑]一?个(?:城市|地方)?(?=[^\w]|$|去|玩|吧), [二三四五六]选一, 选一, 哪个?(?:城市|好|更|比较|合适)
rank: 市(?![区中内场]), 省, 县, (?<=[^州])州(?=\W|$|玩|\d|░), state(?! park), province, prefecture, city(?! (?:break|tour|cent|wall|walk|land))
short_city_names: [la, sf, dc, hk, kl, uk]
towns_that_are_words: [nice, bath, split, reading, mobile, orange, independence, surprise, enterprise, providence,
  normal, liberal, hope, sale, deal, bend, golden, paradise, victoria, turkey, chad, jordan, man, male, cork, derby,
  buffalo, phoenix, sandy, temple, marina, mission, union, university, airport, downtown, centre, center, central,
  大同, 日照, 长春, 长安, 平安, 安康, 开心, 和平, 太平, 中心, 大众, 朝阳, 东方, 来宾, 同心, 中山, 白银, 高山, 海口, 山南]
after_a_city: for, from, to, in, on, with, and, then, or, next, this, france
name_continues: >-
  [东西南北中]?路(?![线上程过]), 大?街, 大学(?!生), 博物, 动物园, 植物园, 海洋, 科技馆, 美术馆, 迪士尼, 环球, 欢乐谷, 塔, 大厦, 中心, 城墙, 广场, 公园, 陵, 湾, 之[窗眼],
  人(?![均文少多,; ]), 话, 菜, 烤鸭, 风味, 口味, 料理, (?:east |west )?road, street(?! food), avenue, tower, bridge, eye, zoo,
  museum(?!s), university, disney(?:land|sea)?, palace(?!s), castle(?!s), cathedral, duck, style, cuisine, 航空,
  air(?:lines?|ways)
before_a_verb: >-
  want, wants, like, love, need, hope, hoping, how, have, plan, planning, looking, able, wish, where, somewhere, place, time, way, just, and
building_ending: 寺, 馆, 院, 宫, 塔, museum, tower, temple, palace, cathedral

# Manner
transport:
  train: (?:(?:high speed|bullet|night|sleeper) )?(?:trains?|rail(?:way)?), shinkansen, amtrak, eurostar, hsr, 高铁, 动车, 火车, 新干线, 卧铺
  flight: fly(?:ing)?, flights?, (?:air)?planes?, by air, air travel, 飞机, 航班, 机票, 直飞, (?<![岳张放])飞(?=[\W往去回到过]|$)
  coach: coach, by bus, greyhound, 大巴, 长途汽?车, 客车
  car: (?:self )?driv(?:e|ing), road trip, (?:rental |own )?car, 自驾游?, 开车, 租车
  ferry: ferry, 渡轮, 轮渡, 坐船(?=过?去|到|过来)
  taxi: taxis?, cabs?, uber, 打车, 出租车, 打的
  transit: metro, subway, public transport(?:ation)?, public transit, buses, 地铁, 公交车?, 公共交通
  walk: walk(?:ing)?, on foot, 走路, 步行
pace:
  relaxed: >-
    relax(?:ed|ing)?, leisure(?:ly)?, slow(?:ly)?(?: paced?)?, laid back, chill, easy ?going, take it easy,
    unhurried, easy pace, gentle, lazy, 慢游, 慢节奏, 慢慢, 节奏[要放]?慢, 慢一?[点些], 悠闲, 休闲, 轻松, 放松, 躺平, 佛系, 松弛, 宽松, 睡到自然醒,
    (?<=an )easy
  normal: (?:moderate|normal|medium) pace, 节奏适中
  packed: >-
    (?:jam |action )?packed, intens(?:e|ive)(?:ly)?, fast paced?, whirlwind,
    as (?:much|many \w+) as (?:possible|we can|i can), busy(?= schedule| days?| itinerary),
    special forces?(?: style)?, 特种兵式?, 紧凑, 快节奏, 暴走, 排满, 尽量多[玩看去逛]
style:
  thrifty: >-
    on a (?:tight |small |low )?budget(?! of| is| \W?\d| ░), (?:tight|low|small|limited|shoestring) budget, shoestring, budget (?:trip|travel|friendly),
    cheap(?:ly)?(?! flight| train), backpack(?:er|ing), affordable, save money, 穷游, 学生党, 省钱, 经济实惠, 经济型, 预算有限, 预算不多, 便宜一?点
  comfortable: >-
    mid range, in comfort, comfortable, 舒适型?, 住得?[好舒]服?一?点, 中档, 好一?点的?(?=酒店|住宿), (?:nice|decent|good)(?= hotel)
  luxury: >-
    luxur(?:y|ious), money is no object, no budget(?: limit)?, unlimited budget, splurge, high end, upscale,
    (?:five|5) star, 豪华, 奢华, 高端, 不差钱, 预算不限, 不限预算, 预算充足, 五星级?, money'?s no object
meatless: no meat, (?:don'?t|do not) eat meat, meat free, veggie, 不吃肉, 不吃荤
# Nobody asks for these, so to speak of them at all is to want an easy pace.
too_much: rush(?:ed|ing)?, hectic, tiring, exhausting, (?<=太)[赶累满], 赶(?=行程), (?<=不)[赶累]
not_minding: (?:don'?t|do not) mind, 不怕, 不介意
diets: [vegetarian, halal]
hotel_counterparts: {coast: sea_view, lake: lake_view, family: family_room, viewpoint: room_view, garden: heritage_hotel}
lodging: hotels?, rooms?, hostel, inn, resort, ryokan, airbnb, accommodations?, 酒店, 宾馆, 饭店, 旅馆, 民宿, 客栈, 房间?, 住宿
cycling: cycl(?:e|ing), bik(?:e|es|ing), bicycles?, 骑行, 骑车, 自行车
not_a_wish: >-
  show (?:me|us), park the, (?:building|craft(?:ing)?|design(?:ing)?) (?:a|an|the|me|us|my|our), 大学生,
  (?:is|am|studies|studying|student) at (?:the )?(?:university|college), 上大学, (?<=work in a )\w+,
  (?<=work at a )\w+

# Wanting and refusing
negation: >-
  no, not, never, (?:any|every)thing but, without, non, nothing, neither, don'?t, do not, doesn'?t, won'?t, can'?t,
  cannot, avoid(?:ing)?, skip(?:ping)?, except, exclud(?:e|ing), hates?, dislikes?, allergic to,
  (?:tired|sick|afraid|scared) of, rather than, instead of, (?:stay|keep) away from, 不, (?<![特分区类告级性])别, 没有?, 勿,
  避免, 避开, 讨厌, 拒绝, 除了, 排除, 忌, 怕, 受不了, 唔(?![该错]), 冇, 吃不了, 吃不惯, 跳过, 无需, bored (?:of|with|by), (?:had )?enough of,
  (?:i'?m|we'?re|am|are) (?:so )?(?:over|done with), fed up (?:with|of), loathes?, detests?, despises?,
  (?:zero|little) interest, steer clear of, leave out, pass on, go easy on, fewer, too many, none of,
  (?:isn|aren|didn|wouldn)'?t, [吃看玩逛]腻了?, (?<![多至最很不减])少(?=安排|去|看|逛|吃|一?点), 不必, 甭, less(?! than),
  (?:比起|与其|相比)[逛去看吃]?
negation_glue: >-
  really, too, very, so, much, that, be, a, an, any, the, to, in, on, of, at, big, fans?, into, interested, keen,
  want, wanna, like, love, enjoy, need, care, for, go, going, visit(?:ing)?, see, eat, take, stay, do, have, it,
  engaging, 食, 睇, 钟意, 使, 太, 很, 怎么, 想, 要, 用, 能, 会, 喜欢, 爱, 打算, 考虑, 需要, 希望, 安排, 得, 去, 吃, 看, 住, 坐, 逛, 玩, 再, 那么, stand,
  bear, huge, great, massive, particularly, especially, person, 带我们?, 给我们?, 是, 特别, 一?点, 必, 啥, 什么, 追求
false_negation: >-
  (?:don'?t|do not|can'?t|cannot|not|not to|mustn'?t|never)(?: want to| be)? (?:miss(?:ed)?|mind|wait|skip|forget|decide),
  not only, no more than, not sure, not that (?:i|we) (?:don'?t|do not), (?:not|nothing) (?:against|opposed to),
  wouldn'?t (?:mind|say no to|miss), (?:can'?t|not|won'?t) leave without, never (?:been|seen|visited|tried),
  (?:不是|并非|没说|没有)说?不, 不能不, 不会不, 不排斥, 不反对, 非去不可, 不去不行, 除了(?=.{1,8}都不), 不[能要想可容]?错过, 别错过, 不错, 不介意, 不超过, 不得不, 少不了,
  不能少, 差不多, 不管, 不知道, 不如, 不仅, 不但, 没去过, 没[看吃]过, 有没有, 能不能, 不同, 不少, 无辣不欢, 不辣不[吃欢], 可去可不去, 不限, can'?t get enough of,
  never (?:get )?(?:tired|bored|enough) of, [吃看玩逛]不[腻够厌], nothing (?:beats|better than|like an?), never tires? of,
  (?:isn|aren)'?t there, no (?:preference|problem|objection), skip(?:ping)? the (?:queue|line)s?, 要不要, 去不去, 不怕,
  没(?:能|来得及)?[看去吃][到成上]
affirmation: >-
  but, however, want, wants, wanna, love, loves, like, likes, prefer(?:ably)?, enjoy, interested, into, must, need,
  just, only, instead, with, visit, see, eat, try, please, by, more, lots of, i, we, 但是?, 不过, 可是, 而是, 喜欢, 想, 要, 爱,
  希望, 只, 多, 最好, 主要, 偏好, 吃, 看, 去, 住, 坐, 逛, 找, 体验, 打卡, 钟意, 食, 睇, 更
late_negation: >-
  (?:is|are)(?:n'?t| not) (?:my|our|for|really|necessary|needed), (?:is|are) (?:boring|out), allerg(?:y|ies),
  no(?= ?$), 就?算了, 就?免了, 过敏, [不没](?:太|什么)?感?兴趣, [就也都]?不(?:用|要|去|吃|看|考虑|喜欢|想去)了?(?=\W|$), 除外, 去过了, bores? (?:me|us),
  (?:is|are) (?:so |a bit |too )?(?:overrated|pointless|dull|a waste|a no), (?:makes?|make) (?:me|us) (?:sick|ill),
  (?:isn|aren)'?t (?:my|our|for|really), (?:do|does)(?:n'?t| not) (?:interest|appeal), [吃看玩逛]腻了?, 无感, 没(?:啥|什么)?意思,
  太(?:累|无聊|商业化?)了?, (?<=[^a-z ])pass(?=\W|$), [❌🚫👎✗✘],
  {negation}(?:{negation_glue}){0,3}[了啦]?吧?(?=[,;!\n ]|$)(?<![a-z])(?<![不没]),
  (?:isn|aren)'?t (?:a priority|important), (?:is|are) off the table, [吃住玩]不起, 就不\w了
# The answer to a question that the writer puts: "Museums? No thanks."
turned_down: no(?:,? thanks| thank you| way), nope, nah, not really, 不要(?=\W|$), 算了
# What stands before the loser of a comparison: "we prefer markets to malls".
outranked: >-
  (?:prefer|rather)\b.{3,30}(?: over| than|(?<=s) to), (?<=s )over
exception: >-
  except(?: for)?, apart from, other than

seen: >-
  already (?:seen|saw|visited|done|did|been to), (?:have|'ve|has|had) (?:seen|visited|done), been to, visited, went to, seen, saw, 去过了?, 看过了?, 玩过了?, 逛过了?,
  (?:上次|之前|以前|去年)已?经?去了
seen_tail: (?<![没未])(?<!没有)[去看玩逛爬]过了?(?=\W|$|但|不|还|就), (?:i|we)(?:'ve| have)? (?:already )?(?:seen|done|visited)(?= ?\W|$| already| before)
not_yet: >-
  (?:never|not|haven'?t|hasn'?t)(?: yet| ever| really)?, [没未冇]有?
turn_to_wanting: but, want, would, must, this time, now, so, 但, 想, 要, 这次, (?:i|we)'d, this (?:trip|year), 今年, 剩, 没去成
once_more: >-
  (?:go|see|visit|do)(?: it| them| there)? (?:again|back), revisit, 再[去看来](?:一[次趟遍])?(?=\W|$), 二刷, 还想去(?=\W|$)

# Names of places
emblem: >-
  (?:万里)?长城(?!饭店|酒店), 大?熊猫(?!基地), 迪[士斯]尼(?:乐园)?, 环球影城, great wall(?: of china)?, (?:giant )?pandas?, disney(?:land|sea)?
must_see: >-
  must (?:see|visit|go to|do)s?, (?:have|has|need|got) to (?:see|visit), definitely (?:see|visit), (?:don'?t|can'?t|not)(?: want to)? miss, 必去的?(?:景点)?, 必须去?, 必看,
  一定要?[去看到], 必打卡, 务必去?, 不能错过, 不能不去, (?:can'?t|not|won'?t) leave without (?:seeing|visiting)
is_a_must: (?:is|are) a must, 非去不可, 不能不去(?=[,;!\n ]|$), [也都]要去(?=[,;!\n ]|$), 是?一定要去的?(?=[,;!\n ]|$), 是?必须?去的?(?=[,;!\n ]|$), 就?不去了, 不能错过(?=[,;!\n ]|$), 去过了
seeing: >-
  安排, see(?:ing)?, visit(?:ing)?, includ(?:e|ing), go to, going to, check out, explore, climb, tour, skip, avoid,
  especially, at, such as, 去(?![过年]), 看看?, 逛逛?, 参观, 游览, 打卡, 睇, 爬, 包括, 比如, 尤其是, 特别是, 跳过
wish_list_joint: and, or, 和, 、, 或者?, 吃
list_stop: but, with, for, on, in, by, from, because, so, if, when, 但, 不(?!夜), 预算, 住, 吃(?!饭), 坐, 顺便, 想, 要, 喜欢
list_joint: >-
  (?:,), and, or, &, plus, 、, /, \+, (?<![颐雍太协共])和(?!平), 与, 跟, 以?及, 还有, 或者?, 然后, 再, 去(?!过), 看看?, 逛逛?, 爬(?!山)
item_lead: 个, the, a, an, some, also, both, see, visit, to, is, are, 一下, 一趟, 下, 是, 有, 的, 趟
item_tail: >-
  before, already, last (?:time|year|trip), twice, once, please, too, as well, again, 玩玩?, 一下, 转转, 走走, 拍照, 打卡, 等等?,
  这些, 之类的?, 那边, 吧, 啊, 呀, 了, 的, 也, 都, 就, 爬山, 大概, 大约
not_in_a_name: >-
  试, 尝, 玩, 一下, 的, 地方, 景点, 一些, 几个, 什么, 哪, 比较, 附近, 时候, 安排, 规划, 行程, 旅[游行], 出差, 最, 太(?![湖子平阳庙古行和])(?=.), 吃, 可以, 帮, 我,
  你, 品尝, 体验, places?, things?, spots?, sights?, some, my, our, your, lots?, many, most, enough, it, there, times,
  很多, 好几, 散散?心, 放松, 度假, 进货, 喝, 演唱会, 音乐节, 比赛, 朋友, 亲戚, 开车, 坐车, 自驾
describing: >-
  old, new, ancient, famous, popular, free, local, small, big, quiet, cheap, beautiful, main, major, top, best, classic, traditional, urban, warm, sunny,
  (?:three|four|five|\d) star, 古老, 著名, 有名, 知名, 热门, 免费, 当地, 本地, 经典, 传统, 特色, 各种, 安静, 便宜, 好玩, 暖和, 凉快, [三四五\d]星级?, 高档, 豪华, 市中心, 古(?=\w$)
described_thing: food, cuisine, dishes, restaurants, culture, style, history, architecture, art, meals?, speaking, options?
sight_ending: >-
  寺, 庙, 塔, 湖, 山, 宫, 园, 院, 馆, 街, 路, 巷子?, 桥, 楼, 阁, 祠, 陵, 城, 镇, 村, 岛, 湾, 滩, 峰, 谷, 洞, 坛, 门, 堤, 坊, 池, 泉, 堰, 窟, 港, 溪, 社, 堂, 墙, 基地, 广场, 景区, 湿地, 大学, 中心,
  大厦, 遗址, 故居, 胡同, 迪士尼, museum, gallery, temple, shrine, tower, palace, castle, cathedral, church, basilica, abbey, park, garden, gardens, lake, bridge,
  square, market, street, road, wall, city, island, fortress, zoo, aquarium, hill, mountain, beach, pagoda, hall, house, building, disney(?:land|sea)?, studios, eye, gate, trail
eatery: restaurant, cafe, bistro, diner, kitchen, trattoria, brasserie, 餐厅, 餐馆, 饭馆, 菜馆, 面馆, 酒家, 酒楼, 饭庄, 食府, (?<![酒书商])店(?=\)|$)
terminal: airport, station, 机场, 站
station_tail: '[东西南北]?站(?=\W|$)'
dining_at: '(?:eat|eating|dine|dining|dinner|lunch|meal|breakfast|table)(?: once)? at, try, 吃, 尝尝?'
dining_tail: 吃, 尝, 用餐, 就餐, 这家
near: near, nearby, close to, closest to, nearest to, next to, around, vicinity of, walking distance (?:of|to|from), 靠近, 离, 临近
near_tail: 附近, 周边, 旁边?, 周围, 一带, 边上, area
staying: stay(?:ing)?, sleep, hotels?, hostel, accommodations?, base (?:us|me), 住宿?, 酒店, 民宿
staying_link: somewhere, right, an?, at, in, should, must, to, be, is, located, ideally, preferably, 在, 要, 最好, 想, 希望, 订, 定, 选, 安排, 得, 的地方, 尽量, 能
dweller: 家, 我, 我们
no_landmark: an?, {transport}, (?:the )?(?:city )?cent(?:re|er), downtown, town, station, airport, 市中心, 市区, 景区, 机场, 车站, 海
booked: >-
  (?:already )?(?:booked|reserved), (?:staying|stay|reservation|booking) at, (?:my|our|the) hotel is, hotel:, 已经?预?[订定]好?了?, 预?订好?了, 定好?了, 酒店[订定]在, 酒店是, 入住,
  住在?
habit: used to, usually, like, prefer, haven't, not, 习惯, 偏爱, 喜欢, 还?没有?
booked_link: at, in, into, a room, rooms, the, our, my, a hotel, is, 在, 的是, 的, 酒店(?=.{3})
name_stop: and, for, from, in, on, with, so, already, but, near, please, \d+ ?(?:day|night|天|晚), 了, 想, 附近, 预算, 不, 玩
hotel_brand: >-
  hilton, marriott, hyatt, sheraton, westin, ritz, ibis, novotel, intercontinental, four seasons, peninsula, radisson, 希尔顿, 万豪, [凯君柏]悦, 喜来登, 威斯汀, 洲际,
  全季, 亚朵, 汉庭, 如家, 锦江, 四季酒店, 半岛酒店, 和平饭店, 国宾馆
not_lodging: tickets?, table, tour, yet, least, 票, 的地方, 方面, 一?点

# What is left over
chatter: >-
  {been_there}, thanks?, thank you, that'?s (?:all|it|about|basically), that covers,
  (?:information|details|requirements|requests?|preferences|needs), go ahead, heard, 谢谢, 信息, 细节, 需求, 要求, 就这些, 听说,
  再问, 基本, {given_up}, dear
insisting: need(?! to ask), must, prefer, require, (?<!不)需要, 必须, 一定, 最好, 希望
wanting: >-
  {insisting}, {negation}, want, like, love, hope, should, preferably, ideally, please, (?:can|could) you, find, choose, pick, book, keep, wheelchair, pregnant, allerg\w+,
  stroller, disabled, dogs?, pets?, 想, 要, 喜欢, 帮我, 麻烦, 请, 找, 选, 挑, 订, 得有, 就行, 轮椅, 孕, 过敏, 婴儿车, 腿脚, 宠物, 狗
wish_joint: \(, \), but, and (?=(?:i|we|want|need|would|also|no|not)\w*\b), 但是?, 而且, 并且, 然后, 顺便
# Reported as unverified even where a field acts on them, since no source can vouch for them.
always_a_wish: >-
  allerg(?:y|ies|ic), intoleran(?:t|ce), {wheelchair}, strollers?, prams?, pushchairs?, dogs?, cats?, pets?,
  no (?:hotel|accommodation)s?(?= needed| required|\W*$|[,.]), (?:don'?t|do not) need (?:a hotel|accommodation),
  过敏, 婴儿车, 狗(?!不理), 宠物, (?<!熊)猫, 不(?:用|需要?)(?:订|住|安排)?(?:酒店|住宿), vegans?, gluten, kosher, coeliac, celiac, 纯素,
  free (?:morning|afternoon|evening|day|time), (?:morning|afternoon|evening|day) free, 自由活动, 太好(?=\W|$),
  keep \w+ \w+ free
explanation: because, since, 因为, 毕竟, 反正
purpose: so that, so (?:i|we)(?:'ll| will| can| could| don't| have), which (?:would|will), that way, this way, 这样子?, 免得, 以便
wish_lead: >-
  and, but, also, or, i, we, i'd, we'd, i'll, we'll, i've, we've, i'm, we're, would, like, to, want(?:ing)?,
  need(?:ing)?, please, just, really, a, an, the, for, in, of, on, is, are, ideally, preferably, trip,
  additionally, who, 另外, 还有, 而且, 但是?, 并且, 然后, 我们?, 还, 也, 想要?, 希望, 最好是?, 麻烦你?, 请, 帮我, 的, 和, 玩
wish_tail: my, our, and, or, but, with, a, an, the, in, to, for, from, of, at, on, please, trip, 的, 吧, 啊, 呀, 哦, 就行了?, 就好了?, 就可以了?, 和, 从, 去, 到, 想

# Words that carry no wish of their own. English ones also match with -s, -ed, -ing and -ly.
filler: >-
  a about above absolutely accommodation activities activity actually add additional advance advice after afternoon
  again ahead aim all allocate allow allowance along already also altogether always am amazing among amount an ancient
  and anniversary another any anything anyway anywhere appreciate approve approx approximate are area aren't around
  arrange arrangement arrival arrive as ask aspect assist assistance at attraction available avoid away awesome
  bachelor bachelorette back base basic basically be beat beautiful been before begin beginning believe below best
  better between big birthday bit book bore bored both bothered bound break bring budget build but by can can't cannot
  cap care ceiling certain change check cheers children choice choose cities city classic clear come commence complete
  comprehensive concern consider consist constraint convenient cool cost could couple course cover craft create
  cuisine curate currently daily date day decide definite delegation depart departure destination detail develop
  devise did different dine dining dinner discover dish distinct do does doesn't doing don't done dont down draft
  duration during each eat either else embark end engage enjoy enough ensure entire escape especially etc even evening
  ever every everyone everything exactly exceed except excite expect expense experience explore family famous fan
  fancy fantastic favorite favourite feel female few fewer figure final find fine finish first fit focus follow food
  foodie for formulate free friend from full fun further fussed generate get getaway girl give go goes gonna good got
  great group guide had happy has hate have haven't he head hello help hen her here hey hi highlight him his holiday
  home hope hotel hotspot hours how however huge i id idea ideal if im important in include instead intend interest
  into involve is ish isn't it item itineraries itinerary its journey just keen keep kid kind kindly know land last
  later leave leaving left length less let like likewise limit little live loathe local locate location lodging lol
  long look lot love lover lunch main major make male many matter max maximum may maybe me meal member mind miss
  moment money more morning most move mr mrs much must my myself name need neither never new next nice night no non
  nor not note nothing now of off offer oh ok okay old on once one only onward option or organise organize origin
  originate other our ours out outline over overall own pace part particular party people per perfect perhaps period
  person personally pick place plan please pls plus plz point popular possible prefer preferably preference prepare
  pretty primarily priority probably proceed propose provide put quality quick quite range rather ready really
  recommend recommendation regard remember remotely request require requirement resident rest restaurant retired
  return reunion right room rough roughly round route run said same saw say schedule school second see seek seem seen
  select set several shall she short should show side sight sightsee sightseeing simple simply single site skip so
  some someone something sometime somewhere soon sorry sort span special specific specifically spend spot stag start
  stay steer stick still stop stuck student stuff style such sufficient suggest suggestion suit suitable super sure
  surprise take taste team tell than thank that the their them theme then there therefore these they thing think third
  this those though thought through throughout thx till time tip to together too top total tour tourist toward town
  traditional transport transportation travel traveler traveller trip try type uh um under until up upon us use
  vacation various very via visit wanna want was way we week weekend well went were what whatever when where which
  whichever while who whole why will wish with within without won't wonder wonderful work worth would yeah year yes
  yet you your zero
  一行 利用 花 兜里 来回 最后一天 有一天 点 些 手头 工作 上班 由 千万 别的 孩子 小孩 老人 古老 传统 本地 试试 试 一家
  深度 个人 随便 随意 要求 不少 还得 加 进 进去 那种 一顿饭 饭 我 我们 咱们 你 您 他 她 他们 的 地 得 了 着 著 过
  吗 呢 吧 啊 呀 哦 啦 嘛 哈 嗯 和 与 跟 及 或 或者 还是 以及 还有 还 也 都 就 才 又 再 很 挺 太 更 最 比较
  特别 非常 真 超 好 是 有 在 从 到 去 来 回 往 给 把 被 让 对 向 为 于 以 用 带 陪 想 要 想要 需要 希望 打算
  计划 准备 考虑 喜欢 爱 偏好 感兴趣 兴趣 能 会 可以 可能 应该 必须 一定 务必 不 没 没有 别 不要 不用 但 但是 不过
  而且 并且 然后 另外 此外 其他 其它 所以 如果 的话 这 那 这个 那个 这些 那些 这次 本次 这里 那里 那边 这边 这趟 哪
  哪里 哪儿 哪些 哪个 什么 怎么 怎么样 如何 几 几天 多少 多 少 一些 一下 一点 一起 一个 一次 一趟 一份 一顿 一共 总共
  个 次 趟 份 位 下 上 里 中 内 间 时 时候 时间 期间 左右 大槪 大约 差不多 以内 之内 之间 主要 重点 尤其 顺便 最好
  尽量 比如 包括 等 之类 方面 关于 对了 首先 最后 先 接着 之后 已经 只 只有 请 麻烦 帮 帮忙 你好 您好 拜托 直接 安排
  规划 制定 设计 推荐 建议 生成 做 写 找 选 挑 订 定 看 看看 逛 逛逛 玩 玩玩 游 游玩 游览 参观 体验 感受 打卡 吃
  品尝 尝 尝尝 喝 住 坐 乘 乘坐 搭 待 呆 走 转转 出发 前往 返回 回来 往返 返程 回程 去程 到达 抵达 落地 离开 出行
  出去 出门 旅游 旅行 度假 自由行 之旅 行程 攻略 路线 线路 方案 全程 整个 详细 具体 合适 适合 方便 不错 好玩 好吃 有名
  著名 经典 热门 值得 必去 错过 景点 景区 地方 目的地 出发地 城市 当地 美食 餐厅 餐饮 吃饭 菜 酒店 住宿 房 房间 交通
  方式 节奏 预算 费用 花费 开销 经费 控制 总 共 人 人数 天 天数 日期 行 就行 即可 够 足够 开始 结束 觉得 知道 家庭
  全家 一家人 朋友 同行 假期 放假 休假 早上 上午 中午 下午 晚上 风格 类 式 型 改成 改为 换成 算了 为主 优先 第一次 选择
  过敏 嘅 喺 咗 啲 嘢 我哋 同埋 唔 唔该 冇 食 睇 钟意 返 泡 包 不是 以后 出头 本人 坐标 求 求攻略 钱 无所谓 散心
  散散心 启程 宝子们 冲 一波 闺蜜 留学 连着 假 今年 拟 组织 赴 名 公司 团建 毕业 寝室 为期 同行者 目的 退休 下班 后
  剩下 自己 现在 之前 平均 年龄 总额 啥 有啥 够不够 部门 预计 老家 年假 还剩 剩 纪念日 结婚 一枚 男生 女生 第一站 第二站
  第三站 集合 读书 无感 意思 腻 头 错峰 过关 人员 生日 连假 趁 比起 与其 不如
