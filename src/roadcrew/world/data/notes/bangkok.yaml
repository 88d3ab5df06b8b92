# Model-written from general knowledge.
name: {zh: 曼谷, en: Bangkok}
centre: [13.7455, 100.534]
country: TH
stay_days: [3, 5]
best_months: [11, 12, 1, 2]
highs: [32, 33, 34, 35, 34, 34, 33, 33, 33, 33, 32, 32]
wet_months: [5, 6, 7, 8, 9, 10]
known_for: [temple, thai, market, shopping, nightlife]
about: {zh: 王宫和寺庙在湄南河边，商场和夜生活沿着轻轨。上午看庙，午后躲进室内，天黑再出来吃。, en: 'The palace and temples are by the river, the malls and nightlife along the Skytrain. See temples early, hide from the afternoon, and eat after dark.'}
sights:
  - {id: palace, zh: 大皇宫与玉佛寺, en: Grand Palace, local: พระบรมมหาราชวัง, also: [大皇宫, 玉佛寺, Wat Phra Kaew, Temple of the Emerald Buddha], at: [13.75, 100.4915], kinds: [palace, temple, landmark], rank: 1, minutes: 150, when: opening, usual_hours: '08:30-15:30', price: 500,
     why: {zh: 1782年建都时所造，玉佛的金衣由国王按季更换，回廊画满《拉玛坚》。衣服须遮肩过膝。, en: 'Begun with the city in 1782. The king changes the Emerald Buddha''s robes each season, and the Ramakien fills the cloister. Cover shoulders and legs.'}}
  - {id: pho, zh: 卧佛寺, en: Wat Pho, local: วัดโพธิ์, also: [Temple of the Reclining Buddha, Reclining Buddha], at: [13.7465, 100.493], kinds: [temple, landmark], rank: 1, minutes: 80, usual_hours: '08:00-18:30', price: 300,
     why: {zh: 卧佛脚底用螺钿嵌出一百零八种吉祥图案。这里也是泰式按摩的祖庭，可以当场按。, en: 'The Reclining Buddha''s soles carry 108 signs in mother-of-pearl. This is also the home of Thai massage, which you can have on the spot.'}}
  - {id: arun, zh: 郑王庙, en: Wat Arun, local: วัดอรุณ, also: [黎明寺, Temple of Dawn], at: [13.7437, 100.4889], kinds: [temple, landmark], rank: 1, minutes: 60, usual_hours: '08:00-18:00', price: 200,
     why: {zh: 塔身贴满中国商船运来的碎瓷。从卧佛寺旁坐渡船过去，日落则回东岸看。, en: 'The spire is crusted with broken Chinese porcelain. Cross by ferry from Wat Pho; for sunset, watch from the east bank.'}}
  - {id: china, zh: 唐人街耀华力路, en: Chinatown, local: เยาวราช, also: [唐人街, 耀华力路, Yaowarat], at: [13.7405, 100.5095], kinds: [food_street, night_market], rank: 1, minutes: 110, when: night, price: 0,
     why: {zh: 潮州人的金铺街，入夜变成露天食堂。周一不少路边摊休息。, en: The Teochew gold-shop street turns into an open-air kitchen at dark. Many stalls take Monday off.}}
  - {id: boat, zh: 湄南河快船, en: Chao Phraya Express Boat, local: เรือด่วนเจ้าพระยา, also: [湄南河, 昭披耶河, Chao Phraya River], at: [13.7187, 100.5128], kinds: [cruise, waterfront], rank: 1, minutes: 45, usual_hours: '07:00-18:00',
     why: {zh: 从沙吞码头坐橙旗公交船或蓝旗观光船北上，沿途是老洋行、教堂和郑王庙。, en: 'From Sathorn pier, take the orange-flag or blue tourist boat upriver past old trading houses to the palace.'}}
  - {id: chatuchak, zh: 乍都乍周末市场, en: Chatuchak Weekend Market, local: ตลาดนัดจตุจักร, also: [乍都乍, 恰图恰, Chatuchak, JJ Market], at: [13.7999, 100.5505], kinds: [market, shopping], rank: 1, minutes: 180, when: morning, usual_hours: '09:00-18:00', closed: [Mo, Tu, We, Th, Fr], price: 0,
     why: {zh: 上万个摊位按区编号，从甘烹碧地铁站出来就是。看中就买，很难再找回去。, en: 'Thousands of stalls in numbered sections; Kamphaeng Phet metro opens right into it. Buy when you see it, as you will not find it again.'}}
  - {id: jim, zh: 吉姆·汤普森故居, en: Jim Thompson House, local: บ้านจิม ทอมป์สัน, also: [金汤普森], at: [13.7492, 100.5283], kinds: [residence, art, garden], rank: 2, minutes: 75, usual_hours: '10:00-17:00',
     why: {zh: 美国丝绸商用六栋柚木老屋拼成的家，他1967年在马来西亚失踪。随讲解入内。, en: Six teak houses joined by the American silk trader who vanished in 1967. Seen with a guide.}}
  - {id: siam, zh: 暹罗商圈, en: Siam, local: สยาม, also: [暹罗广场, Siam Paragon, Siam Square, MBK], at: [13.746, 100.5345], kinds: [mall, shopping], rank: 2, minutes: 120, usual_hours: '10:00-22:00', price: 0,
     why: {zh: 几座商场由天桥相连，最热的钟点来吃饭、吹冷气。, en: Malls joined by skywalks; the place for the hottest hours.}}
  - {id: erawan, zh: 四面佛, en: Erawan Shrine, local: ศาลท้าวมหาพรหม, at: [13.7443, 100.5404], kinds: [temple, culture], rank: 2, minutes: 25, usual_hours: '06:00-22:00', price: 0,
     why: {zh: 路口的梵天神坛，顺时针拜四面，还愿的人会请舞者献舞。香花在院内买。, en: 'A Brahma shrine at a crossroads, where answered prayers are repaid with dancers. Buy offerings inside the fence.'}}
  - {id: traimit, zh: 金佛寺, en: Wat Traimit, local: วัดไตรมิตร, also: [Golden Buddha], at: [13.7377, 100.5136], kinds: [temple], rank: 2, minutes: 40, usual_hours: '08:00-17:00', price: 100,
     why: {zh: 金佛曾裹着灰泥，1955年搬运时摔裂才露出真身。, en: Its solid gold Buddha hid under plaster until it was dropped in 1955.}}
  - {id: noi, zh: 哒叻仔, en: Talat Noi, local: ตลาดน้อย, also: [Talad Noi, 嵩越路, Song Wat], at: [13.7335, 100.513], kinds: [old_street, photo_spot], rank: 2, minutes: 70, price: 0,
     why: {zh: 汽车零件铺、华人老宅和咖啡馆混在河边小巷里。, en: 'Engine-part shops, Chinese mansions and cafes in riverside alleys.'}}
  - {id: saket, zh: 金山寺, en: Golden Mount, local: วัดสระเกศ, also: [Wat Saket], at: [13.7538, 100.5066], kinds: [temple, viewpoint], rank: 2, minutes: 50, usual_hours: '07:00-19:00', price: 100, strenuous: true,
     why: {zh: 沿着挂满铜钟的缓阶盘上人造小山，看老城的屋顶。, en: Shallow steps wind past rows of bells to a view over the old city.}}
  - {id: icon, zh: 暹罗天地, en: ICONSIAM, local: ไอคอนสยาม, also: [Icon Siam], at: [13.7266, 100.5103], kinds: [mall, waterfront], rank: 2, minutes: 100, usual_hours: '10:00-22:00', price: 0,
     why: {zh: 河西岸的商场，底层做成室内水上市场，从沙吞码头坐接驳船。, en: A riverside mall with an indoor floating market; take the shuttle boat from Sathorn.}}
  - {id: mahanakhon, zh: 王权云顶大厦, en: Mahanakhon SkyWalk, local: คิง เพาเวอร์ มหานคร, also: [King Power Mahanakhon, 玻璃观景台], at: [13.7236, 100.5283], kinds: [tower, viewpoint], rank: 2, minutes: 80, when: dusk, usual_hours: '10:00-19:00',
     why: {zh: 像缺了像素的高楼，露天楼顶有玻璃地板，下雨会关闭。, en: 'The pixelated tower has an open roof with a glass floor, closed in rain.'}}
  - {id: ayutthaya, zh: 大城府古城, en: Ayutthaya Historical Park, local: อุทยานประวัติศาสตร์พระนครศรีอยุธยา, also: [大城, 大城府, Ayutthaya, Wat Mahathat], at: [14.357, 100.5675], kinds: [history, temple], rank: 2, minutes: 300, usual_hours: '08:00-18:00',
     why: {zh: 1767年毁于缅军的旧都。包一辆嘟嘟车，看玛哈泰寺的树抱佛头、三塔并立的帕司山碧寺和河边的柴瓦塔那兰寺。, en: 'The capital the Burmese burned in 1767. Hire a tuk-tuk for the head in the tree at Wat Mahathat, Wat Phra Si Sanphet and riverside Wat Chaiwatthanaram.'}}
  - {id: maeklong, zh: 美功铁道市场, en: Maeklong Railway Market, local: ตลาดร่มหุบ, also: [铁道市场, Maeklong], at: [13.4075, 99.9985], kinds: [market], rank: 2, minutes: 60, when: morning, price: 0,
     why: {zh: 火车一来，摊贩就收起雨棚，过后原样摆回。先查车次。, en: 'Vendors fold their awnings as the train brushes through, then carry on. Check the timetable.'}}
  - {id: damnoen, zh: 丹嫩沙多水上市场, en: Damnoen Saduak Floating Market, local: ตลาดน้ำดำเนินสะดวก, also: [水上市场, Floating Market], at: [13.5195, 99.9595], kinds: [market, cruise], rank: 2, minutes: 100, when: morning, usual_hours: '07:00-14:00',
     why: {zh: 最有名也最商业的水上市场。到市场里再雇手摇船，半路的私人码头要价很高。, en: The famous and most touristy one. Hire a paddle boat at the market itself; private piers on the way overcharge.}}
  - {id: flower, zh: 帕空花市, en: Pak Khlong Flower Market, local: ปากคลองตลาด, also: [Pak Khlong Talat], at: [13.7418, 100.4965], kinds: [market, flowers], rank: 3, minutes: 35, price: 0,
     why: {zh: 昼夜不歇，看人串茉莉和万寿菊供花。, en: Jasmine and marigold garlands are threaded here day and night.}}
  - {id: museum, zh: 曼谷国家博物馆, en: Bangkok National Museum, local: พิพิธภัณฑสถานแห่งชาติ พระนคร, also: [National Museum], at: [13.7576, 100.4923], kinds: [museum, history, art], rank: 3, minutes: 120, usual_hours: '09:00-16:00', closed: [Mo, Tu],
     why: {zh: 旧日副王的宫殿，看素可泰佛像和王室葬礼用的金车。, en: Sukhothai Buddhas and gilded royal funeral chariots in the deputy king's palace.}}
  - {id: khaosan, zh: 考山路, en: Khao San Road, local: ถนนข้าวสาร, also: [Khaosan], at: [13.7589, 100.4973], kinds: [nightlife, night_market], rank: 3, minutes: 70, when: night, price: 0,
     why: {zh: 背包客的酒吧街，音乐震耳，隔壁的蓝布提路安静些。, en: The backpackers' deafening bar street; Rambuttri next door is gentler.}}
  - {id: marble, zh: 云石寺, en: Marble Temple, local: วัดเบญจมบพิตร, also: [Wat Benchamabophit, 大理石寺], at: [13.7666, 100.5141], kinds: [temple, architecture], rank: 3, minutes: 45, usual_hours: '08:30-17:00',
     why: {zh: 用意大利大理石建成，就是旧版五铢硬币背面的那座。, en: 'Built of Carrara marble for Rama V, with a cloister of Buddhas in every style.'}}
  - {id: lumphini, zh: 伦披尼公园, en: Lumphini Park, local: สวนลุมพินี, also: [Lumpini Park], at: [13.7313, 100.5416], kinds: [park, family], rank: 3, minutes: 60, usual_hours: '04:30-22:00', price: 0,
     why: {zh: 早晚有人打太极、跳操，湖边常见大巨蜥。, en: 'Tai chi at dawn, aerobics at dusk and monitor lizards by the lake.'}}
  - {id: paknam, zh: 水门寺, en: Wat Paknam, local: วัดปากน้ำ ภาษีเจริญ, also: [水门寺大佛], at: [13.7217, 100.4703], kinds: [temple, photo_spot], rank: 3, minutes: 70, usual_hours: '08:00-18:00', price: 0,
     why: {zh: 金色大佛高出运河边的屋顶，白塔顶层有绿色琉璃穹顶。, en: 'A giant Buddha above the canals, and a green glass cosmos at the top of the stupa.'}}
  - {id: asiatique, zh: 河滨夜市, en: Asiatique, local: เอเชียทีค, also: [Asiatique The Riverfront, 码头夜市], at: [13.7045, 100.503], kinds: [night_market, waterfront], rank: 3, minutes: 100, when: night, price: 0,
     why: {zh: 旧码头仓库改的夜市，有摩天轮，不少晚餐游船从这里出发。, en: Old dock warehouses with a Ferris wheel; many dinner cruises leave from here.}}
  - {id: muay, zh: 叻差达慕泰拳馆, en: Rajadamnern Muay Thai Stadium, local: สนามมวยราชดำเนิน, also: [泰拳, Muay Thai], at: [13.761, 100.5088], kinds: [show, sport], rank: 3, minutes: 150, when: night,
     why: {zh: 1945年开馆，拳手赛前跳拜师舞，现场有乐队伴奏。, en: 'Thai boxing since 1945, with the ritual dance and live pipes and drums.'}, book: {days: 2, zh: 在拳馆官网购票, en: Buy on the stadium's website}}
  - {id: sealife, zh: 暹罗海洋世界, en: SEA LIFE Bangkok, local: ซีไลฟ์ แบงคอก, also: [Ocean World], at: [13.7463, 100.535], kinds: [aquarium, family], rank: 3, minutes: 100, usual_hours: '10:00-20:00',
     why: {zh: 商场地下的水族馆，有鲨鱼隧道和企鹅。, en: A shark tunnel and penguins under Siam Paragon.}}
  - {id: ancient, zh: 暹罗古城, en: Ancient City, local: เมืองโบราณ, also: [Muang Boran, 古城七十六府], at: [13.5395, 100.623], kinds: [park, architecture, family], rank: 3, minutes: 240, usual_hours: '09:00-19:00',
     why: {zh: 按泰国版图布置的各地古迹复制品，租电瓶车逛。, en: Thailand's monuments rebuilt in a park shaped like the country; hire a golf cart.}}
outings:
  - {zh: 坐船去王宫和两座名寺, en: By river to the palace and temples, length: day, stops: [boat, palace, pho, arun, flower]}
  - {zh: 从河边小巷到唐人街, en: Talat Noi and Chinatown, length: half, stops: [noi, traimit, china]}
  - {zh: 周末市场, en: The weekend market, length: half, stops: [chatuchak]}
  - {zh: 柚木老屋、商场与高空日落, en: 'Teak, malls and a rooftop sunset', length: day, stops: [jim, siam, erawan, lumphini, mahanakhon]}
  - {zh: 大城府, en: Ayutthaya, length: day, stops: [ayutthaya], ride: {mode: train, minutes: 110, fare: 100, zh: 阿披瓦中央车站乘火车，或蒙奇乘小巴, en: 'Train from Krung Thep Aphiwat, or a minivan from Mo Chit'}}
  - {zh: 铁道市场与水上市场, en: The railway and floating markets, length: day, stops: [maeklong, damnoen], ride: {mode: car, minutes: 100, fare: 500, zh: 清早包车或参加半日团, en: 'Hired car or tour, leaving early'}}
  - {zh: 河边的夜晚, en: An evening on the river, length: evening, stops: [icon, asiatique]}
  - {zh: 老城北边, en: The north of the old city, length: day, stops: [marble, saket, museum, khaosan]}
  - {zh: 看泰拳, en: A night of Thai boxing, length: evening, stops: [muay]}
  - {zh: 暹罗古城, en: The Ancient City, length: day, stops: [ancient], ride: {mode: transit, minutes: 80, fare: 100, zh: 轻轨到终点站再打车, en: 'Skytrain to Kheha, then a taxi'}}
dishes:
  - {zh: 泰式炒河粉, en: Pad thai, local: ผัดไทย, kinds: [thai, noodles], courses: [lunch, dinner],
     why: {zh: 罗望子调味，挤青柠、撒花生。, en: Tamarind-fried noodles; add lime and peanuts.}}
  - {zh: 冬阴功, en: Tom yum goong, local: ต้มยำกุ้ง, kinds: [thai, spicy, seafood], courses: [lunch, dinner],
     why: {zh: 香茅和南姜只调味，不用吃。, en: Hot and sour prawn soup; leave the lemongrass in the bowl.}}
  - {zh: 青木瓜沙拉, en: Som tam, local: ส้มตำ, kinds: [thai, spicy], courses: [lunch, dinner],
     why: {zh: 现舂，配烤鸡和糯米饭，默认很辣。, en: 'Pounded papaya salad, fiery unless you say otherwise.'}}
  - {zh: 打抛饭, en: Pad kaprao, local: ผัดกะเพรา, kinds: [thai, spicy], courses: [lunch, dinner],
     why: {zh: 罗勒炒肉末盖饭，加个煎蛋。, en: 'Holy basil and mince on rice, with a fried egg.'}}
  - {zh: 船面, en: Boat noodles, local: ก๋วยเตี๋ยวเรือ, kinds: [thai, noodles], courses: [lunch],
     why: {zh: 汤浓碗小，一人吃好几碗。, en: Tiny bowls of dark broth; stack up several.}}
  - {zh: 咖喱炒蟹, en: Curry crab, local: ปูผัดผงกะหรี่, kinds: [thai, seafood], courses: [dinner],
     why: {zh: 咖喱粉和蛋炒得滑嫩，不太辣。, en: 'Mild, with curry powder and soft egg.'}}
  - {zh: 芒果糯米饭, en: Mango sticky rice, local: ข้าวเหนียวมะม่วง, kinds: [dessert, vegetarian], courses: [tea, snack],
     why: {zh: 浇咸椰浆，四五月芒果最好。, en: With salted coconut cream; best in April and May.}}
  - {zh: 猪肉粥, en: Jok rice porridge, local: โจ๊ก, kinds: [thai], courses: [breakfast],
     why: {zh: 加肉丸、姜丝和半熟蛋。, en: 'With pork balls, ginger and a soft egg.'}}
  - {zh: 黄姜鸡饭, en: Thai chicken biryani, local: ข้าวหมกไก่, kinds: [halal, thai], courses: [lunch],
     why: {zh: 泰国穆斯林的香料饭，配青色甜辣酱。, en: Turmeric rice with a sweet green sauce.}}
food:
  - {zh: 耀华力路食摊, en: Yaowarat stalls, at: [13.7408, 100.509], kinds: [snacks, seafood], courses: [dinner, snack], dishes: [Curry crab, Mango sticky rice], price: 400,
     why: {zh: 粿汁、烤虾和甜汤，边走边吃。, en: 'Peppery noodle rolls, grilled prawns and sweet soups.'}}
  - {zh: 鬼门炒粉, en: Thipsamai, local: ทิพย์สมัย, at: [13.7528, 100.5048], restaurant: true, kinds: [thai, noodles], courses: [lunch, dinner], dishes: [Pad thai], price: 220,
     why: {zh: 炭火炒的蛋包河粉，配鲜橙汁。, en: Charcoal-fried pad thai wrapped in egg.}}
  - {zh: 塔田码头一带, en: Tha Tien, local: ท่าเตียน, at: [13.7455, 100.4908], kinds: [thai], courses: [lunch, dinner], dishes: [Tom yum goong, Pad kaprao], price: 350,
     why: {zh: 卧佛寺旁的老店屋，临河的座位正对郑王庙。, en: Shophouses by Wat Pho; river tables face Wat Arun.}}
  - {zh: 王朗市场, en: Wang Lang Market, local: ตลาดวังหลัง, at: [13.7558, 100.486], kinds: [snacks, thai], courses: [lunch, snack], dishes: [Som tam], price: 120,
     why: {zh: 王宫对岸，医院职工吃午饭的地方。, en: 'Where hospital staff lunch, across from the palace.'}}
  - {zh: 胜利纪念碑船面巷, en: Victory Monument boat noodle alley, at: [13.7657, 100.5395], kinds: [noodles], courses: [lunch, dinner], dishes: [Boat noodles], price: 120,
     why: {zh: 运河边几家店，按空碗结账。, en: Canal-side shops that count your empty bowls.}}
  - {zh: 安多哥市场, en: Or Tor Kor Market, local: ตลาด อ.ต.ก., at: [13.797, 100.5475], kinds: [thai, snacks], courses: [breakfast, lunch], dishes: [Mango sticky rice, Som tam], price: 220,
     why: {zh: 乍都乍对面，干净，有座位，水果最好。, en: 'Clean, with seats and the best fruit, opposite Chatuchak.'}}
  - {zh: 建兴酒家, en: Somboon Seafood, local: สมบูรณ์โภชนา, at: [13.7285, 100.526], restaurant: true, kinds: [seafood, thai], courses: [lunch, dinner], dishes: [Curry crab], price: 800,
     why: {zh: 1969年开业，咖喱蟹的名店；当心司机带去名字相近的冒牌店。, en: Curry crab since 1969; drivers may steer you to a lookalike.}}
  - {zh: 挽叻石龙军路, en: Bang Rak, local: บางรัก, at: [13.7215, 100.516], kinds: [thai, halal], courses: [breakfast, lunch, dinner], dishes: [Thai chicken biryani], price: 150,
     why: {zh: 粥铺、烧鸭店和清真小馆都开了几代。, en: 'Porridge, roast duck and Muslim kitchens, generations old.'}}
  - {zh: 暹罗商场美食广场, en: Siam food courts, at: [13.7447, 100.53], kinds: [thai, vegetarian, halal], courses: [lunch, dinner], dishes: [Pad thai], price: 180,
     why: {zh: 先充值再点餐，有素食和清真档口。, en: Load a card first; there are vegetarian and halal counters.}}
stay:
  - {zh: 暹罗与奇隆, en: Siam and Chit Lom, at: [13.7455, 100.537],
     why: {zh: 两条轻轨交会，购物方便。, en: 'Where the Skytrain lines meet, among the malls.'}}
  - {zh: 河畔与是隆, en: Riverside and Silom, at: [13.722, 100.517],
     why: {zh: 坐船去王宫，也有轻轨。, en: 'Boats to the palace, and the Skytrain too.'}}
  - {zh: 素坤逸阿索克, en: Sukhumvit at Asok, at: [13.737, 100.5604],
     why: {zh: 轻轨地铁换乘，餐厅和夜生活多。, en: 'Skytrain, metro, restaurants and nightlife.'}}
  - {zh: 老城, en: The old city, at: [13.759, 100.497],
     why: {zh: 便宜，走路看庙，但离轻轨远。, en: 'Cheap and near the temples, far from the Skytrain.'}}
tips:
  - {topic: getting_around, zh: 素万那普机场有机场快线，廊曼机场有红线。高峰堵车严重，优先坐轻轨、地铁和船，各自购票；出租车要求打表，或用叫车软件。, en: 'Suvarnabhumi has the Airport Rail Link, Don Mueang the Red Line. Beat traffic by Skytrain, metro and boat, each ticketed separately; insist on the meter or use Grab.'}
  - {topic: safety, zh: 路人说“大皇宫今天关门”是骗局，便宜得离谱的嘟嘟车会拉你去珠宝店。, en: 'Anyone who says the palace is closed today is lying, and a very cheap tuk-tuk ends at a gem shop.'}
  - {topic: customs, zh: 进寺遮肩过膝、入殿脱鞋，脚别朝向佛像，女性不要碰僧人。冒犯王室是重罪，电子烟违法。, en: 'Cover shoulders and knees, remove shoes and never point feet at a Buddha; women must not touch monks. Insulting the monarchy is a serious crime, and vapes are illegal.'}
  - {topic: food, zh: 摊位多收现金，按摩后给点小费。不喝自来水；吃素要说明不放鱼露。, en: Stalls want cash; tip after a massage. Do not drink tap water. Vegetarians should ask for "jay" food to avoid fish sauce.}
  - {topic: booking, foreigners: true, zh: 入境前在移民局官网免费填电子入境卡。四月最热，中旬泼水节上街必湿。, en: 'Fill in the free digital arrival card on the immigration site before you fly. April is hottest, and at Songkran you will be soaked.'}
