# Model-written from general knowledge.
name: {zh: 安庆, en: Anqing}
centre: [30.51, 117.045]
country: CN
stay_days: [2, 3]
best_months: [3, 4, 5, 9, 10, 11]
highs: [8, 10, 15, 22, 27, 29, 33, 32, 28, 23, 17, 10]
wet_months: [5, 6, 7]
known_for: [history, culture, mountain, old_street]
about: {zh: 长江北岸的老省城，黄梅戏之乡，也是陈独秀的故乡。老城走路就能逛，天柱山和桐城各要一天。, en: 'Anhui''s former capital on the Yangtze, and the home of Huangmei opera. The old town is walkable; Tianzhu Mountain and Tongcheng take a day each.'}
sights:
  - {id: yingjiang, zh: 迎江寺与振风塔, en: Yingjiang Temple and Zhenfeng Pagoda, also: [迎江寺, 振风塔], at: [30.503, 117.049], kinds: [temple, tower, history], rank: 1, minutes: 80, usual_hours: '08:00-17:00',
     why: {zh: 明代的“万里长江第一塔”。寺门两边各放一只大铁锚，传说安庆城像船，塔是桅杆。, en: 'A Ming pagoda that guided river boats. Iron anchors flank the gate, because the town is said to be a ship and this its mast.'}}
  - {id: tianzhu, zh: 天柱山, en: Tianzhu Mountain, also: [古南岳, Mount Tianzhu, Tianzhushan], at: [30.735, 116.455], kinds: [mountain, nature], rank: 1, minutes: 360, usual_hours: '07:30-17:00', strenuous: true, when: all_day, peak: [4, 5, 10, 11],
     why: {zh: 汉武帝封过的古南岳，满山花岗岩奇石。索道上山，钻神秘谷到天池峰望主峰，再经炼丹湖下来。, en: 'A granite massif once honoured as the Southern Sacred Peak. Ride up, scramble through the boulder caves of Mystery Valley, and return by the lake.'}}
  - {id: daopashi, zh: 倒扒狮历史文化街区, en: Daopashi Old Street, also: [倒扒狮, 倒扒狮街], at: [30.5075, 117.0335], kinds: [old_street, food_street], rank: 1, minutes: 80, price: 0,
     why: {zh: 因明代牌坊上倒趴的石狮得名，是老省城的商业中心，傍晚最热闹。, en: 'The old capital''s shopping street, named for the upside-down lions on a Ming arch; liveliest towards evening.'}}
  - {id: museum, zh: 安庆博物馆, en: Anqing Museum, also: [中国黄梅戏博物馆, 黄梅戏博物馆], at: [30.533, 117.113], kinds: [museum, history], rank: 2, minutes: 100, usual_hours: '09:00-17:00', closed: [Mo], price: 0,
     why: {zh: 从薛家岗玉器讲到近代的安庆内军械所，另有黄梅戏专题。, en: 'From Neolithic jade to China''s first modern arsenal, with galleries on Huangmei opera.'}}
  - {id: opera, zh: 黄梅戏会馆, en: Huangmei Opera House, also: [黄梅戏, Huangmei opera], at: [30.517, 117.05], kinds: [show, culture], rank: 1, minutes: 90, usual_hours: '19:30-21:30', when: night,
     why: {zh: 喝着茶听《天仙配》《女驸马》选段，调子好懂。场次先问清。, en: 'Tuneful folk opera over tea, usually scenes from The Heavenly Match. Confirm that there is a performance.'}}
  - {id: linghu, zh: 菱湖公园, en: Linghu Park, also: [菱湖, 严凤英纪念馆], at: [30.5185, 117.05], kinds: [park, lake], rank: 2, minutes: 70, price: 0, peak: [6, 7, 8],
     why: {zh: 老城的荷花湖，园里有纪念严凤英的黄梅阁，常有票友开唱。, en: 'A lotus lake with a pavilion to the opera star Yan Fengying, where amateurs gather to sing.'}}
  - {id: duxiu, zh: 独秀园, en: Chen Duxiu Memorial Park, also: [陈独秀墓, 陈独秀纪念馆], at: [30.577, 117.003], kinds: [revolutionary, history], rank: 2, minutes: 80, usual_hours: '09:00-16:30', closed: [Mo], price: 0,
     why: {zh: 《新青年》创办人陈独秀的墓园和纪念馆，在北郊。, en: 'The grave and museum of the Communist Party''s first leader, later expelled from it.'}}
  - {id: zhao, zh: 赵朴初故居, en: Zhao Puchu's Birthplace, also: [世太史第], at: [30.51, 117.034], kinds: [residence, history], rank: 2, minutes: 50, usual_hours: '09:00-16:30', closed: [Mo], price: 0,
     why: {zh: 赵家四代翰林，所以叫世太史第，是城里保存最好的大宅。, en: 'The courtyard house of four generations of court scholars, and birthplace of a modern Buddhist leader.'}}
  - {id: river, zh: 安庆江滩, en: Anqing Riverside, also: [长江外滩, 沿江公园], at: [30.5015, 117.044], kinds: [waterfront], rank: 2, minutes: 45, price: 0, when: dusk,
     why: {zh: 沿江堤看塔影和货船，运气好能见到江豚。, en: 'Pagoda and barges from the embankment, and with luck a finless porpoise.'}}
  - {id: college, zh: 安庆师范大学红楼, en: Red Building of Old Anhui University, also: [红楼, 敬敷书院], at: [30.5195, 117.044], kinds: [campus, architecture], rank: 3, minutes: 40, price: 0,
     why: {zh: 三十年代安徽大学的主楼，旁边是清代敬敷书院，进校先问门卫。, en: 'The 1930s hall of Anhui''s first university, beside a Qing academy; ask at the gate.'}}
  - {id: liuchi, zh: 六尺巷, en: Six-Foot Lane, also: [桐城六尺巷, 桐城], at: [31.049, 116.944], kinds: [history, old_street], rank: 2, minutes: 50, price: 0,
     why: {zh: 大学士张英一句“让他三尺又何妨”，两家各退三尺让出的小巷。, en: 'A minister told his family to yield three feet in a boundary quarrel; the neighbours did the same, leaving this lane.'}}
  - {id: wenmiao, zh: 桐城文庙, en: Tongcheng Confucian Temple, at: [31.051, 116.948], kinds: [temple, history], rank: 2, minutes: 60, usual_hours: '08:30-17:00',
     why: {zh: 元代始建，在这里了解影响清代文坛两百年的桐城派。, en: A Yuan foundation in the town whose essayists set the style of Qing prose.}}
  - {id: kongcheng, zh: 孔城老街, en: Kongcheng Old Street, at: [31.038, 117.066], kinds: [old_town], rank: 3, minutes: 100, usual_hours: '08:30-17:00',
     why: {zh: 分成十“甲”的水运老街，麻石路上游人很少。, en: 'A long, quiet river-trade street, divided into ten gated wards.'}}
  - {id: jushi, zh: 巨石山, en: Jushi Mountain, at: [30.685, 117.085], kinds: [mountain, nature], rank: 3, minutes: 240, usual_hours: '08:00-17:00', strenuous: true,
     why: {zh: 离市区近的花岗岩山，山顶望菜子湖。, en: 'Granite boulders above Caizi Lake, a shorter outing than Tianzhu.'}}
  - {id: sanzu, zh: 三祖寺, en: Sanzu Temple, also: [山谷流泉, 三祖禅寺], at: [30.67, 116.495], kinds: [temple, history], rank: 3, minutes: 70, usual_hours: '08:00-17:00',
     why: {zh: 禅宗三祖僧璨的道场，旁边溪谷里有王安石等人的题刻。, en: 'The seat of Zen''s Third Patriarch, beside a stream lined with Song inscriptions.'}}
