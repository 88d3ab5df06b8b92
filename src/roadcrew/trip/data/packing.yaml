# The packing list. A key is the id of a thing to pack, apart from these first four.
with_reason: {zh: "{thing}（{why}）", en: "{thing} ({why})"}
forecast: {zh: "预报{low}至{high}°C", en: "{low} to {high} °C forecast"}
past_years: {zh: "往年同期{low}至{high}°C", en: "{low} to {high} °C in past years"}
guess:
  zh: 没有天气数据，按季节和纬度推测，出发前请看预报
  en: a guess from the season and latitude, so check a forecast

winter_coat: {zh: 羽绒服或厚外套、毛衣, en: A winter coat and a sweater}
jacket: {zh: 保暖外套和长裤, en: A warm jacket and long trousers}
layers: {zh: 长袖和一件薄外套, en: Long sleeves and a light jacket}
light_clothes: {zh: 轻薄透气的夏装, en: "Light, breathable clothes"}
hat_and_gloves: {zh: 帽子、围巾和手套, en: "A hat, a scarf and gloves"}
sun_protection: {zh: 防晒霜、遮阳帽和水杯, en: "Sunscreen, a sun hat and a water bottle"}
winter_shoes: {zh: 保暖防滑的鞋, en: Warm shoes with a good grip}
walking_shoes: {zh: 舒适好走的鞋, en: Comfortable walking shoes}
umbrella: {zh: "雨伞（{days}天可能有雨）", en: "An umbrella (rain is likely on {days} of the days)"}
umbrella_in_case: {zh: 折叠伞，以防下雨, en: "A folding umbrella, in case"}

hiking_shoes: {zh: 爬山用的防滑鞋和小背包, en: Sturdy shoes and a daypack for the hills}
beach_things: {zh: 泳衣和拖鞋, en: Swimwear and sandals}
modest_clothes:
  zh: 遮住肩膀和膝盖的衣服，进宗教场所时穿
  en: Clothes that cover shoulders and knees, for places of worship
for_children: {zh: 孩子的证件、零食、湿巾和备用衣物, en: "For children: ID, snacks, wipes and spare clothes"}
for_seniors: {zh: 老人的常用药和优惠证件, en: "For seniors: regular medicines, and proof of age for discounts"}

passport:
  zh: 护照或通行证，并提前查好入境要求
  en: Passports or travel permits; check the entry rules beforehand
adapter: {zh: 转换插头（如当地插座不同）, en: "A plug adapter, if the sockets differ"}
foreign_money: {zh: 境外可用的银行卡和少量当地现金, en: A card that works abroad and a little local cash}
id_in_china:
  zh: 身份证（乘车、住宿和景点实名预约都要用）
  en: ID card or passport, for trains, hotels and booked sights
id: {zh: 身份证件, en: "Photo ID, or a passport if you come from abroad"}
charger: {zh: 手机充电器和充电宝, en: A phone charger and a power bank}
