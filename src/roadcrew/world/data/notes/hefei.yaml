# Model-written from general knowledge.
name: {zh: 合肥, en: Hefei}
centre: [31.864, 117.283]
country: CN
stay_days: [2, 3]
best_months: [3, 4, 5, 9, 10, 11]
highs: [7, 10, 16, 22, 27, 30, 33, 32, 28, 23, 16, 10]
wet_months: [6, 7]
known_for: [history, museum, science, lake, park]
about: {zh: 古称庐州，是包拯和李鸿章的家乡，如今以科研出名。老城被环城公园围着，南面是巢湖。, en: 'Home of the upright Judge Bao and the statesman Li Hongzhang, and now a science city. A ring of parks follows the old moat, and Lake Chao lies to the south.'}
sights:
  - {id: bao, zh: 包公园, en: Lord Bao Park, also: [包公祠, 包公墓, 包河公园, 清风阁], at: [31.858, 117.293], kinds: [history, park, temple], rank: 1, minutes: 130, usual_hours: '08:00-17:30',
     why: {zh: 纪念北宋清官包拯，沿包河依次看包公祠、清风阁和包公墓，墓道可以走进去。, en: The shrine and tomb of the Song judge who stands for honesty in China. Follow the moat from one to the other; you can enter the tomb passage.}}
  - {id: museum, zh: 安徽博物院, en: Anhui Museum, also: [安徽省博物馆, 安徽博物院蜀山馆, 安徽博物院新馆], at: [31.803, 117.215], kinds: [museum, history], rank: 1, minutes: 150, usual_hours: '09:00-17:00', closed: [Mo], price: 0,
     why: {zh: 看楚大鼎、徽州古建筑和文房四宝，去的是蜀山新馆。, en: 'A massive Chu cauldron, carved Huizhou house fronts and the scholar''s ink and paper, in the newer Shushan building.'}, book: {days: 2, zh: 官方微信预约, en: The museum's WeChat account}}
  - {id: li, zh: 李鸿章故居, en: Li Hongzhang's Residence, also: [李府], at: [31.8668, 117.289], kinds: [residence, history], rank: 1, minutes: 70, usual_hours: '08:30-17:30', price: 20,
     why: {zh: 当年“李府半条街”留下的一部分，看福寿堂和走马楼，顺带读一遍晚清史。, en: 'What remains of a family mansion that filled half the street, with the story of the late Qing''s chief diplomat.'}}
  - {id: sanhe, zh: 三河古镇, en: Sanhe Ancient Town, also: [三河], at: [31.515, 117.243], kinds: [old_town, waterfront], rank: 1, minutes: 240, price: 0,
     why: {zh: 三条河交汇的米市古镇，走一人巷、看杨振宁旧居，小景点另购票。, en: A rice port where three rivers meet. Squeeze down One-Person Lane and see where the physicist Yang Chen-Ning lodged; houses are ticketed.}}
  - {id: huaihe, zh: 淮河路步行街, en: Huaihe Road, also: [淮河路], at: [31.8668, 117.287], kinds: [shopping, food_street], rank: 1, minutes: 70, price: 0,
     why: {zh: 老城最热闹的一条街，小吃在两侧的巷子里。, en: 'The old town''s main promenade, with snacks down the side alleys.'}}
  - {id: xiaoyaojin, zh: 逍遥津公园, en: Xiaoyaojin Park, also: [逍遥津], at: [31.8715, 117.29], kinds: [park, history, family], rank: 2, minutes: 70, usual_hours: '06:00-22:00', price: 0,
     why: {zh: 张辽八百人大破孙权的古战场，如今有湖和几代人玩过的大象滑梯。, en: Where Zhang Liao's eight hundred routed Sun Quan in AD 215; now a boating lake and a much-loved elephant slide.}}
  - {id: mingjiao, zh: 明教寺, en: Mingjiao Temple, also: [教弩台], at: [31.8672, 117.2915], kinds: [temple, history], rank: 3, minutes: 30, usual_hours: '08:00-17:00',
     why: {zh: 建在相传曹操练弩手的高台上，就在步行街边。, en: It stands on the terrace where Cao Cao is said to have drilled his crossbowmen.}}
  - {id: swan, zh: 天鹅湖, en: Swan Lake, at: [31.815, 117.222], kinds: [lake, modern], rank: 2, minutes: 60, price: 0, when: dusk,
     why: {zh: 政务区的人工湖，绕湖看大剧院和楼群亮灯。, en: 'The new district''s lake, for the theatre and towers as they light up.'}}
  - {id: geology, zh: 安徽省地质博物馆, en: Anhui Geological Museum, also: [地质博物馆, 恐龙], at: [31.802, 117.213], kinds: [museum, science, family], rank: 2, minutes: 100, usual_hours: '09:00-17:00', closed: [Mo], price: 0,
     why: {zh: 省博隔壁，有恐龙骨架和巢湖龙化石。, en: 'Dinosaurs and Lake Chao''s early marine reptiles, next door to the provincial museum.'}}
  - {id: science, zh: 合肥科技馆, en: Hefei Science and Technology Museum, also: [合肥市科技馆, 科技馆], at: [31.85, 117.245], kinds: [science, family], rank: 3, minutes: 130, usual_hours: '09:30-16:30', closed: [Mo, Tu], price: 0,
     why: {zh: 动手展项多。这是黄山路馆区，更大的新馆在城西，预约时看清。, en: 'Plenty to press and pull. This is the Huangshan Road site; a larger one lies west, so check when booking.'}, book: {days: 3, zh: 官方微信预约, en: The museum's WeChat account}}
  - {id: crossing, zh: 渡江战役纪念馆, en: Yangtze Crossing Campaign Memorial, also: [渡江战役], at: [31.713, 117.322], kinds: [revolutionary, museum], rank: 2, minutes: 80, usual_hours: '09:00-17:00', closed: [Mo], price: 0,
     why: {zh: 形如战舰，船头指向巢湖，讲1949年的渡江战役。, en: 'Shaped like a warship pointing over Lake Chao, it tells of the Communist crossing of 1949.'}}
  - {id: famous, zh: 安徽名人馆, en: Anhui Hall of Fame, at: [31.7185, 117.3215], kinds: [museum, culture], rank: 3, minutes: 80, usual_hours: '09:00-17:00', closed: [Mo], price: 0,
     why: {zh: 用场景和蜡像讲曹操、朱元璋到胡适的故事。, en: 'Tableaux of the province''s notables, from Cao Cao to Hu Shih.'}}
  - {id: wetland, zh: 滨湖国家森林公园, en: 'Binhu Forest Park, Lake Chao', also: [巢湖, 滨湖湿地, Lake Chao], at: [31.725, 117.38], kinds: [nature, lake, park], rank: 2, minutes: 130, usual_hours: '08:30-17:30', price: 0,
     why: {zh: 退耕还林长成的杨树林，木栈道平坦，走到头是巢湖。, en: Level boardwalks through wet poplar woods to the shore of Lake Chao.}}
  - {id: hechai, zh: 合柴1972, en: Hechai 1972, also: [合柴], at: [31.805, 117.254], kinds: [art, photo_spot], rank: 2, minutes: 90, price: 0,
     why: {zh: 监狱和柴油机厂改的文创园，有红砖穹顶车间和老家电展。, en: 'A prison engine works turned arts park, with brick vaults and a collection of old appliances.'}}
  - {id: shushan, zh: 大蜀山, en: Dashu Hill, also: [大蜀山森林公园], at: [31.844, 117.17], kinds: [mountain, nature], rank: 3, minutes: 120, price: 0,
     why: {zh: 城西的古火山，不高，地铁到山脚。, en: A low extinct volcano with a metro stop at its foot.}}
  - {id: zoo, zh: 合肥野生动物园, en: Hefei Wildlife Park, also: [动物园, 熊猫], at: [31.834, 117.165], kinds: [zoo, family], rank: 3, minutes: 180, usual_hours: '08:30-17:00',
     why: {zh: 在大蜀山南麓，有大熊猫，树多路长。, en: 'A roomy, wooded zoo with pandas, below Dashu Hill.'}}
  - {id: luogang, zh: 骆岗公园, en: Luogang Park, also: [园博园, 骆岗中央公园], at: [31.78, 117.298], kinds: [park, family], rank: 2, minutes: 130, price: 0,
     why: {zh: 老机场改的大公园，跑道和航站楼还在，租车或坐观光车逛。, en: 'The former airport, runway and terminal intact, now a vast park; use a bike or the shuttle.'}}
  - {id: chenghuang, zh: 庐州城隍庙, en: City God Temple Market, also: [城隍庙], at: [31.869, 117.2755], kinds: [market, old_street], rank: 3, minutes: 45, price: 0,
     why: {zh: 老庙外围着一片徽派小商品市场。, en: An old temple inside a warren of small traders.}}
outings:
  - {zh: 庐州老城, en: Old Hefei, length: day, stops: [bao, li, mingjiao, xiaoyaojin, huaihe]}
  - {zh: 博物馆与天鹅湖, en: The museums and Swan Lake, length: day, stops: [hechai, museum, geology, swan]}
  - {zh: 三河古镇, en: Sanhe, length: day, stops: [sanhe], ride: {mode: coach, minutes: 75, fare: 15, zh: 乘旅游公交或打车, en: Tourist bus or taxi}}
  - {zh: 滨湖与巢湖, en: South to Lake Chao, length: day, stops: [luogang, famous, crossing, wetland]}
  - {zh: 大蜀山, en: Dashu Hill and the zoo, length: day, stops: [zoo, shushan]}
  - {zh: 科技馆与城隍庙, en: Science and the temple market, length: half, stops: [science, chenghuang]}
dishes:
  - {zh: 臭鳜鱼, en: Fermented mandarin fish, kinds: [anhui, seafood], why: {zh: 闻着臭，肉是紧实的蒜瓣状。, en: 'Pungent to smell, firm and savoury to eat.'}}
  - {zh: 李鸿章大杂烩, en: Li Hongzhang hotchpotch, kinds: [anhui, seafood], why: {zh: 鸡、火腿、海参等一锅烩。, en: 'A rich stew of chicken, ham and sea cucumber.'}}
  - {zh: 老母鸡汤, en: Feixi hen soup, kinds: [anhui], courses: [breakfast, lunch, dinner], why: {zh: 清炖土鸡，泡炒米。, en: Clear broth with toasted rice.}}
  - {zh: 小龙虾, en: Crayfish, kinds: [seafood, spicy], courses: [dinner], why: {zh: 合肥人夏天的夜宵。, en: The city's summer supper.}}
  - {zh: 三河米饺, en: Sanhe rice dumplings, kinds: [snacks, seafood], courses: [breakfast, snack], why: {zh: 米粉皮包肉和小虾，油炸。, en: Fried rice-flour turnovers of pork and shrimp.}}
  - {zh: 鸭油烧饼, en: Duck-fat sesame cake, kinds: [snacks], courses: [breakfast, snack], why: {zh: 配一碗赤豆糊。, en: 'Flaky, with a bowl of red bean soup.'}}
  - {zh: 吴山贡鹅, en: Wushan goose, kinds: [anhui], why: {zh: 卤水清淡，斩件冷吃。, en: Lightly brined and served cold.}}
  - {zh: 毛豆腐, en: Hairy tofu, kinds: [anhui, vegetarian], why: {zh: 发酵长毛的豆腐，煎后蘸辣酱。, en: 'Mould-ripened tofu, pan-fried.'}}
food:
  - {zh: 罍街, en: Lei Street, at: [31.826, 117.29], price: 70, courses: [lunch, dinner, snack], kinds: [anhui, snacks, seafood], dishes: [Crayfish, Fermented mandarin fish, Sanhe rice dumplings],
     why: {zh: 安徽各地小吃和大排档。, en: Snacks and open-air tables from across Anhui.}}
  - {zh: 宁国路龙虾街, en: Ningguo Road, at: [31.847, 117.29], price: 110, courses: [dinner], kinds: [seafood, spicy], dishes: [Crayfish],
     why: {zh: 包公园往南，夏夜最热闹。, en: 'Crayfish row, south of Lord Bao Park.'}}
  - {zh: 庐州烤鸭店, en: Luzhou Roast Duck, at: [31.8655, 117.282], restaurant: true, price: 40, courses: [breakfast, lunch, dinner], kinds: [anhui, snacks], dishes: [Duck-fat sesame cake],
     why: {zh: 宿州路老店，排队的多是买烧饼和汤包的。, en: The queue on Suzhou Road is for its sesame cakes and dumplings.}}
  - {zh: 三河古街, en: Sanhe old street, at: [31.515, 117.2435], price: 60, courses: [lunch, snack], kinds: [anhui, farmhouse], dishes: [Sanhe rice dumplings, Feixi hen soup],
     why: {zh: 米饺、酥鸭和土菜。, en: 'Rice dumplings, crisp duck and country cooking.'}}
  - {zh: 天鹅湖商圈, en: Swan Lake malls, at: [31.82, 117.225], price: 90, kinds: [anhui], dishes: [Fermented mandarin fish, Hairy tofu],
     why: {zh: 博物院附近的徽菜馆多在商场里。, en: Anhui restaurants nearest the museums.}}
stay:
  - {zh: 淮河路·四牌楼, en: Huaihe Road, at: [31.865, 117.284], why: {zh: 老城景点走路可到。, en: The old-town sights on foot.}}
  - {zh: 天鹅湖, en: Swan Lake, at: [31.818, 117.225], why: {zh: 酒店新，近博物院。, en: Newer hotels near the museums.}}
  - {zh: 合肥南站, en: Hefei South station, at: [31.802, 117.285], why: {zh: 转车去黄山方便。, en: Handy for trains on to Huangshan.}}
tips:
  - {topic: getting_around, zh: 高铁多到合肥南站，乘1号线进老城；新桥机场很远，留出一小时以上。, en: 'Most fast trains use Hefei South, on line 1. Xinqiao airport is distant; allow over an hour.'}
  - {topic: booking, zh: 安徽博物院有两个馆，场馆多在周一闭馆，周一可去三河。, en: 'Anhui Museum has two sites, and most museums shut on Mondays, a good day for Sanhe.'}
  - {topic: about, zh: 中国科学技术大学平时不一定对游客开放，去前查学校通知。, en: The University of Science and Technology is not always open to visitors; check first.}
  - {topic: about, zh: 黄山、九华山不宜当天往返，另留两天。, en: Huangshan and Jiuhuashan need an overnight stay.}
