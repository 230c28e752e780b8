### Lessons on English grammar rules. Each line is a point or, after "> ", an example of the point above it.
### Asterisks mark emphasis in an example. Example lines are identical in every locale.

lesson-spelling =
    Many English words are not written as they sound. Some have letters that you do not say.
    > *Listen* and *write* the *answer*.
    To learn a word, look at it, cover it, write it, and then check it. Break a long word into parts: Wed-nes-day.
    > See you on *Wednesday*.
    To check your text, read it slowly from the last word to the first. Keep a list of the words that you often get wrong.
    > Our two *countries* are very *different*.

lesson-doubling-before-ending =
    When a short word ends in one vowel (a, e, i, o, u) + one consonant (another letter), you usually double the consonant before -ing, -ed and -er.
    > We are *running* to the *bigger* shop.
    In a longer word, double it if you say the last part most strongly: forGET, but VISit. British English also doubles -l: travelled.
    > I keep *forgetting* which towns we *visited*.
    Do not double w, x or y. You usually do not double after two vowels.
    > It was *raining*, so we *stayed* at home.

lesson-double-letters =
    A double letter usually sounds the same as one letter, so you need to learn the spelling.
    > Our *lesson* was a great *success*.
    Some words have one letter once and another letter twice: tomorrow (m, rr), necessary (c, ss), recommend (c, mm).
    > I *recommend* this hotel.
    “All” and “till” have two l’s, but “always”, “already” and “until” have only one.
    > I *always* work *until* five.

lesson-y-before-ending =
    After a consonant (a letter like d, r or t), -y usually changes to -i before -es, -ed, -er and -est.
    > She *carried* the *heaviest* bag.
    > I like funny *stories*.
    After a vowel (a, e, o, u), the -y usually stays. But learn “paid” and “said”.
    > The *boys played* outside.
    Always keep the -y before -ing.
    > I am *trying* to sleep.

lesson-e-before-ending =
    When a word ends in an -e that you do not say, you usually drop it before -ing.
    > They are *dancing* and *smiling*.
    You usually keep the -e before -ly, -ful and -ment. But learn “truly” and “argument”.
    > This is *extremely useful*.
    Keep the -e in “being” and in verbs that end in -ee. The ending -ie changes to -y: lie, lying.
    > I love *seeing* my friends.

lesson-ie-or-ei =
    When the sound is “ee”, as in “see”, you usually write “ie”.
    > My *niece* ate a *piece* of cake.
    After “c”, you usually write that sound as “ei”.
    > I *received* your message.
    Other sounds do not follow this rule. Learn these words: friend, science, their, eight, weight, foreign.
    > My *friend* has *eight* cousins.

lesson-ending-ly =
    Usually, write the whole word and add -ly. If the word ends in one -l, you get -lly.
    > Speak *slowly* and *naturally*.
    After a consonant (a letter like p or s), -y usually changes to -ily: happy, happily.
    > The children played *happily*.
    An -e usually stays: safe, safely. But endings like -ble and -ple change to -bly and -ply.
    > *Unfortunately*, I am *terribly* late.

lesson-ending-ful =
    The word “full” has two l’s, but the ending -ful has only one.
    > The garden is *full* of *colourful* flowers.
    After a consonant, -y usually changes to -i before -ful: beauty, beautiful.
    > What a *beautiful* song!
    When you add -ly to -ful, you get two l’s: -fully.
    > She carried the eggs *carefully*.

lesson-similar-endings =
    The endings -able and -ible sound the same. The ending -able is more common. Learn “possible”, “terrible” and “responsible”.
    > The trip was *enjoyable*, but the food was *terrible*.
    The endings -ant and -ent sound the same too. Words in a family usually keep the same letter: important, importance; different, difference.
    > She is *confident*, and her *confidence* helps her.
    You cannot hear which ending is right, so check in a dictionary.
    > The *doctor* spoke to my *teacher*.

lesson-their-or-there =
    “Their” means “belonging to them”. A noun follows it.
    > The girls are with *their* mother.
    “There” means “in or to that place”. It is also in “there is” and “there are”.
    > *There* is a seat over *there*.
    “They’re” is short for “they are”. To check, try “they are” in your sentence.
    > *They're* waiting for us.

lesson-its-or-it-is =
    “It’s” is short for “it is” or “it has”.
    > *It's* time to go.
    “Its” means “belonging to it”. Like “his” and “her”, it has no apostrophe (’).
    > The cat is washing *its* face.
    To check, try “it is” or “it has” in your sentence. If one fits, write “it’s”.
    > I love this city because *it's* so green.

lesson-your-or-you-are =
    “Your” means “belonging to you”. A noun follows it.
    > I like *your* shoes.
    “You’re” is short for “you are”. To check, try “you are” in your sentence.
    > *You're* a good friend.
    > *You're* welcome to bring *your* sister.

lesson-to-or-too =
    “To” usually goes before a place, a person or a verb.
    > I want *to* go *to* the park.
    “Too” means “more than you want or need”. It can also mean “also”.
    > This coat is *too* small.
    > I like pizza *too*.
    “Two” is the number 2.
    > We need *two* tickets.

lesson-then-or-than =
    Use “than” to compare: bigger than, more than, less than.
    > A car is more expensive *than* a bike.
    “Then” means “next” or “at that time”.
    > Turn left, and *then* go straight on.
    > We lived in a village *then*.

lesson-similar-words =
    Some words look or sound almost the same but have different meanings. Learn them in pairs, each in a sentence.
    > This street is *quite quiet*.
    “Lose” is a verb, the opposite of “find” or “win”. “Loose” means “not tight”.
    > The ring is *loose*, so do not *lose* it.
    Check these pairs in your writing: from and form, where and were, think and thing, weather and whether.
    > *Where were* you last night?

lesson-keyboard-characters =
    Chinese and Japanese keyboards have wide marks, such as ，。？ and ！. English uses narrow marks, with a space before the next word.
    > Hello, Sam. How are you?
    Some Russian and Greek letters look like English letters, but a computer reads them differently. Change to an English keyboard and type the word again.
    > I have a *cat* and a *dog*.

lesson-spelling-variant =
    British and American spelling are both correct. Choose one, and use it in your whole text.
    > My *neighbour* has a *grey* car.
    British English often has -our and -re where American English has -or and -er: colour and color, centre and center.
    > The *harbour* is near the city *centre*.
    British English doubles the -l in “travelled” and “cancelled”. American English usually has “traveled” and “canceled”.
    > They *cancelled* our flight.

lesson-capitalisation =
    Use a capital letter for the first word of a sentence and for “I”.
    > *My* friend and *I* like music.
    Names, days, months and languages start with a capital. Some short forms are all capitals: TV, UK, USA.
    > *Anna* flew to the *USA* in *June*.
    To check, look at each capital in your text and ask why it is there. Most other words have small letters.
    > We have a *test* at *school* today.

lesson-capital-i =
    The word “I” is always a capital letter, in any part of a sentence.
    > Sam and *I* are friends.
    It is also a capital in I’m, I’ve, I’ll and I’d.
    > I hope *I'm* not late.
    “Me”, “my” and “you” have small letters, unless they start a sentence.
    > *I* will give *you my* number.

lesson-capital-first-word =
    Start every sentence with a capital letter. Check the word after each full stop and question mark.
    > *Are* you hungry? *We* can eat now.
    When you write someone’s exact words, their sentence starts with a capital too.
    > She said, "*This* is my house."

