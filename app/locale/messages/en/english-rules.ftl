### The English rules of app/types/src/grammar/en.tsv. They are model-written.

## Findings without a certain correction

unsure = This may be wrong, but Margin is not sure how to fix it.
unsure-mark-missing = A punctuation mark may be missing before this.
unsure-word-missing = A word may be missing before this.
unsure-wording = Is there a more usual way to say it?
uncertain-fix = This may be wrong, but Margin is not sure.
if-meant = If the change says what you mean, this is why. { $explanation }

## Parts of explanations

contrast = “{ $new }” { $new_meaning }. “{ $old }” { $old_meaning }.
mark =
    { $key ->
        [comma] comma
        [stop] full stop
        [question] question mark
        [exclamation] exclamation mark
        [semicolon] semicolon
        [colon] colon
        [hyphen] hyphen
        [quotation] quotation mark
        [apostrophe] apostrophe
        [bracket] bracket
       *[other] “{ $mark }”
    }
meaning-of =
    { $word ->
        [their] means “belonging to them”
        [there] points to a place, or starts “there is”
        [they-re] means “they are”
        [its] means “belonging to it”
        [it-s] means “it is” or “it has”
        [your] means “belonging to you”
        [you-re] means “you are”
        [to] goes before a place, a person or a verb
        [too] means “also” or “more than enough”
        [two] is the number 2
        [then] means “after that”
        [than] compares two things
        [loose] means “not tight”
        [lose] is the opposite of “win” or “find”
        [weather] is sun, wind and rain
        [whether] means “if”
        [affect] is a verb that means “change”
        [effect] is a noun that means “result”
        [quite] means “rather”
        [quiet] means “not noisy”
        [were] is a past form of “be”
        [where] is about a place
        [whole] means “all of it”
        [hole] is an opening
        [know] is to have information, or to have met someone before
        [now] means “at this time”
        [though] means “but” or “although”
        [thought] is an idea, or the past of “think”
        [through] means “from one side to the other” or “by means of”
        [form] is a kind, a shape or a paper to fill in
        [from] shows where something starts or comes from
        [of] links a noun to the word before it, as in “a cup of tea” or “think of you”
        [off] means “away” or “not on”
        [price] is the money that you pay
        [prize] is something that you win
        [hear] is what your ears do without trying
        [here] means “in this place”
        [piece] is a part of something
        [peace] is the opposite of war
        [accept] means “say yes to”
        [except] means “but not”
        [feel] is to have a feeling
        [fell] is the past of “fall”
        [whose] asks or says who owns something
        [who-s] means “who is” or “who has”
        [staff] means the people who work somewhere
        [stuff] means “things”
        [live] is to have your home somewhere, or to be alive
        [leave] means “go away” or “let something stay”
        [dessert] is sweet food after a meal
        [desert] is dry land with sand
        [clothes] are the things that you wear
        [cloth] is the material that clothes are made of
        [sometime] means “at a time that is not known”
        [sometimes] means “now and then”
        [specially] means “for a special purpose”
        [especially] means “more than the others”
        [later] means “after that”, or “more late”
        [late] means “not early” or “not on time”
        [hard] means “difficult” or “with a lot of effort”
        [hardly] means “almost not”
        [job] is one position or task, and you can count it
        [work] is the activity, and in that meaning you cannot count it
        [trip] is one visit to a place and back
        [travel] is the activity in general, and you cannot count it
        [journey] is the way from one place to another
        [fun] is about enjoying yourself
        [funny] is about making people laugh
        [lend] is to give something for a time
        [borrow] is to take something for a time
        [come] is to move to where the speaker or listener is
        [go] is to move to another place
        [bring] is to carry something to where the speaker or listener is
        [take] is to carry something to another place
        [learn] is what a student does
        [teach] is what a teacher does
        [hope] is for something that can really happen
        [wish] is for something that is not true, or for greetings
        [watch] is to follow something with your eyes for a time
        [see] is to notice with your eyes, or to go to a show or a person
        [look] is to turn your eyes to something
        [listen] is to pay attention to a sound
        [stay] is to be somewhere for a short time
        [win] is for games and prizes
        [earn] is to get money by working
        [remember] is to keep something in your own mind
        [remind] is to make someone remember
        [rob] goes with the person or place
        [steal] goes with the thing that is taken
        [miss] is to be too late for something, or not to be there
        [meet] is to see someone, often for the first time
        [opportunity] is a good time to do something
        [possibility] is something that may happen
        [convenient] means “easy to use or to get to”
        [comfortable] means “nice for your body”
        [economic] means “about the economy”
        [economical] means “saving money”
        [actual] means “real”
        [current] means “of this time”
        [actually] means “in fact”
        [currently] means “now”
        [raise] is to move something up
        [rise] is to go up, with no object
        [house] is a building
        [home] is the place where you live
        [story] tells what happened, true or not
        [history] is the real past
        [tall] is for people, trees and buildings
        [high] is for mountains, prices and things far above the ground
        [last] means “final” or “the one before this”
        [latest] means “newest”
        [sensible] means “showing good sense”
        [sensitive] means “easily hurt or affected”
        [wear] is for clothes and other things on your body
        [use] is for tools and machines
        [can] says what is possible or allowed
        [could] is the past of “can”, or is for something that you imagine or ask politely
        [will] is for what you expect in the future
        [would] is for something that you imagine or say politely, or is the past of “will”
        [should] says what is right or a good idea
        [must] says what is necessary
        [may] says what is possible or allowed, in a careful way
        [might] says that something is possible but not sure
        [and] adds one thing to another
        [but] shows a contrast
        [or] gives a choice, and joins things after a negative
        [so] gives a result
        [because] gives a reason
        [although] starts a part that makes the main idea surprising
        [if] is for something that may or may not happen
        [when] gives the time of something that does happen
        [while] means “during the time that”, or shows a contrast
        [however] shows a contrast, usually in a new sentence
        [about] shows the topic
        [between] links two things, one on each side
        [without] means “not having” or “not doing”
        [witch] is a woman who does magic
        [which] asks or says what thing you mean
        [sit] is the verb
        [seat] is the place where you sit
        [write] is to make words with a pen or a keyboard
        [right] is the opposite of “wrong” or “left”
        [week] is seven days
        [weak] means “not strong”
        [buy] is to pay for something
        [by] is a preposition, as in “by bus”
        [new] means “not old”
        [knew] is the past of “know”
       *[other] is another word
    }
referent-of =
    { $person ->
        [i] the writer
        [you] the reader, or people in general
        [he] one man or boy
        [she] one woman or girl
        [it] one thing or idea
        [we] the writer and other people
       *[they] more than one person or thing, or a person who is not named
    }
use-of-mark =
    { $key ->
        [comma] A comma is a short stop inside a sentence.
        [stop] One full stop ends a sentence or a short form.
        [question] A question mark ends a direct question.
        [exclamation] An exclamation mark ends a sentence with a strong feeling.
        [semicolon] A semicolon joins two full sentences that are close in meaning.
        [colon] A colon follows a full sentence, and introduces a list or an explanation.
        [hyphen] A hyphen joins words, and a dash adds a comment.
        [quotation] Quotation marks come in pairs, around spoken words or a title.
        [apostrophe] An apostrophe shows an owner or a missing letter.
        [bracket] Brackets come in pairs, around extra information.
       *[other] Each stop in a sentence needs only one mark.
    }
letter-group =
    { $key ->
        [wh] Many words start with “wh”, and the “h” is not heard: what, when, white.
        [kn] In “kn” at the start of a word, the “k” is not heard: know, knife.
        [wr] In “wr” at the start of a word, the “w” is not heard: write, wrong.
        [ps] In “ps” at the start of a word, the “p” is not heard: psychology.
        [rh] In “rh” at the start of a word, the “h” is not heard: rhythm, rhyme.
        [ght] In “ght”, only the “t” is usually heard, and it comes last: night, bought.
        [gh] The letters “gh” are often silent, or sound like “f”: high, enough.
        [mb] In “mb” at the end of a word, the “b” is not heard: climb, lamb.
        [mn] In “mn” at the end of a word, the “n” is not heard: autumn, column.
        [nm] In “nm”, the “n” is hard to hear, but it is written: government, environment.
        [xc] Many words have “xc”, though the “c” is often not heard: excellent, exciting.
        [sc] Some words have “sc”, and before “e” or “i” it sounds like “s”: science, scene.
        [ph] In many words, the “f” sound is written “ph”: phone, photo.
        [ck] After a short vowel, the “k” sound is often written “ck”: back, lucky.
        [qu] In English, “q” nearly always comes as “qu”: quick, question.
        [th] The sounds in “think” and “this” are written with two letters, “th”.
        [ch] The letters “ch” go together, and sometimes sound like “k”: chair, school.
        [soft-c] Before “e”, “i” or “y”, the “s” sound is often written “c”: city, place.
        [s] The letter “s” can sound like “s” or “z”, so it is easy to mix up with “c” and “z”: house, please.
        [m] Before “b” or “p”, and often before “f”, English writes “m”, not “n”: important, comfort.
        [r] After a vowel, “r” is often not heard in British English, but it is written: surprise, forty.
        [cluster] When consonants come together, one is easy to miss. Say each of them slowly as you write.
        [final-e] Many English words end in an “e” that you do not hear: future, before.
       *[no-final-e] Many English words end in a consonant, with no silent “e” after it: group, develop.
    }

