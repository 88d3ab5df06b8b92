# One vocabulary for places and for wishes. Lists are split at commas.
#   zh, en   the label; it counts as a word too
#   words    what a wish or a table's tag calls it; English plurals follow by rule
#   names    general words in the name of such a place. A single character counts only at the end of a name.
#   dishes   how the dishes end that show a "snack" shop to be of this kind
#   implies  what such a place serves as well
#   minutes  the usual visit to [a minor one, a city's most famous]; absent where the category is a mere quality
#   draw     the share of its rank in a list that such a place keeps, where lists overrate it; 1 if absent
#   indoor   true, false, or absent for both;  staffed: it shuts at night, whatever a table says
sight:
  theme_park: {zh: 主题乐园, en: theme park, minutes: [240, 450], indoor: false, staffed: true, implies: "amusement, family", words: "主题公园", names: "迪士尼度假区, 迪士尼乐园, 环球度假区, 环球影城, 欢乐谷, 方特, 乐高乐园, 海洋王国, 欢乐世界, 恐龙园, 海昌海洋公园, 世界之窗, 东部华侨城, 融创乐园, disneyland, disneysea, disney resort, disney world, universal studios, universal resort, legoland, six flags, theme park"}
  water_park: {zh: 水上乐园, en: water park, minutes: [150, 240], staffed: true, implies: "amusement, family", names: "水上乐园, 水世界, 水公园, 嬉水乐园, 水上世界, water park, waterpark"}
  amusement: {zh: 游乐, en: amusements, minutes: [90, 210], staffed: true, words: "游乐园, 游乐场, 游乐设施, 乐园, 体育娱乐, 娱乐, 过山车, amusement, amusement park, funfair, roller coaster, entertainment", names: "游乐园, 游乐场, 乐园, 密室, 蜡像馆, 探索中心, 电玩, amusement park, escape room, madame tussauds, wax museum"}
  zoo: {zh: 动物园, en: zoo, minutes: [90, 210], indoor: false, staffed: true, implies: family, words: "动物, 熊猫, 大熊猫, 野生动物, animal, wildlife, panda, safari", names: "动物园, 动物世界, 动物王国, 熊猫基地, 繁育研究基地, 熊猫谷, 熊猫苑, 熊猫乐园, zoo, safari park, panda base, monkey park"}
  aquarium: {zh: 海洋馆, en: aquarium, minutes: [90, 180], indoor: true, staffed: true, implies: family, words: "水族馆, 海底世界, 海洋公园", names: "海洋馆, 水族馆, 海底世界, 海洋世界, 海洋公园, aquarium, sea life"}
  palace: {zh: 宫殿, en: palace, minutes: [60, 210], staffed: true, implies: history, words: "皇宫, 皇家建筑", names: "故宫, 宫博物院, 故宫博物院, 皇宫, 行宫, 御所, 离宫, 布达拉宫, 避暑山庄, 颐和园, 圆明园, palace, forbidden city, palace museum"}
  castle: {zh: 城堡, en: castle, minutes: [45, 135], staffed: true, implies: history, words: "要塞, fortress, fort", names: "城堡, 要塞, 炮台, 城墙, 所城, castle, fortress, fort, citadel, city wall"}
  great_wall: {zh: 长城, en: Great Wall, minutes: [120, 210], indoor: false, implies: history, names: "长城, great wall"}
  temple: {zh: 寺庙, en: temple, minutes: [40, 105], staffed: true, words: "寺院, 古寺, 古刹, 庙宇, 神社, 道观, 佛教, 佛寺, 祈福, 拜佛, 烧香, 宗教, shrine, monastery, monasteries, buddhist, buddhism, religious site, place of worship", names: "寺, 庙, 庵, 观, 祠, 坛, 禅院, 禅寺, 道院, 神社, 神宫, 大社, 天满宫, 天后宫, 雍和宫, 青羊宫, 文殊院, 大佛, temple, shrine, monastery, wat, jinja, jingu, taisha"}
  church: {zh: 教堂, en: church, minutes: [25, 65], indoor: true, staffed: true, words: "大教堂, 清真寺, cathedral, mosque, synagogue, chapel", names: "教堂, 天主堂, 清真寺, 礼拜堂, cathedral, church, basilica, chapel, abbey, mosque, synagogue"}
  science: {zh: 科技馆, en: science, minutes: [75, 180], indoor: true, staffed: true, implies: "museum, family", words: "科学, 科普, 科技, 天文, 天文馆, 自然博物馆, science museum, planetarium, technology, natural history", names: "科技馆, 科学技术馆, 科学馆, 天文馆, 自然博物馆, 科学中心, science museum, science centre, science center, museum of science, planetarium, natural history museum, museum of natural history"}
  art: {zh: 艺术, en: art, minutes: [45, 120], indoor: true, staffed: true, words: "美术馆, 艺术馆, 画廊, 看展, 展览, 艺术展, 美术, 文艺, gallery, galleries, art museum, art gallery, art galleries, exhibition, painting, design, design museum, 设计展", names: "美术馆, 艺术馆, 艺术博物馆, 艺术中心, 艺术宫, 画廊, 画院, gallery, art museum, taidemuseo, kunstmuseum, museum of art, museum of contemporary art, museum of modern art, museum of fine art, art center, art centre"}
  museum: {zh: 博物馆, en: museum, minutes: [60, 165], indoor: true, staffed: true, words: "博物院, 纪念馆, 文物, 文博, memorial hall", names: "博物馆, 博物院, 纪念馆, 陈列馆, 展示馆, 展览馆, 资料馆, 纪念堂, museum, memorial hall"}
  residence: {zh: 故居, en: historic house, minutes: [40, 120], staffed: true, implies: history, words: "名人故居, 老宅, former residence, mansion", names: "故居, 旧居, 故里, 公馆, 草堂, 书院, 大院, 王府, 府, former residence, mansion, manor"}
  library: {zh: 图书馆, en: library, draw: 0.5, minutes: [30, 60], indoor: true, staffed: true, implies: culture, words: "书店, libraries, bookshop, bookstore", names: "图书馆, 书店, 书城, 书局, library, bookshop, bookstore"}
  garden: {zh: 园林, en: garden, minutes: [50, 135], indoor: false, staffed: true, words: "古典园林, 花园, 庭园, classical garden", names: "园, 园林, 庭园, 神苑, 山庄, garden"}
  flowers: {zh: 赏花, en: flowers, minutes: [60, 135], indoor: false, staffed: true, implies: park, words: "植物园, 花海, 看花, flower, botanical garden, botanic garden, blossom, cherry blossom, sakura, 樱花", names: "植物园, 花园, 花海, 花田, 花圃, botanical garden, botanic garden"}
  park: {zh: 公园, en: park, minutes: [45, 105], indoor: false, words: "绿地, 野餐, green space, picnic", names: "公园, 生态园, 田园, 果园, 庄园, 绿地, 绿道, 御苑, park"}
  mountain: {zh: 山, en: mountain, minutes: [90, 240], indoor: false, implies: nature, words: "爬山, 行山, 登山, 徒步, 山景, 名山, 看山, hiking, hike, trekking, climbing, hill", names: "山, 峰, 岭, 峡, 峡谷, 雪山, mount, mt, mountain, peak, gorge, canyon"}
  lake: {zh: 湖, en: lake, minutes: [50, 180], indoor: false, implies: nature, words: "湖泊, 湖景, 湖边, 游湖, lakeside", names: "湖, 潭, 水库, lake, reservoir"}
  coast: {zh: 海景, en: seaside, minutes: [60, 135], indoor: false, implies: nature, words: "海边, 海滩, 沙滩, 看海, 海滨, 大海, 海岛, 海岸, beach, coast, coastal, sea, ocean, sea view, ocean view, seascape", names: "沙滩, 海滩, 海滨, 滨海, 海岸, 海水浴场, 半岛, 海湾, beach, coast, bay"}
  nature: {zh: 自然风光, en: nature, minutes: [60, 180], indoor: false, words: "自然, 大自然, 山水, 风景, 风光, 自然景观, 自然景点, 户外, 森林, 湿地, 瀑布, natural, scenery, natural scenery, landscape, outdoors, countryside, forest, wetland, waterfall", names: "岛, 洞, 湿地, 湿地公园, 森林公园, 国家公园, 郊野公园, 地质公园, 自然保护区, 竹海, 竹林, 瀑布, 溶洞, 草原, national park, nature reserve, wetland, waterfall, falls, forest, grove"}
  waterfront: {zh: 水岸, en: waterfront, minutes: [35, 90], indoor: false, words: "江边, 河边, 运河, riverside, canal, harbour, harbor", names: "堤, 江, 河, 外滩, 水岸, 滨江, waterfront, promenade, causeway, canal, harbour, harbor, pier"}
  old_town: {zh: 古镇, en: old town, minutes: [100, 180], indoor: false, implies: "old_street, history", words: "水乡, 古城, 古村, 古村落, 老城, 老城区, water town, ancient town, village", names: "古镇, 水镇, 古城, 古村, 老城, old town, ancient town, water town, old city, medieval city"}
  old_street: {zh: 老街, en: old street, minutes: [45, 105], indoor: false, words: "古街, 胡同, 弄堂, 街巷, 历史街区, 城市漫步, citywalk, city walk, hutong, alley, historic district, historic street, old quarter, muslim quarter", names: "老街, 古街, 直街, 御街, 胡同, 巷, 巷子, 弄, 坊, 历史街区, 历史文化街区, hutong, old street, alley, lane"}
  market: {zh: 市场, en: market, minutes: [35, 75], implies: shopping, words: "集市, 市集, 菜市场, bazaar, flea market", names: "市场, 集市, 市集, market, market hall, bazaar"}
  night_market: {zh: 夜市, en: night market, minutes: [60, 100], indoor: false, night: true, implies: "food_street, nightlife, market, shopping", names: "夜市, night market, night bazaar"}
  food_street: {zh: 美食街, en: food street, minutes: [50, 90], words: "美食目的地, 美食之旅, 吃货, food tour, food trip, food journey, food crawl, food holiday, culinary tour, culinary trip, culinary journey, foodie, 小吃街, 美食街区, food destination, foodie destination, culinary destination, gourmet destination, food market", names: "美食街, 小吃街, food street"}
  shopping: {zh: 购物, en: shopping, minutes: [50, 105], words: "逛街, 商业街区, 商业街, 商圈, 商场, 步行街, 买东西, 免税店, mall, shop, commercial district, shopping district, outlet", names: "步行街, 商业街, 购物中心, 购物村, 百货, 奥特莱斯, 太古里, 万象城, 大街, mall, shopping, department store, outlet"}
  mall: {zh: 购物中心, en: shopping mall, draw: 0.5, implies: shopping, names: "购物中心, 购物广场, 购物村, 百货, 奥特莱斯, 万象城, 万象天地, 大悦城, 万达广场, 来福士, 银泰, mall, shopping centre, shopping center, department store, outlet"}
  viewpoint: {zh: 观景, en: viewpoint, minutes: [30, 90], words: "观景台, 登高, 俯瞰, 日落, 日出, 全景, view, lookout, panorama, observation deck, sunset, sunrise", names: "观景台, 观光厅, 观光层, 展望台, 电视塔, 摩天轮, viewpoint, observation deck, observatory, lookout, skytree, ferris wheel"}
  tower: {zh: 塔楼, en: tower, minutes: [35, 90], staffed: true, words: "古塔, 宝塔, pagoda", names: "塔, 楼, 阁, 殿, pagoda, tower"}
  modern: {zh: 现代景观, en: modern sights, minutes: [40, 90], words: "现代建筑, 摩天大楼, 都市风光, 城市风光, 天际线, 现代, modern, modern architecture, modern landscape, skyline, skyscraper, cityscape", names: "大厦, 金融中心, 之巅, 电视塔, 观光厅, 观光层, 大剧院, 新城, skytree, skyscraper"}
  show: {zh: 演出, en: show, minutes: [80, 110], indoor: true, staffed: true, words: "表演, 看戏, 话剧, 戏曲, 京剧, 川剧, 变脸, 昆曲, 评弹, 相声, 杂技, 音乐会, performance, theatre, theater, opera, peking opera, beijing opera, sichuan opera, chinese opera, concert, acrobatics", names: "剧场, 剧院, 剧社, 大舞台, 千古情, 演出, 表演, 杂技, 马戏, 变脸, 相声, 音乐厅, theatre, theater, opera, concert hall, circus"}
  cruise: {zh: 游船, en: boat trip, minutes: [50, 80], indoor: false, words: "坐船, 乘船, 游轮, 邮轮, cruise, boat, boat ride, boat tour", names: "游船, 游轮, 航线, 摇橹船, 手划船, 画舫, 江游览, 水上游, cruise, boat tour, boat ride"}
  ride: {zh: 观光交通, en: scenic ride, minutes: [30, 60], staffed: true, words: "缆车, 索道, cable car", names: "索道, 缆车, 观光巴士, 列车, 小火车, 隧道, 双层巴士, sightseeing bus, cable car, ropeway, funicular, railway"}
  bus_tour: {zh: 观光巴士, en: sightseeing bus, draw: 0.25, implies: ride, names: "观光巴士, 双层巴士, 观光车, sightseeing bus, bus tour, hop-on hop-off"}
  civic: {zh: 公共设施, en: civic building, draw: 0.25, minutes: [20, 45], brief: true, words: "会展中心, convention centre, convention center", names: "会展中心, 会议中心, 博览中心, 展览中心, 市民中心, 政务中心, 游客中心, 口岸, convention centre, convention center, exhibition centre, exhibition center, conference centre, conference center, congress centre, civic centre, civic center, border crossing"}
  night_only: {zh: 夜游, en: night outing, minutes: [60, 80], night: true, implies: nightlife, words: "灯光秀, light show, night tour, night cruise", names: "夜游, 夜景, 灯光秀, 灯会, 夜场, 夜花园, 之夜, 酒吧街, night cruise, night tour, night safari, light show, by night"}
  campus: {zh: 大学校园, en: campus, minutes: [45, 90], indoor: false, words: "大学, 高校, 名校, 校园, university, universities", names: "大学, 学院, university, college"}
  sport: {zh: 运动, en: sport, minutes: [60, 90], staffed: true, words: "体育, 滑雪, 漂流, 球赛, stadium, skiing, rafting", names: "体育场, 体育馆, 体育中心, 游泳中心, 速滑馆, 滑雪场, 漂流, 卡丁车, 滑翔伞, 跳伞, 蹦床, 攀岩, stadium, arena, ski resort"}
  baths: {zh: 浴场, en: baths, minutes: [90, 150], staffed: true, words: "泡汤, 汗蒸, bathhouse, thermal baths", names: "温泉, 水疗, 汤泉, baths, onsen"}
  tea: {zh: 茶文化, en: tea, minutes: [45, 90], words: "茶, 喝茶, 茶园, 茶道, 品茶, 采茶, 茶山, tea culture, tea plantation, tea ceremony, tea field", names: "茶园, 茶叶, 茶村, 茶馆, 茶文化, 茶山, 问茶, tea"}
  square: {zh: 广场, en: square, minutes: [20, 45], brief: true, indoor: false, words: "plaza", names: "广场, square, plaza"}
  bridge: {zh: 桥, en: bridge, minutes: [20, 35], brief: true, indoor: false, words: "古桥, 大桥", names: "桥, bridge"}
  monument: {zh: 纪念碑, en: monument, minutes: [15, 30], brief: true, indoor: false, words: "雕像, 雕塑, statue, sculpture, memorial", names: "纪念碑, 雕像, 铜像, 牌坊, 喷泉, 碑, 墓, 亭, 门, statue, monument, memorial, fountain, gate, pavilion"}
  history: {zh: 历史古迹, en: history, minutes: [45, 135], words: "历史, 古迹, 名胜古迹, 古建筑, 古建, 遗址, 遗迹, 世界遗产, 历史文化, 历史遗迹, historic, historical, historic site, historical site, heritage, ruins, ancient, archaeology", names: "遗址, 遗址公园, 石窟, 陵, 陵园, 兵马俑, 古迹, ruins, tombs, mausoleum, grottoes, acropolis"}
  revolutionary: {zh: 红色景点, en: revolutionary history, minutes: [40, 90], implies: history, words: "红色, 红色旅游, 革命, red tourism, revolutionary", names: "革命, 烈士, 会址, 抗战, 起义"}
  culture: {zh: 人文景观, en: culture, minutes: [45, 120], words: "人文, 文化, 文化旅游区, 民俗, 风土人情, 创意园, cultural, cultural site, cultural landscape, cultural attraction, folk", names: "艺术区, 创意园, 文化园, 产业园, 科技园, 博览园, 世博园, 梨园, 文化村, 民俗村, 小镇"}
  landmark: {zh: 城市地标, en: landmark, words: "地标, 地标建筑, 标志性建筑, 经典景点, 著名景点, city landmark, iconic, famous sight"}
  architecture: {zh: 建筑, en: architecture, minutes: [20, 50], brief: true, words: "洋房, 老建筑, building"}
  family: {zh: 亲子友好, en: family-friendly, words: "亲子, 遛娃, 适合孩子, 适合小孩, 儿童友好, family friendly, kid-friendly, kid friendly, child-friendly, child friendly, parent-child", names: "儿童, 亲子, children's"}
  nightlife: {zh: 夜生活, en: nightlife, words: "夜经济热点, 夜经济, 夜景, night life, night view, night scene, night economy, nighttime economy"}
  hidden_gem: {zh: 小众秘境, en: hidden gem, words: "小众, 秘境, 冷门, 人少, off the beaten path, off the beaten track, off-the-beaten-path, lesser-known, lesser known, niche, offbeat"}
  photo_spot: {zh: 网红打卡点, en: photo spot, words: "网红, 网红打卡, 网红景点, 拍照, 摄影, 出片, photography, instagrammable, instagram, photogenic, trendy spot, internet-famous, internet famous, check-in spot"}
  craft: {zh: 非遗体验, en: crafts, words: "非遗, 手工艺, 手作, 传统工艺, 非物质文化遗产, craft, handicraft, intangible cultural heritage, intangible heritage, pottery", names: "非遗, 工艺"}
  immersive: {zh: 沉浸式体验, en: immersive, words: "沉浸式, 互动体验, immersive experience, interactive", names: "沉浸式"}
  seasonal: {zh: 节庆限定, en: seasonal, words: "节庆, 季节限定"}

