# Model-written and model-labelled: a request, and its reading on Monday 2027-03-01 as summary.py gives it.
"我们两个人想从北京去上海玩3天，预算3400元。":
  "origin=北京; destinations=上海 CN; days=3; people=2; budget=3400 CNY"
"3 days in Helsinki from March 13th, 2 adults and a toddler, €1.5k, must see the Ateneum, no seafood":
  "destinations=Helsinki FI; start=2027-03-13; days=3; people=3; children=1; budget=1500 EUR; pace=relaxed; avoid=seafood; must_see=Ateneum"
"下周从上海出发玩7天，安庆合肥杭州惠州湖州选一个":
  "origin=上海; destinations=安庆 CN|合肥 CN|杭州 CN|惠州 CN|湖州 CN; choose=True; start=2027-03-08; days=7"
"云南7天 喜欢江浙菜但不吃川菜和火锅":
  "destinations=昆明 CN|大理 CN|丽江 CN; region=云南; days=7; cuisines=jiangzhe; avoid=sichuan|hotpot"
"tokyo 5 days with my wife next month $3000 love ramen and temples":
  "destinations=Tokyo JP; start=2027-04-08; days=5; people=2; budget=3000 USD; interests=temple; cuisines=ramen"
"going to paris for a long weekend, must see the louvre and the eiffel tower":
  "destinations=Paris FR; start=2027-03-05; days=3; must_see=louvre|eiffel tower"
"Kyoto then Osaka, 6 days, no shopping":
  "destinations=Kyoto JP|Osaka JP; days=6; avoid=shopping"
"3 days in Kyoto then 2 in Osaka":
  "destinations=Kyoto JP|Osaka JP; stay_days=3|2; days=5"
"2 nights in rome and 3 nights in florence":
  "destinations=Rome IT|Florence IT; stay_days=2|4; days=6"
"a week in Japan from Shanghai":
  "origin=Shanghai; destinations=Tokyo JP|Kyoto JP|Osaka JP; region=Japan; days=7"
"3 cities in Texas, 7 days, from Denver":
  "origin=Denver; destinations=Austin US|San Antonio US|Houston US; region=Texas; days=7"
"London 3/13-3/15 for two, £800 each":
  "destinations=London GB; start=2027-03-13; days=3; people=2; budget=1600 GBP"
"Lisbon mid-November 4 nights, already booked the Hotel Avenida Palace, landing at 14:30":
  "destinations=Lisbon PT; start=2027-11-15; days=5; booked_hotel=Hotel Avenida Palace; arrival=14:30"
"we land in Helsinki at 2pm on friday and fly home sunday 6pm":
  "destinations=Helsinki FI; start=2027-03-05; days=3; transport=flight; arrival=14:00; departure=18:00"
"next weekend in Boston w/ kids":
  "destinations=Boston US; start=2027-03-13; days=2; people=3; children=2"
"NYC to Chicago this saturday, 2 days, don't want to fly":
  "origin=New York; destinations=Chicago US; start=2027-03-06; days=2; avoid_transport=flight"
"Weekend in Nice":
  "destinations=Nice FR; start=2027-03-06; days=2"
"nice trip to berlin 3 days":
  "destinations=Berlin DE; days=3"
"3 days in atlantis":
  "destinations=Atlantis ZA; days=3"
"I want to go somewhere warm for a week":
  "days=7; other_wishes=go somewhere warm; question=open"
"Plan a trip to Rome":
  "destinations=Rome IT; question=open"
"Rome in 3 days":
  "destinations=Rome IT; days=3"
"Barcelona or Lisbon or Porto for 4 days in May? which is best":
  "destinations=Barcelona ES|Lisbon PT|Porto PT; choose=True; start=2027-05-08; days=4"
"Springfield 2 days":
  "days=2; question=open"
"Springfield 2 days\nIllinois":
  "destinations=Springfield US; days=2"
"Portland, Maine 2 days":
  "destinations=Portland US; days=2"
"Portland OR for 3 days":
  "destinations=Portland US; days=3"
"Prague today for 2 days":
  "destinations=Prague CZ; start=2027-03-01; days=2"
"family of 4 (kids aged 5 and 8) Orlando 5 days hotel with a pool under 4k":
  "destinations=Orlando US; days=5; people=4; children=2; hotel_wishes=pool; other_wishes=hotel with a pool under 4k"
"me and 3 friends, Amsterdam, 13-16 April, on a budget, no museums please, love nightlife":
  "destinations=Amsterdam NL; start=2027-04-13; days=4; people=4; style=thrifty; interests=nightlife; avoid=museum"
"Madrid 4days 2ppl 1200eur vegetarian":
  "destinations=Madrid ES; days=4; people=2; budget=1200 EUR; diets=vegetarian"
"Taking my parents to Xi'an for four days, they can't walk much, want to see the Terracotta Army":
  "destinations=Xi'an CN; days=4; people=3; seniors=2; avoid_transport=walk; pace=relaxed; must_see=Terracotta Army"
"Christmas in New York, five nights, money is no object":
  "destinations=New York US; start=2027-12-25; days=6; style=luxury"
"Seoul 5d4n, street food, my mum uses a wheelchair":
  "destinations=Seoul KR; days=5; people=2; avoid_transport=walk; pace=relaxed; cuisines=snacks; other_wishes=uses a wheelchair"
"Singapore for 3 days, $150 a day per person, 2 adults":
  "destinations=Singapore SG; days=3; people=2; budget=900 USD"
"I've been to Tokyo already, so this time Osaka for 4 days. Skip Universal Studios.":
  "destinations=Osaka JP; days=4; avoid_places=Universal Studios"
"From Toronto to Montreal by train, 3 days, $900, not too rushed":
  "origin=Toronto; destinations=Montreal CA; days=3; budget=900 CAD; transport=train; pace=relaxed"
"Tokyo Disneyland 2 days":
  "destinations=Tokyo JP; days=2; must_see=Tokyo Disneyland"
"4 days in London, see the Tower of London and British Museum, dinner at Dishoom":
  "destinations=London GB; days=4; must_see=Tower of London|British Museum; must_eat=Dishoom"
"Hangzhou 3 days, tea and old temples":
  "destinations=Hangzhou CN; days=3; interests=tea|temple"
"Hangzhou for 3 days with a pool":
  "destinations=Hangzhou CN; days=3; hotel_wishes=pool"
"San Francisco from LA, driving, Dec 30 to Jan 2":
  "origin=Los Angeles; destinations=San Francisco US; start=2027-12-30; days=4; transport=car"
"trip to rhodes greece 4 days june 5th":
  "destinations=Rhodes GR; start=2027-06-05; days=4"
