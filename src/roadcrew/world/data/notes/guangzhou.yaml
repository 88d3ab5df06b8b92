# Model-written from general knowledge.
name: {zh: 广州, en: Guangzhou}
centre: [23.129, 113.259]
country: CN
stay_days: [3, 4]
best_months: [3, 10, 11, 12]
highs: [18, 20, 22, 26, 30, 32, 33, 33, 32, 29, 25, 21]
wet_months: [4, 5, 6, 7, 8]
known_for: [old_street, food_street, history, modern, theme_park]
about: {zh: 两千年的通商口岸。西边是骑楼、祠堂和茶楼，东边是珠江新城的高楼，行程围着三顿饭排就对了。, en: 'A trading port for two thousand years, with arcades and teahouses in the west and towers in the east. Plan the days round the meals.'}
sights:
  - {id: tower, zh: 广州塔, en: Canton Tower, also: [小蛮腰], at: [23.109, 113.319], kinds: [viewpoint, landmark, modern], rank: 1, minutes: 100, usual_hours: '09:30-22:30', price: 150, when: dusk,
     why: {zh: 扭出细腰的电视塔，日落前上去连看夜景，塔顶摩天轮另购票。只想拍塔就去对岸。, en: The twisting TV tower. Go up before sunset and stay for the lights; the rooftop wheel costs extra.}}
  - {id: chen, zh: 陈家祠, en: Chen Clan Ancestral Hall, also: [陈氏书院, 广东民间工艺博物馆, Chen Clan Academy], at: [23.1298, 113.2405], kinds: [architecture, craft, museum], rank: 1, minutes: 90, usual_hours: '09:00-17:30', price: 10,
     why: {zh: 清末全省陈姓合资建的书院。抬头看屋脊，陶塑和灰塑排成一出出戏。, en: 'Built by Guangdong''s Chen families in the 1890s. Look up: the roof ridges are crowded with whole operas in pottery and plaster.'}, book: {days: 1, zh: 官方微信购票, en: Its WeChat account}}
  - {id: shamian, zh: 沙面, en: Shamian Island, also: [沙面岛, Shamian], at: [23.1095, 113.2395], kinds: [architecture, old_street], rank: 1, minutes: 80, price: 0,
     why: {zh: 昔日的英法租界，古樟和榕树下是领事馆、洋行和露德圣母堂。, en: 'The old British and French concession: consulates, banks and a small church under banyans.'}}
  - {id: yongqing, zh: 永庆坊, en: Yongqingfang, also: [恩宁路, 西关, Enning Road], at: [23.1175, 113.2325], kinds: [old_street, culture], rank: 1, minutes: 90, price: 0,
     why: {zh: 恩宁路骑楼背后的西关老巷，有李小龙祖居和月亮桥。, en: 'Old lanes behind Enning Road''s arcades, including the house of Bruce Lee''s opera-singer father.'}}
  - {id: beijing_road, zh: 北京路, en: Beijing Road, also: [北京路步行街, 大佛寺], at: [23.123, 113.264], kinds: [shopping, history], rank: 1, minutes: 80, price: 0,
     why: {zh: 玻璃罩下是唐到民国层层叠起的路面，旁边的大佛寺亮灯后很好看。, en: 'A shopping street with a thousand years of its own paving under glass; Dafo Temple, just off it, glows at night.'}}
  - {id: nanyue, zh: 南越王博物院王墓展区, en: Museum of the Nanyue King, also: [南越王博物院, 南越王墓, 南越王博物馆], at: [23.1405, 113.256], kinds: [museum, history], rank: 1, minutes: 100, usual_hours: '09:00-17:30', closed: [Mo], price: 10,
     why: {zh: 1983年发现的西汉南越王墓，从未被盗。先走进墓室，再看丝缕玉衣和波斯风格银盒。, en: 'An unrobbed royal tomb of 122 BC. Walk into the chambers, then see the silk-sewn jade suit and a Persian-style silver box.'}, book: {days: 2, zh: 官方微信购票, en: The museum's WeChat account}}
  - {id: cruise, zh: 珠江夜游, en: Pearl River Night Cruise, also: [珠江, 天字码头, Pearl River], at: [23.117, 113.2665], kinds: [cruise, night_only], rank: 2, minutes: 70, usual_hours: '19:00-22:00', price: 100, when: night,
     why: {zh: 天字码头上船，从老城的桥一路看到广州塔，选露天层。, en: From Tianzi Pier under lit bridges to Canton Tower; choose the open deck.}}
  - {id: huacheng, zh: 花城广场, en: Huacheng Square, also: [珠江新城, 海心沙, 海心桥, Zhujiang New Town], at: [23.1215, 113.319], kinds: [modern, square], rank: 2, minutes: 60, price: 0,
     why: {zh: 新城的中轴，两边是东西塔和扎哈设计的大剧院，往南过海心桥可走到广州塔。, en: 'The new city''s axis, past Zaha Hadid''s opera house to a footbridge for Canton Tower.'}}
  - {id: museum, zh: 广东省博物馆, en: Guangdong Museum, also: [省博, 粤博], at: [23.1175, 113.3212], kinds: [museum, history, family], rank: 2, minutes: 130, usual_hours: '09:00-17:00', closed: [Mo], price: 0,
     why: {zh: 看潮州金漆木雕和端砚，孩子去看鲸鱼和恐龙骨架。, en: 'Gilded Chaozhou woodcarving and inkstones, with whales and dinosaurs for children.'}, book: {days: 7, zh: 官方微信预约, en: The museum's WeChat account}}
  - {id: yuexiu, zh: 越秀公园, en: Yuexiu Park, also: [五羊石像, 五羊雕像, 镇海楼, Five Rams], at: [23.1425, 113.2605], kinds: [park, history], rank: 2, minutes: 100, usual_hours: '06:00-22:00', price: 0,
     why: {zh: 五羊石像、一段明城墙和红色的镇海楼都在山上，从南门下去就是中山纪念堂。, en: 'The Five Rams statue, a stretch of Ming wall and red Zhenhai Tower; the south steps lead to the Memorial Hall.'}}
  - {id: memorial, zh: 中山纪念堂, en: Sun Yat-sen Memorial Hall, at: [23.1355, 113.2595], kinds: [architecture, history], rank: 2, minutes: 45, usual_hours: '08:30-17:30', price: 10, peak: [3],
     why: {zh: 蓝瓦八角的大会堂，观众厅里没有一根柱子挡视线，院里有棵老木棉。, en: 'A blue-tiled octagon of 1931 with no pillar to block the view, beside an ancient kapok tree.'}}
  - {id: cathedral, zh: 石室圣心大教堂, en: Sacred Heart Cathedral, also: [圣心大教堂, 石室], at: [23.1173, 113.2548], kinds: [church, architecture], rank: 2, minutes: 35, closed: [Mo], price: 0,
     why: {zh: 全用花岗岩砌的哥特式教堂，广东石匠造了二十五年。弥撒时不能参观。, en: 'Gothic, all granite, and twenty-five years'' work for Cantonese masons. No sightseeing during Mass.'}}
  - {id: baiyun, zh: 白云山, en: Baiyun Mountain, also: [White Cloud Mountain], at: [23.172, 113.292], kinds: [mountain, nature, viewpoint], rank: 2, minutes: 210, usual_hours: '06:00-21:00', price: 5,
     why: {zh: 南门坐索道到山顶公园，再走缓坡去摩星岭，学街坊吃碗山水豆腐花。, en: 'Cable car from the south gate, then a gentle road to the summit, with a bowl of spring-water tofu on the way.'}}
  - {id: safari, zh: 长隆野生动物世界, en: Chimelong Safari Park, also: [长隆, 长隆动物园, 熊猫, Chimelong], at: [23.005, 113.31], kinds: [zoo, family, theme_park], rank: 2, minutes: 420, usual_hours: '09:30-18:00', price: 350, when: all_day,
     why: {zh: 有大熊猫三胞胎和考拉。先坐小火车看放养区，再坐缆车，下午逛步行区。, en: 'Home of the panda triplets. Take the safari train first, then the cable car, and walk in the afternoon.'}, book: {days: 1, zh: 长隆官方应用或微信, en: The Chimelong app or WeChat account}}
  - {id: circus, zh: 长隆国际大马戏, en: Chimelong International Circus, also: [长隆大马戏, 马戏], at: [22.999, 113.321], kinds: [show, family], rank: 3, minutes: 90, usual_hours: '19:30-21:00', price: 450, when: night,
     why: {zh: 高空、跳水和飞车的大场面，也有动物出场；普通座先到先坐。, en: 'Big aerial, diving and motorcycle acts, with some animals; ordinary seats are first come, first served.'}, book: {days: 2, zh: 长隆官方应用或微信, en: The Chimelong app or WeChat account}}
  - {id: paradise, zh: 长隆欢乐世界, en: Chimelong Paradise, at: [23.002, 113.325], kinds: [theme_park], rank: 3, minutes: 360, usual_hours: '10:00-18:00', price: 250, when: all_day,
     why: {zh: 垂直过山车和十环过山车，适合青少年。, en: 'A dive coaster and a ten-inversion one, for teenagers.'}}
  - {id: opera, zh: 粤剧艺术博物馆, en: Cantonese Opera Museum, also: [粤剧博物馆, 粤剧], at: [23.1172, 113.2335], kinds: [museum, garden, culture], rank: 2, minutes: 55, usual_hours: '09:00-17:00', closed: [Mo], price: 0,
     why: {zh: 永庆坊里的岭南园林，水上戏台常有免费折子戏。, en: 'Costumes below and a water garden above, whose stage often has free excerpts.'}}
  - {id: lizhiwan, zh: 荔枝湾与泮塘, en: Lychee Bay and Pantang, also: [荔枝湾, 荔湾湖公园, 泮塘五约], at: [23.1235, 113.229], kinds: [waterfront, park, old_street], rank: 2, minutes: 70, price: 0,
     why: {zh: 河涌边有西关大屋和唱粤曲的街坊，泮塘五约是藏在湖边的老村。, en: 'A canal of merchants'' houses and amateur opera singers, with an old village tucked behind the lake.'}}
  - {id: shangxiajiu, zh: 上下九步行街, en: Shangxiajiu, also: [上下九], at: [23.1175, 113.2425], kinds: [old_street, shopping], rank: 3, minutes: 50, price: 0,
     why: {zh: 连绵的骑楼街，货品平平，来是为了老茶楼和甜品。, en: A long run of shopping arcades; come for the old teahouses rather than the goods.}}
  - {id: dongshan, zh: 东山口, en: Dongshankou, also: [东山洋楼, 新河浦], at: [23.1215, 113.2905], kinds: [old_street, architecture, shopping], rank: 2, minutes: 90, price: 0,
     why: {zh: 华侨和军政要人的红砖洋楼，如今开着画廊和小店，逛恤孤院路、新河浦。, en: 'Red-brick villas of returned emigrants and generals, now galleries and boutiques.'}}
  - {id: liurong, zh: 六榕寺, en: Temple of the Six Banyan Trees, also: [花塔], at: [23.131, 113.255], kinds: [temple, tower], rank: 3, minutes: 40, usual_hours: '08:00-17:00',
     why: {zh: 寺名来自苏东坡的题字，院中是八角花塔。, en: 'Named from an inscription by the poet Su Dongpo, around the octagonal Flower Pagoda.'}}
  - {id: guangxiao, zh: 光孝寺, en: Guangxiao Temple, at: [23.1322, 113.251], kinds: [temple, history], rank: 3, minutes: 50, usual_hours: '07:00-17:00',
     why: {zh: 六祖惠能论“风动幡动”并剃度的地方。, en: 'The city''s oldest temple, where Zen''s Sixth Patriarch was ordained under a bodhi tree.'}}
  - {id: botanical, zh: 华南国家植物园, en: South China National Botanical Garden, also: [华南植物园], at: [23.185, 113.36], kinds: [nature, flowers, park], rank: 3, minutes: 180, usual_hours: '07:30-17:30', price: 20,
     why: {zh: 看温室群和水边的落羽杉，路平，适合推车。, en: 'Glasshouses, palms and swamp cypresses, on level paths.'}}
  - {id: whampoa, zh: 黄埔军校旧址, en: Whampoa Military Academy, also: [黄埔军校], at: [23.089, 113.419], kinds: [history, revolutionary], rank: 3, minutes: 90, usual_hours: '09:00-17:00', closed: [Mo], price: 0,
     why: {zh: 1924年创办，国共两边的将领多出于此，在长洲岛上。, en: The island school of 1924 that trained the generals of both sides in the civil war.}, book: {days: 3, zh: 官方微信预约, en: Its WeChat account}}
  - {id: shawan, zh: 沙湾古镇, en: Shawan Ancient Town, also: [沙湾], at: [22.9045, 113.333], kinds: [old_town], rank: 3, minutes: 150,
     why: {zh: 看留耕堂和蚝壳墙，吃一碗姜埋奶。, en: 'Ancestral halls, oyster-shell walls and ginger milk curd.'}}
  - {id: zumiao, zh: 佛山祖庙, en: Foshan Ancestral Temple, also: [佛山, 祖庙, 岭南天地, Foshan], at: [23.0315, 113.108], kinds: [temple, culture], rank: 3, minutes: 180, usual_hours: '08:30-18:00', price: 20,
     why: {zh: 供北帝的古庙，黄飞鸿纪念馆前每天有醒狮，隔壁是岭南天地。, en: A richly carved Taoist temple with daily lion dances and halls to the kung fu masters Wong Fei-hung and Ip Man.}}
  - {id: conghua, zh: 从化温泉, en: Conghua Hot Springs, also: [温泉], at: [23.637, 113.647], kinds: [baths], rank: 3, minutes: 210, peak: [11, 12, 1, 2],
     why: {zh: 流溪河边的老牌温泉镇，冬天去，住一晚更好。, en: 'A long-established riverside spa town, best in winter and overnight.'}}
outings:
  - {zh: 西关一日, en: 'Old Canton: Xiguan and Shamian', length: day, stops: [chen, lizhiwan, yongqing, opera, shamian]}
  - {zh: 两千年的老城, en: Two thousand years of the old city, length: day, stops: [nanyue, yuexiu, memorial, cathedral, beijing_road]}
  - {zh: 珠江新城与广州塔, en: The new axis and Canton Tower, length: evening, stops: [huacheng, tower]}
  - {zh: 珠江夜游, en: The Pearl River by night, length: evening, stops: [cruise]}
  - {zh: 省博与东山口, en: The provincial museum and Dongshankou, length: half, stops: [museum, dongshan]}
  - {zh: 白云山, en: Baiyun Mountain, length: half, stops: [baiyun]}
  - {zh: 长隆, en: Chimelong, length: day, stops: [safari, circus]}
  - {zh: 古寺与骑楼, en: Old temples and arcades, length: half, stops: [liurong, guangxiao, shangxiajiu]}
  - {zh: 佛山看醒狮, en: Lion dances in Foshan, length: half, stops: [zumiao], ride: {mode: transit, minutes: 60, fare: 7, zh: 地铁广佛线到祖庙站, en: Guangfo metro line to Zumiao}}
  - {zh: 沙湾古镇, en: Shawan, length: half, stops: [shawan]}
  - {zh: 从化泡温泉, en: Conghua's hot springs, length: day, stops: [conghua], ride: {mode: car, minutes: 90, fare: 100, zh: 自驾或包车, en: By car}}
dishes:
  - {zh: 早茶, en: Dim sum, kinds: [cantonese], courses: [breakfast, lunch, tea], why: {zh: 虾饺、烧卖、叉烧包、凤爪，一盅两件慢慢叹。, en: 'Shrimp dumplings, pork buns and a pot of tea, taken slowly.'}}
  - {zh: 肠粉, en: Rice noodle rolls, kinds: [cantonese, snacks], courses: [breakfast, snack], why: {zh: 布拉肠皮薄，牛肉或鲜虾馅。, en: Silky sheets round beef or shrimp.}}
  - {zh: 烧鹅, en: Roast goose, kinds: [cantonese], why: {zh: 蘸酸梅酱，下庄带腿最好。, en: Lacquered skin and plum sauce; ask for the leg quarter.}}
  - {zh: 白切鸡, en: White-cut chicken, kinds: [cantonese], why: {zh: 骨髓带红才算火候对，蘸姜葱。, en: 'Just-poached, pink at the bone, with ginger and scallion.'}}
  - {zh: 艇仔粥, en: Sampan congee, kinds: [cantonese, seafood], courses: [breakfast, lunch, snack], why: {zh: 鱼片、花生、油条碎，原是艇家卖的。, en: 'Fish, peanuts and fried dough, once sold from boats.'}}
  - {zh: 云吞面, en: Wonton noodles, kinds: [cantonese, noodles, seafood], courses: [breakfast, lunch, snack], why: {zh: 竹升面弹牙，云吞垫在面下。, en: Springy egg noodles over shrimp wontons.}}
  - {zh: 煲仔饭, en: Claypot rice, kinds: [cantonese], why: {zh: 腊味铺面，锅底有饭焦。, en: Rice with cured meats and a crisp crust.}}
  - {zh: 干炒牛河, en: Beef chow fun, kinds: [cantonese, noodles], why: {zh: 吃的是镬气。, en: 'Wide rice noodles, smoky from the wok.'}}
  - {zh: 双皮奶, en: Double-skin milk, kinds: [dessert, vegetarian], courses: [tea, snack], why: {zh: 水牛奶炖成，冷热都行。, en: 'Buffalo-milk custard, hot or cold.'}}
  - {zh: 罗汉斋, en: Buddha's delight, kinds: [vegetarian, cantonese], why: {zh: 菇、耳、腐竹同烩。, en: 'Braised mushrooms, fungus and tofu skin.'}}
food:
  - {zh: 广州酒家文昌总店, en: 'Guangzhou Restaurant, Wenchang Road', also: [广州酒家], at: [23.1175, 113.241], restaurant: true, price: 130, courses: [breakfast, lunch, tea, dinner], kinds: [cantonese], dishes: [Dim sum, White-cut chicken],
     why: {zh: 三十年代开业，早茶要赶早拿号。, en: Open since the 1930s; come early for a dim sum table.}}
  - {zh: 陶陶居第十甫总店, en: 'Taotaoju, Dishifu Road', also: [陶陶居], at: [23.1163, 113.239], restaurant: true, price: 110, courses: [breakfast, lunch, tea, dinner], kinds: [cantonese], dishes: [Dim sum, Roast goose],
     why: {zh: 清末的茶楼，招牌相传是康有为写的。, en: A teahouse of the 1880s in its original arcade.}}
  - {zh: 泮溪酒家, en: Panxi Restaurant, at: [23.125, 113.229], restaurant: true, price: 120, courses: [breakfast, lunch, tea, dinner], kinds: [cantonese], dishes: [Dim sum],
     why: {zh: 荔湾湖边的园林酒家。, en: Dim sum in pavilions on Liwan Lake.}}
  - {zh: 北园酒家, en: Beiyuan Restaurant, at: [23.14, 113.27], restaurant: true, price: 130, courses: [breakfast, lunch, tea, dinner], kinds: [cantonese], dishes: [Dim sum, Roast goose],
     why: {zh: 越秀山东边的园林老店，满洲窗很美。, en: 'A garden restaurant with stained glass, east of Yuexiu Park.'}}
  - {zh: 南信牛奶甜品, en: Nanxin Desserts, at: [23.1165, 113.24], restaurant: true, price: 30, courses: [tea, snack], kinds: [dessert], dishes: [Double-skin milk],
     why: {zh: 第十甫路的双皮奶老店。, en: The old milk-pudding shop on Dishifu Road.}}
  - {zh: 宝华路, en: Baohua Road, at: [23.12, 113.2365], price: 40, courses: [breakfast, lunch, dinner, snack], kinds: [cantonese, snacks, noodles], dishes: [Wonton noodles, Rice noodle rolls, Sampan congee],
     why: {zh: 永庆坊旁的西关小吃街。, en: 'Xiguan''s noodle and congee shops, by Yongqingfang.'}}
  - {zh: 西华路, en: Xihua Road, at: [23.1345, 113.246], price: 40, courses: [breakfast, lunch, dinner, snack], kinds: [cantonese, snacks], dishes: [Rice noodle rolls, Claypot rice],
     why: {zh: 街坊小店一家挨一家，离陈家祠不远。, en: Door-to-door neighbourhood kitchens near the Chen hall.}}
  - {zh: 惠福东路, en: East Huifu Road, at: [23.122, 113.2625], price: 70, kinds: [cantonese, snacks], dishes: [Claypot rice, Beef chow fun, Roast goose],
     why: {zh: 北京路旁的食街。, en: The food street off Beijing Road.}}
  - {zh: 文明路, en: Wenming Road, at: [23.1255, 113.27], price: 35, courses: [tea, dinner, snack], kinds: [dessert, cantonese], dishes: [Double-skin milk],
     why: {zh: 糖水铺和炖汤店，夜里也旺。, en: Sweet soups and coconut broths until late.}}
  - {zh: 体育西横街, en: Tiyu West lanes, at: [23.134, 113.314], price: 85, kinds: [cantonese, cafe], dishes: [Roast goose, Dim sum],
     why: {zh: 珠江新城北边，比写字楼里便宜。, en: Lanes of restaurants north of the towers.}}
  - {zh: 回民饭店, en: Huimin Restaurant, at: [23.128, 113.252], restaurant: true, price: 70, courses: [breakfast, lunch, dinner], kinds: [halal, cantonese], dishes: [Dim sum],
     why: {zh: 中山六路上能喝清真早茶的老店。, en: Halal dim sum on Zhongshan Sixth Road.}}
  - {zh: 光孝寺周边素食, en: Vegetarian kitchens by Guangxiao Temple, at: [23.131, 113.251], price: 40, kinds: [vegetarian], dishes: [Buddha's delight],
     why: {zh: 寺门外有好几家素菜馆。, en: Several meat-free restaurants outside the temple gate.}}
stay:
  - {zh: 北京路·公园前, en: Beijing Road, at: [23.126, 113.262], why: {zh: 1、2号线交会，老字号多。, en: 'Old-city food, where lines 1 and 2 cross.'}}
  - {zh: 珠江新城·体育西, en: Zhujiang New Town, at: [23.126, 113.317], why: {zh: 酒店新，夜景近。, en: Newer hotels among the towers.}}
  - {zh: 沙面·西关, en: Shamian and Xiguan, at: [23.112, 113.239], why: {zh: 慢节奏，下楼就喝早茶。, en: 'Slower, with dim sum on the doorstep.'}}
  - {zh: 汉溪长隆, en: Chimelong, at: [22.996, 113.325], why: {zh: 只在玩长隆的那晚住。, en: Only for the night of a Chimelong visit.}}
tips:
  - {topic: getting_around, zh: 白云机场进城可乘地铁3号线或城际，先看清航站楼。广州南站在番禺，乘2号线到老城约半小时多。, en: Metro line 3 and intercity trains serve the airport; check your terminal. Guangzhou South is over half an hour from the old city on line 2.}
  - {topic: booking, zh: 四月中到五月初、十月中到十一月初是广交会，房价大涨。, en: 'Hotel prices soar during the Canton Fair, mid-April to early May and mid-October to early November.'}
  - {topic: customs, zh: 茶楼按人收茶位费；别人给你斟茶，用手指轻叩桌面道谢。, en: Teahouses charge for tea by the head. Tap two fingers on the table to thank whoever pours.}
  - {topic: about, zh: 四到九月常有骤雨，带伞；室内冷气很足。, en: 'Carry an umbrella from April to September, and a layer for the air conditioning.'}
  - {topic: getting_around, zh: 高峰时避开3号线和体育西路站。, en: Avoid line 3 and Tiyu Xilu station at rush hour.}
