# Names that GeoNames lacks, or spells as travellers do not. Model-written.

# "COUNTRY GeoNames name": [English, Chinese, other names...]. It applies to the largest town of that name.
# A number is a GeoNames id. A town listed here is one that travellers seek out, and outranks its namesakes.
towns:
  US New York City: [New York, 纽约, NYC, New York City]
  US Washington: [Washington, 华盛顿, Washington DC, DC, 华盛顿特区]
  US Los Angeles: [Los Angeles, 洛杉矶, LA]
  US San Francisco: [San Francisco, 旧金山, SF, San Fran, 三藩市]
  US Las Vegas: [Las Vegas, 拉斯维加斯, Vegas]
  US Philadelphia: [Philadelphia, 费城, Philly]
  US New Orleans: [New Orleans, 新奥尔良, NOLA]
  US Salt Lake City: [Salt Lake City, 盐湖城, SLC]
  US Kailua-Kona: [Kailua-Kona, 科纳, Kona]
  US Honolulu: [Honolulu, 檀香山, 火奴鲁鲁]
  US San Diego: [San Diego, 圣迭戈, 圣地亚哥]
  CA Montréal: [Montreal, 蒙特利尔]
  CA Québec: [Quebec City, 魁北克城, 魁北克]
  MX Mexico City: [Mexico City, 墨西哥城, CDMX]
  BR Rio de Janeiro: [Rio de Janeiro, 里约热内卢, Rio, 里约]
  PE Cusco: [Cusco, 库斯科, Cuzco]
  GR Ródos: [Rhodes, 罗德岛, 罗德, 罗得岛]
  GR Firá: [Santorini, 圣托里尼, Thira]
  GR Irákleion: [Heraklion, 伊拉克利翁]
  GR Corfu: [Corfu, 科孚]
  GR Chaniá: [Chania, 哈尼亚]
  DE Köln: [Cologne, 科隆]
  DE Frankfurt am Main: [Frankfurt, 法兰克福]
  DE Nuremberg: [Nuremberg, 纽伦堡]
  CH Geneva: [Geneva, 日内瓦]
  CH Zürich: [Zurich, 苏黎世]
  CH Luzern: [Lucerne, 卢塞恩, 琉森]
  CH Interlaken: [Interlaken, 因特拉肯]
  CH Zermatt: [Zermatt, 采尔马特]
  AT Hallstatt: [Hallstatt, 哈尔施塔特]
  BE Brugge: [Bruges, 布鲁日]
  BE Gent: [Ghent, 根特]
  BE Antwerp: [Antwerp, 安特卫普]
  ES Sevilla: [Seville, 塞维利亚]
  ES Palma: [Palma, 帕尔马, Palma de Mallorca, Mallorca, Majorca]
  ES Donostia / San Sebastián: [San Sebastián, 圣塞瓦斯蒂安, Donostia]
  IT Florence: [Florence, 佛罗伦萨, 翡冷翠, Firenze]
  FR Nice: [Nice, 尼斯]
  SE Gothenburg: [Gothenburg, 哥德堡]
  PL Kraków: [Kraków, 克拉科夫, Cracow]
  MA Marrakesh: [Marrakesh, 马拉喀什, Marrakech]
  MA Fès: [Fez, 非斯]
  AD Andorra la Vella: [Andorra la Vella, 安道尔城]
  AU Sydney: [Sydney, 悉尼, 雪梨]
  NZ Queenstown: [Queenstown, 皇后镇]
  NZ Christchurch: [Christchurch, 基督城]
  NZ Auckland: [Auckland, 奥克兰]
  JP Naha: [Naha, 那霸]
  JP Nara-shi: [Nara, 奈良]
  JP Hakone: [Hakone, 箱根]
  JP Yokohama: [Yokohama, 横滨]
  JP Kanazawa: [Kanazawa, 金泽]
  JP Hiroshima: [Hiroshima, 广岛]
  JP Kobe: [Kobe, 神户]
  JP Kamakura: [Kamakura, 镰仓]
  KR Seoul: [Seoul, 首尔, 汉城]
  KR Jeju City: [Jeju, 济州, 济州岛, Jeju Island]
  TH Phuket: [Phuket, 普吉, 普吉岛]
  TH Pattaya: [Pattaya, 芭提雅, 芭堤雅]
  TH Chiang Mai: [Chiang Mai, 清迈]
  TH Ko Samui: [Ko Samui, 苏梅岛, Koh Samui]
  VN Ho Chi Minh City: [Ho Chi Minh City, 胡志明市, Saigon, Ho Chi Minh, 胡志明]
  VN Da Nang: [Da Nang, 岘港]
  VN Nha Trang: [Nha Trang, 芽庄]
  VN Hoi An: [Hoi An, 会安]
  KH Siem Reap: [Siem Reap, 暹粒]
  MY George Town: [George Town, 槟城, Penang]
  MY Kota Kinabalu: [Kota Kinabalu, 亚庇]
  MY Kuala Lumpur: [Kuala Lumpur, 吉隆坡, KL]
  ID Ubud: [Ubud, 乌布]
  IN Bengaluru: [Bengaluru, 班加罗尔, Bangalore]
  SG Singapore: [Singapore, 新加坡]
  HK Hong Kong: [Hong Kong, 香港, HK]
  MO Macau: [Macau, 澳门, Macao]
  TW Taipei: [Taipei, 台北]
  TW Hualien City: [Hualien, 花莲]
  CN Xi’an: ["Xi'an", 西安]
  CN Beijing: [Beijing, 北京, Peking, 帝都]
  CN Shanghai: [Shanghai, 上海, 魔都]
  CN Ürümqi: [Urumqi, 乌鲁木齐]
  CN Jinghong: [Jinghong, 景洪, 西双版纳, 版纳, Xishuangbanna]
  CN Shangri-La: [Shangri-La, 香格里拉]
  CN Kashgar: [Kashgar, 喀什]
  CN Turpan: [Turpan, 吐鲁番]
  CN Ghulja: [Yining, 伊宁, 伊犁]
  CN Hailar: [Hailar, 海拉尔, 呼伦贝尔, Hulunbuir]
  CN Fenghuang: [Fenghuang, 凤凰]
  CN 1798636: [Pingyao, 平遥]
  CN 8395541: [Daocheng, 稻城, 稻城亚丁]
  CN 1788297: [Xitang, 西塘]
  CN 1793892: [Emeishan, 峨眉山]
  CN 9937668: [Beidaihe, 北戴河]
  CN 2037511: [Erdaobaihe, 二道白河, 长白山, Changbaishan]
  CN 1279891: [Tengchong, 腾冲]
  CN 1800407: [Moganshan, 莫干山]
  CN 2033822: [Mohe, 漠河]
  CN 1529651: [Altay, 阿勒泰]
  CN 13512708: [Nyingchi, 林芝]
  CN 1898493: [Tongli, 同里]
  CN 1799642: [Nanxun, 南浔]
  CN 1894694: [Putuoshan, 普陀山]
  CN 1793662: [Wutaishan, 五台山]
  CN 1790863: [Wuyuan, 婺源]
  CN 1809406: [Lushan, 庐山]
  CN 1794060: [Xiapu, 霞浦]
  CN 1814082: [Shunde, 顺德]
  CN 1806146: [Jianshui, 建水]
  CN 1794067: [Shennongjia, 神农架]
  AE Dubai: [Dubai, 迪拜]
  US St. Louis: [St. Louis, 圣路易斯]
  US San Jose: [San Jose, 圣何塞]
  US 4574324: [Charleston, 查尔斯顿]
  ES Valencia: [Valencia, 瓦伦西亚]

