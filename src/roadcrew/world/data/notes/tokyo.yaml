# Model-written from general knowledge.
name: {zh: 东京, en: Tokyo}
centre: [35.6812, 139.7671]
country: JP
stay_days: [4, 7]
best_months: [3, 4, 5, 10, 11]
highs: [10, 11, 14, 19, 24, 26, 30, 31, 28, 22, 17, 12]
wet_months: [6, 9, 10]
known_for: [shopping, modern, temple, museum, nightlife, theme_park]
about: {zh: 东京是由山手线串起的许多座城：东边的浅草、上野留着江户旧貌，西边的涩谷、新宿越夜越热闹。每天只逛相邻的两三个街区。, en: "Tokyo is many towns strung on the Yamanote loop: old Edo survives in Asakusa and Ueno to the east, while Shibuya and Shinjuku in the west come alive at night. Keep each day to neighbouring districts."}
sights:
  - {id: sensoji, zh: 浅草寺, en: Senso-ji, also: [浅草, 雷门, 仲见世, Asakusa, Sensoji, Asakusa Temple, Nakamise, Kaminarimon], at: [35.7148, 139.7967], kinds: [temple, old_street, landmark], rank: 1, minutes: 100, usual_hours: "06:30-17:00", price: 0, when: morning,
     why: {zh: 东京最古老的寺院，相传供奉着628年渔民网起的观音。从雷门穿仲见世进去，雷门对面游客中心的顶楼能俯看整条参道。, en: "Tokyo's oldest temple, founded for a Kannon figure said to have been netted by fishermen in 628. Enter by the Kaminarimon lantern and Nakamise stalls; the visitor centre's roof opposite looks down the whole approach."}}
  - {id: shibuya, zh: 涩谷十字路口, en: Shibuya Crossing, local: 渋谷スクランブル交差点, also: [涩谷, 忠犬八公, Shibuya, Shibuya Scramble, Hachiko], at: [35.6595, 139.7005], kinds: [landmark, shopping, modern], rank: 1, minutes: 60, price: 0, when: afternoon,
     why: {zh: 绿灯一亮，人潮从各个方向同时涌出。从八公口出站，看过忠犬铜像，自己走一遍再钻进中心街。, en: "All the lights go red at once and the crowd crosses every way. Leave by the Hachiko exit, greet the loyal dog, and cross into Center Gai."}}
  - {id: meiji, zh: 明治神宫, en: Meiji Shrine, local: 明治神宮, also: [Meiji Jingu], at: [35.6764, 139.6993], kinds: [temple, park], rank: 1, minutes: 75, usual_hours: "06:40-16:00", price: 0, when: morning, peak: [6],
     why: {zh: 供奉明治天皇夫妇，森林由全国捐献的十万棵树种成。从原宿一侧进，周末常遇到神前婚礼；随日出日落开关门。, en: "Emperor Meiji's shrine stands in a forest planted from 100,000 donated trees. Enter from Harajuku, and look for wedding processions at weekends; the gates follow sunrise and sunset."}}
  - {id: shinjuku, zh: 新宿歌舞伎町, en: Shinjuku and Kabukicho, local: 歌舞伎町, also: [新宿, 歌舞伎町, 黄金街, Shinjuku, Kabukicho, Golden Gai, Godzilla head], at: [35.6945, 139.702], kinds: [nightlife, shopping, modern], rank: 1, minutes: 80, price: 0, when: night,
     why: {zh: 从东口的立体巨猫走到楼顶的哥斯拉，再去小酒馆密布的黄金街。不要跟任何拉客的人走。, en: "Walk from the giant screen cat at the east exit to Godzilla's head, then the tiny bars of Golden Gai. Never follow a tout."}}
  - {id: tsukiji, zh: 筑地场外市场, en: Tsukiji Outer Market, local: 築地場外市場, also: [筑地, 筑地市场, Tsukiji, fish market], at: [35.6654, 139.7707], kinds: [market, food_street], rank: 1, minutes: 90, usual_hours: "07:00-14:00", price: 0, closed: [Su], when: morning,
     why: {zh: 批发市场迁去了丰洲，卖生鱼片、玉子烧和厨刀的几百家小铺还在。空着肚子早点来，部分周三也休市。, en: "The auctions moved to Toyosu, but the hundreds of sashimi, omelette and knife stalls stayed. Come early and hungry; many also rest on some Wednesdays."}}
  - {id: shibuya-sky, zh: 涩谷天空观景台, en: Shibuya Sky, local: 渋谷スカイ, also: [涩谷Sky, Shibuya Scramble Square], at: [35.6584, 139.7022], kinds: [viewpoint, modern], rank: 1, minutes: 75, usual_hours: "10:00-22:30", price: 3400, when: dusk, book: {days: 14, zh: 官网，日落场次一开售就抢, en: Official website; sunset slots go on release},
     why: {zh: 露天楼顶正下方就是十字路口，晴天能望见富士山。日落前上去等亮灯，风雨天楼顶关闭。, en: "An open roof straight above the crossing, with Fuji on clear days. Go up before sunset and stay for the lights; wind or rain closes the roof."}}
  - {id: national-museum, zh: 东京国立博物馆, en: Tokyo National Museum, local: 東京国立博物館, also: [东博], at: [35.7188, 139.7765], kinds: [museum, art, history], rank: 2, minutes: 135, usual_hours: "09:30-17:00", price: 1000, concessions: {child: 0, student: 500}, closed: [Mo],
     why: {zh: 本馆二楼按年代讲完日本美术，从绳文陶器到铠甲和浮世绘。有余力再看安静的法隆寺宝物馆。, en: "The main building's upper floor tells Japanese art in order, from Jomon pots to armour and prints. Add the hushed Gallery of Horyuji Treasures."}}
  - {id: harajuku, zh: 原宿与表参道, en: Harajuku and Omotesando, local: 原宿・表参道, also: [原宿, 竹下通, 表参道, Harajuku, Takeshita Street, Omotesando], at: [35.67, 139.7055], kinds: [shopping, architecture], rank: 2, minutes: 100, usual_hours: "11:00-20:00", price: 0,
     why: {zh: 竹下通是少年潮流和可丽饼，榉树大道表参道则排满名建筑师的作品。之后沿猫街可一路走到涩谷。, en: Takeshita Street is teen fashion and crepes; tree-lined Omotesando is a row of famous architects' shops. Cat Street leads on to Shibuya.}}
  - {id: teamlab, zh: 丰洲光影艺术馆, en: teamLab Planets, local: チームラボプラネッツ, also: [teamLab, teamLab Planets TOKYO, 丰洲teamLab], at: [35.6491, 139.7898], kinds: [immersive, art, family], rank: 2, minutes: 150, usual_hours: "09:00-21:00", price: 4200, concessions: {child: 1700}, indoor: true, book: {days: 14, zh: 官网预约时段, en: Timed tickets on the official website},
     why: {zh: 赤脚蹚水走进投影、镜子和悬空兰花之间。穿能卷到膝盖的裤子，地面是镜面，别穿裙子。, en: "You wade barefoot through projections, mirrors and hanging orchids. Wear trousers that roll to the knee; the floors are mirrored."}}
  - {id: skytree, zh: 东京晴空塔, en: Tokyo Skytree, local: 東京スカイツリー, also: [晴空塔, 天空树, Skytree], at: [35.7101, 139.8107], kinds: [tower, viewpoint], rank: 2, minutes: 90, usual_hours: "10:00-21:00", price: 2400, when: dusk,
     why: {zh: 日本最高的建筑，抗震心柱借鉴了五重塔。从浅草沿铁路桥旁的步道过河走来，阴天不必上去。, en: "Japan's tallest structure, steadied by a central shaft borrowed from pagodas. Walk over from Asakusa on the railway footbridge; skip the lift in cloud."}}
  - {id: gyoen, zh: 新宿御苑, en: Shinjuku Gyoen, also: [Shinjuku Gyoen National Garden], at: [35.6852, 139.71], kinds: [garden, flowers, park], rank: 2, minutes: 90, usual_hours: "09:00-16:30", price: 500, concessions: {child: 0, student: 250, senior: 250}, closed: [Mo], peak: [3, 4, 11],
     why: {zh: 昔日皇家庭园，日式、英式、法式各占一片。樱花品种多、花期长，盛花期周末可能要预约。, en: "A former imperial garden in Japanese, English and French parts. Its many kinds of cherry stretch the season; peak weekends may need a reservation."}}
  - {id: palace, zh: 皇居东御苑, en: Imperial Palace East Gardens, local: 皇居東御苑, also: [皇居, 江户城, Imperial Palace, Edo Castle], at: [35.6866, 139.7573], kinds: [garden, history, castle], rank: 2, minutes: 80, usual_hours: "09:00-16:00", price: 0, closed: [Mo, Fr],
     why: {zh: 江户城本丸遗址，巨石城墙和天守台还在。从大手门进，别漏了二之丸庭园。, en: "The heart of Edo Castle, with its huge walls and the base of the burned keep. Enter by Otemon and do not miss the Ninomaru garden."}}
  - {id: ginza, zh: 银座, en: Ginza, local: 銀座, at: [35.6712, 139.765], kinds: [shopping], rank: 2, minutes: 100, usual_hours: "11:00-20:00", price: 0,
     why: {zh: 因江户的铸银所得名，以和光钟楼为中心。逛百货地下食品层和伊东屋文具店，周末下午主街是步行街。, en: Named for the shogun's silver mint and centred on the Wako clock. See a department store's food basement and Itoya stationers; the avenue is car-free on weekend afternoons.}}
  - {id: ueno, zh: 上野公园, en: Ueno Park, local: 上野恩賜公園, also: [上野, 不忍池, Ueno], at: [35.7146, 139.7732], kinds: [park, flowers], rank: 2, minutes: 50, price: 0, peak: [3, 4, 7],
     why: {zh: 原是德川家菩提寺的寺域，有金色的东照宫。春天看樱花道，夏天看不忍池荷花。, en: "Once the shoguns' temple grounds, with a gilded Toshogu shrine. Cherries roof the avenue in spring and lotus fills the pond in summer."}}
  - {id: akihabara, zh: 秋叶原, en: Akihabara, local: 秋葉原, also: [Akiba, Electric Town, 动漫街, anime district], at: [35.6996, 139.7714], kinds: [shopping, culture], rank: 2, minutes: 100, usual_hours: "11:00-20:00", price: 0, indoor: true,
     why: {zh: 战后的无线电零件市场，如今整栋楼都是手办、扭蛋和老游戏。出电器街口，从无线电会馆逛起。, en: "A post-war radio-parts market turned to figures, capsule toys and old games. Take the Electric Town exit and start at Radio Kaikan."}}
  - {id: tokyo-tower, zh: 东京塔, en: Tokyo Tower, local: 東京タワー, also: [东京铁塔], at: [35.6586, 139.7454], kinds: [tower, viewpoint, landmark], rank: 2, minutes: 70, usual_hours: "09:00-22:30", price: 1500, when: night,
     why: {zh: 1958年建成，是战后复兴的象征。从增上寺大殿前或芝公园仰望，比登塔还好看。, en: "The 1958 emblem of Japan's recovery. It looks best from below, behind the main hall of Zojo-ji."}}
  - {id: disneyland, zh: 东京迪士尼乐园, en: Tokyo Disneyland, local: 東京ディズニーランド, also: [迪士尼, 东京迪士尼, Disneyland, Disney], at: [35.6329, 139.8804], kinds: [theme_park, family], rank: 2, minutes: 600, usual_hours: "09:00-21:00", price: 9400, concessions: {child: 5300}, when: all_day, book: {days: 30, zh: 东京迪士尼度假区官网购指定日期票, en: Dated tickets on the Tokyo Disney Resort site},
     why: {zh: 美国之外的第一座迪士尼，两园中更适合低龄孩子。开园前到，先玩美女与野兽。, en: "The first Disney park outside America, and the better of the two for small children. Arrive before opening and do Beauty and the Beast first."}}
  - {id: disneysea, zh: 东京迪士尼海洋, en: Tokyo DisneySea, local: 東京ディズニーシー, also: [迪士尼海洋, DisneySea], at: [35.6267, 139.8851], kinds: [theme_park, family], rank: 3, minutes: 600, usual_hours: "09:00-21:00", price: 9400, concessions: {child: 5300}, when: all_day, book: {days: 30, zh: 东京迪士尼度假区官网, en: Tokyo Disney Resort website},
     why: {zh: 全球唯一的海洋主题迪士尼，更合大孩子和成人。入园就用官方应用选梦幻泉乡的项目。, en: "Disney's only sea-themed park, better for teens and adults. Use the app for Fantasy Springs rides as soon as you are in."}}
  - {id: ameyoko, zh: 阿美横町, en: Ameyoko, local: アメ横, also: [阿美横丁, Ameya-Yokocho], at: [35.71, 139.7745], kinds: [market, shopping], rank: 3, minutes: 45, usual_hours: "10:00-20:00", price: 0,
     why: {zh: 铁道桥下由战后黑市变来的商店街，卖干货、球鞋和药妆，也有站着喝的小酒馆。, en: "A post-war black market under the tracks, still loud with dried fish, trainers and standing bars."}}
  - {id: yanaka, zh: 谷中银座, en: Yanaka Ginza, local: 谷中銀座, also: [谷中, 谷根千, Yanaka], at: [35.7277, 139.7657], kinds: [old_street, hidden_gem], rank: 3, minutes: 70, usual_hours: "10:00-18:00", price: 0,
     why: {zh: 躲过空袭的老街区，多小寺和家庭店铺。从日暮里站走下夕阳台阶，买块炸肉饼。, en: A quarter of small temples and family shops that the air raids missed. Come down the Sunset Steps from Nippori and buy a croquette.}}
  - {id: metropolitan, zh: 东京都厅展望室, en: Tokyo Metropolitan Government Building, local: 東京都庁, also: [都厅, Tocho], at: [35.6896, 139.6921], kinds: [viewpoint], rank: 3, minutes: 50, usual_hours: "09:30-21:30", price: 0, when: dusk, indoor: true,
     why: {zh: 丹下健三设计的双塔，四十五层向公众开放。冬天常见富士山，入夜外墙有投影。, en: "Tange Kenzo's twin-towered city hall opens its 45th floor to all. Fuji often shows in winter, and projections cover the front after dark."}}
  - {id: hamarikyu, zh: 滨离宫恩赐庭园, en: Hamarikyu Gardens, local: 浜離宮恩賜庭園, also: [滨离宫, Hama-rikyu], at: [35.66, 139.7634], kinds: [garden, tea], rank: 3, minutes: 60, usual_hours: "09:00-17:00", price: 300, concessions: {child: 0, senior: 150},
     why: {zh: 将军的猎鸭场，池水随东京湾潮汐涨落。到池心茶屋喝碗抹茶。, en: "The shoguns' duck-hunting garden, whose pond rises with the tide. Take matcha in the island teahouse."}}
  - {id: cruise, zh: 隅田川游船, en: Sumida River Cruise, local: 隅田川水上バス, also: [水上巴士, water bus, Tokyo Cruise], at: [35.7108, 139.7984], kinds: [cruise], rank: 3, minutes: 60, usual_hours: "10:00-17:00", price: 2000,
     why: {zh: 从浅草上船，穿过十几座颜色各异的桥进入东京湾。去台场的流线型船由松本零士设计，班次少，先查船期。, en: Board at Asakusa and pass under a dozen differently painted bridges to the bay. The spaceship-like Odaiba boats were drawn by Matsumoto Leiji; check the day's sailings.}}
  - {id: odaiba, zh: 台场, en: Odaiba, local: お台場, also: [台场海滨公园, 彩虹大桥, Rainbow Bridge], at: [35.629, 139.7745], kinds: [waterfront, mall, family], rank: 3, minutes: 100, price: 0, when: dusk,
     why: {zh: 因防备黑船的炮台得名，海滨正对彩虹大桥。回程坐无人驾驶的百合鸥线第一排。, en: "Named for gun batteries built against Perry's ships, with a beach facing Rainbow Bridge. Ride back at the front of the driverless Yurikamome."}}
  - {id: ghibli, zh: 三鹰之森吉卜力美术馆, en: Ghibli Museum, local: 三鷹の森ジブリ美術館, also: [吉卜力, 宫崎骏美术馆, Studio Ghibli], at: [35.6962, 139.5704], kinds: [museum, family, art], rank: 3, minutes: 135, usual_hours: "10:00-18:00", price: 1000, concessions: {child: 400}, closed: [Tu], book: {days: 50, zh: 罗森票务，每月十日发售下月票，现场不售, en: "Lawson Ticket, on the 10th for the next month; none at the door"},
     why: {zh: 宫崎骏亲自设计，放映别处看不到的短片。从吉祥寺穿井之头公园走来，馆内不能拍照。, en: "Miyazaki designed the house, which shows short films seen nowhere else. Walk from Kichijoji through Inokashira Park; no photographs inside."}}
  - {id: kabukiza, zh: 歌舞伎座, en: Kabukiza Theatre, also: [歌舞伎, kabuki], at: [35.6695, 139.7679], kinds: [show, culture], rank: 3, minutes: 90, usual_hours: "11:00-21:00", price: 2000, book: {days: 1, zh: 官网前一天发售单幕票, en: Single-act seats go on sale online the day before},
     why: {zh: 1889年开场的歌舞伎殿堂，所有角色都由男演员扮演。初次看，买只看一幕的幕见席即可。, en: "Kabuki's chief stage since 1889, every part played by men. A single-act gallery seat is enough for a first taste."}}
  - {id: mori, zh: 森美术馆, en: Mori Art Museum, local: 森美術館, also: [六本木, 六本木之丘, Roppongi, Roppongi Hills], at: [35.6605, 139.7292], kinds: [art, museum], rank: 3, minutes: 100, usual_hours: "10:00-22:00", price: 2200,
     why: {zh: 开在大楼五十三层的当代美术馆，多数日子开到很晚，周二早关。楼下观景台正对东京塔。, en: "Contemporary shows on the 53rd floor, open late except on Tuesdays. The deck below faces Tokyo Tower."}}
  - {id: nezu, zh: 根津美术馆, en: Nezu Museum, local: 根津美術館, at: [35.6622, 139.7171], kinds: [art, museum, garden], rank: 3, minutes: 80, usual_hours: "10:00-17:00", price: 1400, closed: [Mo], peak: [4, 5],
     why: {zh: 隈研吾设计，藏中国青铜器和茶道具，后面是一座溪谷庭园。光琳的燕子花屏风只在晚春展出。, en: Kuma Kengo's building holds Chinese bronzes and tea wares above a ravine garden. Korin's iris screens come out only in late spring.}}
  - {id: science, zh: 国立科学博物馆, en: National Museum of Nature and Science, local: 国立科学博物館, at: [35.7163, 139.7765], kinds: [science, museum, family], rank: 3, minutes: 135, usual_hours: "09:00-17:00", price: 630, concessions: {child: 0}, closed: [Mo],
     why: {zh: 有恐龙骨架和八公的标本，雨天带孩子正好，先去地球馆。, en: "Dinosaurs and the real Hachiko: a wet day with children solved. Start in the Global Gallery."}}
  - {id: zoo, zh: 上野动物园, en: Ueno Zoo, local: 上野動物園, at: [35.7165, 139.7713], kinds: [zoo, family], rank: 3, minutes: 150, usual_hours: "09:30-17:00", price: 600, concessions: {child: 0, senior: 300}, closed: [Mo],
     why: {zh: 1882年开园，是日本最老的动物园，园里还立着一座五重塔。从东园下坡走到西园。, en: "Japan's oldest zoo, opened in 1882, with a pagoda among the enclosures. Walk downhill from the east garden to the west."}}
  - {id: spa, zh: 东京巨蛋天然温泉, en: Spa LaQua, local: スパ ラクーア, also: [温泉, LaQua, onsen], at: [35.707, 139.753], kinds: [baths], rank: 3, minutes: 150, usual_hours: "11:00-23:00", price: 3500, indoor: true,
     why: {zh: 市中心的天然盐泉，有露天池和桑拿，空手去即可。有文身者和幼儿不能入内。, en: "Salty spring water, outdoor pools and saunas in mid-town, towels provided. No tattoos or small children."}}
  - {id: hachimangu, zh: 鹤冈八幡宫, en: Tsurugaoka Hachimangu, local: 鶴岡八幡宮, also: [镰仓, 小町通, Kamakura], at: [35.326, 139.5564], kinds: [temple, history], rank: 2, minutes: 75, usual_hours: "06:00-20:00", price: 0,
     why: {zh: 源赖朝以它为中心建起镰仓幕府。去时走樱花参道，回时逛小町通。, en: Yoritomo laid out the first shogun's capital around this shrine. Go up the cherry avenue and return by Komachi-dori's snack shops.}}
  - {id: daibutsu, zh: 镰仓大佛, en: Great Buddha of Kamakura, local: 鎌倉大仏, also: [高德院, Kotoku-in, Daibutsu], at: [35.3168, 139.5357], kinds: [temple, monument], rank: 2, minutes: 40, usual_hours: "08:00-17:00", price: 300, concessions: {child: 150},
     why: {zh: 十三世纪的铜佛，佛殿毁于风浪后一直露天而坐。乘江之电到长谷站，可以进到佛像内部。, en: The 13th-century bronze has sat outdoors since storm and sea took its hall. Ride the Enoden to Hase; you can step inside him.}}
  - {id: enoshima, zh: 江之岛, en: Enoshima, local: 江の島, also: [江ノ島, 湘南海岸], at: [35.3003, 139.4806], kinds: [coast, viewpoint], rank: 3, minutes: 120, price: 0, when: afternoon, strenuous: true,
     why: {zh: 江之电贴着海开，途经灌篮高手的道口。过桥上岛，傍晚看富士山剪影。, en: The Enoden runs along the surf to this shrine island. Climb through it for Fuji in silhouette at sunset.}}
  - {id: kawaguchiko, zh: 河口湖, en: Lake Kawaguchi, local: 河口湖大石公園, also: [富士山, 大石公园, Mount Fuji, Mt Fuji, Fuji, Kawaguchiko], at: [35.5229, 138.7459], kinds: [lake, viewpoint, nature], rank: 2, minutes: 150, price: 0, peak: [4, 11, 12, 1, 2],
     why: {zh: 北岸的大石公园隔湖正对富士山。冬季和早晨最易见到山顶，出发前先看实时影像。, en: Oishi Park on the north shore looks across the water at Fuji. Winter and mornings are clearest; check a webcam before leaving.}}
  - {id: chureito, zh: 新仓山浅间公园, en: Chureito Pagoda, local: 新倉山浅間公園, also: [忠灵塔, Arakurayama Sengen Park], at: [35.5013, 138.8014], kinds: [viewpoint, photo_spot], rank: 3, minutes: 80, price: 0, strenuous: true, peak: [4, 11],
     why: {zh: 五重塔与富士山同框的地方。从下吉田站走来，要爬近四百级台阶。, en: "The pagoda-and-Fuji picture, nearly 400 steps up from Shimoyoshida station."}}
  - {id: takao, zh: 高尾山, en: Mount Takao, also: [Takaosan], at: [35.6251, 139.2437], kinds: [mountain, nature], rank: 3, minutes: 240, price: 0, peak: [11],
     why: {zh: 供奉天狗的修行山，一号路全程铺装，缆车可省一半。经药王院登顶，晴天见富士山。, en: A goblin-guarded holy hill with a paved trail and a funicular for the steep half. Pass Yakuo-in temple to a summit view of Fuji.}}
  - {id: toshogu, zh: 日光东照宫, en: Nikko Toshogu, local: 日光東照宮, also: [日光, Nikko], at: [36.7581, 139.5988], kinds: [temple, history], rank: 3, minutes: 180, usual_hours: "09:00-16:00", price: 1600, concessions: {child: 550}, strenuous: true, peak: [10, 11],
     why: {zh: 德川家康的陵庙，藏在杉林里。在阳明门的雕刻之外，找找三猿和眠猫。, en: "Ieyasu's gilded mausoleum among cedars. Beyond the carved Yomeimon gate, look for the three monkeys and the sleeping cat."}}
outings:
  - {zh: 浅草、上野与秋叶原, en: "Asakusa, Ueno and Akihabara", length: day, stops: [sensoji, ueno, national-museum, ameyoko, akihabara]}
  - {zh: 明治神宫、涩谷与新宿, en: "Meiji Shrine, Shibuya and Shinjuku", length: day, stops: [meiji, harajuku, shibuya, shibuya-sky, shinjuku]}
  - {zh: 筑地、丰洲与银座, en: "Tsukiji, the bay and Ginza", length: day, stops: [tsukiji, teamlab, ginza, tokyo-tower]}
  - {zh: 皇居与新宿御苑, en: Imperial gardens and the city hall view, length: day, stops: [palace, gyoen, metropolitan]}
  - {zh: 镰仓与江之岛, en: Kamakura and Enoshima, length: day, stops: [hachimangu, daibutsu, enoshima], ride: {mode: train, minutes: 70, fare: 950, zh: 东京站乘横须贺线到镰仓, en: JR Yokosuka Line from Tokyo to Kamakura}}
  - {zh: 富士山下, en: At the foot of Fuji, length: day, stops: [chureito, kawaguchiko], ride: {mode: coach, minutes: 135, fare: 2200, zh: 新宿高速巴士总站到河口湖，宜订座, en: Highway bus from Shinjuku to Kawaguchiko; reserve}}
  - {zh: 迪士尼乐园, en: Disneyland, length: day, stops: [disneyland]}
  - {zh: 谷中老街与晴空塔, en: "Old Yanaka, then the Skytree", length: half, stops: [yanaka, skytree]}
  - {zh: 顺隅田川到台场, en: Down the Sumida to Odaiba, length: half, stops: [cruise, odaiba]}
  - {zh: 青山与六本木的美术馆, en: Art in Aoyama and Roppongi, length: half, stops: [nezu, mori]}
  - {zh: 吉卜力美术馆, en: The Ghibli Museum, length: half, stops: [ghibli]}
  - {zh: 带孩子逛上野, en: Ueno with children, length: day, stops: [zoo, science]}
  - {zh: 高尾山徒步, en: A walk up Mount Takao, length: day, stops: [takao], ride: {mode: train, minutes: 80, fare: 430, zh: 新宿乘京王线到高尾山口, en: Keio Line from Shinjuku to Takaosanguchi}}
  - {zh: 日光一日, en: A day in Nikko, length: day, stops: [toshogu], ride: {mode: train, minutes: 135, fare: 3050, zh: 浅草乘东武特急到东武日光, en: Tobu limited express from Asakusa to Tobu-Nikko}}
dishes:
  - {zh: 江户前寿司, en: Edomae sushi, local: 江戸前寿司, kinds: [sushi, seafood], courses: [breakfast, lunch, dinner], why: {zh: 握寿司起源于江户的路边摊，午市套餐最划算。, en: Nigiri began as Edo street food; lunch sets are the bargain.}}
  - {zh: 拉面, en: Ramen, local: ラーメン, kinds: [ramen], why: {zh: 东京式是清酱油汤，先在门口机器买餐券。, en: Tokyo's is a clear soy broth; buy a ticket at the machine first.}}
  - {zh: 天妇罗, en: Tempura, local: 天ぷら, kinds: [japanese, seafood], why: {zh: 虾和星鳗用芝麻油炸，盖在饭上就是天丼。, en: "Prawn and conger fried in sesame oil, often over rice."}}
  - {zh: 炸猪排, en: Tonkatsu, local: とんかつ, kinds: [japanese], why: {zh: 厚切猪排配卷心菜丝。, en: A thick crumbed pork cutlet with shredded cabbage.}}
  - {zh: 文字烧, en: Monjayaki, local: もんじゃ焼き, kinds: [japanese, local], why: {zh: 稀面糊在铁板上煎，用小铲刮着吃。, en: Runny batter scraped off the griddle with tiny spatulas.}}
  - {zh: 烤鸡串, en: Yakitori, local: 焼き鳥, kinds: [barbecue, japanese], courses: [dinner], why: {zh: 炭烤鸡的各个部位，选盐烤或酱烤。, en: "Every part of the chicken over charcoal, with salt or sauce."}}
  - {zh: 荞麦面, en: Soba, local: そば, kinds: [noodles], why: {zh: 冷面蘸汁，最后兑面汤喝掉。, en: Cold buckwheat noodles to dip; drink the sauce with the cooking water.}}
  - {zh: 玉子烧, en: Tamagoyaki, local: 玉子焼き, kinds: [snacks], courses: [breakfast, snack], why: {zh: 层层卷起的甜蛋卷。, en: Sweet rolled omelette on a stick.}}
  - {zh: 人形烧, en: Ningyo-yaki, local: 人形焼, kinds: [dessert, vegetarian], courses: [tea, snack], why: {zh: 灯笼、鸽子形的豆沙小蛋糕。, en: Bean-filled cakes shaped like lanterns and pigeons.}}
food:
  - {zh: 筑地场外市场, en: Tsukiji Outer Market, local: 築地場外市場, at: [35.6654, 139.7707], kinds: [sushi, seafood], courses: [breakfast, lunch], dishes: [Edomae sushi, Tamagoyaki], price: 3500, why: {zh: 小巷里的店比主街实惠。, en: The side alleys are better value than the front.}}
  - {zh: 大黑家天妇罗, en: Daikokuya Tempura, local: 大黒家天麩羅, at: [35.7128, 139.7953], restaurant: true, kinds: [japanese], dishes: [Tempura], price: 2500, why: {zh: 1887年开业，酱汁浓黑的大虾天丼。, en: Dark-sauced prawn bowls from a house of 1887.}}
  - {zh: 浅草传法院通一带, en: "Denboin-dori, Asakusa", local: 伝法院通り, at: [35.7129, 139.7945], kinds: [snacks, japanese], courses: [lunch, dinner, snack], dishes: [Ningyo-yaki, Yakitori], price: 1800, why: {zh: 白天吃点心，傍晚去旁边的居酒屋街。, en: "Sweets by day, and Hoppy Street's stews next door by evening."}}
  - {zh: 回忆横丁, en: Omoide Yokocho, local: 思い出横丁, at: [35.693, 139.6995], kinds: [barbecue, japanese], courses: [dinner], dishes: [Yakitori], price: 3000, why: {zh: 铁道边烟火缭绕的小摊，带现金。, en: Smoky counters by the tracks; bring cash.}}
  - {zh: 新宿纲八总本店, en: Tsunahachi, local: 新宿つな八 総本店, at: [35.6908, 139.7033], restaurant: true, kinds: [japanese, seafood], dishes: [Tempura], price: 3500, why: {zh: 百年老店，坐吧台现炸现吃。, en: A century old; sit at the counter for each piece as it is fried.}}
  - {zh: 舞泉青山本店, en: Maisen Aoyama, local: とんかつ まい泉 青山本店, at: [35.6679, 139.7115], restaurant: true, kinds: [japanese], dishes: [Tonkatsu], price: 2500, why: {zh: 餐厅由老澡堂改成。, en: Cutlets in a former bathhouse.}}
  - {zh: 涩谷道玄坂, en: Dogenzaka, local: 道玄坂, at: [35.6585, 139.6975], kinds: [ramen, sushi, japanese], dishes: [Ramen, Edomae sushi, Yakitori], price: 2200, why: {zh: 拉面、回转寿司和烤串都开到很晚。, en: "Ramen, conveyor sushi and skewers until late."}}
  - {zh: 东京站拉面街, en: Tokyo Ramen Street, local: 東京ラーメンストリート, at: [35.68, 139.768], kinds: [ramen], dishes: [Ramen], price: 1300, why: {zh: 八重洲口地下，名店排成一排。, en: Noted shops side by side below the Yaesu exit.}}
  - {zh: 有乐町高架下, en: Yurakucho under the tracks, local: 有楽町ガード下, at: [35.6732, 139.761], kinds: [barbecue, japanese], courses: [dinner], dishes: [Yakitori], price: 3500, why: {zh: 上班族在砖拱下喝酒吃串。, en: Office workers' grills in the brick arches.}}
  - {zh: 月岛文字烧街, en: Tsukishima Monja Street, local: 月島もんじゃストリート, at: [35.6632, 139.7812], kinds: [local, japanese], dishes: [Monjayaki], price: 2500, why: {zh: 第一份可请店员代煎。, en: Staff will cook your first one.}}
  - {zh: 神田松屋, en: Kanda Matsuya, local: 神田まつや, at: [35.6962, 139.7688], restaurant: true, kinds: [noodles], dishes: [Soba], price: 1400, why: {zh: 木楼里的手打荞麦面，周日休息。, en: Hand-cut soba in a wooden house; shut on Sundays.}}
  - {zh: 阿美横町, en: Ameyoko, local: アメ横, at: [35.71, 139.7745], kinds: [japanese, snacks], courses: [lunch, dinner, snack], dishes: [Tonkatsu, Yakitori], price: 1800, why: {zh: 上野的平价海鲜饭和猪排店。, en: Cheap fish bowls and cutlets by Ueno.}}
  - {zh: 镰仓小町通, en: "Komachi-dori, Kamakura", local: 小町通り, at: [35.3215, 139.552], kinds: [seafood, snacks], courses: [lunch, snack], price: 2000, why: {zh: 尝当地的小银鱼盖饭。, en: Try the local whitebait on rice.}}
  - {zh: 河口湖站前, en: Kawaguchiko station front, local: 河口湖駅前, at: [35.4987, 138.7688], kinds: [noodles], price: 1600, why: {zh: 吃铁锅南瓜味噌宽面。, en: Iron pots of hoto noodles with pumpkin and miso.}}
stay:
  - {zh: 新宿, en: Shinjuku, at: [35.6896, 139.7006], why: {zh: 线路最多，去富士山和箱根方便；南口西口较安静。, en: "The most lines, and departures for Fuji and Hakone; south and west are quieter."}}
  - {zh: 银座与东京站, en: Ginza and Tokyo Station, at: [35.6755, 139.7665], why: {zh: 居中好走，接新干线和机场都方便。, en: "Central and calm, by the bullet trains."}}
  - {zh: 上野与浅草, en: Ueno and Asakusa, at: [35.7118, 139.786], why: {zh: 房价较低，直达成田机场。, en: "Cheaper, older, and direct to Narita."}}
  - {zh: 涩谷, en: Shibuya, at: [35.658, 139.7016], why: {zh: 适合逛街和夜生活。, en: For shopping and late nights.}}
tips:
  - {topic: getting_around, zh: 羽田机场乘京急线或单轨电车进城；成田机场乘京成Skyliner到上野，或成田特快到东京站、新宿。成田打车极贵。, en: From Haneda take the Keikyu line or monorail. From Narita take the Skyliner to Ueno or the Narita Express to Tokyo and Shinjuku; a taxi is ruinous.}
  - {topic: getting_around, zh: 大站先查好出口编号再走。避开工作日早高峰，末班车在午夜前后。, en: Look up the exit number before you reach a big station. Avoid the weekday morning rush; trains stop around midnight.}
  - {topic: safety, zh: 歌舞伎町和六本木的街头拉客常引向天价账单，一律不理。, en: Touts in Kabukicho and Roppongi lead to padded bills and spiked drinks; ignore them all.}
  - {topic: booking, zh: 大相扑一月、五月、九月在两国国技馆举行，门票开售即抢。, en: "Sumo is at Ryogoku in January, May and September, and sells out on release."}
  - {topic: customs, zh: 商店多到上午较晚才开门，早上留给市场、神社和庭园。, en: "Shops open late in the morning, so start with markets, shrines and gardens."}
