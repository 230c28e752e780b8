lesson-zh-de-attributive =
    的 joins a description or an owner to a noun. The noun comes last.
    > 这是*老师的书*。
    > 她有一只*可爱的小猫*。
    The description can be a whole action.
    > *妈妈做的饭*很好吃。
    是…的 stresses when, where or how something happened.
    > 他*是*昨天来*的*。

lesson-zh-de-adverbial =
    地 comes after the words that say how, and before the verb.
    > 她*认真地写*汉字。
    > 他*高兴地唱*着歌。
    Look at what follows: a noun takes 的, and a verb takes 地.
    > 他是一个*认真的学生*。
    > 他每天都*认真地学习*。

lesson-zh-de-complement =
    得 comes after a verb or an adjective. The words after it say how well or how much.
    > 他*走得很慢*。
    > 我*累得不想说话*。
    If the verb has an object, say the verb again before 得.
    > 她*跳舞跳得*很好。

lesson-zh-missing-de =
    Put 的 between an owner, or a longer description, and its noun.
    > 这是*我的*电脑。
    > 北京是一个*很大的*城市。
    An action that describes a noun needs 的 too.
    > *你买的*苹果很甜。
    The pattern 是…的 needs its 的 at the end.
    > 我们*是*坐火车去*的*。

lesson-zh-missing-de-adverbial =
    Most adjectives of two characters need 地 before a verb.
    > 他*开心地*笑了。
    > 她*很客气地*请我坐下。
    An adjective of one character goes straight before the verb.
    > 请*多喝*水。

lesson-zh-missing-de-complement =
    To say how someone does something, use verb + 得 + description.
    > 他*吃得很少*。
    The negative comes after 得.
    > 我昨天*睡得不好*。

lesson-zh-redundant-de =
    No 的 comes between a measure word and its noun.
    > 我有*两个朋友*。
    Words that together name one thing join directly.
    > 我喜欢*中国菜*。
    > 他是我的*好朋友*。
    的 is usually dropped before a family member.
    > *我妈妈*是医生。

lesson-zh-missing-le =
    了 after a verb shows a completed action, often with a number.
    > 我*买了*三个苹果。
    了 at the end shows a new situation.
    > 外面*下雨了*。
    > 他*已经*回家*了*。
    太 + adjective usually ends with 了.
    > 今天*太*热*了*。

lesson-zh-redundant-le =
    An action that did not happen takes 没, and no 了.
    > 我昨天*没看*电视。
    Habits take no 了, even in the past.
    > 我以前*常常打*篮球。
    States and feelings usually take none either.
    > 去年他*是*我的老师。

lesson-zh-missing-guo =
    过 after a verb says that something has happened at least once.
    > 我*去过*很多地方。
    For “never”, use 没 and keep 过.
    > 我从来*没看过*这本书。

lesson-zh-missing-zhe =
    着 after a verb shows a state that goes on.
    > 门*开着*。
    > 她*穿着*一件红衣服。
    Verb + 着 can say how another action is done.
    > 我们*坐着*说吧。

lesson-zh-aspect-choice =
    了 shows that an action is complete.
    > 我今天*买了*一本书。
    过 shows an experience.
    > 我以前*看过*这本书。
    着 shows that something goes on.
    > 他手里*拿着*一本书。

lesson-zh-missing-measure-word =
    A number needs a measure word before its noun.
    > 我有*三个*朋友。
    > 他买了*两张*票。
    The words for “this”, “that” and “which” usually need one too.
    > *那件*衣服很好看。

lesson-zh-measure-word-choice =
    Learn each noun with its measure word. 本 is for books, and 件 for clothes and matters.
    > 我有一*本*词典。
    > 这*件*事很重要。
    Shape often decides: 张 is for flat things, and 条 for long things.
    > 这里有一*张*桌子。
    > 前面有一*条*河。

lesson-zh-redundant-measure-word =
    天, 年, 岁 and 分钟 follow the number directly.
    > 我休息了*两天*。
    > 他工作了*五年*。
    To count months, you do need 个.
    > 我来中国*三个月*了。

lesson-zh-liang =
    Use 两 before a measure word, to say how many.
    > 我要*两张*票。
    Use 二 for order, and in numbers such as 12 and 20.
    > 这是我*第二次*来中国。
    > 我们班有*十二个*学生。

lesson-zh-redundant-men =
    After a number or “many”, the noun takes no 们.
    > 公园里有*很多孩子*。
    们 is for a known group of people, and not for things.
    > *同学们*都来了。
    > *这些书*都是我的。

