# Model-written from general knowledge.
name: {zh: 佛罗伦萨, en: Florence}
centre: [43.7715, 11.2545]
country: IT
stay_days: [2, 4]
best_months: [4, 5, 6, 9, 10]
highs: [11, 13, 16, 20, 25, 29, 33, 33, 27, 22, 16, 12]
wet_months: [10, 11]
known_for: [art, church, architecture, old_town, museum]
about: {zh: 文艺复兴的发源地，老城小得不用坐车。一天只看一座大美术馆，傍晚过河上山看日落。, en: "The Renaissance began in this town, small enough to need no transport. See one great gallery a day, and cross the river for sunset."}
sights:
  - {id: duomo, zh: 圣母百花大教堂, en: Florence Cathedral, local: Santa Maria del Fiore, also: [百花大教堂, 佛罗伦萨大教堂, Duomo, the Duomo], at: [43.7731, 11.256], kinds: [church, landmark, architecture], rank: 1, minutes: 50, usual_hours: "10:15-15:45", price: 0, closed: [Su],
     why: {zh: 外墙是白、绿、粉三色大理石，里面反而朴素。绕到后殿看穹顶最震撼，队伍长就不必进去。, en: "Striped in white, green and pink marble, and bare within. Walk round the apse to feel the dome's size, and skip the inside if the queue is long."}}
  - {id: uffizi, zh: 乌菲兹美术馆, en: Uffizi Gallery, local: Galleria degli Uffizi, also: [乌菲兹, 乌菲齐美术馆, Uffizi], at: [43.7678, 11.2553], kinds: [art, museum], rank: 1, minutes: 180, usual_hours: "08:15-18:30", price: 29, concessions: {child: 4}, closed: [Mo], when: opening, book: {days: 21, zh: 乌菲兹官网, en: The Uffizi's official site},
     why: {zh: 美第奇家族的办公楼和藏画。直奔波提切利和达·芬奇，走廊尽头的窗正对老桥，给楼下的卡拉瓦乔留点力气。, en: "The Medici's offices, hung with their pictures. Go first to Botticelli and Leonardo, look out at the bridge from the corridor's end, and save something for Caravaggio below."}}
  - {id: accademia, zh: 学院美术馆, en: Accademia Gallery, local: Galleria dell'Accademia, also: [大卫像, 大卫, Accademia, David, Michelangelo's David], at: [43.7768, 11.2587], kinds: [art, museum], rank: 1, minutes: 70, usual_hours: "08:15-18:50", price: 20, concessions: {child: 4}, closed: [Mo], book: {days: 30, zh: 美术馆官网, en: The gallery's official site},
     why: {zh: 米开朗基罗二十多岁时用一块别人弃置的石料雕成大卫。走道两侧未完成的囚徒还留着凿痕。, en: Michelangelo carved David in his twenties from a block others had abandoned. The unfinished Prisoners on the way show his chisel.}}
  - {id: ponte-vecchio, zh: 老桥, en: Ponte Vecchio, also: [维琪奥桥, 旧桥], at: [43.768, 11.2531], kinds: [bridge, landmark], rank: 1, minutes: 25, price: 0,
     why: {zh: 1944年德军唯一没炸的桥，原先的肉铺被大公换成了金店。到下游的圣三一桥上看它全貌。, en: The one bridge spared in 1944; a duke replaced its butchers with goldsmiths. See it whole from Ponte Santa Trinita.}}
  - {id: piazzale, zh: 米开朗基罗广场, en: Piazzale Michelangelo, also: [米开朗琪罗广场], at: [43.7629, 11.265], kinds: [viewpoint, square], rank: 1, minutes: 55, price: 0, when: dusk,
     why: {zh: 穹顶、塔楼和河上的桥一眼看尽。可穿过玫瑰园走上去，不想爬坡就坐公交或打车。, en: "Dome, towers and bridges in one view. Walk up through the rose garden, or take a bus or taxi."}}
  - {id: signoria, zh: 领主广场, en: Piazza della Signoria, also: [市政广场, 佣兵凉廊, Loggia dei Lanzi], at: [43.7696, 11.2556], kinds: [square, history, art], rank: 1, minutes: 35, price: 0, indoor: false,
     why: {zh: 大卫像原先立在这里，地上的圆牌是萨伏那洛拉受刑处。凉廊里切利尼的珀耳修斯是真迹。, en: "David first stood here, and a disc marks where Savonarola burned. Cellini's Perseus in the loggia is the original."}}
  - {id: dome, zh: 布鲁内莱斯基穹顶, en: Brunelleschi's Dome, local: Cupola del Brunelleschi, also: [穹顶, 登顶, dome climb], at: [43.7732, 11.257], kinds: [viewpoint, architecture], rank: 2, minutes: 70, usual_hours: "08:15-18:45", price: 30, strenuous: true, book: {days: 21, zh: 大教堂官网，须选定时段, en: Fixed slots on the cathedral's site},
     why: {zh: 从内外两层壳之间爬四百六十三级，看得见人字形砌砖。没有电梯，通票含洗礼堂、钟楼和博物馆。, en: "463 steps between the two shells, past the herringbone brick that holds it up. No lift; the pass covers the baptistery, tower and museum."}}
  - {id: baptistery, zh: 圣若望洗礼堂, en: Baptistery of St John, local: Battistero di San Giovanni, also: [洗礼堂, 天堂之门, Gates of Paradise, Baptistery], at: [43.7732, 11.255], kinds: [church, art], rank: 2, minutes: 30, usual_hours: "08:30-19:30",
     why: {zh: 但丁在此受洗。东面是吉贝尔蒂的天堂之门的复制品，金色天顶可能因修复被遮住。, en: "Dante was christened here. Ghiberti's Gates of Paradise, in copy, face the cathedral; restoration may hide the gold ceiling."}}
  - {id: campanile, zh: 乔托钟楼, en: Giotto's Bell Tower, local: Campanile di Giotto, at: [43.7728, 11.2557], kinds: [tower, viewpoint], rank: 3, minutes: 55, usual_hours: "08:15-18:45", price: 20, strenuous: true,
     why: {zh: 途中有平台可歇，顶上能平视穹顶。与穹顶二选一就够。, en: The climb with landings to rest on and the dome in the view. One of the two is enough.}}
  - {id: opera-museum, zh: 大教堂博物馆, en: Opera del Duomo Museum, local: Museo dell'Opera del Duomo, at: [43.7731, 11.258], kinds: [museum, art], rank: 3, minutes: 80, usual_hours: "08:30-19:00", price: 15,
     why: {zh: 天堂之门的原件，和米开朗基罗为自己的墓雕的圣殇。, en: "The real Gates of Paradise, and the Pietà Michelangelo meant for his own tomb."}}
  - {id: vecchio, zh: 旧宫, en: Palazzo Vecchio, also: [维琪奥宫, 韦奇奥宫], at: [43.7693, 11.2562], kinds: [palace, history], rank: 2, minutes: 80, usual_hours: "09:00-19:00", price: 18, concessions: {child: 0}, indoor: true,
     why: {zh: 至今仍是市政厅，五百人大厅满墙是瓦萨里的战争画。周四下午不开。, en: "Still the town hall, with Vasari's battles covering the Hall of the Five Hundred. It shuts on Thursday afternoon."}}
  - {id: santa-croce, zh: 圣十字大教堂, en: Santa Croce, also: [圣十字教堂], at: [43.7685, 11.2627], kinds: [church, history], rank: 2, minutes: 70, usual_hours: "09:30-17:30", price: 10,
     why: {zh: 米开朗基罗、伽利略和马基雅维利的墓都在这里，后面有皮具学校。周日上午不供参观。, en: "Michelangelo, Galileo and Machiavelli are buried here, near Giotto's frescoes. No visits on Sunday morning."}}
  - {id: pitti, zh: 皮蒂宫, en: Pitti Palace, local: Palazzo Pitti, also: [碧提宫], at: [43.7651, 11.25], kinds: [palace, art], rank: 2, minutes: 110, usual_hours: "08:15-18:30", price: 19, closed: [Mo], indoor: true,
     why: {zh: 大公的住处，拉斐尔和提香仍照当年的样子一层层挂满墙。, en: "The grand dukes' home, its Raphaels and Titians still stacked up the walls as they hung them."}}
  - {id: boboli, zh: 波波里花园, en: Boboli Gardens, local: Giardino di Boboli, also: [Boboli], at: [43.7625, 11.2483], kinds: [garden], rank: 2, minutes: 80, usual_hours: "08:15-16:30", price: 13, strenuous: true, peak: [4, 5, 6],
     why: {zh: 欧洲宫廷花园的范本，碎石坡很陡。出口旁的人造石窟别错过。, en: "The model for Europe's court gardens, on steep gravel. Do not miss Buontalenti's grotto by the exit."}}
  - {id: mercato, zh: 中央市场, en: Mercato Centrale, also: [圣洛伦佐市场, 皮革市场, Central Market, San Lorenzo Market], at: [43.7766, 11.2533], kinds: [market, food_street], rank: 2, minutes: 60, usual_hours: "09:00-23:00", price: 0, indoor: true,
     why: {zh: 1874年的铁架市场，楼下菜市午后收摊，楼上食肆开到夜里。外面的皮货摊要还价。, en: "An iron hall of 1874: the produce floor packs up after lunch, the food hall above runs late. Haggle at the leather stalls outside."}}
  - {id: medici, zh: 美第奇礼拜堂, en: Medici Chapels, local: Cappelle Medicee, at: [43.7751, 11.2535], kinds: [art, church], rank: 2, minutes: 55, usual_hours: "08:15-18:50", price: 11, closed: [Tu],
     why: {zh: 穿过镶满彩石的大公墓室，才是米开朗基罗的昼、夜、晨、昏。, en: "Beyond the dukes' inlaid mausoleum are Michelangelo's Night, Day, Dawn and Dusk."}}
  - {id: oltrarno, zh: 圣灵广场与奥特拉诺, en: Santo Spirito and the Oltrarno, also: [奥特拉诺, Oltrarno, Santo Spirito], at: [43.7665, 11.2475], kinds: [old_town, craft], rank: 2, minutes: 55, price: 0,
     why: {zh: 河南岸还有做画框和大理石纹纸的作坊，傍晚居民聚在教堂台阶上。, en: "Framers and paper-marblers still work on this bank, and the church steps fill each evening."}}
  - {id: miniato, zh: 圣米尼亚托大殿, en: San Miniato al Monte, at: [43.7595, 11.265], kinds: [church, viewpoint, hidden_gem], rank: 3, minutes: 35, usual_hours: "09:30-19:00", price: 0,
     why: {zh: 广场再往上的十一世纪教堂，傍晚有修士唱诗，午间关门。, en: "An 11th-century church above the Piazzale, where monks chant in the evening; shut over lunch."}}
  - {id: bargello, zh: 巴杰罗博物馆, en: Bargello Museum, local: Museo del Bargello, also: [Bargello], at: [43.7704, 11.258], kinds: [art, museum], rank: 3, minutes: 75, usual_hours: "08:15-13:50", price: 12,
     why: {zh: 旧监狱里的雕塑馆，有多纳泰罗的青铜大卫，人少。闭馆日常变，先查。, en: "Sculpture in the old prison, Donatello's bronze David above all, without crowds. Closing days vary."}}
  - {id: novella, zh: 新圣母大殿, en: Santa Maria Novella, at: [43.7746, 11.2494], kinds: [church, art], rank: 3, minutes: 55, usual_hours: "09:30-17:00", price: 7.5,
     why: {zh: 马萨乔的《三位一体》是最早用透视法的壁画之一。街角是修士创办的老药房。, en: Masaccio's Trinity is among the first paintings in true perspective. The friars' old pharmacy is round the corner.}}
  - {id: galileo, zh: 伽利略博物馆, en: Galileo Museum, local: Museo Galileo, at: [43.7677, 11.2559], kinds: [science, museum, family], rank: 3, minutes: 70, usual_hours: "09:30-18:00", price: 14,
     why: {zh: 他的望远镜和一根手指都在这里，看腻了画的孩子会喜欢。周二下午不开。, en: "His telescopes and one of his fingers, for children tired of Madonnas. Shut on Tuesday afternoon."}}
  - {id: fiesole, zh: 菲耶索莱, en: Fiesole, at: [43.8067, 11.293], kinds: [viewpoint, history, nature], rank: 3, minutes: 150, price: 0,
     why: {zh: 比佛罗伦萨更老的山城，有罗马剧场，坐七路公交就到。, en: "A hill town older than Florence, with a Roman theatre, at the end of bus 7."}}
  - {id: pisa, zh: 比萨斜塔, en: Leaning Tower of Pisa, local: Torre di Pisa, also: [比萨, Pisa], at: [43.723, 10.3966], kinds: [tower, landmark, church], rank: 2, minutes: 150, usual_hours: "09:00-18:00", price: 20, book: {days: 14, zh: 比萨大教堂官网预约登塔, en: Tower slots on the Opera della Primaziale site},
     why: {zh: 盖到第三层就开始歪了。同一片草地上的大教堂和洗礼堂也要看，幼童不能登塔。, en: It began to lean at the third storey. See the cathedral and baptistery on the same lawn; young children may not climb.}}
  - {id: lucca, zh: 卢卡, en: Lucca, at: [43.844, 10.505], kinds: [old_town], rank: 3, minutes: 150, price: 0,
     why: {zh: 城墙顶是一圈林荫道，可以骑车，椭圆广场原是竞技场。, en: "Cycle the tree-lined walls, then find the oval piazza that was an amphitheatre."}}
  - {id: siena, zh: 锡耶纳, en: Siena, also: [田野广场, Piazza del Campo], at: [43.3184, 11.3316], kinds: [old_town, church, history], rank: 2, minutes: 270, price: 0,
     why: {zh: 佛罗伦萨的老对手，贝壳形广场每年夏天赛马。黑白条纹的大教堂里别漏了图书室。, en: "Florence's old rival, with the shell-shaped square of the Palio. In the striped cathedral, find the Piccolomini Library."}}
