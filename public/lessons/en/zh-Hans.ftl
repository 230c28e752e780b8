### Lessons on English grammar rules. Each line is a point or, after "> ", an example of the point above it.
### Asterisks mark emphasis in an example. Example lines are identical in every locale.

lesson-spelling =
    很多英语单词的写法和读音不一致，有些字母不发音。
    > *Listen* and *write* the *answer*.
    记单词时，先看，再盖住默写，最后核对。长单词可以分段记：Wed-nes-day。
    > See you on *Wednesday*.
    检查时，从最后一个词往前慢慢读。把自己常拼错的词记下来。
    > Our two *countries* are very *different*.

lesson-doubling-before-ending =
    短词以“一个元音字母（a、e、i、o、u）+ 一个辅音字母”结尾时，加 -ing、-ed、-er 前通常要双写这个辅音字母。
    > We are *running* to the *bigger* shop.
    较长的词，重音在最后一个音节时才双写：forGET 要双写，VISit 不双写。英式英语还会双写 -l：travelled。
    > I keep *forgetting* which towns we *visited*.
    w、x、y 不双写。前面有两个元音字母时，通常也不双写。
    > It was *raining*, so we *stayed* at home.

lesson-double-letters =
    双写字母的读音通常和单个字母一样，所以要记住拼写。
    > Our *lesson* was a great *success*.
    有些词里一个字母单写，另一个双写：tomorrow（m、rr）、necessary（c、ss）、recommend（c、mm）。
    > I *recommend* this hotel.
    all 和 till 有两个 l，但 always、already 和 until 只有一个。
    > I *always* work *until* five.

lesson-y-before-ending =
    y 前面是辅音字母（如 d、r、t）时，加 -es、-ed、-er、-est 前通常把 y 改成 i。
    > She *carried* the *heaviest* bag.
    > I like funny *stories*.
    y 前面是元音字母（a、e、o、u）时，y 通常不变。但要记住 paid 和 said。
    > The *boys played* outside.
    加 -ing 时，y 一律保留。
    > I am *trying* to sleep.

lesson-e-before-ending =
    词尾的 e 不发音时，加 -ing 前通常要去掉 e。
    > They are *dancing* and *smiling*.
    加 -ly、-ful、-ment 时通常保留 e。但要记住 truly 和 argument。
    > This is *extremely useful*.
    being 和以 -ee 结尾的动词保留 e。词尾的 -ie 要改成 y：lie → lying。
    > I love *seeing* my friends.

lesson-ie-or-ei =
    发 see 里的长音“ee”时，通常写 ie。
    > My *niece* ate a *piece* of cake.
    在字母 c 后面，这个音通常写成 ei。
    > I *received* your message.
    其他读音不适用这条规则。请记住：friend、science、their、eight、weight、foreign。
    > My *friend* has *eight* cousins.

lesson-ending-ly =
    通常是在完整的词后面加 -ly。原词以一个 l 结尾时，就成了 -lly。
    > Speak *slowly* and *naturally*.
    y 前面是辅音字母（如 p、s）时，通常变成 -ily：happy → happily。
    > The children played *happily*.
    词尾的 e 通常保留：safe → safely。但 -ble、-ple 这类词尾要变成 -bly、-ply。
    > *Unfortunately*, I am *terribly* late.

lesson-ending-ful =
    单词 full 有两个 l，但词尾 -ful 只有一个。
    > The garden is *full* of *colourful* flowers.
    y 前面是辅音字母时，加 -ful 前通常把 y 改成 i：beauty → beautiful。
    > What a *beautiful* song!
    -ful 后面再加 -ly，就有两个 l：-fully。
    > She carried the eggs *carefully*.

lesson-similar-endings =
    -able 和 -ible 读音相同，-able 更常见。请记住 possible、terrible 和 responsible。
    > The trip was *enjoyable*, but the food was *terrible*.
    -ant 和 -ent 读音也相同。同一词族通常用同一个字母：important、importance；different、difference。
    > She is *confident*, and her *confidence* helps her.
    靠听分不出该用哪个词尾，不确定时请查词典。
    > The *doctor* spoke to my *teacher*.

lesson-their-or-there =
    their 表示“他们的”，后面接名词。
    > The girls are with *their* mother.
    there 表示“在那里、到那里”，也用在 there is 和 there are 里。
    > *There* is a seat over *there*.
    they’re 是 they are 的缩写。检查时，把 they are 放进句子试一试。
    > *They're* waiting for us.

lesson-its-or-it-is =
    it’s 是 it is 或 it has 的缩写。
    > *It's* time to go.
    its 表示“它的”。它和 his、her 一样，不带撇号（’）。
    > The cat is washing *its* face.
    检查时，把 it is 或 it has 放进句子。读得通，就写 it’s。
    > I love this city because *it's* so green.

lesson-your-or-you-are =
    your 表示“你的、你们的”，后面接名词。
    > I like *your* shoes.
    you’re 是 you are 的缩写。检查时，把 you are 放进句子试一试。
    > *You're* a good friend.
    > *You're* welcome to bring *your* sister.

lesson-to-or-too =
    to 通常用在地点、人或动词前面。
    > I want *to* go *to* the park.
    too 表示“太、过于”，也可以表示“也”。
    > This coat is *too* small.
    > I like pizza *too*.
    two 是数字 2。
    > We need *two* tickets.

lesson-then-or-than =
    比较时用 than：bigger than、more than、less than。
    > A car is more expensive *than* a bike.
    then 表示“然后”或“那时”。
    > Turn left, and *then* go straight on.
    > We lived in a village *then*.

lesson-similar-words =
    有些词拼写或读音很像，意思却不同。最好成对地放在句子里记。
    > This street is *quite quiet*.
    lose 是动词，表示“丢失”或“输”。loose 表示“松的”。
    > The ring is *loose*, so do not *lose* it.
    写作时留意这几对词：from 和 form、where 和 were、think 和 thing、weather 和 whether。
    > *Where were* you last night?

lesson-keyboard-characters =
    中文和日文输入法会打出全角标点，如，。？！。英语用半角标点，标点和下一个词之间要空一格。
    > Hello, Sam. How are you?
    有些俄文和希腊文字母看起来像英文字母，但电脑会把它们当成别的字符。请切换到英文输入，重新输入这个词。
    > I have a *cat* and a *dog*.

lesson-spelling-variant =
    英式拼写和美式拼写都正确。选定一种，全文保持一致。
    > My *neighbour* has a *grey* car.
    英式的 -our 和 -re，在美式中常写作 -or 和 -er：colour 和 color，centre 和 center。
    > The *harbour* is near the city *centre*.
    英式的 travelled 和 cancelled 双写 l，美式通常写作 traveled 和 canceled。
    > They *cancelled* our flight.

lesson-capitalisation =
    句子的第一个词首字母要大写，I（我）也要大写。
    > *My* friend and *I* like music.
    名称、星期、月份和语言的首字母要大写。有些缩写全部大写：TV、UK、USA。
    > *Anna* flew to the *USA* in *June*.
    检查时，看看每个大写字母是否有理由。其他大多数词都用小写。
    > We have a *test* at *school* today.

lesson-capital-i =
    I（我）无论在句子的什么位置，都要大写。
    > Sam and *I* are friends.
    在 I’m、I’ve、I’ll 和 I’d 里也要大写。
    > I hope *I'm* not late.
    me、my 和 you 用小写，除非在句首。
    > *I* will give *you my* number.

