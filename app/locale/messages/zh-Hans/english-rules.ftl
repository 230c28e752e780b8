### The English rules of app/types/src/grammar/en.tsv. They are model-written.

## Findings without a certain correction

unsure = 这里可能有错，但 Margin 不确定该怎么改。
unsure-mark-missing = 前面可能少了标点。
unsure-word-missing = 前面可能少了一个词。
unsure-wording = 有没有更常见的说法？
uncertain-fix = 这里可能有错，但 Margin 不确定。
if-meant = 如果这样改符合你的意思，理由如下。{ $explanation }

## Parts of explanations

contrast = “{ $new }”{ $new_meaning }，“{ $old }”{ $old_meaning }。
mark =
    { $key ->
        [comma] 逗号
        [stop] 句号
        [question] 问号
        [exclamation] 感叹号
        [semicolon] 分号
        [colon] 冒号
        [hyphen] 连字符
        [quotation] 引号
        [apostrophe] 撇号
        [bracket] 括号
       *[other] “{ $mark }”
    }
meaning-of =
    { $word ->
        [their] 表示“他们的”
        [there] 指地点，或用于“there is”
        [they-re] 是“they are”的缩写
        [its] 表示“它的”
        [it-s] 是“it is”或“it has”的缩写
        [your] 表示“你的”
        [you-re] 是“you are”的缩写
        [to] 用在地点、人或动词前
        [too] 表示“也”或“太”
        [two] 是数字 2
        [then] 表示“然后”
        [than] 用于比较
        [loose] 表示“松的”
        [lose] 表示“输”或“丢失”
        [weather] 表示“天气”
        [whether] 表示“是否”
        [affect] 是动词，表示“影响”
        [effect] 是名词，表示“效果”
        [quite] 表示“相当”
        [quiet] 表示“安静的”
        [were] 是“be”的过去式
        [where] 表示“哪里”
        [whole] 表示“整个”
        [hole] 表示“洞”
        [know] 表示“知道，认识”
        [now] 表示“现在”
        [though] 表示“虽然，不过”
        [thought] 表示“想法”，或是“think”的过去式
        [through] 表示“穿过，通过”
        [form] 表示“形式，表格”
        [from] 表示起点或来源
        [of] 把名词和前面的词连起来，如“a cup of tea”“think of you”
        [off] 表示“离开，关掉”
        [price] 表示“价格”
        [prize] 表示“奖品”
        [hear] 表示“听见”
        [here] 表示“这里”
        [piece] 表示“一块，一件”
        [peace] 表示“和平”
        [accept] 表示“接受”
        [except] 表示“除了”
        [feel] 表示“感觉”
        [fell] 是“fall”的过去式
        [whose] 表示“谁的”
        [who-s] 是“who is”或“who has”的缩写
        [staff] 表示“员工”
        [stuff] 表示“东西”
        [live] 表示“居住，生活”
        [leave] 表示“离开，留下”
        [dessert] 表示“甜点”
        [desert] 表示“沙漠”
        [clothes] 表示“衣服”
        [cloth] 表示“布”
        [sometime] 表示“某个时候”
        [sometimes] 表示“有时”
        [specially] 表示“专门地”
        [especially] 表示“尤其”
        [later] 表示“后来，更晚”
        [late] 表示“晚，迟”
        [hard] 表示“困难的，努力地”
        [hardly] 表示“几乎不”
        [job] 指一份工作或一项任务，可数
        [work] 指工作这种活动，在这个意思上不可数
        [trip] 指一次往返的出行
        [travel] 泛指旅行这种活动，不可数
        [journey] 指从一地到另一地的路程
        [fun] 表示“有趣，好玩”
        [funny] 表示“好笑的”
        [lend] 表示“借出”
        [borrow] 表示“借入”
        [come] 表示向说话人或听话人所在的地方移动
        [go] 表示向别的地方移动
        [bring] 表示“带来”
        [take] 表示“带去”
        [learn] 表示“学”
        [teach] 表示“教”
        [hope] 用于可能实现的愿望
        [wish] 用于与事实不符的愿望或祝福
        [watch] 表示“观看”
        [see] 表示“看见”，或去看演出、见人
        [look] 表示“看，把目光转向”
        [listen] 表示“注意听”
        [stay] 表示“暂住，停留”
        [win] 用于比赛和奖品
        [earn] 表示“靠工作挣得”
        [remember] 表示“记得”
        [remind] 表示“提醒，使想起”
        [rob] 的宾语是被抢的人或地方
        [steal] 的宾语是被偷的东西
        [miss] 表示“错过”
        [meet] 表示“见面，结识”
        [opportunity] 表示“机会”
        [possibility] 表示“可能性”
        [convenient] 表示“方便的”
        [comfortable] 表示“舒服的”
        [economic] 表示“经济方面的”
        [economical] 表示“省钱的”
        [actual] 表示“实际的”
        [current] 表示“当前的”
        [actually] 表示“实际上”
        [currently] 表示“目前”
        [raise] 表示“使升高”，要带宾语
        [rise] 表示“上升”，不带宾语
        [house] 指房屋
        [home] 指家
        [story] 表示“故事”
        [history] 表示“历史”
        [tall] 用于人、树和建筑
        [high] 用于山、价格和离地面远的东西
        [last] 表示“最后的，上一个”
        [latest] 表示“最新的”
        [sensible] 表示“明智的”
        [sensitive] 表示“敏感的”
        [wear] 用于穿戴在身上的东西
        [use] 用于工具和机器
        [can] 表示能够或可以
        [could] 是“can”的过去式，也用于假设或礼貌的请求
        [will] 表示对将来的预计
        [would] 用于假设或礼貌的说法，也是“will”的过去式
        [should] 表示应该
        [must] 表示必须
        [may] 委婉地表示可能或可以
        [might] 表示有可能但不确定
        [and] 表示并列
        [but] 表示转折
        [or] 表示选择，也用于否定词后的并列
        [so] 引出结果
        [because] 引出原因
        [although] 表示“虽然”
        [if] 用于不一定发生的事
        [when] 表示确实会发生的事的时间
        [while] 表示“在……期间”或对比
        [however] 表示转折，通常另起一句
        [about] 表示话题
        [between] 表示在两者之间
        [without] 表示“没有，不”
        [witch] 表示“女巫”
        [which] 表示“哪一个”，或引出从句
        [sit] 是动词“坐”
        [seat] 是名词“座位”
        [write] 表示“写”
        [right] 表示“对的，右边”
        [week] 表示“星期”
        [weak] 表示“弱的”
        [buy] 表示“买”
        [by] 是介词，如“by bus”
        [new] 表示“新的”
        [knew] 是“know”的过去式
       *[other] 是另一个词
    }
referent-of =
    { $person ->
        [i] 写作者自己
        [you] 读者，或泛指任何人
        [he] 一位男性
        [she] 一位女性
        [it] 一个事物或概念
        [we] 写作者和其他人
       *[they] 不止一个人或事物，或未指明的某个人
    }
use-of-mark =
    { $key ->
        [comma] 逗号表示句子内部的短暂停顿。
        [stop] 一个句号用来结束句子或缩写。
        [question] 问号用来结束直接问句。
        [exclamation] 感叹号用来结束感情强烈的句子。
        [semicolon] 分号连接两个意思密切相关的完整句子。
        [colon] 冒号跟在完整的句子后面，引出列举或解释。
        [hyphen] 连字符连接单词，破折号引出补充说明。
        [quotation] 引号成对使用，标出引语或标题。
        [apostrophe] 撇号表示所属或省略的字母。
        [bracket] 括号成对使用，标出补充内容。
       *[other] 句子里的每处停顿只需要一个标点。
    }
letter-group =
    { $key ->
        [wh] 许多词以“wh”开头，其中的“h”不发音：what、when、white。
        [kn] 词首“kn”里的“k”不发音：know、knife。
        [wr] 词首“wr”里的“w”不发音：write、wrong。
        [ps] 词首“ps”里的“p”不发音：psychology。
        [rh] 词首“rh”里的“h”不发音：rhythm、rhyme。
        [ght] “ght”里通常只有“t”发音，而且写在最后：night、bought。
        [gh] “gh”常常不发音，或读作“f”：high、enough。
        [mb] 词尾“mb”里的“b”不发音：climb、lamb。
        [mn] 词尾“mn”里的“n”不发音：autumn、column。
        [nm] “nm”里的“n”不容易听出来，但要写上：government、environment。
        [xc] 许多词里有“xc”，其中的“c”常常听不出来：excellent、exciting。
        [sc] 有些词里有“sc”，在“e”或“i”前读作“s”：science、scene。
        [ph] 许多词里，“f”这个音写作“ph”：phone、photo。
        [ck] 短元音后的“k”音常写作“ck”：back、lucky。
        [qu] 英语里的“q”几乎总是写成“qu”：quick、question。
        [th] “think”和“this”里的这个音用两个字母“th”来写。
        [ch] “ch”两个字母连在一起，有时读作“k”：chair、school。
        [soft-c] 在“e”“i”“y”前，“s”这个音常写作“c”：city、place。
        [s] 字母“s”可以读“s”或“z”，所以容易和“c”“z”混淆：house、please。
        [m] 在“b”“p”前，也常在“f”前，英语写“m”而不写“n”：important、comfort。
        [r] 元音后的“r”在英式英语里常不发音，但要写上：surprise、forty。
        [cluster] 几个辅音连在一起时容易漏掉一个。写的时候把每个辅音慢慢读出来。
        [final-e] 许多英语单词以不发音的“e”结尾：future、before。
       *[no-final-e] 许多英语单词以辅音字母结尾，后面没有不发音的“e”：group、develop。
    }

