//! Explains the insertion, deletion or substitution of a preposition.

use margin_text::english::lexicon::PartOfSpeech;
use margin_text::english::word_classes::{WordClass, get_word_class, is_in_word_list};

use margin_types::message;

use super::EditContext;
use super::word_lists::{MONTHS, TIME_NOUNS, VEHICLES, WEEKDAYS};
use crate::english::syntax::{ErrorCategory, Relation, Tag, Token};
use crate::explanation::{Explanation, explain};

/// Phrases whose preposition is fixed, as patterns for `EditContext::find_phrase`.
pub const FIXED_PHRASES: &str = "on tv|television|holiday|vacation|purpose|average|business|sale|time|fire|earth|stage,\
    on the radio|phone|internet|computer|contrary|whole|left|right|way|news|web,on the other|one hand,on social media,\
    on my|your|his|her|our|their own|way,in my|your|his|her|our|their opinion|view|experience,\
    from my|your|his|her|our|their point of view,in fact|general|conclusion|addition|particular|common|love|touch|danger|english,\
    in the end|world|meantime|news,in my|your|his|her|our|their free|spare time,in front of,in charge of,in spite of,\
    at the end|beginning of,at the same time,at the moment,at the age of,at first|last|least|present|all|risk,\
    by chance|mistake|accident|heart|hand|email|myself,for example|instance|free|fun|sale|breakfast|lunch|dinner,\
    for the first time,of course,instead of,according to,due to,thanks to,all over the world,a lot of,couple of,as well as,first of all,\
    at this|that moment|point|time,in my|your|his|her|our|their life|lives,in this|that|a|some|many way|ways|case,\
    in different|many|other|several ways,in other words,look|looks|looked|looking forward to,take|takes|took|taking care of,\
    take|takes|took|taking part in,pay|pays|paid|paying attention to,for this|that|many|several reason|reasons";
const MOVEMENT_VERBS: &str = "go come travel move return walk drive fly run get ride cycle";

const CLOCK_TIMES: &str =
    "o'clock am pm a.m. p.m. noon midday midnight night weekend weekends christmas lunchtime";
const DAYS: &str = "day days birthday weekdays date";
const PERIODS: &str = "morning mornings afternoon afternoons evening evenings summer winter spring autumn year years \
    month months century future past";
const ENCLOSED_PLACES: &str = "city cities town towns country countries village villages room rooms kitchen bedroom \
    garden park area areas building classroom class library forest mountains countryside centre center region \
    neighbourhood house box bag pocket bed sky water sea river place places fridge cupboard drawer office hall pool";
const SURFACES: &str = "wall walls floor table desk shelf island coast page road roads street streets farm beach planet \
    screen ground roof map list website sofa grass side";
const POINTS: &str = "school home work university college station airport party concert door stop entrance top bottom \
    meeting restaurant cinema camp festival wedding hotel reception theatre theater";
/// Verbs with the prepositions that they select, separated by commas.
const VERB_PATTERNS: &str = "agree with on about,apologise for,apologize for,apply for to,argue with about,ask for about,\
    believe in,belong to,benefit from,care about for,communicate with,compare with to,complain about to,concentrate on,\
    congratulate on,consist of,contribute to,cope with,deal with,depend on,die of from,divide into,dream of about,\
    explain to,focus on,happen to,help with,hear from about of,insist on,invest in,invite to,laugh at,lead to,learn about from,\
    listen to,look at for after,participate in,pay for,prefer to,prepare for,prevent from,protect from against,\
    provide with for,recover from,refer to,rely on,remind of about,reply to,respond to,result in from,say to,search for,\
    share with,shout at,smile at,speak to with about,specialise in,spend on with,succeed in,suffer from,\
    talk to with about,thank for,think about of,translate into,wait for,worry about,write to about";
/// Nouns with the prepositions that they select, separated by commas.
const NOUN_PATTERNS: &str = "access to,advertisement for,advice on about,alternative to,answer to,attitude to towards,\
    change in to,connection with between,contact with,damage to,decrease in,degree in,demand for,difference between in,\
    difficulty in with,effect on,experience in with,help with,idea for about,impact on,improvement in,increase in,\
    influence on,information about on,interest in,issue with,invitation to,key to,need for,opinion about on,passion for,plan for,\
    problem with,question about,reason for,reduction in,relationship with between,reply to,research into on,respect for,\
    responsibility for,rise in,role in,solution to,success in,suggestion for,ticket for to,time for,visit to";
