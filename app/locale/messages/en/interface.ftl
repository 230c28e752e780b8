### The interface’s messages, in English. To add a locale, translate a copy of this directory and name it by its language tag.
### A message that is missing from another locale falls back to English.

## Message composition and language names

locale-name = English
two-sentences = { $first } { $second }
because = { $what }: { $why }
verbatim = { $text }
or-else = { $first }, or else { $second }
language =
    { $code ->
        [zh] Chinese
       *[en] English
    }
first-language = { $english }

## Notices about skipped text

too-long = Margin checks up to 200,000 characters at a time. Split the text into shorter parts.
partly-foreign = Some of this text does not look like { $checked }. Those parts were not checked.
foreign = This does not look like English or Chinese, so it was not checked.
another-language = This looks like { $found }, but the essay’s language is set to { $checked }.

## Error kinds

kind-spelling = Spelling
kind-spelling-variant = British or American
kind-capitalisation = Capital letters
kind-spacing = Spaces
kind-punctuation = Punctuation
kind-sentence-boundary = Sentence boundary
kind-apostrophe = Apostrophe
kind-article = Article
kind-determiner = Word before a noun
kind-preposition = Preposition
kind-pronoun = Pronoun
kind-linking-word = Linking word
kind-noun-number = Singular or plural
kind-agreement = Subject and verb
kind-verb-tense = Verb tense
kind-verb-form = Verb form
kind-word-form = Word form
kind-word-order = Word order
kind-word-choice = Word choice
kind-missing-word = Missing word
kind-extra-word = Extra word
kind-redundant = Redundant
kind-missing = Missing
kind-wrong-word = Wrong word

## Correction systems

system-combiner = Learned combiner
system-detector = Detector’s tags
system-corrector = Corrector with the template
system-corrector-plain = Corrector with no template
system-clauses = Each clause read alone
system-sounds = Sound-alikes first, then bolder tags
system-vote = Vote, 2 of 3
system-ppl-sentence = Best whole sentence
system-ppl-edit = Best edit for each span
system-ppl-combination = Best combination of edits

## Rewrite results for a selection

no-fix = This may be wrong, but Margin found no better way to say it.
nothing-found = Margin found nothing to change here. It can miss things.
other-wording = You could also write it this way.
select-words = Select the words that you are not sure of.
select-fewer = Select up to { $most } words or Chinese characters at a time.
selected-literal = Margin leaves addresses, code, symbols and your dictionary’s words as they are.
sentence-too-long = This sentence is too long. Try splitting it.
selected-foreign = This does not look like { $language }.
no-such-system = the system { $system } does not read { $language }

## Native language identification

guess-short = The text is short, so this is even less sure than usual.
not-an-address = the address must start with https:// or http:// and name a host
address-has-secret = the address may hold no password and no “?”; a key has a place of its own
not-a-prompt-set = this is not a prompt set: { $error }
prompt-set-format = it has format { $format }, but this release reads 1
prompt-set-limits = it must have 1 to { $prompts } prompts, each of up to { $characters } characters and with a weight above 0
too-few-languages = it takes at least two languages to choose from
unknown-first-language = { $name } is not a first language that Margin knows
llm-unreachable = the server could not be reached: { $cause }
llm-timeout = the server did not answer in { $seconds } seconds
llm-server-fault = the server has a fault of its own ({ $status } { $said })
llm-rejected = the server turned the request down ({ $said })
llm-cors = the server is there, but does not let this page read its answer (CORS). Allow this site in the server's settings; if it is an online service, check the key, since some hide that error
llm-mixed-content = a page on https may not call an http address (mixed content); use an https address
llm-redirected = the server points to another address, and Margin sends nothing on; enter that address
llm-bad-key = the server did not accept the key
llm-unknown-model = the server does not know that model; check its name
llm-wrong-address = the server has no chat endpoint at that address; it usually ends in /v1
llm-quota = the account's quota or credit is used up
llm-busy = the server is limiting requests; try again in a minute
llm-limited = the server is limiting requests, and says: { $said }
llm-empty-reply = the model answered with no text; try another model
llm-not-an-endpoint = the answer was a web page or some other file, not a model's; check the address
llm-refusal = the model declined to answer
llm-no-answer = the model did not name a language that it was asked for; try another model
llm-too-short = the text is too short to judge; it takes at least 50 words
llm-not-english = it works only on essays in English
llm-name-a-model = name a model
llm-odd-key = the key holds a space or an unusual character; copy it again
llm-exposed-key = a key is sent only over https, or within your own network
llm-unusable-address = the browser cannot use that address
llm-cut-off = the answer was cut off
llm-loopback = it may not be running, or the browser may need your permission to reach this device; Safari never lets a page on https do so (mixed content)
llm-check-address = check the address, that the server is running, and your connection
no-reasons = There are no reasons, because { $why }.
no-guess = There is no guess, because { $why }.