lesson-capital-first-word =
    每个句子都以大写字母开头。请检查每个句号和问号后面的词。
    > *Are* you hungry? *We* can eat now.
    直接引用别人的话时，引号里的句子也以大写字母开头。
    > She said, "*This* is my house."

lesson-capital-names =
    人名、城市名、国名和公司名的首字母通常要大写。
    > *David* comes from *Australia*.
    名称由几个词组成时，每个主要的词都大写首字母。姓名前的称呼也一样：Mr、Mrs、Dr。
    > *Mrs Smith* works at the *Bank of England*.
    不是名称的一部分时，用小写。
    > *Oxford Street* is a busy *street*.

lesson-capital-days-and-languages =
    星期和月份的首字母总是大写。
    > The course starts on the first *Friday* in *September*.
    语言以及表示某国人、某国事物的词，首字母也要大写。
    > My *Chinese* friend speaks *German*.
    季节通常用小写。语言以外的学科名称通常也用小写。
    > I will study *history* and *Spanish* in the *autumn*.

lesson-no-capital =
    普通名词即使很重要，也用小写，例如运动、食物、职业和季节。
    > Our *teacher* plays *tennis* in the *spring*.
    逗号不表示句子结束，所以它后面的词通常用小写。
    > After lunch, *we* went out.
    名称、星期、月份、语言和 I 仍然要大写。
    > On *Sunday*, *I* met my *cousin* in *Rome*.

lesson-spacing =
    逗号、句号、问号和感叹号前面不空格，和下一个词之间空一格。
    > Hi, Tom. Are you ready?
    空格放在括号和引号的外侧，不放在内侧。
    > My brother (the tall one) is a pilot.
    单词之间空一格。don’t 这类词的撇号前后不空格。
    > I *don't* know.

lesson-one-word =
    带 -self 或 -selves 的词要连写：myself、herself、themselves。
    > He taught *himself* to cook.
    something、anybody、everywhere 这类词也要连写。但 no one 是两个词。
    > *Somebody* is at the door.
    很多常用词由两个短词合成：without、weekend、homework、bedroom。不确定时请查词典。
    > I do my *homework* in my *bedroom*.

lesson-separate-words =
    有些短语听起来像一个词，其实是两个：a lot、in fact、at least、as well、each other、of course。
    > We see *each other a lot*.
    every day 表示“每天”。everyday 表示“日常的”，通常放在名词前。
    > I use my phone *every day*.
    > Phones are part of *everyday* life.

lesson-punctuation =
    每个句子都要用句号、问号或感叹号结尾。
    > I am here. Where are you?
    逗号分隔一个句子内部的各部分。分号（;）通常用在两个都能独立成句的部分之间。
    > In the evening, we played cards.
    > Some people like tea; others prefer coffee.
    检查时，把文章读出来。先找出每个句子在哪里结束，再看句中的逗号。
    > If you are free, come and see us.

lesson-comma-after-linker =
    连接词语表示本句和上一句的关系。它在句首时，后面通常加逗号，如 However、Finally、For example。
    > It was late. *However,* nobody was tired.
    表示对整句话看法的词，后面也加逗号。
    > *Luckily,* I found my keys.
    and、but、because 后面通常不紧跟逗号。
    > I called her, *but she* did not answer.

lesson-comma-after-opening =
    句子可以用表示时间、地点或原因的短语开头。短语较长时，在它后面加逗号，表明主要部分从哪里开始。
    > *During our last week in Spain,* we met some old friends.
    短语较短时，逗号通常可加可不加。
    > *In 2020,* we moved to a new house.
    短语在句末时，通常不用逗号。
    > We moved to a new house *in 2020*.

lesson-comma-after-clause =
    句子以 if、when、because 或 although 开头时，在这个从句的末尾加逗号。
    > *When the lesson ends,* we will have lunch.
    > *If you are cold,* close the window.
    if 或 when 从句在后面时，通常不用逗号。
    > Close the window *if you are cold*.

lesson-comma-before-conjunction =
    and、but 或 so 连接两个完整的句子时，前面通常加逗号。句子很短时可以不加。
    > I looked everywhere, *but* I could not find my bag.
    > It was a sunny day, *so* we had lunch outside.
    第二个动词没有自己的主语时，通常不用逗号。
    > She sat down *and* opened her book.

lesson-comma-extra-information =
    只起补充说明作用的部分，前后要加逗号。去掉这部分，读者仍然知道你指的是谁或什么。
    > My father, *who is sixty,* still plays football.
    补充说明在句末时，只需要前面一个逗号。
    > We went to Venice, *which I loved*.
    如果这部分用来说明“是哪一个”，就不加逗号。
    > The boy *who sits next to me* is French.

lesson-comma-in-list =
    列举三项或更多时，各项之间用逗号，最后两项用 and 或 or 连接。英语不用顿号。
    > I packed *shirts, socks and shoes*.
    最后的 and 前面加逗号也是对的，全文保持一致即可。
    > You can *walk, cycle, or drive*.
    只有两项用 and 连接时，通常不用逗号。
    > I like *cats and dogs*.

lesson-comma-with-names =
    称呼对方时，用逗号把名字和句子的其他部分隔开。
    > *Lucy,* please come here.
    > Well done, *Sam*!
    只是谈到这个人时，不加逗号。
    > I saw *Lucy* at the station.

lesson-no-comma-before-clause =
    think、say、know 等动词和后面的 that 从句之间不加逗号。
    > I *know that* you are busy.
    what、where、why 或 if 引导的从句作动词的宾语时，前面也不加逗号。
    > She *asked if* I was hungry.
    that 从句用来说明“是哪一个”时，前面不加逗号。
    > Here is the *photo that* I took.

lesson-no-comma-after-subject =
    主语是句子所说的人或事物。即使主语很长，它和动词之间也不能只加一个逗号。
    > *The house at the end of our street* is empty.
    如果是用一对逗号把补充说明隔开，那是可以的。
    > My uncle, *who lives in Rome,* is a cook.

lesson-full-stop =
    陈述句用句号（.）结尾。别忘了每段的最后一句。
    > I live in a small town. It is near the sea.
    句号前不空格。句号后空一格，下一句以大写字母开头。
    > We had lunch. *Then* we went home.
    标题通常不加句号。问句则用问号。
    > Have you read my story?

lesson-question-mark =
    直接问句用问号（?）结尾。它常以 what、where、do、can 等词开头。
    > *What* is your address?
    > *Can* you help me?
    只是转述问题的句子，用句号结尾。
    > *He asked* what my address was.

lesson-hyphen =
    两个或更多的词合起来修饰后面的名词时，常用连字符（-）连接。
    > She has a *full-time* job.
    “数词 + 名词”放在另一个名词前时，要加连字符，不加 -s。年龄放在 be 后面时不用连字符。
    > He is a *six-year-old* boy.
    > He is *six years old*.
    21 到 99 之间由两个词组成的数字，要用连字符。
    > My aunt is *forty-two*.

lesson-speech-punctuation =
    原话要放在引号里。如果后面接 he said 或 she said，原话用逗号结尾，不用句号。
    > "It is time to go," she said.
    原话是问句时，问号保留在引号里面。
    > "Are you ready?" he asked.
    he said 在前面时，它后面通常加逗号。原话以大写字母开头。
    > He said, "We can walk there."

lesson-sentence-boundary =
    完整的句子通常有主语（谁或什么）和动词，能够独立存在。
    > *The bus came. We got on.*
    两个完整的句子之间，要用句号，或用 and、but、so 等连词。只用逗号是不够的。
    > The bus came, *and* we got on.
    检查时，把每个句子单独读一遍：它说完了吗？它是不是其实是两句？
    > *When the bus came,* we got on.