/// The prepositions whose usual senses `meaning-of` defines.
const DEFINED_PREPOSITIONS: &str = "from about through between without";
/// Texts and pictures, whose content is `in` them.
const MEDIA: &str = "advertisement advertisements advert adverts letter letters email newspaper newspapers magazine \
    book books article report essay story film films movie movies programme brochure text picture photo";

pub fn is_time_word(token: Token) -> bool {
    [TIME_NOUNS, WEEKDAYS, MONTHS].iter().any(|word_list| token.is_in(word_list))
}

fn is_preposition(word: &str) -> bool {
    get_word_class(word) == Some(WordClass::Preposition) || word == "like"
}

/// Whether one of the comma-separated `patterns` is `lemma` followed by prepositions that include `preposition`.
fn is_listed_pattern(patterns: &str, lemma: &str, preposition: &str) -> bool {
    let mut entries = patterns.split(',').filter_map(|pattern| pattern.trim().split_once(' '));
    entries.any(|(entry, prepositions)| entry == lemma && is_in_word_list(prepositions, preposition))
}

pub fn explain_preposition(edit: &EditContext) -> Option<Explanation> {
    if let Some(old) = edit.as_deletion().filter(|word| is_preposition(word)) {
        return explain_deletion(edit, old);
    }
    let old = edit.as_texts().0;
    let is_prepositional = |token: &Token| {
        is_preposition(token.lowercase())
            && matches!(token.tag(), Tag::Preposition | Tag::Particle | Tag::Other)
    };
    let preposition = edit
        .get_new_token()
        .filter(|token| is_prepositional(token) && (old.is_empty() || is_preposition(old)))?;
    let object = preposition.find_child(Relation::PrepositionObject);
    if let Some(range) = edit.find_phrase(FIXED_PHRASES) {
        return Some(
            explain!("preposition-in-phrase", phrase = edit.quote_range(range.clone())).with_evidence(range),
        );
    }
    if preposition.lowercase() == "as"
        && let Some(word) = edit.iter_preceding().take(3).find(|token| token.is_in("same as so"))
    {
        let explanation = if word.lowercase() == "same" {
            explain!("as-or-like", "same")
        } else {
            explain!("as-or-like", "equal")
        };
        return Some(explanation.with_evidence([word.index]));
    }
    let explain_by_object = |explain: fn(&EditContext, Token, Token) -> Option<Explanation>| {
        Some(explain(edit, preposition, object?)?.with_evidence([object?.index]))
    };
    explain_by_object(explain_time)
        .or_else(|| explain_listed_governor(edit, preposition))
        .or_else(|| explain_listed_noun(edit, preposition))
        .or_else(|| explain_by_object(explain_manner))
        .or_else(|| explain_movement(edit, preposition))
        .or_else(|| explain_by_object(explain_place))
        .or_else(|| explain_adjacent_governor(edit, preposition))
        .or_else(|| explain_by_object(explain_phrase))
}

fn explain_time(edit: &EditContext, preposition: Token, object: Token) -> Option<Explanation> {
    let phrase = edit.quote_span(preposition, object);
    let old = edit.as_texts().0;
    let is_number = object.text().starts_with(|character: char| character.is_ascii_digit());
    let is_year = is_number && object.text().len() == 4 && !object.text().contains([':', '.']);
    let mut words = edit.sentence.iter_range(preposition.index..object.index + 2);
    let is_date = words.clone().any(|token| token.is_in(MONTHS) && token.tag() == Tag::ProperNoun)
        && words.clone().any(|token| {
            token.text().starts_with(|character: char| character.is_ascii_digit())
                && token.text().len() <= 4
                && token.text().parse::<u32>().ok().is_none_or(|day| day <= 31)
        });
    let is_ordinal_date = object
        .find_child(Relation::Preposition)
        .and_then(Token::next)
        .is_some_and(|token| token.is_in(MONTHS));
    let is_day = is_date || is_ordinal_date || object.is_in(DAYS) || words.any(|token| token.is_in(WEEKDAYS));
    let is_period = is_year || object.is_in(MONTHS) || object.is_in(PERIODS);
    Some(match preposition.lowercase() {
        "for" if is_time_word(object) && matches!(old, "since" | "during" | "from" | "" | "in") => {
            explain!("for-or-since", "for", phrase)
        }
        "since" if matches!(old, "for" | "from" | "" | "in") => explain!("for-or-since", "since", phrase),
        "during" if old != "to" => explain!("for-or-since", "during", phrase),
        "on" if is_day => explain!("time-preposition", "on", phrase),
        "in" if is_period && !is_day => explain!("time-preposition", "in", phrase),
        "at" if object.is_in(CLOCK_TIMES) || object.tag() == Tag::Number && !is_year => {
            explain!("time-preposition", "at", phrase)
        }
        _ => return None,
    })
}

