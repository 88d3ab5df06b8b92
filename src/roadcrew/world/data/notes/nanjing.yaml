# Model-written from general knowledge.
name: {zh: 南京, en: Nanjing}
centre: [32.0435, 118.779]
country: CN
stay_days: [3, 4]
best_months: [3, 4, 5, 10, 11]
highs: [7, 10, 15, 22, 27, 29, 32, 32, 28, 23, 16, 10]
wet_months: [6, 7, 8]
known_for: [history, museum, architecture, park]
about: {zh: 六朝古都，也是明初和民国的首都。陵墓在东郊的钟山，灯火在城南的秦淮河，中间是梧桐大道和鸭子店。, en: 'Capital of the early Ming and of the Republic. The tombs are on Purple Mountain and the lanterns on the Qinhuai River, with plane-tree avenues and duck shops between.'}
sights:
  - {id: sun, zh: 中山陵, en: Sun Yat-sen Mausoleum, also: [钟山风景区, 紫金山, 钟山, Purple Mountain], at: [32.062, 118.8485], kinds: [monument, history, landmark], rank: 1, minutes: 100, usual_hours: '08:30-17:00', closed: [Mo], price: 0, strenuous: true,
     why: {zh: 孙中山的陵墓，吕彦直设计成警钟形。392级台阶，往上只见台阶，回头只见平台。, en: 'The founder of the Republic lies under blue tiles atop 392 steps. Going up you see only stairs; looking back, only landings.'}, book: {days: 3, zh: 钟山风景区官方微信预约, en: The Zhongshan Scenic Area WeChat account}}
  - {id: xiaoling, zh: 明孝陵, en: Ming Xiaoling Tomb, also: [石象路, 梅花山], at: [32.0565, 118.8345], kinds: [history, monument, park], rank: 1, minutes: 150, usual_hours: '07:00-18:00', price: 70, concessions: {student: 35}, peak: [2, 3, 11],
     why: {zh: 朱元璋与马皇后的陵寝。从石象路的神道走到方城明楼，深秋看落叶，早春看梅花山。, en: 'Tomb of the first Ming emperor. Approach along the avenue of stone elephants and camels, past a hill of plum blossom in early spring.'}}
  - {id: confucius, zh: 夫子庙秦淮河, en: Confucius Temple and Qinhuai River, also: [夫子庙, 秦淮河, 秦淮风光带, 乌衣巷, Fuzimiao, Confucius Temple], at: [32.0228, 118.7838], kinds: [old_street, waterfront, history], rank: 1, minutes: 90, price: 0, when: night,
     why: {zh: 旧时考生和歌女聚集的河岸。亮灯后在文德桥看双龙照壁，过桥就是乌衣巷；大成殿另购票。, en: The old quarter of exam candidates and courtesans. See the lit dragon wall from Wende Bridge; the temple hall has its own ticket.}}
  - {id: museum, zh: 南京博物院, en: Nanjing Museum, also: [南博], at: [32.0422, 118.82], kinds: [museum, history, art], rank: 1, minutes: 180, usual_hours: '09:00-17:00', closed: [Mo], price: 0,
     why: {zh: 前身是中央博物院。历史馆看金兽和竹林七贤砖画，地下的民国馆是一整条街。, en: 'Once the national museum. Find the gold beast and the Seven Sages brick mural, then the 1930s street in the basement.'}, book: {days: 7, zh: 官方微信或官网，放票即约, en: 'The museum''s WeChat account or website, as soon as slots open'}}
  - {id: palace, zh: 总统府, en: Presidential Palace, also: [南京总统府, 煦园], at: [32.0462, 118.792], kinds: [history, residence, garden], rank: 1, minutes: 130, usual_hours: '08:30-17:00', closed: [Mo], price: 35,
     why: {zh: 先后是两江总督署、太平天国天王府和国民政府。中轴走到子超楼，再去西边的煦园。, en: 'Seat in turn of Qing viceroys, the Taiping king and the Republic. Follow the corridor to Chiang Kai-shek''s office, then see the west garden.'}, book: {days: 3, zh: 官方微信购票, en: The palace's WeChat account}}
  - {id: memorial, zh: 侵华日军南京大屠杀遇难同胞纪念馆, en: Nanjing Massacre Memorial Hall, also: [南京大屠杀纪念馆, 大屠杀纪念馆, 江东门纪念馆], at: [32.037, 118.74], kinds: [museum, history], rank: 1, minutes: 130, usual_hours: '08:30-17:30', closed: [Mo], price: 0,
     why: {zh: 建在1937年江东门丛葬地上。内容沉重，不适合幼童，之后别紧接着排玩乐。, en: Built over a mass grave of 1937. It is harrowing and not for young children; leave some quiet time afterwards.}, book: {days: 7, zh: 官方微信预约, en: The memorial's WeChat account}}
  - {id: xuanwu, zh: 玄武湖, en: Xuanwu Lake, also: [玄武湖公园], at: [32.0735, 118.7925], kinds: [lake, park], rank: 2, minutes: 100, usual_hours: '06:00-21:00', price: 0, peak: [3, 4, 6, 7],
     why: {zh: 明代存放全国户籍黄册的禁湖，五洲以堤桥相连。解放门进，玄武门出。, en: 'Five linked islands below the city wall, where the Ming kept their census records. Enter at Jiefang Gate and leave by Xuanwu Gate.'}}
  - {id: jiming, zh: 鸡鸣寺, en: Jiming Temple, also: [古鸡鸣寺], at: [32.063, 118.79], kinds: [temple, flowers], rank: 2, minutes: 60, usual_hours: '07:00-17:00', price: 10, peak: [3],
     why: {zh: 旧址相传是梁武帝出家的同泰寺，门前一条路三月开满樱花。, en: 'A hillside nunnery with sixth-century roots, on a road that fills with cherry blossom in March.'}}
  - {id: taicheng, zh: 南京城墙台城段, en: City Wall at Taicheng, also: [南京城墙, 明城墙, 台城, City Wall], at: [32.064, 118.7915], kinds: [history, viewpoint], rank: 2, minutes: 60, usual_hours: '08:30-17:00', price: 30,
     why: {zh: 一眼看到玄武湖、鸡鸣寺塔和紫金山，城砖上还有烧砖人的名字。, en: 'Lake, pagoda and mountain in one view. The bricks still bear their makers'' names, a Ming form of quality control.'}}
  - {id: mendong, zh: 老门东, en: Laomendong, also: [门东], at: [32.0145, 118.7825], kinds: [old_street, food_street], rank: 2, minutes: 80, price: 0,
     why: {zh: 城墙根下修复的老城南街巷，小吃比夫子庙好。, en: 'Restored lanes under the south wall, with better snacks than the temple quarter.'}}
  - {id: zhonghua, zh: 中华门瓮城, en: Zhonghua Gate, also: [中华门], at: [32.0145, 118.7765], kinds: [history, monument], rank: 2, minutes: 60, usual_hours: '08:30-20:00', price: 50,
     why: {zh: 三道瓮城、二十七个藏兵洞，两侧有跑马上城的坡道。, en: 'A gate like a fortress, with three trap courtyards and 27 vaults for hidden soldiers.'}}
  - {id: boat, zh: 秦淮河画舫, en: Qinhuai River Boat, also: [夜游秦淮河, 秦淮画舫, 秦淮河游船], at: [32.022, 118.7842], kinds: [cruise, night_only], rank: 2, minutes: 55, usual_hours: '18:00-22:00', price: 100, when: night,
     why: {zh: 泮池码头上船，经白鹭洲、桃叶渡绕一圈，天刚黑时队最长。, en: Lantern boats loop from the temple pier under low bridges; the queue peaks just after dark.}}
  - {id: music, zh: 音乐台, en: Music Stage, also: [中山陵音乐台], at: [32.0555, 118.85], kinds: [architecture, park, family], rank: 2, minutes: 35, usual_hours: '08:00-17:30', price: 10,
     why: {zh: 杨廷宝设计的扇形露天剧场，草坡上满是白鸽。, en: 'A fan-shaped 1930s amphitheatre of lawns and white doves, just below the mausoleum.'}}
  - {id: meiling, zh: 美龄宫, en: Meiling Palace, at: [32.0485, 118.8405], kinds: [residence, history], rank: 2, minutes: 45, usual_hours: '08:00-17:30', price: 30, peak: [11],
     why: {zh: 蒋介石与宋美龄的官邸，绿琉璃瓦下是西式起居室和小礼拜堂。, en: 'The Chiangs'' villa: green palace tiles outside, Western rooms and a chapel within.'}}
  - {id: linggu, zh: 灵谷寺景区, en: Linggu Temple and Pagoda, also: [灵谷寺, 无梁殿], at: [32.0575, 118.863], kinds: [temple, history, nature], rank: 3, minutes: 90, usual_hours: '07:00-17:30', price: 35, peak: [9, 10, 11],
     why: {zh: 明代无梁殿全用砖砌，秋天有桂花，是钟山最清静的一角。, en: 'The mountain''s quiet corner, with a Ming hall vaulted wholly in brick and a pagoda to climb.'}}
  - {id: niushou, zh: 牛首山, en: Niushou Mountain, also: [佛顶宫, Usnisa Palace], at: [31.914, 118.741], kinds: [temple, architecture, mountain], rank: 2, minutes: 210, usual_hours: '08:30-17:30', price: 160,
     why: {zh: 废矿坑里建起的佛顶宫，一层层往地下走，金碧辉煌。坐景区车上山。, en: A dazzling modern Buddhist palace sunk six floors into an old mine. Take the shuttle up.}}
  - {id: hongshan, zh: 红山森林动物园, en: Hongshan Forest Zoo, also: [红山动物园, 动物园, 熊猫], at: [32.0935, 118.7975], kinds: [zoo, family], rank: 2, minutes: 240, usual_hours: '08:30-16:30', price: 40, when: morning,
     why: {zh: 不做动物表演，场馆按动物的习性造，要耐心找。全是山路，穿好走的鞋。, en: 'A zoo with no shows and enclosures built for the animals, so bring patience. It is all hills.'}, book: {days: 2, zh: 官方微信购票, en: The zoo's WeChat account}}
  - {id: yihe, zh: 颐和路, en: Yihe Road, also: [颐和路公馆区], at: [32.0635, 118.7635], kinds: [old_street, architecture], rank: 2, minutes: 70, price: 0, peak: [4, 11],
     why: {zh: 民国的使馆和公馆区，黄墙梧桐，多数院子只能在外面看。, en: The Republic's embassy quarter of ochre walls and plane trees; most villas are seen from the street.}}
  - {id: librairie, zh: 先锋书店五台山店, en: Librairie Avant-Garde, also: [先锋书店], at: [32.0525, 118.7675], kinds: [library, photo_spot], rank: 3, minutes: 50, usual_hours: '10:00-21:00', price: 0,
     why: {zh: 地下车库改的书店，坡道和车道线都还在。, en: 'A vast bookshop in an underground car park, ramps and lane markings intact.'}}
  - {id: baoen, zh: 大报恩寺遗址公园, en: Porcelain Tower Heritage Park, also: [大报恩寺, Porcelain Tower], at: [32.005, 118.7785], kinds: [museum, history, temple], rank: 3, minutes: 100, usual_hours: '09:00-17:30', price: 90,
     why: {zh: 明代琉璃塔毁于太平天国战事，玻璃新塔下保护着地宫。, en: The tower that Europe counted a wonder fell in the Taiping war; a glass one now shelters its crypt.}}
  - {id: exam, zh: 中国科举博物馆, en: Imperial Examination Museum, also: [江南贡院, 科举博物馆], at: [32.0238, 118.7855], kinds: [museum, history], rank: 3, minutes: 80, usual_hours: '09:00-21:00', price: 50,
     why: {zh: 建在江南贡院旧址地下，可以坐进考生待九天的号舍。, en: Sunk beneath the empire's largest examination ground; try one of the candidates' cells.}}
  - {id: zhan, zh: 瞻园, en: Zhan Garden, at: [32.023, 118.78], kinds: [garden, history], rank: 3, minutes: 60, usual_hours: '08:30-17:00', price: 30,
     why: {zh: 徐达后人的府邸花园，假山好，附太平天国历史博物馆。, en: 'A Ming noble family''s rock garden, with a museum of the Taiping rebellion.'}}
  - {id: six, zh: 六朝博物馆, en: Oriental Metropolitan Museum, also: [Six Dynasties Museum], at: [32.0445, 118.794], kinds: [museum, history, architecture], rank: 3, minutes: 80, usual_hours: '09:00-17:30', closed: [Mo], price: 30,
     why: {zh: 总统府隔壁，地下是建康城的夯土墙，看人面纹瓦当。, en: 'Built over the wall of the Six Dynasties capital, with smiling roof tiles displayed among bamboo.'}}
  - {id: qixia, zh: 栖霞山, en: Qixia Mountain, also: [栖霞寺], at: [32.1555, 118.96], kinds: [mountain, temple, nature], rank: 3, minutes: 210, usual_hours: '07:00-17:00', peak: [11, 12], strenuous: true,
     why: {zh: 看南唐舍利塔和千佛岩，深秋满山红枫。, en: 'A temple, a tenth-century stupa and cliff Buddhas, under red maples in late autumn.'}}
  - {id: bridge, zh: 南京长江大桥, en: Nanjing Yangtze River Bridge, also: [长江大桥], at: [32.112, 118.744], kinds: [bridge, history], rank: 3, minutes: 60,
     why: {zh: 1968年通车，是中国自行设计建造的第一座长江大桥，从南堡公园看红旗桥头堡。, en: 'China''s first home-designed Yangtze crossing, opened in 1968; see its red-flag towers from the south-bank park.'}}
  - {id: xinjiekou, zh: 新街口, en: Xinjiekou, also: [德基广场], at: [32.044, 118.779], kinds: [shopping, mall], rank: 3, minutes: 90, usual_hours: '10:00-22:00', price: 0,
     why: {zh: 孙中山铜像四周全是商场，地下通道连成一片。, en: 'Malls on every side of Sun Yat-sen''s statue, all linked underground.'}}
  - {id: tangshan, zh: 汤山温泉, en: Tangshan Hot Springs, also: [汤山, 温泉], at: [32.05, 119.055], kinds: [baths], rank: 3, minutes: 210, peak: [11, 12, 1, 2],
     why: {zh: 南朝起就有名的温泉镇，多家汤池可买日票，自带泳衣。, en: A spa town for fifteen centuries; several resorts sell day tickets. Bring a swimsuit.}}
outings:
  - {zh: 钟山一日, en: Purple Mountain, length: day, stops: [xiaoling, meiling, music, sun]}
  - {zh: 夜游秦淮, en: The Qinhuai by lantern light, length: evening, stops: [confucius, boat]}
  - {zh: 南博、总统府与鸡鸣寺, en: 'The museum, the palace and Jiming Temple', length: day, stops: [museum, palace, jiming]}
  - {zh: 纪念馆与老城南, en: The memorial and the old south city, length: day, stops: [memorial, baoen, zhonghua, mendong]}
  - {zh: 台城与玄武湖, en: The city wall and Xuanwu Lake, length: half, stops: [taicheng, xuanwu]}
  - {zh: 民国街区, en: Streets of the Republic, length: half, stops: [yihe, librairie, xinjiekou]}
  - {zh: 牛首山, en: Niushou Mountain, length: half, stops: [niushou]}
  - {zh: 红山动物园, en: Hongshan Zoo, length: half, stops: [hongshan]}
  - {zh: 瞻园与贡院, en: A garden and the examination halls, length: half, stops: [zhan, exam]}
  - {zh: 栖霞山, en: Qixia Mountain, length: half, stops: [qixia]}
  - {zh: 汤山泡温泉, en: A soak at Tangshan, length: half, stops: [tangshan], ride: {mode: car, minutes: 50, fare: 40, zh: 打车，或地铁到马群换S6号线, en: 'Taxi, or metro line S6 from Maqun'}}
dishes:
  - {zh: 盐水鸭, en: Salted duck, kinds: [jiangzhe], why: {zh: 皮白肉嫩，冷吃，卤菜店可斩四分之一只。, en: 'Brined, poached and eaten cold; delis will chop a quarter.'}}
  - {zh: 鸭血粉丝汤, en: Duck-blood noodle soup, kinds: [snacks, noodles], courses: [breakfast, lunch, snack], why: {zh: 鸭汤里有鸭血、鸭杂和豆腐果。, en: 'Glass noodles, blood curd and giblets in duck broth.'}}
  - {zh: 南京烤鸭, en: Nanjing roast duck, kinds: [jiangzhe], why: {zh: 不卷饼，蘸咸甜的红卤。, en: 'No pancakes here: it comes in a sweet-salty gravy.'}}
  - {zh: 牛肉锅贴, en: Beef potstickers, kinds: [halal, snacks], courses: [breakfast, lunch, snack], why: {zh: 菜籽油煎得金黄，汁多带甜。, en: 'Golden, juicy and slightly sweet.'}}
  - {zh: 鸡汁汤包, en: Chicken-broth dumplings, kinds: [snacks], courses: [breakfast, lunch, snack], why: {zh: 褶子朝下，皮薄汤多。, en: 'Thin-skinned soup dumplings, served pleats down.'}}
  - {zh: 皮肚面, en: Pork-crackling noodles, kinds: [noodles], courses: [breakfast, lunch], why: {zh: 小锅现煮的一大碗。, en: 'A huge bowl with puffed pork skin, cooked to order.'}}
  - {zh: 鸭油烧饼, en: Duck-fat sesame cake, kinds: [snacks], courses: [breakfast, snack], why: {zh: 趁热吃最酥。, en: 'Flaky, and best hot.'}}
  - {zh: 赤豆元宵, en: Rice balls in red bean soup, kinds: [dessert, vegetarian], courses: [tea, snack], why: {zh: 稠稠一碗，撒桂花。, en: 'Thick and sweet, with osmanthus.'}}
  - {zh: 素什锦, en: Mixed vegetable salad, kinds: [vegetarian], why: {zh: 十来样蔬菜分炒再拌，原是年菜。, en: 'A dozen vegetables cooked apart and tossed, originally for New Year.'}}
food:
  - {zh: 马祥兴, en: Ma Xiangxing, at: [32.07, 118.771], restaurant: true, price: 110, kinds: [halal, jiangzhe], dishes: [Salted duck],
     why: {zh: 清代起家的清真馆，招牌是美人肝、凤尾虾。, en: 'A halal house since the 1840s, known for duck and phoenix-tail shrimp.'}}
  - {zh: 绿柳居, en: Lüliuju, at: [32.0335, 118.7875], restaurant: true, price: 70, courses: [breakfast, lunch, dinner], kinds: [vegetarian, halal], dishes: [Mixed vegetable salad],
     why: {zh: 太平南路上以素菜起家的老字号，如今也卖清真荤菜。, en: Founded as a vegetarian house in 1912; it now serves halal meat too.}}
  - {zh: 奇芳阁, en: Qifangge, at: [32.0228, 118.7828], restaurant: true, price: 60, courses: [breakfast, lunch, dinner, snack], kinds: [halal, snacks], dishes: [Duck-fat sesame cake],
     why: {zh: 夫子庙的百年清真茶点店。, en: Century-old halal teahouse snacks by the temple.}}
  - {zh: 老门东小吃, en: Laomendong snack lanes, at: [32.015, 118.7825], price: 50, courses: [lunch, dinner, snack], kinds: [snacks], dishes: [Beef potstickers, Duck-blood noodle soup, Rice balls in red bean soup],
     why: {zh: 城南老字号多在这里有店。, en: Many old south-city names have a counter here.}}
  - {zh: 科巷, en: Kexiang, at: [32.0395, 118.7905], price: 45, courses: [breakfast, lunch, dinner, snack], kinds: [snacks], dishes: [Nanjing roast duck, Chicken-broth dumplings, Rice balls in red bean soup],
     why: {zh: 总统府南边，围着菜场的一圈小吃。, en: 'Snack shops round a market, south of the Presidential Palace.'}}
  - {zh: 评事街·七家湾, en: Pingshi Street and Qijiawan, at: [32.031, 118.774], price: 35, courses: [breakfast, lunch, snack], kinds: [halal, snacks], dishes: [Beef potstickers],
     why: {zh: 老回民区，锅贴配牛肉汤。, en: 'The old Muslim quarter, for potstickers and beef soup.'}}
  - {zh: 明瓦廊, en: Mingwalang, at: [32.039, 118.7765], price: 40, courses: [lunch, dinner, snack], kinds: [noodles, snacks], dishes: [Pork-crackling noodles, Duck-blood noodle soup],
     why: {zh: 新街口背后的小店街。, en: Cheap noodle shops behind Xinjiekou.}}
  - {zh: 水西门大街, en: Shuiximen Street, at: [32.0345, 118.76], price: 50, kinds: [jiangzhe], dishes: [Salted duck, Nanjing roast duck],
     why: {zh: 旧时鸭子的集散地，鸭子店至今多。, en: 'The old duck-trading gate, still good for duck delis.'}}
  - {zh: 鸡鸣寺百味斋, en: Jiming Temple vegetarian hall, at: [32.0632, 118.7903], restaurant: true, price: 30, courses: [lunch], kinds: [vegetarian, noodles],
     why: {zh: 寺里的素面，窗外是城墙和湖。, en: Temple noodles above the wall and lake.}}
  - {zh: 中山陵商业街, en: Mausoleum service street, at: [32.0555, 118.8465], price: 55, courses: [lunch], kinds: [snacks], dishes: [Duck-blood noodle soup],
     why: {zh: 钟山里吃饭的地方少，在这里简单解决。, en: One of few places on the mountain for a simple lunch.}}
stay:
  - {zh: 新街口·大行宫, en: Xinjiekou and Daxinggong, at: [32.043, 118.784], why: {zh: 三条地铁可用，去哪都近。, en: 'Central, on three metro lines.'}}
  - {zh: 夫子庙·三山街, en: Confucius Temple, at: [32.025, 118.779], why: {zh: 看完夜景走回去，略吵。, en: Walk home from the lanterns; a little noisy.}}
  - {zh: 鼓楼·玄武门, en: Gulou and Xuanwu Gate, at: [32.066, 118.779], why: {zh: 安静，早上可去湖边。, en: 'Quieter, with the lake for morning walks.'}}
tips:
  - {topic: getting_around, zh: 禄口机场乘S1号线到南京南站，再换1号或3号线。南京站在玄武湖北岸，离市中心更近。, en: 'Line S1 runs from the airport to Nanjing South, for lines 1 and 3. Nanjing station, on the lake, is more central.'}
  - {topic: getting_around, zh: 钟山各景点之间很远，地铁到苜蓿园后坐观光车；明孝陵、美龄宫、音乐台、灵谷寺有联票。, en: 'Purple Mountain''s sights are far apart: take the metro to Muxuyuan and use the shuttles. One joint ticket covers the paid ones.'}
  - {topic: booking, zh: 南博、纪念馆和中山陵免费但都要预约，且周一都不开；周一可去明孝陵和玄武湖。, en: 'The museum, memorial and mausoleum are free, need booking and all shut on Mondays; keep that day for the Ming tomb and the lake.'}
  - {topic: customs, zh: 在纪念馆和陵园里衣着庄重，不喧哗，不摆拍。, en: Dress soberly and keep quiet at the memorial; no posed photographs.}
  - {topic: about, zh: 七八月闷热，爬台阶的行程放在上午。, en: July and August are stifling; climb in the morning.}