lesson-zh-negation-mei =
    Use 没 for what did not happen, or has not happened yet.
    > 我昨天*没上班*。
    > 他*还没*起床。
    有 always takes 没.
    > 我*没有*时间。

lesson-zh-negation-bu =
    Use 不 for habits, wishes and the future.
    > 我*不喜欢*喝咖啡。
    > 他明天*不想*出去。
    Use 不 with 是, and with adjectives that describe something.
    > 她*不是*老师。
    > 今天*不冷*。

lesson-zh-missing-shi =
    是 links a subject to a noun.
    > 我姐姐*是*老师。
    是…的 stresses when, where or how something happened.
    > 我们*是*在北京认识*的*。

lesson-zh-redundant-shi =
    An adjective follows the subject without 是. It usually has 很 before it.
    > 我哥哥*很高*。
    A verb needs no 是 either, unless you want special stress.
    > 我*喜欢*看书。

lesson-zh-missing-hen =
    In a plain statement, put 很 before the adjective. It hardly means “very” here.
    > 今天*很冷*。
    An adjective alone suggests a comparison.
    > 这个房间*大*，那个房间*小*。

lesson-zh-comparison =
    Compare with A + 比 + B + adjective. Do not add 很, 非常 or 太.
    > 西瓜*比*苹果*大*。
    To make it stronger, use 更 before the adjective, or 多了 after it.
    > 他比我*更*高。
    > 今天比昨天热*多了*。

lesson-zh-missing-dou =
    After “every” or “all”, the verb usually needs 都.
    > *每个*房间*都*很干净。
    都 comes after the people or things that it covers.
    > *这些书*我*都*看过。

lesson-zh-missing-modal =
    Use 会 for what will probably happen, and 能 for what is possible.
    > 别担心，他*会*来的。
    > 你明天*能*来吗？
    Use 想 for a wish, and 要 or 应该 for what is needed.
    > 我*想*喝茶。
    > 你*应该*多休息。

lesson-zh-modal-choice =
    会 is for a learned skill, or for what will probably happen.
    > 我*会*游泳。
    能 says that you are able to, or that the situation allows it.
    > 我感冒了，今天不*能*游泳。
    可以 asks for or gives permission.
    > 我*可以*坐这儿吗？

lesson-zh-missing-complement =
    Many verbs give only the action. A second word gives the result.
    > 我找了很久，终于*找到*了。
    > 这本书我*看完*了。
    Words such as 出来 and 起来 give the direction.
    > 请大家*站起来*。

lesson-zh-missing-zai =
    To say where you do something, use 在 + place + verb.
    > 我*在饭馆*吃饭。
    After verbs such as 住, 坐 and 放, 在 + place says where something stays.
    > 他*坐在*我旁边。

lesson-zh-missing-locative =
    An ordinary noun needs a position word, such as 上 or 里, to name a place.
    > 牛奶在*冰箱里*。
    > 衣服在*床上*。
    The name of a country or a city takes none.
    > 他在*中国*学习。

lesson-zh-missing-preposition =
    A preposition brings in a person or a thing. The whole phrase usually goes before the verb.
    > 我*给妈妈*打电话。
    > 他*从学校*回来了。
    Learn the common patterns whole.
    > 我*对*音乐*感兴趣*。
    > 我*跟*朋友*一起*吃饭。

lesson-zh-preposition-choice =
    对 shows who an attitude is towards. 给 shows who receives something.
    > 他*对*我很热情。
    > 我*给*他写信。
    从 gives a starting point. 离 gives a distance.
    > 我*从*家里出发。
    > 机场*离*这儿很远。

lesson-zh-missing-ba-bei =
    把 brings the object before the verb. The verb needs a result after it.
    > 我*把*房间打扫干净了。
    With 被, something is done to the subject. The doer follows 被.
    > 鱼*被*小猫吃了。

lesson-zh-missing-correlative =
    Chinese often puts a linking word in both parts of a sentence.
    > *虽然*很累，*但是*我很高兴。
    > *因为*下雨，*所以*我没去。
    就, 才, 都 and 也 come after the subject of the second part.
    > *如果*你去，我*就*去。

lesson-zh-correlative-choice =
    只要…就 says that one condition is enough. 只有…才 says that nothing else will do.
    > *只要*有时间，我*就*会去看你。
    > *只有*努力，*才*能成功。
    虽然 goes with 但是, and 不管 with 都 or 也.
    > *不管*多远，我*都*要去。

lesson-zh-adverb-order =
    Adverbs such as 也, 都, 就 and 还 go after the subject and before the verb.
    > 他们*都*喜欢唱歌。
    An adverb applies to the words after it. 都不 is “none”, and 不都 is “not all”.
    > 我们*都不*是老师。
    > 我们*不都*是老师。