/// Explains the prepositions for vehicles, roles and likeness.
fn explain_manner(edit: &EditContext, preposition: Token, object: Token) -> Option<Explanation> {
    let phrase = edit.quote_span(preposition, object);
    let has_determiner = object
        .iter_children()
        .any(|token| matches!(token.relation(), Relation::Determiner | Relation::Possessor));

    Some(match edit.as_texts() {
        (_, "by" | "on")
            if object.is_in(VEHICLES)
                && !has_determiner
                && (object.lowercase() == "foot" || preposition.lowercase() == "by") =>
        {
            explain!("transport-preposition", phrase)
        }
        (_, "on") if object.is_in("bus train plane bike bicycle ship buses trains") => {
            explain!("transport-preposition", "on", phrase)
        }
        (_, "in") if object.is_in("car taxi") => explain!("transport-preposition", "on", phrase),

        ("like" | "", "as") if object.tag().is_noun() => explain!("as-or-like", "as", phrase),
        ("as", "like") => explain!("as-or-like", "like", phrase),
        _ => return None,
    })
}

fn explain_movement(edit: &EditContext, preposition: Token) -> Option<Explanation> {
    let verb = preposition.head().filter(|verb| verb.index < preposition.index)?;
    let phrase =
        edit.quote_span(verb, preposition.find_child(Relation::PrepositionObject).unwrap_or(preposition));
    let explanation = match preposition.lowercase() {
        "at" | "in" if edit.is_verb_in(verb, "arrive") => explain!("movement-preposition", "arrive", phrase),
        "to" if edit.is_verb_in(verb, MOVEMENT_VERBS) || verb.is_in("been back trip journey visit way") => {
            explain!("movement-preposition", phrase)
        }
        "into"
            if edit.has_only_old_words("in to")
                && edit.is_verb_in(verb, "go come walk run jump fall get put move throw") =>
        {
            explain!("movement-preposition", "into", phrase)
        }
        _ => return None,
    };
    Some(explanation.with_evidence([verb.index]))
}

fn explain_place(edit: &EditContext, preposition: Token, object: Token) -> Option<Explanation> {
    let phrase = edit.quote_span(preposition, object);
    let is_name = object.tag() == Tag::ProperNoun
        && edit.lexicon.get_paradigms(object.lowercase()).next().is_none()
        && object.find_child(Relation::Determiner).is_none()
        && !is_time_word(object);
    Some(match preposition.lowercase() {
        "in" if object.is_in(MEDIA) => explain!("place-preposition", "media", phrase),
        "in" if object.is_in(ENCLOSED_PLACES) || is_name => explain!("place-preposition", "in", phrase),
        "on" if object.is_in(SURFACES) => explain!("place-preposition", "on", phrase),
        "at" if object.is_in(POINTS) => explain!("place-preposition", "at", phrase),
        _ => return None,
    })
}

/// Explains a preposition that `VERB_PATTERNS` lists for its verb, or that directly follows an adjective.
fn explain_listed_governor(edit: &EditContext, preposition: Token) -> Option<Explanation> {
    let adjective = preposition
        .previous()
        .filter(|token| token.tag().is_adjective() && token.relation() == Relation::Predicate);
    let head = adjective.or(preposition.head()).filter(|head| head.index < preposition.index)?;
    let word = preposition.lowercase();
    let is_passive = head.tag() == Tag::Participle && head.find_child(Relation::PassiveAuxiliary).is_some();
    let explanation = if is_passive && word == "by" {
        explain!("passive", "agent", phrase = edit.quote_context(1))
    } else if head.tag().is_verb() && is_listed_pattern(VERB_PATTERNS, edit.get_verb_lemma(head), word) {
        let gap = if preposition.previous() == Some(head) { " " } else { " … " };
        explain!("verb-preposition", pattern = [edit.get_verb_lemma(head), gap, word].concat())
    } else if (head.tag() == Tag::Adjective || head.is_in("better worse") && word == "at")
        && preposition.previous() == Some(head)
        && edit.is_trusted()
    {
        explain!("adjective-preposition", pattern = format!("{} {word}", head.lowercase()))
    } else {
        return None;
    };
    Some(explanation.with_evidence([head.index]))
}

