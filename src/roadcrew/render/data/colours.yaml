# What people call a pen's colour. `hue` is where the colour's range ends, in degrees; red wraps round.
# A bare Chinese colour word counts only before one of `marks`, since 红 also begins 红烧肉 and 黄 begins 黄山.
marks: [色, 笔, 筆, 圈, 框, 线, 線, 的]
colours:
  red: {hue: 14, zh: [红, 紅], en: [red]}
  orange: {hue: 42, zh: [橙, 橘, 橘黄, 橙黄], en: [orange]}
  yellow: {hue: 72, zh: [黄, 黃], en: [yellow]}
  green: {hue: 168, zh: [绿, 綠], en: [green]}
  blue: {hue: 255, zh: [蓝, 藍, 青], en: [blue, cyan]}
  purple: {hue: 295, zh: [紫], en: [purple, violet]}
  pink: {hue: 342, zh: [粉, 粉红, 粉紅, 玫红], en: [pink, magenta]}
  black: {zh: [黑], en: [black]}
  grey: {zh: [灰], en: [grey, gray]}
  white: {zh: [白], en: [white]}
name: {zh: "{word}色", en: "{word}"}
