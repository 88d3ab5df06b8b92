# Model-written from general knowledge.
name: {zh: 阿姆斯特丹, en: Amsterdam}
centre: [52.37, 4.89]
country: NL
stay_days: [3, 4]
best_months: [4, 5, 6, 7, 8, 9]
highs: [6, 7, 10, 14, 18, 20, 22, 22, 19, 15, 10, 7]
wet_months: [10, 11, 12]
known_for: [art, museum, waterfront, cruise, flowers]
about: {zh: 十七世纪的运河一圈圈围着老城，步行就能走遍。安妮之家和梵高博物馆要最先订票，风车和郁金香都在城外不远。, en: Rings of 17th-century canals make a city small enough to walk. Book the Anne Frank House and the Van Gogh first; windmills and tulips are a short ride out.}
sights:
  - {id: rijks, zh: 荷兰国立博物馆, en: Rijksmuseum, also: [国立博物馆, 国家博物馆, 夜巡, Night Watch], at: [52.36, 4.8852], kinds: [art, museum], rank: 1, minutes: 160, usual_hours: "09:00-17:00", price: 25, concessions: {child: 0}, when: opening, book: {days: 7, zh: 官网预约时段, en: Timed tickets on its site},
     why: {zh: 先上二楼荣誉画廊看维米尔和《夜巡》，再看娃娃屋和图书馆。, en: "Go straight up to the Gallery of Honour for Vermeer and The Night Watch, then find the dolls' houses and the library."}}
  - {id: van-gogh, zh: 梵高博物馆, en: Van Gogh Museum, also: [梵高美术馆, Van Gogh], at: [52.3584, 4.8811], kinds: [art, museum], rank: 1, minutes: 110, usual_hours: "09:00-18:00", price: 25, concessions: {child: 0}, book: {days: 30, zh: 只在官网售票, en: "Online only, on the museum's site"},
     why: {zh: 弟弟一家守下来的收藏，按年代从《吃土豆的人》排到《杏花》，配着他的书信。, en: "The collection his brother's family kept, hung in order from The Potato Eaters to Almond Blossom, with his letters."}}
  - {id: anne-frank, zh: 安妮之家, en: Anne Frank House, local: Anne Frank Huis, also: [安妮·弗兰克之家, 安妮故居, Anne Frank], at: [52.3752, 4.884], kinds: [history, museum, residence], rank: 1, minutes: 75, usual_hours: "09:00-22:00", price: 16.5, concessions: {child: 7}, strenuous: true, book: {days: 42, zh: 只在官网，每周二放出六周后的票, en: "Only on its site, released on Tuesdays six weeks ahead"},
     why: {zh: 书柜后的密室里，八个人藏了两年多，日记原稿也在这里。楼梯很陡，不能拍照。, en: "Eight people hid for two years behind the bookcase, and the diary itself is here. The stairs are steep; no photographs."}}
  - {id: cruise, zh: 运河游船, en: Canal Cruise, also: [运河, 游船, canals, canal boat], at: [52.3765, 4.8975], kinds: [cruise], rank: 1, minutes: 70, usual_hours: "10:00-21:00", price: 19,
     why: {zh: 从水上才看得清山墙和吊货的梁。晴天选敞篷小船，天黑后桥洞亮灯。, en: Gables and hoist beams read best from the water. Choose a small open boat if it is dry; the bridges are lit after dark.}}
  - {id: jordaan, zh: 约旦区, en: Jordaan, also: [乔丹区], at: [52.3765, 4.881], kinds: [old_town, waterfront], rank: 1, minutes: 75, price: 0,
     why: {zh: 昔日的工人区，小运河边藏着养老院的内院。沿王子运河走到酿酒人运河，周六有农夫市集。, en: The old workers' quarter of small canals and almshouse courts. Follow Prinsengracht to Brouwersgracht; Saturday has the Noordermarkt.}}
  - {id: dam, zh: 水坝广场与王宫, en: Dam Square and the Royal Palace, local: De Dam, also: [水坝广场, 达姆广场, 荷兰王宫, Dam Square, Royal Palace], at: [52.3731, 4.8926], kinds: [square, landmark], rank: 2, minutes: 35, price: 0,
     why: {zh: 城市因这道坝得名。王宫原是市政厅，立在一万三千多根木桩上，入内另购票。, en: "The dam that named the city. The palace, ticketed, was built as a town hall on 13,659 piles."}}
  - {id: nine-streets, zh: 九街, en: Nine Streets, local: De 9 Straatjes, also: [九小街, 9 Streets], at: [52.37, 4.885], kinds: [shopping, old_street], rank: 2, minutes: 60, price: 0,
     why: {zh: 横跨三条主运河的九条小街，尽是古着、奶酪和小店。, en: "Nine lanes of vintage, cheese and one-off shops across the three great canals."}}
  - {id: begijnhof, zh: 贝居安会院, en: Begijnhof, at: [52.3694, 4.89], kinds: [history, hidden_gem], rank: 2, minutes: 20, usual_hours: "10:00-17:00", price: 0,
     why: {zh: 闹市小门后的中世纪内院，至今只住女性，有一栋罕见的木屋。请放低声音。, en: "A medieval court behind a small door, still lived in by women, with a rare wooden house. Keep quiet."}}
  - {id: vondelpark, zh: 冯德尔公园, en: Vondelpark, at: [52.358, 4.8686], kinds: [park, family], rank: 2, minutes: 55, price: 0,
     why: {zh: 博物馆旁的英式公园，适合野餐，也是试骑自行车的好地方。, en: "The park by the museums, for a picnic or a first try on a bike."}}
  - {id: cuyp, zh: 阿尔伯特·克伊普市场, en: Albert Cuyp Market, local: Albert Cuypmarkt, also: [艾伯特市场, De Pijp], at: [52.3558, 4.895], kinds: [market, food_street], rank: 2, minutes: 60, usual_hours: "09:30-17:00", price: 0, closed: [Su],
     why: {zh: 1905年起的露天市场，吃现压的糖浆华夫和生鲱鱼。, en: "A street market since 1905: come for a hot stroopwafel and a herring."}}
  - {id: zaanse, zh: 桑斯安斯风车村, en: Zaanse Schans, also: [风车村, 赞丹风车村, windmills], at: [52.474, 4.818], kinds: [culture, family, photo_spot], rank: 2, minutes: 180, usual_hours: "09:00-17:00", when: morning, indoor: false,
     why: {zh: 迁来的风车还在锯木、榨油、磨颜料。至少进一座里面看，赶在大巴之前到。, en: "Rescued windmills that still saw, press oil and grind pigment. Go inside at least one, and beat the coaches."}}
  - {id: keukenhof, zh: 库肯霍夫花园, en: Keukenhof, also: [库肯霍夫, 郁金香, 郁金香公园, tulips], at: [52.2697, 4.547], kinds: [flowers, garden], rank: 2, minutes: 240, usual_hours: "08:00-19:00", price: 21, months: [3, 4, 5], peak: [4], book: {days: 14, zh: 官网订门票加巴士联票, en: Entry and bus together on its site},
     why: {zh: 每年种下七百万颗球根，只在三月下旬到五月上旬开放。四月中下旬园外的花田也最盛。, en: "Seven million bulbs, open only from late March to early May. The fields around peak in the second half of April."}}
  - {id: wallen, zh: 红灯区与老教堂, en: Red Light District and Oude Kerk, local: De Wallen, also: [红灯区, Red Light District], at: [52.3743, 4.8981], kinds: [nightlife, old_town], rank: 3, minutes: 45, price: 0, when: night,
     why: {zh: 全城最老的街区，橱窗就围着最老的教堂。严禁拍摄橱窗，不适合孩子。, en: "The oldest quarter, its windows circling the oldest church. Never photograph the workers; not for children."}}
  - {id: attic, zh: 阁楼教堂博物馆, en: Our Lord in the Attic, local: Ons' Lieve Heer op Solder, at: [52.3751, 4.8994], kinds: [museum, history, hidden_gem], rank: 3, minutes: 60, usual_hours: "10:00-18:00", price: 18,
     why: {zh: 天主教不能公开礼拜时，商人在自家阁楼里藏了一整座教堂。, en: "When Mass was banned in public, a merchant hid a whole church in his attic."}}
  - {id: rembrandt, zh: 伦勃朗故居, en: Rembrandt House, local: Museum Rembrandthuis, at: [52.3694, 4.9012], kinds: [residence, art], rank: 3, minutes: 70, usual_hours: "10:00-18:00", price: 22,
     why: {zh: 照他破产时的财产清单复原，有蚀刻和调颜料的演示。, en: "Refurnished from his bankruptcy inventory, with etching and paint-making demonstrations."}}
  - {id: flower-market, zh: 辛格鲜花市场, en: Bloemenmarkt, also: [鲜花市场, Flower Market], at: [52.3668, 4.8913], kinds: [market], rank: 3, minutes: 20, usual_hours: "09:00-17:30", price: 0,
     why: {zh: 花摊浮在驳船上，如今多卖球根和纪念品，球根未必能带入境。, en: "Stalls on barges, now mostly bulbs and souvenirs; check that you may take bulbs home."}}
  - {id: magere, zh: 瘦桥, en: Skinny Bridge, local: Magere Brug, at: [52.3636, 4.9024], kinds: [bridge, photo_spot], rank: 3, minutes: 20, price: 0, when: night,
     why: {zh: 阿姆斯特尔河上的白色木吊桥，夜里缀满灯泡。, en: "The white wooden drawbridge on the Amstel, outlined in bulbs at night."}}
  - {id: stedelijk, zh: 市立博物馆, en: Stedelijk Museum, at: [52.358, 4.8797], kinds: [art, museum], rank: 3, minutes: 90, usual_hours: "10:00-18:00", price: 22.5, concessions: {child: 0},
     why: {zh: 绰号浴缸的现代艺术馆，看蒙德里安和马列维奇。, en: "Mondrian, Malevich and Dutch design, under a roof nicknamed the bathtub."}}
  - {id: nemo, zh: 尼莫科学博物馆, en: NEMO Science Museum, also: [NEMO], at: [52.3741, 4.9123], kinds: [science, family], rank: 3, minutes: 150, usual_hours: "10:00-17:30", price: 21.5, closed: [Mo],
     why: {zh: 绿色船形楼里全是动手实验，屋顶是能看全城的斜坡广场。, en: "A green hull full of experiments, with a sloping roof square over the city."}}
  - {id: maritime, zh: 国家海事博物馆, en: National Maritime Museum, local: Het Scheepvaartmuseum, at: [52.3717, 4.9148], kinds: [museum, history, family], rank: 3, minutes: 100, usual_hours: "10:00-17:00", price: 19,
     why: {zh: 旧海军仓库外停着一艘复原的东印度公司商船，可以上去。, en: Board the replica East Indiaman moored at the old naval storehouse.}}
  - {id: lookout, zh: 阿姆斯特丹瞭望台, en: A'DAM Lookout, also: [高空秋千], at: [52.3839, 4.9021], kinds: [viewpoint], rank: 3, minutes: 60, usual_hours: "10:00-22:00", price: 17, when: dusk,
     why: {zh: 从中央车站背后坐免费渡轮过河，楼顶有荡出边缘的秋千。, en: "Take the ferry behind Centraal to this roof, where a swing goes out over the edge."}}
  - {id: heineken, zh: 喜力体验馆, en: Heineken Experience, also: [喜力], at: [52.3578, 4.8918], kinds: [immersive], rank: 3, minutes: 90, usual_hours: "10:30-19:30", price: 25, indoor: true,
     why: {zh: 老酒厂的铜糖化锅还在，最后品酒，只接待成年人。, en: "The old brewery's copper kettles, then a tasting; adults only."}}
  - {id: concertgebouw, zh: 皇家音乐厅, en: Concertgebouw, at: [52.3563, 4.8791], kinds: [show], rank: 3, minutes: 130, usual_hours: "19:30-22:30", price: 50, when: night, book: {days: 14, zh: 音乐厅官网, en: The hall's website},
     why: {zh: 1888年的鞋盒式大厅以音响著称，马勒常来指挥。, en: The hall of 1888 is famed for its sound; Mahler conducted here.}}
  - {id: haarlem, zh: 哈勒姆, en: Haarlem, at: [52.3813, 4.6364], kinds: [old_town, art], rank: 3, minutes: 240, price: 0,
     why: {zh: 更安静的老城，有哈尔斯的群像画和莫扎特弹过的管风琴。, en: "A quieter old town, with Frans Hals's portraits and an organ Mozart played."}}
  - {id: giethoorn, zh: 羊角村, en: Giethoorn, at: [52.7215, 6.089], kinds: [old_town, waterfront], rank: 3, minutes: 210, price: 0, peak: [5, 6, 7, 8, 9],
     why: {zh: 挖泥炭留下的水道两旁是茅草屋，租电动小船自己开。路远，要一整天。, en: "Thatched farms along peat-diggers' canals, seen from a hired electric boat. It is a long way."}}
outings:
  - {zh: 博物馆区, en: The museum quarter, length: day, stops: [rijks, van-gogh, vondelpark]}
  - {zh: 运河与约旦区, en: The canal ring and the Jordaan, length: day, stops: [dam, begijnhof, nine-streets, anne-frank, jordaan, cruise]}
  - {zh: 风车村, en: The windmills, length: half, stops: [zaanse], ride: {mode: train, minutes: 40, fare: 4, zh: 中央车站乘火车到赞代克站再步行, en: "Train from Centraal to Zaandijk Zaanse Schans, then walk"}}
  - {zh: 郁金香, en: Tulips at Keukenhof, length: day, stops: [keukenhof], ride: {mode: coach, minutes: 65, fare: 9, zh: 会展中心或机场乘专线巴士, en: Keukenhof bus from RAI or Schiphol}}
  - {zh: 市场与老酒厂, en: Markets and the old brewery, length: half, stops: [cuyp, heineken, flower-market]}
  - {zh: 最老的街区, en: The old side, length: half, stops: [rembrandt, attic, wallen]}
  - {zh: 港口, en: The harbour, length: day, stops: [maritime, nemo, lookout]}
  - {zh: 哈勒姆, en: Haarlem, length: day, stops: [haarlem], ride: {mode: train, minutes: 30, fare: 5.5, zh: 中央车站乘火车, en: Train from Centraal}}
  - {zh: 羊角村, en: Giethoorn, length: day, stops: [giethoorn], ride: {mode: train, minutes: 150, fare: 30, zh: 火车到斯滕韦克，转巴士, en: "Train to Steenwijk, then a bus"}}
dishes:
  - {zh: 生鲱鱼, en: Herring, local: Haring, kinds: [seafood, snacks], courses: [lunch, snack], why: {zh: 轻腌，配洋葱和酸黄瓜。, en: "Lightly cured, with onion and pickle."}}
  - {zh: 糖浆华夫, en: Stroopwafel, kinds: [dessert, vegetarian], courses: [snack, tea], why: {zh: 市场上现做的最好。, en: Best hot from a market iron.}}
  - {zh: 炸肉丸, en: Bitterballen, kinds: [snacks], courses: [snack], why: {zh: 内馅滚烫，配啤酒。, en: "Molten ragout balls, with beer."}}
  - {zh: 荷兰煎饼, en: Dutch pancakes, local: Pannenkoeken, kinds: [local], courses: [breakfast, lunch, dinner], why: {zh: 盘子大，甜咸都有。, en: "Plate-sized, sweet or savoury."}}
  - {zh: 印尼饭桌, en: Rijsttafel, kinds: [southeast_asian, spicy], courses: [dinner], why: {zh: 十几碟印尼小菜配米饭，可点全素。, en: A dozen Indonesian dishes with rice; meat-free versions are usual.}}
  - {zh: 土豆蔬菜泥, en: Stamppot, kinds: [local], why: {zh: 冬天的家常菜，配熏肠。, en: Winter mash with kale and smoked sausage.}}
  - {zh: 苹果派, en: Apple pie, local: Appeltaart, kinds: [dessert, vegetarian], courses: [tea, snack], why: {zh: 厚厚一块加奶油。, en: "Deep, with whipped cream."}}
  - {zh: 薯条, en: Fries, local: Friet, kinds: [snacks], courses: [snack], why: {zh: 纸筒装，蘸蛋黄酱。, en: "In a cone, with mayonnaise."}}
food:
  - {zh: 阿尔伯特·克伊普市场, en: Albert Cuyp Market, at: [52.3558, 4.895], kinds: [snacks], courses: [lunch, snack], dishes: [Herring, Stroopwafel], price: 12, why: {zh: 周围还有苏里南小馆。, en: "Stalls, with Surinamese cafés around."}}
  - {zh: 北市场一带, en: Noordermarkt, at: [52.3795, 4.8862], kinds: [cafe, local], courses: [breakfast, lunch, tea, dinner], dishes: [Apple pie, Bitterballen], price: 22, why: {zh: 街角的苹果派最有名。, en: Known for the corner café's apple pie.}}
  - {zh: 煎饼坊, en: The Pancake Bakery, at: [52.3776, 4.8863], restaurant: true, kinds: [local], courses: [breakfast, lunch, dinner], dishes: [Dutch pancakes], price: 22, why: {zh: 1973年起开在运河仓库里。, en: In a canal warehouse since 1973.}}
  - {zh: 妈妈餐厅, en: Moeders, at: [52.3737, 4.8752], restaurant: true, kinds: [local], courses: [dinner], dishes: [Stamppot], price: 35, why: {zh: 墙上贴满客人母亲的照片。, en: Home cooking under photographs of customers' mothers.}}
  - {zh: 乌得勒支街, en: Utrechtsestraat, at: [52.3635, 4.8985], kinds: [southeast_asian, western], dishes: [Rijsttafel], price: 40, why: {zh: 有几家老牌印尼餐厅。, en: Several long-standing Indonesian houses.}}
  - {zh: 霍普咖啡馆, en: Café Hoppe, at: [52.3688, 4.8886], restaurant: true, kinds: [bar, local], courses: [lunch, snack], dishes: [Bitterballen], price: 18, why: {zh: 1670年的棕色酒馆。, en: A brown café of 1670.}}
  - {zh: 善德街, en: Zeedijk, at: [52.374, 4.9003], kinds: [chinese, thai], price: 22, why: {zh: 唐人街，烧鸭和泰国菜。, en: Chinatown's roast duck and Thai counters.}}
  - {zh: 哈伦美食广场, en: Foodhallen, at: [52.367, 4.8683], kinds: [snacks, western], dishes: [Bitterballen], price: 24, why: {zh: 旧电车库，适合雨天。, en: "A tram depot of stalls, good in rain."}}
  - {zh: 镜子街一带, en: Spiegelkwartier, at: [52.3628, 4.888], kinds: [cafe, western], dishes: [Dutch pancakes], price: 24, why: {zh: 国立博物馆对岸的小馆。, en: Cafés over the canal from the Rijksmuseum.}}
stay:
  - {zh: 运河带, en: Canal ring, at: [52.369, 4.885], why: {zh: 最美，但老楼常无电梯。, en: "Loveliest, but old houses often lack lifts."}}
  - {zh: 博物馆区, en: Museum quarter, at: [52.3585, 4.879], why: {zh: 安静，靠公园。, en: "Quiet, by the park."}}
  - {zh: 德派普, en: De Pijp, at: [52.3545, 4.893], why: {zh: 餐馆多，有地铁。, en: Restaurants and a metro stop.}}
tips:
  - {topic: getting_around, zh: 史基浦机场楼下就是火车站。火车电车都可刷感应银行卡，上下车各刷一次。, en: "Trains leave from under Schiphol. Tap a bank card on trains and trams, both in and out."}
  - {topic: safety, zh: 红色路面是自行车道，不要站在上面；过街先看车，再看电车。, en: "Red asphalt is for bikes: never stand on it, and look for trams too."}
  - {topic: customs, foreigners: true, zh: 许多店不收现金，小费凑整即可。招牌写着咖啡店字样的未必卖咖啡，有的是大麻店，糕点也可能含大麻。, en: "Many places take no cash; round up for a tip. A coffeeshop sells cannabis, in its cakes too; for coffee find a café."}
  - {topic: booking, zh: 大博物馆都只卖网上时段票。安妮之家没有正规代理，别买转售票。, en: The big museums sell timed tickets online only. The Anne Frank House has no legitimate resellers.}
  - {topic: about, zh: 天气多变，带防风雨衣。四月下旬的国王节全城封路狂欢。, en: Carry a windproof raincoat. King's Day in late April shuts the centre for a street party.}
