# Rough prices, model-written from general knowledge. Whatever is computed from them is labelled an estimate.

# A country at price level 1. Rooms are a night and meals a person: [thrifty, usual, luxury].
# Fares are [to board, a km of road].
reference:
  currency: USD
  room: [70, 135, 360]
  meal: [13, 26, 75]
  ticket: 16
  transit: [2.6, 0.1]
  taxi: [6.5, 1.9]
  coach: [5, 0.08]
  car: [0, 0.15]  # fuel and tolls
  ferry: [15, 0.35]

default_level: 0.5
levels:
  1.5: CH IS LI MC BM KY
  1.25: US NO DK IE LU IL GB GL FO GG JE IM VI GU BS BB SC MV PF NC AW TC VG
  1.1: AU NZ CA NL FI SE AX SG AE QA PR
  1.0: FR DE AT BE IT SM VA GI HK MO KW BH GP MQ RE CW
  0.8: ES PT GR CY MT AD SI EE HR CZ JP KR SA OM UY CR FJ JM MU
  0.65: PL SK HU LV LT ME TW CL PA JO MX DO BN
  0.4: TH MY CO EC PE BO PY MA TN GE AM AZ KZ UA MD BY MK XK MN KE TZ PH
  0.28: IN PK BD NP LK VN LA KH MM ID EG UZ KG TJ IR ET MG

# Where the level alone would mislead, in the country's own money.
countries:
  CN: {currency: CNY, room: [130, 320, 900], meal: [30, 75, 240], ticket: 40, transit: [2, 0.2],
       taxi: [9, 2.6], coach: [8, 0.3], car: [0, 1.0], ferry: [30, 1.8]}
  HK: {currency: HKD, meal: [60, 140, 550], ticket: 40, transit: [5, 0.5], taxi: [15, 8.5]}
  MO: {currency: MOP, meal: [55, 130, 550], ticket: 25, transit: [6, 0], taxi: [12, 8]}
  TW: {currency: TWD, meal: [130, 350, 1500], ticket: 120, transit: [18, 1.2], taxi: [60, 25]}
  JP: {currency: JPY, room: [8000, 16000, 48000], meal: [1000, 2200, 9000], ticket: 800,
       transit: [180, 14], taxi: [300, 400], car: [0, 35]}
  KR: {currency: KRW, meal: [10000, 20000, 75000], ticket: 6000, transit: [1500, 20], taxi: [3800, 850]}
  SG: {currency: SGD, meal: [8, 22, 100], transit: [1.2, 0.05], taxi: [6, 0.8]}
  TH: {currency: THB, meal: [90, 280, 1300], ticket: 200, transit: [17, 2], taxi: [40, 9]}
  AE: {currency: AED, transit: [4, 0.1], taxi: [8, 2.2]}
  US: {currency: USD, transit: [2.5, 0.05], car: [0, 0.11]}

# Past so many km, a taxi's rate is higher by this share, for its way back.
long_taxi_rides: {CN: [15, 0.5]}

# Below this age, entry to a sight is taken to be free. Theme parks charge from three.
free_entry_below: {default: 5, CN: 6, JP: 6}

# Rooms cost more in a larger city: [people, at least; factor].
room_by_population: [[10000000, 1.2], [3000000, 1.05], [0, 0.9]]

# A ticket, as a multiple of the usual one, by the first of a sight's categories that is listed.
tickets:
  theme_park: 6
  water_park: 3
  amusement: 2.5
  show: 3
  cruise: 2
  aquarium: 2.2
  zoo: 1.5
  sport: 1.5
  museum: 1
  art: 1
  science: 1
  palace: 1.2
  castle: 1
  great_wall: 1
  tower: 1
  ride: 1.5
  night_only: 2
  baths: 1.5
  residence: 0.5
  church: 0
  garden: 0.7
  temple: 0.4
  history: 0.7
  mountain: 0.5
  viewpoint: 0.5
  park: 0
  nature: 0
  lake: 0
  coast: 0
  monument: 0
  square: 0
  bridge: 0
  library: 0
  waterfront: 0
  old_town: 0
  market: 0
  night_market: 0
  modern: 0
  landmark: 0
  old_street: 0
  food_street: 0
  shopping: 0
  campus: 0
  nightlife: 0
  revolutionary: 0
other_ticket: 0.5