## Each rule’s title, its hint, which does not reveal the correction, and its explanations

rule-spelling = 拼写
hint-spelling = 看看这个词的字母。
explain-spelling = Margin 的词典里没有“{ $old }”，你想写的可能是“{ $new }”。
explain-spelling-missing = 少了字母。“{ $new }”里要有“{ $letters }”：{ $marked }。
explain-spelling-extra = 你多写了“{ $letters }”，这个词是“{ $new }”。
explain-spelling-letters = “{ $new }”里是“{ $letters }”，不是“{ $old_letters }”：{ $marked }。
explain-spelling-past-ending = 规则的过去式总是以 -ed 结尾，即使听起来像“t”或“d”：“{ $new }”。
explain-spelling-ending = 许多词都有 -{ $ending } 这个词尾，拼法相同：{ $examples }。“{ $new }”也是。
explain-spelling-letter-group = { $pattern }所以要写“{ $new }”：{ $marked }。
explain-spelling-vowel-group = 许多词里都有“{ $letters }”这个字母组合：{ $examples }。“{ $new }”里也有。
explain-spelling-long-word = 长单词里，非重读的元音听起来差不多，甚至听不见。记的时候按拼写把每个元音读出来：{ $marked }。这个词是“{ $new }”。
explain-spelling-parts = 拼长单词时，先找出里面的短词，再加上其余部分：{ $parts } → “{ $new }”。

rule-doubling-before-ending = -ing 和 -ed 前的双写
hint-doubling-before-ending = 看看词尾前面的字母。
explain-doubling-before-ending = 重读的短元音后面只有一个辅音字母时，加 -{ $ending } 要先双写它：{ $base } → { $new }。
explain-doubling-before-ending-l = 在英式英语里，单个元音后面的词尾“l”在加后缀时要双写：{ $base } → { $new }。
explain-doubling-before-ending-single = 只有在重读的单个短元音后面才双写辅音字母。“{ $base }”直接加 -{ $ending }：{ $new }。

rule-double-letters = 单写还是双写？
hint-double-letters = 这个词里有没有字母该写一次或两次？
explain-double-letters = 双写的字母常常听不出来，要和单词一起记。“{ $new }”里是“{ $letters }”。
explain-double-letters-single = 单写和双写的字母常常听起来一样，要逐词记住哪些字母双写。在“{ $new }”里，你双写的“{ $letter }”只写一个。
explain-double-letters-several = 哪些字母要双写常常听不出来，要和单词一起记。“{ $new }”里是 { $letters }。

rule-y-before-ending = 以 -y 结尾的词
hint-y-before-ending = 加这个词尾时，最后一个字母会怎样？
explain-y-before-ending = 辅音字母后面的“y”，在大多数后缀前要变成“i”：{ $base } → { $new }。
explain-y-before-ending-ing = 加 -ing 时，词尾的“y”保留：{ $base } → { $new }。
explain-y-before-ending-vowel = 元音字母后面的“y”，加后缀时通常不变：{ $base } → { $new }。

rule-e-before-ending = 以 -e 结尾的词
hint-e-before-ending = 加这个词尾时，原词的字母都保留吗？
explain-e-before-ending = 加 -ing 时，去掉词尾不发音的“e”：{ $base } → { $new }。
explain-e-before-ending-keep = 加 -{ $ending } 时，词尾的“e”通常保留：{ $base } → { $new }。

rule-ie-or-ei = “ie”还是“ei”
hint-ie-or-ei = 看看元音字母的顺序。
explain-ie-or-ei = 大多数词里“i”在“e”前面，“c”后面除外。“{ $new }”里是“ie”。
explain-ie-or-ei-after-c = 在“c”后面通常写“ei”，比如“{ $new }”。
explain-ie-or-ei-exception = 大多数词写“ie”，但有些写“ei”：their、foreign、weight。“{ $new }”属于后一类。

rule-ending-ly = 带 -ly 的拼写
hint-ending-ly = 它是由哪个词构成的？看看词尾从哪里开始。
explain-ending-ly = 先写完整的形容词，再加 -ly：{ $base } + ly → { $new }。
explain-ending-ly-le = 形容词以辅音字母 +“le”结尾时，把“e”变成“y”：{ $base } → { $new }。

rule-ending-ful = 带 -ful 的拼写
hint-ending-ful = 看看最后几个字母。
explain-ending-ful = 后缀 -ful 只有一个“l”：“{ $new }”。

rule-similar-endings = 读音相同的词尾
hint-similar-endings = 这个词的结尾，写法和读音不一致。
explain-similar-endings = 后缀 -{ $ending } 和 -{ $old_ending } 读音相近，要逐词记住。“{ $new }”用 -{ $ending }。

rule-their-or-there = their、there 和 they’re
hint-their-or-there = 有三个词读音和它一样。你想用哪个？
explain-their-or-there = “their”“there”和“they’re”读音相同。{ $contrast }

rule-its-or-it-is = its 和 it’s
hint-its-or-it-is = 有两个词读音和它一样。你想用哪个？
explain-its-or-it-is = “its”和“it’s”读音相同。{ $contrast }

rule-your-or-you-are = your 和 you’re
hint-your-or-you-are = 有两个词读音和它一样。你想用哪个？
explain-your-or-you-are = “your”和“you’re”读音相同。{ $contrast }

rule-to-or-too = to、too 和 two
hint-to-or-too = 有三个词读音和它一样。你想用哪个？
explain-to-or-too = “to”“too”和“two”读音相近。{ $contrast }

rule-then-or-than = then 和 than
hint-then-or-than = 你是在比较，还是在说接下来的事？
explain-then-or-than = “then”和“than”读音相近。{ $contrast }

rule-similar-words = 形近词
hint-similar-words = 这个词存在，但它是你想用的那个吗？
explain-similar-words = 这两个词容易混淆。{ $contrast }
explain-similar-words-slip = 差一两个字母就可能是另一个词。“{ $old }”和“{ $new }”长得很像，你想写的可能是“{ $new }”。

rule-keyboard-characters = 其他键盘的字符
hint-keyboard-characters = 这里有一个字符只是看起来像英文字符。
explain-keyboard-characters-alphabet = 这里有一个字母来自别的字母表，只是看起来一样。请用英文字母输入“{ $new }”。
explain-keyboard-characters-full-width = 全角字母和标点用于中文或日文。英文里写“{ $new }”。

rule-spelling-variant = 英式还是美式
hint-spelling-variant = 在你选的那种英语里，它怎么拼？
explain-spelling-variant-american = “{ $word }”是美式拼写。它不是错误，但英式拼写是“{ $respelled }”。
explain-spelling-variant-british = “{ $word }”是英式拼写。它不是错误，但美式拼写是“{ $respelled }”。

rule-capitalisation = 大小写
hint-capitalisation = 这里该用大写还是小写？
explain-capitalisation = 句子、名称和标题里的主要单词以大写字母开头。这里写“{ $new }”。
explain-capitalisation-abbreviation = “TV”“OK”这类按字母读的缩写要全部大写，有些名称里也有两个大写字母。请写“{ $new }”。
explain-capitalisation-internet = “the Internet”常像名称一样大写。现在小写也很常见。

rule-capital-i = 表示“我”的词
hint-capital-i = 看看这个字母的大小写。
explain-capital-i = “I”这个词在句子的任何位置都要大写。

rule-capital-first-word = 句子的第一个词
hint-capital-first-word = 句子是怎样开头的？
explain-capital-first-word = 句子的第一个字母要大写：“{ $new }”。

rule-capital-names = 名称的写法
hint-capital-names = 这是人名、地名或事物的名称吗？
explain-capital-names = 人名、地名、事物的名称以及称谓，首字母要大写：“{ $new }”。

rule-capital-days-and-languages = 星期、月份和语言
hint-capital-days-and-languages = 英语里这类词怎么写？
explain-capital-days-and-languages = 星期、月份、语言和国籍，首字母要大写：“{ $new }”。

