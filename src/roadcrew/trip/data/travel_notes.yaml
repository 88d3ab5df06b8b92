# Patterns that say that the writer would not go again, just before a place's name and soon after it.
warns_before: ["(?<!n't )(?<!not )\\b(?:skip|avoid)", "(?:n't|not) (?:go to|visit|recommend|bother with)", 避雷, "不推荐去?", "不建议去?", 别去, "不[要用]去", 没必要去]
warns_after: [overrated, "(?:n't|not) (?:worth|bother|recommend)", tourist trap, skip it, a waste, "(?<!n't )(?<!not )disappoint", 避雷, "(?<!不)踩雷", 不推荐, 不值, 不建议去, 没意思, 没必要, 别去, "不[要用]去", "[很太超]坑", 后悔去, 就算了]
list_joints: [and, or, the, 和, 与, 及]

taken: {zh: "按你给的游记，把{names}列为必去。", en: "From your travel notes, these are must-sees: {names}."}
left_off: {zh: "游记里还有{names}，这几天排不下。", en: "The notes also name {names}, which these days cannot hold."}
advised_against: {zh: "游记不推荐{names}，没有列为必去。", en: "The notes advise against {names}: not taken as must-sees."}
not_found: {zh: "游记里的{names}在资料中找不到，没有排入。", en: "No source has {names} from the notes: left out."}
nothing: {zh: "游记里没有认出{cities}的任何地点。", en: "No place in {cities} was recognised in the travel notes."}
# After a place's name, these make it the name of something else.
lends_its_name: [区, 醋鱼, 龙井, 藕粉, 牛肉羹, 地铁站, 站, 大道, 路, " district", " station"]
