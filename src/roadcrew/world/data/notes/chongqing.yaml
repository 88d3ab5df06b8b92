# Model-written from general knowledge.
name: {zh: 重庆, en: Chongqing}
centre: [29.56, 106.5733]
country: CN
stay_days: [3, 5]
best_months: [3, 4, 5, 10, 11]
highs: [10, 13, 18, 24, 27, 30, 34, 34, 29, 22, 17, 12]
wet_months: [5, 6, 7]
known_for: [viewpoint, nightlife, old_street, modern, waterfront]
about: {zh: 长江与嘉陵江之间的山城，一楼出门可能是别人的楼顶。白天从高处往低处走，晚上看灯、吃火锅。, en: 'A city stacked on cliffs between two rivers, where one building''s lobby is another''s roof. Walk downhill by day; nights are for lights and hotpot.'}
sights:
  - {id: hongya, zh: 洪崖洞, en: Hongya Cave, also: [洪崖洞民俗风貌区, Hongyadong, 千厮门大桥], at: [29.565, 106.5753], kinds: [landmark, architecture, nightlife], rank: 1, minutes: 80, usual_hours: '11:00-23:00', price: 0, when: night,
     why: {zh: 贴着崖壁的十一层仿吊脚楼，顶层和底层都是马路。里面是商铺，好看的在外面：亮灯后上千厮门大桥看。, en: 'Eleven storeys of stilt-house façades on a cliff, with a street at both top and bottom. Inside is only shops; see it lit from Qiansimen Bridge.'}}
  - {id: jiefangbei, zh: 解放碑, en: Liberation Monument, also: [解放碑步行街, Jiefangbei], at: [29.56, 106.5733], kinds: [landmark, shopping], rank: 1, minutes: 50, price: 0,
     why: {zh: 原名抗战胜利纪功碑，曾高过四周所有房子，如今被商场围在中间。, en: 'Raised for victory over Japan, it once overtopped every roof; now it is the hub of the shopping streets.'}}
  - {id: cableway, zh: 长江索道, en: Yangtze River Cableway, also: [索道, cable car], at: [29.559, 106.583], kinds: [ride, viewpoint], rank: 1, minutes: 50, usual_hours: '08:00-22:00', price: 30,
     why: {zh: 1987年起的过江通勤工具。买单程，南岸上新街一侧排队通常较短。, en: 'A commuter cable car of 1987, swinging out between tower blocks. Go one way; queues are usually shorter on the south bank.'}, book: {days: 1, zh: 官方微信购票选时段, en: Timed tickets on its WeChat account}}
  - {id: liziba, zh: 李子坝轻轨穿楼, en: Liziba Monorail Station, also: [李子坝, 轻轨穿楼, Liziba, train through a building], at: [29.5557, 106.534], kinds: [landmark, photo_spot], rank: 1, minutes: 30, price: 0,
     why: {zh: 2号线从居民楼中间穿过，楼和车站是一起设计的。先坐车穿一次，再到楼下观景台看。, en: 'The monorail runs through a block of flats, designed with it. Ride through first, then watch from the platform below.'}}
  - {id: ciqikou, zh: 磁器口古镇, en: Ciqikou Old Town, also: [磁器口, Ciqikou], at: [29.583, 106.4465], kinds: [old_town, food_street], rank: 1, minutes: 120, price: 0,
     why: {zh: 嘉陵江边运瓷器的老码头。正街全是麻花和火锅底料，横街和宝轮寺清静得多。, en: An old porcelain port. The main street is all dough twists and chilli paste; side lanes and Baolun Temple are calmer.}}
  - {id: shancheng, zh: 山城步道, en: Mountain City Trail, also: [山城巷, 第三步道], at: [29.553, 106.563], kinds: [old_street, viewpoint], rank: 1, minutes: 80, price: 0, strenuous: true,
     why: {zh: 石阶老巷接着悬崖栈道，路过法国人建的仁爱堂遗址。从上面的领事巷往下走。, en: 'Stone stairs and a cliff walkway above the Yangtze, past a ruined French mission. Start at the top.'}}
  - {id: gorges, zh: 重庆中国三峡博物馆, en: Three Gorges Museum, also: [三峡博物馆], at: [29.565, 106.5465], kinds: [museum, history], rank: 2, minutes: 130, usual_hours: '09:00-17:00', closed: [Mo], price: 0,
     why: {zh: 三峡蓄水前抢救的文物、巴人青铜和抗战陪都史。, en: 'What was saved before the dam flooded the gorges, with Ba bronzes and the wartime capital''s story.'}}
  - {id: hall, zh: 重庆人民大礼堂, en: Great Hall of the People, also: [人民大礼堂, 大礼堂], at: [29.5648, 106.55], kinds: [architecture, landmark], rank: 2, minutes: 25,
     why: {zh: 1954年建成，屋顶仿天坛，就在三峡博物馆对面，看外观即可。, en: 'A 1954 auditorium crowned like the Temple of Heaven, facing the museum; the outside is the point.'}}
  - {id: eling, zh: 鹅岭公园, en: Eling Park, also: [鹅岭], at: [29.5525, 106.5325], kinds: [park, viewpoint], rank: 2, minutes: 50, usual_hours: '07:00-22:00', price: 0,
     why: {zh: 半岛山脊上的盐商旧园，登瞰胜楼能同时看到两条江。, en: 'A salt merchant''s garden on the ridge, whose tower shows both rivers at once.'}}
  - {id: testbed, zh: 鹅岭二厂, en: Testbed 2, also: [二厂, 贰厂文创公园], at: [29.5535, 106.537], kinds: [art, photo_spot], rank: 2, minutes: 60, price: 0,
     why: {zh: 民国印钞厂改的文创园，有天台看江，之后可一路下坡到李子坝。, en: A former banknote works with rooftop views; from here it is all downhill to Liziba.}}
  - {id: shibati, zh: 十八梯, en: Shibati, also: [Eighteen Steps], at: [29.554, 106.5695], kinds: [old_street], rank: 2, minutes: 50, price: 0,
     why: {zh: 连接上下半城的老梯坎，现已重建。从较场口往下走。, en: The rebuilt stairway quarter between the upper and lower town; start at Jiaochangkou and descend.}}
  - {id: huguang, zh: 湖广会馆, en: Huguang Guild Hall, at: [29.5605, 106.584], kinds: [history, architecture], rank: 2, minutes: 70, usual_hours: '09:00-17:00',
     why: {zh: “湖广填四川”移民建的会馆，黄色封火墙里有雕花戏楼。, en: 'Qing migrants'' clubhouses, with carved opera stages behind yellow walls.'}}
  - {id: cruise, zh: 两江夜游, en: Two Rivers Night Cruise, also: [两江游, 两江游船, river cruise], at: [29.57, 106.584], kinds: [cruise, night_only], rank: 2, minutes: 60, usual_hours: '19:30-22:00', price: 158, when: night,
     why: {zh: 从江上看洪崖洞、朝天门和南滨路，核对好上船码头，下码头台阶多。, en: 'The lit cliffs from the water. Check which pier is yours, and expect steps down to it.'}}
  - {id: chaotian, zh: 朝天门, en: Chaotianmen, also: [来福士, 朝天门广场, Raffles City], at: [29.5705, 106.584], kinds: [square, waterfront, modern], rank: 2, minutes: 45, price: 0,
     why: {zh: 两江在此汇合，常常一清一浊，背后是帆形的来福士。, en: 'Where the green Jialing meets the brown Yangtze, below the sails of Raffles City.'}}
  - {id: nanshan, zh: 南山一棵树观景台, en: Nanshan One Tree Viewpoint, also: [南山一棵树, 一棵树, 南山], at: [29.548, 106.5995], kinds: [viewpoint], rank: 2, minutes: 60, usual_hours: '09:00-22:30', price: 30, when: night,
     why: {zh: 隔江看整个渝中半岛的灯，雾天别去，下山车难打。, en: The whole glittering peninsula from across the river. Skip it in fog; taxis down are scarce.}}
  - {id: xiahao, zh: 下浩里与龙门浩老街, en: Xiahaoli and Longmenhao, also: [下浩里, 龙门浩, 龙门浩老街], at: [29.558, 106.593], kinds: [old_street, photo_spot], rank: 2, minutes: 100, price: 0,
     why: {zh: 开埠时的洋行和使馆旧址沿坡而建，茶馆正对东水门大桥。, en: 'Treaty-port houses and wartime legations down a south-bank ravine, with teahouses facing the bridge.'}}
  - {id: kuixing, zh: 魁星楼, en: Kuixinglou, also: [Kuixing Building], at: [29.5625, 106.57], kinds: [photo_spot, modern], rank: 2, minutes: 20, price: 0,
     why: {zh: 看着是平地广场，走到栏杆边才发现自己在二十二楼。, en: It looks like a street-level square until you reach the rail and find yourself on the 22nd floor.}}
  - {id: wulong, zh: 武隆天生三桥, en: Wulong Three Natural Bridges, also: [武隆, 天生三桥, 天坑, Wulong], at: [29.427, 107.795], kinds: [nature], rank: 2, minutes: 210, usual_hours: '08:30-16:30', price: 155, strenuous: true,
     why: {zh: 坐电梯下到天坑底，从三座天然石拱下穿过，坑底驿站是电影《满城尽带黄金甲》的布景。, en: A lift drops you into a gorge spanned by three colossal rock arches; the courtyard at the bottom was built for a Zhang Yimou film.}}
  - {id: dazu, zh: 大足石刻, en: Dazu Rock Carvings, also: [宝顶山, 大足, Dazu], at: [29.754, 105.795], kinds: [history, art, temple], rank: 2, minutes: 210, usual_hours: '08:30-17:30', price: 115, indoor: false,
     why: {zh: 宝顶山是南宋僧人赵智凤主持开凿的连环画式造像，看千手观音和卧佛，一定听讲解。, en: At Baodingshan a Song monk had a whole cliff carved as a sermon. See the thousand-armed Guanyin and reclining Buddha with a guide.}}
  - {id: zhazidong, zh: 渣滓洞, en: Zhazidong Prison, at: [29.581, 106.4215], kinds: [revolutionary, history], rank: 3, minutes: 60, usual_hours: '09:00-17:00', price: 0,
     why: {zh: 小煤窑改的监狱，《红岩》里江姐被关押的地方。, en: 'A coal pit turned Nationalist prison, where Communists were massacred in 1949.'}, book: {days: 2, zh: 红岩官方微信预约, en: The Hongyan museums' WeChat account}}
  - {id: baigongguan, zh: 白公馆, en: Bai Mansion Prison, at: [29.5765, 106.4285], kinds: [revolutionary, history], rank: 3, minutes: 45, usual_hours: '09:00-17:00', price: 0,
     why: {zh: 军阀别墅改的看守所，“小萝卜头”曾关在这里。, en: 'A warlord''s villa used as a secret-police jail, down the road from Zhazidong.'}, book: {days: 2, zh: 红岩官方微信预约, en: The Hongyan museums' WeChat account}}
  - {id: zoo, zh: 重庆动物园, en: Chongqing Zoo, also: [动物园, 熊猫, pandas], at: [29.506, 106.503], kinds: [zoo, family], rank: 2, minutes: 180, usual_hours: '08:00-17:00', price: 25, when: opening,
     why: {zh: 大熊猫有二十只上下，票价低，2号线直达。, en: 'About twenty pandas for a small ticket, right on the monorail.'}}
  - {id: guanyinqiao, zh: 观音桥, en: Guanyinqiao, also: [九街], at: [29.577, 106.529], kinds: [shopping, nightlife], rank: 3, minutes: 100, price: 0, when: night,
     why: {zh: 本地人逛的商圈，夜深了去旁边的九街。, en: 'Where locals shop, with the bars of Ninth Street next door.'}}
  - {id: huangjueping, zh: 黄桷坪涂鸦街与交通茶馆, en: Huangjueping and Jiaotong Teahouse, also: [交通茶馆, 黄桷坪, 涂鸦街, 四川美术学院], at: [29.4865, 106.538], kinds: [art, tea], rank: 3, minutes: 110, price: 0,
     why: {zh: 川美老校区外整条街画满涂鸦，交通茶馆还是八十年代的样子。, en: 'Painted tower blocks round the old art academy, and a teahouse unchanged since the 1980s.'}}
  - {id: luohan, zh: 罗汉寺, en: Arhat Temple, at: [29.563, 106.5785], kinds: [temple], rank: 3, minutes: 40, usual_hours: '08:00-17:00',
     why: {zh: 高楼夹缝里的古寺，有五百罗汉和宋代摩崖。, en: 'Five hundred clay saints and Song rock carvings, at the foot of the towers.'}}
  - {id: show, zh: 《重庆·1949》, en: Chongqing 1949, also: [重庆1949], at: [29.579, 106.44], kinds: [show, revolutionary], rank: 3, minutes: 80,
     why: {zh: 舞台和观众席都会转动的红岩题材剧，剧场在磁器口旁。, en: 'A civil-war drama on huge revolving stages, next to Ciqikou.'}, book: {days: 2, zh: 票务平台，先查场次, en: A ticket platform; check the show times}}
  - {id: springs, zh: 北温泉, en: North Hot Springs, also: [温泉, 北碚温泉], at: [29.86, 106.41], kinds: [baths, nature], rank: 3, minutes: 180, peak: [11, 12, 1, 2],
     why: {zh: 缙云山下、嘉陵江峡谷边的老温泉，南朝就有温泉寺。, en: 'Springs in a river gorge below Jinyun Mountain, used since the fifth century.'}}
outings:
  - {zh: 渝中老城到洪崖洞, en: 'The old peninsula, ending at Hongya Cave', length: day, stops: [shancheng, shibati, jiefangbei, kuixing, hongya]}
  - {zh: 博物馆、鹅岭与穿楼轻轨, en: 'The museum, the ridge and the monorail', length: day, stops: [hall, gorges, eling, testbed, liziba]}
  - {zh: 坐索道去南岸, en: Across the Yangtze by cable car, length: day, stops: [chaotian, huguang, cableway, xiahao, nanshan]}
  - {zh: 歌乐山与磁器口, en: The old prisons and Ciqikou, length: half, stops: [zhazidong, baigongguan, ciqikou]}
  - {zh: 两江夜游, en: Both rivers by night, length: evening, stops: [cruise]}
  - {zh: 武隆天坑, en: The Wulong karst, length: day, stops: [wulong], ride: {mode: coach, minutes: 180, fare: 80, zh: 乘一日游直通车，或火车到武隆再换车, en: 'Day-tour coach, or train to Wulong and a bus'}}
  - {zh: 大足石刻, en: The Dazu carvings, length: day, stops: [dazu], ride: {mode: coach, minutes: 120, fare: 55, zh: 乘直通车，或高铁到大足南再换车, en: 'Direct coach, or fast train to Dazu South and a bus'}}
  - {zh: 熊猫与老茶馆, en: Pandas and an old teahouse, length: day, stops: [zoo, huangjueping]}
  - {zh: 观音桥夜生活, en: A night in Guanyinqiao, length: evening, stops: [guanyinqiao]}
  - {zh: 北碚泡温泉, en: Hot springs at Beibei, length: half, stops: [springs], ride: {mode: car, minutes: 60, fare: 50, zh: 打车，或6号线到北碚再换车, en: 'Taxi, or line 6 to Beibei and a bus'}}
dishes:
  - {zh: 重庆火锅, en: Chongqing hotpot, kinds: [hotpot, spicy], courses: [dinner], why: {zh: 牛油九宫格，必点毛肚、鸭肠、黄喉。, en: 'Tallow and chilli in a nine-cell pot, for tripe and duck intestine; split pots exist.'}}
  - {zh: 重庆小面, en: Chongqing noodles, kinds: [noodles, spicy], courses: [breakfast, lunch], why: {zh: 麻辣素面，加豌豆和杂酱就是豌杂面。, en: The fiery breakfast bowl; try it with yellow peas and mince.}}
  - {zh: 酸辣粉, en: Hot and sour noodles, kinds: [snacks, spicy], courses: [lunch, snack], why: {zh: 红薯粉，端着边走边吃。, en: Sweet-potato noodles in vinegar and chilli.}}
  - {zh: 毛血旺, en: Duck blood in chilli broth, kinds: [sichuan, spicy], why: {zh: 出自磁器口码头的一盆杂烩。, en: 'A dockers'' stew of blood curd and offal, born at Ciqikou.'}}
  - {zh: 辣子鸡, en: Chicken with chillies, kinds: [sichuan, spicy], why: {zh: 在辣椒堆里找鸡丁。, en: Crisp morsels buried in dried chillies.}}
  - {zh: 烤鱼, en: Wanzhou grilled fish, kinds: [sichuan, spicy, seafood], courses: [dinner], why: {zh: 先烤后炖，底下垫配菜。, en: 'Grilled, then simmered at the table.'}}
  - {zh: 豆花饭, en: Soft tofu with rice, kinds: [sichuan, vegetarian], courses: [breakfast, lunch], why: {zh: 豆花本身不辣，蘸碟另上。, en: 'Plain fresh tofu, with the chilli dip on the side.'}}
  - {zh: 山城小汤圆, en: Little rice dumplings, kinds: [dessert], courses: [tea, snack], why: {zh: 黑芝麻馅，可加醪糟。, en: 'Filled with black sesame, in sweet rice wine.'}}
  - {zh: 凉糕, en: Cold rice pudding, kinds: [dessert, vegetarian], courses: [tea, snack], why: {zh: 浇红糖水，解辣。, en: 'With brown-sugar syrup, to put out the fire.'}}
food:
  - {zh: 八一路好吃街, en: Bayi Road Food Street, also: [八一好吃街], at: [29.5585, 106.5735], price: 40, courses: [lunch, dinner, snack], kinds: [snacks, spicy], dishes: [Hot and sour noodles, Little rice dumplings],
     why: {zh: 解放碑旁，小吃最集中。, en: 'The densest run of snacks, beside the monument.'}}
  - {zh: 较场口, en: Jiaochangkou, at: [29.556, 106.57], price: 90, courses: [dinner], kinds: [hotpot, spicy, barbecue], dishes: [Chongqing hotpot, Wanzhou grilled fish],
     why: {zh: 火锅和夜市开到后半夜。, en: Hotpot and night stalls into the small hours.}}
  - {zh: 磁器口正街, en: Ciqikou main street, at: [29.583, 106.447], price: 55, courses: [lunch, snack], kinds: [snacks, sichuan, spicy], dishes: [Duck blood in chilli broth, Hot and sour noodles],
     why: {zh: 毛血旺、鸡杂和麻花。, en: 'Blood stew, chicken giblets and dough twists.'}}
  - {zh: 观音桥好吃街, en: Guanyinqiao Food Street, at: [29.576, 106.5275], price: 50, courses: [lunch, dinner, snack], kinds: [snacks, hotpot, spicy], dishes: [Hot and sour noodles, Chongqing hotpot],
     why: {zh: 本地年轻人多。, en: 'A younger, more local crowd.'}}
  - {zh: 南山火锅一带, en: Nanshan hotpot terraces, at: [29.54, 106.608], price: 110, courses: [dinner], kinds: [hotpot, spicy], dishes: [Chongqing hotpot],
     why: {zh: 桌子摆满山坡，连着看夜景。, en: 'Tables cover whole hillsides, near the night view.'}}
  - {zh: 南滨路, en: Nanbin Road, at: [29.552, 106.587], price: 120, kinds: [sichuan, hotpot], dishes: [Chongqing hotpot, Wanzhou grilled fish],
     why: {zh: 对着渝中半岛吃饭，江景位贵些。, en: 'Dinner facing the skyline, at a premium.'}}
  - {zh: 李子坝三层马路, en: 'Sanceng Road, Liziba', at: [29.5545, 106.534], price: 75, kinds: [sichuan, spicy], dishes: [Chicken with chillies],
     why: {zh: 坡上的江湖菜馆，以鸡出名。, en: Rough-and-ready chicken kitchens on the slope above the station.}}
  - {zh: 上清寺·曾家岩, en: Shangqingsi, at: [29.564, 106.542], price: 30, courses: [breakfast, lunch], kinds: [noodles, sichuan], dishes: [Chongqing noodles, Soft tofu with rice],
     why: {zh: 博物馆附近的街坊面馆。, en: Neighbourhood noodle shops near the museum.}}
  - {zh: 杨家坪, en: Yangjiaping, at: [29.512, 106.514], price: 55, kinds: [sichuan, noodles, hotpot], dishes: [Chongqing noodles, Soft tofu with rice],
     why: {zh: 动物园旁的商圈，看完熊猫来吃午饭。, en: 'The shopping district by the zoo, for lunch after the pandas.'}}
stay:
  - {zh: 解放碑·较场口, en: Jiefangbei, at: [29.5585, 106.572], why: {zh: 主要景点走得到，看完夜景不用抢车。, en: 'Walk to most things, with no fight for a taxi after the lights.'}}
  - {zh: 观音桥, en: Guanyinqiao, at: [29.577, 106.529], why: {zh: 地势较平，吃得好，价格低些。, en: 'Flatter and cheaper, with good food.'}}
  - {zh: 南滨路, en: Nanbin Road, at: [29.556, 106.589], why: {zh: 房间正对夜景，出行靠打车。, en: 'Skyline views, but you will rely on taxis.'}}
tips:
  - {topic: getting_around, zh: 江北机场乘10号线或3号线进城。重庆北、西、东站和沙坪坝站相距很远，北站还分南北广场。, en: 'Lines 10 and 3 serve the airport. North, West, East and Shapingba stations are far apart, and North has two separate forecourts.'}
  - {topic: getting_around, zh: 地图不显示高差，看着很近可能要爬十几层。多问路，多找楼里的公共电梯，推车和轮椅很吃力。, en: 'Maps hide the height: next door may be fifteen floors up. Ask the way and look for public lifts; pushchairs and wheelchairs struggle.'}
  - {topic: about, zh: '夜景一般天黑亮灯，22:00到23:00陆续关；夏天酷热，中午待在室内。', en: 'The lights go off between 22:00 and 23:00. Summer is fierce, so spend midday indoors.'}
  - {topic: food, zh: 火锅点微辣就够辣了，不能吃辣点鸳鸯锅。, en: The mildest hotpot is hot enough; ask for “yuanyang” to get a plain half.}
  - {topic: safety, zh: 别买街头拉客的低价游船票和一日游。, en: Do not buy cruises or day tours from street touts.}
