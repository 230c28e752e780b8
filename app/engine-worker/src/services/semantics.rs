//! The semantics service: analyzes an essay or compares two texts, and loads each model on first use.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use anyhow::Result;
use margin_checker::Checker;
use margin_infer::InstructionSet;
use margin_pack::Pack;
use margin_semantics::{
    AnalysisCache, Encoder, EssayInput, QgaScorer, SimilarityScorer, select_encoder_pack,
};
use margin_text::english::Lexicon;
use margin_types::protocol::semantics::{ComparisonResult, SemanticsRequest, SemanticsResponse};
use margin_types::{Language, PretrainedPack};

use crate::pack_download::{FileFilter, download_pack_files};
use crate::responder::Responder;

struct SemanticsService {
    lexicon: Lexicon,
    encoders: BTreeMap<PretrainedPack, CachedEncoder>,
    qga_scorer: Option<QgaScorer>,
}

struct CachedEncoder {
    encoder: Encoder,
    cache: AnalysisCache,
}

thread_local! {
    static SERVICE: RefCell<Option<SemanticsService>> = const { RefCell::new(None) };
}

/// Downloads packs on behalf of one request.
struct PackLoader<'a> {
    packs_url: &'a str,
    responder: Responder,
}

impl PackLoader<'_> {
    async fn load_files(&self, pack_name: &str, file_filter: FileFilter) -> Result<Pack> {
        let pack_url = format!("{}{pack_name}/", self.packs_url);
        Ok(download_pack_files(&pack_url, file_filter, |progress| self.responder.send_progress(progress))
            .await?)
    }

    async fn load_pack(&self, pack_name: &str) -> Result<Pack> {
        self.load_files(pack_name, |_| true).await
    }
}

/// Handles one request. Requests must not overlap: the page sends one at a time, and replaces the worker after any
/// failure.
pub async fn handle_request(request: SemanticsRequest, responder: Responder) -> Result<SemanticsResponse> {
    let loader = PackLoader { packs_url: &request.options().packs_url, responder };
    let mut service = match SERVICE.take() {
        Some(service) => service,
        None => SemanticsService::load(&loader).await?,
    };
    let response = service.compute_response(&request, &loader).await;
    SERVICE.set(Some(service));
    response
}

async fn load_qga_scorer(loader: &PackLoader<'_>) -> Result<QgaScorer> {
    let detector_pack = loader.load_pack(&Language::English.detector_pack_name()).await?;
    let proofreader = Checker::load(Language::English, detector_pack, InstructionSet::detect_fastest())?;
    let questions_pack = loader.load_pack(PretrainedPack::EnglishQga.directory_name()).await?;
    QgaScorer::load(questions_pack, proofreader.into_proofreader())
}

impl SemanticsService {
    async fn load(loader: &PackLoader<'_>) -> Result<Self> {
        let mut pack =
            loader.load_files(&Language::English.detector_pack_name(), Lexicon::is_required_file).await?;
        Ok(Self { lexicon: Lexicon::load(&mut pack)?, encoders: BTreeMap::new(), qga_scorer: None })
    }

    async fn compute_response(
        &mut self,
        request: &SemanticsRequest,
        loader: &PackLoader<'_>,
    ) -> Result<SemanticsResponse> {
        let options = request.options();
        let encoder_pack = select_encoder_pack(&request.list_texts(), &self.lexicon);
        if encoder_pack == PretrainedPack::MultilingualEncoder && !options.is_multilingual_allowed {
            return Ok(SemanticsResponse::NeedsMultilingual);
        }
        let CachedEncoder { encoder, cache } = match self.encoders.entry(encoder_pack) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => {
                let encoder =
                    Encoder::load(loader.load_pack(encoder_pack.directory_name()).await?, encoder_pack)?;
                entry.insert(CachedEncoder { encoder, cache: AnalysisCache::default() })
            }
        };
        let uses_qga = options.is_qga_enabled && encoder_pack == PretrainedPack::EnglishEncoder;
        if uses_qga && self.qga_scorer.is_none() {
            self.qga_scorer = Some(load_qga_scorer(loader).await?);
        }

        let scorer = SimilarityScorer { encoder, lexicon: &self.lexicon };
        let qga_scorer = self.qga_scorer.as_ref().filter(|_| uses_qga);
        let send_heartbeat = loader.responder.create_heartbeat();
        Ok(match request {
            SemanticsRequest::AnalyzeEssay { text, task, marks, .. } => SemanticsResponse::Analyzed(
                scorer.analyze_essay(EssayInput { text, task, marks }, qga_scorer, cache, send_heartbeat)?,
            ),
            SemanticsRequest::CompareTexts { texts: [first, second], .. } => {
                let qga = qga_scorer
                    .map(|qga_scorer| qga_scorer.compute_qga([first, second], &self.lexicon, send_heartbeat))
                    .transpose()?;
                let comparison = scorer.encode_pair(first, second)?.build_comparison();
                SemanticsResponse::Compared(ComparisonResult { comparison, qga })
            }
        })
    }
}
