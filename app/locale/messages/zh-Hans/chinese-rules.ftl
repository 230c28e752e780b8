### The Chinese grammar rules. Words that differ between Simplified and Traditional script are quoted through variables.

rule-zh-de-attributive = 的、地、得：修饰名词
hint-zh-de-attributive = 三个助词都读 de。这个字后面是什么词？
explain-zh-de-attributive = 名词“{ $noun }”前面用“的”：定语 + 的 + 名词。
explain-zh-de-attributive-shi = 这里用“的”，构成“是……的”。它用来说明事物，或者强调时间、地点、方式。
explain-zh-de-attributive-pattern = 定语和中心语之间用“的”：定语 + 的 + 名词。

rule-zh-de-adverbial = 的、地、得：在动词前
hint-zh-de-adverbial = 三个助词都读 de。前面的词修饰的是事物还是动作？
explain-zh-de-adverbial = 动词“{ $verb }”前面用“地”，说明动作的方式：状语 + 地 + 动词。
explain-zh-de-adverbial-pattern = 说明动作方式的词语后面用“地”：状语 + 地 + 动词短语。

rule-zh-de-complement = 的、地、得：在动词后
hint-zh-de-complement = 哪个助词引出表示程度或结果的话？
explain-zh-de-complement = “{ $head }”后面用“得”引出程度或结果：动词或形容词 + 得 + 补语。

rule-zh-missing-de = 定语和名词
hint-zh-missing-de = 修饰的话后面少了一个助词。
explain-zh-missing-de = “{ $noun }”和修饰它的词语之间要加“的”：定语 + 的 + 名词。
explain-zh-missing-de-shi = 加上“的”，构成“是……的”。它用来说明事物，或者强调时间、地点、方式。
explain-zh-missing-de-final = 加上“的”。它在末尾表示肯定，或者代替省略的名词。
explain-zh-missing-de-pattern = 定语和中心语之间要加“的”：定语 + 的 + 名词。

rule-zh-missing-de-adverbial = 状语和动词
hint-zh-missing-de-adverbial = 修饰的话和动作之间少了一个助词。
explain-zh-missing-de-adverbial = 说明动作方式的词语后面要加“地”：状语 + 地 + 动词。

rule-zh-missing-de-complement = 程度和状态补语
hint-zh-missing-de-complement = 结果或程度前面少了一个助词。
explain-zh-missing-de-complement = “{ $head }”后面要加“得”，引出程度或结果：动词或形容词 + 得 + 补语。

rule-zh-redundant-de = 不用助词的修饰语
hint-zh-redundant-de = 这些词之间需要助词吗？
explain-zh-redundant-de-final = 去掉“的”。一般的陈述句末尾不需要它，“是……的”这样的格式才用。
explain-zh-redundant-de-quantity = 去掉“的”。表示数量或指示的词语直接放在名词前面：数词 + 量词 + 名词。
explain-zh-redundant-de-no-noun = 去掉“的”。它连接定语和名词，而“{ $next }”不是名词。
explain-zh-redundant-de-compound = 去掉“的”。两个名词合起来指一个事物时，可以直接连用：“{ $phrase }”。
explain-zh-redundant-de-verb = 去掉“的”。加了“的”，前面的话就成了“{ $noun }”的定语。这里“{ $verb }”和“{ $noun }”直接连用。
explain-zh-redundant-de-adjective = 去掉“的”。单音节形容词通常直接放在名词前面：“{ $phrase }”。
explain-zh-redundant-de-relationship = 去掉“的”。人称代词和亲属、集体名词之间通常不加“的”：“{ $phrase }”。

rule-zh-missing-le = 完成和变化
hint-zh-missing-le = 动作完成了吗？情况有变化吗？
explain-zh-missing-le = 在“{ $verb }”后面加“了”，表示动作完成：动词 + 了。
explain-zh-missing-le-final = 加上“了”。它在句末表示事情已经发生，或者出现了新情况。
explain-zh-missing-le-tai = “太 + 形容词”后面通常加“了”：太……了。

