### All user-facing messages, in Simplified Chinese. They are model-written, and no native speaker has reviewed them.

## Message composition and language names

locale-name = 简体中文
two-sentences = { $first }{ $second }
because = { $what }：{ $why }
verbatim = { $text }
or-else = { $first }，也可能是{ $second }
language =
    { $code ->
        [zh] 中文
       *[en] 英文
    }
first-language =
    { $code ->
        [ar] 阿拉伯语
        [zh] 汉语
        [fr] 法语
        [de] 德语
        [hi] 印地语
        [it] 意大利语
        [ja] 日语
        [ko] 韩语
        [es] 西班牙语
        [te] 泰卢固语
        [tr] 土耳其语
        [af] 南非荷兰语
        [sq] 阿尔巴尼亚语
        [am] 阿姆哈拉语
        [hy] 亚美尼亚语
        [az] 阿塞拜疆语
        [eu] 巴斯克语
        [be] 白俄罗斯语
        [bn] 孟加拉语
        [bs] 波斯尼亚语
        [bg] 保加利亚语
        [my] 缅甸语
        [ca] 加泰罗尼亚语
        [hr] 克罗地亚语
        [cs] 捷克语
        [da] 丹麦语
        [nl] 荷兰语
        [et] 爱沙尼亚语
        [fi] 芬兰语
        [gl] 加利西亚语
        [ka] 格鲁吉亚语
        [el] 希腊语
        [gu] 古吉拉特语
        [ha] 豪萨语
        [he] 希伯来语
        [hu] 匈牙利语
        [is] 冰岛语
        [ig] 伊博语
        [id] 印度尼西亚语
        [kn] 卡纳达语
        [kk] 哈萨克语
        [km] 高棉语
        [ku] 库尔德语
        [lo] 老挝语
        [lv] 拉脱维亚语
        [lt] 立陶宛语
        [mk] 马其顿语
        [ms] 马来语
        [ml] 马拉雅拉姆语
        [mr] 马拉地语
        [mn] 蒙古语
        [ne] 尼泊尔语
        [no] 挪威语
        [ps] 普什图语
        [fa] 波斯语
        [pl] 波兰语
        [pt] 葡萄牙语
        [pa] 旁遮普语
        [ro] 罗马尼亚语
        [ru] 俄语
        [sr] 塞尔维亚语
        [si] 僧伽罗语
        [sk] 斯洛伐克语
        [sl] 斯洛文尼亚语
        [so] 索马里语
        [sw] 斯瓦希里语
        [sv] 瑞典语
        [tl] 他加禄语
        [ta] 泰米尔语
        [th] 泰语
        [ti] 提格利尼亚语
        [uk] 乌克兰语
        [ur] 乌尔都语
        [uz] 乌兹别克语
        [vi] 越南语
        [yo] 约鲁巴语
        [zu] 祖鲁语
       *[other] { $english }
    }

## Notices about skipped text

too-long = Margin 一次最多检查 200,000 个字符。请把文章分成几部分。
partly-foreign = 有些内容看起来不是{ $checked }，这些部分没有检查。
foreign = 这看起来不是英文或中文，所以没有检查。
another-language = 这看起来是{ $found }，但文章的语言设置成了{ $checked }。

## Error kinds

kind-spelling = 拼写
kind-spelling-variant = 英式或美式
kind-capitalisation = 大小写
kind-spacing = 空格
kind-punctuation = 标点
kind-sentence-boundary = 断句
kind-apostrophe = 撇号
kind-article = 冠词
kind-determiner = 名词前的限定词
kind-preposition = 介词
kind-pronoun = 代词
kind-linking-word = 连接词
kind-noun-number = 单数或复数
kind-agreement = 主谓一致
kind-verb-tense = 时态
kind-verb-form = 动词形式
kind-word-form = 词形
kind-word-order = 语序
kind-word-choice = 用词
kind-missing-word = 缺词
kind-extra-word = 多余的词
kind-redundant = 多余
kind-missing = 缺失
kind-wrong-word = 用词错误

## Correction systems

system-combiner = 综合判断
system-detector = 检测模型的标签
system-corrector = 改错模型（有模板）
system-corrector-plain = 改错模型（无模板）
system-clauses = 每个分句单独读
system-sounds = 先改同音字，再放宽标签
system-vote = 投票（三取二）
system-ppl-sentence = 最佳整句
system-ppl-edit = 每处的最佳修改
system-ppl-combination = 最佳修改组合