rule-no-capital = 普通的词
hint-no-capital = 这是名称或句子的开头吗？
explain-no-capital = 大写用于名称和句首。普通的词用小写：“{ $new }”。

rule-spacing = 空格和标点
hint-spacing = 这里是少了空格，还是多了空格？
explain-spacing-missing = 这个{ $name }后面要空一格。英文里，这类标点和下一个词之间有空格。
explain-spacing-extra = 这个{ $name }前面不要空格。英文里，这类标点紧跟前一个词。
explain-spacing-misplaced = 英文里，空格在这个{ $name }的后面，不在前面。
explain-spacing-opening-bracket = 左括号前面空一格，后面不空格。

rule-one-word = 要连写的词
hint-one-word = 看看空格。
explain-one-word = 有些英语单词由两部分组成，中间不空格。“{ $new }”是一个词。
explain-one-word-everyday = “everyday”修饰名词时是一个词：“everyday life”。“every day”表示频率。
explain-one-word-pronoun = “everyone”“something”“anywhere”这类词要连写：“{ $new }”。
explain-one-word-reflexive = 以 -self 或 -selves 结尾的词要连写：“{ $new }”。
explain-one-word-line-break = 单词只在行末才断开。请把“{ $new }”写成一个词。
explain-one-word-maybe = “maybe”表示“也许”时是一个词。“may be”是动词：“It may be true”。
explain-one-word-grammar-word = “another”和“cannot”都由两个小词组成，但都要连写：“{ $new }”。
explain-one-word-noun = 两个词组成一个常用名词时往往连写，如“bedroom”“homework”。“{ $new }”也是这样。

rule-separate-words = 词在哪里结束
hint-separate-words = 看看空格。
explain-separate-words = “{ $new }”要分开写。
explain-separate-words-every-day = “every day”表示频率时是两个词。“everyday”修饰名词：“everyday life”。
explain-separate-words-phrase = 在“a lot”“in fact”“of course”这类短语里，前面的小词要分开写：“{ $new }”。

rule-punctuation = 标点
hint-punctuation = 这里的标点是少了、多了还是用错了？
explain-punctuation = 这里要用{ $name }。{ $usage }
explain-punctuation-drop = 这里不需要这个{ $name }。{ $usage }
explain-punctuation-add-comma = 逗号表示句子两部分之间的短暂停顿：“{ $phrase }”。
explain-punctuation-drop-comma = 联系紧密的词之间不加逗号：“{ $phrase }”。
explain-punctuation-comma-before-clause = “{ $linker }”引出的部分补充原因或对比时，前面常加逗号。
explain-punctuation-drop-comma-before-and = “{ $linker }”连接两个词或较短的成分时，前面通常不加逗号。

rule-comma-after-linker = 连接词和逗号
hint-comma-after-linker = 读出声来。你在哪里停顿？
explain-comma-after-linker = “{ $linker }”这类词语后面要加逗号，和后面的内容隔开。
explain-comma-after-linker-middle = 在句子中间，“{ $linker }”这类词语前面要加逗号。

rule-comma-after-opening = 开头的短语
hint-comma-after-opening = 句子的主要部分从哪里开始？
explain-comma-after-opening = 逗号表示开头的词语（“{ $opening }”）到此结束，句子的主要部分从这里开始。

rule-comma-after-clause = 开头的“if”或“when”从句
hint-comma-after-clause = 这个句子有两部分。第一部分在哪里结束？
explain-comma-after-clause = 带“{ $linker }”的部分在前面时，后面要加逗号：先是“{ $opening }”，再是主句。

rule-comma-before-conjunction = 用“and”“but”“so”连接
hint-comma-before-conjunction = 这个句子有两部分。第一部分在哪里结束？
explain-comma-before-conjunction = “{ $linker }”连接两个完整的句子时，前面通常加逗号。
explain-comma-before-conjunction-contrast = “{ $linker }”前面常加逗号，表示下一个意思从这里开始。

rule-comma-extra-information = 补充说明
hint-comma-extra-information = 哪些词只是补充说明？
explain-comma-extra-information = 某一部分只是补充说明时，前面要加逗号。这里的补充说明从“{ $start }”开始。
explain-comma-extra-information-end = 句子中间的补充说明，前后都要加逗号：“{ $phrase }”。

rule-comma-in-list = 列举
hint-comma-in-list = 列举的一项在哪里结束？
explain-comma-in-list = 列举的各项之间用逗号隔开。
explain-comma-in-list-last = 在较长的句子或列举中，“{ $linker }”前面的逗号可以表示最后一部分从哪里开始。

rule-comma-with-names = 称呼对方
hint-comma-with-names = 你在对别人说话。名字旁边该有什么？
explain-comma-with-names = 称呼对方时，用逗号把名字（“{ $name }”）和其他部分隔开。
explain-comma-with-names-greeting = 问候语里的名字后面加逗号：“Dear Sam,”。
explain-comma-with-names-closing = 书信的称呼和结尾敬语后面加逗号：“Dear Sam,”“Best wishes,”。

rule-no-comma-before-clause = 不能分开的部分
hint-no-comma-before-clause = 读者需要在这里停顿吗？
explain-no-comma-before-clause = 使句意完整的部分（如“that”“what”引出的部分）前面不加逗号：“{ $phrase }”。
explain-no-comma-before-clause-defining = “{ $word }”引出的部分说明是哪一个时，前面不加逗号。
explain-no-comma-before-clause-after-linker = “{ $linker }”后面通常不紧跟逗号。
explain-no-comma-before-clause-second-part = 带“{ $linker }”的部分在后面时，通常不加逗号。

rule-no-comma-after-subject = 主语和谓语不分开
hint-no-comma-after-subject = 读者需要在这里停顿吗？
explain-no-comma-after-subject = 主语（“{ $subject }”）和谓语（“{ $verb }”）之间不加逗号。

rule-full-stop = 句子的结尾
hint-full-stop = 句子是怎样结束的？
explain-full-stop = 陈述句以句号结尾。

rule-question-mark = 提问还是陈述？
hint-question-mark = 这句话是在提问，还是在陈述？
explain-question-mark = 疑问句以问号结尾。
explain-question-mark-statement = 只有直接问句以问号结尾。“I wonder why”这样的句子以句号结尾。

rule-hyphen = 连字符
hint-hyphen = 这几个词是不是合起来当一个词用？
explain-hyphen = 连字符把起一个词作用的几部分连起来：“{ $phrase }”。
explain-hyphen-adjective = 几个词合起来修饰名词（“{ $noun }”）时，用连字符连接：“{ $phrase }”。
explain-hyphen-number = 二十一到九十九的数词要加连字符：“{ $phrase }”。
explain-hyphen-drop = 连字符只用于起一个词作用的几部分。这里写“{ $phrase }”。

rule-speech-punctuation = 引用别人的话
hint-speech-punctuation = 句子到引语这里就结束了吗？
explain-speech-punctuation = 引语后面接着说明是谁说的时，引语以逗号结尾。
explain-speech-punctuation-comma = 用逗号把引号里的话和句子的其他部分隔开。

rule-sentence-boundary = 句子在哪里结束
hint-sentence-boundary = 这是一句话还是两句话？
explain-sentence-boundary = 新的意思要另起一句。前一句到这里结束，下一句从“{ $word }”开始。
explain-sentence-boundary-semicolon = 分号的停顿比逗号长，用来分开两个密切相关的意思。这里第二个意思从“{ $word }”开始。

rule-comma-splice = 只用逗号连接的两句话
hint-comma-splice = 每一部分都能单独成句吗？
explain-comma-splice = 逗号不能连接两个完整的句子。结束前一句，从“{ $word }”开始另起一句。
explain-comma-splice-semicolon = 逗号不能连接两个完整的句子，分号可以。第二句从“{ $word }”开始。
explain-comma-splice-conjunction = 只用逗号不能连接两个完整的句子。要加上“{ $new }”这样的连词。

rule-run-on-sentence = 连在一起的两句话
hint-run-on-sentence = 读出声来。第一个意思在哪里结束？
explain-run-on-sentence = 这是两个连在一起的句子，每句都要有结尾。第二句从“{ $word }”开始。

rule-sentence-fragment = 不完整的句子
hint-sentence-fragment = 每一部分都能单独成句吗？
explain-sentence-fragment = 意思完整了才用句号。这个句子还没完，后面接着“{ $word }”。

rule-apostrophe = 撇号
hint-apostrophe = 这里需要撇号吗？如果需要，放在哪里？
explain-apostrophe-drop = 撇号表示所属或省略的字母。这里的“{ $new }”不需要撇号。
explain-apostrophe-wrong-mark = 这个符号只是看起来像撇号。请写“{ $new }”。

