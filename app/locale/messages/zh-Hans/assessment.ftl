## The skills of the profile

skill-grammar = 语法
skill-vocabulary = 词汇
skill-sentences = 句子
skill-linking = 衔接

## Why there is no level

level-too-short = 至少写 { $minimum } 个词才能估计水平。你现在写了 { $count } 个。
level-not-english = Margin 只估计英语作文的水平。
level-word-list = 这看起来像一份单词表。写出完整的句子，才能估计水平。
level-copied = 这段文字大多来自题目。多用自己的话写一些，才能估计水平。
level-repeated = 这段文字在重复同样的内容。多写一些新句子，才能估计水平。

## Strengths. Each count is at least 2.

remark-quote = “{ $text }”
remark-list = { $first }、{ $second }
strength-correct-sentences = 你的 { $total } 个句子中，有 { $count } 个 Margin 没有发现错误。
strength-verb-forms = 你用了 { $count } 个完成时或被动语态的动词形式，例如{ $examples }。
strength-complex-sentences = 你用“because”“if”“which”这类词写了 { $count } 个较长的句子，Margin 在其中没有发现错误。
strength-advanced-words = 你用了 { $count } 个 { $level } 或更高级别的词，例如{ $examples }。
strength-long-words = 你正确拼写了 { $count } 个较长的单词，例如{ $examples }。
strength-linkers = 你用了 { $count } 个不同的连接词，例如{ $examples }。

## Next steps

step-rule = 看一看“{ $title }”这一课。你有 { $count } 处问题和它有关。
step-paragraphs = 给文章分段，每段写一个主要意思。
step-long-sentences = 有 { $count } 个句子太长了。试着把一句分成两句。
step-fragments = 有 { $count } 个句子不完整。把它写完，或者和旁边的句子连起来。
step-overused-word = 同一个词你用了 { $count } 次。试着在一些地方换个词。
step-overused-linker = 你有 { $count } 次用同样的方式连接或开始句子。试着在一些地方换一种方式。
step-join-sentences = 你的 { $total } 个句子中，有 { $count } 个是只有一个意思的短句。试着用“and”“because”或“which”把这两句连起来。
step-linker-but = 你每次都用“but”表示转折。试着在一处用“although”或“however”。
step-linker-so = 你每次都用“so”说明结果。试着在一处用“as a result”或“that is why”。
step-linker-because = 你每次都用“because”说明原因。试着在一处用“since”或“as”。
step-linker-and = 你每次都用“and”补充内容。试着在一处用“Also”或“In addition”另起一句。
step-vague-words = 试着用更准确的词代替{ $examples }。
step-develop = 这里能多写一点吗？试着加上一个原因、例子或细节。
step-unlinked = 这 { $count } 个句子没有连接词。“then”“because”或“for example”这类词可以说明它们之间的关系。
step-repeated-noun = “{ $word }”你写了 { $count } 次。能在一处换个说法吗？

## The command's text report

heading-level = 估计水平
heading-strength = 优点
heading-next-step = 下一步
heading-point =
    { $status ->
        [covered] 已写到
        [missing] 没写到
        [contradicted] 意思相反
       *[unsure] 不确定
    }
