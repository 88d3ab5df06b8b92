# Model-written from general knowledge.
name: {zh: 大理, en: Dali}
centre: [25.695, 100.162]
country: CN
stay_days: [2, 4]
best_months: [3, 4, 5, 10, 11]
highs: [16, 17, 20, 23, 25, 26, 25, 25, 24, 22, 19, 16]
wet_months: [6, 7, 8, 9]
known_for: [lake, old_town, nature, yunnan, craft]
about: {zh: 南诏和大理国的故都，夹在苍山与洱海之间，沿湖是一个个白族村镇。, en: 'The old capital of the Nanzhao and Dali kingdoms lies between the Cangshan range and Erhai Lake, whose shore is strung with Bai villages.'}
sights:
  - {id: old, zh: 大理古城, en: Dali Old Town, also: [古城, 人民路, 洋人街, 五华楼], at: [25.694, 100.162], kinds: [old_town, landmark], rank: 1, minutes: 150, price: 0,
     why: {zh: 明代的棋盘街，西高东低。从南门进，过五华楼，再顺人民路往下走，拐进去看白族式样的天主堂。, en: 'A Ming grid sloping towards the lake. Enter by the South Gate, pass Wuhua Tower and turn down Renmin Road for the Bai-style Catholic church.'}}
  - {id: erhai, zh: 洱海生态廊道, en: Erhai Lakeside Path, also: [洱海, Erhai Lake, 才村, 才村码头], at: [25.72, 100.192], kinds: [lake, waterfront, nature], rank: 1, minutes: 150, when: morning, price: 0,
     why: {zh: 西岸不走汽车的湖滨路。从才村租单车向北骑，不想骑可坐观光车。, en: 'A car-free path along the west shore. Hire a bicycle at Caicun and ride north, or take the buggy.'}}
  - {id: pagodas, zh: 崇圣寺三塔, en: Three Pagodas, also: [三塔, 崇圣寺, Chongsheng Temple], at: [25.7085, 100.146], kinds: [temple, landmark, history], rank: 1, minutes: 150, usual_hours: '08:00-18:00', price: 75,
     why: {zh: 中间的千寻塔建于南诏，寺院是重建的，大理国有多位国王在此出家。坐车到最高处再往下走。, en: The central pagoda dates from Nanzhao times; the rebuilt temple behind is where Dali's kings retired as monks. Ride to the top and walk down.}}
  - {id: xizhou, zh: 喜洲古镇, en: Xizhou, also: [喜洲, 喜洲麦田, 严家大院], at: [25.853, 100.13], kinds: [old_town, architecture], rank: 1, minutes: 150, price: 0, peak: [4, 5, 9, 10],
     why: {zh: 白族商帮的故乡，严家大院能看懂“三坊一照壁”。镇边田野春天是麦，秋天是稻。, en: Home of the Bai merchant clans. The Yan mansion shows their courtyard-and-screen-wall plan; wheat and rice fields begin at the last house.}}
  - {id: cangshan, zh: 苍山, en: Cangshan Mountains, also: [洗马潭, 苍山索道, 玉带路], at: [25.678, 100.143], kinds: [mountain, ride, nature], rank: 1, minutes: 270, when: morning, usual_hours: '08:30-16:00', strenuous: true, peak: [4, 5, 6],
     why: {zh: 洗马潭索道从天龙八部影视城旁上到高山杜鹃林；怕高反就只到半山，走平缓的玉带路。大风常停运。, en: 'The Ximatan cable car climbs to alpine rhododendrons. To avoid the altitude, stay halfway up on the level Cloud Path. Wind often stops the lifts.'}}
  - {id: shuanglang, zh: 双廊古镇, en: Shuanglang, also: [双廊, 玉几岛], at: [25.909, 100.192], kinds: [old_town, lake], rank: 2, minutes: 150, when: afternoon, price: 0,
     why: {zh: 东岸的老渔村，隔着整片洱海看苍山，下午常有光柱从云缝落下。, en: 'An east-shore fishing village facing the whole range across the water, best when afternoon light breaks through the clouds.'}}
  - {id: longkan, zh: 龙龛码头, en: Longkan Pier, also: [龙龛], at: [25.687, 100.208], kinds: [lake, photo_spot], rank: 2, minutes: 60, when: dawn, price: 0,
     why: {zh: 朝东的湖岸，是看日出的地方，冬天水杉变红。, en: 'The place for sunrise, with redwoods in the shallows that turn russet in winter.'}}
  - {id: zhoucheng, zh: 周城, en: Zhoucheng, also: [周城扎染], at: [25.899, 100.103], kinds: [craft, old_town, family], rank: 2, minutes: 100, price: 0,
     why: {zh: 白族扎染之乡，用板蓝根染布。可在作坊里自己扎一块，当天带走。, en: The Bai tie-dye village. Stitch and dip your own cloth in a courtyard indigo vat and take it away.}}
  - {id: putuo, zh: 小普陀, en: Little Putuo, at: [25.808, 100.223], kinds: [lake, temple], rank: 2, minutes: 30, peak: [12, 1, 2],
     why: {zh: 一块礁石上只容得下一座观音阁，冬天海鸥成群。, en: 'A rock just big enough for one shrine, mobbed by gulls in winter.'}}
  - {id: jizhao, zh: 寂照庵, en: Jizhao Nunnery, at: [25.65, 100.168], kinds: [temple, garden], rank: 2, minutes: 90, when: morning, price: 0, strenuous: true,
     why: {zh: 松林里的尼庵，不烧香，满院多肉和鲜花。要爬一段坡，中午有斋饭。, en: A nunnery in the pines that grows succulents instead of burning incense. Climb up in time for its vegetarian lunch.}}
  - {id: panxi, zh: 磻溪村, en: Panxi Village, also: [磻溪S湾, S湾], at: [25.756, 100.175], kinds: [lake, photo_spot], rank: 3, minutes: 45, price: 0,
     why: {zh: 廊道贴着湖水拐出一道弯，早上拍照的人少。, en: The lakeside path makes its much-photographed S-bend here; come early.}}
  - {id: museum, zh: 大理白族自治州博物馆, en: Dali Bai Prefecture Museum, also: [大理州博物馆], at: [25.595, 100.23], kinds: [museum, history], rank: 3, minutes: 90, usual_hours: '09:00-17:00', closed: [Mo], price: 0,
     why: {zh: 在下关，陈列南诏大理国的佛教造像和明代陶俑，适合雨天或候车前。, en: 'Nanzhao Buddhist figures and Ming tomb pottery, in Xiaguan; good for rain or before a train.'}}
  - {id: shaxi, zh: 沙溪古镇, en: Shaxi, also: [沙溪, 寺登街], at: [26.319, 99.852], kinds: [old_town, history], rank: 3, minutes: 240, price: 0,
     why: {zh: 茶马古道上保存完整的集市，古戏台正对兴教寺。周五赶集，住一晚更从容。, en: A Tea Horse Road market town whose stage still faces its temple. Friday is market day; better with a night's stay.}}
  - {id: weishan, zh: 巍山古城, en: Weishan Old Town, also: [巍山], at: [25.23, 100.306], kinds: [old_town, hidden_gem], rank: 3, minutes: 210, price: 0,
     why: {zh: 南诏的发祥地，拱辰楼下仍是本地人过日子的街，吃一碗耙肉饵丝。, en: 'The cradle of Nanzhao, where the main street still serves locals. Eat the braised-pork rice noodles.'}}
outings:
  - {zh: 三塔与古城, en: The pagodas and the old town, length: day, stops: [pagodas, old]}
  - {zh: 沿洱海到喜洲, en: Along the lake to Xizhou, length: day, stops: [erhai, panxi, xizhou, zhoucheng]}
  - {zh: 上苍山, en: Up Cangshan, length: day, stops: [cangshan]}
  - {zh: 洱海东岸, en: The east shore, length: day, stops: [putuo, shuanglang], ride: {mode: car, minutes: 70, fare: 60, zh: 包车沿环海东路走, en: Hired car along the east shore road}}
  - {zh: 日出与斋饭, en: Sunrise and a temple lunch, length: half, stops: [longkan, jizhao]}
  - {zh: 沙溪, en: Shaxi, length: day, stops: [shaxi], ride: {mode: coach, minutes: 150, fare: 70, zh: 古城乘直通车, en: Direct shuttle from the old town}}
  - {zh: 巍山, en: Weishan, length: day, stops: [weishan], ride: {mode: coach, minutes: 110, fare: 30, zh: 下关乘班车, en: Coach from Xiaguan}}
dishes:
  - {zh: 酸辣鱼, en: Hot and sour fish, kinds: [yunnan, spicy, seafood], courses: [lunch, dinner],
     why: {zh: 酸味来自酸木瓜，加豆腐同煮。, en: Lake fish and tofu soured with quince.}}
  - {zh: 喜洲粑粑, en: Xizhou flatbread, kinds: [snacks], courses: [breakfast, snack],
     why: {zh: 猪油起酥，咸的放葱肉，甜的放玫瑰糖。, en: 'Flaky with lard; pork and spring onion, or rose jam.'}}
  - {zh: 烤乳扇, en: Grilled milk fan, kinds: [snacks, vegetarian], courses: [snack],
     why: {zh: 薄奶片烤软，抹玫瑰酱。, en: A sheet of cheese toasted with rose jam.}}
  - {zh: 耙肉饵丝, en: Braised pork rice noodles, kinds: [noodles], courses: [breakfast, lunch],
     why: {zh: 肘子炖烂，盖在软糯的饵丝上。, en: Collapsing pork hock on soft rice-cake strands.}}
  - {zh: 凉鸡米线, en: Cold chicken rice noodles, kinds: [noodles, spicy], courses: [lunch, snack],
     why: {zh: 鸡丝加核桃酱，酸甜带辣。, en: Shredded chicken with walnut sauce.}}
  - {zh: 黄焖鸡, en: Yongping braised chicken, kinds: [yunnan, spicy], courses: [lunch, dinner],
     why: {zh: 土鸡用草果和干辣椒焖炒。, en: Wok-braised with black cardamom and dried chilli.}}
  - {zh: 稀豆粉, en: Pea porridge, kinds: [snacks, vegetarian], courses: [breakfast],
     why: {zh: 豌豆粉熬成糊，泡油条。, en: 'Savoury, with dough sticks for dipping.'}}
food:
  - {zh: 人民路, en: Renmin Road, at: [25.695, 100.166], kinds: [yunnan, cafe], courses: [lunch, dinner], dishes: [Hot and sour fish, Grilled milk fan, Cold chicken rice noodles], price: 65,
     why: {zh: 白族菜馆把菜摆在门口，看菜点单。, en: Bai restaurants display their vegetables outside; order by pointing.}}
  - {zh: 北门菜市场, en: North Gate Market, at: [25.702, 100.158], kinds: [snacks], courses: [breakfast, lunch], dishes: [Pea porridge, Braised pork rice noodles], price: 20,
     why: {zh: 古城居民吃早点的地方。, en: Where the old town has breakfast.}}
  - {zh: 喜洲四方街, en: Xizhou market square, at: [25.8528, 100.1305], kinds: [snacks, yunnan], courses: [lunch, snack], dishes: [Xizhou flatbread], price: 40,
     why: {zh: 粑粑用上下两层炭火现烤。, en: Flatbreads baked between two trays of charcoal.}}
  - {zh: 双廊主街, en: Shuanglang main street, at: [25.9095, 100.194], kinds: [yunnan], courses: [lunch, dinner], dishes: [Hot and sour fish, Yongping braised chicken], price: 80,
     why: {zh: 不临湖的小馆便宜不少。, en: Kitchens without the lake view cost much less.}}
  - {zh: 寂照庵斋堂, en: Jizhao Nunnery dining hall, at: [25.65, 100.1682], kinds: [vegetarian], courses: [lunch], price: 20,
     why: {zh: 排队打饭，吃多少取多少。, en: 'Queue for a bowl, and take only what you will finish.'}}
stay:
  - {zh: 大理古城, en: Dali Old Town, at: [25.695, 100.162],
     why: {zh: 吃饭和坐车最方便，住城门附近好拖行李。, en: Best for meals and transport; stay near a gate to spare your luggage.}}
  - {zh: 才村与龙龛, en: Caicun and Longkan, at: [25.719, 100.19],
     why: {zh: 出门就是湖，离古城也近。, en: 'On the lake, a short ride from town.'}}
  - {zh: 双廊, en: Shuanglang, at: [25.909, 100.193],
     why: {zh: 湖景房看日落，但离别处都远。, en: 'Sunset rooms over the water, far from everything else.'}}
tips:
  - {topic: getting_around, zh: 火车站和机场都在下关一带，到古城还要坐公交或打车。, en: The station and airport are by modern Xiaguan; the old town is a further bus or taxi ride.}
  - {topic: getting_around, zh: 环洱海一圈太长，别骑电动车硬撑：西岸骑行，东岸包车。租来的电动车不能进生态廊道。, en: 'The lake circuit is too long for a scooter: cycle the west shore and drive the east. Hired scooters are barred from the lakeside path.'}
  - {topic: safety, zh: 紫外线强，冬春风大。洗马潭接近四千米，带厚衣，幼儿和心肺不好的人别上。, en: 'Sun is strong and spring windy. Ximatan is near 4,000 m: dress warmly, and skip it with infants or a weak heart.'}
  - {topic: safety, zh: 苍山只走开放步道，每年都有人在野路上迷路。, en: Keep to Cangshan's open paths; walkers get lost on the others every year.}
