# What counts as local food: ids from categories.yaml. In China by province, named in either language.
provinces:
  - {names: [北京, beijing], cuisines: [beijing]}
  - {names: [天津, tianjin, 河北, hebei, 山东, shandong], cuisines: [shandong]}
  - {names: [上海, shanghai], cuisines: [shanghainese, jiangzhe]}
  - {names: [江苏, jiangsu, 浙江, zhejiang], cuisines: [jiangzhe]}
  - {names: [安徽, anhui], cuisines: [anhui]}
  - {names: [福建, fujian], cuisines: [fujian, seafood]}
  - {names: [江西, jiangxi], cuisines: [jiangxi]}
  - {names: [湖北, hubei], cuisines: [hubei]}
  - {names: [湖南, hunan], cuisines: [hunan]}
  - {names: [广东, guangdong], cuisines: [cantonese, hakka, seafood]}
  - {names: [广西, guangxi], cuisines: [noodles]}
  - {names: [海南, hainan], cuisines: [seafood]}
  - {names: [四川, sichuan, 重庆, chongqing], cuisines: [sichuan, hotpot]}
  - {names: [贵州, guizhou], cuisines: [guizhou]}
  - {names: [云南, yunnan], cuisines: [yunnan]}
  - {names: [西藏, tibet], cuisines: [tibetan]}
  - {names: [陕西, shaanxi, 甘肃, gansu, 青海, qinghai, 宁夏, ningxia], cuisines: [northwestern, noodles]}
  - {names: [山西, shanxi, 河南, henan], cuisines: [noodles]}
  - {names: [新疆, xinjiang], cuisines: [xinjiang]}
  - {names: [内蒙古, inner mongolia], cuisines: [barbecue, hotpot]}
  - {names: [辽宁, liaoning, 吉林, jilin, 黑龙江, heilongjiang], cuisines: [northeastern]}
countries:
  CN: [snacks]
  HK MO: [cantonese]
  TW: [taiwanese, snacks]
  JP: [japanese, noodles]
  KR: [korean]
  TH: [thai]
  VN MY SG ID PH KH LA: [southeast_asian]
  IN NP PK LK: [indian]
  TR LB JO AE EG IL IR MA: [middle_eastern]
  IT: [italian]
  FR: [french]
  ES AD: [spanish]
  GR CY: [greek]
  PT HR MT: [mediterranean, seafood]
  FI SE NO DK IS: [nordic]
  US CA: [american]
  MX PE BR AR CL CO: [latin]
