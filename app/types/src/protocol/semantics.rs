//! The protocol of the semantics service, which downloads each pack when a request first needs it.

use serde::{Deserialize, Serialize};

use super::{Protocol, Service};
use crate::semantics::{Comparison, EssayAnalysis, QgaResult, SentenceMark, Task};

pub struct SemanticsProtocol;

impl Protocol for SemanticsProtocol {
    const SERVICE: Service = Service::Semantics;
    type Request = SemanticsRequest;
    type Response = SemanticsResponse;
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum SemanticsRequest {
    AnalyzeEssay { text: String, task: Task, marks: Vec<SentenceMark>, options: ModelOptions },
    CompareTexts { texts: [String; 2], options: ModelOptions },
}

impl SemanticsRequest {
    /// Returns every text that the request needs encoded.
    pub fn list_texts(&self) -> Vec<&str> {
        match self {
            Self::AnalyzeEssay { text, task, .. } => vec![text, &task.prompt, &task.key_points],
            Self::CompareTexts { texts: [first, second], .. } => vec![first, second],
        }
    }

    pub fn options(&self) -> &ModelOptions {
        match self {
            Self::AnalyzeEssay { options, .. } | Self::CompareTexts { options, .. } => options,
        }
    }
}

/// Where the packs are, and which of the large ones a request may download.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ModelOptions {
    /// Ends with a slash.
    pub packs_url: String,
    pub is_qga_enabled: bool,
    pub is_multilingual_allowed: bool,
}

#[derive(Serialize, Deserialize)]
pub enum SemanticsResponse {
    Analyzed(EssayAnalysis),
    Compared(ComparisonResult),
    /// The texts need the multilingual encoder, whose large download the learner has not allowed.
    NeedsMultilingual,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ComparisonResult {
    pub comparison: Comparison,
    /// `None` unless QGA is enabled and both texts are English.
    pub qga: Option<QgaResult>,
}
