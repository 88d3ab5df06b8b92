# What places of each cuisine usually serve at lunch, written by a model. The first that the user may eat is offered.
sichuan: {weight: rich, zh: [宫保鸡丁配炒时蔬, 麻婆豆腐配米饭], en: [kung pao chicken with greens, mapo tofu with rice]}
hunan: {weight: rich, zh: [小炒肉配手撕包菜, 手撕包菜配米饭], en: [stir-fried pork with cabbage, stir-fried cabbage with rice]}
cantonese: {weight: light, zh: [白切鸡饭配菜心, 白灼菜心配粥], en: [poached chicken rice with greens, congee with greens]}
jiangzhe: {weight: light, zh: [清炒虾仁配时蔬, 家常豆腐配时蔬], en: [stir-fried shrimp with greens, braised tofu with greens]}
shanghainese: {zh: [红烧肉配青菜, 葱油拌面配青菜], en: [red-braised pork with greens, spring onion noodles]}
beijing: {weight: rich, zh: [炸酱肉面配拍黄瓜], en: [noodles with pork and bean sauce]}
northeastern: {weight: rich, zh: [地三鲜配米饭], en: [aubergine and potato with rice]}
northwestern: {weight: starchy, zh: [肉夹馍配凉皮], en: [a meat bun with cold noodles]}
xinjiang: {weight: rich, zh: [羊肉抓饭配凉菜], en: [lamb pilaf with a salad]}
yunnan: {zh: [鸡汤米线, 菌菇米线], en: [rice noodles in chicken broth, rice noodles with mushrooms]}
chinese: {zh: [一份肉菜加时蔬, 豆腐和时蔬配米饭], en: [a meat dish and greens with rice, tofu and greens with rice]}
hotpot: {weight: rich, zh: [小份锅，多点蔬菜和豆腐], en: [a small pot with plenty of vegetables and tofu]}
snacks: {weight: starchy, zh: [一份主食加一碟小菜], en: [a staple and a vegetable side]}
noodles: {weight: starchy, zh: [一碗汤面，加份青菜], en: [a bowl of noodles with extra greens]}
salad: {weight: light, zh: [鸡胸肉沙拉, 杂粮蔬菜沙拉], en: [a chicken salad, a grain and vegetable salad]}
seafood: {weight: light, zh: [清蒸鱼配时蔬], en: [the fish of the day]}
barbecue: {weight: rich, zh: [烤肉套餐，多要生菜], en: [a grilled meat set with salad]}
buffet: {weight: rich, zh: [先取一盘蔬菜], en: [a plate from the salad table first]}
fast_food: {weight: rich, zh: [单人套餐，配菜选蔬菜], en: [a set meal with a salad for the side]}
japanese: {weight: light, zh: [午市定食配一碟小菜], en: [the lunch set with a vegetable side]}
sushi: {weight: light, zh: [寿司套餐配味噌汤], en: [a sushi set with miso soup]}
ramen: {weight: starchy, zh: [叉烧拉面，加份蔬菜], en: [pork ramen with extra vegetables]}
korean: {zh: [石锅拌饭], en: [bibimbap]}
thai: {zh: [绿咖喱配米饭], en: [green curry with rice]}
southeast_asian: {weight: light, zh: [牛肉河粉, 蔬菜米卷], en: [beef noodle soup, vegetable rice rolls]}
indian: {weight: rich, zh: [扁豆咖喱配米饭], en: [lentil curry with rice]}
asian: {zh: [蔬菜炒饭], en: [a vegetable stir-fry with rice]}
middle_eastern: {zh: [鹰嘴豆丸子配沙拉], en: [falafel with salad]}
western: {zh: [午市套餐配沙拉], en: [the lunch set with a salad]}
italian: {weight: starchy, zh: [番茄意面配沙拉], en: [tomato pasta with a salad]}
french: {zh: [当日主菜], en: [the dish of the day]}
spanish: {zh: [土豆蛋饼配沙拉], en: [a potato omelette with salad]}
greek: {weight: light, zh: [烤鸡肉串配沙拉, 希腊沙拉], en: [chicken souvlaki with salad, a Greek salad]}
mediterranean: {weight: light, zh: [烤蔬菜配鹰嘴豆泥], en: [grilled vegetables with hummus]}
nordic: {weight: light, zh: [三文鱼汤配黑麦面包, 当日例汤], en: [salmon soup with rye bread, the soup of the day]}
american: {weight: rich, zh: [牛肉汉堡配沙拉], en: [a burger with a salad]}
latin: {zh: [黑豆卷饼], en: [a bean burrito]}
vegetarian: {weight: light, zh: [豆制品配时蔬], en: [a bean or tofu dish with greens]}
