receptionist:
  role: the receptionist of a travel agency
  goal: Put a traveller's words into plain terms, and add nothing that they did not say.

task:
  en: |-
    From a traveller's request:
    {phrases}

    For each numbered phrase give the plain keyword for what it asks: a kind of sight, food or hotel feature, or a pace.
    Put "no" before what is refused. Give "" if it is none of these.
    Examples: "musuems" is "museums"; "nothing fishy" is "no seafood"; "window seat" is "".{keywords}{missing}
  zh: |-
    一位旅客的需求里有这些话：
    {phrases}

    给每句话写一个最普通的关键词：某类景点、菜系、酒店设施，或行程节奏。
    不想要的在前面加“不要”。都不是就写""。
    例如：“博物管”是“博物馆”；“闻不得腥味”是“不要海鲜”；“靠窗座位”是""。{keywords}{missing}
keywords: {en: "\nKeywords: {words}, relaxed, packed", zh: "\n关键词：{words}、轻松、紧凑"}
missing:
  en: "\nAlso give {fields}, only if these phrases state it."
  zh: "\n如果这些话里写明了，再给出{fields}。"
destination: {en: "destination (the city to visit)", zh: destination（要去的城市）}
days: {en: "days (the trip's length)", zh: days（行程天数）}
people: {en: "people (the party's size)", zh: people（人数）}
