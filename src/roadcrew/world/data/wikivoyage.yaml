# Wikivoyage's headings and templates in both languages, in lower case and simplified characters.
topics:
  about: [understand, history, climate, 了解, 历史, 气候, 简介]
  customs: [respect, talk, etiquette, 尊重, 语言, 礼仪, 风俗, 习俗]
  food: [eat, eat and drink, 用餐, 饮食, 餐饮, 美食]
  getting_around: [get around, 交通, 市内交通, 周游, 周遊]
  safety: [stay safe, stay healthy, scams, 安全, 保持安全, 医疗]
# The type of a listing that states none, by its section.
types:
  see: [see, 景点, 观光, 景观]
  do: [do, 活动]
  buy: [buy, 购物]
  eat: [eat, 用餐, 饮食, 餐饮]
  drink: [drink, 夜生活, 饮品]
  sleep: [sleep, 住宿]
  go: [get in, 抵达, 到达]
# Sections whose listings are no stops on a trip.
skipped: [learn, work, cope, connect, go next, events, festivals, events & festivals, 学习, 工作, 服务, 通信, 医疗, 下一站, 节庆, 节日]
# Templates in running text, by what they show. 1 and 2 are their arguments.
inline: {km: "{1} km", mi: "{1} mi", m: "{1} m", ft: "{1} ft", f: "{1}°F", c: "{1}°C", convert: "{1} {2}", iata: "{1}", lang: "{2}", nowrap: "{1}", station: "{1}", phone: "{1}", dead link: "", 失效链接: ""}

# Regular expressions over a listing's name or description.
events: "(?:节|庙会|祭|festival|parade|marathon|week)$"
pastimes: "\\b(?:cinemas?|karaoke|fitness|gym|bowling|massage|golf|ice (?:arena|rink)|english corner)\\b|影院|健身|ktv|保龄球|按摩|高尔夫"
airports: "机场$|airport$"
stations: "站$|station$"
buses: "汽车|客运|公交|bus|coach"
streets: "[街路巷]$|street$|road$"
no_meals: "supermarket|grocer|convenience store|imported foods|bakery|ice cream|甜品店|面包店|超市"
heritage: "文物保护单位|世界文化遗产|world heritage|historic"
major: "古镇|故居|省博物|博物院|national (?:museum|gallery)|palace|cathedral|old town"
bare_sites: "(?:遗址|窑址|墓|墓群|题记|石刻)$"
honours:
  "世界(?:文化|自然)?遗产|world heritage": 0.25
  "5a|aaaaa|most (?:popular|famous|sacred|visited|important)|must[- ]see": 0.18
  "全国重点文物保护单位|4a|national treasure": 0.12