## Command line

or = or
check-this = Check this
nothing-to-mark = Nothing to mark.
no-text = No text to check.

## Downloads

download-cut-off = { $file } was cut off
download-offline = there is no connection, so { $file } did not arrive
download-refused = the server answered { $status } for { $file }
download-damaged = { $file } did not arrive as it should ({ $detail })
download-too-large = { $file } is larger than it should be
model-file-not-read = a model file could not be read
model-file-not-saved = a model file could not be saved
model-file-missing = a model file is missing
model-file-damaged = a model file is damaged
model-unsupported = this version of Margin cannot use the model
model-run-failed = the model could not run
engine-damaged = its program did not arrive whole
short-of-memory = this device may be short of memory
closed-while-loading = the page closed while it was loading, perhaps because this device is short of memory
program-error = its program had an error ({ $detail })
download-stopped = the download stopped
stopped-answering = it stopped answering
no-workers = this browser does not let Margin run its models here

## Checker status

checker-forbidden = This browser does not let Margin run its checker here.
checker-not-loaded = The checker did not load: { $reason }.
check-failed = The check failed: { $reason }.
checker-stalled = The download stopped. Check your connection.
checker-keeps-stopping = The checker keeps stopping: { $reason }.

## Findings panel

note-opened = Note { $number } of { $count }. { $title }: { $typed }
fixed = Fixed.
all-fixed = All fixes accepted.
fix-not-applied = The editor did not take this fix. Please type it yourself.
fix-too-long = This fix would make the text too long.
fixes-skipped =
    { $count ->
        [one] 1 fix was left out, because it would make the text too long.
       *[other] { $count } fixes were left out, because they would make the text too long.
    }
undone = Undone.
remove-it = Remove it
accept = Accept: { $shown }
attempt-right = That is right.
attempt-wrong = That is not right yet. Try again.
attempt-unsure = Margin is not sure that this is right. Try another way.
attempt-failed = Margin could not check your answer: { $reason }.
attempt-help = Type the right words. If you do not need them, leave the box empty.
attempt-help-missing = Type what is missing.
use-anyway = Use it anyway
suggestion-unsure = Margin is not sure. One of these may fit. Check that it says what you mean.
attempt-wrong-again = Not yet. You can also show the answer.
example-wrong = Not
example-right = But
show-answer = Show the answer
dismiss = Dismiss
add-to-dictionary = Add to my dictionary
how-found = How this was found
suggest-fixes = Suggest fixes
suggest-other-fixes = Suggest other fixes
your-correction = Your correction
try-it = Try it
your-question = Your question
you-asked = You asked
close = Close
select-to-ask = Not sure of some words? Select them.
fix-this = Fix this
looking = Looking…
feedback = Feedback
notes = Notes
undo = Undo
accept-all = Accept all
previous-note = Previous note
previous-note-key = Previous note (Shift+F8)
next-note = Next note
next-note-key = Next note (F8)
more-notes = More notes appear as you scroll through the essay.

## Optional models

megabytes = { $size } MB
percent = { $percent }%
better-corrections = Better corrections
corrector-purpose = A second model that finds more errors, and rewrites any words that you select
corrector-starting = loading
corrector-on = on
corrector-failed = failed
the-corrector = the corrector
the-language-model = the language model
second-download = Download { $model } ({ $size } MB)
second-downloading = Downloading { $model }: { $percent }%
second-loading = Loading { $model }…
second-not-loaded = Margin did not load { $model }: { $reason }. It is checking without it.
offer-to-suggest = To suggest fixes for these words, Margin needs a second model.
offer-to-trace = To show the other systems, Margin needs a second model.
stays-on-device = It stays on this device, like your text.

## Main page

