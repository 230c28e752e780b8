//! The hub models that Margin uses: the files of each pack, and the pinned revision and checksum of each file.

use margin_types::{PretrainedPack, parse_tsv_rows};

pub const WEIGHTS_FILE_NAME: &str = "model.safetensors";
const COMMON_FILE_NAMES: [&str; 3] = ["config.json", "tokenizer.json", WEIGHTS_FILE_NAME];
/// Holds a sentence encoder's maximum sequence length.
const ENCODER_CONFIG_FILE_NAME: &str = "sentence_bert_config.json";
/// Columns: model, revision, file name, SHA-256.
const PINS_TSV: &str = include_str!("pinned.tsv");

/// A hub model that is part of a pack.
pub struct SourceModel {
    /// `owner/model`.
    pub name: &'static str,
    /// Prepended to the name of each of its files in the pack.
    pub file_prefix: &'static str,
}

/// The exact version of one file.
pub struct Pin {
    /// A commit hash.
    pub revision: &'static str,
    pub sha256: &'static str,
}

pub fn get_source_models(pack_id: PretrainedPack) -> &'static [SourceModel] {
    match pack_id {
        PretrainedPack::EnglishEncoder => {
            &[SourceModel { name: "sentence-transformers/all-MiniLM-L6-v2", file_prefix: "" }]
        }
        PretrainedPack::MultilingualEncoder => &[SourceModel {
            name: "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
            file_prefix: "",
        }],
        PretrainedPack::ChineseLanguageModel => {
            &[SourceModel { name: "google-bert/bert-base-chinese", file_prefix: "" }]
        }
        PretrainedPack::EnglishQga => &[
            SourceModel { name: "google/flan-t5-small", file_prefix: "asker." },
            SourceModel {
                name: "distilbert/distilbert-base-cased-distilled-squad",
                file_prefix: "answerer.",
            },
        ],
    }
}

/// Lists the files that the pack takes from each of its source models.
pub fn list_file_names(pack_id: PretrainedPack) -> impl Iterator<Item = &'static str> {
    let is_sentence_encoder =
        matches!(pack_id, PretrainedPack::EnglishEncoder | PretrainedPack::MultilingualEncoder);
    COMMON_FILE_NAMES.into_iter().chain(is_sentence_encoder.then_some(ENCODER_CONFIG_FILE_NAME))
}

pub fn find_pin(model: &str, file_name: &str) -> Option<Pin> {
    let [_, revision, _, sha256] =
        parse_tsv_rows(PINS_TSV).find(|[pinned_model, _, pinned_file_name, _]| {
            *pinned_model == model && *pinned_file_name == file_name
        })?;
    Some(Pin { revision, sha256 })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_file_of_every_pack_is_pinned() {
        for pack_id in PretrainedPack::ALL {
            for SourceModel { name, .. } in get_source_models(pack_id) {
                for file_name in list_file_names(pack_id) {
                    let pin = find_pin(name, file_name)
                        .unwrap_or_else(|| panic!("{name}/{file_name} is not pinned"));
                    assert_eq!(pin.revision.len(), 40);
                    assert_eq!(pin.sha256.len(), 64);
                }
            }
        }
    }
}
