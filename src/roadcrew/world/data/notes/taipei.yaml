# Model-written from general knowledge.
name: {zh: 台北, en: Taipei}
centre: [25.046, 121.517]
country: TW
stay_days: [3, 5]
best_months: [3, 4, 10, 11, 12]
highs: [19, 20, 23, 26, 30, 33, 35, 34, 32, 28, 25, 21]
wet_months: [5, 6, 7, 8, 9]
known_for: [taiwanese, night_market, museum, temple, baths]
about: {zh: 群山围着的盆地城市，捷运能到温泉、茶园和河口，晚饭交给夜市。, en: 'A city in a bowl of hills, where the metro reaches hot springs, tea gardens and the estuary, and dinner is a night market.'}
sights:
  - {id: palace, zh: 台北故宫博物院, en: National Palace Museum, local: 國立故宮博物院, also: [台北故宫, 故宫], at: [25.1022, 121.5485], kinds: [museum, art, history], rank: 1, minutes: 180, usual_hours: '09:00-17:00', closed: [Mo], price: 350, concessions: {child: 0},
     why: {zh: 清宫旧藏的精华，从三楼往下看，毛公鼎和汝窑别错过。翠玉白菜时常外借，书画定期轮换。, en: 'The pick of the imperial collection. Start on the third floor, and find the Mao Gong cauldron and Ru ware; the jade cabbage is often on loan.'}}
  - {id: t101, zh: 台北101, en: Taipei 101, also: ['101', 101观景台, 信义商圈], at: [25.0339, 121.5645], kinds: [tower, viewpoint, landmark], rank: 1, minutes: 90, when: dusk, usual_hours: '10:00-21:00', price: 600,
     why: {zh: 竹节形的高楼曾是世界第一，观景层能看到抗风的金色阻尼球。云低就别上去。, en: 'Once the world''s tallest building, steadied by a golden damper ball that you can walk round. Skip the top in low cloud.'}}
  - {id: cks, zh: 中正纪念堂, en: Chiang Kai-shek Memorial Hall, local: 中正紀念堂, also: [自由广场, Liberty Square], at: [25.0347, 121.5218], kinds: [monument, history, landmark], rank: 1, minutes: 60, usual_hours: '09:00-18:00', price: 0,
     why: {zh: 八十九级台阶对应蒋介石的享年，门前广场后来成了民主运动的现场。从自由广场牌楼进。, en: Eighty-nine steps count Chiang's years; the square later became the stage for democracy protests. Enter by the Liberty Square arch.}}
  - {id: longshan, zh: 龙山寺, en: Longshan Temple, local: 艋舺龍山寺, also: [艋舺龙山寺, Lungshan Temple], at: [25.0372, 121.4999], kinds: [temple, history], rank: 1, minutes: 45, usual_hours: '06:00-21:30', price: 0,
     why: {zh: 1738年由泉州移民所建，前殿有一对铜铸龙柱，后殿的月老最忙。右门进，左门出。, en: Founded by Fujian settlers in 1738. See the bronze dragon columns and the busy matchmaker god at the back; enter right and leave left.}}
  - {id: jiufen, zh: 九份老街, en: Jiufen, also: [九份, Jiufen Old Street], at: [25.1085, 121.844], kinds: [old_town, viewpoint, tea], rank: 1, minutes: 180, when: dusk, price: 0, strenuous: true,
     why: {zh: 面海的金矿山城，《悲情城市》在此取景。沿基山街吃到底，再到竖崎路的茶楼等灯笼亮起。, en: 'A gold-rush town above the sea, where A City of Sadness was filmed. Snack along Jishan Street, then wait for the lanterns in a teahouse on the steps.'}}
  - {id: shilin, zh: 士林夜市, en: Shilin Night Market, at: [25.088, 121.5243], kinds: [night_market], rank: 1, minutes: 100, when: night, usual_hours: '16:00-23:59', price: 0,
     why: {zh: 台北最大的夜市，在剑潭站下车，慈諴宫前的摊子最老。切好的水果先问价。, en: The biggest night market. Get off at Jiantan and make for the stalls by Cixian Temple; ask before buying cut fruit.}}
  - {id: dihua, zh: 迪化街, en: Dihua Street, also: [大稻埕, Dadaocheng, 霞海城隍庙], at: [25.056, 121.51], kinds: [old_street, market, architecture], rank: 1, minutes: 100, price: 0,
     why: {zh: 茶商和药材行的老街，闽南式与巴洛克式店屋相连。从霞海城隍庙往北走，店铺傍晚就关。, en: The tea and herb merchants' street of long shophouses. Walk north from the City God Temple before the shops shut at dusk.}}
  - {id: ximen, zh: 西门町, en: Ximending, local: 西門町, also: [西门红楼, Red House], at: [25.043, 121.507], kinds: [shopping, nightlife], rank: 2, minutes: 75, price: 0,
     why: {zh: 年轻人的步行街，八角形的红楼是1908年的公营市场。, en: 'The teenagers'' shopping quarter, beside an octagonal red-brick market of 1908.'}}
  - {id: elephant, zh: 象山, en: Elephant Mountain, also: [象山步道, Xiangshan], at: [25.0273, 121.5765], kinds: [viewpoint, mountain], rank: 2, minutes: 80, price: 0, strenuous: true,
     why: {zh: 一路石阶到六巨石，平视台北101。带水和驱蚊液。, en: Steep stairs to the boulders that face Taipei 101. Bring water and repellent.}}
  - {id: raohe, zh: 饶河街夜市, en: Raohe Night Market, local: 饒河街觀光夜市, also: [饶河夜市], at: [25.0508, 121.575], kinds: [night_market], rank: 2, minutes: 80, when: night, usual_hours: '17:00-23:00', price: 0,
     why: {zh: 一条直街，不会迷路。从慈祐宫一头进，门口就是胡椒饼。, en: 'One straight street of food. Start at Ciyou Temple, with the pepper buns at the gate.'}}
  - {id: beitou, zh: 北投温泉, en: Beitou Hot Springs, local: 北投溫泉, also: [北投, Beitou, 新北投], at: [25.1368, 121.5085], kinds: [baths], rank: 2, minutes: 120,
     why: {zh: 日据时期开发的温泉乡，沿溪有大众池和个人汤屋。露天池穿泳衣，日式汤不穿。, en: 'A spa valley developed by the Japanese. Outdoor pools need swimsuits; the single-sex baths are nude, and private rooms are easy to hire.'}}
  - {id: thermal, zh: 地热谷, en: Thermal Valley, local: 地熱谷, also: [Beitou Thermal Valley], at: [25.1378, 121.5117], kinds: [nature], rank: 2, minutes: 30, usual_hours: '09:00-17:00', closed: [Mo], price: 0,
     why: {zh: 冒着硫磺蒸汽的青色热泉，只能看，不能泡。, en: A scalding green pool that fills its hollow with sulphur steam.}}
  - {id: springmuseum, zh: 北投温泉博物馆, en: Beitou Hot Spring Museum, local: 北投溫泉博物館, at: [25.1366, 121.5072], kinds: [museum, architecture], rank: 3, minutes: 40, usual_hours: '10:00-18:00', closed: [Mo], price: 0,
     why: {zh: 1913年的公共浴场，脱鞋进去看彩色玻璃下的大浴池。, en: The 1913 public bath; shoes off for the tatami hall and stained-glass pool.}}
  - {id: tamsui, zh: 淡水老街, en: Tamsui Old Street, also: [淡水, Tamsui, Danshui], at: [25.17, 121.44], kinds: [waterfront, old_street], rank: 2, minutes: 100, when: dusk, price: 0,
     why: {zh: 河口的老港，沿河岸吃阿给，隔水看观音山和落日。, en: 'The old river port: eat along the bank and watch the sun set beyond Guanyin Mountain.'}}
  - {id: fort, zh: 红毛城, en: Fort San Domingo, local: 紅毛城, at: [25.1754, 121.4329], kinds: [castle, history], rank: 2, minutes: 60, usual_hours: '09:30-17:00', price: 80,
     why: {zh: 西班牙人始建，荷兰人重修，后来做了英国领事馆。, en: 'Begun by Spain, rebuilt by the Dutch and long a British consulate.'}}
  - {id: yehliu, zh: 野柳地质公园, en: Yehliu Geopark, local: 野柳地質公園, also: [野柳, 女王头], at: [25.206, 121.6905], kinds: [coast, nature], rank: 2, minutes: 100, usual_hours: '08:00-17:00', price: 120,
     why: {zh: 海蚀出的蕈状岩，女王头的脖子一年比一年细。没有遮阴，别越过红线。, en: 'Mushroom rocks carved by the sea, including the ever-thinner Queen''s Head. No shade; stay behind the red line.'}}
  - {id: shifen, zh: 十分老街与瀑布, en: Shifen, also: [十分, 十分瀑布, 平溪, 天灯], at: [25.0427, 121.7767], kinds: [old_street, nature], rank: 2, minutes: 120, price: 0,
     why: {zh: 运煤小火车从店铺间穿过，人们在铁轨上放天灯。沿河走去看帘幕式的瀑布。, en: 'Trains run between the shopfronts, and sky lanterns rise from the tracks. A riverside walk leads to a broad waterfall.'}}
  - {id: yongkang, zh: 永康街, en: Yongkang Street, also: [东门], at: [25.0325, 121.5298], kinds: [food_street, shopping], rank: 2, minutes: 60, price: 0,
     why: {zh: 小笼包、牛肉面和芒果冰挤在几条巷里，往南的青田街有日式老屋。, en: 'Dumplings, beef noodles and mango ice, with Japanese-era houses in the lanes to the south.'}}
  - {id: maokong, zh: 猫空缆车, en: Maokong Gondola, local: 貓空纜車, also: [猫空, Maokong], at: [24.969, 121.588], kinds: [ride, tea], rank: 2, minutes: 150, usual_hours: '09:00-21:00', closed: [Mo],
     why: {zh: 从动物园旁坐缆车上铁观音茶山，找家茶馆看台北盆地。透明底车厢另排一队。, en: Ride from beside the zoo to tieguanyin tea gardens above the city. Glass-floored cabins have their own queue.}}
  - {id: zoo, zh: 台北市立动物园, en: Taipei Zoo, local: 臺北市立動物園, also: [木栅动物园], at: [24.9985, 121.581], kinds: [zoo, family], rank: 2, minutes: 210, usual_hours: '09:00-17:00', price: 100,
     why: {zh: 有大熊猫、穿山甲和台湾黑熊。先坐园内小火车上去，再往下逛。, en: 'Pandas, pangolins and Formosan black bears. Take the shuttle to the top and walk down.'}}
  - {id: yangming, zh: 阳明山, en: Yangmingshan, local: 陽明山, also: [擎天岗, 小油坑, Yangmingshan National Park], at: [25.167, 121.56], kinds: [mountain, nature, flowers], rank: 2, minutes: 270, price: 0, peak: [2, 3, 4, 11],
     why: {zh: 小油坑看火山喷气孔，擎天岗走草原，春天竹子湖有海芋。别靠近野化的水牛。, en: 'Fumaroles at Xiaoyoukeng, easy grassland at Qingtiangang and calla lilies in spring. Keep well clear of the buffalo.'}}
  - {id: huashan, zh: 华山1914文创园区, en: Huashan 1914 Creative Park, local: 華山1914文化創意產業園區, also: [华山, Huashan], at: [25.0441, 121.5294], kinds: [art, shopping], rank: 3, minutes: 75, price: 0,
     why: {zh: 老酒厂里的展览、小店和艺术影院。, en: 'Exhibitions, design shops and a cinema in an old winery.'}}
  - {id: songshan, zh: 松山文创园区, en: Songshan Cultural and Creative Park, local: 松山文創園區, also: [松烟], at: [25.0438, 121.5606], kinds: [art, architecture], rank: 2, minutes: 75, price: 0,
     why: {zh: 1937年的烟厂，中庭有花园，旁边是诚品书店。, en: 'A 1937 tobacco factory round a garden, with design galleries and an Eslite bookshop.'}}
  - {id: bopiliao, zh: 剥皮寮, en: Bopiliao Historic Block, local: 剝皮寮歷史街區, at: [25.0368, 121.5022], kinds: [old_street, history], rank: 3, minutes: 30, usual_hours: '09:00-18:00', closed: [Mo], price: 0,
     why: {zh: 龙山寺旁的红砖骑楼，电影《艋舺》的取景地。, en: A brick-arcaded Qing street beside Longshan Temple.}}
  - {id: baoan, zh: 大龙峒保安宫, en: Baoan Temple, local: 大龍峒保安宮, also: [保安宫, Dalongdong Baoan Temple], at: [25.0732, 121.5155], kinds: [temple, craft], rank: 3, minutes: 50, price: 0,
     why: {zh: 大殿左右由两派匠师比赛雕成，对面就是孔庙。, en: Rival craftsmen each carved half the main hall. The Confucius Temple is across the street.}}
  - {id: fine, zh: 台北市立美术馆, en: Taipei Fine Arts Museum, local: 臺北市立美術館, also: [北美馆], at: [25.0725, 121.5248], kinds: [art, museum], rank: 3, minutes: 100, usual_hours: '09:30-17:30', closed: [Mo], price: 30,
     why: {zh: 白色方管叠成的现代美术馆，台北双年展的主场。, en: 'Stacked white tubes, home to the Taipei Biennial and Taiwanese modern art.'}}
outings:
  - {zh: 从艋舺到台北101, en: From old Wanhua to Taipei 101, length: day, stops: [longshan, bopiliao, cks, yongkang, t101]}
  - {zh: 大稻埕、故宫与士林, en: 'Dadaocheng, the Palace Museum and Shilin', length: day, stops: [dihua, palace, shilin]}
  - {zh: 野柳、十分与九份, en: 'Yehliu, Shifen and Jiufen', length: day, stops: [yehliu, shifen, jiufen], ride: {mode: coach, minutes: 70, fare: 250, zh: 包车或一日游巴士；只去九份可坐火车到瑞芳转公车, en: 'Day coach or hired car; for Jiufen alone, train to Ruifang and a bus'}}
  - {zh: 北投温泉与淡水日落, en: Beitou's springs and sunset at Tamsui, length: day, stops: [springmuseum, thermal, beitou, fort, tamsui]}
  - {zh: 西门町的夜晚, en: An evening in Ximending, length: evening, stops: [ximen]}
  - {zh: 老厂房、象山与饶河夜市, en: 'Old factories, Elephant Mountain and Raohe', length: day, stops: [huashan, songshan, elephant, raohe]}
  - {zh: 动物园与猫空, en: The zoo and the tea hills, length: day, stops: [zoo, maokong]}
  - {zh: 阳明山, en: Yangmingshan, length: day, stops: [yangming], ride: {mode: transit, minutes: 70, fare: 45, zh: 剑潭站乘公车上山，换游园公车, en: 'Bus from Jiantan, then the park loop bus'}}
  - {zh: 圆山的庙与美术馆, en: Temples and art at Yuanshan, length: half, stops: [baoan, fine]}
dishes:
  - {zh: 牛肉面, en: Beef noodle soup, local: 牛肉麵, kinds: [taiwanese, noodles], courses: [lunch, dinner],
     why: {zh: 分红烧和清炖，自己加酸菜。, en: Red-braised or clear; add pickled greens.}}
  - {zh: 卤肉饭, en: Braised pork rice, local: 滷肉飯, kinds: [taiwanese], courses: [lunch, dinner],
     why: {zh: 小碗肉燥饭，配卤蛋和烫青菜。, en: 'A small bowl, with a stewed egg and greens.'}}
  - {zh: 小笼包, en: Soup dumplings, local: 小籠包, kinds: [shanghainese], courses: [lunch, dinner],
     why: {zh: 放在勺里戳破，配姜丝醋。, en: Pierce on the spoon and add ginger.}}
  - {zh: 咸豆浆配烧饼, en: Savoury soy milk and sesame flatbread, local: 鹹豆漿、燒餅, kinds: [snacks], courses: [breakfast],
     why: {zh: 豆浆遇醋凝成花，配烧饼油条。, en: 'Curdled with vinegar, with a dough stick alongside.'}}
  - {zh: 蚵仔煎, en: Oyster omelette, kinds: [seafood, snacks], courses: [dinner, snack],
     why: {zh: 软糯，浇甜辣酱。, en: 'Gooey, under sweet red sauce.'}}
  - {zh: 胡椒饼, en: Pepper bun, local: 胡椒餅, kinds: [snacks], courses: [dinner, snack],
     why: {zh: 贴炉烤的葱肉饼，小心汤汁。, en: 'Pork and spring onion, baked on the oven wall.'}}
  - {zh: 芒果冰, en: Mango shaved ice, kinds: [dessert, vegetarian], courses: [tea, snack],
     why: {zh: 夏天才有新鲜芒果，两人一份。, en: Fresh in summer; one serves two.}}
  - {zh: 芋圆, en: Taro balls, local: 芋圓, kinds: [dessert, vegetarian], courses: [tea, snack],
     why: {zh: 九份的名物，冷热都行。, en: 'Jiufen''s chewy speciality, hot or iced.'}}
  - {zh: 阿给, en: A-gei stuffed tofu, local: 阿給, kinds: [snacks], courses: [breakfast, lunch, snack],
     why: {zh: 油豆腐塞粉丝，用鱼浆封口。, en: Filled with glass noodles and sealed with fish paste.}}
food:
  - {zh: 鼎泰丰, en: Din Tai Fung, local: 鼎泰豐, at: [25.0338, 121.5325], restaurant: true, kinds: [shanghainese], courses: [lunch, dinner], dishes: [Soup dumplings], price: 700,
     why: {zh: 信义路创始店只做外带，堂食去附近的新生店，先取号。, en: The original does takeaway only; take a number at the nearby Xinsheng branch.}}
  - {zh: 永康牛肉面, en: Yongkang Beef Noodles, local: 永康牛肉麵, at: [25.0329, 121.5281], restaurant: true, kinds: [noodles], courses: [lunch, dinner], dishes: [Beef noodle soup], price: 320,
     why: {zh: 1963年开业，点半筋半肉。, en: 'Since 1963; order half tendon, half meat.'}}
  - {zh: 阜杭豆浆, en: Fuhang Soy Milk, local: 阜杭豆漿, at: [25.0442, 121.5248], restaurant: true, kinds: [snacks], courses: [breakfast], dishes: [Savoury soy milk and sesame flatbread], price: 120,
     why: {zh: 华山市场二楼，队长但走得快，周一休息。, en: Upstairs at Huashan Market; the queue moves fast. Shut on Mondays.}}
  - {zh: 宁夏夜市, en: Ningxia Night Market, local: 寧夏夜市, at: [25.056, 121.5153], kinds: [taiwanese, snacks], courses: [dinner, snack], dishes: [Oyster omelette, Braised pork rice], price: 300,
     why: {zh: 短短一条，全是老台味。, en: 'Short, and all old Taiwanese cooking.'}}
  - {zh: 华西街与广州街, en: Huaxi and Guangzhou streets, local: 華西街觀光夜市, at: [25.0385, 121.4985], kinds: [taiwanese], courses: [lunch, dinner, snack], dishes: [Braised pork rice], price: 200,
     why: {zh: 龙山寺旁传了几代的小店。, en: 'Family shops generations old, by Longshan Temple.'}}
  - {zh: 阿宗面线, en: Ay-Chung Flour-Rice Noodle, local: 阿宗麵線, at: [25.0433, 121.5077], restaurant: true, kinds: [snacks, noodles], courses: [lunch, dinner, snack], price: 80,
     why: {zh: 西门町站着吃的大肠面线。, en: 'Vermicelli with pork intestine, eaten standing.'}}
  - {zh: 士林大南路小吃, en: 'Danan Road stalls, Shilin', at: [25.089, 121.5245], kinds: [snacks], courses: [dinner, snack], dishes: [Oyster omelette, Pepper bun], price: 300,
     why: {zh: 庙前吃鸡排、香肠和凉面。, en: Fried chicken and sausages in front of the temple.}}
  - {zh: 饶河街小吃, en: Raohe Street stalls, at: [25.051, 121.577], kinds: [snacks], courses: [dinner, snack], dishes: [Pepper bun], price: 300,
     why: {zh: 胡椒饼之后吃药炖排骨。, en: Follow a pepper bun with herbal rib soup.}}
  - {zh: 九份基山街, en: 'Jishan Street, Jiufen', at: [25.109, 121.845], kinds: [snacks], courses: [lunch, dinner, snack], dishes: [Taro balls], price: 250,
     why: {zh: 芋圆、草仔粿和鱼丸汤，天黑后陆续收摊。, en: Taro balls and fish-ball soup; stalls shut soon after dark.}}
  - {zh: 淡水中正路, en: 'Zhongzheng Road, Tamsui', at: [25.1705, 121.439], kinds: [snacks, seafood], courses: [lunch, dinner, snack], dishes: [A-gei stuffed tofu], price: 200,
     why: {zh: 阿给配鱼丸汤，再带包铁蛋。, en: 'A-gei, fish balls and iron eggs.'}}
stay:
  - {zh: 台北车站与中山, en: Taipei Main Station and Zhongshan, at: [25.05, 121.519],
     why: {zh: 机场捷运和火车都在这里。, en: Airport metro and trains at hand.}}
  - {zh: 西门町, en: Ximending, at: [25.043, 121.507],
     why: {zh: 便宜热闹，夜里有吃的。, en: 'Cheaper, loud and open late.'}}
  - {zh: 大安与信义, en: Da'an and Xinyi, at: [25.039, 121.552],
     why: {zh: 街道安静，餐厅和商场多。, en: 'Calmer streets, restaurants and malls.'}}
tips:
  - {topic: getting_around, zh: 桃园机场坐机场捷运直达车到台北车站，松山机场就在市区。悠游卡通用于捷运、公车和便利店。, en: 'Take the express Airport MRT from Taoyuan; Songshan airport is in town. An EasyCard covers metro, buses and convenience stores.'}
  - {topic: customs, zh: 捷运闸门内禁止饮食，连水和口香糖也不行。夜市多只收现金，不用给小费；素食认“素”字招牌。, en: 'No food, drink or gum past the metro gates. Night markets want cash and nobody tips. Vegetarian buffets are in every neighbourhood.'}
  - {topic: booking, zh: 大陆居民赴台须有通行证、签注和入台证，个人游是否开放以最新规定为准。肉制品严禁带入。, en: 'Mainland Chinese residents need special permits, and independent travel has been restricted; check current rules. Bringing in meat is heavily fined.'}
  - {topic: safety, zh: 夏秋有台风，冬天九份多雨，随身带伞。遇地震就地趴下、掩护、抓稳。, en: 'Typhoons come in summer and autumn, and Jiufen is wet all winter. In an earthquake, drop, cover and hold on.'}
  - {topic: getting_around, zh: 九份周末回程车很挤，尽量平日去。故宫、北投各馆和猫空缆车周一多休息。, en: 'Buses back from Jiufen are packed at weekends. The Palace Museum, Beitou''s sights and the gondola mostly shut on Mondays.'}
