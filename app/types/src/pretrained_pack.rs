//! The optional packs that are built from pretrained models.

/// A pack that is built from models on the Hugging Face hub.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PretrainedPack {
    EnglishEncoder,
    MultilingualEncoder,
    EnglishQga,
    ChineseLanguageModel,
}

impl PretrainedPack {
    pub const ALL: [Self; 4] =
        [Self::EnglishEncoder, Self::MultilingualEncoder, Self::EnglishQga, Self::ChineseLanguageModel];

    pub fn directory_name(self) -> &'static str {
        match self {
            Self::EnglishEncoder => "en-encoder",
            Self::MultilingualEncoder => "multilingual-encoder",
            Self::EnglishQga => "en-questions",
            Self::ChineseLanguageModel => "zh-perplexity",
        }
    }

    /// Returns the approximate download size, which the user confirms before the download.
    pub fn download_megabytes(self) -> usize {
        match self {
            Self::EnglishEncoder => 24,
            Self::MultilingualEncoder => 129,
            Self::EnglishQga => 147,
            Self::ChineseLanguageModel => 105,
        }
    }
}
