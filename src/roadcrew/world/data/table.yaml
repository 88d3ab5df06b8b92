# Other words for the columns and the kinds of a user's table. Case, spaces and units in brackets are ignored.
columns:
  name: [名称, 名字, 景点名称, 店名, 商铺, 餐厅名称, place name, title, 标题, 地点, place]
  kind: [类型, 类别, type]
  lat: [纬度, latitude]
  lon: [经度, longitude, lng, long]
  opening_hours: [营业时间, 开放时间, 开门时间, hours]
  closed: [闭馆日, 休息日, 闭馆, closed on, closing day]
  price: [价格, 票价, 门票, 门票价格, 人均, 均价, 人均消费, cost, ticket, admission, fee]
  currency: [货币, 币种]
  minutes: [分钟, 游玩时长, 建议时长, 游览时长, 时长, duration]
  rating: [评分]
  tags: [标签]
  name_en: [英文名, english name]
  name_zh: [中文名, chinese name]
  note: [备注, 简介, notes, description, comment]
  url: [网址, 链接, website, link]
  note_en: []
  note_zh: []
  dishes: [推荐菜]
  address: [地址]
  line: [线路, 地铁线, 地铁线路, metro line]
kinds:
  sight: [景点, sights, attraction]
  food: [餐厅, 美食, 餐饮, restaurant]
  hotel: [酒店, 住宿, hotels, accommodation]
  station: [车站, 火车站, railway station, train station]
  airport: [机场]
  metro: [地铁, 地铁站, subway]

# Labels of the price that an adult pays.
usual_price: [成人票?, 全价票?, 人均, 每人, 均价, "adults?"]
# How the name of a saved place begins or ends that is no sight.
kind_in_a_name:
  hotel: [酒店, 宾馆, 民宿, 客栈, ホテル, hotel, hostel, inn, ryokan]
  food: [餐厅, 饭店, 饭馆, 酒家, restaurant, bistro, trattoria]
  station: [火车站, 高铁站, 駅, station]
  airport: [机场, 空港, airport]

# How the name of something that is no sight ends, though sources list it as one.
no_sights: [医院, 卫生院, 诊所, 门诊部, 派出所, 公安局, 加油站, 停车场, 厕所, 卫生间, 售票处, 售票点, 游客中心, 游客服务中心, 有限公司, 小学, 幼儿园, 殡仪馆, 病院, 儿童游园, ちびっこひろば, hospital, clinic, police station, car park, parking lot, petrol station, gas station, toilets, ticket office, embassy, consulate]
# What a source adds to the name of a place that has shut.
closed_marks: [已关闭, 已停业, 已歇业, 已拆除, 暂停开放, 暂停营业, 暂时关闭, 已倒闭, temporarily closed, closed down, out of business, 永久关闭, 已關閉, 已停業, 已歇業, 暫停開放, 暫停營業, 暫時關閉, 永久關閉, 装修中, 閉店, 閉業, permanently closed, closed permanently, (closed)]
# With one of these in its name, a hospital or a consulate is a sight after all.
former: [旧址, 遗址, 故居, former, "old "]
# The name in a row that sums up the others.
totals: [total, sum, average, 合计, 总计, 平均]
