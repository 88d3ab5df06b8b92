# Model-written from general knowledge.
name: {zh: 拉萨, en: Lhasa}
centre: [29.653, 91.13]
country: CN
stay_days: [4, 6]
best_months: [5, 6, 7, 8, 9, 10]
highs: [8, 10, 13, 16, 20, 24, 23, 22, 21, 17, 12, 9]
wet_months: [7, 8]
known_for: [temple, palace, culture, tibetan, lake]
about: {zh: 海拔三千六百多米的圣城，生活围着大昭寺的转经道展开。头两天慢慢走，高山湖泊留到最后。, en: 'A holy city at 3,650 m whose life circles the Jokhang. Go slowly for two days and leave the high lakes until last.'}
sights:
  - {id: potala, zh: 布达拉宫, en: Potala Palace, also: [布宫, Potala], at: [29.6578, 91.1169], kinds: [palace, landmark, temple], rank: 1, minutes: 180, when: morning, usual_hours: '09:00-15:40', price: 200, strenuous: true,
     why: {zh: 五世达赖喇嘛时重建，白宫理政，红宫供奉灵塔。台阶很多，别排在抵达当天，殿内不能拍照。, en: 'Rebuilt under the Fifth Dalai Lama: the White Palace for government, the Red for golden tombs. It is a long climb, so never on your first day. No photographs inside.'}, book: {days: 10, zh: 在布达拉宫官方小程序实名预约，外国游客由旅行社代办, en: Reserve by name on the palace's mini-program; foreigners' agencies do this}}
  - {id: jokhang, zh: 大昭寺, en: Jokhang Temple, also: [Jokhang], at: [29.653, 91.1318], kinds: [temple, history, landmark], rank: 1, minutes: 100, usual_hours: '09:00-17:30', price: 85,
     why: {zh: 七世纪建成，供奉相传由文成公主带来的释迦牟尼等身像。门前石板被磕长头的人磨得发亮。, en: 'Tibet''s holiest temple, from the seventh century, holds the Jowo Buddha said to have come with Princess Wencheng. Prostrations have polished the stones outside.'}, book: {days: 1, zh: 在大昭寺官方小程序预约, en: Reserve on the temple's mini-program}}
  - {id: barkhor, zh: 八廓街, en: Barkhor Street, also: [八角街, Barkhor], at: [29.6522, 91.133], kinds: [old_street, culture, market], rank: 1, minutes: 90, price: 0,
     why: {zh: 环绕大昭寺的转经道，跟着人流顺时针走。清晨和傍晚朝拜的人最多。, en: 'The pilgrim circuit round the Jokhang. Go clockwise with the crowd, thickest at dawn and dusk.'}}
  - {id: sera, zh: 色拉寺, en: Sera Monastery, also: [色拉寺辩经], at: [29.698, 91.1333], kinds: [temple, culture], rank: 1, minutes: 150, when: afternoon, usual_hours: '09:00-17:00', price: 50,
     why: {zh: 格鲁派三大寺之一，下午僧人在院里击掌辩经，周日通常没有。, en: 'Monks debate in the courtyard each afternoon, clapping home their points; usually not on Sundays.'}}
  - {id: yamdrok, zh: 羊卓雍措, en: Yamdrok Lake, also: [羊湖, 羊卓雍错, Yamdrok], at: [29.19, 90.61], kinds: [lake, nature], rank: 1, minutes: 150,
     why: {zh: 翻过岗巴拉山口，蓝色的湖像一条带子铺在山间。山口海拔很高，少停留，再下到湖边。, en: 'A turquoise ribbon that appears as you cross the Kamba La. The pass is very high, so pause briefly and go down to the shore.'}}
  - {id: square, zh: 布达拉宫广场, en: Potala Square, also: [布宫夜景, 药王山观景台, Chakpori], at: [29.6535, 91.1165], kinds: [square, viewpoint], rank: 2, minutes: 50, when: night, price: 0,
     why: {zh: 看布宫亮灯。西侧的药王山观景台是五十元人民币背面的角度，要白天去。, en: 'See the palace floodlit. By day, the Chakpori terrace at the west end gives the view on the 50-yuan note.'}}
  - {id: drepung, zh: 哲蚌寺, en: Drepung Monastery, also: [Drepung], at: [29.6764, 91.0465], kinds: [temple, history], rank: 2, minutes: 180, when: morning, usual_hours: '09:00-16:00', price: 50, strenuous: true,
     why: {zh: 白色僧舍铺满山坡，曾住过上万僧人。看措钦大殿和大厨房，雪顿节在此晒佛。, en: 'Once home to ten thousand monks, heaped white on the hillside. See the assembly hall and its kitchen.'}}
  - {id: norbu, zh: 罗布林卡, en: Norbulingka, at: [29.6545, 91.0915], kinds: [garden, palace], rank: 2, minutes: 120, usual_hours: '09:30-17:30', price: 60,
     why: {zh: 历代达赖喇嘛的夏宫，树多路平，适合刚到时去。新宫的壁画画着整部西藏史。, en: 'The Dalai Lamas'' summer park is shady and level, good while you acclimatise. Murals in the New Palace tell Tibet''s history.'}}
  - {id: museum, zh: 西藏博物馆, en: Tibet Museum, at: [29.651, 91.098], kinds: [museum, history], rank: 2, minutes: 120, usual_hours: '10:00-17:00', closed: [Mo], price: 0,
     why: {zh: 看卡若遗址的双体陶罐、唐卡和民居复原，就在罗布林卡对面。, en: 'A Neolithic twin-bodied pot, thangkas and rebuilt house interiors, opposite Norbulingka.'}, book: {days: 2, zh: 在博物馆官方微信预约, en: Reserve on the museum's WeChat account}}
  - {id: lukhang, zh: 宗角禄康公园, en: Dzongyab Lukhang Park, also: [龙王潭, 宗角禄康], at: [29.661, 91.1175], kinds: [park, lake], rank: 2, minutes: 45, price: 0,
     why: {zh: 布宫背后的公园，潭里有倒影，本地人在这里跳锅庄。, en: 'Behind the Potala, with its reflection in the pond and locals circle-dancing.'}}
  - {id: ramoche, zh: 小昭寺, en: Ramoche Temple, also: [Ramoche], at: [29.6586, 91.1303], kinds: [temple], rank: 2, minutes: 45, usual_hours: '09:00-17:00',
     why: {zh: 与大昭寺同时兴建，供奉尺尊公主带来的佛像，游客少得多。, en: The Jokhang's quieter twin holds the Buddha brought by the Nepalese princess Bhrikuti.}}
  - {id: namtso, zh: 纳木措, en: Namtso Lake, also: [纳木错, Namtso], at: [30.775, 90.875], kinds: [lake, nature], rank: 2, minutes: 150, months: [5, 6, 7, 8, 9, 10], strenuous: true,
     why: {zh: 念青唐古拉山下的咸水湖，海拔四千七百多米。往返一整天，完全适应后再去。, en: 'A salt lake at 4,700 m under the Nyenchen Tanglha range. It is a very long day, only for the well acclimatised.'}}
  - {id: ganden, zh: 甘丹寺, en: Ganden Monastery, also: [Ganden], at: [29.758, 91.475], kinds: [temple, mountain], rank: 3, minutes: 180, usual_hours: '09:00-16:00', strenuous: true,
     why: {zh: 宗喀巴创建的格鲁派祖寺，转山道俯瞰拉萨河谷。, en: 'Tsongkhapa''s own monastery, with a pilgrim path high above the Lhasa valley.'}}
  - {id: yerpa, zh: 扎叶巴寺, en: Drak Yerpa, also: [扎叶巴], at: [29.743, 91.272], kinds: [temple, mountain, hidden_gem], rank: 3, minutes: 150, strenuous: true,
     why: {zh: 嵌在崖壁上的修行洞，相传莲花生和阿底峡都住过。, en: 'Meditation caves in a cliff, linked with Padmasambhava and Atisha.'}}
  - {id: nunnery, zh: 仓姑寺, en: Ani Tsankhung Nunnery, also: [Canggu Nunnery], at: [29.6505, 91.1345], kinds: [temple, hidden_gem], rank: 3, minutes: 40,
     why: {zh: 老城里的尼姑寺，院里摆满花，旁边是自办的甜茶馆。, en: A flower-filled nunnery in the old town that runs its own teahouse.}}
  - {id: princess, zh: 文成公主实景剧, en: Princess Wencheng Show, also: [文成公主], at: [29.628, 91.143], kinds: [show], rank: 3, minutes: 100, when: night, months: [4, 5, 6, 7, 8, 9, 10], indoor: false,
     why: {zh: 以山为背景的露天演出，牛羊马队都上场。夜里很冷。, en: An open-air pageant with real yaks and horses against the mountainside. Dress for cold.}}
outings:
  - {zh: 大昭寺与老城, en: The Jokhang and the old town, length: day, stops: [jokhang, barkhor, nunnery, ramoche]}
  - {zh: 布达拉宫与色拉寺辩经, en: The Potala and the debates at Sera, length: day, stops: [potala, lukhang, sera]}
  - {zh: 布宫夜景, en: The Potala by night, length: evening, stops: [square]}
  - {zh: 羊卓雍措, en: Yamdrok Lake, length: day, stops: [yamdrok], ride: {mode: car, minutes: 150, fare: 120, zh: 拼车或参加一日团, en: Shared car or day tour}}
  - {zh: 哲蚌寺与夏宫, en: Drepung and the summer palace, length: day, stops: [drepung, norbu]}
  - {zh: 西藏博物馆, en: The Tibet Museum, length: half, stops: [museum]}
  - {zh: 纳木措, en: Namtso, length: day, stops: [namtso], ride: {mode: car, minutes: 230, fare: 180, zh: 拼车或参加一日团，天亮前出发, en: 'Shared car or day tour, leaving before dawn'}}
  - {zh: 甘丹寺与扎叶巴, en: Ganden and Drak Yerpa, length: day, stops: [ganden, yerpa], ride: {mode: car, minutes: 80, fare: 120, zh: 包车沿拉萨河向东, en: Hired car east along the river}}
  - {zh: 文成公主, en: The Princess Wencheng show, length: evening, stops: [princess]}
dishes:
  - {zh: 甜茶, en: Sweet milk tea, kinds: [tibetan, vegetarian], courses: [breakfast, tea],
     why: {zh: 按杯或按暖瓶卖，可以坐一下午。, en: Sold by the glass or the flask.}}
  - {zh: 藏面, en: Tibetan noodles, kinds: [tibetan, noodles], courses: [breakfast, lunch],
     why: {zh: 牦牛骨汤配偏硬的面，加酸萝卜。, en: Firm noodles in yak broth with pickled radish.}}
  - {zh: 藏式包子, en: Momos, kinds: [tibetan], courses: [lunch, dinner],
     why: {zh: 牦牛肉或土豆馅，蘸辣椒。, en: Dumplings of yak or potato.}}
  - {zh: 糌粑, en: Tsampa, kinds: [tibetan, vegetarian], courses: [breakfast],
     why: {zh: 炒青稞粉加酥油茶，用手捏成团。, en: Roast barley flour kneaded with butter tea.}}
  - {zh: 牦牛肉火锅, en: Yak hotpot, kinds: [tibetan, hotpot], courses: [dinner],
     why: {zh: 铜锅里码着肉片、丸子和蔬菜。, en: 'Yak, meatballs and vegetables in a copper pot.'}}
  - {zh: 牦牛酸奶, en: Yak yoghurt, kinds: [dessert, vegetarian], courses: [tea, snack],
     why: {zh: 很酸，撒白糖或人参果。, en: Very sour; add sugar.}}
  - {zh: 尼泊尔套餐, en: Nepali thali, kinds: [indian, vegetarian], courses: [lunch, dinner],
     why: {zh: 豆汤、咖喱菜配米饭。, en: 'Dal, vegetable curry and rice.'}}
food:
  - {zh: 光明港琼甜茶馆, en: Guangming Gangqiong Teahouse, at: [29.655, 91.1305], restaurant: true, kinds: [tibetan, teahouse], courses: [breakfast, lunch, tea], dishes: [Sweet milk tea, Tibetan noodles], price: 15,
     why: {zh: 自己拿杯子，零钱放桌上，就有人来添茶。, en: Fetch a glass and leave small change on the table; it will be filled.}}
  - {zh: 玛吉阿米, en: Makye Ame, at: [29.6518, 91.1345], restaurant: true, kinds: [tibetan], courses: [lunch, dinner], dishes: [Momos, Yak yoghurt], price: 110,
     why: {zh: 八廓街东南角的黄房子，传说与仓央嘉措有关。, en: 'The yellow house on the Barkhor''s corner, tied by legend to the Sixth Dalai Lama.'}}
  - {zh: 仓姑寺甜茶馆, en: Ani Tsankhung teahouse, at: [29.6505, 91.1346], kinds: [tibetan, teahouse, vegetarian], courses: [lunch, tea], dishes: [Sweet milk tea], price: 20,
     why: {zh: 尼师经营，有素包子和面。, en: 'Run by the nuns, with meatless momos and noodles.'}}
  - {zh: 北京东路与丹杰林路, en: Beijing East Road and Danjielin Road, at: [29.6555, 91.1295], kinds: [tibetan, indian], courses: [lunch, dinner], dishes: [Yak hotpot, Nepali thali, Tsampa], price: 70,
     why: {zh: 藏餐和尼泊尔菜馆集中。, en: Most of the Tibetan and Nepali restaurants.}}
  - {zh: 清真大寺一带, en: Great Mosque quarter, at: [29.65, 91.137], kinds: [halal, noodles], courses: [breakfast, lunch, dinner], price: 35,
     why: {zh: 河坝林的清真面馆和手抓肉。, en: Halal noodles and mutton in the old Muslim quarter.}}
  - {zh: 德吉路, en: Deji Road, at: [29.66, 91.102], kinds: [sichuan, hotpot], courses: [lunch, dinner], price: 80,
     why: {zh: 布宫以西的餐饮街，川菜多。, en: 'A restaurant street west of the Potala, mostly Sichuanese.'}}
stay:
  - {zh: 八廓街周边, en: Around the Barkhor, at: [29.654, 91.131],
     why: {zh: 藏式院落多，出门就是转经道；留意有无电梯。, en: Tibetan courtyard houses by the circuit; ask if there is a lift.}}
  - {zh: 布达拉宫以西, en: West of the Potala, at: [29.657, 91.103],
     why: {zh: 酒店较新，多有供氧和暖气。, en: 'Newer hotels, often with oxygen and heating.'}}
tips:
  - {topic: booking, foreigners: true, zh: 外国游客须通过旅行社提前办入藏函并由导游陪同，没有它不能登机或上火车。留出约一个月，春季有时停办。, en: 'Foreigners need a Tibet Travel Permit and a guide, arranged through an agency, even to board the plane or train. Allow about a month; permits sometimes stop in early spring.'}
  - {topic: safety, zh: 抵达当天只休息，不饮酒、不剧烈活动。静息时气喘、走路不稳或意识模糊须立即就医；孕妇和心肺疾病患者行前问医生。, en: 'Rest on arrival and avoid alcohol. Breathlessness at rest, unsteadiness or confusion needs a hospital at once. Ask a doctor first if pregnant or with heart or lung disease.'}
  - {topic: customs, zh: 转经顺时针，进殿脱帽和墨镜，不穿短裤短裙，不踩门槛。拍人先问，不拍军警。, en: 'Walk clockwise, remove hats and sunglasses in chapels, and cover your legs. Ask before photographing people; never photograph police, or draw locals into politics.'}
  - {topic: getting_around, zh: 贡嘎机场离城远，有大巴到布宫附近。老城和广场都要安检，随身带证件，别带打火机。, en: 'Gonggar airport is far out, with a coach to near the Potala. Carry identification for checkpoints, and no lighter.'}
  - {topic: booking, zh: 去珠峰等边境地区要另办边防证。日晒强、温差大，带防晒和厚外套。, en: Everest and other border areas need a further permit. Bring sun protection and a warm coat in any month.}
