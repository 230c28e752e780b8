//! Charts of the estimated range across the open essay's drafts, and across the learner's essays.

use leptos::prelude::*;
use margin_types::level::CefrLevel;
use margin_types::{Message, message};

use super::watch_estimate;
use crate::i18n::{localize, localize_reactive};
use crate::state::{EmbeddingMode, HistoryController, SessionController};
use crate::storage::{Essay, LevelRange, Store};
use crate::views::library::{format_timestamp, get_display_name};

/// A chart has the first point, which is the baseline, and the latest ones.
const MAX_POINT_COUNT: usize = 10;
// The chart's dimensions, in SVG user units.
const CHART_WIDTH: usize = 300;
const AXIS_WIDTH: usize = 26;
const ROW_HEIGHT: usize = 17;
const BAR_WIDTH: usize = 16;
const PLOT_HEIGHT: usize = ROW_HEIGHT * CefrLevel::ALL.len();

#[derive(Clone, PartialEq)]
struct ChartPoint {
    label: String,
    range: LevelRange,
}

#[component]
pub fn Progress() -> impl IntoView {
    let mode: EmbeddingMode = expect_context();
    let session: SessionController = expect_context();
    let history: HistoryController = expect_context();
    let estimate = watch_estimate();
    let drafts = Memo::new(move |_| {
        session.library_changed.track();
        untrack(|| history.load_history()).drafts
    });
    // The last draft is often a copy of the open text, which has a point of its own.
    let is_last_draft_open = Memo::new(move |_| {
        drafts.read().last().is_some_and(|draft| session.with_open_essay(|essay| essay.text == draft.text))
    });
    let draft_points = Memo::new(move |_| {
        let skipped_count = usize::from(is_last_draft_open.get());
        let drafts = drafts.read();
        let earlier_points = drafts[..drafts.len() - skipped_count].iter().filter_map(|draft| {
            Some(ChartPoint { range: draft.level?, label: format_timestamp(draft.time) })
        });
        let current_point = estimate
            .get()
            .map(|estimate| ChartPoint { label: localize(&message!("now")), range: (&estimate).into() });
        earlier_points.chain(current_point).collect::<Vec<_>>()
    });
    let open_essay_name = Memo::new(move |_| session.with_open_essay(Essay::display_name));
    let essay_points = Memo::new(move |_| {
        // Editing the first line renames the essay without changing the library.
        drop(open_essay_name.read());
        session.library_changed.track();
        if mode == EmbeddingMode::Course { vec![] } else { session.with_store(list_essay_points) }
    });
    let has_chart = Memo::new(move |_| draft_points.read().len().max(essay_points.read().len()) > 1);
    let shows_section =
        move || mode != EmbeddingMode::Widget && (has_chart.get() || estimate.read().is_some());
    view! {
        <section class="level-progress" hidden=move || !shows_section()>
            <h3>{t!("progress-heading")}</h3>
            {move || render_chart(message!("progress-drafts"), draft_points.get())}
            {move || render_chart(message!("progress-essays"), essay_points.get())}
            <p class="waiting" hidden=has_chart>{t!("progress-needs-more")}</p>
        </section>
    }
}

/// Returns a point for each essay that has a level, oldest first.
fn list_essay_points(store: &Store) -> Vec<ChartPoint> {
    let essays = store.list_non_course_essays().into_iter().rev();
    essays
        .filter_map(|essay| {
            Some(ChartPoint { range: store.get_history(&essay.id).level?, label: get_display_name(&essay) })
        })
        .collect()
}

/// Renders one numbered bar per point, and a list of the same points as the text alternative. Returns `None` for fewer
/// than two points.
fn render_chart(title: Message, mut points: Vec<ChartPoint>) -> Option<impl IntoView> {
    if points.len() < 2 {
        return None;
    }
    points.drain(1..=points.len().saturating_sub(MAX_POINT_COUNT));
    let get_top = |level: CefrLevel| PLOT_HEIGHT - ROW_HEIGHT * (level as usize + 1);
    let render_row = |level: CefrLevel| {
        let bottom = get_top(level) + ROW_HEIGHT;
        view! { <line x1=0 x2=CHART_WIDTH y1=bottom y2=bottom /><text x=0 y=bottom - 4>{level.to_string()}</text> }
    };
    let column_width = (CHART_WIDTH - AXIS_WIDTH) / points.len();
    let render_bar = |(index, point): (usize, &ChartPoint)| {
        let center = AXIS_WIDTH + index * column_width + column_width / 2;
        let top = get_top(point.range.high);
        let height = (get_top(point.range.low) + ROW_HEIGHT).saturating_sub(top + 2);
        view! {
            <rect x=center - BAR_WIDTH / 2 y=top + 1 width=BAR_WIDTH height=height rx=4 />
            <text x=center y=PLOT_HEIGHT + ROW_HEIGHT - 3 text-anchor="middle">{index + 1}</text>
        }
    };
    let summary = message!(
        "progress-summary",
        first = points[0].range.to_string(),
        last = points[points.len() - 1].range.to_string()
    );
    let render_entry = |point: &ChartPoint| view! { <li><span translate="no">{point.label.clone()}</span>" "<b>{point.range.to_string()}</b></li> };
    Some(view! {
        <figure>
            <figcaption>{localize_reactive(title)}</figcaption>
            <svg role="img" aria-label=localize_reactive(summary) viewBox=format!("0 0 {CHART_WIDTH} {}", PLOT_HEIGHT + ROW_HEIGHT)>
                {CefrLevel::ALL.map(render_row)}
                {points.iter().enumerate().map(render_bar).collect_view()}
            </svg>
            <ol>{points.iter().map(render_entry).collect_view()}</ol>
        </figure>
    })
}
