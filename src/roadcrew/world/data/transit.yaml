# Public transport in town, model-written from general knowledge. It counts where sources are silent.

# The usual first and last hour at which to set out by metro or bus, by country.
hours:
  default: [5.5, 23.5]
  CN: [6, 22.5]
  JP: [5.25, 23.25]
  HK: [6, 24]
  TW: [6, 23.75]
  GB: [5.5, 24]
  FR: [5.5, 24.5]
  DE: [4.5, 24.5]
  ES: [6, 24]
  US: [5.5, 24]

# Where visitors ride the metro, trams or buses rather than taxis.
ridden:
  population: 500000
  not_in: US MX SA AE QA ID VN PH KH LA MM NP LK IN EG MA ZA KE TZ PE CO BR TH CN
  also: [New York, New York City, Boston, Chicago, San Francisco, Washington, Mexico City, Dubai, Delhi, Bangkok, Edinburgh,
         Zurich, Zürich, Geneva, Nice, Porto, Venice, Beijing, Shanghai, Guangzhou, Shenzhen, Chengdu, Chongqing, Wuhan,
         Hangzhou, Nanjing, Tianjin, Xi'an, Xi’an, Suzhou, Zhengzhou, Qingdao, Changsha, Shenyang, Dalian, Hefei, Kunming,
         Ningbo, Fuzhou, Xiamen, Nanchang, Nanning, Harbin, Changchun, Guiyang, Wuxi]

# Trains that people take from airports. A place is [English, Chinese, latitude, longitude].
# A train is [its names, its station in town, minutes with the wait, the fare in the local currency].
airports:
  - at: [Kansai Airport, 关西机场, 34.436, 135.244]
    rides:
      - [[JR Haruka express, JR 遥号特急], [Kyoto Station, 京都站, 34.986, 135.759], 95, 3060]
      - [[Nankai Airport Express, 南海机场急行], [Namba, 难波, 34.663, 135.502], 55, 970]
      - [[JR Kansai Airport Rapid, JR 关空快速], [Osaka Station, 大阪站, 34.702, 135.496], 80, 1210]
  - at: [Narita Airport, 成田机场, 35.770, 140.387]
    rides:
      - [[Keisei Skyliner, 京成 Skyliner], [Keisei Ueno, 京成上野, 35.711, 139.774], 60, 2580]
      - [[JR Narita Express, JR 成田特快], [Tokyo Station, 东京站, 35.681, 139.767], 75, 3070]
      - [[JR Narita Express, JR 成田特快], [Shinjuku, 新宿, 35.690, 139.701], 95, 3250]
  - at: [Haneda Airport, 羽田机场, 35.550, 139.780]
    rides:
      - [[Tokyo Monorail, 东京单轨电车], [Hamamatsucho, 滨松町, 35.655, 139.757], 25, 520]
      - [[Keikyu Airport Line, 京急机场线], [Shinagawa, 品川, 35.629, 139.739], 25, 330]
  - at: [Chubu Airport, 中部国际机场, 34.859, 136.814]
    rides: [[[Meitetsu Airport Line, 名铁机场线], [Meitetsu Nagoya, 名铁名古屋, 35.170, 136.884], 45, 980]]
  - at: [New Chitose Airport, 新千岁机场, 42.787, 141.681]
    rides: [[[JR Rapid Airport, JR 机场快速], [Sapporo Station, 札幌站, 43.069, 141.351], 45, 1230]]
  - at: [Incheon Airport, 仁川机场, 37.455, 126.445]
    rides: [[[AREX airport railway, AREX 机场铁路], [Seoul Station, 首尔站, 37.554, 126.971], 70, 4750]]
  - at: [Taoyuan Airport, 桃园机场, 25.079, 121.234]
    rides: [[[Airport MRT, 机场捷运], [Taipei Main Station, 台北车站, 25.049, 121.514], 50, 160]]
  - at: [Hong Kong Airport, 香港机场, 22.313, 113.928]
    rides:
      - [[Airport Express, 机场快线], [Hong Kong Station, 香港站, 22.285, 114.158], 32, 120]
      - [[Airport Express, 机场快线], [Kowloon Station, 九龙站, 22.305, 114.161], 30, 105]
  - at: [Suvarnabhumi Airport, 素万那普机场, 13.692, 100.751]
    rides: [[[Airport Rail Link, 机场快线], [Phaya Thai, 帕亚泰, 13.757, 100.535], 35, 45]]
  - at: [KL International Airport, 吉隆坡机场, 2.750, 101.705]
    rides: [[[KLIA Ekspres, 机场快线], [KL Sentral, 吉隆坡中央车站, 3.134, 101.686], 42, 55]]
  - at: [Heathrow Airport, 希思罗机场, 51.471, -0.454]
    rides:
      - [[Elizabeth line, 伊丽莎白线], [Paddington, 帕丁顿, 51.517, -0.177], 40, 14]
      - [[Elizabeth line, 伊丽莎白线], [Tottenham Court Road, 托特纳姆宫路, 51.516, -0.131], 45, 14]
      - [[Elizabeth line, 伊丽莎白线], [Liverpool Street, 利物浦街, 51.518, -0.082], 50, 14]
  - at: [Charles de Gaulle Airport, 戴高乐机场, 49.007, 2.560]
    rides:
      - [[RER B, RER B 线], [Gare du Nord, 巴黎北站, 48.881, 2.355], 42, 13]
      - [[RER B, RER B 线], [Châtelet–Les Halles, 夏特雷-大堂, 48.862, 2.347], 46, 13]
  - at: [Fiumicino Airport, 菲乌米奇诺机场, 41.797, 12.251]
    rides: [[[Leonardo Express, 莱昂纳多特快], [Roma Termini, 特米尼车站, 41.901, 12.502], 42, 14]]
  - at: [Malpensa Airport, 马尔彭萨机场, 45.628, 8.715]
    rides: [[[Malpensa Express, 马尔彭萨特快], [Milano Cadorna, 卡多尔纳, 45.468, 9.175], 52, 15]]
  - at: [Schiphol Airport, 史基浦机场, 52.309, 4.762]
    rides: [[[NS train, NS 火车], [Amsterdam Centraal, 阿姆斯特丹中央车站, 52.379, 4.900], 24, 6]]
  - at: [Berlin Brandenburg Airport, 柏林勃兰登堡机场, 52.364, 13.508]
    rides: [[[Airport Express FEX, 机场快线 FEX], [Berlin Hauptbahnhof, 柏林中央车站, 52.525, 13.369], 40, 5]]
  - at: [Munich Airport, 慕尼黑机场, 48.354, 11.786]
    rides: [[[S-Bahn S8, 城铁 S8], [Marienplatz, 玛利亚广场, 48.137, 11.575], 48, 14]]
  - at: [Vienna Airport, 维也纳机场, 48.118, 16.565]
    rides: [[[S-Bahn S7, 城铁 S7], [Wien Mitte, 维也纳中心站, 48.206, 16.385], 38, 5]]
  - at: [Helsinki Airport, 赫尔辛基机场, 60.317, 24.966]
    rides: [[[Train I or P, I 线或 P 线火车], [Helsinki Central, 赫尔辛基中央车站, 60.172, 24.941], 38, 4.5]]
  - at: [Sydney Airport, 悉尼机场, -33.938, 151.172]
    rides: [[[T8 Airport Line, T8 机场线], [Central, 中央车站, -33.883, 151.206], 22, 22]]
  - at: [San Francisco Airport, 旧金山机场, 37.617, -122.385]
    rides: [[[BART, BART 捷运], [Powell Street, 鲍威尔街, 37.784, -122.408], 42, 11]]

