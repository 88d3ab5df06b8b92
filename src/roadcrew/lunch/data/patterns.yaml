# Regular expressions for folded text: lower case, half-width, simplified.

vegan: '\bvegan\b|纯素'
budget_filler: '\b(?:under|up to|max|about|each|per person|a person)\b|人均|每人|不超过|以内|以下|左右|钱|[<≤]'

# What the name of a dish gives away, besides ingredients.yaml
meat: '肉|兔|蛙|骨|抄手|馄饨|meat|kebab|wonton|ramen'
greens: '菜|蔬|笋|瓜|豆腐|菌|菇|茄|藕|萝卜|沙拉|salad|vegetable|greens|tofu'
staple: '面|饭|粉|饺|包|饼|粥|汤|披萨|rice|noodle|soup|pasta|pizza|dumpling|sandwich'
no_dish: '(?:茶|酒|汁|咖啡|拿铁|冰粉|冰淇淋|蛋糕|布丁|酸奶|奶|饮|糍粑|锅底|可乐)$|\b(?:tea|coffee|beer|wine|cake|juice)$'

about_food: '推荐|招牌|必点|好吃|菜单|dish|menu|order|try|serve'
safety: 'allerg|gluten|\bsafe|-free\b|free of|过敏|麸质|不含|安全|放心'