page-title = Margin: feedback on your writing
tagline = Feedback on your English or Chinese. Your text stays on this device.
sample-story = A story
sample-opinion = An opinion essay
sample-email = A formal email
sample-chinese = A diary in Chinese
your-essay = Your essay
essay-placeholder = Paste your essay here, or start writing.
try-a-sample = Or try a sample:
too-much-pasted = That is too much text, so it was not added.
text-is-safe = Your text is safe.
note-count =
    { $count ->
        [one] 1 note
       *[other] { $count } notes
    }
getting-ready = Getting ready…
downloading-checker = Downloading the checker ({ $size } MB)…
not-checked = Not checked
checking = Checking…
no-notes = No notes. Margin can miss things, so read it once more.
notes-will-appear = Your notes will appear here.
try-again = Try again
storage-blocked = Nothing will be saved, because this browser does not let Margin store anything here. Copy your text before you leave.
storage-full = Your latest changes are not saved, because this browser’s storage is full. Copy your text or make a backup, and then delete essays that you do not need.
storage-from-later = Nothing will be saved, because this browser holds data that this release of Margin must not change. Reload the page, and copy your text before you leave.
progress = Progress

## Settings

settings = Settings
hints-first = Hints first
interface-language = Interface language (界面语言)
essay-language = The essay’s language
language-recognised = Automatic
language-recognised-detail = Recognised from the text
language-chinese-detail = Simplified or Traditional
how-much = How much to mark
level-careful = Careful
level-careful-detail = Only what Margin is surest of
level-balanced = Balanced
level-balanced-detail = Best for most writing
level-thorough = Thorough
level-thorough-detail = Finds more, and is wrong more often
dialect = Spelling
dialect-any = Either
dialect-any-detail = colour and color are both fine
dialect-british = British
dialect-american = American
bring-back = Bring back dismissed notes ({ $count })
keys = F8 or Alt+↓: next note. Shift+F8 or Alt+↑: previous note. Alt+Enter: fix the selected words. Esc: back to the essay.
terms = Margin’s own models are for non-commercial education and research only.
remove-word = Remove { $word } from my dictionary
my-dictionary = My dictionary
dictionary-empty = Words that you add from a spelling note are never marked again.

## Trace dialog

trace-chances = The detector’s chance of an error
trace-missing = A word also counts as wrong if something is missing before it.
trace-boxed = The boxed words go into the template.
trace-template = The template that the corrector reads
trace-systems = What each system and ensemble would write
trace-perplexity = The lower the perplexity, the more usual the sentence seems to { $model }.
trace-end = (end)
as-written = As you wrote it
your-notes = (your notes)
trace-unread = Margin’s models did not read these words.
trace-system = System
trace-sentence = Sentence
trace-perplexity-column = Perplexity

## Native language dialog

prompts-not-loaded = The file was not loaded: { $cause }.
nothing-sent = Nothing was sent: { $cause }.
guess-failed = That did not work: { $reason }.
prompts-loaded = Prompts loaded: { $count }. Each sends the essay once.
address = Address
model = Model
model-hint = As the service names it
languages-to-choose = Languages to choose from, with commas between
service = Service
any-address = Any OpenAI-compatible address
key = Key, if it needs one
keep-key = Keep the key in this browser
languages-and-prompts = Languages and prompts
any-language = Let the model name any language
prompt-set = A prompt set from your teacher
remove-prompts = Remove them
send-essay = Send my essay to { $host }
test-connection = Test the connection to { $host }
to-go-on = To go on, { $cause }.
essay-too-short = Your essay is too short to judge. It takes at least { $words } words.
only-start-sent = Only its first 4,000 characters are sent.
tips-legend = Tips for my first language
my-first-language = My first language
no-tips = No tips
let-guess = Let an AI model guess…
guess-title = Guess my first language
guess-purpose = An AI model can guess which language your writing suggests, to help you choose what to practise.
guess-warning = This sends your essay to the service that you name here.
guess-consent = Nothing is sent until you press a button below.
cancel = Cancel
guessed = The model guesses that this writing may suggest { $languages }.
adopt-tips = Show me tips for speakers of { $language }
no-quoted-reason = It gave no reason that quotes your essay.
only-a-guess = This is a guess about the writing, not a fact about you, and it is often wrong.
waiting-for-model = Waiting for the model…
connection-works = The connection works.
models-reasons = The model’s reasons

