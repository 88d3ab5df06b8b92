# Model-written from general knowledge.
name: {zh: 三亚, en: Sanya}
centre: [18.24, 109.515]
country: CN
stay_days: [3, 5]
best_months: [11, 12, 1, 2, 3, 4]
highs: [26, 27, 29, 31, 32, 32, 32, 32, 31, 30, 29, 27]
wet_months: [6, 7, 8, 9, 10]
known_for: [coast, seafood, family, shopping]
about: {zh: 海南岛最南端，冬天也能下海。几个海湾相距很远，一天玩一个方向就好。, en: 'Hainan''s southern tip is warm enough for winter swimming. Its bays lie far apart, so take one direction a day.'}
sights:
  - {id: yalong, zh: 亚龙湾, en: Yalong Bay, also: [亚龙湾海滩], at: [18.2285, 109.637], kinds: [coast, family], rank: 1, minutes: 180, price: 0,
     why: {zh: 沙细水清，是三亚最适合游泳的海湾。不住沿海酒店也能从中心广场旁进沙滩。, en: The best swimming sand in Sanya. Non-guests reach the beach beside the central square.}}
  - {id: wuzhizhou, zh: 蜈支洲岛, en: Wuzhizhou Island, also: [蜈支洲], at: [18.312, 109.762], kinds: [coast, nature, sport], rank: 1, minutes: 360, when: all_day, usual_hours: '08:00-17:30', price: 136,
     why: {zh: 海水最清，潜水和水上项目另外收费。赶早班船，岛东南的礁石海岸要坐电瓶车去。, en: 'The clearest water around, with diving and water sports charged separately. Catch an early boat; a buggy tours the rocky far side.'}, book: {days: 1, zh: 在景区官方微信购买门票和船票, en: Buy the combined entry and ferry ticket on the island's WeChat account}}
  - {id: nanshan, zh: 南山文化旅游区, en: Nanshan Temple and Guanyin, also: [南山, 南山寺, 南海观音, 海上观音], at: [18.299, 109.207], kinds: [temple, landmark, garden], rank: 1, minutes: 240, when: morning, usual_hours: '08:00-17:30',
     why: {zh: 三面观音立在海上，分持经箧、莲花和念珠。先去观音像登莲座，再坐电瓶车去南山寺。, en: 'A three-sided Guanyin stands in the sea, holding a sutra, a lotus and beads. Go to the statue first, then take the buggy to the temple.'}}
  - {id: luhuitou, zh: 鹿回头, en: Luhuitou Park, also: [鹿回头风景区], at: [18.227, 109.4965], kinds: [viewpoint, park], rank: 1, minutes: 100, when: dusk, price: 0,
     why: {zh: 得名于黎族猎人追鹿的传说。山顶俯瞰三亚湾和凤凰岛，可坐收费观光车上去。, en: Named for a Li tale of a hunted deer that turned into a woman. The top overlooks the bay and Phoenix Island; a paid shuttle saves the climb.}}
  - {id: coconut, zh: 椰梦长廊, en: Coconut Dream Corridor, also: [三亚湾, Sanya Bay], at: [18.272, 109.478], kinds: [coast, waterfront], rank: 1, minutes: 60, when: dusk, price: 0,
     why: {zh: 三亚湾的椰林步道，朝着落日，适合散步多过游泳。, en: The palm-lined shore of Sanya Bay faces the sunset; better for walking than swimming.}}
  - {id: tianya, zh: 天涯海角, en: Tianya Haijiao, also: [Ends of the Earth], at: [18.2945, 109.344], kinds: [coast, landmark], rank: 1, minutes: 120, usual_hours: '08:00-18:00', price: 0,
     why: {zh: 海滩巨石上刻着“天涯”和“南天一柱”，后者印上过两元纸币。石刻离大门远，可坐车去、走路回。, en: 'Inscribed boulders mark what exiled officials thought the end of the world. They are far from the gate: ride out and walk back.'}}
  - {id: forest, zh: 亚龙湾热带天堂森林公园, en: Yalong Bay Tropical Paradise Forest Park, also: [热带天堂, 亚龙湾森林公园], at: [18.256, 109.64], kinds: [nature, viewpoint], rank: 2, minutes: 210, when: morning, usual_hours: '08:00-17:30',
     why: {zh: 《非诚勿扰2》的索桥在这里，山顶能看全亚龙湾。游览车弯多，易晕车的坐前排。, en: 'Forest walks, a rope bridge and the whole bay below. The shuttle takes the bends fast, so sit in front if you get carsick.'}}
  - {id: dadonghai, zh: 大东海, en: Dadonghai Beach, at: [18.2215, 109.522], kinds: [coast], rank: 2, minutes: 120, price: 0,
     why: {zh: 离市区最近的浴场，木栈道边就是餐馆。, en: 'The town''s own swimming beach, with restaurants along a boardwalk.'}}
  - {id: houhai, zh: 后海村, en: Houhai Village, also: [后海, 皇后湾], at: [18.274, 109.729], kinds: [coast, sport, nightlife], rank: 2, minutes: 120, price: 0,
     why: {zh: 渔村变成的冲浪村，浪缓，适合初学。蜈支洲码头就在旁边。, en: 'A fishing village turned surf town, with beginners'' waves, beside the Wuzhizhou pier.'}}
  - {id: duty, zh: 三亚国际免税城, en: Sanya International Duty Free Complex, also: [免税店, 海棠湾免税店, 海棠湾, Haitang Bay], at: [18.356, 109.747], kinds: [mall, shopping], rank: 2, minutes: 150, usual_hours: '10:00-22:00', price: 0,
     why: {zh: 凭离岛机票或车船票购物，多数商品离岛时才提货，别留到临走当天。, en: 'Shop with proof of your trip off the island. Most goods are collected on departure, so come before your last day.'}}
  - {id: aqua, zh: 亚特兰蒂斯水世界, en: Aquaventure Waterpark, also: [水世界, 亚特兰蒂斯], at: [18.343, 109.738], kinds: [water_park, family], rank: 2, minutes: 270, usual_hours: '10:00-18:00',
     why: {zh: 有穿过鲨鱼池的滑道，也有幼儿戏水区。刺激项目开园先玩。, en: 'One slide runs through a shark tank, and toddlers have their own pools. Do the big slides first.'}}
  - {id: chambers, zh: 失落的空间水族馆, en: The Lost Chambers Aquarium, also: [亚特兰蒂斯水族馆], at: [18.345, 109.74], kinds: [aquarium, family], rank: 3, minutes: 90, usual_hours: '10:00-18:00',
     why: {zh: 沉没古城布景里看鳐鱼和白鲸，适合雨天。, en: Rays and belugas in a sunken-city set; useful when it rains.}}
  - {id: xidao, zh: 西岛, en: West Island, also: [西岛渔村], at: [18.239, 109.371], kinds: [coast, old_town], rank: 3, minutes: 270, usual_hours: '08:00-17:30',
     why: {zh: 过了游乐区往渔村走，老屋是用珊瑚石砌的。, en: Walk past the water sports to a fishing village with houses of coral stone.}}
  - {id: binglang, zh: 槟榔谷, en: Binglanggu Li and Miao Village, also: [槟榔谷黎苗文化旅游区], at: [18.403, 109.664], kinds: [culture, craft], rank: 3, minutes: 210, usual_hours: '08:00-17:30',
     why: {zh: 看黎族船形屋和老人织黎锦，进门先问实景演出的场次。, en: Boat-shaped Li houses and elders weaving brocade. Ask for the show times on entry.}}
  - {id: romance, zh: 三亚千古情, en: Romance Park, also: [千古情], at: [18.293, 109.531], kinds: [show, family], rank: 3, minutes: 150,
     why: {zh: 歌舞杂技串起鹿回头、冼夫人和鉴真东渡的故事。, en: 'Dance and acrobatics retell Hainan''s legends, from Lady Xian to the shipwrecked monk Jianzhen.'}}
outings:
  - {zh: 亚龙湾的山与海, en: Yalong Bay from above and below, length: day, stops: [forest, yalong]}
  - {zh: 蜈支洲岛, en: Wuzhizhou Island, length: day, stops: [wuzhizhou]}
  - {zh: 南山、天涯与三亚湾日落, en: 'Nanshan, Tianya and the sunset', length: day, stops: [nanshan, tianya, coconut]}
  - {zh: 大东海与鹿回头, en: Dadonghai and Luhuitou, length: half, stops: [dadonghai, luhuitou]}
  - {zh: 海棠湾玩水购物, en: Slides and shops at Haitang Bay, length: day, stops: [aqua, duty]}
  - {zh: 后海学冲浪, en: Surfing at Houhai, length: half, stops: [houhai]}
  - {zh: 西岛渔村, en: West Island, length: day, stops: [xidao]}
  - {zh: 黎苗风情, en: Li and Miao culture, length: day, stops: [binglang, romance]}
dishes:
  - {zh: 椰子鸡, en: Coconut chicken hotpot, kinds: [hotpot], courses: [lunch, dinner],
     why: {zh: 椰子水煮文昌鸡，先喝汤。, en: Chicken poached in coconut water; drink the broth first.}}
  - {zh: 文昌鸡, en: Wenchang chicken, kinds: [local], courses: [lunch, dinner],
     why: {zh: 白切，蘸小青桔蒜泥。, en: Poached and dipped in calamansi and garlic.}}
  - {zh: 糟粕醋火锅, en: Sour rice-lees hotpot, kinds: [hotpot, seafood, spicy], courses: [lunch, dinner],
     why: {zh: 酒糟发酵的酸辣汤涮海鲜。, en: Seafood in a tangy fermented broth.}}
  - {zh: 和乐蟹, en: Hele crab, kinds: [seafood], courses: [lunch, dinner],
     why: {zh: 膏多，清蒸最好。, en: 'Roe-rich mud crab, best steamed.'}}
  - {zh: 抱罗粉, en: Baoluo rice noodles, kinds: [noodles], courses: [breakfast, lunch],
     why: {zh: 粗米粉配牛肉干和花生，汤微甜。, en: Thick noodles with dried beef and peanuts.}}
  - {zh: 清补凉, en: Qingbuliang coconut dessert, kinds: [dessert, vegetarian], courses: [tea, snack],
     why: {zh: 冰椰奶里放绿豆、薏米和水果。, en: 'Beans, barley and fruit in iced coconut milk.'}}
  - {zh: 酸汤鱼, en: Sour fish soup, kinds: [seafood, halal], courses: [lunch, dinner],
     why: {zh: 回族村的做法，用杨桃和酸豆煮海鱼。, en: The Muslim villages' sea fish with starfruit and tamarind.}}
food:
  - {zh: 第一市场, en: First Market, at: [18.244, 109.5065], kinds: [seafood, snacks], courses: [lunch, dinner], dishes: [Hele crab, Qingbuliang coconut dessert], price: 150,
     why: {zh: 自己买海鲜再找店加工，沥水后复秤。, en: Buy seafood and have it cooked nearby; drain and reweigh it first.}}
  - {zh: 大东海商圈, en: Dadonghai restaurant quarter, at: [18.2245, 109.519], kinds: [local, hotpot], courses: [breakfast, lunch, dinner], dishes: [Coconut chicken hotpot, Wenchang chicken, Baoluo rice noodles], price: 100,
     why: {zh: 椰子鸡和海南菜馆集中。, en: Coconut chicken and Hainanese kitchens behind the beach.}}
  - {zh: 后海村食街, en: Houhai village street, at: [18.2745, 109.728], kinds: [seafood, cafe], courses: [lunch, dinner], dishes: [Sour rice-lees hotpot], price: 90,
     why: {zh: 小馆、烧烤和咖啡店挤在一条街上。, en: 'Hotpots, grills and surf cafes in one street.'}}
  - {zh: 亚龙湾百花谷, en: 'Baihuagu, Yalong Bay', at: [18.234, 109.633], kinds: [local, seafood], courses: [lunch, dinner], dishes: [Coconut chicken hotpot], price: 120,
     why: {zh: 酒店之外最近的吃饭去处。, en: The nearest choice outside the resorts.}}
  - {zh: 回辉村, en: Huihui Muslim village, at: [18.296, 109.433], kinds: [halal], courses: [breakfast, lunch, dinner], dishes: [Sour fish soup], price: 70,
     why: {zh: 机场附近的回族村，吃酸汤鱼和牛腩粉。, en: 'The Utsul quarter near the airport, for fish soup and beef noodles.'}}
stay:
  - {zh: 大东海, en: Dadonghai, at: [18.224, 109.52],
     why: {zh: 位置居中，吃饭方便，价格适中。, en: 'Central, moderately priced and easy for meals.'}}
  - {zh: 亚龙湾, en: Yalong Bay, at: [18.232, 109.638],
     why: {zh: 下楼就能游泳，适合带孩子。, en: Swim from the doorstep; best with children.}}
  - {zh: 海棠湾, en: Haitang Bay, at: [18.34, 109.735],
     why: {zh: 酒店新、泳池大，但海里浪急，不能游泳。, en: 'The newest resorts and pools, but the sea is unsafe for swimming.'}}
  - {zh: 三亚湾, en: Sanya Bay, at: [18.28, 109.46],
     why: {zh: 近机场，较便宜，看日落。, en: 'Cheaper, near the airport, facing the sunset.'}}
tips:
  - {topic: getting_around, zh: 没有地铁，海湾之间靠打车或公交。去海棠湾、亚龙湾可在亚龙湾站下动车。, en: There is no metro; use taxis or buses between bays. Yalong Bay station is the handiest for the eastern resorts.}
  - {topic: safety, zh: 只在有救生员的浴场下水，小心离岸流。夏秋有台风，上岛的船会停航。, en: 'Swim only where there are lifeguards, as rip currents are common. Summer and autumn typhoons stop the island boats.'}
  - {topic: food, zh: 别去司机推荐的海鲜店，下单前确认单价和重量；潜水先问清装备和拍照是否另收费。, en: 'Avoid drivers'' seafood recommendations and confirm price and weight. Before diving, ask what gear and photos cost.'}
  - {topic: booking, zh: 春节前后房价翻几倍，机票也紧，要早订。, en: Rooms and flights cost several times more around Chinese New Year.}
