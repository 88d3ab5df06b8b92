# Endings that the same place is named with or without.
optional_endings: [国家级风景名胜区, 风景名胜区, 旅游度假区, 文化旅游景区, 文化旅游区, 旅游风景区, 自然风景区, 旅游景区, 风景区, 游览区, 旅游区, 景区, scenic area, scenic spot, scenic resort]
# Endings that people leave out when they speak of a place.
spoken_endings: [博物院, 博物馆, 纪念馆, 遗址公园, 国家湿地公园, 湿地公园, 国家森林公园, 森林公园, 公园, 度假区, 乐园, 古镇, 古街, 步行街, 历史文化街区, 历史街区, 街区, 大街, 遗址, 大社, museum, temple, shrine, taisha, park, garden, gardens, resort, street, road, hotel, restaurant]

station_endings: [" station", 站, 駅]

# Words inside a name that pinyin would garble: foreign brands, plain nouns, and characters with a rare reading.
spelled: {迪士尼: Disney, 乐高: Lego, 杜莎夫人: Madame Tussauds, 希尔顿: Hilton, 万豪: Marriott, 喜来登: Sheraton, 凯悦: Hyatt, 君悦: Grand Hyatt, 柏悦: Park Hyatt, 洲际: InterContinental, 香格里拉: Shangri-La, 丽思卡尔顿: Ritz-Carlton, 威斯汀: Westin, 索菲特: Sofitel, 诺富特: Novotel, 宜必思: Ibis, 亚朵: Atour, 星巴克: Starbucks, 麦当劳: McDonald's, 肯德基: KFC, 奥林匹克: Olympic, 中国: China, 国家: National, 国际: International, 太平洋: Pacific, 海底世界: Underwater World, 世界: World, 文化: Culture, 艺术: Art, 儿童: Children's, 会议中心: Convention Centre, 大熊猫: Giant Panda, 熊猫: Panda, 大运河: Grand Canal, 饭庄: Restaurant, 咖啡厅: Café, 咖啡: Coffee, 烤鸭: Roast Duck, 海鲜: Seafood, 什刹海: Shichahai, 大栅栏: Dashilar, 甪直: Luzhi}

# What the last word of a Chinese name means, for its English form.
generics: {博物馆: Museum, 博物院: Museum, 纪念馆: Memorial Hall, 美术馆: Art Museum, 艺术馆: Art Gallery, 艺术区: Art District, 科技馆: Science Museum, 科学技术馆: Science Museum, 自然博物馆: Natural History Museum, 天文馆: Planetarium, 图书馆: Library, 海洋馆: Aquarium, 水族馆: Aquarium, 海洋公园: Ocean Park, 野生动物园: Wildlife Park, 动物园: Zoo, 植物园: Botanical Garden, 国家森林公园: National Forest Park, 森林公园: Forest Park, 国家湿地公园: National Wetland Park, 湿地公园: Wetland Park, 湿地: Wetland, 遗址公园: Heritage Park, 遗址博物馆: Site Museum, 遗址: Ruins, 公园: Park, 乐园: Park, 欢乐谷: Happy Valley, 度假区: Resort, 广场: Square, 长城: Great Wall, 大峡谷: Grand Canyon, 峡谷: Canyon, 瀑布: Waterfall, 沙滩: Beach, 古镇: Old Town, 古城: Old City, 小镇: Town, 老街: Old Street, 古街: Old Street, 历史文化街区: Historic District, 历史街区: Historic District, 步行街: Pedestrian Street, 大街: Street, 夜市: Night Market, 市场: Market, 故居: Former Residence, 大剧院: Grand Theatre, 剧院: Theatre, 剧场: Theatre, 教堂: Church, 清真寺: Mosque, 大学: University, 大厦: Tower, 中心: Centre, 游船: Boat Trip, 码头: Pier, 胡同: Hutong, 大酒店: Hotel, 酒店: Hotel, 宾馆: Hotel, 民宿: Guesthouse, 客栈: Inn, 餐厅: Restaurant, 菜馆: Restaurant, 火锅: Hotpot, 面馆: Noodles, 茶馆: Teahouse, 国际机场: International Airport, 机场: Airport, 火车站: Railway Station, 东站: East Station, 西站: West Station, 南站: South Station, 北站: North Station, 站: Station, 禅寺: Temple, 寺: Temple, 庙: Temple, 祠: Shrine, 塔: Pagoda, 山: Mountain, 峰: Peak, 湖: Lake, 江: River, 河: River, 岛: Island, 湾: Bay, 堤: Causeway, 桥: Bridge, 园: Garden, 街: Street, 路: Road, 巷: Lane, 村: Village, 陵: Tomb}

# What people travel to see, wherever it is: the words mean the most famous sight with one of these in its name.
emblems:
  - {words: [长城, 万里长城, Great Wall, Great Wall of China], in_name: [长城, great wall]}
  - {words: [熊猫, 大熊猫, panda, pandas, giant panda, giant pandas], in_name: [熊猫, panda]}
  - {words: [迪士尼, 迪斯尼, Disney], in_name: [迪士尼, disney, ディズニー]}

