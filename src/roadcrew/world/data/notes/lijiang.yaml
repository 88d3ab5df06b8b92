# Model-written from general knowledge.
name: {zh: 丽江, en: Lijiang}
centre: [26.874, 100.234]
country: CN
stay_days: [3, 4]
best_months: [3, 4, 5, 10, 11]
highs: [14, 15, 18, 21, 24, 25, 24, 23, 22, 20, 17, 14]
wet_months: [6, 7, 8, 9]
known_for: [old_town, mountain, nature, culture]
about: {zh: 玉龙雪山下的纳西古城，没有城墙，雪水穿街而过。先在城里适应一天，再上雪山。, en: An unwalled Naxi town threaded with streams below Jade Dragon Snow Mountain. Spend a day in town before going high.}
sights:
  - {id: old, zh: 丽江古城, en: Lijiang Old Town, also: [大研古城, 四方街, 大水车], at: [26.8745, 100.234], kinds: [old_town, landmark], rank: 1, minutes: 150,
     why: {zh: 茶马古道的集市，从大水车顺水走到四方街，再拐去五一街。顺水进城，逆水出城，清早最安静。, en: 'A Tea Horse Road market town. Follow the water from the wheels to Sifang Square, and walk upstream to find your way out. Early morning is quietest.'}}
  - {id: snow, zh: 玉龙雪山, en: Jade Dragon Snow Mountain, also: [冰川公园, 玉龙雪山大索道, Yulong Snow Mountain], at: [27.1, 100.2], kinds: [mountain, ride, landmark], rank: 1, minutes: 210, when: morning, usual_hours: '07:00-16:00', price: 100, strenuous: true, peak: [11, 12, 1, 2, 3, 4],
     why: {zh: 纳西人的神山。大索道直上冰川边，栈道要慢慢走，索道票另买。, en: 'The Naxi sacred mountain. The big cable car, ticketed separately, reaches the glacier''s edge; take the boardwalk very slowly.'}, book: {days: 7, zh: 在丽江旅游集团官方小程序抢索道票，放票时间以公告为准, en: Cable car tickets sell out on the Lijiang Tourism Group mini-program; check when they are released}}
  - {id: blue, zh: 蓝月谷, en: Blue Moon Valley, also: [白水河], at: [27.129, 100.244], kinds: [lake, nature], rank: 1, minutes: 90,
     why: {zh: 雪山脚下一串蓝绿色的湖，晴天颜色最好。沿岸步行即可，门票含在进山费里。, en: 'Turquoise pools below the peak, brightest in sun and covered by the mountain ticket. The shore is an easy walk.'}}
  - {id: mu, zh: 木府, en: Mu Family Mansion, also: [Mufu Palace], at: [26.8705, 100.232], kinds: [palace, history], rank: 1, minutes: 90, usual_hours: '08:30-17:30', price: 40,
     why: {zh: 木氏土司的衙署，1996年地震后重建，徐霞客说它“宫室之丽，拟于王者”。后园通狮子山。, en: 'The seat of the Naxi chieftains, rebuilt after the 1996 earthquake. Its back garden climbs to Lion Hill.'}}
  - {id: shuhe, zh: 束河古镇, en: Shuhe Old Town, also: [束河], at: [26.923, 100.205], kinds: [old_town], rank: 1, minutes: 150,
     why: {zh: 皮匠和马帮的村子。过了明代的青龙桥才是老街，沿水走到九鼎龙潭。, en: A village of leatherworkers and caravan men. The old part lies beyond the Ming Qinglong Bridge; follow the stream to its spring.}}
  - {id: pool, zh: 黑龙潭, en: Black Dragon Pool, also: [黑龙潭公园, 玉泉公园], at: [26.888, 100.233], kinds: [park, photo_spot], rank: 2, minutes: 60, when: morning, usual_hours: '07:00-19:00',
     why: {zh: 古城的水源，得月楼、石桥和雪山同时映在潭里。上午云少。, en: 'The town''s spring reflects a pavilion, a bridge and the snow peak together, before clouds gather.'}}
  - {id: lion, zh: 狮子山万古楼, en: Lion Hill and Wangu Tower, also: [狮子山, 万古楼], at: [26.872, 100.2295], kinds: [viewpoint], rank: 2, minutes: 50, when: dusk, price: 35, strenuous: true,
     why: {zh: 从这里看古城连片的青瓦屋顶，北面是雪山。, en: 'The view over the sea of grey roofs, with the mountain to the north.'}}
  - {id: baisha, zh: 白沙古镇, en: Baisha Village, also: [白沙, 白沙壁画], at: [26.957, 100.217], kinds: [old_town, art, craft], rank: 2, minutes: 120,
     why: {zh: 木氏的发祥地，明代壁画把汉传、藏传佛教和道教画在一起。主街尽头就是雪山。, en: 'The Mu clan''s first seat. Its Ming murals mix Chinese, Tibetan and Taoist figures, and the mountain fills the end of the street.'}}
  - {id: tiger, zh: 虎跳峡, en: Tiger Leaping Gorge, also: [上虎跳], at: [27.18, 100.11], kinds: [nature, mountain], rank: 2, minutes: 180, usual_hours: '08:00-17:00', strenuous: true,
     why: {zh: 金沙江挤过玉龙和哈巴两座雪山之间。上虎跳可当天往返，高路徒步要住一晚。, en: The Yangtze forces its way between two snow ranges. The upper rapids make a day trip; the high trail needs a night.}}
  - {id: impression, zh: 印象丽江, en: Impression Lijiang, also: [印象·丽江], at: [27.102, 100.257], kinds: [show], rank: 2, minutes: 70, indoor: false,
     why: {zh: 以雪山为背景的白天露天演出，演员是当地各族农民。注意防晒。, en: 'A daytime open-air show by local farmers and horsemen, with the peak as backdrop. There is no shade.'}}
  - {id: spruce, zh: 云杉坪, en: Spruce Meadow, at: [27.142, 100.23], kinds: [nature, family], rank: 3, minutes: 90,
     why: {zh: 原始云杉林围着的草甸，海拔比冰川低得多，带老人孩子可改来这里。, en: 'A meadow in old spruce forest, far lower than the glacier and a better choice for children and the elderly.'}}
  - {id: museum, zh: 丽江市博物院, en: Lijiang Museum, also: [东巴文化博物馆, Dongba Culture Museum], at: [26.8935, 100.232], kinds: [museum, culture], rank: 3, minutes: 60, usual_hours: '09:00-17:00', closed: [Mo], price: 0,
     why: {zh: 在黑龙潭北门，看仍在使用的东巴象形文字和经书。, en: 'Dongba pictographs and priests'' manuscripts, at the pool''s north gate.'}}
  - {id: market, zh: 忠义市场, en: Zhongyi Market, at: [26.8675, 100.2315], kinds: [market], rank: 3, minutes: 45, when: morning, price: 0,
     why: {zh: 古城南边的菜场，卖铜器、菌子和火腿。, en: 'Copper pots, mushrooms and ham at the town''s working market.'}}
  - {id: yuhu, zh: 玉湖村, en: Yuhu Village, also: [洛克故居], at: [27.013, 100.219], kinds: [old_town, hidden_gem], rank: 3, minutes: 90,
     why: {zh: 雪山脚下的石头村，植物学家洛克在此住了多年。, en: 'A stone village right under the peak, long the home of the botanist Joseph Rock.'}}
  - {id: lashi, zh: 拉市海, en: Lashi Lake, also: [Lashihai], at: [26.88, 100.14], kinds: [lake, nature], rank: 3, minutes: 150, peak: [12, 1, 2],
     why: {zh: 冬季候鸟栖息的湿地。骑马先谈好路线和总价。, en: A wetland for wintering birds. Agree route and full price before any horse ride.}}
