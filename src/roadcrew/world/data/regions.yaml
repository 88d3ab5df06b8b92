# Countries whose provinces a request may name without being listed below.
provinces_toured_in: [CN, US, CA, AU, JP, GB, IT, ES, FR, DE, IN, MX, BR, AT, GR]

# Where the largest cities are not the ones to see. Model-written from general knowledge.
# Under the areas that the cities lie in: "English name, Chinese name, other names": cities, the best first.
regions:
  CN:
    China, 中国: 北京, 西安, 上海, 成都, 桂林, 杭州
    Yunnan, 云南: 昆明, 大理, 丽江, 香格里拉, 景洪
    Sichuan, 四川: 成都, 乐山, 峨眉山, 康定
    Western Sichuan, 川西: 成都, 康定, 稻城
    Guangxi, 广西: 桂林, 阳朔, 南宁, 北海
    Guizhou, 贵州: 贵阳, 安顺, 凯里, 遵义
    Hainan, 海南, 海南岛: 三亚, 海口, 万宁
    Fujian, 福建: 厦门, 泉州, 福州, 武夷山
    Zhejiang, 浙江: 杭州, 绍兴, 宁波, 舟山
    Jiangsu, 江苏: 南京, 苏州, 扬州, 无锡
    Jiangnan, 江南, 江浙, 江浙沪, 华东: 杭州, 苏州, 上海, 南京, 乌镇
    Anhui, 安徽: 黄山, 合肥, 安庆
    Jiangxi, 江西: 南昌, 景德镇, 婺源, 庐山
    Shandong, 山东: 青岛, 济南, 泰安, 曲阜, 威海
    Shanxi, 山西: 大同, 太原, 平遥, 五台山
    Shaanxi, 陕西: 西安, 延安, 汉中
    Henan, 河南: 洛阳, 开封, 郑州, 安阳
    Hebei, 河北: 承德, 秦皇岛, 石家庄
    Hunan, 湖南: 长沙, 张家界, 凤凰
    Hubei, 湖北: 武汉, 宜昌, 恩施
    Guangdong, 广东: 广州, 深圳, 珠海, 潮州
    Chaoshan, 潮汕: 汕头, 潮州
    Gansu, 甘肃, 河西走廊: 敦煌, 张掖, 兰州, 嘉峪关
    Xinjiang, 新疆: 乌鲁木齐, 吐鲁番, 喀什, 伊宁
    Tibet, 西藏: 拉萨, 林芝, 日喀则
    Inner Mongolia, 内蒙古, 内蒙: 呼和浩特, 鄂尔多斯, 海拉尔
    Northeast China, 东北: 哈尔滨, 长春, 沈阳, 大连
    Northwest China, 西北, 大西北, 青甘: 西宁, 张掖, 敦煌, 兰州
  HK MO:
    HK & Macau, 港澳: Hong Kong, Macau
  TW:
    Taiwan, 台湾: Taipei, Tainan, Hualien, Taichung, Kaohsiung
  JP:
    Japan, 日本: Tokyo, Kyoto, Osaka, Hiroshima, Kanazawa, Nara
    Kansai, 关西: Kyoto, Osaka, Nara, Kobe
    Hokkaido, 北海道: Sapporo, Otaru, Hakodate, Furano
    Kyushu, 九州: Fukuoka, Nagasaki, Kumamoto, Beppu
    Mount Fuji, 富士山, Mt Fuji: Fujikawaguchiko, Hakone
    Okinawa, 冲绳: Naha
  KR:
    South Korea, 韩国: Seoul, Busan, Gyeongju, Jeju
  TH:
    Thailand, 泰国: Bangkok, Chiang Mai, Phuket, Krabi
  VN:
    Vietnam, 越南: Hanoi, Hoi An, Ho Chi Minh City, Hue
  KH:
    Cambodia, 柬埔寨: Siem Reap, Phnom Penh
  MY:
    Malaysia, 马来西亚: Kuala Lumpur, George Town, Malacca, Kota Kinabalu
  ID:
    Indonesia, 印度尼西亚: Ubud, Yogyakarta, Jakarta
    Bali, 巴厘岛, 峇里岛: Ubud, Kuta
  IN:
    India, 印度: Delhi, Agra, Jaipur, Varanasi, Mumbai
  TR:
    Türkiye, 土耳其: Istanbul, Göreme, Izmir, Antalya
    Cappadocia, 卡帕多奇亚: Göreme
  EG:
    Egypt, 埃及: Cairo, Luxor, Aswan
  MA:
    Morocco, 摩洛哥: Marrakesh, Fez, Chefchaouen, Casablanca
  IT:
    Italy, 意大利: Rome, Florence, Venice, Milan, Naples
    Tuscany, 托斯卡纳: Florence, Siena, Pisa, Lucca
    Sicily, 西西里, 西西里岛: Palermo, Catania, Siracusa, Taormina
    Lake Como, 科莫湖: Como, Bellagio
    Lake Garda, 加尔达湖: Sirmione, Riva del Garda
    Cinque Terre, 五渔村: La Spezia
    Dolomites, 多洛米蒂: Cortina d'Ampezzo, Bolzano
    Amalfi Coast, 阿马尔菲海岸: Amalfi, Sorrento
  FR:
    France, 法国: Paris, Lyon, Nice, Bordeaux, Strasbourg
    Provence, 普罗旺斯: Avignon, Aix-en-Provence, Marseille, Arles
    French Riviera, 蔚蓝海岸, 南法, South of France: Nice, Cannes, Marseille
  ES:
    Spain, 西班牙: Barcelona, Madrid, Seville, Granada, Valencia
    Andalusia, 安达卢西亚, Andalucia: Seville, Granada, Córdoba, Málaga
  PT:
    Portugal, 葡萄牙: Lisbon, Porto, Coimbra, Lagos
    Algarve, 阿尔加维: Lagos, Faro
  DE:
    Germany, 德国: Berlin, Munich, Dresden, Hamburg, Cologne
  CH:
    Switzerland, 瑞士: Lucerne, Interlaken, Zurich, Zermatt, Geneva
  AT:
    Austria, 奥地利: Vienna, Salzburg, Innsbruck, Hallstatt
  GR:
    Greece, 希腊: Athens, Santorini, Chania, Thessaloniki
  HR:
    Croatia, 克罗地亚: Dubrovnik, Split, Zagreb, Zadar
  GB:
    United Kingdom, 英国: London, Edinburgh, York, Bath, Oxford
    England, 英格兰: London, Bath, York, Oxford
    Lake District, 湖区: Windermere, Keswick
    Scotland, 苏格兰: Edinburgh, Glasgow, Inverness
  IS:
    Iceland, 冰岛: Reykjavik, Akureyri
  AD:
    Andorra, 安道尔: Andorra la Vella
  FI:
    Finland, 芬兰: Helsinki, Turku, Tampere, Rovaniemi
    Lapland, 拉普兰: Rovaniemi
  FR IT NL ES CZ AT:
    Europe, 欧洲: Paris, Rome, Amsterdam, Barcelona, Prague, Vienna
  DK SE NO:
    Scandinavia, 北欧: Copenhagen, Stockholm, Oslo, Bergen
  US:
    United States, 美国: New York, Washington, San Francisco, Los Angeles, Chicago
    California, 加州, 加利福尼亚: San Francisco, Los Angeles, San Diego, Santa Barbara, Sacramento
    Florida, 佛罗里达, 佛州: Miami, Orlando, Tampa, Key West
    Texas, 得克萨斯, 德州, 得州, 德克萨斯: Austin, San Antonio, Houston, Dallas
    Lake Tahoe, 太浩湖: South Lake Tahoe
    Hawaii, 夏威夷: Honolulu, Hilo
  CA:
    Canada, 加拿大: Toronto, Montreal, Quebec City, Vancouver, Banff
  MX:
    Mexico, 墨西哥: Mexico City, Oaxaca, Mérida, Cancún
  PE:
    Peru, 秘鲁: Cusco, Lima, Arequipa
  AU:
    Australia, 澳大利亚: Sydney, Melbourne, Cairns, Brisbane
  NZ:
    New Zealand, 新西兰: Queenstown, Auckland, Rotorua, Christchurch, Wellington
