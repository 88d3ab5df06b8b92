# Model-written from general knowledge.
name: {zh: 大阪, en: Osaka}
centre: [34.6687, 135.5013]
country: JP
stay_days: [2, 4]
best_months: [3, 4, 5, 10, 11]
highs: [10, 11, 14, 20, 25, 28, 32, 34, 30, 24, 18, 12]
wet_months: [6, 7, 9]
known_for: [food_street, shopping, theme_park, castle, nightlife]
about: {zh: 商人之城，以能吃和健谈出名。北边梅田、南边难波由御堂筋线相连，奈良、神户都可当天往返。, en: "A merchants' city that lives to eat and talk. The Midosuji line joins its two hubs, Umeda and Namba, and Nara and Kobe are easy days out."}
sights:
  - {id: dotonbori, zh: 道顿堀, en: Dotonbori, local: 道頓堀, also: [格力高, Glico sign, Glico Man, 难波, Namba], at: [34.6687, 135.5013], kinds: [food_street, nightlife, landmark], rank: 1, minutes: 90, price: 0, when: night,
     why: {zh: 昔日的戏园街，如今挂满巨蟹和河豚招牌。天黑后到戎桥看1935年起就在奔跑的格力高小人。, en: "The old theatre street, now hung with giant crabs and pufferfish. After dark stand on Ebisu Bridge for the Glico runner, there since 1935."}}
  - {id: castle, zh: 大阪城, en: Osaka Castle, local: 大阪城天守閣, also: [大阪城公园, 天守阁, 大阪城天守阁, Osaka Castle Park], at: [34.6873, 135.5259], kinds: [castle, history, park], rank: 1, minutes: 140, usual_hours: "09:00-18:00", price: 1200, concessions: {child: 0, student: 600}, when: morning, peak: [3, 4, 11],
     why: {zh: 丰臣秀吉筑城，现存石垣出自德川时代，天守是1931年市民捐建的博物馆。从大手门进，在樱门内找最大的蛸石。, en: "Hideyoshi's stronghold, with Tokugawa walls and a 1931 keep that is a museum inside. Enter by Otemon and look for the huge Octopus Stone inside Sakura Gate."}}
  - {id: shinsekai, zh: 新世界, en: Shinsekai, also: [通天阁, Tsutenkaku], at: [34.6522, 135.5062], kinds: [old_street, food_street, photo_spot], rank: 1, minutes: 75, price: 0, when: afternoon,
     why: {zh: 1912年仿巴黎和纽约建的游乐区，停在了昭和年代。在通天阁下吃炸串，穿过将棋馆林立的锵锵横丁。, en: "A 1912 pleasure quarter modelled on Paris and Coney Island. Eat skewers under Tsutenkaku tower, then walk Janjan alley."}}
  - {id: umeda-sky, zh: 梅田蓝天大厦, en: Umeda Sky Building, local: 梅田スカイビル, also: [空中庭园, 梅田, Floating Garden Observatory, Umeda], at: [34.7053, 135.4897], kinds: [viewpoint, architecture], rank: 1, minutes: 70, usual_hours: "09:30-22:30", price: 2000, concessions: {child: 500}, when: dusk,
     why: {zh: 扶梯悬空穿过两座塔楼之间，通向露天环形屋顶。西面看淀川日落。, en: Escalators cross the void between two towers to an open ring of roof. Face west for sunset over the Yodo River.}}
  - {id: usj, zh: 日本环球影城, en: Universal Studios Japan, local: ユニバーサル・スタジオ・ジャパン, also: [环球影城, 大阪环球影城, USJ, Universal Studios, Super Nintendo World], at: [34.6654, 135.4323], kinds: [theme_park, family], rank: 2, minutes: 600, usual_hours: "09:00-20:00", price: 9500, concessions: {child: 6200}, when: all_day, book: {days: 30, zh: 官网买指定日期票，快速通行券更早售罄, en: Dated tickets on the official site; Express Passes go first},
     why: {zh: 主角是任天堂世界和哈利·波特园区。常比公布时间早开门，入园立刻用官方应用领任天堂区的入场券。, en: Come for Super Nintendo World and Harry Potter. Gates often open early; claim a Nintendo entry time in the app as soon as you are in.}}
  - {id: kuromon, zh: 黑门市场, en: Kuromon Market, local: 黒門市場, also: [Kuromon Ichiba], at: [34.6654, 135.5069], kinds: [market, food_street], rank: 2, minutes: 60, usual_hours: "09:00-17:00", price: 0, when: morning, indoor: true,
     why: {zh: 厨师采买的老市场，现在多卖现烤扇贝和金枪鱼。先走一遍比好价再买。, en: "The chefs' old arcade, now grilling scallops and slicing tuna for visitors. Walk its length and compare prices first."}}
  - {id: shinsaibashi, zh: 心斋桥, en: Shinsaibashi, local: 心斎橋筋商店街, also: [心斋桥筋, 美国村, Amerikamura], at: [34.6725, 135.5014], kinds: [shopping], rank: 2, minutes: 90, usual_hours: "11:00-20:00", price: 0, indoor: true,
     why: {zh: 江户时代就有的商店街，全程有顶，向南直通道顿堀。西侧的美国村卖古着。, en: "A shopping street since Edo times, roofed all the way south to Dotonbori. Amerikamura to the west has the vintage shops."}}
  - {id: kaiyukan, zh: 海游馆, en: Osaka Aquarium Kaiyukan, local: 海遊館, also: [Kaiyukan, Osaka Aquarium, 大阪水族馆], at: [34.6545, 135.429], kinds: [aquarium, family], rank: 2, minutes: 150, usual_hours: "10:00-20:00", price: 2700, concessions: {child: 1400}, book: {days: 3, zh: 官网预约时段, en: Timed tickets on the official site},
     why: {zh: 从顶层绕着鲸鲨的大水槽盘旋而下，一路看环太平洋的生物。全程坡道，推车也好走。, en: "A ramp spirals down round the whale sharks' tank, past the creatures of the Pacific Rim. Easy with a pushchair."}}
  - {id: shitennoji, zh: 四天王寺, en: Shitenno-ji, also: [Shitennoji], at: [34.6537, 135.5165], kinds: [temple, history], rank: 2, minutes: 60, usual_hours: "08:30-16:00", price: 500,
     why: {zh: 圣德太子593年创建，屡毁屡建，门、塔、金堂仍排成一线。每月二十一、二十二日有旧货市。, en: Founded by Prince Shotoku in 593 and always rebuilt to the same straight plan. A flea market comes on the 21st and 22nd.}}
  - {id: sumiyoshi, zh: 住吉大社, en: Sumiyoshi Taisha, also: [Sumiyoshi Shrine], at: [34.6124, 135.4929], kinds: [temple], rank: 2, minutes: 60, usual_hours: "06:30-17:00", price: 0,
     why: {zh: 遣唐使出海前祈福的神社，样式早于佛教传入。走过陡峭的红色反桥，回程坐阪堺路面电车。, en: "Envoys to Tang China prayed here, in halls whose style predates Buddhism. Cross the steep red bridge, and leave by the old Hankai tram."}}
  - {id: hozenji, zh: 法善寺横丁, en: Hozenji Yokocho, also: [法善寺, Hozenji], at: [34.6679, 135.5026], kinds: [old_street, temple], rank: 2, minutes: 20, price: 0,
     why: {zh: 道顿堀背后的石板小巷。不动明王被许愿的人浇水浇得满身青苔。, en: "A flagstone alley behind Dotonbori, where wishers have splashed the Fudo statue into a coat of moss."}}
  - {id: namba-yasaka, zh: 难波八阪神社, en: Namba Yasaka Shrine, local: 難波八阪神社, also: [狮子殿, lion shrine], at: [34.6615, 135.4967], kinds: [temple, photo_spot], rank: 3, minutes: 25, usual_hours: "06:30-17:00", price: 0,
     why: {zh: 舞台是一颗张着大嘴的狮子头，据说能吞掉厄运。, en: "Its stage is a giant lion's head, said to swallow bad luck."}}
  - {id: harukas, zh: 阿倍野海阔天空大厦, en: Abeno Harukas, local: あべのハルカス, also: [阿倍野, 阿倍野展望台, Harukas 300], at: [34.6459, 135.5135], kinds: [viewpoint, tower], rank: 3, minutes: 60, usual_hours: "09:00-22:00", price: 2000, when: dusk, indoor: true,
     why: {zh: 大阪最高的楼，晴天能望到明石海峡大桥。全在玻璃内，风大天冷也舒服。, en: "Osaka's tallest building, glassed in against the weather, with Akashi Bridge visible on clear days."}}
  - {id: cruise, zh: 道顿堀游船, en: Tombori River Cruise, local: とんぼりリバークルーズ, also: [Dotonbori cruise], at: [34.6691, 135.5028], kinds: [cruise], rank: 3, minutes: 30, usual_hours: "11:00-21:00", price: 2000, concessions: {child: 500}, when: night,
     why: {zh: 从水面看霓虹，在格力高招牌下停船拍照。晚间班次先去码头换票。, en: "A short run under the neon, pausing at the Glico sign. Pick up evening tickets earlier in the day."}}
  - {id: housing, zh: 大阪生活今昔馆, en: Osaka Museum of Housing and Living, local: 大阪くらしの今昔館, also: [今昔馆], at: [34.7105, 135.5114], kinds: [museum, history, family], rank: 3, minutes: 75, usual_hours: "10:00-17:00", price: 600, concessions: {child: 0}, closed: [Tu],
     why: {zh: 楼里原大复原了一条江户末期的街，灯光会从清晨变到夜晚。, en: "A full-size 1830s street inside an office block, where day turns to night as you wander."}}
  - {id: tenjinbashi, zh: 天神桥筋商店街, en: Tenjinbashisuji, local: 天神橋筋商店街, also: [天满, Tenma], at: [34.7045, 135.5115], kinds: [shopping, food_street], rank: 3, minutes: 70, usual_hours: "10:00-20:00", price: 0, indoor: true,
     why: {zh: 号称日本最长的商店街，本地人买菜吃饭的地方。南头是办天神祭的天满宫。, en: "Billed as Japan's longest arcade, and used by locals. Tenmangu shrine is near its south end."}}
  - {id: history, zh: 大阪历史博物馆, en: Osaka Museum of History, local: 大阪歴史博物館, at: [34.6826, 135.5208], kinds: [museum, history], rank: 3, minutes: 80, usual_hours: "09:30-17:00", price: 600, concessions: {child: 0}, closed: [Tu],
     why: {zh: 建在难波宫遗址上，从十楼往下按年代看，扶梯口正对大阪城。, en: "Built on a 7th-century palace site. Descend through the centuries, with the castle framed at each landing."}}
  - {id: art, zh: 大阪中之岛美术馆, en: Nakanoshima Museum of Art, local: 大阪中之島美術館, also: [中之岛, Nakanoshima], at: [34.6925, 135.4913], kinds: [art, museum], rank: 3, minutes: 90, usual_hours: "10:00-17:00", closed: [Mo],
     why: {zh: 河中岛上的黑色方盒，门口站着太空猫，轮换展出近现代艺术与设计。, en: "A black box on the river island, guarded by a spacesuited cat, with changing shows of modern art and design."}}
  - {id: bunraku, zh: 国立文乐剧场, en: National Bunraku Theatre, local: 国立文楽劇場, also: [文乐, bunraku], at: [34.6675, 135.5087], kinds: [show, culture], rank: 3, minutes: 150, months: [1, 4, 6, 7, 8, 11], book: {days: 7, zh: 国立剧场票务网站, en: National Theatre ticket site},
     why: {zh: 大阪发源的木偶戏，三人合操一偶。只在公演期有戏，先查日程。, en: "Osaka's own puppet drama, three handlers to a figure. It plays in seasons, so check dates."}}
  - {id: spa-world, zh: 世界大温泉, en: Spa World, local: スパワールド, also: [温泉, onsen], at: [34.65, 135.5057], kinds: [baths, family], rank: 3, minutes: 150, usual_hours: "10:00-23:00", price: 2000, indoor: true,
     why: {zh: 欧洲、亚洲两层主题浴场，男女按月轮换。有文身不能入内。, en: European and Asian bath floors that swap between men and women monthly. No tattoos.}}
  - {id: minoh, zh: 箕面瀑布, en: Minoh Falls, local: 箕面大滝, also: [箕面公园, Minoo Park], at: [34.8538, 135.472], kinds: [nature], rank: 3, minutes: 150, price: 0, peak: [11],
     why: {zh: 从车站沿溪谷的铺装缓坡走到瀑布，路上有炸枫叶卖。, en: "A gentle paved walk from the station up a maple gorge, with battered maple leaves sold on the way."}}
  - {id: nara-park, zh: 奈良公园, en: Nara Park, local: 奈良公園, also: [奈良, Nara, deer park], at: [34.685, 135.843], kinds: [park, family], rank: 2, minutes: 75, price: 0, peak: [4, 11],
     why: {zh: 鹿是春日神的使者，会点头讨仙贝。从车站上坡，先经过兴福寺。, en: "The sacred deer bow for crackers. Walk up from the station through Kofuku-ji, and keep small children close."}}
  - {id: todaiji, zh: 东大寺, en: Todai-ji, local: 東大寺, also: [Todaiji, 奈良大佛], at: [34.689, 135.8398], kinds: [temple, history], rank: 2, minutes: 75, usual_hours: "08:00-17:00", price: 800, concessions: {child: 400},
     why: {zh: 752年开眼的铜铸大佛。南大门的金刚力士别错过，之后上二月堂看全景。, en: "Home of the bronze Buddha of 752. Stop for the guardians in the south gate, and go on to Nigatsu-do's balcony."}}
  - {id: kasuga, zh: 春日大社, en: Kasuga Taisha, also: [Kasuga Shrine], at: [34.6814, 135.8484], kinds: [temple, nature], rank: 3, minutes: 60, usual_hours: "07:00-17:00", price: 0,
     why: {zh: 藤原氏的神社，林间参道排满石灯笼。, en: "The Fujiwara clan's shrine, up a forest path of stone lanterns."}}
  - {id: himeji, zh: 姬路城, en: Himeji Castle, local: 姫路城, also: [姬路, 白鹭城, Himeji], at: [34.8394, 134.6939], kinds: [castle, history], rank: 3, minutes: 170, usual_hours: "09:00-17:00", strenuous: true, peak: [3, 4],
     why: {zh: 1609年的木造天守原物，从未毁于战火。要脱鞋爬陡梯，先登天守再看西之丸。, en: "The real thing: a white timber keep of 1609, never burned. Climb its steep stairs in socks first, then the west bailey."}}
  - {id: kobe, zh: 神户港, en: Kobe Harborland, local: 神戸ハーバーランド, also: [神户, Kobe], at: [34.6797, 135.1845], kinds: [waterfront], rank: 3, minutes: 90, price: 0, when: dusk,
     why: {zh: 隔水看红色的神户塔亮灯，之后去三宫吃神户牛。, en: "Watch the red Port Tower light up across the water, then go to Sannomiya for Kobe beef."}}
