//! The labels that the heads predict. Those that no rule distinguishes are merged into `Other`.

use serde::{Deserialize, Serialize};

/// A Penn Treebank part-of-speech tag.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub enum Tag {
    #[serde(rename = "NN")]
    Noun,
    #[serde(rename = "NNS")]
    PluralNoun,
    #[serde(rename = "NNP", alias = "NNPS")]
    ProperNoun,
    #[serde(rename = "VB")]
    BaseVerb,
    /// A present-tense verb that is not third person singular.
    #[serde(rename = "VBP")]
    PresentVerb,
    #[serde(rename = "VBZ")]
    ThirdPersonVerb,
    #[serde(rename = "VBD")]
    PastVerb,
    #[serde(rename = "VBN")]
    Participle,
    /// A gerund or present participle.
    #[serde(rename = "VBG")]
    Gerund,
    #[serde(rename = "MD")]
    Modal,
    #[serde(rename = "JJ")]
    Adjective,
    #[serde(rename = "JJR", alias = "RBR")]
    Comparative,
    #[serde(rename = "JJS", alias = "RBS")]
    Superlative,
    #[serde(rename = "RB")]
    Adverb,
    /// A preposition or subordinating conjunction.
    #[serde(rename = "IN")]
    Preposition,
    /// The infinitive marker.
    #[serde(rename = "TO")]
    To,
    #[serde(rename = "RP")]
    Particle,
    #[serde(rename = "DT", alias = "PDT")]
    Determiner,
    #[serde(rename = "PRP")]
    Pronoun,
    #[serde(rename = "PRP$")]
    PossessiveDeterminer,
    #[serde(rename = "POS")]
    PossessiveSuffix,
    #[serde(rename = "CD")]
    Number,
    #[serde(rename = "CC")]
    Conjunction,
    #[serde(rename = "WP", alias = "WDT", alias = "WP$")]
    WhPronoun,
    #[serde(rename = "WRB")]
    WhAdverb,
    #[serde(other)]
    Other,
}

impl Tag {
    pub fn is_noun(self) -> bool {
        matches!(self, Self::Noun | Self::PluralNoun | Self::ProperNoun)
    }

    pub fn is_finite(self) -> bool {
        matches!(self, Self::PresentVerb | Self::ThirdPersonVerb | Self::PastVerb | Self::Modal)
    }

    pub fn is_verb(self) -> bool {
        self.is_finite() || matches!(self, Self::BaseVerb | Self::Participle | Self::Gerund)
    }

    pub fn is_adjective(self) -> bool {
        matches!(self, Self::Adjective | Self::Comparative | Self::Superlative)
    }
}

/// A dependency relation of spaCy's English models, in which a preposition is the head of its object.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub enum Relation {
    #[serde(rename = "ROOT")]
    Root,
    #[serde(rename = "nsubj", alias = "nsubjpass", alias = "csubj", alias = "csubjpass", alias = "expl")]
    Subject,
    #[serde(rename = "aux")]
    Auxiliary,
    #[serde(rename = "auxpass")]
    PassiveAuxiliary,
    #[serde(rename = "neg")]
    Negation,
    #[serde(rename = "dobj", alias = "dative")]
    Object,
    /// The noun or adjective after a linking verb.
    #[serde(rename = "attr", alias = "acomp", alias = "oprd")]
    Predicate,
    #[serde(rename = "prep", alias = "agent")]
    Preposition,
    #[serde(rename = "pobj", alias = "pcomp")]
    PrepositionObject,
    #[serde(rename = "det", alias = "predet")]
    Determiner,
    #[serde(rename = "poss")]
    Possessor,
    #[serde(rename = "amod")]
    AdjectiveModifier,
    #[serde(rename = "compound", alias = "nmod")]
    NounModifier,
    #[serde(rename = "nummod")]
    NumberModifier,
    #[serde(rename = "advmod")]
    AdverbModifier,
    #[serde(rename = "npadvmod")]
    NounAdverbial,
    #[serde(rename = "advcl")]
    AdverbialClause,
    #[serde(rename = "ccomp")]
    ComplementClause,
    /// A complement clause without a subject of its own.
    #[serde(rename = "xcomp")]
    OpenComplement,
    /// A relative or other clause that modifies a noun.
    #[serde(rename = "relcl", alias = "acl")]
    NounClause,
    #[serde(rename = "mark")]
    Subordinator,
    #[serde(rename = "conj")]
    Conjunct,
    #[serde(rename = "cc")]
    Coordinator,
    #[serde(rename = "appos")]
    Apposition,
    #[serde(rename = "intj")]
    Interjection,
    #[serde(rename = "punct")]
    Punctuation,
    #[serde(other)]
    Other,
}

/// An error category of the EXPECT corpus (Fei et al., 2023), serialized under the corpus's name for it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum ErrorCategory {
    Article,
    #[serde(rename = "Auxiliary Verb")]
    AuxiliaryVerb,
    Collocation,
    Gerund,
    #[serde(rename = "Infinitives")]
    Infinitive,
    Number,
    #[serde(rename = "Others")]
    Other,
    #[serde(rename = "POS Confusion")]
    PartOfSpeech,
    Participle,
    Possessive,
    Preposition,
    #[serde(rename = "Pronoun-Antecedent Agreement")]
    PronounAgreement,
    #[serde(rename = "Subject-Verb Agreement")]
    SubjectVerbAgreement,
    #[serde(rename = "Transitive Verb")]
    TransitiveVerb,
    #[serde(rename = "Verb Tense")]
    VerbTense,
}