outings:
  - {zh: 大卫、穹顶与老桥, en: "David, the dome and the old bridge", length: day, stops: [accademia, duomo, baptistery, dome, signoria, ponte-vecchio]}
  - {zh: 乌菲兹与日落, en: "The Uffizi, then sunset", length: day, stops: [uffizi, vecchio, santa-croce, miniato, piazzale]}
  - {zh: 美第奇家族, en: The Medici, length: day, stops: [medici, mercato, pitti, boboli, oltrarno]}
  - {zh: 锡耶纳, en: Siena, length: day, stops: [siena], ride: {mode: coach, minutes: 85, fare: 10, zh: 车站旁乘快线巴士，直达老城, en: Fast bus from beside the station to the old town}}
  - {zh: 比萨与卢卡, en: Pisa and Lucca, length: day, stops: [pisa, lucca], ride: {mode: train, minutes: 85, fare: 9.5, zh: 新圣母车站乘区域火车, en: Regional train from Santa Maria Novella}}
  - {zh: 雕塑与科学, en: Sculpture and science, length: half, stops: [opera-museum, bargello, galileo]}
  - {zh: 菲耶索莱, en: Up to Fiesole, length: half, stops: [fiesole]}
  - {zh: 新圣母大殿与市场, en: Santa Maria Novella and the market, length: half, stops: [novella, mercato]}
