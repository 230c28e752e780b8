//! The validation that a pack passes before it is loaded.

use margin_pack::{Manifest, Part};

#[test]
fn part_must_match_its_size_and_checksum() {
    // The SHA-256 of "abc", from FIPS 180-2.
    let sha256 = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad".into();
    let part = Part { path: "model.onnx".into(), size: 3, sha256, deflated: None };
    let get_error_text = |content: &[u8]| part.verify(content).unwrap_err().to_string();
    assert!(part.verify(b"abc").is_ok());
    assert_eq!(get_error_text(b"ab"), "model.onnx has 2 bytes instead of 3");
    assert_eq!(get_error_text(b"abd"), "model.onnx is damaged: its checksum is wrong");
}

#[test]
fn manifest_must_be_json_of_a_supported_format() {
    let get_error_text = |json: &str| Manifest::parse(json.as_bytes()).err().unwrap().to_string();
    assert!(get_error_text("<html>Sign in</html>").contains("not a list of model files"));
    assert!(get_error_text(r#"{"format": 2, "files": []}"#).contains("format 2"));
}
