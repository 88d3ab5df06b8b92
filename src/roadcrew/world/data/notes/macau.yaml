# Model-written from general knowledge.
name: {zh: 澳门, en: Macau}
centre: [22.1915, 113.541]
country: MO
stay_days: [2, 3]
best_months: [10, 11, 12, 3]
highs: [18, 19, 22, 25, 29, 31, 32, 32, 31, 28, 24, 20]
wet_months: [5, 6, 7, 8, 9]
known_for: [history, architecture, church, show, shopping, snacks]
about: {zh: 半岛是四百多年中葡共处留下的老城，路氹是填海建起的度假村，南端的路环还是渔村。, en: 'Four centuries of Portuguese and Chinese life on the peninsula, giant resorts on reclaimed Cotai, and a fishing village at the far end of Coloane.'}
sights:
  - {id: paul, zh: 大三巴牌坊, en: Ruins of St Paul's, also: [大三巴], at: [22.1975, 113.5409], kinds: [landmark, church, history], rank: 1, minutes: 40, when: morning, price: 0,
     why: {zh: 1835年大火后，教堂只剩这面前壁。石雕里能找到汉字、菊花和帆船，早去人少。, en: 'Only the facade survived the fire of 1835. Look for Chinese characters, chrysanthemums and a ship in the carving, and come before the tour groups.'}}
  - {id: senado, zh: 议事亭前地, en: Senado Square, also: [澳门历史城区, Historic Centre of Macao, 玫瑰堂], at: [22.1935, 113.5398], kinds: [square, old_town, architecture], rank: 1, minutes: 45, price: 0,
     why: {zh: 黑白碎石铺成波浪，两边是市政署和仁慈堂。往里走就是黄色的玫瑰堂。, en: Wave-patterned paving runs between the old senate and the Holy House of Mercy to yellow St Dominic's Church.}}
  - {id: monte, zh: 大炮台, en: Monte Fort, also: [Fortaleza do Monte], at: [22.1971, 113.5423], kinds: [castle, viewpoint, history], rank: 1, minutes: 40, usual_hours: '07:00-19:00', price: 0,
     why: {zh: 耶稣会士修的炮台，1622年击退过荷兰人。博物馆一侧有扶梯，不必爬坡。, en: The Jesuits' fort helped drive off the Dutch in 1622. Escalators on the museum side spare you the climb.}}
  - {id: venetian, zh: 威尼斯人, en: The Venetian Macao, also: [澳门威尼斯人, 路氹, Cotai Strip], at: [22.1475, 113.56], kinds: [mall, landmark], rank: 1, minutes: 100, price: 0, indoor: true,
     why: {zh: 人造天空下有运河和贡多拉。室内连廊通巴黎人和伦敦人，带孩子要绕开赌场区。, en: 'Gondolas under a painted sky, with indoor links to the Parisian and Londoner. Children must go round the gaming floor.'}}
  - {id: cunha, zh: 官也街, en: Rua do Cunha, also: [氹仔旧城, Taipa Village], at: [22.1535, 113.557], kinds: [food_street, old_street], rank: 1, minutes: 75, price: 0,
     why: {zh: 氹仔旧村的手信小吃街。主街很短，两侧的彩色小巷更值得逛。, en: Old Taipa's short street of bakeries and snacks; the painted side lanes are the better half.}}
  - {id: ama, zh: 妈阁庙, en: A-Ma Temple, also: [妈祖阁], at: [22.1861, 113.5313], kinds: [temple, history], rank: 1, minutes: 40, usual_hours: '08:00-18:00', price: 0,
     why: {zh: 比葡萄牙人来得还早的妈祖庙，相传澳门的葡文名由此而来。找找刻在巨石上的帆船。, en: 'Older than the Portuguese settlement, and said to have given Macau its name. Find the junk carved on a boulder.'}}
  - {id: museum, zh: 澳门博物馆, en: Macao Museum, at: [22.1973, 113.5419], kinds: [museum, history], rank: 2, minutes: 70, usual_hours: '10:00-18:00', closed: [Mo], price: 15,
     why: {zh: 建在炮台山体里，中西两条历史并排陈列，还复原了一条老街。, en: 'Built into the fort, it sets Chinese and European histories side by side and rebuilds a street of old house fronts.'}}
  - {id: mandarin, zh: 郑家大屋, en: Mandarin's House, at: [22.1886, 113.535], kinds: [residence, architecture], rank: 2, minutes: 45, usual_hours: '10:00-18:00', closed: [We], price: 0,
     why: {zh: 郑观应在这里写成《盛世危言》，岭南大宅里夹着西式百叶窗。门外是亚婆井前地。, en: The reformer Zheng Guanying's home mixes Cantonese courtyards with Western shutters. Lilau Square is just outside.}}
  - {id: houses, zh: 龙环葡韵, en: Taipa Houses, at: [22.1539, 113.5597], kinds: [architecture, museum, photo_spot], rank: 2, minutes: 45, usual_hours: '10:00-19:00', closed: [Mo], price: 0,
     why: {zh: 五栋薄荷绿的葡式住宅，原先临海，如今隔着湿地望路氹。, en: Five mint-green Macanese villas that once faced the sea now look over a wetland to Cotai.}}
  - {id: tower, zh: 澳门旅游塔, en: Macau Tower, also: [澳门塔], at: [22.1798, 113.5368], kinds: [tower, viewpoint], rank: 2, minutes: 75, when: dusk, usual_hours: '10:00-19:00',
     why: {zh: 观景层有玻璃地板，能望见珠海，也能看人从窗外蹦极而下。, en: 'Glass floors, a view into Zhuhai, and bungee jumpers dropping past the windows.'}}
  - {id: wynn, zh: 永利皇宫表演湖, en: Wynn Palace Performance Lake, also: [永利皇宫, 永利缆车], at: [22.148, 113.5697], kinds: [ride, modern], rank: 2, minutes: 45, when: night, price: 0,
     why: {zh: 免费缆车绕着音乐喷泉转，终点是酒店里的巨型花艺。, en: A free cable car circles the musical fountains and drops you among giant flower sculptures.}}
  - {id: coloane, zh: 路环市区, en: Coloane Village, also: [路环, 路环渔村, 圣方济各圣堂], at: [22.117, 113.5515], kinds: [old_town, church, waterfront], rank: 2, minutes: 100, price: 0,
     why: {zh: 黄色小教堂、铁皮棚屋和咸鱼铺，葡挞就是从这里传开的。, en: 'A yellow chapel, tin stilt houses and salt-fish shops in the village that made Macau''s egg tart famous.'}}
  - {id: water, zh: 水舞间, en: The House of Dancing Water, at: [22.1495, 113.5668], kinds: [show], rank: 2, minutes: 90, when: night,
     why: {zh: 舞台转眼从深池变成平地，有高台跳水和飞车。前排会被溅湿。, en: High divers and motorcyclists on a stage that turns from deep pool to dry floor. The front rows get wet.}, book: {days: 7, zh: 在新濠天地官网购票，每周有休演日, en: Book with City of Dreams; it has dark days each week}}
  - {id: guia, zh: 东望洋炮台与灯塔, en: Guia Fortress and Lighthouse, also: [东望洋灯塔, 松山], at: [22.1965, 113.5497], kinds: [viewpoint, history], rank: 3, minutes: 60, usual_hours: '09:00-18:00', price: 0, strenuous: true,
     why: {zh: 中国沿海最早的近代灯塔，旁边小教堂的壁画中西杂糅。可从二龙喉公园坐缆车上山。, en: 'The first modern lighthouse on the China coast, beside a frescoed chapel. A little cable car from Flora Garden does part of the climb.'}}
  - {id: panda, zh: 澳门大熊猫馆, en: Macao Giant Panda Pavilion, also: [石排湾郊野公园], at: [22.1265, 113.5588], kinds: [zoo, family], rank: 3, minutes: 60, usual_hours: '10:00-17:00', closed: [Mo],
     why: {zh: 人少，能从容看熊猫；中午闭馆休息。, en: Pandas without the crowds; it closes over lunch.}}
  - {id: hacsa, zh: 黑沙海滩, en: Hac Sa Beach, at: [22.1195, 113.5695], kinds: [coast], rank: 3, minutes: 60, price: 0,
     why: {zh: 天然黑沙里补填了黄沙，南端接一条海岸步道。, en: 'Naturally black sand, topped up with yellow; a coastal path starts at the south end.'}}
  - {id: science, zh: 澳门科学馆, en: Macao Science Center, at: [22.1862, 113.557], kinds: [science, family], rank: 3, minutes: 120, usual_hours: '10:00-18:00', closed: [Th],
     why: {zh: 贝聿铭参与设计的银色圆锥，互动展厅沿螺旋坡道排开。, en: 'I. M. Pei''s silver cone, with hands-on galleries off a spiral ramp.'}}
outings:
  - {zh: 从大三巴走到妈阁, en: From St Paul's to A-Ma, length: day, stops: [paul, museum, monte, senado, mandarin, ama, tower]}
  - {zh: 氹仔旧城与路氹, en: Old Taipa and Cotai, length: day, stops: [houses, cunha, venetian, wynn]}
  - {zh: 路环慢游, en: A slow day on Coloane, length: day, stops: [panda, coloane, hacsa]}
  - {zh: 看一场水舞间, en: An evening show, length: evening, stops: [water]}
  - {zh: 灯塔与科学馆, en: The lighthouse and the science centre, length: half, stops: [guia, science]}
dishes:
  - {zh: 葡式蛋挞, en: Portuguese egg tart, kinds: [dessert], courses: [breakfast, tea, snack],
     why: {zh: 酥皮托着烤出焦斑的蛋浆。, en: Scorched custard in flaky pastry.}}
  - {zh: 猪扒包, en: Pork chop bun, kinds: [snacks], courses: [breakfast, lunch, snack],
     why: {zh: 脆面包里只夹一块带骨猪扒。, en: A bone-in chop in a crusty roll.}}
  - {zh: 非洲鸡, en: African chicken, kinds: [local, spicy], courses: [lunch, dinner],
     why: {zh: 烤鸡盖上椰汁花生辣酱，是土生葡菜。, en: 'Macanese baked chicken in chilli, peanut and coconut.'}}
  - {zh: 马介休, en: Bacalhau, kinds: [western, seafood], courses: [lunch, dinner],
     why: {zh: 葡式咸鳕鱼，炸成球或炒薯丝。, en: 'Salt cod, as fritters or with egg and potato.'}}
  - {zh: 免治肉, en: Minchi, kinds: [local], courses: [lunch, dinner],
     why: {zh: 肉末炒薯粒，顶一只煎蛋。, en: Soy-seasoned mince with potato and a fried egg.}}
  - {zh: 水蟹粥, en: Crab congee, kinds: [cantonese, seafood], courses: [lunch, dinner],
     why: {zh: 蟹的鲜味全熬进粥里。, en: Rice porridge simmered with whole crab.}}
  - {zh: 杏仁饼, en: Almond cakes, kinds: [snacks, dessert], courses: [snack],
     why: {zh: 绿豆粉压模烘成，是常见的手信。, en: 'Crumbly moulded mung-bean biscuits, the usual gift.'}}
food:
  - {zh: 官也街食肆, en: Taipa Village eateries, at: [22.1537, 113.5568], kinds: [snacks, local], courses: [lunch, dinner, snack], dishes: [Pork chop bun, Crab congee, African chicken], price: 130,
     why: {zh: 主街吃小吃，横巷里找葡国菜。, en: 'Snacks on the main street, Macanese tables in the lanes.'}}
  - {zh: 福隆新街, en: Rua da Felicidade, at: [22.1938, 113.5375], kinds: [cantonese, noodles], courses: [lunch, dinner, snack], dishes: [Almond cakes], price: 100,
     why: {zh: 昔日花街，如今是老面家和饼铺。, en: 'The old red-light street, now noodle houses and bakeries.'}}
  - {zh: 安德鲁饼店, en: Lord Stow's Bakery, at: [22.1183, 113.5517], restaurant: true, kinds: [dessert], courses: [breakfast, tea, snack], dishes: [Portuguese egg tart], price: 30,
     why: {zh: 1989年开在路环的原店。, en: The original shop of 1989.}}
  - {zh: 船屋餐厅, en: A Lorcha, at: [22.1873, 113.5317], restaurant: true, kinds: [western, local], courses: [lunch, dinner], dishes: [African chicken, Bacalhau], price: 280,
     why: {zh: 妈阁庙旁的葡国菜，宜订位，周二休息。, en: 'Portuguese and Macanese cooking by A-Ma; book, and avoid Tuesday.'}}
  - {zh: 法兰度餐厅, en: Fernando's, at: [22.1178, 113.568], restaurant: true, kinds: [western, seafood], courses: [lunch, dinner], dishes: [Bacalhau], price: 280,
     why: {zh: 黑沙海滩边的红砖饭厅，吃烤乳猪和炒蚬。, en: Suckling pig and clams in a brick hall by Hac Sa.}}
  - {zh: 三盏灯, en: Three Lamps District, at: [22.2035, 113.5462], kinds: [southeast_asian, snacks], courses: [breakfast, lunch], price: 50,
     why: {zh: 缅甸归侨聚居，吃椰汁鸡面和鱼汤粉。, en: 'The Burmese-Chinese quarter, for coconut chicken noodles.'}}
stay:
  - {zh: 新马路与南湾, en: Senado and Praia Grande, at: [22.1915, 113.541],
     why: {zh: 步行可到老城各处。, en: The old town on foot.}}
  - {zh: 路氹, en: Cotai, at: [22.146, 113.564],
     why: {zh: 房间大、有泳池，近机场，周末涨价多。, en: Big rooms and pools near the airport; much dearer at weekends.}}
tips:
  - {topic: getting_around, zh: 口岸、码头和机场有度假村的免费接驳车。公交不找零，可用澳门通；从香港来可坐大桥巴士或高速船。, en: 'Resorts run free shuttles from the borders, piers and airport. Buses take Macau Pass or exact change. From Hong Kong, take the bridge bus or a ferry.'}
  - {topic: customs, zh: 港币通用，多按一比一收，找回的澳门元出境难花。插座多为英式。, en: 'Hong Kong dollars pass at par, but pataca change is hard to spend elsewhere. Sockets are mostly British.'}
  - {topic: booking, zh: 澳门单独办理出入境，内地居民须有赴澳签注，赴港签注不能通用。, en: 'Macau has its own border, separate from Hong Kong''s. Mainland residents need a Macau endorsement.'}
  - {topic: safety, zh: 未满二十一岁不得进赌场，别理会搭讪换钱的人。十一月大赛车期间封路，房价高。, en: Casinos admit nobody under 21; ignore people offering to change money. November's Grand Prix closes roads and fills rooms.}
