# Model-written from general knowledge.
name: {zh: 桂林, en: Guilin}
centre: [25.278, 110.291]
country: CN
stay_days: [3, 5]
best_months: [4, 5, 9, 10, 11]
highs: [12, 14, 18, 24, 28, 31, 33, 33, 31, 26, 21, 15]
wet_months: [4, 5, 6, 7]
known_for: [nature, mountain, cruise, noodles]
about: {zh: 喀斯特峰林从城里一路排到阳朔。市区看一天就够，时间留给漓江、遇龙河和龙脊梯田。, en: 'Limestone peaks run from the city down to Yangshuo. Give the town one day and the rest to the Li River, the Yulong valley and the rice terraces.'}
sights:
  - {id: li, zh: 漓江游船, en: Li River Cruise, also: [漓江, Li River, 磨盘山码头, 九马画山], at: [25.148, 110.423], kinds: [cruise, nature, landmark], rank: 1, minutes: 270, when: morning, price: 215,
     why: {zh: 顺流单程到阳朔，杨堤至兴坪一段最好。过九马画山就上甲板，等二十元人民币背面的那一景。, en: 'A one-way sail to Yangshuo, finest between Yangdi and Xingping. Be on deck from Nine Horses Cliff for the view on the 20-yuan note.'}, book: {days: 3, zh: 在漓江景区官方渠道实名购票，看清是磨盘山还是竹江码头, en: 'Book by name with the official Li River ticket office, and check whether your pier is Mopanshan or Zhujiang'}}
  - {id: yulong, zh: 遇龙河, en: Yulong River, also: [遇龙河竹筏, 遇龙河漂流], at: [24.778, 110.433], kinds: [nature, cruise], rank: 1, minutes: 150, when: morning, usual_hours: '08:00-17:30',
     why: {zh: 人撑的竹筏穿过稻田，滑下一道道矮坝。幼童、高龄者不能上筏，可走沿河步道。, en: 'Hand-poled rafts slip over low weirs between paddies. Small children and the very old may not board, but the riverside path has the same view.'}, book: {days: 1, zh: 在遇龙河景区官方微信预约码头和时段, en: Reserve a pier and time on the Yulong River WeChat account}}
  - {id: elephant, zh: 象鼻山, en: Elephant Trunk Hill, also: [象山, 象山景区], at: [25.27, 110.2915], kinds: [landmark, park], rank: 1, minutes: 60, usual_hours: '07:00-18:30', price: 0,
     why: {zh: 桂林的城徽，像一头在江边饮水的象。隔着桃花江看最像，水月洞里有宋人题刻。, en: 'The city''s emblem, an elephant drinking from the Li. The shape is clearest from across the Taohua River; Song inscriptions line the arch.'}}
  - {id: longji, zh: 龙脊梯田, en: Longji Rice Terraces, also: [龙脊, 龙胜梯田, 平安寨, Longsheng], at: [25.76, 110.12], kinds: [nature, mountain, culture], rank: 1, minutes: 270, when: all_day, price: 80, strenuous: true, peak: [5, 6, 9, 10],
     why: {zh: 壮族和瑶族几百年开出的梯田，初夏灌水，秋天金黄。平安寨路较短，腿脚不便就改去有缆车的金坑大寨。, en: 'Zhuang and Yao terraces, flooded in early summer and gold in autumn. Ping''an has the shorter walks; Dazhai has a cable car.'}}
  - {id: west, zh: 阳朔西街, en: 'West Street, Yangshuo', also: [西街, 阳朔, Yangshuo, West Street], at: [24.7765, 110.4905], kinds: [old_street, nightlife], rank: 1, minutes: 75, price: 0,
     why: {zh: 八十年代因背包客出名的石板街，入夜很吵。拐进县前街和江边会清静些。, en: The flagstone street that backpackers made famous in the 1980s. It is loud after dark; the side lanes and river end are calmer.}}
  - {id: pagodas, zh: 日月双塔, en: Sun and Moon Pagodas, also: [杉湖, 日月塔], at: [25.2738, 110.2903], kinds: [landmark, lake], rank: 1, minutes: 45, when: night,
     why: {zh: 铜塔和琉璃塔立在杉湖里，亮灯后一金一银。沿湖看倒影不用买票。, en: Twin pagodas lit gold and silver in Shan Lake. The reflection from the shore path needs no ticket.}}
  - {id: reed, zh: 芦笛岩, en: Reed Flute Cave, at: [25.3065, 110.2665], kinds: [nature], rank: 2, minutes: 75, usual_hours: '08:00-17:30', price: 90, indoor: true,
     why: {zh: 洞壁留有唐代以来的墨书，尽头的水晶宫有倒影。雨天和酷暑都合适。, en: Visitors have inked these walls since the Tang. The last chamber is mirrored in a pool; good in rain or heat.}}
  - {id: prince, zh: 靖江王城, en: Jingjiang Princes' City, also: [独秀峰, 王城, Solitary Beauty Peak], at: [25.2845, 110.2945], kinds: [palace, history, viewpoint], rank: 2, minutes: 120, usual_hours: '08:00-18:00', price: 100,
     why: {zh: 明代藩王府，清代改作贡院。独秀峰下刻着“桂林山水甲天下”的出处，登顶台阶很陡。, en: A Ming princely seat turned examination hall. The line calling Guilin's scenery the best under heaven is carved below its steep peak.}}
  - {id: alleys, zh: 东西巷, en: East and West Alleys, also: [正阳步行街, 逍遥楼], at: [25.2812, 110.2945], kinds: [old_street, shopping], rank: 2, minutes: 60, price: 0,
     why: {zh: 王城正阳门外翻修的明清街巷，东头的逍遥楼可以望江。, en: Restored lanes under the palace wall; Xiaoyao Tower at the east end overlooks the river.}}
  - {id: xingping, zh: 兴坪古镇, en: Xingping, also: [兴坪, 黄布倒影, 20元人民币背景], at: [24.9195, 110.527], kinds: [old_town, nature, photo_spot], rank: 2, minutes: 150, price: 0,
     why: {zh: 漓江在这里拐大弯。看过老街的古戏台，沿江向上游走到二十元人民币取景处。, en: 'The Li makes its great bend here. See the old opera stage, then walk upstream to the banknote viewpoint.'}}
  - {id: gallery, zh: 十里画廊与月亮山, en: Ten-Mile Gallery and Moon Hill, also: [十里画廊, 月亮山, Moon Hill], at: [24.726, 110.472], kinds: [nature, mountain], rank: 2, minutes: 100,
     why: {zh: 峰林间的骑行路，经过工农桥和大榕树，尽头是穿了个圆洞的月亮山。, en: 'A cycling road between peaks, past Gongnong Bridge and the Big Banyan to a hill pierced by a round arch.'}}
  - {id: liu, zh: 印象刘三姐, en: Impression Sanjie Liu, also: [印象·刘三姐], at: [24.767, 110.504], kinds: [show], rank: 2, minutes: 70, when: night,
     why: {zh: 张艺谋参与执导，以江面和山峰为舞台，演员多是沿江村民。带上驱蚊水。, en: Zhang Yimou's spectacle uses the river as its stage and local villagers as its cast. Bring repellent.}, book: {days: 1, zh: 在演出官方渠道订票，冬季和汛期可能停演, en: Book with the show's box office; it pauses in midwinter and in floods}}
  - {id: boat, zh: 两江四湖夜游, en: Two Rivers and Four Lakes Cruise, also: [两江四湖], at: [25.2725, 110.2925], kinds: [cruise, night_only], rank: 3, minutes: 90, when: night,
     why: {zh: 沿宋代护城水系行船，穿过一座座样式不同的桥。, en: 'A night boat along the Song dynasty moats, under bridges of many styles.'}}
  - {id: seven, zh: 七星公园, en: Seven Star Park, also: [七星景区, 骆驼山], at: [25.275, 110.309], kinds: [park, nature, family], rank: 3, minutes: 120, usual_hours: '07:00-18:00',
     why: {zh: 从宋代始建的花桥入园，看骆驼山和桂海碑林。别喂野猴。, en: Enter by the Flower Bridge for Camel Hill and caves of carved inscriptions. Do not feed the monkeys.}}
  - {id: diecai, zh: 叠彩山, en: Folded Brocade Hill, also: [Diecai Hill], at: [25.2945, 110.299], kinds: [mountain, viewpoint], rank: 3, minutes: 75, strenuous: true,
     why: {zh: 穿过风洞登明月峰，看城市怎样夹在群峰之间。, en: Climb through the Wind Cave to see how the city fits between its peaks.}}
  - {id: silver, zh: 银子岩, en: Silver Cave, at: [24.638, 110.443], kinds: [nature], rank: 3, minutes: 100, usual_hours: '08:30-17:30', indoor: true,
     why: {zh: 阳朔以南的大溶洞，方解石像银子一样反光。单向路线较长，有台阶。, en: 'A large cave south of Yangshuo, glittering with calcite. The one-way route is long and stepped.'}}
outings:
  - {zh: 乘船下漓江到阳朔, en: Down the Li River to Yangshuo, length: day, stops: [li, west, liu], ride: {mode: coach, minutes: 55, fare: 40, zh: 早上乘车到码头，晚上从阳朔坐大巴回桂林或就地住下, en: Morning transfer to the pier; return from Yangshuo by coach or stay the night}}
  - {zh: 桂林城里的山与洞, en: Guilin's hills and caves, length: day, stops: [reed, prince, alleys, elephant, pagodas]}
  - {zh: 遇龙河与十里画廊, en: The Yulong valley, length: day, stops: [yulong, gallery, silver], ride: {mode: coach, minutes: 100, fare: 40, zh: 大巴到阳朔，再打车或骑行, en: 'Coach to Yangshuo, then taxi or bicycle'}}
  - {zh: 龙脊梯田, en: The Longji terraces, length: day, stops: [longji], ride: {mode: coach, minutes: 150, fare: 60, zh: 桂林市区乘景区直通车, en: Direct shuttle from central Guilin}}
  - {zh: 兴坪, en: Xingping, length: day, stops: [xingping], ride: {mode: train, minutes: 80, fare: 35, zh: 动车到阳朔站，转车到兴坪, en: 'Train to Yangshuo station, then a short bus ride'}}
  - {zh: 叠彩山与七星公园, en: City peaks and parks, length: half, stops: [diecai, seven]}
  - {zh: 两江四湖夜游, en: The lakes by night, length: evening, stops: [boat]}
dishes:
  - {zh: 桂林米粉, en: Guilin rice noodles, kinds: [noodles, local], courses: [breakfast, lunch],
     why: {zh: 加锅烧和卤水先干拌，吃到最后再添汤。, en: 'Toss with crisp pork, gravy and pickles; add broth only at the end.'}}
  - {zh: 啤酒鱼, en: Beer fish, kinds: [local, spicy, seafood], courses: [lunch, dinner],
     why: {zh: 河鱼带鳞煎，再用啤酒和番茄焖。, en: River fish fried in its scales and braised with beer and tomato.}}
  - {zh: 荔浦芋扣肉, en: Pork belly with Lipu taro, kinds: [local], courses: [lunch, dinner],
     why: {zh: 芋头和五花肉相间蒸透。, en: Alternate slices steamed until soft.}}
  - {zh: 田螺酿, en: Stuffed river snails, kinds: [local, spicy], courses: [lunch, dinner],
     why: {zh: 螺肉拌猪肉和薄荷，塞回壳里。, en: 'Snail, pork and mint packed back in the shell.'}}
  - {zh: 恭城油茶, en: Gongcheng oil tea, kinds: [local], courses: [breakfast, dinner],
     why: {zh: 茶叶和姜捶打熬煮，泡炒米喝。, en: Pounded tea and ginger over puffed rice.}}
  - {zh: 竹筒饭, en: Bamboo-tube rice, kinds: [farmhouse], courses: [lunch],
     why: {zh: 糯米和腊肉装进竹筒火烤。, en: Sticky rice and bacon roasted in bamboo.}}
  - {zh: 马蹄糕, en: Water chestnut cake, kinds: [snacks, vegetarian], courses: [breakfast, snack],
     why: {zh: 街头现蒸的小米糕，夹着糖心。, en: Small sweet rice-flour cakes steamed on the street.}}
food:
  - {zh: 正阳步行街, en: Zhengyang Pedestrian Street, at: [25.278, 110.2935], kinds: [local, snacks], courses: [lunch, dinner, snack], dishes: [Guilin rice noodles, Pork belly with Lipu taro], price: 60,
     why: {zh: 桂菜馆和小吃集中，在王城与杉湖之间。, en: Guangxi restaurants and snacks between the palace and the lakes.}}
  - {zh: 崇善米粉, en: Chongshan Rice Noodles, at: [25.2785, 110.2915], restaurant: true, kinds: [noodles], courses: [breakfast, lunch], dishes: [Guilin rice noodles], price: 15,
     why: {zh: 本地老牌，先买票再取粉，配菜自己加。, en: 'A local standby: pay first, then add your own pickles.'}}
  - {zh: 阳朔叠翠路一带, en: 'Diecui Road, Yangshuo', at: [24.779, 110.4895], kinds: [local], courses: [lunch, dinner], dishes: [Beer fish, Stuffed river snails], price: 85,
     why: {zh: 啤酒鱼店成排，先问鱼种和斤价。, en: Rows of beer-fish houses; ask which fish and its price by weight.}}
  - {zh: 平安寨农家, en: Ping'an village kitchens, at: [25.7585, 110.119], kinds: [farmhouse], courses: [lunch], dishes: [Bamboo-tube rice], price: 60,
     why: {zh: 吊脚楼里吃竹筒饭和腊肉。, en: Bamboo rice and smoked pork in timber houses.}}
  - {zh: 兴坪老街, en: Xingping old street, at: [24.919, 110.5265], kinds: [local], courses: [lunch], dishes: [Beer fish, Guilin rice noodles], price: 55,
     why: {zh: 码头边的小馆和米粉铺。, en: Small kitchens and noodle shops by the pier.}}
stay:
  - {zh: 杉湖与正阳街, en: Shan Lake and Zhengyang Street, at: [25.277, 110.2915],
     why: {zh: 走路到象鼻山和双塔，各路直通车多在附近接人。, en: Walk to the hill and pagodas; most shuttles pick up nearby.}}
  - {zh: 阳朔县城, en: Yangshuo town, at: [24.7785, 110.488],
     why: {zh: 下船后住一两晚，省去往返；别紧挨西街。, en: 'Stay a night or two after the cruise, a little away from West Street.'}}
  - {zh: 遇龙河畔, en: Yulong River, at: [24.77, 110.44],
     why: {zh: 推窗是稻田和山，出入靠打车或骑行。, en: Paddies and peaks at the window; you will need taxis or a bicycle.}}
tips:
  - {topic: getting_around, zh: 两江机场有大巴进城。桂林站在市中心，北站和西站较远；阳朔站其实在兴坪附近，到县城还要转车。, en: A coach links the airport to town. Guilin station is central; North and West are not. Yangshuo station is really near Xingping.}
  - {topic: getting_around, zh: 漓江游船不返航，带上行李在阳朔住下最顺。, en: 'The cruise does not come back, so take your bags and sleep in Yangshuo.'}
  - {topic: safety, zh: 汛期游船和竹筏会临时停航，冬季枯水可能缩短航线。, en: 'Floods stop boats and rafts at short notice, and low winter water can shorten the route.'}
  - {topic: safety, zh: 别跟路边揽客的人坐低价竹筏或参加一日游；和鸬鹚合影要付钱。, en: Refuse touts' cheap rafts and shopping tours. Photographs with cormorants are charged for.}
