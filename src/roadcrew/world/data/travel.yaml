# How people travel between cities, model-written from general knowledge.
# Countries are ISO 3166 codes in one string. A box is [south, west, north, east].

# Railways. `kmh` includes stops; `fare` is [to board, a km of track] in second class. A train runs between
# two cities on one land whose lines share a `network`, and the first line that covers a city is its own.
# Up to `preferred_hours`, people take the train rather than fly.
rail:
  - {network: china, countries: CN, box: [26, 73, 50, 99], kmh: 95, currency: CNY, fare: [5, 0.22]}
  - {network: china, countries: CN HK MO, kmh: 200, currency: CNY, fare: [0, 0.46], preferred_hours: 6}
  - {network: japan, countries: JP, box: [41.6, 139, 46, 146], kmh: 85, currency: JPY, fare: [200, 26]}
  - {network: japan, countries: JP, kmh: 180, currency: JPY, fare: [200, 27], preferred_hours: 5}
  - {network: korea, countries: KR, kmh: 165, currency: KRW, fare: [2000, 140]}
  - {network: taiwan, countries: TW, kmh: 170, currency: TWD, fare: [20, 4]}
  - {network: europe, countries: FR ES IT MC SM VA, kmh: 175, currency: EUR, fare: [6, 0.11]}
  - {network: europe, countries: GB, kmh: 135, currency: GBP, fare: [6, 0.17]}
  - {network: europe, countries: CH, kmh: 100, currency: CHF, fare: [4, 0.33]}
  - {network: europe, countries: DE AT BE NL LU DK SE, kmh: 125, currency: EUR, fare: [5, 0.13]}
  - {network: europe, countries: "NO", box: [57, 4, 67.4, 16], kmh: 70, currency: EUR, fare: [5, 0.14]}
  - {network: europe, countries: PL CZ SK HU, kmh: 100, currency: EUR, fare: [2, 0.07]}
  - {network: europe, countries: HR, box: [43.4, 15, 47, 20], kmh: 60, currency: EUR, fare: [2, 0.06]}
  - {network: europe, countries: SI RO BG, kmh: 65, currency: EUR, fare: [2, 0.06]}
  - {network: portugal, countries: PT, kmh: 110, currency: EUR, fare: [2, 0.09]}
  - {network: finland, countries: FI, box: [59, 20, 67.4, 32], kmh: 115, currency: EUR, fare: [4, 0.1]}
  - {network: ireland, countries: IE, kmh: 100, currency: EUR, fare: [4, 0.11]}
  - {network: greece, countries: GR, box: [37.8, 22.2, 41, 24.1], kmh: 80, currency: EUR, fare: [3, 0.09]}
  - {network: russia, countries: RU BY, kmh: 90, currency: USD, fare: [4, 0.05]}
  - {network: ukraine, countries: UA, kmh: 80, currency: USD, fare: [2, 0.025]}
  - {network: turkey, countries: TR, box: [37.7, 28.6, 41.3, 37.2], kmh: 110, currency: USD, fare: [2, 0.04]}
  - {network: uzbekistan, countries: UZ, kmh: 120, currency: USD, fare: [3, 0.06]}
  - {network: india, countries: IN, box: [8, 68, 32.9, 96], kmh: 70, currency: INR, fare: [150, 1.3]}
  - {network: java, countries: ID, box: [-8.8, 105.8, -5.8, 114.42], kmh: 80, currency: USD, fare: [2, 0.04]}
  - {network: thailand, countries: TH, box: [12.4, 98.8, 18.9, 105], kmh: 60, currency: THB, fare: [100, 1]}
  - {network: vietnam, countries: VN, kmh: 50, currency: USD, fare: [3, 0.03]}
  - {network: malaysia, countries: MY, box: [1, 100, 6.8, 103.9], kmh: 90, currency: USD, fare: [2, 0.05]}
  - {network: morocco, countries: MA, box: [31.5, -8.7, 36, -1.8], kmh: 110, currency: USD, fare: [2, 0.07]}
  - {network: egypt, countries: EG, box: [24, 29.8, 31.5, 33], kmh: 70, currency: USD, fare: [5, 0.05]}
  - {network: israel, countries: IL, box: [31, 34, 33.1, 35.4], kmh: 90, currency: USD, fare: [2, 0.08]}
  - {network: northeast, countries: US, box: [38.7, -77.3, 42.9, -70.8], kmh: 105, currency: USD, fare: [15, 0.2]}
  - {network: cascades, countries: US CA, box: [44, -123.4, 49.4, -122], kmh: 80, currency: USD, fare: [10, 0.12]}
  - {network: surfliner, countries: US, box: [32.6, -119.9, 34.5, -117], kmh: 70, currency: USD, fare: [6, 0.14]}
  - {network: corridor, countries: CA, box: [42, -83.2, 47, -71], kmh: 105, currency: CAD, fare: [20, 0.14]}