## Each rule’s title, its hint, which does not reveal the correction, and its explanations

rule-spelling = Spelling
hint-spelling = Look at the letters of this word.
explain-spelling = “{ $old }” is not in Margin’s dictionary. You probably mean “{ $new }”.
explain-spelling-missing = A letter is missing. “{ $new }” needs “{ $letters }”: { $marked }.
explain-spelling-extra = You wrote an extra “{ $letters }”. The word is “{ $new }”.
explain-spelling-letters = “{ $new }” has “{ $letters }”, not “{ $old_letters }”: { $marked }.
explain-spelling-past-ending = A regular past form always ends in -ed, even when it sounds like “t” or “d”: “{ $new }”.
explain-spelling-ending = Many words share the ending -{ $ending }, with the same spelling: { $examples }. “{ $new }” has it too.
explain-spelling-letter-group = { $pattern } So write “{ $new }”: { $marked }.
explain-spelling-vowel-group = In many words, the letters “{ $letters }” are written together: { $examples }. “{ $new }” has this group too.
explain-spelling-long-word = In a long word, weak vowels sound alike or are not heard. To learn it, say each vowel as it is written: { $marked }. The word is “{ $new }”.
explain-spelling-parts = To spell a long word, find the short word in it, and add the other part: { $parts } → “{ $new }”.

rule-doubling-before-ending = Doubling before -ing and -ed
hint-doubling-before-ending = Look at the letters just before the ending.
explain-doubling-before-ending = After one short, strong vowel, the last consonant is doubled before -{ $ending }: { $base } → { $new }.
explain-doubling-before-ending-l = In British English, a last “l” after one vowel is doubled before an ending: { $base } → { $new }.
explain-doubling-before-ending-single = The last consonant is doubled only after one short, strong vowel. “{ $base }” just adds -{ $ending }: { $new }.

rule-double-letters = One letter or two?
hint-double-letters = Is a letter written once or twice in this word?
explain-double-letters = You often cannot hear a double letter, so learn it with the word. “{ $new }” has “{ $letters }”.
explain-double-letters-single = One letter and two often sound the same, so learn which letters are double with each word. In “{ $new }”, the “{ $letter }” that you doubled is single.
explain-double-letters-several = You often cannot hear which letters are double, so learn them with the word. “{ $new }” has { $letters }.

rule-y-before-ending = Words that end in -y
hint-y-before-ending = What happens to the last letter before this ending?
explain-y-before-ending = After a consonant, “y” changes to “i” before most endings: { $base } → { $new }.
explain-y-before-ending-ing = A word keeps its “y” before -ing: { $base } → { $new }.
explain-y-before-ending-vowel = After a vowel, “y” usually stays before an ending: { $base } → { $new }.

rule-e-before-ending = Words that end in -e
hint-e-before-ending = Does the short word keep all its letters before this ending?
explain-e-before-ending = A silent “e” is dropped before -ing: { $base } → { $new }.
explain-e-before-ending-keep = A word usually keeps its last “e” before -{ $ending }: { $base } → { $new }.

rule-ie-or-ei = “ie” or “ei”
hint-ie-or-ei = Look at the order of the vowels.
explain-ie-or-ei = Most words have “i” before “e”, except after “c”. “{ $new }” has “ie”.
explain-ie-or-ei-after-c = After “c”, the order is usually “ei”, as in “{ $new }”.
explain-ie-or-ei-exception = Most words have “ie”, but some have “ei”: their, foreign, weight. “{ $new }” is one of these.

rule-ending-ly = Spelling with -ly
hint-ending-ly = Which word is this made from? Look where the ending starts.
explain-ending-ly = Write the whole adjective, then add -ly: { $base } + ly → { $new }.
explain-ending-ly-le = When an adjective ends in a consonant + “le”, the “e” changes to “y”: { $base } → { $new }.

rule-ending-ful = Spelling with -ful
hint-ending-ful = Look at the last letters.
explain-ending-ful = The ending -ful has only one “l”: “{ $new }”.

rule-similar-endings = Endings that sound the same
hint-similar-endings = The end of this word is not written as it sounds.
explain-similar-endings = The endings -{ $ending } and -{ $old_ending } sound alike, so learn them with each word. “{ $new }” has -{ $ending }.

rule-their-or-there = Their, there and they’re
hint-their-or-there = Three words sound like this one. Which do you mean?
explain-their-or-there = “Their”, “there” and “they’re” sound the same. { $contrast }

rule-its-or-it-is = Its and it’s
hint-its-or-it-is = Two words sound like this one. Which do you mean?
explain-its-or-it-is = “Its” and “it’s” sound the same. { $contrast }

rule-your-or-you-are = Your and you’re
hint-your-or-you-are = Two words sound like this one. Which do you mean?
explain-your-or-you-are = “Your” and “you’re” sound the same. { $contrast }

rule-to-or-too = To, too and two
hint-to-or-too = Three words sound like this one. Which do you mean?
explain-to-or-too = “To”, “too” and “two” sound alike. { $contrast }

rule-then-or-than = Then and than
hint-then-or-than = Are you comparing, or saying what came next?
explain-then-or-than = “Then” and “than” sound alike. { $contrast }

rule-similar-words = Words that look alike
hint-similar-words = This is a real word, but is it the one that you mean?
explain-similar-words = These two words are easy to mix up. { $contrast }
explain-similar-words-slip = A letter or two can make a different word. “{ $old }” and “{ $new }” look alike, and you probably mean “{ $new }”.

rule-keyboard-characters = Characters from another keyboard
hint-keyboard-characters = One character here only looks like the English one.
explain-keyboard-characters-alphabet = A letter here is from another alphabet, though it looks the same. Type “{ $new }” with English letters.
explain-keyboard-characters-full-width = Wide letters and marks are for Chinese or Japanese text. In English, write “{ $new }”.

rule-spelling-variant = British or American
hint-spelling-variant = How is this spelled in the English that you chose?
explain-spelling-variant-american = “{ $word }” is the American form. It is not a mistake, but in British English it is “{ $respelled }”.
explain-spelling-variant-british = “{ $word }” is the British form. It is not a mistake, but in American English it is “{ $respelled }”.

rule-capitalisation = Capital letters
hint-capitalisation = Should this have capital letters or small ones?
explain-capitalisation = Capitals start sentences, names and the main words of titles. Here, write “{ $new }”.
explain-capitalisation-abbreviation = Short forms that you say letter by letter, like “TV” and “OK”, are written in capitals, and some names have two. Write “{ $new }”.
explain-capitalisation-internet = “The Internet” is often written with a capital, like a name. A small letter is also common today.

rule-capital-i = The word for yourself
hint-capital-i = Look at the size of this letter.
explain-capital-i = The word “I” is always a capital letter, anywhere in a sentence.

rule-capital-first-word = The first word of a sentence
hint-capital-first-word = How does a sentence start?
explain-capital-first-word = Start a sentence with a capital letter: “{ $new }”.

rule-capital-names = Writing names
hint-capital-names = Is this the name of a person, a place or a thing?
explain-capital-names = Names of people, places and things start with a capital, and so do titles: “{ $new }”.

rule-capital-days-and-languages = Days, months and languages
hint-capital-days-and-languages = How does English write this kind of word?
explain-capital-days-and-languages = Days, months, languages and nationalities start with a capital: “{ $new }”.

rule-no-capital = Ordinary words
hint-no-capital = Is this a name, or the start of a sentence?
explain-no-capital = Capitals are for names and for the start of a sentence. An ordinary word has a small letter: “{ $new }”.