rule-possessive-apostrophe = 是谁的
hint-possessive-apostrophe = 后面的东西属于谁？
explain-possessive-apostrophe = 表示所属时加 ’s：“{ $phrase }”。
explain-possessive-apostrophe-plural = 所有者已经以 -s 结尾（比如复数）时，只加撇号：“{ $phrase }”。
explain-possessive-apostrophe-time = 名词前的时间词加撇号，表示时间或时长：“{ $phrase }”。

rule-contraction-apostrophe = 缩写形式
hint-contraction-apostrophe = 这是两个词的缩写。用什么来表示？
explain-contraction-apostrophe = 缩写形式里，撇号写在省略字母的位置：“{ $full }” → “{ $new }”。
explain-contraction-apostrophe-ambiguous = 缩写形式里，撇号写在省略字母的位置：“{ $new }”。
explain-contraction-apostrophe-space = 缩写形式是一个词，撇号两边不空格：“{ $new }”。

rule-plural-no-apostrophe = -s 还是 ’s
hint-plural-no-apostrophe = 这里是在说某物属于某人吗？
explain-plural-no-apostrophe = 复数不加撇号：“{ $new }”。撇号表示所属。
explain-plural-no-apostrophe-compound = 名词只是说明后一个名词的种类时，不加 ’s：“{ $phrase }”。

rule-article = 冠词
hint-article = 这里该用“a”“an”“the”，还是不用冠词？
explain-article = 检查这里的冠词。这样写大概更好：“{ $phrase }”。
explain-article-two-determiners = 名词前只能有一个“a”“the”“my”“this”这样的词。已经有“{ $word }”了，所以去掉“{ $old }”。

rule-a-or-an = “a”还是“an”
hint-a-or-an = 读一读下一个词。它的第一个音是什么？
explain-a-or-an-vowel = 元音前用“an”。“{ $next }”以元音开头。
explain-a-or-an-consonant = 辅音前用“a”。“{ $next }”以辅音开头。

rule-a-with-singular = 一个可数的事物
hint-a-with-singular = 这个名词能单独使用吗？
explain-a-with-singular = 单数可数名词前要有“a”或“an”这样的词。这里的“{ $noun }”指一个：“{ $phrase }”。
explain-a-with-singular-not-one = 除非强调数量，否则单数名词前用“a”或“an”：“{ $phrase }”。

rule-a-for-description = 说明是什么人、什么东西
hint-a-for-description = 这个名词能单独使用吗？
explain-a-for-description = 说明某人或某物是什么时，单数可数名词前要加“a”或“an”：“{ $phrase }”。

rule-a-for-new-things = 许多中的一个
hint-a-for-new-things = 读者已经知道你指的是哪一个吗？
explain-a-for-new-things = 指许多中的一个或第一次提到的事物，用“a”或“an”：“{ $phrase }”。“the”用于读者已知的事物。

rule-the-for-known-things = 读者已知的事物
hint-the-for-known-things = 读者知道你指的是哪一个吗？
explain-the-for-known-things = 读者知道你指的是哪个时，或指整个类别时（如“the car changed our lives”），用“the”：“{ $phrase }”。
explain-the-for-known-things-modifier = 名词后面的词语说明了是哪个时，用“the”：“{ $phrase }” + “{ $modifier }”。

rule-the-for-unique-things = 人人都知道的事物
hint-the-for-unique-things = 大家都知道你指的是哪一个吗？
explain-the-for-unique-things = 我们身边独一无二、人人都知道的事物，前面用“the”：“{ $phrase }”。

rule-the-with-superlative = the best、the first、the same
hint-the-with-superlative = 这样的事物能有几个？
explain-the-with-superlative = “best”“first”“same”这类词从所有当中挑出一个，通常要加“the”。“{ $word }”也是这样：“{ $phrase }”。

rule-article-with-names = 名称前的冠词
hint-article-with-names = 有些名称前面有个小词，有些没有。
explain-article-with-names = 有些名称要加“the”：江河、海洋、联邦或群岛，以及许多建筑、事件和团体。这里是“{ $phrase }”。
explain-article-with-names-none = 大多数人名、地名、语言、月份和学科名前不加“the”：“{ $phrase }”。
explain-article-with-names-owner = 带 ’s 的名字已经说明了是哪一个，所以不再用“the”：“{ $phrase }”。

rule-no-article-general = 泛指
hint-no-article-general = 你指的是特定的那些，还是这一类？
explain-no-article-general = 泛指一类事物、而不是读者已知的特定事物时，不用“the”：“{ $phrase }”。
explain-no-article-general-most = “most”表示“大多数”时，前面不加“the”：“most people”。
explain-no-article-general-activity = “{ $word }”这样表示动作的 -ing 形式前，通常不加冠词。

rule-no-a-with-uncountable = 不是“一个”的事物
hint-no-a-with-uncountable = 这是一个可数的事物吗？
explain-no-a-with-uncountable = “{ $old }”表示“一个”，只能和可数名词连用。“{ $noun }”通常不可数。
explain-no-a-with-uncountable-plural = “{ $old }”表示“一个”，不能和“{ $noun }”这样的复数连用。
explain-no-a-with-uncountable-sense = “{ $old }”只用于一个可数的事物。这里的“{ $noun }”不是这种用法。
explain-no-a-with-uncountable-adjective = “{ $old }”后面要有名词。单独的形容词前不加冠词。

rule-article-in-phrase = 固定短语里的冠词
hint-article-in-phrase = 这是固定短语。通常怎么说？
explain-article-in-phrase = 固定短语里的冠词是不变的。把“{ $phrase }”作为整体来记。
explain-article-in-phrase-none = 有些固定短语不带冠词。把“{ $phrase }”作为整体来记。
explain-article-in-phrase-one-of = 在“one of the …”结构里，“the”在“of”后面，不在“one”前面。

rule-determiner = 名词前的限定词
hint-determiner = 看看和名词搭配的那个小词。
explain-determiner = 这个名词前用另一个限定词更合适：“{ $phrase }”。
explain-determiner-every = “every”和“each”接单数名词，“all”接复数名词：“{ $phrase }”。

rule-this-or-these = this、that、these 和 those
hint-this-or-these = 名词是单数还是复数？
explain-this-or-these-plural = 复数用“these”或“those”：“{ $phrase }”。“this”和“that”用于单数。
explain-this-or-these-singular = 单数或不可数的事物用“this”或“that”：“{ $phrase }”。
explain-this-or-these-distance = “this”和“these”指近处或现在的事物，“that”和“those”指远处、过去或已经提到的事物：“{ $phrase }”。

rule-much-or-many = much 还是 many
hint-much-or-many = 这个名词可数吗？
explain-much-or-many-countable = 可数的事物用“{ $new }”：“{ $phrase }”。“{ $old }”用于不可数的事物。
explain-much-or-many-uncountable = 不可数的事物用“{ $new }”：“{ $phrase }”。“{ $old }”和复数连用。
explain-much-or-many-a-lot = “a lot of”可以接复数，也可以接不可数名词。在肯定句里它比“much”更常用：“{ $phrase }”。

rule-some-or-any = “some”还是“any”
hint-some-or-any = 这是肯定句、否定句还是疑问句？
explain-some-or-any-any = 否定句和大多数疑问句里用“{ $new }”。带“some”的词主要用于肯定句。
explain-some-or-any-some = 肯定句里用“{ $new }”。带“any”的词主要用于否定句和疑问句。

rule-other-or-another = other、others 和 another
hint-other-or-another = 是再一个，还是好几个？后面有名词吗？
explain-other-or-another-another = “another”表示“再一个”或“另一个”，和单数连用：“{ $phrase }”。
explain-other-or-another-other = 在名词前，“other”从不加 -s，“another”只表示再一个。这里要用“{ $phrase }”。
explain-other-or-another-others = “others”单独使用，表示“其他人”或“其他事物”。“other”用在名词前。

rule-possessive-determiner = my、your、his、her
hint-possessive-determiner = 这是谁的？
explain-possessive-determiner = 名词前用“my”“your”“his”“her”“its”“our”“their”，不用“{ $old }”：“{ $phrase }”。
explain-possessive-determiner-owner = 英语用“my”“your”“their”等说明是谁的，其他语言在这些地方常常不用：“{ $phrase }”。
explain-possessive-determiner-no-noun = “{ $old }”只用在名词前，表示是谁的。指人或事物本身时用“{ $new }”。

rule-quantity-with-of = most、some、all 和“of”
hint-quantity-with-of = 你指的是特定的一群，还是泛指？
explain-quantity-with-of = 泛指时，“{ $word }”直接放在名词前：“{ $phrase }”。只有在“the”“my”等词前才用“of”。
explain-quantity-with-of-group = 指特定群体的一部分时，在“the”“my”“them”等词前用“{ $word }” + “of”：“{ $phrase }”。