"Andorra 3 days hiking":
  "destinations=Andorra la Vella AD; region=Andorra; days=3; interests=mountain"
"2 days in Takayama, I'm allergic to shellfish, museums are not my thing":
  "destinations=Takayama JP; days=2; avoid=seafood|museum; other_wishes=allergic to shellfish"
"PLAN A 3 DAY TRIP TO DUBLIN FOR 2 PEOPLE":
  "destinations=Dublin IE; days=3; people=2"
"Honeymoon in Bali, 10 days, budget 2000-3000 usd":
  "destinations=Ubud ID|Kuta ID; region=Bali; days=10; people=2; budget=3000 USD"
"Rome 3 days\nactually make it 5 days":
  "destinations=Rome IT; days=5"
"I want to visit Beijing\n4":
  "destinations=Beijing CN; days=4"
"西安三日游":
  "destinations=西安 CN; days=3"
"我想去北京玩":
  "destinations=北京 CN; question=open"
"我想去北京玩\n三天吧":
  "destinations=北京 CN; days=3"
"国庆去成都玩3天2晚，两个人，人均两千":
  "destinations=成都 CN; start=2027-10-01; days=3; people=2; budget=4000 CNY"
"十一带爸妈去北京5天，不想太累，想去故宫和颐和园":
  "destinations=北京 CN; start=2027-10-01; days=5; people=3; seniors=2; pace=relaxed; must_see=故宫|颐和园"
"下周末杭州，想去灵隐寺和西湖，不爬山":
  "destinations=杭州 CN; start=2027-03-13; days=2; avoid=mountain; must_see=灵隐寺|西湖"
"圣诞 东京 5天 情侣 预算1.5w":
  "destinations=东京 JP; start=2027-12-25; days=5; people=2; budget=15000 CNY"
"臺北三天兩夜，兩個人，預算兩萬台幣，想逛夜市":
  "destinations=台北 TW; days=3; people=2; budget=20000 TWD; interests=night_market"
"上海2天，想逛南京西路，吃北京烤鸭":
  "destinations=上海 CN; days=2; cuisines=beijing; must_see=南京西路"
"北京到上海 3月13号到15号 高铁 预算5k":
  "origin=北京; destinations=上海 CN; start=2027-03-13; days=3; budget=5000 CNY; transport=train"
"深圳飞三亚4天 带娃 要海景房 有泳池":
  "origin=深圳; destinations=三亚 CN; days=4; people=2; children=1; transport=flight; hotel_wishes=sea_view|pool"
"京都3天大阪2天":
  "destinations=京都 JP|大阪 JP; stay_days=3|2; days=5"
"先去成都再去重庆，一共6天":
  "destinations=成都 CN|重庆 CN; days=6"
"春节一家三口去哈尔滨玩一周，预算一万五":
  "destinations=哈尔滨 CN; start=2028-01-26; days=7; people=3; budget=15000 CNY"
"五一 长沙 特种兵 2天 穷游":
  "destinations=长沙 CN; start=2027-05-01; days=2; style=thrifty; pace=packed"
"明天去苏州一日游":
  "destinations=苏州 CN; start=2027-03-02; days=1"
"成都四天，不吃辣，对海鲜过敏，想看大熊猫":
  "destinations=成都 CN; days=4; avoid=spicy|seafood; must_see=大熊猫; other_wishes=对海鲜过敏"
"人在广州，周五晚上8点到厦门，周日下午5点的高铁回":
  "origin=广州; destinations=厦门 CN; start=2027-03-05; days=3; transport=train; arrival=20:00; departure=17:00"
"已经订了杭州西湖国宾馆，玩3天，下午两点半到":
  "destinations=杭州 CN; days=3; booked_hotel=杭州西湖国宾馆; arrival=14:30"
"想出去玩几天":
  "question=open"
"伦敦7天 预算2000英镑 博物馆就算了":
  "destinations=伦敦 GB; days=7; budget=2000 GBP; avoid=museum"
"大阪5天，预算10万日元，必去环球影城":
  "destinations=大阪 JP; days=5; budget=100000 JPY; must_see=环球影城"
"我和老婆带5岁的女儿去青岛4天，预算6000左右":
  "destinations=青岛 CN; days=4; people=3; children=1; budget=6000 CNY"
"两大一小 广州 3天 长隆必去":
  "destinations=广州 CN; days=3; people=3; children=1; must_see=长隆"
"上海迪士尼两天":
  "destinations=上海 CN; days=2; must_see=上海迪士尼"
"南京和苏州哪个好？周末两天":
  "destinations=南京 CN|苏州 CN; choose=True; start=2027-03-06; days=2"
"浙江杭州3天，别安排雷峰塔":
  "destinations=杭州 CN; days=3; avoid_places=雷峰塔"
"下个月15号从武汉自驾去恩施，4个人，5天，每人1500":
  "origin=武汉; destinations=恩施 CN; start=2027-04-15; days=5; people=4; budget=6000 CNY; transport=car"
"暑假想带孩子去新疆玩十天":
  "destinations=乌鲁木齐 CN|吐鲁番 CN|伊宁 CN|喀什 CN; region=新疆; start=2027-07-10; days=10; people=2; children=1"
"端午去扬州，吃早茶，逛园林，住民宿":
  "destinations=扬州 CN; start=2027-06-09; interests=garden; cuisines=snacks; hotel_wishes=guesthouse; question=open"
"10.1-10.5 重庆 3人":
  "destinations=重庆 CN; start=2027-10-01; days=5; people=3"
"重庆3天，我吃素，酒店每晚不超过400，总预算3000":
  "destinations=重庆 CN; days=3; budget=3000 CNY; diets=vegetarian; other_wishes=酒店每晚不超过400"
"3天后去南京玩2天":
  "destinations=南京 CN; start=2027-03-04; days=2"
"杭州三天，喜欢喝茶和古寺，想看日出，最好能带狗":
  "destinations=杭州 CN; days=3; interests=tea|temple|viewpoint; other_wishes=能带狗"
"我们俩想去日本玩7天，东京和京都":
  "destinations=东京 JP|京都 JP; days=7; people=2"
"从苏州出发去杭州两天，第一天想去西湖，第二天去宋城":
  "origin=苏州; destinations=杭州 CN; days=2; must_see=西湖|宋城; other_wishes=第一天想去西湖|第二天去宋城"
"合肥 2天":
  "destinations=合肥 CN; days=2"
"湖州周末游":
  "destinations=湖州 CN; start=2027-03-06; days=2"
"hey! me and my gf wanna do barcelona for like 4 or 5 days in late april, we're on about 1500 euros total, big into architecture and tapas, not fussed about museums":
  "destinations=Barcelona ES; start=2027-04-22; days=5; people=2; budget=1500 EUR; interests=architecture; cuisines=spanish; avoid=museum"