rule-spacing = Spaces and punctuation
hint-spacing = Is a space missing here, or is there one too many?
explain-spacing-missing = Put a space after this { $name }. In English, a space comes between such a mark and the next word.
explain-spacing-extra = Do not put a space before this { $name }. In English, such a mark touches the word before it.
explain-spacing-misplaced = In English, the space goes after this { $name }, not before it.
explain-spacing-opening-bracket = A space goes before an opening bracket, and not after it.

rule-one-word = Words that belong together
hint-one-word = Look at the spaces.
explain-one-word = Some English words are made of two parts, with no space between them. “{ $new }” is one word.
explain-one-word-everyday = “Everyday” is one word when it describes a noun: “everyday life”. “Every day” says how often.
explain-one-word-pronoun = Words like “everyone”, “something” and “anywhere” are written as one word: “{ $new }”.
explain-one-word-reflexive = Words that end in -self or -selves are written as one word: “{ $new }”.
explain-one-word-line-break = A word is split only at the end of a line. Write “{ $new }” as one word.
explain-one-word-maybe = “Maybe” is one word when it means “perhaps”. “May be” is a verb: “It may be true”.
explain-one-word-grammar-word = “Another” and “cannot” are made of two small words, but each is written as one: “{ $new }”.
explain-one-word-noun = When two words make one common noun, they are often joined, as in “bedroom” and “homework”. So is “{ $new }”.

rule-separate-words = Where a word ends
hint-separate-words = Look at the spaces.
explain-separate-words = Write “{ $new }” as separate words.
explain-separate-words-every-day = “Every day” is two words when it says how often. “Everyday” describes a noun: “everyday life”.
explain-separate-words-phrase = In phrases like “a lot”, “in fact” and “of course”, the small word stays separate: “{ $new }”.

rule-punctuation = Punctuation
hint-punctuation = Is a mark missing, extra or wrong here?
explain-punctuation = Use a different mark here: the { $name }. { $usage }
explain-punctuation-drop = You do not need this { $name }. { $usage }
explain-punctuation-add-comma = A comma shows a short stop between two parts of a sentence: “{ $phrase }”.
explain-punctuation-drop-comma = Do not put a comma between words that belong closely together: “{ $phrase }”.
explain-punctuation-comma-before-clause = A comma often goes before “{ $linker }” when that part adds a reason or a contrast.
explain-punctuation-drop-comma-before-and = You usually need no comma before “{ $linker }” when it joins two words or short parts.

rule-comma-after-linker = Linking words and commas
hint-comma-after-linker = Read it aloud. Where do you stop for a moment?
explain-comma-after-linker = A comma separates a word or phrase like “{ $linker }” from the words after it.
explain-comma-after-linker-middle = Inside a sentence, a comma goes before a word or phrase like “{ $linker }”.

rule-comma-after-opening = An opening phrase
hint-comma-after-opening = Where does the main part of the sentence start?
explain-comma-after-opening = A comma shows where the opening words (“{ $opening }”) end and the main part starts.

rule-comma-after-clause = An opening “if” or “when” part
hint-comma-after-clause = This sentence has two parts. Where does the first end?
explain-comma-after-clause = When the part with “{ $linker }” comes first, put a comma after it: “{ $opening }”, then the main part.

rule-comma-before-conjunction = Joining with “and”, “but” or “so”
hint-comma-before-conjunction = This sentence has two parts. Where does the first end?
explain-comma-before-conjunction = When “{ $linker }” joins two full sentences, a comma usually goes before it.
explain-comma-before-conjunction-contrast = A comma often goes before “{ $linker }”, to show where the next idea starts.

rule-comma-extra-information = Extra information
hint-comma-extra-information = Which words only add extra information?
explain-comma-extra-information = When a part only adds extra information, put a comma before it. Here that part starts with “{ $start }”.
explain-comma-extra-information-end = Extra information in the middle of a sentence has a comma on both sides: “{ $phrase }”.

rule-comma-in-list = Lists
hint-comma-in-list = Where does one thing in the list end?
explain-comma-in-list = Put commas between the things in a list.
explain-comma-in-list-last = In a long sentence or list, a comma before “{ $linker }” can show where the last part starts.

rule-comma-with-names = Speaking to someone
hint-comma-with-names = You are speaking to someone. What goes next to the name?
explain-comma-with-names = When you speak to someone, a comma separates their name (“{ $name }”) from the rest.
explain-comma-with-names-greeting = A comma follows the name in a greeting: “Dear Sam,”.
explain-comma-with-names-closing = In a letter, a comma follows the greeting and the closing words: “Dear Sam,” and “Best wishes,”.

rule-no-comma-before-clause = Parts that belong together
hint-no-comma-before-clause = Does the reader need to stop here?
explain-no-comma-before-clause = Do not put a comma before a part that completes the idea, such as one with “that” or “what”: “{ $phrase }”.
explain-no-comma-before-clause-defining = When the part with “{ $word }” tells which one you mean, it has no comma before it.
explain-no-comma-before-clause-after-linker = There is usually no comma straight after “{ $linker }”.
explain-no-comma-before-clause-second-part = When the part with “{ $linker }” comes second, it usually needs no comma.

rule-no-comma-after-subject = Subject and verb stay together
hint-no-comma-after-subject = Does the reader need to stop here?
explain-no-comma-after-subject = Do not put a comma between a subject (“{ $subject }”) and its verb (“{ $verb }”).

rule-full-stop = Ending a sentence
hint-full-stop = How does a sentence end?
explain-full-stop = A sentence that tells something ends with a full stop.

rule-question-mark = Asking or telling?
hint-question-mark = Does this sentence ask something, or tell something?
explain-question-mark = A sentence that asks something ends with a question mark.
explain-question-mark-statement = Only a direct question ends with a question mark. Other sentences, like “I wonder why”, end with a full stop.

rule-hyphen = Hyphens
hint-hyphen = Do these words work together as one word?
explain-hyphen = A hyphen joins parts that work as one word: “{ $phrase }”.
explain-hyphen-adjective = When words work together to describe a noun (“{ $noun }”), join them with a hyphen: “{ $phrase }”.
explain-hyphen-number = Numbers from twenty-one to ninety-nine have a hyphen: “{ $phrase }”.
explain-hyphen-drop = A hyphen is only for parts that work as one word. Here, write “{ $phrase }”.

rule-speech-punctuation = Writing what someone says
hint-speech-punctuation = Does the sentence end with the spoken words?
explain-speech-punctuation = When the sentence goes on to say who spoke, end the spoken words with a comma.
explain-speech-punctuation-comma = A comma separates words in quotation marks from the rest of the sentence.

rule-sentence-boundary = Where a sentence ends
hint-sentence-boundary = Is this one sentence or two?
explain-sentence-boundary = A new idea starts a new sentence. End the first one here, and start the next at “{ $word }”.
explain-sentence-boundary-semicolon = A semicolon is a stronger stop than a comma. It separates two close ideas, and here the second starts at “{ $word }”.

rule-comma-splice = Two sentences with only a comma
hint-comma-splice = Could each part stand alone?
explain-comma-splice = A comma cannot join two full sentences. End the first one, and start a new sentence at “{ $word }”.
explain-comma-splice-semicolon = A comma cannot join two full sentences, but a semicolon can. The second one starts at “{ $word }”.
explain-comma-splice-conjunction = A comma alone cannot join two full sentences. Add a linking word such as “{ $new }”.

rule-run-on-sentence = Two sentences run together
hint-run-on-sentence = Read it aloud. Where does the first idea end?
explain-run-on-sentence = These are two sentences with nothing between them. Each needs its own end. The second one starts at “{ $word }”.

rule-sentence-fragment = Part of a sentence
hint-sentence-fragment = Can each part stand alone?
explain-sentence-fragment = A full stop comes only when the idea is complete. This sentence goes on with “{ $word }”.

rule-apostrophe = Apostrophes
hint-apostrophe = Does this need an apostrophe? If so, where?
explain-apostrophe-drop = An apostrophe shows an owner or a missing letter. “{ $new }” needs none here.
explain-apostrophe-wrong-mark = This mark only looks like an apostrophe. Write “{ $new }”.

rule-possessive-apostrophe = Who it belongs to
hint-possessive-apostrophe = Who does the next thing belong to?
explain-possessive-apostrophe = To show who or what something belongs to, add ’s: “{ $phrase }”.
explain-possessive-apostrophe-plural = To show an owner that already ends in -s, such as a plural, add only an apostrophe: “{ $phrase }”.
explain-possessive-apostrophe-time = A time word before a noun takes an apostrophe, to say when or how long: “{ $phrase }”.

