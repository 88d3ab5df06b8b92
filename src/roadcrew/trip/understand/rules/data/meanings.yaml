# What the rules need to know about the words in words.yaml.
opposites: [[relaxed, packed], [cheap, dear], [long, short], [early, late], [lively, plain]]
# The currencies that share a sign, the usual one first.
signs:
  dollar: [USD, CAD, AUD, NZD, SGD, HKD, TWD]
  yuan: [CNY, TWD, HKD, MOP]
  yen_or_yuan: [CNY, JPY]
  rupee: [INR, PKR, LKR, NPR]
  peso: [MXN, PHP, ARS, CLP, COP]
  crown: [SEK, NOK, DKK, ISK, CZK]
# Each part of the day: its first hour, its last, and when a visit in it starts.
parts:
  dawn: ["00:00", "08:00", "06:30"]
  opening: ["00:00", "10:00", "09:00"]
  morning: ["00:00", "12:00", "09:00"]
  noon: ["11:30", "14:00", "12:00"]
  afternoon: ["13:00", "17:30", "14:30"]
  dusk: ["17:00", "19:00", "17:30"]
  night: ["18:30", "24:00", "19:00"]
  all_day: ["00:00", "18:00", "09:00"]
diets: [vegetarian, halal]
# A hotel's facilities that are also somewhere to go, and the kinds of sight that mean something else of a hotel.
outings: [sauna, hot_spring, spa]
of_a_hotel: {coast: sea_view, lake: lake_view, family: family_room, viewpoint: room_view, garden: heritage_hotel}
# Large towns whose names are everyday words, and so count only after "to", "in" or "from", or beside a length.
plain_words: [nice, bath, split, reading, mobile, orange, independence, surprise, enterprise, providence, normal, hope,
  sale, deal, bend, golden, paradise, victoria, turkey, chad, jordan, man, male, cork, derby, buffalo, sandy, marina,
  mission, union, downtown, centre, center, central, reunion, 大同, 日照, 长安, 平安, 安康, 开心, 和平, 太平, 大众, 朝阳, 东方, 来宾,
  同心, 中山, 白银, 高山, 山南, 自由]
