# Model-written from general knowledge.
name: {zh: 纽约, en: New York}
centre: [40.7549, -73.984]
country: US
stay_days: [4, 7]
best_months: [4, 5, 6, 9, 10, 12]
highs: [4, 6, 10, 17, 22, 27, 29, 29, 25, 18, 12, 7]
wet_months: []
known_for: [modern, museum, show, viewpoint, shopping, park]
about: {zh: 曼哈顿是一张好认的棋盘，按下城、中城、中央公园分天走，靠地铁和双脚。观景台挑一座就够。, en: "Manhattan is an easy grid: give downtown, Midtown and the park a day each, by subway and on foot. One observation deck is enough."}
sights:
  - {id: liberty, zh: 自由女神像与埃利斯岛, en: Statue of Liberty and Ellis Island, also: [自由女神, 自由女神像, 埃利斯岛, Statue of Liberty, Ellis Island, Liberty Island], at: [40.6892, -74.0445], kinds: [landmark, monument, history], rank: 1, minutes: 240, usual_hours: "09:00-16:30", price: 26, concessions: {child: 17}, when: opening, book: {days: 14, zh: 官方渡轮网站；登皇冠须提前数月, en: "Statue City Cruises, the only official ferry; the crown needs months"},
     why: {zh: 法国1886年的赠礼，同一班渡轮还停靠接纳过一千二百万移民的埃利斯岛。在炮台公园赶头班船，去程站右舷。, en: "France's gift of 1886, on the same ferry as the hall where twelve million immigrants landed. Take the first boat from Battery Park and stand on the right."}}
  - {id: central-park, zh: 中央公园, en: Central Park, also: [Bethesda Terrace], at: [40.774, -73.9709], kinds: [park, family], rank: 1, minutes: 120, usual_hours: "06:00-23:00", price: 0, peak: [4, 5, 10, 11],
     why: {zh: 看似天然，其实每个湖都是人工挖的。从南端沿林荫道走到毕士达露台和弓桥，再向东出园到大都会。, en: "It looks natural, but every lake was dug. Walk up the Mall to Bethesda Terrace and Bow Bridge, and leave east for the Met."}}
  - {id: met, zh: 大都会艺术博物馆, en: Metropolitan Museum of Art, also: [大都会博物馆, 大都会, The Met, Met], at: [40.7794, -73.9632], kinds: [art, museum], rank: 1, minutes: 190, usual_hours: "10:00-17:00", price: 30, concessions: {child: 0, student: 17, senior: 22}, closed: [We],
     why: {zh: 只挑三四个部门：丹铎神庙、欧洲绘画、盔甲厅，还有苏州工匠造的明轩。, en: "Choose three or four departments: the Temple of Dendur, European paintings, the armour, and the court built by Suzhou craftsmen."}}
  - {id: times-square, zh: 时代广场, en: Times Square, also: [时报广场], at: [40.758, -73.9855], kinds: [landmark, square, nightlife], rank: 1, minutes: 35, price: 0, when: night,
     why: {zh: 因《纽约时报》1904年迁来得名。天黑后站上红色台阶看一圈，和人偶合影会被要钱。, en: Named when the Times moved here in 1904. See it after dark from the red steps; the costumed characters expect to be paid.}}
  - {id: brooklyn-bridge, zh: 布鲁克林大桥, en: Brooklyn Bridge, also: [布鲁克林桥], at: [40.7061, -73.9969], kinds: [bridge, landmark], rank: 1, minutes: 50, price: 0,
     why: {zh: 1883年通车，总工程师病倒后由妻子艾米莉督造完成。从市政厅旁走上木板步道，记得回头看天际线。, en: "Finished in 1883 under Emily Roebling after her husband fell ill. Join the boardwalk by City Hall, and keep turning round for the skyline."}}
  - {id: top-rock, zh: 洛克菲勒中心观景台, en: Top of the Rock, also: [洛克菲勒中心, 峭石之巅, Rockefeller Center], at: [40.7591, -73.9794], kinds: [viewpoint, architecture], rank: 1, minutes: 80, usual_hours: "08:00-23:00", price: 45, when: dusk, peak: [12], book: {days: 5, zh: 官网预约时段, en: Timed tickets on its site},
     why: {zh: 南面正对帝国大厦，北面是整座中央公园。日落前上去，冬天楼下有溜冰场和圣诞树。, en: The deck with the Empire State Building in the picture and Central Park behind. Go up before sunset; in winter the rink is below.}}
  - {id: memorial, zh: 九一一纪念园与博物馆, en: 9/11 Memorial and Museum, also: [911纪念馆, 世贸中心, 世贸遗址, 9/11 Memorial, Ground Zero, World Trade Center], at: [40.7115, -74.0134], kinds: [history, museum, monument], rank: 2, minutes: 110, usual_hours: "09:00-19:00", price: 36, closed: [Tu],
     why: {zh: 两方水池就是双塔的地基，白玫瑰表示那天是逝者的生日。水池每天免费开放，地下展馆对幼儿过于沉重。, en: "The pools fill the towers' footprints, and a white rose marks a birthday. They are open daily without a ticket; the museum below is too much for young children."}}
  - {id: broadway, zh: 百老汇音乐剧, en: Broadway show, also: [百老汇, 音乐剧, Broadway, musical], at: [40.759, -73.9865], kinds: [show], rank: 2, minutes: 165, usual_hours: "19:00-22:00", price: 130, closed: [Mo], when: night, book: {days: 30, zh: 剧目官网, en: The show's own site},
     why: {zh: 四十来家剧院围着时代广场。热门戏早订，不挑剧目可去红色台阶下买当日折扣票。, en: "Some forty theatres surround Times Square. Book the hits, or take what the TKTS booth has that day."}}
  - {id: empire, zh: 帝国大厦, en: Empire State Building, also: [Empire State], at: [40.7484, -73.9857], kinds: [tower, viewpoint, landmark], rank: 2, minutes: 80, usual_hours: "10:00-22:00", price: 48, when: night,
     why: {zh: 1931年落成，只盖了一年多。八十六层的露天平台就够了，夜深时不用排队。, en: "Built in little over a year and opened in 1931. The open 86th floor is all you need, and late evening has no queue."}}
  - {id: moma, zh: 现代艺术博物馆, en: Museum of Modern Art, also: [纽约现代艺术博物馆, MoMA], at: [40.7614, -73.9776], kinds: [art, museum], rank: 2, minutes: 130, usual_hours: "10:30-17:30", price: 30, concessions: {child: 0, student: 17, senior: 22},
     why: {zh: 直上五楼看《星月夜》《亚维农少女》和《睡莲》，再往下走。, en: "Go straight to the fifth floor for The Starry Night, the Demoiselles and the Water Lilies, then work down."}}
  - {id: high-line, zh: 高线公园, en: High Line, also: [高线, 哈德逊广场, Hudson Yards], at: [40.748, -74.0048], kinds: [park, architecture], rank: 2, minutes: 70, usual_hours: "07:00-20:00", price: 0, peak: [5, 6, 9, 10],
     why: {zh: 货运高架改成的花园，铁轨还留在草丛里。从哈德逊广场往南走到切尔西市场。, en: "A freight viaduct planted as a meadow, rails still showing. Walk south from Hudson Yards to Chelsea Market."}}
  - {id: grand-central, zh: 中央车站, en: Grand Central Terminal, also: [大中央车站, Grand Central], at: [40.7527, -73.9772], kinds: [architecture, landmark], rank: 2, minutes: 35, price: 0, indoor: true,
     why: {zh: 1913年的大厅，顶上的星座画反了。到生蚝吧门口的拱廊对角站好，试试说悄悄话。, en: The zodiac on its ceiling is painted backwards. Try the whispering arches outside the Oyster Bar.}}
  - {id: fifth, zh: 第五大道, en: Fifth Avenue, also: [圣帕特里克大教堂, 5th Avenue, St Patrick's Cathedral], at: [40.76, -73.9752], kinds: [shopping], rank: 2, minutes: 60, price: 0, peak: [11, 12],
     why: {zh: 从圣帕特里克大教堂到中央公园的一段是旗舰店，年底橱窗最好看。, en: "The flagship stores run from St Patrick's Cathedral to the park, with their best windows in December."}}
  - {id: natural-history, zh: 美国自然历史博物馆, en: American Museum of Natural History, also: [自然历史博物馆, AMNH, Natural History Museum], at: [40.7813, -73.974], kinds: [museum, science, family], rank: 2, minutes: 170, usual_hours: "10:00-17:30", price: 37, concessions: {child: 22},
     why: {zh: 先上四楼看恐龙，再下来躺在蓝鲸底下。, en: "Start with the fourth-floor dinosaurs, then go down and lie under the blue whale."}}
  - {id: dumbo, zh: 丹波区与布鲁克林大桥公园, en: DUMBO and Brooklyn Bridge Park, also: [丹波, 布鲁克林, DUMBO, Brooklyn Bridge Park], at: [40.7033, -73.9896], kinds: [waterfront, photo_spot, park], rank: 2, minutes: 70, price: 0, when: dusk,
     why: {zh: 华盛顿街的红砖仓库正好夹着曼哈顿大桥。到旋转木马旁的河岸等对面亮灯。, en: Warehouses frame the Manhattan Bridge on Washington Street. Wait by the carousel for the skyline to light up.}}
  - {id: wall-street, zh: 华尔街, en: Wall Street, also: [华尔街铜牛, 纽约证券交易所, Charging Bull, New York Stock Exchange], at: [40.7069, -74.011], kinds: [history, landmark], rank: 2, minutes: 40, price: 0,
     why: {zh: 得名于荷兰人的城墙，华盛顿在联邦厅就职。铜牛在南边的草地滚球场旁，交易所不能进。, en: "Named for a Dutch stockade; Washington took his oath at Federal Hall. The bull is down at Bowling Green, and the Exchange is closed to visitors."}}
  - {id: village, zh: 格林威治村, en: Greenwich Village, also: [西村, 华盛顿广场, West Village, Washington Square Park], at: [40.732, -74.001], kinds: [old_town, culture], rank: 2, minutes: 80, price: 0,
     why: {zh: 棋盘路网到这里就乱了，迪伦在这些咖啡馆起步。沿布利克街走到华盛顿广场的拱门。, en: The grid breaks down in the streets where Dylan started out. Follow Bleecker Street to Washington Square's arch.}}
  - {id: chelsea-market, zh: 切尔西市场, en: Chelsea Market, at: [40.7424, -74.0061], kinds: [market, food_street], rank: 3, minutes: 60, usual_hours: "08:00-21:00", price: 0, indoor: true,
     why: {zh: 奥利奥诞生的饼干厂，如今卖龙虾和塔可，就在高线下面。, en: "The factory where the Oreo was born, now selling lobster and tacos under the High Line."}}
  - {id: soho, zh: 苏豪区, en: SoHo, also: [苏荷区], at: [40.7233, -74.0005], kinds: [shopping, architecture], rank: 3, minutes: 80, usual_hours: "11:00-19:00", price: 0,
     why: {zh: 成片的铸铁立面厂房变成了时装店，格林街最完整。, en: Cast-iron factories turned to fashion; Greene Street has the finest row.}}
  - {id: chinatown, zh: 唐人街与小意大利, en: Chinatown and Little Italy, also: [唐人街, Chinatown, Little Italy], at: [40.7158, -73.998], kinds: [old_street, food_street], rank: 3, minutes: 60, price: 0,
     why: {zh: 从勿街走到拐弯的宰也街，哥伦布公园里老人在下棋。, en: "Take Mott Street to crooked Doyers Street, and watch the chess in Columbus Park."}}
  - {id: library, zh: 纽约公共图书馆与布莱恩特公园, en: New York Public Library and Bryant Park, also: [纽约公共图书馆, Bryant Park, New York Public Library], at: [40.7532, -73.9822], kinds: [library, architecture], rank: 3, minutes: 45, usual_hours: "10:00-18:00", price: 0, closed: [Su],
     why: {zh: 门前石狮叫耐心和坚毅，珍宝展里有小熊维尼的原型玩偶。, en: "Past the lions Patience and Fortitude, the Treasures room has the real Winnie-the-Pooh."}}
  - {id: summit, zh: 范德比尔特一号观景台, en: SUMMIT One Vanderbilt, also: [SUMMIT], at: [40.753, -73.9785], kinds: [viewpoint, immersive], rank: 3, minutes: 90, usual_hours: "09:00-23:00", price: 48, indoor: true, book: {days: 7, zh: 官网, en: Its own site},
     why: {zh: 满是镜面的观景层，紧挨克莱斯勒大厦。带墨镜，别穿裙子。, en: Mirrored floors level with the Chrysler spire. Bring sunglasses and wear trousers.}}
  - {id: guggenheim, zh: 古根海姆博物馆, en: Guggenheim Museum, also: [Guggenheim], at: [40.783, -73.959], kinds: [art, museum, architecture], rank: 3, minutes: 80, usual_hours: "10:30-17:30", price: 30, concessions: {child: 0},
     why: {zh: 赖特设计的白色螺旋，乘电梯到顶再顺坡而下。, en: Frank Lloyd Wright's spiral; ride to the top and walk down.}}
  - {id: whitney, zh: 惠特尼美术馆, en: Whitney Museum, at: [40.7396, -74.0089], kinds: [art, museum], rank: 3, minutes: 100, usual_hours: "10:30-18:00", price: 30, concessions: {child: 0}, closed: [Tu],
     why: {zh: 看霍珀和欧姬芙，走室外楼梯看哈德逊河。, en: Hopper and O'Keeffe at the High Line's end; use the outdoor stairs for the views.}}
  - {id: intrepid, zh: 无畏号航母博物馆, en: Intrepid Museum, also: [无畏号, Intrepid], at: [40.7645, -73.9996], kinds: [museum, science, family], rank: 3, minutes: 150, usual_hours: "10:00-17:00", price: 38, concessions: {child: 28},
     why: {zh: 二战航母上停着企业号航天飞机。先排潜艇。, en: A wartime carrier with the shuttle Enterprise on deck. Queue for the submarine first.}}
  - {id: cruise, zh: 曼哈顿环线游船, en: Circle Line cruise, also: [游船, Circle Line], at: [40.7628, -74.0015], kinds: [cruise], rank: 3, minutes: 110, usual_hours: "10:00-21:00", price: 45, when: dusk,
     why: {zh: 绕过曼哈顿南端，近看自由女神和三座大桥。出发时坐左舷。, en: Round the tip of Manhattan to the statue and the bridges. Sit on the left going out.}}
  - {id: staten, zh: 史泰登岛渡轮, en: Staten Island Ferry, at: [40.7013, -74.0132], kinds: [cruise], rank: 3, minutes: 75, price: 0,
     why: {zh: 通勤渡轮，途经自由女神。不用票，别信门口卖票的人。, en: "The commuters' boat passes the statue. It needs no ticket, whatever the touts say."}}
outings:
  - {zh: 自由女神与下城, en: The statue and downtown, length: day, stops: [liberty, wall-street, memorial]}
  - {zh: 走过布鲁克林大桥, en: Over Brooklyn Bridge at dusk, length: evening, stops: [brooklyn-bridge, dumbo]}
  - {zh: 中城, en: Midtown, length: day, stops: [grand-central, library, fifth, moma, top-rock, times-square]}
  - {zh: 中央公园与大都会, en: Central Park and the Met, length: day, stops: [central-park, met]}
  - {zh: 百老汇之夜, en: A night on Broadway, length: evening, stops: [broadway]}
  - {zh: 高线到格林威治村, en: The High Line to the Village, length: day, stops: [high-line, chelsea-market, village, soho, chinatown]}
  - {zh: 帝国大厦夜景, en: The Empire State after dark, length: evening, stops: [empire]}
  - {zh: 恐龙与蓝鲸, en: Dinosaurs and the whale, length: half, stops: [natural-history]}
  - {zh: 哈德逊河畔, en: On the Hudson, length: half, stops: [intrepid, cruise]}
dishes:
  - {zh: 纽约披萨, en: New York pizza, kinds: [italian, american], courses: [lunch, dinner, snack], why: {zh: 大片薄底，对折着吃。, en: "A wide thin slice, folded."}}
  - {zh: 熏三文鱼贝果, en: Bagel with lox, kinds: [american, seafood], courses: [breakfast, lunch], why: {zh: 夹奶油奶酪和熏鱼。, en: Cream cheese and cured salmon.}}
  - {zh: 熏牛肉三明治, en: Pastrami on rye, kinds: [american], why: {zh: 黑麦面包加芥末，一份够两人。, en: With mustard; one feeds two.}}
  - {zh: 芝士蛋糕, en: Cheesecake, kinds: [dessert], courses: [tea, snack], why: {zh: 厚实，原味最好。, en: "Dense, and best plain."}}
  - {zh: 清真鸡肉饭, en: Chicken over rice, kinds: [halal, middle_eastern], courses: [lunch, dinner, snack], why: {zh: 街头餐车的招牌，红酱很辣。, en: The halal cart's staple; go easy on the red sauce.}}
  - {zh: 干式熟成牛排, en: Dry-aged steak, kinds: [american], courses: [dinner], why: {zh: 老牛排馆的丁骨按两人份上。, en: The old houses serve porterhouse for two.}}
  - {zh: 生蚝, en: Oysters, kinds: [seafood], why: {zh: 纽约港曾经的街头小吃。, en: Once the harbour's street food.}}
  - {zh: 炸豆丸子, en: Falafel, kinds: [vegetarian, middle_eastern], courses: [lunch, dinner, snack], why: {zh: 格林威治村的学生餐。, en: The Village student's supper.}}
food:
  - {zh: 卡茨熟食店, en: Katz's Delicatessen, at: [40.7223, -73.9874], restaurant: true, kinds: [american], dishes: [Pastrami on rye], price: 35, why: {zh: 1888年开业，进门发的小票别弄丢。, en: Since 1888; do not lose the ticket you get at the door.}}
  - {zh: 拉斯父女熏鱼店, en: Russ & Daughters, at: [40.7226, -73.9883], restaurant: true, kinds: [american, seafood], courses: [breakfast, lunch], dishes: [Bagel with lox], price: 22, why: {zh: 1914年起，取号外带。, en: Since 1914; take a number.}}
  - {zh: 布利克街与麦克杜格尔街, en: Bleecker and MacDougal Streets, at: [40.7295, -74.0012], kinds: [italian, middle_eastern], courses: [lunch, dinner, snack], dishes: [New York pizza, Falafel], price: 18, why: {zh: 老披萨店和小吃窗口。, en: Old pizzerias and falafel windows.}}
  - {zh: 切尔西市场, en: Chelsea Market, at: [40.7424, -74.0061], kinds: [seafood, latin], dishes: [Oysters], price: 25, why: {zh: 各买各的，避开正午。, en: Something for everyone; avoid noon.}}
  - {zh: 第九大道地狱厨房, en: "Ninth Avenue, Hell's Kitchen", at: [40.762, -73.99], kinds: [thai, american], price: 32, why: {zh: 看戏前吃饭，比时代广场实在。, en: "Eat here before a show, not in Times Square."}}
  - {zh: 中央车站生蚝吧, en: Grand Central Oyster Bar, at: [40.7524, -73.9774], restaurant: true, kinds: [seafood], dishes: [Oysters, Cheesecake], price: 55, why: {zh: 与车站同龄，周末通常休息。, en: As old as the terminal; usually shut at weekends.}}
  - {zh: 基恩斯牛排馆, en: Keens Steakhouse, at: [40.7508, -73.9865], restaurant: true, kinds: [american, fine_dining], courses: [dinner], dishes: [Dry-aged steak], price: 120, why: {zh: 1885年开业，天花板挂满烟斗。, en: "Since 1885, under a ceiling of clay pipes."}}
  - {zh: 石街, en: Stone Street, at: [40.7043, -74.0104], kinds: [american, bar], dishes: [New York pizza], price: 30, why: {zh: 金融区摆满长桌的石板巷。, en: A cobbled lane of tables downtown.}}
  - {zh: 南华茶室, en: Nom Wah Tea Parlor, at: [40.7145, -73.9982], restaurant: true, kinds: [cantonese, chinese], price: 28, why: {zh: 1920年起的点心铺。, en: Dim sum on Doyers Street since 1920.}}
  - {zh: 老富尔顿街, en: Old Fulton Street, at: [40.7027, -73.9935], kinds: [italian], dishes: [New York pizza], price: 28, why: {zh: 桥下的煤炉披萨。, en: Coal-oven pizza under the bridge.}}
  - {zh: 阿姆斯特丹大道, en: Amsterdam Avenue, at: [40.7845, -73.9775], kinds: [american], courses: [breakfast, lunch, dinner], dishes: [Bagel with lox], price: 28, why: {zh: 自然历史博物馆西边的街坊餐馆。, en: Neighbourhood tables west of the natural history museum.}}
  - {zh: 上东区列克星敦大道, en: "Lexington Avenue, Upper East Side", at: [40.7775, -73.9573], kinds: [american, cafe], courses: [breakfast, lunch, dinner], dishes: [Bagel with lox, Cheesecake], price: 28, why: {zh: 离大都会不远的老式简餐店。, en: Old luncheonettes within reach of the Met.}}
stay:
  - {zh: 中城, en: Midtown, at: [40.754, -73.983], why: {zh: 地铁最全，挑布莱恩特公园一带。, en: Every subway line; aim for Bryant Park.}}
  - {zh: 切尔西与熨斗区, en: Chelsea and Flatiron, at: [40.742, -73.993], why: {zh: 居中，吃得好。, en: "Central, with better food."}}
  - {zh: 上西区, en: Upper West Side, at: [40.783, -73.978], why: {zh: 挨着公园，适合家庭。, en: "By the park, good for families."}}
  - {zh: 长岛市, en: Long Island City, at: [40.749, -73.941], why: {zh: 过河即到中城，房价较低。, en: "Cheaper, just over the river from Midtown."}}
tips:
  - {topic: getting_around, zh: 肯尼迪机场乘机场轻轨到牙买加站，转长岛铁路或地铁；纽瓦克机场转火车到宾州车站。打车只在正式排队点。, en: "From JFK take the AirTrain to Jamaica, then the LIRR or subway; from Newark, the train to Penn Station. Take cabs only from the rank."}
  - {topic: getting_around, zh: 地铁直接刷感应银行卡。进站前看清往上城还是下城，快车不是每站都停。, en: "Tap a bank card for the subway. Check uptown or downtown before entering, and express or local before boarding."}
  - {topic: customs, foreigners: true, zh: 标价不含税。有人服务的餐厅给两成左右小费，出租车和酒吧也要给。, en: "Prices exclude tax. Tip about a fifth at table, and tip in cabs and bars too."}
  - {topic: safety, zh: 不接递来的唱片和护身符，不买炮台公园路边的船票；三轮车按分钟计费，极贵。, en: "Refuse CDs and amulets, and ferry tickets from Battery Park touts. Pedicabs charge by the minute."}
  - {topic: booking, zh: 酒店常另收设施费，订房时看总价。公厕少，在博物馆和百货店解决。, en: "Hotels often add a facility fee, so compare totals. Public toilets are scarce; use museums and stores."}