rule-contraction-apostrophe = Short forms
hint-contraction-apostrophe = This is two words made short. What shows that?
explain-contraction-apostrophe = In a short form, an apostrophe stands where letters are left out: “{ $full }” → “{ $new }”.
explain-contraction-apostrophe-ambiguous = In a short form, the apostrophe goes where a letter is left out: “{ $new }”.
explain-contraction-apostrophe-space = A short form is one word, with no space around the apostrophe: “{ $new }”.

rule-plural-no-apostrophe = -s or ’s
hint-plural-no-apostrophe = Does something belong to someone here?
explain-plural-no-apostrophe = A plural has no apostrophe: “{ $new }”. An apostrophe shows that something belongs to someone.
explain-plural-no-apostrophe-compound = A noun that only says what kind the next noun is takes no ’s: “{ $phrase }”.

rule-article = Articles
hint-article = Do you need “a”, “an”, “the” or no article here?
explain-article = Check the article here. This probably reads better: “{ $phrase }”.
explain-article-two-determiners = A noun takes only one word like “a”, “the”, “my” or “this”. You already have “{ $word }”, so leave out “{ $old }”.

rule-a-or-an = “A” or “an”
hint-a-or-an = Say the next word. What is its first sound?
explain-a-or-an-vowel = Use “an” before a vowel sound. “{ $next }” starts with a vowel sound.
explain-a-or-an-consonant = Use “a” before a consonant sound. “{ $next }” starts with a consonant sound.

rule-a-with-singular = One thing that you can count
hint-a-with-singular = Can this noun stand alone?
explain-a-with-singular = One thing that you can count needs a word like “a” or “an” before it. Here, “{ $noun }” is one thing: “{ $phrase }”.
explain-a-with-singular-not-one = Use “a” or “an” with one thing, unless the number is important: “{ $phrase }”.

rule-a-for-description = Saying what someone or something is
hint-a-for-description = Can this noun stand alone?
explain-a-for-description = To say what someone or something is, put “a” or “an” before a singular noun that you can count: “{ $phrase }”.

rule-a-for-new-things = One of many
hint-a-for-new-things = Does the reader already know which one you mean?
explain-a-for-new-things = Use “a” or “an” for one of many, or for something new to the reader: “{ $phrase }”. “The” is for one that the reader knows.

rule-the-for-known-things = A thing that the reader knows
hint-the-for-known-things = Does the reader know which one you mean?
explain-the-for-known-things = Use “the” when the reader knows which you mean, or when you mean the whole type, as in “the car changed our lives”: “{ $phrase }”.
explain-the-for-known-things-modifier = Use “the” when the words after a noun say which you mean: “{ $phrase }” + “{ $modifier }”.

rule-the-for-unique-things = Things that everyone knows
hint-the-for-unique-things = Does everyone know which one you mean?
explain-the-for-unique-things = Use “the” for things that everyone knows, because there is only one around us: “{ $phrase }”.

rule-the-with-superlative = The best, the first, the same
hint-the-with-superlative = How many can there be of this?
explain-the-with-superlative = Words like “best”, “first” and “same” pick out one from all the others, so they usually take “the”. “{ $word }” does too: “{ $phrase }”.

rule-article-with-names = Articles with names
hint-article-with-names = Some names have a small word before them, and some do not.
explain-article-with-names = Some names take “the”: rivers, seas, groups of states or islands, and many buildings, events and groups. Here: “{ $phrase }”.
explain-article-with-names-none = Most names of people, places, languages, months and school subjects have no “the”: “{ $phrase }”.
explain-article-with-names-owner = A name with ’s already says which one you mean, so it takes the place of “the”: “{ $phrase }”.

rule-no-article-general = Things in general
hint-no-article-general = Do you mean special ones, or all of them?
explain-no-article-general = Use no “the” when you mean something in general, and not special ones that the reader knows: “{ $phrase }”.
explain-no-article-general-most = When “most” means “nearly all”, it has no “the”: “most people”.
explain-no-article-general-activity = An -ing form that names an action, like “{ $word }”, usually has no article.

rule-no-a-with-uncountable = Things that are not “one”
hint-no-a-with-uncountable = Is this one thing that you can count?
explain-no-a-with-uncountable = “{ $old }” means “one”, so it goes only with things that you can count. You cannot usually count “{ $noun }”.
explain-no-a-with-uncountable-plural = “{ $old }” means “one”, so it cannot go with a plural like “{ $noun }”.
explain-no-a-with-uncountable-sense = “{ $old }” goes only with one thing that you can count. Here, “{ $noun }” is not used in that way.
explain-no-a-with-uncountable-adjective = “{ $old }” needs a noun after it. An adjective alone has no article.

rule-article-in-phrase = Articles in fixed phrases
hint-article-in-phrase = This is a fixed phrase. How does it usually go?
explain-article-in-phrase = In a fixed phrase, the article is always the same. Learn “{ $phrase }” as one piece.
explain-article-in-phrase-none = Some fixed phrases have no article. Learn “{ $phrase }” as one piece.
explain-article-in-phrase-one-of = In the pattern “one of the …”, “the” comes after “of”, and not before “one”.

rule-determiner = The word before a noun
hint-determiner = Look at the small word that goes with the noun.
explain-determiner = Another small word fits this noun better: “{ $phrase }”.
explain-determiner-every = “Every” and “each” go with a singular noun, and “all” goes with a plural: “{ $phrase }”.

rule-this-or-these = This, that, these and those
hint-this-or-these = Is the noun one thing, or more than one?
explain-this-or-these-plural = Use “these” or “those” for more than one: “{ $phrase }”. “This” and “that” are for one.
explain-this-or-these-singular = Use “this” or “that” for one thing, or for something that you cannot count: “{ $phrase }”.
explain-this-or-these-distance = “This” and “these” are for what is near or now. “That” and “those” are for what is further away, past or already said: “{ $phrase }”.

rule-much-or-many = How much or how many
hint-much-or-many = Can you count the noun?
explain-much-or-many-countable = Use “{ $new }” for things that you can count: “{ $phrase }”. “{ $old }” is for things that you cannot count.
explain-much-or-many-uncountable = Use “{ $new }” for things that you cannot count: “{ $phrase }”. “{ $old }” goes with plurals.
explain-much-or-many-a-lot = “A lot of” goes with plurals and with things that you cannot count. In positive sentences it is more usual than “much”: “{ $phrase }”.

rule-some-or-any = “Some” or “any”
hint-some-or-any = Does this sentence say yes, say no, or ask?
explain-some-or-any-any = Use “{ $new }” in negative sentences and in most questions. Words with “some” are mostly for positive sentences.
explain-some-or-any-some = Use “{ $new }” in positive sentences. Words with “any” are mostly for negatives and questions.

rule-other-or-another = Other, others and another
hint-other-or-another = Is it one more, or several? Does a noun follow?
explain-other-or-another-another = “Another” means “one more” or “a different one”, and goes with one thing: “{ $phrase }”.
explain-other-or-another-other = Before a noun, “other” never takes -s, and “another” is only for one more. Here you need “{ $phrase }”.
explain-other-or-another-others = “Others” stands alone, and means “other people” or “other things”. “Other” goes before a noun.

rule-possessive-determiner = My, your, his, her
hint-possessive-determiner = Whose is it?
explain-possessive-determiner = Before a noun, use “my”, “your”, “his”, “her”, “its”, “our” or “their”, and not “{ $old }”: “{ $phrase }”.
explain-possessive-determiner-owner = English uses “my”, “your” or “their” to say whose something is, often where other languages do not: “{ $phrase }”.
explain-possessive-determiner-no-noun = “{ $old }” only goes before a noun, to say whose it is. For the person or thing itself, use “{ $new }”.

rule-quantity-with-of = Most, some and all with “of”
hint-quantity-with-of = Do you mean a special group, or things in general?
explain-quantity-with-of = For things in general, “{ $word }” goes straight before the noun: “{ $phrase }”. Use “of” only before words like “the” and “my”.
explain-quantity-with-of-group = For part of a special group, use “{ $word }” + “of” before “the”, “my” or “them”: “{ $phrase }”.

rule-no-or-not = “No” or “not”
hint-no-or-not = What comes after this word?
explain-no-or-not-not = Use “not” with a verb, an adjective or a whole phrase: “{ $phrase }”. “No” goes straight before a noun.
explain-no-or-not-no = Straight before a noun, use “no”. It means “not any”: “{ $phrase }”.