/// Explains a preposition that `NOUN_PATTERNS` lists for the previous noun, or for one that an `of` phrase follows.
fn explain_listed_noun(edit: &EditContext, preposition: Token) -> Option<Explanation> {
    let previous = preposition.previous()?;
    let of = previous.get_head_by(Relation::PrepositionObject).filter(|token| token.lowercase() == "of");
    [previous].into_iter().chain(of.and_then(Token::previous)).filter(|noun| noun.tag().is_noun()).find_map(
        |noun| {
            let lemma = edit.get_lemma(noun.lowercase(), PartOfSpeech::Noun);
            let pattern =
                [lemma, if noun == previous { " " } else { " of … " }, preposition.lowercase()].concat();
            is_listed_pattern(NOUN_PATTERNS, lemma, preposition.lowercase())
                .then(|| explain!("noun-preposition", pattern).with_evidence([noun.index]))
        },
    )
}

/// Explains a preposition by the unlisted verb or noun that it directly follows and depends on.
fn explain_adjacent_governor(edit: &EditContext, preposition: Token) -> Option<Explanation> {
    let head =
        preposition.head().filter(|head| preposition.previous() == Some(*head) && edit.is_trusted())?;
    let word = preposition.lowercase();

    let is_selected = preposition.is_in("of for about with to from") || preposition.tag() == Tag::Particle;
    let is_transitivity_error = edit.is_predicted(ErrorCategory::TransitiveVerb);
    let explanation = match head.tag() {
        Tag::Participle if is_selected && head.find_child(Relation::PassiveAuxiliary).is_some() => {
            explain!("adjective-preposition", pattern = format!("{} {word}", head.lowercase()))
        }
        tag if tag.is_verb() && !edit.is_verb_in(head, "be") && (is_selected || is_transitivity_error) => {
            explain!("verb-preposition", pattern = format!("{} {word}", edit.get_verb_lemma(head)))
        }
        Tag::Noun | Tag::PluralNoun if word == "of" => {
            let object = preposition.find_child(Relation::PrepositionObject)?;
            explain!("noun-preposition", "of", phrase = edit.quote_span(head, object))
        }
        _ => return None,
    };
    Some(explanation.with_evidence([head.index]))
}

fn explain_phrase(edit: &EditContext, preposition: Token, object: Token) -> Option<Explanation> {
    let start =
        preposition.head().filter(|head| preposition.previous() == Some(*head)).unwrap_or(preposition);
    let phrase = (object.index > preposition.index).then(|| edit.quote_span(start, object))?;
    let word = preposition.lowercase();
    Some(match word {
        "for"
            if super::pronouns::is_personal_pronoun(object)
                && edit.iter_preceding().take(3).any(|token| token.tag().is_adjective()) =>
        {
            explain!("preposition", "affected", phrase)
        }
        "by" if object.tag() == Tag::Gerund => explain!("preposition", "means", phrase),
        _ if preposition.is_in(DEFINED_PREPOSITIONS) => {
            explain!("preposition", "sense", word, meaning = message!("meaning-of", word), phrase)
        }
        _ => explain!("preposition", phrase),
    })
}

fn explain_deletion(edit: &EditContext, old: &str) -> Option<Explanation> {
    let next = edit.next()?;
    let precedes_time = next.is_in("last next this every each") && next.next().is_some_and(is_time_word)
        || next.is_in("yesterday today tomorrow");
    if precedes_time && matches!(old, "in" | "on" | "at") {
        let last_word = next.next().filter(|token| is_time_word(*token)).unwrap_or(next);
        return Some(
            explain!("time-preposition", "none", phrase = edit.quote_span(next, last_word))
                .with_evidence([next.index]),
        );
    }
    if next.is_in("home there here abroad downtown upstairs downstairs outside everywhere somewhere anywhere")
        && next.tag() != Tag::Noun
        || next.lowercase() == "home" && matches!(old, "to" | "at")
    {
        return Some(
            explain!("movement-preposition", "none", word = next.lowercase(), phrase = edit.quote_context(1))
                .with_evidence([next.index]),
        );
    }
    let verb = edit.previous().filter(|token| token.tag().is_verb())?;
    let object = next.find_phrase_starting_here();
    let is_object = object.get_head_by(Relation::Object) == Some(verb)
        || super::pronouns::is_personal_pronoun(next)
            && next.relation() == Relation::Subject
            && !next.is_in("i he she we they");
    (is_object && edit.is_trusted()).then(|| {
        explain!(
            "no-preposition",
            verb = edit.get_verb_lemma(verb),
            old,
            phrase = edit.quote_span(verb, object.find_head_noun().unwrap_or(next))
        )
        .with_evidence([verb.index])
    })
}
