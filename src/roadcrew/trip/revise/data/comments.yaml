# How people word a change, as regular expressions over folded text: lower case, simplified, ASCII punctuation.

# The first form that matches a clause, and whose parts make sense, is taken.
# `what` is the thing to change, and `to` what it should become.
forms:
  - [text, '(?P<what>.*?)的?(?P<part>文案|文字|介绍|说明|描述|备注|标题)(?:帮我)?(?:改|换|写)[成为] ?(?:: ?|(?=["“「]))(?P<to>.+)']
  - [text, '(?P<what>.*?)的?(?P<part>标题)(?:帮我)?(?:改|换|写)[成为](?P<to>.+)']
  - [text, '(?:change|set|make) (?:the |this |its )?(?P<part>text|title|description|note|summary)(?: (?:of|for) (?P<what>.+?))?(?: to| say)? ?(?:: ?|(?=["“]))(?P<to>.+)']
  - [plain, '(?:正式|朴实|平实|朴素|简洁|普通|原来)(?:一[点些])?的?(?:风格|语气|文风)|(?:风格|语气|文风|文案).*(?:正式|朴实|平实|朴素)|不要小红书|\b(?:plain|formal|sober|neutral)\b.*\b(?:tone|style|wording|prose)\b|\b(?:tone|style|wording|prose)\b.*\b(?:plain|formal|sober|neutral)']
  - [negated, '(?P<what>.*?)(?:(?<![分特个区类级性告识差辨])别(?!的)|不要|不用|不能|不必|不许|先不|勿)(?:把|给我|帮我)?(?P<to>.*?)(?:(?P<keeps>删除?|取消|去掉|拿掉|替?换|改|动|挪|移)|加)(?!坡|湾|物园|动)']
  - [negated, '\b(?:don.?t|do not|never|no need to|not to)(?: want to| need to)? (?:(?P<keeps>remove|delete|drop|skip|cancel|replace|swap|change|move|touch|shorten)|add|include|lock|make)\b(?P<what>.*)']
  - [allergy, '过敏|\ballerg']
  - [lively, '小红书|活泼|俏皮|种草|网红风|\b(?:lively|livelier|playful|upbeat|xiaohongshu|rednote|little red book|instagram style)\b']
  - [photo, '(?:\b(?:photo|picture|image) (?:of|for) (?P<what>.+?)(?= to | with |$))']
  - [photo, '(?P<what>.*?)的?(?:换[一个张]*)?(?:图片|照片|配图|张图|\b(?:photo|picture|image)\b(?! spot))']
  - [rewrite, '\b(?:rewrite|reword|rephrase)(?: the (?:text|description) (?:of|for))?(?P<what>.*)']
  - [rewrite, '(?P<what>.*?)的?(?:重写|改写|润色|文案|\b(?:text|description|wording|tone)\b)']
  - [unlock, '(?P<what>.*?)(?:解锁|取消锁定|\bunlock\b|\bunpin\b)(?P<to>.*)']
  - [lock, '(?P<what>.*?)(?:锁定|锁住|固定|别动|不要动|不要改|保留|\block\b|\bpin\b|\bkeep\b(?! (?:it |the \w+ )?(?:under|within|below)))(?P<to>.*)']
  - [budget, '预算|总价|总花费|控制在|\bbudget\b|\btotal\b|\b(?:under|within|below)\b']
  - [people, '(?:变成|改成|改为|一共|总共|现在是?)(?P<to>{number})个?[人位]|\b(?:we are|we.re|we will be|we.ll be|make it|now) (?P<to2>{number}) (?:people|of us|adults|travellers|now)']
  - [not_before, '(?:点|:\d\d)(?:以后|之后|后)再?出[门发]|晚一?[点些]出[门发]|睡懒觉|自然醒|起不来|\b(?:no early (?:mornings|starts)|sleep in|later starts?|start (?:the days? )?later|not? (?:start )?before \d)']
  - [home_at, '(?:点半?|:\d\d)再?(?:返程|回去|回家|走)|\b(?:leave|go home|head home|depart) at\b.*\blast day|\b(?:go|head) home at\b']
  - [more_days, '(?:多|再|加|延长|增加)(?:玩|待|住|留|呆)?(?P<to>{number})天|\b(?:add|extend(?: \w+){0,3} by|stay) (?P<to2>{number}|an?|another)(?: more| extra)? days?\b|\b(?P<to3>{number}|an?) (?:more|extra) days?\b|\b(?P<to4>{number}|a) days? longer']
  - [fewer_days, '提前(?P<to4>{number})天(?:回|结束)|(?:少|减少?|缩短)(?:玩|待|住|留|呆)?(?P<to>{number})天|\b(?:cut|shorten(?: \w+){0,3} by) (?P<to2>{number}|a) days?\b|\b(?P<to3>{number}|a) (?:days? (?:shorter|less|fewer)|(?:less|fewer) days?)']
  - [days, '(?:改|换|延长|缩短|缩|调整?|变)[成为到至](?P<to>{number})[天日]|只玩(?P<to2>{number})天|\b(?:make it|change(?: it| the \w+)? to|(?:extend|shorten)(?: it| the \w+)? to|only) (?:an? )?(?P<to3>{number})[ -]days?']
  - [postpone, '(?:行程|出发|整体|全部).*(?:推迟|延后|往后[推挪])(?P<to>{number})(?P<unit>天|周)|\b(?:postpone|delay)(?: \w+){0,3} by (?P<to2>{number}|a) (?P<unit2>day|week)']
  - [start, '出发|动身|日期|\b(?:start|starting|leave on|dates?)\b|行程(?:改|挪|移)|\bmove the trip\b']
  - [relaxed, '少(?:安排|排|去)|\b(?:fewer (?:sights|stops)|one (?:sight|stop) (?:less|fewer))\b|轻松|悠闲|太累|太赶|太满|太紧|慢一?[点些]|慢游|\b(?:relaxed|slower|lighter|lighten|gentler|less (?:busy|packed|rushed|tiring)|easier|too (?:rushed|tiring|busy|packed|full)|leisurely)\b']
  - [packed, '紧凑|特种兵|太松|太闲|多(?:安排|排)(?:一些|几个|点)|\b(?:packed|busier|fuller|faster pace|more sights|too (?:slow|empty))\b']
  - [swap_days, '(?P<what>.+?)[和跟与](?P<to>.+?)(?:互换|对调|交换|调换|换一下)|\b(?:swap|switch|exchange) (?P<what2>.+?) (?:and|with) (?P<to2>.+)']
  - [exchange, '(?P<what>.+?)[和跟与](?P<to>.+?)(?:互换|对调|交换|调换|换一下)|\b(?:swap|switch|exchange) (?P<what2>.+?) and (?P<to2>.+)']
  - [longer, '(?P<what>.*?)(?:多(?:待|玩|逛|留|呆)|延长|久一?[点些]|时间(?:长|不够|太短))(?P<to>.*)']
  - [shorter, '(?P<what>.*?)(?:少(?:待|玩|逛|留|呆)|缩短|短一?[点些]|时间太长)(?P<to>.*)']
  - [longer, '\b(?:longer|more time|more)(?: (?:at|in|for) (?P<what>.+))$|(?P<what2>.*?)\b(?:longer|more time)\b']
  - [shorter, '\b(?:shorter|less time|less)(?: (?:at|in|for) (?P<what>.+))$|(?P<what2>.*?)\b(?:shorter|less time)\b']
  - [length, '(?P<what>.*?)(?:待|玩|逛|留|呆|改成|改为)(?P<to>.+)|\b(?:spend|stay|give) (?P<to2>.+?) (?:at|in|to) (?P<what2>.+)|\bmake (?P<what3>.+?) (?P<to3>\S+ (?:hours?|min\w*))']
  - [move, '(?P<what>.*?)(?:挪|移动?|改|换|调整?|放|安排|提前|推迟)[到至在成为](?P<to>.+)']
  - [move, '\b(?:move|shift|put|reschedule|change) (?P<what>.*?) ?\b(?:to|on|at|in) (?P<to>.+)']
  - [move, '\b(?:do|see|visit) (?P<what>.+?) (?:first thing )?(?:in|on|at) (?P<to>.+)']
  - [replace, '(?P<what>.*?)(?:替换|更换|换|改)(?:成|为|作|到|去|吃|住|坐|乘)(?P<to>.+)']
  - [replace, '(?P<what>.*?)(?:替换|更换|换)(?:掉|一下)?(?P<to>.*)']
  - [replace, '\b(?:replace|swap|change|switch) (?P<what>.*?) ?\b(?:with|for|to|by) (?P<to>.+)']
  - [replace, '(?P<to>.+?) instead(?: of (?P<what>.+))?']
  - [replace, '\b(?:replace|swap|change)\b(?P<what>.*)|(?P<to>.*\b(?:another|different|cheaper|nicer|better|something else|somewhere else)\b.*)']
  - [replace, '(?P<what>.*?)(?P<to>太贵|便宜|高档|好一点|too expensive|too pricey)']
  - [replace, '(?P<what>.+?)(?:没意思|没兴趣|不好玩|不感兴趣|(?:is|looks|sounds) (?:boring|dull))']
  - [remove, '(?P<what>.*?)(?:删除|删掉|删了|删去|去掉|拿掉|取消|不想去|不去|不要|不想吃|不吃|不喜欢|跳过)(?P<to>.*)']
  - [remove, '\b(?:remove|delete|drop|skip|cancel|take out|get rid of|no more|no|(?:don.t|do not) (?:like|want)(?: to (?:see|visit|go to|eat))?)\b(?P<what>.*)']
  - [add, '(?P<what>.*?)(?:加上|加入|加进|添加|增加|再加|加|还想去|想去|要去|想看|想逛|想吃|要吃|吃|想住|安排)(?P<to>.+)']
  - [add, '(?P<what>.*?)\b(?:add|include|visit|see|go to|eat|want|like|try)\b(?P<to>.+)']