outings:
  - {zh: 从黑龙潭走进古城, en: From the spring into the old town, length: day, stops: [museum, pool, old, mu, lion]}
  - {zh: 玉龙雪山与蓝月谷, en: The snow mountain and Blue Moon Valley, length: day, stops: [snow, impression, blue], ride: {mode: coach, minutes: 60, fare: 20, zh: 市区乘景区专线车或拼车, en: Mountain shuttle or shared car from town}}
  - {zh: 雪山脚下的村子, en: Villages below the mountain, length: day, stops: [yuhu, baisha, shuhe]}
  - {zh: 虎跳峡, en: Tiger Leaping Gorge, length: day, stops: [tiger], ride: {mode: coach, minutes: 120, fare: 50, zh: 丽江乘直通车或包车, en: Direct shuttle or hired car from Lijiang}}
  - {zh: 早市与拉市海, en: The market and Lashi Lake, length: half, stops: [market, lashi]}
  - {zh: 云杉坪, en: Spruce Meadow, length: half, stops: [spruce], ride: {mode: coach, minutes: 90, fare: 40, zh: 到雪山游客中心换环保车, en: 'Shuttle to the mountain visitor centre, then the park bus'}}
dishes:
  - {zh: 腊排骨火锅, en: Cured pork rib hotpot, kinds: [hotpot, yunnan], courses: [lunch, dinner],
     why: {zh: 风干排骨炖汤，再涮韭菜根和蔬菜。, en: Air-dried ribs make the broth for greens and chive roots.}}
  - {zh: 鸡豆凉粉, en: Chickpea jelly, kinds: [snacks, vegetarian], courses: [lunch, snack],
     why: {zh: 灰绿色的凉粉，夏天凉拌，冬天煎着吃。, en: Grey-green; cold in summer and fried in winter.}}
  - {zh: 丽江粑粑, en: Lijiang flatbread, kinds: [snacks], courses: [breakfast, snack],
     why: {zh: 马帮的干粮，有火腿和糖两种。, en: 'The caravan ration, with ham or sugar.'}}
  - {zh: 纳西烤肉, en: Naxi crisp pork, kinds: [yunnan], courses: [lunch, dinner],
     why: {zh: 五花肉做得皮脆，蘸辣椒面。, en: Crisp-skinned belly with chilli powder.}}
  - {zh: 米灌肠, en: Rice and blood sausage, kinds: [snacks], courses: [lunch, snack],
     why: {zh: 切片煎香。, en: Sliced and fried.}}
  - {zh: 水性杨花, en: Lake-flower stems, kinds: [vegetarian, yunnan], courses: [lunch, dinner],
     why: {zh: 泸沽湖的海菜花，清炒或做汤。, en: 'A water plant from Lugu Lake, stir-fried or in soup.'}}
  - {zh: 酥油茶, en: Butter tea, kinds: [tibetan], courses: [breakfast, tea],
     why: {zh: 咸的，配粑粑当早饭。, en: 'Salty, and drunk with flatbread.'}}
