# Model-written from general knowledge.
name: {zh: 悉尼, en: Sydney}
centre: [-33.8688, 151.2093]
country: AU
stay_days: [4, 6]
best_months: [2, 3, 4, 9, 10, 11]
highs: [27, 27, 26, 23, 21, 18, 18, 19, 22, 23, 25, 26]
wet_months: [2, 3, 6]
known_for: [coast, landmark, nature, cruise, family]
about: {zh: 围着海港长起来的城市，渡轮就是最好的观光船。一天给港口，一天给海滩，一天给蓝山；季节与北半球相反。, en: "A city grown round its harbour, where the public ferries are the best tour. Give a day each to the harbour, the beaches and the Blue Mountains; summer is at Christmas."}
sights:
  - {id: opera, zh: 悉尼歌剧院, en: Sydney Opera House, also: [歌剧院, Opera House], at: [-33.8568, 151.2153], kinds: [architecture, landmark], rank: 1, minutes: 90, usual_hours: "09:00-17:00", price: 48, book: {days: 3, zh: 歌剧院官网预约讲解, en: Tours on the Opera House site},
     why: {zh: 伍重的每片壳都取自同一个球面，他中途离开，再没回来看过。走近看瓷砖其实是两种白，内部要跟讲解，有中文场。, en: "Every one of Utzon's shells is cut from the same sphere; he left mid-build and never saw it finished. The tiles are two whites up close, and the halls are seen by tour."}}
  - {id: bridge, zh: 悉尼海港大桥, en: Sydney Harbour Bridge, also: [海港大桥, 悉尼大桥, Harbour Bridge], at: [-33.8523, 151.2108], kinds: [bridge, landmark, viewpoint], rank: 1, minutes: 60, price: 0,
     why: {zh: 1932年通车，本地人叫它衣架。从岩石区上东侧人行道，正好俯看歌剧院；攀桥须另外预订。, en: The Coathanger opened in 1932. Join the eastern footway from the Rocks to look down on the Opera House; the arch climb is booked separately.}}
  - {id: bondi, zh: 邦迪海滩, en: Bondi Beach, also: [邦迪, Bondi, Bondi Icebergs], at: [-33.8915, 151.2767], kinds: [coast], rank: 1, minutes: 100, price: 0, peak: [12, 1, 2, 3],
     why: {zh: 冲浪救生运动的发源地之一，南端是浪能打进来的冰山泳池。只在红黄旗之间下水，北端最平缓。, en: "A cradle of surf lifesaving, with the wave-washed Icebergs pool at its south end. Swim between the flags; the north end is gentlest."}}
  - {id: rocks, zh: 岩石区, en: The Rocks, also: [Rocks, 环形码头, Circular Quay], at: [-33.8594, 151.2085], kinds: [old_town, history, market], rank: 1, minutes: 75, price: 0,
     why: {zh: 1788年流放犯落脚的地方，砂岩小巷靠工人罢工才没被拆。周末有市集，再上天文台山看桥。, en: "Where the convicts settled in 1788, saved from demolition by a builders' ban. There is a weekend market, and Observatory Hill looks at the bridge."}}
  - {id: garden, zh: 皇家植物园, en: Royal Botanic Garden, also: [植物园, Botanic Gardens], at: [-33.8642, 151.2166], kinds: [garden, park], rank: 1, minutes: 60, usual_hours: "07:00-17:00", price: 0, peak: [10, 11],
     why: {zh: 殖民地第一块农田，如今满是白鹦鹉和大榕树。沿海堤绕过农场湾。, en: "The colony's first farm, now figs and cockatoos. Follow the sea wall round Farm Cove."}}
  - {id: manly, zh: 曼利海滩, en: Manly Beach, also: [曼利, 曼利渡轮, Manly, Manly Ferry], at: [-33.797, 151.288], kinds: [coast, family], rank: 1, minutes: 150, price: 0, peak: [12, 1, 2, 3],
     why: {zh: 从环形码头坐渡轮横穿整个海港，去程坐右侧。穿过步行街到海滩，再沿海走到可以浮潜的雪莉海滩。, en: "The ferry from Circular Quay crosses the whole harbour; sit on the right. Cross the Corso to the surf, then stroll to sheltered Shelly Beach."}}
  - {id: chair, zh: 麦考利夫人座椅, en: Mrs Macquarie's Chair, also: [麦考瑞夫人角, Mrs Macquarie's Point], at: [-33.8597, 151.2226], kinds: [viewpoint, photo_spot], rank: 2, minutes: 25, price: 0,
     why: {zh: 犯人1810年为总督夫人凿的石椅，西侧能把歌剧院和大桥拍在一起。, en: A seat cut by convicts in 1810 for the governor's wife. The west side lines up the Opera House with the bridge.}}
  - {id: coastal-walk, zh: 邦迪至库吉海岸步道, en: Bondi to Coogee Walk, also: [海岸步道, coastal walk, Coogee], at: [-33.9035, 151.269], kinds: [coast, nature], rank: 2, minutes: 140, price: 0, strenuous: true,
     why: {zh: 沿砂岩崖经过一个个海湾和一座临海墓园，冬春可能见到鲸。台阶多、没树荫，走到勃朗特也可以。, en: "Sandstone cliffs, coves and a seaside cemetery, with whales in the cool months. Steps and no shade; stop at Bronte for a short version."}}
  - {id: taronga, zh: 塔龙加动物园, en: Taronga Zoo, also: [塔隆加动物园, Taronga], at: [-33.8433, 151.2413], kinds: [zoo, family], rank: 2, minutes: 220, usual_hours: "09:30-16:30", price: 53, concessions: {child: 32},
     why: {zh: 考拉、鸭嘴兽，还有以海港为背景的长颈鹿。下渡轮先坐公交到上门，再一路往下逛。, en: "Koalas, a platypus, and giraffes against the skyline. From the ferry take the bus to the top gate and work downhill."}}
  - {id: darling, zh: 达令港, en: Darling Harbour, also: [情人港], at: [-33.873, 151.1995], kinds: [waterfront, family, nightlife], rank: 2, minutes: 70, price: 0, when: dusk,
     why: {zh: 旧货运码头改成的步行港湾，南端有很大的戏水游乐场。, en: "Old goods wharves turned promenade, with a big water playground at the south end."}}
  - {id: qvb, zh: 维多利亚女王大厦, en: Queen Victoria Building, also: [QVB], at: [-33.8718, 151.2067], kinds: [mall, architecture], rank: 2, minutes: 45, usual_hours: "09:00-18:00", price: 0,
     why: {zh: 1898年的市场楼，差点被拆去建停车场。上顶层看吊钟和彩窗。, en: An 1898 market hall that nearly became a car park. Go to the top floor for the hanging clocks.}}
  - {id: gallery, zh: 新南威尔士州美术馆, en: Art Gallery of New South Wales, also: [新州美术馆], at: [-33.8688, 151.2174], kinds: [art, museum], rank: 2, minutes: 100, usual_hours: "10:00-17:00", price: 0,
     why: {zh: 新馆有原住民艺术展厅，地下是二战油库改的展场。, en: "See the Aboriginal galleries in the new building, and the wartime oil tank beneath it."}}
  - {id: hyde-park, zh: 海德公园与圣玛丽大教堂, en: Hyde Park and St Mary's Cathedral, also: [圣玛丽大教堂, 海德公园, St Mary's Cathedral, Hyde Park], at: [-33.8712, 151.2125], kinds: [park, church], rank: 2, minutes: 40, price: 0,
     why: {zh: 榕树大道通向喷泉和金色砂岩教堂，两座尖塔到2000年才补上。, en: An avenue of figs leads to the fountain and a sandstone cathedral whose spires were added only in 2000.}}
  - {id: three-sisters, zh: 蓝山三姐妹峰, en: "Three Sisters, Blue Mountains", local: Echo Point, also: [蓝山, 三姐妹峰, 回音角, Blue Mountains, Three Sisters], at: [-33.732, 150.312], kinds: [mountain, viewpoint, nature], rank: 2, minutes: 90, price: 0,
     why: {zh: 桉树林上浮着蓝色的雾气。从回音角沿崖顶步道往西走，山上冷得多，起雾就改天。, en: "Blue haze over a valley of eucalypts. Follow the cliff path west from Echo Point; it is much colder here, and pointless in fog."}}
  - {id: scenic-world, zh: 蓝山景观世界, en: Scenic World, also: [蓝山缆车], at: [-33.7286, 150.301], kinds: [ride, nature, family], rank: 2, minutes: 140, usual_hours: "10:00-16:00", price: 60, book: {days: 3, zh: 官网预约时段, en: Timed tickets on its site},
     why: {zh: 坐当年运煤的陡坡铁路下到雨林，走完栈道再乘缆车上来。, en: "Ride the old coal railway down into rainforest, walk the boardwalk and take the cableway up."}}
  - {id: watsons, zh: 屈臣氏湾, en: Watsons Bay, also: [华生湾, Hornby Lighthouse, The Gap], at: [-33.8435, 151.2825], kinds: [coast, viewpoint], rank: 2, minutes: 130, price: 0,
     why: {zh: 一边是平静港湾，一边是太平洋悬崖。走到红白条纹的灯塔，傍晚坐渡轮回城。, en: "Calm harbour on one side, ocean cliffs on the other. Walk to the striped lighthouse and take a late ferry back."}}
  - {id: show, zh: 歌剧院演出, en: A performance at the Opera House, also: [opera performance], at: [-33.857, 151.215], kinds: [show], rank: 3, minutes: 150, usual_hours: "19:30-22:15", price: 120, when: night, book: {days: 21, zh: 歌剧院官网, en: The Opera House site},
     why: {zh: 音乐厅的交响乐或隔壁的歌剧，中场到北厅看夜港。, en: Symphony in the Concert Hall or opera next door; spend the interval in the harbour foyer.}}
  - {id: tower, zh: 悉尼塔, en: Sydney Tower Eye, also: [Sydney Tower], at: [-33.8705, 151.2089], kinds: [tower, viewpoint], rank: 3, minutes: 55, usual_hours: "10:00-19:00", price: 35,
     why: {zh: 晴天从海岸一直望到蓝山。, en: From the Heads to the Blue Mountains on a clear day.}}
  - {id: aquarium, zh: 悉尼水族馆, en: SEA LIFE Sydney Aquarium, also: [Sydney Aquarium], at: [-33.8696, 151.2021], kinds: [aquarium, family], rank: 3, minutes: 100, usual_hours: "10:00-17:00", price: 50,
     why: {zh: 鲨鱼隧道和企鹅，适合雨天，网上购票便宜。, en: Shark tunnels and penguins for a wet day; cheaper online.}}
  - {id: museum, zh: 澳大利亚博物馆, en: Australian Museum, at: [-33.8743, 151.2132], kinds: [museum, science, family], rank: 3, minutes: 100, usual_hours: "10:00-17:00", price: 0,
     why: {zh: 全国最老的博物馆，看已灭绝的巨型有袋动物和太平洋文物。, en: "The country's oldest museum: giant extinct marsupials and Pacific collections."}}
  - {id: barracks, zh: 海德公园营房, en: Hyde Park Barracks, at: [-33.8696, 151.2127], kinds: [history, museum], rank: 3, minutes: 75, usual_hours: "10:00-17:00",
     why: {zh: 由犯人设计、给犯人住的营房，许多展品是老鼠拖进地板下才留下来的。, en: Designed by a convict for convicts; many exhibits survived because rats dragged them under the floor.}}
  - {id: fish-market, zh: 悉尼鱼市场, en: Sydney Fish Market, also: [鱼市场, Fish Market], at: [-33.8745, 151.1905], kinds: [market, food_street], rank: 3, minutes: 75, usual_hours: "07:00-16:00", price: 0, indoor: true,
     why: {zh: 挑好生蚝和龙虾，在水边吃，留心海鸥。, en: "Pick oysters and prawns and eat them by the water, watching for gulls."}}
  - {id: university, zh: 悉尼大学, en: University of Sydney, at: [-33.886, 151.189], kinds: [campus, architecture], rank: 3, minutes: 55, price: 0, peak: [10, 11],
     why: {zh: 哥特式的砂岩方庭，对面的周泽荣博物馆有木乃伊。, en: "A Gothic sandstone quadrangle, with mummies in the Chau Chak Wing Museum opposite."}}
  - {id: whales, zh: 出海观鲸, en: Whale-watching cruise, also: [观鲸, whale watching], at: [-33.8608, 151.2115], kinds: [cruise, nature], rank: 3, minutes: 180, usual_hours: "09:00-16:00", price: 100, months: [5, 6, 7, 8, 9, 10, 11], peak: [6, 7], book: {days: 3, zh: 船公司官网, en: The operators' sites},
     why: {zh: 座头鲸每年沿岸迁徙，出了港口浪大，先吃晕船药。, en: "Humpbacks migrate just off the Heads. It is rough out there, so take a tablet first."}}
  - {id: luna, zh: 月神公园与米尔逊角, en: Luna Park and Milsons Point, also: [月神公园, Luna Park], at: [-33.8477, 151.21], kinds: [viewpoint, amusement, photo_spot], rank: 3, minutes: 45, when: dusk,
     why: {zh: 1935年的大笑脸门就在桥北，岸边看对面亮灯。游乐项目多在周末和假期开。, en: "The grinning gate of 1935, under the bridge and facing the city lights. Rides run mainly at weekends and in holidays."}}
outings:
  - {zh: 海港一日, en: Round the harbour, length: day, stops: [chair, garden, opera, rocks, bridge]}
  - {zh: 邦迪与海岸步道, en: Bondi and the coast walk, length: day, stops: [bondi, coastal-walk]}
  - {zh: 动物园与曼利, en: By ferry to the zoo and Manly, length: day, stops: [taronga, manly]}
  - {zh: 蓝山, en: The Blue Mountains, length: day, stops: [three-sisters, scenic-world], ride: {mode: train, minutes: 140, fare: 10, zh: 中央车站乘火车到卡通巴，转公交, en: "Train from Central to Katoomba, then bus 686"}}
  - {zh: 美术馆到达令港, en: From the gallery to Darling Harbour, length: day, stops: [gallery, hyde-park, qvb, darling]}
  - {zh: 屈臣氏湾, en: Watsons Bay, length: half, stops: [watsons]}
  - {zh: 悉尼大学与鱼市场, en: The university and the fish market, length: half, stops: [university, fish-market]}
  - {zh: 歌剧院之夜, en: A night at the Opera House, length: evening, stops: [show]}
dishes:
  - {zh: 悉尼岩蚝, en: Sydney rock oysters, kinds: [seafood], why: {zh: 个小味浓。, en: Small and intense.}}
  - {zh: 炸鱼薯条, en: Fish and chips, kinds: [seafood, western], why: {zh: 常用扁头鱼或尖吻鲈。, en: Usually flathead or barramundi.}}
  - {zh: 肉派, en: Meat pie, kinds: [snacks], courses: [lunch, snack], why: {zh: 上面堆豌豆泥和土豆泥。, en: "Topped with mash, peas and gravy."}}
  - {zh: 牛油果吐司, en: Avocado toast, kinds: [cafe, vegetarian], courses: [breakfast, lunch], why: {zh: 咖啡馆早午餐的招牌。, en: The café brunch that Sydney exported.}}
  - {zh: 馥芮白, en: Flat white, kinds: [cafe], courses: [breakfast, tea], why: {zh: 奶泡很薄的浓咖啡。, en: "Espresso under thin, smooth milk."}}
  - {zh: 拉明顿蛋糕, en: Lamington, kinds: [dessert], courses: [tea, snack], why: {zh: 海绵蛋糕裹巧克力和椰丝。, en: Sponge in chocolate and coconut.}}
  - {zh: 泰式炒菜, en: Thai stir-fries, kinds: [thai, spicy], why: {zh: 悉尼人的日常晚饭。, en: The city's weeknight dinner.}}
food:
  - {zh: 悉尼鱼市场, en: Sydney Fish Market, at: [-33.8745, 151.1905], kinds: [seafood], courses: [lunch], dishes: [Sydney rock oysters, Fish and chips], price: 50, why: {zh: 中午前去。, en: Go before noon.}}
  - {zh: 岩石区老酒馆, en: The Rocks pubs, at: [-33.859, 151.208], kinds: [western, bar], dishes: [Fish and chips, Meat pie], price: 40, why: {zh: 砂岩酒馆，吧台点餐。, en: Sandstone pubs; order at the bar.}}
  - {zh: 环形码头东侧, en: East Circular Quay, at: [-33.8592, 151.213], kinds: [western, seafood], dishes: [Sydney rock oysters], price: 55, why: {zh: 为风景多付一点。, en: You pay a little for the view.}}
  - {zh: 唐人街与泰国城, en: Chinatown and Thai Town, at: [-33.879, 151.2045], kinds: [chinese, thai], dishes: [Thai stir-fries], price: 28, why: {zh: 实惠，开得晚。, en: "Good value, and open late."}}
  - {zh: 哈利餐车, en: Harry's Café de Wheels, at: [-33.8695, 151.2212], restaurant: true, kinds: [snacks], courses: [lunch, dinner, snack], dishes: [Meat pie], price: 15, why: {zh: 开了八十来年的码头肉派摊。, en: A dockside pie cart for some eighty years.}}
  - {zh: 多伊尔海滩餐厅, en: Doyles on the Beach, at: [-33.843, 151.2822], restaurant: true, kinds: [seafood], dishes: [Fish and chips, Sydney rock oysters], price: 75, why: {zh: 家族经营五代，码头有外卖窗。, en: "Five generations on the sand, with a takeaway on the wharf."}}
  - {zh: 邦迪霍尔街, en: "Hall Street, Bondi", at: [-33.8895, 151.273], kinds: [cafe], courses: [breakfast, lunch, dinner], dishes: [Avocado toast, Flat white], price: 32, why: {zh: 早午餐一条街。, en: The brunch street.}}
  - {zh: 曼利步行街, en: "The Corso, Manly", at: [-33.7982, 151.2865], kinds: [seafood, western], dishes: [Fish and chips], price: 30, why: {zh: 打包去海边吃。, en: Carry it to the beach.}}
  - {zh: 萨里山皇冠街, en: "Crown Street, Surry Hills", at: [-33.885, 151.214], kinds: [cafe, fusion], courses: [breakfast, lunch, dinner], dishes: [Avocado toast, Flat white, Lamington], price: 50, why: {zh: 好餐馆最密的街。, en: The densest run of good tables.}}
  - {zh: 纽敦国王街, en: "King Street, Newtown", at: [-33.896, 151.1805], kinds: [vegetarian, thai], dishes: [Thai stir-fries], price: 28, why: {zh: 素食店很多。, en: The vegetarian heartland.}}
  - {zh: 卡通巴街, en: Katoomba Street, at: [-33.7145, 150.3115], kinds: [cafe], courses: [breakfast, lunch], dishes: [Meat pie, Flat white], price: 26, why: {zh: 车站下坡的老咖啡馆。, en: Old cafés below the station.}}
stay:
  - {zh: 环形码头与岩石区, en: Circular Quay and the Rocks, at: [-33.8615, 151.209], why: {zh: 渡轮在门口，房价高。, en: "Ferries at the door, at a price."}}
  - {zh: 市政厅与达令港, en: Town Hall and Darling Harbour, at: [-33.8735, 151.2045], why: {zh: 交通方便，家庭公寓多。, en: "Trains, and apartments for families."}}
  - {zh: 萨里山, en: Surry Hills, at: [-33.883, 151.211], why: {zh: 吃得好，近中央车站。, en: "Good food, near Central."}}
tips:
  - {topic: getting_around, zh: 机场火车很快但另收车站费，三人以上打车差不多。, en: The airport train is quick but carries a station fee; for three a taxi costs much the same.}
  - {topic: getting_around, zh: 火车、公交、渡轮都刷感应银行卡，每日封顶，周五到周日封顶更低。邦迪不通火车，要转公交。, en: "Tap a bank card on trains, buses and ferries; the daily cap is lower from Friday to Sunday. Bondi needs a bus from Bondi Junction."}
  - {topic: safety, zh: 只在红黄旗之间游泳，离岸流很危险。阴天也要涂防晒。, en: "Swim only between the red and yellow flags, as rips kill. Wear sunscreen even under cloud."}
  - {topic: customs, foreigners: true, zh: 入境时食品、动植物制品都要申报。不必给小费，周日和假日餐馆常加收附加费。, en: "Declare all food and plant goods on arrival. Tips are not expected, but Sunday and holiday surcharges are common."}
  - {topic: food, zh: 咖啡馆下午很早打烊，餐馆厨房也收得早。, en: "Cafés shut by mid-afternoon, and kitchens close early."}