# These come first when a mark caught only a photo.
photo_forms:
  - [photo, '换|删|去掉|http|\b(?:another|different|change|replace|remove)\b']

removing: '删|去掉|不要|\b(?:remove|delete|no)\b'
eating: '吃|\beat\b'
any_sight: '景点|\bsight'
definite: '这个|那个|\b(?:the|this|that)\b'
up_to: '[到至]|\bto\b'
raised_by: '(?:增加|提高|加|(?<!最)多)(?![到至])|\b(?:raise|increase|up)\b.* by '
lowered_by: '(?:减少|降低|减|少)(?![少低]?[到至])|\b(?:cut|lower|reduce)\b.* by '
near: '(?:到|在|住)?(?P<to>.+?)(?:附近|旁边|周边|那边)|(?:靠近|\b(?:near|nearer|close|closer)(?: to)? )(?P<to2>.+)'
number: '\d+(?:\.\d+)?|[一二两三四五六七八九十]+|\b(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)\b'
clause_end: '[;。\n!?]|,(?!\d)|\.(?= |$)|然后|另外|\b(?:and )?then\b|\band(?= (?:also )?(?:add|remove|drop|move|lock|replace|swap|make|change|skip)\b)'
quoted: '"[^"]*"|“[^”]*”|「[^」]*」|https?://\S+|@ ?-?[\d.]+ ?, ?-?[\d.]+|(?:改成|改为|写成|\bto) ?: ?.+'
insist: '我?坚持(?:要?去)?|自己的地点|作为自定义地点|\bi insist(?: on)?\b|\banyway\b|\bas my own(?: entry| place)?\b'

