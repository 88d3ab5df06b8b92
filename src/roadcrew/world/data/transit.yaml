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

# Trains that people take from airports. A place is [English, Chinese, latitude, longitude].
# A train is [its names, its station in town, minutes with the wait, the fare in the local currency].
airports:
  - at: [Kansai Airport, 关西机场, 34.436, 135.244]
    trains:
      - [[JR Haruka express, JR 遥号特急], [Kyoto Station, 京都站, 34.986, 135.759], 95, 3060]
      - [[Nankai Airport Express, 南海机场急行], [Namba, 难波, 34.663, 135.502], 55, 970]
      - [[JR Kansai Airport Rapid, JR 关空快速], [Osaka Station, 大阪站, 34.702, 135.496], 80, 1210]
  - at: [Narita Airport, 成田机场, 35.770, 140.387]
    trains:
      - [[Keisei Skyliner, 京成 Skyliner], [Keisei Ueno, 京成上野, 35.711, 139.774], 60, 2580]
      - [[JR Narita Express, JR 成田特快], [Tokyo Station, 东京站, 35.681, 139.767], 75, 3070]
      - [[JR Narita Express, JR 成田特快], [Shinjuku, 新宿, 35.690, 139.701], 95, 3250]
  - at: [Haneda Airport, 羽田机场, 35.550, 139.780]
    trains:
      - [[Tokyo Monorail, 东京单轨电车], [Hamamatsucho, 滨松町, 35.655, 139.757], 25, 520]
      - [[Keikyu Airport Line, 京急机场线], [Shinagawa, 品川, 35.629, 139.739], 25, 330]
  - at: [Chubu Airport, 中部国际机场, 34.859, 136.814]
    trains: [[[Meitetsu Airport Line, 名铁机场线], [Meitetsu Nagoya, 名铁名古屋, 35.170, 136.884], 45, 980]]
  - at: [New Chitose Airport, 新千岁机场, 42.787, 141.681]
    trains: [[[JR Rapid Airport, JR 机场快速], [Sapporo Station, 札幌站, 43.069, 141.351], 45, 1230]]
  - at: [Incheon Airport, 仁川机场, 37.455, 126.445]
    trains: [[[AREX airport railway, AREX 机场铁路], [Seoul Station, 首尔站, 37.554, 126.971], 70, 4750]]
  - at: [Taoyuan Airport, 桃园机场, 25.079, 121.234]
    trains: [[[Airport MRT, 机场捷运], [Taipei Main Station, 台北车站, 25.049, 121.514], 50, 160]]
  - at: [Hong Kong Airport, 香港机场, 22.313, 113.928]
    trains:
      - [[Airport Express, 机场快线], [Hong Kong Station, 香港站, 22.285, 114.158], 32, 120]
      - [[Airport Express, 机场快线], [Kowloon Station, 九龙站, 22.305, 114.161], 30, 105]
  - at: [Suvarnabhumi Airport, 素万那普机场, 13.692, 100.751]
    trains: [[[Airport Rail Link, 机场快线], [Phaya Thai, 帕亚泰, 13.757, 100.535], 35, 45]]
  - at: [KL International Airport, 吉隆坡机场, 2.750, 101.705]
    trains: [[[KLIA Ekspres, 机场快线], [KL Sentral, 吉隆坡中央车站, 3.134, 101.686], 42, 55]]
  - at: [Heathrow Airport, 希思罗机场, 51.471, -0.454]
    trains:
      - [[Elizabeth line, 伊丽莎白线], [Paddington, 帕丁顿, 51.517, -0.177], 40, 14]
      - [[Elizabeth line, 伊丽莎白线], [Tottenham Court Road, 托特纳姆宫路, 51.516, -0.131], 45, 14]
      - [[Elizabeth line, 伊丽莎白线], [Liverpool Street, 利物浦街, 51.518, -0.082], 50, 14]
  - at: [Charles de Gaulle Airport, 戴高乐机场, 49.007, 2.560]
    trains:
      - [[RER B, RER B 线], [Gare du Nord, 巴黎北站, 48.881, 2.355], 42, 13]
      - [[RER B, RER B 线], [Châtelet–Les Halles, 夏特雷-大堂, 48.862, 2.347], 46, 13]
  - at: [Fiumicino Airport, 菲乌米奇诺机场, 41.797, 12.251]
    trains: [[[Leonardo Express, 莱昂纳多特快], [Roma Termini, 特米尼车站, 41.901, 12.502], 42, 14]]
  - at: [Malpensa Airport, 马尔彭萨机场, 45.628, 8.715]
    trains: [[[Malpensa Express, 马尔彭萨特快], [Milano Cadorna, 卡多尔纳, 45.468, 9.175], 52, 15]]
  - at: [Schiphol Airport, 史基浦机场, 52.309, 4.762]
    trains: [[[NS train, NS 火车], [Amsterdam Centraal, 阿姆斯特丹中央车站, 52.379, 4.900], 24, 6]]
  - at: [Berlin Brandenburg Airport, 柏林勃兰登堡机场, 52.364, 13.508]
    trains: [[[Airport Express FEX, 机场快线 FEX], [Berlin Hauptbahnhof, 柏林中央车站, 52.525, 13.369], 40, 5]]
  - at: [Munich Airport, 慕尼黑机场, 48.354, 11.786]
    trains: [[[S-Bahn S8, 城铁 S8], [Marienplatz, 玛利亚广场, 48.137, 11.575], 48, 14]]
  - at: [Vienna Airport, 维也纳机场, 48.118, 16.565]
    trains: [[[S-Bahn S7, 城铁 S7], [Wien Mitte, 维也纳中心站, 48.206, 16.385], 38, 5]]
  - at: [Helsinki Airport, 赫尔辛基机场, 60.317, 24.966]
    trains: [[[Train I or P, I 线或 P 线火车], [Helsinki Central, 赫尔辛基中央车站, 60.172, 24.941], 38, 4.5]]
  - at: [Sydney Airport, 悉尼机场, -33.938, 151.172]
    trains: [[[T8 Airport Line, T8 机场线], [Central, 中央车站, -33.883, 151.206], 22, 22]]
  - at: [San Francisco Airport, 旧金山机场, 37.617, -122.385]
    trains: [[[BART, BART 捷运], [Powell Street, 鲍威尔街, 37.784, -122.408], 42, 11]]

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
