//! Tips on the errors in English that are typical of each native language.

mod correction;
mod grammar;
mod inflection;
mod vocabulary;

use super::NativeLanguage;
use crate::{ErrorKind, Finding, GrammarRule, Language, Message, get_json_name, message, parse_tsv_rows};
use correction::Correction;
use grammar::GrammarTip;
use vocabulary::VocabularyTip;

/// Columns: language code, error kind, its rate in the FCE corpus relative to other learners' rate.
/// `margin-export rates` generates this file.
const RATES_TSV: &str = include_str!("../rates.tsv");
/// Minimum relative error rate that a tip reports.
const MIN_REPORTED_RATE: f32 = 1.15;

impl NativeLanguage {
    pub fn has_tips(self) -> bool {
        GrammarTip::iter_for_language(self).next().is_some()
    }

    /// Returns the tip that explains `finding`, whose span indexes `text`. A vocabulary tip takes precedence over
    /// a grammar tip. Returns `None` if the finding is not in English or has no certain correction.
    pub fn get_tip_for_finding(self, finding: &Finding, text: &str) -> Option<Message> {
        if finding.language != Language::English {
            return None;
        }
        let correction = Correction::from_finding(finding, text)?;
        if let Some(tip) = VocabularyTip::iter_for_language(self).find(|tip| tip.matches(&correction)) {
            return Some(tip.to_message());
        }
        let tip = GrammarTip::iter_for_language(self)
            .find(|tip| tip.explains_rule(finding.rule) && tip.matches(&correction))?
            .to_message();
        Some(match self.describe_relative_rate(finding.rule.kind()) {
            Some(rate) => tip.append(rate),
            None => tip,
        })
    }

    /// Returns the tips for the lesson of `rule`, grammar tips first.
    pub fn list_tips(self, rule: GrammarRule) -> Vec<Message> {
        let grammar_tips = GrammarTip::iter_for_language(self).filter(|tip| tip.explains_rule(rule));
        let vocabulary_tips = VocabularyTip::iter_for_language(self).filter(|tip| tip.rule == rule);
        grammar_tips
            .map(GrammarTip::to_message)
            .chain(vocabulary_tips.map(VocabularyTip::to_message))
            .collect()
    }

    /// Returns a sentence with the relative error rate of `kind`, if that is at least `MIN_REPORTED_RATE`. The
    /// sentence names `kind`, because the rate is not that of a single rule.
    fn describe_relative_rate(self, kind: ErrorKind) -> Option<Message> {
        let kind_name = get_json_name(kind);
        let [_, _, rate] =
            parse_tsv_rows(RATES_TSV).find(|[code, name, _]| *code == self.code && *name == kind_name)?;
        let rate: f32 = rate.parse().ok()?;
        (rate >= MIN_REPORTED_RATE).then(|| {
            message!(
                "tip-rate",
                language = self.display_name(),
                kind = kind.title(),
                rate = format!("{rate:.1}")
            )
        })
    }
}

/// Parses a rule id of a tip table. Panics if the catalogue lacks `id`.
fn parse_rule(id: &str) -> GrammarRule {
    GrammarRule::from_id(id).unwrap_or_else(|| panic!("a tip has the unknown rule id {id:?}"))
}

/// Parses a language code of a tip table. Panics if `code` is unknown.
fn parse_language(code: &str) -> NativeLanguage {
    NativeLanguage::all()
        .find(|language| language.code == code)
        .unwrap_or_else(|| panic!("a tip has the unknown language code {code:?}"))
}
