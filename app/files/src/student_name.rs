//! Extracts students' names from file paths, by the naming conventions of learning management systems and teachers.

use std::collections::BTreeMap;

use crate::file_names::PATH_SEPARATORS;

/// The components of a file name in a Canvas export.
pub(crate) struct CanvasSubmission<'a> {
    student_name: &'a str,
    /// The uploaded file's original name, or `text.html` or `link.html` for a submission that was entered in Canvas.
    pub file_name: &'a str,
}

fn get_file_name(path: &str) -> &str {
    path.rsplit(PATH_SEPARATORS).next().unwrap_or(path)
}

/// Returns the name in `Name_4821_assignsubmission_file`, which is a directory or the prefix of a file name. A group
/// submission has no id.
fn parse_moodle_name(path: &str) -> Option<&str> {
    let (prefix, _) =
        path.split(PATH_SEPARATORS).find_map(|component| component.split_once("_assignsubmission_"))?;
    Some(prefix.rsplit_once('_').filter(|(_, id)| is_id(id)).map_or(prefix, |(student_name, _)| student_name))
}

fn is_id(component: &str) -> bool {
    !component.is_empty()
        && !component.starts_with('0')
        && component.bytes().all(|byte| byte.is_ascii_digit())
}

/// Parses `name_USER_FILE_essay.docx` or `name_USER_text.html`, with an optional `_LATE` after the name. Under
/// anonymous grading, `anon_CODE` replaces `name_USER`.
pub(crate) fn parse_canvas_name(path: &str) -> Option<CanvasSubmission<'_>> {
    let name = get_file_name(path);
    let is_anonymous = name.starts_with("anon_");
    let is_year = |id: &str| id.parse::<u64>().is_ok_and(|year| (2000..2100).contains(&year));
    name.match_indices('_').find_map(|(offset, _)| {
        let (user_id, suffix) = name[offset + 1..].split_once('_')?;
        let student_name = if is_id(user_id) {
            name[..offset].trim_end_matches("_LATE").trim_end_matches("_late")
        } else if is_anonymous {
            &name[..offset + 1 + user_id.len()]
        } else {
            return None;
        };
        let file_name = match suffix.split_once('_') {
            _ if matches!(suffix, "text.html" | "link.html") => suffix,
            // `essay_12_2026_final` and `essay_2026_12_final` contain dates, not ids.
            Some((file_id, _)) if file_id.len() < 3 || user_id.len() < 3 && is_year(file_id) => return None,
            Some((file_id, file_name)) if is_id(file_id) => file_name,
            _ => return None,
        };
        Some(CanvasSubmission { student_name, file_name })
    })
}

/// Returns, for each of `paths`, the first directory after their common prefix, or `None` if it has none.
fn find_top_directories<'a>(paths: &[&'a str]) -> Vec<Option<&'a str>> {
    let directories: Vec<Vec<&str>> = paths
        .iter()
        .map(|path| {
            path.rsplit_once(PATH_SEPARATORS)
                .map_or(vec![], |(parent, _)| parent.split(PATH_SEPARATORS).collect())
        })
        .collect();
    let Some(first) = directories.first() else { return vec![] };
    let is_shared =
        |depth: &usize| directories.iter().all(|components| components.get(*depth) == first.get(*depth));
    let shared_depth = (0..first.len()).take_while(is_shared).count();
    directories.iter().map(|components| components.get(shared_depth).copied()).collect()
}

/// Returns the student's name for each of `paths`, which are the files of one upload. The name comes from Moodle's or
/// Canvas's naming convention, or else from a directory for each student, or else from the file's stem.
pub fn extract_student_names(paths: &[&str]) -> Vec<String> {
    let directories = find_top_directories(paths);
    let mut file_counts = BTreeMap::<&str, usize>::new();
    for directory in directories.iter().flatten() {
        *file_counts.entry(directory).or_default() += 1;
    }
    // A few directories with many files each are groups or weeks, whose files are named after the students.
    let has_student_directories = file_counts.values().sum::<usize>() <= file_counts.len().pow(2)
        && (file_counts.len() > 1 || directories.contains(&None));
    let extract_student_name = |(path, directory): (&&str, Option<&str>)| {
        let file_name = get_file_name(path);
        let student_name = parse_moodle_name(path)
            .or_else(|| parse_canvas_name(path).map(|submission| submission.student_name))
            .or(directory.filter(|_| has_student_directories))
            .unwrap_or_else(|| file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem));
        student_name.to_string()
    };
    paths.iter().zip(directories.iter().copied()).map(extract_student_name).collect()
}

#[cfg(test)]
mod tests {
    use super::extract_student_names;

    #[test]
    fn names_are_extracted_from_moodle_and_canvas_paths() {
        for (path, expected) in [
            ("Learner One_4821_assignsubmission_file_/my_essay.docx", "Learner One"),
            ("class.zip/Group A-学生二_77_assignsubmission_onlinetext/onlinetext.html", "Group A-学生二"),
            ("Learner One_4821_assignsubmission_file_essay.pdf", "Learner One"),
            ("Default group_assignsubmission_onlinetext/onlinetext.html", "Default group"),
            ("onelearner_LATE_4821_99310_essay-1.docx", "onelearner"),
            ("onelearner_4821_text.html", "onelearner"),
            ("onelearner_4821_link.html", "onelearner"),
            ("onelearner_42_99312_essay.txt", "onelearner"),
            ("one_learner_4823_99311_my_essay.txt", "one_learner"),
            ("anon_Qx7Zp_99310_Learner One essay.txt", "anon_Qx7Zp"),
            ("week 3/essay_2027_01_final.txt", "essay_2027_01_final"),
            ("essay_12_2026_final.txt", "essay_12_2026_final"),
        ] {
            assert_eq!(extract_student_names(&[path]), [expected]);
        }
    }

    #[test]
    fn names_are_extracted_from_directories_only_if_each_student_has_one() {
        assert_eq!(
            extract_student_names(&["7B/A/essay.txt", "7B/B/drafts/essay.txt", "7B/C.txt"]),
            ["A", "B", "C"]
        );
        let paths_by_week = ["w1/A.txt", "w1/B.txt", "w1/C.txt", "w2/A.txt", "w2/B.txt"];
        assert_eq!(extract_student_names(&paths_by_week), ["A", "B", "C", "A", "B"]);
    }
}
