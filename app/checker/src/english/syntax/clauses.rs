//! Queries about the clause or the noun phrase that a token belongs to.

use std::ops::Range;

use super::labels::{Relation, Tag};
use super::sentence::Token;

impl<'a> Token<'a> {
    pub fn is_auxiliary(self) -> bool {
        matches!(self.relation(), Relation::Auxiliary | Relation::PassiveAuxiliary)
    }

    /// Returns the verb that this auxiliary belongs to, or else this word.
    pub fn find_main_verb(self) -> Self {
        self.head().filter(|_| self.is_auxiliary()).unwrap_or(self)
    }

    /// Iterates over the auxiliaries of this verb in sentence order, including an infinitive's `to`.
    pub fn iter_auxiliaries(self) -> impl DoubleEndedIterator<Item = Self> + Clone {
        self.iter_children().filter(move |child| child.is_auxiliary() && child.index < self.index)
    }

    /// Returns the word that carries the tense of this verb's clause.
    pub fn find_finite_verb(self) -> Option<Self> {
        Some(self.iter_auxiliaries().next().unwrap_or(self)).filter(|verb| verb.tag().is_finite())
    }

    /// Returns the subject of this verb. A conjoined verb without one shares that of the earlier conjunct.
    pub fn find_subject(self) -> Option<Self> {
        for verb in self.iter_ancestry() {
            let subject = verb.iter_children().rfind(|child| child.relation() == Relation::Subject);
            if subject.is_some() || verb.relation() != Relation::Conjunct {
                return subject;
            }
        }
        None
    }

    /// Whether this word is the main verb of a finite clause with its own subject.
    pub fn is_full_clause(self) -> bool {
        self.find_finite_verb().is_some() && self.find_child(Relation::Subject).is_some()
    }

    /// Returns the word that introduces this verb's subordinate clause, such as `if` or `when`.
    pub fn find_subordinator(self) -> Option<Self> {
        self.iter_children().find(|child| {
            child.index < self.index
                && (child.relation() == Relation::Subordinator || child.tag() == Tag::WhAdverb)
        })
    }

    /// Returns the nearest verb among this word and its ancestors.
    pub fn find_clause_verb(self) -> Option<Self> {
        self.iter_ancestry().find(|token| token.tag().is_verb()).map(Self::find_main_verb)
    }

    /// Returns the nearest earlier word that is not an adverb.
    pub fn find_previous_non_adverb(self) -> Option<Self> {
        self.iter_preceding().find(|token| token.tag() != Tag::Adverb)
    }

    /// Whether this word precedes its head, and modifies it as part of a noun phrase.
    fn is_premodifier(self) -> bool {
        use Relation::*;
        self.head().is_some_and(|head| head.index > self.index)
            && matches!(
                self.relation(),
                Determiner | Possessor | AdjectiveModifier | NounModifier | NumberModifier | AdverbModifier
            )
    }

    /// Returns the noun that this word is or modifies.
    pub fn find_head_noun(self) -> Option<Self> {
        self.iter_ancestry().find(|token| !token.is_premodifier()).filter(|token| token.tag().is_noun())
    }

    /// Returns the indices of this noun and the modifiers before it.
    pub fn find_noun_phrase(self) -> Range<usize> {
        let belongs_to_phrase = |token: &Self| {
            token.text() == "-"
                || !token.is_punctuation() && token.iter_ancestry().any(|ancestor| ancestor == self)
        };
        self.iter_preceding().take_while(belongs_to_phrase).last().unwrap_or(self).index..self.index + 1
    }
}