lesson-comma-splice =
    和中文不同，英语不能只用逗号连接两个完整的句子。如果两部分都能独立成句，就用句号，下一句首字母大写。
    > I like this park. *It* is very quiet.
    也可以加一个连词：and、but、so 或 because。
    > I like this park *because* it is very quiet.
    however 和 therefore 不能连接两个句子，前面要用句号或分号（;）。
    > I was tired. *However,* I could not sleep.

lesson-run-on-sentence =
    两个完整的句子不能直接连在一起。第一句用句号结束，第二句以大写字母开头。
    > We have a new neighbour. *She* comes from India.
    要找断句的位置，就找新的主语和它的动词，如 it is、we went。
    > The rain stopped. *We went* outside.
    也可以用连词连接。只加一个逗号是不够的。
    > The rain stopped, *so* we went outside.

lesson-sentence-fragment =
    以 because、when、if 或 although 开头的从句不是完整的句子。写作时要把它和主句连起来。
    > I was happy *because I passed the test*.
    从句在前面时，它后面用逗号，不用句号。
    > *When the music started,* everyone danced.
    such as 引出的例子也属于前面的句子。
    > I like outdoor sports, *such as tennis*.

lesson-apostrophe =
    撇号（’）表示省略了字母。在 isn’t 里，它在 n 和 t 之间。
    > It *isn't* far from here.
    撇号也表示某物属于谁。
    > That is *Peter's* coat.
    检查时问自己：这里省略了字母吗？表示所属吗？普通的复数不加撇号，hers、ours、yours 也不加。
    > These *books* are *yours*.

lesson-possessive-apostrophe =
    表示某物属于谁，用“所有者 + ’s + 事物”。
    > I borrowed my *brother's* phone.
    所有者是以 -s 结尾的复数时，只加撇号。
    > We stayed at my *grandparents'* house.
    不以 -s 结尾的复数要加 ’s：children’s、men’s、people’s。
    > This shop sells *women's* clothes.

lesson-contraction-apostrophe =
    缩写形式把两个词合在一起，撇号（’）放在省略字母的位置：I am → I’m，we have → we’ve。
    > *We're* ready to start.
    not 缩写成 n’t。请记住 can’t（cannot）和 won’t（will not）。
    > He *doesn't* know, and I *won't* tell him.
    正式写作中，通常用完整形式更好。
    > I *do not* agree with this plan.

lesson-plural-no-apostrophe =
    普通的复数直接加 -s 或 -es，不加撇号。以元音字母结尾的词也一样：videos、pizzas。
    > We ordered two *pizzas*.
    ’s 用来表示所属，或者作 is、has 的缩写。
    > My *friends* like my *sister's* dog.

lesson-article =
    第一次提到某一个事物，用 a 或 an。读者知道你指哪一个时，用 the。
    > I saw *a* film. *The* film was about space.
    用复数名词或不可数名词泛指时，通常不加冠词。
    > *Cats* like *milk*.
    检查时，对每个名词问两个问题：读者知道是哪一个吗？如果不知道，它是可数名词的单数吗？
    > There is *a* letter for you in *the* kitchen.

lesson-a-or-an =
    元音前用 an，例如 apple、egg、orange 开头的音。其他音前用 a。
    > I had *an* orange and *a* banana.
    要看读音，不看字母。honest 以元音开头，useful 开头的音和 you 一样。
    > He is *an* honest man.
    > This is *a* useful book.
    只看紧跟在后面的那个词，即使它不是名词。
    > She has *an* easy job.

lesson-a-with-singular =
    可数名词的单数前面通常要有 a、the、my 这类词。第一次提到时，用 a 或 an。
    > I need *a* ticket.
    有了形容词，仍然需要冠词：a + 形容词 + 名词。
    > They have *a big garden*.
    复数名词和不可数名词前不用 a。
    > We bought *eggs*, *rice* and *a* chicken.

lesson-a-for-description =
    说某人的职业，用“be + a/an + 职业”。
    > My cousin is *an* actor.
    说某人或某物是什么样的人或东西，也用 a 或 an。
    > Chess is *a* difficult game.
    复数名词前不用 a。形容词后面没有名词时，也不用 a。
    > They are *nurses*, and they are *kind*.

lesson-a-for-new-things =
    第一次提到某个事物、读者还不知道是哪一个时，用 a 或 an。再次提到时用 the。
    > I found *a* key. *The* key was very old.
    there is 通常引出新事物，所以后面通常用 a 或 an。
    > There is *a* message for you.
    表示“任何一个”时，也用 a 或 an。
    > Let's take *a* taxi.

lesson-the-for-known-things =
    读者知道你指哪一个时用 the：可能是前面提到过，也可能从情境中就能看出来。
    > Please turn off *the* light.
    名词后面的词常常说明是哪一个：the + 名词 + of，或 the + 名词 + that。
    > I like *the* colour of your coat.
    > Where is *the* book that I gave you?

lesson-the-for-unique-things =
    独一无二、人人都知道的事物前用 the：the sun、the moon、the world、the internet。
    > *The* sun is shining.
    大家生活中共有的事物通常也用 the：the weather、the environment、the police。
    > Someone called *the* police.
    但 nature（大自然）和 space（太空）通常不加冠词。
    > I like books about *nature* and *space*.

lesson-the-with-superlative =
    best、biggest、most beautiful 这类最高级放在名词前时，通常要加 the，因为它们从一组中挑出了一个。
    > This is *the cheapest* ticket.
    first、same 和 only 前面通常也要加 the。
    > We are in *the same* team.
    the 不能和 my、your、her 等词连用。
    > She is *my best* friend.

lesson-article-with-names =
    大多数人名、城市名和国名前不加冠词。
    > *Maria* lives in *Mexico*.
    复数形式的国名，以及含 Kingdom、States、Republic 的国名，要加 the，包括 the UK 和 the USA。
    > We flew from *the UK* to *the Netherlands*.
    河流、海洋和山脉的名称前加 the。湖泊和单座山峰的名称前通常不加。
    > *The Nile* is a very long river.

lesson-no-article-general =
    用复数名词或不可数名词泛指时，通常不加冠词。
    > *Children* need *love*.
    运动、学科和三餐的名称前通常不加冠词。
    > We play *basketball* after *lunch*.
    特指读者能确定的那些事物时，才用 the。
    > I like *coffee*, but *the coffee* here is terrible.

lesson-no-a-with-uncountable =
    a 和 an 表示“一个”，不能用于不可数名词，如 advice、information、news、furniture、weather。
    > What *lovely weather*!
    可以用 some，或者不加冠词。要计数时，用 a piece of。
    > Let me give you *a piece of advice*.
    复数名词前也不用 a 或 an。
    > He is wearing *black trousers*.

lesson-article-in-phrase =
    有些短语固定带 a：a lot of、as a result、in a hurry。
    > She left *in a hurry*.
    有些带 the：in the evening、at the moment、on the other hand。
    > I am busy *at the moment*.
    有些不带冠词：at home、at night、by bus、go to bed。请把短语作为整体来记。
    > I like to be *at home at night*.

lesson-determiner =
    名词前的限定词说明“哪一个”或“多少”，如 this、my、some、every、many。它们必须和名词相配。
    > *These* boxes need *some* paper.
    every 和 each 接单数。all 和 both 可以接复数，both 指两个。all day 表示“一整天”。
    > *Every* child got a present.
    > *Both* children were happy.
    检查时先看名词：它是单数、复数，还是不可数？
    > We have *many* ideas but not *much* time.

