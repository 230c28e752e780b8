//! Imports and exports essays and backups.

use js_sys::Array;
use leptos::prelude::*;
use leptos::task::spawn_local;
use margin_types::files::{Comment, MAX_FILE_MEGABYTES, get_file_extension};
use margin_types::protocol::files::{FileEntry, FileRequest};
use margin_types::{Message, message};
use web_sys::{Blob, File};

use super::{
    AssessmentController, CheckController, EditingController, EditorState, EmbeddingMode, HistoryController,
    LibraryController, Notifications, PreferencesController, SessionController,
};
use crate::assessment_report::describe_key_point;
use crate::host;
use crate::note_text::NoteText;
use crate::storage::{Essay, Store};
use crate::workers::files::{FileWorkerClient, export_file};

#[derive(Clone, Copy)]
pub struct FileController {
    mode: EmbeddingMode,
    editor: EditorState,
    session: SessionController,
    preferences: PreferencesController,
    checking: CheckController,
    history: HistoryController,
    editing: EditingController,
    assessment: AssessmentController,
    library: LibraryController,
    notifications: Notifications,
}

impl FileController {
    pub(super) fn new() -> Self {
        Self {
            mode: expect_context(),
            editor: expect_context(),
            session: expect_context(),
            preferences: expect_context(),
            checking: expect_context(),
            history: expect_context(),
            editing: expect_context(),
            assessment: expect_context(),
            library: expect_context(),
            notifications: expect_context(),
        }
    }

    /// Imports each file as an essay, or restores it if it is a backup. The open text is never replaced, except by
    /// an edit that can be undone.
    pub fn import_files(self, files: Vec<File>) {
        self.notifications.show_notice(message!("opening"));
        spawn_local(async move {
            let mut client = FileWorkerClient::default();
            let mut notices = Vec::new();
            for file in files {
                let name = file.name();
                let result = if get_file_extension(&name) == "json" && self.mode != EmbeddingMode::Course {
                    self.restore_backup(&file).await.map(|summary| notices.push(summary))
                } else {
                    let entry = FileEntry { path: name.clone(), archive_index: None, student: String::new() };
                    client.read_text(&file, entry).await.map(|text| self.import_text(&name, text))
                };
                notices.extend(result.err().map(|reason| message!("not-opened", name, reason)));
            }
            self.notifications.notice.set(notices.into_iter().reduce(Message::append));
        });
    }

    /// Opens `text` as a new essay, or replaces the text if there is no list of essays. `file_name` is empty for
    /// text that was typed while the page loaded.
    pub fn import_text(self, file_name: &str, text: String) {
        if self.mode != EmbeddingMode::Page {
            return self.editing.replace_text(&text);
        }
        let open_essay = self.session.get_open_essay();
        let title = file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem).into();
        // The text belongs to a task that has no text yet. Early text also belongs to the open assignment.
        let inherits_task =
            open_essay.text.is_empty() || file_name.is_empty() && open_essay.assignment.is_some();
        let Essay { task, assignment, .. } = if inherits_task { open_essay } else { Essay::default() };
        self.library.create_essay(Essay { title, text, task, assignment, ..Essay::default() });
    }

    /// Restores a backup, and returns a summary for the learner.
    async fn restore_backup(self, file: &File) -> Result<Message, Message> {
        if file.size() > (MAX_FILE_MEGABYTES * 1_000_000) as f64 {
            return Err(message!("file-too-large", size = MAX_FILE_MEGABYTES));
        }
        let json = file.text().await.ok().and_then(|text| text.as_string()).unwrap_or_default();
        let summary = self.session.update_session(|session| session.restore_backup(&json))?;
        self.checking.reload_settings();
        self.session.library_changed.notify();
        if self.mode == EmbeddingMode::Page
            && self.session.get_open_essay().is_blank()
            && let Some(newest_essay) = self.session.with_store(Store::list_non_course_essays).first()
        {
            self.library.switch_essay(|session| session.open_essay(&newest_essay.id));
        }
        let count = summary.essay_count;
        let notice = match summary.unsaved_count {
            0 => message!("restored", count),
            unsaved_count => message!("restored-partly", saved = count - unsaved_count, count),
        };
        Ok(if summary.has_skipped_settings { notice.append(message!("settings-kept")) } else { notice })
    }

    pub fn export_backup(self) {
        let json = self.session.with_store(Store::export_backup);
        if let Ok(file) = Blob::new_with_str_sequence(&Array::of1(&json.into())) {
            host::save_file(&file, "Margin backup", "json");
        }
    }

    /// Exports the essay as a Word document with comments: the level, the key points, each observation and each note.
    pub fn export_docx(self) {
        let request = untrack(|| self.build_docx_request());
        let title = self.session.get_open_essay().display_name();
        spawn_local(async move {
            let result = export_file(request, &title, "docx", drop).await;
            self.notifications.notice.set(result.err());
        });
    }

    fn build_docx_request(self) -> FileRequest {
        let locale = self.preferences.locale.get();
        let is_hint = self.preferences.is_hint_mode();
        let annotated_text = self.editor.annotated_text.read();
        let caveat = self
            .history
            .describe_unchecked_text()
            .map(|caveat| Comment { span: 0..0, text: locale.format_message(&caveat) });
        let notes = annotated_text.annotations().iter().map(|annotation| Comment {
            span: annotation.finding.span.clone(),
            text: NoteText::new(annotated_text.text(), &annotation.finding, is_hint).to_plain_text(locale),
        });
        let key_points = self.assessment.get_key_points().filter(|points| !points.is_empty()).map(|points| {
            let lines = std::iter::once(message!("key-points")).chain(points.iter().map(describe_key_point));
            Comment {
                span: 0..0,
                text: Vec::from_iter(lines.map(|line| locale.format_message(&line))).join("\n"),
            }
        });
        let assessment = self.assessment.build_report().map(|report| report.to_comments(locale));
        let mut comments = Vec::from_iter(
            caveat.into_iter().chain(assessment.into_iter().flatten()).chain(key_points).chain(notes),
        );
        comments.sort_by_key(|comment| (comment.span.start, comment.span.end));
        FileRequest::WriteDocx { text: annotated_text.text().into(), comments }
    }
}
