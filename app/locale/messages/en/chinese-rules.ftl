### The Chinese grammar rules. Words that differ between Simplified and Traditional script are quoted through variables.

rule-zh-de-attributive = 的, 地 or 得: describing a noun
hint-zh-de-attributive = Three particles are read “de”. What kind of word comes after this one?
explain-zh-de-attributive = Use 的 before a noun, here “{ $noun }”: description or owner + 的 + noun.
explain-zh-de-attributive-shi = Use 的 to close the pattern 是…的. It describes something, or stresses when, where or how.
explain-zh-de-attributive-pattern = Use 的 between a description and the thing that it describes: description + 的 + noun.

rule-zh-de-adverbial = 的, 地 or 得: before a verb
hint-zh-de-adverbial = Three particles are read “de”. Do the words before this one describe a thing or an action?
explain-zh-de-adverbial = Use 地 before a verb, here “{ $verb }”, to say how it is done: description + 地 + verb.
explain-zh-de-adverbial-pattern = Use 地 after words that say how an action is done: description + 地 + verb phrase.

rule-zh-de-complement = 的, 地 or 得: after a verb
hint-zh-de-complement = Which particle leads to the words that say how well or how much?
explain-zh-de-complement = After “{ $head }”, use 得 to say how well, how much or with what result: verb or adjective + 得 + result.

rule-zh-missing-de = Joining a description to a noun
hint-zh-missing-de = A small word must come after the description.
explain-zh-missing-de = Add 的 to join “{ $noun }” to the words that describe it: description or owner + 的 + noun.
explain-zh-missing-de-shi = Add 的 to close the pattern 是…的. It describes something, or stresses when, where or how.
explain-zh-missing-de-final = Add 的. At the end, it shows that you are sure, or it stands for a noun that is left out.
explain-zh-missing-de-pattern = Add 的 between a description and the thing that it describes: description or owner + 的 + noun.

rule-zh-missing-de-adverbial = Saying how an action is done
hint-zh-missing-de-adverbial = A small word must join the description to the action.
explain-zh-missing-de-adverbial = Add 地 after the words that say how the action is done: description + 地 + verb.

rule-zh-missing-de-complement = Saying how well or how much
hint-zh-missing-de-complement = A small word must lead to the result or the degree.
explain-zh-missing-de-complement = Add 得 after “{ $head }” to say how well, how much or with what result: verb or adjective + 得 + result.

rule-zh-redundant-de = Words that join directly
hint-zh-redundant-de = Do these words need anything to join them?
explain-zh-redundant-de-final = Leave out 的. A plain statement does not need it at the end. It belongs there in patterns such as 是…的.
explain-zh-redundant-de-quantity = Leave out 的. Words that count or point go straight before the noun: number + measure word + noun.
explain-zh-redundant-de-no-noun = Leave out 的. It joins a description to a noun, but “{ $next }” is not a noun.
explain-zh-redundant-de-compound = Leave out 的. Two nouns that together name one thing join directly: “{ $phrase }”.
explain-zh-redundant-de-verb = Leave out 的. It would turn the words before it into a description of “{ $noun }”. Here “{ $verb }” joins “{ $noun }” directly.
explain-zh-redundant-de-adjective = Leave out 的. An adjective of one character usually goes straight before its noun: “{ $phrase }”.
explain-zh-redundant-de-relationship = Leave out 的. It is usually dropped between a pronoun and a family member or a group: “{ $phrase }”.

rule-zh-missing-le = Completed actions and changes
hint-zh-missing-le = Is the action complete? Has something changed?
explain-zh-missing-le = Add 了 after “{ $verb }” to show that the action is complete: verb + 了.
explain-zh-missing-le-final = Add 了. At the end of a clause, it shows that something has happened, or that the situation is new.
explain-zh-missing-le-tai = 太 + adjective usually ends with 了: 太…了.