rule-preposition = Prepositions
hint-preposition = Do you need a word like “in”, “on” or “to” here? Which?
explain-preposition = Check the preposition here. This probably reads better: “{ $phrase }”.
explain-preposition-drop = You do not need “{ $old }” in this phrase: “{ $phrase }”.
explain-preposition-means = To say how something is done, use “by” + -ing: “{ $phrase }”.
explain-preposition-sense = The preposition “{ $word }” often { $meaning }: “{ $phrase }”.
explain-preposition-affected = To say who something is easy, hard, good or important to do, use “for” + the person: “{ $phrase }”.

rule-time-preposition = In, on and at for time
hint-time-preposition = Is this a clock time, a day, or a longer time?
explain-time-preposition-on = Use “on” with days and dates: “{ $phrase }”.
explain-time-preposition-in = Use “in” with months, years, seasons and parts of the day: “{ $phrase }”.
explain-time-preposition-at = Use “at” with clock times and ages, and in “at night” and “at the weekend”: “{ $phrase }”.
explain-time-preposition-none = Time phrases with “last”, “next”, “this” or “every” need no preposition, and nor do “today” and “tomorrow”: “{ $phrase }”.

rule-place-preposition = In, on and at for places
hint-place-preposition = Is it inside something, on top of it, or at a point?
explain-place-preposition-in = Use “in” for something that has an inside, such as a room, an area, a town or a country: “{ $phrase }”.
explain-place-preposition-on = Use “on” for a surface or a line, such as a wall, a road, a coast or an island: “{ $phrase }”.
explain-place-preposition-at = Use “at” for a point, an event, or a place where you go to do something: “{ $phrase }”.
explain-place-preposition-media = Use “in” for what is inside a text, a picture or a film: “{ $phrase }”.

rule-movement-preposition = Going to a place
hint-movement-preposition = Someone moves here. Which small word goes with this verb, if any?
explain-movement-preposition = Use “to” for the place that someone moves towards: “{ $phrase }”.
explain-movement-preposition-arrive = We “arrive at” a building or a point, and “arrive in” a town or a country. “Arrive” does not take “to”: “{ $phrase }”.
explain-movement-preposition-into = Use “into” for moving from outside to inside: “{ $phrase }”.
explain-movement-preposition-none = Words like “home”, “here”, “there” and “abroad” already say where. “{ $word }” needs no preposition here: “{ $phrase }”.

rule-transport-preposition = How you travel
hint-transport-preposition = Which small word says how you travel?
explain-transport-preposition = To say how you travel, use “by” with no article (“by bus”), but say “on foot”. Here: “{ $phrase }”.
explain-transport-preposition-on = We are “on” a bus, train, plane or bike, but “in” a car or taxi: “{ $phrase }”.

rule-for-or-since = For, since and during
hint-for-or-since = Is this a length of time, or a starting point?
explain-for-or-since-for = Use “for” with a length of time: “{ $phrase }”. “Since” says when something started, and “during” says when it happened.
explain-for-or-since-since = Use “since” with the time when something started, if it goes on from then: “{ $phrase }”. “For” goes with a length of time.
explain-for-or-since-during = Use “during” + a noun to say in which period something happens: “{ $phrase }”.

rule-verb-preposition = Verb + preposition
hint-verb-preposition = Which small word goes with this verb?
explain-verb-preposition = Many verbs go with their own preposition. Learn this pattern: “{ $pattern }”.

rule-adjective-preposition = Adjective + preposition
hint-adjective-preposition = Which small word goes with this adjective?
explain-adjective-preposition = Many adjectives and -ed forms go with their own preposition. Learn this pattern: “{ $pattern }”.

rule-noun-preposition = Noun + preposition
hint-noun-preposition = Which small word goes with this noun?
explain-noun-preposition = Many nouns go with their own preposition. Learn this pattern: “{ $pattern }”.
explain-noun-preposition-of = “Of” links a noun to what it is part of, belongs to or is about: “{ $phrase }”.

rule-no-preposition = Verbs and their objects
hint-no-preposition = What comes straight after this verb?
explain-no-preposition = Here, “{ $verb }” takes its object straight after it, with no “{ $old }”: “{ $phrase }”.

rule-preposition-in-phrase = Prepositions in fixed phrases
hint-preposition-in-phrase = This is a fixed phrase. How does it usually go?
explain-preposition-in-phrase = In a fixed phrase, the preposition is always the same. Learn “{ $phrase }” as one piece.

rule-as-or-like = “As” or “like”
hint-as-or-like = Is it really this thing, or only similar?
explain-as-or-like-as = Use “as” for the job or role that someone or something really has: “{ $phrase }”. “Like” means “similar to”.
explain-as-or-like-like = Use “like” before a noun to mean “similar to” or “for example”: “{ $phrase }”. “As” is for a real job or role.
explain-as-or-like-same = The pattern is “the same … as”.
explain-as-or-like-equal = To say that two things are equal, or not, the pattern is “as” + adjective + “as”.

rule-pronoun = Pronouns
hint-pronoun = Who or what do you mean? Check the word that stands for it.
explain-pronoun = A pronoun must show clearly who or what you mean, and fit its place in the sentence: “{ $phrase }”.
explain-pronoun-one = “One” stands for another thing of the same kind. “It” is the very same thing.

rule-missing-subject = Every verb needs a subject
hint-missing-subject = Who or what does this verb tell about?
explain-missing-subject = An English verb needs its own subject, even when the meaning is clear without one: “{ $phrase }”.

rule-there-is = Saying that something exists
hint-there-is = How does English say that something is in a place?
explain-there-is = To say that something exists or is somewhere, English starts with “there” + “be”: “{ $phrase }”.

rule-repeated-subject = One subject is enough
hint-repeated-subject = How many subjects does this verb have?
explain-repeated-subject = A verb has only one subject. “{ $subject }” is already the subject, so leave out “{ $old }”.

rule-missing-object = Verbs that need an object
hint-missing-object = Who or what does the action happen to?
explain-missing-object = Here, “{ $verb }” needs an object: a word for the person or thing that it happens to. Say “{ $phrase }”.
explain-missing-object-preposition = A preposition like “{ $word }” needs a noun or a pronoun after it: “{ $phrase }”.

rule-repeated-object = One object is enough
hint-repeated-object = Have you already named this thing?
explain-repeated-object = This part already tells about “{ $noun }”, so do not repeat it with “{ $old }”.

rule-subject-or-object-pronoun = I or me, he or him
hint-subject-or-object-pronoun = Does this person do the action?
explain-subject-or-object-pronoun-subject = For the subject of a verb, use “I”, “he”, “she”, “we” or “they”. So write “{ $new }”, not “{ $old }”.
explain-subject-or-object-pronoun-object = After a verb or a preposition, use “me”, “him”, “her”, “us” or “them”. So write “{ $new }”, not “{ $old }”.

rule-pronoun-agreement = It or they, his or her
hint-pronoun-agreement = Which noun does this word stand for?
explain-pronoun-agreement = A pronoun must match who or what it stands for. “{ $new }” is for { $referent }.

rule-reflexive-pronoun = Myself, yourself, themselves
hint-reflexive-pronoun = Who does the action, and who does it happen to?
explain-reflexive-pronoun = Use a word with -self or -selves when it means the same person as the subject: “{ $phrase }”.
explain-reflexive-pronoun-form = One person takes -self, and more than one takes -selves: “himself”, “ourselves”, “themselves”. Here you need “{ $new }”.

rule-relative-pronoun = Who, which, that and what
hint-relative-pronoun = Which word joins these two parts?
explain-relative-pronoun-person = To add information about people, use “{ $new }”: “{ $noun } { $new } …”.
explain-relative-pronoun-thing = To add information about a thing like “{ $noun }”, use “which” or “that”. “Who” is for people.
explain-relative-pronoun-not-what = After a noun or pronoun like “{ $noun }”, use “that” or “which”. “What” does not follow one.
explain-relative-pronoun-what = “What” means “the thing that”. Use it when no noun comes before it.
explain-relative-pronoun-after-comma = After a comma, extra information about a thing or a whole idea starts with “which”.
explain-relative-pronoun-missing = Use “who”, “which” or “that” to join a noun to a part that tells about it: “{ $noun } { $new } …”.
explain-relative-pronoun-place = “Where” means “in which”. Use it to say what happens in a place or situation: “{ $noun } where …”.
explain-relative-pronoun-owner = Use “whose” to say that the next thing belongs to “{ $noun }”.
explain-relative-pronoun-open-question = Use “what” when many answers are possible. “Which” chooses from a few that you know.