# The fastest lines, by the points that they run through. Between two cities on one, people choose the trains
# that make few stops, which keep up this speed.
trunk_lines:
  - {name: Beijing–Shanghai, countries: CN, kmh: 280,
     through: [[39.9, 116.4], [39.1, 117.1], [36.7, 117], [34.3, 117.3], [32.9, 117.4], [32, 118.8], [32.2, 119.4], [31.6, 120.3], [31.3, 120.6], [31.2, 121.4]]}
  - {name: Beijing–Hangzhou, countries: CN, kmh: 280,
     through: [[39.9, 116.4], [39.1, 117.1], [36.7, 117], [34.3, 117.3], [32.9, 117.4], [32, 118.8], [30.9, 120], [30.3, 120.2]]}
  - {name: Beijing–Hong Kong, countries: CN HK, kmh: 280,
     through: [[39.9, 116.4], [38, 114.5], [34.8, 113.7], [30.6, 114.3], [28.2, 113], [26.9, 112.6], [24.8, 113.5], [23.1, 113.3], [22.6, 114], [22.3, 114.2]]}
  - {name: Beijing–Xi'an, countries: CN, kmh: 260,
     through: [[39.9, 116.4], [38, 114.5], [34.8, 113.7], [34.6, 112.5], [34.3, 108.9]]}
  - {name: Beijing–Harbin, countries: CN, kmh: 260, through: [[39.9, 116.4], [41.6, 120.4], [41.8, 123.4], [43.9, 125.3], [45.7, 126.6]]}
  - {name: Shanghai–Changsha, countries: CN, kmh: 240,
     through: [[31.2, 121.4], [30.3, 120.2], [29.1, 119.6], [28.5, 118], [28.7, 115.9], [27.8, 114.4], [28.2, 113]]}
  - {name: Chengdu–Chongqing, countries: CN, kmh: 260, through: [[30.6, 104.1], [29.6, 105.1], [29.6, 106.5]]}
  - {name: Paris–Amsterdam, countries: FR BE NL, kmh: 170, through: [[48.86, 2.35], [50.63, 3.07], [50.85, 4.35], [51.22, 4.42], [51.92, 4.47], [52.37, 4.9]]}
  - {name: London–Paris, countries: GB FR, kmh: 195, through: [[51.51, -0.12], [50.9, 1.8], [50.63, 3.07], [48.86, 2.35]]}
  - {name: Paris–Marseille, countries: FR, kmh: 250, through: [[48.86, 2.35], [45.76, 4.84], [43.95, 4.8], [43.3, 5.37]]}
  - {name: Madrid–Barcelona, countries: ES, kmh: 230, through: [[40.42, -3.7], [41.65, -0.88], [41.39, 2.17]]}
  - {name: Tokyo–Fukuoka, countries: JP, kmh: 210,
     through: [[35.7, 139.7], [35.5, 139.6], [35, 138.4], [34.7, 137.7], [35.2, 136.9], [35, 135.8], [34.7, 135.5], [34.7, 133.9], [34.4, 132.5], [33.9, 130.9], [33.6, 130.4]]}

# Hops this short go by an ordinary train, slower and cheaper than the line's express.
local_trains:
  JP: {km: 70, kmh: 85, currency: JPY, fare: [100, 11]}

