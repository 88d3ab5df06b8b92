# Model-written from general knowledge.
name: {zh: 哈尔滨, en: Harbin}
centre: [45.772, 126.613]
country: CN
stay_days: [3, 4]
best_months: [1, 2, 7, 8, 12]
highs: [-12, -7, 3, 14, 21, 27, 28, 27, 21, 12, 0, -10]
wet_months: [7, 8]
known_for: [architecture, seasonal, northeastern, history, baths]
about: {zh: 因中东铁路而兴起的城市，留下俄式街道和教堂。冬天看冰雪，夏天在松花江边喝啤酒避暑。, en: 'Built by the Russian railway, and still full of its streets and domes. Winter brings the ice festival; summer, beer by the Songhua.'}
sights:
  - {id: ice, zh: 冰雪大世界, en: Harbin Ice and Snow World, also: [哈尔滨冰雪大世界, 冰雪节, Ice Festival, Ice and Snow World], at: [45.778, 126.56], kinds: [seasonal, theme_park, landmark], rank: 1, minutes: 270, when: dusk, usual_hours: '11:00-22:00', price: 328, months: [12, 1, 2], indoor: false,
     why: {zh: 用松花江的冰砌成的城，通常十二月下旬开园。天黑前进去，看完白冰再等亮灯，隔一阵就进暖棚。, en: 'A city of ice cut from the Songhua, usually open from late December. Arrive in daylight, stay for the lights, and warm up indoors often.'}, book: {days: 3, zh: 在官方微信购票，大滑梯另看当季排队或预约规则, en: 'Buy on its WeChat account, and check this season''s rules for the big slide'}}
  - {id: central, zh: 中央大街, en: Central Street, also: [Zhongyang Street, Central Avenue], at: [45.774, 126.6125], kinds: [old_street, architecture, shopping], rank: 1, minutes: 100, price: 0,
     why: {zh: 面包状的方石铺路，两边是新艺术和巴洛克式洋楼。从南往北走到江边，留意两旁的铁艺阳台。, en: 'Loaf-shaped cobbles run between Art Nouveau and Baroque fronts. Walk north to the river, looking up at the iron balconies.'}}
  - {id: sophia, zh: 圣索菲亚教堂, en: Saint Sophia Cathedral, also: [索菲亚教堂, St Sophia], at: [45.7683, 126.6215], kinds: [church, landmark, architecture], rank: 1, minutes: 45, when: dusk,
     why: {zh: 1932年落成的东正教堂，红砖绿顶。外观胜过内部，亮灯时最好看。, en: 'A red-brick Orthodox cathedral of 1932 under a green onion dome. The outside is the sight, especially as the lights come on.'}}
  - {id: flood, zh: 防洪纪念塔与斯大林公园, en: Flood Control Monument and Stalin Park, also: [防洪纪念塔, 斯大林公园, 松花江, Songhua River], at: [45.7808, 126.611], kinds: [waterfront, monument], rank: 1, minutes: 50, price: 0,
     why: {zh: 纪念1957年抗洪，塔座标着历次水位。冬天江面成了冰上游乐场。, en: The base marks the heights of the great floods. In winter the river below becomes a fairground.}}
  - {id: sun, zh: 太阳岛, en: Sun Island, also: [太阳岛风景区], at: [45.792, 126.593], kinds: [park, nature], rank: 1, minutes: 150, usual_hours: '08:00-17:00',
     why: {zh: 江北的旧日俄侨避暑地，夏天看湿地和松鼠，冬天是雪博会的场地。, en: 'The Russians'' old summer retreat across the river: wetlands and squirrels in summer, snow sculpture in winter.'}}
  - {id: snow, zh: 太阳岛雪博会, en: Sun Island Snow Sculpture Expo, also: [雪博会], at: [45.79, 126.588], kinds: [seasonal, art, family], rank: 2, minutes: 120, when: morning, months: [12, 1, 2], inside: sun, indoor: false,
     why: {zh: 楼房大小的雪雕，要在白天的阳光下看。, en: 'Snow carvings the size of buildings, made to be seen in daylight.'}}
  - {id: daowai, zh: 中华巴洛克街区, en: Chinese Baroque Quarter, also: [老道外, 中华巴洛克, Laodaowai], at: [45.7815, 126.64], kinds: [old_street, architecture, food_street], rank: 1, minutes: 100, price: 0,
     why: {zh: 中国商人仿洋楼盖的铺面，花饰却是蝙蝠和牡丹。穿过门洞，后面是四合院。, en: Chinese merchants copied European fronts but carved them with bats and peonies. Step through the arches to the courtyards.}}
  - {id: unit, zh: 侵华日军第七三一部队罪证陈列馆, en: Unit 731 Museum, also: ['731', 731陈列馆, 七三一], at: [45.608, 126.636], kinds: [museum, history], rank: 2, minutes: 150, usual_hours: '09:00-16:30', closed: [Mo], price: 0,
     why: {zh: 建在日军细菌战和人体实验基地原址，馆后有锅炉房残迹。内容沉重，不适合幼童。, en: 'On the site of Japan''s germ-warfare and human experiments, with ruins behind. Not for young children.'}, book: {days: 3, zh: 在陈列馆官方微信预约, en: Reserve on the museum's WeChat account}}
  - {id: bridge, zh: 松花江铁路桥, en: Old Songhua Railway Bridge, also: [滨洲铁路桥, 老江桥], at: [45.788, 126.626], kinds: [bridge, history], rank: 2, minutes: 45, price: 0,
     why: {zh: 1901年通车的中东铁路桥，现供步行，高铁就从旁边驶过。, en: 'The railway bridge of 1901 is now a footpath, with bullet trains passing alongside.'}}
  - {id: tiger, zh: 东北虎林园, en: Siberian Tiger Park, also: [虎林园], at: [45.817, 126.6], kinds: [zoo, family], rank: 2, minutes: 100, usual_hours: '09:00-16:00', price: 110,
     why: {zh: 坐铁网车穿过东北虎散养区。有活禽投喂，介意的人别来。, en: A caged bus drives among Amur tigers. Live feeding upsets some visitors.}}
  - {id: morning, zh: 红专街早市, en: Hongzhuan Street Morning Market, also: [红专早市], at: [45.7715, 126.607], kinds: [market, food_street], rank: 2, minutes: 50, when: morning, usual_hours: '06:00-09:30', price: 0,
     why: {zh: 热气腾腾的早点摊，冬天冻梨和冻鱼就摆在地上卖。, en: Steaming breakfast stalls; in winter frozen pears and fish are sold off the pavement.}}
  - {id: polar, zh: 哈尔滨极地公园, en: Harbin Polarpark, also: [极地馆, Polarland], at: [45.785, 126.58], kinds: [aquarium, family], rank: 2, minutes: 150, usual_hours: '09:00-17:00',
     why: {zh: 看白鲸和企鹅，离冰雪大世界近，正好进屋暖和。, en: 'Belugas and penguins, and somewhere warm near the ice park.'}}
  - {id: opera, zh: 哈尔滨大剧院, en: Harbin Opera House, also: [Harbin Grand Theatre], at: [45.806, 126.577], kinds: [architecture, modern], rank: 3, minutes: 60,
     why: {zh: 马岩松设计，像湿地里被风吹出的雪丘，内部用水曲柳包裹。, en: 'Ma Yansong''s building lies in the marsh like a snowdrift, lined inside with Manchurian ash.'}}
  - {id: synagogue, zh: 老会堂音乐厅, en: Old Synagogue Concert Hall, also: [犹太老会堂], at: [45.769, 126.6105], kinds: [architecture, history], rank: 2, minutes: 40,
     why: {zh: 1909年建成的犹太总会堂，如今晚上演室内乐。, en: The main synagogue of 1909 now holds evening chamber concerts.}}
  - {id: museum, zh: 黑龙江省博物馆, en: Heilongjiang Provincial Museum, at: [45.756, 126.635], kinds: [museum, history], rank: 3, minutes: 90, usual_hours: '09:00-16:00', closed: [Mo], price: 0,
     why: {zh: 老馆原是莫斯科商场，藏有金代铜坐龙和猛犸象骨架。, en: The old Moscow Emporium holds a Jin dynasty bronze dragon and a mammoth skeleton.}}
  - {id: gogol, zh: 果戈里大街, en: Gogol Street, also: [秋林公司], at: [45.758, 126.644], kinds: [old_street, shopping], rank: 3, minutes: 60, price: 0,
     why: {zh: 南岗的老商业街，到秋林公司买红肠和大列巴。, en: The upper town's old shopping street; buy sausage and giant loaves at Churin's.}}
  - {id: jile, zh: 极乐寺, en: Jile Temple, also: [Temple of Bliss], at: [45.775, 126.665], kinds: [temple], rank: 3, minutes: 60, usual_hours: '08:00-15:30',
     why: {zh: 1920年代建的佛寺，塔院后面就是摩天轮。, en: 'A 1920s Buddhist monastery, its pagoda backed by a Ferris wheel.'}}
  - {id: zhaolin, zh: 兆麟公园, en: Zhaolin Park, at: [45.7775, 126.6185], kinds: [park], rank: 3, minutes: 40, price: 0,
     why: {zh: 1963年第一届冰灯游园会就办在这里。, en: Harbin's first ice lantern fair was held here in 1963.}}
  - {id: cable, zh: 松花江索道, en: Songhua River Cable Car, at: [45.777, 126.602], kinds: [ride, viewpoint], rank: 3, minutes: 30, usual_hours: '09:00-17:00',
     why: {zh: 从城堡样的站房过江去太阳岛，冬天脚下是整条冰河。, en: 'Cross to Sun Island from a mock castle, over a river frozen solid in winter.'}}
  - {id: pharma, zh: 哈药六厂旧址, en: Harbin Pharmaceutical No. 6 Factory, also: [哈药六厂], at: [45.76, 126.685], kinds: [architecture, art], rank: 3, minutes: 60, closed: [Mo],
     why: {zh: 药厂办公楼装修得像欧洲宫殿，楼上是版画博物馆。, en: 'A drug company''s offices gilded like Versailles, with a print museum upstairs.'}}
  - {id: volga, zh: 伏尔加庄园, en: Volga Manor, at: [45.665, 126.905], kinds: [architecture, family, photo_spot], rank: 2, minutes: 240,
     why: {zh: 郊外的俄式园区，复建了被毁的木构圣尼古拉教堂，冬天可从城堡滑雪圈下来。, en: 'A Russian-themed estate with a replica of the city''s lost wooden St Nicholas Cathedral, and snow tubing in winter.'}}
  - {id: yabuli, zh: 亚布力滑雪场, en: Yabuli Ski Resort, also: [亚布力, Yabuli], at: [44.78, 128.455], kinds: [sport, mountain], rank: 3, minutes: 300, when: all_day, months: [11, 12, 1, 2, 3], strenuous: true,
     why: {zh: 办过亚冬会的雪场，初学者请个教练。当天往返很赶，最好住一晚。, en: Host of the Asian Winter Games. A day trip is tight; keen skiers stay the night.}}
outings:
  - {zh: 中央大街、江畔与索菲亚, en: 'Central Street, the river and Saint Sophia', length: day, stops: [morning, synagogue, central, flood, zhaolin, sophia]}
  - {zh: 江北的太阳岛, en: Across the river to Sun Island, length: half, stops: [cable, snow, sun]}
  - {zh: 冰雪大世界亮灯, en: The ice city lights up, length: evening, stops: [ice]}
  - {zh: 老道外与老江桥, en: Old Daowai and the railway bridge, length: half, stops: [daowai, bridge]}
  - {zh: 七三一遗址, en: Unit 731, length: half, stops: [unit]}
  - {zh: 东北虎与极地动物, en: Tigers and polar animals, length: day, stops: [tiger, opera, polar]}
  - {zh: 伏尔加庄园, en: Volga Manor, length: day, stops: [volga], ride: {mode: coach, minutes: 70, fare: 30, zh: 市区乘庄园直通车, en: The manor's shuttle from the centre}}
  - {zh: 南岗老街, en: The upper town, length: day, stops: [museum, gogol, jile, pharma]}
  - {zh: 亚布力滑雪, en: Skiing at Yabuli, length: day, stops: [yabuli], ride: {mode: train, minutes: 150, fare: 90, zh: 高铁到亚布力西站转接驳车, en: 'Train to Yabuli West, then a shuttle'}}
dishes:
  - {zh: 锅包肉, en: Guobaorou sweet and sour pork, kinds: [northeastern], courses: [lunch, dinner],
     why: {zh: 哈尔滨首创，炸肉片烹糖醋汁，醋香呛鼻才对。, en: 'Invented here: crisp slices in a glaze sharp enough to make you cough.'}}
  - {zh: 铁锅炖, en: Iron-pot stew, kinds: [northeastern], courses: [lunch, dinner],
     why: {zh: 桌上的大锅炖鹅或鱼，锅边贴玉米饼，人多才合适。, en: Goose or fish stewed at the table with corn cakes; for a group.}}
  - {zh: 红肠, en: Harbin red sausage, kinds: [snacks], courses: [breakfast, snack],
     why: {zh: 蒜香烟熏肠，冷着吃。, en: 'Smoked, garlicky and eaten cold.'}}
  - {zh: 杀猪菜, en: Pork and sauerkraut stew, kinds: [northeastern], courses: [lunch, dinner],
     why: {zh: 酸菜、白肉和血肠一锅炖。, en: With belly pork and blood sausage.}}
  - {zh: 罐焖牛肉, en: Russian potted beef, kinds: [western], courses: [lunch, dinner],
     why: {zh: 配红菜汤和列巴。, en: Served with borscht and sour bread.}}
  - {zh: 东北饺子, en: Northeastern dumplings, kinds: [northeastern], courses: [lunch, dinner],
     why: {zh: 点酸菜猪肉或三鲜馅。, en: Try pork and pickled cabbage.}}
  - {zh: 地三鲜, en: 'Potato, aubergine and pepper', kinds: [northeastern, vegetarian], courses: [lunch, dinner],
     why: {zh: 土豆、茄子、青椒过油同炒。, en: Fried together in garlic sauce.}}
  - {zh: 马迭尔冰棍, en: Modern milk ice lolly, kinds: [dessert], courses: [snack],
     why: {zh: 零下二十度也在街上吃。, en: Eaten outdoors even at twenty below.}}
  - {zh: 油炸糕, en: Fried red bean cake, kinds: [snacks], courses: [breakfast, snack],
     why: {zh: 糯米皮包豆沙，现炸烫嘴。, en: 'Sticky rice dough, straight from the oil.'}}
food:
  - {zh: 华梅西餐厅, en: Huamei Restaurant, at: [45.7735, 126.612], restaurant: true, kinds: [western], courses: [lunch, dinner], dishes: [Russian potted beef], price: 120,
     why: {zh: 1925年开业的俄式餐厅，老厅堂比菜更值得。, en: Russian dining since 1925; the room outshines the food.}}
  - {zh: 马迭尔冷饮厅, en: Modern ice cream counter, at: [45.7735, 126.6128], restaurant: true, kinds: [dessert], courses: [tea, snack], dishes: [Modern milk ice lolly], price: 15,
     why: {zh: 冰棍、酸奶配小面包。, en: 'Lollies, yoghurt and sweet rolls.'}}
  - {zh: 老厨家, en: Laochujia, at: [45.778, 126.616], restaurant: true, kinds: [northeastern], courses: [lunch, dinner], dishes: [Guobaorou sweet and sour pork], price: 80,
     why: {zh: 锅包肉创始人郑兴文后人经营。, en: Run by descendants of the cook who invented guobaorou.}}
  - {zh: 张包铺, en: Zhang Baopu, at: [45.7808, 126.6395], restaurant: true, kinds: [northeastern, snacks], courses: [lunch, dinner], price: 40,
     why: {zh: 老道外的百年包子铺，点排骨包。, en: Daowai's century-old bun shop; order the pork-rib buns.}}
  - {zh: 靖宇街, en: Jingyu Street, at: [45.783, 126.643], kinds: [northeastern], courses: [lunch, dinner], dishes: [Pork and sauerkraut stew, Northeastern dumplings, 'Potato, aubergine and pepper'], price: 55,
     why: {zh: 横街里是砂锅、扒肉和熏酱小馆。, en: Side streets of casserole and smoked-meat shops.}}
  - {zh: 道里菜市场, en: Daoli Market, at: [45.7695, 126.6205], kinds: [snacks], courses: [lunch, snack], dishes: [Harbin red sausage], price: 30,
     why: {zh: 教堂旁的室内市场，买熟食也能取暖。, en: 'Cooked food indoors, next to the cathedral.'}}
  - {zh: 红专街早点摊, en: Hongzhuan Street stalls, at: [45.7715, 126.6072], kinds: [snacks], courses: [breakfast], dishes: [Fried red bean cake], price: 20,
     why: {zh: 油炸糕的队最长，早点去。, en: The fried-cake queue is the longest.}}
  - {zh: 师大夜市, en: Normal University Night Market, at: [45.723, 126.617], kinds: [snacks, barbecue], courses: [dinner, snack], price: 40,
     why: {zh: 学生的夜市，吃烤冷面和烤串。, en: Students' stalls of griddled noodles and skewers.}}
  - {zh: 道外清真寺一带, en: Daowai Mosque quarter, at: [45.787, 126.654], kinds: [halal], courses: [breakfast, lunch, dinner], price: 45,
     why: {zh: 羊汤、烧麦和清真炒菜。, en: Mutton soup and beef dumplings round the mosque.}}
stay:
  - {zh: 中央大街, en: Central Street, at: [45.772, 126.613],
     why: {zh: 步行到教堂和江边，地铁直达冰雪大世界。, en: Walk to the cathedral and river; a direct metro runs to the ice park.}}
  - {zh: 南岗博物馆一带, en: Nangang, at: [45.757, 126.637],
     why: {zh: 两条地铁交会，旺季便宜些。, en: 'Two metro lines, and cheaper in the festival.'}}
tips:
  - {topic: safety, zh: 冬夜可到零下二三十度，要长羽绒服、防滑雪地靴、护耳帽和手套。手机贴身放，否则很快没电。, en: 'Winter nights reach −25°C or lower: wear a long down coat, grippy boots, hat and mittens. Keep your phone inside your clothes.'}
  - {topic: getting_around, zh: 机场坐大巴或打车进城，高铁多到哈尔滨西站。冰雪大世界散场难打车，坐地铁二号线。, en: 'Take a coach or taxi from the airport; most fast trains use Harbin West. Leave the ice park by Metro Line 2, as taxis are scarce.'}
  - {topic: booking, zh: 冰雪景区开闭园随气温而定，一月最稳妥。元旦到春节房价最高。, en: The ice parks open and close with the weather; January is safest. Rooms are dearest from New Year to the Spring Festival.}
  - {topic: safety, zh: 江面只在有人管理的区域活动。雪乡路远，要住一晚，别报街头低价团。, en: Go on the river ice only where it is supervised. Snow Town needs an overnight trip; avoid cheap street tours.}
  - {topic: customs, zh: 菜量很大，两人点两个菜就够。冻了一天，本地人会去洗浴中心泡澡搓背。, en: 'Portions are huge: two dishes feed two. After a cold day, locals go to a bathhouse for a soak and scrub.'}
