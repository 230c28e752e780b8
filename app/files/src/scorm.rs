//! Builds the manifest that makes a ZIP archive of the site a SCORM 1.2 package.

use quick_xml::escape::escape;

/// The limit that SCORM 1.2 specifies.
const MAX_TITLE_CHARACTERS: usize = 200;

/// Returns `imsmanifest.xml` for one lesson that consists of `paths` and starts at `index.html`. `title` is truncated
/// to `MAX_TITLE_CHARACTERS`.
pub fn build_scorm_manifest(title: &str, paths: &[String]) -> String {
    let title =
        escape(title.replace(char::is_control, " ").chars().take(MAX_TITLE_CHARACTERS).collect::<String>());
    let file_elements: String =
        paths.iter().map(|path| format!("\n      <file href=\"{}\"/>", escape(path))).collect();
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="margin-assignment" version="1"
    xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata><schema>ADL SCORM</schema><schemaversion>1.2</schemaversion></metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>{title}</title>
      <item identifier="essay" identifierref="margin"><title>{title}</title></item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="margin" type="webcontent" adlcp:scormtype="sco" href="index.html">{file_elements}
    </resource>
  </resources>
</manifest>
"#
    )
}
