//! Renders the site's HTML pages from the template `index.html`.
//!
//! The template's `{view}` is replaced by the view's name. An element with `data-only-in="page teacher"` appears only
//! in the listed views, and must be alone on one line. Only the learner's page has the textarea for early input, since
//! only it has a list of essays to put that text in, and the frame has no web app manifest, since it is not
//! installable.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

const VIEW_PLACEHOLDER: &str = "{view}";
const VIEW_FILTER_PREFIX: &str = " data-only-in=\"";
/// Each page's file name, and its view.
const PAGES: [(&str, &str); 3] =
    [("index.html", "page"), ("teacher.html", "teacher"), ("embed.html", "frame")];

pub fn write_pages(template: &str, dist_directory: &Path) -> Result<()> {
    for (file_name, view) in PAGES {
        fs::write(dist_directory.join(file_name), render_page(template, view)?)?;
    }
    Ok(())
}

fn render_page(template: &str, view: &str) -> Result<String> {
    let mut html = String::new();
    for line in template.split_inclusive('\n') {
        let Some((before_attribute, remainder)) = line.split_once(VIEW_FILTER_PREFIX) else {
            html += line;
            continue;
        };
        let (listed_views, after_attribute) = remainder
            .split_once('"')
            .with_context(|| format!("data-only-in has no closing quote in {line:?}"))?;
        if listed_views.split(' ').any(|listed_view| listed_view == view) {
            html += before_attribute;
            html += after_attribute;
        }
    }
    Ok(html.replace(VIEW_PLACEHOLDER, view))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_view_has_only_its_own_elements() {
        for (_, view) in PAGES {
            let html = render_page(include_str!("../../../index.html"), view).unwrap();
            assert!(html.contains(&format!("<body data-view=\"{view}\">")), "{view}");
            assert!(!html.contains("data-only-in"), "{view}");
            assert_eq!(html.contains("<textarea id=\"early\" aria-label"), view == "page", "{view}");
            assert_eq!(html.contains("rel=\"manifest\""), view != "frame", "{view}");
            assert_eq!(html.contains("rel=\"apple-touch-icon\""), view != "frame", "{view}");
        }
    }
}
