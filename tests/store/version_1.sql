-- A database as the first release writes it, without its cached guides. Never edit this: add a file for a later one.
BEGIN TRANSACTION;
CREATE TABLE call_slots (
	id VARCHAR(32) NOT NULL,
	pace VARCHAR(32) NOT NULL,
	at DOUBLE NOT NULL,
	CONSTRAINT pk_call_slots PRIMARY KEY (id)
);
CREATE TABLE conversations (
	id VARCHAR(32) NOT NULL,
	owner VARCHAR(200) NOT NULL,
	crew VARCHAR(16) NOT NULL,
	title TEXT NOT NULL,
	is_renamed BOOLEAN NOT NULL,
	share VARCHAR(64),
	updated DOUBLE NOT NULL,
	CONSTRAINT pk_conversations PRIMARY KEY (id),
	CONSTRAINT uq_conversations_share UNIQUE (share)
);
INSERT INTO "conversations" VALUES('jp56rr2v','ann','trip','杭州一日游',0,NULL,1.79819380860178923602e+09);
INSERT INTO "conversations" VALUES('hcddxtpu','ann','lunch','',0,NULL,1.79819380905552434922e+09);
CREATE TABLE job_events (
	job VARCHAR(32) NOT NULL,
	number INTEGER NOT NULL,
	kind VARCHAR(16) NOT NULL,
	body TEXT NOT NULL,
	CONSTRAINT pk_job_events PRIMARY KEY (job, number),
	CONSTRAINT fk_job_events_job FOREIGN KEY(job) REFERENCES jobs (id) ON DELETE CASCADE
);
INSERT INTO "job_events" VALUES('97ac1691377640eb8395',1,'started','{"kind":"started","text":"","agent":"","tokens":0,"data":{}}');
INSERT INTO "job_events" VALUES('97ac1691377640eb8395',2,'step','{"kind":"step","text":"read","agent":"","tokens":0,"data":{}}');
INSERT INTO "job_events" VALUES('97ac1691377640eb8395',3,'request','{"kind":"request","text":"","agent":"","tokens":0,"data":{"origin":"","destinations":["杭州"],"start":"2027-03-08","days":1,"people":2,"budget":null,"currency":"CNY","pace":"normal","interests":[],"must_see":[],"wishes":[],"assumptions":["未说明日期，按一周后（2027-03-08）出发安排。","未说明出发地，行程不含往返交通。"]}}');
INSERT INTO "job_events" VALUES('97ac1691377640eb8395',4,'step','{"kind":"step","text":"choose","agent":"","tokens":0,"data":{}}');
INSERT INTO "job_events" VALUES('97ac1691377640eb8395',5,'step','{"kind":"step","text":"notes","agent":"","tokens":0,"data":{}}');
INSERT INTO "job_events" VALUES('97ac1691377640eb8395',6,'step','{"kind":"step","text":"shortlist","agent":"","tokens":0,"data":{}}');
INSERT INTO "job_events" VALUES('97ac1691377640eb8395',7,'step','{"kind":"step","text":"schedule","agent":"","tokens":0,"data":{}}');
INSERT INTO "job_events" VALUES('97ac1691377640eb8395',8,'step','{"kind":"step","text":"check","agent":"","tokens":0,"data":{}}');
INSERT INTO "job_events" VALUES('97ac1691377640eb8395',10,'step','{"kind":"step","text":"write","agent":"","tokens":0,"data":{}}');
INSERT INTO "job_events" VALUES('97ac1691377640eb8395',11,'step','{"kind":"step","text":"layout","agent":"","tokens":0,"data":{}}');
INSERT INTO "job_events" VALUES('97ac1691377640eb8395',12,'ended','{"kind":"ended","text":"","agent":"","tokens":0,"data":{"kind":"done","text":"","title":"杭州一日游","understood":{"origin":"","destinations":["杭州"],"start":"2027-03-08","days":1,"people":2,"budget":null,"currency":"CNY","pace":"normal","interests":[],"must_see":["灵隐寺"],"wishes":[],"assumptions":["未说明日期，按一周后（2027-03-08）出发安排。","未说明出发地，行程不含往返交通。","按你给的游记，把灵隐寺列为必去。"]},"version":1,"changes":[],"items":[],"result":null,"calls":0,"tokens":0,"seconds":1.8}}');
INSERT INTO "job_events" VALUES('1ad94fbd68f1f93cce4e',1,'started','{"kind":"started","text":"","agent":"","tokens":0,"data":{}}');
INSERT INTO "job_events" VALUES('1ad94fbd68f1f93cce4e',2,'step','{"kind":"step","text":"edit","agent":"","tokens":0,"data":{}}');
INSERT INTO "job_events" VALUES('1ad94fbd68f1f93cce4e',3,'step','{"kind":"step","text":"schedule","agent":"","tokens":0,"data":{}}');
INSERT INTO "job_events" VALUES('1ad94fbd68f1f93cce4e',4,'step','{"kind":"step","text":"layout","agent":"","tokens":0,"data":{}}');
INSERT INTO "job_events" VALUES('1ad94fbd68f1f93cce4e',5,'ended','{"kind":"ended","text":"","agent":"","tokens":0,"data":{"kind":"done","text":"","title":"杭州一日游","understood":{"origin":"","destinations":["杭州"],"start":"2027-03-08","days":1,"people":2,"budget":null,"currency":"CNY","pace":"relaxed","interests":[],"must_see":["灵隐寺"],"wishes":[],"assumptions":["未说明日期，按一周后（2027-03-08）出发安排。","未说明出发地，行程不含往返交通。","按你给的游记，把灵隐寺列为必去。"]},"version":2,"changes":["节奏改为悠闲","第 1 天：灵隐寺 10:30–12:45 → 10:30–12:50","第 1 天：天外天 12:55–13:55 → 13:00–14:00","第 1 天：苏堤 14:15–15:30 → 14:20–15:50","第 1 天：雷峰塔 15:45–17:15 → 16:05–17:35","第 1 天：皇饭儿 17:30–18:45 → 17:50–19:05","第 1 天：去掉龙井村","合计：¥572 → ¥556"],"items":["s3","m5","s7","s9","m11"],"result":null,"calls":0,"tokens":0,"seconds":0.2}}');
CREATE TABLE jobs (
	id VARCHAR(32) NOT NULL,
	conversation VARCHAR(32) NOT NULL,
	owner VARCHAR(200) NOT NULL,
	kind VARCHAR(32) NOT NULL,
	arguments JSON NOT NULL,
	model JSON NOT NULL,
	said TEXT NOT NULL,
	status VARCHAR(16) NOT NULL,
	attempts INTEGER NOT NULL,
	is_cancelled BOOLEAN NOT NULL,
	outcome JSON,
	created DOUBLE NOT NULL,
	CONSTRAINT pk_jobs PRIMARY KEY (id),
	CONSTRAINT fk_jobs_conversation FOREIGN KEY(conversation) REFERENCES conversations (id) ON DELETE CASCADE
);
INSERT INTO "jobs" VALUES('97ac1691377640eb8395','jp56rr2v','ann','trip','{"order":{"plan_id":"jp56rr2v","text":"两个人去杭州玩1天","request":null,"settings":{"data":[],"model":"none","offline":true,"today":"2027-03-01"},"notes":"","fresh":false,"model_seconds":null,"home":null,"currency":"","corrections":{}},"replaces":null}','{"name":"none","base_url":""}','两个人去杭州玩1天','ended',1,0,'{"kind":"done","text":"","title":"杭州一日游","understood":{"origin":"","destinations":["杭州"],"start":"2027-03-08","days":1,"people":2,"budget":null,"currency":"CNY","pace":"normal","interests":[],"must_see":["灵隐寺"],"wishes":[],"assumptions":["未说明日期，按一周后（2027-03-08）出发安排。","未说明出发地，行程不含往返交通。","按你给的游记，把灵隐寺列为必去。"]},"version":1,"changes":[],"items":[],"result":null,"calls":0,"tokens":0,"seconds":1.8}',1.79819380667804312699e+09);
INSERT INTO "jobs" VALUES('1ad94fbd68f1f93cce4e','jp56rr2v','ann','revise','{"version":1,"remarks":[{"comment":"轻松一点","targets":[],"part":"","version":null}],"edits":[],"marked":"","comment":""}','{"name":"none","base_url":""}','轻松一点','ended',1,0,'{"kind":"done","text":"","title":"杭州一日游","understood":{"origin":"","destinations":["杭州"],"start":"2027-03-08","days":1,"people":2,"budget":null,"currency":"CNY","pace":"relaxed","interests":[],"must_see":["灵隐寺"],"wishes":[],"assumptions":["未说明日期，按一周后（2027-03-08）出发安排。","未说明出发地，行程不含往返交通。","按你给的游记，把灵隐寺列为必去。"]},"version":2,"changes":["节奏改为悠闲","第 1 天：灵隐寺 10:30–12:45 → 10:30–12:50","第 1 天：天外天 12:55–13:55 → 13:00–14:00","第 1 天：苏堤 14:15–15:30 → 14:20–15:50","第 1 天：雷峰塔 15:45–17:15 → 16:05–17:35","第 1 天：皇饭儿 17:30–18:45 → 17:50–19:05","第 1 天：去掉龙井村","合计：¥572 → ¥556"],"items":["s3","m5","s7","s9","m11"],"result":null,"calls":0,"tokens":0,"seconds":0.2}',1.79819380860178923602e+09);
CREATE TABLE lunch_tastes (
	owner VARCHAR(200) NOT NULL,
	name VARCHAR(200) NOT NULL,
	liked BOOLEAN NOT NULL,
	told DATETIME NOT NULL,
	CONSTRAINT pk_lunch_tastes PRIMARY KEY (owner, name)
);
INSERT INTO "lunch_tastes" VALUES('ann','小川菜',1,'2026-12-25 10:16:49.292434');
CREATE TABLE lunch_weeks (
	id VARCHAR(32) NOT NULL,
	owner VARCHAR(200) NOT NULL,
	title TEXT NOT NULL,
	created DATETIME NOT NULL,
	body TEXT NOT NULL,
	CONSTRAINT pk_lunch_weeks PRIMARY KEY (id)
);
INSERT INTO "lunch_weeks" VALUES('qvwmmfj4','ann','Lunches near 30.252,120.16, from Mon 1 Mar','2026-12-25 10:16:49.801024','{"format":1,"id":"qvwmmfj4","version":1,"title":"Lunches near 30.252,120.16, from Mon 1 Mar","request":{"language":"en","workplace":{"name":"30.252,120.16","lat":30.252,"lon":120.16,"source":"user","kind":"sight","standing":"area","dated":null,"names":{},"categories":[],"tags":[],"hours":null,"price":null,"minutes":null,"rating":null,"fame":0.0,"descriptions":{},"dishes":[],"address":"","url":"","wikidata":"","photo":null,"field_sources":{}},"city":{"name":"Hangzhou","lat":30.2936,"lon":120.1614,"country":"CN","zone":"Asia/Shanghai","currency":"CNY","region":"Zhejiang","population":9236032,"id":"geonames:1808926","names":{"en":"Hangzhou","zh":"杭州"}},"start":"2027-03-01","dates":["2027-03-01","2027-03-02","2027-03-03","2027-03-04","2027-03-05"],"at":"12:00","break_minutes":60,"walk":10,"lowest":null,"budget":null,"wishes":{"diets":[],"avoid":[],"likes":[],"avoid_words":[],"allergies":[],"unread":[]},"liked":["小川菜"],"disliked":[],"resting":[]},"days":[{"date":"2027-03-01","items":[{"id":"m0301","kind":"meal","start":"12:02","end":"12:47","why":"Sichuan cuisine, and one that you liked.","place":{"name":"小川菜","lat":30.251,"lon":120.16,"source":"food.csv:3","kind":"food","standing":"sourced","dated":null,"names":{},"categories":["sichuan"],"tags":["sichuan"],"hours":null,"price":{"amount":"26","currency":"CNY"},"minutes":null,"rating":null,"fame":0.9615384615384615,"descriptions":{},"dishes":[],"address":"","url":"","wikidata":"","photo":null,"field_sources":{}},"leg":null,"cost":{"amount":"26","currency":"CNY","basis":"sourced","each":"26","quantity":1,"unit":"person"},"meal":"lunch","tips":["Its opening hours are unknown."],"pause":"","locked":false,"edited":false,"walk":2,"order":"kung pao chicken with greens (usual at such places; its menu is unknown)","backup":null,"links":[]}],"weather":null},{"date":"2027-03-02","items":[{"id":"m0302","kind":"meal","start":"12:02","end":"12:47","why":"Snacks, just round the corner.","place":{"name":"湖边饺子","lat":30.252,"lon":120.16,"source":"food.csv:4","kind":"food","standing":"sourced","dated":null,"names":{},"categories":["snacks"],"tags":["dumplings"],"hours":null,"price":{"amount":"27","currency":"CNY"},"minutes":null,"rating":null,"fame":0.9259259259259258,"descriptions":{},"dishes":[],"address":"","url":"","wikidata":"","photo":null,"field_sources":{}},"leg":null,"cost":{"amount":"27","currency":"CNY","basis":"sourced","each":"27","quantity":1,"unit":"person"},"meal":"lunch","tips":["Its opening hours are unknown."],"pause":"","locked":false,"edited":false,"walk":2,"order":"a staple and a vegetable side (usual at such places; its menu is unknown)","backup":null,"links":[]}],"weather":null},{"date":"2027-03-03","items":[{"id":"m0303","kind":"meal","start":"12:02","end":"12:47","why":"Cantonese, for a change from the other days.","place":{"name":"粤来茶餐厅","lat":30.253,"lon":120.16,"source":"food.csv:5","kind":"food","standing":"sourced","dated":null,"names":{},"categories":["cantonese"],"tags":["cantonese"],"hours":null,"price":{"amount":"28","currency":"CNY"},"minutes":null,"rating":null,"fame":0.8928571428571428,"descriptions":{},"dishes":[],"address":"","url":"","wikidata":"","photo":null,"field_sources":{}},"leg":null,"cost":{"amount":"28","currency":"CNY","basis":"sourced","each":"28","quantity":1,"unit":"person"},"meal":"lunch","tips":["Its opening hours are unknown."],"pause":"","locked":false,"edited":false,"walk":2,"order":"poached chicken rice with greens (usual at such places; its menu is unknown)","backup":null,"links":[]}],"weather":null},{"date":"2027-03-04","items":[{"id":"m0304","kind":"meal","start":"12:04","end":"12:49","why":"Noodles, and the cheapest of the week.","place":{"name":"春风面馆","lat":30.25,"lon":120.16,"source":"food.csv:2","kind":"food","standing":"sourced","dated":null,"names":{},"categories":["noodles"],"tags":["noodles"],"hours":null,"price":{"amount":"25","currency":"CNY"},"minutes":null,"rating":null,"fame":1.0,"descriptions":{},"dishes":[],"address":"","url":"","wikidata":"","photo":null,"field_sources":{}},"leg":null,"cost":{"amount":"25","currency":"CNY","basis":"sourced","each":"25","quantity":1,"unit":"person"},"meal":"lunch","tips":["Its opening hours are unknown."],"pause":"","locked":false,"edited":false,"walk":4,"order":"a bowl of noodles with extra greens (usual at such places; its menu is unknown)","backup":null,"links":[]}],"weather":null},{"date":"2027-03-05","items":[{"id":"m0305","kind":"meal","start":"12:04","end":"12:49","why":"A place to eat, with 45 minutes to eat.","place":{"name":"家常小炒","lat":30.254,"lon":120.16,"source":"food.csv:6","kind":"food","standing":"sourced","dated":null,"names":{},"categories":["local"],"tags":["local"],"hours":null,"price":{"amount":"29","currency":"CNY"},"minutes":null,"rating":null,"fame":0.8620689655172414,"descriptions":{},"dishes":[],"address":"","url":"","wikidata":"","photo":null,"field_sources":{}},"leg":null,"cost":{"amount":"29","currency":"CNY","basis":"sourced","each":"29","quantity":1,"unit":"person"},"meal":"lunch","tips":["Its opening hours are unknown."],"pause":"","locked":false,"edited":false,"walk":4,"order":"the lunch of the day (its menu is unknown)","backup":null,"links":[]}],"weather":null}],"total":{"amount":"135","currency":"CNY"},"balance":"This week: Sichuan cuisine, snacks, Cantonese, and noodles. 2 of the lunches are mostly starch, so add an egg or a side of vegetables.","unmet":[],"assumptions":[],"warnings":[],"credits":[],"verdict":{"problems":[],"notices":[]},"answered_by":{"pick":"fallback","balance":"fallback"},"usage":{"calls":0,"prompt_tokens":0,"completion_tokens":0}}');
CREATE TABLE memories (
	id VARCHAR(32) NOT NULL,
	scope VARCHAR(32) NOT NULL,
	text TEXT NOT NULL,
	length INTEGER NOT NULL,
	embedder TEXT NOT NULL,
	vector BLOB,
	at DOUBLE NOT NULL,
	CONSTRAINT pk_memories PRIMARY KEY (id)
);
INSERT INTO "memories" VALUES('ed4cffe3250cde1e4437e30babebe877','1d7899e075cd2b7844d065f7b6f81380','Name a tea
龙井',6,'',NULL,1.79819380899678087234e+09);
CREATE TABLE memory_terms (
	scope VARCHAR(32) NOT NULL,
	term VARCHAR(64) NOT NULL,
	memory_id VARCHAR(32) NOT NULL,
	occurrences INTEGER NOT NULL,
	CONSTRAINT pk_memory_terms PRIMARY KEY (scope, term, memory_id),
	CONSTRAINT fk_memory_terms_memory_id FOREIGN KEY(memory_id) REFERENCES memories (id) ON DELETE CASCADE
);
INSERT INTO "memory_terms" VALUES('1d7899e075cd2b7844d065f7b6f81380','name','ed4cffe3250cde1e4437e30babebe877',1);
INSERT INTO "memory_terms" VALUES('1d7899e075cd2b7844d065f7b6f81380','a','ed4cffe3250cde1e4437e30babebe877',1);
INSERT INTO "memory_terms" VALUES('1d7899e075cd2b7844d065f7b6f81380','tea','ed4cffe3250cde1e4437e30babebe877',1);
INSERT INTO "memory_terms" VALUES('1d7899e075cd2b7844d065f7b6f81380','龙','ed4cffe3250cde1e4437e30babebe877',1);
INSERT INTO "memory_terms" VALUES('1d7899e075cd2b7844d065f7b6f81380','井','ed4cffe3250cde1e4437e30babebe877',1);
INSERT INTO "memory_terms" VALUES('1d7899e075cd2b7844d065f7b6f81380','龙井','ed4cffe3250cde1e4437e30babebe877',1);
CREATE TABLE plan_requests (
	plan_id VARCHAR(32) NOT NULL,
	request VARCHAR(64) NOT NULL,
	model TEXT NOT NULL,
	sources VARCHAR(64) NOT NULL,
	CONSTRAINT pk_plan_requests PRIMARY KEY (plan_id),
	CONSTRAINT fk_plan_requests_plan_id FOREIGN KEY(plan_id) REFERENCES plans (id) ON DELETE CASCADE
);
INSERT INTO "plan_requests" VALUES('jp56rr2v','a516e0f02b39fafadfea8f0a56e7ab1f97e2899f92cfdcfb31e7bf6453d46f00','none','51c48a5a1ef545f2bab25ae0da5be3f4e3983a2c3d2d2a25b98ba12b5ec3e707');
CREATE TABLE plan_versions (
	plan_id VARCHAR(32) NOT NULL,
	version INTEGER NOT NULL,
	created DATETIME NOT NULL,
	parent INTEGER,
	comment TEXT NOT NULL,
	changes JSON NOT NULL,
	body TEXT NOT NULL,
	CONSTRAINT pk_plan_versions PRIMARY KEY (plan_id, version),
	CONSTRAINT fk_plan_versions_plan_id FOREIGN KEY(plan_id) REFERENCES plans (id) ON DELETE CASCADE
);
INSERT INTO "plan_versions" VALUES('jp56rr2v',1,'2026-12-25 10:16:48.442371',NULL,'','[]','{"format":1,"id":"jp56rr2v","version":1,"request":{"text":"两个人去杭州玩1天","language":"zh","origin":null,"destinations":[{"name":"杭州","lat":30.2936,"lon":120.1614,"country":"CN","zone":"Asia/Shanghai","currency":"CNY","region":"浙江","population":9236032,"id":"geonames:1808926","names":{"en":"Hangzhou","zh":"杭州"}}],"choose":false,"region":"","stay_days":[],"start":"2027-03-08","days":1,"people":2,"children":0,"seniors":0,"rooms":null,"budget":null,"style":null,"transport":null,"avoid_transport":[],"pace":"normal","interests":[],"cuisines":[],"diets":[],"hotel_wishes":[],"avoid":[],"must_see":["灵隐寺"],"must_eat":[],"avoid_places":[],"booked_hotel":"","arrival":null,"departure":null,"other_wishes":[],"assumptions":["未说明日期，按一周后（2027-03-08）出发安排。","未说明出发地，行程不含往返交通。","按你给的游记，把灵隐寺列为必去。"],"question":null,"read_by":"code"},"days":[{"date":"2027-03-08","items":[{"id":"s1","kind":"sight","start":"08:30","end":"10:15","why":"西湖龙井的产地，茶园层叠，可在茶农家坐下喝一杯。","place":{"name":"龙井村","lat":30.2215,"lon":120.099,"source":"starter/hangzhou.csv:10","kind":"sight","standing":"unverified","dated":null,"names":{"en":"Longjing Tea Village"},"categories":["tea","nature","culture","photo_spot"],"tags":["tea","nature","culture","photo_spot"],"hours":"08:00-18:00","price":{"amount":"0","currency":"CNY"},"minutes":100,"rating":null,"fame":0.7575757575757576,"descriptions":{"en":"Terraced slopes where Dragon Well tea is grown, with farmhouses that brew it for visitors.","zh":"西湖龙井的产地，茶园层叠，可在茶农家坐下喝一杯。"},"dishes":[],"address":"","url":"","wikidata":"","photo":null,"field_sources":{}},"leg":null,"cost":{"amount":"0","currency":"CNY","basis":"estimate","each":"0","quantity":2,"unit":"person"},"meal":null,"tips":[],"pause":"","locked":false,"edited":false},{"id":"t2","kind":"transfer","start":"10:15","end":"10:30","why":"","place":null,"leg":{"mode":"taxi","start":{"name":"龙井村","lat":30.2215,"lon":120.099,"zone":""},"end":{"name":"灵隐寺","lat":30.2431,"lon":120.0967,"zone":""},"km":3.1,"minutes":15,"basis":"estimate","source":"","via":[],"link":""},"cost":{"amount":"16","currency":"CNY","basis":"estimate","each":"16","quantity":1,"unit":"vehicle"},"meal":null,"tips":[],"pause":"","locked":false,"edited":false},{"id":"s3","kind":"sight","start":"10:30","end":"12:45","why":"江南名刹，沿途可看飞来峰的石窟造像；需提前预约，宜一早前往。这是你点名要去的。","place":{"name":"灵隐寺","lat":30.2431,"lon":120.0967,"source":"starter/hangzhou.csv:3","kind":"sight","standing":"unverified","dated":null,"names":{"en":"Lingyin Temple"},"categories":["temple","history","landmark"],"tags":["temple","history","landmark"],"hours":"07:30-17:30","price":null,"minutes":165,"rating":null,"fame":0.9615384615384615,"descriptions":{"en":"A great Chan monastery in a wooded valley, reached past the Buddhist rock carvings of Feilai Peak; book entry ahead.","zh":"江南名刹，沿途可看飞来峰的石窟造像；需提前预约，宜一早前往。"},"dishes":[],"address":"","url":"","wikidata":"","photo":null,"field_sources":{}},"leg":null,"cost":{"amount":"32","currency":"CNY","basis":"estimate","each":"16","quantity":2,"unit":"person"},"meal":null,"tips":[],"pause":"","locked":false,"edited":false},{"id":"t4","kind":"transfer","start":"12:45","end":"12:55","why":"","place":null,"leg":{"mode":"walk","start":{"name":"灵隐寺","lat":30.2431,"lon":120.0967,"zone":""},"end":{"name":"天外天","lat":30.2435,"lon":120.1025,"zone":""},"km":0.7,"minutes":10,"basis":"estimate","source":"","via":[],"link":""},"cost":{"amount":"0","currency":"CNY","basis":"estimate","each":"0","quantity":2,"unit":"person"},"meal":null,"tips":[],"pause":"","locked":false,"edited":false},{"id":"m5","kind":"meal","start":"12:55","end":"13:55","why":"灵隐景区门口的杭帮菜老店。离灵隐寺不远。","place":{"name":"天外天","lat":30.2435,"lon":120.1025,"source":"starter/hangzhou.csv:49","kind":"food","standing":"unverified","dated":null,"names":{"en":"Tian Wai Tian"},"categories":["jiangzhe"],"tags":["jiangzhe"],"hours":"10:30-14:00,16:30-19:30","price":{"amount":"110","currency":"CNY"},"minutes":null,"rating":null,"fame":0.78125,"descriptions":{"en":"Classic dishes at the gate of Lingyin.","zh":"灵隐景区门口的杭帮菜老店。"},"dishes":["龙井虾仁","叫花鸡"],"address":"","url":"","wikidata":"","photo":null,"field_sources":{}},"leg":null,"cost":{"amount":"220","currency":"CNY","basis":"estimate","each":"110","quantity":2,"unit":"person"},"meal":"lunch","tips":[],"pause":"","locked":false,"edited":false},{"id":"t6","kind":"transfer","start":"13:55","end":"14:15","why":"","place":null,"leg":{"mode":"taxi","start":{"name":"天外天","lat":30.2435,"lon":120.1025,"zone":""},"end":{"name":"苏堤","lat":30.246,"lon":120.1338,"zone":""},"km":3.9,"minutes":20,"basis":"estimate","source":"","via":[],"link":""},"cost":{"amount":"17","currency":"CNY","basis":"estimate","each":"17","quantity":1,"unit":"vehicle"},"meal":null,"tips":[],"pause":"","locked":false,"edited":false},{"id":"s7","kind":"sight","start":"14:15","end":"15:30","why":"苏东坡疏浚西湖时筑成的长堤，六桥相连，桃柳夹岸。","place":{"name":"苏堤","lat":30.246,"lon":120.1338,"source":"starter/hangzhou.csv:8","kind":"sight","standing":"unverified","dated":null,"names":{"en":"Su Causeway"},"categories":["waterfront","lake","history","photo_spot"],"tags":["waterfront","lake","history","photo_spot"],"hours":"24/7","price":{"amount":"0","currency":"CNY"},"minutes":75,"rating":null,"fame":0.8064516129032259,"descriptions":{"en":"The poet Su Dongpo''s causeway crosses the lake by six arched bridges, between peach trees and willows.","zh":"苏东坡疏浚西湖时筑成的长堤，六桥相连，桃柳夹岸。"},"dishes":[],"address":"","url":"","wikidata":"","photo":null,"field_sources":{}},"leg":null,"cost":{"amount":"0","currency":"CNY","basis":"estimate","each":"0","quantity":2,"unit":"person"},"meal":null,"tips":[],"pause":"","locked":false,"edited":false},{"id":"t8","kind":"transfer","start":"15:30","end":"15:45","why":"","place":null,"leg":{"mode":"taxi","start":{"name":"苏堤","lat":30.246,"lon":120.1338,"zone":""},"end":{"name":"雷峰塔","lat":30.2339,"lon":120.145,"zone":""},"km":2.2,"minutes":15,"basis":"estimate","source":"","via":[],"link":""},"cost":{"amount":"13","currency":"CNY","basis":"estimate","each":"13","quantity":1,"unit":"vehicle"},"meal":null,"tips":[],"pause":"","locked":false,"edited":false},{"id":"s9","kind":"sight","start":"15:45","end":"17:15","why":"白蛇传说中的名塔，塔下保存着旧塔遗址，登顶可俯瞰西湖。","place":{"name":"雷峰塔","lat":30.2339,"lon":120.145,"source":"starter/hangzhou.csv:4","kind":"sight","standing":"unverified","dated":null,"names":{"en":"Leifeng Pagoda"},"categories":["tower","viewpoint","history","landmark"],"tags":["tower","viewpoint","history","landmark"],"hours":"08:00-19:00","price":{"amount":"40","currency":"CNY"},"minutes":75,"rating":null,"fame":0.9259259259259258,"descriptions":{"en":"The rebuilt pagoda of the White Snake legend, with the old foundations below and the whole lake in view from the top.","zh":"白蛇传说中的名塔，塔下保存着旧塔遗址，登顶可俯瞰西湖。"},"dishes":[],"address":"","url":"","wikidata":"","photo":null,"field_sources":{}},"leg":null,"cost":{"amount":"80","currency":"CNY","basis":"estimate","each":"40","quantity":2,"unit":"person"},"meal":null,"tips":[],"pause":"","locked":false,"edited":false},{"id":"t10","kind":"transfer","start":"17:15","end":"17:30","why":"","place":null,"leg":{"mode":"taxi","start":{"name":"雷峰塔","lat":30.2339,"lon":120.145,"zone":""},"end":{"name":"皇饭儿(王润兴酒楼)","lat":30.2428,"lon":120.161,"zone":""},"km":2.4,"minutes":15,"basis":"estimate","source":"","via":[],"link":""},"cost":{"amount":"14","currency":"CNY","basis":"estimate","each":"14","quantity":1,"unit":"vehicle"},"meal":null,"tips":[],"pause":"","locked":false,"edited":false},{"id":"m11","kind":"meal","start":"17:30","end":"18:45","why":"河坊街旁的老字号，招牌是鱼头豆腐。","place":{"name":"皇饭儿(王润兴酒楼)","lat":30.2428,"lon":120.161,"source":"starter/hangzhou.csv:51","kind":"food","standing":"unverified","dated":null,"names":{"en":"Huang Fan''er"},"categories":["jiangzhe"],"tags":["jiangzhe"],"hours":"11:00-14:00,17:00-20:30","price":{"amount":"90","currency":"CNY"},"minutes":null,"rating":null,"fame":0.7352941176470589,"descriptions":{"en":"An old name by Hefang Street, known for fish head with tofu.","zh":"河坊街旁的老字号，招牌是鱼头豆腐。"},"dishes":["乾隆鱼头","咸件儿"],"address":"","url":"","wikidata":"","photo":null,"field_sources":{}},"leg":null,"cost":{"amount":"180","currency":"CNY","basis":"estimate","each":"90","quantity":2,"unit":"person"},"meal":"dinner","tips":[],"pause":"","locked":false,"edited":false}],"city":{"name":"杭州","lat":30.2936,"lon":120.1614,"country":"CN","zone":"Asia/Shanghai","currency":"CNY","region":"浙江","population":9236032,"id":"geonames:1808926","names":{"en":"Hangzhou","zh":"杭州"}},"title":"灵隐寺 · 雷峰塔","summary":"","weather":null,"occasions":[]}],"total":{"amount":"572","currency":"CNY"},"unmet":[],"assumptions":["目的地是杭州（中国 浙江）。","未说明日期，按一周后（2027-03-08）出发安排。","未说明出发地，行程不含往返交通。","按你给的游记，把灵隐寺列为必去。"],"usage":{"calls":0,"prompt_tokens":0,"completion_tokens":0},"title":"杭州一日游","summary":"重头戏是灵隐寺、雷峰塔和苏堤。","tone":"plain","warnings":["杭州的地点来自随软件附带的入门表格，由模型撰写，未经核实。出发前请确认营业时间和价格。"],"budget":[{"kind":"transfer","sourced":{"amount":"0","currency":"CNY"},"estimated":{"amount":"60","currency":"CNY"}},{"kind":"sight","sourced":{"amount":"0","currency":"CNY"},"estimated":{"amount":"112","currency":"CNY"}},{"kind":"meal","sourced":{"amount":"0","currency":"CNY"},"estimated":{"amount":"400","currency":"CNY"}}],"rates":[],"packing":[{"id":"jacket","text":"保暖外套和长裤（没有天气数据，按季节和纬度推测，出发前请看预报）"},{"id":"walking_shoes","text":"舒适好走的鞋"},{"id":"umbrella","text":"折叠伞，以防下雨"},{"id":"id_in_china","text":"身份证（乘车、住宿和景点实名预约都要用）"},{"id":"charger","text":"手机充电器和充电宝"}],"book_ahead":[],"guides":[{"city":{"name":"杭州","lat":30.2936,"lon":120.1614,"country":"CN","zone":"Asia/Shanghai","currency":"CNY","region":"浙江","population":9236032,"id":"geonames:1808926","names":{"en":"Hangzhou","zh":"杭州"}},"passages":[{"topic":"about","text":"杭州曾是南宋都城，城市围着西湖生长：东岸是商圈和老城，西面的山里是寺院和茶园。","language":"zh","source":"starter/hangzhou","url":""},{"topic":"customs","text":"进寺院衣着得体，殿内不要对着佛像拍照；买龙井茶先问清产地和价格。","language":"zh","source":"starter/hangzhou","url":""},{"topic":"food","text":"杭帮菜清鲜微甜，可以尝东坡肉、龙井虾仁、叫花鸡，再来一碗雪菜笋片的片儿川。","language":"zh","source":"starter/hangzhou","url":""},{"topic":"getting_around","text":"地铁通到火车站、机场和湖滨；进景区靠公交、共享单车或游船，周末环湖道路很堵。","language":"zh","source":"starter/hangzhou","url":""},{"topic":"booking","text":"灵隐和热门博物馆需实名预约，请带好证件；多数博物馆周一闭馆。","language":"zh","source":"starter/hangzhou","url":""},{"topic":"hidden","text":"知道的人不多的去处：九溪烟树、小河直街、郭庄和云栖竹径。","language":"zh","source":"facts","url":""}],"dishes":["东坡肉","片儿川","龙井虾仁","虾爆鳝面","叫花鸡"],"dish_photos":{},"also_see":["西湖","三潭印月","西溪国家湿地公园","河坊街","断桥残雪","良渚古城遗址公园","拱宸桥","岳王庙"]}],"choice":null,"credits":[],"verdict":{"problems":[],"notices":[{"rule":2,"message":"龙井村未经资料核实。","date":"2027-03-08","item":"s1"},{"rule":2,"message":"灵隐寺未经资料核实。","date":"2027-03-08","item":"s3"},{"rule":2,"message":"天外天未经资料核实。","date":"2027-03-08","item":"m5"},{"rule":2,"message":"苏堤未经资料核实。","date":"2027-03-08","item":"s7"},{"rule":2,"message":"雷峰塔未经资料核实。","date":"2027-03-08","item":"s9"},{"rule":2,"message":"皇饭儿(王润兴酒楼)未经资料核实。","date":"2027-03-08","item":"m11"}]},"answered_by":{"read":"code","shortlist":"fallback","write":"fallback"},"settings":{"data":[],"model":"none","offline":true,"today":"2027-03-01"}}');
INSERT INTO "plan_versions" VALUES('jp56rr2v',2,'2026-12-25 10:16:48.744816',1,'轻松一点','["节奏改为悠闲","第 1 天：灵隐寺 10:30–12:45 → 10:30–12:50","第 1 天：天外天 12:55–13:55 → 13:00–14:00","第 1 天：苏堤 14:15–15:30 → 14:20–15:50","第 1 天：雷峰塔 15:45–17:15 → 16:05–17:35","第 1 天：皇饭儿 17:30–18:45 → 17:50–19:05","第 1 天：去掉龙井村","合计：¥572 → ¥556"]','{"format":1,"id":"jp56rr2v","version":2,"request":{"text":"两个人去杭州玩1天","language":"zh","origin":null,"destinations":[{"name":"杭州","lat":30.2936,"lon":120.1614,"country":"CN","zone":"Asia/Shanghai","currency":"CNY","region":"浙江","population":9236032,"id":"geonames:1808926","names":{"en":"Hangzhou","zh":"杭州"}}],"choose":false,"region":"","stay_days":[],"start":"2027-03-08","days":1,"people":2,"children":0,"seniors":0,"rooms":null,"budget":null,"style":null,"transport":null,"avoid_transport":[],"pace":"relaxed","interests":[],"cuisines":[],"diets":[],"hotel_wishes":[],"avoid":[],"must_see":["灵隐寺"],"must_eat":[],"avoid_places":[],"booked_hotel":"","arrival":null,"departure":null,"other_wishes":[],"assumptions":["未说明日期，按一周后（2027-03-08）出发安排。","未说明出发地，行程不含往返交通。","按你给的游记，把灵隐寺列为必去。"],"question":null,"read_by":"code"},"days":[{"date":"2027-03-08","items":[{"id":"s3","kind":"sight","start":"10:30","end":"12:50","why":"江南名刹，沿途可看飞来峰的石窟造像；需提前预约，宜一早前往。这是你点名要去的。","place":{"name":"灵隐寺","lat":30.2431,"lon":120.0967,"source":"starter/hangzhou.csv:3","kind":"sight","standing":"unverified","dated":null,"names":{"en":"Lingyin Temple"},"categories":["temple","history","landmark"],"tags":["temple","history","landmark"],"hours":"07:30-17:30","price":null,"minutes":165,"rating":null,"fame":0.9615384615384615,"descriptions":{"en":"A great Chan monastery in a wooded valley, reached past the Buddhist rock carvings of Feilai Peak; book entry ahead.","zh":"江南名刹，沿途可看飞来峰的石窟造像；需提前预约，宜一早前往。"},"dishes":[],"address":"","url":"","wikidata":"","photo":null,"field_sources":{}},"leg":null,"cost":{"amount":"32","currency":"CNY","basis":"estimate","each":"16","quantity":2,"unit":"person"},"meal":null,"tips":[],"pause":"","locked":false,"edited":false},{"id":"t4","kind":"transfer","start":"12:50","end":"13:00","why":"","place":null,"leg":{"mode":"walk","start":{"name":"灵隐寺","lat":30.2431,"lon":120.0967,"zone":""},"end":{"name":"天外天","lat":30.2435,"lon":120.1025,"zone":""},"km":0.7,"minutes":10,"basis":"estimate","source":"","via":[],"link":""},"cost":{"amount":"0","currency":"CNY","basis":"estimate","each":"0","quantity":2,"unit":"person"},"meal":null,"tips":[],"pause":"","locked":false,"edited":false},{"id":"m5","kind":"meal","start":"13:00","end":"14:00","why":"灵隐景区门口的杭帮菜老店。离灵隐寺不远。","place":{"name":"天外天","lat":30.2435,"lon":120.1025,"source":"starter/hangzhou.csv:49","kind":"food","standing":"unverified","dated":null,"names":{"en":"Tian Wai Tian"},"categories":["jiangzhe"],"tags":["jiangzhe"],"hours":"10:30-14:00,16:30-19:30","price":{"amount":"110","currency":"CNY"},"minutes":null,"rating":null,"fame":0.78125,"descriptions":{"en":"Classic dishes at the gate of Lingyin.","zh":"灵隐景区门口的杭帮菜老店。"},"dishes":["龙井虾仁","叫花鸡"],"address":"","url":"","wikidata":"","photo":null,"field_sources":{}},"leg":null,"cost":{"amount":"220","currency":"CNY","basis":"estimate","each":"110","quantity":2,"unit":"person"},"meal":"lunch","tips":[],"pause":"","locked":false,"edited":false},{"id":"t6","kind":"transfer","start":"14:00","end":"14:20","why":"","place":null,"leg":{"mode":"taxi","start":{"name":"天外天","lat":30.2435,"lon":120.1025,"zone":""},"end":{"name":"苏堤","lat":30.246,"lon":120.1338,"zone":""},"km":3.9,"minutes":20,"basis":"estimate","source":"","via":[],"link":""},"cost":{"amount":"17","currency":"CNY","basis":"estimate","each":"17","quantity":1,"unit":"vehicle"},"meal":null,"tips":[],"pause":"","locked":false,"edited":false},{"id":"s7","kind":"sight","start":"14:20","end":"15:50","why":"苏东坡疏浚西湖时筑成的长堤，六桥相连，桃柳夹岸。","place":{"name":"苏堤","lat":30.246,"lon":120.1338,"source":"starter/hangzhou.csv:8","kind":"sight","standing":"unverified","dated":null,"names":{"en":"Su Causeway"},"categories":["waterfront","lake","history","photo_spot"],"tags":["waterfront","lake","history","photo_spot"],"hours":"24/7","price":{"amount":"0","currency":"CNY"},"minutes":75,"rating":null,"fame":0.8064516129032259,"descriptions":{"en":"The poet Su Dongpo''s causeway crosses the lake by six arched bridges, between peach trees and willows.","zh":"苏东坡疏浚西湖时筑成的长堤，六桥相连，桃柳夹岸。"},"dishes":[],"address":"","url":"","wikidata":"","photo":null,"field_sources":{}},"leg":null,"cost":{"amount":"0","currency":"CNY","basis":"estimate","each":"0","quantity":2,"unit":"person"},"meal":null,"tips":[],"pause":"","locked":false,"edited":false},{"id":"t8","kind":"transfer","start":"15:50","end":"16:05","why":"","place":null,"leg":{"mode":"taxi","start":{"name":"苏堤","lat":30.246,"lon":120.1338,"zone":""},"end":{"name":"雷峰塔","lat":30.2339,"lon":120.145,"zone":""},"km":2.2,"minutes":15,"basis":"estimate","source":"","via":[],"link":""},"cost":{"amount":"13","currency":"CNY","basis":"estimate","each":"13","quantity":1,"unit":"vehicle"},"meal":null,"tips":[],"pause":"","locked":false,"edited":false},{"id":"s9","kind":"sight","start":"16:05","end":"17:35","why":"白蛇传说中的名塔，塔下保存着旧塔遗址，登顶可俯瞰西湖。","place":{"name":"雷峰塔","lat":30.2339,"lon":120.145,"source":"starter/hangzhou.csv:4","kind":"sight","standing":"unverified","dated":null,"names":{"en":"Leifeng Pagoda"},"categories":["tower","viewpoint","history","landmark"],"tags":["tower","viewpoint","history","landmark"],"hours":"08:00-19:00","price":{"amount":"40","currency":"CNY"},"minutes":75,"rating":null,"fame":0.9259259259259258,"descriptions":{"en":"The rebuilt pagoda of the White Snake legend, with the old foundations below and the whole lake in view from the top.","zh":"白蛇传说中的名塔，塔下保存着旧塔遗址，登顶可俯瞰西湖。"},"dishes":[],"address":"","url":"","wikidata":"","photo":null,"field_sources":{}},"leg":null,"cost":{"amount":"80","currency":"CNY","basis":"estimate","each":"40","quantity":2,"unit":"person"},"meal":null,"tips":[],"pause":"","locked":false,"edited":false},{"id":"t10","kind":"transfer","start":"17:35","end":"17:50","why":"","place":null,"leg":{"mode":"taxi","start":{"name":"雷峰塔","lat":30.2339,"lon":120.145,"zone":""},"end":{"name":"皇饭儿(王润兴酒楼)","lat":30.2428,"lon":120.161,"zone":""},"km":2.4,"minutes":15,"basis":"estimate","source":"","via":[],"link":""},"cost":{"amount":"14","currency":"CNY","basis":"estimate","each":"14","quantity":1,"unit":"vehicle"},"meal":null,"tips":[],"pause":"","locked":false,"edited":false},{"id":"m11","kind":"meal","start":"17:50","end":"19:05","why":"河坊街旁的老字号，招牌是鱼头豆腐。","place":{"name":"皇饭儿(王润兴酒楼)","lat":30.2428,"lon":120.161,"source":"starter/hangzhou.csv:51","kind":"food","standing":"unverified","dated":null,"names":{"en":"Huang Fan''er"},"categories":["jiangzhe"],"tags":["jiangzhe"],"hours":"11:00-14:00,17:00-20:30","price":{"amount":"90","currency":"CNY"},"minutes":null,"rating":null,"fame":0.7352941176470589,"descriptions":{"en":"An old name by Hefang Street, known for fish head with tofu.","zh":"河坊街旁的老字号，招牌是鱼头豆腐。"},"dishes":["乾隆鱼头","咸件儿"],"address":"","url":"","wikidata":"","photo":null,"field_sources":{}},"leg":null,"cost":{"amount":"180","currency":"CNY","basis":"estimate","each":"90","quantity":2,"unit":"person"},"meal":"dinner","tips":[],"pause":"","locked":false,"edited":false}],"city":{"name":"杭州","lat":30.2936,"lon":120.1614,"country":"CN","zone":"Asia/Shanghai","currency":"CNY","region":"浙江","population":9236032,"id":"geonames:1808926","names":{"en":"Hangzhou","zh":"杭州"}},"title":"灵隐寺 · 雷峰塔","summary":"","weather":null,"occasions":[]}],"total":{"amount":"556","currency":"CNY"},"unmet":[],"assumptions":["目的地是杭州（中国 浙江）。","未说明日期，按一周后（2027-03-08）出发安排。","未说明出发地，行程不含往返交通。","按你给的游记，把灵隐寺列为必去。"],"usage":{"calls":0,"prompt_tokens":0,"completion_tokens":0},"title":"杭州一日游","summary":"重头戏是灵隐寺、雷峰塔和苏堤。","tone":"plain","warnings":["杭州的地点来自随软件附带的入门表格，由模型撰写，未经核实。出发前请确认营业时间和价格。"],"budget":[{"kind":"transfer","sourced":{"amount":"0","currency":"CNY"},"estimated":{"amount":"44","currency":"CNY"}},{"kind":"sight","sourced":{"amount":"0","currency":"CNY"},"estimated":{"amount":"112","currency":"CNY"}},{"kind":"meal","sourced":{"amount":"0","currency":"CNY"},"estimated":{"amount":"400","currency":"CNY"}}],"rates":[],"packing":[{"id":"jacket","text":"保暖外套和长裤（没有天气数据，按季节和纬度推测，出发前请看预报）"},{"id":"walking_shoes","text":"舒适好走的鞋"},{"id":"umbrella","text":"折叠伞，以防下雨"},{"id":"id_in_china","text":"身份证（乘车、住宿和景点实名预约都要用）"},{"id":"charger","text":"手机充电器和充电宝"}],"book_ahead":[],"guides":[{"city":{"name":"杭州","lat":30.2936,"lon":120.1614,"country":"CN","zone":"Asia/Shanghai","currency":"CNY","region":"浙江","population":9236032,"id":"geonames:1808926","names":{"en":"Hangzhou","zh":"杭州"}},"passages":[{"topic":"about","text":"杭州曾是南宋都城，城市围着西湖生长：东岸是商圈和老城，西面的山里是寺院和茶园。","language":"zh","source":"starter/hangzhou","url":""},{"topic":"customs","text":"进寺院衣着得体，殿内不要对着佛像拍照；买龙井茶先问清产地和价格。","language":"zh","source":"starter/hangzhou","url":""},{"topic":"food","text":"杭帮菜清鲜微甜，可以尝东坡肉、龙井虾仁、叫花鸡，再来一碗雪菜笋片的片儿川。","language":"zh","source":"starter/hangzhou","url":""},{"topic":"getting_around","text":"地铁通到火车站、机场和湖滨；进景区靠公交、共享单车或游船，周末环湖道路很堵。","language":"zh","source":"starter/hangzhou","url":""},{"topic":"booking","text":"灵隐和热门博物馆需实名预约，请带好证件；多数博物馆周一闭馆。","language":"zh","source":"starter/hangzhou","url":""},{"topic":"hidden","text":"知道的人不多的去处：九溪烟树、小河直街、郭庄和云栖竹径。","language":"zh","source":"facts","url":""}],"dishes":["东坡肉","片儿川","龙井虾仁","虾爆鳝面","叫花鸡"],"dish_photos":{},"also_see":["西湖","三潭印月","西溪国家湿地公园","河坊街","断桥残雪","良渚古城遗址公园","拱宸桥","岳王庙"]}],"choice":null,"credits":[],"verdict":{"problems":[],"notices":[{"rule":2,"message":"灵隐寺未经资料核实。","date":"2027-03-08","item":"s3"},{"rule":2,"message":"天外天未经资料核实。","date":"2027-03-08","item":"m5"},{"rule":2,"message":"苏堤未经资料核实。","date":"2027-03-08","item":"s7"},{"rule":2,"message":"雷峰塔未经资料核实。","date":"2027-03-08","item":"s9"},{"rule":2,"message":"皇饭儿(王润兴酒楼)未经资料核实。","date":"2027-03-08","item":"m11"}]},"answered_by":{"read":"code","shortlist":"fallback","write":"fallback"},"settings":{"data":[],"model":"none","offline":true,"today":"2027-03-01"}}');
CREATE TABLE plans (
	id VARCHAR(32) NOT NULL,
	owner VARCHAR(200) NOT NULL,
	title TEXT NOT NULL,
	current INTEGER NOT NULL,
	confirmed INTEGER,
	updated DATETIME NOT NULL,
	CONSTRAINT pk_plans PRIMARY KEY (id)
);
INSERT INTO "plans" VALUES('jp56rr2v','ann','杭州一日游',2,2,'2026-12-25 10:16:48.901700');
CREATE TABLE renditions (
	plan_id VARCHAR(32) NOT NULL,
	version INTEGER NOT NULL,
	format VARCHAR(16) NOT NULL,
	content BLOB NOT NULL,
	CONSTRAINT pk_renditions PRIMARY KEY (plan_id, version, format),
	CONSTRAINT fk_renditions_plan_id FOREIGN KEY(plan_id) REFERENCES plans (id) ON DELETE CASCADE
);
CREATE TABLE run_steps (
	run_id VARCHAR(200) NOT NULL,
	"key" VARCHAR(64) NOT NULL,
	kind VARCHAR(16) NOT NULL,
	name TEXT NOT NULL,
	task TEXT NOT NULL,
	agent TEXT NOT NULL,
	data JSON NOT NULL,
	prompt_tokens INTEGER NOT NULL,
	completion_tokens INTEGER NOT NULL,
	seconds DOUBLE NOT NULL,
	at DOUBLE NOT NULL,
	CONSTRAINT pk_run_steps PRIMARY KEY (run_id, "key"),
	CONSTRAINT fk_run_steps_run_id FOREIGN KEY(run_id) REFERENCES runs (id) ON DELETE CASCADE
);
INSERT INTO "run_steps" VALUES('97ac1691377640eb8395','5bcb5d255166387ef1549771ba30c566','task','read','read','','{"by":"code","reason":null}',0,0,0.0,1.79819380822180461881e+09);
INSERT INTO "run_steps" VALUES('97ac1691377640eb8395','a7882a6a41afa7cf4a1f6064ce54e423','task','choose','choose','','{"by":"code","reason":null}',0,0,0.0,1.79819380822999167444e+09);
INSERT INTO "run_steps" VALUES('97ac1691377640eb8395','b68b36e8a755fd4504ab2ae0baaeb042','task','notes','notes','','{"by":"code","reason":null}',0,0,0.0,1.79819380835010910035e+09);
INSERT INTO "run_steps" VALUES('97ac1691377640eb8395','91aa58d779d0462b88bd9af5063a0cc5','task','shortlist','shortlist','','{"by":"code","reason":null}',0,0,0.0,1.79819380836606621748e+09);
INSERT INTO "run_steps" VALUES('97ac1691377640eb8395','8df85acedbba721fc2e1033561b42f11','task','schedule','schedule','','{"by":"code","reason":null}',0,0,0.0,1.79819380842542648319e+09);
INSERT INTO "run_steps" VALUES('97ac1691377640eb8395','2b0ff41f4729dbf6c84b10e513b40ed6','task','check','check','','{"by":"code","reason":null}',0,0,0.0,1.79819380843429732323e+09);
INSERT INTO "run_steps" VALUES('97ac1691377640eb8395','bca79255f6487706b3dd233ba6fad700','task','write','write','','{"by":"code","reason":null}',0,0,0.0,1.7981938084366791248e+09);
INSERT INTO "run_steps" VALUES('1ad94fbd68f1f93cce4e','c71843a77daa6bebf8b9d87350cacf6c','task','edit','edit','','{"by":"code","reason":null}',0,0,0.0,1.79819380865474987029e+09);
INSERT INTO "run_steps" VALUES('1ad94fbd68f1f93cce4e','7245d428847d9d6e2996568244e1d32a','task','schedule','schedule','','{"by":"code","reason":null}',0,0,0.0,1798193808.73267);
INSERT INTO "run_steps" VALUES('tea','a1c816eea85d69b03401b5074b9ef6ec','value','recall','Name a tea','a farmer','[]',0,0,0.0,1.79819380898732852935e+09);
INSERT INTO "run_steps" VALUES('tea','b05d724b6dbb8d094db666eda1a596b8','model','scripted','Name a tea','a farmer','{"text":"龙井","tool_calls":[],"finish":"stop","usage":{"calls":1,"prompt_tokens":18,"completion_tokens":2,"cached_prompt_tokens":0},"extra":{}}',18,2,0.000132519000544562,1.79819380899381756782e+09);
INSERT INTO "run_steps" VALUES('tea','40254d77bd02dd1c7daae4f0027fb36f','value','remember','Name a tea','a farmer','null',0,0,0.0,1.7981938090004844665e+09);
INSERT INTO "run_steps" VALUES('tea','00f4ca0fce90fe58a1037240d3d25345','task','Name a tea','Name a tea','a farmer','{"by":"agent","reason":null}',0,0,0.0,1.7981938090046412945e+09);
CREATE TABLE runs (
	id VARCHAR(200) NOT NULL,
	owner TEXT NOT NULL,
	spec JSON NOT NULL,
	status VARCHAR(16) NOT NULL,
	error TEXT NOT NULL,
	started DOUBLE NOT NULL,
	updated DOUBLE NOT NULL,
	CONSTRAINT pk_runs PRIMARY KEY (id)
);
INSERT INTO "runs" VALUES('97ac1691377640eb8395','ann','{"kind":"web trip","text":"两个人去杭州玩1天"}','finished','',1.79819380779953646659e+09,1.79819380850392317771e+09);
INSERT INTO "runs" VALUES('1ad94fbd68f1f93cce4e','ann','{"kind":"web revise","text":"轻松一点"}','finished','',1.79819380862536907193e+09,1.79819380877361488339e+09);
INSERT INTO "runs" VALUES('tea','ann','{"kind":"code"}','finished','',1.79819380895527958872e+09,1.79819380900606107711e+09);
CREATE TABLE schema_version (
	version_num VARCHAR(32) NOT NULL,
	PRIMARY KEY (version_num)
);
INSERT INTO "schema_version" VALUES('1');
CREATE TABLE source_lanes (
	lane VARCHAR(32) NOT NULL,
	free_at DOUBLE NOT NULL,
	CONSTRAINT pk_source_lanes PRIMARY KEY (lane)
);
CREATE TABLE source_replies (
	service VARCHAR(32) NOT NULL,
	"key" VARCHAR(64) NOT NULL,
	fetched_at DOUBLE NOT NULL,
	discard_at DOUBLE NOT NULL,
	body BLOB NOT NULL,
	CONSTRAINT pk_source_replies PRIMARY KEY (service, "key")
);
CREATE TABLE source_rests (
	subject VARCHAR(64) NOT NULL,
	until DOUBLE NOT NULL,
	fault VARCHAR(32) NOT NULL,
	detail TEXT NOT NULL,
	CONSTRAINT pk_source_rests PRIMARY KEY (subject)
);
CREATE TABLE stories (
	id VARCHAR(32) NOT NULL,
	owner VARCHAR(200) NOT NULL,
	title TEXT NOT NULL,
	created DATETIME NOT NULL,
	body TEXT NOT NULL,
	CONSTRAINT pk_stories PRIMARY KEY (id)
);
INSERT INTO "stories" VALUES('0e30bb53','ann','The Lamp','2026-12-25 10:16:49.045186','{"format":1,"id":"0e30bb53","idea":"A fox and a lantern","language":"en","length":100,"counted":99,"mature":false,"outline":{"characters":"Mo","setting":"Here","events":["The baker lost a garden boat and carried his hill mill.","The seed followed a hill key and painted his boat letter."]},"title":"The Lamp","sections":[{"heading":"The mill followed","text":"The lantern counted a key fox and found his bridge hill. The clock counted a baker drum and carried his hill lantern. The letter hid a fox clock and found his boat seed.\n\nThe hill found a letter lantern and hid his bridge drum. The key painted a hill seed and mended his boat storm."},{"heading":"The drum mended a","text":"The key lost a letter lantern and found his hill seed. The boat watched a seed storm and lost his letter mill. The lantern hid a drum owl and followed his clock hill.\n\nThe bridge hid a baker clock and followed his garden key."}],"revises":null,"comments":[],"path":null,"problems":[],"notes":[],"usage":{"calls":4,"prompt_tokens":1025,"completion_tokens":265,"cached_prompt_tokens":0}}');
CREATE TABLE tokens (
	name VARCHAR(200) NOT NULL,
	digest VARCHAR(64) NOT NULL,
	is_owner BOOLEAN NOT NULL,
	CONSTRAINT pk_tokens PRIMARY KEY (name),
	CONSTRAINT uq_tokens_digest UNIQUE (digest)
);
INSERT INTO "tokens" VALUES('ann','5a828c71f50ce01c010c9e5208a1c6175438da754d25fa2d549022ff2396a377',0);
CREATE TABLE uploads (
	id VARCHAR(32) NOT NULL,
	conversation VARCHAR(32) NOT NULL,
	kind VARCHAR(16) NOT NULL,
	name TEXT NOT NULL,
	size INTEGER NOT NULL,
	content BLOB NOT NULL,
	created DOUBLE NOT NULL,
	CONSTRAINT pk_uploads PRIMARY KEY (id),
	CONSTRAINT fk_uploads_conversation FOREIGN KEY(conversation) REFERENCES conversations (id) ON DELETE CASCADE
);
INSERT INTO "uploads" VALUES('6f594366aae8e5516f3c','jp56rr2v','notes','notes.txt',24,X'E4B880E5AE9AE8A681E58EBBE781B5E99A90E5AFBAE38082',1.79819380664993143078e+09);
INSERT INTO "uploads" VALUES('f983ac94c69d53854f2d','hcddxtpu','places','food.csv',275,X'6E616D652C6B696E642C6C61742C6C6F6E2C70726963652C63757272656E63792C746167730AE698A5E9A38EE99DA2E9A6862C666F6F642C33302E3235302C3132302E31362C32352C434E592C6E6F6F646C65730AE5B08FE5B79DE88F9C2C666F6F642C33302E3235312C3132302E31362C32362C434E592C7369636875616E0AE6B996E8BEB9E9A5BAE5AD902C666F6F642C33302E3235322C3132302E31362C32372C434E592C64756D706C696E67730AE7B2A4E69DA5E88CB6E9A490E58E852C666F6F642C33302E3235332C3132302E31362C32382C434E592C63616E746F6E6573650AE5AEB6E5B8B8E5B08FE782922C666F6F642C33302E3235342C3132302E31362C32392C434E592C6C6F63616C0A',1.79819380921329140666e+09);
CREATE TABLE web_settings (
	owner VARCHAR(200) NOT NULL,
	body JSON NOT NULL,
	updated DOUBLE NOT NULL,
	CONSTRAINT pk_web_settings PRIMARY KEY (owner)
);
INSERT INTO "web_settings" VALUES('ann','{"language":"zh","home":null,"currency":""}',1.79819380893715691565e+09);
CREATE INDEX ix_runs_started ON runs (started);
CREATE INDEX ix_conversations_owner ON conversations (owner);
CREATE INDEX ix_stories_owner ON stories (owner);
CREATE INDEX ix_plans_owner ON plans (owner);
CREATE INDEX ix_lunch_weeks_owner ON lunch_weeks (owner);
CREATE INDEX ix_source_replies_discard_at ON source_replies (discard_at);
CREATE INDEX ix_memories_scope ON memories (scope);
CREATE INDEX ix_call_slots_pace_at ON call_slots (pace, at);
CREATE INDEX ix_jobs_created ON jobs (created);
CREATE INDEX ix_jobs_conversation ON jobs (conversation);
CREATE INDEX ix_jobs_status ON jobs (status);
CREATE INDEX ix_jobs_owner_created ON jobs (owner, created);
CREATE INDEX ix_uploads_conversation ON uploads (conversation);
CREATE INDEX ix_memory_terms_memory_id ON memory_terms (memory_id);
CREATE INDEX ix_plan_requests_request ON plan_requests (request);
COMMIT;