countries:
  US: [United States, 美国, USA, US, America, United States of America]
  GB: [United Kingdom, 英国, UK, Britain, Great Britain]
  CN: [China, 中国, 国内]
  HK: [Hong Kong, 香港]
  MO: [Macau, 澳门]
  KR: [South Korea, 韩国, Korea, 南韩]
  AE: [United Arab Emirates, 阿联酋, UAE]
  AU: [Australia, 澳大利亚, 澳洲]
  NZ: [New Zealand, 新西兰, 纽西兰]
  NL: [Netherlands, 荷兰, Holland]
  CZ: [Czechia, 捷克, Czech Republic]
  TR: [Türkiye, 土耳其, Turkey]
  ID: [Indonesia, 印度尼西亚, 印尼]
  IT: [Italy, 意大利, 义大利]
  MM: [Myanmar, 缅甸, Burma]

# The Chinese names of provinces, by country and English name.
provinces:
  CN: {Anhui: 安徽, Beijing: 北京, Chongqing: 重庆, Fujian: 福建, Gansu: 甘肃, Guangdong: 广东, Guangxi: 广西,
    Guizhou: 贵州, Hainan: 海南, Hebei: 河北, Heilongjiang: 黑龙江, Henan: 河南, Hubei: 湖北, Hunan: 湖南,
    Inner Mongolia: 内蒙古, Jiangsu: 江苏, Jiangxi: 江西, Jilin: 吉林, Liaoning: 辽宁, Ningxia: 宁夏, Qinghai: 青海,
    Shaanxi: 陕西, Shandong: 山东, Shanghai: 上海, Shanxi: 山西, Sichuan: 四川, Tianjin: 天津, Tibet: 西藏,
    Xinjiang: 新疆, Yunnan: 云南, Zhejiang: 浙江}
  US: {Alabama: 亚拉巴马, Alaska: 阿拉斯加, Arizona: 亚利桑那, Arkansas: 阿肯色, California: 加利福尼亚,
    Colorado: 科罗拉多, Connecticut: 康涅狄格, Delaware: 特拉华, Florida: 佛罗里达, Georgia: 佐治亚, Hawaii: 夏威夷,
    Idaho: 爱达荷, Illinois: 伊利诺伊, Indiana: 印第安纳, Iowa: 艾奥瓦, Kansas: 堪萨斯, Kentucky: 肯塔基,
    Louisiana: 路易斯安那, Maine: 缅因, Maryland: 马里兰, Massachusetts: 马萨诸塞, Michigan: 密歇根,
    Minnesota: 明尼苏达, Mississippi: 密西西比, Missouri: 密苏里, Montana: 蒙大拿, Nebraska: 内布拉斯加,
    Nevada: 内华达, New Hampshire: 新罕布什尔, New Jersey: 新泽西, New Mexico: 新墨西哥, New York: 纽约州,
    North Carolina: 北卡罗来纳, North Dakota: 北达科他, Ohio: 俄亥俄, Oklahoma: 俄克拉何马, Oregon: 俄勒冈,
    Pennsylvania: 宾夕法尼亚, Rhode Island: 罗得岛州, South Carolina: 南卡罗来纳, South Dakota: 南达科他,
    Tennessee: 田纳西, Texas: 得克萨斯, Utah: 犹他, Vermont: 佛蒙特, Virginia: 弗吉尼亚, Washington: 华盛顿州,
    West Virginia: 西弗吉尼亚, Wisconsin: 威斯康星, Wyoming: 怀俄明}
  GB: {England: 英格兰, Scotland: 苏格兰, Wales: 威尔士, Northern Ireland: 北爱尔兰}
  CA: {Ontario: 安大略, Quebec: 魁北克省, British Columbia: 不列颠哥伦比亚, Alberta: 艾伯塔}
  AU: {New South Wales: 新南威尔士, Victoria: 维多利亚州, Queensland: 昆士兰, Tasmania: 塔斯马尼亚}
  JP: {Hokkaido: 北海道, Okinawa: 冲绳, Gifu: 岐阜县}
  IT: {Tuscany: 托斯卡纳, Sicily: 西西里}
  ES: {Andalusia: 安达卢西亚, Catalonia: 加泰罗尼亚}
  DE: {Bavaria: 巴伐利亚}