rule-possessive-pronoun = My or mine, your or yours
hint-possessive-pronoun = Does a noun follow this word?
explain-possessive-pronoun = “{ $old }” goes before a noun. When no noun follows, use “{ $new }”.
explain-possessive-pronoun-before-noun = “{ $old }” stands alone. Before a noun, use the shorter form: “{ $phrase }”.
explain-possessive-pronoun-closing = A formal letter ends with “Yours”, with an -s: “Yours sincerely” or “Yours faithfully”.

rule-linking-word = Linking words
hint-linking-word = How are the two ideas connected?
explain-linking-word = A linking word shows how two ideas are connected. This probably reads better: “{ $phrase }”.
explain-linking-word-contrast = A linking word shows how two ideas are connected. { $contrast }
explain-linking-word-missing = Two parts of a sentence need a word that links them. “{ $new }” { $meaning }.

rule-and-before-last = The end of a list
hint-and-before-last = How does the reader know that the list ends?
explain-and-before-last = In English, “{ $new }” goes before the last thing in a list or a pair.

rule-double-linker = One linking word is enough
hint-double-linker = How many words join these two parts?
explain-double-linker = Two ideas need only one linking word. You already have “{ $first }”, so leave out “{ $old }”.

rule-because-or-because-of = Because, although and despite
hint-because-or-because-of = Does a whole sentence follow, or only a noun?
explain-because-or-because-of-noun = Before a noun or an -ing form, use “{ $linker }”: “{ $phrase }”. “Because” and “although” need a subject and a verb after them.
explain-because-or-because-of-clause = Before a subject and a verb, use “{ $linker }”: “{ $phrase }”. “Because of” and “despite” go before a noun.
explain-because-or-because-of-despite = Say “despite” or “in spite of”. “Despite” has no “of”.

rule-noun-number = Singular or plural
hint-noun-number = Is it one, more than one, or something you cannot count?
explain-noun-number-singular = Use the singular for one thing, or for an idea that you do not count: “{ $phrase }”.
explain-noun-number-plural = When you mean more than one, the noun must be plural: “{ $phrase }”.
explain-noun-number-transport = To say how you travel, use “by” + a singular noun: “{ $phrase }”.
explain-noun-number-modifier = A few nouns keep their -s when they describe another noun, as in “sports centre”: “{ $phrase }”.

rule-plural-after-quantity = More than one
hint-plural-after-quantity = Look at the words before the noun. How many are there?
explain-plural-after-quantity = After “{ $quantity }”, a noun that you can count is plural: “{ $phrase }”.

rule-singular-after-determiner = After a, each and every
hint-singular-after-determiner = Look at the word before the noun. How many are there?
explain-singular-after-determiner = “{ $word }” goes with one thing, so the noun is singular: “{ $phrase }”.

rule-one-of-plural = One of the …
hint-one-of-plural = One is chosen here. From how many?
explain-one-of-plural = “{ $word } of” picks from a group, so the noun after it is plural: “{ $phrase }”.

rule-plural-in-general = Talking about all of them
hint-plural-in-general = Do you mean only one?
explain-plural-in-general = To talk about things that you can count in general, or about more than one, use the plural: “{ $phrase }”.

rule-plural-for-each-person = Each person has one
hint-plural-for-each-person = How many people are there? How many things?
explain-plural-for-each-person = “{ $owner }” means more than one. When there is one thing for each of them, the noun is plural too: “{ $phrase }”.

rule-uncountable-noun = Nouns with no plural
hint-uncountable-noun = Can you count this in English?
explain-uncountable-noun = In this meaning, you cannot count “{ $new }” in English, so it has no plural -s.
explain-uncountable-noun-police = “Police” already means many people, and never takes -s. One person is “a police officer”.

rule-irregular-plural = Special plurals
hint-irregular-plural = This noun does not make its plural in the usual way.
explain-irregular-plural = Some nouns have a special plural. The plural of “{ $singular }” is “{ $new }”.
explain-irregular-plural-already = “{ $new }” is already plural, so it needs no -s.
explain-irregular-plural-invariant = A few nouns are usually the same for one and for many. “{ $new }” is one of them.

rule-no-plural-adjective = Words that describe a noun
hint-no-plural-adjective = Which word should show that there is more than one?
explain-no-plural-adjective = English adjectives have no plural. Write “{ $new }” for one thing or for many.
explain-no-plural-adjective-noun = A noun that describes another noun is usually singular: “{ $phrase }”.

rule-agreement = Subject and verb
hint-agreement = Find the subject. Does the verb match it?
explain-agreement = A verb must match its subject: one form goes with he, she or it, and another with they. Here you need “{ $new }”.

rule-singular-subject = He, she or it + verb
hint-singular-subject = Find the subject. Is it one, or more than one?
explain-singular-subject = The subject, “{ $subject }”, is one person or thing (he, she, it). In the present simple, its verb ends in -s: “{ $new }”.
explain-singular-subject-irregular = The subject, “{ $subject }”, is singular (he, she, it), so it takes “{ $new }”.
explain-singular-subject-action = An action as the subject (“{ $subject }”) counts as one thing, so the verb is singular: “{ $new }”.

rule-plural-subject = I, you, we or they + verb
hint-plural-subject = Find the subject. Is it one, or more than one?
explain-plural-subject = The subject, “{ $subject }”, is more than one, so it takes the form for “they”: “{ $new }”.
explain-plural-subject-and = A subject with “and” (“{ $subject }”) is more than one, so it takes the form for “they”: “{ $new }”.
explain-plural-subject-i = The verb must match its subject. The form for “I” is “{ $new }”.
explain-plural-subject-you = “You” takes the same verb form as “they”, even for one person: “{ $new }”.

rule-there-agreement = There is, there are
hint-there-agreement = Look at the noun after the verb.
explain-there-agreement-singular = After “there”, the verb matches the noun that follows. “{ $subject }” is not plural, so use “{ $new }”.
explain-there-agreement-plural = After “there”, the verb matches the noun that follows. “{ $subject }” is plural, so use “{ $new }”.

rule-indefinite-subject = Everyone, nobody, each
hint-indefinite-subject = Is this subject singular or plural in English?
explain-indefinite-subject = Words like “everyone”, “nobody” and “each” are singular. So “{ $subject }” takes “{ $new }”.

rule-relative-clause-agreement = The verb after who, which or that
hint-relative-clause-agreement = Which noun does this verb tell about?
explain-relative-clause-agreement = After “{ $word }”, the verb matches the noun that it tells about. Here that is “{ $subject }”, so use “{ $new }”.
explain-relative-clause-agreement-unnamed = After “{ $word }”, the verb matches the earlier noun that it tells about. Here it needs to be “{ $new }”.

rule-verb-tense = Verb tense
hint-verb-tense = When does this happen?
explain-verb-tense = The tense of a verb shows when something happens, and must fit the rest of the text: “{ $phrase }”.
explain-verb-tense-past = Use the past simple to tell what happened or was true at a time that is over: “{ $phrase }”.
explain-verb-tense-modal = A helping verb adds its own meaning. “{ $word }” { $meaning }: “{ $phrase }”.
explain-verb-tense-modals = Each helping verb has its own meaning. { $contrast }

rule-past-time = A finished time
hint-past-time = Which words say when this happened?
explain-past-time = “{ $time }” is a finished time, so the verb is in the past: “{ $phrase }”.

rule-past-story = Staying in one time
hint-past-story = Look at the other verbs. When does this happen?
explain-past-story = When you tell about the past, keep the verbs in the past. “{ $verb }” is a past form, so write “{ $phrase }” too.

rule-present-simple = Facts and habits
hint-present-simple = Did this happen once, or is it always or often true?
explain-present-simple = Use the present simple for facts, habits and things that are true now: “{ $phrase }”.
explain-present-simple-cue = Use the present simple for habits and for things that are true now. “{ $cue }” points to that: “{ $phrase }”.
explain-present-simple-context = Use the present for facts, habits and things that are true now. “{ $verb }” is in the present too: “{ $phrase }”.