## Files

file-other-program = Margin cannot read .{ $ending } files; save it as .docx
file-other-type = it is not a .txt, .md, .docx, .odt, .pdf or .html file
file-too-large = it is larger than { $size } MB
file-unpacks-too-large = it unpacks to more than { $size } MB
file-not-text = it is not plain text; save it as plain text in UTF-8
file-is-link = it is a link to another site, not an essay
file-damaged = it is damaged, has a password, or is not of the type that its name says ({ $detail })
file-unreadable = it is damaged, or too complex to read
file-locked = it has a password; save a copy without one
file-empty = it holds no text
pdf-scanned = this PDF is a scan or a picture, with no text to read; use the document that it was made from
pdf-page-scanned = page { $page } of this PDF is a scan or a picture, so its text would be missing; use the document that it was made from
pdf-page-unreadable = page { $page } of this PDF is damaged, or has a font that Margin cannot read; use the document that it was made from
pdf-no-unicode = the fonts in this PDF do not say which letters they show; use the document that it was made from
pdf-too-long = it has more than { $pages } pages
zip-too-many = it holds more than { $count } files
no-essays = it holds no essays

## Assignments and tables

bad-setting = The setting “{ $name }” has a value that Margin does not know.
bad-word-range = The least number of words is more than the most.
bad-word-count = “{ $value }” is not a number of words. Use a whole number, such as 150.
zero-word-limit = The most words must be 1 or more. Leave it empty for no limit.
student = Student
file = File
column-language = Language
words = Words
per-hundred = Notes per 100 words
remark = Remark

## Embedding and courses

shared-with = What you write here is shared with { $origin }.
course-finish = I have finished
course-complete = The course has recorded that you finished.
course-needs-length = You can finish once your essay is as long as the task asks.
course-unreached = The course has not recorded that you finished. Check your connection and keep this page open; Margin will try again.
course-too-long = This version is too long for the course to keep. It is only in this browser, so export a copy.
course-not-saved = Your latest changes have not reached the course. Check your connection; Margin will try again.
course-disconnected = This lesson is not connected to your course, so the course cannot keep your text. Copy it, and open the lesson again from your course site.
course-from-later = The course holds your essay from a later release of Margin, which this lesson cannot open. What you write here stays only in this browser.
course-two-versions = The course and this browser had different versions of your essay. The longer one is open. The other is under More, in “Drafts over time”.
course-truncated = The course kept only the start of your essay. All of it is in the browser where you wrote it.
course-wiped = Your text is gone from this browser. The course keeps its own copy, which opens when you start this lesson again.
not-in-package = This needs a model that is not in this course package.

## Essay library

kept-as-copy = Another tab changed this essay, so the version here is now kept as a separate one. Both are in “My essays”.
deleted-elsewhere = This essay was deleted in another tab.
opening = Opening…
not-opened = “{ $name }” was not opened: { $reason }.
not-exported = The file was not made: { $reason }.
not-a-backup = it is not a backup from Margin
backup-from-later = it is from a later release of Margin
restored =
    { $count ->
        [one] The backup’s essay is in “My essays”.
       *[other] The backup’s { $count } essays are in “My essays”.
    }
restored-partly = Only { $saved } of the backup’s { $count } essays were saved. The others will be gone when you close this page, so keep the backup.
settings-kept = Your settings here stay as they are.
your-task = Your task
words-between = Write { $least } to { $most } words.
words-at-least = Write at least { $least } words.
words-at-most = Write up to { $most } words.
words-so-far = You have { $count }.
either = { $first } / { $second }
suggested = → { $fixes }
essay-title = Title
untitled = Untitled
open-file = Open a file
more = More
my-essays = My essays
new-essay = New essay
delete = Delete
delete-confirm = Yes, delete it
deleted = “{ $name }” was deleted.
only-in-browser = These are only in this browser, which may clear them. Keep a backup.
back-up = Back up everything
restore = Restore a backup
print-report = Print a report
export-docx = Export to Word, with comments
for-teachers = For teachers
summary = Words: { $words }. Notes: { $notes }, or { $rate } per 100 words.
report-unchecked = This text was not checked, so it may have errors that have no note.
not-a-grade = Margin misses errors and can be wrong. These notes are for learning, not for grading.
drafts = Drafts over time
drafts-purpose = Notes per 100 words in each draft. Margin keeps a draft each time that you come back to the essay.
draft = Draft
now = Now
all-kinds = All kinds
go-back = Go back to it
keep-draft = Keep this draft
practice = Practise my errors
storage = Stored on this device
your-writing = Your writing
writing-size = Your essays, drafts, dictionary and settings take { $size } KB. On a shared computer, wipe them before you leave.
wipe = Wipe all my text
wipe-for-good = Wipe it for good. This cannot be undone
for-offline = For use with no network
offline-purpose = Each part is kept once it has been used, and downloaded again if you remove it. None holds your text.
remove = Remove
remove-stored = Remove: { $part }
word-count =
    { $count ->
        [one] 1 word
       *[other] { $count } words
    }