# On trains, children go free below the first age, and at half fare below the second.
child_fares: {CN: [6, 14], JP: [6, 12], KR: [6, 13], TW: [6, 12], GB: [5, 16], DE: [6, 15], FR: [4, 12], IT: [4, 15], CH: [6, 16]}

# A hard seat on an ordinary train, in the country's own currency. `wait` is minutes more on any journey.
slow_trains:
  CN: {kmh: 90, wait: 15, fare: [8, 0.125]}

# [to board, a km of great circle] in economy, taxes in.
flights:
  default: {currency: USD, fare: [75, 0.07]}
  low_cost: {countries: GB IE FR BE NL LU DE AT CH IT ES PT GR MT HR SI CZ SK HU PL RO BG DK SE FI, currency: EUR, fare: [45, 0.04]}
  domestic:
    CN: {currency: CNY, fare: [350, 0.42]}
    US: {currency: USD, fare: [110, 0.05]}
    JP: {currency: JPY, fare: [8000, 9]}
    IN: {currency: INR, fare: [2500, 2.6]}
    TH: {currency: THB, fare: [900, 1.2]}

# Airports that a flight from abroad seldom or never uses.
domestic_airports: ITM UKB OKD NKM SHA CTU GMP TSA LGA DCA MDW DAL HOU CGH SDU AEP RKV BMA HLP SZB

# No road or railway leaves these countries, for a traveller's purposes.
island_countries: >-
  JP KR KP TW PH ID LK MV AU NZ FJ PG NC PF WS TO VU SB GU MP PW IS IE MT CY FO GL AX IM JE GG FI
  CU JM BS BB TT PR VI VG KY BM AW CW GP MQ LC AG GD DM TC MG MU RE SC CV

# In these, two cities more than `archipelago_km` apart are on different islands, unless a box below holds both.
archipelagos: PH ID MV FJ PF BS CV SC SB VU TO PG GL
archipelago_km: 60