outings:
  - {zh: 老省城与长江, en: The old capital and the river, length: day, stops: [linghu, zhao, daopashi, yingjiang, river]}
  - {zh: 听黄梅戏, en: Huangmei opera, length: evening, stops: [opera]}
  - {zh: 天柱山, en: Tianzhu Mountain, length: day, stops: [tianzhu], ride: {mode: car, minutes: 100, fare: 70, zh: 包车，或乘车到潜山再换景区车, en: 'By car, or train or coach to Qianshan and the park bus'}}
  - {zh: 独秀园与博物馆, en: Chen Duxiu and the museum, length: half, stops: [duxiu, museum]}
  - {zh: 桐城, en: Tongcheng, length: day, stops: [liuchi, wenmiao, kongcheng], ride: {mode: train, minutes: 80, fare: 30, zh: 安庆站乘高铁到桐城东，再打车, en: 'Fast train to Tongcheng East, then a taxi'}}
  - {zh: 巨石山, en: Jushi Mountain, length: half, stops: [jushi]}
dishes:
  - {zh: 鸡汤泡炒米, en: Chicken soup with toasted rice, kinds: [anhui], courses: [breakfast, lunch, dinner], why: {zh: 炒米吃一勺泡一勺才脆。, en: Add the rice a spoonful at a time to keep it crisp.}}
  - {zh: 江毛水饺, en: Jiangmao wontons, kinds: [snacks], courses: [breakfast, lunch, snack], why: {zh: 名叫水饺，其实是鸡汤馄饨。, en: Pork wontons in chicken broth.}}
  - {zh: 侉饼油条, en: Sesame flatbread with fried dough, kinds: [snacks], courses: [breakfast], why: {zh: 炉饼夹油条，是安庆人的早饭。, en: 'The local breakfast, one folded inside the other.'}}
  - {zh: 山粉圆子烧肉, en: Pork with sweet-potato dumplings, kinds: [anhui], why: {zh: 红薯粉圆子吸足肉汁，比肉好吃。, en: Chewy starch dumplings that soak up the braise.}}
  - {zh: 牛肉包子, en: Beef buns, kinds: [halal, snacks], courses: [breakfast, snack], why: {zh: 大南门回民的手艺，油润。, en: A speciality of the Muslim quarter.}}
  - {zh: 墨子酥, en: Black sesame shortcake, kinds: [dessert], courses: [tea, snack], why: {zh: 乌黑像墨锭，很甜。, en: 'Dense, sweet and black as an ink stick.'}}
  - {zh: 桐城水碗, en: Tongcheng soup dishes, kinds: [anhui], why: {zh: 一桌菜碗碗带汤，清淡。, en: A mild country banquet in which every dish comes in broth.}}
  - {zh: 绿豆圆子, en: Mung-bean fritters, kinds: [snacks], courses: [breakfast, snack], why: {zh: 炸好泡在汤里吃。, en: 'Fried, then served in broth.'}}