dishes:
  - {zh: 佛罗伦萨牛排, en: Florentine steak, local: Bistecca alla fiorentina, kinds: [italian, barbecue], why: {zh: 丁骨按重量卖，只煎三分熟，两人分。, en: "A T-bone sold by weight, always rare, to share."}}
  - {zh: 牛肚包, en: Lampredotto, kinds: [snacks, local], courses: [lunch, snack], why: {zh: 炖牛肚夹面包，浇青酱。, en: Stewed tripe in a roll with green sauce.}}
  - {zh: 蔬菜面包汤, en: Ribollita, kinds: [italian, vegetarian], why: {zh: 白豆、黑甘蓝和隔夜面包。, en: "Beans, black cabbage and yesterday's bread."}}
  - {zh: 野猪肉宽面, en: Wild boar pappardelle, local: Pappardelle al cinghiale, kinds: [italian, noodles], why: {zh: 红酒慢炖的肉酱。, en: Ribbons in a red-wine ragù.}}
  - {zh: 扁面包三明治, en: Schiacciata, kinds: [snacks], courses: [lunch, snack], why: {zh: 橄榄油面饼夹茴香腊肠。, en: Oily flatbread with fennel salami.}}
  - {zh: 意式冰淇淋, en: Gelato, kinds: [dessert, vegetarian], courses: [snack, tea], why: {zh: 找盖着金属盖卖的店。, en: Look for shops that keep it under lids.}}
  - {zh: 杏仁饼配圣酒, en: Cantucci and vin santo, kinds: [dessert], courses: [tea, dinner], why: {zh: 硬饼干蘸甜酒。, en: Almond biscuits dipped in sweet wine.}}