# Islands that only a ferry reaches, likewise. `km` is how far each extends. A fare of 0 is part of the ticket.
islands:
  - {at: [Suomenlinna, 芬兰堡, 60.1475, 24.9860], km: 1.0,
     rides: [[[HSL ferry, HSL 渡轮], [Market Square, 集市广场, 60.1672, 24.9545], 25, 3.2]]}
  - {at: [Liberty Island, 自由岛, 40.6892, -74.0445], km: 0.4,
     rides: [[[Statue City Cruises ferry, 自由女神渡轮], [Battery Park, 炮台公园, 40.7030, -74.0170], 20, 0]]}
  - {at: [Alcatraz, 恶魔岛, 37.8267, -122.4230], km: 0.4,
     rides: [[[Alcatraz ferry, 恶魔岛渡轮], [Pier 33, 33号码头, 37.8066, -122.4050], 20, 0]]}
  - {at: [Gulangyu, 鼓浪屿, 24.4470, 118.0630], km: 0.95,
     rides: [[[visitors' ferry, 游客轮渡], [Xiagu cruise terminal, 邮轮中心厦鼓码头, 24.4830, 118.0700], 35, 17.5]]}
  - {at: [Miyajima, 宫岛, 34.2850, 132.3200], km: 2.2,
     rides: [[[JR ferry, JR 渡轮], [Miyajimaguchi, 宫岛口, 34.3115, 132.3040], 20, 300]]}

# The middle of waters that part a city's sights, along stretches with no bridge to walk over.
waters:
  huangpu: [[31.150, 121.464], [31.172, 121.465], [31.186, 121.470], [31.192, 121.480], [31.196, 121.491],
            [31.205, 121.501], [31.216, 121.506], [31.224, 121.503], [31.231, 121.496], [31.237, 121.4905],
            [31.242, 121.4895], [31.246, 121.494], [31.2482, 121.502], [31.2487, 121.511], [31.2485, 121.522],
            [31.251, 121.535], [31.257, 121.547], [31.268, 121.559]]
  victoria_harbour: [[22.297, 114.135], [22.293, 114.158], [22.289, 114.168], [22.289, 114.178],
                     [22.295, 114.190], [22.298, 114.205], [22.288, 114.232]]
  lujiang: [[24.466, 118.056], [24.456, 118.066], [24.451, 118.072], [24.445, 118.076], [24.435, 118.080]]
  chao_phraya: [[13.7600, 100.4892], [13.7560, 100.4880], [13.7510, 100.4874], [13.7470, 100.4886],
                [13.7440, 100.4907], [13.7412, 100.4938]]
  ij: [[52.400, 4.880], [52.388, 4.895], [52.3822, 4.9005], [52.3805, 4.910], [52.381, 4.925], [52.381, 4.950]]
  bosphorus: [[40.995, 28.995], [41.020, 28.997], [41.033, 29.008], [41.045, 29.034], [41.066, 29.051],
              [41.084, 29.062], [41.105, 29.070]]

# How the ends of Chinese stations' names are put in English.
station_words:
  火车站: "{} Railway Station"
  国际机场: "{} International Airport"
  机场: "{} Airport"
  东站: "{} East Station"
  南站: "{} South Station"
  西站: "{} West Station"
  北站: "{} North Station"
  东路: "East {} Road"
  南路: "South {} Road"
  西路: "West {} Road"
  北路: "North {} Road"
  中路: "Middle {} Road"
  大道: "{} Avenue"
  路: "{} Road"
