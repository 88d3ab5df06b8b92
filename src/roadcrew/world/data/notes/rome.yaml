# Model-written from general knowledge.
name: {zh: 罗马, en: Rome}
centre: [41.8986, 12.4769]
country: IT
stay_days: [3, 5]
best_months: [4, 5, 9, 10]
highs: [13, 14, 17, 20, 24, 29, 32, 32, 27, 23, 17, 13]
wet_months: [10, 11, 12]
known_for: [history, church, art, square, architecture]
about: {zh: 古罗马、教皇之城和巴洛克广场叠在一起，老城靠步行。斗兽场和梵蒂冈各占一天，先订好这两张票再排别的。, en: "Ancient, papal and baroque Rome lie on top of one another, and the centre is done on foot. Give the Colosseum and the Vatican separate days, and book those two before anything else."}
sights:
  - {id: colosseum, zh: 罗马斗兽场, en: Colosseum, local: Colosseo, also: [斗兽场, 竞技场, Coliseum], at: [41.8902, 12.4922], kinds: [history, landmark, monument], rank: 1, minutes: 90, usual_hours: "08:30-16:30", price: 18, concessions: {child: 0}, when: opening, book: {days: 30, zh: 斗兽场考古公园官网，联票含古罗马广场, en: The Colosseum park's official site; the ticket includes the Forum},
     why: {zh: 公元80年启用，能坐约五万人，墙上的洞是后人挖走铁夹留下的。上二层看地下通道，门票实名，带好证件。, en: "Opened in AD 80 for some 50,000; the pockmarks are where its iron clamps were robbed. The upper tier shows the tunnels best. Tickets are named, so bring ID."}}
  - {id: vatican, zh: 梵蒂冈博物馆, en: Vatican Museums, local: Musei Vaticani, also: [梵蒂冈, 西斯廷礼拜堂, 西斯廷教堂, Vatican, Sistine Chapel], at: [41.9065, 12.4536], kinds: [museum, art], rank: 1, minutes: 200, usual_hours: "08:00-20:00", price: 25, concessions: {child: 13}, closed: [Su], when: opening, book: {days: 45, zh: 梵蒂冈博物馆官网, en: Vatican Museums website},
     why: {zh: 单行线经过拉奥孔、地图廊和拉斐尔画室，最后才是西斯廷礼拜堂，留点力气。肩膀和膝盖要遮住。, en: "The one-way route passes the Laocoön, the map gallery and Raphael's rooms before the Sistine Chapel, so save some strength. Cover shoulders and knees."}}
  - {id: st-peters, zh: 圣彼得大教堂, en: St Peter's Basilica, local: Basilica di San Pietro, also: [圣彼得广场, 圣伯多禄大殿, St Peter's, St Peter's Square], at: [41.9022, 12.4539], kinds: [church, architecture, landmark], rank: 1, minutes: 120, usual_hours: "07:00-19:00", price: 0,
     why: {zh: 进门右手是米开朗基罗的圣殇，穹顶也出自他手，登顶另购票。安检队伍长，周三上午常因教皇接见而不开放。, en: "Michelangelo's Pietà is on the right as you enter, and his dome is a ticketed climb. Allow for the security queue, and avoid Wednesday mornings, when the Pope holds audience."}}
  - {id: forum, zh: 古罗马广场与帕拉蒂尼山, en: Roman Forum and Palatine Hill, local: Foro Romano e Palatino, also: [古罗马广场, 古罗马遗址, 帕拉蒂尼山, Roman Forum, Forum, Palatine Hill], at: [41.8925, 12.4853], kinds: [history, monument], rank: 1, minutes: 140, usual_hours: "09:00-16:30", price: 0,
     why: {zh: 共和国的心脏和山上的皇宫，凭斗兽场联票进入。先上法尔内塞花园的平台看清格局，再下去找恺撒火化处；几乎没有树荫。, en: "The Republic's centre with the emperors' palace above, entered on the Colosseum ticket. Get your bearings from the Farnese terrace, then find where Caesar was cremated; there is little shade."}}
  - {id: pantheon, zh: 万神殿, en: Pantheon, also: [万神庙], at: [41.8986, 12.4769], kinds: [history, church, architecture], rank: 1, minutes: 45, usual_hours: "09:00-19:00", price: 7, concessions: {child: 0},
     why: {zh: 哈德良时代的穹顶至今是最大的无筋混凝土穹顶，雨会从圆孔落进来。拉斐尔葬在左侧。, en: "Hadrian's dome is still the largest in unreinforced concrete, and rain falls through its eye. Raphael is buried on the left."}}
  - {id: trevi, zh: 特雷维喷泉, en: Trevi Fountain, local: Fontana di Trevi, also: [许愿池, 罗马许愿池, Trevi], at: [41.9009, 12.4833], kinds: [landmark, monument, photo_spot], rank: 1, minutes: 30,
     why: {zh: 至今由古罗马引水道供水。背对水池，右手把硬币抛过左肩；清早和深夜人少，下到池边可能要排队购票。, en: "Still fed by an aqueduct of 19 BC. Toss a coin over your left shoulder; it is calm only early and late, and the basin's edge may be ticketed."}}
  - {id: navona, zh: 纳沃纳广场, en: Piazza Navona, also: [四河喷泉, Navona], at: [41.8992, 12.4731], kinds: [square, architecture], rank: 2, minutes: 45, price: 0,
     why: {zh: 长条形状来自图密善的竞技场，中央是贝尼尼的四河喷泉。近旁的圣王路易堂有三幅卡拉瓦乔。, en: "It keeps the shape of Domitian's stadium, with Bernini's Four Rivers in the middle. San Luigi dei Francesi nearby has three Caravaggios."}}
  - {id: spanish-steps, zh: 西班牙台阶, en: Spanish Steps, local: Piazza di Spagna, also: [西班牙广场, 西班牙阶梯], at: [41.906, 12.4828], kinds: [square, landmark, shopping], rank: 2, minutes: 35, price: 0, peak: [4, 5],
     why: {zh: 《罗马假日》的取景地，济慈在台阶旁的小楼去世。台阶上不准坐，走到顶看名店街。, en: "Keats died in the house at their foot. Sitting is fined, so climb for the view down Via Condotti."}}
  - {id: trastevere, zh: 特拉斯提弗列, en: Trastevere, also: [越台伯河区, 台伯河岸区], at: [41.8895, 12.4705], kinds: [old_town, nightlife], rank: 2, minutes: 90, price: 0, when: dusk,
     why: {zh: 河对岸爬满藤蔓的老街区。先看圣母堂的金色马赛克，再到东南边清静的小巷吃晚饭。, en: "The ivy-hung quarter across the river. See Santa Maria's gold mosaics, then dine in the quieter lanes to the south-east."}}
  - {id: borghese, zh: 博尔盖塞美术馆, en: Borghese Gallery, local: Galleria Borghese, also: [波格赛美术馆, 博尔盖塞], at: [41.9142, 12.4921], kinds: [art, museum], rank: 2, minutes: 120, usual_hours: "09:00-19:00", price: 18, closed: [Mo], book: {days: 21, zh: 官网预约场次，限时参观, en: Fixed sessions on the gallery's site},
     why: {zh: 红衣主教的别墅，藏着贝尼尼和卡拉瓦乔的杰作。绕着阿波罗与达芙妮走一圈，看手指变成树叶。, en: A cardinal's villa of Berninis and Caravaggios. Circle Apollo and Daphne and watch her fingers turn to leaves.}}
  - {id: castel, zh: 圣天使城堡, en: Castel Sant'Angelo, also: [圣天使堡, 圣天使桥], at: [41.9031, 12.4663], kinds: [castle, history, viewpoint], rank: 2, minutes: 80, usual_hours: "09:00-19:30", price: 16, concessions: {child: 0}, closed: [Mo],
     why: {zh: 哈德良的陵墓，后来成了教皇的避难所。沿螺旋坡道上到天台望圣彼得穹顶，出来走天使桥。, en: "Hadrian's tomb became the popes' bolt-hole. Take the spiral ramp to the terrace facing St Peter's, and leave over Bernini's bridge of angels."}}
  - {id: venezia, zh: 威尼斯广场与祖国祭坛, en: Piazza Venezia and the Vittoriano, local: Altare della Patria, also: [威尼斯广场, Vittoriano, Piazza Venezia, Victor Emmanuel Monument], at: [41.8947, 12.4831], kinds: [monument, viewpoint], rank: 2, minutes: 40, usual_hours: "09:30-19:30", price: 0,
     why: {zh: 纪念意大利统一的白色巨构，罗马人叫它打字机。中层平台就能望见斗兽场，登顶电梯另购票。, en: The white monument to unification that Romans call the typewriter. Its terraces look to the Colosseum; only the roof lift is ticketed.}}
  - {id: pincio, zh: 博尔盖塞公园与平丘露台, en: Villa Borghese and the Pincio, local: Terrazza del Pincio, also: [博尔盖塞公园, 人民广场, Villa Borghese, Piazza del Popolo], at: [41.9114, 12.4782], kinds: [park, viewpoint, family], rank: 2, minutes: 70, price: 0,
     why: {zh: 伞松下可以租四轮脚踏车、划小船。西端露台俯看人民广场和满城穹顶。, en: "Pedal carts and rowing boats under umbrella pines, ending at a terrace above Piazza del Popolo and the domes."}}
  - {id: capitoline, zh: 卡比托利欧博物馆, en: Capitoline Museums, local: Musei Capitolini, also: [卡比托利欧, Campidoglio], at: [41.8931, 12.4828], kinds: [museum, history, art], rank: 3, minutes: 110, usual_hours: "09:30-19:30", price: 17,
     why: {zh: 1471年起的公共收藏，有母狼铜像和君士坦丁巨像的头与脚。地下走廊正对古罗马广场。, en: "A public collection since 1471, with the She-Wolf and Constantine's giant foot. The lower gallery opens on the Forum."}}
  - {id: campo, zh: 鲜花广场, en: Campo de' Fiori, at: [41.8956, 12.4722], kinds: [market, square], rank: 3, minutes: 30, price: 0, when: morning,
     why: {zh: 布鲁诺受火刑的地方，除周日外上午是菜市。到街角面包房买块白披萨。, en: "Giordano Bruno was burned where his statue now watches the morning market, held daily but Sunday. Buy pizza bianca at the corner bakery."}}
  - {id: ghetto, zh: 犹太区, en: Jewish Ghetto, local: Portico d'Ottavia, at: [41.8924, 12.478], kinds: [old_town, history], rank: 3, minutes: 45, price: 0,
     why: {zh: 屋大维娅门廊旁的老犹太区，门前的小铜牌记着被押走的居民。别漏了乌龟喷泉。, en: "The old Jewish quarter by Octavia's portico, where brass cobbles name the deported. Find the Turtle Fountain."}}
  - {id: bocca, zh: 真理之口, en: Mouth of Truth, local: Bocca della Verità, also: [真言之口], at: [41.8881, 12.4815], kinds: [photo_spot, church], rank: 3, minutes: 25, usual_hours: "09:30-17:30",
     why: {zh: 传说会咬掉说谎者的手，原本大概是个井盖。拍完进去看看中世纪的教堂。, en: "Probably a drain cover, said to bite liars' hands. Step into the medieval church after the photograph."}}
  - {id: aventine, zh: 橘园与马耳他骑士团钥匙孔, en: Orange Garden and the Aventine Keyhole, local: Giardino degli Aranci, also: [钥匙孔, Aventine Keyhole], at: [41.885, 12.4797], kinds: [garden, viewpoint, hidden_gem], rank: 3, minutes: 50, price: 0,
     why: {zh: 安静的山顶花园。再往前那扇绿门的锁孔里，正好框着圣彼得穹顶。, en: "A quiet hilltop garden. Further on, the keyhole of the Knights of Malta frames St Peter's dome."}}
  - {id: maggiore, zh: 圣母大殿, en: Santa Maria Maggiore, also: [圣母玛利亚大教堂], at: [41.8976, 12.4985], kinds: [church], rank: 3, minutes: 45, usual_hours: "07:00-19:00", price: 0,
     why: {zh: 中殿保留着五世纪的马赛克，贝尼尼和教皇方济各葬在这里。, en: Fifth-century mosaics line the nave; Bernini and Pope Francis are buried here.}}
  - {id: clemente, zh: 圣克莱门特教堂, en: San Clemente, local: Basilica di San Clemente, at: [41.8893, 12.4976], kinds: [church, history, hidden_gem], rank: 3, minutes: 60, usual_hours: "09:00-18:00", price: 10, book: {days: 2, zh: 教堂官网, en: The basilica's website},
     why: {zh: 十二世纪教堂下是四世纪教堂，再下去是密特拉神庙，能听见暗河声。午间地下层休息。, en: "A 12th-century church over a 4th-century one over a temple of Mithras, with water running below. The excavations shut at midday."}}
  - {id: caracalla, zh: 卡拉卡拉浴场, en: Baths of Caracalla, local: Terme di Caracalla, at: [41.879, 12.4924], kinds: [history], rank: 3, minutes: 75, usual_hours: "09:00-16:30", price: 8, concessions: {child: 0}, closed: [Mo],
     why: {zh: 三世纪公共浴场的巨墙和马赛克地面，游人很少。, en: "The towering walls and mosaic floors of a third-century public bath, with few visitors."}}
  - {id: catacombs, zh: 圣卡利斯托地下墓穴, en: Catacombs of St Callixtus, local: Catacombe di San Callisto, also: [地下墓穴, Catacombs], at: [41.8587, 12.5109], kinds: [history], rank: 3, minutes: 60, usual_hours: "09:00-17:00", price: 10, closed: [We], indoor: true,
     why: {zh: 早期教皇的墓地，只能跟讲解下去，午间关门。, en: "The burial galleries of the early popes, seen with a guide; shut over lunch."}}
  - {id: appian, zh: 亚壁古道, en: Appian Way, local: Via Appia Antica, also: [阿皮亚古道], at: [41.8521, 12.5209], kinds: [history, nature], rank: 3, minutes: 100, price: 0,
     why: {zh: 公元前312年开筑，过了梅特拉墓，就是松树下带车辙的原石路面。, en: Begun in 312 BC. Beyond Cecilia Metella's tomb the rutted paving runs on between pines.}}
  - {id: janiculum, zh: 贾尼科洛山, en: Janiculum Hill, local: Gianicolo, at: [41.8916, 12.4613], kinds: [viewpoint], rank: 3, minutes: 45, price: 0, when: dusk,
     why: {zh: 加里波第保卫罗马的山头，夕阳正照在全城屋顶上。, en: Where Garibaldi defended the city; the evening sun falls on all its roofs.}}
  - {id: tivoli, zh: 蒂沃利埃斯特别墅, en: Villa d'Este, also: [蒂沃利, 千泉宫, Tivoli], at: [41.9633, 12.7961], kinds: [garden, palace], rank: 3, minutes: 130, usual_hours: "08:45-17:00", price: 15, concessions: {child: 0}, closed: [Mo], strenuous: true,
     why: {zh: 几百座喷泉全靠落差喷水，其中一座会奏管风琴。园子依山而下，回程要爬台阶。, en: "Hundreds of fountains run on gravity alone, one playing an organ. The garden drops steeply and you climb back."}}
  - {id: ostia, zh: 奥斯提亚古城, en: Ostia Antica, at: [41.7558, 12.2917], kinds: [history], rank: 3, minutes: 190, usual_hours: "08:30-16:30", price: 18, concessions: {child: 0}, closed: [Mo],
     why: {zh: 被淤泥封存的古罗马港口，剧场、酒馆和公厕都在，比庞贝近也更阴凉。, en: "Rome's port, preserved by silt down to its bar and latrines: nearer and shadier than Pompeii."}}
  - {id: pompeii, zh: 庞贝古城, en: Pompeii, local: Scavi di Pompei, also: [庞贝], at: [40.7497, 14.4869], kinds: [history], rank: 3, minutes: 240, usual_hours: "09:00-17:00", price: 20, concessions: {child: 0}, book: {days: 7, zh: 庞贝考古公园官网, en: The archaeological park's site},
     why: {zh: 公元79年被维苏威火山掩埋的整座城。从海门进，看广场、浴场和维提之家，穿硬底鞋。, en: "The town Vesuvius buried in AD 79. From Porta Marina see the forum, baths and House of the Vettii, in stout shoes."}}
outings:
  - {zh: 古罗马, en: Ancient Rome, length: day, stops: [colosseum, forum, capitoline, venezia]}
  - {zh: 梵蒂冈, en: The Vatican, length: day, stops: [vatican, st-peters, castel]}
  - {zh: 喷泉与广场, en: Fountains and piazzas, length: half, stops: [spanish-steps, trevi, pantheon, navona]}
  - {zh: 河对岸的夜晚, en: An evening across the river, length: evening, stops: [janiculum, trastevere]}
  - {zh: 博尔盖塞, en: The Borghese gallery and gardens, length: half, stops: [borghese, pincio]}
  - {zh: 从菜市到橘园, en: From the market to the Aventine, length: half, stops: [campo, ghetto, bocca, aventine]}
  - {zh: 亚壁古道, en: Out along the Appian Way, length: day, stops: [caracalla, catacombs, appian]}
  - {zh: 蒂沃利, en: Tivoli, length: day, stops: [tivoli], ride: {mode: train, minutes: 75, fare: 3, zh: 蒂布尔蒂纳站乘区域火车, en: Regional train from Tiburtina}}
  - {zh: 庞贝, en: Pompeii, length: day, stops: [pompeii], ride: {mode: train, minutes: 140, fare: 45, zh: 高铁到那不勒斯，转环维苏威线, en: "Fast train to Naples, then the Circumvesuviana"}}
  - {zh: 层层叠叠的教堂, en: Churches in layers, length: half, stops: [maggiore, clemente]}
  - {zh: 古罗马的港口, en: Rome's ancient port, length: half, stops: [ostia], ride: {mode: train, minutes: 55, fare: 1.5, zh: 金字塔站旁换乘海滨线, en: Metromare line from Porta San Paolo}}
dishes:
  - {zh: 培根蛋面, en: Carbonara, kinds: [italian, noodles], why: {zh: 猪颊肉、蛋黄和羊奶酪，不放奶油。, en: "Cured pork cheek, egg and pecorino; never cream."}}
  - {zh: 奶酪黑椒面, en: Cacio e pepe, kinds: [italian, noodles, vegetarian], why: {zh: 只用羊奶酪、黑胡椒和面汤。, en: "Only pecorino, pepper and pasta water."}}
  - {zh: 番茄猪颊肉面, en: Amatriciana, kinds: [italian, noodles], why: {zh: 番茄酱汁微辣，配空心粗面。, en: Tomato and pork cheek on bucatini.}}
  - {zh: 炸饭团, en: Supplì, kinds: [snacks], courses: [snack], why: {zh: 番茄饭裹着拉丝奶酪。, en: Fried rice croquettes with a mozzarella heart.}}
  - {zh: 罗马披萨, en: Roman pizza, local: Pizza romana, kinds: [italian], courses: [lunch, dinner, snack], why: {zh: 白天切块称重，晚上吃薄脆圆饼。, en: "Cut by weight by day, round and crisp by night."}}
  - {zh: 犹太式炸洋蓟, en: Fried artichoke, local: Carciofi alla giudia, kinds: [italian, vegetarian], why: {zh: 整朵炸酥，冬末春季最好。, en: Fried whole; best in late winter and spring.}}
  - {zh: 意式冰淇淋, en: Gelato, kinds: [dessert, vegetarian], courses: [snack, tea], why: {zh: 挑颜色朴素、不堆成山的。, en: "Choose muted colours, not heaped mounds."}}
  - {zh: 奶油面包, en: Maritozzo, kinds: [dessert], courses: [breakfast, snack], why: {zh: 甜面包夹满奶油，站在吧台配咖啡。, en: "A cream-filled bun, eaten standing with coffee."}}
food:
  - {zh: 蒙蒂区, en: Monti, at: [41.895, 12.491], kinds: [italian], dishes: [Carbonara, Cacio e pepe, Amatriciana], price: 28, why: {zh: 离斗兽场几条街，小馆好得多。, en: "A few streets from the Colosseum, and far better."}}
  - {zh: 特拉斯提弗列, en: Trastevere, at: [41.8885, 12.4745], kinds: [italian, local], dishes: [Carbonara, Cacio e pepe, Supplì, Roman pizza], price: 30, why: {zh: 小馆密集，晚饭宜订位。, en: Trattorias on every lane; reserve for dinner.}}
  - {zh: 万神殿阿曼多餐馆, en: Armando al Pantheon, at: [41.899, 12.4762], restaurant: true, kinds: [italian, local], dishes: [Carbonara, Amatriciana], price: 45, why: {zh: 1961年起的家庭店，要提前数周订。, en: Family-run since 1961; book weeks ahead.}}
  - {zh: 老政府街, en: Via del Governo Vecchio, at: [41.898, 12.47], kinds: [italian], dishes: [Roman pizza, Cacio e pepe], price: 24, why: {zh: 纳沃纳背后的披萨店和酒馆。, en: Pizzerias and wine bars behind Navona.}}
  - {zh: 屋大维娅门廊街, en: Via del Portico d'Ottavia, at: [41.8928, 12.4775], kinds: [italian, local], dishes: [Fried artichoke], price: 35, why: {zh: 罗马犹太菜的老街。, en: The street for Roman-Jewish cooking.}}
  - {zh: 博尔戈皮奥街, en: Borgo Pio, at: [41.904, 12.4605], kinds: [italian], dishes: [Cacio e pepe, Amatriciana], price: 24, why: {zh: 梵蒂冈旁的步行街，先看清价目。, en: A pedestrian street by the Vatican; read prices first.}}
  - {zh: 泰斯塔乔市场, en: Testaccio Market, local: Mercato di Testaccio, at: [41.8778, 12.4738], kinds: [snacks, local], courses: [breakfast, lunch], dishes: [Supplì, Roman pizza], price: 13, why: {zh: 旧屠宰场区的菜市，周日休。, en: Stalls in the old slaughterhouse quarter; shut Sunday.}}
  - {zh: 乔利蒂冰淇淋, en: Giolitti, at: [41.9011, 12.4773], restaurant: true, kinds: [dessert, cafe], courses: [snack, tea], dishes: [Gelato], price: 5, why: {zh: 百年老店，先付钱再选口味。, en: "Over a century old; pay first, then choose."}}
  - {zh: 雷戈利糕点铺, en: Pasticceria Regoli, at: [41.895, 12.5008], restaurant: true, kinds: [dessert, cafe], courses: [breakfast, snack], dishes: [Maritozzo], price: 6, why: {zh: 1916年开业。, en: Cream buns since 1916.}}
  - {zh: 玛古塔素食餐厅, en: Il Margutta, at: [41.909, 12.4778], restaurant: true, kinds: [vegetarian, italian], price: 35, why: {zh: 画家街上开了四十多年。, en: "Meat-free for over forty years, on the painters' street."}}
stay:
  - {zh: 万神殿与纳沃纳, en: Pantheon and Navona, at: [41.8988, 12.475], why: {zh: 去哪都能走，但没有地铁。, en: "Walk everywhere, though there is no metro."}}
  - {zh: 蒙蒂区, en: Monti, at: [41.8955, 12.4915], why: {zh: 靠近斗兽场和地铁。, en: "Village-like, by the Colosseum and metro."}}
  - {zh: 普拉蒂, en: Prati, at: [41.908, 12.465], why: {zh: 梵蒂冈旁，街道平整安静。, en: "Level, calm streets by the Vatican."}}
  - {zh: 特米尼车站, en: Termini, at: [41.901, 12.5], why: {zh: 便宜，赶火车方便，夜里较杂。, en: "Cheap and handy for trains, scruffy at night."}}
tips:
  - {topic: getting_around, zh: 菲乌米奇诺机场乘莱昂纳多快线直达特米尼；白色正规出租车到城墙内是固定价。, en: The Leonardo Express runs from Fiumicino to Termini; official white taxis have a fixed fare to inside the walls.}
  - {topic: getting_around, zh: 公交地铁可刷感应银行卡，纸票必须打票。石块路多，穿好走的鞋。, en: "Tap a bank card on buses and metro, or stamp a paper ticket. Wear shoes for cobbles."}
  - {topic: customs, zh: 进教堂要遮肩盖膝。街头小水龙头的水可以喝，带个水瓶。, en: "Churches require covered shoulders and knees. The street fountains are drinkable, so carry a bottle."}
  - {topic: food, foreigners: true, zh: 咖啡站在吧台喝最便宜。账单常有面包费或服务费，小费不是必须；晚餐开得晚。, en: Coffee is cheapest at the bar. Expect a bread or service charge; tips are optional and dinner starts late.}
  - {topic: safety, zh: 特米尼、地铁和开往梵蒂冈的公交上扒手多。不接别人递来的手绳和玫瑰，不找假角斗士合影。, en: "Pickpockets work Termini, the metro and the 64 bus. Refuse bracelets, roses and gladiators' photographs."}