stored-part =
    { $pack ->
        [program] Margin’s program
        [en-detector] The English checker
        [zh-detector] The Chinese checker
        [en-corrector] The English corrector
        [zh-perplexity] The Chinese language model
        [en-encoder] Task, in English
        [multilingual-encoder] Task, in other languages
        [en-questions] Questions
       *[other] { $pack }
    }

## Lessons and practice

learn-this = Learn this
lesson-not-loaded = The lesson did not open: { $reason }.
lesson-offline = there is no connection
lesson-damaged = its file did not arrive whole
start-exercises = Try the exercises
all-lessons = All lessons
nothing-to-practise = There is nothing to practise yet. Errors that you fix in your essays come back here. You can also choose a lesson.
practice-done = That is all for today.
rules-due =
    { $count ->
        [one] You have 1 rule to practise today.
       *[other] You have { $count } rules to practise today.
    }
start-practice = Start
card-position = { $number } of { $count }
from-your-essay = From your essay
next = Next
done = Done
deck-finished = You have finished
deck-score = { $right } of { $count } right the first time.
deck-unsure =
    { $count ->
        [one] Margin was not sure about 1 answer.
       *[other] Margin was not sure about { $count } answers.
    }
next-review =
    { $days ->
        [0] Next practice: today.
        [1] Next practice: tomorrow.
       *[other] Next practice: in { $days } days.
    }
your-rules = Your rules
trend-improving = Getting better.
trend-strong = Going well.
trend-needs-practice = Keep practising.
recent-score = Now: { $right } of { $count } right.
earlier-score = Before: { $right } of { $count }.

## Teacher page

teacher-title = Margin for teachers
teacher-tagline = For teachers. Nothing here is uploaded, and nobody needs an account.
make-assignment = Make an assignment
check-class = Check a class’s essays
the-assignment = The assignment
teacher-task-hint = What should the class write about?
least-words = Least words (or Chinese characters)
most-words = Most words (or Chinese characters)
hints-only = Hints only: learners find each fix themselves
allow-guess = Let learners ask an AI model to guess their first language
allow-guess-detail = That sends an essay away, but only to a service that the learner names, when they press its button.
give-to-class = Give it to your class
link = Link
try-as-learner = Try it as a learner
qr-code = QR code of the link
too-long-for-qr = The task is too long for a QR code. Shorten it, or share the link.
frame-code = Embed code, for Canvas, Moodle and most sites
widget-code = Form field, for sites that allow scripts
copy = Copy
copied = Copied
copy-this = Copy: { $what }
scorm = SCORM 1.2 package
scorm-purpose = One zip with the models in it, to upload to your course. It reports who has finished.
scorm-larger = Add the larger models: better English corrections (+50 MB), and key points in Chinese (+140 MB)
scorm-download = Download the SCORM zip
packing = Packing: { $percent }%
drop-here = Drop your class’s essays here, or the zip that Moodle or Canvas gives you.
choose-files = Choose files
class-stays-here = The essays are checked on this device, and forgotten when you close this tab.
reading-file = Reading { $name }…
checking-essay = Checking essay { $number } of { $total }…
stop = Stop
stopped = you stopped the check
clear-class = Clear
skipped-files = These files were skipped
by-student = By student
counts-by-kind = Each student’s notes, by kind
download-csv = Download as CSV
commonest =
    { $count ->
        [one] The commonest errors in 1 essay
       *[other] The commonest errors in { $count } essays
    }
kind-count =
    { $essays ->
        [one] { $count }, in 1 essay
       *[other] { $count }, in { $essays } essays
    }
