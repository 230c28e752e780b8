## Tips on English for speakers of each language. They are model-written

tip-rate = 在考试作文中，{ $language }母语者犯“{ $kind }”类错误的频率是其他学习者的 { $rate } 倍。

## Templates for the rows of vocabulary.tsv

tip-false-friend = { $language }的“{ $native }”可以表示“{ $correct }”。英语的“{ $incorrect }”和它形似或音近，但通常不表示这个意思。
tip-shared-translation = { $language }的“{ $native }”可以是“{ $incorrect }”，也可以是“{ $correct }”。这两个词在英语里用法不同。
tip-collocation = 把{ $language }的“{ $native }”逐词翻译，可能会写成“{ $incorrect }”。英语说“{ $correct }”。

## The rows of grammar.tsv. $native is the row's word or phrase in $language

tip-job-article = { $language }说职业时可以不用冠词：“{ $native }”。英语要用：“She is a doctor”。
tip-missing-a = { $language }没有“a”这样的冠词。英语的单数可数名词前面通常要有冠词：“I have a car”。
tip-optional-a = { $language }的“{ $native }”常常可以省略。英语要保留“a”或“an”：“I have a car”。
tip-missing-the = { $language }没有“the”这样的冠词。读者知道你说的是哪一个时，英语要用“the”。
tip-missing-article = { $language }没有冠词，所以很容易漏掉“a”“an”或“the”。
tip-general-article = { $language }泛指时可以用冠词：“{ $native }”。英语说“Life is short”，不用“the”。
tip-subject-in-verb = { $language }的动词能表明主语，所以句子里常常不写主语。英语要写：“It is important”。
tip-omitted-subject = { $language }的句子可以没有主语。英语要有主语，哪怕只是“it”：“It is cold”。
tip-omitted-object = { $language }可以省略清楚的宾语。英语要保留：“I liked it”。
tip-repeated-object = { $language }在关系从句里重复宾语，英语不重复：“the book that I read”，不加“it”。
tip-repeated-subject = { $language }口语可以先说出一个人，再加“他”或“她”。英语书面语只用一个主语：“My father works here”。
tip-have-for-existence = { $language }的“{ $native }”既可以是“have”，也可以是“there is”。表示某处有某物，英语用“there is”或“there are”。
tip-pronoun-gender = { $language }口语里的“{ $native }”不分男女。英语指男性用“he”“him”，指女性用“she”“her”。
tip-possessive-gender = { $language }的“{ $native }”既可以是“his”，也可以是“her”。英语要看所有者是谁：“Anna and her brother”。
tip-who-or-which = { $language }的“{ $native }”既指人也指物。英语指人用“who”，指物用“which”。
tip-unmarked-plural = { $language }的名词单复数可以同形。英语的名词通常要变：“one book”“two books”。
tip-singular-after-number = { $language }在数字或“很多”后面用单数：“{ $native }”。英语说“three books”。
tip-plural-information = { $language }有复数形式“{ $native }”。英语的“information”没有复数。
tip-plural-advice = { $language }有复数形式“{ $native }”。英语的“advice”没有复数。
tip-plural-adjective = { $language }的形容词有复数，英语的没有：“different places”。
tip-singular-people = { $language }的“{ $native }”是单数。英语的“people”是复数：“People are kind”。
tip-no-agreement = { $language }的动词不随主语的单复数变化。英语的动词会随主语变化：“they live”，但是“she lives”。
tip-silent-ending = { $language }的动词词尾常常不发音，所以英语的“-s”很容易漏掉。它要读出来，也要写出来：“she lives”。
tip-no-tense = { $language }的动词不随时间变化。英语即使有“yesterday”这样的词，动词也要变。
tip-perfect-for-past = { $language }说已经过去的时间也可以用完成形式：“{ $native }”。英语用一般过去时：“I saw it yesterday”。
tip-present-for-perfect = { $language }可以用现在时表示早已开始、现在仍在继续的事。英语说“I have lived here for two years”。
tip-no-perfect = { $language }没有和“have done”完全对应的动词形式。英语用它把过去和现在联系起来。
tip-no-continuous = { $language }的“I write”和“I am writing”可以是同一个动词形式。英语要分清。
tip-present-for-future = { $language }可以用同一个动词形式表示现在和将来。英语说将来常常要用“will”。
tip-future-after-if = { $language }在“如果”和“当……时”的从句里可以用将来时。英语用现在时：“when I arrive”。
tip-reported-tense = { $language }转述时保留原话的时态。英语在“said”后面通常把时态往过去推：“She said that she would come”。
tip-infinitive-after-preposition = { $language }在介词后面用不定式：“{ $native }”。英语用“-ing”：“without speaking”。
tip-missing-to = { $language }的两个动词可以直接连用：“{ $native }”。英语常常要加“to”：“I want to go”。
tip-to-or-ing = { $language }在第二个动词前面用“{ $native }”。英语要选择：“want to go”，但是“enjoy going”。
tip-purpose = { $language }的“{ $native }”常常是“for”。但是表示目的时，英语用“to”加动词：“I came to learn”。
tip-do-support = { $language }的疑问句和否定句不需要“do”这样的助动词。英语需要：“Do you know?”“I do not know”。
tip-be-agree = { $language }的“{ $native }”里有相当于“be”的动词。英语的“agree”本身就是动词：“I agree”。
tip-have-for-age = { $language }用“有”说年龄：“{ $native }”。英语用“be”：“I am ten”。
tip-double-negative = { $language }把两个否定词连用：“{ $native }”。英语只用一个：“I did not see anything”。
tip-no-present-be = { $language }的现在时常常不用相当于“am”“is”“are”的词。英语要用：“She is a doctor”。
tip-adjective-without-be = { $language }的形容词作谓语不需要“be”：“{ $native }”。英语需要：“She is very busy”。
tip-paired-linkers = { $language }的关联词成对使用：“{ $native }”。英语的“although”和“but”只用一个。
tip-paired-cause-linkers = { $language }的关联词可以成对使用：“{ $native }”。英语的“because”和“so”只用一个。
tip-linker-as-ending = { $language }常用动词后面的词尾连接分句。英语在主语前面用“because”“when”这样的词。
tip-because-fragment = { $language }里用“{ $native }”说明原因，可以单独成句。英语书面语要把“because”从句和主句连在一起。
tip-comma-splice = { $language }常用逗号连接完整的句子。英语需要句号或连接词。
tip-no-full-stop = { $language }通常只用空格结束句子。英语需要句号。
tip-comma-before-that = { $language }在“{ $native }”前面加逗号。英语的“I think that you are right”里不加。
tip-no-capitals = { $language }没有大写字母。英语的“I”、专有名词、星期、月份、语言名称和句首都要大写。
tip-lowercase-i = { $language }的“{ $native }”用小写。英语的“I”总是大写。
tip-lowercase-days = { $language }的星期、月份和语言名称用小写。英语要大写。
tip-capital-nouns = { $language }的大写比英语多：每个名词和尊称“Sie”都大写。英语的大多数词不大写。
tip-adverb-before-object = { $language }可以在动词和宾语之间插入别的词。英语的动词和宾语要连在一起：“I like tea very much”。
tip-object-before-verb = { $language }的宾语在动词前面。英语的宾语紧跟在动词后面：“I like tea”。
tip-adjective-after-noun = { $language }通常把形容词放在名词后面。英语通常放在前面：“a red car”。
tip-question-order = { $language }提问时不移动动词。英语要把助动词放到主语前面：“Where are you going?”
tip-adjective-as-adverb = { $language }的形容词也能直接作副词：“{ $native }”既是“good”又是“well”。英语通常要变形，常常是加“-ly”。
tip-one-word-form = { $language }的词常常不变形就能作不同的成分。英语要改变词尾：“success”“succeed”“successful”。
tip-bored-or-boring = { $language }的“{ $native }”既是“bored”又是“boring”。英语里，电影无聊是“boring”，人感到无聊是“bored”。
tip-comparative-word = { $language }的长短形容词都用“{ $native }”比较。英语的短形容词加“-er”：“colder”。
tip-much-or-many = { $language }的“{ $native }”既是“much”又是“many”。英语的可数名词用“many”，不可数名词用“much”。
tip-in-on-at = { $language }的“{ $native }”可以是“in”“on”或“at”。英语的介词要连同名词一起记：“in May”“on Monday”“at home”。
tip-place-or-movement = { $language }的“{ $native }”既表示在哪里，也表示去哪里。英语表示去哪里用“to”。
tip-for-or-since = { $language }的“{ $native }”既是“for”又是“since”。英语说“for two years”，但是“since 2020”。
tip-as-or-like = { $language }的“{ $native }”既是“as”又是“like”。英语说“work as a nurse”，但是“swim like a fish”。
tip-possessive-ending = { $language }可以只用词尾表示所有者，不用撇号。英语要用撇号：“my friend’s house”。
tip-no-spaces = { $language }的词之间不空格。英语的词之间、逗号和句号后面都要空一格，逗号和句号前面不空格。
tip-full-width-punctuation = { $language }输入法打出的是全角标点。写英语之前请切换到英文输入。
tip-l-or-r = { $language }用同样的字母表示英语的“l”和“r”，所以很容易混淆。
tip-b-or-v = { $language }母语者通常把“b”和“v”读成一样的音。在英语里它们是两个音。
tip-p-or-b = 标准{ $language }有“b”没有“p”。在英语里它们不同：“bark”和“park”。
tip-unwritten-vowels = { $language }通常不写短元音。英语要写出来，所以请检查每个元音。
tip-vowel-spelling = 英语的元音比{ $language }多，拼法也多，所以不能只凭读音拼写。
tip-single-letter = { $language }写一个字母的地方，英语可能要双写：{ $native }。