outings:
  - {zh: 大阪城与道顿堀, en: "The castle, Kuromon and Dotonbori", length: day, stops: [castle, kuromon, shinsaibashi, hozenji, dotonbori]}
  - {zh: 老大阪与梅田夜景, en: Old Osaka and the view from Umeda, length: day, stops: [sumiyoshi, shitennoji, shinsekai, umeda-sky]}
  - {zh: 环球影城, en: Universal Studios, length: day, stops: [usj]}
  - {zh: 奈良一日, en: A day in Nara, length: day, stops: [nara-park, todaiji, kasuga], ride: {mode: train, minutes: 55, fare: 680, zh: 大阪难波乘近铁到近铁奈良, en: Kintetsu from Osaka-Namba to Kintetsu-Nara}}
  - {zh: 海游馆, en: The aquarium, length: half, stops: [kaiyukan]}
  - {zh: 姬路与神户, en: Himeji and Kobe, length: day, stops: [himeji, kobe], ride: {mode: train, minutes: 90, fare: 1520, zh: 大阪站乘新快速到姬路，回程停神户, en: "JR Special Rapid from Osaka to Himeji, stopping at Kobe on the way back"}}
  - {zh: 天满的日常, en: Everyday Tenma, length: half, stops: [housing, tenjinbashi]}
  - {zh: 箕面溪谷, en: Minoh gorge, length: half, stops: [minoh]}
  - {zh: 运河夜游, en: Neon from the canal, length: evening, stops: [cruise, dotonbori]}