food:
  - {zh: 内尔博内牛肚摊, en: Da Nerbone, at: [43.7765, 11.253], restaurant: true, kinds: [snacks, local], courses: [lunch], dishes: [Lampredotto], price: 12, why: {zh: 1872年起就在中央市场里。, en: In the market since 1872.}}
  - {zh: 马里奥小馆, en: Trattoria Mario, at: [43.7767, 11.2545], restaurant: true, kinds: [italian, local], courses: [lunch], dishes: [Florentine steak, Ribollita], price: 28, why: {zh: 1953年开业，拼桌吃午饭。, en: Shared lunch tables since 1953.}}
  - {zh: 索斯坦扎小馆, en: Trattoria Sostanza, at: [43.7727, 11.2478], restaurant: true, kinds: [italian], dishes: [Florentine steak], price: 55, why: {zh: 1869年开业，黄油鸡也出名，要订位。, en: Steak and butter chicken since 1869; reserve.}}
  - {zh: 内里街, en: Via de' Neri, at: [43.7683, 11.258], kinds: [snacks, italian], courses: [lunch, dinner, snack], dishes: [Schiacciata, Gelato], price: 12, why: {zh: 乌菲兹背后的三明治街。, en: The sandwich street behind the Uffizi.}}
  - {zh: 圣灵广场, en: Piazza Santo Spirito, at: [43.7665, 11.2475], kinds: [italian], dishes: [Ribollita, Wild boar pappardelle], price: 30, why: {zh: 露天小馆，本地人多。, en: Outdoor tables with local regulars.}}
  - {zh: 圣安布罗焦市场, en: Sant'Ambrogio Market, at: [43.7705, 11.2668], kinds: [local], courses: [breakfast, lunch], dishes: [Lampredotto, Ribollita], price: 16, why: {zh: 居民的菜市，周日休。, en: The residents' market; shut Sunday.}}
  - {zh: 维沃利冰淇淋, en: Vivoli, at: [43.7699, 11.2601], restaurant: true, kinds: [dessert], courses: [snack, tea], dishes: [Gelato], price: 6, why: {zh: 1930年前后开业，只用杯装。, en: Nearly a century old; cups only.}}
  - {zh: 吉利咖啡馆, en: Caffè Gilli, at: [43.772, 11.2541], restaurant: true, kinds: [cafe], courses: [breakfast, tea], dishes: [Cantucci and vin santo], price: 10, why: {zh: 十八世纪创立，站吧台便宜。, en: Founded in 1733; stand at the bar.}}
  - {zh: 圣尼科洛, en: San Niccolò, at: [43.7645, 11.2612], kinds: [italian, bar], dishes: [Wild boar pappardelle, Florentine steak], price: 30, why: {zh: 看完日落下山正好吃饭。, en: Dinner at the foot of the sunset steps.}}
