# Model-written from general knowledge.
name: {zh: 深圳, en: Shenzhen}
centre: [22.543, 114.055]
country: CN
stay_days: [2, 4]
best_months: [1, 2, 3, 10, 11, 12]
highs: [20, 21, 23, 27, 30, 31, 32, 32, 31, 29, 25, 21]
wet_months: [5, 6, 7, 8, 9]
known_for: [modern, coast, theme_park, shopping, park]
about: {zh: 1980年设特区后长起来的城市，看点是天际线、海滨公园、设计和电子市场。东西狭长，一天只玩一个区。, en: 'A city grown since 1980, visited for its skyline, seaside parks, design and electronics. It is long and thin, so keep to one district a day.'}
sights:
  - {id: lianhua, zh: 莲花山公园, en: Lianhuashan Park, also: [莲花山, Lotus Hill], at: [22.5565, 114.0535], kinds: [park, viewpoint], rank: 1, minutes: 90, usual_hours: '06:00-22:00', price: 0,
     why: {zh: 缓坡走到山顶邓小平铜像前，福田中轴线和平安大厦正对眼前。, en: 'An easy slope to Deng Xiaoping''s statue, which strides towards the skyline that he set in motion.'}}
  - {id: bay, zh: 深圳湾公园, en: Shenzhen Bay Park, also: [深圳湾], at: [22.5215, 113.988], kinds: [coast, park, waterfront], rank: 1, minutes: 100, usual_hours: '06:00-23:00', price: 0, peak: [11, 12, 1, 2, 3],
     why: {zh: 沿海步道对岸就是香港，冬天有成群候鸟。出地铁就是海，往西走向人才公园。, en: 'A long promenade facing Hong Kong, with migrant birds in winter. Step off the metro and walk west.'}}
  - {id: pingan, zh: 平安金融中心云际观光层, en: Ping An Finance Centre Free Sky, also: [平安大厦, 平安金融中心, Ping An Tower], at: [22.5365, 114.0503], kinds: [viewpoint, modern], rank: 1, minutes: 70, usual_hours: '10:00-20:00', price: 200, when: dusk, indoor: true,
     why: {zh: 深圳最高楼的116层，晴天能看到香港新界的鱼塘和山。, en: The 116th floor of the city's tallest tower; on a clear day you see across into Hong Kong.}}
  - {id: nantou, zh: 南头古城, en: Nantou Ancient Town, also: [南头], at: [22.5415, 113.915], kinds: [old_town, culture], rank: 1, minutes: 100, price: 0,
     why: {zh: 曾管辖香港一带的新安县城，明代南门还在，里面是城中村改的小店和展馆。, en: 'The county seat that once governed Hong Kong. Behind its Ming gate, an urban village now holds design shops and small exhibitions.'}}
  - {id: sea_world, zh: 海上世界, en: 'Sea World, Shekou', also: [蛇口, 明华轮, Shekou], at: [22.4865, 113.9115], kinds: [waterfront, nightlife], rank: 1, minutes: 100, price: 0, when: night,
     why: {zh: 不是海洋馆，而是围着退役邮轮明华轮的广场，晚上有喷泉水秀。, en: 'No aquarium, but a plaza of restaurants round a landlocked French liner, with evening fountains.'}}
  - {id: loft, zh: 华侨城创意文化园, en: OCT Loft, also: [华侨城创意园, OCT-LOFT], at: [22.5415, 113.988], kinds: [art, culture], rank: 2, minutes: 100, usual_hours: '10:00-21:00', price: 0,
     why: {zh: 榕树下的八十年代厂房，画廊、书店和咖啡馆多在北区。, en: Factories of the 1980s under banyans; the north section has most of the galleries and bookshops.}}
  - {id: museum, zh: 深圳博物馆, en: Shenzhen Museum, also: [深博, 深圳博物馆历史民俗馆], at: [22.5462, 114.057], kinds: [museum, history], rank: 2, minutes: 100, usual_hours: '10:00-18:00', closed: [Mo], price: 0,
     why: {zh: 在市民中心东翼，最值得看的是改革开放史展。, en: In the Civic Center's east wing; the reform-era gallery explains how the city happened.}}
  - {id: civic, zh: 市民中心, en: Civic Center, also: [市民中心灯光秀, 灯光秀, light show], at: [22.5445, 114.0545], kinds: [modern, square], rank: 2, minutes: 40, price: 0,
     why: {zh: 大鹏展翅形的屋顶，有平台直通莲花山。周围高楼的灯光秀多在周末和节日。, en: A wing-shaped roof with a walkway to Lianhuashan. The surrounding towers stage a light show on some weekend and holiday nights.}}
  - {id: huaqiang, zh: 华强北, en: Huaqiangbei Electronics Market, also: [华强北电子市场, Huaqiangbei, electronics market], at: [22.5455, 114.081], kinds: [market, shopping], rank: 2, minutes: 110, usual_hours: '10:30-19:00', price: 0, indoor: true,
     why: {zh: 从芯片到无人机都论柜台卖，先逛赛格和华强电子世界，付钱前试机。, en: 'Floor upon floor of stalls, from chips to drones. Start at SEG and Huaqiang Electronics World, and test before you pay.'}}
  - {id: window, zh: 世界之窗, en: Window of the World, at: [22.5375, 113.9695], kinds: [theme_park, family], rank: 2, minutes: 270, usual_hours: '09:30-21:30', price: 220, when: afternoon,
     why: {zh: 一百多处世界名胜的微缩景，九十年代的深圳记忆。下午进园连看夜场。, en: 'The world''s monuments in miniature, a period piece from 1994. Go after lunch and stay for the lights.'}}
  - {id: splendid, zh: 锦绣中华民俗村, en: Splendid China Folk Village, also: [锦绣中华, 民俗村], at: [22.5335, 113.983], kinds: [theme_park, culture, show], rank: 3, minutes: 270, usual_hours: '10:00-21:00', price: 220,
     why: {zh: 一半是微缩中国，一半是民族村寨，照演出时间表走。, en: 'Half miniature China, half ethnic villages; plan round the show times.'}}
  - {id: talent, zh: 深圳人才公园, en: Talent Park, also: [人才公园, 春笋], at: [22.514, 113.944], kinds: [park, modern, photo_spot], rank: 2, minutes: 60, price: 0, when: dusk,
     why: {zh: 绕湖看“春笋”大厦和后海的楼群亮灯。, en: Circle the lagoon as the Bamboo Shoot tower and its neighbours light up.}}
  - {id: dongmen, zh: 东门老街, en: Dongmen, also: [东门, 东门步行街], at: [22.548, 114.114], kinds: [shopping, food_street], rank: 2, minutes: 90, usual_hours: '10:00-22:00', price: 0,
     why: {zh: 老深圳墟所在，平价衣服和小吃，内地第一家麦当劳1990年开在这里。, en: 'The original market town, now cheap clothes and snacks; the mainland''s first McDonald''s opened here in 1990.'}}
  - {id: dameisha, zh: 大梅沙海滨公园, en: Dameisha Beach, also: [大梅沙, 海滩, beach], at: [22.5955, 114.305], kinds: [coast, family], rank: 2, minutes: 150, usual_hours: '07:00-22:00', price: 0, peak: [5, 6, 9, 10],
     why: {zh: 地铁直达的免费沙滩，夏天周末很挤。, en: 'A free swimming beach on the metro, packed on summer weekends.'}, book: {days: 1, zh: 旺季在官方微信预约, en: 'The park''s WeChat account, in high season'}}
  - {id: boardwalk, zh: 盐田海滨栈道, en: Yantian Seaside Boardwalk, also: [海滨栈道], at: [22.5875, 114.28], kinds: [coast, nature], rank: 2, minutes: 90, price: 0,
     why: {zh: 从盐田海鲜街贴着礁石走到大梅沙，回头是集装箱港。, en: 'A path along the rocks from the seafood street to Dameisha, with the container port behind you.'}}
  - {id: dapeng, zh: 大鹏所城, en: Dapeng Fortress, also: [大鹏古城, 大鹏], at: [22.5975, 114.508], kinds: [old_town, history], rank: 2, minutes: 110, price: 0,
     why: {zh: 1394年为防倭而筑，“鹏城”之名由此来，看城门和赖恩爵将军第。, en: 'Walled against pirates in 1394, with stone lanes and generals'' houses.'}}
  - {id: jiaochangwei, zh: 较场尾, en: Jiaochangwei Beach, at: [22.59, 114.508], kinds: [coast], rank: 2, minutes: 90, price: 0,
     why: {zh: 所城的旧练兵场，如今是一排海边民宿和咖啡馆。, en: 'The fort''s old drill ground, now a beach lined with guesthouses and cafés.'}}
  - {id: yangmeikeng, zh: 杨梅坑, en: Yangmeikeng, also: [鹿嘴山庄], at: [22.546, 114.568], kinds: [coast, nature], rank: 3, minutes: 150,
     why: {zh: 沿海路到鹿嘴的海蚀崖，电影《美人鱼》在此取景。, en: 'A coast road to the sea cliffs of Luzui, with some of the city''s clearest water.'}}
  - {id: xichong, zh: 西涌海滩, en: Xichong Beach, also: [西涌, 西冲], at: [22.476, 114.535], kinds: [coast], rank: 3, minutes: 240, months: [4, 5, 6, 7, 8, 9, 10, 11],
     why: {zh: 深圳最长的沙滩，能学冲浪；路远，适合住一晚。, en: 'The city''s longest beach, with surf schools; far enough to merit a night.'}}
  - {id: xianhu, zh: 仙湖植物园, en: Fairy Lake Botanical Garden, also: [仙湖, 弘法寺, Hongfa Temple], at: [22.58, 114.17], kinds: [park, temple, flowers], rank: 2, minutes: 210, usual_hours: '08:00-18:00', price: 15,
     why: {zh: 先坐园内巴士到弘法寺，再往下走看湖、化石森林和沙漠植物。, en: 'Ride the shuttle up to Hongfa Temple, then walk down to the lake, the cacti and the petrified forest.'}}
  - {id: wutong, zh: 梧桐山, en: Wutong Mountain, at: [22.582, 114.215], kinds: [mountain, nature], rank: 3, minutes: 330, usual_hours: '07:00-18:00', price: 0, strenuous: true, when: all_day, peak: [3, 10, 11, 12],
     why: {zh: 深圳最高峰，泰山涧一路有溪水，最后的好汉坡很陡，带足水。, en: 'The city''s highest peak. The stream trail is shaded, the last stair steep; carry plenty of water.'}}
  - {id: dafen, zh: 大芬油画村, en: Dafen Oil Painting Village, also: [大芬, Dafen], at: [22.612, 114.132], kinds: [art, craft], rank: 3, minutes: 90, usual_hours: '10:00-18:00', price: 0,
     why: {zh: 靠临摹名画起家的村子，巷子里就能看人作画，也可自己画一幅。, en: 'The village that copied Van Gogh for the world. Watch painters in the alleys, or take a lesson.'}}
  - {id: gankeng, zh: 甘坑古镇, en: Gankeng Hakka Town, also: [甘坑客家小镇, 甘坑], at: [22.657, 114.1], kinds: [old_town, family], rank: 3, minutes: 120, price: 0,
     why: {zh: 客家老村改的景区，有碉楼，亮灯后好拍。, en: 'A restyled Hakka village with watchtowers, prettiest under its lanterns.'}}
  - {id: moca, zh: 深圳市当代艺术与城市规划馆, en: Museum of Contemporary Art and Urban Planning, also: [两馆, 当代艺术馆], at: [22.5488, 114.057], kinds: [art, architecture], rank: 3, minutes: 80, usual_hours: '10:00-18:00', closed: [Mo], price: 0,
     why: {zh: 蓝天组设计，中庭悬着一朵不锈钢的“云”。, en: 'Coop Himmelb(l)au''s twisting hall, with a mirrored steel cloud in the atrium.'}}
  - {id: design, zh: 海上世界文化艺术中心, en: Sea World Culture and Arts Center, also: [设计互联, Design Society], at: [22.483, 113.9125], kinds: [art, architecture], rank: 3, minutes: 70, usual_hours: '10:00-19:00',
     why: {zh: 槙文彦设计的海边展馆，屋顶花园可以随便上。, en: Fumihiko Maki's design museum on the shore; the roof terraces are open to all.}}
  - {id: oh_bay, zh: 欢乐港湾, en: OH Bay, also: [湾区之光, 摩天轮, Ferris wheel], at: [22.544, 113.882], kinds: [waterfront, viewpoint, family], rank: 3, minutes: 100, price: 0, when: dusk,
     why: {zh: 朝西的海岸，看日落和飞机，摩天轮另购票。, en: 'A west-facing shore for sunsets and planes, with a ticketed Ferris wheel.'}}
  - {id: safari, zh: 深圳野生动物园, en: Shenzhen Safari Park, also: [野生动物园, 熊猫], at: [22.597, 113.967], kinds: [zoo, family], rank: 3, minutes: 270, usual_hours: '09:30-18:00', price: 240,
     why: {zh: 西丽湖边，有大熊猫，可以喂长颈鹿。, en: Pandas and giraffe feeding beside Xili Lake.}}
  - {id: happy, zh: 深圳欢乐谷, en: Happy Valley Shenzhen, also: [欢乐谷], at: [22.543, 113.976], kinds: [theme_park, family], rank: 3, minutes: 360, usual_hours: '10:00-21:00', price: 230, when: all_day,
     why: {zh: 过山车为主，夏天开玛雅水公园。, en: 'Roller coasters, with a water park in summer.'}}
  - {id: mangrove, zh: 红树林海滨生态公园, en: Mangrove Seaside Park, also: [红树林], at: [22.5255, 114.0], kinds: [nature, park], rank: 3, minutes: 60, price: 0, peak: [11, 12, 1, 2, 3],
     why: {zh: 退潮时滩涂上有白鹭，冬天能见到黑脸琵鹭。, en: 'Egrets work the mud at low tide, joined in winter by black-faced spoonbills.'}}
  - {id: cruise, zh: 蛇口海上游船, en: Shekou Bay Cruise, also: [海上看深圳, 大湾区一号], at: [22.4705, 113.9], kinds: [cruise], rank: 3, minutes: 120,
     why: {zh: 从蛇口邮轮母港出发看深圳湾，有的航线到港珠澳大桥。, en: Boats from the cruise terminal tour the bay; some go out to the Hong Kong–Macau bridge.}, book: {days: 2, zh: 票务平台，先查班次, en: A ticket platform; check the sailings}}
outings:
  - {zh: 福田中轴与华强北, en: 'Futian, from hilltop to tower top', length: day, stops: [huaqiang, lianhua, museum, civic, pingan]}
  - {zh: 南头、创意园与深圳湾, en: 'Nantou, OCT Loft and the bay', length: day, stops: [nantou, loft, bay, talent]}
  - {zh: 蛇口之夜, en: An evening in Shekou, length: evening, stops: [sea_world]}
  - {zh: 盐田海岸, en: The Yantian coast, length: day, stops: [boardwalk, dameisha]}
  - {zh: 逛东门, en: Dongmen after dark, length: evening, stops: [dongmen]}
  - {zh: 大鹏半岛, en: The Dapeng Peninsula, length: day, stops: [dapeng, jiaochangwei, yangmeikeng], ride: {mode: car, minutes: 90, fare: 80, zh: 自驾或打车，节假日自驾需预约, en: By car or taxi; private cars need a booking on holidays}}
  - {zh: 世界之窗, en: Window of the World, length: half, stops: [window]}
  - {zh: 仙湖与大芬, en: Fairy Lake and the painters' village, length: day, stops: [xianhu, dafen]}
  - {zh: 前海日落, en: Sunset at Qianhai, length: evening, stops: [oh_bay]}
  - {zh: 蛇口看海, en: Shekou and the sea, length: half, stops: [design, cruise]}
  - {zh: 登梧桐山, en: Up Wutong Mountain, length: day, stops: [wutong]}
  - {zh: 西涌, en: Xichong Beach, length: day, stops: [xichong], ride: {mode: car, minutes: 110, fare: 100, zh: 自驾或打车, en: By car or taxi}}
dishes:
  - {zh: 椰子鸡, en: Coconut chicken hotpot, kinds: [hotpot], why: {zh: 椰子水煮鸡，先喝汤，蘸沙姜青桔酱油。, en: 'Chicken poached in coconut water, a Shenzhen favourite; drink the broth first.'}}
  - {zh: 潮汕牛肉火锅, en: Chaoshan beef hotpot, kinds: [hotpot, cantonese], why: {zh: 鲜切牛肉按部位涮，蘸沙茶。, en: 'Fresh beef, cut by cut, in clear broth with satay dip.'}}
  - {zh: 早茶, en: Dim sum, kinds: [cantonese], courses: [breakfast, lunch, tea], why: {zh: 虾饺、烧卖、红米肠配一壶茶。, en: Dumplings and small plates with a pot of tea.}}
  - {zh: 光明乳鸽, en: Guangming roast pigeon, kinds: [cantonese], why: {zh: 皮脆多汁，用手撕。, en: 'Crisp-skinned squab, eaten with the hands.'}}
  - {zh: 沙井蚝, en: Shajing oysters, kinds: [seafood], why: {zh: 蒜蓉烤或姜葱炒。, en: Grilled with garlic or fried with ginger.}}
  - {zh: 肠粉, en: Rice noodle rolls, kinds: [cantonese, snacks], courses: [breakfast, snack], why: {zh: 现蒸米皮加蛋加肉。, en: Steamed to order with egg and pork.}}
  - {zh: 猪脚饭, en: Pork-knuckle rice, kinds: [cantonese], courses: [lunch], why: {zh: 打工人的午饭，卤得软糯。, en: 'The city''s working lunch, braised soft.'}}
  - {zh: 酿豆腐, en: Hakka stuffed tofu, kinds: [hakka], why: {zh: 豆腐里酿肉馅，先煎后焖。, en: Tofu filled with pork and braised.}}
  - {zh: 窑鸡, en: Kiln-baked chicken, kinds: [hakka], why: {zh: 土窑焗的整鸡，大鹏一带多。, en: 'A whole bird from a clay kiln, common around Dapeng.'}}
  - {zh: 糖水, en: Sweet soups, kinds: [dessert, vegetarian], courses: [tea, snack], why: {zh: 绿豆沙、杨枝甘露当夜宵。, en: 'Mung bean or mango and pomelo, late in the evening.'}}
food:
  - {zh: 水围村, en: Shuiwei Village, at: [22.5215, 114.059], price: 70, courses: [lunch, dinner, snack], kinds: [cantonese, snacks, hotpot], dishes: [Chaoshan beef hotpot, Sweet soups, Rice noodle rolls],
     why: {zh: 福田的城中村，夜宵最旺。, en: An urban village in Futian that eats late.}}
  - {zh: 福田购物公园, en: Coco Park, at: [22.537, 114.049], price: 120, kinds: [hotpot, cantonese, bar], dishes: [Coconut chicken hotpot, Dim sum],
     why: {zh: 平安大厦脚下的餐厅和酒吧。, en: Restaurants and bars below the Ping An tower.}}
  - {zh: 华强北振兴路, en: 'Zhenxing Road, Huaqiangbei', at: [22.5485, 114.083], price: 50, courses: [breakfast, lunch, dinner], kinds: [cantonese, snacks], dishes: [Pork-knuckle rice, Dim sum],
     why: {zh: 档口老板们吃饭的街。, en: Where the stallholders eat.}}
  - {zh: 东门町, en: Dongmen snack quarter, at: [22.5485, 114.115], price: 45, courses: [dinner, snack], kinds: [snacks, barbecue], dishes: [Shajing oysters],
     why: {zh: 各地小吃挤在一处。, en: Street snacks from all over China.}}
  - {zh: 向西村, en: Xiangxi Village, at: [22.542, 114.12], price: 80, courses: [dinner], kinds: [cantonese, hotpot], dishes: [Chaoshan beef hotpot],
     why: {zh: 罗湖老牌夜宵地，鸡煲出名。, en: 'Luohu''s old supper quarter, known for chicken pot.'}}
  - {zh: 八卦一路, en: Bagua First Road, at: [22.561, 114.093], price: 85, kinds: [cantonese, hotpot], dishes: [Chaoshan beef hotpot, Coconut chicken hotpot],
     why: {zh: 老工业区里的食街。, en: A long-running food street in an old factory district.}}
  - {zh: 南头古城中山街, en: 'Zhongshan Street, Nantou', at: [22.542, 113.915], price: 60, courses: [lunch, tea, dinner, snack], kinds: [cantonese, snacks, cafe], dishes: [Rice noodle rolls, Sweet soups],
     why: {zh: 广东各地小吃和咖啡馆。, en: Guangdong snacks and coffee within the old town.}}
  - {zh: 蛇口老街, en: Shekou Old Street, at: [22.489, 113.924], price: 110, kinds: [seafood, cantonese], dishes: [Shajing oysters, Sweet soups],
     why: {zh: 市场里挑海鲜，旁边店里加工。, en: Choose seafood in the market and have it cooked next door.}}
  - {zh: 盐田海鲜街, en: Yantian Seafood Street, at: [22.5875, 114.276], price: 150, kinds: [seafood], dishes: [Shajing oysters],
     why: {zh: 临海一排酒楼，看秤问价。, en: Harbour-front restaurants; agree weight and price first.}}
  - {zh: 大鹏所城南门街, en: 'South Gate Street, Dapeng', at: [22.5965, 114.508], price: 65, courses: [lunch, snack], kinds: [hakka, seafood], dishes: [Kiln-baked chicken, Hakka stuffed tofu],
     why: {zh: 窑鸡、濑粉和海胆炒饭。, en: Kiln chicken and sea-urchin fried rice.}}
  - {zh: 深圳清真寺周边, en: Around Shenzhen Mosque, at: [22.569, 114.043], price: 60, kinds: [halal, northwestern],
     why: {zh: 梅林的清真餐厅和拉面馆。, en: Halal restaurants and noodle shops in Meilin.}}
stay:
  - {zh: 福田中心区, en: Futian centre, at: [22.538, 114.055], why: {zh: 居中，高铁、地铁去哪都方便。, en: 'Central, with the metro and fast trains to Hong Kong.'}}
  - {zh: 南山后海·华侨城, en: Nanshan, at: [22.525, 113.94], why: {zh: 近海湾和主题公园，适合带孩子。, en: Near the bay and theme parks; good with children.}}
  - {zh: 罗湖, en: Luohu, at: [22.542, 114.113], why: {zh: 便宜，老馆子多，近口岸。, en: 'Cheaper, with older restaurants and the border at hand.'}}
  - {zh: 大梅沙, en: Dameisha, at: [22.597, 114.306], why: {zh: 想住海边选这里，离市区远。, en: 'For the beach, a long way from town.'}}
tips:
  - {topic: getting_around, zh: 宝安机场乘地铁11号线到福田；深圳北站乘4号线。福田站就在市中心。, en: 'Line 11 links the airport to Futian, and line 4 serves Shenzhen North. Futian station is right in the centre.'}
  - {topic: getting_around, zh: 去香港要办出入境手续，带好通行证和签注或护照；高铁从福田站到西九龙最快。, en: 'Hong Kong means a border crossing: check that your visa allows you back in. The quickest train runs from Futian to West Kowloon.'}
  - {topic: getting_around, zh: 夏季周末往大鹏、梅沙的路很堵，尽量工作日去。, en: Roads to the eastern beaches jam on summer weekends; go midweek.}
  - {topic: safety, zh: 七到九月多台风，预警时海滩、山和公园都会关。, en: 'Typhoons, mostly July to September, close beaches, hills and parks.'}
  - {topic: safety, zh: 华强北便宜得离谱的名牌和大容量存储卡多是假货。, en: 'At Huaqiangbei, very cheap branded goods and memory cards are usually fakes.'}