rule-zh-redundant-le = Chinese has no past tense
hint-zh-redundant-le = Does this sentence really point to a completed action or a change?
explain-zh-redundant-le = Leave out 了. It is not a past tense: use it only where you point out that an action is complete or that something has changed.
explain-zh-redundant-le-negation = Leave out 了. After “{ $negator }”, the action did not happen, so the verb takes no 了.
explain-zh-redundant-le-habit = Leave out 了. “{ $adverb }” shows a habit, and habits take no 了, even in the past.
explain-zh-redundant-le-state = Leave out 了. “{ $verb }” is a state or a thought, and such verbs usually take no 了, even in the past.

rule-zh-missing-guo = Past experiences
hint-zh-missing-guo = Is this about something that has ever, or never, happened?
explain-zh-missing-guo = Add “{ $new }” after “{ $verb }” to say whether something has ever happened: verb + { $new }.

rule-zh-missing-zhe = Actions and states that go on
hint-zh-missing-zhe = Does this action or state go on for a time?
explain-zh-missing-zhe = Add “{ $new }” after “{ $verb }” to show that the action or the state goes on: verb + { $new }.

rule-zh-aspect-choice = The particle after a verb
hint-zh-aspect-choice = Is the action complete, an experience, or still going on?
explain-zh-aspect-choice = After “{ $verb }”, use “{ $new }”, not “{ $old }”.

rule-zh-missing-measure-word = Counting things
hint-zh-missing-measure-word = How do you count things, or point to them, in Chinese?
explain-zh-missing-measure-word = “{ $determiner }” needs a measure word before the noun, here “{ $new }”: number, “this” or “that” + measure word + noun.
explain-zh-missing-measure-word-numeral = Add 一 before “{ $unit }”: number + measure word + noun.

rule-zh-measure-word-choice = Choosing a measure word
hint-zh-measure-word-choice = Which measure word goes with this noun?
explain-zh-measure-word-choice = The measure word depends on the noun. Here “{ $noun }” takes “{ $new }”, not “{ $old }”.
explain-zh-measure-word-choice-pattern = The measure word depends on what you count. Here it is “{ $new }”, not “{ $old }”.

rule-zh-redundant-measure-word = Counting days and years
hint-zh-redundant-measure-word = Does this time word need a measure word?
explain-zh-redundant-measure-word = “{ $unit }” works as a measure word itself, so leave out “{ $old }”: number + { $unit }.

rule-zh-liang = Two words for “two”
hint-zh-liang = Chinese has two words for this number. Which one counts things?
explain-zh-liang = To count things, “two” is “{ $new }”: { $new } + { $unit }. 二 is for order and for numbers such as 十二.

rule-zh-redundant-men = Plurals
hint-zh-redundant-men = Does this noun need to show that it is plural?
explain-zh-redundant-men = Leave out “{ $old }”. Chinese nouns need no plural ending. It is only for people, and mostly for a group that is already known.
explain-zh-redundant-men-quantity = Leave out “{ $old }”. “{ $quantity }” already says how many, so the noun takes no plural ending.

rule-zh-negation-mei = Saying that something did not happen
hint-zh-negation-mei = Chinese has two words for “not”. Did this happen?
explain-zh-negation-mei = Use “{ $new }” for what did not happen, or has not happened yet. 不 is for habits, wishes and the future.
explain-zh-negation-mei-you = The negative of 有 is always “{ $new }” + 有, never 不 + 有.

rule-zh-negation-bu = Saying no to habits and qualities
hint-zh-negation-bu = Chinese has two words for “not”. Is this an event, or how things are?
explain-zh-negation-bu = Use 不 for habits, wishes, qualities and the future. “{ $old }” says that something did not happen, or is not there.

rule-zh-missing-shi = Saying what something is
hint-zh-missing-shi = What links the subject to the words after it?
explain-zh-missing-shi = Add 是 to say what something is: subject + 是 + noun.
explain-zh-missing-shi-de = Add 是 to open the pattern 是…的. It describes something, or stresses when, where or how.
explain-zh-missing-shi-frame = Add both words of the pattern 是…的. It describes something, or stresses when, where or how.

