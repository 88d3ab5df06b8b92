# How people word a change, as regular expressions over folded text: lower case, simplified, ASCII punctuation.

# The first form that matches a clause, and whose parts make sense, is taken.
# `what` is the thing to change, and `to` what it should become.
forms:
  - [text, '(?P<what>.*?)的?(?P<part>文案|文字|介绍|说明|描述|备注|标题)(?:帮我)?(?:改|换|写)[成为] ?(?:: ?|(?=["“「]))(?P<to>.+)']
  - [text, '(?P<what>.*?)的?(?P<part>标题)(?:帮我)?(?:改|换|写)[成为](?P<to>.+)']
  - [text, '(?:change|set|make) (?:the |this |its )?(?P<part>text|title|description|note|summary)(?: (?:of|for) (?P<what>.+?))?(?: to| say)? ?(?:: ?|(?=["“]))(?P<to>.+)']
  - [text, '\b(?P<part>call|name) (?:it|the trip|the plan) (?P<to>["“].+)']
  - [plain, '(?:正式|朴实|平实|朴素|简洁|普通|原来)(?:一[点些])?的?(?:风格|语气|文风)|(?:风格|语气|文风|文案).*(?:正式|朴实|平实|朴素)|不要太?(?:小红书|活泼|俏皮)|\b(?:less|not so|too) (?:lively|playful)|\b(?:plain|formal|sober|neutral)\b.*\b(?:tone|style|wording|prose)\b|\b(?:tone|style|wording|prose)\b.*\b(?:plain|formal|sober|neutral)']
  - [keep_free, '(?:不要|不用|别|不)再?安?排(?:景点|活动|行程|东西)?了?$|空出来|留空|空着|自由活动|\b(?:leave|keep)\b.*\b(?:free|open|empty)$|\bfree (?:morning|afternoon|evening)|\b(?:morning|afternoon|evening|day) off\b|\bnothing (?:in|on|after|before)\b|\b(?:remove|clear|drop) everything\b']
  - [price_cap, '(?P<what>酒店|住宿|每晚|一晚|[午晚][餐饭]|\b(?:hotel|room|lunch|dinner)\b)(?:的?预算\D{0,3}?|.{0,20}?(?:[不别]要?超过|控制在|最多|低于|\b(?:under|below|within|at most|no more than|less than) )|\D{0,4}?(?=\d+[元块]?以[内下]))(?P<to>[$€£¥]?\d[\d,.]*(?: ?(?:[日美欧港]?[元块]|dollars|euros|yuan|yen))?)|(?P<to2>\d+[元块]?)以[内下]的?(?P<what2>酒店|住宿)']
  - [negated, '(?P<what>.*?)(?:(?<![分特个区类级性告识差辨])别(?!的)|(?<!要)不要|不用|(?<!能)不能|不必|不许|先不|勿)(?:把|给我|帮我)?(?P<to>.*?)(?:(?P<keeps>删除?|取消|去掉|拿掉|替?换|改|动|挪|移)|加|锁|固定)(?!坡|湾|物园|动)']
  - [negated, '\b(?:don.?t|do not|never|no need to|not to)(?: want to| need to)? (?:(?P<keeps>remove|delete|drop|skip|cancel|replace|swap|change|move|touch|shorten)|add|include|lock|make)\b(?P<what>.*)']
  - [travel, '.']
  - [diet, '^(?:我.{0,3}?|大家|全程|都|只|要|得|能)*(?:吃素食?|是素食者|不吃[肉荤]|(?P<halal>[只都]能?吃清真菜?|是穆斯林))的?$|\b(?:i.m|am|we.re|is|are) (?:all |both |a )?(?:vegetarian|vegan|(?P<halal2>muslim))s?$|\b(?:only eat|eat only) (?:vegetarian|(?P<halal3>halal))|^(?:vegetarian|(?P<halal4>halal)) (?:meals |food )?only|^no meat$|\b(?:don.t|do not) eat meat']
  - [allergy, '过敏|\ballerg']
  - [lively, '小红书|活泼|俏皮|种草|网红风|\b(?:lively|livelier|playful|upbeat|xiaohongshu|rednote|little red book|instagram style|fun to read)\b']
  - [photo, '(?:\b(?:photo|picture|image) (?:of|for) (?P<what>.+?)(?= to | with |$))']
  - [photo, '(?P<what>.*?)的?(?:换[一个张]*)?(?:图片|照片|配图|张图|\b(?:photo|picture|image)\b(?! spot))']
  - [rewrite, '\b(?:rewrite|reword|rephrase)(?: the (?:text|description) (?:of|for))?(?P<what>.*)']
  - [rewrite, '(?P<what>.*?)的?(?:重写|改写|润色|文案|写得?(?:短|长|详细|简)|\b(?:text|description|wording|tone)\b)']
  - [unlock, '(?P<what>.*?)(?:解锁|取消锁定|\bunlock\b|\bunpin\b)(?P<to>.*)']
  - [lock, '(?P<what>.*?)(?:锁定|锁住|固定|别动|不要动|不要改|保留|\block\b|\bpin\b|\bkeep\b(?! (?:it |the \w+ )?(?:under|within|below)))(?P<to>.*)']
  - [must, '(?P<what>.*?)(?<!不)(?:一定要去|必须要?去|必去)(?P<to>.*)|\b(?:must|have to) (?:see|visit|go to) (?P<to2>.+)']
  - [budget, '预算|总价|总花费|控制在|\bbudget\b|\btotal\b|\b(?:under|within|below)\b']
  - [people, '(?:变成|改成|改为|一共|总共|现在是?|我们是?)(?P<to>{number})个?[人位]|\b(?:we are|we.re|we will be|we.ll be|make it|now) (?P<to2>{number}) (?:people|of us|adults|travellers|now)']
  - [not_before, '(?:点|:\d\d)(?:(?:以后|之后|后)再?出[门发]|再?出门)|晚一?[点些]出[门发]|睡懒觉|自然醒|起不来|\b(?:start|set out|set off)(?: on)? (?:day ?\d+|the \w+ day|\w+day) (?:at|after|later)|\b(?:no early (?:mornings|starts)|sleep in|later starts?|start (?:the days? )?later|not? (?:start )?before \d)']
  - [back_by, '回到?酒店|\bback (?:(?:at|to|in) the hotel )?(?:by|before)\b']
  - [home_at, '(?:点半?|:\d\d)再?(?:返程|回去|回家|走)|\b(?:leave|go home|head home|depart) at\b.*\blast day|\b(?:go|head) home at\b']
  - [more_days, '(?:晚|推迟)(?P<to5>{number})天(?:回|返)|(?:多|再|加|延长|增加)(?:玩|待|住|留|呆)?(?P<to>{number})[天晚]|\b(?:add|extend(?: \w+){0,3} by|stay) (?P<to2>{number}|an?|another)(?: more| extra)? (?:day|night)s?\b|\b(?P<to3>{number}|an?) (?:more|extra) (?:day|night)s?\b|\b(?P<to4>{number}|a) days? longer']
  - [fewer_days, '提前(?P<to4>{number})天(?:回|结束)|(?:少|减少?|缩短)(?:玩|待|住|留|呆)?(?P<to>{number})天|\b(?:cut|shorten(?: \w+){0,3} by) (?P<to2>{number}|a) days?\b|\b(?P<to3>{number}|a) (?:days? (?:shorter|less|fewer)|(?:less|fewer) days?)']
  - [days, '(?:改|换|延长|缩短|缩|调整?|变)[成为到至](?P<to>{number})(?:天|日游)|只玩(?P<to2>{number})天|\b(?:make it|change(?: it| the \w+)? to|(?:extend|shorten)(?: it| the \w+)? to|only) (?:an? )?(?P<to3>{number})[ -]days?']
  - [postpone, '(?P<what>.*?)(?:推迟|延后|往后[推挪]|晚|提前|早)(?P<to>{number})个?(?P<unit>天|周|星期)']
  - [postpone, '\b(?:postpone|delay)(?P<what>.*?) by (?P<to>{number}|a) (?P<unit>day|week)|(?P<what2>.*?)\b(?P<to2>{number}|a) (?P<unit2>day|week)s? (?:later|earlier)']
  - [start, '出发|动身|日期|\b(?:start|starting|leave on|dates?)\b|行程(?:改|挪|移)|\bmove the trip\b|\d[日号]?[到至-](?:\d+月)?\d+[日号]']
  - [not_tiring, '(?:不要|别)\w{0,3}(?:太|那么|这么)(?:累|赶|满|紧)|\bnot (?:so|too) (?:rushed|tiring|busy|packed|full)\b']
  - [relaxed, '少(?:安排|排|去)|\b(?:fewer (?:sights|stops)|one (?:sight|stop) (?:less|fewer))\b|轻松|悠闲|太累|太赶|太满|太紧|慢一?[点些]|慢游|\b(?:relaxed|(?:day \d+|day) shorter|slow down|slower|lighter|lighten|gentler|less (?:busy|packed|rushed|tiring)|easier|too (?:rushed|tiring|busy|packed|full)|leisurely)\b']
  - [packed, '紧凑|特种兵|太松|太闲|多(?:安排|排)(?:一些|几个|一?点)|\b(?:packed|pack more|busier|fuller|faster pace|more sights|too (?:slow|empty))\b']
  - [swap_days, '(?P<what>.+?)[和跟与](?P<to>.+?)(?:互换|对调|交换|调换|换一下)|\b(?:swap|switch|exchange) (?P<what2>.+?) (?:and|with) (?P<to2>.+)']
  - [exchange, '(?P<what>.+?)[和跟与](?P<to>.+?)(?:互换|对调|交换|调换|换一下)|\b(?:swap|switch|exchange) (?P<what2>.+?) and (?P<to2>.+)']
  - [exchange_chosen, '互换|对调|交换|调换|\b(?:swap|switch|exchange)(?: (?:these|them|those|the two|two|round|around))*$']
  - [before, '先(?:去|逛|看)?(?P<what>.+?)再(?:去|逛|看)?(?P<to>.+)|(?P<what2>.*?)(?:挪|移|放|排|调|改)[到在](?P<to2>.+?)之?前面?$|\b(?:put|move|do|see|visit) (?P<what3>.*?) ?(?:to )?\bbefore (?P<to3>.+)']
  - [after, '(?P<what>.*?)(?:挪|移|放|排|调|改)[到在](?P<to>.+?)之?后面?$|\b(?:put|move|do|see|visit) (?P<what2>.*?) ?(?:to )?\bafter (?P<to2>.+)']
  - [shift, '(?:早|晚|提前|推迟|延后|往[前后][推挪]?)(?:一?[点些]|(?:{number}|半)个?半?(?:小时|钟头|分钟))|\b(?:earlier|later|delay)\b|\bpush\b.*\bback\b|\bbring\b.*\bforward\b']
  - [length, '(?P<what>.*?)(?P<to>(?:{number}|半)个?半?(?:小时|钟头|分钟))就?(?:够|可以|行)|(?P<to2>.+?) (?:is|are|will be) (?:enough|plenty)(?: (?:for|at) (?P<what2>.+))?']
  - [longer, '\b(?:extend|lengthen) (?P<what>.*?) ?(?P<to>\b(?:by|to) .+)?$']
  - [shorter, '\bshorten (?P<what>.*?) ?(?P<to>\b(?:by|to) .+)?$']
  - [longer, '(?P<what>.*?)(?:多(?:待|玩|逛|留|呆)|延长|久一?[点些]|时间(?:长|不够|太短))(?P<to>.*)']
  - [shorter, '(?P<what>.*?)(?:少(?:待|玩|逛|留|呆)|缩短|短一?[点些]|时间太长)(?P<to>.*)']
  - [shorter, '(?P<what>.*?)\btoo long$']
  - [longer, '\b(?:longer|more time|more)(?: (?:at|in|for) (?P<what>.+))$|(?P<what2>.*?)\b(?:longer|more time)\b']
  - [shorter, '\b(?:shorter|less time|less)(?: (?:at|in|for) (?P<what>.+))$|(?P<what2>.*?)\b(?:shorter|less time)\b']
  - [length, '(?P<what>.*?)(?:待|玩|逛|留|呆|改成|改为)(?P<to>.+)|\b(?:spend|stay|give) (?P<to2>.+?) (?:at|in|to) (?P<what2>.+)|\bmake (?P<what3>.+?) (?P<to3>\S+ (?:hours?|min\w*))']
  - [move, '(?P<what>.*?)(?:挪|移动?|改|换|调整?|放|安排|提前|推迟)[到至在成为](?P<to>.+)']
  - [move, '\b(?:move|shift|put|reschedule|change) (?P<what>.*?) ?\bto (?P<to>.+)']
  - [move, '\b(?:move|shift|put|reschedule) (?P<what>.*?) ?\b(?:on|at|in) (?P<to>.+)']
  - [move, '(?P<what>.+?)(?P<to>(?:第.天|周.)(?:[上下]午|晚上)?|[上下]午|晚上)再?去吧?$']
  - [move, '\b(?:do|see|visit) (?P<what>.+?) (?:first thing )?(?:in|on|at) (?P<to>.+)']
  - [replace, '\bmove (?P<what>.*?hotel) (?P<to>(?:near|close).+)']
  - [replace, '用(?P<to>.+?)来?(?:代替|替代|替换|换)掉?(?P<what>.+)|\brather (?P<to2>.+?) than (?P<what2>.+)']
  - [replace, '(?P<what>.*?)(?:替换|更换|换|改)(?:成|为|作|到|去|吃|住|坐|乘)(?P<to>.+)']
  - [replace, '(?P<what>.*?)(?:替换|更换|换)(?:掉|一下)?(?P<to>.*)']
  - [replace, '\b(?:replace|swap|change|switch) (?P<what>.*?) ?\b(?:with|for|to|by) (?P<to>.+)']
  - [replace, '(?P<to>.+?) instead(?: of (?P<what>.+))?']
  - [replace, '\b(?:replace|swap|change)\b(?P<what>.*)|(?P<to>.*\b(?:another|different|cheaper|nicer|better|something else|somewhere else)\b.*)']
  - [replace, '(?P<what>.*?)(?P<to>太贵|便宜|高档|好一点|too expensive|too pricey)']
  - [replace, '(?P<what>.+?)(?:没意思|没兴趣|不好玩|不感兴趣|(?:is|looks|sounds) (?:boring|dull))']
  - [seen, '(?<![没未])(?:去|看|逛|吃)过|(?<!never )(?<!not )(?<!n.t )\b(?:already (?:been|seen|visited)|(?:been|seen|visited)\b.*\b(?:already|before)$)|^not (?:this|that)(?: one)?$']
  - [replace, '^(?:我们?)?想?住(?P<to>.*(?:酒店|附近|旁边).*)']
  - [remove, '(?P<what>.*?)(?:删除|删掉|删了|删去|去掉|拿掉|取消|不想去|不是很想去|不去|别去|(?<!要)不要|不想吃|不吃|不喜欢|跳过)(?P<to>.*)']
  - [remove, '\b(?:remove|delete|drop|skip|cancel|take out|get rid of|no more|no(?! need)|(?:don.t|do not) (?:like|want)(?: to (?:see|visit|go to|eat))?)\b(?P<what>.*)']
  - [add, '(?P<what>.*?)(?:加上|加入|加进|添加|增加|再加|加|还想去|想去|要去|想看|想逛|想吃|要吃|吃|想住|安排)(?P<to>.+)']
  - [add, '(?P<what>.*?)\b(?:add|include|(?:fit|squeeze) in|visit|see|go to|eat|want|like|try)\b(?P<to>.+)']
  - [replace, '^(?P<to>an? .*\bhotel\b.*)|(?P<to2>.+) for (?P<what>(?:lunch|dinner)\b.*)']
  - [start, '^[改换挪][到成为]\d+月']

