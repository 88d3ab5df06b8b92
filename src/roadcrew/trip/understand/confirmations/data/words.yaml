# Regular expressions, matched without regard to case.
modes:
  flight: '\b(flights?|flug\w*|vol|vuelo|volo|airlines?)\b|航班|飞机|✈'
  train: '\b(trains?|rail\w*|zug|hbf|bahn|gare|tren[o]?)\b|列车|火车|高铁|动车'
  coach: '\b(coach|bus|flixbus)\b|大巴|客车'
  ferry: '\b(ferry|fähre)\b|轮渡|船票'
# How a calendar names a journey, and a stay.
routes:
  - '(?P<origin>[^:：]+?)\s*(?:-+>|→|➞|➔|⇒|✈)\s*(?P<destination>.+)'
  - '\b(?:from|von)\s+(?P<origin>.+?)\s+(?:to|nach)\s+(?P<destination>.+)'
  - '从(?P<origin>.+?)(?:到|至|飞往?)(?P<destination>.+)'
  - '^(?:flight|train|flug|zug) (?:to|nach)\s+(?P<destination>.+)'
  - '(?P<origin>[^:：]+?)(?:\s+(?:to|-|–)\s+|[-—–至])(?P<destination>.+)'
departing_from: '^(from|von)\s+'
staying_at: '^(stay at|stay:|hotel:|check-in:|入住[:：]?)\s*'
lodging: '\b(hotel|hostel|inn|ryokan|guesthouse|airbnb|apartment)\b|酒店|宾馆|民宿|客栈|饭店'

# 12306: its text messages, and the line that its mail has for each passenger.
railway:
  - '(?P<month>\d\d?)月(?P<day>\d\d?)日(?P<number>[A-Z]{0,2}\d{1,4})次[^。]{0,40}?(?P<origin>[\u4e00-\u9fff]{2,9}?)(?P<time>\d\d?[:：]\d\d)开(?:[,，](?P<destination>[\u4e00-\u9fff]{2,9}站)[。,，])?'
  - '(?P<year>20\d\d)年(?P<month>\d\d?)月(?P<day>\d\d?)日(?P<time>\d\d?[:：]\d\d)开[,，](?P<origin>[\u4e00-\u9fff]{2,9})[-—–]+(?P<destination>[\u4e00-\u9fff]{2,9})[,，](?P<number>[A-Z]?\d{1,4})次(?:[^。]{0,60}?票价(?P<price>\d{1,5}(?:\.\d+)?)元)?'
railway_message: '【(?:铁路12306|12306|铁路客服)】'
railway_cancelled: '已退票?|退票成功|办理了?退票|停运|已取消|兑现失败'

# What follows one of these is private.
reference: '\b(?:(?:booking|reservation|confirmation|order|ticket|itinerary|flyer|passport) (?:reference|ref|number|no|code|id)|confirmation|pnr|ref|pin|locator|buchungs(?:code|nummer|referenz))\b|订单号?|确认号|预订号|票号|身份证号?|证件号码?|护照号?'
person: '\b(?:(?:passenger|guest|travell?er)s?(?: name)? ?:|(?:first|last) name|name ?:|dear\b|mrs?\b\.?)|(?:乘客|旅客|乘机人|乘车人|入住人|联系人|姓名)[:：]|尊敬的'
# They tell the traveller's own paragraphs from a confirmation that is pasted between them.
first_person: '\b(i|we|my|our|us|plan)\b|我|帮|规划|安排'
second_person: '\b(you|your)\b|您'
confirming: 'confirm|booking|reservation|receipt|itinerary|订单|预订|出票|【'
