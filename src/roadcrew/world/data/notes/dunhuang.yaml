# Model-written from general knowledge.
name: {zh: 敦煌, en: Dunhuang}
centre: [40.14, 94.664]
country: CN
stay_days: [2, 4]
best_months: [5, 6, 9, 10]
highs: [-1, 5, 13, 22, 28, 32, 34, 32, 27, 19, 9, 1]
wet_months: []
known_for: [history, art, nature, northwestern]
about: {zh: 河西走廊尽头的绿洲。莫高窟和沙山就在城边，汉代关塞和雅丹在西面的戈壁里。先订到莫高窟的票，再排别的。, en: 'An oasis at the end of the Hexi Corridor, with painted caves and dunes at its edge and Han frontier forts out in the Gobi. Get Mogao tickets first and plan round them.'}
sights:
  - {id: mogao, zh: 莫高窟, en: Mogao Caves, also: [千佛洞, Mogao Grottoes], at: [40.041, 94.809], kinds: [art, history, temple, landmark], rank: 1, minutes: 240, when: morning, usual_hours: '08:00-18:00', price: 238,
     why: {zh: 开凿了一千年的佛教石窟，藏经洞就在这里。先到城东的数字展示中心看影片，再乘车随讲解员进窟，窟内禁止拍照。, en: 'A thousand years of Buddhist painting, and the Library Cave. Report to the Digital Centre east of town for the films and shuttle; a guide unlocks the caves. No photographs inside.'}, book: {days: 30, zh: 在莫高窟参观预约网或官方小程序订常规票，售完只剩看窟较少的应急票, en: 'Book the full ticket on the official Mogao site; once gone, only a shorter overflow visit is sold'}}
  - {id: dunes, zh: 鸣沙山月牙泉, en: Singing Sand Dunes and Crescent Lake, also: [鸣沙山, 月牙泉, Mingsha Mountain, Crescent Lake], at: [40.088, 94.672], kinds: [nature, landmark, family], rank: 1, minutes: 210, when: dusk, price: 110, concessions: {student: 55}, strenuous: true,
     why: {zh: 沙山环抱着一弯泉水。傍晚沙子不烫了再去，踩着木梯上山看日落，骑骆驼另收费。, en: A crescent spring held among high dunes. Come when the sand has cooled and climb by the rope ladder for sunset; camels cost extra.}}
  - {id: market, zh: 沙洲夜市, en: Shazhou Night Market, also: [敦煌夜市, 沙州夜市], at: [40.141, 94.666], kinds: [night_market, food_street], rank: 1, minutes: 75, when: night, price: 0,
     why: {zh: 吃烤肉、喝杏皮水，买李广杏干和木刻画。, en: 'Skewers, apricot tea, dried fruit and woodcuts in the middle of town.'}}
  - {id: yumen, zh: 玉门关, en: Yumen Pass, also: [Jade Gate, 小方盘城, 汉长城, 河仓城], at: [40.3535, 93.864], kinds: [history, great_wall], rank: 1, minutes: 120, usual_hours: '08:00-18:00',
     why: {zh: 西域玉石由此入关，如今剩一座夯土小城。坐区间车去看汉长城，墙里的芦苇层还清清楚楚。, en: 'Khotan''s jade entered China by this earthen fort. Take the shuttle to the Han wall, its layers of reed still plain to see.'}}
  - {id: yadan, zh: 敦煌雅丹, en: Dunhuang Yardang Geopark, also: [雅丹魔鬼城, 魔鬼城, 雅丹国家地质公园], at: [40.51, 93.23], kinds: [nature], rank: 2, minutes: 150, price: 120,
     why: {zh: 风把古湖床刻成一列列土丘，“西海舰队”最壮观。日落最好，但回城已是深夜。, en: 'Wind has cut an old lake bed into ridges like a fleet at sea. Sunset is best, but means a very late return.'}}
  - {id: yangguan, zh: 阳关, en: Yangguan Pass, also: [阳关遗址, Yang Pass], at: [39.927, 94.059], kinds: [history], rank: 2, minutes: 100, usual_hours: '08:00-18:00',
     why: {zh: “西出阳关无故人”的阳关，真迹只剩山头一座烽燧，关城是仿建的。, en: The pass of Wang Wei's farewell poem. One beacon tower is original; the fort is a reconstruction.}}
  - {id: museum, zh: 敦煌市博物馆, en: Dunhuang Museum, also: [敦煌博物馆], at: [40.125, 94.664], kinds: [museum, history], rank: 2, minutes: 90, usual_hours: '09:00-18:00', closed: [Mo], price: 0,
     why: {zh: 看汉简和复制的莫高窟第45窟，这里可以慢慢看、拍照。, en: Han frontier documents and a replica of Cave 45 that you can linger in.}}
  - {id: encore, zh: 又见敦煌, en: Encore Dunhuang, at: [40.162, 94.765], kinds: [show, immersive], rank: 2, minutes: 90, when: night, price: 318,
     why: {zh: 观众边走边看，讲王道士和藏经洞。大半时间要站着。, en: 'You walk through the story of the Library Cave and the priest who sold its scrolls, mostly on your feet.'}, book: {days: 2, zh: 在演出官方微信订票，冬季停演或减场, en: Book on the show's WeChat account; few or no shows in winter}}
  - {id: westcaves, zh: 西千佛洞, en: Western Thousand Buddha Caves, at: [39.978, 94.366], kinds: [art, history], rank: 3, minutes: 60, usual_hours: '09:00-17:00',
     why: {zh: 党河崖壁上的小石窟群，有北朝壁画，游人很少。, en: 'A few early painted caves in a river cliff, almost unvisited.'}}
  - {id: yulin, zh: 榆林窟, en: Yulin Caves, also: [Yulin Grottoes, 万佛峡], at: [40.059, 95.936], kinds: [art, history], rank: 2, minutes: 150, usual_hours: '09:00-17:00', price: 40,
     why: {zh: 莫高窟的姊妹窟，藏在瓜州的河谷里。第2、3、25窟是另收费的特窟，喜欢壁画的别省。, en: 'Mogao''s sister site in a river gorge. Caves 2, 3 and 25 cost extra and hold the masterpieces.'}, book: {days: 3, zh: 在敦煌研究院官方渠道预约, en: Reserve with the Dunhuang Academy}}
  - {id: suoyang, zh: 锁阳城遗址, en: Suoyang City Ruins, also: [锁阳城], at: [40.247, 96.2], kinds: [history, hidden_gem], rank: 3, minutes: 90,
     why: {zh: 唐代瓜州城的残墙和塔尔寺，相传玄奘曾在此讲经。, en: The walls and stupa of a Tang garrison city where Xuanzang is said to have preached.}}
  - {id: horse, zh: 白马塔, en: White Horse Pagoda, at: [40.127, 94.643], kinds: [monument, history], rank: 3, minutes: 30,
     why: {zh: 相传是鸠摩罗什为驮经的白马所建，旁边有沙州故城残墙。, en: 'By tradition raised by the translator Kumarajiva for his horse, near scraps of the old city wall.'}}
  - {id: film, zh: 敦煌古城, en: Dunhuang Film City, also: [敦煌影视城], at: [40.038, 94.49], kinds: [photo_spot, family], rank: 3, minutes: 60,
     why: {zh: 为电影《敦煌》搭的宋代城池，《新龙门客栈》也在此取景。, en: A Song-style fortress built as a film set in 1987.}}
outings:
  - {zh: 莫高窟与沙山日落, en: 'The caves, then sunset on the dunes', length: day, stops: [mogao, dunes]}
  - {zh: 沙洲夜市, en: The night market, length: evening, stops: [market]}
  - {zh: 西线：两关与雅丹, en: The frontier passes and the yardangs, length: day, stops: [yangguan, yumen, yadan], ride: {mode: car, minutes: 100, fare: 120, zh: 包车或乘西线一日游班车, en: Hired car or the west-route day coach}}
  - {zh: 博物馆与白马塔, en: The museum and the pagoda, length: half, stops: [museum, horse]}
  - {zh: 又见敦煌, en: Encore Dunhuang, length: evening, stops: [encore]}
  - {zh: 东线：榆林窟, en: East to the Yulin Caves, length: day, stops: [yulin, suoyang], ride: {mode: car, minutes: 140, fare: 150, zh: 包车经瓜州前往, en: Hired car by way of Guazhou}}
  - {zh: 西千佛洞, en: The western caves, length: half, stops: [film, westcaves]}
dishes:
  - {zh: 驴肉黄面, en: Yellow noodles with donkey, kinds: [northwestern, noodles], courses: [lunch, dinner],
     why: {zh: 手拉细面浇菜卤，驴肉另切一盘。, en: 'Hand-pulled noodles, with the sliced meat on the side.'}}
  - {zh: 胡羊焖饼, en: Braised lamb with flatbread, kinds: [northwestern, halal], courses: [lunch, dinner],
     why: {zh: 薄面饼盖在羊肉上焖，吸足汤汁。, en: Sheets of dough steamed over the stew.}}
  - {zh: 红柳烤肉, en: Tamarisk lamb skewers, kinds: [barbecue, halal], courses: [dinner, snack],
     why: {zh: 大块羊肉穿在红柳枝上。, en: Chunks of lamb grilled on twigs.}}
  - {zh: 羊肉粉汤, en: Mutton and jelly noodle soup, kinds: [northwestern, halal], courses: [breakfast],
     why: {zh: 本地早饭，泡馍吃。, en: 'The local breakfast, with bread.'}}
  - {zh: 酿皮, en: Cold wheat noodles, kinds: [snacks, vegetarian, spicy], courses: [lunch, snack],
     why: {zh: 拌醋、蒜和辣子。, en: 'With vinegar, garlic and chilli oil.'}}
  - {zh: 杏皮水, en: Apricot tea, kinds: [drinks, vegetarian], courses: [tea, snack],
     why: {zh: 杏干熬的，冰着喝。, en: Boiled from dried apricots and chilled.}}
  - {zh: 泡儿油糕, en: Puffed fried cakes, kinds: [dessert], courses: [snack],
     why: {zh: 表面炸起一层薄泡，糖馅。, en: 'Sweet, under a lacy blistered crust.'}}
food:
  - {zh: 沙洲夜市食摊, en: Shazhou market stalls, at: [40.1412, 94.6662], kinds: [barbecue, snacks], courses: [dinner, snack], dishes: [Tamarisk lamb skewers, Apricot tea, Cold wheat noodles], price: 75,
     why: {zh: 烤串先问清按串还是按把。, en: Ask whether skewers are priced singly or by the bunch.}}
  - {zh: 达记驴肉黄面馆, en: Daji Donkey Noodles, at: [40.1385, 94.659], restaurant: true, kinds: [northwestern, noodles], courses: [lunch, dinner], dishes: [Yellow noodles with donkey], price: 55,
     why: {zh: 传了几代的黄面馆。, en: A noodle house several generations old.}}
  - {zh: 清真寺周边, en: Dunhuang Mosque quarter, at: [40.14, 94.6675], kinds: [halal, northwestern], courses: [breakfast, lunch, dinner], dishes: [Mutton and jelly noodle soup, Braised lamb with flatbread], price: 50,
     why: {zh: 早上喝粉汤，正餐吃羊肉。, en: 'Mutton soup early, lamb later.'}}
  - {zh: 阳关镇农家园, en: Yangguan vineyard kitchens, at: [39.92, 94.09], kinds: [farmhouse], courses: [lunch], price: 60,
     why: {zh: 西线途中在葡萄架下吃午饭。, en: Lunch under the vines on the west route.}}
stay:
  - {zh: 沙洲夜市周边, en: Around the night market, at: [40.14, 94.664],
     why: {zh: 吃饭方便，班车多从这里出发。, en: 'Meals at the door, and most shuttles start here.'}}
  - {zh: 鸣沙山脚下, en: Below the dunes, at: [40.1, 94.672],
     why: {zh: 客栈屋顶能看沙山和星空。, en: Inns with dunes and stars from the roof.}}
tips:
  - {topic: getting_around, zh: 机场和敦煌站都在城东，打车不远；高铁柳园南站离城还有约两小时车程。, en: 'The airport and Dunhuang station are just east of town; Liuyuan South, on the fast line, is about two hours away.'}
  - {topic: booking, zh: 莫高窟只认官方渠道，按票面时间提前到数字展示中心。淡季票价低、开放的窟更多；雨天和沙尘天可能关闭。, en: Buy Mogao tickets only officially and reach the Digital Centre early. Winter is cheaper and shows more caves; rain or sandstorms can close them.}
  - {topic: safety, zh: 干燥暴晒，多带水，相机防沙。春天有沙尘，夏天要到晚上九点前后才日落。, en: 'Carry water and protect cameras from sand. Spring brings dust storms, and in summer the sun sets around nine.'}
  - {topic: getting_around, zh: 西线往返一整天，沿途吃饭和加油的地方很少，带上干粮。, en: The west route is a very long day with little food or fuel; take supplies.}
