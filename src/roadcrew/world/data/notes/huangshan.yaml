# Model-written from general knowledge.
name: {zh: 黄山, en: Huangshan}
centre: [29.712, 118.306]
country: CN
stay_days: [3, 4]
best_months: [4, 5, 9, 10, 11]
highs: [9, 12, 17, 23, 27, 29, 33, 33, 29, 24, 18, 12]
wet_months: [4, 5, 6, 7]
known_for: [mountain, nature, old_town, anhui, architecture]
about: {zh: 山上看奇松、怪石和云海，山下是徽州的白墙村落。市区屯溪离山门还有一段车程。, en: 'Granite peaks, pines and cloud above; the whitewashed villages of old Huizhou below. The town, Tunxi, is a good drive from the mountain gate.'}
sights:
  - {id: mountain, zh: 黄山风景区, en: Yellow Mountain, also: [黄山, Mount Huangshan, Huangshan Scenic Area, 光明顶, 迎客松, 始信峰], at: [30.133, 118.166], kinds: [mountain, nature, landmark], rank: 1, minutes: 450, when: all_day, usual_hours: '07:00-17:00', price: 190, concessions: {student: 95}, strenuous: true,
     why: {zh: 云谷索道上，经始信峰、北海、飞来石到光明顶，再过迎客松坐玉屏索道下。全程台阶，索道另收费；雨后初晴最易见云海。, en: 'Go up by the Yungu cable car, cross by Beginning-to-Believe Peak and Bright Summit to the Welcoming Pine, and ride down from Yuping. It is steps all day; cloud seas follow rain.'}, book: {days: 3, zh: 在黄山旅游官方平台预约门票和上山方向，索道票另买, en: Reserve entry and your direction of ascent on the official Huangshan platform; cable cars are extra}}
  - {id: hongcun, zh: 宏村, en: Hongcun, also: [宏村古村, 月沼], at: [30.004, 117.985], kinds: [old_town, architecture, landmark], rank: 1, minutes: 180, price: 104, concessions: {student: 52},
     why: {zh: 水圳流过家家门前，汇入月沼和南湖。《卧虎藏龙》在南湖画桥取景，承志堂的木雕最细。, en: 'Channels run past every door to Moon Pond and South Lake, whose bridge appears in Crouching Tiger, Hidden Dragon. Chengzhi Hall has the finest carving.'}}
  - {id: xidi, zh: 西递, en: Xidi, also: [西递古村], at: [29.904, 117.992], kinds: [old_town, architecture], rank: 1, minutes: 120, price: 104, concessions: {student: 52},
     why: {zh: 胡氏家族的村子，村口立着明代石牌坊。比宏村清静，留心各家的楹联和石雕漏窗。, en: 'The Hu clan''s village, entered by a Ming stone arch. Quieter than Hongcun; look for the pierced stone windows.'}}
  - {id: tunxi, zh: 屯溪老街, en: Tunxi Old Street, also: [屯溪, Tunxi], at: [29.7105, 118.303], kinds: [old_street, shopping], rank: 1, minutes: 80, price: 0,
     why: {zh: 徽商的老码头街，卖徽墨、歙砚和茶叶。往西走到明代的镇海桥，桥是洪水后修复的。, en: 'The merchants'' river street sells ink sticks, inkstones and tea. Walk west to Zhenhai Bridge, rebuilt after a flood.'}}
  - {id: canyon, zh: 西海大峡谷, en: West Sea Grand Canyon, also: [西海, Xihai Grand Canyon], at: [30.142, 118.15], kinds: [mountain, nature], rank: 2, minutes: 240, strenuous: true, months: [4, 5, 6, 7, 8, 9, 10, 11], inside: mountain,
     why: {zh: 栈道贴着绝壁下到谷底，再坐地轨缆车上来。冬季封闭，适合住山上的第二天。, en: 'Stairs pinned to the cliffs drop to a funicular that brings you back. Closed in winter, and best on a second day after a night on top.'}}
  - {id: liyang, zh: 黎阳老街, en: Liyang Old Street, also: [黎阳in巷], at: [29.708, 118.296], kinds: [old_street, nightlife], rank: 2, minutes: 50, when: night, price: 0,
     why: {zh: 与屯溪老街隔桥相望，老宅间夹着酒吧和小馆。, en: 'Across the bridge from the old street, with bars and kitchens among restored houses.'}}
  - {id: chengkan, zh: 呈坎, en: Chengkan, also: [呈坎古村], at: [29.922, 118.278], kinds: [old_town, architecture], rank: 2, minutes: 120, price: 107,
     why: {zh: 巷子多得像迷宫，罗东舒祠的宝纶阁还留着明代彩绘。秋天有晒秋。, en: 'A maze of lanes round the Luo ancestral hall, whose beams keep their Ming paint. Crops dry on racks in autumn.'}}
  - {id: huizhou, zh: 徽州古城, en: Huizhou Old City, also: [歙县古城, 歙县, Shexian, 许国石坊], at: [29.868, 118.432], kinds: [old_town, history], rank: 2, minutes: 120,
     why: {zh: 徽州府治所在，许国石坊有八只脚，全国少见。再走走斗山街的商人宅巷。, en: The old prefectural seat. See Xu Guo's rare eight-legged arch and the merchants' lane of Doushan Street.}}
  - {id: tangyue, zh: 棠樾牌坊群, en: Tangyue Memorial Arches, also: [棠樾, 鲍家花园], at: [29.872, 118.357], kinds: [monument, history], rank: 2, minutes: 75, usual_hours: '08:00-17:00',
     why: {zh: 鲍氏七座牌坊立在田间，表彰忠孝节义；旁边有少见的女祠。, en: 'Seven arches honouring the Bao family cross the fields, beside a rare ancestral hall for women.'}}
  - {id: yuliang, zh: 渔梁坝, en: Yuliang Dam, also: [渔梁古镇], at: [29.856, 118.445], kinds: [history, waterfront], rank: 3, minutes: 60,
     why: {zh: 用石榫锁住的古坝，徽商从这里上船去杭州。, en: 'An ancient weir of keyed stone, where merchants embarked for Hangzhou.'}}
  - {id: museum, zh: 徽州文化博物馆, en: Huizhou Culture Museum, also: [中国徽州文化博物馆], at: [29.72, 118.275], kinds: [museum, history], rank: 3, minutes: 90, usual_hours: '09:00-17:00', closed: [Mo], price: 0,
     why: {zh: 讲徽商、宗族和文房四宝，进村之前看最有用。, en: 'Merchants, clans and the scholar''s tools; most useful before the villages.'}}
  - {id: tachuan, zh: 塔川, en: Tachuan, also: [塔川秋色], at: [30.012, 118.007], kinds: [nature, photo_spot], rank: 3, minutes: 75, months: [10, 11], peak: [11],
     why: {zh: 宏村旁的坡地小村，深秋乌桕变红，晨雾里最好看。, en: A hillside hamlet by Hongcun where tallow trees redden in late autumn.}}
  - {id: emerald, zh: 翡翠谷, en: Emerald Valley, also: [情人谷], at: [30.093, 118.217], kinds: [nature, family], rank: 3, minutes: 100, usual_hours: '08:00-17:00',
     why: {zh: 山脚下一串碧绿的水潭和竹林，路缓，适合不登山的人。, en: 'Green pools and bamboo at the mountain''s foot, on a gentle path.'}}
  - {id: spring, zh: 黄山温泉, en: Huangshan Hot Springs, at: [30.1, 118.173], kinds: [baths], rank: 3, minutes: 120,
     why: {zh: 前山脚下的露天汤池，下山后泡腿正好，带泳衣。, en: 'Outdoor pools below the front steps, for sore legs; bring a swimsuit.'}}
  - {id: qiyun, zh: 齐云山, en: Mount Qiyun, also: [Qiyunshan], at: [29.81, 118.035], kinds: [mountain, temple], rank: 3, minutes: 210, usual_hours: '08:00-17:00', strenuous: true,
     why: {zh: 丹霞崖壁上的道教名山，月华街的道观和人家住在一起。, en: 'A Taoist mountain of red cliffs, with a village of shrines near the top.'}}