rule-no-or-not = “no”还是“not”
hint-no-or-not = 这个词后面是什么？
explain-no-or-not-not = 否定动词、形容词或整个短语用“not”：“{ $phrase }”。“no”直接用在名词前。
explain-no-or-not-no = 直接放在名词前用“no”，意思是“not any”：“{ $phrase }”。

rule-preposition = 介词
hint-preposition = 这里需要“in”“on”“to”这样的词吗？用哪个？
explain-preposition = 检查这里的介词。这样写大概更好：“{ $phrase }”。
explain-preposition-drop = 这个短语里不需要“{ $old }”：“{ $phrase }”。
explain-preposition-means = 说明做事的方式，用“by”+ -ing：“{ $phrase }”。
explain-preposition-sense = 介词“{ $word }”常{ $meaning }：“{ $phrase }”。
explain-preposition-affected = 说明某事对谁来说容易、困难、有好处或重要，用“for”+ 人：“{ $phrase }”。

rule-time-preposition = 表示时间的 in、on 和 at
hint-time-preposition = 这是钟点、某一天，还是更长的时间？
explain-time-preposition-on = 具体的日子和日期前用“on”：“{ $phrase }”。
explain-time-preposition-in = 月份、年份、季节和一天中的时段前用“in”：“{ $phrase }”。
explain-time-preposition-at = 钟点和年龄前用“at”，“at night”“at the weekend”也是：“{ $phrase }”。
explain-time-preposition-none = 带“last”“next”“this”“every”的时间短语以及“today”“tomorrow”前不用介词：“{ $phrase }”。

rule-place-preposition = 表示地点的 in、on 和 at
hint-place-preposition = 是在里面、在上面，还是在某一点？
explain-place-preposition-in = 房间、区域、城市、国家等有“里面”的地方用“in”：“{ $phrase }”。
explain-place-preposition-on = 墙、路、海岸、岛屿等面或线用“on”：“{ $phrase }”。
explain-place-preposition-at = 地点、活动或去做某事的场所用“at”：“{ $phrase }”。
explain-place-preposition-media = 文章、图片或影片里的内容用“in”：“{ $phrase }”。

rule-movement-preposition = 去某个地方
hint-movement-preposition = 这里有移动。这个动词要不要带小词？带哪个？
explain-movement-preposition = 表示移动的目的地用“to”：“{ $phrase }”。
explain-movement-preposition-arrive = 到达建筑或地点用“arrive at”，到达城市或国家用“arrive in”。“arrive”后不用“to”：“{ $phrase }”。
explain-movement-preposition-into = 从外面进入里面用“into”：“{ $phrase }”。
explain-movement-preposition-none = “home”“here”“there”“abroad”这类词本身就表示地点。这里“{ $word }”前不用介词：“{ $phrase }”。

rule-transport-preposition = 出行方式
hint-transport-preposition = 哪个小词表示出行方式？
explain-transport-preposition = 表示出行方式用“by”，不加冠词（“by bus”），步行则说“on foot”。这里是“{ $phrase }”。
explain-transport-preposition-on = 公交车、火车、飞机、自行车用“on”，小汽车和出租车用“in”：“{ $phrase }”。

rule-for-or-since = for、since 和 during
hint-for-or-since = 这是一段时间，还是一个起点？
explain-for-or-since-for = 一段时间前用“for”：“{ $phrase }”。“since”表示起点，“during”表示在什么期间。
explain-for-or-since-since = 从某个时间开始并持续下去，用“since”：“{ $phrase }”。“for”接一段时间。
explain-for-or-since-during = “during”+ 名词表示某事发生在哪段时间里：“{ $phrase }”。

rule-verb-preposition = 动词 + 介词
hint-verb-preposition = 哪个小词和这个动词搭配？
explain-verb-preposition = 许多动词有固定搭配的介词。记住这个搭配：“{ $pattern }”。

rule-adjective-preposition = 形容词 + 介词
hint-adjective-preposition = 哪个小词和这个形容词搭配？
explain-adjective-preposition = 许多形容词和 -ed 形式有固定搭配的介词。记住这个搭配：“{ $pattern }”。

rule-noun-preposition = 名词 + 介词
hint-noun-preposition = 哪个小词和这个名词搭配？
explain-noun-preposition = 许多名词有固定搭配的介词。记住这个搭配：“{ $pattern }”。
explain-noun-preposition-of = “of”把名词和它所属、所涉及的事物连起来：“{ $phrase }”。

rule-no-preposition = 动词和宾语
hint-no-preposition = 这个动词后面直接跟什么？
explain-no-preposition = 这里“{ $verb }”后面直接跟宾语，不加“{ $old }”：“{ $phrase }”。

rule-preposition-in-phrase = 固定短语里的介词
hint-preposition-in-phrase = 这是固定短语。通常怎么说？
explain-preposition-in-phrase = 固定短语里的介词是不变的。把“{ $phrase }”作为整体来记。

rule-as-or-like = “as”还是“like”
hint-as-or-like = 它真的是这个，还是只是像？
explain-as-or-like-as = 表示真实的身份或作用用“as”：“{ $phrase }”。“like”表示“像”。
explain-as-or-like-like = 名词前用“like”表示“像”或“比如”：“{ $phrase }”。“as”表示真实的身份或作用。
explain-as-or-like-same = 固定搭配是“the same … as”。
explain-as-or-like-equal = 表示两者程度相同或不同，结构是“as”+ 形容词 +“as”。

rule-pronoun = 代词
hint-pronoun = 你指的是谁或什么？看看代替它的那个词。
explain-pronoun = 代词要清楚地表明所指的人或事物，并适合它在句中的位置：“{ $phrase }”。
explain-pronoun-one = “one”指同类的另一个，“it”指同一个。

rule-missing-subject = 动词都要有主语
hint-missing-subject = 这个动词说的是谁或什么？
explain-missing-subject = 英语的动词必须有主语，即使没有主语意思也清楚：“{ $phrase }”。

rule-there-is = 表示“有”
hint-there-is = 英语怎么说某处有某物？
explain-there-is = 表示“有”某物时，英语用“there”+“be”：“{ $phrase }”。

rule-repeated-subject = 一个主语就够了
hint-repeated-subject = 这个动词有几个主语？
explain-repeated-subject = 一个动词只有一个主语。“{ $subject }”已经是主语了，所以去掉“{ $old }”。

rule-missing-object = 需要宾语的动词
hint-missing-object = 动作涉及的是谁或什么？
explain-missing-object = 这里“{ $verb }”需要宾语，也就是动作涉及的人或事物。要说“{ $phrase }”。
explain-missing-object-preposition = “{ $word }”这样的介词后面要有名词或代词：“{ $phrase }”。

rule-repeated-object = 一个宾语就够了
hint-repeated-object = 这个事物是不是已经说过了？
explain-repeated-object = 这一部分说的就是“{ $noun }”，不要再用“{ $old }”重复。

rule-subject-or-object-pronoun = I 还是 me，he 还是 him
hint-subject-or-object-pronoun = 这个人是动作的发出者吗？
explain-subject-or-object-pronoun-subject = 作主语时用“I”“he”“she”“we”“they”。所以写“{ $new }”，不写“{ $old }”。
explain-subject-or-object-pronoun-object = 在动词或介词后用“me”“him”“her”“us”“them”。所以写“{ $new }”，不写“{ $old }”。

rule-pronoun-agreement = it 还是 they，his 还是 her
hint-pronoun-agreement = 这个词代替的是哪个名词？
explain-pronoun-agreement = 代词要和它所指的人或事物一致。“{ $new }”指{ $referent }。

rule-reflexive-pronoun = myself、yourself、themselves
hint-reflexive-pronoun = 动作是谁做的，又落在谁身上？
explain-reflexive-pronoun = 所指的人和主语相同时，用带 -self 或 -selves 的词：“{ $phrase }”。
explain-reflexive-pronoun-form = 单数用 -self，复数用 -selves：“himself”“ourselves”“themselves”。这里要用“{ $new }”。

rule-relative-pronoun = who、which、that 和 what
hint-relative-pronoun = 用哪个词连接这两部分？
explain-relative-pronoun-person = 补充说明人时用“{ $new }”：“{ $noun } { $new } …”。
explain-relative-pronoun-thing = 补充说明“{ $noun }”这样的事物时用“which”或“that”。“who”用于人。
explain-relative-pronoun-not-what = 在“{ $noun }”这样的名词或代词后用“that”或“which”，不用“what”。
explain-relative-pronoun-what = “what”的意思是“the thing that”，前面没有名词时用它。
explain-relative-pronoun-after-comma = 逗号后面补充说明事物或整件事时，用“which”开头。
explain-relative-pronoun-missing = 用“who”“which”或“that”把名词和说明它的部分连起来：“{ $noun } { $new } …”。
explain-relative-pronoun-place = “where”相当于“in which”，用来说明某个地方或情形中发生的事：“{ $noun } where …”。
explain-relative-pronoun-owner = 用“whose”表示后面的事物属于“{ $noun }”。
explain-relative-pronoun-open-question = 答案有很多种可能时用“what”。“which”用于在已知的几个中选择。