## Rewrite results for a selection

no-fix = 这里可能有错，但 Margin 没有找到更好的说法。
nothing-found = Margin 没有发现需要修改的地方，但也可能有遗漏。
other-wording = 也可以这样写。
select-words = 请选中你不确定的词语。
select-fewer = 一次最多选 { $most } 个词或汉字。
selected-literal = 网址、代码、符号和你词典里的词，Margin 都不会改动。
sentence-too-long = 这个句子太长了，试着把它分开。
selected-foreign = 这看起来不是{ $language }。
no-such-system = 系统 { $system } 不能处理{ $language }

## Native language identification

guess-short = 文章比较短，所以这个结果比平时更不可靠。
not-an-address = 地址必须以 https:// 或 http:// 开头，并写明主机
address-has-secret = 地址里不能有密码或“?”；密钥请填在专门的位置
not-a-prompt-set = 这不是提示词文件：{ $error }
prompt-set-format = 它的格式是 { $format }，而这个版本只能读格式 1
prompt-set-limits = 它必须有 1 到 { $prompts } 条提示词，每条不超过 { $characters } 个字符，权重大于 0
too-few-languages = 至少要有两种语言可供选择
unknown-first-language = Margin 不认识 { $name } 这种母语
llm-unreachable = 连不上服务器：{ $cause }
llm-timeout = 服务器在 { $seconds } 秒内没有回应
llm-server-fault = 服务器自己出了故障（{ $status } { $said }）
llm-rejected = 服务器拒绝了请求（{ $said }）
llm-cors = 服务器在运行，但不允许这个页面读取它的回答（CORS）。请在服务器的设置里允许本网站；如果是在线服务，请检查密钥，因为有些服务会隐藏密钥错误
llm-mixed-content = https 页面不能访问 http 地址（混合内容）；请使用 https 地址
llm-redirected = 服务器指向了另一个地址，而 Margin 不会转发任何内容；请直接填写那个地址
llm-bad-key = 服务器不接受这个密钥
llm-unknown-model = 服务器没有这个模型；请检查名称
llm-wrong-address = 这个地址上没有聊天接口；地址通常以 /v1 结尾
llm-quota = 账户的额度或余额用完了
llm-busy = 服务器正在限制请求；请过一分钟再试
llm-limited = 服务器正在限制请求，它说：{ $said }
llm-empty-reply = 模型的回答没有任何文字；请换一个模型
llm-not-an-endpoint = 收到的是网页或其他文件，不是模型的回答；请检查地址
llm-refusal = 模型拒绝回答
llm-no-answer = 模型没有说出可选的语言；请换一个模型
llm-too-short = 文章太短，无法判断；至少需要 50 个词
llm-not-english = 这个功能只适用于英文文章
llm-name-a-model = 请填写模型名称
llm-odd-key = 密钥里有空格或不常见的字符；请重新复制
llm-exposed-key = 密钥只能通过 https 或在你自己的网络里发送
llm-unusable-address = 浏览器不能使用这个地址
llm-cut-off = 回答被中断了
llm-loopback = 它可能没有运行，或者浏览器需要你的许可才能访问本机；Safari 从不允许 https 页面这样做（混合内容）
llm-check-address = 请检查地址、服务器是否在运行，以及网络连接
no-reasons = 没有给出理由，因为{ $why }。
no-guess = 没有猜测结果，因为{ $why }。

## Command line

or = 或
check-this = 请检查
nothing-to-mark = 没有发现问题。
no-text = 没有可检查的文字。

## Downloads

download-cut-off = { $file } 的下载中断了
download-offline = 没有网络连接，所以没有收到 { $file }
download-refused = 请求 { $file } 时，服务器返回了 { $status }
download-damaged = 收到的 { $file } 不完整或已损坏（{ $detail }）
download-too-large = { $file } 比应有的大小更大
model-file-not-read = 无法读取模型文件
model-file-not-saved = 无法保存模型文件
model-file-missing = 缺少模型文件
model-file-damaged = 模型文件已损坏
model-unsupported = 这个版本的 Margin 不能使用这个模型
model-run-failed = 模型无法运行
engine-damaged = 它的程序没有下载完整
short-of-memory = 这台设备的内存可能不足
closed-while-loading = 页面在加载时被关闭了，可能是因为这台设备内存不足
program-error = 程序出错了（{ $detail }）
download-stopped = 下载停止了
stopped-answering = 它没有响应了
no-workers = 这个浏览器不允许 Margin 在这里运行模型

