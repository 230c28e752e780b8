## Tips on English for speakers of each language. They are model-written

tip-rate = In exam essays, { $language } speakers made errors in the group “{ $kind }” { $rate } times as often as other learners.

## Templates for the rows of vocabulary.tsv

tip-false-friend = { $language } “{ $native }” can mean “{ $correct }”. English “{ $incorrect }” looks or sounds like it, but is not the usual word for this.
tip-shared-translation = { $language } “{ $native }” can be “{ $incorrect }” or “{ $correct }”. English uses these words in different ways.
tip-collocation = If you translate { $language } “{ $native }” word by word, you may get “{ $incorrect }”. English says “{ $correct }”.

## The rows of grammar.tsv. $native is the row's word or phrase in $language

tip-job-article = { $language } can name a job with no article: “{ $native }”. English needs one: “She is a doctor”.
tip-missing-a = { $language } has no article like “a”. In English, one thing that you can count usually needs an article: “I have a car”.
tip-optional-a = { $language } can often leave out “{ $native }”. English keeps “a” or “an”: “I have a car”.
tip-missing-the = { $language } has no article like “the”. English uses it when the reader knows which one you mean.
tip-missing-article = { $language } has no articles, so it is easy to leave out “a”, “an” or “the”.
tip-general-article = { $language } can use an article for things in general: “{ $native }”. English says “Life is short”, with no “the”.
tip-subject-in-verb = In { $language }, the verb shows the subject, so a sentence often has no word for it. English needs one: “It is important”.
tip-omitted-subject = { $language } can make a sentence with no subject. English needs one, even if it is only “it”: “It is cold”.
tip-omitted-object = { $language } can leave out an object that is clear. English keeps it: “I liked it”.
tip-repeated-object = { $language } says the object again after “that” or “which”. English does not: “the book that I read”, with no “it”.
tip-repeated-subject = In spoken { $language }, you can name someone and then add “he” or “she”. Written English has only one subject: “My father works here”.
tip-have-for-existence = { $language } “{ $native }” can be “have” or “there is”. To say that something is in a place, English uses “there is” or “there are”.
tip-pronoun-gender = When you speak { $language }, “{ $native }” can be a man or a woman. English has “he” and “him” for a man, and “she” and “her” for a woman.
tip-possessive-gender = { $language } “{ $native }” can be “his” or “her”. In English, look at the owner: “Anna and her brother”.
tip-who-or-which = { $language } uses “{ $native }” for people and for things. English has “who” for people, and “which” for things.
tip-unmarked-plural = In { $language }, a noun can stay the same for one and for many. An English noun usually changes: “one book”, “two books”.
tip-singular-after-number = { $language } keeps the singular after a number or “many”: “{ $native }”. English says “three books”.
tip-plural-information = { $language } has the plural “{ $native }”. English “information” has no plural.
tip-plural-advice = { $language } has the plural “{ $native }”. English “advice” has no plural.
tip-plural-adjective = { $language } adjectives have a plural. English adjectives do not: “different places”.
tip-singular-people = { $language } “{ $native }” is singular. English “people” is plural: “People are kind”.
tip-no-agreement = In { $language }, a verb is the same for one person and for many. An English verb can change with its subject: “they live”, but “she lives”.
tip-silent-ending = { $language } verb endings are often silent, so the English “-s” is easy to forget. Say it and write it: “she lives”.
tip-no-tense = { $language } verbs do not change for time. An English verb changes, even with a word like “yesterday”.
tip-perfect-for-past = { $language } can use “have” with a finished time: “{ $native }”. English uses the simple past: “I saw it yesterday”.
tip-present-for-perfect = { $language } can use the present for something that began earlier and is still true. English says “I have lived here for two years”.
tip-no-perfect = { $language } has no verb form that is just like “have done”. English uses it to join the past to now.
tip-no-continuous = { $language } can use one verb form for “I write” and “I am writing”. In English you must choose.
tip-present-for-future = { $language } can use the same verb form for now and for the future. English often needs “will”.
tip-future-after-if = { $language } can use the future after “if” and “when”. English uses the present: “when I arrive”.
tip-reported-tense = { $language } keeps the tense of the words that someone said. After “said”, English usually moves it back: “She said that she would come”.
tip-infinitive-after-preposition = { $language } uses the infinitive after a preposition: “{ $native }”. English uses “-ing”: “without speaking”.
tip-missing-to = { $language } can put two verbs together with no word between them: “{ $native }”. English often needs “to”: “I want to go”.
tip-to-or-ing = { $language } uses “{ $native }” before a second verb. In English you must choose: “want to go”, but “enjoy going”.
tip-purpose = { $language } “{ $native }” is often “for”. But to say why you do something, English uses “to” and a verb: “I came to learn”.
tip-do-support = { $language } needs no helping verb like “do” in questions and negatives. English does: “Do you know?”, “I do not know”.
tip-be-agree = { $language } “{ $native }” uses the verb “be”. English “agree” is already a verb: “I agree”.
tip-have-for-age = { $language } uses “have” for age: “{ $native }”. English uses “be”: “I am ten”.
tip-double-negative = { $language } uses two negative words together: “{ $native }”. English uses one: “I did not see anything”.
tip-no-present-be = In the present, { $language } often has no word for “am”, “is” or “are”. English needs one: “She is a doctor”.
tip-adjective-without-be = In { $language }, an adjective needs no word for “be”: “{ $native }”. English needs one: “She is very busy”.
tip-paired-linkers = { $language } uses two linking words together: “{ $native }”. English uses “although” or “but”, not both.
tip-paired-cause-linkers = { $language } can use two linking words together: “{ $native }”. English uses “because” or “so”, not both.
tip-linker-as-ending = { $language } often joins two ideas with an ending after the verb. English puts a word such as “because” or “when” before the subject.
tip-because-fragment = In { $language }, a reason with “{ $native }” can be a full sentence. In written English, join “because” to the main sentence.
tip-comma-splice = { $language } often joins full sentences with commas. English needs a full stop or a linking word.
tip-no-full-stop = { $language } usually ends a sentence with only a space. English needs a full stop.
tip-comma-before-that = { $language } puts a comma before “{ $native }”. English has none in “I think that you are right”.
tip-no-capitals = { $language } has no capital letters. English needs them for “I”, names, days, months and languages, and to start a sentence.
tip-lowercase-i = { $language } writes “{ $native }” with a small letter. English “I” is always a capital.
tip-lowercase-days = { $language } writes days, months and languages with a small letter. English gives them a capital.
tip-capital-nouns = { $language } uses more capitals than English: for every noun, and for the polite “Sie”. In English, most words have none.
tip-adverb-before-object = { $language } can put other words between a verb and its object. English keeps them together: “I like tea very much”.
tip-object-before-verb = In { $language }, the object comes before the verb. In English, it comes just after the verb: “I like tea”.
tip-adjective-after-noun = { $language } usually puts an adjective after its noun. English usually puts it before: “a red car”.
tip-question-order = { $language } does not move the verb to ask a question. English puts a helping verb before the subject: “Where are you going?”
tip-adjective-as-adverb = In { $language }, an adjective can also say how you do something: “{ $native }” is “good” and “well”. English usually changes the word, often with “-ly”.
tip-one-word-form = In { $language }, a word can often do different jobs with no change. English changes the ending: “success”, “succeed”, “successful”.
tip-bored-or-boring = { $language } “{ $native }” can be “bored” or “boring”. In English, a film is boring, and you feel bored.
tip-comparative-word = { $language } uses “{ $native }” with short and long adjectives. English adds “-er” to short ones: “colder”.
tip-much-or-many = { $language } “{ $native }” can be “much” or “many”. English has “many” for things that you can count, and “much” for other things.
tip-in-on-at = { $language } “{ $native }” can be “in”, “on” or “at”. Learn each English one with its noun: “in May”, “on Monday”, “at home”.
tip-place-or-movement = { $language } uses “{ $native }” for where you are and for where you go. English uses “to” for where you go.
tip-for-or-since = { $language } “{ $native }” can be “for” or “since”. English says “for two years”, but “since 2020”.
tip-as-or-like = { $language } “{ $native }” can be “as” or “like”. English says “work as a nurse”, but “swim like a fish”.
tip-possessive-ending = { $language } can show the owner with an ending and no apostrophe. English needs one: “my friend’s house”.
tip-no-spaces = { $language } has no spaces between words. English has one between words, and one after a comma or full stop, but none before it.
tip-full-width-punctuation = The { $language } keyboard types wide punctuation marks. Change to an English keyboard before you write.
tip-l-or-r = { $language } writes English “l” and “r” with the same letters, so it is easy to mix them up.
tip-b-or-v = { $language } speakers usually say “b” and “v” in the same way. In English they are different sounds.
tip-p-or-b = Standard { $language } has “b” but no “p”. In English they are different: “bark” and “park”.
tip-unwritten-vowels = { $language } does not usually write short vowels. English writes them, so check each vowel.
tip-vowel-spelling = English has more vowel sounds than { $language }, and many ways to spell them. The sound does not always tell you the letter.
tip-single-letter = { $language } can have one letter where English has two: { $native }.
