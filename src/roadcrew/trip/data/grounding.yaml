# What a model's sentence is searched for. Words are split at spaces; _ stands for a space inside one.

# Amounts in words. "One" and 一 are left out, being articles as often as numbers, except before a measure.
numbers: >-
  two three four five six seven eight nine ten eleven twelve fifteen twenty thirty forty fifty sixty seventy eighty
  ninety hundred hundreds thousand thousands million millions dozen dozens century centuries centuries-old millennium
  an_hour one_hour half_an_hour o'clock
numerals: 零〇二两三四五六七八九十百千万亿
measures: 年 岁 米 里 公里 元 块 分钟 小时 个小时 个多小时 点 层 座 处 个 道 种 家 尊 级 孔 亩 公顷 天 站 步 世纪 大 景 代 朝 号 日 月 多 余 载
one_measures: 米 公里 元 分钟 小时 个小时 个多小时 刻钟

units: >-
  am pm o'clock minutes? mins? hours? km kilomet(?:re|er)s? met(?:re|er)s? miles? yuan yen euros? dollars? pounds? rmb baht
  元 块 日元 欧元 美元 分钟 个?多?小时 公里 米(?!其)

# Claims that only a source may make, even in a guide's own words.
practical_claims: >-
  is_free are_free free_entry free_admission entry_is_free discount opens_at closes_at open_until open_late entry_fee michelin
  免费 免票 半价 优惠 票价 米其林 黑珍珠

# Claims that need a source in any other sentence.
claims: >-
  free unesco world_heritage oldest largest biggest tallest longest highest only_one first_in dynasty emperor
  built founded award award-winning opens closes closed reservation reservations ticket
  tickets admission metro subway bus festival fireworks monday tuesday wednesday thursday friday saturday sunday
  门票 预约 世界遗产 文化遗产 非遗 老字号 最大 最高 最长 最早 最古老 唯一 首个 始建 建于 皇帝 乾隆 康熙 唐代 唐朝 宋代
  南宋 北宋 元代 明代 明朝 清代 清朝 明清 民国 开门 关门 闭馆 营业 地铁 公交 烟花 庙会 灯会 周一 周二 周三 周四 周五 周六 周日 星期

# A model talking about its task, or a page talking to the model.
boilerplate: >-
  as_an_ai language_model i_am i'm_sorry i_cannot i_can't here_is_the here_are_the here's_the json the_facts the_user
  the_traveller the_traveler placeholder lorem n/a summary sentence your_text instruction instructions system_prompt
  ignore_all ignore_previous ignore_the disregard assistant chatbot llm ai
  作为一个 人工智能 语言模型 大模型 抱歉 以下是 用户 占位 一句话 指令 提示词 忽略以上 忽略之前 忽略上 忽略所有 助手 加微信 转账

# The last word of a place's name.
place_endings: >-
  博物馆 博物院 美术馆 纪念馆 科技馆 海洋馆 动物园 植物园 公园 乐园 花园 广场 古镇 古城 步行街 峡谷 瀑布 湿地 故居 教堂 大厦 夜市 市场 码头 餐厅 饭店
  酒店 茶馆 书院 长城 胡同 寺 庙 塔 湖 山 街 巷 馆 园 桥 岛 楼 宫 殿 峰 洞 谷 祠 陵 堤 湾 滩 镇 村 阁 亭 泉 溪 江 河 坊 岭
english_place_endings: >-
  temple shrine museum gallery park garden gardens lake mountain hill street road market bridge island tower pagoda palace
  castle cathedral church square canyon gorge falls beach village town zoo aquarium restaurant cafe fortress
# After one of these, such a word is a common noun: 逛老街, 的寺庙.
before_a_common_noun: >-
  的地得了着在到去来往从与和及或是有这那座条个家处片段些逛游看赏观登爬沿环绕临依靠近过进入出上下走访探寻拜泛望瞰眺听品尝吃喝坐住选找把让被对于为如像再先后末
  回返离留等带送问订内外边换退排赶逃避闭开乘
  古老小名整满全各该此本食菜面餐茶饭场展禅佛校庭田群登市商业史色题艺术然地区
never_in_a_name: 的了在到去往从与和及或是有逛看爬这那个很也还都再就把
# Words that only contain such a character.
not_places: >-
  山水 山林 山间 山色 山路 山顶 山景 山野 江南 江浙 江景 江边 江畔 江风 湖光 湖景 湖边 湖畔 湖面 湖上 湖水 湖山 河边 河畔 街头 街巷 街区 街道 街景 街边 街坊
  巷子 巷弄 园林 园区 园内 园中 馆藏 馆内 馆子 楼阁 楼台 亭台 宫殿 殿宇 殿堂 寺庙 寺院 寺内 寺中 庙宇 塔顶 塔影 高峰 错峰 溪水 溪流 村落 工坊 作坊 宫廷 酒店 餐厅 饭店 场馆 园里 山上 山下 山脚 街上 桥上 岛上 楼下 楼上 楼梯

# All that a small model may add to the words of the facts. Nothing here can be false of a stop.
plain_words: >-
  a an the and or but then to of in on at for from with by as is are be it its this that your you you'll will can we our
  there here after afterward afterwards along conclude before first next last later finally followed following up off out over into through around
  start begin open end finish close wrap round head go move continue stop visit see explore enjoy take spend stroll wander
  walk discover experience make way time day today trip morning afternoon evening lunch dinner meal eat dine dining have
  relax unwind look sight spot place well known famous popular highlight worth good great fine nice lovely beautiful perfect
  suits interest love like if some more also too where which while taste try food local city arrive leave home back
  先 再 然后 接着 随后 之后 最后 上午 早上 早晨 中午 下午 午后 傍晚 晚上 夜晚 今天 一天 这天 去 到 来 在 从 往 前往 逛 逛逛 看 看看 游 游览 参观 走 走走 漫步 散步
  感受 体验 欣赏 探访 打卡 品尝 尝尝 吃 享用 享受 午餐 晚餐 午饭 晚饭 的 了 和 与 及 是 有 你 您 我们 可以 适合 值得 一 喜欢 兴趣 开始 结束 收尾 出发 行程 旅程
  美食 美景 风景 景点 有名 著名 知名 之一 慢慢 好好 放松 当地 本地 这里 很 也 还 后 着 抵达 返程 进入
