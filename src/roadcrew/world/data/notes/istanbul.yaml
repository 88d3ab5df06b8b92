# Model-written from general knowledge.
name: {zh: 伊斯坦布尔, en: Istanbul}
centre: [41.0105, 28.976]
country: TR
stay_days: [3, 5]
best_months: [4, 5, 6, 9, 10]
highs: [9, 10, 12, 17, 22, 27, 29, 30, 26, 20, 15, 11]
wet_months: [11, 12, 1, 2]
known_for: [history, church, palace, market, cruise, baths]
about: {zh: 拜占庭和奥斯曼两个帝国的都城，被海峡分在两大洲。古迹集中在老城半岛，夜生活在金角湾以北，好吃的在亚洲一侧。, en: "Capital of the Byzantines and the Ottomans, split between continents. The monuments are on the old peninsula, the evenings north of the Golden Horn, and much of the best food in Asia."}
sights:
  - {id: hagia-sophia, zh: 圣索菲亚大教堂, en: Hagia Sophia, local: Ayasofya, also: [圣索菲亚, 圣索菲亚清真寺, Aya Sofya], at: [41.0086, 28.9802], kinds: [church, history, landmark], rank: 1, minutes: 70, usual_hours: "09:00-19:00", price: 1250, when: opening,
     why: {zh: 查士丁尼537年建成，先后做过教堂、清真寺和博物馆，现在又是清真寺。游客走二层回廊看金色马赛克，避开周五午间礼拜。, en: "Justinian's church of 537, now a mosque again. Visitors keep to the upper gallery, where the gold mosaics are; avoid Friday midday prayers."}}
  - {id: blue-mosque, zh: 蓝色清真寺, en: Blue Mosque, local: Sultanahmet Camii, also: [苏丹艾哈迈德清真寺, Sultan Ahmed Mosque], at: [41.0054, 28.9768], kinds: [church, architecture, landmark], rank: 1, minutes: 45, usual_hours: "08:30-17:30", price: 0,
     why: {zh: 六座宣礼塔，得名于里面两万多块伊兹尼克瓷砖。礼拜时和周五上午不接待游客，脱鞋，女士包头巾。, en: "Six minarets outside and some 20,000 İznik tiles within. It shuts to visitors at prayers and on Friday morning; shoes off, and women cover their hair."}}
  - {id: topkapi, zh: 托普卡帕宫, en: Topkapı Palace, local: Topkapı Sarayı, also: [老皇宫, 托普卡匹皇宫, Topkapi, Topkapi Palace], at: [41.0115, 28.9834], kinds: [palace, museum, history], rank: 1, minutes: 190, usual_hours: "09:00-17:00", price: 2750, closed: [Tu], when: opening,
     why: {zh: 苏丹住了近四百年的四进庭院。先看后宫和珍宝馆，御膳房有大批中国瓷器，最后到第四庭院望海峡。, en: "The sultans' home for nearly four centuries. See the Harem and Treasury first, the Chinese porcelain in the kitchens next, and end on the terraces above the strait."}}
  - {id: cistern, zh: 地下水宫, en: Basilica Cistern, local: Yerebatan Sarnıcı, also: [Yerebatan], at: [41.0084, 28.9779], kinds: [history, architecture], rank: 1, minutes: 50, usual_hours: "09:00-18:30", price: 1500, indoor: true,
     why: {zh: 六世纪的蓄水池，三百三十六根柱子多是拆来的旧料。走到最深处找两颗美杜莎头像。, en: A sixth-century reservoir on 336 mostly second-hand columns. The two Medusa heads are in the far corner.}}
  - {id: grand-bazaar, zh: 大巴扎, en: Grand Bazaar, local: Kapalıçarşı, also: [大集市], at: [41.0107, 28.9681], kinds: [market, shopping], rank: 1, minutes: 90, usual_hours: "09:00-19:00", price: 0, closed: [Su], indoor: true,
     why: {zh: 征服者穆罕默德创建，如今有六十来条带顶街道。中心的老市场卖古董，边上的客栈院落最有味道；喝了茶也不必买。, en: Some sixty roofed streets begun by Mehmed the Conqueror. Seek the old Bedesten at its heart and the courtyards at its edge; accepting tea commits you to nothing.}}
  - {id: bosphorus, zh: 博斯普鲁斯海峡游船, en: Bosphorus Cruise, local: Boğaz Turu, also: [博斯普鲁斯海峡, 海峡游船, Bosphorus], at: [41.0178, 28.974], kinds: [cruise], rank: 1, minutes: 120, usual_hours: "10:00-19:00", when: afternoon,
     why: {zh: 在艾米诺努码头坐市营渡轮的短线，沿途是皇宫、要塞和水边木别墅。去程坐左舷看欧洲岸。, en: "Take the city ferry line's short tour from Eminönü, past palaces, a fortress and wooden mansions. Sit on the left going up for the European shore."}}
  - {id: suleymaniye, zh: 苏莱曼清真寺, en: Süleymaniye Mosque, local: Süleymaniye Camii, also: [苏莱曼尼耶清真寺, Suleymaniye], at: [41.0162, 28.964], kinds: [church, architecture, viewpoint], rank: 2, minutes: 55, usual_hours: "09:00-17:30", price: 0,
     why: {zh: 锡南为苏莱曼大帝所建，比蓝色清真寺安静得多。后院露台俯瞰金角湾。, en: "Sinan's mosque for Süleyman the Magnificent, far calmer than the Blue. The back terrace overlooks the Golden Horn."}}
  - {id: spice, zh: 香料市场, en: Spice Bazaar, local: Mısır Çarşısı, also: [埃及市场, Egyptian Bazaar], at: [41.0165, 28.9706], kinds: [market], rank: 2, minutes: 45, usual_hours: "09:00-19:00", price: 0, indoor: true,
     why: {zh: 1660年代靠埃及税收建成。本地人在西门外的街上买咖啡和干果，更便宜。, en: Built in the 1660s on Egypt's taxes. Locals buy their coffee and nuts for less in the street outside the west gate.}}
  - {id: galata, zh: 加拉太塔, en: Galata Tower, local: Galata Kulesi, also: [加拉塔, 加拉达塔], at: [41.0256, 28.9742], kinds: [tower, viewpoint], rank: 2, minutes: 60, usual_hours: "08:30-22:00", price: 1500,
     why: {zh: 热那亚人1348年建的塔，顶上看得到整个老城半岛。从卡拉柯伊上来坡很陡，可坐地下缆车。, en: The Genoese tower of 1348 looks over the whole old peninsula. The Tünel funicular saves the steep climb from Karaköy.}}
  - {id: istiklal, zh: 独立大街, en: İstiklal Avenue, local: İstiklal Caddesi, also: [塔克西姆广场, Istiklal, Taksim, Taksim Square], at: [41.034, 28.9779], kinds: [shopping, old_street, nightlife], rank: 2, minutes: 75, price: 0,
     why: {zh: 红色老电车穿行的步行街，两旁是旧使馆。好看的在鲜花拱廊这些侧巷里。, en: "A red tram runs between old embassies. The interest is in the side arcades, such as Çiçek Pasajı."}}
  - {id: dolmabahce, zh: 多尔玛巴赫切宫, en: Dolmabahçe Palace, local: Dolmabahçe Sarayı, also: [新皇宫, Dolmabahce], at: [41.0392, 29.0003], kinds: [palace, history], rank: 2, minutes: 130, usual_hours: "09:00-17:00", price: 1800, closed: [Mo], when: morning,
     why: {zh: 1856年苏丹搬来的欧式宫殿，有水晶楼梯和巨型吊灯，凯末尔在此去世。室内不能拍照。, en: "The sultans moved to this European palace in 1856, and Atatürk died in it. Look for the crystal staircase; no photographs inside."}}
  - {id: galata-bridge, zh: 加拉太大桥, en: Galata Bridge, local: Galata Köprüsü, also: [金角湾, Golden Horn], at: [41.02, 28.9731], kinds: [bridge, waterfront], rank: 2, minutes: 25, price: 0,
     why: {zh: 上层终日站满钓鱼的人，回头是老城的宣礼塔剪影。, en: "Anglers line the top deck all day, with the old city's minarets behind them."}}
  - {id: kadikoy, zh: 卡德柯伊, en: Kadıköy, also: [亚洲区, Kadikoy, Moda, Asian side], at: [40.9903, 29.025], kinds: [market, food_street, waterfront], rank: 2, minutes: 150, price: 0,
     why: {zh: 坐渡轮到亚洲，在鱼市街一路吃，再走到莫达海边喝茶。, en: "Take the ferry to Asia, eat through the fish market streets, and walk on to Moda for tea by the sea."}}
  - {id: hippodrome, zh: 君士坦丁堡赛马场, en: Hippodrome, local: Sultanahmet Meydanı, also: [苏丹艾哈迈德广场, Sultanahmet Square], at: [41.006, 28.9757], kinds: [square, history], rank: 3, minutes: 20, price: 0,
     why: {zh: 战车赛道的中线上还立着埃及方尖碑和德尔斐的蛇柱。, en: An Egyptian obelisk and Delphi's serpent column still mark the chariot track's spine.}}
  - {id: archaeology, zh: 伊斯坦布尔考古博物馆, en: Istanbul Archaeological Museums, local: İstanbul Arkeoloji Müzeleri, also: [考古博物馆], at: [41.0117, 28.9814], kinds: [museum, history], rank: 3, minutes: 100, usual_hours: "09:00-18:00", price: 750,
     why: {zh: 最值得看的是西顿出土的亚历山大石棺，还残留着颜色。, en: "Come for the Alexander Sarcophagus from Sidon, with traces of its paint."}}
  - {id: gulhane, zh: 居尔哈尼公园, en: Gülhane Park, local: Gülhane Parkı, also: [Gulhane], at: [41.0133, 28.9812], kinds: [park, flowers, family], rank: 3, minutes: 40, price: 0, peak: [4],
     why: {zh: 皇宫的外花园，四月开满郁金香。, en: "The palace's outer garden, full of tulips in April."}}
  - {id: hamam, zh: 琴贝利塔什浴场, en: Çemberlitaş Hamam, local: Çemberlitaş Hamamı, also: [土耳其浴, Turkish bath, hamam, hammam], at: [41.0086, 28.9717], kinds: [baths], rank: 3, minutes: 90, usual_hours: "08:00-22:00", indoor: true, book: {days: 2, zh: 浴场官网, en: The bath's website},
     why: {zh: 1584年的浴场，躺在热大理石上等人搓澡打泡沫。男女分开，用品都提供。, en: "A bath of 1584: lie on the hot marble to be scrubbed and foamed. Men and women bathe apart, with everything supplied."}}
  - {id: chora, zh: 科拉教堂, en: Chora Church, local: Kariye Camii, also: [卡里耶清真寺, Kariye, Chora], at: [41.0312, 28.9391], kinds: [church, art], rank: 3, minutes: 60, usual_hours: "09:00-18:00", price: 1000, closed: [Fr],
     why: {zh: 十四世纪的马赛克和壁画是全城最精的，现为清真寺，礼拜时暂停参观。, en: "The city's finest mosaics and frescoes, from the 14th century. Now a mosque, it pauses visits for prayers."}}
  - {id: balat, zh: 巴拉特与费内尔, en: Balat and Fener, also: [巴拉特, Balat, 彩色街区], at: [41.0295, 28.9485], kinds: [old_town, photo_spot], rank: 3, minutes: 100, price: 0, strenuous: true,
     why: {zh: 昔日犹太人和希腊人的街区，陡坡上是彩色老屋。从科拉往下走省力。, en: "The old Jewish and Greek quarters, with painted houses on steep lanes. Walk down from Chora."}}
  - {id: pierre-loti, zh: 皮埃尔·洛蒂山, en: Pierre Loti Hill, local: Pierre Loti Tepesi, at: [41.0541, 28.9335], kinds: [viewpoint], rank: 3, minutes: 60, price: 0,
     why: {zh: 缆车越过墓园上山，在茶座看整条金角湾。, en: A cable car crosses the cemetery to a tea terrace above the Golden Horn.}}
  - {id: ortakoy, zh: 奥塔科伊, en: Ortaköy, also: [Ortakoy, 奥塔科伊清真寺], at: [41.0473, 29.0269], kinds: [waterfront, photo_spot], rank: 3, minutes: 55, price: 0,
     why: {zh: 巴洛克小清真寺贴着水，背后是跨海大桥。买个塞满配料的烤土豆。, en: A baroque mosque at the water's edge under the great bridge. Buy a stuffed baked potato.}}
  - {id: uskudar, zh: 于斯屈达尔海滨与少女塔, en: Üsküdar shore and the Maiden's Tower, local: Salacak, also: [少女塔, Maiden's Tower, Uskudar], at: [41.0205, 29.0075], kinds: [waterfront, viewpoint], rank: 3, minutes: 60, price: 0, when: dusk,
     why: {zh: 坐在岸边台阶上，看太阳落到少女塔和老城后面。, en: From the steps at Salacak the sun sets behind the tower and the old city.}}
  - {id: modern, zh: 伊斯坦布尔现代艺术博物馆, en: Istanbul Modern, at: [41.0259, 28.983], kinds: [art, museum], rank: 3, minutes: 80, usual_hours: "10:00-18:00", closed: [Mo],
     why: {zh: 伦佐·皮亚诺设计的码头新馆，屋顶水池与海峡连成一片。, en: "Turkish modern art in Renzo Piano's quayside building, with a rooftop pool that meets the strait."}}
  - {id: dervishes, zh: 霍贾帕夏旋转舞, en: Hodjapasha whirling dervishes, local: Hodjapasha Kültür Merkezi, also: [旋转舞, whirling dervishes], at: [41.0141, 28.9756], kinds: [show, culture], rank: 3, minutes: 60, usual_hours: "19:00-20:30", when: night, book: {days: 3, zh: 官网, en: Its own website},
     why: {zh: 在十五世纪的浴室里看苏菲派的旋转仪式，不鼓掌，不拍照。, en: The Mevlevi turning rite in a 15th-century bathhouse; no applause or photographs.}}
  - {id: buyukada, zh: 王子群岛比于克岛, en: Büyükada, also: [王子岛, 王子群岛, Princes' Islands, Buyukada], at: [40.8745, 29.1285], kinds: [coast, nature, family], rank: 3, minutes: 240, price: 0, peak: [5, 6, 9],
     why: {zh: 没有私家车的岛，松林里是木别墅。骑车环岛，避开夏季周末。, en: "A car-free island of pines and wooden villas. Cycle round it, but not on a summer weekend."}}
outings:
  - {zh: 苏丹艾哈迈德, en: Sultanahmet, length: day, stops: [hagia-sophia, cistern, blue-mosque, hippodrome, grand-bazaar]}
  - {zh: 老皇宫与海峡, en: Topkapı and the Bosphorus, length: day, stops: [topkapi, gulhane, spice, bosphorus]}
  - {zh: 新皇宫与贝伊奥卢, en: Dolmabahçe and Beyoğlu, length: day, stops: [dolmabahce, istiklal, galata, galata-bridge]}
  - {zh: 苏莱曼清真寺与亚洲一岸, en: "Süleymaniye, then over to Asia", length: day, stops: [suleymaniye, kadikoy, uskudar]}
  - {zh: 金角湾, en: Up the Golden Horn, length: day, stops: [chora, balat, pierre-loti]}
  - {zh: 王子群岛, en: The Princes' Islands, length: day, stops: [buyukada], ride: {mode: ferry, minutes: 100, fare: 150, zh: 卡巴塔什码头乘渡轮, en: Ferry from Kabataş}}
  - {zh: 土耳其浴, en: A Turkish bath, length: evening, stops: [hamam]}
  - {zh: 旋转舞, en: The whirling dervishes, length: evening, stops: [dervishes]}
  - {zh: 海峡边, en: Along the shore, length: half, stops: [modern, ortakoy]}
dishes:
  - {zh: 土耳其早餐, en: Turkish breakfast, local: Kahvaltı, kinds: [middle_eastern, halal], courses: [breakfast], why: {zh: 奶酪、橄榄、蜂蜜奶皮和番茄炒蛋摆满一桌。, en: "Cheeses, olives, honey with clotted cream, and eggs."}}
  - {zh: 烤肉, en: Kebab, local: Kebap, kinds: [barbecue, halal], why: {zh: 阿达纳肉串带辣，伊斯坎德尔浇酸奶和黄油。, en: Adana is hot; İskender comes with yoghurt and butter.}}
  - {zh: 烤肉丸, en: Köfte, kinds: [barbecue, halal], why: {zh: 配白豆沙拉和咸酸奶。, en: Grilled meatballs with bean salad and ayran.}}
  - {zh: 烤鱼三明治, en: Fish sandwich, local: Balık ekmek, kinds: [seafood, snacks], courses: [lunch, snack], why: {zh: 烤鲭鱼夹洋葱。, en: Grilled mackerel and onion in bread.}}
  - {zh: 冷盘小菜, en: Meze, kinds: [mediterranean, vegetarian], why: {zh: 从托盘里挑，多是茄子、酸奶和豆类。, en: "Chosen from the tray: aubergine, yoghurt, beans."}}
  - {zh: 芝麻圈, en: Simit, kinds: [snacks, vegetarian, halal], courses: [breakfast, snack], why: {zh: 街头红色小车卖的面包圈。, en: The sesame ring from red carts.}}
  - {zh: 果仁蜜饼, en: Baklava, kinds: [dessert, vegetarian, halal], courses: [tea, snack], why: {zh: 开心果千层酥，配红茶。, en: "Pistachio pastry, with tea."}}
  - {zh: 炖白豆, en: White bean stew, local: Kuru fasulye, kinds: [local, halal], courses: [lunch], why: {zh: 配米饭和泡菜。, en: With rice and pickles.}}
food:
  - {zh: 苏丹艾哈迈德老肉丸店, en: Tarihi Sultanahmet Köftecisi, at: [41.0081, 28.977], restaurant: true, kinds: [barbecue, halal], dishes: [Köfte], price: 650, why: {zh: 1920年开业，同名仿店很多。, en: "Since 1920, among many imitators."}}
  - {zh: 霍贾帕夏街, en: Hocapaşa Sokak, at: [41.014, 28.9765], kinds: [barbecue, halal, local], dishes: [Kebab], price: 650, why: {zh: 老城里上班族吃饭的小巷。, en: Where the old city's workers eat.}}
  - {zh: 艾米诺努码头, en: Eminönü, at: [41.0178, 28.9705], kinds: [seafood, snacks], courses: [lunch, snack], dishes: [Fish sandwich, Simit], price: 300, why: {zh: 烤鱼夹饼配泡菜汁。, en: "Fish in bread, with pickle juice."}}
  - {zh: 潘德利餐厅, en: Pandeli, at: [41.017, 28.9712], restaurant: true, kinds: [local], courses: [lunch], dishes: [Meze], price: 1600, why: {zh: 香料市场门楼上的蓝瓷砖老店。, en: Blue-tiled rooms over the Spice Bazaar's gate.}}
  - {zh: 苏莱曼清真寺炖豆街, en: Süleymaniye bean shops, at: [41.0158, 28.9626], kinds: [local, halal], courses: [lunch], dishes: [White bean stew], price: 400, why: {zh: 寺墙外一排老店。, en: A row of old shops along the mosque wall.}}
  - {zh: 卡拉柯伊居吕奥卢, en: Karaköy Güllüoğlu, at: [41.0238, 28.9795], restaurant: true, kinds: [dessert], courses: [tea, snack], dishes: [Baklava], price: 400, why: {zh: 1949年起专做果仁蜜饼。, en: Baklava since 1949.}}
  - {zh: 内维扎德街, en: Nevizade, at: [41.035, 28.9778], kinds: [mediterranean, seafood], courses: [dinner], dishes: [Meze], price: 1800, why: {zh: 小菜配茴香酒，点鱼先问价。, en: Meze and rakı; ask the price of fish.}}
  - {zh: 哈吉阿卜杜拉餐厅, en: Hacı Abdullah, at: [41.0353, 28.9815], restaurant: true, kinds: [local, halal], dishes: [Kebab], price: 1200, why: {zh: 百年奥斯曼菜馆，不供酒。, en: Ottoman stews for over a century; no alcohol.}}
  - {zh: 奇亚餐厅, en: Çiya Sofrası, at: [40.9893, 29.0244], restaurant: true, kinds: [local], dishes: [Meze, Kebab], price: 1000, why: {zh: 安纳托利亚乡土菜，素菜多。, en: "Anatolian village dishes, many meatless."}}
  - {zh: 贝西克塔什早餐街, en: Beşiktaş breakfast street, at: [41.044, 29.004], kinds: [cafe, halal], courses: [breakfast, lunch], dishes: [Turkish breakfast], price: 600, why: {zh: 新皇宫附近，整条街卖早餐。, en: A street of breakfasts near Dolmabahçe.}}
stay:
  - {zh: 苏丹艾哈迈德与锡尔凯吉, en: Sultanahmet and Sirkeci, at: [41.011, 28.977], why: {zh: 步行到古迹，电车方便。, en: "Walk to the monuments, on the tram."}}
  - {zh: 卡拉柯伊与加拉太, en: Karaköy and Galata, at: [41.0245, 28.975], why: {zh: 餐馆多，靠码头，坡陡。, en: "Restaurants and ferries, with steep lanes."}}
  - {zh: 塔克西姆, en: Taksim, at: [41.037, 28.985], why: {zh: 酒店多，热闹到深夜。, en: "Many hotels, lively late."}}
tips:
  - {topic: getting_around, zh: 两座机场都很远，看清是哪一座。可乘机场大巴或地铁，给堵车留足时间。, en: "Both airports are far out, on different continents. Use the airport coach or metro, and allow for traffic."}
  - {topic: getting_around, zh: 买一张伊斯坦布尔交通卡，电车、地铁、渡轮通用。打车用软件叫，坚持打表。, en: "An İstanbulkart covers tram, metro and ferry. Call taxis by app and insist on the meter."}
  - {topic: customs, zh: 清真寺每天五次礼拜时暂停参观。遮肩盖膝，女士自带头巾。, en: Mosques pause visits five times a day. Cover shoulders and knees; women should carry a scarf.}
  - {topic: safety, zh: 不跟街上搭讪的人去酒吧或地毯店；擦鞋匠掉了刷子别捡。, en: "Never follow a friendly stranger to a bar or carpet shop, and leave the shoe-shiner's dropped brush where it is."}
  - {topic: booking, foreigners: true, zh: 里拉价格变得快，外国游客的门票很贵，有的按欧元计，出发前查官网。餐厅小费约一成，给现金。, en: "Lira prices change fast, and foreigners' tickets are steep and sometimes set in euros, so check official sites. Tip about a tenth, in cash."}