rule-zh-redundant-le = 汉语没有过去时
hint-zh-redundant-le = 这句话真的在强调完成或变化吗？
explain-zh-redundant-le = 去掉“了”。它不是过去时，只在需要说明动作完成或情况变化的地方用。
explain-zh-redundant-le-negation = 去掉“了”。“{ $negator }”表示动作没有发生，动词后面不用“了”。
explain-zh-redundant-le-habit = 去掉“了”。“{ $adverb }”表示经常性的动作，即使在过去也不用“了”。
explain-zh-redundant-le-state = 去掉“了”。“{ $verb }”表示状态或心理活动，即使在过去，通常也不加“了”。

rule-zh-missing-guo = 过去的经历
hint-zh-missing-guo = 这里说的是有没有某种经历吗？
explain-zh-missing-guo = 在“{ $verb }”后面加“{ $new }”，表示有没有这样的经历：动词 + { $new }。

rule-zh-missing-zhe = 持续的动作和状态
hint-zh-missing-zhe = 这个动作或状态在持续吗？
explain-zh-missing-zhe = 在“{ $verb }”后面加“{ $new }”，表示动作或状态在持续：动词 + { $new }。

rule-zh-aspect-choice = 动态助词
hint-zh-aspect-choice = 动作是完成了、经历过，还是在持续？
explain-zh-aspect-choice = “{ $verb }”后面用“{ $new }”，不用“{ $old }”。

rule-zh-missing-measure-word = 数量短语
hint-zh-missing-measure-word = 数东西或指东西的时候，需要哪些词？
explain-zh-missing-measure-word = “{ $determiner }”和名词之间要有量词，这里用“{ $new }”：数词或指示词 + 量词 + 名词。
explain-zh-missing-measure-word-numeral = 在“{ $unit }”前面加“一”：数词 + 量词 + 名词。

rule-zh-measure-word-choice = 量词的选择
hint-zh-measure-word-choice = 这个名词和哪个量词搭配？
explain-zh-measure-word-choice = 量词要和名词搭配。这里的“{ $noun }”用“{ $new }”，不用“{ $old }”。
explain-zh-measure-word-choice-pattern = 量词要和所说的事物搭配。这里用“{ $new }”，不用“{ $old }”。

rule-zh-redundant-measure-word = 天、年和数词
hint-zh-redundant-measure-word = 这个时间词需要量词吗？
explain-zh-redundant-measure-word = “{ $unit }”本身就是量词，不用再加“{ $old }”：数词 + { $unit }。

rule-zh-liang = 数词 2 的说法
hint-zh-liang = 这个数有两种说法。数东西时用哪一个？
explain-zh-liang = 表示数量时用“{ $new }”：{ $new } + { $unit }。“二”用于序数和“十二”这样的数。

rule-zh-redundant-men = 复数
hint-zh-redundant-men = 这个名词需要表示复数吗？
explain-zh-redundant-men = 去掉“{ $old }”。汉语名词不必加复数标记。它只用于人，而且多指确定的一群人。
explain-zh-redundant-men-quantity = 去掉“{ $old }”。“{ $quantity }”已经说明了数量，名词后面不再加“{ $old }”。

rule-zh-negation-mei = 否定已经发生的事
hint-zh-negation-mei = 汉语有两个否定词。这件事发生了吗？
explain-zh-negation-mei = 没有发生或还没发生的事用“{ $new }”。“不”用于习惯、意愿和将来。
explain-zh-negation-mei-you = 否定“有”要用“{ $new }”，不能用“不”。

rule-zh-negation-bu = 否定习惯和性质
hint-zh-negation-bu = 汉语有两个否定词。这里说的是一件事，还是一般的情况？
explain-zh-negation-bu = 否定习惯、意愿、性质和将来的事用“不”。“{ $old }”表示没有发生或不存在。

rule-zh-missing-shi = 判断句
hint-zh-missing-shi = 主语和后面的话靠什么连起来？
explain-zh-missing-shi = 加上“是”，说明主语是什么：主语 + 是 + 名词。
explain-zh-missing-shi-de = 加上“是”，构成“是……的”。它用来说明事物，或者强调时间、地点、方式。
explain-zh-missing-shi-frame = 加上“是”和“的”，构成“是……的”。它用来说明事物，或者强调时间、地点、方式。

