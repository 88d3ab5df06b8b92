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
bad_notes:
  zh: "无法读取 {name}。游记须是文本、PDF 或保存的网页，最多 {most:,} 字。"
  en: "{name} cannot be read. Travel notes are text, a PDF or a saved web page, of {most:,} characters at most."
nothing_to_do: {zh: 没有要修改的内容。, en: There is nothing to change.}
blank_mark: {zh: "第 {page} 页的标记没有圈到任何内容。", en: "The mark on page {page} caught nothing."}
store_down: {zh: 数据库暂时不可用。请稍后再试。, en: The database cannot be used just now. Try again shortly.}
crashed:
  zh: 出了意外的错误，详情见服务器日志。已保存的内容不受影响。
  en: Something unexpected went wrong, and the server's log has the details. Nothing stored was lost.
gave_up:
  zh: 这项任务中断了 {attempts} 次，已放弃。
  en: This job was interrupted {attempts} times, so it has been given up.
replanned: {zh: 已重新规划，之前提过的要求都保留, en: "Planned anew, with all that you asked for"}
understood: {zh: "好的，{city}，{days} 天。", en: "Understood: {city}, for {days} day(s)."}
not_found: {zh: 找不到它，可能已被删除。, en: That is not there. It may have been deleted.}
nothing_to_undo: {zh: 这已经是第一版，没有可撤销的。, en: "This is the first version, so there is nothing to undo."}

# Confirmations.
pasted_booking: {zh: 粘贴的预订确认, en: A pasted confirmation}
ask_booking: {zh: 读得对吗？确认后行程会围绕它调整。, en: "Is that right? If so, the trip is fitted round it."}
use_booking: {zh: 对，按它安排, en: "Yes, plan round it"}
after_booking:
  zh: 读得不对的话，可以在清单里修改或删除。再说说这趟旅行吧：去哪里、玩几天、喜欢什么？
  en: "If that is wrong, reword or remove it in the list. Now tell me about the trip: where, for how long, and what you like."

# Settings.
bad_currency: {zh: "“{currency}”不是币种代码。请写成 CNY、EUR 这样的三个字母。", en: "“{currency}” is not a currency code, such as CNY or EUR."}
bad_tiles: {zh: "底图地址里须有 {{z}}、{{x}} 和 {{y}}。", en: "A base map's address needs {{z}}, {{x}} and {{y}} in it."}
not_a_hub_id:
  zh: 内置模型请写它在模型库里的名字，如 HuggingFaceTB/SmolLM3-3B。这里不能填文件路径。
  en: Name an embedded model by its hub id, such as HuggingFaceTB/SmolLM3-3B. A path cannot be given here.
key_for_workers:
  zh: 保存在这里的密钥，各工作进程看不到。请把它放进每个工作进程的环境变量。
  en: No worker would see a key saved here. It belongs in each worker's environment.
no_reply: {zh: "{seconds} 秒内没有回应。", en: "No answer in {seconds} s."}
empty_reply: {zh: 服务器回应了，但回答是空的。请检查模型名。, en: "The server answered, but with no words. Check the model's name."}

# A field that cannot be taken: by pydantic's type of fault, else by the field's name.
invalid: {zh: "“{field}”填得不对，请检查。", en: "“{field}” cannot be used as it is. Please check it."}
invalid_missing: &empty {zh: "“{field}”不能为空。", en: "“{field}” cannot be empty."}
invalid_string_too_short: *empty
invalid_too_short: *empty
invalid_string_type: {zh: "“{field}”须是文字。", en: "“{field}” must be a string."}
invalid_string_too_long: {zh: "“{field}”最多 {limit} 个字符，请精简后再试。", en: "“{field}” may have {limit} characters at most. Please shorten it."}
invalid_too_long: {zh: "“{field}”最多 {limit} 项。", en: "“{field}” may have {limit} entries at most."}
invalid_less_than_equal: {zh: "“{field}”不能超过 {limit}。", en: "“{field}” can be {limit} at most."}
invalid_less_than: {zh: "“{field}”须小于 {limit}。", en: "“{field}” must be under {limit}."}
invalid_greater_than_equal: {zh: "“{field}”至少是 {limit}。", en: "“{field}” must be {limit} at least."}
invalid_greater_than: {zh: "“{field}”须大于 {limit}。", en: "“{field}” must be above {limit}."}
invalid_extra_forbidden: {zh: "没有“{field}”这一项。", en: "There is no field “{field}”."}
invalid_unstorable: {zh: 文字里有无法保存的字符，请重新输入。, en: The text holds a character that cannot be stored. Please type it again.}
invalid_too_deep: {zh: "请求体最多嵌套 {limit} 层。", en: "A body may be nested {limit} deep."}
invalid_base_url: {zh: 服务器地址须写成 https://主机/v1 的样子。, en: "A server's address looks like https://HOST/v1."}
invalid_tiles: {zh: "底图地址须写成 https://主机/{{z}}/{{x}}/{{y}}.png 的样子。", en: "A base map's address looks like https://HOST/{{z}}/{{x}}/{{y}}.png."}
invalid_key: {zh: 密钥里有不该有的字符，请重新复制。, en: The key has characters that no key has. Copy it again.}
field_text: {zh: 消息, en: Message}
field_comment: {zh: 意见, en: Comment}
field_title: &name {zh: 名称, en: Name}
field_name: *name
field_place: {zh: 地点, en: Place}
field_origin: {zh: 出发地, en: From}
field_destinations: {zh: 目的地, en: Going to}
field_start: {zh: 日期, en: Date}
field_days: {zh: 天数, en: Days}
field_people: {zh: 人数, en: People}
field_children: {zh: 儿童, en: Children}
field_amount: &budget {zh: 预算, en: Budget}
field_budget: *budget
field_currency: {zh: 币种, en: Currency}
field_must_see: {zh: 必去, en: Must see}
field_interests: {zh: 兴趣, en: Interests}
field_minutes: {zh: 分钟, en: Minutes}
field_near: {zh: 工作地点, en: Workplace}
field_walk: {zh: 步行时间, en: Longest walk}
field_break_minutes: {zh: 午休时长, en: Break}
field_wishes: {zh: 饮食要求, en: Diets and dislikes}
field_model: {zh: 模型, en: Model}
field_token: {zh: 访问令牌, en: Access token}
bad_contact: {zh: 联系方式应是邮箱，或以 https:// 开头的网址。, en: "A contact is an email address, or a web address that starts with https://."}
contact_is_fixed:
  zh: 这里的联系方式来自 ROADCREW_CONTACT。请设置该变量；如有工作节点，每个节点都要设置。
  en: Here the contact comes from ROADCREW_CONTACT. Set that, on each worker if there are any.
