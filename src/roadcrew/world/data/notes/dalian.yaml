# Model-written from general knowledge.
name: {zh: 大连, en: Dalian}
centre: [38.919, 121.635]
country: CN
stay_days: [3, 4]
best_months: [5, 6, 7, 8, 9, 10]
highs: [0, 2, 8, 15, 21, 25, 27, 28, 24, 18, 10, 3]
wet_months: [7, 8]
known_for: [coast, seafood, architecture, family]
about: {zh: 三面环海的山城，俄日两段历史留下了圆形广场和有轨电车。主要的玩法是沿滨海路看海、吃海鲜。, en: 'A hilly port with sea on three sides, and circular plazas and trams from its Russian and Japanese years. Come for the coast road and the seafood.'}
sights:
  - {id: xinghai, zh: 星海广场, en: Xinghai Square, also: [星海湾大桥, 星海湾], at: [38.881, 121.583], kinds: [square, waterfront, landmark], rank: 1, minutes: 75, when: dusk, price: 0,
     why: {zh: 填海建成的大广场，走到翻开的书页形平台喂海鸥，等跨海大桥亮灯。, en: A vast reclaimed plaza. Feed gulls from the open-book terrace and wait for the bay bridge to light up.}}
  - {id: binhai, zh: 滨海路, en: Binhai Road, also: [北大桥, 燕窝岭, 滨海路木栈道], at: [38.868, 121.66], kinds: [coast, nature, viewpoint], rank: 1, minutes: 100, price: 0,
     why: {zh: 山海之间的公路，一路有木栈道。燕窝岭到北大桥一段最好，其余坐车。, en: A corniche with a boardwalk all along it. Walk from Swallow's Nest cliffs to Beida Bridge and ride the rest.}}
  - {id: wharf, zh: 渔人码头, en: Fisherman's Wharf, also: [老虎滩渔人码头], at: [38.872, 121.688], kinds: [waterfront, photo_spot], rank: 1, minutes: 60, price: 0,
     why: {zh: 彩色小楼围着仍在作业的渔港，有灯塔和临海书店。, en: Painted houses and a lighthouse round a harbour where boats still land their catch.}}
  - {id: bangchui, zh: 棒棰岛, en: Bangchui Island, also: [棒槌岛], at: [38.887, 121.718], kinds: [coast, park], rank: 1, minutes: 120, usual_hours: '08:00-17:00', price: 20,
     why: {zh: 国宾馆里的卵石海滩，市区海水最清的一处。大门到海边有长坡，可坐电瓶车。, en: 'A pebble beach in the state guesthouse grounds, with the city''s clearest water. A buggy covers the long slope from the gate.'}}
  - {id: zhongshan, zh: 中山广场, en: Zhongshan Square, at: [38.92, 121.639], kinds: [square, architecture], rank: 1, minutes: 40, price: 0,
     why: {zh: 俄国人规划的圆形广场，十条路由此放射。绕一圈看横滨正金银行旧址等老楼。, en: Ten streets radiate from this Russian-planned circle. Walk round it for the Yokohama Specie Bank and its colonial neighbours.}}
  - {id: tiger, zh: 老虎滩海洋公园, en: Laohutan Ocean Park, also: [老虎滩, Tiger Beach], at: [38.876, 121.675], kinds: [aquarium, theme_park, family], rank: 2, minutes: 270, usual_hours: '08:30-17:00', price: 220,
     why: {zh: 几个场馆散在海湾两边，极地馆最值得看。按表演时间排路线。, en: 'Pavilions spread round a bay, the polar house the best. Plan by the show times.'}}
  - {id: donggang, zh: 东港与威尼斯水城, en: Donggang and Venice Water City, also: [东港, 威尼斯水城, 东方水城, 东港音乐喷泉], at: [38.923, 121.688], kinds: [waterfront, photo_spot], rank: 2, minutes: 100, when: night, price: 0,
     why: {zh: 老港区改成的海滨步道，尽头是仿威尼斯的运河，亮灯后好看。, en: 'The old docks are now a promenade ending in mock-Venetian canals, best when lit.'}}
  - {id: lotus, zh: 莲花山观景台, en: Lianhua Mountain Lookout, also: [莲花山], at: [38.888, 121.608], kinds: [viewpoint], rank: 2, minutes: 75,
     why: {zh: 一眼看全星海湾和跨海大桥，可坐索道上去。, en: 'The whole bay and its bridge in one view, with a cable car up.'}}
  - {id: zoo, zh: 大连森林动物园, en: Dalian Forest Zoo, also: [森林动物园], at: [38.879, 121.613], kinds: [zoo, family], rank: 2, minutes: 240, usual_hours: '08:30-16:30', price: 120,
     why: {zh: 依山面海，有大熊猫，两个园区之间坐索道。坡多，先看熊猫。, en: 'Pandas on a hillside over the sea, with a cable car between its halves. See the pandas first.'}}
  - {id: russian, zh: 俄罗斯风情街, en: Russian Street, also: [俄罗斯风情一条街], at: [38.9275, 121.63], kinds: [old_street, architecture], rank: 2, minutes: 40, price: 0,
     why: {zh: 大连最早的街道，纪念品摊不必看，走到尽头看达里尼市政厅旧址。, en: The city's first street. Ignore the stalls and walk to the old Dalny city hall at the end.}}
  - {id: tram, zh: 201路有轨电车, en: Tram 201, also: [有轨电车, 201路], at: [38.9205, 121.629], kinds: [ride, history], rank: 2, minutes: 40, price: 2,
     why: {zh: 线路始于1909年，仍有木内饰的老车在跑。从火车站前上车往东坐。, en: 'Wood-lined vintage cars still work a system opened in 1909. Board at the station, heading east.'}}
  - {id: nanshan, zh: 南山风情街, en: Nanshan Historic Quarter, also: [南山路, 七七街], at: [38.911, 121.645], kinds: [old_street, architecture], rank: 3, minutes: 60, price: 0,
     why: {zh: 梧桐树下的日据时期住宅，如今多是咖啡馆。, en: 'Japanese-era villas under plane trees, many now cafes.'}}
  - {id: sunasia, zh: 圣亚海洋世界, en: Sun Asia Ocean World, also: [圣亚], at: [38.877, 121.566], kinds: [aquarium, family], rank: 3, minutes: 180, usual_hours: '09:00-17:00',
     why: {zh: 全在室内，有海底通道，与老虎滩二选一即可。, en: 'All indoors, with an underwater tunnel; choose this or Laohutan.'}}
  - {id: natural, zh: 大连自然博物馆, en: Dalian Natural History Museum, also: [黑石礁], at: [38.869, 121.557], kinds: [museum, science, family], rank: 3, minutes: 100, usual_hours: '09:00-16:00', closed: [Mo], price: 0,
     why: {zh: 有巨鲸标本和热河化石，馆外就是黑色礁石滩。, en: 'Whole whales and Jehol fossils, above a shore of black reefs.'}}
  - {id: fujia, zh: 付家庄海滨, en: Fujiazhuang Beach, also: [傅家庄, 付家庄, 银沙滩], at: [38.865, 121.618], kinds: [coast], rank: 3, minutes: 90, price: 0, peak: [7, 8, 9],
     why: {zh: 本地人游泳的卵石滩，带双溯溪鞋。, en: Where locals swim; bring shoes for the pebbles.}}
  - {id: jinshi, zh: 金石滩, en: Golden Pebble Beach, also: [Jinshitan, 金石滩地质公园, 黄金海岸], at: [39.085, 122.02], kinds: [coast, nature], rank: 2, minutes: 270,
     why: {zh: 先坐车看地质公园的恐龙探海和龟裂石，再到黄金海岸玩水。, en: 'See the geopark''s sea arch and ancient cracked rock by shuttle, then go to the beach.'}}
  - {id: discovery, zh: 发现王国, en: Discoveryland, at: [39.09, 121.995], kinds: [theme_park, family], rank: 3, minutes: 360, when: all_day, months: [4, 5, 6, 7, 8, 9, 10],
     why: {zh: 金石滩的主题乐园，过山车多，暑期有夜场。, en: 'Jinshitan''s coaster park, open late in summer.'}}
  - {id: prison, zh: 旅顺日俄监狱旧址, en: Lüshun Russo-Japanese Prison, also: [日俄监狱, 旅顺监狱], at: [38.823, 121.262], kinds: [history, museum], rank: 2, minutes: 90, usual_hours: '09:00-16:00', closed: [Mo], price: 0,
     why: {zh: 灰砖是俄国所建，红砖是日本扩建，安重根在此就义。, en: 'The grey brick is Russian, the red Japanese. The Korean patriot An Jung-geun was executed here.'}}
  - {id: baiyu, zh: 白玉山, en: Baiyu Hill, also: [旅顺, 旅顺口, 旅顺军港, Port Arthur, Lüshun], at: [38.809, 121.252], kinds: [viewpoint, history], rank: 2, minutes: 60,
     why: {zh: 山顶看军港和老虎尾，就明白日俄为何争夺这里。, en: One look at the narrow harbour mouth explains why Russia and Japan fought for it.}}
  - {id: lvshun, zh: 旅顺博物馆, en: Lüshun Museum, also: [太阳沟], at: [38.806, 121.233], kinds: [museum, history], rank: 2, minutes: 100, usual_hours: '09:00-16:00', closed: [Mo], price: 0, peak: [10, 11],
     why: {zh: 藏有大谷探险队带回的新疆文物和干尸。周围的太阳沟满是老建筑和银杏。, en: 'Silk Road finds and mummies from the Otani expeditions, in a quarter of old villas and ginkgos.'}}
  - {id: museum, zh: 大连博物馆, en: Dalian Museum, also: [大连现代博物馆], at: [38.89, 121.583], kinds: [museum, history], rank: 3, minutes: 75, usual_hours: '09:00-16:30', closed: [Mo], price: 0,
     why: {zh: 用街景和实物讲近代大连，离星海广场很近。, en: 'The city''s colonial century in street scenes and objects, near Xinghai Square.'}}
  - {id: dongguan, zh: 东关街, en: Dongguan Street, also: [东关街历史文化街区], at: [38.917, 121.611], kinds: [old_street], rank: 3, minutes: 60, price: 0,
     why: {zh: 殖民时期中国人聚居的街区，红砖里院已修缮开放。, en: 'The Chinese quarter of the colonial city, its brick courtyards now restored.'}}
outings:
  - {zh: 沿滨海路看海, en: The coast road, length: day, stops: [bangchui, wharf, binhai, xinghai]}
  - {zh: 老城、电车与东港, en: 'Old Dalian, the tram and the docks', length: day, stops: [russian, tram, zhongshan, nanshan, donggang]}
  - {zh: 旅顺, en: Port Arthur, length: day, stops: [prison, baiyu, lvshun], ride: {mode: transit, minutes: 90, fare: 10, zh: 地铁到河口换十二号线，再打车, en: 'Metro to Hekou and Line 12, then a taxi'}}
  - {zh: 金石滩, en: Golden Pebble Beach, length: day, stops: [jinshi], ride: {mode: transit, minutes: 80, fare: 8, zh: 大连站乘地铁三号线到终点, en: Line 3 from Dalian station to the end}}
  - {zh: 动物园与莲花山, en: The zoo and the lookout, length: day, stops: [zoo, lotus, fujia]}
  - {zh: 老虎滩, en: Laohutan, length: day, stops: [tiger]}
  - {zh: 星海湾的雨天, en: A wet day by Xinghai Bay, length: day, stops: [natural, sunasia, museum]}
  - {zh: 发现王国, en: Discoveryland, length: day, stops: [discovery], ride: {mode: transit, minutes: 80, fare: 8, zh: 地铁三号线到金石滩转车, en: 'Line 3 to Jinshitan, then a shuttle'}}
dishes:
  - {zh: 海胆水饺, en: Sea urchin dumplings, kinds: [seafood], courses: [lunch, dinner],
     why: {zh: 一只饺子包一整块海胆。, en: A whole lobe of urchin in each.}}
  - {zh: 鲅鱼水饺, en: Mackerel dumplings, kinds: [seafood, shandong], courses: [lunch, dinner],
     why: {zh: 鱼肉打成馅，加韭菜。, en: Whipped fish with chives.}}
  - {zh: 海肠捞饭, en: Spoon worm rice, kinds: [seafood], courses: [lunch, dinner],
     why: {zh: 海肠和韭菜烧汁盖饭，脆而鲜。, en: Crunchy sea worms and chives in gravy over rice.}}
  - {zh: 焖子, en: Menzi fried starch jelly, kinds: [snacks], courses: [snack],
     why: {zh: 地瓜粉煎出硬壳，浇麻酱蒜汁。, en: Crusted sweet-potato jelly with sesame and garlic.}}
  - {zh: 咸鱼饼子, en: Salt fish with corn cakes, kinds: [local, seafood], courses: [lunch, dinner],
     why: {zh: 渔家的老饭食。, en: The fishermen's staple.}}
  - {zh: 烤鱿鱼, en: Griddled squid, kinds: [barbecue, seafood], courses: [dinner, snack],
     why: {zh: 铁板压熟，刷甜辣酱。, en: Pressed on the iron with sweet chilli sauce.}}
  - {zh: 海菜包子, en: Seaweed buns, kinds: [snacks], courses: [breakfast, lunch],
     why: {zh: 海麻线加一点五花肉。, en: Filled with fine seaweed and a little pork.}}
  - {zh: 清蒸海鲜, en: Steamed shellfish, kinds: [seafood], courses: [lunch, dinner],
     why: {zh: 飞蟹、虾爬子和扇贝，蘸姜醋。, en: 'Crab, mantis shrimp and scallops with ginger vinegar.'}}
food:
  - {zh: 天津街, en: Tianjin Street, at: [38.9215, 121.634], kinds: [snacks, seafood], courses: [lunch, dinner, snack], dishes: [Menzi fried starch jelly, Griddled squid], price: 60,
     why: {zh: 老商业街，小吃摊和饺子馆多。, en: 'The old shopping street, with stalls and dumpling houses.'}}
  - {zh: 西安路, en: Xi'an Road, at: [38.913, 121.587], kinds: [snacks, barbecue], courses: [dinner, snack], dishes: [Griddled squid, Menzi fried starch jelly], price: 55,
     why: {zh: 商场背后的夜市，年轻人多。, en: A young night market behind the malls.}}
  - {zh: 长兴市场, en: Changxing Market, at: [38.915, 121.583], kinds: [seafood], courses: [lunch, dinner], dishes: [Steamed shellfish], price: 130,
     why: {zh: 楼下买海鲜，找店加工。, en: Buy your seafood and have it cooked nearby.}}
  - {zh: 渔人码头餐馆, en: Fisherman's Wharf restaurants, at: [38.8725, 121.6875], kinds: [seafood, cafe], courses: [lunch, dinner], dishes: [Spoon worm rice, Sea urchin dumplings], price: 130,
     why: {zh: 看着渔船吃午饭，先问时价。, en: Lunch facing the boats; ask the day's prices.}}
  - {zh: 桃源市场, en: Taoyuan Market, at: [38.892, 121.648], kinds: [snacks, seafood], courses: [breakfast, lunch], dishes: [Seaweed buns], price: 35,
     why: {zh: 居民的菜场，有熟食和海菜包子。, en: A neighbourhood market with cooked food.}}
  - {zh: 民主广场一带, en: Minzhu Square quarter, at: [38.9255, 121.643], kinds: [seafood, japanese], courses: [lunch, dinner], dishes: [Mackerel dumplings, Salt fish with corn cakes], price: 120,
     why: {zh: 大连老菜馆和日料小店都多。, en: Old Dalian cooking and small Japanese restaurants.}}
  - {zh: 星海广场周边, en: Around Xinghai Square, at: [38.885, 121.587], kinds: [seafood], courses: [lunch, dinner], dishes: [Sea urchin dumplings, Spoon worm rice], price: 130,
     why: {zh: 看完日落就近吃海鲜。, en: Seafood after the sunset.}}
stay:
  - {zh: 中山广场与青泥洼桥, en: Zhongshan Square and Qingniwaqiao, at: [38.919, 121.635],
     why: {zh: 近大连站，地铁电车都方便。, en: 'By the station, metro and trams.'}}
  - {zh: 星海广场, en: Xinghai Square, at: [38.884, 121.583],
     why: {zh: 有海景，适合带孩子。, en: 'Sea views, and good with children.'}}
  - {zh: 东港, en: Donggang, at: [38.927, 121.668],
     why: {zh: 新而安静，晚上可沿海散步。, en: 'New and quiet, on the promenade.'}}
tips:
  - {topic: getting_around, zh: 机场通地铁二号线。高铁多到大连北站，离市中心远，大连站才在市中心。, en: Metro Line 2 serves the airport. Most fast trains stop at outlying Dalian North; Dalian station is the central one.}
  - {topic: getting_around, zh: 坡多，几乎没人骑车。滨海路旺季周末有限行，分段打车加步行最省事。, en: 'It is too hilly to cycle. The coast road has traffic limits in season, so mix taxis and walking.'}
  - {topic: food, zh: 五月到八月休渔，秋天海鲜最肥。下海游泳要等七月以后。, en: Seafood is best in autumn after the summer fishing ban. The sea is warm enough only from July to September.}
  - {topic: safety, foreigners: true, zh: 旅顺仍是军港，部分区域不对外国人开放，去前问清，别拍军舰。, en: 'Lüshun is a working naval base and parts are closed to foreigners. Ask before going, and do not photograph warships.'}