## Checker status

checker-forbidden = 这个浏览器不允许 Margin 在这里运行检查器。
checker-not-loaded = 检查器没有加载成功：{ $reason }。
check-failed = 检查失败：{ $reason }。
checker-stalled = 下载停止了。请检查网络连接。
checker-keeps-stopping = 检查器总是中断：{ $reason }。

## Findings panel

note-opened = 第 { $number } 条批注，共 { $count } 条。{ $title }：{ $typed }
fixed = 已修改。
all-fixed = 已接受全部修改。
fix-not-applied = 编辑器没有接受这个修改。请自己输入。
fix-too-long = 这个修改会让文章太长。
fixes-skipped = 有 { $count } 处修改没有采用，因为它们会让文章太长。
undone = 已撤销。
remove-it = 删除
accept = 接受：{ $shown }
attempt-right = 答对了。
attempt-wrong = 还不对。再试一次。
attempt-unsure = Margin 不确定这样写对不对。换一种写法试试。
attempt-failed = Margin 没能检查你的答案：{ $reason }。
attempt-help = 请输入正确的词语。如果不需要这些词语，把输入框留空。
attempt-help-missing = 请输入缺少的内容。
use-anyway = 仍然使用
suggestion-unsure = Margin 不太确定。下面的写法也许合适，请确认它是你想表达的意思。
attempt-wrong-again = 还不对。你也可以查看答案。
example-wrong = 错
example-right = 对
show-answer = 查看答案
dismiss = 忽略
add-to-dictionary = 加入我的词典
how-found = 这是怎么发现的
suggest-fixes = 给出修改建议
suggest-other-fixes = 建议其他改法
your-correction = 你的修改
try-it = 试一试
your-question = 你的问题
you-asked = 你问的
close = 关闭
select-to-ask = 不确定某些词？选中它们。
fix-this = 帮我改
looking = 正在查找…
feedback = 反馈
notes = 批注
undo = 撤销
accept-all = 全部接受
previous-note = 上一条批注
previous-note-key = 上一条批注（Shift+F8）
next-note = 下一条批注
next-note-key = 下一条批注（F8）
more-notes = 滚动文章，会显示更多批注。

## Optional models

megabytes = { $size } MB
percent = { $percent }%
better-corrections = 更好的修改
corrector-purpose = 第二个模型：能发现更多错误，还能改写你选中的词语
corrector-starting = 加载中
corrector-on = 已开启
corrector-failed = 失败
the-corrector = 改错模型
the-language-model = 语言模型
second-download = 下载{ $model }（{ $size } MB）
second-downloading = 正在下载{ $model }：{ $percent }%
second-loading = 正在加载{ $model }…
second-not-loaded = { $model }没有加载成功：{ $reason }。Margin 会不用它继续检查。
offer-to-suggest = 要给这些词提修改建议，Margin 需要第二个模型。
offer-to-trace = 要显示其他系统的结果，Margin 需要第二个模型。
stays-on-device = 它和你的文章一样，只留在这台设备上。

## Main page

page-title = Margin：写作反馈
tagline = 中英文写作反馈。文章只留在这台设备上。
sample-story = 英文记叙文
sample-opinion = 英文议论文
sample-email = 英文邮件
sample-chinese = 中文日记
your-essay = 你的文章
essay-placeholder = 把文章粘贴到这里，或者直接开始写。
try-a-sample = 或者试试示例：
too-much-pasted = 文字太多，没有添加。
text-is-safe = 你的文章没有丢失。
note-count = { $count } 条批注
getting-ready = 正在准备…
downloading-checker = 正在下载检查器（{ $size } MB）…
not-checked = 没有检查
checking = 正在检查…
no-notes = 没有批注。Margin 可能会漏掉错误，请自己再读一遍。
notes-will-appear = 批注会显示在这里。
try-again = 重试
storage-blocked = 这个浏览器不允许 Margin 在这里存储内容，所以什么都不会保存。离开前请复制你的文章。
storage-full = 浏览器的存储空间已满，最新的修改没有保存。请先复制文章或做个备份，再删除不需要的作文。
storage-from-later = 这个浏览器里有当前版本的 Margin 不能改动的数据，所以什么都不会保存。请刷新页面，离开前请复制你的文章。
progress = 进度