rule-possessive-pronoun = my 还是 mine，your 还是 yours
hint-possessive-pronoun = 这个词后面有名词吗？
explain-possessive-pronoun = “{ $old }”用在名词前。后面没有名词时用“{ $new }”。
explain-possessive-pronoun-before-noun = “{ $old }”单独使用。名词前用较短的形式：“{ $phrase }”。
explain-possessive-pronoun-closing = 正式书信的结尾用带 -s 的“Yours”：“Yours sincerely”或“Yours faithfully”。

rule-linking-word = 连词
hint-linking-word = 这两个意思之间是什么关系？
explain-linking-word = 连词表明两个意思之间的关系。这样写大概更好：“{ $phrase }”。
explain-linking-word-contrast = 连词表明两个意思之间的关系。{ $contrast }
explain-linking-word-missing = 句子的两个部分之间需要连词。“{ $new }”{ $meaning }。

rule-and-before-last = 列举的结尾
hint-and-before-last = 读者怎么知道列举结束了？
explain-and-before-last = 英语里，并列的最后一项前面要加“{ $new }”。

rule-double-linker = 一个连词就够了
hint-double-linker = 这两部分之间有几个连词？
explain-double-linker = 两个意思之间只用一个连词。已经有“{ $first }”了，所以去掉“{ $old }”。

rule-because-or-because-of = because、although 和 despite
hint-because-or-because-of = 后面是完整的句子，还是只有名词？
explain-because-or-because-of-noun = 名词或 -ing 形式前用“{ $linker }”：“{ $phrase }”。“because”和“although”后面要有主语和谓语。
explain-because-or-because-of-clause = 后面有主语和谓语时用“{ $linker }”：“{ $phrase }”。“because of”和“despite”用在名词前。
explain-because-or-because-of-despite = 说“despite”或“in spite of”。“despite”后面不加“of”。

rule-noun-number = 单数还是复数
hint-noun-number = 是一个、不止一个，还是不可数？
explain-noun-number-singular = 指一个事物或不计数的概念时用单数：“{ $phrase }”。
explain-noun-number-plural = 指不止一个时，名词要用复数：“{ $phrase }”。
explain-noun-number-transport = 表示出行方式，用“by”+ 单数名词：“{ $phrase }”。
explain-noun-number-modifier = 少数名词修饰另一个名词时保留 -s，如“sports centre”：“{ $phrase }”。

rule-plural-after-quantity = 不止一个
hint-plural-after-quantity = 看看名词前面的词。一共有几个？
explain-plural-after-quantity = 在“{ $quantity }”后面，可数名词用复数：“{ $phrase }”。

rule-singular-after-determiner = a、each 和 every 之后
hint-singular-after-determiner = 看看名词前面的词。一共有几个？
explain-singular-after-determiner = “{ $word }”用于一个事物，所以名词用单数：“{ $phrase }”。

rule-one-of-plural = one of the …
hint-one-of-plural = 这里挑出了一个。是从几个里挑的？
explain-one-of-plural = “{ $word } of”是从一群里挑选，所以后面的名词用复数：“{ $phrase }”。

rule-plural-in-general = 泛指一类事物
hint-plural-in-general = 你指的只是一个吗？
explain-plural-in-general = 泛指可数的事物或指不止一个时，用复数：“{ $phrase }”。

rule-plural-for-each-person = 每人各有一个
hint-plural-for-each-person = 有几个人？有几样东西？
explain-plural-for-each-person = “{ $owner }”指不止一个。每个都对应一样事物时，名词也用复数：“{ $phrase }”。

rule-uncountable-noun = 没有复数的名词
hint-uncountable-noun = 它在英语里可数吗？
explain-uncountable-noun = 在这个意思上，“{ $new }”在英语里不可数，所以不加复数的 -s。
explain-uncountable-noun-police = “police”本身指很多人，从不加 -s。一个警察是“a police officer”。

rule-irregular-plural = 特殊的复数
hint-irregular-plural = 这个名词的复数不按一般规则变化。
explain-irregular-plural = 有些名词的复数形式是特殊的。“{ $singular }”的复数是“{ $new }”。
explain-irregular-plural-already = “{ $new }”已经是复数，不用再加 -s。
explain-irregular-plural-invariant = 少数名词的单复数通常同形，“{ $new }”就是其中之一。

rule-no-plural-adjective = 修饰名词的词
hint-no-plural-adjective = 该由哪个词来表示复数？
explain-no-plural-adjective = 英语的形容词没有复数。不管修饰单数还是复数都写“{ $new }”。
explain-no-plural-adjective-noun = 修饰另一个名词的名词通常用单数：“{ $phrase }”。

rule-agreement = 主谓一致
hint-agreement = 找到主语。动词和它一致吗？
explain-agreement = 动词要和主语一致：he、she、it 用一种形式，they 用另一种。这里要用“{ $new }”。

rule-singular-subject = he、she、it + 动词
hint-singular-subject = 找到主语。它是单数还是复数？
explain-singular-subject = 主语“{ $subject }”是单数（he、she、it）。一般现在时里，动词要加 -s：“{ $new }”。
explain-singular-subject-irregular = 主语“{ $subject }”是单数（he、she、it），所以用“{ $new }”。
explain-singular-subject-action = 动作作主语（“{ $subject }”）时看作单数，所以动词用“{ $new }”。

rule-plural-subject = I、you、we、they + 动词
hint-plural-subject = 找到主语。它是单数还是复数？
explain-plural-subject = 主语“{ $subject }”是复数，所以用和“they”搭配的形式：“{ $new }”。
explain-plural-subject-and = 用“and”连接的主语（“{ $subject }”）是复数，所以用和“they”搭配的形式：“{ $new }”。
explain-plural-subject-i = 动词要和主语一致。和“I”搭配的形式是“{ $new }”。
explain-plural-subject-you = “you”即使指一个人，动词形式也和“they”相同：“{ $new }”。

rule-there-agreement = there is 和 there are
hint-there-agreement = 看看动词后面的名词。
explain-there-agreement-singular = “there”后的动词要和后面的名词一致。“{ $subject }”不是复数，所以用“{ $new }”。
explain-there-agreement-plural = “there”后的动词要和后面的名词一致。“{ $subject }”是复数，所以用“{ $new }”。

rule-indefinite-subject = everyone、nobody、each
hint-indefinite-subject = 这个主语在英语里是单数还是复数？
explain-indefinite-subject = “everyone”“nobody”“each”这类词是单数。所以“{ $subject }”后用“{ $new }”。

rule-relative-clause-agreement = who、which、that 后的动词
hint-relative-clause-agreement = 这个动词说的是哪个名词？
explain-relative-clause-agreement = “{ $word }”后的动词要和它说明的名词一致。这里是“{ $subject }”，所以用“{ $new }”。
explain-relative-clause-agreement-unnamed = “{ $word }”后的动词要和它所说明的那个名词一致。这里要用“{ $new }”。

rule-verb-tense = 时态
hint-verb-tense = 这件事是什么时候发生的？
explain-verb-tense = 动词的时态表示事情发生的时间，要和上下文一致：“{ $phrase }”。
explain-verb-tense-past = 讲述过去某个时间发生的事或当时的情况，用一般过去时：“{ $phrase }”。
explain-verb-tense-modal = 情态动词有自己的意思。“{ $word }”{ $meaning }：“{ $phrase }”。
explain-verb-tense-modals = 每个情态动词都有自己的意思。{ $contrast }

rule-past-time = 已经过去的时间
hint-past-time = 哪些词说明了发生的时间？
explain-past-time = “{ $time }”是已经过去的时间，所以动词用过去时：“{ $phrase }”。

rule-past-story = 保持时态一致
hint-past-story = 看看其他动词。这件事是什么时候发生的？
explain-past-story = 讲述过去的事时，动词要保持过去时。“{ $verb }”是过去式，所以这里也写“{ $phrase }”。

rule-present-simple = 事实和习惯
hint-present-simple = 这件事只发生过一次，还是一直或经常如此？
explain-present-simple = 事实、习惯和现在的情况用一般现在时：“{ $phrase }”。
explain-present-simple-cue = 习惯和现在的情况用一般现在时。“{ $cue }”说明了这一点：“{ $phrase }”。
explain-present-simple-context = 事实、习惯和现在的情况用现在时。“{ $verb }”也是现在时：“{ $phrase }”。

