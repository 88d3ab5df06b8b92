# After a place's name, these say that the writer would not go again.
warned_off:
  zh: "避雷, 踩雷, 不推荐, 不值, 不建议, 没意思, 没必要, 别去, 不要去, 不用去, 很坑, 太坑, 后悔去"
  en: "overrated, not worth, n't worth, tourist trap, skip it, n't bother, a waste, disappoint, n't recommend, not recommend"
taken: {zh: "按你给的游记，把{names}列为必去。", en: "From your travel notes, these are must-sees: {names}."}
left_off: {zh: "游记里还有{names}，这几天排不下。", en: "The notes also name {names}, which these days cannot hold."}
advised_against: {zh: "游记不推荐{names}，没有列为必去。", en: "The notes advise against {names}: not taken as must-sees."}
not_found: {zh: "游记里的{names}在资料中找不到，没有排入。", en: "No source has {names} from the notes: left out."}
nothing: {zh: "游记里没有认出{cities}的任何地点。", en: "No place in {cities} was recognised in the travel notes."}
# After a place's name, these make it the name of something else.
lends_its_name: [区, 醋鱼, 龙井, 藕粉, 牛肉羹, 地铁站, 站, 大道, 路, " district", " station"]
