# Model-written from general knowledge.
name: {zh: 青岛, en: Qingdao}
centre: [36.067, 120.35]
country: CN
stay_days: [3, 4]
best_months: [5, 6, 7, 8, 9, 10]
highs: [3, 5, 10, 15, 21, 24, 27, 29, 26, 20, 13, 6]
wet_months: [7, 8]
known_for: [coast, architecture, mountain, old_street]
about: {zh: 德国人留下红瓦老城和啤酒厂，海岸线从栈桥一路向东到崂山。顺着海边由西往东玩，不走回头路。, en: The Germans left a red-roofed old town and a brewery; the shore runs east from the pier to Mount Lao. Take it west to east and you never double back.}
sights:
  - {id: pier, zh: 栈桥, en: Zhanqiao Pier, also: [回澜阁, Zhanqiao], at: [36.0595, 120.3145], kinds: [landmark, coast], rank: 1, minutes: 45, price: 0,
     why: {zh: 清末的军用码头，尽头的回澜阁就是青岛啤酒商标上那座。冬天海鸥成群。, en: A naval pier of the 1890s; the pavilion at its end is the one on the Tsingtao label. Gulls mob it in winter.}}
  - {id: badaguan, zh: 八大关, en: Badaguan, also: [八大关风景区, 花石楼, 公主楼], at: [36.0535, 120.348], kinds: [architecture, old_street, coast], rank: 1, minutes: 130, price: 0, peak: [4, 5, 10, 11],
     why: {zh: 以关隘命名的别墅区，一条路种一种树。走到海边的花石楼，小楼另购票。, en: 'Villa streets named after mountain passes, each planted with its own tree. End at the granite Huashi villa on the shore; houses are ticketed.'}}
  - {id: laoshan, zh: 崂山, en: Mount Lao, also: [崂山风景区, 太清宫, 仰口, Laoshan], at: [36.14, 120.67], kinds: [mountain, coast, temple], rank: 1, minutes: 360, usual_hours: '07:00-17:00', when: all_day, strenuous: true, peak: [4, 5, 9, 10],
     why: {zh: 直落海中的道教名山。第一次走太清到仰口的沿海线，看太清宫古树，再到仰口登高；坐景区车靠海一侧。, en: 'A Taoist mountain that drops into the sea. On a first visit take the park bus along the coast to Taiqing Temple''s ancient trees, then climb at Yangkou.'}, book: {days: 1, zh: 崂山风景区官方微信, en: The Laoshan official WeChat account}}
  - {id: beer, zh: 青岛啤酒博物馆, en: Tsingtao Brewery Museum, also: [啤酒博物馆, 青岛啤酒, Tsingtao], at: [36.0795, 120.341], kinds: [museum, history], rank: 1, minutes: 100, usual_hours: '08:30-17:00', price: 60,
     why: {zh: 1903年的德式老厂房，看糖化锅和灌装线，门票含一杯原浆。, en: 'The red-brick brewery of 1903, with copper kettles, a bottling line and a glass of unfiltered beer.'}, book: {days: 2, zh: 官方微信购票, en: The museum's WeChat account}}
  - {id: cathedral, zh: 圣弥厄尔大教堂, en: St Michael's Cathedral, also: [天主教堂, 浙江路天主教堂], at: [36.068, 120.3155], kinds: [church, architecture], rank: 1, minutes: 40, usual_hours: '09:00-17:00', price: 10,
     why: {zh: 1934年建成的双塔教堂，门前石头坡路上总有人拍婚纱照，弥撒时不能参观。, en: Twin spires of 1934 above a cobbled square of wedding photographers; closed to sightseers during Mass.}}
  - {id: signal, zh: 信号山公园, en: Signal Hill, also: [信号山], at: [36.0665, 120.3265], kinds: [viewpoint, park], rank: 1, minutes: 55, usual_hours: '07:00-19:00',
     why: {zh: 当年给进港船只挂信号的小山，红色圆顶里的旋转观景台看“红瓦绿树、碧海蓝天”。, en: 'Flags here once signalled ships; the revolving red dome gives the classic view of roofs, trees and sea.'}}
  - {id: may4, zh: 五四广场, en: May Fourth Square, also: [五月的风, 浮山湾], at: [36.0615, 120.3795], kinds: [square, modern, landmark], rank: 1, minutes: 45, price: 0, when: night,
     why: {zh: 五四运动因青岛主权而起，红色雕塑叫“五月的风”。晚上看浮山湾的楼群灯光。, en: 'The red spiral recalls the 1919 protests over Qingdao''s fate. Come after dark, when the towers round the bay light up.'}}
  - {id: sailing, zh: 奥帆中心, en: Olympic Sailing Centre, also: [情人坝, 奥帆], at: [36.055, 120.39], kinds: [waterfront, modern], rank: 2, minutes: 70, price: 0,
     why: {zh: 2008年奥运帆船赛场，走到情人坝尽头的白灯塔回望城市。, en: The 2008 Olympic marina; walk the breakwater to the white lighthouse and look back.}}
  - {id: governor, zh: 德国总督楼旧址, en: German Governor's Residence, also: [总督府, 迎宾馆, 总督楼], at: [36.066, 120.3285], kinds: [residence, history, architecture], rank: 2, minutes: 55, usual_hours: '09:00-17:00',
     why: {zh: 花岗岩装饰的总督官邸，壁炉和吊灯多是原物，毛泽东也住过。, en: An extravagant 1907 mansion with its original stoves and lamps; Mao later spent a summer here.}}
  - {id: daxue, zh: 大学路, en: Daxue Road, also: [大学路网红墙, 龙江路, 老舍故居], at: [36.063, 120.33], kinds: [old_street, photo_spot], rank: 2, minutes: 50, price: 0,
     why: {zh: 红墙、梧桐和咖啡馆，老舍在旁边的黄县路写了《骆驼祥子》。, en: 'Red walls, plane trees and cafés; Lao She wrote Rickshaw Boy just round the corner.'}}
  - {id: xiaoyu, zh: 小鱼山, en: Xiaoyu Hill, also: [小鱼山公园], at: [36.0595, 120.332], kinds: [viewpoint, park], rank: 2, minutes: 40, usual_hours: '08:00-18:00',
     why: {zh: 几分钟就能登顶，一边是老城，一边是汇泉湾。, en: 'A few minutes'' climb, with the old town on one side and the bathing bay on the other.'}}
  - {id: dabaodao, zh: 大鲍岛与中山路, en: Dabaodao and Zhongshan Road, also: [中山路, 大鲍岛, 劈柴院, 里院], at: [36.0715, 120.3145], kinds: [old_street, shopping], rank: 2, minutes: 70, price: 0,
     why: {zh: 当年的华人街区，四面围合的“里院”是青岛独有的民居。, en: 'The colonial-era Chinese quarter, whose galleried courtyard tenements are found only here.'}}
  - {id: qinyu, zh: 小青岛与琴屿路, en: Little Qingdao and Qinyu Road, also: [小青岛, 琴屿路, 鲁迅公园], at: [36.0535, 120.32], kinds: [coast, park], rank: 2, minutes: 70, price: 0, when: dusk,
     why: {zh: 沿红礁石走到德国人建的白灯塔，隔海看栈桥。, en: Follow the red rocks to a white German lighthouse facing the pier.}}
  - {id: navy, zh: 海军博物馆, en: PLA Naval Museum, also: [中国人民解放军海军博物馆], at: [36.0555, 120.323], kinds: [museum, family], rank: 2, minutes: 150, usual_hours: '09:00-17:00', closed: [Mo], price: 0,
     why: {zh: 可以登上退役的驱逐舰，舷梯陡。持境外证件先确认能否入馆。, en: Board retired destroyers by steep ladders. Holders of foreign passports should check that they can be admitted.}, book: {days: 5, zh: 官方微信预约, en: The museum's WeChat account}}
  - {id: beach2, zh: 第二海水浴场, en: No. 2 Bathing Beach, also: [二浴], at: [36.05, 120.344], kinds: [coast], rank: 2, minutes: 60, price: 0, peak: [7, 8, 9],
     why: {zh: 八大关脚下，浪小，比一浴清静。, en: 'The sheltered beach below Badaguan, calmer than No. 1.'}}
  - {id: beach1, zh: 第一海水浴场, en: No. 1 Bathing Beach, also: [一浴, 海水浴场], at: [36.056, 120.337], kinds: [coast, family], rank: 3, minutes: 100, price: 0, months: [6, 7, 8, 9],
     why: {zh: 老城最大的沙滩，坡缓，有更衣冲水。, en: 'The old town''s big, gently shelving beach, with showers.'}}
  - {id: xiaomai, zh: 小麦岛, en: Xiaomai Island, also: [小麦岛公园], at: [36.053, 120.426], kinds: [coast, park, photo_spot], rank: 2, minutes: 70, price: 0, when: dusk,
     why: {zh: 有堤相连的草坡小岛，坐着看日落。, en: 'A grassy islet on a causeway, for sitting through the sunset.'}}
  - {id: shilaoren, zh: 石老人海水浴场, en: Shilaoren Beach, also: [石老人], at: [36.092, 120.468], kinds: [coast, family], rank: 3, minutes: 110, price: 0, peak: [6, 7, 8, 9],
     why: {zh: 沙滩宽，地铁可到，东头海里立着老人形的礁石。, en: 'A broad beach on the metro, named for a sea stack like an old man.'}}
  - {id: underwater, zh: 青岛海底世界, en: Qingdao Underwater World, also: [海底世界, 水族馆], at: [36.056, 120.33], kinds: [aquarium, family], rank: 3, minutes: 130, usual_hours: '08:30-17:00',
     why: {zh: 连着1932年的城堡式老水族馆，水母馆好看。, en: 'A shark tunnel and jellyfish, joined to a castle-like aquarium of 1932.'}}
  - {id: polar, zh: 青岛极地海洋公园, en: Polar Ocean Park, also: [极地海洋世界], at: [36.066, 120.438], kinds: [aquarium, family], rank: 3, minutes: 210, usual_hours: '09:00-17:00',
     why: {zh: 有白鲸、企鹅和北极熊，适合雨天带孩子。, en: 'Belugas, penguins and polar bears, for a wet day with children.'}}
  - {id: zhongshan, zh: 中山公园, en: Zhongshan Park, also: [太平山], at: [36.063, 120.347], kinds: [park, flowers], rank: 3, minutes: 80, price: 0, peak: [4],
     why: {zh: 四月看樱花大道，可坐索道上太平山。, en: 'A cherry avenue in April, and a chairlift over Taiping Hill.'}}
  - {id: taidong, zh: 台东步行街, en: Taidong Night Market, also: [台东, 台东夜市], at: [36.084, 120.35], kinds: [night_market, shopping], rank: 2, minutes: 70, price: 0, when: night,
     why: {zh: 离啤酒厂不远，楼面画着彩绘，入夜全是小吃摊。, en: 'Painted blocks and snack stalls, a short walk from the brewery.'}}
  - {id: museum, zh: 青岛市博物馆, en: Qingdao Museum, at: [36.102, 120.467], kinds: [museum, history], rank: 3, minutes: 100, usual_hours: '09:00-17:00', closed: [Mo], price: 0,
     why: {zh: 看两尊北魏大石佛和德占、日占时期的城市史。, en: 'Two towering Northern Wei Buddhas, and the German and Japanese years.'}}
  - {id: golden, zh: 金沙滩, en: Golden Beach, also: [黄岛金沙滩, 啤酒节, beer festival], at: [35.96, 120.242], kinds: [coast, family], rank: 3, minutes: 180, price: 0, months: [6, 7, 8, 9],
     why: {zh: 西海岸沙最细的海滩，夏天的啤酒节主会场就在旁边。, en: 'The finest sand, across the bay, beside the summer beer festival''s main ground.'}}
  - {id: boat, zh: 海上观光游船, en: Bay Cruise, also: [帆船, 游船], at: [36.057, 120.388], kinds: [cruise], rank: 3, minutes: 60, months: [4, 5, 6, 7, 8, 9, 10],
     why: {zh: 从奥帆中心坐游船或帆船，从海上看岸线，风大停航。, en: 'Launches and sailing boats leave the marina for a view of the coast, wind permitting.'}}
outings:
  - {zh: 红瓦老城, en: The red-roofed old town, length: day, stops: [pier, cathedral, dabaodao, signal, governor, daxue]}
  - {zh: 浮山湾夜景, en: Fushan Bay after dark, length: evening, stops: [sailing, may4]}
  - {zh: 八大关与啤酒, en: Badaguan and the brewery, length: day, stops: [xiaoyu, badaguan, beach2, beer, taidong]}
  - {zh: 崂山, en: Mount Lao, length: day, stops: [laoshan], ride: {mode: transit, minutes: 75, fare: 6, zh: 地铁4号线到大河东，换景区车, en: 'Metro line 4 to Dahedong, then the park bus'}}
  - {zh: 军舰与灯塔, en: Warships and the lighthouse, length: day, stops: [underwater, navy, qinyu]}
  - {zh: 东部海岸, en: The eastern shore, length: day, stops: [museum, shilaoren, xiaomai]}
  - {zh: 公园与浴场, en: Park and beach, length: half, stops: [zhongshan, beach1]}
  - {zh: 金沙滩, en: Golden Beach, length: half, stops: [golden]}
dishes:
  - {zh: 辣炒蛤蜊, en: Spicy clams, kinds: [shandong, seafood, spicy], why: {zh: 本地叫“嘎啦”，配散啤。, en: The thing to eat with draught beer.}}
  - {zh: 鲅鱼水饺, en: Mackerel dumplings, kinds: [shandong, seafood], why: {zh: 个大馅嫩，春天最鲜。, en: 'Large and soft-centred, best in spring.'}}
  - {zh: 清蒸海鲜, en: Steamed seafood, kinds: [seafood], why: {zh: 梭子蟹、虾虎、扇贝，秋天开海后最肥。, en: 'Crab, mantis shrimp and scallops, fattest in autumn.'}}
  - {zh: 排骨米饭, en: Pork ribs with rice, kinds: [shandong], courses: [lunch], why: {zh: 大块炖脊骨配米饭的快餐。, en: The local quick lunch of stewed bones.}}
  - {zh: 香酥鸡, en: Crisp spiced chicken, kinds: [shandong], why: {zh: 先蒸后炸，蘸椒盐。, en: 'Steamed, fried and dipped in pepper salt.'}}
  - {zh: 锅贴, en: Potstickers, kinds: [snacks], courses: [lunch, dinner, snack], why: {zh: 三鲜或虾仁馅。, en: Long fried dumplings of pork and shrimp.}}
  - {zh: 甜沫, en: Savoury millet porridge, kinds: [snacks], courses: [breakfast], why: {zh: 名甜实咸，配馅饼。, en: 'Called sweet, but peppery; taken with a meat pie.'}}
  - {zh: 海菜凉粉, en: Seaweed jelly, kinds: [snacks, vegetarian], courses: [lunch, dinner, snack], why: {zh: 石花菜熬成，拌蒜泥和醋。, en: 'Cold, with garlic and vinegar.'}}
  - {zh: 原浆啤酒, en: Unfiltered Tsingtao, kinds: [drinks], courses: [dinner, snack], why: {zh: 街边啤酒屋还用塑料袋打酒。, en: Corner shops still sell it by the plastic bag.}}
food:
  - {zh: 春和楼, en: Chunhelou, at: [36.071, 120.313], restaurant: true, price: 100, kinds: [shandong], dishes: [Crisp spiced chicken, Mackerel dumplings],
     why: {zh: 中山路上1891年的鲁菜馆。, en: Shandong cooking on Zhongshan Road since 1891.}}
  - {zh: 黄岛路·四方路, en: Huangdao and Sifang roads, at: [36.0705, 120.3175], price: 60, courses: [breakfast, lunch, dinner, snack], kinds: [snacks, barbecue], dishes: [Potstickers, Savoury millet porridge, Pork ribs with rice],
     why: {zh: 教堂北面的里院街区。, en: The courtyard quarter north of the cathedral.}}
  - {zh: 营口路市场啤酒屋, en: Yingkou Road market beer houses, at: [36.085, 120.356], price: 100, kinds: [seafood], dishes: [Steamed seafood, Spicy clams, Unfiltered Tsingtao],
     why: {zh: 市场里买海鲜，拎到周围的啤酒屋加工。, en: Buy seafood in the market and carry it to a beer house to be cooked.}}
  - {zh: 登州路啤酒街, en: Dengzhou Road Beer Street, at: [36.079, 120.342], price: 120, kinds: [seafood, bar], dishes: [Unfiltered Tsingtao, Spicy clams],
     why: {zh: 酒厂门口，酒新鲜，菜偏贵。, en: 'The freshest beer, and dearer food, at the brewery gate.'}}
  - {zh: 云霄路·闽江路, en: Yunxiao and Minjiang roads, at: [36.07, 120.385], price: 120, kinds: [seafood, shandong], dishes: [Mackerel dumplings, Steamed seafood],
     why: {zh: 五四广场北边的餐馆街。, en: Restaurant streets north of May Fourth Square.}}
  - {zh: 台东小吃街, en: Taidong snack streets, at: [36.084, 120.3505], price: 45, courses: [dinner, snack], kinds: [snacks, barbecue], dishes: [Potstickers],
     why: {zh: 烤鱿鱼和脂渣。, en: Grilled squid and pork scratchings.}}
  - {zh: 黄县路, en: Huangxian Road, at: [36.0635, 120.3285], price: 70, courses: [lunch, tea], kinds: [cafe, western],
     why: {zh: 老院子里的咖啡馆和小馆。, en: Cafés and small kitchens in old gardens.}}
  - {zh: 沙子口, en: Shazikou, at: [36.115, 120.543], price: 100, kinds: [seafood, farmhouse], dishes: [Steamed seafood, Seaweed jelly],
     why: {zh: 崂山回城路上的渔港。, en: A fishing port on the way back from Mount Lao.}}
  - {zh: 麦岛, en: Maidao, at: [36.066, 120.422], price: 90, kinds: [seafood, barbecue], dishes: [Spicy clams],
     why: {zh: 看完日落就近吃。, en: Seafood and grills after the sunset.}}
  - {zh: 香港中路商圈, en: Middle Hong Kong Road, at: [36.066, 120.376], price: 100, kinds: [shandong, korean], dishes: [Mackerel dumplings],
     why: {zh: 五四广场旁的商场里有海鲜水饺和韩餐。, en: 'Malls by May Fourth Square, for seafood dumplings and Korean food.'}}
stay:
  - {zh: 五四广场, en: May Fourth Square, at: [36.066, 120.379], why: {zh: 居中，两条地铁，去老城和崂山都方便。, en: 'Midway between old town and mountain, on two metro lines.'}}
  - {zh: 中山路·栈桥, en: Old town, at: [36.066, 120.316], why: {zh: 出火车站就到，坡多。, en: 'By the station and pier, on hilly streets.'}}
  - {zh: 石老人, en: Shilaoren, at: [36.096, 120.466], why: {zh: 靠沙滩，适合带孩子。, en: 'On the beach, good with children.'}}
tips:
  - {topic: getting_around, zh: 胶东机场很远，地铁8号线到青岛北站再换3号线。青岛站就在栈桥边，3号线串起多数海边景点。, en: 'Jiaodong airport is far out: line 8 to Qingdao North, then line 3, which links most seaside sights. Qingdao station is by the pier.'}
  - {topic: about, zh: 下海要到七至九月；初夏常有海雾，有些年份有浒苔，海边早晚凉。, en: 'The sea is warm from July to September. Early summer brings fog and, some years, green algae.'}
  - {topic: safety, zh: 点海鲜问清按斤还是按只，别跟拉客的去坐快艇。, en: 'Ask whether seafood is priced by weight or by the piece, and ignore speedboat touts.'}
  - {topic: safety, zh: 上礁石赶海先查潮汐，涨潮很快。, en: Check the tide before going out on the rocks.}
  - {topic: getting_around, zh: 老城全是坡，几乎没人骑车，穿好走的鞋。, en: The old town is all slopes and hardly anyone cycles; wear good shoes.}
