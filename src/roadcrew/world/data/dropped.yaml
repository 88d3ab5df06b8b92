# Why a record of a data file was left out.
record: {en: "{source} {name}: {why}", zh: "{source} {name}：{why}"}
summary: {en: "left out {count}: {examples}", zh: "略去 {count} 条：{examples}"}
separator: {en: "; ", zh: "；"}
more: {en: "and {count} more", zh: "另有 {count} 条"}
empty: {en: "{column} is empty", zh: "{column} 为空"}
kind: {en: "the kind “{value}” is not sight, food, hotel, station or airport", zh: "类型“{value}”不是 sight、food、hotel、station 或 airport"}
degrees: {en: "{column} “{value}” is no position in degrees", zh: "{column}“{value}”不是有效的经纬度"}
cells: {en: "it has more cells than the header, so put quotes round text that holds a comma", zh: "单元格比表头多，含逗号的文字请加引号"}
amount: {en: "the price “{value}” could be thousands or decimals, so write it without the separator", zh: "价格“{value}”分不清是千位还是小数，请去掉分隔符"}
currency: {en: "the currency “{value}” is no ISO code such as CNY", zh: "货币“{value}”不是 CNY 这样的 ISO 代码"}
two_currencies: {en: "the price “{value}” is not in the row's currency", zh: "价格“{value}”与该行的货币不符"}
no_sight: {en: "it is no sight", zh: "不是景点"}
closed: {en: "it is marked as closed", zh: "已标为关闭"}
far: {en: "its coordinates lie {value} km from the city", zh: "坐标距城市 {value} 公里"}
not_wgs84: {en: "its coordinates are not WGS-84 longitude and latitude", zh: "坐标不是 WGS-84 经纬度"}
districts: {en: "its listings are on district pages, which were not given: {names}", zh: "其条目在分区页面中，这些页面未提供：{names}"}
line: {en: "it is a line, not a place", zh: "它是一条线，不是地点"}
no_position: {en: "it has no position", zh: "没有坐标"}
table_only: {en: "it is read only from a CSV or XLSX table", zh: "只有 CSV 或 XLSX 表格里的这一列才会读取"}
no_address: {en: "no source locates its address", zh: "没有资料能确定它的地址在哪里"}
unread: {en: "not read: {examples}", zh: "未读取：{examples}"}
column: {en: "no such column is known", zh: "不认识这一列"}
sheet: {en: "this sheet has no header row", zh: "这张工作表没有表头"}
cell: {en: "{column} “{value}”", zh: "{column}“{value}”"}
files: {en: "Your files", zh: "你的文件"}
unused: {en: "nothing in {names} is near this trip", zh: "{names} 里没有这次行程附近的地点"}
no_data_files: {en: "{names}: not of a type that is read", zh: "{names}：不是可读取的类型"}