rule-zh-redundant-shi = 形容词和动词作谓语
hint-zh-redundant-shi = 主语和谓语之间需要别的词吗？
explain-zh-redundant-shi = 去掉“是”。“{ $adjective }”这样的形容词可以直接作谓语：主语 +（很）+ 形容词。
explain-zh-redundant-shi-verb = 去掉“是”。句子里已经有动词或形容词“{ $verb }”作谓语，只有特别强调时才加“是”。

rule-zh-missing-hen = 形容词谓语句
hint-zh-missing-hen = 一般的陈述句里，形容词很少单独使用。
explain-zh-missing-hen = 在“{ $adjective }”前面加“很”：主语 + 很 + 形容词。形容词单独使用时，有比较的意思。

rule-zh-comparison = 比较句
hint-zh-comparison = 比较两个事物时，哪些词不能用？
explain-zh-comparison = 去掉“{ $old }”。“比”字句里不能用它：A + 比 + B + 形容词。

rule-zh-missing-dou = 总括
hint-zh-missing-dou = 句子说的是全部。动词前面需要什么？
explain-zh-missing-dou = 前面有“{ $quantifier }”，动词或形容词前面要加“都”。

rule-zh-missing-modal = 能愿动词
hint-zh-missing-modal = 这是事实，还是可能、愿望或需要？
explain-zh-missing-modal = 加上能愿动词“{ $new }”。它放在主要动词或形容词前面。

rule-zh-modal-choice = 能愿动词的选择
hint-zh-modal-choice = 这里说的是技能、条件、愿望，还是责任？
explain-zh-modal-choice = 这里的能愿动词是“{ $new }”，不是“{ $old }”。

rule-zh-missing-complement = 结果补语和趋向补语
hint-zh-missing-complement = 动词只说了动作。它的结果或方向是什么？
explain-zh-missing-complement = “{ $verb }”只表示动作。加上“{ $new }”，说明达到的结果：动词 + 结果补语。
explain-zh-missing-complement-direction = 在“{ $verb }”后面加“{ $new }”，说明动作的方向或发展：动词 + 趋向补语。

rule-zh-missing-zai = 处所和时间
hint-zh-missing-zai = 处所、时间或范围前面需要什么词？
explain-zh-missing-zai = 加上“在”，引出处所、时间或范围：在 + 处所、时间或范围。

rule-zh-missing-locative = 方位词
hint-zh-missing-locative = 这个名词能单独表示处所吗？
explain-zh-missing-locative = 在“{ $noun }”后面加“{ $new }”。普通名词加上方位词，才表示处所或范围：名词 + { $new }。
explain-zh-missing-locative-preposition = 在“{ $noun }”后面加“{ $new }”，表示处所或范围：{ $preposition } + 名词 + { $new }。
explain-zh-missing-locative-frame = 这里表示处所、范围或情况，前后都要加词：{ $new } + 名词 + { $closer }。

rule-zh-missing-preposition = 介词
hint-zh-missing-preposition = 这个人或事物和句子的其他部分靠什么连起来？
explain-zh-missing-preposition = 在表示人或事物的词语前面加上“{ $new }”。
explain-zh-missing-preposition-viewpoint = 表示从某人的角度看，要用完整的格式：{ $new } + 某人 + { $closer }。

rule-zh-preposition-choice = 介词的选择
hint-zh-preposition-choice = 这个动词和哪个介词搭配？
explain-zh-preposition-choice = 这里要用“{ $new }”引出后面的人或事物，不用“{ $old }”。
explain-zh-preposition-choice-viewpoint = 表达某人的看法，要用固定格式：{ $new } + 人 + { $closer }。

rule-zh-missing-ba-bei = 处置和被动
hint-zh-missing-ba-bei = 谁做这个动作？动作的对象是什么？
explain-zh-missing-ba-bei = 宾语放在动词前面时，要加“把”：把 + 宾语 + 动词 + 结果。
explain-zh-missing-ba-bei-bei = 加上“被”，表示主语承受动作：主语 + 被 +（做动作的人）+ 动词。

