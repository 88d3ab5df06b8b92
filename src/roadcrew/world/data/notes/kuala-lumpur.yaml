# Model-written from general knowledge.
name: {zh: 吉隆坡, en: Kuala Lumpur}
centre: [3.149, 101.71]
country: MY
stay_days: [2, 4]
best_months: [1, 2, 6, 7, 8]
highs: [32, 33, 33, 33, 33, 33, 32, 32, 32, 32, 32, 32]
wet_months: [3, 4, 10, 11, 12]
known_for: [modern, food_street, temple, shopping, culture]
about: {zh: 由锡矿小镇长成的首都，马来人、华人和印度人的街区与吃食挨在一起。户外放在上午，午后的雷雨留给商场和博物馆。, en: "A tin-mining camp grown into a capital, where Malay, Chinese and Indian quarters and kitchens meet. Be outdoors in the morning and under a roof for the afternoon storm."}
sights:
  - {id: petronas, zh: 双子塔, en: Petronas Twin Towers, local: Menara Berkembar Petronas, also: [双峰塔, 国油双峰塔, 吉隆坡双子塔, Petronas Towers, Twin Towers], at: [3.1579, 101.7117], kinds: [tower, landmark, viewpoint], rank: 1, minutes: 75, usual_hours: "09:00-21:00", price: 127, closed: [Mo], book: {days: 7, zh: 官网预约时段, en: Timed tickets on the official site},
     why: {zh: 1998年建成时是世界最高楼，平面是伊斯兰八角星。参观先停空中天桥，再上八十六层。, en: "The world's tallest in 1998, planned on an Islamic eight-pointed star. The visit stops at the skybridge, then the 86th floor."}}
  - {id: batu, zh: 黑风洞, en: Batu Caves, also: [彩虹阶梯, Batu], at: [3.2374, 101.6839], kinds: [temple, nature, landmark], rank: 1, minutes: 110, usual_hours: "07:00-19:00", price: 0, when: opening, strenuous: true,
     why: {zh: 金色的穆鲁干神像旁，二百七十二级彩色台阶通向溶洞里的印度庙。趁凉快去，遮住膝盖，别让猴子看见食物。, en: "272 painted steps climb past a golden Murugan to a temple in a cavern. Go while it is cool, cover your knees, and hide food from the monkeys."}}
  - {id: merdeka, zh: 独立广场, en: Merdeka Square, local: Dataran Merdeka, also: [苏丹阿都沙末大厦, Independence Square, Sultan Abdul Samad Building], at: [3.1486, 101.6937], kinds: [square, history, architecture], rank: 1, minutes: 45, price: 0,
     why: {zh: 1957年英国国旗在这片板球场降下。对面铜顶钟楼是当年的殖民政府大楼。, en: "The cricket ground where the Union flag came down in 1957, facing the copper domes of the colonial offices."}}
  - {id: petaling, zh: 茨厂街, en: Petaling Street, local: Jalan Petaling, also: [唐人街, 鬼仔巷, Chinatown, Kwai Chai Hong], at: [3.144, 101.6977], kinds: [market, old_street, food_street], rank: 1, minutes: 80, usual_hours: "10:00-21:00", price: 0,
     why: {zh: 因叶亚来的木薯粉厂得名。主街多是仿货，老摊在横巷，南头的鬼仔巷有壁画。, en: "Chinatown's spine is mostly fakes; the old food stalls are in the side lanes, and Kwai Chai Hong's murals at the south end."}}
  - {id: alor, zh: 阿罗街, en: Jalan Alor, also: [亚罗街, 阿罗街夜市], at: [3.1457, 101.7088], kinds: [food_street, night_market], rank: 1, minutes: 80, usual_hours: "17:00-23:30", price: 0, when: night,
     why: {zh: 入夜整条街摆满桌子，吃烤鸡翅、沙爹和榴莲。海鲜先问价。, en: "Tables fill the road at night for wings, satay and durian. Ask the price of seafood first."}}
  - {id: klcc-park, zh: 城中城公园, en: KLCC Park, local: Taman KLCC, also: [KLCC, 双子塔喷泉], at: [3.1555, 101.7145], kinds: [park, family, photo_spot], rank: 2, minutes: 50, usual_hours: "07:00-22:00", price: 0, when: night,
     why: {zh: 湖上小桥能拍全双塔，天黑后有音乐喷泉。, en: "The lake bridge fits both towers in, and the fountains play after dark."}}
  - {id: islamic, zh: 伊斯兰艺术博物馆, en: Islamic Arts Museum Malaysia, local: Muzium Kesenian Islam, also: [Islamic Arts Museum], at: [3.1417, 101.6898], kinds: [museum, art], rank: 2, minutes: 100, usual_hours: "09:30-18:00", price: 20,
     why: {zh: 看各地清真寺的模型和中国的古兰经抄本，别忘了抬头看倒悬的穹顶。, en: Models of the world's mosques and Qurans from China; look up for the inverted dome.}}
  - {id: mosque, zh: 国家清真寺, en: National Mosque, local: Masjid Negara, at: [3.142, 101.6917], kinds: [church, architecture], rank: 2, minutes: 35, usual_hours: "09:00-17:30", price: 0,
     why: {zh: 1965年建成，屋顶像撑开的伞。礼拜时和周五上午不接待游客，门口可借长袍。, en: Built in 1965 with a roof like an open umbrella. Robes are lent; no visits at prayers or on Friday morning.}}
  - {id: thean-hou, zh: 天后宫, en: Thean Hou Temple, also: [乐圣岭天后宫], at: [3.1219, 101.6876], kinds: [temple, photo_spot], rank: 2, minutes: 50, usual_hours: "08:00-20:00", price: 0, peak: [1, 2],
     why: {zh: 海南乡亲建的妈祖庙，上层能隔着灯笼看天际线。在山坡上，打车去。, en: "The Hainanese community's temple to the sea goddess, with the skyline beyond its lanterns. Take a car up the hill."}}
  - {id: central-market, zh: 中央艺术坊, en: Central Market, local: Pasar Seni, also: [中央市场], at: [3.1455, 101.6955], kinds: [market, craft, shopping], rank: 2, minutes: 50, usual_hours: "10:00-20:00", price: 0, indoor: true,
     why: {zh: 1888年的菜市，现在的装饰艺术楼里卖蜡染和锡器，有冷气。, en: "The 1888 wet market, now an Art Deco hall of batik and pewter, and air-conditioned."}}
  - {id: jamek, zh: 占美清真寺与生命之河, en: Masjid Jamek and the River of Life, local: Masjid Jamek, also: [占美清真寺, 生命之河, River of Life], at: [3.1489, 101.6957], kinds: [waterfront, church, history], rank: 2, minutes: 25, price: 0,
     why: {zh: 两条河在此汇合，吉隆坡的意思就是泥泞的河口。从南边的桥上看最好。, en: "The muddy confluence that named the city, with a mosque of 1909 on the point. See it from the bridge to the south."}}
  - {id: bukit-bintang, zh: 武吉免登, en: Bukit Bintang, also: [柏威年广场, 星光大道, Pavilion], at: [3.148, 101.7125], kinds: [shopping, mall], rank: 2, minutes: 100, usual_hours: "10:00-22:00", price: 0, indoor: true,
     why: {zh: 商场连成一片，从柏威年有带冷气的天桥通往双子塔。, en: The mall district; an air-conditioned walkway runs from Pavilion towards the towers.}}
  - {id: kl-tower, zh: 吉隆坡塔, en: KL Tower, local: Menara Kuala Lumpur, at: [3.1528, 101.7038], kinds: [tower, viewpoint], rank: 2, minutes: 70, usual_hours: "09:00-22:00", price: 80, when: dusk,
     why: {zh: 立在山丘上，能把双子塔收进画面。脚下是一小片原生雨林。, en: "On a hill of old rainforest, this is the view with the Twin Towers in it."}}
  - {id: bird-park, zh: 吉隆坡飞禽公园, en: KL Bird Park, local: Taman Burung, also: [飞禽公园, Bird Park], at: [3.143, 101.6884], kinds: [zoo, family], rank: 2, minutes: 110, usual_hours: "09:00-17:30", price: 90, when: morning,
     why: {zh: 整条山谷罩在网下，孔雀在脚边走，犀鸟是主角。, en: "A whole valley under a net, with peacocks underfoot and hornbills the stars."}}
  - {id: perdana, zh: 湖滨公园, en: Perdana Botanical Garden, local: Taman Botani Perdana, also: [Lake Gardens], at: [3.143, 101.6847], kinds: [garden, park], rank: 3, minutes: 60, usual_hours: "07:00-20:00", price: 0,
     why: {zh: 殖民时期的老公园，有大树和游乐场，宜清早去。, en: "The colonial Lake Gardens, with big trees and a playground; go early."}}
  - {id: museum, zh: 国家博物馆, en: National Museum, local: Muzium Negara, at: [3.1378, 101.6873], kinds: [museum, history], rank: 3, minutes: 80, usual_hours: "09:00-17:00", price: 5,
     why: {zh: 四个展厅从史前讲到马六甲王朝和独立。, en: "Four galleries, from prehistory through the Malacca sultanate to independence."}}
  - {id: mariamman, zh: 马里安曼印度庙, en: Sri Mahamariamman Temple, at: [3.1434, 101.6965], kinds: [temple], rank: 3, minutes: 20, usual_hours: "06:00-20:30", price: 0,
     why: {zh: 1873年创建，门塔上挤满神像，斜对面就是关帝庙。午后休息。, en: "Founded in 1873, its gate tower crowded with gods, across from the Guan Di temple. It rests after noon."}}
  - {id: kampung-baru, zh: 甘榜峇鲁与莎罗马桥, en: Kampung Baru and Saloma Bridge, also: [莎罗马桥, Saloma Link, Kampung Baru], at: [3.162, 101.707], kinds: [old_town, bridge, hidden_gem], rank: 3, minutes: 70, price: 0, when: dusk,
     why: {zh: 摩天楼脚下的马来高脚屋村，吃完椰浆饭，走亮灯的桥去双子塔。, en: "A Malay village of stilt houses under the skyscrapers. Eat nasi lemak, then cross the lit bridge to the towers."}}
  - {id: brickfields, zh: 十五碑小印度, en: "Little India, Brickfields", also: [小印度, Brickfields, Little India], at: [3.129, 101.6845], kinds: [culture, food_street], rank: 3, minutes: 50, price: 0,
     why: {zh: 铁路工人聚成的街区，卖花环、纱丽和蕉叶饭。, en: "The railwaymen's quarter of garlands, saris and banana-leaf lunches."}}
  - {id: aquaria, zh: 城中城水族馆, en: Aquaria KLCC, also: [吉隆坡水族馆], at: [3.1535, 101.713], kinds: [aquarium, family], rank: 3, minutes: 90, usual_hours: "10:00-20:00", price: 79,
     why: {zh: 会展中心地下的鲨鱼隧道，躲雨正好。, en: "A shark tunnel under the convention centre, for the afternoon rain."}}
  - {id: sunway, zh: 双威水上乐园, en: Sunway Lagoon, at: [3.0707, 101.607], kinds: [water_park, family], rank: 3, minutes: 360, usual_hours: "10:00-18:00", price: 220, closed: [Tu], when: all_day,
     why: {zh: 建在废锡矿坑里的水上乐园，还带动物园。, en: A water park and small zoo in an old tin mine.}}
  - {id: putra, zh: 布城粉红清真寺, en: "Putra Mosque, Putrajaya", local: Masjid Putra, also: [粉红清真寺, 布城, Pink Mosque, Putrajaya], at: [2.9361, 101.6892], kinds: [church, architecture, photo_spot], rank: 2, minutes: 90, usual_hours: "09:00-17:30", price: 0,
     why: {zh: 玫瑰色花岗岩的清真寺半立在湖上，旁边是首相府。礼拜时不接待游客，周五开放很短。, en: "Rose granite on a lake, beside the prime minister's office. No visits at prayers, and little access on Friday."}}
  - {id: malacca, zh: 马六甲古城, en: Malacca, local: Melaka, also: [马六甲, 鸡场街, Jonker Street], at: [2.1944, 102.249], kinds: [old_town, history], rank: 2, minutes: 270, price: 0,
     why: {zh: 郑和船队停靠过的港口，葡、荷、英相继占领。从红屋上圣保罗山，再过河看娘惹老宅。, en: "The port of Zheng He's fleets, then of Portugal, Holland and Britain. Climb from the red square to St Paul's, then cross to the Peranakan houses."}}
  - {id: genting, zh: 云顶高原, en: Genting Highlands, also: [云顶, Genting], at: [3.4236, 101.7932], kinds: [amusement, ride, mountain], rank: 3, minutes: 270,
     why: {zh: 缆车越过雨林上到凉爽的山顶，有乐园和赌场，中途可下车看清水岩庙。, en: A cable car over rainforest to a cool summit of rides and casinos; get off halfway for Chin Swee temple.}}
outings:
  - {zh: 老城与双子塔, en: The old centre and the towers, length: day, stops: [merdeka, jamek, central-market, petaling, petronas, klcc-park]}
  - {zh: 黑风洞与阿罗街, en: "Batu Caves, then Bukit Bintang", length: day, stops: [batu, kl-tower, bukit-bintang, alor]}
  - {zh: 湖滨公园一带, en: The Lake Gardens and Thean Hou, length: day, stops: [bird-park, islamic, mosque, thean-hou]}
  - {zh: 马六甲, en: Malacca, length: day, stops: [malacca], ride: {mode: coach, minutes: 170, fare: 15, zh: 南湖镇车站乘大巴, en: Coach from the TBS terminal}}
  - {zh: 布城, en: Putrajaya, length: half, stops: [putra], ride: {mode: transit, minutes: 65, fare: 15, zh: 火车到布城中央站，再打车, en: "Train to Putrajaya Sentral, then a taxi"}}
  - {zh: 马来村的晚饭, en: Supper in Kampung Baru, length: evening, stops: [kampung-baru]}
  - {zh: 云顶, en: Genting, length: day, stops: [genting], ride: {mode: coach, minutes: 90, fare: 20, zh: 中央车站乘大巴，转缆车, en: "Coach from KL Sentral, then the cable car"}}
  - {zh: 水上乐园, en: Sunway Lagoon, length: day, stops: [sunway]}
dishes:
  - {zh: 椰浆饭, en: Nasi lemak, kinds: [southeast_asian, halal, spicy], courses: [breakfast, lunch, dinner], why: {zh: 配参巴酱、小鱼干和鸡蛋。, en: "Coconut rice with sambal, anchovies and egg."}}
  - {zh: 印度煎饼, en: Roti canai, kinds: [indian, halal, vegetarian], courses: [breakfast, snack], why: {zh: 蘸豆咖喱，配拉茶。, en: Flaky flatbread with dhal and pulled tea.}}
  - {zh: 沙爹, en: Satay, kinds: [barbecue, halal], courses: [dinner, snack], why: {zh: 炭烤肉串蘸花生酱。, en: Skewers with peanut sauce.}}
  - {zh: 福建面, en: Hokkien mee, kinds: [noodles, chinese], why: {zh: 黑酱油粗面加猪油渣。, en: "Thick noodles in dark soy, with pork lard."}}
  - {zh: 肉骨茶, en: Bak kut teh, kinds: [chinese], courses: [breakfast, lunch], why: {zh: 药材排骨汤配油条。, en: Pork ribs in herbal broth.}}
  - {zh: 蕉叶饭, en: Banana leaf rice, kinds: [indian, vegetarian, spicy], why: {zh: 素菜和咖喱可续，肉另点。, en: Rice and vegetable curries refilled; meat is extra.}}
  - {zh: 咖喱叻沙, en: Curry laksa, kinds: [noodles, spicy, seafood], courses: [breakfast, lunch], why: {zh: 椰浆汤面加血蚶和豆卜。, en: Coconut noodle soup with cockles and tofu.}}
  - {zh: 煎蕊, en: Cendol, kinds: [dessert, vegetarian], courses: [tea, snack], why: {zh: 椰糖刨冰加绿色粉条。, en: Shaved ice with palm sugar and pandan jelly.}}
  - {zh: 咖椰吐司, en: Kaya toast, kinds: [cafe], courses: [breakfast], why: {zh: 配半熟蛋和白咖啡。, en: With soft eggs and coffee.}}
food:
  - {zh: 阿罗街, en: Jalan Alor, at: [3.1457, 101.7088], kinds: [chinese, barbecue], courses: [dinner], dishes: [Satay, Hokkien mee], price: 50, why: {zh: 多数摊位非清真。, en: Most stalls are not halal.}}
  - {zh: 金莲记, en: Kim Lian Kee, at: [3.1443, 101.6976], restaurant: true, kinds: [noodles, chinese], dishes: [Hokkien mee], price: 25, why: {zh: 1927年起炒福建面。, en: Frying Hokkien mee since 1927.}}
  - {zh: 镒记茶室, en: Yut Kee, at: [3.1565, 101.7003], restaurant: true, kinds: [chinese, cafe], courses: [breakfast, lunch], dishes: [Kaya toast], price: 25, why: {zh: 1928年的海南茶室，吃鸡扒。, en: A Hainanese coffee shop of 1928; have the chicken chop.}}
  - {zh: 甘榜峇鲁, en: Kampung Baru, at: [3.164, 101.7055], kinds: [halal, southeast_asian], courses: [breakfast, lunch, dinner], dishes: [Nasi lemak, Satay], price: 18, why: {zh: 马来菜最集中。, en: The place for Malay cooking.}}
  - {zh: 十五碑, en: Brickfields, at: [3.13, 101.686], kinds: [indian, vegetarian], courses: [breakfast, lunch, dinner], dishes: [Banana leaf rice, Roti canai], price: 18, why: {zh: 素食馆很多。, en: Many vegetarian houses.}}
  - {zh: 十号胡同, en: Lot 10 Hutong, at: [3.1465, 101.712], kinds: [chinese, noodles], dishes: [Hokkien mee, Bak kut teh], price: 28, why: {zh: 老字号集中在商场地下。, en: Old hawker names in a cool basement.}}
  - {zh: 苏丹街与戏院巷, en: Jalan Sultan and Madras Lane, at: [3.1432, 101.6972], kinds: [chinese, snacks], courses: [breakfast, lunch], dishes: [Curry laksa, Cendol], price: 18, why: {zh: 早市的叻沙和酿豆腐。, en: Morning laksa and stuffed tofu.}}
  - {zh: 阳光广场美食层, en: Suria KLCC food court, at: [3.1575, 101.7122], kinds: [halal, asian], dishes: [Nasi lemak, Curry laksa], price: 25, why: {zh: 双子塔楼下，选择多。, en: "Under the towers, with wide choice."}}
  - {zh: 黑风洞山脚, en: Foot of Batu Caves, at: [3.2365, 101.683], kinds: [indian, vegetarian], courses: [breakfast, lunch], dishes: [Roti canai, Banana leaf rice], price: 15, why: {zh: 下山吃薄饼、喝椰子。, en: Dosa and a coconut after the steps.}}
  - {zh: 马六甲鸡场街, en: "Jonker Street, Malacca", at: [2.196, 102.247], kinds: [southeast_asian, chinese], dishes: [Cendol], price: 30, why: {zh: 鸡饭粒和娘惹菜。, en: Chicken rice balls and Nyonya dishes.}}
stay:
  - {zh: 武吉免登, en: Bukit Bintang, at: [3.147, 101.711], why: {zh: 吃饭逛街都靠走。, en: Walk to food and malls.}}
  - {zh: 城中城, en: KLCC, at: [3.156, 101.711], why: {zh: 看得到双子塔，较安静。, en: Tower views and a park.}}
  - {zh: 中央车站, en: KL Sentral, at: [3.134, 101.6865], why: {zh: 机场快线和各路列车的枢纽。, en: The airport train and every line.}}
  - {zh: 唐人街, en: Chinatown, at: [3.1435, 101.6975], why: {zh: 便宜，有老城味道。, en: "Cheap, among the shophouses."}}
tips:
  - {topic: getting_around, zh: 机场很远，快线直达中央车站；人多叫网约车更划算。先看清是哪个航站楼。, en: "The airport is far out: KLIA Ekspres runs to KL Sentral, and Grab is cheaper for a group. Check which terminal."}
  - {topic: getting_around, zh: 轻轨地铁用一触即通卡。打车用软件，路边出租车常不打表，高峰很堵。, en: "Use a Touch 'n Go card on trains. Book cars by app, since street taxis dodge the meter, and avoid rush hour."}
  - {topic: customs, zh: 进清真寺和庙宇要脱鞋、衣着保守。不把猪肉和酒带进清真餐馆；不必给小费。, en: Dress modestly and remove shoes at mosques and temples. Take no pork or alcohol into halal places; tips are not expected.}
  - {topic: safety, zh: 包背在远离马路的一侧，防飞车抢夺。随身带伞，喝瓶装水。, en: Carry bags away from the kerb against motorbike snatchers. Keep an umbrella handy and drink bottled water.}
  - {topic: booking, foreigners: true, zh: 入境前三天内在移民局官网免费填电子入境卡。, en: Fill in the free digital arrival card on the immigration site within three days of landing.}
