# Model-written from general knowledge.
name: {zh: 湖州, en: Huzhou}
centre: [30.87, 120.095]
country: CN
stay_days: [2, 4]
best_months: [3, 4, 5, 6, 9, 10, 11]
highs: [8, 10, 15, 22, 27, 29, 33, 32, 28, 23, 17, 11]
wet_months: [6, 7, 8]
known_for: [old_town, nature, lake, mountain, tea]
about: {zh: 太湖南岸的丝绸和毛笔之乡。南浔、莫干山、安吉各在一个方向，离市区都不近，一天只去一处。, en: 'A silk and writing-brush town on the south shore of Lake Tai. Nanxun, Moganshan and Anji lie in three directions, so take one a day.'}
sights:
  - {id: nanxun, zh: 南浔古镇, en: Nanxun Old Town, also: [南浔, Nanxun], at: [30.8745, 120.4255], kinds: [old_town, waterfront, history], rank: 1, minutes: 150, price: 0,
     why: {zh: 靠生丝发家的巨富小镇，白墙后面藏着西洋楼。进镇免费，宅园另购票，从南往北走。, en: A canal town of silk millionaires who hid European mansions behind white walls. The town is free and the houses ticketed; walk it south to north.}}
  - {id: xiaolian, zh: 小莲庄与嘉业堂, en: Little Lotus Garden and Jiaye Library, also: [小莲庄, 嘉业堂藏书楼], at: [30.869, 120.4215], kinds: [garden, library], rank: 2, minutes: 70, usual_hours: '08:00-17:00', inside: nanxun, peak: [6, 7], indoor: false,
     why: {zh: 南浔首富刘镛的荷花园，隔河是他孙子建的藏书楼。, en: 'The richest merchant''s lotus garden, across a stream from his grandson''s great private library.'}}
  - {id: zhang, zh: 张石铭旧宅, en: Zhang Shiming's Mansion, also: [懿德堂], at: [30.871, 120.424], kinds: [residence, architecture], rank: 2, minutes: 45, usual_hours: '08:00-17:00', inside: nanxun,
     why: {zh: 前面是中式厅堂，后面是铺法国地砖的舞厅，留意蓝色刻花玻璃。, en: Chinese halls in front and a French-tiled ballroom behind; look for the blue etched glass.}}
  - {id: baijian, zh: 百间楼, en: Baijianlou Riverside Houses, at: [30.881, 120.429], kinds: [old_street, photo_spot], rank: 2, minutes: 50, price: 0, inside: nanxun,
     why: {zh: 沿河连成片的骑楼民居，还住着人，清早和傍晚最好看。, en: 'A long curve of arcaded canal houses, still lived in, loveliest early and late.'}}
  - {id: mogan, zh: 莫干山, en: Moganshan, also: [莫干山风景区, 剑池, Mount Mogan], at: [30.608, 119.86], kinds: [mountain, nature, architecture], rank: 1, minutes: 270, usual_hours: '08:00-17:00', peak: [5, 6, 7, 8, 9, 10], strenuous: true,
     why: {zh: 传教士和上海名流的避暑地，竹林里散着石砌别墅。换景区车上山，看剑池，再走到旭光台。, en: 'Old Shanghai''s hill station, with stone villas in bamboo. Take the park bus up for the Sword Pool falls and the viewpoints.'}}
  - {id: yucun, zh: 庾村, en: 'Yucun, Moganshan Town', also: [庾村民国风情街, 莫干山镇], at: [30.5985, 119.892], kinds: [old_street], rank: 2, minutes: 60, price: 0,
     why: {zh: 莫干山脚的小镇，有民国老车站和蚕种场改的小店。, en: 'The village at the mountain''s foot, with a 1920s bus station and cafés in a silkworm farm.'}}
  - {id: moon, zh: 太湖月亮湾, en: 'Moon Bay, Lake Tai', also: [太湖, 南太湖, 月亮湾, 渔人码头, Lake Tai], at: [30.96, 120.105], kinds: [lake, waterfront, modern], rank: 1, minutes: 90, price: 0, when: dusk,
     why: {zh: 从渔人码头看太湖和马岩松设计的指环形大楼，亮灯后倒影成圆。, en: 'Lake Tai from Fisherman''s Wharf, with Ma Yansong''s ring-shaped tower doubled in the water after dark.'}}
  - {id: yishang, zh: 衣裳街, en: Yishang Street, also: [衣裳街历史文化街区], at: [30.8665, 120.0985], kinds: [old_street, food_street], rank: 1, minutes: 70, price: 0,
     why: {zh: 因清代的估衣铺得名，背靠霅溪，湖州的老字号小吃多在附近。, en: 'Named for its Qing clothes dealers, with a river behind and the old snack houses close by.'}}
  - {id: xiaoxi, zh: 小西街, en: Xiaoxi Street, at: [30.868, 120.0895], kinds: [old_street, hidden_gem], rank: 2, minutes: 60, price: 0,
     why: {zh: 临河的老宅开成了书店和咖啡馆，比衣裳街安静。, en: 'Riverside houses turned bookshops and cafés, quieter than Yishang Street.'}}
  - {id: feiying, zh: 飞英塔, en: Feiying Pagoda, also: [飞英公园], at: [30.8765, 120.095], kinds: [tower, history], rank: 2, minutes: 50, usual_hours: '08:30-16:30',
     why: {zh: 少见的“塔里塔”：宋代砖木外塔罩着一座雕满佛像的石塔。, en: 'A pagoda inside a pagoda: the Song timber-and-brick shell shelters a carved stone one.'}}
  - {id: museum, zh: 湖州博物馆, en: Huzhou Museum, also: [湖州市博物馆], at: [30.8945, 120.083], kinds: [museum, history], rank: 3, minutes: 80, usual_hours: '09:00-16:30', closed: [Mo], price: 0,
     why: {zh: “吴兴赋”陈列从钱山漾的古丝绸讲到赵孟頫。, en: From some of the world's oldest silk to the painter Zhao Mengfu.}}
  - {id: brush, zh: 中国湖笔博物馆与莲花庄, en: Huzhou Brush Museum and Lotus Garden, also: [湖笔博物馆, 莲花庄], at: [30.86, 120.103], kinds: [museum, craft, garden], rank: 2, minutes: 80, usual_hours: '09:00-16:30', closed: [Mo],
     why: {zh: 看一支湖笔怎么做出来，隔壁是赵孟頫别业旧址上的园子。, en: 'How China''s best-known writing brushes are made, beside a garden on the site of Zhao Mengfu''s villa.'}}
  - {id: bamboo, zh: 安吉中国大竹海, en: Anji Bamboo Sea, also: [安吉, 大竹海, 安吉竹海, Anji], at: [30.485, 119.66], kinds: [nature], rank: 2, minutes: 150, usual_hours: '08:00-16:30',
     why: {zh: 《卧虎藏龙》取景的毛竹林，登观竹楼看竹浪。, en: 'The bamboo forest of Crouching Tiger, Hidden Dragon; climb the tower to see it move in the wind.'}}
  - {id: anji_yu, zh: 安吉余村, en: 'Yu Village, Anji', also: [余村], at: [30.528, 119.61], kinds: [nature, culture], rank: 3, minutes: 90,
     why: {zh: 关掉矿山改做旅游的山村，路平，适合骑车散步。, en: A village that closed its quarries and became a national model; flat and easy to stroll.}}
  - {id: longemont, zh: 太湖龙之梦乐园, en: Longemont Paradise, also: [龙之梦, 太湖古镇, 龙之梦动物世界], at: [30.98, 120.035], kinds: [theme_park, zoo, family], rank: 3, minutes: 420, when: all_day,
     why: {zh: 动物世界、海洋世界和演出分别售票，地方极大，一天挑一两项。, en: 'A huge resort of safari park, aquarium and shows, each ticketed; pick one or two.'}}
  - {id: digang, zh: 荻港古村, en: Digang Village, also: [荻港, 桑基鱼塘], at: [30.762, 120.16], kinds: [old_town, hidden_gem], rank: 3, minutes: 120,
     why: {zh: 运河边的渔村，有老茶馆，村外是桑基鱼塘。, en: 'A canal village with an old teahouse, among ancient mulberry dykes and fishponds.'}}
outings:
  - {zh: 南浔古镇, en: Nanxun, length: day, stops: [xiaolian, zhang, nanxun, baijian], ride: {mode: car, minutes: 50, fare: 40, zh: 打车，或高铁到湖州南浔站, en: 'Taxi, or fast train to Huzhou Nanxun'}}
  - {zh: 湖州老城与太湖, en: Old Huzhou and Lake Tai, length: day, stops: [feiying, xiaoxi, yishang, brush, moon]}
  - {zh: 莫干山, en: Moganshan, length: day, stops: [mogan, yucun], ride: {mode: car, minutes: 75, fare: 70, zh: 自驾，或高铁到德清再换车, en: 'By car, or fast train to Deqing and a bus'}}
  - {zh: 安吉竹海, en: Anji's bamboo, length: day, stops: [bamboo, anji_yu], ride: {mode: car, minutes: 100, fare: 90, zh: 自驾或包车, en: By car}}
  - {zh: 龙之梦, en: Longemont Paradise, length: day, stops: [longemont]}
  - {zh: 荻港, en: Digang Village, length: half, stops: [digang]}
dishes:
  - {zh: 千张包, en: Tofu-skin parcels, kinds: [snacks, jiangzhe], courses: [breakfast, lunch, snack], why: {zh: 千张包着肉、开洋和干贝，配粉丝汤。, en: 'Pork and dried seafood wrapped in tofu skin, in noodle broth.'}}
  - {zh: 大馄饨, en: Big wontons, kinds: [snacks], courses: [breakfast, lunch, snack], why: {zh: 汤煮或油煎都好。, en: 'Plump with pork, boiled or fried.'}}
  - {zh: 湖州粽子, en: Huzhou rice parcels, kinds: [snacks], courses: [breakfast, snack], why: {zh: 枕头形，鲜肉或猪油豆沙。, en: 'Pillow-shaped, with pork or lard-rich bean paste.'}}
  - {zh: 太湖三白, en: Three whites of Lake Tai, kinds: [jiangzhe, seafood], why: {zh: 白鱼清蒸，白虾盐水，银鱼炒蛋。, en: 'Steamed whitefish, poached shrimp and whitebait with egg.'}}
  - {zh: 干挑面, en: Dry-tossed noodles, kinds: [noodles], courses: [breakfast, lunch], why: {zh: 猪油酱油拌面，加浇头。, en: 'Noodles in lard and soy, with a topping.'}}
  - {zh: 红烧羊肉, en: Red-braised mutton, kinds: [jiangzhe], why: {zh: 湖羊大锅焖，秋冬吃。, en: 'A cold-weather dish, sweet and dark.'}}
  - {zh: 油焖笋, en: Braised bamboo shoots, kinds: [vegetarian, farmhouse], why: {zh: 春天山里现挖的最好。, en: 'Best in spring, straight from the hills.'}}
  - {zh: 定胜糕, en: Victory cakes, kinds: [dessert], courses: [tea, snack], why: {zh: 粉红的豆沙米糕。, en: Pink steamed rice cakes with bean paste.}}
food:
  - {zh: 丁莲芳, en: Ding Lianfang, at: [30.8685, 120.0975], restaurant: true, price: 35, courses: [breakfast, lunch, dinner], kinds: [snacks], dishes: [Tofu-skin parcels],
     why: {zh: 1878年起卖千张包。, en: Tofu-skin parcels since 1878.}}
  - {zh: 周生记, en: Zhou Shengji, at: [30.867, 120.098], restaurant: true, price: 35, courses: [breakfast, lunch, dinner], kinds: [snacks], dishes: [Big wontons],
     why: {zh: 馄饨老店，本地人还要加份鸡爪。, en: The old wonton house; locals add chicken feet.}}
  - {zh: 南浔东大街, en: 'East Street, Nanxun', at: [30.878, 120.4285], price: 60, courses: [breakfast, lunch, dinner, snack], kinds: [jiangzhe, noodles], dishes: [Victory cakes, Red-braised mutton],
     why: {zh: 吃双浇面，临河喝熏豆茶。, en: Two-topping noodles and smoked-bean tea by the canal.}}
  - {zh: 渔人码头, en: Fisherman's Wharf, at: [30.959, 120.108], price: 130, kinds: [seafood, jiangzhe], dishes: [Three whites of Lake Tai],
     why: {zh: 湖边吃湖鲜，先问时价。, en: Lake fish by the water; ask the day's price.}}
  - {zh: 庾村黄郛路, en: 'Huangfu Road, Yucun', at: [30.5985, 119.892], price: 85, kinds: [farmhouse, cafe], dishes: [Braised bamboo shoots],
     why: {zh: 土鸡煲和笋，咖啡馆也多。, en: 'Chicken pot, bamboo shoots and good coffee.'}}
stay:
  - {zh: 衣裳街·市中心, en: Yishang Street, at: [30.867, 120.097], why: {zh: 吃饭方便，去各处居中。, en: Central for food and day trips.}}
  - {zh: 南浔古镇, en: Nanxun, at: [30.876, 120.427], why: {zh: 住一晚能看到没人的清晨。, en: A night here buys the empty early morning.}}
  - {zh: 太湖度假区, en: Lake Tai resort area, at: [30.956, 120.105], why: {zh: 湖景酒店多，适合带孩子。, en: 'Lakeside resorts, good with children.'}}
  - {zh: 莫干山, en: Moganshan, at: [30.6, 119.885], why: {zh: 山间民宿，暑假和周末贵。, en: 'Hill guesthouses, dear in summer and at weekends.'}}
tips:
  - {topic: getting_around, zh: 湖州没有民航机场，从杭州或上海坐高铁来。去莫干山在德清站下，去南浔在湖州南浔站下。, en: Come by fast train from Hangzhou or Shanghai. Use Deqing station for Moganshan and Huzhou Nanxun for the old town.}
  - {topic: getting_around, zh: 景点分散，山里难叫车，自驾或包车最省事。, en: Sights are scattered and cabs scarce in the hills; a car helps.}
  - {topic: booking, zh: “莫干山民宿”多在山下各村，离景区可能很远，订前看地图并问接送。, en: Most Moganshan guesthouses are in villages well below the summit; check the map and ask about pick-up.}
  - {topic: about, zh: 山上比城里凉，梅雨和台风时步道湿滑。, en: 'The hills are cooler than town, and their paths slippery in the June rains.'}