rule-present-perfect = 从过去到现在
hint-present-perfect = 这件事是过去开始的吗？现在还是这样吗？
explain-present-perfect = 过去发生、对现在有影响的事用现在完成时（“have”或“has”+ 过去分词）：“{ $phrase }”。
explain-present-perfect-duration = 从过去开始一直持续到现在的事用现在完成时，常和“{ $cue }”连用：“{ $phrase }”。
explain-present-perfect-adverb = 谈论到现在为止的经历用现在完成时，常和“{ $cue }”连用：“{ $phrase }”。
explain-present-perfect-auxiliary = 现在完成时用“have”或“has”构成，不用“be”：“{ $phrase }”。

rule-past-perfect = 过去的过去
hint-past-perfect = 过去发生了两件事。哪一件在先？
explain-past-perfect = 在过去某个时间之前发生的事，用“had”+ 过去分词：“{ $phrase }”。

rule-continuous = be + -ing
hint-continuous = 这个动作正在进行吗？动词完整吗？
explain-continuous = 表示正在进行的动作，两部分都不能少：“be”+ -ing 形式。要写“{ $phrase }”。
explain-continuous-present = 现在正在进行的动作用“am”“is”或“are”+ -ing：“{ $phrase }”。

rule-state-verb = 表示状态的动词
hint-state-verb = 这是动作，还是想法或感受？
explain-state-verb = 这里“{ $verb }”表示状态而不是动作，不用“be”+ -ing。要写“{ $phrase }”。

rule-future-will = 谈论将来
hint-future-will = 这件事已经发生了吗？
explain-future-will = 表示对将来的预计用“will”+ 动词：“{ $phrase }”。

rule-present-after-if = if 和 when 之后
hint-present-after-if = 这个连词后面用什么时态？
explain-present-after-if = 在“{ $linker }”后面用现在时表示将来，不用“will”：“{ $phrase }”。

rule-conditional = 用“if”假设
hint-conditional = 这是真实的，还是只是假设？
explain-conditional = 表示假设时，“if”部分用过去式，结果部分用“would”或“could”：“{ $phrase }”。
explain-conditional-condition = 表示假设时，结果部分用“would”或“could”，“if”部分用过去式：“{ $phrase }”。
explain-conditional-past-condition = 假设与过去事实相反的情况，用“if”+“had”+ 过去分词：“{ $phrase }”。
explain-conditional-past-result = 假设与过去事实相反时，结果部分用“would have”或“could have”+ 过去分词：“{ $phrase }”。
explain-conditional-real = 真实可能发生的情况，用“if”+ 现在时，结果部分用“will”：“{ $phrase }”。
explain-conditional-wish = “wish”后面用过去式表示与事实不符的愿望：“{ $phrase }”。

rule-reported-speech = 转述话语和想法
hint-reported-speech = 这个人是什么时候说或想的？
explain-reported-speech = 在“{ $verb }”这样的过去式后面，所说或所想的内容通常也用过去式：“{ $phrase }”。

rule-polite-would = 礼貌地表达愿望
hint-polite-would = 怎样礼貌地说出你想要什么？
explain-polite-would = 礼貌地表达愿望用“would”：“{ $phrase }”。

rule-verb-form = 动词形式
hint-verb-form = 动词的哪种形式和前后的词相配？
explain-verb-form = 这个句子要用动词的另一种形式：“{ $phrase }”。
explain-verb-form-finite = “{ $old }”这样的 -ing 形式不能单独作谓语，谓语要有时态：“{ $phrase }”。
explain-verb-form-infinitive = 补充前面词语意思的动词常用“to”+ 原形：“{ $phrase }”。
explain-verb-form-reduced-clause = “when”或“while”后面没有主语时，动作用 -ing 形式：“{ $phrase }”。
explain-verb-form-simple = “be”+ -ing 表示正在进行的动作。状态或习惯用一般形式：“{ $phrase }”。

rule-verb-after-modal = can、must、should 之后
hint-verb-after-modal = 这个情态动词后面用动词的什么形式？
explain-verb-after-modal = “{ $word }”后面用动词原形，不加“to”，也不加词尾：“{ $phrase }”。
explain-verb-after-modal-of = “should”“could”“must”后面要写“have”，它只是听起来像“of”。

rule-verb-after-do = do、does、did 之后
hint-verb-after-do = 助动词已经表示了时态和人称。
explain-verb-after-do = “{ $word }”已经表示了时态和人称，所以后面的动词用原形：“{ $phrase }”。

rule-verb-after-to = “to”之后
hint-verb-after-to = 这个小词后面用动词的什么形式？
explain-verb-after-to = 这里的“to”引出不定式，后面的动词用原形，不加词尾：“{ $phrase }”。

rule-verb-with-to = want、decide、hope + 动词
hint-verb-with-to = 这个词后面怎样接第二个动词？
explain-verb-with-to = 许多动词后面接“to”+ 动词。这里的“{ $verb }”就是这种用法：“{ $phrase }”。
explain-verb-with-to-noun = 有些名词后面接“to”+ 动词。这里的“{ $noun }”就是这种用法：“{ $phrase }”。
explain-verb-with-to-question-word = “how”“what”“where”等词后面没有主语时，用“to”+ 动词：“{ $phrase }”。

rule-verb-with-ing = enjoy、finish、avoid + 动词
hint-verb-with-ing = 这个词后面怎样接第二个动词？
explain-verb-with-ing = 有些动词后面接 -ing 形式。这里的结构是“{ $verb }” + -ing：“{ $phrase }”。
explain-verb-with-ing-go = 运动和休闲活动用“go”+ -ing：“{ $phrase }”。
explain-verb-with-ing-spend = 结构是“spend”或“waste”+ 时间 + -ing：“{ $phrase }”。

rule-verb-after-preposition = 介词后的动词
hint-verb-after-preposition = “in”“for”这样的词后面用动词的什么形式？
explain-verb-after-preposition = 介词后面的动词用 -ing 形式。结构是“{ $pattern }” + -ing：“{ $phrase }”。
explain-verb-after-preposition-to = 这里的“to”是介词，所以结构是“{ $pattern }” + -ing：“{ $phrase }”。

rule-purpose = 说明目的
hint-purpose = 英语怎样说明做一件事的目的？
explain-purpose = 表示目的或用途时，用“to”+ 动词：“{ $infinitive }”。

rule-adjective-with-to = easy、happy、important + 动词
hint-adjective-with-to = 这个形容词后面怎样接动词？
explain-adjective-with-to = 许多形容词后面接“to”+ 动词。这里的“{ $adjective }”就是这种用法：“{ $phrase }”。

rule-verb-after-make-or-let = make 和 let 之后
hint-verb-after-make-or-let = 这个动词后面怎样接第二个动词？
explain-verb-after-make-or-let = “{ $verb }” + 某人后面用动词原形，不需要“to”和词尾：“{ $phrase }”。

rule-verb-as-subject = 动作作主语
hint-verb-as-subject = 动词的哪种形式可以作主语？
explain-verb-as-subject = 动作作主语时，通常用 -ing 形式：“{ $new }”。

rule-verb-after-have = have、has、had 之后
hint-verb-after-have = 这个助动词后面用动词的什么形式？
explain-verb-after-have = 助动词“{ $word }”后面用过去分词（{ $base } → { $new }）：“{ $phrase }”。

rule-passive = 被动语态
hint-passive = 主语是动作的发出者，还是承受者？
explain-passive = 主语是动作的承受者时，用“be”或“get”+ 过去分词：“{ $phrase }”。
explain-passive-agent = 被动语态里，用“by”引出动作的发出者：“{ $phrase }”。
explain-passive-active = 只有主语是动作的承受者时才用“be”+ 过去分词。主语发出动作时不需要“be”：“{ $phrase }”。

rule-irregular-verb = 不规则动词
hint-irregular-verb = 这个动词不按一般规则变化。
explain-irregular-verb = “{ $base }”是不规则动词，不加 -ed。它的形式是 { $base }、{ $past }、{ $participle }。

rule-do-support = 否定句和疑问句
hint-do-support = 这个句子需要哪个助动词？
explain-do-support-negative = 实义动词的否定用“do”“does”或“did”+“not”+ 原形：“{ $phrase }”。
explain-do-support-question = 实义动词的疑问句要在主语前加“do”“does”或“did”：“{ $phrase }”。
explain-do-support-positive = 助动词“do”主要用于否定句和直接问句。这里只用动词就够了：“{ $phrase }”。

rule-no-be-before-verb = 一个谓语动词就够了
hint-no-be-before-verb = 这里需要几个动词？
explain-no-be-before-verb = 这里“{ $verb }”本身就是谓语动词，前面不需要“{ $old }”。
explain-no-be-before-verb-modal = “{ $word }”这样的情态动词紧跟主语，前面不加“{ $old }”。

rule-parallel-verbs = 用“and”连接的动词
hint-parallel-verbs = 看看和它并列的那个动词。
explain-parallel-verbs = 并列的动词形式要相同：“{ $first }”和“{ $new }”。

rule-word-form = 词形
hint-word-form = 这里需要同一个词的另一种形式。
explain-word-form = 同一词族的词，形式和用法各不相同。这里不用“{ $old }”，要说“{ $phrase }”。