rule-zh-redundant-shi = Adjectives and verbs after the subject
hint-zh-redundant-shi = Does this sentence need a word for “be”?
explain-zh-redundant-shi = Leave out 是. An adjective such as “{ $adjective }” needs no word for “be”: subject + (很) + adjective.
explain-zh-redundant-shi-verb = Leave out 是. A clause with its own verb or adjective, here “{ $verb }”, needs 是 only for special stress.

rule-zh-missing-hen = Describing with an adjective
hint-zh-missing-hen = An adjective seldom stands alone in a plain statement.
explain-zh-missing-hen = Add 很 before “{ $adjective }”: subject + 很 + adjective. An adjective alone sounds like a comparison.

rule-zh-comparison = Comparisons
hint-zh-comparison = Which words cannot be used when you compare two things?
explain-zh-comparison = Leave out “{ $old }”. A comparison with 比 cannot take it: A + 比 + B + adjective.

rule-zh-missing-dou = “Every” and “all”
hint-zh-missing-dou = The sentence is about every one of them. What does the verb need?
explain-zh-missing-dou = After “{ $quantifier }”, put 都 before the verb or adjective: “every” or “all” + 都 + verb.

rule-zh-missing-modal = Helping verbs
hint-zh-missing-modal = Is this a fact, or something possible, wanted or needed?
explain-zh-missing-modal = Add the helping verb “{ $new }”. It goes before the main verb or adjective.

rule-zh-modal-choice = Choosing a helping verb
hint-zh-modal-choice = Is this about a skill, a chance, a wish or a duty?
explain-zh-modal-choice = The helping verb here is “{ $new }”, not “{ $old }”.

rule-zh-missing-complement = Results and directions
hint-zh-missing-complement = The verb gives only the action. What is its result or direction?
explain-zh-missing-complement = “{ $verb }” gives only the action. Add “{ $new }” to show what it reaches or achieves: verb + result.
explain-zh-missing-complement-direction = Add “{ $new }” after “{ $verb }” to show where the action goes or how it develops: verb + direction.

rule-zh-missing-zai = Saying where or when
hint-zh-missing-zai = What brings in the place, the time or the situation?
explain-zh-missing-zai = Add 在 to bring in where, when or in what situation: 在 + place, time or situation.

rule-zh-missing-locative = Position words
hint-zh-missing-locative = Can this noun name a place on its own?
explain-zh-missing-locative = Add “{ $new }” after “{ $noun }”. An ordinary noun needs a position word to name a place or a field: noun + { $new }.
explain-zh-missing-locative-preposition = Add “{ $new }” after “{ $noun }”, to make it a place or a field: { $preposition } + noun + { $new }.
explain-zh-missing-locative-frame = A place, a field or a situation needs a word on each side here: { $new } + noun + { $closer }.

rule-zh-missing-preposition = Prepositions
hint-zh-missing-preposition = What links this person or thing to the rest of the sentence?
explain-zh-missing-preposition = Add “{ $new }” before the person or thing.
explain-zh-missing-preposition-viewpoint = To say who something is true for, use the whole pattern: { $new } + person + { $closer }.

rule-zh-preposition-choice = Choosing a preposition
hint-zh-preposition-choice = Which preposition goes with this verb?
explain-zh-preposition-choice = The word that brings in this person or thing is “{ $new }”, not “{ $old }”.
explain-zh-preposition-choice-viewpoint = To give someone’s view, use the fixed pattern: { $new } + person + { $closer }.

rule-zh-missing-ba-bei = Who does what to what
hint-zh-missing-ba-bei = Who does the action, and what is it done to?
explain-zh-missing-ba-bei = Add 把 before an object that comes before its verb: 把 + object + verb + result.
explain-zh-missing-ba-bei-bei = Add 被 to show that something is done to the subject: subject + 被 + (doer) + verb.

rule-zh-missing-correlative = Linking words in pairs
hint-zh-missing-correlative = The other part of the sentence has a linking word. What is its partner?
explain-zh-missing-correlative = Add “{ $new }” to complete the pair “{ $first }…{ $second }”. { $relation }

