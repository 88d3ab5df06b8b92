# Why a data file cannot be read at all. Each sentence names the cause, and a remedy where there is one.
encoding:
  en: "{name}, line {line}: not {encoding} text. Save it as UTF-8 or XLSX, or give its --encoding, such as gbk."
  zh: "{name} 第 {line} 行不是 {encoding} 编码的文本。请另存为 UTF-8 或 XLSX，或用 --encoding 指明编码，如 gbk。"
encoding_on_page:
  en: "{name} is not {encoding} text. Choose another encoding, or save it as UTF-8 or XLSX."
  zh: "{name} 不是 {encoding} 编码的文本。请换一种编码，或另存为 UTF-8 或 XLSX。"
other_type: {en: "{name} is not of a type that is read: {types}.", zh: "{name} 不是可读取的类型。可读取：{types}。"}
empty: {en: "{name} is empty.", zh: "{name} 是空的。"}
unreadable: {en: "{name} cannot be read: {cause}.", zh: "无法读取 {name}：{cause}。"}
too_large: {en: "{name} holds more than {most} MB. Cut it down to the area of the trip.", zh: "{name} 超过了 {most} MB。请只保留行程所在的区域。"}
too_many: {en: "{name} has more than {most:,} rows. Keep to those of this trip.", zh: "{name} 超过了 {most:,} 条。请只保留这次行程用得到的。"}
no_extract: {en: "{name} is not a readable OpenStreetMap extract. Download it again.", zh: "{name} 不是可读取的 OpenStreetMap 数据。请重新下载。"}
no_workbook: {en: "{name} is not a readable XLSX workbook. Save it again as XLSX or CSV.", zh: "{name} 不是可读取的 XLSX 工作簿。请重新另存为 XLSX 或 CSV。"}
far_cell: {en: "{name} has a value as far out as cell {cell}. Delete it.", zh: "{name} 在很远的 {cell} 单元格里有内容，请删掉它。"}
open_quote: {en: "{name}, line {line}: a cell holds the rows below it. Is a quotation mark left open?", zh: "{name} 第 {line} 行的一个单元格吞掉了后面的行。是不是有引号没有闭合？"}
no_header: {en: "{name} has no header row with the columns name, kind, lat, lon.", zh: "{name} 没有表头。表头须有名称、类型、纬度、经度这几列。"}
no_column: {en: "{name}, line {line}: the header lacks the column {columns}.", zh: "{name} 第 {line} 行的表头缺少 {columns} 列。"}
no_row: {en: "{name} has no usable row or place{why}.", zh: "{name} 里没有可用的地点{why}。"}
no_kml: {en: "{name} holds no readable KML. Export it again.", zh: "{name} 里没有可读取的 KML。请重新导出。"}
invalid: {en: "{name} is not valid {format}: {cause}.", zh: "{name} 不是有效的 {format}：{cause}。"}
no_map: {en: "{name} is JSON, but neither an Overpass reply nor GeoJSON.", zh: "{name} 是 JSON，但既不是 Overpass 的返回结果，也不是 GeoJSON。"}
unfinished: {en: "{name} is an unfinished Overpass reply ({cause}). Run the query again.", zh: "{name} 是不完整的 Overpass 返回结果（{cause}）。请重新查询。"}
no_article: {en: "{name} has no Wikivoyage listings or prose. Save the article's wikitext.", zh: "{name} 里没有维基导游的条目或正文。请保存文章的维基文本。"}