food:
  sichuan: {zh: 川菜, en: Sichuan cuisine, implies: "spicy, chinese", words: "四川菜, 重庆菜, sichuan food, sichuan dishes, sichuanese, szechuan, szechwan", tags: sichuan, names: "川菜, 川味, 钵钵鸡, 冒菜, 酸菜鱼"}
  hunan: {zh: 湘菜, en: Hunan cuisine, implies: "spicy, chinese", words: "湖南菜, hunan food, hunanese", tags: hunan, names: 湘菜}
  cantonese: {zh: 粤菜, en: Cantonese, implies: chinese, words: "广东菜, 广式早茶, 潮汕菜, 潮州菜, 茶餐厅, 港式, cantonese cuisine, cantonese food, dim sum", names: "粤菜, 茶餐厅, 潮汕, 顺德"}
  jiangzhe: {zh: 江浙菜, en: Jiangsu-Zhejiang cuisine, implies: chinese, words: "杭帮菜, 杭州菜, 浙菜, 苏菜, 苏帮菜, 淮扬菜, 金陵菜, 江南菜, 宁波菜, jiangzhe, jiangsu and zhejiang cuisine, jiangsu cuisine, zhejiang cuisine, hangzhou cuisine, suzhou cuisine, huaiyang, jiangnan cuisine, jinling cuisine", names: "杭帮菜, 苏帮菜, 淮扬"}
  shanghainese: {zh: 本帮菜, en: Shanghainese, implies: chinese, words: "上海菜, 沪菜, shanghai local food, shanghai local cuisine, shanghai cuisine, shanghai food, benbang", names: "本帮, 上海菜"}
  beijing: {zh: 北京菜, en: Beijing cuisine, implies: chinese, words: "京菜, 烤鸭, 北京烤鸭, 京味, beijing food, peking duck, roast duck", names: "烤鸭, 北京菜"}
  shandong: {zh: 鲁菜, en: Shandong cuisine, implies: chinese, words: 山东菜, names: 鲁菜}
  anhui: {zh: 徽菜, en: Anhui cuisine, implies: chinese, words: 安徽菜, names: 徽菜}
  fujian: {zh: 闽菜, en: Fujian cuisine, implies: chinese, words: "福建菜, 闽南菜"}
  hubei: {zh: 湖北菜, en: Hubei cuisine, implies: chinese, words: "鄂菜, 楚菜"}
  jiangxi: {zh: 江西菜, en: Jiangxi cuisine, implies: "spicy, chinese", words: 赣菜}
  guizhou: {zh: 贵州菜, en: Guizhou cuisine, implies: "spicy, chinese", words: 黔菜}
  yunnan: {zh: 云南菜, en: Yunnan cuisine, implies: chinese, words: "滇菜, yunnan food"}
  hakka: {zh: 客家菜, en: Hakka, implies: chinese}
  taiwanese: {zh: 台湾菜, en: Taiwanese, implies: chinese, words: 台菜}
  northeastern: {zh: 东北菜, en: north-eastern Chinese, implies: chinese, words: "dongbei, northeastern cuisine"}
  northwestern: {zh: 西北菜, en: north-western Chinese, implies: chinese, words: "陕西菜, 陕菜, shaanxi cuisine, northwestern cuisine"}
  xinjiang: {zh: 新疆菜, en: Xinjiang cuisine, implies: chinese, words: uyghur}
  tibetan: {zh: 西藏菜, en: Tibetan cuisine, words: "藏餐, tibetan food", tags: tibetan}
  farmhouse: {zh: 农家菜, en: farmhouse cooking, implies: "chinese, local", words: "土菜, farmhouse cuisine"}
  chinese: {zh: 中餐, en: Chinese food, words: "中国菜, 家常菜, chinese cuisine, chinese restaurant", tags: "chinese, 其他中餐", names: "中餐, 中华料理"}
  hotpot: {zh: 火锅, en: hotpot, words: "涮肉, 涮羊肉, 串串, hot pot, shabu shabu, shabu-shabu", names: "火锅, 涮肉, 串串, 打边炉, hotpot, hot pot"}
  snacks: {zh: 小吃, en: snacks, vague: true, words: "街头小吃, 早茶, 路边摊, snack, street food, dumpling", tags: "gyoza, takoyaki", names: "小吃, 生煎, 小笼, 馄饨, 抄手, 饺子, 包子, 麻辣烫"}
  noodles: {zh: 面食, en: noodles, words: "面条, 面馆, 米线, 米粉, noodle, udon, soba", names: "面馆, 面庄, 面家, 面店, 拉面, 捞面, 拌面, 汤面, 小面, 烩面, 刀削面, 牛肉面, 炸酱面, 米线, 米粉, 螺蛳粉, noodle, うどん, そば, 蕎麦"}
  seafood: {zh: 海鲜, en: seafood, words: "螃蟹, 大闸蟹, sea food, fish, shellfish, oyster, crab", names: "海鲜, 生蚝, 蟹, seafood"}
  barbecue: {zh: 烧烤, en: barbecue, words: "烤肉, 烤串, 撸串, bbq, grill, yakiniku, yakitori", names: "烧烤, 烤肉, 烧肉, bbq"}
  buffet: {zh: 自助餐, en: buffet, names: "自助, buffet"}
  fast_food: {zh: 快餐简餐, en: fast food, vague: true, words: "快餐, 简餐, 汉堡, burger, sandwich, kebab, fast-food, quick meal", tags: "chicken, beef bowl"}
  salad: {zh: 轻食, en: salads, words: "沙拉, 健康餐, salad, healthy food", tags: "poke", names: "轻食, 沙拉, salad"}
  fusion: {zh: 创意菜, en: fusion, words: "融合菜, creative cuisine"}
  fine_dining: {zh: 高档餐厅, en: fine dining, words: "米其林, 黑珍珠, michelin"}
  japanese: {zh: 日本料理, en: Japanese food, words: "日料, 日本菜, 日餐, 和食, 怀石, 天妇罗, 居酒屋, japanese cuisine, japanese restaurant, kaiseki, tempura, izakaya", tags: "japanese, okonomiyaki, tonkatsu, teppanyaki, unagi", names: "日本料理, 日料, 居酒屋"}
  sushi: {zh: 寿司, en: sushi, implies: "japanese, seafood", words: "刺身, sashimi", names: "寿司, 鮨, sushi"}
  ramen: {zh: 日式拉面, en: ramen, implies: "japanese, noodles", names: "日式拉面, ラーメン, ramen"}
  korean: {zh: 韩国料理, en: Korean food, words: "韩餐, 韩国菜, 韩料, korean cuisine", tags: korean}
  thai: {zh: 泰国菜, en: Thai food, implies: "southeast_asian, spicy", words: "泰餐, thai cuisine", tags: thai, names: thai}
  southeast_asian: {zh: 东南亚菜, en: South-East Asian food, words: "越南菜, southeast asian, vietnamese food", tags: "vietnamese, malaysian, indonesian, singaporean, filipino"}
  indian: {zh: 印度菜, en: Indian food, implies: spicy, words: "咖喱, indian cuisine, curry", tags: "indian, nepalese, nepali, pakistani"}
  asian: {zh: 亚洲菜, en: Asian food, tags: asian}
  middle_eastern: {zh: 中东料理, en: Middle Eastern food, words: "土耳其菜, middle eastern", tags: "turkish, lebanese, arab, persian"}
  western: {zh: 西餐, en: Western food, words: "牛排, western cuisine, steak, steakhouse", tags: "western, european, steak house, german, russian, british, portuguese", names: "西餐, 牛排, steakhouse"}
  italian: {zh: 意大利菜, en: Italian food, implies: western, words: "披萨, 意面, italian cuisine, pizza, pasta", tags: "italian, italian pizza", names: "pizzeria, trattoria, ristorante"}
  french: {zh: 法国菜, en: French food, implies: western, words: "法餐, french cuisine", tags: french}
  spanish: {zh: 西班牙菜, en: Spanish food, implies: "western, mediterranean", words: "spanish cuisine, tapas, paella", tags: "spanish, catalan"}
  greek: {zh: 希腊菜, en: Greek food, implies: "western, mediterranean", words: greek cuisine, tags: greek}
  mediterranean: {zh: 地中海菜, en: Mediterranean food, implies: western, words: mediterranean cuisine, tags: mediterranean}
  nordic: {zh: 北欧菜, en: Nordic food, implies: western, words: "芬兰菜, finnish food, finnish cuisine, nordic cuisine", tags: "finnish, scandinavian, nordic, swedish, danish, norwegian, lappish"}
  american: {zh: 美式餐厅, en: American food, implies: western, words: american cuisine, tags: "american, diner"}
  latin: {zh: 拉美料理, en: Latin American food, words: "墨西哥菜, mexican food, mexican cuisine, taco", tags: "mexican, tex-mex, peruvian, brazilian, argentinian, latin american"}
  spicy: {zh: 辣, en: spicy, words: "辣, 辣菜, 辣的, 麻辣, 辣味, spicy food, chilli, chili", names: "麻辣烫, 麻辣, 香辣, 辣, 串串, 重庆, 老火锅"}
  vegetarian: {zh: 素食, en: vegetarian, words: "吃素, 素菜, 斋饭, 纯素, vegan, plant-based", names: "素食, 蔬食, 素斋, vegan, vegetarian"}
  halal: {zh: 清真菜, en: halal, words: "清真, 穆斯林, 回族, muslim, muslim food", names: "清真, 回民, halal"}
  local: {zh: 本地菜, en: local food, words: "当地美食, 本地美食, 地道美食, 特色美食, 当地菜, 特色菜, 地方菜, 老字号, local cuisine, local dishes, local specialties, local specialities, local delicacies", tags: "local, regional, traditional"}
  teahouse: {zh: 茶馆, en: teahouse, meal: false, words: "茶室, 茶楼, 茶社, tea house, tea room, tearoom", tags: tea, names: "茶馆, 茶社, 茶室, teahouse, tea house"}
  cafe: {zh: 咖啡馆, en: café, meal: false, words: "咖啡, 咖啡店, 咖啡厅, coffee, coffee shop", names: "咖啡, 珈琲, 喫茶, 星巴克, コーヒー, カフェ, coffee, cafe, starbucks"}
  dessert: {zh: 甜点, en: dessert, meal: false, words: "面包甜点, 甜品, 面包, 蛋糕, 糕点, 冰淇淋, 下午茶, bakery, bakeries, pastry, pastries, cake, ice cream, sweets", dishes: "奶酪, 酸奶, 双皮奶, 奶卷, 杏仁豆腐, 糕, 酥, 冰淇淋, 冰粉, 布丁, 蛋挞, 糖水, 麻花, 月饼, 青团, 糖葫芦, 泡芙, 麻薯, 糖", tags: "donut, crepe, waffle, frozen yogurt, confectionery, chocolate, wagashi", names: "甜品, 糖水, 面包, 蛋糕, 烘焙, 糕团, 糕点, 饼家, 冰淇淋, 酸奶, 奶酪, 炒货, 糖葫芦, 烘糕, 果子, 绿豆汤, 兔头, 酱园, 馒头, 点心铺, 糕饼, 酥饼, 麻花, 熟食, 卤味, 鸭脖, 板栗, 栗子, 特产, 蛋挞, 冰粉, 食品店, bakery, gelato, patisserie, ice cream"}
  provisions: {zh: 酱菜干货, en: preserves, meal: false, dishes: "酱菜, 酱瓜, 酱黄瓜, 咸菜, 糖蒜, 萝卜干, 大头菜, 腐乳, 果脯, 蜜饯, 瓜子, 肉脯, 肉松"}
  drinks: {zh: 饮品, en: drinks, meal: false, words: "奶茶, 茶饮, 果汁, bubble tea, milk tea, boba, juice", tags: smoothie, names: "奶茶, 茶饮, 果汁, 柠檬茶, 凉茶, 豆汁, 酸梅汤, 喜茶, 奈雪, 蜜雪冰城, 霸王茶姬, 茶百道, 茶颜悦色, 古茗, bubble tea, juice"}
  bar: {zh: 酒吧, en: bar, meal: false, words: "酒馆, 精酿, 鸡尾酒, 喝酒, pub, cocktail, craft beer, wine bar", tags: "biergarten, nightclub", names: "酒吧, 酒廊, 大堂吧"}

