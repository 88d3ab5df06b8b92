# Model-written from general knowledge.
name: {zh: 旧金山, en: San Francisco}
centre: [37.788, -122.4075]
country: US
stay_days: [3, 5]
best_months: [4, 5, 9, 10]
highs: [14, 16, 17, 17, 18, 19, 19, 20, 21, 21, 18, 14]
wet_months: [12, 1, 2, 3]
known_for: [landmark, coast, nature, viewpoint, museum]
about: {zh: 三面环水、建在几十座山丘上的小城，每个街区各有性格。夏天多雾而冷，秋天最晴；恶魔岛的票先订。, en: "A small city of steep hills with water on three sides, best taken a neighbourhood at a time. Summer is foggy and cold, autumn clear; book Alcatraz first."}
sights:
  - {id: bridge, zh: 金门大桥, en: Golden Gate Bridge, also: [金门桥, Golden Gate], at: [37.8078, -122.475], kinds: [bridge, landmark, viewpoint], rank: 1, minutes: 80, price: 0,
     why: {zh: 1937年通车，橘红色的灵感来自防锈底漆。从南端游客中心走到第一座桥塔就够，雾多在午后散，风很大。, en: "Opened in 1937, in an orange suggested by its primer. Walk from the welcome centre to the first tower; fog tends to lift after noon, the wind never."}}
  - {id: alcatraz, zh: 恶魔岛, en: Alcatraz Island, also: [Alcatraz, 阿尔卡特拉斯岛], at: [37.8267, -122.423], kinds: [history, museum], rank: 1, minutes: 190, usual_hours: "08:40-16:30", price: 48, concessions: {child: 29}, when: opening, indoor: false, book: {days: 30, zh: 唯一的官方渡轮网站, en: "Alcatraz City Cruises, the only boat that lands"},
     why: {zh: 关过卡彭的联邦监狱，语音导览由当年的囚犯和狱警讲述。从三十三号码头上船，岛上有一段陡坡。, en: "Capone's prison, with an audio tour told by its inmates and guards. Boats leave Pier 33, and there is a steep walk up from the dock."}}
  - {id: wharf, zh: 渔人码头与三十九号码头, en: Fisherman's Wharf and Pier 39, also: [渔人码头, 39号码头, Fisherman's Wharf, Pier 39, sea lions], at: [37.8087, -122.4098], kinds: [waterfront, family], rank: 1, minutes: 90, price: 0,
     why: {zh: 海狮在1989年地震后占了西侧浮台，盛夏较少。再往西有真正的渔船和一屋子老式投币游戏机。, en: "Sea lions took over the west docks after the 1989 earthquake, though fewer stay in midsummer. Further west are real boats and the antique arcade of the Musée Mécanique."}}
  - {id: cable-car, zh: 叮当车, en: Cable Car, also: [缆车, 铛铛车, Powell-Hyde cable car, cable cars], at: [37.7848, -122.4078], kinds: [ride, landmark], rank: 1, minutes: 50, usual_hours: "07:00-22:30", price: 9,
     why: {zh: 1873年发明，靠司机手动夹住地下钢缆。坐鲍威尔至海德线，下坡时正对恶魔岛，早上队短。, en: "Invented here in 1873 and still gripped by hand to a moving cable. Take the Powell-Hyde line for the plunge towards Alcatraz, early to beat the queue."}}
  - {id: chinatown, zh: 唐人街, en: Chinatown, also: [中国城, 龙门], at: [37.7941, -122.407], kinds: [old_street, culture, food_street], rank: 1, minutes: 70, price: 0,
     why: {zh: 北美最老的唐人街。都板街是灯笼和礼品，市德顿街才是居民买菜处，罗斯巷里有签语饼作坊。, en: "North America's oldest. Grant Avenue has the lanterns, Stockton Street the groceries, and Ross Alley a fortune-cookie workshop."}}
  - {id: park, zh: 金门公园, en: Golden Gate Park, also: [日本茶园, Japanese Tea Garden], at: [37.7702, -122.4702], kinds: [park, garden, family], rank: 1, minutes: 110, price: 0, peak: [3, 4],
     why: {zh: 沙丘上种出来的大公园。精华在东半部：白色花房、另购票的日本茶园和可以划船的湖。, en: "Planted on bare dunes. Keep to the east half: the white conservatory, the ticketed Japanese Tea Garden and the boating lake."}}
  - {id: lombard, zh: 九曲花街, en: Lombard Street, also: [伦巴底街, 花街, crooked street], at: [37.8021, -122.4187], kinds: [photo_spot, landmark], rank: 2, minutes: 25, price: 0, peak: [5, 6, 7],
     why: {zh: 1922年为了让汽车下得了陡坡修了八个急弯。在坡顶下叮当车，走下去再回头拍。, en: Eight hairpins laid in 1922 so that cars could manage the hill. Get off the cable car at the top and look back from the bottom.}}
  - {id: ferry-building, zh: 渡轮大厦, en: Ferry Building, also: [轮渡大厦, Ferry Plaza Farmers Market], at: [37.7955, -122.3937], kinds: [market, food_street], rank: 2, minutes: 70, usual_hours: "08:00-18:00", price: 0, indoor: true,
     why: {zh: 1898年的码头楼，如今卖生蚝、奶酪和面包，周六的农夫市集最大。, en: "The 1898 terminal is now oysters, cheese and bread, with its biggest farmers' market on Saturday."}}
  - {id: palace, zh: 艺术宫, en: Palace of Fine Arts, at: [37.8029, -122.4484], kinds: [architecture, photo_spot], rank: 2, minutes: 35, price: 0,
     why: {zh: 1915年世博会留下的仿罗马废墟，隔着池塘看最好。, en: "A mock Roman ruin kept from the 1915 fair, best from across the lagoon."}}
  - {id: crissy, zh: 克里西菲尔德海滨, en: Crissy Field, also: [要塞公园, Presidio], at: [37.804, -122.465], kinds: [coast, park], rank: 2, minutes: 50, price: 0,
     why: {zh: 旧军用机场恢复成的湿地，平路一直朝着大桥走。, en: "An army airfield returned to marsh, with a level path aimed at the bridge."}}
  - {id: sausalito, zh: 索萨利托, en: Sausalito, also: [索萨利托小镇], at: [37.856, -122.4785], kinds: [waterfront], rank: 2, minutes: 100, price: 0,
     why: {zh: 桥北向阳的小镇，有船屋。坐渡轮回城，途经恶魔岛，先看好末班。, en: "The sunny houseboat town across the bridge. Take the ferry back past Alcatraz, and note the last one."}}
  - {id: coit, zh: 科伊特塔与北滩, en: Coit Tower and North Beach, also: [科伊特塔, 北滩, Coit Tower, North Beach], at: [37.8024, -122.4058], kinds: [viewpoint, tower], rank: 2, minutes: 70, usual_hours: "10:00-17:00", price: 11, strenuous: true,
     why: {zh: 底层是大萧条时期的壁画，山上有野鹦鹉。山下意大利区有垮掉派的城市之光书店。, en: "Depression-era murals below, the bay above, wild parrots around. The Beats' City Lights bookshop is down in the Italian quarter."}}
  - {id: painted-ladies, zh: 彩绘女士屋, en: Painted Ladies, also: [阿拉莫广场, 六姐妹, Alamo Square], at: [37.7762, -122.4328], kinds: [architecture, photo_spot], rank: 2, minutes: 25, price: 0, when: afternoon,
     why: {zh: 躲过1906年大火的一排维多利亚木屋，从公园草坡上看，背后是市中心。, en: "A Victorian row that escaped the 1906 fire, with downtown behind it from the park's slope."}}
  - {id: mission, zh: 教会区, en: Mission District, also: [多洛雷斯公园, The Mission, Dolores Park], at: [37.7598, -122.425], kinds: [culture, art, food_street], rank: 2, minutes: 120, price: 0, indoor: false,
     why: {zh: 全城最晴的拉丁裔街区。看1791年的土坯教堂和克拉里恩巷的壁画，再带个卷饼去公园。, en: "The sunniest, most Latino quarter. See the adobe mission of 1791 and Clarion Alley's murals, then carry a burrito to Dolores Park."}}
  - {id: twin-peaks, zh: 双峰, en: Twin Peaks, also: [双子峰], at: [37.7544, -122.4477], kinds: [viewpoint], rank: 2, minutes: 40, price: 0, when: dusk,
     why: {zh: 市场街从脚下笔直通向海湾。打车上去，有雾就别去。, en: "Market Street runs straight from your feet to the bay. Take a car up, and not in fog."}}
  - {id: sfmoma, zh: 旧金山现代艺术博物馆, en: SFMOMA, also: [San Francisco Museum of Modern Art], at: [37.7857, -122.4011], kinds: [art, museum], rank: 2, minutes: 130, usual_hours: "10:00-17:00", price: 30, concessions: {child: 0}, closed: [We],
     why: {zh: 七层楼里有罗斯科、沃霍尔和里希特，三楼露台是整面植物墙。, en: "Seven floors of Rothko, Warhol and Richter, with a living wall on the third-floor terrace."}}
  - {id: academy, zh: 加州科学院, en: California Academy of Sciences, also: [加州科学博物馆], at: [37.7699, -122.4661], kinds: [science, aquarium, family], rank: 3, minutes: 170, usual_hours: "09:30-17:00", price: 49,
     why: {zh: 雨林球、水族馆和天文馆同在一个长草的屋顶下。进门先约天文馆场次。, en: "A rainforest, aquarium and planetarium under one planted roof. Reserve the planetarium on arrival."}}
  - {id: de-young, zh: 笛洋美术馆, en: de Young Museum, also: [德扬博物馆], at: [37.7715, -122.4687], kinds: [art, museum], rank: 3, minutes: 90, usual_hours: "09:30-17:15", price: 20, concessions: {child: 0}, closed: [Mo],
     why: {zh: 铜皮外墙的美术馆，观景塔不用门票。, en: American art in a copper skin; its tower needs no ticket.}}
  - {id: exploratorium, zh: 探索博物馆, en: Exploratorium, also: [探索馆], at: [37.8009, -122.3986], kinds: [science, family], rank: 3, minutes: 170, usual_hours: "10:00-17:00", price: 40, concessions: {child: 30}, closed: [Mo],
     why: {zh: 奥本海默的弟弟创办，几百个展项都要动手。, en: "Founded by Frank Oppenheimer, with hundreds of exhibits made to be handled."}}
  - {id: haight, zh: 海特-阿什伯里, en: Haight-Ashbury, also: [嬉皮街, Haight], at: [37.77, -122.4469], kinds: [shopping, culture], rank: 3, minutes: 55, price: 0,
     why: {zh: 1967年爱之夏的中心，现在是古着和唱片店。, en: "The Summer of Love's corner, now vintage clothes and records."}}
  - {id: lands-end, zh: 天涯海角步道, en: Lands End, also: [苏特罗浴场, Sutro Baths], at: [37.7804, -122.5117], kinds: [coast, nature], rank: 3, minutes: 100, price: 0,
     why: {zh: 从浴场废墟沿柏树悬崖向东走，转弯就见大桥。, en: Walk east from the ruined Sutro Baths along cypress cliffs until the bridge appears.}}
  - {id: union-square, zh: 联合广场, en: Union Square, at: [37.788, -122.4075], kinds: [square, shopping], rank: 3, minutes: 35, price: 0,
     why: {zh: 得名于内战时的拥护联邦集会，是酒店和商店的中心。, en: "Named for Civil War rallies, and the hub of hotels and stores."}}
  - {id: cruise, zh: 海湾游船, en: Bay cruise, at: [37.8095, -122.4125], kinds: [cruise], rank: 3, minutes: 70, usual_hours: "10:00-18:00", price: 39,
     why: {zh: 从金门大桥下穿过，再绕恶魔岛一圈，不上岛。, en: "Under the Golden Gate and round Alcatraz, without landing."}}
  - {id: muir, zh: 缪尔红杉林, en: Muir Woods, also: [红杉林, 红木森林, redwoods], at: [37.8927, -122.5725], kinds: [nature], rank: 2, minutes: 130, usual_hours: "08:00-17:00", price: 15, concessions: {child: 0}, book: {days: 7, zh: 官方预约网站订车位或接驳车, en: Parking or shuttle on the official reservation site},
     why: {zh: 几百上千岁的海岸红杉，主路是平坦的栈道。林中没有手机信号，叫不到车。, en: "Coast redwoods many centuries old, along a level boardwalk. There is no signal to call a car home."}}
  - {id: stanford, zh: 斯坦福大学, en: Stanford University, also: [斯坦福, 硅谷, Stanford, Silicon Valley], at: [37.4275, -122.1697], kinds: [campus], rank: 3, minutes: 180, price: 0,
     why: {zh: 斯坦福夫妇为纪念独子而建。看砂岩方庭、纪念教堂和罗丹雕塑园。, en: "Founded in memory of an only son. See the sandstone quad, the mosaic church and the Rodin garden."}}
  - {id: napa, zh: 纳帕谷, en: Napa Valley, also: [纳帕, 纳帕酒庄, Napa, wine country], at: [38.402, -122.361], kinds: [nature, culture], rank: 3, minutes: 300, peak: [9, 10], book: {days: 7, zh: 向各酒庄预约品酒, en: Tastings with each winery},
     why: {zh: 1976年在巴黎盲品中胜过法国酒的产区。一天两三家酒庄就够，品酒须满二十一岁。, en: The valley that beat France in a blind tasting in 1976. Two or three wineries fill a day; tasters must be 21.}}
