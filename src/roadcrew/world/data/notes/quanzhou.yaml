# Model-written from general knowledge.
name: {zh: 泉州, en: Quanzhou}
centre: [24.914, 118.586]
country: CN
stay_days: [2, 4]
best_months: [3, 4, 10, 11, 12]
highs: [17, 18, 20, 25, 28, 31, 33, 33, 31, 28, 24, 19]
wet_months: [5, 6, 8]
known_for: [temple, history, fujian, old_street, snacks]
about: {zh: 宋元时的东方大港，马可·波罗笔下的刺桐。佛寺、道观和清真寺挤在一座走得完的古城里，香火至今很旺。, en: 'Marco Polo''s Zayton, the great port of Song and Yuan China. Temples, shrines and a mosque share a walkable old city where worship is still daily life.'}
sights:
  - {id: kaiyuan, zh: 开元寺, en: Kaiyuan Temple, also: [东西塔], at: [24.917, 118.581], kinds: [temple, landmark, history], rank: 1, minutes: 100, when: morning, usual_hours: '06:30-17:30', price: 0,
     why: {zh: 唐代始建，两座宋代石塔是泉州的标志。抬头看大殿斗拱上的飞天，殿后有两根印度教石柱。, en: 'A Tang foundation with twin Song stone pagodas. Look up for winged musicians in the rafters, and behind the hall for two Hindu columns.'}}
  - {id: west, zh: 西街, en: West Street, also: [钟楼, 泉州古城], at: [24.9155, 118.584], kinds: [old_street, food_street], rank: 1, minutes: 75, price: 0,
     why: {zh: 从钟楼通到开元寺的老街。上游客中心的天台，看红瓦屋顶上的双塔。, en: The old street from the clock tower to Kaiyuan. The visitor centre's roof shows the pagodas over red tiles.}}
  - {id: mosque, zh: 清净寺, en: Qingjing Mosque, also: [Ashab Mosque], at: [24.9055, 118.587], kinds: [history, architecture], rank: 1, minutes: 40, usual_hours: '08:00-17:30', price: 3,
     why: {zh: 1009年由阿拉伯商人建造，石门楼完好，礼拜殿只剩墙和柱，墙上刻着古兰经文。, en: Built by Arab merchants in 1009. The stone gateway survives whole; the roofless hall keeps its Quranic carving.}}
  - {id: guanyue, zh: 关岳庙, en: Guan Yue Temple, also: [通淮关岳庙, 关帝庙], at: [24.905, 118.588], kinds: [temple, culture], rank: 1, minutes: 30, price: 0,
     why: {zh: 泉州香火最旺的庙，就在清真寺隔壁。看屋脊上碎瓷剪贴的龙。, en: 'The city''s busiest shrine, next door to the mosque. Its roof dragons are made of cut porcelain.'}}
  - {id: xunpu, zh: 蟳埔村, en: Xunpu Village, also: [蟳埔, 簪花, 簪花围], at: [24.863, 118.676], kinds: [culture, photo_spot], rank: 1, minutes: 120, price: 0,
     why: {zh: 渔村女子把鲜花盘在头上，游客也可以簪一回。往巷子深处找牡蛎壳砌的蚵壳厝。, en: 'The fisherwomen wear crowns of flowers, and will dress your hair too. Go deep into the lanes for houses walled with oyster shells.'}}
  - {id: qingyuan, zh: 清源山, en: Mount Qingyuan, also: [老君岩, Laojun Rock], at: [24.948, 118.597], kinds: [mountain, monument], rank: 2, minutes: 180, usual_hours: '07:00-18:00', price: 70, strenuous: true,
     why: {zh: 宋代老君石像就在山脚，不爬山也能看。往上有弘一法师塔和天湖。, en: 'The giant Song statue of Laozi sits at the foot, so needs no climb. Steps lead on to Master Hongyi''s stupa and a lake.'}}
  - {id: maritime, zh: 泉州海外交通史博物馆, en: Quanzhou Maritime Museum, also: [海交馆], at: [24.912, 118.611], kinds: [museum, history], rank: 2, minutes: 120, usual_hours: '09:00-17:00', closed: [Mo], price: 0,
     why: {zh: 伊斯兰教、景教和印度教的石刻同处一馆，是刺桐港最直接的证据。宋代沉船在开元寺内的分馆。, en: 'Muslim, Christian and Hindu stones left by the port''s foreigners. The Song shipwreck is in an annex at Kaiyuan Temple.'}}
  - {id: luoyang, zh: 洛阳桥, en: Luoyang Bridge, also: [万安桥], at: [24.956, 118.676], kinds: [bridge, history], rank: 2, minutes: 75, price: 0,
     why: {zh: 蔡襄主持修建的北宋跨海石桥，靠养牡蛎加固桥基。退潮时能看到船形桥墩。, en: An eleventh-century sea bridge whose footings were bound with living oysters. Low tide shows the boat-shaped piers.}}
  - {id: tianhou, zh: 天后宫, en: Tianhou Temple, also: [德济门遗址], at: [24.8975, 118.585], kinds: [temple, history], rank: 2, minutes: 40, price: 0,
     why: {zh: 南宋始建的妈祖庙，门前是德济门遗址，当年的番货由此进城。, en: The sea goddess's temple faces the excavated gate through which foreign cargo entered.}}
  - {id: confucian, zh: 府文庙, en: Quanzhou Confucian Temple, also: [泉州文庙, 文庙], at: [24.9085, 118.5855], kinds: [temple, architecture], rank: 2, minutes: 40, price: 0,
     why: {zh: 大成殿保留宋代形制，泮池上有石桥。晚上广场边常有人唱南音。, en: A Song-style hall beyond a bridged pond. Nanyin musicians often play by the square at night.}}
  - {id: zhongshan, zh: 中山路, en: Zhongshan Road, also: [金鱼巷], at: [24.9075, 118.5835], kinds: [old_street, architecture], rank: 2, minutes: 50, price: 0,
     why: {zh: 1920年代的红砖骑楼，遮阳挡雨。拐进金鱼巷歇脚。, en: Red-brick arcades of the 1920s keep off sun and rain. Turn into Goldfish Lane for a rest.}}
  - {id: puppet, zh: 泉州木偶剧院, en: Quanzhou Marionette Theatre, also: [提线木偶, 木偶戏], at: [24.899, 118.615], kinds: [show, family, culture], rank: 2, minutes: 70,
     why: {zh: 一个木偶几十根线，能斟酒、写字，听不懂也看得明白。, en: Marionettes on dozens of strings pour wine and ride bicycles; no Chinese needed.}, book: {days: 7, zh: 在剧院官方微信购票，场次少, en: Buy on the theatre's WeChat account; shows are few and sell out}}
  - {id: chengtian, zh: 承天寺, en: Chengtian Temple, at: [24.913, 118.59], kinds: [temple, hidden_gem], rank: 2, minutes: 45, price: 0,
     why: {zh: 闹市里最安静的大寺，榕树夹道，弘一法师在此火化。, en: 'The quiet great temple, reached by a banyan walk; Master Hongyi was cremated here.'}}
  - {id: mintai, zh: 中国闽台缘博物馆, en: China Museum for Fujian-Taiwan Kinship, also: [闽台缘], at: [24.937, 118.585], kinds: [museum, culture], rank: 3, minutes: 90, usual_hours: '09:00-17:00', closed: [Mo], price: 0,
     why: {zh: 讲闽南人渡海去台湾，大厅里是蔡国强用火药炸出的榕树。, en: 'The story of migration to Taiwan, with Cai Guo-Qiang''s gunpowder banyan in the hall.'}}
  - {id: wudian, zh: 五店市, en: Wudianshi, also: [五店市传统街区], at: [24.813, 118.568], kinds: [old_street, architecture], rank: 3, minutes: 100, price: 0,
     why: {zh: 晋江的红砖大厝群，看燕尾脊和砖石混砌的墙。, en: 'Jinjiang''s red-brick mansions, with swallowtail ridges and patchwork walls.'}}
  - {id: wulin, zh: 梧林传统村落, en: Wulin Village, also: [梧林], at: [24.74, 118.6], kinds: [old_town, architecture], rank: 3, minutes: 120,
     why: {zh: 南洋华侨回乡盖的洋楼，有些因捐款抗战而一直没装修。, en: 'Mansions of emigrants to the Philippines, some left unfinished when the money went to the war.'}}
  - {id: chongwu, zh: 崇武古城, en: Chongwu Walled Town, also: [崇武, 惠安女], at: [24.883, 118.928], kinds: [old_town, coast], rank: 3, minutes: 180,
     why: {zh: 明代抗倭的花岗岩城，城墙下就是海，街上能见到戴花头巾的惠安女。, en: 'A granite fort against pirates, on the sea, where Hui''an women still wear flowered headscarves.'}}
outings:
  - {zh: 古城从北到南, en: 'The old city, north to south', length: day, stops: [kaiyuan, west, zhongshan, confucian, mosque, guanyue, tianhou]}
  - {zh: 海丝遗迹与簪花, en: 'The port, the bridge and the flower village', length: day, stops: [xunpu, maritime, luoyang]}
  - {zh: 清源山与承天寺, en: Laozi's mountain and a quiet temple, length: day, stops: [qingyuan, mintai, chengtian]}
  - {zh: 看木偶戏, en: The marionettes, length: half, stops: [puppet]}
  - {zh: 晋江侨乡, en: Emigrants' mansions, length: day, stops: [wulin, wudian]}
  - {zh: 崇武海边, en: Chongwu, length: day, stops: [chongwu], ride: {mode: car, minutes: 70, fare: 60, zh: 打车或乘去崇武的班车, en: Taxi or the Chongwu bus}}
dishes:
  - {zh: 面线糊, en: Vermicelli soup, kinds: [fujian, snacks], courses: [breakfast, snack],
     why: {zh: 细面线煮成糊，自选醋肉、大肠，配油条。, en: Thread noodles in thick broth; choose toppings and dip a dough stick.}}
  - {zh: 姜母鸭, en: Ginger duck, kinds: [fujian], courses: [lunch, dinner],
     why: {zh: 老姜和麻油在砂锅里干焖。, en: Clay-pot duck with old ginger and sesame oil.}}
  - {zh: 牛排配咸饭, en: Stewed beef ribs with savoury rice, kinds: [fujian], courses: [lunch, dinner],
     why: {zh: 带骨牛排用咖喱和药材炖，不是西餐。, en: The local "steak" is simmered with curry spices.}}
  - {zh: 海蛎煎, en: Oyster omelette, kinds: [seafood, snacks], courses: [lunch, dinner, snack],
     why: {zh: 小海蛎裹地瓜粉加蛋煎。, en: Small oysters in sweet-potato starch and egg.}}
  - {zh: 烧肉粽, en: Pork rice dumpling, kinds: [snacks], courses: [breakfast, lunch, dinner],
     why: {zh: 浇花生酱和甜辣酱。, en: Served with peanut and sweet chilli sauces.}}
  - {zh: 土笋冻, en: Sea worm jelly, kinds: [seafood, snacks], courses: [snack],
     why: {zh: 星虫熬成的冻，蘸蒜醋。, en: 'Chilled, with garlic and vinegar.'}}
  - {zh: 润饼, en: Popiah, kinds: [snacks], courses: [lunch, snack],
     why: {zh: 薄饼卷胡萝卜、海苔和花生糖粉。, en: 'A soft roll of carrot, seaweed and sugared peanut.'}}
  - {zh: 四果汤, en: Four-fruit ice, kinds: [dessert, vegetarian], courses: [tea, snack],
     why: {zh: 石花膏加豆子、水果和蜜水。, en: 'Seaweed jelly, beans and fruit in honey water.'}}
food:
  - {zh: 西街小吃, en: West Street stalls, at: [24.9157, 118.583], kinds: [snacks], courses: [breakfast, lunch, dinner, snack], dishes: [Popiah, Sea worm jelly, Four-fruit ice, Vermicelli soup], price: 40,
     why: {zh: 过了开元寺往西，店更家常。, en: The shops grow homelier west of the temple.}}
  - {zh: 涂门街, en: Tumen Street, at: [24.9048, 118.5885], kinds: [fujian], courses: [lunch, dinner], dishes: [Ginger duck, Stewed beef ribs with savoury rice], price: 60,
     why: {zh: 关岳庙附近，姜母鸭的砂锅摆到门口。, en: Rows of duck pots bubble near Guan Yue Temple.}}
  - {zh: 侯阿婆肉粽, en: Hou Apo, at: [24.9148, 118.587], restaurant: true, kinds: [snacks], courses: [breakfast, lunch, dinner], dishes: [Pork rice dumpling], price: 25,
     why: {zh: 钟楼边的老牌肉粽店。, en: The old rice dumpling shop by the clock tower.}}
  - {zh: 水门巷, en: Shuimen Lane, at: [24.905, 118.582], kinds: [snacks, fujian], courses: [breakfast, lunch, dinner], dishes: [Vermicelli soup], price: 30,
     why: {zh: 本地人吃面线糊和羊肉的小巷。, en: A locals' lane for vermicelli soup and mutton.}}
  - {zh: 蟳埔海鲜排档, en: Xunpu seafood kitchens, at: [24.8625, 118.677], kinds: [seafood], courses: [lunch, dinner], dishes: [Oyster omelette], price: 85,
     why: {zh: 海蛎是村里现撬的。, en: The oysters are shucked in the village.}}
stay:
  - {zh: 西街与钟楼, en: West Street and the clock tower, at: [24.914, 118.586],
     why: {zh: 古城各处走得到，巷里民宿多。, en: 'Guesthouses in the lanes, and everything on foot.'}}
  - {zh: 丰泽广场, en: Fengze Square, at: [24.907, 118.605],
     why: {zh: 酒店较新，好停车。, en: Newer hotels and easier parking.}}
tips:
  - {topic: getting_around, zh: 泉州站、泉州东站和晋江机场都要再坐车进城。没有地铁，古城里有招手即停的“小白”电瓶车。, en: Both main stations and Jinjiang airport are a ride from town. There is no metro; flag down the little white buggies in the old city.}
  - {topic: customs, zh: 庙里别踩门槛，别对着掷筊问事的人拍照。, en: 'Step over temple thresholds, and do not photograph people casting divination blocks.'}
  - {topic: booking, zh: 簪花先问清是否含服装和拍照。春节、元宵最热闹，住宿也最紧。, en: Ask whether a flower crown includes costume and photos. New Year and the Lantern Festival are the liveliest and fullest times.}
  - {topic: safety, zh: 夏天闷热，七到九月可能有台风，中午宜进博物馆。, en: 'Summers are sticky, with typhoons from July to September; spend midday in a museum.'}
