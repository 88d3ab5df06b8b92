# The live services. ROADCREW_<ID>_URL replaces an address, and "off" turns the service off.
#
# Requests to one service go one at a time. Wikimedia allows three at once, and has three services here.
# operator   a 429 rests every service of the same operator.
# interval   least seconds from the start of one request to the start of the next
# timeout    seconds for a whole request
# status_page  beside the address; if a request is slow and this is silent too, the timeout is not waited out
# fresh      hours for which a reply is used without asking again; 0 is never stored
# keep       hours for which it still serves offline, or when the service fails
overpass:
  name: OpenStreetMap (Overpass)
  url: https://overpass-api.de/api/interpreter
  interval: 1
  timeout: 10
  status_page: status
  max_megabytes: 24
  fresh: 720
  credit: {name: OpenStreetMap contributors, licence: ODbL, url: "https://www.openstreetmap.org/copyright"}
wikivoyage:
  name: Wikivoyage
  url: https://{language}.wikivoyage.org/w/api.php
  operator: wikimedia
  max_megabytes: 12
  fresh: 720
  credit: {name: Wikivoyage contributors, licence: CC BY-SA 4.0, url: "https://www.wikivoyage.org/"}
wikidata:
  name: Wikidata
  url: https://query.wikidata.org/sparql
  operator: wikimedia
  timeout: 6
  fresh: 2160
  credit: {name: Wikidata, licence: CC0, url: "https://www.wikidata.org/"}
commons:
  name: Wikimedia Commons
  url: https://commons.wikimedia.org/w/api.php
  operator: wikimedia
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
  credit: {name: OpenStreetMap contributors, licence: ODbL, url: "https://www.openstreetmap.org/copyright"}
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
  fresh: 3
  keep: 72
  credit: &open-meteo {name: Weather data by Open-Meteo.com, licence: CC BY 4.0, url: "https://open-meteo.com/"}
climate:
  name: Open-Meteo archive
  url: https://archive-api.open-meteo.com/v1/archive
  operator: open-meteo
  interval: 0.1
  fresh: 4320
  credit: *open-meteo
frankfurter:
  name: Frankfurter
  url: https://api.frankfurter.dev/v1
  fresh: 12
