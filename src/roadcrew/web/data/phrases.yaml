no_conversation: {zh: 没有这段对话，可能已被删除。, en: There is no such conversation. It may have been deleted.}
no_job: {zh: 没有这项任务。, en: There is no such job.}
no_upload: {zh: 没有这个文件。, en: There is no such file.}
no_share: {zh: 链接有误，或已被撤回。, en: This link is wrong or has been withdrawn.}
no_plan: {zh: 这段对话里还没有行程。, en: This conversation has no trip yet.}
needs_model:
  zh: 写故事需要模型。服务器的主人可以在“设置”里选择。
  en: A story needs a model. The server's owner can choose one in Settings.
not_json:
  zh: "请求体须是 JSON 对象，并带上 Content-Type: application/json。"
  en: "The body must be a JSON object, sent with Content-Type: application/json."
other_crew: {zh: 这段对话做的是别的事。请新建一段。, en: This conversation is with another crew. Start a new one.}
no_token: {zh: 需要访问令牌，请向服务器的主人索取。, en: This server needs a token. Ask its owner for one.}
not_owner: {zh: 只有服务器的主人能查看和修改这些设置。, en: Only the server's owner may see or change its settings.}
foreign_host:
  zh: 服务器不接受这个主机名。如需使用，请以 --name 启动。
  en: The server does not answer to this host name. Start it with --name to add one.
foreign_origin: {zh: 不接受来自其他网站的请求。, en: Requests from other sites are refused.}
busy: {zh: 上一项任务还在进行。请等它完成，或先取消。, en: The crew is still at work here. Wait for it or cancel it.}
stale:
  zh: 行程已在别处改动。请看过最新版本再试。
  en: The trip has been changed elsewhere. Look at its current version and try again.
too_many_running:
  zh: 每人最多同时进行 {most} 项任务。请等其中一项完成。
  en: A user may have {most} jobs running at once. Wait for one to finish.
too_many_an_hour:
  zh: 每人每小时最多 {most} 项任务。请稍后再试。
  en: A user may start {most} jobs an hour. Try again later.
too_many_turns: {zh: "一段对话最多 {most} 轮。请新建一段。", en: "A conversation may have {most} turns. Start a new one."}
too_many_conversations:
  zh: 每人最多保存 {most} 段对话。请先删除一些。
  en: A user may keep {most} conversations. Delete some first.
too_many_uploads:
  zh: 每段对话最多 {most} 个文件，每人合计 {megabytes} MB。请先删除一些。
  en: A conversation may hold {most} files, and a user {megabytes} MB in all. Delete some first.
too_large:
  zh: 请求太大：上传的文件最多 {upload} MB，其他请求最多 {body} MB。
  en: "The request is too large: an upload may have {upload} MB, and anything else {body} MB."
upload_in_use:
  zh: 行程用到了这个文件里的地点，删除行程时会一并删除。
  en: The trip was planned from this file, which is kept until the trip is deleted.
nothing_to_do: {zh: 没有要修改的内容。, en: There is nothing to change.}
blank_mark: {zh: "第 {page} 页的标记没有圈到任何内容。", en: "The mark on page {page} caught nothing."}
store_down: {zh: 数据库暂时不可用。请稍后再试。, en: The database cannot be used just now. Try again shortly.}
crashed:
  zh: 出了意外的错误，详情见服务器日志。已保存的内容不受影响。
  en: Something unexpected went wrong, and the server's log has the details. Nothing stored was lost.
gave_up:
  zh: 这项任务中断了 {attempts} 次，已放弃。
  en: This job was interrupted {attempts} times, so it has been given up.
replanned: {zh: 按修改后的需求重新规划, en: Planned anew from the corrected request}
understood: {zh: "好的，{city}，{days} 天。", en: "Understood: {city}, for {days} day(s)."}