rule-zh-correlative-choice = Matching linking words
hint-zh-correlative-choice = Do the two linking words belong together?
explain-zh-correlative-choice = Use “{ $new }”: the pair is “{ $first }…{ $second }”. { $relation }

rule-zh-adverb-order = Where adverbs go
hint-zh-adverb-order = Find the adverb. Which word does it belong to?
explain-zh-adverb-order = “{ $adverb }” is an adverb, so it goes before the verb, adjective or phrase that it describes: “{ $new }”.
explain-zh-adverb-order-subject = “{ $adverb }” is an adverb, so it goes after the subject and before the verb or adjective: “{ $new }”.
explain-zh-adverb-order-scope = An adverb or a negative applies to the words after it, so the order changes the meaning. Here it is “{ $new }”.

rule-zh-phrase-order = When, where and with whom
hint-zh-phrase-order = Where do you say when, where or with whom?
explain-zh-phrase-order = A phrase with a preposition, such as “{ $phrase }”, usually goes before the verb or adjective: “{ $new }”.
explain-zh-phrase-order-time = A word that says when, such as “{ $phrase }”, goes before the verb or adjective, and before most adverbs: “{ $new }”.

rule-zh-ba-bei-order = Order with 把 and 被
hint-zh-ba-bei-order = This kind of sentence has a fixed order. Which word is out of place?
explain-zh-ba-bei-order = Negatives, helping verbs and most adverbs, here “{ $moved }”, come before { $marker }: “{ $new }”.
explain-zh-ba-bei-order-object = 把 and its object come before the verb: “{ $new }”.

rule-zh-particle-order = Where the verb's particle goes
hint-zh-particle-order = Which verb does the particle belong to?
explain-zh-particle-order = “{ $particle }” goes straight after the verb, here “{ $verb }”: verb + { $particle } + the rest.
explain-zh-particle-order-last-verb = “{ $particle }” goes after the whole verb, with its result, and usually after the last of two verbs: “{ $new }”.
explain-zh-particle-order-final = To show that something has happened or changed, 了 ends the clause: “{ $new }”.

rule-zh-modifier-order = Descriptions of a noun
hint-zh-modifier-order = Which words describe the noun? Where do they go?
explain-zh-modifier-order = Words that describe or count a noun go before it. Here the noun is “{ $noun }”: “{ $new }”.

rule-zh-ta-pronoun = “He”, “she” and “it”
hint-zh-ta-pronoun = Who or what does this word point to?
explain-zh-ta-pronoun = You probably mean “{ $new }”. All three are read tā, but 他 is for a man, 她 for a woman, and 它 for a thing or an animal.
explain-zh-ta-pronoun-plural = You probably mean “{ $word }”. Write 他 for men or a mixed group, 她 for women only, and 它 for things or animals.

rule-zh-zai-homophones = Two words read “zài”
hint-zh-zai-homophones = Two words have this sound. Which meaning do you need?
explain-zh-zai-homophones = You need “{ $new }”. 在 and 再 are both read zài.

rule-zh-homophone = Characters that sound alike
hint-zh-homophone = Another character has a similar sound. Which one belongs here?
explain-zh-homophone = Many characters sound alike, so learn each with its word. If you mean “{ $word }” ({ $reading }), write “{ $new }”, not “{ $old }”.
explain-zh-homophone-word = “{ $old }” and “{ $new }” sound alike, but are not the same. Here you need “{ $new }” ({ $reading }).

rule-zh-wrong-character = The characters of a word
hint-zh-wrong-character = Look closely at each character of this word.
explain-zh-wrong-character = One wrong character makes a different word, or none. If you mean “{ $word }” ({ $reading }), write “{ $new }”, not “{ $old }”.

