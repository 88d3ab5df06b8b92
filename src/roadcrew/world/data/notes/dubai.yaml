# Model-written from general knowledge.
name: {zh: 迪拜, en: Dubai}
centre: [25.1972, 55.2744]
country: AE
stay_days: [3, 5]
best_months: [11, 12, 1, 2, 3]
highs: [24, 26, 29, 34, 38, 40, 42, 42, 39, 36, 31, 26]
wet_months: []
known_for: [modern, shopping, mall, coast, theme_park]
about: {zh: 沿海岸拉得很长的城市：北边是河湾老城，中间是哈利法塔，南边是码头区和棕榈岛。一天只去一片，夏季白天只能待在室内。, en: "A long strip of coast: the old creek in the north, the Burj Khalifa in the middle, the Marina and Palm in the south. Do one a day, and stay indoors on summer days."}
sights:
  - {id: burj, zh: 哈利法塔, en: Burj Khalifa, also: [迪拜塔, At the Top], at: [25.1972, 55.2742], kinds: [tower, viewpoint, landmark], rank: 1, minutes: 100, usual_hours: "09:00-23:00", price: 189, book: {days: 10, zh: 观景台官网, en: At the Top website},
     why: {zh: 2010年落成的世界最高楼，三瓣平面是为了抗风。入口在购物中心底层，一百二十四层就够看，日落场更贵。, en: "The world's tallest building since 2010, three-lobed to confuse the wind. Enter from the mall's lower floor; level 124 is enough, and sunset costs more."}}
  - {id: mall, zh: 迪拜购物中心, en: Dubai Mall, also: [迪拜商场, The Dubai Mall], at: [25.1985, 55.2796], kinds: [mall, shopping, family], rank: 1, minutes: 130, usual_hours: "10:00-23:00", price: 0,
     why: {zh: 一千多家店，还有室内瀑布和恐龙骨架，大鱼缸在外面就能看。从地铁站走过来很远。, en: "Over a thousand shops, a waterfall and a dinosaur, and the big tank can be seen from outside. The walk from the metro is long."}}
  - {id: fountain, zh: 迪拜音乐喷泉, en: Dubai Fountain, also: [迪拜喷泉, 音乐喷泉], at: [25.1953, 55.2753], kinds: [show, landmark], rank: 1, minutes: 35, usual_hours: "18:00-23:00", price: 0, when: night, indoor: false,
     why: {zh: 塔下的湖上每场只跳一首曲子，场场不同。站在通往集市的桥边，多等一场。, en: "Each show on the lake is one song, and each differs. Stand by the Souk Al Bahar bridge and stay for two."}}
  - {id: fahidi, zh: 法希迪历史街区, en: Al Fahidi Historical District, also: [巴斯塔基亚, 迪拜老城, Bastakiya, Old Dubai, Al Fahidi], at: [25.2637, 55.3], kinds: [old_town, history], rank: 1, minutes: 80, price: 0, when: morning,
     why: {zh: 波斯商人用珊瑚石盖的院子，屋顶的风塔是从前的空调。许多门可以推开，里面是画廊和茶院。, en: "Persian merchants' coral-stone houses, cooled by wind towers. Many doors open on galleries and tea courts."}}
  - {id: abra, zh: 迪拜河水上的士, en: Abra across Dubai Creek, also: [迪拜河, 迪拜湾, abra, Dubai Creek], at: [25.265, 55.2953], kinds: [cruise, culture], rank: 1, minutes: 20, usual_hours: "06:00-23:00", price: 1,
     why: {zh: 穿过纺织品市场到码头，和上班的人一起坐木船过河，船上付硬币。, en: Walk through the textile souk and cross with the commuters on a wooden boat; pay with a coin aboard.}}
  - {id: desert, zh: 沙漠冲沙, en: Desert safari, also: [冲沙, 沙漠, 沙漠营地, desert, dune bashing, Lahbab], at: [24.97, 55.6], kinds: [nature, sport], rank: 1, minutes: 270, usual_hours: "15:00-21:30", price: 250, when: afternoon, book: {days: 3, zh: 向持牌旅行社预订，含酒店接送, en: "A licensed operator, with hotel pick-up"},
     why: {zh: 越野车冲上红色沙丘看日落，再到营地吃烧烤。孕妇、幼儿和腰不好的人选不冲沙的保护区线路。, en: "Four-wheel drives cross the red dunes for sunset, then a camp dinner. Choose a gentle reserve drive if pregnant, with small children or with a bad back."}}
  - {id: souks, zh: 黄金市场与香料市场, en: Gold and Spice Souks, also: [黄金市场, 香料市场, 黄金街, Gold Souk, Spice Souk], at: [25.27, 55.297], kinds: [market, shopping], rank: 2, minutes: 75, usual_hours: "10:00-22:00", price: 0,
     why: {zh: 下船先是乳香和藏红花，再往里是金饰橱窗。金价按当日牌价，能还的是工费。, en: "Frankincense and saffron by the landing, gold further in. The metal is at the day's rate; bargain on the making charge."}}
  - {id: future, zh: 未来博物馆, en: Museum of the Future, at: [25.2191, 55.2819], kinds: [museum, immersive, architecture], rank: 2, minutes: 110, usual_hours: "09:30-19:30", price: 169, book: {days: 21, zh: 官网预约时段, en: Timed tickets on its site},
     why: {zh: 圆环上的窗是酋长诗句的阿拉伯书法，里面是2071年的体验展，孩子有专门一层。, en: "The ring's windows are the ruler's verses in calligraphy. Inside is a staged 2071, with a floor for children."}}
  - {id: madinat, zh: 朱美拉古城市集, en: Souk Madinat Jumeirah, also: [朱美拉古城, Madinat Jumeirah], at: [25.1335, 55.1853], kinds: [market, photo_spot], rank: 2, minutes: 70, usual_hours: "10:00-23:00", price: 0,
     why: {zh: 仿古的风塔和水道，是拍帆船酒店最好的前景。, en: "A modern bazaar of wind towers and canals, and the best foreground for the Burj Al Arab."}}
  - {id: burj-al-arab, zh: 帆船酒店观景海滩, en: Burj Al Arab from Umm Suqeim Beach, also: [帆船酒店, 朱美拉海滩, Burj Al Arab, Jumeirah Beach, Sunset Beach], at: [25.148, 55.1945], kinds: [coast, landmark, photo_spot], rank: 2, minutes: 50, price: 0,
     why: {zh: 1999年建在人工岛上的帆形楼，没有预订不能上岛，从北边的公共海滩看最完整。, en: "The sail of 1999 stands on its own island, closed without a booking. This public beach has the clear view."}}
  - {id: palm, zh: 棕榈岛观景台, en: The View at The Palm, also: [棕榈岛, 朱美拉棕榈岛, Palm Jumeirah, The Palm], at: [25.1137, 55.1396], kinds: [viewpoint, modern], rank: 2, minutes: 70, usual_hours: "09:00-20:00", price: 110,
     why: {zh: 棕榈叶的形状只有从高处才看得出，整座岛是海沙和石块堆成的。, en: "The fronds, all dredged sand and rock, make sense only from this 52nd floor."}}
  - {id: marina, zh: 迪拜码头与朱美拉海滩步道, en: Dubai Marina and JBR, also: [迪拜码头, Dubai Marina, JBR, Marina Walk], at: [25.078, 55.137], kinds: [waterfront, modern, nightlife], rank: 2, minutes: 100, price: 0, when: dusk,
     why: {zh: 沙地里挖出的运河，两岸全是高楼。先在海滩看日落，再回运河边看灯。, en: "A canal cut from the sand and walled with towers. Take sunset on the beach, then the lights along the water."}}
  - {id: frame, zh: 迪拜相框, en: Dubai Frame, also: [金相框, 迪拜之框], at: [25.2355, 55.3004], kinds: [viewpoint, architecture], rank: 2, minutes: 65, usual_hours: "09:00-21:00", price: 50, concessions: {child: 20}, indoor: true,
     why: {zh: 一边框住老城，一边框住新城，顶上是玻璃地板。, en: "Old Dubai on one side, new on the other, and a glass floor between."}}
  - {id: mosque, zh: 朱美拉清真寺, en: Jumeirah Mosque, at: [25.2339, 55.2655], kinds: [church, culture], rank: 3, minutes: 80, usual_hours: "10:00-15:30", price: 45, closed: [Fr],
     why: {zh: 上下午各一场讲解，欢迎非穆斯林随便提问，可借长袍。, en: A morning and an afternoon talk welcome any question from non-Muslims; robes are lent.}}
  - {id: shindagha, zh: 辛达加博物馆, en: Al Shindagha Museum, at: [25.268, 55.2895], kinds: [museum, history], rank: 3, minutes: 110, usual_hours: "10:00-20:00", price: 50,
     why: {zh: 酋长家族的老宅区，讲石油之前的采珠岁月，香水馆最好。, en: The ruling family's old quarter tells of pearling before oil; the perfume house is best.}}
  - {id: aquaventure, zh: 亚特兰蒂斯水世界, en: Aquaventure Waterpark, also: [亚特兰蒂斯, Atlantis, Aquaventure], at: [25.1335, 55.1195], kinds: [water_park, family], rank: 3, minutes: 390, usual_hours: "10:00-18:00", price: 330, when: all_day,
     why: {zh: 棕榈岛顶端的大型水上乐园，先玩高塔滑道，地面烫脚，带水鞋。, en: "The huge park at the Palm's tip. Do the towers first, and bring water shoes for the hot ground."}}
  - {id: aquarium, zh: 迪拜水族馆, en: Dubai Aquarium, at: [25.1975, 55.2785], kinds: [aquarium, family], rank: 3, minutes: 70, usual_hours: "10:00-22:00", price: 199, inside: mall,
     why: {zh: 隧道穿过鲨鱼缸，楼上有巨鳄。, en: "A tunnel under the sharks, and a giant crocodile upstairs."}}
  - {id: miracle, zh: 奇迹花园, en: Dubai Miracle Garden, also: [Miracle Garden], at: [25.06, 55.2445], kinds: [flowers, garden, family], rank: 3, minutes: 100, usual_hours: "09:00-21:00", price: 100, months: [10, 11, 12, 1, 2, 3, 4],
     why: {zh: 沙漠里用鲜花铺满一架空客飞机，只在凉季开放。, en: "A full-size Airbus in petunias, open only in the cool season."}}
  - {id: global-village, zh: 地球村, en: Global Village, also: [环球村], at: [25.07, 55.3085], kinds: [night_market, family], rank: 3, minutes: 190, usual_hours: "16:00-23:30", price: 30, when: night, months: [10, 11, 12, 1, 2, 3, 4],
     why: {zh: 各国展馆、小吃和游乐场，本地家庭冬夜的去处。, en: "Country pavilions, street food and a funfair: where local families spend winter evenings."}}
  - {id: ski, zh: 迪拜室内滑雪场, en: Ski Dubai, also: [阿联酋购物中心, Mall of the Emirates], at: [25.1172, 55.1985], kinds: [sport, family], rank: 3, minutes: 130, usual_hours: "10:00-23:00", price: 265, indoor: true,
     why: {zh: 商场里的雪坡和企鹅，含外套和靴子。, en: "Snow and penguins inside a mall, coat and boots supplied."}}
  - {id: alserkal, zh: 阿瑟卡尔艺术区, en: Alserkal Avenue, at: [25.142, 55.2255], kinds: [art, hidden_gem], rank: 3, minutes: 90, usual_hours: "10:00-19:00", price: 0,
     why: {zh: 工业区仓库里的画廊，多是中东当代艺术。, en: Warehouse galleries of the region's contemporary art.}}
  - {id: la-perle, zh: 水舞秀, en: La Perle, also: [La Perle by Dragone], at: [25.1843, 55.2545], kinds: [show], rank: 3, minutes: 90, usual_hours: "18:30-22:30", price: 280, closed: [Su, Mo], when: night, book: {days: 3, zh: 官网, en: Its own site},
     why: {zh: 舞台转眼变成水池，演员从高空跳下，没有台词。, en: A wordless show of high dives onto a stage that floods and drains.}}
  - {id: zayed, zh: 谢赫扎耶德大清真寺, en: Sheikh Zayed Grand Mosque, also: [阿布扎比, 阿布扎比大清真寺, Abu Dhabi], at: [24.4128, 54.475], kinds: [church, architecture], rank: 2, minutes: 120, usual_hours: "09:00-21:00", price: 0, book: {days: 2, zh: 官网免费登记, en: Free registration on its site},
     why: {zh: 八十二座白色穹顶，柱上镶着宝石花。衣着须遮到手腕脚踝，女士包头巾，避开周五中午。, en: "Eighty-two white domes and columns inlaid with flowers. Cover wrists and ankles, and women their hair; avoid Friday midday."}}
  - {id: louvre, zh: 阿布扎比卢浮宫, en: Louvre Abu Dhabi, at: [24.5337, 54.3982], kinds: [art, museum, architecture], rank: 2, minutes: 140, usual_hours: "10:00-18:30", price: 70, concessions: {child: 0}, closed: [Mo],
     why: {zh: 努维尔的镂空穹顶洒下光雨，各文明的展品按年代并排。, en: Nouvel's lattice dome rains light on galleries that set civilisations side by side.}}
outings:
  - {zh: 未来博物馆与哈利法塔, en: Downtown, length: day, stops: [future, mall, burj, fountain]}
  - {zh: 河湾老城, en: The creek and the souks, length: half, stops: [fahidi, abra, souks]}
  - {zh: 沙漠日落, en: Sunset in the desert, length: half, stops: [desert], ride: {mode: car, minutes: 60, fare: 0, zh: 旅行社越野车到酒店接送, en: The operator collects you from your hotel}}
  - {zh: 帆船酒店、棕榈岛与码头, en: "Jumeirah, the Palm and the Marina", length: day, stops: [burj-al-arab, madinat, palm, marina]}
  - {zh: 阿布扎比, en: Abu Dhabi, length: day, stops: [zayed, louvre], ride: {mode: car, minutes: 100, fare: 120, zh: 包车或参加一日团, en: Hired car or day tour}}
  - {zh: 清真寺与相框, en: The mosque and the Frame, length: half, stops: [mosque, frame]}
  - {zh: 水世界, en: Aquaventure, length: day, stops: [aquaventure]}
  - {zh: 奇迹花园与地球村, en: Flowers and the Global Village, length: day, stops: [miracle, global-village]}
dishes:
  - {zh: 香料肉饭, en: Machboos, kinds: [middle_eastern, halal], why: {zh: 加干青柠焖的羊肉或鸡肉饭。, en: Rice with lamb or chicken and dried lime.}}
  - {zh: 沙威玛, en: Shawarma, kinds: [middle_eastern, halal, snacks], courses: [lunch, dinner, snack], why: {zh: 烤肉卷饼加蒜酱。, en: Spit-roast meat rolled with garlic sauce.}}
  - {zh: 中东冷盘, en: Mezze, kinds: [middle_eastern, vegetarian, halal], why: {zh: 鹰嘴豆泥、茄泥和炸豆丸子。, en: "Hummus, aubergine and falafel."}}
  - {zh: 炸糖球, en: Luqaimat, kinds: [dessert, vegetarian, halal], courses: [tea, snack], why: {zh: 淋椰枣糖浆。, en: Dough balls in date syrup.}}
  - {zh: 甜细面配蛋饼, en: Balaleet, kinds: [middle_eastern, halal], courses: [breakfast], why: {zh: 藏红花甜面上盖煎蛋。, en: Saffron vermicelli under an omelette.}}
  - {zh: 铁锅咖喱, en: Karahi, kinds: [indian, halal, spicy], why: {zh: 巴基斯坦式，配烤馕。, en: Pakistani curry with hot bread.}}
  - {zh: 香料烤鱼, en: Grilled fish, kinds: [seafood, halal], why: {zh: 柜台挑鱼，按重量算。, en: "Chosen at the counter, by weight."}}
  - {zh: 豆蔻奶茶, en: Karak tea, kinds: [drinks], courses: [breakfast, tea, snack], why: {zh: 路边小店的浓甜奶茶。, en: "Strong, sweet and milky."}}
food:
  - {zh: 阿拉伯茶屋, en: Arabian Tea House, at: [25.2634, 55.2996], restaurant: true, kinds: [middle_eastern, halal], courses: [breakfast, lunch, dinner], dishes: [Balaleet, Machboos, Luqaimat], price: 85, why: {zh: 1997年起开在老院子里。, en: Emirati dishes in a courtyard since 1997.}}
  - {zh: 乌斯塔德烤肉, en: Al Ustad Special Kabab, at: [25.2605, 55.297], restaurant: true, kinds: [barbecue, halal], price: 50, why: {zh: 1978年开业，酸奶腌的伊朗烤肉。, en: Yoghurt-marinated Iranian kebabs since 1978.}}
  - {zh: 拉维餐厅, en: Ravi Restaurant, at: [25.2337, 55.279], restaurant: true, kinds: [indian, halal], courses: [breakfast, lunch, dinner], dishes: [Karahi, Karak tea], price: 40, why: {zh: 1978年起的巴基斯坦馆子。, en: Satwa's Pakistani canteen since 1978.}}
  - {zh: 布克泰尔鱼馆, en: Bu Qtair, at: [25.1515, 55.1972], restaurant: true, kinds: [seafood, halal], dishes: [Grilled fish], price: 75, why: {zh: 由渔港小棚起家。, en: It began as a fishermen's shack.}}
  - {zh: 米娜集市, en: Meena Bazaar, at: [25.2615, 55.2935], kinds: [indian, vegetarian], courses: [lunch, dinner, snack], dishes: [Karak tea], price: 30, why: {zh: 印度素食馆集中。, en: Indian vegetarian thalis and snacks.}}
  - {zh: 里加路, en: Al Rigga Road, at: [25.264, 55.322], kinds: [middle_eastern, halal], dishes: [Shawarma, Mezze], price: 45, why: {zh: 烤肉店开到深夜。, en: Grills until late.}}
  - {zh: 巴哈尔市集, en: Souk Al Bahar, at: [25.1948, 55.277], kinds: [middle_eastern, western], dishes: [Mezze], price: 150, why: {zh: 露台正对喷泉，要订位。, en: Terraces on the fountain; reserve.}}
  - {zh: 迪拜码头步道, en: Marina Walk, at: [25.0805, 55.143], kinds: [middle_eastern, western], courses: [breakfast, lunch, dinner], dishes: [Mezze, Shawarma], price: 120, why: {zh: 水边的黎巴嫩餐馆。, en: Lebanese terraces on the water.}}
  - {zh: 朱美拉古城水道, en: Madinat waterside, at: [25.1332, 55.185], kinds: [western, middle_eastern], dishes: [Mezze], price: 180, why: {zh: 看着帆船酒店吃饭。, en: Canal tables facing the sail.}}
stay:
  - {zh: 市中心, en: Downtown, at: [25.195, 55.276], why: {zh: 走路到哈利法塔，去两头都不远。, en: "By the Burj, midway between the ends."}}
  - {zh: 迪拜码头, en: Dubai Marina, at: [25.079, 55.138], why: {zh: 有海滩，晚上能散步。, en: A beach and evening walks.}}
  - {zh: 布尔迪拜, en: Bur Dubai, at: [25.257, 55.298], why: {zh: 便宜，靠近老城和地铁。, en: "Cheap, by the creek and metro."}}
  - {zh: 棕榈岛, en: Palm Jumeirah, at: [25.115, 55.138], why: {zh: 度假村为主，出门靠打车。, en: Resorts; you will need taxis.}}
tips:
  - {topic: getting_around, zh: 地铁红线连接机场、市中心和码头区，要先买交通卡。别误入金色车厢和女士车厢；出租车打表。, en: "The red metro line links the airport, Downtown and the Marina, with a Nol card. Keep out of the Gold and women's cars unless entitled; taxis are metered."}
  - {topic: customs, zh: 商场和老城遮肩盖膝，不当众亲热，不拍陌生人。酒只在持牌场所喝。, en: "Cover shoulders and knees in malls and the old town, avoid public affection and photograph no strangers. Drink only in licensed venues."}
  - {topic: customs, zh: 斋月期间营业时间会变，白天在公共场合吃喝要收敛；周五中午是聚礼。, en: "Hours change in Ramadan, when daytime eating should be discreet. Friday midday is for prayers."}
  - {topic: safety, zh: 五月到九月酷热，户外只排清早和天黑后。有些处方药入境须事先申报。, en: From May to September go outdoors only early or after dark. Some prescription drugs need approval before you fly.}
  - {topic: food, foreigners: true, zh: 处处可刷卡，坐木船和逛市场备些零钱。小费约一成，不强制。, en: "Cards work nearly everywhere; keep coins for abras. A tenth is a usual, optional tip."}
