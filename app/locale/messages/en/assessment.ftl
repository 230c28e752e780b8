## The skills of the profile

skill-grammar = Grammar
skill-vocabulary = Vocabulary
skill-sentences = Sentences
skill-linking = Linking

## Why there is no level

level-too-short = Write at least { $minimum } words to get a level. You have { $count }.
level-not-english = Margin gives a level only for writing in English.
level-word-list = This looks like a list of words. Write full sentences to get a level.
level-copied = Most of this text comes from the task. Write more in your own words to get a level.
level-repeated = This text says the same thing again and again. Write more new sentences to get a level.

## Strengths. Each count is at least 2.

remark-quote = “{ $text }”
remark-list = { $first }, { $second }
strength-correct-sentences = Margin found no mistakes in { $count } of your { $total } sentences.
strength-verb-forms = You use { $count } perfect or passive verb forms, such as { $examples }.
strength-complex-sentences = { $count } of your sentences join two ideas with a word like “because”, “if” or “which”, and Margin found no mistakes in them.
strength-advanced-words = You use { $count } words of level { $level } or higher, such as { $examples }.
strength-long-words = You spell { $count } long words correctly, such as { $examples }.
strength-linkers = You join your ideas with { $count } different linking words, such as { $examples }.

## Next steps

step-rule =
    { $count ->
        [one] Look at the lesson “{ $title }”. One of your notes is about it.
       *[other] Look at the lesson “{ $title }”. { $count } of your notes are about it.
    }
step-paragraphs = Put your text into paragraphs, with one main idea in each.
step-long-sentences =
    { $count ->
        [one] One sentence is very long. Try to make it into two.
       *[other] { $count } sentences are very long. Try to make each one into two.
    }
step-fragments =
    { $count ->
        [one] One sentence is not complete. Finish it, or join it to the sentence next to it.
       *[other] { $count } sentences are not complete. Finish each one, or join it to the sentence next to it.
    }
step-overused-word = You use the same word { $count } times. Try a different word in some places.
step-overused-linker = You link or start your ideas in the same way { $count } times. Try another way in some places.
step-join-sentences = { $count } of your { $total } sentences are short, with one idea. Try to join these two with a word like “and”, “because” or “which”.
step-linker-but = You link different ideas with “but” each time. Try “although” or “however” in one place.
step-linker-so = You give results with “so” each time. Try “as a result” or “that is why” in one place.
step-linker-because = You give reasons with “because” each time. Try “since” or “as” in one place.
step-linker-and = You add ideas with “and” each time. Try a new sentence with “Also” or “In addition” in one place.
step-vague-words = Try a more exact word in place of { $examples }.
step-develop = Could you say more here? Try to add a reason, an example or a detail.
step-unlinked = These { $count } sentences have no linking word. A word like “then”, “because” or “for example” can show how they go together.
step-repeated-noun = You write “{ $word }” { $count } times. Could you say it another way in one place?

## The command's text report

heading-level = Estimated level
heading-strength = Strength
heading-next-step = Next step
heading-point =
    { $status ->
        [covered] Covered
        [missing] Missing
        [contradicted] Contradicted
       *[unsure] Not sure
    }