dishes:
  - {zh: 章鱼烧, en: Takoyaki, local: たこ焼き, kinds: [snacks, seafood], courses: [lunch, snack], why: {zh: 外软内烫的章鱼丸，先戳开晾一晾。, en: Octopus in molten batter balls; let them cool.}}
  - {zh: 大阪烧, en: Okonomiyaki, local: お好み焼き, kinds: [japanese, local], why: {zh: 卷心菜面糊加猪肉，铁板煎好刷酱。, en: Cabbage and pork griddle cake with sweet sauce.}}
  - {zh: 炸串, en: Kushikatsu, local: 串カツ, kinds: [japanese, local], why: {zh: 裹粉油炸的小串，公用酱汁只能蘸一次。, en: Crumbed skewers; never dip twice.}}
  - {zh: 狐狸乌冬, en: Kitsune udon, local: きつねうどん, kinds: [noodles], courses: [breakfast, lunch, dinner], why: {zh: 清汤乌冬盖甜油豆腐。, en: Udon in pale broth with sweet fried tofu.}}
  - {zh: 猪肉包, en: Butaman, local: 豚まん, kinds: [snacks], courses: [breakfast, snack], why: {zh: 洋葱猪肉大包，蘸黄芥末。, en: Steamed pork buns eaten with mustard.}}
  - {zh: 烤肉, en: Yakiniku, local: 焼肉, kinds: [barbecue, korean], why: {zh: 自己烤的牛肉和内脏。, en: Beef and offal grilled at the table.}}
  - {zh: 河豚锅, en: Pufferfish hotpot, local: てっちり, kinds: [seafood, hotpot], courses: [dinner], why: {zh: 冬令名菜，最后用汤煮粥。, en: A winter treat that ends in rice porridge.}}
