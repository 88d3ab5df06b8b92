# Model-written from general knowledge.
name: {zh: 昆明, en: Kunming}
centre: [25.04, 102.709]
country: CN
stay_days: [2, 4]
best_months: [2, 3, 4, 10, 11, 12]
highs: [16, 18, 22, 24, 25, 25, 25, 25, 23, 21, 18, 16]
wet_months: [6, 7, 8, 9]
known_for: [yunnan, nature, flowers, lake, market]
about: {zh: 滇池边的高原省会，四季都有花。冬天看海鸥，夏天吃菌子，也是去大理、丽江的起点。, en: 'A highland capital on Dianchi Lake with flowers all year, gulls in winter and wild mushrooms in summer; the gateway to the rest of Yunnan.'}
sights:
  - {id: stone, zh: 石林, en: Stone Forest, also: [石林风景区, Shilin], at: [24.817, 103.324], kinds: [nature, landmark], rank: 1, minutes: 240, usual_hours: '08:00-18:00', price: 130, concessions: {student: 65},
     why: {zh: 古海底的石灰岩被雨水蚀成石柱。先钻大石林，过了望峰亭人就少了，再到小石林找阿诗玛。, en: An ancient seabed weathered into blades of limestone. Crowds thin beyond the viewing pavilion; finish at the Ashima rock in the Minor Forest.}}
  - {id: green, zh: 翠湖公园, en: Green Lake Park, also: [翠湖, Cuihu], at: [25.051, 102.701], kinds: [park, lake], rank: 1, minutes: 60, price: 0, peak: [11, 12, 1, 2, 3],
     why: {zh: 老昆明人唱歌跳舞的地方，汪曾祺称它是昆明的眼睛。冬天满湖红嘴鸥。, en: Where the city comes to sing and dance among willow causeways. Black-headed gulls cover the water in winter.}}
  - {id: haigeng, zh: 滇池海埂大坝, en: Dianchi Lake at Haigeng Dam, also: [滇池, 海埂大坝, 海埂公园, Dianchi], at: [24.974, 102.649], kinds: [lake, waterfront], rank: 1, minutes: 75, when: morning, price: 0, peak: [11, 12, 1, 2, 3],
     why: {zh: 隔水望西山，山形像一位睡美人。冬天上午海鸥最多，会从手里叼食。, en: Across the water the Western Hills form a sleeping woman. On winter mornings the gulls feed from your hand.}}
  - {id: xishan, zh: 西山龙门, en: Western Hills and Dragon Gate, also: [西山, 龙门, Dragon Gate], at: [24.952, 102.638], kinds: [mountain, viewpoint, temple], rank: 1, minutes: 210, usual_hours: '08:30-17:30', strenuous: true,
     why: {zh: 清代道士和石匠在绝壁上凿出栈道与石室，脚下就是滇池。坐索道上去、顺石阶下来最省力。, en: A Taoist monk and local masons chiselled these passages into the cliff above the lake. Take the chairlift up and walk down through them.}}
  - {id: old, zh: 昆明老街, en: Kunming Old Street, also: [文明街, 光华街, 景星花鸟市场], at: [25.0415, 102.7075], kinds: [old_street, market], rank: 1, minutes: 75, price: 0,
     why: {zh: 老城仅存的成片街巷，有聂耳故居和福林堂药铺。抗战胜利堂前两栋弧形薄楼合成酒杯形。, en: 'The last block of the old city, with a Qing pharmacy and the birthplace of the anthem''s composer. Look for two thin curved houses below Victory Hall.'}}
  - {id: dounan, zh: 斗南花市, en: Dounan Flower Market, also: [斗南], at: [24.903, 102.787], kinds: [flowers, market], rank: 2, minutes: 100, when: dusk, price: 0,
     why: {zh: 全国的鲜切花大多经这里发出。白天零售，入夜改成论捆批发，可以当场寄走。, en: 'Much of China''s cut-flower trade passes through here: retail by day, wholesale armfuls after dark.'}}
  - {id: museum, zh: 云南省博物馆, en: Yunnan Provincial Museum, also: [云南省博], at: [24.952, 102.751], kinds: [museum, history], rank: 2, minutes: 150, usual_hours: '09:00-17:00', closed: [Mo], price: 0,
     why: {zh: 古滇国青铜器最值得看，别错过牛虎铜案和大理国的金翅鸟。, en: 'The Dian kingdom''s bronzes are the reason to come, above all the ox-and-tiger table. Find the gilded garuda from Dali too.'}, book: {days: 2, zh: 在博物馆官方微信查看并预约, en: Check and reserve on the museum's WeChat account}}
  - {id: academy, zh: 云南陆军讲武堂, en: Yunnan Military Academy, also: [讲武堂], at: [25.0505, 102.698], kinds: [history, architecture, museum], rank: 2, minutes: 50, usual_hours: '09:00-17:00', closed: [Mo], price: 0,
     why: {zh: 翠湖西岸的黄色四合院，朱德、叶剑英都从这里毕业。, en: Marshals Zhu De and Ye Jianying trained in this yellow quadrangle on Green Lake's west bank.}}
  - {id: lianda, zh: 西南联大旧址, en: National Southwest Associated University, also: [西南联大, 西南联大博物馆], at: [25.06, 102.696], kinds: [history, campus, museum], rank: 2, minutes: 90, usual_hours: '09:00-17:00', closed: [Mo], price: 0,
     why: {zh: 抗战时北大、清华、南开在此合校。看铁皮顶教室，以及纪念碑背面的从军学生名单。, en: Three northern universities sat out the war here as one. See the tin-roofed classroom and the roll of student soldiers.}, book: {days: 2, zh: 在西南联大博物馆官方微信预约, en: Reserve on the museum's WeChat account}}
  - {id: yuantong, zh: 圆通寺, en: Yuantong Temple, also: [圆通禅寺], at: [25.0545, 102.708], kinds: [temple], rank: 2, minutes: 45, usual_hours: '08:00-17:00',
     why: {zh: 始建于南诏，进山门后越走越低，八角亭立在水池中央。, en: 'Founded under the Nanzhao kings. Unusually, you walk downhill from the gate, to an octagonal pavilion in a pool.'}}
  - {id: arches, zh: 金马碧鸡坊, en: Golden Horse and Jade Rooster Arches, also: [南屏街, Nanping Street], at: [25.035, 102.708], kinds: [landmark, square], rank: 2, minutes: 30, when: night, price: 0,
     why: {zh: 两座重建的牌坊，传说每六十年日影月影在此相交。向北就是南屏步行街。, en: Twin rebuilt arches whose sun and moon shadows were said to meet once in sixty years. The pedestrian quarter is just north.}}
  - {id: ethnic, zh: 云南民族村, en: Yunnan Nationalities Village, also: [民族村], at: [24.968, 102.66], kinds: [culture, family], rank: 2, minutes: 180, usual_hours: '09:00-18:00', price: 90,
     why: {zh: 各民族的民居按寨子复建，进门先拿表演时间表。只到昆明的人可借此看个大概。, en: Houses of Yunnan's peoples rebuilt village by village. Plan your route round the dance timetable.}}
  - {id: guandu, zh: 官渡古镇, en: Guandu Old Town, also: [官渡], at: [24.958, 102.757], kinds: [old_town, food_street], rank: 2, minutes: 90, price: 0,
     why: {zh: 滇池的老渡口，明代金刚塔的塔基可四面穿行。主要为小吃而来。, en: An old lake port with a Ming stupa on a four-way arch. People come mostly for the snacks.}}
  - {id: zhuanxin, zh: 篆新农贸市场, en: Zhuanxin Market, also: [篆新菜市场], at: [25.0375, 102.69], kinds: [market, food_street], rank: 2, minutes: 60, when: morning, usual_hours: '07:00-18:00', price: 0,
     why: {zh: 本地人的菜场，卖可以吃的花、乳饼和野生菌。空着肚子来。, en: 'The locals'' produce market: edible flowers, goat''s cheese and summer mushrooms. Come hungry.'}}
  - {id: daguan, zh: 大观公园, en: Daguan Park, also: [大观楼], at: [25.025, 102.67], kinds: [park, history], rank: 3, minutes: 75, usual_hours: '08:00-18:00', peak: [6, 7, 8],
     why: {zh: 为孙髯翁的一百八十字长联而来，夏天有荷花。, en: 'A lakeside tower famous for its 180-character couplet, with lotus in summer.'}}
  - {id: golden, zh: 金殿, en: Golden Temple, also: [金殿名胜区], at: [25.087, 102.768], kinds: [temple, park], rank: 3, minutes: 100, usual_hours: '08:00-17:30', peak: [1, 2, 3],
     why: {zh: 吴三桂重铸的铜殿，梁柱门窗全是铜的。早春看山茶。, en: A Taoist hall cast wholly in bronze for the warlord Wu Sangui. Camellias flower in early spring.}}
  - {id: bamboo, zh: 筇竹寺, en: Bamboo Temple, also: [Qiongzhu Temple], at: [25.066, 102.622], kinds: [temple, art], rank: 3, minutes: 60, usual_hours: '08:00-17:00',
     why: {zh: 清代黎广修塑的五百罗汉，像是从市井里找来的真人。, en: 'Five hundred Qing clay arhats with the faces of street characters, some riding waves.'}}
  - {id: zoo, zh: 云南野生动物园, en: Yunnan Wild Animal Park, at: [25.102, 102.785], kinds: [zoo, family], rank: 3, minutes: 240, usual_hours: '09:30-17:00',
     why: {zh: 以散养的小熊猫出名，依山而建，带孩子宜坐游览车。, en: 'Known for its free-roaming red pandas. It is hilly, so take the shuttle with children.'}}
  - {id: laoyu, zh: 捞鱼河湿地公园, en: Laoyuhe Wetland Park, also: [捞鱼河], at: [24.826, 102.762], kinds: [nature, lake], rank: 3, minutes: 90, price: 0, peak: [11, 12],
     why: {zh: 栈道穿过长在水里的中山杉，初冬转红，湖岸朝西。, en: 'Boardwalks through cypresses standing in the lake, rust-red in early winter.'}}
  - {id: jiuxiang, zh: 九乡溶洞, en: Jiuxiang Caves, also: [九乡], at: [25.069, 103.382], kinds: [nature], rank: 3, minutes: 150, usual_hours: '09:00-17:00', strenuous: true,
     why: {zh: 有暗河、双瀑和梯田般的边石坝，台阶多，包车可与石林同游。, en: 'An underground river, twin waterfalls and terraced pools, with many steps. With a car it pairs with the Stone Forest.'}}
outings:
  - {zh: 翠湖与老城, en: Green Lake and the old city, length: day, stops: [lianda, academy, green, yuantong, old, arches]}
  - {zh: 滇池与西山, en: Dianchi and the Western Hills, length: day, stops: [haigeng, xishan]}
  - {zh: 石林一日, en: The Stone Forest, length: day, stops: [stone], ride: {mode: coach, minutes: 120, fare: 45, zh: 东部客运站乘直达车，或坐高铁到石林西站转车, en: 'Coach from the East bus station, or train to Shilin West and a bus'}}
  - {zh: 古滇青铜与花市, en: 'Bronzes, snacks and flowers', length: day, stops: [museum, guandu, dounan]}
  - {zh: 云南民族村, en: The Nationalities Village, length: half, stops: [ethnic]}
  - {zh: 菜场与大观楼, en: A market morning and Daguan Park, length: half, stops: [zhuanxin, daguan]}
  - {zh: 金殿与动物园, en: The Golden Temple and red pandas, length: day, stops: [zoo, golden]}
  - {zh: 筇竹寺, en: The Bamboo Temple, length: half, stops: [bamboo]}
  - {zh: 滇池东岸, en: The lake's east shore, length: half, stops: [laoyu]}
  - {zh: 九乡溶洞, en: Jiuxiang Caves, length: day, stops: [jiuxiang], ride: {mode: car, minutes: 110, fare: 100, zh: 包车或乘景区直通车, en: Hired car or tourist shuttle}}
dishes:
  - {zh: 过桥米线, en: Crossing-the-bridge noodles, kinds: [yunnan, noodles], courses: [lunch, dinner],
     why: {zh: 滚烫鸡汤里先下生肉，再下菜和米线。, en: 'Slide raw meat into scalding broth first, then greens and noodles.'}}
  - {zh: 小锅米线, en: Small-pot rice noodles, kinds: [yunnan, noodles, spicy], courses: [breakfast, lunch],
     why: {zh: 小铜锅现煮，加肉末和酸腌菜。, en: Cooked to order in a copper pot with pork and pickles.}}
  - {zh: 汽锅鸡, en: Steam-pot chicken, kinds: [yunnan], courses: [lunch, dinner],
     why: {zh: 不加水，汤全由蒸汽凝成。, en: The broth is nothing but condensed steam.}}
  - {zh: 野生菌火锅, en: Wild mushroom hotpot, kinds: [yunnan, hotpot], courses: [dinner],
     why: {zh: 雨季最鲜，计时器响了才能动筷。, en: Best in the rains; touch nothing until the timer rings.}}
  - {zh: 烧饵块, en: Grilled rice pancake, kinds: [snacks], courses: [breakfast, snack],
     why: {zh: 米饼烤软，抹甜咸酱卷油条。, en: Spread with sauce and rolled round a dough stick.}}
  - {zh: 豆花米线, en: Tofu rice noodles, kinds: [noodles, spicy], courses: [breakfast, lunch, snack],
     why: {zh: 嫩豆花配酱料干拌。, en: Tossed with silken tofu and a savoury sauce.}}
  - {zh: 包浆豆腐, en: Grilled soft-centred tofu, kinds: [snacks, vegetarian], courses: [snack],
     why: {zh: 外皮烤鼓，里面流浆，蘸辣椒面。, en: Puffed on the grill and dipped in chilli powder.}}
  - {zh: 鲜花饼, en: Rose pastry, kinds: [dessert], courses: [tea, snack],
     why: {zh: 食用玫瑰作馅，现烤的最好。, en: Flaky and filled with rose petals; buy it warm.}}
food:
  - {zh: 建新园, en: Jianxinyuan, at: [25.0375, 102.711], restaurant: true, kinds: [yunnan, noodles], courses: [breakfast, lunch, dinner], dishes: [Crossing-the-bridge noodles], price: 35,
     why: {zh: 宝善街的百年米线店，本地人也点凉米线。, en: Baoshan Street's century-old noodle house; locals also order them cold.}}
  - {zh: 南强街, en: Nanqiang Street, at: [25.0365, 102.7115], kinds: [yunnan, snacks], courses: [dinner, snack], dishes: [Grilled soft-centred tofu, Steam-pot chicken], price: 70,
     why: {zh: 老院子里是滇菜馆，晚上街心摆摊。, en: 'Courtyard restaurants, and stalls after dark.'}}
  - {zh: 文林街与文化巷, en: Wenlin Street and Wenhua Alley, at: [25.0555, 102.6975], kinds: [yunnan, cafe], courses: [lunch, tea, dinner], dishes: [Small-pot rice noodles, Steam-pot chicken], price: 60,
     why: {zh: 大学边的小馆和咖啡店。, en: Student kitchens and cafes above Green Lake.}}
  - {zh: 篆新市场小吃摊, en: Zhuanxin Market stalls, at: [25.0375, 102.6902], kinds: [snacks], courses: [breakfast, lunch], dishes: [Tofu rice noodles, Grilled rice pancake], price: 25,
     why: {zh: 跟着排队的本地人买。, en: Join whichever queue is longest.}}
  - {zh: 关上野生菌街, en: Guanshang mushroom street, at: [25.015, 102.742], kinds: [hotpot, yunnan], courses: [lunch, dinner], dishes: [Wild mushroom hotpot], price: 130,
     why: {zh: 菌子火锅店集中，按种类论份点。, en: Hotpot houses where you choose mushrooms by species.}}
  - {zh: 官渡古镇小吃街, en: Guandu snack lanes, at: [24.9582, 102.7565], kinds: [snacks], courses: [lunch, snack], dishes: [Grilled rice pancake, Small-pot rice noodles], price: 35,
     why: {zh: 吃官渡粑粑和现舂的饵块。, en: Sesame flatbreads and freshly pounded rice cake.}}
  - {zh: 顺城街, en: Shuncheng Street, at: [25.0375, 102.7045], kinds: [halal], courses: [lunch, dinner], price: 55,
     why: {zh: 清真寺周围的老回民区，吃牛菜和牛干巴。, en: 'The old Muslim quarter, for stewed and cured beef.'}}
  - {zh: 石林县城, en: Shilin town restaurants, at: [24.772, 103.285], kinds: [yunnan], courses: [lunch], price: 55,
     why: {zh: 彝家菜馆做乳饼和烤鸭。, en: Yi kitchens serving goat's cheese and roast duck.}}
stay:
  - {zh: 老街与南屏街, en: Old Street and Nanping Street, at: [25.04, 102.709],
     why: {zh: 地铁和夜宵都方便。, en: Handy for the metro and late meals.}}
  - {zh: 翠湖, en: Green Lake, at: [25.05, 102.703],
     why: {zh: 安静，早晚可绕湖散步。, en: 'Quieter, with the lake for a morning walk.'}}
tips:
  - {topic: getting_around, zh: 长水机场可坐地铁六号线进城。昆明站在市区，昆明南站在呈贡，相隔很远，看清车票。, en: 'Metro Line 6 serves the airport. Kunming station is in town and Kunming South far out in Chenggong, so check your ticket.'}
  - {topic: safety, zh: 海拔近一千九百米，日晒强，早晚凉，夏天也带件外套。, en: 'At nearly 1,900 m the sun is fierce and evenings cool; carry a layer even in summer.'}
  - {topic: food, zh: 野生菌只在正规餐馆吃，务必煮透、不配酒；头晕或出现幻觉立即就医。, en: 'Eat wild mushrooms only in proper restaurants, fully cooked and without alcohol. See a doctor at once if dizzy or seeing things.'}
  - {topic: safety, zh: 车站附近的低价石林一日游多半要进玉石店。, en: Cheap Stone Forest tours sold near the station spend the day in jade shops.}
