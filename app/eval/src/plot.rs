//! An SVG scatter plot of a similarity measure's ranks against the gold ranks.

const AXIS_LENGTH: f64 = 400.0;
const PADDING: f64 = 70.0;
/// The coordinate of the plot area's right and bottom edges.
const AXIS_END: f64 = PADDING + AXIS_LENGTH;
const IMAGE_SIZE: f64 = AXIS_LENGTH + 2.0 * PADDING;
const TICK_INTERVAL_COUNT: usize = 4;
/// A plot with more points draws them smaller and more transparent.
const MAX_SPARSE_POINTS: usize = 100;

/// Renders one point per text pair, with rank 1 (the most similar) at the origin. A point on the diagonal has the
/// same rank in `gold_ranks` and `predicted_ranks`.
pub fn render_scatter_plot(title: &str, gold_ranks: &[f64], predicted_ranks: &[f64]) -> String {
    let point_count = gold_ranks.len();
    let is_sparse = point_count <= MAX_SPARSE_POINTS;
    let radius = if is_sparse { 5.0 } else { 2.0 };
    let opacity = if is_sparse { 0.8 } else { 0.3 };
    let scale_rank = |rank: f64| AXIS_LENGTH * (rank - 0.5) / point_count as f64;
    let render_point = |(gold_rank, predicted_rank): (&f64, &f64)| {
        let x = PADDING + scale_rank(*gold_rank);
        let y = AXIS_END - scale_rank(*predicted_rank);
        format!("<circle cx=\"{x:.1}\" cy=\"{y:.1}\" r=\"{radius}\"/>\n")
    };
    let render_tick_labels = |tick_index: usize| {
        let rank = (point_count * tick_index / TICK_INTERVAL_COUNT).max(1);
        let x = PADDING + scale_rank(rank as f64);
        let y = AXIS_END - scale_rank(rank as f64) + 5.0;
        format!(
            "<text x=\"{x:.1}\" y=\"{}\">{rank}</text><text x=\"{}\" y=\"{y:.1}\" text-anchor=\"end\">{rank}</text>\n",
            AXIS_END + 20.0,
            PADDING - 6.0
        )
    };
    let points: String = gold_ranks.iter().zip(predicted_ranks).map(render_point).collect();
    let tick_labels: String = (0..=TICK_INTERVAL_COUNT).map(render_tick_labels).collect();
    let center = IMAGE_SIZE / 2.0;
    let caption_y = IMAGE_SIZE - 20.0;
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {IMAGE_SIZE} {IMAGE_SIZE}" font-family="sans-serif" font-size="14" text-anchor="middle">
<title>{title}</title>
<rect width="{IMAGE_SIZE}" height="{IMAGE_SIZE}" fill="#fff"/>
<path d="M{PADDING} {PADDING}H{AXIS_END}V{AXIS_END}H{PADDING}Z M{PADDING} {AXIS_END}L{AXIS_END} {PADDING}" fill="none" stroke="#999"/>
<text x="{center}" y="45" font-size="17">{title}</text>
<text x="{center}" y="{caption_y}">People's rank (1 is the most alike)</text>
<text transform="translate(20 {center}) rotate(-90)">The measure's rank</text>
{tick_labels}<g fill="#1f5f5b" fill-opacity="{opacity}">
{points}</g>
</svg>
"##
    )
}