"Trip to St. Louis, MO from Chicago. March 12 - March 14. Two adults, two kids (6 and 9).":
  "origin=Chicago; destinations=St. Louis US; start=2027-03-12; days=3; people=4; children=2"
"can u plan 2 wks in italy for 2, $5k":
  "destinations=Rome IT|Naples IT|Florence IT|Venice IT|Milan IT; region=Italy; days=14; people=2; budget=5000 USD"
"I have 3 days and 500 dollars. I live in Seattle. Vancouver?":
  "origin=Seattle; destinations=Vancouver CA; days=3; budget=500 USD"
"Edinburgh, Fri-Sun":
  "destinations=Edinburgh GB; start=2027-03-05; days=3"
"Edinburgh from Friday to Monday":
  "destinations=Edinburgh GB; start=2027-03-05; days=4"
"fly into Tokyo on April 3rd, out on April 9th":
  "destinations=Tokyo JP; start=2027-04-03; days=7; transport=flight"
"Helsinki, 2 days, 2 people, 600 euros, museums and saunas":
  "destinations=Helsinki FI; days=2; people=2; budget=600 EUR; interests=museum; hotel_wishes=sauna"
"A relaxed 3-day trip to Helsinki for a couple, budget €900, we love design and architecture, no bars":
  "destinations=Helsinki FI; days=3; people=2; budget=900 EUR; pace=relaxed; interests=art|architecture; avoid=bar"
"I'm in Paris for 2 days, what should I see?":
  "destinations=Paris FR; days=2"
"We're in London next week for 3 days":
  "destinations=London GB; start=2027-03-08; days=3"
"5 days in Bangkok, 20000 baht, temples, night markets, avoid Khao San Road":
  "destinations=Bangkok TH; days=5; budget=20000 THB; interests=temple|night_market; avoid_places=Khao San Road"
"Two weeks: Tokyo, Kyoto, Hiroshima":
  "destinations=Tokyo JP|Kyoto JP|Hiroshima JP; days=14"
"Tokyo -> Kyoto 3 days":
  "origin=Tokyo; destinations=Kyoto JP; days=3"
"Shanghai-Hangzhou 2 days":
  "origin=Shanghai; destinations=Hangzhou CN; days=2"
"one night in Bangkok":
  "destinations=Bangkok TH; days=2"
"a day in Oxford":
  "destinations=Oxford GB; days=1"
"day trip to Suzhou from Shanghai tomorrow":
  "origin=Shanghai; destinations=Suzhou CN; start=2027-03-02; days=1"
"Visit Washington DC for 3 days with 2 teenagers":
  "destinations=Washington US; days=3; people=3; children=2"
"Mexico City 4 days 10000 pesos":
  "destinations=Mexico City MX; days=4; budget=10000 MXN"
"three days in New Orleans, jazz and creole food, staying at the Ritz-Carlton":
  "destinations=New Orleans US; days=3; booked_hotel=Ritz-Carlton; other_wishes=jazz and creole food"
"Dublin 3 days; we don't drink; no pubs or clubs":
  "destinations=Dublin IE; days=3; avoid=bar; other_wishes=don't drink|no clubs"
"Vienna 3 days, don't miss Schönbrunn Palace":
  "destinations=Vienna AT; days=3; must_see=Schönbrunn Palace"
"Rome 4 days, we like art but not churches, pizza yes, seafood no":
  "destinations=Rome IT; days=4; interests=art; cuisines=italian; avoid=church|seafood"
"Kyoto 3 days, anything but temples":
  "destinations=Kyoto JP; days=3; avoid=temple"
"Beijing 5 days, the Great Wall and the Forbidden City are a must":
  "destinations=Beijing CN; days=5; must_see=Great Wall|Forbidden City"
"beijing 4 days forbidden city, temple of heaven, peking duck":
  "destinations=Beijing CN; days=4; interests=temple; cuisines=beijing; other_wishes=forbidden city|temple of heaven"
"Budget 3000, Chengdu, 4 days, from Wuhan":
  "origin=Wuhan; destinations=Chengdu CN; days=4; budget=3000 CNY"
"Destination: Prague\nFrom: Berlin\nDates: 2027-05-01 to 2027-05-04\nTravellers: 2\nBudget: 800 EUR":
  "origin=Berlin; destinations=Prague CZ; start=2027-05-01; days=4; people=2; budget=800 EUR"
"Munich for Oktoberfest 3 days":
  "destinations=Munich DE; days=3; other_wishes=Oktoberfest"
"Cambridge 2 days from London":
  "origin=London; destinations=Cambridge GB; days=2"
"Going to Georgia for 5 days":
  "destinations=Tbilisi GE|Batumi GE; region=Georgia; days=5"
"Sydney 1-5 May":
  "destinations=Sydney AU; start=2027-05-01; days=5"
"plan my trip":
  "question=open"
"hello":
  "question=open"
"🙂":
  "question=open"
"I'd like a 4-day trip to Hangzhou. I want to see West Lake, Lingyin Temple and Leifeng Pagoda.":
  "destinations=Hangzhou CN; days=4; must_see=West Lake|Lingyin Temple|Leifeng Pagoda"
"Split and Dubrovnik 6 days":
  "destinations=Split HR|Dubrovnik HR; days=6"
"Reading for 2 days":
  "days=2; question=open"
"3 days in Turkey":
  "destinations=Istanbul TR; region=Türkiye; days=3"
"Hong Kong and Macau 4 days HK$8000":
  "destinations=Hong Kong HK|Macau MO; days=4; budget=8000 HKD"
"帮我规划一个杭州3日游，2个大人1个小孩，预算5000以内":
  "destinations=杭州 CN; days=3; people=3; children=1; budget=5000 CNY"
"想带父母去桂林阳朔玩五六天，他们腿脚不好":
  "destinations=桂林 CN|阳朔 CN; days=6; people=3; seniors=2; avoid_transport=walk; pace=relaxed"
"下周三从南京去三亚，周日回":
  "origin=南京; destinations=三亚 CN; start=2027-03-10; days=5"
"元旦去哈尔滨看冰雪大世界，三天":
  "destinations=哈尔滨 CN; start=2028-01-01; days=3; must_see=冰雪大世界"
"北京出发，西安4天，兵马俑一定要去，不想吃面食":
  "origin=北京; destinations=西安 CN; days=4; avoid=noodles; must_see=兵马俑"
"成都重庆5日游":
  "destinations=成都 CN|重庆 CN; days=5"
"周末去哪玩？从上海出发":
  "origin=上海; start=2027-03-06; days=2; question=open"
