## Genres

genre-formal-letter = Formal letter
genre-informal-message = Informal message
genre-essay = Essay
genre-story = Story

## Titles of observations

observation-overused-word = Repeated word
observation-overused-linker = Repeated linking word
observation-repeated-opener = Same start
observation-fragment = Not a full sentence
observation-long-sentence = Long sentence
observation-missing-paragraphs = Paragraphs
observation-tense-drift = Change of tense
observation-too-informal = Too informal
observation-too-formal = Too formal
observation-greeting = Greeting
observation-closing = Ending

## Alternatives, which follow another message

style-try-one = Here you can write “{ $first }”.
style-try-two = Here you can write “{ $first }” or “{ $second }”.
style-try-three = Here you can write “{ $first }”, “{ $second }” or “{ $third }”.

## Repetition

style-overused-word = You use “{ $word }” { $count } times. Change some of them, or take some out.
style-overused-linker = You join ideas with “{ $word }” { $count } times. Join some of them in another way.
style-repeated-opener = { $count } sentences start with “{ $words }”. Start some of them in another way.

## Sentences and paragraphs

style-fragment-clause = The part with “{ $word }” is only half of a sentence. Join it to the sentence that it belongs to, or add the other half.
style-fragment-no-verb = This has no main verb. Join it to the sentence before it, or add a subject and a verb.
style-long-sentence = There are { $count } words here with no full stop. Two or three shorter sentences are easier to read.
style-long-sentence-chinese = There are { $count } characters here with no full stop. Shorter sentences are easier to read.
style-comma-chain = This sentence has { $commas } commas. Put a full stop (。) where one idea ends.
style-no-paragraphs = Your text is one long paragraph. Start a new paragraph for each new idea.
style-long-paragraph = This paragraph is very long. Start a new paragraph for each new idea.
style-paragraph-break = You could start one here.
style-drift-to-present = “{ $earlier }” is in the past, but “{ $verb }” is in the present. If it is the same story, keep the same tense.
style-drift-to-past = “{ $earlier }” is in the present, but “{ $verb }” is in the past. If it is the same story, keep the same tense.

## Register

style-informal-in-letter = “{ $words }” is too informal for a formal letter.
style-informal-in-essay = “{ $words }” is too informal for an essay.
style-too-formal = “{ $words }” is very formal for a message to a friend.
style-contraction = Formal writing usually has full forms, not short forms like “{ $words }”.
style-emoji = Formal writing has no emoji. Say it in words.
style-repeated-marks = “{ $marks }” is too informal here. One mark is enough.
style-polite-pronoun = In a formal letter, “您” is more polite than “你”.

## Greetings and closings

style-no-greeting = A letter or a message usually starts with a greeting.
style-greeting-example = Start with something like “{ $example }”.
style-no-closing = A letter or a message usually has a last line before your name.
style-closing-example = When you finish, write something like “{ $example }”.
style-closing-for-name = Your letter starts with the reader’s name. In British English, “Yours faithfully” is for a reader whose name you do not know.
style-closing-for-no-name = Your letter does not start with the reader’s name. In British English, “Yours sincerely” is for a reader whose name you know.