# A clause that matches one of these gives that edit or none: a later form would read it as its opposite.
final_forms: [negated, remove]
# A clause that denies something is read only by the forms that know what a denial means.
denial: '(?<!要)不要|不用|不必|不需要|(?<![分特个区类级性告识差辨])别(?![的墅])|\b(?:not|don.t|no need|never)\b'
denial_forms: [text, plain, keep_free, price_cap, negated, travel, diet, allergy, photo, lock, budget, not_before, not_tiring, seen, remove]
degree: '(?:太|那么|这么)[早晚久长短远贵]|[早晚]一?[点些]'
condition: &condition '(?:如果|要是|万一|假如)(?!可以|可能|方便|能|有时间|来得及|行)|\bif (?!possible|you can|we can|there.{1,3}s (?:time|room)|it fits)|\b(?:in case|unless)\b'

# What to say of a comment that gave no edit. The keys are those of phrases.yaml.
unread:
  conditional: *condition
  wants_undo: '撤销|撤回|改回去|上一版|\b(?:undo|revert|previous version)\b'
  wants_other_city: '从.+出发|\b(?:start|leave|leaving) from\b|\b(?:another|different) city\b'
  wants_cheaper: '太贵|便宜|省[点些]?钱|\bcheaper\b|too (?:expensive|pricey)'
  wants_party: '带上|也[要想]?[来去]|加一?个?人|\b(?:coming|joining)\b'
  not_in_plan: '删|去掉|不想?去|\b(?:remove|delete|drop|skip|don.t want)\b'
  only_praise: '^(?:[挺很真]?(?:好|不错|棒)的?|可以|谢谢|就这样吧?|\b(?:looks?|great|good|perfect|fine|ok(?:ay)?|thanks|thank you)\b|\W)+$'
  only_a_question: '几点|多少|多久|怎么|为什么|值得|^(?:is|are|what|when|why|how|where|does)\b'