"上海周边两天":
  "origin=上海; destinations=苏州 CN|杭州 CN|常州 CN|南通 CN; choose=True; days=2"
"苏州2天 拙政园 虎丘 平江路":
  "destinations=苏州 CN; days=2; other_wishes=拙政园|虎丘|平江路"
"一个人去大理躺平一周 预算三千":
  "destinations=大理 CN; days=7; budget=3000 CNY; pace=relaxed"
"我们一家五口7月20日到7月25日去青岛":
  "destinations=青岛 CN; start=2027-07-20; days=6; people=5"
"杭州，3天，两人，4000元":
  "destinations=杭州 CN; days=3; people=2; budget=4000 CNY"
"杭州 3天 2人 4000":
  "destinations=杭州 CN; days=3; people=2; budget=4000 CNY"
"从北京坐高铁去天津玩一天":
  "origin=北京; destinations=天津 CN; days=1; transport=train"
"十一天的欧洲游":
  "destinations=巴黎 FR|阿姆斯特丹 NL|巴塞罗那 ES|罗马 IT; region=欧洲; days=11"
"去东京玩5天，预算20万円":
  "destinations=东京 JP; days=5; budget=200000 JPY"
"香港三日兩夜，預算五千港幣，兩大一小，想去迪士尼":
  "destinations=香港 HK; days=3; people=3; children=1; budget=5000 HKD; must_see=迪士尼"
"下星期去台南兩天一夜，預算8000元":
  "destinations=台南 TW; start=2027-03-08; days=2; budget=8000 TWD"
"三月中旬去武汉看樱花 两天":
  "destinations=武汉 CN; start=2027-03-15; days=2; interests=flowers"
"我想去北京玩三天，然后去上海玩两天":
  "destinations=北京 CN|上海 CN; stay_days=3|2; days=5"
"我想去北京或者上海玩3天":
  "destinations=北京 CN|上海 CN; choose=True; days=3"
"不想去北京，想去南京，3天":
  "destinations=南京 CN; days=3; avoid_places=北京"
"广州3天，除了粤菜别的都不想吃":
  "destinations=广州 CN; days=3; cuisines=cantonese"
"深圳3天，不要太赶，少走路，酒店要离地铁近":
  "destinations=深圳 CN; days=3; avoid_transport=walk; pace=relaxed; other_wishes=酒店要离地铁近"
"千万别安排购物，厦门3天":
  "destinations=厦门 CN; days=3; avoid=shopping"
"西安5天，每天预算500":
  "destinations=西安 CN; days=5; budget=2500 CNY"
"长沙3天，预算2000-3000":
  "destinations=长沙 CN; days=3; budget=3000 CNY"
"杭州3天预算4千5":
  "destinations=杭州 CN; days=3; budget=4500 CNY"
"去年去过苏州，这次想去无锡，两天":
  "destinations=无锡 CN; days=2"
"南京3天，住在新街口附近":
  "destinations=南京 CN; days=3; stay_near=新街口"
"洛阳开封3天":
  "destinations=洛阳 CN|开封 CN; days=3"
"2027年3月5日至8日，上海至成都":
  "origin=上海; destinations=成都 CN; start=2027-03-05; days=4"
"3月5号早上9点到杭州，7号晚上8点的飞机走":
  "destinations=杭州 CN; start=2027-03-05; days=3; transport=flight; arrival=09:00; departure=20:00"
"去Helsinki玩2天":
  "destinations=赫尔辛基 FI; days=2"
"大同2天":
  "destinations=大同 CN; days=2"
"我和两个朋友去重庆3天":
  "destinations=重庆 CN; days=3; people=3"
"我们三个女生去长沙玩3天":
  "destinations=长沙 CN; days=3; people=3"
"夫妻俩带一个3岁宝宝去珠海3天":
  "destinations=珠海 CN; days=3; people=3; children=1; pace=relaxed"
"汕头3天":
  "destinations=汕头 CN; days=3"
"somewhere near Boston for a weekend":
  "origin=Boston; destinations=Providence US|Lowell US|Brockton US|Manchester US; choose=True; start=2027-03-06; days=2"
"玩3天，有一天想去乌镇，目的地杭州":
  "destinations=杭州 CN; days=3; must_see=乌镇"
"杭州4天，有一天想休息":
  "destinations=杭州 CN; days=4; other_wishes=休息"
"Tokyo 5 days with a day trip to Kamakura":
  "destinations=Tokyo JP; days=5; other_wishes=with a day trip to Kamakura"
"Tokyo 6 days, spend two days at Disneyland":
  "destinations=Tokyo JP; days=6; must_see=Disneyland; other_wishes=spend two days at Disneyland"
"Paris 5 days from March 10, Versailles on March 12":
  "destinations=Paris FR; start=2027-03-10; days=5; other_wishes=Versailles"
"between April 1 and April 20, 3 days in Porto":
  "destinations=Porto PT; start=2027-04-01; days=3"
"I want to take my son to Copenhagen for a week in July, he loves dinosaurs and trains":
  "destinations=Copenhagen DK; start=2027-07-08; days=7; people=2; children=1; other_wishes=he loves dinosaurs and trains"
"Please plan 4 days in Chicago for my husband and me. We're both 70.":
  "destinations=Chicago US; days=4; people=2; other_wishes=both 70"
"3 day trip from hangzhou to beijing with 2 people budget 6000 rmb":
  "origin=Hangzhou; destinations=Beijing CN; days=3; people=2; budget=6000 CNY"
"going from shenzhen to chengdu, 4 of us, five days, 12,000 yuan all in":
  "origin=Shenzhen; destinations=Chengdu CN; days=5; people=4; budget=12000 CNY"
"Four of us, Nanjing to Suzhou, two nights, ¥3000":
  "origin=Nanjing; destinations=Suzhou CN; days=3; people=4; budget=3000 CNY"
"Travelling from Guangzhou to Shanghai with a friend for 3 days; our budget is about 2,500 yuan per person":
  "origin=Guangzhou; destinations=Shanghai CN; days=3; people=2; budget=5000 CNY"
"We have CNY 8000 for a six-day holiday in Beijing, leaving from Chongqing":
  "origin=Chongqing; destinations=Beijing CN; days=6; budget=8000 CNY"
"Beijing-bound from Wuhan for 3 days, max spend 4000":
  "origin=Wuhan; destinations=Beijing CN; days=3; budget=4000 CNY"
"Departing Chengdu, arriving Hangzhou, 5 days, budget: 7000":
  "origin=Chengdu; destinations=Hangzhou CN; days=5; budget=7000 CNY"
"武汉出发去成都，玩四天，一共6000块":
  "origin=武汉; destinations=成都 CN; days=4; budget=6000 CNY"
