# What people rule out, written by a model. Regular expressions for folded text.
# words: how a wish names it. signs: what gives it away in the name of a dish or a place. cuisines: built on it.
spicy:
  words: '辣椒|\bpeppers?\b'
  signs: '辣|四川|川味|川菜|湘味|冷吃|椒|毛血旺|水煮[鱼肉牛]|麻婆|口水鸡|夫妻肺片|宫保|红油|冒菜|冒烤|钵钵|串串|干锅|担担|甜水面|咖喱|冬阴功|鱼香|回锅|spicy|chill?i|curry|kimchi|kung pao|mapo|tom yum'
seafood:
  words: '鱼|虾|蟹|贝|蚝|fish|prawn|shrimp|crab|lobster|salmon|crustacean|mollus'
  signs: '鱼|虾|蟹|蚝|贝|蛤|鲍|鳗|鳝|螺|海鲜|海参|海胆|刺身|寿司|fish|prawn|shrimp|crab|lobster|oyster|salmon|sushi|sashimi|seafood'
  cuisines: [seafood]
pork:  # On a Chinese menu, meat of no named animal is pork.
  words: '猪|大肉|红肉|pork|bacon|\bham\b|red meat'
  signs: '猪|排骨|叉烧|肥肠|五花|(?<![牛羊鸡鸭鹅兔鱼蟹虾])肉|东坡|蹄|肘|火腿|培根|小笼|生煎|pork|bacon|\bham\b|\bmeat\b|tonkatsu|char siu'
beef:
  words: '牛(?!油果|奶|蛙)|红肉|beef|red meat'
  signs: '牛(?!油果|奶|蛙)|beef|steak|burger'
lamb:
  words: '羊|红肉|lamb|mutton|red meat'
  signs: '羊|lamb|mutton'
poultry:
  words: '鸡(?!蛋)|禽|chicken|poultry'
  signs: '鸡(?!蛋)|鸭|鹅|鸽|翅|肯德基|chicken|duck|yakitori|\bkfc\b'
offal:
  words: '内脏|下水|offal'
  signs: '肠|肚|血|肺|肝|腰(?!果)|[牛羊鸡]杂|脑花|卤煮|liver\b|tripe|offal'
egg:
  words: '蛋|\beggs?\b'
  signs: '蛋|\beggs?\b|omelet'
dairy:
  words: '奶|乳|芝士|dairy|milk|cheese|lactose'
  signs: '奶|芝士|披萨|cheese|cream|pizz'
gluten:
  words: '麸|小麦|面粉|gluten|wheat|co?eliac'
  signs: '面|饺|包|饼|馍|馄饨|抄手|披萨|汉堡|noodle|ramen|udon|pasta|pizz|burger|sandwich|dumpling|bread|\bbun\b|burrito'
  cuisines: [noodles, italian]
noodles:
  words: '^面$'
  signs: '面(?!包)|米线|noodle|ramen|udon|soba'
  cuisines: [noodles]
nuts:
  words: '花生|坚果|核桃|腰果|杏仁|nuts?\b|almond|cashew'
  signs: '花生|坚果|核桃|腰果|杏仁|宫保|\b(?:pea|wal|hazel)?nuts?\b|almond|cashew|satay|kung pao'
soy:
  words: '大豆|黄豆|豆制品|\bsoya?\b|soybean'
  signs: '豆腐|豆花|豆浆|豆制品|\bsoy|tofu|miso'
alliums:
  words: '葱|蒜|onion|garlic'
  signs: '葱|蒜|onion|garlic'
