# Model-written from general knowledge.
name: {zh: 维也纳, en: Vienna}
centre: [48.2075, 16.371]
country: AT
stay_days: [3, 4]
best_months: [4, 5, 6, 9, 10, 12]
highs: [4, 6, 11, 17, 21, 25, 27, 27, 21, 15, 9, 4]
wet_months: [6, 7]
known_for: [palace, art, show, architecture, museum]
about: {zh: 哈布斯堡王朝六百年的都城，环城大道以内步行即可。白天看宫殿和画，下午坐咖啡馆，晚上留给音乐。, en: "The Habsburgs' capital for six centuries, walkable inside the Ring. Give mornings to palaces and pictures, afternoons to a coffee house and evenings to music."}
sights:
  - {id: schonbrunn, zh: 美泉宫, en: Schönbrunn Palace, local: Schloss Schönbrunn, also: [申布伦宫, Schonbrunn, Schoenbrunn], at: [48.1849, 16.3122], kinds: [palace, garden, history], rank: 1, minutes: 190, usual_hours: "08:30-17:00", price: 38, when: opening, peak: [5, 6, 9], book: {days: 7, zh: 美泉宫官网预约时段, en: Timed tickets on the palace's site},
     why: {zh: 玛丽亚·特蕾西亚的夏宫，六岁的莫扎特在镜厅演奏过。看完房间，穿过花园爬到凯旋亭回望。, en: "Maria Theresa's summer palace, where Mozart played at six. After the rooms, climb through the gardens to the Gloriette."}}
  - {id: stephansdom, zh: 圣斯蒂芬大教堂, en: St Stephen's Cathedral, local: Stephansdom, also: [斯蒂芬大教堂, 史蒂芬大教堂, St Stephen's], at: [48.2085, 16.3731], kinds: [church, landmark], rank: 1, minutes: 55, usual_hours: "09:00-16:30",
     why: {zh: 莫扎特在这里结婚，屋顶铺着二十三万片彩瓦。北塔有电梯，南塔靠爬，都另购票；弥撒时暂停参观。, en: "Mozart married under its roof of 230,000 glazed tiles. The north tower has a lift and the south only stairs, both ticketed; visits pause for Mass."}}
  - {id: hofburg, zh: 霍夫堡皇宫, en: Hofburg Palace, local: Hofburg, also: [霍夫堡, 茜茜公主博物馆, Sisi Museum], at: [48.2075, 16.366], kinds: [palace, history, museum], rank: 1, minutes: 110, usual_hours: "09:00-17:30", price: 20, book: {days: 3, zh: 茜茜公主博物馆官网, en: Sisi Museum website},
     why: {zh: 历代皇帝各添一翼的冬宫。从米歇尔门的穹顶下进，看茜茜公主的体操吊环和皇帝的行军铁床。, en: "The winter palace, to which each emperor added a wing. Enter under the Michaeler dome for Sisi's gym rings and Franz Joseph's iron bed."}}
  - {id: belvedere, zh: 美景宫, en: Belvedere Palace, local: Schloss Belvedere, also: [美景宫上宫, Belvedere, Upper Belvedere, The Kiss], at: [48.1915, 16.3809], kinds: [art, palace, garden], rank: 1, minutes: 120, usual_hours: "09:00-18:00", price: 21, concessions: {child: 0}, indoor: true, book: {days: 3, zh: 官网预约时段, en: Timed tickets on its site},
     why: {zh: 欧根亲王的夏宫，克里姆特的《吻》在上宫。先看画，再顺着花园下坡回城。, en: "Prince Eugene's summer palace, with Klimt's Kiss in the upper house. See it first, then walk down the garden towards town."}}
  - {id: khm, zh: 艺术史博物馆, en: Kunsthistorisches Museum, also: [维也纳艺术史博物馆, Art History Museum, KHM], at: [48.2037, 16.3618], kinds: [art, museum], rank: 1, minutes: 150, usual_hours: "10:00-18:00", price: 23, concessions: {child: 0}, closed: [Mo],
     why: {zh: 拥有世上最多的勃鲁盖尔，还有切利尼的金盐罐。楼梯间的壁画出自年轻的克里姆特，穹顶下可喝咖啡。, en: "The world's largest group of Bruegels, and Cellini's gold salt cellar. The young Klimt painted the staircase, and there is coffee under the dome."}}
  - {id: opera, zh: 维也纳国家歌剧院, en: Vienna State Opera, local: Wiener Staatsoper, also: [国家歌剧院, 歌剧院, State Opera, opera], at: [48.203, 16.3691], kinds: [show, architecture], rank: 2, minutes: 180, usual_hours: "19:00-22:00", price: 90, when: night, months: [1, 2, 3, 4, 5, 6, 9, 10, 11, 12], book: {days: 45, zh: 歌剧院官网, en: The opera's website},
     why: {zh: 几乎每晚换一出戏，乐池里是维也纳爱乐的乐手。座位有中英文字幕，当天还有便宜的站票。, en: "A different work almost nightly, with the Philharmonic's players in the pit. Seats have subtitles, and standing places are sold on the day."}}
  - {id: musikverein, zh: 金色大厅, en: Musikverein, also: [维也纳音乐协会, Golden Hall, 音乐会], at: [48.2005, 16.3727], kinds: [show], rank: 2, minutes: 120, usual_hours: "19:30-22:00", price: 70, when: night, book: {days: 21, zh: 音乐协会官网, en: Musikverein website},
     why: {zh: 新年音乐会的举办地。订票时看清是不是大厅、哪个乐团，戴假发的专场是演给游客的。, en: Home of the New Year's Concert. Check the hall and the orchestra when you book; the wigged Mozart evenings are for visitors.}}
  - {id: graben, zh: 格拉本大街与煤市街, en: Graben and Kohlmarkt, also: [格拉本大街, Graben], at: [48.2087, 16.3697], kinds: [old_street, shopping], rank: 2, minutes: 40, price: 0, peak: [12],
     why: {zh: 罗马军营的壕沟填成的街，中间立着黑死病纪念柱。旁边圣彼得教堂下午常有管风琴。, en: "A filled-in Roman ditch with a plague column in the middle. St Peter's, just off it, often has an afternoon organ recital."}}
  - {id: library, zh: 奥地利国家图书馆大厅, en: State Hall of the National Library, local: Prunksaal, also: [国家图书馆, Austrian National Library], at: [48.2062, 16.3669], kinds: [library, architecture], rank: 2, minutes: 40, usual_hours: "10:00-18:00", price: 11, concessions: {child: 0}, closed: [Mo],
     why: {zh: 查理六世的巴洛克藏书厅，书架里藏着暗门。入口在约瑟夫广场。, en: "Charles VI's baroque library, with doors hidden in the shelves. Enter from Josefsplatz."}}
  - {id: naschmarkt, zh: 纳什市场, en: Naschmarkt, also: [纳旭市场], at: [48.1984, 16.363], kinds: [market, food_street], rank: 2, minutes: 60, usual_hours: "08:00-18:00", price: 0, closed: [Su],
     why: {zh: 盖在维也纳河上的长条市场，周六西头有跳蚤市场。抬头看瓦格纳的花砖公寓。, en: "A long market built over the river, with a flea market on Saturday. Look up for Otto Wagner's poppy-tiled house."}}
  - {id: karlskirche, zh: 卡尔教堂, en: Karlskirche, also: [查理教堂, St Charles's Church], at: [48.1982, 16.3718], kinds: [church, architecture], rank: 2, minutes: 35, usual_hours: "09:00-18:00", price: 9.5,
     why: {zh: 瘟疫后还愿而建，两根柱子仿图拉真柱。隔着水池看最好。, en: "Vowed after a plague, with two columns after Trajan's. It looks best across the pool."}}
  - {id: ring, zh: 环城大道与市政厅, en: Ringstrasse and City Hall, local: Rathaus, also: [环城大道, 市政厅, Ringstrasse, City Hall], at: [48.2106, 16.3588], kinds: [architecture, square], rank: 2, minutes: 50, price: 0, peak: [11, 12],
     why: {zh: 拆掉城墙修成的大道，议会是希腊式，市政厅是哥特式。年底门前是最大的圣诞市场。, en: "The boulevard that replaced the walls, with a Greek parliament and a Gothic town hall. The biggest Christmas market is here."}}
  - {id: prater, zh: 普拉特摩天轮, en: Prater and the Giant Ferris Wheel, local: Wiener Riesenrad, also: [普拉特, 摩天轮, Prater, Riesenrad], at: [48.2167, 16.3959], kinds: [amusement, viewpoint, family], rank: 2, minutes: 90, usual_hours: "10:00-20:00", price: 14.5, when: dusk,
     why: {zh: 1897年的木车厢摩天轮，《爱在黎明破晓前》在此取景。游乐场按项目付费，冬天多数不开。, en: "The 1897 wheel of The Third Man, with wooden cabins. The funfair is pay-per-ride and mostly sleeps in winter."}}
  - {id: leopold, zh: 利奥波德博物馆, en: Leopold Museum, also: [博物馆区, MuseumsQuartier], at: [48.2026, 16.3591], kinds: [art, museum], rank: 3, minutes: 100, usual_hours: "10:00-18:00", price: 19, closed: [Tu],
     why: {zh: 在皇家马厩改成的博物馆区里，席勒的收藏最全。, en: "The great Schiele collection, in the former imperial stables."}}
  - {id: albertina, zh: 阿尔贝蒂娜博物馆, en: Albertina, at: [48.2047, 16.3682], kinds: [art, museum], rank: 3, minutes: 90, usual_hours: "10:00-18:00", price: 20, concessions: {child: 0},
     why: {zh: 从莫奈到毕加索；丢勒的兔子平时展的是复制品。门前平台正对歌剧院。, en: Monet to Picasso in an archduke's rooms; Dürer's hare is usually a facsimile. The terrace faces the Opera.}}
  - {id: treasury, zh: 皇家珍宝馆, en: Imperial Treasury, local: Kaiserliche Schatzkammer, at: [48.2068, 16.3655], kinds: [museum, history], rank: 3, minutes: 70, usual_hours: "09:00-17:30", price: 18, concessions: {child: 0}, closed: [Tu],
     why: {zh: 神圣罗马帝国的皇冠，和一根被当成独角兽角的鲸牙。, en: "The Holy Roman Empire's crown, and a narwhal tusk kept as a unicorn's horn."}}
  - {id: riding, zh: 西班牙马术学校, en: Spanish Riding School, local: Spanische Hofreitschule, also: [Lipizzaner], at: [48.2077, 16.3669], kinds: [show, culture], rank: 3, minutes: 60, usual_hours: "10:00-11:00", price: 18, closed: [Mo, Sa, Su], when: morning, book: {days: 5, zh: 学校官网, en: The school's website},
     why: {zh: 白色利皮扎马在吊灯下晨练。正式表演多在周末，盛夏马匹休假，先查日程。, en: "White Lipizzaners exercise under chandeliers. Full performances are mostly at weekends, and the horses take a summer break, so check."}}
  - {id: natural-history, zh: 自然史博物馆, en: Natural History Museum, local: Naturhistorisches Museum, at: [48.2052, 16.3598], kinds: [museum, science, family], rank: 3, minutes: 120, usual_hours: "09:00-18:00", price: 18, concessions: {child: 0}, closed: [Tu],
     why: {zh: 有近三万年前的维伦多夫的维纳斯、恐龙和大量陨石。, en: "The Venus of Willendorf, dinosaurs and a hall of meteorites."}}
  - {id: zoo, zh: 美泉宫动物园, en: Schönbrunn Zoo, local: Tiergarten Schönbrunn, at: [48.1822, 16.3028], kinds: [zoo, family], rank: 3, minutes: 170, usual_hours: "09:00-16:30", price: 29,
     why: {zh: 1752年创立，是现存最古老的动物园，正中是皇帝吃早餐的亭子。, en: "The world's oldest zoo, from 1752, laid out round the emperor's breakfast pavilion."}}
  - {id: hundertwasser, zh: 百水公寓, en: Hundertwasser House, local: Hundertwasserhaus, at: [48.2073, 16.3942], kinds: [architecture, photo_spot], rank: 3, minutes: 30, price: 0,
     why: {zh: 没有直线、屋顶长树的公租房，有人居住，只能看外面。, en: Council flats with no straight lines and trees on the roof; outside only.}}
  - {id: stadtpark, zh: 城市公园, en: Stadtpark, also: [施特劳斯金像], at: [48.204, 16.3795], kinds: [park], rank: 3, minutes: 30, price: 0,
     why: {zh: 拉小提琴的施特劳斯金像在这里，舒伯特坐在不远处。, en: "The gilded Strauss plays his violin here, with Schubert seated nearby."}}
  - {id: kahlenberg, zh: 卡伦山, en: Kahlenberg, also: [维也纳森林, Vienna Woods], at: [48.276, 16.3335], kinds: [viewpoint, nature], rank: 3, minutes: 150, price: 0, peak: [5, 6, 9, 10],
     why: {zh: 1683年解围的援军从这里冲下。坐公交上山，穿过葡萄园走下去找家酒馆。, en: The army that lifted the siege of 1683 charged from here. Take bus 38A up and walk down through vineyards to a tavern.}}
  - {id: therme, zh: 维也纳温泉浴场, en: Therme Wien, at: [48.143, 16.401], kinds: [baths, family], rank: 3, minutes: 180, usual_hours: "09:00-22:00", price: 30, indoor: true,
     why: {zh: 地铁终点的硫磺温泉，有儿童区；桑拿区不穿泳衣。, en: "Sulphur pools at the end of the U1, with a children's side; the saunas are nude."}}
  - {id: melk, zh: 梅尔克修道院与瓦豪河谷, en: Melk Abbey and the Wachau, local: Stift Melk, also: [瓦豪河谷, 梅尔克, Wachau, Melk], at: [48.2281, 15.333], kinds: [church, nature, architecture], rank: 3, minutes: 300, usual_hours: "09:00-17:00", price: 16, months: [4, 5, 6, 7, 8, 9, 10],
     why: {zh: 多瑙河崖上的黄色修道院。看完图书馆，乘船顺流穿过葡萄园到克雷姆斯。, en: "A yellow abbey on a Danube cliff. After its library, take the boat downstream through the vineyards to Krems."}}
  - {id: bratislava, zh: 布拉迪斯拉发老城, en: Bratislava Old Town, also: [布拉迪斯拉发, Bratislava], at: [48.1433, 17.1085], kinds: [old_town, castle], rank: 3, minutes: 240, price: 0,
     why: {zh: 斯洛伐克的首都，匈牙利国王曾在此加冕，半天走得完。带上护照。, en: "Slovakia's small capital, where Hungary's kings were crowned. Bring your passport."}}
outings:
  - {zh: 内城与霍夫堡, en: The old centre and the Hofburg, length: day, stops: [stephansdom, graben, hofburg, library, ring]}
  - {zh: 美泉宫与纳什市场, en: Schönbrunn and the Naschmarkt, length: day, stops: [schonbrunn, naschmarkt, karlskirche]}
  - {zh: 克里姆特与勃鲁盖尔, en: Klimt and Bruegel, length: day, stops: [belvedere, khm]}
  - {zh: 金色大厅音乐会, en: A concert in the Golden Hall, length: evening, stops: [musikverein]}
  - {zh: 百水公寓与摩天轮, en: Hundertwasser and the wheel, length: half, stops: [stadtpark, hundertwasser, prater]}
  - {zh: 歌剧之夜, en: A night at the opera, length: evening, stops: [opera]}
  - {zh: 瓦豪河谷, en: The Wachau, length: day, stops: [melk], ride: {mode: train, minutes: 80, fare: 22, zh: 火车到梅尔克，多在圣珀尔滕换车, en: "Train to Melk, usually changing at St. Pölten"}}
  - {zh: 维也纳森林, en: Woods and vineyards, length: half, stops: [kahlenberg]}
  - {zh: 布拉迪斯拉发, en: Bratislava, length: day, stops: [bratislava], ride: {mode: train, minutes: 85, fare: 13, zh: 中央车站乘区域快车, en: Regional express from the Hauptbahnhof}}
dishes:
  - {zh: 维也纳炸肉排, en: Wiener Schnitzel, kinds: [local], why: {zh: 正宗的用小牛肉，配土豆沙拉。, en: "Properly veal, with potato salad."}}
  - {zh: 清炖牛肉, en: Tafelspitz, kinds: [local], why: {zh: 先喝汤，肉蘸苹果辣根。, en: "Broth first, then the beef with apple horseradish."}}
  - {zh: 萨赫蛋糕, en: Sachertorte, kinds: [dessert, vegetarian], courses: [tea], why: {zh: 巧克力蛋糕夹杏酱。, en: Chocolate cake with apricot jam.}}
  - {zh: 苹果卷, en: Apple strudel, local: Apfelstrudel, kinds: [dessert, vegetarian], courses: [tea, snack], why: {zh: 皮薄得能透字。, en: Pastry stretched thin enough to read through.}}
  - {zh: 皇帝煎饼, en: Kaiserschmarrn, kinds: [dessert, vegetarian], courses: [lunch, tea], why: {zh: 撕碎的厚蛋饼配李子酱。, en: Torn pancake with stewed plums.}}
  - {zh: 奶酪香肠, en: Käsekrainer, kinds: [snacks], courses: [snack], why: {zh: 香肠亭的宵夜。, en: The sausage stand's cheese-filled favourite.}}
  - {zh: 米朗琪咖啡, en: Melange, kinds: [cafe], courses: [breakfast, tea], why: {zh: 奶泡咖啡，附一杯水。, en: "Milky coffee, with a glass of water."}}
  - {zh: 炖牛肉, en: Goulash, local: Gulasch, kinds: [local], why: {zh: 洋葱和红椒粉慢炖。, en: Beef slow-cooked with onion and paprika.}}
food:
  - {zh: 菲格穆勒餐厅, en: Figlmüller, at: [48.2092, 16.375], restaurant: true, kinds: [local], dishes: [Wiener Schnitzel], price: 35, why: {zh: 1905年开业，猪排比盘子大，要订位。, en: Plate-dwarfing pork schnitzel since 1905; reserve.}}
  - {zh: 普拉胡塔餐厅, en: Plachutta Wollzeile, at: [48.2077, 16.3797], restaurant: true, kinds: [local], dishes: [Tafelspitz], price: 55, why: {zh: 铜锅上桌的清炖牛肉。, en: Boiled beef from copper pots.}}
  - {zh: 斯佩尔咖啡馆, en: Café Sperl, at: [48.1999, 16.3611], restaurant: true, kinds: [cafe], courses: [breakfast, lunch, tea], dishes: [Melange, Apple strudel], price: 20, why: {zh: 1880年的装潢，有报纸和台球桌。, en: Newspapers and billiards in a room of 1880.}}
  - {zh: 德梅尔糕点铺, en: Demel, at: [48.2086, 16.3672], restaurant: true, kinds: [dessert, cafe], courses: [lunch, tea], dishes: [Sachertorte, Kaiserschmarrn], price: 22, why: {zh: 昔日御用糕点铺。, en: The court's confectioner.}}
  - {zh: 萨赫咖啡馆, en: Café Sacher, at: [48.2039, 16.3698], restaurant: true, kinds: [dessert, cafe], courses: [breakfast, tea], dishes: [Sachertorte, Melange], price: 22, why: {zh: 原版蛋糕，上午队短。, en: The original cake; queues are shorter early.}}
  - {zh: 纳什市场, en: Naschmarkt, at: [48.1984, 16.363], kinds: [middle_eastern, local], courses: [breakfast, lunch, dinner], price: 22, why: {zh: 中东菜和素食多。, en: Strong on Levantine and meatless plates.}}
  - {zh: 比青格香肠亭, en: Bitzinger, at: [48.2044, 16.3688], restaurant: true, kinds: [snacks], courses: [lunch, snack], dishes: [Käsekrainer], price: 9, why: {zh: 歌剧散场后穿礼服的人也来排队。, en: Opera-goers queue here in evening dress.}}
  - {zh: 施皮特尔贝格, en: Spittelberg, at: [48.203, 16.355], kinds: [local], dishes: [Wiener Schnitzel, Goulash], price: 28, why: {zh: 博物馆区背后的小巷酒馆。, en: Lanes of taverns behind the museums.}}
  - {zh: 瑞士屋, en: Schweizerhaus, at: [48.214, 16.402], restaurant: true, kinds: [local, bar], dishes: [Goulash], price: 28, why: {zh: 普拉特的烤猪肘啤酒园，冬季歇业。, en: The Prater's pork-knuckle beer garden; shut in winter.}}
  - {zh: 席津, en: Hietzing, at: [48.1865, 16.301], kinds: [local, cafe], courses: [lunch, tea], dishes: [Tafelspitz, Apple strudel], price: 28, why: {zh: 美泉宫西门外的街区。, en: The quarter outside Schönbrunn's west gate.}}
  - {zh: 格林津酒村, en: Grinzing, at: [48.2555, 16.342], kinds: [local, bar], courses: [dinner], price: 28, why: {zh: 门口挂松枝的卖自酿新酒。, en: A pine bough marks a tavern pouring its own wine.}}
stay:
  - {zh: 内城, en: Innere Stadt, at: [48.208, 16.372], why: {zh: 步行可达，价格最高。, en: "Walk everywhere, at the highest prices."}}
  - {zh: 新建区, en: Neubau, at: [48.202, 16.35], why: {zh: 挨着博物馆，小店多。, en: "Small shops, by the museums."}}
  - {zh: 维登, en: Wieden, at: [48.1945, 16.368], why: {zh: 在市场和中央车站之间。, en: Between the market and the main station.}}
tips:
  - {topic: getting_around, zh: 机场乘普通火车或城铁进城，比机场专线便宜得多。, en: Ordinary Railjet and S7 trains from the airport cost far less than the CAT.}
  - {topic: getting_around, zh: 地铁没有闸机但会查票，纸票先打票。一路和二路电车沿环城大道走。, en: There are no barriers but there are inspectors; stamp paper tickets. Trams 1 and 2 run along the Ring.}
  - {topic: customs, zh: 周日商店和超市关门。咖啡馆点一杯可以久坐，结账时报出含小费的总数，带些现金。, en: "Shops shut on Sunday. One coffee buys a table for as long as you like; name the total with tip when paying, and carry cash."}
  - {topic: safety, zh: 别向街头穿古装的人买音乐会票，直接找音乐厅。, en: "Buy concerts from the halls, not from costumed street sellers."}
  - {topic: booking, zh: 歌剧院和主要乐团七八月休假。听音乐会穿整洁即可，大衣须寄存。, en: "The Opera and main orchestras rest in July and August. Neat clothes will do, and coats must be checked."}
