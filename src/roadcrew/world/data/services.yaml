# The live services. ROADCREW_<ID>_URL replaces an address, and "off" turns the service off.
#
# operator   a 429 rests every service of the same operator, and they share its quota
# lanes      requests at a time (1). Wikimedia allows three, and has three services here.
# interval   least seconds from the start of one request to the start of the next
# quota      so many requests in so many seconds
# timeout    seconds for one try (10)
# tries      after a 5xx or a 429 (3). A failed connection gets two, and a timeout one.
# pause      seconds before the second try, doubled for each later one (1)
# patience   seconds after which a request is not tried again (20). A plan pauses for twice that in all.
# cooldown   least seconds to wait after a 429 (5)
# status_page  beside the address; if a request is slow and this is silent too, the timeout is not waited out
# fresh      hours for which a reply is used without asking again; 0 is never stored
# keep       hours for which it still serves offline, or when the service fails
overpass:
  name: OpenStreetMap (Overpass)
  url: https://overpass-api.de/api/interpreter
  interval: 1
  timeout: 45  # It may queue a request for 15 s before it runs it.
  tries: 6
  patience: 55
  cooldown: 30
  status_page: status
  max_megabytes: 24
  fresh: 720
  credit: &osm {name: OpenStreetMap contributors, licence: ODbL, url: "https://www.openstreetmap.org/copyright"}
tiles:
  name: OpenFreeMap
  url: https://tiles.openfreemap.org/planet/latest/{z}/{x}/{y}.pbf
  lanes: 3
  fresh: 720
  credit: {name: "OpenFreeMap, © OpenMapTiles, data © OpenStreetMap contributors", licence: ODbL, url: "https://openfreemap.org/"}
wikivoyage:
  <<: &wikimedia
    operator: wikimedia
    quota: [1, 0.31]  # under 200 a minute
    quota_without_contact: [10, 61]
    timeout: 15
  name: Wikivoyage
  url: https://{language}.wikivoyage.org/w/api.php
  max_megabytes: 12
  fresh: 720
  credit: {name: Wikivoyage contributors, licence: CC BY-SA 4.0, url: "https://www.wikivoyage.org/"}
wikidata:
  <<: *wikimedia
  name: Wikidata
  url: https://www.wikidata.org/w/api.php
  max_megabytes: 24
  fresh: 2160
  credit: {name: Wikidata, licence: CC0, url: "https://www.wikidata.org/"}
commons:
  <<: *wikimedia
  name: Wikimedia Commons
  url: https://commons.wikimedia.org/w/api.php
  interval: 0.5
  fresh: 2160
amap:
  name: Amap
  url: https://restapi.amap.com
  interval: 0.35
  fresh: 0
  credit: {name: 高德地图 Amap, url: "https://www.amap.com/"}
photon:
  name: Photon
  url: https://photon.komoot.io
  interval: 0.5
  fresh: 2160
  credit: *osm
osrm:
  name: OSRM
  url: https://routing.openstreetmap.de/routed-{profile}
  interval: 1
  fresh: 2160
  credit: {name: OSRM routing by FOSSGIS (fix the map), licence: ODbL, url: "https://www.openstreetmap.org/fixthemap"}
forecast:
  name: Open-Meteo forecast
  url: https://api.open-meteo.com/v1/forecast
  operator: open-meteo
  interval: 0.1
  cooldown: 60  # Its shortest limit is by the minute.
  fresh: 3
  keep: 72
  credit: &open-meteo {name: Weather data by Open-Meteo.com, licence: CC BY 4.0, url: "https://open-meteo.com/"}
climate:
  name: Open-Meteo archive
  url: https://archive-api.open-meteo.com/v1/archive
  operator: open-meteo
  interval: 0.1
  timeout: 20
  cooldown: 60
  fresh: 4320
  credit: *open-meteo
frankfurter:
  name: Frankfurter
  url: https://api.frankfurter.dev/v1
  fresh: 12
transitous:
  name: Transitous
  url: https://api.transitous.org
  interval: 0.5
  timeout: 15
  tries: 2
  fresh: 168
  keep: 2160
  credit: {name: Timetables by Transitous and its sources, url: "https://transitous.org/sources/"}
