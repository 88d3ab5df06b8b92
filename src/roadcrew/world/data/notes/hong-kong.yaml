# Model-written from general knowledge.
name: {zh: 香港, en: Hong Kong}
centre: [22.2988, 114.1722]
country: HK
stay_days: [3, 5]
best_months: [10, 11, 12, 3]
highs: [19, 19, 22, 26, 29, 31, 32, 31, 30, 28, 25, 20]
wet_months: [5, 6, 7, 8, 9]
known_for: [modern, cantonese, shopping, viewpoint, theme_park, nature]
about: {zh: 维港两岸是高楼、街市和茶餐厅，坐一程车就到山径、渔村与离岛。, en: 'Towers, street markets and diners crowd both shores of the harbour, with hill trails, fishing villages and islands one ride away.'}
sights:
  - {id: peak, zh: 太平山顶, en: Victoria Peak, also: [太平山, 山顶, The Peak, 卢吉道, 凌霄阁], at: [22.2712, 114.1499], kinds: [viewpoint, landmark, nature], rank: 1, minutes: 120, when: dusk, price: 0,
     why: {zh: 殖民时代的避暑地，如今是俯瞰维港的地方。日落前沿平坦的卢吉道走到观景处，不买观景台门票也能看全两岸亮灯。, en: The colonial elite's summer refuge looks straight down on the harbour. Follow level Lugard Road before sunset for the whole skyline without a terrace ticket.}}
  - {id: stars, zh: 星光大道, en: Avenue of Stars, also: [维多利亚港, 维港, 尖沙咀海滨, 幻彩咏香江, Victoria Harbour, Tsim Sha Tsui Promenade, Symphony of Lights], at: [22.2931, 114.1748], kinds: [waterfront, viewpoint, landmark], rank: 1, minutes: 60, when: night, price: 0,
     why: {zh: 正对港岛天际线，栏杆上有影星手印，水边立着李小龙像。看完夜景向西走到旧火车站留下的钟楼。, en: 'The front row for the island skyline, with film stars'' handprints on the rail and Bruce Lee by the water. Finish at the clock tower of the vanished railway terminus.'}}
  - {id: ferry, zh: 天星小轮, en: Star Ferry, also: [天星码头], at: [22.2937, 114.1687], kinds: [cruise, landmark], rank: 1, minutes: 30, usual_hours: '06:30-23:30', price: 5,
     why: {zh: 十九世纪末就在维港往返的绿白渡轮。坐上层，木椅的靠背能随航向翻转。, en: 'Green-and-white ferries have crossed here since the late 1800s. Take the upper deck, where the bench backs flip to face the way you are going.'}}
  - {id: taikwun, zh: 大馆, en: Tai Kwun, also: [中环, Central, 旧中区警署], at: [22.2813, 114.154], kinds: [history, art, architecture], rank: 1, minutes: 75, usual_hours: '08:00-23:00', price: 0,
     why: {zh: 警署、法庭和监狱同在一院，胡志明曾被关押于此。旧牢房可以走进去，后院是当代美术馆。, en: 'Police station, court and prison in one compound; Ho Chi Minh was held here. Walk through the cells to the contemporary galleries behind.'}}
  - {id: buddha, zh: 天坛大佛, en: Big Buddha, also: [Tian Tan Buddha, 宝莲禅寺, Po Lin Monastery, 大屿山, Lantau], at: [22.254, 113.905], kinds: [temple, monument, landmark], rank: 1, minutes: 120, usual_hours: '10:00-17:30', price: 0, strenuous: true,
     why: {zh: 青铜坐佛朝北而坐，要登一段长石阶才到莲座。对面的宝莲禅寺供应斋饭。, en: The bronze Buddha faces north from the top of a long stair. Po Lin Monastery opposite serves a vegetarian lunch.}}
  - {id: mongkok, zh: 旺角女人街, en: 'Ladies'' Market, Mong Kok', also: [旺角, 女人街, Mong Kok, Ladies Market, 波鞋街], at: [22.319, 114.1707], kinds: [market, shopping], rank: 1, minutes: 75, usual_hours: '12:00-23:00', price: 0,
     why: {zh: 通菜街摆满衣饰摊，隔壁是波鞋街，往北是挂满水袋的金鱼街。买东西要还价。, en: 'Stalls fill Tung Choi Street, with sneaker shops one street over and bagged goldfish to the north. Haggling is expected.'}}
  - {id: disney, zh: 香港迪士尼乐园, en: Hong Kong Disneyland, also: [迪士尼, Disneyland], at: [22.313, 114.0413], kinds: [theme_park, family], rank: 2, minutes: 540, when: all_day, usual_hours: '10:30-20:30', price: 759,
     why: {zh: 园区不大，一天走得完，适合幼童。开园先去魔雪奇缘世界，别漏掉这里独有的迷离大宅。, en: 'Small enough for one day with young children. Head for World of Frozen first, and ride Mystic Manor, found only here.'}, book: {days: 3, zh: 在乐园官网购票并预约入园日，先查当天是否休园, en: Buy and reserve a date on the park's website; it shuts on some weekdays}}
  - {id: tram, zh: 山顶缆车, en: Peak Tram, at: [22.2777, 114.1617], kinds: [ride, landmark], rank: 2, minutes: 45, usual_hours: '07:30-23:00',
     why: {zh: 1888年通车的缆索铁路，坡陡得让楼房看着像要倒下。上山坐右侧。, en: This 1888 funicular climbs so steeply that the towers seem to lean. Sit on the right going up.}}
  - {id: manmo, zh: 文武庙, en: Man Mo Temple, also: [荷李活道, Hollywood Road], at: [22.284, 114.1502], kinds: [temple, history], rank: 2, minutes: 30, usual_hours: '08:00-18:00', price: 0,
     why: {zh: 供奉文昌与关帝，头顶挂满塔香。对面坡下的摩罗街卖旧货。, en: Incense coils hang above the gods of letters and war. Cat Street's curio stalls are just downhill.}}
  - {id: escalator, zh: 中环半山扶梯, en: Central–Mid-Levels Escalator, also: [半山扶梯, 中环街市, SoHo], at: [22.2837, 114.1548], kinds: [old_street, photo_spot], rank: 2, minutes: 40, price: 0,
     why: {zh: 《重庆森林》里的通勤扶梯，从中环街市穿楼上山。早高峰只下行，之后才改为上行。, en: The commuter escalator of Chungking Express threads uphill from Central Market. It runs downhill until the morning rush is over.}}
  - {id: mplus, zh: M+博物馆, en: M+, also: [西九文化区, West Kowloon], at: [22.301, 114.1597], kinds: [art, museum], rank: 2, minutes: 150, usual_hours: '10:00-18:00', closed: [Mo], price: 190,
     why: {zh: 收藏亚洲当代艺术与设计，连一整间东京寿司店都搬了进来。屋顶花园正对港岛。, en: 'Asian contemporary art and design, including an entire Tokyo sushi bar. The roof garden faces the island.'}}
  - {id: palace, zh: 香港故宫文化博物馆, en: Hong Kong Palace Museum, also: [香港故宫], at: [22.3016, 114.1552], kinds: [museum, history, art], rank: 2, minutes: 150, usual_hours: '10:00-18:00', closed: [Tu], price: 70,
     why: {zh: 轮换展出北京故宫借来的陶瓷、书画和宫廷器物。馆外草坪朝西，适合看日落。, en: 'Ceramics, paintings and court objects on rotating loan from the Forbidden City. The lawn outside faces the sunset.'}}
  - {id: temple, zh: 庙街夜市, en: Temple Street Night Market, also: [庙街, 油麻地, Temple Street], at: [22.306, 114.17], kinds: [night_market, market], rank: 2, minutes: 60, when: night, usual_hours: '14:00-23:00', price: 0,
     why: {zh: 因天后庙得名，小吃摊之外还有算命摊和街头歌档。从佐敦一头的牌坊往北走。, en: 'Named for its Tin Hau temple, where fortune-tellers and street singers set up. Walk north from the Jordan gate.'}}
  - {id: wong, zh: 黄大仙祠, en: Wong Tai Sin Temple, also: [黄大仙, 啬色园], at: [22.3427, 114.1936], kinds: [temple, culture], rank: 2, minutes: 60, usual_hours: '07:30-16:30', price: 0,
     why: {zh: 儒释道同祀，以求签出名。摇出一支签，再到旁边的档口请人解。, en: 'Taoist, Buddhist and Confucian at once. Shake a numbered stick from the cup and take it to a soothsayer next door.'}}
  - {id: nanlian, zh: 南莲园池与志莲净苑, en: Nan Lian Garden and Chi Lin Nunnery, also: [南莲园池, 志莲净苑, Chi Lin Nunnery, Nan Lian Garden], at: [22.3395, 114.2045], kinds: [garden, temple], rank: 2, minutes: 90, usual_hours: '09:00-16:30', price: 0,
     why: {zh: 住宅楼间的唐式园林，殿堂全靠榫卯搭成。路平，有座椅，适合长辈。, en: A Tang-style garden and halls of interlocking timber among housing blocks. Level paths make it easy for older visitors.}}
  - {id: np360, zh: 昂坪360缆车, en: Ngong Ping 360, also: [昂坪360, 昂坪缆车], at: [22.29, 113.9385], kinds: [ride, viewpoint], rank: 2, minutes: 60, when: opening, usual_hours: '10:00-18:00',
     why: {zh: 从东涌越海翻山去大佛，脚下是机场和港珠澳大桥。之后去大澳就只买单程。, en: 'The cable car crosses sea and ridges to the Buddha, high over the airport. Buy one way if you are going on to Tai O.'}}
  - {id: taio, zh: 大澳渔村, en: Tai O Fishing Village, also: [大澳, Tai O], at: [22.254, 113.862], kinds: [old_town, waterfront], rank: 2, minutes: 120, price: 0,
     why: {zh: 疍家人的棚屋架在潮水上，巷里晒着虾酱和咸鱼。搭小艇从水道看最清楚。, en: 'Tanka stilt houses stand over tidal creeks, and shrimp paste dries in the lanes. See them from one of the small boats.'}}
  - {id: ocean, zh: 海洋公园, en: Ocean Park, also: [香港海洋公园], at: [22.2467, 114.1757], kinds: [theme_park, zoo, aquarium, family], rank: 2, minutes: 420, when: all_day, usual_hours: '10:00-19:00', price: 538, concessions: {child: 269},
     why: {zh: 山下看大熊猫和水族馆，山上玩过山车，中间是沿海崖的缆车。熊猫早上最活跃。, en: 'Pandas and the aquarium below, coasters on the headland, and a cliffside cable car between. See the pandas first, while they are awake.'}}
  - {id: ding, zh: 叮叮车, en: Hong Kong Tramways, also: [香港电车, Ding Ding], at: [22.281, 114.159], kinds: [ride, culture], rank: 2, minutes: 40, usual_hours: '06:00-23:00', price: 3.3,
     why: {zh: 1904年起行驶的电车，路线大致就是当年的海岸线。后门上车，坐上层车头，往铜锣湾去。, en: Trams have traced the old shoreline since 1904. Board at the back and take an upstairs front seat towards Causeway Bay.}}
  - {id: stanley, zh: 赤柱, en: Stanley, also: [赤柱市集, Stanley Market], at: [22.219, 114.2125], kinds: [coast, market], rank: 2, minutes: 100, price: 0,
     why: {zh: 港岛南端的小镇，有市集和海滨长廊。美利楼是从中环逐块拆来重砌的军营。, en: A south-coast town of market lanes and a promenade. Murray House is a barracks moved here from Central stone by stone.}}
  - {id: repulse, zh: 浅水湾, en: Repulse Bay, at: [22.2365, 114.1965], kinds: [coast, family], rank: 2, minutes: 60, price: 0,
     why: {zh: 《倾城之恋》写过的海湾，水浅浪小。沙滩东头立着天后和观音像。, en: 'A sheltered beach that figures in Eileen Chang''s Love in a Fallen City, with statues of Tin Hau and Guanyin at its east end.'}}
  - {id: causeway, zh: 铜锣湾, en: Causeway Bay, also: [时代广场, Times Square], at: [22.2798, 114.1838], kinds: [shopping, mall], rank: 3, minutes: 90, price: 0,
     why: {zh: 百货与商场最密集的街区。鹅颈桥下还有阿婆替人打小人。, en: 'The densest run of department stores. Under Canal Road flyover, elderly women still beat paper effigies of your enemies.'}}
  - {id: dragon, zh: 龙脊, en: Dragon's Back, at: [22.236, 114.2435], kinds: [mountain, nature, coast], rank: 3, minutes: 180, when: morning, price: 0, strenuous: true, peak: [11, 12, 1, 2, 3],
     why: {zh: 两侧见海的山脊，从土地湾上、大浪湾下。前半程没有遮阴，带足水。, en: A ridge with sea on both sides. Start at To Tei Wan and come down at Big Wave Bay; the ridge has no shade.}}
  - {id: cheung, zh: 长洲, en: Cheung Chau, also: [长洲岛], at: [22.2087, 114.0285], kinds: [coast, old_town], rank: 3, minutes: 240, price: 0,
     why: {zh: 不通汽车的渔岛，太平清醮的抢包山就在北帝庙前。租单车去张保仔洞，回码头吃海鲜。, en: A car-free fishing island known for its bun festival. Cycle towards the pirate Cheung Po Tsai's cave and come back for seafood.}}
  - {id: saikung, zh: 西贡, en: Sai Kung, also: [西贡码头], at: [22.3815, 114.2745], kinds: [coast, nature], rank: 3, minutes: 240, price: 0,
     why: {zh: 渔民直接在船上向岸边卖海鲜。从码头搭小船去桥咀洲，退潮时能走连岛沙洲。, en: 'Fishermen sell from boats below the pier. Take a sampan to Sharp Island, whose sandbar can be walked at low tide.'}}
  - {id: science, zh: 香港科学馆, en: Hong Kong Science Museum, also: [科学馆], at: [22.301, 114.1776], kinds: [science, family, museum], rank: 3, minutes: 150, usual_hours: '10:00-19:00', closed: [Th],
     why: {zh: 大半展品可以动手，贯穿几层楼的能量穿梭机定时滚球。雨天带孩子正合适。, en: 'Mostly hands-on, with a ball-run machine several storeys tall. A good wet day with children.'}}
  - {id: moa, zh: 香港艺术馆, en: Hong Kong Museum of Art, also: [HKMoA], at: [22.2935, 114.172], kinds: [art, museum], rank: 3, minutes: 90, usual_hours: '10:00-18:00', closed: [Th], price: 0,
     why: {zh: 吴冠中的画和清代外销画是看点，落地窗外就是维港。, en: 'Come for Wu Guanzhong and the China trade paintings, and for the harbour through the windows.'}}
outings:
  - {zh: 中环老街、山顶日落与维港, en: 'Old Central, the Peak and the harbour', length: day, stops: [escalator, manmo, taikwun, tram, peak]}
  - {zh: 天星小轮与维港夜景, en: Star Ferry and the skyline, length: evening, stops: [ferry, stars]}
  - {zh: 九龙的庙宇与街市, en: Kowloon's temples and markets, length: day, stops: [nanlian, wong, mongkok, temple]}
  - {zh: 大屿山：大佛与大澳, en: 'Lantau: the Buddha and Tai O', length: day, stops: [np360, buddha, taio]}
  - {zh: 西九龙的博物馆, en: West Kowloon's museums, length: day, stops: [mplus, palace]}
  - {zh: 迪士尼一日, en: A day at Disneyland, length: day, stops: [disney]}
  - {zh: 叮叮车与港岛南岸, en: 'By tram, then the south coast', length: day, stops: [ding, causeway, repulse, stanley]}
  - {zh: 海洋公园一日, en: A day at Ocean Park, length: day, stops: [ocean]}
  - {zh: 龙脊远足, en: Hiking Dragon's Back, length: half, stops: [dragon]}
  - {zh: 长洲, en: Cheung Chau, length: day, stops: [cheung], ride: {mode: ferry, minutes: 65, fare: 30, zh: 中环五号码头乘渡轮, en: Ferry from Central Pier 5}}
  - {zh: 西贡看海, en: Sai Kung and its islands, length: day, stops: [saikung], ride: {mode: transit, minutes: 60, fare: 22, zh: 港铁到彩虹站转绿色小巴, en: 'MTR to Choi Hung, then a green minibus'}}
  - {zh: 尖沙咀的雨天, en: A wet day in Tsim Sha Tsui, length: half, stops: [science, moa]}
dishes:
  - {zh: 点心, en: Dim sum, kinds: [cantonese], courses: [breakfast, lunch],
     why: {zh: 虾饺、烧卖、叉烧包，配一壶茶慢慢吃。, en: 'Prawn dumplings, siu mai and pork buns over a pot of tea.'}}
  - {zh: 烧鹅, en: Roast goose, kinds: [cantonese], courses: [lunch, dinner],
     why: {zh: 皮脆油香，蘸酸梅酱，配饭或濑粉。, en: 'Crisp-skinned, with plum sauce, over rice or noodles.'}}
  - {zh: 云吞面, en: Wonton noodles, kinds: [noodles, cantonese, seafood], courses: [lunch, dinner],
     why: {zh: 鲜虾云吞垫底，细蛋面在上，汤用大地鱼熬。, en: Prawn wontons under springy egg noodles in dried-flounder broth.}}
  - {zh: 菠萝油配奶茶, en: Pineapple bun and milk tea, kinds: [snacks], courses: [breakfast, tea],
     why: {zh: 热的酥皮包夹一片冷牛油，里面并没有菠萝。, en: A warm sugar-crusted bun round cold butter; it contains no pineapple.}}
  - {zh: 蛋挞, en: Egg tart, kinds: [dessert], courses: [tea, snack],
     why: {zh: 分酥皮和牛油皮两派，趁热吃。, en: 'Custard in flaky or shortcrust pastry, best warm.'}}
  - {zh: 煲仔饭, en: Claypot rice, kinds: [cantonese], courses: [dinner],
     why: {zh: 腊味铺在饭上，淋豉油，锅巴留到最后。, en: Rice and cured sausage cooked until a crust forms.}}
  - {zh: 咖喱鱼蛋, en: Curry fish balls, kinds: [snacks, seafood, spicy], courses: [snack],
     why: {zh: 竹签串着，站在街边吃。, en: Eaten off a skewer on the pavement.}}
  - {zh: 清汤牛腩, en: Beef brisket noodles, kinds: [noodles], courses: [lunch, dinner],
     why: {zh: 牛腩炖到酥软，配伊面或河粉。, en: Long-simmered brisket in clear broth.}}
  - {zh: 斋菜, en: Buddhist vegetarian dishes, kinds: [vegetarian], courses: [lunch, dinner],
     why: {zh: 用腐皮、冬菇和时蔬做的寺院菜。, en: 'Temple cooking of bean-curd skin, mushrooms and greens.'}}
food:
  - {zh: 镛记酒家, en: Yung Kee, at: [22.2815, 114.1557], restaurant: true, kinds: [cantonese], courses: [lunch, dinner], dishes: [Roast goose], price: 450,
     why: {zh: 从大排档做起的炭烧鹅老店，先点皮蛋酸姜。, en: Charcoal-roast goose since the 1940s; start with century egg and ginger.}}
  - {zh: 陆羽茶室, en: Luk Yu Tea House, at: [22.2821, 114.1554], restaurant: true, kinds: [cantonese, teahouse], courses: [breakfast, lunch], dishes: [Dim sum], price: 300,
     why: {zh: 1933年开业，吊扇和木卡座都是旧样。, en: 'Open since 1933, with ceiling fans and wooden booths.'}}
  - {zh: 九记牛腩, en: Kau Kee, at: [22.2842, 114.1526], restaurant: true, kinds: [noodles], courses: [lunch, dinner], dishes: [Beef brisket noodles], price: 90,
     why: {zh: 歌赋街的排队小店，要拼桌，周日休息。, en: Queue and share a table on Gough Street; shut on Sundays.}}
  - {zh: 兰芳园, en: Lan Fong Yuen, at: [22.2827, 114.1537], restaurant: true, kinds: [snacks, local], courses: [breakfast, lunch, tea], dishes: [Pineapple bun and milk tea], price: 70,
     why: {zh: 扶梯脚下的茶档，以丝袜奶茶出名。, en: The stall under the escalator known for silk-stocking milk tea.}}
  - {zh: 澳洲牛奶公司, en: Australia Dairy Company, at: [22.3046, 114.1705], restaurant: true, kinds: [local, dessert], courses: [breakfast, lunch], price: 60,
     why: {zh: 炒蛋多士和炖奶上得飞快，周四休息。, en: Scrambled eggs and steamed milk at speed; shut on Thursdays.}}
  - {zh: 庙街大排档, en: Temple Street food stalls, at: [22.3098, 114.1703], kinds: [cantonese, seafood], courses: [dinner], dishes: [Claypot rice], price: 130,
     why: {zh: 煲仔饭和蚝饼集中在油麻地一头，海鲜先问价。, en: Claypot rice and oyster omelettes at the Yau Ma Tei end; ask seafood prices first.}}
  - {zh: 旺角登打士街, en: 'Dundas Street, Mong Kok', at: [22.3158, 114.171], kinds: [snacks], courses: [lunch, dinner, snack], dishes: [Curry fish balls], price: 60,
     why: {zh: 街角小食档卖鱼蛋、鸡蛋仔和煎酿三宝。, en: Corner counters sell fish balls and egg waffles.}}
  - {zh: 尖沙咀加连威老道一带, en: Granville Road quarter, at: [22.3, 114.1745], kinds: [cantonese, noodles], courses: [breakfast, lunch, dinner], dishes: [Wonton noodles, Roast goose, Pineapple bun and milk tea], price: 110,
     why: {zh: 横街里茶餐厅、烧味店和面家很多，离海滨不远。, en: 'Diners, roast-meat shops and noodle houses behind the waterfront.'}}
  - {zh: 宝莲禅寺斋堂, en: Po Lin Monastery vegetarian kitchen, at: [22.2555, 113.9078], restaurant: true, kinds: [vegetarian], courses: [lunch], dishes: [Buddhist vegetarian dishes], price: 150,
     why: {zh: 套餐按人上菜，外面小食部有豆腐花。, en: 'Set lunches, with tofu pudding at the counter outside.'}}
  - {zh: 伊斯兰中心餐厅, en: Islamic Centre Canteen, at: [22.277, 114.1787], restaurant: true, kinds: [halal, cantonese], courses: [lunch], dishes: [Dim sum], price: 90,
     why: {zh: 湾仔爱群清真寺楼上的清真点心。, en: Halal dim sum upstairs at the Ammar Mosque in Wan Chai.}}
  - {zh: 赤柱大街, en: Stanley Main Street, at: [22.2188, 114.2112], kinds: [western, cafe], courses: [lunch, dinner], price: 180,
     why: {zh: 面海的一排餐馆和酒吧。, en: A row of restaurants and pubs facing the bay.}}
  - {zh: 西贡海鲜街, en: Sai Kung Seafood Street, at: [22.3803, 114.2742], kinds: [seafood], courses: [lunch, dinner], price: 400,
     why: {zh: 缸里挑海鲜，先问清斤价和加工费。, en: 'Choose from the tanks, and agree on price and cooking charge first.'}}
stay:
  - {zh: 尖沙咀与佐敦, en: Tsim Sha Tsui and Jordan, at: [22.2988, 114.1722],
     why: {zh: 走路到维港，离高铁站近。, en: Walk to the harbour; close to the high-speed station.}}
  - {zh: 中环与上环, en: Central and Sheung Wan, at: [22.285, 114.1525],
     why: {zh: 老街和餐馆多，去离岛方便，但坡多。, en: 'Old lanes, restaurants and island ferries, on steep streets.'}}
  - {zh: 湾仔与铜锣湾, en: Wan Chai and Causeway Bay, at: [22.2785, 114.18],
     why: {zh: 购物方便，门口有电车。, en: Shops and trams at the door.}}
tips:
  - {topic: getting_around, zh: 八达通能坐港铁、巴士、渡轮，也能买小吃。巴士不找零，一些老店和的士只收现金。, en: 'An Octopus card pays for the MTR, buses, ferries and snacks. Buses give no change, and some old shops and taxis want cash.'}
  - {topic: getting_around, zh: 机场快线到九龙站、香港站最快，机场巴士便宜得多；内地高铁到西九龙站，回程要留出过关时间。, en: 'The Airport Express is quickest to Kowloon and Central; A-route buses cost far less. Mainland trains use West Kowloon, where you clear the border before boarding.'}
  - {topic: booking, zh: 内地居民须持港澳通行证和有效签注。持外国护照者往返内地算重新入境，先查签证次数。, en: Hong Kong has its own border. Mainland residents need a permit and endorsement; others returning to the mainland must qualify for a fresh entry.}
  - {topic: customs, zh: 港铁付费区禁止饮食，室内禁烟，车辆靠左。插座是英式三脚；茶餐厅拼桌是常事。, en: 'No eating or drinking on the MTR. Traffic keeps left, sockets are British, and sharing a table is normal.'}
  - {topic: safety, zh: 夏秋挂八号风球时，景点关闭、渡轮停航。买药材海味要问清是按斤还是按两计价。, en: 'Typhoon signal 8 shuts sights and ferries. In herb and dried-seafood shops, ask whether the price is per catty or per tael.'}
