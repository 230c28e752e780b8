//! Loads the packs once, and assesses texts as the page does.

use std::path::Path;
use std::sync::LazyLock;

use margin_assessment::Assessor;
use margin_checker::Checker;
use margin_infer::InstructionSet;
use margin_pack::Pack;
use margin_types::assessment::{Assessment, AssessmentRequest};
use margin_types::{Language, Message, Settings, System};

pub const BEGINNER_ESSAY: &str = include_str!("essays/beginner.txt");
pub const INTERMEDIATE_ESSAY: &str = include_str!("essays/intermediate.txt");
pub const ADVANCED_ESSAY: &str = include_str!("essays/advanced.txt");
pub const ESSAYS: [&str; 3] = [BEGINNER_ESSAY, INTERMEDIATE_ESSAY, ADVANCED_ESSAY];

static ENGLISH_MODELS: LazyLock<(Checker, Assessor)> = LazyLock::new(|| load_models(Language::English));
static CHINESE_MODELS: LazyLock<(Checker, Assessor)> = LazyLock::new(|| load_models(Language::Chinese));

fn load_models(language: Language) -> (Checker, Assessor) {
    let packs_directory = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../public/packs");
    let mut pack = Pack::read(&packs_directory.join(language.detector_pack_name())).unwrap();
    let assessor = Assessor::load(language, &mut pack).unwrap();
    (Checker::load(language, pack, InstructionSet::detect_fastest()).unwrap(), assessor)
}

fn select_models(text: &str) -> &'static (Checker, Assessor) {
    if Language::detect_by_script(text) == Some(Language::Chinese) {
        &CHINESE_MODELS
    } else {
        &ENGLISH_MODELS
    }
}

pub fn create_unchecked_request(text: &str) -> AssessmentRequest {
    AssessmentRequest {
        text: text.into(),
        findings: vec![],
        unassisted_text: None,
        prompt: String::new(),
        genre: None,
        settings: Settings { system: System::Detector, ..Settings::default() },
    }
}

pub fn add_findings(request: AssessmentRequest) -> AssessmentRequest {
    let (checker, _) = select_models(&request.text);
    let findings = checker.check_and_annotate(&request.text, &request.settings).unwrap().findings;
    AssessmentRequest { findings, ..request }
}

/// Checks `text` with the detector, and returns the request for its assessment.
pub fn create_request(text: &str) -> AssessmentRequest {
    add_findings(create_unchecked_request(text))
}

pub fn assess_request(request: &AssessmentRequest) -> Assessment {
    let (checker, assessor) = select_models(&request.text);
    assessor.assess(checker, request).unwrap()
}

pub fn assess_text(text: &str) -> Assessment {
    assess_request(&create_request(text))
}

pub fn format_in_english(message: &Message) -> String {
    margin_locale::Locale::default().format_message(message)
}
