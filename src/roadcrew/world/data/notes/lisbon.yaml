# Model-written from general knowledge.
name: {zh: 里斯本, en: Lisbon}
centre: [38.712, -9.139]
country: PT
stay_days: [3, 5]
best_months: [4, 5, 6, 9, 10]
highs: [15, 16, 19, 20, 23, 26, 28, 29, 27, 23, 18, 15]
wet_months: [11, 12, 1, 2]
known_for: [old_town, viewpoint, history, palace, coast]
about: {zh: 特茹河口的山城，1755年地震后重建了平整的下城，两边山上仍是老巷。坐车上坡，走路下坡，再留一天给辛特拉。, en: "A city of hills on the Tagus, its flat centre rebuilt after the 1755 earthquake. Ride up, walk down, and keep a day for Sintra."}
sights:
  - {id: jeronimos, zh: 热罗尼莫斯修道院, en: Jerónimos Monastery, local: Mosteiro dos Jerónimos, also: [哲罗姆派修道院, 贝伦, Jeronimos, Belém, Belem], at: [38.6979, -9.2067], kinds: [church, architecture, history], rank: 1, minutes: 100, usual_hours: "09:30-17:30", price: 18, concessions: {child: 0}, closed: [Mo], when: opening, book: {days: 5, zh: 葡萄牙博物馆与古迹官网, en: Museus e Monumentos de Portugal website},
     why: {zh: 用香料贸易的税建成，回廊上雕满缆绳和海怪。达·伽马葬在教堂里，教堂和回廊分开排队。, en: "Paid for by the spice trade, its cloister carved with ropes and sea monsters. Vasco da Gama lies in the church, which has its own queue."}}
  - {id: alfama, zh: 阿尔法玛, en: Alfama, also: [阿尔法玛老城, 老城区], at: [38.7113, -9.129], kinds: [old_town], rank: 1, minutes: 70, price: 0, peak: [6],
     why: {zh: 摩尔人留下的迷宫，躲过了大地震。从观景台顺台阶往下走，总会走到河边。, en: The Moorish maze that survived the earthquake. Start at the top and take any stair down; all lead to the river.}}
  - {id: castle, zh: 圣乔治城堡, en: São Jorge Castle, local: Castelo de São Jorge, also: [圣若热城堡, St George's Castle, Sao Jorge], at: [38.7139, -9.1335], kinds: [castle, viewpoint, history], rank: 1, minutes: 90, usual_hours: "09:00-18:00", price: 15, concessions: {child: 0},
     why: {zh: 1147年从摩尔人手里夺下的城堡，城墙可以走，松树下有孔雀。坐小巴或打车到门口。, en: "Taken from the Moors in 1147, with ramparts to walk and peacocks under the pines. Take the 737 minibus or a taxi to the gate."}}
  - {id: belem-tower, zh: 贝伦塔, en: Belém Tower, local: Torre de Belém, also: [贝伦古塔, Belem Tower], at: [38.6916, -9.216], kinds: [tower, history, landmark], rank: 1, minutes: 45, usual_hours: "09:30-17:30", price: 15, concessions: {child: 0}, closed: [Mo],
     why: {zh: 守卫河口的炮塔，远航船最后望见的故乡，墙角雕着一头犀牛。里面窄小，队伍长就只看外面。, en: "The gun tower that was the navigators' last sight of home, with a rhinoceros carved on one corner. It is cramped inside; skip a long queue."}}
  - {id: comercio, zh: 商业广场与奥古斯塔街, en: Praça do Comércio and Rua Augusta, also: [商业广场, 奥古斯塔街凯旋门, Baixa, Commerce Square, Praca do Comercio], at: [38.7076, -9.1365], kinds: [square, landmark], rank: 1, minutes: 50, price: 0,
     why: {zh: 王宫毁于地震和海啸，原址成了向河敞开的广场。穿过凯旋门就是重建的下城。, en: "The royal palace stood here until the earthquake. Marble steps go down to the river, and the arch leads into the rebuilt Baixa."}}
  - {id: pena, zh: 佩纳宫, en: Pena Palace, local: Palácio da Pena, also: [辛特拉, 佩纳宫殿, Sintra], at: [38.7876, -9.3906], kinds: [palace, garden], rank: 1, minutes: 150, usual_hours: "09:30-18:00", price: 20, when: morning, book: {days: 10, zh: 辛特拉公园官网, en: Parques de Sintra website},
     why: {zh: 斐迪南二世把山顶修道院改成了红黄两色的宫殿。票上的时间是进宫时间，从园门还要走一段上坡。, en: "Ferdinand II turned a hilltop monastery into this red and yellow fantasy. Your time slot is for the palace door, a good climb from the park gate."}}
  - {id: tram, zh: 二十八路电车, en: Tram 28, local: Elétrico 28, also: [28路电车, 28路, 电车], at: [38.7152, -9.136], kinds: [ride], rank: 2, minutes: 55, usual_hours: "07:00-21:00", price: 3.3, when: opening,
     why: {zh: 三十年代的木车厢擦着墙穿过老城。清早在起点站上车才有座，提防扒手。, en: "1930s cars that brush the walls of the old town. Board early at Martim Moniz for a seat, and mind your pockets."}}
  - {id: luzia, zh: 圣卢西亚与太阳门观景台, en: Santa Luzia and Portas do Sol viewpoints, local: Miradouro de Santa Luzia, also: [圣卢西亚观景台, 太阳门, Portas do Sol], at: [38.7117, -9.1303], kinds: [viewpoint, photo_spot], rank: 2, minutes: 25, price: 0,
     why: {zh: 瓷砖花廊下是阿尔法玛的红屋顶，墙上的瓷画画着地震前的王宫广场。, en: Alfama's roofs from a tiled pergola; one panel shows the waterfront before the earthquake.}}
  - {id: se, zh: 里斯本主教座堂, en: Lisbon Cathedral, local: Sé de Lisboa, also: [里斯本大教堂], at: [38.7099, -9.133], kinds: [church], rank: 2, minutes: 35, usual_hours: "10:00-18:00", price: 7, closed: [Su],
     why: {zh: 十二世纪建在清真寺旧址上，像座堡垒。等电车从门前拐过再拍照。, en: "A fortress of a church, begun in 1147 on the mosque's site. Wait for a tram to round the corner."}}
  - {id: discoveries, zh: 发现者纪念碑, en: Monument to the Discoveries, local: Padrão dos Descobrimentos, also: [航海纪念碑, 大发现纪念碑], at: [38.6936, -9.2057], kinds: [monument, waterfront], rank: 2, minutes: 30, price: 0,
     why: {zh: 恩里克王子站在船头。地上的世界地图标着葡萄牙船到达各地的年份，找得到澳门。, en: Henry the Navigator stands at the prow. The pavement map dates each Portuguese landfall.}}
  - {id: carmo, zh: 卡尔莫修道院, en: Carmo Convent, local: Convento do Carmo, also: [圣胡斯塔升降机, Santa Justa Lift], at: [38.7121, -9.1403], kinds: [history, architecture], rank: 2, minutes: 45, usual_hours: "10:00-18:00", price: 7, concessions: {child: 0}, closed: [Su],
     why: {zh: 屋顶在地震那天塌了，只剩尖拱对着天。旁边就是圣胡斯塔升降机的顶端，不必在下面排队。, en: "Its roof fell in 1755 and the arches were left open to the sky. The top of the Santa Justa lift is next door, so skip the queue below."}}
  - {id: chiado, zh: 希亚多与上城, en: Chiado and Bairro Alto, also: [希亚多, 上城, Chiado, Bairro Alto], at: [38.7107, -9.1424], kinds: [shopping, old_street, nightlife], rank: 2, minutes: 75, price: 0,
     why: {zh: 有1732年开业的贝特朗书店和佩索阿常坐的咖啡馆。往上走是入夜才醒的酒吧街区。, en: "Bertrand has sold books since 1732, and Pessoa sits in bronze at his café. The bar quarter above wakes after dark."}}
  - {id: regaleira, zh: 雷加莱拉庄园, en: Quinta da Regaleira, also: [启蒙井, Initiation Well], at: [38.7963, -9.396], kinds: [garden, residence], rank: 2, minutes: 100, usual_hours: "10:00-17:30", price: 20, book: {days: 5, zh: 庄园官网, en: The estate's website},
     why: {zh: 富商造的神秘主义花园。先上坡去启蒙井，盘旋而下，再从地道钻出来。, en: "A millionaire's occult garden. Climb first to the Initiation Well, spiral down it and come out by the tunnels."}}
  - {id: senhora, zh: 山上圣母观景台, en: Senhora do Monte viewpoint, local: Miradouro da Senhora do Monte, at: [38.7192, -9.1328], kinds: [viewpoint], rank: 2, minutes: 35, price: 0, when: dusk,
     why: {zh: 老城最高的观景台，城堡、大桥和落日在一个画面里。, en: "The old town's highest terrace has the castle, the bridge and the sunset in one view."}}
  - {id: fado, zh: 阿尔法玛法朵之夜, en: Fado in Alfama, also: [法朵, 法多, fado], at: [38.7112, -9.1277], kinds: [show, culture], rank: 2, minutes: 120, usual_hours: "20:00-23:00", price: 50, when: night, book: {days: 3, zh: 直接向法朵餐馆订位, en: Reserve with the fado house},
     why: {zh: 诞生于码头酒馆的歌，配十二弦葡萄牙吉他。法朵博物馆周围的小馆连晚餐一起订，开唱时不说话。, en: "The song of the dockside taverns, to a twelve-string guitar. Houses near the Fado Museum serve dinner with it; keep silent when they sing."}}
  - {id: oceanario, zh: 里斯本海洋馆, en: Lisbon Oceanarium, local: Oceanário de Lisboa, also: [水族馆, Oceanario], at: [38.7635, -9.0937], kinds: [aquarium, family], rank: 2, minutes: 130, usual_hours: "10:00-19:00", price: 25, concessions: {child: 15},
     why: {zh: 四个大洋的展区围着同一个大水槽，有海獭和企鹅。出来是平坦的世博园河岸。, en: "Four oceans round one great tank, with sea otters and penguins. The flat Expo riverside is outside."}}
  - {id: gulbenkian, zh: 古尔本基安博物馆, en: Gulbenkian Museum, local: Museu Calouste Gulbenkian, also: [Gulbenkian], at: [38.7376, -9.1535], kinds: [art, museum, garden], rank: 3, minutes: 120, usual_hours: "10:00-18:00", price: 16, closed: [Tu],
     why: {zh: 石油商一人的收藏，从埃及到莱俪珠宝，四周是花园。, en: "One oil man's collection, from Egypt to Lalique's jewels, set in a garden."}}
  - {id: lx, zh: 里斯本创意工厂, en: LX Factory, also: [LX工厂], at: [38.7034, -9.1789], kinds: [culture, shopping], rank: 3, minutes: 70, usual_hours: "11:00-22:00", price: 0,
     why: {zh: 大桥底下的旧纺织厂，有家书店还留着印刷机。, en: "A textile works under the bridge, with a bookshop built round its printing press."}}
  - {id: maat, zh: 艺术、建筑与科技博物馆, en: MAAT, at: [38.6958, -9.1945], kinds: [art, architecture, museum], rank: 3, minutes: 70, usual_hours: "10:00-19:00", price: 15, closed: [Tu],
     why: {zh: 白瓷砖的波浪屋顶可以走上去，旁边的老电厂锅炉更好看。, en: "Walk over the white wave of its roof, and see the boilers in the old power station."}}
  - {id: coaches, zh: 国家马车博物馆, en: National Coach Museum, local: Museu Nacional dos Coches, also: [马车博物馆], at: [38.6968, -9.1985], kinds: [museum, history, family], rank: 3, minutes: 60, usual_hours: "10:00-18:00", price: 15, closed: [Mo],
     why: {zh: 王室的镀金马车，最夸张的是1716年出使教廷的那几辆。, en: "Gilded royal carriages, the wildest built for a 1716 embassy to the Pope."}}
  - {id: cruise, zh: 特茹河日落游船, en: Tagus sunset cruise, also: [特茹河, Tagus], at: [38.7066, -9.1335], kinds: [cruise], rank: 3, minutes: 100, price: 30, when: dusk,
     why: {zh: 从水上看七座山丘，再从红色吊桥下穿过。河上风凉。, en: "The hills from the water, then under the red bridge. Bring a jacket."}}
  - {id: cristo, zh: 大耶稣像, en: Cristo Rei, also: [Christ the King], at: [38.6786, -9.1714], kinds: [monument, viewpoint], rank: 3, minutes: 80, usual_hours: "10:00-18:00", price: 8,
     why: {zh: 为感谢躲过二战而建，正好俯看四月二十五日大桥。坐渡轮过河再转公交。, en: "Raised in thanks for being spared the war, right above the 25 de Abril Bridge. Take the Cacilhas ferry, then a bus."}}
  - {id: sintra-town, zh: 辛特拉老城与王宫, en: Sintra town and National Palace, local: Palácio Nacional de Sintra, also: [辛特拉王宫], at: [38.7976, -9.3906], kinds: [palace, old_town], rank: 3, minutes: 70, usual_hours: "09:30-18:00", price: 13,
     why: {zh: 两根白色大烟囱是御厨房的，喜鹊厅的天花板有段宫廷闲话。, en: "The two white cones are kitchen chimneys, and the magpie ceiling rebukes the court's gossips."}}
  - {id: roca, zh: 罗卡角, en: Cabo da Roca, also: [Cape Roca], at: [38.7804, -9.4989], kinds: [coast, viewpoint], rank: 3, minutes: 50, price: 0,
     why: {zh: 欧亚大陆最西端，碑上刻着“陆止于此，海始于斯”。风很大，别翻栏杆。, en: "Mainland Europe's western tip, where the land ends and the sea begins. It is very windy; stay behind the fence."}}
  - {id: cascais, zh: 卡斯凯什, en: Cascais, at: [38.6968, -9.4203], kinds: [coast, old_town], rank: 3, minutes: 170, price: 0, peak: [6, 7, 8, 9],
     why: {zh: 王室避暑的渔港，有小海湾，可沿海走到地狱之口。火车坐左侧。, en: "The fishing port where kings summered, with coves and a cliff walk to Boca do Inferno. Sit on the left of the train."}}
outings:
  - {zh: 城堡与老城, en: "The castle, Alfama and the Baixa", length: day, stops: [castle, luzia, alfama, se, comercio]}
  - {zh: 贝伦, en: Belém, length: day, stops: [jeronimos, belem-tower, discoveries, lx]}
  - {zh: 辛特拉, en: Sintra, length: day, stops: [pena, regaleira, sintra-town], ride: {mode: train, minutes: 70, fare: 2.5, zh: 罗西奥站乘火车，再转上山巴士, en: "Train from Rossio, then bus 434"}}
  - {zh: 老电车与希亚多, en: Tram 28 and Chiado, length: half, stops: [tram, chiado, carmo]}
  - {zh: 日落与法朵, en: Sunset and fado, length: evening, stops: [senhora, fado]}
  - {zh: 海洋馆, en: The Oceanarium, length: half, stops: [oceanario]}
  - {zh: 罗卡角与卡斯凯什, en: The Atlantic coast, length: day, stops: [roca, cascais], ride: {mode: train, minutes: 95, fare: 5, zh: 索德雷码头站乘火车到卡斯凯什，转巴士, en: "Train from Cais do Sodré to Cascais, then a bus"}}
  - {zh: 古尔本基安, en: The Gulbenkian, length: half, stops: [gulbenkian]}
  - {zh: 河上日落, en: Sunset on the Tagus, length: evening, stops: [cruise]}
dishes:
  - {zh: 葡式蛋挞, en: Pastel de nata, kinds: [dessert, vegetarian], courses: [breakfast, tea, snack], why: {zh: 趁热撒肉桂粉。, en: "The custard tart, warm, with cinnamon."}}
  - {zh: 鳕鱼土豆丝炒蛋, en: Bacalhau à Brás, kinds: [seafood, local], why: {zh: 腌鳕鱼撕碎，与土豆丝和蛋同炒。, en: Salt cod with straw potatoes and egg.}}
  - {zh: 烤沙丁鱼, en: Grilled sardines, local: Sardinhas assadas, kinds: [seafood], why: {zh: 夏天才是新鲜的。, en: Fresh only in summer.}}
  - {zh: 猪扒包, en: Bifana, kinds: [snacks], courses: [lunch, snack], why: {zh: 蒜香猪肉夹面包。, en: Garlicky pork in a roll.}}
  - {zh: 蒜香蛤蜊, en: Clams Bulhão Pato, local: Amêijoas à Bulhão Pato, kinds: [seafood], why: {zh: 加香菜和橄榄油。, en: With garlic and coriander.}}
  - {zh: 海鲜泡饭, en: Seafood rice, local: Arroz de marisco, kinds: [seafood], why: {zh: 带汤的一锅，两人分。, en: A soupy pot for two.}}
  - {zh: 辣烤鸡, en: Piri-piri chicken, local: Frango assado, kinds: [barbecue, spicy], why: {zh: 炭烤后刷辣椒油。, en: Charcoal-grilled and brushed with chilli.}}
food:
  - {zh: 贝伦蛋挞店, en: Pastéis de Belém, at: [38.6975, -9.2032], restaurant: true, kinds: [dessert, cafe], courses: [breakfast, tea, snack], dishes: [Pastel de nata], price: 6, why: {zh: 1837年起用修道院配方，堂食常比外带快。, en: The monks' recipe since 1837; a table is often quicker than the counter.}}
  - {zh: 贝伦老街, en: Rua Vieira Portuense, at: [38.697, -9.2025], kinds: [local, seafood], dishes: [Bacalhau à Brás, Grilled sardines], price: 20, why: {zh: 面朝花园的一排小馆。, en: A row of terraces facing the gardens.}}
  - {zh: 里贝拉市场, en: Time Out Market, local: Mercado da Ribeira, at: [38.707, -9.1459], kinds: [local, seafood], dishes: [Bacalhau à Brás, Pastel de nata], price: 24, why: {zh: 名厨摊位配长桌。, en: Chefs' counters round shared tables.}}
  - {zh: 拉米罗海鲜馆, en: Cervejaria Ramiro, at: [38.7206, -9.1357], restaurant: true, kinds: [seafood], dishes: [Clams Bulhão Pato], price: 60, why: {zh: 五十年代起的海鲜馆，最后来个牛排包。, en: Shellfish since the 1950s; finish with a steak roll.}}
  - {zh: 阿尔法玛雷梅迪奥斯街, en: Rua dos Remédios, at: [38.712, -9.1265], kinds: [local, seafood], dishes: [Grilled sardines, Bacalhau à Brás], price: 24, why: {zh: 家庭小馆和法朵酒馆。, en: Family taverns and fado houses.}}
  - {zh: 圣安唐门街, en: Rua das Portas de Santo Antão, at: [38.716, -9.14], kinds: [local, barbecue], dishes: [Piri-piri chicken, Seafood rice], price: 22, why: {zh: 别理揽客的，找烤鸡老店和阿连特茹之家。, en: Pass the touts for roast chicken or the Casa do Alentejo.}}
  - {zh: 三一啤酒馆, en: Cervejaria Trindade, at: [38.7125, -9.1424], restaurant: true, kinds: [local, seafood], dishes: [Bacalhau à Brás, Clams Bulhão Pato], price: 35, why: {zh: 修道院食堂改成，满墙瓷砖画。, en: A tiled monastic refectory.}}
  - {zh: 卡蒙斯广场一带, en: Praça Luís de Camões, at: [38.7106, -9.1436], kinds: [snacks, cafe], courses: [breakfast, lunch, snack], dishes: [Bifana, Pastel de nata], price: 9, why: {zh: 站着吃猪扒包和蛋挞。, en: "Pork rolls and tarts, standing."}}
  - {zh: 皮里基塔糕点铺, en: Piriquita, at: [38.7966, -9.3906], restaurant: true, kinds: [dessert, cafe], courses: [tea, snack], price: 6, why: {zh: 辛特拉1862年的老店，吃杏仁枕头酥。, en: "Sintra's almond pillows, from a shop of 1862."}}
  - {zh: 辛特拉老城, en: Sintra old town, at: [38.7968, -9.3912], kinds: [local], dishes: [Bacalhau à Brás], price: 22, why: {zh: 台阶小巷里的馆子更实惠。, en: The stepped lanes are better value than the square.}}
stay:
  - {zh: 下城与希亚多, en: Baixa and Chiado, at: [38.7115, -9.1395], why: {zh: 居中，下城是难得的平地。, en: "Central, and the Baixa is flat."}}
  - {zh: 自由大道, en: Avenida da Liberdade, at: [38.72, -9.1455], why: {zh: 大酒店多，车能到门口。, en: Larger hotels that taxis can reach.}}
  - {zh: 阿尔法玛, en: Alfama, at: [38.7115, -9.1295], why: {zh: 有味道，但要提着行李爬台阶。, en: "Lovely, if you can carry your bags up steps."}}
tips:
  - {topic: getting_around, zh: 机场就在城里，乘地铁红线或网约车都很快。, en: The airport is in town; the red metro line or a ride app is quick.}
  - {topic: getting_around, zh: 在地铁站买交通卡充值，比上车买票便宜，一人一张。老式升降机和缆车可能停运，先查。, en: "Load a Navegante card, one each; it is cheaper than paying aboard. The old lifts and funiculars may be out of service."}
  - {topic: food, foreigners: true, zh: 先端上的面包、橄榄和奶酪是收费的，不要可以退。小费凑整即可。, en: "The bread, olives and cheese brought unasked are charged if eaten. Round up for a tip."}
  - {topic: safety, zh: 碎石路很滑，穿防滑鞋。电车上防扒手，街头兜售的一概不理。, en: "The polished cobbles are slippery. Watch for pickpockets on trams 28 and 15, and ignore street dealers."}
  - {topic: booking, zh: 贝伦的古迹周一关门。辛特拉不要自驾，一天看两处就够，山上比城里凉。, en: "Belém's monuments shut on Monday. Do not drive to Sintra; two palaces fill a day, and it is cooler there."}