food:
  - {zh: 道顿堀, en: Dotonbori, local: 道頓堀, at: [34.6686, 135.5025], kinds: [snacks, local], courses: [lunch, dinner, snack], dishes: [Takoyaki, Okonomiyaki, Kushikatsu], price: 2500, why: {zh: 几家章鱼烧比着吃。, en: Compare a few takoyaki stands.}}
  - {zh: 美津大阪烧, en: Mizuno, local: 美津の, at: [34.6684, 135.5032], restaurant: true, kinds: [local, japanese], dishes: [Okonomiyaki], price: 2000, why: {zh: 1945年开业，招牌是山药面糊。, en: "Since 1945, known for its yam batter."}}
  - {zh: 道顿堀今井, en: Dotonbori Imai, local: 道頓堀 今井, at: [34.6686, 135.5027], restaurant: true, kinds: [noodles], dishes: [Kitsune udon], price: 1600, why: {zh: 门前一棵柳树，汤头最讲究。, en: "Behind a willow tree, prized for its broth."}}
  - {zh: 达摩炸串新世界总本店, en: Kushikatsu Daruma, local: 串かつだるま 新世界総本店, at: [34.6519, 135.5058], restaurant: true, kinds: [local, japanese], dishes: [Kushikatsu], price: 2200, why: {zh: 1929年起的小吧台。, en: "The original counter, from 1929."}}
  - {zh: 黑门市场, en: Kuromon Market, local: 黒門市場, at: [34.6654, 135.5069], kinds: [seafood, sushi], courses: [breakfast, lunch, snack], dishes: [Pufferfish hotpot], price: 3000, why: {zh: 摊后多有座位。, en: Most stalls have seats at the back.}}
  - {zh: 蓬莱本店, en: 551 Horai, local: 551蓬莱 本店, at: [34.6664, 135.5012], restaurant: true, kinds: [snacks, chinese], courses: [lunch, snack], dishes: [Butaman], price: 800, why: {zh: 现包现蒸。, en: Buns folded and steamed in the window.}}
  - {zh: 新梅田食道街, en: Shin-Umeda Shokudogai, at: [34.703, 135.4982], kinds: [local, japanese], dishes: [Takoyaki, Okonomiyaki, Kushikatsu], price: 1800, why: {zh: 铁道下近百家小店。, en: Scores of counters under the tracks.}}
  - {zh: 鹤桥, en: Tsuruhashi, local: 鶴橋, at: [34.6654, 135.5303], kinds: [barbecue, korean], dishes: [Yakiniku], price: 3500, why: {zh: 韩裔街区，出站就闻到烤肉香。, en: The Korean quarter; you smell the grills from the platform.}}
  - {zh: 天保山浪花美食横丁, en: Naniwa Kuishinbo Yokocho, local: なにわ食いしんぼ横丁, at: [34.6558, 135.4303], kinds: [local, snacks], dishes: [Takoyaki, Okonomiyaki], price: 1500, why: {zh: 海游馆旁的怀旧小吃街。, en: A retro food alley by the aquarium.}}
  - {zh: 奈良东向商店街, en: "Higashimuki arcade, Nara", local: 東向商店街, at: [34.6832, 135.8289], kinds: [japanese], price: 1500, why: {zh: 尝柿叶寿司。, en: Try persimmon-leaf sushi.}}
