# Model-written from general knowledge.
name: {zh: 武汉, en: Wuhan}
centre: [30.57, 114.29]
country: CN
stay_days: [2, 4]
best_months: [3, 4, 5, 10, 11]
highs: [8, 11, 16, 23, 27, 30, 33, 33, 29, 23, 17, 11]
wet_months: [5, 6, 7]
known_for: [history, lake, museum, food_street, waterfront]
about: {zh: 长江和汉水把城分成三镇：武昌有黄鹤楼、东湖和大学，汉口有老租界，汉阳有古寺。一天玩一岸，早饭别在酒店吃。, en: 'Three towns split by two rivers: Wuchang has the tower, lake and universities, Hankou the old concessions, Hanyang the temples. Take one bank a day, and eat breakfast in the street.'}
sights:
  - {id: crane, zh: 黄鹤楼, en: Yellow Crane Tower, also: [黄鹤楼公园], at: [30.547, 114.297], kinds: [tower, landmark, history], rank: 1, minutes: 110, usual_hours: '08:30-18:00', price: 70, concessions: {student: 35},
     why: {zh: 因崔颢、李白的诗出名，屡毁屡建，现楼是1985年的。顶层西面正对长江大桥，从西门出就能上桥。, en: 'Made famous by Tang poems and rebuilt many times, last in 1985. The top floor looks straight down the Yangtze bridge; leave by the west gate to walk it.'}}
  - {id: museum, zh: 湖北省博物馆, en: Hubei Provincial Museum, also: [省博, 曾侯乙编钟, 编钟], at: [30.5638, 114.36], kinds: [museum, history], rank: 1, minutes: 180, usual_hours: '09:00-17:00', closed: [Mo], price: 0,
     why: {zh: 看曾侯乙编钟和越王勾践剑，进门先排剑。编钟演奏另购票，值得听。, en: The Marquis of Zeng's 65 bronze bells and the still-sharp sword of Goujian. Queue for the sword first; the bell concert is extra and worth it.}, book: {days: 5, zh: 官方微信预约, en: The museum's WeChat account}}
  - {id: east_lake, zh: 东湖听涛景区, en: East Lake (Tingtao), also: [东湖, 东湖绿道, East Lake], at: [30.568, 114.37], kinds: [lake, park], rank: 1, minutes: 100, price: 0, peak: [3, 4, 10, 11],
     why: {zh: 省博背后就是湖，看纪念屈原的行吟阁，再坐船或沿绿道骑车去磨山。, en: 'The shore behind the museum, with a pavilion to the poet Qu Yuan. Cross to Moshan by boat, or cycle the causeway.'}}
  - {id: jianghan, zh: 江汉路步行街, en: Jianghan Road, also: [江汉路], at: [30.583, 114.287], kinds: [shopping, architecture], rank: 1, minutes: 80, price: 0,
     why: {zh: 汉口开埠后的银行街，抬头看老楼，一直走到江边的钟楼。, en: Old Hankou's street of banks; look above the shopfronts and follow it to the clock tower on the river.}}
  - {id: bridge, zh: 武汉长江大桥, en: Wuhan Yangtze River Bridge, also: [长江大桥], at: [30.5497, 114.288], kinds: [bridge, landmark], rank: 1, minutes: 50, price: 0,
     why: {zh: 1957年通车的万里长江第一桥，上层走人和汽车，火车从脚下过。, en: 'The first bridge over the Yangtze proper, opened in 1957; trains rumble beneath the footway.'}}
  - {id: lihuangpi, zh: 黎黄陂路, en: Lihuangpi Road, also: [巴公房子, 汉口租界], at: [30.59, 114.2965], kinds: [old_street, architecture], rank: 1, minutes: 70, price: 0,
     why: {zh: 原俄租界的街道，看俄国茶商的红砖巴公房子，再找家咖啡馆。, en: 'The old Russian concession, with a tea merchant''s wedge of red-brick flats and many cafés.'}}
  - {id: moshan, zh: 东湖磨山, en: Moshan Hill, also: [磨山, 楚天台], at: [30.551, 114.41], kinds: [nature, lake, viewpoint], rank: 2, minutes: 140, usual_hours: '07:30-17:30', price: 0, peak: [2, 3, 11],
     why: {zh: 登楚天台看东湖全景，山下的梅园、樱园另购票。, en: Climb the Chu Terrace for the whole lake; the plum and cherry gardens below are ticketed.}}
  - {id: jiangtan, zh: 汉口江滩, en: Hankou Riverside Park, also: [江滩], at: [30.5885, 114.302], kinds: [waterfront, park], rank: 2, minutes: 60, price: 0, when: dusk,
     why: {zh: 看两岸楼群亮灯，秋天往北走有大片芦花。, en: Both banks light up at dusk; in autumn there are reed beds to the north.}}
  - {id: customs, zh: 江汉关博物馆, en: Hankou Customs House, also: [江汉关], at: [30.5787, 114.292], kinds: [museum, architecture], rank: 2, minutes: 50, usual_hours: '09:00-17:00', closed: [Mo], price: 0,
     why: {zh: 1924年的海关钟楼，里面讲汉口开埠和茶叶贸易。, en: The 1924 clock tower tells the story of the treaty port and its tea trade.}}
  - {id: university, zh: 武汉大学, en: Wuhan University, also: [武大, 武大樱花, 珞珈山], at: [30.54, 114.36], kinds: [campus, architecture, flowers], rank: 2, minutes: 100, price: 0, peak: [3],
     why: {zh: 从老斋舍的台阶上到樱顶老图书馆，绿瓦配樱花，花期只有两周左右。, en: Climb through the 1930s dormitories to the green-tiled library; the cherry avenue flowers for about a fortnight.}, book: {days: 3, zh: 武汉大学官方微信，樱花季须抢约, en: The university's WeChat account; blossom slots go at once}}
  - {id: tanhualin, zh: 昙华林, en: Tanhualin, at: [30.554, 114.3035], kinds: [old_street], rank: 2, minutes: 70, price: 0,
     why: {zh: 武昌老城的教会学校和医院旧址，坡上小店多。, en: 'A hillside lane of former mission schools and hospitals, now small shops.'}}
  - {id: red, zh: 辛亥革命博物院, en: 1911 Revolution Museum, also: [红楼, 武昌起义纪念馆, 辛亥革命博物馆], at: [30.5445, 114.3005], kinds: [museum, history, revolutionary], rank: 2, minutes: 80, usual_hours: '09:00-17:00', closed: [Mo], price: 0,
     why: {zh: 武昌起义后，军政府就设在黄鹤楼南面这座红楼里。, en: The rising that ended imperial China set up its government in this red-brick assembly hall.}}
  - {id: gude, zh: 古德寺, en: Gude Temple, at: [30.6235, 114.3025], kinds: [temple, architecture, photo_spot], rank: 2, minutes: 50, usual_hours: '08:30-16:30',
     why: {zh: 大殿仿缅甸阿难陀寺，又掺着哥特式尖拱，不像一般汉地寺庙。, en: 'A Buddhist hall modelled on Bagan''s Ananda Temple, with Gothic arches thrown in.'}}
  - {id: guiyuan, zh: 归元寺, en: Guiyuan Temple, also: [归元禅寺], at: [30.548, 114.2545], kinds: [temple], rank: 2, minutes: 70, usual_hours: '08:00-17:00', price: 10,
     why: {zh: 武汉人来这里“数罗汉”：任选一尊，数到自己的岁数看运势。, en: Pick one of the five hundred gilded saints and count along to your age to find your fortune.}}
  - {id: qingchuan, zh: 晴川阁, en: Qingchuan Pavilion, at: [30.5585, 114.279], kinds: [tower, viewpoint, history], rank: 2, minutes: 45, usual_hours: '09:00-17:00', closed: [Mo], price: 0,
     why: {zh: 名字取自“晴川历历汉阳树”，与黄鹤楼隔江相对，看大桥角度最好。, en: 'It faces Yellow Crane Tower across the river, with the best angle on the bridge and few visitors.'}}
  - {id: cruise, zh: 长江夜游, en: Yangtze Night Cruise, also: [两江游船, 夜游长江], at: [30.581, 114.2965], kinds: [cruise, night_only], rank: 2, minutes: 70, usual_hours: '19:00-21:30', when: night,
     why: {zh: 从汉口江滩的码头出发，看两岸灯光和大桥。, en: From the Hankou piers past the lit banks and bridges.}}
  - {id: zhiyin, zh: 知音号, en: Zhiyin Steamer Show, at: [30.5985, 114.3115], kinds: [show, immersive, cruise], rank: 3, minutes: 100, usual_hours: '19:00-21:30', when: night,
     why: {zh: 在仿民国江轮上跟着演员走的沉浸式演出，不少观众穿旗袍来。, en: Promenade theatre on a replica 1920s steamer under way; many come in period dress.}, book: {days: 5, zh: 官方微信购票, en: Its WeChat account}}
  - {id: ferry, zh: 武汉轮渡, en: Yangtze Ferry, also: [轮渡, 中华路码头], at: [30.5535, 114.2905], kinds: [ride, waterfront], rank: 3, minutes: 30, usual_hours: '07:00-20:00', price: 2,
     why: {zh: 中华路到武汉关的普通轮渡，花零钱就能过长江，别错买成观光船。, en: 'The commuter boat from Zhonghua Road to the Customs House; ask for the ordinary ferry, not the tour.'}}
  - {id: hubu, zh: 户部巷, en: Hubu Alley, at: [30.5505, 114.2925], kinds: [food_street], rank: 3, minutes: 40, price: 0,
     why: {zh: 名气最大的早点巷，如今游客为主，路过看看即可。, en: 'The famous breakfast alley, now mostly for visitors; worth a pass on the way to the ferry.'}}
  - {id: han_street, zh: 楚河汉街, en: Chu River and Han Street, also: [汉街], at: [30.557, 114.335], kinds: [shopping], rank: 3, minutes: 80, usual_hours: '10:00-22:00', price: 0,
     why: {zh: 沿河的仿民国商业街，离省博不远。, en: 'A canal-side shopping street in 1920s style, near the museum.'}}
  - {id: art, zh: 武汉美术馆琴台馆, en: Qintai Art Museum, also: [琴台美术馆], at: [30.559, 114.2445], kinds: [art, architecture], rank: 3, minutes: 90, usual_hours: '09:00-17:00', closed: [Mo], price: 0,
     why: {zh: 银色梯田般的屋顶可以走上去，旁边是月湖。, en: Contemporary shows under a walkable roof of silver terraces.}}
  - {id: science, zh: 武汉科学技术馆, en: Wuhan Science and Technology Museum, also: [武汉科技馆], at: [30.5795, 114.2935], kinds: [science, family], rank: 3, minutes: 130, usual_hours: '09:00-16:30', closed: [Mo, Tu], price: 0,
     why: {zh: 老客运港大楼改的，形状像一艘船。, en: Hands-on halls in the ship-shaped former river terminal.}, book: {days: 3, zh: 官方微信预约, en: The museum's WeChat account}}
  - {id: botanical, zh: 武汉植物园, en: Wuhan Botanical Garden, at: [30.5455, 114.418], kinds: [flowers, nature], rank: 3, minutes: 120, usual_hours: '08:00-17:00', peak: [3, 4, 7],
     why: {zh: 东湖边，春看郁金香，夏看荷花和王莲。, en: 'Tulips in spring, and lotus and giant lilies in summer, beside East Lake.'}}
  - {id: zoo, zh: 武汉动物园, en: Wuhan Zoo, also: [动物园, 熊猫], at: [30.541, 114.237], kinds: [zoo, family], rank: 3, minutes: 180, usual_hours: '08:30-17:00', when: morning,
     why: {zh: 墨水湖边，有大熊猫和小熊猫。, en: Giant and red pandas on a lakeside site in Hanyang.}}
outings:
  - {zh: 武昌老城与黄鹤楼, en: Old Wuchang and Yellow Crane Tower, length: day, stops: [tanhualin, red, crane, bridge, hubu, ferry]}
  - {zh: 省博与东湖, en: The museum and East Lake, length: day, stops: [museum, east_lake, moshan]}
  - {zh: 老汉口, en: Old Hankou, length: day, stops: [gude, lihuangpi, jianghan, customs, jiangtan]}
  - {zh: 夜游长江, en: The Yangtze by night, length: evening, stops: [cruise]}
  - {zh: 武大与汉街, en: The university and Han Street, length: half, stops: [university, han_street]}
  - {zh: 汉阳, en: Hanyang, length: half, stops: [art, guiyuan, qingchuan]}
  - {zh: 知音号, en: Theatre on a steamer, length: evening, stops: [zhiyin]}
  - {zh: 植物园, en: The botanical garden, length: half, stops: [botanical]}
dishes:
  - {zh: 热干面, en: Hot dry noodles, kinds: [hubei, noodles, vegetarian], courses: [breakfast, lunch], why: {zh: 碱水面拌芝麻酱，端到手赶紧拌；吃素的说不要卤水。, en: 'Noodles in sesame paste, to be tossed at once; vegetarians should refuse the ladle of gravy.'}}
  - {zh: 三鲜豆皮, en: Doupi, kinds: [hubei, snacks], courses: [breakfast, lunch, snack], why: {zh: 蛋皮包糯米、肉丁和笋。, en: 'Sticky rice, pork and bamboo under a fried egg-and-bean skin.'}}
  - {zh: 面窝, en: Savoury rice doughnut, kinds: [snacks, vegetarian], courses: [breakfast, snack], why: {zh: 边厚中间脆，配蛋酒。, en: Soft at the rim and crisp in the middle.}}
  - {zh: 糊汤粉, en: Rice noodles in fish broth, kinds: [noodles, seafood], courses: [breakfast], why: {zh: 胡椒味重，要泡油条。, en: 'Thick and peppery, for dunking fried dough.'}}
  - {zh: 汤包, en: Soup dumplings, kinds: [snacks], courses: [breakfast, lunch, snack], why: {zh: 配姜丝醋。, en: Pork dumplings with ginger and vinegar.}}
  - {zh: 排骨藕汤, en: Lotus root and pork rib soup, kinds: [hubei], why: {zh: 粉藕煨到拉丝，秋冬最好。, en: 'Simmered for hours, and best in the cold months.'}}
  - {zh: 清蒸武昌鱼, en: Steamed Wuchang bream, kinds: [hubei, seafood], why: {zh: 肉嫩，小刺多。, en: 'Delicate, with many small bones.'}}
  - {zh: 油焖大虾, en: Braised crayfish, kinds: [hubei, seafood, spicy], courses: [dinner], why: {zh: 五到八月的夜宵。, en: 'The summer supper, peeled by hand.'}}
  - {zh: 鸭脖, en: Spiced duck neck, kinds: [snacks, spicy], courses: [snack], why: {zh: 卤得甜辣。, en: 'Sweet, hot and made for gnawing.'}}
food:
  - {zh: 粮道街, en: Liangdao Street, at: [30.5495, 114.304], price: 30, courses: [breakfast, lunch, snack], kinds: [hubei, snacks], dishes: [Hot dry noodles, Doupi],
     why: {zh: 黄鹤楼和昙华林之间，油饼包烧麦要排队。, en: Breakfast queues between the tower and Tanhualin.}}
  - {zh: 山海关路, en: Shanhaiguan Road, at: [30.6035, 114.3035], price: 25, courses: [breakfast, lunch], kinds: [hubei, snacks], dishes: [Hot dry noodles, Savoury rice doughnut, Soup dumplings, Rice noodles in fish broth],
     why: {zh: 汉口街坊过早的一条街。, en: Hankou's own breakfast street.}}
  - {zh: 吉庆街, en: Jiqing Street, at: [30.5865, 114.29], price: 80, courses: [breakfast, lunch, dinner], kinds: [hubei, snacks], dishes: [Doupi, Soup dumplings, Lotus root and pork rib soup],
     why: {zh: 老通城、四季美等老字号集中，晚上有艺人唱曲。, en: 'The old snack houses in one block, with buskers at night.'}}
  - {zh: 万松园, en: Wansongyuan, at: [30.592, 114.264], price: 110, courses: [dinner], kinds: [hubei, seafood, spicy], dishes: [Braised crayfish, Lotus root and pork rib soup],
     why: {zh: 雪松路一带，吃虾和夜宵。, en: The place for crayfish and late dinners.}}
  - {zh: 大成路, en: Dacheng Road, at: [30.544, 114.2915], price: 35, courses: [breakfast, lunch, dinner, snack], kinds: [snacks, hubei], dishes: [Hot dry noodles, Savoury rice doughnut],
     why: {zh: 户部巷南边，本地人更多。, en: 'South of Hubu Alley, and more local.'}}
  - {zh: 水果湖, en: Shuiguohu, at: [30.552, 114.343], price: 75, kinds: [hubei], dishes: [Steamed Wuchang bream, Lotus root and pork rib soup],
     why: {zh: 省博与武大之间的湖北菜馆。, en: Hubei restaurants between the museum and the university.}}
  - {zh: 兰陵路, en: Lanling Road, at: [30.5895, 114.2935], price: 45, courses: [breakfast, lunch, dinner], kinds: [hubei, noodles], dishes: [Hot dry noodles, Lotus root and pork rib soup],
     why: {zh: 黎黄陂路隔壁的老馆子。, en: Old canteens one street from Lihuangpi Road.}}
  - {zh: 归元寺素菜馆, en: Guiyuan Temple vegetarian restaurant, at: [30.548, 114.2555], restaurant: true, price: 45, courses: [lunch], kinds: [vegetarian],
     why: {zh: 寺院的素面和仿荤菜。, en: Temple noodles and mock meats.}}
  - {zh: 起义门清真寺一带, en: Qiyi Street Muslim quarter, at: [30.5265, 114.299], price: 45, kinds: [halal],
     why: {zh: 武昌的回民街，吃牛肉面和牛杂。, en: 'Wuchang''s Muslim street, for beef noodles.'}}
  - {zh: 玫瑰街, en: Meigui Street, at: [30.56, 114.205], price: 55, courses: [breakfast, lunch, dinner], kinds: [hubei, barbecue], dishes: [Hot dry noodles, Spiced duck neck],
     why: {zh: 汉阳居民区的食街。, en: A residential food street in Hanyang.}}
stay:
  - {zh: 江汉路·循礼门, en: Jianghan Road, at: [30.584, 114.285], why: {zh: 吃和夜景都在步行范围，2号线过江。, en: 'Food and river on foot, with line 2 to Wuchang.'}}
  - {zh: 楚河汉街·中南路, en: Han Street and Zhongnan Road, at: [30.548, 114.332], why: {zh: 在黄鹤楼与东湖之间。, en: Between the tower and East Lake.}}
  - {zh: 司门口, en: Simenkou, at: [30.549, 114.297], why: {zh: 黄鹤楼脚下，过早方便。, en: 'Below the tower, by the breakfast streets.'}}
tips:
  - {topic: getting_around, zh: 天河机场乘2号线直达江汉路。武汉站、汉口站、武昌站分在三处，看清车票。, en: 'Line 2 runs from the airport to Jianghan Road. Wuhan, Hankou and Wuchang are three stations, far apart.'}
  - {topic: getting_around, zh: 城大，过江常堵，优先地铁或轮渡。, en: The city is huge and its bridges jam; cross by metro or ferry.}
  - {topic: food, zh: 吃早饭叫“过早”，名店多半中午前后收摊，每样买一份分着吃。, en: Breakfast is the great meal and the best stalls shut by lunch; buy one of each and share.}
  - {topic: booking, zh: 樱花在三月中下旬，约不上武大就去东湖樱园。, en: 'Cherry blossom comes in mid to late March; if the university is full, go to East Lake''s cherry garden.'}
  - {topic: about, zh: 七八月又热又闷，东湖骑车放在早晚。, en: July and August are sweltering; cycle the lake early or late.}