rule-zh-missing-correlative = 成对的关联词
hint-zh-missing-correlative = 句子的另一部分有关联词。和它配对的是什么？
explain-zh-missing-correlative = 加上“{ $new }”，构成“{ $first }……{ $second }”。{ $relation }

rule-zh-correlative-choice = 关联词的搭配
hint-zh-correlative-choice = 这两个关联词能搭配吗？
explain-zh-correlative-choice = 这里用“{ $new }”，搭配是“{ $first }……{ $second }”。{ $relation }

rule-zh-adverb-order = 副词的位置
hint-zh-adverb-order = 找到副词。它修饰的是哪个词？
explain-zh-adverb-order = “{ $adverb }”是副词，要放在它修饰的动词、形容词或短语前面：“{ $new }”。
explain-zh-adverb-order-subject = “{ $adverb }”是副词，要放在主语后面、动词或形容词前面：“{ $new }”。
explain-zh-adverb-order-scope = 副词和否定词管的是它后面的词语，顺序不同，意思也不同。这里应该是“{ $new }”。

rule-zh-phrase-order = 时间、地点和对象的位置
hint-zh-phrase-order = 时间、地点和对象应该放在哪里？
explain-zh-phrase-order = “{ $phrase }”这样的介词短语通常放在动词或形容词前面：“{ $new }”。
explain-zh-phrase-order-time = “{ $phrase }”这样的时间词放在动词或形容词前面，也在多数副词前面：“{ $new }”。

rule-zh-ba-bei-order = “把”字句和“被”字句的语序
hint-zh-ba-bei-order = 这种句子的语序是固定的。哪个词放错了？
explain-zh-ba-bei-order = 否定词、能愿动词和多数副词（这里是“{ $moved }”）放在“{ $marker }”前面：“{ $new }”。
explain-zh-ba-bei-order-object = “把”和它的宾语放在动词前面：“{ $new }”。

rule-zh-particle-order = 动态助词的位置
hint-zh-particle-order = 这个助词属于哪个动词？
explain-zh-particle-order = “{ $particle }”紧跟在动词“{ $verb }”后面：动词 + { $particle } + 其他成分。
explain-zh-particle-order-last-verb = “{ $particle }”放在整个动词（包括结果补语）后面；有两个动词时，通常跟着后一个：“{ $new }”。
explain-zh-particle-order-final = 表示事情发生或情况变化时，“了”放在句末：“{ $new }”。

rule-zh-modifier-order = 定语的位置
hint-zh-modifier-order = 哪些词修饰名词？它们应该放在哪里？
explain-zh-modifier-order = 修饰名词或表示数量的词语放在名词前面。这里的名词是“{ $noun }”：“{ $new }”。

rule-zh-ta-pronoun = 第三人称代词
hint-zh-ta-pronoun = 这个代词指的是谁，或者是什么？
explain-zh-ta-pronoun = 这里大概应该用“{ $new }”。三个字都读 tā，“他”指男性，“她”指女性，“它”指事物或动物。
explain-zh-ta-pronoun-plural = 这里大概应该用“{ $word }”。男性或有男有女用“他”，全是女性用“她”，事物或动物用“它”。

rule-zh-zai-homophones = 两个读 zài 的词
hint-zh-zai-homophones = 有两个词都是这个读音。这里需要哪个意思？
explain-zh-zai-homophones = 这里要用“{ $new }”。“在”和“再”都读 zài。

rule-zh-homophone = 同音字和近音字
hint-zh-homophone = 还有一个字读音相近。这里该用哪一个？
explain-zh-homophone = 很多字读音相近，要连同词一起记。如果你想写的是“{ $word }”（{ $reading }），要用“{ $new }”，不用“{ $old }”。
explain-zh-homophone-word = “{ $old }”和“{ $new }”读音相近，但不能混用。这里要用“{ $new }”（{ $reading }）。

