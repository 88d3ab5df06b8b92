read: {en: "Read from a confirmation: {what}.", zh: "从订单读到：{what}。"}
is_right: {en: "Is that right?", zh: 对吗？}
too_many: {en: "At most {most} confirmations can be read at once.", zh: "一次最多读取{most}份订单。"}
too_large:
  en: "{name} is larger than {most} MB. Give only the confirmation itself."
  zh: "{name}超过了{most} MB，请只提供订单本身。"
too_long:
  en: "{name} has more than {most:,} characters. Give only the part with the dates and the places."
  zh: "{name}超过了{most}个字符，请只保留写有日期和地点的部分。"
too_many_bookings:
  en: "{name} holds more than {most} entries. Give only those of this trip."
  zh: "{name}里有{most}条以上的记录，请只提供这次旅行的。"
no_text:
  en: "{name} has no text to read. Give a text, .eml, .html or .ics file, or a PDF that is not a scan."
  zh: "{name}里没有可读的文字。请提供文本、.eml、.html、.ics，或非扫描件的PDF。"
broken: {en: "{name} is damaged or cut short. Save it again.", zh: "{name}已损坏或不完整，请重新保存。"}
needs_model:
  en: >-
    {name} is not in a form that can be read without a capable model. Give its .ics or its original .eml, or say it in
    words, such as “booked flight BA169, landing at 07:55 on 10 April”.
  zh: "{name}的格式需要较强的模型才能读取。请改用.ics或原始的.eml邮件，或者直接说，例如“已订4月10日G7次，8点出发”。"
nothing_found:
  en: "No journey, stay or ticket could be read for sure in {name}. Please say it in words."
  zh: "没能从{name}里确切读出车票、机票、住宿或门票，请直接用文字说明。"
pasted: {en: The pasted confirmation, zh: 粘贴的订单}
entry: {en: an entry, zh: 一条记录}

cancelled: {en: "Not used, since it is cancelled: {what}.", zh: "已取消，未采用：{what}。"}
incomplete: {en: "Not used, since a date, a time or a place is missing or unclear: {what}.", zh: "缺少日期、时间或地点，未采用：{what}。"}
repeats: {en: "Not used, since it repeats: {what}.", zh: "是重复日程，未采用：{what}。"}
no_zone:
  en: "Not used, since its time is in UTC and its place is unknown: {what}."
  zh: "时间按UTC给出，又无法确定地点，未采用：{what}。"
times_differ:
  en: "Not used, since its text gives other times than its data: {what}."
  zh: "正文和数据里的时间不一致，未采用：{what}。"
no_end: {en: "{what} has no end on that day, so it is taken to end at {time}.", zh: "{what}没有当天的结束时间，按{time}结束安排。"}
