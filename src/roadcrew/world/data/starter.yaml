# The cities that have a table in starter/. Like the tables, this prose is model-written and unverified.
hangzhou:
  centre: [30.26, 120.16]
  passages:
    about:
      en: Hangzhou was the capital of the Southern Song, and has grown up round West Lake. The shops and the old town lie on the east shore, and temples and tea fields in the hills to the west.
      zh: 杭州曾是南宋都城，城市围着西湖生长：东岸是商圈和老城，西面的山里是寺院和茶园。
    food:
      en: The local cooking is light and a little sweet. Try Dongpo pork, shrimp with Dragon Well tea, beggar's chicken, and pian'erchuan noodles with pickled greens and bamboo shoots.
      zh: 杭帮菜清鲜微甜，可以尝东坡肉、龙井虾仁、叫花鸡，再来一碗雪菜笋片的片儿川。
    getting_around:
      en: The metro reaches the stations, the airport and the east shore. Beyond that take a bus, a shared bicycle or a boat, since the lakeside roads jam at weekends.
      zh: 地铁通到火车站、机场和湖滨；进景区靠公交、共享单车或游船，周末环湖道路很堵。
    booking:
      en: Lingyin and the popular museums are booked ahead under your own name, so carry your passport. Most museums shut on Mondays.
      zh: 灵隐和热门博物馆需实名预约，请带好证件；多数博物馆周一闭馆。
    customs:
      en: Nearly everything is paid by Alipay or WeChat, and nobody tips. Do not photograph the Buddhas inside temple halls.
      zh: 进寺院衣着得体，殿内不要对着佛像拍照；买龙井茶先问清产地和价格。
kyoto:
  centre: [35.01, 135.76]
  passages:
    about:
      en: Kyoto was Japan's capital for over a thousand years. Its centre is a modern grid, and most of the temples and gardens lie along the hills to the east, north and west.
      zh: 京都做了一千多年的日本都城。市中心是棋盘式街区，寺社和庭园多在东、北、西三面的山脚。
    food:
      en: The city is known for kaiseki, simmered tofu, temple vegetarian cooking, the home dishes called obanzai, and sweets made with Uji matcha.
      zh: 京都的味道是怀石料理、汤豆腐、精进料理、家常小菜“御番菜”，还有宇治抹茶做的点心。
    getting_around:
      en: Take trains and the subway where you can, as the buses to the famous temples are crowded. One IC card, such as ICOCA, pays for them all.
      zh: 能坐电车和地铁就不坐公交，去热门寺院的公交很挤；一张 ICOCA 等交通卡都能刷。
    booking:
      en: Rooms and good restaurants fill months ahead for the cherry blossom and the autumn leaves.
      zh: 樱花季和红叶季的住宿、名店往往提前几个月就订满。
    customs:
      en: Shoes come off in temple halls, and nobody tips. Do not stop or photograph geiko in the street. Carry cash for temple tickets.
      zh: 进殿堂要脱鞋，不用给小费；不要在街上拦拍艺伎；不少寺院门票只收现金。
