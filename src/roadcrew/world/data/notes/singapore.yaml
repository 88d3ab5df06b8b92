# Model-written from general knowledge.
name: {zh: 新加坡, en: Singapore}
centre: [1.293, 103.852]
country: SG
stay_days: [3, 5]
best_months: [2, 3, 4, 6, 7, 8]
highs: [30, 31, 32, 32, 32, 32, 31, 31, 31, 32, 31, 30]
wet_months: [11, 12, 1]
known_for: [modern, garden, family, zoo, southeast_asian]
about: {zh: 赤道边的城市国家，华人、马来人和印度人的老街区围着滨海湾。早晚在户外，午后进室内，吃饭去小贩中心。, en: 'An equatorial city-state whose Chinese, Malay and Indian quarters surround Marina Bay. Be outdoors early and late, indoors after lunch, and eat in hawker centres.'}
sights:
  - {id: gardens, zh: 滨海湾花园, en: Gardens by the Bay, also: [擎天树, 超级树, Supertree Grove], at: [1.2816, 103.8636], kinds: [garden, landmark, modern], rank: 1, minutes: 90, when: night, price: 0,
     why: {zh: 擎天树上爬满真的植物，每晚有灯光音乐秀，躺在树下看最好。户外园区免费。, en: The Supertrees are clad in living plants. Lie beneath them for the nightly light show; the outdoor gardens are free.}}
  - {id: domes, zh: 云雾林与花穹, en: Cloud Forest and Flower Dome, also: [云雾林, 花穹, Cloud Forest, Flower Dome], at: [1.284, 103.8655], kinds: [garden, flowers, family], rank: 1, minutes: 130, when: afternoon, usual_hours: '09:00-21:00', indoor: true,
     why: {zh: 两座冷室，一座里有瀑布和绕山步道，一座种着老橄榄树。最热的午后来正好。, en: 'Two cooled glasshouses, one with a waterfall mountain, one with ancient olives. Save them for the afternoon heat.'}}
  - {id: merlion, zh: 鱼尾狮公园, en: Merlion Park, also: [鱼尾狮, Merlion, 滨海湾, Marina Bay], at: [1.2868, 103.8545], kinds: [landmark, waterfront], rank: 1, minutes: 35, price: 0,
     why: {zh: 狮头指狮城，鱼尾指渔村淡马锡，隔水正对金沙。从金禧桥走过去。, en: 'The lion head is for Singapura, the tail for the fishing village before it. Arrive by Jubilee Bridge, with Marina Bay Sands across the water.'}}
  - {id: sands, zh: 滨海湾金沙空中花园, en: Marina Bay Sands SkyPark, also: [金沙, 滨海湾金沙, Marina Bay Sands, MBS], at: [1.2852, 103.861], kinds: [viewpoint, modern], rank: 1, minutes: 60, when: dusk,
     why: {zh: 三座楼顶着一条船，观景台在船头。无边泳池只对住客开放，楼下水边晚上有免费水舞。, en: The deck is the prow of the ship on three towers. The pool is for guests only; the evening water show below is free.}}
  - {id: chinatown, zh: 牛车水, en: Chinatown, also: [唐人街, 佛牙寺, Buddha Tooth Relic Temple, 马里安曼兴都庙], at: [1.282, 103.8443], kinds: [old_street, temple, culture], rank: 1, minutes: 110, price: 0,
     why: {zh: 早年靠牛车运水而得名。桥南路上清真寺、印度庙和佛牙寺排成一列，佛牙寺楼顶有花园。, en: 'A mosque, a Hindu temple and the Buddha Tooth Relic Temple share South Bridge Road. Go up to the last one''s roof garden.'}}
  - {id: botanic, zh: 新加坡植物园, en: Singapore Botanic Gardens, also: [植物园, 国家胡姬园, National Orchid Garden], at: [1.3138, 103.8159], kinds: [garden, flowers], rank: 1, minutes: 150, when: morning, usual_hours: '05:00-23:59', price: 0,
     why: {zh: 东南亚的橡胶种植业从这里起步。胡姬园另收费，有以各国政要命名的兰花。, en: Southeast Asia's rubber industry began here. The ticketed Orchid Garden has hybrids named for visiting leaders.}}
  - {id: zoo, zh: 新加坡动物园, en: Singapore Zoo, also: [动物园, 万礼, Mandai], at: [1.4043, 103.793], kinds: [zoo, family], rank: 1, minutes: 240, when: morning, usual_hours: '08:30-18:00',
     why: {zh: 用壕沟和树丛代替笼子，红毛猩猩就在头顶攀爬。给孩子带泳衣，有戏水区。, en: 'Moats and planting replace cages, and orangutans climb overhead. Bring swimwear for the children''s splash area.'}}
  - {id: universal, zh: 新加坡环球影城, en: Universal Studios Singapore, also: [环球影城, Universal Studios, USS], at: [1.254, 103.8238], kinds: [theme_park, family], rank: 2, minutes: 420, when: all_day, usual_hours: '10:00-19:00',
     why: {zh: 园区紧凑，一天能玩完。先排变形金刚和木乃伊，雷雨时户外项目会停。, en: Compact enough for a day. Do Transformers and the Mummy first; storms halt the outdoor rides.}, book: {days: 2, zh: 在圣淘沙名胜世界官网购指定日门票, en: Buy a dated ticket from Resorts World Sentosa}}
  - {id: glam, zh: 甘榜格南, en: Kampong Glam, also: [Kampong Gelam, 哈芝巷, Haji Lane, 苏丹回教堂, Sultan Mosque], at: [1.3022, 103.859], kinds: [old_street, culture], rank: 2, minutes: 80, price: 0,
     why: {zh: 马来王族的旧地，苏丹回教堂金顶下的黑圈是穷人捐的瓶底。旁边的哈芝巷午后才开店。, en: The old Malay royal quarter. The band under the mosque's gold dome is made of bottle ends given by the poor; Haji Lane opens after noon.}}
  - {id: india, zh: 小印度, en: Little India, also: [竹脚中心, Tekka, 维拉玛卡里雅曼兴都庙], at: [1.3066, 103.8518], kinds: [old_street, culture, market], rank: 2, minutes: 80, price: 0,
     why: {zh: 实龙岗路上是花环、香料和金饰铺。从竹脚中心走到供奉迦梨女神的庙，庙中午休息。, en: 'Garlands, spices and gold along Serangoon Road. Walk from Tekka Centre to the Kali temple, which shuts over midday.'}}
  - {id: safari, zh: 夜间野生动物园, en: Night Safari, also: [夜间动物园], at: [1.4022, 103.7881], kinds: [zoo, night_only, family], rank: 2, minutes: 180, when: night, usual_hours: '19:15-23:59',
     why: {zh: 先坐游览车，再走步道看渔猫和穿山甲，不能用闪光灯。, en: 'Take the tram, then walk the trails for fishing cats and pangolins. No flash.'}, book: {days: 2, zh: 在万礼官网订入园时段, en: Book an entry time on the Mandai website}}
  - {id: jewel, zh: 星耀樟宜, en: Jewel Changi Airport, also: [Jewel, 雨漩涡, Rain Vortex], at: [1.3602, 103.9898], kinds: [mall, modern, garden], rank: 2, minutes: 100, usual_hours: '10:00-22:00', price: 0,
     why: {zh: 瀑布从玻璃穹顶落进室内森林。在机场禁区外，适合抵达或离境那天看。, en: 'A waterfall drops through a glass roof into a forest. It is landside, so see it as you arrive or leave.'}}
  - {id: gallery, zh: 新加坡国家美术馆, en: National Gallery Singapore, also: [国家美术馆], at: [1.2903, 103.8515], kinds: [art, museum, architecture], rank: 2, minutes: 120, usual_hours: '10:00-19:00', price: 20,
     why: {zh: 旧最高法院和政府大厦连成一馆，收藏东南亚现代艺术，日军就在这里签降。, en: 'Southeast Asian art in the old Supreme Court and City Hall, where Japan surrendered in 1945.'}}
  - {id: museum, zh: 新加坡国家博物馆, en: National Museum of Singapore, also: [国家博物馆], at: [1.2967, 103.8485], kinds: [museum, history], rank: 2, minutes: 100, usual_hours: '10:00-19:00',
     why: {zh: 从淡马锡讲到建国，找找残存的新加坡古石。, en: The island's story from Temasek to independence; find the undeciphered Singapore Stone.}}
  - {id: canning, zh: 福康宁公园, en: Fort Canning Park, also: [福康宁, Fort Canning], at: [1.2945, 103.8465], kinds: [park, history], rank: 2, minutes: 60, price: 0,
     why: {zh: 马来国王和英军司令部先后占据的小山，旋转楼梯“树洞”在多美歌一侧。, en: The hill of Malay kings and the British command bunker. The spiral tree tunnel is on the Dhoby Ghaut side.}}
  - {id: river, zh: 克拉码头与新加坡河游船, en: Clarke Quay and River Cruise, also: [克拉码头, Clarke Quay, 新加坡河, Singapore River Cruise], at: [1.2903, 103.8462], kinds: [cruise, nightlife, waterfront], rank: 2, minutes: 75, when: night,
     why: {zh: 从旧货仓前坐驳船，穿过老桥到滨海湾再折返。, en: A bumboat runs from the old warehouses under colonial bridges to the bay and back.}}
  - {id: sentosa, zh: 圣淘沙海滩, en: Sentosa Beaches, also: [圣淘沙, Sentosa, 西乐索海滩, 巴拉湾海滩], at: [1.253, 103.815], kinds: [coast, family], rank: 2, minutes: 150,
     why: {zh: 西乐索有斜坡滑车，巴拉湾有吊桥和浅水，海滩之间坐免费接驳车。, en: 'Siloso has the luge, Palawan a rope bridge and shallow water; a free shuttle links them.'}}
  - {id: ocean, zh: 新加坡海洋生态馆, en: Singapore Oceanarium, also: [S.E.A. Aquarium, 海洋馆], at: [1.2583, 103.8205], kinds: [aquarium, family], rank: 2, minutes: 150, usual_hours: '10:00-19:00',
     why: {zh: 由原海洋馆扩建，巨幅观景窗前能看蝠鲼游过。, en: 'The enlarged S.E.A. Aquarium, with manta rays passing a cinema-sized window.'}}
  - {id: cable, zh: 新加坡缆车, en: Singapore Cable Car, also: [花柏山, Mount Faber], at: [1.2713, 103.8195], kinds: [ride, viewpoint], rank: 3, minutes: 45,
     why: {zh: 从花柏山越过港口到圣淘沙。, en: From Mount Faber over the harbour to Sentosa.}}
  - {id: katong, zh: 加东与如切, en: Katong and Joo Chiat, also: [加东, 如切, Joo Chiat, Katong, Koon Seng Road], at: [1.3105, 103.902], kinds: [old_street, architecture], rank: 2, minutes: 100, price: 0,
     why: {zh: 土生华人的街区，坤成路的粉彩排屋贴着花砖。看完去东海岸路吃叻沙。, en: 'The Peranakan quarter. See the tiled pastel terraces on Koon Seng Road, then eat laksa on East Coast Road.'}}
  - {id: orchard, zh: 乌节路, en: Orchard Road, at: [1.304, 103.832], kinds: [shopping, mall], rank: 2, minutes: 100, usual_hours: '10:00-22:00', price: 0,
     why: {zh: 昔日的豆蔻园，如今商场地下相通。拐进翡翠山看娘惹老屋。, en: 'Nutmeg orchards turned malls, linked underground. Step into Emerald Hill for Peranakan houses.'}}
  - {id: acm, zh: 亚洲文明博物馆, en: Asian Civilisations Museum, also: [ACM], at: [1.2875, 103.8514], kinds: [museum, history], rank: 3, minutes: 100, usual_hours: '10:00-19:00',
     why: {zh: 看“黑石号”沉船打捞出的唐代长沙窑瓷碗和金器。, en: Come for the Tang shipwreck's cargo of bowls and gold.}}
  - {id: artscience, zh: 艺术科学博物馆, en: ArtScience Museum, also: [teamLab Future World], at: [1.2863, 103.8593], kinds: [art, immersive, family], rank: 3, minutes: 100, usual_hours: '10:00-19:00',
     why: {zh: 莲花形建筑里的数字互动展，孩子画的鱼会游上墙。, en: 'Digital installations in a lotus-shaped hall, where children''s drawings swim up the wall.'}}
  - {id: birds, zh: 飞禽天堂, en: Bird Paradise, also: [飞禽公园], at: [1.4065, 103.7815], kinds: [zoo, family], rank: 3, minutes: 180, usual_hours: '09:00-18:00',
     why: {zh: 走进一座座大鸟舍，另有室内企鹅馆。, en: Vast walk-through aviaries and an indoor penguin cove.}}
  - {id: macritchie, zh: 麦里芝蓄水池, en: MacRitchie Reservoir, also: [树梢吊桥, TreeTop Walk], at: [1.344, 103.832], kinds: [nature], rank: 3, minutes: 210, when: morning, price: 0, strenuous: true,
     why: {zh: 雨林步道通往树梢吊桥，吊桥周一关闭。带足水，食物别让猴子看见。, en: 'Rainforest trails to a canopy bridge, which shuts on Mondays. Carry water and hide food from the macaques.'}}
  - {id: ubin, zh: 乌敏岛, en: Pulau Ubin, also: [仄爪哇, Chek Jawa], at: [1.404, 103.969], kinds: [nature, hidden_gem], rank: 3, minutes: 240, price: 0,
     why: {zh: 还留着六十年代的甘榜模样，租单车去仄爪哇湿地。小船只收现金。, en: Village Singapore as it was in the 1960s. Cycle to the Chek Jawa wetlands; the boat takes cash only.}}
  - {id: tiong, zh: 中峇鲁, en: Tiong Bahru, at: [1.285, 103.8325], kinds: [old_street, architecture], rank: 3, minutes: 70, when: morning, price: 0,
     why: {zh: 1930年代的流线型公寓区，楼下是咖啡馆和巴刹。, en: 'Streamlined 1930s flats, with cafes and a market below.'}}
outings:
  - {zh: 环滨海湾, en: Round Marina Bay, length: day, stops: [gallery, merlion, domes, sands, gardens]}
  - {zh: 三个老街区与新加坡河, en: Three old quarters and the river, length: day, stops: [india, glam, chinatown, river]}
  - {zh: 万礼的动物, en: The animals at Mandai, length: day, stops: [zoo, safari]}
  - {zh: 植物园、乌节路与福康宁, en: 'The Botanic Gardens, Orchard Road and Fort Canning', length: day, stops: [botanic, orchard, museum, canning]}
  - {zh: 环球影城, en: Universal Studios, length: day, stops: [universal]}
  - {zh: 圣淘沙, en: Sentosa, length: day, stops: [cable, ocean, sentosa]}
  - {zh: 加东与星耀樟宜, en: Katong and Jewel, length: half, stops: [katong, jewel]}
  - {zh: 雨天的博物馆, en: Museums for a wet day, length: half, stops: [acm, artscience]}
  - {zh: 乌敏岛, en: Pulau Ubin, length: day, stops: [ubin], ride: {mode: ferry, minutes: 80, fare: 7, zh: 到樟宜尾码头乘小船, en: Bumboat from Changi Point Ferry Terminal}}
  - {zh: 雨林徒步, en: A rainforest walk, length: half, stops: [macritchie]}
dishes:
  - {zh: 海南鸡饭, en: Hainanese chicken rice, kinds: [southeast_asian, local], courses: [lunch, dinner],
     why: {zh: 饭用鸡油煮，配辣椒、姜蓉和黑酱油。, en: 'Poached chicken on rice cooked in its fat, with chilli and ginger.'}}
  - {zh: 辣椒螃蟹, en: Chilli crab, kinds: [seafood, spicy], courses: [dinner],
     why: {zh: 酱汁甜辣，用炸馒头蘸，按重量计价。, en: Mop the sauce with fried buns; priced by weight.}}
  - {zh: 叻沙, en: Laksa, kinds: [noodles, spicy, seafood], courses: [lunch, dinner],
     why: {zh: 椰浆辣汤米粉，加东式只用勺吃。, en: 'Noodles in coconut curry, cut short for a spoon in Katong.'}}
  - {zh: 肉骨茶, en: Bak kut teh, kinds: [local], courses: [breakfast, lunch, dinner],
     why: {zh: 胡椒蒜头排骨汤，汤可续。, en: 'Peppery pork-rib soup, refilled free.'}}
  - {zh: 咖椰吐司, en: Kaya toast, kinds: [snacks], courses: [breakfast, tea],
     why: {zh: 配半熟蛋和南洋咖啡。, en: 'Coconut jam and butter, with soft eggs and kopi.'}}
  - {zh: 沙爹, en: Satay, kinds: [barbecue, halal], courses: [dinner, snack],
     why: {zh: 炭烤肉串蘸花生酱。, en: Charcoal skewers with peanut sauce.}}
  - {zh: 印度煎饼, en: Roti prata, kinds: [indian, halal], courses: [breakfast, snack],
     why: {zh: 甩薄了煎，蘸咖喱。, en: Flipped flatbread with curry for dipping.}}
  - {zh: 椰浆饭, en: Nasi lemak, kinds: [southeast_asian, halal, spicy], courses: [breakfast, lunch],
     why: {zh: 配江鱼仔、炸鸡和参巴酱。, en: 'Coconut rice with anchovies, chicken and sambal.'}}
  - {zh: 炒粿条, en: Char kway teow, kinds: [noodles, seafood], courses: [lunch, dinner],
     why: {zh: 黑酱油大火炒，加血蚶和腊肠。, en: Smoky flat noodles with cockles and sausage.}}
  - {zh: 印度薄饼, en: Masala dosa, kinds: [indian, vegetarian], courses: [breakfast, lunch, dinner],
     why: {zh: 米豆薄饼包土豆咖喱。, en: A crisp lentil crepe round spiced potato.}}
food:
  - {zh: 麦士威熟食中心, en: Maxwell Food Centre, at: [1.2803, 103.8447], kinds: [local, snacks], courses: [lunch, dinner], dishes: [Hainanese chicken rice], price: 8,
     why: {zh: 佛牙寺对面，鸡饭摊排队最长。, en: Opposite the Tooth Relic Temple; the chicken rice has the longest queue.}}
  - {zh: 老巴刹, en: Lau Pa Sat, at: [1.2806, 103.8504], kinds: [local, barbecue], courses: [lunch, dinner], dishes: [Satay], price: 18,
     why: {zh: 维多利亚时代的铸铁市场，晚上封街烤沙爹。, en: A Victorian iron market whose side street closes for satay at night.}}
  - {zh: 竹脚中心, en: Tekka Centre, at: [1.3062, 103.8506], kinds: [indian, halal], courses: [breakfast, lunch], dishes: [Roti prata], price: 8,
     why: {zh: 小印度的熟食中心，吃黄姜饭和拉茶。, en: 'Biryani, prata and pulled tea in Little India.'}}
  - {zh: 科马拉素食馆, en: Komala Vilas, at: [1.3075, 103.8522], restaurant: true, kinds: [indian, vegetarian], courses: [breakfast, lunch, dinner], dishes: [Masala dosa], price: 12,
     why: {zh: 1947年开业的南印度素食馆。, en: South Indian vegetarian since 1947.}}
  - {zh: 赞赞清真餐馆, en: Zam Zam, at: [1.3022, 103.8584], restaurant: true, kinds: [halal, indian], courses: [lunch, dinner], dishes: [Roti prata], price: 12,
     why: {zh: 1908年起在回教堂对面卖夹肉煎饼。, en: Murtabak opposite the mosque since 1908.}}
  - {zh: 松发肉骨茶, en: Song Fa Bak Kut Teh, at: [1.289, 103.8477], restaurant: true, kinds: [local], courses: [lunch, dinner], dishes: [Bak kut teh], price: 18,
     why: {zh: 1969年从推车起家，离克拉码头很近。, en: 'From a 1969 pushcart, near Clarke Quay.'}}
  - {zh: 珍宝海鲜河畔店, en: 'Jumbo Seafood, Riverside Point', at: [1.2893, 103.8443], restaurant: true, kinds: [seafood], courses: [lunch, dinner], dishes: [Chilli crab], price: 90,
     why: {zh: 河边吃螃蟹，先订位、问时价。, en: 'Crab by the river; book, and ask the day''s price.'}}
  - {zh: 纽顿熟食中心, en: Newton Food Centre, at: [1.312, 103.8395], kinds: [local, seafood], courses: [dinner], dishes: [Satay, Char kway teow], price: 22,
     why: {zh: 近乌节路，烤魔鬼鱼出名，海鲜先问价。, en: 'Near Orchard Road, known for grilled stingray; ask seafood prices first.'}}
  - {zh: 加东东海岸路, en: 'East Coast Road, Katong', at: [1.3052, 103.9045], kinds: [local, noodles], courses: [breakfast, lunch, dinner], dishes: [Laksa, Kaya toast], price: 12,
     why: {zh: 叻沙店和娘惹糕点铺集中。, en: Rival laksa shops and Peranakan cakes.}}
  - {zh: 中峇鲁市场, en: Tiong Bahru Market, at: [1.285, 103.8325], kinds: [local, snacks], courses: [breakfast, lunch], dishes: [Char kway teow], price: 7,
     why: {zh: 二楼吃水粿和卤面。, en: Steamed rice cakes and braised noodles upstairs.}}
  - {zh: 亚当路熟食中心, en: Adam Road Food Centre, at: [1.3241, 103.8142], kinds: [halal, local], courses: [breakfast, lunch], dishes: [Nasi lemak], price: 8,
     why: {zh: 植物园北门外，以椰浆饭出名。, en: Nasi lemak outside the Botanic Gardens' north gate.}}
stay:
  - {zh: 政府大厦与武吉士, en: City Hall and Bugis, at: [1.296, 103.854],
     why: {zh: 多条地铁交会，走得到滨海湾。, en: 'Several MRT lines, and a walk to the bay.'}}
  - {zh: 牛车水, en: Chinatown, at: [1.282, 103.844],
     why: {zh: 店屋小旅馆多，吃饭便宜；留意房间有没有窗。, en: Shophouse hotels and cheap meals; check the room has a window.}}
  - {zh: 乌节路, en: Orchard Road, at: [1.304, 103.833],
     why: {zh: 房间大，适合家庭和购物。, en: 'Bigger rooms, for families and shoppers.'}}
  - {zh: 圣淘沙, en: Sentosa, at: [1.255, 103.82],
     why: {zh: 度假酒店，挨着乐园，进城稍远。, en: 'Resorts by the parks, further from town.'}}
tips:
  - {topic: getting_around, zh: 樟宜机场有地铁进城。地铁和巴士可直接刷感应式银行卡，一人一卡，下车也要刷。, en: 'The MRT runs from Changi. Tap a contactless bank card on trains and buses, one card each, and tap out too.'}
  - {topic: customs, zh: 地铁内饮食、乱丢垃圾和在非指定处吸烟都会罚款。电子烟违禁，毒品刑罚极重。, en: 'Eating on the MRT, littering and smoking outside marked areas are fined. Vapes are banned and drug penalties extreme.'}
  - {topic: food, zh: 小贩中心桌上的纸巾表示有人占座，吃完须归还托盘，清真餐具分开放。备点现金，不用给小费。, en: 'A tissue packet on a hawker table means it is taken. Return your tray, halal ones separately. Carry some cash; nobody tips.'}
  - {topic: safety, zh: 全年湿热，午后常有雷雨，带伞和一件挡冷气的薄外套。自来水可以直接喝。, en: Expect humidity and afternoon storms; carry an umbrella and a layer for the air-conditioning. Tap water is safe.}
  - {topic: booking, foreigners: true, zh: 抵达前三天内在移民局官网免费填电子入境卡。一级方程式赛车周滨海湾封路，房价大涨。, en: Submit the free SG Arrival Card within three days before arriving. Formula One week closes Marina Bay's roads and lifts room rates.}