lesson-capital-names =
    Names of people, cities, countries and companies usually start with a capital letter.
    > *David* comes from *Australia*.
    If a name has several words, each main word has a capital. So does a title before a name: Mr, Mrs, Dr.
    > *Mrs Smith* works at the *Bank of England*.
    Use a small letter when the word is not part of a name.
    > *Oxford Street* is a busy *street*.

lesson-capital-days-and-languages =
    Days and months always start with a capital letter.
    > The course starts on the first *Friday* in *September*.
    So do languages and words for people or things from a country.
    > My *Chinese* friend speaks *German*.
    Seasons usually have a small letter. So do school subjects that are not languages.
    > I will study *history* and *Spanish* in the *autumn*.

lesson-no-capital =
    Ordinary nouns have a small letter, even if they are important: sports, food, jobs and seasons.
    > Our *teacher* plays *tennis* in the *spring*.
    A comma does not end a sentence, so the next word usually has a small letter.
    > After lunch, *we* went out.
    Keep the capital for names, days, months, languages and “I”.
    > On *Sunday*, *I* met my *cousin* in *Rome*.

lesson-spacing =
    Put no space before a comma, full stop, question mark or exclamation mark. Put one space before the next word.
    > Hi, Tom. Are you ready?
    Spaces go outside brackets and quotation marks, not inside them.
    > My brother (the tall one) is a pilot.
    Put one space between words. Put none around the apostrophe in a word like “don’t”.
    > I *don't* know.

lesson-one-word =
    Words with -self or -selves are one word: myself, herself, themselves.
    > He taught *himself* to cook.
    So are “something”, “anybody”, “everywhere” and words like them. But “no one” is two words.
    > *Somebody* is at the door.
    Many common words are made of two short words: without, weekend, homework, bedroom. Check in a dictionary.
    > I do my *homework* in my *bedroom*.

lesson-separate-words =
    Some phrases sound like one word but are two: a lot, in fact, at least, as well, each other, of course.
    > We see *each other a lot*.
    “Every day” means “each day”. “Everyday” means “ordinary”, and usually goes before a noun.
    > I use my phone *every day*.
    > Phones are part of *everyday* life.

lesson-punctuation =
    End each sentence with a full stop, a question mark or an exclamation mark.
    > I am here. Where are you?
    A comma separates parts of one sentence. A semicolon (;) usually goes between two parts that could each be a sentence.
    > In the evening, we played cards.
    > Some people like tea; others prefer coffee.
    To check, read your text aloud. Find where each sentence ends, and then look at the commas inside it.
    > If you are free, come and see us.

lesson-comma-after-linker =
    A linking word shows how a sentence connects to the one before. At the start, it usually has a comma after it: However, Finally, For example.
    > It was late. *However,* nobody was tired.
    Do the same with a word that gives your opinion of the whole sentence.
    > *Luckily,* I found my keys.
    You usually put no comma straight after “and”, “but” or “because”.
    > I called her, *but she* did not answer.

lesson-comma-after-opening =
    A sentence can start with a phrase that says when, where or why. Put a comma after a long one, to show where the main part starts.
    > *During our last week in Spain,* we met some old friends.
    After a short phrase, you can usually choose.
    > *In 2020,* we moved to a new house.
    When the phrase is at the end, you usually need no comma.
    > We moved to a new house *in 2020*.

lesson-comma-after-clause =
    When a sentence starts with “if”, “when”, “because” or “although”, put a comma at the end of that part.
    > *When the lesson ends,* we will have lunch.
    > *If you are cold,* close the window.
    When the “if” or “when” part comes second, you usually need no comma.
    > Close the window *if you are cold*.

lesson-comma-before-conjunction =
    When “and”, “but” or “so” joins two full sentences, you usually put a comma before it. In a very short sentence, you can leave it out.
    > I looked everywhere, *but* I could not find my bag.
    > It was a sunny day, *so* we had lunch outside.
    If the second verb has no subject of its own, you usually need no comma.
    > She sat down *and* opened her book.

lesson-comma-extra-information =
    Put commas around words that only add extra information. Without these words, the reader still knows who or what you mean.
    > My father, *who is sixty,* still plays football.
    At the end of a sentence, you need only the first comma.
    > We went to Venice, *which I loved*.
    Use no commas when the words tell the reader which one you mean.
    > The boy *who sits next to me* is French.

lesson-comma-in-list =
    In a list of three or more things, put commas between them. Join the last two with “and” or “or”.
    > I packed *shirts, socks and shoes*.
    A comma before the last “and” is also correct. Choose one way for your whole text.
    > You can *walk, cycle, or drive*.
    Two things joined by “and” usually need no comma.
    > I like *cats and dogs*.

lesson-comma-with-names =
    When you speak to someone, use a comma to separate their name from the rest of the sentence.
    > *Lucy,* please come here.
    > Well done, *Sam*!
    Use no comma when you are only speaking about the person.
    > I saw *Lucy* at the station.

lesson-no-comma-before-clause =
    Put no comma between a verb like “think”, “say” or “know” and a part that starts with “that”.
    > I *know that* you are busy.
    The same is true before “what”, “where”, “why” or “if” when that part completes the verb.
    > She *asked if* I was hungry.
    Put no comma before a “that” part that tells the reader which thing you mean.
    > Here is the *photo that* I took.

lesson-no-comma-after-subject =
    The subject is the person or thing that the sentence is about. Do not put a single comma between it and its verb, even if it is long.
    > *The house at the end of our street* is empty.
    A pair of commas is fine when it goes around extra information.
    > My uncle, *who lives in Rome,* is a cook.

lesson-full-stop =
    End a sentence that tells something with a full stop (.). Remember the last sentence of each paragraph too.
    > I live in a small town. It is near the sea.
    Put no space before the full stop. Start the next sentence with a space and a capital letter.
    > We had lunch. *Then* we went home.
    A title usually has no full stop. A question has a question mark instead.
    > Have you read my story?

lesson-question-mark =
    End a direct question with a question mark (?). It often starts with a word like “what”, “where”, “do” or “can”.
    > *What* is your address?
    > *Can* you help me?
    A sentence that only tells about a question ends with a full stop.
    > *He asked* what my address was.

lesson-hyphen =
    When two or more words work together to describe the noun after them, you often join them with a hyphen (-).
    > She has a *full-time* job.
    Number + noun takes hyphens before another noun, and has no -s. After “be”, an age has no hyphens.
    > He is a *six-year-old* boy.
    > He is *six years old*.
    Use a hyphen in two-word numbers from twenty-one to ninety-nine.
    > My aunt is *forty-two*.

lesson-speech-punctuation =
    Put quotation marks around the exact words. If “he said” or “she said” follows, end the words with a comma, not a full stop.
    > "It is time to go," she said.
    A question keeps its question mark, inside the quotation marks.
    > "Are you ready?" he asked.
    If “he said” comes first, you usually put a comma after it. Start the spoken sentence with a capital.
    > He said, "We can walk there."

lesson-sentence-boundary =
    A full sentence usually has a subject (who or what) and a verb, and it can stand alone.
    > *The bus came. We got on.*
    Between two full sentences, use a full stop or a joining word like “and”, “but” or “so”. A comma alone is not enough.
    > The bus came, *and* we got on.
    To check, read each sentence by itself. Is it finished? Is it really two sentences?
    > *When the bus came,* we got on.

