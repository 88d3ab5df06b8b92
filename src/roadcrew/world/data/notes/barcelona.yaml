# Model-written from general knowledge.
name: {zh: 巴塞罗那, en: Barcelona}
centre: [41.387, 2.1701]
country: ES
stay_days: [3, 5]
best_months: [4, 5, 6, 9, 10]
highs: [14, 15, 17, 19, 22, 26, 29, 29, 26, 22, 17, 15]
wet_months: [9, 10]
known_for: [architecture, coast, art, old_town, market]
about: {zh: 山海之间的加泰罗尼亚首府：中世纪老城挨着港口，高迪的房子散在棋盘般的扩展区。高迪的景点都要先订票，饭点比别处晚。, en: "Catalonia's capital sits between hills and sea, with a medieval core by the port and Gaudí's houses in the grid behind. Book everything by Gaudí, and expect to eat late."}
sights:
  - {id: sagrada, zh: 圣家堂, en: Sagrada Família, also: [圣家族大教堂, 圣家大教堂, Sagrada Familia], at: [41.4036, 2.1744], kinds: [church, architecture, landmark], rank: 1, minutes: 110, usual_hours: "09:00-18:00", price: 26, concessions: {child: 0}, book: {days: 30, zh: 圣家堂官网，现场不售票, en: Official site; no tickets at the door},
     why: {zh: 1882年开工，高迪把柱子做成了树林。上午东窗透蓝绿光，下午西窗透橙红光；诞生立面的全景到对面池塘边拍。, en: "Begun in 1882, with columns that branch like a forest. Morning light comes blue and afternoon light red; see the Nativity front from across the pond."}}
  - {id: guell, zh: 桂尔公园, en: Park Güell, also: [奎尔公园, 古埃尔公园, Park Guell], at: [41.4145, 2.1527], kinds: [park, architecture, viewpoint], rank: 1, minutes: 100, usual_hours: "09:30-17:30", price: 18, concessions: {child: 13.5}, book: {days: 10, zh: 官网预约时段, en: Timed tickets on the park's site},
     why: {zh: 一个没卖出去的别墅区，留下了碎瓷长椅和蜥蜴。坐公交或打车到上方的侧门，再往下走。, en: A failed housing estate that left a mosaic bench and a famous lizard. Take a bus or taxi to the upper side gate and walk down.}}
  - {id: batllo, zh: 巴特罗之家, en: Casa Batlló, also: [巴特略之家, Casa Batllo], at: [41.3917, 2.165], kinds: [architecture, residence], rank: 1, minutes: 75, usual_hours: "09:00-20:00", price: 35, concessions: {child: 0}, indoor: true, book: {days: 7, zh: 官网预约时段, en: Timed tickets on its site},
     why: {zh: 屋顶是龙脊，阳台像骷髅。留意天井的蓝瓷砖越往上越深，为的是让光线均匀。, en: "A dragon's back for a roof and skulls for balconies. The light well's tiles darken as they rise, to even out the daylight."}}
  - {id: gothic, zh: 哥特区, en: Gothic Quarter, local: Barri Gòtic, also: [老城, Barri Gotic], at: [41.3828, 2.1769], kinds: [old_town, history], rank: 1, minutes: 90, price: 0,
     why: {zh: 建在罗马城上的中世纪街巷。找国王广场、主教桥和墙上留着弹痕的圣菲利普内里广场。, en: "Medieval lanes on the Roman town. Find Plaça del Rei, the bridge on Carrer del Bisbe and bomb-scarred Sant Felip Neri."}}
  - {id: boqueria, zh: 波盖利亚市场, en: La Boqueria, local: Mercat de la Boqueria, also: [博格利亚市场, Boqueria], at: [41.3817, 2.1716], kinds: [market, food_street], rank: 1, minutes: 50, usual_hours: "08:00-20:30", price: 0, closed: [Su], when: morning, indoor: true,
     why: {zh: 修道院旧址上的铁棚市场。门口摊位最贵，往里走，坐吧台吃铁板海鲜。, en: An iron-roofed market on a convent's site. Pass the dear stalls at the front and take a stool for griddled seafood.}}
  - {id: mila, zh: 米拉之家, en: Casa Milà, local: La Pedrera, also: [Casa Mila, Pedrera], at: [41.3954, 2.162], kinds: [architecture, residence], rank: 2, minutes: 80, usual_hours: "09:00-18:30", price: 29, concessions: {child: 0}, book: {days: 3, zh: 官网, en: Its own website},
     why: {zh: 高迪最后一座住宅，被讥为采石场。精华是鲸骨般的阁楼和武士般的烟囱，雨天屋顶可能关闭。, en: "Gaudí's last house, mocked as the quarry. Come for the ribbed attic and warrior chimneys; rain can close the roof."}}
  - {id: rambla, zh: 兰布拉大道, en: La Rambla, also: [兰布拉, 流浪者大街, Las Ramblas, Ramblas], at: [41.384, 2.171], kinds: [old_street], rank: 2, minutes: 35, price: 0,
     why: {zh: 旧河床上的林荫道，通向哥伦布纪念柱，脚下有米罗的马赛克。看好包，别在街心吃饭。, en: "A promenade on an old stream bed, with a Miró mosaic underfoot. Watch your bag and eat elsewhere."}}
  - {id: cathedral, zh: 巴塞罗那主教座堂, en: Barcelona Cathedral, local: Catedral de Barcelona, also: [巴塞罗那大教堂], at: [41.384, 2.1762], kinds: [church], rank: 2, minutes: 50, usual_hours: "09:30-18:30", price: 16,
     why: {zh: 回廊里养着十三只白鹅，代表圣欧拉利娅殉道时的年龄。可乘电梯上屋顶；周日上午不供参观。, en: Thirteen geese in the cloister mark Saint Eulàlia's age at her death. A lift goes to the roof; no visits on Sunday morning.}}
  - {id: born, zh: 波恩区与海洋圣母堂, en: El Born and Santa Maria del Mar, also: [波恩区, 海洋圣母教堂, El Born, Santa Maria del Mar], at: [41.3837, 2.182], kinds: [old_town, church, shopping], rank: 2, minutes: 70, price: 0, indoor: false,
     why: {zh: 码头工人从蒙锥克背石头建起的教堂，门上刻着他们的身影。周围是作坊和小酒馆。, en: Dockers carried this church's stone from Montjuïc and are shown on its doors. Workshops and bars fill the lanes around.}}
  - {id: picasso, zh: 毕加索博物馆, en: Picasso Museum, local: Museu Picasso, at: [41.3852, 2.1809], kinds: [art, museum], rank: 2, minutes: 90, usual_hours: "10:00-19:00", price: 14, concessions: {child: 0}, closed: [Mo], book: {days: 5, zh: 官网, en: The museum's site},
     why: {zh: 五座中世纪宅邸里，看少年毕加索的功底和他对《宫娥》的几十次改写。, en: Five medieval mansions show the teenage prodigy and his dozens of reworkings of Las Meninas.}}
  - {id: palau, zh: 加泰罗尼亚音乐宫, en: Palau de la Música Catalana, also: [音乐宫, Palau de la Musica], at: [41.3876, 2.1753], kinds: [architecture, culture], rank: 2, minutes: 55, usual_hours: "09:00-15:30", price: 22, indoor: true,
     why: {zh: 为合唱团建的音乐厅，彩色玻璃天窗像一滴倒悬的太阳。, en: "A choir's concert hall of 1908, lit through a skylight that hangs like a drop of sun."}}
  - {id: beach, zh: 巴塞罗内塔海滩, en: Barceloneta Beach, local: Platja de la Barceloneta, also: [海滩, Barceloneta], at: [41.3784, 2.1925], kinds: [coast, family], rank: 2, minutes: 80, price: 0, peak: [6, 7, 8, 9],
     why: {zh: 为1992年奥运会整修的城市海滩，背后是渔民区。往东北走人少些，东西不能离身。, en: The fishermen's quarter got its beach for the 1992 Olympics. It thins out to the north-east; never leave a bag.}}
  - {id: montjuic, zh: 蒙锥克城堡, en: Montjuïc Castle, local: Castell de Montjuïc, also: [蒙锥克山, 蒙特惠奇山, Montjuic], at: [41.3634, 2.1661], kinds: [castle, viewpoint], rank: 2, minutes: 75, usual_hours: "10:00-18:00", price: 12,
     why: {zh: 曾经炮轰过本城的要塞，城墙上看港口。乘缆车上来，再穿过花园一路下山。, en: "A fort that has shelled its own city, above the port. Ride the cable car up and walk down through the gardens."}}
  - {id: miro, zh: 米罗基金会, en: Joan Miró Foundation, local: Fundació Joan Miró, also: [米罗美术馆, Miro museum], at: [41.3686, 2.16], kinds: [art, museum], rank: 3, minutes: 80, usual_hours: "10:00-19:00", price: 17, concessions: {child: 0}, closed: [Mo],
     why: {zh: 好友塞特为米罗设计的白色展馆，屋顶摆着彩色雕塑。, en: "His friend Sert's white galleries, with painted sculptures on the roof."}}
  - {id: mnac, zh: 加泰罗尼亚国家艺术博物馆, en: National Art Museum of Catalonia, local: Museu Nacional d'Art de Catalunya, also: [国家宫, MNAC], at: [41.3685, 2.1535], kinds: [art, museum, viewpoint], rank: 2, minutes: 100, usual_hours: "10:00-18:00", price: 12, concessions: {child: 0, senior: 0}, closed: [Mo],
     why: {zh: 从比利牛斯山小教堂整面揭下的罗曼式壁画是镇馆之宝。门前台阶可看全城，周日下午闭馆。, en: Its treasure is Romanesque frescoes lifted whole from Pyrenean churches. The front steps overlook the city; it shuts early on Sunday.}}
  - {id: sant-pau, zh: 圣保罗医院, en: Sant Pau Hospital, local: Recinte Modernista de Sant Pau, also: [圣十字圣保罗医院], at: [41.4116, 2.1743], kinds: [architecture, hidden_gem], rank: 3, minutes: 70, usual_hours: "09:30-17:00", price: 18,
     why: {zh: 彩瓷病房楼散在橘树间，以地道相连。沿高迪大街直走就是圣家堂。, en: "Tiled wards among orange trees, joined by tunnels. Avinguda de Gaudí leads straight to the Sagrada Família."}}
  - {id: passeig, zh: 格拉西亚大道, en: Passeig de Gràcia, also: [感恩大道, Passeig de Gracia], at: [41.3905, 2.1665], kinds: [shopping, architecture], rank: 3, minutes: 50, price: 0,
     why: {zh: 富商比阔盖楼的大道，连六角地砖都是高迪的图案。多数商店周日不开。, en: Where merchants competed in houses; even the paving is Gaudí's pattern. Most shops shut on Sunday.}}
  - {id: gracia, zh: 格拉西亚区, en: Gràcia, also: [恩典区, Gracia], at: [41.4003, 2.1575], kinds: [old_town, nightlife, hidden_gem], rank: 3, minutes: 60, price: 0, when: dusk,
     why: {zh: 曾是独立小镇，傍晚居民都坐在一个个小广场上。, en: "Once a town of its own, and still lived in its small squares each evening."}}
  - {id: ciutadella, zh: 城堡公园与凯旋门, en: Ciutadella Park, local: Parc de la Ciutadella, also: [凯旋门, Arc de Triomf], at: [41.3881, 2.1874], kinds: [park, family], rank: 3, minutes: 55, usual_hours: "10:00-19:00", price: 0,
     why: {zh: 1888年世博会会场，从红砖凯旋门进，可划船、看大喷泉和猛犸象。, en: "The 1888 fairground, reached through a brick arch, with boats, a cascade and a mammoth."}}
  - {id: camp-nou, zh: 诺坎普球场, en: Camp Nou, also: [诺坎普, 巴萨, FC Barcelona, Barça Museum], at: [41.3809, 2.1228], kinds: [sport, museum], rank: 3, minutes: 100, usual_hours: "10:00-18:00", price: 30, book: {days: 3, zh: 俱乐部官网, en: The club's website},
     why: {zh: 巴萨主场，博物馆里是奖杯和梅西专区。球场改建，能看哪些部分先查官网。, en: "Barça's home, with the trophies and Messi's corner in its museum. Rebuilding changes what can be seen, so check."}}
  - {id: tibidabo, zh: 蒂比达博山, en: Tibidabo, at: [41.4225, 2.1186], kinds: [viewpoint, amusement, family], rank: 3, minutes: 150,
     why: {zh: 全城最高处，教堂旁是开了一百多年的游乐园。乘缆索车上山，游乐园主要在周末和夏季开。, en: "The city's summit, with a church and a century-old funfair. Take the funicular; the rides run mostly at weekends and in summer."}}
  - {id: flamenco, zh: 科尔多贝斯弗拉门戈, en: Tablao Cordobés flamenco, also: [弗拉门戈, 弗拉明戈, flamenco], at: [41.3795, 2.175], kinds: [show], rank: 3, minutes: 70, usual_hours: "18:00-23:00", price: 48, when: night, book: {days: 3, zh: 剧场官网, en: The venue's site},
     why: {zh: 舞蹈来自安达卢西亚，这家小剧场1970年起就请名角登台，不用扩音。, en: "The art is Andalusian, but this vaulted room has booked its leading names since 1970."}}
  - {id: aquarium, zh: 巴塞罗那水族馆, en: Barcelona Aquarium, local: L'Aquàrium, at: [41.3768, 2.1843], kinds: [aquarium, family], rank: 3, minutes: 90, usual_hours: "10:00-19:00", price: 29,
     why: {zh: 老港里的地中海水族馆，有鲨鱼隧道，适合雨天。, en: "Mediterranean tanks and a shark tunnel in the old port, for a wet day."}}
  - {id: golondrinas, zh: 海燕号港口游船, en: Las Golondrinas harbour cruise, also: [游船, Golondrinas], at: [41.3753, 2.1787], kinds: [cruise], rank: 3, minutes: 60, usual_hours: "11:00-17:00", price: 11,
     why: {zh: 1888年起就从哥伦布纪念柱下出发，从海上看城和山。, en: Boats have left from the Columbus column since 1888 for the view back to the city.}}
  - {id: montserrat, zh: 蒙塞拉特修道院, en: Montserrat, also: [蒙特塞拉特, 锯齿山, 黑圣母], at: [41.5933, 1.8376], kinds: [mountain, church, nature], rank: 2, minutes: 270, usual_hours: "08:00-18:00", price: 20, book: {days: 7, zh: 修道院官网预约圣母像和童声合唱, en: "The abbey's site, for the Madonna and the boys' choir"},
     why: {zh: 锯齿状岩峰间的修道院，供奉黑圣母。上午看教堂，再乘缆索车上圣胡安走山脊；山上比城里冷。, en: "A monastery among saw-toothed peaks, home of the Black Madonna. See the basilica first, then ride the Sant Joan funicular for the ridge walk; bring a layer."}}
  - {id: girona, zh: 赫罗纳老城, en: Girona, also: [赫罗纳, 吉罗纳], at: [41.9873, 2.8259], kinds: [old_town, history], rank: 3, minutes: 270, price: 0,
     why: {zh: 河边彩色房子、犹太区和大教堂的长台阶，最后沿城墙走回来。, en: "Painted river houses, the Jewish quarter and the cathedral stairs; come back along the walls."}}
outings:
  - {zh: 高迪的一天, en: A day of Gaudí, length: day, stops: [guell, sagrada, mila, batllo]}
  - {zh: 老城到海边, en: Through the old city to the sea, length: day, stops: [rambla, boqueria, cathedral, gothic, born, beach]}
  - {zh: 蒙锥克山, en: Montjuïc, length: day, stops: [montjuic, miro, mnac]}
  - {zh: 蒙塞拉特, en: Montserrat, length: day, stops: [montserrat], ride: {mode: train, minutes: 100, fare: 14, zh: 西班牙广场乘近郊火车，转齿轨列车或缆车, en: "R5 from Plaça d'Espanya, then the rack railway or cable car"}}
  - {zh: 音乐宫与毕加索, en: The Palau and Picasso, length: half, stops: [palau, picasso, ciutadella]}
  - {zh: 圣保罗医院与格拉西亚, en: Sant Pau and Gràcia, length: half, stops: [sant-pau, gracia]}
  - {zh: 带孩子逛老港, en: The old port with children, length: half, stops: [aquarium, golondrinas]}
  - {zh: 弗拉门戈之夜, en: A night of flamenco, length: evening, stops: [flamenco]}
  - {zh: 赫罗纳, en: Girona, length: day, stops: [girona], ride: {mode: train, minutes: 70, fare: 18, zh: 桑兹站乘高铁, en: Fast train from Sants}}
dishes:
  - {zh: 番茄面包, en: Tomato bread, local: Pa amb tomàquet, kinds: [spanish, vegetarian], courses: [breakfast, lunch, dinner], why: {zh: 烤面包擦番茄，淋橄榄油。, en: Toast rubbed with tomato and oil.}}
  - {zh: 海鲜饭, en: Paella, kinds: [spanish, seafood], courses: [lunch], why: {zh: 本地人午饭才吃，两人起点；短面版叫海鲜面。, en: A lunch dish for two; fideuà is the noodle version.}}
  - {zh: 西班牙小吃, en: Tapas, kinds: [spanish], why: {zh: 辣酱土豆、炸丸子、小青椒，分着吃。, en: "Bravas, croquettes and peppers to share."}}
  - {zh: 伊比利亚火腿, en: Iberian ham, local: Jamón ibérico, kinds: [spanish], courses: [lunch, dinner, snack], why: {zh: 橡果喂养的最好，要手切。, en: "Acorn-fed is best, carved by hand."}}
  - {zh: 炸土豆肉球, en: Bomba, kinds: [snacks, spicy], courses: [lunch, snack], why: {zh: 渔民区发明，浇蒜酱和辣酱。, en: Barceloneta's potato and meat ball with hot sauce.}}
  - {zh: 加泰罗尼亚焦糖布丁, en: Crema catalana, kinds: [dessert, vegetarian], courses: [tea, snack], why: {zh: 带柠檬和肉桂香。, en: Burnt custard with lemon and cinnamon.}}
  - {zh: 西班牙油条配巧克力, en: Churros with chocolate, local: Xurros amb xocolata, kinds: [dessert, vegetarian], courses: [breakfast, tea, snack], why: {zh: 蘸浓热巧克力吃。, en: Dipped in thick hot chocolate.}}
food:
  - {zh: 波盖利亚市场, en: La Boqueria, at: [41.3817, 2.1716], kinds: [seafood, spanish], courses: [breakfast, lunch], dishes: [Tapas, Iberian ham], price: 25, why: {zh: 早点去才有吧台座。, en: Go early for a stool.}}
  - {zh: 布莱街, en: Carrer de Blai, at: [41.3738, 2.1635], kinds: [spanish, snacks], dishes: [Tapas], price: 18, why: {zh: 蒙锥克山脚，按竹签结账。, en: Below Montjuïc; you pay by the toothpick.}}
  - {zh: 香槟小馆, en: El Xampanyet, at: [41.3845, 2.1817], restaurant: true, kinds: [spanish, bar], dishes: [Tapas, Tomato bread], price: 25, why: {zh: 1929年起卖气泡酒和鳀鱼。, en: Fizz and anchovies since 1929.}}
  - {zh: 七扇门餐厅, en: 7 Portes, at: [41.3822, 2.1833], restaurant: true, kinds: [spanish, seafood], dishes: [Paella, Crema catalana], price: 55, why: {zh: 1836年开业，下午不休息。, en: "Rice dishes since 1836, served all afternoon."}}
  - {zh: 巴塞罗内塔, en: La Barceloneta, at: [41.38, 2.1893], kinds: [seafood, spanish], dishes: [Paella, Bomba], price: 32, why: {zh: 内街小馆比海滨的好。, en: The inner streets beat the seafront.}}
  - {zh: 库列雷特斯餐馆, en: Can Culleretes, at: [41.3812, 2.1748], restaurant: true, kinds: [spanish, local], dishes: [Crema catalana, Tomato bread], price: 30, why: {zh: 1786年开业，全城最老。, en: "The city's oldest, from 1786."}}
  - {zh: 佩特里索尔街, en: Carrer de Petritxol, at: [41.3828, 2.173], kinds: [dessert, cafe], courses: [breakfast, tea, snack], dishes: [Churros with chocolate], price: 8, why: {zh: 老牌热巧克力店的小巷。, en: A lane of old chocolate houses.}}
  - {zh: 加泰罗尼亚兰布拉大街, en: Rambla de Catalunya, at: [41.3915, 2.162], kinds: [spanish], dishes: [Tapas, Iberian ham], price: 32, why: {zh: 巴特罗之家背后的小吃馆。, en: Tapas bars behind Casa Batlló.}}
  - {zh: 高迪大街, en: Avinguda de Gaudí, at: [41.4075, 2.1745], kinds: [spanish, cafe], courses: [breakfast, lunch, dinner], dishes: [Tapas], price: 22, why: {zh: 离圣家堂越远越实惠。, en: Better value the further from the basilica.}}
  - {zh: 威尔第街, en: Carrer de Verdi, at: [41.404, 2.157], kinds: [spanish, middle_eastern], dishes: [Tapas], price: 22, why: {zh: 桂尔公园山下，素食选择多。, en: "Below Park Güell, and good for vegetarians."}}
stay:
  - {zh: 扩展区, en: Eixample, at: [41.3915, 2.164], why: {zh: 街道宽，地铁多，靠近高迪建筑。, en: "Wide streets, metro lines and Gaudí."}}
  - {zh: 哥特区与波恩区, en: Gothic Quarter and El Born, at: [41.384, 2.179], why: {zh: 有味道，但夜里吵。, en: "Atmospheric, but noisy at night."}}
  - {zh: 格拉西亚区, en: Gràcia, at: [41.402, 2.157], why: {zh: 生活气息浓。, en: Local life on small squares.}}
  - {zh: 波布雷诺, en: Poblenou, at: [41.399, 2.203], why: {zh: 靠海，安静，适合家庭。, en: "Calm, by the beach, good with children."}}
tips:
  - {topic: getting_around, zh: 机场大巴直达加泰罗尼亚广场；坐地铁要换乘，且须另买机场票。, en: The Aerobús goes straight to Plaça de Catalunya; the metro needs a change and an airport ticket.}
  - {topic: getting_around, zh: 市内买十次卡最省，一张只能一人用。, en: "The ten-ride T-casual is cheapest, one card per person."}
  - {topic: safety, zh: 地铁、兰布拉和海滩扒窃多。包背在身前，有人说你衣服脏了就走开，别戴名表。, en: "Theft is common on the metro, the Rambla and the beach. Wear bags in front, leave good watches behind, and walk on if told your coat is stained."}
  - {topic: food, zh: 午饭下午才开始，晚饭更晚；工作日午市套餐最划算，小费留零头即可。, en: "Lunch is mid-afternoon and dinner late. The weekday set lunch is the bargain, and small change is tip enough."}
  - {topic: customs, zh: 周日多数商店和市场关门，周一不少博物馆休息。路牌用的是加泰罗尼亚语。, en: "Shops and markets shut on Sunday, many museums on Monday. Signs are in Catalan."}
