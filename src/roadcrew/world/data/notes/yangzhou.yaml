# Model-written from general knowledge.
name: {zh: 扬州, en: Yangzhou}
centre: [32.397, 119.433]
country: CN
stay_days: [2, 3]
best_months: [3, 4, 5, 10, 11]
highs: [7, 10, 15, 21, 27, 29, 32, 32, 28, 23, 16, 10]
wet_months: [6, 7]
known_for: [garden, jiangzhe, history, baths, old_street]
about: {zh: 运河和盐商养出来的城市。早上喝茶吃包子，白天逛园子，晚上泡澡，本地叫“早上皮包水，晚上水包皮”。, en: 'A city made by the Grand Canal and salt fortunes. The local day is tea and dumplings, then gardens, then the bathhouse.'}
sights:
  - {id: lake, zh: 瘦西湖, en: Slender West Lake, also: [五亭桥, 二十四桥], at: [32.411, 119.416], kinds: [garden, lake, landmark], rank: 1, minutes: 210, when: morning, usual_hours: '07:00-17:30', price: 100, concessions: {student: 50}, peak: [3, 4],
     why: {zh: 盐商为迎乾隆沿河造园。南门进，在钓鱼台的圆洞里同时框住五亭桥和白塔，过二十四桥后出北门去大明寺。, en: 'Salt merchants lined this waterway with gardens for the emperor. Enter south, frame the Five Pavilion Bridge and White Pagoda in the Fishing Terrace''s round doors, and leave north for Daming Temple.'}}
  - {id: ge, zh: 个园, en: Ge Garden, also: [Geyuan], at: [32.4015, 119.4385], kinds: [garden, residence], rank: 1, minutes: 90, usual_hours: '07:30-17:30', price: 45,
     why: {zh: 用四种石头叠出春夏秋冬，园名取自竹叶的形状。从北门竹林进，南边住宅出去就是东关街。, en: Four kinds of rock make the four seasons. Enter through the bamboo at the north and leave through the mansion onto Dongguan Street.}}
  - {id: he, zh: 何园, en: He Garden, also: [Heyuan, 寄啸山庄, 片石山房], at: [32.3875, 119.4435], kinds: [garden, architecture], rank: 1, minutes: 90, usual_hours: '07:30-17:30', price: 45,
     why: {zh: 晚清园林，双层回廊连起全宅，下雨不湿鞋。片石山房的假山传为石涛所叠，水里藏着一轮“月亮”。, en: 'Two-storey galleries link the whole late-Qing house, so it suits rain. In the rockery credited to the painter Shitao, find the daytime moon in the pool.'}}
  - {id: dongguan, zh: 东关街, en: Dongguan Street, also: [东关古渡], at: [32.3995, 119.442], kinds: [old_street, food_street], rank: 1, minutes: 80, price: 0,
     why: {zh: 从运河渡口通进城的老街，有谢馥春香粉和四美酱园。走到东头看宋代城门遗址。, en: 'The old street from the canal ferry, with long-lived powder and pickle shops. The Song gate''s remains are at the east end.'}}
  - {id: canal, zh: 中国大运河博物馆, en: China Grand Canal Museum, also: [大运河博物馆, 中运博, 运河三湾], at: [32.363, 119.424], kinds: [museum, history, family], rank: 1, minutes: 180, usual_hours: '09:00-17:00', closed: [Mo], price: 0,
     why: {zh: 整面汴河河道剖面被搬进展厅，还能登上复原的沙飞船。馆外是运河三湾。, en: 'A whole cross-section of canal bed stands in the gallery, and you can board a replica boat. The canal''s three bends are outside.'}, book: {days: 7, zh: 在博物馆官方微信预约，放票即抢, en: Reserve on the museum's WeChat account as soon as places open}}
  - {id: daming, zh: 大明寺, en: Daming Temple, also: [平山堂, 鉴真纪念堂, 栖灵塔], at: [32.422, 119.408], kinds: [temple, history], rank: 2, minutes: 90, usual_hours: '08:00-17:00',
     why: {zh: 鉴真东渡前住持的寺院，纪念堂由梁思成设计。西侧是欧阳修的平山堂。, en: The monk Jianzhen left here for Japan; his Tang-style memorial is by Liang Sicheng. Ouyang Xiu's hall is on the west side.}}
  - {id: pishi, zh: 皮市街, en: Pishi Street, at: [32.393, 119.442], kinds: [old_street], rank: 2, minutes: 50, price: 0,
     why: {zh: 老居民区里的书店、咖啡和小吃，正好连起何园与东关街。, en: 'Bookshops, coffee and snacks on the walk between He Garden and Dongguan Street.'}}
  - {id: cruise, zh: 古运河夜游, en: Old Canal Night Cruise, also: [古运河, 古运河游船], at: [32.404, 119.442], kinds: [cruise, night_only], rank: 2, minutes: 60, when: night,
     why: {zh: 沿老城东南的运河行船，经过东关古渡和盐商宅第。, en: 'A boat round the old city''s edge, past the ferry landing and salt merchants'' houses.'}}
  - {id: museum, zh: 扬州博物馆, en: Yangzhou Museum, also: [扬州双博馆, 中国雕版印刷博物馆], at: [32.393, 119.367], kinds: [museum, craft], rank: 2, minutes: 120, usual_hours: '09:00-17:00', closed: [Mo], price: 0,
     why: {zh: 镇馆之宝是元代霁蓝釉白龙纹梅瓶，另一半是雕版印刷馆。, en: 'See the Yuan blue vase with a white dragon, then the woodblock printing wing.'}}
  - {id: han, zh: 汉广陵王墓, en: Han Tomb of the Prince of Guangling, also: [汉陵苑], at: [32.422, 119.426], kinds: [museum, history], rank: 3, minutes: 60, usual_hours: '08:30-17:00',
     why: {zh: 楠木垒成的“黄肠题凑”，是汉代最高等级的葬制。, en: A Han prince's burial chamber of interlocking nanmu timbers.}}
  - {id: zhu, zh: 朱自清故居, en: Zhu Ziqing's Residence, at: [32.394, 119.445], kinds: [residence], rank: 3, minutes: 30, usual_hours: '09:00-17:00', closed: [Mo], price: 0,
     why: {zh: 安乐巷里的三合院，《背影》里的父亲就住在这里。, en: 'The essayist''s modest family courtyard, deep in the lanes.'}}
  - {id: shi, zh: 史可法纪念馆, en: Shi Kefa Memorial, also: [史公祠], at: [32.4055, 119.434], kinds: [history, garden], rank: 3, minutes: 45, usual_hours: '09:00-17:00', closed: [Mo], peak: [2, 11],
     why: {zh: 梅花岭下是守城殉难的史可法衣冠冢，院里有老银杏。, en: 'The memorial tomb of the Ming general who died defending the city, under plums and ginkgos.'}}
  - {id: wenchang, zh: 文昌阁, en: Wenchang Pavilion, at: [32.3965, 119.428], kinds: [landmark], rank: 3, minutes: 15, price: 0,
     why: {zh: 明代府学的楼阁，如今立在市中心路口，隔街看即可。, en: A Ming school tower now marooned at the central crossroads.}}
  - {id: bath, zh: 扬州浴室, en: Yangzhou Bathhouse, also: [泡澡, 扬州修脚], at: [32.3905, 119.434], kinds: [baths, culture], rank: 3, minutes: 100, when: night,
     why: {zh: 老城的老式澡堂，泡完擦背再修脚，修脚刀是“扬州三把刀”之一。, en: 'An old-style bathhouse: soak, be scrubbed, then have the pedicure the city is known for.'}}
outings:
  - {zh: 瘦西湖与大明寺, en: Slender West Lake and Daming Temple, length: day, stops: [lake, daming, han]}
  - {zh: 两座园林与老街, en: Two gardens and the lanes between, length: day, stops: [he, pishi, zhu, ge, dongguan]}
  - {zh: 大运河博物馆, en: The Grand Canal Museum, length: half, stops: [canal]}
  - {zh: 夜游古运河, en: The canal by night, length: evening, stops: [cruise]}
  - {zh: 博物馆与史公祠, en: The city's history, length: half, stops: [museum, wenchang, shi]}
  - {zh: 水包皮, en: An evening at the baths, length: evening, stops: [bath]}
dishes:
  - {zh: 三丁包, en: Three-dice buns, kinds: [jiangzhe, snacks], courses: [breakfast],
     why: {zh: 鸡丁、肉丁和笋丁，咸里带甜。, en: 'Chicken, pork and bamboo shoot, slightly sweet.'}}
  - {zh: 烫干丝, en: Scalded tofu threads, kinds: [jiangzhe], courses: [breakfast, lunch],
     why: {zh: 豆干切成细丝，浇酱油麻油，配姜丝虾米。, en: 'Hair-fine tofu with soy, ginger and dried shrimp.'}}
  - {zh: 蟹黄汤包, en: Crab roe soup bun, kinds: [jiangzhe, seafood], courses: [breakfast],
     why: {zh: 先开窗，后喝汤。, en: Nip a hole and drink the soup first.}}
  - {zh: 狮子头, en: Lion's head meatball, kinds: [jiangzhe], courses: [lunch, dinner],
     why: {zh: 手切肉粒清炖，用勺吃。, en: 'Hand-cut pork, poached soft enough for a spoon.'}}
  - {zh: 扬州炒饭, en: Yangzhou fried rice, kinds: [jiangzhe], courses: [lunch, dinner],
     why: {zh: 粒粒分开，配虾仁火腿。, en: 'Separate grains with egg, shrimp and ham.'}}
  - {zh: 文思豆腐, en: Wensi tofu soup, kinds: [jiangzhe], courses: [lunch, dinner],
     why: {zh: 嫩豆腐切得细如发丝。, en: Silken tofu cut into threads.}}
  - {zh: 虾籽饺面, en: Wontons and noodles with shrimp roe, kinds: [noodles, seafood], courses: [breakfast, lunch],
     why: {zh: 馄饨和面同碗，撒胡椒。, en: Both in one peppery bowl.}}
  - {zh: 千层油糕, en: Layered steamed cake, kinds: [dessert], courses: [breakfast, tea],
     why: {zh: 半透明的甜糕，早茶必点。, en: 'Sweet, translucent and part of every morning tea.'}}
  - {zh: 盐水鹅, en: Brined goose, kinds: [local], courses: [lunch, dinner],
     why: {zh: 本地叫老鹅，街头摊上斩着卖。, en: Chopped to order at street carts.}}
food:
  - {zh: 富春茶社, en: Fuchun Teahouse, at: [32.392, 119.4365], restaurant: true, kinds: [jiangzhe, teahouse], courses: [breakfast, lunch], dishes: [Three-dice buns, Layered steamed cake, Scalded tofu threads], price: 70,
     why: {zh: 得胜桥巷里的老店，1885年创办，配自家的魁龙珠茶。, en: 'The 1885 original down Deshengqiao lane, with its own tea blend.'}}
  - {zh: 冶春茶社, en: Yechun Teahouse, at: [32.4045, 119.43], restaurant: true, kinds: [jiangzhe, teahouse], courses: [breakfast, lunch], dishes: [Crab roe soup bun, Scalded tofu threads], price: 75,
     why: {zh: 御马头旁的临水草庐，吃完可走去瘦西湖。, en: 'Thatched rooms by the imperial landing, on the way to the lake.'}}
  - {zh: 共和春, en: Gonghechun, at: [32.3905, 119.431], restaurant: true, kinds: [noodles], courses: [breakfast, lunch, dinner], dishes: [Wontons and noodles with shrimp roe], price: 25,
     why: {zh: 1930年代起卖饺面的平价老店。, en: Cheap wonton noodles since the 1930s.}}
  - {zh: 东关街与国庆路, en: Dongguan Street and Guoqing Road, at: [32.3995, 119.4365], kinds: [jiangzhe, snacks], courses: [lunch, dinner, snack], dishes: [Lion's head meatball, Yangzhou fried rice, Brined goose], price: 70,
     why: {zh: 主街吃小吃，正餐去国庆路。, en: 'Snack on Dongguan Street, and sit down on Guoqing Road.'}}
  - {zh: 四望亭路, en: Siwangting Road, at: [32.399, 119.422], kinds: [jiangzhe], courses: [lunch, dinner], dishes: [Lion's head meatball, Wensi tofu soup], price: 70,
     why: {zh: 瘦西湖南边的淮扬菜馆一条街。, en: A run of Huaiyang restaurants south of the lake.}}
stay:
  - {zh: 东关街与文昌阁, en: Dongguan Street and Wenchang Pavilion, at: [32.397, 119.433],
     why: {zh: 早茶和园林都在步行范围。, en: Morning tea and gardens on foot.}}
  - {zh: 瘦西湖南门, en: Slender West Lake south gate, at: [32.403, 119.421],
     why: {zh: 安静，能赶在旅行团前入园。, en: 'Quiet, and in before the tour groups.'}}
tips:
  - {topic: getting_around, zh: 高铁多到扬州东站，扬州站在城西。没有地铁，老城骑车或打车都方便。, en: Most fast trains use Yangzhou East. There is no metro; cycle or take taxis.}
  - {topic: food, zh: 早茶要早去，周末排队很久。人少就单点，套餐多半吃不完。, en: 'Go early for morning tea, above all at weekends, and order singly: the set menus are too much.'}
  - {topic: booking, zh: 清明到五一人最多，园林门票也按旺季算。逛多处可比较联票。, en: 'April is the crush, with peak ticket prices. Combined garden tickets can save money.'}
  - {topic: safety, zh: 三轮车夫推荐的茶社、浴室多有回扣，上车前谈好价。, en: Pedicab drivers earn commission from the teahouses and baths they suggest; agree the fare first.}
