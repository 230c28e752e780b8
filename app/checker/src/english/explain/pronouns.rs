//! Explains the insertion, deletion or substitution of a pronoun.

use margin_text::english::word_classes::is_in_word_list;
use margin_types::message;

use super::EditContext;
use super::word_lists::{BE_FORMS, SUBJECT_PRONOUNS};
use crate::english::syntax::{Relation, Tag, Token};
use crate::explanation::{Explanation, explain};

/// The subject, object, possessive, independent possessive and reflexive form of each personal pronoun.
const PRONOUN_FORMS: [[&str; 5]; 7] = [
    ["i", "me", "my", "mine", "myself"],
    ["you", "you", "your", "yours", "yourself"],
    ["he", "him", "his", "his", "himself"],
    ["she", "her", "her", "hers", "herself"],
    ["it", "it", "its", "its", "itself"],
    ["we", "us", "our", "ours", "ourselves"],
    ["they", "them", "their", "theirs", "themselves"],
];
const RELATIVE_PRONOUNS: &str = "who whom whose which that what where";

fn find_forms(word: &str) -> Option<&'static [&'static str; 5]> {
    PRONOUN_FORMS.iter().find(|forms| forms.contains(&word))
}

pub fn explain_pronoun(edit: &EditContext) -> Option<Explanation> {
    explain_existential(edit)
        .or_else(|| explain_relative(edit))
        .or_else(|| explain_insertion(edit))
        .or_else(|| explain_deletion(edit))
        .or_else(|| explain_substitution(edit))
}

/// Explains a reflexive pronoun with an incorrect stem or number, such as `hisself`.
pub fn explain_misformed_reflexive(edit: &EditContext) -> Option<Explanation> {
    let (old, token) = edit.as_substitution()?;
    let is_reflexive = |word: &str| word.ends_with("self") || word.ends_with("selves");
    (is_reflexive(old) && is_reflexive(token.lowercase()))
        .then(|| explain!("reflexive-pronoun", "form", new = token.text()))
}

fn explain_existential(edit: &EditContext) -> Option<Explanation> {
    let there = edit
        .iter_new()
        .next()
        .filter(|token| token.lowercase() == "there" && token.relation() == Relation::Subject)?;
    let is_only_existential = edit.iter_new().skip(1).all(|token| token.is_in(BE_FORMS));
    let verb = there.head().filter(|_| is_only_existential)?;
    Some(explain!("there-is", phrase = edit.quote_span(there, verb)))
}

fn explain_relative(edit: &EditContext) -> Option<Explanation> {
    let pronoun = edit.get_new_token().filter(|token| {
        token.is_in(RELATIVE_PRONOUNS) && matches!(token.tag(), Tag::WhPronoun | Tag::WhAdverb)
    })?;
    let old = edit.as_texts().0;
    let clause = pronoun.iter_ancestry().take(4).find(|token| token.tag().is_verb())?;
    let antecedent = clause
        .get_head_by(Relation::NounClause)
        .filter(|noun| noun.index < pronoun.index && !noun.tag().is_verb());
    let follows_comma = edit.previous().is_some_and(|token| token.text() == ",");
    if !old.is_empty() && !is_in_word_list(RELATIVE_PRONOUNS, old) && !is_in_word_list(SUBJECT_PRONOUNS, old)
    {
        return None;
    }
    let explanation = match (pronoun.lowercase(), antecedent) {
        ("what", _) if old == "which" && pronoun.relation() == Relation::Determiner => {
            explain!("relative-pronoun", "open-question")
        }
        ("what", _) if !old.is_empty() && !edit.is_in_question() => explain!("relative-pronoun", "what"),
        ("which", _) if follows_comma && matches!(old, "that" | "what" | "it") => {
            explain!("relative-pronoun", "after-comma")
        }
        ("who" | "which" | "that", Some(noun)) if old.is_empty() || find_forms(old).is_some() => {
            explain!("relative-pronoun", "missing", noun = noun.text(), new = pronoun.text())
        }
        ("who" | "whom", Some(noun)) if !matches!(old, "who" | "whom") => {
            explain!("relative-pronoun", "person", noun = noun.text(), new = pronoun.text())
        }
        ("which" | "that", Some(noun)) if old == "what" => {
            explain!("relative-pronoun", "not-what", noun = noun.text())
        }
        ("which" | "that", Some(noun)) if matches!(old, "who" | "whom") => {
            explain!("relative-pronoun", "thing", noun = noun.text())
        }
        ("where", Some(noun)) => explain!("relative-pronoun", "place", noun = noun.text()),
        ("whose", Some(noun)) => explain!("relative-pronoun", "owner", noun = noun.text()),
        _ => return None,
    };
    Some(explanation.with_evidence(antecedent.map(|noun| noun.index)))
}

