no_model:
  en: >-
    A story needs a model. Use --model local, which downloads one (about 2.5 GB) and runs it here, or
    --model PROVIDER/NAME with that provider's key, such as openai/gpt-4.1-mini with OPENAI_API_KEY.
    `roadcrew doctor` shows what is set up.
  zh: >-
    写故事需要模型。可以用 --model local（下载约 2.5 GB，在本机运行），或用 --model 服务商/模型名
    并设置密钥，例如 deepseek/deepseek-chat 和 DEEPSEEK_API_KEY。`roadcrew doctor` 可查看现有配置。
nothing_written:
  en: In {tries} tries the model wrote nothing usable for part {number}, only repeats, remarks or another language. Try a larger model.
  zh: 模型试了{tries}次，第{number}部分仍只有重复的句子、题外话或别的语言。请换一个更大的模型。
idea: {en: idea, zh: 点子}
comment: {en: comment, zh: 意见}
empty: {en: "The {what} is empty. Say it in a sentence or two.", zh: "{what}是空的。请用一两句话说明。"}
too_long: {en: "The {what} may have {most:,} characters, not {count:,}.", zh: "{what}最多{most}字，现在有{count}字。"}
other_language:
  en: Stories are written in Chinese or English. Give the {what} in one of them.
  zh: 故事只能用中文或英文写。请用其中一种给出{what}。
bad_length:
  en: The length must be {least} to {most:,} words or Chinese characters, not {length:,}.
  zh: 篇幅须在{least}到{most}字之间，不能是{length}字。
unwritable:
  en: "The story cannot be saved in {folder}: {nearest} is not a folder you may write in."
  zh: 故事无法保存到 {folder}：{nearest} 不是可写入的文件夹。
part: {en: "Part {number}", zh: "第{number}节"}

plain_outline: {en: "The analyst gave no usable outline, so the story follows a stock one.", zh: 分析师没有给出可用的大纲，故事按通用的结构写成。}
unread_comment: {en: "The analyst could not say what the comment touches, so the parts that it names, or else all, were written again.", zh: 分析师没能判断意见涉及哪些部分，因此重写了意见点名的部分；没有点名则全部重写。}
plain_title: {en: The editor gave no usable title., zh: 编辑没有给出可用的标题。}
plain_headings: {en: Parts with no usable subheading are numbered., zh: 没有可用小标题的部分改用了序号。}
unedited: {en: "The editor's reply could not be used, so some or all of the text is uncorrected.", zh: 编辑的回复无法使用，部分或全部正文未经校对。}

language: {en: It is not all in English., zh: 正文不全是中文。}
length: {en: "It has {counted:,} words, which is not within 10% of {length:,}.", zh: "正文有{counted}字，与要求的{length}字相差超过10%。"}
shortened: {en: Editing shortened it., zh: 校对后正文变短了。}
remarks: {en: It holds remarks that are no part of the story., zh: 正文里夹有题外话。}
loops: {en: It repeats itself., zh: 正文有重复的句子。}
unsuitable: {en: It has words that do not suit all ages., zh: 正文有不适合儿童的词语。}
unchanged: {en: The comment changed nothing. Say which part should change and how., zh: 这条意见没有带来任何改动。请说明要改哪一部分、怎么改。}

started: {en: "If this stops: roadcrew resume {id}", zh: "若中断，可运行：roadcrew resume {id}"}
step_outline: {en: The analyst is outlining, zh: 分析师正在列大纲}
step_write: {en: The writer is drafting, zh: 作者正在写初稿}
step_edit: {en: The editor is reading, zh: 编辑正在校对}
size: {en: "{counted:,} words", zh: "{counted}字"}
restored: {en: "Back to version {number}", zh: "回到第{number}版"}
saved:
  en: "{counted:,} words, saved as {path}. To change it: roadcrew story --revise {id} \"COMMENT\""
  zh: "共{counted}字，已保存为 {path}。如需修改：roadcrew story --revise {id} \"意见\""
