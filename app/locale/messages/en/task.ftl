### The messages of the Task tab and of the comparison dialog, in English.

## Semantic analysis

find-unanswered = Find unanswered questions
needs-multilingual = Some of this is not in English. To read it, Margin needs a larger model.
download-it = Download it ({ $size } MB)
meaning-failed = The meaning was not checked: { $reason }.
task = Task
task-hint = What were you asked to write about?
key-points = Key points
key-points-hint = One point on each line, or your teacher’s model answer
teacher-points-hint = One full statement on each line. Learners can see these
model-downloading = Downloading a model ({ $size } MB): { $percent }%
reading = Reading…
task-and-points = Task and key points
meaning-needs-essay = Write or paste your essay, and Margin will check what it says.
compare-two = Compare two sentences
task-too-long = Margin reads up to 5,000 characters here. Make this shorter.
questions-purpose = Two more models, which ask and answer questions in English on this device
no-match = : no match
matches = : matches { $word }
first-words = Words of the first sentence
second-words = Words of the second sentence
and-more = And { $count } more.
points-covered = Key points: { $covered } of { $count } covered
on-topic = Your essay is on topic.
partly-on-topic = Your essay seems only partly on topic. Read the task again.
off-topic = Your essay seems to be about something else.
point-covered = ✓ Covered
point-contradicted = ✗ Contradicted
point-missing = ○ Missing
says-opposite = Your essay seems to say the opposite.
nearest = The nearest that you come to it:
questions-english-only = Margin can make questions only in English.
show-in-essay = Show this in the essay
compare = Compare
topic = Topic
closeness = How close to the task
strays = Does this belong in your essay?
points-found = Key points found
points-caution = Margin can be wrong here, most of all when you use other words. Read each sentence.
unanswered = Unanswered questions
unanswered-title = Questions that your essay leaves unanswered
none-found = Margin found none.
said-twice = Said twice
repeats = Repeats
no-repeats = No sentence seems to repeat another.
answers-against = “{ $expected }” against “{ $given }”
first-sentence = First sentence
second-sentence = Second sentence
also-ask = Also ask questions (QGA, English only)
they-agree = They mean much the same.
they-relate = They are related, but do not say quite the same.
they-differ = They say different things.
they-disagree = They seem to disagree.
own-score = Margin’s score
own-score-detail = The cosine, lowered by the chance of a reversal
sbert-detail = The cosine of the two sentences’ embeddings
reversal = Reversal
reversal-detail = The chance that one says the opposite of the other
precision = BERTScore precision
precision-detail = How well the second sentence’s words are matched
recall = BERTScore recall
recall-detail = How well the first sentence’s words are matched
f-detail = The harmonic mean of the two
qga-detail = How well each answers questions made from the other

## Contradictions between two texts

clash-negation = Only one of them says “{ $word }”.
clash-opposites = “{ $a }” and “{ $b }” are opposites.
clash-numbers = One says “{ $a }” and the other “{ $b }”.