## Settings

settings = 设置
hints-first = 先给提示
interface-language = 界面语言（Interface language）
essay-language = 文章的语言
language-recognised = 自动
language-recognised-detail = 根据文字判断
language-chinese-detail = 简体或繁体
how-much = 标出多少
level-careful = 谨慎
level-careful-detail = 只标最有把握的
level-balanced = 均衡
level-balanced-detail = 适合大多数文章
level-thorough = 详尽
level-thorough-detail = 发现更多，误报也更多
dialect = 英语拼写
dialect-any = 都可以
dialect-any-detail = colour 和 color 都对
dialect-british = 英式
dialect-american = 美式
bring-back = 恢复已忽略的批注（{ $count }）
keys = F8 或 Alt+↓：下一条批注。Shift+F8 或 Alt+↑：上一条批注。Alt+Enter：修改选中的词语。Esc：回到文章。
terms = Margin 自己的模型只能用于非商业的教育和研究。
remove-word = 从我的词典里删除 { $word }
my-dictionary = 我的词典
dictionary-empty = 从拼写或错别字批注里加入的词，以后不会再被标出。

## Trace dialog

trace-chances = 检测模型认为出错的概率
trace-missing = 如果一个词前面少了内容，它也算有错。
trace-boxed = 加框的词会放进模板。
trace-template = 改错模型读到的模板
trace-systems = 各个系统和集成方法的结果
trace-perplexity = 困惑度越低，{ $model }越觉得句子自然。
trace-end = （句末）
as-written = 你的原文
your-notes = （你看到的批注）
trace-unread = Margin 的模型没有读这些词。
trace-system = 系统
trace-sentence = 句子
trace-perplexity-column = 困惑度

## Native language dialog

prompts-not-loaded = 文件没有加载：{ $cause }。
nothing-sent = 没有发送任何内容：{ $cause }。
guess-failed = 没有成功：{ $reason }。
prompts-loaded = 已加载 { $count } 条提示词。每条都会发送一次文章。
address = 地址
model = 模型
model-hint = 服务所用的模型名称
languages-to-choose = 可选的语言（英文名称或代码，用逗号分开）
service = 服务
any-address = 任何兼容 OpenAI 的地址
key = 密钥（如果需要）
keep-key = 把密钥保存在这个浏览器里
languages-and-prompts = 语言和提示词
any-language = 让模型回答任何语言
prompt-set = 老师给的提示词文件
remove-prompts = 移除
send-essay = 把我的文章发送到 { $host }
test-connection = 测试和 { $host } 的连接
to-go-on = 无法继续：{ $cause }。
essay-too-short = 你的文章太短，无法判断。至少需要 { $words } 个词。
only-start-sent = 只会发送前 4,000 个字符。
tips-legend = 针对我的母语的提示
my-first-language = 我的母语
no-tips = 不要提示
let-guess = 让 AI 模型猜一猜…
guess-title = 猜猜我的母语
guess-purpose = AI 模型可以根据你的写作猜测你的母语，帮你决定练习什么。
guess-warning = 这会把你的文章发送给你在这里填写的服务。
guess-consent = 按下面的按钮之前，不会发送任何内容。
cancel = 取消
guessed = 模型猜测，这篇文章的作者的母语可能是{ $languages }。
adopt-tips = 显示给{ $language }母语者的提示
no-quoted-reason = 它没有给出引用你文章的理由。
only-a-guess = 这只是对文章的猜测，不是关于你的事实，而且经常猜错。
waiting-for-model = 正在等待模型…
connection-works = 连接正常。
models-reasons = 模型的理由

## Files

