# Model-written from general knowledge.
name: {zh: 伦敦, en: London}
centre: [51.51, -0.13]
country: GB
stay_days: [4, 7]
best_months: [5, 6, 7, 8, 9]
highs: [8, 9, 12, 15, 18, 22, 24, 23, 20, 16, 11, 9]
wet_months: [10, 11, 12, 1]
known_for: [museum, history, palace, show, park, market]
about: {zh: 王室与议会在西边的威斯敏斯特，罗马人建的老城在东边，泰晤士河把两头连起来。国立博物馆大多免费，正好应付下雨天。, en: "Crown and Parliament sit in Westminster, the Roman City lies to the east, and the Thames joins them. The national museums are free, which takes care of the rain."}
sights:
  - {id: big-ben, zh: 大本钟与议会大厦, en: Big Ben and Parliament, also: [大本钟, 国会大厦, Big Ben, Houses of Parliament, Palace of Westminster], at: [51.5007, -0.1246], kinds: [landmark, architecture], rank: 1, minutes: 30, price: 0,
     why: {zh: 大本其实是塔里那口钟的名字，大厦在1834年火灾后重建。走过威斯敏斯特桥回头看最完整。, en: "Big Ben is the bell, in a palace rebuilt after the fire of 1834. The whole front shows from the far end of Westminster Bridge."}}
  - {id: british-museum, zh: 大英博物馆, en: British Museum, also: [不列颠博物馆, 罗塞塔石碑, Rosetta Stone], at: [51.5194, -0.127], kinds: [museum, history], rank: 1, minutes: 180, usual_hours: "10:00-17:00", price: 0, when: morning, book: {days: 10, zh: 官网免费预约, en: Free timed tickets on the museum's site},
     why: {zh: 先看罗塞塔石碑、亚述浮雕和帕特农雕塑，再上楼看木乃伊和中国瓷器。北面的后门队伍通常较短。, en: "See the Rosetta Stone, Assyrian lion hunt and Parthenon sculptures, then the mummies upstairs. The Montague Place door usually has the shorter queue."}}
  - {id: tower, zh: 伦敦塔, en: Tower of London, also: [Crown Jewels], at: [51.5081, -0.0759], kinds: [castle, history], rank: 1, minutes: 165, usual_hours: "10:00-16:30", price: 36, concessions: {child: 18}, when: opening, book: {days: 3, zh: 历史皇家宫殿官网, en: Historic Royal Palaces website},
     why: {zh: 征服者威廉的要塞，做过王宫和监狱。一开门先看王冠珠宝，再跟卫士的讲解走一圈。, en: "The Conqueror's fortress, later palace and prison. Go straight to the Crown Jewels, then join a Yeoman Warder's tour."}}
  - {id: abbey, zh: 威斯敏斯特教堂, en: Westminster Abbey, also: [西敏寺, 威斯敏斯特大教堂], at: [51.4993, -0.1273], kinds: [church, history], rank: 1, minutes: 100, usual_hours: "09:30-15:30", price: 31, concessions: {child: 14}, closed: [Su], book: {days: 7, zh: 教堂官网, en: The abbey's website},
     why: {zh: 1066年以来的加冕教堂，牛顿和达尔文葬在这里。抬头看亨利七世礼拜堂的扇形拱顶；周日只做礼拜。, en: "The coronation church since 1066, and the grave of Newton and Darwin. Look up at the Lady Chapel's fan vault; Sundays are for worship only."}}
  - {id: buckingham, zh: 白金汉宫, en: Buckingham Palace, also: [卫兵换岗, Changing of the Guard], at: [51.5014, -0.1419], kinds: [palace, landmark], rank: 1, minutes: 50, price: 0, when: morning, indoor: false,
     why: {zh: 王旗升起表示国王在宫。换岗并非每天都有，先查日程，站在维多利亚纪念碑台阶上看；内部主要在夏季另售票开放。, en: "The Royal Standard flies when the King is in. The guard changes only on some mornings, so check, and watch from the Victoria Memorial steps; the State Rooms are ticketed, mainly in summer."}}
  - {id: tower-bridge, zh: 伦敦塔桥, en: Tower Bridge, also: [塔桥], at: [51.5055, -0.0754], kinds: [bridge, landmark], rank: 1, minutes: 35, price: 0,
     why: {zh: 1894年建成，石头外衣里是钢架，至今为大船开启。走过桥到南岸草地拍全景，高处的玻璃步道另购票。, en: "A steel bridge of 1894 dressed in stone, which still lifts for ships. Cross to Potters Fields for the picture; the glass walkway is ticketed."}}
  - {id: national-gallery, zh: 英国国家美术馆, en: National Gallery, also: [国家美术馆, 国家画廊], at: [51.5089, -0.1283], kinds: [art, museum], rank: 2, minutes: 110, usual_hours: "10:00-18:00", price: 0,
     why: {zh: 从凡·艾克到梵高的向日葵。在霍尔拜因的《大使》右侧斜看，能认出一颗骷髅。, en: From Van Eyck to Van Gogh's Sunflowers. Stand to the right of Holbein's Ambassadors to see the skull.}}
  - {id: eye, zh: 伦敦眼, en: London Eye, also: [摩天轮], at: [51.5033, -0.1196], kinds: [viewpoint, ride, family], rank: 2, minutes: 60, usual_hours: "11:00-18:00", price: 33, book: {days: 3, zh: 官网预约时段, en: Timed tickets on the official site},
     why: {zh: 为千禧年而建，转到高处正好俯看议会大厦。舱内有长凳，网上购票比现场便宜。, en: "The millennium wheel looks straight down on Parliament. Capsules have a bench, and tickets cost less online."}}
  - {id: st-pauls, zh: 圣保罗大教堂, en: St Paul's Cathedral, also: [St Pauls, St Paul's], at: [51.5138, -0.0984], kinds: [church, viewpoint], rank: 2, minutes: 90, usual_hours: "08:30-16:30", price: 26, concessions: {child: 10}, closed: [Su],
     why: {zh: 雷恩在伦敦大火后重建，穹顶挺过了大轰炸。有体力就经耳语廊爬到顶，地宫里有纳尔逊墓。, en: "Wren's answer to the Great Fire, and survivor of the Blitz. Climb past the Whispering Gallery if you have the legs; Nelson lies in the crypt."}}
  - {id: borough, zh: 博罗市场, en: Borough Market, also: [波罗市场], at: [51.5055, -0.091], kinds: [market, food_street], rank: 2, minutes: 70, usual_hours: "10:00-16:00", price: 0, closed: [Mo],
     why: {zh: 伦敦桥头已有近千年的集市。铁道桥下先尝奶酪再挑午饭，周六最挤。, en: There has been a market at this end of London Bridge for some thousand years. Taste the cheeses before choosing lunch; Saturday is a crush.}}
  - {id: natural-history, zh: 自然历史博物馆, en: Natural History Museum, also: [自然史博物馆], at: [51.4967, -0.1764], kinds: [museum, science, family], rank: 2, minutes: 140, usual_hours: "10:00-17:50", price: 0, book: {days: 7, zh: 官网免费预约, en: Free timed tickets on the museum's site},
     why: {zh: 大厅悬着蓝鲸骨架，柱子上爬满陶土猴子。带孩子先去恐龙厅。, en: "A blue whale hangs in a hall carved with terracotta monkeys. With children, do the dinosaurs first."}}
  - {id: covent-garden, zh: 科文特花园, en: Covent Garden, also: [考文特花园, Neal's Yard], at: [51.512, -0.1228], kinds: [shopping, square], rank: 2, minutes: 60, price: 0, peak: [11, 12],
     why: {zh: 旧日的果菜市场，街头艺人要经过选拔才能上场。再往北找彩色的尼尔庭院。, en: "The old fruit market, where the street performers have to audition. Wander north to Seven Dials and Neal's Yard."}}
  - {id: west-end, zh: 伦敦西区音乐剧, en: West End show, also: [音乐剧, 西区, musical, West End, theatre], at: [51.5115, -0.131], kinds: [show], rank: 2, minutes: 165, usual_hours: "19:30-22:15", price: 65, closed: [Su], when: night, book: {days: 21, zh: 剧院官网，或莱斯特广场官方折扣票亭, en: "The theatre's own site, or the official booth in Leicester Square"},
     why: {zh: 几十家剧院挤在莱斯特广场周围。怕听不懂就选《狮子王》，订座时留意是否有遮挡。, en: Dozens of theatres cluster round Leicester Square. The Lion King needs little English; check for restricted views when you book.}}
  - {id: trafalgar, zh: 特拉法加广场, en: Trafalgar Square, also: [鸽子广场], at: [51.508, -0.1281], kinds: [square, monument], rank: 2, minutes: 20, price: 0,
     why: {zh: 纳尔逊立在柱顶，四头铜狮守在脚下。从美术馆台阶可沿白厅望见大本钟。, en: Nelson on his column above four bronze lions. From the gallery steps you can see down Whitehall to Big Ben.}}
  - {id: st-james, zh: 圣詹姆斯公园, en: St James's Park, at: [51.5025, -0.1348], kinds: [park], rank: 2, minutes: 30, price: 0, peak: [3, 4],
     why: {zh: 1664年俄国使节送来鹈鹕，此后一直养着。湖心桥上一边是白金汉宫，一边是伦敦眼。, en: Pelicans have lived here since a Russian ambassador's gift in 1664. The lake bridge has the palace one way and the Eye the other.}}
  - {id: tate, zh: 泰特现代美术馆, en: Tate Modern, also: [泰特, 千禧桥, Millennium Bridge], at: [51.5076, -0.0994], kinds: [art, museum], rank: 2, minutes: 90, usual_hours: "10:00-18:00", price: 0,
     why: {zh: 发电厂改成的美术馆，涡轮大厅专放巨型装置。门前的千禧桥正对圣保罗。, en: A power station whose Turbine Hall takes one huge work at a time. The Millennium Bridge runs from its door to St Paul's.}}
  - {id: va, zh: 维多利亚与艾尔伯特博物馆, en: Victoria and Albert Museum, also: [V&A, VA博物馆], at: [51.4966, -0.1722], kinds: [museum, art], rank: 2, minutes: 120, usual_hours: "10:00-17:45", price: 0,
     why: {zh: 装饰艺术的宝库，必看珠宝厅和铸模厅。到世界最早的博物馆餐厅喝茶。, en: "Design of every age: see the jewellery and the Cast Courts, then take tea in the world's first museum café."}}
  - {id: soho, zh: 苏荷区与唐人街, en: Soho and Chinatown, also: [唐人街, 皮卡迪利广场, Soho, Chinatown, Piccadilly Circus], at: [51.512, -0.133], kinds: [nightlife, food_street], rank: 2, minutes: 60, price: 0, when: dusk,
     why: {zh: 从皮卡迪利的大屏幕走进爵禄街的灯笼下，再往北是老酒馆和爵士俱乐部。, en: "Go from Piccadilly's screens to the lanterns of Gerrard Street, then north among old pubs and jazz clubs."}}
  - {id: hyde-park, zh: 海德公园, en: Hyde Park, also: [肯辛顿花园, Kensington Gardens], at: [51.5073, -0.1657], kinds: [park, family], rank: 2, minutes: 60, price: 0,
     why: {zh: 亨利八世的猎鹿场。沿九曲湖走，夏天可以划船，孩子爱在戴安娜纪念喷泉踩水。, en: "Henry VIII's deer park. Follow the Serpentine, with boats in summer and paddling at the Diana fountain."}}
  - {id: sky-garden, zh: 空中花园, en: Sky Garden, also: [对讲机大楼, Walkie-Talkie], at: [51.5113, -0.0836], kinds: [viewpoint], rank: 3, minutes: 60, usual_hours: "10:00-18:00", price: 0, indoor: true, book: {days: 21, zh: 官网免费预约，每周放票, en: "Free tickets, released weekly on its site"},
     why: {zh: 对讲机大楼顶层的温室，正对碎片大厦，俯看伦敦塔。, en: "A greenhouse on top of the Walkie-Talkie, facing the Shard and above the Tower."}}
  - {id: shard, zh: 碎片大厦, en: The Shard, at: [51.5045, -0.0865], kinds: [viewpoint, tower], rank: 3, minutes: 60, usual_hours: "11:00-21:00", price: 32, when: dusk,
     why: {zh: 伦佐·皮亚诺设计的英国最高楼，日落时看河上的桥逐一亮灯。, en: "Renzo Piano's spire, Britain's tallest building. Go at sunset as the bridges light up."}}
  - {id: cruise, zh: 泰晤士河游船, en: Thames River Cruise, also: [泰晤士河, Thames, Thames cruise], at: [51.5018, -0.1232], kinds: [cruise], rank: 2, minutes: 65, usual_hours: "10:00-17:00", price: 18,
     why: {zh: 从威斯敏斯特码头顺流而下，穿过塔桥到格林尼治。去程坐左舷看圣保罗和伦敦塔。, en: From Westminster Pier under Tower Bridge to Greenwich. Sit on the left for St Paul's and the Tower.}}
  - {id: greenwich, zh: 格林尼治天文台, en: Royal Observatory Greenwich, also: [格林尼治, 格林威治, 本初子午线, Greenwich, Prime Meridian], at: [51.4769, -0.0005], kinds: [science, history, viewpoint], rank: 2, minutes: 110, usual_hours: "10:00-17:00", price: 24, concessions: {child: 12},
     why: {zh: 跨站在本初子午线上，看哈里森解决经度难题的航海钟。从码头穿过老海军学院上坡。, en: Straddle the meridian and see the clocks with which Harrison solved longitude. Walk up from the pier through Wren's naval college.}}
  - {id: war-rooms, zh: 丘吉尔战时办公室, en: Churchill War Rooms, also: [丘吉尔作战室], at: [51.5021, -0.129], kinds: [museum, history], rank: 3, minutes: 110, usual_hours: "09:30-18:00", price: 33, book: {days: 7, zh: 帝国战争博物馆官网, en: Imperial War Museums website},
     why: {zh: 战时内阁的地下指挥所，地图室保持着1945年熄灯时的样子。, en: "The cabinet's bunker, its Map Room as it was left in 1945."}}
  - {id: notting-hill, zh: 诺丁山与波多贝罗市场, en: Notting Hill and Portobello Road, also: [诺丁山, Notting Hill, Portobello Market], at: [51.5152, -0.204], kinds: [market, old_street, photo_spot], rank: 3, minutes: 100, usual_hours: "09:00-18:00", price: 0,
     why: {zh: 彩色排屋间的古董街，周六摊位最全。从诺丁山门站往北走。, en: "Antique stalls among pastel terraces, fullest on Saturday. Walk north from Notting Hill Gate."}}
  - {id: camden, zh: 卡姆登市场, en: Camden Market, also: [Camden, 肯顿市场], at: [51.5414, -0.1464], kinds: [market, shopping], rank: 3, minutes: 90, usual_hours: "10:00-18:00", price: 0,
     why: {zh: 运河船闸和旧马厩里的古着与小吃。之后可沿运河走到樱草山看天际线。, en: Vintage and street food in old canal stables. The towpath leads on towards Primrose Hill's skyline view.}}
  - {id: regent, zh: 摄政街与牛津街, en: Regent Street and Oxford Street, also: [牛津街, 摄政街, Oxford Street, Regent Street], at: [51.5138, -0.141], kinds: [shopping], rank: 3, minutes: 100, usual_hours: "10:00-20:00", price: 0, peak: [11, 12],
     why: {zh: 弧形的摄政街比牛津街好逛，有哈姆雷斯玩具店和用战舰木料建的利伯提百货。, en: "Curving Regent Street is the pleasanter, with Hamleys toys and Liberty, built from warships' timbers."}}
  - {id: harrods, zh: 哈罗德百货, en: Harrods, at: [51.4994, -0.1632], kinds: [mall, shopping], rank: 3, minutes: 60, usual_hours: "10:00-21:00", price: 0,
     why: {zh: 不买东西也值得看贴满彩砖的食品厅，周日开门较短。, en: Worth it for the tiled food halls alone; Sunday hours are short.}}
  - {id: science, zh: 科学博物馆, en: Science Museum, at: [51.4978, -0.1745], kinds: [science, museum, family], rank: 3, minutes: 120, usual_hours: "10:00-18:00", price: 0,
     why: {zh: 有阿波罗十号指令舱和早期蒸汽机，孩子最爱的动手实验厅另购票。, en: Apollo 10's capsule and the first steam engines; the hands-on Wonderlab is ticketed.}}
  - {id: harry-potter, zh: 哈利·波特制片厂, en: Warner Bros. Studio Tour, also: [哈利波特, 华纳兄弟片场, Harry Potter, Harry Potter Studio], at: [51.6906, -0.4181], kinds: [immersive, family], rank: 3, minutes: 240, usual_hours: "09:30-20:00", price: 58, concessions: {child: 47}, indoor: true, book: {days: 60, zh: 制片厂官网, en: The studio tour's website},
     why: {zh: 八部电影真正的拍摄地，大礼堂、对角巷都是原景。没有游乐设施，现场不售票。, en: "The real Great Hall and Diagon Alley, where the films were shot. No rides, and no tickets at the door."}}
  - {id: kew, zh: 邱园, en: Kew Gardens, also: [皇家植物园, Royal Botanic Gardens], at: [51.4787, -0.2956], kinds: [garden, flowers, nature], rank: 3, minutes: 210, usual_hours: "10:00-16:00", price: 24, peak: [4, 5, 6, 10],
     why: {zh: 维多利亚时代的大温室、树冠步道和一座1762年的中式宝塔。从维多利亚门进。, en: "Victorian glasshouses, a treetop walk and a pagoda of 1762. Enter by Victoria Gate, nearest the Tube."}}
  - {id: heath, zh: 汉普斯特德荒野, en: Hampstead Heath, also: [Parliament Hill], at: [51.5597, -0.1598], kinds: [nature, park, viewpoint], rank: 3, minutes: 120, price: 0,
     why: {zh: 城里的一片野地，从国会山看天际线，再穿林子到藏有伦勃朗的肯伍德府。, en: "Real woods and ponds in town. Take the view from Parliament Hill, then walk to Kenwood House and its Rembrandt."}}
  - {id: windsor, zh: 温莎城堡, en: Windsor Castle, also: [温莎, Windsor], at: [51.4839, -0.6044], kinds: [castle, palace, history], rank: 2, minutes: 180, usual_hours: "10:00-16:15", price: 32, concessions: {child: 16}, closed: [Tu, We], book: {days: 7, zh: 皇家收藏信托官网, en: Royal Collection Trust website},
     why: {zh: 九百多年来一直有君主居住。伊丽莎白二世葬在圣乔治礼拜堂，礼拜堂周日不供参观。, en: "A royal home for over 900 years. Elizabeth II lies in St George's Chapel, which is shut to sightseers on Sundays."}}
  - {id: oxford, zh: 牛津大学, en: Oxford, also: [牛津, University of Oxford], at: [51.7534, -1.254], kinds: [campus, architecture, history], rank: 3, minutes: 270, price: 0,
     why: {zh: 从拉德克利夫图书馆周围走起，再去基督教堂学院看食堂。各学院分别售票。, en: "Start in Radcliffe Square, then see Christ Church's hall and meadow. Each college has its own ticket."}}
  - {id: cambridge, zh: 剑桥大学, en: Cambridge, also: [剑桥, 康河, University of Cambridge], at: [52.2045, 0.1166], kinds: [campus, architecture], rank: 3, minutes: 270, price: 0,
     why: {zh: 看国王学院礼拜堂的扇形拱顶，再乘撑篙船游康河，徐志摩诗碑就在河边。学院和游船另购票。, en: "See the fan vault of King's College Chapel, then be punted along the Backs; both are ticketed."}}
  - {id: stonehenge, zh: 巨石阵, en: Stonehenge, at: [51.1789, -1.8262], kinds: [monument, history], rank: 3, minutes: 150, usual_hours: "09:30-17:00", price: 28, book: {days: 7, zh: 英格兰遗产委员会官网, en: English Heritage website},
     why: {zh: 约四千五百年前立起，轴线对着夏至日出。只能绕圈看，旷野风大。, en: "Raised some 4,500 years ago on the line of the solstice sun. You circle it on a path, in the wind."}}
outings:
  - {zh: 威斯敏斯特, en: Royal Westminster, length: day, stops: [buckingham, st-james, abbey, big-ben, eye]}
  - {zh: 伦敦塔与泰晤士南岸, en: The Tower and Bankside, length: day, stops: [tower, tower-bridge, borough, tate]}
  - {zh: 大英博物馆与西区, en: The British Museum and the West End, length: day, stops: [british-museum, covent-garden, national-gallery, trafalgar, soho]}
  - {zh: 看一场音乐剧, en: A night at the theatre, length: evening, stops: [west-end]}
  - {zh: 南肯辛顿, en: South Kensington and the park, length: day, stops: [natural-history, va, harrods, hyde-park]}
  - {zh: 乘船去格林尼治, en: By boat to Greenwich, length: day, stops: [cruise, greenwich]}
  - {zh: 金融城, en: St Paul's and the City, length: half, stops: [st-pauls, sky-garden]}
  - {zh: 温莎一日, en: A day in Windsor, length: day, stops: [windsor], ride: {mode: train, minutes: 65, fare: 13, zh: 帕丁顿站出发，在斯劳换车, en: "From Paddington, changing at Slough"}}
  - {zh: 哈利·波特片场, en: The making of Harry Potter, length: day, stops: [harry-potter], ride: {mode: train, minutes: 70, fare: 13, zh: 尤斯顿站到沃特福德枢纽站，转接驳车, en: "Euston to Watford Junction, then the shuttle"}}
  - {zh: 剑桥一日, en: A day in Cambridge, length: day, stops: [cambridge], ride: {mode: train, minutes: 85, fare: 22, zh: 国王十字站到剑桥, en: King's Cross to Cambridge}}
  - {zh: 牛津一日, en: A day in Oxford, length: day, stops: [oxford], ride: {mode: train, minutes: 85, fare: 22, zh: 帕丁顿站到牛津, en: Paddington to Oxford}}
  - {zh: 卡姆登与荒野, en: The Heath and Camden, length: half, stops: [heath, camden]}
  - {zh: 诺丁山, en: Portobello Road, length: half, stops: [notting-hill]}
  - {zh: 巨石阵, en: Stonehenge, length: day, stops: [stonehenge], ride: {mode: train, minutes: 150, fare: 40, zh: 滑铁卢站到索尔兹伯里，转观光巴士, en: "Waterloo to Salisbury, then the tour bus"}}
dishes:
  - {zh: 炸鱼薯条, en: Fish and chips, kinds: [western, seafood], why: {zh: 裹面糊的鳕鱼，撒盐和麦芽醋。, en: Battered cod or haddock with salt and malt vinegar.}}
  - {zh: 英式早餐, en: Full English breakfast, kinds: [western], courses: [breakfast, lunch], why: {zh: 培根、香肠、鸡蛋和焗豆。, en: "Bacon, sausage, egg and beans."}}
  - {zh: 周日烤肉, en: Sunday roast, kinds: [western, local], courses: [lunch], why: {zh: 酒馆周日供应，配约克郡布丁。, en: "The pub's Sunday lunch, with Yorkshire pudding."}}
  - {zh: 英式下午茶, en: Afternoon tea, kinds: [dessert, teahouse], courses: [tea], why: {zh: 三明治、司康和蛋糕，抵得上一顿饭。, en: "Sandwiches, scones and cakes, enough to replace a meal."}}
  - {zh: 肉派配土豆泥, en: Pie and mash, kinds: [local, western], why: {zh: 东区工人的老派午饭。, en: "The East End's working lunch, with parsley sauce."}}
  - {zh: 咖喱, en: Curry, kinds: [indian, spicy], why: {zh: 南亚移民带来的国民菜，清真和素食都好找。, en: "The adopted national dish, easily found halal or meat-free."}}
  - {zh: 咸牛肉贝果, en: Salt beef bagel, kinds: [snacks], courses: [breakfast, lunch, snack], why: {zh: 厚切咸牛肉加呛芥末。, en: Thick-cut brisket with fierce mustard.}}
  - {zh: 南印度薄饼, en: Masala dosa, kinds: [indian, vegetarian], why: {zh: 米豆薄饼卷香料土豆。, en: A crisp rice pancake round spiced potato.}}
food:
  - {zh: 博罗市场, en: Borough Market, at: [51.5055, -0.091], kinds: [snacks, western], courses: [lunch, snack], dishes: [Fish and chips, Pie and mash], price: 15, why: {zh: 摊位多，座位少。, en: "Many stalls, few seats."}}
  - {zh: 唐人街, en: Chinatown, at: [51.5117, -0.131], kinds: [chinese, cantonese], price: 24, why: {zh: 点心烧味，看戏前后都方便。, en: "Dim sum and roast duck, before or after a show."}}
  - {zh: 科文特花园七面钟, en: Seven Dials, at: [51.5138, -0.127], kinds: [western, indian], dishes: [Fish and chips, Curry], price: 25, why: {zh: 小街里有美食广场和戏前套餐。, en: A food hall and pre-theatre menus.}}
  - {zh: 鲁尔斯餐厅, en: Rules, at: [51.5108, -0.1232], restaurant: true, kinds: [western, fine_dining], dishes: [Sunday roast], price: 80, why: {zh: 1798年开业，擅长野味，要订位。, en: Game and puddings since 1798; reserve.}}
  - {zh: 摄政咖啡馆, en: Regency Cafe, at: [51.494, -0.1322], restaurant: true, kinds: [western, cafe], courses: [breakfast, lunch], dishes: [Full English breakfast], price: 12, why: {zh: 1946年的瓷砖小馆，先点单再找座。, en: A tiled caff of 1946; order before you sit.}}
  - {zh: 福南梅森, en: Fortnum & Mason, at: [51.5083, -0.1384], restaurant: true, kinds: [teahouse, dessert], courses: [tea], dishes: [Afternoon tea], price: 85, why: {zh: 1707年创立，茶室须预订。, en: Grocers since 1707; book the tea salon.}}
  - {zh: 老柴郡奶酪酒馆, en: Ye Olde Cheshire Cheese, at: [51.5143, -0.1072], restaurant: true, kinds: [western, bar], dishes: [Fish and chips, Pie and mash], price: 24, why: {zh: 大火后重建，狄更斯常来。, en: "Rebuilt after the Great Fire, and known to Dickens."}}
  - {zh: 红砖巷, en: Brick Lane, at: [51.5215, -0.0718], kinds: [indian, halal, snacks], courses: [lunch, dinner, snack], dishes: [Curry], price: 18, why: {zh: 南段咖喱，北头贝果。, en: "Curry at the south end, bagels at the north."}}
  - {zh: 德拉蒙德街, en: Drummond Street, at: [51.527, -0.137], kinds: [indian, vegetarian], dishes: [Masala dosa], price: 15, why: {zh: 开了几十年的南印度素菜馆。, en: South Indian vegetarian houses of long standing.}}
  - {zh: 米尔德里德素食餐厅, en: Mildreds Soho, at: [51.5131, -0.1368], restaurant: true, kinds: [vegetarian], price: 28, why: {zh: 1988年起的苏荷区素食店。, en: Soho's meat-free standby since 1988.}}
  - {zh: 南肯辛顿站一带, en: Exhibition Road and Thurloe Street, at: [51.4945, -0.1735], kinds: [western, cafe], price: 22, why: {zh: 博物馆南边的露天座。, en: Terraces just south of the museums.}}
  - {zh: 南岸中心, en: Southbank Centre, at: [51.5058, -0.1168], kinds: [western, snacks], dishes: [Fish and chips], price: 22, why: {zh: 河边餐馆，周末有小吃市集。, en: Riverside tables and a weekend food market.}}
  - {zh: 格林尼治市场, en: Greenwich Market, at: [51.4816, -0.009], kinds: [snacks], courses: [lunch, snack], dishes: [Pie and mash], price: 13, why: {zh: 下船即到，旁边有老派肉派店。, en: "Stalls by the pier, and an old pie shop nearby."}}
stay:
  - {zh: 科文特花园, en: Covent Garden, at: [51.5125, -0.124], why: {zh: 看完戏走回去，房价高。, en: "Walk home from the theatre, at a price."}}
  - {zh: 布卢姆斯伯里, en: Bloomsbury, at: [51.5215, -0.125], why: {zh: 安静，地铁直达希思罗。, en: Quiet squares on the Piccadilly line to Heathrow.}}
  - {zh: 南岸, en: South Bank, at: [51.503, -0.114], why: {zh: 沿河步行方便，家庭房较多。, en: Riverside walks and more family rooms.}}
  - {zh: 南肯辛顿, en: South Kensington, at: [51.494, -0.176], why: {zh: 挨着博物馆和公园。, en: By the museums and the park.}}
tips:
  - {topic: getting_around, zh: 希思罗机场乘伊丽莎白线进城，皮卡迪利线更便宜；盖特威克机场乘火车到维多利亚站或伦敦桥站。, en: "From Heathrow take the Elizabeth line, or the cheaper Piccadilly; from Gatwick, a train to Victoria or London Bridge."}
  - {topic: getting_around, zh: 直接刷感应银行卡或手机乘车，每人一张，进出用同一张，每日有封顶。公交不收现金。, en: "Tap a contactless card or phone, one each and the same in and out; fares are capped daily. Buses take no cash."}
  - {topic: customs, foreigners: true, zh: 账单常已加服务费，不必再给；酒馆到吧台点单，不给小费。扶梯靠右站。, en: Restaurant bills often include service. In pubs order at the bar and do not tip. Stand on the right on escalators.}
  - {topic: safety, zh: 路边看手机当心骑车抢夺；别理桥上猜杯子的，别坐不标价的三轮车。过马路先看右边。, en: "Phone snatchers ride bikes, so stand back from the kerb. Avoid cup games and pedicabs, and look right before crossing."}
  - {topic: booking, zh: 免费博物馆假期也宜预约。圣诞节当天公共交通全停，景点关闭。, en: Reserve even the free museums in school holidays. On Christmas Day all public transport stops and the sights shut.}