# These come first when a mark caught only a photo.
photo_forms:
  - [photo, '换|删|去掉|http|\b(?:another|different|change|replace|remove)\b']

modes:
  train: '高铁|动车|火车|卧铺|\b(?:(?:bullet|night|high.speed) )?trains?\b|\brail\b'
  flight: '飞机|航班|飞|\b(?:fly(?:ing)?|flights?|planes?|air)\b'
  coach: '大巴|长途汽?车|\bcoach\b|\bbus(?= (?:home|back|there))'
  car: '自驾|开车|\b(?:driv(?:e|ing)|car)\b'
  ferry: '轮渡|渡轮|\bferry\b'
  taxi: '打车|打的|出租车|\b(?:taxis?|cabs?)\b'
  transit: '地铁|公交车?|公共交通|\b(?:metro|subway|bus(?:es)?|public trans\w+)\b'
  walk: '走[点些]?路|步行|\bwalk(?:ing)?\b'
# All that a clause about the way to travel may hold besides.
travel_words: '往返|来回|全程|市内|交通|尽量|还是|时候|[去回返]程|[回过]去|回[来家]|[坐乘搭改换成为要用太多去回的不别少想]|\b(?:take|use|get|go|travel|come|by|change|switch|replace|make|with|for|to|the|an?|we|i|let.s|can|could|would|like|want|prefer|rather|than|instead|of|only|both ways|way|there|home|back|return|outbound|journey|no|not|don.t|do|avoid|less|fewer|too much|please)\b|.(?:d|ll)\b|\W'
supplanted: '(?:\b(?:instead of|rather than|than)\b.*)|^.*?(?:[换改][成为]|\b(?:change|switch|replace)\b.*\b(?:to|with|for)\b)'
against: '(?<!能)不|别|少|太多|\b(?:no|not|don.t|avoid|less|fewer|too much)\b'
homeward: '回[程去来家]|返程|回$|\b(?:home|back|return)\b'
outward: '去程|过去|(?<!回)去|\b(?:there|outbound)\b'
earlier: '早|提前|往前|\b(?:earlier|forward)\b'
shifting: '[早晚](?![上餐饭晨])|提前|推迟|延后|往[前后][推挪]?|一?[点些]儿?|开始|[去吃]$|\b(?:earlier|later|delay|push|back(?= |$)(?<!train back)|bring|forward|move|start|take|by|a (?:bit|little))\b'
the_trip: '行程|出发|整体|全部|\b(?:trip|start|leave|go|everything)\b'
from_today: '[下这本明后]|\b(?:next|this|coming)\b'
again: '还想|再去|\b(?:again|still)\b'
title: '标题|\b(?:title|call|name)\b'
negation: '(?<![能可])不|没|\b(?:not|never|don.t)\b'
removing: '删|去掉|不要|\b(?:remove|delete|no)\b'
whole_day: '(?:的|安排|行程|整天|\b(?:anything|everything|all|of|on|as|it|is)\b|\W)*$'
staying: '住|\b(?:stay|sleep|room)\b'
eating: '吃|\beat\b'
any_sight: '景点|\bsight'
definite: '这个|那个|\b(?:the|this|that)\b'
until: '前|\b(?:before|until)\b'
up_to: '[到至]|\bto\b'
raised_by: '(?:增加|提高|加|(?<!最)多)(?![到至])|\b(?:raise|increase|up)\b.* by '
lowered_by: '(?:减少|降低|减|少)(?![少低]?[到至])|\b(?:cut|lower|reduce)\b.* by '
near: '离(?P<to3>.+?)更?近|(?:到|在|住)?(?P<to>.+?)(?:附近|旁边|周边|那边)|(?:靠近|\b(?:near|nearer|close|closer)(?: to)? )(?P<to2>.+)'
number: '\d+(?:\.\d+)?|[一二两三四五六七八九十]+|\b(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)\b'
clause_end: '[;。\n!?]|,(?!\d)|\.(?= |$)|然后|另外|但是|\bbut\b(?<!everything but)(?<!all but)|(?:其[他余它]的?|别的)都?(?:不要?[动变改]|别动|保持不变)|\b(?:and )?(?:keep|leave) (?:the rest|everything else)(?: as it is| alone| the same)?|\b(?:and )?then\b|\band(?= (?:also )?(?:add|remove|drop|move|lock|replace|swap|make|change|skip)\b)'
quoted: '"[^"]*"|“[^”]*”|「[^」]*」|https?://\S+|@ ?-?[\d.]+ ?, ?-?[\d.]+|(?:改成|改为|写成|\bto) ?: ?.+'
insist: '我?坚持(?:要?去)?|自己的地点|作为自定义地点|\bi insist(?: on)?\b|\banyway\b|\bas my own(?: entry| place)?\b'