rule-zh-wrong-character = 词里的错字
hint-zh-wrong-character = 仔细看看这个词里的每个字。
explain-zh-wrong-character = 错一个字，就成了另一个词，或者不成词。如果你想写的是“{ $word }”（{ $reading }），要用“{ $new }”，不用“{ $old }”。

rule-zh-incomplete-word = 不完整的词
hint-zh-incomplete-word = 这个词写完整了吗？
explain-zh-incomplete-word = 日常汉语的词多由两个或更多的字组成。这里通常用“{ $word }”（{ $reading }），不单用“{ $written }”。
explain-zh-incomplete-word-plural = 代词表示复数时要加“{ $new }”：“{ $word }”。

rule-zh-confused-words = 容易混淆的词
hint-zh-confused-words = 有一个相近的词更合适。你想表达的到底是什么？
explain-zh-confused-words = 这里用“{ $new }”，不用“{ $old }”。

rule-zh-repeated-word = 重复的字词
hint-zh-repeated-word = 把这部分一个字一个字地慢慢读一遍。
explain-zh-repeated-word = “{ $old }”写了两遍，这里一遍就够了。

rule-zh-missing-punctuation = 停顿和句末
hint-zh-missing-punctuation = 读一读。哪里需要停顿？
explain-zh-missing-punctuation = 加上“{ $new }”，表示这里的停顿或结束。
explain-zh-missing-punctuation-comma = 加上“，”。分句之间、句首的词语后面有停顿时，用逗号。
explain-zh-missing-punctuation-list = 加上“、”。并列的词语之间用顿号。
explain-zh-missing-punctuation-colon = 加上“：”。引出别人的话、列举或解释时，以及书信的称呼后面，用冒号。
explain-zh-missing-punctuation-full-stop = 加上“。”。陈述句末尾用句号。
explain-zh-missing-punctuation-question = 加上“？”。问句末尾用问号。

rule-zh-enumeration-comma = 顿号和逗号
hint-zh-enumeration-comma = 这里分开的是并列的词语，还是句子的两个部分？
explain-zh-enumeration-comma = 并列的词语之间用顿号“、”。逗号“，”用于句子内部的停顿。
explain-zh-enumeration-comma-clause = 顿号“、”只用在并列的词语之间。句子里的其他停顿用逗号“，”。

rule-zh-sentence-end = 句子的结束
hint-zh-sentence-end = 句子在这里结束了吗？它是陈述句还是问句？
explain-zh-sentence-end = 一个意思说完了，要用句号“。”，再另起一句。
explain-zh-sentence-end-question = 问句末尾用问号“？”。
explain-zh-sentence-end-statement = 问号只用于直接提问。陈述句即使含有疑问词，也用句号“。”。
explain-zh-sentence-end-comma = “{ $old }”表示句子结束。意思还没说完时，用逗号“，”连接。

rule-zh-full-width = 全角标点
hint-zh-full-width = 这是中文用的标点吗？
explain-zh-full-width = 中文要用全角标点，每个占一个字的位置：“{ $new }”。

rule-zh-redundant = 多余
hint-zh-redundant = 这里有不需要的字或词。
explain-zh-redundant = 这里不需要“{ $old }”。
explain-zh-redundant-punctuation = 去掉“{ $old }”。只有停顿或句子结束的地方才用标点。
explain-zh-redundant-adjacent-punctuation = 去掉“{ $old }”。一处停顿或句末只用一个标点。
explain-zh-redundant-time = 去掉“在”。“{ $time }”这样的时间词前面可以不用介词。
explain-zh-redundant-locative = 去掉“{ $old }”。“{ $locative }”已经是方位词，用一个就够了。

rule-zh-missing = 缺失
hint-zh-missing = 这里少了字、词或标点。
explain-zh-missing = 这里少了内容。请加上“{ $new }”。
explain-zh-missing-unsure = 这里可能有错，但 Margin 不确定该怎么改。前面可能少了一个词。