# Words around a name that are no part of it.
before_a_name: '请|麻烦|帮我|帮忙|给我|我们|我|想|把|将|在|的|这个|那个|这里|这家|这段|这些|再|也|一?[个家处顿下](?=..)|别的|其他的?|\b(?:please|can we|can you|could you|i.d|i would|i|we|want|to|the|this|that|it|these|them|a|an|some|at|make|also|let.s|have|stay|see|visit|go|eat)\b|[ :"“「]'
after_a_name: '帮我|帮忙|给我|就|都|也|的|吧|了|啊|呢|一下|吗|可以|能不能|能|想|\b(?:please|instead|too|as well|in|is|out|to the (?:plan|trip))\b|[ :"”」]'
# What is left of "a cheaper hotel" or 另一家餐厅 once it is understood.
generic: '一?[个家处顿]|别的|其他|另一?|地方|景点|餐厅|餐馆|饭店|馆子|酒店|住宿|[的点些菜馆店带有]|一[点些]|最好是?|\b(?:ideally|preferably|maybe|another|different|other|something|somewhere|else|one|place|sight|restaurant|food|hotel|with|an?|the|more|for|lunch|dinner|i|want|like|find|get|pick|choose|give|me|us|please)s?\b|\W'
cheaper: '太贵|便宜|实惠|省钱|\bcheaper\b|\bless expensive\b|too (?:expensive|pricey)'
dearer: '高档|豪华|贵一?[点些]|好一?[点些]|更好|\b(?:nicer|better|fancier|upscale|luxurious)\b'
pointing: '^(?:[红橙黄绿蓝紫粉黑灰]色?|部分|标记|圈[出起中]?来?|框[出起中]?来?|划线|选中|[的这那个里些处]|地方|景点|\b(?:the|this|that|it|these|them|one|stop|part|marked|circled|highlighted|selected|circle|box|mark|in|red|orange|yellow|green|blue|purple|pink|black|grey)\b|\W)*$'