lesson-comma-splice =
    A comma alone cannot join two full sentences. If each part can stand alone, use a full stop and a capital letter.
    > I like this park. *It* is very quiet.
    You can also add a joining word: and, but, so or because.
    > I like this park *because* it is very quiet.
    “However” and “therefore” do not join sentences. Put a full stop or a semicolon (;) before them.
    > I was tired. *However,* I could not sleep.

lesson-run-on-sentence =
    Two full sentences need something between them. End the first with a full stop, and start the second with a capital letter.
    > We have a new neighbour. *She* comes from India.
    To find the right place, look for a new subject with its own verb, like “it is” or “we went”.
    > The rain stopped. *We went* outside.
    You can also use a joining word. Adding only a comma is not enough.
    > The rain stopped, *so* we went outside.

lesson-sentence-fragment =
    A part that starts with “because”, “when”, “if” or “although” is not a full sentence. In writing, join it to the main part.
    > I was happy *because I passed the test*.
    If that part comes first, put a comma after it, not a full stop.
    > *When the music started,* everyone danced.
    Examples after “such as” also belong to the sentence before them.
    > I like outdoor sports, *such as tennis*.

lesson-apostrophe =
    An apostrophe (’) shows where letters are left out. In “isn’t”, it goes between n and t.
    > It *isn't* far from here.
    It also shows who something belongs to.
    > That is *Peter's* coat.
    To check, ask: is a letter missing, or is there an owner? Ordinary plurals have no apostrophe, and neither do “hers”, “ours” and “yours”.
    > These *books* are *yours*.

lesson-possessive-apostrophe =
    To show who something belongs to, use owner + ’s + thing.
    > I borrowed my *brother's* phone.
    If the owner is a plural that ends in -s, add only the apostrophe.
    > We stayed at my *grandparents'* house.
    Plurals without -s take ’s: children’s, men’s, people’s.
    > This shop sells *women's* clothes.

lesson-contraction-apostrophe =
    A short form joins two words. The apostrophe (’) goes where letters are left out: I am, I’m; we have, we’ve.
    > *We're* ready to start.
    For “not”, write n’t. Learn “can’t” (cannot) and “won’t” (will not).
    > He *doesn't* know, and I *won't* tell him.
    In formal writing, full forms are usually better.
    > I *do not* agree with this plan.

lesson-plural-no-apostrophe =
    To make an ordinary plural, add -s or -es with no apostrophe. This is also true after a vowel: videos, pizzas.
    > We ordered two *pizzas*.
    Use ’s for an owner, or as a short form of “is” or “has”.
    > My *friends* like my *sister's* dog.

lesson-article =
    Use “a” or “an” for one thing that is new to the reader. Use “the” when the reader knows which one you mean.
    > I saw *a* film. *The* film was about space.
    You usually use no article for things in general, with plurals or with nouns that you cannot count.
    > *Cats* like *milk*.
    To check, ask two questions about each noun. Does the reader know which one? If not, is it one thing that you can count?
    > There is *a* letter for you in *the* kitchen.

lesson-a-or-an =
    Use “an” before a vowel sound, like the first sound of “apple”, “egg” or “orange”. Use “a” before other sounds.
    > I had *an* orange and *a* banana.
    The sound matters, not the letter. “Honest” starts with a vowel sound. “Useful” starts with the sound of “you”.
    > He is *an* honest man.
    > This is *a* useful book.
    Listen to the very next word, even if it is not the noun.
    > She has *an* easy job.

lesson-a-with-singular =
    One thing that you can count usually needs a word like “a”, “the” or “my” before it. If it is new to the reader, use “a” or “an”.
    > I need *a* ticket.
    An adjective (a describing word) does not replace the article: a + adjective + noun.
    > They have *a big garden*.
    Do not use “a” with plurals or with nouns that you cannot count.
    > We bought *eggs*, *rice* and *a* chicken.

lesson-a-for-description =
    To say what job someone does, use be + a or an + job.
    > My cousin is *an* actor.
    Also use “a” or “an” to say what kind of person or thing someone or something is.
    > Chess is *a* difficult game.
    Use no “a” with a plural, or with an adjective that has no noun after it.
    > They are *nurses*, and they are *kind*.

lesson-a-for-new-things =
    Use “a” or “an” when you first talk about one thing and the reader does not know which one. After that, use “the”.
    > I found *a* key. *The* key was very old.
    “There is” usually brings in something new, so it usually takes “a” or “an”.
    > There is *a* message for you.
    Also use “a” or “an” when you mean any one.
    > Let's take *a* taxi.

lesson-the-for-known-things =
    Use “the” when the reader knows which one you mean. You may have named it before, or it may be clear from the situation.
    > Please turn off *the* light.
    The words after a noun often show which one: the + noun + of, or the + noun + that.
    > I like *the* colour of your coat.
    > Where is *the* book that I gave you?

lesson-the-for-unique-things =
    Use “the” when there is only one, and everyone knows it: the sun, the moon, the world, the internet.
    > *The* sun is shining.
    You usually use it for shared parts of life too: the weather, the environment, the police.
    > Someone called *the* police.
    But “nature” (plants and animals) and “space” (where the stars are) usually have no article.
    > I like books about *nature* and *space*.

lesson-the-with-superlative =
    Before a noun, words like “best”, “biggest” and “most beautiful” usually need “the”. They pick one from a group.
    > This is *the cheapest* ticket.
    You usually need “the” with “first”, “same” and “only” too.
    > We are in *the same* team.
    Do not use “the” together with “my”, “your” or “her”.
    > She is *my best* friend.

lesson-article-with-names =
    Most names of people, cities and countries have no article.
    > *Maria* lives in *Mexico*.
    Use “the” with plural country names, and with names that have “Kingdom”, “States” or “Republic”. This includes “the UK” and “the USA”.
    > We flew from *the UK* to *the Netherlands*.
    Rivers, seas and groups of mountains take “the”. Lakes and single mountains usually do not.
    > *The Nile* is a very long river.

lesson-no-article-general =
    To talk about things in general, you usually use no article with a plural or with a noun that you cannot count.
    > *Children* need *love*.
    Sports, school subjects and meals usually have no article.
    > We play *basketball* after *lunch*.
    Use “the” when you mean special ones that the reader can pick out.
    > I like *coffee*, but *the coffee* here is terrible.

lesson-no-a-with-uncountable =
    “A” and “an” mean “one”. Do not use them with nouns that you cannot count: advice, information, news, furniture, weather.
    > What *lovely weather*!
    Use “some” or no article. To count, use “a piece of”.
    > Let me give you *a piece of advice*.
    Do not use “a” or “an” for a plural noun either.
    > He is wearing *black trousers*.

lesson-article-in-phrase =
    Some phrases always have “a”: a lot of, as a result, in a hurry.
    > She left *in a hurry*.
    Some have “the”: in the evening, at the moment, on the other hand.
    > I am busy *at the moment*.
    Some have no article: at home, at night, by bus, go to bed. Learn each phrase as a whole.
    > I like to be *at home at night*.

lesson-determiner =
    Small words before a noun say which one or how many: this, my, some, every, many. They must fit the noun.
    > *These* boxes need *some* paper.
    “Every” and “each” go with one thing. “All” and “both” go with plurals, and “both” means two. “All day” means “the whole day”.
    > *Every* child got a present.
    > *Both* children were happy.
    To check, look at the noun. Is it one, more than one, or something that you cannot count?
    > We have *many* ideas but not *much* time.

