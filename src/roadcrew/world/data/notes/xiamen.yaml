# Model-written from general knowledge.
name: {zh: 厦门, en: Xiamen}
centre: [24.46, 118.085]
country: CN
stay_days: [3, 4]
best_months: [3, 4, 10, 11, 12]
highs: [17, 18, 20, 24, 28, 30, 32, 32, 31, 28, 24, 19]
wet_months: [4, 5, 6, 8]
known_for: [coast, architecture, old_street, temple]
about: {zh: 闽南的海岛城市，华侨留下了洋楼、骑楼和学校。景点集中在岛的西南角，鼓浪屿单留一天。, en: 'An island city whose returning emigrants built villas, arcades and schools. Most sights cluster in the south-west corner; give Gulangyu a day of its own.'}
sights:
  - {id: gulangyu, zh: 鼓浪屿, en: Gulangyu Island, also: [Gulangyu, Kulangsu, 龙头路], at: [24.447, 118.064], kinds: [old_town, architecture, coast], rank: 1, minutes: 180, price: 35, when: morning,
     why: {zh: 没有汽车的小岛，曾是公共租界，满是领事馆和华侨别墅。坐早班船，离开龙头路往笔山路、鸡山路走；票价是往返船票。, en: A car-free island of consulates and emigrants' mansions. Take an early boat and leave the snack streets for the hill lanes; the price is the return ferry.}, book: {days: 7, zh: “厦门轮渡”官方微信，实名购指定班次, en: The Xiamen Ferry WeChat account; tickets are by name and sailing}}
  - {id: nanputuo, zh: 南普陀寺, en: Nanputuo Temple, also: [南普陀, 五老峰], at: [24.4435, 118.092], kinds: [temple], rank: 1, minutes: 80, usual_hours: '08:00-17:00', price: 0,
     why: {zh: 五老峰下的闽南名刹，屋脊的剪瓷雕很艳。寺后爬一段能俯看厦大和海。, en: A busy monastery with bright porcelain-mosaic roofs; the rocks behind look over the university to the sea.}, book: {days: 1, zh: 官方微信预约, en: The temple's WeChat account}}
  - {id: botanical, zh: 厦门园林植物园, en: Xiamen Botanical Garden, also: [厦门植物园, 万石植物园, 植物园], at: [24.452, 118.099], kinds: [nature, flowers, photo_spot], rank: 1, minutes: 180, usual_hours: '06:30-18:00', price: 30, when: morning,
     why: {zh: 巨石山坡上的植物园，重点是定时喷雾的雨林区和仙人掌区。坡多，坐观光车上去再走下来。, en: A boulder-strewn hillside known for its misted rainforest and giant cacti. Ride the shuttle up and walk down.}}
  - {id: huandao, zh: 环岛路与黄厝海滩, en: Island Ring Road and Huangcuo Beach, also: [环岛路, 黄厝, 黄厝沙滩, 海滩, beach], at: [24.442, 118.159], kinds: [coast, family], rank: 1, minutes: 120, price: 0,
     why: {zh: 沿海骑车最舒服的一段，沙细，晴天能望见金门。, en: 'The best stretch of the coastal cycle path, with soft sand and Kinmen on the horizon.'}}
  - {id: zhongshan, zh: 中山路步行街, en: Zhongshan Road, also: [中山路], at: [24.4565, 118.077], kinds: [old_street, shopping], rank: 1, minutes: 80, price: 0, when: night,
     why: {zh: 上世纪二十年代的南洋式骑楼直通海边，好吃的在两侧小巷。, en: Arcades of the 1920s running down to the harbour; the good food is in the side lanes.}}
  - {id: sunlight, zh: 日光岩, en: Sunlight Rock, at: [24.445, 118.0625], kinds: [viewpoint], rank: 2, minutes: 60, usual_hours: '08:00-17:30', price: 50, inside: gulangyu, strenuous: true,
     why: {zh: 鼓浪屿最高处，郑成功曾在此屯兵，顶上看一片红屋顶，台子很窄。, en: 'The island''s summit, once Koxinga''s lookout, with a small platform above the red roofs.'}}
  - {id: shuzhuang, zh: 菽庄花园, en: Shuzhuang Garden, also: [钢琴博物馆, Piano Museum], at: [24.4415, 118.065], kinds: [garden, museum], rank: 2, minutes: 60, usual_hours: '08:00-17:30', price: 30, inside: gulangyu,
     why: {zh: 台湾富商林尔嘉的园子，转过墙才见海，园里有钢琴博物馆。, en: A Taiwanese merchant's garden that hides the sea until you turn a corner; it includes the piano museum.}}
  - {id: organ, zh: 八卦楼风琴博物馆, en: Organ Museum, also: [八卦楼, 风琴博物馆], at: [24.451, 118.062], kinds: [museum, architecture], rank: 3, minutes: 40, usual_hours: '08:30-17:30', inside: gulangyu,
     why: {zh: 岛上最显眼的红圆顶，里面是大大小小的老风琴。, en: Antique organs under the island's landmark red dome.}}
  - {id: haoyue, zh: 皓月园, en: Haoyue Garden, also: [郑成功雕像], at: [24.4425, 118.072], kinds: [park, monument], rank: 3, minutes: 40, usual_hours: '08:00-17:30', price: 10, inside: gulangyu,
     why: {zh: 郑成功石像立在海边礁岩上。, en: A giant granite Koxinga faces the strait.}}
  - {id: university, zh: 厦门大学, en: Xiamen University, also: [厦大, 芙蓉隧道], at: [24.439, 118.096], kinds: [campus, architecture], rank: 2, minutes: 100, price: 0,
     why: {zh: 陈嘉庚创办，楼是“穿西装戴斗笠”的中西合璧，看芙蓉湖和上弦场。名额少，约不上不必强求。, en: 'Tan Kah Kee''s seaside campus puts Fujian roofs on Western walls. Visitor places are few, so treat it as a bonus.'}, book: {days: 3, zh: 厦门大学访客预约小程序, en: The university's visitor mini-program on WeChat}}
  - {id: shapowei, zh: 沙坡尾, en: Shapowei, also: [避风坞, 艺术西区], at: [24.4395, 118.083], kinds: [old_street, waterfront, art], rank: 2, minutes: 80, price: 0,
     why: {zh: 老渔港的避风坞，一圈旧屋开成了小店，背后是双子塔。, en: 'The old fishing boats'' typhoon shelter, ringed by cafés below two sail-shaped towers.'}}
  - {id: hulishan, zh: 胡里山炮台, en: Hulishan Fortress, also: [胡里山], at: [24.432, 118.101], kinds: [history, coast], rank: 2, minutes: 70, usual_hours: '08:00-17:30', price: 25,
     why: {zh: 洋务运动时的炮台，一门克虏伯大炮还在原位。, en: A fort of the 1890s whose enormous Krupp gun is still on its mount.}}
  - {id: baicheng, zh: 白城沙滩与演武大桥, en: Baicheng Beach, also: [白城沙滩, 演武大桥观景平台], at: [24.4335, 118.096], kinds: [coast], rank: 2, minutes: 50, price: 0, when: dusk,
     why: {zh: 厦大门外的沙滩，看太阳落到贴海的大桥后面。, en: 'The students'' beach, where the sun sets behind a low sea viaduct.'}}
  - {id: zengcuoan, zh: 曾厝垵, en: Zengcuo'an, at: [24.429, 118.121], kinds: [food_street, night_market], rank: 2, minutes: 60, price: 0,
     why: {zh: 渔村变成的小吃和民宿区，很商业，还夹着几座红砖古厝。, en: 'A fishing village turned snack maze, very commercial, with a few red-brick houses left.'}}
  - {id: bashi, zh: 八市, en: Eighth Market, also: [第八市场], at: [24.4605, 118.0705], kinds: [market, food_street], rank: 2, minutes: 60, usual_hours: '07:00-19:00', price: 0, when: morning,
     why: {zh: 骑楼下的海鲜菜场，边看边吃早饭，地上湿滑。, en: The old town's seafood market under the arcades; graze for breakfast and mind the wet floor.}}
  - {id: jimei, zh: 集美学村, en: Jimei School Village, also: [集美, 龙舟池, 鳌园, 陈嘉庚纪念馆], at: [24.5705, 118.0985], kinds: [architecture, campus, history], rank: 2, minutes: 170, price: 0,
     why: {zh: 陈嘉庚倾家办学的故乡。坐1号线跨海过去，沿龙舟池走到鳌园。, en: The home village on which a rubber magnate spent his fortune in schools. Ride line 1 over the sea and follow the dragon-boat pool to his tomb.}}
  - {id: cable, zh: 钟鼓索道, en: Zhonggu Cableway, at: [24.4535, 118.09], kinds: [ride, viewpoint], rank: 3, minutes: 50, usual_hours: '09:00-18:00',
     why: {zh: 慢悠悠从植物园上空来回，能看到鼓浪屿。, en: 'A slow round trip above the botanical garden, with Gulangyu in view.'}, book: {days: 2, zh: 官方微信选时段, en: Timed tickets on its WeChat account}}
  - {id: cruise, zh: 鹭江夜游, en: Lujiang Night Cruise, also: [鹭江], at: [24.4515, 118.0745], kinds: [cruise, night_only], rank: 3, minutes: 55, usual_hours: '19:00-21:30', when: night,
     why: {zh: 从海上看鼓浪屿和鹭江道的灯，不上岛。, en: 'The lights of Gulangyu and the waterfront from the strait, without landing.'}}
  - {id: trail, zh: 山海健康步道, en: Mountains-to-Sea Trail, also: [山海步道], at: [24.4935, 118.087], kinds: [nature, viewpoint], rank: 3, minutes: 120, usual_hours: '06:00-22:00', price: 0,
     why: {zh: 架在树梢上的步道，走狐尾山一段就够，坡缓。, en: An elevated walkway through the treetops; the gentle Huwei Hill section is enough.}}
  - {id: overseas, zh: 华侨博物院, en: Overseas Chinese Museum, at: [24.4465, 118.085], kinds: [museum, history], rank: 3, minutes: 70, usual_hours: '09:00-16:30', closed: [Mo], price: 0,
     why: {zh: 陈嘉庚倡建，讲闽南人下南洋的经历。, en: 'The story of those who sailed for South-East Asia, and what they sent home.'}}
  - {id: science, zh: 厦门科技馆, en: Xiamen Science and Technology Museum, also: [科技馆], at: [24.493, 118.104], kinds: [science, family], rank: 3, minutes: 150, usual_hours: '09:00-17:00', closed: [Mo],
     why: {zh: 动手项目多，隔壁是市博物馆，雨天可一起看。, en: 'Hands-on halls next to the city museum, for a wet day.'}}
  - {id: expo, zh: 园博苑, en: Garden Expo Park, at: [24.58, 118.07], kinds: [garden, park], rank: 3, minutes: 150, usual_hours: '07:00-18:00',
     why: {zh: 杏林湾里几座小岛上的各地园林，地铁直达，很大。, en: 'Gardens in regional styles over several islands, right on the metro.'}}
  - {id: tulou, zh: 南靖田螺坑土楼群, en: Tianluokeng Tulou, also: [土楼, 福建土楼, 南靖土楼, 四菜一汤, tulou], at: [24.587, 117.055], kinds: [architecture, old_town, history], rank: 2, minutes: 240, usual_hours: '08:00-17:30', price: 90,
     why: {zh: 一方四圆的“四菜一汤”，先上观景台再进楼，同线还有柱子歪斜的裕昌楼。, en: 'Five rammed-earth clan houses on a terraced slope. See them from above, then go on to Yuchang Lou and its tilting pillars.'}}
  - {id: quanzhou, zh: 泉州开元寺与西街, en: 'Kaiyuan Temple and West Street, Quanzhou', also: [泉州, 开元寺, 西街, Quanzhou], at: [24.917, 118.581], kinds: [temple, old_street, history], rank: 3, minutes: 270, usual_hours: '08:00-17:30', price: 0,
     why: {zh: 宋元大港的古寺，有两座石塔，殿后石柱上还刻着印度教神像。, en: Twin stone pagodas and reused Hindu pillars recall the port that Marco Polo called Zayton.}}
outings:
  - {zh: 鼓浪屿, en: Gulangyu, length: day, stops: [gulangyu, sunlight, shuzhuang]}
  - {zh: 中山路骑楼, en: The arcades at night, length: evening, stops: [zhongshan]}
  - {zh: 植物园、南普陀与沙坡尾, en: 'Garden, temple and old harbour', length: day, stops: [botanical, nanputuo, university, shapowei]}
  - {zh: 环岛路看海, en: Along the coast road, length: day, stops: [huandao, zengcuoan, hulishan, baicheng]}
  - {zh: 八市早饭与集美, en: Market breakfast and Jimei, length: half, stops: [bashi, jimei]}
  - {zh: 南靖土楼, en: The tulou earth houses, length: day, stops: [tulou], ride: {mode: coach, minutes: 170, fare: 80, zh: 跟一日游或包车，山路多弯, en: 'Day-tour coach or hired car, on winding roads'}}
  - {zh: 鹭江夜游, en: The strait by night, length: evening, stops: [cruise]}
  - {zh: 泉州一日, en: A day in Quanzhou, length: day, stops: [quanzhou], ride: {mode: train, minutes: 90, fare: 35, zh: 厦门站或厦门北站乘动车到泉州, en: Train from Xiamen or Xiamen North to Quanzhou}}
  - {zh: 步道与科技馆, en: Treetops and science, length: half, stops: [trail, science]}
dishes:
  - {zh: 沙茶面, en: Satay noodles, kinds: [fujian, noodles, seafood], courses: [breakfast, lunch], why: {zh: 花生沙茶汤底，配料自选，按样算钱。, en: Noodles in a peanut and dried-shrimp broth; toppings are priced one by one.}}
  - {zh: 海蛎煎, en: Oyster omelette, kinds: [fujian, seafood, snacks], courses: [lunch, dinner, snack], why: {zh: 小海蛎加地瓜粉和蒜苗，蘸甜辣酱。, en: Small oysters fried with egg and sweet-potato starch.}}
  - {zh: 姜母鸭, en: Ginger duck, kinds: [fujian], why: {zh: 老姜麻油砂锅焖。, en: Claypot duck with old ginger and sesame oil.}}
  - {zh: 土笋冻, en: Sea-worm jelly, kinds: [fujian, seafood, snacks], courses: [snack], why: {zh: 海里的星虫熬成冻，蘸芥末。, en: 'Exactly what it says, cold, with mustard and vinegar.'}}
  - {zh: 花生汤, en: Sweet peanut soup, kinds: [dessert, vegetarian], courses: [breakfast, tea, snack], why: {zh: 花生煮到入口即化，可冲个蛋。, en: Peanuts simmered until they melt.}}
  - {zh: 烧肉粽, en: Pork rice parcel, kinds: [fujian, snacks], courses: [breakfast, lunch, snack], why: {zh: 有五花肉、香菇、栗子和虾干。, en: 'Sticky rice with pork, chestnut and dried shrimp.'}}
  - {zh: 面线糊, en: Vermicelli soup, kinds: [fujian, noodles], courses: [breakfast], why: {zh: 细面线煮成糊，配油条。, en: 'Thread noodles in a thick broth, with fried dough.'}}
  - {zh: 酱油水海鲜, en: Fish in light soy, kinds: [fujian, seafood], why: {zh: 小杂鱼用酱油水一煮，吃的是新鲜。, en: 'The day''s small fish, barely simmered.'}}
  - {zh: 南普陀素饼, en: Nanputuo pastries, kinds: [vegetarian, dessert], courses: [tea, snack], why: {zh: 绿豆馅的酥饼。, en: Flaky mung-bean cakes from the temple.}}
food:
  - {zh: 黄则和, en: Huang Zehe, at: [24.4558, 118.0735], restaurant: true, price: 25, courses: [breakfast, tea, snack], kinds: [snacks, dessert], dishes: [Sweet peanut soup],
     why: {zh: 中山路上七十多年的花生汤店。, en: Peanut soup on Zhongshan Road for over seventy years.}}
  - {zh: 南普陀素菜馆, en: Nanputuo vegetarian restaurant, at: [24.4432, 118.0925], restaurant: true, price: 80, courses: [lunch], kinds: [vegetarian], dishes: [Nanputuo pastries],
     why: {zh: 名菜“半月沉江”是郭沫若起的名。, en: A celebrated temple kitchen with poetically named dishes.}}
  - {zh: 八市开禾路, en: 'Kaihe Road, Eighth Market', at: [24.4605, 118.0705], price: 90, courses: [breakfast, lunch, dinner, snack], kinds: [seafood, fujian, snacks], dishes: [Fish in light soy, Sea-worm jelly, Ginger duck],
     why: {zh: 买海鲜找店加工，先问加工费。, en: Buy seafood and have it cooked; ask the cooking fee first.}}
  - {zh: 大同路·大元路, en: Datong and Dayuan roads, at: [24.459, 118.0725], price: 35, courses: [breakfast, lunch, dinner, snack], kinds: [fujian, snacks], dishes: [Satay noodles, Pork rice parcel, Vermicelli soup],
     why: {zh: 老城里开了多年的小吃店。, en: Long-standing snack shops in the old town.}}
  - {zh: 鼓浪屿龙头路, en: 'Longtou Road, Gulangyu', at: [24.4475, 118.067], price: 60, courses: [lunch, snack], kinds: [snacks, fujian], dishes: [Oyster omelette, Satay noodles],
     why: {zh: 岛上吃饭集中在这里，鱼丸和麻糍可以试。, en: The island's food lanes; try fish balls and mochi.}}
  - {zh: 大学路·民族路, en: Daxue and Minzu roads, at: [24.441, 118.0825], price: 65, courses: [breakfast, lunch, tea, dinner], kinds: [fujian, cafe, seafood], dishes: [Satay noodles, Fish in light soy],
     why: {zh: 沙坡尾旁，老排档挨着咖啡馆。, en: Old fish kitchens next to new cafés.}}
  - {zh: 曾厝垵小吃街, en: Zengcuo'an snack lanes, at: [24.4295, 118.121], price: 55, courses: [lunch, dinner, snack], kinds: [snacks, barbecue, seafood], dishes: [Oyster omelette],
     why: {zh: 骑车中途垫肚子方便。, en: A handy stop on the coast ride.}}
  - {zh: 集美大社, en: 'Dashe Village, Jimei', at: [24.573, 118.102], price: 35, courses: [lunch, snack], kinds: [fujian, snacks], dishes: [Satay noodles, Oyster omelette],
     why: {zh: 学村背后的老渔村。, en: The old village behind the schools.}}
  - {zh: 百家村, en: Baijiacun, at: [24.46, 118.089], price: 55, kinds: [fujian], dishes: [Ginger duck, Satay noodles],
     why: {zh: 植物园西门外的老社区。, en: An old neighbourhood outside the botanical garden's west gate.}}
  - {zh: 泉州西街, en: 'West Street, Quanzhou', at: [24.9155, 118.582], price: 40, courses: [breakfast, lunch, snack], kinds: [fujian, snacks], dishes: [Vermicelli soup, Pork rice parcel, Ginger duck],
     why: {zh: 开元寺门外，润饼和面线糊都在这条街上。, en: Fresh spring rolls and vermicelli soup outside the temple gate.}}
stay:
  - {zh: 中山路·镇海路, en: Zhongshan Road, at: [24.455, 118.079], why: {zh: 有地铁，吃早饭方便，去哪都不远。, en: 'On the metro, close to breakfast and most sights.'}}
  - {zh: 沙坡尾·厦大, en: Shapowei, at: [24.441, 118.085], why: {zh: 走路到寺、校园和海边。, en: 'Walk to the temple, campus and shore.'}}
  - {zh: 黄厝·环岛路, en: Huangcuo, at: [24.442, 118.155], why: {zh: 海景房多，适合带孩子，没有老城方便。, en: 'Sea views and sand for children, away from the old town.'}}
  - {zh: 鼓浪屿, en: Gulangyu, at: [24.447, 118.065], why: {zh: 早晚清静，但行李得自己拖上坡。, en: 'Peaceful once the boats stop, but you haul your own bags.'}}
tips:
  - {topic: booking, zh: 游客白天去鼓浪屿多从东渡的邮轮中心码头上船，不是中山路口的轮渡码头，带证件提前到。, en: 'By day, visitors'' boats to Gulangyu mostly leave from the cruise terminal at Dongdu, not the pier by Zhongshan Road. Come early, with ID.'}
  - {topic: getting_around, zh: 厦门站在岛内，厦门北站在岛外，乘1号线进城要近一小时。, en: Xiamen station is on the island; Xiamen North is nearly an hour out on line 1.}
  - {topic: safety, zh: 别去司机推荐的海鲜店和茶叶店，点海鲜先看单价、沥水再称。, en: 'Skip seafood and tea shops that drivers recommend, and agree the price by weight first.'}
  - {topic: safety, zh: 七到九月台风来时轮渡会停航；下海只在有救生员的浴场。, en: Typhoons can stop the ferries from July to September. Swim only at guarded beaches.}
