# Model-written from general knowledge.
name: {zh: 长沙, en: Changsha}
centre: [28.198, 112.971]
country: CN
stay_days: [2, 4]
best_months: [3, 4, 5, 9, 10, 11]
highs: [9, 12, 16, 23, 27, 30, 34, 33, 29, 23, 17, 11]
wet_months: [4, 5, 6]
known_for: [food_street, nightlife, history, museum]
about: {zh: 湘江西岸是岳麓山和书院，江心是橘子洲，东岸是吃到后半夜的老城。城区紧凑，地铁加步行就够。, en: 'A hill and its academy on the west bank, Orange Isle in midstream, and on the east an old town that eats until dawn. It is compact enough for metro and feet.'}
sights:
  - {id: orange, zh: 橘子洲, en: Orange Isle, also: [橘子洲头, 毛泽东青年艺术雕塑, Juzizhou], at: [28.172, 112.9555], kinds: [park, landmark, revolutionary], rank: 1, minutes: 150, usual_hours: '07:00-22:00', price: 0,
     why: {zh: 《沁园春·长沙》写的江心洲，南端是青年毛泽东的巨大头像。离地铁口很远，坐观光车去。, en: 'The river island of Mao''s best-known early poem, with his colossal young head at the south tip. It is a long way from the metro, so take the shuttle.'}, book: {days: 3, zh: “岳麓山橘子洲旅游区”官方微信, en: The Yuelu Mountain and Orange Isle WeChat account}}
  - {id: museum, zh: 湖南博物院, en: Hunan Museum, also: [湖南省博物馆, 省博, 马王堆, 辛追夫人, Mawangdui], at: [28.215, 112.988], kinds: [museum, history], rank: 1, minutes: 180, usual_hours: '09:00-17:00', closed: [Mo], price: 0,
     why: {zh: 先上楼看马王堆汉墓：素纱单衣、T形帛画和两千多年不腐的辛追夫人。, en: 'Go first to the Mawangdui tombs: a gauze gown of 49 grams, a painted funeral banner and Lady Dai herself, preserved for 2,100 years.'}, book: {days: 7, zh: 官方微信，放票即约, en: 'The museum''s WeChat account, as soon as slots open'}}
  - {id: yuelu, zh: 岳麓山, en: Yuelu Mountain, also: [爱晚亭, 麓山寺, Aiwan Pavilion], at: [28.186, 112.93], kinds: [mountain, nature, history], rank: 1, minutes: 150, usual_hours: '06:00-22:00', price: 0, peak: [11, 12], strenuous: true,
     why: {zh: 从书院后门到爱晚亭，经麓山寺、黄兴墓上山，深秋有红枫。不想爬可坐观光车。, en: 'From the academy''s back gate climb past Aiwan Pavilion, an old temple and revolutionaries'' graves; a shuttle spares the legs.'}, book: {days: 2, zh: “岳麓山橘子洲旅游区”官方微信, en: The Yuelu Mountain and Orange Isle WeChat account}}
  - {id: academy, zh: 岳麓书院, en: Yuelu Academy, also: [湖南大学], at: [28.1835, 112.936], kinds: [history, campus, architecture], rank: 1, minutes: 80, usual_hours: '08:00-17:30', price: 40,
     why: {zh: 976年创办，朱熹在此讲学，门联是“惟楚有材，于斯为盛”，至今仍是湖南大学的一部分。, en: Teaching since 976 and still part of Hunan University; the philosopher Zhu Xi lectured in its open hall.}, book: {days: 1, zh: 官方微信购票, en: The academy's WeChat account}}
  - {id: taiping, zh: 太平老街, en: Taiping Old Street, also: [太平街, 贾谊故居], at: [28.1965, 112.9665], kinds: [old_street, food_street], rank: 1, minutes: 70, price: 0,
     why: {zh: 麻石路两边全是小吃，中间夹着西汉贾谊的故居。, en: 'A flagstoned street of snack stalls, with the house of the exiled Han scholar Jia Yi halfway down.'}}
  - {id: huangxing, zh: 五一广场与黄兴路步行街, en: Wuyi Square and Huangxing Road, also: [五一广场, 黄兴路, 黄兴路步行街, 解放西路, 坡子街], at: [28.193, 112.9705], kinds: [shopping, nightlife], rank: 1, minutes: 90, price: 0, when: night,
     why: {zh: 长沙夜生活的中心，半夜还堵人，坡子街和酒吧街都从这里岔出去。, en: 'The heart of the city''s nightlife, still packed at midnight, with food and bar streets branching off.'}}
  - {id: wenheyou, zh: 超级文和友, en: Wenheyou, also: [文和友], at: [28.1925, 112.964], kinds: [immersive, photo_spot], rank: 2, minutes: 50, usual_hours: '11:00-23:59', price: 0, indoor: true,
     why: {zh: 商场里搭出好几层八十年代的老长沙街坊，不吃饭也能逛。, en: Several storeys of 1980s tenements rebuilt inside a mall; you may wander without eating.}}
  - {id: dufu, zh: 杜甫江阁, en: Du Fu Pavilion, also: [湘江风光带], at: [28.1875, 112.9635], kinds: [tower, waterfront], rank: 2, minutes: 40, when: night,
     why: {zh: 纪念晚年漂泊长沙的杜甫，亮灯后在江边看外观最好。, en: 'A riverside memorial to the poet''s last years, best seen floodlit from the promenade.'}}
  - {id: tianxin, zh: 天心阁, en: Tianxin Pavilion, also: [长沙古城墙], at: [28.187, 112.976], kinds: [tower, history], rank: 2, minutes: 60, usual_hours: '08:00-17:30',
     why: {zh: 长沙仅存的一段古城墙，阁里讲1938年烧掉全城的文夕大火。, en: 'The last piece of city wall, with the story of the fire that destroyed Changsha in 1938.'}}
  - {id: slips, zh: 长沙简牍博物馆, en: Changsha Bamboo Slips Museum, also: [简牍博物馆], at: [28.1855, 112.977], kinds: [museum, history, hidden_gem], rank: 3, minutes: 70, usual_hours: '09:00-17:00', closed: [Tu], price: 0,
     why: {zh: 古井里挖出的三国吴简，记的是户口和赋税。周一照常开。, en: 'A third-century government''s paperwork on bamboo, found down a well. It opens on Mondays.'}}
  - {id: chaozong, zh: 潮宗街, en: Chaozong Street, at: [28.2075, 112.968], kinds: [old_street], rank: 2, minutes: 70, price: 0,
     why: {zh: 躲过大火的麻石老街，公馆改成了小店，比太平街松快。, en: 'A granite-paved street that escaped the fire, with shops in old mansions and room to breathe.'}}
  - {id: kaifu, zh: 开福寺, en: Kaifu Temple, at: [28.2265, 112.974], kinds: [temple], rank: 2, minutes: 50, usual_hours: '08:00-17:00',
     why: {zh: 五代马楚时始建，如今是香火很旺的尼众道场。, en: 'A tenth-century foundation, now a busy nunnery.'}}
  - {id: ifs, zh: 长沙国金中心, en: Changsha IFS, also: [国金中心, IFS], at: [28.195, 112.973], kinds: [mall, modern], rank: 3, minutes: 50, usual_hours: '10:00-22:00', price: 0,
     why: {zh: 湖南最高楼，七楼露台有两个大玩偶雕塑。, en: 'Hunan''s tallest tower, with giant KAWS figures on the seventh-floor terrace.'}}
  - {id: city_museum, zh: 长沙博物馆, en: Changsha Museum, also: [滨江文化园], at: [28.2445, 112.974], kinds: [museum, history], rank: 3, minutes: 110, usual_hours: '09:00-17:00', closed: [Mo], price: 0,
     why: {zh: 看商代大铜铙和长沙窑彩瓷，约不上省博可来这里。, en: Shang bronze bells and Tang export pottery; the fallback when Hunan Museum is full.}}
  - {id: martyrs, zh: 湖南烈士公园, en: Martyrs' Park, also: [烈士公园, 年嘉湖], at: [28.213, 112.997], kinds: [park, lake, family], rank: 3, minutes: 70, price: 0,
     why: {zh: 省博隔壁，年嘉湖可以划船。, en: 'Next to the museum, with boats on a big lake.'}}
  - {id: normal, zh: 湖南第一师范旧址, en: Hunan First Normal School, also: [第一师范], at: [28.1745, 112.967], kinds: [revolutionary, architecture], rank: 3, minutes: 50, usual_hours: '09:00-17:00', closed: [Mo], price: 0,
     why: {zh: 毛泽东读书和任教的学校，灰墙白线的拱廊很好看。, en: The grey arcaded college where Mao studied and later taught.}}
  - {id: meixi, zh: 梅溪湖国际文化艺术中心, en: Meixihu Arts Centre, also: [梅溪湖, 梅溪湖大剧院], at: [28.1985, 112.899], kinds: [architecture, art, modern], rank: 3, minutes: 80,
     why: {zh: 扎哈·哈迪德设计的白色花瓣形剧院和美术馆。, en: 'Zaha Hadid''s white, petal-shaped theatre and gallery by a lake.'}}
  - {id: lizijian, zh: 李自健美术馆, en: Li Zijian Art Museum, at: [28.135, 112.933], kinds: [art], rank: 3, minutes: 80, usual_hours: '09:30-17:30', closed: [Mo], price: 0,
     why: {zh: 画家自建的大馆，写实油画和水上圆环都值得看。, en: 'A realist painter''s own vast gallery, set on reflecting pools.'}}
  - {id: cruise, zh: 湘江夜游, en: Xiang River Night Cruise, also: [湘江游船], at: [28.19, 112.961], kinds: [cruise, night_only], rank: 3, minutes: 70, usual_hours: '19:30-21:30', when: night,
     why: {zh: 从江上看橘子洲和两岸灯光，码头以票面为准。, en: Orange Isle and the lit banks from the water; check the pier on your ticket.}}
  - {id: window, zh: 长沙世界之窗, en: Window of the World Changsha, also: [世界之窗], at: [28.24, 113.05], kinds: [theme_park, family], rank: 3, minutes: 330, usual_hours: '09:00-17:30', when: all_day,
     why: {zh: 微缩景观加游乐设施，紧挨湖南广电。, en: Rides and replica monuments beside the Hunan TV studios.}}
  - {id: zoo, zh: 长沙生态动物园, en: Changsha Ecological Zoo, also: [动物园, 熊猫], at: [28.038, 113.0], kinds: [zoo, family], rank: 3, minutes: 240, usual_hours: '09:00-17:00',
     why: {zh: 分步行区和车行区，有大熊猫。, en: 'Walk-through and drive-through halves, with pandas.'}}
  - {id: shaoshan, zh: 韶山毛泽东故居, en: 'Mao''s Birthplace, Shaoshan', also: [韶山, 毛泽东故居, Shaoshan], at: [27.907, 112.488], kinds: [revolutionary, residence, history], rank: 2, minutes: 240, usual_hours: '08:30-17:00', price: 0,
     why: {zh: 池塘边的土砖农舍，连同铜像广场和纪念馆一起看，排队很久；纪念馆周一闭馆。, en: 'The mud-brick farmhouse by a pond, with a statue square and museum. Expect long queues; the museum shuts on Mondays.'}, book: {days: 3, zh: 韶山景区官方微信预约, en: Shaoshan's official WeChat account}}
outings:
  - {zh: 岳麓山与橘子洲, en: Yuelu Mountain and Orange Isle, length: day, stops: [academy, yuelu, orange]}
  - {zh: 老街与夜市, en: Old street and night crowds, length: evening, stops: [taiping, wenheyou, huangxing]}
  - {zh: 马王堆与城北, en: Mawangdui and the north of town, length: day, stops: [museum, martyrs, kaifu, chaozong]}
  - {zh: 城墙到江边, en: From the old wall to the river, length: half, stops: [slips, tianxin, dufu]}
  - {zh: 韶山, en: Shaoshan, length: day, stops: [shaoshan], ride: {mode: train, minutes: 90, fare: 40, zh: 长沙南乘高铁到韶山南，再换景区车, en: 'Fast train from Changsha South to Shaoshan South, then the park bus'}}
  - {zh: 河西看展, en: Art on the west bank, length: half, stops: [lizijian, meixi]}
  - {zh: 湘江夜游, en: The Xiang by night, length: evening, stops: [cruise]}
  - {zh: 世界之窗, en: Window of the World, length: day, stops: [window]}
dishes:
  - {zh: 长沙米粉, en: Changsha rice noodles, kinds: [hunan, noodles], courses: [breakfast, lunch], why: {zh: 本地人吃扁粉，肉丝码子不辣，剁椒自己加。, en: 'Flat noodles in pork broth, mild until you add the chilli.'}}
  - {zh: 臭豆腐, en: Stinky tofu, kinds: [snacks, spicy], courses: [snack], why: {zh: 乌黑外脆，戳洞灌蒜辣汤汁。, en: 'Black and crisp, filled with garlic-chilli broth.'}}
  - {zh: 糖油粑粑, en: Caramel rice cakes, kinds: [dessert, vegetarian], courses: [breakfast, tea, snack], why: {zh: 糖油里煎的糯米团，很烫。, en: Sticky rice fried in syrup; let it cool.}}
  - {zh: 辣椒炒肉, en: Pork fried with green chillies, kinds: [hunan, spicy], why: {zh: 家家会做，汤汁拌饭。, en: The home dish of Hunan; spoon the juices over rice.}}
  - {zh: 剁椒鱼头, en: Fish head with chopped chilli, kinds: [hunan, spicy, seafood], why: {zh: 吃完鱼下一份面。, en: 'Steamed under salted chilli, with noodles for the sauce.'}}
  - {zh: 口味虾, en: Spicy crayfish, kinds: [hunan, spicy, seafood], courses: [dinner], why: {zh: 加紫苏烧，夏天最肥。, en: 'Cooked with perilla, and fattest in summer.'}}
  - {zh: 小炒黄牛肉, en: Stir-fried beef, kinds: [hunan, spicy], why: {zh: 小米辣和香菜爆炒。, en: Flash-fried with fresh chilli and coriander.}}
  - {zh: 毛氏红烧肉, en: Mao's red-braised pork, kinds: [hunan], why: {zh: 靠糖色上色，不太辣。, en: 'Caramel-braised belly, only gently hot.'}}
  - {zh: 擂辣椒皮蛋, en: Pounded peppers with preserved egg, kinds: [hunan, spicy, vegetarian], why: {zh: 在擂钵里捣烂了下饭。, en: Mashed at the table in a mortar.}}
food:
  - {zh: 火宫殿坡子街总店, en: Huogongdian, also: [火宫殿], at: [28.1935, 112.968], restaurant: true, price: 80, courses: [breakfast, lunch, dinner, snack], kinds: [hunan, snacks], dishes: [Stinky tofu, Caramel rice cakes, Mao's red-braised pork],
     why: {zh: 火神庙里的老字号，小吃一次点齐。, en: 'All the old snacks, in the Fire God''s temple.'}}
  - {zh: 玉楼东, en: Yuloudong, at: [28.1975, 112.99], restaurant: true, price: 90, kinds: [hunan], dishes: [Fish head with chopped chilli, Pork fried with green chillies],
     why: {zh: 百年湘菜馆，麻辣子鸡出名。, en: 'A century-old Hunan house, known for its peppery chicken.'}}
  - {zh: 坡子街, en: Pozi Street, at: [28.1935, 112.967], price: 70, courses: [lunch, dinner, snack], kinds: [hunan, snacks, spicy], dishes: [Stinky tofu, Spicy crayfish, Pork fried with green chillies],
     why: {zh: 最热闹的食街，饭点要取号。, en: The busiest food street; take a number at mealtimes.}}
  - {zh: 冬瓜山, en: Dongguashan, at: [28.169, 112.968], price: 60, courses: [dinner], kinds: [barbecue, spicy, snacks], dishes: [Spicy crayfish],
     why: {zh: 本地人的夜宵街，吃肉肠和紫苏桃子姜。, en: 'Locals'' supper street, for sausages and perilla-pickled peach.'}}
  - {zh: 麓山南路, en: South Lushan Road, at: [28.174, 112.938], price: 35, courses: [lunch, dinner, snack], kinds: [snacks, hunan], dishes: [Stinky tofu, Caramel rice cakes, Changsha rice noodles],
     why: {zh: 大学城的小吃街，下山就到。, en: Student food at the foot of the mountain.}}
  - {zh: 南门口, en: Nanmenkou, at: [28.1865, 112.9705], price: 55, courses: [lunch, dinner, snack], kinds: [snacks, hunan], dishes: [Caramel rice cakes, Spicy crayfish],
     why: {zh: 步行街南端的老夜市。, en: The old night market at the promenade's south end.}}
  - {zh: 潮宗街小馆, en: Chaozong Street kitchens, at: [28.2075, 112.9685], price: 75, kinds: [hunan, cafe], dishes: [Stir-fried beef, Pounded peppers with preserved egg],
     why: {zh: 湘菜小馆，排队比五一广场短。, en: Small Hunan restaurants with shorter queues.}}
  - {zh: 湘春路·北正街, en: Xiangchun Road, at: [28.2125, 112.975], price: 35, courses: [breakfast, lunch], kinds: [noodles, hunan], dishes: [Changsha rice noodles, Pork fried with green chillies],
     why: {zh: 省博往西的老街区，粉店多。, en: Old noodle shops west of the museum.}}
  - {zh: 太平街小吃, en: Taiping Street stalls, at: [28.1965, 112.9665], price: 35, courses: [tea, dinner, snack], kinds: [snacks, spicy], dishes: [Stinky tofu, Caramel rice cakes],
     why: {zh: 边走边吃，留点肚子给正餐。, en: For grazing on the way to dinner.}}
  - {zh: 韶山冲农家菜, en: Shaoshan village kitchens, at: [27.911, 112.495], price: 60, courses: [lunch], kinds: [hunan, farmhouse], dishes: [Mao's red-braised pork],
     why: {zh: 家家都做红烧肉，先看菜单。, en: Every one serves the red-braised pork; see a priced menu first.}}
stay:
  - {zh: 五一广场, en: Wuyi Square, at: [28.198, 112.972], why: {zh: 1、2号线交会，夜宵在楼下，要高层房避吵。, en: 'Where lines 1 and 2 cross; ask for a high floor, as nights are loud.'}}
  - {zh: 芙蓉广场·迎宾路, en: Furong Square, at: [28.198, 112.984], why: {zh: 离热闹一两站，安静便宜。, en: 'A stop or two from the noise, and cheaper.'}}
  - {zh: 溁湾镇, en: Yingwanzhen, at: [28.201, 112.946], why: {zh: 河西，靠近岳麓山。, en: 'On the west bank, by the mountain.'}}
tips:
  - {topic: getting_around, zh: 黄花机场乘6号线进城，或磁浮到长沙南站；南站乘2号线直达五一广场和橘子洲。, en: 'From the airport take line 6, or the maglev to Changsha South, where line 2 runs to Wuyi Square and Orange Isle.'}
  - {topic: booking, zh: 湖南博物院、橘子洲和岳麓山免费但要预约，博物院最难约。, en: 'The museum, the isle and the mountain are free but need booking; the museum goes first.'}
  - {topic: food, zh: 湘菜的微辣也很辣；热门店先在手机上取号再去逛。, en: Even mild is hot. Join popular restaurants' queues by phone and sightsee while you wait.}
  - {topic: getting_around, zh: 节假日橘子洲站可能不停车，五一广场一带晚上难打车。, en: 'On holidays trains may skip Orange Isle station, and cabs are scarce round Wuyi Square at night.'}
  - {topic: about, zh: 橘子洲烟花不是每周都有；张家界和凤凰不能当天往返。, en: The isle's fireworks are only occasional. Zhangjiajie and Fenghuang are too far for a day trip.}