"打算从广州飞杭州，5天4晚，总共不超过一万":
  "origin=广州; destinations=杭州 CN; days=5; budget=10000 CNY; transport=flight"
"我们仨，重庆→深圳，3天，手头有4500":
  "origin=重庆; destinations=深圳 CN; days=3; people=3; budget=4500 CNY"
"上海人，想去北京玩三天，带3000块钱":
  "origin=上海; destinations=北京 CN; days=3; budget=3000 CNY"
"成都往返北京，4天，经费8千":
  "origin=成都; destinations=北京 CN; days=4; budget=8000 CNY"
"计划由南京前往苏州游玩两日，两位成人，花费控制在2000元左右":
  "origin=南京; destinations=苏州 CN; days=2; people=2; budget=2000 CNY"
"去上海玩3天，从杭州走，预算两千五":
  "origin=杭州; destinations=上海 CN; days=3; budget=2500 CNY"
"在深圳工作，想去成都过周末":
  "origin=深圳; destinations=成都 CN; start=2027-03-06; days=2"
"目的地：苏州\n出发地：北京\n天数：3\n人数：2\n预算：5000":
  "origin=北京; destinations=苏州 CN; days=3; people=2; budget=5000 CNY"
"Destination: Rome\nDays: 4\nPeople: 3":
  "destinations=Rome IT; days=4; people=3"
"北京的朋友推荐我去苏州玩3天":
  "destinations=苏州 CN; days=3; other_wishes=北京的朋友推荐我"
"My friend from Boston and I want to see Denver for 3 days":
  "origin=Boston; destinations=Denver US; days=3"
"10月1号到7号去西安":
  "destinations=西安 CN; start=2027-10-01; days=7"
"国庆7天去云南":
  "destinations=昆明 CN|大理 CN|丽江 CN; region=云南; start=2027-10-01; days=7"
"3.15去杭州玩3天":
  "destinations=杭州 CN; start=2027-03-15; days=3"
"下周五到下周日 南京":
  "destinations=南京 CN; start=2027-03-12; days=3"
"12月30日-1月2日 三亚":
  "destinations=三亚 CN; start=2027-12-30; days=4"
"next Friday for 3 nights, Madrid":
  "destinations=Madrid ES; start=2027-03-12; days=4"
"in two weeks, 3 days in Oslo":
  "destinations=Oslo NO; start=2027-03-15; days=3"
"the first week of June in Lisbon":
  "destinations=Lisbon PT; start=2027-06-03; question=open"
"Easter in Seville, 4 days":
  "destinations=Seville ES; start=2027-03-26; days=4"
"Thanksgiving weekend in Chicago":
  "destinations=Chicago US; start=2027-11-25; days=2"
"Tokyo 3 days 100,000 yen":
  "destinations=Tokyo JP; days=3; budget=100000 JPY"
"Berlin 3 days 1.500 €":
  "destinations=Berlin DE; days=3; budget=1500 EUR"
"Zurich 2 days CHF 900":
  "destinations=Zurich CH; days=2; budget=900 CHF"
"Istanbul 4 days, halal food only, 5 star hotel":
  "destinations=Istanbul TR; days=4; style=luxury; diets=halal"
"New York 3 days, Central Park, Statue of Liberty, MoMA":
  "destinations=New York US; days=3; must_see=Central Park|Statue of Liberty|MoMA"
"Kyoto 3 days. Must see: Fushimi Inari, Kinkaku-ji, Arashiyama":
  "destinations=Kyoto JP; days=3; must_see=Fushimi Inari|Kinkaku-ji|Arashiyama"
"杭州3天，必去：西湖、灵隐寺，雷峰塔":
  "destinations=杭州 CN; days=3; must_see=西湖|灵隐寺|雷峰塔"
"杭州3天 想吃楼外楼":
  "destinations=杭州 CN; days=3; other_wishes=吃楼外楼"
"杭州玩3天，下午3点到，最后一天上午11点走":
  "destinations=杭州 CN; days=3; arrival=15:00; departure=11:00"
"Helsinki 2 days, we like museums and design, no cycling":
  "destinations=Helsinki FI; days=2; interests=museum|art"
"杭州3天，节奏要慢一些":
  "destinations=杭州 CN; days=3; pace=relaxed"
"坐飞机不要骑行，成都3天":
  "destinations=成都 CN; days=3; transport=flight"
"Springfield 2 days\nthe second":
  "destinations=Springfield US; days=2"
"Cambridge 2 days\nUK":
  "destinations=Cambridge GB; days=2"
"Hi, two of us are heading from Nanjing over to Chengdu for five days. We can spend up to 7000 yuan.":
  "origin=Nanjing; destinations=Chengdu CN; days=5; people=2; budget=7000 CNY"
"From Shenzhen, I'd like to spend 4 days in Suzhou with 3,500 RMB to spend.":
  "origin=Shenzhen; destinations=Suzhou CN; days=4; budget=3500 CNY"
"Starting in Wuhan, a three day getaway to Shanghai, ¥2,400 max":
  "origin=Wuhan; destinations=Shanghai CN; days=3; budget=2400 CNY"
"Me, my husband and our two kids: Beijing, 5 days, out of Guangzhou, 15k rmb":
  "origin=Guangzhou; destinations=Beijing CN; days=5; people=4; children=2; budget=15000 CNY"
"We'd leave Hangzhou and spend a week in Shenzhen. Budget: eight thousand yuan.":
  "origin=Hangzhou; destinations=Shenzhen CN; days=7; budget=8000 CNY"
"Chongqing → Beijing, 6 days, 2 pax, CNY5,000":
  "origin=Chongqing; destinations=Beijing CN; days=6; people=2; budget=5000 CNY"
"Shanghai residents looking for a 2-day escape to Hangzhou, 1500 yuan":
  "origin=Shanghai; destinations=Hangzhou CN; days=2; budget=1500 CNY"
"I need an itinerary for Xiamen (3 days), departing Fuzhou. Keep it below 2000.":
  "origin=Fuzhou; destinations=Xiamen CN; days=3; budget=2000 CNY"
"Take me from Oslo to Bergen for three nights with 9000 kr":
  "origin=Oslo; destinations=Bergen NO; days=4; budget=9000 NOK"
"我们一行4人，成都出发，目的地深圳，行程5天，总预算1.2万":
  "origin=成都; destinations=深圳 CN; days=5; people=4; budget=12000 CNY"
"想利用三天假期从上海去趟苏州，两千块够不够":
  "origin=上海; destinations=苏州 CN; days=3; budget=2000 CNY"
"武汉→北京 4天3晚 2大1小 8k":
  "origin=武汉; destinations=北京 CN; days=4; people=3; children=1; budget=8000 CNY"
