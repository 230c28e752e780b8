# The page's Level tab, and the level in reports.

## The estimate

level-tab = 水平
level-open-tab = 查看详情
level-needs-essay = 写下或粘贴你的文章，就能在这里看到它的水平。
level-after-check = 检查完成后，这里会显示你的水平。
level-failed = Margin 无法估计水平：{ $reason }
level-none = 没有水平估计
level-reads-like = 这篇文章大约是 { $level } 水平
level-reads-like-range = 这篇文章大约是 { $low } 到 { $high } 水平
level-in-report = 这篇文章大约是 { $range } 水平。
level-is-estimate = 这只是根据一篇文章做出的估计，不是成绩。
level-counts-own-writing = 你自己输入的修改会计入，直接采纳的修改不计入。
level-excludes-fixes = 直接采纳的修改没有计入。
level-about = 约 { $level }
level-strengths = 做得好的地方
level-next-steps = 下一步
level-show-in-text = 在文章中显示

## Style

style-heading = 文风
style-not-errors = 这些是建议，不是错误。
style-none = Margin 对这篇文章的文风没有建议。
style-show-more = 显示更多
style-count = 有 { $count } 条文风建议。
alternative-use = 改用“{ $shown }”
alternative-applied = 已修改。
text-type = 文体
text-type-automatic = 自动判断
text-type-inferred = 自动判断：{ $genre }

## Word levels

words-heading = 你的用词
words-by-cefr = 在文章中显示词汇等级
words-by-hsk = 在文章中显示 HSK 等级
words-legend-help = 点越多，等级越高。选择一个等级，就只显示这个等级的词。不在 Margin 词表里的词不计入。

## Progress

progress-heading = 你的进步
progress-drafts = 这篇文章的历次草稿
progress-essays = 你的各篇文章
progress-summary = 水平图表。最早是 { $first }，最近是 { $last }。
progress-needs-more = 有两份草稿或两篇文章后，这里会显示图表。

## Reports

column-level = 估计水平
column-observations = 文风建议