outings:
  - {zh: 登黄山, en: The mountain, length: day, stops: [mountain], ride: {mode: coach, minutes: 100, fare: 50, zh: 屯溪或黄山北站乘班车到汤口，换景区车到索道, en: 'Coach from Tunxi or Huangshan North to Tangkou, then the park bus'}}
  - {zh: 西递与宏村, en: Xidi and Hongcun, length: day, stops: [xidi, hongcun, tachuan], ride: {mode: coach, minutes: 70, fare: 30, zh: 屯溪或黄山北站乘旅游班车, en: Tourist coach from Tunxi or Huangshan North}}
  - {zh: 屯溪的夜晚, en: An evening in Tunxi, length: evening, stops: [tunxi, liyang]}
  - {zh: 呈坎、牌坊与徽州府, en: 'Chengkan, the arches and the old prefecture', length: day, stops: [chengkan, tangyue, huizhou, yuliang], ride: {mode: car, minutes: 45, fare: 50, zh: 包车最顺路, en: Easiest by hired car}}
  - {zh: 西海大峡谷, en: The West Sea canyon, length: day, stops: [canyon], ride: {mode: coach, minutes: 100, fare: 50, zh: 班车到汤口换景区车和索道，前一晚住山上更好, en: 'Coach to Tangkou, park bus and cable car; better after a night on top'}}
  - {zh: 山脚的溪谷与温泉, en: Pools and hot springs, length: day, stops: [emerald, spring], ride: {mode: coach, minutes: 80, fare: 30, zh: 班车到汤口再打车, en: 'Coach to Tangkou, then a taxi'}}
  - {zh: 齐云山, en: Mount Qiyun, length: day, stops: [qiyun], ride: {mode: car, minutes: 50, fare: 50, zh: 屯溪打车或乘旅游班车, en: Taxi or tourist coach from Tunxi}}