rule-zh-wrong-word = 用词错误
hint-zh-wrong-word = 每个字都写对了吗？这个词用在这里合适吗？
explain-zh-wrong-word = 在这个句子里，“{ $new }”比“{ $old }”更合适。
explain-zh-wrong-word-shi-adjective = “{ $adjective }”这样的形容词前面用“很”，不用“是”：主语 + 很 + 形容词。
explain-zh-wrong-word-comparison = “比”字句里不能用“{ $old }”，要用“{ $new }”：A + 比 + B + { $new } + 形容词。
explain-zh-wrong-word-colon = 引出别人的话、列举或解释时，以及书信的称呼后面，用冒号“：”。
explain-zh-wrong-word-unsure = 这里可能有错，但 Margin 不确定该怎么改。有没有更常见的说法？

rule-zh-word-order = 语序
hint-zh-word-order = 试着换一下这些词的顺序。
explain-zh-word-order = 这里的语序应该是“{ $new }”。
explain-zh-word-order-characters = 词里的字有固定的顺序。这个词是“{ $new }”。

## The relation that a pair of linking words expresses

zh-relation-contrast = 它表示转折，两个部分通常都用关联词。
zh-relation-cause = 它连接原因和结果。
zh-relation-addition = 它表示在前一点之外还有一点。
zh-relation-condition = 它连接条件和由此得出的结果。
zh-relation-necessary-condition = 它表示唯一的条件。
zh-relation-any-condition = 它表示结果不因条件而改变。

## Usage notes, which follow an explanation