day: '第(?P<n>{number})[天日]|\bday ?(?P<n2>{number})|\b(?:the )?(?P<ordinal>first|second|third|fourth|fifth|sixth|seventh|last) day|(?P<last>最后一天)|(?:周|星期)(?P<weekday>[一二三四五六日天])|\b(?P<weekday2>mon|tues|wednes|thurs|fri|satur|sun)day\b|(?:\d+月)?(?P<date>\d+)[号日]'
ordinals: [first, second, third, fourth, fifth, sixth, seventh]
weekdays: [一 mon, 二 tues, 三 wednes, 四 thurs, 五 fri, 六 satur, 日 天 sun]
time: '(?P<pm>下午|傍晚|晚上)?(?:上午|早上|中午)?(?P<hour>{number})(?::(?P<minute>\d\d)|点(?:(?P<half>半)|(?P<minute2>\d\d?)分?)?|(?= ?[ap]m\b))(?: ?(?:am|(?P<pm2>pm))\b)?'
parts_of_day:
  '上午|早上|早晨|\bmorning\b': "09:00"
  '中午|\bnoon\b|\bmidday\b': "12:00"
  '下午|\bafternoon\b': "14:30"
  '傍晚|晚上|\bevening\b|\bnight\b(?! \w)': "19:00"
duration: '(?P<n>{number}|半|\bhalf an|\ban?\b) ?个?(?P<half>半)?(?:(?P<hours>小时|钟头|h\b|hours?\b|hrs?\b)|分钟|min(?:ute)?s?\b)'
roles:
  lunch: '午餐|午饭|中饭|\blunch\b'
  dinner: '晚餐|晚饭|\bdinner\b|\bsupper\b'
  meal: '餐厅|餐馆|\brestaurant\b|\bmeal\b'
  hotel: '酒店|住宿|宾馆|\bhotel\b|\baccommodation\b'
  home: '返程|回程|\b(?:return|way home|(?:train|flight|journey) (?:home|back))\b'
  out: '去程|\boutbound\b|\bway there\b'