rule-present-perfect = From the past until now
hint-present-perfect = Did this start in the past? Is it still true?
explain-present-perfect = Use the present perfect (“have” or “has” + past participle) for something in the past that matters now: “{ $phrase }”.
explain-present-perfect-duration = For something that started in the past and goes on until now, use the present perfect, often with “{ $cue }”: “{ $phrase }”.
explain-present-perfect-adverb = To talk about any time up to now, use the present perfect, often with “{ $cue }”: “{ $phrase }”.
explain-present-perfect-auxiliary = The present perfect is made with “have” or “has”, not with “be”: “{ $phrase }”.

rule-past-perfect = An earlier past
hint-past-perfect = Two things happened in the past. Which was first?
explain-past-perfect = For something that happened before another time in the past, use “had” + past participle: “{ $phrase }”.

rule-continuous = Be + -ing
hint-continuous = Is this action in progress? Is the verb complete?
explain-continuous = For an action in progress, you need both parts: a form of “be” + the -ing form. Write “{ $phrase }”.
explain-continuous-present = For an action that is in progress now, use “am”, “is” or “are” + -ing: “{ $phrase }”.

rule-state-verb = Verbs for states
hint-state-verb = Is this an action, or a thought or feeling?
explain-state-verb = Here, “{ $verb }” is a state, not an action, so it does not take “be” + -ing. Write “{ $phrase }”.

rule-future-will = Talking about the future
hint-future-will = Has this happened yet?
explain-future-will = To say what you expect in the future, use “will” + verb: “{ $phrase }”.

rule-present-after-if = After if and when
hint-present-after-if = Which tense follows this linking word?
explain-present-after-if = After “{ $linker }”, use a present tense for the future, with no “will”: “{ $phrase }”.

rule-conditional = Imagining with “if”
hint-conditional = Is this real, or are you only imagining it?
explain-conditional = When you only imagine something, the “if” part has a past form, and the result has “would” or “could”: “{ $phrase }”.
explain-conditional-condition = When you only imagine something, the result has “would” or “could”, and the “if” part has a past form: “{ $phrase }”.
explain-conditional-past-condition = To imagine a different past, use “if” + “had” + past participle: “{ $phrase }”.
explain-conditional-past-result = When you imagine a different past, the result has “would have” or “could have” + past participle: “{ $phrase }”.
explain-conditional-real = For something that may really happen, use “if” + present, and “will” in the result: “{ $phrase }”.
explain-conditional-wish = After “wish”, use a past form for something that is not true: “{ $phrase }”.

rule-reported-speech = Reporting words and thoughts
hint-reported-speech = When did the person say or think this?
explain-reported-speech = After a past verb like “{ $verb }”, what was said or thought usually moves into the past too: “{ $phrase }”.

rule-polite-would = Polite wishes
hint-polite-would = How do you say politely what you want?
explain-polite-would = To say politely what you want, use “would”: “{ $phrase }”.

rule-verb-form = Verb form
hint-verb-form = Which form of the verb fits the words around it?
explain-verb-form = This sentence needs another form of the verb: “{ $phrase }”.
explain-verb-form-finite = An -ing form like “{ $old }” cannot be the main verb by itself. It needs a tense: “{ $phrase }”.
explain-verb-form-infinitive = A verb that completes the words before it often takes “to” + the plain form: “{ $phrase }”.
explain-verb-form-reduced-clause = After “when” or “while” with no subject, an action takes the -ing form: “{ $phrase }”.
explain-verb-form-simple = “Be” + -ing is for an action in progress. For a state or a habit, use the simple form: “{ $phrase }”.

rule-verb-after-modal = After can, must and should
hint-verb-after-modal = Which form of a verb follows this helping verb?
explain-verb-after-modal = After “{ $word }”, use the plain verb, with no “to” and no ending: “{ $phrase }”.
explain-verb-after-modal-of = After “should”, “could” or “must”, write “have”. It only sounds like “of”.

rule-verb-after-do = After do, does and did
hint-verb-after-do = The helping verb already shows the time and the person.
explain-verb-after-do = “{ $word }” already shows the time and the person, so the verb after it is plain: “{ $phrase }”.

rule-verb-after-to = After “to”
hint-verb-after-to = Which form of a verb follows this small word?
explain-verb-after-to = Here, “to” starts an infinitive, so the verb after it is plain, with no ending: “{ $phrase }”.

rule-verb-with-to = Want, decide, hope + verb
hint-verb-with-to = How does a second verb follow this word?
explain-verb-with-to = Many verbs are followed by “to” + verb. “{ $verb }” takes this pattern here: “{ $phrase }”.
explain-verb-with-to-noun = Some nouns are followed by “to” + verb. “{ $noun }” takes this pattern here: “{ $phrase }”.
explain-verb-with-to-question-word = After a word like “how”, “what” or “where” with no subject, use “to” + verb: “{ $phrase }”.

rule-verb-with-ing = Enjoy, finish, avoid + verb
hint-verb-with-ing = How does a second verb follow this word?
explain-verb-with-ing = Some verbs are followed by the -ing form. The pattern here is “{ $verb }” + -ing: “{ $phrase }”.
explain-verb-with-ing-go = For sports and free-time activities, use “go” + -ing: “{ $phrase }”.
explain-verb-with-ing-spend = The pattern is “spend” or “waste” + time + -ing: “{ $phrase }”.

rule-verb-after-preposition = A verb after a preposition
hint-verb-after-preposition = Which form of a verb follows a word like “in” or “for”?
explain-verb-after-preposition = After a preposition, a verb takes the -ing form. The pattern is “{ $pattern }” + -ing: “{ $phrase }”.
explain-verb-after-preposition-to = Here, “to” is a preposition, so the pattern is “{ $pattern }” + -ing: “{ $phrase }”.

rule-purpose = Saying why you do something
hint-purpose = How does English give the reason for an action?
explain-purpose = To say why you do something, or what something is for, use “to” + verb: “{ $infinitive }”.

rule-adjective-with-to = Easy, happy, important + verb
hint-adjective-with-to = How does a verb follow this adjective?
explain-adjective-with-to = Many adjectives are followed by “to” + verb. “{ $adjective }” takes this pattern here: “{ $phrase }”.

rule-verb-after-make-or-let = After make and let
hint-verb-after-make-or-let = How does a second verb follow this one?
explain-verb-after-make-or-let = After “{ $verb }” + someone, use the plain verb. It needs no “to” and no ending: “{ $phrase }”.

rule-verb-as-subject = An action as the subject
hint-verb-as-subject = Which form of a verb can be a subject?
explain-verb-as-subject = When an action is the subject of a sentence, it usually takes the -ing form: “{ $new }”.

rule-verb-after-have = After have, has and had
hint-verb-after-have = Which form of a verb follows this helping verb?
explain-verb-after-have = After the helping verb “{ $word }”, use the past participle ({ $base } → { $new }): “{ $phrase }”.

rule-passive = The passive
hint-passive = Does the subject do this, or is it done to the subject?
explain-passive = When the action is done to the subject, use “be” or “get” + past participle: “{ $phrase }”.
explain-passive-agent = In the passive, “by” shows who or what does the action: “{ $phrase }”.
explain-passive-active = Use “be” + past participle only when the action is done to the subject. When the subject does it, the verb needs no “be”: “{ $phrase }”.

rule-irregular-verb = Irregular verbs
hint-irregular-verb = This verb does not follow the usual rule.
explain-irregular-verb = “{ $base }” is irregular, so it does not add -ed. Its forms are { $base }, { $past }, { $participle }.

rule-do-support = Negatives and questions
hint-do-support = Which helping verb does this sentence need?
explain-do-support-negative = To make an ordinary verb negative, use “do”, “does” or “did” + “not” + the plain verb: “{ $phrase }”.
explain-do-support-question = To ask a question with an ordinary verb, put “do”, “does” or “did” before the subject: “{ $phrase }”.
explain-do-support-positive = The helping verb “do” is mostly for negatives and direct questions. Here the verb is enough: “{ $phrase }”.

rule-no-be-before-verb = One main verb is enough
hint-no-be-before-verb = How many verbs do you need here?
explain-no-be-before-verb = Here, “{ $verb }” is the main verb by itself, so it needs no “{ $old }” before it.
explain-no-be-before-verb-modal = A helping verb like “{ $word }” comes straight after the subject, with no “{ $old }” before it.

rule-parallel-verbs = Verbs joined by “and”
hint-parallel-verbs = Look at the other verb in the pair.
explain-parallel-verbs = Verbs that are joined in a pair or a list have the same form: “{ $first }” and “{ $new }”.