lesson-this-or-these =
    this 和 that 用于单数名词或不可数名词。
    > *This* room is warmer than *that* room.
    these 和 those 用于复数名词。this、these 指近处，that、those 指远处。
    > *These* apples are better than *those* ones.
    people、jeans 和 trousers 都是复数。
    > Do you like *these* jeans?

lesson-much-or-many =
    many、a few 和 fewer 用于复数名词。
    > How *many* eggs do we need?
    much、a little 和 less 用于 money、water 等不可数名词。
    > There is not *much* water left.
    a lot of 两类名词都能用。在肯定句里，它通常比 much 更自然。
    > I have *a lot of* work today.

lesson-some-or-any =
    肯定句里通常用 some；not、never、without 后面通常用 any。
    > I have *some* rice, but I do not have *any* fish.
    问句里多用 any。但主动提供或请求某物时，通常用 some。
    > Do you have *any* pets?
    > Would you like *some* tea?
    在肯定句里，any 表示“任何一个都行”。
    > You can take *any* bus.

lesson-other-or-another =
    another 表示“再一个”或“另一个”，通常接单数名词。
    > Let's try *another* shop.
    复数名词前用 other，the 或 my 后面也用 other。
    > I get on well with *other* people.
    > Where is my *other* shoe?
    others 表示“其他的人或物”，后面不接名词。
    > Some students walk, and *others* take the bus.

lesson-possessive-determiner =
    表示“谁的”，在名词前用 my、your、his、her、its、our 或 their。
    > *Our* teacher knows *your* mother.
    用哪个词取决于所有者，而不是后面的名词。男性用 his，女性用 her。
    > Paul called *his* sister.
    说到身体部位和衣物时，英语通常也要用这些词。
    > I put *my* hands in *my* pockets.

lesson-quantity-with-of =
    泛指时，用“most、some、many、all + 名词”，不加 of。
    > *Most cats* like fish.
    特指某一群体时，用“most of、some of、many of + the、my、these + 名词”。
    > *Most of my friends* like fish.
    us 和 them 前面必须有 of。all 和 both 后面接 the 时，of 可以省略。
    > *Some of them* ate *all the* cake.

lesson-no-or-not =
    no 放在名词前，相当于 not any 或 not a。
    > We have *no* time.
    否定动词或形容词时，用 not。
    > I am *not* hungry, so I will *not* eat.
    a、the、much、many 和 very 前面用 not。
    > There are *not* many people here.

lesson-preposition =
    介词是 in、on、at、to、for、with 这类小词。它们和你母语里的词往往不能一一对应。
    > I am going *to* a concert *on* Friday.
    表示工具用 with，表示动作是谁做的用 by。
    > Open the box *with* this key.
    > This picture was painted *by* my aunt.
    检查时，看介词前后的词，查一查词典，把整个短语一起记住。
    > Who *paid for* the tickets?

lesson-time-preposition =
    钟点前用 at，at night 也用 at。
    > The train leaves *at* six.
    星期和日期前用 on，具体某一天的上午、下午或晚上也用 on。
    > See you *on* Monday morning.
    月份、年份和季节前用 in，in the morning 也用 in。
    > We moved here *in* April.
    next、last、this、every 前面通常不用介词。
    > I will call you *next week*.

lesson-place-preposition =
    在某个范围里面用 in，如盒子、房间、城市或国家。
    > She works *in* an office *in* Tokyo.
    在桌子、墙等的表面上用 on，楼层也用 on。
    > Your keys are *on* the table.
    在某个地点或某项活动中用 at。请记住 at home、at work 和 at school。
    > Someone is *at* the door.

lesson-movement-preposition =
    表示去某地，通常用“go、come、travel + to + 地点”。
    > We drove *to* the coast.
    到达城市或国家用 arrive in，到达建筑物或某个地点用 arrive at，不用 to。
    > We *arrived at* the station at noon.
    go home、come here、go there 和 go abroad 里不加 to。
    > It is time to *go home*.

lesson-transport-preposition =
    表示出行方式，用“by + 交通工具”，不加冠词：by car、by train、by bike。
    > We went to the island *by boat*.
    步行说 on foot。
    > You can get there *on foot*.
    前面有 a、the 或 my 时，小汽车和出租车通常用 in，公共汽车、火车、飞机和自行车通常用 on。
    > I came *in a taxi*, and she came *on the train*.

lesson-for-or-since =
    for + 一段时间：for two hours、for a week。
    > We stayed there *for* three days.
    since + 开始的时间点，通常和 have 或 has 构成的完成时连用。
    > I have been here *since* Monday.
    during + 某个事件或时期，说明“什么时候”，而不是“多久”。
    > I read a lot *during* the holidays.

lesson-verb-preposition =
    很多动词有固定搭配的介词，要一起记：listen to、wait for、look at、depend on、belong to。
    > Please *wait for* me.
    介词不同，意思可能不同。look for 是“寻找”，look after 是“照顾”。
    > I am *looking for* my glasses.
    问句里也要保留介词，通常放在句末。
    > What are you *listening to*?

lesson-adjective-preposition =
    很多形容词有固定搭配的介词：afraid of、proud of、interested in、famous for、married to。
    > I am *proud of* you.
    good at 表示“擅长”，good for 表示“对……有好处”。
    > He is *good at* maths.
    > Fruit is *good for* you.
    介词后面的动词用 -ing 形式：interested in + -ing。
    > She is *interested in learning* Chinese.

lesson-noun-preposition =
    有些名词有固定搭配的介词：a reason for、a solution to、an invitation to、an effect on、an increase in。
    > There is a good *reason for* this rule.
    of 很常用，但不是每个名词都能用。请把名词和它的介词一起记。
    > I know the *answer to* your question.
    > Can you see the *difference between* the two pictures?

lesson-no-preposition =
    有些动词直接接宾语，不加介词：discuss、enter、reach、visit、call、marry。
    > I will *phone my mother* tonight.
    意思相近的动词却可能需要介词。比较 discuss 和 talk about，reach 和 arrive at。
    > We *discussed the plan*.
    > We *talked about the plan*.

lesson-preposition-in-phrase =
    固定短语里的介词不能随意换，要整体记：on holiday、on TV、on the phone、by mistake、in my opinion。
    > I heard the news *on the radio*.
    有些短语很像。on time 是“准时”，in time 是“及时、来得及”。
    > The train left *on time*.
    > We got home *in time* for dinner.

lesson-as-or-like =
    as + 名词，表示真实的身份或用途，意思是“作为”。
    > He got a job *as* a waiter.
    like + 名词，表示“像”，常用在 look、sound、taste、feel 后面。
    > She swims *like* a fish.
    请记住这些带 as 的短语：the same as、such as、as big as。
    > I am *the same* age *as* you.

lesson-pronoun =
    代词是 he、it、them、mine 这类词，用来代替名词，避免重复。
    > I called Anna, and *she* helped *me*.
    it 指同一个东西，one 指同类中的一个。
    > I lost my hat, and I never found *it*.
    > I lost my hat, so I bought a new *one*.
    检查时，找出每个代词所指的名词：是单数还是复数？是不是动作的发出者？
    > I like my cousins, and *they* like *me*.

lesson-missing-subject =
    主语是动词所说的人或事物。即使意思很清楚，英语句子通常也要有主语。尤其注意 because、when、that 后面。
    > Tom is in bed because *he* is ill.
    说天气、时间，以及在“it is + 形容词 + to”句型里，用 it 作主语。
    > *It* is nice to meet you.
    祈使句通常不用主语。
    > *Open* the window, please.