fn explain_insertion(edit: &EditContext) -> Option<Explanation> {
    let pronoun =
        edit.iter_new().next().filter(|token| token.tag() == Tag::Pronoun && edit.as_texts().0.is_empty())?;
    let head = pronoun.head()?;
    if edit.iter_new().skip(1).any(|token| !token.is_in(BE_FORMS)) {
        return None;
    }
    let phrase = edit.quote_span(pronoun, head);
    let explanation = match pronoun.relation() {
        _ if pronoun.lowercase().contains("sel") => explain!("reflexive-pronoun", phrase),
        Relation::Subject if head.find_finite_verb().is_some() => explain!("missing-subject", phrase),
        Relation::Subject if head.head().is_some_and(|verb| verb.index + 1 == pronoun.index) => {
            let verb = head.head()?;
            explain!("missing-object", verb = edit.get_verb_lemma(verb), phrase = edit.quote_span(verb, head))
        }
        Relation::Object => explain!("missing-object", verb = edit.get_verb_lemma(head), phrase),
        Relation::PrepositionObject => {
            explain!("missing-object", "preposition", word = head.lowercase(), phrase)
        }
        _ => return None,
    };
    Some(explanation.with_evidence([head.index]))
}

fn explain_deletion(edit: &EditContext) -> Option<Explanation> {
    let old =
        edit.as_deletion().filter(|word| find_forms(word).is_some_and(|forms| forms[..2].contains(word)))?;
    let next_verb = edit
        .iter_following()
        .find(|token| token.tag() != Tag::Adverb)
        .filter(|token| token.tag().is_finite());
    if let Some(verb) = next_verb.filter(|_| is_in_word_list(SUBJECT_PRONOUNS, old))
        && let Some(subject) = verb.find_main_verb().find_child(Relation::Subject)
        && !(old == "it"
            && edit
                .previous()
                .is_some_and(|token| token.tag().is_finite() && token.relation() == Relation::NounClause))
    {
        let explanation = explain!(
            "repeated-subject",
            subject = edit.quote_range(subject.find_subtree_range()),
            old = edit.old
        );
        return Some(explanation.with_evidence([subject.index]));
    }
    let noun = edit
        .previous()?
        .find_clause_verb()?
        .iter_ancestry()
        .take(2)
        .find_map(|verb| verb.get_head_by(Relation::NounClause))?;
    (!is_in_word_list("i he she we they", old))
        .then(|| explain!("repeated-object", noun = noun.text(), old).with_evidence([noun.index]))
}

fn explain_substitution(edit: &EditContext) -> Option<Explanation> {
    let (old, token) = edit.as_substitution()?;
    let new = token.lowercase();
    if (old, new) == ("your", "yours")
        && token.next().is_some_and(|next| next.is_in("sincerely faithfully truly"))
    {
        return Some(explain!("possessive-pronoun", "closing"));
    }
    if (old, new) == ("it", "one") {
        return Some(explain!("pronoun", "one"));
    }
    let forms = find_forms(new)?;
    let [subject_form, object_form, _, independent_form, reflexive_form] = *forms;
    let keeps_person = forms.contains(&old);
    let head = token.head().map(|head| head.index);
    Some(match new {
        _ if keeps_person && new == reflexive_form => {
            explain!("reflexive-pronoun", phrase = edit.quote_context(1))
        }
        _ if keeps_person && new == independent_form && old == forms[2] => {
            explain!("possessive-pronoun", old, new)
        }
        _ if keeps_person && old == forms[2] => {
            explain!("possessive-determiner", "no-noun", old, new = edit.new)
        }
        _ if keeps_person && new == subject_form && subject_form != object_form => {
            explain!("subject-or-object-pronoun", "subject", old = edit.old, new = edit.new)
                .with_evidence(head)
        }
        _ if keeps_person && new == object_form && old == subject_form => {
            explain!("subject-or-object-pronoun", "object", old = edit.old, new = edit.new)
                .with_evidence(head)
        }
        _ if !keeps_person && find_forms(old).is_some() => {
            explain!(
                "pronoun-agreement",
                new = edit.new,
                referent = message!("referent-of", person = subject_form)
            )
        }
        _ => return None,
    })
}

/// Whether `token` is a personal pronoun or possessive determiner.
pub fn is_personal_pronoun(token: Token) -> bool {
    find_forms(token.lowercase()).is_some()
}
