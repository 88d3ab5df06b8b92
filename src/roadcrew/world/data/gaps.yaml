# Why a source could not be used.
unreachable: {zh: 无法连接, en: it could not be reached}
slow: {zh: "{detail} 秒内没有答复", en: "it did not answer within {detail} s"}
busy: {zh: 排队的请求太多, en: too many requests were waiting for it}
limited: {zh: 请求过于频繁，对方要求稍后再试, en: it asked us to slow down}
status: {zh: "返回了 HTTP {detail}", en: "it answered HTTP {detail}"}
overloaded: {zh: "暂时无法处理请求（HTTP {detail}）", en: "it was overloaded (HTTP {detail})"}
no_contact:
  zh: 因为没有联系方式而拒绝了请求（HTTP 403；请把你的邮箱填在网页的“设置”里，或设为 ROADCREW_CONTACT）
  en: it refused us for want of a contact (HTTP 403; give your email in the page's Settings, or as ROADCREW_CONTACT)
forbidden:
  zh: 拒绝了请求（HTTP 403；请确认网页“设置”或 ROADCREW_CONTACT 里的联系方式是你的邮箱或网址）
  en: it refused us (HTTP 403; check that the contact in the page's Settings or ROADCREW_CONTACT is your email or website)
rationed:
  zh: 没有联系方式时每分钟只接受 {detail} 次请求（请把你的邮箱填在网页的“设置”里，或设为 ROADCREW_CONTACT）
  en: it takes {detail} requests a minute without a contact (give your email in the page's Settings, or as ROADCREW_CONTACT)
refused: {zh: "拒绝了请求（{detail}）", en: "it refused the request ({detail})"}
unfinished: {zh: "查询没有完成（{detail}）", en: "it gave up on the query ({detail})"}
garbage: {zh: 答复无法解析, en: its reply could not be read}
oversized: {zh: "答复超过了 {detail} MB", en: "its reply was larger than {detail} MB"}
bad_key: {zh: "不接受 AMAP_API_KEY，请确认它是“Web 服务”类型的 Key（{detail}）", en: "it does not accept AMAP_API_KEY, which must be a Web Service key ({detail})"}
quota: {zh: "AMAP_API_KEY 的额度已用完（{detail}）", en: "the quota of AMAP_API_KEY is used up ({detail})"}

# While a plan waits.
waiting: {zh: "正在等待 {source}（最多 {seconds} 秒）", en: "Waiting for {source}, up to {seconds} s"}
retrying: {zh: "{source}：{why}，{seconds} 秒后重试", en: "{source}: {why}. Trying again in {seconds} s"}
contact_question:
  zh: 维基导游和维基数据要求提供使用者的联系方式，否则可能拒绝提供景点介绍和照片。它会随每次请求发给各数据源。请输入你的邮箱或网址（直接回车跳过，以后不再询问）
  en: >-
    Wikivoyage and Wikidata want a contact for whoever asks them, and may refuse guides and photos without one.
    It is sent to the data sources with each request. Your email or website (Enter skips this for good)

# What a plan lacks as a result.
sights: {zh: "{why}，景点或其开放时间可能不全。稍后重新规划，只会补取缺少的部分。", en: "{why}, so some sights or their hours may be missing. Planning again later asks only for what is missing."}
stations: {zh: "{why}，车站可能不全。", en: "{why}, so some stations may be missing."}
lines: {zh: "{why}，没能给出地铁线路。", en: "{why}, so the metro's lines cannot be named."}
amenities: {zh: "{why}，餐厅、酒店或其营业时间可能不全。", en: "{why}, so some restaurants, hotels or their hours may be missing."}
guide: {zh: "{why}，它的推荐和城市介绍不全。", en: "{why}, so some or all of its listings and city guide are missing."}
fame: {zh: "{why}，景点的排序和译名可能不准。", en: "{why}, so the ranking and the translated names of sights are rougher."}
search: {zh: "{why}，有些地名没能查找。", en: "{why}, so some names could not be looked up."}
routes: {zh: "{why}，路上的时间是估算的。", en: "{why}, so travel times are estimates."}
forecast: {zh: "{why}，没有天气预报。", en: "{why}, so there is no forecast."}
climate: {zh: "{why}，没有往年的天气。", en: "{why}, so past years' weather is missing."}
photos: {zh: "{why}，缺少照片。", en: "{why}, so photos are missing."}
shapes: {zh: "{why}，地图上没有街道。", en: "{why}, so the maps have no streets."}
waters: {zh: "{why}，没能核对步行路线是否隔水。", en: "{why}, so walks could not be checked for water in the way."}
rates: {zh: "{why}，汇率用的是随程序安装的旧数据。", en: "{why}, so the exchange rates are those installed with Roadcrew."}
stale: {zh: "{why}，改用 {date} 保存的数据。", en: "{why}, so the copy saved on {date} was used."}

unlocated: {zh: "列出了 {count} 处景点（{names}），但没有坐标，无法排进行程。", en: "it lists {count} sights ({names}), but with no coordinates they cannot be scheduled."}
separator: {zh: 、, en: ", "}
offline_source: {zh: 离线, en: Offline}
offline: {zh: "没有保存过{city}的景点。", en: "no sights are saved for {city}."}

# roadcrew fetch
saved: {zh: "{city}：已保存 {sight} 个景点、{food} 家餐饮、{hotel} 家住宿。", en: "{city}: {sight} sights, {food} places to eat and {hotel} hotels are saved."}
incomplete: {zh: "{cities} 的数据不完整。已取到的部分都保存了，再运行一次只会补取缺少的部分。", en: "The data for {cities} is incomplete. What came is saved, and another run asks only for the rest."}
empty: {zh: "各数据源都没有{cities}的景点。规划时请用 --data 提供地点。", en: "The sources have no sights in {cities}. To plan a trip there, give places with --data."}
