# Model-written from general knowledge.
name: {zh: 京都, en: Kyoto}
centre: [35.0037, 135.766]
country: JP
stay_days: [3, 5]
best_months: [3, 4, 5, 10, 11]
highs: [9, 10, 14, 20, 25, 28, 32, 34, 29, 23, 17, 12]
wet_months: [6, 7, 9]
known_for: [temple, garden, history, old_street, tea]
about: {zh: 做了一千多年都城，寺社和庭园沿东、北、西三面山脚分布。一天只走一个方向，最热门的地方赶早去。, en: "Japan's capital for over a thousand years, with its temples and gardens along the foot of the hills on three sides. Take one side a day, and see the famous places early."}
sights:
  - {id: fushimi-inari, zh: 伏见稻荷大社, en: Fushimi Inari Shrine, local: 伏見稲荷大社, also: [千本鸟居, 伏见稻荷, 稻荷大社, Fushimi Inari, Fushimi Inari Taisha, torii gates], at: [34.9671, 135.7727], kinds: [temple, landmark, photo_spot], rank: 1, minutes: 120, price: 0, when: opening,
     why: {zh: 全国稻荷神社的总本宫，朱红鸟居由商家捐建，背面刻着名字。越往上人越少，到四辻看过城景即可折返，腿脚不便走到奥社就好。, en: "The head shrine of the rice god, whose vermilion gates are each paid for by a business named on the back. Crowds thin as you climb; turn round at the Yotsutsuji viewpoint, or at the inner shrine for an easy visit."}}
  - {id: kiyomizu, zh: 清水寺, en: Kiyomizu-dera, also: [Kiyomizu, Kiyomizu Temple, 清水舞台], at: [34.9949, 135.785], kinds: [temple, landmark, viewpoint], rank: 1, minutes: 80, usual_hours: "06:00-18:00", price: 500, concessions: {child: 200}, when: opening, peak: [3, 4, 11],
     why: {zh: 悬在山崖上的木舞台重建于1633年，靠榫卯支撑。走到奥之院回望全景，再下到音羽瀑布接泉水。, en: "The wooden stage of 1633 stands over the hillside on pillars joined without nails. Look back at it from the Okunoin hall, then go down to drink from the Otowa spring."}}
  - {id: kinkakuji, zh: 金阁寺, en: Kinkaku-ji, local: 金閣寺, also: [Golden Pavilion, Kinkakuji, Rokuon-ji, 鹿苑寺], at: [35.0394, 135.7292], kinds: [temple, garden, landmark], rank: 1, minutes: 50, usual_hours: "09:00-17:00", price: 500, concessions: {child: 300},
     why: {zh: 原是足利义满的山庄，上两层贴满金箔，1950年遭纵火后重建。参观是单行线，进门后的镜湖池边倒影最好。, en: "A shogun's retirement villa, its top two floors covered in gold leaf, rebuilt after a novice burned it in 1950. The path is one-way, so linger at the first view across the pond."}}
  - {id: bamboo, zh: 岚山竹林, en: Arashiyama Bamboo Grove, local: 竹林の小径, also: [岚山, 竹林小径, Arashiyama, bamboo forest, bamboo grove], at: [35.017, 135.6718], kinds: [nature, photo_spot], rank: 1, minutes: 35, price: 0, when: opening,
     why: {zh: 竹子最高最密的一段在天龙寺北门到大河内山庄之间。赶在旅行团之前来，才听得见风吹竹响。, en: "The tallest, densest stretch runs from Tenryu-ji's north gate up to Okochi Sanso. Come before the tour groups and you can hear the stems knock in the wind."}}
  - {id: gion, zh: 祇园, en: Gion, local: 祇園, also: [花见小路, 祇园白川, Hanamikoji, geisha district, Gion Shirakawa], at: [35.002, 135.775], kinds: [old_street, culture], rank: 1, minutes: 60, price: 0, when: dusk,
     why: {zh: 仍在营业的花街，掌灯时从花见小路走到白川的巽桥最有味道。私人巷道禁止进入，不要拦拍艺伎。, en: "A working geisha quarter, best as the lanterns come on: walk Hanamikoji, then north to Tatsumi Bridge on the Shirakawa. Keep out of the private lanes and never stop a geiko for a photograph."}}
  - {id: sannenzaka, zh: 三年坂二年坂, en: Sannenzaka and Ninenzaka, local: 産寧坂・二寧坂, also: [二年坂, 三年坂, 二三年坂, 东山, 八坂塔, Higashiyama, Ninenzaka, Sannenzaka, Yasaka Pagoda], at: [34.9975, 135.781], kinds: [old_street, shopping, photo_spot], rank: 1, minutes: 60, price: 0,
     why: {zh: 清水寺下的石板坡道，两旁木屋卖清水烧和点心。顺坡往下走省力，记得拐进八坂通看五重塔。, en: "Stone lanes of wooden pottery and sweet shops below Kiyomizu-dera. Walk them downhill, and turn into Yasaka-dori for the view of the pagoda."}}
  - {id: ginkakuji, zh: 银阁寺, en: Ginkaku-ji, local: 銀閣寺, also: [Silver Pavilion, Ginkakuji, 慈照寺], at: [35.027, 135.7982], kinds: [temple, garden], rank: 2, minutes: 50, usual_hours: "08:30-17:00", price: 1000, peak: [11],
     why: {zh: 足利义政的山庄，其实从未贴银。看过白沙堆成的向月台，沿苔庭小路上坡俯瞰全寺。, en: "Shogun Yoshimasa's retreat, which was never silvered. Pass the cone of white sand and take the moss-garden path uphill for a view over the roofs."}}
  - {id: nishiki, zh: 锦市场, en: Nishiki Market, local: 錦市場, also: [Nishiki, 锦小路], at: [35.005, 135.7649], kinds: [market, food_street], rank: 2, minutes: 60, usual_hours: "10:00-18:00", price: 0, indoor: true,
     why: {zh: 四百年历史的带顶窄街，卖渍物、豆皮、玉子烧和刀具。买了在店门口吃完再走。, en: "Kyoto's covered food lane for four centuries: pickles, tofu skin, rolled omelette and knives. Eat at the stall, not on the move."}}
  - {id: nijo, zh: 二条城, en: Nijo Castle, also: [元离宫二条城, Nijo-jo], at: [35.0142, 135.7482], kinds: [castle, history, garden], rank: 2, minutes: 100, usual_hours: "08:45-17:00", price: 1300, peak: [3, 4],
     why: {zh: 德川将军在京都的居所，1867年在此宣布大政奉还。一定要进二之丸御殿，听走廊的莺声地板；御殿在部分月份周二不开。, en: "The Tokugawa shoguns' Kyoto seat, where the last gave up power in 1867. Go inside Ninomaru Palace for the chirping floors and painted tigers; it shuts on Tuesdays in some months."}}
  - {id: tenryuji, zh: 天龙寺, en: Tenryu-ji, local: 天龍寺, also: [Tenryuji], at: [35.0158, 135.6738], kinds: [temple, garden], rank: 2, minutes: 50, usual_hours: "08:30-17:00", price: 500, concessions: {child: 300}, peak: [3, 4, 11],
     why: {zh: 梦窗疏石十四世纪造的曹源池庭园，把岚山借作背景。庭园北门直通竹林。, en: Muso Soseki's 14th-century pond garden borrows the hills as its backdrop. Its north gate opens on the bamboo grove.}}
  - {id: togetsukyo, zh: 渡月桥, en: Togetsukyo Bridge, local: 渡月橋, also: [Togetsukyo], at: [35.0129, 135.6777], kinds: [bridge, waterfront], rank: 2, minutes: 30, price: 0, peak: [3, 4, 11],
     why: {zh: 龟山上皇说月亮像在过桥，因此得名。沿北岸往上游走几步，人少，山色也好。, en: Named by an emperor who thought the moon was crossing it. Stroll upstream on the north bank for boats and wooded slopes.}}
  - {id: todaiji, zh: 东大寺, en: Todai-ji, local: 東大寺, also: [Todaiji, 奈良大佛, Great Buddha of Nara], at: [34.689, 135.8398], kinds: [temple, history], rank: 2, minutes: 75, usual_hours: "08:00-17:00", price: 800, concessions: {child: 400},
     why: {zh: 752年开眼的铜铸大佛坐在巨大的木殿里，孩子可以钻殿后的柱洞。再上二月堂看奈良全景。, en: "The bronze Buddha dedicated in 752 fills a vast wooden hall, where children crawl through a hole in a pillar. Go on up to Nigatsu-do for the view."}}
  - {id: nara-park, zh: 奈良公园, en: Nara Park, local: 奈良公園, also: [奈良, 奈良喂鹿, Nara, deer park, Nara deer], at: [34.685, 135.843], kinds: [park, family], rank: 2, minutes: 75, price: 0, peak: [4, 11],
     why: {zh: 上千头鹿被视为神的使者，会点头讨鹿仙贝。喂完摊开双手，收好纸张，看紧小孩。, en: "Over a thousand deer, held to be messengers of the gods, bow for crackers. Show empty hands when you run out, and stay close to small children."}}
  - {id: philosophers-path, zh: 哲学之道, en: Philosopher's Path, local: 哲学の道, also: [Philosopher's Walk, 哲学小道], at: [35.0215, 135.7943], kinds: [waterfront, flowers], rank: 2, minutes: 40, price: 0, peak: [3, 4, 11],
     why: {zh: 哲学家西田几多郎散步的水渠小路，两岸种满樱花。从银阁寺向南走，中途可绕进法然院的茅草山门。, en: "The cherry-lined canal where the philosopher Nishida Kitaro took his walks. Head south from Ginkaku-ji, turning aside for Honen-in's thatched gate."}}
  - {id: nanzenji, zh: 南禅寺, en: Nanzen-ji, also: [Nanzenji, 水路阁], at: [35.0113, 135.7937], kinds: [temple, garden], rank: 2, minutes: 60, usual_hours: "08:40-16:30", price: 0, peak: [11],
     why: {zh: 禅寺里横着一座明治时代的红砖水道桥，至今通水。寺域免费，登三门和看方丈庭园另购票。, en: A great Zen monastery crossed by a Meiji brick aqueduct that still carries water. The grounds are open; the gate's balcony and the abbot's garden have their own tickets.}}
  - {id: ryoanji, zh: 龙安寺, en: Ryoan-ji, local: 龍安寺, also: [Ryoanji, rock garden, 龙安寺石庭], at: [35.0345, 135.7183], kinds: [temple, garden], rank: 2, minutes: 45, usual_hours: "08:30-16:30", price: 600, concessions: {child: 300},
     why: {zh: 白沙上十五块石头，据说从哪个角度都数不全。在廊下坐一会儿，再绕镜容池出去。, en: "Fifteen rocks in raked gravel, set so that one is always hidden. Sit on the veranda a while, then leave round the pond."}}
  - {id: yasaka, zh: 八坂神社, en: Yasaka Shrine, also: [Yasaka Jinja, 圆山公园, Maruyama Park], at: [35.0037, 135.7785], kinds: [temple], rank: 2, minutes: 30, price: 0, peak: [4, 7],
     why: {zh: 七月祇园祭的主办神社，入夜舞殿灯笼齐亮。后面的圆山公园有京都最有名的垂枝樱。, en: "Home of July's Gion Festival, its stage hung with lanterns lit each evening. Maruyama Park behind it has the city's best-known weeping cherry."}}
  - {id: sanjusangendo, zh: 三十三间堂, en: Sanjusangen-do, local: 三十三間堂, also: [Sanjusangendo], at: [34.9879, 135.7717], kinds: [temple, art], rank: 2, minutes: 45, usual_hours: "09:00-16:00", price: 600, concessions: {child: 300}, indoor: true,
     why: {zh: 长殿里排着一千零一尊千手观音，面容各异。全程室内平路，适合雨天和长辈。, en: "One long hall of 1,001 gilded Kannon figures, no two faces alike. Level and under cover, it suits rain and tired legs."}}
  - {id: pontocho, zh: 先斗町与鸭川, en: Pontocho and the Kamo River, local: 先斗町, also: [先斗町, 鸭川, Pontocho, Kamo River, Kamogawa], at: [35.0055, 135.771], kinds: [old_street, nightlife, waterfront], rank: 2, minutes: 50, price: 0, when: night,
     why: {zh: 挂着千鸟灯笼的窄巷，五月到九月餐馆在河边搭起纳凉床。饭后学当地人到河堤上坐坐。, en: An alley of plover-marked lanterns whose restaurants put decks out by the river from May to September. Afterwards sit on the bank as the locals do.}}
  - {id: byodoin, zh: 平等院, en: Byodo-in, also: [宇治, 凤凰堂, Uji, Byodoin, Phoenix Hall], at: [34.8893, 135.8077], kinds: [temple, history, garden], rank: 2, minutes: 80, usual_hours: "08:45-17:30", price: 700, concessions: {child: 300}, peak: [4, 5],
     why: {zh: 建于1053年的凤凰堂就是十日元硬币上的图案。进门先领堂内参观的场次，再去凤翔馆看云中供养菩萨。, en: "The Phoenix Hall of 1053 is the building on the ten-yen coin. Get a slot for the interior on arrival, then see the cloud-riding bodhisattvas in the museum."}}
  - {id: kasuga, zh: 春日大社, en: Kasuga Taisha, also: [Kasuga Shrine], at: [34.6814, 135.8484], kinds: [temple, nature], rank: 2, minutes: 60, usual_hours: "07:00-17:00", price: 0,
     why: {zh: 藤原氏的家族神社，林间参道排满长青苔的石灯笼。挂铜灯笼的回廊另购票。, en: "The Fujiwara clan's shrine, reached through forest between mossy stone lanterns. The cloister of bronze lanterns has its own ticket."}}
  - {id: kodaiji, zh: 高台寺, en: Kodai-ji, also: [Kodaiji, 宁宁之道], at: [35.0008, 135.7812], kinds: [temple, garden], rank: 2, minutes: 45, usual_hours: "09:00-17:00", peak: [3, 4, 11],
     why: {zh: 丰臣秀吉的夫人宁宁为亡夫所建，有茶室和一小片竹林，春秋有夜间点灯。, en: "Built by Nene for her late husband Hideyoshi, with teahouses and a small bamboo grove. It is lit on spring and autumn evenings."}}
  - {id: eikando, zh: 永观堂, en: Eikan-do, local: 永観堂, also: [Eikando, 禅林寺], at: [35.0144, 135.7954], kinds: [temple, garden], rank: 3, minutes: 50, usual_hours: "09:00-16:00", peak: [11],
     why: {zh: 自古以红叶闻名，本尊是罕见的回首阿弥陀。登多宝塔可俯看整片枫林。, en: "Known for maples since Heian times, and for an Amida who looks over his shoulder. Climb to the pagoda to see the treetops."}}
  - {id: tofukuji, zh: 东福寺, en: Tofuku-ji, local: 東福寺, also: [Tofukuji], at: [34.9765, 135.7738], kinds: [temple, garden], rank: 3, minutes: 60, usual_hours: "09:00-16:00", price: 600, peak: [11],
     why: {zh: 通天桥下是一整条枫树溪谷。方丈的棋盘格苔庭出自重森三玲，另购票。, en: The covered Tsutenkyo bridge crosses a ravine of maples. Shigemori Mirei's chequered moss garden is a separate ticket.}}
  - {id: monkey-park, zh: 岚山猴子公园, en: Iwatayama Monkey Park, local: 嵐山モンキーパークいわたやま, also: [monkey park], at: [35.009, 135.6747], kinds: [zoo, family, viewpoint], rank: 3, minutes: 75, usual_hours: "09:00-16:00", price: 800, concessions: {child: 400}, strenuous: true,
     why: {zh: 爬一段山路，山顶是自由活动的日本猕猴和京都全景。人进小屋隔着网喂，别盯着猴子的眼睛。, en: A steady climb leads to free-roaming macaques and a view of all Kyoto. You feed them from inside the hut; do not stare at them.}}
  - {id: okochi, zh: 大河内山庄, en: Okochi Sanso Garden, local: 大河内山荘, also: [Okochi Sanso], at: [35.0168, 135.6699], kinds: [garden, hidden_gem], rank: 3, minutes: 50, usual_hours: "09:00-17:00", price: 1000, peak: [11],
     why: {zh: 武打片明星大河内传次郎花三十年造的庭园，就在竹林尽头，却很清静。, en: "A samurai-film star spent thirty years on this hillside garden at the top of the bamboo grove, and the crowds walk past it."}}
  - {id: sagano-train, zh: 嵯峨野小火车, en: Sagano Romantic Train, local: 嵯峨野トロッコ列車, also: [岚山小火车, Sagano Scenic Railway], at: [35.0186, 135.6808], kinds: [ride, nature, family], rank: 3, minutes: 60, usual_hours: "09:00-16:00", price: 880, concessions: {child: 440}, closed: [We], months: [3, 4, 5, 6, 7, 8, 9, 10, 11, 12], peak: [4, 11], book: {days: 21, zh: 嵯峨野观光铁道官网, en: Sagano Scenic Railway website},
     why: {zh: 沿保津峡的旧铁路慢行到龟冈，五号车厢没有窗玻璃。回程可坐普通列车或顺流乘船。, en: A slow train on the old line up the Hozu gorge to Kameoka; car five is open-sided. Return by ordinary train or by boat.}}
  - {id: hozugawa, zh: 保津川游船, en: Hozugawa River Boat, local: 保津川下り, also: [保津川漂流, Hozu River cruise], at: [35.0172, 135.5868], kinds: [cruise, nature], rank: 3, minutes: 120, usual_hours: "09:00-15:00", price: 6000, concessions: {child: 4500}, peak: [4, 11],
     why: {zh: 船夫撑篙从龟冈顺峡谷而下，走的是当年运木材的水路，在岚山上岸。水位高时停航。, en: "Boatmen pole you down the old timber route from Kameoka, through small rapids, to Arashiyama. High water stops the boats."}}
  - {id: imperial-palace, zh: 京都御所, en: Kyoto Imperial Palace, also: [京都御苑, Gosho], at: [35.0241, 135.7621], kinds: [palace, history, park], rank: 3, minutes: 70, usual_hours: "09:00-15:30", price: 0, closed: [Mo],
     why: {zh: 天皇迁往东京前的住处，可看到举行即位礼的紫宸殿。从清所门进，不用预约。, en: "The emperors' home until 1869, with the hall where they were enthroned. Enter at the Seishomon gate; no booking is needed."}}
  - {id: heian, zh: 平安神宫, en: Heian Shrine, local: 平安神宮, also: [Heian Jingu], at: [35.016, 135.7824], kinds: [temple, garden], rank: 3, minutes: 50, usual_hours: "08:30-17:00", price: 0, peak: [4, 6],
     why: {zh: 1895年为纪念建都一千一百年仿古宫殿而建。殿后另购票的神苑有垂枝樱和廊桥。, en: "A scaled-down copy of the first palace, built in 1895 for the city's 1,100th year. The ticketed garden behind has weeping cherries and a roofed bridge."}}
  - {id: toji, zh: 东寺, en: To-ji, local: 東寺, also: [Toji], at: [34.9806, 135.7477], kinds: [temple, history], rank: 3, minutes: 50, usual_hours: "08:00-16:30", price: 800, peak: [4, 11],
     why: {zh: 有日本最高的木造五重塔，讲堂里是空海设计的立体曼荼罗。每月二十一日有旧货集市。, en: "Japan's tallest wooden pagoda, and a hall of statues that Kukai laid out as a mandala. A flea market fills the grounds on the 21st."}}
  - {id: railway-museum, zh: 京都铁道博物馆, en: Kyoto Railway Museum, local: 京都鉄道博物館, also: [railway museum], at: [34.9871, 135.7425], kinds: [museum, family, science], rank: 3, minutes: 150, usual_hours: "10:00-17:00", price: 1500, concessions: {child: 500}, closed: [We],
     why: {zh: 扇形车库里停满蒸汽机车，还有初代新干线。孩子可以坐一小段真正的蒸汽火车。, en: "A roundhouse of steam engines and the first bullet train, with a short ride behind real steam."}}
  - {id: kyoto-station, zh: 京都站空中径路, en: Kyoto Station Skyway, local: 京都駅ビル, also: [京都站, Kyoto Station], at: [34.9858, 135.7588], kinds: [viewpoint, architecture, modern], rank: 3, minutes: 40, usual_hours: "10:00-22:00", price: 0, when: night, indoor: true,
     why: {zh: 原广司设计的车站像一道玻璃峡谷。乘扶梯到高处的空中走廊，正对亮灯的京都塔。, en: Hara Hiroshi's station is a glass canyon. Ride the escalators to the high walkway facing the floodlit Kyoto Tower.}}
  - {id: national-museum, zh: 京都国立博物馆, en: Kyoto National Museum, local: 京都国立博物館, at: [34.99, 135.7731], kinds: [museum, art], rank: 3, minutes: 90, usual_hours: "09:30-17:00", price: 700, closed: [Mo],
     why: {zh: 保管着京都各寺的佛像与绘卷，就在三十三间堂对面。换展期间展厅会关闭，先查日程。, en: "Keeps the sculpture and scrolls of the city's temples, across from Sanjusangen-do. Galleries shut between exhibitions, so check the calendar."}}
  - {id: gion-corner, zh: 祇园角传统艺能表演, en: Gion Corner, local: ギオンコーナー, also: [艺伎表演, maiko show, geisha show], at: [35.0013, 135.7753], kinds: [show, culture], rank: 3, minutes: 60, usual_hours: "18:00-20:00", price: 5500, when: night,
     why: {zh: 一场看遍舞伎的京舞、茶道、花道和狂言，是不经熟客介绍就能看到舞伎的简便办法。, en: "A sampler of maiko dance, tea, flower arranging and comic theatre: the easy way to see a maiko perform without an introduction."}}
  - {id: kurama, zh: 鞍马寺, en: Kurama-dera, local: 鞍馬寺, also: [鞍马, Kurama, Kurama to Kibune hike], at: [35.118, 135.7708], kinds: [mountain, temple, nature], rank: 3, minutes: 150, usual_hours: "09:00-16:15", price: 500, strenuous: true, peak: [5, 11],
     why: {zh: 传说源义经在此随天狗习武。从本殿后翻过杉树根盘结的山道，下去就是贵船。, en: The mountain where goblins are said to have taught Yoshitsune to fence. Behind the main hall a trail of cedar roots crosses the ridge to Kibune.}}
  - {id: kifune, zh: 贵船神社, en: Kifune Shrine, local: 貴船神社, also: [贵船, Kibune], at: [35.1217, 135.7629], kinds: [temple, nature], rank: 3, minutes: 45, usual_hours: "06:00-18:00", price: 0, peak: [7, 8, 11],
     why: {zh: 供奉水神，石阶两旁立着红灯笼，签纸放进水里才显字。夏天可在溪上的川床吃饭。, en: "A water god's shrine up lantern-lined steps, with fortunes that appear when floated. In summer meals are served on decks over the stream."}}
  - {id: ujigami, zh: 宇治上神社与宇治川, en: Ujigami Shrine and the Uji River, local: 宇治上神社, also: [宇治上神社, 宇治川, Ujigami Shrine], at: [34.8921, 135.8114], kinds: [temple, tea, waterfront], rank: 3, minutes: 60, usual_hours: "09:00-16:00", price: 0,
     why: {zh: 本殿是日本现存最古老的神社建筑。从平等院经河中小岛过来，沿途茶铺可喝现点的抹茶。, en: "Japan's oldest surviving shrine building. Cross from Byodo-in by the river island, stopping at a tea merchant's for whisked matcha."}}
outings:
  - {zh: 清水寺、东山与祇园, en: "Kiyomizu-dera, Higashiyama and Gion", length: day, stops: [kiyomizu, sannenzaka, kodaiji, yasaka, gion, pontocho]}
  - {zh: 岚山与金阁寺, en: Arashiyama and the Golden Pavilion, length: day, stops: [bamboo, tenryuji, togetsukyo, ryoanji, kinkakuji]}
  - {zh: 伏见稻荷到锦市场, en: Fushimi Inari to Nishiki Market, length: day, stops: [fushimi-inari, tofukuji, sanjusangendo, nishiki]}
  - {zh: 奈良一日, en: A day in Nara, length: day, stops: [nara-park, todaiji, kasuga], ride: {mode: train, minutes: 65, fare: 760, zh: 近铁京都站乘急行到近铁奈良站, en: Kintetsu express from Kyoto to Kintetsu-Nara}}
  - {zh: 银阁寺与哲学之道, en: The Silver Pavilion and the Philosopher's Path, length: day, stops: [ginkakuji, philosophers-path, eikando, nanzenji, heian]}
  - {zh: 二条城与御所, en: Shogun's castle and emperor's palace, length: half, stops: [nijo, imperial-palace]}
  - {zh: 宇治寻茶, en: Uji and its tea, length: half, stops: [byodoin, ujigami], ride: {mode: train, minutes: 45, fare: 240, zh: 京都站乘奈良线到宇治站, en: JR Nara Line from Kyoto to Uji}}
  - {zh: 鞍马到贵船徒步, en: Over the hill from Kurama to Kibune, length: day, stops: [kurama, kifune], ride: {mode: train, minutes: 60, fare: 700, zh: 出町柳站乘叡山电车到鞍马站, en: Eizan Railway from Demachiyanagi to Kurama}}
  - {zh: 保津峡火车与游船, en: The Hozu gorge by rail and boat, length: day, stops: [sagano-train, hozugawa, monkey-park]}
  - {zh: 东寺与铁道博物馆, en: A pagoda and steam trains, length: half, stops: [toji, railway-museum]}
  - {zh: 祇园之夜, en: An evening in Gion, length: evening, stops: [gion, gion-corner, pontocho]}
dishes:
  - {zh: 汤豆腐, en: Yudofu, local: 湯豆腐, kinds: [japanese, local], why: {zh: 昆布汤里温着的嫩豆腐，蘸汁常含鲣鱼。, en: Tofu warmed in kelp broth; the dip often has bonito.}}
  - {zh: 京怀石, en: Kaiseki, local: 京懐石, kinds: [japanese, fine_dining], why: {zh: 按时令一道道上的套餐，午市实惠得多。, en: "Seasonal small courses, far cheaper at lunch."}}
  - {zh: 京都家常菜, en: Obanzai, local: おばんざい, kinds: [japanese, local], courses: [breakfast, lunch, dinner], why: {zh: 用本地蔬菜做的家常小菜，大碗摆在柜台上。, en: "Home-style dishes of local vegetables, set out along the counter."}}
  - {zh: 鲱鱼荞麦面, en: Herring soba, local: にしんそば, kinds: [noodles, seafood], why: {zh: 热汤面上卧一条甜煮鲱鱼干。, en: Hot buckwheat noodles with sweet-simmered dried herring.}}
  - {zh: 精进料理, en: Shojin ryori, local: 精進料理, kinds: [vegetarian, japanese], courses: [lunch], why: {zh: 禅寺的素斋，以豆皮、面筋和芝麻豆腐为主。, en: "Zen temple cooking of tofu skin, wheat gluten and sesame tofu."}}
  - {zh: 青花鱼寿司, en: Mackerel sushi, local: 鯖寿司, kinds: [sushi, seafood], why: {zh: 盐醋腌过的青花鱼压在饭上，是节庆吃食。, en: "Cured mackerel pressed on rice, a festival food."}}
  - {zh: 抹茶甜品, en: Matcha sweets, local: 抹茶スイーツ, kinds: [dessert, vegetarian], courses: [tea, snack], why: {zh: 宇治抹茶做的芭菲、蕨饼和团子。, en: "Parfaits, bracken jelly and dumplings made with Uji tea."}}
  - {zh: 稻荷寿司, en: Inari sushi, local: いなり寿司, kinds: [sushi, snacks], courses: [lunch, snack], why: {zh: 甜油豆腐包饭，传说是狐狸的最爱。, en: "Rice in sweet fried tofu, the shrine foxes' favourite."}}
  - {zh: 京都拉面, en: Kyoto ramen, local: 京都ラーメン, kinds: [ramen], courses: [breakfast, lunch, dinner], why: {zh: 浓酱油汤，堆满九条葱。, en: Dark soy broth heaped with Kujo spring onion.}}
food:
  - {zh: 锦市场, en: Nishiki Market, local: 錦市場, at: [35.005, 135.7649], kinds: [snacks, local], courses: [lunch, snack], dishes: [Obanzai, Mackerel sushi], price: 2000, why: {zh: 几家分着吃，就是一顿午饭。, en: Graze a few stalls for lunch.}}
  - {zh: 先斗町, en: Pontocho, at: [35.0055, 135.771], kinds: [japanese, local], courses: [dinner], dishes: [Kaiseki, Obanzai], price: 5000, why: {zh: 挑门口摆着菜单的店。, en: Choose a door with a menu outside.}}
  - {zh: 松叶本店, en: Matsuba, local: 総本家にしんそば松葉, at: [35.0036, 135.7722], restaurant: true, kinds: [noodles, japanese], dishes: [Herring soba], price: 1900, why: {zh: 南座旁，鲱鱼荞麦面的发源店。, en: "Beside the Minamiza theatre, where herring soba began."}}
  - {zh: 伊豆重, en: Izuju, local: いづ重, at: [35.0039, 135.7771], restaurant: true, kinds: [sushi], dishes: [Mackerel sushi, Inari sushi], price: 2800, why: {zh: 八坂神社对面的百年京寿司店。, en: A century of Kyoto-style sushi opposite Yasaka Shrine.}}
  - {zh: 清水坂一带, en: Kiyomizu-zaka, local: 清水坂, at: [34.9962, 135.7815], kinds: [japanese, snacks], courses: [lunch, tea, snack], dishes: [Yudofu, Matcha sweets], price: 2000, why: {zh: 坡道上多豆腐料理和茶屋，打烊早。, en: Tofu restaurants and teahouses that close early.}}
  - {zh: 南禅寺顺正, en: Nanzenji Junsei, local: 南禅寺 順正, at: [35.0116, 135.7893], restaurant: true, kinds: [japanese, local], dishes: [Yudofu, Kaiseki], price: 4000, why: {zh: 在江户时代医学堂的庭园里吃汤豆腐。, en: Tofu in the garden of an Edo medical school.}}
  - {zh: 天龙寺筛月, en: Shigetsu, local: 篩月, at: [35.0152, 135.6737], restaurant: true, kinds: [vegetarian, japanese], courses: [lunch], dishes: [Shojin ryori], price: 4500, why: {zh: 天龙寺自营的素斋，宜预订。, en: Tenryu-ji's own vegan dining hall; reserve.}}
  - {zh: 岚山大街, en: Arashiyama main street, local: 長辻通, at: [35.0152, 135.6774], kinds: [japanese, snacks], courses: [lunch, tea, snack], dishes: [Yudofu, Matcha sweets], price: 2200, why: {zh: 岚电车站两侧多荞麦面和豆腐店。, en: Soba and tofu on both sides of the tram station.}}
  - {zh: 伏见稻荷参道, en: Fushimi Inari approach, local: 伏見稲荷参道, at: [34.9678, 135.7708], kinds: [snacks, japanese], courses: [lunch, snack], dishes: [Inari sushi], price: 1300, why: {zh: 吃狐狸乌冬和稻荷寿司。, en: Stop for kitsune udon and inari sushi.}}
  - {zh: 本家第一旭, en: Honke Daiichi Asahi, at: [34.9867, 135.7625], restaurant: true, kinds: [ramen], courses: [breakfast, lunch, dinner], dishes: [Kyoto ramen], price: 1100, why: {zh: 车站东边，清早就有人排队。, en: "East of the station, with a queue from early morning."}}
  - {zh: 银阁寺参道, en: Ginkaku-ji approach, local: 銀閣寺参道, at: [35.0273, 135.7955], kinds: [noodles, snacks], courses: [lunch, tea], dishes: [Matcha sweets], price: 1600, why: {zh: 走哲学之道前吃碗乌冬。, en: Udon and sweets by the Philosopher's Path.}}
  - {zh: 奈良东向商店街, en: "Higashimuki arcade, Nara", local: 東向商店街, at: [34.6832, 135.8289], kinds: [japanese, snacks], courses: [lunch, dinner, snack], price: 1500, why: {zh: 近铁站旁，尝柿叶寿司和现捣麻糬。, en: "By the Kintetsu station: persimmon-leaf sushi and fresh mochi."}}
  - {zh: 平等院表参道, en: Byodo-in Omotesando, at: [34.8912, 135.8066], kinds: [teahouse, noodles], courses: [lunch, tea], dishes: [Matcha sweets], price: 1600, why: {zh: 老茶铺一家挨一家，午饭吃茶荞麦面。, en: Old tea merchants serving green-tea soba.}}
stay:
  - {zh: 四条河原町, en: Shijo Kawaramachi, at: [35.0037, 135.769], why: {zh: 步行可到祇园和锦市场，晚饭选择最多。, en: "Walk to Gion and Nishiki, with the most choice for dinner."}}
  - {zh: 京都站, en: Kyoto Station, at: [34.9858, 135.7588], why: {zh: 行李省事，去奈良、岚山都直达。, en: "Easy with luggage, and direct to Nara and Arashiyama."}}
  - {zh: 祇园东山, en: Gion and Higashiyama, at: [35.0005, 135.777], why: {zh: 清早就能走空无一人的老街，房价较高。, en: "Dearer, but you have the old lanes at dawn."}}
  - {zh: 乌丸御池, en: Karasuma Oike, at: [35.0107, 135.7597], why: {zh: 两条地铁交汇，夜里安静。, en: "Quiet, where the two subway lines cross."}}
tips:
  - {topic: getting_around, zh: 从关西机场乘遥号特急直达京都站；伊丹机场有直达巴士。, en: The Haruka express runs from Kansai Airport to Kyoto Station; Itami has a direct coach.}
  - {topic: getting_around, zh: 去清水寺和金阁寺的巴士很挤。尽量坐电车地铁，最后一段步行或打车，大件行李别带上巴士。, en: Buses to Kiyomizu-dera and Kinkaku-ji are packed. Go by rail and walk or take a taxi for the last stretch; keep suitcases off buses.}
  - {topic: booking, zh: 樱花一般在三月底到四月初，红叶在十一月中下旬，这两段要提前数月订房。, en: "Blossom usually comes at the turn of March and April, maples in late November; book rooms months ahead."}
  - {topic: booking, zh: 西芳寺和桂离宫须提前在官网预约，怀石料理也要订位。, en: "Saiho-ji and Katsura Imperial Villa need booking on their own sites, and kaiseki needs a reservation."}
  - {topic: customs, zh: 寺院傍晚前就关门，殿内多禁止拍照；伏见稻荷和八坂神社全天开放，可放在一早一晚。, en: "Temples shut by late afternoon and most halls forbid photographs. Fushimi Inari and Yasaka never close, so use them at the ends of the day."}
