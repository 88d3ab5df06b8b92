# Words in opening hours, as regular expressions over text in lower case and simplified characters.
days:
  - "mondays?|mon|mo|m|周一"
  - "tuesdays?|tues|tue|tu|周二"
  - "wednesdays?|wed|we|w|周三"
  - "thursdays?|thurs|thur|thu|th|周四"
  - "fridays?|fri|fr|f|周五"
  - "saturdays?|sat|sa|周六"
  - "sundays?|sun|su|周日|周天"
months: ["jan(?:uary)?", "feb(?:ruary)?", "mar(?:ch)?", "apr(?:il)?", may, "june?", "july?", "aug(?:ust)?", "sept?(?:ember)?", "oct(?:ober)?", "nov(?:ember)?", "dec(?:ember)?"]
daily: "daily|every ?day|365 days(?: a year)?|7 days(?: a week)?|seven days a week|每天|每日|毎日"
weekdays: "weekdays?|工作日|平日"
weekend: "weekends?|周末|双休日"
holiday: "(?:public |national |bank )?holidays?|hols?|ph|(?:国家)?(?:法定)?节?假日|祝日"
always: "24/7|24 ?(?:hours?|hrs?|h|小时|时间)(?: a day)?|all day|always|全天候?"
closed: "closed|closes? on|except|off|闭馆|闭园|休息|休馆|休园|关闭|不开放|不营业|店休|公休|定休"
holidays_apart: "(?:逢|遇)?(?:国家)?(?:法定)?节?假日(?:除外|照常开放|正常开放|开放)|(?:except|unless|excluding)(?: on| it is| a)* (?:public |national )?holidays?"
season: "summer|winter|(?:peak|high|low|off)[- ]season|夏季|冬季|夏秋|冬春|夏令时|冬令时|旺季|淡季"
# What says nothing of when the doors are open.
remark: "no (?:entry|admission|entrance) after (?:CLOCK)|(?:on )?(?:the )?(?:next|following) (?:day|morning)|(?:admission|entry|tickets?|kitchen) (?:until|closes at|ends at) (?:CLOCK)|(?:last (?:admission|entry|entrance|order|ticket)s?|l\\.o\\.?|lo)(?: is| at| by|:)* ?(?:CLOCK)|(?:CLOCK)后?(?:停止|截止)(?:入馆|入园|入场|售票|检票|入内)|(?:最晚|最后|停止)(?:入馆|入园|入场|售票)(?:时间)?:?(?:CLOCK)|(?:具体)?以.{2,8}为准|\\(\\+1\\)|年中无休|全年无休|无休|all year(?: round)?|year[- ]round|全年"
filler: "open(?:s|ing)?|hours|from|on|and|every|only|lunch|dinner|breakfast|brunch|about|approx|around|开放|营业|时间|午市|晚市|午餐|晚餐|每|逢|及|和|从|为|约"
