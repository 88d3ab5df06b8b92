# Model-written from general knowledge.
name: {zh: 天津, en: Tianjin}
centre: [39.125, 117.195]
country: CN
stay_days: [2, 3]
best_months: [4, 5, 9, 10]
highs: [2, 6, 13, 21, 27, 31, 32, 31, 27, 20, 11, 4]
wet_months: [7, 8]
known_for: [architecture, history, snacks, show, waterfront]
about: {zh: 九国租界留下满城洋楼，海河把它们串在一起。早点和相声是天津人的日常，从北京坐城际就到。, en: 'Nine foreign concessions left their villas and banks along the Hai River. Locals live for breakfast and comic cross-talk, a short train ride from Beijing.'}
sights:
  - {id: five, zh: 五大道, en: Five Great Avenues, also: [Wudadao, 民园广场, Five Avenues], at: [39.1095, 117.1965], kinds: [architecture, old_street, history], rank: 1, minutes: 150, price: 0, peak: [4],
     why: {zh: 英租界的住宅区，下野的总统和军阀多住在此。从民园广场出发，走睦南道和大理道，四月初有海棠。, en: The British concession's villas housed retired presidents and warlords. Start at Minyuan Stadium and walk Munan and Dali roads; crab apples flower in early April.}}
  - {id: italian, zh: 意式风情区, en: Italian Quarter, also: [意风区, 意大利风情区, Italian Style Town], at: [39.1345, 117.1925], kinds: [architecture, old_street], rank: 1, minutes: 75, price: 0,
     why: {zh: 原意大利租界，以马可·波罗广场为中心，屋顶多带角亭。梁启超和曹禺的故居都在这里。, en: 'Italy''s only concession in China, laid out round Marco Polo Square. Look up for the rooftop loggias.'}}
  - {id: culture, zh: 古文化街, en: Ancient Culture Street, also: [津门故里, 天后宫], at: [39.142, 117.1855], kinds: [old_street, craft, temple], rank: 1, minutes: 90, price: 0,
     why: {zh: 仿清街市，中间的天后宫始建于元代，比天津设卫还早。看泥人张和杨柳青年画。, en: A Qing-style street round a sea-goddess temple older than the city. Look for Clay Figure Zhang and Yangliuqing prints.}}
  - {id: eye, zh: 天津之眼, en: Tianjin Eye, also: [摩天轮], at: [39.1533, 117.1803], kinds: [landmark, viewpoint, ride], rank: 1, minutes: 60, when: night,
     why: {zh: 架在永乐桥上的摩天轮。不坐也行，从金钢桥一带看倒影最好；周一白天常检修。, en: 'A Ferris wheel straddling a bridge. If you do not ride, the reflection is best from near Jingang Bridge.'}, book: {days: 2, zh: 乘坐须在官方微信购分时票, en: 'To ride, buy a timed ticket on its WeChat account'}}
  - {id: cruise, zh: 海河游船, en: Hai River Cruise, also: [海河, 海河夜游, Haihe], at: [39.1325, 117.202], kinds: [cruise, waterfront], rank: 1, minutes: 60, when: night, price: 100, months: [3, 4, 5, 6, 7, 8, 9, 10, 11],
     why: {zh: 穿过一座座样式不同的桥，两岸洋楼亮灯。天津站码头上船方便。, en: Floodlit banks and a different bridge every few minutes. The pier at Tianjin station is the handiest.}}
  - {id: porcelain, zh: 瓷房子, en: Porcelain House, also: [China House], at: [39.122, 117.197], kinds: [architecture, photo_spot], rank: 2, minutes: 30, usual_hours: '09:00-18:00', price: 50,
     why: {zh: 法式老楼贴满瓷片和瓷瓶，多数人在街对面看看就够。, en: A French villa smothered in shards and vases; many find the view from the street enough.}}
  - {id: zhang, zh: 张学良故居, en: Zhang Xueliang's Residence, also: [少帅府], at: [39.1215, 117.198], kinds: [residence, history], rank: 3, minutes: 50, usual_hours: '09:00-17:30',
     why: {zh: 少帅在法租界的寓所，有定时的情景演出。, en: 'The Young Marshal''s house in the French concession, with short costumed scenes.'}}
  - {id: xikai, zh: 西开教堂, en: St Joseph's Cathedral, also: [Xikai Cathedral, 西开天主教堂], at: [39.115, 117.189], kinds: [church, architecture], rank: 2, minutes: 30, price: 0,
     why: {zh: 三座绿穹顶正对滨江道，红黄砖相间。弥撒时不要走动拍照。, en: Three green domes over striped brick close the end of Binjiang Road. Do not wander during Mass.}}
  - {id: jing, zh: 静园, en: Jingyuan Garden, also: [溥仪故居, Puyi's Residence], at: [39.12, 117.184], kinds: [residence, history], rank: 2, minutes: 50, usual_hours: '09:00-17:00', closed: [Mo], price: 20,
     why: {zh: 溥仪在天津的最后住处，文绣从这里出走离婚，他也从这里潜往东北。, en: 'The last emperor''s home when his consort divorced him, and from which he slipped away to Manchuria.'}}
  - {id: bridge, zh: 解放桥与世纪钟, en: Liberation Bridge and Century Clock, also: [解放桥, 世纪钟, 津湾广场], at: [39.1315, 117.2], kinds: [bridge, waterfront], rank: 2, minutes: 35, price: 0,
     why: {zh: 1927年建成的开启式钢桥，原名万国桥。在车站一侧看对岸津湾广场的灯。, en: A steel bascule bridge of 1927. The station side has the view of Jinwan Plaza's lights.}}
  - {id: banks, zh: 解放北路, en: Jiefang North Road, also: [金融街], at: [39.124, 117.207], kinds: [architecture, old_street], rank: 2, minutes: 50, price: 0,
     why: {zh: 旧日的银行街，汇丰、横滨正金的石柱大楼一栋挨一栋，南头是维多利亚花园旧址。, en: 'The old banking street, one colonnade after another down to the former Victoria Park.'}}
  - {id: xiangsheng, zh: 名流茶馆相声, en: Cross-talk at Mingliu Teahouse, also: [相声, 名流茶馆, 听相声], at: [39.143, 117.185], kinds: [show, culture], rank: 2, minutes: 120,
     why: {zh: 嗑着瓜子听相声，台下接话也是节目的一部分。全是中文。, en: 'Comic double acts over tea and melon seeds, with the audience answering back. Entirely in Chinese.'}, book: {days: 1, zh: 向茶馆订座，看清是哪家分店, en: 'Reserve with the teahouse, and check which branch'}}
  - {id: museum, zh: 天津博物馆, en: Tianjin Museum, at: [39.085, 117.208], kinds: [museum, history, art], rank: 2, minutes: 120, usual_hours: '09:00-16:30', closed: [Mo], price: 0,
     why: {zh: 看西周太保鼎和珐琅彩玉壶春瓶，近代史展厅讲清了租界的来历。, en: See the Taibao bronze cauldron and the enamelled Qianlong vase; the modern gallery explains the concessions.}}
  - {id: northwest, zh: 西北角, en: Northwest Corner, also: [西北角早点, 清真大寺], at: [39.145, 117.164], kinds: [food_street, culture], rank: 2, minutes: 60, when: morning, price: 0,
     why: {zh: 清真大寺周围的回民区，天津早点最齐全的地方，周末队很长。, en: 'The Muslim quarter round the Great Mosque has the city''s fullest breakfast, and long weekend queues.'}}
  - {id: binjiang, zh: 滨江道, en: Binjiang Road, also: [劝业场, 和平路], at: [39.124, 117.1935], kinds: [shopping], rank: 3, minutes: 60, price: 0,
     why: {zh: 老牌步行街，劝业场的匾是华世奎写的。, en: 'The old shopping street, anchored by the 1928 Quanyechang bazaar.'}}
  - {id: liang, zh: 梁启超故居, en: Liang Qichao's Residence, also: [饮冰室], at: [39.1355, 117.1915], kinds: [residence, history], rank: 3, minutes: 40, usual_hours: '09:00-16:30', closed: [Mo], inside: italian,
     why: {zh: 两栋小楼，一栋住家，一栋是书斋饮冰室。, en: 'The reformer''s family house and, beside it, his Ice-Drinker''s Studio.'}}
  - {id: drum, zh: 鼓楼与广东会馆, en: Drum Tower and Guangdong Guild Hall, also: [鼓楼, 广东会馆, 戏剧博物馆], at: [39.138, 117.1745], kinds: [history, architecture], rank: 3, minutes: 60, usual_hours: '09:00-16:30', closed: [Mo],
     why: {zh: 鼓楼是重建的，值得进的是会馆：木戏台不用台柱，顶上有螺旋藻井。, en: The tower is a replica; go into the guild hall for its pillarless stage and spiral ceiling.}}
  - {id: natural, zh: 天津自然博物馆, en: Tianjin Natural History Museum, at: [39.086, 117.203], kinds: [museum, science, family], rank: 3, minutes: 120, usual_hours: '09:00-16:30', closed: [Mo], price: 0,
     why: {zh: 天鹅形建筑里有恐龙和古象化石，源头是法国神父创办的北疆博物院。, en: 'Dinosaurs and ancient elephants in a swan-shaped hall, grown from a French Jesuit''s collection.'}}
  - {id: marine, zh: 国家海洋博物馆, en: National Maritime Museum of China, also: [海博馆], at: [39.105, 117.79], kinds: [museum, science, family], rank: 2, minutes: 210, usual_hours: '09:00-17:00', closed: [Mo], price: 0,
     why: {zh: 海边的大馆，有鱼龙化石、鲸骨和复原的宋元福船，够孩子看半天。, en: 'Ichthyosaurs, whale skeletons and a full-size junk in halls reaching over the water.'}, book: {days: 3, zh: 在博物馆官方微信预约, en: Reserve on the museum's WeChat account}}
  - {id: library, zh: 滨海图书馆, en: Binhai Library, also: [滨海新区图书馆], at: [39.023, 117.682], kinds: [library, modern], rank: 3, minutes: 50, closed: [Mo], price: 0,
     why: {zh: 书山围着一只发光的“眼睛”，高处的书其实是印上去的。, en: White terraces ripple round a glowing eye. The upper books are printed on.}}
  - {id: shi, zh: 石家大院, en: Shi Family Mansion, also: [杨柳青古镇, 杨柳青, Yangliuqing], at: [39.132, 117.005], kinds: [residence, craft, old_town], rank: 3, minutes: 120, usual_hours: '09:00-16:30', closed: [Mo],
     why: {zh: 运河边的清代富商宅院，带室内戏楼，周围是年画作坊。, en: 'A canal merchant''s mansion with its own theatre, among New Year print workshops.'}}
  - {id: pan, zh: 盘山, en: Mount Pan, also: [Panshan], at: [40.09, 117.27], kinds: [mountain, nature], rank: 3, minutes: 300, when: all_day, strenuous: true, peak: [4, 10],
     why: {zh: 乾隆来过多次的京东名山，有松、石和古塔，可分段坐索道。, en: 'The Qianlong Emperor''s favourite hills, with pines, boulders and cable cars.'}}
  - {id: huangya, zh: 黄崖关长城, en: Huangyaguan Great Wall, also: [黄崖关], at: [40.242, 117.442], kinds: [great_wall], rank: 3, minutes: 180, usual_hours: '08:00-17:00', strenuous: true,
     why: {zh: 戚继光督修过的关隘，关城街巷按八卦排布，游人少。, en: 'A steep, quiet pass whose fort is laid out as a maze.'}}
outings:
  - {zh: 五大道与小洋楼, en: Villas of the concessions, length: day, stops: [five, xikai, jing, porcelain, binjiang]}
  - {zh: 海河夜景, en: The river by night, length: evening, stops: [bridge, cruise]}
  - {zh: 早点、老城与意风区, en: 'Breakfast, the old city and the Italian Quarter', length: day, stops: [northwest, drum, italian, culture, eye]}
  - {zh: 听一场相声, en: An evening of cross-talk, length: evening, stops: [xiangsheng]}
  - {zh: 博物馆与银行街, en: Museums and the banking street, length: day, stops: [museum, natural, banks]}
  - {zh: 滨海新区, en: Binhai, length: day, stops: [marine, library], ride: {mode: train, minutes: 90, fare: 30, zh: 城际到滨海站，再打车, en: 'Intercity train to Binhai, then a taxi'}}
  - {zh: 杨柳青, en: Yangliuqing, length: half, stops: [shi]}
  - {zh: 黄崖关长城, en: The Wall at Huangyaguan, length: day, stops: [huangya], ride: {mode: car, minutes: 150, fare: 150, zh: 包车经蓟州前往, en: Hired car by way of Jizhou}}
  - {zh: 盘山, en: Mount Pan, length: day, stops: [pan], ride: {mode: car, minutes: 120, fare: 120, zh: 包车或乘旅游专线, en: Hired car or tourist coach}}
dishes:
  - {zh: 煎饼馃子, en: Jianbing, kinds: [snacks, halal], courses: [breakfast],
     why: {zh: 绿豆面摊饼，夹馃子或馃箅儿，本地人不加火腿肠。, en: A mung bean and egg crepe round a crisp fritter.}}
  - {zh: 锅巴菜, en: Gabacai, kinds: [snacks, vegetarian], courses: [breakfast],
     why: {zh: 绿豆煎饼切条浇素卤，念作“嘎巴菜”。, en: Strips of crepe in gravy with sesame paste.}}
  - {zh: 天津包子, en: Tianjin steamed buns, kinds: [snacks], courses: [breakfast, lunch, dinner],
     why: {zh: 半发面、水打馅，街坊小店就很好。, en: 'Juicy pork buns, best from a neighbourhood shop.'}}
  - {zh: 炸糕, en: Fried sticky rice cake, kinds: [snacks], courses: [breakfast, snack],
     why: {zh: 外脆里糯，红豆馅。, en: 'Crisp outside, red bean within.'}}
  - {zh: 麻花, en: Fried dough twist, kinds: [snacks], courses: [snack],
     why: {zh: 夹着桂花和果仁，适合带走。, en: With osmanthus and nuts; it travels well.}}
  - {zh: 八珍豆腐, en: Eight-treasure tofu, kinds: [local, seafood], courses: [lunch, dinner],
     why: {zh: 炸豆腐上堆满虾仁、鱿鱼和贝肉。, en: 'Fried tofu heaped with prawns, squid and scallop.'}}
  - {zh: 老爆三, en: 'Flash-fried meat, liver and kidney', kinds: [local], courses: [lunch, dinner],
     why: {zh: 酱浓蒜重的下饭菜。, en: 'In a thick garlic sauce, for eating with rice.'}}
  - {zh: 罾蹦鲤鱼, en: Leaping carp, kinds: [local, seafood], courses: [lunch, dinner],
     why: {zh: 带鳞炸酥，上桌浇糖醋汁。, en: Fried in its scales and doused with sweet vinegar at the table.}}
food:
  - {zh: 西北角早点街, en: Northwest Corner stalls, at: [39.145, 117.1642], kinds: [halal, snacks], courses: [breakfast, lunch], dishes: [Jianbing, Gabacai], price: 25,
     why: {zh: 几个人分头排队，别带酒和非清真食物。, en: 'Split up to queue, and bring no pork or alcohol.'}}
  - {zh: 起士林, en: Kiessling, at: [39.115, 117.208], restaurant: true, kinds: [western], courses: [lunch, dinner], price: 150,
     why: {zh: 1901年创办的西餐馆，吃罐焖牛肉和红菜汤。, en: Founded by a German cook in 1901; potted beef and borscht.}}
  - {zh: 南市食品街, en: Nanshi Food Street, at: [39.1315, 117.178], kinds: [snacks, local], courses: [lunch, dinner, snack], dishes: [Fried dough twist, Fried sticky rice cake, Tianjin steamed buns], price: 60,
     why: {zh: 有顶棚，老字号齐全，游客居多。, en: 'Covered and touristy, with all the old brands.'}}
  - {zh: 辽宁路小吃街, en: Liaoning Road, at: [39.1235, 117.1915], kinds: [snacks, dessert], courses: [lunch, dinner, snack], price: 40,
     why: {zh: 滨江道旁，有老式点心和刨冰。, en: Old-fashioned cakes and shaved ice off Binjiang Road.}}
  - {zh: 西安道一带, en: Xi'an Road quarter, at: [39.113, 117.192], kinds: [local], courses: [lunch, dinner], dishes: [Eight-treasure tofu, 'Flash-fried meat, liver and kidney'], price: 75,
     why: {zh: 五大道北边的家常津菜馆。, en: Family Tianjin kitchens just north of the avenues.}}
  - {zh: 耳朵眼炸糕, en: Erduoyan, at: [39.149, 117.173], restaurant: true, kinds: [snacks, halal], courses: [breakfast, snack], dishes: [Fried sticky rice cake], price: 10,
     why: {zh: 清末起家，以旁边的窄胡同得名。, en: Named for the ear-hole alley where it began in the 1890s.}}
  - {zh: 意风区餐馆, en: Italian Quarter terraces, at: [39.1343, 117.193], kinds: [western, bar], courses: [lunch, dinner], price: 130,
     why: {zh: 露天座多，吃的是环境。, en: You pay for the setting.}}
stay:
  - {zh: 滨江道与和平路, en: Binjiang and Heping roads, at: [39.125, 117.195],
     why: {zh: 地铁方便，步行到海河。, en: On the metro and a walk from the river.}}
  - {zh: 五大道与小白楼, en: Five Avenues and Xiaobailou, at: [39.113, 117.205],
     why: {zh: 安静，有洋楼改的住处。, en: 'Quiet, with rooms in old villas.'}}
  - {zh: 天津站与意风区, en: Tianjin station and the Italian Quarter, at: [39.135, 117.197],
     why: {zh: 适合坐城际短住。, en: Best for one night by train.}}
tips:
  - {topic: getting_around, zh: 从北京南站坐城际到天津站，出站就是海河；天津南站离市区远。机场通地铁二号线。, en: 'From Beijing South, book to Tianjin station on the river, not distant Tianjin South. Metro Line 2 serves the airport.'}
  - {topic: getting_around, zh: 街道顺河而修，不分正南正北，跟着地图走。五大道骑共享单车最方便。, en: 'Streets follow the river, not the compass. A shared bicycle suits the Five Avenues.'}
  - {topic: food, zh: 早点摊上午就收。狗不理价高，本地人多去街边包子铺。, en: Breakfast stalls close by mid-morning. Locals skip pricey Goubuli for ordinary bun shops.}
  - {topic: safety, zh: 别坐车站和五大道揽客的三轮，多半会被拉去买麻花。周一多数故居和博物馆闭馆。, en: Touts' pedicabs end at souvenir shops. Most residences and museums shut on Mondays.}