"从广州去成都吃吃喝喝4天，兜里就3000":
  "origin=广州; destinations=成都 CN; days=4; budget=3000 CNY"
"三口之家，南京出发，上海玩两天一夜，不超过3千":
  "origin=南京; destinations=上海 CN; days=2; people=3; budget=3000 CNY"
"准备从深圳过去杭州待一个礼拜，大概花个六七千":
  "origin=深圳; destinations=杭州 CN; days=7; budget=7000 CNY"
"我在北京，想下个月去成都呆五天，预算四千五百元":
  "origin=北京; destinations=成都 CN; start=2027-04-08; days=5; budget=4500 CNY"
"杭州出发苏州两日游预算800":
  "origin=杭州; destinations=苏州 CN; days=2; budget=800 CNY"
"重庆飞上海，来回4天，人均3000，我们两口子":
  "origin=重庆; destinations=上海 CN; days=4; people=2; budget=6000 CNY; transport=flight"
"打算和男朋友从西安去青岛看海，4天，两个人一共5000":
  "origin=西安; destinations=青岛 CN; days=4; people=2; budget=5000 CNY; interests=coast"
"毕业旅行，6个同学，长沙去厦门5天，每人预算两千":
  "origin=长沙; destinations=厦门 CN; days=5; people=6; budget=12000 CNY"
"从厦门到泉州当天往返":
  "origin=厦门; destinations=泉州 CN; days=1"
"北京周末2天亲子游，孩子6岁":
  "destinations=北京 CN; start=2027-03-06; days=2; people=2; children=1; interests=family"
"杭州三天，不去西湖，不住民宿，酒店要有停车场":
  "destinations=杭州 CN; days=3; hotel_wishes=parking; avoid=guesthouse; avoid_places=西湖"
"上海3天，想去外滩、豫园和东方明珠，不要去迪士尼":
  "destinations=上海 CN; days=3; must_see=外滩|豫园|东方明珠; avoid_places=迪士尼"
"Hangzhou 3 days, no temples, museums or shopping, but we love parks":
  "destinations=Hangzhou CN; days=3; interests=park; avoid=temple|museum|shopping"
"Helsinki for 2 days, I don't like museums but my wife loves art":
  "destinations=Helsinki FI; days=2; people=2; interests=art; avoid=museum"
"Rome 3 days, not interested in the Vatican, must visit Colosseum":
  "destinations=Rome IT; days=3; must_see=Colosseum; avoid_places=Vatican"
"Bangkok 3 days arriving 9am, return flight at 22:15":
  "destinations=Bangkok TH; days=3; transport=flight; arrival=09:00; departure=22:15"
"Kyoto, 2 days, staying at Hotel Granvia Kyoto":
  "destinations=Kyoto JP; days=2; booked_hotel=Hotel Granvia Kyoto"
"a week in Japan, but not Tokyo":
  "destinations=Kyoto JP|Osaka JP|Hiroshima JP; region=Japan; days=7; avoid_places=Tokyo"
"广元3天":
  "destinations=广元 CN; days=3"
"香格里拉4天，人民币3000":
  "destinations=香格里拉 CN; days=4; budget=3000 CNY"
"Kyoto 3 days, we've already seen Kinkaku-ji and Fushimi Inari":
  "destinations=Kyoto JP; days=3; avoid_places=Kinkaku-ji|Fushimi Inari"
"Kyoto 3 days, never been to Gion":
  "destinations=Kyoto JP; days=3; must_see=Gion"
"北京4天，故宫去过了，这次一定要去长城":
  "destinations=北京 CN; days=4; must_see=长城; avoid_places=故宫"
"杭州3天，西湖去过了但还想再去":
  "destinations=杭州 CN; days=3; must_see=西湖"
"杭州两天，不是不想去灵隐寺，是怕人多":
  "destinations=杭州 CN; days=2; must_see=灵隐寺; other_wishes=是怕人多"
"上海3天，孩子一定要去迪士尼":
  "destinations=上海 CN; days=3; people=2; children=1; must_see=迪士尼"
"Beijing 4 days, we'd like to see Peking opera":
  "destinations=Beijing CN; days=4; interests=show"
"周六从上海去杭州玩两天，周日晚上8点前要到家":
  "origin=上海; destinations=杭州 CN; start=2027-03-06; days=2; home_by=20:00"
"2 days in Kyoto from Tokyo, need to be home by 9pm":
  "origin=Tokyo; destinations=Kyoto JP; days=2; home_by=21:00"
"Lisbon 3 days, nothing before 10am":
  "destinations=Lisbon PT; days=3; not_before=10:00"
"成都3天，每天睡到自然醒":
  "destinations=成都 CN; days=3; pace=relaxed; not_before=10:00"
"Paris 4 days, we want to stay near the Louvre":
  "destinations=Paris FR; days=4; stay_near=Louvre"
"我住在杭州，爸妈下周过来玩3天":
  "destinations=杭州 CN; start=2027-03-08; days=3; people=3; seniors=2"
"I live in Helsinki and my parents are visiting for 3 days":
  "destinations=Helsinki FI; days=3; people=3; seniors=2"
"京都3天，想吃飞驒牛":
  "destinations=京都 JP; days=3; other_wishes=吃飞驒牛"
"带狗去杭州玩2天":
  "destinations=杭州 CN; days=2; other_wishes=带狗"
"我哋两个人听日由深圳去广州玩两日，预算两千蚊":
  "origin=深圳; destinations=广州 CN; start=2027-03-02; days=2; people=2; budget=2000 CNY"
"大年初二从北京去西安玩3天":
  "origin=北京; destinations=西安 CN; start=2028-01-27; days=3"
"杭州3天，已经订了西湖国宾馆":
  "destinations=杭州 CN; days=3; booked_hotel=西湖国宾馆"
"从上海去千岛湖玩两天":
  "origin=上海; destinations=千岛湖 CN; days=2"
"Rome 5 days, my son has a peanut allergy":
  "destinations=Rome IT; days=5; people=2; children=1; other_wishes=has a peanut allergy"
"Tokyo 4 days, my dad is 78 and can't walk far":
  "destinations=Tokyo JP; days=4; people=2; seniors=1; avoid_transport=walk; pace=relaxed"
"A week in Beijing, family with two kids (6 and 9)":
  "destinations=Beijing CN; days=7; people=4; children=2"
"four of us, Prague, arriving Thursday 8pm leaving Monday morning":
  "destinations=Prague CZ; start=2027-03-04; days=5; people=4; arrival=20:00"
"上海-苏州 周六往返 一个人 500块":
  "origin=上海; destinations=苏州 CN; start=2027-03-06; days=1; budget=500 CNY"
