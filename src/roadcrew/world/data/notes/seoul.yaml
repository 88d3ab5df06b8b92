# Model-written from general knowledge.
name: {zh: 首尔, en: Seoul}
centre: [37.564, 126.983]
country: KR
stay_days: [4, 6]
best_months: [4, 5, 9, 10, 11]
highs: [2, 5, 11, 18, 24, 28, 29, 30, 26, 20, 12, 4]
wet_months: [7, 8]
known_for: [palace, korean, shopping, nightlife, history]
about: {zh: 朝鲜王朝的宫殿和韩屋在汉江以北，新的商圈在江南。地铁四通八达，店铺开得晚、关得也晚。, en: 'The Joseon palaces and hanok lanes lie north of the Han, the new money south. The metro goes everywhere, and the city starts and finishes late.'}
sights:
  - {id: gyeongbok, zh: 景福宫, en: Gyeongbokgung Palace, local: 경복궁, also: [光化门, Gwanghwamun, Gyeongbokgung], at: [37.5786, 126.977], kinds: [palace, history, landmark], rank: 1, minutes: 130, when: morning, usual_hours: '09:00-17:00', closed: [Tu], price: 3000,
     why: {zh: 1395年建成的正宫。在光化门看守门将换岗，再走到水上的庆会楼和香远亭；穿韩服免票。, en: 'The main palace of 1395. Catch the guard change at the gate, then walk back to the two pond pavilions. Entry is free in hanbok.'}}
  - {id: bukchon, zh: 北村韩屋村, en: Bukchon Hanok Village, local: 북촌한옥마을, also: [北村, Bukchon, 三清洞], at: [37.5826, 126.9836], kinds: [old_town, architecture], rank: 1, minutes: 75, usual_hours: '10:00-17:00', price: 0,
     why: {zh: 两座宫殿之间的韩屋坡道，嘉会洞坡顶能越过瓦顶望见南山塔。仍有人居住，限时参观，请放低声音。, en: 'Hillside lanes of tiled houses between two palaces; look back from the top of Gahoe-dong. People live here, so hours are limited and voices low.'}}
  - {id: changdeok, zh: 昌德宫与后苑, en: Changdeokgung Palace and Secret Garden, local: 창덕궁, also: [昌德宫, 秘苑, Changdeokgung, Secret Garden], at: [37.5794, 126.991], kinds: [palace, garden], rank: 1, minutes: 150, usual_hours: '09:00-17:30', closed: [Mo], price: 3000, peak: [4, 10, 11],
     why: {zh: 顺着山势而建，是历代国王住得最久的宫殿。后苑另购票，按场次入内，有坡路。, en: 'The palace the kings preferred, fitted to its hillside. The wooded garden behind needs its own timed ticket and has slopes.'}, book: {days: 6, zh: 在昌德宫官网预约后苑场次, en: Book the Secret Garden on the palace's website}}
  - {id: tower, zh: 南山首尔塔, en: N Seoul Tower, local: N서울타워, also: [南山塔, 首尔塔, 南山, Namsan, Namsan Tower], at: [37.5512, 126.9882], kinds: [tower, viewpoint, landmark], rank: 1, minutes: 110, when: dusk, usual_hours: '10:00-22:30',
     why: {zh: 从明洞一侧坐缆车或乘循环巴士上山。塔下平台不收费，已能看到全城亮灯。, en: Go up by cable car from Myeongdong or the loop bus. The free terrace at its foot already shows the whole city lighting up.}}
  - {id: myeongdong, zh: 明洞, en: Myeongdong, local: 명동, also: [明洞圣堂], at: [37.5636, 126.985], kinds: [shopping, food_street], rank: 1, minutes: 90, price: 0,
     why: {zh: 美妆店一家挨一家，傍晚街心摆满小吃车。坡上的红砖圣堂曾是民主运动的庇护所。, en: 'Cosmetics shops, and food carts from late afternoon. The brick cathedral above sheltered democracy protesters.'}}
  - {id: gwangjang, zh: 广藏市场, en: Gwangjang Market, local: 광장시장, at: [37.5701, 126.9996], kinds: [market, food_street], rank: 1, minutes: 70, usual_hours: '09:00-22:00', price: 0,
     why: {zh: 1905年开市，楼上卖布，楼下长凳上吃绿豆煎饼和生拌牛肉。点单前看清价目。, en: 'Cloth upstairs since 1905, and benches below for mung bean pancakes and raw beef. Check prices before you order.'}}
  - {id: national, zh: 韩国国立中央博物馆, en: National Museum of Korea, local: 국립중앙박물관, also: [国立中央博物馆], at: [37.5239, 126.9803], kinds: [museum, history, art], rank: 1, minutes: 150, usual_hours: '10:00-17:30', price: 0,
     why: {zh: 先去“思惟之房”看两尊半跏思惟像，再看新罗金冠和高丽青瓷。, en: 'Go first to the room of the two pensive bodhisattvas, then the Silla gold crown and Goryeo celadon.'}}
  - {id: insadong, zh: 仁寺洞, en: Insadong, local: 인사동, also: [森吉街, Ssamziegil], at: [37.5743, 126.9848], kinds: [old_street, craft, tea], rank: 2, minutes: 70, price: 0,
     why: {zh: 卖韩纸、陶瓷和毛笔的街，传统茶馆藏在横巷里。, en: 'Paper, pottery and brush shops, with teahouses down the alleys.'}}
  - {id: ikseon, zh: 益善洞, en: Ikseon-dong, local: 익선동, at: [37.574, 126.9897], kinds: [old_street, photo_spot], rank: 2, minutes: 50, price: 0,
     why: {zh: 1920年代的平民韩屋区，窄巷里全是咖啡馆和小餐厅。, en: 'Tiny 1920s hanok, now cafes along lanes two people wide.'}}
  - {id: hongdae, zh: 弘大, en: Hongdae, local: 홍대, also: [弘益大学, 延南洞, Yeonnam-dong], at: [37.5547, 126.9225], kinds: [nightlife, shopping], rank: 2, minutes: 120, when: night, price: 0,
     why: {zh: 美术大学周围的街头演出和小店。想清静就去延南洞的铁道公园。, en: Buskers and small shops round an art school. Yeonnam-dong's railway park is the calmer side.}}
  - {id: cheonggye, zh: 清溪川, en: Cheonggyecheon Stream, local: 청계천, also: [Cheonggyecheon], at: [37.5691, 126.9787], kinds: [waterfront, park], rank: 2, minutes: 40, price: 0,
     why: {zh: 拆掉高架路后重见天日的河道，从清溪广场下去往东走。, en: A stream uncovered by tearing down an expressway. Go down at the plaza and walk east.}}
  - {id: ddp, zh: 东大门设计广场, en: Dongdaemun Design Plaza, local: 동대문디자인플라자, also: [东大门, DDP, Dongdaemun], at: [37.567, 127.0095], kinds: [modern, architecture, shopping], rank: 2, minutes: 60, when: night, price: 0,
     why: {zh: 扎哈·哈迪德设计的银色曲面，周围的服装商场开到深夜。, en: 'Zaha Hadid''s silver curves, ringed by clothing malls that trade into the night.'}}
  - {id: banpo, zh: 盘浦汉江公园, en: Banpo Hangang Park, local: 반포한강공원, also: [汉江, 汉江公园, 月光彩虹喷泉, Han River], at: [37.5105, 126.996], kinds: [waterfront, park], rank: 2, minutes: 90, when: night, price: 0, peak: [4, 5, 6, 9, 10],
     why: {zh: 学本地人在草地上吃炸鸡和泡面，春到秋的晚上大桥会喷水。, en: Picnic on fried chicken and instant noodles; from spring to autumn the bridge turns into a fountain.}}
  - {id: deoksu, zh: 德寿宫, en: Deoksugung Palace, local: 덕수궁, also: [德寿宫石墙路], at: [37.5658, 126.9751], kinds: [palace, architecture], rank: 2, minutes: 70, usual_hours: '09:00-21:00', closed: [Mo], price: 1000, peak: [10, 11],
     why: {zh: 大韩帝国的皇宫，木殿旁立着西式石造殿。出门沿石墙路走到贞洞。, en: Korea's brief empire put a neoclassical hall among the wooden ones. Follow the stone wall outside to Jeong-dong.}}
  - {id: namdaemun, zh: 南大门市场, en: Namdaemun Market, local: 남대문시장, also: [崇礼门, 南大门], at: [37.5592, 126.9776], kinds: [market], rank: 2, minutes: 60, price: 0, closed: [Su],
     why: {zh: 崇礼门旁的老市场，卖厨具、童装和眼镜，巷里有刀切面和炖带鱼。, en: 'Kitchenware, children''s clothes and noodle alleys beside the great south gate.'}}
  - {id: war, zh: 战争纪念馆, en: War Memorial of Korea, local: 전쟁기념관, at: [37.5366, 126.9772], kinds: [museum, history], rank: 2, minutes: 120, usual_hours: '09:30-18:00', closed: [Mo], price: 0,
     why: {zh: 从韩国的角度讲朝鲜战争，院里停着飞机和坦克。, en: 'The Korean War as the South tells it, with aircraft and tanks outside.'}}
  - {id: leeum, zh: 三星美术馆, en: Leeum Museum of Art, local: 리움미술관, also: [Leeum], at: [37.5384, 126.999], kinds: [art, museum], rank: 3, minutes: 100, usual_hours: '10:00-18:00', closed: [Mo],
     why: {zh: 三位建筑师各造一馆，从顶层的青瓷沿旋梯往下看。, en: 'Three star architects, one building each. Start with the celadon and descend the white spiral.'}, book: {days: 3, zh: 在美术馆官网预约, en: Reserve on the museum's website}}
  - {id: seongsu, zh: 圣水洞, en: Seongsu-dong, local: 성수동, also: [圣水, Seongsu], at: [37.543, 127.0555], kinds: [shopping, photo_spot], rank: 2, minutes: 120, when: afternoon, price: 0,
     why: {zh: 制鞋厂和仓库改成咖啡馆、快闪店，沿演武场街逛。, en: Shoe factories turned cafes and pop-up shops along Yeonmujang-gil.}}
  - {id: coex, zh: 星空图书馆, en: Starfield Library, local: 별마당도서관, also: [COEX, 江南, Gangnam], at: [37.5101, 127.06], kinds: [library, mall], rank: 2, minutes: 50, usual_hours: '10:30-22:00', price: 0,
     why: {zh: 江南地下商场中庭里通到屋顶的书架，从扶梯上看最好。, en: 'Roof-high shelves in a Gangnam mall, best seen from the escalator.'}}
  - {id: bongeun, zh: 奉恩寺, en: Bongeunsa Temple, local: 봉은사, at: [37.515, 127.0573], kinds: [temple], rank: 2, minutes: 45, price: 0,
     why: {zh: 新罗时代创建，站到弥勒大佛身后，看古寺对着江南的高楼。, en: Stand behind the great stone Maitreya to see temple roofs against Gangnam's towers.}}
  - {id: sky, zh: 乐天世界塔, en: Lotte World Tower, local: 롯데월드타워, also: [Seoul Sky, 石村湖], at: [37.5126, 127.1025], kinds: [tower, viewpoint], rank: 3, minutes: 90, when: dusk, usual_hours: '10:30-22:00',
     why: {zh: 韩国最高楼，有玻璃观景台，楼下的石村湖四月开樱花。, en: 'Korea''s tallest building, with a glass deck, above a lake ringed with April cherries.'}}
  - {id: lotte, zh: 乐天世界, en: Lotte World, local: 롯데월드, at: [37.5111, 127.0982], kinds: [theme_park, family], rank: 2, minutes: 420, when: all_day, usual_hours: '10:00-21:00',
     why: {zh: 一半在室内，一半在湖心岛，雨雪天也能玩。先排室外的项目。, en: 'Half indoors and half on a lake island, so it works in any weather. Queue for the outdoor rides first.'}}
  - {id: naksan, zh: 骆山公园, en: Naksan Park, local: 낙산공원, also: [首尔城墙, 汉阳都城, Seoul City Wall], at: [37.5806, 127.0075], kinds: [viewpoint, history, park], rank: 3, minutes: 80, when: dusk, price: 0,
     why: {zh: 城墙最好走的一段，从惠化上去，顺墙下到东大门。, en: 'The easiest stretch of the city wall: climb from Hyehwa and follow it down to Dongdaemun.'}}
  - {id: nanta, zh: 乱打秀, en: Nanta, local: 명동난타극장, also: [乱打, Cookin' Nanta], at: [37.5636, 126.9837], kinds: [show, family], rank: 3, minutes: 90, when: night,
     why: {zh: 厨师用锅碗菜刀打传统节奏，没有台词，孩子也看得懂。, en: 'Cooks drum folk rhythms with knives and pans. No words, so children follow it.'}}
  - {id: bukhan, zh: 北汉山, en: Bukhansan National Park, local: 북한산, also: [Bukhansan, 白云台], at: [37.6587, 126.978], kinds: [mountain, nature], rank: 3, minutes: 330, when: all_day, price: 0, strenuous: true, peak: [10, 11],
     why: {zh: 地铁可到的花岗岩山，登白云台的最后一段要抓钢索。, en: Granite peaks reached by metro; the last pitch of Baegundae is on steel cables.}}
  - {id: dmz, zh: 非军事区, en: DMZ, local: 비무장지대, also: [三八线, 临津阁, Imjingak, Demilitarized Zone], at: [37.8895, 126.74], kinds: [history], rank: 2, minutes: 270, closed: [Mo],
     why: {zh: 从临津阁进入，下第三地道，在都罗展望台眺望朝鲜。须跟团并带护照，地道坡很陡。, en: 'From Imjingak, descend the steep Third Tunnel and look into the North from Dora Observatory. Tours only; bring your passport.'}, book: {days: 5, zh: 向旅行社订团，板门店通常不含在内, en: Book with a tour operator; Panmunjom is not normally included}}
  - {id: suwon, zh: 水原华城, en: Suwon Hwaseong Fortress, local: 수원화성, also: [水原, Hwaseong], at: [37.287, 127.012], kinds: [castle, history], rank: 3, minutes: 210,
     why: {zh: 正祖在十八世纪末修的城，可沿城墙走一圈，华虹门一段最好。, en: King Jeongjo's walls of the 1790s can be walked right round; the water gate stretch is best.}}
  - {id: nami, zh: 南怡岛, en: Nami Island, local: 남이섬, at: [37.7915, 127.5255], kinds: [nature, park, family], rank: 3, minutes: 210, peak: [10, 11],
     why: {zh: 《冬季恋歌》里的水杉大道，坐渡船上岛，秋天银杏最好。, en: 'A river island of tree avenues made famous by Winter Sonata, best when the ginkgos turn.'}}
  - {id: everland, zh: 爱宝乐园, en: Everland, local: 에버랜드, at: [37.294, 127.2025], kinds: [theme_park, zoo, family], rank: 3, minutes: 450, when: all_day,
     why: {zh: 有熊猫、野生动物园和木制过山车，坡很多。, en: 'Pandas, a safari and a huge wooden coaster, on a steep site.'}}
outings:
  - {zh: 景福宫、北村与仁寺洞, en: 'Gyeongbokgung, Bukchon and Insadong', length: day, stops: [gyeongbok, bukchon, insadong, ikseon]}
  - {zh: 明洞与南山夜景, en: Myeongdong and Namsan, length: evening, stops: [myeongdong, tower]}
  - {zh: 昌德宫、市场与东大门, en: 'The Secret Garden, the market and Dongdaemun', length: day, stops: [changdeok, gwangjang, naksan, ddp]}
  - {zh: 龙山的博物馆与汉江, en: Yongsan's museums and the river, length: day, stops: [national, war, banpo]}
  - {zh: 弘大的夜晚, en: A night in Hongdae, length: evening, stops: [hongdae]}
  - {zh: 江南与圣水, en: Gangnam and Seongsu, length: day, stops: [bongeun, coex, seongsu, sky]}
  - {zh: 南大门到清溪川, en: From the south gate to the stream, length: half, stops: [namdaemun, deoksu, cheonggye]}
  - {zh: 非军事区, en: The DMZ, length: day, stops: [dmz], ride: {mode: coach, minutes: 75, fare: 30000, zh: 市区出发的旅行团巴士, en: Tour coach from central Seoul}}
  - {zh: 乐天世界, en: Lotte World, length: day, stops: [lotte]}
  - {zh: 南怡岛, en: Nami Island, length: day, stops: [nami], ride: {mode: train, minutes: 110, fare: 8000, zh: 龙山站乘青春号列车到加平，转车到码头, en: 'ITX train from Yongsan to Gapyeong, then a bus to the ferry'}}
  - {zh: 水原华城, en: Suwon's fortress, length: day, stops: [suwon], ride: {mode: train, minutes: 70, fare: 4500, zh: 首尔站乘火车到水原转公交, en: 'Train from Seoul Station to Suwon, then a bus'}}
  - {zh: 北汉山, en: Bukhansan, length: day, stops: [bukhan]}
  - {zh: 爱宝乐园, en: Everland, length: day, stops: [everland], ride: {mode: coach, minutes: 90, fare: 3000, zh: 江南站乘直达巴士, en: Express bus from Gangnam station}}
dishes:
  - {zh: 烤五花肉, en: Grilled pork belly, local: 삼겹살, kinds: [korean, barbecue], courses: [dinner],
     why: {zh: 用生菜包蒜和酱，通常两份起点。, en: Wrapped in lettuce with garlic; two portions minimum.}}
  - {zh: 参鸡汤, en: Ginseng chicken soup, local: 삼계탕, kinds: [korean], courses: [lunch, dinner],
     why: {zh: 童子鸡塞糯米，不辣。, en: A whole young chicken stuffed with rice; mild.}}
  - {zh: 拌饭, en: Bibimbap, local: 비빔밥, kinds: [korean], courses: [lunch, dinner],
     why: {zh: 蔬菜和辣酱拌匀，可要求不放肉。, en: 'Rice, vegetables and chilli paste; ask for it without beef.'}}
  - {zh: 冷面, en: Cold buckwheat noodles, local: 냉면, kinds: [korean, noodles], courses: [lunch, dinner],
     why: {zh: 冰凉的牛肉清汤，加醋和芥末。, en: In chilled beef broth with vinegar and mustard.}}
  - {zh: 刀切面, en: Knife-cut noodles, local: 칼국수, kinds: [korean, noodles], courses: [lunch, dinner],
     why: {zh: 热汤面，配蒜味很重的泡菜。, en: 'In hot broth, with garlicky kimchi.'}}
  - {zh: 绿豆煎饼, en: Mung bean pancake, local: 빈대떡, kinds: [korean, snacks], courses: [lunch, dinner, snack],
     why: {zh: 现磨现煎，配米酒。, en: 'Stone-ground and fried, with rice wine.'}}
  - {zh: 辣炒年糕, en: Tteokbokki, local: 떡볶이, kinds: [snacks, spicy], courses: [snack],
     why: {zh: 甜辣酱煮年糕和鱼饼。, en: 'Rice cakes in sweet, hot sauce.'}}
  - {zh: 炸鸡配啤酒, en: Fried chicken and beer, local: 치맥, kinds: [korean], courses: [dinner],
     why: {zh: 原味和甜辣各点一半。, en: 'Order half plain, half glazed.'}}
  - {zh: 雪浓汤, en: Ox bone soup, local: 설렁탕, kinds: [korean], courses: [breakfast, lunch],
     why: {zh: 乳白的牛骨汤，自己加盐和葱。, en: Milky and unseasoned; add salt yourself.}}
  - {zh: 寺院料理, en: Temple food, local: 사찰음식, kinds: [korean, vegetarian], courses: [lunch, dinner],
     why: {zh: 不用肉和葱蒜的山菜宴。, en: 'Mountain greens with no meat, garlic or onion.'}}
food:
  - {zh: 土俗村, en: Tosokchon, local: 토속촌삼계탕, at: [37.5777, 126.9715], restaurant: true, kinds: [korean], courses: [lunch, dinner], dishes: [Ginseng chicken soup], price: 22000,
     why: {zh: 景福宫西边的韩屋老店，避开正午。, en: A hanok west of the palace; avoid noon.}}
  - {zh: 明洞饺子, en: Myeongdong Kyoja, local: 명동교자, at: [37.5625, 126.9856], restaurant: true, kinds: [korean, noodles], courses: [lunch, dinner], dishes: [Knife-cut noodles], price: 13000,
     why: {zh: 1966年开业，菜单只有几样，先付钱。, en: 'Since 1966, with a tiny menu; pay first.'}}
  - {zh: 里门雪浓汤, en: Imun Seolnongtang, local: 이문설농탕, at: [37.5727, 126.9839], restaurant: true, kinds: [korean], courses: [breakfast, lunch, dinner], dishes: [Ox bone soup], price: 15000,
     why: {zh: 开了一百多年，早上就营业。, en: 'Over a century old, and open for breakfast.'}}
  - {zh: 又来屋, en: Woo Lae Oak, local: 우래옥, at: [37.5682, 126.9987], restaurant: true, kinds: [korean, noodles], courses: [lunch, dinner], dishes: [Cold buckwheat noodles], price: 20000,
     why: {zh: 1946年起做平壤冷面，周一休息。, en: Pyongyang cold noodles since 1946; shut on Mondays.}}
  - {zh: 广藏市场小吃巷, en: Gwangjang food alley, local: 광장시장 먹자골목, at: [37.5702, 127.0005], kinds: [korean, snacks], courses: [lunch, dinner, snack], dishes: [Mung bean pancake, Tteokbokki, Bibimbap], price: 15000,
     why: {zh: 哪个摊有空位就坐，备些现金。, en: 'Take any free bench, and bring cash.'}}
  - {zh: 钟路三街烤肉巷, en: Jongno 3-ga barbecue alley, local: 종로3가 고기골목, at: [37.573, 126.9905], kinds: [korean, barbecue], courses: [dinner], dishes: [Grilled pork belly], price: 28000,
     why: {zh: 益善洞边上，桌子摆到巷子里。, en: Grills spill into the lane beside Ikseon-dong.}}
  - {zh: 山村, en: Sanchon, local: 산촌, at: [37.5737, 126.9862], restaurant: true, kinds: [vegetarian, korean], courses: [lunch, dinner], dishes: [Temple food], price: 35000,
     why: {zh: 还俗僧人在仁寺洞开的素菜馆。, en: A former monk's restaurant down an Insadong alley.}}
  - {zh: 梨泰院清真寺街, en: Itaewon mosque street, local: 우사단로, at: [37.5335, 126.997], kinds: [halal], courses: [lunch, dinner], price: 18000,
     why: {zh: 中央清真寺下有清真韩餐和土耳其菜。, en: Halal Korean and Turkish food below the Central Mosque.}}
  - {zh: 弘大小吃街, en: Hongdae restaurant street, local: 홍대 걷고싶은거리, at: [37.556, 126.9255], kinds: [korean, barbecue], courses: [lunch, dinner], dishes: [Fried chicken and beer, Grilled pork belly], price: 22000,
     why: {zh: 学生价的烤肉和炸鸡，开到很晚。, en: 'Barbecue and chicken at student prices, until late.'}}
  - {zh: 圣水排骨巷, en: Seongsu rib alley, local: 성수동 갈비골목, at: [37.5475, 127.043], kinds: [korean, barbecue], courses: [lunch, dinner], price: 25000,
     why: {zh: 首尔林旁的老烤排骨店。, en: Old pork-rib grills by Seoul Forest.}}
stay:
  - {zh: 明洞与乙支路, en: Myeongdong and Euljiro, at: [37.564, 126.983],
     why: {zh: 位置居中，机场巴士多。, en: 'Central, with many airport buses.'}}
  - {zh: 钟路与仁寺洞, en: Jongno and Insadong, at: [37.573, 126.987],
     why: {zh: 步行到宫殿，可以住韩屋。, en: 'Walk to the palaces, or sleep in a hanok.'}}
  - {zh: 弘大, en: Hongdae, at: [37.557, 126.924],
     why: {zh: 机场铁路直达，夜生活多。, en: 'On the airport railway, with the nightlife.'}}
tips:
  - {topic: getting_around, zh: 仁川机场坐机场铁路到首尔站，行李多就坐机场巴士。便利店买交通卡，充值多要现金，公交下车也要刷。, en: 'From Incheon take the AREX train, or a limousine bus with luggage. Buy a T-money card, top it up in cash, and tap off buses too.'}
  - {topic: getting_around, zh: 找路用韩国本地的地图应用，谷歌地图不好用。地铁午夜前后收班。, en: 'Use Naver Map or KakaoMap, as Google''s directions are poor. The metro stops around midnight.'}
  - {topic: customs, zh: 几乎处处能刷卡，不给小费，小菜免费续。地铁的老弱座空着也别坐，进韩屋餐厅可能要脱鞋。, en: 'Cards work nearly everywhere, nobody tips and side dishes are refilled free. Leave priority seats empty.'}
  - {topic: booking, zh: 景福宫周二休，其余宫殿多为周一休。春节和中秋许多店关门。购物带护照可当场退税。, en: 'Gyeongbokgung shuts on Tuesdays, most other palaces on Mondays. Much closes at Lunar New Year and Chuseok. Carry your passport for instant tax refunds.'}
  - {topic: customs, zh: 汗蒸幕的浴区男女分开，须先淋浴、不穿泳衣；公共休息区穿店里发的衣服。, en: 'In a jjimjilbang the baths are single-sex and nude, after a shower; wear the issued pyjamas in the shared rooms.'}