rule-adverb-form = 说明方式
hint-adverb-form = 这个词修饰的是名词，还是别的？
explain-adverb-form = 表示方式、时间或程度用副词，大多以 -ly 结尾：“{ $new }”。
explain-adverb-form-verb = 修饰动词（“{ $word }”）用副词：“{ $new }”。
explain-adverb-form-adjective = 修饰形容词（“{ $word }”）用副词：“{ $new }”。

rule-adjective-form = 描述人或事物
hint-adjective-form = 这个词描述的是什么？
explain-adjective-form = 说明人或事物怎么样，用形容词：“{ $new }”。
explain-adjective-form-noun = 修饰名词（“{ $word }”）用形容词：“{ $new }”。
explain-adjective-form-verb = 在“{ $word }”后面，用形容词说明人或事物怎么样：“{ $new }”。

rule-noun-form = 指称事物或概念
hint-noun-form = 这个位置该用哪类词？
explain-noun-form = 指称人、事物或概念用名词。这里的名词是“{ $new }”：“{ $phrase }”。

rule-verb-from-word-family = 指称动作
hint-verb-from-word-family = 这个位置该用哪类词？
explain-verb-from-word-family = 句子的这个位置需要动词。“{ $old }”属于同一词族，但动词是“{ $new }”。

rule-ed-or-ing-adjective = bored 还是 boring
hint-ed-or-ing-adjective = 是谁有这种感受？又是什么引起的？
explain-ed-or-ing-adjective = 表示人的感受，用以 -ed 结尾的形容词：“{ $new }”。
explain-ed-or-ing-adjective-feeling = -ed 形容词（“{ $new }”）表示人的感受，-ing 形容词（“{ $old }”）描述引起感受的事物。
explain-ed-or-ing-adjective-cause = -ing 形容词（“{ $new }”）描述引起感受的事物，-ed 形容词（“{ $old }”）表示人的感受。

rule-comparative = 比较两个事物
hint-comparative = 比较时这个词怎样变化？
explain-comparative = 比较两个事物用比较级（-er 或“more”）：“{ $new }”。
explain-comparative-double = “{ $word }”已经是比较级。-er 和“more”不能同时用。
explain-comparative-short = 短词的比较级加 -er，不用“more”：{ $base } → { $new }。
explain-comparative-long = 较长的词在前面加“more”构成比较级：“{ $new }”。
explain-comparative-irregular = “{ $base }”的比较级是不规则的：“{ $new }”。
explain-comparative-than = “{ $word }”这样的比较级后面用“than”。

rule-superlative = 一群中的第一
hint-superlative = 你是在比较两个，还是拿一个和其余所有的比？
explain-superlative = 在一群里挑出一个，用最高级（-est 或“most”）：“{ $new }”。
explain-superlative-double = “{ $word }”已经是最高级。-est 和“most”不能同时用。
explain-superlative-short = 短词的最高级加 -est，不用“most”：{ $base } → { $new }。
explain-superlative-long = 较长的词在前面加“most”构成最高级：“{ $new }”。

rule-word-order = 语序
hint-word-order = 试试把这些词换个顺序。
explain-word-order = 英语的语序比较固定。这里通常的顺序是“{ $phrase }”。
explain-word-order-subject = 除了直接问句，主语通常在动词前面：“{ $phrase }”。
explain-word-order-enough = “enough”放在形容词后面、名词前面：“{ $phrase }”。
explain-word-order-predeterminer = “{ $word }”放在“a”“the”“my”等词的前面：“{ $phrase }”。
explain-word-order-negation = “not”紧跟在“be”或第一个助动词后面：“{ $phrase }”。

rule-adverb-position = always、also、often 的位置
hint-adverb-position = 这类词放在哪里？
explain-adverb-position = “{ $adverb }”这类词通常放在实义动词前、“be”或第一个助动词后：“{ $phrase }”。

rule-question-order = 疑问句的语序
hint-question-order = 疑问句里什么在前？
explain-question-order = 直接问句里，助动词或“be”放在主语前面：“{ $phrase }”。

rule-indirect-question = 句子里的问句
hint-indirect-question = 这一部分本身是问句吗？
explain-indirect-question = 带“{ $word }”的部分不是直接问句，所以主语在动词前面：“{ $phrase }”。

rule-adjective-position = 形容词的位置
hint-adjective-position = 事物和描述它的词，哪个在前？
explain-adjective-position = 英语里，形容词通常放在名词前面：“{ $phrase }”。
explain-adjective-position-noun = 一个名词修饰另一个名词时，中心词放在最后：“{ $phrase }”。
explain-adjective-position-pronoun = 形容词放在“something”“anyone”这类词的后面：“{ $phrase }”。
explain-adjective-position-order = 形容词通常按这个顺序排列：看法、大小、新旧、形状、颜色、来源、材料。这里是“{ $phrase }”。

rule-verb-object-order = 动词和宾语不分开
hint-verb-object-order = 动词后面该紧跟什么？
explain-verb-object-order = 动词和宾语要紧挨着（“{ $phrase }”），其他词放在它们前面或后面。

rule-word-choice = 用词
hint-word-choice = 这里用别的词更合适。
explain-word-choice = 这里用“{ $new }”大概比“{ $old }”更合适：“{ $phrase }”。
explain-word-choice-letter-closing = 信的开头写了对方的名字，结尾用“Yours sincerely”；开头是“Dear Sir or Madam”，结尾用“Yours faithfully”。
explain-word-choice-what-like = 询问某事物怎么样，英语说“what … like”，不说“how … like”。
explain-word-choice-finally = 最后一步或最后一点用“finally”。“at last”表示“终于”，“at the end”后面要接“of”。
explain-word-choice-fixed-phrase = 固定短语里的词是不变的。把“{ $phrase }”作为整体来记。

rule-verb-collocation = 动词和名词的搭配
hint-verb-collocation = 哪个动词和这个名词搭配？
explain-verb-collocation = 许多名词有固定搭配的动词。这里“{ $noun }”要和“{ $new }”搭配，不用“{ $old }”：“{ $phrase }”。

rule-say-or-tell = “say”还是“tell”
hint-say-or-tell = 动词后面是不是直接跟着听话的人？
explain-say-or-tell-tell = 后面直接跟听话的人（“tell me”）或“a story”“a lie”“the truth”时，用“tell”：“{ $phrase }”。
explain-say-or-tell-say = 动词后面不直接跟听话的人时用“say”：“{ $phrase }”。“tell”后面要有听话的人：“tell me”。

rule-similar-meanings = 近义词
hint-similar-meanings = 还有一个意思相近的词。哪个适合这里？
explain-similar-meanings = 这两个词意思相近，但并不相同。{ $contrast }

rule-double-negative = 一个否定就够了
hint-double-negative = 这里有几个表示否定的词？
explain-double-negative = 英语里一个意思只用一个否定词。“{ $negation }”后面用“{ $new }”，不用“{ $old }”。

rule-degree-word = so、such、too 和 very
hint-degree-word = 哪个表示程度的词适合这个句子？
explain-degree-word-such = 名词（可带形容词）前用“such”：“{ $phrase }”。“so”用在单独的形容词前。
explain-degree-word-so = “so”用在形容词或副词前，表示强烈的感受，或和“that”一起引出结果：“{ $phrase }”。
explain-degree-word-very = “very”只是加强程度：“{ $phrase }”。“too”表示“过于”，“so”常引出结果。
explain-degree-word-too = “too”表示“过于，超出了合适或可能的程度”：“{ $phrase }”。
explain-degree-word-really = “very”不能放在动词前，要用“really”：“{ $phrase }”。
explain-degree-word-much = 比较级前用“much”，不用“very”：“{ $phrase }”。

rule-be-for-age = 说年龄
hint-be-for-age = 英语用哪个动词表示年龄？
explain-be-for-age = 英语表示年龄用“be”，不用“have”：“I am ten years old”。

rule-missing-word = 缺词
hint-missing-word = 这里少了点什么。
explain-missing-word = 这里大概少了点什么。加上“{ $new }”就是“{ $phrase }”。

rule-missing-be = 句子都要有动词
hint-missing-be = 句子这一部分的动词在哪里？
explain-missing-be = 完整的句子必须有动词。说明主语是什么、怎么样或在哪里，用“be”：“{ $phrase }”。
explain-missing-be-state = 说明事物的状态，用“be”+ 形容词或过去分词：“{ $phrase }”。

rule-extra-word = 多余的词
hint-extra-word = 这里的每个词都需要吗？
explain-extra-word = 这里大概不需要“{ $old }”。

rule-repeated-word = 写了两遍的词
hint-repeated-word = 慢慢读一读这几个词。
explain-repeated-word = “{ $old }”写了两遍，一个就够了。