# Words around a name that are no part of it.
before_a_name: '请|安排|能不能|可不可以|要不要|麻烦|帮我|帮忙|给我|我们|我|想|把|将|在|的|这个|那个|这里|这家|这段|这些|再|也|一?[个家处顿下](?=..)|别的|其他的?|\b(?:please|can we|can you|could you|i.d|i would|i|we|want|to|the|this|that|it|these|them|a|an|some|at|make|also|let.s|have|stay|see|visit|go|eat)\b|[ :"“「]'
after_a_name: '帮我|帮忙|给我|就|都|也|的|吧|了|啊|呢|一下|吗|可以|能不能|能|想|\b(?:please|instead|too|as well|in|is|out|to the (?:plan|trip))\b|[ :"”」]'
# What is left of "a cheaper hotel" or 另一家餐厅 once it is understood.
generic: '一?[个家处顿]|别的|其他|另一?|地方|景点|餐厅|餐馆|饭店|馆子|酒店|住宿|[的点些菜馆店带有]|一[点些]|最好是?|\b(?:ideally|preferably|maybe|another|different|other|something|somewhere|else|one|on|place|sight|restaurant|food|hotel|with|an?|the|more|for|lunch|dinner|i|want|like|find|get|pick|choose|give|me|us|please)s?\b|\W'
cheaper: '太贵|便宜|实惠|省钱|\bcheaper\b|\bless expensive\b|too (?:expensive|pricey)'
dearer: '高档|豪华|贵一?[点些]|好一?[点些]|更好|\b(?:nicer|better|fancier|upscale|luxurious)\b'
pointing: '^(?:[红橙黄绿蓝紫粉黑灰]色?|部分|标记|圈[出起中]?来?|框[出起中]?来?|划线|选中|[的这那个里些处]|地方|景点|\b(?:the|this|that|it|these|them|one|stop|part|marked|circled|highlighted|selected|circle|box|mark|in|red|orange|yellow|green|blue|purple|pink|black|grey)\b|\W)*$'