stay:
  - {zh: 大教堂一带, en: Around the Duomo, at: [43.7722, 11.2555], why: {zh: 去哪都近，人也最多。, en: "Closest to everything, and busiest."}}
  - {zh: 新圣母车站一带, en: Santa Maria Novella, at: [43.774, 11.2495], why: {zh: 拖行李和一日游都方便。, en: Easy with bags and for day trips.}}
  - {zh: 奥特拉诺, en: Oltrarno, at: [43.767, 11.247], why: {zh: 安静，吃得好。, en: "Quieter, with better dinners."}}
tips:
  - {topic: getting_around, zh: 机场乘有轨电车进城。高铁到新圣母车站；区域火车的纸票上车前要打票。, en: Tram T2 links the airport. Fast trains use Santa Maria Novella; stamp paper regional tickets before boarding.}
  - {topic: getting_around, zh: 不要开车进老城，限行区有摄像头自动罚款。, en: "Do not drive into the centre: cameras fine every entry to the restricted zone."}
  - {topic: booking, zh: 乌菲兹、学院美术馆和皮蒂宫周一闭馆，周一适合看教堂或出城。, en: "The Uffizi, Accademia and Pitti shut on Monday, the day for churches or a trip out."}
  - {topic: customs, foreigners: true, zh: 进教堂遮肩盖膝。餐馆收座位费，不必另给小费。, en: Cover shoulders and knees in churches. Restaurants add a cover charge and expect no tip.}
  - {topic: safety, zh: 别踩到摊贩故意铺在地上的画；买冰淇淋和牛排先问清价钱。, en: "Step round the prints laid on the pavement as a trap, and ask prices before ordering gelato or steak."}