rule-word-form = Word form
hint-word-form = You need another form of the same word.
explain-word-form = Words of one family have different forms and uses. In place of “{ $old }”, this sentence needs “{ $phrase }”.

rule-adverb-form = Saying how
hint-adverb-form = Does this word describe a noun, or something else?
explain-adverb-form = To say how, when or how much, use an adverb. Most end in -ly: “{ $new }”.
explain-adverb-form-verb = To describe a verb (“{ $word }”), use an adverb: “{ $new }”.
explain-adverb-form-adjective = To describe an adjective (“{ $word }”), use an adverb: “{ $new }”.

rule-adjective-form = Describing a person or thing
hint-adjective-form = What does this word describe?
explain-adjective-form = To say what someone or something is like, use an adjective: “{ $new }”.
explain-adjective-form-noun = To describe a noun (“{ $word }”), use an adjective: “{ $new }”.
explain-adjective-form-verb = After “{ $word }”, use an adjective to say what someone or something is like: “{ $new }”.

rule-noun-form = Naming a thing or an idea
hint-noun-form = What kind of word goes in this place?
explain-noun-form = To name a person, a thing or an idea, use a noun. The noun here is “{ $new }”: “{ $phrase }”.

rule-verb-from-word-family = Naming an action
hint-verb-from-word-family = What kind of word goes in this place?
explain-verb-from-word-family = This place in the sentence needs a verb. “{ $old }” is from the same family, but the verb is “{ $new }”.

rule-ed-or-ing-adjective = Bored or boring
hint-ed-or-ing-adjective = Who has the feeling, and what causes it?
explain-ed-or-ing-adjective = To say how someone feels, use the adjective that ends in -ed: “{ $new }”.
explain-ed-or-ing-adjective-feeling = An -ed adjective (“{ $new }”) says how someone feels. An -ing adjective (“{ $old }”) describes what causes the feeling.
explain-ed-or-ing-adjective-cause = An -ing adjective (“{ $new }”) describes what causes a feeling. An -ed adjective (“{ $old }”) says how someone feels.

rule-comparative = Comparing two things
hint-comparative = How does this word change when you compare?
explain-comparative = To compare one thing with another, use the comparative (-er or “more”): “{ $new }”.
explain-comparative-double = “{ $word }” is already a comparative. Use -er or “more”, never both.
explain-comparative-short = To compare, short words take -er, not “more”: { $base } → { $new }.
explain-comparative-long = To compare with a long word, put “more” before it: “{ $new }”.
explain-comparative-irregular = “{ $base }” has a special form for comparing two things: “{ $new }”.
explain-comparative-than = After a comparative like “{ $word }”, use “than”.

rule-superlative = Number one in a group
hint-superlative = Are you comparing two things, or one with all the others?
explain-superlative = To pick one out of a whole group, use the superlative (-est or “most”): “{ $new }”.
explain-superlative-double = “{ $word }” is already a superlative. Use -est or “most”, never both.
explain-superlative-short = To pick one out of all, short words take -est, not “most”: { $base } → { $new }.
explain-superlative-long = To pick one out of all with a long word, put “most” before it: “{ $new }”.

rule-word-order = Word order
hint-word-order = Try these words in another order.
explain-word-order = English word order is quite fixed. Here the usual order is “{ $phrase }”.
explain-word-order-subject = Except in a direct question, the subject usually comes before the verb: “{ $phrase }”.
explain-word-order-enough = “Enough” goes after an adjective, but before a noun: “{ $phrase }”.
explain-word-order-predeterminer = “{ $word }” goes before words like “a”, “the” and “my”: “{ $phrase }”.
explain-word-order-negation = “Not” goes straight after “be” or the first helping verb: “{ $phrase }”.

rule-adverb-position = Where always, also and often go
hint-adverb-position = Where does this kind of word go?
explain-adverb-position = A word like “{ $adverb }” usually goes before the main verb, but after “be” or the first helping verb: “{ $phrase }”.

rule-question-order = Word order in questions
hint-question-order = What comes first in a question?
explain-question-order = In a direct question, the helping verb or “be” comes before the subject: “{ $phrase }”.

rule-indirect-question = A question inside a sentence
hint-indirect-question = Is this part a question by itself?
explain-indirect-question = The part with “{ $word }” is not a direct question, so its subject comes before its verb: “{ $phrase }”.

rule-adjective-position = Where adjectives go
hint-adjective-position = Which comes first, the thing or the word that describes it?
explain-adjective-position = In English, an adjective usually goes before its noun: “{ $phrase }”.
explain-adjective-position-noun = When one noun describes another, the main noun comes last: “{ $phrase }”.
explain-adjective-position-pronoun = An adjective goes after a word like “something” or “anyone”: “{ $phrase }”.
explain-adjective-position-order = Adjectives usually go in this order: opinion, size, age, shape, colour, country, material. Here: “{ $phrase }”.

rule-verb-object-order = Verb and object stay together
hint-verb-object-order = What should come straight after the verb?
explain-verb-object-order = Keep a verb and its object together (“{ $phrase }”). Other words go before or after both.

rule-word-choice = Word choice
hint-word-choice = Other words fit better here.
explain-word-choice = Here, “{ $new }” probably fits better than “{ $old }”: “{ $phrase }”.
explain-word-choice-letter-closing = End a letter with “Yours sincerely” if you started with a name, and with “Yours faithfully” after “Dear Sir or Madam”.
explain-word-choice-what-like = To ask for a description, English says “what … like”, not “how … like”.
explain-word-choice-finally = Use “finally” for the last step or point. “At last” means “after a long wait”, and “at the end” needs “of” something.
explain-word-choice-fixed-phrase = In a fixed phrase, the words are always the same. Learn “{ $phrase }” as one piece.

rule-verb-collocation = Verbs and nouns that go together
hint-verb-collocation = Which verb goes with this noun?
explain-verb-collocation = Many nouns go with their own verb. With “{ $noun }”, use “{ $new }” here, not “{ $old }”: “{ $phrase }”.

rule-say-or-tell = “Say” or “tell”
hint-say-or-tell = Does the listener come straight after the verb?
explain-say-or-tell-tell = Use “tell” before the listener (“tell me”), and with “a story”, “a lie” or “the truth”: “{ $phrase }”.
explain-say-or-tell-say = Use “say” when the listener does not come straight after the verb: “{ $phrase }”. “Tell” needs a listener: “tell me”.

rule-similar-meanings = Words with close meanings
hint-similar-meanings = Another word is close in meaning. Which fits here?
explain-similar-meanings = These two words are close in meaning, but not the same. { $contrast }

rule-double-negative = One negative is enough
hint-double-negative = How many words say “no” here?
explain-double-negative = English uses only one negative word for one idea. After “{ $negation }”, use “{ $new }”, not “{ $old }”.

rule-degree-word = So, such, too and very
hint-degree-word = Which word for “how much” fits the rest of the sentence?
explain-degree-word-such = Use “such” before a noun, with or without an adjective: “{ $phrase }”. “So” goes before an adjective alone.
explain-degree-word-so = “So” goes before an adjective or adverb. It shows a strong feeling, or leads to a result with “that”: “{ $phrase }”.
explain-degree-word-very = “Very” just makes a word stronger: “{ $phrase }”. “Too” means “more than is good”, and “so” often leads to a result.
explain-degree-word-too = “Too” means “more than is good or possible”: “{ $phrase }”.
explain-degree-word-really = “Very” cannot go before a verb. Use “really”: “{ $phrase }”.
explain-degree-word-much = Before a comparative, use “much”, not “very”: “{ $phrase }”.

rule-be-for-age = Saying your age
hint-be-for-age = Which verb does English use for age?
explain-be-for-age = English uses “be” for age, not “have”: “I am ten years old”.

rule-missing-word = Missing word
hint-missing-word = Something is missing here.
explain-missing-word = Something is probably missing here. With “{ $new }”, it reads “{ $phrase }”.

rule-missing-be = Every sentence needs a verb
hint-missing-be = Where is the verb in this part of the sentence?
explain-missing-be = Every full sentence needs a verb. To link a subject with what it is or where it is, use “be”: “{ $phrase }”.
explain-missing-be-state = To say what state something is in, use “be” + an adjective or a past participle: “{ $phrase }”.

rule-extra-word = Extra word
hint-extra-word = Do you need every word here?
explain-extra-word = You probably do not need “{ $old }” here.

rule-repeated-word = A word written twice
hint-repeated-word = Read these words slowly.
explain-repeated-word = “{ $old }” is written twice. One is enough.
