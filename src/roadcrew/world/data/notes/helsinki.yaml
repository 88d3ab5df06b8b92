# Model-written from general knowledge.
name: {zh: 赫尔辛基, en: Helsinki}
centre: [60.1699, 24.9414]
country: FI
stay_days: [2, 3]
best_months: [5, 6, 7, 8, 9]
highs: [-1, -1, 2, 8, 15, 19, 22, 21, 15, 9, 4, 1]
wet_months: [8, 10, 11]
known_for: [architecture, baths, coast, art, nature]
about: {zh: 海岛环绕的小首都，市中心步行加电车就够。看设计和建筑，坐船上岛，再蒸一次桑拿；夏夜很长，冬天下午就天黑。, en: "A small capital among islands, covered on foot and by tram. Come for design, a ferry and a sauna; summer evenings barely end and winter days are short."}
sights:
  - {id: suomenlinna, zh: 芬兰堡, en: Suomenlinna, also: [芬兰城堡, Sveaborg, sea fortress], at: [60.1454, 24.9881], kinds: [castle, history, coast], rank: 1, minutes: 210, price: 0, peak: [5, 6, 7, 8, 9], indoor: false,
     why: {zh: 瑞典1748年开建的海上要塞，至今有人居住。从集市广场乘公交渡轮，沿蓝色路标走到国王门；石路不平，风大。, en: "Sweden's island fortress of 1748, still lived in. Take the city ferry from Market Square and follow the blue signs to the King's Gate; expect cobbles and wind."}}
  - {id: cathedral, zh: 赫尔辛基大教堂与参议院广场, en: Helsinki Cathedral and Senate Square, local: Helsingin tuomiokirkko, also: [白教堂, 赫尔辛基大教堂, 参议院广场, Helsinki Cathedral, Senate Square], at: [60.1704, 24.9522], kinds: [church, square, landmark], rank: 1, minutes: 45, usual_hours: "09:00-18:00",
     why: {zh: 恩格尔仿圣彼得堡设计的广场，中央立的仍是沙皇。教堂内部很素，西侧国家图书馆的大厅更值得进。, en: "Engel's St Petersburg in miniature, with a tsar still in the middle. The church is plain inside; the National Library across the street is not."}}
  - {id: rock-church, zh: 岩石教堂, en: Temppeliaukio Church, local: Temppeliaukion kirkko, also: [磐石教堂, 圣殿广场教堂, Rock Church], at: [60.173, 24.9252], kinds: [church, architecture], rank: 1, minutes: 35, usual_hours: "10:00-17:00", price: 8, concessions: {child: 0},
     why: {zh: 1969年从整块基岩里炸出来，顶上盘着铜带。上楼座看最好，礼拜和婚礼时不开放。, en: Blasted from bedrock in 1969 and roofed with coiled copper. See it from the balcony; services and weddings close it.}}
  - {id: market, zh: 集市广场与老农贸市场, en: Market Square and Old Market Hall, local: Kauppatori ja Vanha kauppahalli, also: [集市广场, 老农贸市场, Market Square, Kauppatori, Old Market Hall], at: [60.167, 24.9535], kinds: [market, waterfront], rank: 1, minutes: 55, usual_hours: "08:00-17:00", price: 0,
     why: {zh: 码头上的橙色帐篷卖莓果和炸小鱼，旁边1889年的室内市场喝三文鱼汤。当心海鸥抢食。, en: "Orange tents sell berries and fried vendace, and the 1889 hall has salmon soup. Guard your food from the gulls."}}
  - {id: loyly, zh: 洛伊利海滨桑拿, en: Löyly sauna, local: Löyly, also: [桑拿, 芬兰浴, Loyly, sauna], at: [60.1518, 24.9305], kinds: [baths, architecture], rank: 1, minutes: 120, usual_hours: "13:00-22:00", price: 27, when: afternoon, book: {days: 7, zh: 官网预约时段, en: Sessions on its website},
     why: {zh: 松木外壳里有烟熏桑拿，蒸透了顺梯子下海，冬天也一样。男女同场，须穿泳衣。, en: "A smoke sauna in a shell of pine, with a ladder into the sea all year. It is mixed, so bring a swimsuit."}}
  - {id: uspenski, zh: 乌斯别斯基大教堂, en: Uspenski Cathedral, local: Uspenskin katedraali, also: [红教堂, 乌斯佩斯基大教堂], at: [60.1686, 24.96], kinds: [church], rank: 2, minutes: 30, usual_hours: "10:00-16:00", closed: [Mo],
     why: {zh: 1868年的东正教堂，十三个金顶代表基督和使徒。门前岩石上可望白教堂。, en: "The Orthodox cathedral of 1868, its thirteen gold cupolas for Christ and the apostles. The rock outside looks across to the white one."}}
  - {id: oodi, zh: 颂歌中央图书馆, en: Oodi Library, local: Keskustakirjasto Oodi, also: [颂歌图书馆, Oodi], at: [60.1738, 24.9381], kinds: [library, architecture, family], rank: 2, minutes: 50, usual_hours: "10:00-20:00", price: 0,
     why: {zh: 国家独立百年送给自己的礼物，二楼能借缝纫机和录音棚。顶层阳台与议会大厦平视。, en: "Finland's hundredth-birthday present to itself, lending sewing machines and studios. The top-floor balcony looks Parliament in the eye."}}
  - {id: esplanadi, zh: 滨海大道公园, en: Esplanadi, local: Esplanadin puisto, also: [爱斯普拉纳地公园, Esplanade], at: [60.1675, 24.9477], kinds: [park, shopping], rank: 2, minutes: 40, price: 0,
     why: {zh: 椴树下的散步道，两旁是芬兰设计名店，学院书店出自阿尔托之手。, en: "A lime-tree promenade between Marimekko, Iittala and Aalto's Academic Bookstore."}}
  - {id: ateneum, zh: 阿黛浓美术馆, en: Ateneum, also: [雅典娜美术馆], at: [60.1701, 24.9441], kinds: [art, museum], rank: 2, minutes: 100, usual_hours: "10:00-17:00", price: 22, concessions: {child: 0}, closed: [Mo],
     why: {zh: 芬兰人的国民名画都在这里，找加伦-卡勒拉的史诗画和谢尔夫贝克。, en: "The paintings every Finn knows: Gallen-Kallela's Kalevala scenes and Schjerfbeck's portraits."}}
  - {id: sibelius, zh: 西贝柳斯纪念碑, en: Sibelius Monument, local: Sibelius-monumentti, also: [西贝柳斯公园, Sibelius Park], at: [60.1821, 24.9134], kinds: [monument, park], rank: 2, minutes: 35, price: 0,
     why: {zh: 六百多根钢管焊成的声浪，钻到下面往上看。再去水边的红木屋吃肉桂卷。, en: A wave of some 600 steel pipes; stand underneath. Then have a cinnamon bun at the red hut on the shore.}}
  - {id: design, zh: 建筑与设计博物馆, en: Architecture and Design Museum, local: Arkkitehtuuri- ja designmuseo, also: [设计博物馆, 设计区, Design Museum, Design District], at: [60.1631, 24.9465], kinds: [museum, art, shopping], rank: 2, minutes: 80, usual_hours: "11:00-18:00", price: 22, concessions: {child: 0}, closed: [Mo],
     why: {zh: 从阿尔托的凳子到橙柄剪刀，看芬兰日用品的来历。周围街道就是设计区。, en: "How Finland made everyday things, from Aalto's stool to orange scissors. The Design District's shops start outside."}}
  - {id: amos, zh: 阿莫斯·瑞克斯美术馆, en: Amos Rex, at: [60.1706, 24.9365], kinds: [art, museum], rank: 3, minutes: 75, usual_hours: "11:00-17:00", price: 22, concessions: {child: 0}, closed: [Tu],
     why: {zh: 展厅在地下，天窗在广场上鼓成小丘，孩子可以爬。, en: Underground galleries whose skylights swell into mounds that children climb.}}
  - {id: kiasma, zh: 奇亚斯玛当代艺术博物馆, en: Kiasma, at: [60.172, 24.9367], kinds: [art, museum], rank: 3, minutes: 80, usual_hours: "10:00-17:00", price: 22, concessions: {child: 0}, closed: [Mo],
     why: {zh: 斯蒂文·霍尔为低斜的北方光线设计的弧形展馆。, en: "Contemporary art in Steven Holl's curve, shaped for the low northern sun."}}
  - {id: kamppi, zh: 康比静默礼拜堂, en: Kamppi Chapel, local: Kampin kappeli, also: [静默教堂, Chapel of Silence], at: [60.1695, 24.936], kinds: [church, architecture], rank: 3, minutes: 15,
     why: {zh: 闹市里一只没有窗的木碗，不办礼拜，只供安静。, en: "A windowless wooden bowl on the busiest square, meant only for silence."}}
  - {id: allas, zh: 阿拉斯海水泳池, en: Allas Pool, also: [Allas Sea Pool], at: [60.1671, 24.9571], kinds: [baths, family], rank: 3, minutes: 100, usual_hours: "09:00-21:00", price: 24,
     why: {zh: 浮在港里的温水池和海水池，带桑拿，大游轮就从旁边开过。, en: "Heated and sea-water pools afloat in the harbour, with saunas."}}
  - {id: kotiharju, zh: 科蒂哈尔尤桑拿, en: Kotiharju Sauna, local: Kotiharjun sauna, at: [60.1864, 24.9536], kinds: [baths, hidden_gem], rank: 3, minutes: 90, usual_hours: "14:00-20:00", price: 17, closed: [Mo],
     why: {zh: 1928年起烧柴的街坊桑拿，男女分开，常客裹着毛巾坐在街边乘凉。, en: "A wood-fired neighbourhood sauna of 1928, men and women apart, whose regulars cool off on the pavement."}}
  - {id: seurasaari, zh: 伴侣岛露天博物馆, en: Seurasaari Open-Air Museum, local: Seurasaari, also: [伴侣岛], at: [60.1836, 24.8848], kinds: [nature, culture, family], rank: 3, minutes: 120, peak: [6, 7, 8],
     why: {zh: 从全国搬来的木屋和教堂散在松林里。屋子只在夏季开，岛全年可走。, en: "Log farms and a church moved here from all Finland. The houses open in summer, the island all year."}}
  - {id: kaivopuisto, zh: 水井公园, en: Kaivopuisto, at: [60.1565, 24.956], kinds: [park, coast], rank: 3, minutes: 50, price: 0,
     why: {zh: 使馆区旁的海边公园，岸上还有市民洗地毯的木台。, en: "The seaside park by the embassies, with jetties where people still wash rugs."}}
  - {id: zoo, zh: 高岛动物园, en: Korkeasaari Zoo, local: Korkeasaari, also: [赫尔辛基动物园, Helsinki Zoo], at: [60.175, 24.985], kinds: [zoo, family], rank: 3, minutes: 180, usual_hours: "10:00-16:00", price: 23,
     why: {zh: 整座岛是动物园，以雪豹和东北虎出名。, en: An island zoo known for snow leopards and Amur tigers.}}
  - {id: linnanmaki, zh: 林纳麦基游乐园, en: Linnanmäki, also: [Linnanmaki], at: [60.1883, 24.9403], kinds: [amusement, family], rank: 3, minutes: 210, usual_hours: "13:00-21:00", price: 53, months: [5, 6, 7, 8, 9, 10],
     why: {zh: 收入用于儿童福利，1951年的木过山车仍由随车刹车员操控。, en: Run for children's charities; a brakeman still rides its 1951 wooden coaster.}}
  - {id: heureka, zh: 赫尤里卡科学中心, en: Heureka, at: [60.2875, 25.0405], kinds: [science, family], rank: 3, minutes: 180, usual_hours: "10:00-17:00", price: 26,
     why: {zh: 全是动手的展项，从蒂库里拉火车站走过去即可。, en: "Hands-on science, a short walk from Tikkurila station."}}
  - {id: cruise, zh: 群岛游船, en: Archipelago cruise, at: [60.1672, 24.9545], kinds: [cruise], rank: 3, minutes: 90, usual_hours: "10:30-18:30", price: 30, months: [5, 6, 7, 8, 9],
     why: {zh: 从集市广场出发，绕过破冰船队和岸边的桑拿小屋。, en: From Market Square past the icebreakers and shoreside sauna huts.}}
  - {id: nuuksio, zh: 努克西奥国家公园, en: Nuuksio National Park, local: Nuuksion kansallispuisto, also: [Nuuksio], at: [60.31, 24.517], kinds: [nature, lake], rank: 3, minutes: 240, price: 0, peak: [6, 7, 8, 9],
     why: {zh: 森林、岩石和小湖间有标好的环线，可以随手采蓝莓。自带午饭，看好回程车。, en: "Marked loops from Haukkalampi through forest and lakes, with bilberries for the picking. Bring lunch and note the bus back."}}
  - {id: porvoo, zh: 波尔沃老城, en: Old Porvoo, local: Vanha Porvoo, also: [波尔沃, Porvoo], at: [60.3955, 25.659], kinds: [old_town], rank: 2, minutes: 210, price: 0,
     why: {zh: 河边一排红色仓库，坡上是木屋小巷和中世纪教堂。从老桥上看最好。, en: "Red shore warehouses below wooden lanes and a medieval cathedral, best seen from the old bridge."}}
  - {id: tallinn, zh: 塔林老城, en: Tallinn Old Town, local: Tallinna vanalinn, also: [塔林, Tallinn], at: [59.4373, 24.7453], kinds: [old_town, history], rank: 3, minutes: 300, price: 0, book: {days: 7, zh: 渡轮公司官网, en: The ferry lines' sites},
     why: {zh: 海对面爱沙尼亚的汉萨古城，从市政厅广场走上座堂山。要带护照。, en: Estonia's walled Hanseatic town across the gulf; climb from the town hall to Toompea. Bring your passport.}}
outings:
  - {zh: 老港与芬兰堡, en: The harbour and Suomenlinna, length: day, stops: [cathedral, uspenski, market, suomenlinna, esplanadi]}
  - {zh: 建筑与桑拿, en: "Architecture, then a sauna", length: day, stops: [sibelius, rock-church, oodi, kamppi, loyly]}
  - {zh: 艺术与设计, en: Art and design, length: half, stops: [ateneum, design, kaivopuisto]}
  - {zh: 波尔沃, en: Porvoo, length: day, stops: [porvoo], ride: {mode: coach, minutes: 65, fare: 10, zh: 康比客运站乘长途巴士, en: Coach from Kamppi}}
  - {zh: 努克西奥森林, en: The forest at Nuuksio, length: day, stops: [nuuksio], ride: {mode: transit, minutes: 80, fare: 4.5, zh: 火车到埃斯波站，转公交, en: "Train to Espoo, then bus 245"}}
  - {zh: 渡海去塔林, en: Over to Tallinn, length: day, stops: [tallinn], ride: {mode: ferry, minutes: 170, fare: 30, zh: 西港乘渡轮, en: Ferry from the West Harbour}}
  - {zh: 当代艺术, en: Contemporary art, length: half, stops: [amos, kiasma]}
  - {zh: 伴侣岛, en: Seurasaari, length: half, stops: [seurasaari]}
  - {zh: 看海与泡海, en: On the sea and in it, length: half, stops: [cruise, allas]}
dishes:
  - {zh: 三文鱼汤, en: Salmon soup, local: Lohikeitto, kinds: [nordic, seafood], why: {zh: 奶油莳萝汤，配黑麦面包。, en: "With cream, dill and rye bread."}}
  - {zh: 卡累利阿派, en: Karelian pasty, local: Karjalanpiirakka, kinds: [snacks, vegetarian], courses: [breakfast, snack], why: {zh: 黑麦皮包米粥，抹鸡蛋黄油。, en: "Rice in a rye crust, with egg butter."}}
  - {zh: 肉桂卷, en: Cinnamon bun, local: Korvapuusti, kinds: [dessert, vegetarian], courses: [breakfast, tea, snack], why: {zh: 带豆蔻香，配滴滤咖啡。, en: "Heavy on cardamom, with filter coffee."}}
  - {zh: 炒驯鹿肉, en: Sautéed reindeer, local: Poronkäristys, kinds: [nordic], why: {zh: 配土豆泥和越橘。, en: With mash and lingonberries.}}
  - {zh: 煎波罗的海鲱鱼, en: Fried Baltic herring, local: Paistetut silakat, kinds: [nordic, seafood], why: {zh: 裹黑麦粉用黄油煎。, en: Rolled in rye and fried in butter.}}
  - {zh: 肉丸, en: Meatballs, local: Lihapullat, kinds: [nordic], why: {zh: 浇奶油肉汁。, en: In cream gravy.}}
  - {zh: 蓝莓派, en: Bilberry pie, local: Mustikkapiirakka, kinds: [dessert, vegetarian], courses: [tea, snack], why: {zh: 用野生小蓝莓。, en: Made with wild forest berries.}}
food:
  - {zh: 老农贸市场, en: Old Market Hall, local: Vanha kauppahalli, at: [60.1662, 24.9528], kinds: [nordic, seafood], courses: [breakfast, lunch], dishes: [Salmon soup, Karelian pasty], price: 18, why: {zh: 上船前喝碗汤。, en: Soup before the ferry.}}
  - {zh: 哈卡涅米市场, en: Hakaniemi Market Hall, local: Hakaniemen kauppahalli, at: [60.1801, 24.9514], kinds: [nordic, local], courses: [breakfast, lunch], dishes: [Salmon soup, Karelian pasty], price: 15, why: {zh: 本地人的市场，周日休。, en: The locals' hall; shut Sunday.}}
  - {zh: 海马餐厅, en: Sea Horse, at: [60.1583, 24.9463], restaurant: true, kinds: [nordic], dishes: [Fried Baltic herring, Meatballs], price: 38, why: {zh: 1930年代起的街坊馆子。, en: Heaps of herring since the 1930s.}}
  - {zh: 精英餐厅, en: Elite, at: [60.176, 24.9225], restaurant: true, kinds: [nordic], dishes: [Salmon soup], price: 48, why: {zh: 1932年开业的艺术家餐厅，近岩石教堂。, en: "The artists' restaurant of 1932, near the Rock Church."}}
  - {zh: 法泽咖啡馆, en: Fazer Café, local: Karl Fazer Café, at: [60.1687, 24.9477], restaurant: true, kinds: [cafe, dessert], courses: [breakfast, lunch, tea], dishes: [Cinnamon bun, Bilberry pie], price: 16, why: {zh: 巧克力品牌1891年起家之处。, en: Where the chocolate firm began in 1891.}}
  - {zh: 埃克贝里咖啡馆, en: Ekberg, at: [60.1645, 24.938], restaurant: true, kinds: [cafe], courses: [breakfast, lunch, tea], dishes: [Cinnamon bun], price: 20, why: {zh: 1852年开业，早餐出名。, en: "Known for breakfast, and open since 1852."}}
  - {zh: 卡佩利餐厅, en: Kappeli, at: [60.1674, 24.9503], restaurant: true, kinds: [nordic, cafe], courses: [lunch, tea, dinner], dishes: [Salmon soup, Sautéed reindeer], price: 35, why: {zh: 西贝柳斯常来的玻璃亭。, en: The glass pavilion where Sibelius lingered.}}
  - {zh: 拉皮餐厅, en: Lappi, at: [60.1668, 24.9365], restaurant: true, kinds: [nordic], courses: [dinner], dishes: [Sautéed reindeer], price: 55, why: {zh: 木屋里吃拉普兰菜。, en: Lapland's food in a log interior.}}
  - {zh: 康比一带, en: Kamppi, at: [60.169, 24.933], kinds: [asian, nordic], dishes: [Meatballs], price: 18, why: {zh: 午市自助多，素食好找。, en: "Lunch buffets, with plenty for vegetarians."}}
stay:
  - {zh: 中央车站一带, en: Kluuvi and the station, at: [60.1705, 24.944], why: {zh: 机场火车和电车都在门口。, en: Airport trains and trams at the door.}}
  - {zh: 康比与设计区, en: Kamppi and Punavuori, at: [60.1645, 24.937], why: {zh: 小店和餐馆多。, en: Among the design shops and restaurants.}}
  - {zh: 卡塔亚诺卡, en: Katajanokka, at: [60.167, 24.968], why: {zh: 海边安静的新艺术街区。, en: Quiet Art Nouveau streets by the water.}}
tips:
  - {topic: getting_around, zh: 机场乘环线火车到中央车站，要买覆盖三个区的票。, en: "Take the I or P train from the airport, on an ABC ticket."}
  - {topic: getting_around, zh: 电车、地铁和芬兰堡渡轮用同一种票，上车前买好，日票划算。, en: "One HSL ticket covers trams, metro and the Suomenlinna ferry. Buy before boarding; day tickets are good value."}
  - {topic: customs, zh: 桑拿前先淋浴，坐在垫巾上，往石头上浇水前问问旁人。男女分开的桑拿一般不穿泳衣。, en: "Shower before the sauna, sit on a towel, and ask before throwing water. Single-sex saunas are usually nude."}
  - {topic: food, foreigners: true, zh: 处处刷卡，不用小费，自来水可直饮。工作日午市套餐比晚餐便宜得多。, en: "Cards work everywhere, nobody tips and tap water is excellent. Weekday lunch costs far less than dinner."}
  - {topic: safety, zh: 冬天路面结冰，穿防滑鞋；这里很少见到极光。仲夏节周末和圣诞节许多地方关门。, en: "Winter pavements are icy, and the aurora is rare this far south. Much shuts at Midsummer and Christmas."}