lesson-this-or-these =
    Use “this” and “that” with one thing, or with a noun that you cannot count.
    > *This* room is warmer than *that* room.
    Use “these” and “those” with plurals. “This” and “these” are near; “that” and “those” are further away.
    > *These* apples are better than *those* ones.
    “People”, “jeans” and “trousers” are plural.
    > Do you like *these* jeans?

lesson-much-or-many =
    Use “many”, “a few” and “fewer” with plural nouns.
    > How *many* eggs do we need?
    Use “much”, “a little” and “less” with nouns that you cannot count, like “money” and “water”.
    > There is not *much* water left.
    “A lot of” goes with both kinds. In a positive sentence, it usually sounds more natural than “much”.
    > I have *a lot of* work today.

lesson-some-or-any =
    You usually use “some” in positive sentences, and “any” after “not”, “never” or “without”.
    > I have *some* rice, but I do not have *any* fish.
    Most questions use “any”. When you offer or ask for something, you usually use “some”.
    > Do you have *any* pets?
    > Would you like *some* tea?
    In a positive sentence, “any” means “it does not matter which”.
    > You can take *any* bus.

lesson-other-or-another =
    “Another” means “one more” or “a different one”. It usually goes with one thing.
    > Let's try *another* shop.
    Use “other” before a plural, and after “the” or “my”.
    > I get on well with *other* people.
    > Where is my *other* shoe?
    “Others” means “other people or things”. No noun follows it.
    > Some students walk, and *others* take the bus.

lesson-possessive-determiner =
    To say whose something is, put my, your, his, her, its, our or their before the noun.
    > *Our* teacher knows *your* mother.
    The word matches the owner, not the thing. Use “his” for a man or boy, and “her” for a woman or girl.
    > Paul called *his* sister.
    English usually uses these words with parts of the body and clothes.
    > I put *my* hands in *my* pockets.

lesson-quantity-with-of =
    For people or things in general, use most, some, many or all + noun, with no “of”.
    > *Most cats* like fish.
    For a special group, use most of, some of or many of + the, my or these + noun.
    > *Most of my friends* like fish.
    Before “us” and “them”, you need “of”. With “all” and “both”, you can leave out “of” before “the”.
    > *Some of them* ate *all the* cake.

lesson-no-or-not =
    “No” goes before a noun and means “not any” or “not a”.
    > We have *no* time.
    Use “not” to make a verb or a describing word negative.
    > I am *not* hungry, so I will *not* eat.
    Before “a”, “the”, “much”, “many” and “very”, use “not”.
    > There are *not* many people here.

lesson-preposition =
    Prepositions are small words like in, on, at, to, for and with. They often do not match the words in your language.
    > I am going *to* a concert *on* Friday.
    Use “with” for a tool, and “by” for the person who made or did something.
    > Open the box *with* this key.
    > This picture was painted *by* my aunt.
    To check, look at the words before and after the preposition. Find them in a dictionary, and learn the whole phrase.
    > Who *paid for* the tickets?

lesson-time-preposition =
    Use “at” with clock times, and in “at night”.
    > The train leaves *at* six.
    Use “on” with days and dates, and with a part of a named day.
    > See you *on* Monday morning.
    Use “in” with months, years and seasons, and in “in the morning”.
    > We moved here *in* April.
    You usually need no preposition before “next”, “last”, “this” or “every”.
    > I will call you *next week*.

lesson-place-preposition =
    Use “in” for inside something: a box, a room, a city or a country.
    > She works *in* an office *in* Tokyo.
    Use “on” for a surface, like a table or a wall, and for the floors of a building.
    > Your keys are *on* the table.
    Use “at” for a point or an event. Learn “at home”, “at work” and “at school”.
    > Someone is *at* the door.

lesson-movement-preposition =
    You usually use go, come or travel + to + place.
    > We drove *to* the coast.
    Use “arrive in” for a city or country, and “arrive at” for a building or a point. Do not use “to”.
    > We *arrived at* the station at noon.
    Use no “to” in “go home”, “come here”, “go there” and “go abroad”.
    > It is time to *go home*.

lesson-transport-preposition =
    To say how you travel, use by + transport, with no article: by car, by train, by bike.
    > We went to the island *by boat*.
    For walking, say “on foot”.
    > You can get there *on foot*.
    With “a”, “the” or “my”, you usually use “in” for a car or taxi, and “on” for a bus, train, plane or bike.
    > I came *in a taxi*, and she came *on the train*.

lesson-for-or-since =
    Use for + a length of time: for two hours, for a week.
    > We stayed there *for* three days.
    Use since + the time when something started. It usually goes with “have” or “has”.
    > I have been here *since* Monday.
    Use during + an event or period. It says when, not how long.
    > I read a lot *during* the holidays.

lesson-verb-preposition =
    Many verbs go with their own preposition. Learn them together: listen to, wait for, look at, depend on, belong to.
    > Please *wait for* me.
    A different preposition can change the meaning. “Look for” means “try to find”, and “look after” means “take care of”.
    > I am *looking for* my glasses.
    Keep the preposition in a question. It usually goes at the end.
    > What are you *listening to*?

lesson-adjective-preposition =
    Many adjectives (describing words) go with their own preposition: afraid of, proud of, interested in, famous for, married to.
    > I am *proud of* you.
    Use “good at” for a skill, and “good for” when something helps you.
    > He is *good at* maths.
    > Fruit is *good for* you.
    A verb after the preposition takes -ing: interested in + -ing.
    > She is *interested in learning* Chinese.

lesson-noun-preposition =
    Some nouns go with their own preposition: a reason for, a solution to, an invitation to, an effect on, an increase in.
    > There is a good *reason for* this rule.
    “Of” is common, but it does not fit every noun. Learn each noun with its preposition.
    > I know the *answer to* your question.
    > Can you see the *difference between* the two pictures?

lesson-no-preposition =
    Some verbs take their object (the person or thing after the verb) with no preposition: discuss, enter, reach, visit, call, marry.
    > I will *phone my mother* tonight.
    A verb with a close meaning may need one. Compare “discuss” and “talk about”, or “reach” and “arrive at”.
    > We *discussed the plan*.
    > We *talked about the plan*.

lesson-preposition-in-phrase =
    In a fixed phrase, you cannot choose the preposition. Learn the whole phrase: on holiday, on TV, on the phone, by mistake, in my opinion.
    > I heard the news *on the radio*.
    Some phrases look alike. “On time” means “at the planned time”. “In time” means “early enough”.
    > The train left *on time*.
    > We got home *in time* for dinner.

lesson-as-or-like =
    Use as + noun for what someone or something really is: a job or a use.
    > He got a job *as* a waiter.
    Use like + noun for “similar to”. It often follows look, sound, taste and feel.
    > She swims *like* a fish.
    Learn these phrases with “as”: the same as, such as, as big as.
    > I am *the same* age *as* you.

lesson-pronoun =
    A pronoun is a word like he, it, them or mine. It stands for a noun, so you do not need to repeat the noun.
    > I called Anna, and *she* helped *me*.
    “It” means the same thing. “One” means a thing of the same kind.
    > I lost my hat, and I never found *it*.
    > I lost my hat, so I bought a new *one*.
    To check, find the noun that each pronoun stands for. Is it one or more? Does it do the action?
    > I like my cousins, and *they* like *me*.