day: '第(?P<n>{number})[天日]|\bday ?(?P<n2>{number})|\b(?:the )?(?P<ordinal>first|second|third|fourth|fifth|sixth|seventh|last) (?:day|(?=morning|afternoon|evening|night))|(?P<last>最后一天)|(?:周|星期)(?P<weekday>[一二三四五六日天])|\b(?P<weekday2>mon|tues|wednes|thurs|fri|satur|sun)day\b|(?:(?P<month>\d+)月)?(?P<date>\d+)[号日]|\b(?P<month2>jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|tember|ober|ember)? (?P<date2>\d+)(?:st|nd|rd|th)?\b|\bthe (?P<date3>\d+)(?:st|nd|rd|th)\b(?! stop| sight)'
months: [jan, feb, mar, apr, may, jun, jul, aug, sep, oct, nov, dec]
nth_stop: '(?:第(?P<n>{number})|(?P<last>最后一))(?:站|个(?:景点|地方))|\b(?P<ordinal>first|second|third|fourth|fifth|sixth|last) (?:stop|sight)\b'
ordinals: [first, second, third, fourth, fifth, sixth, seventh]
weekdays: [一 mon, 二 tues, 三 wednes, 四 thurs, 五 fri, 六 satur, 日 天 sun]
# 一点 is mostly "a bit".
time: '(?P<pm>下午|傍晚|晚上)?(?:上午|早上|中午)?(?!(?<![午到至在十])一点(?!半|钟))(?P<hour>{number})(?::(?P<minute>\d\d)|点(?:(?P<half>半)|(?P<minute2>\d\d?)分?)?|(?= ?[ap]m\b)|(?:(?<=at \d)|(?<=at \d\d))$)(?: ?(?:am|(?P<pm2>pm))\b)?'
parts_of_day:
  '上午|早上|早晨|\bmorning\b': "09:00"
  '中午|\bnoon\b|\bmidday\b': "12:00"
  '下午|\bafternoon\b': "14:30"
  '傍晚|晚上|\bevening\b|\bnight\b(?! \w)': "19:00"
hours_of: {"09:00": ["00:00", "12:00"], "12:00": ["11:30", "14:00"], "14:30": ["13:00", "17:30"], "19:00": ["18:30", "24:00"]}
duration: '(?P<n>{number}|半|\bhalf an|\ban?\b) ?个?(?P<half>半)?(?:(?P<hours>小时|钟头|h\b|hours?\b|hrs?\b)|分钟|min(?:ute)?s?\b)'
roles:
  lunch: '午餐|午饭|中饭|\blunch\b'
  dinner: '晚餐|晚饭|\bdinner\b|\bsupper\b'
  meal: '餐厅|餐馆|\brestaurant\b|\bmeal\b'
  hotel: '酒店|住宿|宾馆|\bhotel\b|\baccommodation\b'
  home: '返程|回程|\b(?:return|way home|(?:train|flight|journey) (?:home|back)|(?:fly|go|head) home)\b'
  out: '去程|\boutbound\b|\bway there\b'