lesson-there-is =
    表示“某处有某物”，用 there is 或 there are，不能用没有主语的 have。
    > *There are* two hotels in our village.
    句子以地点开头时，也要保留 there。
    > In my room, *there is* a big desk.
    用 there is 引出新事物，再用 it is 进一步说明。
    > *There is* a lake here. *It is* very deep.

lesson-repeated-subject =
    主语是动词所说的人或事物。用名词，或者用 he、it、they 等代词，不要两个都用。
    > *My uncle* drives a bus.
    > *He* drives a bus.
    主语很长时也一样，后面直接接动词。
    > *The people who work here* are friendly.

lesson-missing-object =
    宾语是动作的对象。like、enjoy、buy、put 等动词通常必须带宾语。
    > We *enjoyed the concert*.
    前面已经提到过时，用 it、them、him 或 her，不能像中文那样省略。
    > I made some soup, and everyone *liked it*.
    > Take these flowers and *put them* in water.

lesson-repeated-object =
    在 the song that I like 里，that 已经代表 the song，不要再用 it、him、them 指同一个事物。
    > This is the song *that I like*.
    省略 that 时也一样，to、about 等介词后面也不要再加。
    > The hotel *we chose* was cheap.
    > He is the man *that I spoke to*.

lesson-subject-or-object-pronoun =
    作主语（动作的发出者）时，用 I、he、she、we、they。
    > *They* live near us.
    作动词的宾语，或在 to、for、with 等介词后面时，用 me、him、her、us、them。
    > I saw *him* and spoke to *him*.
    有 and 时，去掉另一个人来检查：说 I went，所以说 Tom and I went。
    > *Tom and I* went to the match.

lesson-pronoun-agreement =
    单个事物或不可数名词用 it。复数的人或事物都用 they 和 them。
    > I like these socks because *they* are warm.
    男性用 he、him、his，女性用 she、her。
    > My aunt said that *she* was busy.
    不知道是谁时，也可以用 they 和 their 指一个人。
    > Someone has left *their* bag here.

lesson-reflexive-pronoun =
    动作的对象就是自己时，用 myself、yourself、himself、herself、itself、ourselves、yourselves 或 themselves。
    > She hurt *herself*.
    by myself 表示“独自”或“靠自己”。enjoy yourself 表示“玩得开心”。
    > He built the table *by himself*.
    feel 和 relax 后面通常不用这些词。
    > I *feel* better when I *relax*.

lesson-relative-pronoun =
    说明前面的名词时，指人用 who，指物用 which。that 两者都可以指，但不能用于逗号后的补充说明。
    > I know the man *who* owns this shop.
    whose 表示“……的”，where 表示“在那个地方”。
    > This is the school *where* my mother works.
    what 相当于 the thing that，不能用来修饰前面的名词或 everything。
    > This is *what* I need.
    > I have everything *that* I need.

lesson-possessive-pronoun =
    名词前用 my、your、his、her、our、their。
    > This is *our* table.
    后面没有名词时，用 mine、yours、his、hers、ours、theirs。这些词不带撇号。
    > This table is *ours*.
    请记住这个结构：a friend of + mine、yours、hers。
    > I met a friend of *yours* today.

lesson-linking-word =
    and 表示并列，but 表示转折，or 表示选择。
    > The test was long *but* easy.
    because 后面是原因，so 后面是结果。
    > I ran *because* I was late.
    > I was late, *so* I ran.
    检查时，先去掉连接词读这两部分，再想想它们是什么关系。
    > I will call you *if* I need help.

lesson-and-before-last =
    列举完所有项目时，最后一项前要加 and，其他各项之间用逗号。
    > We saw lions, monkeys *and* elephants.
    列举几个动作时也一样。
    > I got up, had a shower *and* left.
    表示从中选择时，用 or。
    > You can have soup, salad *or* pasta.

lesson-double-linker =
    连接两个部分，一个连词就够了。中文说“虽然……但是……”，英语的 although 和 but 只用一个。
    > *Although* the car is old, it works well.
    > The car is old, *but* it works well.
    同样，“因为……所以……”在英语里只用 because 或 so 中的一个。
    > *Because* I was ill, I missed the trip.
    > I was ill, *so* I missed the trip.

lesson-because-or-because-of =
    because 后面接“主语 + 动词”，because of 后面接名词。
    > We were late *because* the traffic was bad.
    > We were late *because of* the traffic.
    although 后面接“主语 + 动词”。despite 和 in spite of 后面接名词或 -ing 形式。despite 不加 of。
    > *Although* it was windy, we went sailing.
    > *Despite* the wind, we went sailing.

lesson-noun-number =
    表示一个用单数，表示不止一个用复数。复数通常以 -s 或 -es 结尾。
    > I have one *bag* and two *boxes*.
    有些名词通常没有复数，如 money、homework，以及表示“头发”的 hair。
    > He has dark *hair*.
    检查时，对每个名词问一问：它可数吗？我指的是几个？它前面的词常常会给出提示。
    > *Each room* has *two beds*.

lesson-plural-after-quantity =
    大于一的数字后面，可数名词通常用复数。
    > The trip takes *four hours*.
    many、several、a few 和 both 后面也用复数。
    > I have been there *several times*.
    hundred 和 thousand 前面有具体数字时不加 -s，后面的名词仍用复数。
    > Our school has *two hundred students*.

lesson-singular-after-determiner =
    a、an、one 和 another 后面用单数。
    > I have *a question*.
    each 和 every 虽然指全体，后面也用单数。
    > *Every house* has a garden.
    中间有 few 或 two 这样的数字时，名词用复数。
    > The bus comes *every ten minutes*.

lesson-one-of-plural =
    one of 表示“其中之一”，所以后面的名词用复数：one of + the/my + 复数名词。
    > She is *one of my cousins*.
    > It is *one of the oldest towns* in England.
    “one of …”作主语时，动词和 one 一致，用单数。
    > *One* of my shoes *is* wet.

lesson-plural-in-general =
    泛指某一类可数的事物，通常用复数，不加冠词。
    > I love *horses*.
    > *Cars* are expensive.
    不可数名词即使表示泛指，也不加 -s。
    > I like *music* and *books*.

lesson-plural-for-each-person =
    几个人各有一样东西时，英语通常用复数表示这些东西。
    > The guests took off their *coats*.
    > Computers make our *lives* easier.
    几个人共有一样东西时，用单数。
    > My parents are painting their *kitchen*.
    说几个人的身份时，也用复数。
    > My sisters are *doctors*.

lesson-uncountable-noun =
    英语里有些名词不可数，不加 -s：information、advice、homework、furniture、luggage、equipment。
    > She gave me a lot of useful *advice*.
    它们作主语时，动词用 is、has 这样的单数形式。
    > The *furniture is* new.
    要说数量，可以用 piece of，或者换一个可数名词。
    > I have two *pieces of luggage*.

lesson-irregular-plural =
    有些名词的复数不加 -s：child → children，man → men，woman → women，foot → feet，tooth → teeth。
    > Three *men* were waiting outside.
    person 的复数通常是 people。它和 children 一样，本身已经是复数。
    > Ten *people* came to dinner.
    sheep 单复数同形，fish 通常也是。有些以 -f 或 -fe 结尾的词变成 -ves：leaf → leaves，knife → knives。
    > Two *sheep* were eating the *leaves*.

