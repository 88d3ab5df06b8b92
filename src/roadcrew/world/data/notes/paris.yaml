# Model-written from general knowledge.
name: {zh: 巴黎, en: Paris}
centre: [48.859, 2.34]
country: FR
stay_days: [4, 6]
best_months: [4, 5, 6, 9, 10]
highs: [8, 9, 13, 17, 20, 23, 26, 26, 22, 17, 11, 8]
wet_months: []
known_for: [art, museum, architecture, landmark, shopping]
about: {zh: 主要景点沿塞纳河排开，适合步行。一天只排一座大博物馆，其余时间留给街区、花园和咖啡馆。, en: "The great sights line the Seine and the city is made for walking. Do one big museum a day and leave the rest to streets, gardens and cafés."}
sights:
  - {id: eiffel, zh: 埃菲尔铁塔, en: Eiffel Tower, local: Tour Eiffel, also: [巴黎铁塔, 铁塔, 艾菲尔铁塔], at: [48.8584, 2.2945], kinds: [tower, landmark, viewpoint], rank: 1, minutes: 135, usual_hours: "09:30-23:00", price: 36, concessions: {child: 9}, when: dusk, book: {days: 45, zh: 铁塔官网，登顶票最先售罄, en: Official site; summit tickets go first},
     why: {zh: 为1889年世博会而建，原定二十年后拆除。二层看城市最清楚，天黑后每逢整点闪灯。, en: "Built for the 1889 fair and meant to stand twenty years. The second floor has the clearest view, and the tower sparkles on the hour after dark."}}
  - {id: louvre, zh: 卢浮宫, en: Louvre Museum, local: Musée du Louvre, also: [Louvre, 罗浮宫, 蒙娜丽莎, Mona Lisa], at: [48.8611, 2.3358], kinds: [museum, art, palace], rank: 1, minutes: 210, usual_hours: "09:00-18:00", price: 32, concessions: {child: 0}, closed: [Tu], when: opening, book: {days: 21, zh: 卢浮宫官网预约时段, en: Timed tickets on the Louvre's site},
     why: {zh: 由王宫变成的博物馆，不可能看全。先去德农馆看蒙娜丽莎和胜利女神，再看维纳斯，最后到清静的黎塞留馆。, en: "A royal palace too large to finish. Go first to the Denon wing for the Mona Lisa and Winged Victory, then the Venus de Milo and the quiet Richelieu courts."}}
  - {id: notre-dame, zh: 巴黎圣母院, en: Notre-Dame Cathedral, local: Notre-Dame de Paris, also: [圣母院, 西岱岛, Notre Dame, Île de la Cité], at: [48.853, 2.3499], kinds: [church, landmark, history], rank: 1, minutes: 60, usual_hours: "08:15-19:00", price: 0, book: {days: 2, zh: 官网免费预约可少排队, en: A free slot on the cathedral's site shortens the queue},
     why: {zh: 1163年动工，火灾后于2024年重开，石壁洗回了浅金色。看过玫瑰窗，绕到后面看飞扶壁。, en: "Begun in 1163 and reopened in 2024 after the fire, its stone cleaned to cream. See the rose windows, then walk round for the flying buttresses."}}
  - {id: orsay, zh: 奥赛博物馆, en: Musée d'Orsay, also: [奥赛, 奥赛美术馆, Orsay, Orsay Museum], at: [48.86, 2.3266], kinds: [art, museum], rank: 1, minutes: 150, usual_hours: "09:30-18:00", price: 16, concessions: {child: 0}, closed: [Mo], book: {days: 10, zh: 官网预约时段, en: Timed tickets on the museum's site},
     why: {zh: 旧火车站里的印象派宝库。先上五楼看莫奈、梵高，再透过大钟望蒙马特。, en: "The Impressionists, in a railway station of 1900. Start on the fifth floor with Monet and Van Gogh, and look out through the clock."}}
  - {id: arc, zh: 凯旋门, en: Arc de Triomphe, at: [48.8738, 2.295], kinds: [monument, viewpoint, landmark], rank: 1, minutes: 60, usual_hours: "10:00-22:30", price: 20, concessions: {child: 0}, strenuous: true,
     why: {zh: 拿破仑下令修建，顶上可见十二条大道放射而出。走地下通道过去，切勿横穿环岛。, en: "Napoleon's arch, with twelve avenues radiating below its roof and the Unknown Soldier's flame beneath. Use the underpass, never the roundabout."}}
  - {id: sacre-coeur, zh: 圣心大教堂, en: Sacré-Cœur, local: Basilique du Sacré-Cœur, also: [圣心堂, Sacre Coeur], at: [48.8867, 2.3431], kinds: [church, viewpoint], rank: 1, minutes: 45, usual_hours: "06:30-22:30", price: 0,
     why: {zh: 普法战争后建在全城高处的白色教堂，台阶上可俯瞰巴黎。不想爬坡就坐缆车，别理系手绳的人。, en: "The white basilica vowed after the defeat of 1870, with all Paris below its steps. The funicular saves the climb; walk past the bracelet sellers."}}
  - {id: cruise, zh: 塞纳河游船, en: Seine River Cruise, local: Bateaux Parisiens, also: [塞纳河, Seine, Seine cruise, Bateaux Mouches], at: [48.8604, 2.2936], kinds: [cruise], rank: 1, minutes: 70, usual_hours: "10:00-22:00", price: 18, concessions: {child: 9}, when: night,
     why: {zh: 从铁塔脚下出发，经卢浮宫绕过圣母院再折回。天黑后坐上层露天座，带件外套。, en: "From the foot of the tower past the Louvre, round Notre-Dame and back. Take the open deck after dark, with a jacket."}}
  - {id: versailles, zh: 凡尔赛宫, en: Palace of Versailles, local: Château de Versailles, also: [凡尔赛, Versailles, 镜厅], at: [48.8049, 2.1204], kinds: [palace, garden, history], rank: 1, minutes: 240, usual_hours: "09:00-17:30", price: 32, concessions: {child: 0}, closed: [Mo], when: opening, peak: [5, 6, 9], book: {days: 14, zh: 官网订含特里亚农的通票, en: "Timed Passport ticket, which includes Trianon, on the palace's site"},
     why: {zh: 路易十四把猎庄扩成了宫廷。订最早一场直奔镜厅，再沿花园中轴走向大运河；喷泉只在表演日开。, en: "Louis XIV's hunting lodge grown into a seat of government. Take the first slot for the Hall of Mirrors, then the gardens down to the canal; fountains play only on show days."}}
  - {id: montmartre, zh: 蒙马特, en: Montmartre, also: [蒙马特高地, 小丘广场, 爱墙, Place du Tertre], at: [48.8865, 2.3408], kinds: [old_town, culture], rank: 2, minutes: 90, price: 0,
     why: {zh: 毕加索和雷诺阿住过的山村。离开画摊云集的小丘广场，经葡萄园和粉红小屋下到爱墙。, en: "The hill village of Renoir and Picasso. Leave the portraitists of Place du Tertre for the vineyard and Rue de l'Abreuvoir, then wind down to Abbesses."}}
  - {id: sainte-chapelle, zh: 圣礼拜堂, en: Sainte-Chapelle, also: [圣徒礼拜堂], at: [48.8554, 2.345], kinds: [church, architecture], rank: 2, minutes: 60, usual_hours: "09:00-17:00", price: 22, concessions: {child: 0}, book: {days: 10, zh: 法国国家古迹中心官网, en: Timed tickets from the Centre des monuments nationaux},
     why: {zh: 路易九世为供奉荆棘冠而建，上层几乎全是十三世纪彩窗。挑晴天来，安检要排队。, en: "Louis IX's shrine for the Crown of Thorns, its upper chapel almost all 13th-century glass. Pick a bright day and allow for security."}}
  - {id: marais, zh: 玛黑区, en: Le Marais, also: [玛莱区, 孚日广场, Marais, Place des Vosges], at: [48.8565, 2.363], kinds: [old_town, shopping], rank: 2, minutes: 100, price: 0,
     why: {zh: 贵族宅邸、犹太街和小店混在一起，周日也开门。穿过叙利府的院子进孚日广场。, en: "Mansions, the Jewish quarter and small shops that open on Sundays. Slip through the Hôtel de Sully's garden into Place des Vosges."}}
  - {id: champs, zh: 香榭丽舍大街, en: Champs-Élysées, also: [香街, 香榭丽舍, Champs Elysees], at: [48.8705, 2.3055], kinds: [shopping, landmark], rank: 2, minutes: 50, price: 0, peak: [12],
     why: {zh: 国庆阅兵和环法终点所在，下段是花园，上段是旗舰店。逛就好，吃饭拐进旁街。, en: "The avenue of parades and the Tour's finish, gardens below and flagship shops above. Stroll it, but eat in a side street."}}
  - {id: tuileries, zh: 杜乐丽花园, en: Tuileries Garden, local: Jardin des Tuileries, also: [协和广场, Tuileries, Place de la Concorde], at: [48.8635, 2.3275], kinds: [garden, park], rank: 2, minutes: 40, usual_hours: "07:30-19:30", price: 0,
     why: {zh: 勒诺特尔设计的御花园，从卢浮宫直通协和广场的方尖碑。拉把绿椅子在池边歇脚。, en: Le Nôtre's garden runs from the Louvre to the obelisk of Concorde. Pull a green chair up to the pond.}}
  - {id: trocadero, zh: 特罗卡德罗广场, en: Trocadéro, also: [夏乐宫, 夏约宫, Palais de Chaillot], at: [48.862, 2.2886], kinds: [viewpoint, photo_spot], rank: 2, minutes: 25, price: 0,
     why: {zh: 隔河正对铁塔的平台，拍完穿过喷泉花园过桥即到塔下。, en: The terrace square-on to the tower. Walk down through the fountains and over the bridge to its foot.}}
  - {id: latin, zh: 拉丁区, en: Latin Quarter, local: Quartier latin, also: [莎士比亚书店, Shakespeare and Company], at: [48.8515, 2.3455], kinds: [old_town, culture], rank: 2, minutes: 60, price: 0,
     why: {zh: 因中世纪学生讲拉丁语得名。从莎士比亚书店经索邦大学上坡，避开于榭特街的揽客餐馆。, en: "Named for the language of its medieval students. Climb from Shakespeare and Company past the Sorbonne, skipping the touted tables of Rue de la Huchette."}}
  - {id: luxembourg, zh: 卢森堡公园, en: Luxembourg Gardens, local: Jardin du Luxembourg, at: [48.8462, 2.3372], kinds: [garden, park, family], rank: 2, minutes: 50, usual_hours: "08:15-16:30", price: 0, peak: [5, 6, 9],
     why: {zh: 玛丽·德·美第奇思念佛罗伦萨而造。孩子在池里放木帆船，树荫下藏着美第奇喷泉；夏季关门晚。, en: Marie de' Medici's reminder of Florence. Children push wooden boats on the pond and her fountain hides in the shade; it stays open late in summer.}}
  - {id: garnier, zh: 巴黎歌剧院, en: Palais Garnier, also: [加尼叶歌剧院, Opéra Garnier, Paris Opera], at: [48.872, 2.3316], kinds: [architecture, culture], rank: 2, minutes: 75, usual_hours: "10:00-17:00", price: 25, concessions: {child: 0}, indoor: true, book: {days: 7, zh: 巴黎歌剧院官网, en: Paris Opera website},
     why: {zh: 《歌剧魅影》的舞台，看大楼梯、金色休息厅和夏加尔天顶画。排练时观众厅不开放。, en: "The Phantom's opera house: marble stairs, a gilded foyer and Chagall's ceiling. Rehearsals can close the auditorium."}}
  - {id: orangerie, zh: 橘园美术馆, en: Musée de l'Orangerie, also: [橘园, Orangerie, 睡莲, Water Lilies], at: [48.8638, 2.3227], kinds: [art, museum], rank: 2, minutes: 70, usual_hours: "09:00-18:00", price: 12.5, concessions: {child: 0}, closed: [Tu], book: {days: 10, zh: 官网预约时段, en: Timed tickets on the museum's site},
     why: {zh: 莫奈为纪念一战停战捐出的八幅睡莲，环绕两间椭圆厅。楼下还有塞尚和马蒂斯。, en: "Monet's eight Water Lilies, his gift for the Armistice, wrap two oval rooms. Cézanne and Matisse are downstairs."}}
  - {id: saint-germain, zh: 圣日耳曼德佩, en: Saint-Germain-des-Prés, also: [左岸, 花神咖啡馆, Left Bank, Café de Flore], at: [48.854, 2.3335], kinds: [old_street, shopping], rank: 2, minutes: 50, price: 0,
     why: {zh: 萨特和波伏瓦在花神咖啡馆写作的街区。看过老修道院教堂，钻进后面的画廊小街。, en: "Where Sartre and Beauvoir wrote at the Flore. See the painted abbey church, then the gallery streets behind it."}}
  - {id: lafayette, zh: 老佛爷百货, en: Galeries Lafayette, also: [老佛爷, 巴黎春天], at: [48.8735, 2.3322], kinds: [mall, shopping, viewpoint], rank: 3, minutes: 75, usual_hours: "10:00-20:00", price: 0, peak: [11, 12],
     why: {zh: 抬头看1912年的彩色玻璃穹顶，再上屋顶露台望铁塔。, en: "Look up at the glass dome of 1912, then go to the roof terrace for the skyline."}}
  - {id: rodin, zh: 罗丹美术馆, en: Rodin Museum, local: Musée Rodin, also: [罗丹博物馆], at: [48.8553, 2.3158], kinds: [art, museum, garden], rank: 3, minutes: 80, usual_hours: "10:00-18:30", price: 14, concessions: {child: 0}, closed: [Mo], peak: [5, 6],
     why: {zh: 罗丹工作过的宅邸，思想者和地狱之门立在玫瑰园里。, en: "The mansion where Rodin worked, with The Thinker and The Gates of Hell among the roses."}}
  - {id: invalides, zh: 荣军院, en: Les Invalides, also: [拿破仑墓, 军事博物馆, Napoleon's Tomb, Army Museum], at: [48.856, 2.3126], kinds: [history, museum], rank: 3, minutes: 100, usual_hours: "10:00-18:00", price: 17, concessions: {child: 0},
     why: {zh: 路易十四为伤兵所建，金顶下是拿破仑的石棺，两翼陈列盔甲和两次大战。, en: "Louis XIV's veterans' home, with Napoleon under the gold dome and galleries of armour and the world wars."}}
  - {id: alexandre, zh: 亚历山大三世桥, en: Pont Alexandre III, at: [48.8639, 2.3136], kinds: [bridge, photo_spot], rank: 3, minutes: 15, price: 0,
     why: {zh: 为1900年世博会而建，桥身压低，好让人从对岸望见荣军院。, en: Built for the 1900 fair and kept low so as not to hide the Invalides.}}
  - {id: pantheon, zh: 先贤祠, en: Panthéon, also: [Pantheon], at: [48.8462, 2.3461], kinds: [monument, history], rank: 3, minutes: 60, usual_hours: "10:00-18:00", price: 13, concessions: {child: 0}, indoor: true,
     why: {zh: 伏尔泰、雨果和居里夫人葬在地宫，穹顶下悬着傅科摆。, en: "Voltaire, Hugo and Marie Curie lie in the crypt, below Foucault's pendulum."}}
  - {id: palais-royal, zh: 皇家宫殿花园, en: Palais-Royal, also: [黑白柱, Buren's columns], at: [48.8648, 2.3377], kinds: [garden, hidden_gem], rank: 3, minutes: 30, usual_hours: "08:30-20:30", price: 0,
     why: {zh: 黎塞留旧邸的内院，有黑白条纹柱和安静的拱廊，北面通薇薇安廊街。, en: "Richelieu's enclosed garden, with striped columns and quiet arcades. Galerie Vivienne is just north."}}
  - {id: carnavalet, zh: 卡纳瓦莱博物馆, en: Carnavalet Museum, local: Musée Carnavalet, also: [巴黎历史博物馆], at: [48.8573, 2.3627], kinds: [museum, history], rank: 3, minutes: 90, usual_hours: "10:00-18:00", price: 0, closed: [Mo],
     why: {zh: 巴黎自己的历史：老店招、大革命遗物和普鲁斯特的卧室。, en: "The city's own story in shop signs, relics of the Revolution and Proust's bedroom."}}
  - {id: picasso, zh: 毕加索博物馆, en: Picasso Museum, local: Musée Picasso, at: [48.8598, 2.3624], kinds: [art, museum], rank: 3, minutes: 80, usual_hours: "09:30-18:00", price: 16, concessions: {child: 0}, closed: [Mo],
     why: {zh: 毕加索留给自己的作品，由家人抵作遗产税，陈列在盐税官的宅邸里。, en: "The works Picasso kept, given in lieu of death duties and hung in a salt-tax farmer's mansion."}}
  - {id: catacombs, zh: 巴黎地下墓穴, en: Paris Catacombs, local: Catacombes de Paris, also: [Catacombs], at: [48.8338, 2.3324], kinds: [history], rank: 3, minutes: 70, usual_hours: "09:45-20:30", price: 31, closed: [Mo], strenuous: true, indoor: true, book: {days: 7, zh: 官网，提前一周放票, en: "Official site, released a week ahead"},
     why: {zh: 废弃采石场里码着数百万人的遗骨。上下都是旋梯，阴冷，不适合幼儿。, en: "The bones of millions, stacked in old quarries. Spiral stairs both ways; cold, and not for small children."}}
  - {id: pere-lachaise, zh: 拉雪兹神父公墓, en: Père Lachaise Cemetery, local: Cimetière du Père-Lachaise, also: [Pere Lachaise], at: [48.8614, 2.3933], kinds: [history, park], rank: 3, minutes: 100, usual_hours: "09:00-17:30", price: 0,
     why: {zh: 肖邦、王尔德和琵雅芙长眠于此。从甘贝塔站一侧进，一路下坡。, en: "Chopin, Wilde and Piaf lie along its cobbled lanes. Enter from Gambetta and walk downhill."}}
  - {id: canal, zh: 圣马丁运河, en: Canal Saint-Martin, at: [48.8735, 2.364], kinds: [waterfront, hidden_gem], rank: 3, minutes: 60, price: 0, when: dusk,
     why: {zh: 铁桥和船闸之间，年轻人傍晚坐在岸边喝酒。, en: "Iron footbridges and locks, where young Paris sits out with a bottle."}}
  - {id: evolution, zh: 进化大展厅, en: Grande Galerie de l'Évolution, also: [自然历史博物馆, 植物园, Natural History Museum, Jardin des Plantes], at: [48.8421, 2.3562], kinds: [science, museum, family], rank: 3, minutes: 100, usual_hours: "10:00-18:00", price: 13, concessions: {child: 0}, closed: [Tu],
     why: {zh: 玻璃顶下，非洲动物标本排成迁徙的长队；门外就是植物园。, en: "A procession of African animals under a glass roof, with the botanical garden outside for running about."}}
  - {id: moulin-rouge, zh: 红磨坊, en: Moulin Rouge, also: [康康舞, cabaret], at: [48.8841, 2.3323], kinds: [show, nightlife], rank: 3, minutes: 120, usual_hours: "21:00-23:00", price: 130, when: night, book: {days: 30, zh: 红磨坊官网, en: Moulin Rouge website},
     why: {zh: 1889年起跳康康舞的歌舞厅，有半裸演出，须穿着整齐。在别处吃饭，只订演出。, en: "Home of the cancan since 1889; partly topless, and smart dress is expected. Dine elsewhere and book the show alone."}}
  - {id: puces, zh: 圣旺跳蚤市场, en: Saint-Ouen Flea Market, local: Marché aux Puces de Saint-Ouen, also: [flea market, 跳蚤市场], at: [48.9025, 2.342], kinds: [market, shopping], rank: 3, minutes: 150, usual_hours: "10:00-18:00", price: 0, closed: [Tu, We, Th, Fr],
     why: {zh: 十来个古董市场连成一片。别停在地铁口的地摊，直奔玫瑰街。, en: A dozen antique markets in one. Ignore the stalls by the metro and make for Rue des Rosiers.}}
  - {id: trianon, zh: 特里亚农宫与王后农庄, en: Trianon and the Queen's Hamlet, local: Domaine de Trianon, also: [小特里亚农, Petit Trianon], at: [48.8156, 2.1097], kinds: [palace, garden], rank: 3, minutes: 100, usual_hours: "12:00-17:30", closed: [Mo],
     why: {zh: 玛丽王后躲避宫廷礼仪的小宫和农庄，含在通票内，可坐园内小火车过去。, en: "Marie Antoinette's escape from etiquette, toy farm included. It is on the Passport ticket, and a little train saves the walk."}}
  - {id: disney, zh: 巴黎迪士尼乐园, en: Disneyland Paris, also: [迪士尼, Disneyland, Disney], at: [48.8722, 2.7758], kinds: [theme_park, family], rank: 3, minutes: 570, usual_hours: "09:30-21:00", price: 90, when: all_day, book: {days: 21, zh: 官网购指定日期票, en: Dated tickets on the official site},
     why: {zh: 只有一天就选有城堡的主园，别漏了城堡底下的龙。, en: "With one day choose the castle park, and find the dragon beneath it."}}
  - {id: giverny, zh: 吉维尼莫奈花园, en: Monet's Garden at Giverny, local: Maison et jardins de Claude Monet, also: [吉维尼, 莫奈花园, Giverny], at: [49.0754, 1.5337], kinds: [garden, art, flowers], rank: 3, minutes: 150, usual_hours: "10:00-18:00", price: 13, months: [4, 5, 6, 7, 8, 9, 10], peak: [5, 6, 7], book: {days: 10, zh: 莫奈故居官网, en: The house's own website},
     why: {zh: 莫奈住了四十三年，睡莲池是他自己挖的。进门先去水园，再看黄色餐厅。, en: "Monet lived here 43 years and had the lily pond dug himself. See the water garden first, then the yellow dining room."}}
outings:
  - {zh: 卢浮宫到凯旋门, en: From the Louvre to the Arc de Triomphe, length: day, stops: [louvre, tuileries, champs, arc]}
  - {zh: 奥赛、铁塔与塞纳河, en: "Orsay, the tower and the river", length: day, stops: [orsay, alexandre, trocadero, eiffel, cruise]}
  - {zh: 西岱岛与左岸, en: The island and the Left Bank, length: day, stops: [sainte-chapelle, notre-dame, latin, pantheon, luxembourg, saint-germain]}
  - {zh: 歌剧院与蒙马特, en: The Opéra and Montmartre, length: day, stops: [garnier, lafayette, sacre-coeur, montmartre]}
  - {zh: 凡尔赛一日, en: A day at Versailles, length: day, stops: [versailles, trianon], ride: {mode: train, minutes: 60, fare: 2.55, zh: 乘区域快铁到凡尔赛城堡左岸站, en: RER C to Versailles Château Rive Gauche}}
  - {zh: 玛黑区, en: The Marais, length: half, stops: [marais, carnavalet, picasso]}
  - {zh: 莫奈与罗丹, en: "Monet, Rodin and Napoleon", length: half, stops: [orangerie, rodin, invalides]}
  - {zh: 迪士尼乐园, en: Disneyland, length: day, stops: [disney], ride: {mode: train, minutes: 55, fare: 2.55, zh: 乘区域快铁到马恩拉瓦莱谢西站, en: RER A to Marne-la-Vallée Chessy}}
  - {zh: 吉维尼, en: Giverny, length: day, stops: [giverny], ride: {mode: train, minutes: 95, fare: 22, zh: 圣拉扎尔站乘火车到韦尔农，转接驳车, en: "Train from Saint-Lazare to Vernon, then the shuttle"}}
  - {zh: 巴黎东区, en: Eastern Paris, length: half, stops: [pere-lachaise, canal]}
  - {zh: 红磨坊之夜, en: A night at the Moulin Rouge, length: evening, stops: [moulin-rouge]}
dishes:
  - {zh: 可颂, en: Croissant, kinds: [french, vegetarian], courses: [breakfast, snack], why: {zh: 去自家烘焙的面包房买黄油可颂。, en: "Ask for one made with butter, at a bakery that bakes its own."}}
  - {zh: 牛排薯条, en: Steak frites, kinds: [french], why: {zh: 小酒馆的标配，默认煎得偏生。, en: "The bistro standard, rarer than you may expect."}}
  - {zh: 油封鸭, en: Duck confit, local: Confit de canard, kinds: [french], why: {zh: 鸭腿在鸭油里慢煮再煎脆。, en: "Duck leg slow-cooked in its fat, then crisped."}}
  - {zh: 洋葱汤, en: Onion soup, local: Soupe à l'oignon, kinds: [french], why: {zh: 牛肉汤底，盖面包和奶酪焗烤。, en: "Beef broth under toasted cheese, once the market porters' supper."}}
  - {zh: 焗蜗牛, en: Escargots, kinds: [french], why: {zh: 蒜香黄油焗，汁用面包蘸。, en: Snails in garlic butter; mop it up with bread.}}
  - {zh: 法式薄饼, en: Crêpes and galettes, kinds: [french, snacks], courses: [lunch, dinner, snack], why: {zh: 咸的用荞麦面，配苹果酒。, en: "Savoury ones are buckwheat, taken with cider."}}
  - {zh: 炸豆丸子卷饼, en: Falafel, kinds: [middle_eastern, vegetarian], courses: [lunch, snack], why: {zh: 玛黑区的招牌，夹茄子和芝麻酱。, en: "The Marais pitta, with aubergine and tahini."}}
  - {zh: 马卡龙, en: Macarons, kinds: [dessert], courses: [tea, snack], why: {zh: 杏仁蛋白夹心小圆饼。, en: Filled almond meringue shells.}}
  - {zh: 生蚝, en: Oysters, local: Huîtres, kinds: [seafood, french], why: {zh: 秋冬最肥，按半打点。, en: "Best in the cold months, by the half-dozen."}}
food:
  - {zh: 夏蒂埃食堂, en: Bouillon Chartier, at: [48.8719, 2.343], restaurant: true, kinds: [french], dishes: [Steak frites, Duck confit, Escargots], price: 22, why: {zh: 1896年的平民食堂，账单写在桌布上。, en: An 1896 workers' dining hall; the bill is written on the tablecloth.}}
  - {zh: 蒙托格伊街, en: Rue Montorgueil, at: [48.8647, 2.3468], kinds: [french, cafe], courses: [breakfast, lunch, dinner, snack], dishes: [Croissant, Escargots, Oysters], price: 28, why: {zh: 卢浮宫以北的市场街，有巴黎最老的糕点铺。, en: "A market street with Stohrer, the city's oldest pastry shop."}}
  - {zh: 蔷薇街, en: Rue des Rosiers, at: [48.8573, 2.359], kinds: [middle_eastern, vegetarian], courses: [lunch, dinner, snack], dishes: [Falafel], price: 13, why: {zh: 犹太老街，周六不少店休息。, en: The old Jewish street; many shut on Saturday.}}
  - {zh: 克莱尔街, en: Rue Cler, at: [48.8567, 2.3063], kinds: [french, cafe], courses: [breakfast, lunch, dinner], dishes: [Croissant, Steak frites, Duck confit], price: 30, why: {zh: 铁塔附近的步行市场街。, en: A pedestrian market street near the tower.}}
  - {zh: 波利多尔餐馆, en: Polidor, at: [48.8497, 2.3403], restaurant: true, kinds: [french], dishes: [Duck confit, Escargots], price: 32, why: {zh: 1845年开业，长桌拼座。, en: Shared tables since 1845.}}
  - {zh: 穆浮塔街, en: Rue Mouffetard, at: [48.8425, 2.3497], kinds: [french, snacks], courses: [lunch, dinner, snack], dishes: [Crêpes and galettes], price: 20, why: {zh: 先贤祠后的老街，学生价。, en: Student prices behind the Panthéon.}}
  - {zh: 阿贝斯街, en: Rue des Abbesses, at: [48.8852, 2.3365], kinds: [french, cafe], courses: [breakfast, lunch, dinner], dishes: [Croissant, Steak frites, Onion soup], price: 28, why: {zh: 蒙马特居民吃饭的地方。, en: Where Montmartre itself eats.}}
  - {zh: 安吉丽娜茶室, en: Angelina, at: [48.8651, 2.3284], restaurant: true, kinds: [dessert, cafe], courses: [breakfast, lunch, tea], dishes: [Macarons], price: 28, why: {zh: 1903年起卖浓热巧克力和栗子蛋糕。, en: Thick hot chocolate and Mont-Blanc since 1903.}}
  - {zh: 布西街, en: Rue de Buci, at: [48.8537, 2.3372], kinds: [french, cafe], courses: [breakfast, lunch, dinner], dishes: [Steak frites, Onion soup, Oysters], price: 32, why: {zh: 左岸露天座最密的路口。, en: The Left Bank's thickest run of terraces.}}
  - {zh: 猪脚餐厅, en: Au Pied de Cochon, at: [48.8634, 2.3437], restaurant: true, kinds: [french, seafood], dishes: [Onion soup, Oysters], price: 50, why: {zh: 老中央市场旁，开到深夜。, en: The old market's late-night brasserie.}}
  - {zh: 蓬斯莱街, en: Rue Poncelet, at: [48.879, 2.297], kinds: [french], dishes: [Steak frites], price: 30, why: {zh: 凯旋门以北的市场街和小酒馆。, en: Market stalls and bistros north of the Arc.}}
  - {zh: 巴黎大清真寺餐厅, en: Grande Mosquée restaurant, at: [48.8418, 2.3558], restaurant: true, kinds: [middle_eastern], courses: [lunch, tea, dinner], price: 25, why: {zh: 瓷砖庭院里吃库斯库斯、喝薄荷茶。, en: Couscous and mint tea in tiled courtyards.}}
  - {zh: 凡尔赛萨托里街, en: "Rue de Satory, Versailles", at: [48.7995, 2.1248], kinds: [french], dishes: [Crêpes and galettes], price: 25, why: {zh: 宫门外几步的餐馆街。, en: A street of restaurants just outside the palace.}}
stay:
  - {zh: 圣日耳曼与拉丁区, en: Saint-Germain and the Latin Quarter, at: [48.852, 2.339], why: {zh: 步行可到多数景点，夜里安心。, en: "Walk to most sights, and comfortable at night."}}
  - {zh: 玛黑区, en: Le Marais, at: [48.8575, 2.359], why: {zh: 小店餐馆多，周日也热闹。, en: Lively even on Sundays.}}
  - {zh: 歌剧院一带, en: Opéra, at: [48.871, 2.335], why: {zh: 购物和交通方便，酒店多。, en: "Shops, metro lines and a wide choice of rooms."}}
  - {zh: 第七区, en: The 7th arrondissement, at: [48.8565, 2.306], why: {zh: 安静，靠近铁塔，适合家庭。, en: "Quiet, near the tower, good for families."}}
tips:
  - {topic: getting_around, zh: 戴高乐机场乘区域快铁进城，奥利机场乘地铁十四号线，都要买机场票。出租车到市区是固定价，只在正式候车点上车。, en: "Take RER B from Charles de Gaulle or metro 14 from Orly, on an airport ticket. Taxis have fixed fares to town; use only the official rank."}
  - {topic: getting_around, zh: 车票充在交通卡或手机里，每人一张，出站前会查票。地铁楼梯多，带长辈或推车可改乘公交。, en: "Load tickets on a Navigo Easy card or phone, one each. The metro is full of stairs; buses suit pushchairs and older knees."}
  - {topic: safety, zh: 地铁、铁塔和蒙马特扒手多，手机别放桌上。请你签名、猜杯子、系手绳的都不要理。, en: "Pickpockets work the metro, the tower and Montmartre. Ignore petitions, cup games and bracelets."}
  - {topic: customs, foreigners: true, zh: 进店先问好。账单已含服务费，小费随意；可以要一壶免费的自来水。, en: "Say bonjour on entering any shop. Service is included, and a carafe of tap water is free."}
  - {topic: food, zh: 许多餐馆午晚餐之间不开火，午市套餐最划算；八月不少小店休假。, en: "Many kitchens close between lunch and dinner, and the set lunch is the bargain. Small places shut in August."}
  - {topic: booking, zh: 卢浮宫周二闭馆，奥赛和凡尔赛周一闭馆。持博物馆通票或免票的孩子也要约时段；部分景点对欧洲居民另有较低票价。, en: "The Louvre shuts on Tuesday, Orsay and Versailles on Monday. Pass holders and children still need time slots; some sights charge European residents less."}