food:
  - {zh: 大南门, en: Dananmen, at: [30.5045, 117.036], price: 25, courses: [breakfast, lunch, snack], kinds: [halal, snacks], dishes: [Beef buns, Mung-bean fritters, Sesame flatbread with fried dough],
     why: {zh: 清真寺旁的老街，早上去。, en: The lane by the mosque; go for breakfast.}}
  - {zh: 倒扒狮·人民路, en: Daopashi and Renmin Road, at: [30.508, 117.036], price: 50, courses: [breakfast, lunch, dinner, snack], kinds: [anhui, snacks], dishes: [Jiangmao wontons, Chicken soup with toasted rice, Black sesame shortcake],
     why: {zh: 麦陇香、胡玉美等老字号都在这一带。, en: 'The old cake, sauce and wonton shops are all near here.'}}
  - {zh: 桐城文庙周边, en: Around Tongcheng's temple, at: [31.0505, 116.949], price: 55, courses: [lunch], kinds: [anhui], dishes: [Tongcheng soup dishes],
     why: {zh: 找家土菜馆吃水碗。, en: Small restaurants serving the soup dishes.}}
stay:
  - {zh: 人民路, en: Renmin Road, at: [30.5085, 117.04], why: {zh: 老街、江边和早点都走得到。, en: 'Old streets, river and breakfast on foot.'}}
  - {zh: 菱湖, en: Linghu, at: [30.52, 117.054], why: {zh: 靠着公园，离火车站近些。, en: 'By the park, nearer the station.'}}
tips:
  - {topic: getting_around, zh: 安庆站在市区，安庆西站在怀宁，离城很远。没有地铁，打车不贵。, en: 'Anqing station is in town; Anqing West is far out in Huaining. There is no metro, but taxis are cheap.'}
  - {topic: getting_around, zh: 天柱山在潜山市，景区车和索道另收费，早出发，问清末班索道时间。, en: Tianzhu Mountain is in Qianshan; its bus and cable cars cost extra. Start early and note the last car down.}
  - {topic: booking, zh: 黄梅戏不是天天有大戏，到了先查再芬黄梅等剧团的当周演出。, en: Full operas are not staged daily; look up the week's programme of the Zaifen company.}
  - {topic: about, zh: 梅雨季山上多雾，看天气再定哪天登山。, en: The mountain is often in cloud during the June rains; pick your day by the forecast.}
