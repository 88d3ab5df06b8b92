# Model-written from general knowledge.
name: {zh: 苏州, en: Suzhou}
centre: [31.313, 120.62]
country: CN
stay_days: [2, 4]
best_months: [3, 4, 5, 9, 10, 11]
highs: [8, 10, 15, 21, 26, 29, 33, 32, 28, 23, 17, 11]
wet_months: [6, 7, 8]
known_for: [garden, old_street, waterfront, museum, craft]
about: {zh: 两千五百年没挪过位置的水城，文人园林藏在白墙小巷里。园子一天看两座就够，余下时间吃面、听评弹。, en: 'A canal city on the same site for 2,500 years, with scholars'' gardens behind white walls. Two gardens a day is plenty; leave time for noodles and ballad singing.'}
sights:
  - {id: humble, zh: 拙政园, en: Humble Administrator's Garden, also: [Zhuozheng Garden], at: [31.3262, 120.6247], kinds: [garden, history], rank: 1, minutes: 140, usual_hours: '07:30-17:30', price: 80, concessions: {student: 40}, when: opening, peak: [4, 5, 6, 7],
     why: {zh: 明代御史王献臣归隐所建，以水见长。开门就进，直奔中园，在倚虹亭看“借”来的北寺塔。, en: 'The largest of the gardens, made by a retired Ming censor. Go straight to the central pond at opening, where a distant pagoda is borrowed into the view.'}, book: {days: 5, zh: “苏州园林旅游”官方微信, en: The Suzhou Gardens official WeChat account}}
  - {id: museum, zh: 苏州博物馆, en: Suzhou Museum, also: [苏博, 苏州博物馆本馆], at: [31.325, 120.6235], kinds: [museum, architecture, art], rank: 1, minutes: 110, usual_hours: '09:00-17:00', closed: [Mo], price: 0,
     why: {zh: 贝聿铭为家乡设计，片石假山以白墙为纸。看秘色瓷莲花碗，出口连着忠王府。, en: 'I. M. Pei''s building for his family''s city, with sliced rocks set like an ink painting. Find the celadon lotus bowl, and leave through a Taiping prince''s mansion.'}, book: {days: 7, zh: 官方微信或官网，放票即约, en: 'The museum''s WeChat account or website, as soon as slots open'}}
  - {id: pingjiang, zh: 平江路, en: Pingjiang Road, also: [平江历史街区, 平江路历史街区], at: [31.3165, 120.6295], kinds: [old_street, waterfront], rank: 1, minutes: 100, price: 0,
     why: {zh: 河街并行的格局与宋代《平江图》几乎一样。主街挤就拐进大儒巷、中张家巷，或坐手摇船。, en: 'Street and canal run side by side as they do on a map of 1229. Turn into the side lanes when it is crowded, or take a sculled boat.'}}
  - {id: tiger, zh: 虎丘, en: Tiger Hill, also: [虎丘山, 虎丘塔, 云岩寺塔], at: [31.338, 120.5765], kinds: [history, tower, park], rank: 1, minutes: 130, usual_hours: '07:30-17:30', price: 70, concessions: {student: 35},
     why: {zh: 相传吴王阖闾葬在剑池下，山顶是斜了几百年的千年砖塔。坡不高，后山清静。, en: 'The King of Wu is said to lie under the Sword Pool, below a leaning tenth-century pagoda. The climb is short and the back slope quiet.'}}
  - {id: lingering, zh: 留园, en: Lingering Garden, also: [Liuyuan], at: [31.3175, 120.588], kinds: [garden, architecture], rank: 1, minutes: 100, usual_hours: '07:30-17:30', price: 55,
     why: {zh: 入口故意又窄又暗，透过漏窗一点点放出山水。走到最里面看太湖石冠云峰。, en: 'A dark, narrow entrance reveals the garden one lattice window at a time. Its prize is the tall Cloud-Capped Peak rock.'}, book: {days: 2, zh: “苏州园林旅游”官方微信, en: The Suzhou Gardens official WeChat account}}
  - {id: shantang, zh: 山塘街, en: Shantang Street, also: [七里山塘, 山塘], at: [31.319, 120.5975], kinds: [old_street, waterfront], rank: 1, minutes: 90, price: 0, when: dusk,
     why: {zh: 白居易任刺史时开的河，通到虎丘。亮灯时在通贵桥看河，过了新民桥才是居民的老街。, en: 'The poet Bai Juyi dug this canal to Tiger Hill. See the lanterns from Tonggui Bridge, then go beyond Xinmin Bridge to where people still live.'}}
  - {id: lion, zh: 狮子林, en: Lion Grove Garden, also: [Lion Grove], at: [31.3233, 120.625], kinds: [garden, family], rank: 2, minutes: 70, usual_hours: '07:30-17:30', price: 40, concessions: {student: 20},
     why: {zh: 元代禅僧的园子，假山是座真迷宫，孩子最喜欢，腿脚不便的在池边看。, en: A Zen monk's garden whose rockery is a real maze. Children love it; the unsteady should watch from the pond.}, book: {days: 2, zh: “苏州园林旅游”官方微信, en: The Suzhou Gardens official WeChat account}}
  - {id: nets, zh: 网师园, en: Master of the Nets Garden, at: [31.3003, 120.6298], kinds: [garden, residence], rank: 2, minutes: 70, usual_hours: '07:30-17:00', price: 40,
     why: {zh: 小园的极致，宅园一体。殿春簃是纽约大都会博物馆“明轩”的蓝本。, en: Tiny and perfectly proportioned; one courtyard was copied for New York's Metropolitan Museum.}}
  - {id: hanshan, zh: 寒山寺, en: Hanshan Temple, also: [枫桥, Cold Mountain Temple], at: [31.3125, 120.5648], kinds: [temple, history], rank: 2, minutes: 70, usual_hours: '08:00-17:00', price: 20,
     why: {zh: 因张继《枫桥夜泊》出名。看过诗碑，出寺到运河边的枫桥和铁铃关。, en: Famous for a Tang poem about its midnight bell. Walk on to Maple Bridge by the canal.}}
  - {id: panmen, zh: 盘门, en: Pan Gate, also: [盘门三景, 瑞光塔, Panmen], at: [31.2895, 120.6125], kinds: [history, monument, garden], rank: 2, minutes: 80, usual_hours: '08:00-17:00', price: 40,
     why: {zh: 水门陆门并列的古城门，登城看吴门桥和瑞光塔。, en: 'A land gate and a water gate side by side, between a high-arched bridge and a Song pagoda.'}}
  - {id: canglang, zh: 沧浪亭, en: Surging Waves Pavilion, also: [Canglang Pavilion], at: [31.2968, 120.6215], kinds: [garden, history], rank: 2, minutes: 50, usual_hours: '07:30-17:00', price: 20,
     why: {zh: 现存最老的苏州园林，把园外的河借作水景，百来个漏窗各不相同。, en: The oldest surviving garden borrows the canal outside for its water; no two lattice windows match.}}
  - {id: jinji, zh: 金鸡湖, en: Jinji Lake, also: [东方之门, 苏州中心, Gate of the Orient], at: [31.318, 120.68], kinds: [lake, modern, shopping], rank: 2, minutes: 90, price: 0, when: night,
     why: {zh: 古城东边的新苏州，从东方之门下沿湖看灯。, en: 'The new Suzhou: a lit promenade below the trouser-shaped Gate of the Orient.'}}
  - {id: tongli, zh: 同里古镇, en: Tongli Water Town, also: [同里, 退思园, Tongli], at: [31.159, 120.7195], kinds: [old_town, garden, waterfront], rank: 2, minutes: 270, usual_hours: '08:00-17:15', price: 100,
     why: {zh: 仍有居民生活的水乡，先看贴水而建的退思园，再走三桥、坐船。, en: 'A lived-in canal town. See the Retreat and Reflection Garden first, then the Three Bridges by boat.'}}
  - {id: zhouzhuang, zh: 周庄古镇, en: Zhouzhuang Water Town, also: [周庄, Zhouzhuang], at: [31.1165, 120.845], kinds: [old_town, waterfront], rank: 3, minutes: 270, usual_hours: '08:00-20:00', price: 100,
     why: {zh: 陈逸飞画过的双桥和沈厅、张厅都在这里，傍晚团队走后最好；与同里选一个。, en: 'Twin bridges and merchants'' mansions, best after the groups leave. Choose it or Tongli.'}}
  - {id: pingtan, zh: 平江路评弹, en: Pingtan Ballads on Pingjiang Road, also: [评弹, 苏州评弹, Pingtan], at: [31.3145, 120.6305], kinds: [show, tea, culture], rank: 2, minutes: 60, usual_hours: '13:00-21:00', price: 80,
     why: {zh: 一把三弦一把琵琶，用苏州话弹唱。沿街茶馆买杯茶就能听，挑有字幕的。, en: 'Two singers, two lutes and the soft local dialect, for the price of tea. Pick a teahouse with subtitles.'}}
  - {id: night_garden, zh: 网师园夜花园, en: Night Garden at the Master of the Nets, also: [夜游网师园, 昆曲, Kunqu opera], at: [31.3003, 120.6298], kinds: [show, night_only, garden], rank: 3, minutes: 80, usual_hours: '19:30-22:00', price: 120, when: night, months: [4, 5, 6, 7, 8, 9, 10, 11],
     why: {zh: 跟着引导一厅一厅走，每处一小段昆曲、评弹或箫笛。, en: 'You move from hall to hall for a few minutes each of Kunqu opera, ballad and flute.'}, book: {days: 2, zh: “苏州园林旅游”官方微信, en: The Suzhou Gardens official WeChat account}}
  - {id: xiyuan, zh: 西园寺, en: West Garden Temple, also: [西园, 戒幢律寺], at: [31.3168, 120.583], kinds: [temple], rank: 2, minutes: 60, usual_hours: '08:00-17:00', price: 5,
     why: {zh: 五百罗汉堂里找济公，院里猫多，素面出名。, en: 'Five hundred gilded saints, many cats and well-loved noodles, next to the Lingering Garden.'}}
  - {id: couple, zh: 耦园, en: Couple's Retreat Garden, also: [Ouyuan], at: [31.3185, 120.6345], kinds: [garden, hidden_gem], rank: 3, minutes: 55, usual_hours: '07:30-17:00', price: 25,
     why: {zh: 沈秉成夫妇归隐之所，三面临河，黄石假山是名作。, en: 'A retired couple''s twin gardens, with canals on three sides and a fine yellow-stone rockery.'}}
  - {id: yipu, zh: 艺圃, en: Garden of Cultivation, also: [Yipu], at: [31.315, 120.6045], kinds: [garden, tea, hidden_gem], rank: 3, minutes: 60, usual_hours: '07:30-17:00', price: 10,
     why: {zh: 深巷里的明代小园，在水榭里跟街坊一起喝茶。, en: 'A small Ming garden deep in the lanes, where neighbours drink tea over the pond.'}}
  - {id: huanxiu, zh: 环秀山庄, en: Mountain Villa with Embracing Beauty, at: [31.3125, 120.609], kinds: [garden], rank: 3, minutes: 40, usual_hours: '08:30-16:30', price: 15,
     why: {zh: 只为一座假山而来：戈裕良在方寸之地叠出了峡谷和洞壑。, en: 'Come for one rockery, in which the master Ge Yuliang fitted ravines and caves into a courtyard.'}}
  - {id: guanqian, zh: 观前街, en: Guanqian Street, also: [玄妙观], at: [31.3135, 120.6215], kinds: [shopping, temple], rank: 3, minutes: 60, price: 0,
     why: {zh: 老字号糕团糖果店集中，玄妙观三清殿是南宋木构。, en: Old sweet and cake shops before a Taoist hall built in the twelfth century.}}
  - {id: shiquan, zh: 十全街, en: Shiquan Street, at: [31.2998, 120.626], kinds: [old_street, shopping], rank: 3, minutes: 50, price: 0,
     why: {zh: 网师园门外的梧桐老街，如今满是咖啡馆和小店。, en: A plane-tree street of cafés and boutiques outside the Master of the Nets.}}
  - {id: silk, zh: 苏州丝绸博物馆, en: Suzhou Silk Museum, also: [丝绸博物馆], at: [31.3245, 120.6135], kinds: [museum, craft, family], rank: 3, minutes: 70, usual_hours: '09:00-17:00', closed: [Mo], price: 0,
     why: {zh: 能看到活蚕和宋锦织机，斜对面是北寺塔。, en: 'Live silkworms and working brocade looms, near the North Temple Pagoda.'}}
  - {id: beisi, zh: 北寺塔, en: North Temple Pagoda, also: [报恩寺, 北塔报恩寺], at: [31.3228, 120.6145], kinds: [tower, temple], rank: 3, minutes: 40, usual_hours: '08:00-16:30',
     why: {zh: 九层的古城制高点，从拙政园望见的就是它。, en: The nine-storey pagoda that you see from the Humble Administrator's Garden.}}
  - {id: museum_west, zh: 苏州博物馆西馆, en: Suzhou Museum West, also: [苏博西馆], at: [31.2945, 120.544], kinds: [museum, family], rank: 3, minutes: 150, usual_hours: '09:00-17:00', closed: [Mo], price: 0,
     why: {zh: 比本馆宽敞，有苏作工艺展和儿童探索馆。, en: 'Roomier than Pei''s building, with local crafts and a children''s floor.'}}
  - {id: moat, zh: 古运河夜游, en: Old Moat Night Cruise, also: [护城河夜游, 环古城河游船], at: [31.292, 120.609], kinds: [cruise, night_only], rank: 3, minutes: 80, usual_hours: '18:30-21:00', price: 120, when: night,
     why: {zh: 沿护城河过盘门、胥门，船上多有评弹。码头有几处，看清票面。, en: 'Past the lit city gates, usually with a ballad singer aboard. There are several piers, so check your ticket.'}}
  - {id: tianping, zh: 天平山, en: Tianping Hill, at: [31.29, 120.5], kinds: [mountain, nature], rank: 3, minutes: 150, usual_hours: '08:00-17:00', peak: [11, 12], strenuous: true,
     why: {zh: 范仲淹家族墓地所在，山脚的明代古枫深秋转红，上山要钻一线天。, en: Ming-era maples redden at its foot in late autumn; the path up squeezes through a cleft.}}
  - {id: mudu, zh: 木渎古镇, en: Mudu Old Town, also: [木渎, 严家花园], at: [31.2555, 120.51], kinds: [old_town, garden], rank: 3, minutes: 150, usual_hours: '08:00-17:00',
     why: {zh: 乾隆南巡常停的镇子，严家花园比城里的园子人少。, en: 'A stop on the Qianlong Emperor''s tours, with gardens emptier than the city''s.'}}
  - {id: xishan, zh: 太湖西山, en: 'Xishan Island, Lake Tai', also: [太湖, 西山, 明月湾, Lake Tai, Taihu], at: [31.075, 120.28], kinds: [lake, old_town, nature], rank: 3, minutes: 240, peak: [3, 4, 5, 10, 11],
     why: {zh: 过太湖大桥上岛，看明月湾古村；春有梅花碧螺春，初夏有枇杷。, en: An island of tea and orchards reached by causeway; make for the old lakeside village of Mingyuewan.}}
  - {id: twin, zh: 双塔市集, en: Twin Pagodas Market, also: [双塔], at: [31.309, 120.6285], kinds: [market], rank: 3, minutes: 45, usual_hours: '07:00-19:00', price: 0,
     why: {zh: 改造过的菜场，有一排小吃档，隔壁是北宋双塔。, en: 'A smartened-up food market with snack counters, beside a pair of Song pagodas.'}}
outings:
  - {zh: 拙政园、苏博与平江路, en: 'The great garden, the museum and Pingjiang Road', length: day, stops: [humble, museum, lion, pingjiang]}
  - {zh: 虎丘、留园与山塘, en: 'Tiger Hill, the Lingering Garden and Shantang', length: day, stops: [tiger, hanshan, xiyuan, lingering, shantang]}
  - {zh: 茶馆听评弹, en: Ballads in a teahouse, length: evening, stops: [pingtan]}
  - {zh: 城南小园, en: The small gardens of the south, length: day, stops: [panmen, canglang, shiquan, nets, twin]}
  - {zh: 金鸡湖夜景, en: Jinji Lake after dark, length: evening, stops: [jinji]}
  - {zh: 同里, en: Tongli water town, length: day, stops: [tongli], ride: {mode: transit, minutes: 80, fare: 8, zh: 地铁4号线到同里站，再换公交, en: 'Metro line 4 to Tongli, then a bus'}}
  - {zh: 夜花园听曲, en: Music in a garden at night, length: evening, stops: [night_garden]}
  - {zh: 丝绸与深巷小园, en: Silk and back-lane gardens, length: half, stops: [silk, beisi, huanxiu, yipu]}
  - {zh: 天平山与木渎, en: Tianping Hill and Mudu, length: day, stops: [tianping, mudu]}
  - {zh: 夜游护城河, en: The moat by boat, length: evening, stops: [moat]}
  - {zh: 周庄, en: Zhouzhuang water town, length: day, stops: [zhouzhuang], ride: {mode: coach, minutes: 90, fare: 25, zh: 乘旅游专线车, en: Tourist coach}}
  - {zh: 太湖西山, en: An island in Lake Tai, length: day, stops: [xishan], ride: {mode: car, minutes: 80, fare: 80, zh: 自驾或打车过太湖大桥, en: By car over the Lake Tai bridge}}
dishes:
  - {zh: 苏式汤面, en: Suzhou noodle soup, kinds: [noodles, jiangzhe], courses: [breakfast, lunch], why: {zh: 细面红汤，浇头点焖肉或爆鱼。, en: Fine noodles in clear soy broth; top with braised pork or fried fish.}}
  - {zh: 松鼠鳜鱼, en: Squirrel mandarin fish, kinds: [jiangzhe, seafood], why: {zh: 去骨改花刀炸透，浇糖醋汁。, en: 'Boned, scored, fried and glazed sweet and sour.'}}
  - {zh: 响油鳝糊, en: Sizzling eel, kinds: [jiangzhe, seafood], why: {zh: 鳝丝上桌时浇热油。, en: Shredded eel finished with smoking oil and garlic.}}
  - {zh: 清炒虾仁, en: Stir-fried river shrimp, kinds: [jiangzhe, seafood], why: {zh: 手剥河虾，蘸一点醋。, en: Tiny hand-peeled shrimp with a dab of vinegar.}}
  - {zh: 生煎, en: Pan-fried buns, kinds: [snacks], courses: [breakfast, lunch, snack], why: {zh: 馅带甜，配泡泡小馄饨。, en: 'Juicy and slightly sweet, taken with little wontons.'}}
  - {zh: 桂花糖粥, en: Sweet osmanthus porridge, kinds: [dessert, vegetarian], courses: [breakfast, tea, snack], why: {zh: 糯米粥上盖一层红豆沙。, en: Sticky-rice porridge under red bean paste.}}
  - {zh: 糕团, en: Sticky rice cakes, kinds: [dessert], courses: [breakfast, tea, snack], why: {zh: 随时令换花样，有的含猪油。, en: They change with the season; some contain lard.}}
  - {zh: 大闸蟹, en: Hairy crab, kinds: [seafood, jiangzhe], courses: [dinner], why: {zh: 秋天才吃，农历九月雌、十月雄。, en: 'An autumn dish only, steamed with ginger vinegar.'}}
  - {zh: 素面, en: Temple noodles, kinds: [vegetarian, noodles], courses: [breakfast, lunch], why: {zh: 香菇面筋浇头，汤偏甜。, en: Mushrooms and wheat gluten in a sweetish broth.}}
food:
  - {zh: 松鹤楼, en: Songhelou, at: [31.3125, 120.62], restaurant: true, price: 180, kinds: [jiangzhe], dishes: [Squirrel mandarin fish, Stir-fried river shrimp],
     why: {zh: 乾隆年间的字号。, en: 'Trading since the eighteenth century, and the home of squirrel fish.'}}
  - {zh: 得月楼, en: Deyuelou, at: [31.312, 120.6205], restaurant: true, price: 160, kinds: [jiangzhe], dishes: [Squirrel mandarin fish, Sizzling eel],
     why: {zh: 太监弄里的苏帮菜老店。, en: A classic Suzhou dining room off Guanqian Street.}}
  - {zh: 朱鸿兴, en: Zhu Hongxing, at: [31.3115, 120.6215], restaurant: true, price: 35, courses: [breakfast, lunch], kinds: [noodles], dishes: [Suzhou noodle soup],
     why: {zh: 1938年开的面馆，焖肉要埋进汤里焐化。, en: Noodles since 1938; bury the pork in the broth to soften it.}}
  - {zh: 黄天源, en: Huang Tianyuan, at: [31.3135, 120.622], restaurant: true, price: 25, courses: [breakfast, tea, snack], kinds: [dessert, snacks], dishes: [Sticky rice cakes, Sweet osmanthus porridge],
     why: {zh: 两百年的糕团店。, en: Two centuries of rice cakes.}}
  - {zh: 临顿路, en: Lindun Road, at: [31.3185, 120.624], price: 45, courses: [breakfast, lunch, dinner], kinds: [snacks, noodles, jiangzhe], dishes: [Pan-fried buns, Suzhou noodle soup],
     why: {zh: 拙政园往南，生煎店和面馆比景区门口实在。, en: 'Buns and noodles south of the big garden, better than those at its gate.'}}
  - {zh: 平江路小吃, en: Pingjiang Road's lanes, at: [31.315, 120.6298], price: 70, courses: [lunch, tea, dinner, snack], kinds: [snacks, jiangzhe, teahouse], dishes: [Sweet osmanthus porridge, Sizzling eel],
     why: {zh: 糖粥、海棠糕和临河小馆。, en: Sweet snacks and small canal-side restaurants.}}
  - {zh: 山塘街菜场段, en: Shantang market stretch, at: [31.321, 120.5945], price: 50, courses: [breakfast, lunch, dinner, snack], kinds: [snacks, jiangzhe], dishes: [Pan-fried buns, Sticky rice cakes],
     why: {zh: 新民桥西边是街坊买点心的地方。, en: 'West of Xinmin Bridge, where neighbours buy their snacks.'}}
  - {zh: 西园寺素面馆, en: West Garden Temple noodle hall, at: [31.317, 120.5835], restaurant: true, price: 20, courses: [lunch], kinds: [vegetarian, noodles], dishes: [Temple noodles],
     why: {zh: 午前去，卖完即止。, en: Go before noon; it sells out.}}
  - {zh: 凤凰街, en: Fenghuang Street, at: [31.303, 120.627], price: 100, kinds: [jiangzhe], dishes: [Sizzling eel, Stir-fried river shrimp, Suzhou noodle soup],
     why: {zh: 网师园附近，本地人请客的苏帮菜馆多。, en: Local family restaurants near the Master of the Nets.}}
  - {zh: 葑门横街, en: Fengmen Market Street, at: [31.3005, 120.643], price: 25, courses: [breakfast, snack], kinds: [snacks], dishes: [Sticky rice cakes, Sweet osmanthus porridge],
     why: {zh: 老苏州的菜市街，吃时令货。, en: The old city's market street for whatever is in season.}}
  - {zh: 同里明清街, en: 'Ming-Qing Street, Tongli', at: [31.159, 120.722], price: 60, courses: [lunch, snack], kinds: [jiangzhe, snacks],
     why: {zh: 状元蹄、芡实糕和太湖三白。, en: Braised pork knuckle and lake fish.}}
stay:
  - {zh: 平江路·观前街, en: Pingjiang Road and Guanqian, at: [31.314, 120.626], why: {zh: 走路可到拙政园；巷内石板路不好拖箱子。, en: Walk to the main gardens; cobbles are hard on suitcases.}}
  - {zh: 十全街, en: Shiquan Street, at: [31.3, 120.625], why: {zh: 古城里较安静，吃饭方便。, en: 'The quieter end of the old city, with good food.'}}
  - {zh: 石路·山塘街, en: Shilu and Shantang, at: [31.315, 120.598], why: {zh: 离火车站、留园近，价格适中。, en: Fair prices near the station and the western gardens.}}
  - {zh: 金鸡湖, en: Jinji Lake, at: [31.318, 120.675], why: {zh: 酒店新而大，地铁进古城。, en: 'Big modern hotels, a metro ride from the old city.'}}
tips:
  - {topic: getting_around, zh: 苏州没有民航机场，从上海虹桥坐高铁约半小时。买到“苏州站”，苏州北站离古城远。, en: 'Suzhou has no airline airport; it is half an hour by train from Shanghai Hongqiao. Book to Suzhou station, not distant Suzhou North.'}
  - {topic: getting_around, zh: 古城路窄难停车，坐地铁加步行。, en: Old-city streets are narrow and jammed; use the metro and walk.}
  - {topic: booking, zh: 苏博和拙政园紧挨着，但要分别预约，约同一天：先园后馆。, en: The museum and the Humble Administrator's Garden adjoin but are booked separately; take the garden first.}
  - {topic: safety, zh: 车站和园林门口的低价一日游、三轮车多半拉去买丝绸珍珠。, en: Cheap tours and pedicabs at the station and garden gates tend to end in silk and pearl shops.}
  - {topic: food, zh: 苏州菜偏甜，老面馆多半午后就收。, en: 'The cooking is sweet, and many old noodle shops close after lunch.'}
