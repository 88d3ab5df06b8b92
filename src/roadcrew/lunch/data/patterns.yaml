# Regular expressions for folded text: lower case, half-width, simplified.

# Wishes
clause: ',|\bbut\b|但是?|不过|(?<=[^\x00-\x7f])\s+|(?<=\s)(?=(?:no|without|allergic)\s)|(?<=[^不也都\x00-\x7f])(?=不吃|不要|喜欢|想吃)'
list: '[、/]|\b(?:and|or|nor)\b|和(?!食|牛)|或者?|以及'
likes: '\b(?:likes?|loves?|prefers?|enjoys?|fond of|more)\b|喜欢|爱吃|想吃|偏爱|多吃'
avoid: '\b(?:no|not|non|never|without|avoid|hates?|dislikes?|nothing|don.?t|can.?t|cannot)\b|-free\b|不太?(?:能|爱|想|喜欢|要|行)?吃?|吃不了|讨厌|忌口?|别|免|怕'
allergies: '\ballerg\w*|\bintoleran\w*|\bco?eliac\b|过敏原?|不耐受'
filler: '\b(?:i.m|i|we|am|is|are|do|have|has|an?|to|too|eat|any|food|please|severe|my)\b|[:!]|我们?|对|有点|严重|太|的|吃|也|都|东西'
no_meat: '\b(?:no|without|don.?t eat) meat\b|\bmeat-?free\b|\bveggie\b|不吃肉|不吃荤'
mild: '\b(?:no|not|non|without)[ -](?:too )?(?:spices?|hot(?! ?pot)|heat)\b|\bmild\b|\bspice-free\b|清淡点?'
vegan: '\bvegan\b|纯素'
budget_filler: '\b(?:under|up to|max|about|each|per person|a person)\b|人均|每人|不超过|以内|以下|左右|钱|[<≤]'

# What the name of a dish or a place gives away
spicy: '辣|四川|川味|川菜|湘味|冷吃|椒|毛血旺|水煮[鱼肉牛]|麻婆|口水鸡|夫妻肺片|宫保|红油|冒菜|冒烤|钵钵|串串|干锅|担担|甜水面|咖喱|冬阴功|鱼香|回锅|spicy|chill?i|curry|kimchi|kung pao|mapo|tom yum'
seafood: '鱼|虾|蟹|蚝|贝|蛤|鲍|鳗|鳝|螺|海鲜|海参|海胆|刺身|寿司|fish|prawn|shrimp|crab|oyster|salmon|sushi|sashimi|seafood'
pork: '猪|排骨|叉烧|肥肠|五花|红烧肉|回锅肉|东坡|蹄|肘|火腿|培根|小笼|生煎|pork|bacon|\bham\b|tonkatsu|char siu'
beef: '牛(?!油果|奶)|beef|steak|burger'
lamb: '羊|lamb|mutton'
nuts: '花生|坚果|核桃|腰果|杏仁|宫保|nuts?\b|almond|cashew|satay|kung pao'
meat: '肉|鸡(?!蛋)|鸭|鹅|兔|蛙|鸽|肠|肚|血|肺|肝|腰|骨|翅|抄手|馄饨|meat|chicken|duck|kebab|wonton|ramen'
greens: '菜|蔬|笋|瓜|豆腐|菌|菇|茄|藕|萝卜|沙拉|salad|vegetable|greens|tofu'
staple: '面|饭|粉|饺|包|饼|粥|汤|披萨|rice|noodle|soup|pasta|pizza|dumpling|sandwich'
no_dish: '(?:茶|酒|汁|咖啡|拿铁|冰粉|冰淇淋|蛋糕|布丁|酸奶|奶|饮|糍粑|锅底|可乐)$|\b(?:tea|coffee|beer|wine|cake|juice)$'

about_food: '推荐|招牌|必点|好吃|菜单|dish|menu|order|try|serve'
safety: 'allerg|gluten|\bsafe|-free\b|free of|过敏|麸质|不含|安全|放心'