lesson-no-plural-adjective =
    形容词用来描述名词。即使名词是复数，英语的形容词也不加 -s。
    > They have two *young* children.
    > These boxes are *heavy*.
    名词修饰另一个名词时，通常也不加 -s，即使前面有数字。
    > We had a *two-week* holiday.

lesson-agreement =
    主语是动词所说的人或事物。一般现在时中，主语是 he、she、it 或单数名词时，大多数动词要加 -s。
    > *The dog barks*, and *the birds sing*.
    问句里，主语通常在第一个动词后面，两者仍然要一致。
    > Where *are my keys*?
    检查时，把主语换成 he、she、it 或 they，再和动词连起来读。
    > *The price* of these shoes *is* too high.

lesson-singular-subject =
    一般现在时中，主语是 he、she、it 或单个的人或事物时，动词加 -s。
    > Our teacher *speaks* four languages.
    请记住这些形式：is、was、has、does、goes。以 -ch、-sh、-ss、-x 结尾的动词加 -es。
    > She *finishes* work and *goes* home.
    不可数名词作主语也算单数，动词的 -ing 形式作主语也一样。
    > Walking *helps* me to think.

lesson-plural-subject =
    一般现在时中，主语是 I、you、we、they 或复数名词时，动词不加 -s。
    > These buses *stop* near my house.
    you、we、they 和复数名词用 are、were。I 用 am、was。
    > You *were* right, and I *was* wrong.
    people 和 children 是复数。用 and 连接的两个名词通常也算复数。
    > My mother and father *have* a shop.

lesson-there-agreement =
    there 后面的动词要和它后面的名词一致。单数名词用 there is 或 there was。
    > *There is a spider* in the bath.
    复数名词用 there are 或 there were。
    > *There were five people* in the room.
    不可数名词用 there is，即使前面有 a lot of。
    > *There is* a lot of *snow* on the road.

lesson-indefinite-subject =
    everyone、everybody、everything、someone、nobody 这类词是单数，动词形式和 he、it 后面的一样。
    > *Everyone wants* to win.
    > *Nothing has* changed.
    “each + 名词”和“every + 名词”也是单数。但“all + 复数名词”是复数。
    > *Every child needs* sleep.
    > *All children need* sleep.

lesson-relative-clause-agreement =
    who、which 或 that 在从句中作主语时，动词要和它所指的名词一致。
    > I know *a girl* who *speaks* Japanese.
    > I know *two girls* who *speak* Japanese.
    检查时，去掉 who、which 或 that，把名词和动词连起来读。
    > I like *films* that *make* me laugh.

lesson-verb-tense =
    动词的时态表示事情发生在过去、现在还是将来。
    > I *lived* in Rome as a child. Now I *live* in Milan.
    时间词能帮你选择时态：yesterday、every day、since、tomorrow。
    > I *will finish* the work *tomorrow*.
    检查时，找出每个动词，想想它发生在什么时候。没有理由就不要换时态。
    > She *came* in and *sat* down.

lesson-past-time =
    句中有 yesterday、last week、two days ago 等已经过去的时间时，通常用一般过去时。
    > We *watched* a film *last night*.
    大多数动词加 -ed。很多常用动词有特殊形式：go → went，see → saw，have → had。
    > They *went* home *an hour ago*.
    说某事发生在过去某个确定的时间，不用 have done、have seen 这样的现在完成时。
    > I *met* her *in 2019*.

lesson-past-story =
    讲过去的事情时，动词要一直用过去时。特别注意 and、but、so 后面的动词。
    > He *ran* to the station and *caught* the train.
    故事里的描写也用过去时。
    > We *stopped* because we *were* hungry.
    现在仍然成立的事，可以用现在时。
    > We *visited* my aunt, who *lives* in Wales.

lesson-present-simple =
    表示习惯用一般现在时，常和 usually、every day、nowadays 连用。
    > I usually *get* up at seven.
    事实和普遍的情况也用一般现在时。主语是 he、she、it 时别忘了加 -s。
    > Ice *melts* in the sun.
    此刻正在发生的事，用 am、is、are + -ing。
    > I usually *drive*, but today I *am walking*.

lesson-present-perfect =
    现在完成时是“have/has + 过去分词（如 worked、been、seen）”，表示从过去开始、现在仍然如此的事。
    > She *has been* ill since Friday.
    它也表示到目前为止的经历，常和 ever、never 连用。
    > I *have never tried* skiing.
    说某事发生在过去某个确定的时间，用一般过去时。
    > I *tried* skiing last winter.

lesson-past-perfect =
    过去完成时是“had + 过去分词（如 finished、gone）”，表示在过去某个时间之前已经发生的事。
    > When I woke up, the rain *had stopped*.
    讲过去的事情时，更早发生的事用 had，不用 have 或 has。
    > I knew that I *had seen* him before.
    按先后顺序叙述时，通常用一般过去时就够了。
    > I *had* dinner and *went* to bed.

lesson-continuous =
    表示现在正在进行的动作，用“am/is/are + -ing”，两部分缺一不可。
    > Dad *is cooking* dinner now.
    表示过去某时正在进行的动作，用“was/were + -ing”。
    > We *were sleeping* when the phone rang.
    表示习惯时，通常用一般现在时。
    > Dad *cooks* dinner every day.

lesson-state-verb =
    有些动词表示状态而不是动作：know、believe、understand、want、need、belong。即使说的是此刻，通常也不用进行时。
    > I *need* some help now.
    have 表示“拥有”时是状态；在 have lunch、have fun 里是动作。
    > We *have* a small car.
    > We *are having* fun.

lesson-future-will =
    表示预测或承诺，用“will + 动词原形”。will 不随主语变化。
    > I think our team *will win* tomorrow.
    表示计划，可以用“be going to + 动词原形”。
    > We *are going to paint* the kitchen.
    时刻表上的安排可以用一般现在时表示将来，预测通常不行。
    > The train *leaves* at nine tomorrow.

lesson-present-after-if =
    在 when、before、after、until、as soon as 引导的时间从句里，用现在时表示将来。will 放在主句里。
    > I will text you when I *get* home.
    if 条件句通常也一样：if + 现在时，主句用 will + 动词原形。
    > If you *hurry*, you will catch the bus.
    if 表示“是否”、when 表示“什么时候”时，后面可以用 will。
    > I do not know when she *will come*.

lesson-conditional =
    假设与现在事实不符的情况，用“if + 过去时，would + 动词原形”。
    > If I *lived* by the sea, I *would swim* every day.
    假设与过去事实不符的情况，用“if + had done，would have done”。if 从句里通常不用 would。
    > If we *had run*, we *would have caught* the train.
    真有可能发生的事，用“if + 现在时，will + 动词原形”。
    > If I *see* Tom, I *will tell* him.

lesson-reported-speech =
    在 said、told、thought 后面，动词通常要改成过去的形式：is → was，will → would，can → could。
    > He said that he *would* help us.
    > I thought that the shop *was* open.
    所说的事现在仍然成立，或者还没有发生时，可以不改时态。
    > Our teacher said that the sun *is* a star.

lesson-polite-would =
    would like 是 want 的礼貌说法，后面接名词或“to + 动词原形”。这里不用 will。
    > I *would like* to speak to the manager.
    提供东西或发出邀请，用“Would you like …?”。
    > *Would you like* some cake?
    没有 would 时，like 表示平时就喜欢。
    > I *like* cake, but I *would like* some fruit today.