# Islands, and parts of a country that no road reaches: name, country, box. The first that fits is taken.
islands:
  - [oahu, US, [21.2, -158.4, 21.8, -157.6]]
  - [maui, US, [20.5, -156.75, 21.05, -155.9]]
  - [kauai, US, [21.8, -160, 22.3, -159.2]]
  - [hawaii, US, [18.8, -157.4, 21.3, -154.7]]
  - [juneau, US, [54, -137, 59, -130]]
  - [alaska, US, [51, -180, 72, -137]]
  - [vancouver_island, CA, [48.2, -128.5, 49.3, -123.3]]
  - [newfoundland, CA, [46.5, -59.5, 51.7, -52.5]]
  - [hainan, CN, [18, 108.5, 20.15, 111.2]]
  - [jeju, KR, [33, 126, 33.7, 127]]
  - [okinawa, JP, [26, 127.5, 27, 128.4]]
  - [miyako, JP, [24.6, 125, 25, 125.6]]
  - [yaeyama, JP, [24, 122.9, 24.7, 124.5]]
  - [amami, JP, [27, 128.4, 30.9, 131.2]]
  - [penghu, TW, [23.1, 119.2, 23.9, 119.8]]
  - [kinmen, TW, [24.3, 118.1, 24.6, 118.6]]
  - [samui, TH, [9.38, 99.9, 9.85, 100.15]]
  - [phu_quoc, VN, [9.9, 103.8, 10.5, 104.15]]
  - [langkawi, MY, [6.15, 99.6, 6.5, 99.95]]
  - [borneo, MY BN, [0.8, 109, 7.5, 119.5]]
  - [bali, ID, [-8.9, 114.42, -8, 115.75]]
  - [java, ID, [-8.8, 105.8, -5.8, 114.42]]
  - [luzon, PH, [13.55, 119.7, 18.7, 122.6]]
  - [andaman, IN, [6, 92, 14, 94.5]]
  - [tasmania, AU, [-44, 143.5, -39.5, 149]]
  - [south_island, NZ, [-47.5, 166, -40.4, 174.4]]
  - [rhodes, GR, [35.8, 27.6, 36.5, 28.3]]
  - [kos, GR, [36.6, 26.9, 37, 27.4]]
  - [crete, GR, [34.7, 23.4, 35.75, 26.4]]
  - [santorini, GR, [36.3, 25.3, 36.5, 25.5]]
  - [mykonos, GR, [37.38, 25.28, 37.52, 25.48]]
  - [cyclades, GR, [36.3, 24.2, 38, 26.2]]
  - [samos, GR, [37.5, 26.2, 37.9, 27.1]]
  - [chios, GR, [38.1, 25.8, 38.65, 26.2]]
  - [lesbos, GR, [38.9, 25.8, 39.45, 26.7]]
  - [corfu, GR, [39.35, 19.6, 39.85, 20.12]]
  - [ionian, GR, [37.6, 20.3, 38.5, 21]]
  - [sicily, IT, [36.6, 12.3, 38.35, 15.62]]
  - [sardinia, IT, [38.8, 8, 41.32, 9.9]]
  - [corsica, FR, [41.33, 8.5, 43.1, 9.6]]
  - [mallorca, ES, [39.2, 2.3, 40, 3.5]]
  - [menorca, ES, [39.7, 3.7, 40.1, 4.4]]
  - [ibiza, ES, [38.6, 1.1, 39.2, 1.7]]
  - [tenerife, ES, [27.9, -17, 28.7, -16]]
  - [gran_canaria, ES, [27.7, -15.9, 28.2, -15.3]]
  - [lanzarote, ES, [28.8, -14, 29.3, -13.3]]
  - [fuerteventura, ES, [28, -14.6, 28.8, -13.7]]
  - [la_palma, ES, [27.5, -18.3, 29, -17]]
  - [madeira, PT, [32.3, -17.4, 33.2, -16.2]]
  - [azores, PT, [36.8, -31.5, 39.9, -24.9]]
  - [gotland, SE, [56.9, 18, 58, 19.4]]
  - [IE, GB, [54, -8.2, 55.3, -5.4]]
  - [hispaniola, DO HT, [17, -75, 21, -68]]
  - [zanzibar, TZ, [-6.5, 39.15, -5.7, 39.6]]
  - [galapagos, EC, [-1.6, -92, 0.8, -89]]
  - [cozumel, MX, [20.25, -87.03, 20.6, -86.7]]
  - [san_andres, CO, [12, -82, 13.5, -81]]

# The islands above that have a railway of their own.
islands_with_rail: hainan java sicily sardinia

# Countries that face one another across water: each of the first with each of the second.
across_water:
  - [ES PT FR GI IT GR, MA DZ TN LY EG]
  - [IT SM VA, AL ME GR BA]
  - [SE, EE LV LT PL]
  - [DK GB, "NO"]
  - [AE QA BH OM, IR]
  - [SA YE, EG SD ER DJ]
  - [PA, CO]

