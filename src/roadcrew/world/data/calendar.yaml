# Festivals that are no public holiday everywhere that they are kept: [lunar month, day].
lunar_festivals:
  - {lunar: [1, 15], zh: 元宵节, en: Lantern Festival, countries: [CN, HK, MO, TW]}
  - {lunar: [7, 7], zh: 七夕, en: Qixi Festival, countries: [CN, HK, MO, TW]}
  - {lunar: [7, 15], zh: 中元节, en: Ghost Festival, countries: [CN, HK, MO, TW, SG]}
  - {lunar: [8, 15], zh: 中秋节, en: Mid-Autumn Festival, countries: [HK, MO, SG]}
  - {lunar: [9, 9], zh: 重阳节, en: Double Ninth Festival, countries: [CN, TW]}
  - {lunar: [12, 8], zh: 腊八节, en: Laba Festival, countries: [CN]}

# Seasons of mass travel that the law does not list: [month, day] to [month, day].
peak_seasons:
  - {from: [8, 13], to: [8, 16], zh: 盂兰盆节, en: Obon, countries: [JP]}
  - {from: [12, 29], to: [12, 31], zh: 年末假期, en: Year-end holidays, countries: [JP]}
  - {from: [1, 2], to: [1, 3], zh: 新年假期, en: New Year holidays, countries: [JP]}

# Chinese names for holidays of countries whose calendar has no Chinese translation.
zh_names:
  New Year's Day: 元旦
  Epiphany: 主显节
  Maundy Thursday: 濯足节
  Good Friday: 耶稣受难日
  Easter Sunday: 复活节
  Easter Monday: 复活节星期一
  Ascension Day: 耶稣升天节
  Whit Sunday: 圣灵降临节
  Whit Monday: 圣灵降临节星期一
  Pentecost: 圣灵降临节
  Pentecost Monday: 圣灵降临节星期一
  Assumption Day: 圣母升天节
  All Saints' Day: 万圣节
  Christmas Eve: 平安夜
  Christmas Day: 圣诞节
  Boxing Day: 节礼日
  Second Day of Christmas: 圣诞节次日
  Labor Day: 劳动节
  Labour Day: 劳动节
  May Day: 五一节
  National Day: 国庆日
  Independence Day: 独立日
  Constitution Day: 宪法纪念日
  Memorial Day: 阵亡将士纪念日
  Thanksgiving Day: 感恩节
  Midsummer Eve: 仲夏夜
  Midsummer Day: 仲夏节
  Coming of Age Day: 成人日
  Foundation Day: 建国纪念日
  Emperor's Birthday: 天皇诞生日
  Vernal Equinox Day: 春分日
  Showa Day: 昭和日
  Greenery Day: 绿之日
  Children's Day: 儿童节
  Marine Day: 海之日
  Mountain Day: 山之日
  Respect for the Aged Day: 敬老日
  Autumnal Equinox Day: 秋分日
  Sports Day: 体育日
  Culture Day: 文化日
  Labor Thanksgiving Day: 勤劳感谢日
  Substitute Holiday: 补休日
  Songkran Festival: 宋干节
  Chinese New Year: 春节
  Lunar New Year: 农历新年
  Korean New Year: 春节
  Chuseok: 秋夕
  Buddha's Birthday: 佛诞节
  Eid al-Fitr: 开斋节
  Eid al-Adha: 宰牲节

words:
  zh:
    locale: zh
    holiday: 公众假日（{name}）
    break: "{name}假期"
    makeup: 调休上班日
    crowds: "{dates}正值{names}，{city}的景点和车站会比平时拥挤，房价也可能上涨，车票、酒店和门票请尽早预订，并留意假日的开放时间。"
    unpublished: "{year} 年的放假调休安排尚未收录：这里只按法定节日计算，实际假期通常更长，出发前请核对国务院的通知。"
    comma: 、
  en:
    locale: en_GB
    holiday: "{name}"
    break: "{name} break"
    makeup: Make-up workday
    crowds: "{dates}: {names}. Expect crowds and higher room prices in {city}; book trains, hotels and tickets early, and check holiday opening hours."
    unpublished: "China's days off and make-up workdays for {year} are not known yet. Only the statutory holidays are counted, and the real breaks are usually longer: check the State Council's notice."
    comma: ", "