lesson-verb-form =
    动词有几种形式：take、takes、took、taken、taking。用哪一种，常常由前面的词决定。
    > I *can take* it.
    > I *have taken* it.
    祈使句和 let’s 后面用动词原形，也就是不加任何词尾的形式。
    > Please *wait* here.
    检查时，看每个动词前面的词：是 can、did、to、have 还是 be？
    > She *is trying to sleep*.

lesson-verb-after-modal =
    can、could、will、would、should、must、may、might 后面用动词原形，不加 -s、-ed 或 -ing。
    > She *should see* a doctor.
    这些词后面不加 to。问句和否定句里也一样。
    > You *must not run* here.
    have to 和 ought to 不同，它们要带 to。
    > I *have to leave* now.

lesson-verb-after-do =
    在问句和否定句里，时态和人称由 do、does 或 did 表示，主要动词用原形。
    > *Does* he *work* here?
    did 后面不要再用过去式。
    > We *did not eat* breakfast.
    > What *did* you *say*?

lesson-verb-after-to =
    want to、need to、have to 等后面用动词原形，不加任何词尾。
    > He needs *to rest*.
    只有第一个动词表示过去，to 后面的动词不变。
    > She wanted *to buy* a ticket.
    少数短语里的 to 是介词，后面接 -ing：look forward to + -ing、be used to + -ing。
    > I look forward *to meeting* you.

lesson-verb-with-to =
    want、decide、hope、plan、promise、would like 后面再接动词时，要加 to：want + to + 动词原形。
    > We *plan to travel* next year.
    want、ask、tell 后面可以先接人：ask + 某人 + to + 动词原形。
    > She *asked me to wait*.
    否定时，通常把 not 放在 to 前面。
    > I *decided not to go*.

lesson-verb-with-ing =
    enjoy、finish、avoid、mind、keep、practise、suggest 后面再接动词时，用 -ing 形式：enjoy + -ing。
    > We *enjoy walking* in the hills.
    like、love 和 start 后面既可以接 -ing，也可以接 to。
    > It *started raining*.
    stop doing 是“停止做某事”，stop to do 是“停下来去做某事”。
    > They *stopped talking*.
    > They *stopped to rest*.

lesson-verb-after-preposition =
    介词（如 in、at、for、of、about、without）后面的动词用 -ing 形式。
    > I am sorry *for being* late.
    请记住整个结构：interested in + -ing、good at + -ing、instead of + -ing。
    > He is *interested in joining* our club.
    look forward to 里的 to 是介词，所以后面用 -ing。
    > We *look forward to hearing* from you.

lesson-purpose =
    表示做某事的目的，用“to + 动词原形”。in order to 更正式。动词或 to 前面不要加 for。
    > I got up early *to catch* the train.
    名词前用 for。
    > We went out *for a walk*.
    “for + -ing”可以表示某样东西的用途。
    > This knife is *for cutting* bread.

lesson-adjective-with-to =
    easy、difficult、important、happy、ready 等形容词后面，通常接“to + 动词原形”。
    > This phone is *easy to use*.
    要说明是对谁而言，用“形容词 + for + 某人 + to + 动词原形”。
    > It is *hard for me to get* up early.
    busy 和 worth 不同，后面接 -ing。
    > The museum is *worth visiting*.

lesson-verb-after-make-or-let =
    用“make/let + 某人 + 动词原形”。第二个动词前不加 to，也不加词尾。
    > You always *make me laugh*.
    > She *let us use* her car.
    allow 和 let 意思相近，但要加 to。被动的 be made 后面也要加 to。
    > She *allowed us to use* her car.

lesson-verb-as-subject =
    用动作作句子的主语时，通常用 -ing 形式。
    > *Travelling* is fun.
    一个动作算单数，即使它后面带着复数名词。
    > *Making* new friends *takes* time.
    也可以用“it is + 形容词 + to + 动词原形”。
    > *It is* fun *to travel*.

lesson-verb-after-have =
    have、has、had 作助动词时，后面的动词用过去分词。大多数动词的过去分词以 -ed 结尾。
    > They *have arrived*.
    很多常用动词的过去分词是特殊的：go、went、gone；take、took、taken；do、did、done。要用第三种形式。
    > Someone *has taken* my pen.
    have to 表示“必须”，后面接动词原形。
    > I *have to take* the bus.

lesson-passive =
    主语是动作的承受者时，用“be + 过去分词（如 cleaned、made、taken）”。
    > This bread *is baked* here.
    两部分缺一不可。时态由 be 表示，动作的发出者用 by 引出。
    > The photo *was taken* by my sister.
    happen、die 和 arrive 没有被动语态。
    > It *happened* a long time ago.

lesson-irregular-verb =
    很多常用动词的过去式不加 -ed。请把三种形式一起记：eat、ate、eaten；speak、spoke、spoken。
    > We *ate* lunch and *spoke* about the trip.
    可以按相近的读音分组记：bought、brought、thought；kept、slept、felt。
    > I *thought* about it and *bought* the coat.
    有些动词形式不变：put、cut、hit、let。
    > Yesterday I *cut* my finger.

lesson-do-support =
    一般现在时和一般过去时中，大多数动词的否定要用“do/does/did + not”。
    > He *does not* drive.
    大多数问句也需要它：do/does/did + 主语 + 动词原形。
    > Where *did* you go?
    句中有 am、is、are、was、were 或 can 这类词时，不需要它。who 作主语时也不需要。
    > *Are* you tired?
    > Who *called* you?

lesson-no-be-before-verb =
    一般现在时和一般过去时中，主要动词前不需要加 am、is、are 或 was。
    > I *come* from Brazil.
    agree 是动词，不是形容词。要说 I agree 和 I do not agree。
    > We *agree* with your idea.
    进行时（-ing）和被动语态才需要 be。
    > I *am working* now.
    > The window *was broken* by a ball.

lesson-parallel-verbs =
    and 或 or 连接的两个动词跟在同一个词后面时，形式要一致。
    > I love *cooking* and *eating*.
    检查时，去掉第一个动词再读一遍。前面是“to + 动词”时，第二个 to 可以省略。
    > We plan to *rent* a car and *drive* north.

lesson-word-form =
    同一词族有不同的词性：名词表示事物，动词表示动作，形容词描述名词，副词常说明动作的方式。
    > The show was a *success*.
    > It was a *successful* show.
    词尾常常能提示词性：-tion、-ness 多为名词，-ful、-ous 多为形容词，-ly 多为副词。
    > She thanked us *warmly* for our *kindness*.
    检查时，先想这个词在句中起什么作用，再到词典里找相应的形式。
    > I *advise* you to follow her *advice*.

lesson-adverb-form =
    副词说明动作的方式，通常由“形容词 + -ly”构成：quick → quickly。
    > He answered *politely*.
    修饰形容词时也用副词。
    > The room was *completely* empty.
    good 的副词是 well。fast 和 hard 作副词时形式不变。hardly 的意思是“几乎不”。
    > She works *hard* and writes *well*.

lesson-adjective-form =
    形容词描述人或事物，放在名词前或 be 后面。
    > We had a *quiet* evening.
    很多形容词由“名词 + 词尾”构成：wind → windy，use → useful，fame → famous。
    > It is very *windy* today.
    在 look、feel、sound、smell、taste 后面描述主语时，用形容词。
    > This cake smells *wonderful*.

lesson-noun-form =
    名词表示人、事物或概念。a、the、my 后面，以及 the … of 结构里，通常需要名词。
    > What is the *length* of this room?
    很多名词以 -ness、-ment、-tion、-ence 或 -ty 结尾：ill → illness，improve → improvement，safe → safety。
    > Your *safety* is important to us.