# The stations that long-distance trains use in the largest cities. One that serves some directions only has
# the compass bearings between which it does. A source's record of the station is preferred to this position.
main_stations:
  - {zh: 北京西站, en: Beijing West Station, at: [39.894, 116.315], bearings: [170, 320]}
  - {zh: 北京南站, en: Beijing South Station, at: [39.864, 116.372]}
  - {zh: 上海虹桥站, en: Shanghai Hongqiao Station, at: [31.196, 121.316]}
  - {zh: 杭州东站, en: Hangzhou East Station, at: [30.293, 120.209]}
  - {zh: 广州南站, en: Guangzhou South Station, at: [22.991, 113.264]}
  - {zh: 深圳北站, en: Shenzhen North Station, at: [22.612, 114.024]}
  - {zh: 成都东站, en: Chengdu East Station, at: [30.631, 104.139]}
  - {zh: 南京南站, en: Nanjing South Station, at: [31.971, 118.792]}
  - {zh: 武汉站, en: Wuhan Station, at: [30.610, 114.419]}
  - {zh: 西安北站, en: Xi'an North Station, at: [34.378, 108.934]}
  - {zh: 重庆北站, en: Chongqing North Station, at: [29.612, 106.547]}
  - {zh: 天津西站, en: Tianjin West Station, at: [39.157, 117.157]}
  - {zh: 长沙南站, en: Changsha South Station, at: [28.150, 113.060]}
  - {zh: 郑州东站, en: Zhengzhou East Station, at: [34.760, 113.773]}
  - {zh: 合肥南站, en: Hefei South Station, at: [31.802, 117.285]}
  - {zh: 昆明南站, en: Kunming South Station, at: [24.874, 102.861]}
  - {zh: 贵阳北站, en: Guiyang North Station, at: [26.623, 106.671]}
  - {zh: 济南西站, en: Jinan West Station, at: [36.669, 116.886]}
  - {zh: 青岛北站, en: Qingdao North Station, at: [36.169, 120.369]}
  - {zh: 厦门北站, en: Xiamen North Station, at: [24.640, 118.069]}
  - {zh: 福州南站, en: Fuzhou South Station, at: [25.989, 119.386]}
  - {zh: 南昌西站, en: Nanchang West Station, at: [28.626, 115.788]}
  - {zh: 南宁东站, en: Nanning East Station, at: [22.845, 108.412]}
  - {zh: 太原南站, en: Taiyuan South Station, at: [37.791, 112.604]}
  - {zh: 兰州西站, en: Lanzhou West Station, at: [36.068, 103.749]}
  - {zh: 沈阳北站, en: Shenyang North Station, at: [41.816, 123.430]}
  - {zh: 哈尔滨西站, en: Harbin West Station, at: [45.705, 126.571]}
  - {zh: 香港西九龙站, en: West Kowloon Station, at: [22.304, 114.165]}
  - {zh: 台北车站, en: Taipei Main Station, at: [25.048, 121.517]}
  - {zh: 東京駅, en: Tokyo Station, at: [35.681, 139.767]}
  - {zh: 京都駅, en: Kyoto Station, at: [34.986, 135.759]}
  - {zh: 名古屋駅, en: Nagoya Station, at: [35.171, 136.882]}
  - {zh: 新大阪駅, en: Shin-Osaka Station, at: [34.733, 135.500]}
  - {zh: 新横浜駅, en: Shin-Yokohama Station, at: [35.507, 139.617]}
  - {zh: 博多駅, en: Hakata Station, at: [33.590, 130.421]}
station_of: "{city}站"
station_endings: ["", 站, 火车站, 駅, station, railway station, central railway station]  # after the name of the city
main_station_words: [central, centraal, hauptbahnhof, hbf, termini, union station, hlavní, główn,
                     päärautatieasema, 中央]

# Where no terminal is known: its label, and its usual distance from the centre.
areas:
  train: {km: 3, zh: "{city}的火车站", en: "{city} railway station"}
  coach: {km: 3, zh: "{city}的长途汽车站", en: "{city} coach station"}
  ferry: {km: 3, zh: "{city}的客运码头", en: "{city} ferry terminal"}
  flight: {km: 22, zh: "{city}的机场", en: "{city} airport"}
  car: {km: 0, zh: "{city}市区", en: "Central {city}"}

# Searches for the two cities on the date. Google and Rome2Rio are not to be relied on in mainland China.
links:
  china:
    train: https://trains.ctrip.com/webapp/train/list?ticketType=0&dStation={origin_zh}&aStation={destination_zh}&dDate={date}
    coach: https://bus.ctrip.com/list?param=%7B%22fromCity%22%3A%22{origin_zh}%22%2C%22toCity%22%3A%22{destination_zh}%22%2C%22fromDate%22%3A%22{date}%22%7D
  zh:
    flight: https://flights.ctrip.com/online/list/oneway-{origin_code}-{destination_code}?depdate={date}
  en:
    flight: https://www.google.com/travel/flights?q=One-way%20flights%20from%20{origin}%20to%20{destination}%20on%20{date}
  other: https://www.rome2rio.com/map/{origin}/{destination}?departureDate={date}
