# The headings of a plan whose tone is "lively". Keys that are missing here come from words.yaml.
# Use only symbols that the packaged font has: it holds no emoji.
kicker: {zh: "★ 保姆级攻略 · 建议收藏", en: "★ Save this one"}
title: {zh: "{cities}{days}天这样玩，直接抄作业！", en: "{length} in {cities}, all worked out!"}
day: {zh: "DAY {n}", en: "Day {n}"}
glance: {zh: "★ 路线速览，照着走就行", en: "★ The whole trip in one look"}
choice: {zh: "纠结去哪？答案在这！", en: "And the winner is…"}
warnings: {zh: "避坑提醒，先看这里！", en: "Heads up!"}
unmet: {zh: "小遗憾，提前说", en: "The ones that got away"}
city_guide: {zh: "{city}小抄，一篇看懂", en: "Your {city} cheat sheet"}
dishes: {zh: "♥ {city}必吃清单", en: "♥ Come hungry, {city}"}
also_see: {zh: "{city}还能这样逛", en: "Even more {city}"}
packing: {zh: "行李照着装", en: "Throw these in the bag"}
budget: {zh: "花了多少？账单公开", en: "So, what's the damage?"}
book_ahead: {zh: "划重点！这些先订", en: "Grab these early!"}
assumptions: {zh: "悄悄说明一下", en: "The small print"}
notices: {zh: "出门前再确认一下", en: "Give these a quick check"}
lunch: {zh: 午饭吃这家, en: Lunch stop}
dinner: {zh: 晚饭安排上, en: Dinner time}
sight: {zh: 打卡, en: Don't miss}
hotel: {zh: 今晚住这儿, en: Lights out}
free_day: {zh: 随便逛逛的一天, en: A day to wander}
