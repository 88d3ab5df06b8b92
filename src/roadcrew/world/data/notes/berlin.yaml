# Model-written from general knowledge.
name: {zh: 柏林, en: Berlin}
centre: [52.519, 13.395]
country: DE
stay_days: [3, 5]
best_months: [5, 6, 7, 8, 9]
highs: [3, 5, 9, 15, 20, 23, 25, 25, 20, 14, 8, 4]
wet_months: [6, 7]
known_for: [history, museum, art, nightlife, park]
about: {zh: 普鲁士、纳粹和冷战的痕迹都摆在街面上。城很大，古迹集中在米特区，吃饭和夜生活要去周围的街区。, en: "Prussia, the Nazis and the Cold War are all out in the open here. The city is wide: the monuments are in Mitte, and dinner and nightlife in the districts around it."}
sights:
  - {id: gate, zh: 勃兰登堡门, en: Brandenburg Gate, local: Brandenburger Tor, at: [52.5163, 13.3777], kinds: [landmark, monument, history], rank: 1, minutes: 25, price: 0,
     why: {zh: 顶上的战车曾被拿破仑掳走，门本身在隔离带里站了二十八年。西侧路面的双排石块就是墙的位置。, en: "Napoleon carried off its chariot, and it stood 28 years in no man's land. A double row of cobbles on the west side traces the Wall."}}
  - {id: reichstag, zh: 德国国会大厦, en: Reichstag, local: Reichstagsgebäude, also: [国会大厦, 帝国议会大厦, Bundestag], at: [52.5186, 13.3762], kinds: [architecture, viewpoint, history], rank: 1, minutes: 75, usual_hours: "08:00-22:00", price: 0, book: {days: 21, zh: 联邦议院官网免费登记, en: Free registration on the Bundestag's site},
     why: {zh: 福斯特加的玻璃穹顶，让民众走在议员头顶上。须实名预约，带护照原件。, en: Foster's glass dome lets the public walk above their parliament. Register by name and bring your passport.}}
  - {id: neues, zh: 博物馆岛新博物馆, en: Neues Museum, also: [博物馆岛, 新博物馆, Museum Island, Nefertiti], at: [52.5201, 13.3977], kinds: [museum, history], rank: 1, minutes: 130, usual_hours: "10:00-18:00", price: 14, concessions: {child: 0}, closed: [Mo], book: {days: 3, zh: 柏林国家博物馆官网, en: Staatliche Museen website},
     why: {zh: 娜芙蒂蒂胸像独占一厅，修复时特意留下了战火痕迹。隔壁佩加蒙博物馆在大修，先查是否开放。, en: "Nefertiti has a room to herself, in a building repaired with its war scars showing. The Pergamon next door is under long renovation, so check before counting on it."}}
  - {id: memorial, zh: 欧洲被害犹太人纪念碑, en: Holocaust Memorial, local: Denkmal für die ermordeten Juden Europas, also: [犹太人纪念碑, 大屠杀纪念碑, Memorial to the Murdered Jews of Europe], at: [52.5139, 13.3787], kinds: [monument, history], rank: 1, minutes: 50, price: 0,
     why: {zh: 两千七百多块石碑，越往里地面越低。地下展厅讲一个个家庭的遭遇，周一不开；不要攀爬。, en: "The ground sinks as you walk in among 2,711 slabs. The rooms beneath, shut on Monday, tell it family by family; do not climb."}}
  - {id: east-side, zh: 东边画廊, en: East Side Gallery, also: [柏林墙, 兄弟之吻, Berlin Wall], at: [52.505, 13.4397], kinds: [art, history, photo_spot], rank: 1, minutes: 60, price: 0, indoor: false,
     why: {zh: 现存最长的一段墙，1990年被各国画家画满。从东站走到奥伯鲍姆桥，途经兄弟之吻。, en: "The longest surviving stretch, painted in 1990. Walk from Ostbahnhof past the Fraternal Kiss to the Oberbaum Bridge."}}
  - {id: wall, zh: 柏林墙纪念馆, en: Berlin Wall Memorial, local: Gedenkstätte Berliner Mauer, also: [贝尔瑙尔街, Bernauer Strasse], at: [52.5351, 13.3902], kinds: [history, monument], rank: 2, minutes: 90, usual_hours: "08:00-22:00", price: 0,
     why: {zh: 唯一完整保留两道墙、岗楼和死亡地带的地方。从北站走起，登上文献中心的平台俯看，平台周一不开。, en: "The one place where both walls, a watchtower and the death strip survive. Start at Nordbahnhof; the viewing platform shuts on Monday."}}
  - {id: dom, zh: 柏林大教堂, en: Berlin Cathedral, local: Berliner Dom, at: [52.5191, 13.401], kinds: [church, viewpoint], rank: 2, minutes: 60, usual_hours: "09:00-18:00", price: 15,
     why: {zh: 威廉二世想与圣彼得大教堂比肩而建。爬上穹顶外廊看博物馆岛，周日上午不供参观。, en: Wilhelm II's Protestant reply to St Peter's. Climb to the dome walk above the island; no visits on Sunday morning.}}
  - {id: topography, zh: 恐怖地形图, en: Topography of Terror, local: Topographie des Terrors, at: [52.5067, 13.383], kinds: [museum, history], rank: 2, minutes: 85, usual_hours: "10:00-20:00", price: 0,
     why: {zh: 建在盖世太保总部原址，用照片和档案讲加害者。文字多，不适合幼儿。, en: "On the site of Gestapo headquarters, it documents the perpetrators. Much reading; not for young children."}}
  - {id: charlie, zh: 查理检查站, en: Checkpoint Charlie, at: [52.5075, 13.3904], kinds: [history], rank: 2, minutes: 20, price: 0,
     why: {zh: 1961年美苏坦克在此对峙。岗亭是复制品，看看街边的展板就够。, en: Where American and Soviet tanks faced off in 1961. The hut is a replica; the street panels are enough.}}
  - {id: tv-tower, zh: 柏林电视塔, en: Berlin TV Tower, local: Berliner Fernsehturm, also: [电视塔, 亚历山大广场, TV Tower, Alexanderplatz], at: [52.5208, 13.4094], kinds: [tower, viewpoint], rank: 2, minutes: 65, usual_hours: "10:00-22:00", price: 27, when: dusk, book: {days: 3, zh: 官网, en: Its own site},
     why: {zh: 东德1969年的门面，阳光却在球上映出十字，被笑称教皇的复仇。, en: "East Germany's showpiece of 1969. Sunlight draws a cross on its ball, known as the Pope's revenge."}}
  - {id: linden, zh: 菩提树下大街, en: Unter den Linden, also: [倍倍尔广场, 洪堡大学, Bebelplatz], at: [52.5175, 13.393], kinds: [architecture, history], rank: 2, minutes: 40, price: 0,
     why: {zh: 普鲁士的中轴大道。倍倍尔广场地上有块玻璃，下面的空书架纪念1933年焚书。, en: "Prussia's avenue. In Bebelplatz a pane in the ground shows empty shelves, where books were burned in 1933."}}
  - {id: gendarmenmarkt, zh: 御林广场, en: Gendarmenmarkt, also: [宪兵广场], at: [52.5137, 13.3927], kinds: [square, architecture], rank: 2, minutes: 25, price: 0, peak: [12],
     why: {zh: 两座几乎一样的教堂夹着申克尔的音乐厅，一座是为法国新教难民建的。, en: "Twin domed churches, one for Huguenot refugees, flank Schinkel's concert hall."}}
  - {id: hackesche, zh: 哈克庭院, en: Hackesche Höfe, also: [Hackescher Markt], at: [52.5244, 13.4022], kinds: [shopping, architecture], rank: 2, minutes: 45, price: 0,
     why: {zh: 八个相连的新艺术庭院。隔壁满是涂鸦的院子里，有保护过犹太盲工的制刷作坊。, en: Eight linked Art Nouveau courts. The graffitied yard next door holds the workshop where Otto Weidt sheltered blind Jews.}}
  - {id: charlottenburg, zh: 夏洛滕堡宫, en: Charlottenburg Palace, local: Schloss Charlottenburg, also: [夏洛特堡宫], at: [52.5209, 13.2957], kinds: [palace, garden], rank: 2, minutes: 130, usual_hours: "10:00-16:30", price: 19, closed: [Mo],
     why: {zh: 为王后索菲·夏洛特建的夏宫，瓷器室里中国青花一直摆到天花板。, en: "Queen Sophie Charlotte's summer palace, with a cabinet of Chinese porcelain stacked to the ceiling."}}
  - {id: kudamm, zh: 威廉皇帝纪念教堂与选帝侯大街, en: Memorial Church and Kurfürstendamm, local: Kaiser-Wilhelm-Gedächtniskirche, also: [断头教堂, 库达姆大街, 选帝侯大街, Ku'damm, Kaiser Wilhelm Memorial Church], at: [52.5048, 13.335], kinds: [shopping, church, history], rank: 2, minutes: 80, usual_hours: "10:00-18:00", price: 0,
     why: {zh: 炸断的塔楼被保留下来，旁边的新堂里全是蓝玻璃。再去卡迪威百货的美食层。, en: "The bombed spire was left broken, beside a new church walled in blue glass. KaDeWe's food floor is down the street."}}
  - {id: tiergarten, zh: 蒂尔加滕与胜利纪念柱, en: Tiergarten and the Victory Column, local: Siegessäule, also: [胜利纪念柱, Tiergarten, Victory Column], at: [52.5145, 13.3501], kinds: [park, monument], rank: 3, minutes: 70, price: 0,
     why: {zh: 选帝侯的猎场，战后曾被砍光种土豆。走地下通道到金色女神脚下。, en: "The electors' hunting wood, felled for potatoes after the war. Tunnels lead to the golden Victory."}}
  - {id: national-gallery, zh: 老国家美术馆, en: Alte Nationalgalerie, at: [52.5208, 13.3982], kinds: [art, museum], rank: 3, minutes: 85, usual_hours: "10:00-18:00", price: 14, concessions: {child: 0}, closed: [Mo],
     why: {zh: 神庙般的楼里，顶层是弗里德里希的《海边僧侣》。, en: A temple of 19th-century art; Friedrich's Monk by the Sea is on the top floor.}}
  - {id: gemaldegalerie, zh: 柏林画廊, en: Gemäldegalerie, at: [52.5085, 13.365], kinds: [art, museum, hidden_gem], rank: 3, minutes: 120, usual_hours: "10:00-18:00", price: 14, concessions: {child: 0}, closed: [Mo],
     why: {zh: 两幅维米尔和满厅伦勃朗，却常常没什么人。, en: "Two Vermeers and a room of Rembrandts, often to yourself."}}
  - {id: jewish, zh: 柏林犹太博物馆, en: Jewish Museum Berlin, local: Jüdisches Museum, also: [犹太博物馆], at: [52.5023, 13.3954], kinds: [museum, history, architecture], rank: 3, minutes: 120, usual_hours: "10:00-18:00", price: 0, closed: [Mo],
     why: {zh: 里伯斯金的闪电形建筑，用倾斜的地面和空洞讲历史。, en: Libeskind's zigzag tells the history with tilted floors and voids.}}
  - {id: ddr, zh: 东德博物馆, en: DDR Museum, at: [52.5195, 13.4027], kinds: [museum, history, family], rank: 3, minutes: 70, usual_hours: "09:00-21:00", price: 13.5,
     why: {zh: 可以坐进卫星牌汽车，翻东德公寓的抽屉。, en: Sit in a Trabant and go through the drawers of an East German flat.}}
  - {id: natural-history, zh: 自然博物馆, en: Natural History Museum, local: Museum für Naturkunde, at: [52.53, 13.3795], kinds: [science, museum, family], rank: 3, minutes: 110, usual_hours: "10:00-18:00", price: 11, closed: [Mo],
     why: {zh: 有极高的腕龙骨架和始祖鸟化石。, en: A towering brachiosaur and the finest Archaeopteryx.}}
  - {id: zoo, zh: 柏林动物园, en: Berlin Zoo, local: Zoologischer Garten, at: [52.5079, 13.3378], kinds: [zoo, family], rank: 3, minutes: 200, usual_hours: "09:00-16:30", price: 22,
     why: {zh: 德国最老的动物园，有大熊猫，从大象门进。, en: "Germany's oldest zoo, with pandas; enter by the Elephant Gate."}}
  - {id: mauerpark, zh: 墙公园跳蚤市场, en: Mauerpark flea market, local: Mauerpark, at: [52.542, 13.4025], kinds: [market, park], rank: 3, minutes: 90, usual_hours: "10:00-18:00", price: 0, closed: [Mo, Tu, We, Th, Fr, Sa],
     why: {zh: 昔日的死亡地带，周日是旧货摊和露天演唱。, en: The old death strip fills on Sundays with stalls and buskers.}}
  - {id: cruise, zh: 施普雷河游船, en: Spree River Cruise, also: [施普雷河, Spree], at: [52.5195, 13.4022], kinds: [cruise], rank: 3, minutes: 65, usual_hours: "10:00-18:00", price: 22, months: [3, 4, 5, 6, 7, 8, 9, 10],
     why: {zh: 坐着看完博物馆岛和政府区。, en: "Museum Island and the government quarter, sitting down."}}
  - {id: philharmonie, zh: 柏林爱乐音乐厅, en: Berlin Philharmonie, also: [柏林爱乐, Berlin Philharmonic], at: [52.51, 13.3698], kinds: [show], rank: 3, minutes: 130, usual_hours: "20:00-22:15", price: 65, when: night, months: [1, 2, 3, 4, 5, 6, 9, 10, 11, 12], book: {days: 45, zh: 乐团官网, en: The orchestra's website},
     why: {zh: 夏隆首创观众像梯田般围着乐队，便宜座位也好听。, en: "Scharoun seated the audience in terraces round the orchestra, so cheap seats sound well too."}}
  - {id: sanssouci, zh: 波茨坦无忧宫, en: "Sanssouci Palace, Potsdam", local: Schloss Sanssouci, also: [无忧宫, 波茨坦, Potsdam, Sanssouci], at: [52.4042, 13.0385], kinds: [palace, garden], rank: 2, minutes: 240, usual_hours: "10:00-16:30", price: 22, closed: [Mo], peak: [5, 6, 9], book: {days: 7, zh: 普鲁士宫殿基金会官网, en: "Timed tickets from the palaces foundation, SPSG"},
     why: {zh: 腓特烈大帝建在葡萄梯田上的小宫，人们在他墓上放土豆。再经中国茶亭走到新宫。, en: Frederick the Great's retreat above vine terraces; people leave potatoes on his grave. Walk on past the Chinese House to the New Palace.}}
  - {id: sachsenhausen, zh: 萨克森豪森集中营纪念馆, en: Sachsenhausen Memorial, local: Gedenkstätte Sachsenhausen, at: [52.766, 13.264], kinds: [history], rank: 3, minutes: 210, usual_hours: "08:30-16:30", price: 0,
     why: {zh: 1936年建的集中营，后又被苏军使用。场地空旷，不适合小孩。, en: "The concentration camp of 1936, later used by the Soviets. Large, exposed, and not for young children."}}
outings:
  - {zh: 国会大厦到查理检查站, en: From the Reichstag to Checkpoint Charlie, length: day, stops: [reichstag, gate, memorial, topography, charlie, gendarmenmarkt]}
  - {zh: 博物馆岛, en: Museum Island, length: day, stops: [linden, neues, dom, hackesche, tv-tower]}
  - {zh: 沿着柏林墙, en: Along the Wall, length: half, stops: [wall, east-side]}
  - {zh: 波茨坦, en: Potsdam, length: day, stops: [sanssouci], ride: {mode: train, minutes: 60, fare: 5, zh: 区域快车到波茨坦，转公交, en: "Regional express to Potsdam, then a bus"}}
  - {zh: 西柏林, en: West Berlin, length: day, stops: [charlottenburg, kudamm, tiergarten]}
  - {zh: 古典大师, en: Old masters, length: half, stops: [gemaldegalerie]}
  - {zh: 萨克森豪森, en: Sachsenhausen, length: day, stops: [sachsenhausen], ride: {mode: train, minutes: 70, fare: 5, zh: 城铁到奥拉宁堡，再步行或乘公交, en: "S1 to Oranienburg, then walk or bus"}}
  - {zh: 东德生活与游船, en: East German life and the river, length: half, stops: [ddr, cruise]}
  - {zh: 柏林爱乐, en: The Philharmonic, length: evening, stops: [philharmonie]}
dishes:
  - {zh: 咖喱香肠, en: Currywurst, kinds: [snacks], courses: [lunch, snack], why: {zh: 战后柏林的发明，配薯条。, en: "Berlin's post-war invention, with chips."}}
  - {zh: 土耳其烤肉夹饼, en: Döner kebab, kinds: [middle_eastern, snacks], courses: [lunch, dinner, snack], why: {zh: 土耳其移民带来的，多有清真店。, en: "The Turkish community's gift, often halal."}}
  - {zh: 水煮猪肘, en: Eisbein, kinds: [local], why: {zh: 腌过再煮，配酸菜和豌豆泥。, en: Cured pork knuckle with sauerkraut and pease.}}
  - {zh: 柯尼斯堡肉丸, en: Königsberger Klopse, kinds: [local], why: {zh: 小牛肉丸浇刺山柑白汁。, en: Veal dumplings in caper sauce.}}
  - {zh: 柏林果酱包, en: Berlin doughnut, local: Pfannkuchen, kinds: [dessert], courses: [breakfast, snack], why: {zh: 炸面包夹果酱。, en: "Jam-filled, and never called a Berliner here."}}
  - {zh: 炸豆丸子, en: Falafel, kinds: [middle_eastern, vegetarian, halal], courses: [lunch, dinner, snack], why: {zh: 常加煎奶酪。, en: Often with fried halloumi.}}
  - {zh: 德式早餐, en: German breakfast, local: Frühstück, kinds: [cafe], courses: [breakfast], why: {zh: 小面包、冷肉和奶酪，能吃到下午。, en: "Rolls, ham and cheese, served into the afternoon."}}
food:
  - {zh: 科诺普克小吃亭, en: Konnopke's Imbiss, at: [52.5405, 13.4122], restaurant: true, kinds: [snacks], courses: [lunch, snack], dishes: [Currywurst], price: 9, why: {zh: 1930年起，在高架铁路下。, en: "Under the elevated line, in business since 1930."}}
  - {zh: 梅林达姆, en: Mehringdamm, at: [52.4935, 13.388], kinds: [snacks, middle_eastern], courses: [lunch, dinner, snack], dishes: [Currywurst, Döner kebab], price: 10, why: {zh: 香肠和烤肉名摊挨在一起。, en: Famous sausage and kebab stands side by side.}}
  - {zh: 九号市场, en: Markthalle Neun, at: [52.5022, 13.4315], kinds: [snacks, local], courses: [lunch, snack], price: 16, why: {zh: 1891年的市场，周四晚有小吃夜市。, en: "An 1891 hall, with street food on Thursday evenings."}}
  - {zh: 终审酒馆, en: Zur letzten Instanz, at: [52.5173, 13.4137], restaurant: true, kinds: [local], dishes: [Eisbein, Königsberger Klopse], price: 38, why: {zh: 自称始于1621年，留着瓷砖炉。, en: "It dates itself to 1621, and keeps its tiled stove."}}
  - {zh: 马克斯与莫里茨酒馆, en: Max und Moritz, at: [52.5028, 13.414], restaurant: true, kinds: [local], courses: [dinner], dishes: [Eisbein, Königsberger Klopse], price: 30, why: {zh: 1902年的老酒馆。, en: A Kreuzberg inn of 1902.}}
  - {zh: 哈克市场, en: Hackescher Markt, at: [52.523, 13.402], kinds: [western, asian], courses: [breakfast, lunch, dinner], dishes: [German breakfast], price: 24, why: {zh: 博物馆岛旁，素食也多。, en: "By Museum Island, with plenty for vegans."}}
  - {zh: 御林广场一带, en: Around Gendarmenmarkt, at: [52.5135, 13.3908], kinds: [local, western], dishes: [Königsberger Klopse], price: 35, why: {zh: 啤酒馆和老酒庄餐厅。, en: Beer halls and old wine houses.}}
  - {zh: 康德大街, en: Kantstraße, at: [52.5062, 13.313], kinds: [chinese, asian], price: 20, why: {zh: 柏林的亚洲餐馆街。, en: Berlin's Chinese and Asian street.}}
  - {zh: 奥拉宁街, en: Oranienstraße, at: [52.5008, 13.4205], kinds: [middle_eastern, halal], dishes: [Döner kebab, Falafel], price: 15, why: {zh: 土耳其烤肉馆开到深夜。, en: Turkish grills until late.}}
  - {zh: 波茨坦荷兰区, en: "Dutch Quarter, Potsdam", at: [52.403, 13.06], kinds: [cafe, local], courses: [lunch, tea], price: 22, why: {zh: 红砖屋里的咖啡馆。, en: Cafés in red-brick gables.}}
stay:
  - {zh: 米特区, en: Mitte, at: [52.523, 13.399], why: {zh: 步行到博物馆岛。, en: Walk to Museum Island.}}
  - {zh: 普伦茨劳贝格, en: Prenzlauer Berg, at: [52.537, 13.417], why: {zh: 咖啡馆和游乐场多。, en: Cafés and playgrounds.}}
  - {zh: 夏洛滕堡, en: Charlottenburg, at: [52.504, 13.324], why: {zh: 安静，购物方便。, en: "Calm, with shops and good-value hotels."}}
  - {zh: 克罗伊茨贝格, en: Kreuzberg, at: [52.5, 13.42], why: {zh: 适合夜生活。, en: For late nights.}}
tips:
  - {topic: getting_around, zh: 机场乘快线或城铁进城；机场和波茨坦都要买含第三区的票。, en: Take the airport express or S-Bahn; both the airport and Potsdam need an ABC ticket.}
  - {topic: getting_around, zh: 没有闸机，纸票必须先打票，有便衣查票。一百路公交经过多数景点。, en: "There are no barriers, but stamp your ticket: inspectors wear plain clothes. Bus 100 passes most sights."}
  - {topic: customs, foreigners: true, zh: 不少小店只收现金。小费约半成到一成，付账时报总数；饮料瓶有押金。, en: Many small places take only cash. Tip up to a tenth by naming the total; bottles carry a deposit.}
  - {topic: customs, zh: 周日商店关门，周一多数博物馆闭馆。别走在自行车道上。, en: Shops shut on Sunday and most museums on Monday. Keep off the cycle lanes.}
  - {topic: safety, zh: 亚历山大广场和东边画廊一带有扒手、假募捐和猜球骗局。, en: "Alexanderplatz and the East Side Gallery draw pickpockets, fake petitions and shell games."}