"从北京去天津，当天来回":
  "origin=北京; destinations=天津 CN; days=1"
"去东京玩五天，预算15万日元，不含机票，从上海出发":
  "origin=上海; destinations=东京 JP; days=5; budget=150000 JPY"
"Rome 4 days from Oslo, €900 excluding flights":
  "origin=Oslo; destinations=Rome IT; days=4; budget=900 EUR"
"I'm in Singapore and want to stay on for 3 more days":
  "destinations=Singapore SG; days=3"
"Destination - Seoul\nOrigin - Manila\nDuration - 6D5N\nPax - 3\nBudget - PHP 120,000":
  "origin=Manila; destinations=Seoul KR; days=6; people=3; budget=120000 PHP"
"【出发城市】长春\n【目的城市】大连\n【游玩天数】3\n【出行人数】4\n【总预算】6000元":
  "origin=长春; destinations=大连 CN; days=3; people=4; budget=6000 CNY"
"Departure: Chennai\nArrival: Singapore\nNights: 4\nAdults: 2\nChildren: 2\nBudget: 2 lakhs":
  "origin=Chennai; destinations=Singapore SG; days=5; people=4; children=2; budget=200000 INR"
"目的地 喀什；天数 6；人数 2；出发 西安":
  "origin=西安; destinations=喀什 CN; days=6; people=2"
"去迪拜 6天 俩人 上海走":
  "origin=上海; destinations=迪拜 AE; days=6; people=2"
"河内5天，南宁坐大巴去":
  "origin=南宁; destinations=河内 VN; days=5; transport=coach"
"绍兴当天来回，杭州东站出发":
  "origin=杭州; destinations=绍兴 CN; days=1"
"想去三亚 7天 沈阳 一家四口 3万":
  "origin=沈阳; destinations=三亚 CN; days=7; people=4; budget=30000 CNY"
"东京3天 大阪 2天":
  "destinations=东京 JP|大阪 JP; stay_days=3|2; days=5"
"广州-桂林-广州 3天":
  "origin=广州; destinations=桂林 CN; days=3"
"五天，头两天在苏州，后三天在杭州":
  "destinations=苏州 CN|杭州 CN; stay_days=2|3; days=5"
"3 days, I'm stuck in Cleveland. Take me to Pittsburgh.":
  "origin=Cleveland; destinations=Pittsburgh US; days=3"
"can't afford Iceland, so Edinburgh it is. 3 days":
  "destinations=Edinburgh GB; days=3"
"Cairo + Luxor, 8 days, ex Dubai":
  "origin=Dubai; destinations=Cairo EG|Luxor EG; days=8"
"Hong Kong layover, 1 day, on my way from London to Sydney":
  "origin=London; destinations=Hong Kong HK; days=1; other_wishes=Sydney"
"I live in Toronto but I'll be starting from Ottawa. Quebec City for 3 days.":
  "origin=Ottawa; destinations=Quebec City CA; days=3"
"I'm from Brazil, living in Lisbon. Want to see Dublin over 3 days.":
  "origin=Lisbon; destinations=Dublin IE; days=3"
"我是哈尔滨人，现在在深圳上班，想去昆明玩四天":
  "origin=深圳; destinations=昆明 CN; days=4"
"福岡自由行五天 台北出發":
  "origin=台北; destinations=福冈 JP; days=5"
"去大连 4天 长春出发":
  "origin=长春; destinations=大连 CN; days=4"
"深圳出发，第一站桂林，第二站柳州，一共5天":
  "origin=深圳; destinations=桂林 CN|柳州 CN; days=5"
"from St. Petersburg to Rockford for 3 days, $1,700":
  "origin=St. Petersburg; destinations=Rockford US; days=3; budget=1700 USD"
"from St. Petersburg to Rockford for 3 days":
  "destinations=Rockford US; days=3; question=open"
"之前在青岛玩了五天花了八千。这次去日照，三天，三千以内":
  "destinations=日照 CN; days=3; budget=3000 CNY"
"I've been to Madrid already so I'd like Bilbao now. 3 days":
  "destinations=Bilbao ES; days=3"
"Flights cost us $1,300. 5 days in Reykjavik, $2,000 left":
  "destinations=Reykjavík IS; days=5; budget=2000 USD; transport=flight"
"Mexico City, arriving Thursday 18 March, leaving Monday 22 March":
  "destinations=Mexico City MX; start=2027-03-18; days=5"
"4月第一个周末去洛阳":
  "destinations=洛阳 CN; start=2027-04-03; days=2"
"last weekend of May in Ghent":
  "destinations=Ghent BE; start=2027-05-29; days=2"
"Kraków between 3 and 6 April":
  "destinations=Kraków PL; start=2027-04-03; days=4"
"Just landed in Taipei, here till Sunday":
  "destinations=Taipei TW; start=2027-03-01; days=7"
"明天下午到长沙 大后天早上走":
  "destinations=长沙 CN; start=2027-03-02; days=3"
"三月二十一号去呼和浩特二十三号回来":
  "destinations=呼和浩特 CN; start=2027-03-21; days=3"
"周四到周六在武汉开会，周日一天空着":
  "destinations=武汉 CN; start=2027-03-07; days=1"
"请了三天假连着周末一共五天，去银川":
  "destinations=银川 CN; start=2027-03-06; days=5"
"I have 3 days off. Thinking Vancouver.":
  "destinations=Vancouver CA; days=3"
"48 hours in Copenhagen":
  "destinations=Copenhagen DK; days=2"
"Accra for four (4) days":
  "destinations=Accra GH; days=4"
"Amsterdam 3 days, no wait, make it 4.":
  "destinations=Amsterdam NL; days=4"
"贵阳3天，不对，是4天":
  "destinations=贵阳 CN; days=4"
"Prague 3 days, 9 lads, £300pp":
  "destinations=Prague CZ; days=3; people=9; budget=2700 GBP"
"Vegas 3 days, 7 girls, $700 each":
  "destinations=Las Vegas US; days=3; people=7; budget=4900 USD"
"Single mum with two boys (9 and 11), 4 days in London":
  "destinations=London GB; days=4; people=3; children=2"
"Two couples, Buenos Aires, 8 nights":
  "destinations=Buenos Aires AR; days=9; people=4"
"Me, Sarah and Tom are off to Belfast for two nights":
  "destinations=Belfast GB; days=3; people=3"
"my cousin is getting married in Austin, 3 days":
  "destinations=Austin US; days=3; other_wishes=my cousin is getting married"
"孩子10岁，去西安4天，我们夫妻都去":
  "destinations=西安 CN; days=4; people=3; children=1"
