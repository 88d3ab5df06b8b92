# Model-written from general knowledge.
name: {zh: 张家界, en: Zhangjiajie}
centre: [29.348, 110.545]
country: CN
stay_days: [3, 5]
best_months: [4, 5, 9, 10, 11]
highs: [9, 12, 17, 23, 27, 30, 33, 33, 29, 23, 17, 12]
wet_months: [5, 6, 7]
known_for: [mountain, nature, viewpoint, hunan]
about: {zh: 砂岩峰林在武陵源，天门山在市区边上，两处隔着一段车程。森林公园留两天，天门山一天。, en: 'The sandstone pillars are at Wulingyuan; Tianmen Mountain rises from the city, a drive away. Give the forest park two days and Tianmen one.'}
sights:
  - {id: yuanjiajie, zh: 袁家界, en: Yuanjiajie, also: [张家界国家森林公园, 森林公园, 武陵源, 阿凡达山, Avatar Mountain, Zhangjiajie National Forest Park, Wulingyuan], at: [29.348, 110.438], kinds: [mountain, nature, landmark], rank: 1, minutes: 150, usual_hours: '07:00-17:00',
     why: {zh: 崖顶步道经过迷魂台、因《阿凡达》改名的石柱和天然石桥“天下第一桥”。路较平，越早人越少。, en: A fairly level clifftop path passes the pillar renamed for Avatar and a natural stone bridge. The earlier the emptier.}, book: {days: 2, zh: 在张家界官方票务小程序购森林公园多日票，选定入口和时段, en: 'Buy the multi-day forest park ticket on the official mini-program, choosing gate and time'}}
  - {id: tianzi, zh: 天子山, en: Tianzi Mountain, also: [御笔峰, 贺龙公园], at: [29.385, 110.493], kinds: [mountain, viewpoint], rank: 1, minutes: 120, usual_hours: '07:00-17:00',
     why: {zh: 峰林最开阔的一面，看御笔峰和西海石林。下山索道就从石柱间穿过。, en: 'The widest view of the pillars, including the Imperial Brush peaks. The cable car down passes between them.'}}
  - {id: tianmen, zh: 天门山, en: Tianmen Mountain, also: [天门洞, 天门山玻璃栈道, Heaven's Gate], at: [29.05, 110.48], kinds: [mountain, ride, landmark], rank: 1, minutes: 360, when: all_day, usual_hours: '08:00-17:00', strenuous: true,
     why: {zh: 从市区坐索道上山，山顶有鬼谷栈道和玻璃栈道。天门洞的九百九十九级台阶可用扶梯代替。, en: 'A cable car from the city leads to cliff walkways, some of glass. Escalators can replace the 999 steps at the great hole in the mountain.'}, book: {days: 3, zh: 在天门山官方微信选线路和时段，线路随索道检修调整, en: Choose a route and time on the Tianmen WeChat account; routes change with cable car works}}
  - {id: whip, zh: 金鞭溪, en: Golden Whip Stream, also: [Jinbian Stream], at: [29.333, 110.447], kinds: [nature], rank: 1, minutes: 150, usual_hours: '07:00-17:00',
     why: {zh: 在谷底沿溪仰看石峰，几乎没有坡，雾天也有得看。别拎塑料袋，猴子会抢。, en: 'A nearly level walk under the pillars, good even when the tops are in fog. Monkeys snatch plastic bags.'}}
  - {id: bailong, zh: 百龙天梯, en: Bailong Elevator, also: [百龙电梯], at: [29.3515, 110.461], kinds: [ride], rank: 2, minutes: 40, when: opening, price: 65,
     why: {zh: 贴着崖壁的户外电梯，直上袁家界。站靠玻璃的一侧，上午稍晚就排长队。, en: 'A glass lift up the cliff to Yuanjiajie. Stand at the window, and come before the queue builds.'}}
  - {id: glass, zh: 张家界大峡谷玻璃桥, en: Zhangjiajie Grand Canyon Glass Bridge, also: [玻璃桥, 大峡谷, Glass Bridge], at: [29.3985, 110.6965], kinds: [bridge, nature], rank: 2, minutes: 210, usual_hours: '08:00-16:00',
     why: {zh: 横跨峡谷的玻璃桥，不在森林公园内，另行购票。过桥后可下到谷底，走一段再坐船出去。, en: 'A glass span over a gorge outside the forest park, with its own ticket. Afterwards descend, follow the stream and leave by boat.'}, book: {days: 1, zh: 在大峡谷官方微信购分时票, en: Buy a timed ticket on the canyon's WeChat account}}
  - {id: huangshi, zh: 黄石寨, en: Huangshi Village, also: [Yellow Stone Village, Huangshizhai], at: [29.329, 110.42], kinds: [mountain, viewpoint], rank: 2, minutes: 150, usual_hours: '07:00-17:00',
     why: {zh: 四面悬崖的平顶山，索道上去绕一圈，看五指峰。人比袁家界少。, en: A flat-topped mountain with a rim walk facing Five Fingers Peak. Take the cable car; it is quieter than Yuanjiajie.}}
  - {id: dragon, zh: 黄龙洞, en: Yellow Dragon Cave, also: [Huanglong Cave], at: [29.368, 110.615], kinds: [nature], rank: 2, minutes: 150, usual_hours: '08:00-17:00', indoor: true, strenuous: true,
     why: {zh: 要在地下河坐船的大溶洞，细高的石笋“定海神针”投过巨额保险。雨天首选。, en: 'A cave big enough for a boat ride, with one needle-thin stalagmite insured for a fortune. The choice for rain.'}}
  - {id: yangjiajie, zh: 杨家界, en: Yangjiajie, also: [天然长城, 乌龙寨], at: [29.368, 110.42], kinds: [mountain], rank: 3, minutes: 150, usual_hours: '07:00-17:00', strenuous: true,
     why: {zh: 石峰排成一道道墙，去天波府要挤石缝、爬铁梯。, en: Here the rock stands in walls. Reaching the Tianbo lookout means squeezes and iron ladders.}}
  - {id: gallery, zh: 十里画廊, en: Ten-Mile Gallery, at: [29.363, 110.49], kinds: [nature, ride, family], rank: 3, minutes: 60, usual_hours: '07:00-17:00',
     why: {zh: 坐小火车看“采药老人”等象形山峰，适合老人孩子。, en: A little train runs below peaks shaped like people; easy for all ages.}}
  - {id: baofeng, zh: 宝峰湖, en: Baofeng Lake, at: [29.323, 110.55], kinds: [lake, cruise], rank: 3, minutes: 100, usual_hours: '08:00-17:00',
     why: {zh: 半山上的水库，坐船穿过石峰，岸边有人唱土家山歌。, en: 'A boat on a reservoir among peaks, with Tujia singers on the shore.'}}
  - {id: charm, zh: 魅力湘西, en: Charming Xiangxi, at: [29.349, 110.562], kinds: [show, culture], rank: 2, minutes: 100, when: night,
     why: {zh: 演哭嫁、赶尸等湘西风俗，另有刀梯绝技。, en: 'Western Hunan''s weeping brides, walking corpses and knife ladders, on stage.'}}
  - {id: fox, zh: 天门狐仙, en: Tianmen Fox Fairy, at: [29.08, 110.485], kinds: [show], rank: 3, minutes: 90, when: night, months: [3, 4, 5, 6, 7, 8, 9, 10, 11], indoor: false,
     why: {zh: 以峡谷为舞台，演刘海砍樵的故事。, en: 'A woodcutter loves a fox spirit, in a musical staged in a real gorge.'}}
  - {id: towers, zh: 七十二奇楼, en: 72 Strange Buildings, also: [72奇楼, 72 Qilou], at: [29.143, 110.45], kinds: [night_only, photo_spot], rank: 3, minutes: 90, when: night,
     why: {zh: 新建的吊脚楼式高楼，中间开着大洞，只有亮灯后值得来。, en: A new tower of stacked stilt houses with a hole through it; worth it only when lit.}}
  - {id: furong, zh: 芙蓉镇, en: Furong Town, also: [王村], at: [28.745, 109.942], kinds: [old_town, nature], rank: 3, minutes: 210, price: 108,
     why: {zh: 吊脚楼挂在瀑布边，因同名电影改名，步道从水帘后面穿过。, en: 'Stilt houses on the lip of a waterfall, with a path behind the water.'}}
outings:
  - {zh: 袁家界与天子山, en: The pillars from above, length: day, stops: [bailong, yuanjiajie, tianzi]}
  - {zh: 天门山, en: Tianmen Mountain, length: day, stops: [tianmen, fox], ride: {mode: coach, minutes: 60, fare: 20, zh: 武陵源乘班车到市区中心汽车站，步行到索道站, en: 'Coach from Wulingyuan to the central bus station, near the cable car'}}
  - {zh: 黄石寨与金鞭溪, en: Huangshi and the valley floor, length: day, stops: [huangshi, whip, gallery]}
  - {zh: 玻璃桥与黄龙洞, en: The glass bridge and the cave, length: day, stops: [glass, dragon]}
  - {zh: 魅力湘西, en: An evening show, length: evening, stops: [charm]}
  - {zh: 杨家界, en: Yangjiajie, length: half, stops: [yangjiajie]}
  - {zh: 宝峰湖, en: Baofeng Lake, length: half, stops: [baofeng]}
  - {zh: 芙蓉镇, en: Furong Town, length: day, stops: [furong], ride: {mode: train, minutes: 110, fare: 60, zh: 张家界西站乘高铁到芙蓉镇站, en: Fast train from Zhangjiajie West to Furongzhen}}
dishes:
  - {zh: 三下锅, en: Three-in-one dry pot, kinds: [hunan, spicy], courses: [lunch, dinner],
     why: {zh: 任选两三样肉同炒，常见腊肉、肥肠和猪肚。, en: 'Choose two or three meats, often bacon and tripe, cooked with chilli.'}}
  - {zh: 土家腊肉, en: Tujia smoked pork, kinds: [hunan], courses: [lunch, dinner],
     why: {zh: 火塘上熏一冬，配蒜苗炒。, en: Smoked over the hearth all winter.}}
  - {zh: 岩耳炖鸡, en: Chicken with rock lichen, kinds: [hunan], courses: [lunch, dinner],
     why: {zh: 崖壁上采的岩耳炖土鸡，不辣。, en: A mild soup with lichen picked from the cliffs.}}
  - {zh: 合渣, en: Ground soybean stew, kinds: [vegetarian, farmhouse], courses: [lunch, dinner],
     why: {zh: 黄豆连渣磨碎，和青菜同煮。, en: Unstrained soy pulp simmered with greens.}}
  - {zh: 酸鱼, en: Tujia pickled fish, kinds: [hunan, seafood], courses: [lunch, dinner],
     why: {zh: 鱼裹米粉入坛腌酸再煎。, en: 'Jar-fermented in ground grain, then fried.'}}
  - {zh: 蒿子粑粑, en: Mugwort rice cakes, kinds: [snacks], courses: [breakfast, snack],
     why: {zh: 青色的糯米团，有甜有咸。, en: 'Green sticky cakes, sweet or savoury.'}}
  - {zh: 湖南米粉, en: Hunan rice noodles, kinds: [noodles, spicy], courses: [breakfast],
     why: {zh: 浇牛肉码子，自己加酸豆角。, en: With stewed beef and pickled beans.}}
food:
  - {zh: 溪布街, en: Xibu Street, at: [29.344, 110.556], kinds: [hunan, snacks], courses: [dinner, snack], dishes: [Three-in-one dry pot, Mugwort rice cakes], price: 70,
     why: {zh: 河边的吊脚楼食街，也有酒吧。, en: Riverside restaurants and bars in stilt-house style.}}
  - {zh: 武陵源武陵路一带, en: 'Wuling Road, Wulingyuan', at: [29.35, 110.543], kinds: [hunan, noodles], courses: [breakfast, lunch, dinner], dishes: [Hunan rice noodles, Tujia smoked pork, Chicken with rock lichen], price: 60,
     why: {zh: 东门外的土菜馆，粉店开得早。, en: Country kitchens outside the east gate; noodle shops open early.}}
  - {zh: 市区大庸府城一带, en: Dayong Fucheng quarter, at: [29.127, 110.477], kinds: [hunan], courses: [lunch, dinner], dishes: [Three-in-one dry pot, Ground soybean stew], price: 60,
     why: {zh: 下天门山后吃三下锅，比景区便宜。, en: 'Dry pot after Tianmen, cheaper than by the park.'}}
  - {zh: 锣鼓塔, en: Luoguta, at: [29.315, 110.435], kinds: [hunan, farmhouse], courses: [lunch], dishes: [Tujia smoked pork], price: 60,
     why: {zh: 森林公园南门外的小饭馆。, en: Small restaurants outside the park's south gate.}}
stay:
  - {zh: 武陵源东门, en: Wulingyuan east gate, at: [29.35, 110.54],
     why: {zh: 步行进森林公园，去玻璃桥也近。, en: Walk to the forest park; handy for the glass bridge.}}
  - {zh: 市区天门山索道站, en: 'City, by the Tianmen cable car', at: [29.115, 110.478],
     why: {zh: 近机场和车站，适合第一晚或最后一晚。, en: 'Near the airport and stations, for a first or last night.'}}
tips:
  - {topic: getting_around, zh: 机场和高铁西站都在市区，到武陵源要再坐班车或打车。, en: The airport and Zhangjiajie West station are in the city; Wulingyuan is a further coach or taxi ride.}
  - {topic: booking, zh: 森林公园门票多日有效，电梯、索道和小火车另收费，可买联票。天门山、玻璃桥各自售票。, en: The forest park ticket lasts several days; lifts and cable cars are extra. Tianmen and the glass bridge sell their own.}
  - {topic: safety, zh: 大雾时山顶什么也看不见，先看实时画面，把溪谷和溶洞留给坏天气。冬天栈道可能结冰关闭。, en: 'Fog hides everything from the tops: check the webcams and save the stream and cave for bad days. Ice can close walkways.'}
  - {topic: getting_around, zh: 园内靠环保车接驳，记住末班车时间。凤凰古城可坐高铁去，为夜景最好住一晚。, en: 'Park buses link the areas, so note the last one. Fenghuang is a fast train away and deserves a night for its lights.'}