rule-zh-incomplete-word = Incomplete words
hint-zh-incomplete-word = Is this the whole word?
explain-zh-incomplete-word = Most words in everyday Chinese have more than one character. The usual word here is “{ $word }” ({ $reading }), not just “{ $written }”.
explain-zh-incomplete-word-plural = A pronoun for more than one needs “{ $new }”: “{ $word }”.

rule-zh-confused-words = Words that are easy to mix up
hint-zh-confused-words = A similar word fits better. What exactly do you mean?
explain-zh-confused-words = Use “{ $new }” here, not “{ $old }”.

rule-zh-repeated-word = Repeated words
hint-zh-repeated-word = Read this part slowly, one character at a time.
explain-zh-repeated-word = “{ $old }” is written twice. Once is enough here.

rule-zh-missing-punctuation = Pauses and endings
hint-zh-missing-punctuation = Read it aloud. Where do you pause or stop?
explain-zh-missing-punctuation = Add “{ $new }” to show the pause or the ending here.
explain-zh-missing-punctuation-comma = Add “，”. A comma marks the pause after a clause, or after opening words.
explain-zh-missing-punctuation-list = Add “、”. It separates the items of a list.
explain-zh-missing-punctuation-colon = Add “：”. It goes before words that someone says, a list or an explanation, and after the greeting of a letter.
explain-zh-missing-punctuation-full-stop = Add “。”. A statement ends with a full stop.
explain-zh-missing-punctuation-question = Add “？”. A question ends with a question mark.

rule-zh-enumeration-comma = The two commas
hint-zh-enumeration-comma = Does this mark separate items of a list, or parts of the sentence?
explain-zh-enumeration-comma = The items of a list are separated by “、”. “，” is for pauses between parts of a sentence.
explain-zh-enumeration-comma-clause = “、” is only for short items in a list. For other pauses in a sentence, use “，”.

rule-zh-sentence-end = Where and how a sentence ends
hint-zh-sentence-end = Does the sentence end here? Is it a statement or a question?
explain-zh-sentence-end = When a statement is complete, end it with “。”. Then start the next idea in a new sentence.
explain-zh-sentence-end-question = A question ends with “？”.
explain-zh-sentence-end-statement = “？” is only for a direct question. A statement ends with “。”, even if it has a question word in it.
explain-zh-sentence-end-comma = “{ $old }” ends a sentence. When the same thought goes on, join its parts with “，”.

rule-zh-full-width = Chinese punctuation marks
hint-zh-full-width = Is this the mark that Chinese uses?
explain-zh-full-width = Chinese has its own marks, each as wide as a character. Use “{ $new }”.

rule-zh-redundant = Extra words
hint-zh-redundant = Something here is not needed.
explain-zh-redundant = You do not need “{ $old }” here.
explain-zh-redundant-punctuation = Leave out “{ $old }”. A mark goes only where the sentence pauses or ends.
explain-zh-redundant-adjacent-punctuation = Leave out “{ $old }”. One pause or ending needs only one mark.
explain-zh-redundant-time = Leave out 在. A time word such as “{ $time }” can stand without a preposition.
explain-zh-redundant-locative = Leave out “{ $old }”. “{ $locative }” is already a position word, and one is enough.

rule-zh-missing = Missing words
hint-zh-missing = A character, word or mark is missing here.
explain-zh-missing = Something is missing here. Add “{ $new }”.
explain-zh-missing-unsure = This may be wrong, but Margin is not sure how to fix it. A word may be missing before this.

rule-zh-wrong-word = Word choice
hint-zh-wrong-word = Is each character the right one? Does the word fit here?
explain-zh-wrong-word = “{ $new }” fits this sentence better than “{ $old }”.
explain-zh-wrong-word-shi-adjective = An adjective such as “{ $adjective }” takes 很, not 是: subject + 很 + adjective.
explain-zh-wrong-word-comparison = A comparison with 比 cannot take “{ $old }”. Use “{ $new }”: A + 比 + B + { $new } + adjective.
explain-zh-wrong-word-colon = Use “：” before words that someone says, a list or an explanation, and after the greeting of a letter.
explain-zh-wrong-word-unsure = This may be wrong, but Margin is not sure how to fix it. Is there a more usual way to say it?