lesson-zh-phrase-order =
    The usual order is subject + time + place + verb.
    > 我*晚上在家*看书。
    Phrases with 跟, 对 and 从 also go before the verb.
    > 我*跟朋友*去商店。

lesson-zh-ba-bei-order =
    The order is subject + 把 + object + verb + result.
    > 他*把水喝完*了。
    Negatives and helping verbs go before 把 or 被.
    > 你*应该把*药吃了。
    > 我们*没被*老师看见。

lesson-zh-particle-order =
    了, 过 and 着 follow the verb, before its object.
    > 我*喝了*一杯茶。
    > 他*去过*中国。
    If the verb has a result, 了 comes after both.
    > 我*做完了*作业。

lesson-zh-modifier-order =
    Everything that describes a noun goes before it.
    > 这是*我昨天买的*书。
    The usual order is owner + number and measure word + description + noun.
    > 他是*我的一个好*朋友。

lesson-zh-ta-pronoun =
    他 is for a man, 她 for a woman, and 它 for a thing or an animal.
    > 这是我姐姐，*她*是学生。
    > 我有一只猫，*它*很可爱。
    For a group of men and women, write 他们.
    > 爸爸妈妈都很忙，*他们*今天不在家。

lesson-zh-zai-homophones =
    在 shows a place, a time, or an action that is going on.
    > 我*在*学校学习。
    再 means “again” or “and then”. It comes before a verb.
    > 欢迎你下次*再*来。

lesson-zh-homophone =
    Many characters sound alike. Learn each one inside a word.
    > 我*已经*到了。
    > 我*以前*住在北京。
    In a word such as 觉得, the character is fixed. The rules for particles do not apply.
    > 我*记得*他的名字。

lesson-zh-wrong-character =
    One stroke can make a different character. Compare them closely.
    > 他*自己已经*做完了。
    One part of a character often hints at its meaning. 问 has a mouth, 口, and 间 has a sun, 日.
    > 你有*时间*回答我的*问题*吗？

lesson-zh-incomplete-word =
    Most Chinese words have two characters. One of them alone may mean something else, or sound formal.
    > 你什么*时候*回来？
    Learn and write the whole word.
    > 我*希望*明天*可以*休息。

lesson-zh-confused-words =
    Some words look, sound or translate alike, but have different jobs. 哪 asks, and 那 points.
    > 你要*哪*个？
    > 我要*那*个。
    Learn such words in pairs. 小 is about size, and 少 about number.
    > 这个房间很*小*，东西也很*少*。

lesson-zh-repeated-word =
    It is easy to type a word twice. Read your sentence slowly to find it.
    > 我*想去*商店买东西。
    Some verbs and adjectives are doubled on purpose, to sound lighter or more lively.
    > 让我*看看*。

lesson-zh-missing-punctuation =
    Put a comma between clauses, and after opening words.
    > 下课以后*，*我们去吃饭。
    Put “、” between the items of a list, and end each sentence with a mark.
    > 我会说汉语*、*英语和法语*。*

lesson-zh-enumeration-comma =
    “、” separates the items of a list. The last two usually have 和 between them.
    > 桌子上有书*、*笔和电脑。
    “，” separates the parts of a sentence.
    > 今天天气很好*，*我们去公园吧。

lesson-zh-sentence-end =
    Commas join the parts of one thought. A full stop ends it.
    > 我今天很累*，*想早点儿睡觉*。*
    Only a direct question ends with a question mark.
    > 他住在哪儿*？*
    > 我不知道他住在哪儿*。*

lesson-zh-full-width =
    Chinese marks are as wide as a character, and have no space after them.
    > 你好*，*你是老师吗*？*
    The Chinese full stop is a small circle.
    > 我是学生*。*

lesson-zh-redundant =
    A word that another language needs may not be needed in Chinese. Many verbs take their object directly.
    > 我*等你*。
    Say each thing once. Words that repeat a meaning can go.
    > 他*大概*二十岁。

lesson-zh-missing =
    Check that the sentence says who, and does what.
    > *我*每天*看*报纸。
    Small words show how the other words belong together.
    > 我*和*朋友*在*家吃饭。

lesson-zh-wrong-word =
    One word in your language may be several words in Chinese. Learn each verb with its objects.
    > 我喜欢*踢足球*，他喜欢*打篮球*。
    When you look up a word, read its examples too.
    > 她*穿*着裙子，*戴*着帽子。

lesson-zh-word-order =
    The basic order is subject + verb + object.
    > *我喝茶*。
    “When” goes before the verb. “How long” and “how many times” go after it.
    > 我*昨天*睡了*八个小时*。
