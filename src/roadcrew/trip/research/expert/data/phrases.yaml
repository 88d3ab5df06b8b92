# The guide, where no source has prose on a topic.
where: {zh: "{city}位于{area}。", en: "{city} is in {area}."}
area: {zh: "{country}{region}", en: "{region}, {country}"}
best_known: {zh: "最有名的去处是{sights}。", en: "Its best-known sights are {sights}."}
strong_in: {zh: "知名景点里，{kinds}最多。", en: "The commonest kinds among its leading sights: {kinds}."}
local_food: {zh: "本地风味看{kinds}。", en: "For local food, look for {kinds}."}
local_kitchens: {zh: "可以去{names}尝尝。", en: "Places that serve it include {names}."}
metro: {zh: "离{sight}最近的地铁站是{station}。", en: "The metro station for {sight} is {station}."}
all_near: {zh: "最有名的 {count} 处景点都在{middle}周围 {km} 公里内。", en: "All {count} leading sights are within {km} km of {middle}."}
compact:
  zh: "最有名的 {count} 处景点里，{near} 处在{middle}周围 {km} 公里内。"
  en: "Of the {count} leading sights, {near} are within {km} km of {middle}."
far_off: {zh: "离得远、要专门留时间的有{sights}。", en: "Far enough out to need a trip of their own: {sights}."}
far_sight: {zh: "{name}（约 {km} 公里）", en: "{name}, about {km} km away"}
fares:
  zh: "走 {km} 公里，公共交通每人估计 {transit}，打车每辆估计 {taxi}。"
  en: "A ride of {km} km costs an estimated {transit} a person by public transport, or {taxi} by taxi."
lesser_known: {zh: "知道的人不多的去处：{sights}。", en: "Less well known: {sights}."}
unlocated:
  zh: "资料还提到{names}，但没有给出位置，所以没有排进行程。"
  en: "The sources also list {names}, with no position to put in the timetable."

# Warnings
left_out:
  zh: "没有任何资料能定位{empty}的景点，所以行程不含{empty}，全部天数都给了{kept}。可以用 --data 补充资料后重新规划。"
  en: "No source locates a sight in {empty}, so all the days go to {kept}. To go there too, give places with --data."
left_out_on_page:
  zh: "没有任何资料能定位{empty}的景点，所以行程不含{empty}，全部天数都给了{kept}。上传地点表格后可以重新规划。"
  en: "No source locates a sight in {empty}, so all the days go to {kept}. To go there too, upload a places table."
not_found: {zh: "模型提议了{names}，但没有任何资料来源收录，已略去。", en: "The model proposed {names}, which no source has; dropped."}
not_located: {zh: "网页提到{names}，但资料里查不到位置，没有排入行程。", en: "A web page recommends {names}, which no source could place; not scheduled."}
quoted: {zh: "“{name}”", en: "“{name}”"}
no_search: {zh: "网页搜索没有成功，攻略里没有网上的新消息和活动。", en: "The web search failed, so the guide has no events or news from the web."}

# Searches
search_sights: {zh: "{city} 旅游攻略 小众景点 {likes}", en: "{city} travel guide lesser-known sights {likes}"}
search_food: {zh: "{city} 特色美食 必吃 风俗 注意事项", en: "{city} local dishes to try customs etiquette"}
search_events: {zh: "{city} {year}年{month}月 活动 节庆 展览", en: "{city} events festivals {month_name} {year}"}
# The passages that answer these are the ones that the model sees.
ask_about: {zh: "{city} 小众 景点 推荐 值得 预约 交通 地铁 {likes}", en: "hidden lesser-known worth visit book ahead transport metro {likes}"}
ask_food: {zh: "特色 美食 小吃 名菜 必吃 风俗 习俗 礼仪", en: "local dish specialty try food custom etiquette tipping"}
between: {zh: 、, en: "; "}
