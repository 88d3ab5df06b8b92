# Model-written from general knowledge.
name: {zh: 布拉格, en: Prague}
centre: [50.086, 14.421]
country: CZ
stay_days: [3, 4]
best_months: [4, 5, 6, 9, 10, 12]
highs: [2, 4, 9, 15, 20, 23, 26, 25, 20, 14, 7, 3]
wet_months: [6, 7]
known_for: [old_town, castle, architecture, history, show]
about: {zh: 没毁于战火的千年古城，一岸是老城，一岸是城堡，中间是查理大桥。处处可以步行，早起一次就能避开人潮。, en: "A thousand years of building that war largely spared: Old Town on one bank, the castle on the other, Charles Bridge between. It is all walkable, and empty at dawn."}
sights:
  - {id: bridge, zh: 查理大桥, en: Charles Bridge, local: Karlův most, also: [查理桥], at: [50.0865, 14.4114], kinds: [bridge, landmark], rank: 1, minutes: 45, price: 0,
     why: {zh: 查理四世1357年奠基，两侧立着三十组雕像，圣约翰脚下的铜牌被摸得发亮。清早最空，老城桥塔上看得最全。, en: "Founded by Charles IV in 1357 and lined with thirty statues; John of Nepomuk's plaque is rubbed bright. It is emptiest early, and best seen from the Old Town tower."}}
  - {id: castle, zh: 布拉格城堡, en: Prague Castle, local: Pražský hrad, also: [城堡区, 旧皇宫], at: [50.0903, 14.399], kinds: [castle, palace, history], rank: 1, minutes: 90, usual_hours: "09:00-16:00", price: 450, when: opening,
     why: {zh: 九世纪至今的权力中心，旧皇宫有引发三十年战争的那扇窗。坐二十二路电车上山再往下走，一张票含大教堂和黄金巷。, en: "The seat of power since the ninth century, with the window whose defenestration began the Thirty Years' War. Ride tram 22 up and walk down; one ticket covers the cathedral and Golden Lane."}}
  - {id: vitus, zh: 圣维特大教堂, en: St Vitus Cathedral, local: Katedrála sv. Víta, also: [St Vitus], at: [50.0909, 14.4005], kinds: [church, architecture], rank: 1, minutes: 50, usual_hours: "09:00-16:00", price: 0, inside: castle,
     why: {zh: 建了将近六百年，左侧有穆夏设计的彩窗。凭城堡门票进，周日上午不供参观。, en: "Nearly six centuries in building; Mucha's window is on the left. Entry is on the castle ticket, but not on Sunday morning."}}
  - {id: square, zh: 老城广场, en: Old Town Square, local: Staroměstské náměstí, also: [布拉格广场, 老城, 泰恩教堂, Old Town, Týn Church], at: [50.0875, 14.4213], kinds: [square, old_town, landmark], rank: 1, minutes: 50, price: 0, peak: [12],
     why: {zh: 泰恩教堂的双塔下立着胡斯像，地上二十七个十字纪念1621年被处决的人。, en: "Jan Hus stands below the Týn spires, and 27 crosses in the paving mark the executions of 1621."}}
  - {id: clock, zh: 天文钟, en: Astronomical Clock, local: Pražský orloj, also: [布拉格天文钟, 老市政厅, Old Town Hall, Orloj], at: [50.087, 14.4207], kinds: [landmark, monument], rank: 1, minutes: 25, price: 0,
     why: {zh: 1410年起运转，整点时死神拉铃、使徒现身。表演很短，钟楼有电梯可登顶，另购票。, en: "Running since 1410; on the hour Death rings and the apostles pass. The show is brief, and the ticketed tower has a lift."}}
  - {id: golden-lane, zh: 黄金巷, en: Golden Lane, local: Zlatá ulička, also: [黄金小巷], at: [50.0921, 14.404], kinds: [old_street, history], rank: 2, minutes: 30, usual_hours: "09:00-16:00", price: 0, inside: castle,
     why: {zh: 嵌在城墙里的小屋，卡夫卡在二十二号写作过。凭城堡门票进，出来顺台阶下山。, en: "Cottages built into the wall; Kafka wrote at number 22. It is on the castle ticket, and the old steps lead down from here."}}
  - {id: mala-strana, zh: 小城区, en: Malá Strana, also: [布拉格小城, 圣尼古拉教堂, Lesser Town, Mala Strana], at: [50.088, 14.4035], kinds: [old_town, architecture], rank: 2, minutes: 60, price: 0,
     why: {zh: 城堡脚下的巴洛克街区，聂鲁达街的房子还用图案当门牌。莫扎特弹过圣尼古拉教堂的管风琴。, en: "The baroque quarter under the castle, where Nerudova's houses keep their picture signs. Mozart played the organ in St Nicholas."}}
  - {id: jewish, zh: 犹太区, en: Jewish Quarter, local: Josefov, also: [老犹太公墓, Old Jewish Cemetery, Jewish Museum], at: [50.0897, 14.4172], kinds: [history, museum], rank: 2, minutes: 130, usual_hours: "09:00-16:30", price: 600, closed: [Sa],
     why: {zh: 平卡斯会堂墙上写着近八万遇难者的名字，墓园里的坟层层相叠。最后看金色的西班牙会堂；犹太节日关闭。, en: "The Pinkas Synagogue lists nearly 80,000 murdered, beside a cemetery many graves deep. End at the gilded Spanish Synagogue; all shut on Jewish holidays."}}
  - {id: kampa, zh: 康帕岛与列侬墙, en: Kampa and the Lennon Wall, local: Kampa, also: [列侬墙, 康帕岛, Lennon Wall], at: [50.086, 14.4072], kinds: [park, photo_spot], rank: 2, minutes: 40, price: 0,
     why: {zh: 桥下的小岛有水车和巨婴雕塑，旁边的墙从八十年代起被年轻人画了又画。, en: "An island of mill wheels and giant bronze babies, beside the wall that young dissenters began painting in the 1980s."}}
  - {id: strahov, zh: 斯特拉霍夫修道院图书馆, en: Strahov Monastery Library, local: Strahovský klášter, also: [斯特拉霍夫修道院, Strahov], at: [50.0862, 14.3893], kinds: [library, architecture], rank: 2, minutes: 55, usual_hours: "09:00-17:00", price: 190,
     why: {zh: 两间画满天顶画的藏书厅，普通票只能在门口看。下面的果园小路可俯瞰全城。, en: "Two frescoed library halls, seen from their doorways. The orchard path below has the whole city in view."}}
  - {id: petrin, zh: 佩特任山, en: Petřín Hill, local: Petřín, also: [佩特任瞭望塔, Petrin, Petrin Tower], at: [50.0835, 14.3951], kinds: [park, viewpoint, family], rank: 2, minutes: 80, usual_hours: "10:00-18:00", price: 250, peak: [4, 5],
     why: {zh: 山顶是1891年仿埃菲尔的小铁塔，旁边有镜子迷宫。从修道院过来几乎不用爬坡。, en: "A little Eiffel Tower of 1891, with a mirror maze beside it. Coming from Strahov spares the climb."}}
  - {id: wenceslas, zh: 瓦茨拉夫广场, en: Wenceslas Square, local: Václavské náměstí, at: [50.0813, 14.4275], kinds: [square, history, shopping], rank: 2, minutes: 40, price: 0,
     why: {zh: 1989年天鹅绒革命的集会地。拐进卢塞恩拱廊，看骑着倒吊死马的圣人。, en: Where the Velvet Revolution's crowds stood. In the Lucerna arcade the saint rides an upside-down horse.}}
  - {id: vysehrad, zh: 高堡, en: Vyšehrad, also: [维谢赫拉德, Vysehrad], at: [50.0644, 14.418], kinds: [park, history, viewpoint], rank: 2, minutes: 90, price: 0,
     why: {zh: 传说中布拉格的起源地，德沃夏克和斯美塔那葬在这里。沿城墙走一圈，游人很少。, en: "The city's legendary birthplace, where Dvořák and Smetana are buried. Walk the quiet ramparts above the river."}}
  - {id: municipal, zh: 市民会馆与火药塔, en: Municipal House and Powder Tower, local: Obecní dům, also: [火药塔, 市民会馆, Powder Tower], at: [50.0876, 14.4281], kinds: [architecture], rank: 3, minutes: 35, price: 0,
     why: {zh: 加冕之路的起点，黑色哥特塔紧挨着新艺术会馆，捷克斯洛伐克在此宣告独立。, en: "The coronation route starts at a black Gothic gate, beside the Art Nouveau hall where the republic was declared."}}
  - {id: klementinum, zh: 克莱门特学院, en: Klementinum, also: [Clementinum], at: [50.0866, 14.416], kinds: [library, viewpoint], rank: 3, minutes: 55, usual_hours: "09:00-19:00", price: 380, strenuous: true, book: {days: 3, zh: 布拉格旅游局官网, en: Prague City Tourism website},
     why: {zh: 跟讲解看一眼巴洛克图书馆，再爬上天文塔。, en: "A guided look into the Jesuits' baroque library, then up their astronomical tower."}}
  - {id: dancing, zh: 跳舞的房子, en: Dancing House, local: Tančící dům, at: [50.0755, 14.4142], kinds: [architecture, modern], rank: 3, minutes: 20, price: 0,
     why: {zh: 盖里和米卢尼奇设计，像一对舞伴，从马路对角拍最好。, en: "Gehry and Milunić's Fred and Ginger, best from the opposite corner."}}
  - {id: national-museum, zh: 国家博物馆, en: National Museum, local: Národní muzeum, at: [50.079, 14.4308], kinds: [museum, history, family], rank: 3, minutes: 110, usual_hours: "10:00-18:00", price: 360, concessions: {child: 0},
     why: {zh: 大楼梯和穹顶比展品还好看，孩子喜欢鲸鱼骨架。, en: The staircase and dome rival the exhibits; children go for the whale.}}
  - {id: letna, zh: 莱特纳公园, en: Letná Park, local: Letenské sady, also: [Letna], at: [50.094, 14.4125], kinds: [park, viewpoint], rank: 3, minutes: 55, price: 0, when: dusk,
     why: {zh: 几座桥叠在一起的照片就是在哈瑙亭旁拍的，东头有啤酒花园。, en: The row-of-bridges picture is taken by the Hanavský Pavilion; the beer garden is at the east end.}}
  - {id: wallenstein, zh: 华伦斯坦花园, en: Wallenstein Garden, local: Valdštejnská zahrada, at: [50.09, 14.4065], kinds: [garden, hidden_gem], rank: 3, minutes: 30, usual_hours: "09:00-19:00", price: 0, months: [4, 5, 6, 7, 8, 9, 10],
     why: {zh: 将军想与城堡比阔的花园，有孔雀和一面钟乳石怪墙。, en: "A general's bid to outdo the castle, with peacocks and a wall of fake stalactites."}}
  - {id: cruise, zh: 伏尔塔瓦河游船, en: Vltava River Cruise, also: [伏尔塔瓦河, Vltava], at: [50.0928, 14.4175], kinds: [cruise], rank: 3, minutes: 55, usual_hours: "10:00-21:00", price: 450, when: dusk,
     why: {zh: 从切赫桥下出发，看城堡亮灯。短线就够，不必订船餐。, en: From Čech Bridge as the castle lights up. The short trip is enough; dine ashore.}}
  - {id: rudolfinum, zh: 鲁道夫音乐厅, en: Rudolfinum, also: [音乐会, concert], at: [50.0899, 14.4154], kinds: [show], rank: 3, minutes: 120, usual_hours: "19:30-21:45", price: 900, when: night, book: {days: 14, zh: 捷克爱乐官网, en: Czech Philharmonic website},
     why: {zh: 捷克爱乐的主场，1896年首场由德沃夏克指挥。, en: "Home of the Czech Philharmonic, whose first concert Dvořák conducted here."}}
  - {id: zoo, zh: 布拉格动物园, en: Prague Zoo, local: Zoo Praha, at: [50.1168, 14.4109], kinds: [zoo, family], rank: 3, minutes: 240, usual_hours: "09:00-16:00", price: 330,
     why: {zh: 依山而建，以繁育普氏野马出名，有吊椅上山。, en: "A hillside zoo known for saving Przewalski's horse, with a chairlift."}}
  - {id: kutna-hora, zh: 库特纳霍拉人骨教堂, en: Kutná Hora and the Sedlec Ossuary, local: Kostnice Sedlec, also: [人骨教堂, 库特纳霍拉, Kutna Hora, Bone Church], at: [49.9619, 15.2883], kinds: [history, church, old_town], rank: 3, minutes: 240, usual_hours: "09:00-16:00", price: 360, book: {days: 3, zh: 塞德莱茨官网, en: Sedlec's website},
     why: {zh: 数万人的遗骨做成了吊灯和族徽。再进城看银矿主们建的圣芭芭拉教堂。, en: The bones of thousands made into a chandelier and coat of arms. Go on into town for the silver miners' St Barbara's.}}
  - {id: krumlov, zh: 克鲁姆洛夫, en: Český Krumlov, also: [CK小镇, 克鲁姆洛夫小镇, Cesky Krumlov], at: [48.8125, 14.3152], kinds: [old_town, castle], rank: 3, minutes: 270, price: 0,
     why: {zh: 河湾环抱的小城，彩绘塔下的壕沟里养着熊。斗篷桥上看全景，能住一晚更好。, en: A town in a river loop under a painted tower. The Cloak Bridge has the view; stay the night if you can.}}
outings:
  - {zh: 城堡、小城与查理大桥, en: "The castle, Malá Strana and the bridge", length: day, stops: [castle, vitus, golden-lane, mala-strana, kampa, bridge]}
  - {zh: 老城与犹太区, en: Old Town and the Jewish Quarter, length: day, stops: [municipal, square, clock, jewish, cruise]}
  - {zh: 修道院与佩特任山, en: Strahov and Petřín, length: half, stops: [strahov, petrin]}
  - {zh: 新城与高堡, en: New Town and Vyšehrad, length: half, stops: [wenceslas, dancing, vysehrad]}
  - {zh: 库特纳霍拉, en: Kutná Hora, length: day, stops: [kutna-hora], ride: {mode: train, minutes: 75, fare: 160, zh: 中央车站乘火车, en: Train from the main station}}
  - {zh: 克鲁姆洛夫, en: Český Krumlov, length: day, stops: [krumlov], ride: {mode: coach, minutes: 180, fare: 280, zh: 天使站旁乘长途巴士，宜订座, en: Coach from Na Knížecí; reserve}}
  - {zh: 一场音乐会, en: A concert, length: evening, stops: [rudolfinum]}
  - {zh: 莱特纳的日落, en: Sunset at Letná, length: evening, stops: [letna]}
dishes:
  - {zh: 奶油酱牛肉, en: Svíčková, kinds: [local], why: {zh: 根菜奶油酱，配馒头片似的面团。, en: Beef in creamy root sauce with bread dumplings.}}
  - {zh: 捷克炖牛肉, en: Goulash, local: Guláš, kinds: [local], why: {zh: 浓稠，配生洋葱。, en: "Thick, with raw onion."}}
  - {zh: 烤猪肘, en: Pork knuckle, local: Vepřové koleno, kinds: [local], why: {zh: 一只够两人。, en: One feeds two.}}
  - {zh: 烤鸭配紫甘蓝, en: Roast duck, local: Pečená kachna, kinds: [local], why: {zh: 捷克人的周日菜。, en: "Sunday's dish, with red cabbage."}}
  - {zh: 炸奶酪, en: Fried cheese, local: Smažený sýr, kinds: [local, vegetarian], courses: [lunch, dinner, snack], why: {zh: 酒馆里常见的无肉主菜。, en: The pub's meatless main.}}
  - {zh: 开口三明治, en: Open sandwiches, local: Chlebíčky, kinds: [snacks], courses: [breakfast, lunch, snack], why: {zh: 熟食店柜台里按个挑。, en: Picked from the deli counter.}}
  - {zh: 果酱圆饼, en: Koláče, kinds: [dessert, vegetarian], courses: [breakfast, tea, snack], why: {zh: 罂粟籽或李子馅，比街头的烟囱卷地道。, en: "Poppy-seed or plum pastries, more Czech than chimney cakes."}}
  - {zh: 皮尔森啤酒, en: Pilsner, local: Pivo, kinds: [bar], courses: [dinner], why: {zh: 酒罐直供的鲜啤，厚泡沫是故意的。, en: Fresh from the tank; the deep foam is intended.}}
food:
  - {zh: 长街, en: Dlouhá Street, at: [50.0903, 14.425], kinds: [local], dishes: [Svíčková, Fried cheese, Open sandwiches, Pilsner], price: 450, why: {zh: 离广场几步，价钱正常得多。, en: "Steps from the square, at saner prices."}}
  - {zh: 弗莱库啤酒馆, en: U Fleků, at: [50.0788, 14.417], restaurant: true, kinds: [local, bar], dishes: [Goulash, Pork knuckle], price: 550, why: {zh: 1499年起酿黑啤，端来的烈酒要另付。, en: Dark beer since 1499; the offered shots are charged.}}
  - {zh: 平卡苏酒馆, en: U Pinkasů, at: [50.0833, 14.4233], restaurant: true, kinds: [local, bar], dishes: [Svíčková, Roast duck, Pilsner], price: 450, why: {zh: 1843年起供应皮尔森。, en: Pouring Pilsner since 1843.}}
  - {zh: 小熊酒馆, en: U Medvídků, at: [50.0828, 14.4187], restaurant: true, kinds: [local, bar], dishes: [Pork knuckle, Goulash], price: 480, why: {zh: 十五世纪的酿酒屋。, en: A 15th-century brewhouse.}}
  - {zh: 卢浮咖啡馆, en: Café Louvre, at: [50.082, 14.4186], restaurant: true, kinds: [cafe, local], courses: [breakfast, lunch, tea, dinner], dishes: [Svíčková], price: 420, why: {zh: 1902年开业，卡夫卡和爱因斯坦来过，有素菜。, en: "Kafka and Einstein's café of 1902, with meatless dishes."}}
  - {zh: 萨沃伊咖啡馆, en: Café Savoy, at: [50.081, 14.4072], restaurant: true, kinds: [cafe], courses: [breakfast, lunch, tea], dishes: [Koláče], price: 550, why: {zh: 1893年的天花板下吃早餐。, en: Breakfast under a ceiling of 1893.}}
  - {zh: 小城广场一带, en: Malostranské náměstí, at: [50.0878, 14.4045], kinds: [local], dishes: [Goulash, Roast duck], price: 500, why: {zh: 钻进侧街的地窖酒馆。, en: Try the cellars in the side streets.}}
  - {zh: 斯特拉霍夫修道院酒坊, en: Strahov Monastery Brewery, local: Klášterní pivovar Strahov, at: [50.0868, 14.3882], restaurant: true, kinds: [local, bar], dishes: [Goulash, Pilsner], price: 500, why: {zh: 图书馆对面的院子。, en: Across the yard from the library.}}
  - {zh: 和平广场一带, en: Náměstí Míru, at: [50.0753, 14.437], kinds: [local, asian], dishes: [Fried cheese], price: 380, why: {zh: 居民区，越南菜和素食多。, en: "Residential, with Vietnamese and vegetarian places."}}
stay:
  - {zh: 老城, en: Old Town, at: [50.0875, 14.423], why: {zh: 都在步行范围，避开酒吧街。, en: Walk everywhere; avoid the bar streets.}}
  - {zh: 小城区, en: Malá Strana, at: [50.087, 14.4045], why: {zh: 夜里安静，有坡。, en: "Quiet at night, but hilly."}}
  - {zh: 葡萄园区, en: Vinohrady, at: [50.076, 14.44], why: {zh: 房价较低，地铁直达。, en: "Cheaper, leafy, on the metro."}}
tips:
  - {topic: getting_around, zh: 机场乘无轨电车接地铁，或坐机场快线到中央车站。打车用软件叫。, en: "From the airport take trolleybus 59 to the metro, or the Airport Express to the main station. Call taxis by app."}
  - {topic: getting_around, zh: 车票按时间计，纸票第一次上车要打票，查票很严。, en: "Tickets are by time; stamp a paper one on first use, as inspectors are strict."}
  - {topic: safety, foreigners: true, zh: 用的是克朗。别在街头换钱，避开独立取款机，刷卡选按克朗结算。, en: "The currency is the koruna. Never change money in the street, avoid stand-alone cash machines, and pay by card in koruna."}
  - {topic: customs, zh: 小费约一成，付账时直接报总数。桌上的面包圈吃了要算钱。, en: Tip up to a tenth by naming the total as you pay. Pretzels on the table are charged.}
  - {topic: safety, zh: 天文钟下和二十二路电车上留心扒手；电车比行人优先。, en: Pickpockets work the clock crowd and tram 22. Trams have right of way over you.}