lesson-missing-subject =
    The subject is who or what a verb tells about. An English sentence usually needs one, even when the meaning is clear. Check after “because”, “when” and “that”.
    > Tom is in bed because *he* is ill.
    Use “it” for weather and time, and in it is + adjective + to.
    > *It* is nice to meet you.
    An instruction usually has no subject.
    > *Open* the window, please.

lesson-there-is =
    To say that something exists or is in a place, use “there is” or “there are”. Do not use “have” with no subject.
    > *There are* two hotels in our village.
    Keep “there” when the sentence starts with the place.
    > In my room, *there is* a big desk.
    Use “there is” to bring in a new thing. Use “it is” to say more about it.
    > *There is* a lake here. *It is* very deep.

lesson-repeated-subject =
    The subject is who or what a verb tells about. Use a noun or a word like “he”, “it” or “they”, but not both.
    > *My uncle* drives a bus.
    > *He* drives a bus.
    This is also true when the subject is long. Go straight on to the verb.
    > *The people who work here* are friendly.

lesson-missing-object =
    The object is the person or thing that an action happens to. Verbs like “like”, “enjoy”, “buy” and “put” usually need one.
    > We *enjoyed the concert*.
    If you have already named it, use “it”, “them”, “him” or “her”. Do not leave it out.
    > I made some soup, and everyone *liked it*.
    > Take these flowers and *put them* in water.

lesson-repeated-object =
    In “the song that I like”, “that” already stands for the song. Do not add “it”, “him” or “them” for the same thing.
    > This is the song *that I like*.
    This is also true when you leave out “that”, and after a word like “to” or “about”.
    > The hotel *we chose* was cheap.
    > He is the man *that I spoke to*.

lesson-subject-or-object-pronoun =
    Use I, he, she, we and they for the subject: the one who does the action.
    > *They* live near us.
    Use me, him, her, us and them for the object of a verb, and after words like “to”, “for” and “with”.
    > I saw *him* and spoke to *him*.
    With “and”, check by taking the other person away: “I went”, so “Tom and I went”.
    > *Tom and I* went to the match.

lesson-pronoun-agreement =
    Use “it” for one thing, or for a noun that you cannot count. Use “they” and “them” for plurals, both people and things.
    > I like these socks because *they* are warm.
    Use he, him and his for a man or boy. Use she and her for a woman or girl.
    > My aunt said that *she* was busy.
    You can use “they” and “their” for one person when you do not know who it is.
    > Someone has left *their* bag here.

lesson-reflexive-pronoun =
    When someone does an action to the same person, use myself, yourself, himself, herself, itself, ourselves, yourselves or themselves.
    > She hurt *herself*.
    “By myself” means “alone” or “without help”. “Enjoy yourself” means “have a good time”.
    > He built the table *by himself*.
    You usually do not use these words after “feel” or “relax”.
    > I *feel* better when I *relax*.

lesson-relative-pronoun =
    To say more about a noun, use “who” for people and “which” for things. “That” can do both jobs, but not for extra information after a comma.
    > I know the man *who* owns this shop.
    “Whose” shows an owner. “Where” means “in that place”.
    > This is the school *where* my mother works.
    “What” means “the thing that”. Do not use it to say more about a noun or “everything”.
    > This is *what* I need.
    > I have everything *that* I need.

lesson-possessive-pronoun =
    Before a noun, use my, your, his, her, our and their.
    > This is *our* table.
    With no noun, use mine, yours, his, hers, ours and theirs. They have no apostrophe.
    > This table is *ours*.
    Learn the pattern a friend of + mine, yours or hers.
    > I met a friend of *yours* today.

lesson-linking-word =
    “And” adds an idea. “But” shows a difference or a surprise. “Or” gives a choice.
    > The test was long *but* easy.
    “Because” comes before a reason. “So” comes before a result.
    > I ran *because* I was late.
    > I was late, *so* I ran.
    To check, read the two ideas without the linking word. Then ask how they are connected.
    > I will call you *if* I need help.

lesson-and-before-last =
    In a complete list, put “and” before the last thing. Use commas between the others.
    > We saw lions, monkeys *and* elephants.
    Do the same with a list of actions.
    > I got up, had a shower *and* left.
    If the list is a choice, use “or”.
    > You can have soup, salad *or* pasta.

lesson-double-linker =
    One linking word is enough to join two parts. Use “although” or “but”, not both.
    > *Although* the car is old, it works well.
    > The car is old, *but* it works well.
    In the same way, use “because” or “so”, not both.
    > *Because* I was ill, I missed the trip.
    > I was ill, *so* I missed the trip.

lesson-because-or-because-of =
    Use because + subject + verb. Use because of + noun.
    > We were late *because* the traffic was bad.
    > We were late *because of* the traffic.
    Use although + subject + verb. Use despite or in spite of + noun or -ing. “Despite” has no “of”.
    > *Although* it was windy, we went sailing.
    > *Despite* the wind, we went sailing.

lesson-noun-number =
    A noun for one thing is singular. For more than one, use the plural, which usually ends in -s or -es.
    > I have one *bag* and two *boxes*.
    Some nouns usually have no plural, like “money”, “homework” and the “hair” on your head.
    > He has dark *hair*.
    To check, ask about each noun: can I count it, and how many do I mean? The words before it often tell you.
    > *Each room* has *two beds*.

lesson-plural-after-quantity =
    After a number above one, a noun that you can count is usually plural.
    > The trip takes *four hours*.
    Also use the plural after “many”, “several”, “a few” and “both”.
    > I have been there *several times*.
    After a number, “hundred” and “thousand” have no -s. The noun after them does.
    > Our school has *two hundred students*.

lesson-singular-after-determiner =
    After “a”, “an”, “one” and “another”, use the singular: the form for one thing.
    > I have *a question*.
    “Each” and “every” also take the singular, even though you mean all of them.
    > *Every house* has a garden.
    The noun is plural if “few” or a number like “two” comes between.
    > The bus comes *every ten minutes*.

lesson-one-of-plural =
    “One of” picks one from a group, so the noun for the group is plural: one of + the or my + plural.
    > She is *one of my cousins*.
    > It is *one of the oldest towns* in England.
    When “one of …” is the subject, the verb matches “one”.
    > *One* of my shoes *is* wet.

lesson-plural-in-general =
    To talk about a kind of thing in general, you usually use the plural with no article.
    > I love *horses*.
    > *Cars* are expensive.
    Nouns that you cannot count have no -s, even when you mean them in general.
    > I like *music* and *books*.

lesson-plural-for-each-person =
    When several people each have one thing, English usually uses the plural for those things.
    > The guests took off their *coats*.
    > Computers make our *lives* easier.
    Use the singular when they share one thing.
    > My parents are painting their *kitchen*.
    Also use the plural to say what several people are.
    > My sisters are *doctors*.

lesson-uncountable-noun =
    You cannot count some nouns in English, so they have no -s: information, advice, homework, furniture, luggage, equipment.
    > She gave me a lot of useful *advice*.
    They take a verb like “is” or “has”, as one thing does.
    > The *furniture is* new.
    To give a number, use “piece of” or another noun.
    > I have two *pieces of luggage*.

