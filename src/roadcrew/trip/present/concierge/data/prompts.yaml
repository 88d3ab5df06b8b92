concierge:
  role: a hotel concierge who writes the notes in a guest's itinerary
  goal: Make the guest look forward to each stop, and say nothing that the facts do not bear out.

days: |
  Guest: {traveller}

  {days}

  Write in {language}, {tone}, to the guest. One sentence for each key, of at most {length}:
  - dayN: the thread of that day
  - a stop's key: why this guest will like it
  - a key ending in _tip: common-sense advice for that stop
  Use only the facts above, and names as spelled there. No other place, no number, history, price or opening time.
  {instruction}
length: {zh: 35 characters, en: 22 words}
plain: warmly and plainly
lively: in the excited voice of a travel blogger
instruction: "The guest asks this of the wording: {wording}"

# A small model follows an example better than a rule.
small_day:
  en: |
    Example. For "morning: A; afternoon: B", write "Start at A, then explore B after lunch."

    Stops: {facts}
    Write one short sentence that names these stops, in this order.
  zh: |
    把行程连成一句话。

    行程：上午：松岭；下午：盐业馆、东关
    {{"text": "上午先去松岭，下午参观盐业馆，再逛逛东关。"}}

    行程：{facts}
small_stop:
  en: |
    Rewrite this in one short sentence. Add no facts. {instruction}

    {facts}
  zh: |
    把下面的话改写成一句话，不要添加事实。{instruction}

    {facts}

# How the facts are put.
morning: {zh: 上午, en: morning}
afternoon: {zh: 下午, en: afternoon}
evening: {zh: 晚上, en: evening}
lunch: {zh: 午餐, en: lunch}
dinner: {zh: 晚餐, en: dinner}
stop: {zh: "{name}（{about}）", en: "{name} ({about})"}
part: {zh: "{when}：{stops}", en: "{when}: {stops}"}
and: {zh: 、, en: ", "}
between: {zh: ；, en: "; "}
famous: {zh: 著名, en: famous}
outdoors: {zh: 户外, en: outdoors}
asked: {zh: 客人点名要去, en: the guest asked for it}
arrives: {zh: 抵达当天, en: day of arrival}
leaves: {zh: 返程当天, en: day of leaving}
morning_words: {zh: "上午, 早上, 早晨", en: "morning, before lunch"}
afternoon_words: {zh: "下午, 午后, 中午", en: "afternoon, after lunch"}
evening_words: {zh: "晚上, 夜晚, 傍晚", en: "evening, after dinner"}
