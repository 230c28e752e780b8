//! `--format text`: the level as `FILE: …`, then compiler-style lines for the remarks, key points and observations.

use std::io::Write;

use anyhow::Result;
use margin_locale::Locale;
use margin_types::level::{CefrLevel, Skill};
use margin_types::{Message, message};

use super::AssessedEssay;
use crate::output::{create_position_converter, escape_control_characters};

pub(super) fn write_report(
    file_name: &str,
    AssessedEssay { text, assessment, key_points }: &AssessedEssay,
    locale: &Locale,
    output: &mut impl Write,
) -> Result<()> {
    let mut write_line = |position: Option<(usize, usize)>, title: Message, detail: &str| {
        let position = position.map(|(line, column)| format!(":{line}:{column}")).unwrap_or_default();
        let line = format!("{file_name}{position}: {}: {detail}", locale.format_message(&title));
        writeln!(output, "{}", escape_control_characters(&line))
    };
    let level_detail = match &assessment.level {
        Ok(level) => {
            let format_skill = |skill: Skill| {
                format!(
                    "{} {}",
                    locale.format_message(&skill.title()),
                    CefrLevel::from_score(level.profile.get_score(skill))
                )
            };
            format!("{} ({})", level.format_range(), Skill::ALL.map(format_skill).join(", "))
        }
        Err(reason) => locale.format_message(reason),
    };
    write_line(None, message!("heading-level"), &level_detail)?;
    let find_position = |offset: usize| create_position_converter(text)(offset);
    for (title, remarks) in [
        (message!("heading-strength"), &assessment.strengths),
        (message!("heading-next-step"), &assessment.next_steps),
    ] {
        for remark in remarks {
            let position = remark.spans.first().map(|span| find_position(span.start));
            write_line(position, title.clone(), &locale.format_message(&remark.message))?;
        }
    }
    for point in key_points {
        let position = point.status.sentence().map(|sentence| find_position(sentence.span.start));
        write_line(position, message!("heading-point", status = point.status.name()), &point.text)?;
    }
    let mut to_position = create_position_converter(text);
    for observation in &assessment.observations {
        let position = to_position(observation.span.start);
        write_line(Some(position), observation.rule.title(), &locale.format_message(&observation.message))?;
    }
    Ok(())
}