# Sights whose English name is no romanisation of the Chinese one. The first of each list is shown.
# Model-written from general knowledge.
known:
  - {zh: [故宫博物院, 故宫, 紫禁城], en: [Forbidden City, Palace Museum]}
  - {zh: [天坛, 天坛公园], en: [Temple of Heaven]}
  - {zh: [地坛, 地坛公园], en: [Temple of Earth]}
  - {zh: [颐和园], en: [Summer Palace]}
  - {zh: [圆明园, 圆明园遗址公园], en: [Old Summer Palace]}
  - {zh: [长城], en: [Great Wall, Great Wall of China]}
  - {zh: [天安门广场, 天安门], en: [Tiananmen Square, Tiananmen]}
  - {zh: [雍和宫], en: [Lama Temple, Yonghe Temple]}
  - {zh: [恭王府], en: [Prince Gong's Mansion, Prince Kung's Mansion]}
  - {zh: [中国国家博物馆, 国博], en: [National Museum of China]}
  - {zh: [国家大剧院], en: [National Centre for the Performing Arts]}
  - {zh: [鸟巢, 国家体育场], en: [Bird's Nest, National Stadium]}
  - {zh: [水立方, 国家游泳中心], en: [Water Cube]}
  - {zh: [明十三陵, 十三陵], en: [Ming Tombs]}
  - {zh: [香山公园], en: [Fragrant Hills]}
  - {zh: [奥林匹克公园], en: [Olympic Park]}
  - {zh: [北京环球度假区, 北京环球影城, 环球影城], en: [Universal Beijing Resort, Universal Studios Beijing, Universal Studios]}
  - {zh: [上海迪士尼度假区, 上海迪士尼乐园, 迪士尼乐园, 迪士尼], en: [Shanghai Disneyland, Shanghai Disney Resort, Disneyland, Disney]}
  - {zh: [外滩], en: [The Bund]}
  - {zh: [东方明珠, 东方明珠广播电视塔, 东方明珠塔], en: [Oriental Pearl Tower, Oriental Pearl]}
  - {zh: [豫园], en: [Yu Garden, Yuyuan Garden]}
  - {zh: [上海中心大厦], en: [Shanghai Tower]}
  - {zh: [城隍庙], en: [City God Temple]}
  - {zh: [玉佛禅寺, 玉佛寺], en: [Jade Buddha Temple]}
  - {zh: [南京路步行街, 南京路], en: [Nanjing Road]}
  - {zh: [人民广场], en: [People's Square]}
  - {zh: [人民公园], en: [People's Park]}
  - {zh: [鼓楼], en: [Drum Tower]}
  - {zh: [钟楼], en: [Bell Tower]}
  - {zh: [孔庙, 文庙, 夫子庙], en: [Confucius Temple]}
  - {zh: [西湖], en: [West Lake]}
  - {zh: [断桥, 断桥残雪], en: [Broken Bridge]}
  - {zh: [三潭印月], en: [Three Pools Mirroring the Moon]}
  - {zh: [六和塔], en: [Six Harmonies Pagoda, Liuhe Pagoda]}
  - {zh: [千岛湖], en: [Qiandao Lake, Thousand Island Lake]}
  - {zh: [京杭大运河, 大运河], en: [Grand Canal]}
  - {zh: [中国茶叶博物馆], en: [China National Tea Museum, Tea Museum]}
  - {zh: [中国丝绸博物馆], en: [China National Silk Museum]}
  - {zh: [拙政园], en: [Humble Administrator's Garden]}
  - {zh: [留园], en: [Lingering Garden]}
  - {zh: [狮子林], en: [Lion Grove Garden, Lion Grove]}
  - {zh: [网师园], en: [Master of the Nets Garden]}
  - {zh: [虎丘, 虎丘山], en: [Tiger Hill]}
  - {zh: [寒山寺], en: [Hanshan Temple, Cold Mountain Temple]}
  - {zh: [成都大熊猫繁育研究基地, 大熊猫基地, 熊猫基地], en: [Chengdu Panda Base, Chengdu Research Base of Giant Panda Breeding, Giant Panda Base, Panda Base]}
  - {zh: [杜甫草堂], en: [Du Fu Thatched Cottage, Du Fu's Cottage]}
  - {zh: [宽窄巷子], en: [Kuanzhai Alleys, Kuanzhai Alley, Wide and Narrow Alleys]}
  - {zh: [青城山], en: [Mount Qingcheng]}
  - {zh: [峨眉山], en: [Mount Emei]}
  - {zh: [乐山大佛], en: [Leshan Giant Buddha]}
  - {zh: [世界之窗], en: [Window of the World]}
  - {zh: [锦绣中华民俗村, 锦绣中华], en: [Splendid China]}
  - {zh: [秦始皇兵马俑博物馆, 秦始皇帝陵博物院, 兵马俑], en: [Terracotta Army, Terracotta Warriors]}
  - {zh: [大雁塔], en: [Giant Wild Goose Pagoda, Big Wild Goose Pagoda]}
  - {zh: [回民街], en: [Muslim Quarter]}
  - {zh: [中山陵], en: [Sun Yat-sen Mausoleum]}
  - {zh: [总统府], en: [Presidential Palace]}
  - {zh: [黄鹤楼], en: [Yellow Crane Tower]}
  - {zh: [广州塔, 小蛮腰], en: [Canton Tower]}
  - {zh: [陈家祠], en: [Chen Clan Ancestral Hall]}
  - {zh: [布达拉宫], en: [Potala Palace]}
  - {zh: [大昭寺], en: [Jokhang Temple]}
  - {zh: [莫高窟], en: [Mogao Caves]}
  - {zh: [黄山], en: [Huangshan, Yellow Mountain]}
  - {zh: [玉龙雪山], en: [Jade Dragon Snow Mountain]}
  - {zh: [石林], en: [Stone Forest]}
  - {zh: [金阁寺, 鹿苑寺], en: [Kinkaku-ji, Golden Pavilion]}
  - {zh: [银阁寺, 慈照寺], en: [Ginkaku-ji, Silver Pavilion]}
  - {zh: [清水寺], en: [Kiyomizu-dera, Kiyomizu Temple]}
  - {zh: [浅草寺], en: [Senso-ji, Asakusa Temple]}
  - {zh: [大皇宫], en: [Grand Palace]}
