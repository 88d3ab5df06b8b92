# A prompt in the story's language keeps a small model in that language.
all_ages: {en: It must suit readers of all ages., zh: 内容须老少皆宜。}
adults: {en: It is for adult readers., zh: 读者是成年人。}
outline:
  en: |
    Story idea: {idea}

    Plan this story in English. {audience}
    characters: one sentence that names the two or three main characters and says who they are.
    setting: one sentence on where and when.
    events: exactly {count} different things that happen, in order, one sentence each. The first starts the trouble and the last resolves it.
  zh: |
    故事点子：{idea}

    请用中文构思这个故事。{audience}
    characters：一句话，给两三个主要人物起名，并说明身份。
    setting：一句话，交代时间和地点。
    events：按顺序写出恰好{count}个不同的情节，每个一句话。第一个引出难题，最后一个收束全篇。
outline_again:
  en: |
    Story idea: {idea}
    Characters: {characters}
    Setting: {setting}
    Events, one for each part:
    {events}

    The reader asks: {comment}

    Give the plan again in English, with exactly {count} events, changed only as the reader asks. {audience}
    rewrite: the numbers of the parts whose text must change. All of them for a new name or style; none for a new title alone.
  zh: |
    故事点子：{idea}
    人物：{characters}
    背景：{setting}
    各部分的情节：
    {events}

    读者的意见：{comment}

    请用中文重新给出构思，恰好{count}个情节，只改读者要求的地方。{audience}
    rewrite：正文需要重写的部分的编号。改人名或文风时全部列出；只改标题时留空。
events_differ: {en: Each event must be a different sentence., zh: 每个情节都要是不同的一句话。}
wrong_language: {en: Write it in English., zh: 请用中文写。}
arc:
  en: |
    We meet the main character, and the trouble begins.
    A first attempt to put things right goes wrong.
    The main character makes a discovery, and faces a hard choice.
    Everything is at stake, and the main character acts.
    The trouble is resolved, and something has changed for good.
  zh: |
    主人公登场，难题出现。
    第一次尝试失败了。
    主人公有了新发现，面临艰难的选择。
    紧要关头，主人公挺身而出。
    难题解决，有些事从此不同了。

premise: {en: "Story idea: {idea}", zh: "故事点子：{idea}"}
cast: {en: "Characters: {characters}\nSetting: {setting}", zh: "人物：{characters}\n背景：{setting}"}
so_far: {en: "Already told: {summary}", zh: "前情：{summary}"}
last_lines: {en: "The last lines so far:\n{text}", zh: "上文的最后几句：\n{text}"}
rewrite:
  en: "An earlier version of this part:\n{text}\n\nThe reader asks: {comment}\nKeep what the reader does not ask to change."
  zh: "这一部分的旧稿：\n{text}\n\n读者的意见：{comment}\n读者没要求改的地方请保留。"
begin:
  en: "Write only the opening scene, in about {length} words. In this scene: {event}\nStop when the scene is over. Do not solve the problem or end the story."
  zh: "只写开头一场，约{length}字。这一场：{event}\n写完这一场就停，不要解决难题，不要收尾。"
next:
  en: "Write only the next scene, in about {length} words. In this scene: {event}\nStart right after the last lines, without repeating them. Do not end the story."
  zh: "只写下一场，约{length}字。这一场：{event}\n紧接上文，不要重复，不要收尾。"
go_on:
  en: "Continue this scene for about {length} more words. It is about this: {event}\nStart right after the last lines, without repeating them. Do not end the story."
  zh: "把这一场再续写约{length}字。这一场：{event}\n紧接上文，不要重复，不要收尾。"
end:
  en: "Write the final scene, in about {length} words. In this scene: {event}\nStart right after the last lines, without repeating them, and bring the story to its end."
  zh: "写最后一场，约{length}字。这一场：{event}\n紧接上文，不要重复，把故事写完。"
close:
  en: "Write one short closing paragraph of {length} words that follows the last lines and ends the story. The ending: {event}\nDo not repeat anything."
  zh: "紧接上文，写一段{length}字的结尾，把故事收住。结局：{event}\n不要重复上文。"
manner:
  en: Write in English, and show what the characters do and say. {audience} Reply with the story's text alone.
  zh: 用中文写，写出人物的动作和对话。{audience}只回复故事正文。
summarise:
  en: "The story before: {summary}\n\nThe newest part:\n{text}\n\nSum up the whole story so far in {length} words of English. Keep names, and what is still unresolved."
  zh: "此前的故事：{summary}\n\n最新的一部分：\n{text}\n\n请用{length}字概括到目前为止的整个故事，保留人名和悬而未决的事。"

edit:
  en: |
    {text}

    These are {count} parts of a story about: {idea}
    title: a title for the whole story, of two to six words.
    subheadings: one for each of the {count} parts, of two to four words.
    corrections: mistakes of spelling or grammar, if there are any. "wrong" is a few words copied exactly, and "right" is those words mended.
  zh: |
    {text}

    以上是一个故事的{count}个部分，故事讲的是：{idea}
    title：全篇的标题，不超过十个字。
    subheadings：{count}个部分各一个小标题，二到六个字。
    corrections：错别字或语病，没有就留空。wrong 照抄原文的几个字，right 是改正后的写法。
short_names:
  en: The title and each subheading must be a name of two to four English words, such as "The Locked Door". Copy no sentence.
  zh: 标题和每个小标题都要是二到六个字的名字，如“紧锁的门”。不要照抄句子。
keep_title:
  en: "Keep the title “{title}” unless this comment calls for another: {comment}"
  zh: "除非这条意见要求改标题，否则沿用《{title}》：{comment}"