lesson-verb-from-word-family =
    can、must、will 或 want to 后面要用动词，不能用同一词族的名词。
    > We must *solve* this problem.
    有些动词和名词很像。下面每一对里，前一个是动词：choose、choice；advise、advice；believe、belief；breathe、breath。
    > *Breathe* slowly.
    > Take a deep *breath*.

lesson-ed-or-ing-adjective =
    bored、excited、interested 这类 -ed 形容词表示某人的感受。
    > I was *bored* on the train.
    boring、exciting、interesting 这类 -ing 形容词描述引起这种感受的事物。
    > The journey was *boring*.
    人也可以引起某种感受。想一想：他是自己有这种感受，还是让别人有这种感受？
    > Our teacher is *interesting*, so we are never *bored*.

lesson-comparative =
    比较两者时，短的形容词通常加 -er，happy 这类词变成 happier。比较的对象前用 than。
    > The bus is *cheaper than* the train.
    长的形容词前用 more。more 和 -er 不能同时用。
    > This chair is *more comfortable*.
    请记住 better（good 的比较级）和 worse（bad 的比较级）。差别很大时，前面加 much。
    > I feel *much better* today.

lesson-superlative =
    表示在一组中“最……”，短的形容词通常用“the + 形容词 + -est”。
    > August is *the hottest* month here.
    长的形容词前用 the most。most 和 -est 不能同时用。
    > It is *the most famous* painting in the museum.
    请记住 the best（good 的最高级）和 the worst（bad 的最高级）。
    > She makes *the best* cakes in town.

lesson-word-order =
    英语的一般语序是：主语、动词、宾语、地点、时间。时间也可以放在句首。
    > We played tennis *in the park yesterday*.
    有些小词位置固定。all 和 both 放在 the、my 前面，enough 放在形容词后面。
    > *All my* friends are *old enough* to drive.
    检查时，先找到动词，再看它前后各是什么。
    > My sister *bought* a coat last week.

lesson-adverb-position =
    always、often、usually、never、also 等词通常放在主要动词前面。
    > We *often eat* fish.
    它们通常放在 am、is、are、was、were 后面。
    > He *is always* late.
    有 can、have 等助动词时，它们通常放在助动词和主要动词之间。
    > I *will never forget* you.

lesson-question-order =
    大多数问句里，助动词（be、do、have、can、will）放在主语前面：疑问词 + 助动词 + 主语 + 动词。
    > What *can I* do for you?
    be 是句中唯一的动词时，也放在主语前面。
    > Where *is the library*?
    who 或 what 作主语时，语序不变。
    > *Who wants* some tea?

lesson-indirect-question =
    在 I wonder、Do you know、Can you tell me 后面，用陈述句语序：疑问词 + 主语 + 动词。
    > Do you know where *the bank is*?
    这一部分不要再加构成问句的 do、does 或 did。
    > I wonder what *she wants*.
    转述一般疑问句时，用 if 或 whether。
    > He asked *if I was* ready.

lesson-adjective-position =
    形容词通常放在它所修饰的名词前面。
    > They have a *black cat*.
    有几个形容词时，一般顺序是：评价、大小、新旧、颜色。
    > We stayed in a *lovely old* house.
    形容词要放在 something、anything、someone 这类词的后面。
    > I want to try *something new*.

lesson-verb-object-order =
    宾语是动作的对象，通常紧跟在动词后面。
    > She *plays the piano* very well.
    表示方式、程度、地点和时间的词，放在宾语后面。
    > We *enjoyed the trip* very much.
    > I *clean my room* every week.

lesson-word-choice =
    你母语里的一个词，在英语里可能有好几种说法。用哪一个，取决于它前后的词。
    > A *tall* man was climbing a *high* wall.
    请按英语的习惯搭配来记单词：heavy rain、strong wind、miss a bus。
    > We had *heavy rain* last night.
    想确认一个词用得对不对，可以看学习词典里的例句。
    > Please *turn on* the light.

lesson-verb-collocation =
    很多名词有固定搭配的动词。homework、housework、exercise、your best 用 do。
    > I will *do my best*.
    a mistake、a decision、friends、money、a noise 用 make。
    > Try not to *make a noise*.
    a photo 用 take，fun 用 have。请把名词和动词一起记。
    > Can you *take a photo* of us?

lesson-say-or-tell =
    tell 后面通常直接接听话的人：tell + 某人 + 某事。
    > He *told me* his address.
    say 后面不能直接接听话的人，要加 to：say + 某事 + to + 某人。
    > She *said* hello *to* me.
    请记住这些短语：tell the truth、tell a lie、tell a story、say sorry、say goodbye。
    > You should always *tell the truth*.

lesson-similar-meanings =
    有些词表示同一件事的两个方向。lend 是“借出”，borrow 是“借入”；teach 是“教”，learn 是“学”。
    > Can I *borrow* your bike?
    有些词用法不同。可以说 a job 和 a trip；work（工作）和 travel（旅行）不可数，不加 a。
    > I like my *job*, but it is hard *work*.
    see 和 hear 是“看见、听见”；look、watch 和 listen 是有意地去看、去听。
    > I *listened*, but I *heard* nothing.

lesson-double-negative =
    标准英语里，表示否定用一个否定词就够了。not 或 never 后面用 any、anything、anybody 或 anywhere。
    > I did *not* eat *anything*.
    也可以用 no、nothing、nobody 或 nowhere，这时不再加 not。
    > I ate *nothing*.
    > *Nobody* came.

lesson-degree-word =
    用“so + 形容词”和“such + (a) + 形容词 + 名词”。两者后面都可以接 that 表示结果。
    > It was *so* cold that the lake froze.
    > They are *such* good friends.
    very 只是加强程度，表示“很”。too 表示“太……”，说明有问题。
    > The box is *very* heavy, but it is not *too* heavy for me.
    better、older 等比较级前面用 much，不用 very。
    > This road is *much* safer.

lesson-be-for-age =
    英语用 be 表示年龄，不用 have：be + 数字 + years old。
    > My cousin *is* nine years old.
    也可以只说数字，但不要只说 years 而漏掉 old。
    > I started school when I *was* five.
    提问时也用 be。
    > How old *are* you?

lesson-missing-word =
    别的语言可以省略的词，英语里往往不能省。请检查每个句子是否有主语（谁或什么）和动词。
    > *It is* a long way from here.
    有些结构由几部分组成，缺一不可：would like to、as … as、look forward to。
    > I am *as* tall *as* my father.
    检查时，指着每个词读出声来，只读你真正写下的词。
    > I *would like to* join the club.

lesson-missing-be =
    英语的形容词不能单独作谓语，要用 be 把它和主语连起来：主语 + be + 形容词。
    > The children *are* hungry.
    说某人或某物是什么、在哪里，也要用 be。
    > My father *is* at work.
    will、can、must 后面仍然需要 be。
    > You must *be* careful.

lesson-extra-word =
    同一个意思不要说两遍。return 本身就有“回”的意思，repeat 本身就有“再”的意思。
    > We *returned* to the hotel.
    你母语里需要的词，英语里不一定需要。
    > I saw her *last week*.
    检查时，去掉这个词再读一遍。如果句子仍然正确、意思不变，就可以不要它。
    > Please *enter* the room quietly.

lesson-repeated-word =
    the、to 这样的小词很容易不小心打两遍。请慢慢读，特别留意换行的地方。
    > I am going *to the* shop.
    有时同一个词连用两次是对的，因为它们各有各的作用。
    > I gave *her her* keys.
