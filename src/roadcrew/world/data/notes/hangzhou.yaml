# Model-written from general knowledge.
name: {zh: 杭州, en: Hangzhou}
centre: [30.255, 120.159]
country: CN
stay_days: [2, 4]
best_months: [3, 4, 5, 9, 10, 11]
highs: [9, 11, 16, 23, 27, 29, 34, 33, 28, 23, 18, 11]
wet_months: [3, 6, 7, 8]
known_for: [lake, tea, temple, nature, history]
about: {zh: 南宋故都，一面是城，三面是山，中间是不收门票的西湖。湖要分段慢慢走，山里有古寺和龙井茶园。, en: 'The Southern Song capital, with the city on one side of West Lake and hills on the other three. Walk the lake in pieces, then go into the hills for temples and tea.'}
sights:
  - {id: broken_bridge, zh: 西湖断桥与白堤, en: 'West Lake: Broken Bridge and Bai Causeway', also: [西湖, 西湖风景名胜区, 断桥, 断桥残雪, 白堤, West Lake, Broken Bridge], at: [30.261, 120.147], kinds: [lake, landmark, bridge], rank: 1, minutes: 60, price: 0, when: morning, peak: [3, 4, 6, 7],
     why: {zh: 《白蛇传》里许仙遇白娘子的地方。趁早从断桥走上白堤，一株杨柳一株桃，直通孤山。, en: 'Where the lovers meet in the Legend of the White Snake. Start early and follow the causeway, willow and peach by turns, to Solitary Hill.'}}
  - {id: lingyin, zh: 灵隐寺与飞来峰, en: Lingyin Temple and Feilai Peak, also: [灵隐寺, 灵隐, 飞来峰, Lingyin Temple], at: [30.2428, 120.0967], kinds: [temple, history], rank: 1, minutes: 180, usual_hours: '07:30-17:30', when: morning,
     why: {zh: 东晋始建的古刹，寺前崖壁有三百多尊五代至元的造像。先沿溪找大肚弥勒再进寺，越早越清静。, en: 'A monastery founded in the fourth century, facing a cliff of over three hundred Buddhist carvings. Find the laughing Buddha by the stream, and beat the tour groups.'}, book: {days: 3, zh: “杭州灵隐飞来峰”小程序实名预约, en: The Lingyin Feilai Peak mini-program on WeChat or Alipay}}
  - {id: three_pools, zh: 西湖游船与三潭印月, en: West Lake Boat to Three Pools Mirroring the Moon, also: [三潭印月, 西湖游船, 小瀛洲, West Lake cruise], at: [30.2405, 120.1405], kinds: [cruise, lake, garden], rank: 1, minutes: 100, usual_hours: '08:00-17:00', price: 70,
     why: {zh: 坐船上“湖中有岛、岛中有湖”的小瀛洲，南面三座石塔就是一元纸币的背面。回程可选去花港的船。, en: A boat to an island with lakes of its own; the three stone pagodas offshore are on the one-yuan note. Take the onward boat to Flower Harbour.}}
  - {id: su_causeway, zh: 苏堤, en: Su Causeway, also: [苏堤春晓], at: [30.244, 120.1335], kinds: [lake, park], rank: 1, minutes: 60, price: 0, peak: [3, 4],
     why: {zh: 苏东坡用疏浚西湖的淤泥筑成，六座拱桥贯通南北。走不动可只走一头。, en: The poet-governor Su Dongpo built it from dredged mud. Six humped bridges cross the lake; one end is enough for tired legs.}}
  - {id: leifeng, zh: 雷峰塔, en: Leifeng Pagoda, also: [雷峰夕照], at: [30.2339, 120.145], kinds: [tower, viewpoint, history], rank: 1, minutes: 70, usual_hours: '08:00-19:00', price: 40, concessions: {student: 20}, when: dusk,
     why: {zh: 旧塔1924年倒塌，新塔罩在遗址上。有扶梯和电梯，登顶看西湖全景。, en: The old pagoda fell in 1924 and its ruins lie under the new one. Escalators and a lift lead to the best view of the whole lake.}}
  - {id: longjing, zh: 龙井村, en: Longjing Tea Village, also: [龙井, 龙井茶园, Dragon Well, tea plantations], at: [30.22, 120.101], kinds: [tea, nature], rank: 1, minutes: 90, price: 0, peak: [3, 4],
     why: {zh: 狮峰龙井的产地，乾隆封的十八棵御茶在此。茶园小路随便走，坐下喝茶先问价。, en: 'The home of Dragon Well tea, with eighteen bushes honoured by the Qianlong Emperor. Wander the terraces, and ask the price before sitting down to taste.'}}
  - {id: hefang, zh: 河坊街, en: Hefang Street, also: [清河坊, 南宋御街, 胡庆余堂], at: [30.2422, 120.164], kinds: [old_street, shopping], rank: 2, minutes: 90, price: 0,
     why: {zh: 南宋皇城脚下的老商街。主街热闹，更值得看的是大井巷里仍在抓药的胡庆余堂。, en: 'The old town''s market street. Step into Dajing Lane for Hu Qing Yu Tang, a carved Qing pharmacy still weighing out herbs.'}}
  - {id: gushan, zh: 孤山, en: Solitary Hill, also: [西泠印社, 平湖秋月, Gushan], at: [30.2535, 120.1375], kinds: [park, history, garden], rank: 2, minutes: 60, price: 0, peak: [2, 3],
     why: {zh: 林逋“梅妻鹤子”的隐居地。别错过西泠印社依山而筑的小园子。, en: The island where the poet Lin Bu lived with his plum trees and cranes. Climb through the seal engravers' society's little garden.}}
  - {id: quyuan, zh: 曲院风荷, en: Quyuan Lotus Garden, also: [荷花], at: [30.2515, 120.1285], kinds: [garden, flowers, lake], rank: 2, minutes: 45, price: 0, peak: [6, 7, 8],
     why: {zh: 南宋官家酒坊旧址，夏天曲桥两边全是荷花，秋天看水杉。, en: Once the Song court's brewery; zigzag bridges cross the lotus in summer.}}
  - {id: huagang, zh: 花港观鱼, en: Flower Harbour, also: [花港, 花港公园], at: [30.234, 120.137], kinds: [garden, park, family], rank: 2, minutes: 45, price: 0, peak: [4],
     why: {zh: 苏堤南端的园子，有红鱼池、牡丹园和大草坪。, en: 'Red carp, peonies and lawns at the south end of Su Causeway.'}}
  - {id: hubin, zh: 湖滨, en: Hubin Lakefront, also: [湖滨步行街, 湖滨路, 西湖音乐喷泉], at: [30.2555, 120.158], kinds: [waterfront, shopping], rank: 2, minutes: 60, price: 0, when: dusk,
     why: {zh: 城与湖相接的一段，看太阳落到西山后面，转身就是商场和饭馆。, en: 'Where the city meets the lake: watch the sun drop behind the hills, with shops and dinner at your back.'}}
  - {id: jiuxi, zh: 九溪烟树, en: Nine Creeks, also: [九溪, 九溪十八涧], at: [30.202, 120.1085], kinds: [nature], rank: 2, minutes: 100, price: 0, peak: [4, 5, 11],
     why: {zh: 从龙井村顺溪往下走，一路茶田树荫，几次踩石过水，是最省力的山路。, en: 'The easiest hill walk: downhill from Longjing through tea and woods, crossing the stream on stepping stones.'}}
  - {id: xixi, zh: 西溪国家湿地公园, en: Xixi Wetland, also: [西溪, 西溪湿地], at: [30.268, 120.062], kinds: [nature, park, lake], rank: 2, minutes: 210, usual_hours: '08:00-17:30', price: 70, peak: [4, 5, 10, 11],
     why: {zh: 河汊、鱼塘和芦苇连成的湿地。周家村进，坐船到深潭口再步行，船票另买。, en: 'A maze of creeks, fishponds and reeds. Enter at Zhoujiacun, take a boat (extra) to Shentankou and walk on.'}}
  - {id: gongchen, zh: 拱宸桥与桥西街区, en: Gongchen Bridge and the Grand Canal, also: [拱宸桥, 京杭大运河, 大运河, 桥西历史街区, Grand Canal], at: [30.3205, 120.1345], kinds: [old_street, bridge, craft, waterfront], rank: 2, minutes: 120, price: 0,
     why: {zh: 明末的三孔石桥下仍过货船。桥西老厂房改成了伞、扇、刀剪博物馆，周一闭馆。, en: 'Barges still pass under this Ming bridge. Mills on the west bank hold umbrella, fan and scissor museums, closed on Mondays.'}}
  - {id: xiaohe, zh: 小河直街, en: Xiaohe Street, at: [30.3095, 120.131], kinds: [old_street, hidden_gem], rank: 2, minutes: 60, price: 0,
     why: {zh: 运河支流边的下店上宅，还住着人，适合喝茶歇脚。, en: 'Lived-in shophouses on a branch of the canal, good for a pot of tea.'}}
  - {id: yue, zh: 岳王庙, en: Yue Fei Temple, also: [岳庙, 岳飞墓], at: [30.255, 120.13], kinds: [history, temple], rank: 2, minutes: 45, usual_hours: '08:00-17:00',
     why: {zh: 岳飞的墓与祠，墓前跪着秦桧等四人的铁像。, en: 'The tomb of the betrayed Song general, with iron figures of his accusers kneeling before it.'}}
  - {id: faxi, zh: 法喜寺, en: Faxi Temple, also: [上天竺, 上天竺法喜讲寺], at: [30.2285, 120.0905], kinds: [temple, photo_spot], rank: 2, minutes: 70, usual_hours: '07:00-17:00', price: 10, peak: [3],
     why: {zh: 天竺路尽头的观音道场，黄墙依山，春天有一株五百年的玉兰。, en: Yellow halls climb the hill at the head of a tea valley; an ancient magnolia flowers in March.}}
  - {id: liangzhu_museum, zh: 良渚博物院, en: Liangzhu Museum, also: [良渚, Liangzhu], at: [30.3795, 120.023], kinds: [museum, history, architecture], rank: 2, minutes: 100, usual_hours: '09:00-17:00', closed: [Mo], price: 0,
     why: {zh: 奇普菲尔德设计的馆舍里是五千年前的玉琮玉璧，先看这里再去遗址。, en: Five-thousand-year-old jades in a David Chipperfield building. See it before the site itself.}}
  - {id: liangzhu_site, zh: 良渚古城遗址公园, en: Liangzhu Ancient City, also: [良渚古城], at: [30.3955, 119.9905], kinds: [history, park], rank: 3, minutes: 150, usual_hours: '09:00-17:00', price: 60,
     why: {zh: 新石器时代的都城遗址，如今是土台、稻田和鹿苑。少遮阴，坐观光车。, en: 'A Neolithic capital, now earthworks, rice fields and deer. There is little shade; use the shuttle.'}}
  - {id: impression, zh: 最忆是杭州, en: Impression West Lake, also: [印象西湖, Enduring Memories of Hangzhou], at: [30.2525, 120.131], kinds: [show, night_only], rank: 3, minutes: 60, usual_hours: '19:40-21:00', price: 360, when: night, months: [3, 4, 5, 6, 7, 8, 9, 10, 11, 12], indoor: false,
     why: {zh: 张艺谋导演的湖上实景演出，舞台藏在水面下。, en: 'Zhang Yimou''s music and dance show, on a stage just beneath the lake''s surface.'}, book: {days: 2, zh: 官方微信或票务平台, en: Its WeChat account or a ticket platform}}
  - {id: songcheng, zh: 宋城, en: Songcheng, also: [宋城千古情], at: [30.173, 120.092], kinds: [theme_park, show, family], rank: 3, minutes: 240, usual_hours: '10:00-21:00', price: 320, when: afternoon,
     why: {zh: 仿宋街市加一场《宋城千古情》，老人孩子都爱看，按演出场次买票。, en: A mock Song town built round a lavish stage spectacle; tickets are sold by show time.}}
  - {id: zj_museum, zh: 浙江省博物馆之江馆, en: Zhejiang Provincial Museum (Zhijiang), also: [浙江省博物馆, 浙博], at: [30.161, 120.097], kinds: [museum, history], rank: 3, minutes: 150, usual_hours: '09:00-17:00', closed: [Mo], price: 0,
     why: {zh: 从河姆渡讲到南宋，青瓷最好；《剩山图》真迹只偶尔展出。, en: 'Zhejiang from the first rice farmers onward, strongest in celadon.'}}
  - {id: tea_museum, zh: 中国茶叶博物馆, en: China National Tea Museum, also: [茶叶博物馆, 茶博], at: [30.235, 120.1155], kinds: [tea, museum], rank: 2, minutes: 70, usual_hours: '09:00-16:30', closed: [Mo], price: 0,
     why: {zh: 双峰馆区建在茶园里，先弄懂六大茶类，再上山喝龙井。, en: Set among tea bushes; learn the six kinds of tea here before going up to Longjing.}}
  - {id: silk, zh: 中国丝绸博物馆, en: China National Silk Museum, also: [丝绸博物馆], at: [30.225, 120.1465], kinds: [museum, craft], rank: 3, minutes: 90, usual_hours: '09:00-17:00', closed: [Mo], price: 0,
     why: {zh: 从养蚕讲到丝路织物，织造馆里有人操作老织机。, en: 'From silkworms to Silk Road textiles, with weavers at working looms.'}}
  - {id: deshou, zh: 南宋德寿宫遗址博物馆, en: Deshou Palace Museum, also: [德寿宫], at: [30.242, 120.1725], kinds: [museum, history, photo_spot], rank: 3, minutes: 80, usual_hours: '09:00-16:30', closed: [Mo], price: 0,
     why: {zh: 宋高宗退位后的住处，复原的殿堂下是真遗址，门外红墙常有人拍照。, en: 'A retired Song emperor''s palace, rebuilt above its excavated foundations.'}, book: {days: 3, zh: 官方微信预约, en: The museum's WeChat account}}
  - {id: hu_xueyan, zh: 胡雪岩故居, en: Hu Xueyan's Residence, at: [30.239, 120.1685], kinds: [residence, garden], rank: 3, minutes: 60, usual_hours: '08:00-17:00', price: 20,
     why: {zh: 晚清红顶商人的宅子，看芝园假山和进口彩色玻璃。, en: 'A Qing tycoon''s mansion, with a grotto garden and imported coloured glass.'}}
  - {id: baoshi, zh: 宝石山, en: Baoshi Hill, also: [保俶塔, Baochu Pagoda], at: [30.2632, 120.1435], kinds: [viewpoint, mountain], rank: 3, minutes: 70, price: 0, strenuous: true,
     why: {zh: 爬一小段台阶到保俶塔，再上蛤蟆峰，白堤就在脚下，日出日落都好。, en: 'A short stair to slender Baochu Pagoda and boulders above the lake, best at either end of the day.'}}
  - {id: liuhe, zh: 六和塔, en: Six Harmonies Pagoda, also: [Liuhe Pagoda], at: [30.1983, 120.1267], kinds: [tower, history, viewpoint], rank: 3, minutes: 60, usual_hours: '07:00-17:00', price: 20, strenuous: true,
     why: {zh: 为镇钱塘江潮而建，砖身是南宋原物，可望茅以升设计的钱塘江大桥。, en: Built to calm the Qiantang's tidal bore; its Song brick core overlooks the 1937 bridge.}}
  - {id: qianjiang, zh: 钱江新城城市阳台, en: Qianjiang City Balcony, also: [钱江新城, 钱江新城灯光秀, 城市阳台], at: [30.244, 120.212], kinds: [modern, waterfront, viewpoint], rank: 3, minutes: 60, price: 0, when: night,
     why: {zh: 江边平台一面是高楼和“日月同辉”，一面是奥体“大莲花”。灯光秀不是每晚都有。, en: A river terrace between lit towers and the lotus-shaped stadium. The light show runs only on some nights.}}
  - {id: liulang, zh: 柳浪闻莺, en: Orioles Singing in the Willows, at: [30.2415, 120.152], kinds: [park, lake], rank: 3, minutes: 45, price: 0, peak: [3, 4],
     why: {zh: 南宋御花园旧址，平路、柳荫和长椅多，适合陪老人慢走。, en: 'A Song imperial garden turned park, with level paths and plenty of benches.'}}
  - {id: taiziwan, zh: 太子湾公园, en: Prince Bay Park, also: [太子湾], at: [30.228, 120.1375], kinds: [flowers, park], rank: 3, minutes: 60, price: 0, months: [3, 4],
     why: {zh: 春天樱花和郁金香同时开，工作日早上去。, en: Cherry blossom and tulips open together here; go on a weekday morning.}}
  - {id: manjuelong, zh: 满觉陇, en: Manjuelong, also: [满陇桂雨], at: [30.2195, 120.123], kinds: [flowers, tea, nature], rank: 3, minutes: 60, price: 0, peak: [9, 10],
     why: {zh: 满谷桂花，秋天坐在树下喝茶吃桂花藕粉。, en: 'A valley of osmanthus, where people take tea under the scented trees in autumn.'}}
  - {id: yunqi, zh: 云栖竹径, en: Yunqi Bamboo Trail, also: [云栖], at: [30.1905, 120.085], kinds: [nature, hidden_gem], rank: 3, minutes: 70, usual_hours: '08:00-16:30', price: 8,
     why: {zh: 竹林夹着一条平缓的石板路，夏天比城里凉快。, en: 'A gentle stone path through tall bamboo, cool even in summer.'}}
  - {id: zoo, zh: 杭州动物园, en: Hangzhou Zoo, also: [动物园, 熊猫], at: [30.215, 120.13], kinds: [zoo, family], rank: 3, minutes: 150, usual_hours: '07:30-16:30', price: 20, when: morning,
     why: {zh: 山林里的老动物园，有大熊猫；坡多，推车略费劲。, en: A shady hillside zoo with giant pandas; the slopes are work with a pushchair.}}
  - {id: wulin, zh: 武林夜市, en: Wulin Night Market, at: [30.2635, 120.156], kinds: [night_market, market], rank: 3, minutes: 60, usual_hours: '18:00-23:00', price: 0, when: night,
     why: {zh: 离湖滨不远，一半小吃一半手作小摊。, en: Snack and trinket stalls a short walk from the lakefront.}}
  - {id: wuzhen, zh: 乌镇西栅, en: Wuzhen, also: [乌镇, 西栅], at: [30.7505, 120.483], kinds: [old_town, waterfront], rank: 3, minutes: 300, usual_hours: '09:00-22:00', price: 150,
     why: {zh: 修整得最精致的水乡。坐摇橹船到最里头再走回来，留到亮灯。, en: 'The most polished of the canal towns. Take a rowing boat to the far end, walk back, and stay for the lamps.'}}
outings:
  - {zh: 西湖：白堤、游船与雷峰夕照, en: West Lake by causeway and boat, length: day, stops: [broken_bridge, gushan, three_pools, su_causeway, huagang, leifeng]}
  - {zh: 灵隐、龙井与九溪, en: 'Temples, tea and Nine Creeks', length: day, stops: [lingyin, faxi, longjing, jiuxi]}
  - {zh: 夜逛河坊街, en: Hefang Street by lamplight, length: evening, stops: [hefang]}
  - {zh: 北山街与宝石山, en: The north shore and Baoshi Hill, length: half, stops: [quyuan, yue, baoshi]}
  - {zh: 湖滨日落与夜市, en: Lakefront sunset and the night market, length: evening, stops: [hubin, wulin]}
  - {zh: 西溪与大运河, en: Xixi Wetland and the Grand Canal, length: day, stops: [xixi, xiaohe, gongchen]}
  - {zh: 良渚五千年, en: Neolithic Liangzhu, length: day, stops: [liangzhu_museum, liangzhu_site]}
  - {zh: 茶与丝绸, en: Tea and silk, length: half, stops: [tea_museum, manjuelong, silk]}
  - {zh: 湖上演出, en: The show on the lake, length: evening, stops: [impression]}
  - {zh: 南宋皇城一带, en: The old imperial quarter, length: half, stops: [deshou, hu_xueyan, liulang]}
  - {zh: 钱塘江边, en: Along the Qiantang, length: day, stops: [liuhe, zj_museum, songcheng]}
  - {zh: 乌镇, en: Wuzhen canal town, length: day, stops: [wuzhen], ride: {mode: coach, minutes: 100, fare: 40, zh: 乘直达大巴，或高铁到桐乡转公交, en: 'Direct coach, or fast train to Tongxiang and a bus'}}
dishes:
  - {zh: 东坡肉, en: Dongpo pork, kinds: [jiangzhe], why: {zh: 黄酒酱油焖酥的五花肉，按块点。, en: 'Pork belly braised in rice wine, ordered by the cube.'}}
  - {zh: 龙井虾仁, en: Longjing shrimp, kinds: [jiangzhe, seafood], why: {zh: 河虾仁配龙井嫩叶清炒。, en: River shrimp stir-fried with tea leaves.}}
  - {zh: 西湖醋鱼, en: West Lake vinegar fish, kinds: [jiangzhe, seafood], why: {zh: 汆熟浇糖醋芡，褒贬不一，选笋壳鱼或鳜鱼土腥味少。, en: 'Poached fish in a sweet-sour glaze; it divides opinion, and is better not made with carp.'}}
  - {zh: 叫花鸡, en: Beggar's chicken, kinds: [jiangzhe], why: {zh: 荷叶裹泥烤的整鸡。, en: A whole chicken baked in lotus leaf and clay.}}
  - {zh: 片儿川, en: Pian'erchuan noodles, kinds: [noodles, jiangzhe], courses: [breakfast, lunch, dinner], why: {zh: 雪菜、笋片、肉片做浇头的家常面。, en: 'The everyday bowl: pork, bamboo shoot and pickled greens.'}}
  - {zh: 虾爆鳝面, en: Shrimp and eel noodles, kinds: [noodles, seafood], why: {zh: 脆鳝加虾仁。, en: Noodles under crisp eel and shrimp.}}
  - {zh: 小笼包, en: Soup dumplings, kinds: [snacks], courses: [breakfast, lunch, snack], why: {zh: 配一碗猫耳朵就是一顿早饭。, en: 'Small steamed pork dumplings, a breakfast here.'}}
  - {zh: 葱包桧, en: Pressed scallion rolls, kinds: [snacks, vegetarian], courses: [breakfast, snack], why: {zh: 春饼卷油条小葱压脆，名字骂的是秦桧。, en: Fried dough and scallion pressed crisp in a wrapper.}}
  - {zh: 西湖藕粉, en: Lotus-root pudding, kinds: [dessert, vegetarian], courses: [tea, snack], why: {zh: 开水冲成，撒桂花。, en: 'Warm, clear and scattered with osmanthus.'}}
  - {zh: 素面, en: Temple noodles, kinds: [noodles, vegetarian], courses: [lunch], why: {zh: 香菇、笋和素鸡做的寺院面。, en: 'Noodles with mushroom, bamboo and tofu.'}}
food:
  - {zh: 楼外楼, en: Louwailou, at: [30.2522, 120.136], restaurant: true, price: 200, kinds: [jiangzhe], dishes: [West Lake vinegar fish, Dongpo pork, Longjing shrimp, Beggar's chicken],
     why: {zh: 孤山下临湖的清代老店，午饭要早到。, en: On the shore of Solitary Hill since the Qing; come early for lunch.}}
  - {zh: 知味观湖滨总店, en: Zhiweiguan, also: [知味观], at: [30.255, 120.1605], restaurant: true, price: 60, courses: [breakfast, lunch, dinner, snack], kinds: [jiangzhe, snacks], dishes: [Soup dumplings, Pian'erchuan noodles, Lotus-root pudding],
     why: {zh: 1913年开业，一楼小吃，楼上点菜。, en: 'Since 1913: snacks downstairs, full meals above.'}}
  - {zh: 奎元馆, en: Kuiyuanguan, at: [30.2525, 120.1665], restaurant: true, price: 55, kinds: [noodles], dishes: [Shrimp and eel noodles, Pian'erchuan noodles],
     why: {zh: 1867年开的面馆。, en: A noodle house founded in 1867.}}
  - {zh: 天外天, en: Tianwaitian, at: [30.2425, 120.101], restaurant: true, price: 120, courses: [lunch], kinds: [jiangzhe], dishes: [Longjing shrimp, Dongpo pork],
     why: {zh: 灵隐门口的百年杭菜馆。, en: A century-old restaurant at Lingyin's gate.}}
  - {zh: 山外山, en: Shanwaishan, at: [30.2545, 120.1175], restaurant: true, price: 140, kinds: [jiangzhe], dishes: [Longjing shrimp],
     why: {zh: 植物园里，招牌是鱼头汤。, en: 'In the botanical garden, known for fish-head soup.'}}
  - {zh: 灵隐寺素面馆, en: Lingyin Temple noodle hall, at: [30.243, 120.0975], restaurant: true, price: 25, courses: [lunch], kinds: [vegetarian, noodles], dishes: [Temple noodles],
     why: {zh: 寺里的素面，只做中午前后。, en: 'The monastery''s own noodles, around midday only.'}}
  - {zh: 龙井村农家菜, en: Longjing farmhouse kitchens, at: [30.2205, 120.1015], price: 90, courses: [lunch, tea], kinds: [farmhouse, teahouse], dishes: [Longjing shrimp],
     why: {zh: 茶农院子里喝茶吃土鸡，先看菜单。, en: Tea and home cooking in growers' yards; see a priced menu first.}}
  - {zh: 高银街, en: Gaoyin Street, at: [30.2432, 120.1625], price: 90, kinds: [jiangzhe], dishes: [Dongpo pork, Beggar's chicken, Pressed scallion rolls],
     why: {zh: 与河坊街平行的一排杭菜馆。, en: A row of Hangzhou restaurants behind Hefang Street.}}
  - {zh: 大马弄, en: Dama Lane, at: [30.236, 120.1675], price: 25, courses: [breakfast, lunch, snack], kinds: [snacks], dishes: [Pressed scallion rolls, Pian'erchuan noodles],
     why: {zh: 老城的马路菜场，早上最热闹。, en: 'The old town''s street market, busiest at breakfast.'}}
  - {zh: 胜利河美食街, en: Shengli River Food Street, at: [30.299, 120.1465], price: 100, courses: [dinner], kinds: [seafood, barbecue, jiangzhe],
     why: {zh: 运河边吃晚饭和夜宵。, en: Dinner and late suppers near the canal.}}
  - {zh: 凤凰寺周边, en: Around Phoenix Mosque, at: [30.2475, 120.166], price: 45, kinds: [halal, snacks],
     why: {zh: 清真寺旁有牛羊肉烧麦和面馆。, en: Halal dumpling and noodle shops by the old mosque.}}
stay:
  - {zh: 湖滨·龙翔桥, en: Hubin, at: [30.256, 120.162], why: {zh: 走到湖边几分钟，有地铁，吃饭方便。, en: 'Minutes from the water, with the metro and plenty to eat.'}}
  - {zh: 武林广场, en: Wulin Square, at: [30.2725, 120.159], why: {zh: 地铁换乘方便，比湖边实惠。, en: 'Better value than the shore, and well connected.'}}
  - {zh: 吴山·河坊街, en: Wushan and Hefang Street, at: [30.244, 120.163], why: {zh: 住在老城，早点多。, en: 'The old town, good for breakfasts.'}}
  - {zh: 青芝坞·灵隐, en: Qingzhiwu and the western hills, at: [30.259, 120.114], why: {zh: 山边民宿安静，周末车难走。, en: 'Quiet guesthouses, but slow roads at weekends.'}}
tips:
  - {topic: getting_around, zh: 萧山机场乘地铁19号线或1号线进城；杭州东站乘1号线到龙翔桥就是湖边。, en: 'Metro lines 19 and 1 serve the airport. From Hangzhou East, line 1 reaches the lake at Longxiangqiao.'}
  - {topic: getting_around, zh: 周末和假日景区堵车且限行，别自驾，靠步行、游船和公交；白堤苏堤上不要骑车。, en: 'Lake roads jam and cars are restricted at weekends; use feet, boats and buses. Do not plan to cycle the causeways.'}
  - {topic: safety, zh: 别跟热情的司机或“茶农”去家里买茶，手划船只在正规码头按牌价坐。, en: 'Decline drivers'' offers to take you to a tea farmer, and hire rowing boats only at piers with posted prices.'}
  - {topic: about, zh: 六月中到七月初是梅雨，七八月酷热，游湖放在早晚。, en: 'Plum rains run from mid-June into July, then fierce heat; keep the lake for early and late.'}
  - {topic: hidden, zh: 嫌东岸人多就去杨公堤西边的茅家埠、浴鹄湾。, en: 'When the east shore is packed, go to Maojiabu and Yuhu Bay on the west side.'}
