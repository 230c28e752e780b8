### The messages of the Task tab and of the comparison dialog, in Simplified Chinese. They are model-written.

## Semantic analysis

find-unanswered = 找出没有回答的问题
needs-multilingual = 有些内容不是英文。要读懂它，Margin 需要一个更大的模型。
download-it = 下载（{ $size } MB）
meaning-failed = 没有检查内容：{ $reason }。
task = 题目
task-hint = 题目要求你写什么？
key-points = 要点
key-points-hint = 每行写一个要点，或者粘贴老师的范文
teacher-points-hint = 每行写一个完整的句子。学生能看到这些要点
model-downloading = 正在下载模型（{ $size } MB）：{ $percent }%
reading = 正在阅读…
task-and-points = 题目和要点
meaning-needs-essay = 写下或粘贴你的文章，Margin 会检查它的内容。
compare-two = 比较两个句子
task-too-long = 这里最多能读 5,000 个字符。请写短一些。
questions-purpose = 另外两个模型，在这台设备上用英文提问和回答
no-match = ：没有对应的词
matches = ：对应 { $word }
first-words = 第一句的词
second-words = 第二句的词
and-more = 还有 { $count } 条。
points-covered = 要点：共 { $count } 个，写到了 { $covered } 个
on-topic = 你的文章切题。
partly-on-topic = 你的文章似乎只有一部分切题。请再读一遍题目。
off-topic = 你的文章似乎在写别的内容。
point-covered = ✓ 写到了
point-contradicted = ✗ 意思相反
point-missing = ○ 没有写到
says-opposite = 你的文章似乎说的是相反的意思。
nearest = 最接近的一句：
questions-english-only = Margin 只能用英文提问。
show-in-essay = 在文章中显示
compare = 比较
topic = 主题
closeness = 和题目的接近程度
strays = 这句话和你的文章有关吗？
points-found = 找到的要点
points-caution = Margin 在这里可能判断错，尤其是你换了说法的时候。请逐句核对。
unanswered = 没有回答的问题
unanswered-title = 你的文章没有回答的问题
none-found = Margin 没有发现。
said-twice = 说了两遍
repeats = 重复
no-repeats = 似乎没有意思重复的句子。
answers-against = “{ $expected }”对“{ $given }”
first-sentence = 第一句
second-sentence = 第二句
also-ask = 同时提问（QGA，仅限英文）
they-agree = 两句的意思基本相同。
they-relate = 两句有关系，但意思不完全相同。
they-differ = 两句说的是不同的事。
they-disagree = 两句的意思似乎相反。
own-score = Margin 的分数
own-score-detail = 余弦相似度，按意思相反的概率下调
sbert-detail = 两个句向量的余弦相似度
reversal = 意思相反
reversal-detail = 一句和另一句意思相反的概率
precision = BERTScore 精确率
precision-detail = 第二句的词匹配得怎么样
recall = BERTScore 召回率
recall-detail = 第一句的词匹配得怎么样
f-detail = 两者的调和平均数
qga-detail = 每一句能多好地回答根据另一句提出的问题

## Contradictions between two texts

clash-negation = 只有一句里有“{ $word }”。
clash-opposites = “{ $a }”和“{ $b }”意思相反。
clash-numbers = 一句说“{ $a }”，另一句说“{ $b }”。
