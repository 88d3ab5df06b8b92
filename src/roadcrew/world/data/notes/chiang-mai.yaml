# Model-written from general knowledge.
name: {zh: 清迈, en: Chiang Mai}
centre: [18.7883, 98.988]
country: TH
stay_days: [3, 5]
best_months: [11, 12, 1, 2]
highs: [30, 33, 35, 37, 35, 33, 32, 32, 32, 31, 30, 29]
wet_months: [6, 7, 8, 9]
known_for: [temple, night_market, nature, craft, market]
about: {zh: 1296年建立的兰纳古都，护城河围着一座方形古城。早上看寺，午后躲热，晚上逛夜市，再留一两天进山。, en: "The Lanna capital of 1296, a square old town inside a moat. See temples early, hide from the afternoon heat, eat at night markets, and keep a day or two for the hills."}
sights:
  - {id: doi-suthep, zh: 素贴山双龙寺, en: Wat Phra That Doi Suthep, local: วัดพระธาตุดอยสุเทพ, also: [双龙寺, 素贴山, 素贴寺, Doi Suthep], at: [18.8049, 98.9216], kinds: [temple, viewpoint, landmark], rank: 1, minutes: 100, usual_hours: "06:00-18:00", price: 50, when: morning,
     why: {zh: 相传驮着舍利的白象在此倒下，于是建起金塔。爬三百来级蛇神台阶或坐缆车，顺时针绕塔，再到平台看全城。, en: "Built where a white elephant bearing a relic lay down. Climb the serpent stair or take the lift, circle the gold chedi clockwise, then look out from the terrace."}}
  - {id: chedi-luang, zh: 契迪龙寺, en: Wat Chedi Luang, local: วัดเจดีย์หลวง, also: [大佛塔寺, 柴迪隆寺, Chedi Luang], at: [18.787, 98.9866], kinds: [temple, history], rank: 1, minutes: 55, usual_hours: "08:00-18:00", price: 50,
     why: {zh: 大塔在1545年地震中塌了顶，玉佛曾供在东面佛龛。绕到南面看石象，树下可与僧人聊天。, en: "The great chedi lost its top in the earthquake of 1545 and once held the Emerald Buddha. See the elephants on its south side, and stop for a monk chat."}}
  - {id: phra-singh, zh: 帕辛寺, en: Wat Phra Singh, local: วัดพระสิงห์, also: [帕邢寺], at: [18.7885, 98.9814], kinds: [temple], rank: 1, minutes: 50, usual_hours: "07:00-18:00", price: 50,
     why: {zh: 古城地位最高的寺。精华是左后方的小佛殿，壁画画着十九世纪的市井生活。, en: "The old city's most revered temple. The prize is the small Lai Kham hall at the back left, with murals of 19th-century life."}}
  - {id: tha-phae, zh: 塔佩门, en: Tha Phae Gate, local: ประตูท่าแพ, also: [清迈古城, 古城, Old City, Thapae Gate], at: [18.7877, 98.9933], kinds: [landmark, history, old_town], rank: 1, minutes: 25, price: 0,
     why: {zh: 古城东门，照老照片重建，当年商人从河边码头由此进城。从这里沿主街往西逛。, en: "The east gate, rebuilt from an old photograph, where traders came up from the river. The main street runs west from here."}}
  - {id: elephants, zh: 大象自然公园, en: Elephant Nature Park, also: [大象, 大象营, 大象保护营, elephants, elephant sanctuary], at: [19.2144, 98.8614], kinds: [zoo, nature, family], rank: 1, minutes: 240, usual_hours: "08:00-17:00", price: 2500, book: {days: 21, zh: 公园官网, en: The park's own site},
     why: {zh: 收留从伐木场和表演场救出的大象，不骑、不表演，跟着向导看它们吃饭洗澡。含市区接送和素食午餐。, en: "A home for elephants rescued from logging and shows, with no riding: you watch them feed and bathe. Transfers and a vegetarian lunch are included."}}
  - {id: sunday, zh: 周日夜市, en: Sunday Walking Street, local: ถนนคนเดินท่าแพ, also: [周日步行街, Sunday Night Market, Sunday Market], at: [18.7881, 98.9895], kinds: [night_market, craft], rank: 2, minutes: 120, usual_hours: "16:00-22:00", price: 0, closed: [Mo, Tu, We, Th, Fr, Sa], when: night,
     why: {zh: 古城主街摆满手作，小吃在沿街寺院的院子里。早点去，国歌响起时全街会站定。, en: "Crafts fill the main street and food fills the temple yards. Go early, and stand still with everyone for the anthem."}}
  - {id: night-bazaar, zh: 长康路夜市, en: Night Bazaar, local: ไนท์บาซาร์, also: [清迈夜市, Chiang Mai Night Bazaar], at: [18.785, 99.0005], kinds: [night_market, shopping], rank: 2, minutes: 90, usual_hours: "18:00-23:00", price: 0, when: night,
     why: {zh: 云南马帮当年落脚的地方，每晚都开。纪念品要还价，吃饭去里面的美食广场。, en: "Where Yunnanese caravans once stopped, and open every night. Bargain for souvenirs and eat in the inner courts."}}
  - {id: warorot, zh: 瓦洛洛市场, en: Warorot Market, local: ตลาดวโรรส, also: [Kad Luang], at: [18.7903, 99.0005], kinds: [market], rank: 2, minutes: 60, usual_hours: "07:00-17:00", price: 0, indoor: true,
     why: {zh: 百年老市场，本地人来买香肠、猪皮和果干，河边是花市。, en: "The century-old market for sausage, crackling and dried fruit, with flower stalls on the river side."}}
  - {id: chiang-man, zh: 清曼寺, en: Wat Chiang Man, local: วัดเชียงมั่น, at: [18.7938, 98.9893], kinds: [temple, history], rank: 2, minutes: 30, usual_hours: "08:00-17:00", price: 0,
     why: {zh: 孟莱王建城时住的地方，是城里最老的寺，佛塔由十五头石象驮着。, en: "The city's first temple, where King Mangrai camped while building it. Fifteen elephants carry its chedi."}}
  - {id: pha-lat, zh: 帕拉寺, en: Wat Pha Lat, local: วัดผาลาด, also: [Monk's Trail, 僧侣步道], at: [18.7993, 98.9342], kinds: [temple, nature, hidden_gem], rank: 2, minutes: 50, usual_hours: "06:00-18:00",
     why: {zh: 朝圣者半山歇脚的林中小寺，溪水从石上流过。下山时请司机停一下，也可走僧侣步道上来。, en: "A pilgrims' halt in the forest, with a stream over the rocks. Stop on the way down, or walk up by the Monk's Trail."}}
  - {id: umong, zh: 悟孟寺, en: Wat Umong, local: วัดอุโมงค์, also: [乌蒙寺, 隧道寺], at: [18.7833, 98.9513], kinds: [temple, nature], rank: 2, minutes: 55, usual_hours: "06:00-17:00",
     why: {zh: 十四世纪为一位爱游荡的高僧挖了砖砌隧道，林中树上挂着箴言。, en: "Brick tunnels dug for a wandering 14th-century monk, in woods hung with proverbs."}}
  - {id: nimman, zh: 宁曼路, en: Nimmanhaemin Road, local: ถนนนิมมานเหมินท์, also: [尼曼路, Nimman, One Nimman], at: [18.799, 98.968], kinds: [shopping, nightlife], rank: 2, minutes: 100, price: 0, when: afternoon,
     why: {zh: 大学旁的咖啡和设计街区，好店在两侧编号的小巷里，豆子就产自附近山上。, en: "The café quarter by the university, serving beans from these hills. The good places are down the numbered lanes."}}
  - {id: inthanon, zh: 因他农山, en: Doi Inthanon, local: ดอยอินทนนท์, also: [茵他侬, 因他农国家公园, Doi Inthanon National Park], at: [18.5886, 98.4867], kinds: [mountain, nature], rank: 2, minutes: 300, usual_hours: "06:00-17:00", price: 300, peak: [11, 12, 1, 2],
     why: {zh: 泰国最高峰，车能开到顶。走苔藓林栈道，看国王王后双塔和瀑布，山顶很冷。, en: "Thailand's highest peak, with a road to the top. Do the moss-forest boardwalk, the twin royal pagodas and Wachirathan Falls; bring a jacket."}}
  - {id: suan-dok, zh: 松达寺, en: Wat Suan Dok, local: วัดสวนดอก, also: [松德寺], at: [18.7882, 98.9677], kinds: [temple, photo_spot], rank: 3, minutes: 35, usual_hours: "06:00-18:00",
     why: {zh: 成片白塔安放着清迈王族的骨灰，斜阳下最好看。, en: "A field of white reliquaries for Chiang Mai's royal family, best in low sun."}}
  - {id: silver, zh: 素攀寺, en: Wat Sri Suphan, local: วัดศรีสุพรรณ, also: [银庙, Silver Temple], at: [18.7787, 98.9835], kinds: [temple, craft], rank: 3, minutes: 35, usual_hours: "07:00-18:00", price: 50,
     why: {zh: 银匠街区用錾花金属包满的戒堂，女性不能入殿。, en: The silversmiths sheathed this hall in hammered metal. Women may not go inside it.}}
  - {id: saturday, zh: 周六夜市, en: Saturday Walking Street, local: ถนนคนเดินวัวลาย, also: [瓦莱路夜市, Wua Lai], at: [18.7795, 98.9865], kinds: [night_market, craft], rank: 3, minutes: 100, usual_hours: "17:00-22:00", price: 0, closed: [Mo, Tu, We, Th, Fr, Su], when: night,
     why: {zh: 摆在银匠街上，比周日夜市小一些。, en: "On the silversmiths' street, a little smaller than Sunday's."}}
  - {id: folklife, zh: 兰纳民俗博物馆与三王纪念碑, en: Lanna Folklife Museum and Three Kings Monument, local: พิพิธภัณฑ์พื้นถิ่นล้านนา, also: [三王纪念碑, Three Kings Monument], at: [18.7903, 98.9884], kinds: [museum, culture], rank: 3, minutes: 55, usual_hours: "08:30-16:30", price: 90, closed: [Mo, Tu],
     why: {zh: 旧法院里讲解寺庙壁画和织物，有冷气，适合正午。, en: "The old courthouse explains the murals and weaving you will see elsewhere, in cool air."}}
  - {id: jing-jai, zh: 真心市集, en: Jing Jai Market, local: ตลาดจริงใจ, also: [JJ集市, JJ Market], at: [18.8063, 98.9955], kinds: [market, craft], rank: 3, minutes: 90, usual_hours: "07:00-14:00", price: 0, closed: [Mo, Tu, We, Th, Fr], when: morning,
     why: {zh: 雨树下的周末农夫和手作市集，适合吃早饭。, en: A weekend farmers' and makers' market under rain trees; come for breakfast.}}
  - {id: kang-wat, zh: 班康瓦艺术村, en: Baan Kang Wat, local: บ้านข้างวัด, at: [18.7767, 98.9483], kinds: [craft, shopping], rank: 3, minutes: 60, usual_hours: "10:00-18:00", price: 0, closed: [Mo],
     why: {zh: 一圈木屋工作室，可以动手做陶或装订本子。, en: A ring of wooden studios with pottery and bookbinding to try.}}
  - {id: khantoke, zh: 康托克帝王餐表演, en: Khantoke dinner show, local: ศูนย์วัฒนธรรมเชียงใหม่, also: [帝王餐, Old Chiang Mai Cultural Center, khantoke], at: [18.7715, 98.9795], kinds: [show, culture], rank: 3, minutes: 120, usual_hours: "18:30-21:00", price: 700, when: night, book: {days: 1, zh: 老清迈文化中心, en: Old Chiang Mai Cultural Center},
     why: {zh: 围着矮圆桌吃泰北菜，看指甲舞和剑舞。, en: "Northern dishes on a low tray, with fingernail and sword dances."}}
  - {id: cruise, zh: 湄平河游船, en: Ping River Cruise, local: ล่องเรือแม่ปิง, also: [湄平河, Mae Ping], at: [18.7805, 99.005], kinds: [cruise], rank: 3, minutes: 120, usual_hours: "09:00-17:00", price: 550,
     why: {zh: 从猜蒙空寺码头乘长尾船，经过柚木老宅到农家园子。, en: "A longtail from Wat Chai Mongkhon's pier, past teak houses to a farm garden."}}
  - {id: safari, zh: 清迈夜间动物园, en: Chiang Mai Night Safari, local: เชียงใหม่ไนท์ซาฟารี, also: [夜间动物园, Night Safari], at: [18.7425, 98.9172], kinds: [zoo, family], rank: 3, minutes: 170, usual_hours: "16:00-22:00", price: 1200, when: night,
     why: {zh: 坐游览车穿过放养区，长颈鹿会把头伸进来。先约好回程车。, en: Trams run among giraffes that lean in. Arrange the ride home first.}}
  - {id: sticky, zh: 黏黏瀑布, en: Bua Tong Sticky Waterfall, local: น้ำตกบัวตอง, also: [粘粘瀑布, Sticky Waterfall], at: [19.0694, 99.079], kinds: [nature, family], rank: 3, minutes: 130, usual_hours: "08:30-16:30", price: 0, strenuous: true,
     why: {zh: 石灰华表面不滑，可以赤脚逆水往上爬。带换洗衣服。, en: "The limestone grips bare feet, so you climb up through the water. Bring dry clothes."}}
  - {id: white-temple, zh: 清莱白庙, en: "White Temple, Chiang Rai", local: วัดร่องขุ่น, also: [白庙, 清莱, Chiang Rai, Wat Rong Khun, White Temple], at: [19.8243, 99.7631], kinds: [temple, art], rank: 3, minutes: 100, usual_hours: "08:00-17:00", price: 200,
     why: {zh: 画家查龙猜自1997年起自费建造，过桥时脚下是地狱伸出的手。来回车程很长。, en: "The painter Chalermchai's life's work, entered over a pit of reaching hands. It is a very long drive both ways."}}
outings:
  - {zh: 古城寺庙, en: Temples of the old city, length: day, stops: [phra-singh, chedi-luang, folklife, chiang-man, tha-phae, warorot, night-bazaar]}
  - {zh: 素贴山与宁曼路, en: Doi Suthep and Nimman, length: day, stops: [doi-suthep, pha-lat, umong, nimman]}
  - {zh: 看大象, en: A day with elephants, length: day, stops: [elephants], ride: {mode: car, minutes: 90, fare: 0, zh: 公园的车到酒店接送, en: The park's van collects you from your hotel}}
  - {zh: 周日夜市, en: The Sunday market, length: evening, stops: [sunday]}
  - {zh: 因他农山, en: Doi Inthanon, length: day, stops: [inthanon], ride: {mode: car, minutes: 130, fare: 600, zh: 包车或拼小团, en: Hired car or small-group van}}
  - {zh: 银庙与周六夜市, en: The silver temple and Saturday market, length: evening, stops: [silver, saturday]}
  - {zh: 黏黏瀑布, en: The sticky waterfall, length: half, stops: [sticky], ride: {mode: car, minutes: 80, fare: 400, zh: 包车往返, en: "Hired car, there and back"}}
  - {zh: 清莱白庙, en: The White Temple, length: day, stops: [white-temple], ride: {mode: coach, minutes: 210, fare: 300, zh: 长途车站乘大巴或参加一日团, en: "Coach from Arcade station, or a day tour"}}
  - {zh: 帝王餐, en: A khantoke dinner, length: evening, stops: [khantoke]}
dishes:
  - {zh: 泰北咖喱面, en: Khao soi, local: ข้าวซอย, kinds: [thai, noodles, spicy], courses: [lunch], why: {zh: 椰浆咖喱汤面顶着炸面，挤青柠。, en: "Coconut curry noodles under crisp ones, with lime and pickle."}}
  - {zh: 泰北香肠, en: Sai ua, local: ไส้อั่ว, kinds: [thai, spicy], courses: [lunch, dinner, snack], why: {zh: 香茅和柠檬叶猪肉肠。, en: Pork sausage with lemongrass.}}
  - {zh: 青辣椒酱, en: Nam prik num, local: น้ำพริกหนุ่ม, kinds: [thai, spicy], why: {zh: 配糯米饭和炸猪皮。, en: Roast chilli dip with sticky rice and crackling.}}
  - {zh: 杭勒咖喱, en: Hang lay curry, local: แกงฮังเล, kinds: [thai], why: {zh: 缅式酸甜五花肉，不太辣。, en: Mild Burmese-style pork with ginger and tamarind.}}
  - {zh: 烤鸡配青木瓜沙拉, en: Grilled chicken and papaya salad, local: ไก่ย่าง ส้มตำ, kinds: [thai, spicy], why: {zh: 沙拉默认很辣。, en: The salad is hot unless you say otherwise.}}
  - {zh: 猪脚饭, en: Pork leg rice, local: ข้าวขาหมู, kinds: [thai], why: {zh: 卤得软烂，配溏心蛋。, en: "Five-spice stewed, with an egg."}}
  - {zh: 芒果糯米饭, en: Mango sticky rice, local: ข้าวเหนียวมะม่วง, kinds: [dessert, vegetarian], courses: [tea, snack], why: {zh: 热季的芒果最甜。, en: Best in the hot season.}}
  - {zh: 泰式粥, en: Jok, local: โจ๊ก, kinds: [thai], courses: [breakfast], why: {zh: 肉丸粥加姜丝。, en: Rice porridge with pork and ginger.}}
food:
  - {zh: 昌普门夜市, en: Chang Phueak Gate stalls, local: ตลาดช้างเผือก, at: [18.7958, 98.9853], kinds: [thai, snacks], courses: [dinner], dishes: [Pork leg rice, Mango sticky rice], price: 120, why: {zh: 找戴牛仔帽的猪脚饭摊。, en: Look for the cook in the cowboy hat.}}
  - {zh: 清迈门市场, en: Chiang Mai Gate Market, local: ตลาดประตูเชียงใหม่, at: [18.7814, 98.9885], kinds: [thai, snacks], courses: [breakfast, dinner], dishes: [Jok, Sai ua, Mango sticky rice], price: 100, why: {zh: 早上是菜市，晚上是排档。, en: "Breakfast inside, stalls outside at night."}}
  - {zh: 欢朋泰北餐厅, en: Huen Phen, local: เฮือนเพ็ญ, at: [18.7857, 98.985], restaurant: true, kinds: [thai, local], dishes: [Nam prik num, Hang lay curry, Khao soi], price: 250, why: {zh: 古城里几十年的泰北菜馆。, en: Northern cooking in the old city for decades.}}
  - {zh: 兰杜安咖喱面, en: Khao Soi Lam Duan, local: ข้าวซอยลำดวน, at: [18.804, 99.0055], restaurant: true, kinds: [noodles, thai], courses: [lunch], dishes: [Khao soi], price: 100, why: {zh: 河东的老店，午后收摊。, en: An old east-bank shop; lunch only.}}
  - {zh: 伊斯兰咖喱面, en: Khao Soi Islam, local: ข้าวซอยอิสลาม, at: [18.7865, 99.0015], restaurant: true, kinds: [halal, noodles], courses: [breakfast, lunch], dishes: [Khao soi], price: 100, why: {zh: 云南回民清真寺旁。, en: By the Yunnanese mosque.}}
  - {zh: 瓦洛洛市场, en: Warorot Market, at: [18.7903, 99.0005], kinds: [thai, snacks], courses: [breakfast, lunch, snack], dishes: [Sai ua, Nam prik num], price: 100, why: {zh: 买香肠和辣酱。, en: For sausage and chilli dips.}}
  - {zh: 宁曼路小巷, en: Nimman lanes, at: [18.7975, 98.969], kinds: [thai, cafe], courses: [breakfast, lunch, dinner], dishes: [Grilled chicken and papaya salad, Khao soi], price: 300, why: {zh: 烤鸡店、咖啡馆和素食都有。, en: "Grills, cafés and vegan kitchens."}}
  - {zh: 阿努善市场, en: Anusarn Market, at: [18.7828, 99.0012], kinds: [thai, seafood], courses: [dinner], dishes: [Mango sticky rice, Grilled chicken and papaya salad], price: 300, why: {zh: 夜市里能坐下吃饭的地方。, en: The Night Bazaar's sit-down court.}}
stay:
  - {zh: 古城, en: Old City, at: [18.788, 98.988], why: {zh: 步行看寺，小旅馆多。, en: Walk to the temples.}}
  - {zh: 宁曼路, en: Nimman, at: [18.798, 98.968], why: {zh: 新潮方便，但在航线下。, en: "Modern, but under the flight path."}}
  - {zh: 湄平河畔, en: Riverside, at: [18.786, 99.004], why: {zh: 度假酒店多，安静。, en: "Quieter, with resort hotels."}}
tips:
  - {topic: getting_around, zh: 机场离古城很近，用柜台出租车或叫车软件。红色双条车招手即停，上车前问好价。, en: The airport is close; use the taxi desk or Grab. Flag down red songthaews and agree the fare first.}
  - {topic: customs, zh: 进寺遮肩盖膝、脱鞋，脚不朝向佛像；女性不要碰僧人，不议论王室。, en: "Cover shoulders and knees, remove shoes, and keep feet from pointing at a Buddha. Women do not touch monks; never criticise the monarchy."}
  - {topic: safety, zh: 二月下旬到四月烧荒，空气很差。没有摩托车国际驾照不要租车，查得严，保险也不赔。, en: "Smoke from burning is bad from late February to April. Do not hire a scooter without a motorcycle permit: police check, and insurance will not pay."}
  - {topic: food, foreigners: true, zh: 摊位只收现金，喝瓶装水。按摩和包车给一点小费即可。, en: "Stalls take cash, and water should be bottled. Tip a little for massages and drivers."}
  - {topic: booking, zh: 十一月水灯节和四月泼水节要提早数月订房。避开骑象和与老虎合影的项目。, en: Book months ahead for Yi Peng in November and Songkran in April. Avoid elephant rides and tiger photographs.}