rule-zh-word-order = Word order
hint-zh-word-order = Try these words in another order.
explain-zh-word-order = These words go in a different order: “{ $new }”.
explain-zh-word-order-characters = The characters of a word have a fixed order. This word is “{ $new }”.

## The relation that a pair of linking words expresses

zh-relation-contrast = It shows a contrast, and Chinese usually marks both parts.
zh-relation-cause = It links a reason to its result.
zh-relation-addition = It adds a second point to the first.
zh-relation-condition = It links a condition to what follows from it.
zh-relation-necessary-condition = It gives the only condition that leads to the result.
zh-relation-any-condition = It says that the condition does not change the result.

## Usage notes, which follow an explanation

zh-usage-de-attributive = “{ $word }” joins a description or an owner to a noun, or ends a statement that you are sure of.
zh-usage-de-adverbial = “{ $word }” as a particle joins a description to the verb after it.
zh-usage-de-complement = “{ $word }” after a verb leads to a result or a degree. As a verb, it means “get” or “must”.
zh-usage-le = “{ $word }” shows that an action is complete, or that something has changed.
zh-usage-guo = “{ $word }” after a verb shows a past experience. As a verb, it means “pass” or “spend time”.
zh-usage-zhe = “{ $word }” after a verb shows that an action or a state goes on.
zh-usage-shi = “{ $word }” says what something is, or stresses the words after it.
zh-usage-you = “{ $word }” says that someone has something, or that something exists.
zh-usage-zai = “{ $word }” shows where or when something happens, or that it is going on.
zh-usage-zai-again = “{ $word }” means “again”, “more” or “and then”, mostly for what has not happened yet.
zh-usage-you-again = “{ $word }” means “again” for what has already happened, or adds another quality.
zh-usage-hui = “{ $word }” before a verb shows what will probably happen, or a skill that someone has learned.
zh-usage-neng = “{ $word }” shows that someone is able to do something, or that the situation allows it.
zh-usage-keyi = “{ $word }” shows that something is allowed or possible.
zh-usage-yao = “{ $word }” shows what someone wants, needs to do, or is going to do.
zh-usage-xiang = “{ $word }” means “would like to” before a verb. It also means “think” or “miss”.
zh-usage-yinggai = “{ $word }” means “should”: something is right, or is expected.
zh-usage-dui = “{ $word }” as a preposition shows who or what an attitude, an action or an effect is directed at.
zh-usage-gei = “{ $word }” means “give”, or shows who receives something or who it is done for.
zh-usage-gen = “{ $word }” means “with” before the other person or thing, or “and” between nouns.
zh-usage-cong = “{ $word }” shows where or when something starts, or where it comes from.
zh-usage-xiang-direction = “{ $word }” shows the direction of an action.
zh-usage-weile = “{ $word }” shows a purpose: “in order to” or “for”.
zh-usage-bi = “{ $word }” compares two things: A + 比 + B + adjective.
zh-usage-li = “{ $word }” gives a distance from a place or a time.
zh-usage-ba = “{ $word }” brings the object before the verb, to say what is done with it.
zh-usage-bei = “{ $word }” shows that something is done to the subject.
zh-usage-rang = “{ $word }” comes before the person or thing that is made, or allowed, to do or feel something.
zh-usage-dou = “{ $word }” comes before the verb and means “all” or “in every case”. It can also mean “even”.
zh-usage-ye = “{ $word }” comes before the verb and means “also”. With a negative it can mean “even”.
zh-usage-jiu = “{ $word }” comes before the verb, and shows that something follows soon or naturally, or stresses it.
zh-usage-cai = “{ $word }” comes before the verb and means “only” or “only then”.
zh-usage-hai = “{ $word }” before a verb or an adjective means “still” or “in addition”.
zh-usage-hen = “{ $word }” comes before an adjective or a verb of feeling, and shows its degree.
zh-usage-geng = “{ $word }” means “even more”, and compares with something else.
zh-usage-bu = “{ $word }” says no to habits, wishes, qualities and the future.
zh-usage-mei = “{ $word }” says that something did not happen, or is not there.
zh-usage-er = “{ $word }” joins two qualities or ideas, often a contrast, or a cause and its result.
zh-usage-danshi = “{ $word }” brings in something that contrasts with what came before.
zh-usage-suoyi = “{ $word }” brings in the result of what came before.
zh-usage-yinwei = “{ $word }” brings in a reason.
zh-usage-erqie = “{ $word }” adds a further point.
zh-usage-ruguo = “{ $word }” brings in a condition: “if”.
zh-usage-zhiyao = “{ $word }” gives a condition that is enough, and goes with 就.
zh-usage-zhiyou = “{ $word }” means “only”. For the only condition, it goes with 才.
zh-usage-huozhe = “{ $word }” means “or” in a statement.
zh-usage-haishi = “{ $word }” means “or” in a question. It also means “still”.
zh-usage-dao = “{ $word }” shows the place, the time or the result that is reached.
zh-usage-lai = “{ $word }” shows movement towards the speaker, or leads to a purpose.
zh-usage-qu = “{ $word }” shows movement away from the speaker, often to do something.
zh-usage-ma = “{ $word }” turns a statement into a yes-or-no question.
zh-usage-ne = “{ $word }” ends a question that is not a yes-or-no question, or shows that something goes on.
zh-usage-men = “{ $word }” makes a word for people plural.
zh-usage-shihou = “{ $word }” comes after an event, and means “when” it happens.
zh-usage-zuo-do = “{ $word }” means “do” or “make”, and is the usual verb on its own.
zh-usage-zuo-compound = “{ $word }” is mostly used inside longer words and in formal phrases.
zh-usage-na-that = “{ $word }” means “that” or “then”.
zh-usage-na-which = “{ $word }” asks “which” or “where”.
zh-usage-xiao = “{ $word }” is about size or age.
zh-usage-shao = “{ $word }” is about number or amount.
zh-usage-da = “{ $word }” is about size, strength or age.
zh-usage-duo = “{ $word }” is about number or amount.
zh-usage-jingyan = “{ $word }” is what you have learned by doing something.
zh-usage-jingli = “{ $word }” is what you have lived through.
zh-usage-yiwei = “{ $word }” is mostly for a belief that turns out to be wrong.
zh-usage-renwei = “{ $word }” gives an opinion.
zh-usage-zhidao = “{ $word }” is to know a fact.
zh-usage-renshi = “{ $word }” is to know a person, a place or a character, or to realise something.
zh-usage-fasheng = “{ $word }” is for events that happen.
zh-usage-chansheng = “{ $word }” is for feelings, effects or problems that come from something.
zh-usage-youdian = “{ $word }” comes before an adjective, mostly for something unwanted.
zh-usage-yidian = “{ $word }” comes after an adjective, or before a noun.

## Usage notes of measure words

zh-measure-ben = “{ $word }” counts books and things like books.
zh-measure-zhang = “{ $word }” counts flat things, such as paper, tickets and tables.
zh-measure-tiao = “{ $word }” counts long things, such as roads and fish, and items such as news.
zh-measure-jian = “{ $word }” counts clothes, matters and single items.
zh-measure-zhi = “{ $word }” counts many animals, and one of a pair.
zh-measure-wei = “{ $word }” counts people politely.
zh-measure-liang = “{ $word }” counts cars and bicycles.
zh-measure-zhong = “{ $word }” means “kind of”.
zh-measure-ci = “{ $word }” counts how many times something happens.
zh-measure-shou = “{ $word }” counts songs and poems.
zh-measure-pian = “{ $word }” counts pieces of writing.
zh-measure-jia = “{ $word }” counts shops and companies.
zh-measure-zuo = “{ $word }” counts mountains, bridges, buildings and cities.
zh-measure-shuang = “{ $word }” counts pairs.