hotel:
  family_room: {zh: 家庭房, en: family room, words: "亲子房, 亲子主题房, 亲子酒店, children's theme room, family theme room, family hotel, family suite, family-themed room, parent-child room"}
  kids_club: {zh: 儿童乐园, en: kids' club, words: "儿童俱乐部, kids club, kids' playground, playground, children's club, children's playground, play area"}
  pool: {zh: 泳池, en: pool, words: "游泳池, swimming pool"}
  spa: {zh: 水疗, en: spa, words: "按摩, massage"}
  hot_spring: {zh: 温泉, en: hot spring, words: "私汤, onsen", names: "温泉, onsen, hot spring"}
  sauna: {zh: 桑拿, en: sauna}
  gym: {zh: 健身房, en: gym, words: "健身室, 健身, fitness"}
  guesthouse: {zh: 民宿, en: guesthouse, words: "客栈, 农家乐, guest house, homestay, b&b, bed and breakfast", names: "民宿, 客栈, 町家, ゲストハウス, guesthouse, guest house, homestay"}
  ryokan: {zh: 日式旅馆, en: ryokan, names: ryokan}
  hostel: {zh: 青年旅舍, en: hostel, words: "青旅, 青年旅社, 胶囊旅馆, dorm, capsule hotel", names: "青年旅舍, 青旅, 青年旅社, 胶囊, ホステル, hostel, capsule"}
  campsite: {zh: 露营地, en: campsite, words: "露营, camping, glamping", names: "露营, 营地, campsite, campground, camping, glamping"}
  apartment: {zh: 酒店公寓, en: apartment, words: "公寓, serviced apartment, aparthotel", names: "公寓, apartment, aparthotel"}
  resort: {zh: 度假酒店, en: resort, words: "度假村, 别墅, villa", names: "度假村, 度假酒店, resort"}
  boutique: {zh: 设计师酒店, en: boutique hotel, words: "精品酒店, 特色住宿, 小而美, design hotel, designer hotel"}
  heritage_hotel: {zh: 园林建筑, en: heritage hotel, words: "四合院, 历史名宅, 老洋房, 中式庭院, 园林酒店, courtyard hotel, garden hotel, garden-style, garden architecture"}
  suite: {zh: 套房, en: suite}
  lake_view: {zh: 湖景房, en: lake view, implies: room_view, words: "湖畔美居, 湖景酒店, lake-view, lakeview, lake view room"}
  sea_view: {zh: 海景房, en: sea-view room, implies: room_view, words: "迷人海景, 海景酒店, sea view room, ocean view room, ocean-view room, sea view hotel, seaview room"}
  river_view: {zh: 江河景房, en: river view, implies: room_view, words: "江景房, 河景房, river-view"}
  mountain_view: {zh: 山景房, en: mountain view, implies: room_view, words: mountain-view}
  room_view: {zh: 景观房, en: room with a view, words: "窗外好景, 动人夜景"}
  parking: {zh: 停车场, en: parking, words: "停车, car park"}
  free_parking: {zh: 免费停车, en: free parking, implies: parking}
  charging: {zh: 充电桩, en: EV charging}
  butler: {zh: 管家服务, en: butler service, words: butler}
  lounge: {zh: 行政酒廊, en: executive lounge}
  laundry: {zh: 洗衣房, en: laundry, words: "洗衣服务, 洗衣机, washing machine"}
  luggage: {zh: 行李寄存, en: luggage storage}
  robot: {zh: 机器人服务, en: robot service}
  cinema_room: {zh: 影音房, en: home cinema, words: media room}