dishes:
  - {zh: 臭鳜鱼, en: Fermented mandarin fish, kinds: [anhui, seafood], courses: [lunch, dinner],
     why: {zh: 闻着臭，肉却紧实成蒜瓣。, en: 'Pungent to smell, firm and mild to eat.'}}
  - {zh: 毛豆腐, en: Hairy tofu, kinds: [anhui, vegetarian], courses: [lunch, dinner, snack],
     why: {zh: 长出白毛的豆腐煎黄，蘸辣酱。, en: 'Mould-ripened, fried and served with chilli.'}}
  - {zh: 一品锅, en: Huizhou layered pot, kinds: [anhui], courses: [lunch, dinner],
     why: {zh: 笋干、肉和蛋饺层层码着炖。, en: 'Bamboo shoots, pork and egg dumplings stewed in layers.'}}
  - {zh: 刀板香, en: Cured pork on camphor wood, kinds: [anhui], courses: [lunch, dinner],
     why: {zh: 咸肉放在木板上蒸。, en: Salt pork steamed on a board.}}
  - {zh: 黄山烧饼, en: Huangshan crisp cakes, kinds: [snacks], courses: [breakfast, snack],
     why: {zh: 梅干菜肥肉馅，可带上山当干粮。, en: Filled with pork fat and dried greens; good trail food.}}
  - {zh: 挞粿, en: Huizhou griddle cake, kinds: [snacks], courses: [breakfast, snack],
     why: {zh: 薄饼包笋丁或黄豆粉，压着石头烙。, en: Thin stuffed bread cooked under a stone.}}
  - {zh: 徽州馄饨, en: Huizhou wontons, kinds: [snacks], courses: [breakfast, snack],
     why: {zh: 皮薄，汤里撒猪油渣。, en: 'Thin-skinned, with crackling in the broth.'}}
food:
  - {zh: 屯溪老街东口, en: Tunxi Old Street east end, at: [29.712, 118.307], kinds: [anhui, snacks], courses: [breakfast, lunch, dinner], dishes: [Fermented mandarin fish, Hairy tofu, Huizhou wontons, Huangshan crisp cakes], price: 80,
     why: {zh: 徽菜馆集中，横巷里有馄饨和烧饼。, en: 'Huizhou restaurants, with wontons and cakes in the alleys.'}}
  - {zh: 宏村月沼一带, en: Hongcun's lanes, at: [30.0045, 117.9855], kinds: [anhui, farmhouse], courses: [lunch, dinner], dishes: [Cured pork on camphor wood, Hairy tofu], price: 65,
     why: {zh: 老宅里的家常菜。, en: Home cooking in old houses.}}
  - {zh: 汤口镇, en: Tangkou, at: [30.067, 118.183], kinds: [anhui], courses: [breakfast, dinner], dishes: [Huizhou layered pot, Fermented mandarin fish], price: 75,
     why: {zh: 下山后吃晚饭、上山前买干粮的地方。, en: 'Dinner after the mountain, and supplies before it.'}}
  - {zh: 歙县中和街, en: 'Zhonghe Street, Shexian', at: [29.868, 118.433], kinds: [snacks, anhui], courses: [breakfast, lunch], dishes: [Huizhou griddle cake], price: 35,
     why: {zh: 石坊附近有现烙的饼摊。, en: Griddle stalls near the great arch.}}
stay:
  - {zh: 屯溪老街, en: Tunxi Old Street, at: [29.712, 118.306],
     why: {zh: 吃饭方便，去各个村子都有车。, en: Best for meals and buses to the villages.}}
  - {zh: 汤口, en: Tangkou, at: [30.067, 118.183],
     why: {zh: 登山前一晚住这里，赶头班车。, en: Sleep here to catch the first park bus.}}
  - {zh: 山上北海与光明顶, en: On the summit, at: [30.142, 118.165],
     why: {zh: 看日出只能住山上，贵而简朴，要早订。, en: 'The only way to see sunrise; dear, plain and booked early.'}}
  - {zh: 宏村, en: Hongcun, at: [30.004, 117.986],
     why: {zh: 旅行团走后和清晨才安静。, en: Have the village before and after the tours.}}
tips:
  - {topic: getting_around, zh: 高铁到黄山北站，站旁有去汤口和宏村的班车。私家车不能上山，一律在汤口换景区车。, en: Coaches for Tangkou and Hongcun leave from Huangshan North station. Everyone changes to the park bus at Tangkou.}
  - {topic: safety, zh: 山顶比山下低十度左右。穿雨衣别打伞，冬天带冰爪，记住末班索道时间。, en: 'The summit is about ten degrees colder. Wear a raincoat, not an umbrella, take spikes in winter, and note the last cable car.'}
  - {topic: booking, zh: 天都峰与莲花峰轮流封闭，登顶可能另需预约。尽量避开周六和长假，索道要排很久。, en: Celestial Capital and Lotus peaks close in rotation and may need their own booking. Saturdays and holidays mean long cable car queues.}
  - {topic: getting_around, zh: 大件行李寄存在山下。山上饭菜贵，自带午餐；长辈可只坐玉屏索道往返看迎客松。, en: Leave luggage below and carry lunch. Less able walkers can ride the Yuping cable car both ways for the Welcoming Pine.}