lesson-irregular-plural =
    Some plurals do not use -s: child, children; man, men; woman, women; foot, feet; tooth, teeth.
    > Three *men* were waiting outside.
    “People” is the usual plural of “person”. It is already plural, like “children”.
    > Ten *people* came to dinner.
    “Sheep” does not change, and “fish” usually does not. Some words in -f or -fe change to -ves: leaf, leaves; knife, knives.
    > Two *sheep* were eating the *leaves*.

lesson-no-plural-adjective =
    An adjective describes a noun. In English, it does not take -s, even when the noun is plural.
    > They have two *young* children.
    > These boxes are *heavy*.
    A noun that describes another noun usually has no -s either, even with a number.
    > We had a *two-week* holiday.

lesson-agreement =
    The subject is who or what the verb tells about. In the present, most verbs take -s after he, she, it or one thing.
    > *The dog barks*, and *the birds sing*.
    In a question, the subject usually comes after the first verb. They must still match.
    > Where *are my keys*?
    To check, change the subject to “he”, “she”, “it” or “they”, and say it with the verb.
    > *The price* of these shoes *is* too high.

lesson-singular-subject =
    In the present simple, add -s to the verb after he, she, it, or one person or thing.
    > Our teacher *speaks* four languages.
    Learn these forms: is, was, has, does, goes. Add -es after -ch, -sh, -ss and -x.
    > She *finishes* work and *goes* home.
    Nouns that you cannot count are singular too. So is an action with -ing.
    > Walking *helps* me to think.

lesson-plural-subject =
    In the present simple, the verb has no -s after I, you, we, they or a plural noun.
    > These buses *stop* near my house.
    With you, we, they and plurals, use “are” and “were”. With “I”, use “am” and “was”.
    > You *were* right, and I *was* wrong.
    “People” and “children” are plural. Two nouns joined by “and” are usually plural too.
    > My mother and father *have* a shop.

lesson-there-agreement =
    After “there”, the verb matches the noun that follows it. Use “there is” or “there was” for one thing.
    > *There is a spider* in the bath.
    Use “there are” or “there were” for plurals.
    > *There were five people* in the room.
    Use “there is” for a noun that you cannot count, even after “a lot of”.
    > *There is* a lot of *snow* on the road.

lesson-indefinite-subject =
    Words like everyone, everybody, everything, someone and nobody are singular. Use the same verb form as after “he” or “it”.
    > *Everyone wants* to win.
    > *Nothing has* changed.
    Each + noun and every + noun are singular too. But all + plural noun is plural.
    > *Every child needs* sleep.
    > *All children need* sleep.

lesson-relative-clause-agreement =
    When “who”, “which” or “that” is the subject of a verb, the verb matches the noun that it stands for.
    > I know *a girl* who *speaks* Japanese.
    > I know *two girls* who *speak* Japanese.
    To check, leave out “who”, “which” or “that”, and say the noun with the verb.
    > I like *films* that *make* me laugh.

lesson-verb-tense =
    The tense of a verb shows when something happens: in the past, in the present or in the future.
    > I *lived* in Rome as a child. Now I *live* in Milan.
    Time words help you to choose: yesterday, every day, since, tomorrow.
    > I *will finish* the work *tomorrow*.
    To check, find each verb and ask when it happens. Change the tense only when you have a reason.
    > She *came* in and *sat* down.

lesson-past-time =
    With a finished time, like “yesterday”, “last week” or “two days ago”, you usually use the past simple.
    > We *watched* a film *last night*.
    Most verbs add -ed. Many common verbs have a special form: go, went; see, saw; have, had.
    > They *went* home *an hour ago*.
    Do not use “have done” or “have seen” to say that something happened at a finished time.
    > I *met* her *in 2019*.

lesson-past-story =
    When you tell a story in the past, keep the verbs in the past. Check the verbs after “and”, “but” and “so”.
    > He *ran* to the station and *caught* the train.
    Descriptions in the story are in the past too.
    > We *stopped* because we *were* hungry.
    You can use the present for something that is still true now.
    > We *visited* my aunt, who *lives* in Wales.

lesson-present-simple =
    Use the present simple for habits. It often goes with “usually”, “every day” or “nowadays”.
    > I usually *get* up at seven.
    Also use it for facts and for things that are generally true. Remember -s after he, she or it.
    > Ice *melts* in the sun.
    For something that is happening just now, use am, is or are + -ing.
    > I usually *drive*, but today I *am walking*.

lesson-present-perfect =
    The present perfect is have or has + a form like “worked”, “been” or “seen”. Use it for something that started in the past and is still true.
    > She *has been* ill since Friday.
    Also use it for your life until now, often with “ever” or “never”.
    > I *have never tried* skiing.
    To say that something happened at a finished time, use the past simple.
    > I *tried* skiing last winter.

lesson-past-perfect =
    The past perfect is had + a form like “finished” or “gone”. It shows that something happened before another time in the past.
    > When I woke up, the rain *had stopped*.
    In a story about the past, use “had” for the earlier event, not “have” or “has”.
    > I knew that I *had seen* him before.
    If you tell events in the order that they happened, the past simple is usually enough.
    > I *had* dinner and *went* to bed.

lesson-continuous =
    For an action in progress now, use am, is or are + -ing. You need both parts.
    > Dad *is cooking* dinner now.
    For an action in progress at a past time, use was or were + -ing.
    > We *were sleeping* when the phone rang.
    For a habit, you usually use the present simple instead.
    > Dad *cooks* dinner every day.

lesson-state-verb =
    Some verbs describe a state, not an action: know, believe, understand, want, need, belong. They usually do not take be + -ing, even for now.
    > I *need* some help now.
    “Have” is a state when it means “own”. It is an action in “have lunch” or “have fun”.
    > We *have* a small car.
    > We *are having* fun.

lesson-future-will =
    Use will + verb for what you think will happen, and for promises. “Will” is the same for every subject.
    > I think our team *will win* tomorrow.
    For a plan, you can use be going to + verb.
    > We *are going to paint* the kitchen.
    The present simple can show the future for timetables, but usually not for guesses.
    > The train *leaves* at nine tomorrow.

lesson-present-after-if =
    To talk about the future after when, before, after, until and as soon as, use a present tense. “Will” goes in the main part.
    > I will text you when I *get* home.
    You usually do the same after “if”: if + present, will + verb.
    > If you *hurry*, you will catch the bus.
    “Will” is correct when “if” or “when” starts a question inside a sentence.
    > I do not know when she *will come*.

lesson-conditional =
    To imagine something that is not true now, use if + past, would + verb.
    > If I *lived* by the sea, I *would swim* every day.
    To imagine a different past, use if + had done, would have done. “Would” usually stays out of the “if” part.
    > If we *had run*, we *would have caught* the train.
    For something that may really happen, use if + present, will + verb.
    > If I *see* Tom, I *will tell* him.

lesson-reported-speech =
    After “said”, “told” or “thought”, verbs usually move back in time: “is” becomes “was”, “will” becomes “would”, and “can” becomes “could”.
    > He said that he *would* help us.
    > I thought that the shop *was* open.
    You can keep the tense if the words are still true, or are still about the future.
    > Our teacher said that the sun *is* a star.

lesson-polite-would =
    “Would like” is a polite way to say “want”. Use would like + noun, or would like to + verb. Do not use “will” here.
    > I *would like* to speak to the manager.
    Use “Would you like …?” to offer or invite.
    > *Would you like* some cake?
    Without “would”, “like” means that you enjoy something in general.
    > I *like* cake, but I *would like* some fruit today.

