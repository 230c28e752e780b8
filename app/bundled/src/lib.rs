//! Margin's own packs, built into the command so that it runs from anywhere.

use margin_pack::Pack;

/// Each part's pack, file and content, in order.
static PARTS: &[(&str, &str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/parts.rs"));

pub fn pack(name: &str, is_wanted: fn(&str) -> bool) -> Pack {
    let wanted: Vec<_> = PARTS.iter().filter(|(own, file, _)| *own == name && is_wanted(file)).collect();
    let join = |parts: &[&(_, &str, &'static [u8])]| {
        let content = match parts {
            [(.., whole)] => (*whole).into(),
            _ => Vec::from_iter(parts.iter().map(|(.., part)| *part)).concat().into(),
        };
        (parts[0].1.into(), content)
    };
    Pack(wanted.chunk_by(|a, b| a.1 == b.1).map(join).collect())
}
