# Model-written from general knowledge.
name: {zh: 上海, en: Shanghai}
centre: [31.232, 121.47]
country: CN
stay_days: [3, 5]
best_months: [3, 4, 5, 10, 11]
highs: [8, 10, 15, 21, 26, 28, 33, 32, 28, 23, 17, 11]
wet_months: [6, 7, 8, 9]
known_for: [modern, architecture, museum, shopping, nightlife]
about: {zh: 黄浦江一边是开埠后的银行洋行，一边是摩天楼，往西是梧桐树下的老洋房和弄堂。这座城适合用脚逛，江边留到晚上。, en: 'Treaty-port banks face skyscrapers across the Huangpu, with plane-tree streets of villas and lane houses behind. It is a city to walk; save the river for the evening.'}
sights:
  - {id: bund, zh: 外滩, en: The Bund, also: [外滩万国建筑群, Bund, 外滩夜景], at: [31.24, 121.486], kinds: [waterfront, architecture, landmark], rank: 1, minutes: 80, price: 0, when: dusk,
     why: {zh: 一排上世纪初的银行和洋行，正对陆家嘴。天黑前到，从南京东路口走到海关大楼，等两岸亮灯。, en: 'The banks and trading houses of old Shanghai, facing the new skyline. Arrive before dark, walk from Nanjing Road to the Custom House, and wait for the lights.'}}
  - {id: yu_garden, zh: 豫园, en: Yu Garden, also: [Yuyuan, Yuyuan Garden], at: [31.229, 121.4875], kinds: [garden, history], rank: 1, minutes: 80, usual_hours: '09:00-16:30', closed: [Mo], price: 40, concessions: {student: 20}, when: morning,
     why: {zh: 明代潘允端为奉养父亲造的园子，找找龙墙和太湖石“玉玲珑”。开门就进，避开旅行团。, en: 'A Ming official built it for his father''s old age. Look for the dragon-topped walls and the perforated Exquisite Jade Rock, ahead of the tour groups.'}}
  - {id: wukang, zh: 武康路, en: Wukang Road and the French Concession, also: [武康大楼, 安福路, 法租界, 梧桐区, French Concession, Former French Concession, Wukang Mansion], at: [31.2065, 121.4338], kinds: [old_street, architecture, photo_spot], rank: 1, minutes: 110, price: 0, peak: [4, 5, 10, 11],
     why: {zh: 从邬达克设计的船形武康大楼往北走，一路梧桐和花园洋房，拐进安福路、五原路喝咖啡。, en: 'Start at László Hudec''s prow-shaped Wukang Mansion and walk north under plane trees, past villas, to the cafés of Anfu and Wuyuan roads.'}}
  - {id: nanjing_road, zh: 南京路步行街, en: Nanjing Road, also: [南京路, 南京东路, East Nanjing Road], at: [31.2378, 121.475], kinds: [shopping, landmark], rank: 1, minutes: 60, price: 0,
     why: {zh: 永安、先施等老百货公司的发迹地。从人民广场往东走，尽头就是外滩。, en: The street of China's first great department stores. Walk it eastward from People's Square and it delivers you to the Bund.}}
  - {id: tower, zh: 上海中心大厦, en: Shanghai Tower, also: [上海之巅, 上海中心], at: [31.2355, 121.501], kinds: [viewpoint, modern], rank: 1, minutes: 80, usual_hours: '08:30-21:30', price: 180, when: dusk, indoor: true,
     why: {zh: 中国最高楼，从118层俯看金茂大厦的楼顶。看好能见度再买票，陆家嘴的高楼登一座就够。, en: 'China''s tallest building, from which you look down on its neighbours'' roofs. Check visibility before buying; one tower is enough.'}}
  - {id: museum_east, zh: 上海博物馆东馆, en: Shanghai Museum East, also: [上海博物馆, 上博, 上博东馆, Shanghai Museum], at: [31.2215, 121.534], kinds: [museum, art, history], rank: 1, minutes: 180, usual_hours: '10:00-18:00', closed: [Tu], price: 0,
     why: {zh: 青铜、陶瓷、书画的常设展都在这里，先看大克鼎。注意它是周二闭馆。, en: 'The great collections of bronzes, ceramics and painting now live here; start with the Da Ke cauldron. Unusually, it closes on Tuesdays.'}}
  - {id: bazaar, zh: 城隍庙, en: City God Temple Bazaar, also: [上海城隍庙, 豫园商城, 九曲桥, Yuyuan Bazaar, Old City], at: [31.2278, 121.488], kinds: [old_street, market, temple], rank: 2, minutes: 60, usual_hours: '09:00-22:00', price: 0,
     why: {zh: 老城厢的庙市，九曲桥上是湖心亭茶楼，进庙另购票。春节前后有灯会。, en: 'The old walled city''s temple market, round a teahouse on a zigzag bridge. The temple charges separately; lanterns fill the lanes at New Year.'}}
  - {id: lujiazui, zh: 陆家嘴滨江, en: Lujiazui Riverside, also: [陆家嘴, 滨江大道, Lujiazui, Pudong], at: [31.239, 121.492], kinds: [modern, waterfront], rank: 2, minutes: 50, price: 0,
     why: {zh: 九十年代前还是码头和工厂。在环形天桥仰看三座高楼，再到江边回望外滩。, en: 'Wharves and factories until 1990. Look up from the circular footbridge, then go to the river for the whole Bund in one view.'}}
  - {id: cruise, zh: 黄浦江游船, en: Huangpu River Cruise, also: [黄浦江夜游, 浦江游览, 黄浦江, river cruise], at: [31.2305, 121.493], kinds: [cruise, night_only], rank: 2, minutes: 60, usual_hours: '18:00-21:30', price: 150, when: night,
     why: {zh: 十六铺码头上船，选亮灯后的班次，上顶层甲板两岸都看得到。, en: 'Board at Shiliupu after the lights come on, and take the open top deck for both banks.'}}
  - {id: disney, zh: 上海迪士尼乐园, en: Shanghai Disneyland, also: [迪士尼, 上海迪士尼, Disney, Disneyland], at: [31.144, 121.657], kinds: [theme_park, family], rank: 2, minutes: 660, usual_hours: '08:30-21:30', price: 599, when: all_day,
     why: {zh: 开园前排队，先去疯狂动物城或飞越地平线，加勒比海盗别漏，留到城堡烟花。票价随日期浮动。, en: 'Queue before opening and head for Zootopia or Soaring; do not miss Pirates, and stay for the castle show. Prices vary by date.'}, book: {days: 7, zh: 官方应用购指定日票，凭证件原件入园, en: Dated tickets in the official app; bring the original ID}}
  - {id: xintiandi, zh: 新天地, en: Xintiandi, at: [31.2218, 121.4703], kinds: [old_street, shopping, nightlife], rank: 2, minutes: 60, price: 0,
     why: {zh: 石库门弄堂改成的餐饮街区，留意每个门楣上不同的雕花。, en: Stone-gate lane houses rebuilt as restaurants and bars; look up at the carved lintels.}}
  - {id: first_congress, zh: 中共一大纪念馆, en: Site of the First Party Congress, also: [一大会址, 中共一大会址], at: [31.2222, 121.4708], kinds: [revolutionary, museum, history], rank: 3, minutes: 60, usual_hours: '09:00-17:00', closed: [Mo], price: 0,
     why: {zh: 1921年中共一大在这幢石库门里召开，街对面是新展馆。, en: The Communist Party was founded in this lane house in 1921; the exhibition is across the street.}, book: {days: 2, zh: 官方微信预约, en: The memorial's WeChat account}}
  - {id: pearl, zh: 东方明珠, en: Oriental Pearl Tower, also: [东方明珠塔, 东方明珠广播电视塔], at: [31.2419, 121.4953], kinds: [viewpoint, landmark, family], rank: 3, minutes: 100, usual_hours: '09:00-21:00', price: 199, indoor: true,
     why: {zh: 孩子喜欢全透明观光廊，塔底有老上海街景陈列。排队比上海中心久。, en: Children like the glass floor and the old-Shanghai street scenes in its base. Queues are longer than at Shanghai Tower.}}
  - {id: jingan, zh: 静安寺, en: Jing'an Temple, at: [31.225, 121.4407], kinds: [temple], rank: 2, minutes: 45, usual_hours: '07:30-17:00', price: 50,
     why: {zh: 金顶寺院夹在写字楼中间，从南边的天桥看反差最大。, en: 'Gilded roofs hemmed in by office towers, best seen from the footbridge to the south.'}}
  - {id: jade, zh: 玉佛禅寺, en: Jade Buddha Temple, also: [玉佛寺], at: [31.2433, 121.4405], kinds: [temple], rank: 2, minutes: 60, usual_hours: '08:00-16:30',
     why: {zh: 为供奉清末从缅甸请回的两尊玉佛而建，坐佛在后院楼上。, en: Built for two jade Buddhas brought from Burma in 1882; the seated one is upstairs at the back.}}
  - {id: tianzifang, zh: 田子坊, en: Tianzifang, at: [31.2103, 121.4642], kinds: [old_street, shopping, craft], rank: 3, minutes: 60, usual_hours: '10:00-21:00', price: 0,
     why: {zh: 没拆过的窄弄堂，楼下小店，楼上还晾着衣服。, en: 'Narrow original lanes, with souvenir shops below and laundry above.'}}
  - {id: sinan, zh: 思南路与复兴公园, en: Sinan Road and Fuxing Park, also: [思南公馆, 复兴公园, 思南路], at: [31.2175, 121.464], kinds: [old_street, park, architecture], rank: 2, minutes: 60, price: 0,
     why: {zh: 法式公园里有人跳舞下棋，往南是孙中山故居、周公馆和卵石墙洋房。, en: Dancers and card players fill a French park; just south are pebble-dashed villas and Sun Yat-sen's house.}}
  - {id: peoples, zh: 人民广场, en: People's Square, also: [人民公园, People's Park], at: [31.2325, 121.469], kinds: [square, park], rank: 2, minutes: 45, price: 0,
     why: {zh: 昔日的跑马厅，周末公园里有父母摆的相亲角。, en: 'The old racecourse, overlooked by Art Deco towers. At weekends parents run a marriage market in the park.'}}
  - {id: rockbund, zh: 外滩源与外白渡桥, en: Rockbund and Garden Bridge, also: [外白渡桥, 外滩源, 圆明园路, 苏州河, Waibaidu Bridge], at: [31.2452, 121.485], kinds: [architecture, bridge, photo_spot], rank: 2, minutes: 45, price: 0,
     why: {zh: 圆明园路一排红砖老楼，到乍浦路桥上可把1907年的钢桥和东方明珠拍在一起。, en: A street of restored brick offices by Suzhou Creek. Zhapu Road Bridge frames the 1907 steel bridge against the skyline.}}
  - {id: north_bund, zh: 北外滩, en: North Bund, also: [北外滩滨江], at: [31.249, 121.4945], kinds: [waterfront, viewpoint], rank: 3, minutes: 50, price: 0, when: night,
     why: {zh: 在江湾处，外滩和陆家嘴同时入镜，人少得多。, en: 'On the river''s bend, with both skylines in view and far fewer people.'}}
  - {id: natural, zh: 上海自然博物馆, en: Shanghai Natural History Museum, also: [自然博物馆, 恐龙, dinosaurs], at: [31.2368, 121.458], kinds: [science, museum, family], rank: 2, minutes: 180, usual_hours: '09:00-17:00', closed: [Mo], price: 30,
     why: {zh: 鹦鹉螺形的馆，从楼上盘旋往下，看马门溪龙和非洲草原。, en: A nautilus-shaped building that spirals down past dinosaurs and an African savannah.}, book: {days: 3, zh: 官方微信购票, en: The museum's WeChat account}}
  - {id: astronomy, zh: 上海天文馆, en: Shanghai Astronomy Museum, also: [天文馆], at: [30.915, 121.9225], kinds: [science, family, architecture], rank: 3, minutes: 240, usual_hours: '09:30-16:00', closed: [Mo], price: 30,
     why: {zh: 整座建筑几乎没有直角，有月壤和陨石。远在临港，要留一整天。, en: 'A building of orbits, with moon soil and meteorites. It is far out on the coast, so give it the day.'}, book: {days: 7, zh: 官方微信，放票即抢, en: The museum's WeChat account; tickets go as soon as released}}
  - {id: aquarium, zh: 上海海洋水族馆, en: Shanghai Ocean Aquarium, also: [水族馆, 海洋馆], at: [31.2428, 121.4975], kinds: [aquarium, family], rank: 3, minutes: 120, usual_hours: '09:00-18:00',
     why: {zh: 紧挨东方明珠，有长长的海底隧道和中华鲟、扬子鳄。, en: 'Next to the Pearl Tower, with a long shark tunnel and rare Yangtze species.'}}
  - {id: map, zh: 浦东美术馆, en: Museum of Art Pudong, also: [浦美], at: [31.2405, 121.4918], kinds: [art, architecture], rank: 3, minutes: 120, usual_hours: '10:00-21:00',
     why: {zh: 让·努维尔设计，常有海外名馆借展，镜厅和屋顶正对外滩。, en: Jean Nouvel's white gallery hosts big loan shows; its mirror hall and roof face the Bund.}}
  - {id: west_bund, zh: 西岸美术馆, en: West Bund Museum, also: [西岸, 徐汇滨江, West Bund], at: [31.1695, 121.459], kinds: [art, waterfront], rank: 3, minutes: 150, usual_hours: '10:00-17:00', closed: [Mo],
     why: {zh: 与蓬皮杜中心合作办展，看完沿旧码头改的江岸往北走到龙美术馆。, en: Shows drawn from the Centre Pompidou; afterwards follow the old docks north to the Long Museum.}}
  - {id: china_art, zh: 中华艺术宫, en: China Art Museum, also: [世博会中国馆, 上海美术馆], at: [31.1863, 121.4903], kinds: [art, museum], rank: 3, minutes: 120, usual_hours: '10:00-18:00', closed: [Mo], price: 0,
     why: {zh: 世博会的红色中国馆，会动的《清明上河图》另购票。, en: The red China Pavilion of Expo 2010; its giant animated Song scroll has a separate ticket.}}
  - {id: m50, zh: M50创意园, en: M50 Art District, also: [M50, 莫干山路], at: [31.25, 121.445], kinds: [art, culture], rank: 3, minutes: 75, usual_hours: '10:00-18:00', price: 0,
     why: {zh: 苏州河边的老纺织厂里全是小画廊，隔壁是种满树的“天安千树”。, en: 'Small galleries in a creekside textile mill, beside Heatherwick''s tree-topped 1000 Trees.'}}
  - {id: jewish, zh: 上海犹太难民纪念馆, en: Shanghai Jewish Refugees Museum, also: [摩西会堂], at: [31.256, 121.5045], kinds: [museum, history], rank: 3, minutes: 80, usual_hours: '09:00-17:00', closed: [Mo], price: 20,
     why: {zh: 二战时近两万犹太人在虹口避难，馆设在当年的摩西会堂。, en: Nearly twenty thousand Jews sheltered in this district during the war; the museum is built round their synagogue.}}
  - {id: sihang, zh: 四行仓库, en: Sihang Warehouse, also: [四行仓库抗战纪念馆], at: [31.2422, 121.4665], kinds: [history, museum], rank: 3, minutes: 50, usual_hours: '09:00-16:30', closed: [Mo], price: 0,
     why: {zh: 1937年“八百壮士”坚守之处，西墙的弹孔原样保留。, en: One battalion held it against the Japanese army in 1937; the west wall keeps its shell holes.}}
  - {id: yuyuan_road, zh: 愚园路, en: Yuyuan Road, at: [31.2215, 121.4265], kinds: [old_street, hidden_gem], rank: 3, minutes: 60, price: 0,
     why: {zh: 新式里弄和小店相间，比武康路更有过日子的样子。, en: 'Lane compounds and small shops, more lived-in than Wukang Road.'}}
  - {id: xujiahui, zh: 徐家汇天主堂与书院, en: Xujiahui Cathedral and Library, also: [徐家汇, 徐家汇书院, 徐家汇天主堂], at: [31.1932, 121.4315], kinds: [church, library, architecture], rank: 3, minutes: 60, usual_hours: '09:00-16:00', closed: [Mo], price: 0,
     why: {zh: 1910年的红砖双塔教堂，旁边的新图书馆可以歇脚。, en: 'A twin-spired Jesuit cathedral of 1910, with a colonnaded public library next door.'}}
  - {id: acrobats, zh: 上海马戏城, en: Acrobatics at Shanghai Circus World, also: [杂技, 时空之旅, acrobatics, ERA], at: [31.28, 121.447], kinds: [show, family], rank: 3, minutes: 100, usual_hours: '19:30-21:15', when: night,
     why: {zh: 《时空之旅》不靠台词，压轴是铁球里的摩托飞车。并非每晚都演。, en: The wordless ERA show ends with motorcycles inside a steel globe. It does not play every night.}, book: {days: 3, zh: 票务平台, en: A ticket platform}}
  - {id: zhujiajiao, zh: 朱家角古镇, en: Zhujiajiao Water Town, also: [朱家角, 水乡, Zhujiajiao, water town], at: [31.1115, 121.05], kinds: [old_town, waterfront], rank: 2, minutes: 240, usual_hours: '08:30-17:00', price: 0,
     why: {zh: 地铁能到的水乡。过明代五孔的放生桥，走北大街，坐一段摇橹船，再看课植园。, en: 'A canal town on the metro. Cross the five-arched Ming bridge, take a sculled boat, and see Kezhi Garden.'}}
  - {id: wild, zh: 上海野生动物园, en: Shanghai Wild Animal Park, also: [野生动物园, 熊猫], at: [31.057, 121.717], kinds: [zoo, family], rank: 3, minutes: 330, usual_hours: '09:00-17:00', price: 165, when: all_day,
     why: {zh: 先坐车进猛兽放养区，再步行看大熊猫。, en: 'Take the bus through the predators'' ranges first, then walk to the pandas.'}}
  - {id: sheshan, zh: 佘山, en: Sheshan Hill, also: [佘山国家森林公园], at: [31.0965, 121.1875], kinds: [nature, mountain, church], rank: 3, minutes: 150, usual_hours: '08:00-16:30', price: 0,
     why: {zh: 上海少有的山，穿竹林到西佘山顶，有圣母大殿和老天文台。, en: 'One of Shanghai''s few hills: an easy climb through bamboo to a basilica and a Jesuit observatory.'}}
outings:
  - {zh: 老城厢、南京路与外滩, en: 'The Old City, Nanjing Road and the Bund', length: day, stops: [yu_garden, bazaar, peoples, nanjing_road, rockbund, bund]}
  - {zh: 梧桐区漫步, en: The French Concession on foot, length: day, stops: [jingan, wukang, sinan, xintiandi]}
  - {zh: 上博与陆家嘴, en: Shanghai Museum and the Pudong towers, length: day, stops: [museum_east, lujiazui, tower]}
  - {zh: 夜游黄浦江, en: The Huangpu by night, length: evening, stops: [cruise]}
  - {zh: 朱家角, en: Zhujiajiao water town, length: day, stops: [zhujiajiao], ride: {mode: transit, minutes: 90, fare: 8, zh: 地铁2号线换17号线到朱家角, en: 'Metro line 2, then 17 to Zhujiajiao'}}
  - {zh: 迪士尼, en: Disneyland, length: day, stops: [disney]}
  - {zh: 苏州河沿岸, en: Along Suzhou Creek, length: day, stops: [sihang, natural, jade, m50]}
  - {zh: 徐家汇与西岸, en: Xujiahui and the West Bund, length: half, stops: [xujiahui, west_bund]}
  - {zh: 看杂技, en: A night of acrobatics, length: evening, stops: [acrobats]}
  - {zh: 虹口与北外滩, en: Hongkou and the North Bund, length: half, stops: [jewish, north_bund]}
  - {zh: 带孩子逛陆家嘴, en: Lujiazui with children, length: half, stops: [aquarium, pearl]}
  - {zh: 石库门弄堂, en: Stone-gate lanes, length: half, stops: [first_congress, tianzifang]}
  - {zh: 天文馆, en: The Astronomy Museum, length: day, stops: [astronomy], ride: {mode: transit, minutes: 110, fare: 10, zh: 龙阳路换16号线到滴水湖, en: Metro line 16 from Longyang Road to Dishui Lake}}
dishes:
  - {zh: 小笼包, en: Soup dumplings, kinds: [shanghainese, snacks], courses: [breakfast, lunch, snack], why: {zh: 先咬小口吸汤，再蘸姜丝醋。, en: 'Nip the skin, sip the broth, then dip in ginger vinegar.'}}
  - {zh: 生煎, en: Pan-fried buns, kinds: [shanghainese, snacks], courses: [breakfast, lunch, snack], why: {zh: 底脆带汤的肉馒头，一两四只。, en: 'Crisp-bottomed, soupy pork buns, sold in fours.'}}
  - {zh: 红烧肉, en: Red-braised pork, kinds: [shanghainese], why: {zh: 浓油赤酱，偏甜。, en: 'Belly pork in a dark, sweet soy glaze.'}}
  - {zh: 葱油拌面, en: Scallion-oil noodles, kinds: [noodles, shanghainese], courses: [breakfast, lunch], why: {zh: 熬到焦香的葱油拌细面。, en: Thin noodles with slow-fried scallions and soy.}}
  - {zh: 排骨年糕, en: Pork chop with rice cakes, kinds: [snacks, shanghainese], courses: [lunch, snack], why: {zh: 炸大排配软糯年糕，加辣酱油。, en: A fried chop with soft rice cakes and the local Worcestershire sauce.}}
  - {zh: 白斩鸡, en: White-cut chicken, kinds: [shanghainese], why: {zh: 三黄鸡浸熟冷吃，配鸡粥。, en: Cold poached chicken with soy dip and congee.}}
  - {zh: 油爆虾, en: Flash-fried river shrimp, kinds: [shanghainese, seafood], why: {zh: 壳脆带甜，连壳吃。, en: 'Sweet and crisp, eaten shell and all.'}}
  - {zh: 蟹粉面, en: Crab-roe noodles, kinds: [noodles, seafood], why: {zh: 现拆蟹粉浇面，秋天最好。, en: 'Noodles under picked hairy crab, best in autumn.'}}
  - {zh: 大饼油条, en: Sesame flatbread and fried dough, kinds: [snacks], courses: [breakfast], why: {zh: 加上豆浆、粢饭就是早点“四大金刚”。, en: 'The standard breakfast, with soy milk and sticky-rice rolls.'}}
  - {zh: 素菜包, en: Vegetable buns, kinds: [vegetarian, snacks], courses: [breakfast, lunch, snack], why: {zh: 青菜、香菇、香干做馅。, en: 'Steamed buns of greens, mushroom and tofu.'}}
  - {zh: 蝴蝶酥, en: Palmiers, kinds: [dessert], courses: [tea, snack], why: {zh: 老上海西点，黄油味重。, en: Buttery pastries left over from concession days.}}
food:
  - {zh: 南翔馒头店, en: Nanxiang Steamed Bun Restaurant, at: [31.2285, 121.4868], restaurant: true, price: 80, courses: [breakfast, lunch, snack], kinds: [shanghainese, snacks], dishes: [Soup dumplings],
     why: {zh: 九曲桥边的百年小笼店，楼上有座。, en: Dumplings by the zigzag bridge since 1900; seats are upstairs.}}
  - {zh: 上海老饭店, en: Shanghai Old Restaurant, at: [31.2297, 121.485], restaurant: true, price: 180, kinds: [shanghainese], dishes: [Red-braised pork, Flash-fried river shrimp],
     why: {zh: 光绪年间起家的本帮菜馆，八宝鸭出名。, en: 'Local cooking since 1875, known for eight-treasure duck.'}}
  - {zh: 黄河路, en: Huanghe Road, at: [31.2365, 121.466], price: 60, courses: [breakfast, lunch, dinner, snack], kinds: [shanghainese, snacks], dishes: [Soup dumplings, Pan-fried buns, Palmiers],
     why: {zh: 人民广场北面，汤包、生煎和蝴蝶酥都在这里排队。, en: 'Queues for dumplings, fried buns and palmiers just north of the old racecourse.'}}
  - {zh: 云南南路, en: South Yunnan Road, at: [31.2298, 121.476], price: 60, courses: [breakfast, lunch, dinner, snack], kinds: [shanghainese, snacks], dishes: [White-cut chicken, Pork chop with rice cakes, Pan-fried buns],
     why: {zh: 小绍兴、鲜得来等老字号集中的一条街。, en: 'A block of old-name houses for chicken, chops and halal mutton.'}}
  - {zh: 老正兴, en: Lao Zhengxing, at: [31.2352, 121.4745], restaurant: true, price: 150, kinds: [shanghainese], dishes: [Flash-fried river shrimp, Red-braised pork],
     why: {zh: 福州路上的百年本帮馆。, en: A nineteenth-century name on Fuzhou Road.}}
  - {zh: 光明邨, en: Guangmingcun, at: [31.222, 121.462], restaurant: true, price: 80, kinds: [shanghainese, snacks], dishes: [Flash-fried river shrimp, Scallion-oil noodles],
     why: {zh: 淮海路上阿姨爷叔排队买鲜肉月饼的店，楼上吃饭。, en: Pensioners queue for its pork mooncakes on Huaihai Road; dine upstairs.}}
  - {zh: 功德林, en: Godly, at: [31.232, 121.4625], restaurant: true, price: 100, kinds: [vegetarian], dishes: [Vegetable buns],
     why: {zh: 1922年创办的素菜馆。, en: Buddhist vegetarian cooking since 1922.}}
  - {zh: 洪长兴, en: Hongchangxing, at: [31.2372, 121.4735], restaurant: true, price: 130, kinds: [halal, hotpot],
     why: {zh: 上海最老的清真涮羊肉馆。, en: The city's oldest halal mutton hotpot house.}}
  - {zh: 安福路·乌鲁木齐中路, en: Anfu Road and Middle Wulumuqi Road, at: [31.2155, 121.441], price: 120, courses: [breakfast, lunch, tea, dinner], kinds: [cafe, western, noodles], dishes: [Scallion-oil noodles],
     why: {zh: 咖啡馆、西餐和小面馆混在一起。, en: Cafés and bistros among old noodle shops.}}
  - {zh: 吴江路, en: Wujiang Road, at: [31.2315, 121.4575], price: 60, courses: [lunch, dinner, snack], kinds: [snacks], dishes: [Pan-fried buns],
     why: {zh: 南京西路旁的小吃步行街，离自然博物馆近。, en: A pedestrian strip of quick meals near the Natural History Museum.}}
  - {zh: 陆家嘴正大广场, en: 'Super Brand Mall, Lujiazui', at: [31.2385, 121.4945], price: 110, kinds: [chinese, shanghainese], dishes: [Soup dumplings],
     why: {zh: 陆家嘴吃饭都在商场里，这家选择多，有江景位。, en: Lujiazui eats in malls; this one has range and river views.}}
  - {zh: 朱家角北大街, en: 'North Street, Zhujiajiao', at: [31.112, 121.05], price: 60, courses: [lunch, snack], kinds: [snacks, jiangzhe],
     why: {zh: 扎肉、粽子和临河小馆。, en: 'Leaf-wrapped pork, rice parcels and canal-side tables.'}}
stay:
  - {zh: 人民广场·南京东路, en: People's Square and East Nanjing Road, at: [31.236, 121.475], why: {zh: 三条地铁交会，走得到外滩。, en: 'Three metro lines, and the Bund on foot.'}}
  - {zh: 静安寺·南京西路, en: Jing'an, at: [31.227, 121.448], why: {zh: 2号线直达两座机场，吃饭逛街方便。, en: 'Good restaurants, on the line to both airports.'}}
  - {zh: 淮海中路·衡山路, en: Former French Concession, at: [31.215, 121.454], why: {zh: 街道安静，适合散步。, en: 'Quiet, leafy streets for walkers.'}}
  - {zh: 陆家嘴, en: Lujiazui, at: [31.2375, 121.502], why: {zh: 高层江景房多，价高。, en: 'High rooms with river views, at a price.'}}
tips:
  - {topic: getting_around, zh: 浦东机场可坐磁浮到龙阳路换地铁，或2号线直达；虹桥机场和虹桥火车站在2号、10号线上。两座机场相距很远。, en: 'From Pudong take the maglev to Longyang Road, or line 2 all the way. Hongqiao airport and station are on lines 2 and 10, right across town.'}
  - {topic: getting_around, zh: 过江坐东金线轮渡，两元就有江景，不必走观光隧道。, en: 'Cross the river on the two-yuan ferry from East Jinling Road, and skip the Sightseeing Tunnel.'}
  - {topic: about, zh: '外滩景观灯一般22:00前后关，节假日人多时单向通行，南京东路站可能封站。', en: 'The Bund''s lights go off around 22:00. On holidays it is made one-way and East Nanjing Road station may close.'}
  - {topic: safety, zh: 南京路和人民广场上有人搭讪请喝茶、去酒吧，别去，账单是天价。, en: Strangers on Nanjing Road who ask for a photo and then suggest tea or a bar are leading you to a huge bill.}
  - {topic: booking, zh: 上海博物馆有两个馆：人民广场馆周一闭馆，以特展为主；东馆周二闭馆。, en: 'Shanghai Museum has two sites: People''s Square, mostly special shows, closes Mondays; the East building closes Tuesdays.'}
