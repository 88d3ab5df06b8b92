# How vector tiles of the OpenMapTiles schema are read.

# A point's layer, class/subclass, class or subclass, and the OpenStreetMap tags that it stands for.
# osm.yaml then makes a place of the tags; the first must be one of its rules.
places:
  aerodrome_label: aeroway=aerodrome
  railway/station: railway=station
  railway/subway: railway=station station=subway
  place_of_worship: amenity=place_of_worship
  castle/ruins: historic=ruins
  castle/castle: historic=castle
  monument: historic=monument
  attraction/attraction: tourism=attraction
  viewpoint: tourism=viewpoint
  museum: tourism=museum
  gallery: tourism=gallery
  artwork: tourism=artwork
  zoo: tourism=zoo
  aquarium: tourism=aquarium
  theme_park: tourism=theme_park
  water_park: leisure=water_park
  park/park: leisure=park
  garden: leisure=garden
  marketplace: amenity=marketplace
  library/library: amenity=library
  theatre: amenity=theatre
  restaurant: amenity=restaurant
  food_court: amenity=food_court
  fast_food/fast_food: amenity=fast_food
  cafe: amenity=cafe
  hotel: tourism=hotel
  motel: tourism=motel
  guest_house: tourism=guest_house
  bed_and_breakfast: tourism=guest_house
  hostel: tourism=hostel
spellings_of_a_noted_place: 3

# By layer, the kind of shape that a subclass or class is drawn as.
shapes:
  water: {ocean: water, lake: water, river: water, pond: water, dock: water}
  waterway: {river: river, canal: river}
  landcover: {park: park, garden: park, wood: park}
  transportation:
    {motorway: main_road, trunk: main_road, primary: main_road, secondary: main_road, tertiary: street,
     minor: street, pedestrian: street, rail: rail}
walkable: [trunk, primary, secondary, tertiary, minor, service, track, path, pier]