stay:
  - {zh: 难波与心斋桥, en: Namba and Shinsaibashi, at: [34.668, 135.501], why: {zh: 吃逛在楼下，直达关西机场和奈良。, en: "Food on the doorstep, direct to the airport and Nara."}}
  - {zh: 梅田, en: Umeda, at: [34.7025, 135.4959], why: {zh: 去京都、神户最方便。, en: Best for trains to Kyoto and Kobe.}}
  - {zh: 天王寺, en: Tennoji, at: [34.647, 135.514], why: {zh: 房价较低，机场特急停靠。, en: "Cheaper, on the airport express."}}
tips:
  - {topic: getting_around, zh: 关西机场乘南海电铁到难波，或遥号特急到天王寺、大阪站。新干线停新大阪，不是大阪站。, en: "From Kansai Airport take Nankai to Namba or the Haruka to Tennoji and Osaka Station. Bullet trains use Shin-Osaka, not Osaka Station."}
  - {topic: getting_around, zh: 一天去三个以上收费景点，可考虑含地铁的大阪周游卡；它不含环球影城和海游馆。, en: The Osaka Amazing Pass pays if you do three sights in a day; it excludes Universal and the aquarium.}
  - {topic: getting_around, zh: 去京都：到祇园乘京阪，到四条乘阪急，到京都站乘新快速。, en: "For Kyoto take Keihan to Gion, Hankyu to Shijo or the JR Special Rapid to Kyoto Station."}
  - {topic: customs, zh: 大阪扶梯习惯靠右站，与东京相反。, en: "Osaka stands on the right of escalators, unlike Tokyo."}
  - {topic: safety, zh: 难波夜里不要跟拉客的人进店；飞田新地一带不可拍照。, en: "Ignore bar touts in Namba, and take no photographs around Tobita Shinchi."}
