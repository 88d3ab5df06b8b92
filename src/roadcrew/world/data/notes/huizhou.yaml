# Model-written from general knowledge.
name: {zh: 惠州, en: Huizhou}
centre: [23.095, 114.4]
country: CN
stay_days: [2, 4]
best_months: [3, 4, 5, 9, 10, 11]
highs: [19, 20, 23, 27, 30, 32, 33, 33, 32, 29, 25, 21]
wet_months: [5, 6, 7, 8]
known_for: [coast, lake, mountain, history, baths]
about: {zh: 苏东坡贬居过的岭南古城，城里有西湖，北有罗浮山和温泉，南有海湾。山和海离市区都要一两个小时。, en: 'The Guangdong town where the poet Su Dongpo was exiled, with its own West Lake. A Taoist mountain, hot springs and beaches are each an hour or two away.'}
sights:
  - {id: lake, zh: 惠州西湖, en: Huizhou West Lake, also: [西湖, 苏堤, 泗洲塔, West Lake], at: [23.096, 114.393], kinds: [lake, park, history], rank: 1, minutes: 150, usual_hours: '07:00-22:00', price: 0,
     why: {zh: 平湖门进，走苏东坡捐资修的苏堤，看泗洲塔和孤山上的王朝云墓，再过九曲桥。, en: 'From Pinghu Gate cross the causeway that Su Dongpo helped pay for, to the Ming pagoda and the grave of his companion Zhaoyun.'}}
  - {id: shuangyue, zh: 双月湾, en: Double Moon Bay, also: [双月湾观景台, Shuangyue Bay], at: [22.585, 114.88], kinds: [coast, viewpoint], rank: 1, minutes: 180,
     why: {zh: 两道海湾背靠背，要上观景台才看得出。西边浪小可玩水，东边浪大。, en: 'Two crescents back to back, seen only from the hilltop lookout. The west bay is calm and the east has surf.'}}
  - {id: luofu, zh: 罗浮山, en: Mount Luofu, also: [冲虚古观, Luofu Mountain], at: [23.265, 114.06], kinds: [mountain, temple, nature], rank: 1, minutes: 300, usual_hours: '08:00-17:30', strenuous: true,
     why: {zh: 葛洪炼丹著书的道教名山。山脚看冲虚古观，坐索道到鹰嘴岩；登飞云顶要一整天。, en: 'The Taoist mountain of the alchemist Ge Hong, whose book led to a malaria cure. See Chongxu Temple and take the chairlift; the summit is a full day''s hike.'}}
  - {id: xunliao, zh: 巽寮湾, en: Xunliao Bay, also: [巽寮, 海滩, beach], at: [22.69, 114.745], kinds: [coast, family], rank: 1, minutes: 210, price: 0, peak: [5, 6, 7, 8, 9, 10],
     why: {zh: 沙细浪平，适合带孩子，朝西能看日落，也可坐渔船出海。, en: 'Fine sand and gentle water for children, facing the sunset; fishing boats offer short trips.'}}
  - {id: shuidong, zh: 水东街, en: Shuidong Street, at: [23.0935, 114.413], kinds: [old_street, food_street], rank: 1, minutes: 70, price: 0, when: dusk,
     why: {zh: 东江边的骑楼商街，亮灯后走到东新桥看合江楼。, en: Arcaded shophouses by the East River; at lamp-lighting walk to the bridge for Hejiang Tower.}}
  - {id: dongpo, zh: 苏东坡祠, en: Su Dongpo Shrine, also: [东坡祠, 白鹤峰], at: [23.096, 114.42], kinds: [residence, history], rank: 2, minutes: 70, usual_hours: '09:00-17:00', closed: [Mo], price: 0,
     why: {zh: 苏东坡在白鹤峰自己盖房打算终老，没住多久又被贬去海南，东坡井还在。, en: 'The poet built a house here to end his days, only to be banished again to Hainan. His well survives.'}}
  - {id: hejiang, zh: 合江楼, en: Hejiang Tower, at: [23.0935, 114.409], kinds: [tower, landmark], rank: 2, minutes: 25,
     why: {zh: 在东江与西枝江汇合处，苏东坡初到时住过，现楼为重建。, en: 'A rebuilt tower at the meeting of two rivers, named for the poet''s first lodging.'}}
  - {id: chaojing, zh: 朝京门, en: Chaojing Gate, also: [惠州古城墙], at: [23.103, 114.401], kinds: [history, monument], rank: 2, minutes: 30, price: 0,
     why: {zh: 重建的府城北门，旁边沿江留着一段明清城墙。, en: 'The rebuilt north gate, beside a surviving stretch of riverside wall.'}}
  - {id: zhuwu, zh: 祝屋巷, en: Zhuwu Lane, at: [23.102, 114.39], kinds: [old_street, nightlife], rank: 2, minutes: 60, price: 0,
     why: {zh: 相传祝枝山住过的湖边小巷，如今是咖啡馆和小酒馆。, en: 'Lakeside lanes of cafés and small bars, named for a Ming calligrapher.'}}
  - {id: yuanmiao, zh: 元妙古观, en: Yuanmiao Taoist Temple, at: [23.102, 114.3925], kinds: [temple], rank: 3, minutes: 30, usual_hours: '08:00-17:00',
     why: {zh: 西湖北岸始建于唐的道观。, en: A Tang foundation on the lake's north shore.}}
  - {id: honghua, zh: 红花湖, en: Honghua Lake, also: [红花湖绿道], at: [23.078, 114.36], kinds: [lake, nature], rank: 2, minutes: 150, usual_hours: '07:00-19:00', price: 0,
     why: {zh: 山里的水库，租车骑环湖绿道，有些起伏。, en: A reservoir in the hills with a rolling cycle loop; hire bikes at the gate.}}
  - {id: gaobang, zh: 高榜山, en: Gaobang Hill, also: [挂榜阁], at: [23.09, 114.368], kinds: [mountain, viewpoint], rank: 3, minutes: 100, price: 0, strenuous: true,
     why: {zh: 登挂榜阁看西湖和东江，考生常来讨彩头。, en: 'A pavilion above lake and river, climbed by students for luck in exams.'}}
  - {id: museum, zh: 惠州博物馆, en: Huizhou Museum, also: [惠州市博物馆], at: [23.111, 114.413], kinds: [museum, history], rank: 3, minutes: 70, usual_hours: '09:00-17:00', closed: [Mo], price: 0,
     why: {zh: 讲东江流域和客家的历史，隔壁是科技馆。, en: 'The East River and its Hakka people, with the science museum next door.'}}
  - {id: turtle, zh: 惠东海龟湾, en: Sea Turtle Bay, also: [海龟湾, 海龟自然保护区], at: [22.552, 114.892], kinds: [nature, coast, family], rank: 3, minutes: 90, usual_hours: '09:00-17:00',
     why: {zh: 大陆少有的海龟产卵地，可看救护和繁育的海龟。, en: 'A rare mainland nesting beach, with a centre for rescued turtles.'}}
  - {id: pinghai, zh: 平海古城, en: Pinghai Old Town, at: [22.655, 114.88], kinds: [old_town, history], rank: 3, minutes: 60, price: 0,
     why: {zh: 明初的海防所城，四座城门都在，去双月湾顺路。, en: 'A Ming coastal garrison with all four gates, on the road to Double Moon Bay.'}}
  - {id: nankun, zh: 南昆山与龙门温泉, en: Nankun Mountain and Longmen Hot Springs, also: [南昆山, 温泉, 龙门温泉], at: [23.635, 113.88], kinds: [nature, baths, mountain], rank: 3, minutes: 300,
     why: {zh: 夏天进山看竹林溪瀑，冬天到山下永汉一带泡温泉，适合住一晚。, en: 'Bamboo and waterfalls in summer; in winter, the hot-spring resorts round Yonghan below. Best overnight.'}}
outings:
  - {zh: 西湖与东坡足迹, en: West Lake and the poet's town, length: day, stops: [lake, zhuwu, chaojing, dongpo, hejiang, shuidong]}
  - {zh: 双月湾, en: Double Moon Bay, length: day, stops: [pinghai, turtle, shuangyue], ride: {mode: car, minutes: 110, fare: 100, zh: 自驾或包车, en: By car}}
  - {zh: 罗浮山, en: Mount Luofu, length: day, stops: [luofu], ride: {mode: car, minutes: 75, fare: 60, zh: 自驾，或高铁到罗浮山站再打车, en: 'By car, or fast train to Luofushan and a taxi'}}
  - {zh: 巽寮湾, en: Xunliao Bay, length: day, stops: [xunliao], ride: {mode: car, minutes: 90, fare: 80, zh: 自驾或包车, en: By car}}
  - {zh: 红花湖与高榜山, en: Honghua Lake and Gaobang Hill, length: half, stops: [honghua, gaobang]}
  - {zh: 南昆山与温泉, en: Forest and hot springs, length: day, stops: [nankun], ride: {mode: car, minutes: 120, fare: 110, zh: 自驾或包车, en: By car}}
dishes:
  - {zh: 盐焗鸡, en: Salt-baked chicken, kinds: [hakka], why: {zh: 粗盐焗熟，手撕着吃。, en: Baked in hot salt and torn by hand.}}
  - {zh: 梅菜扣肉, en: Pork belly with preserved greens, kinds: [hakka], why: {zh: 用的是惠州本地的甜梅菜。, en: Steamed over Huizhou's own sweet dried mustard.}}
  - {zh: 酿豆腐, en: Hakka stuffed tofu, kinds: [hakka], why: {zh: 东江菜的招牌，砂锅上桌。, en: Pork-filled tofu in a claypot.}}
  - {zh: 横沥汤粉, en: Hengli rice noodle soup, kinds: [noodles], courses: [breakfast, lunch], why: {zh: 猪骨汤加胡椒，配肉丸肉饼。, en: Peppery pork broth with meatballs.}}
  - {zh: 阿嬷叫, en: Radish fritters, kinds: [snacks], courses: [snack], why: {zh: 萝卜丝和虾米裹浆油炸。, en: 'Shredded radish and dried shrimp, fried in a ladle.'}}
  - {zh: 白灼海鲜, en: Poached seafood, kinds: [seafood, cantonese], why: {zh: 海边的虾蟹和贝类，白灼就好。, en: 'Shrimp, crab and clams, simply done.'}}
  - {zh: 山水豆腐花, en: Spring-water tofu pudding, kinds: [dessert, vegetarian], courses: [tea, snack], why: {zh: 罗浮山下加糖水吃。, en: 'Soft tofu in syrup, sold at Mount Luofu.'}}
food:
  - {zh: 水东街食肆, en: Shuidong Street eateries, at: [23.0935, 114.4135], price: 55, courses: [breakfast, lunch, dinner, snack], kinds: [hakka, snacks], dishes: [Radish fritters, Hengli rice noodle soup, Salt-baked chicken],
     why: {zh: 骑楼和桥东的巷子里小吃多。, en: Snacks under the arcades and in the lanes behind.}}
  - {zh: 西湖商业步行街, en: West Lake pedestrian street, at: [23.091, 114.399], price: 60, courses: [breakfast, lunch, dinner], kinds: [hakka, cantonese], dishes: [Pork belly with preserved greens, Hakka stuffed tofu, Hengli rice noodle soup],
     why: {zh: 游完湖就近吃东江菜。, en: Hakka cooking a step from the lake.}}
  - {zh: 港口镇海鲜街, en: Gangkou harbour, at: [22.575, 114.888], price: 120, kinds: [seafood], dishes: [Poached seafood],
     why: {zh: 双月湾的渔港，先问价再过秤。, en: Double Moon Bay's fishing port; agree prices before weighing.}}
  - {zh: 巽寮天后宫商业街, en: 'Tianhou Temple street, Xunliao', at: [22.69, 114.748], price: 110, kinds: [seafood], dishes: [Poached seafood],
     why: {zh: 沙滩边饭馆最集中的地方。, en: The main cluster of restaurants by the beach.}}
  - {zh: 罗浮山朱明洞门外, en: Outside Luofu's main gate, at: [23.257, 114.068], price: 60, courses: [lunch], kinds: [farmhouse, hakka], dishes: [Hakka stuffed tofu, Spring-water tofu pudding],
     why: {zh: 农家菜和窑鸡。, en: Farm kitchens and kiln chicken.}}
stay:
  - {zh: 西湖·水东街, en: West Lake, at: [23.094, 114.401], why: {zh: 老城景点都走得到。, en: The old town on foot.}}
  - {zh: 江北, en: Jiangbei, at: [23.113, 114.413], why: {zh: 酒店新，商场多。, en: Newer hotels and malls.}}
  - {zh: 巽寮湾, en: Xunliao Bay, at: [22.69, 114.747], why: {zh: 为海而来就直接住海边。, en: 'If you have come for the sea, sleep beside it.'}}
tips:
  - {topic: getting_around, zh: 惠州、惠州北、惠州南、惠阳、惠东几个站相距很远，按要去的地方买票；去海边多在惠东站下。, en: 'Huizhou''s stations are far apart, so choose by where you are going; Huidong is the usual one for the beaches.'}
  - {topic: getting_around, zh: 没有地铁，山海之间别排在同一天；夏季周末去海边的路很堵。, en: 'There is no metro. Never pair mountain and sea in a day, and expect jams to the coast on summer weekends.'}
  - {topic: safety, zh: 双月湾东侧有离岸流，只在有救生员的浴场下水，台风预警时不出海。, en: 'Double Moon''s east beach has rip currents; swim only where there are lifeguards, and keep off boats in typhoon warnings.'}
  - {topic: booking, zh: 海景房不少是私人公寓，订前问清前台、停车和退改。, en: 'Many sea-view rooms are private flats; ask about reception, parking and refunds.'}