outings:
  - {zh: 恶魔岛与渔人码头, en: "Alcatraz, the wharf and Chinatown", length: day, stops: [alcatraz, wharf, coit, chinatown]}
  - {zh: 叮当车到金门大桥, en: By cable car towards the Golden Gate, length: day, stops: [cable-car, lombard, palace, crissy, bridge]}
  - {zh: 金门公园与老房子, en: The park and the Victorians, length: day, stops: [park, de-young, haight, painted-ladies, twin-peaks]}
  - {zh: 红杉林与索萨利托, en: Redwoods and Sausalito, length: day, stops: [muir, sausalito], ride: {mode: car, minutes: 50, fare: 35, zh: 自驾、一日团或预约的接驳车, en: "By car, tour or the reserved shuttle"}}
  - {zh: 市集、美术馆与教会区, en: "The market, modern art and the Mission", length: day, stops: [ferry-building, sfmoma, mission]}
  - {zh: 天涯海角, en: Lands End, length: half, stops: [lands-end]}
  - {zh: 斯坦福, en: Stanford, length: day, stops: [stanford], ride: {mode: train, minutes: 80, fare: 9, zh: 加州火车到帕洛阿尔托, en: Caltrain to Palo Alto}}
  - {zh: 纳帕谷, en: Napa Valley, length: day, stops: [napa], ride: {mode: car, minutes: 90, fare: 60, zh: 参加一日团或包车, en: Day tour or hired driver}}
