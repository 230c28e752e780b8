## Genres

genre-formal-letter = 正式书信
genre-informal-message = 非正式留言或书信
genre-essay = 议论文
genre-story = 故事

## Titles of observations

observation-overused-word = 用词重复
observation-overused-linker = 连接词重复
observation-repeated-opener = 句子开头重复
observation-fragment = 句子不完整
observation-long-sentence = 句子太长
observation-missing-paragraphs = 分段
observation-tense-drift = 时态变化
observation-too-informal = 不够正式
observation-too-formal = 过于正式
observation-greeting = 称呼
observation-closing = 结尾

## Alternatives, which follow another message

style-try-one = 这里可以写“{ $first }”。
style-try-two = 这里可以写“{ $first }”或“{ $second }”。
style-try-three = 这里可以写“{ $first }”、“{ $second }”或“{ $third }”。

## Repetition

style-overused-word = “{ $word }”用了 { $count } 次。可以换掉或删去几个。
style-overused-linker = 你用“{ $word }”连接了 { $count } 次。有几处可以换一种连接方式。
style-repeated-opener = 有 { $count } 个句子以“{ $words }”开头。有几句可以换一种开头。

## Sentences and paragraphs

style-fragment-clause = “{ $word }”引出的部分只是半句话。把它和相关的句子连起来，或者补上另一半。
style-fragment-no-verb = 这里没有主要动词。把它和前一句连起来，或者加上主语和动词。
style-long-sentence = 这里连续 { $count } 个词没有句号。分成两三个短句更容易读。
style-long-sentence-chinese = 这里连续 { $count } 个字没有句号。短一些的句子更容易读。
style-comma-chain = 这个句子有 { $commas } 个逗号。一个意思说完了，就用句号（。）。
style-no-paragraphs = 全文只有很长的一段。每写一个新的意思，就另起一段。
style-long-paragraph = 这一段很长。每写一个新的意思，就另起一段。
style-paragraph-break = 可以从这里另起一段。
style-drift-to-present = “{ $earlier }”是过去时，“{ $verb }”却是现在时。如果说的是同一件事，时态要一致。
style-drift-to-past = “{ $earlier }”是现在时，“{ $verb }”却是过去时。如果说的是同一件事，时态要一致。

## Register

style-informal-in-letter = “{ $words }”太随便，不适合正式书信。
style-informal-in-essay = “{ $words }”太随便，不适合议论文。
style-too-formal = 写给朋友时，“{ $words }”显得太正式。
style-contraction = 正式的文章一般用完整形式，不用“{ $words }”这样的缩写。
style-emoji = 正式的文章不用表情符号。请用文字表达。
style-repeated-marks = “{ $marks }”在这里太随便。一个标点就够了。
style-polite-pronoun = 在正式书信里，“您”比“你”更礼貌。

## Greetings and closings

style-no-greeting = 书信或留言一般以称呼开头。
style-greeting-example = 开头可以写“{ $example }”这样的称呼。
style-no-closing = 书信或留言在署名前一般有结束语。
style-closing-example = 写完以后，可以用“{ $example }”这样的话结尾。
style-closing-for-name = 信的开头写了对方的姓名。在英式英语里，不知道对方姓名时才用“Yours faithfully”。
style-closing-for-no-name = 信的开头没有写对方的姓名。在英式英语里，知道对方姓名时才用“Yours sincerely”。