file-other-program = Margin 不能读取 .{ $ending } 文件；请另存为 .docx
file-other-type = 它不是 .txt、.md、.docx、.odt、.pdf 或 .html 文件
file-too-large = 它超过了 { $size } MB
file-unpacks-too-large = 它解压后超过了 { $size } MB
file-not-text = 它不是纯文本；请另存为 UTF-8 编码的纯文本
file-is-link = 它是指向其他网站的链接，不是作文
file-damaged = 它已损坏、有密码，或者和扩展名不符（{ $detail }）
file-unreadable = 它已损坏，或者太复杂，无法读取
file-locked = 它有密码；请另存一份没有密码的
file-empty = 里面没有文字
pdf-scanned = 这个 PDF 是扫描件或图片，没有可读取的文字；请使用原来的文档
pdf-page-scanned = 这个 PDF 的第 { $page } 页是扫描件或图片，其中的文字会缺失；请使用生成它的原文档
pdf-page-unreadable = 这个 PDF 的第 { $page } 页已损坏，或使用了 Margin 无法读取的字体；请使用生成它的原文档
pdf-no-unicode = 这个 PDF 的字体没有标明对应的文字；请使用生成它的原文档
pdf-too-long = 它超过了 { $pages } 页
zip-too-many = 里面的文件超过了 { $count } 个
no-essays = 里面没有文章

## Assignments and tables

bad-setting = 设置“{ $name }”的值不正确。
bad-word-range = 最少字数比最多字数还多。
bad-word-count = “{ $value }”不是有效的字数。请用整数，例如 150。
zero-word-limit = 最多字数必须至少是 1。不限字数请留空。
student = 学生
file = 文件
column-language = 语言
words = 字数
per-hundred = 每 100 字的批注数
remark = 备注

## Embedding and courses

shared-with = 你在这里写的内容会提供给 { $origin }。
course-finish = 我写完了
course-complete = 课程已经记录你完成了。
course-needs-length = 字数符合要求后，就可以完成。
course-unreached = 课程还没有记录到你已完成。请检查网络连接，不要关闭本页；Margin 会再试。
course-too-long = 这个版本太长，课程无法保存。它只在这个浏览器里，请导出一份。
course-not-saved = 最新的修改还没有保存到课程。请检查网络连接；Margin 会再试。
course-disconnected = 本课没有连接到课程，所以课程无法保存你的文章。请复制文章，再从课程网站重新打开本课。
course-from-later = 课程里保存的作文来自更新版本的 Margin，本课无法打开。你在这里写的内容只保存在这个浏览器里。
course-two-versions = 课程和这个浏览器里的作文版本不同。现在打开的是较长的版本，另一个在“更多”的草稿记录里。
course-truncated = 课程只保存了作文的开头。完整的作文在你写作时用的浏览器里。
course-wiped = 你的内容已从这个浏览器清除。课程保留着自己的一份，重新打开本课时会显示。
not-in-package = 这需要的模型不在这个课程包里。

## Essay library

kept-as-copy = 另一个标签页修改了这篇文章，所以这里的版本已另存为一篇。两篇都在“我的文章”里。
deleted-elsewhere = 这篇作文已在另一个标签页中删除。
opening = 正在打开…
not-opened = 没有打开“{ $name }”：{ $reason }。
not-exported = 文件没有生成：{ $reason }。
not-a-backup = 它不是 Margin 的备份文件
backup-from-later = 它来自更新版本的 Margin
restored = 备份里的 { $count } 篇文章已经在“我的文章”里了。
restored-partly = 备份里的 { $count } 篇作文只保存了 { $saved } 篇。其余的在关闭本页后就会消失，请保留备份文件。
settings-kept = 这里的设置保持不变。
your-task = 你的题目
words-between = 请写 { $least } 到 { $most } 字。
words-at-least = 请至少写 { $least } 字。
words-at-most = 请不要超过 { $most } 字。
words-so-far = 现在是 { $count } 字。
either = { $first } / { $second }
suggested = → { $fixes }
essay-title = 标题
untitled = 无标题
open-file = 打开文件
more = 更多
my-essays = 我的文章
new-essay = 新文章
delete = 删除
delete-confirm = 确定删除
deleted = 已删除“{ $name }”。
only-in-browser = 这些文章只在这个浏览器里，可能会被清除。请做好备份。
back-up = 全部备份
restore = 恢复备份
print-report = 打印报告
export-docx = 导出为带批注的 Word 文档
for-teachers = 教师专区
summary = 字数：{ $words }。批注：{ $notes } 条，每 100 字 { $rate } 条。
report-unchecked = 这篇文章没有经过检查，可能还有未标出的错误。
not-a-grade = Margin 会漏掉错误，也可能判断错。这些批注用于学习，不能用来评分。
drafts = 历次草稿
drafts-purpose = 每一稿每 100 字的批注数。你每次回来写这篇文章，Margin 都会保留一稿。
draft = 草稿
now = 现在
all-kinds = 全部
go-back = 恢复这一稿
keep-draft = 保留这一稿
practice = 练习我的错误
storage = 这台设备上的数据
your-writing = 你的文章
writing-size = 你的文章、草稿、词典和设置共占 { $size } KB。使用公用电脑时，请在离开前清除。
wipe = 清除我的全部内容
wipe-for-good = 永久清除，不能撤销
for-offline = 离线使用
offline-purpose = 每个部分用过一次就会保留；移除后会重新下载。它们都不含你的文章。
remove = 移除
remove-stored = 移除：{ $part }
word-count = { $count } 字
stored-part =
    { $pack ->
        [program] Margin 的程序
        [en-detector] 英文检查器
        [zh-detector] 中文检查器
        [en-corrector] 英文改错模型
        [zh-perplexity] 中文语言模型
        [en-encoder] 英文题目要点检查
        [multilingual-encoder] 其他语言的题目要点检查
        [en-questions] 提问模型
       *[other] { $pack }
    }

