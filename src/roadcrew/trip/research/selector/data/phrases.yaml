unscored: {zh: 没有现成的资料，所以没有打分。, en: "No source knows it, so it has no score."}
no_data: {zh: 没有这座城市的景点资料，无法安排行程。, en: "No source knows its sights, so it cannot be planned."}
unlocated:
  zh: "资料列出了 {count} 处景点，但都没有位置，无法安排行程。"
  en: "The sources list {count} sights but give no positions, so it cannot be planned."
thin: {zh: "已知景点大约只够 {days} 天。", en: "Its known sights fill about {days} day(s)."}
weather: {zh: "{low}～{high}°C，{rain}（预报）", en: "{low} to {high} °C, {rain} (forecast)"}
weather_past: {zh: "{low}～{high}°C，{rain}（往年同期）", en: "{low} to {high} °C, {rain} (past years)"}
weather_usual: {zh: "白天约{high}°C（常年）", en: "about {high} °C by day (usual)"}
weather_usual_wet: {zh: "白天约{high}°C，多雨（常年）", en: "about {high} °C by day, often wet (usual)"}
in_season: {zh: 正当季, en: in season}
no_ideas:
  zh: 我了解的目的地里没有符合这些条件的。你想去哪个城市？
  en: None of the destinations that I know fits all of that. Which city would you like?
scale: {zh: "得分满分100：{points}。想去别的，直接说城市名。", en: "Scores are out of 100: {points}. To go to another, just name it."}
points_sights: {zh: "景点{n}分", en: "{n} for sights"}
points_interests: {zh: "兴趣{n}分", en: "{n} for your interests"}
points_travel: {zh: "路程{n}分", en: "{n} for the journey"}
points_cost: {zh: "花费{n}分", en: "{n} for cost"}
points_weather: {zh: "天气{n}分", en: "{n} for weather"}
points_crowds: {zh: "人潮{n}分", en: "{n} for crowds"}
wet: {zh: "{days} 天有雨", en: "{days} wet day(s)"}
dry: {zh: 基本无雨, en: dry}
chosen: {zh: "选{city}。", en: "{city} is the choice."}
best_for: {zh: "它胜在{merits}。", en: "It has {merits}."}
best_overall: {zh: 各项合起来，它最均衡。, en: It is the best all round.}
merit_sights: {zh: 可看的最多, en: the most to see}
merit_interests: {zh: 最合你的兴趣, en: the most for your interests}
merit_travel: {zh: 路上最省时间, en: the shortest journey}
merit_cost: {zh: 花费最少, en: the lowest cost}
merit_weather: {zh: 天气最舒服, en: the best weather}
merit_crowds: {zh: 最能避开假日人潮, en: the fewest holiday crowds}
behind_sights: {zh: "{cities}已知的景点较少。", en: "Fewer sights are known in {cities}."}
behind_interests: {zh: "{cities}合你兴趣的去处较少。", en: "There is less for your interests in {cities}."}
behind_travel: {zh: "去{cities}路上更费时间。", en: "It takes longer to reach {cities}."}
behind_cost: {zh: "去{cities}花费更高。", en: "It costs more to visit {cities}."}
behind_weather: {zh: "{cities}的天气差一些。", en: "The weather is less kind in {cities}."}
behind_crowds: {zh: "{cities}正赶上假日人潮。", en: "There are holiday crowds in {cities}."}
behind_close: {zh: "{cities}也不相上下。", en: "It is a close call with {cities}."}
behind_unknown: {zh: "{cities}资料不足，无法比较。", en: "For lack of data, {cities} could not be weighed."}
search_fare: {zh: "{origin}到{city} {mode} 票价", en: "{origin} to {city} {mode} fare"}
fare_found: {zh: "票价取自 {url} 。", en: "The fare is from {url} ."}
fare_doubted:
  zh: "{host} 给出的票价 {fare} 与估算相差太远，未采用。"
  en: "A fare of {fare} on {host} is too far from the estimate to be believed."
event_found: {zh: "{name}见 {url} 。", en: "For {name}, see {url} ."}
no_search: {zh: 网页搜索没有成功，所以没有查到活动和实际票价。, en: "The web search failed, so events and real fares are missing."}
train_words: {zh: "高铁, 动车, 火车, 二等座, 列车", en: "train, rail, shinkansen"}
flight_words: {zh: "机票, 航班, 飞机", en: "flight, airfare, fly"}
coach_words: {zh: "大巴, 汽车, 客车", en: "coach, bus"}
ferry_words: {zh: "渡轮, 船票", en: "ferry"}
