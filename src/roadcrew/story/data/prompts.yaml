# A prompt in the story's language keeps a small model in that language.
all_ages: {en: It must suit readers of all ages., zh: 内容须老少皆宜。}
adults: {en: It is for adult readers., zh: 读者是成年人。}
outline:
  en: |
    Plan this story in English. {audience}
    characters: one sentence that names two or three characters, the idea's own first, and says what each wants.
    setting: one sentence on where and when.
    events: exactly {count} things that happen, one sentence of at most 30 words each, each caused by the one before. The first starts the trouble. In the last, the main character's own act settles it.

    The events must tell exactly this idea: {idea}
  zh: |
    请用中文构思这个故事。{audience}
    characters：一句话，给两三个人物起名（点子里的人物在前），并说明各自想要什么。
    setting：一句话，交代时间和地点。
    events：恰好{count}个情节，每个一句话，不超过四十字，前一个引出后一个。第一个引出难题；最后一个里，主人公靠自己的行动解决难题。

    情节必须紧扣这个点子：{idea}
plotting:
  en: >-
    Pass over the first plot that comes to mind. Let an attempt fail, make the main character choose at some cost, and
    plant early a particular thing that the ending turns on. Name what happens, not what anyone learns.
  zh: 不要用最先想到的套路。让一次尝试落空，让主人公付出代价做出选择，并在前面埋下一样具体的东西，供结尾呼应。只写发生了什么，不写谁懂得了什么。
revise:
  en: |
    The story “{title}”. Characters: {characters}

    {parts}

    The reader asks: {comment}

    Say what must change for that, and nothing more.
    rewrite: the numbers of the parts to rewrite or add to. All of them for a new style; none for a new name or title alone.
    renames: each old name and its new one, if the reader asks for that. They are replaced everywhere.
    title: a new title, if the reader asks for one.
  zh: |
    故事《{title}》。人物：{characters}

    {parts}

    读者的意见：{comment}

    请说明为此必须改什么，其余不动。
    rewrite：需要重写或增补的部分的编号。改文风时全部列出；只改名字或标题时留空。
    renames：读者要求改名时，列出旧名 old 和新名 new，全文会统一替换。
    title：读者要求改标题时，给出新标题。
revise_outline:
  en: "characters, setting, events: give one only if the request changes it. events has a sentence for every part."
  zh: characters、setting、events：只在意见改变了它们时给出。events 为每个部分各写一句话。
outline_again:
  en: |
    Story idea: {idea}
    Characters: {characters}
    Setting: {setting}
    Events, one for each part:
    {events}

    The reader asks: {comment}

    Give the plan again in English, with exactly {count} events, changed only as the reader asks. {audience}
  zh: |
    故事点子：{idea}
    人物：{characters}
    背景：{setting}
    各部分的情节：
    {events}

    读者的意见：{comment}

    请用中文重新给出构思，恰好{count}个情节，只改读者要求的地方。{audience}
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
plot: {en: "The scenes:\n{events}", zh: "各场的情节：\n{events}"}
told: {en: "The story so far:\n{text}", zh: "已写的正文：\n{text}"}
rewrite:
  en: "An earlier version of the next scene:\n{text}"
  zh: "下一场的旧稿：\n{text}"
as_asked:
  en: "Above all, do as the reader asks: {comment}\nKeep the rest of the earlier version as it is."
  zh: "最要紧的是照读者的意见改：{comment}\n旧稿的其余内容保持原样。"
add:
  en: "Write about {length} words of new text, to go right after the last lines. The reader asked for it: {comment}\nDo not repeat anything, or change what happens."
  zh: "紧接上文，补写约{length}字。读者的要求：{comment}\n不要重复上文，不要改变情节。"
follows:
  en: "Lead up to these lines, which come next and stay as they are:\n{text}"
  zh: "后面紧接着是这几句，它们不会改动，请衔接好：\n{text}"
begin:
  en: "Write only the opening scene, in about {length} words. In this scene: {event}\nBegin with something that a character does or says. Stop when the scene is over. Do not solve the problem or end the story."
  zh: "只写开头一场，约{length}字。这一场：{event}\n从人物的动作或对话写起。写完这一场就停，不要解决难题，不要收尾。"
next:
  en: "Write only the next scene, in about {length} words. In this scene: {event}\nStart right after the last lines, without repeating them. Do not end the story."
  zh: "只写下一场，约{length}字。这一场：{event}\n紧接上文，不要重复，不要收尾。"
go_on:
  en: "Continue this scene for about {length} more words. It is about this: {event}\nStart right after the last lines, without repeating them. Do not end the story."
  zh: "把这一场再续写约{length}字。这一场：{event}\n紧接上文，不要重复，不要收尾。"
end:
  en: "Write the final scene, in about {length} words. In this scene: {event}\nStart right after the last lines, without repeating them, and bring the story to its end. Let the last sentence be something that a character does or says."
  zh: "写最后一场，约{length}字。这一场：{event}\n紧接上文，不要重复，把故事写完。最后一句写人物的动作或一句话。"
close:
  en: "Write one short closing paragraph of {length} words that follows the last lines and ends the story. The ending: {event}\nDo not repeat anything."
  zh: "紧接上文，写一段{length}字的结尾，把故事收住。结局：{event}\n不要重复上文。"
manner:
  en: Write in English, in plain words. Show what the characters do and say, and do not explain their feelings or state a moral. {audience}
  zh: 用中文写，语言平实。写出人物的动作和对话，不要解释心情，不要讲道理。{audience}
craft:
  en: >-
    Start in the middle of something. Choose details that only this place and these people would have, give each speaker
    a voice of their own, and leave some things unsaid. Avoid stock gestures and similes.
  zh: 开头直接入戏。选只有此地此人才有的细节，让每个人说话各有口吻，话不要说尽。不用套话、陈旧的比喻和翻译腔。
text_alone: {en: Reply with the story's text alone., zh: 只回复故事正文。}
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
