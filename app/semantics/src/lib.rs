//! Semantic analysis: the similarity of two texts, contradiction detection, and how well an essay meets its task.

mod contradiction;
mod encoded_text;
mod encoder;
mod encoder_selection;
mod error;
mod essay_analysis;
mod qga;
mod segmentation;
mod similarity;

pub use encoder::Encoder;
pub use encoder_selection::select_encoder_pack;
pub use error::SemanticsError;
pub use essay_analysis::{AnalysisCache, CoverageFeatures, CoverageModel, EssayInput};
pub use qga::{QgaScorer, Question};
pub use segmentation::find_sentence_spans;
pub use similarity::{EncodedPair, SimilarityScorer};