## Lessons and practice

learn-this = 学习这条规则
lesson-not-loaded = 课程没能打开：{ $reason }。
lesson-offline = 没有网络连接
lesson-damaged = 文件没有完整下载
start-exercises = 做练习
all-lessons = 全部课程
nothing-to-practise = 还没有可以练习的内容。你在文章里改过的错误会出现在这里。你也可以选一节课来学。
practice-done = 今天的练习做完了。
rules-due = 今天有 { $count } 条规则要练习。
start-practice = 开始
card-position = 第 { $number } 题，共 { $count } 题
from-your-essay = 来自你的文章
next = 下一题
done = 完成
deck-finished = 练习结束
deck-score = { $count } 题中有 { $right } 题一次答对。
deck-unsure = 有 { $count } 个答案 Margin 不能确定。
next-review =
    { $days ->
        [0] 下次练习：今天。
        [1] 下次练习：明天。
       *[other] 下次练习：{ $days } 天后。
    }
your-rules = 你在练习的规则
trend-improving = 有进步。
trend-strong = 掌握得不错。
trend-needs-practice = 继续练习。
recent-score = 最近：{ $count } 题对 { $right } 题。
earlier-score = 之前：{ $count } 题对 { $right } 题。

## Teacher page

teacher-title = Margin 教师专区
teacher-tagline = 教师专区。这里的内容不会上传，也不需要账号。
make-assignment = 布置作业
check-class = 检查全班的作文
the-assignment = 作业内容
teacher-task-hint = 要求学生写什么？
least-words = 最少字数
most-words = 最多字数
hints-only = 只给提示：学生自己找出改法
allow-guess = 允许学生让 AI 模型猜他们的母语
allow-guess-detail = 这会把文章发送出去，但只发给学生自己填写的服务，而且要学生自己按下按钮。
give-to-class = 发给学生
link = 链接
try-as-learner = 以学生身份试一试
qr-code = 链接的二维码
too-long-for-qr = 题目太长，无法生成二维码。请缩短题目，或者直接分享链接。
frame-code = 嵌入代码（适用于 Canvas、Moodle 和大多数网站）
widget-code = 表单输入框（适用于允许脚本的网站）
copy = 复制
copied = 已复制
copy-this = 复制：{ $what }
scorm = SCORM 1.2 课程包
scorm-purpose = 一个包含模型的 zip 文件，可以上传到课程网站。它会报告谁完成了作业。
scorm-larger = 加入较大的模型：更好的英文修改（+50 MB）和中文要点检查（+140 MB）
scorm-download = 下载 SCORM 课程包
packing = 正在打包：{ $percent }%
drop-here = 把全班的作文拖到这里，也可以是 Moodle 或 Canvas 导出的 zip 文件。
choose-files = 选择文件
class-stays-here = 作文在这台设备上检查，关闭这个标签页后不会保留。
reading-file = 正在读取 { $name }…
checking-essay = 正在检查第 { $number } 篇，共 { $total } 篇…
stop = 停止
stopped = 你停止了检查
clear-class = 清空
skipped-files = 以下文件被跳过了
by-student = 每个学生
counts-by-kind = 每个学生各类批注的数量
download-csv = 下载 CSV
commonest = { $count } 篇作文里最常见的错误
kind-count = { $count } 处，出现在 { $essays } 篇里