dishes:
  - {zh: 酸面包蛤蜊浓汤, en: Clam chowder in sourdough, kinds: [seafood, american], why: {zh: 盛在掏空的酸面包里。, en: Served in a hollowed loaf.}}
  - {zh: 珍宝蟹, en: Dungeness crab, kinds: [seafood], why: {zh: 冬春是本地蟹季。, en: Local in winter and spring.}}
  - {zh: 番茄海鲜汤, en: Cioppino, kinds: [seafood, italian], why: {zh: 意大利渔民的一锅炖。, en: The Italian fishermen's stew.}}
  - {zh: 教会区卷饼, en: Mission burrito, kinds: [latin], why: {zh: 锡纸包的大卷饼，有纯豆素馅。, en: Huge and foil-wrapped; bean versions are usual.}}
  - {zh: 广式点心, en: Dim sum, kinds: [cantonese], courses: [breakfast, lunch], why: {zh: 可外带，也可坐下饮茶。, en: From takeaway counters or trolleys.}}
  - {zh: 生蚝, en: Oysters, kinds: [seafood], why: {zh: 来自北边的托马莱斯湾。, en: "From Tomales Bay, just north."}}
  - {zh: 热巧克力圣代, en: Hot fudge sundae, kinds: [dessert, vegetarian], courses: [tea, snack], why: {zh: 老巧克力厂的招牌。, en: The old chocolate factory's speciality.}}
  - {zh: 爱尔兰咖啡, en: Irish coffee, kinds: [bar], courses: [tea], why: {zh: 咖啡加威士忌和奶油。, en: Popularised in America here.}}
food:
  - {zh: 渡轮大厦, en: Ferry Building, at: [37.7955, -122.3937], kinds: [seafood, american], courses: [breakfast, lunch], dishes: [Oysters, Clam chowder in sourdough], price: 32, why: {zh: 买了到水边吃。, en: Eat by the water.}}
  - {zh: 波丁酸面包坊, en: Boudin Bakery, at: [37.8085, -122.4149], restaurant: true, kinds: [american], courses: [breakfast, lunch, dinner], dishes: [Clam chowder in sourdough], price: 24, why: {zh: 老面种从1849年养到现在。, en: Its starter dates from 1849.}}
  - {zh: 塔迪奇烤肉馆, en: Tadich Grill, at: [37.7934, -122.3995], restaurant: true, kinds: [seafood], dishes: [Cioppino, Dungeness crab], price: 60, why: {zh: 加州最老的餐馆，周日休。, en: California's oldest restaurant; shut Sunday.}}
  - {zh: 天鹅生蚝店, en: Swan Oyster Depot, at: [37.7909, -122.4209], restaurant: true, kinds: [seafood], courses: [lunch], dishes: [Oysters, Dungeness crab], price: 55, why: {zh: 1912年的吧台，带现金早排队。, en: A counter of 1912; bring cash and queue early.}}
  - {zh: 唐人街市德顿街, en: "Stockton Street, Chinatown", at: [37.7955, -122.4082], kinds: [cantonese, chinese], courses: [breakfast, lunch, dinner], dishes: [Dim sum], price: 24, why: {zh: 烧腊和点心铺。, en: Roast meats and dim sum counters.}}
  - {zh: 北滩哥伦布大道, en: "Columbus Avenue, North Beach", at: [37.7995, -122.4085], kinds: [italian], dishes: [Cioppino], price: 42, why: {zh: 意大利老馆子和咖啡馆。, en: Old Italian dining rooms and cafés.}}
  - {zh: 教会街二十四街口, en: Mission and 24th Streets, at: [37.7522, -122.4184], kinds: [latin], dishes: [Mission burrito], price: 18, why: {zh: 老卷饼店集中。, en: The classic taquerias.}}
  - {zh: 格林斯素食餐厅, en: Greens, at: [37.8068, -122.4321], restaurant: true, kinds: [vegetarian], price: 55, why: {zh: 禅修中心1979年创办，窗外是大桥。, en: "Founded by the Zen Center in 1979, facing the bridge."}}
  - {zh: 美景咖啡馆, en: The Buena Vista, at: [37.8065, -122.4207], restaurant: true, kinds: [american, bar], courses: [breakfast, lunch, tea], dishes: [Irish coffee], price: 30, why: {zh: 叮当车终点旁，巧克力厂就在隔壁街。, en: "At the cable car's end, by Ghirardelli Square."}}
  - {zh: 栗树街, en: Chestnut Street, at: [37.8005, -122.439], kinds: [american, cafe], courses: [breakfast, lunch, dinner], price: 30, why: {zh: 艺术宫附近吃午饭。, en: Lunch near the Palace of Fine Arts.}}
  - {zh: 内日落区第九大道, en: Ninth and Irving, at: [37.764, -122.4663], kinds: [asian, american], price: 25, why: {zh: 金门公园南门外。, en: Just outside the park's south gate.}}
  - {zh: 索萨利托海滨大道, en: "Bridgeway, Sausalito", at: [37.8555, -122.479], kinds: [seafood, american], dishes: [Clam chowder in sourdough, Dungeness crab], price: 42, why: {zh: 隔海看城市。, en: Tables facing the city.}}
stay:
  - {zh: 联合广场与诺布山, en: Union Square and Nob Hill, at: [37.7895, -122.4085], why: {zh: 交通方便，选广场以北以东。, en: Best connected; stay north or east of the square.}}
  - {zh: 渔人码头, en: Fisherman's Wharf, at: [37.8065, -122.415], why: {zh: 地势平，适合家庭。, en: "Level, and easy with children."}}
  - {zh: 内河码头, en: Embarcadero, at: [37.7935, -122.396], why: {zh: 靠海，有机场快轨。, en: On the bay and the airport train.}}
tips:
  - {topic: getting_around, zh: 机场乘湾区捷运直达市中心。公交、捷运和渡轮可用路路通卡或感应银行卡；市内不必租车。, en: "BART runs from the airport to downtown. A Clipper or bank card covers buses, trains and ferries; you need no car in town."}
  - {topic: safety, zh: 车里不要留任何东西，后备厢也不行，景点砸窗很常见。, en: "Leave nothing in a parked car, even in the boot; break-ins at viewpoints are common."}
  - {topic: safety, zh: 联合广场西南的田德隆区和第六街一带，尤其夜里，尽量绕开。, en: "Walk round the Tenderloin and Sixth Street, south-west of Union Square, especially at night."}
  - {topic: about, zh: 七八月也要带外套。地图上很近的两点之间可能隔着陡坡。, en: Carry a jacket even in July. Two close points on the map may have a steep hill between them.}
  - {topic: customs, foreigners: true, zh: 标价不含税，餐厅小费约两成，账单上常另有附加费。, en: "Prices exclude tax. Tip about a fifth at table, and expect a local surcharge on the bill."}
