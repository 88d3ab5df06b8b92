# What OpenStreetMap's tags make of a place. The first line that matches gives the kind.
#   is      categories
#   worth   what the tag alone says of a sight's fame, in points; the evidence in its other tags adds to it
#   minor   that evidence counts half: many statues have an article in ten languages
#   if_noted  counts only with a Wikidata id, an article or a heritage listing
#   large   metres across, from which it counts though not noted, and below which it is minor
#   only    a further tag that it must have
tags:
  aeroway=aerodrome: {kind: airport, only: iata}
  railway=station: {kind: station}
  tourism=hotel: {kind: hotel, worth: 2}
  tourism=motel: {kind: hotel, worth: 1}
  tourism=guest_house: {kind: hotel, is: [guesthouse], worth: 1}
  tourism=hostel: {kind: hotel, is: [hostel], worth: 1}
  tourism=apartment: {kind: hotel, is: [apartment], worth: 0.5}
  amenity=restaurant: {kind: food, worth: 2}
  amenity=food_court: {kind: food, is: [snacks], worth: 1.5}
  amenity=fast_food: {kind: food, is: [fast_food], worth: 0.7}
  amenity=cafe: {kind: food, is: [cafe], worth: 1}
  amenity=ice_cream: {kind: food, is: [dessert], worth: 0.5}
  amenity=bar: {kind: food, is: [bar], worth: 0.5}
  amenity=pub: {kind: food, is: [bar], worth: 0.5}
  amenity=biergarten: {kind: food, is: [bar], worth: 0.5}
  tourism=theme_park: {is: [amusement, family], worth: 2.5}
  leisure=water_park: {is: [water_park], worth: 1.5, if_noted: true}
  tourism=zoo: {is: [zoo], worth: 2.8}
  tourism=aquarium: {is: [aquarium], worth: 2.8}
  amenity=planetarium: {is: [science], worth: 2}
  historic=palace: {is: [palace], worth: 3.2}
  castle_type=palace: {is: [palace], worth: 3.2}
  historic=castle: {is: [castle], worth: 3}
  historic=fort: {is: [castle], worth: 2.5}
  museum=art: {is: [art, museum], worth: 3}
  museum=science: {is: [science], worth: 3}
  tourism=museum: {is: [museum], worth: 2.8}
  tourism=gallery: {is: [art], worth: 1.3}
  building=cathedral: {is: [church, architecture, history], worth: 3.2}
  amenity=place_of_worship: {is: [temple], worth: 1.5}
  amenity=monastery: {is: [temple], worth: 2}
  historic=monastery: {is: [temple, history], worth: 2}
  historic=church: {is: [church, history], worth: 1.8}
  historic=manor: {is: [residence], worth: 1.8}
  historic=archaeological_site: {is: [history], worth: 1.8}
  historic=ruins: {is: [history], worth: 1.3}
  historic=citywalls: {is: [history], worth: 1.5}
  historic=city_gate: {is: [monument, history], worth: 1.8}
  historic=district: {is: [old_street, history], worth: 2.5}
  historic=monument: {is: [monument, history], worth: 1.5}
  amenity=marketplace: {is: [market, food_street], worth: 1.8}
  garden:type=botanical: {is: [flowers, garden], worth: 1.5}
  leisure=garden: {is: [garden], worth: 1.2, large: 100}
  leisure=park: {is: [park], worth: 0.8, if_noted: true, large: 300}
  leisure=nature_reserve: {is: [nature], worth: 1.5}
  natural=beach: {is: [coast], worth: 1.8}
  natural=cave_entrance: {is: [nature], worth: 1, if_noted: true}
  waterway=waterfall: {is: [nature], worth: 1.5}
  water=lake: {is: [lake], worth: 0.6, if_noted: true}
  natural=peak: {is: [mountain], worth: 0, minor: true, if_noted: true}
  tourism=viewpoint: {is: [viewpoint], worth: 1.8}
  place=square: {is: [square], worth: 1, if_noted: true}
  leisure=square: {is: [square], worth: 1, if_noted: true}
  man_made=bridge: {is: [bridge], worth: 0.5, minor: true, if_noted: true}
  man_made=lighthouse: {is: [tower], worth: 1, if_noted: true}
  leisure=sauna: {is: [baths], worth: 0.5, only: opening_hours}
  amenity=public_bath: {is: [baths], worth: 1, if_noted: true}
  amenity=library: {is: [library], worth: 0.3, if_noted: true}
  amenity=theatre: {is: [architecture], worth: 0.5, minor: true, if_noted: true}
  amenity=arts_centre: {is: [art], worth: 0.8, minor: true, if_noted: true}
  amenity=townhall: {is: [architecture], worth: 0.3, minor: true, if_noted: true}
  shop=department_store: {is: [shopping], worth: 0.8, minor: true, if_noted: true}
  shop=mall: {is: [shopping], worth: 0.3, minor: true, if_noted: true}
  historic=tomb: {is: [monument, history], worth: 0.5, minor: true, if_noted: true}
  historic=memorial: {is: [monument], worth: 0.3, minor: true, if_noted: true}
  tourism=artwork: {is: [monument], worth: 0.3, minor: true, if_noted: true}
  amenity=fountain: {is: [monument], worth: 0.5, minor: true, if_noted: true}
  historic=building: {is: [architecture, history], worth: 1, if_noted: true}
  tourism=attraction: {worth: 1}

# Tags that add a category to a place of that kind.
features:
  food: {diet:vegetarian=only: vegetarian, diet:vegetarian=yes: vegetarian, diet:vegan=only: vegetarian, diet:vegan=yes: vegetarian, diet:halal=yes: halal, diet:halal=only: halal}
  hotel: {swimming_pool=yes: pool, sauna=yes: sauna, spa=yes: spa, parking=yes: parking, guest_house=ryokan: ryokan, hotel=ryokan: ryokan, bath:type=onsen: hot_spring}
  sight: {heritage=1: history, heritage=2: history, museum=history: history, museum=archaeological: history, museum=children: family, tower:type=observation: viewpoint}

# Any of these rules a place out: it has shut, lets no visitor in, or is no place to visit.
never: [disused=yes, abandoned=yes, demolished=yes, closed=yes, opening_hours=closed, opening_hours=off, access=private, access=no, shop=vacant, memorial=plaque, memorial=stolperstein, memorial=blue_plaque, memorial:type=plaque, amenity=hospital, amenity=clinic, amenity=school, amenity=kindergarten, amenity=police, amenity=prison, amenity=parking, amenity=toilets, amenity=embassy, amenity=love_hotel, attraction=animal, attraction=amusement_ride, attraction=roller_coaster, attraction=carousel, garden:type=residential, garden:type=private, station=funicular, station=miniature, usage=freight, usage=tourism, landuse=military]
# Names that mean something only inside a larger place, folded.
parts: "(?:the )?(?:(?:north|south|east|west)(?:ern)?|inner|outer|front|rear|main|rock|roof|rooftop) (?:garden|courtyard|hall|gate|entrance)|[东南西北中前后内][庭门]|正门"
churches: [christian, muslim, jewish]
metros: [subway, light_rail, monorail]

shapes:
  main_road: [highway=motorway, highway=trunk, highway=primary, highway=secondary]
  street: [highway=tertiary, highway=residential, highway=unclassified, highway=pedestrian, highway=living_street]
  rail: [railway=rail]
  river: [waterway=river, waterway=canal]
  coast: [natural=coastline]
  water: [natural=water, waterway=riverbank, landuse=reservoir]
  park: [leisure=park, leisure=garden]