zh-usage-de-attributive = “{ $word }”用在定语和名词之间，也可以放在句末表示肯定。
zh-usage-de-adverbial = “{ $word }”作助词时，用在状语和动词之间。
zh-usage-de-complement = “{ $word }”在动词后面引出结果或程度；作动词时表示“得到”或“必须”。
zh-usage-le = “{ $word }”表示动作完成或情况有了变化。
zh-usage-guo = “{ $word }”在动词后面表示经历；作动词时表示经过或度过。
zh-usage-zhe = “{ $word }”在动词后面表示动作或状态在持续。
zh-usage-shi = “{ $word }”说明主语是什么，或者强调后面的内容。
zh-usage-you = “{ $word }”表示拥有或存在。
zh-usage-zai = “{ $word }”表示处所、时间，或者动作正在进行。
zh-usage-zai-again = “{ $word }”表示重复、继续或“然后”，多用于还没发生的事。
zh-usage-you-again = “{ $word }”表示已经发生的重复，或者几种情况同时存在。
zh-usage-hui = “{ $word }”在动词前面表示很可能发生，或者学会了某种技能。
zh-usage-neng = “{ $word }”表示有能力或有条件做某事。
zh-usage-keyi = “{ $word }”表示允许或可能。
zh-usage-yao = “{ $word }”表示想要、需要或将要。
zh-usage-xiang = “{ $word }”在动词前面表示愿望，也表示思考或想念。
zh-usage-yinggai = “{ $word }”表示理应如此，或者估计如此。
zh-usage-dui = “{ $word }”作介词时，引出态度、动作或影响的对象。
zh-usage-gei = “{ $word }”表示给予，或者引出接受的人、受益的人。
zh-usage-gen = “{ $word }”引出一起做事或比较的对象，也可以连接名词。
zh-usage-cong = “{ $word }”引出起点或来源。
zh-usage-xiang-direction = “{ $word }”引出动作的方向或对象。
zh-usage-weile = “{ $word }”引出目的。
zh-usage-bi = “{ $word }”用于比较：A + 比 + B + 形容词。
zh-usage-li = “{ $word }”表示距离。
zh-usage-ba = “{ $word }”把宾语提到动词前面，说明怎样处置它。
zh-usage-bei = “{ $word }”表示主语是承受动作的。
zh-usage-rang = “{ $word }”后面是被要求、允许或引起变化的人或事物。
zh-usage-dou = “{ $word }”在动词前面总括全部，也可以表示“甚至”。
zh-usage-ye = “{ $word }”在动词前面表示同样，也可以加强否定。
zh-usage-jiu = “{ $word }”在动词前面表示紧接着发生、自然的结果，或者加强语气。
zh-usage-cai = “{ $word }”在动词前面表示晚、少，或者只有这样。
zh-usage-hai = “{ $word }”在动词或形容词前面表示仍然或另外。
zh-usage-hen = “{ $word }”用在形容词或心理动词前面，表示程度。
zh-usage-geng = “{ $word }”表示程度更高，用于比较。
zh-usage-bu = “{ $word }”否定习惯、意愿、性质和将来的事。
zh-usage-mei = “{ $word }”表示没有发生或不存在。
zh-usage-er = “{ $word }”连接两种性质或意思，常表示转折或因果。
zh-usage-danshi = “{ $word }”表示转折。
zh-usage-suoyi = “{ $word }”引出结果。
zh-usage-yinwei = “{ $word }”引出原因。
zh-usage-erqie = “{ $word }”表示进一步。
zh-usage-ruguo = “{ $word }”引出假设的条件。
zh-usage-zhiyao = “{ $word }”表示有这个条件就够了，和“就”搭配。
zh-usage-zhiyou = “{ $word }”表示唯一；表示条件时和“才”搭配。
zh-usage-huozhe = “{ $word }”在陈述句里表示选择。
zh-usage-haishi = “{ $word }”在问句里表示选择，也表示仍然。
zh-usage-dao = “{ $word }”表示到达某个地点、时间，或者有了结果。
zh-usage-lai = “{ $word }”表示朝着说话人移动，或者引出目的。
zh-usage-qu = “{ $word }”表示离开说话人，常常是为了做某事。
zh-usage-ma = “{ $word }”用在是非问句的末尾。
zh-usage-ne = “{ $word }”用在特指问、选择问的末尾，或者表示持续。
zh-usage-men = “{ $word }”用在指人的词后面，表示复数。
zh-usage-shihou = “{ $word }”放在一件事的后面，表示它发生的时间。
zh-usage-zuo-do = “{ $word }”表示从事或制作，常单独作动词。
zh-usage-zuo-compound = “{ $word }”多用在合成词和书面语里。
zh-usage-na-that = “{ $word }”用来指示，或者表示“那么”。
zh-usage-na-which = “{ $word }”用来提问或表示任指。
zh-usage-xiao = “{ $word }”说的是大小或年龄。
zh-usage-shao = “{ $word }”说的是数量。
zh-usage-da = “{ $word }”说的是大小、程度或年龄。
zh-usage-duo = “{ $word }”说的是数量。
zh-usage-jingyan = “{ $word }”是从实践中得到的知识和技能。
zh-usage-jingli = “{ $word }”是亲身遇到过的事。
zh-usage-yiwei = “{ $word }”多用于和事实不符的想法。
zh-usage-renwei = “{ $word }”用来表达看法。
zh-usage-zhidao = “{ $word }”是了解某个事实。
zh-usage-renshi = “{ $word }”是认得某个人、地方或字，也表示意识到。
zh-usage-fasheng = “{ $word }”用于出现的事件。
zh-usage-chansheng = “{ $word }”用于由某事引起的感情、影响或问题。
zh-usage-youdian = “{ $word }”用在形容词前面，多表示不如意。
zh-usage-yidian = “{ $word }”用在形容词后面或名词前面。

## Usage notes of measure words

zh-measure-ben = “{ $word }”用于书一类的东西。
zh-measure-zhang = “{ $word }”用于纸、票、桌子等有平面的东西。
zh-measure-tiao = “{ $word }”用于路、鱼等长条形的东西，也用于消息等。
zh-measure-jian = “{ $word }”用于衣服、事情等。
zh-measure-zhi = “{ $word }”用于许多动物，或者成对东西中的一个。
zh-measure-wei = “{ $word }”用于人，表示尊敬。
zh-measure-liang = “{ $word }”用于车。
zh-measure-zhong = “{ $word }”表示种类。
zh-measure-ci = “{ $word }”表示事情发生的次数。
zh-measure-shou = “{ $word }”用于歌和诗。
zh-measure-pian = “{ $word }”用于文章。
zh-measure-jia = “{ $word }”用于商店、公司等。
zh-measure-zuo = “{ $word }”用于山、桥、建筑和城市。
zh-measure-shuang = “{ $word }”用于成对的东西。
