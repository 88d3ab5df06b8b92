# Regular expressions for folded text: lower case, half-width, simplified.

# Turns of phrase that do not mean what their words do, and the plain wish for each.
idioms:
  '\b(?:no|without|don.?t eat) meat\b|\bmeat-?free\b|\bveggie\b|不吃肉|不吃荤': ' vegetarian '
  '\b(?:no|not|non|without)[ -](?:too )?(?:spices?|hot(?! ?pot)|heat)\b|\bmild\b|\bspice-free\b|清淡点?|[微少]辣': ' no spicy '
  '\bno (?:\w+ )?(?:restrictions?|preferences?|allergies)\b|^none$|(?:没有?|无|不)(?:什么)?(?:忌口|过敏|挑食)': ''
  '\b(?:(?:any|every)thing (?:but|except)|except|(?:sick|tired|bored) (?:of|with))\b': ' no '
  '除了([^,;。]+?)(?:以?外)?(?:都|其他|别的)[^,;。]*': ',不吃\1'
  '\b(?:don.?t|do not) mind\b|不介意|不怕': ' like '
  '无(.)不欢': '喜欢\1'
  '特别': ''
  '回民': '清真'

# Wishes. A clause ends at a comma or a "but", and before the next word of liking or refusal.
clause: ',|\bbut\b|但是?|不过(?!敏)|(?<=[^\x00-\x7f])\s+|(?<=\s)(?=(?:no|without|allergic)\s)|\band (?=i\b|(?:like|love|prefer|hate|dislike|avoid|don.?t|can.?t)\b)|(?<=[^不也都太\x00-\x7f])(?=(?:不吃|不要|喜欢|想吃)[^,了])'
list: '[、/]|\b(?:and|or|nor)\b|和(?!食|牛)|或者?|以及'
likes: '\b(?:likes?|loves?|prefers?|enjoys?|fond of|more)\b|喜欢|爱吃|想吃|偏爱|多吃'
avoid: '\b(?:no|not|non|never|without|avoid|hates?|dislikes?|nothing|don.?t|can.?t|cannot)\b|[- ]free\b|不太?(?:能|爱|想|喜欢|要|行)?吃?|吃不[了惯]|吃?腻了|讨厌|忌口?|别|免|怕|^无'
allergies: '\ballerg\w*|\bintoleran\w*|\banaphyla\w*|\bco?eliac\b|过敏原?|不耐受'
filler: '\b(?:i.m|i|we|am|is|are|do|have|has|an?|to|too|eat|any|food|please|severe|my|only|really)\b|[:!]|我们?|对|有点|严重|太|很|的|吃|也|都|东西'
# Wishes that are no food, and that no source can confirm.
regimen: '\b(?:kosher|keto\w*|paleo|pesc[ae]tarian|diabet\w+|low[ -]\w+|high[ -]\w+|healthy|cheap|expensive|far)\b|[少低][油盐糖脂卡]|减[肥脂]|控糖|健康|便宜|太[贵远]'
vegan: '\bvegan\b|纯素'
budget_filler: '\b(?:under|up to|max|about|each|per person|a person)\b|人均|每人|不超过|以内|以下|左右|钱|[<≤]'

# What the name of a dish gives away, besides ingredients.yaml
meat: '肉|兔|蛙|骨|抄手|馄饨|meat|kebab|wonton|ramen'
greens: '菜|蔬|笋|瓜|豆腐|菌|菇|茄|藕|萝卜|沙拉|salad|vegetable|greens|tofu'
staple: '面|饭|粉|饺|包|饼|粥|汤|披萨|rice|noodle|soup|pasta|pizza|dumpling|sandwich'
no_dish: '(?:茶|酒|汁|咖啡|拿铁|冰粉|冰淇淋|蛋糕|布丁|酸奶|奶|饮|糍粑|锅底|可乐)$|\b(?:tea|coffee|beer|wine|cake|juice)$'

about_food: '推荐|招牌|必点|好吃|菜单|dish|menu|order|try|serve'
safety: 'allerg|gluten|\bsafe|-free\b|free of|过敏|麸质|不含|安全|放心'
