# Model-written from general knowledge.
name: {zh: 西安, en: Xi'an}
centre: [34.261, 108.9423]
country: CN
stay_days: [3, 5]
best_months: [3, 4, 5, 9, 10, 11]
highs: [5, 9, 15, 22, 27, 32, 33, 31, 26, 20, 12, 6]
wet_months: [7, 8, 9]
known_for: [history, museum, food_street, temple]
about: {zh: 周秦汉唐的都城，明城墙至今围着老城。白天看兵马俑和博物馆，晚上看灯，三顿都有面和馍。, en: 'Capital of the Qin, Han and Tang, still ringed by its Ming wall. Days are for the Terracotta Army and museums, nights for lights, and every meal for noodles and bread.'}
sights:
  - {id: terracotta, zh: 秦始皇兵马俑, en: Terracotta Army, also: [兵马俑, 秦始皇帝陵博物院, 秦始皇陵, Terracotta Warriors], at: [34.385, 109.2731], kinds: [museum, history, landmark], rank: 1, minutes: 210, usual_hours: '08:30-17:00', price: 120, concessions: {student: 60}, when: morning,
     why: {zh: 1974年农民打井挖出的地下军阵，千人千面。按一、三、二号坑的顺序看，二号坑能近看跪射俑，值得请讲解。, en: 'The First Emperor''s buried army, found by well-diggers in 1974. See Pit 1, then 3, then 2, where a kneeling archer stands close up; a guide helps.'}, book: {days: 5, zh: 秦始皇帝陵博物院官网或官方微信, en: The mausoleum museum's website or WeChat account}}
  - {id: wall, zh: 西安城墙, en: Xi'an City Wall, also: [城墙, 永宁门, 古城墙, City Wall, South Gate], at: [34.253, 108.9423], kinds: [history, monument, viewpoint], rank: 1, minutes: 120, usual_hours: '08:00-22:00', price: 54, concessions: {student: 27}, indoor: false,
     why: {zh: 明初筑成，至今完整一圈。从永宁门上，租车骑一周，或只走南墙；夏天等太阳偏西再上。, en: 'A complete Ming circuit, broad enough to cycle. Go up at the South Gate and hire a bike, or just stroll the south side; there is no shade.'}}
  - {id: history_museum, zh: 陕西历史博物馆, en: Shaanxi History Museum, also: [陕历博, 陕博], at: [34.2255, 108.9505], kinds: [museum, history], rank: 1, minutes: 180, usual_hours: '08:30-17:30', closed: [Mo], price: 0,
     why: {zh: 周秦汉唐的精华都在这里，何家村窖藏的兽首玛瑙杯和唐墓壁画在另收费的展厅。, en: 'The best of four dynasties. The Hejiacun gold hoard and Tang tomb murals are in paid galleries, and worth it.'}, book: {days: 5, zh: 官方微信，提前5天放票，几分钟约满, en: The museum's WeChat account; released five days ahead and gone in minutes}}
  - {id: pagoda, zh: 大雁塔, en: Giant Wild Goose Pagoda, also: [大慈恩寺, Big Wild Goose Pagoda], at: [34.2198, 108.9594], kinds: [tower, temple, history], rank: 1, minutes: 90, usual_hours: '08:30-17:00',
     why: {zh: 玄奘为存放从印度带回的经卷而建，塔底有褚遂良写的碑。登塔另购票，北广场有喷泉。, en: Built in 652 for the scriptures that Xuanzang carried from India. Climbing costs extra; fountains play on the north square.}}
  - {id: muslim, zh: 回民街, en: Muslim Quarter, also: [回坊, 北院门, Muslim Street], at: [34.264, 108.9385], kinds: [food_street, old_street, market], rank: 1, minutes: 100, price: 0,
     why: {zh: 鼓楼后面回民聚居了几百年的街坊。北院门看个热闹，吃要往西羊市、大皮院里走。, en: 'Home to Hui Muslims for centuries. The main street is for show; eat deeper in, on Xiyangshi and Dapiyuan.'}}
  - {id: everbright, zh: 大唐不夜城, en: Grand Tang Mall, also: [不夜城, Great Tang All Day Mall, Datang Everbright City], at: [34.2135, 108.9595], kinds: [night_only, culture, shopping], rank: 1, minutes: 100, usual_hours: '18:00-23:00', price: 0, when: night,
     why: {zh: 大雁塔南面的仿唐步行街，满街汉服和露天表演，亮灯后再来。, en: 'A floodlit Tang-style boulevard south of the pagoda, full of street shows and visitors in costume.'}}
  - {id: bell, zh: 钟楼, en: Bell Tower, also: [西安钟楼, 钟鼓楼], at: [34.261, 108.9423], kinds: [tower, landmark, history], rank: 1, minutes: 35, usual_hours: '08:30-21:00', price: 30,
     why: {zh: 明代木楼，立在四条大街的交点，从地下通道进。不登楼，看亮灯的外观也够。, en: 'The Ming tower where the four main streets meet, reached by an underpass. It is as good from outside, lit up.'}}
  - {id: drum, zh: 鼓楼, en: Drum Tower, also: [西安鼓楼], at: [34.2618, 108.9388], kinds: [tower, history], rank: 2, minutes: 30, usual_hours: '08:30-21:00', price: 30,
     why: {zh: 廊下摆着二十四节气鼓，背后就是回民街，与钟楼有联票。, en: 'Hung with drums for the seasons, at the mouth of the Muslim Quarter; a joint ticket covers both towers.'}}
  - {id: huaqing, zh: 华清宫, en: Huaqing Palace, also: [华清池, 骊山, Huaqing Pool], at: [34.364, 109.2075], kinds: [palace, history, garden], rank: 2, minutes: 130, usual_hours: '07:30-18:00', price: 120, concessions: {student: 60}, indoor: false,
     why: {zh: 唐玄宗与杨贵妃的温泉行宫，看汤池遗址；五间厅还留着西安事变的弹孔。, en: The hot-spring retreat of a Tang emperor and Lady Yang. Bullet holes mark where Chiang Kai-shek's generals came for him in 1936.}}
  - {id: sorrow, zh: 长恨歌演出, en: Song of Everlasting Sorrow, also: [长恨歌], at: [34.3645, 109.2065], kinds: [show, night_only], rank: 2, minutes: 70, usual_hours: '19:30-22:30', price: 298, when: night, months: [4, 5, 6, 7, 8, 9, 10], indoor: false,
     why: {zh: 以骊山为幕的水上舞剧，讲白居易诗里的故事。中区位置最好，晚场散得很迟。, en: 'A dance drama on the palace pool, with the mountain as backdrop. Centre seats are best, and late sittings end very late.'}, book: {days: 7, zh: 华清宫官方微信, en: Huaqing Palace's WeChat account}}
  - {id: mosque, zh: 化觉巷清真大寺, en: Great Mosque, also: [清真大寺, 大清真寺], at: [34.2633, 108.9365], kinds: [history, architecture, garden], rank: 2, minutes: 45, usual_hours: '08:00-19:00', price: 25,
     why: {zh: 看着像中式庙宇的清真寺，宣礼楼是座八角亭。衣着要得体，礼拜殿不对游客开放。, en: 'A mosque built like a Chinese temple, with a pavilion for a minaret. Dress modestly; the prayer hall is for worshippers only.'}}
  - {id: beilin, zh: 西安碑林博物馆, en: Forest of Steles Museum, also: [碑林, Beilin Museum], at: [34.2545, 108.948], kinds: [museum, history, art], rank: 2, minutes: 120, usual_hours: '08:30-18:00',
     why: {zh: 颜真卿、柳公权的原碑和《开成石经》都在这里，还有昭陵六骏中的四骏。, en: 'China''s library in stone: master calligraphy, the Nestorian Stele and four of an emperor''s carved chargers.'}}
  - {id: shuyuanmen, zh: 书院门, en: Shuyuanmen Street, at: [34.2545, 108.9445], kinds: [old_street, craft], rank: 2, minutes: 35, price: 0,
     why: {zh: 南门里卖笔墨、拓片的老街，一头通碑林。, en: 'A street of brushes, ink and rubbings between the South Gate and the steles.'}}
  - {id: small_pagoda, zh: 小雁塔与西安博物院, en: Small Wild Goose Pagoda and Xi'an Museum, also: [小雁塔, 西安博物院], at: [34.2408, 108.9373], kinds: [museum, tower, history], rank: 2, minutes: 120, usual_hours: '09:00-17:00', closed: [Tu], price: 0,
     why: {zh: 塔顶毁于明代地震，院子很静。馆里有唐长安城模型，约不到陕历博就来这里。, en: 'A quiet Tang pagoda that lost its top to an earthquake. The museum, with its model of the Tang city, is the fallback if the Shaanxi one is full.'}, book: {days: 3, zh: 西安博物院官方微信, en: Xi'an Museum's WeChat account}}
  - {id: huashan, zh: 华山, en: Mount Hua, also: [Huashan, 西岳], at: [34.478, 110.078], kinds: [mountain, nature], rank: 2, minutes: 420, usual_hours: '07:00-18:00', price: 160, strenuous: true, when: all_day, months: [3, 4, 5, 6, 7, 8, 9, 10, 11],
     why: {zh: 五岳中最险的一座。西峰索道上、北峰索道下最省力，仍有大量陡阶；索道和进山车另付，大风会停运。, en: 'Sheer granite peaks. Go up by the West cable car and down by the North, and still expect steep stairs; rides cost extra and stop in wind.'}, book: {days: 2, zh: 华山景区官方微信, en: Mount Hua's official WeChat account}}
  - {id: paradise, zh: 大唐芙蓉园, en: Tang Paradise, also: [芙蓉园], at: [34.2145, 108.9695], kinds: [garden, culture, photo_spot], rank: 3, minutes: 150, usual_hours: '09:00-22:00', when: dusk,
     why: {zh: 在唐代御苑旧址附近新建的园林，傍晚进去等紫云楼亮灯，适合穿汉服拍照。, en: A modern re-creation of a Tang pleasure park; go late for the lit towers on the lake.}}
  - {id: daming, zh: 大明宫国家遗址公园, en: Daming Palace Park, also: [大明宫], at: [34.29, 108.959], kinds: [history, park], rank: 3, minutes: 140, usual_hours: '08:30-18:00',
     why: {zh: 唐朝的正宫，只剩夯土台基。先看丹凤门和微缩模型，再坐电瓶车。, en: 'Only earthen terraces remain of the Tang court. See the gate museum and scale model first, then take the cart.'}}
  - {id: yangling, zh: 汉阳陵, en: Han Yangling Mausoleum, also: [汉景帝阳陵博物院, Hanyangling], at: [34.4435, 108.941], kinds: [museum, history, hidden_gem], rank: 3, minutes: 130, usual_hours: '08:30-17:30',
     why: {zh: 踩着玻璃从陪葬坑上走过，脚下是成群的小陶俑和猪羊。去机场顺路。, en: 'Walk on glass over pits of doll-sized servants and livestock. Uncrowded, and on the way to the airport.'}}
  - {id: banpo, zh: 西安半坡博物馆, en: Banpo Museum, also: [半坡遗址, 半坡], at: [34.274, 109.047], kinds: [museum, history], rank: 3, minutes: 80, usual_hours: '08:30-17:00',
     why: {zh: 六千年前的仰韶村落，人面鱼纹盆出土于此。, en: 'A six-thousand-year-old village under a roof, with its painted pottery.'}}
  - {id: archaeology, zh: 陕西考古博物馆, en: Shaanxi Archaeology Museum, also: [考古博物馆], at: [34.105, 108.885], kinds: [museum, history], rank: 3, minutes: 150, usual_hours: '09:00-17:00', closed: [We], price: 0,
     why: {zh: 讲文物是怎么挖出来、修起来的，展品多是近年新发现。, en: 'How things are dug up and pieced together, told with recent finds.'}, book: {days: 3, zh: 官方微信预约, en: The museum's WeChat account}}
  - {id: yongxing, zh: 永兴坊, en: Yongxingfang, at: [34.2665, 108.9655], kinds: [food_street], rank: 3, minutes: 60, usual_hours: '10:00-22:00', price: 0,
     why: {zh: 城墙根下集中了陕西各县的小吃，摔碗酒从这里火起来。, en: Snacks from every corner of Shaanxi under the east wall; people drink rice wine and smash the bowl.}}
  - {id: gao, zh: 高家大院, en: Gao Family Mansion, also: [皮影戏, shadow puppets], at: [34.2645, 108.9388], kinds: [residence, culture, family], rank: 3, minutes: 50, usual_hours: '09:00-21:00',
     why: {zh: 北院门上的榜眼老宅，可以坐下看一折皮影戏。, en: 'A scholar''s courtyard house on the food street, with short shadow-puppet plays.'}}
  - {id: twelve, zh: 长安十二时辰, en: The Longest Day in Chang'an, also: [长安十二时辰主题街区], at: [34.213, 108.962], kinds: [immersive, culture, family], rank: 3, minutes: 150, usual_hours: '10:00-22:00', price: 128, indoor: true,
     why: {zh: 室内的唐代市井，歌舞一场接一场，雨天和酷暑时合适。, en: 'An indoor Tang marketplace with rolling performances, good in rain or heat.'}}
  - {id: tang_show, zh: 唐乐宫仿唐乐舞, en: Tang Dynasty Show, also: [唐乐宫, 仿唐乐舞], at: [34.2395, 108.942], kinds: [show], rank: 3, minutes: 75, usual_hours: '19:30-21:30', when: night,
     why: {zh: 演了三十多年的宫廷乐舞，可加饺子宴。, en: 'Court music and dance, staged since the 1980s, with an optional dumpling dinner.'}, book: {days: 2, zh: 票务平台, en: A ticket platform}}
  - {id: qinglong, zh: 青龙寺, en: Qinglong Temple, also: [乐游原], at: [34.2335, 108.9855], kinds: [temple, flowers], rank: 3, minutes: 70, usual_hours: '08:30-17:00', price: 0, peak: [3, 4],
     why: {zh: 日本僧人空海求法之处，在乐游原上，春天开樱花。, en: Where the Japanese monk Kukai studied; known for its cherry trees.}}
  - {id: xingshan, zh: 大兴善寺, en: Daxingshan Temple, at: [34.2285, 108.9385], kinds: [temple], rank: 3, minutes: 50, usual_hours: '08:00-17:00', price: 0,
     why: {zh: 汉传密宗祖庭，在小寨闹市里，离陕历博不远。, en: 'The cradle of Chinese esoteric Buddhism, a calm spot near the history museum.'}}
  - {id: guangren, zh: 广仁寺, en: Guangren Temple, at: [34.2755, 108.9185], kinds: [temple, hidden_gem], rank: 3, minutes: 45, usual_hours: '08:00-17:30',
     why: {zh: 城墙西北角里，康熙敕建的藏传佛寺。, en: A Tibetan Buddhist temple founded by the Kangxi Emperor inside the wall's north-west corner.}}
  - {id: qujiang, zh: 曲江池遗址公园, en: Qujiang Pool Park, also: [曲江池, 南湖], at: [34.203, 108.9775], kinds: [lake, park], rank: 3, minutes: 70, price: 0,
     why: {zh: 唐代新科进士游宴的地方，如今是平坦的环湖步道。, en: 'Where Tang graduates held their banquets, now a level lakeside walk.'}}
  - {id: famen, zh: 法门寺, en: Famen Temple, at: [34.44, 107.899], kinds: [temple, museum, history], rank: 3, minutes: 180, usual_hours: '08:30-17:30', price: 100,
     why: {zh: 1987年塔下地宫出土佛指舍利和唐皇室供品。时间留给珍宝馆和老寺。, en: A crypt opened in 1987 held a Buddha relic and Tang imperial gifts. Spend your time in the museum and old temple.}}
  - {id: qianling, zh: 乾陵, en: Qianling Mausoleum, also: [武则天墓, 无字碑], at: [34.574, 108.215], kinds: [history, monument], rank: 3, minutes: 150, usual_hours: '08:30-17:30',
     why: {zh: 武则天与唐高宗的合葬陵，看无字碑，再下永泰公主墓。, en: 'The hill tomb of China''s only reigning empress, with her blank stele; a princess''s tomb nearby can be entered.'}}
  - {id: cuihua, zh: 翠华山, en: Cuihua Mountain, also: [终南山, 秦岭], at: [33.98, 109.005], kinds: [mountain, nature], rank: 3, minutes: 270, usual_hours: '09:00-17:00', strenuous: true, months: [4, 5, 6, 7, 8, 9, 10, 11],
     why: {zh: 秦岭里的山崩石海和天池，夏天凉快。, en: 'A giant rockfall and its lake in the Qinling range, cool in summer.'}}
outings:
  - {zh: 兵马俑与华清宫, en: The Terracotta Army and Huaqing Palace, length: day, stops: [terracotta, huaqing, sorrow], ride: {mode: transit, minutes: 90, fare: 8, zh: 地铁1号线换9号线到华清池，再换公交或打车, en: 'Metro line 1, then 9 to Huaqingchi, and a bus or taxi'}}
  - {zh: 陕历博、大雁塔与不夜城, en: The history museum and the Tang quarter, length: day, stops: [history_museum, pagoda, everbright]}
  - {zh: 城墙里的老西安, en: Inside the walls, length: day, stops: [beilin, shuyuanmen, wall, bell, mosque, muslim]}
  - {zh: 小雁塔与古寺, en: The small pagoda and an old temple, length: half, stops: [small_pagoda, xingshan]}
  - {zh: 华山, en: Mount Hua, length: day, stops: [huashan], ride: {mode: train, minutes: 100, fare: 55, zh: 西安北乘高铁到华山北，再到游客中心, en: 'Fast train from Xi''an North to Huashan North, then on to the visitor centre'}}
  - {zh: 大明宫与永兴坊, en: Daming Palace and Yongxingfang, length: half, stops: [daming, yongxing]}
  - {zh: 曲江的傍晚, en: Qujiang towards evening, length: half, stops: [qujiang, paradise]}
  - {zh: 汉阳陵, en: The Han emperor's tomb, length: half, stops: [yangling]}
  - {zh: 仿唐乐舞, en: Tang music and dance, length: evening, stops: [tang_show]}
  - {zh: 西线：乾陵与法门寺, en: Qianling and Famen Temple, length: day, stops: [qianling, famen], ride: {mode: car, minutes: 110, fare: 150, zh: 包车或跟西线一日游, en: A hired car or a western-route day tour}}
  - {zh: 进秦岭, en: Into the Qinling, length: day, stops: [cuihua]}
dishes:
  - {zh: 羊肉泡馍, en: Lamb soup with crumbled bread, kinds: [northwestern, halal], courses: [breakfast, lunch, dinner], why: {zh: 自己把馍掰成黄豆大再交给后厨煮，配糖蒜。, en: Tear the bread into pea-sized bits and hand it back to be cooked; eat with pickled garlic.}}
  - {zh: 肉夹馍, en: Roujiamo, kinds: [snacks, northwestern], courses: [breakfast, lunch, snack], why: {zh: 腊汁猪肉夹白吉馍，回坊里夹的是腊牛肉。, en: Stewed pork in a crisp bun; the Muslim Quarter uses cured beef.}}
  - {zh: 凉皮, en: Cold-skin noodles, kinds: [snacks, vegetarian, spicy], courses: [lunch, snack], why: {zh: 加肉夹馍和冰峰汽水就是“三秦套餐”。, en: Slippery ribbons with vinegar and chilli oil.}}
  - {zh: 油泼面, en: Biangbiang noodles, kinds: [noodles, spicy, northwestern], why: {zh: 裤带宽的面，热油泼辣子。, en: Belt-wide noodles with hot oil poured over chilli and garlic.}}
  - {zh: 肉丸胡辣汤, en: Peppery meatball soup, kinds: [halal, snacks], courses: [breakfast], why: {zh: 牛肉丸和蔬菜的稠汤，配馍。, en: A thick breakfast soup of beef balls and vegetables.}}
  - {zh: 灌汤包, en: Beef soup dumplings, kinds: [halal, snacks], why: {zh: 牛羊肉馅，配八宝粥。, en: 'Beef or lamb, with sweet porridge on the side.'}}
  - {zh: 葫芦鸡, en: Gourd chicken, kinds: [northwestern], why: {zh: 先煮再蒸后炸，一抖就脱骨。, en: 'Boiled, steamed and fried until it falls from the bone.'}}
  - {zh: 烤肉, en: Cumin skewers, kinds: [barbecue, halal, spicy], courses: [dinner, snack], why: {zh: 细铁签论把点。, en: 'Small beef and lamb skewers, ordered by the fistful.'}}
  - {zh: 甑糕, en: Date and sticky-rice cake, kinds: [dessert, vegetarian, halal], courses: [breakfast, snack], why: {zh: 糯米红枣蒸一夜。, en: Steamed overnight and scooped from the pot.}}
  - {zh: 饺子宴, en: Dumpling banquet, kinds: [northwestern], why: {zh: 一笼一个形状、一种馅。, en: 'A procession of dumplings, each a different shape and filling.'}}
food:
  - {zh: 洒金桥, en: Sajinqiao, at: [34.268, 108.928], price: 35, courses: [breakfast, lunch, dinner, snack], kinds: [halal, snacks], dishes: [Peppery meatball soup, Date and sticky-rice cake, Roujiamo],
     why: {zh: 回坊西头，本地人吃早饭的街。, en: 'The quarter''s western end, where locals have breakfast.'}}
  - {zh: 大皮院·西羊市, en: Dapiyuan and Xiyangshi, at: [34.266, 108.936], price: 55, courses: [breakfast, lunch, dinner, snack], kinds: [halal, northwestern, barbecue], dishes: [Lamb soup with crumbled bread, Beef soup dumplings, Cumin skewers],
     why: {zh: 泡馍、小炒和烤肉的老店多。, en: Family shops for lamb soup and skewers.}}
  - {zh: 同盛祥, en: Tongshengxiang, at: [34.2622, 108.9408], restaurant: true, price: 70, kinds: [halal, northwestern], dishes: [Lamb soup with crumbled bread],
     why: {zh: 钟鼓楼广场上的百年泡馍馆。, en: A century-old lamb-soup house between the towers.}}
  - {zh: 德发长, en: Defachang, at: [34.2622, 108.9413], restaurant: true, price: 100, kinds: [northwestern], dishes: [Dumpling banquet],
     why: {zh: 1936年开业，以饺子宴出名。, en: 'Dumplings since 1936, by the Bell Tower.'}}
  - {zh: 西安饭庄, en: Xi'an Restaurant, at: [34.2608, 108.9545], restaurant: true, price: 120, kinds: [northwestern], dishes: [Gourd chicken],
     why: {zh: 1929年创办的陕菜馆。, en: Formal Shaanxi cooking since 1929.}}
  - {zh: 樊记腊汁肉, en: Fanji, at: [34.2595, 108.939], restaurant: true, price: 25, courses: [breakfast, lunch, snack], kinds: [snacks], dishes: [Roujiamo, Cold-skin noodles],
     why: {zh: 竹笆市的肉夹馍老字号。, en: 'The old name for pork buns, on Zhubashi.'}}
  - {zh: 小南门早市, en: Little South Gate morning market, at: [34.254, 108.9315], price: 20, courses: [breakfast], kinds: [snacks], dishes: [Peppery meatball soup, Date and sticky-rice cake],
     why: {zh: 城墙根的早市，去晚了就收摊。, en: Breakfast stalls under the wall that pack up early.}}
  - {zh: 永兴坊美食街, en: Yongxingfang food court, at: [34.2665, 108.9655], price: 50, courses: [lunch, dinner, snack], kinds: [snacks, noodles], dishes: [Biangbiang noodles, Cold-skin noodles, Roujiamo],
     why: {zh: 小份多样，适合挨个尝。, en: Small portions from all over the province.}}
  - {zh: 小寨, en: Xiaozhai, at: [34.2245, 108.942], price: 70, kinds: [northwestern, noodles], dishes: [Gourd chicken, Biangbiang noodles],
     why: {zh: 陕历博旁的商圈，陕菜馆多。, en: 'The shopping district by the history museum, with many Shaanxi restaurants.'}}
  - {zh: 大雁塔慈恩西路, en: West of the Wild Goose Pagoda, at: [34.2185, 108.956], price: 80, kinds: [northwestern], dishes: [Gourd chicken, Biangbiang noodles],
     why: {zh: 逛不夜城前先在这里吃饭。, en: Eat here before the night-time boulevard.}}
  - {zh: 临潼华清池商圈, en: 'Lintong, by Huaqing Palace', at: [34.368, 109.207], price: 45, kinds: [northwestern, noodles], dishes: [Biangbiang noodles, Roujiamo],
     why: {zh: 比兵马俑出口的商业街实惠，秋天有石榴和火晶柿子。, en: 'Better value than the warriors'' exit mall, with pomegranates in autumn.'}}
stay:
  - {zh: 钟楼·南门, en: Bell Tower and South Gate, at: [34.257, 108.9423], why: {zh: 在2号线上，走路到城墙和回民街。, en: 'On line 2, within a walk of the wall and Muslim Quarter.'}}
  - {zh: 大雁塔·小寨, en: Wild Goose Pagoda and Xiaozhai, at: [34.223, 108.952], why: {zh: 近博物馆，看完夜景走回酒店。, en: 'Near the museum, and you can walk home from the lights.'}}
  - {zh: 五路口, en: Wulukou, at: [34.271, 108.958], why: {zh: 实惠，坐1号线去临潼方便。, en: 'Cheaper, on the line towards the warriors.'}}
tips:
  - {topic: getting_around, zh: 咸阳机场乘地铁14号线到西安北站，再换2号线到钟楼。高铁在北站，不是城墙边的西安站。, en: 'From the airport take line 14 to Xi''an North, then line 2 to the Bell Tower. Most fast trains use North, not the station by the wall.'}
  - {topic: safety, zh: 去兵马俑别上车站拉客的车，也别听司机劝去“地宫”之类的人造景点或玉器店。, en: 'Avoid touts'' buses to the warriors, and drivers who suggest replica tombs or jade shops.'}
  - {topic: booking, zh: 陕历博最难约，别买黄牛票；约不上就去西安博物院或陕历博秦汉馆。, en: The Shaanxi History Museum is the hard ticket. Avoid scalpers; Xi'an Museum or its own Qin-Han branch will do instead.}
  - {topic: customs, zh: 回坊的清真店里不要带猪肉食品和酒。, en: Take no pork or alcohol into the Muslim Quarter's restaurants.}
  - {topic: food, zh: 面和泡馍分量很大，先点小碗。, en: Bowls are huge; order the small size.}
