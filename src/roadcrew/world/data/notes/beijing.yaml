# Model-written from general knowledge.
name: {zh: 北京, en: Beijing}
centre: [39.9075, 116.3972]
country: CN
stay_days: [4, 7]
best_months: [4, 5, 9, 10]
highs: [2, 6, 13, 21, 27, 31, 32, 31, 26, 19, 10, 4]
wet_months: [7, 8]
known_for: [history, palace, great_wall, museum, old_street]
about: {zh: 元明清三朝的都城，宫殿坛庙沿中轴线排开，两旁是胡同，北面山上是长城。景点大、路程远，一天安排一个大景点正好。, en: 'The capital of three dynasties: palaces and altars along one axis, hutong lanes on either side, and the Great Wall in the hills to the north. Sights are huge, so plan one big one a day.'}
sights:
  - {id: forbidden_city, zh: 故宫博物院, en: Forbidden City, also: [故宫, 紫禁城, Palace Museum], at: [39.9158, 116.3908], kinds: [palace, museum, history, landmark], rank: 1, minutes: 240, usual_hours: '08:30-17:00', closed: [Mo], price: 60, concessions: {child: 0, student: 20, senior: 30}, indoor: false,
     why: {zh: 明清二十四位皇帝的皇宫。午门进、神武门出，看完三大殿往东拐去珍宝馆和钟表馆，人少东西好。, en: 'Home to 24 Ming and Qing emperors. Enter by the Meridian Gate and leave by the north; after the three great halls, turn east for the quieter Treasure and Clock galleries.'}, book: {days: 7, zh: '“故宫博物院”小程序，提前7天20:00放票，不售当日票', en: 'Palace Museum website or WeChat mini-program; released at 20:00 seven days ahead, no same-day sales'}}
  - {id: mutianyu, zh: 慕田峪长城, en: Great Wall at Mutianyu, also: [长城, 慕田峪, Great Wall, Mutianyu], at: [40.4319, 116.5644], kinds: [great_wall, history, mountain], rank: 1, minutes: 240, usual_hours: '08:00-17:00', price: 45, peak: [4, 5, 9, 10], strenuous: true,
     why: {zh: 敌楼密、林木多，人比八达岭少。缆车上到十四号敌楼，脚力好的往二十号爬，带孩子可从六号坐滑道下山，缆车滑道另购票。, en: 'Ming wall along a wooded ridge, calmer than Badaling. Take the cable car to Tower 14 and climb towards 20, or walk down to Tower 6 for the toboggan; rides cost extra.'}}
  - {id: tiananmen, zh: 天安门广场, en: Tiananmen Square, also: [天安门, 升旗, Tiananmen, flag raising], at: [39.9033, 116.3915], kinds: [square, landmark, revolutionary], rank: 1, minutes: 60, usual_hours: '05:00-20:00', price: 0, when: morning,
     why: {zh: 1949年开国大典在此举行，两侧是人民大会堂和国家博物馆。安检队长，少带包；升旗随日出，要看得另约升旗时段。, en: 'Mao proclaimed the People''s Republic from the gate at its north end in 1949. Security queues are long, so carry little; the sunrise flag-raising has its own booking slot.'}, book: {days: 7, zh: “天安门广场预约参观”小程序，至少提前1天, en: 'Tiananmen Square reservation website or WeChat mini-program, at least a day ahead'}}
  - {id: summer_palace, zh: 颐和园, en: Summer Palace, also: [昆明湖, 万寿山, 十七孔桥], at: [39.9975, 116.2689], kinds: [garden, palace, lake, history], rank: 1, minutes: 210, usual_hours: '06:30-19:00', price: 30, concessions: {child: 0, student: 15}, peak: [4, 5, 9, 10], indoor: false,
     why: {zh: 慈禧挪用海军经费重修的皇家园林。东宫门进，沿长廊到佛香阁、石舫，再坐船去十七孔桥；园中园周一不开。, en: 'The lake garden that Empress Dowager Cixi rebuilt with navy funds. From the East Gate follow the painted Long Corridor to the Marble Boat, then cross to the Seventeen-Arch Bridge; inner halls shut on Mondays.'}}
  - {id: heaven, zh: 天坛公园, en: Temple of Heaven, also: [天坛, 祈年殿, 回音壁], at: [39.8822, 116.4066], kinds: [temple, history, park, landmark], rank: 1, minutes: 150, usual_hours: '08:00-17:30', price: 34, concessions: {child: 0, student: 17}, when: morning, indoor: false,
     why: {zh: 皇帝祭天祈谷之处。买联票，南门进，经圜丘、回音壁到祈年殿，东门出就是地铁；周一只开公园，殿院不开。, en: 'Where emperors prayed for the harvest. With a through ticket, walk from the South Gate past the Echo Wall to the round blue hall, among locals at tai chi; only the park opens on Mondays.'}}
  - {id: shichahai, zh: 什刹海, en: Shichahai Lakes and Hutongs, also: [后海, 胡同, 烟袋斜街, 银锭桥, Houhai, hutong, hutongs], at: [39.9375, 116.387], kinds: [old_street, lake, nightlife], rank: 1, minutes: 90, price: 0,
     why: {zh: 元代大运河的终点码头，四周是保存最好的一片胡同。穿烟袋斜街到银锭桥，再沿后海北岸走，越往西越清静。, en: 'Once the Grand Canal''s last port, now lakes ringed by hutongs. Take Pipe Street to Silver Ingot Bridge, then the north shore, which grows quieter as you leave the bars behind.'}}
  - {id: jingshan, zh: 景山公园, en: Jingshan Park, also: [景山, 万春亭, Coal Hill], at: [39.9236, 116.3903], kinds: [viewpoint, park, history], rank: 1, minutes: 50, usual_hours: '06:30-20:00', price: 2, concessions: {child: 0},
     why: {zh: 出故宫过街就到，登万春亭看整座紫禁城和中轴线。东坡是崇祯帝自缢处。, en: Cross the road from the palace and climb to the top pavilion for the whole sea of yellow roofs. The last Ming emperor hanged himself on the east slope.}}
  - {id: national_museum, zh: 中国国家博物馆, en: National Museum of China, also: [国博, 国家博物馆], at: [39.9037, 116.3953], kinds: [museum, history], rank: 2, minutes: 180, usual_hours: '09:00-17:00', closed: [Mo], price: 0,
     why: {zh: 直奔地下一层“古代中国”，后母戊鼎、四羊方尊、金缕玉衣按朝代排开。, en: 'Go straight down to Ancient China, where the great Houmuwu cauldron, the four-ram vessel and a jade burial suit stand in dynastic order.'}, book: {days: 7, zh: '官网或“国家博物馆”小程序，提前7天17:00放票', en: 'The museum''s website or WeChat mini-program; released at 17:00 seven days ahead'}}
  - {id: qianmen, zh: 前门大街, en: Qianmen Street and Dashilar, also: [前门, 大栅栏, 正阳门, Qianmen, Dashilan], at: [39.895, 116.3918], kinds: [old_street, shopping], rank: 2, minutes: 75, price: 0,
     why: {zh: 正阳门外的老商街，同仁堂、瑞蚨祥、内联升都在西侧的大栅栏。再拐进杨梅竹斜街，小店更耐逛。, en: 'The merchants'' quarter outside the old main gate. Turn west into Dashilar for the Qing-era pharmacy, silk and shoe shops, then into quieter Yangmeizhu Lane.'}}
  - {id: lama, zh: 雍和宫, en: Lama Temple, also: [Yonghe Temple], at: [39.9468, 116.4111], kinds: [temple, history], rank: 2, minutes: 90, usual_hours: '09:00-16:30', price: 25,
     why: {zh: 雍正即位前的王府，后改为藏传佛寺。一直走到最后的万福阁，看整根白檀木雕成的弥勒大佛。, en: 'A prince''s mansion turned Tibetan Buddhist monastery. Keep going to the last hall, where a towering Maitreya is carved from one sandalwood trunk.'}, book: {days: 2, zh: “雍和宫”官方微信购票, en: The temple's official WeChat account}}
  - {id: prince_gong, zh: 恭王府, en: Prince Gong's Mansion, also: [和珅府, 恭王府博物馆], at: [39.9355, 116.38], kinds: [residence, garden, history], rank: 2, minutes: 120, usual_hours: '08:30-17:00', closed: [Mo], price: 40, concessions: {student: 20, senior: 20},
     why: {zh: 先后住过和珅与恭亲王奕訢。重头在后花园：西洋门、大戏楼和假山洞里的康熙“福”字碑。, en: 'Built by Heshen, the Qing''s most notoriously corrupt minister. Save time for the rear garden, with its European gate and private opera house.'}, book: {days: 7, zh: “恭王府博物馆”小程序, en: The mansion's WeChat mini-program}}
  - {id: old_summer, zh: 圆明园, en: Old Summer Palace, also: [圆明园遗址公园, 大水法, Yuanmingyuan], at: [40.0075, 116.2975], kinds: [history, park, garden], rank: 2, minutes: 150, usual_hours: '07:00-19:00', price: 25, concessions: {child: 0}, peak: [6, 7, 10],
     why: {zh: 1860年被英法联军焚毁。大水法残柱在东北角的西洋楼遗址，买通票，坐电瓶车省脚力。, en: Burned by British and French troops in 1860. The ruined Jesuit-designed fountains are in the far north-east corner; get the through ticket and ride the cart.}}
  - {id: beihai, zh: 北海公园, en: Beihai Park, also: [北海, 北海白塔], at: [39.9245, 116.383], kinds: [garden, lake, park], rank: 2, minutes: 90, usual_hours: '06:30-20:00', price: 10, concessions: {child: 0, student: 5},
     why: {zh: 从金代用到清代的御苑。南门进，绕琼华岛白塔，北岸看九龙壁，出北门就是什刹海。, en: An imperial lake garden under a white Tibetan stupa. Enter from the south and leave past the Nine-Dragon Screen for Shichahai.}}
  - {id: olympic, zh: 奥林匹克公园, en: Olympic Park, also: [鸟巢, 水立方, 国家体育场, Bird's Nest, Water Cube], at: [39.9915, 116.3875], kinds: [modern, architecture, landmark], rank: 2, minutes: 75, usual_hours: '06:00-21:30', price: 0, when: night, indoor: false,
     why: {zh: 2008年奥运会的鸟巢和水立方隔广场相对。亮灯后看外观最好，不必买票进场。, en: 'The Bird''s Nest and Water Cube of the 2008 Games face each other across a plaza. They are best lit up, from outside.'}}
  - {id: nanluo, zh: 南锣鼓巷, en: Nanluoguxiang, also: [南锣, South Luogu Lane], at: [39.936, 116.3968], kinds: [old_street, shopping], rank: 2, minutes: 60, price: 0,
     why: {zh: 还留着元大都的鱼骨形街巷。主街全是小店，老宅门在两侧的帽儿胡同、雨儿胡同里。, en: A fishbone of lanes laid out under Kublai Khan. The spine is all snack shops; the old courtyard gates are down Mao'er and Yu'er hutongs.}}
  - {id: drum, zh: 钟鼓楼, en: Drum and Bell Towers, also: [鼓楼, 钟楼, Drum Tower], at: [39.9393, 116.3897], kinds: [tower, history, viewpoint], rank: 2, minutes: 50, usual_hours: '09:30-17:00', price: 30, strenuous: true,
     why: {zh: 老北京的报时中心。楼梯很陡，上去能看击鼓表演和成片的胡同灰瓦。, en: They kept the city's time until 1924. One very steep stair leads to the drumming and a view over grey hutong roofs.}}
  - {id: badaling, zh: 八达岭长城, en: Great Wall at Badaling, also: [八达岭, Badaling], at: [40.3543, 116.0069], kinds: [great_wall, history], rank: 3, minutes: 210, usual_hours: '07:30-16:30', price: 40, concessions: {child: 0, senior: 0}, strenuous: true,
     why: {zh: 名气最大、高铁直达的一段，与慕田峪二选一。北段有缆车和好汉坡，南段人少得多。, en: 'The most famous stretch, and the easiest by train; choose it or Mutianyu. Crowds go north with the cable car, so turn south for space.'}, book: {days: 3, zh: “长城内外旅游”官方微信, en: The official Badaling ticket site or WeChat account}}
  - {id: confucius, zh: 孔庙和国子监, en: Confucius Temple and Imperial College, also: [国子监, 孔庙, Guozijian], at: [39.9452, 116.4075], kinds: [history, temple], rank: 2, minutes: 70, usual_hours: '09:00-17:00', closed: [Mo], price: 30,
     why: {zh: 元明清的最高学府，进士题名碑上刻着五万多个名字。就在雍和宫对街，古柏下很安静。, en: 'The empire''s top academy, with over fifty thousand examination graduates named on stone. A quiet cypress court across from the Lama Temple.'}}
  - {id: art798, zh: 798艺术区, en: 798 Art District, also: ['798'], at: [39.9842, 116.489], kinds: [art, culture, photo_spot], rank: 2, minutes: 150, usual_hours: '10:00-18:00', price: 0,
     why: {zh: 东德援建的锯齿屋顶厂房里开满画廊，从尤伦斯当代艺术中心看起。多数展馆周一休息。, en: Galleries in saw-toothed factories built with East German help. Start at the UCCA; many galleries shut on Mondays.}}
  - {id: wangfujing, zh: 王府井, en: Wangfujing, also: [王府井步行街, 王府井大街], at: [39.911, 116.4053], kinds: [shopping, landmark], rank: 2, minutes: 60, price: 0,
     why: {zh: 百年商业街，百货大楼地下有怀旧街区，北头的东堂亮灯后好看。, en: 'The city''s old main shopping street. Walk north to St Joseph''s Church, floodlit after dark.'}}
  - {id: universal, zh: 北京环球度假区, en: Universal Studios Beijing, also: [环球影城, Universal, Universal Beijing Resort], at: [39.8535, 116.674], kinds: [theme_park, family], rank: 3, minutes: 540, usual_hours: '10:00-20:00', price: 528, when: all_day,
     why: {zh: 有哈利·波特、变形金刚和功夫熊猫园区。开园前到，按官方应用里的排队时间走，票价随日期浮动。, en: 'Harry Potter, Transformers and an indoor Kung Fu Panda land. Arrive before opening and follow the queue times in the app; prices vary by date.'}, book: {days: 3, zh: 北京环球度假区官方应用，指定日票, en: The resort's app or website; tickets are dated}}
  - {id: opera, zh: 梨园剧场京剧, en: Peking Opera at Liyuan Theatre, also: [京剧, 梨园剧场, Peking opera, Beijing opera], at: [39.887, 116.3815], kinds: [show, culture], rank: 3, minutes: 75, usual_hours: '19:30-20:45', price: 280, when: night,
     why: {zh: 专挑武戏和热闹的折子戏，有字幕，适合第一次看。早点到能看演员勾脸。, en: 'Short, acrobatic excerpts with subtitles, made for first-timers. Come early to watch the actors paint their faces.'}, book: {days: 2, zh: 剧场售票处或票务平台, en: The box office or a ticket platform}}
  - {id: zoo, zh: 北京动物园, en: Beijing Zoo, also: [动物园, 熊猫, pandas], at: [39.9385, 116.329], kinds: [zoo, family], rank: 3, minutes: 180, usual_hours: '07:30-18:00', price: 19, when: opening,
     why: {zh: 前身是清末的农事试验场。熊猫馆离南门近，先去，上午它们最活跃。, en: 'China''s oldest public zoo. See the pandas near the south gate first, while they are awake and eating.'}}
  - {id: science, zh: 中国科学技术馆, en: China Science and Technology Museum, also: [中国科技馆, 科技馆], at: [40.0045, 116.392], kinds: [science, family], rank: 3, minutes: 180, usual_hours: '09:30-17:00', closed: [Mo], price: 30,
     why: {zh: 几层楼都是能动手的展项，低龄孩子去单独售票的儿童科学乐园。, en: 'Floors of hands-on exhibits, with a separately ticketed hall for small children.'}, book: {days: 7, zh: 中国科技馆官网或官方微信, en: The museum's website or WeChat account}}
  - {id: natural, zh: 国家自然博物馆, en: Natural History Museum of China, also: [自然博物馆, 恐龙, dinosaurs], at: [39.8817, 116.3936], kinds: [museum, science, family], rank: 3, minutes: 120, usual_hours: '09:00-17:00', closed: [Mo], price: 0,
     why: {zh: 在天坛西门旁，孩子最爱古爬行动物厅的马门溪龙骨架。, en: Beside the Temple of Heaven's west gate; children head for the long-necked Mamenchisaurus.}, book: {days: 3, zh: 官网或官方微信, en: The museum's website or WeChat account}}
  - {id: xiangshan, zh: 香山公园, en: Fragrant Hills, also: [香山, 香山红叶, Xiangshan], at: [39.9905, 116.185], kinds: [mountain, nature, park], rank: 3, minutes: 210, usual_hours: '06:00-18:00', price: 10, peak: [10, 11], strenuous: true,
     why: {zh: 清代静宜园，深秋黄栌满山红。可坐索道上香炉峰再走下来，红叶季避开周末。, en: An imperial hill park whose smoke trees redden in late autumn. Ride the chairlift up and walk down; avoid autumn weekends.}}
  - {id: botanical, zh: 国家植物园, en: National Botanical Garden, also: [北京植物园, 卧佛寺], at: [39.9995, 116.2075], kinds: [flowers, park, nature], rank: 3, minutes: 120, usual_hours: '07:00-18:00', price: 5, peak: [4, 5],
     why: {zh: 北园春天看桃花，往里走是卧佛寺和樱桃沟的水杉栈道，路很平缓。, en: 'Peach blossom in spring, and a gentle walk past the Reclining Buddha to a valley of dawn redwoods.'}}
  - {id: tombs, zh: 明十三陵定陵, en: Ming Tombs (Dingling), also: [十三陵, 定陵, Ming Tombs], at: [40.2945, 116.217], kinds: [history, monument], rank: 3, minutes: 100, usual_hours: '08:30-17:00', price: 60,
     why: {zh: 十三陵中唯一发掘过的一座，可下到万历皇帝的地宫。与八达岭顺路。, en: 'The only one of the thirteen tombs to be excavated: you descend into the Wanli Emperor''s stone vaults. It pairs with Badaling.'}}
  - {id: gubei, zh: 古北水镇, en: Gubei Water Town and Simatai, also: [司马台长城, Simatai], at: [40.65, 117.268], kinds: [old_town, great_wall], rank: 3, minutes: 300, usual_hours: '09:00-22:00', price: 140,
     why: {zh: 司马台长城脚下新建的仿古小镇，看点是夜景和夜登长城，长城另购票，住一晚更从容。, en: 'A purpose-built canal village below the steep Simatai wall, which is lit at night and ticketed separately. Better with an overnight stay.'}}
  - {id: panjiayuan, zh: 潘家园旧货市场, en: Panjiayuan Antique Market, also: [潘家园, Panjiayuan], at: [39.8738, 116.4522], kinds: [market, craft, shopping], rank: 3, minutes: 100, usual_hours: '09:00-18:00', price: 0,
     why: {zh: 旧书、文玩、老海报的大集，周末摊位最全。古董都当工艺品买，放心还价。, en: 'Old books, beads and posters, fullest at weekends. Treat every antique as a copy, and bargain.'}}
  - {id: sanlitun, zh: 三里屯, en: Sanlitun, also: [三里屯太古里], at: [39.934, 116.4485], kinds: [shopping, nightlife, modern], rank: 3, minutes: 90, usual_hours: '10:00-22:00', price: 0,
     why: {zh: 使馆区旁的开放式商街，潮牌、各国餐厅和酒吧都在这儿。, en: 'Open-air fashion blocks by the embassies, with the city''s widest choice of bars and foreign food.'}}
  - {id: liangma, zh: 亮马河夜游, en: Liangma River Night Cruise, also: [亮马河], at: [39.947, 116.4575], kinds: [cruise, night_only], rank: 3, minutes: 60, usual_hours: '19:00-22:00', when: night, months: [4, 5, 6, 7, 8, 9, 10],
     why: {zh: 小船穿过一座座亮灯的桥去蓝色港湾，不坐船沿岸散步也好。, en: Small boats pass under lit bridges towards Chaoyang Park; the towpath makes an equally good stroll.}}
  - {id: capital_museum, zh: 首都博物馆, en: Capital Museum, also: [首博], at: [39.905, 116.3358], kinds: [museum, history], rank: 3, minutes: 120, usual_hours: '09:00-17:00', price: 0, closed: [Tu],
     why: {zh: 讲北京城自己的历史，佛像和瓷器出色，比国博清静。, en: 'The story of Beijing itself, with fine Buddhist sculpture and porcelain and far more room than the National Museum.'}}
  - {id: namoc, zh: 中国美术馆, en: National Art Museum of China, also: [美术馆], at: [39.9238, 116.4027], kinds: [art, museum], rank: 3, minutes: 90, usual_hours: '09:00-17:00', closed: [Mo], price: 0,
     why: {zh: 黄琉璃瓦楼阁里轮换展出齐白石、徐悲鸿等近现代名家。, en: 'Changing shows of modern Chinese masters such as Qi Baishi and Xu Beihong, under yellow-tiled eaves.'}, book: {days: 3, zh: 官网或官方微信, en: The museum's website or WeChat account}}
  - {id: tsinghua, zh: 清华大学, en: Tsinghua University, also: [清华, 清华园], at: [40.0, 116.3185], kinds: [campus, history], rank: 3, minutes: 90, price: 0,
     why: {zh: 校园原是清代皇家园林，看二校门、大礼堂和朱自清写过的荷塘。一般只在周末和寒暑假开放。, en: 'A campus in a former Qing garden, with a domed auditorium and lotus ponds. Visits are generally limited to weekends and vacations.'}, book: {days: 7, zh: “参观清华”小程序, en: The university's visitor mini-program on WeChat}}
  - {id: pku, zh: 北京大学, en: Peking University, also: [北大, 未名湖], at: [39.9925, 116.304], kinds: [campus, lake], rank: 3, minutes: 90, price: 0,
     why: {zh: 燕京大学旧址，绕未名湖看博雅塔，那其实是座水塔。一般只在周末和寒暑假开放。, en: 'Circle Weiming Lake to the pagoda, which is really a water tower. Visits are generally limited to weekends and vacations.'}, book: {days: 7, zh: “参观北大”小程序, en: The university's visitor mini-program on WeChat}}
  - {id: yuyuantan, zh: 玉渊潭公园, en: Yuyuantan Park, also: [玉渊潭, 樱花], at: [39.9155, 116.313], kinds: [park, flowers, lake], rank: 3, minutes: 90, usual_hours: '06:30-20:30', peak: [3, 4],
     why: {zh: 北京看樱花的首选，樱花园在西北角，花期赶早去。, en: 'Beijing''s cherry-blossom park; the trees are in the north-west corner, and best before the crowds.'}}
outings:
  - {zh: 天安门、故宫与景山, en: 'Tiananmen, the Forbidden City and Jingshan', length: day, stops: [tiananmen, forbidden_city, jingshan]}
  - {zh: 慕田峪长城, en: The Great Wall at Mutianyu, length: day, stops: [mutianyu], ride: {mode: coach, minutes: 100, fare: 40, zh: 市区乘慕田峪直通车，或包车, en: 'Direct Mutianyu shuttle bus from the centre, or a hired car'}}
  - {zh: 两座皇家园林, en: The two Summer Palaces, length: day, stops: [summer_palace, old_summer]}
  - {zh: 什刹海的傍晚, en: Evening by the hutong lakes, length: evening, stops: [shichahai]}
  - {zh: 天坛、国博与前门, en: 'Temple of Heaven, National Museum and Qianmen', length: day, stops: [heaven, national_museum, qianmen]}
  - {zh: 鸟巢水立方夜景, en: The Olympic Park lit up, length: evening, stops: [olympic]}
  - {zh: 雍和宫与胡同, en: Lama Temple and the hutongs, length: day, stops: [lama, confucius, nanluo, drum]}
  - {zh: 夜逛王府井, en: Wangfujing after dark, length: evening, stops: [wangfujing]}
  - {zh: 北海与恭王府, en: Beihai and Prince Gong's Mansion, length: half, stops: [beihai, prince_gong]}
  - {zh: 798与三里屯, en: 798 and Sanlitun, length: half, stops: [art798, sanlitun]}
  - {zh: 环球影城, en: Universal Studios, length: day, stops: [universal]}
  - {zh: 西山一日, en: The Western Hills, length: day, stops: [xiangshan, botanical]}
  - {zh: 八达岭与十三陵, en: Badaling and the Ming Tombs, length: day, stops: [badaling, tombs], ride: {mode: train, minutes: 90, fare: 30, zh: 清河或北京北站乘高铁到八达岭长城站，去定陵需打车, en: 'Fast train from Qinghe or Beijing North to Badaling, then a taxi to the tombs'}}
  - {zh: 古北水镇与司马台, en: Gubei and Simatai, length: day, stops: [gubei], ride: {mode: coach, minutes: 150, fare: 48, zh: 东直门乘直通车, en: Direct coach from Dongzhimen}}
dishes:
  - {zh: 北京烤鸭, en: Peking duck, kinds: [beijing], why: {zh: 果木烤的鸭子片好，蘸甜面酱配葱丝卷饼，两人半只就够。, en: Carved at the table and rolled in pancakes with sweet bean sauce; half a duck feeds two.}}
  - {zh: 涮羊肉, en: Copper-pot mutton hotpot, kinds: [beijing, hotpot, halal], why: {zh: 炭火铜锅清汤涮，蘸麻酱，配糖蒜烧饼。, en: Thin mutton swished in clear broth over charcoal and dipped in sesame sauce.}}
  - {zh: 炸酱面, en: Zhajiang noodles, kinds: [beijing, noodles], why: {zh: 肉丁黄酱配黄瓜、豆芽等菜码，拌匀再吃。, en: Noodles tossed with fried pork-and-bean paste and shredded vegetables.}}
  - {zh: 炙子烤肉, en: Griddled lamb, kinds: [beijing, barbecue, halal], why: {zh: 腌好的牛羊肉加大葱香菜在铁炙子上烤。, en: Marinated lamb seared with leek and coriander on an iron griddle.}}
  - {zh: 爆肚, en: Flash-boiled tripe, kinds: [beijing, snacks, halal], courses: [lunch, dinner, snack], why: {zh: 牛羊肚滚水一焯，趁脆蘸麻酱。, en: Blanched for seconds and eaten crunchy with sesame sauce.}}
  - {zh: 卤煮火烧, en: Luzhu offal stew, kinds: [beijing, snacks], why: {zh: 猪肠、猪肺和火烧同锅卤，味重。, en: 'Pork offal, tofu and bread in a strong dark broth.'}}
  - {zh: 炒肝, en: Liver stew with buns, kinds: [beijing, snacks], courses: [breakfast, lunch], why: {zh: 蒜香浓芡的肝肠，配包子当早点。, en: 'A thick, garlicky bowl of pork liver and intestine, taken with buns.'}}
  - {zh: 豆汁焦圈, en: Fermented mung milk with dough rings, kinds: [beijing, snacks, vegetarian, halal], courses: [breakfast, snack], why: {zh: 绿豆发酵的酸浆，先买一碗分着尝。, en: Sour and divisive; buy one bowl to share.}}
  - {zh: 煎饼, en: Jianbing, kinds: [snacks], courses: [breakfast, snack], why: {zh: 摊鸡蛋、夹薄脆的街头早饭。, en: 'The street breakfast: an egg crêpe folded round a crisp cracker.'}}
  - {zh: 驴打滚, en: Soy-dusted rice rolls, kinds: [dessert, vegetarian], courses: [tea, snack], why: {zh: 糯米卷豆沙，滚一层黄豆面。, en: Sticky rice and red bean paste rolled in toasted soy flour.}}
  - {zh: 烧麦, en: Shaomai dumplings, kinds: [beijing, snacks], why: {zh: 薄皮收口像朵花。, en: Thin-skinned steamed dumplings with a ruffled top.}}
food:
  - {zh: 全聚德前门店, en: 'Quanjude, Qianmen', also: [全聚德], at: [39.895, 116.3922], restaurant: true, price: 220, kinds: [beijing], dishes: [Peking duck],
     why: {zh: 1864年开业的挂炉烤鸭老店。, en: Roasting ducks in open ovens since 1864.}}
  - {zh: 便宜坊鲜鱼口店, en: 'Bianyifang, Xianyukou', also: [便宜坊], at: [39.8948, 116.394], restaurant: true, price: 150, kinds: [beijing], dishes: [Peking duck],
     why: {zh: 焖炉烤鸭的代表，肉更嫩。, en: 'The old rival school: closed-oven duck, with juicier meat.'}}
  - {zh: 都一处, en: Duyichu, at: [39.8943, 116.3922], restaurant: true, price: 80, kinds: [beijing], dishes: [Shaomai dumplings],
     why: {zh: 相传匾额是乾隆所题。, en: A dumpling house whose signboard is said to be the Qianlong Emperor's.}}
  - {zh: 门框胡同, en: Menkuang Hutong, at: [39.8952, 116.3895], price: 50, kinds: [beijing, snacks], dishes: [Luzhu offal stew, Flash-boiled tripe, Zhajiang noodles],
     why: {zh: 大栅栏旁的老小吃巷。, en: An old snack alley off Dashilar.}}
  - {zh: 东来顺王府井店, en: 'Donglaishun, Wangfujing', also: [东来顺], at: [39.913, 116.4055], restaurant: true, price: 150, kinds: [hotpot, halal, beijing], dishes: [Copper-pot mutton hotpot],
     why: {zh: 1903年起家的清真涮肉馆。, en: A halal hotpot house founded in 1903.}}
  - {zh: 烤肉季, en: Kaorouji, at: [39.9376, 116.3878], restaurant: true, price: 140, kinds: [barbecue, halal, beijing], dishes: [Griddled lamb],
     why: {zh: 银锭桥边的清真老字号。, en: Halal griddled lamb by Silver Ingot Bridge since the 1840s.}}
  - {zh: 姚记炒肝, en: Yaoji Chaogan, at: [39.9395, 116.391], restaurant: true, price: 35, courses: [breakfast, lunch, dinner], kinds: [beijing, snacks], dishes: [Liver stew with buns, Luzhu offal stew],
     why: {zh: 鼓楼脚下，排队端碗拼桌。, en: Queue and share a table at the foot of the Drum Tower.}}
  - {zh: 护国寺街, en: Huguosi Street, at: [39.9338, 116.3685], price: 35, courses: [breakfast, lunch, dinner, snack], kinds: [snacks, beijing, halal], dishes: [Fermented mung milk with dough rings, Soy-dusted rice rolls, Jianbing],
     why: {zh: 老北京小吃一次尝全，离恭王府不远。, en: 'The old Beijing snacks in one street, near Prince Gong''s Mansion.'}}
  - {zh: 簋街, en: Ghost Street, at: [39.9395, 116.419], price: 120, courses: [dinner], kinds: [spicy, sichuan, hotpot],
     why: {zh: 开到深夜，麻辣小龙虾是招牌。, en: Late-night restaurants known for spicy crayfish.}}
  - {zh: 牛街, en: Ox Street, at: [39.8855, 116.3575], price: 80, courses: [breakfast, lunch, dinner, snack], kinds: [halal, hotpot, snacks], dishes: [Copper-pot mutton hotpot, Flash-boiled tripe, Soy-dusted rice rolls],
     why: {zh: 回民聚居区，涮肉、牛肉包子和年糕都要排队。, en: 'The Muslim quarter, for mutton hotpot, beef buns and rice cakes.'}}
  - {zh: 功德林, en: Gongdelin, at: [39.899, 116.401], restaurant: true, price: 90, kinds: [vegetarian],
     why: {zh: 素菜老字号，擅长素菜荤做。, en: A long-standing Buddhist kitchen known for mock meats.}}
  - {zh: 五道营胡同, en: Wudaoying Hutong, at: [39.9475, 116.407], price: 90, courses: [lunch, tea, dinner], kinds: [cafe, western, vegetarian],
     why: {zh: 雍和宫对面，咖啡馆、小餐馆和素食多。, en: 'Cafés, bistros and vegetarian rooms opposite the Lama Temple.'}}
  - {zh: 听鹂馆, en: Tingliguan, at: [39.9975, 116.2645], restaurant: true, price: 250, courses: [lunch], kinds: [beijing, fine_dining],
     why: {zh: 颐和园里慈禧听戏的院子，做宫廷菜。, en: Court dishes in Cixi's opera courtyard inside the Summer Palace.}}
  - {zh: 磁器口, en: 'Ciqikou, north of the Temple of Heaven', at: [39.8895, 116.411], price: 45, courses: [breakfast, lunch, dinner], kinds: [beijing, snacks, noodles], dishes: [Fermented mung milk with dough rings, Zhajiang noodles],
     why: {zh: 天坛北门到东门一带有豆汁店和炸酱面馆。, en: Mung-milk shops and noodle halls near the park's north and east gates.}}
stay:
  - {zh: 王府井·东单, en: Wangfujing and Dongdan, at: [39.912, 116.409], why: {zh: 步行可到故宫，地铁四通八达。, en: 'Walkable to the Forbidden City, on several metro lines.'}}
  - {zh: 前门·崇文门, en: Qianmen and Chongwenmen, at: [39.897, 116.403], why: {zh: 在广场和天坛之间，看升旗方便。, en: Between the square and the Temple of Heaven; handy for the flag-raising.}}
  - {zh: 鼓楼·南锣鼓巷, en: Drum Tower hutongs, at: [39.9385, 116.398], why: {zh: 可住四合院，但房间小、车难进。, en: 'Courtyard houses, though rooms are small and taxis may not reach the door.'}}
  - {zh: 三里屯·国贸, en: Sanlitun and the CBD, at: [39.922, 116.453], why: {zh: 酒店新，夜生活多，去机场方便。, en: 'Newer hotels and nightlife, on the airport side.'}}
tips:
  - {topic: booking, zh: 故宫和国博最难约，放票时准点抢，约到后再排其他日子；多数博物馆周一闭馆。, en: 'Book the Forbidden City and National Museum the moment tickets appear, and fit the other days round them. Most museums close on Mondays.'}
  - {topic: getting_around, zh: 首都机场乘机场线到东直门，大兴机场乘机场线到草桥。火车站有好几个且相距很远，看清票面。, en: 'Airport trains run from Capital to Dongzhimen and from Daxing to Caoqiao. The railway stations are far apart, so check which is yours.'}
  - {topic: getting_around, zh: 早晚高峰坐地铁比打车快；故宫周边难打车，出来往东走到中国美术馆站。, en: The metro beats a taxi at rush hour. Cabs are scarce round the palace; walk east to National Art Museum station.}
  - {topic: safety, zh: 别信街头的低价长城一日游，也别跟搭讪的陌生人去茶馆或画廊。, en: 'Refuse cheap Great Wall tours sold in the street, and friendly strangers'' invitations to a teahouse or art show.'}
  - {topic: customs, zh: 天安门一带随时查证件，带好原件，别带打火机。, en: 'ID is checked all round Tiananmen: carry the original, and no lighter.'}
  - {topic: about, zh: 长城上风大，比城里冷，多带一层衣服，穿防滑的鞋。, en: The Wall is windier and colder than town; bring a layer and shoes that grip.}
