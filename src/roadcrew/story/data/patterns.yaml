# Regular expressions, matched without regard to case.
english: [the, a, and, of, to, was, is, he, she, it, his, her, they, with, that, you, had, i, my, at]
answer_label: ['final answer\W{0,2}[:：]', '最终答案\W{0,2}[:：]']
leak: ['final answer\W{0,2}[:：]', '^final answer$', '最终答案\W{0,2}[:：]', '</?think>', '<\|\w+\|>']
# The words that a correction may add or remove.
grammar: ['an?|the|to|of|in|on|at|for|with|by|from|as|and|that|it|is|are|was|were|be|been|has|have|had|do|does|did|s', '[的地得了着过是在和与把被也都就]']
# The commonest words of the other languages in Latin letters, where English does not have them too.
not_english: [un, une, le, les, des, du, et, est, dans, qui, que, el, los, las, una, del, y, por, il, di, che, um, uma, der, das, und, ein, eine, einen, einem, ist, het, een, och, ett]
# A line that begins like this is no part of the story.
label:
  - '(thought|action|action input|observation|notes?|editor.?s? notes?|word count|title|summary|characters|setting|idea|moral)\s*[:：]'
  - '(story idea|already told|the (last lines|story so far).{0,9}|the ending|in this scene|故事点子|前情|已写的正文)[:：]'
  - '(part|chapter|section|scene) \w{1,6}\s*([:.-].{0,60})?$'
  - '(sure|certainly|of course)[!.]$'
  - '.*(</?think>|<\|\w+\|>)'
  - '(标题|字数|注|备注|说明|编辑(说明|注)|思考|人物|背景)[:：]'
  - '第.{1,3}([章节幕]|部分)([:：\s].{0,20})?$'
# The story follows these words, on the same line or the next.
preamble:
  - '^\s*((sure|certainly|of course|okay)\W+)?here(.s| is| are) [^:]{0,60}\b(story|part|section|scene|version|ending|opening|passage|paragraph|continuation|draft)\b[^:]{0,100}:'
  - '^((好的|当然)[，！,!].{0,6})?(以下|下面|这)是.{0,20}(故事|部分|结尾|开头|版本|续写).{0,8}[:：]'
# A sentence that begins like this is said to the reader.
remark:
  - '(write (only )?(the|one) (\w+ ){1,2}(scene|paragraph)|write in english|start right after|do not (repeat anything|end the story))'
  - '((sure|certainly|of course|okay)\W+)?here(.s| is| are) .{0,60}\b(story|scene|version|ending|opening|passage|continuation|draft)\b'
  - '(sure|certainly)!$'
  - '(sure|certainly|of course|okay)\W+i(.d| can| will|.ll) (do that|help|write|continue|be (happy|glad))'
  - '(i hope (you (enjoy|like)|this (story|helps))|let me know (if|what|how)|would you like me to|as an ai\b|feel free to)'
  - "i(.m sorry|.m afraid| apologi[sz]e)?,? ?(but )?(i )?(can.?t|cannot|won.t) (help with|assist|write (that|this)|continue (that|this))"
  - '(in this (scene|story|passage)[,:]|this (story|scene|passage) (teaches|shows|explores|sets|introduces|highlights))'
  - '\W*(the end|to be continued|end of (the )?(part|section|scene|story).{0,8})\W*$'
  - '[(\[（【].{0,30}(\d+ ?(words|字)|word count|note|字数|注)'
  - '(好的|当然)[，！,!].{0,8}我.{0,8}[写创]'
  - '(希望(你|您)喜欢|希望这个故事|如(果|需).{0,20}(修改|调整|继续).{0,12}(告诉我|告知)|作为一个?(AI|人工智能))'
  - '\W*(全文完|完|未完待续|待续)\W*$'
adult:
  - '\b(\w*fuck\w*|shit\w*|bullshit|bitch\w*|cunts?|assholes?|whores?|sluts?|porn\w*|orgasm\w*|erotic\w*|masturbat\w*|had sex|have sex|having sex|sexual\w*|raped?|raping|disembowel\w*|decapitat\w*|dismember\w*|cocaine|heroin)\b'
  - '他妈的|操你|傻逼|婊子|做爱|性交|强奸|色情|淫荡|开膛破肚|碎尸|血肉模糊|海洛因|冰毒'
for_adults: ['\bfor (adults|grown-?ups)\b', '\b(adult|mature) (readers|audiences?|content|themes|story)\b', '\br-rated\b', '18\+', '成人向|给成年?人[看读]|面向成年?人|限制级|18禁']
not_adult: ['\b(no|not|without|nothing) (\w+ )?(for adults|adult|mature|r-rated)', '(不要|不是|不含|非|别).{0,3}(成人|限制级|18禁)']
# What a clause of a comment asks, once its numbers are digits.
shorter: ['\b(it|story|whole thing) (a \w+ |much )?shorter\b', '^shorter\b', '\b(shorten|trim) (it|the story)', '\btoo long\b', '^(请|把|再|写|改|得|整体|故事)*(短1?[点些]|缩短|精简|太长)']
longer: ['\b(it|story|whole thing) (a \w+ |much )?longer\b', '^longer\b', '\b(lengthen|expand) (it|the story)', '\btoo short\b', '^(请|把|再|写|改|得|整体|故事)*(长1?[点些]|加长|扩写|太短)']
in_all: ['(?<!\d )\b(to|under|within|at|than) (about |around |roughly |just |only )?\d+[\s-]*words?', '\bin (all|total)\b', '(?<!\d)[到至成为](大?约)?\d', '以内|不超过|最多|至少|[1总]共']
less: ['\b(cut|remove|delete|drop|trim|lose|shorten|reduce|fewer|less|shorter)\b', '[删减砍少短缩]|去掉']
more: ['\b(add|insert|more|another|extra|longer|lengthen|extend|expand)\b', '[加增补添续扩]|多(?!字)|再[写来]']
keep: ['\b(keep|leave|except|don.?t (change|touch)|do not (change|touch))\b', '保留|不变|[不别]要?[动改]|除了']
part:
  - '(?P<first>\b(the )?(opening|beginning|1st (part|section|scene|paragraph|line))\b|\bthe start\b|开头|开篇|开场)'
  - '(?P<middle>\bthe middle\b(?! of)|中间)'
  - '(?P<last>\b(the )?(ending|epilogue|(last|final) (part|section|scene|paragraph|line))\b|\bthe end\b|结尾|结局|最后1?[节段场]|最后1?部分)'
  - '\b(part|section|scene|chapter) \d+\b|\b(the )?\d+(nd|rd|th) (part|section|scene|chapter)\b|第\d+([节章场]|部分)'
renaming: ['\b(re)?nam(e|ed|es)\b', '\bcall(ed)?\b', '\bchange \w+ (in)?to\b', '名|叫|改成|换成']
title: ['\b(re)?title\b', '\bcall (it|the story)\b', '标题|题目|篇名']