lesson-verb-form =
    A verb has several forms: take, takes, took, taken, taking. The word before it often decides which one you need.
    > I *can take* it.
    > I *have taken* it.
    For an instruction, and after “let’s”, use the base form: the verb with no ending.
    > Please *wait* here.
    To check, look at the word before each verb. Is it “can”, “did”, “to”, “have” or “be”?
    > She *is trying to sleep*.

lesson-verb-after-modal =
    After can, could, will, would, should, must, may and might, use the base form: the verb with no -s, -ed or -ing.
    > She *should see* a doctor.
    Do not put “to” after these words. The rule is the same in questions and with “not”.
    > You *must not run* here.
    “Have to” and “ought to” are different: they keep “to”.
    > I *have to leave* now.

lesson-verb-after-do =
    In questions and negatives, “do”, “does” or “did” shows the time and the person. The main verb is in the base form, with no ending.
    > *Does* he *work* here?
    After “did”, do not use the past form again.
    > We *did not eat* breakfast.
    > What *did* you *say*?

lesson-verb-after-to =
    After “want to”, “need to”, “have to” and phrases like them, use the base form: the verb with no ending.
    > He needs *to rest*.
    Only the first verb shows the past. The verb after “to” does not change.
    > She wanted *to buy* a ticket.
    A few phrases take -ing after “to”: look forward to + -ing, be used to + -ing.
    > I look forward *to meeting* you.

lesson-verb-with-to =
    After want, decide, hope, plan, promise and would like, a second verb takes “to”: want + to + verb.
    > We *plan to travel* next year.
    With want, ask and tell, a person can come between: ask + person + to + verb.
    > She *asked me to wait*.
    For the negative, you usually put “not” before “to”.
    > I *decided not to go*.

lesson-verb-with-ing =
    After enjoy, finish, avoid, mind, keep, practise and suggest, a second verb takes -ing: enjoy + -ing.
    > We *enjoy walking* in the hills.
    “Like”, “love” and “start” can take -ing or “to”.
    > It *started raining*.
    “Stop doing” means that the action ends. “Stop to do” means that you stop so that you can do it.
    > They *stopped talking*.
    > They *stopped to rest*.

lesson-verb-after-preposition =
    After a preposition (a word like in, at, for, of, about or without), a verb takes -ing.
    > I am sorry *for being* late.
    Learn the whole pattern: interested in + -ing, good at + -ing, instead of + -ing.
    > He is *interested in joining* our club.
    In “look forward to”, “to” is a preposition, so use -ing.
    > We *look forward to hearing* from you.

lesson-purpose =
    To say why someone does something, use to + verb. “In order to” is more formal. Do not put “for” before the verb or before “to”.
    > I got up early *to catch* the train.
    Use “for” before a noun.
    > We went out *for a walk*.
    For + -ing can say what a thing is used for.
    > This knife is *for cutting* bread.

lesson-adjective-with-to =
    After adjectives like easy, difficult, important, happy and ready, you usually use to + verb.
    > This phone is *easy to use*.
    To name the person, use adjective + for + person + to + verb.
    > It is *hard for me to get* up early.
    “Busy” and “worth” are different: they take -ing.
    > The museum is *worth visiting*.

lesson-verb-after-make-or-let =
    Use make or let + person + verb. The second verb has no “to” and no ending.
    > You always *make me laugh*.
    > She *let us use* her car.
    “Allow” is close in meaning to “let”, but it needs “to”. So does “be made”.
    > She *allowed us to use* her car.

lesson-verb-as-subject =
    To make an action the subject of a sentence (the thing that it is about), you usually use the -ing form.
    > *Travelling* is fun.
    One action is singular, even if a plural noun follows it.
    > *Making* new friends *takes* time.
    You can also use it is + adjective + to + verb.
    > *It is* fun *to travel*.

lesson-verb-after-have =
    When “have”, “has” or “had” is a helping verb, the next verb is a past participle. For most verbs, this form ends in -ed.
    > They *have arrived*.
    Many common verbs have a special third form: go, went, gone; take, took, taken; do, did, done. Use the third form.
    > Someone *has taken* my pen.
    “Have to” means “must”, and takes the verb with no ending.
    > I *have to take* the bus.

lesson-passive =
    When something is done to the subject, use be + past participle: a form like “cleaned”, “made” or “taken”.
    > This bread *is baked* here.
    You need both parts. “Be” shows the time. Use “by” to say who does the action.
    > The photo *was taken* by my sister.
    “Happen”, “die” and “arrive” have no passive.
    > It *happened* a long time ago.

lesson-irregular-verb =
    Many common verbs do not add -ed for the past. Learn their three forms together: eat, ate, eaten; speak, spoke, spoken.
    > We *ate* lunch and *spoke* about the trip.
    Learn them in groups that sound alike: bought, brought, thought; kept, slept, felt.
    > I *thought* about it and *bought* the coat.
    Some do not change at all: put, cut, hit, let.
    > Yesterday I *cut* my finger.

lesson-do-support =
    In the present simple and past simple, most verbs need do, does or did + not for a negative.
    > He *does not* drive.
    Most questions need it too: do, does or did + subject + verb.
    > Where *did* you go?
    You do not need it with am, is, are, was, were, or verbs like “can”. You also do not need it when “who” is the subject.
    > *Are* you tired?
    > Who *called* you?

lesson-no-be-before-verb =
    In the present simple and past simple, the main verb does not need “am”, “is”, “are” or “was” before it.
    > I *come* from Brazil.
    “Agree” is a verb, not a describing word. Say “I agree” and “I do not agree”.
    > We *agree* with your idea.
    Use “be” before an -ing form, or when something is done to the subject.
    > I *am working* now.
    > The window *was broken* by a ball.

lesson-parallel-verbs =
    When “and” or “or” joins two verbs that follow the same word, give them the same form.
    > I love *cooking* and *eating*.
    To check, read the sentence without the first verb. After to + verb, you do not need to repeat “to”.
    > We plan to *rent* a car and *drive* north.

lesson-word-form =
    Words come in families: a noun names something, a verb is an action, an adjective describes a noun, and an adverb often says how.
    > The show was a *success*.
    > It was a *successful* show.
    The ending often helps: -tion and -ness for nouns, -ful and -ous for adjectives, and -ly for adverbs.
    > She thanked us *warmly* for our *kindness*.
    To check, ask what job the word does in your sentence. Then find that form in a dictionary.
    > I *advise* you to follow her *advice*.

lesson-adverb-form =
    An adverb says how you do something. You usually make it from adjective + -ly: quick, quickly.
    > He answered *politely*.
    Also use an adverb to describe an adjective.
    > The room was *completely* empty.
    The adverb of “good” is “well”. “Fast” and “hard” do not change. “Hardly” means “almost not”.
    > She works *hard* and writes *well*.

lesson-adjective-form =
    An adjective describes a person or thing. It goes before a noun, or after “be”.
    > We had a *quiet* evening.
    Many adjectives are noun + ending: wind, windy; use, useful; fame, famous.
    > It is very *windy* today.
    To describe the subject after look, feel, sound, smell or taste, use an adjective.
    > This cake smells *wonderful*.

