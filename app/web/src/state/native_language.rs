//! Native language prediction by an LLM endpoint that the learner names. No other feature sends text off the device.

use leptos::prelude::*;
use margin_types::llm::{Endpoint, NativeLanguageResult, PromptSet, truncate_essay};
use margin_types::native_language::NativeLanguage;
use margin_types::protocol::RequestUpdate;
use margin_types::protocol::llm::{LlmProtocol, LlmRequest, LlmResponse};
use margin_types::{Message, message};

use super::{EditorState, EmbeddingMode, PreferencesController, SessionController};
use crate::storage::{ApiKey, LlmPreferences, Store};
use crate::workers::client::{WorkerClient, WorkerEvent};

#[derive(Clone, Default, PartialEq)]
pub enum LlmStatus {
    #[default]
    Idle,
    Waiting,
    Connected,
    /// The offsets in `result` refer to `sent_text`.
    Predicted {
        sent_text: String,
        result: NativeLanguageResult,
    },
    Failed(Message),
}

impl LlmStatus {
    fn from_request_error(reason: Message) -> Self {
        Self::Failed(message!("guess-failed", reason))
    }
}

#[derive(Clone, Copy)]
pub struct NativeLanguageController {
    pub is_dialog_open: RwSignal<bool>,
    pub status: RwSignal<LlmStatus>,
    /// Whether the API key is saved in the browser's storage.
    pub is_key_persisted: RwSignal<bool>,
    api_key: RwSignal<Option<ApiKey>>,
    /// The worker of the pending request. The page's content security policy allows no other host, and terminating
    /// the worker cancels the request.
    worker: StoredValue<Option<WorkerClient<LlmProtocol>>, LocalStorage>,
    mode: EmbeddingMode,
    editor: EditorState,
    session: SessionController,
    preferences: PreferencesController,
}

impl NativeLanguageController {
    pub(super) fn new() -> Self {
        let session: SessionController = expect_context();
        let api_key = session.with_store(Store::get_api_key);
        Self {
            is_dialog_open: RwSignal::default(),
            status: RwSignal::default(),
            is_key_persisted: RwSignal::new(api_key.is_some()),
            api_key: RwSignal::new(api_key),
            worker: StoredValue::default(),
            mode: expect_context(),
            editor: expect_context(),
            session,
            preferences: expect_context(),
        }
    }

    /// Returns whether prediction is offered. An assignment excludes it unless the teacher allowed it.
    pub fn is_prediction_offered(self) -> bool {
        self.mode != EmbeddingMode::Widget
            && self
                .session
                .assignment
                .read()
                .as_ref()
                .is_none_or(|assignment| assignment.allows_native_language_prediction)
    }

    pub fn cancel_request(self) {
        self.worker.set_value(None);
        self.status.set(LlmStatus::Idle);
    }

    pub fn close_dialog(self) {
        self.cancel_request();
        self.is_dialog_open.set(false);
    }

    pub fn set_native_language(self, language: Option<NativeLanguage>) {
        self.preferences.update_preferences(|preferences| preferences.native_language = language);
    }

    pub fn get_llm_settings(self) -> LlmPreferences {
        self.preferences.current.read().llm.clone().unwrap_or_default()
    }

    pub fn update_llm_settings(self, change: impl FnOnce(&mut LlmPreferences)) {
        self.preferences.update_preferences(|preferences| change(preferences.llm.get_or_insert_default()));
        self.cancel_request();
    }

    fn get_endpoint_origin(self) -> Option<String> {
        self.get_llm_settings().endpoint.parse_url().ok().map(|url| url.origin)
    }

    /// Returns the API key, or an empty string unless it was entered for the current endpoint's origin.
    pub fn get_api_key(self) -> String {
        let api_key =
            self.api_key.get().filter(|key| Some(&key.origin) == self.get_endpoint_origin().as_ref());
        api_key.map(|key| key.secret).unwrap_or_default()
    }

    pub fn set_api_key(self, secret: String) {
        let origin = self.get_endpoint_origin().filter(|_| !secret.is_empty());
        self.api_key.set(origin.map(|origin| ApiKey { origin, secret }));
        self.set_key_persisted(self.is_key_persisted.get_untracked());
    }

    pub fn set_key_persisted(self, is_persisted: bool) {
        self.is_key_persisted.set(is_persisted);
        let persisted_key = self.api_key.get_untracked().filter(|_| is_persisted);
        self.session.update_store(|store| store.put_api_key(persisted_key.as_ref()));
    }

    /// Removes the API key from memory, and closes the dialog.
    pub(super) fn clear_api_key(self) {
        self.api_key.set(None);
        self.is_key_persisted.set(false);
        self.close_dialog();
    }

    pub fn import_prompt_set(self, json: &str) {
        match PromptSet::parse(json) {
            Ok(prompt_set) => self.update_llm_settings(|settings| {
                let names: Vec<&str> = prompt_set.languages.iter().map(|language| language.name()).collect();
                settings.languages = names.join(", ");
                settings.prompts = Some(prompt_set);
            }),
            Err(error) => self.status.set(LlmStatus::Failed(message!("prompts-not-loaded", cause = error))),
        }
    }

    pub fn test_connection(self, endpoint: Endpoint) {
        self.send_request(
            LlmRequest::TestConnection { endpoint, api_key: self.get_api_key() },
            String::new(),
        );
    }

    /// Sends an excerpt of the essay to `endpoint`, which must be the one that the pressed button named.
    pub fn predict_native_language(self, endpoint: Endpoint) {
        let settings = self.get_llm_settings();
        let languages = match settings.languages.trim() {
            _ if settings.is_open_set => Ok(vec![]),
            "" => Ok(NativeLanguage::toefl11()),
            names => NativeLanguage::parse_set(names),
        };
        let languages = match languages {
            Ok(languages) => languages,
            Err(error) => return self.status.set(LlmStatus::Failed(message!("nothing-sent", cause = error))),
        };
        let text = truncate_essay(self.editor.annotated_text.read_untracked().text()).to_string();
        let request = LlmRequest::PredictNativeLanguage {
            endpoint,
            api_key: self.get_api_key(),
            text: text.clone(),
            prompts: PromptSet { languages, ..settings.prompts.unwrap_or_default() },
        };
        self.send_request(request, text);
    }

    fn send_request(self, request: LlmRequest, sent_text: String) {
        if *self.status.read_untracked() == LlmStatus::Waiting {
            return;
        }
        match WorkerClient::spawn(move |event| self.on_worker_event(event, &sent_text)) {
            Ok(worker) => {
                worker.send_request(request);
                self.worker.set_value(Some(worker));
                self.status.set(LlmStatus::Waiting);
            }
            Err(reason) => self.status.set(LlmStatus::from_request_error(reason)),
        }
    }

    fn on_worker_event(self, event: WorkerEvent<LlmResponse>, sent_text: &str) {
        self.status.set(match event {
            WorkerEvent::Update { update, .. } => match update {
                RequestUpdate::Heartbeat | RequestUpdate::Downloading(_) => return,
                RequestUpdate::Completed(LlmResponse::Connected) => LlmStatus::Connected,
                RequestUpdate::Completed(LlmResponse::Predicted(result)) => {
                    LlmStatus::Predicted { sent_text: sent_text.into(), result }
                }
                RequestUpdate::Failed(reason) => LlmStatus::from_request_error(reason),
            },
            WorkerEvent::Crashed { reason } => LlmStatus::from_request_error(reason),
            WorkerEvent::TimedOut { .. } => LlmStatus::from_request_error(message!("stopped-answering")),
        });
        self.worker.set_value(None);
    }
}