food:
  - {zh: 五一街, en: Wuyi Street, at: [26.8755, 100.238], kinds: [yunnan], courses: [lunch, dinner], dishes: [Naxi crisp pork, Lake-flower stems], price: 75,
     why: {zh: 小馆比四方街周围实在。, en: Better-value kitchens than those round the square.}}
  - {zh: 忠义市场小吃, en: Zhongyi Market stalls, at: [26.8675, 100.2317], kinds: [snacks], courses: [breakfast, dinner, snack], dishes: [Chickpea jelly, Lijiang flatbread, Rice and blood sausage], price: 35,
     why: {zh: 早上吃凉粉，晚上是夜市。, en: 'Jelly in the morning, grills at night.'}}
  - {zh: 象山市场, en: Xiangshan Market, at: [26.889, 100.224], kinds: [hotpot], courses: [lunch, dinner], dishes: [Cured pork rib hotpot], price: 65,
     why: {zh: 本地人吃腊排骨的地方。, en: Where locals go for rib hotpot.}}
  - {zh: 束河四方街, en: Shuhe market square, at: [26.9235, 100.204], kinds: [yunnan, cafe], courses: [lunch, tea, dinner], dishes: [Naxi crisp pork], price: 65,
     why: {zh: 溪边的纳西菜馆和咖啡店。, en: Naxi cooking and coffee by the stream.}}
  - {zh: 白沙主街, en: Baisha main street, at: [26.9565, 100.216], kinds: [yunnan, cafe], courses: [lunch, tea], dishes: [Chickpea jelly], price: 55,
     why: {zh: 院子里吃午饭，屋顶看雪山。, en: Courtyard lunches and rooftop mountain views.}}
stay:
  - {zh: 古城北门与五一街, en: North end of the old town, at: [26.878, 100.235],
     why: {zh: 车能到附近，又避开酒吧街的噪音。, en: 'Near a road, and away from the bar street''s noise.'}}
  - {zh: 束河, en: Shuhe, at: [26.923, 100.206],
     why: {zh: 更安静，离雪山近。, en: 'Quieter, and nearer the mountain.'}}
tips:
  - {topic: safety, zh: 城里海拔约两千四百米，大索道上站超过四千五百米。第一天别上山，头痛胸闷就下撤；孕妇、幼儿和心肺疾病患者不宜上。, en: 'Town is at 2,400 m and the top station above 4,500 m. Do not go up on day one, or if pregnant or with heart or lung trouble; descend if unwell.'}
  - {topic: getting_around, zh: 机场有大巴进城，火车站可坐公交或打车。古城不进汽车，石板路难拖箱子，请客栈到路口接。, en: 'A coach serves the airport and buses the station. Cars cannot enter the old town and cobbles defeat wheels, so ask your inn to meet you.'}
  - {topic: booking, zh: 古城和黑龙潭可能查验古城维护费，缴过请留好凭证。大风天索道会停，最好留一天机动。, en: 'Keep the receipt if you pay the old town maintenance fee. Wind stops the cable cars, so hold a spare day.'}
  - {topic: safety, zh: 别在半路被带去买高价氧气，也别跟网上刚认识的人去酒吧。, en: 'Refuse roadside stops for overpriced oxygen, and bar invitations from new online friends.'}
  - {topic: getting_around, zh: 泸沽湖单程要半天山路，至少住一晚，别当天往返。, en: Lugu Lake is half a day's mountain drive each way; go only if you can stay the night.}