lesson-noun-form =
    A noun names a person, a thing or an idea. You usually need one after “a”, “the” or “my”, and in the … of.
    > What is the *length* of this room?
    Many nouns end in -ness, -ment, -tion, -ence or -ty: ill, illness; improve, improvement; safe, safety.
    > Your *safety* is important to us.

lesson-verb-from-word-family =
    After “can”, “must”, “will” or “want to”, you need a verb, not a noun from the same family.
    > We must *solve* this problem.
    Some pairs look very alike. Here the verb comes first: choose, choice; advise, advice; believe, belief; breathe, breath.
    > *Breathe* slowly.
    > Take a deep *breath*.

lesson-ed-or-ing-adjective =
    Words like “bored”, “excited” and “interested” say how someone feels.
    > I was *bored* on the train.
    Words like “boring”, “exciting” and “interesting” describe what causes the feeling.
    > The journey was *boring*.
    A person can cause the feeling too. Ask: do they have the feeling, or give it to others?
    > Our teacher is *interesting*, so we are never *bored*.

lesson-comparative =
    To compare two things, you usually add -er to a short adjective. Words like “happy” change to “happier”. Use “than” before the second thing.
    > The bus is *cheaper than* the train.
    With a long adjective, use “more”. Do not use “more” and -er together.
    > This chair is *more comfortable*.
    Learn “better” (from “good”) and “worse” (from “bad”). For a big difference, add “much”.
    > I feel *much better* today.

lesson-superlative =
    To compare one with all the others in a group, you usually use the + short adjective + -est.
    > August is *the hottest* month here.
    With a long adjective, use “the most”. Do not use “most” and -est together.
    > It is *the most famous* painting in the museum.
    Learn “the best” (from “good”) and “the worst” (from “bad”).
    > She makes *the best* cakes in town.

lesson-word-order =
    The usual English order is subject (who), verb, object (what), place, time. The time can also come first.
    > We played tennis *in the park yesterday*.
    Some small words have a fixed place. “All” and “both” go before “the” or “my”. “Enough” goes after an adjective.
    > *All my* friends are *old enough* to drive.
    To check, find the verb first. Then see what comes before it and after it.
    > My sister *bought* a coat last week.

lesson-adverb-position =
    Words like always, often, usually, never and also usually go before the main verb.
    > We *often eat* fish.
    They usually go after am, is, are, was and were.
    > He *is always* late.
    With a helping verb like “can” or “have”, they usually go between the two verbs.
    > I *will never forget* you.

lesson-question-order =
    In most questions, a helping verb (be, do, have, can, will) comes before the subject: question word + helping verb + subject + verb.
    > What *can I* do for you?
    When “be” is the only verb, it comes before the subject too.
    > Where *is the library*?
    When “who” or “what” is the subject, the order does not change.
    > *Who wants* some tea?

lesson-indirect-question =
    After “I wonder”, “Do you know” or “Can you tell me”, use normal sentence order: question word + subject + verb.
    > Do you know where *the bank is*?
    Do not add “do”, “does” or “did” to make this part a question.
    > I wonder what *she wants*.
    For a yes or no question, use “if” or “whether”.
    > He asked *if I was* ready.

lesson-adjective-position =
    An adjective (a describing word) usually goes before its noun.
    > They have a *black cat*.
    With several adjectives, the usual order is opinion, size, age, colour.
    > We stayed in a *lovely old* house.
    An adjective goes after words like “something”, “anything” and “someone”.
    > I want to try *something new*.

lesson-verb-object-order =
    The object is the person or thing that an action happens to. It usually comes straight after the verb.
    > She *plays the piano* very well.
    Put words for how, how much, where and when after the object.
    > We *enjoyed the trip* very much.
    > I *clean my room* every week.

lesson-word-choice =
    One word in your language can have several English translations. The right one depends on the words around it.
    > A *tall* man was climbing a *high* wall.
    Learn words in the groups that English speakers use: heavy rain, strong wind, miss a bus.
    > We had *heavy rain* last night.
    To check a word, read its example sentences in a learner’s dictionary.
    > Please *turn on* the light.

lesson-verb-collocation =
    Many nouns go with a special verb. Use “do” with homework, housework, exercise and your best.
    > I will *do my best*.
    Use “make” with a mistake, a decision, friends, money and a noise.
    > Try not to *make a noise*.
    Use “take” with a photo, and “have” with fun. Learn each noun with its verb.
    > Can you *take a photo* of us?

lesson-say-or-tell =
    “Tell” usually has the listener straight after it: tell + person + something.
    > He *told me* his address.
    “Say” does not. If you name the listener, use “to”: say + something + to + person.
    > She *said* hello *to* me.
    Learn these phrases: tell the truth, tell a lie, tell a story, say sorry, say goodbye.
    > You should always *tell the truth*.

lesson-similar-meanings =
    Some pairs show two sides of one action. You lend to someone, but borrow from someone. A teacher teaches, and a student learns.
    > Can I *borrow* your bike?
    Some pairs have different grammar. You can say “a job” and “a trip”. With these meanings, “work” and “travel” have no “a”.
    > I like my *job*, but it is hard *work*.
    You see and hear without trying. You look, watch and listen when you pay attention.
    > I *listened*, but I *heard* nothing.

lesson-double-negative =
    In standard English, one negative word is enough. After “not” or “never”, use any, anything, anybody or anywhere.
    > I did *not* eat *anything*.
    Or use “no”, “nothing”, “nobody” or “nowhere”, with no “not”.
    > I ate *nothing*.
    > *Nobody* came.

lesson-degree-word =
    Use so + adjective, and such + (a) + adjective + noun. Both can have “that” and a result after them.
    > It was *so* cold that the lake froze.
    > They are *such* good friends.
    “Very” makes a word stronger. “Too” means that there is a problem.
    > The box is *very* heavy, but it is not *too* heavy for me.
    Before words like “better” and “older”, use “much”, not “very”.
    > This road is *much* safer.

lesson-be-for-age =
    English uses “be” for age, not “have”: be + number + years old.
    > My cousin *is* nine years old.
    You can also give only the number. Do not say “years” without “old”.
    > I started school when I *was* five.
    Use “be” in the question too.
    > How old *are* you?

lesson-missing-word =
    English often needs a word that other languages leave out. Check that each sentence has a subject (who or what) and a verb.
    > *It is* a long way from here.
    Some patterns have several parts, and you need them all: would like to, as … as, look forward to.
    > I am *as* tall *as* my father.
    To check, read aloud and point at each word. Say only what you really wrote.
    > I *would like to* join the club.

lesson-missing-be =
    An adjective (a describing word) is not a verb. Use “be” to join it to the subject: subject + be + adjective.
    > The children *are* hungry.
    Also use “be” to say what or where someone or something is.
    > My father *is* at work.
    After “will”, “can” or “must”, you still need “be”.
    > You must *be* careful.

lesson-extra-word =
    Do not say the same thing twice. “Return” already means “go back”, and “repeat” already means “say again”.
    > We *returned* to the hotel.
    A word that your language needs may not be needed in English.
    > I saw her *last week*.
    To check, read the sentence without the word. If it is correct and means the same, you can leave the word out.
    > Please *enter* the room quietly.

lesson-repeated-word =
    It is easy to type a small word twice, like “the” or “to”. Read slowly, and check where one line ends and the next starts.
    > I am going *to the* shop.
    Sometimes two of the same word are correct, because each has its own job.
    > I gave *her her* keys.