"一家三口加上爷爷奶奶，厦门五天":
  "destinations=厦门 CN; days=5; people=5; seniors=2"
"福州3天，成人2名，儿童1名":
  "destinations=福州 CN; days=3; people=3; children=1"
"Bangkok 5D4N, 2A1C, ex-KL, RM5k":
  "origin=Kuala Lumpur; destinations=Bangkok TH; days=5; people=3; children=1; budget=5000 MYR; other_wishes=ex"
"Trip for my parents: Lisbon, 3 days":
  "destinations=Lisbon PT; days=3; people=2; seniors=2"
"I'm taking my child on a 3-day family trip to Suzhou":
  "destinations=Suzhou CN; days=3; people=2; children=1"
"赣州 三天 两千五":
  "destinations=赣州 CN; days=3; budget=2500 CNY"
"贵阳4天 4人 预算每人1500-2000":
  "destinations=贵阳 CN; days=4; people=4; budget=8000 CNY"
"六个人 威海5天 一人两千":
  "destinations=威海 CN; days=5; people=6; budget=12000 CNY"
"青岛一星期，一天150":
  "destinations=青岛 CN; days=7; budget=1050 CNY"
"宜昌两天，三百块一天":
  "destinations=宜昌 CN; days=2; budget=600 CNY"
"Hobart 6 days, eight retirees. Each of us can put in $1,200.":
  "destinations=Hobart AU; days=6; people=8; seniors=8; budget=9600 USD"
"Istanbul 7 days budget 8 lakh pkr":
  "destinations=Istanbul TR; days=7; budget=800000 PKR"
"Lahore to Islamabad, 2 days, Rs 80,000":
  "origin=Lahore; destinations=Islamabad PK; days=2; budget=80000 PKR"
"Rome 3 days, $1000 not including the hotel":
  "destinations=Rome IT; days=3; budget=1000 USD"
"成都3天，最近工作太累了":
  "destinations=成都 CN; days=3; pace=relaxed"
"成都3天，博物馆看腻了，火锅吃不了，夜生活不需要，无辣不欢":
  "destinations=成都 CN; days=3; cuisines=spicy; avoid=museum|hotpot|nightlife"
"成都3天，少安排点博物馆，别带我去商场，我不是很喜欢爬山":
  "destinations=成都 CN; days=3; avoid=museum|shopping|mountain"
"Rome 3 days. Museums bore me, I'm over churches, and I can't get enough of markets":
  "destinations=Rome IT; days=3; interests=market; avoid=museum|church"
"Rome 3 days. Nightlife? No thanks. Fewer churches, more parks":
  "destinations=Rome IT; days=3; interests=park; avoid=nightlife|church"
"Rome 3 days, vegan, and I'd like a free afternoon":
  "destinations=Rome IT; days=3; diets=vegetarian; other_wishes=vegan|free afternoon"
"Prague 2 days. Staying near Old Town Square.":
  "destinations=Prague CZ; days=2; stay_near=Old Town Square"
"去宜昌散散心，两天":
  "destinations=宜昌 CN; days=2"
"和姐姐去趟大理，五天，我俩都在重庆":
  "origin=重庆; destinations=大理 CN; days=5; people=2"
"3 days each in Madrid and Seville":
  "destinations=Madrid ES|Seville ES; stay_days=3|3; days=6"
"罗马和佛罗伦萨，各三天":
  "destinations=罗马 IT|佛罗伦萨 IT; stay_days=3|3; days=6"
"Everyone says go to Venice but we want Bologna. 3 days":
  "destinations=Bologna IT; days=3"
"a reunion for 14 in New Orleans, Oct 9 through 12":
  "destinations=New Orleans US; start=2027-10-09; days=4; people=14"
"After my exams end on June 12 I want a week in Athens starting June 15":
  "destinations=Athens GR; start=2027-06-15; days=7; other_wishes=After my exams end"
"Quebec City with another couple, 4 days":
  "destinations=Quebec City CA; days=4; people=4"
"杭州4天，不算住宿1000":
  "destinations=杭州 CN; days=4; budget=1000 CNY"
"Rome 3 days. We prefer markets to malls, and would rather see gardens than churches":
  "destinations=Rome IT; days=3; interests=market|garden; avoid=shopping|church"
"Rome 3 days. Nothing beats a good market, and the kids never tire of zoos":
  "destinations=Rome IT; days=3; people=3; children=2; interests=market|zoo; other_wishes=never tire of zoos"
"Rome 3 days, no museums except the Vatican Museums":
  "destinations=Rome IT; days=3; avoid=museum; must_see=Vatican Museums"
"Rome 3 days, skip the queue at the Colosseum":
  "destinations=Rome IT; days=3; must_see=Colosseum; other_wishes=skip the queue at the Colosseum"
"Rome 3 days, a hotel with 24 hour reception":
  "destinations=Rome IT; days=3; other_wishes=hotel with 24 hour reception"
"成都3天，比起博物馆更喜欢公园，不怕辣":
  "destinations=成都 CN; days=3; interests=park; cuisines=spicy; avoid=museum"
"成都3天，喜欢火锅不喜欢串串":
  "destinations=成都 CN; days=3; cuisines=hotpot; other_wishes=喜欢火锅不喜欢串串"
"成都3天，温泉就不泡了，去年没看到熊猫":
  "destinations=成都 CN; days=3; avoid=hot_spring; must_see=熊猫"
"春节想带爸妈和6岁的女儿去成都玩一周，我和老公，从深圳出发，老人走不了太多路，孩子想看熊猫":
  "origin=深圳; destinations=成都 CN; start=2028-01-26; days=7; people=5; children=1; seniors=2; avoid_transport=walk; pace=relaxed; must_see=熊猫"
"Get away from London in February\nHelsinki\na weekend":
  "origin=London; destinations=Helsinki FI; start=2028-02-12; days=2"
"Helsinki 2 days, we like saunas and seafood":
  "destinations=Helsinki FI; days=2; cuisines=seafood; other_wishes=saunas"
"大理丽江八天，深圳出发":
  "origin=深圳; destinations=大理 CN|丽江 CN; days=8"
"My husband and I are celebrating 25 years and would like a week in Florence.":
  "destinations=Florence IT; days=7; people=2; other_wishes=celebrating"
"surprise trip for my boyfriend!! chicago, 2 nights, we're in st louis, like 1000 total":
  "origin=St. Louis; destinations=Chicago US; days=3; people=2; budget=1000 USD"
"Rome 3 days, flight home leaves at 1am":
  "destinations=Rome IT; days=3; transport=flight; departure=25:00"
"成都3天，最后一天凌晨2点的飞机返程":
  "destinations=成都 CN; days=3; transport=flight; departure=26:00"
