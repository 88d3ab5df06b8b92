# Model-written from general knowledge.
name: {zh: 洛阳, en: Luoyang}
centre: [34.682, 112.46]
country: CN
stay_days: [2, 3]
best_months: [4, 5, 9, 10]
highs: [6, 10, 16, 23, 28, 32, 32, 31, 27, 22, 14, 8]
wet_months: [7, 8, 9]
known_for: [history, temple, museum, flowers]
about: {zh: 十三朝古都，地面上最要紧的是龙门石窟和白马寺，其余的在博物馆里。四月看牡丹。, en: Capital of thirteen dynasties. Above ground the great survivals are Longmen and the White Horse Temple; the rest is in its museums. Peonies flower in April.}
sights:
  - {id: longmen, zh: 龙门石窟, en: Longmen Grottoes, also: [龙门, 卢舍那大佛, 香山寺, 白园], at: [34.556, 112.47], kinds: [history, temple, landmark, art], rank: 1, minutes: 240, when: morning, usual_hours: '08:00-18:00', price: 90, concessions: {student: 45}, strenuous: true,
     why: {zh: 北魏到唐开凿的石窟，卢舍那大佛相传依武则天面容而造。先走西山，过河回望全景，再经香山寺到白居易墓。, en: 'Cliff shrines of the Northern Wei and Tang; the great Vairocana is said to have Empress Wu''s face. Walk the west bank, then cross for the full view and the poet Bai Juyi''s grave.'}, book: {days: 1, zh: 在龙门石窟官方微信购票, en: Buy a timed ticket on the grottoes' WeChat account}}
  - {id: horse, zh: 白马寺, en: White Horse Temple, also: [Baima Temple], at: [34.723, 112.599], kinds: [temple, history], rank: 1, minutes: 150, usual_hours: '08:00-17:30', price: 35,
     why: {zh: 东汉创建，被尊为中国第一座官办佛寺。西侧有印度、泰国、缅甸佛殿，东边的齐云塔人少。, en: 'By tradition China''s first Buddhist temple, founded in AD 68. Indian, Thai and Burmese halls stand to the west, quiet Qiyun Pagoda to the east.'}}
  - {id: museum, zh: 洛阳博物馆, en: Luoyang Museum, also: [洛博], at: [34.644, 112.445], kinds: [museum, history], rank: 1, minutes: 150, usual_hours: '09:00-17:00', closed: [Mo], price: 0,
     why: {zh: 从夏代铜爵看到唐三彩，别错过永宁寺出土的半张泥塑佛面。, en: From the earliest bronzes to Tang glazed horses. Find the broken clay Buddha face from Yongning Temple.}, book: {days: 3, zh: 在洛阳博物馆官方微信预约, en: Reserve on the museum's WeChat account}}
  - {id: yingtian, zh: 应天门, en: Yingtian Gate, also: [隋唐洛阳城], at: [34.676, 112.454], kinds: [landmark, history], rank: 1, minutes: 60, when: night,
     why: {zh: 隋唐宫城的正门，城楼是新建的，真遗址在楼下。夜里从南广场看最完整。, en: The rebuilt south gate of the Sui and Tang palace shelters the real foundations. See it lit from the south square.}}
  - {id: luoyi, zh: 洛邑古城, en: Luoyi Ancient City, also: [洛邑, 文峰塔], at: [34.681, 112.481], kinds: [old_town, photo_spot], rank: 1, minutes: 100, when: night, price: 0,
     why: {zh: 围着文峰塔新建的街区，入夜满是穿汉服的人，门外就能租衣梳妆。, en: 'A new-built quarter round old Wenfeng Pagoda, full of visitors in Tang costume after dark. Hire an outfit outside.'}, book: {days: 1, zh: 节假日在景区官方微信预约, en: Reserve on its WeChat account in holidays}}
  - {id: tombs, zh: 洛阳古墓博物馆, en: Luoyang Museum of Ancient Tombs, also: [古墓博物馆, 古代艺术博物馆], at: [34.737, 112.414], kinds: [museum, history, art], rank: 2, minutes: 120, usual_hours: '09:00-17:00', closed: [Mo], price: 0,
     why: {zh: 两汉到宋金的墓整座搬到地下，可以弯腰走进去看壁画。旁边是北魏景陵。, en: 'Whole painted tombs from Han to Jin have been moved underground here, and you stoop into each. A Northern Wei emperor lies next door.'}, book: {days: 5, zh: 在博物馆官方微信预约，名额紧, en: Reserve on its WeChat account; places go fast}}
  - {id: mingtang, zh: 明堂天堂, en: Mingtang and Tiantang, also: [天堂明堂], at: [34.682, 112.453], kinds: [history, palace], rank: 2, minutes: 100, price: 120,
     why: {zh: 武则天理政和礼佛之处，新建筑里罩着巨大的中心柱坑。, en: 'Empress Wu''s throne hall and Buddhist tower, reimagined over their huge central post pits.'}}
  - {id: lijing, zh: 丽景门, en: Lijing Gate, also: [洛阳老城, 西大街], at: [34.6825, 112.466], kinds: [old_street, food_street], rank: 2, minutes: 60,
     why: {zh: 重建的老城西门，穿过瓮城是卖汤、毛笔和牡丹饼的西大街。, en: The rebuilt west gate opens on a street of soup kitchens and brush makers.}}
  - {id: cross, zh: 十字街夜市, en: Cross Street Night Market, also: [十字街, 老城十字街], at: [34.6825, 112.474], kinds: [night_market], rank: 2, minutes: 60, when: night, price: 0,
     why: {zh: 红灯笼下两排小吃车，可顺路走到鼓楼。, en: 'Two rows of food carts under red lanterns, near the Drum Tower.'}}
  - {id: shaolin, zh: 少林寺, en: Shaolin Temple, also: [嵩山少林寺, 塔林], at: [34.508, 112.935], kinds: [temple, history, show], rank: 2, minutes: 270, usual_hours: '08:00-17:00', price: 80,
     why: {zh: 禅宗祖庭，在登封。进门先看武术表演场次，再看寺院和历代僧人的塔林。, en: 'The home of Zen and kung fu, in Dengfeng. Check the demonstration times first, then see the temple and the monks'' Pagoda Forest.'}}
  - {id: guanlin, zh: 关林, en: Guanlin Temple, also: [关林庙], at: [34.607, 112.477], kinds: [temple, history], rank: 2, minutes: 60, usual_hours: '08:00-17:30', price: 40,
     why: {zh: 相传葬着关羽首级，明代殿宇间古柏成林，在去龙门的路上。, en: 'Said to hold the head of the general Guan Yu, among Ming halls and cypresses on the Longmen road.'}}
  - {id: peony, zh: 王城公园, en: Wangcheng Park, also: [洛阳牡丹, 牡丹花会], at: [34.668, 112.416], kinds: [flowers, park], rank: 2, minutes: 100, when: morning, months: [4],
     why: {zh: 建在东周王城遗址上的老牌牡丹园，四月中旬前后最盛。, en: 'The classic peony garden, on the site of the Zhou royal city; best around mid-April.'}}
  - {id: chariot, zh: 天子驾六博物馆, en: Museum of the Zhou Royal Chariots, also: [天子驾六], at: [34.673, 112.437], kinds: [museum, history], rank: 3, minutes: 45, usual_hours: '09:00-17:00', price: 30,
     why: {zh: 广场下的原址车马坑，证实了周天子用六匹马驾车。, en: A chariot pit left where it was found proves that the Zhou king drove six horses.}}
  - {id: erlitou, zh: 二里头夏都遗址博物馆, en: Erlitou Site Museum, also: [二里头], at: [34.683, 112.688], kinds: [museum, history], rank: 3, minutes: 150, usual_hours: '09:00-17:00', closed: [Mo], price: 0,
     why: {zh: 许多学者认为这里是夏代晚期都城，看绿松石镶嵌器和最早的青铜礼器。, en: 'Turquoise inlay and China''s earliest ritual bronzes, at what many take to be the Xia capital.'}}
  - {id: laojun, zh: 老君山, en: Laojun Mountain, also: [Laojunshan], at: [33.73, 111.64], kinds: [mountain, temple], rank: 2, minutes: 360, when: all_day, price: 100, strenuous: true,
     why: {zh: 栾川的道教名山，金顶立在峰尖，雪后最出名。两段索道之后仍有台阶，往返是很长的一天。, en: 'Gilded Taoist shrines on pinnacles, famous under snow. Steps remain after two cable cars, and it is a very long day.'}}
outings:
  - {zh: 龙门石窟与关林, en: Longmen and Guanlin, length: day, stops: [longmen, guanlin]}
  - {zh: 老城夜游, en: The old city after dark, length: evening, stops: [lijing, cross, luoyi]}
  - {zh: 白马寺、洛博与隋唐宫城, en: 'The first temple, the museum and the Tang palace', length: day, stops: [horse, museum, mingtang, yingtian]}
  - {zh: 少林寺, en: Shaolin Temple, length: day, stops: [shaolin], ride: {mode: coach, minutes: 100, fare: 35, zh: 洛阳站旁乘班车或景区直通车, en: Coach from beside Luoyang station}}
  - {zh: 地下的洛阳, en: Luoyang underground, length: half, stops: [tombs, chariot]}
  - {zh: 看牡丹, en: The peonies, length: half, stops: [peony]}
  - {zh: 老君山, en: Laojun Mountain, length: day, stops: [laojun], ride: {mode: coach, minutes: 160, fare: 60, zh: 乘去栾川的景区直通车, en: Direct shuttle to Luanchuan}}
  - {zh: 二里头, en: Erlitou, length: half, stops: [erlitou]}
dishes:
  - {zh: 洛阳水席, en: Luoyang water banquet, kinds: [local], courses: [lunch, dinner],
     why: {zh: 道道带汤，酸辣靠胡椒和醋，人少单点即可。, en: 'A procession of peppery, sour soups; small parties can order singly.'}}
  - {zh: 牡丹燕菜, en: Peony radish soup, kinds: [local], courses: [lunch, dinner],
     why: {zh: 萝卜丝做出燕窝的口感，是水席头菜。, en: Shredded radish made to pass for bird's nest.}}
  - {zh: 牛肉汤, en: Beef soup, kinds: [local, halal], courses: [breakfast, lunch],
     why: {zh: 洛阳人的早饭，泡饼丝，汤可再添。, en: 'The city''s breakfast, with strips of flatbread and free refills.'}}
  - {zh: 不翻汤, en: Mung bean pancake soup, kinds: [snacks], courses: [breakfast, dinner, snack],
     why: {zh: 酸辣汤上盖一张不翻面的绿豆饼。, en: 'Hot and sour, topped with an unflipped pancake.'}}
  - {zh: 浆面条, en: Sour bean-milk noodles, kinds: [noodles, vegetarian], courses: [lunch, dinner],
     why: {zh: 用发酵的绿豆浆煮面，配芹菜黄豆。, en: Cooked in fermented mung bean milk with celery.}}
  - {zh: 锅贴, en: Potstickers, kinds: [snacks], courses: [lunch, dinner],
     why: {zh: 底脆，连成一片上桌。, en: Served joined by their crisp base.}}
  - {zh: 牡丹饼, en: Peony pastry, kinds: [dessert], courses: [tea, snack],
     why: {zh: 花瓣入馅的酥饼。, en: 'Flaky, with petals in the filling.'}}
food:
  - {zh: 真不同, en: Zhenbutong, at: [34.6845, 112.4715], restaurant: true, kinds: [local], courses: [lunch, dinner], dishes: [Luoyang water banquet, Peony radish soup], price: 100,
     why: {zh: 百年水席老店，一楼可以单点。, en: The century-old water banquet house; order single dishes downstairs.}}
  - {zh: 西大街, en: West Street, at: [34.6825, 112.47], kinds: [local, snacks], courses: [breakfast, lunch, dinner], dishes: [Mung bean pancake soup, Sour bean-milk noodles, Peony pastry], price: 45,
     why: {zh: 汤馆和家常水席集中。, en: Soup kitchens and homely water banquets.}}
  - {zh: 西工小街, en: Xigong Xiaojie, at: [34.674, 112.44], kinds: [snacks], courses: [lunch, dinner], dishes: [Potstickers], price: 30,
     why: {zh: 本地人排队吃锅贴、馄饨。, en: Locals queue for potstickers and wontons.}}
  - {zh: 东关清真寺一带, en: Dongguan Muslim quarter, at: [34.685, 112.492], kinds: [halal], courses: [breakfast, lunch], dishes: [Beef soup], price: 25,
     why: {zh: 瀍河回民区，汤要赶早喝。, en: Go early for the best of the soup.}}
  - {zh: 龙门北入口商业街, en: Longmen north entrance street, at: [34.569, 112.472], kinds: [local, noodles], courses: [lunch], dishes: [Beef soup], price: 45,
     why: {zh: 进出石窟时吃碗汤面。, en: Soup and noodles on the way to or from the caves.}}
stay:
  - {zh: 应天门与老城, en: Yingtian Gate and the old city, at: [34.682, 112.46],
     why: {zh: 夜景和夜市走路就到，有地铁。, en: Walk to the lights and the night market; on the metro.}}
  - {zh: 西工王城广场, en: Wangcheng Square, at: [34.673, 112.435],
     why: {zh: 两条地铁交会，去哪都方便。, en: Near where the two metro lines cross.}}
tips:
  - {topic: getting_around, zh: 高铁到洛阳龙门站，离石窟近，进城坐地铁二号线。白马寺在东郊，要公交或打车。, en: 'Fast trains use Luoyang Longmen, near the grottoes; Metro Line 2 runs into town. The White Horse Temple needs a bus or taxi.'}
  - {topic: booking, zh: 四月牡丹花会和国庆房价高，博物馆要早约。, en: Rooms and museum slots run out in the April peony festival and the October holiday.}
  - {topic: about, zh: 龙门西山朝东，上午光线好，夏天少遮阴；旺季有夜游，以公告为准。, en: 'Longmen''s main cliff faces east, so morning light is best. There is little shade; in the warm months it is also lit at night.'}
  - {topic: customs, zh: 租汉服先问清妆发、拍照是否另收费，以及几点归还。, en: 'When hiring costume, ask whether hair, make-up and photos are included, and when it is due back.'}
