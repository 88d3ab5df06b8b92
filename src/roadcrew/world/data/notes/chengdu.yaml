# Model-written from general knowledge.
name: {zh: 成都, en: Chengdu}
centre: [30.6598, 104.0633]
country: CN
stay_days: [3, 5]
best_months: [3, 4, 5, 9, 10, 11]
highs: [9, 12, 17, 23, 27, 29, 30, 30, 26, 21, 16, 11]
wet_months: [7, 8, 9]
known_for: [zoo, tea, history, food_street, temple]
about: {zh: 看熊猫要起早，其余时间都该慢下来：茶馆、川菜、三国和古蜀遗迹。都江堰、三星堆、乐山都能当天来回。, en: 'Get up early for the pandas, then slow down for teahouses and Sichuan food. Ancient waterworks, bronze masks and a giant Buddha are each a day trip away.'}
sights:
  - {id: pandas, zh: 成都大熊猫繁育研究基地, en: Chengdu Panda Base, also: [熊猫, 大熊猫, 熊猫基地, 花花, pandas, panda, Chengdu Research Base of Giant Panda Breeding], at: [30.7386, 104.1419], kinds: [zoo, family], rank: 1, minutes: 240, usual_hours: '07:30-17:30', price: 55, concessions: {student: 27}, when: opening,
     why: {zh: 熊猫早上吃竹子，近午就睡。开园从南门进，先看幼年别墅和产房，园子很大，往西区坐观光车。, en: 'Pandas eat early and are asleep by noon. Enter the South Gate at opening, see the cubs first, and use the shuttle for the far western half.'}, book: {days: 5, zh: 基地官方微信实名购票，假日会售罄, en: The base's WeChat account or website; holidays sell out}}
  - {id: wuhou, zh: 武侯祠, en: Wuhou Shrine, also: [成都武侯祠博物馆, Wuhou Temple], at: [30.648, 104.047], kinds: [history, temple, museum], rank: 1, minutes: 100, usual_hours: '09:00-18:00', price: 50, concessions: {student: 25},
     why: {zh: 刘备与诸葛亮君臣合祀，刘备的惠陵也在里面。看“三绝碑”，走红墙竹影的夹道。, en: 'Shrine to the Three Kingdoms strategist Zhuge Liang and his lord Liu Bei, who is buried here. A red-walled bamboo lane leads to the mound.'}}
  - {id: peoples_park, zh: 人民公园, en: People's Park, also: [鹤鸣茶社, 茶馆, Heming Teahouse, teahouse], at: [30.6595, 104.055], kinds: [tea, park], rank: 1, minutes: 90, usual_hours: '07:00-21:00', price: 0,
     why: {zh: 在百年鹤鸣茶社拖把竹椅，要碗盖碗茶，开水自己续；想掏耳朵先问价。, en: Pull up a bamboo chair at the century-old Heming Teahouse and nurse a lidded bowl of jasmine tea. Ear cleaners do the rounds.}}
  - {id: kuanzhai, zh: 宽窄巷子, en: Wide and Narrow Alleys, also: [宽巷子, Kuanzhai Alley, Kuanzhai], at: [30.6665, 104.051], kinds: [old_street, shopping], rank: 1, minutes: 75, price: 0,
     why: {zh: 清代八旗驻防的少城留下的三条巷子。看院门就好，吃饭去旁边的奎星楼街。, en: 'Three lanes left from the Manchu garrison quarter. Come for the courtyard gates, and eat on nearby Kuixinglou Street.'}}
  - {id: jinli, zh: 锦里, en: Jinli Street, also: [锦里古街, Jinli], at: [30.6475, 104.048], kinds: [old_street, food_street], rank: 1, minutes: 60, usual_hours: '09:00-22:00', price: 0, when: dusk,
     why: {zh: 武侯祠隔壁的仿古街，红灯笼亮起来才好看，往里走到水池边。, en: 'A re-created old street beside the shrine, at its best once the red lanterns are lit; go through to the ponds.'}}
  - {id: dujiangyan, zh: 都江堰, en: Dujiangyan Irrigation System, also: [都江堰景区, Dujiangyan], at: [31.002, 103.606], kinds: [history, nature, landmark], rank: 1, minutes: 180, usual_hours: '08:00-18:00', price: 80, concessions: {student: 40},
     why: {zh: 李冰主持修建的无坝引水工程，用了两千多年。从秦堰楼进一路下坡，过安澜索桥看鱼嘴、飞沙堰、宝瓶口，值得请讲解。, en: Damless waterworks that have fed the plain since the third century BC. Enter high at Qinyan Tower and walk down over the rope bridge to the Fish Mouth.}}
  - {id: sanxingdui, zh: 三星堆博物馆, en: Sanxingdui Museum, also: [三星堆, Sanxingdui], at: [31.0035, 104.217], kinds: [museum, history], rank: 1, minutes: 210, usual_hours: '08:30-18:00', price: 72,
     why: {zh: 三千多年前古蜀人的青铜神树、大立人和纵目面具，没留下文字，所以讲解很要紧。, en: 'Bronze trees, a towering priest and masks with jutting eyes, from a people who left no writing. Take the audio guide.'}, book: {days: 5, zh: 官方微信或官网，放票即抢, en: 'The museum''s WeChat account or website, as soon as tickets are released'}}
  - {id: dufu, zh: 杜甫草堂, en: Du Fu's Thatched Cottage, also: [草堂, 杜甫草堂博物馆], at: [30.6625, 104.0262], kinds: [residence, garden, history], rank: 2, minutes: 110, usual_hours: '09:00-18:00', price: 50, concessions: {student: 25},
     why: {zh: 杜甫避乱在此住了近四年，写下《春夜喜雨》。茅屋是重建的，竹林水榭很静。, en: The Tang poet wrote some 240 poems here as a refugee. The hut is rebuilt; the bamboo gardens are the pleasure.}}
  - {id: taikoo, zh: 春熙路与太古里, en: Chunxi Road and Taikoo Li, also: [春熙路, 太古里, 大慈寺, IFS, Chunxi Road, Taikoo Li], at: [30.6558, 104.081], kinds: [shopping, modern], rank: 2, minutes: 100, usual_hours: '10:00-22:00', price: 0,
     why: {zh: 青瓦坡顶的商街围着古大慈寺。爬墙大熊猫的正脸在国金中心楼顶。, en: 'Low, tiled shopping lanes wrapped round Daci Temple. The giant climbing panda shows its face on the roof of the IFS mall.'}}
  - {id: opera, zh: 蜀风雅韵川剧, en: Sichuan Opera at Shufeng Yayun, also: [川剧, 变脸, 蜀风雅韵, Sichuan opera, face changing], at: [30.6635, 104.0425], kinds: [show, culture], rank: 2, minutes: 90, usual_hours: '20:00-21:30', price: 180, when: night,
     why: {zh: 喝着盖碗茶看滚灯、手影、吐火，压轴是变脸。, en: 'A teahouse variety night of shadow play, fire-spitting and, last of all, face-changing.'}, book: {days: 1, zh: 票务平台或剧场, en: A ticket platform or the theatre}}
  - {id: wenshu, zh: 文殊院, en: Wenshu Monastery, at: [30.6778, 104.07], kinds: [temple, tea], rank: 2, minutes: 80, usual_hours: '08:00-17:00', price: 0,
     why: {zh: 市区香火最旺的禅寺，院里有茶园和素斋，门外是老点心铺。, en: 'A working Zen monastery with its own tea garden and vegetarian kitchen, and old pastry shops outside.'}}
  - {id: qingcheng, zh: 青城山, en: Mount Qingcheng, also: [青城前山], at: [30.902, 103.57], kinds: [mountain, temple, nature], rank: 2, minutes: 240, usual_hours: '08:00-17:00', price: 80, strenuous: true,
     why: {zh: 道教发祥地之一，道观都在前山。过月城湖坐索道到上清宫，再经天师洞走下来。, en: 'A cradle of Taoism, with temples in deep forest. Take the cable car up the front mountain and walk down by Tianshi Cave.'}}
  - {id: leshan, zh: 乐山大佛, en: Leshan Giant Buddha, also: [乐山, Leshan], at: [29.5469, 103.7692], kinds: [monument, history, temple], rank: 2, minutes: 210, usual_hours: '08:00-17:30', price: 80, concessions: {student: 40}, strenuous: true,
     why: {zh: 唐代凿了九十年，为镇三江水势。下到佛脚的栈道又陡又要排队，带老人改坐游船看全身。, en: Carved over ninety years in the Tang to calm three rivers. The stair to its feet is steep and slow; the boat gives the full view with no climb.}, book: {days: 2, zh: “大佛旅游”官方微信, en: The site's official WeChat account}}
  - {id: museum, zh: 成都博物馆, en: Chengdu Museum, also: [成博], at: [30.6597, 104.061], kinds: [museum, history], rank: 2, minutes: 120, usual_hours: '09:00-17:00', closed: [Mo], price: 0,
     why: {zh: 天府广场西侧，看石犀、汉代陶俑和楼上的皮影。, en: 'On Tianfu Square: a stone rhinoceros, grinning Han figurines and a floor of shadow puppets.'}, book: {days: 3, zh: 官方微信预约, en: The museum's WeChat account}}
  - {id: qingyang, zh: 青羊宫, en: Qingyang Temple, also: [Green Ram Temple], at: [30.6635, 104.039], kinds: [temple, history], rank: 2, minutes: 50, usual_hours: '08:00-17:00',
     why: {zh: 川西第一道观，看八卦亭的盘龙柱和三清殿的铜羊。, en: The city's main Taoist temple; see the eight-sided pavilion and the bronze goats.}}
  - {id: jiuyan, zh: 九眼桥与安顺廊桥, en: Anshun Bridge and Jiuyanqiao, also: [九眼桥, 安顺廊桥, 合江亭], at: [30.6443, 104.0835], kinds: [nightlife, bridge, waterfront], rank: 2, minutes: 60, price: 0, when: night,
     why: {zh: 从合江亭沿锦江走，廊桥亮灯后倒映水中，两岸是酒吧。, en: Follow the river from Hejiang Pavilion to the lit covered bridge and the bars on both banks.}}
  - {id: cruise, zh: 夜游锦江, en: Jinjiang Night Cruise, also: [锦江夜游, 东门码头], at: [30.651, 104.086], kinds: [cruise, night_only], rank: 3, minutes: 50, usual_hours: '19:00-22:00', when: night,
     why: {zh: 东门码头上船，沿岸有光影和小段表演。, en: Small boats from East Gate Wharf pass projections and short bankside performances.}}
  - {id: yulin, zh: 玉林路, en: Yulin, also: [玉林, 小酒馆], at: [30.629, 104.0545], kinds: [nightlife, old_street], rank: 3, minutes: 80, price: 0, when: night,
     why: {zh: 因《成都》一歌出名的老居民区，串串店和小酒馆藏在横街里。, en: 'An ordinary neighbourhood made famous by a folk song, with skewer shops and small bars in its side streets.'}}
  - {id: dongjiao, zh: 东郊记忆, en: Eastern Suburb Memory, at: [30.6715, 104.1205], kinds: [art, culture, photo_spot], rank: 3, minutes: 90, price: 0,
     why: {zh: 电子管厂的红砖车间改成了展厅、剧场和古着店，看完熊猫回城顺路。, en: 'A red-brick electronics plant turned over to gigs, shows and vintage shops, on the way back from the pandas.'}}
  - {id: sichuan_museum, zh: 四川博物院, en: Sichuan Museum, also: [川博], at: [30.6632, 104.0318], kinds: [museum, art], rank: 3, minutes: 100, usual_hours: '09:00-17:00', closed: [Mo], price: 0,
     why: {zh: 看汉代画像砖和张大千临摹的敦煌壁画。, en: 'Han picture bricks, and Zhang Daqian''s copies of the Dunhuang murals.'}}
  - {id: wangjiang, zh: 望江楼公园, en: Wangjiang Tower Park, also: [望江楼], at: [30.632, 104.09], kinds: [park, tea, hidden_gem], rank: 3, minutes: 80, usual_hours: '08:00-18:00',
     why: {zh: 纪念唐代女诗人薛涛，满园竹子，喝茶的多是本地人。, en: 'A bamboo park in memory of the Tang poet Xue Tao, where the tea drinkers are all locals.'}}
  - {id: natural, zh: 成都自然博物馆, en: Chengdu Natural History Museum, also: [恐龙, dinosaurs], at: [30.679, 104.1405], kinds: [science, museum, family], rank: 3, minutes: 150, usual_hours: '09:00-17:00', closed: [Mo],
     why: {zh: 镇馆的是合川马门溪龙化石，还有整厅矿石。, en: 'Sichuan''s own dinosaurs, led by a huge Mamenchisaurus, and a hall of minerals.'}}
  - {id: science, zh: 四川科技馆, en: Sichuan Science and Technology Museum, also: [科技馆], at: [30.6622, 104.0633], kinds: [science, family], rank: 3, minutes: 150, usual_hours: '09:30-17:00', closed: [Mo], price: 0,
     why: {zh: 天府广场毛主席像背后，能动手的项目多，适合雨天带孩子。, en: 'Hands-on halls behind the Mao statue, useful on a wet day with children.'}, book: {days: 3, zh: 官方微信预约, en: The museum's WeChat account}}
  - {id: tianfu, zh: 天府广场, en: Tianfu Square, at: [30.6598, 104.0633], kinds: [square, landmark], rank: 3, minutes: 20, price: 0,
     why: {zh: 明代蜀王府前的旧地，如今是全城的中心点。, en: 'The city''s centre point, where a Ming prince''s palace once stood.'}}
  - {id: panda_valley, zh: 熊猫谷, en: Panda Valley, also: [都江堰熊猫谷, 小熊猫, red pandas], at: [30.972, 103.577], kinds: [zoo, family], rank: 3, minutes: 120, usual_hours: '08:00-17:00', price: 55, when: opening,
     why: {zh: 比市区基地小而清静，小熊猫会跑上步道。, en: 'Smaller and calmer than the city base, with red pandas that wander onto the path.'}, book: {days: 3, zh: 熊猫基地官方微信, en: The Panda Base's WeChat account}}
  - {id: nanqiao, zh: 南桥与灌县古城, en: South Bridge and Guanxian Old Town, also: [南桥, 灌县古城], at: [30.9965, 103.615], kinds: [bridge, old_town], rank: 2, minutes: 45, price: 0,
     why: {zh: 都江堰离堆门外的彩绘廊桥，岷江水从脚下冲过，夜里打蓝光。, en: 'A painted covered bridge over racing snowmelt at the waterworks'' lower gate, lit blue at night.'}}
  - {id: huanglongxi, zh: 黄龙溪古镇, en: Huanglongxi Old Town, also: [黄龙溪], at: [30.318, 103.97], kinds: [old_town, family], rank: 3, minutes: 180, price: 0, peak: [6, 7, 8],
     why: {zh: 古码头边有老榕树，夏天孩子在穿街的溪里玩水。, en: An old river port under banyans; in summer children splash in the stream down its main street.}}
  - {id: luodai, zh: 洛带古镇, en: Luodai Old Town, also: [洛带], at: [30.6385, 104.326], kinds: [old_town, culture], rank: 3, minutes: 150, price: 0,
     why: {zh: 客家移民的镇子，看广东、江西会馆，吃伤心凉粉。, en: A Hakka settlers' town of guild halls and eye-wateringly hot bean jelly.}}
  - {id: emei, zh: 峨眉山金顶, en: Mount Emei Golden Summit, also: [峨眉山, 金顶, Emeishan, Mount Emei], at: [29.5255, 103.3365], kinds: [mountain, temple, nature], rank: 3, minutes: 420, usual_hours: '07:00-17:00', price: 160, when: all_day, strenuous: true,
     why: {zh: 普贤道场。景区车到雷洞坪再换索道，山顶很冷，别在猴子面前掏吃的；最好住一晚。, en: 'A sacred Buddhist peak above the clouds, reached by bus and cable car. Dress for cold, hide food from the monkeys, and stay a night if you can.'}}
  - {id: happy, zh: 成都欢乐谷, en: Happy Valley Chengdu, also: [欢乐谷], at: [30.7245, 104.032], kinds: [theme_park, family], rank: 3, minutes: 360, usual_hours: '10:00-21:00', price: 230, when: all_day,
     why: {zh: 过山车多，适合大孩子，地铁可到。, en: 'Roller coasters for older children, on the metro.'}}
outings:
  - {zh: 熊猫、文殊院与太古里, en: 'Pandas, Wenshu Monastery and Taikoo Li', length: day, stops: [pandas, wenshu, taikoo]}
  - {zh: 老巷、茶馆与三国, en: 'Old lanes, tea and the Three Kingdoms', length: day, stops: [kuanzhai, peoples_park, wuhou, jinli]}
  - {zh: 看川剧变脸, en: Sichuan opera, length: evening, stops: [opera]}
  - {zh: 青城山与都江堰, en: Mount Qingcheng and Dujiangyan, length: day, stops: [qingcheng, dujiangyan, nanqiao], ride: {mode: train, minutes: 80, fare: 15, zh: 犀浦站乘城际列车到青城山站，从离堆公园站返回, en: Train from Xipu to Qingchengshan; return from Lidui Park}}
  - {zh: 三星堆, en: Sanxingdui, length: day, stops: [sanxingdui], ride: {mode: coach, minutes: 80, fare: 30, zh: 市区乘景区直通车，或动车到广汉北再打车, en: 'Direct shuttle from the centre, or train to Guanghan North and a taxi'}}
  - {zh: 锦江夜色, en: The river at night, length: evening, stops: [cruise, jiuyan]}
  - {zh: 草堂与城西, en: Du Fu's cottage and the museums, length: day, stops: [dufu, sichuan_museum, qingyang, museum]}
  - {zh: 乐山大佛, en: The Leshan Buddha, length: day, stops: [leshan], ride: {mode: train, minutes: 120, fare: 54, zh: 成都东或成都南乘高铁到乐山，再打车, en: 'Fast train from Chengdu East or South to Leshan, then a taxi'}}
  - {zh: 玉林的夜晚, en: An evening in Yulin, length: evening, stops: [yulin]}
  - {zh: 恐龙与老厂房, en: Dinosaurs and an old factory, length: half, stops: [natural, dongjiao]}
  - {zh: 熊猫谷与都江堰, en: Panda Valley and Dujiangyan, length: day, stops: [panda_valley, dujiangyan, nanqiao], ride: {mode: train, minutes: 80, fare: 15, zh: 犀浦站乘城际列车到都江堰站，再打车, en: 'Train from Xipu to Dujiangyan, then a taxi'}}
  - {zh: 峨眉山, en: Mount Emei, length: day, stops: [emei], ride: {mode: train, minutes: 130, fare: 65, zh: 成都东乘高铁到峨眉山站, en: Fast train from Chengdu East to Emeishan}}
  - {zh: 黄龙溪, en: Huanglongxi, length: half, stops: [huanglongxi], ride: {mode: coach, minutes: 75, fare: 20, zh: 乘景区直通车, en: Direct tourist shuttle}}
dishes:
  - {zh: 火锅, en: Sichuan hotpot, kinds: [hotpot, sichuan, spicy], courses: [dinner], why: {zh: 牛油锅涮毛肚鸭肠，蘸香油蒜泥；怕辣点鸳鸯锅。, en: Chilli-and-tallow broth with a sesame-oil dip; ask for a split pot to have a mild side.}}
  - {zh: 串串香, en: Skewer hotpot, kinds: [hotpot, spicy], courses: [dinner], why: {zh: 自己拿串下锅，数签子结账。, en: 'Pick skewers, boil them, and pay by the stick.'}}
  - {zh: 麻婆豆腐, en: Mapo tofu, kinds: [sichuan, spicy], why: {zh: 麻辣烫，里面有牛肉末。, en: 'Tofu with minced beef, chilli bean paste and numbing pepper.'}}
  - {zh: 回锅肉, en: Twice-cooked pork, kinds: [sichuan, spicy], why: {zh: 豆瓣蒜苗炒到肉片起卷。, en: 'Pork boiled, then fried with bean paste and garlic shoots.'}}
  - {zh: 夫妻肺片, en: Beef and offal in chilli oil, kinds: [sichuan, spicy], why: {zh: 红油凉拌牛肉牛杂，并没有肺。, en: 'Cold, thin slices dressed with chilli oil and peanuts.'}}
  - {zh: 担担面, en: Dan dan noodles, kinds: [noodles, spicy], courses: [breakfast, lunch, snack], why: {zh: 小碗干拌，肉臊加芽菜。, en: A small dry bowl with mince and pickled greens.}}
  - {zh: 钟水饺, en: Zhong dumplings, kinds: [snacks, spicy], courses: [breakfast, lunch, snack], why: {zh: 纯肉馅，浇甜酱油和红油。, en: Pork dumplings in sweet soy and chilli oil.}}
  - {zh: 抄手, en: Sichuan wontons, kinds: [snacks], courses: [breakfast, lunch, snack], why: {zh: 点清汤的就不辣。, en: Order them in clear broth for a break from chilli.}}
  - {zh: 甜水面, en: Sweet-water noodles, kinds: [noodles, spicy, vegetarian], courses: [lunch, snack], why: {zh: 筷子粗的面，甜辣带麻酱。, en: 'Thick, chewy noodles in sweet, hot sesame sauce.'}}
  - {zh: 肥肠粉, en: Sweet-potato noodles with intestine, kinds: [noodles, spicy], courses: [breakfast, lunch], why: {zh: 配一个军屯锅盔。, en: 'Sour and hot, taken with a flaky fried pastry.'}}
  - {zh: 冰粉, en: Ice jelly, kinds: [dessert, vegetarian], courses: [tea, snack], why: {zh: 红糖冰粉最解辣。, en: 'Cold jelly in brown-sugar syrup, the cure for chilli.'}}
  - {zh: 跷脚牛肉, en: Leshan beef soup, kinds: [sichuan], why: {zh: 清汤烫牛肉牛杂，辣椒另蘸。, en: 'Beef and offal in herbal broth, with chilli on the side.'}}
food:
  - {zh: 陈麻婆豆腐, en: Chen Mapo Tofu, at: [30.661, 104.033], restaurant: true, price: 70, kinds: [sichuan, spicy], dishes: [Mapo tofu, Twice-cooked pork],
     why: {zh: 同治年间创出这道菜的老字号，青华路店挨着草堂。, en: The house that invented the dish in the 1860s; this branch is near Du Fu's cottage.}}
  - {zh: 龙抄手春熙路店, en: 'Long Chaoshou, Chunxi Road', also: [龙抄手], at: [30.6565, 104.075], restaurant: true, price: 50, courses: [breakfast, lunch, dinner, snack], kinds: [snacks, sichuan], dishes: [Sichuan wontons, Zhong dumplings, Dan dan noodles],
     why: {zh: 点套餐可一次尝十来样小吃。, en: Its set menu is a quick tour of the classic snacks.}}
  - {zh: 奎星楼街, en: Kuixinglou Street, at: [30.6725, 104.052], price: 70, courses: [lunch, dinner, snack], kinds: [sichuan, spicy, snacks], dishes: [Skewer hotpot, Ice jelly],
     why: {zh: 宽窄巷子北面，本地年轻人排队的一条街。, en: 'Where young locals queue, just north of the Alleys.'}}
  - {zh: 文殊院街, en: Wenshuyuan Street, at: [30.6765, 104.0705], price: 25, courses: [breakfast, lunch, snack], kinds: [snacks, noodles], dishes: [Sweet-water noodles, Zhong dumplings, Dan dan noodles],
     why: {zh: 寺门对面的凉粉、甜水面老店。, en: Old jelly and noodle shops opposite the monastery gate.}}
  - {zh: 文殊院素斋, en: Wenshu Monastery vegetarian kitchen, at: [30.678, 104.071], restaurant: true, price: 50, courses: [lunch], kinds: [vegetarian],
     why: {zh: 不放肉的川味，吃完就在院里喝茶。, en: 'Sichuan flavours without meat, beside the tea garden.'}}
  - {zh: 建设路小吃街, en: Jianshe Road snack street, also: [建设路], at: [30.6755, 104.105], price: 45, courses: [dinner, snack], kinds: [snacks, spicy, barbecue], dishes: [Ice jelly, Skewer hotpot],
     why: {zh: 大学旁边，边走边吃。, en: 'Student food, eaten on the move.'}}
  - {zh: 玉林, en: Yulin neighbourhood, at: [30.63, 104.056], price: 90, kinds: [hotpot, sichuan, spicy], dishes: [Sichuan hotpot, Skewer hotpot, Twice-cooked pork],
     why: {zh: 火锅和苍蝇馆子扎堆。, en: Thick with hotpot and hole-in-the-wall kitchens.}}
  - {zh: 武侯祠横街, en: Wuhouci Cross Street, at: [30.645, 104.044], price: 65, kinds: [tibetan],
     why: {zh: 武侯祠对面的藏族街区，有牦牛肉和酥油茶。, en: 'The Tibetan quarter opposite the shrine, for yak dumplings and butter tea.'}}
  - {zh: 皇城清真寺周边, en: Around Huangcheng Mosque, at: [30.6585, 104.06], price: 55, kinds: [halal, sichuan],
     why: {zh: 天府广场西南角的清真牛肉馆。, en: Halal beef kitchens just off Tianfu Square.}}
  - {zh: 人民公园钟水饺, en: 'Zhong Dumplings, People''s Park', at: [30.6595, 104.056], restaurant: true, price: 30, courses: [lunch, snack], kinds: [snacks], dishes: [Zhong dumplings, Dan dan noodles],
     why: {zh: 茶社旁的老字号小吃。, en: An old snack house beside the teahouse.}}
  - {zh: 都江堰南桥一带, en: 'Riverside at South Bridge, Dujiangyan', at: [30.9955, 103.617], price: 70, kinds: [sichuan], dishes: [Twice-cooked pork],
     why: {zh: 沿河一排饭馆，点鱼先问价。, en: Tables along the torrent; ask the price of fish first.}}
  - {zh: 乐山张公桥, en: 'Zhanggongqiao, Leshan', at: [29.5775, 103.765], price: 60, courses: [lunch, dinner, snack], kinds: [sichuan, snacks], dishes: [Leshan beef soup],
     why: {zh: 看完大佛来吃钵钵鸡和甜皮鸭。, en: Cold chicken skewers and sweet-skinned duck after the Buddha.}}
stay:
  - {zh: 春熙路·太古里, en: Chunxi Road and Taikoo Li, at: [30.656, 104.078], why: {zh: 两条地铁交会，景区直通车多从这里发。, en: 'Two metro lines, and many day-trip shuttles start here.'}}
  - {zh: 宽窄巷子·人民公园, en: The Alleys and People's Park, at: [30.664, 104.054], why: {zh: 老街区，小吃和茶馆走路就到。, en: 'Old streets, with snacks and teahouses on foot.'}}
  - {zh: 文殊院, en: Wenshu Monastery, at: [30.675, 104.069], why: {zh: 安静实惠，去熊猫基地顺路。, en: 'Quiet, good value and on the pandas'' side of town.'}}
tips:
  - {topic: getting_around, zh: 天府机场很远，地铁18号线进城约一小时；双流机场近得多，订票时看清。高铁多在成都东站。, en: Tianfu airport is about an hour out on line 18; Shuangliu is much closer. Most fast trains use Chengdu East.}
  - {topic: booking, zh: 熊猫基地、三星堆和去都江堰的城际车票都要提前买；天热时熊猫在室内，更得赶早。, en: 'Book the pandas, Sanxingdui and the Dujiangyan train ahead. In hot weather the pandas go indoors, so early matters more.'}
  - {topic: food, zh: 这里的“微辣”也很辣，不能吃就说“免红”，火锅点鸳鸯。, en: 'Even mild is hot here. Say “bu yao la” for no chilli, and order hotpot “yuanyang”, half plain.'}
  - {topic: safety, zh: 熊猫基地地铁站外有人喊“没票了”拉客，别理，坐正规接驳车。, en: Ignore touts near the Panda Base who claim that it is sold out; take the official shuttle.}
  - {topic: about, zh: 九寨沟、四姑娘山不适合当天往返，另留两三天。, en: Jiuzhaigou and Mount Siguniang are not day trips; allow two or three more days.}
